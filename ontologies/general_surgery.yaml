# Model-written; not clinically reviewed. Format: docs/packs.md
specialty: General_Surgery

findings:
  rebound_tenderness:
    name: rebound tenderness
    type: sign
    synonyms: [blumberg sign, (with|and|or) rebound, rebound (and|or|pain)]
    clues: [peritoneal (signs|irritation), signs of peritonitis]
    is_a: [abdominal_tenderness]
    needs_admission: true
  peritoneal_signs:
    name: peritoneal signs
    type: sign
    synonyms: [peritoneal (signs|irritation), signs of peritonitis]
  abdominal_guarding:
    name: abdominal guarding
    hpo: HP:0032546
    type: sign
    synonyms: [guarding]
  abdominal_rigidity:
    name: abdominal rigidity
    hpo: HP:0032545
    type: sign
    synonyms: [(rigid|board like|boardlike) ~ abdomen, guarding and rigidity, rigidity ... abdomen]
  mcburney_point_tenderness:
    name: McBurney point tenderness
    type: sign
    synonyms: [mcburney]
    is_a: [right_lower_quadrant_tenderness]
  rovsing_sign:
    name: Rovsing sign
    type: sign
    synonyms: [rovsing, palpation of left lower quadrant ... right]
  psoas_sign:
    name: psoas sign
    type: sign
    synonyms: [pain ... (passive extension|hyperextension) of ... hip, extension of ... hip ... (elicits|causes|produces) ... pain]
  obturator_sign:
    name: obturator sign
    type: sign
    synonyms: [pain ... internal rotation of flexed ... (hip|thigh)]
  migration_of_pain_to_the_right_lower_quadrant:
    name: migration of pain to the right lower quadrant
    type: symptom
    synonyms: [(migrated|migrating|moved|shifted|migrates) ... (right lower|lower right|rlq|right iliac),
      (umbilicus|periumbilical|navel|belly button) ... (now|then|later) ... (right lower|lower right)]
    is_a: [right_lower_quadrant_pain]
  dilated_appendix:
    name: dilated appendix
    type: imaging
    synonyms: [(enlarged|thickened|noncompressible|non compressible|distended|dilated) ~ appendix, appendicolith,
      periappendiceal ... (stranding|fluid), noncompressible ... tubular structure]
  murphy_sign:
    name: Murphy sign
    type: sign
    synonyms: [inspiratory arrest, (arrest|cessation|halt) (of|in) inspiration,
      (stops|catches|holds) (breath|breathing|inhaling) ~ (palpation|palpated),
      (inspiration|breath|breathing) ... (halts|stops|arrested|interrupted|ceases) ~ (palpation|palpated)]
    clues: [(inhale|inspire|deep breath) ... (winces|stops|halts)]
    is_a: [right_upper_quadrant_tenderness]
    hpo: HP:0034753
  pain_out_of_proportion_to_abdominal_examination:
    name: pain out of proportion to abdominal examination
    type: sign
    synonyms: [abdominal pain ... out of proportion, out of proportion ... abdominal (exam|examination|findings)]
    clues: [pain ... (disproportionate|out of proportion) to ... (exam|examination|physical) findings]
    is_a: [abdominal_pain]
  sudden_severe_abdominal_pain:
    name: sudden severe abdominal pain
    type: symptom
    synonyms: [(sudden|suddenly|abrupt|acute onset) ... (severe|excruciating|intense) ... abdominal pain,
      severe ... abdominal pain ... (suddenly|abruptly)]
    is_a: [abdominal_pain]
  obstipation:
    name: obstipation
    type: symptom
    synonyms: [(unable|inability|failure) to pass (gas|flatus),
      (not|hasn't) (passed|passing) (any|) (stool or|) (gas|flatus), (no|not) ... (passed|passage of) ... (flatus|gas),
      no flatus]
    clues: [last bowel movement ... days ago, no (flatus|bowel movement), (not|hasn't) had (any|) bowel movement]
    is_a: [constipation]
    hpo: HP:0034782
  absent_bowel_movements:
    name: no recent bowel movement
    type: symptom
    synonyms: [no bowel movement, (not|hasn't) had (any|) bowel movement, absence of bowel movements,
      not (yet|) passed (any|) stool]
  tympanitic_abdomen:
    name: tympanitic abdomen
    type: sign
    synonyms: [(tympanitic|tympanic|tympany) ~ (abdomen|percussion), tympanitic]
  dilated_small_bowel_loops:
    name: dilated small bowel loops
    type: imaging
    synonyms: [(dilation|dilatation) of small (bowel|intestine), dilated small bowel,
      (dilated|distended) ... (small bowel|small intestine)]
    clues: [(dilated|distended) ... (loops|small bowel|small intestine), (stepladder|step ladder) (pattern|appearance),
      multiple air fluid levels, air fluid levels ~ (bowel|abdominal|abdomen)]
  dilated_bowel_loops:
    name: dilated bowel loops
    type: imaging
    synonyms: [(dilated|distended) ... loops, dilated bowel, bowel (distension|distention|dilation|dilatation),
      distended bowel]
  bowel_air_fluid_levels:
    name: air-fluid levels in the bowel
    type: imaging
    synonyms: [multiple air fluid levels, air fluid levels ~ (bowel|abdominal|abdomen)]
  transition_point:
    name: transition point
    type: imaging
    clues: [(collapsed|decompressed) ... (distal bowel|colon)]
  gas_throughout_small_and_large_bowel:
    name: gas throughout small and large bowel
    type: imaging
    synonyms: [(gas|air|dilation|distension|dilated) ... (small and large|large and small) (bowel|intestine)]
    clues: [uniform ... (gas|distension|distention)]
  pneumoperitoneum:
    name: pneumoperitoneum
    type: imaging
    synonyms: [(air|gas) (under|beneath|below) (right|left|) (diaphragm|hemidiaphragm),
      free (intraperitoneal|abdominal|) (air|gas), (subdiaphragmatic|intraperitoneal) (free|) (air|gas),
      (lucency|radiolucency|crescent) ... (under|beneath|below) ... (diaphragm|hemidiaphragm)]
    clues: [loss of (liver|hepatic) dullness]
  coffee_bean_sign:
    name: coffee bean sign
    type: imaging
    synonyms: [coffee bean, inverted u, bent inner tube, omega (sign|loop)]
  whirl_sign:
    name: whirl sign
    type: imaging
    synonyms: [whirlpool sign]
    clues: [(corkscrew|spiral) ~ (duodenum|duodenal|jejunum), ligament of treitz ... right]
  corkscrew_duodenum:
    name: corkscrew duodenum
    type: imaging
    synonyms: [(corkscrew|spiral) ~ (duodenum|duodenal|jejunum)]
  bowel_target_sign:
    name: target sign
    type: imaging
    synonyms: [(target|doughnut|donut|bull eye|pseudokidney) sign, concentric ... (rings|bands) ... (bowel|intestine),
      bowel target sign]
  currant_jelly_stool:
    name: currant jelly stool
    type: symptom
    synonyms: [(currant jelly|jelly like) ~ (stool|diaper)]
    is_a: [hematochezia]
  sausage_shaped_abdominal_mass:
    name: sausage-shaped abdominal mass
    type: sign
    synonyms: [(sausage shaped|sausage like|oblong|cylindrical) ... mass]
    is_a: [abdominal_mass]
  drawing_up_the_legs:
    name: drawing up the legs
    type: sign
    synonyms: [(draws|drawing|drew|pulls|pulling|draw) ... (legs|knees) ... (chest|abdomen),
      (draws|drawing|pulls|pulling) up (legs|knees), (knees|legs) ... (drawn|pulled) (up|to|toward)]
    clues: [(hunched|doubled|curled) (over|up) ~ (crying|cries|screaming), squats ... (pain|episodes)]
  olive_shaped_mass:
    name: olive-shaped mass
    type: sign
    synonyms: [olive (shaped|like|sized), palpable olive]
    clues: [(thickened|elongated|hypertrophied) ~ (pylorus|pyloric)]
    is_a: [abdominal_mass]
  thickened_pylorus:
    name: thickened pylorus
    type: imaging
    synonyms: [(thickened|elongated|hypertrophied) ~ (pylorus|pyloric)]
  visible_peristalsis:
    name: visible peristalsis
    type: sign
    synonyms: [peristaltic waves]
  hungry_after_vomiting:
    name: hungry after vomiting
    type: symptom
    synonyms: [(hungry|eager to feed|demands ... fed|wants to feed) ~ (vomiting|vomit|emesis), hungry vomiter,
      (wants|demands|eager) to (feed|eat|be fed) again]
    clues: [(hungry|eager) ... (afterward|afterwards|again), (feeds|sucks) (eagerly|hungrily|vigorously)]
  delayed_passage_of_meconium:
    name: delayed passage of meconium
    hpo: HP:6000224
    type: history
    synonyms: [(failure|failed|yet) to pass meconium, not (yet|) (passed|pass) meconium, delayed meconium,
      delay in ... meconium, (fails|unable|failure) to pass meconium]
  explosive_stool_after_rectal_examination:
    name: explosive stool after rectal examination
    type: sign
    synonyms: [(squirt|blast) sign, (explosive|forceful) (expulsion|release|passage|discharge) of ... (stool|gas|feces),
      expulsion of (stool|gas)]
  absent_ganglion_cells:
    name: absent ganglion cells
    type: pathology
    synonyms: [(absence|lack) of ganglion cells, aganglionic, absence of (meissner|auerbach)]
    clues: [transition zone ~ (colon|rectosigmoid|enema)]
  colonic_transition_zone:
    name: colonic transition zone
    type: imaging
    synonyms: [transition zone ~ (colon|rectosigmoid|enema)]
  ectopic_gastric_mucosa_on_scan:
    name: ectopic gastric mucosa on scan
    type: imaging
    synonyms: [(pertechnetate|meckel scan) ... (uptake|positive), (ectopic|heterotopic) gastric (mucosa|tissue)]
  groin_bulge:
    name: groin mass or swelling
    type: sign
    synonyms: [(groin|inguinal) (mass|bulge|swelling|lump),
      (bulge|mass|lump|swelling|protrusion) ... (groin|inguinal region|inguinal canal|inguinal area), bulging ... groin,
      (mass|bulge|swelling) ... above inguinal ligament, groin bulge]
    clues: [hernia sac]
  reducible_bulge:
    name: reducible bulge
    type: sign
    synonyms: [reducible, (bulge|mass|swelling) ... (disappears|reduces|resolves) ... (lying|supine|lies),
      (pushed|push) ... back in]
    clues: [(bulge|mass|swelling|protrusion) ... (coughing|valsalva|straining|crying), cough impulse,
      (bulge|mass|swelling) ... (cries|coughs|strains|stands|lifts)]
  bulge_with_straining:
    name: bulge that grows with straining or standing
    type: sign
    synonyms: [(bulge|mass|swelling|protrusion) ... (coughing|valsalva|straining|crying), cough impulse,
      (bulge|mass|swelling) ... (cries|coughs|strains|stands|lifts)]
  irreducible_bulge:
    name: irreducible bulge
    type: sign
    synonyms: [(irreducible|nonreducible|non reducible), (cannot|could not|unable to) be (manually|) reduced]
  bulge_below_the_inguinal_ligament:
    name: bulge below the inguinal ligament
    type: sign
    synonyms: [femoral canal ~ (mass|bulge), (bulge|mass|swelling|lump|hernia) ... (below|inferior to) inguinal ligament]
    clues: [(below|inferior to) inguinal ligament]
  bulge_lateral_to_the_epigastric_vessels:
    name: bulge lateral to the epigastric vessels
    type: sign
    synonyms: [lateral to ... epigastric (vessels|artery), through ... (deep|internal) inguinal ring]
    clues: [(hernia|bulge|mass|bowel) ... (into|extends to) scrotum]
  bulge_medial_to_the_epigastric_vessels:
    name: bulge medial to the epigastric vessels
    type: sign
    synonyms: [medial to ... epigastric (vessels|artery), hesselbach triangle]
  umbilical_bulge:
    name: umbilical bulge
    type: sign
    synonyms: [(bulge|protrusion|swelling|mass) ... (umbilicus|navel), umbilical (mass|swelling|protrusion)]
  bulge_at_a_surgical_scar:
    name: bulge at a surgical scar
    type: sign
    synonyms: [(bulge|protrusion|mass) ... (surgical scar|incision|laparotomy scar)]
  anal_pain:
    name: anal pain
    hpo: HP:0500005
    snomed: 68653001
    type: symptom
    synonyms: [(rectal|perianal|anorectal) (pain|discomfort), pain ... (anus|rectum|anal)]
  painful_defecation:
    name: painful defecation
    type: symptom
    synonyms: [(pain|painful) (with|during|on|while|when|) (defecation|defecating|passing stool), pain (with|during) bowel movement,
      painful bowel movement, pain ... (has|having|passing|passes) (bowel movement|stool),
      (defecation|bowel movement) ... (painful|tearing pain|like glass)]
    hpo: HP:6000222
  anal_tear:
    name: anal tear
    type: sign
    synonyms: [(tear|laceration|crack) ~ (anal|anoderm|posterior midline), (tear|laceration|split) ... (anus|anal verge)]
    clues: [sentinel (pile|tag)]
  perianal_mass:
    name: perianal mass
    type: sign
    synonyms: [(mass|lump|nodule|swelling) ~ (perianal|anal verge|anus|anal canal|anal margin), anal mass]
  perianal_drainage:
    name: perianal drainage
    type: sign
    synonyms: [(drainage|discharge|draining|opening) ~ (perianal|anal verge)]
  protruding_rectal_tissue:
    name: protruding rectal tissue
    type: sign
    synonyms: [(protruding|protrudes|protrusion|prolapsing) ... (anus|rectum), concentric ... mucosal (folds|rings),
      (mass|tissue|mucosa) ... (through|out of) (anus|rectum|anal)]
  natal_cleft_swelling:
    name: lesion of the natal cleft
    type: sign
    synonyms: [(natal|intergluteal|gluteal) cleft ~ (mass|swelling|pit|sinus|drainage|pain),
      (sacrococcygeal|coccyx) ~ (fluctuant|swelling|drainage|sinus tract), natal cleft swelling]
  wound_erythema_or_drainage:
    name: inflamed surgical wound
    type: sign
    synonyms: [(incision|surgical site|surgical wound) ~ (erythema|erythematous|purulent|pus|induration|redness|indurated),
      wound erythema or drainage]
  serosanguineous_wound_drainage:
    name: serosanguineous wound drainage
    type: sign
    synonyms: [(serosanguineous|serosanguinous|salmon colored) ... (drainage|fluid|discharge) ~ (wound|incision|dressing)]
    clues: [wound edges ... separated]
  separated_wound_edges:
    name: separated wound edges
    type: sign
    synonyms: [wound edges ... separated]
  prior_abdominal_surgery:
    name: prior abdominal surgery
    type: history
    synonyms: [(previous|past|multiple|history of) abdominal (surgery|operation)]
    clues: [(abdominal|laparotomy|midline) (surgical|) scar,
      (healed|old) ... (scar|incision) ... (abdomen|quadrant|midline)]
  abdominal_scar:
    name: abdominal scar
    type: sign
    synonyms: [(abdominal|laparotomy|midline) (surgical|) scar,
      (healed|old) ... (scar|incision) ... (abdomen|quadrant|midline)]
  intra_abdominal_fluid_collection:
    name: intra-abdominal fluid collection
    type: imaging
    synonyms: [(subphrenic|subhepatic|pelvic) (fluid|) collection]
    clues: [(rim enhancing|loculated|walled off) ... collection]
  mesenteric_artery_occlusion_on_imaging:
    name: narrowed or occluded mesenteric artery
    type: imaging
    synonyms: [(occlusion|filling defect|thrombus|embolus|stenosis) ... (mesenteric artery|celiac artery),
      mesenteric artery occlusion on imaging]
  esophageal_contrast_leak:
    name: esophageal contrast leak
    type: imaging
    synonyms: [(extravasation|leak|leakage) ~ (esophagus|esophagram|esophagography)]
  groin_pain:
    name: groin pain
    hpo: HP:0031520
    type: symptom
    synonyms: [(groin|inguinal) (pain|discomfort), (pain|discomfort) in ... groin]
  pneumaturia:
    name: pneumaturia
    type: symptom
    synonyms: [(air|gas) in urine]
    clues: [fecaluria, (air|gas|stool|fecal matter) in urine]
  fecaluria:
    name: fecaluria
    type: symptom
    synonyms: [(stool|fecal matter) in urine]
  episodic_inconsolable_crying:
    name: episodes of inconsolable crying or screaming
    type: symptom
    synonyms: [(episodes|bouts|spells|periods) of ... (inconsolable|screaming), episodic inconsolable crying]
    clues: [(normal|playful|well|playing|comfortable) (in|) between ... episodes,
      between episodes ... (normal|playful|well|plays|comfortable)]
  well_between_episodes:
    name: well between episodes
    type: history
    synonyms: [(normal|playful|well|playing|comfortable) (in|) between ... episodes,
      between episodes ... (normal|playful|well|plays|comfortable)]
  vomiting_after_feeds:
    name: vomiting after feeds
    type: symptom
    synonyms: [(vomiting|vomits|vomited|emesis) ... after (each|every|most|) (feeding|feed|breastfeeding)]
    is_a: [vomiting]
  empty_rectal_vault:
    name: empty rectal vault
    type: sign
    synonyms: [empty (rectum|rectal ampulla), (rectum|rectal vault) ... empty]
    clues: [tight anal (sphincter|canal)]
  ileal_diverticulum:
    name: ileal diverticulum
    type: imaging
    synonyms: [(diverticulum|outpouching|pouch) ... (ileocecal valve|ileum|antimesenteric)]
  anal_sphincter_spasm:
    name: increased anal sphincter tone
    type: sign
    synonyms: [anal (sphincter|) tone ... increased, increased anal (sphincter|) tone, anal sphincter spasm,
      tight anal (sphincter|canal)]
    clues: [(rectal|digital) exam(ination|) ... (too painful|not tolerated|severe pain)]

diagnoses:
  acute_appendicitis:
    name: acute appendicitis
    snomed: 85189001
    synonyms: [appendicitis, (inflamed|ruptured|perforated) appendix, appendiceal abscess]
    icd10cm: K35.80
    also: [K37]
    course: acute
    recurs: false
    days: 21
    rarity: common
    typical_age: [5, 50]
    symptom_days: [0, 4]
    organ: appendix
    specialties: [General_Surgery, Gastroenterology]
    complications: [peritonitis, intra_abdominal_abscess]
    findings:
      pathognomonic: [dilated_appendix]
      highly_suggestive: [mcburney_point_tenderness, rovsing_sign, psoas_sign, obturator_sign,
        migration_of_pain_to_the_right_lower_quadrant, right_lower_quadrant_tenderness]
      commonly_seen: [right_lower_quadrant_pain, periumbilical_pain, rebound_tenderness, fever, nausea, vomiting, anorexia, leukocytosis,
        abdominal_guarding]
    pointers:
      lesion: [fecalith, obstruction ~ (appendix|appendiceal), lymphoid hyperplasia, t10, taeniae coli, retrocecal]
      treatment: [appendectomy]
      mechanism: [irritation of parietal peritoneum]
      test: [(ultrasound|ultrasonography|ct) ~ (appendix|right lower quadrant)]
    plan: Nothing by mouth, IV fluids and antibiotics. Surgical consultation for appendectomy.
    drugs: [ceftriaxone, metronidazole]
    procedures: [appendectomy]
    disposition: admit
  acute_cholecystitis:
    name: acute cholecystitis
    snomed: 65275009
    synonyms: [(acute calculous|calculous|emphysematous|gangrenous|) cholecystitis,
      (inflamed gallbladder|inflammation of gallbladder|gallbladder inflammation)]
    icd10cm: K81.0
    also: [K80.00, K81.9]
    course: acute
    days: 21
    rarity: common
    typical_age: [25, 85]
    symptom_days: [0, 10]
    organ: gallbladder
    specialties: [General_Surgery, Gastroenterology]
    risk_factors: [cholelithiasis, obesity]
    findings:
      highly_suggestive: [murphy_sign, gallbladder_wall_thickening, pain_radiating_to_the_right_shoulder]
      commonly_seen: [right_upper_quadrant_pain, right_upper_quadrant_tenderness, fever, nausea, vomiting, leukocytosis, cholelithiasis,
        pain_after_fatty_meals, abdominal_guarding, epigastric_pain, echogenic_foci_in_the_gallbladder, obesity]
    pointers:
      lesion: [cystic duct, (obstruction|impaction) ... gallbladder neck]
      test: [hida, cholescintigraphy, (abdominal|right upper quadrant) (ultrasound|ultrasonography)]
      treatment: [cholecystectomy]
    plan: Nothing by mouth, IV fluids, analgesia and antibiotics. Early laparoscopic cholecystectomy.
    drugs: [ceftriaxone, metronidazole]
    procedures: [cholecystectomy]
    disposition: admit
  acalculous_cholecystitis:
    name: acalculous cholecystitis
    snomed: 19968009
    synonyms: [acute acalculous cholecystitis]
    is_a: [acute_cholecystitis]
    icd10cm: K81.0
    course: acute
    disposition: admit
    organ: gallbladder
    specialties: [General_Surgery, Gastroenterology]
    requires: [recent_surgery, mechanical ventilation, sepsis, parenteral nutrition, thermal_burn]
    findings:
      highly_suggestive: [gallbladder_wall_thickening, parenteral nutrition, mechanical ventilation]
      commonly_seen: [fever, right_upper_quadrant_tenderness, leukocytosis, high alkaline phosphatase, recent_surgery]
      rules_out: [cholelithiasis]
    pointers:
      treatment: [cholecystostomy]
      mechanism: [(gallbladder|bile) stasis]
    plan: IV antibiotics and gallbladder drainage.
    drugs: [piperacillin-tazobactam]
  chronic_cholecystitis:
    name: chronic cholecystitis
    snomed: 20824003
    synonyms: [chronic calculous cholecystitis]
    icd10cm: K81.1
    also: [K80.10]
    course: acute
    days: 180
    typical_age: [35, 85]
    organ: gallbladder
    specialties: [General_Surgery, Gastroenterology]
    complications: [gallbladder_cancer]
    findings:
      highly_suggestive: [gallbladder_calcification]
      commonly_seen: [cholelithiasis, right_upper_quadrant_pain, pain_after_fatty_meals, gallbladder_wall_thickening, nausea]
    pointers:
      lesion: [rokitansky aschoff]
      treatment: [cholecystectomy]
    plan: Low-fat diet and elective cholecystectomy.
  porcelain_gallbladder:
    name: porcelain gallbladder
    icd10cm: K82.8
    course: chronic
    days: 180
    rarity: rare
    typical_age: [50, 90]
    organ: gallbladder
    specialties: [General_Surgery, Gastroenterology]
    requires: [gallbladder_calcification]
    complications: [gallbladder_cancer]
    findings:
      highly_suggestive: [gallbladder_calcification]
      commonly_seen: [cholelithiasis, right_upper_quadrant_pain, abdominal_mass]
    pointers:
      lesion: [dystrophic calcification, gallbladder (adenocarcinoma|carcinoma|cancer)]
      treatment: [cholecystectomy]
    plan: Surgical referral to discuss cholecystectomy.
  gallstone_ileus:
    name: gallstone ileus
    synonyms: [gallstone (intestinal|bowel) obstruction]
    is_a: [small_bowel_obstruction]
    icd10cm: K56.3
    course: acute
    rarity: rare
    disposition: admit
    typical_age: [60, 95]
    specialties: [General_Surgery, Gastroenterology]
    requires: [pneumobilia, cholelithiasis]
    findings:
      highly_suggestive: [pneumobilia, dilated_small_bowel_loops]
      commonly_seen: [vomiting, abdominal_distension, cholelithiasis, obstipation, abdominal_cramps, hyperactive_bowel_sounds]
    pointers:
      lesion: [(cholecystoenteric|cholecystoduodenal|biliary enteric) fistula, ileocecal valve, (distal|terminal) ileum]
      treatment: [enterolithotomy]
    plan: Nasogastric decompression, IV fluids and operative stone removal.
  acute_diverticulitis:
    name: acute diverticulitis
    snomed: 307496006
    synonyms: [(sigmoid|colonic|perforated|) diverticulitis, diverticular abscess]
    icd10cm: K57.92
    also: [K57.32]
    course: acute
    days: 21
    leaves: [diverticulosis]
    rarity: common
    typical_age: [40, 90]
    symptom_days: [0, 10]
    specialties: [General_Surgery, Gastroenterology]
    requires: [abdominal_pain, abdominal_tenderness, colonic_wall_thickening_with_fat_stranding]
    risk_factors: [diverticulosis, constipation]
    complications: [intra_abdominal_abscess, peritonitis, colovesical_fistula]
    findings:
      highly_suggestive: [left_lower_quadrant_tenderness, left_lower_quadrant_pain, colonic_wall_thickening_with_fat_stranding,
        diverticulosis]
      commonly_seen: [fever, leukocytosis, constipation, nausea, abdominal_guarding, diarrhea, low_fiber_diet, positive_fecal_occult_blood,
        abdominal_pain, rebound_tenderness]
    pointers:
      test: [(ct|computed tomography) ~ (abdomen|abdominal), colonoscopy ... weeks]
      treatment: [ciprofloxacin ~ metronidazole, hartmann]
      mechanism: [microperforation, inflammation of ... diverticul(um|a)]
    plan: Bowel rest, analgesia and antibiotics. Colonoscopy six to eight weeks after recovery.
    drugs: [ciprofloxacin, metronidazole]
    disposition: admit
  colovesical_fistula:
    name: colovesical fistula
    snomed: 28626004
    synonyms: [(enterovesical|vesicocolic|vesicoenteric) fistula]
    icd10cm: N32.1
    course: acute
    days: 180
    rarity: rare
    specialties: [General_Surgery, Urology]
    findings:
      highly_suggestive: [pneumaturia]
      commonly_seen: [acute_diverticulitis, crohn_disease, dysuria, urinary tract infection]
    pointers:
      test: [ct ... (oral|rectal) contrast]
    plan: Contrast CT and colonoscopy, then elective resection.
  bowel_obstruction:
    name: bowel obstruction
    snomed: 81060008
    synonyms: [(intestinal|mechanical bowel|mechanical intestinal) obstruction]
    icd10cm: K56.609
    course: acute
    disposition: admit
    nonspecific: true
    days: 14
    specialties: [General_Surgery, Gastroenterology]
    findings:
      highly_suggestive: [obstipation, hyperactive_bowel_sounds, transition_point]
      commonly_seen: [vomiting, abdominal_distension, abdominal_cramps, tympanitic_abdomen, dilated_small_bowel_loops]
    pointers:
      treatment: [nasogastric]
    plan: Nothing by mouth, nasogastric decompression and IV fluids. CT and surgical consultation.
  small_bowel_obstruction:
    name: small bowel obstruction
    snomed: 281255004
    synonyms: [small (intestinal|intestine) obstruction, obstruction of small (bowel|intestine), adhesive (small|) bowel obstruction]
    abbreviations: [SBO]
    is_a: [bowel_obstruction]
    icd10cm: K56.609
    also: [K56.50]
    course: acute
    days: 14
    rarity: common
    typical_age: [15, 95]
    symptom_days: [0, 10]
    specialties: [General_Surgery, Gastroenterology]
    risk_factors: [prior_abdominal_surgery, crohn_disease]
    findings:
      highly_suggestive: [dilated_small_bowel_loops, hyperactive_bowel_sounds, obstipation, transition_point, prior_abdominal_surgery]
      commonly_seen: [vomiting, bilious_vomiting, abdominal_distension, abdominal_cramps, tympanitic_abdomen, nausea, abdominal_tenderness,
        constipation, appendectomy, hysterectomy, laparotomy, cesarean_delivery, abdominal_surgery]
    pointers:
      lesion: [adhesions, fibrous bands, (previous|prior|history of) (abdominal|) surgery]
      treatment: [nasogastric, (exploratory|emergency) laparotomy, adhesiolysis]
    plan: Nothing by mouth, nasogastric decompression, IV fluids and serial examinations. Operate for signs of strangulation.
    disposition: admit
  large_bowel_obstruction:
    name: large bowel obstruction
    snomed: 40650009
    synonyms: [colonic obstruction]
    is_a: [bowel_obstruction]
    icd10cm: K56.609
    course: acute
    disposition: admit
    days: 14
    typical_age: [50, 95]
    specialties: [General_Surgery, Gastroenterology]
    risk_factors: [colorectal_cancer]
    findings:
      highly_suggestive: [colonic_dilation, obstipation]
      commonly_seen: [abdominal_distension, abdominal_cramps, tympanitic_abdomen, vomiting, colonic_mass, change_in_bowel_habits]
    pointers:
      treatment: [colonic stent, colostomy]
    plan: Nothing by mouth, IV fluids, CT and urgent surgical consultation.
  paralytic_ileus:
    name: paralytic ileus
    snomed: 55525008
    synonyms: [(postoperative|adynamic|) ileus]
    icd10cm: K56.0
    also: [K56.7]
    course: acute
    rarity: common
    disposition: admit
    days: 10
    specialties: [General_Surgery, Gastroenterology]
    requires: [recent_surgery, opioid, hypokalemia]
    findings:
      highly_suggestive: [gas_throughout_small_and_large_bowel, decreased_bowel_sounds, recent_surgery]
      commonly_seen: [abdominal_distension, obstipation, nausea, vomiting, opioid, hypokalemia, tympanitic_abdomen]
      rules_out: [transition_point]
    pointers:
      treatment: [alvimopan, bowel rest]
    plan: Bowel rest, IV fluids and electrolyte repletion. Minimize opioids and encourage walking.
  acute_colonic_pseudo_obstruction:
    name: acute colonic pseudo-obstruction
    synonyms: [ogilvie (syndrome|), colonic pseudo obstruction, (colonic|acute colonic) pseudoobstruction]
    icd10cm: K59.81
    course: acute
    days: 14
    rarity: rare
    typical_age: [55, 95]
    organ: colon
    specialties: [General_Surgery, Gastroenterology]
    requires: [colonic_dilation]
    findings:
      highly_suggestive: [colonic_dilation]
      commonly_seen: [abdominal_distension, recent_surgery, obstipation, tympanitic_abdomen, hypokalemia, opioid, nausea]
    pointers:
      treatment: [neostigmine, colonoscopic decompression]
    plan: Bowel rest, decompression and electrolyte repletion. Follow cecal diameter on serial films.
    disposition: admit
  sigmoid_volvulus:
    name: sigmoid volvulus
    snomed: 197060001
    synonyms: [(cecal|colonic|) volvulus, volvulus of ... colon]
    is_a: [bowel_obstruction]
    icd10cm: K56.2
    course: acute
    days: 14
    typical_age: [55, 95]
    symptom_days: [0, 10]
    organ: colon
    specialties: [General_Surgery, Gastroenterology]
    findings:
      pathognomonic: [coffee_bean_sign]
      highly_suggestive: [colonic_dilation]
      commonly_seen: [abdominal_distension, obstipation, constipation, abdominal_pain, tympanitic_abdomen, vomiting, nursing_home_resident,
        abdominal_x_ray, empty_rectal_vault]
    pointers:
      treatment: [(endoscopic|sigmoidoscopic) (detorsion|decompression), sigmoidoscopy, detorsion, rectal tube]
      mechanism: [twisting of ... (sigmoid|colon)]
    plan: Urgent decompression, with resection for peritonitis or to prevent recurrence.
    disposition: admit
  malrotation_with_midgut_volvulus:
    name: malrotation with midgut volvulus
    snomed: 458422009
    synonyms: [(intestinal|midgut|gut|) malrotation, midgut volvulus, malrotation with volvulus, mid gut volvulus]
    icd10cm: Q43.3
    also: [K56.2]
    course: acute
    rarity: rare
    typical_age: [0, 1]
    specialties: [General_Surgery, Neonatology]
    requires: [vomiting]
    findings:
      highly_suggestive: [bilious_vomiting, whirl_sign]
      commonly_seen: [abdominal_distension, hematochezia, irritability, poor feeding, abdominal_tenderness, barium_swallow]
    pointers:
      lesion: [ladd bands]
      test: [upper (gastrointestinal|gi) (contrast|series)]
      treatment: [ladd procedure]
      mechanism: [(incomplete|abnormal|failure of) ... rotation, twisting ... superior mesenteric]
    plan: Nothing by mouth, gastric decompression and IV fluids. Emergency Ladd procedure.
    disposition: admit
  intussusception:
    name: intussusception
    snomed: 49723003
    synonyms: [(ileocolic|ileocecal) intussusception]
    icd10cm: K56.1
    course: acute
    days: 10
    typical_age: [0.25, 5]
    symptom_days: [0, 4]
    specialties: [General_Surgery, Gastroenterology]
    risk_factors: [meckel_diverticulum]
    findings:
      highly_suggestive: [currant_jelly_stool, sausage_shaped_abdominal_mass, bowel_target_sign, drawing_up_the_legs,
        episodic_inconsolable_crying]
      commonly_seen: [abdominal_cramps, vomiting, hematochezia, lethargy, irritability, abdominal_pain, abdominal_mass, bilious_vomiting,
        recent_viral_illness, iga_vasculitis, positive_fecal_occult_blood, fussiness]
    pointers:
      test: [abdominal (ultrasound|ultrasonography)]
      treatment: [(air|contrast|pneumatic|barium|hydrostatic) enema]
      mechanism: [telescoping, invagination, lead point, peyer patch, lymphoid hyperplasia, rotavirus vaccin(e|ation)]
      lesion: [ileocecal (junction|valve)]
    plan: IV fluids and ultrasound-guided enema reduction, with surgery on standby.
    disposition: admit
  hypertrophic_pyloric_stenosis:
    name: hypertrophic pyloric stenosis
    snomed: 48644003
    synonyms: [(infantile hypertrophic|congenital|infantile|) pyloric stenosis]
    icd10cm: Q40.0
    course: acute
    recurs: false
    age: [0, 1]
    typical_age: [0.03, 0.3]
    specialties: [General_Surgery, Neonatology]
    requires: [vomiting]
    risk_factors: [erythromycin]
    findings:
      pathognomonic: [olive_shaped_mass]
      highly_suggestive: [projectile_vomiting, hungry_after_vomiting, visible_peristalsis, vomiting_after_feeds]
      commonly_seen: [vomiting, dehydration, metabolic alkalosis, hypokalemia, low chloride, weight loss, high bicarbonate, abdominal_mass,
        poor_weight_gain, dry_mucous_membranes, erythromycin, azithromycin]
      rules_out: [bilious_vomiting]
    pointers:
      lesion: [hypertrophy ~ (pylorus|pyloric), (thickened|elongated|thickening) ~ pylorus, pyloric (sphincter|muscle),
        muscularis ~ hypertrophy]
      test: [abdominal (ultrasound|ultrasonography)]
      treatment: [pyloromyotomy]
      mechanism: [hypochloremic, metabolic alkalosis, macrolide]
    plan: Correct dehydration and electrolytes first, then pyloromyotomy.
    disposition: admit
  meckel_diverticulum:
    name: Meckel diverticulum
    snomed: 37373007
    synonyms: [meckel diverticulitis]
    icd10cm: Q43.0
    course: congenital
    days: 90
    typical_age: [0.5, 20]
    specialties: [General_Surgery, Gastroenterology]
    complications: [intussusception]
    findings:
      pathognomonic: [ectopic_gastric_mucosa_on_scan, ileal_diverticulum]
      highly_suggestive: [painless_rectal_bleeding]
      commonly_seen: [hematochezia, melena, anemia, right_lower_quadrant_pain, pallor, periumbilical_pain, positive_fecal_occult_blood]
    pointers:
      lesion: [(vitelline|omphalomesenteric) duct, (ectopic|heterotopic) gastric, true diverticulum]
      test: [pertechnetate, technetium 99m, meckel scan]
    plan: Follow hemoglobin, replace losses and arrange resection.
    disposition: admit
  hirschsprung_disease:
    name: Hirschsprung disease
    snomed: 204739008
    synonyms: [(congenital|aganglionic|congenital aganglionic) megacolon, (colonic|intestinal) aganglionosis]
    icd10cm: Q43.1
    course: congenital
    days: 365
    typical_age: [0, 3]
    specialties: [General_Surgery, Neonatology, Gastroenterology]
    risk_factors: [down_syndrome]
    findings:
      pathognomonic: [absent_ganglion_cells, explosive_stool_after_rectal_examination]
      highly_suggestive: [delayed_passage_of_meconium, empty_rectal_vault]
      commonly_seen: [abdominal_distension, bilious_vomiting, constipation, colonic_dilation, poor feeding, poor_weight_gain,
        down_syndrome, dilated_small_bowel_loops]
    pointers:
      gene: [ret]
      lesion: [(myenteric|auerbach|meissner|submucosal) plexus, ganglion cells]
      test: [rectal (suction|) biopsy, anorectal manometry]
      treatment: [pull through]
      mechanism: [neural crest]
    plan: Rectal irrigations, then a pull-through operation. Watch for enterocolitis.
    disposition: admit
  acute_mesenteric_ischemia:
    name: acute mesenteric ischemia
    snomed: 91489000
    synonyms: [(mesenteric|intestinal|bowel|acute intestinal|small bowel) (ischemia|infarction),
      (superior|) mesenteric artery (embolism|thrombosis|occlusion), mesenteric (venous|vein) thrombosis]
    icd10cm: K55.059
    also: [K55.019]
    course: acute
    typical_age: [55, 95]
    symptom_days: [0, 4]
    specialties: [General_Surgery, Gastroenterology]
    requires: [abdominal_pain]
    findings:
      highly_suggestive: [pain_out_of_proportion_to_abdominal_examination, mesenteric_artery_occlusion_on_imaging, atrial fibrillation,
        high lactate, sudden_severe_abdominal_pain]
      commonly_seen: [periumbilical_pain, hematochezia, vomiting, leukocytosis, metabolic acidosis, decreased_bowel_sounds, high amylase,
        positive_fecal_occult_blood, pain_out_of_proportion, pneumatosis_intestinalis, myocardial_infarction, peripheral_artery_disease,
        bloody_diarrhea, irregularly irregular]
    pointers:
      lesion: [superior mesenteric artery]
      test: [(ct|mesenteric) angiography]
      treatment: [embolectomy]
      mechanism: [(embolism|embolus|thromboembolism|occlusion) ... mesenteric]
    plan: Resuscitation, anticoagulation and antibiotics. Emergency revascularization and resection of nonviable bowel.
    drugs: [heparin, piperacillin-tazobactam]
    disposition: icu
  superior_mesenteric_artery_syndrome:
    name: superior mesenteric artery syndrome
    snomed: 197006009
    synonyms: [(sma|wilkie) syndrome]
    icd10cm: K55.1
    also: [K31.5]
    course: acute
    days: 180
    rarity: rare
    typical_age: [10, 40]
    specialties: [General_Surgery, Gastroenterology]
    requires: [weight loss, anorexia nervosa]
    findings:
      commonly_seen: [postprandial_pain, bilious_vomiting, weight loss, early_satiety, epigastric_pain, anorexia nervosa]
    pointers:
      lesion: [(third|transverse) (part|portion) of duodenum, aortomesenteric, (compression|compressed) ... duodenum, angle ... aorta]
    plan: Gastric decompression and nutrition support to restore weight.
  gastrointestinal_perforation:
    name: gastrointestinal perforation
    synonyms: [(bowel|intestinal|colonic|viscus|hollow viscus) perforation, perforated (viscus|bowel|colon|hollow viscus)]
    icd10cm: K63.1
    course: acute
    specialties: [General_Surgery, Gastroenterology]
    complications: [peritonitis]
    findings:
      highly_suggestive: [pneumoperitoneum, abdominal_rigidity]
      commonly_seen: [sudden_severe_abdominal_pain, rebound_tenderness, abdominal_guarding, fever, tachycardia, decreased_bowel_sounds,
        leukocytosis]
    pointers:
      test: [upright ... (x ray|radiograph)]
      treatment: [laparotomy]
    plan: Nothing by mouth, resuscitation and IV antibiotics. Emergency operative exploration.
    drugs: [piperacillin-tazobactam]
    procedures: [laparotomy]
    disposition: icu
  perforated_peptic_ulcer:
    name: perforated peptic ulcer
    snomed: 88169003
    synonyms: [perforated (gastric|duodenal|) ulcer, (peptic|gastric|duodenal) ulcer perforation, (gastric|duodenal) perforation,
      perforation of ... ulcer]
    is_a: [peptic_ulcer_disease, gastrointestinal_perforation]
    icd10cm: K27.5
    also: [K26.5, K25.5]
    course: acute
    symptom_days: [0, 4]
    specialties: [General_Surgery, Gastroenterology]
    requires: [epigastric_pain, peptic_ulcer_disease, nsaid]
    findings:
      highly_suggestive: [pneumoperitoneum, abdominal_rigidity, peptic_ulcer_disease, sudden_severe_abdominal_pain]
      commonly_seen: [epigastric_pain, rebound_tenderness, abdominal_guarding, nsaid, tachycardia, decreased_bowel_sounds]
    pointers:
      test: [upright ... (x ray|radiograph)]
      treatment: [laparotomy, (omental|graham) patch]
    plan: Nothing by mouth, resuscitation, IV antibiotics and acid suppression. Emergency repair.
    drugs: [piperacillin-tazobactam, pantoprazole]
    procedures: [laparotomy]
    disposition: icu
  esophageal_perforation:
    name: esophageal perforation
    synonyms: [boerhaave (syndrome|), esophageal rupture, (rupture|perforation) of esophagus, ruptured esophagus]
    icd10cm: K22.3
    course: acute
    rarity: rare
    symptom_days: [0, 4]
    specialties: [General_Surgery, Gastroenterology, Emergency_Medicine]
    requires: [vomiting, retching, upper endoscopy, esophageal_contrast_leak, purging, hamman_sign, subcutaneous_emphysema]
    complications: [pneumomediastinum]
    findings:
      pathognomonic: [esophageal_contrast_leak]
      highly_suggestive: [subcutaneous emphysema, pneumomediastinum, retching, hamman_sign]
      commonly_seen: [chest pain, vomiting, dyspnea, fever, pleural effusion, odynophagia, tachycardia, alcohol use, substernal_chest_pain,
        purging, upper_endoscopy, esophageal_dilation, epigastric_pain, hematemesis, unilateral_decreased_breath_sounds, binge_drinking,
        leukocytosis]
    pointers:
      lesion: [transmural ... (tear|rupture), crepitus, subcutaneous emphysema, full thickness ... (tear|rupture)]
      test: [gastrografin, water soluble contrast, esophagography, esophagram, contrast (esophagram|esophagography|swallow), ct ... chest]
    plan: Nothing by mouth, IV fluids and antibiotics. Emergency surgical consultation.
    drugs: [piperacillin-tazobactam, pantoprazole]
    disposition: icu
  peritonitis:
    name: peritonitis
    snomed: 48661000
    synonyms: [(secondary|generalized|acute|secondary bacterial) peritonitis]
    icd10cm: K65.9
    also: [K65.0]
    course: acute
    disposition: admit
    nonspecific: true
    findings:
      highly_suggestive: [abdominal_rigidity, rebound_tenderness]
      commonly_seen: [abdominal_guarding, fever, abdominal_pain, decreased_bowel_sounds, leukocytosis, tachycardia]
    pointers:
      treatment: [laparotomy]
    plan: Resuscitation, IV antibiotics and urgent source control.
    drugs: [piperacillin-tazobactam]
  intra_abdominal_abscess:
    name: intra-abdominal abscess
    snomed: 75100008
    synonyms: [(intraabdominal|abdominal|subphrenic|subdiaphragmatic|intraperitoneal|subhepatic) abscess]
    icd10cm: K65.1
    course: acute
    disposition: admit
    specialties: [General_Surgery, Infectious_Disease]
    findings:
      highly_suggestive: [intra_abdominal_fluid_collection]
      commonly_seen: [fever, abdominal_pain, leukocytosis, recent_surgery, abdominal_tenderness, chills, hiccups]
    pointers:
      pathogen: [bacteroides]
      treatment: [(percutaneous|ct guided) drainage]
    plan: IV antibiotics and image-guided drainage with cultures.
    drugs: [piperacillin-tazobactam]
  inguinal_hernia:
    name: inguinal hernia
    snomed: 396232000
    synonyms: [groin hernia, inguinoscrotal hernia]
    icd10cm: K40.90
    course: acute
    days: 180
    rarity: common
    requires: [groin_bulge, reducible_bulge, scrotal swelling, groin_pain]
    complications: [incarcerated_hernia]
    findings:
      highly_suggestive: [groin_bulge, reducible_bulge]
      commonly_seen: [groin pain, scrotal swelling, straining_at_stool]
    pointers:
      treatment: [hernia repair, herniorrhaphy, hernioplasty]
    plan: Elective repair. Return at once for a painful or irreducible bulge.
  indirect_inguinal_hernia:
    name: indirect inguinal hernia
    synonyms: [indirect hernia]
    is_a: [inguinal_hernia]
    icd10cm: K40.90
    course: acute
    days: 180
    rarity: common
    typical_age: [0, 45]
    requires: [groin_bulge, reducible_bulge, scrotal swelling]
    findings:
      highly_suggestive: [bulge_lateral_to_the_epigastric_vessels, groin_bulge]
      commonly_seen: [reducible_bulge, scrotal swelling, groin pain]
    pointers:
      lesion: [processus vaginalis, (deep|internal) inguinal ring, lateral to ... epigastric,
        (internal|all three layers of) spermatic fascia]
    plan: Elective repair. Return at once for a painful or irreducible bulge.
  direct_inguinal_hernia:
    name: direct inguinal hernia
    snomed: 73147001
    synonyms: [direct hernia]
    is_a: [inguinal_hernia]
    icd10cm: K40.90
    course: acute
    days: 180
    rarity: common
    typical_age: [45, 90]
    requires: [groin_bulge, reducible_bulge]
    findings:
      highly_suggestive: [bulge_medial_to_the_epigastric_vessels, groin_bulge]
      commonly_seen: [reducible_bulge, groin pain, straining_at_stool]
    pointers:
      lesion: [transversalis fascia, hesselbach, medial to ... epigastric, (external|superficial) inguinal ring,
        (weakness|weakening) ... abdominal wall]
    plan: Elective repair. Return at once for a painful or irreducible bulge.
  femoral_hernia:
    name: femoral hernia
    snomed: 50063009
    icd10cm: K41.90
    course: acute
    days: 180
    typical_age: [40, 90]
    requires: [groin_bulge, bulge_below_the_inguinal_ligament]
    complications: [incarcerated_hernia]
    findings:
      highly_suggestive: [bulge_below_the_inguinal_ligament]
      commonly_seen: [groin_bulge, groin pain, irreducible_bulge, vomiting]
    pointers:
      lesion: [femoral (canal|ring), medial to femoral vein]
    plan: Prompt repair because of the risk of strangulation.
  incarcerated_hernia:
    name: incarcerated hernia
    synonyms: [(incarcerated|strangulated) (femoral|umbilical|ventral|) hernia, hernia (incarceration|strangulation)]
    icd10cm: K46.0
    also: [K40.30]
    course: acute
    symptom_days: [0, 4]
    requires: [irreducible_bulge, groin_bulge]
    complications: [small_bowel_obstruction]
    findings:
      highly_suggestive: [irreducible_bulge, groin_bulge]
      commonly_seen: [vomiting, abdominal_distension, abdominal_pain, obstipation, groin pain, fever, leukocytosis]
    pointers:
      treatment: [(emergency|emergent|urgent) ... (surgery|repair)]
    plan: Nothing by mouth, IV fluids and urgent operative repair.
    disposition: admit
  umbilical_hernia:
    name: umbilical hernia
    snomed: 396347007
    synonyms: [(paraumbilical|periumbilical) hernia]
    icd10cm: K42.9
    course: chronic
    days: 365
    rarity: common
    requires: [umbilical_bulge]
    findings:
      highly_suggestive: [umbilical_bulge, reducible_bulge]
      commonly_seen: [obesity, ascites]
    pointers:
      lesion: [umbilical ring]
    plan: Observe if small and painless. Repair if symptomatic, enlarging or persistent.
  incisional_hernia:
    name: incisional hernia
    snomed: 236037000
    icd10cm: K43.2
    also: [K43.9]
    course: acute
    days: 180
    requires: [bulge_at_a_surgical_scar, reducible_bulge]
    findings:
      highly_suggestive: [bulge_at_a_surgical_scar]
      commonly_seen: [reducible_bulge, prior_abdominal_surgery, obesity, abdominal_pain]
    pointers:
      treatment: [mesh repair]
    plan: Weight management and referral for elective mesh repair.
    clues: [ventral hernia]
  hemorrhoids:
    name: hemorrhoids
    snomed: 70153002
    synonyms: [(internal|external|prolapsed) hemorrhoid, hemorrhoidal disease]
    icd10cm: K64.9
    also: [K64.8, K64.4]
    course: chronic
    days: 180
    rarity: common
    typical_age: [20, 80]
    specialties: [General_Surgery, Gastroenterology]
    risk_factors: [constipation, pregnancy]
    findings:
      highly_suggestive: [blood_on_toilet_paper, painless_rectal_bleeding, protruding_rectal_tissue]
      commonly_seen: [constipation, straining_at_stool, perianal_mass, anal pruritus, hematochezia]
    pointers:
      lesion: [superior rectal vein, (rectal|hemorrhoidal) (venous|) plexus, (internal iliac|inferior mesenteric|inferior rectal) vein,
        above (dentate|pectinate) line]
      test: [anoscopy]
      treatment: [rubber band ligation, hemorrhoidectomy, sitz bath]
    plan: Fiber, fluids and sitz baths. Avoid straining. Office ligation if symptoms persist.
    drugs: [psyllium]
  thrombosed_external_hemorrhoid:
    name: thrombosed external hemorrhoid
    snomed: 26373009
    synonyms: [thrombosed hemorrhoid, perianal (venous thrombosis|hematoma)]
    is_a: [hemorrhoids]
    icd10cm: K64.5
    course: acute
    days: 14
    requires: [perianal_mass]
    findings:
      highly_suggestive: [perianal_mass, anal_pain]
      commonly_seen: [painful_defecation, constipation, blood_on_toilet_paper]
    pointers:
      lesion: [inferior rectal (nerve|vein), pudendal nerve]
      treatment: [excision]
    plan: Excision if seen early, with sitz baths, analgesia and a stool softener.
    drugs: [docusate]
  anal_fissure:
    name: anal fissure
    snomed: 30037006
    synonyms: [fissure in ano, (perianal|rectal) fissure]
    icd10cm: K60.2
    course: acute
    days: 56
    rarity: common
    specialties: [General_Surgery, Gastroenterology]
    findings:
      highly_suggestive: [anal_tear, painful_defecation, blood_on_toilet_paper, anal_sphincter_spasm]
      commonly_seen: [constipation, anal_pain, hematochezia, straining_at_stool]
    pointers:
      lesion: [posterior midline, anal (trauma|tear), (tear|laceration) ... (anal|anoderm), (distal to|below) (dentate|pectinate) line]
      treatment: [topical (nifedipine|nitroglycerin|diltiazem), sphincterotomy, sitz bath]
    plan: Fiber, sitz baths and a topical sphincter relaxant. Sphincterotomy if it does not heal.
    drugs: [docusate]
  perianal_abscess:
    name: perianal abscess
    snomed: 82127005
    synonyms: [(anorectal|perirectal|anal|ischiorectal) abscess]
    icd10cm: K61.0
    also: [K61.1]
    course: acute
    days: 21
    requires: [perianal_mass, anal_pain]
    risk_factors: [crohn_disease, diabetes_mellitus]
    complications: [anal_fistula]
    findings:
      highly_suggestive: [perianal_mass, anal_pain, fluctuance]
      commonly_seen: [fever, painful_defecation, perianal_drainage, leukocytosis]
    pointers:
      lesion: [anal (crypt|gland)]
      treatment: [incision and drainage]
    plan: Incision and drainage, then sitz baths. Follow up for fistula.
    procedures: [incision and drainage]
  anal_fistula:
    name: anal fistula
    snomed: 72779005
    synonyms: [(perianal|anorectal) (fistula|fistulae), fistula in ano]
    icd10cm: K60.30
    course: acute
    days: 180
    risk_factors: [crohn_disease, perianal_abscess]
    findings:
      highly_suggestive: [perianal_drainage]
      commonly_seen: [anal_pain, perianal_abscess, painful_defecation, anal pruritus]
    pointers:
      treatment: [fistulotomy, seton]
    plan: Examination under anesthesia, with fistulotomy or seton placement.
  rectal_prolapse:
    name: rectal prolapse
    snomed: 57773001
    synonyms: [(prolapse of rectum|prolapsed rectum|rectal procidentia)]
    icd10cm: K62.3
    course: acute
    days: 180
    findings:
      highly_suggestive: [protruding_rectal_tissue]
      commonly_seen: [fecal_incontinence, constipation, straining_at_stool, mucus_in_stool, hematochezia, cystic fibrosis]
    pointers:
      treatment: [rectopexy]
    plan: Reduce the prolapse, treat constipation and refer for repair.
    drugs: [psyllium]
  pilonidal_disease:
    name: pilonidal disease
    snomed: 47639008
    synonyms: [pilonidal (cyst|sinus|abscess)]
    icd10cm: L05.91
    also: [L05.01]
    course: acute
    typical_age: [15, 40]
    findings:
      pathognomonic: [natal_cleft_swelling]
      commonly_seen: [fluctuance, obesity, fever]
    pointers:
      treatment: [incision and drainage]
    plan: Drain any abscess. Local hygiene and hair removal, with excision if it recurs.
  surgical_site_infection:
    name: surgical site infection
    snomed: 58126003
    synonyms: [(surgical|postoperative) wound infection, incisional infection]
    icd10cm: T81.49XA
    also: [T81.41XA, T81.40XA]
    course: acute
    rarity: common
    specialties: [General_Surgery, Infectious_Disease]
    requires: [recent_surgery, wound_erythema_or_drainage]
    findings:
      highly_suggestive: [wound_erythema_or_drainage, recent_surgery]
      commonly_seen: [fever, leukocytosis, diabetes_mellitus, obesity, fluctuance]
    pointers:
      pathogen: [staphylococcus aureus]
      treatment: [(open|opening) ... wound]
    plan: Open and culture the wound, with dressing changes and antibiotics for surrounding cellulitis.
    drugs: [cefazolin]
  wound_dehiscence:
    name: wound dehiscence
    snomed: 225553008
    synonyms: [(fascial|surgical wound|abdominal wound) dehiscence, burst abdomen]
    icd10cm: T81.31XA
    also: [T81.30XA]
    course: acute
    disposition: admit
    requires: [recent_surgery]
    findings:
      highly_suggestive: [serosanguineous_wound_drainage]
      commonly_seen: [recent_surgery, bulge_at_a_surgical_scar, obesity, cough, diabetes_mellitus]
    pointers:
      treatment: [abdominal binder]
    plan: Cover with moist sterile dressings and obtain urgent surgical review for closure.
  anastomotic_leak:
    name: anastomotic leak
    synonyms: [anastomotic (leakage|dehiscence|breakdown)]
    icd10cm: K91.89
    course: acute
    disposition: icu
    requires: [bowel resection, gastric bypass, colectomy, gastrectomy]
    findings:
      highly_suggestive: [recent_surgery, intra_abdominal_fluid_collection]
      commonly_seen: [fever, tachycardia, abdominal_pain, leukocytosis, abdominal_guarding, pneumoperitoneum]
    pointers:
      test: [ct ... oral contrast]
    plan: Nothing by mouth, IV antibiotics and contrast CT. Drainage or reoperation for source control.
    drugs: [piperacillin-tazobactam]
  postoperative_bile_leak:
    name: postoperative bile leak
    synonyms: [(bile|biliary) (leak|leakage), biloma]
    icd10cm: K91.89
    also: [K83.8]
    course: acute
    rarity: rare
    disposition: admit
    specialties: [General_Surgery, Gastroenterology]
    requires: [cholecystectomy]
    findings:
      highly_suggestive: [cholecystectomy, intra_abdominal_fluid_collection, recent_surgery]
      commonly_seen: [right_upper_quadrant_pain, fever, high bilirubin, leukocytosis, nausea]
    pointers:
      treatment: [ercp, biliary stent]
    plan: Drain the collection and arrange ERCP with stenting.
    procedures: [ercp]
  postoperative_fever:
    name: postoperative fever
    synonyms: [(postoperative|post operative|postsurgical) (fever|pyrexia)]
    icd10cm: R50.82
    course: acute
    rarity: common
    nonspecific: true
    disposition: admit
    days: 7
    requires: [recent_surgery]
    findings:
      commonly_seen: [fever, recent_surgery, tachycardia, leukocytosis]
    pointers:
      treatment: [incentive spirometry]
    plan: Examine the wound, lungs, lines and legs. Test according to timing and findings.
    drugs: [acetaminophen]
  abdominal_compartment_syndrome:
    name: abdominal compartment syndrome
    synonyms: [(intra abdominal|intraabdominal) hypertension]
    icd10cm: M79.A3
    also: [T79.A3XA]
    course: acute
    rarity: rare
    disposition: icu
    requires: [abdominal_distension]
    findings:
      commonly_seen: [abdominal_distension, oliguria, hypotension, mechanical ventilation, recent_surgery, high creatinine]
    pointers:
      test: [bladder pressure]
      treatment: [decompressive laparotomy, (surgical|abdominal) decompression]
    plan: Measure bladder pressure, decompress the gut and limit fluids. Laparotomy if organ failure persists.
  postoperative_nausea_and_vomiting:
    name: postoperative nausea and vomiting
    synonyms: [(postoperative|post operative) (nausea|vomiting|emesis)]
    abbreviations: [PONV]
    icd10cm: R11.2
    course: acute
    days: 3
    nonspecific: true
    requires: [recent_surgery]
    findings:
      commonly_seen: [nausea, vomiting, recent_surgery, opioid]
    pointers:
      treatment: [ondansetron, 5 ht3]
    plan: Antiemetics and IV fluids. Limit opioids and exclude obstruction.
    drugs: [ondansetron]
  incarcerated_inguinal_hernia:
    name: incarcerated inguinal hernia
    synonyms: [strangulated inguinal hernia]
    is_a: [incarcerated_hernia, inguinal_hernia]
    refines: true
    icd10cm: K40.30
    course: acute
    requires: [irreducible_bulge]
    findings:
      highly_suggestive: [irreducible_bulge, groin_bulge]
      rules_out: [bulge_below_the_inguinal_ligament, umbilical_bulge, bulge_at_a_surgical_scar]
    plan: Nothing by mouth, IV fluids and urgent operative repair.
    disposition: admit
