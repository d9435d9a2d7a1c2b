# How a vignette's sentences are cut into the items of a case record. The format is that of
# context.yaml; its cues, and those of vignettes.yaml and anatomy.yaml, may be used here.
# tests/extract/test_items.py has an example of each.

# Words that other cues are built from
owner: |
  the patient's|his|her|their|the
adverb: |
  also|now|currently|then|still|recently|further|otherwise|additionally|subsequently|initially|already|just|even|actually|reportedly
patient_word: |
  s?he|(?:the |this )?patient|the (?:child|boy|girl|infant|newborn|neonate|baby|toddler|man|woman)|(?:his|her|their) (?:son|daughter)
clinician: |
  physician|doctor|pediatrician|\w+ologist|psychiatrist|surgeon|obstetrician|dentist|provider|practitioner|resident|PCP|OB/GYN
kin: |
  (?:(?:older|younger|elder|maternal|paternal|biological|twin|\d+[- ]year[- ]old) ){0,2}(?:@relative|@companion)
informant: |
  @patient_word|they|(?:@owner )?(?:@kin|family|teachers?|caregivers?|nurses?|paramedics|EMS|staff|police)
count: |
  (?:@number|@vague_amount)(?:(?: ?[-–] ?| to | or )@number)?
about: |
  about|approximately|around|almost|nearly|roughly|over|more than|less than|at least|only|just|up to
stretch: |
  (?:@about )?(?:@count(?: and a half)?[ -](?:more )?|half an )(?:@time_unit|second|night|hr|min)s?
begins: |
  (?:(?:first|suddenly|abruptly|gradually|initially) )?(?:started|began|starting|beginning|appeared|occurred|diagnosed|developed|noticed|onset|occurring)
# One site: "his left lower leg", "the dorsum of the right hand".
one_site: |
  (?:(?:@owner|an?) )?(?:(?:@position|@partly|@part)(?:[ -]| and (?=@position))){0,4}(?:@part|@zone)(?: @zone)?(?: of (?:@owner )?(?:(?:@position|@partly) ){0,3}@part)?
a_clause: |
  (?:(?! (?:and|but) (?:s?he|is|are|has|was|the|it|his|her|\w+ed|\w+ly|\w+ves|worse|better)\b| but | that | which )[^,;:.\x00]){2,60}(?=[,;:.\x00]| and | but | that | which |$)
leads_site: |
  located|localized|heard best|best heard|loudest|mainly|mostly|especially
beside: |
  (?:posterior|anterior|superior|inferior|lateral|medial|proximal|distal|adjacent|next|extending) to
