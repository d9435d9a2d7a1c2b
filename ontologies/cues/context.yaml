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
  Dr|Mr|Mrs|Ms|St|vs|e\.g|i\.e|approx|Fig|No|U\.S

# After a concept, these say that a test for it was positive, or that the patient need not have it.
came_positive: |
  (?:is|was|are|were|returns?|comes? back|came back) (?:\w+ly )?positive
only_a_topic: |
  vaccin\w+|immunizations?|shots?|screening|prophylaxis|prevention|risk|awareness|outbreak|exposure|precautions|like

# Whose finding it is
relative: |
  (?:grand|step)?(?:mother|father|parent)s?|mom|dad|grand(?:ma|pa|son|daughter)|brothers?|sisters?|siblings?|twin|aunts?|uncles?
  cousins?|niece|nephew|sons?|daughters?|relatives?|family members?|children
companion: |
  wife|husband|spouse|partners?|(?:boy|girl)?friends?|fianc[eé]e?|roommates?|co-?workers?|colleagues?|classmates?|neighbou?rs?
  (?:other|several|many) (?:people|children|kids|students|residents|members|guests)|contacts?|someone|anyone|no one|dog|cat
suffers: |
  (?:also |both |all |recently |currently |reportedly |never )?(?:has|have|had|died|dies|passed|suffer(?:s|ed)?|developed|underwent|takes|took|uses|used|smoke[sd]?|drinks|drank|experienced|carries|required|committed|received|tested|did not (?:receive|have|take)|(?:is|are|was|were))(?! (?:not |never |also |just |recently |very |quite |been |become |now )*(?:notic|concern|worr|tried|trying|giv|observ|brought|bring|present|unable|able|anxious|asked|told|unsure|noted|seen|found (?:him|her)|heard|with (?:him|her)|at (?:the )?bedside|afraid|called|to |upset|frustrat|witness|report|accompan|said|stat|applied|taken (?:him|her)))
