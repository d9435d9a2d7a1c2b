# Small words that change what a statement means, though grammar.yaml lets a note use them freely.
# Each entry is a regular expression over whole lower-case words, with shorthand written out and
# one space between words and signs.

# A sentence may have what is on the left only if one of its items has that, or what is on the right.
added_to_sentence:
  # Whether it was done
  offer(ed|s|ing)?|propos(ed|es|ing): recommend\w*|advis\w+
  yet to|not yet: pending|await\w*|yet
  already: ""
  sign(s|ed|ing)? off: ""
  (?<!i )agree[sd]?|agreeable|underst(ood|ands|anding): agree\w*|underst\w+|consent\w*|willing
  (was|were|been) (discussed|reviewed|tried)|discussed with: discuss\w*|explain\w*|review\w*|counsel\w*|tr(y|ied|ial)|advis\w+|talk\w*|went over
  (good|best|positive|some) (results?|effect|response)|(has|have|which|that|it) (helped|helps|worked|works): help\w*|good|reliev\w+|relief|better|improv\w+|work\w*
  # Whom it is about
  like (the patient|her ,|him)|as (does|did|has|had|is|was) (the patient|she|he|her|his): like
  (she|he|the patient) and (her|his) (sister|brother|mother|father): and (sister|brother|mother|father)|both
  family history|runs? in (the|her|his) family: famil\w+|mother|father|sister|brother|parents?
  # Causes, conditions and failures
  (due to|caused by|secondary to|result of|brought on by|triggered by) (her|his): due|caus\w+|secondary|because|from|after|induced|trigger\w*|result\w*|related
  (despite|in spite of) (?!(a |the |her |his )?(normal|negative|no) ): although|though|but|even|still|yet|not|no|without
  (\w+er|more \w+|less \w+|worse) than (before|previously): than|\w+er|increas\w+|decreas\w+|wors\w+|improv\w+
  only (if|when|once|after)|whichever|provided that: only|if|until|unless|while
  caused by|induced by|side effect of: due|caus\w+|secondary|because|from|after|induc\w+|trigger\w*|result\w*|related|effects?
  rather than|instead: rather|instead|not|no|in place|switch\w*|than
  tested positive: positive
  # Normal findings made of a site and a framing word
  (lungs?|chest) (is|are|was|were) clear: clear\w*|normal|unremarkable
  # Time
  used to (smoke|drink|take|use): used to|former\w*|past|quit|previous\w*|stopped
  as usual|another (episode|attack|seizure|fall): usual\w*|another|again|second|recurr\w+
  # Sides
  ou: both|bilateral\w*|each
  # Repeats
  (previous|prior|earlier|past|many|several) (episodes?|events?|occasions?|times): episod\w+|times|recurr\w+|before|previous\w*|prior

# The same, for the words inside a mark.
added_to_mark:
  only|solely|exclusively: alone|just|but|except|limited|isolated|single|otherwise
  always|invariably: every|all|constant\w*|each
  usually|mostly|mainly|typically|generally|largely: often|most|usual|typical|predominant\w*|primarily|chiefly
  again|once more: re\w+|back|another
  (tr(y|ies|ied|ying)|wants?|hopes?) to: tr(y|ies|ied|ying|ial)|attempt\w*|want\w*|wish\w*|hop\w+|like|work\w* on|effort
  (?<!each )(?<!no )(?<!any )(?<!every )other: other\w*|another|else|opposite|rest|remain\w+|further|addition\w*|contralateral
  at home: home|house\w*
  now and: now|today|current\w*
  attributable|is caused by|is due to: due|caus\w+|secondary|because
  keep(s|ing)?|kept: continu\w+|stay\w*|remain\w*|maintain\w*|still|persist\w*|avoid \w+ \.|bedside|strict
  never: ever|gravida 0|para 0|no history|not|non|nulli\w+|no (prior|previous|past)
  (has|have|had) not missed: miss\w*|skip\w*

