# Model-written; not clinically reviewed. Format: docs/packs.md
specialty: Gastroenterology

findings:
  abdominal_pain:
    name: abdominal pain
    snomed: 21522001
    type: symptom
    synonyms: [(abdominal|belly|stomach|tummy) (pain|ache|discomfort),
      (pain|discomfort) (in|of|over|across|throughout) ... (abdomen|belly|stomach), stomachache, bellyache,
      (abdomen|stomach|belly) (hurts|is painful), abdominal ... (pain|cramps) ... (diffuse|generalized),
      (pain|ache) ... (abdomen|belly), abdominal and (pelvic|back|flank|chest|joint) pain]
    clues: [abdominal and ... pain]
    hpo: HP:0002027
  abdominal_cramps:
    name: abdominal cramps
    hpo: HP:0032155
    type: symptom
    synonyms: [(abdominal|stomach) (cramp|cramping), (crampy|cramping|colicky) ... abdominal (pain|discomfort),
      abdominal pain ... (crampy|cramping|colicky), abdominal colic]
    is_a: [abdominal_pain]
  epigastric_pain:
    name: epigastric pain
    snomed: 79922009
    type: symptom
    synonyms: [(epigastric|midepigastric|mid epigastric) (pain|discomfort|burning|distress),
      (epigastric|midepigastric) abdominal (pain|discomfort), (pain|discomfort|burning) ... (epigastrium|epigastric)]
    clues: [(pain|discomfort|burning) ... (epigastrium|epigastric|upper abdomen),
      (gnawing|burning) (abdominal|stomach) pain, upper (abdominal|abdomen) (pain|discomfort),
      pain ... (upper|top) (part|portion|middle) of ... (abdomen|stomach), (subxiphoid|upper belly|upper stomach) pain]
    is_a: [abdominal_pain]
    hpo: HP:0410019
  upper_abdominal_pain:
    name: upper abdominal pain
    type: symptom
    synonyms: [(pain|discomfort|burning) ... upper abdomen, upper (abdominal|abdomen) (pain|discomfort),
      pain ... (upper|top) (part|portion|middle) of ... (abdomen|stomach), (subxiphoid|upper belly|upper stomach) pain]
    is_a: [abdominal_pain]
  right_upper_quadrant_pain:
    name: right upper quadrant pain
    snomed: 301717006
    type: symptom
    synonyms: [(right upper quadrant|ruq|right upper abdominal|upper right quadrant|right sided upper abdominal|right upper quadrant abdominal|ruq abdominal|right subcostal) (pain|discomfort),
      (pain|discomfort) ... (right upper|upper right) (quadrant|abdomen|abdominal),
      (pain|discomfort) ... (ruq|right hypochondrium), pain ... (under|below|beneath) right (ribs|rib cage|costal margin),
      (pain|discomfort) ... right upper (portion|part|side|area) of (abdomen|belly),
      pain ... right upper (portion|part|side|area) of (abdomen|belly)]
    clues: [right upper (portion|part|side|area) of (abdomen|belly)]
    is_a: [abdominal_pain]
  right_lower_quadrant_pain:
    name: right lower quadrant pain
    snomed: 301754002
    type: symptom
    synonyms: [(right lower quadrant|rlq|right lower abdominal|lower right abdominal|right sided lower abdominal|right lower quadrant abdominal|right iliac fossa) (pain|discomfort),
      (pain|discomfort) ... (right lower|lower right) (quadrant|abdomen|abdominal), pain ... (rlq|right iliac fossa),
      (radiates|radiating|localized) to right lower (quadrant|abdomen),
      (pain|discomfort) ... right lower (portion|part|side) of (abdomen|belly),
      (pain|localizes|localized) ... right lower abdomen, pain ... right lower (portion|part|side) of (abdomen|belly)]
    clues: [right lower (portion|part|side) of (abdomen|belly)]
    is_a: [abdominal_pain]
  left_lower_quadrant_pain:
    name: left lower quadrant pain
    snomed: 301716002
    type: symptom
    synonyms: [(left lower quadrant|llq|left lower abdominal|lower left abdominal|left sided lower abdominal|left lower quadrant abdominal|left iliac fossa) (pain|discomfort),
      (pain|discomfort) ... (left lower|lower left) (quadrant|abdomen|abdominal), pain ... (llq|left iliac fossa),
      (pain|discomfort) ... left lower (portion|part|side) of (abdomen|belly),
      (pain|localizes|localized) ... left lower abdomen, pain ... left lower (portion|part|side) of (abdomen|belly)]
    clues: [left lower (portion|part|side) of (abdomen|belly)]
    is_a: [abdominal_pain]
  left_upper_quadrant_pain:
    name: left upper quadrant pain
    snomed: 301715003
    type: symptom
    synonyms: [(left upper quadrant|luq|left upper abdominal|left upper quadrant abdominal) (pain|discomfort),
      (pain|discomfort) ... (left upper|upper left) (quadrant|abdomen)]
    clues: [(left upper quadrant|luq|left upper abdominal|left upper quadrant abdominal) (pain|discomfort|tenderness),
      (pain|discomfort|tender|tenderness) ... (left upper|upper left) (quadrant|abdomen)]
    is_a: [abdominal_pain]
  left_upper_quadrant_tenderness:
    name: left upper quadrant tenderness
    type: sign
    synonyms: [(tender|tenderness) ~ (left upper quadrant|luq|left upper abdomen|left upper abdominal|upper left quadrant)]
    is_a: [abdominal_tenderness, left_upper_quadrant_pain]
  lower_abdominal_pain:
    name: lower abdominal pain
    snomed: 54586004
    type: symptom
    synonyms: [lower abdominal (discomfort|cramp|cramping), (pain|discomfort) ... lower abdomen]
    is_a: [abdominal_pain]
  periumbilical_pain:
    name: periumbilical pain
    snomed: 443503005
    type: symptom
    synonyms: [(periumbilical|peri umbilical|periumbilical abdominal|midabdominal|mid abdominal) (pain|discomfort),
      pain ... (periumbilical|umbilicus|navel|belly button)]
    clues: [(periumbilical|peri umbilical|periumbilical abdominal|midabdominal|mid abdominal) (pain|tenderness|discomfort),
      (pain|tender|tenderness) ... (periumbilical|umbilicus|navel|belly button)]
    is_a: [abdominal_pain]
  periumbilical_tenderness:
    name: periumbilical tenderness
    type: sign
    synonyms: [(tender|tenderness) ... (periumbilical|umbilicus), (peri umbilical|midabdominal|mid abdominal) tenderness]
    is_a: [abdominal_tenderness, periumbilical_pain]
  abdominal_tenderness:
    name: abdominal tenderness
    snomed: 43478001
    type: sign
    synonyms: [(abdomen|abdominal) ... (tender|tenderness), (abdomen|abdominal) ... painful (to|on) palpation,
      pain (on|with|upon|to) ... palpation ... abdomen,
      (tender|tenderness) ... (abdomen|all quadrants|all 4 quadrants|all four quadrants), tender abdomen]
  lower_abdominal_tenderness:
    name: lower abdominal tenderness
    type: sign
    synonyms: [(tender|tenderness) ... (lower abdomen|lower quadrants|hypogastrium)]
    is_a: [abdominal_tenderness]
  organomegaly:
    name: organomegaly
    type: sign
    synonyms: [visceromegaly]
  colicky_pain:
    name: colicky pain
    type: symptom
    synonyms: [colicky ... pain, pain ... (colicky|in waves)]
  cramping_pain:
    name: cramping pain
    type: symptom
    synonyms: [(crampy|cramping) pain, pain ... (crampy|cramping)]
  feeding_intolerance:
    name: feeding intolerance
    type: symptom
    synonyms: [(unable|inability|not able|not been able) to (tolerate|keep) ... (food|fluids|liquids|oral intake|feeds|anything down),
      cannot (keep|tolerate) ... (food|fluids|liquids|anything down)]
  appetite_change:
    name: change in appetite
    type: symptom
    synonyms: [appetite changes]
  weight_change:
    name: change in weight
    type: symptom
    synonyms: [weight (change|fluctuation)]
  gastrointestinal_symptoms:
    name: gastrointestinal symptoms
    type: symptom
    synonyms: [(gi|digestive|bowel) (symptoms|complaints|upset), gastrointestinal (complaints|upset|distress)]
  anal_itching:
    name: anal itching
    type: symptom
    synonyms: [(anal|rectal) (itching|pruritus|itch)]
    is_a: [pruritus]
  rectal_discharge:
    name: rectal discharge
    type: symptom
    synonyms: [(rectal|anal) (discharge|drainage)]
  rectal_tenderness:
    name: rectal tenderness
    type: sign
    synonyms: [(anal|perianal) tenderness, (tender|tenderness) (on|with|during) (digital|) rectal (exam|examination)]
  blood_on_rectal_examination:
    name: blood on rectal examination
    type: sign
    synonyms: [blood on (examining finger|glove|gloved finger),
      rectal (exam|examination) ... (gross|bright red|frank) blood]
  distended_stomach:
    name: distended stomach
    type: imaging
    synonyms: [(dilated|distended) stomach, gastric (distension|distention|dilation|dilatation),
      stomach (is|was|appears) (dilated|distended)]
  gasless_abdomen:
    name: absent distal bowel gas
    type: imaging
    synonyms: [gasless (distal|) abdomen, (absence|paucity) of (distal|) (bowel|) gas]
  polyp:
    name: polyp
    type: sign
    synonyms: [polypoid (lesion|mass|growth)]
  mucosal_erythema:
    name: mucosal erythema
    type: study
    synonyms: [(erythematous|hyperemic|inflamed) mucosa, mucosal (hyperemia|inflammation)]
  mucosal_edema:
    name: mucosal edema
    type: study
    synonyms: [(edematous|swollen) mucosa]
  hepatofugal_flow:
    name: reversed portal vein flow
    type: imaging
    synonyms: [hepatofugal]
  retroperitoneal_mass:
    name: retroperitoneal mass
    type: imaging
    synonyms: [mass ... retroperitoneum]
  abdominal_lymphadenopathy:
    name: abdominal lymphadenopathy
    type: imaging
    synonyms: [(mesenteric|abdominal) (lymphadenopathy|adenopathy), enlarged (mesenteric|abdominal) (lymph|) nodes]
    is_a: [lymphadenopathy]
  intra_abdominal_adhesions:
    name: adhesions
    type: sign
    synonyms: [adhesive bands]
  epigastric_tenderness:
    name: epigastric tenderness
    type: sign
    synonyms: [(tender|tenderness) ~ (epigastrium|epigastric|midepigastric)]
    clues: [(tender|tenderness) ... upper abdomen, upper abdominal tenderness]
    is_a: [abdominal_tenderness]
  upper_abdominal_tenderness:
    name: upper abdominal tenderness
    type: sign
    is_a: [abdominal_tenderness]
    synonyms: [(tender|tenderness) ... upper abdomen]
  right_upper_quadrant_tenderness:
    name: right upper quadrant tenderness
    type: sign
    synonyms: [(tender|tenderness) ~ (right upper quadrant|ruq|right upper abdominal|right upper abdomen|right hypochondrium|upper right quadrant),
      liver ~ tender]
    is_a: [abdominal_tenderness, right_upper_quadrant_pain]
  right_lower_quadrant_tenderness:
    name: right lower quadrant tenderness
    type: sign
    synonyms: [(tender|tenderness) ~ (right lower quadrant|rlq|right iliac fossa|right lower abdomen|right lower abdominal|lower right quadrant)]
    is_a: [abdominal_tenderness, right_lower_quadrant_pain]
  left_lower_quadrant_tenderness:
    name: left lower quadrant tenderness
    type: sign
    synonyms: [(tender|tenderness) ~ (left lower quadrant|llq|left iliac fossa|left lower abdomen|left lower abdominal|lower left quadrant)]
    is_a: [abdominal_tenderness, left_lower_quadrant_pain]
  epigastric_pain_radiating_to_the_back:
    name: abdominal pain radiating to the back
    type: symptom
    synonyms: [(epigastric|abdominal) pain ... (radiates|radiating|radiated|radiation|goes|spreads) ... back,
      (epigastrium|epigastric|upper abdomen) ... (radiates|radiating|radiation) ... back,
      epigastric pain radiating to the back]
    clues: [(boring|bores|band like) ... (to|into|through) back,
      (epigastric|abdominal) pain ... (relieved|improves|better) ... leaning forward]
    is_a: [abdominal_pain]
  pain_radiating_to_the_right_shoulder:
    name: pain radiating to the right shoulder
    type: symptom
    synonyms: [(radiates|radiating|radiated|radiation|referred) ... right (shoulder|scapula|shoulder blade),
      (radiates|radiating|travels|traveling|spreads|goes) ... right (subscapular|infrascapular),
      pain ... travels to right shoulder]
    clues: [(radiates|radiating|travels|traveling|spreads|goes) ... (shoulder blade|tip of scapula|right subscapular),
      right (subscapular|infrascapular|scapular) pain]
  postprandial_pain:
    name: pain or symptoms worse after meals
    type: symptom
    synonyms: [(postprandial|post prandial) ... (pain|discomfort), (pain|discomfort) ... after (eating|meals|food),
      (worse|worsens|worsened|aggravated|exacerbated) (with|by|after) (eating|meals|food),
      (worse|worsens|occurs|starts|begins) (when|whenever|after) (he|she) eats,
      (pain|discomfort) ... (following|with) (meals|eating), pain ... (minutes|hour) after (meal|eating|dinner|lunch),
      pain ... after (large|heavy) meal, postprandial pain]
  pain_after_fatty_meals:
    name: symptoms after fatty meals
    type: symptom
    synonyms: [fatty food intolerance, (aggravated|triggered|provoked|worsened|precipitated) by ... (fatty|greasy|fried),
      pain after fatty meals,
      (pain|discomfort|worse|worsens|occurs|episodes|nausea) ... (after|following|with) ... (fatty|greasy|fried|high fat) (meal|food)]
    clues: [(after|following|with) ... (fatty|greasy|fried|high fat) (meal|food),
      after eating ... (hamburger|cheeseburger|pizza|fast food), after ... (barbecue|fried chicken|burger|french fries)]
  pain_relieved_by_eating:
    name: pain relieved by eating
    type: symptom
    synonyms: [(relieved|improves|improved|better|alleviated|relief|subsides) (by|with|after) (eating|food|meals),
      (eating|food) (relieves|improves|alleviates) ... pain, (improves|better|relieved|subsides) (when|after) (he|she) eats,
      (eating|meals|food) ... (relieve|alleviate|improve) ... (pain|symptoms),
      (improves|relieved|better) (with|by|after) food intake]
    clues: [pain ... empty stomach, pain ... between meals]
  pain_relieved_by_defecation:
    name: pain relieved by defecation
    type: symptom
    synonyms: [(relieved|improves|improved|improve|better|alleviated|relief|resolves|subsides) (by|with|after|following) (having|) (defecation|defecating|bowel movement|passing stool),
      (defecation|defecating|bowel movement) ... (relieves|improves|alleviates),
      (better|relieved|improves|resolves) ... (defecates|has bowel movement|using bathroom)]
    clues: [(related to|associated with) defecation]
  relief_with_antacids:
    name: relief with antacids
    type: history
    synonyms: [(relieved|improves|improved|better|alleviated|relief) (by|with|after|from) ... antacids,
      (relieved|improves|relief) ... (tums|calcium carbonate),
      antacids (which|that|) (usually|sometimes|often|partially|) (help|helps|helped|relieve|relieved),
      antacids ... (some|partial|temporary|good) relief]
    clues: [antacids ... (help|helps|helped|relieve|relieved|relief)]
  food_aversion:
    name: food aversion
    type: symptom
    synonyms: [(fear of|afraid to|afraid of) (eating|eat), sitophobia, avoids eating, food fear]
  nausea:
    name: nausea
    hpo: HP:0002018
    snomed: 422587007
    type: symptom
    synonyms: [nauseous, nauseated, queasy, sick to stomach]
  vomiting:
    name: vomiting
    hpo: HP:0002013
    snomed: 422400008
    type: symptom
    synonyms: [vomit(ed|), emesis, (throwing|threw|throws|thrown|throw) up, vomitus, (nonbilious|non bilious|nonbloody) (vomiting|emesis)]
  bilious_vomiting:
    name: bilious vomiting
    type: symptom
    synonyms: [(bilious|green|greenish|bile stained|green colored) (vomit|emesis|vomitus|vomiting),
      (vomit|vomited|vomiting|vomitus|emesis) ... (green|greenish|bilious|bile)]
    is_a: [vomiting]
  projectile_vomiting:
    name: projectile vomiting
    hpo: HP:0002587
    snomed: 8579004
    type: symptom
    synonyms: [(projectile|forceful|forcefully) ~ (vomiting|vomit|vomited|emesis)]
    is_a: [vomiting]
  retching:
    name: retching
    snomed: 84480002
    type: symptom
    synonyms: [retch(ed|), dry heav(ing|es)]
    clues: [(after|following) ... (forceful|repeated|violent|multiple episodes of|several episodes of) (vomiting|emesis),
      (forceful|violent|repeated|protracted|self induced) (vomiting|emesis) ... (followed|before|then),
      (vomiting|vomited) ... before ... onset of ... pain]
  hematemesis:
    name: hematemesis
    snomed: 8765009
    type: symptom
    synonyms: [(vomiting|vomited|vomit|threw up|throwing up|emesis) (of|up|) (bright red|fresh|dark|) blood,
      (bloody|blood streaked|blood tinged) (vomit|vomiting|emesis|vomitus), blood in (vomit|vomitus|emesis),
      (vomit|vomitus|emesis) ... (streaked with|streaks of) blood,
      (vomits|vomited|vomiting|throws up|threw up) ... (red|fresh|volume of|amount of|cup of) blood,
      (emesis|vomitus|vomit) ... (bright red|contained blood|with blood), (blood|bloody) ... nasogastric (aspirate|lavage),
      coffee ground ~ (emesis|vomit|vomitus|vomiting|vomited|material)]
    clues: [coffee ground]
    is_a: [vomiting, gastrointestinal_bleeding]
    hpo: HP:0002248
  melena:
    name: melena
    hpo: HP:0002249
    snomed: 2901004
    type: symptom
    synonyms: [(black|tarry|melenic|melanotic) ... (stool|bowel movement), stool ... (black|tarry)]
    clues: [(dark|dark colored|darker) stool]
    is_a: [gastrointestinal_bleeding]
  dark_stools:
    name: dark stools
    type: symptom
    synonyms: [(dark|dark colored|darker) stool]
  hematochezia:
    name: hematochezia
    snomed: 405729008
    type: symptom
    synonyms: [(bloody|maroon|maroon colored|blood streaked|blood tinged|blood stained) (stool|bowel movement),
      blood (in|on|with|mixed with|coating) (stool|bowel movement|feces|toilet), blood ... (per|from|in) rectum,
      rectal bleeding, bleeding (per|from) rectum, brbpr, stool ... (streaked with|mixed with|streaks of) blood,
      blood and mucus in stool, blood in (recent|last) bowel movement, (stool|bowel movement) with (blood|mucus and blood),
      (passed|passing|passage of) ... (blood clots|red blood) ... (stool|rectum|bowel),
      (stool|bowel movement) ... (blood and mucus|mucus and blood), blood ... coats stool, dark red stools,
      stools with bright red blood]
    clues: [(bright red|red) colored stool]
    hpo: HP:0002573
  blood_on_toilet_paper:
    name: blood on toilet paper
    type: symptom
    synonyms: [blood ... toilet (paper|tissue), blood ... (wiping|wipes)]
    is_a: [hematochezia]
  painless_rectal_bleeding:
    name: painless rectal bleeding
    type: symptom
    synonyms: [painless ... (hematochezia|rectal bleeding|bloody stool|blood per rectum|bloody bowel movement|blood in stool)]
    is_a: [hematochezia]
  positive_fecal_occult_blood:
    name: positive fecal occult blood
    type: lab
    synonyms: [occult blood ~ positive, (guaiac|hemoccult|fobt|fecal immunochemical) ~ positive, heme positive stool,
      occult blood in stool, stool ... positive for blood, guiac positive]
  diarrhea:
    name: diarrhea
    snomed: 62315008
    type: symptom
    synonyms: [stool ... loose, diarrheal, (nonbloody|non bloody) diarrhea,
      loose (nonbloody|non bloody) (stool|bowel movement|diarrhea), (loose|liquid|runny|unformed) (stool|bowel movement),
      looser stools, stools (are|have become) looser]
    clues: [(loose|liquid|runny|frequent|unformed) (stool|bowel movement),
      (5|6|7|8|10|12|15) (bowel movements|stools) (per|each|) day]
    hpo: HP:0002014
  frequent_stools:
    name: frequent stools
    type: symptom
    synonyms: [frequent (stool|bowel movement), (5|6|7|8|10|12|15) (bowel movements|stools) (per|each|) day,
      increased (stool frequency|frequency of bowel movements)]
  watery_diarrhea:
    name: watery diarrhea
    type: symptom
    synonyms: [watery ... (diarrhea|stool|bowel movement), (diarrhea|stool) ... watery, secretory diarrhea,
      watery (nonbloody|non bloody) (stool|bowel movement|diarrhea)]
    is_a: [diarrhea]
  bloody_diarrhea:
    name: bloody diarrhea
    type: symptom
    synonyms: [(bloody|blood tinged|blood streaked) (mucoid|watery|) diarrhea,
      diarrhea (with|containing|mixed with) (mucus and|) blood,
      (diarrhea|loose stool) (is|was|became|has become|turned) bloody, loose bloody (stool|bowel movement),
      bloody loose stool, (loose|watery|frequent) stool ... (with|containing) blood,
      diarrhea ... (blood and mucus|mucus and blood)]
    clues: [(stool|diarrhea|bowel movement) ... (blood and mucus|mucus and blood)]
    is_a: [diarrhea, hematochezia]
    hpo: HP:0025085
  chronic_diarrhea:
    name: chronic diarrhea
    snomed: 236071009
    type: symptom
    synonyms: [(month|year) history of ... diarrhea, diarrhea for ... (month|year), (months|years) of ... diarrhea,
      (longstanding|long standing) ... diarrhea, diarrhea ... (past|last) ... (months|years)]
    clues: [(persistent|recurrent|intermittent) diarrhea, (episodic|recurring) diarrhea,
      (recurrent|intermittent) ... loose stool]
    is_a: [diarrhea]
    hpo: HP:0002028
  recurrent_diarrhea:
    name: recurrent or persistent diarrhea
    type: symptom
    is_a: [diarrhea]
    synonyms: [(persistent|recurrent|intermittent) diarrhea, (episodic|recurring) diarrhea,
      (recurrent|intermittent) ... loose stool, recurrent diarrhea]
  steatorrhea:
    name: steatorrhea
    snomed: 27868004
    type: symptom
    synonyms: [(increased|elevated) (fecal|stool) fat, sudan ... stain ... positive,
      (oil|fat) (droplets|globules) ~ (stool|toilet), (greasy|oily|fatty) ... (stool|diarrhea|bowel movement),
      (stool|diarrhea) ... (greasy|oily)]
    clues: [(greasy|oily|fatty|bulky|floating|frothy) ... (stool|diarrhea|bowel movement),
      (stool|diarrhea) ... (float|greasy|oily|bulky), (difficult|hard) to flush,
      stool ... (stick|sticks) to ... (toilet|bowl), (pale|voluminous) ... foul smelling]
    hpo: HP:0002570
  bulky_stools:
    name: bulky stools
    type: symptom
    synonyms: [(bulky|voluminous) ... (stool|bowel movement), stool ... bulky]
  floating_stools:
    name: floating stools
    type: symptom
    synonyms: [floating ... stool, stool ... float, (difficult|hard) to flush, not flush easily]
  foul_smelling_stool:
    name: foul-smelling stool
    type: symptom
    synonyms: [(foul smelling|malodorous) ... (stool|diarrhea|bowel movement), (stool|diarrhea) ... (foul smelling|malodorous)]
  mucus_in_stool:
    name: mucus in stool
    hpo: HP:6000686
    type: symptom
    synonyms: [(mucus|mucoid|mucous) ~ stool]
  alternating_bowel_habits:
    name: both diarrhea and constipation
    type: symptom
    synonyms: [(alternating|alternates|alternate) ~ (constipation|diarrhea), diarrhea and constipation,
      constipation and diarrhea,
      (diarrhea|loose stool) ... (followed by|other times|interspersed with) ... (constipation|hard stool),
      constipation ... (followed by|other times|interspersed with) ... (diarrhea|loose stool), alternating bowel habits]
  change_in_bowel_habits:
    name: change in bowel habits
    type: symptom
    synonyms: [(change|altered) (in|) bowel (habit|movement), (pencil thin|narrow|thin|ribbon like|pencil like) stool,
      stool ... (thinner|narrower|pencil), (smaller|decreased|reduced) (caliber|diameter) ~ stool,
      (change|decrease|reduction) in (stool caliber|caliber of stool), (change|altered) (in|) stool (habit|pattern),
      bowel changes]
    clues: [(stool caliber|caliber of stool)]
  straining_at_stool:
    name: straining at stool
    type: symptom
    synonyms: [(strain|straining) ... (defecation|defecate|bowel movement|stool|toilet)]
  difficulty_defecating:
    name: difficulty defecating
    type: symptom
    synonyms: [(trouble|difficulty) (defecating|passing stool|with defecation|having bowel movement)]
  tenesmus:
    name: tenesmus
    snomed: 267053000
    type: symptom
    synonyms: [incomplete (evacuation|defecation),
      (feels|feeling|sensation) ... (incomplete|incompletely) ... (emptying|emptied) ... (bowel|rectum)]
    clues: [(fecal|rectal|bowel) urgency, (urge|urgency) to defecate, (urge|need) to (have bowel movement|pass stool),
      small (quantities|amounts|volumes) of stool]
    hpo: HP:0012702
  fecal_urgency:
    name: urge to defecate
    type: symptom
    synonyms: [(fecal|rectal|bowel) urgency, (urge|urgency) to defecate, (urge|need) to (have bowel movement|pass stool),
      bowel movements ... preceded by ... urgency]
  fecal_incontinence:
    name: fecal incontinence
    hpo: HP:0002607
    type: symptom
    synonyms: [(stool|bowel) incontinence, incontinen(t|ce) of (stool|feces), loss of bowel control]
  bloating:
    name: bloating
    type: symptom
    synonyms: [bloated, abdominal (fullness|bloating)]
  flatulence:
    name: flatulence
    hpo: HP:0033589
    type: symptom
    synonyms: [(excessive|increased) (gas|flatus), gassy, excess (gas|flatus)]
  belching:
    name: belching
    type: symptom
    synonyms: [burping, eructation]
  abdominal_distension:
    name: abdominal distension
    hpo: HP:0003270
    type: sign
    synonyms: [(distended|protuberant|swollen) ~ abdomen, (distension|distention) of abdomen,
      (increasing|increased|increase in) abdominal girth, distended belly, abdominal (distention|enlargement),
      (increasing|progressive|diffuse|generalized) abdominal swelling, (swelling|enlargement) of abdomen,
      abdominal distention]
    clues: [abdominal (distention|swelling|enlargement)]
  abdominal_swelling:
    name: abdominal swelling
    type: sign
  early_satiety:
    name: early satiety
    hpo: HP:0033842
    snomed: 442076002
    type: symptom
    synonyms: [(feels|feeling|feel) full (after|quickly|early), full after ... (bites|small),
      (gets|getting|becomes|becoming) full (quickly|easily|early|sooner|after),
      (feels|feeling|felt) full (quickly|early|soon|after only), (frequently|often|quickly) feels full,
      (satiated|full) after (only|) (few bites|small)]
    clues: [postprandial fullness]
  postprandial_fullness:
    name: postprandial fullness
    type: symptom
  heartburn:
    name: heartburn
    snomed: 16331000
    type: symptom
    synonyms: [pyrosis, (retrosternal|substernal) burning, burning ... (behind|under) (breastbone|sternum),
      (chest|retrosternal|substernal) pain ... burning ... (meals|eating|lying)]
    clues: [burning ... (retrosternal|substernal|chest) (pain|discomfort|sensation),
      burning (sensation|pain) ... (chest|sternum)]
  burning_chest_pain:
    name: burning chest pain
    type: symptom
    is_a: [chest_pain]
    synonyms: [burning ... (retrosternal|substernal|chest) (pain|discomfort|sensation),
      burning (sensation|pain) ... (chest|sternum)]
  regurgitation_of_food:
    name: regurgitation of food
    type: symptom
    synonyms: [(regurgitation|regurgitates|regurgitating|regurgitated) ... (food|meal|liquids), (food|acid) regurgitation,
      (spitting|spits|spit) up ... (feeding|feeds|milk|formula|food|meals)]
    clues: [(spitting|spits|spit) up]
  regurgitation_of_undigested_food:
    name: regurgitation of undigested food
    type: symptom
    synonyms: [(regurgitation|regurgitates|regurgitating|regurgitated|spits up|brings up) ... undigested food,
      (vomit|vomits|vomiting|spits|spitting|coughs|coughing|brings|bringing) ... undigested food,
      (vomits|vomiting|vomited|brings up|spits up) ... undigested food]
    clues: [undigested food]
    is_a: [regurgitation_of_food]
  sour_taste:
    name: sour taste
    type: symptom
    synonyms: [(sour|acid|acidic|bitter) taste, water brash, (sour|acidic|acid) (fluid|liquid|material) ... (mouth|throat)]
    clues: [bad taste ... (morning|waking)]
  symptoms_worse_lying_down_after_meals:
    name: symptoms worse lying down
    type: symptom
    synonyms: [(lying down|lies down|recumbent|supine) after (meal|eating|dinner),
      (heartburn|burning|epigastric pain|regurgitation) ... (lying|lies|supine|recumbent|bending over),
      symptoms worse lying down after meals]
    clues: [(after|with|by) ... spicy (food|meal),
      (aggravated|worsened|triggered|worse) (by|with|after) ... (coffee|chocolate|peppermint)]
  dietary_symptom_trigger:
    name: "symptoms brought on by spicy food, coffee or chocolate"
    type: symptom
    synonyms: [(after|with|by) ... spicy (food|meal),
      (aggravated|worsened|triggered|worse) (by|with|after) ... (coffee|chocolate|peppermint)]
  dysphagia:
    name: dysphagia
    snomed: 40739000
    type: symptom
    synonyms: [(difficulty|trouble|problems|difficulties) (in|with|) swallowing, (unable|inability) to swallow,
      swallowing (difficulty|problems), food ... (stuck|sticking|sticks), (difficult|hard|harder) to swallow,
      (food|pills) ... (caught|lodged|hung up) ... (throat|chest), difficult swallowing]
    hpo: HP:0002015
  dysphagia_to_solids_and_liquids:
    name: dysphagia to solids and liquids
    type: symptom
    synonyms: [(dysphagia|swallowing|swallow) ... (solids|solid food|solid) (and|as well as) liquids,
      (dysphagia|swallowing) ... liquids and (solids|solid food),
      (difficulty|trouble|dysphagia|swallowing|swallow) ... both (solids|solid food|solid|liquids) and (liquids|liquid|solids|solid food)]
    clues: [both (solids|solid food|solid) and (liquids|liquid), both liquids and (solids|solid food)]
    is_a: [dysphagia]
  dysphagia_to_solids:
    name: dysphagia to solids
    type: symptom
    synonyms: [(dysphagia|difficulty swallowing|trouble swallowing) (to|for|with|) (solids|solid food|meat|steak),
      solid food dysphagia, (swallow|swallowing) ... (solid food|meat|bread|steak)]
    clues: [(cut|cutting|cuts) ... food ... small pieces]
    is_a: [dysphagia]
  progressive_dysphagia:
    name: progressive dysphagia
    type: symptom
    synonyms: [(progressive|progressively|worsening|increasing) ... (dysphagia|difficulty swallowing),
      (progressed|progressing) to ... liquids, (progressively|increasingly) (more|) difficult to swallow,
      (initially|first) ... (solid|solids) ... (now|later|but|then) ... (liquid|soft),
      (dysphagia|difficulty swallowing) ... (worsened|progressed|worsening)]
    clues: [(only|just) ... (soup|pureed|liquids) ~ (eat|tolerate|swallow)]
    is_a: [dysphagia]
  food_impaction:
    name: food impaction
    type: history
    synonyms: [(steak|meat|chicken) ... (stuck|lodged), (impacted|lodged|stuck) ~ food bolus]
    clues: [food bolus]
    is_a: [dysphagia]
  odynophagia:
    name: odynophagia
    type: symptom
    synonyms: [(painful|pain with|pain on|pain when|pain while|pain during) swallowing, hurts to swallow,
      (worse|worsens|worsened|aggravated) (with|by|on|when) swallowing, pain ... (swallows|swallowing food),
      painful and difficult swallowing]
    hpo: HP:0032043
  hiccups:
    name: hiccups
    type: symptom
    synonyms: [hiccough, singultus]
  jaundice:
    name: jaundice
    hpo: HP:0000952
    snomed: 18165001
    type: sign
    synonyms: [jaundiced, icterus, icteric, scleral icterus, (yellowing|yellowed) ... (skin|eyes|sclera|sclerae|conjunctivae),
      (yellow|yellowish) (skin|eyes|sclera|sclerae|conjunctivae),
      (yellow|yellowish) (discoloration|tinge|tint|hue|color|coloration|appearance) ... (skin|eyes|sclera|sclerae|conjunctivae),
      (skin|eyes|sclera|sclerae|conjunctivae) (is|are|was|were|appear|appeared|look|looked|turned|turning|become|became|have turned|has turned|have become|has become|have been|has been) (slightly|mildly|more|increasingly|) (yellow|yellowish),
      skin has yellow (hue|tinge|tint)]
    clues: [(yellow|yellowing|yellowish|yellowed) ... (skin|eyes|sclera|sclerae|conjunctivae),
      (skin|eyes|sclera|sclerae) ... (yellow|yellowish)]
  painless_jaundice:
    name: painless jaundice
    type: sign
    synonyms: [painless ... (jaundice|yellowing)]
    is_a: [jaundice]
  jaundice_with_fasting_or_stress:
    name: jaundice with fasting or stress
    type: history
    synonyms: [(jaundice|yellowing|icterus|yellow) ~ (fasting|fasted|stress|stressed),
      (jaundice|yellowing|icterus|yellow) ... (during|before|after) (final|) exams]
    clues: [(recurrent|intermittent|episodic|transient) (mild|) (jaundice|scleral icterus|yellowing),
      (episodes|bouts) of (jaundice|yellowing|scleral icterus)]
    is_a: [jaundice]
  episodic_jaundice:
    name: episodic jaundice
    type: history
    is_a: [jaundice]
    synonyms: [(recurrent|intermittent|episodic|transient) (mild|) (jaundice|scleral icterus|yellowing),
      (episodes|bouts) of (jaundice|yellowing|scleral icterus)]
  pale_stools:
    name: pale stools
    type: symptom
    synonyms: [(pale|clay colored|acholic|light colored|pale colored|gray|white|chalky) stool,
      stool ... (pale|clay colored|lighter|light colored)]
  hepatomegaly:
    name: hepatomegaly
    hpo: HP:0002240
    type: sign
    synonyms: [liver ~ (enlarged|enlargement), liver ... (palpable|palpated|felt) ... below, liver edge ... below,
      palpable liver ... below]
    clues: [palpable liver]
  firm_liver:
    name: firm or hard liver
    type: sign
    synonyms: [(firm|hard) liver, liver (edge|) (is|was|feels) (firm|hard)]
  hepatosplenomegaly:
    name: hepatosplenomegaly
    hpo: HP:0001433
    snomed: 36760000
    type: sign
    synonyms: [(enlarged|enlargement of) (liver and spleen|spleen and liver), liver and spleen ... (enlarged|palpable)]
    is_a: [hepatomegaly, splenomegaly]
  nodular_liver:
    name: nodular liver
    type: imaging
    synonyms: [regenerative nodules, (nodular|shrunken nodular|nodular shrunken) liver,
      liver (is|was|appears|edge is|surface is) (firm and|small and|shrunken and|enlarged and|hard and|) nodular,
      (nodular surface|nodular contour|nodularity) ~ liver, liver (is|appears) (shrunken and|small and|firm and|) nodular]
    clues: [(nodular|shrunken|nodularity) ~ liver, bridging fibrosis]
  bridging_fibrosis:
    name: bridging fibrosis
    type: pathology
  shifting_dullness:
    name: shifting dullness
    type: sign
    synonyms: [dullness ... (shifts|shifting), shifting abdominal dullness]
    clues: [fluid (wave|thrill), bulging flanks, flank dullness, flanks ... (dull|bulging)]
    is_a: [ascites]
  fluid_wave:
    name: abdominal fluid wave
    type: sign
    is_a: [ascites]
    synonyms: [fluid (wave|thrill)]
  bulging_flanks:
    name: bulging or dull flanks
    type: sign
    synonyms: [bulging flanks, flank dullness, flanks ... (dull|bulging)]
  spider_angiomas:
    name: spider angiomas
    type: sign
    synonyms: [spider (angioma|angiomata|nevi|nevus|telangiectasia)]
    clues: [(telangiectasias|blanching lesions|blanchable lesions) ... (chest|trunk|torso), central arteriole]
  palmar_erythema:
    name: palmar erythema
    type: sign
    synonyms: [(erythema|redness|reddening) of palms, (red|erythematous|reddened) palms, palms ... (red|erythematous)]
  caput_medusae:
    name: dilated abdominal wall veins
    type: sign
    synonyms: [(dilated|distended|engorged|prominent) ... (periumbilical|paraumbilical|abdominal|abdominal wall) veins,
      (dilated|distended|engorged) veins ... (abdomen|umbilicus),
      (umbilical|periumbilical|abdominal wall) (varices|collaterals),
      (abdomen|abdominal examination) ... (dilated|engorged|distended) ... veins, caput medusae]
    clues: [hepatofugal]
  asterixis:
    name: asterixis
    snomed: 32838008
    type: sign
    synonyms: [liver flap, (extends|extension|dorsiflexion) ... wrists ... (flap|flapping|jerking),
      (flap|jerks|jerking) ... (wrists|hands) ... (extended|dorsiflexed), flapping ... tremor]
    clues: [(tremor|jerking|flap|jerks) ... (wrists|hands) ... (extended|dorsiflexed), flapping ... (tremor|hands|movement)]
    hpo: HP:0012164
  fetor_hepaticus:
    name: fetor hepaticus
    hpo: HP:0032142
    type: sign
    synonyms: [(musty|sweet musty) breath]
  abdominal_mass:
    name: abdominal mass
    hpo: HP:0031500
    snomed: 271860004
    type: sign
    synonyms: [(nontender|non tender|painless) ... mass ... (right costal margin|right upper quadrant),
      unilateral abdominal mass, smooth ... abdominal mass, mass ... (abdomen|epigastrium),
      mass ... (left|right) (upper|lower) quadrant, epigastric mass, (upper|lower) quadrant mass]
  palpable_nontender_gallbladder:
    name: palpable gallbladder
    type: sign
    synonyms: [courvoisier, gallbladder ... palpable, palpable nontender gallbladder, palpable ... gallbladder]
    clues: [(nontender|non tender|painless) ... mass ... (right costal margin|right upper quadrant),
      (distended|enlarged) gallbladder, (palpable|nontender|non tender) ... gallbladder]
  distended_gallbladder:
    name: distended gallbladder
    type: imaging
    synonyms: [gallbladder ... (distended|enlarged), (distended|enlarged) gallbladder]
  hyperactive_bowel_sounds:
    name: hyperactive bowel sounds
    hpo: HP:0030143
    snomed: 18101008
    type: sign
    synonyms: [borborygmi, (increased|hyperactive) ... bowel sounds, bowel sounds ... (hyperactive|increased)]
    clues: [(increased|high pitched|tinkling|hyperactive) ... bowel sounds,
      bowel sounds ... (hyperactive|increased|high pitched|tinkling)]
  high_pitched_bowel_sounds:
    name: high-pitched bowel sounds
    type: sign
    synonyms: [(high pitched|tinkling) ... bowel sounds, bowel sounds ... (high pitched|tinkling), bowel sounds ... tinkling]
  decreased_bowel_sounds:
    name: decreased bowel sounds
    hpo: HP:0030144
    snomed: 15280003
    type: sign
    synonyms: [(hypoactive|diminished|absent|reduced|sluggish) bowel sounds,
      bowel sounds (are|were|) (hypoactive|diminished|absent|decreased|reduced), silent abdomen,
      (distant|faint|quiet) bowel sounds]
  succussion_splash:
    name: succussion splash
    type: sign
    synonyms: [splashing sound, sloshing sound]
  flank_or_periumbilical_ecchymosis:
    name: flank or periumbilical ecchymosis
    type: sign
    synonyms: [(cullen|grey turner|gray turner) sign,
      (ecchymosis|ecchymoses|bruising|bluish discoloration) ~ (periumbilical|flank|umbilicus)]
  virchow_node:
    name: left supraclavicular lymphadenopathy
    type: sign
    synonyms: [left supraclavicular ... (node|lymphadenopathy), Virchow node]
    clues: [sister mary joseph]
    is_a: [lymphadenopathy]
  umbilical_nodule:
    name: umbilical nodule
    type: sign
    synonyms: [sister mary joseph]
  glossitis:
    name: glossitis
    hpo: HP:0000206
    snomed: 45534005
    type: sign
    synonyms: [atrophy of ... papillae, (smooth|beefy|beefy red|magenta|swollen red|atrophic|inflamed) tongue,
      tongue (is|was|appears) (red and|) (smooth|beefy)]
    clues: [(smooth|beefy|beefy red|magenta|swollen red|atrophic|sore|inflamed) tongue, tongue ... (smooth|beefy)]
  angular_cheilitis:
    name: angular cheilitis
    snomed: 266429005
    type: sign
    synonyms: [cheilosis, angular stomatitis, (fissures|cracks|cracking|fissuring) ... (corners|angles) of (mouth|lips),
      (inflammation|sores|erythema|scaling) ... (corners|angles) of mouth]
    clues: [cheilitis]
    hpo: HP:0030318
  cheilitis:
    name: cheilitis
    type: sign
  perianal_disease:
    name: perianal skin tags
    type: sign
    synonyms: [(perianal|anal) skin tags, skin tags ~ (anal|anus|perianal)]
    clues: [enterocutaneous fistula, enteroenteric fistula, perianal disease]
  enteric_fistula:
    name: enteric fistula
    type: imaging
    synonyms: [(enterocutaneous|enteroenteric) fistula]
  mucocutaneous_pigmented_macules:
    name: mucocutaneous pigmented macules
    type: sign
    synonyms: [(hyperpigmented|pigmented|brown|dark|melanotic) (macules|spots|lesions) ... (lips|buccal|oral mucosa|mouth),
      (perioral|mucocutaneous) (pigmentation|hyperpigmentation|freckling)]
  kayser_fleischer_rings:
    name: Kayser-Fleischer rings
    snomed: 77103006
    type: sign
    synonyms: [kayser fleischer, (brown|brownish|golden|green|copper|greenish) ... ring ... (cornea|iris|limbus),
      (brown|brownish|golden|copper) ... (corneal|limbal) (ring|deposit),
      (brown|brownish|golden|greenish) ... (deposits|pigment) ... (limbus|descemet)]
    clues: [(ring|rings|deposits) ... (descemet|periphery of iris|around iris|periphery of cornea),
      corneal deposits ... slit lamp,
      (brown|brownish|golden|greenish) ... (discoloration|deposits|pigment) ... (limbus|cornea|iris)]
    hpo: HP:0200032
  symptoms_after_dairy:
    name: symptoms after dairy
    type: history
    synonyms: [(milk|dairy|ice cream|cheese) ... (worsens|triggers|causes|worse),
      (pain|bloating|diarrhea|cramps|symptoms|flatulence|worse|discomfort) ... (after|following|with) (drinking|eating|consuming|ingesting|) (milk|dairy|ice cream|cheese|milkshake)]
    clues: [(after|following|with) (drinking|eating|consuming|ingesting|) (milk|dairy|ice cream|cheese|milkshake),
      (avoiding|eliminating|stopped|cut out) (dairy|milk)]
  positive_hydrogen_breath_test:
    name: positive hydrogen breath test
    hpo: HP:6000259
    type: study
    synonyms: [(hydrogen breath|breath hydrogen) ~ (positive|increased|elevated|rise)]
  bird_beak_esophagus:
    name: tapered narrowing of the esophagus
    type: imaging
    synonyms: [bird beak, (esophagus|esophageal) ~ (tapering|tapered|tapers), rat tail, bird-beak esophagus]
    clues: [dilated esophagus, dilation of ... esophagus, narrowing ... gastroesophageal junction]
  dilated_esophagus:
    name: dilated esophagus
    type: imaging
    synonyms: [dilation of ... esophagus]
  impaired_lower_esophageal_sphincter_relaxation:
    name: impaired lower esophageal sphincter relaxation
    type: study
    synonyms: [(incomplete|impaired|failure of) relaxation ... (lower esophageal sphincter|les),
      (lower esophageal sphincter|les) ... (fails to relax|does not relax|incomplete relaxation|hypertonic)]
    clues: [(increased|elevated|high) ... (lower esophageal sphincter|les) (pressure|tone), aperistalsis,
      (absent|absence of|loss of) (esophageal|) peristalsis]
  high_lower_esophageal_sphincter_pressure:
    name: high lower esophageal sphincter pressure
    type: study
    synonyms: [(increased|elevated|high) ... (lower esophageal sphincter|les) (pressure|tone)]
  low_lower_esophageal_sphincter_pressure:
    name: low lower esophageal sphincter pressure
    type: study
    synonyms: [(decreased|reduced) lower esophageal sphincter (pressure|tone)]
  absent_peristalsis:
    name: absent peristalsis
    type: study
    synonyms: [(absent|absence of|loss of) (esophageal|) peristalsis, aperistalsis]
  corkscrew_esophagus:
    name: corkscrew esophagus
    type: imaging
    synonyms: [rosary bead esophagus, corkscrew ~ (esophagus|esophageal)]
    clues: [(simultaneous|nonperistaltic|premature|high amplitude) ... contractions ~ (esophagus|esophageal|manometry),
      (uncoordinated|tertiary|simultaneous) ... (esophageal|peristaltic|multipeak) contractions]
  abnormal_esophageal_contractions:
    name: abnormal esophageal contractions
    type: study
    synonyms: [(simultaneous|nonperistaltic|premature|high amplitude) ... contractions ~ (esophagus|esophageal|manometry),
      (uncoordinated|tertiary|simultaneous) ... (esophageal|peristaltic|multipeak) contractions]
  esophageal_rings_and_furrows:
    name: esophageal rings or furrows
    type: study
    synonyms: [(linear|longitudinal) furrows, (concentric|stacked|circular|multiple) ... rings ~ (esophagus|esophageal),
      trachealization, (ringed|feline|corrugated) esophagus, esophageal rings and furrows]
  esophageal_eosinophilia:
    name: esophageal eosinophilia
    type: pathology
    synonyms: [(eosinophils|eosinophilic infiltration) ~ (esophagus|esophageal)]
    clues: [intraepithelial eosinophils]
  esophageal_intestinal_metaplasia:
    name: columnar metaplasia of the esophagus
    type: pathology
    synonyms: [columnar ~ (esophagus|esophageal), (metaplasia|goblet cells) ~ (esophagus|esophageal),
      esophageal intestinal metaplasia]
    clues: [columnar epithelium with goblet cells, salmon (colored|pink) mucosa,
      (salmon|velvety|tongues) ... (z line|gastroesophageal junction|distal esophagus)]
  salmon_colored_mucosa:
    name: salmon-colored esophageal mucosa
    type: study
    synonyms: [salmon (colored|pink) mucosa,
      (salmon|velvety|tongues) ... (z line|gastroesophageal junction|distal esophagus)]
  esophageal_mass:
    name: esophageal mass
    hpo: HP:6000247
    type: study
    synonyms: [(mass|tumor) ... (esophagus|gastroesophageal junction)]
  esophageal_ulcers:
    name: esophageal ulcers or erosions
    type: study
    synonyms: [(ulcer|ulceration|erosion) ... esophagus, esophageal (ulceration|erosion), esophageal ulcers]
  pharyngeal_pouch_on_barium_swallow:
    name: pharyngeal pouch
    type: imaging
    synonyms: [(outpouching|pouch) ~ (pharynx|hypopharynx|cricopharyngeus|upper esophagus|pharyngeal wall),
      pharyngeal pouch on barium swallow]
    clues: [gurgling ... (neck|throat)]
  mucosal_tear_at_the_gastroesophageal_junction:
    name: mucosal tear of the esophagus or cardia
    type: study
    synonyms: [(longitudinal|linear|mucosal) ... (tear|laceration) ... (gastroesophageal|esophagus|cardia),
      mucosal tear at the gastroesophageal junction]
  dilated_esophageal_veins:
    name: dilated esophageal veins
    type: study
    synonyms: [(dilated|tortuous|enlarged) ... veins ... esophagus]
    clues: [dilated submucosal veins]
  retrocardiac_air_fluid_level:
    name: retrocardiac air-fluid level
    type: imaging
    synonyms: [retrocardiac ... (air fluid|gas|air)]
    clues: [(stomach|fundus|gastroesophageal junction) ... above diaphragm]
  stomach_above_diaphragm:
    name: stomach above the diaphragm
    type: imaging
    synonyms: [(stomach|fundus|gastroesophageal junction) ... above diaphragm]
  positive_helicobacter_pylori_test:
    name: positive Helicobacter pylori test
    type: lab
    synonyms: [(urea breath|urease breath|rapid urease|pylori) ~ positive,
      (curved|spiral|helical) ... (rods|bacilli|bacteria|organisms) ~ (gastric|antrum|antral),
      urease (positive|producing) ~ (gastric|antrum|antral)]
  gastric_mucosal_atrophy:
    name: gastric mucosal atrophy
    type: pathology
    synonyms: [(atrophy|atrophic) ~ (gastric mucosa|fundus|gastric body|gastric glands), loss of parietal cells,
      (destruction|loss|absence) ... parietal cells, (endoscopy|stomach|gastric) ... mucosal atrophy,
      (flattened|absent|loss of) gastric (rugae|folds)]
  gastric_erosions:
    name: gastric erosions
    snomed: 235651006
    type: study
    synonyms: [erosions ... (stomach|gastric|antrum|fundus)]
    clues: [(erythematous|inflamed) ... (gastric|antral) mucosa, inflammation of (stomach|gastric) (mucosa|lining|antrum),
      (gastric|antral) (erythema|inflammation)]
  gastric_inflammation:
    name: inflamed gastric mucosa
    type: study
    synonyms: [(erythematous|inflamed) ... (gastric|antral) mucosa,
      inflammation of (stomach|gastric) (mucosa|lining|antrum), (gastric|antral) (erythema|inflammation)]
  thickened_gastric_folds:
    name: thickened gastric folds
    type: study
    synonyms: [(thickened|enlarged|prominent|giant|hypertrophied|hypertrophic) ... (rugae|rugal folds|gastric folds),
      rugal hypertrophy, thick (gastric|rugal) folds,
      (rugae|gastric folds) ... (thickened|enlarged|prominent|hypertrophied)]
    clues: [foveolar hyperplasia]
  multiple_or_distal_duodenal_ulcers:
    name: multiple or distal ulcers of the duodenum or jejunum
    type: study
    synonyms: [ulcer ... (jejunum|distal duodenum), jejunal ulcer, multiple ulcers ... duodenum,
      (several|multiple|numerous|two|three) ... ulcers ... (duodenum|jejunum),
      (ulcer|ulcers) ... (third|fourth|distal) (part|portion|third) of duodenum, ulcers ... duodenum ... jejunum,
      multiple or distal duodenal ulcers, multiple or distal small-bowel ulcers]
    clues: [(multiple|several|refractory) ... (duodenal|peptic) ulcers,
      (recurrent|recurring) (duodenal|peptic|gastric) ulcers]
    is_a: [peptic_ulcer_disease]
  recurrent_peptic_ulcers:
    name: multiple or recurrent peptic ulcers
    type: history
    is_a: [peptic_ulcer_disease]
    synonyms: [(multiple|several|refractory) ... (duodenal|peptic) ulcers,
      (recurrent|recurring) (duodenal|peptic|gastric) ulcers]
  gastric_mass:
    name: gastric mass
    type: study
    synonyms: [(mass|tumor) ... (stomach|antrum|lesser curvature|greater curvature)]
    clues: [leather bottle, ulcer ... (heaped|irregular) ... (margins|edges|borders)]
  signet_ring_cells:
    name: signet ring cells
    type: pathology
    synonyms: [signet ring]
    clues: [mucin filled cells]
  delayed_gastric_emptying:
    name: delayed gastric emptying
    hpo: HP:0002578
    type: study
    synonyms: [gastric emptying ... (delayed|slow)]
    clues: [retained food ... stomach]
  villous_atrophy:
    name: villous atrophy
    type: pathology
    synonyms: [(blunting|blunted|flattening|flattened|atrophy|atrophic) ~ (villi|villous), (loss of|absent|shortened) villi,
      flat (duodenal|jejunal) mucosa]
    clues: [crypt hyperplasia, intraepithelial lymphocyt(es|osis), scalloping ~ (duodenal|folds)]
    hpo: HP:0011473
  crypt_hyperplasia:
    name: crypt hyperplasia
    type: pathology
  intraepithelial_lymphocytosis:
    name: intraepithelial lymphocytosis
    type: pathology
    synonyms: [intraepithelial lymphocyt(es|osis)]
  positive_tissue_transglutaminase_antibody:
    name: celiac antibodies
    type: lab
    synonyms: [(transglutaminase|antitransglutaminase|endomysial|antiendomysial|gliadin|antigliadin|ttg) ... (antibody|iga),
      iga ... (transglutaminase|ttg), anti ttg, positive tissue transglutaminase antibody]
  pas_positive_macrophages:
    name: PAS-positive macrophages
    type: pathology
    synonyms: [(pas|periodic acid schiff) ~ macrophages,
      (pas|periodic acid schiff) positive (material|inclusions|granules) ... macrophages]
    clues: [foamy macrophages ... lamina propria,
      (pas|periodic acid schiff) (positive|staining|stain) ... (lamina propria|duodenum|small bowel)]
  skip_lesions:
    name: skip lesions
    type: study
    synonyms: [(discontinuous|patchy) ... (ulcers|inflammation) ... (colon|ileum),
      (interspersed|intervening) ... normal (appearing|) mucosa]
    clues: [cobblestone ... (mucosa|ileum|colon), cobblestoning ~ (ileum|colon|colonoscopy), creeping fat,
      transmural inflammation,
      (discrete|discontinuous|scattered|segmental) (regions|areas|segments) of ... (inflammation|ileum|ulceration),
      (serpiginous|linear|longitudinal) ulcer ... (ileum|normal mucosa), rectal sparing, cobblestone (appearance|pattern)]
  cobblestone_mucosa:
    name: cobblestone bowel mucosa
    type: study
    synonyms: [cobblestone ... (mucosa|ileum|colon), cobblestoning ~ (ileum|colon|colonoscopy)]
  creeping_fat:
    name: creeping fat
    type: pathology
  transmural_inflammation:
    name: transmural inflammation
    type: pathology
  terminal_ileal_inflammation:
    name: ileal inflammation
    type: imaging
    synonyms: [terminal ileitis, terminal ileal inflammation, (inflammation|ulcer|ulceration|inflamed) ~ terminal ileum,
      (ulcers|inflammation) ... ileum]
    clues: [mural thickening ... fat stranding,
      (inflammation|thickening|narrowing|ulcer|ulceration|stricture|inflamed) ~ terminal ileum,
      (thickening|stranding|strictures|fistula|ulcers|inflammation) ... ileum, string sign ~ (ileum|ileal|barium)]
  ileal_wall_thickening:
    name: thickening or narrowing of the ileum
    type: imaging
    synonyms: [(thickening|narrowing|stricture) ~ (terminal|) ileum, string sign ~ (ileum|ileal|barium)]
  fat_stranding:
    name: fat stranding
    type: imaging
    synonyms: [stranding]
  bowel_wall_thickening:
    name: bowel wall thickening
    type: imaging
    synonyms: [(bowel|intestinal|colonic|colon) wall ~ (thickening|thickened), (thickening|thickened) ~ sigmoid]
  continuous_colitis_from_the_rectum:
    name: continuous colitis from the rectum
    type: study
    synonyms: [(continuous|contiguous) ... (inflammation|erythema|ulceration) ... (rectum|colon),
      (inflammation|erythema|ulceration) ... (extending|extends) (proximally|) from (rectum|anal verge)]
    clues: [(continuous|circumferential|contiguous) ... (inflammation|erythema|ulceration),
      (extending|extends) (proximally|) from (rectum|anal verge), (confined|limited) to mucosa and submucosa,
      (friable|friability) ~ (rectum|rectal mucosa|colonic mucosa|colon),
      (erythematous|inflamed|granular) ... friable ... mucosa, mucosa ... bleeds ... contact, pseudopolyps,
      lead pipe (colon|appearance), loss of (haustra|haustration|haustral), ahaustral]
  friable_mucosa:
    name: friable mucosa
    type: study
    synonyms: [(friable|friability) ~ (rectum|rectal mucosa|colonic mucosa|colon),
      (erythematous|inflamed|granular) ... friable ... mucosa, mucosa ... bleeds ... contact]
  pseudopolyps:
    name: pseudopolyps
    type: study
  loss_of_haustra:
    name: loss of haustra
    type: imaging
    synonyms: [lead pipe (colon|appearance), loss of (haustra|haustration|haustral), ahaustral]
  crypt_abscesses:
    name: crypt abscesses
    type: pathology
    clues: [neutrophils ... crypts, cryptitis, (distorted|distortion|branching) ~ (crypt|crypts)]
  cryptitis:
    name: cryptitis
    type: pathology
    synonyms: [neutrophils ... crypts]
  crypt_distortion:
    name: crypt distortion
    type: pathology
    synonyms: [(distorted|distortion|branching) ~ (crypt|crypts)]
  subepithelial_collagen_band:
    name: subepithelial collagen band
    type: pathology
    synonyms: [(subepithelial|thickened) ... collagen (band|layer|deposition)]
  colonic_dilation:
    name: colonic dilation
    type: imaging
    synonyms: [(dilated|dilation|dilatation|distended) ~ (colon|cecum|large bowel), colonic (dilatation|distension|distention)]
  colonic_mass:
    name: colorectal mass
    type: study
    synonyms: [(mass|tumor) ... (colon|cecum|rectum|sigmoid), (rectal|cecal) mass, apple core, colonic mass]
  numerous_colonic_polyps:
    name: numerous polyps
    type: study
    synonyms: [(hundreds|thousands|numerous|innumerable|100) ... polyps, carpeted ... polyps, numerous colonic polyps]
  hamartomatous_polyps:
    name: hamartomatous polyps
    hpo: HP:0004390
    type: pathology
    synonyms: [hamartomatous ... polyp, arborizing smooth muscle]
  colonic_wall_thickening_with_fat_stranding:
    name: pericolic inflammation
    type: imaging
    synonyms: [(pericolic|pericolonic|perisigmoid) ... (stranding|inflammation), colonic wall thickening with fat stranding]
    clues: [(thickening|thickened) ~ sigmoid]
  thumbprinting:
    name: thumbprinting
    type: imaging
    synonyms: [thumb printing]
    clues: [(edema|ulceration|thickening|cyanotic) ... splenic flexure, segmental colitis,
      (pale|dusky|cyanotic) ... mucosa ... (petechial|hemorrhagic),
      (colitis|pneumatosis|ischemia) ... (splenic flexure|watershed)]
  brown_colonic_mucosa:
    name: brown colonic mucosa
    type: study
    synonyms: [(brown|black|dark) ... (pigmentation|discoloration) ... (colon|colonic), melanosis coli]
  dilated_bile_ducts:
    name: dilated bile ducts
    type: imaging
    synonyms: [(dilated|dilation|dilatation) ~ (bile duct|biliary|cbd|intrahepatic ducts)]
  beading_of_bile_ducts:
    name: strictures of the bile ducts
    type: imaging
    synonyms: [(beading|beaded|strictures) ~ (bile duct|biliary|intrahepatic), beading of bile ducts]
    clues: [onion skin ~ (bile duct|periductal|fibrosis), alternating ... strictures, (concentric|periductal) fibrosis]
  periductal_fibrosis:
    name: concentric or periductal fibrosis
    type: pathology
    synonyms: [onion skin ~ (bile duct|periductal), (concentric|periductal) fibrosis]
  antimitochondrial_antibody:
    name: antimitochondrial antibody
    type: lab
    synonyms: [anti mitochondrial (antibody|), antimitochondrial]
  florid_duct_lesion:
    name: florid duct lesion
    type: pathology
    synonyms: [(granulomatous|lymphocytic) ... (destruction|inflammation) ... bile ducts]
  anti_smooth_muscle_antibody:
    name: anti-smooth muscle antibody
    type: lab
    synonyms: [(antismooth|smooth) muscle antibody, anti smooth muscle]
    clues: [liver kidney microsomal, anti lkm]
  anti_lkm_antibody:
    name: anti-liver-kidney microsomal antibody
    type: lab
    synonyms: [liver kidney microsomal, anti lkm]
  interface_hepatitis:
    name: interface hepatitis
    hpo: HP:0032220
    type: pathology
    synonyms: [piecemeal necrosis]
    clues: [lymphoplasmacytic ~ (portal|periportal)]
  hepatitis_b_surface_antigen_positive:
    name: hepatitis B surface antigen positive
    type: lab
    synonyms: [(hbsag|hepatitis b surface antigen|hbs antigen) (is|) (positive|reactive),
      positive (for|) (hbsag|hepatitis b surface antigen)]
    clues: [(hbsag|hepatitis b surface antigen|hbeag|hbs antigen|hepatitis b e antigen) (is|) (positive|reactive),
      positive (for|) (hbsag|hepatitis b surface antigen|hbeag), ground glass hepatocytes,
      (anti hbc|hepatitis b core antibody|hbv dna|anti hbe) (is|are|igm|) (positive|reactive|detected),
      positive (for|) (anti hbc|hbv dna)]
  hepatitis_b_e_antigen_positive:
    name: positive hepatitis B e antigen
    type: lab
    synonyms: [(hbeag|hepatitis b e antigen) (is|) (positive|reactive), positive (for|) hbeag]
  hepatitis_b_core_antibody_positive:
    name: positive hepatitis B core antibody
    type: lab
    synonyms: [(anti hbc|hepatitis b core antibody) (is|are|igm|) (positive|reactive|detected), positive (for|) anti hbc]
  hepatitis_b_dna_detected:
    name: detectable hepatitis B DNA
    type: lab
    synonyms: [hbv dna (is|) (positive|detected), positive (for|) hbv dna]
  ground_glass_hepatocytes:
    name: ground-glass hepatocytes
    type: pathology
  hepatitis_c_antibody_positive:
    name: positive hepatitis C test
    type: lab
    synonyms: [(anti hcv|hcv antibody|hepatitis c antibody|hcv rna|anti hcv antibody|hepatitis c virus rna) (is|) (positive|reactive|detected),
      positive (for|) (anti hcv|hcv|hepatitis c antibody),
      hepatitis c (virus|) (antibodies|serology|rna|pcr) (is|are|) (positive|detected), positive (for|) hepatitis c,
      hepatitis C antibody positive]
  anti_hav_igm_positive:
    name: anti-HAV IgM positive
    type: lab
    synonyms: [(hav igm|igm anti hav|hav igm antibody) (is|) (positive|reactive), positive (for|) (anti|) hav igm,
      hepatitis (igm|igm antibody|virus igm) (is|) positive]
  mallory_bodies:
    name: Mallory bodies
    type: pathology
    synonyms: [mallory (denk|hyaline), eosinophilic ... inclusions ... hepatocytes,
      (damaged|aggregated|ubiquitinated) (keratin|cytokeratin|intermediate) filaments]
    clues: [(ballooned|ballooning|swollen) hepatocytes ... (neutrophil|neutrophilic)]
    hpo: HP:6000457
  echogenic_liver:
    name: echogenic liver
    type: imaging
    synonyms: [increased hepatic echogenicity, (hyperechoic|echogenic) liver, increased echogenicity ~ liver,
      liver (is|appears) (diffusely|) (hyperechoic|echogenic)]
    clues: [macrovesicular (steatosis|fatty), fatty infiltration ... liver,
      (increased echogenicity|hyperechoic|echogenic) ~ liver]
  hepatic_steatosis:
    name: fatty change of the liver
    type: pathology
    synonyms: [macrovesicular (steatosis|fatty), fatty infiltration ... liver]
  microvesicular_steatosis:
    name: microvesicular steatosis
    hpo: HP:0001414
    type: pathology
    synonyms: [microvesicular (fatty|fat|hepatic)]
  hepatic_iron_deposition:
    name: hepatic iron deposition
    type: pathology
    synonyms: [(iron|hemosiderin|prussian blue) ~ (hepatocytes|liver biopsy)]
  black_liver:
    name: dark pigmentation of the liver
    type: pathology
    synonyms: [liver ... (black|darkly pigmented), (dark|black) ... (pigment|granules) ... hepatocytes, black liver]
  liver_mass:
    name: liver lesion
    type: imaging
    synonyms: [(hepatic|liver) (mass|lesion|nodule), (mass|lesion) ... (liver|hepatic lobe),
      (tumor|nodule) ... (liver|hepatic lobe|lobe of liver), liver mass]
  multiple_liver_lesions:
    name: multiple liver lesions
    type: imaging
    synonyms: [(multiple|several|numerous) ... (hepatic|liver) (lesions|masses|nodules),
      (multiple|several|numerous) ... (lesions|masses|nodules) ... liver]
    is_a: [liver_mass]
  arterial_enhancement_with_washout:
    name: arterial enhancement with washout
    type: imaging
    synonyms: [(arterial|enhancement) ... washout]
  central_stellate_scar:
    name: central stellate scar
    type: imaging
    synonyms: [central scar, stellate scar]
  peripheral_nodular_enhancement:
    name: peripheral nodular enhancement
    type: imaging
    synonyms: [centripetal (filling|enhancement|fill in)]
    clues: [cavernous vascular spaces]
  hepatic_vein_occlusion_on_imaging:
    name: reduced hepatic vein flow
    type: imaging
    synonyms: [(absent|decreased|reduced) ... flow ... hepatic vein, hepatic vein occlusion on imaging]
    clues: [caudate lobe ~ (hypertrophy|enlarged|enlargement)]
  caudate_lobe_enlargement:
    name: caudate lobe enlargement
    type: imaging
    synonyms: [caudate lobe ~ (hypertrophy|enlarged|enlargement)]
  pancreatic_calcifications:
    name: pancreatic calcifications
    hpo: HP:0005213
    type: imaging
    synonyms: [(calcification|calcified) ~ (pancreas|pancreatic)]
    clues: [chain of lakes, (epigastric|upper abdominal) calcifications]
  peripancreatic_inflammation:
    name: pancreatic or peripancreatic edema
    type: imaging
    synonyms: [peripancreatic ... (stranding|edema|fluid), (edematous|enlarged|swollen) pancreas, pancreatic edema,
      peripancreatic inflammation]
  pancreatic_mass:
    name: pancreatic mass
    type: imaging
    synonyms: [(mass|tumor|lesion) ... (pancreas|pancreatic), pancreatic (head|tail) (mass|tumor),
      (mass|tumor|lesion) ... (head|body|tail) of pancreas]
    clues: [double duct sign, (dilation|dilatation|dilated) ... (bile and pancreatic|biliary and pancreatic) ducts]
    hpo: HP:6000409
  double_duct_sign:
    name: dilated bile and pancreatic ducts
    type: imaging
    is_a: [dilated_bile_ducts]
    synonyms: [double duct sign, (dilation|dilatation|dilated) ... (bile and pancreatic|biliary and pancreatic) ducts]
  encapsulated_pancreatic_fluid_collection:
    name: pancreatic cyst or fluid collection
    type: imaging
    synonyms: [(fluid collection|cystic mass|cystic lesion|cyst) ... (pancreas|pancreatic|lesser sac),
      (pancreatic|peripancreatic|retrogastric) (cyst|cystic mass|cystic lesion), encapsulated pancreatic fluid collection]
    clues: [(well circumscribed|encapsulated|thick walled) ... fluid collection ... (stomach|epigastric)]
  gallbladder_wall_thickening:
    name: gallbladder wall thickening
    hpo: HP:0034505
    type: imaging
    synonyms: [(thickened|thickening|thick walled) ~ gallbladder]
    clues: [pericholecystic (fluid|stranding|edema)]
  pericholecystic_fluid:
    name: pericholecystic fluid or edema
    type: imaging
    synonyms: [pericholecystic (fluid|stranding|edema), fluid (in gallbladder fossa|around gallbladder)]
  gallbladder_calcification:
    name: gallbladder calcification
    type: imaging
    synonyms: [(calcified|calcification) ~ gallbladder]
    clues: [(rim|curvilinear|eggshell) (like|) calcification ... right upper quadrant]
  gallbladder_mass:
    name: gallbladder mass
    type: imaging
    synonyms: [(mass|tumor) ... gallbladder, polypoid ... gallbladder wall]
    hpo: HP:0034507
  echogenic_foci_in_the_gallbladder:
    name: echogenic foci in the gallbladder
    type: imaging
    synonyms: [(echogenic|hyperechoic|shadowing) ~ gallbladder, (biliary|gallbladder) sludge,
      (posterior|) acoustic shadow(ing|) ~ (gallbladder|right upper quadrant)]
  pneumobilia:
    name: pneumobilia
    hpo: HP:6000454
    type: imaging
    synonyms: [(air|gas) (in|within) (biliary|bile duct|intrahepatic bile), (air|gas) in ... biliary tree]
  relief_with_hot_showers:
    name: relief with hot showers
    type: history
    synonyms: [(relieved|improve|improved|relief|better) ... hot (shower|bath)]
  indigestion:
    name: indigestion
    hpo: HP:0410281
    snomed: 162031009
    type: symptom
    synonyms: [dyspepsia]
    clues: [upset stomach]
  esophageal_web:
    name: esophageal web
    hpo: HP:0100594
    type: imaging
    synonyms: [(web|membrane) ... (upper|proximal|cervical) esophagus, postcricoid web]
  gastric_varices:
    name: gastric varices
    snomed: 91109007
    type: study
    synonyms: [(fundal|fundic) varices, varices ... (fundus|stomach)]
  dark_urine:
    name: dark urine
    hpo: HP:0040319
    type: symptom
    synonyms: [(dark|darker|darkened|dark colored|dark brown|dark yellow) urine, urine ... (dark|darker), darkening of urine]
  oral_ulcers:
    name: oral ulcers
    hpo: HP:0000155
    type: sign
    synonyms: [(mouth|aphthous|buccal) (ulcer|ulceration), oral ulceration, (canker|mouth) sores,
      (ulcer|sores) ... (mouth|oral mucosa|buccal mucosa)]
  migratory_thrombophlebitis:
    name: migratory or recurrent thrombophlebitis
    type: sign
    synonyms: [trousseau syndrome, (migratory|recurrent) superficial thrombophlebitis,
      (migrating|recurrent|recurring) (thrombophlebitis|phlebitis), thrombophlebitis migrans, trousseau sign of malignancy,
      migratory thrombophlebitis]
    clues: [tender ... cords ... (different|various|multiple) (sites|locations)]
  platypnea:
    name: platypnea
    hpo: HP:0033368
    type: symptom
    synonyms: [(dyspnea|shortness of breath) ... (worse|worsens) ... (upright|sitting up)]
    clues: [orthodeoxia]
  refractory_to_acid_suppression:
    name: symptoms refractory to acid suppression
    type: history
    synonyms: [(refractory|unresponsive|nonresponsive|resistant) to ... (omeprazole|pantoprazole|proton pump|ppi),
      despite ... (omeprazole|pantoprazole|esomeprazole|lansoprazole|proton pump|ppi)]
  positive_secretin_test:
    name: gastrin rise after secretin
    type: lab
    synonyms: [secretin ... (rise|increase|increased|elevated) ... gastrin,
      gastrin ... (elevated|increased|rises|increases|rise) ... secretin, positive secretin]
  chest_pain_with_eating_or_drinking:
    name: chest pain with eating or drinking
    type: symptom
    synonyms: [chest (pain|discomfort) ... (while|when|with) (eating|drinking|swallowing)]
    clues: [(triggered|worse|precipitated|provoked) ... (hot|cold) (liquids|drinks|beverages)]
    is_a: [chest_pain]
  colonic_outpouchings:
    name: colonic outpouchings
    type: study
    synonyms: [(pouches|outpouchings|outpouching|sacs) ... (colon|sigmoid|colonic),
      (multiple|numerous|scattered) diverticula ... (colon|sigmoid)]
    clues: [(multiple|numerous|scattered) diverticula]
    is_a: [diverticulosis]
  large_volume_rectal_bleeding:
    name: large-volume rectal bleeding
    type: symptom
    synonyms: [(large|copious|massive|profuse) ... blood ... (stool|rectum|bowel movement|toilet),
      (massive|profuse|brisk|large volume) (hematochezia|rectal bleeding)]
    is_a: [hematochezia, gastrointestinal_bleeding]
  liver_fluid_cavity:
    name: fluid-filled liver lesion
    type: imaging
    synonyms: [(fluid collection|cavity) ... (liver|hepatic lobe),
      (fluid filled|cystic) (cavity|lesion|mass|collection) ... (liver|hepatic lobe)]
    clues: [(fluid filled|cystic|hypoechoic|rim enhancing) (cavity|lesion|mass|collection) ... (liver|hepatic lobe)]
    is_a: [liver_mass]
  leser_trelat_sign:
    name: Leser-Trelat sign
    type: sign
    synonyms: [leser trelat, (sudden|suddenly|eruptive|abrupt|explosive|rapid) ... seborrheic keratoses]
  symptoms_after_gluten:
    name: symptoms after gluten
    type: history
    synonyms: [(after|with|worse) (eating|introducing|introduction of|consuming) ... (bread|pasta|wheat|cereal|gluten),
      (improved|resolved|better) ... gluten free]
  itchy_extensor_eruption:
    name: itchy eruption of the elbows or buttocks
    type: sign
    synonyms: [(itchy|pruritic) ... (rash|vesicles|blisters|papules|papulovesicular) ... (elbows|buttocks)]
    clues: [itchy eruption of the elbows and knees]
    is_a: [pruritus, rash]
  ast_predominant_elevation:
    name: AST higher than ALT
    type: lab
    synonyms: [ast alt ratio ... (2|greater|elevated), ast ... (twice|greater than|higher than) ... alt,
      AST more than twice ALT]
    is_a: [elevated_transaminases]
  isolated_normal_liver_tests:
    name: normal liver enzymes
    type: lab
    synonyms: [(liver enzymes|transaminases|aminotransferases) (are|were) (normal|within normal limits),
      normal (liver enzymes|transaminases|aminotransferases)]
  over_the_counter_fever_medicine:
    name: medicine for fever or a cold
    type: history
    synonyms: [over counter ... (fever|antipyretic|cold|flu), (medication|medicine) ... (for|to reduce) fever,
      over-the-counter medicine for fever]
  dorsal_and_ventral_pancreatic_ducts:
    name: separate dorsal and ventral pancreatic ducts
    type: imaging
    synonyms: [ventral (pancreatic|) duct ~ dorsal (pancreatic|) duct, (two|2|separate) pancreatic ducts,
      (drains|draining|drainage) ... minor papilla]
  pancreatic_tissue_around_the_duodenum:
    name: pancreatic tissue around the duodenum
    type: imaging
    synonyms: [(pancreas|pancreatic tissue) ... (encircling|surrounding|encircles|around) ... duodenum]
  ectatic_colonic_vessels:
    name: ectatic colonic vessels
    type: study
    synonyms: [(tortuous|ectatic|dilated|arborizing) ... vessels ... (cecum|colon), (cherry red|fern like) ... lesions ... (cecum|colon)]
  stool_in_the_rectal_vault:
    name: hard stool in the rectum
    type: sign
    synonyms: [(hard|impacted|firm) (stool|feces) ... (rectum|rectal vault)]
    clues: [(stool|fecal) (burden|loading), palpable (stool|fecal mass)]
  fecal_loading:
    name: fecal loading
    type: sign
    synonyms: [(stool|fecal) (burden|loading), palpable (stool|fecal mass)]
  hepatitis_b_immunity:
    name: hepatitis B surface antibody
    type: lab
    synonyms: [(anti|) hepatitis b surface antibody, anti hbs, hbsab]
  hepatitis_serology:
    name: hepatitis serology
    type: lab
    synonyms: [(anti|) hepatitis b (core|e) (antibody|antigen), (anti|) hepatitis c (virus|) antibody, hepatitis b surface antigen]

