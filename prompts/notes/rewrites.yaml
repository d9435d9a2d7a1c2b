# How a vignette's sentence becomes a chart's. Expressions are written as in ontologies/cues/context.yaml.

terms:
  clinician: |
    (?:primary care |family |attending |emergency |treating |ED |ER )?(?:physician|doctor|provider|practitioner|resident(?! of)|intern|attending(?= \w+s\b))|pediatrician|\w+ologist|psychiatrist|obstetrician|internist|surgeon|PCP|OB/?GYN
  place: |
    (?:(?:the|his|her|their|a|an|your|our|my) )?(?:(?!for |with |because |by |after |to |and )[\w'/-]+ ){0,3}?(?:@clinician|clinic|office|department|room|ED|ER|hospital|center|urgent care|service|facility|practice|unit|ward|bay|floor)(?:'s)?(?: (?:clinic|office|department|center|facility|physician|provider|doctor))*(?: \((?:ED|ER|PCP)\))?
  exhibit: |
    (?:the |this |an? )?(?:accompanying |attached |following |given |provided |adjacent )?(?:figures?|fig\.|exhibits?|images?|photographs?|photos?|pictures?|illustration|diagram|graph|panel|slide)(?: (?-i:[A-Z1-9])\b(?:(?:,| and|-) ?(?:figure )?(?-i:[A-Z1-9])\b)*)?(?: below| above| provided| shown)?(?:, respectively)?
  shown: |
    shown|seen|pictured|depicted|demonstrated|displayed|illustrated|presented|provided|given|noted|found|visualized
  # A hospital that ends the sentence is its point, and a specialist before "who" its subject.
  spare_place: |
    (?!(?:the|an?) (?:\w+ )?(?:emergency \w+|ED|ER|hospital)\.$|@place, who\b)(?:@place|you)
  person: |
    man|woman|boy|girl|child|infant|baby|newborn|neonate|male|female|patient|gentleman|lady|toddler|teenager|adolescent
  aged_person: |
    an? (?:[\w-]+,? ){0,3}?\d+[ -]\w+[ -]old,? (?:[\w-]+ ){0,3}?@person
  examiner: |
    you|(?:an?|the) (?:[\w-]+ ){0,2}?(?:@clinician|clinician|medical student)
  # What the examiner does. Each takes a plain -s in the third person.
  examiner_verb: |
    repeat|gather|order|obtain|perform|suspect|prescribe|start|decide|recommend|note|notice|observe|find|see|ask|examine|refer|explain|advise
    begin|initiate|send|check|review|suggest|appreciate|hear|palpate|diagnose|plan|administer|tell|inform|counsel|place|give
    request|take|learn|consider|admit|conduct|treat|meet|speak|evaluate|draw|run|want|feel|believe|attempt|instruct|remove
    enter|call|offer|question|measure|auscultate|look|recognize|elicit|realize|discover|determine|inquire|proceed|schedule
  notices: |
    (?:you|the @clinician) (?:also |then )?(?:note|notice|observe|find|appreciate|detect|hear|palpate|see)s?
  # What may not be left in a chart.
  exam_wording: |
    you|your|yours|(?:is|are|as) shown(?! to\b)|shown (?:below|above|here|in|on)|the following(?! (?:day|morning|week|month|year|night))|(?:comes?|came|presents?|brought) to (?:the|his|her) (?:physician|doctor)|the physician|(?:seen|given|listed|are|is|as|table|findings?) below(?! (?:the|his|her|normal|average|\d))|most likely diagnosis|@picture
    ^if [^.]* (?:were|was) (?:obtained|performed|done)|(?:in|on) (?:the )?video|diagnosis of an? (?:\w+ ){1,2}(?:disease|disorder|condition)(?=[.,])|deductible|copay\w*
    refer to the (?:\w+ )?(?:summary|table|abstract|chart)|(?:summary|abstract|vignette|question|scenario) (?:above|below)
  # A sentence that does nothing but point to a picture.
  caption: |
    (?:(?!(?:and|but|which|that|shows|reveals)\b)[\w'-]+ ){1,12}(?:is|are) (?:shown|pictured|depicted|seen)(?: (?:in|on|by) @exhibit| below| here| above)?(?: \([^()]*\))?\.
  # What is left of a sentence whose only result was its picture.
  no_result: |
    (?:performed|obtained|ordered|taken|done|conducted|sent|examined|provided|analy[sz]ed|repeated)(?: (?:of|on|for|in|from|at|while|during)\b[^.]*)?\.?$|(?:obtains|orders|performs|undergoes)\b[^.,]*\.?$
    an? (?:\w+ )?(?:lesion|finding|abnormality)\.?$|^(?:\S+ ){0,3}\S+$
  # What is left dangling where a picture was pointed to.
  picture_remnant: |
    (?:shows?|reveals?|demonstrates?|for|with|has|notes?|notices?) (?:the|these|this) (?:\w+ )?(?:lesions?|findings?|rash|results?|appearance|abnormalit\w+|changes|pattern|rhythm)(?! (?:is|are|was|to be))|(?:is|are|as|can be seen)(?=[.,])|(?:similar to|like) (?:that|those|the one)(?=[.,])
    (?:has|have|contains?|produces?|passes|shows?|reveals?) the (?:\w+ ){0,2}\w+(?=\.$)
  # A teaser describes a drug or a diagnosis in order not to name it.
  teaser: |
    (?:an?|the|another) (?:new |additional |appropriate |first-line |oral |second |certain |novel )*(?:drug|medication|agent|antibiotic|treatment|therapy|enzyme|test|vaccine) (?:that(?! s?he\b)|which|with|known|whose|acting)|(?:the )?appropriate (?:\w+ )?(?:treatment|therapy|pharmacotherapy|medications?|drugs?|management|care)|(?:an?|another) (?:new |second |additional )?(?:medication|drug|agent)(?=[.,]| is| for| to| and)|mechanism of action|an? (?:\w+ )?(?:mutation|abnormality|defect) is (?:found|identified|detected)|confirms? the diagnosis\.|(?:a|the) diagnosis is|(?:a|the) (?:likely|suspected|specific|certain|particular) (?:diagnosis|condition|disease|disorder)
    (?:the|a) first-line (?:\w+ ){0,2}(?:agent|drug|medication|antibiotic|treatment|therapy)(?= for|\.)
    ^(?:drug |pharmacologic |medical |standard |reperfusion )?(?:\w*therapy(?<!chemotherapy)(?<!psychotherapy)|treatment|management) is (?:initiated|begun|started)(?=\.$)|is (?:admitted and )?treated(?=\.$| and (?:states|feels|improves|recovers))
    an? (?:\w+ ){1,2}(?:infection|disorder|disease|condition) is suspected(?=\.$)|suspected to have (?:a type of|an? (?:\w+ ){1,2}(?:infection|disorder|condition)(?=\.$))
    (?:patient's|his|her) (?:presentation|condition) is (?:most likely|\w+ in (?:cause|origin))|(?:put on|given|prescribed|started on) (?:\w+ )?therapy to prevent
    odds of|enrolled in this study|one of the (?:drugs|medications) in|^s?he suspects a possible
  remedy: |
    drug|medication|agent|antibiotic|compound|substance|derivative|analog(?:ue)?
  acts: |
    increases|decreases|inhibits|blocks|binds|acts|affects|activates|prevents|reduces|stimulates|targets|works
  # Said for the candidate's sake. It is dropped from any section, unless it holds a finding.
  lecture: |
    (?:prescribes|suggests|recommends|provides|administers|starts|is (?:\w+ )?(?:given|prescribed|started on|treated with))\b[^.]* (?:an?|another) (?:[\w-]+ ){0,3}@remedy(?: of an? \w+)? (?:that|which|known|whose|acting|for this)
    an? @remedy exists|mechanism of action|(?:this|the) @remedy (?:acts|works|binds|inhibits|blocks|can either|has been (?:found|shown))
    in response to this @remedy|researches (?:this|the)|cells (?:begin|start) (?:to )?(?:produc|secret|releas|express)\w+
    (?:a|one) (?:certain|particular|specific) (?:[\w-]+ ){0,2}(?:disease|disorder|condition|bacteri\w+|organism|virus|enzyme|gene|protein)
    (?:suspects|explains|informs|tells|determined|believes)\b[^.]* (?:an? (?:condition|disease|disorder) (?:caused|that|in which)|an? [\w ,-]*gram-\w+ (?:organism|bacteri\w+))
    (?:condition|symptoms|disease) (?:is|are) (?:due to|caused by|mediated by) (?:the |a )?(?:\w+ )?(?:failure of immun\w+|cross-?linking|activation|inhibition)
    (?:the|this) (?:pathogen|organism|enzyme|gene) (?:most likely )?responsible|most likely (?:condition|cause|pathogen|organism)
    orders a test to (?:diagnose|confirm)|based on a single clue|the most (?:effective|appropriate) (?:treatment|therapy|@remedy)
    prescribes an? @remedy (?:aimed|intended|meant) to|such as one that|an? (?:new )?@remedy is added[^.]* side effects
    mutation in a gene that|^the (?:deletion|mutation|defect) (?:results in|leads to|causes)|infected cells (?:show|express)
    ^most (?:babies|infants|children|patients|people) (?!in|at)|(?:loop|curve|tracing|pedigree)\b[^.]* is (?:given|provided)(?=\.)
    (?:receiving|received|given|with|to|versus) (?:the |a )?placebo|p ?[=<] ?0?\.\d+|confidence interval|null hypothesis
    (?:asks|quizzes) (?:the|a|her|his) (?:medical student|intern|resident)|(?:medical )?student is asked|teaching (?:point|rounds)
    (?:the|his|her) (?:@clinician|clinician) (?:\w+ )?(?:orders|suspects|believes|wants|decides|thinks|considers|would like)\b[^.]*(?:tests?|testing|because|diagnosis|disorder|condition|studies|labs|work-?up)|^suspicious of
    appropriate (?:\w+ )?(?:measures|steps|actions?|interventions?|tests?|studies|work-?up) (?:is|are)|confirms? the (?:suspected )?diagnosis\.
    confirms?\b[^.]* an? (?:genetic|hereditary|inherited) (?:\w+ )?(?:disease|disorder|condition)(?=\.)|asks (?:how|what|why|whether|if) (?:he|she) can
    ^(?:please )?refer to|(?:positive|negative)[- ]sense
  # Withholds a name, wherever it stands. Where it holds a key finding, the vignette is set aside.
  riddle: |
    ^(?:following|after) (?:the )?administration of an? @remedy(?=,)|(?:on|given|prescribed|with) a (?:specific|certain|particular) @remedy
    (?:prescribes|is (?:prescribed|started on|given)) (?:an?|another) (?:new )?@remedy that (?:\w+ly )?@acts|@remedy is (?:prescribed|added|started) that @acts
    an? (?:new )?@remedy is added[^.]* side effects|cells having an? [\w-]+ nucleus|(?:following|after) a diagnosis of an? (?:autosomal|X-linked|genetic|inherited)[\w ]* (?:disease|disorder|condition)(?=\.)
    ^as a result of (?:the|this) (?:\w+ )?(?:mutation|defect)|explains that this is an? (?:\w+ )?(?:disorder|disease|condition) (?:where|in which|that)
    ^an? (?:genetic|hereditary|inherited|metabolic|hormone deficiency) (?:disorder|disease|condition) is suspected|is prescribed a synthetic \w+(?=\.)
    (?:informs|tells) (?:him|her|the patient) that [^.]* gram-\w+ (?:organism|bacteri\w+)|^(?:the )?diagnosis is confirmed by
    ^[\w -]+ confirms an? (?:X-linked|autosomal) (?:\w+ )?(?:disorder|disease|condition)(?=\.)|^[\w -]+ confirms? the diagnosis(?=\.)
    an? (?:metabolic intermediate|(?:certain|specific|particular) (?:metabolite|substance|amino acid|antibody|enzyme|protein))|mutation (?:of|in) a gene|a mutation leading to
    (?:locate|identify|determine) the exact|^most (?:babies|infants|children|patients|people) (?!in|at)\w+|\d+ (?:of \d+ )?individuals without|is (?:administered|given) a (?:medication|drug) but
  # Put in the patient's mouth, as the last sentence, for the stem to answer.
  leading_question: |
    ^(?:s?he|they|(?:the|his|her) [\w']+(?: @relative)?) (?:also |then |now )?(?:asks?|wonders?|(?:is|are) wondering|wants? to know|would like to know) (?:the clinician )?(?:how|what|when|why|whether|if)
  # Whoever writes the note, named as a third person.
  narrator: |
    (?:the|his|her|the patient's) (?:(?:primary care|family|attending|emergency(?: room| department)?|treating|consulted|trauma|ED|ER|provider) )?(?:clinician|physician|doctor|pediatrician|resident|intern|attending|provider|PCP|examiner|hospitalist|surgeon|obstetrician|psychiatrist|\w+ologist|(?<=ER )team|(?<=provider )team|(?<=the )team(?= discovers| decides))(?: then| also| subsequently| immediately| initially)?
  # The narrator is still the subject of a verb in the present, after every rule of `voice`.
  narrated: |
    (?:^|(?<=, )|(?<=so )|(?<=but )|(?<=and )|(?<=when )|(?<=while )|(?<=because ))@narrator (?:is(?! unable)|does|decided|(?!has |is |was |reports |\w+ous )[a-z]+s(?= ))
    the clinician (?:referred|decided)|who suspects that|who suggests|triage nurse but has not
  # The marks of a sentence that was broken in the source or by a rule.
  garbled: |
    (?:as|and|or|the|of|with|and respectively)(?=\.$)(?<! deal with)(?<! cope with)(?<!ware of)(?<! play with)(?<! up with)(?<! rid of)(?<! care of)(?<! ashamed of)
    (?P<twice>[a-z]+ [a-z]+),? (?P=twice)|is was|are \w+ \w+ are \w+ed to|an? [\d.x ]+ ?cm (?:under|over|in|on)|(?<!with )and without (?:\w+ )?contrast|^included is|is asked to be seen
  # The rest of the sentence needs the narrator no more, as a subject or as "he".
  alone: |
    (?![^.]*(?:,| and| but| then) (?:\w+ly |then |also )?(?:@examiner_verb|say|state|mention|discusse|reassure|add|confirm|switche|discharge|warn|provide|encourage|make|i|ha)s\b)(?![^.]*(?:\bs?he (?:suspects|believes|thinks|wants|will)|clinician|\b(?:after|before|while) \w+ing)\b)
  # Goes on about a remedy that a dropped sentence brought in.
  same_remedy: |
    (?:this|the|that) (?:new )?@remedy|^it
  # An opening about the examiner, which no rule could turn round.
  examiner_opening: |
    ^(?:(?:on|during|while) [^,]+, )?(?:findings include|an? @relative calls|(?:the|an?) (?:[a-z]+ )?(?:@clinician|clinician|medical student|researcher|investigator) (?!presents|comes|is brought)\w+s)
  # A row that is an answer's option, or the heading of a column.
  idle_row: |
    \(?(?-i:[A-E]|I{1,3}|IV|V)[.)] (?-i:[A-Z])[^\d:]*
    (?:(?:patient(?:'s)?|test|parameter|values?|results?|reference|normal|ranges?) ?){3,}:?
  # A lead-in that says what was sampled is needed to read its table.
  sampled: |
    fluid|CSF|aspirat\w+|\w+centesis|lumbar puncture|urin\w+|stool|semen|sputum|marrow|arterial
  # Shows that words are a sentence without the clause that follows.
  finite_verb: |
    is|are|was|were|has|have|had|\w+ed|undergoes|orders|obtains|performs|shows?|reveals?|presents|reports
  # The clause that leads into a table, at the end of a sentence that says something else too.
  lead_in_clause: |
    (?:,? (?:and|which|that)|;) (?:(?!and )[\w'-]+ ){0,5}(?:(?:show|reveal|demonstrate|include)(?:s|e?d)?|as follows|(?:notable|significant|remarkable) for):$
    (?:,? with| showing| revealing)(?: these \w+)?:$

  # For the chief complaint.
  arrives: |
    presents?|presented|presenting|returns|brought|brings|evaluated|assessed|seen|referred|sent|admitted|hospitalized|transferred
    comes|came|arrives|attends|seeks|schedules
  # Who came along, where and when: the words between the arrival and its reason.
  on_the_way: |
    (?: (?!(?:because|after|following|who|that|which|when|and (?:is|has|was)|to (?:discuss|address))\b)[^ ]+){0,12}?
  escort: |
    (?:his|her|their) (?!(?:first|annual|routine|yearly|regular|\d))|(?:an?|the|both) (?:@relative|@companion)\b
  onset: |
    (?:the |an? )?(?:(?:sudden|acute|rapid|gradual|abrupt)[ -])?onset of
  event: |
    sting|bite|fall|fracture|altercation|fight|assault|exposure|injury|trauma|overdose|gesture|attempt|accident|burns?|episode
    laceration|wound|ingestion|collision
  # Before a reason, these deny it or put it in the past.
  not_the_reason: |
    \b(?:death|died)\b|^\w+ (?:day|week|month|year)s after[^,]*$|\b(?:week|month|year)s? after\b[^,]*$
    \b(?:no|not|never|denies|denied|without|history of)\b(?:(?!@arrives)[^.])*$
  long_ago: |
    (?:week|month|year)s? (?:ago|after|earlier|prior)|last (?:month|year)|as a child|long history|last @number years
  # Makes a phrase a complaint, though the ontology knows nothing in it.
  ailment: |
    pain|discomfort|swelling|difficult(?:y|ies)|trouble|bleeding|lump|mass|rash|discoloration|weakness|discharge|changes?
    loss|lesions?|seizures?|convulsions|episodes?|cramps|sensation|growth|urine|stools?|decreased|worsening
    blood(?! (?:pressure|cell|count|test|work|glucose|sugar|draw|don))|jaundice|clumsiness|diarrhea|vomiting
  symptom_word: |
    pain|bleeding|swelling|weakness|fever|cough|vomiting|nausea|headache|rash|dyspnea|breath|dizziness|palpitations|diarrhea|confusion
  # Words that already say what happened at the time given.
  not_a_symptom: |
    that|which|who|s?he|after|following|since|when|onset|episodes?|history|began|started|starting|beginning|developed|follow-up

# Each rule is an expression and its replacement, applied in order to every sentence.
# Words in quotation marks are left as they were spoken.
rules:
  # Pictures
  - ['\s*[(\[][^()\[\]]*\b(?:@exhibit|shown|pictured|arrows?)\b[^()\[\]]*[)\]]', '']
  - [',? (?:and|with|as well as|along with|in addition to) (?:the|a|an) (?:\w+ ){0,2}(?:findings?|lesions?|results?|rash|appearance) (?:as |that is |that are )?(?:@shown )?(?:in|on) @exhibit', '']
  - ['(?:,|;|,? and) (?:an?|the|his|her) (?:[\w-]+ ){1,7}(?:is|are) (?:shown|pictured)(?: (?:in|on|by) @exhibit| below| here)?(?=\.)', '']
  - [',? and (?:shown|pictured|depicted|seen) (?:in|on) @exhibit(?=\.)', '']
  - [',? (?:and|which|that) (?:is|are|can be) @shown (?:in|on|by) @exhibit,?', '']
  - [',? (?:similar to (?:that|those|the one) |like (?:that|those|the one) )?(?:as )?(?<!is )(?<!are )(?<!be )(?<!was )@shown (?:in|on|by) @exhibit,?', '']
  - [',? as (?:shown|pictured|seen)(?: below| here| above)?(?=[.,])', '']
  - [' (?:is|are) @shown (?:in|on) @exhibit,? and (?=\w+s\b)', ' ']
  - [' (?:is|are) shown,? and (?=\w+s\b)', ' ']
  # Slips of the source
  - ['^[*•] ', '']
  - ['\b(the|in|of|to|is|are|and) \1\b', '\1']
  - ['\b(?:brought|presented) (?=the (?:his |her )?@clinician)(?:the (?=his|her))?', 'brought to ']
  - ['^physician (?=exam)', 'physical ']
  - ['\b(there (?:is|are) (?:[\w-]+ ){1,3}present)s\b', '\1']
  - ['\b(s?he|the patient) has (prescribed|diagnosed with|admitted to the|treated with)\b', '\1 was \2']
  - ['^((?:after|upon|before) )counseling (?:the patient|him|her)\b', '\1counseling']
  - ['\b(is|was|has) (also|\w+ly) \1\b', '\2 \1']
  - ['\bvitals signs\b', 'vital signs']
  - ['(?<= )(?-i:a) (?=(?-i:[aei](?!u|nd\b|re\b)|o(?!ne|nce)|u(?:pp|lc|mb))[a-z]{2})', 'an ']
  - ['\b(there) is (no (?:signs|symptoms|lesions|murmurs))\b', '\1 are \2']
  - ['^physically (?=exam)', 'physical ']
  - ['\b(analysis|examination)( of (?:\w+ ){1,4}?\w+) \1\b', '\1\2']
  - ['(?<![\d.])((?:\d|1[0-2])-year-old) man\b', '\1 boy']
  - ['(?<![\d.])((?:\d|1[0-2])-year-old) woman\b', '\1 girl']
  - ['( on room air\b[^.;,]*) on room air\b', '\1']
  # Arrival
  - ['\b(?<!when he )(?<!when she )(?:comes|presents|goes|arrives|reports|walks|is presenting)(?: in| back| today)? (?:to|at|into|in)(?: see)? @spare_place\b', 'presents']
  - ['\b(?:comes|presents)(?: in)?( with (?:his|her) [\w-]+) to @place\b', 'presents\1']
  - ['\b(?:came|presented|has come|has presented)(?: in| back)? (?:to|at|into) (?:your|our|my) (?:\w+ ){0,2}?(?:clinic|office|practice|department)\b', 'presented']
  - ['\b(?:came|presented|went) to (?:the|his|her) (?:physician|doctor)(?:''s office)?', 'was seen']
  - ['\b(?:visits|sees|consults|seeks (?:evaluation|care|help) (?:at|from)|makes an appointment with) @place\b', 'presents']
  - ['\breturns to @place\b', 'returns']
  - ['\b((?:is|are) )(?:brought|taken|rushed|transported)(?: in| back)? (?:to to|to|into)(?: see)? @spare_place\b', '\1brought in']
  - ['\b(is brought)(?: in)?( by (?:[\w'']+ ){1,4}?)(?:to|into) @place\b', '\1 in\2']
  - ['\b(brings? (?:him|her|(?:his|her|their) [\w -]{3,30}?))(?: in)? (?:to|into) (?:@place|you)\b', '\1 in']
  - ['\b(was brought|brought (?:him|her))(?: in)? to (?:the|his|her|your) (?:physician|doctor|office|clinic)(?:''s office)?', '\1 in']
  - ['\b(is (?:being )?(?:seen|evaluated|examined)) (?:in|at|by) @spare_place\b', '\1']
  - ['\b(is (?:referred|sent)) to (?:you|your @place)\b', '\1']
  - ['\b(presents|is brought in|is referred)(?=\.$)', '\1 for evaluation']
  - ['\b(presents(?: today)?) (?:because of|complaining of|with (?:the |a )?(?:chief )?complaints? of|due to|reporting(?! that))(?! (?:\w+ly )?(?:not|being|having|feeling))', '\1 with']
  - ['\b(is brought in(?: by (?:[\w'']+ ){0,3}?[\w'']+)?) +(?:because of|due to)', '\1 for']
  - ['\bpresents(?= that\b)', 'reports']
  - ['\bbrought in (?=in )', 'brought ']
  - ['\bpresents to (?:his|her) primary care clinician complaining of\b', 'presents with']
  - ['\bpresents (?=by (?:his|her) )', 'is brought in ']
  - ['^(?:a|the) diagnosis is (?:made|established|confirmed),? and ', '']
  - [' to the same (?:physician|doctor)', '']
  # The examiner
  - ['^(?:(?:when|while|upon|on|after|in) )?(?:(?:talking|speaking) (?:with|to)|interviewing) the (?:patient|child),', 'on interview,']
  - ['^(?:when|while|upon) (?:taking|obtaining) (?:an?|the|his|her) (?:\w+ )?history,(?= s?he\b)', 'on interview,']
  # A second verb of "you" must agree with the clinician too.
  - ['\b(you (?:\w+ )?@examiner_verb\b[^.]*? (?:and|but) (?:then |also )?@examiner_verb)(?= (?:an?|the|that|there|him|her|his|to|for|about|some|no|it|them)\b)', '\1s']
  - ['\b((?:you|the @clinician) (?:also |then )?(?:note|notice|observe|find|see|learn|discover|realize)s? that [^.]*? and) that\b', '\1']
  - ['^(?:on|upon|during) (?:the |your )?((?:\w+ ){0,2}exam(?:ination)?),? @notices (?!that\b)(?![^.]* (?:and|but) (?:you|(?:then )?@examiner_verb[s] ))(?![^.]*(?<!who)(?<!that)(?<!which) (?:is|are|has|to be) )', '\1 shows ']
  - ['\b@notices (?=an? (?:[\w-]+,? ){0,4}@person(?:\.| who| with| in))', 'the patient is ']
  - ['\b(the patient is) a patient who is\b', '\1']
  - ['\b(?:tells|informs|told) (?:you|the @clinician)\b', 'reports']
  - ['\btell (?:you|the @clinician)\b', 'report']
  - [' to (?:you|the physician)(?= that)', '']
  - ['\b(?:you|the @clinician) (?:also |then )?(?:notes?|notices?|observes?|finds?|sees?|learns?|discovers?|realizes?) that (?![^.]* (?:(?:before|after) \w+ing (?:his|her|your)|and (?:then )?@examiner_verb[s] (?:an?|the|him|her|to|for)) )', '']
  - ['\b(?:you|the @clinician) (?:also |then )?(?:notes?|notices?|observes?|finds?|appreciates?|detects?|hears?|palpates?) (?=(?:an?|no|some|mild|multiple|several|bilateral|\w+ed|\w+ly)\b)(?![^.]* (?:is|are|has|and \w+s) )', 'findings include ']
  - ['\b(?:when|after|as|while) you (?:ask|question|interview)(?: him| her| the patient)?(?: further)?', 'when asked']
  - ['\byou (notic|not|observ|order|obtain|perform|decid|suspect)ed\b', 'the clinician \1ed']
  - ['\byou do not\b', 'the clinician does not']
  - ['\b(to|with|at|asks|tells?|gives|shows|for|by) you\b', '\1 the clinician']
  - ['\byou are\b', 'the clinician is']
  - ['\byou have\b', 'the clinician has']
  - ['\byou ((?:also |then |immediately )?@examiner_verb)\b(?![^.]* and (?:order|obtain|perform|start|decide|note|notice|find|see|ask|send|prescribe|recommend)\b)', 'the clinician \1s']
  - ['\byou apply\b', 'the clinician applies']
  - ['\brepeat yourself\b', 'repeat things']
  - ['\b(?:your|our) (?=(?:\w+ )?(?:office|clinic|exam|examination|patient|evaluation|practice|hospital|assessment|care)\b)', 'the ']
  - ['\bat the (?:physician|doctor)''s office\b', 'in the office']
  - ['\b(com(?:e|ing)) (?:in )?to the (?:physician|doctor)\b', '\1 in']
  - ['\b(?:goes on to tell|tells) (?:his|her) (?:physician|doctor)(?= that)', 'reports']
  - ['\bthe (?:physician|doctor)\b', 'the clinician']
  # Hints that ride on a clinical sentence
  - ['\bappropriately (?=treated|managed)|(?<=treated) appropriately|\b(?:the )?appropriate (?=(?:intravenous |IV |empiric )?antibiotic)', '']
  - [', an? (?:[\w-]+ ){0,2}(?:inhibitor|agonist|antagonist|drug|agent) (?:of|against|that (?:acts|inhibits|blocks|binds)) [^,.]*(?=\.$)', '']
  - [' (?:for (?:confirmation of )?|to (?:confirm|establish|make) )(?:the|a|his|her) (?:working |suspected |definitive )?diagnosis(?=\.$| and )|^for (?:a )?definitive diagnosis, ', '']
  - ['^(?:after|following) (?:an? |the )?(?:complete|full|detailed|thorough) (?:(?:history|physical|clinical|diagnostic|laboratory|and|examination|evaluation|work-?up|investigations),? )*(?:examination|evaluation|work-?up|investigations), (?=s?he |the )', '']
  - [',? and (?:management|treatment|therapy) is (?:started|begun|initiated)(?=\.$)', '']
  - ['^confident (?:of|in) the diagnosis, ', '']
  - ['^(?:based on (?:clinical )?suspicion,?|on suspicions? raised by [^,]+,|after appropriate (?:imaging|labs|tests)[\w ]*,) ', '']
  - ['\bappropriately (?=prescribed|started)|(?<=confirms the )suspected (?=diagnosis of)|(?<=confirmed the )suspected (?=diagnosis of)', '']
  - ['\bconfirms the suspected diagnosis, (?:which|and) (?=demonstrates|shows|reveals)', '']
  - [' on a (?:specific|certain|particular) (?:chromosome|gene)\b| (?:at|in) the gene of interest', '']
  - ['\b(s?he|the patient) was diagnosed with the same (?:condition|disease|illness)\b', '\1 had the same illness']
  - ['\bdiagnoses the patient and (?=prescribes)', '']
  - [',? (?:and|but|because s?he) (?:wants to know|is wondering|wonders|asks) (?:how (?:long|likely)|the (?:probability|chance|likelihood)|if this could have been)\b[^.]*(?=\.$)', '']
  # Lead-ins to a list
  - ['\b(is|are|was|were) (?:as )?(?:@shown|listed|recorded|summarized)(?: (?:below|in the table(?: below)?|here)[:.]?|:)$', '\1 as follows:']
  - [',? (?:as |and )?(?:@shown|listed) below[:.]?$', ':']
  - ['\b(is|are) (?:as )?(?:below|the following)[:.]?$', '\1 as follows:']
  - ['\b((?:show|reveal|demonstrate|include)(?:s|e?d)?|(?:notable|significant|remarkable) for) the following(?: \w+){0,2}[:.]?$', '\1:']
  - ['\bthe following[:.]?$', 'these results:']
  - ['\bthe following (?!(?:few |several |\w+ )?(?:@time_unit|morning|night|evening)s?\b)((?:\w+ )?\w+s)[:.]?$', 'these \1:']
  - ['\bthe following (?:\w+ )?\w+:$', 'these results:']
  - ['\b(shows?|reveals?|demonstrates?|showing|revealing|for|with|includes?) the following(?: \w+){0,2}:(?= \w)', '\1']
  - [' the following (?=\w+(?: \w+)?: \w)', ' these ']
  - ['\b(?:his|her|the patient''s) only (?:current |regular |home |other )?medications? (?:is|are)\b', 'current medications include']
  - ['\bonly (?=takes|taking|uses)|(?<=is )only (?=on (?!the|his|her|one))|(?<=takes )only |(?<=taking )only ', '']
  - [',? (?:and|but) (?:takes |is on |uses )?no other (?:\w+ )?medications?(?=\.)', '']
  - ['\b(current medications) are(?= (?!as\b|not\b|un\w+|none|\w+ed\b)\w)', '\1 include']
  - ['\b((?:is|was) (?:significant|notable|remarkable)) only for\b', '\1 for']
  - ['\bonly (?=has\b)|(?<=has )only (?=an? (?:past |medical )*history)', '']
  - ['\b(is|was) only ((?:significant|notable|remarkable) for)\b', '\1 \2']

# Tried on a sentence that hints at the answer, so that what is clinical in it can stay.
hint_cuts:
  - ['^(treatment|therapy) with ([\w -]+) and (?:a second|another) @remedy\b', '\1 that includes \2']
  - ['^((?:(?!and )[\w-]+ ){1,5})and (?:the )?appropriate (?:\w+ )?(?:\w*therapy|treatment|medication) are\b', '\1is']
  - ['^in addition to starting ([\w -]+), .*', 'the patient is started on \1.']
  - ['^after (?:being (?:administered|given)|receiving) (?:the )?appropriate (?:treatment|therapy),', 'after treatment,']
  - ['\b((?:resolved|improved) (?:with|after)) (?:the )?appropriate (?:medications?|treatment|therapy)\b', '\1 treatment']
  - ['^the \w+ suspect(?:s|ed) [^,]* and (?:ask(?:s|ed) for|order(?:s|ed)) ([\w -]+), which\b', '\1']
  - [' and decides? to (?:order|obtain|run) (?:\w+ )?(?:tests|testing|studies)\b[^.]*', '']
  - [' and an? (?:genetic|hereditary|inherited) (?:\w+ )?(?:disease|disorder|condition)(?=\.$)', '']
  - [',? along with [^.]* @remedy\b[^.]*', '']
  - ['\b(is prescribed|is started on|is given|prescribes) ((?!an? |the )[\w-]+) and (?:an?|another) (?:\w+ )?@remedy (?:that|which)\b[^.]*', '\1 \2 and a second drug']
  # A whole clause, and then one that is the teaser.
  - ['^((?=.*\b@finite_verb\b.* (?:and|so) )(?:\S+ ){2,}?\S+?),? (?:and|so) (?:an?|the) [\w -]+ confirms the diagnosis\.$', '\1.']
  - ['^((?:\S+ )+?(?:is|are|was|were|has|did|does|shows|reveals) [^.]*?),? (?:and|so) (?:(?:the patient|s?he) is (?:switched to|started on|prescribed|given)|@narrator \w+s\b[^.]*?) (?:an?|another) (?:[\w-]+ )?@remedy\b[^.]*\.$', '\1.']
  - ['^((?:\S+ )+?(?:is|are|was|were|has|did|does|shows|reveals) [^.]*?),? (?:and|so) (?:an?|another) (?:[\w-]+ )?@remedy is (?:prescribed|started|added|given)\b[^.]*\.$', '\1.']

# Applied last, to a sentence that is kept: a note's writer does not speak of "the clinician".
voice:
  - ['^(?:after|upon) (?:reviewing [^,]+|(?:the )?physical examination), (?=@narrator)|^when interviewed, (?=@narrator)', '']
  - ['^(?:when|while) @narrator (?:is obtaining|obtains|takes) [\w'' ]*?history,? ', 'during the interview, ']
  - ['\bwhen @narrator (?:asks|tells) (?:him|her|the (?:patient|@person))(?= about| to| that| his| her)', 'when asked']
  - ['\bwhen asked (?=that)', 'when told ']
  - ['^@narrator prescribes (?:him |her |the patient )?([\w -]+?) and (ask|instruct)s (?:him|her|the patient) (?=to )@alone', 'the patient is prescribed \1 and is \2ed ']
  - ['^@narrator performs an? (?:quick |complete )?((?:[\w-]+ ){1,2}exam\w*) and (?:notes|observes|finds) (?!that\b)@alone', '\1 shows ']
  - ['^@narrator (?:confirms|makes) (?:the|a) diagnosis of ([\w'' -]+)\.$', 'the diagnosis is \1.']
  - ['^@narrator (?:recommends|suggests) ((?:(?!and |that |to )[\w-]+ ){0,5}(?!demonstrating)[\w-]+)\.$', 'the recommendation is \1.']
  - ['^@narrator (?:re)?assures (?:him|her|the patient) (?=that )@alone', 'the patient is reassured ']
  - ['^@narrator (?:re)?assures the parents (?=that )@alone', 'the parents are reassured ']
  - ['^@narrator (?:finds|discovers|learns) that @alone', '']
  - ['(^|, )@narrator (?:notes|notices) (?![^.]*\b(?:s?he|is|are|was|has|had|to)\b)(?=[^.]*;)', '\1findings include ']
  - ['(^|, )@narrator (?:orders|obtains|performs|sends) ((?:(?!and )[\w-]+ ){0,9}?[\w-]+),? (?:which|that) (?=(?:show|reveal|demonstrate)s?\b)@alone', '\1\2 ']
  - ['(^|, )@narrator (?:orders|obtains|performs) (an? (?:(?!and )[\w-]+ ){0,6}?[\w-]+),? (show|reveal)ing @alone', '\1\2 \3s ']
  - ['(^|, )@narrator (?:decides to order|orders) (?!that\b|him\b|her\b|the patient)@alone', '\1orders are placed for ']
  - ['^@narrator (obtain|perform)s (an? (?:(?!and |to |that |which )[\w-]+ ){0,6}[\w-]+)\.$', '\2 is \1ed.']
  - ['^@narrator (?:decides to prescribe|prescribes)(?: him| her| the patient)?(?: treatment with)? @alone', 'the patient is prescribed ']
  - ['^@narrator administers (?![^.]* to (?:him|her|the patient))@alone', 'the patient is given ']
  - ['^@narrator (?:initiates|starts|begins) (?=(?:treatment|therapy) with )(\w+) @alone', '\1 is begun ']
  - ['^@narrator (treat|start)s (?:him|her|the patient) (?=with |on )@alone', 'the patient is \1ed ']
  - ['^@narrator refers (?:him|her|the patient) (?=to |for )@alone', 'the patient is referred ']
  - ['^@narrator diagnoses (?:him|her|the patient) with ([\w -]+) and prescribes ([\w -]+?)(?: for the patient)?\.$', 'the patient is diagnosed with \1 and is prescribed \2.']
  - ['^@narrator diagnoses (?:him|her|the patient) (?=with )@alone', 'the patient is diagnosed ']
  - ['^@narrator (suspect|explain)s (?=that )@alone', 'it is \1ed ']
  - ['^@narrator suspects (?![^.]*\b(?:s?he|is|has|may|might|as|be)\b)@alone', 'there is concern for ']
  - ['^@narrator (?:informs|tells|counsels) (?:him|her|the patient) (?=that )@alone', 'the patient is told ']
  - ['(^|, )@narrator (?:notes|notices|noted|noticed) that @alone', '\1']
  - ['(^|, )@narrator (?:notes|notices|noted|noticed) (?![^.]*\b(?:s?he|is|are|was|has|had|to)\b)@alone', '\1findings include ']
  - ['^@narrator examines (?:him|her|the patient)(?: at the bedside)? and (?:notes|finds|notices) (?!that\b)@alone', 'examination shows ']
  - ['(^|, )@narrator is able to (?:view|see|visualize|palpate) @alone', '\1examination shows ']
  - ['^@narrator (?:gathers|elicits) that @alone', '']
  - ['^@narrator (?:is|was) concerned (?=about |for |that )@alone', 'there is concern ']
  - ['^@narrator does not know (?:if|whether) @alone', 'it is not known whether ']
  - ['^@narrator does not (?:identify|note|find|see) (?:any )?(?![^.]*,)@alone', 'examination shows no ']
  - ['^@narrator (?:explains to (?:him|her|the patient)) (?=that )@alone', 'the patient is told ']
  - ['^@narrator (?:counsels|tells|informs) the parents (?=that )@alone', 'the parents are told ']
  - ['^@narrator decides to (?:do|perform|obtain) (?=an? )@alone', 'orders are placed for ']
  - ['(?<=\w) by the (?:attending )?(?:clinician|physician)(?=, and | to \w)', '']
  - ['(?<=contact with )the clinician|(?<=against )the clinician|(?<=assault )the clinician', 'the examiner']
  - ['\bthe clinician is unable to (obtain|assess) ((?:(?!and |but |to )[\w''-]+ ){0,14}?[\w-]+)\.$', '\2 cannot be \1ed.']
  - [' to the clinician(?=\.$)', '']
  - ['\b(?:the )?appropriate (?=(?:[\w-]+ )?(?:\w*therapy|treatment|medications)\b)', '']
  - ['\bthis patient\b', 'the patient']

# Applied to a sentence that opens its section or follows a dropped one: it adds to nothing.
standing_alone:
  - ['^(?:other|additional|the remaining) (?=vital signs)', '']
  - ['^(?:additionally|in addition|also|furthermore|moreover),? (?!to\b)', '']
  - ['^((?:(?!and |but |who |which )\S+ ){1,14}?)also ', '\1']
  - ['^((?:(?!(?:is|are|was|were|has|shows|reveals|but|who|which) )\S+ ){1,14}?(?:is|are) )also ', '\1']
# Applied to a sentence that is not printed after the one that the source has before it.
parted:
  - ['^(?:however|therefore|thus|finally|nevertheless|otherwise|specifically|at this point|at that point|given th(?:is|ese) \w+|due to th(?:is|ese) \w+),? (?!healthy|well|normal|unremarkable)', '']
  - ['^despite th(?:is|ese)(?: \w+)?, ', '']
# Applied to a sentence that follows a dropped picture.
after_picture:
  - ['^a similar (?=[aeiou])', 'an ']
  - ['^(a )?similar ', '\1']
  - ['^the (rash|lesion|mass) (?=is )', 'there is a \1, which ']

# Applied to the first sentence only, before the rules above.
opening:
  # Told from the examiner's side
  - ['\b@examiner (?:encounters?|sees?|examines?|evaluates?|meets?|(?:is|are) (?:seeing|evaluating|examining|(?:called|asked) to (?:see|evaluate))) (@aged_person)(?= with(?! an? (?:\w+ ){0,2}history of [^.]* who)| for| in | at |\.)(?![^.]* who )', '\1 is seen']
  - ['\b@examiner (?:encounters?|sees?|examines?|evaluates?|meets?|(?:is|are) (?:seeing|evaluating|examining|(?:called|asked) to (?:see|evaluate))) (@aged_person[^.]*?),? who\b', '\1']
  - ['\b(is (?:referred|sent)) to @spare_place(?= (?:for|by|because|with|after|due)\b)', '\1']
  - ['\bis (?:seen|evaluated) (?:in|at|by) @spare_place(?=\.$)', 'presents']
  # A symptom does not happen "an hour ago": it begins then.
  - ['\b(@arrives\b@on_the_way (?:with|for|because of) (?:(?!@not_a_symptom\b|\w+(?:ed|ing) (?:an?|the|his|her|on|in)\b)[\w,-]+ ){0,9}?@symptom_word(?: (?:from|in|of) (?:the|his|her)(?: left| right)? \w+)?) (?=(?:about |approximately )?(?:@number|an?|a few|several) @time_unit[s]? ago\.$)', '\1 that began ']
  - ['^[\u0300-\u036f\u064b-\u065f\u200b\ufeff]+', '']
  - ['^(?:an?|n) (?=(?:[\w-]+,? ){0,3}\d+[ -]\w+[ -]old)', '']

# What comes before the complaint in the opening sentence, the surest first.
complaint_leads:
  - '(?<!who is )(?<!who was )\b@arrives@on_the_way (?:with(?! @escort)|for(?! the (?:first|second|third|past|last))|because of|due to|complaining (?:of|about)|reporting(?! that)|describing) '
  - '\b(?:complains|complaining) (?:of|about) '
  - '\b@arrives\b.* (?:because of|due to) '
  - '\b(?:after|following) @onset '
# After these, the words count only if they hold a symptom, a sign or an ailment.
symptom_leads:
  - '\b(?:because|after|that) (?:s?he|the patient|they) (?:(?:has|have|is) )?(?:had|developed|noticed|(?:been )?(?:having|experiencing)|has) '
  - '\b(?:after|following) (?:noticing|developing|experiencing|having|suffering|waking up with|(?=an? [\w -]+ history of|@number |recurrent|repeated|sudden))\s?'
  - '(?<!who )(?<!that )(?<!which )(?<!not )(?<!never )\b(?:develops|reports|experiences|noted|awakens [\w ]*?with|(?:starts|begins) to experience|is (?:noted|found) to have|ha[sd](?: had| been experiencing)?) (?!been|not|never|no |\w+ed (?:to|an?|the) |an? (?:\w+ )?history of(?!.* (?:past|last) ))'
  - '\b(?:concerned|worried) about (?!(?:his|her|their) (?:@relative|child))'
# After these comes the event that brought the patient in, if the words name an `event`.
event_leads:
  - '(?<!died )\b(?:after|following) (?:(?:being|s?he was) involved in |sustaining |suffering (?:from )?|s?he sustained |(?=an? |exposure ))'
complaint_end: |
  \.$|[;:]|(?<=\.")$
  ,? (?:that|which|who|whom|where|when|whenever|while|after|since|because|(?<!well )as(?! well as)|every time|but|despite|following|s?he|(?<!been )found by)\b
  ,? (?:starting|beginning|lasting|persisting|associated|accompanied|noticed|noted|obtained|done|rated|expressing|to (?:an|the) (?:extent|point)|in order to|by (?:his|her|an?|the)|now)\b
  ,? and (?:is|has|was|s?he|states|says|reports|describes|found)\b|,? at (?:@number|age)\b
  ,? (?:during|over) (?=the (?:past|last|previous|preceding|course)|this|that|@number|an? |several|recent)
  ,? (?:for|in|of|within) (?:the )?(?:past|last|previous|about|approximately|almost|nearly|more|over|@number|a few|a couple|several|many|an? @time_unit)\b
  (?<!,)(?<! and)(?<! an)(?<! a) (?:@number|a few|several|an?) @time_unit[s]? (?!history)
  [ ](?:(?:this|last|earlier) (?:morning|night|evening|week|today)|today|yesterday)
# Applied to what follows the lead, before its end is sought.
complaint_rules:
  - ['\s*\([^()]*\)', '']
  - ['^(?:(?:the|further|an?) )?(?:evaluation|management|assessment|workup|consultation) (?:of|for|about|regarding|due to|because of) ', '']
  - ['^(?:an? |the )?(?:[\w-]+ )?(?:complaints?|concerns?|symptoms|reports) (?:of|for|about|regarding) ', '']
  - ['(^|, | and )(?:an? )?(?:(?!and )[\w.–-]+ ){0,3}?[\w.–-]+[ -](?:consecutive )?@time_unit[s]?''?(?:[ -](?:long )?(?:history|duration|onset))? of (?!the @time_unit)', '\1']
  - ['^(?:[\w-]+ ){1,4}with complaints? of |^(?:symptoms including|experiencing|now developed) ', '']
  - ['^(?:an? )?(?:(?:recent|long|long-?standing|ongoing|progressive) )*history of ', '']
  - [' (?:at|with) (?:his|her|the) @clinician(?:''s office)?', '']
  - ['^(?:an?|the|his|her) ', '']
  - [' and with ', ' and ']
# Left hanging at the end of the words cut out.
complaint_tail: |
  ,? (?:especially|particularly|mostly|mainly|at|and|first|only|just|shortly|immediately)$
  ,? and an? (?:\w+ )?(?:feeling|sense|belief|fear|concern)$
# What shows that the words cut out are no whole phrase, or say nothing.
no_complaint: |
  \b(?:s?he|is|was|has|had|are|were|they|being|that|which|who|reveals|shows|undergoes|develops|video|variety of|difficulty \w+ing (?:him|her out))\b|\d-\w+-old (?:@person|son|daughter)|medical history
  ^(?:been|become|felt|found|appeared|developed|gained|lost|noticed|started|begun|received|\w+ly \w+ed (?:to|an?|the))\b|^(?:\w+ )?\w+ectomy and
  \b(?:of|and|the|an?|in|with|to|on|or|by|for|\d+)$|^(?:in|by|to|not|no|their|him|it)\b|^(?:further )?evaluation(?: (?:to|at|by)\b|$)
  ^(?:(?:new|concerning|worsening|several|multiple|similar) )?(?:concerns?|complaints?|history|behavior|symptoms?|problems?)$
  ^(?:heart rate|pulse|blood pressure|temperature|mental status|medications?|posture|(?:\S+ )?(?:feeling|sensation)|help|care|new @clinician)$
  ^(?:\w+ly )?(?:\w+(?:ing|ive|ent|ful|ed)|severe|sharp|new|mild|large|small|red|itchy|sudden)$(?<!vomiting)(?<!bleeding)(?<!swelling)(?<!wheezing)(?<!itching)(?<!coughing)(?<!fainting)(?<!bruising)(?<!snoring)(?<!bloating)(?<!limping)

# Where the reason for the visit is told as a clause: the complaint, and its cue. The first wins.
reasons:
  Postoperative visit: presents after undergoing [^.]* (?:week|month)s? ago
  Motor vehicle collision: (?:motor[ -]vehicle|motorcycle|car|automobile|traffic|rear-end|head-on) (?:collision|accident|crash)|rear-ended
  Struck by a vehicle: (?:struck|hit) by an? (?:car|truck|bus|vehicle)
  Sexual assault: sexual(?:ly)? assault(?:ed)?|raped
  Insect sting: stung by|(?:bee|wasp) sting
  Gunshot wound: gunshot|(?:was|being) shot
  Stab wound: stab wound|stabbed
  Suicide attempt: suicide attempt|attempt\w* (?:to commit )?suicide|(?:trying|tried) to (?:hang|kill) \w+self
  Ingestion: ingest(?:ed|ing)|swallow(?:ed|ing) (?:an?|several|\d+)
  Overdose: overdosed?
  Seizure: seizures?(?! disorder)|convulsions
  Found unresponsive: (?:found|discovered|brought in) (?:\w+ )?(?:unconscious|unresponsive|semiconscious|down)
  Unresponsiveness: unresponsive|not being responsive|barely conscious
  Loss of consciousness: (?<!almost )(?<!nearly )(?:pass(?:ed|ing) out|faint(?:ed|ing))|los(?:t|ing) consciousness|f[ae]lls? unconscious
  Collapse: collaps(?:ed|es|ing)(?! lung)|a collapse
  Fall: (?:after|s?he) (?:falling|fell)(?! asleep| ill| behind)
  Exposure to fire: (?:house|electrical|from a) fire
  Needlestick injury: needle-?stick|stuck \w+self
  Head injury: (?:head|brain) (?:injury|trauma)
  Injury: injur(?:ing|ed) (?:one of )?(?:his|her)|(?:hit|struck|kicked|tackled) [\w ]*while playing
  Labor: in (?:active )?labor|experiencing labor|of contractions
  Absent menstrual periods: (?:not|never) (?:yet )?(?:had|experienced|started|begun) (?:\w+ ){0,3}(?:menstrua\w+|menses|period)
  Difficulty conceiving: (?:trying|unable) to (?:conceive|get pregnant|become pregnant)
  Failure to pass meconium: (?:fail\w+ to pass|not passed) meconium
  Hearing voices: hear(?:ing|s) voices
  Bluish discoloration: turn(?:ed|s|ing) blue|appears blue
  Yellow discoloration: (?:becom\w+|turn\w+) yellow
  Worsening vision: vision has (?:\w+ )?(?:worsened|deteriorated)
  Concern about growth: not (?:growing|gaining weight)|growth spurt|shorter than
  Excess hair growth: (?:amount of|excess(?:ive)?|unwanted) (?:facial |body )?hair|hair growing on
  Concern about development: not developing|milestones
  Difficulty at school: performance (?:at|in) school|(?:school|academic) performance|keep up with \w+ classmates
  Concern about behavior: behaviou?r(?:al changes)?|acting (?:strange(?:ly)?|different(?:ly)?|odd(?:ly)?|bizarre(?:ly)?|funny|(?:very )?abnormally)|not been \w+self|caught \w+ing
  Concern about mood: (?:may|might) be depressed|(?:extremely|very) sad
  Discussion of results: (?:discuss|review) (?:the|his|her) (?:\w+ )?results
  Difficulty sleeping: not sleeping|(?:unable|not able) to sleep|sleeping pills
  Contraceptive counseling: (?:discuss|requesting) (?:contracepti\w+|birth control)
  Emergency contraception: emergency contraception|condom broke
  Possible pregnancy: (?:might|may|could) be pregnant
  Prenatal visit: prenatal (?:visit|evaluation|appointment)|quad(?:ruple)?[ -]screen\w*
  Memory problems: memory (?:has|is) (?:\w+ )?(?:wors\w+|declin\w+)|misplacing|(?:did|does) not recognize
  Suspiciousness: convinced that [\w ]+ (?:stealing|following|poisoning|spying)|distrust of
  Staring spells: blank stare|(?:found|episodes of) staring
  Decreased responsiveness: (?:minimally|poorly|less) responsive
  Low mood: feelings? of sadness|cries all the time|thinks poorly of \w+self
  Dizziness: (?:felt|feels) (?:like|as if) [\w ]+ spinning
  Frequent falls: falling (?:frequently|often)
  Difficulty breastfeeding: unable to breast-?feed
  Difficulty breathing: respiratory (?:difficulty|distress)|concerned about (?:his|her) breathing
  Concern about weight: (?:worried|concerned) about (?:gaining|losing|his|her) weight
  Concern about puberty: (?:fails? to show|not shown) (?:any )?signs of (?:breast development|puberty)
  Change in behavior: (?:talking|speaking|behaving) (?:strangely|oddly|incoherently)|found (?:[\w ]+ )?naked|imaginary friend|reluctant to speak
  Behavior at school: been suspended|bullies
  Recurrent infections: recurrent,? (?:[\w-]+ ){0,3}infections
  Abnormal test result: (?:after|following) an? (?:positive|abnormal|screening) [\w -]*(?:test|assay|scan|smear)|incidentally found
  Screening before blood donation: (?:prior to|before) (?:donating blood|blood donation)
  Pre-employment examination: pre-?employment
  Preoperative evaluation: scheduled (?:to undergo|for) an? [\w -]*(?:plasty|ectomy|surgery|repair)
  Surgery: undergoes (?:an? )?(?:\w+ )?(?:\w+ectomy|resection)
  Psychiatric evaluation: for (?:an? )?psychiatric evaluation
  Establishing care: establish care
  Routine visit: check-?up|(?:routine|annual|well-child) (?:\w+ )?(?:visit|exam\w*|physical|appointment)
  Follow-up: follow-up
  Newborn evaluation: (?:newborn|infant|boy|girl) is (?:born|delivered)|newborn examination
# A finding's name as a patient would put it. One that nobody comes in for has none.
plain_names:
  anhedonia: loss of interest
  asymptomatic:
  cachexia: weight loss
  coma: unresponsiveness
  disinhibition: change in behavior
  hematochezia: blood in the stool
  oliguria: decreased urine output
  polydipsia: increased thirst
  polyuria: increased urination
  somnolence: drowsiness
  steatorrhea: greasy stools
  thin build:
unspecified_complaint: Evaluation