# Framing words that a mark may hold, in any inflection, only if an item of its sentence has them.
weighty: |
  agree, understand, aware, educate, remind, insist, prefer, intend, tried, trial, help
  hospitalization, surgical, imaging, workup, recheck, therapy, family, caregiver
  recent, lately, initial, first, next, soon, long, ever, still
  many, several, few, much, significant, prominent, striking, entire, whole, throughout
  trigger, routine, outpatient, good, classic, typical, concurrent, complete, new, all, known

# An item that has what is on the left is told with that, or with what is on the right.
never_lost:
  only(?! recently): alone|just|until|solely|limited|but|except|otherwise|single|sole
  died|dies|deceased: death|dead|passed|die|dying|lost|fatal
  (?<=no )new: ""
  (may|might|could) (?!take|use|be taken|not): may|might|can|could|possibl\w+|risk|as needed|ok|okay|perhaps
  (thought|thinks?|thinking) (about|of): consider\w*|contemplat\w+|thoughts?|think\w*|ideation|si
  (concerned|worried|asks?|asked) about|considering: concern\w*|worr\w+|fear\w*|ask\w*|inquir\w+|question\w*|consider\w*|think\w*|suspect\w*
  used to (smoke|drink|take|use): former\w*|past|quit|previous\w*|ex|prior|history|once
  family history: famil\w+|relatives?
  instead of|rather than: instead|rather|not|no|in place|over|avoid\w*
  (before|after) (meals?|food|eating|bed|feeds?|feedings?|exercise|sex|intercourse): before|after|following|prior to|post\w*|pre\w+|ac|bedtime
  first (episode|attack|seizure|time|pregnancy): first|new|initial|never|gravida 1
  (rest|remainder) of: rest|remain\w+|other\w*
  would like: like|want\w*|wish\w*|hop\w+|request\w*|desir\w+|ask\w*|interested|prefer\w*|seek\w*|plan\w*
  away from: avoid\w*|off|not|no|out of|clear of
  once (the|he|she|it|they): once|after|when|if|following|pending
  ^keep(?! to ): keep\w*|kept|stay\w*|maintain\w*|remain\w*|continu\w+|should|to be
  despite: although|though|but|even|still|yet|spite|on|not|no|non|without|after
  if|unless: if|unless|when|whenever|should|for|case|with|once|as needed|return|precautions|whether|otherwise
  (tried|tries|trying|wants?|wishes|hopes|plans|intends) to: tr(y|ied|ies|ying|ial)|attempt\w*|want\w*|wish\w*|hop\w+|plan\w*|inten\w+|like|desir\w+|request\w*|interested|aim\w*

