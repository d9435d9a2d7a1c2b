# Model-written; not clinically reviewed. Format: docs/packs.md
specialty: Urology

findings:
  dysuria:
    name: dysuria
    snomed: 49650001
    type: symptom
    synonyms: [(burning|pain|stinging|discomfort) (sensation|) (on|with|during|upon|while|when) (urination|urinating|micturition|voiding),
      (painful|burning) (urination|micturition|voiding),
      (burns|hurts|pain|burning) (sensation|) (when|whenever|while|as) (he|she|i) (urinates|urinate|pee|pees|voids),
      (burns|hurts|painful) to (urinate|pee)]
    hpo: HP:0100518
  urinary_frequency:
    name: urinary frequency
    type: symptom
    synonyms: [frequent (urination|voiding|micturition), frequency of (urination|micturition),
      (urinating|urinate|voiding|void) (more|) (frequently|often), (urgency|dysuria) (and|or|) frequency,
      (urinating|urinate|voiding) ... more (frequently|often), (bathroom|restroom) (more|) (frequently|often),
      (urinate|urinating|void) every (hour|30 minutes), increased frequency of (voiding|urine), frequent urination,
      frequency of urination, (urinate|urinates|urinated|urinating|void|voiding) (quite|very|more|) (frequently|often)]
  urinary_urgency:
    name: urinary urgency
    hpo: HP:0000012
    type: symptom
    synonyms: [(urge|urgency|urgent need) to (urinate|void), (frequency|dysuria) (and|or|) urgency,
      (sudden|strong|intense|overwhelming) urge to (urinate|void),
      (sudden|strong|intense|uncontrollable) (need|desire|urge) to (urinate|void|use bathroom),
      urgency (and|or|) (frequency|dysuria|nocturia), (frequency|dysuria) (and|or|) urgency,
      urgency (and|or|) (frequency|dysuria), episodes of urgency, (dysuria|frequency) (and|or) urgency]
  nocturia:
    name: nocturia
    hpo: HP:0000017
    snomed: 139394000
    type: symptom
    synonyms: [nighttime (urination|voiding),
      (urinate|urination|urinating|void|bathroom) ... (at|during|per|each|every|throughout|times) night,
      night to (urinate|void|use bathroom|go to bathroom), (waking|wakes) (up|) at night (for voiding|to void),
      (wakes|waking|gets|getting) up ... to (urinate|void)]
    clues: [(urinate|urination|urinating|void|bathroom) ~ night]
  hematuria:
    name: hematuria
    type: symptom
    synonyms: [blood ... in urine, (rbc|red blood cells|erythrocytes) in urine,
      urinalysis ... (positive for|1+|2+|3+|trace) blood, urinalysis ... (numerous|many) (rbcs|red blood cells),
      urinating blood, (bloody|blood tinged) urine, urine (is|was|turned|appears) bloody,
      blood (on|in) (urinalysis|dipstick|urine dipstick),
      urinalysis (shows|reveals|demonstrates) (red blood cells|rbcs|blood), microscopic heme]
    clues: [(bloody|red|pink|blood tinged|reddish|red colored) urine, urine ... (red|pink|bloody) color,
      urine (is|was|turned|appears) (red|pink|bloody|reddish), urine ... (pink|reddish|bloody),
      (red|pink) (tinged|colored) urine]
    hpo: HP:0000790
  red_urine:
    name: red or pink urine
    type: symptom
    synonyms: [(red|pink|reddish) urine, urine ... (red|pink) color, urine (is|was|turned|appears) (red|pink|reddish),
      urine ... (pink|reddish), (red|pink) (tinged|colored) urine, (red|reddish|pink) discoloration of urine]
  urine_color_change:
    name: change in urine color
    type: symptom
    synonyms: [(discoloration|change in color) of urine, discolored urine]
  urinary_symptoms:
    name: urinary symptoms
    type: symptom
    synonyms: [(urinary|genitourinary|voiding|bladder) (complaints|symptoms|problems|issues|changes),
      changes in (urination|urinary habits|bladder habits)]
  urinary_casts:
    name: urinary casts
    type: lab
    synonyms: [casts in urine]
  renal_cyst_on_imaging:
    name: cyst in the kidney
    type: imaging
    synonyms: [cyst ... kidney]
    is_a: [cyst]
  perinephric_stranding:
    name: perinephric stranding
    type: imaging
    synonyms: [(perinephric|perirenal) (fat|) stranding]
    is_a: [fat_stranding]
  tubular_necrosis_on_biopsy:
    name: necrotic tubular cells
    type: pathology
    synonyms: [necrosis of ... (tubular|tubule) (cells|epithelium)]
    is_a: [necrosis]
  glomerular_sclerosis:
    name: glomerular sclerosis
    type: pathology
    synonyms: [(sclerotic|sclerosed) glomeruli, global glomerulosclerosis]
  tubular_atrophy:
    name: tubular atrophy
    type: pathology
    synonyms: [atrophic tubules]
    is_a: [atrophy]
  gross_hematuria:
    name: gross hematuria
    hpo: HP:0012587
    type: symptom
    synonyms: [(macroscopic|frank|visible) hematuria, clots in urine]
    is_a: [hematuria]
  painless_hematuria:
    name: painless hematuria
    snomed: 197938001
    type: symptom
    synonyms: [painless ... (hematuria|blood in urine|bloody urine|red urine)]
    is_a: [hematuria]
  microscopic_hematuria:
    name: microscopic hematuria
    hpo: HP:0002907
    snomed: 197940006
    type: lab
    synonyms: [microhematuria]
    is_a: [hematuria]
  flank_pain:
    name: flank pain
    hpo: HP:0030157
    snomed: 247355005
    type: symptom
    synonyms: [(flank|loin) ~ (pain|ache|discomfort)]
  colicky_flank_pain:
    name: colicky flank pain
    type: symptom
    synonyms: [(colicky|intermittent|waves) ... flank pain, colicky flank pain radiating to the groin]
    clues: [(radiates|radiating|radiation|radiated) ... (groin|labia|testicle|scrotum), loin to groin]
    is_a: [flank_pain]
  pain_radiating_to_groin:
    name: pain radiating to the groin
    type: symptom
    synonyms: [loin to groin, (radiates|radiating|radiation|radiated) ... (groin|labia|testicle|scrotum)]
  costovertebral_angle_tenderness:
    name: costovertebral angle tenderness
    hpo: HP:6000106
    type: sign
    synonyms: [(costovertebral|flank) ~ (tenderness|tender), cva tenderness, pain ... costovertebral angle]
  flank_mass:
    name: flank mass
    hpo: HP:6000363
    type: sign
    synonyms: [mass ~ flank]
  suprapubic_pain:
    name: suprapubic pain
    snomed: 162053006
    type: symptom
    synonyms: [bladder pain, suprapubic ~ (pain|discomfort|pressure)]
    clues: [suprapubic ~ (pain|tenderness|tender|discomfort|pressure), suprapubic pain or tenderness]
  suprapubic_tenderness:
    name: suprapubic tenderness
    type: sign
    synonyms: [suprapubic ~ (tenderness|tender)]
    is_a: [suprapubic_pain]
  distended_bladder:
    name: distended bladder
    type: sign
    synonyms: [bladder ~ (distended|distention|distension|palpable), (increased|large) bladder (size|volume),
      enlarged bladder]
    clues: [suprapubic (fullness|mass|distension|dullness), (midline|suprapubic) ... lower abdominal mass,
      mass ... suprapubic, (enlarged|full) bladder]
  suprapubic_fullness:
    name: suprapubic fullness or mass
    type: sign
    synonyms: [suprapubic (fullness|mass|distension|dullness), (midline|suprapubic) ... lower abdominal mass,
      mass ... suprapubic]
  elevated_postvoid_residual:
    name: elevated postvoid residual
    type: study
    synonyms: [(increased|high|large|elevated) (postvoid|post void|postvoidal) residual,
      (postvoid|post void) residual ... (elevated|increased|high|200|250|300|350|400|500)]
  inability_to_void:
    name: inability to void
    type: symptom
    synonyms: [(unable|inability|not been able|not able) to (urinate|void|pass urine), not (urinated|voided),
      cannot (urinate|void)]
  weak_urinary_stream:
    name: weak urinary stream
    type: symptom
    synonyms: [(weak|poor|slow|decreased|weakened|interrupted|diminished) (urinary|urine|) stream, stream ... (weak|weaker),
      force of (urinary|) stream, stream ... (slow|intermittent|interrupted|poor|decreased), (weak|poor|decreased) (urinary|urine) flow]
  urinary_hesitancy:
    name: urinary hesitancy
    type: symptom
    synonyms: [(difficulty|trouble) (initiating|starting) ... (urination|stream|urine|micturition),
      (difficulty|trouble|hard) ... (initiating|starting|start) ... (urination|urinating|stream),
      (urinary|urination|voiding|stream|dribbling|frequency|urgency|nocturia|dysuria) ~ hesitancy]
    clues: [(difficulty|trouble) (urinating|voiding|with urination|passing urine), (strain|straining) to (urinate|void),
      (effort|push|strain) to ... (pass urine|urinate), straining (during|with|on) (urination|voiding),
      (stream|urination) started, hesitancy]
    hpo: HP:0000019
  difficulty_voiding:
    name: difficulty voiding
    type: symptom
    synonyms: [(difficulty|trouble) (urinating|voiding|with urination|passing urine), (strain|straining) to (urinate|void),
      (effort|push|strain) to ... (pass urine|urinate), straining (during|with|on) (urination|voiding)]
  incomplete_bladder_emptying:
    name: incomplete bladder emptying
    snomed: 249288007
    type: symptom
    synonyms: [incomplete (voiding|emptying), (not|unable to|cannot) ... (empty|emptied) bladder, bladder ... not ... (empty|emptied),
      bladder ... (still|remains) full, (incompletely|not completely|not fully) (empty|emptied|emptying)]
  urinary_dribbling:
    name: urinary dribbling
    type: symptom
    synonyms: [dribbling ~ (urine|urination|voiding|urinary|postvoid|terminal|void)]
  urinary_incontinence:
    name: urinary incontinence
    snomed: 165232002
    type: symptom
    synonyms: [(leakage|leaking|leak|loss|leaks) (of|) urine, (urine|urinary) (leakage|loss), incontinent of urine, bladder incontinence,
      loss of bladder control, (wet|wets|wetting) (herself|himself), urinated on (herself|himself), involuntary (passage|loss) of urine,
      involuntary urination, (dribbling|dribble) of urine, urinary accidents]
    hpo: HP:0000020
  leakage_with_exertion:
    name: urine leakage on coughing or exertion
    type: symptom
    synonyms: [(urine|leak|leakage|incontinence|leaks) ... (coughing|coughs|sneezing|sneezes|laughing|laughs|valsalva),
      (coughs|sneezes|laughs|coughing|sneezing|laughing) ... (leak|leakage|urine),
      (lose|loses|losing|loss of|leaks|leaking) ... urine ... (exercise|lifting|jogging|running|jumping),
      urine ... (when|whenever) she (coughs|laughs|sneezes|lifts), positive (bladder|cough) stress test]
    clues: [(bladder|cough) stress test]
    is_a: [urinary_incontinence]
  leakage_after_urge:
    name: urine leakage after a sudden urge
    type: symptom
    synonyms: [(leak|leaks|leakage|loses|loss|wets|incontinence) ... before (reaching|she reaches|she can reach|he reaches|he can reach) (bathroom|toilet)]
    clues: [(sudden|strong|intense|overwhelming) urge to (urinate|void),
      (sudden|strong|intense|uncontrollable) (need|desire|urge) to (urinate|void|use bathroom),
      (reach|reaching|make it to|get to) (bathroom|toilet|restroom) in time,
      before (reaching|she reaches|she can reach) (bathroom|toilet),
      (unable|cannot|not able) ... (reach|get to|make it to) (bathroom|toilet|restroom),
      (uninhibited|involuntary) detrusor contractions]
    is_a: [urinary_urgency]
  detrusor_overactivity:
    name: detrusor overactivity
    type: study
    synonyms: [(uninhibited|involuntary) detrusor contractions,
      detrusor (muscle|) (overactivity|instability|hyperactivity|hyperreflexia), involuntary bladder contractions]
  continuous_urine_leakage:
    name: continuous urine leakage
    type: symptom
    synonyms: [(incontinence|leakage) ... day and night,
      (continuous|constant|continuously|constantly) ... (leakage|dribbling|leaking) ~ urine]
    clues: [(continuous|constant|continuously|constantly) ... (leakage|dribbling|leaking),
      urine ... (from|in|through) vagina, urine ... (pooling|pooled) ... (vagina|vaginal),
      (opening|defect|hole) ... anterior ... (vagina|vaginal wall)]
    is_a: [urinary_incontinence]
  urethral_hypermobility:
    name: urethral hypermobility
    type: sign
    synonyms: [hypermobile urethra, positive q tip test]
    clues: [q tip test]
  pain_with_bladder_filling:
    name: pain relieved by voiding
    type: symptom
    synonyms: [(relieved|improves|relief|better) (by|with|after) (voiding|urination|urinating),
      bladder pain relieved by voiding]
    clues: [bladder (filling|fills), hunner (ulcer|lesion), glomerulations]
  cloudy_urine:
    name: cloudy or foul-smelling urine
    type: symptom
    synonyms: [(cloudy|turbid|foul smelling|malodorous) ~ urine]
  sterile_pyuria:
    name: sterile pyuria
    hpo: HP:0100586
    type: lab
    synonyms: [culture negative pyuria]
    is_a: [pyuria]
  positive_leukocyte_esterase:
    name: positive leukocyte esterase
    type: lab
    synonyms: [leukocyte esterase]
  positive_urine_nitrite:
    name: positive urine nitrite
    type: lab
    synonyms: [nitrite (is|are|) positive, positive (for|) nitrite, (urine|urinalysis|dipstick) ... nitrite,
      esterase (and|or) nitrite, nitrite (and|or) leukocyte, (elevated|increased|presence of) nitrite, nitrites present,
      nitrites (1+|2+|3+)]
  bacteriuria:
    name: bacteriuria
    hpo: HP:0012461
    snomed: 61373006
    type: lab
    synonyms: [bacteria ~ (urine|urinalysis), positive urine culture, urine culture ... (grows|grew|positive|growth|colonies|cfu)]
  urethral_discharge:
    name: urethral discharge
    snomed: 9957009
    type: symptom
    synonyms: [penile discharge, discharge ... (penis|urethra|meatus)]
  blood_at_urethral_meatus:
    name: blood at the urethral meatus
    type: sign
    synonyms: [(blood|bleeding) ... (meatus|tip of penis)]
  high_riding_prostate:
    name: high-riding prostate
    type: sign
    synonyms: [prostate ... (high riding|displaced), high riding ... prostate]
  urinary_contrast_extravasation:
    name: contrast extravasation from the bladder
    type: imaging
    synonyms: [(extravasation|leakage) ~ (bladder|cystogram|cystography)]
  enlarged_prostate:
    name: enlarged prostate
    type: sign
    synonyms: [prostate ~ (enlarged|enlargement), prostatomegaly, (enlarged|smooth) ... symmetric(al|) prostate,
      smoothly enlarged prostate, (symmetrically|uniformly|diffusely) enlarged ... prostate, large ... prostate]
    clues: [(symmetrically|uniformly|diffusely) enlarged ... (prostate|gland)]
  prostate_nodule:
    name: "nodular, hard or irregular prostate"
    type: sign
    synonyms: [prostate ~ (nodule|nodular|hard|indurated|induration|irregular|asymmetric), prostatic nodule,
      hard prostate nodule]
    clues: [(rectal|dre) ... (hard|firm|irregular) nodule]
  tender_prostate:
    name: tender prostate
    type: sign
    synonyms: [(exquisitely|very|extremely|markedly|warm|swollen|enlarged|and) tender ... prostate,
      (reveals|shows|revealed|with|has) tender ... prostate, tenderness ... prostate, prostatic tenderness,
      (pain|painful) ... (palpation of prostate|prostate exam|prostate examination), "tender, boggy prostate",
      prostate ... (tender|tenderness)]
    clues: [prostate ~ boggy, prostate ... (tender|tenderness|warm),
      (unable to|cannot) (perform|tolerate|complete) ... rectal (exam|examination) ... pain]
  boggy_prostate:
    name: boggy prostate
    type: sign
    synonyms: [prostate ~ boggy]
  perineal_pain:
    name: perineal pain
    snomed: 225565007
    type: symptom
    synonyms: [(perineal|perineum) ~ (pain|discomfort)]
    clues: [(painful|pain with|pain during|pain on) ejaculation]
  painful_ejaculation:
    name: painful ejaculation
    type: symptom
    synonyms: [(painful|pain with|pain during|pain on) ejaculation]
  osteoblastic_lesions:
    name: sclerotic bone lesions
    type: imaging
    synonyms: [(osteoblastic|sclerotic|blastic) ... (lesion|metastases|metastasis), osteoblastic bone lesions]
  testicular_pain:
    name: testicular pain
    hpo: HP:0033839
    type: symptom
    synonyms: [(pain|painful|ache|discomfort) ... (testicle|testicular|testis),
      (testicle|testicular|testis) (pain|ache|discomfort), (testicle|testis) ... painful,
      testicular (swelling|mass|heaviness) and pain]
    clues: [(testicle|testicular|testis|scrotal|scrotum|hemiscrotum) ~ (pain|painful|tender|tenderness|ache|discomfort)]
  testicular_tenderness:
    name: testicular tenderness
    type: sign
    synonyms: [(testicle|testicular|testis) ~ (tender|tenderness)]
    is_a: [testicular_pain]
  scrotal_pain:
    name: scrotal pain
    type: symptom
    synonyms: [(scrotal|scrotum|hemiscrotum) ~ (pain|painful|ache|discomfort)]
  scrotal_tenderness:
    name: scrotal tenderness
    type: sign
    synonyms: [(scrotal|scrotum|hemiscrotum) ~ (tender|tenderness)]
    is_a: [scrotal_pain]
  scrotal_swelling:
    name: scrotal swelling
    type: sign
    synonyms: [(scrotal|scrotum|testicle|testicular|testis|hemiscrotum) ~ (swelling|swollen|enlarged|enlargement),
      scrotal edema, large (left|right) testicle]
    clues: [scrotal (mass|edema)]
  scrotal_erythema:
    name: scrotal erythema
    type: sign
    synonyms: [(scrotal|scrotum|hemiscrotum) ~ (erythema|erythematous|red|redness)]
  testicular_mass:
    name: testicular mass
    type: sign
    synonyms: [(testicle|testicular|testis) ~ (mass|nodule|lump)]
    clues: [(firm|hard|solid) ... scrotal mass, (firm|hard|solid|hypoechoic) ... mass ... scrotum,
      (rubbery|firm|hard) ... (left|right) (testicle|testis)]
    hpo: HP:0032404
  scrotal_mass:
    name: scrotal mass
    type: sign
    is_a: [scrotal_swelling]
    synonyms: [(firm|hard|solid) ... scrotal mass, (firm|hard|solid|hypoechoic) ... mass ... scrotum,
      (mass|bulge|lump) ... scrotum]
  high_riding_testis:
    name: high-riding or horizontal testis
    type: sign
    synonyms: [(high riding|horizontal|horizontally|transverse) ~ (testis|testicle), bell clapper, high-riding testis]
  absent_cremasteric_reflex:
    name: absent cremasteric reflex
    hpo: HP:0031829
    type: sign
    synonyms: [(no|loss of|absence of|negative|absent) (left|right|) cremasteric reflex, cremasteric reflex ... absent]
    clues: [stroking ... thigh ... not]
  reduced_testicular_blood_flow:
    name: reduced testicular blood flow
    type: imaging
    synonyms: [(decreased|reduced|absent|no) ... flow ... (testis|testicle), (decreased|reduced|absent) testicular (blood|) flow]
  prehn_sign:
    name: pain relieved by scrotal elevation
    hpo: HP:6000170
    type: sign
    synonyms: [prehn sign, (relieved|improves|relief|decreases) ... (elevation|lifting|elevating) ... (scrotum|testicle|testis),
      (lifting|elevation|elevating) ... (scrotum|testicle|testis) ... (relieves|improves|decreases|relief)]
  epididymal_tenderness:
    name: tender or swollen epididymis
    type: sign
    synonyms: [(epididymis|epididymal) ~ (tender|tenderness|swollen|enlarged),
      (tender|tenderness) ... posterior ... (testis|testicle), epididymal tenderness]
  blue_dot_sign:
    name: blue dot sign
    type: sign
    synonyms: [blue dot]
  bag_of_worms:
    name: bag-of-worms scrotal mass
    type: sign
    synonyms: [bag of worms]
    clues: [(cord like|cordlike|soft) (strands|bands|structures) ... (testis|testicle|scrotum),
      (dilated|tortuous) ... (pampiniform|scrotal veins)]
  dilated_scrotal_veins:
    name: dilated scrotal veins
    type: sign
    synonyms: [(dilated|tortuous) ... (pampiniform|scrotal veins)]
  scrotal_transillumination:
    name: positive transillumination
    type: sign
    synonyms: [transilluminate(s|d|), transillumination (test|) (is|was) positive, translucent ... (scrotal|scrotum),
      transilluminating scrotal swelling, light ... (shines|shine) through]
  nonpalpable_testis:
    name: testis not palpable in the scrotum
    type: sign
    synonyms: [empty (scrotum|hemiscrotum|scrotal sac), (testis|testicle|testes) ... (not|cannot be) (palpable|palpated),
      (nonpalpable|non palpable) (testis|testicle|testes), (testis|testicle) ... in ... inguinal canal,
      (testis|testicle) cannot be palpated]
  fried_egg_germ_cells:
    name: large germ cells with clear cytoplasm
    type: pathology
    clues: [watery cytoplasm, placental (alkaline phosphatase|alp), sheets of uniform ... cells]
  azoospermia:
    name: azoospermia
    type: lab
    clues: [oligospermia, oligozoospermia, (low|decreased|reduced) sperm (count|concentration), azoospermia or oligospermia]
  oligospermia:
    name: oligospermia
    type: lab
    synonyms: [oligozoospermia, (low|decreased|reduced) sperm (count|concentration)]
  reduced_sperm_motility:
    name: reduced sperm motility
    type: lab
    synonyms: [asthenospermia, (decreased|poor|low) sperm motility]
  penile_lesion:
    name: penile mass or plaque
    type: sign
    synonyms: [(mass|growth|plaque|nodule) ... (glans|foreskin|penile shaft|penis), penile (mass|plaque)]
  penile_curvature:
    name: penile curvature
    type: sign
    synonyms: [(curved|curvature|bent|bend) ~ (penis|penile), chordee]
  prolonged_erection:
    name: prolonged erection
    type: symptom
    synonyms: [erection ... (lasted|lasting|persisted|hours), (persistent|sustained) (painful|) erection]
    clues: [(persistent|sustained|painful) erection]
  penile_snap:
    name: sudden detumescence
    type: symptom
    synonyms: [(rapid|immediate|sudden) (detumescence|loss of erection)]
    clues: [(snap|snapping|pop|popping|cracking) ... (intercourse|penis|erection), eggplant deformity,
      snap with sudden detumescence]
  nonretractile_foreskin:
    name: non-retractile foreskin
    type: sign
    synonyms: [(unable|inability|difficulty|cannot) ... (retract|retracting) foreskin, foreskin ... (cannot|not) be retracted,
      tight foreskin]
  ventral_urethral_meatus:
    name: ventral urethral opening
    type: sign
    synonyms: [(meatus|urethral opening|urethra) ~ (ventral|underside),
      (orifice|opening) ... (ventral|underside|undersurface) ... (penis|penile|shaft)]
    clues: [(dorsal hood|hooded foreskin|hooded prepuce), (orifice|opening) ... (ventral|underside|undersurface)]
  dorsal_urethral_meatus:
    name: dorsal urethral opening
    type: sign
    synonyms: [(meatus|urethral opening|urethra) ~ (dorsal|dorsum),
      (orifice|opening) ... (dorsal|dorsum) ... (penis|penile|shaft)]
    clues: [(orifice|opening) ... (dorsal|dorsum) (aspect|surface|side)]
  renal_mass:
    name: renal mass
    snomed: 309088003
    type: imaging
    synonyms: [(mass|tumor) ... kidney, kidney ... mass, (solid|enhancing) renal lesion]
  renal_clear_cells:
    name: polygonal clear tumor cells
    type: pathology
    synonyms: [polygonal ... clear (cells|cytoplasm)]
    clues: [(cells|cytoplasm) ... (glycogen and lipid|lipid and glycogen), golden yellow (mass|tumor)]
  mass_not_crossing_midline:
    name: abdominal mass that does not cross the midline
    type: sign
    synonyms: [mass ... not cross midline]
    clues: [not cross midline, unilateral abdominal mass, smooth ... abdominal mass]
  blastemal_cells:
    name: blastemal tumor cells
    type: pathology
    synonyms: [blastema(l|)]
    clues: [(primitive|abortive|immature) (glomeruli|tubules)]
  bladder_mass:
    name: bladder mass
    type: imaging
    synonyms: [(mass|growth|lesion|filling defect) ... bladder, cystoscopy ... (mass|tumor|papillary)]
  urinary_calculus_on_imaging:
    name: urinary calculus on imaging
    type: imaging
    synonyms: [(stone|calculus|calcification|density) ... (ureter|ureterovesical|ureteropelvic|renal pelvis),
      (ureter|ureteral|kidney) ... mm (stone|calculus), mm (stone|calculus) ... kidney]
  staghorn_calculus:
    name: staghorn calculus
    hpo: HP:0033591
    snomed: 197794008
    type: imaging
    synonyms: [staghorn (calculi|stone|)]
  envelope_shaped_crystals:
    name: calcium oxalate crystals
    type: lab
    synonyms: [(envelope|dumbbell|octahedral|bipyramidal) (shaped|) crystal, oxalate crystal]
  coffin_lid_crystals:
    name: coffin-lid crystals
    type: lab
    synonyms: [coffin lid, (struvite|magnesium ammonium phosphate|triple phosphate) crystal]
  hexagonal_crystals:
    name: hexagonal urinary crystals
    type: lab
    synonyms: [(hexagonal|hexagon shaped|six sided|cystine) crystal, hexagonal shaped crystal]
    clues: [cyanide nitroprusside]
  radiolucent_stone:
    name: radiolucent stone
    type: imaging
    synonyms: [radiolucent ... (stone|calculus|calculi)]
    clues: [(rhomboid|rosette|rhomboidal) ... crystal ... (urine|urinalysis),
      urinalysis ... (rhomboid|rosette|uric acid crystal)]
  uric_acid_crystals:
    name: rhomboid or uric acid crystals in urine
    type: lab
    synonyms: [(rhomboid|rosette|rhomboidal) ... crystal ... (urine|urinalysis),
      urinalysis ... (rhomboid|rosette|uric acid crystal)]
  dilated_ureter:
    name: dilated ureter
    hpo: HP:0000072
    type: imaging
    synonyms: [hydroureter, ureter ~ (dilated|dilation|dilatation), ureteral (dilation|dilatation)]
  reflux_on_cystourethrogram:
    name: retrograde flow of urine into the ureter
    type: imaging
    synonyms: [(retrograde|reflux) ... (ureter|ureters)]
  dilated_posterior_urethra:
    name: dilated posterior urethra
    type: imaging
    synonyms: [keyhole sign, (dilated|dilation of) (proximal|posterior|prostatic) urethra]
    clues: [(thick walled|thickened) bladder]
  thickened_bladder_wall:
    name: thickened bladder wall
    type: imaging
    synonyms: [(thick walled|thickened) bladder]
  umbilical_urine_drainage:
    name: fluid draining from the umbilicus
    type: sign
    synonyms: [(urine|clear fluid|straw colored|yellow fluid) ... (umbilicus|umbilical stump),
      urine draining from the umbilicus]
  aniridia:
    name: aniridia
    hpo: HP:0000526
    snomed: 69278003
    type: sign
    synonyms: [(absent|absence of) (iris|irises)]
  trapped_foreskin:
    name: retracted foreskin
    type: sign
    synonyms: [foreskin (is|was|remains) retracted, foreskin ... (cannot|unable to) be (reduced|returned),
      retracted foreskin with swollen glans]
    clues: [glans ~ (edematous|swollen)]
  swollen_glans:
    name: swollen glans
    type: sign
    synonyms: [glans ~ (edematous|swollen)]
  penile_pain:
    name: penile pain
    hpo: HP:0040411
    type: symptom
    synonyms: [(pain|painful) ~ penis]
  white_penile_plaques:
    name: white lesions of the glans or foreskin
    type: sign
    synonyms: [(white|whitish|sclerotic) ... (papules|plaques|patches) ... (glans|prepuce|foreskin),
      white atrophic plaques of the glans]
  preserved_nocturnal_erections:
    name: preserved nocturnal erections
    type: history
    synonyms: [(morning|nocturnal|nighttime) erections]
  recurrent_urinary_infections:
    name: recurrent urinary tract infections
    hpo: HP:0000010
    snomed: 197927001
    type: history
    synonyms: [(recurrent|multiple|frequent|repeated|several) (febrile|) (urinary tract infections|utis|bladder infections)]
    is_a: [urinary_tract_infection]
  perirenal_hematoma:
    name: perirenal hematoma
    hpo: HP:0030171
    snomed: 197824007
    type: imaging
    synonyms: [perinephric (hematoma|blood), (blood|hematoma|extravasation) ... around ... kidney]

