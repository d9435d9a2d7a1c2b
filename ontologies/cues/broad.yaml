# The words that give an item one of the concepts of broad_findings.yaml, where no other concept
# fits it. The format is that of context.yaml. The first cue that fits wins, and its name ends in
# the concept's id.

# A phrase with one of these is plainly abnormal.
plainly_abnormal: |
  abnormal\w*|atypical|unusual\w*|odd|strange\w*|bizarre|erratic|irregular\w*|asymmetr\w+|unequal|disorganized|nonsensical|funny|wrong|bad|foul\S*
  impair\w+|difficult\w*|trouble|problems?|unable|inability|cannot|can't|no longer|struggl\w+|fail(?:s|ed|ure)|refus\w+|poor\w*|weak\w*|loss|los[te]s?|losing|lack\w*|absen(?:t|ce)|deficits?|defects?|deficien\w+|dysfunction\w*
  decreas\w+|reduc(?:ed|tion)|diminish\w+|limit(?:ed|ation)|restrict(?:ed|ion)|delay(?:s|ed)?|slow(?:ed|ing|ness)|sluggish|increas(?:e|ed)|elevat(?:ed|ion)|excess\w*|exaggerated|prolonged|prominen(?:t|ce)|worse\w*|declin\w+|deteriorat\w+|altered|involuntary|uncontroll\w+
  hyper\w{4,}|hypo(?!thalam|gastri|glossal|thenar)\w{4,}|dys\w{4,}|mal(?:form|align|rotat|posit)\w+|\w{3,}(?:megaly|plasia|plastic|trophy|ectasia|malacia)|pleomorphic|multinucleated|giant|immature|proliferat\w+|infiltrat\w+|invad\w+|invasion|destr\w+|disrupt\w+|damage[ds]?|distort\w+|obliterat\w+
  short(?:ened|ening)|elongat\w+|widen\w+|thinn\w+|flatten\w+|blunt(?:ed|ing)|bulg\w+|protru\w+|droop\w*|sunken|retract\w+|disten(?:ded|[st]ion)|engorged|congest\w+|compress(?:ed|ion)|collaps\w+|fused|fusion|cleft|shrunken|tortuous|constrict\w+|contracted|wedg\w+|bow(?:ed|ing)
  red(?:dened|dish|dening)?(?! blood| cell| reflex)|bluish|yellow(?:ish|ing)|purple|purplish|black(?:ened)?|discolored|dusky|mottled|cloudy|turbid|hazy|bloody|blood-\w+|mucoid|greasy|puffy|swollen|sore|painful|hurt\w*|numb|stiff|rigid|tense|boggy|fluctuant|friable|indurated|lumpy|nodular\w*|coarse|brittle|cracked|rough|scaly|shiny|inflamed|irritated|injected
  labored|muffled|inaudible|unsteady|clumsy|jerk\w+|shak(?:y|ing)|spasms?|flaccid|floppy|immobile|(?:ex|in)ternally rotated|held in|not (?:seem to )?(?:speak|talk|walk|understand|remember|sleep|feed|move|react)\b|minimally|20/(?:[4-9]0|[1-8]00)
  \w{3,}(?:penia|osis(?<!diagnosis)(?<!prognosis)(?<!mitosis)(?<!meiosis)(?<!anastomosis)(?<!lordosis)(?<!kyphosis)(?<!phagocytosis)(?<!apoptosis)|algia|paresis|plegia|rrhea)|atypia|necrotic|fibrotic|sclerotic|atrophi\w+|erosions?|eroded|ulcerat\w+|thicken\w+|narrow(?:ed|ing)|enlarge\w+|dilat(?:ed|ation)|degenerat\w+|deform\w+|engorgement|mottling|rigidity|shifted|obscured|blurr\w+|missing|underdeveloped|depleted|fragmented|scarr\w+|calcifi\w+|regurgitation|pitting|peeling|crust\w+|pale(?! (?:\w+ )?(?:zone|pink|yellow))|inverted|widely (?:spaced|separated)
# So is a finding of the examination or of a study that has one of these, if it names a part of the body.
looks_abnormal: |
  \w+-(?:set|lying|riding|shaped|like|slanting|arched|spaced|colored|tinged|streaked|tipped)|(?:whit|gr[ae]y|brown|green|black|pink)ish|blue(?! (?:eyes|iri))|green|violet|orange|ashen
  narrow(?! gait| QRS)|wide|broad|empty(?! bladder| stomach| rect)|slow|curved|bent|crooked|twisted|tilted|dimpled|puckered|wrinkled|patchy|sparse|scant|clenched|unstable|lax|loose|cold|clammy|taut|waxy|glossy|velvety|leathery|doughy
  pointed|upturned|beaked|hooked|webbed|notched|pitted|ridged|grooved|furrowed|fissured|coated|beefy|cobbleston\w+|beaded|tapered|tapering|splayed|crowded|recessed|receding|recession|stunted|bulbous|globular|wasted|wasting|withered
  pulseless|lifeless|limp|clubbed|ingrown|everted|rolled|knotted|kinked|looped|stretched|bruised|scabbed|weeping|blistered|macerated|necrosed|calcified|hardened|softened|faint|distant|thready|bounding|harsh|hesitant|pressured|disjointed|rambling|halting
# A phrase with one of these may be saying that all is well, or getting better, or not yet known.
reassuring: |
  normal\w*|unremarkable|intact|good|full(?!ness)|(?<!as )well(?![- ](?:defined|demarcated|circumscribed|differentiated))|healthy|no(?! longer)|not(?! (?:seem to )?(?:speak|talk|walk|understand|remember|sleep|feed|move|react)\b)|never|without|negative|none|non(?!sensical)-?\w+|free|improv\w+|better|resolv\w+|relie\w+|stable|unchanged|preserved|appropriate\w*|pending|concerning|suspicious|suggestive|likely|reference|risk|screening|test(?:s|ing)? for

# These are no part of the name of the thing that follows them.
no_modifier: |
  @idle_word|after|before|following|due|since|despite|until|under\w+|yields?|contains?|causes?|having|undergoing|\w+ed|\w+ly|other|similar

# Endings that the names of drugs share.
drug_name: |
  \w{2,}(?:mab|[ai]nib|fungin|statin|cillin|[mv]ycin|micin|cycline|floxacin|azole|vir|virine|vudine|pril|sartan|olol|dipine|tidine|gliptin|gliflozin|glitazone|glutide|parin|xaban|triptan|setron|azepam|zolam|oxetine|triptyline|pramine|apine|peridone|azine(?<!magazine)|caine(?<!cocaine)|platin|rubicin|taxel|dronate|poietin|penem|semide|thiazide|terol|asone|olone|profen|coxib|afil|osin)|cef\w{4,}|\w{3,}(?:dronic acid|tirizine|tadine|fibrate|lukast|stigmine|pezil|barbital|fenac|methacin|sulfan|mustine|rabine|tecan|limus|prost|relin|tropium|curium|curonium)|fusidic acid
  (?:ant)?agonists?|inhibitors?|blockers?|blocking agents?|analog(?:ue)?s?

# These state the concept by themselves.
states_genetic_variant: |
  mutat(?:ions?|ed)(?! analysis| test)|(?:micro)?deletions?|translocations?(?! carrier)|(?:repeat|trinucleotide) expansions?|frameshift|missense
  duplications?(?= (?:of|in|on) (?:the )?(?:\w+ )?(?:gene|chromosome))|(?:gene|\w+ oncogene) (?:amplification|rearrangement|fusion|overexpression)|fusion (?:gene|protein)|polymorphisms?|trisomy|monosomy|(?:homo|hetero)zygous|HLA-?[A-Z]+ ?\d+|t\(\d+[;:,] ?\d+\)|4[5-9], ?X[XYO0]*(?<!46,XX)(?<!46,XY)(?<!46, XX)(?<!46, XY)|(?:CAG|CGG|CTG|GAA) repeats
states_neoplasm_found: |
  tumou?rs?(?! markers?| necrosis| suppressor)|cancers?(?! screening| risk| prevention| cent| research| drug)|neoplas(?:ms?|ia|tic)|malignan(?:cy|t cells)|\w*(?:carcinoma|sarcoma|adenoma|blastoma|teratoma)s?|metasta(?:s[ie]s|tic)
states_infection_found: |
  (?<!prevent )(?<!rule out )infections?(?! control| prevention)|infected
states_inflammatory_disease: |
  \w{3,}itis(?<!meningitidis)(?! [A-E]\b| (?:viral )?panel| serolog| vaccin)
states_organ_failure: |
  (?:liver|hepatic|renal|kidney|respiratory|adrenal|ovarian|marrow|organ) (?:failure|insufficiency)
states_organ_disease: |
  (?:@part|@partly) (?:diseases?|disorders?|dysfunction|conditions?|problems?|defects?)|\w{3,}opathy(?<!homeopathy)(?<!osteopathy)(?<!naturopathy)
states_operation_done: |
  \w{3,}(?:ectomy|otomy|ostomy|plasty|pexy|desis|rrhaphy)(?<!phlebotomy)|resections?|amputations?|operations?
  (?:stent|pacemaker|shunt|graft|valve) (?:implantation|placement|insertion)|placement of (?:an?|\d|two|three) (?:\w+ )?stents?|(?:was|were|are|is) surgically removed
states_microorganism_found: |
  bacteri(?:a|um)|cocci|bacilli|rods|organisms?|virus(?:es)?|viral (?:RNA|DNA|particles)|fung(?:us|i)|yeasts?|hyphae|parasites?|protozoa|ova(?! and)|spores|\w*conidia|worms?|(?<!erythroid )(?<!myeloid )colonies|larvae
  diplococci|coccobacill\w+|spirochetes?|trophozoites?|oocysts?|pseudohyphae|spherules|microfilariae?|mites?|lice|nits|pathogens?(?= (?:is|was|are|were) (?:isolated|identified|cultured))|eggs(?= (?:with|in (?:the|his|her) (?:stool|urine)))
  aspergillus|candida|nocardia|klebsiella|salmonella|shigella|\w{4,}coccus|\w{4,}bacter(?:ium)?
states_antibody_found: |
  (?:auto)?antibod(?:y|ies)(?! (?:test|screen|panel))
states_blockage: |
  obstruct(?:ions?|ed|ing)|occlu(?:sion|ded)|blockage
  stenos[ie]s|stenotic|strictures?|impacted|impaction|plugg(?:ed|ing)
states_tissue_tear: |
  ruptured?(?! of membranes| easily)|perforat(?:ion|ed)|torn|tear of|dehiscence
  avuls(?:ed|ion)|transect(?:ed|ion)|tears? in (?:the|his|her) (?!eyes)\w+|(?:skin|wound) breakdown|extravasation
states_displacement: |
  displace(?:d|ment)|dislocat(?:ed|ion)|sublux\w+|herniat(?:ed|ion)|prolapsed?|deviat(?:ed|ion)
  (?:inter|exter)nally rotated|angulat(?:ed|ion)|malalign\w+|everted(?! edge| border| margin)|retroverted|inverted(?= uterus)
states_abnormal_deposit: |
  deposit(?:s|ion)|accumulations?|(?<!rare )crystals|vacuoles|globules
  inclusions?(?! criteria)|amyloid|lipofuscin|hemosiderin|(?:brown|black|golden|yellow|dark)(?:-\w+)? (?:pigment|granules)
states_exudate_found: |
  exudates?|pseudomembran\w+|(?:whit(?:e|ish)|gr[ae]y(?:ish)?|yellow(?:ish)?|thick|adherent) (?:film|coating|membrane)
states_leakage_found: |
  leak(?:age|ing|s)(?! waste)|ooz(?:es|ing)|(?<!requiring )(?<!required )(?<!and )(?<!surgical )(?<!for )(?<!tube )drainage|draining
  (?:discharge|fluid|pus|milk) (?:is|are|can be) expressed
