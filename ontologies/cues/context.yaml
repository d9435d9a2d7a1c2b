# Regular expressions, matched ignoring case. A cue is any of its lines; @name stands for an earlier cue.
# Each is matched from a word's start, and up to a word's end.

number_word: |
  one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen|sixteen|seventeen|eighteen|nineteen
  (?:twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)(?:[- ](?:one|two|three|four|five|six|seven|eight|nine))?
number: |
  \d+(?:\.\d+)?|@number_word
time_unit: |
  minute|hour|day|week|month|year|decade
not_sentence_end: |
  Dr|Mr|Mrs|Ms|St|vs|e\.g|i\.e|approx|Fig|No(?=\. \d)|U\.S

# After a concept, these say that a test for it was positive, or that the patient need not have it.
came_positive: |
  (?:is|was|are|were|returns?|comes? back|came back) (?:\w+ly )?positive
only_a_topic: |
  vaccin\w+|immunizations?|shots?|screening|(?<!antibiotic )prophylaxis|prevention|risk|awareness|outbreak|exposure|precautions|like
  (?<=loss )(?:regimen|program|plan|diet|pills?|supplements?|surgery)

# Capitals that are no clinical abbreviation: "Detroit, MI", "PE class".
lay_abbreviation: |
  (?:in|from|to|near|outside) (?-i:(?:[A-Z][a-z.]+ ){0,2}[A-Z][a-z]+, [A-Z]{2})
  (?:lives|lived|resides|born|moved|raised|travel(?:l?ed|s)|trip) (?:in|to|from) (?:rural )?(?-i:[A-Z]{2})
  (?-i:[A-Z]{2,3}) (?:class|teacher|degree|student|exams?)|Dr\. \w+, (?-i:[A-Z]{2})
# A word that denies the finding that follows its prefix.
self_denying: |
  a(?:febrile|pyrexial|cyanotic)|anicteric|non(?:febrile|icteric|jaundiced|smoker|smoking|pregnant|obese|diabetic|diaphoretic)

