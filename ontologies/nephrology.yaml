# Model-written; not clinically reviewed. Format: docs/packs.md
specialty: Nephrology

findings:
  oliguria:
    name: oliguria
    snomed: 83128009
    type: symptom
    synonyms: [oliguric,
      (decreased|reduced|low|poor|decreasing|diminished|minimal|decrease in|decline in) (urine|urinary) (output|production|volume),
      (urine|urinary) output ... (decreased|dropped|low|declined|reduced), (decreased|reduced) urination, urinating less,
      fewer wet diapers, (little|scant|minimal) urine, (decrease|decline|drop) in (urination|amount of urine),
      urine output ... (fallen|minimal|decreasing|diminished)]
    clues: [(only|total of) ... ml of urine]
    hpo: HP:0100520
  anuria:
    name: anuria
    hpo: HP:0100519
    snomed: 2472002
    type: symptom
    synonyms: [anuric, no urine output, not (produced|passed) (any|) urine]
    is_a: [oliguria]
  frothy_urine:
    name: frothy urine
    hpo: HP:0031504
    type: symptom
    synonyms: [urine ~ (frothy|foamy|bubbly|foam|froth)]
  cola_colored_urine:
    name: cola-colored urine
    type: symptom
    synonyms: [(cola|tea|coke|coca cola) colored ~ urine, (smoky|reddish brown|red brown|rust colored) urine,
      urine ... (cola|tea|coke) colored, urine ... (like|resembles) (cola|tea|coke), urine ... (tea|cola) (color|colored)]
  periorbital_edema:
    name: periorbital edema
    snomed: 49563000
    type: sign
    synonyms: [periorbital (swelling|puffiness), eyelid (puffiness|edema),
      (swelling|swollen|puffy|puffiness|edema) ... around (eyes|eye), (puffy|puffiness) (around|of|) (eyes|eyelids),
      (swelling|swollen) (around eyes|of eyelids|eyelids), (ocular|eye) puffiness, puffiness (under|around) (both|) eyes,
      periorbital and ... edema]
    clues: [facial edema, (puffy|puffiness|swelling|swollen) (around|of|) (eyes|eyelids)]
    hpo: HP:0100539
  nephrotic_range_proteinuria:
    name: nephrotic-range proteinuria
    snomed: 264867001
    type: lab
    synonyms: [(massive|heavy|nephrotic range) proteinuria]
    clues: [(4+|3+) proteinuria, 4+ protein, protein (4+|3+), 3+ protein]
    is_a: [proteinuria]
    hpo: HP:0012593
  heavy_dipstick_proteinuria:
    name: marked proteinuria on dipstick
    type: lab
    is_a: [proteinuria]
    synonyms: [(4+|3+) proteinuria, 4+ protein, 3+ protein]
  selective_proteinuria:
    name: selective proteinuria
    type: lab
    synonyms: [selective (albuminuria|loss of albumin)]
    is_a: [proteinuria]
  red_cell_casts:
    name: red blood cell casts
    type: lab
    synonyms: [(rbc|red cell|erythrocyte|red blood cell) cast,
      casts (of|containing|composed of) (red blood cells|rbcs|erythrocytes)]
    clues: [casts ... (red blood cells|rbcs|erythrocytes)]
    hpo: HP:0012617
  dysmorphic_red_cells:
    name: dysmorphic urinary red cells
    type: lab
    synonyms: [dysmorphic (rbc|rbcs|red blood cell|red cell|erythrocyte)]
    clues: [(active|nephritic) (urinary|urine|) sediment]
    is_a: [hematuria]
  active_urine_sediment:
    name: active urine sediment
    type: lab
    synonyms: [(active|nephritic) (urinary|urine|) sediment]
  white_cell_casts:
    name: white blood cell casts
    hpo: HP:0012616
    type: lab
    synonyms: [(wbc|white cell|leukocyte|leukocytic) cast]
  muddy_brown_casts:
    name: muddy brown casts
    type: lab
    synonyms: [muddy brown, muddy brown granular casts, (muddy brown|pigmented|brown) (granular|) cast]
    clues: [(muddy brown|granular|epithelial|epithelial cell|pigmented|brown) cast,
      renal tubular epithelial cells ... urine]
  granular_casts:
    name: granular casts
    type: lab
  epithelial_casts:
    name: epithelial cell casts
    type: lab
    synonyms: [epithelial cast]
  fatty_casts:
    name: fatty casts
    hpo: HP:0031203
    type: lab
    clues: [oval fat bodies, lipiduria, maltese cross ~ (urine|urinalysis|cast|polarized)]
  lipiduria:
    name: lipiduria
    type: lab
    synonyms: [oval fat bodies, maltese cross ~ (urine|urinalysis|cast|polarized)]
  waxy_casts:
    name: waxy casts
    hpo: HP:0031202
    type: lab
    clues: [broad cast]
  broad_casts:
    name: broad casts
    type: lab
    synonyms: [broad cast]
  hyaline_casts:
    name: hyaline casts
    hpo: HP:0031200
    type: lab
    clues: [bland (urine|urinary|) sediment]
  bland_urine_sediment:
    name: bland urine sediment
    type: lab
    synonyms: [bland (urine|urinary|) sediment]
  eosinophiluria:
    name: eosinophiluria
    type: lab
    synonyms: [eosinophil ~ (urine|urinary|urinalysis)]
    clues: [hpf ... eosinophils, hansel stain]
  prerenal_indices:
    name: prerenal urine indices
    type: lab
    synonyms: [(fena|fractional excretion of sodium) ... (less than|below) 1, low (fena|fractional excretion of sodium)]
    clues: [(elevated|high|increased) bun (to|) (creatinine|cr) ratio,
      bun (to|) (creatinine|cr) ratio ... (greater than|above) 20]
  high_bun_creatinine_ratio:
    name: high BUN-to-creatinine ratio
    type: lab
    synonyms: [(elevated|high|increased) bun (to|) (creatinine|cr) ratio,
      bun (to|) (creatinine|cr) ratio ... (greater than|above) 20]
  podocyte_effacement:
    name: podocyte foot process effacement
    hpo: HP:0031266
    type: pathology
    synonyms: [(effacement|fusion|effaced|flattening) ~ (podocyte|foot process)]
  normal_glomeruli_on_light_microscopy:
    name: normal glomeruli on light microscopy
    type: pathology
    synonyms: [normal (appearing|) glomeruli, glomeruli ... (appear|are) normal]
  segmental_glomerular_sclerosis:
    name: segmental glomerular sclerosis
    type: pathology
    synonyms: [segmental (sclerosis|hyalinosis|scarring), sclerosis ... some glomeruli]
    clues: [collapse ... (glomerular|capillary) tuft]
  spike_and_dome:
    name: spike and dome appearance
    type: pathology
    synonyms: [spikes ~ (basement membrane|silver),
      (thickening|thickened) ... glomerular basement membrane ... (spikes|subepithelial), spike and dome (pattern|deposits)]
    clues: [diffuse ... thickening ... (glomerular|capillary), (thickened|thickening of) glomerular capillary,
      spike and dome]
  glomerular_capillary_thickening:
    name: thickened glomerular capillary walls
    type: pathology
    synonyms: [diffuse ... thickening ... (glomerular|capillary), (thickened|thickening of) glomerular capillary]
  subepithelial_deposits:
    name: subepithelial immune deposits
    type: pathology
    synonyms: [subepithelial ... deposit(ion|)]
  subepithelial_humps:
    name: subepithelial humps
    type: pathology
    synonyms: [(subepithelial|electron dense) ... hump]
    clues: [lumpy bumpy, (enlarged|large) hypercellular glomeruli]
    is_a: [subepithelial_deposits]
  hypercellular_glomeruli:
    name: hypercellular glomeruli
    type: pathology
    synonyms: [(enlarged|large) hypercellular glomeruli]
  subendothelial_deposits:
    name: subendothelial immune deposits
    type: pathology
    synonyms: [subendothelial ... deposit]
  granular_glomerular_deposits:
    name: granular immune deposits
    type: pathology
    synonyms: [granular ... (deposit|deposition|immunofluorescence), immunofluorescence ... granular,
      granular glomerular immunofluorescence]
  linear_glomerular_deposits:
    name: linear immune deposits
    type: pathology
    synonyms: [linear ... (glomerular|glomeruli|immunofluorescence|gbm),
      linear (igg|immunoglobulin) (deposit|deposition|staining), immunofluorescence ... linear,
      linear (deposit|deposition) of igg, linear IgG along the glomerular basement membrane]
  anti_gbm_antibodies:
    name: anti-glomerular basement membrane antibodies
    type: lab
    synonyms: [anti (gbm|glomerular basement membrane),
      antibodies ... (glomerular basement membrane|type iv collagen|collagen type iv),
      anti basement membrane antibod(y|ies), antibodies ... (alveolar|pulmonary) basement membrane,
      antiglomerular basement membrane]
  anti_pla2r_antibodies:
    name: anti-PLA2R antibodies
    type: lab
    synonyms: [pla2r, phospholipase a2 receptor]
  c3_nephritic_factor:
    name: C3 nephritic factor
    type: lab
    synonyms: [nephritic factor]
    clues: [(intramembranous|ribbon like) ... deposit]
  mesangial_iga_deposits:
    name: mesangial IgA deposits
    type: pathology
    synonyms: [iga ~ (mesangium|mesangial)]
    clues: [mesangial (immune complex|) (deposit|deposition)]
    is_a: [mesangial_deposits]
  mesangial_deposits:
    name: mesangial deposits
    type: pathology
    synonyms: [mesangial (immune complex|) (deposit|deposition)]
  mesangial_proliferation:
    name: mesangial proliferation
    hpo: HP:0012574
    type: pathology
    synonyms: [mesangial (hypercellularity|cell proliferation), proliferation ... mesangial]
  glomerular_tram_tracks:
    name: double-contour glomerular basement membrane
    type: pathology
    synonyms: [(tram track|double contour|duplication) ~ (basement membrane|glomerular|glomeruli|biopsy|silver)]
  glomerular_crescents:
    name: glomerular crescents
    type: pathology
    synonyms: [crescent ~ (glomeruli|glomerular|bowman|glomerulus|biopsy), crescent formation, (cellular|epithelial) crescent]
  basket_weave_gbm:
    name: split, lamellated glomerular basement membrane
    type: pathology
    synonyms: [basket weave, (splitting|lamellation|lamellated|split) ~ (basement membrane|lamina densa)]
  thin_gbm:
    name: thin glomerular basement membrane
    hpo: HP:0012577
    type: pathology
    synonyms: [thinning of glomerular basement membrane]
  lenticonus:
    name: anterior lenticonus
    hpo: HP:0011501
    snomed: 95480008
    type: sign
    synonyms: [lenticonus, conical ... lens]
  kimmelstiel_wilson_nodules:
    name: nodular glomerulosclerosis
    type: pathology
    synonyms: [kimmelstiel wilson (lesion|),
      (hyaline|eosinophilic|acellular) nodules ~ (glomeruli|glomerular|mesangial|mesangium),
      nodular (sclerosis|deposits|lesions) ~ (glomeruli|glomerular|mesangial|mesangium), Kimmelstiel-Wilson nodules]
    clues: [mesangial (matrix|) expansion]
  mesangial_expansion:
    name: mesangial expansion
    type: pathology
    synonyms: [mesangial (matrix|) expansion]
  hyaline_arteriolosclerosis:
    name: hyaline arteriolosclerosis
    type: pathology
    synonyms: [hyaline ... arteriole]
    clues: [finely granular ... (kidney|cortex|surface)]
  renal_interstitial_infiltrate:
    name: renal interstitial inflammatory infiltrate
    type: pathology
    synonyms: [interstitial (edema|infiltrate|inflammation) ... (eosinophil|tubule|tubular),
      tubulointerstitial (infiltrate|inflammation)]
  uncircumcised_penis:
    name: uncircumcised penis
    type: sign
    synonyms: [uncircumcised]
  hematospermia:
    name: hematospermia
    type: symptom
    synonyms: [blood in (semen|ejaculate), bloody (semen|ejaculate)]
  scrotal_heaviness:
    name: scrotal heaviness
    type: symptom
    synonyms: [(heaviness|dragging|heavy) ~ (scrotum|scrotal|testicle)]
  scrotal_bruising:
    name: scrotal or perineal bruising
    type: sign
    synonyms: [(scrotal|scrotum|perineal|perineum) ~ (ecchymosis|bruising|hematoma|contusion), scrotal bruising]
  renal_thyroidization:
    name: thyroidization of the kidney
    type: pathology
    synonyms: [thyroidization, tubules ... resembling thyroid]
    clues: [tubules ... (eosinophilic casts|resembling thyroid)]
  renal_scarring:
    name: renal cortical scarring
    type: imaging
    synonyms: [(renal|corticomedullary|kidney) (scar|scarring)]
    clues: [(blunted|blunting|clubbed|clubbing|deformed) ~ (calyces|calyx|calyceal|calices)]
  blunted_calyces:
    name: blunted calyces
    type: imaging
    synonyms: [(blunted|blunting|clubbed|clubbing|deformed) ~ (calyces|calyx|calyceal|calices)]
  small_kidneys:
    name: small, atrophic kidneys
    snomed: 236448000
    type: imaging
    synonyms: [kidneys ... (shrunken|atrophic), (renal|cortical) atrophy ~ kidney, renal (atrophy|cortical thinning),
      (small|shrunken|atrophic) (echogenic|) kidneys]
    clues: [(small|shrunken|atrophic|echogenic) kidneys]
  echogenic_kidneys:
    name: echogenic kidneys
    type: imaging
    synonyms: [increased echogenicity ... (renal parenchyma|renal cortex|kidneys)]
  asymmetric_kidneys:
    name: asymmetric kidney size
    type: imaging
    synonyms: [kidney ... smaller than, (asymmetric|asymmetry) ~ kidney, unilateral renal atrophy,
      (left|right) kidney ... (smaller|atrophic|shrunken), (small|atrophic|shrunken) (left|right) kidney]
  enlarged_kidneys:
    name: enlarged kidneys
    snomed: 300444006
    type: sign
    synonyms: [kidneys ~ (enlarged|enlargement), nephromegaly, palpable kidneys]
    clues: [bilateral ... (flank|abdominal) masses, bilateral (palpable|) (renal|kidney) masses,
      (masses|fullness) ... both flanks]
    hpo: HP:0000105
  bilateral_flank_masses:
    name: bilateral flank or abdominal masses
    type: sign
    synonyms: [bilateral ... (flank|abdominal) masses, bilateral (palpable|) (renal|kidney) masses, masses ... both flanks]
  bilateral_renal_cysts:
    name: multiple renal cysts
    snomed: 253883006
    type: imaging
    synonyms: [(multiple|numerous|bilateral|innumerable) ... cysts ... (kidney|renal), (bilateral|numerous) renal cysts,
      kidneys ... (multiple|numerous) ... cysts, cystic kidneys, cysts ... both kidneys, (anechoic|cystic) ... both kidneys]
    hpo: HP:0005562
  medullary_renal_cysts:
    name: medullary renal cysts
    type: imaging
    synonyms: [cysts ~ (corticomedullary junction|renal medulla)]
    clues: [(dilated|dilation of|dilatation of) ... collecting ducts]
  fused_kidneys:
    name: fused lower renal poles
    type: imaging
    synonyms: [(fused|fusion) ~ (lower poles|inferior poles|kidneys), isthmus ~ kidney]
  nephrocalcinosis:
    name: nephrocalcinosis
    hpo: HP:0000121
    snomed: 48638002
    type: imaging
    synonyms: [(medullary|renal parenchymal) calcification]
  sloughed_papillae:
    name: sloughed renal papillae
    type: imaging
    synonyms: [(sloughed|necrotic) (renal|) papilla(e|)]
    clues: [tissue (fragments|) in urine]
  wedge_shaped_renal_defect:
    name: wedge-shaped renal perfusion defect
    type: imaging
    synonyms: [wedge shaped ~ (kidney|renal)]
  creatinine_rise_after_ace_inhibitor:
    name: creatinine rise after renin-angiotensin blockade
    type: history
    synonyms: [creatinine ... after ... (lisinopril|enalapril|captopril|ramipril|ace inhibitor|losartan)]
  uremic_frost:
    name: uremic frost
    type: sign
    clues: [uremic fetor, (urine like|ammonia) (odor|breath)]
  uremic_fetor:
    name: uremic fetor
    type: sign
    synonyms: [(urine like|ammonia) (odor|breath)]
  iodinated_contrast_exposure:
    name: recent iodinated contrast
    type: history
    synonyms: [(ct|tomography|scan) ... with contrast, contrast enhanced (ct|computed tomography)]
    clues: [contrast administration]
    is_a: [iodinated_contrast]
  missed_dialysis:
    name: missed dialysis
    type: history
    synonyms: [(missed|skipped|missing) ... (dialysis|hemodialysis)]
  recent_streptococcal_infection:
    name: recent sore throat or skin infection
    type: history
    synonyms: [(sore throat|pharyngitis|impetigo|skin infection|throat infection) ... weeks (ago|earlier|prior),
      weeks (ago|earlier|after) ... (sore throat|pharyngitis|impetigo|skin infection|throat infection)]
  synpharyngitic_hematuria:
    name: hematuria with respiratory infections
    type: history
    synonyms: [synpharyngitic,
      (hematuria|dark urine|red urine|blood in urine) ... (after|during|following|with) ... (respiratory|cold|sore throat)]
    clues: [recurrent (gross|) hematuria]
    is_a: [hematuria]
  recurrent_hematuria:
    name: recurrent hematuria
    type: history
    is_a: [hematuria]
    synonyms: [recurrent (gross|) hematuria]
  aminoaciduria:
    name: aminoaciduria
    hpo: HP:0003355
    type: lab
    synonyms: [amino acids ~ (urine|urinary)]
  phosphaturia:
    name: phosphaturia
    hpo: HP:0003109
    type: lab
    synonyms: [hyperphosphaturia, (renal|urinary) phosphate wasting]
  normal_anion_gap:
    name: normal anion gap
    type: lab
    synonyms: [non anion gap, nongap, anion gap (is|was) normal]
  positive_urine_anion_gap:
    name: positive urine anion gap
    hpo: HP:0025763
    type: lab
    synonyms: [(urine|urinary) anion gap ... positive]
    clues: [(inability|unable|failure) to acidify]
  licorice_ingestion:
    name: licorice ingestion
    type: social
    synonyms: [licorice, liquorice, glycyrrhizic acid, glycyrrhetinic acid]
  wire_loop_lesions:
    name: wire-loop lesions
    type: pathology
    synonyms: [wire loop(ing|)]
    clues: [full house (pattern|staining|immunofluorescence)]
  myoglobinuria:
    name: myoglobinuria
    hpo: HP:0002913
    snomed: 48165008
    type: lab
    synonyms: [myoglobin in urine]
    clues: [blood ... (no|without|few) (red blood cells|rbcs|erythrocytes),
      (positive for|3+|2+|large) (blood|heme) ... (no|without|few) (red blood cells|rbcs|erythrocytes|red cells)]
  heme_without_red_cells:
    name: dipstick blood without red cells
    type: lab
    synonyms: [blood ... (no|without|few) (red blood cells|rbcs|erythrocytes),
      (positive for|3+|2+|large) (blood|heme) ... (no|without|few) (red blood cells|rbcs|erythrocytes|red cells)]
  family_history_of_kidney_disease:
    name: family history of kidney disease
    type: history
    synonyms: [(father|mother|uncle|brother|grandfather|sister) ... (dialysis|hemodialysis),
      (father|mother|uncle|brother|grandfather|sister) (has|had|died|underwent|required|with|developed|suffers|suffered|was|received) ... (kidney|renal) (disease|failure|transplant|problems)]
  tubular_vacuolization:
    name: renal tubular vacuolization
    type: pathology
    synonyms: [(tubular|isometric) (vacuolization|vacuolation)]
    clues: [striped fibrosis]
  crystalluria:
    name: crystalluria
    hpo: HP:0020074
    type: lab
    synonyms: [crystals in urine, (urinalysis|urine sediment) ... needle shaped crystals]
  water_deprivation_history:
    name: prolonged lack of water
    type: history
    synonyms: [deprived of ... water, without (food or|food and|access to|) water, (lost|stranded) in (desert|wilderness)]