states_skin_mark: |
  (?<!seeing )(?<!blind )(?<!wet )(?:spots|dots)(?! in (?:front of|(?:his|her|the) (?:vis|field)))|blotch(?:es)?|(?<!nicotine )(?<!contraceptive )(?<!fentanyl )(?<!transdermal )(?<!artery )(?<!eye )patch(?:es)?(?! test| augment| repair)
  (?<!atherosclerotic )(?<!dental )plaques?|bumps?(?! into| his| her)|welts?|(?<!top )(?<!good )(?<!high )marks(?! the)|markings(?= on)|sores|(?<=\ba )sore(?= on| in| around| over)
states_sensation_of_pressure: |
  tightness|heaviness|pressure-like|(?:feeling|sensation|sense) of (?:pressure|fullness)|(?:feels?|felt|feeling) (?:\w+ly |very )?(?:heavy|tight|full(?! of))|(?:limbs|legs|arms|eyelids) are heavy
states_growth_in_size: |
  (?:increas(?:e[ds]?|ing)|grow(?:n|s|ing)|grew) in size|enlarging|(?:getting|gotten|grown|become|became) (?:larger|bigger)
states_similar_illness: |
  similar (?:\w+ )?(?:symptoms|episodes?|illness(?:es)?|conditions?|complaints|problems?|findings|lesions|rash|pain|attacks?)
states_intensive_care_stay: |
  intensive care(?: unit)?|[MPS]?ICU
states_fluid_filled_lesion: |
  fluid-filled(?! (?:loops?|bowel|bladder))|filled with (?:an? )?(?:clear|serous|cloudy|yellow) fluid
states_cramping_pain: |
  cramp(?:s|ing|y)
states_positive_urine_blood: |
  (?<!occult )blood:? (?:[1-4]\+|\+[1-4]|positive(?! for))
states_burned_area_share: |
  \d+ ?% of (?:the|his|her) (?:total )?(?:body(?: surface area)?)(?! weight| fat)
states_fluctuant_mass: |
  (?<!non-)fluctuant
states_bloody_fluid: |
  (?<!non-)(?:bloody|hemorrhagic|blood-(?:stained|tinged)|(?:sero)?sanguine?ous) (?:fluid|aspirate|effusion|output|material)|(?:gross|frank|fresh) blood
states_cloudy_fluid: |
  (?:cloudy|turbid|milky|opaque)(?:,? \w+)? (?:fluid|aspirate|effusion)
states_unexpected_test_result: |
  (?<!Rinne )(?:test(?:s|ing)?|assay|screen|serology|culture|stain)s? (?:is|are|was|were|returns?|returned|comes? back|came back) (?:\w+ly )?(?:positive|abnormal)|(?:comes?|came) back (?:positive|abnormal|elevated)
states_drug_resistance: |
  (?:reduced|decreased) (?:\w+ )?susceptibility(?= to)
  resistan(?:t|ce) to (?:@drug_name|penicillin|rifampin|isoniazid|chloroquine|(?:\w+ )?(?:antibiotics|drugs))|(?:multi)?drug[- ]resistan(?:t|ce)|\w{4,}(?:cillin|mycin|quine|azole|penem)-resistant
states_distension: |
  disten[st]ion|(?<!non-)distended
states_bulge: |
  bulg(?:e|es|ing)|protru(?:sions?|ding|des?)|protuberan(?:ce|t)|outpouchings?
states_asymmetry: |
  asymmetr(?:y|ic|ical|ically)
states_irregular_border: |
  (?:irregular|ill-defined|poorly[- ](?:defined|demarcated|circumscribed)|indistinct|ragged|scalloped|spiculated|raised|rolled|undermined|heaped-up) (?:borders?|margins?|edges?)
states_malformation: |
  malform(?:ed|ations?)|(?<!no )anomal(?:y|ies|ous)|atresia|agenesis|aplasia|hypoplas(?:ia|tic)|underdeveloped
states_hernia_found: |
  hernias?(?! repair)
states_blood_clot: |
  clots?|embol(?:us|i|ism)|thromboemboli\w+
states_animal_bite_event: |
  (?:bitten|scratched|stung) by an? [\w']+(?: (?:cat|dog))?|(?:cat|dog|animal|bat|rat|raccoon|monkey) (?:bit|scratched) (?:him|her)
states_positive_marker_stain: |
  (?:stain(?:s|ing|ed)?|immunoreactive|immunopositive)(?: \w+ly| positive)+ (?:for|with) [\w-]+|CD-? ?\d+\w?[ -]positive|express(?:es|ing)? [a-z]+-?\d+\w?|positive for (?:CD ?\d+\w?|S-?100|synaptophysin|chromogranin|desmin|vimentin|cytokeratin)
states_tissue_necrosis: |
  (?<!tumor )necro(?:sis|tic|tizing)|infarct(?:s|ed)?|gangren\w+|apoptotic|devitalized
states_tissue_overgrowth: |
  hyperplas(?:ia|tic)|hypertroph(?:y|ic|ied)|proliferati(?:on|ng)|overgrowth|hypercellular\w*|acanthosis(?! nigricans)|parakeratosis|metaplas(?:ia|tic)
  polyps?|papillomas?(?! virus)|excrescences?
states_tissue_loss: |
  atroph(?:y|ic|ied)|degenerati(?:on|ve)|demyelinat\w+|(?:bone|bony|cortical|cartilage|neuronal|volume|joint) (?:loss|destruction|resorption)|resorption|effacement(?= of (?:the )?(?:foot|podo))|gliosis
states_scar_tissue: |
  fibro(?:sis|tic)|scarr(?:ed|ing)|sclerotic|adhesions|hyalini[sz]\w+|fibrous (?:tissue|bands?|septa|capsule)|dense collagen
states_abnormal_connection: |
  fistul(?:a|ae|as|ous)|sinus tracts?|(?:left-to-right|right-to-left|arteriovenous) shunt\w*|communication between
states_backflow: |
  (?:retrograde|reversed|reversal of|regurgitant|turbulent) (?:\w+ )?(?:flow|jet)|backflow
states_cystic_space: |
  cysts?|cystic (?:spaces?|lesions?|structures?|areas?|mass(?:es)?)|(?:multi|uni)?loculated|septat(?:ed|ions)(?! hyphae)
states_urinary_casts: |
  casts(?! (?:a|his|her|spells)\b|:? (?:negative|none|absent|0))
states_enzyme_deficiency: |
  (?<!no )deficien(?:cy|cies)|(?:decreased|reduced|absent|low|deficient|diminished) (?:[\w-]+ ){0,3}(?:\w+ase|enzyme) activity
states_implanted_device: |
  prosthe(?:sis|ses|tic \w+)|implants?|indwelling \w+|pessary|(?:feeding|gastrostomy|tracheostomy|nephrostomy) tube|(?:hearing aids?|dentures|contact lenses|insulin pump|port-a-cath|PICC(?: line)?)
states_mobility_aid: |
  (?<=\ba )(?:cane|walker|wheelchair)|crutches
states_adverse_reaction: |
  (?:adverse|allergic|severe|bad) (?:drug )?reactions?|intoleran(?:t|ce) (?:to|of)
states_skin_growth: |
  moles(?! of| per)|(?<=\ba )mole|(?<=\bthe )mole|nev(?:us|i)|warts?|skin tags?|birthmarks?|callus(?:es)?|freckles
states_abnormal_stool_quality: |
  (?:mucoid|greasy|oily|frothy|floating|bulky|sticky|tarry|clay-colored|reddish|maroon|pellet-like|ribbon-like|pencil-thin|hard|narrow|malodorous),? (?:(?:and )?[\w-]+,? ){0,2}(?:stools?|bowel movements?)
states_pelvic_station: |
  [+-]?\d station|station (?:is |of )?[+-]?\d

ends_words: |
  an?|the|his|her|their|of|to|in|on|at|for|from|with|by|and|or|but|that|which|who|because|due|he|she|it|is|was|are|were|has|had|any|when|while|as|about|than|being|after|over|during|since|this|\d+
# The object of "relieved by" or "began after": up to three words that tell something.
some_words: |
  (?:(?:the|an?|his|her|he|she|they|is|was|had|to) ){0,3}(?!@ends_words\b)[\w'-]+(?: (?!@ends_words\b)[\w'-]+){0,2}
some_number: |
  \d+(?:[-–]\d+| to \d+)?|one|two|three|four|five|six|ten|several|a few|multiple|many
# These join a thing to its being well: "sensation to touch is grossly intact".
links_to_state: |
  (?:is|are|was|were|remains?|appears?|seems?)(?: (?:all|both|also|otherwise|grossly|completely|still|fully))?
all_well: |
  normal(?![- ]pressure| saline)|unremarkable|intact|preserved|within (?:the )?(?:normal|reference) (?:limits|ranges?)

# These tell how a complaint begins and runs, or what a lesion is like. They may be another item's attribute.
qualifies_sudden_onset: |
  (?:sudden|abrupt|acute|rapid)[- ]onset|(?:began|started|onset|came on|appeared|developed|occurred) (?:suddenly|abruptly|acutely)
  onset (?:was|is) (?:sudden|abrupt)|suddenly (?:began|started|developed|appeared)|all of a sudden
qualifies_gradual_onset: |
  (?:gradual|insidious|slow)[- ]onset|(?:began|started|came on|developed) (?:gradually|insidiously|slowly)
  gradually (?:onset|began|started|developed)|onset gradually|appeared gradually
qualifies_episodic_course: |
  episodic|intermittent(?:ly)?(?! fasting| cath| pneumatic| asthma)|comes? and go(?:es)?|on and off|off and on|comes? in waves|wax(?:es|ed|ing) and wan(?:es|ed|ing)|relapsing[- ]remitting
  comes? and went|came and went|paroxysmal(?! nocturnal| atrial| supra)|in (?:bouts|spells|clusters of attacks)
qualifies_spontaneous_resolution: |
  (?:resolv\w+|subsid\w+|stop\w*|(?:go|goes|went) away|disappear\w*|heal\w*) (?:spontaneously|on (?:its|their) own|without (?:any )?(?:treatment|intervention))|spontaneously resolv\w+|self-(?:limit|resolv)\w+
  (?:resolv|subsid|abort|remit|abat|disappear)\w+ (?:spontaneously|by (?:itself|themselves)|within @some_number (?:second|minute|hour|day|week)s?)
qualifies_intensity_rating: |
  (?:\d|10) ?(?:/|out of|on a scale of) ?10(?= (?:in (?:intensity|severity)|on (?:the|a) (?:\w+ )?scale|pain|intensity|severity))
qualifies_relieving_factor: |
  (?<!not )(?<!nor )(?:improve[sd]?|relieved|alleviated|eases|eased|subsides?|resolves?|better|lessens?|disappears?|abates?|goes away)(?: only| \w+ly| somewhat)? (?:by|with|when|upon|after|while) (?!time|no\b)@some_words
qualifies_aggravating_factor: |
  (?<!not )(?<!nor )(?:worse|worst|worsens?|exacerbated|aggravated|triggered|provoked|precipitated|brought on|made worse|more (?:severe|pronounced|noticeable|intense|prominent))(?: \w+ly)? (?:by|with|when|upon|after|while|during) (?!time|no\b|each|every)@some_words
  (?:occurs?|happens?|comes? on|appears)(?: only| \w+ly)? (?:when|whenever|after|while|during|before|upon) @some_words
qualifies_onset_after_event: |
  (?<=symptoms )(?:began|started|occurred|developed|appeared)(?: \w+ly| soon| right| just| minutes| hours| days| @some_number (?:minute|hour|day|week)s?)? (?:after|while|during|when|following) @some_words
  (?:(?<=pain )|(?<=rash )|(?<=episode )|(?<=it ))(?:began|started|occurred)(?: \w+ly| soon| right| just| @some_number (?:minute|hour|day|week)s?)? (?:after|while|during|when|following) @some_words