# An item may be told without the group named "lost". These match the item as it is written.
may_lose:
  - (presents?|comes?|brought)( in)? to (the |an? |her |his )?(?P<lost>(primary care |family )?(physician|doctor|provider)|pcp|\w+(ologist|ician|iatrist)|office|clinic)
  - (alcohol|tobacco) (?P<lost>consumption)
  - (tingling|burning) (?P<lost>sensation)
  - weeks?'?[- ](of )?(?P<lost>gestation)
  - (?P<lost>sclerae?) (are |is )?anicteric
  - \d[- ](kg|lb) (of )?(?P<lost>weight)
  - (?P<lost>commit) suicide
  - (mitral|tricuspid) (?P<lost>valve)
  - (anterior|posterior|medial|lateral|dorsal|volar) (?P<lost>aspect)
  - \d[^(,;]* \((?P<lost>[hl])(?=\))

# No member of a line may take the place of another.
rivals:
  - [at (about )?\d+ weeks, (in|within) (about )?\d+ weeks]
  - [since \d+, (for|x) \d+, until \d+]
  - [since, until|till]
  - [positive|(?<!non )reactive, negative|non reactive]
  - [once(?! (a|per|daily|every)), (multiple|several|many) times]
  - [previously|formerly, now|currently]
  - ['(increas|decreas|reduc|rais|lower|fell|ros|dropp)\w* to', '(increas|decreas|reduc|rais|lower|fell|ros|dropp)\w* by']
  - [up(ward)?, down(ward)?]
  - [into|inside|towards?, out of|outside|away]
  - ['beg[aiu]ns?|start(s|ed)?|onset', 'end(s|ed)?|stop(s|ped)?']
  - [given|administered|received, due(?! to)|overdue]
  - [first|initial, last|final]
  - [earlier|early, later|late]
  - [all|every|whole|entire|most, some|few|part]
  - [complete(ly)?|full(y)?|total(ly)?|entirely, partial(ly)?|partly|incomplete(ly)?|somewhat]
  - [at rest|resting, (on|with|during) (exertion|exercise|activity)]
  - [room air|ra, on oxygen]
  - [td|tetanus diphtheria booster, tdap, dtap]
  - ['\w+ectomy', '\w+ostomy', '\w+otomy', '\w+plasty', '\w+oscopy', '\w+pexy']
  - [outpatient|clinic|office, inpatient|in (the )?hospital]
  - [advis\w+|recommend\w*|instruct\w*|encourag\w+, request(s|ed)?|want(s|ed)?|insist\w*, agree\w*|consent\w*]
  - [review(ed)?|discuss(ed)?, order(ed)?|perform(ed)?]
  - [(him|her)self|self, family|caregiver|parents?]
  - [with(?= (meals?|food)), between(?= meals?)]
  - [during|while, after|following, before]
  - [despite|in spite of, from|due to|because]
  - [from now on, for now]
  - [under|beneath, over|above]
  - [recent(ly)?|lately|new(ly)?, old(?= \w)|remote|long standing]
  - [never, no longer]
  - [^on|takes|taking, off]
  - [^start, takes|is taking]
  - [up to \d+, (over|more than|at least) \d+]
  - [within \d+, after \d+]
  - [lives? with, lives? (near|by)]
  - [smokes|drinks(?! \w+ (a|per|1))|smoker, (?<!has )(?<!have )(?<!not )(?<!never )(smoked|drank)]
  - [^refer to|^follow up with, (was|been) seen by|referred by|saw]
  - [must|should|needs? to, may|might|can]
  - - (mother|father|parents?|wife|husband|son|daughter) (say|said|report|state|think|believe)\w*
    - (she|he|patient) (say|said|report|state|think|believe)\w* (that )?(her|his) (mother|father|parents?|wife|husband|son|daughter)
  - - ^plan for|^order|requested|(planned|scheduled)(?! (?!for|at|in|to|on|after)\w)|will
    - (was|were|been) (?!plan|order|schedul|request|arrang|refer|advis|recommend|start|ask|discuss|book|plac\w+ for|instruct|counsel|obtain)(\w+ed|given|done|taken)|^after|underwent|showed|(?<!be )done$
  - - (?<!being )(completed|finished|tapered|weaned|resolved|healed|stopped|quit)
    - being \w+ed|(?<!after )(?<!since )(completing|finishing|tapering|weaning|resolving|healing|stopping|quitting)

# What follows one of these may not change places with what goes before it.
pivots: [than, instead, from, after, before, until, by]

# Prefixes that turn a word into its opposite, as in "unrestrained".
opposing_prefixes: [un, in, im, ir, dis, a, an, anti, hyper, hypo, pre, post]

# Particles that turn the word before them into its opposite, as in "eats in" and "eats out".
opposing_particles: [[in, out], ["on", "off"], [for, against]]

# Auxiliaries. A verb that has one in its item may not have one of another mood in the note.
moods:
  done: has, have, had, was, were, did
  due: will, we will, i will, we'll, i'll, they will, which will, who will, shall, should, must
  possible: can, could, may, might
