# What the note writer knows of English, beyond the word classes of ontologies/cues/words.yaml.
# A list is words with spaces between them. A test runs the example of each rule.

# These begin a noun phrase, though they look like a verb. So does the first word of any concept's name.
noun_openers: changes known scattered

# Words that say no. A denied phrase that matches is printed as it is.
negated: '^(no|not|never|without|denies|negative|absent|un(able|remarkable))\b|\bnon-?(?!specific)[a-z]+$|^non-|\b(negative|absent)$|\b(not|cannot|never)\b|n''t\b|\b(has|have|had|is|are|shows?) no\b'

# The courses and qualities that read well before a noun. Any other follows it.
leading: >-
  acute chronic constant continuous episodic frequent gradual increasing intermittent new occasional persistent
  progressive recurrent sudden worsening mild moderate severe excruciating slight sharp dull burning aching crampy
  unremitting ongoing overlying underlying surrounding colicky throbbing stabbing tearing crushing dry productive watery bloody painless painful itchy purulent tight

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
parity: '(\d+-year-old )?((woman|female),? )?\(?(gravida|para|G\d|P\d)([-, ()\d]|gravida|para|[GP](?=\d)|woman|female)*|(primi|nulli)gravida?|nullipara'
gestation: '(at )?\d+([- ]weeks?''?)( of)? (gestation|gestational age|pregnant)'
arrival: '^((is|was|has been) )?(presents?|presented|comes?|came|brought|visits|goes|returns|arrives|seen|evaluated|rushes|rushed|walks into|taken|being|admitted|referred|transferred|sent|consults|sees|reports|follows)\b|\bbrings?\b'
escort: '\bby (?!(?:\w+ ){0,3}(?:\w+ologist|physician|doctor|pediatrician|surgeon)\b)(?:(?:his|her|their|an?|the) )?([a-z-]+(?: and (?:his |her )?[a-z]+| (?!to\b|in\b|into\b|at\b|for\b)[a-z]+){0,2})'

# Rules that turn a phrase into chart shorthand, in order. A test runs each example.
# One marked `terse`, here or below, drops a word that a clinician who writes in full would keep.
shorthand:
  - {find: '^(an?|the|his|her|their) (?!few|lot|little|(minute|hour|day|night|week|month|year)\b)', put: '', example: [a painless mass, painless mass]}
  - {find: '^(recent |new )?(presence|complaints?) of (an? |the )?', put: '\1', example: [presence of a thrill, thrill]}
  - {find: '^(is|was|has been) (?=(referred|admitted|hospitalized|diagnosed|treated|discharged|brought) )', put: '', example: [is referred to a surgeon, referred to a surgeon]}
  - {find: '^establish(ing)? (primary )?care$', put: new patient visit, example: [establish care, new patient visit]}
  - {find: '^(\d+|several|few)[- ](hour|day|week|month|year) (?:history|complaint) of (an? )?(.+)$', put: '\4 for \1 \2s', example: [5-month history of cough, cough for 5 months]}
  - {find: '\b(for|last(?:s|ed|ing)?|after|about|within) 1 (second|minute|hour|day|week|month|year)s\b(?![''’])', put: '\1 1 \2', example: [cough for 1 days, cough for 1 day]}
  - {find: '\b(this|the) patient[''’]s ', put: '', example: ["analysis of this patient's sputum", analysis of sputum]}
  - {find: '^(her |his )?current (?=pap|x-ray|ecg|lab)', put: '', example: [her current Pap smear, Pap smear]}
  - {find: '^\d+-year-old (?!(wo)?man|(fe)?male|boy|girl)(?=[a-z])', put: '', example: [25-year-old athlete, athlete]}
  - {find: '^(\d+)[- ]pack[- ]years?( history)?$', put: '\1 pack-year smoking history', example: [30 pack-year, 30 pack-year smoking history]}
  - {find: '^(ill|toxic)$', put: '\1-appearing', example: [toxic, toxic-appearing]}
  - {find: '^bleed$', put: bleeding, example: [bleed, bleeding]}
  - {find: '^((past )?medical history|review of systems) (is )?(also |most )?(notable|significant|remarkable|positive) (only )?for (an? )?', put: '', example: [past medical history is notable for a stroke, stroke]}
  - {find: '^([^''‘]*[^s''‘])[''’]$', put: '\1', example: ["itchy rash'", itchy rash]}
  - {find: '^(girl|boy|newborn|child|infant|baby|patient)[''’]s |^(findings?|symptoms) of (?=\w+,)|^only (?=has |takes |an? )', put: '', example: ["infant's temperature", temperature]}
  - {find: '\b([a-z]+) (\(\1\)|\1\b(?<!had))', put: '\1', example: [hCG (hCG) level, hCG level]}
  - {find: '^(\d[\d.,]*)-(g|kg)$', put: 'weighs \1 \2', example: [770-g, weighs 770 g]}
  - {find: '\byour (?=\w)', put: 'the ', example: [sent to your clinic, sent to the clinic]}
  - {find: '\bbilateral, ', put: 'bilateral ', example: ['bilateral, tender nodes', bilateral tender nodes]}
  - {find: ' approx(imately)?$', put: '', example: [sudden bleeding approx, sudden bleeding]}
  - {find: '^results? of (an? |the )?', put: '', example: [results of a biopsy, biopsy]}
  - {find: '\b(his|the patient[''’]s) (?!own|fault|age\b)', put: '', example: [pain in his knee, pain in knee]}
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
  - {find: '\b(over|in|during) the past(?= (\d|few|several|couple|\w+ (hour|day|week|month|year)s|hour|day|week|month|year))', put: over the last, example: [over the past month, over the last month]}
  - {find: '\b(and )?(the )?presence of (an? )?', put: '\1', example: [pus and the presence of blood, pus and blood]}
  - {find: '\bbecause of\b', put: due to, example: [awake because of pain, awake due to pain]}
  - {find: '\b(the|this) patient\b', put: patient, example: [worse when the patient walks, worse when patient walks]}
  - {find: '\b(resolve|subside)([sd]?) (spontaneously|on (its|their) own)', put: 'self-resolve\2', example: [rash that resolved on its own, rash that self-resolved]}
  - {find: '\b(which|that) (started|began) (?=\d|about|a |yesterday|last|this)(?!.*\b(and|but) (has|have|is|\w+ed)\b)', put: 'starting ', example: [cough that began 2 days ago, cough starting 2 days ago]}
  - {find: '\b(sudden|gradual|new|acute)[ -]onset of (an? )?', put: '\1-onset ', example: [sudden onset of pain, sudden-onset pain]}
  - {find: '\bexamination(s?)\b', put: 'exam\1', example: [pelvic examination, pelvic exam]}
  - {find: '(^|(?<=\w)(?<! of)(?<! in) )(that|which) (is|are|was|were|has been|have been) (?=(\w+ly |well |best |not )?([a-z]+ed|worse|better|clear|heard|seen|tender|difficult|refractory|consistent|unable|resistant|sensitive|painful|[a-z]+-[a-z]+|[a-z]+ing)\b)(?!.*\b(and|but) (is|are|was|were|has|have|does|\w+s)\b)', put: '\1', example: [pain that is relieved by rest, pain relieved by rest]}
  - {find: '\b(when|while) s?he (is|was) (?=(\w+ing|in|at|on|asleep|awake|\w+ed)\b)', put: '\1 ', example: [pain while he was running, pain while running]}
  - {find: '\bfor which s?he (takes|is taking|is on|uses) ', put: 'on ', example: [for which he takes insulin, on insulin]}
  - {find: '\b(says|states|reports|thinks|believes|feels|fears|concerned|worried|convinced|noticed) that (?=s?he |they |it |the |his |her )', put: '\1 ', example: [fears that they spy, fears they spy]}
  - {find: '\b(in|during) the (past|last) (?=\d|several|few)', put: 'over the last ', example: [fell twice in the past 3 days, fell twice over the last 3 days]}
  - {find: '\b(\d[\d–-]*) times (a|per|each) (day|night|week|month|year)', put: '\1x/\3', example: [jogs 3 times a week, jogs 3x/week]}
  - {find: '(?<=\w) per (day|night|week|month)\b', put: ' a \1', example: [10 stools per day, 10 stools a day]}
  - {find: '(?<=[\w,] )(the|their|its) (?!(own|counter|same|most|past|last|next|time|point|age|first|day|rest|year)\b|(left|right|other|side)\b(?! \w))', put: '', terse: true, example: [mass in the left breast, mass in left breast]}
  - {find: '(?<=[\w,] )(?-i:an?) (?!(few|lot|little|day|night|week|month|year|half|time|while|number|couple|bit|hour|minute|long|wave|can|glass|bottle|cup|pint|pack|drink|beer|cold(?! \w+(ity|ion|sore))|living)\b)(?<!not a )(?<!saw a )(?<!such an )(?<!such a )', put: '', terse: true, example: [mass with a scab, mass with scab]}
  - {find: '^(family history of .*) in (the )?family$', put: '\1', example: [family history of gout in the family, family history of gout]}
  - {find: '^recent history of (an? )?', put: 'recent ', example: [recent history of a fall, recent fall]}
  - {find: '^patient''s |(^|(?<=\w) )in (nature|character|quality|intensity|severity|texture)\b| in (this )?(patient|boy|girl|child)$', put: '', example: [sharp in nature, sharp]}