diagnoses:
  urinary_tract_infection:
    name: urinary tract infection
    snomed: 68566005
    synonyms: [(bladder|urine|urinary) infection, catheter associated urinary tract infection]
    abbreviations: [UTI, UTIs, CAUTI]
    icd10cm: N39.0
    also: [N30.00, N30.90]
    course: acute
    days: 10
    rarity: common
    symptom_days: [0, 21]
    specialties: [Urology, Infectious_Disease]
    risk_factors: [urinary catheter, diabetes mellitus, vesicoureteral_reflux]
    complications: [acute_pyelonephritis]
    findings:
      highly_suggestive: [positive_urine_nitrite, positive_leukocyte_esterase, bacteriuria, dysuria]
      commonly_seen: [urinary_frequency, urinary_urgency, suprapubic_pain, pyuria, cloudy_urine, hematuria, fever, escherichia_coli,
        gram_negative_rods, proteus_mirabilis]
    pointers:
      pathogen: [(escherichia|e) coli, saprophyticus, proteus, klebsiella, enterococcus, serratia, pseudomonas, novobiocin,
        lactose fermenting]
      test: [urine culture, urinalysis]
      treatment: [nitrofurantoin, trimethoprim, fosfomycin, dihydropteroate, cephalexin, postcoital (prophylaxis|voiding)]
      mechanism: [(fimbriae|pili), ascending infection, short urethra, (nitrate|nitrite), (ascending|ascent) ... (urethra|bacteria),
        sexual intercourse]
    plan: Antibiotics, adjusted to any culture result, and fluids. Return for fever or flank pain.
    drugs: [nitrofurantoin]
  acute_cystitis:
    name: acute cystitis
    snomed: 68226007
    synonyms: [(uncomplicated|bacterial|) cystitis, lower urinary tract infection]
    is_a: [urinary_tract_infection]
    icd10cm: N30.00
    also: [N39.0, N30.90]
    course: acute
    days: 7
    rarity: common
    symptom_days: [0, 14]
    organ: bladder
    specialties: [Urology, Infectious_Disease]
    requires: [dysuria, urinary_frequency, urinary_urgency]
    findings:
      highly_suggestive: [dysuria, suprapubic_pain, positive_urine_nitrite]
      commonly_seen: [urinary_frequency, urinary_urgency, positive_leukocyte_esterase, pyuria, bacteriuria, cloudy_urine, hematuria]
      rules_out: [costovertebral_angle_tenderness, white_cell_casts, flank_pain]
    pointers:
      treatment: [nitrofurantoin, trimethoprim, fosfomycin]
      pathogen: [saprophyticus, (escherichia|e) coli]
    plan: Short antibiotic course and fluids. Culture if symptoms persist or recur.
    drugs: [nitrofurantoin]
  acute_pyelonephritis:
    name: acute pyelonephritis
    snomed: 36689008
    synonyms: [pyelonephritis, kidney infection, upper urinary tract infection]
    is_a: [urinary_tract_infection]
    icd10cm: N10
    also: [N12]
    course: acute
    days: 14
    rarity: common
    symptom_days: [0, 14]
    specialties: [Urology, Infectious_Disease, Nephrology]
    requires: [costovertebral_angle_tenderness, flank_pain, white_cell_casts, back pain, vomiting]
    risk_factors: [vesicoureteral_reflux, pregnancy, nephrolithiasis]
    complications: [renal_abscess, sepsis]
    findings:
      highly_suggestive: [costovertebral_angle_tenderness, white_cell_casts, flank_pain, fever]
      commonly_seen: [dysuria, chills, pyuria, nausea, vomiting, positive_urine_nitrite, positive_leukocyte_esterase, bacteriuria,
        leukocytosis, urinary_frequency, tachycardia, malaise, abdominal_pain, back pain, urinary_urgency]
    pointers:
      pathogen: [(escherichia|e) coli, lactose fermenting]
      lesion: [(white blood cell|wbc|leukocyte) cast, neutrophil(s|ic) ... (tubules|interstitium)]
      test: [urine culture]
      treatment: [ceftriaxone, ciprofloxacin, levofloxacin]
      mechanism: [ascending infection, p (fimbriae|pili), ascending (bacteria|bacterial), (ascent|ascension) of bacteria]
    plan: Antibiotics guided by culture, and fluids. Image if not improving in 48 to 72 hours.
    drugs: [ceftriaxone]
    disposition: admit
  chronic_pyelonephritis:
    name: chronic pyelonephritis
    snomed: 63302006
    synonyms: [reflux nephropathy, xanthogranulomatous pyelonephritis]
    icd10cm: N11.9
    also: [N11.0]
    course: chronic
    specialties: [Urology, Nephrology]
    risk_factors: [vesicoureteral_reflux, nephrolithiasis]
    findings:
      pathognomonic: [renal_thyroidization]
      highly_suggestive: [renal_scarring, vesicoureteral_reflux, recurrent_urinary_infections]
      commonly_seen: [urinary_tract_infection, high creatinine, flank_pain, small_kidneys, hypertension, pyuria, proteinuria]
    pointers:
      lesion: [thyroidization, (corticomedullary|cortical) scar(ring|)]
    plan: Correct reflux or obstruction and treat infections promptly. Follow blood pressure and kidney function.
  renal_abscess:
    name: renal or perinephric abscess
    synonyms: [(renal|perinephric|perirenal|kidney) abscess]
    icd10cm: N15.1
    course: acute
    rarity: rare
    specialties: [Urology, Infectious_Disease]
    requires: [fever]
    findings:
      highly_suggestive: [acute_pyelonephritis, flank_mass]
      commonly_seen: [fever, flank_pain, costovertebral_angle_tenderness, leukocytosis, diabetes mellitus, pyuria, chills]
    pointers:
      treatment: [percutaneous drainage]
    plan: Contrast CT, cultures and IV antibiotics. Percutaneous drainage if large.
    drugs: [piperacillin-tazobactam]
    disposition: admit
  asymptomatic_bacteriuria:
    name: asymptomatic bacteriuria
    snomed: 720406004
    icd10cm: R82.71
    also: [O23.40]
    course: acute
    days: 14
    specialties: [Urology, Obstetrics_Gynecology]
    requires: [bacteriuria]
    findings:
      highly_suggestive: [bacteriuria, prenatal_visit]
      commonly_seen: [pregnancy, positive_urine_nitrite, positive_leukocyte_esterase, escherichia_coli]
      rules_out: [dysuria, fever, flank_pain, urinary_urgency, suprapubic_pain]
    pointers:
      treatment: [nitrofurantoin, amoxicillin, cephalexin]
    plan: Treat only in pregnancy or before a urologic procedure, with a follow-up culture.
  hemorrhagic_cystitis:
    name: hemorrhagic cystitis
    snomed: 87696004
    icd10cm: N30.91
    also: [N30.81, N30.01]
    course: acute
    organ: bladder
    requires: [cyclophosphamide, ifosfamide, hematuria]
    findings:
      highly_suggestive: [cyclophosphamide, ifosfamide, gross_hematuria]
      commonly_seen: [hematuria, dysuria, suprapubic_pain, urinary_frequency, recent_chemotherapy]
    pointers:
      pathogen: [adenovirus, bk virus]
      treatment: [mesna, mercaptoethane]
      mechanism: [acrolein]
    plan: Hydration, with bladder irrigation for clots. Culture the urine and remove the cause.
  interstitial_cystitis:
    name: interstitial cystitis
    snomed: 111409009
    synonyms: [(painful bladder|bladder pain) syndrome]
    icd10cm: N30.10
    course: chronic
    typical_age: [25, 65]
    symptom_days: [42, 3650]
    organ: bladder
    findings:
      highly_suggestive: [pain_with_bladder_filling]
      commonly_seen: [suprapubic_pain, urinary_frequency, urinary_urgency, dyspareunia, pelvic_pain, nocturia]
      rules_out: [bacteriuria, fever, positive_urine_nitrite]
    pointers:
      treatment: [amitriptyline, pentosan, (avoid|avoidance) ... (triggers|caffeine)]
    plan: Avoid dietary triggers; bladder training and pelvic floor therapy.
    drugs: [amitriptyline]
  nephrolithiasis:
    name: nephrolithiasis
    snomed: 266556005
    synonyms: [(kidney|renal|ureteral|ureteric|urinary|urinary tract) (stone|calculus|calculi), urolithiasis,
      ureterolithiasis, (renal|ureteral|ureteric) colic,
      calcium (oxalate|phosphate) (stone|calculi|nephrolithiasis|kidney stone), small kidney stone]
    icd10cm: N20.0
    also: [N20.1, N20.9]
    course: acute
    rarity: common
    typical_age: [18, 70]
    specialties: [Urology, Emergency_Medicine, Nephrology]
    risk_factors: [dehydration, hypercalcemia, crohn disease]
    complications: [hydronephrosis, acute_pyelonephritis]
    findings:
      pathognomonic: [urinary_calculus_on_imaging]
      highly_suggestive: [colicky_flank_pain, envelope_shaped_crystals, flank_pain, hematuria]
      commonly_seen: [nausea, vomiting, costovertebral_angle_tenderness, hydronephrosis, dysuria, high urine calcium,
        microscopic_hematuria, lithotripsy, groin pain, acute_distress, abdominal_pain, dehydration]
    pointers:
      lesion: [calcium oxalate, (ureterovesical|ureteropelvic) junction]
      test: [(noncontrast|non contrast) ... ct, ct ... without contrast, (helical|spiral) ct, (renal|kidney) ultrasound]
      treatment: [tamsulosin, lithotripsy, (thiazide|hydrochlorothiazide), ureteroscopy, potassium citrate,
        (increase|increased) (fluid|water) intake, (low|reduce|restrict) ... (sodium|oxalate)]
      mechanism: [hypercalciuria, hyperoxaluria, hypocitraturia, oxalate absorption]
    plan: Analgesia, fluids and straining of urine for stone analysis. Urology for a large stone, infection or persistent obstruction.
    drugs: [ketorolac, tamsulosin]
  struvite_stone:
    name: struvite kidney stone
    synonyms: [struvite (stone|calculus|calculi|nephrolithiasis), (magnesium ammonium|ammonium magnesium) phosphate (stone|calculi),
      infection stone]
    is_a: [nephrolithiasis]
    icd10cm: N20.0
    course: acute
    days: 180
    requires: [staghorn_calculus, coffin_lid_crystals, nephrolithiasis, urinary_calculus_on_imaging, flank_pain]
    findings:
      pathognomonic: [coffin_lid_crystals]
      highly_suggestive: [staghorn_calculus, proteus_mirabilis, urease_positive_organism]
      commonly_seen: [urinary_tract_infection, flank_pain, fever, hematuria, pyuria, high urine ph, recurrent_urinary_infections]
    pointers:
      pathogen: [proteus, urease]
      lesion: [(magnesium ammonium|ammonium magnesium) phosphate, struvite, coffin lid]
      treatment: [percutaneous nephrolithotomy]
    plan: Culture-directed antibiotics and complete surgical stone removal.
  uric_acid_stone:
    name: uric acid kidney stone
    snomed: 267441009
    synonyms: [(uric acid|urate) (stone|calculus|calculi|nephrolithiasis)]
    is_a: [nephrolithiasis]
    icd10cm: N20.0
    also: [N20.9]
    course: acute
    requires: [flank_pain, nephrolithiasis, radiolucent_stone]
    findings:
      highly_suggestive: [radiolucent_stone, gout, high uric acid]
      commonly_seen: [flank_pain, colicky_flank_pain, hematuria, low urine ph, nausea]
    pointers:
      lesion: [uric acid, rhomboid]
      treatment: [alkaliniz(ation|e), potassium citrate, allopurinol]
    plan: Alkalinize the urine, raise fluid intake and limit purines.
    drugs: [potassium citrate]
  cystinuria:
    name: cystinuria
    snomed: 85020001
    synonyms: [cystine (stone|calculus|calculi|nephrolithiasis|kidney stone)]
    icd10cm: E72.01
    course: congenital
    rarity: rare
    typical_age: [3, 30]
    specialties: [Urology, Medical_Genetics, Nephrology]
    findings:
      pathognomonic: [hexagonal_crystals]
      commonly_seen: [nephrolithiasis, flank_pain, colicky_flank_pain, hematuria, staghorn_calculus, aminoaciduria]
    pointers:
      lesion: [hexagonal, cystine]
      test: [nitroprusside]
      treatment: [alkaliniz(ation|e), penicillamine, tiopronin]
      mechanism: [dibasic amino acid, (ornithine|lysine|arginine), amino acid (reabsorption|transport|transporter)]
    plan: Very high fluid intake, sodium restriction and urine alkalinization.
    drugs: [potassium citrate]
  hydronephrosis:
    name: hydronephrosis
    snomed: 43064006
    synonyms: [hydroureteronephrosis,
      (dilated|dilation of|dilatation of) (left|right|) (renal pelvis|pelvicalyceal|collecting system|renal collecting system|calyces),
      pelvicalyceal (dilation|dilatation), (dilation|dilatation) ... (renal pelvis|calyces|collecting system),
      (renal pelvis|calyces|collecting system) ... dilated]
    icd10cm: N13.30
    course: acute
    days: 60
    nonspecific: true
    findings:
      commonly_seen: [flank_pain, dilated_ureter, high creatinine, flank_mass, costovertebral_angle_tenderness]
    pointers:
      treatment: [nephrostomy, ureteral stent]
      lesion: [(cortical|parenchymal) (atrophy|thinning), thin cortical]
    plan: Image to find the level of obstruction and follow creatinine. Urology for decompression.
  obstructive_uropathy:
    name: obstructive uropathy
    snomed: 7163005
    synonyms: [(postrenal|post renal) (azotemia|acute kidney injury|aki|failure|obstruction), urinary tract obstruction,
      obstructive nephropathy, ureteral obstruction, bladder outlet obstruction]
    icd10cm: N13.9
    also: [N13.8]
    course: acute
    specialties: [Urology, Nephrology]
    nonspecific: true
    requires: [hydronephrosis, distended_bladder, anuria, oliguria]
    findings:
      highly_suggestive: [hydronephrosis, distended_bladder, anuria]
      commonly_seen: [high creatinine, high bun, oliguria, benign_prostatic_hyperplasia, flank_pain, dilated_ureter, enlarged_prostate,
        inability_to_void, urinary_hesitancy]
    pointers:
      test: [(renal|bladder) (ultrasound|scan)]
      treatment: [(catheter|catheterization), nephrostomy]
      mechanism: [hydrostatic pressure ... bowman]
    plan: Relieve the obstruction promptly. Follow creatinine and watch for postobstructive diuresis.
    disposition: admit
  ureteropelvic_junction_obstruction:
    name: ureteropelvic junction obstruction
    snomed: 95575002
    synonyms: [(upj|pelviureteric junction) obstruction, (stenosis|obstruction|narrowing) (of|at) ureteropelvic junction]
    icd10cm: Q62.11
    also: [N13.0, N13.5]
    course: congenital
    days: 365
    typical_age: [0, 30]
    requires: [hydronephrosis, flank_pain, flank_mass]
    findings:
      highly_suggestive: [hydronephrosis]
      commonly_seen: [flank_pain, flank_mass, abdominal_mass, urinary_tract_infection, vomiting]
      rules_out: [dilated_ureter]
    pointers:
      lesion: [ureteropelvic junction]
      treatment: [pyeloplasty]
      mechanism: [(recanalize|recanalization|canalization) ~ (ureter|ureteropelvic)]
    plan: Diuretic renography and serial ultrasound. Pyeloplasty for symptoms or loss of function.
  vesicoureteral_reflux:
    name: vesicoureteral reflux
    snomed: 197811007
    synonyms: [vesico(ureteric|ureteral) reflux, vesico ureteral reflux]
    abbreviations: [VUR]
    icd10cm: N13.70
    course: congenital
    typical_age: [0, 8]
    complications: [chronic_pyelonephritis]
    findings:
      highly_suggestive: [reflux_on_cystourethrogram, renal_scarring, urinary_tract_infection, recurrent_urinary_infections]
      commonly_seen: [hydronephrosis, dilated_ureter, fever, acute_pyelonephritis]
    pointers:
      lesion: [(vesicoureteral|ureterovesical) junction, (intravesical|intramural) ureter]
      test: [voiding cystourethro(gram|graphy)]
    plan: Voiding cystourethrogram for grade. Treat constipation and consider prophylaxis; surgery for breakthrough infection.
  posterior_urethral_valves:
    name: posterior urethral valves
    snomed: 253900005
    icd10cm: Q64.2
    course: congenital
    rarity: rare
    sex: M
    typical_age: [0, 3]
    findings:
      pathognomonic: [dilated_posterior_urethra]
      highly_suggestive: [distended_bladder, hydronephrosis, oligohydramnios]
      commonly_seen: [weak_urinary_stream, dilated_ureter, high creatinine, urinary_tract_infection, oliguria, abdominal_mass,
        recurrent_urinary_infections, abdominal_distension, respiratory_distress, potter_facies]
    pointers:
      lesion: [(membrane|membranous) ... urethra]
      test: [voiding cystourethro(gram|graphy)]
      treatment: [(valve|) ablation, (urinary|bladder) catheterization]
    plan: Drain the bladder and correct electrolytes. Voiding cystourethrogram, then endoscopic valve ablation.
    disposition: admit
  urinary_retention:
    name: urinary retention
    snomed: 267064002
    synonyms: [(acute|postoperative) urinary retention, retention of urine]
    icd10cm: R33.9
    also: [R33.8]
    course: acute
    days: 14
    rarity: common
    specialties: [Urology, Emergency_Medicine]
    nonspecific: true
    risk_factors: [benign_prostatic_hyperplasia, diphenhydramine]
    findings:
      highly_suggestive: [inability_to_void, distended_bladder, elevated_postvoid_residual, high postvoid_residual]
      commonly_seen: [suprapubic_pain, recent_surgery, enlarged_prostate, lower_abdominal_pain, oliguria, epidural_anesthesia,
        anticholinergic, opioid, diphenhydramine, postpartum]
    pointers:
      test: [bladder (scan|ultrasound)]
      treatment: [(catheter|catheterization), bethanechol, (muscarinic|cholinergic|parasympathetic) agonist]
    plan: Catheter drainage. Stop contributing drugs and arrange a voiding trial.
  neurogenic_bladder:
    name: neurogenic bladder
    snomed: 398064005
    synonyms: [(neuropathic|spastic|atonic|flaccid) bladder, detrusor sphincter dyssynergia, diabetic cystopathy]
    icd10cm: N31.9
    course: chronic
    organ: bladder
    requires: [multiple sclerosis, spinal cord injury, diabetes mellitus, spina bifida]
    findings:
      highly_suggestive: [elevated_postvoid_residual, high postvoid_residual]
      commonly_seen: [urinary_incontinence, incomplete_bladder_emptying, distended_bladder, urinary_tract_infection, multiple sclerosis,
        spinal cord injury]
    pointers:
      test: [urodynamic]
      treatment: [intermittent (self|) catheterization, bethanechol]
    plan: Urodynamics and renal ultrasound. Timed voiding or intermittent catheterization.
  stress_incontinence:
    name: stress urinary incontinence
    snomed: 22220005
    synonyms: [stress incontinence]
    icd10cm: N39.3
    course: chronic
    rarity: common
    typical_age: [30, 85]
    specialties: [Urology, Obstetrics_Gynecology]
    requires: [urinary_incontinence]
    risk_factors: [multiparity, obesity]
    findings:
      pathognomonic: [urethral_hypermobility]
      highly_suggestive: [leakage_with_exertion]
      commonly_seen: [urinary_incontinence, multiparity, postmenopausal, obesity, pelvic_organ_prolapse, vaginal_delivery, cough, sneezing]
    pointers:
      treatment: [kegel, pelvic floor (muscle|) (exercise|training|strengthening), (midurethral|urethral) sling, pessary]
      mechanism: [urethral hypermobility, (pelvic floor|levator ani) ~ (weakness|weak|weakened|laxity), sphincter deficiency,
        (increased|increase in) intra abdominal pressure, outlet incompetence]
      lesion: [(levator ani|pubococcygeus), pudendal nerve, external urethral sphincter, pelvic floor]
    plan: Pelvic floor muscle training and weight management. Pessary or sling if symptoms persist.
  urge_incontinence:
    name: urge urinary incontinence
    snomed: 87557004
    synonyms: [(urge|urgency) incontinence, overactive bladder]
    clues: [detrusor (muscle|) (overactivity|instability|hyperactivity|hyperreflexia)]
    icd10cm: N39.41
    also: [N32.81]
    course: chronic
    rarity: common
    typical_age: [35, 90]
    organ: bladder
    requires: [urinary_incontinence, urinary_urgency]
    findings:
      highly_suggestive: [leakage_after_urge]
      commonly_seen: [urinary_incontinence, urinary_urgency, urinary_frequency, nocturia, multiple sclerosis]
      rules_out: [positive_urine_nitrite]
    pointers:
      treatment: [oxybutynin, tolterodine, mirabegron, bladder training, (muscarinic|m3) ~ (antagonist|antagonism), antimuscarinic,
        botulinum, beta 3 ... agonist, (solifenacin|darifenacin), timed voiding]
      mechanism: [(uninhibited|involuntary) ... (detrusor|bladder) contraction]
    plan: Bladder training, timed voiding and less caffeine. Add medication if symptoms persist.
  overflow_incontinence:
    name: overflow incontinence
    snomed: 397878005
    synonyms: [overflow urinary incontinence, detrusor (underactivity|areflexia), (underactive|impaired) detrusor]
    icd10cm: N39.490
    course: chronic
    typical_age: [45, 95]
    organ: bladder
    requires: [urinary_incontinence, urinary_dribbling]
    findings:
      highly_suggestive: [elevated_postvoid_residual, continuous_urine_leakage, urinary_dribbling, high postvoid_residual]
      commonly_seen: [urinary_incontinence, incomplete_bladder_emptying, distended_bladder, weak_urinary_stream, diabetes mellitus,
        nocturia]
      rules_out: [leakage_after_urge]
    pointers:
      test: [(postvoid|post void) residual]
      treatment: [intermittent (self|) catheterization, bethanechol]
    plan: Measure residual volume, stop contributing drugs and relieve any obstruction. Intermittent catheterization as needed.
  vesicovaginal_fistula:
    name: vesicovaginal fistula
    snomed: 89405008
    synonyms: [(urogenital|ureterovaginal|obstetric) fistula]
    icd10cm: N82.0
    course: acute
    days: 180
    rarity: rare
    sex: F
    specialties: [Urology, Obstetrics_Gynecology]
    requires: [urinary_incontinence, vaginal_discharge]
    findings:
      highly_suggestive: [continuous_urine_leakage, hysterectomy, prolonged_labor]
      commonly_seen: [urinary_incontinence, postpartum, vaginal_discharge, radiation therapy, recent_surgery, cesarean section,
        tubal_ligation, urinary_dribbling]
    pointers:
      test: [(dye test|methylene blue), (cystoscopy|cystography|cystourethrography)]
    plan: Catheter drainage and referral for surgical repair.
  benign_prostatic_hyperplasia:
    name: benign prostatic hyperplasia
    snomed: 266569009
    synonyms: [(benign|) (prostatic|prostate) (hypertrophy|hyperplasia), benign prostatic enlargement]
    abbreviations: [BPH]
    quiet: true
    icd10cm: N40.1
    also: [N40.0]
    course: chronic
    rarity: common
    sex: M
    age: [30, 110]
    typical_age: [50, 90]
    organ: prostate
    background: true
    complications: [urinary_retention, hydronephrosis, urinary_tract_infection]
    findings:
      highly_suggestive: [enlarged_prostate, weak_urinary_stream, urinary_hesitancy]
      commonly_seen: [nocturia, urinary_frequency, incomplete_bladder_emptying, urinary_dribbling, urinary_urgency,
        elevated_postvoid_residual, distended_bladder, inability_to_void, hydronephrosis]
      rules_out: [prostate_nodule]
    pointers:
      lesion: [(periurethral|transition|transitional) zone, (lateral|middle|median) lobe, hyperplasia ... (stromal|glandular|epithelial)]
      treatment: [tamsulosin, finasteride, (terazosin|doxazosin|prazosin), alpha 1 ... (antagonist|blocker|blockade),
        transurethral resection, (dutasteride|alfuzosin|silodosin), alpha (adrenergic|) (antagonist|blocker)]
      mechanism: [dihydrotestosterone, 5 alpha reductase]
    plan: Medical therapy and fewer evening fluids. Urology referral for retention or refractory symptoms.
    drugs: [tamsulosin]
  prostate_cancer:
    name: prostate cancer
    snomed: 399068003
    synonyms: [(prostate|prostatic) (adenocarcinoma|carcinoma|cancer), (adenocarcinoma|carcinoma|cancer) of prostate]
    icd10cm: C61
    course: chronic
    rarity: common
    sex: M
    age: [30, 110]
    typical_age: [55, 90]
    specialties: [Urology, Hematology_Oncology]
    findings:
      highly_suggestive: [prostate_nodule, osteoblastic_lesions, high psa]
      commonly_seen: [back pain, weight loss, urinary_hesitancy, nocturia, bone pain, high alkaline phosphatase, hematuria,
        weak_urinary_stream, prostate_biopsy, spinal_tenderness, urinary_frequency, prostatectomy]
    pointers:
      lesion: [peripheral zone, osteoblastic, (vertebral|batson) (venous|) plexus]
      test: [(psa|prostate specific antigen), (prostate|transrectal) ... biopsy, gleason, (image|ultrasound) guided ... biopsy]
      treatment: [leuprolide, (flutamide|bicalutamide), prostatectomy, androgen deprivation,
        (gnrh|gonadotropin releasing hormone) (agonist|analog), androgen receptor (antagonist|inhibitor), (abiraterone|degarelix|goserelin)]
    plan: Urology and oncology to stage and discuss surveillance, local or hormonal therapy. Follow PSA.
  acute_bacterial_prostatitis:
    name: acute bacterial prostatitis
    snomed: 79411002
    synonyms: [(acute|bacterial|) prostatitis]
    icd10cm: N41.0
    also: [N41.9]
    course: acute
    days: 42
    sex: M
    age: [14, 110]
    symptom_days: [0, 14]
    organ: prostate
    specialties: [Urology, Infectious_Disease]
    findings:
      highly_suggestive: [tender_prostate, perineal_pain]
      commonly_seen: [fever, dysuria, chills, urinary_frequency, pyuria, back pain, urinary_urgency, bacteriuria, leukocytosis,
        painful_defecation, inability_to_void, urinary_hesitancy]
    pointers:
      pathogen: [(escherichia|e) coli, lactose fermenting, gram negative ... (rods|bacilli), (chlamydia|gonorrhoeae)]
      test: [urine culture]
      treatment: [ciprofloxacin, levofloxacin, trimethoprim]
    plan: Prolonged antibiotic course guided by culture. Avoid prostatic massage; watch for retention.
    drugs: [ciprofloxacin]
  chronic_prostatitis:
    name: chronic prostatitis
    snomed: 19905009
    synonyms: [chronic (bacterial|nonbacterial|abacterial) prostatitis, chronic pelvic pain syndrome]
    icd10cm: N41.1
    course: chronic
    sex: M
    age: [16, 110]
    symptom_days: [42, 3650]
    organ: prostate
    findings:
      highly_suggestive: [perineal_pain]
      commonly_seen: [dysuria, urinary_frequency, pelvic_pain, tender_prostate, urinary_tract_infection, testicular_pain,
        recurrent_urinary_infections]
      rules_out: [fever]
    plan: Urine cultures before and after prostatic massage. Treat infection if found; pelvic floor therapy.
    drugs: [tamsulosin]
  renal_cell_carcinoma:
    name: renal cell carcinoma
    snomed: 702391001
    synonyms: [(kidney|renal|renal cell) (cancer|adenocarcinoma|carcinoma), clear cell (renal cell|renal) carcinoma,
      renal clear cell carcinoma, hypernephroma]
    abbreviations: [RCC]
    icd10cm: C64.9
    course: chronic
    rarity: common
    typical_age: [45, 85]
    specialties: [Urology, Hematology_Oncology, Nephrology]
    requires: [renal_mass, flank_mass, hematuria, flank_pain, renal_clear_cells, varicocele, abdominal_mass, erythrocytosis]
    risk_factors: [smoking, obesity]
    findings:
      pathognomonic: [renal_clear_cells]
      highly_suggestive: [renal_mass, flank_mass]
      commonly_seen: [hematuria, flank_pain, weight loss, smoking, high hemoglobin, hypercalcemia, varicocele, fever, painless_hematuria,
        erythrocytosis, night_sweats, gross_hematuria, multiple_pulmonary_nodules, high erythropoietin_level]
    pointers:
      gene: [(vhl|von hippel lindau), chromosome 3(p|)]
      lesion: [proximal (convoluted|renal|) tubul(e|ar), clear (cell|cytoplasm), (glycogen|lipid)]
      test: [(ct|computed tomography) ~ (abdomen|abdominal)]
      treatment: [nephrectomy, (aldesleukin|interleukin 2), sunitinib]
      mechanism: [erythropoietin]
    plan: Urology referral for staging and partial or radical nephrectomy.
  renal_angiomyolipoma:
    name: renal angiomyolipoma
    snomed: 254921004
    synonyms: [angiomyolipoma]
    icd10cm: D17.71
    also: [D30.00]
    course: chronic
    rarity: rare
    requires: [renal_mass]
    findings:
      highly_suggestive: [renal_mass, tuberous sclerosis]
      commonly_seen: [flank_pain, hematuria]
    plan: Imaging surveillance; embolize or resect if large or bleeding.
  renal_oncocytoma:
    name: renal oncocytoma
    snomed: 254922006
    synonyms: [oncocytoma]
    icd10cm: D30.00
    course: chronic
    days: 365
    rarity: rare
    typical_age: [50, 85]
    requires: [renal_mass]
    findings:
      highly_suggestive: [renal_mass, central_stellate_scar]
      commonly_seen: [hematuria, flank_pain, flank_mass]
    pointers:
      lesion: [abundant mitochondria, intercalated cell]
    plan: Urology referral for biopsy or partial nephrectomy to exclude carcinoma.
  wilms_tumor:
    name: Wilms tumor
    snomed: 302849000
    synonyms: [nephroblastoma]
    icd10cm: C64.9
    course: chronic
    age: [0, 25]
    typical_age: [1, 7]
    specialties: [Urology, Hematology_Oncology]
    risk_factors: [beckwith_wiedemann_syndrome, wagr_syndrome]
    findings:
      highly_suggestive: [blastemal_cells, mass_not_crossing_midline, renal_mass, flank_mass, aniridia]
      commonly_seen: [abdominal_mass, hematuria, elevated_blood_pressure, abdominal_pain, abdominal_distension]
      rules_out: [homer_wright_rosettes, opsoclonus]
    pointers:
      gene: [wt(1|2), chromosome 11, 11p(13|15)]
      lesion: [(metanephric|) blastema]
      treatment: [nephrectomy, (dactinomycin|actinomycin d)]
    plan: Abdominal and chest imaging; avoid vigorous palpation. Pediatric oncology for nephrectomy and chemotherapy.
    disposition: admit
  bladder_cancer:
    name: bladder cancer
    snomed: 399326009
    synonyms: [bladder (carcinoma|tumor|malignancy), (carcinoma|cancer) of (urinary|) bladder,
      (urothelial|transitional cell) (carcinoma|cancer), (transitional cell|urothelial|squamous cell) carcinoma of (urinary|) bladder]
    icd10cm: C67.9
    course: chronic
    rarity: common
    age: [16, 110]
    typical_age: [50, 90]
    organ: bladder
    specialties: [Urology, Hematology_Oncology]
    requires: [hematuria, bladder_mass, urinary_frequency, dysuria]
    risk_factors: [smoking, cyclophosphamide, schistosomiasis]
    findings:
      pathognomonic: [bladder_mass]
      highly_suggestive: [painless_hematuria, gross_hematuria, dye_exposure]
      commonly_seen: [hematuria, smoking, urinary_frequency, weight loss, dysuria, urinary_urgency]
      rules_out: [red_cell_casts]
    pointers:
      test: [cystoscopy, urine cytology]
      treatment: [transurethral resection, (intravesical|bcg), cystectomy]
      mechanism: [(aromatic amine|aniline|naphthylamine|benzidine)]
      lesion: [(papillary|pleomorphic|dysplastic) urotheli(al|um), (transitional|urothelial) (cell|epithelium)]
    plan: Urology referral for resection and treatment by stage, then surveillance. Tobacco avoidance.
    procedures: [cystoscopy]
  testicular_torsion:
    name: testicular torsion
    snomed: 81996005
    synonyms: [torsion of (testis|testicle|spermatic cord), spermatic cord torsion, twisting of spermatic cord]
    icd10cm: N44.00
    course: acute
    days: 14
    sex: M
    typical_age: [0, 25]
    symptom_days: [0, 3]
    organ: testes
    specialties: [Urology, Emergency_Medicine]
    requires: [testicular_pain, scrotal_swelling]
    findings:
      pathognomonic: [reduced_testicular_blood_flow]
      highly_suggestive: [absent_cremasteric_reflex, high_riding_testis]
      commonly_seen: [testicular_pain, scrotal_swelling, nausea, vomiting, scrotal_erythema, lower_abdominal_pain]
    pointers:
      lesion: [tunica vaginalis, bell clapper]
      test: [doppler]
      treatment: [(orchiopexy|orchidopexy), (surgical|scrotal) exploration, detorsion]
      mechanism: [(inadequate|poor|failure of|incomplete) fixation]
    plan: Emergency scrotal exploration with detorsion and bilateral fixation.
    procedures: [orchiopexy]
    disposition: admit
  torsion_of_testicular_appendage:
    name: torsion of the appendix testis
    snomed: 198047009
    synonyms: [torsion of (testicular appendage|appendix testis), (appendix testis|testicular appendage) torsion]
    icd10cm: N44.03
    course: acute
    rarity: rare
    sex: M
    typical_age: [6, 14]
    organ: testes
    days: 10
    findings:
      pathognomonic: [blue_dot_sign]
      commonly_seen: [testicular_pain, scrotal_swelling]
      rules_out: [absent_cremasteric_reflex]
    plan: Doppler ultrasound to confirm testicular flow. Rest, scrotal support and analgesia.
    drugs: [ibuprofen]
  epididymitis:
    name: epididymitis
    snomed: 31070006
    synonyms: [epididymo orchitis, epididymoorchitis]
    icd10cm: N45.1
    also: [N45.3]
    course: acute
    days: 21
    rarity: common
    sex: M
    typical_age: [14, 75]
    symptom_days: [1, 42]
    specialties: [Urology, Infectious_Disease]
    requires: [testicular_pain, scrotal_swelling, epididymal_tenderness]
    findings:
      highly_suggestive: [prehn_sign, epididymal_tenderness, testicular_pain]
      commonly_seen: [scrotal_swelling, dysuria, fever, urethral_discharge, pyuria, scrotal_erythema, urinary_frequency,
        positive_leukocyte_esterase, unprotected sex, multiple sexual partners]
      rules_out: [reduced_testicular_blood_flow]
    pointers:
      pathogen: [chlamydia, gonorrhoeae, (escherichia|e) coli]
      treatment: [ceftriaxone ~ doxycycline, levofloxacin]
    plan: Urine culture and gonorrhea and chlamydia testing. Antibiotics, scrotal support and analgesia.
    drugs: [ceftriaxone, doxycycline]
  orchitis:
    name: orchitis
    snomed: 274718005
    icd10cm: N45.2
    course: acute
    sex: M
    organ: testes
    days: 21
    requires: [testicular_pain]
    findings:
      commonly_seen: [testicular_pain, scrotal_swelling, fever, scrotal_erythema, mumps]
    plan: Scrotal ultrasound, support, ice and analgesia. Treat any bacterial cause.
  varicocele:
    name: varicocele
    snomed: 51070004
    icd10cm: I86.1
    course: chronic
    rarity: common
    sex: M
    typical_age: [12, 45]
    complications: [infertility]
    findings:
      pathognomonic: [bag_of_worms]
      commonly_seen: [scrotal_swelling, infertility, testicular_pain, azoospermia, small_testes]
    pointers:
      lesion: [pampiniform, (left renal|gonadal|testicular|spermatic) vein]
      treatment: [(ligation|embolization), varicocelectomy]
      mechanism: [increased (scrotal|testicular) temperature, (nutcracker|compression of left renal vein)]
    plan: Scrotal ultrasound and support. Repair for pain, atrophy or infertility; image the abdomen if right-sided or sudden.
  hydrocele:
    name: hydrocele
    snomed: 55434001
    synonyms: [(communicating|noncommunicating|congenital) hydrocele]
    icd10cm: N43.3
    also: [P83.5]
    course: acute
    days: 365
    rarity: common
    sex: M
    findings:
      highly_suggestive: [scrotal_transillumination]
      commonly_seen: [scrotal_swelling]
    pointers:
      lesion: [(patent|) processus vaginalis, tunica vaginalis]
      treatment: [(reassurance|observation)]
      mechanism: [(failure|incomplete) ... (obliteration|closure) ... processus]
    plan: Ultrasound if the testis cannot be felt. Observe; repair if persistent or symptomatic.
  spermatocele:
    name: spermatocele
    snomed: 49263001
    synonyms: [epididymal cyst]
    icd10cm: N43.40
    also: [N50.3]
    course: chronic
    sex: M
    typical_age: [20, 65]
    findings:
      commonly_seen: [scrotal_transillumination, testicular_mass, scrotal_swelling]
    plan: Confirm by ultrasound. Reassurance; excise only if symptomatic.
  cryptorchidism:
    name: cryptorchidism
    snomed: 204878001
    synonyms: [undescended (left|right|) (testis|testicle|testes), cryptorchid]
    icd10cm: Q53.9
    also: [Q53.10]
    course: congenital
    days: 180
    rarity: common
    sex: M
    typical_age: [0, 5]
    complications: [testicular_cancer, infertility]
    findings:
      highly_suggestive: [nonpalpable_testis]
      commonly_seen: [inguinal hernia, infertility]
    pointers:
      lesion: [gubernaculum]
      treatment: [(orchiopexy|orchidopexy)]
      mechanism: [(decreased|low) inhibin, sertoli cell]
    plan: Refer for orchiopexy if not descended by 6 months of age. Counsel on fertility and cancer risk.
  testicular_cancer:
    name: testicular cancer
    snomed: 363449006
    synonyms: [testicular (germ cell|) (tumor|carcinoma|malignancy|neoplasm), (cancer|tumor) of (testis|testicle),
      testicular germ cell cancer]
    icd10cm: C62.90
    course: chronic
    sex: M
    typical_age: [15, 45]
    specialties: [Urology, Hematology_Oncology]
    requires: [testicular_mass, scrotal_swelling, testicular_pain, gynecomastia, high hcg, high afp, abdominal_mass]
    risk_factors: [cryptorchidism]
    findings:
      highly_suggestive: [testicular_mass, cryptorchidism]
      commonly_seen: [scrotal_swelling, high hcg, high afp, high ldh, gynecomastia, back pain, weight loss]
      rules_out: [scrotal_transillumination]
    pointers:
      lesion: [(para aortic|paraaortic|retroperitoneal)]
      test: [(scrotal|testicular) (ultrasound|ultrasonography)]
      treatment: [orchiectomy, (bleomycin|cisplatin|etoposide)]
    plan: Offer sperm banking, then radical inguinal orchiectomy and staging. Follow tumor markers.
    procedures: [orchiectomy]
  seminoma:
    name: testicular seminoma
    snomed: 255107005
    synonyms: [seminoma]
    is_a: [testicular_cancer]
    icd10cm: C62.90
    course: chronic
    sex: M
    typical_age: [22, 50]
    specialties: [Urology, Hematology_Oncology]
    requires: [testicular_mass, scrotal_swelling]
    findings:
      pathognomonic: [fried_egg_germ_cells]
      commonly_seen: [testicular_mass, cryptorchidism, scrotal_swelling, high ldh]
      rules_out: [high afp]
    pointers:
      lesion: [fried egg, clear cytoplasm]
      test: [placental alkaline phosphatase]
    plan: Tumor markers and staging CT. Radical inguinal orchiectomy, then surveillance or adjuvant therapy.
    procedures: [orchiectomy]
  nonseminomatous_germ_cell_tumor:
    name: nonseminomatous germ cell tumor of the testis
    snomed: 107691000119101
    synonyms: [(nonseminomatous|non seminomatous|mixed) germ cell tumor, embryonal (cell|) carcinoma,
      testicular (choriocarcinoma|teratoma|yolk sac tumor), (yolk sac|endodermal sinus) tumor of testis]
    is_a: [testicular_cancer]
    icd10cm: C62.90
    course: chronic
    sex: M
    typical_age: [0, 40]
    specialties: [Urology, Hematology_Oncology]
    requires: [testicular_mass, scrotal_swelling]
    findings:
      highly_suggestive: [high afp, high hcg, schiller_duval_bodies, trophoblast_without_villi]
      commonly_seen: [testicular_mass, gynecomastia, scrotal_swelling, hemoptysis, multiple_pulmonary_nodules, hyperthyroidism, tremor,
        low tsh]
    pointers:
      lesion: [yolk sac, endodermal sinus, choriocarcinoma, schiller duval]
      test: [(afp|alpha fetoprotein), (hcg|human chorionic gonadotropin)]
    plan: Tumor markers and staging CT. Radical inguinal orchiectomy, with chemotherapy by stage.
    procedures: [orchiectomy]
  leydig_cell_tumor:
    name: Leydig cell tumor of the testis
    snomed: 67871000119105
    synonyms: [leydig cell tumor]
    icd10cm: D40.10
    also: [D29.20]
    course: chronic
    rarity: rare
    sex: M
    findings:
      pathognomonic: [reinke_crystals]
      highly_suggestive: [testicular_mass, gynecomastia, precocious puberty]
      commonly_seen: [high testosterone, high estradiol, low lh, decreased libido]
    pointers:
      lesion: [reinke, leydig cell]
    plan: Hormone levels, tumor markers and scrotal ultrasound. Surgical excision.
  erectile_dysfunction:
    name: erectile dysfunction
    snomed: 860914002
    synonyms: [impoten(ce|t), erectile disorder,
      (difficulty|unable|inability|trouble|difficulties) ... (achieve|achieving|maintain|maintaining|sustain|sustaining|getting) erection,
      (cannot|can not|no longer) ... (achieve|maintain|sustain|get) erection, (weak|poor|loss of|lack of) erections]
    icd10cm: N52.9
    also: [F52.21]
    course: chronic
    rarity: common
    sex: M
    age: [14, 110]
    typical_age: [35, 85]
    risk_factors: [diabetes mellitus, hypertension, smoking, prostatectomy]
    findings:
      commonly_seen: [decreased libido, diabetes mellitus, hypertension, smoking, beta_blocker, ssri, pelvic_fracture,
        peripheral artery disease]
    pointers:
      lesion: [cavernous nerve, prostatic plexus]
      test: [nocturnal penile tumescence]
      treatment: [sildenafil, tadalafil, phosphodiesterase (type|) 5, pde 5, cgmp]
      mechanism: [(nitric oxide|cyclic gmp), (penile|cavernosal) ... (blood flow|insufficiency)]
    plan: Assess cardiovascular risk, glucose, testosterone and contributing drugs. Lifestyle change and a medication trial.
    drugs: [sildenafil]
  priapism:
    name: priapism
    snomed: 6273006
    icd10cm: N48.30
    course: acute
    days: 3
    sex: M
    symptom_days: [0, 3]
    specialties: [Urology, Emergency_Medicine]
    risk_factors: [sickle cell disease, trazodone]
    findings:
      pathognomonic: [prolonged_erection]
      commonly_seen: [sickle cell disease, trazodone, sildenafil, penile_pain]
    pointers:
      treatment: [phenylephrine, (corporal|cavernosal) aspiration]
    plan: Cavernosal blood gas, urgent aspiration and intracavernosal treatment. Stop any causative drug.
    drugs: [phenylephrine]
    disposition: admit
  peyronie_disease:
    name: Peyronie disease
    snomed: 155931002
    icd10cm: N48.6
    course: chronic
    sex: M
    age: [18, 110]
    typical_age: [40, 75]
    findings:
      highly_suggestive: [penile_curvature, penile_lesion]
      commonly_seen: [erectile_dysfunction, dyspareunia, dupuytren contracture, penile_pain]
    pointers:
      lesion: [tunica albuginea]
      treatment: [collagenase]
    plan: Analgesia in the active phase. Urology for intralesional therapy or surgery once stable.
  penile_fracture:
    name: penile fracture
    synonyms: [fracture of (penis|corpus cavernosum)]
    icd10cm: S39.840A
    course: acute
    rarity: rare
    sex: M
    age: [14, 110]
    symptom_days: [0, 3]
    specialties: [Urology, Emergency_Medicine]
    findings:
      pathognomonic: [penile_snap]
      commonly_seen: [ecchymosis, blood_at_urethral_meatus, penile_curvature, penile_pain]
    pointers:
      lesion: [tunica albuginea, corpus cavernosum]
    plan: Urgent surgical repair, with urethrography if urethral injury is suspected.
    disposition: admit
  penile_cancer:
    name: penile cancer
    snomed: 363516004
    synonyms: [penile (squamous cell|) carcinoma, (carcinoma|cancer) of penis, squamous cell carcinoma of penis]
    icd10cm: C60.9
    course: chronic
    rarity: rare
    sex: M
    age: [20, 110]
    typical_age: [50, 85]
    specialties: [Urology, Hematology_Oncology]
    requires: [penile_lesion, genital_ulcer]
    findings:
      highly_suggestive: [penile_lesion]
      commonly_seen: [inguinal_lymphadenopathy, phimosis, smoking, painless_genital_ulcer, keratin_pearls]
    pointers:
      pathogen: [(hpv|human papillomavirus)]
    plan: Biopsy and inguinal node staging. Urologic oncology referral.
  phimosis:
    name: phimosis
    snomed: 449826002
    icd10cm: N47.1
    course: acute
    days: 180
    sex: M
    findings:
      pathognomonic: [nonretractile_foreskin]
      commonly_seen: [dysuria, weak_urinary_stream, urinary_tract_infection]
    pointers:
      treatment: [circumcision]
    plan: Gentle hygiene without forced retraction, and topical therapy. Circumcision if refractory.
  paraphimosis:
    name: paraphimosis
    snomed: 13758004
    icd10cm: N47.2
    course: acute
    days: 3
    rarity: rare
    sex: M
    symptom_days: [0, 3]
    specialties: [Urology, Emergency_Medicine]
    findings:
      pathognomonic: [trapped_foreskin]
      commonly_seen: [penile_pain, urinary_catheterization, edema]
    pointers:
      treatment: [manual reduction, dorsal slit]
    plan: Analgesia and urgent manual reduction; dorsal slit if it fails.
  hypospadias:
    name: hypospadias
    snomed: 416010008
    icd10cm: Q54.9
    course: congenital
    days: 365
    sex: M
    typical_age: [0, 3]
    findings:
      pathognomonic: [ventral_urethral_meatus]
      commonly_seen: [penile_curvature, cryptorchidism, inguinal hernia]
    pointers:
      mechanism: [(urethral|urogenital) folds]
    plan: Defer circumcision. Pediatric urology for repair in infancy.
  epispadias:
    name: epispadias
    snomed: 406476007
    icd10cm: Q64.0
    course: congenital
    rarity: rare
    typical_age: [0, 3]
    findings:
      pathognomonic: [dorsal_urethral_meatus]
      commonly_seen: [urinary_incontinence, penile_curvature]
    pointers:
      lesion: [bladder exstrophy]
      mechanism: [genital tubercle]
    plan: Defer circumcision. Pediatric urology for reconstruction and continence assessment.
  patent_urachus:
    name: patent urachus
    snomed: 398316009
    synonyms: [urachal (fistula|cyst|sinus|remnant), persistent urachus]
    icd10cm: Q64.4
    course: congenital
    days: 90
    rarity: rare
    typical_age: [0, 2]
    findings:
      pathognomonic: [umbilical_urine_drainage]
      commonly_seen: [urinary_tract_infection]
    pointers:
      mechanism: [urachus, allantois]
    plan: Ultrasound of the urachal tract and bladder, then surgical excision.
  urethral_stricture:
    name: urethral stricture
    snomed: 76618002
    synonyms: [urethral stenosis, stricture of urethra]
    icd10cm: N35.919
    course: chronic
    sex: M
    typical_age: [20, 75]
    findings:
      highly_suggestive: [weak_urinary_stream]
      commonly_seen: [incomplete_bladder_emptying, urinary_hesitancy, elevated_postvoid_residual, dysuria, urinary_dribbling, urethritis]
      rules_out: [enlarged_prostate]
    pointers:
      test: [urethrogra(m|phy)]
      treatment: [urethroplasty, urethral dilation]
    plan: Uroflowmetry and urethrography. Urology for dilation or urethroplasty.
  urethral_injury:
    name: urethral injury
    synonyms: [urethral (rupture|disruption|trauma|tear|transection),
      (injury|rupture|disruption) (of|to) (posterior|anterior|membranous|bulbar|) urethra]
    icd10cm: S37.30XA
    course: acute
    specialties: [Urology, Emergency_Medicine]
    requires: [trauma, blood_at_urethral_meatus, pelvic fracture]
    findings:
      pathognomonic: [high_riding_prostate]
      highly_suggestive: [blood_at_urethral_meatus, pelvic fracture, inability_to_void]
      commonly_seen: [distended_bladder, scrotal_swelling, perineal_pain, motor vehicle collision, hematuria, ecchymosis]
    pointers:
      lesion: [(membranous|bulbar|bulbous|posterior|spongy) urethra, bulbomembranous]
      test: [retrograde urethrogra(m|phy)]
      treatment: [suprapubic (catheter|cystostomy)]
    plan: No blind catheterization. Urology consultation for bladder drainage and repair.
    disposition: admit
  bladder_rupture:
    name: bladder rupture
    synonyms: [(ruptured|rupture of) (urinary|) bladder, bladder (injury|perforation)]
    icd10cm: S37.29XA
    also: [S37.20XA]
    course: acute
    rarity: rare
    organ: bladder
    specialties: [Urology, Emergency_Medicine]
    requires: [trauma, pelvic fracture, motor vehicle collision]
    findings:
      pathognomonic: [urinary_contrast_extravasation]
      highly_suggestive: [pelvic fracture, gross_hematuria, suprapubic_pain]
      commonly_seen: [inability_to_void, hematuria, motor vehicle collision, lower_abdominal_pain, pelvic_free_fluid]
    pointers:
      lesion: [(dome of bladder|bladder dome), anterior bladder wall]
      test: [cystogra(m|phy)]
    plan: CT cystography. Catheter drainage if extraperitoneal; operative repair if intraperitoneal.
    disposition: admit
  ureteral_injury:
    name: ureteral injury
    synonyms: [(injury|ligation|transection|damage) (of|to) ureter, ureteral (ligation|transection)]
    icd10cm: S37.10XA
    also: [N99.81]
    course: acute
    rarity: rare
    requires: [hysterectomy, recent_surgery, trauma]
    findings:
      highly_suggestive: [hysterectomy, flank_pain, hydronephrosis]
      commonly_seen: [recent_surgery, costovertebral_angle_tenderness, high creatinine, fever, oliguria, hematuria]
    pointers:
      lesion: [ureter]
    plan: CT urography and urology consultation for stenting, nephrostomy or repair.
    disposition: admit
  urethritis:
    name: urethritis
    snomed: 31822004
    synonyms: [(nongonococcal|non gonococcal|nonspecific) urethritis]
    icd10cm: N34.2
    also: [N34.1]
    course: acute
    days: 14
    rarity: common
    typical_age: [15, 45]
    nonspecific: true
    specialties: [Urology, Infectious_Disease]
    findings:
      highly_suggestive: [urethral_discharge]
      commonly_seen: [dysuria, pyuria, sterile_pyuria, positive_leukocyte_esterase, unprotected sex, multiple sexual partners]
    pointers:
      pathogen: [mycoplasma genitalium, ureaplasma]
      test: [nucleic acid amplification]
    plan: Test for gonorrhea and chlamydia and treat empirically. Treat partners; abstain until therapy is complete.
    drugs: [ceftriaxone, doxycycline]
  pelvic_fracture:
    name: pelvic fracture
    snomed: 77493009
    synonyms: [(fracture of|fractured) (pelvis|pubic ramus|pubic rami), (pelvic ring|pubic ramus|pubic rami) fracture]
    is_a: [fracture]
    icd10cm: S32.9XXA
    course: acute
    days: 90
    specialties: [Orthopedics, Emergency_Medicine]
    requires: [trauma, motor vehicle collision, fall]
    complications: [urethral_injury, bladder_rupture, hemorrhagic shock]
    findings:
      commonly_seen: [pelvic_pain, motor vehicle collision, hypotension, tachycardia, ecchymosis, blood_at_urethral_meatus]
    pointers:
      treatment: [pelvic binder, external fixation]
    plan: Pelvic binder if unstable, resuscitation and CT. Assess for urethral and bladder injury; orthopedic consultation.
    disposition: admit
  urinary_tract_infection_in_pregnancy:
    name: urinary tract infection in pregnancy
    snomed: 307534009
    synonyms: [(cystitis|uti) (in|during) pregnancy]
    is_a: [urinary_tract_infection, acute_cystitis]
    refines: true
    icd10cm: O23.40
    also: [O23.10]
    course: acute
    days: 14
    sex: F
    age: [12, 55]
    pregnancy: pregnant
    specialties: [Obstetrics_Gynecology, Urology]
    requires: [first_trimester, second_trimester, third_trimester, prenatal_visit]
    findings:
      rules_out: [postpartum]
    plan: An antibiotic that is safe in pregnancy, and fluids. Urine culture after treatment to confirm cure.
    drugs: [cephalexin]
  pyelonephritis_in_pregnancy:
    name: pyelonephritis in pregnancy
    is_a: [acute_pyelonephritis]
    refines: true
    icd10cm: O23.00
    course: acute
    days: 14
    sex: F
    age: [12, 55]
    pregnancy: pregnant
    specialties: [Obstetrics_Gynecology, Urology]
    requires: [first_trimester, second_trimester, third_trimester, prenatal_visit]
    findings:
      rules_out: [postpartum]
    plan: Urine culture, IV antibiotics and fluids with fetal monitoring. Suppressive therapy until delivery.
    drugs: [ceftriaxone]
    disposition: admit
  bacteriuria_in_pregnancy:
    name: asymptomatic bacteriuria in pregnancy
    is_a: [asymptomatic_bacteriuria]
    refines: true
    icd10cm: O23.40
    also: [R82.71]
    course: acute
    days: 14
    sex: F
    age: [12, 55]
    pregnancy: pregnant
    specialties: [Obstetrics_Gynecology, Urology]
    requires: [first_trimester, second_trimester, third_trimester, prenatal_visit]
    plan: Treat by culture with an antibiotic that is safe in pregnancy. Repeat the culture afterward.
    drugs: [cephalexin]
  psychogenic_erectile_dysfunction:
    name: psychogenic erectile dysfunction
    synonyms: [psychogenic impotence]
    is_a: [erectile_dysfunction]
    icd10cm: F52.21
    also: [N52.8]
    course: acute
    days: 365
    sex: M
    age: [14, 110]
    typical_age: [18, 55]
    specialties: [Urology, Psychiatry]
    requires: [preserved_nocturnal_erections]
    findings:
      highly_suggestive: [preserved_nocturnal_erections, erectile_dysfunction]
      commonly_seen: [psychosocial_stress, anxiety]
    pointers:
      mechanism: [performance anxiety, psychological]
    plan: Explained the findings. Counseling or sex therapy; address stress and mood.
  penile_lichen_sclerosus:
    name: penile lichen sclerosus
    snomed: 198033005
    synonyms: [balanitis xerotica obliterans]
    icd10cm: N48.0
    also: [L90.0]
    course: chronic
    rarity: rare
    sex: M
    specialties: [Urology, Dermatology]
    requires: [white_penile_plaques]
    findings:
      pathognomonic: [white_penile_plaques]
      commonly_seen: [pruritus, phimosis, dysuria, weak_urinary_stream]
    plan: Topical therapy; biopsy persistent lesions. Circumcision for scarring.
    drugs: [clobetasol]
  male_infertility:
    name: male infertility
    snomed: 2904007
    synonyms: [male factor infertility, obstructive azoospermia]
    is_a: [infertility]
    icd10cm: N46.9
    also: [N46.029]
    course: chronic
    sex: M
    age: [16, 70]
    nonspecific: true
    requires: [infertility, azoospermia]
    findings:
      highly_suggestive: [azoospermia]
      commonly_seen: [infertility, semen_analysis, vasectomy]
      rules_out: [gynecomastia, anosmia, bag_of_worms]
    pointers:
      test: [semen analysis]
    plan: Repeat semen analysis, with hormone levels and genital examination. Andrology referral.
  renal_injury_from_trauma:
    name: traumatic kidney injury
    synonyms: [(kidney|renal) (laceration|contusion|trauma), laceration of (left|right|) kidney, renal pedicle (injury|avulsion)]
    icd10cm: S37.009A
    also: [S37.039A]
    course: acute
    days: 60
    specialties: [Urology, Emergency_Medicine]
    requires: [trauma, motor vehicle collision, fall]
    findings:
      pathognomonic: [perirenal_hematoma]
      highly_suggestive: [hematuria, flank_or_periumbilical_ecchymosis, flank_pain]
      commonly_seen: [trauma, motor vehicle collision, rib_fracture, costovertebral_angle_tenderness, tachycardia]
      rules_out: [blood_at_urethral_meatus]
    pointers:
      test: [ct ... contrast]
    plan: Contrast CT for grade and serial hemoglobin. Embolization or surgery if unstable.
    disposition: admit
  bladder_exstrophy:
    name: bladder exstrophy
    snomed: 61758007
    synonyms: [exstrophy of bladder]
    icd10cm: Q64.10
    course: congenital
    rarity: rare
    typical_age: [0, 1]
    requires: [epispadias, dorsal_urethral_meatus]
    findings:
      commonly_seen: [epispadias]
    plan: Cover the exposed bladder. Pediatric urology for staged reconstruction.
    disposition: admit
  duplicated_collecting_system:
    name: duplicated collecting system
    synonyms: [duplex (collecting system|kidney), (ureteral|ureteric) duplication, (bifid|double|ectopic) ureter]
    icd10cm: Q62.5
    course: congenital
    rarity: rare
    typical_age: [0, 15]
    findings:
      commonly_seen: [recurrent_urinary_infections, hydronephrosis, continuous_urine_leakage, vesicoureteral_reflux]
    pointers:
      mechanism: [(bifurcation|division|splitting) ... ureteric bud]
    plan: Ultrasound and voiding cystourethrogram. Urology for obstruction or reflux.