# A checklist's answer to the item before it: "fever: no", "pallor (+)".
answer_no: |
  no|none|nil|never|denie[sd]|neg(?:ative)?|absent|-ve|(?<=[(\[])[-−–]
answer_yes: |
  yes|present|pos(?:itive)?|\+ve|\+
# A double negative, with what it affirms: "cannot walk without pain".
never_without: |
  (?:can ?not|can't|could not|couldn't|unable to|not able to|no longer|never|rarely|hardly|barely)(?: (?!and\b|but\b)[\w'-]+){0,9} without[^,;]*
# After "concerned that", these report what was seen, which is in no doubt.
observed: |
  ha(?:s|ve) (?:not )?(?:been|had|become|lost)|is (?:not )?(?!hav|dy|los|develop|go|becom|gett)\w+ing|seems|keeps|is unable|cannot|can't
second_verb: |
  (?:could|did|would)(?: not|n't) (?:be \w+|(?!be |have )\w+)(?: \w+){0,3} and \w{3,}ed
# An item that opens with one of these is affirmed, though an item before it was denied.
affirming: |
  marked|heavy|scattered|mild|moderate|severe|slight|minimal|trace|massive|diffuse|extensive|multiple|numerous|several|some|occasional|daily|prominent|profound|\d\+|smokes|drinks
said_present: |
  (?:is |are )?(?:present|noted|evident)
# A doubt does not reach what one of these points to: "suspects that this rash is viral".
presupposed: |
  (?:his|her|this|these|quit|stop)(?: [\w-]+)?|that the
# A denial does not reach a known finding that one of these points to: "no itch from the rash".
known_finding: |
  (?:associated with|related to|from|around|(?:changes?|increase|decrease|difference) in|(?:size|color|shape|site|radiation|spread|worsening) of) (?:the|this|these|his|her)
  (?:worsen|aggravate|exacerbate|relieve|alleviate|improve|ease|affect|change|help|increase|reproduce)s? (?:the|this|his|her)
# Nor does it reach the study that was done: "no fracture on an x-ray".
seen_by: |
  (?:on|by)(?: (?:an?|the|his|her))?(?: (?!of\b)[\w-]+)?
# These deny a sign or a test that follows them: "an absent Romberg sign", "negative RF and ANA".
came_negative: |
  (?<!gram-)(?<!gram )(?<!rh )(?<!is )(?<!are )(?<!was )(?<!were )(?<!: )(?:absent|negative)(?:(?: (?!and\b)[\w-]+){1,3} and)?
said_positive: |
  positive|present|elevated
is_planned: |
  (?:is|was) (?:scheduled|planned|recommended)
object_of_plan: |
  (?:of|for) (?:the|his|her|the patient's)
not_given: |
  (?:not|never) (?:yet )?(?:received|been given|gotten)(?: (?:an?|any|the|his|her))?
opens_list: |
  shows?|showed|reveals?|revealed|demonstrates?|(?:notable|significant|remarkable) for|has|had|reports

# Whose finding it is
relative: |
  (?:grand|step)?(?:mother|father|parent)s?|mom|dad|grand(?:ma|pa|son|daughter)|brothers?|sisters?|siblings?|twin|aunts?|uncles?
  cousins?|niece|nephew|sons?|daughters?|relatives?|family members?|children
companion: |
  wife|husband|spouse|partners?|(?:boy|girl)?friends?|fianc[eé]e?|roommates?|co-?workers?|colleagues?|(?:class|team|play|cell|school)mates?|neighbou?rs?
  (?:other|several|many) (?:people|children|kids|students|residents|members|guests)|(?<!eye )(?<!skin )contacts?(?! lens| dermatitis| sports?)|someone|anyone|no one|dog|cat
suffers: |
  (?:also |both |all |recently |currently |reportedly |never )?(?:has|have|had|died|dies|passed|suffer(?:s|ed)?|developed|underwent|takes|took|uses|used|smoke[sd]?|drinks|drank|experienced|carries|required|committed|received|tested|came down with|returned from|did not (?:receive|have|take)|(?:is|are|was|were))(?! (?:not |never |also |just |\w+ly |very |much |quite |been |become |now |still )*(?:delivered|refus|insist|request|curious|interested|wonder|aware|distress|unaware|notic|concern|worr|tried|trying|giv|observ|brought|bring|present|unable|able|anxious|asked|told|unsure|noted|seen|found (?:him|her)|heard|with (?:him|her)|at (?:the )?bedside|afraid|called|to |upset|frustrat|witness|report|accompan|said|stat|applied|taken (?:him|her)))
# A clause between a person and their verb: "his aunt, whom he lives with, has gout".
aside: |
  , (?:\w+ )?(?:whom?|whose) [^,;]{1,80},(?= @suffers)
family_subject: |
  fam(?:ily)? (?:medical )?(?:history|hx)|runs? in (?:the|his|her) family|FHx?
  (?<!by his )(?<!by her )(?<!by the )(?<!to his )(?<!to her )(?<!to the )(?<!with his )(?<!with her )@relative(?:'s (?:medical )?history|(?:@aside|, who| who(?: (?:lives|resides)(?: \w+){1,6} and)?|, (?:now )?aged? \d+,)? @suffers)
  (?:a|an|one|two|has) (?:\w+ )?@relative with
other_subject: |
  (?<!by his )(?<!by her )(?<!to his )(?<!to her )(?<!with his )(?<!with her )@companion(?:@aside|, who| who| (?:at|in|from)(?: (?!and )\w+){1,4}?)? @suffers
# A relative or another person in a list, or with no verb: "Mother with gout", "his son's rash".
family_item: |
  (?:(?<![\w'] )|(?<=and ))(?:(?:his|her|an?|one|two|both) )?(?:(?:[mp]aternal|older|younger|twin) )?@relative(?: with|:| -| \(| w/| diagnosed| deceased)(?! (?:him|her)\b)
  (?:his|her) (?:\w+ )?@relative's(?= (?:(?:recent|own) )?(?:\w+ )?(?:diagnosis|death|cancer|illness|disease|stroke|suicide|diabetes|asthma))
  (?<!by )(?<!to )(?<!with )(?:his|her) (?:\w+ )?@relative (?:(?:is|are|was|were) (?:being treated|recovering)|recovered|survived|got|caught|contracted|lost (?:his|her))
  (?:car(?:es|ed|ing) for|looks? after|care of|caregiver (?:for|of)|visit(?:s|ed|ing)|lives with) (?:his|her) (?:\w+ )?@relative,? (?:with|who has|who had)
  lost (?:his|her|both) (?:\w+ )?@relative (?:in|to)
  (?:his|her) (?:mother|father) (?:starts|begins)(?= cry| to cry)
other_item: |
  (?:patients|people|persons|individuals|inmates|prisoners|residents|clients|refugees|others)(?: with| who (?:have|had|are|were)| (?:suffering|dying) from| infected| diagnosed)
  (?:an?|another|one) (?:\w+ )?(?:@companion|inmate|cellmate|passenger|playmate|teammate|client|donor)(?: with(?! whom)| who @suffers)
  (?:contact with|exposed to|exposure to|car(?:es|ed|ing) for|care of|needle\w* from|blood from|used on|next to) (?:an?|another) (?:[\w-]+ ){0,2}(?:patient|person|man|woman|child|individual)(?: with| who| known)
  (?:another|other) (?:child|children|boy|girl|student|patient|worker|member)s?(?: (?:at|in|of|from) [\w ]{3,25}?)? @suffers
  (?:his|her) @companion's(?= (?:recent )?(?:\w+ )?(?:diagnosis|death|cancer|illness|disease|infection|\w+(?:osis|itis)))
  (?:outbreak|epidemic|cases) of|(?:his|her) (?:cellmate|teammates?|playmates?|teacher|boss|babysitter|nanny) @suffers
  (?:seen|saw|sees|watched) (?:other |his |her )?(?:kids|people|others|@companion)|(?:resuscitating|treating|attending to) (?:an?|another) patient|@companion, who (?:appears|seems|looks)
  (?:girlfriend|wife|partner)(?= pregnant)
  the (?:source patient|patient from whom)
# After a finding, or a list of them: "epilepsy runs in her family".
in_family: |
  (?:runs?|(?:is|are) (?:common|frequent|prevalent)) (?:in|on) (?:the|his|her|both sides|(?:the|his|her) \w+'s)(?: \w+){0,3}? (?:family|side)
  (?:affects?|affected|killed) (?:\w+ ){0,4}@relative|(?:in|on) (?:the|his|her) (?:family|(?:mother's|father's|[mp]aternal) side)
in_others: |
  (?:patients|ward|unit|clinic|survivors|support group)|in (?:his|her|a|an|several|other) (?:\w+ )?@companion
# Just before a disease, these say that someone else had it.
exposed_to: |
  (?:exposed|exposures?) to|contacts? with
# The weeks of gestation after one of these are of the patient's own birth, and no pregnancy.
was_born: |
  born|(?:he|she|infant|newborn|baby|boy|girl|neonate|child|patient|who) (?:was|is) (?:\w+ly )?delivered|(?:infant|newborn|baby|boy|girl|neonate),? delivered
family_after: |
  in (?:his|her|the patient's|a|an|both|one of (?:his|her)) (?:\w+ ){0,2}@relative
# In an infant's vignette, these begin a stretch about the mother.
maternal: |
  to an? (?:[\w-]+ ){0,2}?\d+[- ]years?[- ]old|to an? (?:(?!with |by )[\w-]+,? ){0,3}(?:woman|mother|primigravida|G\d\w*)|maternal
  (?:the |her |his mother's |her mother's )?pregnancy|prenatal (?:care|course|history|labs)|mother's
back_to_patient: |
  the (?:patient|child|boy|girl|infant|newborn|baby|neonate)(?!'s @relative)|,? (?:and|but) (?:he|she) (?:him|her)self
  presents|is brought|comes to|is evaluated|develops|personal history|(?<=, )(?:or )?recent|(?<=or )recent|sick contacts
# Someone who speaks for the patient: "his wife says that her husband has".
spoken_for: |
  (?:wife|husband|mother|father|daughter|son|parents) (?:\w+ )?(?:reports?|says?|states?|notes?|mentions?|explains?|adds?)(?: that)? (?:his|her|their) (?:husband|wife|son|daughter)
  (?:s?he|the patient) and (?:his|her) (?:@relative|@companion)
  wife,? (?:\w+ ){1,3}that her husband|husband,? (?:\w+ ){1,3}that his wife|(?:daughter|son),? (?:\w+ ){1,3}that (?:his|her) (?:mother|father)
  (?:man|woman|male|female|patient|student) with (?:[\w-]+ ){1,3}partners?
# Where the patient is a child, a parent means the patient by these.
own_child: |
  (?:his|her|their|my|our) (?:[\w-]+ )?(?:son|daughter|child|baby)
fetal: |
  fetal|fetus|foetal

# When it was
past_before: |
  (?<!hour )(?<!day )(?<!week )(?<!month )(?<!year )(?<!minute )(?<!hours )(?<!days )(?<!weeks )(?<!months )(?<!hour-)(?<!day-)(?<!week-)(?<!month-)(?<!week long )(?<!week-long )(?<!day long )(?<!day-long )(?<!month long )(?<!month-long )(?<!weeks' )(?<!days' )(?<!months' )(?<!social )(?<!sexual )(?<!additional )(?<!further )(?<!detailed )(?:history|h/o|hx)(?! of present|,| (?:cannot|could not|due to|because|is (?:limited|unobtainable|provided|obtained))| (?:reveals|shows) (?:that )?s?he has been \w+ for| and (?:physical|exam|\d))
  previous(?:ly)?(?! healthy| well)|prior(?! to)|status[- ]post|s/p|underwent|undergone|known|former(?:ly)?|remote|healed|PMHx?
  (?:was|were|been|recently) (?:\w+ly )?(?:diagnosed|treated|hospitalized)|recently admitted|at (?:his|her|the) (?:last|previous) \w+|baseline
past_anywhere: |
  (?:months?|years?|decades?) (?:ago|earlier|prior|before)|(?<!the )last (?:year|summer|winter)|s?he once|as an? (?:child|infant|teenager|adolescent|kid)
  (?:in|during) (?:childhood|infancy|adolescence|college|high school|(?:19|20)\d\d|(?:his|her) (?:youth|teens|\d0'?s))|(?<!since menarche )at (?:the )?age (?:of )?\d+
  as an? (?:youth|teen|boy|girl|baby|toddler|newborn|student|young (?:man|woman|adult|child|boy|girl))|earlier (?:in the|this) year|long ago|years back|used to(?! the| it)(?<!is used to)(?<!are used to)(?<!be used to)(?<!was used to)
  last (?:spring|fall|autumn)|(?:in|during) (?:his|her) (?:childhood|infancy|adolescence|twenties|thirties|forties|fifties|(?:last|previous|prior) pregnancy)
  in the past(?! (?:few|several|couple|@number|@time_unit))|when (?:he|she|the patient) was(?= (?:about |only |around )?(?:@number|an?|in (?!the (?:shower|car|bath))|young\w*|little|pregnant|born)\b)|the previous year
  on that occasion|during that (?:admission|hospitalization|visit|stay)
recent_past: |
  (?:days?|weeks?) (?:ago|earlier|prior|before)|at birth|at home|at that time|at the time(?! of (?:\w+ )?(?:presentation|admission|arrival|exam\w*|evaluation|this|the (?:visit|exam\w*)))|yesterday|(?<!the )last (?:week|month)|(?<!since the )(?<!since his )(?<!since her )last visit
present_again: |
  presents|presented|presenting|comes|came|is (?:brought|admitted|referred|evaluated|seen)|now|today|currently|complain(?:s|ing)|because of
  but|however|(?<!previous )(?<!prior )(?<!old )reports|develops|is found|visits|returns|arrives
onset: |
  began|begun|started|onset|since|first notic\w+|noticed|appeared|developed|present for

weeks_ago: |
  weeks? (?:ago|earlier|prior|before|back)|(?<!the )last month
# A verb of the present ends what a date or "a history of" covers.
present_verb: |
  (?:(?<=and )|(?<=, )|(?<=; ))(?:s?he |the patient )?(?:also |still )?(?:takes|uses|applies|eats|smokes|drinks|works|lives|feels|endorses|admits|reports|notes|says|states|denies|continues|remains|appears|deals|struggles|consumes|is (?:taking|on|up[- ]to[- ]date|an active)|has)
  current (?=\w)\w+
  (?<!that )(?<!which )(?<!he )(?<!who )(?<!and )(?:is being \w+|has been \w+ing|becomes|is (?:rushed|sent|taken|transferred|hospitalized|scheduled|diagnosed))
  (?<!that )(?<!which )(?<!he )(?<!who )(?<!and )(?<!patient )was (?:admitted|brought|referred|found)|gives birth|delivers
  experiences|undergoes|collapses|seeks|calls|suffers|sustains|and (?:his|her|the) (?:[\w-]+ ){1,3}(?:is|are)
  ever since|since then|on (?:physical )?exam\w*|(?:and|,) (?:physical )?exam\w* (?:shows|reveals)
  and (?:is|are) (?:now |currently )?being (?:treated|managed)|and (?:her )?(?:last )?(?:menses|menstrual|periods)
  has an? [\w-]+[- ](?:day|week|month|year) history|left (?:him|her) with
# In a sentence that opens with a date, these tell of that day's visit.
visited: |
  presented|came|was (?:brought|admitted|referred)|because of
# A sentence that opens so, and has no time of its own, goes on with the episode in the one before.
told_as_past: |
  at (?:that|the) time(?! of)|back then|(?:s?he|the patient|it|this|they|(?:the|his|her) \w+(?: \w+)?|an? \w+(?: \w+)?) (?:then |subsequently |also )?(?:was|were|underwent|received|required|showed|revealed|resolved|took|completed)(?! born)
own_time: |
  @present_again|@onset|ago|recent(?:ly)?|yesterday|last night|this (?:morning|week|evening)|(?:past|last) (?:\w+ )?(?:@time_unit)s?|until|later|brought|found
# These say that a complaint that began long ago goes on.
still_going: |
  start(?:s|ing)|beginning|has (?:had|been)|have (?:had|been)|first|worsen\w*|progress\w*|gradual\w*|persist\w*|continu\w+|compared|than|until|noted|develop\w*|became|becoming
lasts_until_now: |
  (?:for|over|during|in) the (?:past|last)|for (?:@number|a few|several) (?:hour|day|week)s?|(?:hour|day|week|month)s?'? duration|(?:that|which) (?:began|started)|since (?:yesterday|last|this)
complains_of: |
  (?:presents|presented|presenting|comes|came|is (?:brought|admitted|referred|evaluated|seen))(?: [\w']+){0,8}? (?:with|for)|because of|complain(?:s|ing) of
past_adjective: |
  previous|prior|known|former|remote|healed|baseline|status[- ]post|s/p
# Before an operation or a disease: "six weeks after a hysterectomy".
long_after: |
  (?:week|month|year)s? (?:after|following)
# Just before a disease, these say that the patient already had it: "his asthma", "after surgery for".
known_before: |
  (?:his|her)(?: (?:chronic|recurrent|underlying|long-standing|severe|mild))?|long-?standing|(?:after|following) (?:[\w-]+ ){1,8}for(?: an?)?
# Just before a disease or an operation, these count its earlier times: "has had two cesarean deliveries".
counted_before: |
  had (?:\d [\w -]{1,25} and )?(?:@number|multiple|several|many)(?: (?:episodes|bouts) of)?(?: (?!of\b|and\b|(?:hour|day|week|month)s?\b)[\w-]+)?
# With one of these, the times that are counted are of this illness.
just_now: |
  (?:past|last) (?:\w+ )?(?:hour|day|week)s?|today|yesterday|last night|this (?:morning|week)
# Just before a test, these say that its result is from before this visit.
earlier_result: |
  (?:his|her|the) (?:last|most recent)(?: (?:recorded|known|measured))?
# Within a finding's own words, these say that it is no longer so.
once_so: |
  previously (?:occurred|regular)|used to occur
# Another person's death is over by the time that it is told.
others_death: |
  (?:(?:his|her|an?|both|one) )?(?:[\w-]+ )?(?:@relative|@companion)(?:,? who| both| also| recently| suddenly)? (?:died|passed away|committed suicide)
# A denied or recent history of a symptom is of this illness: "no history of fever".
denied_history: |
  (?:no|denies|denied|without)(?: any| an?)?(?: recent| associated)? (?:history|h/o|hx)|recent history
# A date after one of these is of another episode: "no chills or similar pain in the past".
another_episode: |
  similar|same|like (?:this|these)|such|who|compared (?:to|with)|from \d+|not (?:present|seen|visible|noted) (?:on|in|at)|(?:unchanged|new) (?:from|since)
# After one of these, a complaint is of the present, and a later date is of something else.
has_now: |
  feels|complains|suffers|is experiencing|has(?! (?:had|an? (?:\w+ )*history))
# With a date of weeks ago, this tells of an episode that is over.
had_episode: |
  (?<!has )(?<!have )(?<!also )had(?! been)|(?:reports|recalls) having|experienced|suffered|was (?:ill|sick|treated|seen|brought|admitted|hospitalized)|bout of|episode of
recovered_from: |
  recovered from|got over|self-(?:resolv|limit)\w+
ended: |
  (?:that|which|but|and|it|they|these|this|symptoms) (?:(?:has|have|had|since|now|all|then|\w+ly) )*(?:resolved|subsided|cleared|went away|gone away|disappeared|healed)|(?:s?he) (?:has )?(?:\w+ly )?recovered
# An episode that has ended is still this illness if it is one of many, or was only hours ago.
comes_and_goes: |
  episodes|each|every|recurrent|intermittent\w*|usually|(?:minute|hour|second)s?|today|this (?:morning|afternoon|evening)|yesterday|last night|@complains_of

# Whether a habit goes on. The nearest cue before it decides.
gave_up: |
  (?<!to )(?<!not )(?:quit|stopped|gave up|given up)|(?<=after )(?:quitting|stopping)|(?<=since )(?:quitting|stopping)|former(?:ly)?|ex|used to|previously(?! healthy)|in recovery from|abstinent from|(?:past|remote|prior|previous|distant) (?:history|past) of
still_does: |
  smokes|drinks|uses|consumes|works|lives|is an active|current(?:ly)?|continues|still|has (?:smoked|drunk|used|been|worked)|(?:tried|trying|wants|like) to
# After one of these, "but quit" is said of another habit.
another_habit: |
  has|drinks|smokes|uses|and (?:s?he )?(?:used to|previously|formerly|is an? (?:former|ex))
quit_it: |
  (?<!to )(?<!not )(?<!never )(?:quit|stopped|gave it up|given it up)(?: smoking| drinking| both)?(?= ?[.,;)]| (?:\d|in|at|about|after|when|last|over|more|an? |@number_word|several|many|recently|years)|$)

# Whether a drug is still taken. The nearest cue before it decides.
drug_taken: |
  takes|taking|uses|using|receives|receiving|applies|requires|(?:is|are|remains|been|currently|now|maintained|controlled|stable) on|on(?= [a-z]{5})(?! (?:admission|exam|arrival|presentation))
  (?:medications?|regimen|meds)(?: \w+){0,3}? (?:includes?|is|are|consists?)|medications:|(?:controlled|under control|managed|maintained|manages|controls|treats)(?: it)? (?:with|by)|(?:is|are|being|currently) (?:\w+ )?(?:treated with|given|prescribed|started on)|continue[sd]?
  (?:has|have) been (?:treated with|prescribed)|(?:switched|changed) to|replaced (?:with|by)|allerg(?:y|ies|ic)
  (?:is|are) (?:now |currently )?being (?:treated|managed) for(?: [\w-]+){1,4} with
drug_begun: |
  started(?: on)?|began|begun on|prescribed|placed on|put on|initiat\w+|discharged (?:home )?(?:on|with)|treated with|added
drug_was_given: |
  (?:was|were) (?:\w+ )?(?:treated|managed)(?: \w+){0,3}? with|(?:was|were) (?:given|on|taking)|received|took|underwent|course of|successfully treated with
drug_stopped: |
  (?<!to )(?<!not )(?:stopped|discontinued|quit|ceased|no longer|(?:not|unable to) tolerate|ran out of|run out of|weaned off|taken off|took (?:him|her)self off|(?:switched|changed) from|used to|formerly|previously(?! healthy| well| diagnosed))(?: (?:taking|takes|take|using|use|on|took|treated with|(?:the|his|her) prescribed))?
  (?:completed|finished|completing|finishing)(?: an?| his| her)?(?: [\w-]+){0,3}? (?:course|regimen|cycles?|treatment|therapy)(?: of| with)?|discontinu(?:ation of|ing)|stopping
drug_begun_after: |
  (?:was|were|been) (?:started|initiated|begun|prescribed|added)
drug_stopped_after: |
  (?:was|were|been) (?:\w+ly |then |later )?(?:stopped|discontinued|withdrawn|switched|replaced)|(?:is|are) (?:\w+ )?(?:held|withheld|stopped|discontinued|changed to|switched to)|but (?:s?he )?(?:\w+ )?(?:stopped|discontinued|quit)(?! (?:the|his|her|smoking|drinking)\b)|in the past(?! (?:few|several|@number|@time_unit))

# How measurements are written
link: |
  is|was|are|were|of|at|to|levels?|concentrations?|counts?|values?|measured and|measur(?:es|ed|ing|ement)|reading|now|today|currently|only|still|about
  approximately|around|nearly|found|noted|be|being|reveals?|shows?|showed|showing|remains?|has|been|elevated|increased|decreased|low|high|up|as
  dropped|drops|fell|falls|rose|rises|risen|serum|plasma|total|activity|ratio|index|test|on (?:room air|admission|arrival|presentation)|recorded|reported|determined|calculated|estimated
  in (?:the|both) (?:right |left )?(?:arms?|legs?|upper extremit\w+)|(?:while )?(?:supine|sitting|standing|seated)|regular(?: at)?|and regular|that|returns?
  \w+ly|very|raised|reduced|prolonged|widened|wide|normal|stays?|improve[sd]?|increases?|decreases?|slow(?:s|ed)|down|rang(?:es|ed|ing) from|c[ao]mes? (?:back|out)
  in the|at the|the|complex(?:es)?|intervals?|duration|score|correlates?|corresponds?|results?|percentage
# Where the unit shows that a value is the test's, any few words may stand before one of these.
link_verb: |
  is|was|are|were|to be|shows|reveals|measures|measured
comparator_below: |
  less than|lower than|fewer than|below|under
comparator_above: |
  more than|greater than|higher than|above|over|exceed(?:s|ed|ing)|in excess of
comparator_at_most: |
  at most|no (?:more|greater|higher) than|less than or equal to
comparator_at_least: |
  at least|no (?:less|lower) than|(?:greater|more) than or equal to
# Beside one of these, a number is the size of a change: "lost 5 kg", "a 5-kg weight loss".
changed: |
  loss|lost|los(?:e|es|ing)|gain(?:s|ed|ing)?|put on|by|change|drop|difference|variation|reduction|deficit
# A weight in a sentence with the first of these is a birth weight, unless the second comes before it.
at_birth: |
  at birth|born|deliver(?:ed|y|s)|g[ia]ves? birth
at_this_visit: |
  now|today|currently|at present|current
# Before a value, these say that it is not of the patient's body, or not of the usual place in it.
elsewhere: |
  (?:grows?|growth|cultures?|agar|incubat\w+|water|outside|outdoors?|ambient(?! air)|weather)[^,;]*|(?:ventricular|atrial|aortic|gastric|esophageal|venous|wedge|pedal|distal|ankle|right heart)(?: \w+)?
  (?:(?:air|room) temperature|heat ?wave|environment\w*|freezer|oven|sauna|hot tub|heated|warmed|stored|(?:hot|cold|summer|winter) (?:day|night|afternoon|morning))[^,;]*
  (?<!room )(?<!ambient )air|room(?= $)(?<!emergency room)|monoclonal|target|goal|ideal|fetal(?! heart)
grows_microbe: |
  incubat(?:ed|ion|ing)|agar|colonies|germ tubes?|hyphae|molds?|yeasts?|organisms?|bacteri(?:a|um)|rods|cocci|bacilli|grows|grown
own_temperature: |
  (?:his|her|patient's|body|rectal|oral|core) temp\w*|fevers?|febrile|pulse|vitals?|s?he (?:has|had)
# A test's name that, so written, is of something else.
not_a_test: |
  pulses|weight (?:reduction|loss|gain)
# Beside one of these, a letter before a value is a vital sign: "T 99.1, P 88". A name ends in the concept.
lists_vitals: |
  (?-i:BP|HR|RR):? \d+
vital_letter_temperature: |
  (?-i:T)(?=:? (?:9\d|10\d|3[3-9]|4[0-2])(?!\d))
vital_letter_heart_rate: |
  (?-i:P)(?=:? \d{2,3}\b)
vital_letter_oxygen_saturation: |
  O2(?=:? \d{2,3}%)
# After a value or a name, these too say that it is not of the patient: "a 40°C day", "the temperature outside".
elsewhere_after: |
  outside|outdoors|weather|heat|day|water|bath|(?:in|of) the (?:room|house|air|water|car|factory|gym)
not_a_value: |
  @time_unit(?:s)?|times|episodes|doses|tablets|months|am|pm|mg|mcg|units|L|x|fold|stone|ft|feet
high: |
  high|higher|elevated|elevations?|increased?|raised|rising|excess(?:ive)?|prolonged|prolongation|numerous|many|above normal
low: |
  low|lower|decreased?|reduced|reduction|diminished|depressed|suppressed|undetectable|below normal
normal: |
  normal|within (?:the )?(?:normal|reference) (?:limits|ranges?)
degree: |
  \w+ly|very|also|both|all|an?|the|in|of|serum|plasma|blood|urine|urinary|csf|total|levels?|concentrations?|activity|fasting|his|her

# Everyday phrases in which a clinical word names nothing clinical: "a rash decision".
idiom: |
  rash (?:decisions?|choices?|judge?ments?|actions?|acts?|behaviou?rs?|moves?|promises?|purchases?|spending|driving)
  (?:acted|acting|acts) rash|scal(?:ing|ed) (?:back|down|up)|(?:is|was|are|been) itching to (?:go|get|leave|return|start)|pregnant pause|thirst for (?:knowledge|adventure|power)
  (?:pizza|bread|pie) crusts?|culture shock|mass (?:casualty|shooting|media|screening)

# A line that leads into blood tests and another specimen's at once sets no specimen.
blood_too: |
  (?:labs?|laboratory \w+|blood(?: tests?| work)?|serum|CBC),? and (?:an? )?urin\w+|urin\w+(?: \w+)?,? and (?:\w+ )?(?:labs?|laboratory|blood|serum|CBC)
specimen_blood: |
  serum|plasma|(?:complete )?blood (?:count|tests?|work|studies|analysis|chemistr\w+)|hematologic|CBC|metabolic panel|^blood:?$|liver function|electrolytes
specimen_arterial: |
  arterial|ABG|blood gas(?:es)?
specimen_urine: |
  urine|urinary|urinalysis|dipstick|UA
specimen_csf: |
  CSF|cerebr(?:o|al )spinal|lumbar puncture|spinal (?:tap|fluid)
specimen_pleural: |
  pleural[- ](?:fluid|aspirate)|thoracentesis|thoracocentesis
specimen_ascitic: |
  (?:ascitic|ascites|peritoneal)[- ]fluid|paracentesis
specimen_synovial: |
  (?:synovial|joint|knee)[- ](?:fluid|aspirat\w+)|arthrocentesis|aspirat\w+ (?:of|from) (?:the|his|her) (?:\w+ )?(?:joint|knee)
specimen_stool: |
  stool|fecal
specimen_sweat: |
  sweat
# After a specimen's name, these say that it was not tested: "urine output".
not_tested: |
  output|frequency|urgency|incontinence|retention|tract|catheter\w*|symptoms?|stream|bladder|line|pulses?|hypertension|disease|softeners?
# These say that it was, so the results in the rest of the sentence are its own.
sample_tested: |
  urinalysis|dipstick|UA|ABG|gas(?:es)?|analysis|studies|tests?|testing|sample|specimen|collection|microscopy|sediment|chemistr\w+|electrolytes
  shows?|showed|showing|reveal\w*|demonstrat\w+|yield\w*|contain\w*|(?:notable|significant|remarkable|positive) for|fluid|CSF|\w+(?=:)
# Between a test and its specimen: "glucose in the CSF".
taken_from: |
  (?:in|of) (?:the|his|her)|in|of
# A sentence that opens with one of these reports on the specimen of the sentence before.
its_results: |
  (?:the |its )?(?:findings|results?|analysis|fluid|aspirate|sample|specimen|cell count|opening pressure|microscopy)(?! of (?:the )?(?:blood|serum|lab))
  (?:it|this) (?:shows|reveals|demonstrates|contains)|(?:examination|evaluation|studies) of the (?:fluid|aspirate|sample)

# A value in one of these forms names its own measurement. The cue's name ends in the lab's id.
unnamed_temperature: |
  \d{2,3}(?:[.,]\d+)? ?[°º˚] ?[CF]
  (?<=\bT )(?:3[4-9]|4[0-2]|9[5-9]|10\d)(?:\.\d)?
unnamed_heart_rate: |
  (?<=, P )\d{2,3}(?=[,;]| ?/min| bpm)
unnamed_systolic_blood_pressure: |
  \d{2,3}/\d{2,3} ?mm ?Hg
unnamed_bmi: |
  \d\d(?:\.\d+)? ?kg/m\^?[2²]
unnamed_oxygen_saturation: |
  \d{2,3} ?%(?= (?:on|in|while breathing) (?:room air|ambient air|RA|\d+ ?L))
unnamed_height: |
  \d{2,3}(?:\.\d)? ?cm(?= (?:\([^)]*\) )?(?:tall|in height|in length|long at birth))
  [12]\.\d\d? ?m(?= (?:\([^)]*\) )?tall)
  (?<!\()[3-7](?= ?(?:ft\.?|feet|foot|'),? ?(?:and )?\d\d? ?(?:in\b|inch|"))|(?<!\()[3-7](?:ft|feet)(?= ?\d\d? ?in\b)
  (?<=is )\d\d ?cm(?= (?:\([^)]*\) )?long and weighs)
unnamed_birth_weight: |
  \d[\d,.]*[- ]?k?g(?= (?:\([^)]*\) )?(?:\w+ )?(?:newborn|infant|neonate|boy|girl|baby))

# Which side a finding is on
side_left: |
  left(?=[ -]sided?\b)|(?<!was )(?<!has )(?<!had )(?<!\bhe )(?<!\bshe )(?<!who )left(?![ -](?:the|his|her|him|home|work|school|shift|untreated|alone|behind|un\w+ed|to[ -]right)\b)(?<!right.to.left)(?:ward)?
  (?-i:L[ULM][QLE]|LV(?:EF|H)?|L(?= (?!of|per|via|by|nasal|oxygen|normal)[a-z])(?<![\d/] L)(?<![\d/]L))
side_right: |
  (?<!all )right(?![ -](?:after|before|away|now|here|when|to[ -]left)\b)(?<!left.to.right)(?:ward)?
  (?-i:R[ULM][QLE]|RVH?|R(?= (?!wave)[a-z])(?<!/R))
side_both: |
  bilateral(?:ly)?|bibasilar|b/l|(?-i:BLE|BUE)|both(?= (?:\w+ )?(?:\w+s|feet)\b)(?! (?:of )?(?:his|her )?parents)
# What may stand between a finding and a side that follows it.
leads_to_side: |
  (?:in|of|on|at|over|to|within|involving|affecting|along|around|from|under)(?: (?:the|his|her))?(?: \w+)?

# Comparing two tellings of one story
idle_word: |
  a|an|the|his|her|he|she|it|its|is|are|was|were|be|been|being|has|have|had|of|in|on|at|to|for|from|with|by|and|or|that|which|as|over|there
  patient|shows?|showed|reveals?|present|noted|seen|also|very|some|any|sided|levels?|both|left|right|bilateral(?:ly)?|feel|felt|feeling
  no|not|without|does|did|do|can|him|them|they|this|these|when|while|during|into|along|within|about|more|than|best|appear|seem|become|became|get|got|but|who|test|sign|then
# A word like these names a disease, a drug or an operation, whether or not a pack has it.
clinical_word: |
  \w{2,}(?:itis|emia|opathy|ectomy|otomy|ostomy|plasty|penia|plegia|megaly|algia|rrhea|rrhage|cytosis)|\w{3,}(?:oma|osis|uria)(?<!diagnosis)(?<!prognosis)
  \w{2,}(?:mab|nib|pril|sartan|olol|statin|cillin|mycin|micin|cycline|oxacin|azole|dipine|azepam|triptan|oxetine|parin|xaban|gliptin|flozin|semide|isone|olone|ovir|avir)
denial_word: |
  no|not|non\w*|never|without|denies|negative|absent|absence|neither|nor|cannot|unable|inability|lacks?|\w+n't
plain_denial: |
  no(?! (?:longer|better|worse|more|relief|change|other|further))|not(?! (?:only|long))|never|without|denies|denied|negative for|nor|neither|nothing|absence of|fails? to|\w+n't
# Words that any chart uses, which say little of a finding however rare they are in the packs.
common_word: |
  abnormal|exam|examination|physical|finding|found|other|otherwise|another|else|medical|medication|nothing|report|state|say|tell|note|notable|notice
  infant|newborn|baby|child|due|symptom|condition|course|happen|time|both|first|visit|today|now|currently|present|presentation|evaluation|remainder|rest|known|take|complain|complaint
  treatment|treated|care|seek|came|come|went|would|what|itself|own|result|study|perform|done|obtained|demonstrate|observed|evidence|described|well|me|we|i|my|our
# A finding with one of these in its wording may be retold as a denial: "cannot bend it fully".
lacking: |
  limit\w+|restrict\w+|reduced|decreased|diminished|poor\w*|los[st]\w*|fail\w*|refus\w+|difficult\w*|trouble|impair\w+|needs?|deficien\w+|defect\w*
# An opinion on what the findings mean.
impression: |
  consistent with|suggest(?:s|ing|ive)|concern(?:ing)? for|worr(?:ying|isome) for|suspicious|suspect\w*|suspicion|compatible with|in keeping with|typical (?:of|for)
  characteristic of|classic\w*|diagnostic of|indicat(?:es|ing|ive)|points? to(?:ward)?|pointing to|most likely|likely|probabl[ye]|presum\w+|favou?r(?:s|ing)? an?|impression(?= ?:| is)|rule out|r/o|c/w|as expected|picture (?:fits|of)|main concern
# Words that join a summary's statements, and say nothing by themselves.
linking_word: |
  consistent|compatible|suggest\w*|concerning|suspect\w*|suspici\w+|indicat\w+|confirm\w*|support\w*|likely|probabl[ye]|possibl[ey]|presum\w+|classic|typical|diagnos\w+|dx|impression
  caus\w+|induced|related|associated|secondary|complicat\w+|trigger\w*|given|plus|despite|via|per|after|before|since|following|followed|post|prior|recent\w*|new\w*|history|hx|onset|ago|later|earlier
  (?:minute|hour|day|week|month|year|wk|mo|yr|hr)s?|min|old|yo|age[sd]?|man|woman|boy|girl|male|female|teen\w*|toddler|neonate|adult|elderly|young|pt|one|two|three|four|five|six
  present\w+|showing|revealing|develop\w+|denies|ed|clinic|findings|symptoms|signs|visits|labs|mg|dl|mm|cm|kg|ml|meq|mmol|mmhg
# A whole summary that is one of these abstains.
abstention: |
  (?:there (?:is|are) )?no (?:\w+ ){0,4}(?:findings?|involvement|problems?|visits?|issues?)(?: (?:identified|found|noted|(?:for|in|to) (?:this |the )?\w+(?: \w+)?))?\.?
  (?:not applicable|none identified|abstain)\.?
# Between a denial and a finding, these put it in doubt that the denial reaches so far.
ends_denial: |
  in whom|now|and (?:\w+ ){0,2}(?:is|are|was|were|has|have)|\w+ing (?:from|to)|(?:has|have) been
# Before a finding, these may deny it in a way that the negation cues miss.
unsure_denial: |
  not able to|unable to (?:see|find|visualize|detect|elicit)|un(?:accompanied|associated|complicated|revealing)|stops? short of|spared|nothing
denied_after: |
  (?:is|are|was|were) (?:\w+ )?denied