# Rules that put a question's wording into a chart's, in order, after the shorthand.
rewording:
  - {find: '\b(\d+(?:\.\d+)?) out of (10|3|5|30)\b', put: '\1/\2', example: [7 out of 10, 7/10]}
  - {find: '(?<!from )(?<![\d./])(\d{1,2}) to (\d{1,2})(?= [a-z])', put: '\1-\2', example: [4 to 5 drinks, 4-5 drinks]}
  - {find: '\bbetween (\d+) and (\d+)(?= degrees)', put: 'at \1-\2', example: [pain between 60 and 120 degrees, pain at 60-120 degrees]}
  - {find: '(?<!no )(?<!not )\b(more|greater) than (?=\d)', put: '>', example: [more than 5 mm, '>5 mm']}
  - {find: '(?<!no )(?<!not )\b(less|fewer) than (?=\d)', put: '<', example: [less than 10 seconds, '<10 seconds']}
  - {find: '\bgrade (?=\d/6)', put: '', example: [grade 3/6 murmur, 3/6 murmur]}
  - {find: '\b(elevated|increased|decreased|low|high|normal) (serum )?(levels?|concentrations?) of ', put: '\1 \2', example: [low levels of IgA, low IgA]}
  - {find: '\b(last(?:s|ed|ing)?) for (?=[<>\d]|about|several|a few|up to)', put: '\1 ', example: [lasted for 2 minutes, lasted 2 minutes]}
  - {find: '\bdoes not (recall|remember) any\b', put: recalls no, example: [does not recall any fall, recalls no fall]}
  - {find: '\bdoes not have any\b', put: has no, example: [does not have any pets, has no pets]}
  - {find: '\b(has|have) not had any\b', put: '\1 had no', example: [has not had any falls, has had no falls]}
  - {find: '\bdid not have( any)?\b(?! (to|it|them|this|these|that|an?|the|his|her)\b)', put: had no, example: [did not have fever, had no fever]}
  - {find: '\b(?:has|have) (?:gradually |progressively )(?:gotten|become) worse\b', put: steadily worsened, example: [has gradually gotten worse, steadily worsened]}
  - {find: '\b(has|have) (gotten|become) worse\b', put: '\1 worsened', example: [has gotten worse, has worsened]}
  - {find: '\b(that|which) (does|do) not (radiate|blanch|heal)\b(?=$|,)', put: '(\2 not \3)', example: [pain that does not radiate, pain (does not radiate)]}
  - {find: '\b(complain\w*|worr\w+|concerned|convinced|afraid|scared|found|noted|notices|noticed|mentioned|confessed|admits|thought|saying|yelling|stating|finds|realizing) that (?=s?he |they |it |patient |there )', put: '\1 ', example: [worried that she fell, worried she fell]}
  - {find: '(?<=\w)(?<!varies)(?<!changes)(?<!changed) (?:in (?:color|appearance|complexion|consistency|size)|by profession|at all|over time|in particular|in general)(?=$|[,;])', put: '', example: [whitish in color, whitish]}
  - {find: '\bof (hard|firm|soft|nodular|rubbery) consistency', put: '\1', example: [firm and of nodular consistency, firm and nodular]}
  - {find: '\b(without|no) any\b', put: '\1', example: [without any murmur, without murmur]}
  - {find: '\bwith no\b(?! (one|longer|more|other))', put: without, example: [tender with no rebound, tender without rebound]}
  - {find: '\b(recurrent|intermittent|frequent|occasional) episodes of (?!an? )', put: '\1 ', example: [recurrent episodes of wheezing, recurrent wheezing]}
  - {find: '\bboth (?=(knees|ankles|wrists|hips|shoulders|lung|lower|upper)\b)', put: 'bilateral ', example: [crackles at both lung bases, crackles at bilateral lung bases]}
  - {find: '\b(started|began) (?:having|experiencing) (?!to |.*(sex|intercourse|relation|period|menses))', put: 'developed ', example: [started having fever, developed fever]}
  - {find: '\b(has|have|had) experienced\b', put: '\1 had', example: [has experienced chills, has had chills]}
  - {find: '(?<!never )(?<!not )\bexperienced\b(?= \w)', put: had, example: [experienced chills, had chills]}
  - {find: '\b(is|are) able to\b(?! \w+ly)', put: can, example: [is able to walk, can walk]}
  - {find: '\bwas (un|not )able to\b', put: could not, example: [was unable to walk, could not walk]}
  - {find: '(?<!\bis)(?<!was)(?<!are)(?<!were)(?<!been)(?<!being)(?<!and)(?<!each)(?<!often)(?<!ly),? followed by (?!(doctor|physician|PCP|\w+olog))', put: ', then ', example: [cramps followed by diarrhea, 'cramps, then diarrhea']}
  - {find: '\b(multiple|several|many) (?:episodes|bouts) of (?=[a-z])', put: 'recurrent ', example: [several episodes of vomiting, recurrent vomiting]}
  - {find: '\b(which|that) (?:s?he|patient) (first )?noticed (?=\d|after|about|while|when|yesterday|last|during|this)', put: '\2noticed ', example: [a lump which he noticed 2 days ago, a lump noticed 2 days ago]}
  - {find: '\b(which|that) (?:s?he|patient) (attribut|associat|describ|manag|treat)e?s (?=to |with |as )', put: '\2ed ', example: [cough which she attributes to dust, cough attributed to dust]}
  - {find: '\b(when|after|while|until) (?:s?he|patient) (?:was|is) (?=found|seen|discharged|diagnosed|admitted|started)', put: '\1 being ', example: [after she was found down, after being found down]}
  - {find: '\b(when|while|until) being ', put: '\1 ', example: [until being discharged, until discharged]}
  - {find: '^refuses to (?=eat|drink|leave|talk|speak|answer|go|take|walk)(?!.* (and|but) )', put: 'will not ', example: [refuses to eat, will not eat]}
  - {find: '(?<=\w) every day(?=$|[,;]| for| since)', put: ' daily', example: [runs every day, runs daily]}
  - {find: '\b(some|several|most|both|all) of (?=[a-z]+[^isu]s\b)', put: '\1 ', example: [pain in both of hands, pain in both hands]}
  - {find: '\b(one|none|each|two|three) of (?=[a-z]+[^isu]s\b)', put: '\1 of the ', example: [one of brothers, one of the brothers]}
  - {find: '(?<!fetal )\b(?:pulse(?: rate)?|heart rate)(?: is| of|:)? (\d{2,3})(?:/min\b| bpm\b)', put: 'HR \1', example: [pulse 70/min, HR 70]}
  - {find: '\b(?:respirations|respiratory rate)(?: is| are| of|:)? (\d{1,2})\b(?:/min\b)?', put: 'RR \1', example: [respirations are 12/min, RR 12]}
  - {find: '\bblood pressure(?: is| of|:)? (\d+)(?: mm ?Hg)?/(\d+)(?: mm[ /]?Hg)?', put: 'BP \1/\2', example: [blood pressure 130/85 mm Hg, BP 130/85]}
  - {find: '\b(\d/5),? \1\b', put: '\1 bilaterally', example: [hip flexion 5/5 5/5, hip flexion 5/5 bilaterally]}
  - {find: '^on (?:a )?(?:10-point scale|scale of [01](?:-| to )10)$', put: out of 10, example: [on 10-point scale, out of 10]}
  - {find: '^(rates? (?:\w+ ){1,2})as (?=\d)', put: '\1', example: [rates pain as 5, rates pain 5]}
  - {find: '(?<=\d)-(?=(?:hours|days|weeks|months|years)\b(?!-)|cm (?:below|above|from)\b)', put: ' ', example: [4-weeks ago, 4 weeks ago]}
  - {find: '^.*?\b\d+(?:-(?:year|month|week|day)-old)\b.*? (?:comes|is brought|presents) to .*? (?:for|due to|with) ', put: 'presents with ', example: ['a girl, 2-year-old, is brought to the clinic for cough', presents with cough]}
  - {find: '^(?:adds|provides|offers) .*? by giving (?=(a )?history)', put: 'has ', example: [adds information by giving history of gout, has history of gout]}
  - {find: '\b(?:when|with) (?:an? |the )?(?:vibrating )?(?:\d+[ -]?Hz )?tuning fork (?:is )?(?:placed|held) (?:in|on|at|over) (?:the )?(?:(?:middle|center|midline|top|vertex) of (?:the )?)?(?:forehead|head|skull)', put: on Weber test, example: [louder when a tuning fork is placed on the forehead, louder on Weber test]}
  - {find: '\b(?:once|after|when) (?:the )?sound .*?\bsubsides,? and (?:the )?(?:tuning )?fork is (?:placed|held) .*?ear\b', put: on Rinne test, example: [once the sound subsides and the fork is held by the ear, on Rinne test]}
  - {find: '\b(comes|came|brought) to (the )?(physician|doctor)\b(?![''’])', put: '\1 in', example: [came to the physician twice, came in twice]}
  - {find: '\b(comes|came|brought|presents) to the (?=physician)', put: '\1 to ', example: ["came to the physician's office", "came to physician's office"]}
  - {find: '\bbut that (?=s?he |they |it )', put: 'but ', example: [arms are weak but that they move, arms are weak but they move]}