family_subject: |
  family (?:medical )?history|runs? in (?:the|his|her) family|FHx?
  (?<!by his )(?<!by her )(?<!by the )(?<!to his )(?<!to her )(?<!to the )(?<!with his )(?<!with her )@relative(?:'s (?:medical )?history|(?:, who| who(?: (?:lives|resides)(?: \w+){1,6} and)?|, (?:now )?aged? \d+,)? @suffers)
  (?:a|an|one|two|has) (?:\w+ )?@relative with
other_subject: |
  (?<!by his )(?<!by her )(?<!to his )(?<!to her )(?<!with his )(?<!with her )@companion(?:, who| who| (?:at|in|from) [\w ]{3,25}?)? @suffers
family_after: |
  in (?:his|her|the patient's|a|an|both|one of (?:his|her)) (?:\w+ ){0,2}@relative
# In an infant's vignette, these begin a stretch about the mother.
maternal: |
  to an? (?:[\w-]+ ){0,2}?\d+[- ]years?[- ]old|to an? (?:[\w-]+,? ){0,3}(?:woman|mother|primigravida|G\d\w*)|maternal
  (?:the |her |his mother's |her mother's )?pregnancy|prenatal (?:care|course|history|labs)|mother's
back_to_patient: |
  the (?:patient|child|boy|girl|infant|newborn|baby|neonate)(?!'s @relative)|,? (?:and|but) (?:he|she) (?:him|her)self
  presents|is brought|comes to|is evaluated|develops
fetal: |
  fetal|fetus|foetal

# When it was
past_before: |
  (?<!hour )(?<!day )(?<!week )(?<!month )(?<!year )(?<!minute )(?<!hours )(?<!days )(?<!weeks )(?<!months )(?<!hour-)(?<!day-)(?<!week-)(?<!month-)(?:history|h/o|hx)(?! of present)
  previous(?:ly)?(?! healthy| well)|prior(?! to)|status[- ]post|s/p|underwent|undergone|known|former(?:ly)?|remote|PMHx?
  (?:was|were|been|recently) (?:\w+ly )?(?:diagnosed|treated|hospitalized|admitted)|at (?:his|her|the) (?:last|previous) \w+|baseline
past_anywhere: |
  (?:months?|years?|decades?) (?:ago|earlier|prior|before)|last (?:year|summer|winter)|as an? (?:child|infant|teenager|adolescent|kid)
  (?:in|during) (?:childhood|infancy|adolescence|college|high school|(?:19|20)\d\d|(?:his|her) (?:youth|teens|\d0'?s))|at (?:the )?age (?:of )?\d+
  in the past(?! (?:few|several|couple|@number|@time_unit))|when (?:he|she) was
recent_past: |
  (?:days?|weeks?) (?:ago|earlier|prior|before)|at birth|at home|at (?:that|the) time|yesterday|last (?:week|month|visit)
present_again: |
  presents|presented|presenting|comes|came|is (?:brought|admitted|referred|evaluated|seen)|now|today|currently|complain(?:s|ing)|because of
  but|however|reports|develops|is found|visits|returns|arrives
onset: |
  began|begun|started|onset|since|first notic\w+|noticed|appeared|developed|present for

# How measurements are written
link: |
  is|was|are|were|of|at|to|levels?|concentrations?|counts?|values?|measur(?:es|ed|ing|ement)|reading|now|today|currently|only|still|about
  approximately|around|nearly|found|noted|be|being|reveals?|shows?|showed|showing|remains?|has|been|elevated|increased|decreased|low|high|up|as
  dropped|drops|fell|falls|rose|rises|risen|serum|plasma|total|activity|ratio|index|test|on (?:room air|admission|arrival|presentation)|recorded|reported|determined|calculated|estimated
  in (?:the|both) (?:right |left )?(?:arms?|legs?|upper extremit\w+)|(?:while )?(?:supine|sitting|standing|seated)|regular(?: at)?|and regular|that|returns?
# Before a value, these say that it is not of the patient's body, or not of the usual place in it.
elsewhere: |
  (?:grows?|growth|cultures?|agar|incubat\w+|water|outside|outdoors?|ambient|weather)[^,;]*|(?:ventricular|atrial|aortic|gastric|esophageal|venous|wedge|ankle|right heart)(?: \w+)?
not_a_value: |
  @time_unit(?:s)?|times|episodes|doses|tablets|months|am|pm|th|st|nd|rd|percentile|percentiles|mg|mcg|units|L|x|fold
high: |
  high|higher|elevated|elevations?|increased?|raised|rising|excess(?:ive)?|prolonged|prolongation|numerous|many|above normal
low: |
  low|lower|decreased?|reduced|reduction|diminished|depressed|suppressed|undetectable|below normal
normal: |
  normal|within (?:the )?(?:normal|reference) (?:limits|range)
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

# A value in one of these forms names its own measurement. The cue's name ends in the lab's id.
unnamed_temperature: |
  \d{2,3}(?:\.\d+)? ?° ?[CF]
unnamed_systolic_blood_pressure: |
  \d{2,3}/\d{2,3} ?mm ?Hg
unnamed_bmi: |
  \d\d(?:\.\d+)? ?kg/m\^?[2²]
unnamed_oxygen_saturation: |
  \d{2,3} ?%(?= (?:on|in|while breathing) (?:room air|ambient air|RA|\d+ ?L))
unnamed_height: |
  \d{2,3}(?:\.\d)? ?cm(?= (?:\([^)]*\) )?(?:tall|in height))
unnamed_birth_weight: |
  \d[\d,.]*-k?g(?= (?:\([^)]*\) )?(?:\w+ )?(?:newborn|infant|neonate|boy|girl|baby))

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
# The digits in these are no amounts.
numbered_name: |
  S[aip]?O2|P?a?C?O2|S1|S2|A1c|HbA1c|T[12]DM|A&?Ox[34]|O2|all (?:three|four|five)
single_unit: |
  an?|one|(?:the )?(?:past|last|previous|prior)|per|every|each
denial_word: |
  no|not|non\w*|never|without|denies|negative|absent|absence|neither|nor|cannot|unable|inability|lacks?|\w+n't
plain_denial: |
  no(?! (?:longer|better|worse|more|relief|change|other|further))|not(?! (?:only|long))|never|without|denies|denied|negative for|nor|neither|nothing|absence of|fails? to|\w+n't
# A clause with one of these may be saying that something is not so.
soft_denial: |
  @denial_word|@plain_denial|kept|den(?:y|ied|ial)|nothing|none|nil|free|clear\w*|normal\w*|un\w{4,}|in(?:tact|complete|effective|adequate|sufficient|able)|\w+less
  spar\w+|fail\w*|refus\w+|declin\w+|stop\w*|quit|off|miss\w*|only|alone|sole|rather|despite|resist\w*|refractory|persist\w*|rule[ds] out|exclud\w+
  difficult\w*|trouble|hard|poor\w*|los[st]\w*|limit\w+|behind|yet|well|healthy|current|flat|dry|a(?:febrile|symptomatic|traumatic)|NKDA|NAD|resolved|ceased|avoid\w*|rare\w*|little|few|barely|hardly|empty|needs?|more than|infrequent\w*|struggl\w+|keeps?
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
