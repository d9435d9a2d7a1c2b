# The wordings by which a vignette's sentences are parsed into the items of a case record. The format is
# that of context.yaml; its cues, and those of vignettes.yaml and anatomy.yaml, may be used here.
# words.yaml has the classes of single words. tests/extract/test_items.py has examples.

# Words that other cues are built from
owner: |
  (?:the|this) (?:patient|child|boy|girl|infant|newborn|baby)'s|patient's|his|her|their|the
adverb: |
  also|now|currently|then|still|further|otherwise|additionally|subsequently|actually|reportedly|however
patient_noun: |
  (?:the |this )?patient|the (?:young )?(?:child|boy|girl|infant|newborn|neonate|baby|toddler|man|woman|teenager|adolescent)(?! who)(?!')
patient_word: |
  s?he|@patient_noun|(?:his|her|their) (?:son|daughter)
clinician: |
  physician|doctor|pediatrician|\w+ologist|psychiatrist|surgeon|obstetrician|dentist|provider|practitioner|resident|PCP|OB/GYN
kin: |
  (?:(?:older|younger|elder|maternal|paternal|biological|twin|\d+[- ]year[- ]old) ){0,2}(?:@relative|@companion)
informant: |
  @patient_word|they|(?:@owner )?(?:accompanying )?(?:@kin|family|teachers?|caregivers?|caretakers?|nurses?|paramedics|EMS|staff|police|witness(?:es)?|bystanders?)(?:,? who (?:\w+ ){1,4}?(?:him|her|today),?)?
examiner: |
  you|(?:the|a|his|her|your) (?:[\w-]+ ){0,2}(?:@clinician|examiner|student|intern|attending|team)
count: |
  (?:@number|@vague_amount)(?:(?: ?[-–] ?| to | or )@number)?
about: |
  about|approximately|around|almost|nearly|roughly|over|more than|less than|at least|only|just|up to
stretch: |
  (?:@about )?(?:@count(?: and a half)?[ -](?:more )?|half an )(?:@time_unit|second|night|hr|min)s?
begins: |
  (?:(?:first|suddenly|abruptly|gradually|initially) )?(?:started|began|starting|beginning)
# One site: "his left lower leg", "the dorsum of the right hand".
one_site: |
  (?:(?:@owner|an?) )?(?:(?:@position|@partly|@part)(?:[ -]| and (?=@position))){0,4}(?:@part|@zone)(?: @zone)?(?: of (?:@owner )?(?:(?:@position|@partly) ){0,3}@part)?
# Each of these counts as one word, so that no list is cut inside it.
whole_phrase: |
  (?:person|place|time|self)(?:(?:,? (?:and|or|but not)|,)(?: to)? (?:person|place|time|situation|date))+
  rate and rhythm|light and accommodation|labor and delivery|S1 and S2|bowel (?:and|or) bladder|bladder (?:and|or) bowel|signs (?:and|or) symptoms|head and neck
  (?<=leads )\w+(?:(?:,? and|,) (?:I{1,3}|aV[FLR]|V\d))+|on and off|off and on|back and forth|(?:once|one) or twi?[co]e?|and a half|\d+(?:st|nd|rd|th)? (?:and|or) \d+(?:st|nd|rd|th)?(?![\d./%])
  (?:gravida|para|aborta) \d+(?:,? (?:and )?(?:gravida|para|aborta) \d+)*|past (?:and|or) current|current (?:and|or) past
  (?:family|personal|birth|medical|surgical|social|psychiatric) (?:and|or) (?:family|medical|surgical|social|psychiatric|personal)(?= history)(?<!personal or family)
  spike and (?:wave|dome)|\d+;\d+
whole_adverb: |
  no longer|at times|at first|at least

# Times
time_ahead: |
  (?:an? )?(?:(?:progressive|worsening|recent) )?@stretch(?:'s?)?[ -](?:long )?(?:history of|of(?! age| gestation| pregnancy| life))
time_phrase: |
  (?:(?:that|which) )?(?:@begins )?(?:@stretch (?:ago|earlier|later|previously|prior(?: to (?:admission|presentation|arrival))?(?! to)|back)|yesterday(?: (?:morning|evening))?|(?:earlier )?(?:this|last) (?:morning|afternoon|evening|night|week(?:end)?|month|year|summer|winter)|earlier today)
  (?:(?:that|which) )?(?:(?:has|have) (?:been present|been going on|lasted|persisted) )?(?:for|over|during|in|within|since|of) (?:@about )?(?:the )?(?:course of (?:the )?)?(?:(?:past|last|previous|next|preceding) (?:@stretch|couple (?:of )?@time_unit[s]|@time_unit)|@stretch(?![ -](?:old|of|gestation|pregnant|after|before|a day|per|each|every|daily))(?!'(?! duration)))(?:'? duration| now| ago| or so)?
  (?:@begins )?(?:(?:at|since|from|by) (?:the )?age (?:of )?@number(?: @time_unit[s]?)?|(?:at|since|by) @stretch of (?:age|life)|(?:when|since) s?he was @number(?: @time_unit[s]? old)?)
  (?:since|from|in|during) (?:early |his |her )?(?:birth|infancy|childhood|adolescence|puberty)|as an? (?:child|infant|teenager|youth|kid)|at birth
  since (?:yesterday(?: (?:morning|afternoon|evening))?|(?:this|last) \w+)|for (?:days|weeks|months|years|a long time|a while|some time)|in the past(?! \w)|in (?:19|20)\d\d
time_word: |
  today|recently|lately|initially|previously|at (?:that|the) time(?! of)|(?:ever )?since then|(?:during|over) (?:this|that|the same) (?:time|period)(?: period)?
leads_circumstance: |
  (?:only |especially |particularly )?(?:after|before|while|when|whenever|during|following|despite)
# It leads into a circumstance: "two hours after meals".
lapse: |
  (?:@stretch|shortly|soon|immediately) (?:after|before|following|into|prior to)

# Attributes. Each begins with the words of its `before_` cue, which are not part of its value.
severity: |
  (?:very |extremely )?(?:mild(?:ly)?(?:[ -]to[ -]moderate)?|moderate(?:ly)?(?:[ -]to[ -]severe)?|severe(?:ly)?|marked(?:ly)?|slight(?:ly)?|minimal(?:ly)?|intense|excruciating|extreme(?:ly)?|profound|profuse|massive|unbearable|exquisite(?:ly)?)
  (?:10|\d)(?:/| out of )10(?: in (?:intensity|severity))?
quality: |
  sharp|dull|burning|throbbing|stabbing|aching|achy|crampy|cramping|colicky|squeezing|crushing|tearing|pressure-like|shooting|pulsating|gnawing
  watery|(?:non-?)?bloody|(?:non-?)?bilious|(?:non-?)?productive|dry|purulent|foul-smelling|(?:non-?)?pruritic|itchy|painless|painful|harsh|blowing
course: |
  (?:(?:slowly|rapidly|gradually|progressively|steadily) )?(?:worse(?:ning|ned)?(?! (?:by|with|when|after|at|on|upon|during|while|in the)\b)|progress(?:ive(?:ly)?|ing|ed)|increasing(?:ly)?|improv(?:ing|ed)|enlarging|growing|larger)
  sudden(?:ly)?(?:[ -]onset)?|abrupt(?:ly)?|acute[ -]onset|new[ -]onset|gradual(?:ly)?(?:[ -]onset)?|insidious|intermittent(?:ly)?|constant(?:ly)?|persistent(?:ly)?|continuous
  recurrent|recurring|episodic|occasional(?:ly)?|frequent(?:ly)?|chronic|on and off|remitt(?:ed|ing)|relaps(?:ed|ing)|(?:resolve[sd]|subside[sd])(?: spontaneously)?|unchanged|stable
a_trigger: |
  (?:(?! (?:and|but|or) (?:s?he|is|are|has|have|was|does|do|the|it|\w+ed|\w+ly|\w+ves|\w+ens|radiat\w+|worse|better|not|often|sometimes|feels|seems|appears|gets|becomes|lasts|occurs|\w+s (?:him|her))\b| but | that | which | for (?:the|\d))[^,;:.]){2,60}(?=[,;:.]| and | but | that | which |$)
before_radiation: |
  (?:radiat(?:es?|ing)|goes through) (?:down |up |in)?(?:to(?:wards?)?|into)(?: (?:the|his|her))?
radiation: |
  @before_radiation @one_site(?:(?:,? and|,) (?:to )?@one_site){0,3}
before_worse_with: |
  (?:(?:gets?|becomes?|made) )?(?:worse(?:ns?|ned(?= by| with))?|aggravated|exacerbated)(?: by| with| on(?! the)| upon)?
worse_with: |
  @before_worse_with(?<!worse)(?<!worsens)(?<!worsened) @a_trigger|@before_worse_with (?:when|after|at|in(?= the (?:morning|evening|cold))|during|while) @a_trigger
before_better_with: |
  (?:gets? )?(?:better|improve[sd]?|relieved|alleviated|eased)(?: by| with| on| upon)?
better_with: |
  (?:gets? )?(?:better|improve[sd]?|relieved|alleviated|eased) (?:by|with|on|upon|when|after|at|during|while) @a_trigger
dose: |
  \(?\d[\d,.]* ?(?:mg|mcg|μg|g|units?|IU|mEq)(?:/kg)?(?![/\w])\)?
route: |
  oral(?! contracept)(?! hypoglyc)|orally|by mouth|intravenous(?:ly)?(?! drug)|IV(?! drug)|intramuscular(?:ly)?|subcutaneous(?:ly)?|topical|inhaled|nebulized|sublingual|rectal(?:ly)?
frequency: |
  (?:once|twice|@count times)(?: (?:a|per|each|every) (?:@time_unit|night)| daily| weekly)?|every (?:@count |other )?(?:@time_unit|night|morning)s?
  (?:a|per|each) (?:day|week|night)(?! ago| later| after| before| prior| earlier)(?<!for a day)(?<!for a week)(?<!after a day)(?<!after a week)(?<!in a day)(?<!in a week)|daily(?! activit| life| living)|nightly|weekly|as needed|at bedtime|on weekends|BID|TID|QID|PRN
size: |
  \d[\d.]*(?:[ -]?[cm]m)?(?: ?(?:x|×|by) ?\d[\d.]*(?:[ -]?[cm]m)?){0,2}[ -]?(?:[cm]m|(?:centi|milli)meters?)(?! ?H)
grade: |
  (?:grade )?(?:[0-6]|I{1,3}|IV|VI?)(?:/| out of )(?:[456]|VI)|[1-4]\+|(?:grade|stage) (?:\d|I{1,3}|IV|V)
amount: |
  (?:@count|half(?: an?)?|one-half|an?)[ -](?:\w+ )?(?:pack[- ]years?|packs?|cigarettes|beers?|drinks?|glass(?:es)?|bottles?|cans?|shots?|cups?|pints?|episodes?|bouts?|tablets|pills|partners?|stools|kg|lbs?|pounds)
around_time: |
  ^(?:that|which) (?:has |have )?|^an? (?=\S+-)|[ -](?:long )?(?:history )?of$|[()]

# The sentence that introduces the patient
person: |
  (?:an? |your |her |his |their )?(?:(?:previously|otherwise) healthy,? |healthy |obese )?@number[ –-]{0,3}(?:@time_unit|yr)s?[ –-]{0,3}old(?:(?:,? (?!with|who|is|was|has|presents|comes|and|at|in|to|for|gravida)[\w/-]+){0,4}?,?[ -](?:@female|@male|@newborn|child|patient|student|toddler|adolescent|teenager|son|daughter)(?: (?:@newborn|child|patient|woman|female|boy|girl|student))?(?!\w)|(?: (?!with|who|is|was|has|presents|comes|and|at|in|to|for|\w+s\b|\w+ed (?:in|into|to)\b)[\w/-]+){0,3})
  (?<!..)(?![^.]{0,20} aged? \d)an? (?:\S+-k?g (?:\([^()]*\) )?)?(?:(?:young|elderly|healthy|term|full-term|male|female|middle-aged) ){0,2}(?:@newborn|baby|man|woman|boy|girl)(?: (?:@newborn|boy|girl|male|female))?
  (?<!..)an? (?:pregnant )?(?:male|female|man|woman)(?: patient)?,? aged? \d+(?: years)?
counts_pregnancy: |
  (?:gravida|para) \d+(?:,? (?:and )?(?:gravida|para|aborta) \d+)*|G\d+ ?P\d+\w*|(?:at|who is) @number[ -]weeks?'?(?: of)?(?: estimated)? (?:gestation(?:al age)?|pregnant|pregnancy)
place_of_care: |
  @clinician|(?:emergency|outpatient|accident and emergency) (?:department|room|service)|E[DR]|clinic|office|hospital|urgent care|(?:intensive care|trauma|health|medical|care|delivery) (?:unit|bay|center|facility|room)|ICU|labor and delivery|you|student health|appointment
place_phrase: |
  (?:(?:in)?to |at |in |by )?(?:to see )?(?:(?:@owner|an?|your) )?(?:(?!for |with |after |because )[\w'/-]+ ){0,3}?@place_of_care(?:'s)?(?: office| clinic| center| triage| unit| floor| department)?
escort: |
  (?:accompanied )?(?:by|with|via) (?:(?:@owner|an?) )?(?:concerned |worried )?(?:@kin|ambulance|paramedics|EMS|emergency medical (?:services|personnel)|police|family|caregiver|helicopter|coach|teacher|neighbor|babysitter|caretaker|nurse|staff)(?: and (?:@owner )?@kin)?(?!')
arrival: |
  (?:(?:is|was|has been) (?:being )?)?(?:comes?|came|presents?|presented|brought|taken(?= to)|rushed|rushes(?= (?:in)?to)|walks(?= into)|returns?(?= to| for)|arrives?|referred|seen|evaluated|admitted|transferred|sent(?= to)|goes(?= to)|visits|consults|sees|reports(?= to)|follows up|seeks (?:evaluation|(?:medical )?(?:care|attention))(?= at| in| with| for| because)|(?:schedules|makes) an appointment(?: with @place_phrase)?)(?: in(?= \w)(?! the| an?| your)| back)?(?:,? (?:@escort|@place_phrase|today(?!')|for the first time))*
brings: |
  brings?|brought
lead_reason: |
  (?:presenting )?with(?: (?:an? |the )?(?:chief )?(?:complaints?|concerns?) (?:of|about|for))?|because of(?: (?:complaints?|concerns?) (?:of|about))?|due to|complaining (?:of|about)|reporting|(?:for|seeking) (?:an? |the |further )?(?:evaluation|treatment|management|assessment) (?:of|for|because of|due to)|for(?! the \w+ time)(?: (?:an? )?(?:chief )?complaints? of)?
says_checkup: |
  check-?up|follow-?up|visit|appointment|exam(?:ination)?|physical
# After the name of a visit, these lead into a complaint.
lead_later_reason: |
  with (?:an? )?complaints? of|complaining of|with(?= @time_ahead)|because of

# Words before a clause
idle_opener: |
  however|furthermore|moreover|in addition(?! to)|additionally|of note|notably|otherwise|currently|presently|at present|now|overall|also|in fact|interestingly|unfortunately|at this (?:time|point|(?:office |clinic )?visit)|on today's visit
  according to @informant|(?:on|upon|after|with|during) (?:further |closer |detailed )?(?:questioning(?: him| her)?(?! (?:him|her))|inquiry|history(?:[ -]taking)?|interview|discussion)|when (?:asked|questioned)(?: further| about (?:@owner )?(?:\w+ ){0,2}history)?(?=,|$)|(?:on|upon) (?:further |a )?review of (?:systems|symptoms)
  (?:on|upon|at) (?:initial )?(?:presentation|arrival|admission)(?: (?:to|at|in) the (?:@place_of_care))?|(?:in|at) (?:the|your) (?:emergency (?:department|room)|(?:physician's )?office|clinic|E[DR]|ICU|hospital|trauma bay)|in triage
  (?:on|upon) (?:further |initial )?(?:lab(?:oratory)?|blood|coagulation) (?:testing|studies|work|evaluation|analysis)|that(?= s?he | it | they | his | her | the |$)
  (?:(?:on|upon|while|after) )?interviewing the patient|(?:@stretch|further) into the (?:interview|encounter|visit)|at this point|specifically|nevertheless|apart from this|on family history
  based on (?:(?:the |a )?(?:high )?clinical suspicion|(?:the|these) (?:results|findings))
examination: |
  (?:(?:@owner|an?) )?(?:(?:rest|remainder) of (?:@owner )?)?(?:(?!and |or |with |for |by )[\w/-]+ (?:and )?){0,3}(?:exam(?:ination)?s?|auscultation|palpation|inspection|percussion|otoscopy|fund[ou]scopy|ophthalmoscopy|assessment|observation|(?<=physical )(?:evaluation|findings))(?: findings| today| by the @clinician)?(?: (?:of|over) (?:(?!shows|reveals|is |are |s?he |there |you )[\w'/-]+ ?){1,6}?)?
examination_opener: |
  (?:on|upon|during|at) @examination(?=,|:|$| (?:s?he|there|the|his|her|you|an?)\b)
tells: |
  says?|said|states?|stated|reports?|reported|mentions?|notes?|noted|adds|asserts|explains|recalls|tells? (?:you|@owner @clinician)|informs?(?: you| @owner @clinician)?|relates(?= that)|admits|claims|reveals|shows|indicates|complains|describes|confirms|(?:has |have )?(?:also )?(?:noticed|observed|noted)
plural_tells: |
  deny|endorse
# What follows these may be untrue, so an opinion keeps them: "says that he is worthless".
only_says: |
  says|said|states|stated|claims|asserts|explains
holds_opinion: |
  s?he (?:would|should|must|will|deserves|is (?:an?|the) (?:\w+ )?(?:god|king|queen|prophet|messiah|genius|burden|failure|chosen)|is being (?:watched|followed|poisoned|monitored|controlled|spied))
  (?:the|his|her) \w+ (?:is|are|ha(?:s|ve) been) (?:spying|poisoning|plotting|conspiring|following|watching|trying to|stealing|controlling|cheating|out to)
persecutes: |
  (?:is|are|ha(?:s|ve) been) (?:(?:spying on|poisoning|(?:plotting|conspiring) against|monitoring|tracking|stalking|out to get|trying to (?:kill|poison|harm)) (?:him|her(?! \w))|(?:reading|controlling) (?:his|her) (?:mind|thoughts))
  (?:(?:micro)?chips?|technology|transmitters?) (?:\w+ ){0,2}implanted
# These may be followed by a list, and not only by a clause.
may_take_list: |
  reports?|reported|notes?|noted|describes|noticed|observed|reveals|shows|mentions?|recalls|confirms|indicates
opines: |
  thinks|believes|wonders|rates|denies|deny|is (?:also )?(?:concerned|worried)
# What somebody does for the patient, or sees of them. Any other verb is about that person.
attends: |
  (?:(?:has|have|had|does|did|do|is|are|was|were|can|could)(?: not| never|n't|not)? )?(?:also |\w+ly )?(?:@tells|@opines|notic\w+|f(?:ou|i)nds?|brings?|brought|call(?:s|ed)?|s(?:aw|ees?|een)|hears?|heard|g[ia]v(?:es?|en|ing)|tr(?:ied|ies|ying)|asks?|wants?|thought|recall|remembers?|witnessed|applie[sd]|changes?|attributes?|complaining|demands?|distraught|requests?|insists?|refuses?|feeds?|concerned|worried|unable|unsure|present|at (?:the )?bedside|rushed|took (?:him|her))
patient_object: |
  him|her(?=[,.;]|$| (?:to|on|in|at|an?|the|up|home)\b)|@patient_noun
# A clause with one of these leans on the clause before it.
points_back: |
  it|them|this|these|quit|stopped|since(?=\.?$)|afterwards?|symptoms|no longer|without (?:relief|improvement)|improve[sd]?|resolve[sd]?
impersonal_report: |
  it (?:is|was) (?:revealed|reported|noted|found|learned|discovered|determined)(?= that)
notices: |
  (?:has |have )?(?:also )?(?:noticed|noted|observed|detected|notices?)

# Subjects that only frame a list
history_frame: |
  (?:(?:@owner|an?) )?(?:(?:past|prior|current|medical|surgical|social|family|psychiatric|personal|obstetric|further|additional|detailed|patient|birth|other|gynecologic|menstrual)(?: and)? )*(?:history|PMH)|(?:(?:@owner|an?) )?(?:further )?review of (?:systems|symptoms)|(?:further )?questioning|@owner (?:other |associated )?(?:medical (?:problems|conditions|issues)|comorbidities)|(?:other |associated )?symptoms
present_history: |
  .*(?:review of \w+|symptoms|questioning|(?:further|additional|detailed) history)
complaint_frame: |
  @owner (?:chief|main|only|primary|presenting|current|other) (?:complaint|concern)s?
finding_frame: |
  (?:other|additional|further|notable|pertinent|pulmonary|cardiac|abdominal|neurologic(?:al)?) (?:physical |exam(?:ination)? )?(?:findings|signs)
medication_frame: |
  (?:@owner )?(?:(?:current|home|only|regular|daily|other|prescribed|active) )*(?:medications?(?: regimen| list| history)?|regimen|medicines?)
test_frame: |
  (?:(?:@owner|an?) )?(?:(?:results|rest|remainder) of (?:@owner )?)?(?:(?:initial|routine|basic|relevant|pertinent|further|additional|other|preliminary|current|today's|subsequent) )*(?:vital signs|vitals|lab(?:oratory)?(?: (?:stud(?:y|ies)|tests?|testing|results|findings|values|work(?:-?up)?|evaluation|investigations?|analysis|examination|reports?|data|parameters))?(?: results)?|labs|(?:blood|serum) (?:work|tests?|studies|chemistr\w+|analysis)|complete blood (?:cell )?count(?: \(CBC\))?|CBC|(?<=further )studies|pulse oximetry|work-?up)(?: (?:today|results|on admission|at this visit))?

# Verbs that introduce a list
lead_complaint: |
  (?:reports|describes|(?:does )?endorses?|notes|complains (?:of|about)|is complaining of|admits to|presents with)(?: (?:having|experiencing)(?! (?:had|been|\w+ed)\b))?|(?:has been|is) (?:also |currently )?(?:experiencing|having|suffering from|complaining of)|experiences|has (?:also )?experienced
# Said of whoever is watched, and never of the witness.
exhibits: |
  exhibits|displays|demonstrates
lead_has: |
  has(?: (?:also|otherwise))?(?: had)?|had(?! (?:been|had)\b)|is (?:also )?(?:found|noted) to have|@exhibits|shows|does have(?! to)
lead_history: |
  (?:(?:an?|any) )?(?:(?:past|prior|previous|known|significant|relevant|pertinent|personal|medical|surgical|psychiatric|documented|other|notable|long|long-?standing|remote) )*(?:history|diagnosis) (?:(?:that is )?(?:significant|notable|remarkable) (?:only )?for|of)
lead_family: |
  (?:(?:an?|any) )?(?:(?:known|significant|strong|positive|relevant|personal or) )*family (?:medical )?history (?:(?:significant|notable|remarkable) for|of)
lead_diagnosed: |
  suffers from|is known to have|underwent|has undergone|(?:is )?status[- ]post
lead_allergy: |
  is allergic to|has (?:an? )?(?:known )?allerg(?:y|ies) to
lead_takes: |
  takes(?! (?:\w+ ){0,3}(?:drinks|pleasure|interest|pride|steps?|breaths?|naps?|showers?|baths?|walks?|breaks?|longer|care|part|minutes|hours|time)\b)|is (?:also |currently )?taking|is (?:currently )?on(?! (?:an?|the|his|her)\b)
denies: |
  den(?:ies|y)(?: (?:having|experiencing)(?! (?:had|been|\w+ed|ever)\b))?(?: any)?(?! (?:that|ever|\w+ing (?:any|an?|the|his|her|\w+ed)|being|having|using|taking|feeling|drinking)\b)|(?:has not|hasn't) (?:had|experienced|noticed)(?: any)?|(?:does not|doesn't) (?:have|report|endorse|complain of)(?: any)?(?! to\b)
exists: |
  (?:is|are|has been|have been)(?: also)?
is_done: |
  (?:is|are|was|were) (?:then |also |subsequently )?(?:performed|obtained|done|ordered|taken|drawn|sent|collected|conducted|requested|established|recorded)
shows: |
  (?:@is_done,? (?:and|which|that) (?:the results |it |they )?)?(?:also |only |further |predominantly )?(?:shows?|showed|reveals?|revealed|demonstrates?|demonstrated|discloses?|visualize[sd]|confirms(?= the presence)|identifies|detects|finds|(?:is|was|are|were) (?:also |only |otherwise |most )?(?:significant|notable|remarkable) (?:only )?for|includes?|(?:is|are) (?:as follows|the following|(?:shown|given|listed) below)|(?:is|are)(?=:)|is (?:otherwise )?unremarkable except for)(?: the following(?: results| findings| values)?| the presence of)?:?
  @is_done,? (?:showing|revealing|demonstrating)(?: the following(?: results| findings)?)?:?|(?:is|are) recorded as follows:?
# A plural verb looks like a noun, so these are named as the start of a clause.
tests_show: |
  (?:(?!and |or )\w+ ){0,2}(?:studies|tests|findings|results) (?:show|reveal|include|demonstrate)
  (?:the (?:rest|remainder) of )?(?:@owner )?(?:other )?vital signs (?:include|show)
# After a list, these are a new verb and no participle.
plainly_verb: |
  (?:lost|gained)(?= \d)|(?:stopped|quit|started)(?= \w+ing\b)|experienced(?= \w)|(?:noted|noticed)(?= that)
finds_none: |
  (?:is|are) negative for|(?:does|do) not (?:show|reveal|demonstrate)(?: any)?
includes: |
  includes?|is|are|consists? of
history_holds: |
  is (?:also |only )?(?:positive|relevant|pertinent) for|involves|consists of
perceives: |
  (?:also )?(?:see|hear|note|notice|find|observe|appreciate|palpate|auscultate|detect|feel|elicit|discover)[sd]?|identif(?:y|ies)|(?:is|are) able to (?:elicit|reproduce|palpate|appreciate)
examiner_thinks: |
  (?:\w+ly )?(?:suspects?|believes?|thinks?|feels? that|diagnoses?|concludes?|explains?|tells?|informs?|counsels?|warns?|(?:is|are) (?:very )?(?:suspicious|concerned|worried))
# What the examiner comes to know by asking is history.
learns: |
  discovers? that|finds? (?:out|that)|hears? that
# After "and", these go on from the examiner, whatever clause came between.
examiners_verb: |
  recommends|prescribes|orders|decides|refers|advises|suggests
finds_with: |
  (?:show|reveal|confirm)(?:s|ing)|demonstrat(?:es|ing)
is_found: |
  (?:is|are|was|were) (?:also )?(?:present|noted|seen|heard|observed|appreciated|found|detected|identified|evident)
# A verb after which "and" goes on with a list, and not with another verb.
lists: |
  @lead_complaint|@lead_has(?! (?:\w+ly )?(?:\w+ed|been|not|never)\b)|@lead_takes|denies|deny|@shows|@arrival
# After "and", these have the patient as their subject, whatever clause came before.
patients_verb: |
  takes|uses(?= condoms| an? | no )|smokes|drinks|denies|reports|states|says|works|lives|complains|admits|endorses|has (?:an? (?:\w+ )?history|no history|smoked)|is (?:taking|allergic)|does not (?:smoke|drink|take|use)
# The patient's own account, and not what an examination finds.
is_history: |
  has (?:not |never )?(?:had|been \w+ing|been (?:diagnosed|treated))|denies|admits|@lead_takes|smokes|drinks|works|lives|is (?:allergic|sexually|taking)|reports|complains|endorses
  (?:is|was) (?:\w+ly )?(?:given|administered|treated|started|prescribed|transfused)|receives|received
  notes|mentions|requests|declines|declined|insists|(?:refuses|is refusing) (?:[\w()-]+ ){0,2}(?:treatment|surgery|admission)|dies|returns
examiners_doing: |
  palpation|percussion|flexion|extension|rotation|abduction|when asked(?! about)|exam(?:ination|iner)?|maneuver|tuning fork|hear(?:s|ing) the (?:sound|tone)|test(?:ed|ing)?|pressure is applied
is_begun: |
  (?:is|are) (?:\w+ )?(?:started|begun|initiated|given|administered|prescribed)
has_outcome: |
  which (?:reveals|shows)
  (?:is|are|(?:found|shown|noted) to be|returns?|comes? (?:back|out)(?: to be)?) (?:\w+ly )?(?:positive|negative|elevated|decreased|low(?=$)|high(?=$))(?! (?:to|by|and)\b)
turns_worse: |
  (?:\w+ly )?(?:develops|collapses|loses consciousness|becomes (?:\w+ly )?(?:hypotensive|unresponsive|unconscious|pulseless|apneic|cyanotic|hypoxic|obtunded|comatose))
# After "has", these describe a noun: "has decreased appetite".
modifying_participle: |
  altered|associated|blurred|decreased|increased|delayed|depressed|diminished|dilated|disorganized|distended|elevated|enlarged|exaggerated|flattened|generalized|impaired
  inflamed|isolated|limited|localized|marked|mixed|prolonged|pressured|raised|reduced|repeated|scattered|slurred|uncontrolled|unexplained|unintended|untreated|widened|advanced|controlled|crusted|thickened|\w+pigmented|blunted|webbed|unprotected
takes_gerund: |
  difficult(?:y|ies)|trouble|problems?|time
has_gerund: |
  @takes_gerund (?:with |in )?\w+ing
# After a comma, these begin no new member of a list.
says_more: |
  all (?:under|controlled|managed|treated|well)|each|(?:both|all|some|none|many|most|one|neither) (?:of which|that)|necessitating|requiring|causing|resulting|making|leaving|prompting|suggesting|indicating|lasting|occurring|ranging|measuring
  (?:most|more|less) (?:\w+ed|prominent|notable|marked|severe|evident|apparent|noticeable|intense)(?= (?:in|on|at|over|with|during|than|along)\b)|sometimes also|(?:heard|seen|felt) best
treated_with: |
  (?:treated|managed|controlled|control) (?:with|by|on)
# These reach the bare nouns that follow them in a list.
shared_modifier: |
  (?:\w+ly )?(?:decreased|increased|elevated|reduced|diminished|impaired|absent|normal|intact|negative|positive|low|high|loss of|(?:elevation|increase|decrease|reduction)s? (?:in|of))
# After "is", these participles are adjectives.
state: |
  naked|concerned|worried|married|divorced|widowed|retired|(?:un)?employed|tired|fatigued|exhausted|confused|(?:dis)?oriented|agitated|depressed|nauseated|embarrassed|frustrated|scared|interested
# After "reports", these are verbs, and the words stay with "reports": "reports hearing voices".
does_or_feels: |
  feeling(?! of| that)|hearing(?! (?:loss|difficult\w+|problems?|impairment|changes|aids?))|seeing|smelling|using|trying|gaining|losing|passing|taking|eating(?! disorder)|drinking|being|maintaining|avoiding|waking|noticing|struggling
sign_of: |
  (?:evidence|signs?) of
verb_denial: |
  (?:does|do|did|has|have|had|is|are|was|were)(?: not|n't| never)|never|denies|deny|denied|(?:takes|has|had|uses|drinks|shows|received) no
denies_itself: |
  @self_denying|non-?\w+|\w+-free|no|not|without
# "She is HIV, HBV and HCV-negative."
all_negative: |
  (?:(?!with |but |positive)[^;])+[- ]negative
# Without one of these, a complaint that is told in the present tense is of this illness.
is_over: |
  @past_anywhere|@weeks_ago|@ended|@recovered_from|previous(?:ly)?|prior|past(?! \w+ \w+s\b)|similar|history of(?!.* for\b)
# A noun that only counts or frames the concept after it: "episodes of dizziness".
only_counts: |
  episodes?|bouts?|attacks?|spells?|history|sensations?|feelings?|sense|onset|course|signs?|symptoms|evidence|levels?|use|presence|areas?|cases?|diagnosis|doses?|periods?|amounts?|degree|number|complaints?|findings?|development|patch(?:es)?|foci|clusters?

# Words that cannot stand alone
# After a noun, these complete the verb before it: "shows the nerves to be intact".
completes_verb: |
  (?<!need )(?<!urge )(?<!desire )to be|as (?:\w+ly )?(?:intact|normal|being)
opens_names: |
  (?:consisting|levels?) of(?! [\d<>])|(?:susceptib|resist|sensitiv)\w+ to
only_frames: |
  (?:the )?(?:presence|findings|complaints?|(?:primary|chief) concern) of
needs_object: |
  (?:has |had )?(?:stopped|discontinued|quit|refused|declined)
concedes: |
  although|though
ends_well: |
  as well|(?:do|doing|did|or|not) so|yet|though|however|(?:and|or) (?:both|another|some|all)
# Two members that share the last noun: "drug and alcohol abuse".
shares_head: |
  .*\b(?:drug|alcohol|tobacco|substance) and (?:[\w-]+ ){1,2}(?:abuse|use|dependence)
plural_shows: |
  (?:show|reveal|demonstrate)(?= \w)
# What a patient or a relative does at the visit is part of the story.
takes_part: |
  (?:@adverb )?(?:demands|insists|requests|asks (?:about|for|if|whether)|wants|would like|wonders|seeks|expresses (?:concern|interest|a desire)|(?:is )?(?:distraught|wondering))
# Treatment, where it is told among the findings.
is_treated: |
  (?:drainage|excision|resection|debridement|repair|reduction|\w+ectomy|surgery)(?: of (?:\w+ ){0,3}\w+)? (?:is|are) (?:\w+ly )?performed(?=$)
  (?:shunt|stent|drain|tube|catheter|cast|splint|binder|pacemaker) is (?:\w+ly )?(?:placed|inserted|applied)(?=$)|(?:is|are) (?:\w+ly )?(?:biopsied|excised|resected|debrided|sutured)
  ^(?:is )?(?:\w+ly )?stabilized|^improves(?: \w+ly)?$|being prepared for|^(?:is )?scheduled for|(?:drug|medication) is prescribed|undergoes (?:\w+ ){0,2}(?:operative|surgical|surgery)
of_this_illness: |
  (?:recently|lately) (?:lost|gained) \d|last (?:menses|menstrual period) was \w+ (?:days?|weeks?)

# Words that are no part of the record
# Alone, a phrase of these says nothing that a chart needs.
empty_phrase: |
  (?:the|an?|his|her|results?|findings?|values?|following|follows|below|shown|studies|tests?|levels?|evaluation|vital signs|vitals|labs?|laboratory|as|are|is|of)(?:[ :,]+|$)
says_nothing: |
  (?:is |was |does |did |has )?(?:seen|examined|evaluated|present|so|too|here|done|performed|not)
figure_pointer: |
  (?:(?:as|which (?:is|are)|that (?:is|are)|and (?:is|are)) )?(?:shown|seen|pictured|depicted|demonstrated|displayed) (?:(?:in|on) (?:the )?(?:\w+ )?(?:figure|image|exhibit|photograph|picture|photo)s?|below|here)
  \([^()]*\b(?:figure|image|exhibit|shown|picture|photograph|see)s?\b[^()]*\)
  on your (?:physical )?exam(?:ination)?
# All that such a clause says is that there is a figure, or that the answer is known.
only_points: |
  (?:is|are) (?:also )?(?:shown|pictured|depicted|demonstrated)(?: below| here| in (?:the )?(?:figures?|images?|exhibits?|photo\w*|pictures?)\b[\w ,]{0,25})?(?: ?\([^()]*\))?|(?:confirms|establishes) the diagnosis
# The examiner's or the narrator's words. A concept among them is still read.
narration: |
  figures?|exhibits? [A-Z]\b|(?:the|this|an?) (?:\w+ )?(?:image|exhibit|picture|slide|photo|table|graph)s?(?! on| saw)|photo(?:micro)?graphs?|(?:is|are|as) (?:shown|pictured|depicted|provided)|below(?=[.:]|$)|you|your|(?-i:Mrs?|Dr)|please refer|the abstract
  suspect(?:s|ed)?(?! ingestion| overdose)|suspicion|decision (?:is|was) made|(?:performed|ordered|done|obtained) to (?:locate|determine|identify|confirm|establish)|most likely|the following(?! (?:day|morning|week|month)\b)|mechanism|likely diagnosis|the diagnosis|appropriate(?:ly)? (?:treat\w+|therapy|medication|drug|pharmacotherapy|manage\w+)|causative|definitive treatment|characteristic(?:s)?|classic(?:al)?|pathognomonic
  (?:the|his|her) @clinician (?:\w+ly )?(?:decides|recognizes|explains|tells|informs|counsels|discusses|asks|orders|wants|recommends|believes|is concerned)
# Hints at the answer.
not_of_patient: |
  mechanism of action|general population|(?:drug|medication) is \w+ed that
  (?:an?|another|the) (?:new )?(?:drug|medication|agent|antibiotic|enzyme|toxin) (?:(?:that|which|known|whose)(?! s?he\b| had\b)|is able to|(?:acts|works) by)

# Measurements
# These only stand around a value.
around_value: |
  s?he|the|an?|his|her|their|its|patient's|patient|is|are|was|were|has|have|with|of|and|also|as|at|tall|in (?:height|length|weight)|weighs|weighing|currently|now|today|respectively|stands|measures
  vital|vitals|signs|include|includes|follows|following|shows?|showed|reveals?|revealed|notable|significant|remarkable|for|initial|lab(?:oratory|s)?|studies|tests?|results?|findings|values|pulse oximetry
  age|sex|gender|current|recorded|repeat|stat|patients|(?:girl|boy|child|infant|newborn|baby|woman|man)'s|radial|peripheral|long|deg(?:rees)?|F|C|fah?renheit|celsius|bpm|to be|indicates|that|coagulation
  basic|complete|comprehensive|chemistry|metabolic|panel|obtained|which|demonstrates?|other|further
  serum|plasma|blood|total|arterial|urine|body|oral|core|levels?|concentration|count|elevated|increased|decreased|low|high|normal|mildly|markedly|slightly|(?:ref(?:erence)?|normal) range.*|N ?[=:<>].*
changes_value: |
  from [\d<>]|(?:drops|falls|rises|increases|decreases|improves|dropped|fell|rose) to|ranging
# These say, within a measurement's own words, how it was taken.
within_result: |
  (?:while |when |upon |on )?(?:supine|sitting|standing|seated|lying down)|in (?:the|both|his|her) (?:right |left )?(?:arms?|legs?|(?:upper|lower) extremit\w+)|on room air|fasting|random
dates_result: |
  @stretch (?:ago|earlier|prior)|yesterday|last (?:week|month|year)
of_earlier: |
  previous|prior|old|earlier|past|records?
# These say what a pulse or the breathing is like.
of_vital_sign: |
  (?:ir)?regular(?:ly irregular)?|shallow|deep|(?:un)?labored|weak|thready|strong
# A row of a table that only names what follows.
heading: |
  (?:(?:serum|plasma|blood|urine|urinalysis|CSF|cerebrospinal|synovial|pleural|fluid|arterial|venous|gas(?:es)?|complete|count|cell|differential|leukocyte|hematologic|studies|tests?|analysis|panel|chemistry|electrolytes|liver|function|coagulation|microscopy|dipstick|stool|metabolic|basic|lipid|iron|thyroid|parameters|values|results|on room air|\(\w+\))[ :]*)+
other_specimen: |
  urine|urinalysis|CSF|(?:cerebrospinal|synovial|pleural|ascitic|peritoneal) fluid|stool

# The kind of an item that has no concept, or whose concept leaves it open
says_allergy: |
  allerg(?:y|ies|ic)(?! (?:rhinitis|conjunctivitis|reaction|asthma))|NKDA
says_obstetric: |
  gravid\w*|para \d|G\d+ ?P\d+\w*|(?:primi|multi|nulli)(?:gravid|par)\w*|pregnan\w+|gestation\w*|menses|menstrua\w+|menarche|menopaus\w+|periods?|LMP|trimester
  miscarriages?|abortions?|prenatal|postpartum|deliver(?:y|ies|ed)|labor|conceive|pap smears?|day intervals|flow
says_birth: |
  born|birth|deliver(?:y|ed)|gestation\w*|pregnancy|prenatal|labor|at term|apgar|breast-?fe\w+|formula|milestones?|G\d+ ?P\d+\w*|gravida|para \d|trimester
patients_birth: |
  (?:s?he|patient|boy|girl) was born
says_social: |
  smok\w+|cigarettes?|tobacco|packs?(?= of| a | per |-years?|$)|alcohol\w*|drinks?|drinking|beers?|wine|illicit|recreational|drug use|sexual(?:ly)?|partners?|condoms?|contraception
  works?|worked|working|job|retired|employed|unemployed|school|college|lives?|living|married|divorced|diet|vegan|vegetarian|exercises|homeless|plays|clerk|(?:analyst|engineer|teacher|nurse|farmer|(?<!seat )(?<!restrained )driver|worker|manager|lawyer|accountant|student)(?= at | in | for |$)|(?:im|e)migrated
# These make the words about a relative a piece of family history.
says_ailment: |
  died|passed away|healthy|well|alive|similar|same|history|\w{3,}(?:itis|emia|opathy|ectomy|osis|oma)|diseases?|disorders?|conditions?|cancers?|tumors?|problems?|illness(?:es)?|syndrome
says_disease: |
  @states_neoplasm_found|@states_infection_found|@states_inflammatory_disease|@states_organ_failure|@states_genetic_variant
says_growth: |
  percentiles?
says_health: |
  healthy|good health|illness(?:es)?|medical (?:history|problems?|conditions?|issues)|history|immunizations?|vaccin\w+|up[- ]to[- ]date
says_medication: |
  medications?|medicines?|drugs?|supplements?|vitamins?|antibiotics?|pills?|inhalers?|creams?|drops|remed(?:y|ies)|ointments?|lotions?
says_treatment: |
  admitted|discharged|referred|intubated|transferred|scheduled|surgery|@states_operation_done|fluids?|oxygen|splint\w*|cast|counsel\w+|advised|transfus\w+|catheter\w*|tube|therapy|monitoring|ablation|repair|drainage|implant\w*|graft\w*
says_study: |
  @section_imaging|@section_pathology|@section_other_studies|@section_labs|cultures?|smear|stain|urinalysis|dipstick|analysis|panel|tests?|testing|screen(?:ing)?|studies
# With a part of the body, or a word of a symptom's name in the packs, these make a phrase a symptom.
says_symptom: |
  pain\w*|ach(?:e|es|ing)|hurts?|sore\w*|swell\w+|swollen|difficult\w*|trouble|unable|inability|problems?|episodes?|sensations?|feel\w*|changes?|loss|symptoms
  @states_leakage_found|@states_skin_mark|@states_sensation_of_pressure|grow(?:n|ing|s)|grew|hears?|smells?|tastes?
  (?:more|less)(?! than)|increas\w+|decreas\w+|worse\w*|poor\w*|abnormal\w*|unusual\w*|normal\w*|well|ill|sick
says_visit: |
  (?:[\w-]+ ){0,3}(?:check-?up|follow-?up|visit|appointment|exam(?:ination)?|physical|evaluation|consultation|screening|opinion|refills?|clearance|counseling|vaccinations?|(?:prenatal|routine) care)(?=$| (?:at|for|of|after|before|prior|with|required)\b)
# These are felt or seen at one place, so they share the site of the next in a list.
local_finding: |
  pain|ach(?:e|es|ing)|discomfort|tenderness|swelling|edema|redness|erythema|warmth|numbness|tingling|paresthesias?|weakness|stiffness|itching|pruritus|burning|cramp(?:s|ing)|bruising|bleeding|discharge|rash|atrophy|wasting|induration|deformity|crepitus
  thickening|thinning|narrowing|widening|dilat(?:at)?ion|enlargement|calcifications?|fibrosis|necrosis|inflammation|ulceration|erosions?|scarring|sclerosis|hypertrophy|hyperpigmentation|scaling|crusting|fasciculations|ecchymos[ie]s|petechiae|purpura|macules|papules|plaques|vesicles|pustules|blisters|bullae|nodules|ulcers|abrasions|lacerations|bruises|excoriations|crackles|rales|wheez\w+|rhonchi|dullness
# What follows one of these may happen, and has not.
only_foretold: |
  (?:side|adverse)[- ]effects?(?: of [\w -]{3,30})?(?: (?:may|can))? (?:include|including|such as|like)|(?:may|might|can|could) (?:cause|develop|lead to|result in|experience)
  (?:warn|caution)(?:s|ed) (?:\w+ ){0,2}(?:about|of|that)|(?:return|call|come back) if|watch (?:out )?for|(?:at|the) (?:increased |high )?risk (?:of|for)|to (?:prevent|avoid)
  (?:mentions|lists|discusses|describes)(?=[^.]* as (?:\w+ )?(?:side|adverse)[- ]effects?)
takes_now: |
  (?:takes|is (?:currently |also |not )*(?:taking|on)|(?:does not|doesn't) (?:currently )?take|current medications?)(?![^.]*\b(?:had|was|were|took|but|previously)\b)
# A statement with none of these, and no concept, is not about the patient.
of_patient: |
  s?he|his|her|him|it|they|this|these|patient|@part|@partly|@says_symptom|@says_obstetric|@says_birth|@says_social|@says_medication|@says_treatment|@says_study|@kin|\d+
  @patient_noun|@local_finding|@says_health|blood|stools?|urine|cognition|intact|clear|undetectable|effect|relief
named_again: |
  it|they|this|these|some(?= (?:are|of|have))|others|the (?:@local_finding|mass|lesions?|area)
# With no site of its own, one of these is at the site of the finding before it.
needs_site: |
  @local_finding|mass(?:es)?|tender|non-?tender|exudates?|fluctuance|distension|distended|soft|firm|warm|effusion|pus|bulging
several_systems: |
  and|cardio-?(?:pulmonary|respiratory)|extremit\w+|chest|rectal|physical exam\w*$

# What became of a drug or an operation. These are looked for in the words before it.
still_to_come: |
  upcoming|scheduled|planned|before undergoing|candidate for|awaiting|waiting for|(?:being )?(?:evaluated|considered|listed|prepared) for(?: an?)?(?: \w+){0,2} ?$|(?:opinion|advice|comes|presents|to ask|to talk)(?: to [\w ]{3,25})? (?:about|regarding)|(?:opinion|advice) on|to discuss(?: an?)?(?: \w+){0,2} ?$|(?:clearance|evaluation|assessment|visit) (?:prior to|before)|(?:presents|comes|admitted|seen)(?: to [\w ]{3,25})? for (?:an? )?elective
  (?:needs|requires|is sent for|is referred for) (?:[\w-]+ ){1,4}(?:prior to|before)(?: \w+){0,2} ?$
long_taken: |
  has (?:taken|used) [^.;]* (?:for (?:the (?:past|last) |about |over |more than )?@count (?:month|year)s?|since)
switched_to: |
  (?:switched|changed) to|replaced (?:with|by)
# A short course of a drug is over if it treated a disease of the past, unless it is said to go on.
was_treated: |
  treated with
still_treated: |
  (?:is|are|being|been) (?:\w+ly )?(?:treated|managed|on|taking)|takes|currently|since|started|beg[au]n|chronic|recurrent|daily|prophyla\w+|acne|rosacea|HIV
reaction: |
  (?:causes?|caused|causing|gives? (?:him|her)|results? in|develops?|developed|gets|reaction:?) (?:an? )?(?P<reaction>(?:(?! (?:when|after|while|during|following|as|with|in|at)\b)[a-z -]){3,40})\b|\((?P<in_brackets>[a-z ,-]{3,30})\)

# A sentence without one of these gives no count or length of a pregnancy.
may_count_pregnancy: |
  G\d\w*|\w*(?:gravid|para|parous|pregnan|gestation)\w*|E?GA|weeks?

# Events. Each that fits is an item.
event_death: |
  dies|died|expire[sd]|pass(?:es|ed) away|succumb(?:s|ed)|(?:pronounced|declared|found|is) (?:brain[- ])?dead|dead on arrival|(?:is|was) deceased|(?:is|was) killed
  (?:could not|cannot|can't|unable to) be (?:resuscitated|revived|saved)|(?:does|did) not survive|(?:his|her|patient's|time of) death|autopsy|post-?mortem
  resuscitati\w+ (?:\w+ )?(?:is|are|was|were|proves?d?) (?:\w+ly )?(?:unsuccessful|futile)|lo(?:ses|st) (?:his|her) life
  (?:despite|after) (?:\w+ ){0,3}efforts,? death|death is (?:pronounced|declared)|(?:resuscitation|CPR|code) (?:efforts )?(?:is|are|was|were) (?:terminated|called off|abandoned)|(?:commit(?:s|ted)|complete[sd]|died by) suicide|(?:kill(?:s|ed)) (?:him|her)self|took (?:his|her) own life
event_resuscitation: |
  (?<!fluid )(?<!volume )resuscitat(?:ed|ion)(?! with (?:\w+ )?(?:fluids|saline|crystalloid))|CPR|chest compressions|defibrillat(?:ed|ion)|cardi(?:ac|opulmonary) arrest|ROSC|ACLS|advanced cardiac life support|code blue|goes into (?:asystole|arrest)|return of (?:spontaneous )?circulation|revived
event_overdose: |
  overdos\w+|(?:ingest\w+|swallow(?:ed|ing)|took|taking|taken|drank|drinking|consum(?:ed|ing)|ate|downed) (?:(?:\w+ ){0,3}(?:bleach|antifreeze|pesticide|insecticide|poison|drain cleaner|kerosene|gasoline|windshield|lye)|an unknown (?:amount|quantity|substance)(?! of)|(?:\w+ ){0,2}(?:bottle|handful|unknown (?:amount|quantity|number)|(?:large|excessive) (?:amount|quantity|number))(?= of (?!wine|beer|water|vodka|whiske?y|alcohol|food|\w+ (?:wine|food)))|all (?:of )?(?:his|her) (?:\w+ )?(?:pills|tablets|medication)|too (?:many|much) (?:of (?:his|her) )?(?:\w+ )?(?:pills|tablets|medic\w+)|(?:about |approximately |at least )?(?:\d{2,3}|(?:twen|thir|for|fif|six)ty|dozens of) (?:(?!mg)[\w-]+ ){0,4}(?:pills|tablets|capsules)(?! (?:a|per|each) (?:week|month)))
  empty (?:(?:pill|medication|prescription|medicine) (?:bottles?|containers?)|(?:bottles?|containers?|packets?) of (?!wine|beer|water|vodka|whiske?y|alcohol|liquor)\w+)|(?:toxic|accidental|intentional|suicidal) ingestion|OD'e?d|self-poisoning
event_self_harm: |
  suicide (?:attempts?|note|letter|gesture)|attempt(?:ed|s|ing)?(?: to commit)? suicide|self[- ](?:harm|inflicted|mutilation|injur\w+)|(?:tried|trying|attempt(?:ed|ing)?|in order) to (?:kill|hang|harm) (?:him|her)self
  (?<!accidentally )(?<!of )(?<!about )(?:cut(?:s|ting)?|slit|slash(?:ed|ing)|hang(?:ed|ing)|shot|burn(?:s|ed|ing)) (?:(?:him|her)self(?! (?:while|accidentally|by accident|on(?! purpose)|shaving|off|with a (?:bread|kitchen) knife while))|(?:his|her) (?:own )?wrists?)|(?:tried|trying|attempt(?:ed|ing)?) to (?:end|take) (?:his|her) (?:own )?life
  found hanging|(?:commit(?:s|ted)|complete[sd]|died by) suicide|kill(?:s|ed) (?:him|her)self|took (?:his|her) own life|attempt (?:at suicide|on (?:his|her) (?:own )?life)|suicidal (?:attempt|gesture|ingestion)|(?:harm(?:s|ed)|hurt|stabbed) (?:him|her)self (?:on purpose|deliberately|intentionally)|(?:deliberately|intentionally) (?:harmed|hurt|cut|stabbed) (?:him|her)self
event_injury: |
  (?:motor[- ]vehicle|car|traffic|motorcycle|bicycle|automobile|skiing) (?:collision|accident|crash)|MV[AC]|(?:fell|falling|falls|a fall)(?! asleep| ill| out| to \d| risk)|slipp(?:ed|ing)|tripp(?:ed|ing)
  struck|(?:was|being|got|been) (?:hit|kicked|punched|bitten|stung|stabbed|shot|tackled|assaulted|beaten|burned|scratched)|(?:gunshot|stab) wounds?|(?:dog|cat|snake|spider|tick|human|insect) bite|bee sting|twist(?:ed|ing)|injured|trauma|house fire
event_collapse: |
  collaps(?:es|ed|ing)(?! (?:lung|vertebra|of))|found (?:\w+ )?(?:unconscious|unresponsive|down)|passed out|passing out|fainted
event_journey: |
  travel(?:l?ed|l?ing|s)?(?! (?:down|up|along))|trip(?! and| over)|vacation|flight(?! of| attendant)|cruise|returned from|returning from|camping|hiking
event_exposure: |
  expos(?:ed|ures?)(?! (?:areas?|skin|bone))|sick contacts?|(?<!eye )contact with
intent_self_harm: |
  @event_self_harm|intentional(?:ly)?(?! weight)|deliberate(?:ly)?|suicidal intent|on purpose|wanted to die|to (?:end|take) (?:his|her) (?:own )?life|to kill (?:him|her)self|to commit suicide
intent_assault: |
  assault\w*|attacked|beaten|stabbed|punched|mugged|(?:bar|gang|street) fight|altercation
intent_accidental: |
  accidental(?:ly)?|by (?:accident|mistake)|mistak(?:enly|ing)|inadvertently|unintentional(?:ly)?(?! \S* ?weight| lost)
# Of these, the words before must name a person.
death_verb: |
  dies|died|expire[sd]|pass(?:es|ed) away|succumb(?:s|ed)|(?:pronounced|declared|found|is) (?:brain[- ])?dead|(?:is|was) (?:killed|deceased)|(?:does|did) not survive
  (?:commit(?:s|ted)|complete[sd]|died by) suicide|kill(?:s|ed) (?:him|her)self|took (?:his|her) own life
person_before: |
  (?:\b(?:@patient_word|@kin|@female|@male|@newborn|child|and|but|who)|,|^)(?: (?:@adverb|(?!nearly)\w+ly|later|soon|has|had|is|was|been))*

# Whom a sentence is about
own_baby: |
  (?<=\bher )(?:(?:first|second|last|previous|newborn) )?(?:baby|child|infant|fetus)|(?:another|a different) patient
own_child: |
  (?:his|her|their|the) (?:son|daughter|child|baby)
# Where the patient is an adult, these are somebody else.
a_child: |
  the (?:child|infant|newborn|neonate|baby|toddler)|her baby
is_expecting: |
  (?:at|is) @number[ -]weeks?'?(?: of)?(?: estimated)? (?:gestation(?:al age)?|pregnant)|pregnant (?:woman|female)|primigravida?|prenatal visit|in (?:active )?labor
someone_else: |
  @kin|@own_baby|family|maternal|pregnancy|people|others|patients|inmates|(?:exposed|exposures?) to|contacts?|outbreak|born|delivered
kin_female: |
  (?:grand|step)?mother|mom|grandma|sister|aunt|niece|daughter|wife|girlfriend
kin_male: |
  (?:grand|step)?father|dad|grandpa|brother|uncle|nephew|son|husband|boyfriend
# A baby does none of these.
said_of_carer: |
  denies|reports|states|says|(?:\w+ly )?(?:breast-?fe\w+|feeds|fed) (?:him|her)
# After a sentence about a relative, "he" or "she" with these is still the relative.
life_story: |
  died|passed away|(?:committed|died by) suicide|was \d+ (?:years old )?(?:when|at the time)
after_word: |
  after|following|since
# After a part of the body, these make it a name and no site: "bowel sounds".
not_a_site: |
  sounds?|reflex(?:es)?|movements?|rate|function|contact