numbers: {one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, fifteen: 15, twenty: 20, thirty: 30}
# A number is written in digits before one of these words.
counted: >-
  partners? units? miles? sexual loose watery stools? seconds? minutes? hours? days? nights? weeks? months? years? times packs? glass(es)? beers? drinks? episodes? cups? bottles?
  cans? cigarettes? pillows? blocks? flights? children doses?

# A time that is over, so that its symptom is told in the past tense.
dated: '^(?!starting|since|for|x\d|over)[^,]*\b(ago|prior|earlier|yesterday|last \w+|in the past$)'

# Rules for an item's `when`, in order.
times:
  - {find: '^((has |have )?(been present|persisted|lasted)|lasting) (for )?', put: 'for ', example: [persisted for 2 days, for 2 days]}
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
vague: ' or |^relief with|^abnormal|^other |\b(symptom|finding|problem|organ|specimen|activity|attained)s?$|^\w+ing of an? |\b(onset|course|something|milestone)$|^(recurrence|discoloration|operation|death|exposure|journey|displacement|obstruction|infection|neoplasm|increase in size|past pregnancy)$'

# A complaint that needs "a" or "an" in a full sentence, and cannot follow "3 days of".
one_thing: '^(?!(an?|the|one|\d+) )((?!(of|on|in|at|with|and) )[\w-]+,? )*(lump|bump|bulge|growth|lesion|mass|ulcer|sore|mark|curtain|turn|patch|mole|nodule|erection|stream|eye|scalp|ache|episode|seizure|gush|spot)($| (of|on|in|at|over|under|behind|beside|near|that) )'
# Nor can one that comes in attacks or all at once.
not_lasting: '^(sudden|abrupt)\b|\b(episodes|spells|attacks|fits)\b'

