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
  gives birth|gave birth|delivers|delivered|has just given birth
not_clinical: |
  investigators?|researchers?|scientists?|epidemiologists?|statisticians?|cohort|case-control|randomi[sz]ed|double-blind|p[- ]value
  confidence interval|odds ratio|relative risk|attributable risk|predictive value|number needed|standard deviation|meta-analysis
  (?:a|the|this) (?:research )?study (?:is|was|finds|found|enrolls|population|design)|knockout|mice|cell line
not_clinical_stem: |
  sensitivity(?! to)|specificity|bias|prevalence|incidence|study design|type of study|ethic\w+|legal\w*|consent|malpractice|medical errors?
  (?:appropriate|best) (?:initial |next )?(?:response|statement|reply|action) (?:by|from|for|to) (?:the|this) (?:physician|doctor|resident|patient's (?:request|question))
  defense mechanisms?|ego defense|insurance|stages? of change

# The stem, and what it asks
stem: |
  which of|which one|of the following|what (?:is|are|would|will|should|was)|the (?:most likely|most appropriate|best) [\w ]+ (?:is|would be)(?: to)?:?$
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
  contraindicated|avoid\w*|discontinu\w+|stopp?\w*|not|except|prevented|mechanism|(?:was|were) (?:most likely )?\w+ed|responsible|cause[ds]?|effects?|fails?|if
withholds: |
  discontinu\w+|stop|cessation|avoid\w*|withh?old|hold|switch|replace|decrease|reduce|taper|instead|no
conservative: |
  reassur\w+|observation|observe|no (?:further |additional )?(?:treatment|therapy|intervention|management|workup)|supportive|expectant|watchful

# Where the visit takes place; the first that the opening sentence fits.
setting_icu: |
  (?:in|to) the (?:\w+ )?(?:intensive care|N?ICU)|mechanically ventilated
setting_ed: |
  emergency|ED|ER|ambulance|paramedics|EMS|trauma (?:bay|center)|urgent care|(?:brought|rushed|taken|comes|presents) to the hospital
setting_inpatient: |
  (?:is|was|been) (?:admitted|hospitalized)(?![\w ,-]* ago)|hospital day|post-?operative day|nursery|labor and delivery|in (?:active )?labor|inpatient|ward|in the hospital
  is (?:born|delivered)|(?:hours?|minutes?|days?) (?:after|following) (?:\w+ ){0,4}(?:undergoing|admission|delivery|birth|surgery|hospitalization)|dies|while hospitalized
setting_telehealth: |
  calls|telephones|by phone|telemedicine
setting_procedure: |
  undergoes|is undergoing
setting_follow_up: |
  follow[- ]?up
setting_outpatient: |
  physician|doctor|clinic|office|\w+ologist|pediatrician|psychiatrist|obstetrician|provider|PCP|check-?up|routine|practitioner

# A sentence that moves the story on, so that what came before is no longer the present.
moves_on: |
  (?:^|, )(?:about |approximately |however, )?(?:@number|an?|a few|several)[ -]@time_unit[s]? (?:later|afterwards?|after (?:admission|treatment|starting|initiat\w+|the|this|his|her|being|discharge|surgery|receiving))
  ^(?:on )?the (?:next|following) (?:day|morning|week|evening)|^(?:on|by) (?:the )?(?:\w+ )?(?:hospital |post-?operative )?day|^(?:after|within|over the next) (?:@number|an?|a few|several) @time_unit[s]?
  (?:returns?|presents|comes back|is seen|follows up|brings? \w+ back|brought back|develops|dies)[\w ]{0,45} (?:@number|an?|a few|several) @time_unit[s]? later|^at (?:a|the|his|her) (?:[\w-]+ )?follow-up|^(?:later|soon after|shortly after(?:wards?)?)
past_tense: |
  was|were|had|began|started|developed|noticed|became|felt|experienced|went|woke|took|underwent|noted|showed|returned|presented|has (?:had|been)
same_day: |
  soon|shortly|later
after_death: |
  autopsy|post-?mortem
# Sentences that need the one before them, and sentences that need none.
leans_back: |
  ^(?:other|additional(?:ly)?|however|otherwise, |the last|each|his last (?:use|drink)|her last (?:use|drink))|(?:this|these|that|those) (?!morning|time)\w+|the same|similar|as well|too|either|(?:for|with|of|to|about) (?:it|them|this)
exam_goes_on: |
  ^(?:\w+ ){0,2}(?:further|repeat)|also
stands_alone: |
  (?:he|she|the patient|there) (?:also )?(?:denies|has no|has not|has had no|is no|does not|reports no)
patient_speaks: |
  (?:he|she|the patient) (?:\w+ )?(?:reports|says|states|denies|admits|complains|mentions)
has_condition: |
  (?:he|she|the patient) (?:also )?(?:has|had|suffers|was diagnosed)(?! (?:been|had) \w+ing)
on_a_ward: |
  (?:medical|medicine|surgical|postoperative|hospital|inpatient) (?:floor|ward|unit)|while hospitalized|since admission|(?:is|being) (?:currently )?(?:treated|managed|recovering) (?:in|on) the (?:hospital|floor)|post-?operative day|hospital day|PACU|recovery room
from_home: |
  brought|brings?|home|office|clinic
lately: |
  (?:past|last) (?:\w+ )?(?:hours?|days?|weeks?)|recently|this morning|today
refers_back: |
  ^(?:it|this(?! patient| morning| is (?:his|her))|these|they|that|both|since then|at (?:that|the) time|however, (?:it|this|they)|the (?:medication|drug|procedure|surgery|operation)s?)

# The section of a sentence: the first of these that it fits.
section_assessment: |
  (?:diagnosis of [\w ,'()-]+ is|diagnosis is) (?:made|established|confirmed|suspected|considered)|(?:is|are) (?:subsequently |then |eventually |ultimately |later )?diagnosed(?! with[\w ]+ ago)
  (?:physician|doctor|pediatrician|\w+ologist|psychiatrist|you|team) (?:\w+ly )?(?:suspects?|diagnoses?|concludes?|makes? (?:a|the) diagnosis|believes?|(?:is|are) concerned|explains?|informs?|tells)|is suspected|presumptive diagnosis
section_plan: |
  (?:is|are) (?:then |also |subsequently |immediately |promptly |emergently |urgently |successfully |empirically |now )?(?:started|begun|initiated|prescribed|administered|given(?! below| in the)|admitted|discharged|intubated|scheduled|advised|counseled|instructed|recommended|planned|transferred|sent home|placed on|put on|taken (?:to|for)|prepared|referred (?:to|for)|switched|resuscitated|told to|offered)
  ^(?:he|she|the patient) is (?:\w+ly )?treated|(?:physician|doctor|pediatrician|\w+ologist|psychiatrist|surgeon|you|team) (?:\w+ly |then )?(?:prescribes?|starts?|recommends?|decides?|advises?|initiates?|begins?|plans?|administers?|suggests?|refers?|adds?|discuss(?:es)?|counsels?|wants?|would like)
  decision is made|^(?:he|she|the patient) (?:receives|undergoes)
section_family_history: |
  ^(?:(?:his|her|the patient's|the|both|both of his|both of her|a|an|one of his|one of her|there is(?: also)?(?: no| a)?|he has(?: no| a)?|she has(?: no| a)?|no) )?(?:\w+ ){0,2}@family_subject
section_physical_exam: |
  ^(?:(?:on|upon|during|at) )?(?:(?:the|a|an|his|her|the patient's|further) )?(?:[\w-]+ ){0,3}(?<!laboratory )(?<!microscopic )(?<!histologic )(?<!histological )(?<!last )(?<!previous )(?<!stool )(?<!pathologic )(?:exam|examinations?|auscultation|palpation|inspection|percussion|fundoscopy|funduscopy|ophthalmoscopy|otoscopy)(?! (?:of (?:a|the) (?:\w+ )?(?:biopsy|specimen|smear|tissue|urine)|\w+ \w+ ago))
  ^(?:he|she|the (?:patient|child|infant|boy|girl|newborn)) (?:appears|looks|is (?:alert|oriented|awake|in no|in (?:acute|mild|moderate|severe)|afebrile|ill-appearing|well-appearing|at the \d+))|^(?:the )?(?:remainder|rest) of
section_pathology: |
  biops(?:y|ies)|histolog\w+|histopatholog\w+|patholog(?:y|ic)|autopsy|cytology|microscop\w+|immunohisto\w+|immunofluorescence|specimen|fine[- ]needle|bone marrow aspirat\w+
section_imaging: |
  x-?rays?|radiograph\w*|CT|MRI?|ultraso\w+|sonogra\w+|echocardiogra\w+|echo|imaging|angiogra\w+|mammogra\w+|tomography|scans?|doppler|barium|scintigraphy|CXR|films?|contrast (?:study|enema|series)
section_other_studies: |
  ECG|EKG|electrocardiogra\w+|EEG|electro\w+(?:gram|graphy)|EMG|nerve conduction|\w+oscopy|endoscop\w+|spirometry|pulmonary function|manometry|catheterization|stress test|audiometry|polysomnography|fetal heart (?:rate )?tracing
section_labs: |
  laboratory|labs?|serum|urinalysis|blood (?:tests?|work|studies|cultures?|gas|count|sample|smear)|CBC|cultures?|gram stain|smear|serolog\w+|lumbar puncture|CSF|cerebrospinal|dipstick|assay|PCR
  (?:urine|stool|genetic|pregnancy|antibody|antigen|function|skin|sweat|tolerance|occult blood) (?:test(?:s|ing)?|studies|analysis|toxicology|screen)|karyotyp\w+|electrophoresis|toxicology|arthrocentesis|thoracentesis|paracentesis|flow cytometry
section_vitals: |
  vital signs?|vitals
section_allergies: |
  ^(?:\w+ ){0,4}(?:allergic to|(?:known |drug |medication )+allerg(?:y|ies)|no allergies|allergies include|allergy to)|NKDA
section_ros: |
  review of (?:\w+ )?(?:systems|symptoms)|ROS
section_psh: |
  ^(?:\w+ ){0,3}surgical history
section_pmh: |
  (?:past|medical|psychiatric|personal|obstetric|gynecologic|birth|menstrual) (?:medical |and family )?history|PMH|history is (?:significant|notable|remarkable|unremarkable)|no history of (?:serious|major|any)|otherwise (?:healthy|well)
  (?:medical|health) (?:problems|conditions|issues)|immunizations?|vaccin\w+|was (?:born|delivered)|milestones|menarche|^(?:the |her |his mother's )?(?:pregnancy|delivery) (?:and \w+ )?(?:was|were)
section_medications: |
  ^(?:(?:his|her|the patient's|the) )?(?:\w+ ){0,2}medications? (?:include|is|are|consist|list)|^(?:he|she|the patient) (?:currently |also |only |regularly )?(?:takes|is (?:currently |not |not currently )?(?:taking|on)|does not (?:currently )?(?:take|use) any)
section_social_history: |
  smok\w+|cigarettes?|tobacco|alcohol|beers?|wine|(?:illicit|recreational) (?:drugs?|substances?)|drug use|sexually active|sexual (?:partners?|history)|condoms|social history|pack[- ]years?
  ^(?:he|she|the patient) (?:currently |also )?(?:works|worked|lives|is (?:married|single|divorced|retired|unemployed|employed|an? [\w ]{0,20}(?:student|teacher|worker))|drinks|exercises|attends|(?:im|e)migrated)

# Words that only join measurements, so that a sentence of them can become a line or a table.
filler: |
  his|her|he|she|the|patient|s|a|an|and|with|is|are|was|were|has|of|on|at|in|as|that|vitals?|signs?|include[sd]?|including|follows?|following|today|currently|now
  physical|exam|examination|shows?|showed|reveals?|revealed|laboratory|labs?|studies|results?|tests?|testing|values?|findings?|serum|blood|work|levels?|concentrations?
  significant|notable|remarkable|for|initial|presentation|arrival|admission|upon|measured|analysis|evaluation|routine|demonstrates?|are|tall|below|shown|obtained|given|ordered
  drawn|performed|done|seen|listed|presented|reported|these|her|office|clinic|visit|triage|complete|count|investigations?|data|workup|relevant|pertinent|notes?|noted|returns?|here|which|table
circumstance: |
  supine|sitting|standing|seated|arms?|legs?|extremit\w+|regular|dropped|drops|fell|falls|rose|rises|risen|rectal|core
oxygen_source: |
  (?:on|in|while breathing) (?:room air|ambient air|RA)

# Time spans. `amount` and `unit`, or `age`, say how far back one reaches.
vague_amount: |
  an?|a few|few|several|a couple(?: of)?|couple(?: of)?|many|some|multiple
since_birth: |
  (?:since|from) (?:birth|infancy)|(?:all|throughout|most of) (?:of )?(?:his|her) (?:whole |entire )?life|lifelong|as an infant|in infancy|always (?:been|had)|as long as (?:he|she) can remember
since_childhood: |
  (?:since|from|in|during) (?:early |his |her )?childhood|(?:as|since (?:he|she) was) an? (?:young )?(?:child|kid|boy|girl)|childhood
since_adolescence: |
  (?:since|from|in|during) (?:adolescence|puberty|menarche|high school|(?:his|her) teens)|(?:as|since (?:he|she) was) an? (?:teenager|adolescent|teen)
long_standing: |
  long-?standing|long history|for (?:a long time|years)|over the years
frequency: |
  every|each|per|times|once|twice|within|lasts?|lasting

# A patient's history
known_condition: |
  ^[^.]{0,70}?(?:old|man|woman|male|female|boy|girl)(?:,? [\w-]+){0,4}?,? (?:with|who has)
on_drug: |
  takes|taking|medications?|on|uses|using|treated with|controlled with|managed with|receiv(?:es|ing)|started|prescribed|compliant with
off_drug: |
  stopp?ed|discontinued|ran out|tried|completed|finished|course of|(?:was|were) (?:treated|given)|received|took|overdos\w+|ingest\w+|bottles?|switched from|quit|no longer
earlier_care: |
  (?:last|previous|most recent) (?:\w+ ){0,2}(?:visit|exam\w*|check-?up|appointment|seen)|(?:seen|visited) (?:a|his|her) (?:doctor|physician)|hospitali[sz]\w+
# Any account of pregnancies, births or their absence other than a count such as G2P1.
has_children: |
  (?:had|has|have|no|any|with|first|second|third|only|\d\w\w) (?:\w+ )?(?:child|children|kids|baby|pregnanc(?:y|ies))|(?:previous|prior|last) (?:\w+ )?(?:pregnanc|deliver|birth)\w*|miscarriages?|abortions?|sterilization|tubal ligation|infertil\w+|conceiv\w+|vaginal birth|childbirth
  her (?:\w+[ -]){0,3}(?:sons?|daughters?|child(?:ren)?|kids|baby|infant|newborn)|(?:has|of) (?:\d|one|two|three|four|five) (?:\w+ )?children|gave birth|deliver(?:y|ies)|cesarean|breast-?feeding
allergy: |
  allerg(?:y|ies|ic)|anaphyla\w+ (?:to|after|with)
conclusion: |
  confirm\w*|consistent with|diagnos\w+|suggestive of|indicat\w+|compatible with|found to have|admitted (?:to [\w ]+ )?(?:for|with)|treatment (?:of|for)|management of|treated for|follow-?up (?:of|for)
gestation: |
  (?P<weeks>\d{1,2})(?:st|nd|rd|th)?[- ]weeks?'?(?: and \d days?'?)?(?: of)?(?: estimated)? (?:gestation\w*|pregnan\w+|GA|EGA)|gestational age (?:of|is) (?P<weeks_after>\d{1,2})|(?:woman|female|gravida|P\d+),? (?:presents )?at (?P<weeks_at>\d{1,2}) weeks|(?P<weeks_visit>[23]\d)-week (?:prenatal |routine )?(?:visit|check-?up|appointment)
picture: |
  (?:figures?|fig\.|exhibits?|images?|photographs?|photos?|pictures?|illustration|diagram|graph|panel)(?= [A-Z1-9]\b| ?[.),]| below| above| is| are| of (?:the|his|her|this)| provided| shown|$)(?<!body image)(?<!clinical picture)(?<!self-image)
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

# Denials that another visit can make untrue. `denial_*` is any wording; `clause_*` is a wording that can be cut out whole.
denial_healthy: |
  previously well|(?:previously|otherwise|generally|always been|has been|is|an?) (?:otherwise |very |generally )?healthy(?! (?:diet|baby|infant|weight|appear\w+|lifestyle|meals?|and (?:his|her)))|in (?:\w+ )?(?:good|excellent) health|otherwise (?:been )?(?:well|healthy)
  (?:no|any|without|denies)(?: \w+){0,7} (?:medical (?:history|problems?|conditions?|issues|illness\w*)|health (?:problems|issues|conditions)|(?:serious|major|chronic|significant|severe|other|underlying|known) (?:\w+ ){0,2}(?:illness\w*|diseases?|conditions|disorders|problems)|(?:psychiatric|cardiac|significant|surgical|personal|relevant|prior|remarkable) history(?! of (?!any|serious))|(?:psychiatric|mental|cardiovascular|heart|lung) (?:illness|diseases?|disorders?|problems)|comorbidities|past history|hospitalizations?)
  (?:medical|past|personal) (?:and (?:family|surgical) )?histor(?:y|ies) (?:is|are|was) (?:otherwise )?(?:unremarkable|non-?contributory|insignificant|negative|not (?:significant|remarkable)|normal|benign)|unremarkable (?:past )?medical history|(?:medical (?:record|history)|history) (?:is|was|are) (?:otherwise )?(?:unremarkable|non-?contributory)|never been (?:hospitalized|sick|ill)
denial_no_medications: |
  (?:no|any|denies)(?: \w+){0,5} (?:medications?|medicines?|meds)|only medication|not (?:currently )?(?:take|taking|on|use) (?:medications?|medicines?)
denial_no_surgery: |
  (?:no|any|never had|never undergone)(?: \w+){0,3} (?:surger(?:y|ies)|surgical history|operations)
denial_no_family_history: |
  (?:no|any)(?: \w+){0,3} family (?:medical )?history(?: of (?:any )?(?:serious|major|significant)|(?! of))|family (?:medical )?histor(?:y|ies) (?:is|are) (?:otherwise |also )?(?:unremarkable|non-?contributory|insignificant|negative(?! for)|not significant)
illnesses: |
  (?:(?:other|significant|known|serious|severe|major|chronic|prior|previous|past|relevant|notable|remarkable|pertinent|any|personal|medical|health|or family|and family|or surgical) )*(?:history(?: of (?:any )?(?:serious|severe|major|significant|chronic)(?: medical)? (?:illness(?:es)?|diseases?|problems|conditions))?|problems?|conditions?|issues|illness(?:es)?|diseases?|comorbidities)
clause_healthy: |
  (?:is|was|has been|had been|has otherwise been|has always been|has previously been)(?: otherwise| previously| generally| very)* (?:healthy|well|in (?:\w+ )?(?:good|excellent) health)(?: otherwise| since(?: then| birth)?)?
  (?:has|has had|had|reports|there is|there are|with)(?: otherwise)? no @illnesses|(?:does not have|denies|denies having) @illnesses|no @illnesses|has never been hospitalized
  (?:past )?(?:medical|past|personal) (?:and (?:family|surgical) )?histor(?:y|ies) (?:is|are|was) (?:otherwise )?(?:unremarkable|non-?contributory|insignificant|negative|not (?:significant|remarkable)|normal|benign)|has an unremarkable (?:past )?medical history
clause_no_medications: |
  (?:currently )?(?:takes|is taking|is on|is currently on|is currently taking|uses|has|reports) no (?:\w+ ){0,2}(?:medications?|medicines?)(?: (?:currently|regularly|at this time|at home|daily|or supplements))?|no (?:current )?medications
  (?:currently )?(?:does not|doesn't|is not|denies)(?: currently| regularly)?(?: take| taking| on| use| using)?(?: any)? (?:\w+ )?(?:medications?|medicines?)(?: (?:currently|regularly|at this time|at home|daily|or supplements|on a (?:regular|daily) basis))?
clause_no_surgery: |
  (?:has|has had|there is) no (?:history of |prior |previous |past )*(?:surger(?:y|ies)|surgical history)|has never (?:had|undergone)(?: any)? surger(?:y|ies)
clause_no_family_history: |
  (?:has|there is|reports) no (?:\w+ )?family (?:medical )?history(?: of (?:any )?(?:serious|major|significant)(?: medical)? (?:illness(?:es)?|diseases?))?|no (?:\w+ )?family history
  family (?:medical )?history is (?:otherwise |also )?(?:unremarkable|non-?contributory|insignificant|negative|not significant)
denial: |
  no|not|negative|denies|without|absent