diagnoses:
  acute_kidney_injury:
    name: acute kidney injury
    snomed: 14669001
    synonyms: [acute (renal|kidney) (failure|insufficiency|injury)]
    abbreviations: [AKI]
    icd10cm: N17.9
    course: acute
    rarity: common
    nonspecific: true
    complications: [hyperkalemia, metabolic_acidosis, uremia]
    findings:
      highly_suggestive: [oliguria, high creatinine]
      commonly_seen: [high bun, hyperkalemia, edema, nausea, confusion, metabolic_acidosis]
    pointers:
      treatment: [(hemodialysis|dialysis)]
    plan: Urinalysis, urine electrolytes and renal ultrasound. Optimize volume, stop nephrotoxins and follow creatinine and urine output.
    disposition: admit
  prerenal_azotemia:
    name: prerenal acute kidney injury
    synonyms: [(prerenal|pre renal) (azotemia|aki|failure|renal failure|acute renal failure|kidney injury|acute kidney injury)]
    is_a: [acute_kidney_injury]
    icd10cm: N17.9
    also: [R39.2]
    course: acute
    days: 14
    rarity: common
    requires: [high creatinine, high bun, oliguria]
    findings:
      highly_suggestive: [prerenal_indices, hyaline_casts, low urine sodium, high bun_creatinine_ratio, low fena, oliguria]
      commonly_seen: [high creatinine, high bun, dry mucous membranes, hypotension, dehydration, vomiting, diarrhea, tachycardia,
        recent_surgery, high urine osmolality, orthostatic hypotension, decreased_skin_turgor, poor_oral_intake, diuretic, nsaid,
        heart_failure]
      rules_out: [muddy_brown_casts, red_cell_casts]
    pointers:
      treatment: [(intravenous|iv) fluids, (normal|isotonic) saline, fluid (bolus|resuscitation|challenge)]
      mechanism: [(decreased|reduced) renal (perfusion|blood flow), renal hypoperfusion, hypovolemia, volume depletion,
        (constriction|vasoconstriction) ~ afferent arteriole, bun (to|) (creatinine|cr) ratio]
      lesion: [hyaline cast]
    plan: Restore perfusion and hold diuretics and nephrotoxins. Follow creatinine and urine output.
    disposition: admit
  acute_tubular_necrosis:
    name: acute tubular necrosis
    snomed: 35455006
    synonyms: [(ischemic|nephrotoxic|toxic|renal) tubular (necrosis|injury), acute tubular injury, tubular necrosis,
      (pigment|aminoglycoside) (induced|) (nephropathy|nephrotoxicity)]
    abbreviations: [ATN]
    is_a: [acute_kidney_injury]
    icd10cm: N17.0
    course: acute
    rarity: common
    requires: [high creatinine, oliguria, muddy_brown_casts, acute_kidney_injury]
    risk_factors: [aminoglycoside, cisplatin, sepsis, rhabdomyolysis]
    findings:
      pathognomonic: [muddy_brown_casts]
      highly_suggestive: [oliguria, aminoglycoside, high fena]
      commonly_seen: [high creatinine, high bun, hypotension, hyperkalemia, high urine sodium, recent_surgery, sepsis, metabolic_acidosis,
        low urine osmolality, cisplatin, amphotericin_b, vancomycin, hemorrhagic shock, cardiac arrest]
    pointers:
      lesion: [(muddy brown|granular) cast, proximal (convoluted|straight|) tubul(e|ar), thick ascending limb,
        tubular (epithelial|) cell ~ (necrosis|injury)]
      mechanism: [renal ischemia, ischemic injury ... tubul(e|ar)]
    plan: Supportive care with careful fluid and electrolyte management. Stop nephrotoxins; dialysis if indicated.
    disposition: admit
  contrast_induced_nephropathy:
    name: contrast-induced nephropathy
    synonyms: [contrast (induced|associated|) (nephropathy|acute kidney injury|kidney injury)]
    is_a: [acute_kidney_injury]
    icd10cm: N14.11
    course: acute
    days: 14
    requires: [iodinated_contrast, contrast_agent, cardiac catheterization, coronary angiography]
    findings:
      highly_suggestive: [iodinated_contrast, high creatinine]
      commonly_seen: [oliguria, muddy_brown_casts, high bun, chronic_kidney_disease, diabetes mellitus, cardiac catheterization]
      rules_out: [livedo_reticularis]
    pointers:
      treatment: [(intravenous|iv) (hydration|fluids), (normal|isotonic) saline]
      mechanism: [renal vasoconstriction]
    plan: Maintain euvolemia and avoid further contrast and nephrotoxins. Daily creatinine.
    disposition: admit
  acute_interstitial_nephritis:
    name: acute interstitial nephritis
    synonyms: [(allergic|drug induced|) interstitial nephritis, (acute|) tubulointerstitial nephritis]
    abbreviations: [AIN]
    is_a: [acute_kidney_injury]
    icd10cm: N10
    also: [N14.2, N12]
    course: acute
    requires: [high creatinine, oliguria, eosinophiluria, pyuria, white_cell_casts, hematuria]
    risk_factors: [nsaid, penicillin, proton pump inhibitor, rifampin]
    findings:
      pathognomonic: [eosinophiluria]
      highly_suggestive: [renal_interstitial_infiltrate, eosinophilia, white_cell_casts, sterile_pyuria, rash]
      commonly_seen: [fever, high creatinine, pyuria, hematuria, arthralgia, oliguria, nsaid, antibiotic, maculopapular_rash, flank_pain,
        high bun, new_medication, recent_antibiotic_use, proton pump inhibitor, diuretic, positive_leukocyte_esterase, proteinuria]
    pointers:
      lesion: [interstitial (inflammation|infiltrate|infiltration), renal interstitium,
        interstitial ... (infiltration|infiltrate|inflammation), (eosinophils|eosinophil) ... urine, urin(e|ary) eosinophil,
        (white blood cell|wbc) cast]
      treatment: [(discontinue|stop|discontinuation)]
      mechanism: [(drug|) hypersensitivity]
    plan: Stop the offending drug and follow creatinine. Nephrology to consider biopsy and steroids if there is no recovery.
    disposition: admit
  analgesic_nephropathy:
    name: analgesic nephropathy
    snomed: 59400006
    synonyms: [nsaid (induced|) nephropathy, chronic (interstitial|tubulointerstitial) nephritis]
    icd10cm: N14.0
    course: chronic
    typical_age: [40, 85]
    requires: [nsaid, aspirin, acetaminophen]
    findings:
      highly_suggestive: [nsaid, sterile_pyuria, small_kidneys]
      commonly_seen: [high creatinine, hematuria, proteinuria, renal_papillary_necrosis, anemia, back pain]
    pointers:
      mechanism: [(inhibition of|decreased) (prostaglandin|prostacyclin)]
    plan: Stop the analgesics responsible. Control blood pressure and follow kidney function.
  renal_papillary_necrosis:
    name: renal papillary necrosis
    snomed: 90241004
    synonyms: [papillary necrosis, necrotizing papillitis, necrosis of renal papilla(e|)]
    icd10cm: N17.2
    course: acute
    requires: [hematuria, sloughed_papillae]
    risk_factors: [sickle cell disease, sickle cell trait, nsaid, diabetes mellitus]
    findings:
      pathognomonic: [sloughed_papillae]
      highly_suggestive: [sickle cell trait, nsaid, gross_hematuria]
      commonly_seen: [flank_pain, hematuria, sickle cell disease, diabetes mellitus, proteinuria, high creatinine,
        costovertebral_angle_tenderness]
    pointers:
      lesion: [renal papilla(e|)]
      mechanism: [(ischemia|ischemic) ~ (medulla|papilla|vasa recta)]
    plan: Hydration and withdrawal of analgesic nephrotoxins. Image for obstruction and treat any infection.
    disposition: admit
  renal_cortical_necrosis:
    name: renal cortical necrosis
    snomed: 444794000
    synonyms: [diffuse cortical necrosis]
    is_a: [acute_kidney_injury]
    icd10cm: N17.1
    course: acute
    leaves: [chronic_kidney_disease]
    rarity: rare
    requires: [anuria, oliguria]
    findings:
      highly_suggestive: [anuria, placental_abruption, disseminated intravascular coagulation]
      commonly_seen: [flank_pain, hematuria, high creatinine, septic shock, postpartum]
    plan: Treat the cause of shock and support with dialysis as needed.
    disposition: admit
  renal_infarction:
    name: renal infarction
    synonyms: [(renal|kidney) infarct, renal artery (embolism|thrombosis|occlusion)]
    icd10cm: N28.0
    course: acute
    rarity: rare
    symptom_days: [0, 3]
    findings:
      pathognomonic: [wedge_shaped_renal_defect]
      highly_suggestive: [flank_pain, atrial fibrillation, high ldh]
      commonly_seen: [hematuria, nausea, vomiting, fever, costovertebral_angle_tenderness, leukocytosis]
    pointers:
      lesion: [coagulative necrosis]
    plan: Anticoagulation, blood pressure control and a search for an embolic source.
    drugs: [heparin]
    disposition: admit
  renal_vein_thrombosis:
    name: renal vein thrombosis
    snomed: 15842009
    synonyms: [thrombosis of (left|right|) renal vein]
    icd10cm: I82.3
    course: acute
    days: 90
    rarity: rare
    requires: [flank_pain, hematuria, varicocele]
    findings:
      highly_suggestive: [nephrotic_syndrome, flank_pain, membranous_nephropathy]
      commonly_seen: [hematuria, proteinuria, varicocele, enlarged_kidneys, high ldh, edema, high creatinine]
    pointers:
      mechanism: [(loss of|) antithrombin]
    plan: Confirm by CT or MR venography and anticoagulate. Treat the underlying glomerular disease.
    drugs: [heparin]
    disposition: admit
  chronic_kidney_disease:
    name: chronic kidney disease
    snomed: 709044004
    synonyms: [chronic (renal|kidney) (failure|insufficiency|disease|impairment), renal insufficiency,
      (stage 3|stage 4|stage 5) (chronic|) kidney disease, chronic kidney disease stage (3|4|5)]
    abbreviations: [CKD]
    icd10cm: N18.9
    course: chronic
    rarity: common
    typical_age: [35, 95]
    background: true
    risk_factors: [diabetes mellitus, hypertension]
    complications: [anemia, hyperkalemia, renal_osteodystrophy, uremia, metabolic_acidosis]
    findings:
      highly_suggestive: [small_kidneys, waxy_casts, low gfr]
      commonly_seen: [high creatinine, high bun, proteinuria, anemia, hyperphosphatemia, hypocalcemia, edema, fatigue, pruritus, high pth,
        hyperkalemia, low bicarbonate, nausea, low calcitriol_level]
    pointers:
      treatment: [erythropoietin, sevelamer, phosphate binder]
      mechanism: [(decreased|reduced) ... (erythropoietin|calcitriol), 1 alpha hydroxyl(ase|ation)]
    plan: Control blood pressure, avoid nephrotoxins and dose drugs for kidney function. Follow eGFR, albuminuria and electrolytes.
  end_stage_renal_disease:
    name: end-stage renal disease
    snomed: 46177005
    synonyms: [end stage (kidney|renal) (disease|failure)]
    abbreviations: [ESRD, ESKD]
    is_a: [chronic_kidney_disease]
    icd10cm: N18.6
    course: chronic
    rarity: common
    background: true
    life_changing: true
    findings:
      highly_suggestive: [hemodialysis]
      commonly_seen: [high creatinine, high bun, anemia, hyperkalemia, hyperphosphatemia, edema, missed_dialysis]
    plan: Continue renal replacement therapy with fluid, potassium and phosphate restriction. Transplant evaluation.
  uremia:
    name: uremia
    snomed: 44730006
    synonyms: [uremic (syndrome|encephalopathy)]
    icd10cm: N19
    course: acute
    nonspecific: true
    requires: [high bun, high creatinine, chronic_kidney_disease]
    findings:
      pathognomonic: [uremic_frost]
      highly_suggestive: [missed_dialysis, asterixis, chronic_kidney_disease]
      commonly_seen: [high bun, high creatinine, confusion, nausea, pruritus, pericardial friction rub, lethargy, prolonged_bleeding,
        prolonged_bleeding_time, loss_of_appetite, vomiting, low bicarbonate, end_stage_renal_disease]
    pointers:
      treatment: [(hemodialysis|dialysis)]
    plan: Urgent nephrology consultation for dialysis. Monitor potassium, acid-base and volume status.
    procedures: [hemodialysis]
    disposition: admit
  renal_osteodystrophy:
    name: renal osteodystrophy
    snomed: 16726004
    synonyms: [(ckd|chronic kidney disease) mineral (and|) bone (disorder|disease), renal bone disease]
    icd10cm: N25.0
    also: [N25.81]
    course: chronic
    specialties: [Nephrology, Endocrinology]
    requires: [chronic_kidney_disease, hemodialysis, high creatinine]
    findings:
      highly_suggestive: [chronic_kidney_disease, bone pain, subperiosteal_bone_resorption]
      commonly_seen: [hyperphosphatemia, hypocalcemia, high pth, high alkaline phosphatase, high creatinine]
    pointers:
      treatment: [sevelamer, calcitriol, cinacalcet]
      mechanism: [phosphate retention, 1 alpha hydroxyl(ase|ation), secondary hyperparathyroidism,
        (decreased|reduced) ... (calcitriol|vitamin d)]
    plan: Restrict and bind dietary phosphate. Follow calcium, phosphate and parathyroid hormone.
    drugs: [sevelamer, calcitriol]
  nephrotic_syndrome:
    name: nephrotic syndrome
    snomed: 52254009
    synonyms: [nephrosis]
    icd10cm: N04.9
    course: chronic
    nonspecific: true
    requires: [proteinuria, frothy_urine, fatty_casts, anasarca]
    complications: [renal_vein_thrombosis, deep vein thrombosis]
    findings:
      highly_suggestive: [nephrotic_range_proteinuria, fatty_casts, frothy_urine, periorbital_edema, anasarca]
      commonly_seen: [edema, proteinuria, low albumin, hyperlipidemia, weight gain, ascites, high cholesterol]
    pointers:
      test: [(renal|kidney) biopsy]
      mechanism: [(loss of|) antithrombin, (decreased|reduced|low) (plasma|) oncotic pressure, (hepatic|increased) lipoprotein synthesis,
        (increased|) glomerular permeability]
      lesion: [(fatty cast|oval fat bodies)]
    plan: Sodium restriction, edema control and thrombosis risk assessment. Nephrology referral to treat the cause.
    drugs: [furosemide]
  minimal_change_disease:
    name: minimal change disease
    snomed: 44785005
    synonyms: [minimal change (nephropathy|glomerulopathy|nephrotic syndrome|glomerulonephritis), lipoid nephrosis, nil disease]
    is_a: [nephrotic_syndrome]
    icd10cm: N04.0
    also: [N05.0]
    course: acute
    days: 365
    rarity: common
    typical_age: [1, 12]
    requires: [proteinuria, frothy_urine, periorbital_edema, podocyte_effacement, edema]
    risk_factors: [hodgkin lymphoma]
    findings:
      highly_suggestive: [podocyte_effacement, normal_glomeruli_on_light_microscopy, selective_proteinuria, periorbital_edema,
        nephrotic_range_proteinuria]
      commonly_seen: [edema, proteinuria, low albumin, frothy_urine, fatty_casts, upper respiratory infection, weight gain,
        high cholesterol, recent_viral_illness, anasarca, abdominal_distension, scrotal_swelling]
      rules_out: [red_cell_casts, segmental_glomerular_sclerosis]
    pointers:
      lesion: [(effacement|fusion) ~ (podocyte|foot process), normal (appearing|) glomeruli]
      treatment: [prednis(one|olone), (corticosteroid|steroid|glucocorticoid)]
      mechanism: [(negative charge|polyanion|charge barrier), cytokine]
    plan: Steroid course with sodium restriction and home urine protein checks. Biopsy if it does not respond.
    drugs: [prednisone]
  focal_segmental_glomerulosclerosis:
    name: focal segmental glomerulosclerosis
    snomed: 236403004
    synonyms: [focal (and|) segmental glomerular sclerosis, focal and segmental glomerulosclerosis, hiv (associated|) nephropathy,
      collapsing glomerulopathy]
    abbreviations: [FSGS]
    is_a: [nephrotic_syndrome]
    icd10cm: N04.1
    also: [N05.1, N03.1]
    course: chronic
    typical_age: [12, 65]
    requires: [proteinuria, frothy_urine, segmental_glomerular_sclerosis]
    findings:
      pathognomonic: [segmental_glomerular_sclerosis]
      highly_suggestive: [hiv infection, heroin, nephrotic_range_proteinuria]
      commonly_seen: [edema, podocyte_effacement, proteinuria, low albumin, frothy_urine, obesity, sickle cell disease, high creatinine,
        fatty_casts, injection_drug_use, elevated_blood_pressure, periorbital_edema]
    pointers:
      gene: [apol1]
      lesion: [segmental (sclerosis|hyalinosis)]
    plan: Look for secondary causes. Reduce proteinuria and blood pressure; immunosuppression for primary disease.
    drugs: [lisinopril]
  membranous_nephropathy:
    name: membranous nephropathy
    snomed: 77182004
    synonyms: [membranous (glomerulonephritis|glomerulopathy|glomerulonephropathy)]
    is_a: [nephrotic_syndrome]
    icd10cm: N04.20
    also: [N05.2, N04.21]
    course: chronic
    typical_age: [30, 75]
    requires: [proteinuria, frothy_urine, spike_and_dome, anti_pla2r_antibodies]
    risk_factors: [hepatitis b, nsaid]
    complications: [renal_vein_thrombosis]
    findings:
      pathognomonic: [spike_and_dome, anti_pla2r_antibodies]
      highly_suggestive: [subepithelial_deposits, nephrotic_range_proteinuria]
      commonly_seen: [edema, proteinuria, low albumin, frothy_urine, granular_glomerular_deposits, fatty_casts, hepatitis b,
        high cholesterol, periorbital_edema]
    pointers:
      antibody: [phospholipase a2 receptor, pla2r]
      lesion: [spike and dome, subepithelial, (thickening|thickened) ~ (basement membrane|capillary)]
      mechanism: [immune complex]
    plan: Reduce proteinuria and treat any secondary cause. Immunosuppression if high risk.
    drugs: [lisinopril]
  diabetic_nephropathy:
    name: diabetic nephropathy
    snomed: 127013003
    synonyms: [diabetic (kidney disease|glomerulosclerosis|glomerulopathy|glomerulonephropathy|renal disease),
      kimmelstiel wilson (disease|syndrome)]
    icd10cm: E11.21
    also: [E11.22, E10.21]
    course: chronic
    rarity: common
    typical_age: [30, 85]
    specialties: [Nephrology, Endocrinology]
    requires: [diabetes mellitus]
    complications: [chronic_kidney_disease]
    findings:
      pathognomonic: [kimmelstiel_wilson_nodules]
      highly_suggestive: [albuminuria, diabetic retinopathy]
      commonly_seen: [diabetes mellitus, proteinuria, high hba1c, high creatinine, edema, frothy_urine, nephrotic_range_proteinuria,
        diabetic_neuropathy, cotton_wool_spots, low gfr, elevated_blood_pressure, high bun]
    pointers:
      lesion: [kimmelstiel wilson, nodular (glomerulosclerosis|sclerosis), mesangial (matrix|) expansion,
        thickening ... glomerular basement membrane, efferent arteriol(e|ar)]
      test: [(urine|urinary) albumin, microalbumin(uria|)]
      treatment: [(ace|angiotensin converting enzyme) inhibitor, lisinopril, enalapril, losartan,
        (ramipril|captopril|perindopril|valsartan|irbesartan), angiotensin (2|) receptor (blocker|antagonist)]
      mechanism: [nonenzymatic (glycosylation|glycation), hyperfiltration]
    plan: Tight glucose and blood pressure control with renin-angiotensin blockade. Follow albuminuria and eGFR.
    drugs: [lisinopril]
  hypertensive_nephrosclerosis:
    name: hypertensive nephrosclerosis
    synonyms: [hypertensive (nephropathy|kidney disease|renal disease), (benign|arteriolar|malignant|) nephrosclerosis]
    is_a: [chronic_kidney_disease]
    icd10cm: I12.9
    course: chronic
    typical_age: [45, 95]
    requires: [hypertension]
    findings:
      highly_suggestive: [hyaline_arteriolosclerosis, small_kidneys]
      commonly_seen: [hypertension, high creatinine, proteinuria, left ventricular hypertrophy]
    pointers:
      lesion: [hyaline arteriolosclerosis]
    plan: Blood pressure control and sodium restriction. Follow eGFR and albuminuria.
    drugs: [lisinopril]
  glomerulonephritis:
    name: glomerulonephritis
    snomed: 36171008
    synonyms: [(acute|) nephritic syndrome, acute glomerulonephritis]
    icd10cm: N05.9
    also: [N00.9]
    course: acute
    days: 90
    nonspecific: true
    requires: [hematuria, red_cell_casts, cola_colored_urine]
    findings:
      highly_suggestive: [red_cell_casts, dysmorphic_red_cells, cola_colored_urine]
      commonly_seen: [hematuria, proteinuria, high creatinine, edema, oliguria, elevated_blood_pressure, periorbital_edema]
    pointers:
      lesion: [(red blood cell|rbc|red cell) cast]
      test: [(renal|kidney) biopsy]
    plan: Control blood pressure and volume, and follow kidney function. Nephrology referral to treat the cause.
  poststreptococcal_glomerulonephritis:
    name: poststreptococcal glomerulonephritis
    snomed: 68544003
    synonyms: [(acute|) (post streptococcal|poststreptococcal|postinfectious|post infectious|infection related) glomerulonephritis,
      acute proliferative glomerulonephritis]
    abbreviations: [PSGN]
    is_a: [glomerulonephritis]
    icd10cm: N00.9
    also: [N00.8, N00.4]
    course: acute
    days: 60
    rarity: common
    typical_age: [2, 18]
    requires: [hematuria, cola_colored_urine, red_cell_casts, dark urine, subepithelial_humps]
    findings:
      pathognomonic: [subepithelial_humps]
      highly_suggestive: [recent_streptococcal_infection, high antistreptolysin o, cola_colored_urine, low c3, periorbital_edema]
      commonly_seen: [hematuria, red_cell_casts, proteinuria, elevated_blood_pressure, edema, oliguria, granular_glomerular_deposits,
        high creatinine, dark urine, impetigo, hypocomplementemia, sore throat, high bun, dysmorphic_red_cells]
    pointers:
      pathogen: [streptococcus pyogenes, group a (beta hemolytic|) strep(tococcus|)]
      antibody: [(antistreptolysin|anti streptolysin), anti dnase]
      lesion: [subepithelial, granular, lumpy bumpy]
      mechanism: [immune complex, type iii hypersensitivity, (decreased|low) (serum|) (c3|complement)]
    plan: Sodium and fluid restriction with blood pressure control. Recheck complement and urinalysis in 6 to 8 weeks.
    drugs: [furosemide]
  iga_nephropathy:
    name: IgA nephropathy
    snomed: 236407003
    synonyms: [berger (disease|nephropathy), (immunoglobulin a nephropathy|iga glomerulonephritis)]
    is_a: [glomerulonephritis]
    icd10cm: N02.B9
    also: [N02.8]
    course: chronic
    rarity: common
    typical_age: [8, 40]
    requires: [hematuria, cola_colored_urine, dark urine, mesangial_iga_deposits]
    findings:
      highly_suggestive: [mesangial_iga_deposits, synpharyngitic_hematuria, mesangial_proliferation]
      commonly_seen: [hematuria, upper respiratory infection, sore throat, red_cell_casts, proteinuria, cola_colored_urine, flank_pain,
        gross_hematuria, dark urine, recent_viral_illness, rhinorrhea, dysmorphic_red_cells, high creatinine, elevated_blood_pressure]
      rules_out: [palpable_purpura, low c3]
    pointers:
      lesion: [mesangi(al|um), iga ... (deposit|deposition)]
      mechanism: [(galactose deficient|glycosylated) iga]
    plan: Reduce proteinuria and control blood pressure. Follow urinalysis and eGFR with nephrology.
    drugs: [lisinopril]
  membranoproliferative_glomerulonephritis:
    name: membranoproliferative glomerulonephritis
    snomed: 80321008
    synonyms: [mesangiocapillary glomerulonephritis, dense deposit disease, c3 glomerulopathy]
    abbreviations: [MPGN]
    is_a: [glomerulonephritis]
    icd10cm: N05.5
    also: [N04.5, N05.6]
    course: chronic
    rarity: rare
    requires: [proteinuria, hematuria, glomerular_tram_tracks]
    findings:
      pathognomonic: [glomerular_tram_tracks, c3_nephritic_factor]
      highly_suggestive: [hepatitis c, low c3, subendothelial_deposits]
      commonly_seen: [proteinuria, hematuria, edema, red_cell_casts, cryoglobulins, high creatinine, mesangial_proliferation]
    pointers:
      antibody: [nephritic factor]
      lesion: [tram track, (splitting|duplication) ... basement membrane, subendothelial]
    plan: Test for hepatitis, monoclonal protein and complement disorders and treat the cause. Reduce proteinuria.
    drugs: [lisinopril]
  rapidly_progressive_glomerulonephritis:
    name: rapidly progressive glomerulonephritis
    snomed: 236392004
    synonyms: [(crescentic|pauci immune) glomerulonephritis, rapidly progressive crescentic glomerulonephritis]
    abbreviations: [RPGN]
    is_a: [glomerulonephritis]
    icd10cm: N01.9
    also: [N01.7]
    course: acute
    days: 90
    leaves: [chronic_kidney_disease]
    requires: [glomerular_crescents, red_cell_casts, hematuria]
    findings:
      highly_suggestive: [glomerular_crescents]
      commonly_seen: [red_cell_casts, hematuria, high creatinine, oliguria, proteinuria, edema, elevated_blood_pressure]
    pointers:
      lesion: [crescent, fibrin, parietal (epithelial|) cell, (macrophages|monocytes) ... bowman]
    plan: Urgent serologies and kidney biopsy. Start high-dose immunosuppression; dialysis if needed.
    drugs: [methylprednisolone, cyclophosphamide]
    procedures: [kidney biopsy]
    disposition: admit
  goodpasture_syndrome:
    name: anti-glomerular basement membrane disease
    snomed: 236432001
    synonyms: [goodpasture (syndrome|disease|), anti gbm (disease|glomerulonephritis|antibody disease),
      anti glomerular basement membrane antibody disease]
    is_a: [glomerulonephritis]
    icd10cm: M31.0
    course: chronic
    rarity: rare
    typical_age: [15, 70]
    specialties: [Nephrology, Pulmonology, Rheumatology]
    requires: [hemoptysis, anti_gbm_antibodies, linear_glomerular_deposits, hematuria]
    findings:
      pathognomonic: [anti_gbm_antibodies, linear_glomerular_deposits]
      highly_suggestive: [hemoptysis, red_cell_casts, hematuria]
      commonly_seen: [dyspnea, high creatinine, cough, glomerular_crescents, proteinuria, anemia, dark urine, oliguria]
    pointers:
      antibody: [(anti gbm|glomerular basement membrane), (type iv collagen|collagen type iv|collagen iv), anti basement membrane,
        alpha 3 chain]
      lesion: [linear]
      treatment: [plasmapheresis]
      mechanism: [type ii hypersensitivity]
    plan: Urgent plasma exchange and immunosuppression. Monitor for pulmonary hemorrhage; follow antibody titers.
    drugs: [methylprednisolone, cyclophosphamide]
    procedures: [plasmapheresis]
    disposition: admit
  lupus_nephritis:
    name: lupus nephritis
    snomed: 68815009
    synonyms: [lupus glomerulonephritis, diffuse proliferative lupus nephritis]
    abbreviations: [DPGN]
    is_a: [glomerulonephritis, systemic lupus erythematosus]
    icd10cm: M32.14
    course: chronic
    typical_age: [14, 50]
    specialties: [Nephrology, Rheumatology]
    requires: [proteinuria, hematuria, red_cell_casts, wire_loop_lesions]
    findings:
      pathognomonic: [wire_loop_lesions]
      highly_suggestive: [systemic lupus erythematosus, red_cell_casts, anti_dsdna_antibody, subendothelial_deposits]
      commonly_seen: [proteinuria, hematuria, low c3, high creatinine, edema, malar_rash, positive_antinuclear_antibody, arthralgia]
    pointers:
      lesion: [wire loop(ing|), subendothelial]
      test: [(renal|kidney) biopsy]
      treatment: [mycophenolate, cyclophosphamide]
    plan: Kidney biopsy for class, then induction immunosuppression. Follow proteinuria, complement and creatinine.
    drugs: [prednisone, mycophenolate, hydroxychloroquine]
    procedures: [kidney biopsy]
    disposition: admit
    keeps_drugs: true
    clues: [diffuse proliferative glomerulonephritis]
  alport_syndrome:
    name: Alport syndrome
    snomed: 57333009
    synonyms: [hereditary nephritis, alport disease]
    icd10cm: Q87.81
    course: congenital
    rarity: rare
    typical_age: [3, 30]
    specialties: [Nephrology, Medical_Genetics]
    requires: [hematuria, basket_weave_gbm, red_cell_casts, proteinuria]
    findings:
      pathognomonic: [basket_weave_gbm, lenticonus]
      highly_suggestive: [hearing loss, hematuria, sensorineural hearing loss, family_history_of_kidney_disease]
      commonly_seen: [proteinuria, red_cell_casts, high creatinine, blurred vision, microscopic_hematuria, lens_dislocation, cataract,
        high_frequency_hearing_loss]
    pointers:
      gene: [col4a(5|3|4), (type iv collagen|collagen type iv|collagen iv), x linked dominant]
      lesion: [basket weave, (splitting|split) ... basement membrane]
      test: [skin biopsy]
    plan: Slow progression with renin-angiotensin blockade. Hearing and eye examinations; genetic counseling.
    drugs: [lisinopril]
  thin_basement_membrane_disease:
    name: thin basement membrane nephropathy
    snomed: 236418003
    synonyms: [thin (glomerular|) basement membrane (disease|syndrome), benign familial hematuria]
    icd10cm: N02.8
    also: [N02.9]
    course: congenital
    rarity: rare
    requires: [hematuria]
    findings:
      highly_suggestive: [thin_gbm]
      commonly_seen: [microscopic_hematuria, hematuria, dysmorphic_red_cells]
      rules_out: [hearing loss]
    plan: Reassurance, with yearly blood pressure, urinalysis and creatinine.
  orthostatic_proteinuria:
    name: orthostatic proteinuria
    snomed: 32482005
    synonyms: [postural proteinuria]
    icd10cm: R80.2
    course: chronic
    days: 365
    rarity: rare
    typical_age: [8, 25]
    requires: [proteinuria]
    findings:
      commonly_seen: [proteinuria]
      rules_out: [edema, hematuria]
    pointers:
      test: [(first morning|split) urine]
    plan: Confirm with a first-morning urine protein. Reassurance and yearly recheck.
  autosomal_dominant_polycystic_kidney_disease:
    name: autosomal dominant polycystic kidney disease
    snomed: 765330003
    synonyms: [(adult|) polycystic (kidney|renal) disease, polycystic kidneys]
    abbreviations: [ADPKD]
    icd10cm: Q61.2
    also: [Q61.3]
    course: congenital
    rarity: common
    typical_age: [20, 65]
    specialties: [Nephrology, Medical_Genetics]
    complications: [subarachnoid hemorrhage, chronic_kidney_disease, mitral valve prolapse]
    findings:
      highly_suggestive: [bilateral_renal_cysts, enlarged_kidneys, family_history_of_kidney_disease]
      commonly_seen: [flank_pain, hematuria, elevated_blood_pressure, hypertension, high creatinine, flank_mass, subarachnoid hemorrhage,
        abdominal_mass, renal_mass, urinary_tract_infection, nephrolithiasis, proteinuria, headache, high bun]
    pointers:
      gene: [pkd(1|2), polycystin, chromosome 16, chromosome 4]
      lesion: [(berry|saccular|intracranial|cerebral) aneurysm, (hepatic|liver) cyst]
      test: [(renal|abdominal) (ultrasound|ultrasonography), (ct|mr) angiography ... (head|brain)]
      treatment: [tolvaptan]
    plan: Blood pressure control and high fluid intake. Follow kidney function; offer family screening and aneurysm screening if at risk.
    drugs: [lisinopril]
  autosomal_recessive_polycystic_kidney_disease:
    name: autosomal recessive polycystic kidney disease
    snomed: 28770003
    synonyms: [infantile polycystic kidney disease]
    abbreviations: [ARPKD]
    icd10cm: Q61.19
    course: congenital
    rarity: rare
    typical_age: [0, 10]
    specialties: [Nephrology, Medical_Genetics]
    life_changing: true
    findings:
      highly_suggestive: [enlarged_kidneys, bilateral_renal_cysts, oligohydramnios]
      commonly_seen: [hepatomegaly, portal hypertension, elevated_blood_pressure, abdominal_distension, high creatinine,
        respiratory distress]
    pointers:
      gene: [pkhd1, fibrocystin]
      lesion: [(hepatic|liver|portal) fibrosis]
    plan: Support breathing, blood pressure and growth. Follow kidney and liver function; genetic counseling.
  multicystic_dysplastic_kidney:
    name: multicystic dysplastic kidney
    snomed: 204962002
    synonyms: [(multicystic|cystic) renal dysplasia, renal dysplasia]
    icd10cm: Q61.4
    course: congenital
    rarity: rare
    typical_age: [0, 2]
    findings:
      commonly_seen: [flank_mass, abdominal_mass, bilateral_renal_cysts, oligohydramnios]
    pointers:
      mechanism: [ureteric bud ~ (mesenchyme|blastema)]
    plan: Serial ultrasound, blood pressure checks and protection of the other kidney.
  medullary_sponge_kidney:
    name: medullary sponge kidney
    snomed: 236443009
    icd10cm: Q61.5
    course: congenital
    rarity: rare
    typical_age: [20, 55]
    findings:
      highly_suggestive: [medullary_renal_cysts, nephrocalcinosis]
      commonly_seen: [nephrolithiasis, hematuria, flank_pain, urinary_tract_infection]
    plan: High fluid intake and metabolic stone evaluation. Treat infections promptly.
  medullary_cystic_kidney_disease:
    name: medullary cystic kidney disease
    synonyms: [nephronophthisis, autosomal dominant tubulointerstitial kidney disease, medullary cystic disease]
    icd10cm: Q61.5
    course: congenital
    rarity: rare
    requires: [medullary_renal_cysts, small_kidneys, high creatinine]
    findings:
      highly_suggestive: [medullary_renal_cysts, small_kidneys]
      commonly_seen: [polyuria, polydipsia, high creatinine, anemia, gout]
    plan: Supportive kidney care and genetic counseling. Plan ahead for transplantation.
  simple_renal_cyst:
    name: simple renal cyst
    snomed: 77945009
    synonyms: [simple (kidney|) cyst ~ kidney, solitary renal cyst]
    icd10cm: N28.1
    course: chronic
    typical_age: [45, 95]
    background: true
    requires: [renal_mass]
    findings:
      commonly_seen: [flank_pain, renal_mass]
    plan: Benign appearance on imaging. No treatment unless symptomatic.
  horseshoe_kidney:
    name: horseshoe kidney
    snomed: 41729002
    icd10cm: Q63.1
    course: congenital
    specialties: [Nephrology, Urology]
    findings:
      pathognomonic: [fused_kidneys]
      commonly_seen: [hydronephrosis, nephrolithiasis, urinary_tract_infection, flank_pain, recurrent_urinary_infections]
    pointers:
      lesion: [inferior mesenteric artery]
    plan: Ultrasound surveillance for obstruction and stones. Treat infections promptly.
  renal_agenesis:
    name: renal agenesis
    snomed: 204942005
    synonyms: [(unilateral|bilateral) renal agenesis, (congenital solitary|absent) kidney, agenesis of kidney]
    icd10cm: Q60.2
    also: [Q60.0, Q60.1]
    course: congenital
    rarity: rare
    findings:
      commonly_seen: [oligohydramnios, anuria, high creatinine]
    pointers:
      mechanism: [ureteric bud]
    plan: Ultrasound for associated anomalies. Follow blood pressure, proteinuria and kidney function.
  renal_artery_stenosis:
    name: renal artery stenosis
    snomed: 302233006
    synonyms: [renovascular (hypertension|disease), (stenosis|narrowing|atherosclerosis) of (left|right|) renal artery,
      atherosclerotic renal artery (stenosis|disease)]
    icd10cm: I70.1
    also: [I15.0]
    course: chronic
    typical_age: [50, 90]
    requires: [hypertension, elevated_blood_pressure, abdominal_bruit, asymmetric_kidneys, creatinine_rise_after_ace_inhibitor]
    risk_factors: [smoking, peripheral artery disease, fibromuscular_dysplasia]
    findings:
      highly_suggestive: [abdominal_bruit, creatinine_rise_after_ace_inhibitor, asymmetric_kidneys, high renin, resistant_hypertension]
      commonly_seen: [hypertension, elevated_blood_pressure, high creatinine, hypokalemia, high aldosterone, coronary artery disease,
        pulmonary edema, carotid_bruit, headache, hypercholesterolemia, peripheral artery disease]
      rules_out: [low renin]
    pointers:
      lesion: [juxtaglomerular, unilateral (kidney|renal) atrophy, (atherosclerotic plaque|atherosclerosis) ... renal artery]
      test: [(renal|) (duplex|doppler), (ct|mr) angiography]
      mechanism: [(increased|elevated) renin, efferent arteriol(e|ar)]
      treatment: [(angioplasty|stenting|revascularization)]
    plan: Blood pressure control and vascular risk reduction. Revascularize if refractory.
    drugs: [amlodipine, atorvastatin]
  renal_tubular_acidosis:
    name: renal tubular acidosis
    snomed: 1776003
    abbreviations: [RTA]
    is_a: [metabolic_acidosis]
    icd10cm: N25.89
    course: chronic
    rarity: rare
    requires: [low bicarbonate, metabolic_acidosis]
    findings:
      highly_suggestive: [normal_anion_gap, positive_urine_anion_gap]
      commonly_seen: [low bicarbonate, high chloride, hypokalemia, failure to thrive, polyuria]
    plan: Urine pH and electrolytes to define the type. Alkali replacement and potassium correction.
    drugs: [sodium bicarbonate]
    keeps_drugs: true
  distal_renal_tubular_acidosis:
    name: distal renal tubular acidosis
    snomed: 236461000
    synonyms: [type (1|i) (distal|) (renal tubular acidosis|rta), (renal tubular acidosis|rta) type 1, distal rta,
      distal type 1 renal tubular acidosis]
    is_a: [renal_tubular_acidosis]
    icd10cm: N25.89
    course: chronic
    rarity: rare
    requires: [low bicarbonate, metabolic_acidosis]
    findings:
      highly_suggestive: [nephrocalcinosis, positive_urine_anion_gap, sjogren syndrome, normal_anion_gap, high urine ph]
      commonly_seen: [hypokalemia, low bicarbonate, nephrolithiasis, high chloride, muscle weakness, amphotericin b]
    pointers:
      mechanism: [intercalated cell, (secretion|secrete|excretion) ~ (hydrogen|h+|acid)]
    plan: Alkali and potassium replacement. Image for stones and look for autoimmune or drug causes.
    drugs: [potassium citrate]
  proximal_renal_tubular_acidosis:
    name: proximal renal tubular acidosis
    snomed: 24790002
    synonyms: [type 2 (proximal|) (renal tubular acidosis|rta), (renal tubular acidosis|rta) type 2, proximal rta,
      proximal type 2 renal tubular acidosis]
    is_a: [renal_tubular_acidosis]
    icd10cm: N25.89
    course: chronic
    rarity: rare
    requires: [low bicarbonate, metabolic_acidosis]
    findings:
      highly_suggestive: [normal_anion_gap, acetazolamide, multiple myeloma]
      commonly_seen: [hypokalemia, low bicarbonate, high chloride, hypophosphatemia, failure to thrive]
    pointers:
      mechanism: [(bicarbonate|hco3) ~ (reabsorption|reabsorb)]
    plan: High-dose alkali with potassium replacement. Evaluate for generalized proximal tubular dysfunction.
    drugs: [sodium bicarbonate, potassium citrate]
    keeps_drugs: true
  type_4_renal_tubular_acidosis:
    name: type 4 renal tubular acidosis
    synonyms: [type (4|iv) rta, (renal tubular acidosis|rta) type (4|iv), hyperkalemic (renal tubular acidosis|rta),
      hyporeninemic hypoaldosteronism]
    is_a: [renal_tubular_acidosis]
    icd10cm: N25.89
    course: chronic
    typical_age: [45, 90]
    requires: [hyperkalemia]
    findings:
      highly_suggestive: [hyperkalemia, normal_anion_gap, low aldosterone]
      commonly_seen: [diabetes mellitus, low bicarbonate, high chloride, high creatinine, low renin]
    pointers:
      treatment: [fludrocortisone]
      mechanism: [aldosterone (deficiency|resistance), hypoaldosteronism]
    plan: Low-potassium diet and review of drugs that raise potassium. Follow electrolytes.
    drugs: [furosemide]
  fanconi_syndrome:
    name: Fanconi syndrome
    snomed: 40488004
    synonyms: [renal fanconi syndrome]
    icd10cm: E72.09
    course: chronic
    rarity: rare
    findings:
      highly_suggestive: [aminoaciduria, phosphaturia, glucosuria, hypophosphatemia]
      commonly_seen: [low bicarbonate, hypokalemia, polyuria, failure to thrive, rickets, tenofovir, normal_anion_gap]
      rules_out: [hyperglycemia]
    pointers:
      lesion: [proximal (convoluted|renal|) tubul(e|ar)]
      mechanism: [(reabsorption|resorption) ... proximal]
    plan: Replace bicarbonate, phosphate and potassium. Identify and remove the cause.
    drugs: [potassium citrate]
  bartter_syndrome:
    name: Bartter syndrome
    snomed: 707742001
    icd10cm: E26.81
    course: congenital
    rarity: rare
    typical_age: [0, 15]
    requires: [hypokalemia]
    findings:
      highly_suggestive: [hypokalemia, metabolic_alkalosis, high urine calcium, high renin]
      commonly_seen: [polyuria, polydipsia, failure to thrive, high aldosterone, high bicarbonate, polyhydramnios, nephrocalcinosis]
      rules_out: [hypertension]
    pointers:
      gene: [nkcc2, na k 2cl, na k 2 cl]
      lesion: [thick ascending (limb|loop)]
      mechanism: [loop diuretic, furosemide]
    plan: Potassium and salt replacement. Follow growth, electrolytes and kidney function.
    drugs: [potassium chloride, spironolactone]
    keeps_drugs: true
  gitelman_syndrome:
    name: Gitelman syndrome
    snomed: 707756004
    icd10cm: N25.89
    also: [E26.81, N15.8]
    course: congenital
    rarity: rare
    typical_age: [8, 40]
    requires: [hypokalemia]
    findings:
      highly_suggestive: [hypomagnesemia, low urine calcium, hypokalemia, metabolic_alkalosis]
      commonly_seen: [muscle cramps, fatigue, polyuria, high bicarbonate, salt_craving, high renin]
      rules_out: [hypertension]
    pointers:
      gene: [slc12a3, (na cl|nacl|sodium chloride) (cotransporter|symporter)]
      lesion: [distal convoluted tubule]
      mechanism: [thiazide]
    plan: Lifelong potassium and magnesium replacement with liberal salt intake.
    drugs: [potassium chloride, magnesium oxide]
    keeps_drugs: true
  liddle_syndrome:
    name: Liddle syndrome
    snomed: 707747007
    synonyms: [pseudohyperaldosteronism]
    icd10cm: I15.1
    also: [N25.89]
    course: congenital
    rarity: rare
    typical_age: [3, 35]
    requires: [hypertension, elevated_blood_pressure]
    findings:
      highly_suggestive: [low aldosterone, low renin, hypokalemia]
      commonly_seen: [elevated_blood_pressure, hypertension, metabolic_alkalosis, high bicarbonate, muscle weakness]
      rules_out: [high aldosterone, licorice_ingestion]
    pointers:
      gene: [enac, epithelial sodium channel]
      treatment: [amiloride, triamterene]
    plan: Sodium restriction and epithelial sodium channel blockade. Screen relatives.
    drugs: [amiloride]
  apparent_mineralocorticoid_excess:
    name: apparent mineralocorticoid excess
    snomed: 237770005
    synonyms: [syndrome of apparent mineralocorticoid excess, licorice (induced hypertension|toxicity)]
    icd10cm: E26.89
    also: [I15.2]
    course: chronic
    rarity: rare
    specialties: [Nephrology, Endocrinology]
    requires: [hypertension, elevated_blood_pressure]
    findings:
      highly_suggestive: [licorice_ingestion, low aldosterone, low renin]
      commonly_seen: [hypokalemia, elevated_blood_pressure, metabolic_alkalosis, high bicarbonate]
      rules_out: [high aldosterone]
    pointers:
      enzyme: [11 beta hydroxysteroid dehydrogenase]
      mechanism: [cortisol ... cortisone]
    plan: Stop any licorice, replace potassium and control blood pressure.
    drugs: [spironolactone]
  hyponatremia:
    name: hyponatremia
    snomed: 89627008
    synonyms: [hyponatremic, (low|decreased) (serum|) sodium]
    icd10cm: E87.1
    course: acute
    rarity: common
    nonspecific: true
    days: 14
    requires: [low sodium]
    complications: [osmotic demyelination syndrome]
    findings:
      commonly_seen: [confusion, headache, nausea, lethargy, seizure, low serum osmolality, hydrochlorothiazide]
    pointers:
      treatment: [hypertonic saline, (fluid|water) restriction]
    plan: Serum and urine osmolality, urine sodium and volume assessment. Correct by no more than 8 mEq/L in 24 hours.
    disposition: admit
  hypernatremia:
    name: hypernatremia
    snomed: 771115008
    synonyms: [hypernatremic, (high|elevated|increased) serum sodium]
    icd10cm: E87.0
    course: acute
    rarity: common
    nonspecific: true
    days: 14
    requires: [high sodium]
    findings:
      commonly_seen: [confusion, lethargy, dry mucous membranes, polydipsia, high serum osmolality, dehydration]
    pointers:
      treatment: [free water, (dextrose|hypotonic saline)]
    plan: Restore volume, then replace the free water deficit gradually. Check sodium every 4 to 6 hours.
    disposition: admit
  hypokalemia:
    name: hypokalemia
    snomed: 43339004
    synonyms: [hypokalemic, (low|decreased) (serum|) potassium]
    icd10cm: E87.6
    course: acute
    days: 14
    rarity: common
    nonspecific: true
    requires: [low potassium, u waves]
    findings:
      highly_suggestive: [u waves]
      commonly_seen: [muscle weakness, muscle cramps, palpitations, diuretic, vomiting, diarrhea, hypomagnesemia, hyporeflexia, weakness,
        beta_agonist, terbutaline, fatigue, constipation, laxative]
    pointers:
      treatment: [potassium (chloride|supplementation|replacement|repletion)]
      lesion: [u wave, flattened t wave]
      test: [serum (potassium|electrolytes)]
    plan: Replace potassium and magnesium, obtain an ECG and address the losses.
    drugs: [potassium chloride]
  hyperkalemia:
    name: hyperkalemia
    snomed: 14140009
    synonyms: [hyperkalemic, (high|elevated|increased) (serum|) potassium]
    icd10cm: E87.5
    course: acute
    days: 7
    rarity: common
    specialties: [Nephrology, Emergency_Medicine]
    nonspecific: true
    requires: [high potassium, peaked t waves]
    findings:
      highly_suggestive: [missed_dialysis]
      commonly_seen: [muscle weakness, palpitations, chronic_kidney_disease, spironolactone, ace inhibitor, high creatinine, wide qrs,
        bradycardia, hyporeflexia, potassium_sparing_diuretic, angiotensin_receptor_blocker, succinylcholine,
        trimethoprim_sulfamethoxazole, found_down, paresthesia]
      pathognomonic: [peaked t waves]
    pointers:
      treatment: [calcium (gluconate|chloride), insulin ~ (glucose|dextrose), polystyrene, patiromer]
      mechanism: [resting membrane potential]
      lesion: [peaked t wave]
    plan: ECG and telemetry. Stabilize the myocardium, shift and remove potassium, and stop contributing drugs.
    drugs: [calcium gluconate, regular_insulin, dextrose]
    disposition: admit
  hypocalcemia:
    name: hypocalcemia
    snomed: 5291005
    synonyms: [hypocalcemic, (low|decreased) (serum|) calcium]
    icd10cm: E83.51
    course: acute
    days: 14
    rarity: common
    specialties: [Nephrology, Endocrinology]
    nonspecific: true
    findings:
      highly_suggestive: [chvostek_sign, carpopedal_spasm, perioral_paresthesia]
      commonly_seen: [muscle cramps, paresthesia, seizure, prolonged qt, hyperreflexia, thyroidectomy, hypomagnesemia, blood_transfusion,
        acute_pancreatitis, fasciculations, parathyroidectomy, digeorge_syndrome]
    pointers:
      treatment: [calcium (gluconate|supplementation|carbonate)]
      lesion: [(prolonged qt|qt prolongation)]
      mechanism: [(citrate|chelation of calcium)]
    plan: Check ionized calcium, magnesium, parathyroid hormone and ECG. Replace calcium and treat the cause.
    drugs: [calcium gluconate]
  hypercalcemia:
    name: hypercalcemia
    snomed: 66931009
    synonyms: [hypercalcemic, (high|elevated|increased) (serum|) calcium]
    icd10cm: E83.52
    course: acute
    rarity: common
    specialties: [Nephrology, Endocrinology]
    nonspecific: true
    requires: [high calcium]
    findings:
      commonly_seen: [constipation, polyuria, confusion, nephrolithiasis, bone pain, abdominal_pain, nausea, lethargy, polydipsia,
        supplement_use, thiazide, weakness, fatigue]
    pointers:
      treatment: [(normal|isotonic) saline, calcitonin, bisphosphonate, (zoledronic acid|pamidronate)]
      test: [calcium level]
      lesion: [short(ened|) qt]
    plan: IV hydration and a parathyroid hormone level. Stop contributing drugs and treat the cause.
    disposition: admit
  hypomagnesemia:
    name: hypomagnesemia
    snomed: 190855004
    synonyms: [(low|decreased) (serum|) magnesium, magnesium deficiency]
    icd10cm: E83.42
    course: acute
    days: 14
    nonspecific: true
    requires: [low magnesium, hypokalemia, hypocalcemia, carpopedal_spasm, chvostek_sign, hyperreflexia]
    findings:
      commonly_seen: [hypokalemia, hypocalcemia, tremor, muscle cramps, prolonged qt, alcohol use disorder, diarrhea,
        proton pump inhibitor, hyperreflexia, paresthesia, loop_diuretic, palpitations, chvostek_sign]
      highly_suggestive: [carpopedal_spasm, heavy_alcohol_use]
    pointers:
      treatment: [magnesium (sulfate|replacement|repletion|supplementation)]
    plan: Replace magnesium, recheck potassium and calcium and address the losses.
    drugs: [magnesium sulfate]
  hypermagnesemia:
    name: hypermagnesemia
    snomed: 66978005
    synonyms: [magnesium (sulfate|) toxicity, (high|elevated|increased) (serum|) magnesium]
    icd10cm: E83.41
    course: acute
    days: 7
    requires: [magnesium sulfate, high magnesium, preeclampsia, eclampsia]
    findings:
      highly_suggestive: [magnesium sulfate, hyporeflexia]
      commonly_seen: [lethargy, bradypnea, hypotension, bradycardia, muscle weakness, flushing, preeclampsia, somnolence, hypoxemia,
        oliguria]
    pointers:
      treatment: [calcium gluconate, (discontinue|stop) magnesium]
    plan: Stop magnesium and give IV calcium. Monitor reflexes, breathing and ECG; dialysis if kidney function is poor.
    drugs: [calcium gluconate]
    disposition: admit
  hypophosphatemia:
    name: hypophosphatemia
    snomed: 4996001
    synonyms: [(low|decreased) (serum|) (phosphate|phosphorus)]
    icd10cm: E83.39
    course: acute
    nonspecific: true
    days: 14
    findings:
      commonly_seen: [muscle weakness, confusion, rhabdomyolysis, alcohol use disorder, bone pain]
    plan: Replace phosphate, follow electrolytes and treat the cause.
  hyperphosphatemia:
    name: hyperphosphatemia
    snomed: 20165001
    synonyms: [(high|elevated|increased) (serum|) (phosphate|phosphorus)]
    icd10cm: E83.39
    course: acute
    nonspecific: true
    findings:
      commonly_seen: [chronic_kidney_disease, hypocalcemia, pruritus, high creatinine]
    pointers:
      treatment: [sevelamer, phosphate binder]
    plan: Restrict and bind dietary phosphate. Follow calcium and kidney function.
    drugs: [sevelamer]
  metabolic_acidosis:
    name: metabolic acidosis
    snomed: 59455009
    synonyms: [(high|elevated|increased|normal|non|) anion gap metabolic acidosis, hyperchloremic (metabolic|) acidosis]
    icd10cm: E87.20
    also: [E87.29, E87.21]
    course: acute
    rarity: common
    nonspecific: true
    days: 7
    findings:
      commonly_seen: [low bicarbonate, low arterial ph, low pco2, tachypnea, kussmaul_respirations, high anion gap, diarrhea]
    plan: Blood gas, anion gap, lactate and ketones. Treat the cause and follow the pH.
    disposition: admit
  lactic_acidosis:
    name: lactic acidosis
    snomed: 91273001
    is_a: [metabolic_acidosis]
    icd10cm: E87.20
    also: [E87.21, E87.29]
    course: acute
    nonspecific: true
    days: 7
    requires: [high lactate, metformin]
    findings:
      highly_suggestive: [high lactate]
      commonly_seen: [high anion gap, low bicarbonate, tachypnea, hypotension, metformin, confusion]
    pointers:
      mechanism: [anaerobic (metabolism|glycolysis)]
    plan: Restore perfusion, stop contributing drugs and trend lactate.
    disposition: admit
  metabolic_alkalosis:
    name: metabolic alkalosis
    snomed: 1388004
    synonyms: [contraction alkalosis, hypochloremic (hypokalemic|) (metabolic|) alkalosis]
    icd10cm: E87.3
    course: acute
    rarity: common
    nonspecific: true
    days: 7
    findings:
      commonly_seen: [high bicarbonate, high arterial ph, vomiting, hypokalemia, low chloride, diuretic]
    pointers:
      test: [(urine|urinary) chloride]
      treatment: [(normal|isotonic) saline]
    plan: Check urine chloride. Replace volume, chloride and potassium and stop the losses.
  respiratory_acidosis:
    name: respiratory acidosis
    snomed: 12326000
    icd10cm: E87.29
    also: [J96.02]
    course: acute
    nonspecific: true
    days: 7
    specialties: [Nephrology, Pulmonology]
    findings:
      commonly_seen: [high pco2, low arterial ph, bradypnea, somnolence, confusion, headache]
    pointers:
      mechanism: [hypoventilation]
    plan: Support ventilation, treat the cause and repeat the blood gas.
    disposition: admit
  respiratory_alkalosis:
    name: respiratory alkalosis
    snomed: 111378004
    icd10cm: E87.3
    course: acute
    nonspecific: true
    days: 3
    specialties: [Nephrology, Pulmonology]
    findings:
      commonly_seen: [low pco2, high arterial ph, tachypnea, perioral_paresthesia, lightheadedness, anxiety]
    pointers:
      mechanism: [hyperventilation]
    plan: Find and treat the cause of hyperventilation. Repeat the blood gas.
  dehydration:
    name: dehydration
    snomed: 34095006
    synonyms: [dehydrated, volume (depletion|depleted|contraction), hypovolemia]
    icd10cm: E86.0
    also: [E86.1, E86.9]
    course: acute
    days: 7
    rarity: common
    specialties: [Nephrology, Emergency_Medicine]
    nonspecific: true
    findings:
      commonly_seen: [dry mucous membranes, tachycardia, oliguria, orthostatic hypotension, vomiting, diarrhea, high bun, sunken_eyes,
        poor_oral_intake, high urine specific gravity]
      highly_suggestive: [water_deprivation_history, decreased_skin_turgor]
    pointers:
      treatment: [oral rehydration, (normal|isotonic) saline, (intravenous|iv) fluids]
    plan: Oral or IV rehydration with electrolyte correction. Follow urine output.
  rhabdomyolysis:
    name: rhabdomyolysis
    snomed: 240131006
    synonyms: [myoglobinuric (renal failure|acute kidney injury)]
    icd10cm: M62.82
    also: [T79.6XXA]
    course: acute
    days: 14
    symptom_days: [0, 14]
    specialties: [Nephrology, Emergency_Medicine]
    risk_factors: [statin, cocaine, seizure, trauma]
    complications: [acute_tubular_necrosis, hyperkalemia]
    findings:
      highly_suggestive: [high creatine kinase, myoglobinuria, cola_colored_urine, dark urine]
      commonly_seen: [myalgia, muscle weakness, high creatinine, hyperkalemia, hyperphosphatemia, hypocalcemia, oliguria,
        muddy_brown_casts, found_down, strenuous_exercise, high ast, generalized_tonic_clonic_seizure, high myoglobin, hematuria]
    pointers:
      mechanism: [myoglobin(uria|), muscle (breakdown|necrosis)]
      test: [creatine (kinase|phosphokinase)]
      treatment: [(intravenous|iv) (fluids|hydration), (normal|isotonic) saline]
      lesion: [(pigmented|myoglobin) cast]
    plan: High-volume IV fluids and removal of the cause. Follow creatine kinase, potassium, creatinine and urine output.
    disposition: admit
  crystal_nephropathy:
    name: drug-induced crystal nephropathy
    synonyms: [(acyclovir|) crystal (induced|) (nephropathy|acute kidney injury), acyclovir (nephrotoxicity|nephropathy),
      crystalline nephropathy]
    is_a: [acute_kidney_injury]
    icd10cm: N14.19
    also: [N17.9]
    course: acute
    days: 14
    requires: [acyclovir, indinavir, methotrexate, sulfadiazine, valacyclovir]
    findings:
      highly_suggestive: [acyclovir, crystalluria, high creatinine]
      commonly_seen: [flank_pain, hematuria, high bun, oliguria, nausea, indinavir]
    pointers:
      lesion: [crystal]
      treatment: [(intravenous|iv|adequate|aggressive) (hydration|fluids)]
      mechanism: [(tubular|intratubular) obstruction]
    plan: Hold or dose-adjust the drug and give IV fluids. Follow creatinine and urine output.
    disposition: admit
  calcineurin_inhibitor_nephrotoxicity:
    name: calcineurin inhibitor nephrotoxicity
    synonyms: [(tacrolimus|cyclosporine) (induced|) (toxicity|nephrotoxicity|nephropathy), calcineurin inhibitor toxicity]
    icd10cm: N14.19
    course: acute
    days: 60
    requires: [tacrolimus, cyclosporine]
    findings:
      pathognomonic: [tubular_vacuolization]
      highly_suggestive: [tacrolimus, cyclosporine]
      commonly_seen: [high creatinine, organ_transplantation, tremor, elevated_blood_pressure, hyperkalemia, gingival hyperplasia]
    plan: Check the trough level and interacting drugs and lower the dose with the transplant team. Follow creatinine.
  diuretic_induced_hypokalemia:
    name: diuretic-induced hypokalemia
    synonyms: [(thiazide|loop diuretic|furosemide) induced hypokalemia]
    is_a: [hypokalemia]
    icd10cm: E87.6
    also: [T50.2X5A]
    course: acute
    days: 14
    requires: [thiazide, loop_diuretic]
    findings:
      highly_suggestive: [muscle cramps, u waves, hypokalemia]
      commonly_seen: [thiazide, loop_diuretic, weakness, new_medication, high bicarbonate, palpitations, hypertension]
    pointers:
      treatment: [(spironolactone|eplerenone|amiloride|triamterene), potassium sparing]
    plan: Replace potassium and magnesium and adjust the diuretic regimen. Recheck electrolytes in one week.
    drugs: [potassium chloride]
  thiazide_induced_hyponatremia:
    name: thiazide-induced hyponatremia
    synonyms: [diuretic induced hyponatremia]
    is_a: [hyponatremia]
    refines: true
    icd10cm: E87.1
    also: [T50.2X5A]
    course: acute
    days: 14
    requires: [thiazide]
    plan: Stop the diuretic and replace potassium. Correct sodium by no more than 8 mEq/L in 24 hours.
    disposition: admit