# What an examination denies of everything that it does not mention.
blanket: '((significant|notable|obvious|gross) )?(abnormalit(y|ies)|(abnormal )?findings)'

# A statement that a whole examination, review of systems or family history is normal.
all_normal: >-
  (?x)(the\ |his\ |her\ |an?\ )?((rest|remainder)\ of\ (the\ |his\ |her\ )?)?
  ((physical\ |general\ |complete\ )*exam(ination)?(\ findings)?|review\ of\ systems|family\ history)
  \ ((is|are|was|were)\ )?(performed\ and\ (is\ )?)?(otherwise\ )?
  (normal|unremarkable|negative|benign|non-?contributory|nondiagnostic|not\ revealing|unrevealing|within\ normal\ limits)

# A statement that names a study and gives no result.
only_done: '(?:an? |the )?(?P<study>(?:(?!\b(?:no|not|is|are|was|were)\b).)+) (?:is|are|was|were) (?:also |then )?(?:performed|obtained|ordered|drawn|taken|done|sent|collected)(?: for culture.*| in the setting of .*)?'

# A study's name that says only that the one before it was read.
any_study: '((histo)?patholog\w+|histolog\w+|microscop\w+|further|laboratory)( (exam\w*|analysis|evaluation|report))?( of .*(specimen|tissue|sample))?|(analysis|exam\w*) of (the )?(biopsy )?(specimen|sample|tissue|biopsy)'

# Words that only set a question up. They are left out unless they hold a key finding or a value.
set_up: >-
  (?x)^(the|his|her)\ (\w+\ )?(physician|doctor|pediatrician|resident|surgeon|student|intern)\b,?\ (not\ |states|suspects|decides|explains|tells|asks|thinks|believes|considers)
  |\b(diagnosis\ is\ (made|confirmed|suspected)|appropriate\ (treatment|therapy|drug|medication))\b
  |^(an?|another)\ (\w+\ )?(medication|drug)\ (is|was)\ (added|prescribed|started|administered|given)\b|^(treatment|therapy)\ (is|was)\ (initiated|begun|started)$
  |\b(as\ follows|shows?|reveals?|the\ following|shown\ below):?$|:$|^please\b
  |\b(feels\ as|becomes?|that|and|or|s?he|the|that,\ \w+ly)$
  |\b(contains?|shows?|reveals?|demonstrates?|has|have|notable\ for)\ (the|these)\ (substance|material|findings?|abnormalit(y|ies)|structures?|organisms?|appearance|changes)$
  |^lab\w*\ (values|studies|tests)\ are\ (ordered|drawn|sent)\ and\ return$|\bis\ drawn\ for\ labs\b
  |^(the\ )?(following\ )?(pattern|results?|findings?|values)$|^(also\ |still\ )?(feels|feeling)\ this\ way$
  |^(is\ |was\ )?(administered|given)\ (an?\ )?(medication|drug)$|\btuning\ fork\ (is\ |was\ )?(then\ )?(placed|held|applied)\ (\w+\ ){1,5}(process|mastoid|forehead|head|skull|ear)$
  |^(his\ |her\ |the\ )?(\d+-\w+-old\ )?(wife|husband|mother|father|parents|partner|daughter|son|friend|lesion)$

# A noun that only heads a table or points to a figure, and says nothing of what was found.
stub: '(the )?(following )?((bilateral|cardiac|pulmonary|abdominal|neurologic(al)?|skin|ocular|physical) findings|(serum |liver )?(enzyme|hormone|electrolyte) (levels|values))'

# A statement of the examination or the laboratory that belongs with the vital signs.
vital: >-
  (?x)(the\ |his\ |her\ )?(vitals?\ signs\b|vitals\b|(is\ )?afebrile$
  |(is\ )?((a?febrile|tachycardic|tachypneic|hypotensive)(,\ and\ |,\ |\ and\ |$)){2,}$
  |(calculated\ )?(temperature|pulse|blood\ pressure|heart\ rate|respirations|respiratory(\ rate)?|oxygen\ saturation|BMI|body\ mass\ index)\ (today\ )?(is\ |are\ |of\ )?\d)

# Words that a phrase ends with when the rest of it is cut off.
dangling: ',?( (and|or|(with|w/)( radiation)?|of|the|that|who|which|beginning|starting|lasting))+$'

# A predicate that starts so needs no subject, unless the sentence before was about something else.
stands_alone: '(\w+ly |also |now |never )?(reports|denies|describes|endorses|notes|feels|has (no|never|not|had|been)|does not|takes|uses|smokes|drinks|lives|works|unable|rates|complains|admits|sexually)\b'