diagnoses:
  gastroesophageal_reflux_disease:
    name: gastroesophageal reflux disease
    snomed: 235595009
    synonyms: [gastroesophageal reflux, (acid|esophageal|gastric) reflux (disease|), reflux (esophagitis|disease), erosive esophagitis]
    abbreviations: [GERD, GORD]
    icd10cm: K21.9
    course: chronic
    rarity: common
    background: true
    risk_factors: [obesity, smoking, hiatal_hernia]
    complications: [barrett_esophagus, esophageal_stricture]
    findings:
      highly_suggestive: [heartburn, sour_taste, symptoms_worse_lying_down_after_meals, relief_with_antacids]
      commonly_seen: [regurgitation_of_food, cough, hoarseness, chest pain, epigastric_pain, belching, postprandial_pain, dysphagia,
        halitosis, nausea, obesity, sore throat]
    pointers:
      test: [(24 hour|esophageal) ph monitoring, upper endoscopy, esophagogastroduodenoscopy, ph (probe|monitoring)]
      treatment: [proton pump inhibitor, omeprazole, pantoprazole, lansoprazole, fundoplication, elevat(e|ion) ... head of bed, h k atpase,
        esomeprazole, ranitidine, famotidine, h2 (receptor|) (blocker|antagonist), (h|hydrogen) (k|potassium) (atpase|pump),
        lifestyle modification]
      mechanism: [(decreased|reduced) ... lower esophageal sphincter, (transient|inappropriate) ... relaxation]
      lesion: [basal (zone|cell) hyperplasia, elongation ... papillae, lower esophageal sphincter]
    plan: Acid suppression trial. Raise the head of the bed and avoid late meals. Endoscopy if alarm symptoms develop.
    drugs: [omeprazole]
    quiet: true
    keeps_drugs: true
  barrett_esophagus:
    name: Barrett esophagus
    snomed: 302914006
    synonyms: [barrett (metaplasia|mucosa|epithelium)]
    icd10cm: K22.70
    course: chronic
    typical_age: [40, 85]
    risk_factors: [gastroesophageal_reflux_disease, obesity]
    complications: [esophageal_adenocarcinoma]
    findings:
      pathognomonic: [esophageal_intestinal_metaplasia]
      commonly_seen: [heartburn, regurgitation_of_food, sour_taste, cough, gastroesophageal_reflux_disease, relief_with_antacids]
    pointers:
      lesion: [intestinal metaplasia, columnar ... (epithelium|metaplasia), goblet cells, metaplasia, squamous ... columnar,
        adenocarcinoma, dysplasia]
      test: [endoscopic surveillance]
      treatment: [radiofrequency ablation]
    plan: Long-term acid suppression and surveillance endoscopy with biopsies.
    drugs: [omeprazole]
    keeps_drugs: true
  esophageal_cancer:
    name: esophageal cancer
    snomed: 363402007
    synonyms: [(esophageal|esophagus) (carcinoma|malignancy|neoplasm), (cancer|carcinoma) of esophagus]
    icd10cm: C15.9
    course: chronic
    typical_age: [50, 90]
    symptom_days: [21, 3650]
    specialties: [Gastroenterology, Hematology_Oncology]
    life_changing: true
    requires: [dysphagia, esophageal_mass]
    risk_factors: [smoking, alcohol use]
    findings:
      highly_suggestive: [esophageal_mass, progressive_dysphagia, dysphagia_to_solids]
      commonly_seen: [weight loss, odynophagia, hoarseness, anemia, fatigue, regurgitation_of_food, smoking, dysphagia]
    pointers:
      test: [(upper|) endoscopy ... biopsy, esophagogastroduodenoscopy, endoscopic ultrasound]
      treatment: [esophagectomy]
    plan: Endoscopic biopsy and staging. Nutrition assessment, oncology and surgical referral.
    procedures: [upper endoscopy]
  esophageal_adenocarcinoma:
    name: esophageal adenocarcinoma
    snomed: 276803003
    synonyms: [adenocarcinoma of (distal|lower|) esophagus]
    is_a: [esophageal_cancer]
    icd10cm: C15.9
    also: [C15.5]
    course: chronic
    typical_age: [50, 90]
    symptom_days: [21, 3650]
    specialties: [Gastroenterology, Hematology_Oncology]
    life_changing: true
    requires: [dysphagia, esophageal_mass, weight_loss]
    risk_factors: [obesity, smoking]
    findings:
      highly_suggestive: [esophageal_mass, barrett_esophagus, progressive_dysphagia]
      commonly_seen: [weight loss, dysphagia_to_solids, heartburn, gastroesophageal_reflux_disease, anemia]
    pointers:
      lesion: [adenocarcinoma, (distal|lower) third of esophagus, intestinal metaplasia]
      treatment: [esophagectomy]
    plan: Nutrition support, with oncology and surgical referral for staging and treatment.
    procedures: [upper endoscopy]
  esophageal_squamous_cell_carcinoma:
    name: esophageal squamous cell carcinoma
    snomed: 276804009
    synonyms: [squamous cell (carcinoma|cancer) of esophagus, esophageal squamous cell cancer]
    is_a: [esophageal_cancer]
    icd10cm: C15.9
    course: chronic
    typical_age: [50, 90]
    symptom_days: [21, 3650]
    specialties: [Gastroenterology, Hematology_Oncology]
    life_changing: true
    requires: [dysphagia, esophageal_mass]
    risk_factors: [achalasia, plummer_vinson_syndrome, heavy_alcohol_use, caustic_ingestion]
    findings:
      highly_suggestive: [esophageal_mass, progressive_dysphagia]
      commonly_seen: [weight loss, dysphagia_to_solids, hoarseness, smoking, alcohol use, odynophagia, keratin pearls]
    pointers:
      lesion: [squamous cell carcinoma, keratin pearls, squamous cells, keratin ... (pearls|nests), intercellular bridges,
        (upper|middle) third of esophagus]
      treatment: [esophagectomy]
    plan: Nutrition support, with oncology and surgical referral for staging and treatment.
    procedures: [upper endoscopy]
  achalasia:
    name: achalasia
    snomed: 48531003
    synonyms: [(esophageal|primary|idiopathic) achalasia, achalasia cardia, cardiospasm]
    icd10cm: K22.0
    course: chronic
    typical_age: [20, 75]
    symptom_days: [21, 3650]
    requires: [dysphagia, regurgitation_of_food, bird_beak_esophagus]
    findings:
      highly_suggestive: [bird_beak_esophagus, impaired_lower_esophageal_sphincter_relaxation, dysphagia_to_solids_and_liquids,
        regurgitation_of_undigested_food]
      commonly_seen: [progressive_dysphagia, weight loss, chest pain, cough, halitosis, heartburn, dysphagia, regurgitation_of_food,
        latin_america_exposure, esophageal_manometry]
    pointers:
      lesion: [(myenteric|auerbach) plexus, inhibitory ... neurons, ganglion cells ~ esophag(us|eal), nitric oxide]
      test: [manometry, barium (swallow|esophagram), (upper|gastroesophageal) endoscopy]
      treatment: [myotomy, pneumatic (dilation|dilatation), botulinum toxin]
      mechanism: [relaxation ~ lower esophageal sphincter, increased ... lower esophageal sphincter]
    plan: Refer for dilation or myotomy. Small, slow meals and an upright posture after eating.
    procedures: [upper endoscopy]
  diffuse_esophageal_spasm:
    name: diffuse esophageal spasm
    snomed: 79962008
    synonyms: [(distal|) esophageal spasm, (nutcracker|jackhammer|hypercontractile) esophagus]
    icd10cm: K22.4
    course: chronic
    typical_age: [30, 80]
    requires: [dysphagia, corkscrew_esophagus, chest_pain]
    findings:
      pathognomonic: [corkscrew_esophagus]
      highly_suggestive: [dysphagia_to_solids_and_liquids, chest_pain_with_eating_or_drinking]
      commonly_seen: [chest pain, regurgitation_of_food, heartburn, odynophagia, dysphagia, barium_swallow, substernal_chest_pain,
        refractory_to_acid_suppression]
    pointers:
      test: [manometry, esophageal manometry, corkscrew]
      treatment: [calcium channel blocker, diltiazem]
      mechanism: [(uncoordinated|simultaneous|nonperistaltic) ... contractions]
    plan: Smooth muscle relaxant trial. Avoid very hot or cold drinks.
    drugs: [diltiazem]
  eosinophilic_esophagitis:
    name: eosinophilic esophagitis
    snomed: 235599003
    synonyms: [allergic esophagitis]
    abbreviations: [EoE]
    icd10cm: K20.0
    course: chronic
    typical_age: [3, 50]
    risk_factors: [asthma, atopic dermatitis, allergic rhinitis]
    findings:
      highly_suggestive: [esophageal_eosinophilia, esophageal_rings_and_furrows, food_impaction]
      commonly_seen: [dysphagia_to_solids, heartburn, chest pain, vomiting, asthma, atopic dermatitis, refractory_to_acid_suppression,
        food_allergy, allergic_rhinitis, eosinophilia, dysphagia]
    pointers:
      lesion: [eosinophil(s|ic)]
      treatment: [elimination diet, (swallowed|topical) (fluticasone|budesonide|steroid)]
    plan: Acid suppression and dietary elimination. Repeat endoscopy with biopsies to assess response.
    drugs: [omeprazole]
    procedures: [upper endoscopy]
    keeps_drugs: true
  pill_esophagitis:
    name: pill esophagitis
    synonyms: [(pill|medication|drug) induced esophagitis]
    icd10cm: K20.80
    course: acute
    symptom_days: [0, 10]
    requires: [bisphosphonate, doxycycline, tetracycline, potassium chloride, nsaid, ferrous sulfate, odynophagia]
    findings:
      highly_suggestive: [odynophagia, esophageal_ulcers, bisphosphonate]
      commonly_seen: [chest pain, dysphagia, heartburn, doxycycline, substernal_chest_pain, ferrous sulfate, potassium chloride,
        tetracycline, acne_vulgaris, osteoporosis]
    pointers:
      treatment: [(remain|stay|sit) upright, full glass of water]
      mechanism: [direct ... mucosal (injury|irritation)]
      lesion: [esophagitis, punched out ulcer]
    plan: Stop the offending tablet. Take medicines upright with a full glass of water.
    drugs: [omeprazole]
  esophageal_stricture:
    name: esophageal stricture
    snomed: 63305008
    synonyms: [(peptic|benign esophageal) stricture, esophageal stenosis, stricture of esophagus]
    icd10cm: K22.2
    course: chronic
    requires: [dysphagia]
    findings:
      highly_suggestive: [dysphagia_to_solids]
      commonly_seen: [progressive_dysphagia, heartburn, gastroesophageal_reflux_disease, food_impaction, regurgitation_of_food]
    pointers:
      test: [barium swallow]
      treatment: [(endoscopic|balloon|esophageal) (dilation|dilatation)]
    plan: Endoscopy with biopsy and dilation. Long-term acid suppression.
    drugs: [omeprazole]
    procedures: [upper endoscopy]
  schatzki_ring:
    name: Schatzki ring
    snomed: 235623002
    synonyms: [(lower|distal|) esophageal ring]
    icd10cm: K22.2
    course: chronic
    requires: [dysphagia]
    findings:
      highly_suggestive: [food_impaction, dysphagia_to_solids]
      commonly_seen: [hiatal_hernia, heartburn, chest pain]
    pointers:
      test: [barium swallow]
      treatment: [(endoscopic|balloon) dilation]
    plan: Endoscopic dilation and acid suppression. Chew food thoroughly.
    drugs: [omeprazole]
  plummer_vinson_syndrome:
    name: Plummer-Vinson syndrome
    snomed: 80126007
    synonyms: [plummer vinson, paterson (brown|) kelly syndrome, sideropenic dysphagia]
    icd10cm: D50.1
    course: chronic
    days: 180
    rarity: rare
    typical_age: [30, 75]
    requires: [dysphagia]
    complications: [esophageal_squamous_cell_carcinoma]
    findings:
      highly_suggestive: [esophageal_web, dysphagia_to_solids, koilonychia]
      commonly_seen: [iron deficiency anemia, glossitis, angular_cheilitis, fatigue, pallor, low mcv]
    pointers:
      lesion: [esophageal web]
      treatment: [iron supplementation]
    plan: Iron repletion and endoscopy, with dilation of any web.
    drugs: [ferrous sulfate]
  zenker_diverticulum:
    name: Zenker diverticulum
    snomed: 399291005
    synonyms: [(pharyngoesophageal|hypopharyngeal|esophageal) diverticulum, pharyngeal diverticulum]
    icd10cm: K22.5
    course: chronic
    days: 180
    typical_age: [55, 95]
    symptom_days: [21, 3650]
    specialties: [Gastroenterology, General_Surgery, Otolaryngology]
    requires: [dysphagia, regurgitation_of_food, halitosis]
    complications: [aspiration pneumonia]
    findings:
      highly_suggestive: [pharyngeal_pouch_on_barium_swallow, halitosis, regurgitation_of_undigested_food]
      commonly_seen: [dysphagia, cough, neck mass, weight loss, aspiration pneumonia, regurgitation_of_food, barium_swallow, hoarseness]
    pointers:
      lesion: [cricopharyng(eus|eal), killian triangle, (false|pulsion) diverticulum, inferior pharyngeal constrictor]
      test: [barium (swallow|esophagram), contrast esophagram, videofluoroscopy]
      treatment: [diverticulectomy, cricopharyngeal myotomy]
      mechanism: [(increased|elevated) ... (pharyngeal|intrapharyngeal) pressure, upper esophageal sphincter, outpouching]
    plan: Aspiration precautions and referral for myotomy.
  mallory_weiss_syndrome:
    name: Mallory-Weiss syndrome
    snomed: 35265002
    synonyms: [mallory weiss (tear|laceration|lesion|)]
    icd10cm: K22.6
    course: acute
    days: 14
    symptom_days: [0, 4]
    requires: [hematemesis]
    risk_factors: [alcohol use, bulimia nervosa]
    findings:
      pathognomonic: [mucosal_tear_at_the_gastroesophageal_junction]
      highly_suggestive: [hematemesis, retching]
      commonly_seen: [epigastric_pain, nausea, alcohol use, tachycardia, melena, vomiting, binge_drinking, purging]
    pointers:
      lesion: [(mucosal|longitudinal|linear) ... (tear|laceration), gastroesophageal junction]
      test: [endoscopy, esophagogastroduodenoscopy]
    plan: IV fluids, antiemetic and acid suppression. Endoscopic hemostasis if bleeding persists.
    drugs: [pantoprazole, ondansetron]
    procedures: [upper endoscopy]
    disposition: admit
  esophageal_varices:
    name: esophageal varices
    snomed: 28670008
    synonyms: [(gastroesophageal|esophageal) (varix|varices), varices of esophagus]
    icd10cm: I85.00
    also: [I85.10, I85.01, I85.11]
    course: chronic
    risk_factors: [cirrhosis, portal_hypertension]
    findings:
      pathognomonic: [dilated_esophageal_veins]
      commonly_seen: [cirrhosis, portal_hypertension, splenomegaly, ascites, spider_angiomas, caput_medusae, hematemesis]
    pointers:
      lesion: [left gastric vein, azygos]
      treatment: [nadolol, propranolol, nonselective beta, band ligation]
    plan: Bleeding prophylaxis and endoscopic surveillance. Treat the underlying liver disease; emergency care for any bleeding.
    drugs: [nadolol]
    procedures: [upper endoscopy]
    disposition: home
  esophageal_variceal_hemorrhage:
    name: esophageal variceal hemorrhage
    snomed: 17709002
    synonyms: [(bleeding|ruptured) (esophageal|) varices, variceal (bleed|bleeding|hemorrhage|rupture),
      esophageal variceal (bleed|bleeding)]
    is_a: [esophageal_varices, upper_gastrointestinal_bleeding]
    icd10cm: I85.01
    also: [I85.11]
    course: acute
    days: 21
    leaves: [esophageal_varices]
    symptom_days: [0, 4]
    requires: [hematemesis, melena]
    findings:
      highly_suggestive: [hematemesis, cirrhosis, dilated_esophageal_veins, esophageal_varices]
      commonly_seen: [melena, hypotension, tachycardia, ascites, jaundice, spider_angiomas, splenomegaly, alcohol use, caput_medusae,
        heavy_alcohol_use, palmar_erythema, anemia]
    pointers:
      lesion: [left gastric vein]
      treatment: [octreotide, band ligation, variceal ligation, sclerotherapy, transjugular intrahepatic, balloon tamponade,
        somatostatin analog, terlipressin, endotracheal intubation, ceftriaxone, propranolol, nadolol, splanchnic vasoconstriction]
    plan: Two large-bore IVs, restrictive transfusion, vasoactive infusion and antibiotic prophylaxis. Urgent endoscopic banding.
    drugs: [octreotide, ceftriaxone]
    procedures: [upper endoscopy]
    disposition: icu
  hiatal_hernia:
    name: hiatal hernia
    snomed: 84089009
    synonyms: [(hiatus|paraesophageal|sliding hiatal|paraesophageal hiatal) hernia]
    icd10cm: K44.9
    course: chronic
    rarity: common
    specialties: [Gastroenterology, General_Surgery]
    background: true
    findings:
      highly_suggestive: [retrocardiac_air_fluid_level]
      commonly_seen: [heartburn, regurgitation_of_food, dysphagia, chest pain, early_satiety, obesity, epigastric_pain]
    pointers:
      lesion: [phrenoesophageal (membrane|ligament), (protrusion|herniation) of ... (fundus|stomach)]
      test: [barium swallow]
      treatment: [fundoplication]
    plan: Reflux precautions and acid suppression. Surgical referral if large or refractory.
    drugs: [omeprazole]
    quiet: true
  gastritis:
    name: gastritis
    snomed: 4556007
    synonyms: [(acute|erosive|acute erosive|hemorrhagic|nsaid induced|stress) (gastritis|gastropathy)]
    icd10cm: K29.70
    also: [K29.00]
    course: acute
    rarity: common
    risk_factors: [nsaid, alcohol use]
    findings:
      highly_suggestive: [gastric_erosions]
      commonly_seen: [epigastric_pain, nausea, vomiting, epigastric_tenderness, hematemesis, nsaid, alcohol use]
    pointers:
      treatment: [proton pump inhibitor, misoprostol]
      mechanism: [(decreased|inhibition of) ... prostaglandin, (cox|cyclooxygenase) 1, mucosal (barrier|protection)]
    plan: Acid suppression, avoid alcohol and gastric irritants, and test for H. pylori.
    drugs: [omeprazole]
  autoimmune_atrophic_gastritis:
    name: autoimmune atrophic gastritis
    synonyms: [(autoimmune|atrophic|chronic atrophic|autoimmune metaplastic atrophic) gastritis]
    icd10cm: K29.40
    course: chronic
    typical_age: [40, 85]
    complications: [pernicious anemia, gastric_cancer]
    findings:
      highly_suggestive: [gastric_mucosal_atrophy, high gastrin, pernicious anemia, achlorhydria]
      commonly_seen: [epigastric_pain, fatigue, glossitis, high mcv, low vitamin b12, paresthesia, anemia, hypothyroidism, vitiligo]
    pointers:
      antibody: [parietal cell, intrinsic factor]
      mechanism: [achlorhydria, g cell hyperplasia]
      lesion: [(fundus|body) of stomach, gastric (fundus|body), parietal cells, enterochromaffin like]
    plan: Lifelong vitamin replacement, check iron stores, and endoscopic surveillance.
    drugs: [cyanocobalamin]
  helicobacter_pylori_infection:
    name: Helicobacter pylori infection
    snomed: 307759003
    synonyms: [infection with (h|helicobacter) pylori, (h|helicobacter) pylori infection]
    icd10cm: A04.8
    also: [B96.81]
    course: acute
    days: 60
    rarity: common
    specialties: [Gastroenterology, Infectious_Disease]
    complications: [peptic_ulcer_disease, gastric_cancer]
    findings:
      highly_suggestive: [positive_helicobacter_pylori_test]
      commonly_seen: [epigastric_pain, nausea, bloating, early_satiety, belching, epigastric_tenderness, pain_relieved_by_eating,
        gastritis, gastric_erosions, gastric_mucosal_atrophy, indigestion]
    pointers:
      pathogen: [(h|helicobacter) pylori, urease (positive|producing), (curved|spiral|comma shaped) ... flagellated, urease]
      test: [urea breath, stool antigen]
      treatment: [(triple|quadruple) therapy, clarithromycin ~ amoxicillin, bismuth]
      lesion: [antrum, antral gastritis]
    plan: Fourteen days of eradication therapy, then a test of cure at least four weeks later.
    drugs: [omeprazole, amoxicillin, clarithromycin]
  peptic_ulcer_disease:
    name: peptic ulcer disease
    snomed: 13200003
    synonyms: [peptic ulcer(ation|), gastroduodenal ulcer]
    abbreviations: [PUD]
    icd10cm: K27.9
    course: acute
    days: 120
    rarity: common
    typical_age: [20, 85]
    risk_factors: [nsaid, helicobacter_pylori_infection, smoking]
    complications: [upper_gastrointestinal_bleeding, perforated_peptic_ulcer, gastric_outlet_obstruction]
    findings:
      highly_suggestive: [pain_relieved_by_eating, positive_helicobacter_pylori_test]
      commonly_seen: [epigastric_tenderness, melena, nausea, nsaid, relief_with_antacids, postprandial_pain, positive_fecal_occult_blood,
        hematemesis, epigastric_pain]
    pointers:
      pathogen: [(h|helicobacter) pylori]
      test: [urea breath, esophagogastroduodenoscopy, upper endoscopy]
      treatment: [proton pump inhibitor, omeprazole, pantoprazole, misoprostol, triple therapy, h k atpase]
    plan: Acid suppression for eight weeks, test for H. pylori and avoid ulcerogenic drugs.
    drugs: [omeprazole]
  duodenal_ulcer:
    name: duodenal ulcer
    snomed: 39755000
    synonyms: [ulcer ... (duodenum|duodenal bulb), duodenal (peptic ulcer|ulceration)]
    is_a: [peptic_ulcer_disease]
    icd10cm: K26.9
    course: acute
    days: 120
    rarity: common
    typical_age: [20, 80]
    findings:
      highly_suggestive: [pain_relieved_by_eating, positive_helicobacter_pylori_test]
      commonly_seen: [epigastric_pain, epigastric_tenderness, melena, weight gain, relief_with_antacids, nausea]
      rules_out: [positive_secretin_test]
    pointers:
      pathogen: [(h|helicobacter) pylori]
      lesion: [gastroduodenal artery, brunner gland]
      test: [urea breath]
      treatment: [triple therapy, proton pump inhibitor]
      mechanism: [(decreased|reduced) somatostatin, (delta|d) cells]
    plan: Acid suppression, test and treat for H. pylori, and avoid ulcerogenic drugs.
    drugs: [omeprazole]
  gastric_ulcer:
    name: gastric ulcer
    snomed: 397825006
    synonyms: [stomach ulcer, ulcer ... (stomach|antrum|lesser curvature), (antral|curling|cushing) ulcer]
    is_a: [peptic_ulcer_disease]
    icd10cm: K25.9
    course: acute
    days: 120
    rarity: common
    typical_age: [35, 90]
    findings:
      highly_suggestive: [postprandial_pain, nsaid]
      commonly_seen: [epigastric_pain, epigastric_tenderness, melena, weight loss, nausea, hematemesis, early_satiety]
    pointers:
      lesion: [left gastric artery]
      treatment: [proton pump inhibitor, misoprostol]
      mechanism: [(decreased|inhibition of) ... prostaglandin, nsaid, cyclooxygenase]
    plan: Acid suppression and H. pylori testing. Repeat endoscopy to confirm healing.
    drugs: [omeprazole]
  functional_dyspepsia:
    name: functional dyspepsia
    snomed: 3696007
    synonyms: [(nonulcer|non ulcer) dyspepsia]
    icd10cm: K30
    course: chronic
    rarity: common
    symptom_days: [60, 7300]
    nonspecific: true
    findings:
      highly_suggestive: [indigestion]
      commonly_seen: [epigastric_pain, early_satiety, bloating, belching, nausea, postprandial_pain]
    pointers:
      test: [urea breath, pylori (testing|stool antigen)]
    plan: Test for H. pylori and give a trial of acid suppression. Small, frequent meals.
    drugs: [omeprazole]
  zollinger_ellison_syndrome:
    name: Zollinger-Ellison syndrome
    snomed: 53132006
    synonyms: [zollinger ellison, gastrinoma, gastrin (secreting|producing) (tumor|neoplasm)]
    icd10cm: E16.4
    course: chronic
    rarity: rare
    typical_age: [20, 70]
    symptom_days: [21, 3650]
    specialties: [Gastroenterology, Endocrinology]
    risk_factors: [multiple_endocrine_neoplasia_type_1]
    complications: [duodenal_ulcer, peptic_ulcer_disease]
    findings:
      highly_suggestive: [multiple_or_distal_duodenal_ulcers, high gastrin, thickened_gastric_folds, refractory_to_acid_suppression]
      commonly_seen: [epigastric_pain, diarrhea, steatorrhea, heartburn, weight loss, peptic_ulcer_disease, pancreatic_mass, melena,
        chronic_diarrhea, hypercalcemia, duodenal_ulcer]
      pathognomonic: [positive_secretin_test]
    pointers:
      test: [secretin, (serum|fasting) gastrin, gastrin level, somatostatin receptor scintigraphy]
      mechanism: [gastrin, parietal cell hyperplasia, inactivation of pancreatic enzymes, parietal cell (hypertrophy|mass|proliferation),
        g cells, men1, menin]
    plan: High-dose acid suppression, tumor localization and screening for MEN1.
    drugs: [omeprazole]
    keeps_drugs: true
  menetrier_disease:
    name: Menetrier disease
    snomed: 60002000
    synonyms: [(giant|) hypertrophic (gastropathy|gastritis)]
    icd10cm: K29.60
    course: chronic
    rarity: rare
    requires: [thickened_gastric_folds]
    findings:
      highly_suggestive: [thickened_gastric_folds, low albumin]
      commonly_seen: [epigastric_pain, edema, weight loss, nausea, diarrhea]
    pointers:
      lesion: [mucous cell hyperplasia, foveolar]
      mechanism: [tgf alpha, protein losing]
    plan: High-protein diet, acid suppression and endoscopic surveillance.
    drugs: [omeprazole]
  gastric_cancer:
    name: gastric cancer
    snomed: 363349007
    synonyms: [(gastric|stomach) (adenocarcinoma|carcinoma|cancer|malignancy), (adenocarcinoma|carcinoma|cancer) of stomach,
      linitis plastica]
    icd10cm: C16.9
    course: chronic
    typical_age: [50, 90]
    symptom_days: [21, 3650]
    organ: stomach
    specialties: [Gastroenterology, Hematology_Oncology]
    life_changing: true
    risk_factors: [helicobacter_pylori_infection, smoking, autoimmune_atrophic_gastritis]
    findings:
      highly_suggestive: [gastric_mass, signet_ring_cells, virchow_node, early_satiety, leser_trelat_sign, acanthosis nigricans]
      commonly_seen: [weight loss, epigastric_pain, anemia, melena, anorexia, vomiting, positive_fecal_occult_blood, stuck_on_lesion,
        asia_exposure, dysphagia, iron deficiency anemia]
    pointers:
      gene: [e cadherin, cdh1]
      lesion: [signet ring, (supraclavicular|virchow) ... node, krukenberg, intestinal metaplasia]
      test: [endoscopy ... biopsy, esophagogastroduodenoscopy]
      treatment: [gastrectomy]
      mechanism: [nitrosamine, (smoked|salted|preserved) (food|meat|fish), nitrate]
    plan: Oncology and surgical referral for staging and treatment. Nutrition support.
    procedures: [upper endoscopy]
  gastrointestinal_stromal_tumor:
    name: gastrointestinal stromal tumor
    snomed: 420120006
    abbreviations: [GIST]
    icd10cm: C49.A0
    course: chronic
    rarity: rare
    typical_age: [40, 85]
    specialties: [Gastroenterology, Hematology_Oncology]
    requires: [gastric_mass, abdominal_mass]
    findings:
      highly_suggestive: [gastric_mass]
      commonly_seen: [abdominal_mass, melena, early_satiety, abdominal_pain, anemia]
    pointers:
      gene: [c kit, cd117, pdgfra]
      lesion: [cells of cajal, spindle cells]
      treatment: [imatinib]
    plan: Staging CT and mutation testing. Surgical and oncology referral.
  gastroparesis:
    name: gastroparesis
    snomed: 235675006
    synonyms: [diabetic gastroparesis, gastric (paresis|stasis)]
    icd10cm: K31.84
    course: chronic
    symptom_days: [21, 3650]
    risk_factors: [diabetes_mellitus]
    findings:
      highly_suggestive: [delayed_gastric_emptying, early_satiety]
      commonly_seen: [nausea, vomiting, bloating, diabetes_mellitus, epigastric_pain, weight loss, succussion_splash,
        regurgitation_of_undigested_food, diabetic_neuropathy, high hemoglobin_a1c, postprandial_pain]
    pointers:
      test: [gastric emptying]
      treatment: [metoclopramide, erythromycin, prokinetic, small frequent meals, motilin]
      mechanism: [autonomic (neuropathy|dysfunction), d2 (receptor|) antagonis(t|m)]
    plan: Small, low-fat, low-fiber meals and a prokinetic. Stop drugs that slow gastric emptying.
    drugs: [metoclopramide]
  gastric_outlet_obstruction:
    name: gastric outlet obstruction
    snomed: 196759006
    synonyms: [pyloric (obstruction|stricture)]
    icd10cm: K31.1
    course: acute
    disposition: admit
    specialties: [Gastroenterology, General_Surgery]
    requires: [vomiting]
    risk_factors: [peptic_ulcer_disease, gastric_cancer]
    findings:
      highly_suggestive: [succussion_splash]
      commonly_seen: [vomiting, early_satiety, epigastric_pain, weight loss, hypokalemia, metabolic alkalosis, abdominal_distension]
    pointers:
      treatment: [nasogastric (decompression|suction)]
    plan: Nasogastric decompression, IV fluid and electrolyte repletion, then endoscopy.
    drugs: [pantoprazole]
  dumping_syndrome:
    name: dumping syndrome
    snomed: 155785007
    synonyms: [(early|late) dumping, rapid gastric emptying, postgastrectomy syndrome]
    icd10cm: K91.1
    course: chronic
    specialties: [Gastroenterology, General_Surgery]
    requires: [gastrectomy, gastric bypass, bariatric surgery]
    findings:
      highly_suggestive: [gastric bypass, gastrectomy]
      commonly_seen: [diarrhea, abdominal_cramps, palpitations, diaphoresis, flushing, nausea, lightheadedness, postprandial_pain]
    pointers:
      treatment: [small ... meals, dietary modification]
    plan: Small, frequent meals rich in protein and fiber. Avoid simple sugars and separate fluids from solids.
  cyclic_vomiting_syndrome:
    name: cyclic vomiting syndrome
    snomed: 18773000
    synonyms: [cyclical vomiting (syndrome|)]
    icd10cm: R11.15
    also: [G43.A0]
    course: chronic
    rarity: rare
    typical_age: [3, 30]
    requires: [vomiting]
    findings:
      commonly_seen: [vomiting, nausea, abdominal_pain, migraine, pallor, dehydration]
    pointers:
      treatment: [amitriptyline, sumatriptan]
    plan: Hydration and antiemetics during attacks. Identify triggers and consider prophylaxis.
    drugs: [ondansetron]
  cannabinoid_hyperemesis_syndrome:
    name: cannabinoid hyperemesis syndrome
    synonyms: [(cannabis|cannabinoid) hyperemesis]
    icd10cm: R11.16
    also: [F12.988]
    course: acute
    typical_age: [15, 50]
    specialties: [Gastroenterology, Emergency_Medicine]
    requires: [cannabis use, relief_with_hot_showers]
    findings:
      highly_suggestive: [cannabis use]
      commonly_seen: [vomiting, nausea, abdominal_pain, dehydration]
      pathognomonic: [relief_with_hot_showers]
    pointers:
      treatment: [(cannabis|marijuana) cessation, capsaicin]
      mechanism: [marijuana, cannabis]
    plan: IV fluids and antiemetics. Counsel complete cessation.
    drugs: [ondansetron]
  gastrointestinal_bleeding:
    name: gastrointestinal bleeding
    snomed: 74474003
    synonyms: [(gastrointestinal|gi) (bleed|bleeding|hemorrhage|blood loss)]
    icd10cm: K92.2
    course: acute
    rarity: common
    nonspecific: true
    disposition: admit
    days: 14
    findings:
      commonly_seen: [melena, hematochezia, hematemesis, anemia, tachycardia, hypotension, positive_fecal_occult_blood]
    pointers:
      test: [endoscopy, colonoscopy]
    plan: Two large-bore IVs, type and screen, serial hemoglobin, and endoscopy to find the source.
  upper_gastrointestinal_bleeding:
    name: upper gastrointestinal bleeding
    snomed: 37372002
    synonyms: [upper (gastrointestinal|gi) (tract|) (bleed|bleeding|hemorrhage)]
    is_a: [gastrointestinal_bleeding]
    icd10cm: K92.2
    course: acute
    rarity: common
    nonspecific: true
    disposition: admit
    days: 14
    requires: [hematemesis, melena]
    findings:
      highly_suggestive: [hematemesis, melena]
      commonly_seen: [anemia, tachycardia, hypotension, high bun, lightheadedness, nsaid, pallor]
    pointers:
      test: [esophagogastroduodenoscopy, upper endoscopy]
      treatment: [intravenous (pantoprazole|proton pump)]
    plan: Two large-bore IVs, resuscitation and IV acid suppression. Endoscopy within 24 hours.
    drugs: [pantoprazole]
    procedures: [upper endoscopy]
  celiac_disease:
    name: celiac disease
    snomed: 396331005
    synonyms: [(celiac|nontropical) sprue, gluten (sensitive|induced) enteropathy, gluten (enteropathy|intolerance|sensitivity)]
    icd10cm: K90.0
    course: chronic
    rarity: common
    typical_age: [0.5, 65]
    symptom_days: [21, 3650]
    risk_factors: [type_1_diabetes_mellitus]
    complications: [iron deficiency anemia, osteoporosis, vitamin_k_deficiency, dermatitis_herpetiformis]
    findings:
      pathognomonic: [positive_tissue_transglutaminase_antibody]
      highly_suggestive: [villous_atrophy, dermatitis herpetiformis, steatorrhea, symptoms_after_gluten, itchy_extensor_eruption]
      commonly_seen: [chronic_diarrhea, diarrhea, bloating, weight loss, iron deficiency anemia, fatigue, foul_smelling_stool, flatulence,
        poor_weight_gain, anemia, angular_cheilitis, pallor, abdominal_distension, abdominal_pain, thin_habitus, grouped_vesicles,
        small_bowel_biopsy, low vitamin_d_level, osteoporosis, prolonged_prothrombin_time, short stature]
    pointers:
      gene: [(hla|) dq2, (hla|) dq8]
      antibody: [transglutaminase, endomysial, gliadin, anti ttg]
      lesion: [villous atrophy, crypt hyperplasia, intraepithelial lymphocytes, blunting ~ villi]
      test: [(duodenal|small bowel) biopsy, (small bowel|duodenal|intestinal|small intestine) ... biopsy, d xylose]
      treatment: [gluten, (wheat|barley|rye), cereal grains]
    plan: Lifelong gluten-free diet with dietitian support. Check iron, folate, vitamin levels and bone density.
  tropical_sprue:
    name: tropical sprue
    snomed: 47384003
    synonyms: [postinfectious tropical malabsorption]
    icd10cm: K90.1
    course: acute
    days: 365
    rarity: rare
    symptom_days: [21, 3650]
    requires: [recent travel, asia_exposure, latin_america_exposure, africa_exposure, immigrant]
    findings:
      highly_suggestive: [villous_atrophy, steatorrhea, high mcv]
      commonly_seen: [chronic_diarrhea, weight loss, glossitis, recent travel, bloating, asia_exposure, latin_america_exposure,
        foul_smelling_stool, anemia, angular_cheilitis, low folate_level]
    pointers:
      treatment: [tetracycline ~ (folate|folic acid)]
      test: [enteroscopy, (small bowel|jejunal) biopsy]
    plan: Prolonged antibiotic course with vitamin repletion.
    drugs: [tetracycline, folic acid]
  whipple_disease:
    name: Whipple disease
    snomed: 41545003
    synonyms: [intestinal lipodystrophy, (tropheryma|t) whipplei infection]
    icd10cm: K90.81
    course: acute
    days: 365
    rarity: rare
    typical_age: [35, 75]
    symptom_days: [21, 3650]
    specialties: [Gastroenterology, Infectious_Disease]
    requires: [diarrhea, steatorrhea, pas_positive_macrophages]
    findings:
      pathognomonic: [pas_positive_macrophages]
      highly_suggestive: [arthralgia, steatorrhea]
      commonly_seen: [diarrhea, weight loss, lymphadenopathy, memory loss, generalized_hyperpigmentation, fever, abdominal_pain, arthritis,
        joint_swelling, hyperpigmentation, chronic_diarrhea, confusion, ataxia, foul_smelling_stool]
    pointers:
      pathogen: [whipplei, whippelii, tropheryma]
      lesion: [(pas|periodic acid schiff) positive, foamy macrophages]
      treatment: [trimethoprim ~ sulfamethoxazole, ceftriaxone]
    plan: IV antibiotic induction, then a year of oral therapy. Replace nutritional deficits.
    drugs: [ceftriaxone]
  lactose_intolerance:
    name: lactose intolerance
    snomed: 267425008
    synonyms: [lactase (deficiency|nonpersistence|insufficiency), lactose malabsorption]
    icd10cm: E73.9
    course: chronic
    rarity: common
    findings:
      highly_suggestive: [symptoms_after_dairy, positive_hydrogen_breath_test, flatulence]
      commonly_seen: [bloating, watery_diarrhea, diarrhea, abdominal_cramps, hyperactive_bowel_sounds, low stool_ph,
        high stool_osmotic_gap, abdominal_pain]
    pointers:
      enzyme: [lactase, disaccharidase, brush border enzyme]
      test: [hydrogen breath, breath hydrogen]
      treatment: [(lactose|dairy) (free|restricted), avoid ... (dairy|milk)]
      mechanism: [osmotic diarrhea, (decreased|low) stool ph]
      lesion: [normal ... (mucosa|villi|intestinal), tall villi]
    plan: Limit dietary lactose and keep up calcium intake.
  small_intestinal_bacterial_overgrowth:
    name: small intestinal bacterial overgrowth
    snomed: 66379009
    synonyms: [(small bowel|intestinal|) bacterial overgrowth (syndrome|), blind loop syndrome]
    abbreviations: [SIBO]
    icd10cm: K63.8219
    course: acute
    days: 90
    risk_factors: [gastric bypass, systemic sclerosis, diabetes_mellitus]
    findings:
      highly_suggestive: [positive_hydrogen_breath_test, gastric bypass]
      commonly_seen: [bloating, flatulence, chronic_diarrhea, steatorrhea, weight loss, low vitamin b12, diarrhea, abdominal_distension,
        high hemoglobin_a1c, systemic sclerosis, high mcv]
    pointers:
      test: [(lactulose|glucose) breath, jejunal aspirate]
      treatment: [rifaximin]
    plan: Antibiotic course, correct vitamin deficiencies and address the predisposing cause.
    drugs: [rifaximin]
  malabsorption:
    name: malabsorption
    snomed: 32230006
    synonyms: [(intestinal|fat) malabsorption, malabsorption syndrome]
    icd10cm: K90.9
    course: chronic
    nonspecific: true
    findings:
      highly_suggestive: [steatorrhea]
      commonly_seen: [chronic_diarrhea, weight loss, bloating, foul_smelling_stool, anemia, low albumin]
    pointers:
      test: [d xylose, (fecal|stool) fat, sudan]
    plan: Replace nutritional deficits and treat the cause. Dietitian and gastroenterology follow-up.
  short_bowel_syndrome:
    name: short bowel syndrome
    snomed: 26629001
    synonyms: [short gut (syndrome|)]
    icd10cm: K90.829
    course: chronic
    rarity: rare
    requires: [bowel resection]
    findings:
      highly_suggestive: [bowel resection]
      commonly_seen: [chronic_diarrhea, steatorrhea, weight loss, dehydration, low vitamin b12, crohn_disease]
    pointers:
      treatment: [teduglutide, parenteral nutrition]
      mechanism: [bile (acid|salt) (malabsorption|reabsorption)]
    plan: Nutrition support, oral rehydration and antimotility therapy. Monitor micronutrients.
    drugs: [loperamide]
  inflammatory_bowel_disease:
    name: inflammatory bowel disease
    snomed: 24526004
    synonyms: [inflammatory bowel (syndrome|disorder)]
    abbreviations: [IBD]
    icd10cm: K52.9
    also: [K52.3]
    course: chronic
    typical_age: [10, 60]
    nonspecific: true
    permanent: true
    findings:
      highly_suggestive: [bloody_diarrhea, chronic_diarrhea]
      commonly_seen: [abdominal_pain, weight loss, high esr, anemia, erythema nodosum, arthralgia, uveitis, high fecal_calprotectin,
        high crp, oral_ulcers]
    pointers:
      test: [calprotectin, colonoscopy]
    plan: Gastroenterology follow-up to induce and maintain remission. Nutrition review.
    procedures: [colonoscopy]
  crohn_disease:
    name: Crohn disease
    snomed: 34000006
    synonyms: [crohn (colitis|ileitis|ileocolitis|), regional (enteritis|ileitis)]
    is_a: [inflammatory_bowel_disease]
    icd10cm: K50.90
    course: chronic
    rarity: common
    typical_age: [10, 50]
    incompatible: [ulcerative_colitis]
    risk_factors: [smoking]
    complications: [anal_fistula, small_bowel_obstruction, colovesical_fistula, rectovaginal_fistula]
    findings:
      highly_suggestive: [skip_lesions, terminal_ileal_inflammation, perianal_disease, anal_fistula, noncaseating granulomas]
      commonly_seen: [chronic_diarrhea, diarrhea, right_lower_quadrant_pain, weight loss, oral ulcers, erythema nodosum, high esr, anemia,
        abdominal_cramps, arthralgia, abdominal_pain, anal_fissure, watery_diarrhea, fever, fatigue, high crp, bloating, uveitis,
        high fecal_calprotectin, low vitamin b12, positive_fecal_occult_blood, nephrolithiasis]
    pointers:
      gene: [nod2]
      antibody: [saccharomyces]
      lesion: [transmural, noncaseating granuloma, skip lesions, creeping fat, cobblestone, fistula, terminal ileum,
        non caseating granuloma, granuloma, strictures, string sign]
      treatment: [infliximab, adalimumab, budesonide, azathioprine, mercaptopurine, (tnf|tumor necrosis factor), ustekinumab]
      mechanism: [th1, type 1 t helper, (oxalate|bile acid|bile salt) ... (absorption|reabsorption|malabsorption)]
    plan: Induce remission, then plan maintenance therapy with gastroenterology. Nutrition review and no smoking.
    drugs: [budesonide]
    procedures: [colonoscopy]
  ulcerative_colitis:
    name: ulcerative colitis
    snomed: 64766004
    synonyms: [ulcerative (proctitis|pancolitis|proctosigmoiditis)]
    abbreviations: [UC]
    is_a: [inflammatory_bowel_disease]
    icd10cm: K51.90
    course: chronic
    rarity: common
    typical_age: [12, 65]
    organ: colon
    incompatible: [crohn_disease]
    complications: [toxic_megacolon, colorectal_cancer, primary_sclerosing_cholangitis, iron_deficiency_anemia]
    findings:
      highly_suggestive: [continuous_colitis_from_the_rectum, crypt_abscesses, bloody_diarrhea, tenesmus]
      commonly_seen: [abdominal_cramps, hematochezia, chronic_diarrhea, left_lower_quadrant_pain, weight loss, anemia, high esr,
        pyoderma gangrenosum, mucus_in_stool, p anca, diarrhea, fever, erythema nodosum, arthralgia, uveitis, high crp,
        iron deficiency anemia, primary_sclerosing_cholangitis, high fecal_calprotectin, fatigue]
    pointers:
      antibody: [p anca]
      lesion: [crypt abscess, pseudopolyps, mucosa and submucosa, continuous ... (inflammation|involvement)]
      treatment: [mesalamine, sulfasalazine, 5 (asa|aminosalicylic), proctocolectomy]
      test: [colonoscopy ... (8|eight) years, (annual|surveillance) colonoscopy]
      mechanism: [th2]
    plan: Exclude infection and start anti-inflammatory therapy. Colonoscopic cancer surveillance.
    drugs: [mesalamine]
    procedures: [colonoscopy]
  microscopic_colitis:
    name: microscopic colitis
    snomed: 235753003
    synonyms: [(collagenous|lymphocytic) colitis]
    icd10cm: K52.839
    course: chronic
    typical_age: [45, 85]
    symptom_days: [21, 3650]
    findings:
      pathognomonic: [subepithelial_collagen_band]
      commonly_seen: [watery_diarrhea, chronic_diarrhea, abdominal_cramps, weight loss, nsaid, fecal_incontinence]
    pointers:
      treatment: [budesonide]
    plan: Withdraw provoking drugs and start induction therapy.
    drugs: [budesonide]
  toxic_megacolon:
    name: toxic megacolon
    snomed: 28536002
    synonyms: [toxic (colitis|dilation of colon)]
    icd10cm: K59.31
    course: acute
    rarity: rare
    disposition: icu
    organ: colon
    specialties: [Gastroenterology, General_Surgery]
    requires: [ulcerative_colitis, inflammatory_bowel_disease, diarrhea]
    findings:
      highly_suggestive: [colonic_dilation, ulcerative_colitis]
      commonly_seen: [bloody_diarrhea, abdominal_distension, fever, tachycardia, hypotension, leukocytosis, abdominal_tenderness,
        decreased_bowel_sounds]
    pointers:
      test: [abdominal (x ray|radiograph)]
      treatment: [colectomy]
    plan: Bowel rest, IV fluids and antibiotics, serial abdominal films. Stop antimotility drugs. Urgent surgical consultation.
    drugs: [piperacillin-tazobactam]
  irritable_bowel_syndrome:
    name: irritable bowel syndrome
    snomed: 10743008
    synonyms: [irritable (bowel|colon), spastic colon]
    abbreviations: [IBS]
    icd10cm: K58.9
    course: chronic
    rarity: common
    typical_age: [15, 55]
    symptom_days: [60, 7300]
    findings:
      highly_suggestive: [pain_relieved_by_defecation, alternating_bowel_habits]
      commonly_seen: [abdominal_cramps, bloating, diarrhea, constipation, mucus_in_stool, abdominal_pain, flatulence, psychosocial_stress,
        anxiety, chronic_diarrhea, watery_diarrhea, fibromyalgia]
    pointers:
      treatment: [fodmap, dicyclomine, hyoscyamine, linaclotide, lubiprostone, alosetron, loperamide, (mu|opioid) ... agonis(t|m),
        eluxadoline, antispasmodic, fiber, guanylate cyclase]
      mechanism: [visceral hypersensitivity, normal (colonic|intestinal|) mucosa]
    plan: Reassurance, soluble fiber and a low-FODMAP diet trial. Treat the predominant symptom.
    drugs: [dicyclomine]
    quiet: true
  constipation:
    name: constipation
    snomed: 14760008
    synonyms: [constipated, (functional|chronic idiopathic) constipation, (hard|infrequent|pellet like) (stool|bowel movement),
      stool ... hard, (stool|bowel movement) every (3|4|5|three|four|five) days, hard pellets,
      (fewer|less frequent|decreased frequency of) bowel movements]
    icd10cm: K59.00
    course: acute
    rarity: common
    background: true
    nonspecific: true
    findings:
      commonly_seen: [straining_at_stool, bloating, abdominal_pain, painful_defecation, opioid, abdominal_distension, anal_tear,
        low_fiber_diet]
      highly_suggestive: [stool_in_the_rectal_vault]
    pointers:
      treatment: [polyethylene glycol, laxative, (increase|increased|high) ... fiber, psyllium, senna, docusate, methylnaltrexone,
        stool softener, lactulose, bisacodyl, magnesium (citrate|hydroxide)]
    plan: Increase fiber, fluids and activity. Start a laxative and review constipating drugs.
    drugs: [polyethylene glycol]
  fecal_impaction:
    name: fecal impaction
    snomed: 44635007
    synonyms: [(stool impaction|impacted stool|impacted feces)]
    icd10cm: K56.41
    course: acute
    requires: [constipation]
    findings:
      commonly_seen: [constipation, fecal_incontinence, abdominal_distension, abdominal_pain, opioid]
      highly_suggestive: [stool_in_the_rectal_vault]
    pointers:
      treatment: [disimpaction, enema]
    plan: Disimpaction and enemas, then a maintenance bowel regimen.
    drugs: [polyethylene glycol]
  laxative_abuse:
    name: laxative-induced diarrhea
    synonyms: [factitious diarrhea, surreptitious laxative use]
    icd10cm: F55.2
    course: chronic
    typical_age: [15, 55]
    requires: [diarrhea, brown_colonic_mucosa]
    findings:
      pathognomonic: [brown_colonic_mucosa]
      highly_suggestive: [purging]
      commonly_seen: [watery_diarrhea, hypokalemia, metabolic alkalosis, weight loss, abdominal_cramps]
    pointers:
      test: [laxative screen]
    plan: Stop laxatives, correct electrolytes and refer for mental health assessment.
  diverticulosis:
    name: diverticulosis
    snomed: 398311004
    synonyms: [(colonic|sigmoid) (diverticulosis|diverticula), diverticular disease, diverticula ... colon]
    icd10cm: K57.90
    also: [K57.30]
    course: chronic
    rarity: common
    typical_age: [50, 95]
    background: true
    complications: [acute_diverticulitis, diverticular_bleeding]
    findings:
      highly_suggestive: [painless_rectal_bleeding, colonic_outpouchings]
      commonly_seen: [constipation, hematochezia, bloating, left_lower_quadrant_pain, low_fiber_diet, positive_fecal_occult_blood]
    pointers:
      lesion: [false diverticul(um|a), (herniation|outpouching) of ... mucosa, inferior mesenteric artery, sigmoid colon, vasa recta,
        mucosa and submucosa]
      treatment: [high fiber, fiber]
      mechanism: [increased intraluminal pressure]
    plan: High-fiber diet and adequate fluids. Return for bleeding, pain or fever.
    quiet: true
  diverticular_bleeding:
    name: diverticular bleeding
    snomed: 197092000
    synonyms: [diverticular (bleed|hemorrhage), bleeding diverticul(um|a|osis)]
    is_a: [diverticulosis, gastrointestinal_bleeding]
    icd10cm: K57.31
    also: [K57.91]
    course: acute
    days: 14
    leaves: [diverticulosis]
    typical_age: [55, 95]
    symptom_days: [0, 4]
    requires: [hematochezia]
    findings:
      highly_suggestive: [painless_rectal_bleeding, diverticulosis, large_volume_rectal_bleeding]
      commonly_seen: [hematochezia, constipation, tachycardia, anemia, lightheadedness]
    pointers:
      lesion: [vasa recta]
      test: [colonoscopy]
      treatment: [fiber]
      mechanism: [(erosion|rupture) of ... (artery|vessel)]
    plan: Resuscitate, follow hemoglobin and perform colonoscopy after bowel preparation.
    procedures: [colonoscopy]
    disposition: admit
  angiodysplasia:
    name: angiodysplasia
    snomed: 90858003
    synonyms: [(colonic|intestinal) (angiodysplasia|vascular ectasia|arteriovenous malformation), angioectasia, heyde syndrome]
    icd10cm: K55.20
    also: [K55.21]
    course: chronic
    typical_age: [60, 95]
    requires: [gastrointestinal_bleeding, positive_fecal_occult_blood, hematochezia, ectatic_colonic_vessels]
    findings:
      highly_suggestive: [painless_rectal_bleeding, aortic stenosis]
      commonly_seen: [hematochezia, melena, iron deficiency anemia, chronic kidney disease, positive_fecal_occult_blood]
      pathognomonic: [ectatic_colonic_vessels]
    pointers:
      lesion: [(tortuous|dilated) ... vessels, arteriovenous malformation]
    plan: Endoscopic ablation of bleeding lesions and iron repletion.
    drugs: [ferrous sulfate]
    procedures: [colonoscopy]
  ischemic_colitis:
    name: ischemic colitis
    snomed: 30588004
    synonyms: [colonic ischemia, ischemia of colon]
    icd10cm: K55.039
    also: [K55.9]
    course: acute
    typical_age: [55, 95]
    symptom_days: [0, 4]
    organ: colon
    specialties: [Gastroenterology, General_Surgery]
    requires: [hematochezia, thumbprinting, abdominal_pain]
    risk_factors: [atrial fibrillation, abdominal aortic aneurysm]
    findings:
      highly_suggestive: [thumbprinting, bloody_diarrhea]
      commonly_seen: [hematochezia, left_lower_quadrant_pain, abdominal_cramps, hypotension, leukocytosis, high lactate,
        coronary artery disease, recent_surgery, abdominal_pain, peripheral_artery_disease, positive_fecal_occult_blood,
        metabolic_acidosis, pneumatosis_intestinalis, aortic_repair, abdominal_tenderness]
    pointers:
      lesion: [splenic flexure, watershed, rectosigmoid junction, inferior mesenteric artery, (left colic|marginal) artery]
      mechanism: [hypoperfusion, atherosclerosis]
    plan: Bowel rest, IV fluids, antibiotics and serial examinations. Surgery for peritonitis.
    drugs: [ceftriaxone, metronidazole]
    disposition: admit
  chronic_mesenteric_ischemia:
    name: chronic mesenteric ischemia
    snomed: 111354009
    synonyms: [(intestinal|abdominal|mesenteric) angina]
    icd10cm: K55.1
    course: chronic
    typical_age: [55, 90]
    symptom_days: [21, 3650]
    specialties: [Gastroenterology, General_Surgery]
    requires: [postprandial_pain, food_aversion]
    findings:
      highly_suggestive: [food_aversion, postprandial_pain, abdominal bruit]
      commonly_seen: [weight loss, epigastric_pain, smoking, peripheral artery disease, coronary artery disease, hyperlipidemia]
    pointers:
      lesion: [(atherosclerosis|narrowing|stenosis) ... (mesenteric|celiac)]
      test: [(ct|mesenteric) angiography, mesenteric duplex]
    plan: Vascular referral for revascularization. Manage vascular risk factors.
    drugs: [aspirin, atorvastatin]
  colorectal_cancer:
    name: colorectal cancer
    snomed: 363510005
    synonyms: [(colon|colonic|colorectal|rectal|cecal|sigmoid) (cancer|carcinoma|adenocarcinoma|malignancy),
      (cancer|carcinoma|adenocarcinoma) of (ascending|descending|sigmoid|) (colon|rectum)]
    abbreviations: [CRC]
    icd10cm: C18.9
    also: [C19, C20]
    course: chronic
    rarity: common
    typical_age: [45, 90]
    symptom_days: [10, 730]
    specialties: [Gastroenterology, Hematology_Oncology, General_Surgery]
    risk_factors: [ulcerative_colitis, colonic_polyp, smoking, lynch_syndrome, familial_adenomatous_polyposis]
    findings:
      highly_suggestive: [colonic_mass, change_in_bowel_habits, high cea, iron deficiency anemia]
      commonly_seen: [weight loss, hematochezia, fatigue, constipation, low mcv, abdominal_pain, multiple_liver_lesions, pallor,
        positive_fecal_occult_blood, anemia, tenesmus, melena]
    pointers:
      gene: [apc, kras, mismatch repair, microsatellite instability, p53, dcc, adenoma carcinoma sequence]
      test: [colonoscopy, carcinoembryonic antigen, cea]
      treatment: [hemicolectomy, folfox, cetuximab, bevacizumab, oxaliplatin, irinotecan]
      pathogen: [streptococcus (bovis|gallolyticus)]
    plan: Colorectal surgery and oncology referral for staging and treatment. Follow CEA.
    procedures: [colonoscopy]
  colonic_polyp:
    name: colonic polyp
    snomed: 68496003
    synonyms: [(colon|colorectal|adenomatous|hyperplastic|sessile serrated) polyp, (tubular|villous|tubulovillous|colonic) adenoma,
      polyp ... colon]
    icd10cm: K63.5
    also: [D12.6]
    course: chronic
    days: 180
    rarity: common
    typical_age: [40, 90]
    background: true
    complications: [colorectal_cancer]
    findings:
      commonly_seen: [positive_fecal_occult_blood, hematochezia, mucus_in_stool, iron deficiency anemia]
    pointers:
      gene: [apc, kras]
      test: [(repeat|surveillance) colonoscopy]
      treatment: [polypectomy]
    plan: Polypectomy, with surveillance colonoscopy timed by histology.
    procedures: [colonoscopy]
  anal_cancer:
    name: anal cancer
    synonyms: [anal (squamous cell|) carcinoma, squamous cell carcinoma of (anus|anal canal)]
    icd10cm: C21.0
    course: chronic
    rarity: rare
    typical_age: [40, 85]
    specialties: [Gastroenterology, Hematology_Oncology, General_Surgery]
    requires: [perianal_mass]
    risk_factors: [hiv infection, smoking]
    findings:
      highly_suggestive: [perianal_mass]
      commonly_seen: [hematochezia, anal_pain, weight loss, inguinal lymphadenopathy, hiv infection, biopsy, sex_with_men, anal pruritus]
    pointers:
      pathogen: [human papillomavirus, hpv]
      lesion: [superficial inguinal, internal iliac ... nodes]
    plan: Oncology referral for staging and chemoradiation.
  carcinoid_syndrome:
    name: carcinoid syndrome
    snomed: 35868009
    synonyms: [(malignant carcinoid syndrome|carcinoid heart disease)]
    icd10cm: E34.00
    also: [E34.09]
    course: chronic
    rarity: rare
    typical_age: [35, 80]
    symptom_days: [21, 3650]
    specialties: [Gastroenterology, Endocrinology, Hematology_Oncology]
    requires: [flushing, high 5-hiaa, diarrhea]
    complications: [pellagra]
    findings:
      highly_suggestive: [episodic_flushing, high 5-hiaa, watery_diarrhea, tricuspid regurgitation, flushing]
      commonly_seen: [diarrhea, wheezing, multiple_liver_lesions, weight loss, abdominal_cramps, telangiectasia, carcinoid_tumor,
        chronic_diarrhea, asthma, systolic_murmur, pulmonic_area_systolic_murmur, palpitations, dyspnea]
    pointers:
      lesion: [enterochromaffin, neuroendocrine]
      test: [5 hiaa, hydroxyindoleacetic, chromogranin]
      treatment: [octreotide, somatostatin analog, telotristat]
      mechanism: [serotonin, tryptophan, niacin, (endocardial|valvular) (fibrosis|plaque), (liver|hepatic) metastas(is|es)]
    plan: Symptom control and oncology referral for staging and treatment. Monitor for valve disease.
    drugs: [octreotide]
    keeps_drugs: true
  carcinoid_tumor:
    name: carcinoid tumor
    snomed: 443492008
    synonyms: [(intestinal|appendiceal|ileal|small bowel) (carcinoid|neuroendocrine tumor), carcinoid]
    icd10cm: D3A.00
    also: [C7A.00]
    course: chronic
    rarity: rare
    specialties: [Gastroenterology, Hematology_Oncology]
    complications: [carcinoid_syndrome]
    findings:
      highly_suggestive: [high 5-hiaa, episodic_flushing]
      commonly_seen: [abdominal_pain, diarrhea, weight loss, multiple_liver_lesions]
    pointers:
      lesion: [enterochromaffin, neuroendocrine]
      test: [chromogranin, synaptophysin]
    plan: Staging with receptor imaging. Surgical and oncology referral.
  viral_hepatitis:
    name: viral hepatitis
    snomed: 3738000
    synonyms: [acute viral hepatitis]
    icd10cm: B19.9
    also: [B17.9]
    course: acute
    days: 90
    specialties: [Gastroenterology, Infectious_Disease]
    nonspecific: true
    findings:
      highly_suggestive: [high alt, jaundice]
      commonly_seen: [fever, nausea, right_upper_quadrant_pain, hepatomegaly, dark urine, fatigue, anorexia, high ast]
    pointers:
      lesion: [councilman bodies, ballooning degeneration]
      test: [hepatitis (serology|panel)]
    plan: Supportive care and serial liver tests. Avoid alcohol and hepatotoxins.
  hepatitis_a:
    name: hepatitis A
    snomed: 40468003
    synonyms: [hav infection]
    is_a: [viral_hepatitis]
    icd10cm: B15.9
    course: acute
    recurs: false
    days: 60
    symptom_days: [1, 35]
    specialties: [Gastroenterology, Infectious_Disease]
    findings:
      pathognomonic: [anti_hav_igm_positive]
      highly_suggestive: [recent travel, jaundice]
      commonly_seen: [fever, nausea, vomiting, right_upper_quadrant_pain, hepatomegaly, dark urine, high alt, high ast, anorexia,
        pale_stools, seafood_intake, latin_america_exposure, asia_exposure, daycare_attendance, fatigue]
    pointers:
      pathogen: [hav, picornavirus]
      antibody: [anti hav]
      mechanism: [fecal oral]
      lesion: [councilman, ballooning degeneration]
    plan: Supportive care and hand hygiene. Prophylaxis for close contacts and public health notification.
  hepatitis_b:
    name: hepatitis B
    snomed: 66071002
    synonyms: [hepatitis b (virus|viral|) infection, hbv infection]
    abbreviations: [HBV]
    is_a: [viral_hepatitis]
    icd10cm: B18.1
    also: [B19.10, B16.9]
    course: chronic
    rarity: common
    specialties: [Gastroenterology, Infectious_Disease]
    risk_factors: [intravenous drug use, unprotected sex]
    complications: [cirrhosis, hepatocellular_carcinoma]
    findings:
      pathognomonic: [hepatitis_b_surface_antigen_positive]
      commonly_seen: [jaundice, fatigue, nausea, right_upper_quadrant_pain, high alt, high ast, dark urine, arthralgia, hepatomegaly,
        fever, injection_drug_use, unprotected_sex, multiple_sexual_partners, needlestick, urticaria]
    pointers:
      pathogen: [hepadnavirus, partially double stranded]
      antibody: [hbsag, hbeag, anti hbc, hbcag, hepatitis b (surface|core|e) (antigen|antibody), anti (hbs|hbe)]
      treatment: [tenofovir, entecavir]
      mechanism: [reverse transcriptase ~ dna, window period]
    plan: Follow viral load and liver tests. Test and vaccinate contacts, and avoid alcohol.
  chronic_hepatitis_b:
    name: chronic hepatitis B
    snomed: 61977001
    synonyms: [chronic (hepatitis b|hbv) (virus|) infection, hepatitis b carrier]
    is_a: [hepatitis_b]
    refines: true
    icd10cm: B18.1
    course: chronic
    specialties: [Gastroenterology, Infectious_Disease]
    requires: [cirrhosis, ascites, liver_mass, hepatocellular_carcinoma]
    complications: [cirrhosis, hepatocellular_carcinoma]
    findings:
      highly_suggestive: [hepatitis_b_surface_antigen_positive]
      commonly_seen: [fatigue, high alt, high ast, hepatomegaly, intravenous drug use]
    pointers:
      lesion: [ground glass]
      treatment: [tenofovir, entecavir]
    plan: Follow viral load and liver tests, treat when indicated, and screen for liver cancer.
  hepatitis_c:
    name: hepatitis C
    snomed: 154349000
    synonyms: [(chronic|) hepatitis c (virus|viral|) infection, chronic hepatitis c, (chronic|) hcv infection]
    abbreviations: [HCV]
    is_a: [viral_hepatitis]
    icd10cm: B18.2
    also: [B19.20]
    course: chronic
    days: 365
    rarity: common
    specialties: [Gastroenterology, Infectious_Disease]
    complications: [cirrhosis, hepatocellular_carcinoma]
    findings:
      pathognomonic: [hepatitis_c_antibody_positive]
      highly_suggestive: [intravenous drug use]
      commonly_seen: [fatigue, high alt, high ast, jaundice, arthralgia, hepatomegaly, thrombocytopenia, blood_transfusion, tattoo,
        cryoglobulins, palpable_purpura, cirrhosis, illicit_drug_use]
    pointers:
      pathogen: [flavivirus]
      test: [hcv rna, hepatitis c (antibody|serology|virus rna|rna), anti hcv]
      treatment: [sofosbuvir, ledipasvir, velpatasvir, ribavirin, ns5(a|b), ns3, simeprevir, glecaprevir]
      mechanism: [3 5 exonuclease, envelope ... (variation|variability)]
    plan: Arrange direct-acting antiviral therapy and confirm cure 12 weeks after it ends. Avoid alcohol.
  hepatitis_d:
    name: hepatitis D
    snomed: 424460009
    synonyms: [(delta hepatitis|hepatitis delta), hepatitis d (virus|) (superinfection|coinfection|infection)]
    abbreviations: [HDV]
    is_a: [viral_hepatitis]
    icd10cm: B17.0
    also: [B16.1]
    course: acute
    days: 90
    leaves: [chronic_hepatitis_b]
    rarity: rare
    specialties: [Gastroenterology, Infectious_Disease]
    requires: [hepatitis_b, hepatitis_b_surface_antigen_positive]
    findings:
      commonly_seen: [hepatitis_b, jaundice, high alt, intravenous drug use, right_upper_quadrant_pain]
    pointers:
      pathogen: [delta (virus|agent), deltavirus]
    plan: Confirm with viral RNA, monitor liver function and refer to hepatology.
  hepatitis_e:
    name: hepatitis E
    snomed: 7111000119109
    synonyms: [hepatitis e (virus|) infection]
    abbreviations: [HEV]
    is_a: [viral_hepatitis]
    icd10cm: B17.2
    course: acute
    days: 60
    rarity: rare
    symptom_days: [1, 35]
    specialties: [Gastroenterology, Infectious_Disease]
    requires: [jaundice, high alt]
    complications: [acute_liver_failure]
    findings:
      highly_suggestive: [pregnancy, recent travel]
      commonly_seen: [jaundice, fever, nausea, high alt, high ast, right_upper_quadrant_pain, hepatomegaly, asia_exposure, africa_exposure,
        asterixis, prolonged_prothrombin_time, vomiting]
    pointers:
      pathogen: [hepevirus]
      antibody: [anti hev, hev (igm|rna)]
      mechanism: [fecal oral]
    plan: Supportive care with serial liver tests and INR.
  alcoholic_hepatitis:
    name: alcoholic hepatitis
    snomed: 235875008
    synonyms: [(alcohol associated|alcohol induced|alcohol related) hepatitis, alcoholic steatohepatitis]
    is_a: [alcoholic_liver_disease]
    icd10cm: K70.10
    course: acute
    days: 60
    leaves: [alcohol_use_disorder]
    rarity: common
    typical_age: [25, 70]
    requires: [alcohol use, alcohol use disorder, heavy_alcohol_use]
    findings:
      highly_suggestive: [mallory_bodies, heavy_alcohol_use, high ggt, ast_predominant_elevation, alcohol_use_disorder]
      commonly_seen: [jaundice, hepatomegaly, right_upper_quadrant_tenderness, fever, high ast, leukocytosis, anorexia, high bilirubin,
        high mcv, ascites, abdominal_pain, binge_drinking, prolonged_prothrombin_time, nausea]
    pointers:
      lesion: [mallory, neutrophilic infiltrat(e|ion), (keratin|cytokeratin) ~ (inclusion|inclusions), eosinophilic ... inclusions,
        intermediate filaments, zone 3]
      treatment: [prednisolone, abstinence]
    plan: Abstinence, nutrition support and withdrawal monitoring. Score severity and screen for infection.
    drugs: [thiamine, folic acid]
    disposition: admit
  alcoholic_liver_disease:
    name: alcoholic liver disease
    snomed: 41309000
    synonyms: [(alcohol associated|alcohol related|alcohol induced) liver (disease|injury), alcoholic (fatty liver|steatosis) (disease|)]
    icd10cm: K70.9
    also: [K70.0]
    course: chronic
    typical_age: [25, 80]
    nonspecific: true
    permanent: true
    requires: [alcohol use, alcohol use disorder, heavy_alcohol_use]
    findings:
      highly_suggestive: [heavy_alcohol_use, echogenic_liver, ast_predominant_elevation]
      commonly_seen: [hepatomegaly, high ast, high ggt, high mcv, fatigue]
    pointers:
      treatment: [abstinence, alcohol cessation]
      mechanism: [nadh, (decreased|impaired) ... fatty acid oxidation, macrovesicular]
    plan: Abstinence with addiction support, nutrition review and fibrosis assessment.
    drugs: [thiamine]
  nonalcoholic_fatty_liver_disease:
    name: nonalcoholic fatty liver disease
    snomed: 197315008
    synonyms: [(nonalcoholic|non alcoholic) (steatohepatitis|fatty liver|fatty liver disease), fatty liver (disease|), hepatic steatosis,
      metabolic dysfunction associated (steatotic liver disease|steatohepatitis)]
    abbreviations: [NAFLD, NASH, MASLD, MASH]
    icd10cm: K76.0
    also: [K75.81]
    course: chronic
    rarity: common
    incompatible: [alcoholic_liver_disease]
    requires: [echogenic_liver, high alt, hepatomegaly]
    complications: [cirrhosis]
    findings:
      highly_suggestive: [echogenic_liver]
      commonly_seen: [obesity, type_2_diabetes_mellitus, high alt, high ast, hepatomegaly, hyperlipidemia, acanthosis nigricans]
    pointers:
      treatment: [weight loss]
      mechanism: [insulin resistance]
    plan: Weight loss of 7 to 10 percent, exercise and control of metabolic risks. Assess fibrosis.
  cirrhosis:
    name: cirrhosis
    snomed: 19943007
    synonyms: [(liver|hepatic|decompensated) cirrhosis, cirrhosis of liver, cirrhotic (liver|), end stage liver disease,
      chronic liver (disease|failure)]
    icd10cm: K74.60
    course: chronic
    rarity: common
    typical_age: [35, 85]
    risk_factors: [alcohol use disorder, hepatitis_c, hepatitis_b, nonalcoholic_fatty_liver_disease]
    complications: [ascites, esophageal_varices, hepatic_encephalopathy, hepatocellular_carcinoma, spontaneous_bacterial_peritonitis,
      hepatorenal_syndrome]
    findings:
      highly_suggestive: [nodular_liver, spider_angiomas, palmar_erythema, caput_medusae, ascites]
      commonly_seen: [jaundice, gynecomastia, splenomegaly, thrombocytopenia, low albumin, high inr, edema, abdominal_distension,
        small_testes, asterixis, heavy_alcohol_use, alcohol_use_disorder, telangiectasia, elevated_transaminases, hyperbilirubinemia,
        hepatitis_c, esophageal_varices, ecchymosis, dupuytren_contracture]
    pointers:
      lesion: [(stellate|ito) cell, regenerative nodules, bridging fibrosis, (left gastric|paraumbilical|superior rectal) vein,
        (portocaval|portosystemic|portacaval) anastomos(is|es)]
      treatment: [liver transplant(ation|), spironolactone, transjugular intrahepatic]
      mechanism: [(increased|excess|elevated) estrogen, hyperestrogen(ism|emia), sinusoidal (pressure|hypertension),
        portal (hypertension|pressure), splanchnic vasodilation, (decreased|impaired) ... (hepatic|liver) (synthesis|synthetic|metabolism)]
      test: [paracentesis, ultrasound ... (6|six) months]
    plan: Avoid alcohol and hepatotoxins, restrict sodium, and screen for varices and liver cancer. Hepatology follow-up.
  alcoholic_cirrhosis:
    name: alcoholic cirrhosis
    snomed: 420054005
    synonyms: [(alcoholic|alcohol related|alcohol induced|alcohol associated) (liver|) cirrhosis, laennec cirrhosis,
      cirrhosis (due to|secondary to|from) alcohol]
    is_a: [cirrhosis, alcoholic_liver_disease]
    refines: true
    icd10cm: K70.30
    also: [K70.31]
    course: chronic
    rarity: common
    typical_age: [35, 80]
    requires: [alcohol use disorder, heavy_alcohol_use, alcoholic_liver_disease]
    findings:
      highly_suggestive: [nodular_liver, heavy_alcohol_use, spider_angiomas]
      commonly_seen: [ascites, jaundice, palmar_erythema, gynecomastia, splenomegaly, high ast, low albumin, caput_medusae]
    pointers:
      lesion: [(stellate|ito) cell, micronodular]
      treatment: [abstinence]
    plan: Abstinence with addiction support, sodium restriction, and screening for varices and liver cancer.
    drugs: [thiamine]
  portal_hypertension:
    name: portal hypertension
    snomed: 34742003
    synonyms: [(increased|elevated) portal (venous|vein|) pressure]
    icd10cm: K76.6
    course: chronic
    nonspecific: true
    permanent: true
    risk_factors: [cirrhosis]
    complications: [esophageal_varices, ascites]
    findings:
      highly_suggestive: [caput_medusae, esophageal_varices]
      commonly_seen: [ascites, splenomegaly, thrombocytopenia, cirrhosis, hematemesis]
    pointers:
      lesion: [(paraumbilical|left gastric|superior rectal) vein]
      treatment: [transjugular intrahepatic]
    plan: Screen for varices, restrict sodium and treat the underlying cause.
  ascites:
    name: ascites
    snomed: 389026000
    synonyms: [ascitic, fluid in (abdomen|peritoneal cavity)]
    icd10cm: R18.8
    course: acute
    days: 90
    nonspecific: true
    findings:
      highly_suggestive: [shifting_dullness]
      commonly_seen: [abdominal_distension, weight gain, edema, dyspnea, low albumin]
      rules_out: [cirrhosis]
    pointers:
      test: [paracentesis, serum ascites albumin gradient]
      treatment: [spironolactone, sodium restriction]
    plan: Sodium restriction, daily weights and treatment of the cause. Drain if tense.
    procedures: [paracentesis]
  spontaneous_bacterial_peritonitis:
    name: spontaneous bacterial peritonitis
    snomed: 11836002
    synonyms: [primary (bacterial|) peritonitis, infected ascites]
    icd10cm: K65.2
    course: acute
    days: 14
    leaves: [cirrhosis]
    symptom_days: [0, 10]
    specialties: [Gastroenterology, Infectious_Disease]
    requires: [ascites, cirrhosis, nephrotic syndrome]
    findings:
      highly_suggestive: [ascites, fever]
      commonly_seen: [cirrhosis, abdominal_pain, abdominal_tenderness, confusion, leukocytosis, jaundice, abdominal_distension,
        decreased_bowel_sounds, high ascitic_wbc, rebound_tenderness, chills]
      pathognomonic: [high ascitic neutrophils]
    pointers:
      test: [paracentesis]
      treatment: [cefotaxime, ceftriaxone]
      mechanism: [bacterial translocation]
    plan: IV antibiotics and volume expansion, following kidney function. Secondary prophylaxis afterward.
    drugs: [cefotaxime]
    procedures: [paracentesis]
    disposition: admit
  hepatic_encephalopathy:
    name: hepatic encephalopathy
    snomed: 13920009
    synonyms: [(portosystemic|portal systemic) encephalopathy, hepatic coma]
    icd10cm: K76.82
    course: acute
    days: 14
    leaves: [cirrhosis]
    keeps_drugs: true
    requires: [cirrhosis, jaundice, ascites, acute_liver_failure, hepatitis_c]
    findings:
      highly_suggestive: [asterixis, high ammonia, fetor_hepaticus, confusion]
      commonly_seen: [cirrhosis, lethargy, jaundice, ascites, spider_angiomas, gastrointestinal_bleeding, constipation, somnolence,
        transjugular_intrahepatic_portosystemic_shunt, hypokalemia, heavy_alcohol_use]
    pointers:
      treatment: [lactulose, rifaximin, neomycin]
      mechanism: [ammonia, ammonium, hyperammonemia, acidification ... (colon|gut|lumen), glutamine, astrocyte]
    plan: Find and treat the precipitant. Titrate therapy to two or three soft stools a day and avoid sedatives.
    drugs: [lactulose, rifaximin]
    disposition: admit
  hepatorenal_syndrome:
    name: hepatorenal syndrome
    snomed: 51292008
    synonyms: [hepatorenal failure]
    icd10cm: K76.7
    course: acute
    leaves: [cirrhosis]
    specialties: [Gastroenterology, Nephrology]
    life_changing: true
    requires: [cirrhosis, ascites, acute_liver_failure]
    findings:
      highly_suggestive: [oliguria, high creatinine, cirrhosis, low urine sodium]
      commonly_seen: [ascites, jaundice, high bun, hyponatremia, edema, hypotension, low fena]
    pointers:
      treatment: [terlipressin, midodrine, liver transplant(ation|)]
      mechanism: [splanchnic (arterial|) (vasodilation|dilation), renal (vasoconstriction|hypoperfusion)]
    plan: Stop diuretics and nephrotoxins, expand volume and give vasoconstrictors. Transplant evaluation.
    drugs: [midodrine, octreotide]
    disposition: admit
  hepatopulmonary_syndrome:
    name: hepatopulmonary syndrome
    snomed: 371067004
    icd10cm: K76.81
    course: chronic
    rarity: rare
    life_changing: true
    requires: [cirrhosis, portal_hypertension]
    findings:
      highly_suggestive: [platypnea]
      commonly_seen: [cirrhosis, dyspnea, hypoxemia, clubbing, spider_angiomas]
    pointers:
      test: [contrast echocardiography]
      mechanism: [intrapulmonary (vascular dilation|shunt|vasodilation)]
    plan: Supplemental oxygen, contrast echocardiogram and transplant evaluation.
  acute_liver_failure:
    name: acute liver failure
    snomed: 197270009
    synonyms: [(fulminant|acute) (hepatic|liver) failure, fulminant hepatitis]
    icd10cm: K72.00
    course: acute
    rarity: rare
    disposition: icu
    nonspecific: true
    requires: [high alt, high ast, jaundice]
    findings:
      highly_suggestive: [high inr, asterixis]
      commonly_seen: [jaundice, confusion, high alt, high ast, high ammonia, hypoglycemia, acetaminophen, high bilirubin]
    pointers:
      treatment: [liver transplant(ation|)]
    plan: Intensive monitoring of glucose, INR and mental status. Find the cause and contact a transplant center.
    drugs: [acetylcysteine]
  drug_induced_liver_injury:
    name: drug-induced liver injury
    snomed: 197352008
    synonyms: [(drug|medication|isoniazid|halothane) induced (hepatitis|hepatotoxicity|liver damage),
      (toxic|halothane|isoniazid) hepatitis, hepatotoxicity]
    abbreviations: [DILI]
    icd10cm: K71.9
    also: [K71.6]
    course: acute
    days: 60
    requires: [isoniazid, halothane, valproate, methotrexate, amiodarone, statin, rifampin, pyrazinamide, amoxicillin-clavulanate]
    findings:
      highly_suggestive: [high alt, isoniazid, halothane]
      commonly_seen: [jaundice, high ast, nausea, right_upper_quadrant_pain, fatigue, dark urine, hepatomegaly, methotrexate, valproate,
        amiodarone, pyrazinamide, new_medication]
    pointers:
      lesion: [centrilobular necrosis, massive hepatic necrosis]
      mechanism: [(medication|drug) (side|adverse) effect, adverse (drug|medication) (effect|reaction)]
    plan: Stop the suspected drug and follow liver tests and INR to recovery.
  ischemic_hepatitis:
    name: ischemic hepatitis
    synonyms: [shock liver, (hypoxic hepatitis|ischemic hepatic injury|ischemic liver injury)]
    icd10cm: K72.00
    also: [K76.2]
    course: acute
    disposition: icu
    days: 14
    requires: [hypotension, cardiac arrest]
    findings:
      highly_suggestive: [high alt]
      commonly_seen: [high ast, hypotension, high ldh, high lactate, high creatinine]
    pointers:
      lesion: [(centrilobular|zone 3) necrosis, zone 3]
    plan: Restore perfusion and follow liver tests and INR.
  autoimmune_hepatitis:
    name: autoimmune hepatitis
    snomed: 408335007
    synonyms: [lupoid hepatitis]
    icd10cm: K75.4
    course: chronic
    typical_age: [10, 70]
    complications: [cirrhosis]
    findings:
      pathognomonic: [anti_smooth_muscle_antibody]
      highly_suggestive: [interface_hepatitis, high igg]
      commonly_seen: [high alt, high ast, fatigue, jaundice, antinuclear antibody, arthralgia, hepatomegaly]
    pointers:
      antibody: [smooth muscle, liver kidney microsomal]
    plan: Start immunosuppression and follow liver tests. Hepatology follow-up.
    drugs: [prednisone, azathioprine]
    keeps_drugs: true
  primary_biliary_cholangitis:
    name: primary biliary cholangitis
    snomed: 31712002
    synonyms: [primary biliary cirrhosis]
    abbreviations: [PBC]
    icd10cm: K74.3
    course: chronic
    typical_age: [35, 75]
    symptom_days: [21, 3650]
    complications: [cirrhosis, osteoporosis]
    findings:
      pathognomonic: [antimitochondrial_antibody, florid_duct_lesion]
      highly_suggestive: [pruritus, high alkaline phosphatase, xanthelasma]
      commonly_seen: [fatigue, jaundice, hepatomegaly, high ggt, high bilirubin, dry eyes, high cholesterol, steatorrhea, excoriations,
        hyperpigmentation, sjogren_syndrome, high igm, pale_stools, dark_urine]
    pointers:
      antibody: [antimitochondrial, mitochondrial antibody]
      lesion: [destruction of ... (intrahepatic|intralobular|interlobular) ... ducts,
        granulomatous ... (destruction|inflammation) ... ducts, (lymphocytic|granulomas) ... portal]
      treatment: [ursodeoxycholic, ursodiol, obeticholic]
    plan: Long-term bile acid therapy. Treat itch and monitor bone density and fat-soluble vitamins.
    drugs: [ursodiol]
  primary_sclerosing_cholangitis:
    name: primary sclerosing cholangitis
    snomed: 197441003
    synonyms: [sclerosing cholangitis]
    abbreviations: [PSC]
    icd10cm: K83.01
    course: chronic
    typical_age: [18, 60]
    requires: [high alkaline phosphatase, jaundice, pruritus, beading_of_bile_ducts]
    complications: [cholangiocarcinoma, cirrhosis]
    findings:
      pathognomonic: [beading_of_bile_ducts]
      highly_suggestive: [ulcerative_colitis, high alkaline phosphatase, p anca, inflammatory_bowel_disease]
      commonly_seen: [pruritus, jaundice, fatigue, high bilirubin, high ggt, hepatomegaly, bloody_diarrhea]
    pointers:
      antibody: [p anca]
      lesion: [onion skin, (periductal|concentric) fibrosis, beading, intrahepatic and extrahepatic, strictures ... dilat(ion|ation)]
      test: [mrcp, magnetic resonance cholangiopancreatography]
    plan: Hepatology follow-up with colon and biliary cancer surveillance. Dilate dominant strictures.
  hereditary_hemochromatosis:
    name: hereditary hemochromatosis
    snomed: 35400008
    synonyms: [(primary|) hemochromatosis, bronze diabetes]
    icd10cm: E83.110
    also: [E83.119]
    course: chronic
    typical_age: [35, 75]
    specialties: [Gastroenterology, Endocrinology, Medical_Genetics]
    complications: [cirrhosis, hepatocellular_carcinoma, diabetes_mellitus, restrictive_cardiomyopathy, type_2_diabetes_mellitus]
    findings:
      highly_suggestive: [high transferrin saturation, generalized_hyperpigmentation, hepatic_iron_deposition, high ferritin,
        hyperpigmentation]
      commonly_seen: [diabetes_mellitus, arthralgia, hepatomegaly, erectile dysfunction, decreased libido, high alt, fatigue, small_testes,
        hyperglycemia, high iron, mcp_pip_involvement, chondrocalcinosis, cirrhosis, heart_failure, restrictive_cardiomyopathy,
        dilated_cardiomyopathy, polydipsia, amenorrhea, low tibc, high hemoglobin_a1c]
    pointers:
      gene: [hfe, c282y, chromosome 6, hla a3]
      test: [transferrin saturation, ferritin, prussian blue]
      treatment: [phlebotomy, deferoxamine, deferasirox]
      mechanism: [hepcidin, increased (intestinal|) iron absorption, iron (deposition|overload|accumulation)]
    plan: Therapeutic phlebotomy to a ferritin target. Avoid iron and alcohol, and screen first-degree relatives.
  wilson_disease:
    name: Wilson disease
    snomed: 88518009
    synonyms: [hepatolenticular degeneration]
    icd10cm: E83.01
    course: chronic
    rarity: rare
    typical_age: [5, 40]
    specialties: [Gastroenterology, Neurology, Medical_Genetics]
    complications: [cirrhosis]
    findings:
      pathognomonic: [kayser_fleischer_rings]
      highly_suggestive: [low ceruloplasmin, high urine copper]
      commonly_seen: [tremor, dysarthria, personality change, high alt, high ast, jaundice, hepatomegaly, ataxia, dystonia, depressed mood,
        gait_disturbance, cirrhosis, ascites, memory_loss, slit_lamp_examination, hemolytic anemia, chorea, drooling, irritability,
        rigidity]
    pointers:
      gene: [atp7b, chromosome 13]
      test: [ceruloplasmin, slit lamp]
      treatment: [penicillamine, trientine, zinc]
      mechanism: [copper]
      lesion: [(putamen|lentiform nucleus), descemet, kayser fleischer]
    plan: Lifelong chelation and a low-copper diet. Screen siblings.
    drugs: [penicillamine]
  gilbert_syndrome:
    name: Gilbert syndrome
    snomed: 27503000
    synonyms: [gilbert disease]
    icd10cm: E80.4
    course: chronic
    rarity: common
    typical_age: [12, 40]
    requires: [jaundice, high bilirubin, high indirect bilirubin]
    findings:
      highly_suggestive: [jaundice_with_fasting_or_stress, high indirect bilirubin, isolated_normal_liver_tests]
      commonly_seen: [jaundice, high bilirubin, fasting, psychosocial_stress, asymptomatic, strenuous_exercise, recent_viral_illness]
      rules_out: [high alt, hepatomegaly, high reticulocyte count]
    pointers:
      gene: [ugt1a1]
      enzyme: [glucuronosyltransferase, glucuronyl transferase, glucuronyltransferase, udp glucurono(syl|syltransferase), ugt]
      mechanism: [(decreased|impaired|reduced) ... conjugation]
      treatment: [reassurance, no (therapy|treatment)]
    plan: Reassurance. The condition is benign and needs no treatment.
  crigler_najjar_syndrome:
    name: Crigler-Najjar syndrome
    snomed: 28259009
    synonyms: [crigler najjar]
    icd10cm: E80.5
    course: congenital
    rarity: rare
    typical_age: [0, 2]
    specialties: [Gastroenterology, Neonatology, Medical_Genetics]
    requires: [jaundice, high indirect bilirubin]
    findings:
      highly_suggestive: [high indirect bilirubin]
      commonly_seen: [jaundice, high bilirubin, lethargy, hypotonia, poor feeding]
    pointers:
      gene: [ugt1a1]
      enzyme: [glucuronosyltransferase, glucuronyl transferase]
      treatment: [phenobarbital]
    plan: Daily phototherapy and bilirubin monitoring. Hepatology and genetics referral.
  dubin_johnson_syndrome:
    name: Dubin-Johnson syndrome
    snomed: 44553005
    synonyms: [dubin johnson]
    icd10cm: E80.6
    course: chronic
    rarity: rare
    typical_age: [10, 40]
    requires: [jaundice, black_liver, high direct bilirubin]
    findings:
      pathognomonic: [black_liver]
      highly_suggestive: [high direct bilirubin]
      commonly_seen: [jaundice, dark urine, high bilirubin, isolated_normal_liver_tests, jaundice_with_fasting_or_stress]
    pointers:
      gene: [mrp2, abcc2]
      mechanism: [(impaired|defective) ... (excretion|secretion) ... bilirubin, canalicular]
    plan: Reassurance. The condition is benign and needs no treatment.
  rotor_syndrome:
    name: Rotor syndrome
    snomed: 32891000
    icd10cm: E80.6
    course: chronic
    rarity: rare
    typical_age: [5, 40]
    requires: [high direct bilirubin]
    findings:
      commonly_seen: [jaundice, high direct bilirubin, dark urine]
      rules_out: [black_liver]
    pointers:
      gene: [oatp1b1]
      mechanism: [impaired ... storage ... bilirubin]
    plan: Reassurance. The condition is benign and needs no treatment.
  reye_syndrome:
    name: Reye syndrome
    snomed: 74351001
    synonyms: [reye disease]
    icd10cm: G93.7
    course: acute
    rarity: rare
    typical_age: [1, 16]
    specialties: [Gastroenterology, Neurology]
    requires: [aspirin, microvesicular_steatosis, high ammonia, hepatomegaly, over_the_counter_fever_medicine, elevated_transaminases]
    findings:
      highly_suggestive: [aspirin, microvesicular_steatosis, high ammonia, over_the_counter_fever_medicine]
      commonly_seen: [vomiting, confusion, lethargy, hepatomegaly, high alt, high ast, hypoglycemia, seizure, influenza, varicella,
        flu_like_illness, recent_viral_illness, upper_respiratory_infection, coma, prolonged_prothrombin_time, papilledema]
    pointers:
      lesion: [microvesicular]
      mechanism: [mitochondrial (dysfunction|damage|injury), beta oxidation, aspirin, salicylate,
        irreversibl(e|y) ... (inhibition|inhibits|inhibitor), cyclooxygenase, swollen mitochondria]
    plan: Intensive supportive care with control of glucose, coagulation and intracranial pressure.
    disposition: icu
  budd_chiari_syndrome:
    name: Budd-Chiari syndrome
    snomed: 82385007
    synonyms: [budd chiari, hepatic (vein|venous) (thrombosis|obstruction|occlusion|outflow obstruction), thrombosis of hepatic vein]
    icd10cm: I82.0
    course: chronic
    rarity: rare
    requires: [ascites, hepatomegaly, hepatic_vein_occlusion_on_imaging]
    findings:
      pathognomonic: [hepatic_vein_occlusion_on_imaging]
      highly_suggestive: [polycythemia vera, ascites]
      commonly_seen: [hepatomegaly, right_upper_quadrant_pain, jaundice, abdominal_distension, oral contraceptive, high alt]
    pointers:
      lesion: [hepatic vein, centrilobular congestion]
      test: [doppler]
    plan: Anticoagulation, thrombophilia evaluation and hepatology consultation for decompression.
    drugs: [enoxaparin]
    disposition: admit
  portal_vein_thrombosis:
    name: portal vein thrombosis
    snomed: 17920008
    synonyms: [thrombosis of portal vein, portal (vein|venous) (occlusion|thrombus)]
    icd10cm: I81
    course: acute
    rarity: rare
    disposition: admit
    days: 180
    findings:
      commonly_seen: [abdominal_pain, splenomegaly, esophageal_varices, hematemesis, cirrhosis, portal_hypertension]
    pointers:
      test: [doppler]
    plan: Screen for varices, anticoagulate and look for a thrombophilia.
    drugs: [enoxaparin]
  splenic_vein_thrombosis:
    name: splenic vein thrombosis
    synonyms: [thrombosis of splenic vein]
    icd10cm: I82.890
    course: acute
    rarity: rare
    disposition: admit
    days: 180
    requires: [chronic_pancreatitis, acute_pancreatitis, pancreatic_cancer]
    findings:
      highly_suggestive: [gastric_varices, chronic_pancreatitis]
      commonly_seen: [splenomegaly, hematemesis, melena, epigastric_pain]
    pointers:
      lesion: [splenic vein, short gastric vein]
      treatment: [splenectomy]
    plan: Contrast CT and endoscopy. Surgical consultation if varices bleed.
  hepatocellular_carcinoma:
    name: hepatocellular carcinoma
    snomed: 109841003
    synonyms: [hepatoma, (primary|) liver cancer, hepatocellular cancer]
    abbreviations: [HCC]
    icd10cm: C22.0
    course: chronic
    typical_age: [40, 85]
    specialties: [Gastroenterology, Hematology_Oncology]
    life_changing: true
    risk_factors: [cirrhosis, hepatitis_b, hepatitis_c, hereditary_hemochromatosis]
    findings:
      highly_suggestive: [arterial_enhancement_with_washout, high afp, liver_mass]
      commonly_seen: [weight loss, cirrhosis, right_upper_quadrant_pain, jaundice, ascites, hepatomegaly, hepatitis_b, hepatitis_c,
        erythrocytosis, hypoglycemia, asia_exposure, loss_of_appetite]
    pointers:
      test: [alpha fetoprotein, afp]
      treatment: [sorafenib, chemoembolization]
      mechanism: [aflatoxin, integration of viral dna]
    plan: Tumor board review for staging and resection, ablation, transplant or systemic therapy.
  liver_metastases:
    name: liver metastases
    snomed: 94381002
    synonyms: [(hepatic|liver) (metastasis|metastases), metastatic liver disease, metastas(is|es) to liver]
    icd10cm: C78.7
    course: chronic
    typical_age: [40, 90]
    specialties: [Gastroenterology, Hematology_Oncology]
    nonspecific: true
    permanent: true
    life_changing: true
    requires: [liver_mass]
    findings:
      highly_suggestive: [multiple_liver_lesions]
      commonly_seen: [weight loss, hepatomegaly, right_upper_quadrant_pain, high alkaline phosphatase, colorectal_cancer, jaundice]
    pointers:
      lesion: [metastatic (disease|spread)]
      test: [colonoscopy]
    plan: Find the primary tumor, biopsy and stage. Oncology referral.
  hepatic_adenoma:
    name: hepatic adenoma
    snomed: 424263008
    synonyms: [(hepatocellular|liver|liver cell) adenoma]
    icd10cm: D13.4
    course: chronic
    days: 365
    rarity: rare
    typical_age: [18, 50]
    requires: [liver_mass, right_upper_quadrant_pain]
    findings:
      highly_suggestive: [liver_mass]
      commonly_seen: [right_upper_quadrant_pain, hepatomegaly, hypotension, anabolic_steroid_misuse, oral contraceptive, testosterone]
    pointers:
      treatment: [(discontinue|stop|discontinuation of) ... contraceptive]
      mechanism: [oral contraceptive, anabolic steroid]
    plan: Stop hormonal agents and repeat imaging. Resect if large or symptomatic.
  focal_nodular_hyperplasia:
    name: focal nodular hyperplasia
    abbreviations: [FNH]
    icd10cm: K76.89
    course: chronic
    typical_age: [20, 55]
    requires: [liver_mass, central_stellate_scar]
    findings:
      highly_suggestive: [central_stellate_scar, liver_mass]
      commonly_seen: [right_upper_quadrant_pain]
    pointers:
      lesion: [(central|stellate) scar]
    plan: Reassurance. No treatment is needed unless symptoms develop.
  hepatic_hemangioma:
    name: hepatic hemangioma
    snomed: 93469006
    synonyms: [(liver|cavernous liver|hepatic cavernous) hemangioma, hemangioma of liver]
    icd10cm: D18.03
    course: chronic
    typical_age: [25, 65]
    requires: [liver_mass]
    findings:
      highly_suggestive: [peripheral_nodular_enhancement, liver_mass]
      commonly_seen: [right_upper_quadrant_pain]
    pointers:
      lesion: [cavernous hemangioma]
    plan: Observation. Avoid biopsy because of bleeding risk.
  hepatic_angiosarcoma:
    name: hepatic angiosarcoma
    snomed: 109844006
    synonyms: [(liver angiosarcoma|angiosarcoma of liver)]
    icd10cm: C22.3
    course: chronic
    rarity: rare
    typical_age: [50, 85]
    specialties: [Gastroenterology, Hematology_Oncology]
    life_changing: true
    requires: [liver_mass, hepatomegaly]
    findings:
      highly_suggestive: [liver_mass, vinyl chloride]
      commonly_seen: [weight loss, right_upper_quadrant_pain, jaundice, hepatomegaly]
    pointers:
      lesion: [angiosarcoma, cd31, pecam 1]
      mechanism: [vinyl chloride, thorotrast]
    plan: Staging imaging and oncology referral.
  pyogenic_liver_abscess:
    name: pyogenic liver abscess
    synonyms: [(liver|hepatic|pyogenic hepatic) abscess]
    icd10cm: K75.0
    course: acute
    days: 42
    specialties: [Gastroenterology, Infectious_Disease]
    requires: [liver_mass]
    findings:
      highly_suggestive: [liver_mass, fever, liver_fluid_cavity]
      commonly_seen: [right_upper_quadrant_pain, chills, leukocytosis, hepatomegaly, high alkaline phosphatase, jaundice,
        diabetes_mellitus, right_upper_quadrant_tenderness, gram_negative_rods, acute_diverticulitis]
    pointers:
      treatment: [percutaneous drainage]
      pathogen: [klebsiella]
    plan: Blood cultures, IV antibiotics and image-guided drainage.
    drugs: [ceftriaxone, metronidazole]
    disposition: admit
  cholelithiasis:
    name: cholelithiasis
    snomed: 266474003
    synonyms: [gallstone (disease|), gall stone, (stones|calculi) (in|within) gallbladder, (cholesterol|pigment) gallstone,
      gallbladder (stones|calculi)]
    icd10cm: K80.20
    course: chronic
    days: 365
    rarity: common
    typical_age: [20, 80]
    organ: gallbladder
    specialties: [Gastroenterology, General_Surgery]
    risk_factors: [obesity, pregnancy, crohn_disease]
    complications: [acute_cholecystitis, choledocholithiasis, acute_pancreatitis]
    findings:
      highly_suggestive: [echogenic_foci_in_the_gallbladder, pain_after_fatty_meals]
      commonly_seen: [right_upper_quadrant_pain, nausea, vomiting, obesity, pain_radiating_to_the_right_shoulder, postprandial_pain]
    pointers:
      test: [(abdominal|right upper quadrant) (ultrasound|ultrasonography)]
      treatment: [cholecystectomy, ursodeoxycholic]
      mechanism: [cholecystokinin, supersaturation, 7 alpha hydroxylase, (increased|elevated) ... (biliary|bile) cholesterol,
        gallbladder (hypomotility|stasis), (decreased|reduced) bile (acid|salt), calcium bilirubinate, beta glucuronidase]
    plan: Low-fat diet. Elective cholecystectomy if symptomatic.
  biliary_colic:
    name: biliary colic
    snomed: 37389005
    synonyms: [symptomatic (cholelithiasis|gallstones), gallbladder attack]
    is_a: [cholelithiasis]
    icd10cm: K80.20
    also: [K80.50]
    course: acute
    rarity: common
    typical_age: [20, 75]
    organ: gallbladder
    specialties: [Gastroenterology, General_Surgery]
    requires: [abdominal_pain]
    findings:
      highly_suggestive: [pain_after_fatty_meals, pain_radiating_to_the_right_shoulder, echogenic_foci_in_the_gallbladder]
      commonly_seen: [right_upper_quadrant_pain, nausea, vomiting, obesity, postprandial_pain, abdominal_ultrasound, epigastric_pain]
      rules_out: [fever, murphy_sign, gallbladder_wall_thickening]
    pointers:
      treatment: [elective ... cholecystectomy, cholecystectomy]
      mechanism: [cholecystokinin, gallbladder contraction]
      test: [(abdominal|right upper quadrant) (ultrasound|ultrasonography)]
    plan: Analgesia, low-fat diet and referral for elective cholecystectomy.
    drugs: [ketorolac]
  choledocholithiasis:
    name: choledocholithiasis
    snomed: 197397004
    synonyms: [(common bile duct|bile duct|cbd) (stone|calculus|calculi), (stone|gallstone|calculus) in (distal|) (common|) bile duct]
    icd10cm: K80.50
    course: acute
    disposition: admit
    specialties: [Gastroenterology, General_Surgery]
    complications: [acute_cholangitis, acute_pancreatitis]
    findings:
      highly_suggestive: [dilated_bile_ducts, cholelithiasis, high direct bilirubin]
      commonly_seen: [right_upper_quadrant_pain, jaundice, high alkaline phosphatase, dark urine, pale_stools, nausea, high bilirubin]
    pointers:
      lesion: [common bile duct]
      treatment: [ercp, endoscopic retrograde, sphincterotomy]
    plan: Nothing by mouth, IV fluids and ERCP for stone extraction.
    procedures: [ercp]
  acute_cholangitis:
    name: acute cholangitis
    snomed: 6215006
    synonyms: [(ascending|acute ascending|suppurative|bacterial|) cholangitis]
    icd10cm: K83.09
    course: acute
    days: 21
    typical_age: [35, 95]
    symptom_days: [0, 10]
    specialties: [Gastroenterology, General_Surgery]
    requires: [jaundice, high bilirubin, dilated_bile_ducts]
    risk_factors: [choledocholithiasis]
    findings:
      highly_suggestive: [fever, jaundice, dilated_bile_ducts, right_upper_quadrant_pain]
      commonly_seen: [chills, leukocytosis, high alkaline phosphatase, high bilirubin, hypotension, confusion, cholelithiasis,
        conjugated_hyperbilirubinemia, right_upper_quadrant_tenderness, elevated_transaminases, high ggt, tachycardia]
    pointers:
      treatment: [ercp, endoscopic retrograde, biliary (decompression|drainage), cholangiopancreatography]
      lesion: [(obstruction|stone|infection) ... (common bile duct|biliary tree|biliary tract)]
    plan: Blood cultures, IV fluids and antibiotics. Urgent biliary drainage.
    drugs: [piperacillin-tazobactam]
    procedures: [ercp]
    disposition: admit
  sphincter_of_oddi_dysfunction:
    name: sphincter of Oddi dysfunction
    snomed: 430887001
    synonyms: [sphincter of oddi (spasm|dyskinesia), spasm of sphincter of oddi]
    icd10cm: K83.4
    course: chronic
    rarity: rare
    requires: [cholecystectomy, opioid]
    findings:
      highly_suggestive: [cholecystectomy]
      commonly_seen: [right_upper_quadrant_pain, high alkaline phosphatase, high alt, dilated_bile_ducts, opioid]
    pointers:
      lesion: [sphincter of oddi]
      treatment: [sphincterotomy]
    plan: Exclude retained stones, avoid opioids and refer for biliary evaluation.
  cholangiocarcinoma:
    name: cholangiocarcinoma
    snomed: 312104005
    synonyms: [(bile duct|biliary tract) (cancer|carcinoma|adenocarcinoma), klatskin tumor]
    icd10cm: C22.1
    also: [C24.0]
    course: chronic
    rarity: rare
    typical_age: [50, 90]
    symptom_days: [10, 730]
    specialties: [Gastroenterology, Hematology_Oncology]
    life_changing: true
    requires: [jaundice, dilated_bile_ducts, liver_mass]
    findings:
      highly_suggestive: [primary_sclerosing_cholangitis, painless_jaundice, high ca 19-9, dilated_bile_ducts]
      commonly_seen: [weight loss, pruritus, pale_stools, dark urine, high alkaline phosphatase, high direct bilirubin]
    pointers:
      pathogen: [clonorchis]
      test: [mrcp]
    plan: MRCP, tissue diagnosis and staging. Biliary drainage and hepatobiliary referral.
  gallbladder_cancer:
    name: gallbladder cancer
    snomed: 363353009
    synonyms: [gallbladder (carcinoma|adenocarcinoma), (adenocarcinoma|carcinoma|cancer) of gallbladder]
    icd10cm: C23
    course: chronic
    rarity: rare
    typical_age: [55, 90]
    organ: gallbladder
    specialties: [Gastroenterology, Hematology_Oncology, General_Surgery]
    life_changing: true
    findings:
      highly_suggestive: [gallbladder_mass, gallbladder_calcification]
      commonly_seen: [right_upper_quadrant_pain, weight loss, jaundice, cholelithiasis]
    pointers:
      treatment: [cholecystectomy]
    plan: Staging imaging. Hepatobiliary surgery and oncology referral.
  acute_pancreatitis:
    name: acute pancreatitis
    snomed: 197456007
    synonyms: [(necrotizing|acute necrotizing|acute hemorrhagic|post ercp|drug induced|hypertriglyceridemic|) pancreatitis]
    icd10cm: K85.90
    course: acute
    days: 21
    rarity: common
    typical_age: [20, 85]
    symptom_days: [0, 10]
    specialties: [Gastroenterology, General_Surgery]
    risk_factors: [cholelithiasis, alcohol use, hypertriglyceridemia, ercp]
    complications: [pancreatic_pseudocyst, acute respiratory distress syndrome]
    findings:
      highly_suggestive: [high lipase, high amylase, epigastric_pain_radiating_to_the_back, peripancreatic_inflammation,
        flank_or_periumbilical_ecchymosis]
      commonly_seen: [epigastric_pain, epigastric_tenderness, nausea, vomiting, tachycardia, leukocytosis, hypocalcemia, fever,
        abdominal_guarding, heavy_alcohol_use, high triglycerides, decreased_bowel_sounds]
    pointers:
      test: [lipase, amylase]
      mechanism: [trypsin(ogen|), autodigestion, fat necrosis, saponification, activation of pancreatic enzymes, didanosine,
        valpro(ate|ic), hypertriglyceridemia]
      treatment: [(aggressive|intravenous|iv) (fluid|fluids|hydration), bowel rest]
    plan: IV fluids, analgesia and early feeding as tolerated. Treat the cause.
    drugs: [hydromorphone, ondansetron]
    disposition: admit
  gallstone_pancreatitis:
    name: gallstone pancreatitis
    snomed: 95563007
    synonyms: [(acute|) (biliary|gallstone) pancreatitis]
    is_a: [acute_pancreatitis]
    icd10cm: K85.10
    course: acute
    days: 21
    typical_age: [25, 85]
    symptom_days: [0, 10]
    specialties: [Gastroenterology, General_Surgery]
    requires: [cholelithiasis, echogenic_foci_in_the_gallbladder, dilated_bile_ducts]
    findings:
      highly_suggestive: [high lipase, high amylase, cholelithiasis]
      commonly_seen: [epigastric_pain_radiating_to_the_back, vomiting, high alt, high alkaline phosphatase, dilated_bile_ducts, jaundice]
    pointers:
      lesion: [ampulla of vater]
      treatment: [cholecystectomy, ercp]
    plan: IV fluids and analgesia. ERCP if the duct is obstructed, and cholecystectomy once settled.
    drugs: [hydromorphone]
    disposition: admit
  chronic_pancreatitis:
    name: chronic pancreatitis
    snomed: 235494005
    synonyms: [chronic (calcific|calcifying) pancreatitis]
    icd10cm: K86.1
    also: [K86.0]
    course: chronic
    typical_age: [30, 75]
    symptom_days: [21, 3650]
    risk_factors: [alcohol use disorder, smoking]
    complications: [exocrine_pancreatic_insufficiency, diabetes_mellitus, pancreatic_pseudocyst]
    findings:
      pathognomonic: [pancreatic_calcifications]
      highly_suggestive: [steatorrhea, heavy_alcohol_use, epigastric_pain_radiating_to_the_back]
      commonly_seen: [epigastric_pain, weight loss, diabetes_mellitus, postprandial_pain, foul_smelling_stool, diarrhea,
        acute_pancreatitis, low fecal_elastase, alcohol_use_disorder, epigastric_tenderness, chronic_diarrhea, hyperglycemia]
    pointers:
      test: [(fecal|stool) elastase, (ct|computed tomography) ~ (abdomen|abdominal), secretin, mrcp]
      treatment: [pancreatic enzyme, pancrelipase]
      mechanism: [pancreatic insufficiency]
      lesion: [pancreatic (calcification|fibrosis)]
    plan: Stop alcohol and tobacco. Small low-fat meals, enzyme replacement and pain control.
    drugs: [pancrelipase]
  exocrine_pancreatic_insufficiency:
    name: exocrine pancreatic insufficiency
    snomed: 47367009
    synonyms: [pancreatic (exocrine|) insufficiency]
    icd10cm: K86.81
    course: chronic
    nonspecific: true
    permanent: true
    requires: [steatorrhea, foul_smelling_stool]
    findings:
      highly_suggestive: [steatorrhea]
      commonly_seen: [weight loss, chronic_pancreatitis, cystic fibrosis, bloating, foul_smelling_stool]
    pointers:
      test: [(fecal|stool) elastase]
      treatment: [pancreatic enzyme, pancrelipase]
    plan: Enzyme replacement with meals and fat-soluble vitamin supplements.
    drugs: [pancrelipase]
  pancreatic_pseudocyst:
    name: pancreatic pseudocyst
    snomed: 111374002
    synonyms: [pseudocyst]
    icd10cm: K86.3
    course: acute
    days: 90
    specialties: [Gastroenterology, General_Surgery]
    requires: [acute_pancreatitis, chronic_pancreatitis, encapsulated_pancreatic_fluid_collection]
    findings:
      highly_suggestive: [encapsulated_pancreatic_fluid_collection, acute_pancreatitis]
      commonly_seen: [abdominal_mass, epigastric_pain, early_satiety, vomiting, high amylase, alcohol use]
    pointers:
      lesion: [granulation tissue, fibrous ... (wall|tissue)]
      treatment: [(endoscopic|percutaneous) drainage]
    plan: Observe with interval imaging. Drain if symptomatic or infected.
  pancreatic_cancer:
    name: pancreatic cancer
    snomed: 363418001
    synonyms: [pancreatic (head|ductal|) (adenocarcinoma|carcinoma|malignancy), (adenocarcinoma|carcinoma|cancer) of (head of|) pancreas,
      (adenocarcinoma|carcinoma|cancer) of pancreatic head, (adenocarcinoma|carcinoma|cancer) (at|in) (head|body|tail) of pancreas,
      pancreatic (head|tail) cancer, pancreatic (neoplasm|neoplasia)]
    icd10cm: C25.9
    also: [C25.0]
    course: chronic
    typical_age: [50, 90]
    symptom_days: [10, 730]
    specialties: [Gastroenterology, Hematology_Oncology]
    life_changing: true
    risk_factors: [smoking, chronic_pancreatitis]
    findings:
      highly_suggestive: [pancreatic_mass, painless_jaundice, palpable_nontender_gallbladder, high ca 19-9, migratory thrombophlebitis]
      commonly_seen: [weight loss, jaundice, pale_stools, dark urine, epigastric_pain, pruritus, high alkaline phosphatase,
        dilated_bile_ducts, anorexia, high direct bilirubin, palpable_cord, deep_vein_thrombosis, diabetes_mellitus, smoking, excoriations,
        abdominal_pain, epigastric_pain_radiating_to_the_back, steatorrhea, fatigue, depressed mood]
    pointers:
      gene: [kras, smad4, cdkn2a]
      test: [ca 19 9, (ct|computed tomography) ~ (abdomen|abdominal)]
      treatment: [pancreaticoduodenectomy, whipple procedure]
      lesion: [palpable gallbladder, courvoisier, head of pancreas, trousseau]
    plan: Surgical and oncology referral for staging and treatment. Pain control and nutrition support.
  food_protein_induced_allergic_proctocolitis:
    name: food protein-induced allergic proctocolitis
    synonyms: [(allergic|milk protein|milk protein induced|food protein induced) (proctocolitis|colitis),
      (cow|) milk protein (allergy|intolerance)]
    icd10cm: K52.29
    also: [K52.82]
    course: acute
    age: [0, 2]
    typical_age: [0, 0.6]
    days: 180
    requires: [hematochezia, positive_fecal_occult_blood]
    findings:
      highly_suggestive: [hematochezia, mucus_in_stool]
      commonly_seen: [diarrhea, atopic dermatitis, regurgitation_of_food]
    pointers:
      treatment: [hydrolyzed formula, (eliminate|elimination of|avoid) ... (dairy|cow milk)]
      mechanism: [non ige mediated]
    plan: Remove cow's milk and soy protein from the diet. Reintroduce at about one year.
  choledochal_cyst:
    name: choledochal cyst
    snomed: 398197009
    synonyms: [(biliary|bile duct) cyst]
    icd10cm: Q44.4
    course: congenital
    days: 180
    rarity: rare
    typical_age: [0, 20]
    specialties: [Gastroenterology, General_Surgery]
    requires: [dilated_bile_ducts, abdominal_mass]
    complications: [cholangiocarcinoma]
    findings:
      highly_suggestive: [dilated_bile_ducts, abdominal_mass]
      commonly_seen: [jaundice, right_upper_quadrant_pain, conjugated_hyperbilirubinemia, pale_stools]
    plan: Define the anatomy by MRCP and refer for excision.
  annular_pancreas:
    name: annular pancreas
    snomed: 40315008
    icd10cm: Q45.1
    course: congenital
    days: 180
    rarity: rare
    specialties: [Gastroenterology, General_Surgery]
    requires: [vomiting]
    findings:
      commonly_seen: [bilious_vomiting, double_bubble_sign, polyhydramnios, postprandial_pain]
      pathognomonic: [pancreatic_tissue_around_the_duodenum]
    pointers:
      mechanism: [ventral pancreatic bud, (rotation|migration) ... ventral ... bud]
    plan: Decompress the stomach and refer for duodenal bypass if obstructed.
  pancreas_divisum:
    name: pancreas divisum
    synonyms: [pancreatic divisum]
    icd10cm: Q45.3
    course: congenital
    rarity: rare
    findings:
      commonly_seen: [acute_pancreatitis, epigastric_pain]
      pathognomonic: [dorsal_and_ventral_pancreatic_ducts]
    pointers:
      mechanism: [(fusion|fuse) ~ pancreatic (buds|ducts), ventral and dorsal ... (buds|ducts)]
    plan: No treatment unless pancreatitis recurs, then endoscopic therapy of the minor papilla.
  radiation_proctitis:
    name: radiation proctitis
    snomed: 235760009
    synonyms: [radiation (proctopathy|induced proctitis)]
    icd10cm: K62.7
    course: chronic
    rarity: rare
    typical_age: [45, 90]
    requires: [radiation_therapy]
    findings:
      highly_suggestive: [radiation_therapy, hematochezia, tenesmus]
      commonly_seen: [diarrhea, mucus_in_stool, anemia, prostate_cancer, cervical_cancer]
    plan: Endoscopy to exclude cancer, with coagulation of bleeding vessels.
    drugs: [sucralfate]
  hepatoblastoma:
    name: hepatoblastoma
    snomed: 109843000
    icd10cm: C22.2
    course: chronic
    rarity: rare
    age: [0, 15]
    typical_age: [0, 4]
    specialties: [Gastroenterology, Hematology_Oncology]
    findings:
      highly_suggestive: [liver_mass, high afp]
      commonly_seen: [abdominal_mass, hepatomegaly, abdominal_distension, weight_loss]
    plan: Staging imaging and pediatric oncology consultation for chemotherapy and resection.
    disposition: admit
  helicobacter_pylori_gastritis:
    name: Helicobacter pylori gastritis
    snomed: 89538001
    synonyms: [(h|helicobacter) pylori (associated|chronic|induced|) gastritis, (type b|chronic antral) gastritis]
    is_a: [helicobacter_pylori_infection, gastritis]
    refines: true
    icd10cm: K29.50
    also: [B96.81, K29.70]
    course: acute
    days: 60
    requires: [gastritis, gastric_erosions, gastric_mucosal_atrophy]
    findings:
      highly_suggestive: [positive_helicobacter_pylori_test]
      commonly_seen: [epigastric_pain, nausea, bloating]
    plan: Fourteen days of eradication therapy, then a test of cure at least four weeks later.
    drugs: [omeprazole, amoxicillin, clarithromycin]
  acute_hepatitis_b:
    name: acute hepatitis B
    snomed: 76795007
    synonyms: [acute (hepatitis b|hbv) (virus|viral|) infection]
    is_a: [hepatitis_b]
    refines: true
    icd10cm: B16.9
    course: acute
    recurs: false
    days: 180
    specialties: [Gastroenterology, Infectious_Disease]
    requires: [jaundice, fever, nausea, dark_urine, right_upper_quadrant_pain]
    findings:
      highly_suggestive: [hepatitis_b_surface_antigen_positive]
      commonly_seen: [jaundice, fever, nausea, fatigue, elevated_transaminases, right_upper_quadrant_pain]
      rules_out: [cirrhosis, ascites, liver_mass]
    plan: Supportive care with serial liver tests and INR. Test and vaccinate contacts. Repeat serology in 6 months.
  acute_hepatitis_c:
    name: acute hepatitis C
    snomed: 235866006
    synonyms: [acute (hepatitis c|hcv) (virus|viral|) infection]
    is_a: [hepatitis_c]
    refines: true
    icd10cm: B17.10
    course: acute
    days: 180
    specialties: [Gastroenterology, Infectious_Disease]
    requires: [needlestick, dark_urine, nausea]
    findings:
      highly_suggestive: [hepatitis_c_antibody_positive]
      commonly_seen: [jaundice, nausea, elevated_transaminases, injection_drug_use]
      rules_out: [cirrhosis, ascites, liver_mass, cryoglobulins]
    plan: Arrange direct-acting antiviral therapy. Harm reduction counseling and no alcohol.
  alcoholic_pancreatitis:
    name: alcohol-induced acute pancreatitis
    snomed: 445507008
    synonyms: [(acute|) (alcoholic|alcohol induced) pancreatitis]
    is_a: [acute_pancreatitis]
    refines: true
    icd10cm: K85.20
    course: acute
    days: 21
    leaves: [alcohol_use_disorder]
    requires: [heavy_alcohol_use, alcohol_use_disorder, binge_drinking]
    findings:
      highly_suggestive: [high lipase, epigastric_pain_radiating_to_the_back]
      rules_out: [cholelithiasis]
    plan: IV fluids, analgesia and early feeding as tolerated. Monitor for withdrawal and offer addiction support.
    drugs: [hydromorphone, thiamine]
    disposition: admit
  alcoholic_chronic_pancreatitis:
    name: alcohol-induced chronic pancreatitis
    synonyms: [chronic (alcoholic|alcohol induced) pancreatitis, alcoholic chronic pancreatitis]
    is_a: [chronic_pancreatitis]
    refines: true
    icd10cm: K86.0
    course: chronic
    requires: [heavy_alcohol_use, alcohol_use_disorder]
    findings:
      highly_suggestive: [pancreatic_calcifications, steatorrhea]
    plan: Stop alcohol and tobacco. Small low-fat meals, enzyme replacement and pain control.
    drugs: [pancrelipase]
  pancreatic_abscess:
    name: infected pancreatic necrosis
    synonyms: [pancreatic abscess, infected (pancreatic|) pseudocyst, infected necrotizing pancreatitis]
    is_a: [acute_pancreatitis]
    icd10cm: K85.92
    course: acute
    days: 60
    rarity: rare
    requires: [encapsulated_pancreatic_fluid_collection]
    findings:
      highly_suggestive: [encapsulated_pancreatic_fluid_collection, fever]
      commonly_seen: [leukocytosis, epigastric_pain, high lipase]
    plan: IV antibiotics, contrast CT and step-up drainage.
    drugs: [meropenem]
    disposition: admit
  lower_gastrointestinal_bleeding:
    name: lower gastrointestinal bleeding
    snomed: 87763006
    synonyms: [lower (gastrointestinal|gi) (tract|) (bleed|bleeding|hemorrhage)]
    is_a: [gastrointestinal_bleeding]
    icd10cm: K92.2
    course: acute
    days: 14
    nonspecific: true
    requires: [hematochezia]
    findings:
      highly_suggestive: [large_volume_rectal_bleeding]
      commonly_seen: [hematochezia, hypotension, tachycardia, anemia, presyncope]
    pointers:
      test: [colonoscopy, angiography, (tagged|labeled) (red blood cell|rbc|erythrocyte), nasogastric lavage]
    plan: Two large-bore IVs, type and screen, and serial hemoglobin. Colonoscopy, or angiography if unstable.
    disposition: admit
  chemotherapy_induced_nausea_and_vomiting:
    name: chemotherapy-induced nausea and vomiting
    synonyms: [chemotherapy (induced|related|associated) (nausea|vomiting|emesis)]
    icd10cm: R11.2
    also: [T45.1X5A]
    course: acute
    days: 7
    specialties: [Gastroenterology, Hematology_Oncology]
    requires: [recent_chemotherapy, chemotherapy]
    findings:
      commonly_seen: [nausea, vomiting, retching, recent_chemotherapy, chemotherapy, cisplatin]
    pointers:
      lesion: [area postrema, chemoreceptor trigger zone]
      treatment: [ondansetron, aprepitant, 5 ht3, (neurokinin|nk) 1, nk1, dronabinol]
    plan: Antiemetics and hydration. Step up prophylaxis before the next cycle.
    drugs: [ondansetron]
  bile_acid_diarrhea:
    name: bile acid diarrhea
    synonyms: [bile (acid|salt) (induced|) diarrhea, postcholecystectomy diarrhea]
    icd10cm: K90.89
    course: chronic
    rarity: rare
    requires: [cholecystectomy, bowel_resection]
    findings:
      commonly_seen: [watery_diarrhea, chronic_diarrhea, cholecystectomy, bowel_resection]
    pointers:
      treatment: [cholestyramine, bile acid (sequestrant|resin|binding)]
    plan: Trial of a bile acid binder, taken apart from other medicines. Low-fat diet.
    drugs: [cholestyramine]
  gallbladder_polyp:
    name: gallbladder polyp
    snomed: 197433003
    synonyms: [(polyp|polypoid lesion) ... gallbladder]
    icd10cm: K82.4
    course: chronic
    rarity: rare
    organ: gallbladder
    specialties: [Gastroenterology, General_Surgery]
    findings:
      commonly_seen: [right_upper_quadrant_pain, gallbladder_mass]
    pointers:
      treatment: [cholecystectomy]
    plan: Cholecystectomy if 1 cm or larger or symptomatic, otherwise ultrasound surveillance.
  peliosis_hepatis:
    name: peliosis hepatis
    snomed: 58008004
    synonyms: [hepatic peliosis]
    icd10cm: K76.4
    course: chronic
    rarity: rare
    requires: [anabolic_steroid_misuse, liver_mass]
    findings:
      commonly_seen: [right_upper_quadrant_pain, anabolic_steroid_misuse, hepatomegaly]
    pointers:
      lesion: [blood filled (cysts|cavities|spaces)]
    plan: Stop the causative agent and repeat liver imaging. Embolization for bleeding.
  infant_reflux:
    name: physiologic reflux of infancy
    synonyms: [(physiologic|infantile|infant) (gastroesophageal|) reflux, happy spitter]
    is_a: [gastroesophageal_reflux_disease]
    icd10cm: K21.9
    also: [P78.83]
    course: acute
    days: 300
    age: [0, 1.5]
    requires: [regurgitation_of_food, vomiting]
    findings:
      highly_suggestive: [regurgitation_of_food]
      commonly_seen: [vomiting, fussiness]
      rules_out: [bilious_vomiting, projectile_vomiting]
    pointers:
      treatment: [(thickened|thickening|thicken) ... (feeds|formula), upright ... after (feeds|feeding), positioning]
    plan: Smaller, more frequent feeds and upright holding afterward. Sleep on the back. Follow weight.
