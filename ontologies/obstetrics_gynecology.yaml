# Model-written; not clinically reviewed. Format: docs/packs.md
specialty: Obstetrics_Gynecology

findings:
  pregnancy:
    name: pregnancy
    type: history
    synonyms: [pregnant, weeks (of|) (gestation|pregnancy), weeks (estimated|) gestational age, primigravid(a|),
      multigravid(a|), (current|this) pregnancy, gravid uterus, (gravida|para) ... at ... weeks,
      intrauterine (pregnancy|gestation), (week|weeks) (fetus|embryo)]
  first_trimester:
    name: first trimester of pregnancy
    snomed: 57630001
    type: history
    synonyms: [(first|1st) trimester, (4|5|6|7|8|9|10|11|12|13) weeks (of|) (gestation|pregnant|pregnancy), early pregnancy,
      (4|5|6|7|8|9|10|11|12|13) weeks (estimated|) gestational age,
      (5th|6th|7th|8th|9th|10th|11th|12th|13th) week of (gestation|pregnancy), gestational age (is|of) (5|6|7|8|9|10|11|12|13) weeks]
    is_a: [pregnancy]
  second_trimester:
    name: second trimester of pregnancy
    snomed: 59466002
    type: history
    synonyms: [(second|2nd) trimester, (14|15|16|17|18|19|20|21|22|23|24|25|26|27) weeks (of|) (gestation|pregnant|pregnancy),
      (14|15|16|17|18|19|20|21|22|23|24|25|26|27) weeks (estimated|) gestational age,
      (14th|15th|16th|17th|18th|19th|20th|21st|22nd|23rd|24th|25th|26th|27th) week of (gestation|pregnancy),
      gestational age (is|of) (14|15|16|17|18|19|20|21|22|23|24|25|26|27) weeks]
    is_a: [pregnancy]
  third_trimester:
    name: third trimester of pregnancy
    snomed: 41587001
    type: history
    synonyms: [(third|3rd) trimester, (28|29|30|31|32|33|34|35|36|37|38|39|40|41|42) weeks (of|) (gestation|pregnant|pregnancy),
      (28|29|30|31|32|33|34|35|36|37|38|39|40|41|42) weeks (estimated|) gestational age,
      (28th|29th|30th|31st|32nd|33rd|34th|35th|36th|37th|38th|39th|40th|41st) week of (gestation|pregnancy),
      gestational age (is|of) (28|29|30|31|32|33|34|35|36|37|38|39|40|41|42) weeks]
    is_a: [pregnancy]
  gestational_age_at_birth:
    name: birth history
    type: history
    synonyms: [(born|delivered|birth) ... weeks (of|) (gestation|gestational age),
      born (to|after|following) ... (pregnancy|primigravida|primigravid|pregnant), gestational age at birth,
      (born|delivered) to ... (woman|mother|primigravida|primigravid|female) ... (20|21|22|23|24|25|26|27|28|29|30|31|32|33|34|35|36|37|38|39|40|41|42|43) weeks (of|estimated|) (gestation|gestational age),
      (born|delivered) ... (cesarean|vaginal|vaginally|section) ... (20|21|22|23|24|25|26|27|28|29|30|31|32|33|34|35|36|37|38|39|40|41|42|43) weeks (of|estimated|) (gestation|gestational age),
      (born|delivered) to ... (woman|mother|female) ... para ... (20|21|22|23|24|25|26|27|28|29|30|31|32|33|34|35|36|37|38|39|40|41|42|43) weeks (of|estimated|) (gestation|gestational age),
      (born|delivered|birth) ... (20|21|22|23|24|25|26|27|28|29|30|31|32|33|34|35|36|37|38|39|40|41|42|43) weeks (of|estimated|) (gestation|gestational age|pregnancy),
      (cesarean|vaginal|spontaneous|after|following) (delivery|section) at (20|21|22|23|24|25|26|27|28|29|30|31|32|33|34|35|36|37|38|39|40|41|42|43) weeks (of|estimated|) (gestation|gestational age)]
  obstetric_history:
    name: past pregnancy
    type: history
    synonyms: [(previous|prior|last|past|earlier) pregnancy,
      pregnancy (and delivery|and birth|) (was|were) (uncomplicated|unremarkable|uneventful|normal|complicated), been pregnant,
      mother pregnancy, (had|has had) (1|2|3|4|5|one|two|three|four|five) (prior|previous|) pregnancies,
      (both|all) (of|) (previous|prior|) pregnancies]
  planning_pregnancy:
    name: planning to conceive
    type: history
    synonyms: [(planning|plans|desires|desire for|considering) (future|) pregnancy,
      (wants|wishes|like|plans|planning) to conceive, preconception (counseling|visit|care),
      (wants|wishes|like|plans|planning|hopes|hoping) (to|on) (become|get|becoming|getting) pregnant]
    clues: [(become|get|becoming|getting) pregnant, future pregnancy,
      (concerned|worried) about (becoming|getting|being) pregnant, (prevent|avoid|preventing) pregnancy]
  postpartum:
    name: postpartum state
    snomed: 86569001
    type: history
    synonyms: [postpartum, post partum, puerperium,
      (minutes|hours|days|weeks) (after|following) (uncomplicated|) (spontaneous|) (vaginal|cesarean|) (delivery|childbirth),
      (after|since) (giving birth|childbirth|delivering), recently (gave birth|delivered),
      (gave birth|she delivered) ... (days|weeks|hours) ago,
      (after|since|following) (birth|delivery) of (first|second|third|) (child|baby|son|daughter), (after|following) delivery of placenta,
      just (delivered|given birth|gave birth), gave birth ... (day|week) ago,
      (minutes|hours|days|weeks) after (she|) (delivered|gave birth), (days|weeks) ago she (delivered|gave birth), lochia,
      (vaginally delivers|delivers vaginally), (postpartum|post partum) day]
  prenatal_visit:
    name: prenatal visit
    snomed: 424619006
    type: history
    synonyms: [(prenatal|antenatal) (visit|appointment|checkup|check up|examination|evaluation),
      for (routine|) (prenatal|antenatal) care, (first|initial) (prenatal|antenatal) care,
      (prenatal|antenatal) care (visit|appointment), routine obstetric (visit|care|appointment),
      (prenatal|antenatal|obstetric) follow up, for (prenatal|antenatal|obstetric) screening]
    is_a: [pregnancy]
    clues: [(prenatal|antenatal|obstetric) screening]
  absent_prenatal_care:
    name: inadequate prenatal care
    type: history
    synonyms: [(no|poor|limited|little|inconsistent|minimal|without) (prenatal|antenatal) care,
      not (receive|received|had|have) (any|) prenatal care]
  positive_pregnancy_test:
    name: positive pregnancy test
    snomed: 250423000
    type: lab
    synonyms: [positive (urine|home|serum|) (pregnancy test|hcg|beta hcg),
      (pregnancy test|urine hcg|beta hcg|hcg test) (is|was|returns|comes back|result is|) positive,
      pregnancy test ... positive, (urine|urinary) (beta|) hcg ... positive, hcg ... (comes|came) back positive,
      hcg (urinary|urine|) test is positive]
    is_a: [pregnancy]
  negative_pregnancy_test:
    name: negative pregnancy test
    snomed: 250425007
    type: lab
    synonyms: [negative (urine|home|serum|) (pregnancy test|hcg|beta hcg),
      (pregnancy test|urine hcg|beta hcg|hcg test) (is|was|returns|comes back|result is|) negative,
      pregnancy test ... negative, hcg negative, negative for ... (beta hcg|hcg)]
  lactating:
    name: breastfeeding
    type: history
    synonyms: [breast feeding, breastfeed(s|), lactating, nursing (baby|infant|newborn|son|daughter)]
  nulliparity:
    name: nulliparity
    type: history
    synonyms: [nulliparous, nulligravid(a|), never been pregnant]
    abbreviations: [G0P0]
  multiparity:
    name: multiparity
    hpo: HP:6000054
    type: history
    synonyms: [multiparous, (multiple|three|four|five|3|4|5) vaginal (deliveries|births), para (3|4|5|6)]
    abbreviations: [G3P3, G4P4, G5P5]
  postmenopausal:
    name: postmenopausal state
    snomed: 76498008
    type: history
    synonyms: [postmenopausal, post menopausal, menopause (was|occurred|at|began),
      (underwent|reached|since|went through|entered|attained) menopause]
    clues: [last (menstrual period|period|menses) ... years ago]
  early_menarche:
    name: early menarche
    snomed: 44062003
    type: history
    synonyms: [menarche (was|occurred|began|) at (age|) (of|) (8|9|10)]
    clues: [menarche ... (8|9|10), late menopause]
  amenorrhea:
    name: amenorrhea
    snomed: 14302001
    type: symptom
    synonyms: [amenorrheic, not had (menstrual|) (period|menses|cycle), (period|menses) (have|has|) (stopped|ceased),
      not menstruated, stopped menstruating, no (menses|period) (for|in|since),
      (absent|absence of|cessation of) (period|menses|menstrual period|menstruation|menstrual cycle),
      last (menstrual period|period|menses) ... (3|4|5|6|7|8|9|10|11|three|four|five|six|seven|eight|nine) months ago,
      (lack|absence) of (menses|periods|menstruation)]
    clues: [(missed|missing|absent|absence of|cessation of) (last|) (period|menses|menstrual period|menstruation|menstrual cycle),
      last (menstrual period|period|menses) (was|occurred) (6|7|8|9|10|11|12|six|seven|eight) weeks ago,
      last (menstrual period|period|menses) ... months ago, (delayed|late|overdue) (menstrual|) (period|menses),
      menstrual delay, delay (in|of) (menses|menstruation|period), missed mense, (period|menses) (is|are) ... late,
      last (menstrual period|period|menses) (was|occurred) (about|approximately|over|around) (6|7|8|9|10|11|12) weeks ago]
    hpo: HP:0000141
  primary_amenorrhea:
    name: primary amenorrhea
    hpo: HP:0000786
    type: symptom
    synonyms: [never (had|experienced) (menstrual|) (period|menses|cycle), never menstruated,
      not (yet|) (had|reached|started|begun|attained|experienced|undergone) (menarche|menstruating|menstruation|first period|first menstrual period),
      menarche has not, (absent|delayed|absence of|lack of) menarche, yet to (menstruate|have period), not yet had period,
      not (yet|) (experienced|had) first (menses|period|menstrual period), not yet menstruated,
      not (started|begun) (menstruating|to menstruate)]
    is_a: [amenorrhea]
  irregular_menses:
    name: irregular menses
    type: symptom
    synonyms: [oligomenorrhea, (irregular|infrequent|unpredictable) (menses|period|menstrual|menstruation),
      (menses|period|menstrual cycle) ... (irregular|irregularly|infrequent), menstrual irregularity, anovulatory cycle,
      (menses|period|cycle) ... (variable|unpredictable) intervals,
      (menses|period|cycle) ... every (2|3|two|three) (to|) (3|4|6|three|four|) months, irregular cycle,
      menses ... (45|60) (to|) (60|90) day intervals]
    hpo: HP:0000858
  menorrhagia:
    name: heavy menstrual bleeding
    snomed: 386692008
    type: symptom
    synonyms: [menorrhagia, menometrorrhagia, (menses|menstrual period|periods|menstrual cycle) ... (heavy|heavier),
      heavy ... (menses|menstrual period), (soaks|soaking|changes|changing|change) ... (pad|tampon) ... (hour|hours),
      (heavy|heavier|prolonged|excessive) (menses|menstrual|menstruation), (heavy|heavier) (period|flow),
      (long|longer) menstrual (bleeds|bleeding|periods), soak(s|ing|) through ... (pads|tampons)]
    clues: [(heavy|heavier|prolonged|excessive) (menses|period|menstrual|menstruation|flow),
      (menses|period|menstrual) ... clots]
    hpo: HP:0000132
  intermenstrual_bleeding:
    name: intermenstrual bleeding
    type: symptom
    synonyms: [metrorrhagia, intermenstrual spotting, (bleeding|spotting) (in|) between (period|menses|menstrual|cycle),
      breakthrough bleeding, (bleeding|spotting) between ... (cycle|period|menses)]
    is_a: [vaginal_bleeding]
    hpo: HP:0100608
  dysmenorrhea:
    name: dysmenorrhea
    hpo: HP:0100607
    snomed: 266599000
    type: symptom
    synonyms: [painful (menses|period|menstruation|menstrual), menstrual (cramp|cramping|pain),
      (pain|cramp|cramping) ... (during|with) (menses|period|menstruation|menstrual period),
      (menses|menstrual period|periods) (are|is|have been|were|have become) ... painful, severe menstrual (cramps|pain),
      (menses|periods) (are|were|have been) (very|extremely|heavy and|) painful]
    clues: [(menses|period) ... painful]
  cyclic_pelvic_pain:
    name: cyclic or premenstrual pain
    type: symptom
    synonyms: [(cyclic|cyclical|monthly) ... (pain|cramp),
      pain ... (before|prior to) (onset of|) (menses|period|menstruation|menstrual period), cyclic pelvic pain]
  midcycle_pain:
    name: mid-cycle pain
    type: symptom
    synonyms: [(midcycle|mid cycle) ~ pain, pain ... (middle of|midway through) (menstrual|) cycle]
    clues: [(middle of|midway through) (menstrual|) cycle]
  premenstrual_symptoms:
    name: premenstrual symptoms
    snomed: 10885003
    type: symptom
    synonyms: [(resolve|improve|subside) ... onset of (menses|menstruation|period),
      (worse|worsens|increases|larger) ... (before|prior to) (menses|period|menstruation),
      (symptoms|occur|occurs|begin|begins|start|starts) ... (week|days) (before|prior to|preceding) (onset of|) (menses|period|menstruation|menstrual period)]
    clues: [(week|days) (before|prior to|preceding) (onset of|) (menses|period|menstruation|menstrual period),
      luteal phase]
  vaginal_bleeding:
    name: vaginal bleeding
    type: symptom
    synonyms: [vaginal spotting, (bleeding|blood) (from|per|in|at) (vagina|vaginal|cervical os|introitus|os),
      bloody vaginal discharge, uterine bleeding, blood ... (vaginal vault|vaginal canal), bleeding vaginally,
      blood ... (posterior fornix|through cervix),
      (has|had|noticed|noted|reports|with|and|of|light|some|mild|occasional|intermittent|irregular|denies|no|or) spotting,
      blood (pooling|pooled) in vagina, vaginal vault ... blood]
    clues: [spotting]
  painless_vaginal_bleeding:
    name: painless vaginal bleeding
    type: symptom
    synonyms: [painless ... vaginal (bleeding|spotting), vaginal bleeding ... painless,
      vaginal bleeding (without|with no) (pain|abdominal pain|contractions)]
    clues: [painless (bright red|) bleeding]
    is_a: [vaginal_bleeding]
  painful_vaginal_bleeding:
    name: painful vaginal bleeding
    type: symptom
    clues: [dark (red|) vaginal (bleeding|blood)]
    is_a: [vaginal_bleeding]
  heavy_vaginal_bleeding:
    name: heavy vaginal bleeding
    type: symptom
    synonyms: [(continues to bleed|bleeding profusely|bleeding heavily) ~ (vagina|vaginally|delivery),
      (profuse|massive|excessive|brisk|severe) vaginal (bleeding|hemorrhage)]
    clues: [(profuse|massive|excessive|brisk|severe|continuous) vaginal (bleeding|hemorrhage)]
    is_a: [vaginal_bleeding]
  postmenopausal_bleeding:
    name: postmenopausal bleeding
    hpo: HP:0033840
    snomed: 76742009
    type: symptom
    synonyms: [(postmenopausal|post menopausal) ... (bleeding|spotting), bleeding ... after menopause]
    is_a: [vaginal_bleeding, postmenopausal]
  postcoital_bleeding:
    name: postcoital bleeding
    snomed: 48880000
    type: symptom
    synonyms: [(postcoital|post coital) (vaginal|) (bleeding|spotting),
      (bleeding|spotting) ... (after|following) (sexual|) (intercourse|sex|coitus)]
    is_a: [vaginal_bleeding]
  pelvic_pain:
    name: pelvic pain
    hpo: HP:0034267
    type: symptom
    synonyms: [pain in pelvis, pelvic (discomfort|cramping|cramp)]
    clues: [pelvic (discomfort|cramping|cramp|tenderness)]
  pelvic_pressure:
    name: pelvic pressure
    type: symptom
    synonyms: [(pelvic|vaginal) (heaviness|fullness|pressure), (heaviness|pressure|fullness) in (pelvis|vagina)]
  dyspareunia:
    name: dyspareunia
    hpo: HP:0030016
    snomed: 71315007
    type: symptom
    synonyms: [(pain|discomfort) (during|with|on) (sexual|vaginal|) (intercourse|sex|penetration|coitus),
      painful (sexual|) (intercourse|sex), (intercourse|sex) ... painful]
  infertility:
    name: infertility
    hpo: HP:0000789
    type: symptom
    synonyms: [infertile, subfertility,
      (unable|inability|failure|failed|not been able) to (conceive|get pregnant|become pregnant),
      (difficulty|trouble) (conceiving|getting pregnant|becoming pregnant),
      (trying|attempting|tried) to (conceive|get pregnant|become pregnant|have child|have baby) ... (year|unsuccessfully|success),
      unsuccessful(ly|) ... (conceive|get pregnant|become pregnant), unsuccessful attempts at (pregnancy|conception)]
    clues: [(trying|attempting|tried) to (conceive|get pregnant|become pregnant|have child|have baby),
      fertility (clinic|evaluation|specialist)]
  recurrent_pregnancy_loss:
    name: recurrent pregnancy loss
    type: history
    synonyms: [(recurrent|multiple|repeated|several|two|three|four|2|3|4) (prior|previous|) (miscarriage|spontaneous abortion|pregnancy loss|first trimester miscarriage),
      recurrent (spontaneous|) abortions]
  hot_flashes:
    name: hot flashes
    hpo: HP:0031217
    type: symptom
    synonyms: [hot flush, vasomotor symptoms, (sudden|episodes of) (warmth|feeling hot|intense heat)]
  vaginal_dryness:
    name: vaginal dryness
    hpo: HP:0031088
    snomed: 31908003
    type: symptom
    synonyms: [dry vagina(l|), dryness ~ (vagina|vaginal),
      (decreased|reduced|poor|inadequate|lack of) vaginal lubrication]
    clues: [(dryness|lubrication) ~ (vagina|vaginal)]
  vaginal_atrophy_signs:
    name: atrophic vaginal changes
    type: sign
    synonyms: [(thin|pale|atrophic|thinning) ~ (vaginal mucosa|vaginal epithelium|vagina|vaginal wall),
      (loss of|decreased|diminished|reduced) (vaginal|) rugae, 'thin, pale vaginal mucosa']
    clues: [(narrow|narrowed|narrowing of) introitus]
  vaginal_discharge:
    name: vaginal discharge
    snomed: 271939006
    type: symptom
    synonyms: [discharge (from|in) (vagina|vaginal), leukorrhea]
    clues: [vaginal secretions]
  malodorous_vaginal_discharge:
    name: malodorous vaginal discharge
    type: symptom
    synonyms: [(malodorous|foul smelling|foul) ... vaginal discharge, vaginal discharge ... (foul|malodorous),
      (odorous|smelly|bad smelling|unpleasant smelling) ... vaginal discharge,
      vaginal discharge ... (odor|smell|smelling)]
    clues: [vaginal (odor|malodor)]
    is_a: [vaginal_discharge]
  gray_vaginal_discharge:
    name: gray vaginal discharge
    type: sign
    synonyms: [thin gray vaginal discharge,
      (gray|grayish|off white) ... discharge ~ (vagina|vaginal|vault|speculum|pelvic),
      (gray|grayish|off white) ... vaginal discharge, vaginal discharge ... (gray|grayish)]
    clues: [(gray|grey|grayish|off white) ... discharge, discharge ... (gray|grayish)]
    is_a: [vaginal_discharge]
  fishy_vaginal_odor:
    name: fishy odor
    type: sign
    synonyms: [(fishy|fish like|amine) (odor|smell|smelling), (odor|smell) ... (fishy|fish),
      (koh|potassium hydroxide) ... (odor|smell), positive whiff test, (whiff|amine) test ... positive,
      positive amine test]
    clues: [whiff test, amine test]
  clue_cells:
    name: clue cells
    type: lab
    synonyms: [epithelial cells ... (covered|coated|studded) ... (bacteria|coccobacilli|rods), stippled epithelial cells,
      epithelial cells ... (adherent|obscured|stippled|fuzzy) ... (bacteria|borders|margins),
      (bacteria|coccobacilli) ... (adherent|adhering|attached) ... epithelial cells]
  curdlike_vaginal_discharge:
    name: thick white discharge
    type: sign
    synonyms: [(curd like|curdy|clumpy|curdlike) ... discharge, thick white ... discharge, white thick ... discharge,
      discharge ... (thick and white|curd like|clumpy|curdy), (cheesy|chunky) ... discharge, cottage cheese ~ discharge]
    clues: [cottage cheese]
  frothy_vaginal_discharge:
    name: frothy discharge
    type: sign
    synonyms: [(frothy|foamy) ... discharge, discharge ... frothy, bubbly ... discharge]
    clues: [(green|greenish) ... vaginal discharge, yellow green ... discharge ... (vagina|vaginal|vault),
      vaginal discharge ... (green|greenish)]
  strawberry_cervix:
    name: strawberry cervix
    type: sign
    synonyms: [colpitis macularis, (red spots|red macules|red dots) ~ cervix, (punctate|petechiae|petechial) ~ cervix,
      cervical petechiae]
    clues: [(punctate|petechiae|petechial) ~ (cervix|cervical)]
  motile_trichomonads:
    name: motile or flagellated protozoa
    type: lab
    synonyms: [trichomonad, (motile|flagellated|pear shaped) ~ (wet mount|saline microscopy),
      motile (flagellated|pear shaped) (organism|protozoa), flagellated motile (organism|protozoa),
      (protozoa|protozoan|trophozoite|flagella|flagellated) ~ (vaginal swab|vaginal discharge|wet prep|wet preparation|vaginal smear|wet mount),
      motile trichomonads]
  elevated_vaginal_ph:
    name: elevated vaginal pH
    type: lab
    synonyms: [vaginal ph (is|of|) (5|5.0|5.5|5.8|6|6.0|6.5), (high|increased|alkaline) vaginal ph]
  vulvar_pruritus:
    name: vulvovaginal itching
    type: symptom
    synonyms: [(vulvar|vaginal|vulvovaginal|vulva|vagina) ~ (itching|pruritus|itch|itchy|itchiness)]
    clues: [(vulvar|vaginal) (burning|irritation)]
  vulvar_erythema:
    name: vulvovaginal erythema
    type: sign
    synonyms: [(vulvar|vaginal|vulva|vagina|labia) ~ (erythema|erythematous|redness)]
  white_vulvar_plaques:
    name: white vulvar or perianal plaques
    type: sign
    synonyms: [(white|whitish) ... (plaque|patch|papule) ... (vulva|labia|vulvar|perianal), white vulvar (plaque|patch),
      (thin|atrophic) white ... (vulva|labia|genital|perianal),
      (vulva|labia|vulvar skin) ... (thin|atrophic|wrinkled) ... white, white atrophic vulvar plaques]
    clues: [(cigarette paper|parchment like|porcelain white), figure of (8|eight)]
  vulvar_lesion:
    name: vulvar lesion
    type: sign
    synonyms: [(vulvar|labial) (mass|plaque|nodule|lump|swelling), (nodule|growth) ... (vulva|labium|labia),
      (fluctuant|cystic) ... (labia|labium), (mass|lump|plaque|lesion) ... (vulva|labia|labium)]
    clues: [swelling ... (vulva|labia|labium)]
  posterior_introital_mass:
    name: mass at the introitus
    type: sign
    synonyms: [(mass|swelling|fluctuant) ... (introitus|vestibule), mass at the posterior introitus]
    clues: [(fluctuant|cystic) ... (labia|labium), (medial|inferior|posterior|lower) ... (labium majus|labia majora)]
    is_a: [vulvar_lesion]
  vaginal_mass:
    name: vaginal mass
    type: sign
    synonyms: [(mass|lesion|tumor) ... (vaginal wall|upper vagina|third of vagina), (mass|tumor) in vagina]
    hpo: HP:6000105
  grapelike_vaginal_mass:
    name: grape-like or polypoid vaginal mass
    type: sign
    synonyms: [(grape like|grapes|polypoid) ... (vagina|vaginal|introitus),
      (vagina|vaginal|introitus) ... (grape like|grapes|polypoid mass), grape-like vaginal mass]
    is_a: [vaginal_mass]
  vaginal_bulge:
    name: vaginal bulge
    type: sign
    synonyms: [(bulge|bulging|protrusion|protruding|prolapse) ~ (vagina|vaginal wall|introitus),
      (cervix|uterus) ... (descends|descent|protrudes), (herniation|descent) ... (vagina|vaginal wall),
      (cervix|uterus) ... (beyond|below|at) (hymen|introitus)]
    clues: [something (falling|coming) out]
  bulging_hymen:
    name: bulging or bluish hymen
    type: sign
    synonyms: [(bulging|bluish|blue) ~ (hymen|hymenal), bulging bluish hymen,
      (bluish|blue) ... (bulge|bulging) ~ (vagina|vaginal|introitus)]
    clues: [(bluish|blue) ... (bulge|bulging|vaginal mass), hematocolpos, hematometra]
  absent_uterus:
    name: absent or rudimentary uterus
    type: imaging
    synonyms: [(absence of|rudimentary|hypoplastic) uterus, uterus (is|was) (absent|not visualized), no uterus,
      absent uterus]
  blind_vaginal_pouch:
    name: short or blind vagina
    type: sign
    synonyms: [(blind|blind ended|blind ending|short|shortened) vagina(l|), vagina ... (blind pouch|ends blindly),
      blind vaginal pouch]
    clues: [(no|absent) (visible|) (cervix|cervical os|cervical canal),
      cervix ... (not|cannot be) (visible|visualized|seen|palpated)]
  vaginal_muscle_spasm:
    name: involuntary vaginal tightening
    type: sign
    synonyms: [(involuntary|spasm|tightening) ~ (vaginal|pelvic floor)]
    clues: [(unable to|cannot|not) tolerate ... speculum, (unable|inability) to (insert|use) tampon]
  cervical_motion_tenderness:
    name: cervical motion tenderness
    hpo: HP:6000107
    type: sign
    synonyms: [chandelier sign, (pain|tender|tenderness) ... (movement|motion|manipulation) of cervix,
      cervical excitation, cervical motion ~ (tender|pain|painful)]
    clues: [cervical (motion|excitation), cervix ... tender]
  purulent_cervical_discharge:
    name: purulent cervical discharge
    type: sign
    synonyms: [(purulent|mucopurulent|yellow) (cervical|endocervical) (discharge|exudate),
      (purulent|mucopurulent|yellow) ... (discharge|exudate|fluid) ... (cervical os|cervical canal|cervix|endocervical|os)]
    clues: [(purulent|mucopurulent|yellow) ... (cervical|cervix|endocervical|os),
      (purulent|mucopurulent) vaginal discharge, cervical discharge]
    is_a: [cervical_discharge]
  friable_cervix:
    name: friable cervix
    type: sign
    synonyms: [(cervix|cervical) ... (friable|friability|bleeds), friable ... cervix]
    clues: [(erythematous|inflamed) cervix]
  cervical_lesion:
    name: lesion of the uterine cervix
    type: sign
    synonyms: [(mass|lesion|growth|tumor) ... cervix, cervix ... (mass|lesion),
      (exophytic|fungating|ulcerated) cervical (mass|lesion)]
    clues: [(exophytic|fungating|ulcerated) ... cervical]
  abnormal_pap_smear:
    name: abnormal cervical cytology
    type: pathology
    synonyms: [abnormal (pap|papanicolaou) (smear|test|), atypical squamous cells, atypical glandular cells,
      (high|low) grade squamous epithelial lesion,
      (pap smear|pap test|cervical cytology) ... (dysplasia|dysplastic|atypical|atypia)]
    clues: [acetowhite, acetowhite epithelium]
    abbreviations: [ASCUS, ASC-US]
  koilocytes:
    name: koilocytes
    type: pathology
    synonyms: [koilocyt(osis|ic), raisinoid nuclei]
    clues: [perinuclear (halo|clearing)]
  adnexal_tenderness:
    name: adnexal tenderness
    type: sign
    synonyms: [(adnexa|adnexal) ~ (tender|tenderness|pain)]
  adnexal_mass:
    name: adnexal mass
    type: sign
    synonyms: [(ovarian|adnexal) (lesion|growth), cyst ... (left|right) (ovary|adnexa),
      (adnexa|adnexal|ovary|ovarian) ~ mass]
    clues: [(adnexa|adnexal|ovary|ovarian) ~ (mass|fullness), pelvic mass, enlarged (left|right|) ovary,
      ovary ... enlarged]
    is_a: [pelvic_mass]
  complex_ovarian_mass:
    name: complex ovarian mass
    type: imaging
    synonyms: [(complex|multiloculated|multilocular|septated|irregular) ... (ovarian|adnexal) (mass|cyst),
      (ovarian|adnexal) mass ... (solid|septations|papillary)]
    clues: [thick septations]
    is_a: [adnexal_mass]
  simple_ovarian_cyst_on_imaging:
    name: thin-walled adnexal cyst
    type: imaging
    synonyms: [(thin walled|anechoic|unilocular) ~ (ovary|ovarian|adnexal|adnexa)]
    is_a: [adnexal_mass]
  bilateral_ovarian_masses:
    name: bilateral ovarian masses
    type: imaging
    synonyms: [(mass|tumor) ... both ovaries, bilateral ... (ovarian|adnexal) (mass|tumor)]
    clues: [bilateral ... (ovarian|adnexal) (mass|tumor|enlargement), bilaterally enlarged ovaries]
    is_a: [adnexal_mass]
  ovarian_mass_with_teeth_or_fat:
    name: echogenic or calcified ovarian lesion
    type: imaging
    synonyms: [rokitansky (nodule|protuberance), 'ovarian mass with fat, hair or calcification',
      (ovarian|adnexal|ovary) ... (calcification|calcified|teeth),
      (ovarian|adnexal) (mass|cyst|lesion) ... (hyperechoic|echogenic) (nodule|component|material|foci|focus|areas)]
    clues: [(hair|sebum|sebaceous material) ~ (teeth|cartilage),
      (ovarian|adnexal|ovary) ... (calcification|calcified|hyperechoic|echogenic|teeth)]
    is_a: [adnexal_mass]
  polycystic_ovaries_on_imaging:
    name: multiple ovarian follicles or cysts
    type: imaging
    synonyms: [(multiple|numerous) ... (follicles|cysts) ... (ovary|ovaries),
      ovaries ... (multiple|numerous) ... (follicles|cysts), multiple ovarian (cysts|follicles),
      ovaries ... (multiple|numerous) ... (anechoic|cystic), string of pearls ~ (ovary|ovarian),
      multiple peripheral ovarian follicles]
    clues: [(increased|elevated|high) lh (to|) fsh ratio]
  reduced_ovarian_blood_flow:
    name: reduced ovarian blood flow
    type: imaging
    synonyms: [(decreased|reduced|absent|diminished|no) ... flow ... (ovary|ovarian|adnexa),
      (ovary|ovarian) ... (decreased|reduced|absent|diminished) ... flow]
    clues: [edematous ovary]
  pelvic_free_fluid:
    name: free fluid in the pelvis
    type: imaging
    synonyms: [fluid ... (cul de sac|pouch of douglas|rectouterine pouch), free (pelvic fluid|fluid in pelvis), pelvic free fluid]
  empty_uterus:
    name: empty uterus on ultrasound
    type: imaging
    synonyms: [empty (uterus|uterine cavity|endometrial cavity),
      (no|without|absence of) (evidence of|visible|) intrauterine (pregnancy|gestation|gestational sac),
      not (show|reveal) intrauterine pregnancy, empty (intrauterine|uterine|endometrial) cavity]
  extrauterine_gestational_sac:
    name: extrauterine gestational sac
    type: imaging
    synonyms: [tubal ring, gestational sac ... (tube|adnexa|adnexal)]
    clues: [ring of fire]
  uterosacral_nodularity:
    name: uterosacral or rectovaginal nodularity
    type: sign
    synonyms: [(uterosacral|rectovaginal|cul de sac|posterior fornix) ~ (nodularity|nodule|nodular),
      uterosacral nodularity]
    clues: [(uterosacral|rectovaginal|cul de sac|posterior fornix) ~ (nodularity|nodule|tenderness|thickening|nodular),
      (fixed|immobile) ~ (retroverted|uterus)]
  endometriotic_implants:
    name: endometriotic implants
    type: pathology
    synonyms: [powder burn, chocolate (cyst|colored fluid), endometrial (glands|tissue) ... outside,
      (blue black|dark brown|gunshot) (lesions|nodules|spots) ... (peritoneum|ovary|pelvis)]
    clues: [ground glass ~ (ovarian|adnexal|ovary)]
  enlarged_uterus:
    name: enlarged uterus
    hpo: HP:0100878
    snomed: 198319004
    type: sign
    synonyms: [uterus ~ enlarged, uterine enlargement, bulky uterus]
    clues: [(irregular|irregularly|lumpy|nodular|asymmetric|asymmetrically) ~ (uterus|uterine contour)]
  irregular_enlarged_uterus:
    name: irregular uterus
    type: sign
    synonyms: [(irregularly|asymmetrically) enlarged ... uterus, uterus is (irregularly|asymmetrically) enlarged,
      irregularly enlarged uterus,
      (irregular|irregularly shaped|lumpy|nodular|asymmetric|asymmetrical) (enlarged|firm|nontender|mobile|) (uterus|uterine contour),
      uterus ... (irregular|irregularly shaped|lumpy|nodular|asymmetric|lobulated|bosselated|multinodular|nodules)]
    clues: [(irregular|irregularly|lumpy|nodular|asymmetric|asymmetrically) ~ (uterus|uterine contour),
      uterus ... (nodules|masses|lobulated|bosselated|multinodular)]
  globular_uterus:
    name: globular or uniformly enlarged uterus
    type: sign
    synonyms: [globular ~ uterus, (uniformly|symmetrically|diffusely) enlarged ~ uterus,
      'uniformly enlarged, globular uterus']
    clues: [(thickened|thickening of) (myometrium|junctional zone)]
    is_a: [enlarged_uterus]
  boggy_uterus:
    name: soft or boggy uterus
    type: sign
    synonyms: [(boggy|soft|atonic|flaccid) ~ (uterus|uterine fundus), 'soft, boggy uterus']
  firm_uterine_fundus:
    name: firm uterine fundus
    type: sign
    synonyms: [(fundus|uterus) (is|was) (firm|well contracted|contracted), firm (uterine|) fundus]
  myometrial_mass:
    name: uterine mass
    type: imaging
    synonyms: [(mass|tumor) ... (myometrium|uterine wall), (masses|mass) ... (in|within) uterus, myometrial mass,
      hypoechoic (mass|lesion|nodule) ... (uterus|uterine),
      (subserosal|intramural|pedunculated) ... uterine (mass|nodule|lesion), (submucosal uterine|subserosal) mass]
    clues: [hypoechoic ... (uterus|uterine), (subserosal|intramural|pedunculated) ... uterine, intramural mass]
  whorled_smooth_muscle:
    name: whorled bundles of smooth muscle
    type: pathology
    synonyms: [whorled ... smooth muscle, smooth muscle ... whorled]
  thickened_endometrium:
    name: thickened endometrium
    type: imaging
    synonyms: [(endometrium|endometrial) ~ (thickened|thickening), thick endometrium, thick endometrial (stripe|lining)]
    clues: [(endometrium|endometrial) ~ (thickened|thickening|thick), endometrial stripe]
  crowded_endometrial_glands:
    name: crowded endometrial glands
    type: pathology
    synonyms: [(increased|high|elevated) gland to stroma ratio, (crowded|crowding) ~ endometrial glands]
    clues: [gland to stroma ratio, (crowded|crowding|proliferation) ~ endometrial glands]
  endometrial_plasma_cells:
    name: plasma cells in the endometrium
    type: pathology
    synonyms: [plasma cells ~ (endometrium|endometrial)]
  absent_withdrawal_bleeding:
    name: absent withdrawal bleeding
    type: sign
    synonyms: [(no|without) withdrawal bleed(ing|), (not|fails to) ... withdrawal bleed(ing|)]
  uterine_tenderness:
    name: uterine tenderness
    type: sign
    synonyms: [(uterus|uterine fundus) (is|was|that is|feels) ... tender, (uterine|fundal) ... tenderness,
      tender (enlarged|firm|soft|boggy|rigid|globular|gravid|) (uterus|uterine fundus),
      tenderness (of|over|on) ... (uterus|uterine fundus), tender and (enlarged|firm|soft|boggy|rigid) uterus]
    clues: [(uterus|uterine|fundal|uterine fundus) ~ (tender|tenderness)]
  rigid_uterus:
    name: 'rigid, hypertonic uterus'
    type: sign
    synonyms: [(rigid|hypertonic|woody|tense) ~ uterus, uterine (hypertonicity|rigidity)]
    clues: [(hypertonic|tetanic|high frequency) ... contractions, uterine (tachysystole|hypertonicity|rigidity)]
  uterine_contractions:
    name: uterine contractions
    type: symptom
    synonyms: [(regular|painful|frequent) contractions, contractions (occurring|occur|that occur|) every, having contractions,
      labor pains, contractions (are|were) (felt|palpated|palpable|noted)]
  irregular_uterine_contractions:
    name: irregular uterine contractions
    type: symptom
    synonyms: [irregular (painful|) contractions, contractions ... irregular]
  in_labor:
    name: in labor
    type: history
    synonyms: [(active|spontaneous) labor, (onset|first stage|second stage|phase) of labor, during labor,
      (is|presents|admitted|department|ward) in labor, went into labor]
    clues: [labor and delivery, labor]
  prolonged_labor:
    name: prolonged labor
    snomed: 53443007
    type: history
    synonyms: [prolonged (second stage|induction), (labor|second stage) (was|is|has been) prolonged]
    clues: [pushing for ... hours, (labor|second stage) ... prolonged]
  unchanged_cervical_exam:
    name: unchanged cervical examination
    type: sign
    synonyms: [(cervix|cervical examination|cervical exam|dilation) ... unchanged, no (cervical change|further dilation),
      cervix (remains|is still) ... dilated]
  cervical_dilation:
    name: dilated cervix
    type: sign
    synonyms: [os (is|was) open, effacement ... cm, (cervix|cervical os) ~ (dilated|open),
      cervical (dilation|dilatation), cm dilated ~ (effaced|station|she|cervix), cm cervical (dilation|dilatation)]
    clues: [(cervix|cervical os) ~ (dilated|open|effaced), cervical (dilation|dilatation|effacement), cm dilated,
      cm (cervical|) (dilation|dilatation)]
  closed_cervical_os:
    name: closed cervical os
    type: sign
    synonyms: [(cervix|cervical os|os) ~ closed]
  short_cervix:
    name: short cervix
    type: imaging
    synonyms: [shortened cervix, cervical shortening]
    clues: [(shortened cervix|cervical shortening|cervical funneling), painless cervical dilation,
      (bulging|prolapsed|hourglass) (amniotic|fetal) (membranes|sac)]
  passage_of_tissue:
    name: passage of tissue
    type: symptom
    synonyms: [(tissue|products of conception) ... (cervical os|cervical canal|vaginal vault),
      passage of products of conception, (passed|passing|passage of) ... (tissue|products of conception)]
    clues: [(passed|passing|passage of) ... (tissue|products of conception)]
  fetal_cardiac_activity:
    name: fetal cardiac activity
    type: sign
    synonyms: [fetal (heartbeat|heart beat|heart tones|heart activity|heart sounds), viable (fetus|intrauterine pregnancy), live fetus]
    is_a: [pregnancy]
  absent_fetal_cardiac_activity:
    name: absent fetal cardiac activity
    type: imaging
    synonyms: [(no|absent|without|absence of) (detectable|) (fetal|embryonic) (cardiac activity|heartbeat|heart beat|heart tones|heart sounds|heart activity|heart rate),
      fetal (heart tones|heart sounds|cardiac activity|heartbeat) ... (absent|not detected|not heard),
      (fetus|embryo) ... (no|without) cardiac activity]
  decreased_fetal_movement:
    name: decreased fetal movement
    hpo: HP:0001558
    type: symptom
    synonyms: [(reduced|absent|less|diminished) fetal movement, not felt (baby|fetus) (move|moving|kick),
      fetal movement ... (decreased|reduced), baby ... (stopped moving|moving less)]
  nonreassuring_fetal_heart_tracing:
    name: nonreassuring fetal heart tracing
    type: study
    synonyms: [fetal distress, (late|prolonged) deceleration, sinusoidal (pattern|tracing),
      (nonreassuring|non reassuring) fetal, deceleration ... after ... contraction, category (2|3) (fetal|tracing),
      (minimal|absent) (baseline|beat to beat|fetal heart rate|) variability ~ (fetal|tracing|decelerations|accelerations)]
    clues: [(minimal|absent) variability, fetal heart ... deceleration]
  variable_decelerations:
    name: variable decelerations
    type: study
    synonyms: [abrupt ... (decrease|drop) ... fetal heart rate]
    is_a: [fetal_heart_rate_decelerations]
  leakage_of_amniotic_fluid:
    name: rupture of membranes
    type: symptom
    synonyms: [water broke, (rupture of|ruptured) (fetal|) membranes, membranes ruptured, amniotomy,
      water (breaking|breaks|has broken), leakage of amniotic fluid]
    clues: [(gush|leakage|leaking|loss) of (clear|vaginal|) fluid, (fluid|liquid) (leaking|leakage|gushing) ... vagina,
      (clear|watery) fluid ... vagina]
  amniotic_fluid_pooling:
    name: pooling of fluid
    type: sign
    synonyms: [(pooling|pool) of (clear|amniotic|) fluid, fluid (pooling|pooled|pool), vaginal pooling,
      pooling of amniotic fluid]
    clues: [ferning, fern (test|pattern), nitrazine, nitrazine ~ (positive|blue), fern test ... positive,
      positive (fern|nitrazine) test]
  prolonged_rupture_of_membranes:
    name: prolonged rupture of membranes
    snomed: 12729009
    type: history
    synonyms: [(membranes ruptured|water broke|rupture of membranes) ... (18|20|24|36|48) hours]
    is_a: [leakage_of_amniotic_fluid]
  foul_amniotic_fluid:
    name: foul-smelling amniotic fluid
    type: sign
    synonyms: [(foul|malodorous|purulent) ~ amniotic fluid]
  foul_lochia:
    name: foul-smelling lochia
    type: sign
    synonyms: [(foul|malodorous|purulent) ~ lochia]
  uterus_large_for_dates:
    name: uterus large for dates
    type: sign
    synonyms: [size greater than dates, (uterus|uterine size) ... large for gestational age,
      (uterus|uterine size|fundal height|fundus) ... (larger|greater) than (expected|dates|gestational|normal for|anticipated)]
    clues: [(uterus|uterine size|fundal height|fundus) ... (larger|greater) than, large for dates]
  uterus_small_for_dates:
    name: uterus small for dates
    type: sign
    synonyms: [size less than dates,
      (uterus|uterine size|fundal height|fundus) ... (smaller|less) than (expected|dates|gestational|normal for|anticipated)]
    clues: [(uterus|uterine size|fundal height|fundus) ... (smaller|less) than, small for dates]
  low_estimated_fetal_weight:
    name: low estimated fetal weight
    type: imaging
    synonyms: [fetal weight ... (below|less than) ... percentile, fetal weight ... (3rd|5th|third|fifth) percentile,
      (fetal weight|fetal birth weight|estimated weight) ... (1st|2nd|4th|6th|7th|8th|9th) percentile]
    clues: [(reversed|absent) end diastolic flow]
  snowstorm_uterus:
    name: snowstorm pattern
    type: imaging
    synonyms: [(intrauterine|uterine) ... (cystic|anechoic) spaces,
      (honeycomb|honeycombed|swiss cheese) ~ (uterus|uterine), snowstorm appearance of the uterus,
      (snowstorm|snow storm) (pattern|appearance|like)]
    clues: [(bunch|cluster) of grapes, grape like (vesicles|cysts|clusters),
      (hydropic|swollen|edematous) (chorionic|) villi, (grape like|vesicular) (tissue|material|structures),
      (snowstorm|snow storm)]
  trophoblast_without_villi:
    name: trophoblastic proliferation without villi
    type: pathology
    synonyms: [(trophoblast|trophoblastic) ... (no|without) (chorionic|) villi]
    clues: [(cytotrophoblast|cytotrophoblastic) ~ (syncytiotrophoblast|syncytiotrophoblastic)]
  placenta_over_os:
    name: placenta covering the cervical os
    type: imaging
    synonyms: [placenta ... (covering|covers|over|overlying) ... (os|cervix)]
    clues: [low lying placenta, (placental edge|edge of placenta) ... (cervical|internal) os,
      placenta ... lower uterine segment]
  retroplacental_hematoma:
    name: retroplacental hematoma
    type: imaging
    synonyms: [retroplacental (clot|hemorrhage|blood|fluid)]
  adherent_placenta:
    name: placenta that fails to separate
    type: sign
    synonyms: [placenta ... (not|fails to|failed to) (separate|detach|deliver|delivered), placenta ... adherent]
    clues: [placental lacunae, manual (extraction|removal) of placenta, placenta ... (pieces|adherent)]
  incomplete_placenta:
    name: incomplete placenta
    type: sign
    synonyms: [missing (cotyledon|lobe of placenta), placenta ... (incomplete|torn)]
    clues: [(succenturiate|accessory placental) lobe, echogenic ... (uterine|endometrial) cavity]
  velamentous_cord_insertion:
    name: velamentous cord insertion
    hpo: HP:0030659
    snomed: 77278008
    type: imaging
    synonyms: [velamentous]
    clues: [(bilobed|bilobate) placenta, fetal vessels ... (os|cervix)]
  loss_of_fetal_station:
    name: loss of fetal station
    type: sign
    synonyms: [loss of station, (fetal head|presenting part) ... (retracted|receded|no longer)]
    clues: [fetal parts ~ (palpable|palpated), contractions ... (stop|stopped|cease|ceased)]
  nonpalpable_uterine_fundus:
    name: uterine fundus not palpable
    type: sign
    synonyms: [(fundus|uterus) ... (not|cannot be|no longer) (palpable|palpated)]
    clues: [(round|smooth) mass ... protruding ... (cervix|vagina)]
  turtle_sign:
    name: turtle sign
    type: sign
    synonyms: [head ... retracts ... perineum, head ... (turtled|retracted|retracts) ... (back|perineum)]
    clues: [(anterior|fetal) shoulder ... (stuck|impacted|not deliver)]
  palpable_umbilical_cord:
    name: umbilical cord palpable in the vagina
    type: sign
    synonyms: [(cord|pulsatile|pulsating) ... (in vagina|through cervix|vaginal canal)]
  fetal_squames_in_lung:
    name: fetal squamous cells in pulmonary vessels
    type: pathology
    synonyms: [fetal (squamous cells|squames|debris), squamous cells ... pulmonary (artery|arteriole|vessel|vasculature)]
  abnormal_glucose_challenge:
    name: abnormal glucose challenge
    type: lab
    synonyms: [(abnormal|failed|positive) ... glucose (challenge|tolerance test),
      glucose (challenge|tolerance test) ... (abnormal|elevated), abnormal glucose challenge in pregnancy]
    clues: [(50|100|75) g ... glucose (challenge|tolerance|load)]
  rh_negative_mother:
    name: Rh-negative blood type
    type: lab
    synonyms: [(rh|rhd|rh d|rhesus) negative, blood (type|group) ... (o|b|ab) negative, (o|b|ab) negative blood,
      blood (type|group) (is|) a negative, negative blood (type|group)]
  anti_d_antibodies:
    name: anti-D antibodies
    type: lab
    synonyms: [anti (d|rh|rhd) (antibody|titer), maternal anti-D antibodies]
  fertility_treatment:
    name: fertility treatment
    type: history
    synonyms: [ovulation induction, ovarian stimulation, infertility treatment]
  call_exner_bodies:
    name: Call-Exner bodies
    type: pathology
    synonyms: [call exner, granulosa cells ... (eosinophilic|rosette)]
    clues: [coffee bean nuclei]
  schiller_duval_bodies:
    name: Schiller-Duval bodies
    type: pathology
    synonyms: [schiller duval, (glomeruloid|glomerulus like) (structure|body), resembling (primitive|) glomeruli]
  reinke_crystals:
    name: Reinke crystals
    type: pathology
    synonyms: [crystals of reinke, reinke crystalloid]
  urothelial_like_ovarian_nests:
    name: urothelium-like cell nests
    type: pathology
    synonyms: [nests of (transitional|urothelial), (bladder like|resembling bladder|resemble bladder) epithelium]
  breast_mass:
    name: breast mass
    type: sign
    synonyms: [(mass|lump|nodule|lumps) ~ breast,
      (mass|lump|nodule) ... (outer|inner|superolateral|inferomedial|superomedial|inferolateral) quadrant,
      (subareolar|retroareolar) (mass|lump|nodule), breast ... mass in (left|right) upper quadrant]
    hpo: HP:0032408
  mobile_breast_mass:
    name: mobile breast mass
    type: sign
    synonyms: ['mobile, well-circumscribed breast mass', (mobile|movable) ... (mass|lump|nodule) ... breast,
      (mobile|movable) ... breast (mass|lump), (mobile|movable) ... (mass|lump|nodule) ... (outer|inner) quadrant]
    clues: [(mobile|rubbery|movable|well circumscribed|well defined) ... (mass|lump|nodule) ... breast,
      (mobile|rubbery|movable) ... breast (mass|lump), (rubbery|mobile) ... (outer|inner) quadrant]
    is_a: [breast_mass]
  fixed_breast_mass:
    name: 'hard, fixed or irregular breast mass'
    type: sign
    synonyms: [(hard|fixed|immobile|irregular|nonmobile) ... (mass|lump|nodule) ... breast,
      (hard|fixed|immobile|irregular) ... breast (mass|lump),
      (hard|fixed|immobile|irregular) ... (outer|inner) quadrant, 'hard, fixed breast mass']
    is_a: [breast_mass]
  fluctuant_breast_mass:
    name: fluctuant breast mass
    type: sign
    synonyms: [fluctuant ... (breast|areola|nipple|subareolar), breast ... (fluctuant|fluctuance)]
    is_a: [breast_mass]
  nodular_breasts:
    name: nodular breasts
    type: sign
    synonyms: [(lumpy|nodularity|cord like|ropy) ~ breast,
      (multiple|bilateral) ... (nodules|lumps|masses|cysts) ... breast]
    clues: [blue dome]
  breast_pain:
    name: breast pain
    snomed: 53430007
    type: symptom
    synonyms: [mastalgia, mastodynia, breast ~ (pain|painful|tender|tenderness|sore|soreness), breast ... (hurt|hurts|ache|discomfort)]
    hpo: HP:0034265
  breast_erythema:
    name: breast erythema
    type: sign
    synonyms: [(erythema|redness|red) ~ (near|around) nipple, breast ~ (erythema|erythematous|redness|red)]
    clues: [breast ~ (erythema|erythematous|redness|red|warm|warmth)]
  breast_swelling:
    name: breast swelling
    type: sign
    synonyms: [breast ~ (swell|firm and full|engorged), (swollen|swelling|fullness|edematous) ... breast,
      breast (swelling|fullness), breast (is|are|appears|feels|feel|became|has become) ... (swollen|edematous)]
  peau_d_orange:
    name: peau d'orange
    hpo: HP:0025533
    type: sign
    synonyms: [orange peel, (pitted|pitting) ... skin ... breast]
    clues: [(thickened|thickening|pitted|pitting) ... skin ... breast]
  breast_skin_retraction:
    name: nipple or skin retraction
    type: sign
    synonyms: [nipple ~ (retraction|retracted|inverted|inversion), skin (dimpling|retraction), dimpling ... (skin|breast),
      (tethering|puckering) ... skin]
  nipple_discharge:
    name: nipple discharge
    type: symptom
    synonyms: [discharge ... (nipple|breast), bilateral (nipple|breast) discharge,
      discharge from both (nipples|breasts), (secretion|fluid) from (left|right|both|) nipple]
  bloody_nipple_discharge:
    name: bloody nipple discharge
    snomed: 290113009
    type: symptom
    synonyms: [(bloody|blood tinged|serosanguineous|blood stained) ... discharge ... (nipple|breast),
      (blood|bleeding|serosanguineous) ~ nipple, (unilateral|spontaneous|has|of|with|noticed) bloody nipple discharge,
      nipple discharge ... (bloody|blood tinged)]
    clues: [blood ~ bra]
    is_a: [nipple_discharge]
  green_nipple_discharge:
    name: colored or sticky nipple discharge
    type: symptom
    synonyms: [(green|greenish|sticky) ... nipple discharge, (green|greenish|sticky) ... discharge ... (nipple|breast),
      (black|brown) ... discharge ... nipple, sticky green nipple discharge]
    is_a: [nipple_discharge]
  eczematous_nipple:
    name: skin changes of the nipple
    type: sign
    synonyms: [(nipple|areola) ~ (eczematous|scaly|scaling|crusted|crusting|rash|ulcerated|itchy|pruritic),
      eczematous nipple lesion]
  cracked_nipple:
    name: cracked nipple
    type: sign
    synonyms: [nipple ~ (cracked|fissure|fissured|crack)]
  breast_trauma:
    name: breast trauma
    type: history
    synonyms: [breast ~ (trauma|injury|struck|hit), (seat belt|seatbelt|airbag) ~ breast]
    clues: [breast (reduction|augmentation), (bruise|bruising|ecchymosis) ~ breast]
  breast_microcalcifications:
    name: mammographic calcifications
    type: imaging
    synonyms: [calcification ~ (mammogram|mammography|breast),
      microcalcification ~ (mammogram|mammography|breast|quadrant),
      (clustered|pleomorphic|cluster of) (microcalcification|calcification), mammographic microcalcifications]
  spiculated_breast_mass:
    name: spiculated breast mass
    type: imaging
    synonyms: [(spiculated|stellate) ~ (mammogram|mammography|breast|quadrant)]
    is_a: [breast_mass]
  single_file_tumor_cells:
    name: tumor cells in single file
    type: pathology
    synonyms: [(single|indian) file, cells ... (linear pattern|orderly rows|single rows)]
    clues: [(loss of|lack|negative for|absent) e cadherin]
  comedo_necrosis:
    name: comedo necrosis
    type: pathology
    synonyms: [(ducts|ductal) ... central necrosis]
    clues: [(cells|ducts) ... intact basement membrane]
  leaflike_breast_stroma:
    name: leaf-like stromal projections
    type: pathology
    synonyms: [(leaf like|leaflike) (projection|architecture|pattern|papillary|appearance)]
  paget_cells:
    name: Paget cells
    type: pathology
    synonyms: [large (cells|cell) ... (clear|pale) (halo|cytoplasm) ... epidermis, intraepidermal adenocarcinoma]
  breast_oil_cyst:
    name: oil cyst of the breast
    type: imaging
    synonyms: [oil cyst]
    clues: [(fat globules|necrotic fat|necrotic adipocytes) ~ (macrophages|histiocytes|giant cells),
      radiolucent ... (rim|peripheral|eggshell) calcification,
      (foam cells|foamy macrophages|lipid laden macrophages) ... giant cells]
  dermal_lymphatic_invasion:
    name: dermal lymphatic invasion
    type: pathology
    synonyms: [(tumor|malignant|cancer) ... dermal lymphatic]
  hormone_receptor_positive_tumor:
    name: hormone receptor or HER2 positive tumor
    type: pathology
    synonyms: [(estrogen|progesterone|hormone) receptor positive, (er|her2|her 2|her2 neu) positive,
      positive for (estrogen|progesterone|her2), (overexpression of|overexpress) her2]
    clues: [triple negative]
  brca_mutation:
    name: BRCA mutation
    type: lab
    synonyms: [(brca|brca1|brca2|brca 1|brca 2) (gene|) (mutation|positive|carrier), (mutation|mutated) ... (brca|brca1|brca2)]
  elective_abortion:
    name: induced abortion
    type: history
    synonyms: [(elective|induced|unsafe|surgical|medical|illegal) abortion, (termination of|terminate|terminated) pregnancy,
      pregnancy termination, recent induced abortion]
  signs_of_early_pregnancy:
    name: cervical softening or cyanosis
    type: sign
    synonyms: [(chadwick|goodell|hegar) sign, cervical (softening|cyanosis), (bluish|cyanotic|violaceous) ~ cervix,
      cervical softening and cyanosis]
    clues: [(nipple|areolar|areola) (pigmentation|hyperpigmentation|darkening), linea nigra]
  uncomplicated_pregnancy:
    name: uncomplicated pregnancy so far
    type: history
    synonyms: [pregnancy has been (uncomplicated|unremarkable|uneventful|normal), prenatal course has been (uncomplicated|unremarkable),
      (current|this) pregnancy is (uncomplicated|unremarkable)]
    is_a: [pregnancy]
  aneuploidy_screening:
    name: prenatal aneuploidy screening
    type: lab
    synonyms: [(quad|quadruple|triple) (marker|) (screen|screening|test),
      first trimester (combined|) (screen|screening), maternal serum (screen|screening|studies), cell free fetal dna,
      maternal serum screening]
  raised_maternal_afp:
    name: raised maternal serum alpha-fetoprotein
    type: lab
    synonyms: [(elevated|increased|high) maternal (serum|) (alpha fetoprotein|afp),
      maternal serum (alpha fetoprotein|afp) ... (elevated|increased|high)]
    is_a: [high afp]
  decidua_without_villi:
    name: decidualized endometrium without villi
    type: pathology
    synonyms: [(decidua|decidualized|decidualization|decidual) ... (no|without) (chorionic|) villi]
    clues: [arias stella]
  convulsive_movements:
    name: witnessed shaking of the limbs
    type: symptom
    synonyms: [(arms|hands) and legs ... (shaking|jerking), (shaking|jerking) ... (arms|hands) and legs]
  weak_contractions:
    name: weak uterine contractions
    type: sign
    synonyms: [(weak|inadequate|hypotonic|infrequent) (uterine|) contractions]
    clues: [montevideo units]
  contraception_request:
    name: request for contraception
    type: history
    synonyms: [(discuss|requests|requesting|seeking|interested in|advice on|asks about|asking about|inquire about) ... (contraception|birth control|contraceptive),
      (wants|wishes|like) to (start|begin|try) ... (contraception|birth control|contraceptive),
      (contraceptive|contraception|birth control) (options|advice), (contraception|birth control) counseling]
  contraceptive_failure:
    name: recent contraceptive failure
    type: history
    synonyms: [condom ~ (broke|slipped|ruptured|tore|broken)]
    clues: [unprotected (sexual|) (sex|intercourse) ... (last night|yesterday|hours ago)]
    is_a: [unprotected_sex]
  inheritance_concern:
    name: concern about an inherited disease in offspring
    type: history
    synonyms: [(risk|chance|probability|likelihood) ... (future|next|unborn) (child|children|offspring),
      (child|children|offspring) (inheriting|will inherit|could inherit), carrier (screening|status|testing)]
    clues: [(consult|consults|see|visit) geneticist]
  prior_sexually_transmitted_infection:
    name: past sexually transmitted infection
    type: history
    synonyms: [(history of|treated for|positive for) sexually transmitted (infection|disease)]
  tubal_occlusion:
    name: blocked fallopian tubes
    type: imaging
    synonyms: [hydrosalpinx, tubal (occlusion|obstruction|blockage|scarring), (blocked|occluded|scarred) fallopian tube]
  odorless_vaginal_discharge:
    name: odorless vaginal discharge
    type: sign
    synonyms: [odorless ~ vaginal discharge]
    clues: [(clear|mucoid) vaginal discharge]
    is_a: [vaginal_discharge]
  bilateral_breast_fullness:
    name: fullness of both breasts
    type: sign
    synonyms: [bilateral breast (fullness|swelling|firmness), both breasts ... (swollen|firm|full|engorged|tense),
      breasts ... (swollen|firm|full|tense) ... bilaterally]
    is_a: [breast_swelling]
  newborn_assessment:
    name: assessment at birth
    type: history
    synonyms: [apgar, (minute|minutes) old (newborn|infant|boy|girl|male|female), newborn nursery]
  vaginal_stool_passage:
    name: passage of stool or gas from the vagina
    type: symptom
    synonyms: [(stool|feces|flatus|gas|fecal) ... (from|through|per) vagina, feculent vaginal discharge]
  cancer_screening_in_women:
    name: cervical or breast cancer screening
    type: history
    synonyms: [(cervical|breast|ovarian) cancer screening, screening for (cervical|breast|ovarian) cancer]
  prospect_of_pregnancy:
    name: prospect of a pregnancy
    type: history
    synonyms: [future pregnancy, (concerned|worried) about (becoming|getting|being) pregnant,
      (to|can|could|may|might|not|cannot|should) (become|get) pregnant,
      (of|about|on|before|from|avoid|trouble) (becoming|getting) pregnant]
  avoiding_pregnancy:
    name: wish to avoid pregnancy
    type: history
    synonyms: [(prevent|avoid|preventing) pregnancy]
  late_menopause:
    name: late menopause
    type: history
  late_menstrual_period:
    name: late or missed menstrual period
    type: symptom
    synonyms: [(missed|missing) (last|) (period|menses|menstrual period|menstruation|menstrual cycle),
      last (menstrual period|period|menses) ... (2|two) months ago,
      last (menstrual period|period|menses) (was|occurred) (6|7|8|9|10|11|12|six|seven|eight) weeks ago,
      (delayed|late|overdue) (menstrual|) (period|menses), menstrual delay, delay (in|of) (menses|menstruation|period),
      missed mense, (period|menses) (is|are) ... late,
      last (menstrual period|period|menses) (was|occurred) (about|approximately|over|around) (6|7|8|9|10|11|12) weeks ago,
      (missed|missing) (last|) (2|3|two|three) (periods|menses|cycles)]
  dark_vaginal_bleeding:
    name: dark vaginal bleeding
    type: symptom
    synonyms: [dark (red|) vaginal (bleeding|blood)]
    is_a: [vaginal_bleeding]
  pelvic_tenderness:
    name: pelvic tenderness
    type: sign
  trying_to_conceive:
    name: trying to conceive
    type: history
    synonyms: [(trying|attempting|tried) to (conceive|get pregnant|become pregnant|have child|have baby)]
    is_a: [planning_pregnancy]
  fertility_evaluation:
    name: fertility evaluation
    type: history
    synonyms: [fertility (clinic|evaluation|specialist)]
  vaginal_odor:
    name: vaginal odor
    type: symptom
    synonyms: [vaginal (odor|malodor)]
  gray_discharge:
    name: gray discharge
    type: sign
    synonyms: [(gray|grayish|off white) ... discharge, discharge ... (gray|grayish)]
  green_vaginal_discharge:
    name: green vaginal discharge
    type: sign
    synonyms: [(green|greenish) ... vaginal discharge, yellow green ... discharge ... (vagina|vaginal|vault),
      vaginal discharge ... (green|greenish)]
    is_a: [vaginal_discharge]
  vulvovaginal_irritation:
    name: vulvovaginal irritation
    type: symptom
    synonyms: [(vulvar|vaginal) (burning|irritation)]
  hematocolpos:
    name: hematocolpos
    type: imaging
    hpo: HP:0031923
  hematometra:
    name: hematometra
    type: imaging
  cervical_tenderness:
    name: tender cervix
    type: sign
    synonyms: [cervix ... tender]
  cervical_discharge:
    name: cervical discharge
    type: sign
    synonyms: [discharge (from|at) (cervix|cervical os|os), cervical exudate]
    is_a: [vaginal_discharge]
  purulent_vaginal_discharge:
    name: purulent vaginal discharge
    type: sign
    synonyms: [(purulent|mucopurulent) vaginal discharge]
    is_a: [vaginal_discharge]
  inflamed_cervix:
    name: inflamed cervix
    type: sign
    synonyms: [cervix (is|appears|was) ... (erythematous|inflamed|red), cervical erythema,
      (erythematous|inflamed) cervix]
  acetowhite_epithelium:
    name: acetowhite epithelium
    type: sign
    synonyms: [acetowhite]
  perinuclear_halos:
    name: perinuclear halos
    type: pathology
    synonyms: [perinuclear (halo|clearing)]
  pelvic_mass:
    name: pelvic mass
    type: sign
    synonyms: [mass in pelvis]
    hpo: HP:0031501
  enlarged_ovary:
    name: enlarged ovary
    type: sign
    synonyms: [ovarian enlargement, enlarged (left|right|) ovary, ovary ... enlarged, bilaterally enlarged ovaries,
      edematous ovary]
    hpo: HP:0100879
  adnexal_fullness:
    name: adnexal fullness
    type: sign
    synonyms: [(adnexa|adnexal) ~ fullness]
  elevated_lh_to_fsh_ratio:
    name: elevated LH to FSH ratio
    type: lab
    synonyms: [(increased|elevated|high) lh (to|) fsh ratio]
  uterosacral_tenderness:
    name: uterosacral or cul-de-sac tenderness
    type: sign
    synonyms: [(uterosacral|rectovaginal|cul de sac|posterior fornix) ~ tenderness]
  fixed_uterus:
    name: fixed uterus
    type: sign
    synonyms: [(fixed|immobile) ~ (retroverted|uterus)]
  excessive_uterine_contractions:
    name: excessive uterine contractions
    type: sign
    synonyms: [uterine tachysystole, (hypertonic|tetanic|high frequency) ... contractions]
    is_a: [uterine_contractions]
  cervical_effacement:
    name: cervical effacement
    type: sign
    synonyms: [(cervix|cervical os) ~ effaced, (50|60|70|75|80|90|100|fully|completely) effaced]
  bulging_fetal_membranes:
    name: bulging fetal membranes
    type: sign
    synonyms: [(bulging|prolapsed|hourglass) (amniotic|fetal) (membranes|sac)]
  fetal_heart_rate_decelerations:
    name: fetal heart rate decelerations
    type: study
    synonyms: [fetal heart ... deceleration,
      (several|recurrent|repetitive|occasional|multiple) decelerations]
  vaginal_fluid_leakage:
    name: leakage of fluid
    type: symptom
    synonyms: [(gush|leakage|leaking) of (clear|vaginal|) fluid, loss of (clear|vaginal) fluid,
      (fluid|liquid) (leaking|leakage|gushing) ... vagina, (clear|watery) fluid ... vagina]
  positive_fern_test:
    name: positive fern test
    type: lab
    synonyms: [fern pattern, fern test ... positive, ferning]
  positive_nitrazine_test:
    name: positive nitrazine test
    type: lab
    synonyms: [nitrazine ~ (positive|blue)]
  abnormal_end_diastolic_flow:
    name: absent or reversed end-diastolic flow
    type: imaging
    synonyms: [(reversed|absent) end diastolic flow]
  grape_like_tissue:
    name: grape-like tissue
    type: sign
    synonyms: [grape like (vesicles|cysts|clusters), (grape like|vesicular) (tissue|material|structures)]
  hydropic_villi:
    name: hydropic villi
    type: pathology
    synonyms: [(hydropic|swollen|edematous) (chorionic|) villi]
  low_lying_placenta:
    name: low-lying placenta
    type: imaging
    synonyms: [placenta ... lower uterine segment]
  placental_lacunae:
    name: placental lacunae
    type: imaging
  succenturiate_lobe:
    name: succenturiate lobe
    type: sign
    synonyms: [(succenturiate|accessory placental) lobe]
  echogenic_uterine_contents:
    name: echogenic material in the uterine cavity
    type: imaging
    synonyms: [echogenic ... (uterine|endometrial) cavity]
  bilobed_placenta:
    name: bilobed placenta
    type: imaging
    synonyms: [(bilobed|bilobate) placenta]
  fetal_vessels_over_the_os:
    name: fetal vessels near the cervical os
    type: imaging
    synonyms: [fetal vessels ... (os|cervix)]
  palpable_fetal_parts:
    name: palpable fetal parts
    type: sign
    synonyms: [fetal parts ~ (palpable|palpated)]
  protruding_vaginal_mass:
    name: mass protruding from the cervix or vagina
    type: sign
    synonyms: [(round|smooth) mass ... protruding ... (cervix|vagina)]
  impacted_fetal_shoulder:
    name: impacted fetal shoulder
    type: sign
    synonyms: [(anterior|fetal) shoulder ... (stuck|impacted|not deliver)]
  breast_skin_thickening:
    name: thickened skin of the breast
    type: sign
    synonyms: [(thickened|thickening) ... skin ... breast]
  loss_of_e_cadherin:
    name: loss of E-cadherin
    type: pathology
    synonyms: [(loss of|lack|negative for|absent) e cadherin]
  triple_negative_tumor:
    name: triple-negative tumor
    type: pathology
    synonyms: [triple negative]
  areolar_darkening:
    name: areolar darkening
    type: sign
    synonyms: [(nipple|areolar|areola) (pigmentation|hyperpigmentation|darkening)]
  linea_nigra:
    name: linea nigra
    type: sign
  unprotected_sex_recent:
    name: unprotected sex in the past day
    type: history
    synonyms: [unprotected (sexual|) (sex|intercourse) ... (last night|yesterday|hours ago)]
    is_a: [unprotected_sex]
  clear_vaginal_discharge:
    name: clear or mucoid vaginal discharge
    type: sign
    synonyms: [(clear|mucoid) vaginal discharge]
    is_a: [vaginal_discharge]
  last_period_years_ago:
    name: last menstrual period years ago
    type: history
    synonyms: [last (menstrual period|period|menses) ... years ago]
  regular_menses:
    name: regular menses
    type: history
    synonyms: [(menses|menstrual periods|periods|menstrual cycles|cycles) (are|were|have been|had been) regular,
      regular (menstrual|) (periods|cycles|menstruation), (menses|periods) ... at regular ... intervals,
      (cycles|periods) (are|have always been|have been) (usually|) regular]
  cephalic_presentation:
    name: cephalic presentation
    type: sign
    synonyms: [(vertex|cephalic) (presentation|position)]
  dense_breasts:
    name: dense breasts
    type: sign
    synonyms: [dense breast tissue, breasts are dense]
  breast_enlargement:
    name: breast enlargement
    type: sign
    synonyms: [enlarged breast, breast (is|are|being) enlarged, enlargement of ... breast]
  breast_asymmetry:
    name: breast asymmetry
    type: sign
    synonyms: [(asymmetric|asymmetrical) breasts]
  small_uterus:
    name: small uterus
    type: sign
    synonyms: [uterus (is|was) small]
  retroverted_uterus:
    name: retroverted uterus
    type: sign
    synonyms: [uterus ... (retroverted|retroflexed), retroflexed uterus]
  fetal_movement:
    name: fetal movement
    type: sign
    synonyms: [(feels|felt) (baby|fetus) (move|moving|kick|kicking)]
  reassuring_fetal_heart_tracing:
    name: reassuring fetal heart tracing
    type: study
    synonyms: [reassuring fetal heart (rate|),
      (fetal heart|tracing|nonstress test|non stress test) ... (is|was) (reassuring|reactive)]
  early_decelerations:
    name: early decelerations
    type: study
    is_a: [fetal_heart_rate_decelerations]
  cystic_placenta:
    name: placenta with cystic spaces
    type: imaging
    synonyms: [placenta ... cystic (spaces|changes)]
  vulvar_pain:
    name: vulvar pain
    type: symptom
    synonyms: [vulvar (discomfort|soreness), (pain|discomfort|soreness) (in|of|around) vulva]
  vaginal_pain:
    name: vaginal pain
    type: symptom
    synonyms: [vaginal (discomfort|soreness), pain in vagina]
  white_vaginal_discharge:
    name: white vaginal discharge
    type: sign
    synonyms: [(white|whitish) (odorless|) vaginal discharge]
    is_a: [vaginal_discharge]
  yellow_vaginal_discharge:
    name: yellow vaginal discharge
    type: sign
    synonyms: [(yellow|yellowish) vaginal discharge]
    is_a: [vaginal_discharge]