qualifies_radiation_of_symptom: |
  (?<!non-)radiat(?:es?|ing|ed) (?:up |down |out )?(?:to|into|towards?|down|up|along|across|around) @some_words
qualifies_spreading_course: |
  (?:spreads?|spreading|migrat(?:es|ed|ing)|extended|progressed|progressing|moved|ascended) (?:\w+ly |up |down )?(?:to|towards?|up) (?:involve |include )?(?:the|his|her|both) (?:@position )*@part
qualifies_episode_length: |
  (?<!the )(?<!her )(?<!his )last(?:s|ed|ing)? (?:for |about |approximately |around |between |less than |up to |only |roughly )*@some_number (?:second|minute|hour)s?
qualifies_constant_course: |
  @links_to_state (?:now )?(?:constant|continuous|unrelenting|unremitting)|present (?:all the time|day and night|(?:on )?most days)|more days than not|(?:almost|nearly) every day
qualifies_recurrent_course: |
  (?:happened|occurred|experienced this) (?:@some_number times|(?:once |twice )?before|in the past)|(?:reappear|recurr?)(?:s|ed)|@some_number (?:such |prior |previous )?(?:episodes|attacks) (?:daily|(?:a|per|each) (?:day|week|month))
qualifies_well_between_episodes: |
  return(?:s|ed)? to (?:his |her )?(?:baseline|normal self|usual self)|(?:back )?(?:to|at) (?:his|her) baseline|(?:normal|well|fine) (?:in )?between (?:the |these )?(?:episodes|attacks)|regained orientation
qualifies_sparing: |
  (?:spares|sparing(?: of)?) (?:the|his|her) (?:@position )*[\w-]+|(?:is|are) spared
qualifies_symmetric_distribution: |
  symmetric(?:al)?(?:ly)? distribut\w+
qualifies_mobile_lesion: |
  (?<!non-)(?<!non )(?<!not )(?:freely )?(?:mobile|mov(?:e)?able)(?! phone| home| clinic)
qualifies_sharp_border: |
  (?:well|sharply|clearly)[- ](?:circumscribed|demarcated|defined|marginated|encapsulated)|(?:smooth|sharp|distinct|regular) (?:borders?|margins?|edges?)
qualifies_reducible_lesion: |
  (?<!non-)(?<!not )(?:easily |manually )?reducible|can be (?:easily |manually )?(?:reduced|pushed back)
qualifies_lesion_surface: |
  pedunculated|sessile|polypoid|exophytic|fungating|dome-shaped|flat-topped|umbilicated|warty|velvety|pearly|cauliflower-like|lobulated|lobular(?= mass)|(?:flesh|skin|salmon|rose|honey)-colored|greasy(?= scale| plaque| papule)|macerat(?:ed|ion)|lichenifi\w+
qualifies_lesion_arrangement: |
  coalesc(?:es?|ed|ing|ent)|(?<!non-)confluent|in (?:an? )?(?:linear|dermatomal|band-like|circular|ring-like|reticular|perifollicular|\w+-like) (?:distribution|arrangement|fashion)|in (?:crops|clusters)(?= on| over)|central clearing
qualifies_blanching: |
  (?<!non-)(?<!not )blanch(?:es|able|ing|e?)(?= (?:with|on|under|upon) (?:\w+ )?(?:pressure|palpation|compression))
qualifies_time_since_event: |
  @some_number (?:minute|hour|day|week)s? (?:after|following) (?:the onset of|starting|beginning|receiving|taking|eating|ingesting|returning|(?:an? |his |her |the )(?=\w+(?:tion|ury|ery|ness|ose)\b))
qualifies_frequency_of_episodes: |
  (?:at least |about |up to )?@some_number(?: or \w+)? times (?:a|per|each|every) (?:night|week|month|hour)|(?:third|fourth|fifth|sixth|[3-9](?:rd|th)) (?:such |ED |emergency )?(?:episode|visit|admission|infection|attack)
  once every @some_number (?:day|week)s
qualifies_gestational_size: |
  \d\d?[- ]weeks?'? (?=(?:gestation|pregnancy|fetus|obstetric|prenatal|anatomy))\w+
qualifies_day_and_night: |
  (?:both )?day and night
qualifies_quality_of_pain: |
  (?:is|was|as) (?:\w+,? (?:and )?){0,2}(?:sharp|stabbing|throbbing|gnawing|squeezing|tearing|shooting|piercing|pulsating|lancinating)(?=[,.]| and| in (?:nature|character|quality))

# A phrase with one of these tells of something wrong beside what is well.
not_well: |
  not|but|except|only|however|although|until|previously|decreased|reduced|diminished|absent|weak\w*|barely|delayed|[0-4][+-]?/5
# These say that one thing was looked at and is well. They fit a whole item.
well_normal_sensation: |
  sensations?(?: (?:to|of|and|in) [\w ,-]{1,45}?)? @links_to_state @all_well|(?:normal|intact|full|preserved) sensation|sensory (?:exam\w*|function|testing) @links_to_state @all_well
well_normal_strength: |
  (?<![\d+])5/5 (?:muscle |muscular |motor )?(?:strength|power)|(?:strength|power)(?: (?:in|of) [\w ]{1,35}?)? (?:@links_to_state|of) (?:5/5|full|@all_well)|(?:normal|full|intact) (?:muscle |motor )?(?:strength|power)
well_normal_reflexes: |
  (?:2\+|normal|intact) (?:deep tendon |patellar )?reflexes|reflexes @links_to_state (?:symmetric and )?(?:2\+|@all_well)
well_normal_cranial_nerves: |
  (?:cranial nerves?(?: [IVX\d–-]+)?|(?:extra)?ocular movements|eye movements) @links_to_state (?:full|@all_well)
well_normal_pupils: |
  pupils @links_to_state (?:equal|symmetric\w*),? (?:round,? )?and (?:reactive|responsive)|reacts? normally to light
well_normal_orientation: |
  (?:alert|awake|conscious),? and (?:well-|fully )?(?:oriented(?! only| to (?:person|self|place)(?!, ))|lucid)|(?<!not )oriented to (?:person|time|place), (?:person|time|place),? and (?:person|time|place)|fully oriented
well_normal_thought: |
  (?:cognition|memory|insight|judgment|reality testing|comprehension|repetition|intelligence|thought process(?:es)?) @links_to_state (?:linear|logical|organized|good|@all_well)|speech is (?:fluent|organized|logical|coherent|normal)|normal intelligence
well_clear_lungs: |
  (?:lungs?|lung fields|chest|breath sounds) @links_to_state clear|clear (?:lungs?|lung fields|breath sounds)|clear to auscultation
well_palpable_pulses: |
  pulses? @links_to_state (?:palpable|present|2\+|strong|@all_well)|(?:normal|intact|2\+) (?:\w+ )?pulses
well_full_range_of_motion: |
  (?:full|normal) (?:(?:passive|active|and) )*range of mo(?:tion|vement)|range of mo(?:tion|vement) @links_to_state (?:full|@all_well)
well_normal_vision: |
  20/20|(?:visual acuity|vision|visual fields|retina|optic dis[ck]s?) @links_to_state @all_well|normal (?:retina|visual acuity|vision|optic dis[ck]s?)
well_normal_genitalia: |
  normal(?:[- ]appearing|-sized)? (?:(?:male|female|external) )*(?:genitalia|uterus|ovaries|vagina|cervix|testes|testicles|prostate|breasts?(?: development)?)
well_normal_rhythm: |
  normal sinus rhythm|regular rate and rhythm|normal (?:heart sounds|S1 and S2)|heart sounds @links_to_state normal
well_normal_development: |
  (?<!not )(?:met|meets|meeting|reached|reaching|achieved) (?:all |(?:of )?(?:his|her|the) |age-appropriate |expected )*(?:developmental )?milestones|developmentally (?:normal|appropriate)|(?:growing|developing) normally
well_normal_test_result: |
  (?!(?:all|other|the|his|her|these|and)\b)[\w-]+ (?:studies|tests?|panels?|levels?|concentrations?|counts?|times?|values|results|enzymes|assay) @links_to_state @all_well

# A part by itself says nothing of what is wrong with it.
bare_part: |
  ^(?:(?:the|his|her|@position) )*@part$
# These name a part or a function of the body. The item must also be plainly abnormal, or be what
# the patient came for.
affects_retina_abnormality: |
  retina[ls]?|macula[er]?(?! rash| lesion| erupt)|fovea|fundoscop\w+|optic (?:discs?|disks?)
affects_cornea_abnormality: |
  cornea[ls]?
affects_pupil_abnormality: |
  pupils?|pupillary
affects_eye_movement_abnormality: |
  eye movements?|movements? of (?:the|his|her|both) eyes|gaze|extraocular|saccad\w+
affects_vision_abnormality: |
  vision|visual(?! hallucinat| analog)|eyesight|seeing(?= (?:at|in|objects|clearly)|$)
affects_eye_abnormality: |
  @part_eyes|@partly_eyes
affects_hearing_abnormality: |
  hearing(?! voices| (?:a|the|him|her)\b)
affects_ear_abnormality: |
  ears?|auricles?|pinna|(?:ear|auditory) canals?|tympanic membranes?|eardrums?
affects_nose_abnormality: |
  nose|nasal(?! cannula)|nares|nostrils?|turbinates?
affects_voice_abnormality: |
  voice(?! (?:telling|saying|screaming|commanding|that (?:tells|says)))
affects_speech_abnormality: |
  speech|speak(?:s|ing)?|talk(?:s|ing)|words?|phrases|sentences|language
affects_gait_abnormality: |
  gait|walk(?:s|ing)?|ambulat\w+|balance
affects_reflexes_abnormality: |
  reflex(?:es)?
affects_sensation_abnormality: |
  sensation|sensory|proprioception
affects_cognition_abnormality: |
  memory|cogniti\w+|attention(?! of)|concentrating|reasoning|recall|remember(?:s|ing)?(?! \w+ing)|understand(?:s|ing)?|thinking|thought process(?:es)?|comprehen\w+|mental status|calculations?
affects_mood_abnormality: |
  mood|affect
affects_behavior_abnormality: |
  behaviou?rs?|behaving|acting
affects_sleep_abnormality: |
  sleep(?:s|ing)?
affects_feeding_abnormality: |
  feed(?:s|ing)?|eat(?:s|ing)?|chew(?:s|ing)?|biting|swallow(?:s|ing)?|appetite
affects_urination_abnormality: |
  urinat\w+|void(?:s|ing)?|urinary stream|micturition
affects_urine_abnormality: |
  urine
affects_stool_abnormality: |
  stools?|bowel (?:movements?|habits?)|feces|defecat\w+
affects_menstruation_abnormality: |
  menses|menstrua\w+
affects_breathing_abnormality: |
  breath(?:e|es|ing)|respirations?|breath sounds?|air (?:entry|movement)|inspiration|expiration
affects_movement_abnormality: |
  movements?|coordination|motor
affects_ecg_abnormality: |
  QRS|(?:ST|PR|QTc?)[ -](?:segments?|intervals?)|[PQRSTU][ -]waves?
affects_pulse_abnormality: |
  pulses?|heartbeat|upstroke
affects_heart_abnormality: |
  heart|cardiac|(?:left|right) (?:ventric\w+|atri\w+)|(?:aortic|mitral|tricuspid|pulmonic|pulmonary) valves?|pericardi\w+|myocardi\w+|S[12]
affects_blood_vessels_abnormality: |
  aorta|aortic|arter(?:y|ies|ioles?)|veins?|vessels?|vascular|capillar(?:y|ies)
affects_lung_abnormality: |
  lungs?|pulmonary|alveol(?:i|ar)(?! ridge| bone)|bronch(?:us|i|ial|ioles?)|pleura[l]?|hil(?:um|a|ar)
affects_teeth_abnormality: |
  teeth|tooth|dental|dentition
