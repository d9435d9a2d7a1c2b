# What vignettes say about a person that the same person's other visits must agree with.
#   values     each value with its expression (see context.yaml); the first that fits is taken
#   then       the values that may follow each value; by default only the same one
#   since_age  for a value that the text does not date, the age from which it is taken to hold
#   rule       once: one visit at most may speak of it; first or last: only that visit may;
#              free: visits need not agree
#   dated      a time span in the same sentence says how long the value has held
#   scope      patient (the default), opening (the first sentence), family or any

smoking:
  dated: true
  values:
    never: |
      (?:no|denies(?: an?| any)?) (?:(?:prior|past) )?history of (?:(?:alcohol|drinking|illicit|drugs?|use|abuse|or|and),? )+(?:smoking|tobacco)
      denies (?:any )?(?:past or (?:current|present)|current or (?:past|prior)|(?:a )?(?:prior|past) history of) (?:smoking|tobacco)
      no history of substance use
      never (?:been a )?smok\w+|never used tobacco|lifetime non-?smoker|no history of (?:smoking|tobacco)|no (?:smoking|tobacco) history|denies (?:any )?(?:smoking history|history of (?:smoking|tobacco)|ever smoking)
    former: |
      (?:denies|no|not) (?:any )?(?:recent|current)(?:ly)? (?:tobacco|smok\w+)[^.]*pack[- ]years?
      (?<!to )(?:quit|stopped|gave up) (?:smoking|tobacco)|(?:former|ex|previous)[- ]smoker|used to smoke(?! marijuana| cannabis| crack)|smok\w+[^.]*\b(?<!to )(?<!not )(?:quit|stopped)\b|(?<!has )(?<!and )smoked(?! marijuana| cannabis| crack)
    none: (?:not|n't|denies|no|neither|nor)\b(?:(?!\bbut\b| has smoked| smokes)[^.;]){0,140}\b(?:smok(?:e|ing|er)|tobacco|cigarettes?)|non-?smoker
    current: smok(?:es|er|ed)|smoking|pack[- ]years?|cigarettes|uses tobacco
  then: {never: [none, current], none: [never, current], current: [former], former: [none]}
  since_age: {never: 0, current: 18, former: 18}
smoking_amount:
  rule: once
  values:
    stated: pack[- ]years?|packs? (?:of cigarettes|per|a day|daily)|(?:smok\w+|cigarettes)[^.]*\b(?:years?|since)
alcohol:
  dated: true
  values:
    never: |
      no history of substance use
      never (?:drunk|(?:consumed|used|had|tried) (?:any )?alcohol)
      (?:no|denies(?: an?| any)?) (?:(?:prior|past) )?history of (?:(?:smoking|tobacco|use|or),? )*alcohol(?! (?:abuse|use disorder|dependence|withdrawal))
    none: (?:not|n't|denies|no|neither|nor|never)\b(?:(?!but|drinks)[^.;]){0,50}\b(?:alcohol|drink(?=[,.]| or))|an? non-?(?:alcoholic|drinker)(?! \w)|teetotal\w+
    heavy: |
      (?:bottle|pint|liter|case|six-pack)s? of (?:\w+ )?(?:beer|wine|port|sherry|whiske?y|vodka|gin|rum|liquor)[^.]{0,50}(?:daily|day|night|evening)
      (?:hospitaliz\w+|visits)[\w ]{0,15} for alcohol|alcohol and (?:\w+ )?(?:drug|substance) abuse|excessive [\w ]{0,30}alcohol
      (?:[4-9]|1\d) (?:alcoholic (?:drinks|beverages)|cans of beer)[\w ]{0,12}(?:daily|day|night)
      (?<!non-)alcohol(?:ism|ic(?! (?:drinks?|beverages?|\w*hepat|fatty)))|alcohol (?:abuse|use disorder|dependence)|heav\w+ (?:drink\w+|alcohol)|drinks heavily|(?:[4-9]|1\d|four|five|six|eight|ten|pint|bottle|fifth)[\w -]{0,25}(?:beers|drinks|vodka|whiske?y|wine|sherry|gin|rum|brandy|bourbon|tequila|liquor)[\w ]{0,12}(?:daily|day|night)
    some: |
      (?:drinks?|consum\w+)[^.]{0,40}(?:alcohol\w*|beers?|wine|whiske?y|vodka|socially)|drinks? occasionally
      glass(?:es)? of (?:\w+ )?wine|alcoholic (?:drinks?|beverages?)|(?:few|\d) beers
      social drinker|alcohol (?:use|occasionally)
  then: {never: [none], none: [never, some], some: [none, heavy], heavy: []}
  since_age: {never: 0, heavy: 25}
drugs:
  dated: true
  values:
    none: (?:not|n't|denies|no|neither|nor|never)\b(?:(?!but)[^.;]){0,60}\b(?:(?:illicit|recreational|illegal|intravenous|IV) (?:drugs?|substances?)|drug use|use drugs)
    user: heroin|cocaine|methamphetamines?|marijuana|cannabis|(?:IV|intravenous|injection|illicit|recreational) drugs?|(?:poly)?substance (?:ab)?use
  then: {none: [user]}
  since_age: {user: 22}
exercise:
  values:
    sedentary: sedentary|(?:not|n't|never|rarely) exercises?|(?:no|little) (?:regular )?(?:exercise|physical activity)
    athlete: athlete|marathon\w*|triathl\w+|bodybuild\w+|weight ?lift\w+|competitive|(?:avid|distance) runner
race:
  scope: opening
  values:
    Black or African American: African[- ]American|(?<=old )black|African|Nigerian|Haitian|Kenyan|Ethiopian
    Hispanic or Latino: Hispanic|Latin[oa]|Mexican
    Asian: Asian|Chinese|Japanese|Korean|Vietnamese|Filipino|(?<!American )Indian
    American Indian or Alaska Native: Native American|American Indian
    White: Caucasian|Anglo-American|(?<=old )white|Ashkenazi|European|Greek|Italian|Irish
newcomer:
  rule: first
  scope: any
  values:
    stated: |
      (?:im|e)migra\w+|(?:never|not) (?:\w+ )?sought (?:any )?medical|(?:seen|treated|been|presented|visited) (?:at|in|to) the (?:emergency|ED|ER)[\w ]{0,25}(?:times|before|twice|previously)|refugees?|asylum|exchange student|orphanage|adopt(?:ed|ion)
      recently (?:moved|relocated) to (?:a new (?:city|state|town)|the \w+ (?:US|United States))|arrived in (?-i:[A-Z])\w+(?: \w+){1,3} ago
      never (?:sought|required|received|had) (?:any |significant )?medical care|not (?:seen|had|received) (?:\w+ ){0,2}medical care (?:for|in|since)
      (?:moved|arrived|came|relocated) (?:here|from|to the (?:US|U\.S\.|United States|country|area))
      (?:last|previous|prior|earlier|most recent) (?:\w+ ){0,2}(?:visit|appointment|admission|exam|examination|check-?up|physical)|last (?:came|seen|saw)|(?:multiple|frequent|several|many|numerous) (?:\w+ ){0,2}(?:visits|admissions|hospitalizations)
      foster|visiting from|establish\w* care|new (?:patient|physician|doctor|primary|pediatrician)|first (?:visit|time seeing)
      (?:not|never|n't) (?:\w+ ){0,2}(?:seen|visited|seeing|see|been to) (?:by )?(?:an?|any|his|her) (?:\w+ ){0,2}(?:physician|doctor|pediatrician|provider)
      (?:medical|past) history is (?:unknown|unavailable|not (?:known|available))|(?:unknown|no available) (?:past )?medical (?:history|records)|records are (?:not |un)available|unidentified|no identif\w+|(?:regularly|frequently|often) (?:presents|comes) to the
# A count of the patient's visits, or a lack of any, that an earlier charted visit would upset.
care_so_far:
  rule: first
  values:
    stated: |
      (?:presents|comes|seen)[\w ]{0,40} for the first time|first (?:check-?up|physical|exam\w*) in \w+ years
      (?:second|third|fourth|fifth|\d(?:nd|rd|th)) (?:(?:\w+ )?(?:visit|admission|hospitalization|presentation)|time [\w ]{0,20}(?:present|admitt|seen)\w*)
      (?:was|has been) seen (?:here )?(?:\w+ times|twice)|no (?:prior|previous) (?:hospital )?(?:admissions|visits)
      never been (?:admitted|to (?:a|the) hospital)|never (?:taken|needed) (?:any )?(?:medications?|medicines?)
      not had much medical care
# A whole kind of illness is denied, which an earlier diagnosis may well belong to.
clean_record:
  rule: first
  values:
    stated: |
      (?:no|any|not have an?) (?:(?:known|prior|previous|past) )?history of (?:(?!any|serious|major|medical|significant|severe|chronic (?:med|ill)|other|illness)[\w/-]+ ){1,4}(?:problems|diseases?|disorders|infections|conditions|pathology)
      never been diagnosed with|never (?:received|had) (?:a )?(?:blood|transfusions?)|no history of [\w-]* ?transfusions
# A complaint that the opening calls new cannot follow a visit that tells of it.
first_seizure:
  values:
    new: \A.*\b(?:seizures?|convuls\w+)[\s\S]*\b@never_before|first (?:\w+ )?seizure
    told: seizures?|convuls\w+
  then: {new: [told]}
self_harm:
  values:
    denied: |
      (?:no|not have an?|denies(?: an?| any)?) (?:(?:prior|past|previous) )?(?:history of (?:self-harm|self-injury|suicide attempts?)|suicide attempts)
    told: (?:cut|cutting|burn(?:ed|ing)) (?:(?:his|her) (?:wrists?|forearms?|thighs)|(?:him|her)self)|(?:attempted|history of) (?:self-harm|suicide)|suicide attempts?
  then: {denied: [told]}
unnamed_diagnosis:
  rule: first
  values:
    stated: since (?:his|her) diagnosis
diet:
  values:
    meatless: vegan|vegetarian|(?:does not|doesn't|never) eats? (?:any )?meat
    meat: (?:ate|eats?|eating|eaten|consum\w+)\b[^.]{0,50}\b(?:meat|beef|pork|steak|chicken|(?:ham|cheese)?burgers?|sausages?|fish|seafood|shellfish|lobster|shrimp|oysters|sushi)|barbecue
occupation:
  rule: once
  values:
    stated: |
      by profession|is an? (?:\w+ )?(?:journalist|dentist|analyst|scientist|model|cashier|shopkeeper|waiter|waitress|musician|pharmacist|architect|programmer)
      been working (?:as|at|in)|(?:joined|enlisted in|serves in) the (?:military|army|navy)|(?:factory|plant|mine|farm) where (?:he|she) works
      old (?:\w+ )?(?:machinist|carpenter|electrician|welder|painter|miner|gardener|chef|pilot|firefighter|librarian)
      works? (?:as|at|in|on|for)|worked (?:as|at|in|on|for)|(?:job|employed|career|work) as|retired|unemployed|(?:is|old) an? ?(?:[\w-]+ ){0,2}(?:teacher|worker|farmer|nurse|lawyer|accountant|engineer|driver|manager|executive|professor|officer|soldier|veteran|mechanic|plumber|secretary)|old (?:[\w-]+ ){0,2}(?:teacher|worker|farmer|nurse|lawyer|accountant|engineer|driver|manager|executive|professor|officer|soldier|recruit|veteran|mechanic|plumber|secretary|banker|businessman)|(?:medical|graduate|law|nursing) student
marriage:
  dated: true
  values:
    widowed: widow\w*|(?:wife|husband|spouse) (?:died|passed)|death of (?:his|her) (?:wife|husband)
    divorced: (?:is|recently|got|was) divorced|(?:his|her) (?:recent )?divorce|ex-(?:wife|husband)
    married: (?:his|her) (?:new )?(?:wife|husband|spouse)|honeymoon|(?:is|been|got) married
    single: (?:his|her) (?:new )?(?:girlfriend|boyfriend|fianc[eé]e?)|is single|lives alone|(?:multiple|several|two|three|\d+) (?:\w+ ){0,2}partners
  then: {single: [married], married: [divorced, widowed], divorced: [single], widowed: [single]}
marriage_length:
  rule: once
  values:
    stated: (?:wife|husband) of \w+ years|married for|widow\w*|(?:wife|husband) (?:died|passed)
partners:
  values:
    men: (?:with|has) (?:\w+ ){0,2}(?:men|males?)(?! and)|his (?:boyfriend|husband)|her (?:boyfriend|husband)
    women: (?:active|sex|intercourse) with (?:\w+ ){0,2}(?:women|females?)|(?:his|her) (?:girlfriend|wife)
sexual_debut:
  values:
    never: never (?:been sexually active|had (?:any )?(?:sex|sexual intercourse|a (?:romantic |serious |sexual )?(?:relationship|partner|boyfriend|girlfriend)))|virgin|not had an? (?:romantic|sexual) (?:partner|relationship)
    active: (?<!not )sexually active|unprotected|pregnant|gravida|intercourse|gestation|prenatal|partners?|boyfriend|girlfriend|husband|wife|condoms?
  then: {never: [active]}
  since_age: {never: 0}
menses:
  dated: true
  values:
    not_yet: (?:not|never) (?:yet )?(?:had|reached|started|begun|experienced|attained) (?:her |a )?(?:first )?(?:menarche|menstrua\w+|menses|period)|never menstruated|primary amenorrhea
    ended: post-?menopausal|menopause|last menstrual period was [\w ]{1,12} years ago
    cycling: menses|menstrual (?:period|cycle)s?|(?:her|regular|irregular|heavy) periods|pregnant|weeks'? (?:of )?gestation|contracepti\w+
  then: {not_yet: [cycling], cycling: [ended]}
  since_age: {not_yet: 0, ended: 51}
menarche:
  rule: once
  values:
    stated: menarche|first (?:menstrual )?period
menopause:
  rule: once
  values:
    stated: menopause
children:
  rule: once
  values:
    stated: (?:has|with|of) (?:no|\d|one|two|three|four|five) (?:\w+ ){0,2}(?:children|kids)|infertil\w+|(?:unable|inability|trying|difficulty|failure) (?:to )?conceiv\w+
siblings:
  rule: once
  scope: any
  values:
    stated: only child|(?:has|with) (?:no|an?|\d|one|two|three|four) (?:\w+ ){0,2}(?:siblings?|brothers?|sisters?)|twin|first child
only_child:
  scope: any
  values:
    alone: only child|(?:has|have) no (?:siblings|brothers or sisters)
    has_siblings: (?:his|her) (?:[\w-]+ ){0,2}(?:brothers?|sisters?|siblings?)
parenthood:
  values:
    childless: '(?:no|not have(?: any)?|never had(?: any)?) (?:children|kids)'
    parent: (?:his|her) (?:\w+ )?(?:sons?|daughters?|children|kids|grand(?:sons?|daughters?|children))|(?:mother|father) of \w+ children
# Two visits would give one relative two ages, or two deaths.
parents_age:
  rule: once
  scope: any
  values:
    stated: \d+-year-old (?:mother|father)|born[^.]* to an? \d+-year-old|(?:mother|father),? (?:who )?(?:is|aged?) \d\d
siblings_age:
  rule: once
  scope: any
  values:
    stated: \d+-(?:year|month)-old (?:\w+ )?(?:brother|sister|sibling)
childs_age:
  rule: once
  values:
    stated: (?:his|her|has an?) \d+-(?:year|month|week)-old (?:son|daughter|child)
grandparents_death:
  rule: once
  scope: any
  values:
    stated: grand(?:mother|father)[^.;]{0,60} (?:died|passed away)|grand(?:mother|father)'s death|deceased grand\w+
mother:
  scope: any
  values:
    dead: (?<!grand)mother(?:(?!father)[^.;]){0,50} (?:died|passed away|deceased|committed suicide|was killed)|mother's (?:death|funeral)|(?:death of|loss of|lost) (?:both )?(?:his|her|their) (?:mother|parents)|parents (?:both )?(?:died|passed|are deceased)|orphan\w*
    alive: (?:by|with|to) (?:his|her) (?:mother|mom|parents)|(?:mother|mom|parents) (?:was (?:recently|just)|recently|lives?|takes|works|mentions?|denies|has|have|is|are|says?|reports?|states?|brings?|notes?|suffers)
  then: {dead: []}
father:
  scope: any
  values:
    dead: (?<!grand)father(?:(?!mother)[^.;]){0,50} (?:died|passed away|deceased|committed suicide|was killed)|father's (?:death|funeral)|(?:death of|loss of|lost) (?:both )?(?:his|her|their) (?:father|parents)|parents (?:both )?(?:died|passed|are deceased)|orphan\w*
    alive: (?:by|with|to) (?:his|her) (?:father|dad|parents)|(?:father|dad|parents) (?:was (?:recently|just)|recently|lives?|takes|works|mentions?|denies|has|have|is|are|says?|reports?|states?|brings?|notes?|suffers)
  then: {dead: []}
birth_term:
  scope: any
  values:
    preterm: (?:born|delivered)[\w ,-]{0,40} (?:2\d|3[0-6])[ -]weeks?|premature(?:ly)? (?:birth|infant|newborn)|born premature\w*|pre-?term (?:infant|newborn|birth)
    term: (?:born|delivered)[\w ,-]{0,40} (?:term|(?:3[7-9]|4\d)[ -]weeks?)|(?:full-)?term (?:infant|newborn|neonate|male|female|baby)
birth_details:
  rule: once
  scope: any
  values:
    stated: (?:was|is) born[^.]*(?:\d|vaginal|cesarean|c-section|home)|apgar|(?:soon|shortly|immediately) after birth|(?:at|since) birth|(?:birth|perinatal|neonatal) (?:history|course|period)|(?:birth|delivery) was (?:normal|uneventful|unremarkable)|\d+-(?:hour|day)-old|newborn|neonate|birth ?weight|(?:newborn|infant|boy|girl|neonate) (?:is |was )?(?:born|delivered)|(?:mother|she) (?:had|received|did not (?:have|receive)) (?:\w+ ){0,2}prenatal care|(?:pregnancy|delivery|birth) (?:and \w+ )?(?:was|were) (?:un)?complicated
vaccines:
  values:
    missed: |
      not (?:received|had) any (?:\w+ ){1,3}(?:vaccin|immuniz)\w+
      unvaccinated|unimmunized|(?:not|never|no) (?:\w+ ){0,3}(?:vaccin|immuniz)\w+|(?:refus|declin)\w+ (?:\w+ ){0,2}(?:vaccin|immuniz)\w+
    current: up[- ]to[- ]date|all (?:\w+ ){0,3}(?:vaccin|immuniz)\w+
development:
  values:
    delayed: developmental(?:ly)? delay\w*|intellectual(?:ly)? disab\w+|mental retardation|delayed (?:\w+ )?(?:milestones|development)|not (?:yet )?(?:met|reached)|special education|regress\w+
    normal: (?:met|meeting|reached|reaching|achieved) (?:\w+ ){0,3}milestones|normal (?:growth and )?development|develop(?:ing|ed) normally|development (?:is|has been) (?:normal|appropriate)|college|university|(?:does|doing) well (?:in|at) school
  since_age: {delayed: 0}
home:
  values:
    care_home: nursing (?:home|facility)|group home|residential (?:care )?facility|assisted[- ]living|long-term care|bedridden|bed[- ]?bound|wheelchair
    homeless: homeless|shelter
    prison: prisoner|inmate|in (?:prison|jail)
    independent: liv(?:es|ing) (?:alone|at home|with|independently|in an? (?:apartment|house|dorm\w*))|works (?:as|at|in)|jog\w*|hik\w+|gym|marathon|plays (?:tennis|golf|soccer|basketball|football)|vacation|business trip
  then: {independent: [care_home, homeless, prison]}
build:
  values:
    obese: obese|obesity|overweight
    thin: (?:a|is|appears) thin|cachectic|emaciated|underweight|slender|lean
origin:
  rule: once
  scope: any
  values:
    stated: |
      (?:is|@female|@male|child|immigrant|refugee|student|originally|(?:im|e)migrated|moved here) from (?-i:[A-Z])\w+|born in (?-i:[A-Z])\w+
      never (?:been|traveled) (?:out of|outside|abroad)
pap_smears:
  rule: once
  values:
    stated: pap (?:smears?|tests?)|cytologies
raised_by:
  values:
    guardians: foster (?:home|care|mother|father|parents?|family)|(?:legal|his|her) guardians?|orphanage|step-parents
    parents: (?:by|with) (?:his|her) (?:mother|father|parents)|(?:his|her) (?:mother|father|parents) (?:says?|reports?|states?|notes?|(?:is|are) concerned)
  then: {parents: [guardians]}
handedness:
  values:
    left: left-hand(?:ed| dominant)
    right: right-hand(?:ed| dominant)
blood_group:
  rule: once
  values:
    stated: blood (?:type|group)|Rh\(?D?\)?[- ](?:negative|positive)
drug_allergy:
  values:
    none: no (?:known )?(?:drug |medication )?allergies|NKDA|(?:denies|not have) any (?:known )?(?:drug )?allergies|not allergic
    some: allergic to|allergy to|\w+in allergy|allergies include
  then: {none: [some]}
gravely_ill:
  rule: last
  values:
    stated: hospice|palliative|terminal(?:ly ill| cancer| illness)|metasta(?:tic|s[ie]s)|stage (?:IV|4)|brain dea(?:d|th)|comatose|vegetative|(?:para|quadri|tetra)plegi\w+|amputat\w+|cardiac arrest|pulseless|(?:hemo)?dialysis|transplant\w*|\w*carcinoma|\w+sarcoma|malignant|chemotherapy|intubat\w+|ventilat(?:or|ion)
family_illness:
  scope: family
  values:
    stated: died|has|had|diagnosed|significant for|notable for|positive for|suffer\w+
contraception:
  rule: once
  values:
    stated: contracepti\w+|birth control|IUD|intrauterine device
lifelong_manner:
  rule: first
  values:
    stated: |
      has always|(?:all|most) of (?:his|her) life|entire life|since (?:elementary|(?:he|she) was (?:born|young))|never (?:had|been|made) (?:any |many |close )?friends
      expelled|imprisoned|(?:released from|time in) (?:prison|jail)|diagnosed [\w ]{0,40}(?:during infancy|in infancy|at birth)
      since (?:early )?(?:birth|infancy|childhood)|(?:fractures|infections|episodes|attacks|seizures|problems)[\w ]{0,30} since (?:the )?age
# The history or the list of drugs is called complete, so no earlier visit, and no later question, can add to it.
whole_history:
  rule: first
  values:
    stated: |
      (?:healthy|unremarkable|no (?:\w+ ){0,3}history(?: of \w+ illness(?:es)?)?),? (?:except|other than|apart from|aside from|besides)
      (?:except for|other than|apart from|aside from|besides) [^.]{1,100} is (?:otherwise )?healthy|medication\w* (?:history )?includes? only|takes only
      (?:no|not (?:\w+ ){1,2}any) (?:other )?medications?,? (?:except|other than|apart from|aside from|besides)|only (?:current )?medications? (?:is|are)
      only (?:has an? )?(?:past )?medical (?:history|problem|condition)|history is (?:only \w+ for|\w+ only for)
family_history:
  scope: any
  values:
    unknown: adopted|family history is (?:unknown|not known|unavailable)
    denied: '(?:no|denies|any)(?: \w+){0,4} family history of (?!(?:any )?(?:serious|major|significant|similar))|family history is (?:negative|unremarkable) for'
    told: (?:mother|father|brother|sister|aunt|uncle|grand\w+) (?:also )?(?:died|has|had|was diagnosed|suffer\w+)|family history (?:of|is (?:significant|notable|positive|remarkable))
# The traits below need not agree. They tell the simulation what it must not say.
# The story reaches far back, but does not say how far.
long_story:
  rule: free
  values:
    stated: |
      recurr(?:ent|ing)|repeated|(?:each|every) (?:year|winter|spring|summer)|over time|has always
      (?:frequent|multiple|several|numerous|many) (?:\w+ ){0,2}(?:infections|falls|fractures|nosebleeds|bouts|attacks|times before)
      chronic (?:\w+ )?(?:cough|pain|diarrhea|constipation|fatigue|headaches?|weakness|symptoms)
      history of (?:\w+ )?(?:progressive|worsening|intermittent|episodic|episodes|easy|frequent)
      (?:similar|such|these|same) [\w ]{0,30}(?:in the past(?! (?:@number|few|several|@time_unit))|before|previously)
      (?:previous|prior|past) (?:similar )?(?:episodes|attacks|crises)
poor_control:
  rule: free
  values:
    stated: |
      uncontrolled|(?:poorly|not well|inadequately)[- ](?:controlled|managed|adherent|compliant)|resistant hypertension
      non-?(?:adheren|complian)\w+|(?:not|n't) (?:been )?(?:adherent|compliant|taking|take (?:his|her|them|it))|ran out|forg[eo]ts? to take|inconsistent\w* (?:\w+ ){0,2}(?:medic\w+|therapy|regimen)
reaction:
  rule: free
  values:
    stated: |
      (?<!seasonal )(?<!environmental )(?<!pollen )allerg(?!ic (?:rhinitis|conjunctivitis|shiners))\w*|anaphyla\w+
      (?:rash|hives|reaction|swelling) (?:\w+ ){0,2}(?:to|after|from|with|when) (?:taking|receiving|\w+(?:cillin|mycin|azole|pril))
medicines:
  rule: free
  values:
    none: '(?:no|not (?:\w+ ){1,2}any|denies(?: \w+){0,3}) (?:regular |daily |current |prescription )?(?:medications?|medicines?)'
    some: tak(?:es|ing)|took|medic(?:ation|ine)s?|pills?|tablets?|prescri\w+|supplements?|inhalers?|regimen|treated with|started on|(?:on|receiving) (?:\w+ ){0,2}(?:\w*therapy|treatment)
distress:
  rule: free
  values:
    stated: |
      pain\w*|\w*aches?|aching|\w*comfort\w*|distress\w*|cramp\w*|burn\w*|writh\w+|moan\w*|cr(?:y|ies|ying)|tear(?:s|ful\w*)|scream\w*
      anxi\w+|agitat\w+|restless\w*|irritab\w+|fussy|inconsolable|panic\w*|ill|sick|unwell|toxic|letharg\w+|drows\w+|somnolen\w+|confus\w+
      breath\w*|dyspn\w+|gasp\w*|diaphore\w+|sweat\w*|vomit\w*|bleed\w*|appear\w*|looks?|seems?
refuses_exam:
  rule: free
  values:
    stated: |
      (?:refus|declin|resist)\w+ (?:\w+ ){0,4}exam\w*|(?:not|n't) (?:allow|let|permit|cooperate)|uncooperative|combative
      exam\w* (?:\w+ ){0,2}(?:deferred|limited|not possible|cannot)
at_work:
  rule: free
  values:
    stated: (?:at|from|to|of|miss\w*) work|works|work(?:ed|ing)(?! up)|workplace|job|co-?workers?|colleagues?|boss|\w*employ\w+|student|college|university|retire\w*
# A disease whose signs were found at one visit bars this at a later one.
normal_exam:
  rule: free
  values:
    stated: |
      physical exam\w* is performed,? (?:and|which) is (?:normal|unremarkable|within normal)|no abnormal\w+ on (?:physical )?exam\w*
      physical exam\w* (?:of the (?:boy|girl|child|patient) )?(?:is grossly unremarkable|(?:shows|reveals|discloses) no abnormal\w*)
      (?<!of the )(?<!of the physical )exam\w* (?:findings )?(?:is|are|was|shows?|reveals?) (?:otherwise |completely |entirely )?(?:normal|unremarkable|within normal|no (?:other )?abnormal\w+|benign|non-?contributory)|(?:normal|unremarkable) (?:physical )?exam\w*|(?:remainder|rest) of (?:the|his|her)[\w ]{0,20} exam\w*
# The value is the month that the visit is put in. Those that also stand for a season come last.
season:
  rule: once
  scope: any
  values:
    "2": |
      @in_month(?:february)|february @time_of_day
    "3": |
      @in_month(?:march)|march @time_of_day
    "5": |
      @in_month(?-i:May)|(?-i:May) @time_of_day
    "6": |
      @in_month(?:june)|june @time_of_day
    "8": |
      @in_month(?:august)|august @time_of_day
    "9": |
      @in_month(?:september)|september @time_of_day
    "11": |
      @in_month(?:november)|november @time_of_day
      thanksgiving
    "12": |
      @in_month(?:december)|december @time_of_day
      christmas(?! disease)
    "1": |
      @in_month(?:january)|january @time_of_day
      (?:in|during|this|is) (?:the )?(?:early |late |mid-?)?winter|skiing|snow\w*|(?:cold|winter) (?:day|night|morning|weather outside)
    "4": |
      @in_month(?:april)|april @time_of_day
      (?:in|during|this|is) (?:the )?(?:early |late |mid-?)?spring|spring break
    "7": |
      @in_month(?:july)|july @time_of_day
      (?:in|during|this|is) (?:the )?(?:early |late |mid-?)?summer|summer (?:camp|day|job|vacation|afternoon)|heat wave|hot (?:day|weather|afternoon)|\d+% humidity
    "10": |
      @in_month(?:october)|october @time_of_day
      (?:in|during|this|is) (?:the )?(?:early |late |mid-?)?autumn|in (?:the )?(?:early|late) fall|halloween
stature:
  values:
    short: 'short stature|shorter than|stature is short|\b(?:[1-5]|10)(?:st|nd|rd|th) percentile (?:for|in|of) (?:both )?(?:height|length)|(?:height|length)[\w ]{0,25} (?:below|under|at) the (?:[1-5]|10)(?:st|nd|rd|th) percentile|dwarf\w*'
    tall: 'tall stature|taller than|is tall|\b9\d(?:st|nd|rd|th) percentile (?:for|in|of) (?:both )?(?:height|length)|height[\w ]{0,25} (?:above|at) the 9\d(?:st|nd|rd|th) percentile'
    usual: 'percentile (?:for|in|of) (?:both )?(?:height|length)|growth (?:and development )?(?:is|are|has been) (?:normal|appropriate)|normal growth|growing (?:well|normally)|average height'
untreated:
  rule: first
  values:
    stated: (?:controlled|managed|treated) (?:with|by|through) (?:diet|lifestyle|exercise)|diet[- ]controlled|untreated
# The value is the patient's insurance.
cover:
  values:
    Self-pay: 'uninsured|(?:no|not have|without|lacks?|lack of|lost (?:his|her))(?: any)?(?: health| medical)? insurance'
    Medicaid: medicaid
# The value is the hour that the visit is put at.
hour:
  rule: free
  values:
    "21": tonight|this evening|(?:late )?in the evening for|presents (?:late )?at night
    "16": this afternoon|after lunch today
    "11": this morning
# Where the vignette itself sends the patient.
outcome:
  rule: free
  values:
    icu: (?:is|are) (?:\w+ )?(?:admitted|transferred|taken|moved) to the (?:\w+ )?(?:intensive care|N?ICU)|is (?:\w+ )?intubated
    admit: |
      (?:is|are) (?:\w+ )?(?:admitted|hospitalized|transferred to|taken (?:to|for) (?:the )?(?:operating|surgery|emergen))|and (?:\w+ly )?(?:admitted|transferred to)|suicide attempt|plan to (?:kill|end)|(?:gun|firearm)[^.]*(?:kill|suicide|end (?:his|her))
      cardiopulmonary resuscitation is|performing CPR
      (?:trying|tried|attempting) to (?:hang \w+self|kill \w+self|commit suicide)|(?:thoughts about|thinking of|wants to) kill\w*
      \A.*\bemergency[\s\S]*\b(?:saturation|SpO2)(?: is| of)? (?:[5-8]\d|9[01]) ?%
      \A.*\bemergency.*\b(?:confusion|altered mental status|mental status changes?|unresponsive|unconscious|barely conscious)
      \A.*\bemergency[\s\S]*\b(?:is|appears) (?:\w+ and )?(?:unresponsive|unconscious|comatose|confused|disoriented|not oriented|only oriented|oriented only)
      \A.*\bemergency[\s\S]*\b(?:therapy|treatment) is \w+ with (?:intravenous|IV) (?!fluid|hydration)\w+
    home: (?:is|and) (?:\w+ )?(?:discharged|sent home)
# The clinic that the opening names. It may differ from visit to visit.
department:
  scope: opening
  rule: free
  values:
    Obstetrics and Gynecology: gyn(?:ecolog\w+)?|obstetric\w+|prenatal|labor|gestation|postpartum|vagin\w+|menstrua\w+|menses|pelvic pain|pregnant
    Cardiology: cardiolog\w+
    Dermatology: dermatolog\w+
    Endocrinology: endocrinolog\w+
    Gastroenterology: gastroenterolog\w+
    Hematology and Oncology: (?:onc|hemat)olog\w+
    Neurology: neurolog(?:ist|y)
    Ophthalmology: ophthalmolog\w+|optometrist|(?:blurr\w+|loss of|decreased) vision|vision loss|eye pain
    Orthopedics: orthopa?edi\w+|sports medicine
    Psychiatry: psychiatr(?:ist|y)|therapist|psychologist
    Pulmonology: pulmonolog\w+
    Rheumatology: rheumatolog\w+
    Urology: urolog\w+
    Surgery: surgeon|after (?:undergoing|surgery)|post-?operative
