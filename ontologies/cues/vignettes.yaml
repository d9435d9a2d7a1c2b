# How vignettes are laid out. The format is that of context.yaml, whose cues may be used here.

# The patient
female: |
  woman|female|girl|lady|daughter|primigravid(?:a)?|multigravid(?:a)?|nulligravid(?:a)?|gravida|G\d+ ?P\d+|mother of|housewife|actress|waitress
male: |
  man|male|boy|gentleman|son|businessman|fisherman
newborn: |
  newborn|neonate|infant|baby
brings: |
  brings?|brought|presents with (?:his|her)|takes (?:his|her)|calls about|accompanies|(?:mother|father|parents) of
gives_birth: |
  gives birth|gave birth|delivers|delivered|has just given birth|@newborn (?:\w+ )?is (?:born|delivered)|(?:woman|mother) deliver
# After a birth, these make the findings the baby's.
baby_findings: |
  (?:exam\w*|evaluation|imaging|MRI|CT|ultrasound) of the (?:@newborn|child)|(?:@newborn|child)(?: boy| girl)?(?: who)? (?:\w+ly )?(?:demonstrates|develops|is (?:noted|found) to)
  the (?:@newborn|child)(?:'s (?:temperature|vital signs|pulse)| has (?!no |been|an? (?:normal|apgar)))(?:\w+)?
not_clinical: |
  investigators?|researchers?|scientists?|epidemiologists?|statisticians?|cohort|case-control|randomi[sz]ed|double-blind|p[- ]value
  confidence interval|odds ratio|relative risk|attributable risk|predictive value|number needed|standard deviation|meta-analysis
  (?:a|the|this) (?:research )?study (?:is|was|finds|found|enrolls|population|design)|knockout|mice|cell line
not_clinical_stem: |
  sensitivity(?! to)|specificity|bias|prevalence|incidence|study design|type of study|ethic\w+|legal\w*|consent|malpractice|medical errors?
  (?:appropriate|best) (?:initial |next )?(?:response|statement|reply|action) (?:by|from|for|to) (?:the|this) (?:physician|doctor|resident|patient's (?:request|question))
  likelihood ratios?|(?:pre|post)-?test (?:probability|odds)|false[- ](?:positive|negative) rate|(?:absolute|relative) risk|hazard ratio|statistical\w*|standard error|true[- ](?:positives|negatives)
  what (?:is|are) the (?:chances?|probability|odds|likelihood)(?: [\w'-]+){0,6} (?:child|children|offspring|son|daughter|baby|carrier|test)
  defense mechanisms?|ego defense|insurance|out-of-pocket|pay|cost|stages? of change

# The stem, and what it asks
stem: |
  which of|which one|of the following|what (?:is|are|would|will|should|was)|the (?:most likely|most appropriate|best) [\w ]+ (?:is|would be)(?: to)?:?$
# The answer is the option that does not fit: "Which drug is NOT likely to be the cause?"
asks_exception: |
  (?-i:NOT|EXCEPT|LEAST|FALSE)|except(?=\W*$| (?:for )?which)|least (?:likely|appropriate|consistent|useful|helpful|probable)
  (?:which|what)(?: (?!that |if |who )[\w'-]+){0,8} (?:is|are|would|does|do|will|should)(?: you)?(?: not|n't| (?:be )?(?:the )?(?:most )?(?:unlikely|false|incorrect|untrue))
# The answer watches for harm that has not happened: "Which test should be repeated while she takes it?"
asks_monitoring: |
  (?:be|need|needs|requires?) (?:\w+ly |\w+ and |regular |routine |periodic |close )?monitor(?:ed|ing)|to monitor|monitor(?:ed|ing)? for|surveillance|(?:be screened|screen (?:\w+ ){0,2})\s?for
  (?:checked|measured|ordered|obtained|repeated|performed|followed|tested|done) (?:regularly|periodically|routinely|weekly|monthly|annually|at regular)
  (?:while|as long as) (?:s?he |th\w+ patient )?(?:continues|takes|remains on|stays on|is (?:taking|on)|taking|on) (?:this|the|his|her)
# Whatever else its words suggest: "Which complication is the cause of her current symptoms?"
asks_present_cause: |
  is (?:the )?(?:most )?likely (?:the )?(?:cause of|explanation for) (?:this patient's|his|her|these) (?:presenting |current |new )?(?:symptoms|presentation|findings)
asks_organism: |
  (?:micro)?organisms?|pathogens?|bacteri(?:a|um)|virus(?:es)?|parasites?|fung(?:us|i)|(?:infectious|causative|etiologic) agents?
asks_future: |
  (?:greatest|highest|increased|most at|higher|at) risk|(?:likely|expected) to (?:develop|occur|experience|suffer)|complications?|sequela\w*
  untreated|in the future|outcome|prognosis|(?:adverse|side)[- ]effects?|cause of death|later in life|predisposed? (?:this patient )?to|long-term
asks_antecedent: |
  risk factors?|predispos\w+|associated with|history (?:of|is|would)|prevented|contributed|comorbid\w*|same|similar|shares?|analogous|other (?:conditions?|diseases?)|also
asks_diagnosis: |
  (?:what|which)(?: \w+){0,8} diagnos[ie]s(?: (?:in|for|of) (?:this|the|his|her)[\w' ]*| at this time)? ?\?|diagnosis is:?$|suffering from|(?:condition|disorder|disease) does (?:this|the) \w+ (?:most likely )?have
about_diagnosis: |
  (?:confirm|establish|support|make|making|reach|aid|help)\w*(?: \w+){0,4} diagnos[ie]s|(?:given|based on|with|for|about|regarding) (?:the|this|his|her)(?: patient's)? (?:most )?(?:likely |suspected )?diagnosis
asks_cause: |
  causes?|caused|causing|causal|causative|etiology|explanation|explains?|responsible|pathogen\w*|organism|mechanism|underlying|due to|accounts? for|pathophysiology|describes
asks_management: |
  next (?:best )?step|management|treatment|therapy|pharmacotherapy|best (?:initial )?(?:step|course)|intervention|should be (?:given|started|administered|prescribed)|indicated|drug of choice
asks_what_not: |
  inappropriate|(?<!at )least|worst|unsafe|harmful|ineffective|contraindicated|avoid\w*|discontinu\w+|stopp?\w*|not|except|prevented|mechanism|(?:was|were) (?:most likely )?\w+ed|responsible|cause[ds]?|effects?|fails?|if
# Other ways to ask what should be done: "the best initial step", "would you prescribe".
asks_care: |
  (?:next|first|initial) (?:\w+ ){0,2}step|most appropriate|should be used|(?:would|should) you (?:prescribe|recommend|order)|(?:procedure|test) of choice|best (?:medication|drug)|lifestyle (?:modification|change)s?
  should (?:also )?be (?:started|added|given|administered|prescribed|initiated)|best choice|(?:drug|agent|medication) is (?:most )?(?:suitable|indicated)|(?:could|can) be used to treat|(?:drug|treatment) of choice
# In an answer, "Stop warfarin and start heparin": what ends a drug, and what begins the next.
withdraws: |
  discontinu\w+|stop|cessation|withh?old|hold|switch|replace|change
gives_instead: |
  (?:and|then) (?:start|begin|give|administer|initiate|add|prescribe)|to|with
raises_dose: |
  increase
admits: |
  admit|admission|hospitali[sz]\w+|inpatient
withholds: |
  discontinu\w+|stop|cessation|avoid\w*|withh?old|hold|switch|replace|change|decrease|reduce|taper|instead|no
# An answer that names nothing in the packs: "Obtain a stool antigen test", "Elevate the leg",
# "Urine antigen assay", "Sleep hygiene education".
orders_test: |
  (?:order|obtain|measure|measurement of|check|send)(?: an?| the)?
plain_action: |
  advise|apply|assess|avoid|begin|contact|continue|counsel|discuss|educate|elevate|encourage|evaluate|examine|limit|maintain|monitor|notify|offer|perform|provide|recommend|refer|remove|repeat|report|restrict|schedule|screen|test for
plain_test: |
  tests?|testing|assay|levels?|antibod(?:y|ies)|antigen|serolog\w+|cultures?|panel|titers?|stud(?:y|ies)|scan|\w+oscopy|\w+ography|\w+ogram|\w+ometry|analysis|examination|stain
plain_measure: |
  education|counsel+ing|diet|exercises?|training|modifications?|restriction|cessation|stockings|alarm|hygiene|compresses|weight loss|breastfeeding|excision|grafting|splint|brace|casting|oxygen|therapy|extraction|removal|\w+(?:ectomy|plasty|pexy|otomy)
# "Antacids have not helped", "no improvement with ibuprofen".
did_not_help: |
  (?:not|n't|never|none of (?:\w+ ){1,3}?(?:has|have))(?: \w+ly| been| seem to)? (?:help|improv|reliev|respond|work|alleviat|resolv)\w*
  (?:no|without|little|minimal)(?: any| much| significant)? (?:relief|improvement|response|benefit|success|effect)
  fail(?:ed|s|ure) to (?:respond|improve|relieve|control)|unsuccessful(?:ly)?|refractory to|unresponsive to (?:treatment|therapy)|to no avail|ineffective
# "She is started on a drug that ...", and then "Which drug was most likely given?"
a_drug: |
  (?:an?|another|(?:the )?appropriate) (?:[\w-]+ ){0,2}?(?:drug|medication|medicine|agent|antibiotic|antidepressant|pharmacotherapy|prescription)(?! (?:use|abuse|screen|regimen|list|holiday))
gives_some_drug: |
  (?:(?:is|has) (?:\w+ )?(?:prescribed|given|administered|(?:started|placed|put) on|treated with)|prescribes|adds|starts(?: (?:him|her|the patient) on)?|administers|recommends(?: starting)?) @a_drug
  @a_drug(?: [\w-]+){0,12}? is (?:\w+ )?(?:prescribed|given|administered|started|begun|initiated|added)
asks_about_drug: |
  drugs?|medications?|medicines?|agents?|antibiotics?|prescri\w+|treated with|pharmacotherapy
asks_which_given: |
  (?:was|is|been) (?:most likely |most probably |likely )?(?:\w+ )?(?:given|prescribed|administered|started|added|treated with|used|initiated)|most likely (?:prescribed|given|administered|receive)
decides_to_wait: |
  (?:decision (?:is|was) made|it (?:is|was) decided|elects) to (?:observe|watch|wait)
conservative: |
  reassur\w+|observation|observe|no (?:further |additional )?(?:treatment|therapy|intervention|management|workup)|supportive|expectant|watchful

# Where the visit takes place; the first that the opening sentence fits.
setting_icu: |
  (?:in|to) the (?:\w+ )?(?:intensive care|[MNPS]?ICU)|mechanically ventilated
setting_ed: |
  emergency(?! (?:cesarean|c-section|laparotomy|surgery|operation))|ED|ER|ambulance|paramedics|EMS|trauma (?:bay|center)|urgent care|(?:brought|rushed|taken|comes|presents) to the hospital
setting_inpatient: |
  is admitted|after (?:being admitted|the onset of labor)|day of (?:\w+ )?(?:admission|hospitalization|post-?operative)
  days? after (?:an? )?(?:percutaneous|cardiac catheterization)
  (?:is|was|been) (?:admitted|hospitalized)(?![\w ,-]* ago)|hospital day|post-?operative day|nursery|labor and delivery|in (?:active )?labor|inpatient|ward|in the hospital
  is (?:born|delivered)|(?:hours?|minutes?|days?) (?:after|following) (?:\w+ ){0,4}(?:undergoing|admission|delivery|birth|surgery|hospitalization)|dies|while hospitalized
  (?:hours?|minutes?) (?:after|following|into) (?:[\w-]+ ){0,3}(?:surgical|operation|anesthesia|\w+ectomy|transplant\w*)
  (?:undergoes|is undergoing) (?:[\w-]+ ){0,4}(?:transplant\w*|surgery|resection|laparotomy|\w+ectomy)
  (?:in|to) the (?:operating|recovery) (?:room|suite)|under general anesthesia|during (?:[\w-]+ ){0,3}(?:surgery|operation)
setting_telehealth: |
  calls|telephones|by phone|telemedicine
setting_procedure: |
  undergoes|is undergoing
setting_follow_up: |
  follow[- ]?up
setting_outpatient: |
  physician|doctor|clinic|office|\w+ologist|pediatrician|psychiatrist|obstetrician|provider|PCP|check-?up|routine|practitioner
# Whatever stay in hospital the opening tells of is over if the patient now calls or comes in.
from_outside: |
  (?<!nurse )(?:calls|telephones|phones) (?:the|his|her|their) (?:[\w']+ ){0,2}(?:physician|doctor|pediatrician|office|clinic)
  (?:comes|presents|returns|is brought) to (?:the|his|her|an?) (?:\w+ ){0,2}(?:physician|doctor|pediatrician|office|clinic)
stays_now: |
  is (?:\w+ly )?(?:admitted|hospitalized)|in (?:active )?labor

# A sentence that moves the story on, so that what came before is no longer the present.
moves_on: |
  (?:^|, )(?:about |approximately |however, )?(?:@number|an?|a few|several)[ -]@time_unit[s]? (?:later|afterwards?|after (?:admission|treatment|starting|initiat\w+|the|this|his|her|being|discharge|surgery|receiving))
  ^(?:on )?the (?:next|following) (?:day|morning|week|evening)|^(?:on|by) (?:the )?(?:\w+ )?(?:hospital |post-?operative )?day|^(?:after|within|over the next) (?:@number|an?|a few|several) @time_unit[s]?
  (?:returns?|presents|comes back|is seen|follows up|brings? \w+ back|brought back|develops|dies)[\w ]{0,45} (?:@number|an?|a few|several) @time_unit[s]? later|^at (?:a|the|his|her) (?:[\w-]+ )?follow-up|^(?:later|soon after|shortly after(?:wards?)?)
  on (?:the )?(?:\w+ )?(?:post-?op(?:erative)?|hospital) day|(?:@number|a few|several) (?:days?|weeks?) (?:after|into|following) (?:(?:the|his|her) )?(?:hospitali[sz]ation|admission|operation|procedure)
past_tense: |
  was|were|had|began|started|developed|noticed|became|felt|experienced|went|woke|took|underwent|noted|showed|returned|presented|has (?:had|been)
vague_amount: |
  an?|a few|few|several|a couple(?: of)?|couple(?: of)?|many|some|multiple
present_tense: |
  is|are|reports|says|states|presents|returns|comes|develops|complains|shows|reveals
# Once the patient has been examined or treated, these tell of a later day wherever they stand.
runs_on: |
  (?:@number|@vague_amount) (?:day|week|month|year)s? later|the (?:next|following) (?:day|morning|week)|^(?:on|at) follow-up
  (?:during|over|for) the (?:next|following) (?:@number|@vague_amount) (?:day|week|month)s?|follow-up (?:\w+ )?(?:@number|@vague_amount) (?:day|week|month)s? after
  (?:persists|continues|lasts) (?:well )?(?:into|through|beyond) the \w+ (?:day|week|month)|(?:presents|returns) again
only_planned: |
  scheduled|planned|will|should|(?:asked|told|advised|instructed|requested|plans?) to|prescri\w+|ago
same_day: |
  soon|shortly|later
after_death: |
  autopsy|post-?mortem
# Tells of a later visit, with no lapse of time that can be read.
later_visit: |
  ^at (?:the|a|his|her) (?:second|next|subsequent) (?:appointment|visit)|^(?:however, )?(?:\w+ ){1,2}(?:weeks|months) after completi\w+
  ^at follow-up|is repeated after an? \w+-(?:week|month)|was discharged the next day\.$|^despite [\w ]+, the patient (?:returns|presents)
  (?:is (?:started|treated|placed|given)|responds)\b[^.]* and,? (?:@number|@vague_amount) (?:day|week|month)s? later
# The patient is examined where no department of the hospital could be.
in_the_field: |
  ^during an? (?:\w+ ){0,2}mission|(?:is|are) (?:evaluated|seen|examined) at an? (?:\w+ ){0,2}camp|at an? (?:nearby )?military base
  (?:combat|field) medic|battlefield|(?:is|are) visited at (?:his|her|their) home|(?:on|during) a home visit|flight attendants? (?:asks?|calls?)
  (?:paramedics|EMS) arrive[^.]*pronounced dead|(?:on|during) (?:\w+ ){0,2}rounds (?:at|in) (?:an?|the) (?:\w+ ){0,2}(?:facility|home)
  (?:is|are) (?:volunteering|working) (?:at|in) an? (?:\w+ ){0,2}(?:camp|mission|village)
# Set up for a question of basic science or of research, and not as a visit.
science_lesson: |
  (?:entered|enrolled in|joining|candidates? for|participat\w+ in) (?:an?|the) (?:\w+ )?(?:clinical trial|research study)
  nucleotide (?:change|difference)|nucleotides that code|codon|base[- ]pair deletion|one (?:mutated|normal) allele
  level of an amino acid|an enzyme (?:critical|responsible|necessary|involved)
# An infant whose age is not given would be charted on the day of its birth.
baby_of_no_age: |
  (?!.*\b(?:old|born|deliver\w+|birth|nursery|weeks|months)\b)(?:an? (?:\w+ )?(?:infant|baby)|.*\b@newborn (?:\w+ )?(?:is brought|presents to))
  (?!.*\bold\b)(?:\w+ ){2}after discharge
# History that is told only after the examination.
history_again: |
  (?:he|she|the patient) (?:also |eventually )?(?:admits to|has had(?! no))
  (?:he|she|the patient) (?:also )?(?:asks (?:for|if|whether|about)|requests|would like|wonders)(?!.*\b(?:diagnosis|results?|findings?))
  (?:he|she|the patient) (?:was (?:recently |previously )?(?:treated|switched|started)|has not (?:used|taken|had (?:any recent|much|a romantic))|lives|is on probation)
  (?:he|she|the patient) (?:states|says|reports) that (?:he|she) has had
  (?:he|she|the patient)(?: and \w+ \w+)? (?:also |both )?(?:eats|ha(?:s|ve) a history|has (?:lost|gained)|has been (?:watching|eating|dieting|trying)|started an?|is discouraged)
  (?:an? )?(?:further |additional |more detailed )?history reveals|(?:on|upon|after) further questioning
  (?:her|the) (?:last menstrual period|LMP)|(?:prior to|before) admission
# What is measured in such a sentence is history, and no vital sign of this visit.
measured_at_birth: |
  was (?:born|delivered)[^.;]* weigh\w+|birth ?weight (?:was|of)|pre-?pregnancy (?:BMI|weight)
measured_before: |
  has had (?:an? )?(?:[\w-]+ ){0,2}(?:fevers?|temperatures?) (?:of|up to)
  ^(?:last night|yesterday)|(?:on|at) (?:his|her) (?:last|previous) (?:\w+ )?visit(?!.*\b(?:today|now))
# A step of the examination, though it is worded like a treatment.
manoeuvre: |
  tuning fork|(?:otoscope|stethoscope|speculum|monofilament) is (?:\w+ )?placed
patient_speaks: |
  (?:today, )?(?:he|she|the patient) (?:\w+ )?(?:reports|says|states|denies|admits|complains|mentions)
has_condition: |
  (?:he|she|the patient) (?:also )?(?:has|had|suffers|was diagnosed)(?! (?:been|had) \w+ing| noticed| noted)
on_a_ward: |
  (?:medical|medicine|surgical|postoperative|hospital|inpatient) (?:floor|ward|unit)|while hospitalized|since admission|(?:is|being) (?:currently )?(?:treated|managed|recovering) (?:in|on) the (?:hospital|floor)|post-?op(?:erative)? day|day of post-?operative|hospital day|PACU|recovery room
  (?:after|required) (?:an )?emergency (?:cesarean|laparotomy|surgery)(?![^.]* ago)
  ^an? hospitali[sz]ed|prior to admission, (?:his|her) medications|is (?:currently )?receiving (?:total )?parenteral
  post-?(?:operative|anesthesia) care unit|nurse (?:calls|pages)|admitted to the unit|weaned from the ventilator
  hours after (?:the|an?|his|her) (?:\w+ ){0,2}(?:operation|surgery|transfusion|cesarean|\w+ectomy)
from_home: |
  brought|brings?|home|office|clinic
lately: |
  (?:past|last) (?:\w+ )?(?:hours?|days?|weeks?)|recently|this morning|today
refers_back: |
  ^(?:by|in) comparison|^(?:it|this(?! patient| morning| is (?:his|her))|these|they|that|both|since then|at (?:that|the) time|however, (?:it|this|they)|the (?:medication|drug|procedure|surgery|operation)s?)

# The section of a sentence: the first of these that it fits.
section_assessment: |
  (?:diagnosis of [\w ,'()-]+ is|diagnosis is) (?:made|established|confirmed|suspected|considered)|(?:is|are) (?:subsequently |then |eventually |ultimately |later )?diagnosed(?! with[\w ]+ ago)
  (?:physician|doctor|pediatrician|\w+ologist|psychiatrist|you|team) (?:\w+ly )?(?:suspects?|diagnoses?|concludes?|makes? (?:a|the) diagnosis|believes?|(?:is|are) concerned|explains?|informs?|tells)|is suspected|presumptive diagnosis
section_plan: |
  (?:is|are) (?:then |also |subsequently |immediately |promptly |emergently |urgently |successfully |empirically |now )?(?:started|begun|initiated|prescribed|administered|given(?! below| in the)|admitted|discharged|intubated|scheduled|advised|counseled|instructed|recommended|planned|transferred|sent home|placed on|put on|taken (?:to|for)|prepared|referred (?:to|for)|switched|resuscitated|told to|offered)
  ^(?:he|she|the patient) is (?:\w+ly )?treated|(?:physician|doctor|pediatrician|\w+ologist|psychiatrist|surgeon|you|team) (?:\w+ly |then )?(?:prescribes?|treats|starts?|recommends?|decides?|advises?|initiates?|begins?|plans?|administers?|suggests?|refers?|adds?|discuss(?:es)?|counsels?|wants?|would like)
  (?:IVs?|(?:IV|intravenous|central) (?:access|lines?|catheters?)|(?:chest|nasogastric) tube) (?:is|are) (?:\w+ly )?(?:placed|inserted|established|obtained|secured)
  (?:\w+ectomy|\w+otomy|intubation) is (?:\w+ly )?performed(?=[\w ]{0,30}\.$)
  (?:physician|doctor|surgeon|team) decided to|transfusion is ordered
  decision is made|^(?:he|she|the patient) (?:receives|undergoes)
section_family_history: |
  no history of [\w ]+ in (?:the|his|her) family
  ^(?!while |when |as )(?:(?:his|her|the patient's|the|both|both of his|both of her|a|an|one of his|one of her|there is(?: also)?(?: no| a)?|he has(?: no| a)?|she has(?: no| a)?|no) )?(?:[\w-]+ ){0,2}@family_subject
# A relative's part in this visit, or in the patient's birth, is not family history.
relative_takes_part: |
  (?:is|are) (?:\w+ ){0,2}(?:concerned|worried|distraught|opposed|wondering|frustrated)|express(?:es)? concern|insists?
# A habit that is named only for what it does to the complaint.
about_complaint: |
  symptoms|becomes? (?:painful|worse)|worsens?|yesterday|last night|this morning|hours? ago|was found
obstetric_history: |
  (?:children|child) (?:was|were) (?:born|delivered)|prenatal care|during (?:the|her|this) pregnancy
section_physical_exam: |
  hear(?:s|ing) the (?:sound|tone) (?:more|louder|better|again|equally)
  ^(?:(?:on|upon|during|at) )?(?:(?:the|a|an|his|her|the patient's|further) )?(?:[\w-]+ ){0,3}(?<!laboratory )(?<!microscopic )(?<!histologic )(?<!histological )(?<!last )(?<!previous )(?<!stool )(?<!pathologic )(?<!pathological )(?<!graphic )(?<!gross )(?:exam|examinations?|auscultation|palpation|inspection|percussion|fundoscopy|funduscopy|ophthalmoscopy|otoscopy)(?! (?:(?:with|by|under) (?:\w+ ){0,2}microscop|of (?:(?:a|an|the) )?(?:\w+ ){0,2}(?:biopsy|specimen|smear|tissue|urine|fluid|aspirate|scrapings?|sputum|stool)|\w+ \w+ ago))
  ^(?:he|she|the (?:patient|child|infant|boy|girl|newborn)) (?:appears|looks|is (?:alert|oriented|awake|in no|in (?:acute|mild|moderate|severe)|afebrile|ill-appearing|well-appearing|at the \d+))|^(?:the )?(?:remainder|rest) of
  ^(?:[\w/-]+ ){0,6}(?:murmur|click|gallop|bruit|wheez\w+|crackles|rales|rhonchi) (?:is|are) (?:heard|auscultated)
  ^(?:the|there|an?) (?:[\w-]+ ){0,4}(?:is|are) [^.]*\b(?:on|during) (?:(?!last|previous)\w+ ){0,2}exam(?:ination)?(?=\.$)
  ^(?:his |her )?(?:thought (?:process|content)(?:es)?|affect) (?:is|are)
  ^there is (?:\w+ ){0,2}(?:icterus|pallor|edema|tenderness|\w+megaly) (?:present|noted)|@manoeuvre
  ^(?:physical evaluation|(?:careful |close )?observation of [\w ]{3,25}|gait analysis) (?:reveals|shows)|^there is (?:[\w-]+ ){0,8}tenderness|^the abdomen is (?:soft|tender|distended|rigid)|^on (?:[\w-]+ ){1,2}test(?:ing)?(?<!lab testing)(?<!laboratory testing)(?<!blood testing),? there is
  ^(?!.*\b(?:last|previous)\b)(?:[\w-]+ ){1,5}(?:is|are) (?:present|noted|normal) (?:on|but) (?:\w+ )?exam(?:ination)?|^there is [^.]* in the physical examination
  ^(?:while|when) [^,]{5,60}, (?:an? )?(?:physical|mental status) examination (?:is|shows|reveals)
section_pathology: |
  biops(?:y|ies)|histolog\w+|histopatholog\w+|(?<!clinical )patholog(?:y|ic|ical(?= exam))|autopsy|cytolog(?:y|ic|ical)|microscop\w+|immunohisto\w+|immunofluorescence|specimen|fine[- ]needle|bone marrow aspirat\w+
section_imaging: |
  x-?rays?|radiograph\w*|CT|MRI?|ultraso\w+|sonogra\w+|echocardiogra\w+|echo|imaging|angiogra\w+|mammogra\w+|tomography|scans?|doppler|barium|scintigraphy|CXR|films?|contrast (?:study|enema|series)|(?:gastrointestinal|GI) series
section_other_studies: |
  ECG|EKG|electrocardiogra\w+|EEG|electro\w+(?:gram|graphy)|EMG|nerve conduction|\w+(?<!micr)oscopy|endoscop\w+|spirometry|pulmonary function|manometry|catheterization|stress test|audiometry|polysomnography|fetal heart (?:rate )?tracing
  laparotomy(?=[\w ,]* (?:shows|reveals))|ankle-brachial index|methacholine challenge
section_labs: |
  ^UA|levels? (?:is|are) (?:drawn|measured|checked)|(?:rapid diagnostic|stimulation) test(?:ing)?|laboratory|labs?|serum|urinalysis|urin(?:e|ary) sediment|blood (?:tests?|work|studies|cultures?|gas|count|sample|smear)|CBC|cultures?|gram stain|smear|serolog\w+|lumbar puncture|CSF|cerebrospinal|dipstick|assay|PCR
  (?:urine|stool|genetic|pregnancy|antibody|antigen|function|skin|sweat|tolerance|occult blood) (?:test(?:s|ing)?|studies|analysis|toxicology|(?:drug )?screen)|karyotyp\w+|electrophoresis|toxicology|arthrocentesis|thoracentesis|paracentesis|flow cytometry
  wet (?:mount|prep\w*)|KOH|potassium hydroxide|swabs?|synovial fluid|joint aspirat\w+|(?<!auditory )(?<!hearing )(?<!methacholine )(?:challenge|screening) tests?|quad(?:ruple)? (?:screen\w*|test)
  clinical pathology|biochemical (?:tests?|testing|studies)|semen analysis|urine collection|(?:sputum|urine|stool) sample|genetic analys[ie]s|(?<!energy )(?<!activity )(?<!pain )(?<!stress )(?<!sensory )levels? (?:is|are) (?:elevated|increased|decreased|positive|negative|low|high)|work-?up is (?:initiated|begun|started)
section_vitals: |
  vital signs?|vitals|^pulse oximetry
# A sentence that only gives the outcome of a test is a laboratory result if it names a specimen.
test_outcome: |
  (?!s?he |the patient |family )(?:[\w'β-]+ ){1,6}(?:test|sign|maneuver)(?: results?| (?:of|for|on) (?:[\w-]+ ){0,2}[\w-]+)? (?:is|are|returns?) (?:positive|negative)
of_specimen: |
  blood|urin\w+|stool|fecal|hCG|breath|rapid|HIV|antibod\w+|antigen|screening|Coombs|monospot|heterophile|tuberculin|guaiac|nitrazine|whiff|\w+ase
# With the name of a test, these make a sentence its report wherever the name stands.
tested: |
  (?:is|are) (?:detected|isolated|seen) (?:on|by|in)|(?<!-old )(?:biopsy|scan|tests?|studies) (?:is|are) (?:performed|obtained|ordered)
section_allergies: |
  ^(?:\w+ ){0,4}(?:allergic to|(?:known |drug |medication )+allerg(?:y|ies)|no allergies|allergies include|allergy to)|NKDA
section_ros: |
  review of (?:\w+ )?(?:systems|symptoms)|ROS
section_psh: |
  ^(?:\w+ ){0,3}surgical history
section_pmh: |
  (?:past|medical|psychiatric|personal|obstetric|gynecologic|birth|menstrual) (?:medical |and family )?history|PMH|history is (?:significant|notable|remarkable|unremarkable)|no history of (?:serious|major|any)|otherwise (?:healthy|well)
  no chronic (?:conditions|illnesses|diseases)
  (?:medical|health) (?:problems|conditions|issues)|immuniz\w+|vaccin\w+|was (?:born|delivered)|milestones|menarche|^(?:the |her |his mother's )?(?:pregnancy|delivery) (?:and \w+ )?(?:was|were)
section_medications: |
  ^no (?:current |regular |other )?medications
  ^(?:(?:his|her|the patient's|the) )?(?:\w+ ){0,2}medications? (?:include|is|are|consist|list)|^(?:he|she|the patient) (?:currently |also |only |regularly )?(?:takes|is (?:currently |not |not currently )?(?:taking|on)|does not (?:currently )?(?:take|use) any)
section_social_history: |
  smok\w+|cigarettes?|tobacco|alcohol|beers?|wine|(?:illicit|recreational) (?:drugs?|substances?)|drug use|sexually active|sexual (?:partners?|history)|condoms|social history|pack[- ]years?
  ^(?:he|she|the patient) (?:currently |also )?(?:works|worked|lives|is (?:married|single|divorced|retired|unemployed|employed|an? [\w ]{0,20}(?:student|teacher|worker|accountant|secretary|engineer|lawyer|nurse|driver|clerk)(?! who))|drinks|exercises|attends|(?:im|e)migrated)|by (?:profession|occupation|trade)

circumstance: |
  supine|sitting|standing|seated|arms?|legs?|extremit\w+|regular|dropped|drops|fell|falls|rose|rises|risen|rectal|core

# Time spans. `amount` and `unit`, or `age`, say how far back one reaches.
since_birth: |
  (?:since|from) (?:birth|infancy)|(?:all|throughout|most of) (?:of )?(?:his|her) (?:whole |entire )?life|lifelong|as an infant|in infancy|always (?:been|had)|as long as (?:he|she) can remember
since_childhood: |
  when s?he was a (?:young |small |little )?(?:child|kid|boy|girl)
  (?:since|from|in|during) (?:early |his |her )?childhood|(?:as|since (?:he|she) was) an? (?:young )?(?:child|kid|boy|girl)|childhood
since_adolescence: |
  (?:since|from|in|during) (?:adolescence|puberty|menarche|high school|(?:his|her) teens)|(?:as|since (?:he|she) was) an? (?:teenager|adolescent|teen)
newly_diagnosed: |
  (?:recently|newly|just)(?: been)?[ -]diagnosed(?: with)?|(?:just|recently) (?:underwent|undergone)
long_standing: |
  long-?standing|long history|for (?:a long time|years)|over the years
since_today: |
  this (?:morning|afternoon|evening)|earlier today
since_yesterday: |
  yesterday|last (?:night|evening)
for_weeks: |
  (?<!lasts )(?<!last )(?<!lasting )for weeks|in recent weeks|the (?:previous week|week before)
for_months: |
  (?<!lasts )(?<!last )(?<!lasting )for months|in recent months|(?:last|past) (?:semester|spring|summer|fall|autumn|winter)
# "Attacks last 2 days" is no stretch of the past, but "the last 2 days" is.
frequency: |
  every|each|per|times|once|twice|within|lasts|lasting|(?<!the )(?<!for )(?<!over )(?<!in )(?<!since )(?<!these )last

# A patient's history
known_condition: |
  ^[^.]{0,70}?(?:old|man|woman|male|female|boy|girl)(?:,? [\w-]+){0,4}?,? (?:with|who has)
# After a disease that is an adjective: "a diabetic man".
person_follows: |
  (?:[\w-]+ )?(?:man|woman|male|female|boy|girl|patient)
# What follows these was someone else's, is only talked of, or is still to come.
not_had: |
  @relative\b[^.;]* (?:passed away|died) (?:of|from|due to)|@relative who (?:(?!s?he |patient )\w+ )*(?:has|had)
  heard (?:reports )?(?:of|about)|vaccinated,? (?:including|against)|(?:upcoming|before undergoing|scheduled to undergo)(?: an?)?(?: \w+)?
  (?:concerned|worried|worries|concerns?) about(?: having| developing| getting)?|(?:worried|concerned) that (?:this|it) is(?: an?)?|immunity to|read about
  (?:characterized|misdiagnosed|mislabeled|dismissed) (?:as|with)(?: an?)?|mistaken for(?: an?)?|(?:initially|first) thought to (?:be|have)(?: an?)?
  future|awaiting(?: an?)?
in_month: |
  (?<!ago )(?:in|during|this|is) (?:early |late |mid-?)?
time_of_day: |
  day|morning|afternoon|evening|night|weekend
patient_named: |
  s?he|his|her|patient
on_drug: |
  after starting|regimen|takes|taking|medications?|on|uses|using|treated with|control(?:led)? with|managed with|receiv(?:es|ing)|started|prescribed|compliant with
was_begun: |
  (?:therapy )?was (?:initiated|started)
off_drug: |
  stopp?ed|discontinued|tried|completed|finished|course of|(?:was|were) (?:treated|given)|received|took|overdos\w+|ingest\w+|bottles?|switched from|quit|no longer
  (?:was|were) (?:diagnosed|detected)\b[^.]* and treated with|(?:was|were|been) (?:successfully|recently) treated|previously (?:treated|on|has|had)
  in the past(?= but|\.)|not yet started|has not filled|(?:rash|hives)\b[^.]* (?:while|after) taking
earlier_care: |
  (?:last|previous|most recent) (?:\w+ ){0,2}(?:visit|exam\w*|check-?up|appointment|seen)|(?:seen|visited) (?:a|his|her) (?:doctor|physician)|hospitali[sz]\w+
# The complaint is said to be new in the patient's life.
never_before: |
  never (?:\w+ )?(?:had|experienced|felt) (?:\w+ ){0,2}(?:similar|this|these|such|like (?:this|it))|never happened
  (?:no|not had|denies)(?: \w+){0,4} (?:similar|such|prior|previous) (?:episodes?|symptoms|complaints|pain)
  (?<!not )(?:the|his|her) first (?:such )?(?:episode|time (?:this|he has|she has))
# A symptom that is denied after this is denied of the patient's whole past.
never_had: |
  never|(?:s?he|patient) (?:has no|denies(?: any| a)?|does not have (?:a|any)) (?:(?:known|prior|previous|past) )?history of
# A birth so recent that no other visit may fall in the pregnancy before it.
newly_delivered: |
  (?:after|following) (?!her last)(?:[\w-]+ ){0,3}(?:delivery|birth) of (?:an?|twins|triplets)(?![^.]*years? ago)
  (?:vaginal birth|gave birth|delivered|delivery)(?: \w+){0,5} \w+ (?:days?|weeks?) ago
  (?:is|has been) (?:currently |exclusively )?breast-?feeding|her (?:infant|newborn) (?:son|daughter)
# Any account of pregnancies, births or their absence other than a count such as G2P1.
has_children: |
  (?:had|has|have|no|any|with|first|second|third|only|\d\w\w) (?:\w+ )?(?:child|children|kids|baby|pregnanc(?:y|ies))|(?:previous|prior|last) (?:\w+ )?(?:pregnanc|deliver|birth)\w*|miscarriages?|abortions?|sterilization|tubal ligation|infertil\w+|conceiv\w+|vaginal birth|childbirth
  her (?:\w+[ -]){0,3}(?:sons?|daughters?|child(?:ren)?|kids|baby|infant|newborn)|(?:has|of) (?:\d|one|two|three|four|five) (?:\w+ )?children|gave birth|deliver(?:y|ies)|cesarean|breast-?feeding
earlier_pregnancy: |
  (?:(?<!has )had (?:her|an?|one)|previous|prior|last|past|earlier) (?:[\w-]+ ){0,2}pregnancy(?! test)|(?:first|second|third|only) pregnancy (?:was )?at (?:the )?(?:age|\d+ years)
  (?:first|second|third) pregnancy (?:was|ended)|(?<!has )(?<!not )(?<!also )had (?:[\w-]+ ){1,5}during her (?:first |second )?pregnancy
# The end of one of the patient's own pregnancies.
past_birth: |
  deliver(?:y|ies|ed)|cesarean|c-section|gave birth|childbirth|birth of|miscarr\w+|abortions?|stillb\w+|(?:last|previous|prior) pregnancy
# The age of the patient's child dates its birth.
own_child: |
  (?:her|has an?) (?P<amount>@number)[ -](?P<unit>@time_unit)[ -]old (?:son|daughter|child|baby|infant|boy|girl)
# A drug in the same sentence as this was begun within the last weeks.
newly_begun: |
  (?:recently|just|newly) (?:\w+ )?(?:start|beg[aiu]n|prescrib|add|switch|initiat|plac)\w*|new (?:medication|drug|prescription)
allergy: |
  allergic to|allerg(?:y|ies|ic reactions?) (?:to|include)|allergies:|(?<!seasonal )(?<!food )(?<!pollen )allergy|anaphyla\w+ (?:to|after|with)
# A drug after these is kept from later plans, as an allergen is.
not_tolerated: |
  (?:(?:did|does|could) not|cannot|unable to) tolerate(?: an?)?|intoleran(?:t|ce) (?:of|to)
# An operation in such a sentence was the mother's.
own_birth: |
  (?:was|were|is|are|being) (?:all |both )?(?:born|delivered)|born (?:by|via|at|through|to)|birth history
conclusion: |
  confirm\w*|consistent with|diagnos\w+|suggestive of|indicat\w+|compatible with|found to have|admitted (?:to [\w ]+ )?(?:for|with)|treatment (?:of|for)|management of|treated for|follow-?up (?:of|for)
parity: |
  (?:G|gravida )(?P<gravida>\d+)(?:,? ?(?:P|para )(?P<term>\d)(?:-?(?P<preterm>\d)-?\d-?\d)?)?
# Counts in words. The cue's name ends in what is counted and the number.
count_gravida_0: |
  nulligravida?|never been pregnant
count_gravida_1: |
  primigravida?|(?<!during her )(?<!after her )(?<!with her )first pregnancy
count_para_0: |
  nullipar\w+
gestation: |
  (?P<weeks>\d{1,2})(?:st|nd|rd|th)?[- ]weeks?'?(?: and \d days?'?)?(?: of)?(?: estimated)? (?:gestation\w*|pregnan\w+|GA|EGA)|gestational age (?:of|is) (?P<weeks_after>\d{1,2})|(?:woman|female|gravida|P\d+),? (?:presents )?at (?P<weeks_at>\d{1,2}) weeks|(?P<weeks_visit>[23]\d)-week (?:prenatal |routine )?(?:visit|check-?up|appointment)
picture: |
  (?:figures?|fig\.|exhibits?|images?|photographs?|photos?|pictures?|illustration|diagram|graph|(?<!metabolic )(?<!lipid )(?<!chemistry )(?<!electrolyte )(?<!iron )(?<!function )(?<!coagulation )panel)(?= [A-Z1-9]\b| ?[.),]| below| above| is| are| of (?:the|his|her|this)| provided| shown|$)(?<!body image)(?<!clinical picture)(?<!self-image)
  (?:is|are) (?:shown|pictured|depicted|displayed|attached)(?! to\b| below:| below\.\n|:| in the table)|pictured|arrows?

# What a vignette cannot say of a patient who has lost the organ.
organ_uterus: |
  uter(?:us|ine)|endometri\w+|menses|menstru\w+|periods (?:are|have)|pregnant|gestation|intrauterine device|IUD|contracepti\w+|tampons?|cervical (?:os|motion)|cervix
organ_ovaries: |
  ovar(?:y|ies|ian)|adnexal? mass|menses|pregnant
organ_gallbladder: |
  gall ?bladder|gallstones?
organ_spleen: |
  spleen|(?:hepato)?splenomegaly|splenic
organ_appendix: |
  appendix
organ_prostate: |
  prostat(?:e|ic)
organ_thyroid: |
  thyroid (?:gland|is|nodule)|goiter|thyromegaly
organ_tonsils: |
  tonsil(?:s|lar)?
organ_colon: |
  colon|colonoscopy
organ_testes: |
  test(?:is|es|icles?|icular)
organ_breasts: |
  breasts?

qualifier: |
  other|significant|known|serious|severe|major|chronic|prior|previous|past|relevant|notable|remarkable|pertinent|any|an?|documented|underlying|specific|concurrent
# What may stand before and after a clause that is cut out.
reports_that: |
  (?:he|she|they|(?:the|his|her) \w+) (?:states?|says?|reports?|notes?|claims?)(?: that)?
denial: |
  no|not|(?<!-)(?<!gram )(?<!coagulase )(?<!catalase )(?<!oxidase )negative|denies|without|absent