diagnoses:
  normal_pregnancy:
    name: supervision of normal pregnancy
    snomed: 72892002
    synonyms: [normal (intrauterine|) pregnancy, physiologic(al|) (changes|change) (of|in|during) pregnancy, routine prenatal care,
      normal changes (of|in) pregnancy]
    icd10cm: Z34.90
    also: [Z34.00, Z34.80, Z33.1, Z32.01]
    course: acute
    days: 280
    rarity: common
    sex: F
    age: [10, 55]
    typical_age: [15, 45]
    pregnancy: pregnant
    organ: uterus
    nonspecific: true
    requires: [pregnancy, amenorrhea, signs_of_early_pregnancy, breast_pain]
    findings:
      highly_suggestive: [prenatal_visit, signs_of_early_pregnancy]
      commonly_seen: [pregnancy, positive_pregnancy_test, fetal_cardiac_activity, amenorrhea, nausea, breast_pain, fatigue,
        urinary_frequency, first_trimester, second_trimester, third_trimester, asymptomatic, prenatal_vitamin, weight_gain,
        peripheral_edema, breast_engorgement, uncomplicated_pregnancy]
      rules_out: [vaginal_bleeding, absent_fetal_cardiac_activity, leakage_of_amniotic_fluid, seizure, proteinuria, fever,
        negative_pregnancy_test, in_labor, low afp, high afp, high inhibin_a, increased_nuchal_translucency, positive_syphilis_serology]
    pointers:
      test: [(rectovaginal|vaginal and rectal) (swab|culture), glucose (challenge|tolerance) test, crown rump length,
        quadruple (screen|test), cell free (fetal|) dna, nuchal translucency, (human chorionic gonadotropin|hcg), pregnancy test, 50 g,
        (group b strep|gbs) ... (screening|culture|swab), (hiv|syphilis|hepatitis b) (screening|testing|serology)]
      treatment: [folic acid, prenatal vitamin, tdap, influenza (vaccine|vaccination), reassurance, left lateral]
      mechanism: [(thyroxine|thyroid) binding globulin, (increased|increase in) plasma volume, maintenance of corpus luteum,
        syncytiotrophoblast, (decreased|decrease in) (systemic|peripheral) vascular resistance, compression of inferior vena cava, relaxin,
        hemodilution, human placental lactogen]
    plan: Routine prenatal visits, screening and immunizations by gestational age. Reviewed diet, exposures and warning signs.
    drugs: [folic acid]
  ectopic_pregnancy:
    name: ectopic pregnancy
    snomed: 34801009
    synonyms: [(tubal|extrauterine|cornual|interstitial) pregnancy, ruptured ectopic (pregnancy|), ectopic (gestation|implantation),
      (ovum|embryo|pregnancy|implantation) outside (of|) (uterus|uterine cavity)]
    icd10cm: O00.90
    also: [O00.109]
    course: acute
    rarity: common
    sex: F
    age: [10, 55]
    typical_age: [15, 45]
    pregnancy: pregnant
    specialties: [Obstetrics_Gynecology, Emergency_Medicine]
    requires: [pregnancy, amenorrhea, high hcg, vaginal_bleeding, lower_abdominal_pain]
    risk_factors: [pelvic_inflammatory_disease, intrauterine device, tubal ligation, fertility_treatment, in_vitro_fertilization, smoking]
    complications: [hemorrhagic shock]
    findings:
      pathognomonic: [extrauterine_gestational_sac, decidua_without_villi]
      highly_suggestive: [empty_uterus, positive_pregnancy_test, adnexal_tenderness, pelvic_free_fluid]
      commonly_seen: [lower_abdominal_pain, vaginal_bleeding, amenorrhea, adnexal_mass, cervical_motion_tenderness, hypotension,
        tachycardia, right_lower_quadrant_pain, left_lower_quadrant_pain, high hcg, first_trimester, chlamydia_infection, syncope,
        shoulder_pain, abdominal_tenderness, unprotected_sex, closed_cervical_os, pelvic_pain]
      rules_out: [negative_pregnancy_test, third_trimester, uterus_large_for_dates, fetal_cardiac_activity, primary_amenorrhea,
        snowstorm_uterus]
    pointers:
      lesion: [ampulla, fallopian tube, decidualized endometrium]
      test: [transvaginal (ultrasound|ultrasonography), (beta|) hcg, pregnancy test, human chorionic gonadotropin]
      treatment: [methotrexate, salpingostomy, salpingectomy, laparoscopy, laparotomy, dihydrofolate reductase]
      mechanism: [pelvic inflammatory disease, tubal scarring]
    plan: Gynecology to treat medically or surgically. Check Rh status and follow hCG to zero.
    disposition: admit
  spontaneous_abortion:
    name: spontaneous abortion
    snomed: 17369002
    synonyms: [miscarriage, early pregnancy loss, (complete|inevitable) (spontaneous|) abortion]
    icd10cm: O03.9
    course: acute
    rarity: common
    sex: F
    age: [10, 55]
    typical_age: [15, 45]
    pregnancy: pregnant
    organ: uterus
    requires: [vaginal_bleeding, passage_of_tissue, absent_fetal_cardiac_activity]
    findings:
      highly_suggestive: [passage_of_tissue, first_trimester]
      commonly_seen: [vaginal_bleeding, abdominal_cramps, lower_abdominal_pain, cervical_dilation, pregnancy, empty_uterus,
        positive_pregnancy_test, heavy_vaginal_bleeding, amenorrhea, pelvic_pain]
      rules_out: [third_trimester, negative_pregnancy_test]
    pointers:
      treatment: [expectant management, misoprostol, (dilation|suction) (and|) curettage]
      mechanism: [chromosomal (abnormality|anomaly), aneuploidy, trisomy 16]
    plan: Check Rh status. Reviewed bleeding precautions; support offered and follow-up arranged.
  threatened_abortion:
    name: threatened abortion
    snomed: 54048003
    synonyms: [threatened miscarriage]
    icd10cm: O20.0
    course: acute
    rarity: common
    sex: F
    age: [10, 55]
    typical_age: [15, 45]
    pregnancy: pregnant
    organ: uterus
    requires: [vaginal_bleeding]
    findings:
      highly_suggestive: [closed_cervical_os, fetal_cardiac_activity, first_trimester]
      commonly_seen: [vaginal_bleeding, abdominal_cramps, pregnancy, lower_abdominal_pain, positive_pregnancy_test]
      rules_out: [cervical_dilation, absent_fetal_cardiac_activity, third_trimester, empty_uterus, passage_of_tissue]
    pointers:
      treatment: [expectant management, avoid ... (activity|intercourse), pelvic rest]
    plan: Expectant management with repeat ultrasound in one week. Check Rh status; return for heavy bleeding or pain.
  incomplete_abortion:
    name: incomplete spontaneous abortion
    snomed: 156072005
    synonyms: [incomplete (abortion|miscarriage)]
    is_a: [spontaneous_abortion]
    icd10cm: O03.4
    course: acute
    sex: F
    age: [10, 55]
    typical_age: [15, 45]
    pregnancy: pregnant
    organ: uterus
    requires: [vaginal_bleeding, passage_of_tissue]
    findings:
      highly_suggestive: [passage_of_tissue, cervical_dilation]
      commonly_seen: [vaginal_bleeding, first_trimester, abdominal_cramps, lower_abdominal_pain, pregnancy, heavy_vaginal_bleeding]
      rules_out: [closed_cervical_os, third_trimester]
    pointers:
      treatment: [(dilation|suction) (and|) curettage, misoprostol]
    plan: Check hemoglobin and Rh status. Complete uterine evacuation and confirm at follow-up.
  missed_abortion:
    name: missed abortion
    snomed: 16607004
    synonyms: [missed miscarriage, anembryonic (pregnancy|gestation), blighted ovum, embryonic demise]
    is_a: [spontaneous_abortion]
    icd10cm: O02.1
    also: [O02.0]
    course: acute
    sex: F
    age: [10, 55]
    typical_age: [15, 45]
    pregnancy: pregnant
    organ: uterus
    requires: [absent_fetal_cardiac_activity]
    findings:
      highly_suggestive: [absent_fetal_cardiac_activity, closed_cervical_os, first_trimester]
      commonly_seen: [pregnancy, uterus_small_for_dates, vaginal_bleeding, prenatal_visit]
      rules_out: [third_trimester, cervical_dilation]
    pointers:
      treatment: [(dilation|suction) (and|) curettage, misoprostol]
    plan: Discussed expectant, medical and surgical management. Check Rh status; support offered.
  septic_abortion:
    name: septic abortion
    synonyms: [septic miscarriage, infected abortion]
    icd10cm: O03.87
    also: [O03.5, O04.87]
    course: acute
    sex: F
    age: [10, 55]
    typical_age: [15, 45]
    symptom_days: [0, 14]
    organ: uterus
    requires: [spontaneous_abortion, first_trimester, elective_abortion, passage_of_tissue]
    findings:
      highly_suggestive: [elective_abortion, purulent_cervical_discharge, uterine_tenderness, malodorous_vaginal_discharge]
      commonly_seen: [fever, vaginal_bleeding, lower_abdominal_pain, cervical_dilation, tachycardia, hypotension, leukocytosis,
        first_trimester]
    pointers:
      treatment: [(dilation|suction) (and|) curettage, broad spectrum antibiotics, clindamycin and gentamicin]
    plan: Cultures, IV fluids and broad-spectrum antibiotics, then prompt uterine evacuation.
    drugs: [clindamycin, gentamicin]
    procedures: [dilation and curettage]
    disposition: admit
  intrauterine_fetal_demise:
    name: intrauterine fetal demise
    snomed: 276507005
    synonyms: [fetal (demise|death), stillbirth, stillborn]
    abbreviations: [IUFD]
    icd10cm: O36.4XX0
    course: acute
    sex: F
    age: [10, 55]
    pregnancy: pregnant
    organ: uterus
    requires: [absent_fetal_cardiac_activity]
    complications: [disseminated intravascular coagulation]
    findings:
      highly_suggestive: [absent_fetal_cardiac_activity, decreased_fetal_movement]
      commonly_seen: [third_trimester, second_trimester, uterus_small_for_dates, pregnancy]
    pointers:
      test: [(fetal|) autopsy]
      treatment: [induction of labor, vaginal delivery]
    plan: Confirm by ultrasound and check coagulation studies. Plan delivery; offer fetal and placental evaluation and bereavement support.
    disposition: admit
  hydatidiform_mole:
    name: hydatidiform mole
    snomed: 44782008
    synonyms: [molar (pregnancy|gestation), (complete|partial|incomplete) (hydatidiform|) mole, gestational trophoblastic disease,
      hydatiform mole]
    icd10cm: O01.9
    also: [O02.0, O01.0]
    course: acute
    days: 180
    sex: F
    age: [10, 58]
    typical_age: [14, 48]
    pregnancy: pregnant
    organ: uterus
    requires: [vaginal_bleeding, snowstorm_uterus, uterus_large_for_dates, bilateral_ovarian_masses, vomiting]
    complications: [choriocarcinoma, theca_lutein_cyst, hyperemesis_gravidarum, preeclampsia]
    findings:
      pathognomonic: [snowstorm_uterus]
      highly_suggestive: [uterus_large_for_dates, high hcg, theca_lutein_cyst, bilateral_ovarian_masses]
      commonly_seen: [vaginal_bleeding, first_trimester, vomiting, nausea, enlarged_uterus, absent_fetal_cardiac_activity,
        positive_pregnancy_test, amenorrhea, second_trimester, elevated_blood_pressure, low tsh, pregnancy, passage_of_tissue]
    pointers:
      gene: [46 xx, 69 (xxy|xxx|xyy), p57, triploid(y|)]
      test: [serial (beta|) hcg, (transvaginal|pelvic) (ultrasound|ultrasonography)]
      treatment: [(suction|dilation and) curettage]
      mechanism: [(empty|enucleated) (ovum|egg), two sperm, paternal (origin|dna|chromosomes), trophoblastic proliferation]
      lesion: [(hydropic|edematous|swollen) (chorionic|) villi, fetal parts]
    plan: Suction evacuation with pathology. Serial hCG until undetectable, with reliable contraception during surveillance.
    procedures: [dilation and curettage]
    disposition: admit
  choriocarcinoma:
    name: gestational choriocarcinoma
    snomed: 417570003
    synonyms: [choriocarcinoma, gestational trophoblastic neoplasia, invasive mole]
    icd10cm: C58
    also: [D39.2]
    course: acute
    days: 365
    rarity: rare
    sex: F
    age: [10, 60]
    typical_age: [16, 48]
    specialties: [Obstetrics_Gynecology, Hematology_Oncology]
    risk_factors: [hydatidiform_mole]
    findings:
      highly_suggestive: [trophoblast_without_villi, high hcg, hydatidiform_mole, hemoptysis]
      commonly_seen: [vaginal_bleeding, postpartum, enlarged_uterus, dyspnea, multiple_pulmonary_nodules, positive_pregnancy_test, cough,
        spontaneous_abortion]
    pointers:
      test: [(beta|) hcg, chest x ray]
      treatment: [methotrexate, (dactinomycin|actinomycin d)]
      mechanism: [trophoblast(ic|)]
    plan: Quantitative hCG and staging imaging. Gynecologic oncology for chemotherapy and hCG surveillance.
    drugs: [methotrexate]
    disposition: admit
  hyperemesis_gravidarum:
    name: hyperemesis gravidarum
    snomed: 14094001
    synonyms: [nausea and vomiting of pregnancy, morning sickness, nausea and vomiting (in|during|of early) pregnancy]
    icd10cm: O21.0
    also: [O21.1]
    course: acute
    days: 90
    rarity: common
    sex: F
    age: [10, 55]
    typical_age: [15, 42]
    pregnancy: pregnant
    requires: [vomiting]
    complications: [wernicke encephalopathy, metabolic_alkalosis]
    findings:
      highly_suggestive: [first_trimester, ketonuria]
      commonly_seen: [vomiting, nausea, pregnancy, weight loss, dry mucous membranes, hypokalemia, tachycardia, orthostatic hypotension,
        metabolic_alkalosis, high bicarbonate, dehydration, poor_oral_intake]
      rules_out: [third_trimester, snowstorm_uterus]
    pointers:
      treatment: [doxylamine, pyridoxine, vitamin b6, (intravenous|iv) fluids, thiamine]
    plan: IV fluids, electrolyte and vitamin repletion and antiemetics. Ultrasound to exclude molar or multiple gestation.
    drugs: [pyridoxine, doxylamine]
    disposition: admit
  gestational_hypertension:
    name: gestational hypertension
    snomed: 48194001
    synonyms: [pregnancy induced hypertension]
    icd10cm: O13.9
    also: [O13.3]
    course: acute
    days: 120
    rarity: common
    sex: F
    age: [10, 55]
    pregnancy: pregnant
    requires: [hypertension, elevated_blood_pressure]
    complications: [preeclampsia]
    findings:
      commonly_seen: [third_trimester, pregnancy, prenatal_visit, second_trimester]
      rules_out: [proteinuria, seizure, first_trimester, thrombocytopenia, convulsive_movements]
      highly_suggestive: [elevated_blood_pressure]
    pointers:
      treatment: [methyldopa, labetalol, hydralazine, nifedipine]
    plan: Home blood pressure log, weekly labs and fetal surveillance. Reviewed preeclampsia warning signs; plan delivery at term.
  preeclampsia:
    name: preeclampsia
    snomed: 398254007
    synonyms: [pre eclampsia, (preeclampsia|pre eclampsia) with(out|) severe features, (severe|superimposed) preeclampsia,
      toxemia of pregnancy, preeclamptic]
    icd10cm: O14.90
    also: [O14.93, O14.10, O14.13]
    course: acute
    days: 60
    rarity: common
    sex: F
    age: [10, 55]
    typical_age: [15, 45]
    pregnancy: pregnant
    requires: [elevated_blood_pressure, hypertension, proteinuria, thrombocytopenia, headache]
    risk_factors: [hypertension, diabetes mellitus, nulliparity, multiple_gestation, obesity]
    complications: [eclampsia, hellp_syndrome, placental_abruption, fetal_growth_restriction]
    findings:
      highly_suggestive: [proteinuria, elevated_blood_pressure, third_trimester, headache, blurred vision]
      commonly_seen: [edema, right_upper_quadrant_pain, hyperreflexia, pregnancy, epigastric_pain, periorbital_edema, high creatinine,
        second_trimester, hypertension, weight_gain, thrombocytopenia, elevated_transaminases, peripheral_edema]
      rules_out: [seizure, convulsive_movements]
    pointers:
      test: [urine protein, 24 hour urine, protein (to|) creatinine ratio]
      treatment: [magnesium sulfate, labetalol, hydralazine, (induction of labor|delivery), (low dose|) aspirin, nifedipine]
      mechanism: [spiral arter(y|ies), placental (ischemia|hypoperfusion), endothelial dysfunction, abnormal placentation,
        (trophoblast|trophoblastic|cytotrophoblast) invasion, (sflt|soluble fms), vasospasm]
    plan: Monitor blood pressure, labs and fetal status. Seizure prophylaxis and blood pressure control for severe features; plan delivery.
    drugs: [labetalol, magnesium sulfate]
    disposition: admit
  eclampsia:
    name: eclampsia
    snomed: 15938005
    synonyms: [eclamptic (seizure|)]
    icd10cm: O15.9
    also: [O15.00, O15.03]
    course: acute
    sex: F
    age: [10, 55]
    typical_age: [15, 45]
    symptom_days: [0, 3]
    pregnancy: pregnant
    specialties: [Obstetrics_Gynecology, Emergency_Medicine]
    requires: [seizure, convulsive_movements]
    risk_factors: [preeclampsia]
    findings:
      highly_suggestive: [seizure, third_trimester, proteinuria, elevated_blood_pressure, convulsive_movements,
        generalized_tonic_clonic_seizure, preeclampsia, gestational_hypertension]
      commonly_seen: [headache, pregnancy, postpartum, hyperreflexia, edema, blurred vision, confusion, postictal_state, lethargy,
        right_upper_quadrant_pain, hypertension, peripheral_edema]
    pointers:
      treatment: [magnesium sulfate, (emergent|immediate|urgent) delivery, labetalol, hydralazine]
      mechanism: [spiral arter(y|ies), endothelial dysfunction]
    plan: Protect the airway, stop and prevent seizures and control blood pressure. Deliver once stabilized.
    drugs: [magnesium sulfate, labetalol]
    disposition: icu
  hellp_syndrome:
    name: HELLP syndrome
    snomed: 95605009
    synonyms: [hemolysis elevated liver enzymes (and|) low platelet(s|) (count|) (syndrome|)]
    abbreviations: [HELLP]
    is_a: [preeclampsia]
    icd10cm: O14.20
    also: [O14.23]
    course: acute
    sex: F
    age: [10, 55]
    typical_age: [15, 45]
    pregnancy: pregnant
    requires: [thrombocytopenia]
    complications: [disseminated intravascular coagulation]
    findings:
      highly_suggestive: [thrombocytopenia, high ast, schistocytes, third_trimester, right_upper_quadrant_pain]
      commonly_seen: [high alt, high ldh, elevated_blood_pressure, proteinuria, anemia, nausea, vomiting, headache, epigastric_pain,
        pregnancy, high bilirubin, low haptoglobin, jaundice]
    pointers:
      lesion: [(subcapsular|hepatic) (hematoma|rupture), (liver|glisson|hepatic) capsule]
      treatment: [(immediate|emergent|prompt) delivery, induction of labor, magnesium sulfate]
      mechanism: [microangiopathic, (activation|overactivation) of coagulation]
    plan: Stabilize, give seizure prophylaxis and control blood pressure. Serial blood counts and liver tests; prompt delivery.
    drugs: [magnesium sulfate, labetalol]
    disposition: icu
  acute_fatty_liver_of_pregnancy:
    name: acute fatty liver of pregnancy
    snomed: 716379000
    synonyms: [fatty liver of pregnancy]
    abbreviations: [AFLP]
    icd10cm: O26.619
    also: [O26.613]
    course: acute
    rarity: rare
    sex: F
    age: [10, 55]
    pregnancy: pregnant
    specialties: [Obstetrics_Gynecology, Gastroenterology]
    requires: [pregnancy]
    findings:
      highly_suggestive: [third_trimester, hypoglycemia, jaundice, microvesicular_steatosis]
      commonly_seen: [vomiting, nausea, right_upper_quadrant_pain, high ast, high alt, high prothrombin time, confusion, thrombocytopenia,
        high bilirubin]
    pointers:
      enzyme: [long chain 3 hydroxyacyl coa dehydrogenase, lchad]
      treatment: [(immediate|emergent) delivery]
    plan: Correct glucose and coagulopathy and deliver promptly. Intensive monitoring of liver and kidney function.
    disposition: icu
  intrahepatic_cholestasis_of_pregnancy:
    name: intrahepatic cholestasis of pregnancy
    synonyms: [cholestasis of pregnancy, obstetric cholestasis]
    icd10cm: O26.649
    also: [O26.643, O26.619]
    course: acute
    sex: F
    age: [10, 55]
    pregnancy: pregnant
    days: 90
    specialties: [Obstetrics_Gynecology, Gastroenterology]
    requires: [pruritus]
    findings:
      highly_suggestive: [pruritus, third_trimester, high bile acids]
      commonly_seen: [pregnancy, excoriations, nocturnal_pruritus, high alt, high ast, high bilirubin, high alkaline phosphatase,
        jaundice]
    pointers:
      test: [bile acid]
      treatment: [ursodeoxycholic acid, ursodiol]
    plan: Follow bile acids and liver tests, with antenatal fetal testing. Time delivery by bile acid level.
    drugs: [ursodiol]
  gestational_diabetes:
    name: gestational diabetes mellitus
    snomed: 11687002
    synonyms: [gestational diabetes, diabetes (of|in) pregnancy]
    abbreviations: [GDM]
    icd10cm: O24.419
    also: [O24.410]
    course: acute
    days: 120
    rarity: common
    sex: F
    age: [10, 55]
    pregnancy: pregnant
    specialties: [Obstetrics_Gynecology, Endocrinology]
    requires: [abnormal_glucose_challenge, hyperglycemia, glucosuria, macrosomia, oral_glucose_tolerance_test, uterus_large_for_dates,
      polyhydramnios]
    risk_factors: [obesity, polycystic_ovary_syndrome]
    complications: [polyhydramnios, shoulder_dystocia, preeclampsia]
    findings:
      highly_suggestive: [abnormal_glucose_challenge, hyperglycemia, oral_glucose_tolerance_test, macrosomia]
      commonly_seen: [pregnancy, second_trimester, third_trimester, prenatal_visit, glucosuria, uterus_large_for_dates, obesity]
      rules_out: [type_1_diabetes_mellitus, type_2_diabetes_mellitus]
    pointers:
      test: [glucose tolerance test]
      treatment: [insulin, dietary modification]
      mechanism: [human placental lactogen, somatomammotropin, insulin resistance, (islet|beta) cell hyperplasia,
        fetal hyperinsulin(ism|emia), macrosomia, neonatal hypoglycemia]
    plan: Nutrition counseling and glucose checks four times daily; escalate if above target. Growth scans and postpartum glucose testing.
  placenta_previa:
    name: placenta previa
    snomed: 36813001
    synonyms: [(marginal|partial|complete|total) (placenta|) previa]
    icd10cm: O44.00
    also: [O44.10, O44.13, O44.03]
    course: acute
    days: 90
    sex: F
    age: [10, 55]
    typical_age: [18, 45]
    pregnancy: pregnant
    organ: uterus
    requires: [vaginal_bleeding, placenta_over_os]
    risk_factors: [cesarean section, multiparity, smoking]
    findings:
      pathognomonic: [placenta_over_os]
      highly_suggestive: [painless_vaginal_bleeding, third_trimester, vaginal_bleeding]
      commonly_seen: [cesarean section, pregnancy, multiparity, absent_prenatal_care]
      rules_out: [rigid_uterus, uterine_tenderness, fetal_bradycardia]
    pointers:
      lesion: [placenta ... (lower uterine segment|internal os), (covering|covers|over|overlying) ... (cervical|internal) os]
      test: [(transvaginal|transabdominal) (ultrasound|sonography|ultrasonography)]
      treatment: [cesarean (delivery|section)]
    plan: Pelvic rest and no digital examination. Type and screen, fetal monitoring and planned cesarean delivery.
    disposition: admit
  placental_abruption:
    name: placental abruption
    snomed: 415105001
    synonyms: [abruptio placenta(e|), abruption, premature (separation|detachment) of (normally implanted|) placenta,
      premature placental separation]
    icd10cm: O45.90
    also: [O45.93]
    course: acute
    sex: F
    age: [10, 55]
    typical_age: [15, 45]
    symptom_days: [0, 3]
    pregnancy: pregnant
    organ: uterus
    requires: [pregnancy]
    risk_factors: [hypertension, preeclampsia, cocaine, smoking, trauma]
    complications: [disseminated intravascular coagulation, intrauterine_fetal_demise]
    findings:
      pathognomonic: [retroplacental_hematoma]
      highly_suggestive: [rigid_uterus, uterine_tenderness, painful_vaginal_bleeding, cocaine, blunt_trauma]
      commonly_seen: [vaginal_bleeding, third_trimester, abdominal_pain, uterine_contractions, nonreassuring_fetal_heart_tracing,
        back pain, motor vehicle collision, elevated_blood_pressure, hypotension, tachycardia, decreased_fetal_movement, fall,
        low fibrinogen, lower_abdominal_pain]
      rules_out: [painless_vaginal_bleeding]
    pointers:
      lesion: [decidua basalis, (separation|detachment) ... placenta, retroplacental]
      treatment: [(emergency|emergent) cesarean]
    plan: Large-bore IV access, crossmatch and coagulation studies with continuous fetal monitoring. Deliver for maternal or fetal compromise.
    disposition: admit
  vasa_previa:
    name: vasa previa
    synonyms: [ruptured (vasa previa|fetal vessel), rupture of vasa previa]
    icd10cm: O69.4XX0
    course: acute
    rarity: rare
    sex: F
    age: [10, 55]
    pregnancy: pregnant
    organ: uterus
    requires: [vaginal_bleeding, velamentous_cord_insertion]
    findings:
      highly_suggestive: [velamentous_cord_insertion, leakage_of_amniotic_fluid, nonreassuring_fetal_heart_tracing, fetal_bradycardia,
        painless_vaginal_bleeding]
      commonly_seen: [vaginal_bleeding, third_trimester, in_labor, uterine_contractions, bradycardia]
    pointers:
      lesion: [fetal (blood|) vessel]
      test: [apt test]
      treatment: [(emergency|emergent) cesarean, cesarean (section|delivery)]
    plan: Continuous fetal monitoring and cesarean delivery, immediately if bleeding. Neonatal team ready to transfuse.
    procedures: [cesarean section]
    disposition: admit
  placenta_accreta:
    name: placenta accreta spectrum
    snomed: 70129008
    synonyms: [placenta (accreta|increta|percreta), morbidly adherent placenta]
    icd10cm: O43.219
    also: [O43.213]
    course: acute
    sex: F
    age: [10, 55]
    typical_age: [22, 45]
    organ: uterus
    requires: [adherent_placenta, postpartum, heavy_vaginal_bleeding, placenta_previa]
    risk_factors: [cesarean section, placenta_previa]
    complications: [postpartum_hemorrhage]
    findings:
      highly_suggestive: [adherent_placenta, cesarean section]
      commonly_seen: [heavy_vaginal_bleeding, placenta_previa, postpartum, third_trimester, dilation and curettage, vaginal_bleeding]
    pointers:
      lesion: [(villi|placenta|placental) ... myometrium, (defective|absent) decidua]
      treatment: [hysterectomy]
    plan: Multidisciplinary delivery planning with blood products ready. Cesarean hysterectomy with the placenta left in place.
    disposition: admit
  uterine_rupture:
    name: uterine rupture
    snomed: 34430009
    synonyms: [ruptured uterus, rupture of uterus]
    icd10cm: O71.1
    also: [O71.00]
    course: acute
    rarity: rare
    sex: F
    age: [10, 55]
    symptom_days: [0, 3]
    pregnancy: pregnant
    organ: uterus
    requires: [pregnancy, in_labor]
    risk_factors: [cesarean section, myomectomy]
    findings:
      pathognomonic: [loss_of_fetal_station]
      highly_suggestive: [cesarean section, nonreassuring_fetal_heart_tracing, fetal_bradycardia, in_labor]
      commonly_seen: [abdominal_pain, vaginal_bleeding, hypotension, tachycardia, third_trimester, uterine_contractions]
    pointers:
      treatment: [laparotomy, (emergency|emergent) cesarean]
    plan: Resuscitate and proceed to emergency laparotomy for delivery and uterine repair.
    procedures: [laparotomy]
    disposition: icu
  postpartum_hemorrhage:
    name: postpartum hemorrhage
    snomed: 47821001
    synonyms: [post partum hemorrhage, postpartum bleeding]
    abbreviations: [PPH]
    icd10cm: O72.1
    also: [O72.2]
    course: acute
    days: 14
    rarity: common
    sex: F
    age: [10, 55]
    pregnancy: postpartum
    organ: uterus
    requires: [vaginal_bleeding]
    complications: [sheehan syndrome, hemorrhagic shock]
    findings:
      highly_suggestive: [heavy_vaginal_bleeding, postpartum]
      commonly_seen: [vaginal_bleeding, tachycardia, hypotension, anemia, prolonged_labor, pallor, vaginal_delivery,
        uterus_large_for_dates, macrosomia]
    pointers:
      treatment: [uterine massage, oxytocin, tranexamic acid, (uterine|internal iliac) artery (ligation|embolization),
        ligation of ... (uterine|internal iliac) artery, (uterotonic|misoprostol|methylergonovine|carboprost), balloon tamponade,
        hysterectomy]
    plan: Uterine massage, uterotonics and resuscitation. Inspect for lacerations and retained tissue; transfuse as needed.
    drugs: [oxytocin, tranexamic acid]
    disposition: admit
  uterine_atony:
    name: uterine atony
    snomed: 27214003
    synonyms: [atony of uterus, atonic postpartum hemorrhage]
    is_a: [postpartum_hemorrhage]
    icd10cm: O72.1
    also: [O62.2]
    course: acute
    days: 14
    rarity: common
    sex: F
    age: [10, 55]
    pregnancy: postpartum
    organ: uterus
    requires: [vaginal_bleeding, postpartum_hemorrhage]
    findings:
      highly_suggestive: [boggy_uterus, postpartum, heavy_vaginal_bleeding]
      commonly_seen: [vaginal_bleeding, prolonged_labor, enlarged_uterus, tachycardia, hypotension, multiple_gestation, multiparity]
      rules_out: [firm_uterine_fundus]
    pointers:
      treatment: [(uterine|bimanual|fundal) massage, oxytocin, methylergonovine, carboprost, b lynch]
      mechanism: [(inadequate|failure of|insufficient) (uterine|myometrial) contraction, phospholipase c, uterine overdistension]
    plan: Bimanual massage, empty the bladder and give uterotonics. Balloon tamponade or surgery if bleeding continues.
    drugs: [oxytocin, tranexamic acid]
    disposition: admit
  retained_placenta:
    name: retained products of conception
    synonyms: [retained (placenta|placental)]
    icd10cm: O72.2
    also: [O73.1, O72.0, O73.0]
    course: acute
    sex: F
    age: [10, 55]
    pregnancy: postpartum
    organ: uterus
    requires: [postpartum, spontaneous_abortion]
    findings:
      highly_suggestive: [incomplete_placenta, postpartum]
      commonly_seen: [vaginal_bleeding, heavy_vaginal_bleeding, thickened_endometrium, enlarged_uterus, boggy_uterus, adherent_placenta]
    pointers:
      treatment: [(dilation and|suction) curettage, manual (removal|extraction)]
    plan: Pelvic ultrasound and uterine evacuation. Follow hemoglobin and watch for infection.
    procedures: [dilation and curettage]
    disposition: admit
  uterine_inversion:
    name: uterine inversion
    snomed: 27215002
    synonyms: [inverted uterus, inversion of uterus]
    icd10cm: O71.2
    course: acute
    rarity: rare
    sex: F
    age: [10, 55]
    pregnancy: postpartum
    organ: uterus
    requires: [postpartum, pregnancy]
    findings:
      highly_suggestive: [nonpalpable_uterine_fundus, postpartum, vaginal_bulge]
      commonly_seen: [heavy_vaginal_bleeding, hypotension, lower_abdominal_pain, tachycardia, vaginal_bleeding]
    pointers:
      treatment: [manual (replacement|repositioning|reduction)]
      mechanism: [cord traction]
    plan: Resuscitate and replace the uterus manually at once, then give uterotonics.
    disposition: admit
  postpartum_endometritis:
    name: postpartum endometritis
    synonyms: [puerperal endometritis, endomyometritis, puerperal (sepsis|fever)]
    is_a: [endometritis]
    icd10cm: O86.12
    course: acute
    days: 14
    rarity: common
    sex: F
    age: [10, 55]
    symptom_days: [0, 14]
    pregnancy: postpartum
    organ: uterus
    specialties: [Obstetrics_Gynecology, Infectious_Disease]
    requires: [postpartum, cesarean section, in_labor, vaginal_delivery]
    risk_factors: [cesarean section, prolonged_rupture_of_membranes]
    findings:
      highly_suggestive: [foul_lochia, uterine_tenderness, postpartum]
      commonly_seen: [fever, lower_abdominal_pain, cesarean section, leukocytosis, tachycardia, malodorous_vaginal_discharge,
        prolonged_labor, chills, in_labor, third_trimester, vaginal_delivery, recent_surgery, prolonged_rupture_of_membranes]
    pointers:
      pathogen: [polymicrobial]
      treatment: [clindamycin ~ gentamicin]
    plan: IV antibiotics until afebrile for 24 to 48 hours. Image for retained tissue or abscess if fever persists.
    drugs: [clindamycin, gentamicin]
    disposition: admit
  chronic_endometritis:
    name: chronic endometritis
    snomed: 63922003
    is_a: [endometritis]
    icd10cm: N71.1
    course: acute
    days: 180
    rarity: rare
    sex: F
    age: [12, 70]
    organ: uterus
    findings:
      pathognomonic: [endometrial_plasma_cells]
      commonly_seen: [intermenstrual_bleeding, pelvic_pain, infertility, intrauterine device, uterine_tenderness]
    pointers:
      lesion: [plasma cell]
    plan: Antibiotic course and testing for sexually transmitted infection. Reassess bleeding afterward.
    drugs: [doxycycline]
  septic_pelvic_thrombophlebitis:
    name: septic pelvic thrombophlebitis
    synonyms: [ovarian vein (thrombosis|thrombophlebitis), pelvic thrombophlebitis]
    icd10cm: O86.81
    course: acute
    rarity: rare
    sex: F
    age: [10, 55]
    pregnancy: postpartum
    requires: [postpartum, cesarean section]
    findings:
      highly_suggestive: [postpartum_endometritis, clindamycin, gentamicin]
      commonly_seen: [fever, postpartum, cesarean section, lower_abdominal_pain, leukocytosis]
    pointers:
      treatment: [heparin, anticoagulation]
    plan: Pelvic imaging, continued broad-spectrum antibiotics and anticoagulation.
    drugs: [enoxaparin]
    disposition: admit
  chorioamnionitis:
    name: chorioamnionitis
    snomed: 11612004
    synonyms: [(intraamniotic|intra amniotic) infection, amnionitis]
    icd10cm: O41.1290
    also: [O41.1230]
    course: acute
    days: 14
    sex: F
    age: [10, 55]
    symptom_days: [0, 14]
    pregnancy: pregnant
    organ: uterus
    specialties: [Obstetrics_Gynecology, Infectious_Disease]
    requires: [fever]
    risk_factors: [prelabor_rupture_of_membranes, prolonged_labor]
    findings:
      highly_suggestive: [foul_amniotic_fluid, fetal_tachycardia, uterine_tenderness, leakage_of_amniotic_fluid]
      commonly_seen: [fever, third_trimester, leukocytosis, tachycardia, prolonged_rupture_of_membranes, uterine_contractions,
        malodorous_vaginal_discharge]
    pointers:
      treatment: [ampicillin ~ gentamicin, induction of labor]
      mechanism: [ascending (infection|bacteria)]
    plan: IV antibiotics and antipyretics with continuous fetal monitoring. Expedite delivery.
    drugs: [ampicillin, gentamicin]
    disposition: admit
  prelabor_rupture_of_membranes:
    name: prelabor rupture of membranes
    snomed: 44223004
    synonyms: [(preterm|) (premature|prelabor) rupture of (fetal|) membranes]
    abbreviations: [PROM, PPROM]
    icd10cm: O42.90
    also: [O42.919]
    course: acute
    days: 21
    rarity: common
    sex: F
    age: [10, 55]
    pregnancy: pregnant
    organ: uterus
    requires: [leakage_of_amniotic_fluid, amniotic_fluid_pooling]
    complications: [chorioamnionitis, preterm_labor, umbilical_cord_prolapse]
    findings:
      highly_suggestive: [amniotic_fluid_pooling, leakage_of_amniotic_fluid]
      commonly_seen: [third_trimester, pregnancy, oligohydramnios, closed_cervical_os, second_trimester]
    pointers:
      test: [sterile speculum, nitrazine, fern]
      treatment: [betamethasone, ampicillin, induction of labor]
    plan: Fetal monitoring, avoiding digital examinations. Time delivery by gestational age; watch for infection.
    disposition: admit
  preterm_labor:
    name: preterm labor
    snomed: 6383007
    synonyms: [(premature|pre term) labor, (threatened|risk of) preterm (labor|delivery|birth)]
    icd10cm: O60.00
    also: [O60.03]
    course: acute
    days: 21
    rarity: common
    sex: F
    age: [10, 55]
    pregnancy: pregnant
    organ: uterus
    requires: [uterine_contractions]
    findings:
      highly_suggestive: [uterine_contractions, cervical_dilation]
      commonly_seen: [third_trimester, second_trimester, pelvic_pressure, back pain, short_cervix, pregnancy]
    pointers:
      test: [fetal fibronectin, lecithin ... sphingomyelin]
      treatment: [betamethasone, dexamethasone, tocoly(sis|tic), terbutaline, indomethacin, nifedipine, magnesium sulfate,
        beta 2 ... agonist, (corticosteroid|steroid|glucocorticoid)]
      mechanism: [(surfactant|lung maturity|type 2 pneumocyte)]
    plan: Monitor contractions and fetal status. Antenatal steroids, tocolysis and streptococcal prophylaxis by gestational age.
    drugs: [betamethasone, nifedipine]
    disposition: admit
  normal_labor:
    name: normal labor and delivery
    snomed: 35874009
    synonyms: [normal labor, labor at term]
    icd10cm: O80
    course: acute
    days: 3
    rarity: common
    sex: F
    age: [10, 55]
    pregnancy: pregnant
    organ: uterus
    nonspecific: true
    requires: [uterine_contractions, in_labor]
    findings:
      highly_suggestive: [in_labor, cervical_dilation]
      commonly_seen: [uterine_contractions, third_trimester, leakage_of_amniotic_fluid, pregnancy]
      rules_out: [nonreassuring_fetal_heart_tracing, fever, weak_contractions, variable_decelerations, breech_presentation,
        unchanged_cervical_exam]
    pointers:
      treatment: [expectant management, continue ... (labor|monitoring), vaginal delivery, (reassurance|routine monitoring)]
      mechanism: [fetal head compression, oxytocin, gap junction]
    plan: Admit to labor and delivery with fetal monitoring and analgesia as desired. Anticipate vaginal delivery.
    disposition: admit
  false_labor:
    name: false labor
    snomed: 199047001
    synonyms: [braxton hicks (contraction|)]
    icd10cm: O47.9
    also: [O47.1, O47.03]
    course: acute
    days: 7
    sex: F
    age: [10, 55]
    pregnancy: pregnant
    organ: uterus
    requires: [irregular_uterine_contractions, uterine_contractions]
    findings:
      highly_suggestive: [irregular_uterine_contractions, closed_cervical_os]
      commonly_seen: [third_trimester, unchanged_cervical_exam, pregnancy, lower_abdominal_pain]
      rules_out: [uterine_tenderness, vaginal_bleeding, blunt_trauma, leakage_of_amniotic_fluid]
    pointers:
      treatment: [reassurance, discharge]
    plan: Reassuring fetal status and no cervical change. Hydration, rest and labor precautions.
  arrest_of_labor:
    name: arrest of labor
    synonyms: [(arrested|protracted|obstructed) (active phase|labor), arrest of (active phase|descent|dilation),
      active phase arrest, failure to progress, hypotonic (uterine dysfunction|labor),
      (prolonged|protracted) (latent|active) phase, labor (arrest|dystocia), second stage arrest, uterine inertia]
    icd10cm: O62.1
    also: [O62.0, O63.9]
    course: acute
    days: 3
    sex: F
    age: [10, 55]
    pregnancy: pregnant
    organ: uterus
    requires: [in_labor, uterine_contractions]
    findings:
      highly_suggestive: [unchanged_cervical_exam, prolonged_labor, weak_contractions]
      commonly_seen: [in_labor, uterine_contractions, cervical_dilation, third_trimester]
    pointers:
      treatment: [oxytocin, cesarean (delivery|section), amniotomy, (vacuum|forceps)]
    plan: Assess contraction strength and fetal position. Augment labor; operative delivery if there is no progress.
    disposition: admit
    clues: [cephalopelvic disproportion]
  cervical_insufficiency:
    name: cervical insufficiency
    snomed: 17382005
    synonyms: [cervical incompetence, incompetent cervix]
    icd10cm: O34.30
    also: [O34.32, N88.3]
    course: acute
    sex: F
    age: [10, 55]
    pregnancy: pregnant
    organ: cervix
    days: 150
    requires: [pregnancy]
    findings:
      highly_suggestive: [short_cervix, second_trimester]
      commonly_seen: [cervical_dilation, pelvic_pressure, recurrent_pregnancy_loss, cervical conization, pregnancy]
      rules_out: [uterine_contractions]
    pointers:
      treatment: [cerclage, vaginal progesterone]
    plan: Serial cervical length measurement and maternal-fetal medicine consultation for cerclage.
  shoulder_dystocia:
    name: shoulder dystocia
    snomed: 89700002
    icd10cm: O66.0
    course: acute
    sex: F
    age: [10, 55]
    pregnancy: pregnant
    days: 3
    requires: [in_labor, pregnancy]
    risk_factors: [gestational_diabetes, obesity]
    findings:
      pathognomonic: [turtle_sign]
      commonly_seen: [in_labor, prolonged_labor, gestational_diabetes, third_trimester]
    pointers:
      treatment: [mcroberts, suprapubic pressure, (flex|flexion|hyperflexion) ... hips]
    plan: Call for help; McRoberts position and suprapubic pressure, then internal maneuvers. Examine mother and newborn for injury.
    disposition: admit
  umbilical_cord_prolapse:
    name: umbilical cord prolapse
    synonyms: [cord prolapse, prolapsed (umbilical|) cord]
    icd10cm: O69.0XX0
    course: acute
    rarity: rare
    sex: F
    age: [10, 55]
    pregnancy: pregnant
    days: 3
    requires: [pregnancy, in_labor]
    findings:
      highly_suggestive: [palpable_umbilical_cord, variable_decelerations, leakage_of_amniotic_fluid]
      commonly_seen: [nonreassuring_fetal_heart_tracing, fetal_bradycardia, in_labor, third_trimester, breech_presentation]
    pointers:
      treatment: [(emergency|emergent) cesarean, elevat(e|ion of) presenting part]
    plan: Elevate the presenting part and proceed to emergency cesarean delivery.
    procedures: [cesarean section]
    disposition: admit
  umbilical_cord_compression:
    name: umbilical cord compression
    synonyms: [compression of umbilical cord]
    icd10cm: O69.2XX0
    also: [O76]
    course: acute
    days: 3
    sex: F
    age: [10, 55]
    pregnancy: pregnant
    requires: [variable_decelerations]
    findings:
      highly_suggestive: [variable_decelerations]
      commonly_seen: [in_labor, leakage_of_amniotic_fluid, oligohydramnios, third_trimester, uterine_contractions, cervical_dilation]
    pointers:
      treatment: [amnioinfusion, maternal repositioning, repositioning]
    plan: Reposition and monitor continuously. Amnioinfusion for recurrent decelerations; deliver if the tracing worsens.
    disposition: admit
  placental_insufficiency:
    name: placental insufficiency
    snomed: 237292005
    synonyms: [uteroplacental insufficiency]
    icd10cm: O36.5190
    also: [O36.5130]
    course: acute
    sex: F
    age: [10, 55]
    pregnancy: pregnant
    days: 60
    nonspecific: true
    requires: [pregnancy]
    findings:
      highly_suggestive: [nonreassuring_fetal_heart_tracing, low_estimated_fetal_weight]
      commonly_seen: [oligohydramnios, third_trimester, decreased_fetal_movement, hypertension, smoking, uterus_small_for_dates]
    pointers:
      test: [umbilical artery doppler, biophysical profile]
    plan: Fetal monitoring with Doppler studies and biophysical profile. Deliver for nonreassuring testing.
    disposition: admit
  breech_presentation:
    name: breech presentation
    snomed: 6096002
    synonyms: [(frank|complete|footling) breech, breech position]
    icd10cm: O32.1XX0
    course: acute
    days: 42
    rarity: common
    sex: F
    age: [10, 55]
    pregnancy: pregnant
    organ: uterus
    background: true
    requires: [pregnancy]
    findings:
      commonly_seen: [third_trimester, prenatal_visit, pregnancy]
    pointers:
      treatment: [external cephalic version]
    plan: Offer external cephalic version at term; cesarean delivery if it persists.
  multiple_gestation:
    name: twin pregnancy
    snomed: 65147003
    synonyms: [(twin|multiple|multifetal) gestation, pregnant with twins,
      (monochorionic|dichorionic) (diamniotic|monoamniotic|) (twins|pregnancy|gestation), twin (intrauterine|) pregnancy,
      (carrying|expecting) twins, triplet (pregnancy|gestation), (two|2) (gestational sacs|fetuses)]
    is_a: [pregnancy]
    icd10cm: O30.009
    also: [O30.90]
    course: acute
    days: 240
    sex: F
    age: [10, 55]
    pregnancy: pregnant
    organ: uterus
    requires: [pregnancy]
    risk_factors: [fertility_treatment, in_vitro_fertilization]
    findings:
      commonly_seen: [uterus_large_for_dates, pregnancy, fertility_treatment, in_vitro_fertilization, high afp, high hcg]
    pointers:
      mechanism: [(cleavage|splitting|division) ... (embryo|zygote|morula|blastocyst), (monozygotic|dizygotic)]
    plan: Determine chorionicity. Serial growth scans and surveillance for preterm labor and preeclampsia.
  twin_twin_transfusion_syndrome:
    name: twin-twin transfusion syndrome
    snomed: 13404009
    synonyms: [twin to twin transfusion (syndrome|), twin twin transfusion]
    icd10cm: O43.029
    course: acute
    rarity: rare
    sex: F
    age: [10, 55]
    pregnancy: pregnant
    days: 120
    requires: [multiple_gestation]
    findings:
      highly_suggestive: [multiple_gestation, polyhydramnios, oligohydramnios]
      commonly_seen: [second_trimester, uterus_large_for_dates]
    pointers:
      treatment: [laser (coagulation|ablation|photocoagulation)]
      mechanism: [(arteriovenous|vascular) anastomos(is|es)]
    plan: Urgent fetal therapy referral for staging and laser ablation. Weekly ultrasound.
  fetal_growth_restriction:
    name: fetal growth restriction
    snomed: 22033007
    synonyms: [intrauterine growth (restriction|retardation)]
    abbreviations: [IUGR]
    icd10cm: O36.5990
    also: [O36.5930]
    course: acute
    days: 90
    sex: F
    age: [10, 55]
    pregnancy: pregnant
    requires: [pregnancy]
    risk_factors: [hypertension, smoking, preeclampsia]
    findings:
      highly_suggestive: [low_estimated_fetal_weight, uterus_small_for_dates]
      commonly_seen: [third_trimester, oligohydramnios, smoking, hypertension, prenatal_visit, second_trimester, low bmi]
    pointers:
      test: [umbilical artery doppler, serial (ultrasound|growth)]
      mechanism: [placental insufficiency, maternal malnutrition]
    plan: Serial growth scans, umbilical artery Doppler and antenatal testing. Time delivery by the results.
  oligohydramnios:
    name: oligohydramnios
    snomed: 59566000
    synonyms: [(decreased|low|reduced|little|scant) (amount of|volume of|) amniotic fluid, anhydramnios]
    icd10cm: O41.00X0
    course: acute
    sex: F
    age: [10, 55]
    pregnancy: pregnant
    days: 60
    nonspecific: true
    requires: [pregnancy]
    findings:
      commonly_seen: [uterus_small_for_dates, pregnancy, decreased_fetal_movement, leakage_of_amniotic_fluid]
    plan: Exclude membrane rupture and review fetal anatomy and growth. Antenatal testing and hydration.
  polyhydramnios:
    name: polyhydramnios
    snomed: 86203003
    synonyms: [(increased|excess|excessive) (amount of|volume of|) amniotic fluid, hydramnios]
    icd10cm: O40.9XX0
    course: acute
    sex: F
    age: [10, 55]
    pregnancy: pregnant
    days: 60
    nonspecific: true
    requires: [pregnancy]
    findings:
      commonly_seen: [uterus_large_for_dates, pregnancy, dyspnea, gestational_diabetes]
    plan: Detailed fetal anatomy scan and diabetes screening. Serial fluid assessment.
  rh_alloimmunization:
    name: Rh incompatibility in pregnancy
    snomed: 44795003
    synonyms: [(rh|rhesus|rhd) (alloimmunization|isoimmunization|sensitization), rh alloimmunization in pregnancy,
      (rh|rhesus) negative pregnancy]
    icd10cm: O36.0190
    also: [O36.0990]
    course: acute
    days: 240
    sex: F
    age: [10, 55]
    pregnancy: pregnant
    requires: [anti_d_antibodies, rh_negative_mother]
    findings:
      highly_suggestive: [anti_d_antibodies, rh_negative_mother]
      commonly_seen: [pregnancy, obstetric_history, prenatal_visit, polyhydramnios]
    pointers:
      test: [middle cerebral artery doppler, indirect coombs, kleihauer betke, rosette test, antibody screen]
      treatment: [intrauterine transfusion, (rho d|anti d|anti rho d|rh|rhd) (immune globulin|immunoglobulin), rhogam]
    plan: Anti-D prophylaxis if unsensitized. If sensitized, serial titers and fetal Doppler studies.
  amniotic_fluid_embolism:
    name: amniotic fluid embolism
    synonyms: [amniotic fluid embol(us|i), anaphylactoid syndrome of pregnancy]
    icd10cm: O88.12
    also: [O88.119, O88.13]
    course: acute
    rarity: rare
    sex: F
    age: [10, 55]
    symptom_days: [0, 3]
    requires: [postpartum, in_labor, pregnancy]
    findings:
      pathognomonic: [fetal_squames_in_lung]
      highly_suggestive: [disseminated intravascular coagulation, oozing_from_puncture_sites, hypoxemia, in_labor]
      commonly_seen: [postpartum, hypotension, dyspnea, seizure, tachycardia, cyanosis, thrombocytopenia, cardiac arrest]
    pointers:
      treatment: [intubation]
      mechanism: [amniotic fluid ... circulation]
    plan: Airway and circulatory support, massive transfusion for coagulopathy and immediate delivery if undelivered.
    disposition: icu
  pelvic_inflammatory_disease:
    name: pelvic inflammatory disease
    snomed: 198130006
    synonyms: [(acute|) salpingitis, salpingo oophoritis]
    abbreviations: [PID]
    icd10cm: N73.9
    also: [N73.0]
    course: acute
    days: 21
    rarity: common
    sex: F
    age: [11, 65]
    typical_age: [14, 40]
    specialties: [Obstetrics_Gynecology, Infectious_Disease]
    risk_factors: [multiple sexual partners, unprotected sex]
    complications: [tubo_ovarian_abscess, ectopic_pregnancy, infertility, fitz_hugh_curtis_syndrome]
    findings:
      highly_suggestive: [cervical_motion_tenderness, purulent_cervical_discharge, adnexal_tenderness]
      commonly_seen: [lower_abdominal_pain, fever, vaginal_discharge, pelvic_pain, dyspareunia, leukocytosis, multiple sexual partners,
        uterine_tenderness, negative_pregnancy_test, unprotected sex, new_sexual_partner, dysuria, chills, nausea, friable_cervix,
        intermenstrual_bleeding]
    pointers:
      pathogen: [chlamydia trachomatis, neisseria gonorrhoeae]
      test: [nucleic acid amplification]
      treatment: [(ceftriaxone|cefoxitin|cefotetan) ~ doxycycline]
      mechanism: [(scarring|adhesions) ~ (fallopian|tubal)]
    plan: Test for pregnancy and sexually transmitted infections and start empiric antibiotics. Treat partners; recheck in 72 hours.
    drugs: [ceftriaxone, doxycycline, metronidazole]
  tubo_ovarian_abscess:
    name: tubo-ovarian abscess
    snomed: 58949002
    synonyms: [tuboovarian abscess, pyosalpinx]
    is_a: [pelvic_inflammatory_disease]
    icd10cm: N70.93
    also: [N70.03]
    course: acute
    sex: F
    age: [11, 70]
    typical_age: [15, 45]
    requires: [adnexal_mass]
    findings:
      highly_suggestive: [complex_ovarian_mass, cervical_motion_tenderness, fever]
      commonly_seen: [adnexal_mass, adnexal_tenderness, lower_abdominal_pain, leukocytosis, purulent_cervical_discharge,
        vaginal_discharge]
    pointers:
      treatment: [drainage, cefoxitin ~ doxycycline]
    plan: IV antibiotics and pelvic imaging. Drain if large or not improving in 48 to 72 hours.
    drugs: [ceftriaxone, doxycycline, metronidazole]
    disposition: admit
  fitz_hugh_curtis_syndrome:
    name: Fitz-Hugh-Curtis syndrome
    snomed: 237041005
    synonyms: [fitz hugh curtis, perihepatitis]
    is_a: [pelvic_inflammatory_disease]
    icd10cm: A74.81
    also: [A54.85]
    course: acute
    rarity: rare
    sex: F
    age: [11, 65]
    typical_age: [14, 40]
    requires: [right_upper_quadrant_pain, right_upper_quadrant_tenderness]
    findings:
      highly_suggestive: [right_upper_quadrant_pain, cervical_motion_tenderness, purulent_cervical_discharge]
      commonly_seen: [fever, lower_abdominal_pain, vaginal_discharge, multiple sexual partners, adnexal_tenderness]
    pointers:
      lesion: [violin string, liver capsule]
    plan: Antibiotics for pelvic infection and testing for sexually transmitted infections. Treat partners.
    drugs: [ceftriaxone, doxycycline, metronidazole]
  cervicitis:
    name: cervicitis
    snomed: 37610005
    synonyms: [(acute|mucopurulent) cervicitis]
    icd10cm: N72
    course: acute
    rarity: common
    sex: F
    age: [11, 80]
    typical_age: [15, 40]
    organ: cervix
    days: 14
    nonspecific: true
    findings:
      highly_suggestive: [friable_cervix, purulent_cervical_discharge]
      commonly_seen: [vaginal_discharge, postcoital_bleeding, dysuria, dyspareunia, multiple sexual partners, unprotected sex]
    pointers:
      test: [nucleic acid amplification]
      treatment: [ceftriaxone ~ (doxycycline|azithromycin)]
    plan: Test for gonorrhea and chlamydia and treat empirically. Treat partners; abstain until therapy is complete.
    drugs: [ceftriaxone, doxycycline]
  bacterial_vaginosis:
    name: bacterial vaginosis
    snomed: 419760006
    synonyms: [gardnerella (vaginitis|vaginosis), vaginosis]
    icd10cm: N76.0
    course: acute
    days: 14
    rarity: common
    sex: F
    age: [10, 90]
    typical_age: [15, 50]
    requires: [vaginal_discharge, clue_cells, fishy_vaginal_odor]
    findings:
      pathognomonic: [clue_cells]
      highly_suggestive: [fishy_vaginal_odor, gray_vaginal_discharge]
      commonly_seen: [vaginal_discharge, malodorous_vaginal_discharge, elevated_vaginal_ph, multiple sexual partners, high vaginal_ph,
        new_sexual_partner]
      rules_out: [motile_trichomonads, frothy_vaginal_discharge, curdlike_vaginal_discharge]
    pointers:
      pathogen: [gardnerella, gram variable, overgrowth of anaerobic, anaerobic (bacteria|bacterial) overgrowth, overgrowth ... vagina(l|),
        (alteration|disruption|shift) ... vaginal (flora|microbiome)]
      lesion: [clue cell]
      test: [whiff test, wet mount]
      treatment: [metronidazole, clindamycin]
      mechanism: [(decreased|loss of) lactobacill(i|us)]
    plan: Antibiotic course. Avoid douching; return if symptoms recur.
    drugs: [metronidazole]
  vulvovaginal_candidiasis:
    name: vulvovaginal candidiasis
    snomed: 72605008
    synonyms: [(vaginal|vulvar) (candidiasis|yeast infection|thrush), (candida|candidal|yeast) (vaginitis|vulvovaginitis)]
    icd10cm: B37.31
    course: acute
    days: 14
    rarity: common
    sex: F
    typical_age: [14, 65]
    specialties: [Obstetrics_Gynecology, Infectious_Disease]
    requires: [vaginal_discharge, vulvar_pruritus, vulvar_erythema]
    risk_factors: [diabetes mellitus, antibiotic, pregnancy]
    findings:
      highly_suggestive: [curdlike_vaginal_discharge, pseudohyphae, vulvar_pruritus]
      commonly_seen: [vulvar_erythema, vaginal_discharge, dysuria, dyspareunia, budding_yeast, diabetes mellitus, recent_antibiotic_use]
    pointers:
      pathogen: [candida, pseudohyphae, germ tube]
      test: [(koh|potassium hydroxide)]
      treatment: [fluconazole, clotrimazole, miconazole, nystatin, ergosterol, 14 alpha demethylase, lanosterol]
    plan: Antifungal treatment. Culture and screen for diabetes if it recurs.
    drugs: [fluconazole]
  trichomoniasis:
    name: trichomonal vaginitis
    snomed: 276877003
    synonyms: [trichomoniasis, trichomonas (vaginitis|infection|vaginalis infection)]
    icd10cm: A59.01
    also: [A59.9]
    course: acute
    days: 14
    rarity: common
    sex: F
    typical_age: [15, 55]
    specialties: [Obstetrics_Gynecology, Infectious_Disease]
    findings:
      pathognomonic: [motile_trichomonads, strawberry_cervix]
      highly_suggestive: [frothy_vaginal_discharge]
      commonly_seen: [malodorous_vaginal_discharge, vulvar_pruritus, elevated_vaginal_ph, dysuria, dyspareunia, vulvar_erythema,
        friable_cervix, multiple sexual partners, high vaginal_ph, vaginal_discharge, unprotected_sex, new_sexual_partner,
        postcoital_bleeding]
    pointers:
      pathogen: [trichomonas, (flagellated|motile) ... (protozoa|protozoan|organism)]
      test: [wet mount]
      treatment: [metronidazole, tinidazole, (treat|treatment of) ... partner]
    plan: Treat patient and partners; abstain until both finish. Screen for other sexually transmitted infections and retest in 3 months.
    drugs: [metronidazole]
  atrophic_vaginitis:
    name: atrophic vaginitis
    snomed: 52441000
    synonyms: [(vulvovaginal|vaginal|urogenital) atrophy, genitourinary syndrome of menopause]
    icd10cm: N95.2
    course: chronic
    rarity: common
    sex: F
    age: [30, 110]
    typical_age: [48, 90]
    findings:
      highly_suggestive: [vaginal_atrophy_signs, vaginal_dryness]
      commonly_seen: [postmenopausal, dyspareunia, vulvar_pruritus, postcoital_bleeding, dysuria, elevated_vaginal_ph, vaginal_bleeding,
        high vaginal_ph, urinary_frequency, hot_flashes]
    pointers:
      treatment: [(vaginal|topical) estrogen, estrogen cream, lubricant]
      mechanism: [(decreased|low) estrogen, estrogen deficiency]
    plan: Vaginal moisturizers and lubricants with local hormone therapy. Evaluate any bleeding.
    drugs: [vaginal_estrogen]
  vaginal_foreign_body:
    name: vaginal foreign body
    snomed: 34124000
    synonyms: [foreign body in vagina, retained toilet paper]
    icd10cm: T19.2XXA
    course: acute
    sex: F
    typical_age: [2, 10]
    days: 7
    requires: [vaginal_discharge, vaginal_bleeding]
    findings:
      highly_suggestive: [malodorous_vaginal_discharge]
      commonly_seen: [vaginal_bleeding, vaginal_discharge, vulvar_erythema, vulvar_pruritus]
    pointers:
      treatment: [(vaginal|warm) irrigation, vaginoscopy]
    plan: Remove by irrigation or vaginoscopy. Hygiene advice and a safety assessment.
  lichen_sclerosus:
    name: vulvar lichen sclerosus
    synonyms: [lichen sclerosus (et atrophicus|), lichen sclerosis]
    icd10cm: N90.4
    also: [L90.0]
    course: chronic
    sex: F
    specialties: [Obstetrics_Gynecology, Dermatology]
    complications: [vulvar_cancer]
    findings:
      pathognomonic: [white_vulvar_plaques]
      highly_suggestive: [vulvar_pruritus]
      commonly_seen: [postmenopausal, dyspareunia, dysuria, excoriations, vulvar_lesion, thin_skin]
    pointers:
      lesion: [(thinning of|thin) epidermis, epidermal (atrophy|thinning), (sclerosis|fibrosis) ~ dermis]
      test: [(punch|vulvar) biopsy]
      treatment: [clobetasol, topical (corticosteroid|steroid)]
    plan: High-potency topical therapy and gentle vulvar care. Yearly examination; biopsy any persistent lesion.
    drugs: [clobetasol]
  bartholin_cyst:
    name: Bartholin gland cyst
    snomed: 57044006
    synonyms: [bartholin (duct|gland|) (cyst|abscess), bartholinitis]
    icd10cm: N75.0
    also: [N75.1]
    course: acute
    sex: F
    age: [10, 90]
    typical_age: [15, 45]
    findings:
      highly_suggestive: [posterior_introital_mass]
      commonly_seen: [vulvar_lesion, dyspareunia, fluctuant_mass, vulvar_erythema]
    pointers:
      lesion: [(bartholin|greater vestibular) (gland|duct)]
      treatment: [word catheter, marsupialization, incision and drainage, sitz bath]
    plan: Sitz baths; drain with catheter placement if symptomatic or infected.
  vulvar_cancer:
    name: vulvar carcinoma
    snomed: 447882007
    synonyms: [vulvar (cancer|squamous cell carcinoma), (carcinoma|cancer) of vulva]
    icd10cm: C51.9
    course: chronic
    rarity: rare
    sex: F
    age: [18, 110]
    typical_age: [50, 90]
    specialties: [Obstetrics_Gynecology, Hematology_Oncology]
    requires: [vulvar_lesion, vulvar_pruritus]
    risk_factors: [lichen_sclerosus, smoking]
    findings:
      highly_suggestive: [vulvar_lesion, lichen_sclerosus]
      commonly_seen: [vulvar_pruritus, postmenopausal, inguinal_lymphadenopathy, vaginal_bleeding, skin_ulcer, keratin_pearls]
    pointers:
      pathogen: [(hpv|human papillomavirus)]
      lesion: [superficial inguinal, squamous cell carcinoma]
      test: [(punch|vulvar) biopsy]
    plan: Gynecologic oncology for staging, excision and groin node assessment.
  vaginal_cancer:
    name: vaginal carcinoma
    snomed: 363445000
    synonyms: [vaginal (cancer|squamous cell carcinoma|clear cell adenocarcinoma|clear cell carcinoma),
      (carcinoma|cancer|adenocarcinoma) of vagina, clear cell adenocarcinoma of vagina]
    icd10cm: C52
    course: chronic
    rarity: rare
    sex: F
    age: [10, 110]
    specialties: [Obstetrics_Gynecology, Hematology_Oncology]
    requires: [vaginal_mass, diethylstilbestrol]
    findings:
      highly_suggestive: [vaginal_mass, diethylstilbestrol]
      commonly_seen: [vaginal_bleeding, postcoital_bleeding, malodorous_vaginal_discharge, postmenopausal, smoking]
    pointers:
      test: [biopsy]
      mechanism: [diethylstilbestrol]
      lesion: [clear cell (adenocarcinoma|carcinoma), squamous cell carcinoma]
    plan: Gynecologic oncology referral for staging and treatment.
  sarcoma_botryoides:
    name: sarcoma botryoides of the vagina
    synonyms: [sarcoma botryoides, botryoid rhabdomyosarcoma, vaginal (sarcoma botryoides|rhabdomyosarcoma)]
    icd10cm: C52
    course: chronic
    rarity: rare
    sex: F
    age: [0, 20]
    typical_age: [0, 5]
    specialties: [Obstetrics_Gynecology, Hematology_Oncology]
    findings:
      pathognomonic: [grapelike_vaginal_mass]
      commonly_seen: [vaginal_bleeding, vaginal_discharge, vaginal_mass, vaginal_bulge]
    pointers:
      lesion: [desmin, embryonal rhabdomyosarcoma, spindle shaped cells, sarcoma, rhabdomyosarcoma]
    plan: Biopsy and staging. Pediatric oncology for chemotherapy and local control.
  cervical_dysplasia:
    name: cervical intraepithelial neoplasia
    snomed: 285636001
    synonyms: [cervical dysplasia, cervical carcinoma in situ, (high|low) grade squamous intraepithelial neoplasia]
    abbreviations: [CIN]
    icd10cm: N87.9
    also: [D06.9, N87.1, N87.0]
    course: acute
    days: 730
    rarity: common
    sex: F
    age: [14, 100]
    typical_age: [21, 55]
    organ: cervix
    risk_factors: [smoking, multiple sexual partners]
    complications: [cervical_cancer]
    findings:
      highly_suggestive: [abnormal_pap_smear, koilocytes]
      commonly_seen: [multiple sexual partners, smoking, unprotected sex, postcoital_bleeding, pap_smear, colposcopy]
    pointers:
      pathogen: [(hpv|human papillomavirus)]
      gene: [e6, e7]
      test: [colposcopy]
      treatment: [loop electrosurgical, leep, conization]
      lesion: [koilocyt(e|es|osis), (transformation zone|squamocolumnar junction)]
    plan: Excision for high-grade disease, otherwise observation. Surveillance with HPV-based testing.
    procedures: [colposcopy]
  cervical_cancer:
    name: cervical cancer
    snomed: 363354003
    synonyms: [cervical (squamous cell|) carcinoma, (carcinoma|cancer|adenocarcinoma) of (uterine|) cervix,
      squamous cell carcinoma of cervix, invasive cervical (cancer|carcinoma)]
    icd10cm: C53.9
    course: chronic
    sex: F
    age: [16, 110]
    typical_age: [30, 70]
    organ: cervix
    specialties: [Obstetrics_Gynecology, Hematology_Oncology]
    requires: [vaginal_bleeding, cervical_lesion, abnormal_pap_smear, vaginal_discharge, friable_cervix, hydronephrosis, koilocytes]
    risk_factors: [cervical_dysplasia, smoking, multiple sexual partners, hiv infection]
    complications: [hydronephrosis]
    findings:
      highly_suggestive: [cervical_lesion, postcoital_bleeding]
      commonly_seen: [vaginal_bleeding, friable_cervix, abnormal_pap_smear, malodorous_vaginal_discharge, pelvic_pain,
        multiple sexual partners, smoking, weight loss, koilocytes, hydronephrosis]
    pointers:
      pathogen: [(hpv|human papillomavirus)]
      gene: [e6, e7, p53, retinoblastoma protein]
      test: [colposcopy, (cervical|punch) biopsy]
      treatment: [radical hysterectomy]
      lesion: [(transformation zone|squamocolumnar junction), squamous cell carcinoma, (invasion|invading) ... basement membrane]
    plan: Gynecologic oncology for staging and surgery or chemoradiation.
  endometriosis:
    name: endometriosis
    snomed: 129103003
    synonyms: [endometrioma, ectopic endometrial tissue, endometrial (tissue|glands and stroma) outside (of|) uterus, endometriotic cyst]
    icd10cm: N80.9
    course: chronic
    rarity: common
    sex: F
    age: [10, 65]
    typical_age: [16, 45]
    symptom_days: [60, 7300]
    complications: [infertility]
    findings:
      pathognomonic: [endometriotic_implants]
      highly_suggestive: [uterosacral_nodularity, painful_defecation, dyspareunia, dysmenorrhea, cyclic_pelvic_pain]
      commonly_seen: [pelvic_pain, infertility, adnexal_mass, nulliparity, adnexal_tenderness, lower_abdominal_pain]
    pointers:
      lesion: [endometrial (glands|tissue), chocolate cyst, powder burn]
      test: [laparoscopy]
      treatment: [oral contraceptive, leuprolide, danazol, (gnrh|gonadotropin releasing hormone) (agonist|analog), (nsaid|naproxen)]
      mechanism: [retrograde menstruation, (coelomic|celomic) metaplasia]
    plan: Analgesia and hormonal suppression. Laparoscopy if pain persists or fertility is a concern.
    drugs: [naproxen]
  adenomyosis:
    name: adenomyosis
    snomed: 237115002
    synonyms: [endometrial (tissue|glands|glands and stroma) (in|within|into) (uterine|) (myometrium|wall)]
    icd10cm: N80.03
    course: chronic
    sex: F
    age: [18, 65]
    typical_age: [33, 52]
    symptom_days: [60, 7300]
    organ: uterus
    findings:
      highly_suggestive: [globular_uterus, boggy_uterus, dysmenorrhea]
      commonly_seen: [menorrhagia, enlarged_uterus, uterine_tenderness, pelvic_pain, multiparity, dyspareunia]
      rules_out: [pregnancy, postpartum]
    pointers:
      lesion: [endometrial ... myometrium]
      treatment: [hysterectomy, levonorgestrel]
      test: [(mri|magnetic resonance)]
    plan: Analgesia and hormonal suppression; hysterectomy if refractory and childbearing is complete.
  uterine_leiomyoma:
    name: uterine leiomyoma
    snomed: 95315005
    synonyms: [(uterine|) fibroid, leiomyoma(ta|), leiomyomata uteri, uterine myoma,
      (submucosal|subserosal|intramural) (leiomyoma|fibroid|myoma)]
    icd10cm: D25.9
    course: chronic
    rarity: common
    sex: F
    age: [14, 100]
    typical_age: [25, 55]
    organ: uterus
    requires: [menorrhagia, enlarged_uterus, myometrial_mass, whorled_smooth_muscle, pelvic_pressure, vaginal_bleeding, adnexal_mass,
      abdominal_mass]
    complications: [iron deficiency anemia, infertility]
    findings:
      highly_suggestive: [irregular_enlarged_uterus, myometrial_mass, whorled_smooth_muscle, menorrhagia]
      commonly_seen: [enlarged_uterus, pelvic_pressure, urinary_frequency, dysmenorrhea, anemia, constipation, infertility, pelvic_pain,
        negative_pregnancy_test, abdominal_mass, fatigue, iron deficiency anemia]
    pointers:
      lesion: [whorled, benign ... smooth muscle, smooth muscle (tumor|cells), myometrium]
      treatment: [myomectomy, leuprolide, uterine artery embolization, (gnrh|gonadotropin releasing hormone) (agonist|analog), hysterectomy]
      test: [(pelvic|transvaginal) (ultrasound|ultrasonography)]
    plan: Medical control of bleeding and correction of anemia. Discuss myomectomy, embolization or hysterectomy.
  uterine_leiomyosarcoma:
    name: uterine leiomyosarcoma
    snomed: 447389009
    synonyms: [uterine sarcoma, leiomyosarcoma of uterus]
    icd10cm: C54.2
    also: [C55]
    course: chronic
    rarity: rare
    sex: F
    age: [20, 110]
    typical_age: [45, 80]
    organ: uterus
    specialties: [Obstetrics_Gynecology, Hematology_Oncology]
    life_changing: true
    requires: [myometrial_mass, enlarged_uterus]
    findings:
      highly_suggestive: [myometrial_mass, postmenopausal_bleeding]
      commonly_seen: [enlarged_uterus, postmenopausal, pelvic_pain, weight loss, tamoxifen, pelvic_pressure]
    pointers:
      lesion: [leiomyosarcoma]
    plan: Staging imaging and gynecologic oncology referral for hysterectomy.
  endometrial_hyperplasia:
    name: endometrial hyperplasia
    snomed: 237072009
    synonyms: [endometrial intraepithelial neoplasia, hyperplasia of endometrium]
    icd10cm: N85.00
    also: [N85.02]
    course: acute
    days: 365
    sex: F
    age: [18, 100]
    typical_age: [40, 70]
    organ: uterus
    risk_factors: [obesity, polycystic_ovary_syndrome, tamoxifen, granulosa_cell_tumor]
    complications: [endometrial_cancer]
    findings:
      highly_suggestive: [crowded_endometrial_glands, thickened_endometrium]
      commonly_seen: [postmenopausal_bleeding, vaginal_bleeding, obesity, menorrhagia, intermenstrual_bleeding, nulliparity, tamoxifen]
    pointers:
      test: [endometrial (biopsy|sampling)]
      treatment: [progestin]
      mechanism: [unopposed estrogen]
    plan: Progestin therapy with repeat endometrial sampling; hysterectomy for atypia.
    drugs: [medroxyprogesterone]
    procedures: [endometrial biopsy]
  endometrial_cancer:
    name: endometrial carcinoma
    snomed: 254878006
    synonyms: [endometrial (cancer|adenocarcinoma), uterine (cancer|carcinoma), (carcinoma|cancer|adenocarcinoma) of (endometrium|uterus),
      endometrioid (adenocarcinoma|carcinoma)]
    icd10cm: C54.1
    also: [C55]
    course: chronic
    rarity: common
    sex: F
    age: [20, 110]
    typical_age: [50, 85]
    organ: uterus
    specialties: [Obstetrics_Gynecology, Hematology_Oncology]
    risk_factors: [obesity, nulliparity, tamoxifen, polycystic_ovary_syndrome, endometrial_hyperplasia]
    findings:
      highly_suggestive: [postmenopausal_bleeding, thickened_endometrium]
      commonly_seen: [vaginal_bleeding, postmenopausal, obesity, nulliparity, tamoxifen, enlarged_uterus, early_menarche, weight loss]
    pointers:
      gene: [pten]
      test: [endometrial (biopsy|sampling)]
      treatment: [hysterectomy]
      mechanism: [unopposed estrogen]
      lesion: [endometrial (glands|gland) ... (invasion|atypia), back to back glands]
    plan: Gynecologic oncology for staging and hysterectomy with salpingo-oophorectomy.
    procedures: [endometrial biopsy]
  endometrial_polyp:
    name: endometrial polyp
    snomed: 11314008
    synonyms: [uterine polyp]
    icd10cm: N84.0
    course: acute
    days: 180
    sex: F
    age: [18, 100]
    typical_age: [30, 65]
    organ: uterus
    findings:
      highly_suggestive: [intermenstrual_bleeding]
      commonly_seen: [vaginal_bleeding, thickened_endometrium, tamoxifen, menorrhagia, infertility]
    pointers:
      test: [hysteroscopy]
      treatment: [polypectomy]
    plan: Hysteroscopic polypectomy with pathology.
  asherman_syndrome:
    name: Asherman syndrome
    snomed: 48236007
    synonyms: [intrauterine (adhesions|synechiae), uterine (synechiae|adhesions)]
    icd10cm: N85.6
    course: acute
    days: 180
    rarity: rare
    sex: F
    age: [15, 55]
    organ: uterus
    requires: [dilation and curettage, postpartum_endometritis, absent_withdrawal_bleeding]
    findings:
      highly_suggestive: [dilation and curettage, absent_withdrawal_bleeding, amenorrhea]
      commonly_seen: [infertility, cyclic_pelvic_pain, negative_pregnancy_test, recurrent_pregnancy_loss]
    pointers:
      lesion: [(stratum basalis|basal layer|basalis)]
      test: [hysteroscopy, hysterosalpingo(gram|graphy)]
      mechanism: [(scarring|fibrosis|adhesions) ~ (endometrium|endometrial|uterine cavity)]
    plan: Hysteroscopic lysis of adhesions, followed by hormonal support of the endometrium.
  abnormal_uterine_bleeding:
    name: abnormal uterine bleeding
    snomed: 44991000119100
    synonyms: [dysfunctional uterine bleeding, anovulatory (uterine|) bleeding]
    abbreviations: [AUB]
    icd10cm: N93.9
    also: [N93.8, N92.1, N92.0]
    course: acute
    days: 365
    rarity: common
    sex: F
    age: [9, 60]
    organ: uterus
    nonspecific: true
    requires: [menorrhagia, vaginal_bleeding, irregular_menses]
    findings:
      highly_suggestive: [menorrhagia, irregular_menses]
      commonly_seen: [intermenstrual_bleeding, vaginal_bleeding, anemia, negative_pregnancy_test, fatigue]
      rules_out: [pregnancy]
    pointers:
      test: [endometrial biopsy]
      treatment: [oral contraceptive, (conjugated|intravenous) estrogen, endometrial ablation, tranexamic acid, levonorgestrel]
      mechanism: [anovulation, immatur(e|ity) ... axis]
    plan: Pregnancy test, blood count, thyroid testing and pelvic ultrasound. Hormonal control of bleeding.
  primary_dysmenorrhea:
    name: primary dysmenorrhea
    snomed: 65754002
    icd10cm: N94.4
    also: [N94.6]
    course: chronic
    rarity: common
    sex: F
    age: [9, 50]
    typical_age: [12, 25]
    organ: uterus
    requires: [dysmenorrhea, cyclic_pelvic_pain]
    findings:
      highly_suggestive: [dysmenorrhea]
      commonly_seen: [lower_abdominal_pain, abdominal_cramps, nausea, back pain, diarrhea, cyclic_pelvic_pain]
      rules_out: [uterosacral_nodularity, enlarged_uterus, adnexal_mass]
    pointers:
      treatment: [(nsaid|naproxen|ibuprofen), nonsteroidal, cyclooxygenase, oral contraceptive]
      mechanism: [prostaglandin, (uterine|myometrial) (contraction|ischemia)]
    plan: Scheduled analgesia from the onset of menses, heat and exercise. Hormonal suppression if not controlled.
    drugs: [naproxen]
  premenstrual_syndrome:
    name: premenstrual syndrome
    snomed: 82639001
    synonyms: [premenstrual tension]
    abbreviations: [PMS]
    icd10cm: N94.3
    course: chronic
    rarity: common
    sex: F
    age: [10, 55]
    typical_age: [16, 45]
    symptom_days: [60, 7300]
    requires: [premenstrual_symptoms]
    findings:
      highly_suggestive: [premenstrual_symptoms]
      commonly_seen: [bloating, breast_pain, irritability, fatigue, headache, mood swings]
    pointers:
      test: [(symptom|menstrual) diary]
      treatment: [(ssri|fluoxetine|sertraline)]
    plan: Symptom diary over two cycles, regular exercise and sleep. Medication if symptoms impair function.
  mittelschmerz:
    name: mittelschmerz
    snomed: 43548008
    synonyms: [(ovulation|ovulatory) pain]
    icd10cm: N94.0
    course: acute
    sex: F
    age: [10, 52]
    typical_age: [12, 35]
    organ: ovaries
    days: 3
    requires: [midcycle_pain]
    findings:
      highly_suggestive: [midcycle_pain]
      commonly_seen: [lower_abdominal_pain, right_lower_quadrant_pain, left_lower_quadrant_pain, negative_pregnancy_test,
        adnexal_tenderness, cyclic_pelvic_pain]
      rules_out: [fever, pregnancy]
    pointers:
      treatment: [reassurance]
      mechanism: [ovulation, (rupture|enlargement) ... follicle]
    plan: Reassurance and simple analgesia. Return for persistent or severe pain.
  polycystic_ovary_syndrome:
    name: polycystic ovary syndrome
    snomed: 237055002
    synonyms: [polycystic ovar(ian|y) (syndrome|disease), stein leventhal (syndrome|), polycystic ovaries]
    abbreviations: [PCOS]
    icd10cm: E28.2
    course: chronic
    rarity: common
    sex: F
    age: [10, 60]
    typical_age: [14, 38]
    symptom_days: [60, 7300]
    organ: ovaries
    specialties: [Obstetrics_Gynecology, Endocrinology]
    requires: [irregular_menses, amenorrhea, hirsutism, infertility, polycystic_ovaries_on_imaging]
    complications: [infertility, endometrial_hyperplasia, endometrial_cancer, type 2 diabetes mellitus]
    findings:
      highly_suggestive: [polycystic_ovaries_on_imaging, hirsutism, irregular_menses, high lh_fsh_ratio, velvety_hyperpigmented_plaques]
      commonly_seen: [obesity, acne, infertility, acanthosis nigricans, high testosterone, high lh, amenorrhea, weight gain, hyperglycemia,
        metformin]
    pointers:
      treatment: [clomiphene, letrozole, metformin, oral contraceptive, spironolactone, weight (loss|reduction)]
      mechanism: [insulin resistance, hyperinsulinemia, lh ... fsh, anovulation, (increased|elevated) (lh|luteinizing hormone), theca cell,
        endometrial (carcinoma|cancer|hyperplasia)]
      test: [(progesterone|progestin) (withdrawal|challenge), glucose tolerance test, (free|total) testosterone]
    plan: Weight management and cycle regulation. Screen for diabetes and dyslipidemia; discuss fertility goals.
    drugs: [combined oral contraceptive]
    keeps_drugs: true
  menopause:
    name: menopause
    snomed: 289903006
    synonyms: [perimenopaus(e|al), menopausal (transition|symptoms|syndrome), climacteric]
    icd10cm: N95.1
    also: [Z78.0]
    course: chronic
    rarity: common
    sex: F
    age: [40, 110]
    typical_age: [44, 58]
    background: true
    incompatible: [pregnancy]
    requires: [hot_flashes, amenorrhea, irregular_menses]
    complications: [osteoporosis, atrophic_vaginitis]
    findings:
      highly_suggestive: [hot_flashes, high fsh]
      commonly_seen: [amenorrhea, irregular_menses, night sweats, vaginal_dryness, insomnia, dyspareunia, irritability, low estradiol,
        diaphoresis, mood swings, high lh, palpitations, flushing]
    pointers:
      test: [(fsh|follicle stimulating hormone)]
      treatment: [hormone (replacement|) therapy]
      mechanism: [(decreased|low) estrogen, (depletion|atresia) ... follicles, (increased|elevated) (fsh|follicle stimulating hormone),
        estrone]
    plan: Reviewed hormonal and nonhormonal options for symptoms. Bone health and age-appropriate screening.
  primary_ovarian_insufficiency:
    name: primary ovarian insufficiency
    snomed: 237788002
    synonyms: [(premature|primary) ovarian (failure|insufficiency), premature menopause, (diminished|decreased|reduced) ovarian reserve]
    icd10cm: E28.39
    also: [E28.319]
    course: chronic
    sex: F
    age: [11, 42]
    specialties: [Obstetrics_Gynecology, Endocrinology]
    incompatible: [pregnancy]
    requires: [amenorrhea, irregular_menses, infertility]
    risk_factors: [chemotherapy, radiation_therapy]
    findings:
      highly_suggestive: [high fsh, hot_flashes, low estradiol]
      commonly_seen: [amenorrhea, irregular_menses, infertility, vaginal_dryness, high lh, negative_pregnancy_test, dyspareunia]
    pointers:
      test: [(fsh|follicle stimulating hormone)]
      mechanism: [(premature|accelerated) ... (atresia|depletion)]
    plan: Karyotype, FMR1 and autoimmune testing. Hormone replacement, bone density and fertility counseling.
    drugs: [estradiol, progesterone]
    keeps_drugs: true
  functional_hypothalamic_amenorrhea:
    name: functional hypothalamic amenorrhea
    synonyms: [(hypothalamic|exercise induced|athletic) amenorrhea, female athlete triad]
    icd10cm: N91.1
    also: [E23.3, N91.2]
    course: acute
    days: 365
    sex: F
    age: [11, 50]
    typical_age: [14, 35]
    specialties: [Obstetrics_Gynecology, Endocrinology]
    requires: [amenorrhea, irregular_menses]
    complications: [osteoporosis]
    findings:
      highly_suggestive: [amenorrhea, athlete, low bmi]
      commonly_seen: [low fsh, low lh, low estradiol, weight loss, stress fracture, negative_pregnancy_test, absent_withdrawal_bleeding,
        strenuous_exercise, psychosocial_stress, thin_habitus, irregular_menses]
      rules_out: [pregnancy, high fsh]
    pointers:
      treatment: [increase(d|) calori(c|e) intake]
      mechanism: [(decreased|reduced|suppression of|suppressed) ... (gnrh|gonadotropin releasing hormone), (decreased|low) leptin]
    plan: Restore energy balance with more intake and less training. Bone density scan and eating disorder screening.
  ovarian_cyst:
    name: ovarian cyst
    snomed: 79883001
    synonyms: [(follicular|corpus luteum|corpus luteal|functional ovarian) cyst]
    icd10cm: N83.209
    also: [N83.00, N83.10]
    course: acute
    rarity: common
    sex: F
    typical_age: [13, 50]
    organ: ovaries
    days: 60
    findings:
      highly_suggestive: [simple_ovarian_cyst_on_imaging]
      commonly_seen: [adnexal_mass, pelvic_pain, lower_abdominal_pain, adnexal_tenderness, negative_pregnancy_test]
    pointers:
      test: [(repeat|follow up) (pelvic|) ultrasound]
    plan: Analgesia and repeat ultrasound in 6 to 12 weeks. Return at once for sudden severe pain.
  ruptured_ovarian_cyst:
    name: ruptured ovarian cyst
    snomed: 95598005
    synonyms: [ovarian cyst rupture, rupture of ovarian cyst, ruptured (corpus luteum|follicular|hemorrhagic) cyst,
      hemorrhagic ovarian cyst]
    is_a: [ovarian_cyst]
    icd10cm: N83.209
    also: [N83.299]
    course: acute
    days: 14
    sex: F
    age: [10, 60]
    typical_age: [14, 45]
    symptom_days: [0, 3]
    organ: ovaries
    specialties: [Obstetrics_Gynecology, Emergency_Medicine]
    findings:
      highly_suggestive: [pelvic_free_fluid, negative_pregnancy_test]
      commonly_seen: [lower_abdominal_pain, adnexal_tenderness, sudden_severe_abdominal_pain, right_lower_quadrant_pain,
        left_lower_quadrant_pain, adnexal_mass, abdominal_guarding, simple_ovarian_cyst_on_imaging, strenuous_exercise, rebound_tenderness,
        pelvic_pain]
      rules_out: [positive_pregnancy_test]
    pointers:
      test: [pelvic (ultrasound|ultrasonography)]
    plan: Analgesia and serial hemoglobin. Surgery only for instability or ongoing bleeding.
  theca_lutein_cyst:
    name: theca lutein cyst
    synonyms: [hyperreactio luteinalis]
    is_a: [ovarian_cyst]
    icd10cm: N83.299
    also: [N83.209]
    course: acute
    rarity: rare
    sex: F
    age: [12, 55]
    organ: ovaries
    days: 90
    requires: [pregnancy, hydatidiform_mole, fertility_treatment, in_vitro_fertilization, high hcg]
    findings:
      highly_suggestive: [bilateral_ovarian_masses, high hcg]
      commonly_seen: [hydatidiform_mole, multiple_gestation, pregnancy, pelvic_pain, hirsutism]
    plan: Treat the source of hCG and follow by ultrasound until resolved.
  ovarian_hyperstimulation_syndrome:
    name: ovarian hyperstimulation syndrome
    snomed: 129635004
    abbreviations: [OHSS]
    icd10cm: N98.1
    course: acute
    rarity: rare
    sex: F
    age: [16, 55]
    organ: ovaries
    requires: [fertility_treatment, in_vitro_fertilization, clomiphene]
    findings:
      highly_suggestive: [fertility_treatment, in_vitro_fertilization, bilateral_ovarian_masses, ascites]
      commonly_seen: [abdominal_distension, nausea, abdominal_pain, dyspnea, weight gain, pleural effusion, vomiting]
    pointers:
      mechanism: [(vegf|vascular endothelial growth factor), (capillary|vascular) permeability]
    plan: Monitor weight, fluid balance and hematocrit. Thromboprophylaxis; drain tense ascites.
    disposition: admit
  ovarian_torsion:
    name: ovarian torsion
    snomed: 13595002
    synonyms: [adnexal torsion, torsion of ovary, twisted ovary]
    icd10cm: N83.519
    also: [N83.53]
    course: acute
    days: 14
    sex: F
    typical_age: [10, 48]
    symptom_days: [0, 3]
    organ: ovaries
    specialties: [Obstetrics_Gynecology, Emergency_Medicine]
    risk_factors: [ovarian_cyst, mature_cystic_teratoma]
    findings:
      pathognomonic: [reduced_ovarian_blood_flow]
      highly_suggestive: [adnexal_mass, adnexal_tenderness, sudden_severe_abdominal_pain]
      commonly_seen: [nausea, vomiting, lower_abdominal_pain, right_lower_quadrant_pain, left_lower_quadrant_pain, pelvic_pain,
        negative_pregnancy_test, ovarian_cyst]
    pointers:
      lesion: [(infundibulopelvic|suspensory) ligament, ovarian (artery|vessels|vein)]
      test: [doppler, pelvic (ultrasound|ultrasonography)]
      treatment: [laparoscopy, detorsion]
    plan: Emergency laparoscopy with detorsion, conserving the ovary if viable.
    procedures: [laparoscopy]
    disposition: admit
  ovarian_cancer:
    name: ovarian cancer
    snomed: 363443007
    synonyms: [(epithelial|) ovarian (carcinoma|adenocarcinoma|malignancy), (serous|mucinous) (ovarian|) cystadenocarcinoma,
      (cancer|carcinoma) of ovary, high grade serous carcinoma, epithelial ovarian cancer]
    icd10cm: C56.9
    course: chronic
    sex: F
    typical_age: [45, 85]
    organ: ovaries
    specialties: [Obstetrics_Gynecology, Hematology_Oncology]
    risk_factors: [brca_mutation, nulliparity, endometriosis]
    findings:
      highly_suggestive: [complex_ovarian_mass, high ca 125, adnexal_mass]
      commonly_seen: [ascites, bloating, abdominal_distension, early_satiety, weight loss, postmenopausal, pelvic_pain, brca_mutation,
        psammoma bodies, nulliparity, weight_gain, constipation, loss_of_appetite, pleural effusion]
    pointers:
      gene: [brca(1|2|)]
      lesion: [psammoma]
      test: [ca 125, (pelvic|transvaginal) (ultrasound|ultrasonography)]
      treatment: [(debulking|cytoreduction), exploratory laparotomy, paclitaxel, carboplatin]
    plan: Gynecologic oncology for staging, cytoreduction and chemotherapy. Genetic counseling.
  ovarian_cystadenoma:
    name: ovarian cystadenoma
    snomed: 198297004
    synonyms: [(serous|mucinous) cystadenoma]
    icd10cm: D27.9
    course: acute
    days: 180
    sex: F
    typical_age: [20, 60]
    organ: ovaries
    requires: [adnexal_mass]
    findings:
      commonly_seen: [adnexal_mass, simple_ovarian_cyst_on_imaging, abdominal_distension, pelvic_pressure, complex_ovarian_mass]
    pointers:
      lesion: [fallopian tube like epithelium, mucus secreting epithelium]
    plan: Pelvic ultrasound and tumor markers. Surgical excision with pathology.
  mature_cystic_teratoma:
    name: mature cystic teratoma of the ovary
    snomed: 189116006
    synonyms: [(mature|mature cystic|ovarian|benign cystic|cystic) teratoma, (ovarian|) dermoid cyst]
    icd10cm: D27.9
    course: acute
    days: 180
    sex: F
    typical_age: [10, 40]
    organ: ovaries
    complications: [ovarian_torsion]
    findings:
      pathognomonic: [ovarian_mass_with_teeth_or_fat]
      commonly_seen: [adnexal_mass, pelvic_pain, lower_abdominal_pain, complex_ovarian_mass, negative_pregnancy_test]
    pointers:
      lesion: [(three|3|all) germ (cell|) layers, germ cell, (ectoderm|ectodermal), sebaceous]
      treatment: [cystectomy]
    plan: Laparoscopic ovarian cystectomy. Reviewed torsion precautions.
  struma_ovarii:
    name: struma ovarii
    snomed: 24327009
    icd10cm: D27.9
    course: acute
    days: 180
    rarity: rare
    sex: F
    organ: ovaries
    specialties: [Obstetrics_Gynecology, Endocrinology]
    requires: [adnexal_mass]
    findings:
      highly_suggestive: [adnexal_mass, low tsh, low_radioiodine_uptake]
      commonly_seen: [heat_intolerance, palpitations, weight loss, hyperthyroidism, tremor]
    pointers:
      lesion: [(ectopic|ovarian) thyroid tissue, monodermal teratoma]
    plan: Control thyrotoxicosis, then resect the ovarian mass.
  granulosa_cell_tumor:
    name: granulosa cell tumor of the ovary
    snomed: 254863004
    synonyms: [granulosa (theca|) cell tumor]
    icd10cm: D39.10
    also: [C56.9]
    course: chronic
    rarity: rare
    sex: F
    organ: ovaries
    specialties: [Obstetrics_Gynecology, Hematology_Oncology]
    requires: [adnexal_mass, call_exner_bodies]
    complications: [endometrial_hyperplasia, endometrial_cancer]
    findings:
      pathognomonic: [call_exner_bodies]
      highly_suggestive: [adnexal_mass, high estradiol, thickened_endometrium]
      commonly_seen: [postmenopausal_bleeding, breast_pain, precocious puberty, vaginal_bleeding, complex_ovarian_mass, irregular_menses,
        intermenstrual_bleeding, menorrhagia, high inhibin_a]
    pointers:
      lesion: [call exner, granulosa cell]
      test: [inhibin]
      mechanism: [(estrogen|estradiol), aromatase]
    plan: Resection with surgical staging and endometrial assessment. Long-term surveillance.
  sertoli_leydig_cell_tumor:
    name: Sertoli-Leydig cell tumor of the ovary
    snomed: 254866007
    synonyms: [sertoli leydig (cell|) tumor, androblastoma, arrhenoblastoma, androgen (secreting|producing) ovarian tumor]
    icd10cm: D39.10
    also: [D27.9]
    course: chronic
    rarity: rare
    sex: F
    organ: ovaries
    specialties: [Obstetrics_Gynecology, Hematology_Oncology]
    requires: [virilization, hirsutism]
    findings:
      highly_suggestive: [virilization, adnexal_mass, high testosterone]
      commonly_seen: [hirsutism, amenorrhea, acne, irregular_menses, reinke_crystals]
      rules_out: [prenatal_visit]
    pointers:
      test: [testosterone]
      lesion: [ovarian (tumor|neoplasm), (sertoli|leydig) cell, sex cord]
    plan: Surgical resection and staging. Follow androgen levels afterward.
  dysgerminoma:
    name: ovarian dysgerminoma
    snomed: 254874008
    synonyms: [dysgerminoma]
    is_a: [ovarian_cancer]
    icd10cm: C56.9
    course: chronic
    rarity: rare
    sex: F
    typical_age: [10, 30]
    organ: ovaries
    specialties: [Obstetrics_Gynecology, Hematology_Oncology]
    requires: [adnexal_mass, abdominal_mass]
    findings:
      highly_suggestive: [fried_egg_germ_cells, high ldh, adnexal_mass]
      commonly_seen: [high hcg, abdominal_pain, abdominal_distension, pelvic_pain]
    pointers:
      lesion: [fried egg]
      test: [(ldh|lactate dehydrogenase)]
    plan: Tumor markers and staging. Fertility-sparing surgery, with chemotherapy by stage.
  ovarian_yolk_sac_tumor:
    name: yolk sac tumor of the ovary
    snomed: 254876005
    synonyms: [ovarian (yolk sac|endodermal sinus) tumor, (yolk sac|endodermal sinus) tumor]
    is_a: [ovarian_cancer]
    icd10cm: C56.9
    course: chronic
    rarity: rare
    sex: F
    typical_age: [1, 30]
    organ: ovaries
    specialties: [Obstetrics_Gynecology, Hematology_Oncology]
    findings:
      pathognomonic: [schiller_duval_bodies]
      highly_suggestive: [high afp, adnexal_mass]
      commonly_seen: [abdominal_pain, abdominal_mass, abdominal_distension, pelvic_pain]
    pointers:
      lesion: [schiller duval]
      test: [(afp|alpha fetoprotein)]
    plan: Tumor markers and staging. Fertility-sparing surgery followed by chemotherapy.
  ovarian_fibroma:
    name: ovarian fibroma
    snomed: 254865006
    synonyms: [meigs syndrome, (ovarian|) (thecoma|fibrothecoma)]
    icd10cm: D27.9
    course: acute
    days: 180
    rarity: rare
    sex: F
    typical_age: [40, 75]
    organ: ovaries
    requires: [adnexal_mass]
    findings:
      highly_suggestive: [adnexal_mass, pleural effusion, ascites]
      commonly_seen: [pelvic_pressure, dyspnea, abdominal_distension, postmenopausal]
    pointers:
      lesion: [spindle (shaped|) (fibroblast|cell)]
    plan: Surgical excision with pathology. Effusions should resolve afterward.
  brenner_tumor:
    name: Brenner tumor
    snomed: 254859006
    icd10cm: D27.9
    course: acute
    days: 180
    rarity: rare
    sex: F
    typical_age: [40, 80]
    organ: ovaries
    requires: [adnexal_mass]
    findings:
      pathognomonic: [urothelial_like_ovarian_nests]
      commonly_seen: [adnexal_mass, postmenopausal, pelvic_pain]
    plan: Surgical excision with pathology.
  krukenberg_tumor:
    name: Krukenberg tumor
    synonyms: [(ovarian metastasis|metastasis to ovary)]
    icd10cm: C79.60
    also: [C79.63]
    course: chronic
    rarity: rare
    sex: F
    typical_age: [30, 75]
    organ: ovaries
    specialties: [Obstetrics_Gynecology, Hematology_Oncology]
    life_changing: true
    requires: [adnexal_mass]
    findings:
      highly_suggestive: [bilateral_ovarian_masses, signet_ring_cells]
      commonly_seen: [weight loss, early_satiety, epigastric_pain, ascites, adnexal_mass, gastric_mass]
    pointers:
      lesion: [signet ring, mucin]
    plan: Endoscopy and staging imaging to define the primary. Oncology referral.
  mullerian_agenesis:
    name: Mullerian agenesis
    snomed: 8793008
    synonyms: [mullerian (duct|) (agenesis|aplasia), mayer rokitansky (kuster hauser|) (syndrome|), (vaginal|uterine) agenesis]
    abbreviations: [MRKH]
    icd10cm: Q51.0
    also: [Q52.0]
    course: congenital
    rarity: rare
    sex: F
    typical_age: [13, 22]
    incompatible: [pregnancy]
    requires: [primary_amenorrhea, absent_uterus]
    findings:
      highly_suggestive: [absent_uterus, primary_amenorrhea, blind_vaginal_pouch]
      commonly_seen: [amenorrhea, dyspareunia, renal_agenesis]
      rules_out: [sparse_body_hair, high testosterone]
    pointers:
      gene: [46 xx]
      test: [renal ultrasound]
      mechanism: [(mullerian|paramesonephric) duct]
    plan: Renal and spine imaging. Counseling, vaginal dilation when ready and discussion of fertility options.
  uterine_anomaly:
    name: congenital uterine anomaly
    snomed: 37849005
    synonyms: [(bicornuate|septate|unicornuate|didelphic) uterus, (uterus|uterine) didelphys, uterine septum]
    icd10cm: Q51.9
    also: [Q51.3, Q51.28, Q51.818]
    course: congenital
    sex: F
    typical_age: [15, 40]
    organ: uterus
    findings:
      commonly_seen: [recurrent_pregnancy_loss, infertility, dysmenorrhea, breech_presentation]
    pointers:
      test: [hysterosalpingo(gram|graphy)]
      mechanism: [fusion ... (mullerian|paramesonephric)]
    plan: Define the anatomy with 3D ultrasound or MRI and image the kidneys. Preconception counseling.
  imperforate_hymen:
    name: imperforate hymen
    snomed: 65937002
    icd10cm: Q52.3
    course: congenital
    days: 90
    rarity: rare
    sex: F
    typical_age: [0, 18]
    findings:
      pathognomonic: [bulging_hymen]
      highly_suggestive: [primary_amenorrhea, cyclic_pelvic_pain]
      commonly_seen: [lower_abdominal_pain, vaginal_bulge, abdominal_mass, back pain]
    pointers:
      treatment: [hymen(otomy|ectomy), incision ... hymen]
      mechanism: [(canalization|canalize|degenerate)]
      lesion: [(hematocolpos|hymen)]
    plan: Hymenal incision and drainage under anesthesia.
  pelvic_organ_prolapse:
    name: pelvic organ prolapse
    snomed: 237113009
    synonyms: [(uterine|uterovaginal|vaginal vault|vaginal) prolapse, cystocele, rectocele, enterocele, procidentia]
    icd10cm: N81.9
    also: [N81.4, N81.10, N81.6]
    course: chronic
    rarity: common
    sex: F
    age: [18, 110]
    typical_age: [45, 90]
    requires: [vaginal_bulge, pelvic_pressure]
    risk_factors: [multiparity, obesity]
    findings:
      highly_suggestive: [vaginal_bulge, pelvic_pressure]
      commonly_seen: [multiparity, postmenopausal, urinary_incontinence, constipation, incomplete_bladder_emptying, obesity, back pain,
        weak_urinary_stream, urinary_hesitancy, vaginal_delivery]
    pointers:
      lesion: [(uterosacral|cardinal) ligament, levator ani, pubocervical fascia]
      treatment: [pessary, colporrhaphy, (kegel|pelvic floor) exercise]
    plan: Pelvic floor therapy and pessary fitting. Surgical repair if symptoms persist.
  genitopelvic_pain_disorder:
    name: genito-pelvic pain/penetration disorder
    synonyms: [vaginismus, genitopelvic pain (penetration|) disorder, genito pelvic pain disorder, penetration disorder]
    icd10cm: F52.6
    also: [N94.2, F52.5]
    course: chronic
    sex: F
    age: [13, 80]
    typical_age: [16, 40]
    findings:
      highly_suggestive: [vaginal_muscle_spasm, dyspareunia]
      commonly_seen: [anxiety, pelvic_pain]
      rules_out: [vaginal_atrophy_signs, vaginal_discharge, uterosacral_nodularity, dysmenorrhea]
    pointers:
      treatment: [(vaginal|) dilator, pelvic floor (physical|) therapy, desensitization, cognitive behavioral therapy, sex therapy]
    plan: Pelvic floor physical therapy, graded dilators and sex therapy.
  breast_cancer:
    name: breast cancer
    snomed: 254837009
    synonyms: [breast (carcinoma|adenocarcinoma|malignancy), (carcinoma|cancer|adenocarcinoma) of (left|right|) breast,
      (invasive|infiltrating) ductal (breast|) carcinoma, mammary carcinoma, (her2 positive|triple negative|metastatic) breast cancer,
      medullary carcinoma of breast]
    icd10cm: C50.919
    course: chronic
    rarity: common
    sex: F
    age: [16, 110]
    typical_age: [38, 85]
    specialties: [Obstetrics_Gynecology, Hematology_Oncology, General_Surgery]
    risk_factors: [brca_mutation, nulliparity, early_menarche, obesity]
    findings:
      highly_suggestive: [fixed_breast_mass, spiculated_breast_mass, breast_skin_retraction, hormone_receptor_positive_tumor]
      commonly_seen: [breast_mass, axillary_lymphadenopathy, breast_microcalcifications, bloody_nipple_discharge, postmenopausal,
        weight loss, brca_mutation, mammography, core_needle_biopsy, mastectomy, lumpectomy, trastuzumab, tamoxifen, peau_d_orange]
      rules_out: [breast_oil_cyst]
    pointers:
      gene: [brca(1|2|), (her2|erbb2|her 2), chromosome 17, (estrogen|progesterone) receptor]
      lesion: [(cooper|suspensory) ligament, (desmoplastic|desmoplasia), axillary (lymph|) node]
      test: [core (needle|) biopsy, mammogra(m|phy), sentinel (lymph|) node]
      treatment: [trastuzumab, tamoxifen, anastrozole, aromatase inhibitor, lumpectomy, mastectomy, selective estrogen receptor modulator,
        (letrozole|exemestane)]
    plan: Breast surgery and oncology referral for staging and treatment guided by receptor status.
  invasive_lobular_carcinoma:
    name: invasive lobular carcinoma of the breast
    snomed: 278054005
    synonyms: [(invasive|infiltrating) lobular (breast|) carcinoma]
    is_a: [breast_cancer]
    icd10cm: C50.919
    course: chronic
    sex: F
    age: [20, 110]
    typical_age: [45, 85]
    specialties: [Obstetrics_Gynecology, Hematology_Oncology]
    requires: [single_file_tumor_cells]
    findings:
      pathognomonic: [single_file_tumor_cells]
      commonly_seen: [breast_mass, hormone_receptor_positive_tumor, postmenopausal, axillary_lymphadenopathy]
    pointers:
      gene: [e cadherin, cdh1]
    plan: Bilateral breast imaging and receptor testing. Breast surgery and oncology referral.
  inflammatory_breast_cancer:
    name: inflammatory breast cancer
    snomed: 254840009
    synonyms: [inflammatory (breast|) carcinoma (of breast|)]
    is_a: [breast_cancer]
    icd10cm: C50.919
    course: chronic
    rarity: rare
    sex: F
    age: [18, 110]
    typical_age: [35, 75]
    specialties: [Obstetrics_Gynecology, Hematology_Oncology]
    requires: [peau_d_orange, breast_erythema, dermal_lymphatic_invasion]
    findings:
      pathognomonic: [dermal_lymphatic_invasion]
      highly_suggestive: [peau_d_orange, breast_erythema, axillary_lymphadenopathy]
      commonly_seen: [breast_swelling, breast_pain, breast_skin_retraction, breast_mass, postmenopausal]
      rules_out: [eczematous_nipple]
    pointers:
      lesion: [(dermal|) lymphatic (invasion|obstruction), (obstruction|invasion|blockage) of ... lymphatic]
      test: [(core|punch|skin) (needle|) biopsy]
    plan: Urgent oncology referral for staging. Neoadjuvant systemic therapy, then surgery and radiation.
  ductal_carcinoma_in_situ:
    name: ductal carcinoma in situ of the breast
    snomed: 109889007
    synonyms: [ductal carcinoma in situ, comedocarcinoma, intraductal carcinoma]
    abbreviations: [DCIS]
    icd10cm: D05.10
    course: chronic
    sex: F
    age: [20, 110]
    typical_age: [40, 80]
    specialties: [Obstetrics_Gynecology, Hematology_Oncology]
    findings:
      highly_suggestive: [breast_microcalcifications, comedo_necrosis]
      commonly_seen: [postmenopausal, bloody_nipple_discharge, hormone_receptor_positive_tumor]
    pointers:
      test: [stereotactic]
      treatment: [lumpectomy, breast conserving]
    plan: Breast surgery referral for excision, with radiation and endocrine therapy by pathology.
  lobular_carcinoma_in_situ:
    name: lobular carcinoma in situ of the breast
    snomed: 109888004
    synonyms: [lobular carcinoma in situ]
    abbreviations: [LCIS]
    icd10cm: D05.00
    course: chronic
    rarity: rare
    sex: F
    age: [20, 110]
    specialties: [Obstetrics_Gynecology, Hematology_Oncology]
    findings:
      commonly_seen: [single_file_tumor_cells, hormone_receptor_positive_tumor, core_needle_biopsy, breast_mass]
    pointers:
      treatment: [(surgical excision|excisional biopsy), tamoxifen]
    plan: High-risk breast surveillance and discussion of risk-reducing therapy.
  paget_disease_of_breast:
    name: Paget disease of the breast
    snomed: 403946000
    synonyms: [paget disease of nipple, mammary paget (disease|), paget disease of breast]
    is_a: [breast_cancer]
    icd10cm: C50.019
    course: chronic
    rarity: rare
    sex: F
    age: [20, 110]
    typical_age: [45, 85]
    specialties: [Obstetrics_Gynecology, Hematology_Oncology]
    requires: [eczematous_nipple, paget_cells]
    findings:
      pathognomonic: [paget_cells, eczematous_nipple]
      commonly_seen: [bloody_nipple_discharge, nipple_discharge, breast_mass, pruritus, postmenopausal, breast_skin_retraction]
    pointers:
      lesion: [paget cell, (ductal|underlying) (carcinoma|adenocarcinoma)]
      test: [biopsy ... nipple, mammogra(m|phy)]
    plan: Breast surgery referral for excision and treatment of any underlying carcinoma.
  fibroadenoma:
    name: fibroadenoma of the breast
    snomed: 254845004
    synonyms: [fibroadenoma]
    icd10cm: D24.9
    course: chronic
    days: 365
    rarity: common
    sex: F
    age: [10, 70]
    typical_age: [14, 35]
    specialties: [Obstetrics_Gynecology, General_Surgery]
    requires: [breast_mass]
    findings:
      highly_suggestive: [mobile_breast_mass]
      commonly_seen: [breast_mass, breast_pain, premenstrual_symptoms]
      rules_out: [breast_skin_retraction, peau_d_orange, fixed_breast_mass]
    pointers:
      lesion: [(fibrous|stromal|stroma) ~ (glandular|epithelial|ducts), popcorn calcification]
      test: [(breast|) (ultrasound|ultrasonography)]
      treatment: [reassurance]
      mechanism: [estrogen sensitiv(e|ity)]
    plan: Reassurance and interval re-examination. Excise if it grows or causes symptoms.
  phyllodes_tumor:
    name: phyllodes tumor of the breast
    snomed: 712989008
    synonyms: [phyllodes tumor, cystosarcoma phyllodes]
    icd10cm: D48.60
    also: [D24.9]
    course: acute
    days: 180
    rarity: rare
    sex: F
    age: [14, 100]
    typical_age: [38, 65]
    specialties: [Obstetrics_Gynecology, General_Surgery]
    requires: [breast_mass]
    findings:
      pathognomonic: [leaflike_breast_stroma]
      commonly_seen: [breast_mass, mobile_breast_mass, breast_swelling]
    pointers:
      lesion: [leaf like]
      treatment: [wide (local|) excision]
    plan: Core biopsy and wide local excision. Surveillance for recurrence.
  fibrocystic_breast_changes:
    name: fibrocystic breast changes
    snomed: 27431007
    synonyms: [fibrocystic (change|disease|breast disease|breast), sclerosing adenosis]
    icd10cm: N60.19
    course: chronic
    rarity: common
    sex: F
    age: [12, 70]
    typical_age: [20, 50]
    findings:
      highly_suggestive: [nodular_breasts, premenstrual_symptoms]
      commonly_seen: [breast_pain, breast_mass, breast_swelling, green_nipple_discharge]
    pointers:
      lesion: [apocrine metaplasia, blue dome]
      treatment: [reassurance]
    plan: Supportive bra and simple analgesia. Re-examine after menses; image any dominant mass.
  breast_cyst:
    name: breast cyst
    snomed: 399294002
    synonyms: [simple breast cyst, cyst (of|in) breast]
    icd10cm: N60.09
    course: acute
    sex: F
    age: [12, 90]
    typical_age: [30, 55]
    days: 90
    requires: [breast_mass]
    findings:
      commonly_seen: [breast_mass, mobile_breast_mass, breast_pain, fluctuant_breast_mass]
    pointers:
      treatment: [(needle|) aspiration]
    plan: Breast ultrasound; aspirate if symptomatic and re-examine in 2 to 4 months.
  intraductal_papilloma:
    name: intraductal papilloma of the breast
    snomed: 254848002
    synonyms: [intraductal papilloma]
    icd10cm: D24.9
    course: acute
    days: 180
    sex: F
    age: [14, 100]
    typical_age: [28, 58]
    specialties: [Obstetrics_Gynecology, General_Surgery]
    requires: [nipple_discharge]
    findings:
      highly_suggestive: [bloody_nipple_discharge]
      commonly_seen: [nipple_discharge, breast_mass]
      rules_out: [breast_skin_retraction, eczematous_nipple]
    pointers:
      lesion: [fibrovascular core, papillary ... (myoepithelial|duct), lactiferous duct, papillary (tumor|projections|cells)]
      treatment: [duct excision]
      test: [(ductography|ductogram|galactography)]
    plan: Surgical referral for duct excision.
  mammary_duct_ectasia:
    name: mammary duct ectasia
    snomed: 22049009
    synonyms: [duct ectasia, (periductal|plasma cell) mastitis]
    icd10cm: N60.49
    course: chronic
    days: 365
    rarity: rare
    sex: F
    age: [20, 100]
    typical_age: [40, 70]
    findings:
      highly_suggestive: [green_nipple_discharge]
      commonly_seen: [breast_mass, breast_skin_retraction, breast_pain, smoking, multiparity]
    plan: Warm compresses and re-examination; duct excision if persistent.
  breast_fat_necrosis:
    name: fat necrosis of the breast
    snomed: 21381006
    synonyms: [(traumatic|breast) fat necrosis, fat necrosis of breast]
    icd10cm: N64.1
    course: acute
    days: 180
    sex: F
    requires: [breast_mass]
    findings:
      pathognomonic: [breast_oil_cyst]
      highly_suggestive: [breast_trauma, motor vehicle collision, ecchymosis]
      commonly_seen: [breast_mass, fixed_breast_mass, breast_skin_retraction, breast_microcalcifications, trauma]
    pointers:
      lesion: [fat necrosis, (foamy|lipid laden) macrophage]
      mechanism: [(saponification|triglyceride)]
      treatment: [reassurance]
    plan: Reassurance and interval re-examination. Return if the mass grows.
  mastitis:
    name: mastitis
    snomed: 266579006
    icd10cm: N61.0
    course: acute
    days: 14
    findings:
      commonly_seen: [breast_pain, breast_erythema, breast_swelling, fever]
    plan: Antibiotics against staphylococci. Ultrasound if there is a mass or no response.
  lactational_mastitis:
    name: lactational mastitis
    snomed: 700038005
    synonyms: [(puerperal|postpartum|lactation) mastitis]
    is_a: [mastitis]
    icd10cm: O91.23
    also: [N61.0, O91.22]
    course: acute
    days: 14
    rarity: common
    sex: F
    age: [12, 55]
    symptom_days: [0, 14]
    pregnancy: postpartum
    requires: [breast_pain, breast_erythema]
    complications: [breast_abscess]
    findings:
      highly_suggestive: [breast_erythema, lactating, cracked_nipple]
      commonly_seen: [breast_pain, fever, postpartum, breast_swelling, myalgia, chills]
      rules_out: [fluctuant_breast_mass, bilateral_breast_fullness, fluctuant_mass]
    pointers:
      pathogen: [staphylococcus aureus]
      treatment: [dicloxacillin, cephalexin, continue(d|) (breastfeeding|breast feeding)]
      mechanism: [milk stasis, nipple (fissure|crack)]
    plan: Continue feeding from both breasts, with analgesia and antibiotics. Ultrasound if not better in 48 to 72 hours.
    drugs: [dicloxacillin]
  breast_abscess:
    name: breast abscess
    snomed: 28432003
    synonyms: [abscess of breast, subareolar abscess]
    icd10cm: N61.1
    also: [O91.13]
    course: acute
    days: 21
    sex: F
    typical_age: [16, 55]
    specialties: [Obstetrics_Gynecology, General_Surgery]
    requires: [breast_mass, breast_pain, breast_erythema, lactating]
    findings:
      highly_suggestive: [fluctuant_breast_mass, breast_erythema, fluctuant_mass]
      commonly_seen: [fever, breast_pain, lactating, postpartum, leukocytosis, breast_mass, lactational_mastitis]
    pointers:
      pathogen: [staphylococcus aureus]
      treatment: [incision and drainage, needle aspiration, dicloxacillin]
    plan: Ultrasound-guided drainage with culture, and antibiotics.
    drugs: [dicloxacillin]
  galactocele:
    name: galactocele
    snomed: 42385006
    synonyms: [milk retention cyst]
    icd10cm: N64.89
    also: [O92.79]
    course: acute
    rarity: rare
    sex: F
    age: [12, 55]
    days: 60
    requires: [lactating, postpartum]
    findings:
      highly_suggestive: [lactating, breast_mass]
      commonly_seen: [postpartum, mobile_breast_mass, fluctuant_breast_mass]
      rules_out: [fever, breast_erythema]
    plan: Ultrasound; aspirate if symptomatic. Feeding may continue.
  breast_engorgement:
    name: breast engorgement
    snomed: 49746001
    synonyms: [engorged breasts]
    icd10cm: O92.79
    also: [O92.29]
    course: acute
    days: 7
    sex: F
    age: [12, 55]
    pregnancy: postpartum
    requires: [breast_pain, bilateral_breast_fullness]
    findings:
      highly_suggestive: [breast_swelling, postpartum, bilateral_breast_fullness]
      commonly_seen: [breast_pain, lactating]
    pointers:
      treatment: [(cold|ice) (compress|pack), breast pump(ing|), frequent (feeding|breastfeeding)]
    plan: Frequent feeding or expression, cold compresses and lactation support.
  male_breast_cancer:
    name: male breast cancer
    snomed: 126937006
    synonyms: [male breast carcinoma]
    icd10cm: C50.929
    course: chronic
    rarity: rare
    sex: M
    age: [18, 110]
    typical_age: [55, 85]
    specialties: [Obstetrics_Gynecology, Hematology_Oncology, General_Surgery]
    requires: [breast_mass]
    findings:
      highly_suggestive: [fixed_breast_mass, breast_skin_retraction]
      commonly_seen: [breast_mass, bloody_nipple_discharge, axillary_lymphadenopathy, brca_mutation]
    pointers:
      gene: [brca2]
      test: [core (needle|) biopsy]
    plan: Diagnostic imaging and core biopsy with receptor testing. Breast surgery and oncology referral; genetic testing.
  lactational_breast_abscess:
    name: lactational breast abscess
    snomed: 270502007
    is_a: [breast_abscess]
    refines: true
    icd10cm: O91.13
    also: [N61.1]
    course: acute
    days: 21
    sex: F
    age: [12, 55]
    requires: [lactating, postpartum]
    plan: Ultrasound-guided drainage with culture and antibiotics. Continue to empty the breast.
    drugs: [dicloxacillin]
  chronic_hypertension_in_pregnancy:
    name: chronic hypertension in pregnancy
    snomed: 8762007
    synonyms: [(preexisting|pre existing) hypertension in pregnancy]
    is_a: [hypertension]
    icd10cm: O10.919
    also: [O10.019]
    course: acute
    days: 280
    leaves: [hypertension]
    sex: F
    age: [14, 55]
    pregnancy: pregnant
    keeps_drugs: true
    requires: [first_trimester, prenatal_visit]
    complications: [preeclampsia, fetal_growth_restriction]
    findings:
      highly_suggestive: [hypertension, elevated_blood_pressure]
      commonly_seen: [first_trimester, prenatal_visit, pregnancy]
      rules_out: [proteinuria, seizure, third_trimester]
    pointers:
      treatment: [methyldopa, labetalol, nifedipine, hydralazine]
      mechanism: [small for gestational age]
    plan: Use only antihypertensives that are safe in pregnancy. Baseline urine protein, preeclampsia prophylaxis and serial growth scans.
    drugs: [labetalol]
  pregestational_diabetes:
    name: pre-existing diabetes mellitus in pregnancy
    synonyms: [pregestational diabetes (mellitus|), (type 1|type 2|preexisting|pre existing) diabetes (mellitus|) in pregnancy]
    is_a: [diabetes_mellitus]
    icd10cm: O24.319
    also: [O24.019, O24.119]
    course: acute
    days: 280
    leaves: [diabetes_mellitus]
    sex: F
    age: [12, 55]
    pregnancy: pregnant
    specialties: [Obstetrics_Gynecology, Endocrinology]
    keeps_drugs: true
    requires: [prenatal_visit, first_trimester, positive_pregnancy_test]
    findings:
      highly_suggestive: [diabetes_mellitus, high hba1c]
      commonly_seen: [prenatal_visit, pregnancy, insulin, glucosuria]
    pointers:
      test: [fetal echocardiogra(m|phy), nonstress test]
      mechanism: [caudal regression, neural tube defect, transposition of great]
    plan: Tight glucose control, retinal and kidney screening, fetal anatomy scan and echocardiogram. Antenatal testing in the third trimester.
    drugs: [insulin]
  hypothyroidism_in_pregnancy:
    name: hypothyroidism in pregnancy
    is_a: [hypothyroidism]
    icd10cm: O99.280
    also: [E03.9]
    course: acute
    days: 280
    leaves: [hypothyroidism]
    sex: F
    age: [12, 55]
    pregnancy: pregnant
    specialties: [Obstetrics_Gynecology, Endocrinology]
    keeps_drugs: true
    requires: [levothyroxine, high tsh]
    findings:
      highly_suggestive: [hypothyroidism, levothyroxine]
      commonly_seen: [pregnancy, positive_pregnancy_test, first_trimester, signs_of_early_pregnancy]
    pointers:
      treatment: [(increase|increased) ~ (levothyroxine|dose|dosage)]
    plan: Adjust thyroid replacement to the trimester-specific TSH goal. Recheck every 4 weeks and after delivery.
    drugs: [levothyroxine]
  hiv_in_pregnancy:
    name: HIV infection in pregnancy
    is_a: [hiv_infection]
    icd10cm: O98.719
    also: [B20, Z21]
    course: acute
    days: 280
    leaves: [hiv_infection]
    sex: F
    age: [12, 55]
    pregnancy: pregnant
    specialties: [Obstetrics_Gynecology, Infectious_Disease]
    keeps_drugs: true
    requires: [hiv_infection]
    findings:
      highly_suggestive: [hiv_infection, zidovudine]
      commonly_seen: [pregnancy, in_labor, prenatal_visit, third_trimester]
    pointers:
      treatment: [zidovudine, antiretroviral]
    plan: Antiretroviral therapy with viral load monitoring. Choose the mode of delivery by viral load; newborn prophylaxis.
    drugs: [dolutegravir, tenofovir, emtricitabine]
  group_b_streptococcus_carrier:
    name: group B streptococcus colonization in pregnancy
    synonyms: [group b streptococcus carrier in pregnancy]
    icd10cm: O99.820
    course: acute
    days: 90
    sex: F
    age: [12, 55]
    pregnancy: pregnant
    requires: [group_b_streptococcus, maternal_gbs_colonization]
    findings:
      highly_suggestive: [group_b_streptococcus, maternal_gbs_colonization]
      commonly_seen: [third_trimester, prenatal_visit, in_labor, bacteriuria]
    pointers:
      treatment: [intrapartum ... (penicillin|ampicillin|cefazolin|antibiotic|prophylaxis|clindamycin|vancomycin),
        (penicillin|ampicillin|antibiotic) ... (labor|delivery)]
    plan: Antibiotic prophylaxis in labor. Observe the newborn for sepsis.
  suspected_fetal_trisomy_21:
    name: suspected fetal trisomy 21
    synonyms: [(suspected|) fetal down syndrome, fetal trisomy 21]
    icd10cm: O35.13X0
    also: [O28.1]
    course: acute
    days: 180
    sex: F
    age: [12, 55]
    pregnancy: pregnant
    requires: [high inhibin_a, low afp, low papp_a, increased_nuchal_translucency, low_maternal_screen_markers]
    findings:
      highly_suggestive: [high inhibin_a, low afp, low papp_a, increased_nuchal_translucency, low estriol, low_maternal_screen_markers]
      commonly_seen: [aneuploidy_screening, high hcg, prenatal_visit, second_trimester, first_trimester]
      rules_out: [low hcg]
    pointers:
      gene: [trisomy 21, (additional|extra) chromosome]
      test: [amniocentesis, chorionic villus sampling, cell free (fetal|) dna]
      mechanism: [nondisjunction, maternal age, robertsonian]
    plan: Genetic counseling and diagnostic testing offered. Detailed fetal anatomy scan and echocardiogram.
  suspected_fetal_trisomy_18:
    name: suspected fetal trisomy 18
    synonyms: [fetal trisomy 18]
    icd10cm: O35.12X0
    also: [O28.1]
    course: acute
    days: 180
    rarity: rare
    sex: F
    age: [12, 55]
    pregnancy: pregnant
    requires: [low hcg]
    findings:
      highly_suggestive: [low hcg, low afp, low estriol]
      commonly_seen: [aneuploidy_screening, low papp_a, prenatal_visit, second_trimester, increased_nuchal_translucency,
        low_maternal_screen_markers]
      rules_out: [high inhibin_a]
    pointers:
      gene: [trisomy 18]
      test: [amniocentesis, chorionic villus sampling]
      mechanism: [nondisjunction]
    plan: Genetic counseling and diagnostic testing offered. Detailed fetal anatomy scan.
  abnormal_maternal_serum_screen:
    name: abnormal maternal serum screen
    snomed: 199734003
    icd10cm: O28.1
    course: acute
    days: 90
    sex: F
    age: [12, 55]
    pregnancy: pregnant
    nonspecific: true
    requires: [high afp]
    findings:
      highly_suggestive: [raised_maternal_afp, high afp]
      commonly_seen: [aneuploidy_screening, prenatal_visit, second_trimester]
    pointers:
      test: [(ultrasound|ultrasonography)]
      mechanism: [(inaccurate|incorrect|underestimation of|error in) ... (gestational age|dating)]
    plan: Ultrasound for dating, fetal number and anatomy. Genetic counseling if unexplained.
  transverse_lie:
    name: transverse fetal lie
    snomed: 73161006
    synonyms: [(transverse|oblique) lie, shoulder presentation, fetal long axis ... (right angle|perpendicular)]
    icd10cm: O32.2XX0
    course: acute
    days: 42
    rarity: rare
    sex: F
    age: [10, 55]
    pregnancy: pregnant
    organ: uterus
    requires: [third_trimester]
    findings:
      commonly_seen: [third_trimester, in_labor]
    pointers:
      treatment: [external cephalic version]
    plan: Confirm by ultrasound and locate the placenta. Offer version at term; cesarean delivery if in labor.
  postterm_pregnancy:
    name: post-term pregnancy
    synonyms: [(postterm|late term|postdates|prolonged) pregnancy]
    is_a: [pregnancy]
    icd10cm: O48.0
    course: acute
    days: 14
    rarity: rare
    sex: F
    age: [10, 55]
    pregnancy: pregnant
    requires: [third_trimester]
    findings:
      commonly_seen: [oligohydramnios]
    plan: Antenatal testing and induction of labor.
  luteoma_of_pregnancy:
    name: luteoma of pregnancy
    snomed: 3645005
    synonyms: [luteoma]
    icd10cm: O34.80
    course: acute
    days: 180
    rarity: rare
    sex: F
    age: [12, 55]
    pregnancy: pregnant
    organ: ovaries
    requires: [virilization, hirsutism]
    findings:
      highly_suggestive: [virilization, hirsutism, bilateral_ovarian_masses]
      commonly_seen: [pregnancy, third_trimester, acne, adnexal_mass, high testosterone]
    pointers:
      treatment: [(monitoring|observation|expectant management)]
    plan: Follow by ultrasound; regression is expected after delivery. Examine a female newborn for virilization.
  obstetric_laceration:
    name: obstetric laceration
    snomed: 398019008
    synonyms: [(perineal|cervical|vaginal|genital tract) (laceration|tear)]
    icd10cm: O70.9
    also: [O71.4, O71.3]
    course: acute
    days: 42
    sex: F
    age: [10, 55]
    pregnancy: postpartum
    requires: [postpartum]
    findings:
      highly_suggestive: [firm_uterine_fundus, operative_vaginal_delivery]
      commonly_seen: [vaginal_bleeding, postpartum, perineal_pain, episiotomy, macrosomia]
    pointers:
      lesion: [perineal body]
    plan: Inspect and repair the birth canal. Perineal care, analgesia and a bowel regimen.
  routine_postpartum_care:
    name: routine postpartum care
    snomed: 133906008
    synonyms: [normal (lochia|puerperium|lactation), normal postpartum (changes|course)]
    icd10cm: Z39.2
    also: [Z39.0, Z39.1]
    course: acute
    days: 42
    sex: F
    age: [10, 55]
    pregnancy: postpartum
    nonspecific: true
    requires: [postpartum]
    findings:
      commonly_seen: [postpartum, lactating, firm_uterine_fundus, vaginal_delivery, asymptomatic]
      rules_out: [fever, heavy_vaginal_bleeding, depressed_mood, breast_mass]
    pointers:
      mechanism: [(milk ejection|let down), colostrum, (prolactin|oxytocin|progesterone)]
    plan: Reviewed recovery, feeding, mood and contraception. Return for fever or heavy bleeding.
  healthy_newborn:
    name: healthy term newborn
    snomed: 278978003
    synonyms: [normal newborn]
    icd10cm: Z38.00
    also: [Z38.2]
    course: acute
    recurs: false
    days: 3
    age: [0, 0.01]
    specialties: [Neonatology]
    nonspecific: true
    requires: [newborn_assessment]
    findings:
      commonly_seen: [newborn_assessment, vaginal_delivery]
      rules_out: [respiratory_distress, jaundice, seizure, fever, vomiting]
    plan: Routine newborn care, prophylaxis and screening. Support feeding.
  contraceptive_counseling:
    name: contraceptive management
    snomed: 398780007
    synonyms: [contraceptive counseling]
    is_a: [contraception_request]
    icd10cm: Z30.09
    also: [Z30.9]
    course: acute
    days: 1
    rarity: common
    sex: F
    age: [11, 55]
    requires: [contraception_request]
    findings:
      highly_suggestive: [contraception_request]
      commonly_seen: [sexually_active, negative_pregnancy_test, asymptomatic]
    pointers:
      treatment: [(intrauterine device|iud), (oral|hormonal) contraceptive, progestin (only|implant), (etonogestrel|medroxyprogesterone),
        condom]
      mechanism: [(thickening|thickens) ... cervical mucus, (inhibition|suppression|prevention) of ovulation, endometrial inflammation]
    plan: Reviewed methods, efficacy and contraindications. Start the chosen method; condoms to prevent infection.
  emergency_contraception:
    name: emergency contraception
    snomed: 275813002
    synonyms: [emergency contraceptive, morning after pill, postcoital contraception]
    is_a: [contraceptive_counseling]
    icd10cm: Z30.012
    course: acute
    days: 1
    sex: F
    age: [11, 55]
    requires: [contraceptive_failure, unprotected_sex]
    findings:
      highly_suggestive: [contraceptive_failure]
      commonly_seen: [unprotected_sex, negative_pregnancy_test]
    pointers:
      treatment: [copper ... (iud|intrauterine device), ulipristal, levonorgestrel]
      mechanism: [(delay|delayed|delaying) ... ovulation]
    plan: Pregnancy test and emergency contraception. Offer infection screening and an ongoing method.
  genetic_counseling_visit:
    name: reproductive genetic counseling
    synonyms: [genetic counseling]
    icd10cm: Z31.5
    course: acute
    days: 1
    age: [15, 60]
    specialties: [Medical_Genetics, Obstetrics_Gynecology]
    nonspecific: true
    requires: [inheritance_concern, planning_pregnancy]
    findings:
      highly_suggestive: [inheritance_concern]
      commonly_seen: [planning_pregnancy, asymptomatic, consanguinity]
    plan: Reviewed the pedigree and recurrence risk. Offered carrier and prenatal testing.
  female_infertility:
    name: female infertility
    snomed: 6738008
    is_a: [infertility]
    icd10cm: N97.9
    course: chronic
    sex: F
    age: [16, 52]
    nonspecific: true
    requires: [infertility]
    findings:
      highly_suggestive: [infertility]
      commonly_seen: [nulliparity, semen_analysis]
      rules_out: [hirsutism, galactorrhea, primary_amenorrhea, dysmenorrhea]
    pointers:
      test: [hysterosalpingo(gram|graphy), semen analysis]
      treatment: [clomiphene, pulsatile ... gnrh]
    plan: Assess ovulation, ovarian reserve and tubal patency, with a semen analysis for the partner.
  tubal_infertility:
    name: tubal factor infertility
    snomed: 39446004
    synonyms: [tubal infertility]
    is_a: [female_infertility]
    icd10cm: N97.1
    course: chronic
    sex: F
    age: [16, 52]
    requires: [infertility]
    findings:
      highly_suggestive: [tubal_occlusion, pelvic_inflammatory_disease, prior_sexually_transmitted_infection]
      commonly_seen: [infertility, chlamydia_infection, gonorrhea]
    pointers:
      lesion: [(scarring|adhesions|occlusion) ~ (fallopian|tubal)]
      test: [hysterosalpingo(gram|graphy)]
    plan: Define tubal anatomy. Fertility referral for repair or assisted reproduction.
  physiologic_leukorrhea:
    name: physiologic leukorrhea
    synonyms: [(physiologic|physiological|normal) vaginal discharge, physiological leukorrhea]
    icd10cm: N89.8
    course: acute
    sex: F
    typical_age: [10, 40]
    requires: [vaginal_discharge]
    findings:
      highly_suggestive: [odorless_vaginal_discharge]
      commonly_seen: [vaginal_discharge]
      rules_out: [vulvar_pruritus, malodorous_vaginal_discharge, clue_cells, fever, curdlike_vaginal_discharge]
    pointers:
      treatment: [reassurance]
    plan: Reassurance. Return for odor, itching or pain.
  vulvodynia:
    name: vulvodynia
    snomed: 238968009
    synonyms: [vestibulodynia, vulvar vestibulitis]
    icd10cm: N94.819
    course: chronic
    rarity: rare
    sex: F
    age: [13, 90]
    requires: [dyspareunia]
    findings:
      commonly_seen: [dyspareunia, vulvar_pruritus]
    plan: Gentle vulvar care and pelvic floor therapy.
  labial_adhesions:
    name: labial adhesions
    snomed: 248866005
    synonyms: [adhesion of labia, labial agglutination]
    icd10cm: N90.89
    also: [Q52.5]
    course: acute
    days: 180
    rarity: rare
    sex: F
    typical_age: [0, 6]
    findings:
      commonly_seen: [urinary_dribbling, vulvar_erythema]
    plan: Gentle hygiene and observation. Topical therapy if voiding is affected.
  transverse_vaginal_septum:
    name: transverse vaginal septum
    synonyms: [vaginal septum]
    icd10cm: Q52.11
    course: congenital
    days: 90
    rarity: rare
    sex: F
    typical_age: [11, 20]
    requires: [primary_amenorrhea]
    findings:
      highly_suggestive: [primary_amenorrhea, cyclic_pelvic_pain]
      commonly_seen: [blind_vaginal_pouch, lower_abdominal_pain, enlarged_uterus]
      rules_out: [absent_uterus]
    plan: Pelvic MRI and surgical resection.
  rectovaginal_fistula:
    name: rectovaginal fistula
    snomed: 65619001
    icd10cm: N82.3
    course: acute
    days: 180
    rarity: rare
    sex: F
    requires: [vaginal_stool_passage, malodorous_vaginal_discharge]
    findings:
      pathognomonic: [vaginal_stool_passage]
      commonly_seen: [malodorous_vaginal_discharge, obstetric_laceration, postpartum, crohn disease]
    plan: Define the tract by examination and imaging. Surgical referral for repair.
  abnormal_cervical_cytology_result:
    name: abnormal cervical cancer screening result
    snomed: 439888000
    synonyms: [atypical squamous cells of undetermined significance, (high|low) grade squamous intraepithelial lesion]
    abbreviations: [HSIL, LSIL]
    is_a: [abnormal_pap_smear, cervical_dysplasia]
    icd10cm: R87.619
    also: [R87.610, R87.612, R87.613]
    course: acute
    days: 365
    rarity: common
    sex: F
    age: [14, 100]
    organ: cervix
    requires: [abnormal_pap_smear]
    findings:
      highly_suggestive: [abnormal_pap_smear]
      commonly_seen: [pap_smear, asymptomatic, routine_visit]
      rules_out: [cervical_lesion, biopsy]
    pointers:
      test: [colposcopy, (hpv|human papillomavirus) ~ (test|testing), repeat (pap|cytology)]
    plan: Triage by age, cytology and HPV result to colposcopy or repeat testing.
  endometritis:
    name: endometritis
    snomed: 78623009
    synonyms: [acute endometritis]
    icd10cm: N71.9
    also: [N71.0]
    course: acute
    days: 21
    sex: F
    age: [10, 90]
    organ: uterus
    nonspecific: true
    findings:
      commonly_seen: [uterine_tenderness, lower_abdominal_pain, fever, vaginal_bleeding, vaginal_discharge]
      rules_out: [postpartum, in_labor, cesarean_delivery, third_trimester]
    plan: Test for pregnancy and sexually transmitted infections. Antibiotics and pelvic imaging if not improving.
  suspected_fetal_neural_tube_defect:
    name: suspected fetal neural tube defect
    synonyms: [fetal (spina bifida|neural tube defect|anencephaly)]
    icd10cm: O35.00X0
    course: acute
    days: 180
    sex: F
    age: [12, 55]
    pregnancy: pregnant
    requires: [high afp]
    findings:
      highly_suggestive: [raised_maternal_afp, high afp]
      commonly_seen: [aneuploidy_screening, prenatal_visit, second_trimester, valproate, carbamazepine, polyhydramnios]
    pointers:
      lesion: [spina bifida, neural tube, anencephaly, neuropore]
      test: [acetylcholinesterase]
      mechanism: [(folate|folic acid) deficiency]
    plan: Detailed fetal ultrasound. Maternal-fetal medicine and genetic counseling.
  abnormal_fetal_heart_rate_in_labor:
    name: abnormal fetal heart rate in labor
    icd10cm: O76
    course: acute
    days: 3
    sex: F
    age: [10, 55]
    pregnancy: pregnant
    nonspecific: true
    requires: [in_labor, uterine_contractions]
    findings:
      highly_suggestive: [nonreassuring_fetal_heart_tracing, variable_decelerations]
      commonly_seen: [in_labor, cervical_dilation, third_trimester, oxytocin, fetal_bradycardia]
    pointers:
      treatment: [repositioning, (left|) lateral (decubitus|position), intrauterine resuscitation, fetal scalp stimulation]
    plan: Reposition, give IV fluids and stop uterotonics. Deliver if the tracing does not recover.
    disposition: admit