# An entry of a list that starts so may speak for the entries after it.
opens_list: '(recent|other|further|new|significant|known|prior|previous|associated|current|history|changes?|difficulty|trouble|evidence|signs?|loss)\b'

# Said of a relative who is not named, this is said of the mother.
maternal: 'pregnan|prenatal|\bbirth\b|deliver|gravida|\bG\d'

# A phrase that takes no side unless it has a site.
sideless: '^(difficulty|trouble|similar|surgery|operation|episode)'

# A name for a visit.
visit: '^(an? |his |her )?([\w-]+ ){0,3}(visit|evaluation|check[- ]?up|physical|appointment|follow-up( care)?|consultation( about .*)?|counseling|vaccinations?|immunizations?|(routine|annual|yearly|regular|wellness|follow-up|well-child|maintenance)( [\w-]+)? exam(ination)?)$'

# A sentence that starts with one of these can go on from the patient's age and sex.
continuing: admitted referred sent seen returns discharged underwent presented came transferred

# After these verbs, "her" may be the patient and not her belonging: "gave her aspirin".
takes_person: 'g[ia]v(es?|en|ing)|ma[kd](es?|ing)|caus(es?|ed|ing)|f(ou|i)nds?|le(aves?|ft|ts?)|ke(eps?|pt)|t(ells?|old|elling)|s(aw|ees?|een)|wakes?|woke|br(ings?|ought)|offer\w*|prescribed|feeds?|fed|sen[td]s?|prevent\w*|call\w*|heard?s?|help\w*'

# An escort who is one of these may tell the story.
somebody_else: '\b(mother|father|wife|husband|sister|brother|daughter|son|friend|partner|parent|aunt|uncle|grand\w+|teacher|nurse|doctor|physician|neighbor|roommate|visitor|colleague|(boy|girl)friend)s?\b'

# Words that go on from a phrase after a comma.
aside: '(which|for which|in which|including|especially|particularly|mainly|mostly|most|but|consistent|suggest\w+|with (the|a|an) \w+ (being|measuring))\b'

# An examination's name that says no more than its heading, or than the label of its `system`.
names_system: '((physical|clinical|general|further|initial|current|routine|complete|thorough|focused|careful|close|his|her) )*((?P<system>cardi\w*c|cardiovascular|cardiopulmonary|cardiorespiratory|HEENT|breast|extremity|heart|pulmonary|respiratory|lung|chest|abdominal|neurologic(al)?|skin|dermatologic|eye|ocular|ophthalmologic|musculoskeletal|mental status) )?(exams?|auscultation|palpation|inspection|observation|survey|assessment|findings|system|evaluation)( findings| today| by (the )?physician| of (heart|lungs|chest|abdomen|skin|eyes|lesions?|extremities|breasts|patient|boy|girl|child|infant|neonate|newborn))?'

# Rules for a phrase that has a verb, in order.
clauses:
  - {find: '^(?:the|his|her) (?:physician|doctor) (aspirat|palpat|auscultat|percuss|inspect)e?s (.+?) and (?:finds|discovers|notes|obtains) (?!that)', put: '\1ion of \2 found ', example: [the doctor palpates the neck and finds a mass, palpation of the neck found a mass]}
  - {find: '^(?:the|his|her) (?:physician|doctor) (?:performs|obtains|orders) (.+?),? (?:and (?:finds|discovers|notes)|(?:which|that) (?:shows|reveals)) ', put: '\1 showed ', example: [the doctor performs otoscopy and finds pus, otoscopy showed pus]}
  - {find: ' (?:is|was) (?:obtained|performed|done),? (?:which|that) (shows|showed|reveals|revealed|found) ', put: ' \1 ', example: [a scan was done which showed a cyst, a scan showed a cyst]}
  - {find: '^(also|currently|subsequently|then) ', put: '', example: [also smokes, smokes]}
  - {find: '^(?!.*\b(that|says|states|reports|thinks|believes|feels|fears|worried|concerned)\b.* and that )(.+?),? and that (?=s?he |his |her |their |the |they )', put: '\2; ', example: [the rash spread and that he itches, the rash spread; he itches]}
  - {find: '^complain of\b', put: complains of, example: [complain of cough, complains of cough]}
  - {find: '^begins (?=\w+ing$)', put: 'began ', example: [begins seizing, began seizing]}
  - {find: '^(was|were|has been|had been) (?=(\w+ly )?(born|found (?!to)|given|seen|bitten|stung|treated|diagnosed|admitted|hospitalized|discharged|started on|\w+ed by)\b)', put: '', terse: true, example: [was treated with rest, treated with rest]}
  - {find: '(?<!\bit )(?<!this )(?<!they )\b(is|are) (?=(then |also )?(performed|obtained|done|drawn|placed|inserted|administered|given|started|sent|heard|noted|seen|present|palpated|observed|appreciated|auscultated|elicited)\b)', put: '', example: [a murmur is heard at the apex, a murmur heard at the apex]}
  - {find: '^has been (?=(\w+ly )?(\w+ing|unable|sexually)\b)(?!.*\b(and|but) (has|is|was)\b)', put: '', terse: true, example: [has been limping, limping]}
  - {find: '^has (?=(\w+ly |also )?(\w+ed|lost)\b)(?!smoked|worked|lived|used|\w+ (for|since)\b)(?!.*\b(for|since) (the (past|last)|\d|several|age))', put: '', terse: true, example: [has lost 3 kg, lost 3 kg]}
  - {find: '^there (is|are|was|were) ', put: '', example: [there is swelling on both sides, swelling on both sides]}
  - find: '^((?:the|his|her|these) (?:(?!(?:that|which|when|who|as|s?he|and|if|because|after|while)\b)[\w-]+ ){1,4}|pregnancy (?:and delivery )?)(?:is|are|was|were|(?:has|have) (?:also )?been) (?=(\w+ly |also |now |not |more |less )?(worse|better|\w+ed|\w+ing|\w\w+er|dull|sharp|constant|severe|mild|intermittent|normal|regular|irregular|up.to.date|present|non-?\w+)\b)'
    put: '\1'
    terse: true
    example: [the pain is worse at night, the pain worse at night]
  - {find: '^((?:the|his|her|these) (?:[\w-]+ ){1,3})(?<!to )(?:has|have) (?=(\w+ly |also |since )?(\w+ed|grown)\b)', put: '\1', terse: true, example: [the rash has improved, the rash improved]}