affects_mouth_abnormality: |
  mouth|lips?|tongue|gums?|gingiva[el]?|palate|buccal|oral (?:cavity|mucosa)
affects_throat_abnormality: |
  throat|(?:oro|naso)?pharyn(?:x|geal)|tonsil(?:s|lar)?|uvula|laryn(?:x|geal)|vocal cords?|epiglottis
affects_thyroid_abnormality: |
  thyroid(?![ -](?:stimulating|function|hormone))
affects_hair_abnormality: |
  hairs?
affects_nails_abnormality: |
  (?:finger|toe)?nails?
affects_breast_abnormality: |
  breasts?(?! milk|-?feed)|nipples?|areolae?
affects_liver_abnormality: |
  liver|hepatic|hepatocytes?
affects_biliary_tract_abnormality: |
  gall ?bladder|bile ducts?|biliary
affects_pancreas_abnormality: |
  pancrea(?:s|tic)
affects_spleen_abnormality: |
  spleen|splenic(?! flexure)
affects_digestive_tract_abnormality: |
  stomach|gastric|esophag\w+|duoden\w+|jejun\w+|ile(?:um|al)|cec(?:um|al)|colon(?:ic)?|appendix|rect(?:um|al)|anus|anal|bowel|intestin\w+
affects_kidney_abnormality: |
  kidneys?|renal|glomerul\w+
affects_urinary_tract_abnormality: |
  bladder|ureter(?:s|al)?|urethral?
affects_genital_organs_abnormality: |
  prostate|penis|penile|glans|scrot(?:um|al)|test(?:is|es|icles?|icular)|epididym\w+|genital(?:s|ia)?|uter(?:us|ine)|endometri(?:um|al)|cervix|vagina[l]?|vulvar?|labial?|ovar(?:y|ies|ian)|adnexa[el]?
affects_brain_abnormality: |
  brain|cerebr(?:um|al)|cerebell\w+|brainstem|basal ganglia|white matter|thalam\w+|hippocamp\w+|(?:frontal|temporal|parietal|occipital) (?:lobes?|cortex)|caudate|putamen
affects_nerves_abnormality: |
  nerves?|spinal cord|neurons?|axons?
affects_lymph_nodes_abnormality: |
  lymph nodes?
affects_blood_cells_abnormality: |
  (?:red|white)(?: blood)? cells?|RBCs?|WBCs?|erythrocytes?|platelets?|lymphocytes?|neutrophils?|leukocytes?|granulocytes?|(?:bone )?marrow
affects_cells_abnormality: |
  cells?|cellular|nucle(?:us|i|ar)|cytoplasm\w*|epitheli\w+|macrophages?|keratinocytes?|chromatin|stromal?|mucosa[el]?
affects_spine_abnormality: |
  spine|vertebra[el]?|lordosis|lumbar
affects_joint_abnormality: |
  joints?|range of motion|flexion|extension|abduction|adduction|rotation|pronation|supination
affects_bone_abnormality: |
  bon(?:es?|y)|femur|tibia|fibula|humerus|radius|ulna|patella|clavicles?|ribs?|skull|mandible|maxilla|(?:epi|meta|dia)phys\w+
affects_muscle_abnormality: |
  muscles?|muscular|strength|tone|tendons?
affects_skin_abnormality: |
  skin|cutaneous|(?:epi)?derm(?:is|al)|scalp
affects_face_abnormality: |
  face|facial|facies|cheeks?|chin|jaw|forehead
affects_neck_abnormality: |
  neck
affects_head_abnormality: |
  (?<!under his )(?<!under her )head(?! of)|fontanell?es?|occiput
affects_chest_abnormality: |
  chest|thora(?:x|cic)|mediastin\w+|diaphragm\w*|sternum
affects_abdomen_abnormality: |
  abdom(?:en|inal)|belly|quadrants?|epigastri\w+|umbilic(?:us|al)|flanks?|groin
affects_arm_or_hand_abnormality: |
  upper (?:extremit\w+|limbs?)|(?:fore)?arms?|shoulders?|elbows?|wrists?|hands?|palms?|fingers?|thumbs?
affects_leg_or_foot_abnormality: |
  lower (?:extremit\w+|limbs?)|legs?|hips?|thighs?|knees?|shins?|calf|calves|ankles?|foot|feet|heels?|soles?|toes?
affects_limbs_abnormality: |
  extremit(?:y|ies)|limbs?

# A test's result that is told in words, of a test that no pack has.
abnormal_result: |
  (?<!Rh-)(?<!Rh )(?<!gram-)positive|elevated|elevation|increased?|raised(?! by)|(?:high|low)(?![- ](?:density|power|risk|molecular))|decreased?|reduced|prolonged|abnormal|deficien\w+|undetectable|[1-4]\+

# A phrase with one of these tells how the examination went, and not what it found.
not_assessed: |
  (?:difficult|hard|unable|not able|impossible|not possible) to (?:be )?(?:fully )?(?:assess|examine|obtain|determine|evaluate|(?:give|provide) (?:\w+ ){0,2}history|visuali[sz]e|perform the exam)\w*
  (?:cannot|could not) be (?:assessed|examined|obtained|determined|evaluated)|exam\w* is (?:difficult|limited|deferred)|head of (?:the )?bed
  declined? (?:an?|the) (?:\w+ )?exam\w*|unable to perform an? (?:\w+ ){0,2}exam\w*|pillows under
# The words of an event, in a phrase that tells of none.
no_event: |
  no|not|never|cannot|noncontributory|unremarkable|travel (?:history|evaluation|clinic)|travel(?:s|l?ing|l?ed)? (?:to|down|up|along|into) (?:his|her)|trip to the|for (?:\w+ )?vacation
  exposed (?:urethra|bone|bowel|tendon|skin|areas?|to air)|^exposed$|prophylaxis|twisted$|struck \d|asleep|fell (?:ill|behind)
  eye contact
  ^travel(?:s|l?ing)$|upon exposure|^exposure$