# What may follow a site that is whole.
after_site: |
  [,.;:\x00]|$| (?:and|or|but|that|which|with|without|for|since|when|while|after|during|as|in|on|at|over|is|are|was|were|has|have|\w+ing|\w+ed|shows?|reveals?|demonstrates?|bilaterally)\b| \x00| \(
# The end of a phrase that the word before "and" shares: "thickening and narrowing of the aorta".
shared_site: |
  (?:of|in|over) (?:[\w-]+ ){0,3}(?:@part|@partly)(?: \w+)?
# Attributes, found among a phrase's own words
severity: |
  (?:very |extremely )?(?:mild(?:ly)?(?:[ -]to[ -]moderate)?|moderate(?:ly)?(?:[ -]to[ -]severe)?|severe(?:ly)?|marked(?:ly)?|slight(?:ly)?|minimal(?:ly)?|intense|excruciating|extreme(?:ly)?|profound|profuse|massive|unbearable|exquisite(?:ly)?)
  (?:rated |rates it )?(?:as )?(?:an? )?(?:10|\d)(?:/| out of )10(?: in (?:intensity|severity))?
quality: |
  sharp|dull|burning|throbbing|stabbing|aching|achy|crampy|cramping|colicky|squeezing|crushing|tearing|pressure-like|shooting|pulsating|gnawing
  watery|(?:non-?)?bloody|(?:non-?)?bilious|(?:non-?)?productive|dry|purulent|foul-smelling|(?:non-?)?pruritic|itchy|painless|painful|harsh|blowing
course: |
  (?:(?:slowly|rapidly|gradually|progressively|steadily) )?(?:worse(?:ning|ned)?|progress(?:ive(?:ly)?|ing|ed)|increasing(?:ly)?|improv(?:ing|ed)|enlarging|growing|larger)
  sudden(?:ly)?(?:[ -]onset)?|abrupt(?:ly)?|acute[ -]onset|new[ -]onset|gradual(?:ly)?(?:[ -]onset)?|insidious|intermittent(?:ly)?|constant(?:ly)?|persistent(?:ly)?|continuous
  recurrent|recurring|episodic|occasional(?:ly)?|frequent(?:ly)?|chronic|on and off|remitt(?:ed|ing)|relaps(?:ed|ing)|(?:resolve[sd]|subside[sd])(?: spontaneously)?|unchanged|stable
# No chunk cuts one of these.
whole_phrase: |
  (?:dis)?oriented (?:only )?to (?:person|place|time|self)(?:(?:,? (?:and|or|but not)|,)(?: to)? (?:person|place|time|situation|date))+
  (?:regular )?rate and rhythm|light and accommodation|(?<!to )labor and delivery|S1 and S2|bowel (?:and|or) bladder|bladder (?:and|or) bowel|signs and symptoms|head and neck(?= cancer| exam| surgery)
  without (?:(?:any|much|apparent|obvious|a|an|his|her|their) ){0,2}(?:permission|consent|asking|thinking|warning|reason|cause|provocation|remorse|assistance|help|support|supervision|difficulty|stopping|pause)(?=[,.;]| and | but | or |$)
  (?<=\w )(?:for )?(?:@about )?@count (?:hour|minute)s? (?:a|per|each|every) (?:day|night|week)|(?:pregnancy|delivery|birth) had no (?:\w+ )?complications?
  (?<=leads )\w+(?:(?:,? and|,) (?:I{1,3}|aV[FLR]|V\d))+
  (?:equal|round),? (?:round,? )?(?:and )?reactive|consistent in size with|\d+ and \d+(?: at \d+ and \d+ min\w*)?|gravida \d+, para \d+|\d+(?:st|nd|rd|th) and \d+(?:st|nd|rd|th)

# A sentence is cut into chunks by the `chunk_` cues, in this order; a later one cannot take an
# earlier one's words. What none takes is a phrase. The name's ending is the chunk's role.
chunk_person: |
  (?:an? |your )?(?:(?:previously|otherwise) healthy,? |healthy )?@number[ –-]{0,3}(?:@time_unit|yr)s?[ –-]{0,3}old(?:,? (?!with|who|is|has|presents|comes|and|at|in)[\w/-]+){0,4}?,? (?:@female|@male|@newborn|child|patient|student|toddler|adolescent|teenager)(?: (?:@newborn|child|patient|woman|female))?
chunk_encounter: |
  (?<!not )(?<!never )(?:(?:is|was|has been) )?(?:comes?|came|presents?|presented|brought|taken|rushed|returns?|arrives?|referred|seen|evaluated|admitted|transferred|sent|goes|visits|reports)(?: in| back)?(?: by [\w' ]{3,25}?)? (?:(?:in)?to |at |in |by )?(?:(?:@owner|an?|your|you) )?(?:[\w-]+ ){0,3}?(?:@clinician|(?:emergency|outpatient) (?:department|room|service)|E[DR]|clinic|office|hospital|urgent care|(?:intensive care|trauma|health) (?:unit|bay|center)|ICU|labor and delivery(?: triage| unit| floor)?)(?:'s office| office| clinic| center)?(?: (?:by|with) (?:(?:@owner|an?) )?(?:@kin|ambulance|paramedics|EMS|police|family))?
chunk_aside: |
  \(?(?:(?:as|which is|that is) )?(?:shown|seen|pictured|see) (?:in |on )?(?:the )?(?:figure|image|exhibit|photograph|picture)s?(?: [A-Z1-9]\b)?(?: below)?\)?
  \((?:figure|image|exhibit|shown)[^()]{0,12}\)
chunk_frequency: |
  (?:once|twice|@count times)(?: (?:a|per|each|every) (?:@time_unit|night)| daily| weekly)?|every (?:@count |other )?(?:@time_unit|night|morning)s?
  (?:a|per|each) (?:day|week|night)(?! ago| later| after| before| prior| earlier)(?<!for a day)(?<!for a week)(?<!after a day)(?<!after a week)(?<!in a day)(?<!in a week)|daily(?! activit| life| living)|nightly|weekly|as needed|at bedtime|on weekends|BID|TID|QID|PRN
chunk_circumstance: |
  to no avail|with(?:out| no| little| minimal) (?:any |much |significant )?(?:success|relief|improvement|effect|benefit)(?! (?:of|in|from|with|after)\b)
  with(?:out| and without)? (?:oral |IV |intravenous )?contrast
  (?:while breathing|on|in|with) (?:room air|ambient air|RA|\d+ ?L(?:/min)?(?: of)?(?: oxygen| O2)?(?: (?:by|via))?(?: nasal cannula)?(?!\w))
  (?:especially |particularly |only |shortly |soon |@stretch )?(?:while|after|during|(?<!the )following|before|despite|when(?:ever)?|until|due to) (?!(?:the )?(?:past|last|next|this|that)\b|@owner @kin|s?he was \d|childhood|@stretch)(?:(?! (?:and|but|that|which|for|s?he|is|are|has|have|was|shows?|reveals?|comes|presents|develops|@stretch (?:ago|earlier|prior|later))\b)[^,;:.\x00]){3,50}(?<! )(?<! her)(?<! his)(?<! the)(?=[,;:.\x00]| (?:and|but|that|which|for|@stretch (?:ago|earlier|prior|later))\b|$)
chunk_course: |
  on and off|off and on|comes and goes
chunk_severity: |
  (?:which s?he |that s?he )?rat(?:es|ed|ing) (?:it |@owner pain )?(?:as |at )?(?:an? )?\d+(?:/| out of )10(?: in (?:intensity|severity))?
chunk_when_ahead: |
  (?:an? )?@stretch(?:'s?)?[ -](?:long )?(?:history of|of(?! age| gestation| pregnancy| life))
chunk_when: |
  (?:(?:that|which) )?(?:@begins )?(?:@stretch (?:ago|earlier|later|previously|prior(?: to (?:admission|presentation|arrival))?|back)|yesterday(?: (?:morning|evening))?|(?:earlier )?(?:this|last) (?:morning|afternoon|evening|night|week|month|year|summer|winter)|earlier today)
  (?:(?:that|which) (?:has|have) )?(?:(?:been present|been going on|lasted|lasts|lasting|persisted) )?(?:for|over|during|in|within|since|of|lasting|lasts|lasted) (?:@about )?(?:the )?(?:course of (?:the )?)?(?:(?:past|last|previous|next|preceding) (?:@stretch|@time_unit)|@stretch(?![ -](?:old|of|gestation|pregnant))(?!'))(?:'? duration| now| ago)?
  (?:@begins )?(?:(?:at|since|from|by) (?:the )?age (?:of )?@number(?: @time_unit[s]?)?|(?:at|since|by) @stretch of (?:age|life)|(?:when|since) s?he was @number(?: @time_unit[s]? old)?)
  (?:since|from|in|during) (?:early |his |her )?(?:birth|infancy|childhood|adolescence|puberty|college|high school|teens)|as an? (?:child|infant|teenager|youth|kid)|at birth
  since (?:yesterday|(?:this|last) \w+)|for (?:days|weeks|months|years|a long time|a while|some time)|in the past|in (?:19|20)\d\d
chunk_radiation: |
  (?:(?:that|which) )?(?:radiat(?:es?|ing|ed|ion)|spreads?|shoot(?:s|ing)|goes through|travels) (?:down |up |in)?(?:to(?:wards?)?|down|along|into) @one_site(?:(?:,? and|,| or) (?:to )?@one_site){0,3}
chunk_worse_with: |
  (?:(?:that|which) )?(?:(?:is|are|was|gets?|becomes?) )?(?:\w+ly |often |made )?(?:worse(?:ns?|ned)?|worst|aggravated|exacerbated|triggered|provoked|precipitated|brought on|(?<=is )increased|(?<=are )increased|more (?:severe|pronounced|intense)) (?:by|with|when(?:ever)?|on(?! the (?:left|right))|upon|after|at|in(?= the (?:morning|evening|cold))|during|while) @a_clause
chunk_better_with: |
  (?:(?:that|which) )?(?:(?:is|are|was|can be|gets?) )?(?:\w+ly |only |somewhat )?(?:better|improve[sd]?|relieved|alleviated|resolves?|subsides?|eased) (?:\w+ly )?(?:by|with|when(?:ever)?|on|upon|after|at|during|while) @a_clause
chunk_dose: |
  \(?\d[\d,.]* ?(?:mg|mcg|μg|g|units?|IU|mL|mEq)(?:/kg)?(?![/\w])\)?(?: of)?
chunk_route: |
  oral(?! contracept)|orally|by mouth|intravenous(?:ly)?(?! drug)|IV(?! drug)|intramuscular(?:ly)?|subcutaneous(?:ly)?|topical|inhaled|nebulized|sublingual
chunk_reports: |
  (?:@informant )?describes(?= (?:@owner|it)\b[^.]{0,30} as (?:@severity|@quality|@course)\b)
  (?:@owner )?(?:(?:past|medical|family|social|further|patient) ){0,2}history (?:reveals|shows) (?:that|(?=s?he\b|the patient\b))
  (?:according to @informant|(?:on|upon|after) (?:further )?(?:questioning|inquiry|history)|when (?:asked|questioned))
  (?:@informant )?(?:@adverb )?(?:says?|said|states?|stated|reports?|reported|mentions?|notes|adds|explains|recalls|tells (?:you|the @clinician)|admits|claims|reveals|(?:has |have )?(?:also )?(?:noticed|noted|observed)) (?:that|(?=s?he\b|his\b|her\b|the\b|it\b|they\b|this\b))
  (?:however|furthermore|moreover|in addition(?! to)|additionally|of note|notably|otherwise|today|currently|lately|recently|now|overall)(?=,| s?he\b| the\b| his\b| her\b)
  (?:on|upon|at) (?:presentation|arrival|admission)|(?:during|at) (?:this|that|the same) (?:time|period|visit)|since then|in the (?:emergency (?:department|room)|office|clinic|ED)
chunk_history: |
  (?:(?:@owner|an?|any) )?(?:(?:past|prior|previous|known|significant|relevant|pertinent|personal|medical|surgical|social|family|psychiatric|long|remote|recent|neonatal|positive|menstrual|obstetric|documented|other)(?: or| and)? )*(?:history|PMH)(?: (?:is |was )?(?:also |only |otherwise )?(?:significant|notable|remarkable|positive|relevant) (?:only )?for| includes| reveals| shows| of|:|(?= (?:is|was) negative for))
  (?:(?:is|was|were|has been|had been) )?(?:\w+ly )?diagnosed with|(?:a )?diagnosis of|suffers from|known to have|status[- ]post|s/p
chunk_takes: |
  (?:@owner )?(?:(?:current|home|only|regular|daily|other) )*(?:medications?|regimen)(?: list)?(?: includes?| is| are| consists? of|:)
  (?:(?:is|was|has been|had been) )?(?:@adverb )?(?:takes|taking|took|taken|take(?= any| other| med))|(?:is|has been) (?:@adverb )?on
  (?:(?:is|are|was|were|has been|being) )?(?:well[- ]|poorly |\w+ly )?(?:treated|controlled|managed) (?:with|on|by)|for which s?he(?= take| use| is)
  (?:is|was|has been) (?:then |@adverb |immediately )?(?:started on|prescribed|given|placed on|put on)|receives|received|underwent|undergoes|(?:treatment|therapy) with
chunk_examination: |
  (?:(?:on|upon|during|at) )?(?:(?:@owner|an?) )?(?:(?:rest|remainder) of (?:@owner )?)?(?:(?!and|or|with|for|by)[\w-]+ ){0,2}(?:exam(?:ination)?|(?<!to )(?:auscultation|palpation|inspection))(?: findings| by the @clinician)?(?: of @one_site(?: and @one_site)?)?(?: in (?:triage|the \w+(?: room| department)?))?(?=,|:| (?:@adverb )?(?:shows?|showed|reveals?|revealed|demonstrates?|discloses|(?:is|was|are) (?:significant|notable|remarkable|positive) for|s?he|there|the|his|her|you)\b)
  (?:on|upon) (?:auscultation|palpation|inspection)(?=,)|(?:on )?review of systems|pulse oximetry(?= \x00| shows| reveals)
  (?:@owner )?(?:initial |routine )?(?:vital signs|vitals|lab(?:oratory)?(?: (?:studies|tests?|testing|results|findings|values|work|evaluation|investigations?))?|labs|blood (?:work|tests?))(?=:| (?:show|reveal|demonstrate|include)\w*| (?:are|is|were) (?:significant|notable|remarkable|as follows|shown|the following|obtained|ordered|drawn|performed|:)| (?:are|is|were):? ?\x00)
chunk_shows: |
  (?:(?:is|was|are|were) (?:performed|obtained|done|ordered|taken|drawn),? (?:and |which |that )?)?(?:@adverb )?(?:shows?|showed|showing|reveal(?:s|ed|ing)?|demonstrat(?:es?|ed|ing)|discloses?|confirm(?:s|ed)?|identifies|detects|grows?(?= \w+-| [A-Z])|(?:is|was|are|were) (?:significant|notable|remarkable|positive|consistent|suggestive) (?:only )?(?:for|with|of))(?: that| the following(?: results| findings)?| the presence of)?
  (?:is|are|were) (?:as follows|the following|shown(?: below)?|(?:given|listed) below)|(?:you|the @clinician) (?:also )?(?:see|hear|notes?|notices?|finds?|observes?|appreciates?)d?(?: that)?|includes?(?: the following)?
chunk_complaint: |
  (?:presents?|presented|presenting|comes)(?: today)?(?: with| for)?(?! (?:in|on|at|over)\b)(?<!is present)(?<!are present)(?<!also present)|because of|(?:with )?(?:a |the )?(?:chief )?complain(?:ts?|s|ing|ed) (?:of|about)|for (?:the |further )?evaluation of
  (?:@informant )?(?:@adverb )?(?:reports?|reported|describes?|endorses?|admits to|notes|(?:has |have )?(?:also )?(?:noticed|noted(?! to)))(?: having| experiencing| feeling)?(?<!is noted)(?<!are noted)
  (?:(?:is|was|has been|has|had been) )?(?:@adverb )?(?:experienc(?:es|ed|ing)|develop(?:s|ed)(?= \w)|having|suffer(?:ed|ing) from)|(?:is|was|are) (?:also )?(?:associated with|accompanied by)|associated with|accompanied by
chunk_has: |
  (?:is|was) (?:also )?(?:found|noted) to have|there (?:is|are|was|were|has been|have been)(?: also)?
chunk_exists: |
  (?:is|are|was|were|can be|has been) (?:also |not |then |\w+ly )?(?:present|noted|seen|heard|observed|appreciated|found|detected|identified|elicited|evident|apparent|visible|expressed|audible|auscultated|felt|drawn|collected|sent|performed|obtained|done|ordered|made|started|begun|initiated|administered|suspected)(?! to\b)
  (?:is|are|was|were) (?:all |both |also )?(?:negative(?! for)|absent)
  (?<=[a-z] )(?:(?:has|have) )?(?:first )?(?:started|began|begun|occurs?|occurred|happen(?:s|ed)|appeared|arose|came on)(?= \x00|[,.;])
# These add nothing, and are passed over.
chunk_idle: |
  (?:on|upon) (?:\w+ )?(?:auscultation|inspection|(?:physical )?exam(?:ination)?)(?=[,.;]| \x00| and | of | over | in | at | bilaterally)|(?<=\x00 )on (?:deep )?palpation
  respectively|thus far|so far|at this (?:time|point)|on a (?:10-point scale|scale of \d+ to 10)
chunk_site: |
  (?:@leads_site )?(?:@beside|in|on|over|of|at|to|around|across|along|within|involving|affecting|behind|under|beneath|below|above|from|near|throughout|covering|affects) @one_site(?:(?:,? and|,? or|,| as well as) (?:(?:in|on|over) )?@one_site(?=@after_site)(?! (?:is|are|was|were|has|have)\b)){0,4}(?: bilaterally)?(?=@after_site)
  bilaterally|on (?:the (?:left|right)|both sides)(?: side)?(?=[,.;]| and |$)
chunk_denial: |
  (?:(?:does|do|did|has|have|had) not|doesn't|didn't|hasn't|never)(?: (?:have|had|been|reported|noticed|experienced))?(?: any)?|(?:is|are|was|were) negative for|negative for
  (?:denies|denied|deny)(?: having)?(?: any)?|(?:no(?! longer)|without)(?: any)?(?: (?:evidence|signs?|symptoms) of)?|neither|not
chunk_relative: |
  (?:(?:@owner|an?|both(?: of)?(?: his| her)?|one of (?:his|her)|two) )@kin(?!')(?: and (?:@owner )?@kin)?
chunk_patient: |
  @patient_word(?!')
chunk_it: |
  it(?= (?:is|was|has|had|does|did|can|will|\w+s|\w+ed|began|got|felt|@adverb|\w+ly|\x00+)(?!\w))|they|(?:this|these)(?= (?:is|are|was|were|has|have|\w+s)\b)|(?:@owner|these|this|each) (?:symptoms?|episodes?|spells?|attacks?|complaints?|condition)|symptoms(?= (?:have|are|began|started|\x00))
chunk_that: |
  (?:that|which|who)(?! (?:time|day|morning|night))
chunk_is: |
  (?<!such )as(?= (?:@severity|@quality|@course)\b(?! \w+(?<!and)(?<! in)\b))
  (?<=[a-z] )(?:has|have)(?: since| also)?(?= (?:\w+ly )?(?:(?:in|de)creased|declined|worsened|improved|grown|spread|progressed|enlarged|changed|resolved|persisted|dropped|risen|fallen)(?: \x00|[,.;]| (?:and|in|since|to|over) ))
  (?:(?:has|have|had) (?:@adverb )?(?:been|become|gotten)|is|are|was|were|(?:appears?|seems?)(?! to (?!be))|looks|feels?|felt|remains?|becomes?|became)(?: (?:found |noted )?to be)?
chunk_have: |
  (?:has|have|had)(?: @adverb)?(?: had)?
chunk_break: |
  ;|but|although|though|however|whereas|because|except(?: for)?|other than|apart from|aside from
# What a drug is taken for.
chunk_for: |
  for
chunk_with: |
  with|including|such as
chunk_joint: |
  ,(?!\d{3})|:(?!\d)|and/or|and|or|nor|as well as|along with|followed by

# Words at either end of a phrase that add nothing to it
lead_word: |
  (?:evaluation|treatment|management|appearance) of(?= (?:an?|the|his|her) )|(?:treatment|management) of|an?|the|his|her|their|any|some|of|to|for|in|on|at|by|as|so|both|either|@adverb|been|being|be|this|these|its|patient's|if|especially|after|before|when|while|since|until
tail_word: |
  an?|the|his|her|of|to|for|in|on|at|by|as|from|as well|too|@adverb|(?<!is )present|noted|today|levels? of|both|all|after|before|when|while|since|until|despite|unless|during|ever|as soon|(?<=, )where|usually
# A word that describes the next one, so that "red, swollen toe" is one phrase.
adjective: |
  (?:\w+-)?\w{2,}(?:ous|ic|al|ive|lar|ary|atory|ful|less|like|ish|oid|ile|able|ible|ed|ent|ant)(?<!bleed)(?<!ment)(?<!itive)(?<!drawal)(?<!rial)(?<!otic)
  past|prior|auditory|sensory|motor|gross|pinpoint|punctate|ill-defined|patchy|shiny|waxy|sticky|bright|multiple|several|many|numerous|few|small|large|firm|soft|hard|tender|red|white|yellow|green|brown|black|blue|pink|purple|gray|pale|dark|clear|dry|moist|warm|cold|cool|hot|thick|thin
  sharp|dull|mild|moderate|severe|sudden|acute|diffuse|smooth|rough|round|flat|deep|high|low|loud|harsh|swollen|scaly|itchy|watery|bloody|greasy|bulky|loose
  non\w+|\w+-(?:smelling|appearing|growing|blanching|pitched|grade|onset|density|intensity|volume)|burning|throbbing|stabbing|crampy|cramping|worsening|blowing|long|short|\d[\d.]*-[cm]m
# Alone, a phrase of these says nothing that a chart needs.
empty_phrase: |
  (?:results?|findings?|values?|serum|following|follows|below|shown|studies|tests?|levels?|concentrations?|evaluation|diagnosis|treatment|symptoms?|physician|vital signs|vitals|labs?|laboratory|blood|tall|one|them|him|same|exam(?:ination)?|physical|further|other|these|this|ordered|obtained|performed|done|results are|office|today|you|@clinician|occasionally|usually|often|sometimes|predicted|urine|complete blood count|\(?CBC\)?|dermatologic|signs|vitals|CMP|electrolytes|differential|count|work(?:-?up)?|initial|routine|diagnostic|detailed|additional|analysis|value|reference range|seen|as|are|pulse oximetry|sample|panel|clinic|of)(?: |$)
# A phrase with one of these is the examiner's or the narrator's. A concept in it is still read.
narration: |
  figures?|exhibits?|images?|photo(?:micro)?graphs?|pictures?|shown|@clinician|you|your|I|my|Mrs?|Dr|pending|suspect\w*|most likely|the following|mechanism|decides?|decision
  asks?|asked|tells?|told|says?|said|states|wonders|wants?|would|should|will|must|if|whether|what|why|who|where|how|appropriate (?:treatment|therapy|medication|drug)
  attributes|attributed|believes?|thinks?|knows?|informed|based on|causative|cultured|seeks? medical|ordered|prompt(?:ed|ing)|research|volunteers
# A phrase that begins or ends with one of these was cut out of a longer clause.
loose_start: |
  anything|(?:other |further )?information|recollection|idea|s?he|him|them|addition|only to|can be|than|per|of|s(?= )
loose_end: |
  about|along|between|like|than|into|due|be|been|can|could|may|him|them|s?he|it|this|such|very|more|most|less|first|prior|compared|relative|consistent|associated|found|so|when|suddenly|beginning|able|unable|used|\w+'s
only_figures: |
  [\d\W]*(?:\d[\d\W]*(?:(?![a-z]{5})[\w/^%μ]{1,8}(?![a-z]))?[\d\W]*)+|grade \S+
says_nothing: |
  recent|available|significant|other|yet|time|place|reason|apparent reason|support|concerns|relief|stiff|red|attack|disturbance|sleeping|sweat|regular|success|difficulty|problems?|changes?|episodes?|signs?|severe|use|activity|movement|sensation|sleep|behavior|frequency|weight|height|color|temperature|pressure|rhythm|gait|speech|voice|hair|mood|affect|vision|reflexes|strength|tone|stools?|urination|diet|exercise|drugs?|dinner|work|period|appearance|growth|sounds?|pulses?|walking|eating|breathing|increased?|decreased?|loss|lives|family|state
# A word that is a whole statement in a chart.
whole_word_finding: |
  alert|awake|oriented|conscious|(?:un)?responsive|(?:un)?cooperative|calm|pleasant|playful|(?:un)?comfortable|distressed|nervous|scared|sedated|thin|healthy|well|afebrile|asymptomatic|well-\w+|non-?\w{4,}
  firm|soft|rubbery|(?:im)?mobile|movable|fixed|smooth|symmetric(?:al)?|warm|red|tense|painless|painful|normal|unremarkable|intact|regular|supple|active|energetic|floppy|unsteady|clumsy|fluctuant|friable|indurated|mottled|cloudy|turbid
  quit|stopped|retired|married|divorced|widowed|single|accountant|teacher|lawyer|nurse|engineer|farmer|menarche|menopause|G\d+P\d+\w*|NKDA|dies|died|expire[sd]|succumb(?:s|ed)|fell|collaps(?:es|ed)|resuscitated|intubated|hospitalized
  \w{3,}(?:itis|emia|opathy|ectomy|otomy|ostomy|plasty|penia|plegia|megaly|algia|rrhea|osis|uria|oma|ism|ia)|(?:hyper|hypo|dys)\w+|disten[st]ion|warmth|exudates?|rubs|drainage|discharge|contractions|rigidity|fullness
# These are felt or seen at one place, so they share the site of the next in a list.
local_finding: |
  pain|ach(?:e|es|ing)|discomfort|tenderness|swelling|edema|redness|erythema|warmth|numbness|tingling|paresthesias?|weakness|stiffness|itching|pruritus|burning|cramp(?:s|ing)|bruising|bleeding|discharge|rash|atrophy|wasting|induration|deformity|crepitus
  thickening|thinning|narrowing|widening|dilat(?:at)?ion|enlargement|calcifications?|fibrosis|necrosis|inflammation|ulceration|erosions?|scarring|sclerosis|hypertrophy|hyperpigmentation|scaling|crusting|fasciculations|ecchymos[ie]s|petechiae|purpura|macules|papules|plaques|vesicles|pustules|blisters|bullae|nodules|ulcers|abrasions|lacerations|bruises|excoriations|crackles|rales|wheez\w+|rhonchi|dullness
# These say what a pulse or the breathing is like.
of_vital_sign: |
  regular|shallow|deep|(?:un)?labored|weak|thready|strong
# A phrase that begins with one of these may share it with the words after "and".
shared_modifier: |
  normal|intact|full|good|poor|decreased|increased|reduced|diminished|impaired|limited|elevated|low|high|difficulty|trouble|problems|bilateral|abnormal|absent
# After "and", one of these begins a new clause.
finite_verb: |
  (?:(?:only|often|\w+ly) )?(?:works|lives|drinks|smokes|uses|eats|exercises|plays|attends|follows|enjoys|wears|walks|sleeps|spends|requires|needs|goes|continues|hears|sees|keeps|makes|required|wakes|cries|refuses|speaks|talks|draws|runs|loses|avoids|forgets|interrupts|argues|lies|steals)
# A denial of a verb or an adjective, as against one of a thing.
verb_denial: |
  (?:does|do|did|has|have|had) not(?: been)?|(?:does|did|has)n't|never|not
# A verb whose object may be a list: "loses books and supplies".
takes_objects: |
  (?:(?:often|sometimes|\w+ly) )?(?:loses|forgets|misplaces|breaks|steals|avoids|bullies|hits|bites|insults|interrupts|eats|plays|speaks|enjoys|collects|keeps|wears|attends)
felt: |
  (?:\w+ly )?(?:palpable|palpated|visualized|reported|demonstrated|appreciable|detectable|available(?: .*)?)
# After a denial, these verbs add nothing to their object.
light_verb: |
  takes?|taking|use[sd]?|using|drinks?|consumed?|recall|remember|report|endorse|notice|experience|complain of|show|exhibit|require|being|having
# A phrase with one of these says by itself that something is not there.
holds_denial: |
  non-?\w+|a(?:febrile|symptomatic|traumatic|nicteric|cyanotic)|\w+less|negative|neg|absent|absence|none|nil|free|no|not|never|without|normal|\w+n't|cannot|denies
# What follows one of these may happen, and has not.
only_foretold: |
  (?:side|adverse)[- ]effects?(?: of [\w -]{3,30})?(?: (?:may|can))? (?:include|including|such as|like)|(?:may|might|can|could) (?:cause|develop|lead to|result in|experience)
  (?:warn|caution)(?:s|ed) (?:\w+ ){0,2}(?:about|of|that)|(?:return|call|come back) if|watch (?:out )?for|(?:at|the) (?:increased |high )?risk (?:of|for)|to (?:prevent|avoid)
takes_now: |
  (?:takes|is (?:currently |also |not )*(?:taking|on)|(?:does not|doesn't) (?:currently )?take|current medications?)(?![^.]*\b(?:had|was|were|took|but|previously)\b)

# More of the words found within a phrase
attribute_filler: |
  in (?:nature|character|quality|intensity|severity|onset)|getting|described as|as|and|more|very|of
size: |
  \d[\d.]*(?:[ -]?[cm]m)?(?: ?(?:x|×|by) ?\d[\d.]*(?:[ -]?[cm]m)?){0,2}[ -]?(?:[cm]m|(?:centi|milli)meters?)(?! ?H)
grade: |
  (?:grade )?(?:[0-6]|I{1,3}|IV|VI?)(?:/| out of )(?:[456]|VI)|[1-4]\+|(?:grade|stage) (?:\d|I{1,3}|IV|V)
amount: |
  (?:@count|half(?: an?)?|one-half|an?)[ -](?:\w+ )?(?:pack[- ]years?|packs?|cigarettes|beers?|drinks?|glass(?:es)?|bottles?|cans?|shots?|cups?|pints?|episodes?|bouts?|tablets|pills|partners?|stools|kg|lbs?|pounds)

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
  works?|worked|working|job|retired|employed|unemployed|school|college|lives?|living|married|divorced|diet|vegan|vegetarian|exercises|homeless|plays|clerk|(?:analyst|engineer|teacher|nurse|farmer|driver|worker|manager|lawyer|accountant|student)(?= at | in | for |$)|(?:im|e)migrated
says_habit: |
  @says_social|quit|stopped|plays?|eats?|attends?|exercis\w+|hobb\w+|pets?|travel\w*|uses?|used|daily|office|clerk|men|women
# These make the words about a relative a piece of family history.
says_ailment: |
  died|passed away|healthy|well|alive|similar|same|history|\w{3,}(?:itis|emia|opathy|ectomy|osis|oma)|diseases?|disorders?|conditions?|cancers?|tumors?|problems?|illness(?:es)?|syndrome
says_disease: |
  @states_neoplasm_found|@states_infection_found|@states_inflammatory_disease|@states_organ_failure|@states_genetic_variant
says_growth: |
  percentiles?
# Without a verb before them, these make words among the results a finding, and not a heading.
says_result: |
  [^.]*\d[^.]*|@plainly_abnormal|@abnormal_result|@reassuring|within|present|trace|many|few|moderate|clear|yellow|dark
says_health: |
  healthy|good health|illness(?:es)?|medical (?:history|problems?|conditions?|issues)|history|immunizations?|vaccin\w+|up[- ]to[- ]date
says_medication: |
  medications?|medicines?|drugs?|supplements?|vitamins?|antibiotics?|pills?|inhalers?|creams?|drops|remed(?:y|ies)|ointments?|lotions?
# After "takes" or "receives", a word like these is a drug that no pack has.
drug_like: |
  \w{3,}(?:mab|nib|pril|sartan|olol|statin|cillin|bactam|mycin|cycline|oxacin|azole|pine|pam|ptan|etine|parin|xaban|ide|one|vir|ine|ate|ol|in)|tablets?|capsules?|injections?|herbal|extract
says_treatment: |
  admitted|discharged|referred|intubated|transferred|scheduled|surgery|@states_operation_done|fluids?|oxygen|splint\w*|cast|counsel\w+|advised|transfus\w+|catheter\w*|tube|therapy|monitoring|ablation|repair|drainage|implant\w*|graft\w*
says_study: |
  @section_imaging|@section_pathology|@section_other_studies|cultures?|smear|stain|urinalysis|dipstick|analysis|panel|tests?|testing|screen(?:ing)?|studies
# With a part of the body, or a word of a symptom's name in the packs, these make a phrase a symptom.
says_symptom: |
  pain\w*|ach(?:e|es|ing)|hurts?|sore\w*|swell\w+|swollen|difficult\w*|trouble|unable|inability|problems?|episodes?|sensations?|feel\w*|changes?|loss|symptoms
  @states_leakage_found|@states_skin_mark|@states_sensation_of_pressure|grow(?:n|ing|s)|grew|hears?|smells?|tastes?
  (?:more|less)(?! than)|increas\w+|decreas\w+|worse\w*|poor\w*|abnormal\w*|unusual\w*|normal\w*|well|ill|sick
says_visit: |
  (?:[\w-]+ ){0,3}(?:check-?up|follow-?up|visit|appointment|exam(?:ination)?|physical|evaluation|consultation)|establish care
# A phrase that begins so tells of something that happened.
happened: |
  (?:\w+ly )?(?:went|took|ate|came|got|had|saw|left|quit|began|found|woke|made|bought|spent|\w{3,}ed) (?:to|an?|the|his|her|from|on|in|at|up|out|home|him|\w+ing)
# A phrase that begins so tells of something that the patient does.
deed: |
  (?:\w+ly |often |sometimes )?(?!com(?:es|ing)|go(?:es|ing)|seen|tr(?:ied|ying)|worried|concerned|interested|asked|advised|found|brought)(?:\w{3,}(?:ed|ing)|\w{3,}s(?<!ss)(?<!us)|put|let|drove|ran|hit|threw|kept|slept|heard|felt|saw|ate)(?= (?!of\b)\w)
# The examiner's own doings, and hints at the answer, are no part of the record.
not_of_patient: |
  (?:the |a |his |her |your )?(?:\w+ )?@clinician (?:\w+ly )?(?:explains|tells|informs|counsels|discusses|asks)|mechanism of action
  (?:an?|another) (?:new )?(?:drug|medication|agent|antibiotic|enzyme|toxin) (?:that|which|known|whose)(?! s?he\b)
  (?<!..)(?:an? |the )?(?:\w+ )?(?:photo(?:micro)?graph|image|picture|figure|slide)\b[^.]*\b(?:is|are) (?:shown|provided|given)|general population

# What became of a drug or an operation. These are looked for in the words before it.
still_to_come: |
  upcoming|scheduled|planned|before undergoing|candidate for|awaiting
reaction: |
  (?:causes?|caused|causing|gives? (?:him|her)|results? in|develops?|developed|gets|reaction:?) (?:an? )?(?P<reaction>[a-z -]{3,30})|\((?P<in_brackets>[a-z ,-]{3,30})\)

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
  expos(?:ed|ures?)(?! (?:areas?|skin|bone))|sick contacts?|contact with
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
alongside: |
  by|with|to|from|of|for|at|than|\w{3,}ing|(?:man|woman|male|female|s?he|patient) and
witnesses: |
  (?:ha(?:s|ve) (?:not |never )?)?(?:says?|said|states?|report(?:s|ed)?|notes?|noted|notice[sd]?|tells?|adds?|mentions?|describes?|denies|deny|thinks?|believes?|recalls?|complains?|observed|explains?|admits?|finds?|found|brings?|brought|call(?:s|ed)?|saw|heard|gave (?:him|her)|tried|asks?|wants?)
  (?:is|are|was|were|became) (?:\w+ )?(?:concerned|worried|unable)
own_baby: |
  (?<=\bher )(?:(?:first|second|last|previous|newborn) )?(?:baby|child|infant|fetus)|(?:another|a different) patient
anyone: |
  (?P<other>@kin|@own_baby)(?!')|(?P<pronoun>s?he)|(?:the |this )?patient|the (?:child|@newborn|boy|girl)|(?<=old )\w+
own_child: |
  son|daughter
kin_female: |
  (?:grand|step)?mother|mom|grandma|sister|aunt|niece|daughter|wife|girlfriend
kin_male: |
  (?:grand|step)?father|dad|grandpa|brother|uncle|nephew|son|husband|boyfriend
# After a sentence about a relative, "he" or "she" with these is still the relative.
life_story: |
  died|passed away|(?:committed|died by) suicide|was \d+ (?:years old )?(?:when|at the time)

# The words before an attribute's own
introduces_attribute: |
  in|on|over|of|at|to(?:wards?)?|by|with|into|down|along|within|involving|affecting|affects
around_time: |
  ^(?:that|which) (?:has |have )?|^an? (?=\S+-)|[ -](?:history )?of$|[()]|^.*\brat(?:es|ed|ing) \D*
after_word: |
  after|following|since
# After a part of the body, these make it a name and no site: "bowel sounds".
not_a_site: |
  sounds?|reflex(?:es)?|movements?|rate|function|contact