# Further rules for what an examination or a test finds.
observations:
  - {find: '^(shows|does have|had(?= no ))\b ?', put: '', example: [shows pallor, pallor]}
  - {find: '^(is|are) (?=(otherwise )?(unremarkable|normal|negative|positive|within)\b)', put: '', example: [is unremarkable, unremarkable]}
  - {find: '^(the |his |her )?(physical )?exam(ination)? is not (notable|significant|remarkable) for( any)? ', put: 'no ', example: [physical exam is not notable for any rash, no rash]}
  - {find: '^that (?=s?he |the patient )', put: '', example: [that he has a limp, he has a limp]}
  - {find: '^(it|they) (does|do|did) (show|reveal|demonstrate) (?!that)', put: '', example: [it does reveal cocci, cocci]}
  - {find: ' fail(s|ed)? to (show|reveal|demonstrate|detect|identify)( any| an?)? (?!that|the )(?!.*\b(and|but)\b)', put: ': no ', example: [CT fails to show a mass, 'CT: no mass']}
  - {find: '( (is|was) (obtained|performed|ordered|done|sent),? and)? (comes?|came) back (as )?(?=positive|negative|normal)', put: ' ', example: [the swab comes back positive, the swab positive]}
  - {find: '^(it|they) (is|are|was|were) (?=\w)', put: '', example: [it is negative, negative]}
  - {find: ' (is|was) (obtained|performed|ordered|done),? (and it|and|that|which) (is|was) ', put: ' ', example: [ECG is obtained and is normal, ECG normal]}
  - {find: ' (is|was) (obtained|performed|ordered|done),? (demonstrating|showing|revealing) ', put: ': ', example: [CT was done showing a mass, 'CT: a mass']}
  - {find: '^((?:(?!\b(?:that|which|and|but|not|who)\b)[\w-]+ ){0,6}(?!(?:that|which|and|but|not|who)\b)[\w-]+)(?<!ly)(?<!\bto)(?<!\bdo)(?<!does)(?<!did)(?<!\bcan)(?<!may) (shows|reveals?|demonstrates?|yields|showed|revealed) (?!that)(?:an? )?', put: '\1: ', example: [the aspirate yields pus, 'the aspirate: pus']}
  - {find: '^(the )?(physical (findings|exam(ination)?)|exam(ination)?|vitals? signs): ', put: '', example: ['physical findings: ulcers', ulcers]}
  - {find: '\b(cultures?\b.*?) grows?( out)? ', put: '\1 grew ', example: [cultures grow out rods, cultures grew rods]}
  - {find: '^((?:[\w-]+ ){1,4})(?:was|were) (?=normal|negative|positive|within|unremarkable)', put: '\1', example: [the PSA was normal, the PSA normal]}
  - {find: '^(?!(it|they|this|these)\b)((?:(?!\b(?:that|which|when|while|who|if|as|after|says|this|it)\b).)+?) (is|are) (?!an? |the )(?!.*\b(?:is|are|does|do|has|have)\b)', put: '\2 ', example: [the abdomen is soft, the abdomen soft]}
# A question tells an event in the present tense, and a chart in the past.
past_tenses: {
  develops: developed, sustains: sustained, undergoes: underwent, collapses: collapsed, becomes: became, suffers: suffered,
  receives: received, delivers: delivered, returns: returned, begins: began, starts: started, dies: died, calls: called,
  manages: managed, seeks: sought, experiences: experienced, arrives: arrived, regains: regained,
  remains: remained, stops: stopped, falls: fell, deteriorates: deteriorated}
# These may tell what happens again and again, so they change tense only beside a date: "2 days after".
habitual: remains stops falls develops becomes suffers receives returns begins starts calls manages experiences

# Further rules for a terse clinician.
terse:
  - {find: '(?<=\w )(?<!lasting )for (\d[\d–-]*) (?=(hour|day|week|month|year)s?\b(?! (a|per|at a)\b))', put: 'x\1 ', example: [smoked for 20 years, smoked x20 years]}
  - {find: '(?<=\w )the (?=(last|past|next|first|same) \w)', put: '', example: [worse over the last week, worse over last week]}
  - {find: '\b(\d+)-year-old\b', put: '\1 y/o', example: [28-year-old mother, 28 y/o mother]}
  - {find: '(?<=\d) seconds\b', put: ' sec', example: [lasts 30 seconds, lasts 30 sec]}
  - {find: '(?<!is )(?<!was )\bdue to\b', put: d/t, example: [awake due to pain, awake d/t pain]}
  - {find: '^in no acute distress', put: NAD, example: [in no acute distress, NAD]}
  - {find: '\b(in|of) both eyes\b', put: OU, example: [20/40 in both eyes, 20/40 OU]}
  - {find: '(?<=\d) minutes\b', put: ' min', example: [for 5 minutes, for 5 min]}
  - {find: '\b(about|around) (?=\d+(?:[.-]\d+)?[ -](?:second|min|hour|day|week|month|year|cm|mm|kg))', put: '~', example: [about 3 days ago, ~3 days ago]}
  - {find: '(?<![\w-])with\b(?! (which|whom))(?= )', put: w/, example: [mass with scab, mass w/ scab]}
  - {find: '\bleft(?= (upper |lower |anterior |posterior )?(arm|leg|knee|hip|foot|hand|eye|ear|shoulder|elbow|wrist|ankle|thigh|calf|breast|lung|lobe|kidney|flank|groin|extremity|forearm|sternal|costal|testicle|ovary|side|chest|hemithorax|cheek|thumb|great|big|femur|tibia|pupil)\b)', put: L, example: [left knee, L knee]}
  - {find: '\bright(?= (upper |lower |anterior |posterior )?(arm|leg|knee|hip|foot|hand|eye|ear|shoulder|elbow|wrist|ankle|thigh|calf|breast|lung|lobe|kidney|flank|groin|extremity|forearm|sternal|costal|testicle|ovary|side|chest|hemithorax|cheek|thumb|great|big|femur|tibia|pupil)\b)', put: R, example: [right knee, R knee]}
  - {find: '(?<![\w-])without\b(?= )', put: w/o, example: [mass without tenderness, mass w/o tenderness]}
  - {find: '\bbecause\b(?! of)', put: b/c, example: [stopped because it hurt, stopped b/c it hurt]}