# A number, then the normal range that the text gives for it.
value_and_range: |
  (?P<value>\d+(?:\.\d+)?)[^()\d,;\n]{0,12}\((?:N|nl|normal|reference)[a-z]*[a-z =:,]*(?:(?P<low>\d+(?:\.\d+)?) ?[-–] ?|[<≤] ?)(?P<high>\d+(?:\.\d+)?)(?![,\d])

# The cues below are tried last, on a whole item. A phrase with one of these tells of a plan, a
# mechanism or a wish, and not of something found.
not_found: |
  if|would|could(?! not)|can(?!not|'t| no longer)|may|might|will|should|to be|plan\w*|consider\w*|recommend\w*|advis\w+|discuss\w*|wants?|wish\w*|asks?|learns?|physician|inhibit\w*|drugs?|study|studies|den(?:y|ies|ied)|prevent\w*(?! h(?:im|er))|discontinu\w+|hesitant|allerg\w+|to (?:help|reduce|decrease|increase)|rule out|possib\w+|(?:in|de)creases
  you|stimul(?:us|i)|prognosis|medications?|this problem|capnography|absence of|codes? for|@not_assessed|^(?:more|less) \w+$

# A phrase does not end in one of these.
dangling: |
  an?|the|his|her|of|to|in|on|at|for|from|with|by|and|or|that|because|due|he|she|is|was|has|any|when|as|about|more|than|being|yet

# These are worded as a denial, and tell of something that is wrong.
lacks_lack_of_improvement: |
  (?:not|never|(?:fail\w*|failure) to)(?: been| yet| seem to| \w+ly)? (?:respond(?:ed|ing)?(?= to (?:\w+[ -]){0,6}(?:treatment|therap|medic|antibiot|steroid|fluid)| adequately| well|$)|improv\w+|help(?:ed|ing)?$|reliev\w+|resolv\w+|remit\w*|subsid\w+|heal\w*|ceased?|gone away|go away|gotten (?:any )?better)
  (?:no|without|little|minimal) (?:\w+ )?(?:relief|improvement|success|benefit)|refractory|ineffective|failed (?:\w+ )?(?:treatment|therapy|management)|nothing (?:seems to |has )?(?:help|improve|work|relieve)\w*
  (?:persist\w*|continu\w+)(?: \w+){0,4} despite|continues to have symptoms|symptoms (?:have )?persist\w*
  (?:only (?:a )?(?:temporary|slight|partial|minimal|mild)|less|minimal|no) (?:relief|improvement|effect)(?! size)|none (?:of (?:the|these|which) (?:\w+ )?)?(?:have|has) (?:helped|worked|succeeded)|unresponsive to (?:\w+ )?(?:treatment|therapy|medications?|antibiotics|fluids)|(?:inadequately|poorly|inconsistently) controlled|not (?:well|adequately)[- ]controlled
  (?:prove[sd]?|remains?) unresponsive|failed (?:prior|previous|multiple|several) (?:attempts|trials)|(?:has|have) been unsuccessful
lacks_given_up_activity: |
  (?:stopped|quit|no longer|gave up|given up) (?:go(?:es|ing)|play\w*|attend\w* \w+(?<!after)|pursu\w+|participat\w+|exercis\w+|seeing (?:his|her) friends|leav\w+|social\w+|spend\w+|talk\w+|work\w*|swim\w*|run\w*)
  not been (?:going|attending|spending time|participating|getting out\w*)
  no longer (?:adheres to|keeps up|does|takes part)
  (?:gave|given) up (?:his|her) hobb\w+
lacks_refusal: |
  refus(?:es|ed|ing|al)(?! by)|declin(?:es|ed) (?:to|all|any|the|further|treatment|surgery)|will not (?:comply|allow|let|take|eat)|does not (?:wish|want) to (?:undergo|have|take|be treated)
lacks_uncooperative_behavior: |
  uncooperative|not (?:cooperat|comply|engage)\w*|evasive|guarded$|avoids answering|resists (?:\w+ )?(?:attempt|exam|manipulation)\w*|uncommunicative|conflicting statements|(?:not|no longer) (?:listens? to|follows?) (?:instructions|rules|directions)
lacks_unusual_for_self: |
  not (?:been )?(?:acting|behaving) (?:normally|like|right|(?:him|her)self)|not (?:been |seem(?:ed)? )?(?:like )?(?:him|her)self
lacks_inability: |
  (?:cannot|can't|can ?not|could not|couldn't|can no longer|can (?:barely|hardly)|(?:not|n't|no longer) (?:been )?able to)(?: \w+ly)? (?!be\b|rule|recall|remember|identify|afford|provide|give|obtain|tell|say|think of|explain|account|wait)\w+
  (?:does|did|do|has|is) not (?:yet )?(?:speak|spoken|talk|walk|crawl|sit|stand|babble|point|smile|wave|roll|grasp|track|recognize|move|open|follow|react|engage|interact|share|play)\w*|(?:seldom|rarely|barely|hardly) (?:respond|speak|talk|smile|sleep|eat|move|leave|left|interact)\w*
  (?:extension|flexion|abduction|rotation|supination|movement|walking|weight[- ]bearing) is (?:not possible|impossible)
lacks_missed_care: |
  (?:not|never) (?:seen|visited|been to|been seen by|been evaluated by) (?:an?|his|her) (?:\w+ ){0,2}(?:physician|doctor|dentist|pediatrician|gynecologist|provider)|lost to follow-?up|missed (?:\w+ ){0,3}(?:appointments?|follow-up|visits?|dialysis|sessions?)|(?:cannot|unable to|not (?:been )?able to) afford
lacks_lack_of_concern: |
  unconcerned|indifferent|not (?:seem |appear )?(?:to be )?(?:bothered|concerned|troubled|distressed) (?:by|about)|(?:no|little|lacks?|without) (?:remorse|regret|empathy|insight)|(?:not|never) (?:feel|show|express)\w* (?:any )?(?:remorse|guilt|regret|empathy)|emotionless|not (?:display|show) (?:much |any )?emotion
lacks_loss_of_control: |
  (?:feels?|felt|feeling) (?:\w+ )?out of control|(?:loss|lack) of control|(?:irresistible|uncontrollable|overwhelming|strong|intense) (?:urge|impulse|desire|need)s?

# What a symptom, a finding or a piece of history tells by its own words.
tells_aggressive_behavior: |
  (?:act|behav)\w+ aggressively|aggression|aggressive (?:to|toward|towards|with|behavior)|violent(?:ly)? (?:to|toward|towards|with)|combative|belligerent|hostile|(?<!voice )(?<!voices )(?:yell|scream|shout|curs|swear|spit)\w* at|(?:punch|kick|bit|hit|strik|struck|attack|slapp?|shov)(?:e?s|ed|ing|e)? (?:an?|another|other|his|her) (?:\w+ )?(?:student|classmate|child|children|nurse|teacher|peers?|sibling|brother|sister|wife|husband|coworker)s?|tantrums?|(?<!these )(?<!the )outbursts?|(?:into|in|starts?|starting) fights|bull(?:ies|ying)|act(?:s|ed|ing) out(?! (?:(?:his|her) dreams|\w+ scen))|disrupti\w+ in class|threaten(?:s|ed|ing) to (?:harm|hurt|kill|assault|hit)(?! (?:him|her)self)|steal(?:s|ing)|shoplift\w+|vandal\w+
  (?:attempts?|attempted|tries|tried) to (?:assault|hit|punch|bite|kick|strike)(?! (?:the|a) ball|$)|strikes? out at|(?:gets?|becomes?|became) (?:furious|enraged|violent)
tells_keeping_apart: |
  withdrawn(?= from (?:his|her|friends|family|social)|$)|solitary (?:child|life\w*|activities)|loner|reclusive|socially (?:isolated|awkward)|isolat\w+ (?:him|her)self|keeps to (?:him|her)self|few (?:close )?friends|prefer\w* (?:to )?(?:play|be|work)\w* alone
  (?:prefers?|likes?|enjoys?) (?:to )?(?:[\w-]+ ){0,5}(?:alone|by (?:him|her)self|solitude)|(?:stay|spend|spent)\w* (?:[\w-]+ ){0,4}in (?:his|her) (?:bed)?room|(?:appears|seems) (?:\w+ )?(?:aloof|detached|distant|withdrawn)|(?:extremely|very|painfully) shy
tells_work_or_school_trouble: |
  (?:poor\w*|declin\w+|fail\w+|struggl\w+|trouble|difficult\w+|problems?|miss(?:ed|es|ing)|suspended|expelled|fired|dropp\w+|worsen\w+)(?: \w+){0,3} (?:school|class(?:es)?|grades|job|work(?![ -]?up| of))|(?:grades|performance)(?: \w+){0,3} (?:dropp|declin|slipp|suffer|worsen|deteriorat|fall)\w+|lost (?:his|her) (?:\w+ )?job
  (?:poor|bad|low|lackluster|failing|below[- ]average) (?:grades|marks|performance|evaluations?)|difficult\w+ with (?:his|her) (?:school|home)work|(?:held back|repeat\w*) (?:a|the) (?:\w+ )?(?:grade|year)|miss\w+ deadlines
tells_functional_difficulty: |
  (?:difficult(?:y|ies)|trouble|problems|issues|hard time|difficult time)(?: with| in)? (?:self-)?(?!adhering|during|including|\w*thing|morning|evening)\w{2,}ing
  (?:unable|inability|struggl\w+|impossible|(?:difficult|hard)(?= for (?:him|her))|it (?:more )?(?:difficult|hard))(?: for (?:him|her))? to (?!grow|ferment|obtain|assess|palpate|visuali|control|determine|be\b|appreciate|examine|elicit|afford|provide|give|introduce)\w+
  (?:needs|requires) (?:help|assistance)|(?:has|have) become (?:more |increasingly )?difficult
  (?:is|are) (?:especially|particularly|very|increasingly) difficult$|struggl\w+ with (?:daily|everyday|simple)
tells_bleeding_seen: |
  (?:streaked|tinged|stained|mixed|soaked) with blood|(?:amounts?|volume|streaks?|drops?|specks?|traces?) of (?:\w+ )?blood(?! pressure| flow)|blood (?:on|in|at|from) (?:the|his|her)|blood-(?:tinged|stained|streaked)
  covered (?:in|with) blood|blood-speckled
tells_unpleasant_sensation: |
  (?:stinging|burning|crawling|prickling|electric\w*|shock-like|tearing|gritty|pulling|popping|grinding|foreign body) (?:sensation|feeling)s?
  (?:feels?|felt|feeling|sensation) (?:like|as if|as though) (?:something|there (?:is|was|are)|someone|(?:his|her) \w+ (?:is|was|are|were))|(?:heard|hears?|felt|feels?|hearing) (?:an? )?(?:\w+ )?['\"]?(?:pop|snap|crack|click|swoosh|whoosh)\w*
tells_worsening_course: |
  worsen(?:s|ed|ing)(?! (?:with|by|when|on|after|at|in|during|upon)\b)|deteriorat\w+|(?:gotten|getting|become|becoming|became|got|progressively) worse|progress(?:ed|ing) (?:gradually|slowly|rapidly|steadily)|(?:gradually|slowly|rapidly|steadily) progress(?:ed|ing|ive)|(?:become|becoming|became|occurring) more (?:frequent(?:ly)?|severe|intense)
tells_ill_contact: |
  (?:children|kids|classmates?|co-?workers?|friends?|roommates?|others|people)(?: [\w']+){0,6} (?:sick|ill)
  (?:residents|siblings?|family members|teammates?|colleagues?|guests|passengers|students|partner|husband|wife|son|daughter)(?: [\w']+){0,5} (?:sick|ill|the same (?:symptoms|illness|rash|problem))|outbreak
tells_selective_diet: |
  vegan|vegetarian|(?:strict|restrictive|restricted|fad|crash|ketogenic|liquid) diet
tells_device_in_place: |
  (?:catheters?|(?:nasogastric|feeding|chest|endotracheal|NG|gastrostomy) tube|shunt|stent|central line|drain|splint|cast|binder) (?:is|are|was|were|has been) (?:placed|inserted|applied)
tells_suspicion_of_others: |
  (?:trying|plotting|planning|conspiring|out) to (?:sabotage|harm|poison|kill|hurt|get|fail|frame|control) (?:him\b|her\b(?! (?:diet|weight|\w+ing|blood|symptoms|life|pain|hair)))|(?:trying|plotting) to sabotage|accus(?:es|ing)|conspiracy|(?:following|watching|monitoring|tracking|spying on) (?:him|her)$|suspicious of (?:others|people|his|her|every\w+)
  (?:is|are|been) cheating on|jealous of (?:him|her)|(?:chip|device|technology|microphone|camera)s? (?:\w+ )?(?:implanted|planted)|aliens
  (?:government|FBI|CIA|police|neighbou?rs?|co-?workers|spies|people|someone|they) (?:is|are|was|were|has been|have been) (?:secretly )?(?:recording|watching|following|spying|tracking|plotting|after him|after her|jealous|stealing|poisoning)|plot to|(?:dis|mis)trust\w*|(?:does not|doesn't|cannot) trust|holds? grudges|hidden (?:cameras|microphones|meanings?)|(?:secret|hidden|warning|special|coded) messages
  looking for (?:cameras|microphones|bugs)|agents of the government|(?:being|is being) (?:followed(?! by| up| for| in| at| closely)|watched|spied on|poisoned)
tells_perceptual_disturbance: |
  (?:sees|seeing|saw|hears|hearing|glimpses of) (?:\w+ ){0,2}(?:ghosts?|shadows|bugs|insects|spiders|snakes|animals|demons|angels|figures|things that|people (?:who|that) are not)|talk(?:s|ing) to (?:empty|people who|someone who)
  hears? (?:the devil|god|(?:his|her) own thoughts|whisper\w+|music|someone)|(?:saw|sees|seeing) (?:an? )?(?:bear|monster|burglar|dead \w+|little (?:people|men|children))s?|(?:his|her) (?:deceased|dead|late) \w+ (?:was |is )?(?:talking|calling|speaking)|convers\w+ with inanimate|(?:talk|mumbl|mutter|whisper|laugh)(?:s|ing|ed|es) to (?:him|her)self
  hear (?:the devil|god|(?:his|her) own thoughts)|seeing (?:cats|dogs|rats|mice|snakes)|(?:objects|things|everything) (?:appears?|looks?|seems?) (?:in )?(?:different|distorted|smaller|larger|unreal)|glimpses of (?:his|her)
  hear(?:s|ing) the "?\w+"? talk(?:ing)? to each other
tells_abuse_or_neglect: |
  (?:being|was|been|physically|sexually|emotionally|verbally) (?:abused|neglected|molested)|(?:physical|sexual|emotional|domestic|child|elder) (?:abuse|violence|neglect)|abusive
tells_firm_belief: |
  convinced (?:that|he|she)|increasingly convinced|(?:fixed|firm|false|persistent|odd|unusual) beliefs?|insist(?:s|ing) that
  (?:is|feels|remains|being) (?:certain|sure|adamant) (?:that|the|he|she)|(?:believes|claims) (?:that )?(?:he|she) (?:is|has|can|was) (?:an? |the )?(?:special|chosen|god|president|messiah|famous|dead|powers?)
tells_fear: |
  afraid|fear(?:s|ful|ed|ing)?|scared|terrified|frightened|dread(?:s|ing)?|panick(?:s|ed|y|ing)|"?panics
tells_preoccupation: |
  preoccup\w+|obsess\w+|ruminat\w+|fixated|(?:persistent|intrusive|recurrent|unwanted|repetitive) (?:thoughts|images|worr\w+)|worr(?:y|ies)(?! that)|worrying(?! (?:his|her) )|spends (?:\w+ ){1,3}(?:hours|time) (?:\w+ ){0,2}(?:checking|examining|cleaning|washing|thinking|researching)
  thinks about (?:[\w'-]+ ){1,4}(?:all the time|constantly)|(?:spends?|spent) (?:[\w-]+ ){0,4}(?:hours|day|time) (?:[\w-]+ ){0,3}(?:online|lists|mirror|organizing|arranging|planning)|(?:constantly|frequently|repeatedly) (?:checks|weighs|thinks|worries)|checks (?:his|her) \w+ (?:multiple|several|many) times
  dwells on|(?:cannot|can't|unable to) stop thinking
tells_shame: |
  ashamed|shame|embarrass\w+|humiliat\w+|self-conscious
tells_emotional_distress: |
  distraught|overwhelmed|(?:very|extremely|getting|gets|becomes?|became|increasingly) (?:upset|frustrated|distressed)|significant distress|enrage[sd]
  (?:feels?|felt|feeling) (?:\w+ly |very )?(?:troubled|uneasy|upset|frustrated|abandoned|rejected|helpless|tense|on edge|stressed)|disturbed by|(?:appears|seems) (?:\w+ly |very )?(?:upset|tense|nervous|worried|tearful)
  (?:very|extremely) bothered|frustrated (?:by|with)|under (?:\w+ ){0,3}pressure (?:from|at)|lonely
tells_avoidance: |
  avoid(?:s|ed(?! by)|ing|ance)|(?:started|begun|began|attempted|tries|tried) to avoid|reluctan(?:t|ce) to
tells_repetitive_behavior: |
  repetitively|repetitive (?:behavio|motion|gesture|action)\w+|repeatedly (?:arrang|check|wash|ask|touch|count|lin|bang|rock|clean|stat|say)\w+|over and over|rituals?|rocks? back and forth|lin(?:es|ing) up (?:his|her|toy)\w*|rhythmically|multiple times (?:daily|a day) to check
tells_waking_from_sleep: |
  (?:wak(?:es|ing|ened)|woken?|awak(?:ens?|ened|ening|es)|awoken?) (?:(?:him|her) (?:up|from)|(?:up )?(?:from (?:his |her )?sleep|at night|during the night|in the middle of the night|at least|several|multiple|frequently|early))|disrupts? (?:his|her) sleep|interfer\w+ with (?:his |her )?sleep
  (?:wakes?|woke|waking|gets) up (?:between|around|at \d|earlier|too early)|tossing and turning
tells_interference_with_life: |
  (?:interfer\w+ with|affect(?:s|ed|ing)|impact(?:s|ed|ing)|limit(?:s|ed|ing)|disrupt(?:s|ed|ing)|strain on|altering) (?:the quality of )?(?:his|her) (?:\w+ ){0,2}(?:work|job|life|activit\w+|relationships?|ability|marriage|school\w*|studies|functioning)
  (?:prevent|stopp?|keep)\w* (?:him|her) from \w+ing
  (?:strain|toll) (?:in|on) (?:his|her)|had to (?:take (?:\w+ ){1,3}off|quit|stop working|leave work)
  (?:has|had) to (?:stay (?:at )?home|skip|cancel|miss)|limits? (?:his|her) ability
  disrupt (?:his|her) (?:work|life|daily)\w*
tells_rule_breaking: |
  arrested|warrant for|detentions?|reprimand\w+|disciplined|in trouble|police record|assault and battery|destructive|lies to|lying to
  blames (?:others|the|his|her)|argues with|(?:skips|skipping|skipped) (?:school|class\w*)|(?:ran|runs?|running) away from home|(?:set|sets|setting) fires?|(?:more |very |increasingly )disruptive|disrupts the
tells_increasing_frequency: |
  (?:increas\w+) in (?:both )?(?:frequency|severity|intensity)(?! (?:with|on|during|when)\b)|increasing (?:frequency|severity|intensity)|more (?:frequent|severe|intense|pronounced)(?: over time)?$
tells_unusual_smell_or_taste: |
  (?<!no )odor(?:ous)?|(?:strange|odd|muddy|bitter|bad|funny|sweet|foul) (?:taste|smell)
tells_abnormal_posture: |
  (?:held|holds?|holding|kept|keeps|resting|rests|fixed) (?:\w+ ){0,4}(?:flex(?:ed|ion)|exten(?:ded|sion)|a[bd]duct(?:ed|ion)|pronat\w+|supinat\w+|rotat\w+)|antalgic position|hunch(?:ed|es|ing)|doubled over|curl(?:s|ed|ing)? up|clutch(?:es|ing) (?:his|her)|arch(?:es|ed|ing) (?:his|her) back
  (?:arm|forearm|leg|hip|wrist|knee|elbow|foot|neck|head|extremit\w+|fingers) (?:is|are) (?:\w+ly )?(?:shortened|flexed|a[bd]ducted|pronated|supinated|tilted|inverted|plantar-?flexed|extended and)|(?:lies|lying|sits|sitting) (?:\w+ly |very )?(?:still|motionless|rigid)|stooped|squat(?:s|ting)(?= (?:down|during|after|to|when))|draws? (?:up )?(?:his|her) (?:knees|legs)
  grabs (?:his|her) (?:chest|throat|head)
tells_provoked_by_maneuver: |
  reproduc(?:es|ed|ible)|elicit(?:s|ed) (?:\w+ )?(?:pain|symptom|tingling|discomfort)\w*|(?<!Rinne )(?:sign|maneuver|test) is positive|positive (?:[\w'-]+ ){1,3}(?:sign|maneuver)
tells_cold_part: |
  (?:is|are|feels?|felt) (?:\w+ly )?(?:cold|cool)(?:er)?|^(?:cold|cool)(?:er)?$|(?:cold|cool),? (?:\w+ )?(?:hands?|feet|foot|fingers|toes|legs?|skin)
tells_warm_part: |
  warmth|warmer|(?:joints?|knees?|wrists?|ankles?|elbows?|breasts?|area|mass|lesion|overlying \w+ \w+|overlying skin) (?:is|are|feels?) (?:\w+ly )?(?:warm|hot)(?! and well)
tells_change_of_color: |
  (?:turn(?:s|ed|ing)?|becom(?:es?|ing)|became|progress\w* to) (?:\w+ly )?(?:red|blue|white|black|purple|yellow|green|gr[ae]y|brown|dark(?:er)?|orange)|darken(?:ed|ing)|yellow(?:ing|ish (?:tinge|hue|colou?r\w*))|(?:variegated|varying|uneven) (?:\w+ ){0,3}(?:colou?r|pigment)\w*|reddening
  (?:colou?r change|change in (?:the )?colou?r)|(?:bluish|reddish|yellowish|brownish|grayish|greenish|purplish|dusky|orange|bronze) (?:tinge|hue|tint|colou?r\w*)
tells_need_for_exactness: |
  perfectionis\w+|(?:done|do (?:it|things)) (?:in )?(?:a particular|a certain|the right|(?:his|her) own) way|only (?:he|she) can (?:do|complete)|(?:elaborate|detailed) (?:lists|schedules)|insists? on (?:checking|doing|following|the same)|(?:rigid|strict|same) routines?|(?:unwilling|reluctant) to delegate
tells_dependence_on_others: |
  (?:relies|relying|depends|dependent) (?:\w+ly )?on (?:his|her) (?:husband|wife|mother|father|parents?|partner|boyfriend|girlfriend|daughter|son|family)|(?:seeks?|seeking|needs?|requires?|asks? for) (?:constant |frequent |repeated )?reassurance|cling(?:s|y|ing) to|(?:has|have|needs?) to be reminded|requires repeated instructions
tells_dramatic_manner: |
  theatrical|flamboyant|dramatic(?:ally)? (?:manner|gestures|fashion|tone|describ\w+)|(?:broad|exaggerated|grand) gestures|center of attention|provocative(?:ly)? (?:dress|cloth|outfit)\w*|(?:dressed|dresses) (?:provocatively|seductively)
  dramatic and exaggerated|makes? a scene
tells_sense_of_entitlement: |
  arrogant|condescending|entitled(?! ")|belittl\w+|demand(?:s|ed|ing) (?:to (?:be seen|see|speak)|that|special)|(?:nurses?|staff|doctors?|physicians?|co-?workers|colleagues) (?:is|are) (?:all )?(?:incompetent|stupid|terrible|cruel|idiots)
  deserves? (?:better|special)
tells_odd_behavior: |
  (?:running|walking|wandering)(?: [\w-]+){0,5} naked|(?:dress|cloth)\w+ (?:\w+ ){0,2}(?:eccentric\w*|bizarre\w*|oddly|inappropriate\w*|backwards?|inside out)|eccentric(?! hypertroph| nucle| contraction)|refers to (?:him|her)self in the third person|(?:stares|staring) (?:\w+ly )?at the (?:ceiling|wall|floor)|(?:giggl|laugh|grimac)\w+ (?:inappropriately|for no)
  (?:tak\w+|took) off (?:his|her) clothes in|disrob\w+ in|laugh\w* at (?:a|the|his|her) (?:\w+ )?funeral|telepath\w+
  acting \W?(?:really |very )?crazy
tells_reckless_behavior: |
  reckless\w*|(?:high-risk|risky|risk-taking) (?:sexual )?(?:behavio|activit|practice)\w+|(?:spent|spending|gambl\w+|invested) (?:\w+ ){0,3}(?:savings|thousands|money)|maxed out|on a whim
  took out (?:an? )?(?:large|huge|second) (?:loan|mortgage)|(?:shopping|spending) sprees?
tells_unusual_speech: |
  (?:singsong|monoton\w+|robotic|whispering|nasal|breathy|high-pitched) (?:voice|speech|tone|cry)|monosyllabic|one-word (?:answers|responses)|made-up words|(?:incomprehensible|unintelligible|incoherent|garbled) (?:sounds|speech|words)|answers are inappropriate|repeats (?:the )?(?:words|phrases|questions?)
  talkative|single words only|responds (?:to questions )?with (?:one|1|single)[\w –-]{0,8} words?|whispers (?:his|her) answers
tells_low_self_esteem: |
  (?:low|poor) self-(?:esteem|confidence|image|worth)|(?:feels?|felt|feeling|thinks (?:he|she) is) (?:like )?(?:a )?(?:unattractive|ugly|inadequate|inferior|failure|burden|useless|fat)
  thinks (?:poorly|little) of (?:him|her)self|(?:he|she) is not (?:attractive|good enough)|concerns? about (?:his|her) (?:body image|appearance)
tells_repeated_visits: |
  (?:seen|visited|consulted|presented to|been to|evaluated by) (?:at least )?@some_number (?:different |other )?(?:physicians|doctors|specialists|emergency|hospitals|dermatologists|providers)|(?:repeated|frequent|multiple|numerous) (?:\w+ ){0,2}visits|evaluated multiple times|second opinion
  seen by @some_number (?:different |other )?(?:physicians|doctors|specialists)
tells_excess_sleep: |
  sleep(?:s|ing)? (?:much |far )?(?:more|longer|most of the day|all day|in every)|(?:more|frequent) (?:daytime )?naps|(?:spends?|spent|spending) most of (?:the|his|her) (?:time|days?) in bed|stays? in bed
tells_restricted_intake: |
  skip(?:s|ped|ping) (?:\w+ )?(?:meals|breakfast|lunch|dinner)|restrict(?:s|ed|ing) (?:[\w-]+ ){0,3}(?:intake|calories|food|diet)|(?:has been|was|is) fasting|counts? calories|\w+-only diet
tells_forgotten_task: |
  (?:leav\w+|left) the (?:gas )?(?:stove|oven|tap|water|door)(?: oven)? (?:on|running|unlocked|open)|(?:asks?|asking|repeats?|repeating) the same (?:questions?|stor(?:y|ies))|(?:errors|mistakes) (?:while|when|with|in) (?:perform|calculat|serial|pay|count)\w+
  repeats (?:him|her)self|unopened (?:letters|mail|bills)|unpaid bills
tells_soiling: |
  (?:wet|wets|wetting|soiled|soils|soiling) (?:him|her)self|wet (?:his|her) (?:pants|clothes|underwear)|(?:underwear|pants|clothes) (?:is|are|was|were) (?:soiled|soaked with urine)
tells_exertional_limit: |
  (?:has|had|needs?|forced|forcing (?:him|her)) to (?:stop|sit down|pause)(?: and| to)? (?:rest|catch|walking|after|every)|tir(?:es|ing|ed) out|keep(?:ing)? up with (?:his|her|other)
  (?:has|had|needs?) to (?:lie|sit) down
tells_medication_stopped: |
  (?:ran|run) out of (?:his|her) (?:\w+ )?(?:medic|pill|prescription|inhaler)\w*|(?:regimen|doses?|dosage|medications?) (?:was|were|has been|had been) (?:recently )?(?:adjusted|changed|increased|doubled|reduced|decreased|stopped|tapered|switched)|forgets? (?:a|to take|(?:his|her)) (?:pill|dose|medic)\w*
  (?:may )?forgets? a pill|(?:skips|misses|skipped|missed) (?:\w+ ){0,3}(?:doses?|pills?)
  discontinued (?:the|his|her) (?:treatment|therapy|medications?)
tells_disinhibition: |
  disinhibit\w+|(?:inappropriate|intrusive|lewd|vulgar|crude|offensive) (?:sexual )?(?:questions|comments|remarks|jokes|advances|language)|overly (?:familiar|friendly)|(?:touch|grop)\w+ (?:strangers|\w+ inappropriately)
tells_unusual_energy: |
  (?:newfound|boundless|endless|limitless|unlimited) energy|full of energy|(?:extremely|unusually|overly) (?:excited|energetic|outgoing|productive|cheerful)|always on the go|(?:calling|texting)(?: \w+){1,3} (?:odd|all) hours
tells_inattention: |
  (?:is|appears|seems|been|gets|becomes) (?:often |easily |very )?distracted|distractable|attention (?:issues|problems)|gets bored (?:easily|quickly)|(?:focus|attention) (?:fluctuates|wanders|drifts)|daydream\w*
tells_unawareness: |
  unaware of (?:what is going on|(?:his|her) surroundings)|un(?:a)?rousable|not being responsive|does not (?:turn|respond|look) when (?:called|(?:his|her) name)|stares at (?:his|her) surroundings
tells_tripping_or_bumping: |
  (?:tend\w* to|frequently|often|keeps|repeatedly) (?:trip|stumbl|bump|fall|veer|drop)\w*(?! asleep)|(?:bumps|bumping) into|trips? over (?:his|her)
tells_suicidal_threat: |
  threaten\w* to (?:jump|overdose|cut (?:him|her)self|end)|about to jump|fed up with life|life is not worth|better off dead
tells_teased: |
  (?:teas(?:e|es|ed|ing)|mock(?:s|ed|ing)?|ridicul(?:e|es|ed|ing)|make fun of|making fun of) (?:him|her)
tells_change_in_fit_of_clothes: |
  (?:gone|went) (?:down|up) (?:a|two|\d) (?:\w+ )?sizes?|(?:clothes|pants|rings?|shoes|hats?) (?:\w+ ){0,3}(?:no longer fits?|(?:too |more )?(?:loose|looser|tight|tighter))
tells_response_to_treatment: |
  (?:now )?feels (?:much|a lot|significantly) better|symptoms (?:have |then )?(?:\w+ly )?improved?(?! with| when| after| by| on)|improve[sd] (?:significantly|markedly|dramatically|rapidly)$

# What an examination or a study finds.
shows_firm_consistency: |
  firm(?! end[ -]?points?)|(?:rock[- ])?hard(?! palate| to| time| exudate)|rubbery|leathery|woody|doughy|taut
shows_fixed_to_tissue: |
  immobile|non-?mobile|fixed(?= to|$)|adherent to|tethered|matted
shows_added_sound: |
  (?:click\w*|knock\w*|rasp\w+|scratch\w+|grating|crunching|whooshing|(?:low|high)-pitched|extra|diastolic|systolic|blowing|rumbling|snapping|tinkling|splashing) (?:heart )?sounds?|clicks?
  (?:gurgling|splash\w*|clunk\w*|plop\w*|hum|thrill|crunch)|(?:heart sound|S[12]) is (?:\w+ly )?(?:split|loud|soft|accentuated|single)
  (?:breath|bowel) sounds are (?:\w+ly )?(?:coarse|harsh|tubular)
shows_abnormal_size: |
  (?:larger|smaller|longer|shorter|bigger|thinner|thicker|wider|less bulky) than(?! \d)|disproportionate\w*|(?:abnormally|unusually|noticeably|very) (?:large|small|long|short|wide|thin)|greater in circumference
  (?:large|small|long|short|broad|wide|narrow|thick|thin|flat|upturned|low[- ]set) (?:and \w+ )?(?:head|nose|jaw|chin|ears|eyes|tongue|lips|neck|hands|feet|fingers|toes|arms|legs|thumbs|forehead|chest|penis|umbilicus|heart|liver)
  (?:shortened(?! relaxation)|elongated|enlarged|lengthening|shortening|widened|thinned|shrunken)|(?:less than|below) the (?:1st|2nd|3rd|5th) percentile|(?:above|greater than) the 9[5-9]th percentile
shows_pupil_size: |
  pupils? (?:is|are|measures?) \d|\d ?mm (?:in diameter )?(?:right |left )?pupils?
shows_named_appearance: |
  (?:"[^"]+"|'[^']+'|[\w]+-(?:like|shaped)|(?!(?:general|normal|in|the|his|her|its|an?|of|following|nail|skin|microscopic|physical|same|this|similar|gross)\b)\w{4,}) (?:appearance|pattern|configuration|morphology)|resembl(?:es|ing)|appearance of (?:an? |")|\w+-like facies
shows_wood_lamp_fluorescence: |
  fluoresce(?:s|nce|nt)?(?=.{0,30}wood)|(?:coral[- ]red|blue-white|yellow-green) fluorescence
shows_response_to_maneuver: |
  (?:percussion|palpation|pressure|flexion|extension|abduction|rotation|tapping|stroking|compression|traction|movement|elevation)(?: [\w'-]+){0,7} (?:causes|produces|elicits|results in|leads to|provokes|triggers|induces)|withdraws? (?:from|to) pain\w*|opens (?:his|her) eyes (?:only )?(?:to|in response)|localizes (?:to )?pain
shows_skin_texture: |
  (?:dry|rough|thick|thin|shiny|waxy|leathery|oily|loose|redundant|fragile|translucent|wrinkled|tight|moist|sweaty),? (?:(?:and )?\w+ )?(?:skin|palms)|skin dryness
shows_tuning_fork_result: |
  (?:air|bone) conduction (?:is |was )?(?:greater|better|longer|louder|less|>|<)(?: than)? (?:air|bone)(?: conduction)?|(?:sound|tuning fork) (?:is |was )?(?:heard )?(?:loudest|louder|lateraliz\w+)|hearing the sound more loudly
shows_primitive_reflex: |
  (?:grasp|snout|rooting|palmomental|glabellar|moro|suck) reflex(?:es)? (?:is|are) (?:present|positive|elicited)
shows_dependent_on_position: |
  (?:more|less) (?:apparent|prominent|pronounced|visible|noticeable) (?:when|with|on|during) @some_words|(?:disappears|flattens|enlarges|appears) (?:when|with|on|upon) (?:lying|standing|straining|coughing|the patient)
shows_color_of_lesion: |
  (?:violaceous|erythematous|grayish|bluish|yellowish|brownish|reddish|purplish|silvery|whitish|blackish|hyperpigmented|hypopigmented|depigmented),? (?:[\w-]+,? ){0,2}(?:elevations?|lines?|streaks?|areas?|rings?|bands?|tracts?|tracks?|borders?|halo|hue|deposits?|growths?)
shows_paradoxical_movement: |
  paradoxical (?:abdominal|chest(?: wall)?|thoracic|respiratory) (?:movements?|motion)

# What a study finds.
images_abnormal_echo_or_signal: |
  (?:hyper|hypo|an)-?(?:echoic|echogenic|intense|dense|attenuat\w+|metabolic)|radio(?:paque|lucent|dense)|(?:low|high|increased|decreased|heterogeneous|mixed)[ -](?:attenuation|signal|density(?! lipo)|echogenicity|echotexture|uptake)|echogenic|(?<!normal )enhanc(?:ement|ing)
  acoustic (?:shadow\w*|enhancement)|shadowing|(?:restricted diffusion|diffusion restriction)|filling defects?|(?:fat|soft[- ]tissue) stranding|(?:increased|decreased|absent|no|diffuse|focal) (?:\w+ )?(?:uptake|vascularity|perfusion|blood flow)
images_abnormal_cell_form: |
  (?:atypical|pleomorphic|multinucleated|binucleated?|giant|immature|anaplastic|dysplastic|(?:poorly |un)differentiated|hyperchromatic|vacuolated|foamy|\w+-(?:laden|filled|shaped)|discohesive|leukemic)(?:,? [\w-]+){0,3} (?:cells?|nuclei|\w+cytes|\w+blasts|macrophages)|atypia|hyperchromasia|pleomorphism|multinucleation
  (?:large|small|round|oval|spindle|polygonal|columnar|cuboidal|clear|blue|uniform|monomorphic|enlarged|eosinophilic|basophilic|ganglion|lymphoid)(?:,? [\w-]+){0,3} cells (?:with|that|containing|arranged|forming)|(?:clear|granular|eosinophilic|basophilic|scant|abundant|foamy|pale|vacuolated)(?:,? \w+)? cytoplasm|(?:prominent|multiple) nucleoli|(?:bilobed|ringed|grooved|cleaved|eccentric|enlarged|irregular|\w+-segmented|\w+-placed|pyknotic|empty) nucle(?:i|us)|mitotic (?:figures|activity)|mitoses|nuclear[- ](?:to[- ])?cytoplasm\w* ratio
images_cell_population: |
  (?:numerous|many|abundant|abundance of|predominant(?:ly)?|predominance of|sheets of|nests of|clusters of|bundles of|aggregates of|\d+ ?%)(?:,? [\w-]+){0,4} (?:cells|\w+cytes|\w+blasts|\w+phils|macrophages)|(?:lymphocytic|mononuclear|neutrophilic|eosinophilic) predominance
images_invasion: |
  invad(?:es?|ing)|invasion|infiltrat(?:es|ing) (?:the|into)|extend(?:s|ing) (?:into|through|beyond)
images_compression: |
  compress(?:es|ing|ed|ion)|imping\w+|displacing|encas\w+
images_gas_or_fluid_found: |
  (?:gas|air|fluid|blood) (?:collections?|bubbles?|in the|within the|around the|surrounding)|collections? of
images_abnormal_rhythm: |
  (?:idioventricular|junctional|escape|ectopic|paced|chaotic) (?:rhythm|beats?)
images_tissue_architecture: |
  (?:papillary|glandular|cribriform|trabecular|storiform|follicular|tubular|fascicular|villous|nodular|alveolar|lobular) (?:structures?|architecture|growth|projections?|formations?|fronds)|arranged in|(?:cords|islands|strands|fascicles|whorls|rows|columns) of|keratin pearls|intercellular bridges|germinal centers?|fibrovascular cores?
images_organism_trait: |
  (?:catalase|coagulase|oxidase|urease|indole|PYR)[- ](?:positive|negative)|(?:non-?)?(?:motile|encapsulated|enveloped|spore-forming|acid-fast)|(?:single|double)d?-stranded|(?:positive|negative)[- ]sense|(?:an)?aerobic|icosahedral|helical|(?:optochin|bacitracin|novobiocin)[- ](?:sensitive|resistant)|(?:grows?|growth|colonies) (?:on|in) (?:[\w-]+ ){1,3}(?:agar|medi(?:um|a))
images_staining_reaction: |
  stain(?:s|ed|ing)? (?:\w+ly )?(?:red|blue|black|pink|purple|brown|green|positive\w*)|(?:dark|pale|\w+ly)-staining|birefringen\w+|PAS-positive
images_abnormal_wall_motion: |
  (?:hypo|a|dys)kine(?:sis|tic|sia)|wall motion abnormal\w+|doming|flail \w+|(?:systolic anterior|paradoxical(?: septal)?) motion|(?:apical|ventricular) ballooning
images_abnormal_waveform: |
  (?:spike|sharp|slow|delta|theta|triphasic|flutter|fibrillatory|biphasic|polyspike)[\w'-]*(?: and \w+)?[ -](?:waves?|complexes|discharges|activity)|(?:decremental|incremental) response|fibrillation potentials|(?:left|right)[- ]axis deviation|low[- ](?:voltage|amplitude)
images_measured_flow_or_valve: |
  (?:valve area|(?:pressure|transvalvular|peak|mean) gradient|jet velocity|peak (?:systolic )?velocity|(?:wall|septal) thickness)(?: is| of|:)? \d+(?:\.\d+)? ?(?:cm2?|mm ?Hg|mm|m/s)
images_cavity_in_lesion: |
  cavitated|cavitating|cavitations?
images_bone_age_measured: |
  bone age (?:is|of) (?:determined to be )?\d+(?:\.\d)? years

named_country: |
  Argentina|Australia|Bangladesh|Belize|Cambodia|Cameroon|Canada|Chile|Colombia|Congo|Costa Rica|Cuba|Ecuador|Egypt|El Salvador|England|Ethiopia|Europe|France|Germany|Ghana|Greece|Guatemala|Haiti|Honduras|Hong Kong|Iran|Iraq|Ireland|Israel|Italy|Japan|Kenya|Laos|Lebanon|Malawi|Malaysia|Mali|Morocco|Myanmar|Nicaragua|Pakistan|Panama|Philippines|Poland|Portugal|Puerto Rico|Romania|Russia|Rwanda|Saudi Arabia|Senegal|Singapore|Somalia|Spain|Sri Lanka|Sudan|Sweden|Syria|Taiwan|Tanzania|Uganda|Ukraine|Venezuela|Vietnam|Yemen|Zambia|Zimbabwe|Caribbean|Mediterranean
named_state: |
  Alabama|Alaska|Arizona|Arkansas|California|Colorado|Delaware|Florida|Georgia|Hawaii|Idaho|Illinois|Indiana|Iowa|Kansas|Louisiana|Maine|Maryland|Massachusetts|Michigan|Minnesota|Missouri|Montana|Nebraska|Nevada|New Jersey|New Mexico|New York|Carolina|Dakota|Oklahoma|Oregon|Pennsylvania|Rhode Island|Tennessee|Texas|Utah|Vermont|Virginia|Wisconsin|Wyoming

# What a piece of history tells of the patient's life and care. It need not be abnormal.
history_of_occupation: |
  (?:work(?:s|ed|ing)?|employed|job|career)(?: (?:part|full)-time| \w+ly)? (?:as|in|at|for|on) (?:an?|the(?! morning| evening| past| last)) \w+|(?:worked|works|working) (?:in|with) (?!(?:his|her)\b)\w{5,}|retired \w+(?:er|or|ist|ian|man|ess)|new job|professional (?!help|opinion|advice)\w+(?:er|ist|or|ete)
  ^(?:\d+-year-old )?(?:\w+ )?(?:accountant|teacher|lawyer|engineer|driver|mechanic|pilot|flight attendant|chef|waiter|waitress|plumber|electrician|painter|miner|firefighter|banker|salesman|journalist|dentist|hairdresser)$
  by (?:profession|trade|occupation)|retired (?:\w+ ){1,2}(?:worker|officer|driver|teacher)|(?:is|was) an? (?:\w+ )?(?:nurse|jockey|model|marine|soldier|executive|pharmacist|veterinarian|welder|janitor|cashier|singer|dancer|programmer|roofer|machinist)|^(?:an? )?(?:nurse|jockey|marine|soldier|veterinarian|welder|janitor|cashier|programmer|roofer|machinist)$
history_of_sport_played: |
  play(?:s|ed|ing)? (?:\w+ )?(?:soccer|football|basketball|baseball|tennis|golf|rugby|hockey|lacrosse|volleyball|badminton|squash|softball)|(?:runs|jogs|running|jogging|cycles|bikes) (?:\w+ ){0,3}(?:miles|km|kilometers)|wrestl(?:es|ing)|boxing|martial arts|at the gym|to the gym|training (?:for|with weights)
  (?:training|trains) (?:heavily|intensely|hard|daily|every day)|work(?:s|ed|ing) out|(?:went|goes) (?:golfing|skiing|swimming|diving|running|surfing|climbing|sailing)|(?:football|soccer|basketball|baseball|rugby|tennis|hockey) (?:game|match|tournament|practice)
history_of_dietary_habit: |
  diet (?:\w+ ){0,2}(?:consist\w+|of|is (?:rich|high|low))|(?:eats|consumes|drinks) (?:mostly|mainly|only|primarily|a lot of|large amounts of)|(?:mostly|mainly|only) eats|(?:low|high)-\w+ diet|(?:new|special|raw food|balanced|healthy|varied) diet|(?:cups|gallon|glasses|ounces) of (?:milk|juice|soda|tea)
  diet is mostly|(?:exclusively|only) (?:breast|formula|bottle)[- ]?fed|(?:fed|drinks|given) (?:only )?(?:goat|cow|whole|raw|soy)(?:'s)? milk|was weaned
history_of_food_eaten: |
  (?:ate|eaten|consumed|(?<!avoid )consuming|(?<!avoid )eating|ingested|swallowed|(?<=after )swallowing) (?!(?:less|more|well|much|normally|poorly|at|in|and|or|as|habits?|disorder|dinner|lunch|breakfast|meals?|anything|too|for|with|out|only|lots|food|worsens|is|@some_number|an? (?:well-)?balanced|an? (?:healthy|balanced|normal|regular))\b)@some_words|(?:introduced|transitioned|added|weaned) (?:\w+ ){0,3}(?:foods?|fruits?|juices?|vegetables|formula|solids|cereal)|(?:foods?|fruits?|juices?|solids) (?:was|were) (?:added|introduced)
  (?:had|enjoyed|ordered) (?:an? |some )?(?:\w+ )?(?:chicken|seafood|shellfish|oysters|sushi|fish|pork|hamburgers?|rice|salad|eggs|mushrooms|honey)\b
history_of_condom_use: |
  us(?:es?|ing) (?:condoms|barrier (?:contraception|protection))
history_of_sexually_active: |
  (?:one|single|\d+|two|male|female|sexual) (?:sexual )?partners?|monogamous|(?:engages? in|regular|has|having) (?:[\w-]+ )?(?:intercourse|sex)
history_of_vaccination_given: |
  (?:received|given|got) (?:\w+ ){0,4}(?:immuniz\w+|vaccin\w+|boosters?|shots)
history_of_death_event: |
  (?:who )?(?:died|passed away)
history_of_vaccinations_current: |
  (?:immuniz|vaccin)\w+ (?:\w+ )?(?:is|are) (?:all )?(?:up[- ]?to[- ]date|current)|(?:up[- ]to[- ]date|current) (?:on|with) (?:\w+ ){0,4}(?:immuniz|vaccin)\w+|fully (?:vaccinated|immunized)
history_of_last_menstrual_period: |
  last (?:normal )?(?:menstrual )?(?:period|menses)|LMP
  last menstruation
history_of_gravidity_and_parity: |
  gravida \d+|G-?\d+ ?-?P-?\d+\w*
history_of_milestone_reached: |
  (?:first words?|(?:began|started|learned|able) to (?:walk|talk|speak|sit|crawl|stand)|walked|(?:started|began) (?:walking|talking))(?: \w+){0,3} (?:at|until) (?:the )?(?:age|\d+)\w*
  (?:can|able to) (?:sit|roll|crawl|stand|walk|run|hop|skip|jump|climb|ride|pedal|kick|throw|catch|stack|copy|draw|count|name|say|speak in|follow (?:\w+ )?commands|use a (?:cup|spoon|fork)|dress|feed (?:him|her)self|grasp|transfer|wave|pull)(?= (?:up|upright|over|without|with|alone|unassisted|on|a|an|to|\d+|two|three|four|many|blocks|stairs|objects|simple|short|full|him|her|himself|herself|bye)\b)(?!.*\b(?:miles?|blocks before|pain|flights?)\b)|(?:knows|says|vocabulary of) (?:about |approximately )?(?:\d+|several) words
history_of_hospital_stay: |
  (?<!nurse is )admitted(?= to (?:the|an?) (?:\w+ ){0,2}(?:hospital|floor|unit|ward|service)| for)|hospitali[sz](?:ed|ations?)|admissions
history_of_supplemental_oxygen_given: |
  (?:\d ?L|liters?|%|nasal|administered|receiving|given) (?:of )?oxygen|nasal cann?ula|oxygen requirement|non-?rebreather
history_of_mental_disorder: |
  (?:psychiatric|mental|personality|mood|eating) (?:disorder|illness|condition)s?
history_of_genetic_disorder: |
  (?:genetic|hereditary|inherited|congenital|recessive|dominant|x-linked|chromosomal|neurocutaneous) (?:disorder|disease|condition|syndrome)s?
history_of_blood_disorder: |
  (?:blood|bleeding|clotting) (?:disorder|disease|condition|problem)s?|wrong with (?:his|her) blood
history_of_immune_deficiency_told: |
  immunodeficiency|immunocompromised
history_of_age_at_menarche: |
  menarche|(?:first (?:menstrual )?period|began puberty|puberty began) at
history_of_living_situation: |
  (?:lives|living|lived|resides|stays) (?:at home )?(?:in|at|with|on) (?:an? |the |his |her |several )(?:\w+ ){0,2}(?:home|house|apartment|shelters?|facility|dormitory|barracks|farm|cabin|trailer|barn|camp|wife|husband|mother|father|parents|daughter|son|family|roommates?)|(?:house|home|apartment|building) (?:was )?built in
history_of_recent_move: |
  (?:recently |just )?(?:moved|relocated|migrated) (?:to|from|into) (?:an? |the )?(?:new|another|different|old|united states|US)|(?:started|began|attending) (?:attending )?(?:at )?(?:a new school|high school)
history_of_long_work_hours: |
  (?:work\w*) (?:very )?(?:long hours|overtime|nights|night shifts?|[6-9]\d hours)|night shifts?|rotating shifts?
history_of_repetitive_strain: |
  (?:mov\w+|lift\w+|carr\w+) heavy|extensive (?:walking|typing|standing|kneeling)|(?:wears?|wearing) (?:\w+ )?(?:stilettos|high heels|tight shoes)|(?:stands?|standing|kneel\w*|typ(?:es|ing)) (?:for (?:long|prolonged|hours)|all day)
history_of_corrective_lenses: |
  (?:wears?|wearing|worn|needs?) (?:reading |corrective |prescription )?(?:glasses|spectacles|lenses)
history_of_adopted: |
  (?<!has )adopted(?! an?\b| the\b| two\b)
history_of_ancestry_told: |
  of (?:\w+ ){1,2}(?:descent|ancestry|heritage)
history_of_stay_in_a_place: |
  (?:in|to|from|visited|visiting) (?:(?:rural|southern|northern|eastern|western|central|south|north|east|west|upstate|coastal|the) )*(?:@named_country|@named_state)
history_of_student: |
  (?:college|university|graduate|medical|law|nursing|high school) student|attends (?:a |the )?(?:local )?(?:college|university|high school|middle school|elementary school)
history_of_regular_exercise: |
  (?:exercis(?:es|ing)) (?:regularly|daily|every)|(?:regular|daily) (?:exercise|walking) routine|physically active|(?:started|began) exercising|recreational (?:runner|cyclist)
history_of_bedwetting_alarm: |
  (?:bed[- ]?wetting|enuresis|moisture|bed) alarms?
history_of_time_outdoors: |
  spends? (?:much|most|a lot) of (?:his|her|the) (?:\w+ )?(?:time|days?) (?:outside|outdoors|in the sun)

# Marks of disease in a picture or under the microscope, which name no part of the body.
abnormal_in_study: |
  (?:low|high)[ -](?:attenuation|signal|density)|heterogene\w+|cystic (?:spaces?|areas?|components?|changes?|structures?)|collections?|foc(?:i|us)|\w*(?:densities|lucenc(?:y|ies)(?<!translucency)|opacit(?:y|ies))|reticular|inclusions?|(?!vertebral|foreign|ciliary|mammillary|carotid)\w+ bodies|inflammatory cells|immune complexes|halos?|whorl\w*|rosettes?|palisad\w+|nests|sheets of|malignant|spiculated|foamy|\w+-laden

# A medication that the text does not name.
some_drug: |
  (?:started on|prescribed|given|gave|takes?|taking|tried|administered|switched to|treated with|uses?|using|received?|over[- ]the[- ]counter|new) (?:[\w-]+ ){0,4}(?:medications?|medicines?|drugs?|pills?|tablets?|creams?|ointments?|lotions?|drops)|given sedation|(?:\d|two|three|four|multi)-drug (?:regimen|therapy)|^(?:sedation|glucosamine|folate|vitamins|immunoglobulin)$
# A phrase with one of these denies or only plans what a cue would find in it.
not_so: |
  no|not|never|without|none|\w+n't|den(?:y|ies|ied)|if|would|will|should|may|might|plan\w*|advis\w+|recommend\w*|wants?|wish\w*|consider\w*|you|physician|doctor|allerg\w+|hesitant
  opposed to
