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
  # What may not be left in a chart.
  exam_wording: |
    you|your|yours|(?:is|are|as) shown(?! to\b)|shown (?:below|above|here|in|on)|the following(?! (?:day|morning|week|month|year|night))|(?:comes?|came|presents?|brought) to (?:the|his|her) (?:physician|doctor)|the physician|(?:seen|given|listed|are|is|as|table|findings?) below(?! (?:the|his|her|normal|average|\d))|most likely diagnosis|@picture
  # A sentence that does nothing but point to a picture.
  caption: |
    (?:(?!(?:and|but|which|that|shows|reveals)\b)[\w'-]+ ){1,12}(?:is|are) (?:shown|pictured|depicted|seen)(?: (?:in|on|by) @exhibit| below| here| above)?(?: \([^()]*\))?\.
  # What is left dangling where a picture was pointed to.
  picture_remnant: |
    (?:shows?|reveals?|demonstrates?|for|with|has|notes?) (?:the|these|this) (?:\w+ )?(?:lesions?|findings?|rash|results?|appearance|abnormalit\w+|changes|pattern|rhythm)(?! (?:is|are|was|to be))|(?:is|are|as|can be seen)(?=[.,])|(?:similar to|like) (?:that|those|the one)(?=[.,])
  # A teaser describes a drug or a diagnosis in order not to name it.
  teaser: |
    (?:an?|the|another) (?:new |additional |appropriate |first-line |oral |second |certain |novel )*(?:drug|medication|agent|antibiotic|treatment|therapy|enzyme|test|vaccine) (?:that|which|with|known|whose|acting)|(?:the )?appropriate (?:\w+ )?(?:treatment|therapy|pharmacotherapy|medications?|drugs?|management|care)|(?:an?|another) (?:new |second |additional )?(?:medication|drug|agent)(?=[.,]| is| for| to| and)|mechanism of action|an? (?:\w+ )?(?:mutation|abnormality|defect) is (?:found|identified|detected)|confirms? the diagnosis\.|(?:a|the) diagnosis is|(?:a|the) (?:likely|suspected|specific|certain|particular) (?:diagnosis|condition|disease|disorder)

# Each rule is an expression and its replacement, applied in order to every sentence.
rules:
  # Pictures
  - ['\s*[(\[][^()\[\]]*\b(?:@exhibit|shown|pictured|arrows?)\b[^()\[\]]*[)\]]', '']
  - [',? (?:and|with|as well as|along with|in addition to) (?:the|a|an) (?:\w+ ){0,2}(?:findings?|lesions?|results?|rash|appearance) (?:as |that is |that are )?(?:@shown )?(?:in|on) @exhibit', '']
  - ['(?:,|;|,? and) (?:an?|the|his|her) (?:[\w-]+ ){1,7}(?:is|are) (?:shown|pictured)(?: (?:in|on|by) @exhibit| below| here)?(?=\.)', '']
  - [',? (?:and|which|that) (?:is|are|can be) @shown (?:in|on|by) @exhibit,?', '']
  - [',? (?:similar to (?:that|those|the one) |like (?:that|those|the one) )?(?:as )?(?<!is )(?<!are )(?<!be )(?<!was )@shown (?:in|on|by) @exhibit,?', '']
  - [',? as (?:shown|pictured|seen)(?: below| here| above)?(?=[.,])', '']
  - [' (?:is|are) @shown (?:in|on) @exhibit,? and (?=\w+s\b)', ' ']
  - [' (?:is|are) shown,? and (?=\w+s\b)', ' ']
  # Arrival
  - ['\b(?:comes|presents|goes|arrives|reports|walks|is presenting)(?: in| back| today)? (?:to|at|into|in)(?: see)? (?:@place|you)\b', 'presents']
  - ['\b(?:came|presented|has come|has presented)(?: in| back)? (?:to|at|into) (?:your|our|my) (?:\w+ ){0,2}?(?:clinic|office|practice|department)\b', 'presented']
  - ['\b(?:came|presented|went) to (?:the|his|her) (?:physician|doctor)(?:''s office)?', 'was seen']
  - ['\b(?:visits|sees|consults|seeks (?:evaluation|care|help) (?:at|from)|makes an appointment with) @place\b', 'presents']
  - ['\breturns to @place\b', 'returns']
  - ['\b((?:is|are) )(?:brought|taken|rushed|transported)(?: in| back)? (?:to|into)(?: see)? (?:@place|you)\b', '\1brought in']
  - ['\b(is brought)(?: in)?( by (?:[\w'']+ ){1,4}?)(?:to|into) @place\b', '\1 in\2']
  - ['\b(brings? (?:him|her|(?:his|her|their) [\w -]{3,30}?))(?: in)? (?:to|into) (?:@place|you)\b', '\1 in']
  - ['\b(was brought|brought (?:him|her))(?: in)? to (?:the|his|her|your) (?:physician|doctor|office|clinic)(?:''s office)?', '\1 in']
  - ['\b(is (?:being )?(?:seen|evaluated|examined|referred|sent)) (?:in|at|by|to) (?:@place|you)\b', '\1']
  - ['\b(presents(?: today)?) (?:because of|complaining of|with (?:the |a )?(?:chief )?complaints? of|due to|reporting(?! that))(?! (?:\w+ly )?(?:not|being|having|feeling))', '\1 with']
  - ['\b(is brought in(?: by (?:[\w'']+ ){0,3}?[\w'']+)?) +(?:because of|due to)', '\1 for']
  # The examiner
  - ['\b(?:tells|informs|told) (?:you|the @clinician)\b', 'reports']
  - [' to (?:you|the physician)(?= that)', '']
  - ['\b(?:you|the @clinician) (?:also |then )?(?:notes?|notices?|observes?|finds?|sees?|learns?|discovers?|realizes?) that ', '']
  - ['\b(?:you|the @clinician) (?:also |then )?(?:notes?|notices?|observes?|finds?|appreciates?|detects?|hears?|palpates?) (?=(?:an?|no|some|mild|multiple|several|bilateral|\w+ed|\w+ly)\b)(?![^.]* (?:is|are|has|and \w+s) )', 'findings include ']
  - ['\b(?:when|after|as|while) you (?:ask|question|interview)(?: him| her| the patient)?(?: further)?', 'when asked']
  - ['\byou (notic|not|observ|order|obtain|perform|decid|suspect)ed\b', 'the clinician \1ed']
  - ['\byou do not\b', 'the clinician does not']
  - ['\b(to|with|at|asks|tells?|gives|shows|for|by) you\b', '\1 the clinician']
  - ['\byou are\b', 'the clinician is']
  - ['\byou have\b', 'the clinician has']
  - ['\byou ((?:also |then |immediately )?(?:order|obtain|perform|suspect|prescribe|start|decide|recommend|note|notice|observe|find|see|ask|examine|refer|explain|advise|begin|initiate|send|check|review|suggest|appreciate|hear|palpate|diagnose|plan|administer|tell|inform|counsel|place|give|request|take|learn|consider|admit|conduct|treat|apply|meet|speak|evaluate|draw|run|want|feel|believe|decide|attempt|instruct|remove|enter|call|offer|question|measure|auscultate|look|recognize|elicit))\b(?![^.]* and (?:order|obtain|perform|start|decide|note|notice|find|see|ask|send|prescribe|recommend)\b)', 'the clinician \1s']
  - ['\b(?:your|our) (?=(?:\w+ )?(?:office|clinic|exam|examination|patient|evaluation|practice|hospital|assessment|care)\b)', 'the ']
  - ['\bthe physician\b', 'the clinician']
  # Lead-ins to a list
  - ['\b(is|are|was|were) (?:as )?(?:@shown|listed|recorded|summarized)(?: (?:below|in the table(?: below)?|here)[:.]?|:)$', '\1 as follows:']
  - [',? (?:as |and )?(?:@shown|listed) below[:.]?$', ':']
  - ['\b(is|are) (?:as )?(?:below|the following)[:.]?$', '\1 as follows:']
  - ['\bthe following(?: (\w+(?: \w+)?))?[:.]?$', 'these results:']
  - [' (?:is|are) as follows:(?= \w)', ':']
  - ['\b(shows?|reveals?|demonstrates?|for|with|includes?) the following(?: \w+){0,2}:(?= \w)', '\1']
  - [' the following (?=\w+(?: \w+)?: \w)', ' these ']
  - ['\b(?:his|her|the patient''s) only (?:current |regular |home |other )?medications? (?:is|are)\b', 'current medications include']
  - ['\bonly (?=takes|taking|uses|on\b)|(?<=takes )only |(?<=taking )only ', '']
  - [',? (?:and|but) (?:takes |is on |uses )?no other (?:\w+ )?medications?(?=\.)', '']
  - ['\b((?:is|was) (?:significant|notable|remarkable)) only for\b', '\1 for']
  - ['\b(is|was) only ((?:significant|notable|remarkable) for)\b', '\1 \2']

# Applied to the first sentence only.
opening:
  - ['^an? (?=(?:[\w-]+,? ){0,3}\d+[ -]\w+[ -]old)', '']

# The complaint in the opening sentence, and what ends it.
complaint: |
  \b(?:presents|presented|returns|brought(?: in| to the [\w ]{2,25}?)?|evaluated|seen|referred|admitted(?: to the [\w ]{2,25}?)?|comes in|complains|seeks [\w ]{4,20}?)(?: (?:today|again|(?:accompanied )?(?:by|with) (?:(?:his|her|their|an?|the) )?(?:[\w-]+ )?(?:@relative|@companion|ambulance|police|paramedics|EMS|caregiver|teacher|@clinician)|at \d+ weeks'?(?: of)?(?: gestation)?),?)* (?:with(?! (?:his|her) )|for(?! the (?:first|second|third|past|last))|because of|due to|complaining of|reporting|after(?= (?:an? |falling|ingesting|being found|sustaining))|of(?<=complains of)) (?:(?:the |further |an? )?(?:evaluation|management|assessment|(?:chief )?complaints?|concerns?|symptoms|consultation) (?:of|for|about|regarding) )?(?:(?:an? )?[\w.–-]+[ -]@time_unit[s]?'?(?:[ -](?:long )?(?:history|duration))? of )?(?:(?:a|an|the|his|her) )?
complaint_end: |
  \.$|[;:(]|,? (?:that|which|who|when|whenever|while|after|since|over|during|because|as|but|starting|beginning|lasting|following|despite|at \d|associated|accompanied|noticed|noted|and (?:is|has|was|he|she|states|says|reports))\b|,? (?:for|in|of|within) (?:the )?(?:past|last|previous|about|approximately|almost|nearly|more|over|@number|a few|a couple|several|an? @time_unit)\b| (?:@number|a few|several|an?) @time_unit[s]? | (?:this|last|earlier) (?:morning|night|evening|week|today)| today| yesterday
# What shows that the words cut out are no whole phrase.
no_complaint: |
  \b(?:he|she|is|was|has|had|are|they|being)\b|\b(?:of|and|the|an?|in|with|to|on|or|by)$|^evaluation (?:to|at|by)\b|^(?:concerns?|complaints?|history|behavior|symptoms?|problems?)$|^(?:\w+ly )?(?:\w+(?:ing|ive|ent|ful|ed)|severe|sharp|new|mild|large|small|red|itchy|sudden)$(?<!vomiting)(?<!bleeding)(?<!swelling)(?<!wheezing)(?<!itching)(?<!coughing)(?<!fainting)
unspecified_complaint: Evaluation