# A terse clinician joins two words of one of these lists with a slash: "hands/feet". Plurals count too.
pairs:
  - >-
    head scalp face forehead neck jaw eye ear nose mouth lip tongue gum palate chest back abdomen trunk torso groin buttock
    shoulder arm elbow forearm wrist hand finger fingertip palm hip thigh leg knee ankle foot feet toe sole extremities
    muscle joint bone liver spleen heart lung pelvis bowel bladder
  - >-
    pain swelling stiffness redness erythema warmth edema tenderness induration numbness tingling weakness itching burning
    discomfort cramping bloating guarding rebound rigidity murmur gallop rub wheeze wheezing rhonchi crackle rale pallor
    jaundice cyanosis clubbing fever chill nausea vomiting diarrhea constipation fatigue malaise dizziness lightheadedness
    palpitation flushing sweating bruising bleeding scaling crusting discharge
  - person place time
  - flexion extension abduction adduction
  - urine stool blood mucus pus
  - home school work
  - family friend
  - diet exercise appetite

# Other words for a stretch that still repeats eight words of its question. One is used at most once a stretch.
# `before` and `after` are letters of nlp/word_classes.py, and `unless` is tried on the whole sentence.
variants:
  - {find: (has|have) been, put: '', before: Nzv, after: G, last_resort: true, example: [his legs have been aching, his legs aching]}
  - {find: (has|have) become, put: became, after: JA, last_resort: true, example: [it has become painful, it became painful]}
  - {find: '(has|have)(?= (progressed|improved|worsened|resolved|failed|developed|started|stopped|caused|noticed)\b)', put: '', before: NzvPR, unless: '\b(for|since|x\d)', last_resort: true, example: [a rash that has improved, a rash that improved]}
  - {find: is|are, put: '', before: Nzv, after: JGA, unless: '\b(not|that|which|who|when|because|b/c|if|as)\b', last_resort: true, example: [the pupils are equal, the pupils equal]}
  - {find: that, put: '', before: ZWEJzNP, after: P, unless: 'that (it|there)', example: [is so weak that she falls, is so weak she falls]}
  - {find: that, put: which, before: N, after: XZWE, example: [a mass that does not move, a mass which does not move]}
  - {find: which, put: that, before: N, after: XZWEP, example: [food which she disliked, food that she disliked]}
  - {find: because, put: as, after: PN, example: [stays home because he hurts, stays home as he hurts]}
  - {find: after, put: following, after: NJ, unless: '\b(is|was|were|looks?|looked)\b|after .*\b\w+ed\b', example: [bleeding after circumcision, bleeding following circumcision]}
  - {find: while, put: when, after: G, example: [gasps while walking, gasps when walking]}
  - {find: despite, put: in spite of, example: [in pain despite rest, in pain in spite of rest]}
  - {find: due to, put: because of, before: NGzvA, example: [missed work due to pain, missed work because of pain]}
  - {find: ago, put: prior, unless: '\b(until|since|from|long)\b', last_resort: true, example: [fell 2 days ago, fell 2 days prior]}
  - {find: over the last, put: over the past, example: [worse over the last week, worse over the past week]}
  - {find: in the past, put: previously, unless: 'in the past \w', example: [had seizures in the past, had seizures previously]}
  - {find: such as, put: like, example: [foods such as milk, foods like milk]}
  - {find: any, put: '', before: VvEGW, after: NJ, unless: '\bany (time|more|longer|other|such|further)', example: [does not use any drugs, does not use drugs]}
  - {find: these, put: the, after: Nz, example: [had these symptoms, had the symptoms]}
  - {find: several, put: multiple, after: NJz, unless: 'several (sec|min|h(ou)?r|day|w(ee)?k|mo(nth)?s|y(ea)?r)', example: [has several ulcers, has multiple ulcers]}
  - {find: multiple, put: several, after: NJz, unless: 'multiple (scler|myel|endo|system|organ|gest|pregn)', example: [has multiple ulcers, has several ulcers]}
  - {find: about, put: roughly, after: '#', example: [lasts about 5 days, lasts roughly 5 days]}
  - {find: seems to, put: appears to, example: [it seems to hurt, it appears to hurt]}
  - {find: would like to, put: hopes to, unless: '\b(they|parents)\b', example: [she would like to quit, she hopes to quit]}
  - {find: has to, put: needs to, example: [she has to rest, she needs to rest]}
  - {find: trying to, put: attempting to, example: [is trying to conceive, is attempting to conceive]}
  - {find: began, put: started, example: [pain began today, pain started today]}
  - {find: noticed, put: noted, example: [she noticed a lump, she noted a lump]}
  - {find: usually, put: typically, example: [it usually fades, it typically fades]}
  - {find: suddenly, put: abruptly, example: [she suddenly fell, she abruptly fell]}
  - {find: frequently, put: often, example: [she frequently falls, she often falls]}
  - {find: often, put: frequently, example: [she often falls, she frequently falls]}
  - {find: sometimes, put: at times, example: [it sometimes bleeds, it at times bleeds]}
  - {find: concerned, put: worried, after: IR, example: [is concerned about it, is worried about it]}
  - {find: thinks, put: believes, after: PRN, example: [she thinks she fell, she believes she fell]}
  - {find: numerous, put: many, example: [has numerous moles, has many moles]}
  - {find: persistent, put: ongoing, after: Nv, unless: 'persistent (depressive|truncus|pulmonary)', example: [has persistent cough, has ongoing cough]}
  - {find: diabetes mellitus, put: diabetes, before: '#NP', example: [type 2 diabetes mellitus, type 2 diabetes]}
  - {find: shortness of breath, put: dyspnea, example: [has shortness of breath, has dyspnea]}
  - {find: productive of, put: with, before: Nv, example: [has cough productive of sputum, has cough with sputum]}
  - {find: suggestive of, put: suggesting, before: Nz, example: [infiltrates suggestive of edema, infiltrates suggesting edema]}
  - {find: associated with, put: accompanied by, unless: '\bnot\b', example: [pain associated with nausea, pain accompanied by nausea]}
  - {find: 'and', put: ';', after: 'P', unless: '\b(that|when|if|because|b/c|after|as|while|between)\b', example: [it aches and she limps, 'it aches; she limps']}
  - {find: 'within normal limits', put: 'normal', example: [TSH is within normal limits, 'TSH is normal']}
  - {find: 'at night', put: 'overnight', unless: '\b(late|only|especially|worse|driv\w+|vision|see|seeing)\b', example: [wakes up at night, 'wakes up overnight']}
  - {find: 'every night', put: 'nightly', unless: 'times', example: [drinks wine every night, 'drinks wine nightly']}
  - {find: 'in order to', put: 'to', example: [stops in order to rest, 'stops to rest']}
  - {find: 'a lot of', put: 'lots of', example: [is under a lot of stress, 'is under lots of stress']}
  - {find: 'a couple of', put: 'a couple', example: [fell a couple of times, 'fell a couple times']}
  - {find: 'not able to', put: 'unable to', example: [is not able to sit, 'is unable to sit']}
  - {find: 'almost', put: 'nearly', example: [coughs almost daily, 'coughs nearly daily']}
  - {find: 'died of', put: 'died from', example: [father died of cancer, 'father died from cancer']}
  - {find: 'died from', put: 'died of', example: [father died from cancer, 'father died of cancer']}
  - {find: 'instead of', put: 'rather than', example: [crawls instead of walking, 'crawls rather than walking']}
  - {find: 'indicative of', put: 'indicating', before: 'Nz', example: [has blasts indicative of leukemia, 'has blasts indicating leukemia']}
  - {find: 'secondary to', put: 'from', before: 'Nz', example: [has varices secondary to cirrhosis, 'has varices from cirrhosis']}
  - {find: 'treated with', put: 'managed with', example: [has asthma treated with albuterol, 'has asthma managed with albuterol']}
  - {find: 'as though', put: 'as if', example: [acts as though it hurts, 'acts as if it hurts']}
  - {find: 'extremely', put: 'very', example: [is extremely itchy, 'is very itchy']}
  - {find: 'thus far', put: 'so far', example: [is well thus far, 'is well so far']}
  - {find: 'occur', put: 'come', after: 'I#AJ', example: [the spells occur daily, 'the spells come daily']}
  - {find: 'occurs', put: 'comes', after: 'I#AJ', example: [the pain occurs at rest, 'the pain comes at rest']}
  - {find: 'occurred at', put: 'come at', before: 'X', example: [menses have occurred at long intervals, 'menses have come at long intervals']}
  - {find: 'decreased', put: 'reduced', after: 'NJ', example: [has decreased strength, 'has reduced strength']}
  - {find: 'diminished', put: 'reduced', after: 'NJ', example: [has diminished strength, 'has reduced strength']}
  - {find: 'difficulty', put: 'trouble', after: 'G', example: [has difficulty focusing, 'has trouble focusing']}
  - {find: 'previous', put: 'prior', after: 'NJz', example: [had no previous episodes, 'had no prior episodes']}
  - {find: 'appears to', put: 'seems to', example: [it appears to move, 'it seems to move']}
  - {find: 'mainly', put: 'mostly', example: [eats mainly meat, 'eats mostly meat']}
  - {find: 'especially', put: 'particularly', example: [hurts especially at rest, 'hurts particularly at rest']}
  - {find: 'when', put: 'while', after: 'G', example: [aches when climbing, 'aches while climbing']}
  - {find: 'states that', put: 'says', example: [she states that it hurts, 'she says it hurts']}
  - {find: 'for relief of', put: 'to relieve', example: [uses heat for relief of pain, 'uses heat to relieve pain']}
  - {find: 'covered in', put: 'covered with', example: [has ulcers covered in crusts, 'has ulcers covered with crusts']}
  - {find: 'wishes to', put: 'wants to', example: [she wishes to quit, 'she wants to quit']}
  - {find: 'feelings of', put: 'a sense of', before: XZzIC, unless: '\b(are|were|have|these)\b', example: [has feelings of dread, 'has a sense of dread']}
  - {find: 'this', put: 'the', after: 'N', unless: 'this (morning|evening|afternoon|AM|time|week|month|year|way|kind|type|visit|period)', example: [says this problem is new, 'says the problem is new']}
  - {find: 'by (him|her)self', put: 'alone', example: [cannot sit by herself, 'cannot sit alone']}
  - {find: left ventricular, put: LV, example: [has left ventricular dilation, has LV dilation]}
  - {find: right ventricular, put: RV, example: [has right ventricular dilation, has RV dilation]}
  - {find: the, put: '', before: IT, after: NJzv, unless: '\bthe (same|most|past|last|next|time|point|age|first|day|rest|year|other)\b|\bthe (left|right)($|,| and)', example: [has a mass in the left breast, has a mass in left breast]}
  - {find: with, put: w/, last_resort: true, example: [has a mass with a scab, has a mass w/ a scab]}
  - {find: without, put: w/o, last_resort: true, example: [has a mass without pain, has a mass w/o pain]}
  - {find: and, put: '&', last_resort: true, example: [has fever and chills, has fever & chills]}
  - {find: but, put: though, unless: not only, last_resort: true, example: [had it but recovered, had it though recovered]}
  - {find: the|those, put: '', after: NJzv, last_resort: true, example: [relives the attack, relives attack]}
  - {find: s?he, put: the patient, before: RS, unless: '\b(mother|father|wife|husband|sister|brother|daughter|son|\w*friend|partner|informant|teacher|nurse)\b', last_resort: true, example: [hurts when she runs, hurts when the patient runs]}
  - {find: (has|have) been, put: '', before: NzvC, after: G, last_resort: true, example: [and has been limping, and limping]}
  - {find: where, put: in which, before: Nz, last_resort: true, example: [has dreams where he falls, has dreams in which he falls]}
  - {find: before, put: prior to, after: NG, unless: 'before .*\b(\w+ed|began|was|is)\b', last_resort: true, example: [aches before meals, aches prior to meals]}
  - {find: similar, put: comparable, after: NJz, last_resort: true, example: [had similar spells, had comparable spells]}
  - {find: other than, put: apart from, example: [is well other than a cough, is well apart from a cough]}
