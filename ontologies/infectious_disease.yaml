# Model-written; not clinically reviewed. Format: docs/packs.md
specialty: Infectious_Disease

findings:
  gram_positive_cocci:
    name: gram-positive cocci
    type: lab
    synonyms: [gram positive (coccus|spherical), cocci ... gram positive]
  gram_positive_cocci_in_clusters:
    name: gram-positive cocci in clusters
    type: lab
    synonyms: [cocci ... clusters, gram positive ... clusters]
    clues: [catalase positive ... cocci]
    is_a: [gram_positive_cocci]
  gram_positive_cocci_in_chains:
    name: gram-positive cocci in chains
    type: lab
    synonyms: [cocci ... chains, gram positive ... in chains]
    clues: [catalase negative ... cocci]
    is_a: [gram_positive_cocci]
  gram_positive_diplococci:
    name: gram-positive diplococci
    type: lab
    synonyms: [gram positive ... (diplococci|diplococcus|cocci in pairs),
      lancet shaped ... (diplococci|cocci|bacteria|organism)]
    clues: [lancet shaped]
    is_a: [gram_positive_cocci]
  gram_negative_diplococci:
    name: gram-negative diplococci
    type: lab
    synonyms: [gram negative ... (diplococci|diplococcus|cocci in pairs)]
    clues: [gram negative ... (diplococci|diplococcus|cocci), intracellular diplococci, (kidney|coffee) bean shaped,
      diplococci ... (within|inside) neutrophils, gram negative intracellular]
  gram_negative_rods:
    name: gram-negative rods
    type: lab
    synonyms: [gram negative ... (rod|bacilli|bacillus)]
    clues: [gram negative (bacteria|organism|bacterium),
      (curved|comma shaped|s shaped|seagull) ... (rod|bacilli|bacteria|organism|bacterium|bacillus)]
  gram_negative_coccobacilli:
    name: gram-negative coccobacilli
    type: lab
    synonyms: [gram negative ... coccobacill(i|us|ary)]
    clues: [coccobacill(i|us|ary)]
  gram_positive_rods:
    name: gram-positive rods
    type: lab
    synonyms: [gram positive ... (rod|bacilli|bacillus)]
  spore_forming_rods:
    name: spore-forming bacteria
    type: lab
    synonyms: [spore forming, (terminal|subterminal) spores, spore-forming rods]
    is_a: [gram_positive_rods]
  curved_gram_negative_rods:
    name: curved bacteria
    type: lab
    synonyms: [(curved|comma shaped|s shaped|seagull) ... (rod|bacilli|bacteria|organism|bacterium|bacillus),
      curved gram-negative rods]
  branching_filamentous_rods:
    name: branching filamentous rods
    type: lab
    synonyms: [(branching|filamentous) ... (rod|bacilli|bacteria|filaments|bacterium)]
    clues: [(branching|filamentous|beaded) ... (rod|bacilli|bacteria|filaments|bacterium)]
  acid_fast_bacilli:
    name: acid-fast bacilli
    type: lab
    synonyms: [mycobacteria, afb, acid fast (bacillus|rod|bacteria|organism),
      (acid fast|ziehl neelsen|auramine) (stain|smear|staining) ... positive, positive acid fast (stain|smear|staining),
      acid fast ... (rod|bacillus)]
    clues: [acid fast (bacillus|rod|bacteria|organism|stain|smear|staining), ziehl neelsen, auramine, carbol fuchsin,
      lowenstein jensen]
    abbreviations: [AFB]
  weakly_acid_fast_organisms:
    name: weakly acid-fast organisms
    type: lab
    synonyms: [(weakly|partially|partial|weak) acid fast]
  acid_fast_oocysts:
    name: acid-fast oocysts
    type: lab
    synonyms: [acid fast ... (oocysts|cysts)]
    clues: [oocysts ~ stool]
  lactose_fermenting_rods:
    name: lactose-fermenting bacteria
    type: lab
    synonyms: [lactose ferment(ing|er), ferments lactose, lactose-fermenting rods, pink colonies ~ macconkey]
    clues: [pink colonies]
  non_lactose_fermenting_rods:
    name: non-lactose-fermenting bacteria
    type: lab
    synonyms: [(non lactose|nonlactose) ferment(ing|er|ers), lactose (nonfermenting|non fermenting|negative),
      not ferment lactose, (colorless|white) colonies ... macconkey, non-lactose-fermenting rods]
  oxidase_positive_organism:
    name: oxidase-positive organism
    type: lab
    synonyms: [oxidase positive, positive oxidase]
    clues: [phenylenediamine]
  urease_positive_organism:
    name: urease-positive organism
    type: lab
    synonyms: [urease (positive|producing)]
  hydrogen_sulfide_production:
    name: hydrogen sulfide production
    type: lab
    synonyms: [(hydrogen sulfide|h2s) ~ (producing|produces|production|positive), black colonies ... (hektoen|tsi),
      black (centers|centered) ~ colonies, hektoen ... black]
  beta_hemolytic_colonies:
    name: beta-hemolytic colonies
    type: lab
    synonyms: [beta (hemolytic|hemolysis), (complete|clear zone of) hemolysis]
  alpha_hemolytic_colonies:
    name: alpha-hemolytic colonies
    type: lab
    synonyms: [alpha (hemolytic|hemolysis), (green|partial|greenish) hemolysis]
  staphylococcus_aureus:
    name: Staphylococcus aureus
    type: lab
    synonyms: [(s|staph) aureus, coagulase positive, mrsa, mssa, (catalase|coagulase) and (coagulase|catalase) positive]
    clues: [(golden|golden yellow) colonies, meca, ferments mannitol]
    abbreviations: [MRSA, MSSA]
  coagulase_negative_staphylococci:
    name: coagulase-negative staphylococci
    type: lab
    synonyms: [coagulase negative, (staphylococcus|s|staph) epidermidis]
    clues: [novobiocin (sensitive|susceptible)]
  staphylococcus_saprophyticus:
    name: Staphylococcus saprophyticus
    type: lab
    synonyms: [s saprophyticus]
    clues: [novobiocin resistant, resistant to novobiocin]
  streptococcus_pyogenes:
    name: Streptococcus pyogenes
    type: lab
    synonyms: [(s|strep) pyogenes,
      group a (streptococcus|streptococci|strep|beta hemolytic streptococcus|beta hemolytic streptococci)]
    clues: [bacitracin (sensitive|susceptible), (sensitive|susceptible) to bacitracin]
  group_b_streptococcus:
    name: group B streptococcus
    type: lab
    synonyms: [(streptococcus|s) agalactiae, group b (streptococci|strep|streptococcal)]
    clues: [camp (test|factor), bacitracin resistant, hippurate positive]
  streptococcus_pneumoniae:
    name: Streptococcus pneumoniae
    type: lab
    synonyms: [(s|strep) pneumoniae, pneumococc(us|i)]
    clues: [optochin (sensitive|susceptible), (sensitive|susceptible) to optochin, bile soluble, quellung]
  viridans_streptococci:
    name: viridans streptococci
    type: lab
    synonyms: [viridans, (streptococcus|s) (mutans|sanguinis|mitis)]
    clues: [optochin resistant, resistant to optochin]
  streptococcus_gallolyticus:
    name: Streptococcus gallolyticus
    type: lab
    synonyms: [(streptococcus|s|strep) bovis, s gallolyticus]
  enterococcus:
    name: Enterococcus
    type: lab
    synonyms: [enterococci, e (faecalis|faecium)]
    clues: [bile esculin]
    abbreviations: [VRE]
  escherichia_coli:
    name: Escherichia coli
    type: lab
    synonyms: [e coli]
    clues: [green metallic sheen, metallic green, indole positive, indole positive organism]
  klebsiella:
    name: Klebsiella
    type: lab
    synonyms: [klebsiella pneumoniae, k pneumoniae]
    clues: [(mucoid|viscous) colonies]
  proteus_mirabilis:
    name: Proteus mirabilis
    type: lab
    synonyms: [p mirabilis]
    clues: [swarming, swarming motility, swarming ~ (agar|culture|colonies|growth|bacteria|organism|rods)]
  pseudomonas_aeruginosa:
    name: Pseudomonas
    type: lab
    synonyms: [p aeruginosa, Pseudomonas aeruginosa]
    clues: [pyocyanin, (blue green|bluish green|greenish blue) ... (pigment|pus|discharge|colonies|exudate),
      (grape like|sweet grape) (odor|smell), (smell|smells|odor) of (sweet|) grapes,
      fruity odor ... (colonies|culture|wound), pyoverdin]
  haemophilus_influenzae:
    name: Haemophilus influenzae
    type: lab
    synonyms: [h influenzae]
    clues: [factors (v and x|x and v), (hematin|hemin) and nad,
      factors (v and x|x and v) ~ (agar|grow|growth|grows|culture|medium)]
  neisseria_meningitidis:
    name: Neisseria meningitidis
    type: lab
    synonyms: [n meningitidis, meningococc(us|i)]
    clues: [(ferments|fermenting|fermentation of) ... maltose]
  neisseria_gonorrhoeae:
    name: Neisseria gonorrhoeae
    type: lab
    synonyms: [n gonorrh(oeae|ea|eae), gonococc(us|i)]
    clues: [thayer martin]
  chlamydia_trachomatis:
    name: Chlamydia trachomatis
    type: lab
    synonyms: [c trachomatis]
    clues: [(elementary|reticulate) bodies]
  tumbling_motility:
    name: tumbling motility
    type: lab
    synonyms: [tumbling ~ (motile|rods|bacilli|organism|motion)]
    clues: [actin rocket, cold enrichment, listeria monocytogenes]
  double_zone_of_hemolysis:
    name: double zone of hemolysis
    type: lab
    synonyms: [double zone ... (hemolysis|hemolytic)]
    clues: [double zone, clostridium perfringens, lecithinase]
  growth_on_charcoal_yeast_extract:
    name: growth on charcoal yeast extract
    type: lab
    synonyms: [charcoal yeast]
    clues: [cysteine and iron, iron and cysteine, legionella ... antigen, legionella ... antigen ~ positive]
    abbreviations: [BCYE]
  growth_at_42_degrees:
    name: growth at 42 degrees
    type: lab
    synonyms: [(culture|cultures|cultured|incubation) at 42,
      (grows|growth|grow|growing|incubated) ... at 42 (c|degrees)]
    clues: [(grows|growth|grow|growing|incubated) ... 42, microaerophilic, skirrow]
  sulfur_granules:
    name: sulfur granules
    type: lab
    synonyms: [(yellow|yellowish) granules]
  metachromatic_granules:
    name: metachromatic granules
    type: lab
    clues: [tellurite, loeffler (medium|agar), elek test, club shaped ... (rod|bacilli|bacteria)]
  spirochetes:
    name: spirochetes
    type: lab
    synonyms: [treponemes]
    clues: [(dark field|darkfield), (corkscrew|spiral) shaped (organism|bacteria)]
  positive_blood_culture:
    name: positive blood culture
    type: lab
    synonyms: [blood cultures ... (positive|grow|grew|growing|grows|yield), (isolated|grown|cultured) from blood,
      blood cultures ... (reveal|reveals|show|shows|showed|demonstrate|isolate) ... (gram|cocci|rods|bacilli|bacteria|staphylococcus|streptococcus|organism|colonies)]
    clues: [blood cultures ... (reveal|reveals|show|shows|showed|demonstrate|isolate)]
  budding_yeast:
    name: budding yeast
    type: lab
    synonyms: [budding (yeast cells|cells|organisms)]
    clues: [oval yeast]
    is_a: [yeast_forms]
  pseudohyphae:
    name: pseudohyphae
    type: lab
    synonyms: [pseudohyphal, pseudomycelia]
    clues: [germ tubes, candida albicans]
  encapsulated_yeast:
    name: encapsulated yeast
    type: lab
    synonyms: [(yeast|fungus|fungi) ... (thick|polysaccharide|wide|large) capsule,
      encapsulated ... (yeast|fungus|fungi), india ink ~ (positive|halo|capsule|yeast)]
    clues: [india ink, mucicarmine, cryptococcal ... antigen, cryptococcal ... antigen ~ positive]
  broad_based_budding_yeast:
    name: broad-based budding yeast
    type: lab
    synonyms: [(broad|wide) (based|base) (bud|budding), (bud|budding) ... (broad|wide) base]
  spherules_with_endospores:
    name: spherules
    type: lab
    synonyms: [spherules with endospores, spherules ... endospores]
    clues: [(filled with|containing) endospores]
  yeast_within_macrophages:
    name: intracellular yeast
    type: lab
    synonyms: [(yeast|fungi|oval bodies) ... (within|inside|in) macrophages, macrophages ... (yeast|fungi),
      intracellular ... yeast, yeast within macrophages]
    clues: [histoplasma ... antigen]
  captains_wheel_yeast:
    name: captain's wheel yeast
    type: lab
    synonyms: [(captain|pilot|mariner|ship) wheel, yeast ... multiple (budding|buds)]
    clues: [multiple (budding|buds)]
  cigar_shaped_yeast:
    name: cigar-shaped yeast
    type: lab
    synonyms: [cigar shaped ... (yeast|organisms|budding|fungi)]
  septate_acute_angle_hyphae:
    name: septate acute-angle hyphae
    type: lab
    synonyms: [hyphae ... (acute angle|45), acute angle branching]
    clues: [septate ... hyphae, galactomannan]
    is_a: [septate_hyphae]
  broad_nonseptate_hyphae:
    name: broad or nonseptate hyphae
    type: lab
    synonyms: [(nonseptate|non septate|aseptate|pauciseptate|ribbon like|broad) ... hyphae,
      hyphae ... (right angle|wide angle|90), (right|wide) angle branching, broad nonseptate hyphae]
    is_a: [fungal_hyphae]
  silver_staining_cysts:
    name: silver-staining cysts
    type: lab
    synonyms: [silver (stain|staining) ... cysts, methenamine silver ... (cysts|cystic)]
    clues: [(disc|disk|cup) shaped ... (yeast|cysts|organisms), methenamine silver, crushed ping pong]
  elevated_beta_d_glucan:
    name: elevated beta-D-glucan
    type: lab
    synonyms: [beta d glucan ~ (elevated|increased|high|positive)]
    clues: [beta d glucan]
  fungus_ball:
    name: intracavitary lung mass
    type: imaging
    synonyms: [monod sign, fungus ball,
      (mass|ball|opacity) ... (within|inside) ... (lung|pulmonary|lobe|old|preexisting) cavity,
      intracavitary mass ~ (lung|lobe|chest)]
    clues: [air crescent, (mass|ball) ... (within|inside) ... cavity, intracavitary mass, mobile mass ... cavity,
      (mass|opacity) ... (moves|shifts|mobile) ... position, (round|rounded) (mass|opacity) ... cavity, crescent of air,
      air crescent sign]
  pulmonary_halo_sign:
    name: pulmonary halo sign
    type: imaging
    synonyms: [nodules ... (surrounding|surrounded by) ground glass, (lung|pulmonary) nodule ... halo]
    clues: [nodule ... halo]
  black_nasal_or_palatal_eschar:
    name: black nasal or palatal eschar
    type: sign
    synonyms: [(necrotic|eschar) ~ (turbinate|palate|nasal|nose|nostril|nare),
      black ... (lesion|crust|tissue|patch|ulcer) ... (turbinate|palate|nasal|nostril|nare)]
    clues: [(black|necrotic|eschar) ~ (turbinate|palate|nasal|nose|nostril|nare)]
    is_a: [eschar]
  owls_eye_inclusions:
    name: owl's eye inclusions
    type: pathology
    synonyms: [owl eye ... inclusion, (enlarged|large) cells ... intranuclear inclusions]
    clues: [intranuclear and (cytoplasmic|intracytoplasmic) inclusions, basophilic intranuclear inclusions]
    is_a: [intranuclear_inclusions]
  multinucleated_cells_on_tzanck_smear:
    name: multinucleated cells on Tzanck smear
    type: lab
    synonyms: [tzanck ~ (multinucleated|positive), tzanck ... multinucleated giant cells]
    clues: [tzanck, cowdry, eosinophilic intranuclear inclusions]
  negri_bodies:
    name: Negri bodies
    type: pathology
    synonyms: [negri]
    clues: [bullet shaped]
  caseating_granulomas:
    name: caseating granulomas
    type: pathology
    synonyms: [caseation, caseating, granulomas ... central necrosis, caseous granuloma, caseous necrosis ~ granuloma]
    clues: [langhans, caseous (necrosis|granuloma), langhans giant cells]
  positive_tuberculin_or_interferon_gamma_test:
    name: positive tuberculin or interferon-gamma test
    type: lab
    synonyms: [positive ... (ppd|tuberculin|mantoux|quantiferon|igra|interferon gamma release),
      interferon gamma release assay ... positive,
      (ppd|tuberculin|mantoux|quantiferon|igra|interferon gamma release assay|purified protein derivative) ... positive,
      (ppd|tuberculin|mantoux|purified protein derivative) ... (15|16|17|18|19|20|21|22|23|24|25) mm]
    clues: [(ppd|tuberculin|mantoux|quantiferon|igra|interferon gamma release assay|purified protein derivative) ... (positive|induration),
      induration (of|measuring|measures) ... mm, mm (of|) induration,
      (ppd|tuberculin|purified protein derivative) ... mm]
  upper_lobe_cavitation:
    name: upper lobe cavitation
    type: imaging
    synonyms: [(cavitary|cavitation|cavity|cavitating) ~ (upper lobe|apex|apical|apices|upper lung),
      (cavitary|cavitating) (lesion|mass|infiltrate|opacity) ... (upper|apex|apical)]
    clues: [apical (infiltrate|opacity|consolidation), infiltrate ... (lung apex|apices)]
  ghon_complex:
    name: Ghon complex
    type: imaging
    synonyms: [ghon (focus|lesion), ranke complex]
  miliary_pattern:
    name: miliary pattern
    type: imaging
    synonyms: [miliary (nodules|lesions|opacities|infiltrates), millet seed,
      (innumerable|numerous|diffuse) ... (tiny|small) nodules ... lung]
  positive_heterophile_test:
    name: positive heterophile test
    type: lab
    synonyms: [(monospot|heterophile) ~ (positive|reactive), (agglutinat|agglutinates|agglutination|agglutinate) ... (sheep|horse),
      heterophile antibodies ... (present|detected)]
    clues: [heterophile antibodies]
  rash_after_aminopenicillin:
    name: rash after aminopenicillin
    type: history
    synonyms: [rash ... after ... (amoxicillin|ampicillin), (amoxicillin|ampicillin) ... developed ... rash]
    is_a: [rash]
  positive_syphilis_serology:
    name: positive syphilis serology
    type: lab
    synonyms: [(rpr|vdrl|rapid plasma reagin|fta abs|venereal disease research laboratory|treponemal) ~ (positive|reactive),
      (nontreponemal|non treponemal|tp pa) ~ (positive|reactive), (rpr|vdrl|rapid plasma reagin) titer ... 1]
    clues: [(rpr|vdrl|rapid plasma reagin) titer]
  positive_hiv_test:
    name: positive HIV test
    type: lab
    synonyms: [hiv (test|antibody|elisa|rna|testing) ... (positive|reactive|detected),
      hiv ... (screening|immunoassay|assay|western blot) ... (positive|reactive),
      positive ... hiv (test|antibody|elisa|screening|immunoassay), (tests|tested) positive for hiv,
      p24 antigen ~ (positive|reactive|detected)]
    clues: [p24 antigen]
  clostridioides_difficile_toxin_in_stool:
    name: Clostridioides difficile toxin in stool
    type: lab
    synonyms: [(difficile|c diff) toxin]
    clues: [glutamate dehydrogenase antigen]
  colonic_pseudomembranes:
    name: colonic pseudomembranes
    type: study
    synonyms: [(pseudomembranes|yellow plaques|white plaques|yellowish plaques) ~ (colon|colonic|colonoscopy|sigmoidoscopy|sigmoid)]
    clues: [(pseudomembranes|yellow plaques|white plaques|yellowish plaques) ~ (colon|colonic|colonoscopy|sigmoidoscopy|sigmoid|mucosa)]
  fecal_leukocytes:
    name: fecal leukocytes
    type: lab
    synonyms: [(leukocytes|white blood cells|neutrophils|wbc|pus) ~ stool, fecal (wbc|white blood cells)]
    clues: [fecal (wbc|white blood cells|lactoferrin)]
  rice_water_stools:
    name: rice-water stools
    type: symptom
    synonyms: [rice water]
    clues: [stool ... flecks of mucus]
    is_a: [diarrhea]
  pear_shaped_trophozoites:
    name: pear-shaped trophozoites
    type: lab
    synonyms: [(pear|teardrop|tear drop) shaped ... (trophozoites|organisms|protozoa)]
    clues: [(binucleate|binucleated) ... trophozoites, giardia ... antigen, falling leaf]
    is_a: [trophozoites]
  trophozoites_with_ingested_red_cells:
    name: trophozoites with ingested red cells
    type: lab
    synonyms: [trophozoites ... (ingested|engulfed|phagocytosed|containing) (erythrocytes|red blood cells|rbc),
      trophozoites ... erythrophagocytosis]
    clues: [flask shaped ... ulcer]
    is_a: [trophozoites]
  anchovy_paste_aspirate:
    name: anchovy paste aspirate
    type: lab
    synonyms: [(chocolate|reddish brown) (colored|) (aspirate|pus), anchovy (paste|sauce)]
    clues: [anchovy]
  intraerythrocytic_ring_forms:
    name: intraerythrocytic parasites
    type: lab
    synonyms: [(ring|rings) (forms|form|shaped inclusions|stage), schizonts, merozoites, intraerythrocytic ring forms,
      (trophozoites|parasites|rings|organisms) ... (within|inside) ... (erythrocytes|red blood cells|rbc),
      intraerythrocytic ... (ring|parasite|organism|trophozoite)]
    clues: [(trophozoites|parasites|inclusions|rings|organisms) ... (within|inside) ... (erythrocytes|red blood cells|rbc),
      intraerythrocytic]
  banana_shaped_gametocytes:
    name: banana-shaped gametocytes
    type: lab
    synonyms: [(banana|crescent|sausage) shaped gametocytes]
  schuffner_dots:
    name: Schuffner dots
    type: lab
    synonyms: [schuffner]
    clues: [hypnozoites]
  maltese_cross_in_red_cells:
    name: Maltese cross in red cells
    type: lab
    synonyms: [maltese cross ~ (smear|erythrocytes|red blood cells|rbc|inclusions), tetrad ~ (erythrocytes|merozoites|smear),
      cross shaped inclusions]
  morulae_in_leukocytes:
    name: morulae in leukocytes
    type: lab
    synonyms: [morulae, (mulberry|berry) (like|shaped) ... inclusions]
    clues: [inclusions ... (monocytes|granulocytes)]
  trypomastigotes:
    name: trypomastigotes
    type: lab
    synonyms: [trypanosomes]
    clues: [flagellated ... (blood smear|peripheral smear)]
  amastigotes_in_macrophages:
    name: amastigotes
    type: lab
    synonyms: [leishman donovan, amastigotes in macrophages]
    clues: [kinetoplast]
  microfilariae:
    name: microfilariae
    type: lab
    synonyms: [microfilaria]
  helminth_eggs_in_stool:
    name: worms or their eggs in stool
    type: lab
    synonyms: [(roundworm|helminth) eggs, helminth eggs in stool, (eggs|worm|worms) ... (stool|feces),
      (stool|feces) ... worms, (stool|feces) ... eggs (with|of|and|that)]
    clues: [(stool|feces) ... eggs]
  larvae_in_stool:
    name: larvae in stool
    type: lab
    synonyms: [rhabditiform, larvae ~ stool]
    clues: [larvae ~ (stool|sputum)]
  proglottids:
    name: proglottids
    type: lab
    synonyms: [(worm|tapeworm) segments, segments ... in stool]
  spined_eggs:
    name: spined eggs
    type: lab
    synonyms: [(eggs|ova) ... (terminal|lateral) spine, (eggs|ova) with ... spine]
  positive_tape_test:
    name: positive tape test
    type: lab
    synonyms: [(tape|paddle) test ~ (positive|eggs|ova),
      (scotch|cellophane|cellulose|adhesive|transparent|clear|sticky) tape ... (eggs|ova)]
    clues: [(scotch|cellophane|cellulose) tape, tape test, (adhesive|transparent|clear|sticky) tape, paddle test]
  nocturnal_perianal_itching:
    name: perianal itching
    type: symptom
    synonyms: [pruritus ani, (perianal|anal|anus) ~ (itching|itch|itchy|scratching|pruritus),
      (scratching|scratches) (bottom|buttocks), nocturnal perianal itching]
    is_a: [pruritus]
  serpiginous_track:
    name: serpiginous skin lesion
    type: sign
    synonyms: [(serpiginous|serpentine|snake like) ... (track|tract|rash|lesion|eruption|trail), larva currens,
      (string|thread|worm|snake) (shaped|like) (lesion|rash|track),
      (winding|wavy|tortuous|migrating|meandering) ... (track|trail|line|lesion) ... (foot|feet|skin|buttock),
      serpiginous track]
    is_a: [rash]
  liver_cyst_with_daughter_cysts:
    name: cyst with daughter cysts
    type: imaging
    synonyms: [daughter cysts, liver cyst with daughter cysts]
    clues: [(eggshell|egg shell) calcification ~ (liver|cyst|hepatic), hydatid sand,
      (calcified|septated) ... (cyst|cystic) ... (liver|hepatic), water lily sign]
  brain_cysts_with_scolex:
    name: cyst with a scolex
    type: imaging
    synonyms: [scolex, brain cysts with scolex]
    clues: [(cystic|cysts) ... (calcified|calcifications) ... (brain|parenchyma|cortex|lobe), swiss cheese ... brain,
      multiple ... cystic lesions ... (brain|cerebral)]
  cyclic_fever:
    name: cyclic fever
    type: symptom
    synonyms: [(cyclic|cyclical|tertian|quartan|paroxysmal) fever,
      fever ... every (48 hours|72 hours|other day|third day|2 days|3 days|two days|three days), pel ebstein]
    is_a: [fever]
  undulant_fever_pattern:
    name: waxing and waning fever
    type: symptom
    synonyms: [undulating fever, fever ... (waxes and wanes|rises and falls|comes and goes), undulant fever pattern]
    clues: [(moldy|malodorous) (sweat|perspiration)]
    is_a: [fever]
  relative_bradycardia:
    name: relative bradycardia
    type: sign
    synonyms: [pulse temperature dissociation, faget sign]
  rose_spots:
    name: rose spots
    type: sign
    synonyms: [(salmon|rose) colored ... (macules|spots|rash) ... (abdomen|chest)]
    clues: [(pink|faint) ... (macules|spots) ... abdomen]
    is_a: [rash]
  erythema_migrans:
    name: erythema migrans
    type: sign
    synonyms: [erythema chronicum migrans, (bull eye|bullseye|bulls eye) ... (rash|skin lesion),
      (bull eye|bullseye|bulls eye) (appearance|pattern) ~ (rash|skin),
      expanding ... (rash|patch) ... central clearing ~ tick]
    clues: [(expanding|enlarging) ... (rash|patch|lesion) ... central clearing,
      (circular|annular|round|red|erythematous) ... (rash|patch) ... (expanding|expanded|enlarging)]
    is_a: [rash]
    hpo: HP:0031180
  rash_spreading_from_wrists_and_ankles:
    name: rash spreading inward from the limbs
    type: sign
    synonyms: [(began|started|starting|beginning) ... (wrists|ankles) ... spread,
      (began|started|starting|beginning) ... (hands and feet|extremities|arms and legs) ... (spread|moved) ... (trunk|torso|chest),
      rash spreading from wrists and ankles, (rash|spread|spreading|spreads) ~ centripetal(ly|)]
    clues: [(rash|macules|petechiae) ... (wrists and ankles|ankles and wrists), centripetal(ly|)]
    is_a: [rash]
  rash_spreading_from_the_face_downward:
    name: rash spreading from the face downward
    type: sign
    synonyms: [(rash|exanthem|eruption|lesions|it) ... (began|started|starting|beginning|appeared) ... (face|hairline|behind ears|forehead|head) ... (spread|spreading|progressed|moved),
      (rash|exanthem|eruption) ... (spread|spreading|spreads) from ... (face|head|hairline),
      (rash|exanthem) ~ cephalocaudal(ly|)]
    clues: [(began|started|starting|beginning|appeared) ... (face|hairline|behind ears|forehead|head) ... (spread|spreading|progressed|moved),
      (spread|spreading|spreads) from ... (face|head|hairline), cephalocaudal(ly|)]
    is_a: [rash]
  rash_spreading_outward_from_the_trunk:
    name: rash spreading outward from the trunk
    type: sign
    synonyms: [(rash|exanthem|eruption|lesions) ... (began|started|starting|beginning|appeared) ... (trunk|chest|torso|abdomen) ... (spread|spreading),
      (rash|exanthem|eruption) ... (spread|spreading|spreads) from (trunk|torso|chest)]
    clues: [(began|started|starting|beginning|appeared) ... (trunk|chest|torso|abdomen) ... (spread|spreading),
      (spread|spreading|spreads) from (trunk|torso|chest)]
    is_a: [rash]
  rash_after_defervescence:
    name: rash after defervescence
    type: sign
    synonyms: [fever ... (resolved|subsided|broke|abated|defervesced) ... rash,
      rash ... (after|as|once|when) ... fever ... (resolved|subsided|broke|resolution),
      (as|after|once|when) ... fever ... (subsided|resolved|broke|ended|went away) ... (rash|macules),
      fever ... (disappeared|went away|stopped|ended) ... rash, (followed by|then) ... rash ... afebrile]
    clues: [nagayama]
    is_a: [rash]
  koplik_spots:
    name: Koplik spots
    type: sign
    synonyms: [koplik, (white|bluish|gray|blue) ... (spots|macules|specks) ... buccal,
      (white|bluish white|gray) ... (lesions|papules|dots) ... buccal ~ (erythematous|red)]
  postauricular_lymphadenopathy:
    name: postauricular or occipital lymphadenopathy
    type: sign
    synonyms: [(postauricular|post auricular|posterior auricular|suboccipital|retroauricular|occipital) ... (lymphadenopathy|lymph nodes|adenopathy|nodes),
      postauricular lymphadenopathy]
    is_a: [lymphadenopathy]
  forchheimer_spots:
    name: Forchheimer spots
    type: sign
    synonyms: [forchheimer]
    clues: [petechiae ... soft palate]
    is_a: [petechiae]
  slapped_cheek_rash:
    name: slapped-cheek rash
    type: sign
    synonyms: [slapped cheek, slapped (face|) (appearance|rash), (cheeks|face) ... (as if|as though|like) ... slapped]
    clues: [(bright red|red|flushed|rosy) cheeks, (rash|erythema|redness) ... (both|bilateral) cheeks,
      slapped (cheek|face|appearance)]
    is_a: [rash, red_cheeks]
  lacy_reticular_rash:
    name: lacy reticular rash
    type: sign
    synonyms: [(lacy|lace like|lacelike|reticular|reticulated) ... (rash|exanthem|eruption)]
    is_a: [rash]
  lesions_in_different_stages:
    name: lesions in different stages
    type: sign
    synonyms: [vesicles ... (crusted|crusts|crusting) ... (papules|macules|lesions),
      (macules|papules) ... vesicles ... (crusted|crusts|scabs),
      (vesicles|vesicular|rash|pustules|papules|skin lesions) ... (different|various|varying|multiple) stages,
      (vesicles|rash|skin lesions) ... varied stages]
    clues: [dew drop, (vesicles|lesions|rash|pustules|papules) ... (different|various|varying|multiple) stages]
    is_a: [vesicular_rash]
  sandpaper_rash:
    name: sandpaper rash
    type: sign
    synonyms: [(sandpaper|sand paper) ~ (rash|exanthem|eruption), scarlatiniform]
    clues: [pastia, (circumoral|perioral) pallor, pastia lines]
    is_a: [rash]
  vesicles_on_hands_and_feet:
    name: vesicles on hands and feet
    type: sign
    synonyms: [(vesicles|vesicular|blisters) ... (hands and feet|palms and soles|feet and hands)]
    is_a: [vesicular_rash, rash_on_palms_and_soles]
  posterior_oropharyngeal_vesicles:
    name: vesicles or ulcers of the posterior oropharynx
    type: sign
    synonyms: [(vesicles|vesicular lesions|ulcers) ... (soft palate|tonsillar pillars|uvula|posterior pharynx|posterior oropharynx),
      posterior oropharyngeal vesicles]
  perioral_vesicles:
    name: oral or perioral vesicles
    type: sign
    synonyms: [(vesicles|vesicular lesions|blisters) ... (lip|vermilion|perioral|gingiva|gums|around mouth),
      vesicular (ulcers|ulcerations) ... (lips|gums|gingiva), perioral vesicles]
    is_a: [vesicular_rash]
  vesicles_on_a_finger:
    name: vesicles on a finger
    type: sign
    synonyms: [(vesicles|vesicular lesions|vesicular rash) ... (finger|thumb|fingertip)]
    clues: [(painful|tender) (lesion|blister|blisters|bumps) ... (finger|thumb|fingertip)]
    is_a: [vesicular_rash]
  scrapable_white_oral_plaques:
    name: scrapable white oral plaques
    type: sign
    synonyms: [white ... (plaques|patches|lesions|coating) ... (scraped|scrape|wiped|scraping|removed),
      (plaques|patches|lesions|coating) ... (easily|can be) (scraped|wiped) (off|away)]
    clues: [white (plaques|patches) ... (tongue|buccal|oral|palate|mouth),
      (curd like|cottage cheese) ... (tongue|oral|mouth),
      white (spots|film|coating|exudate|lesions) ... (tongue|oral mucosa), (easily|can be) (scraped|wiped) (off|away)]
  non_scrapable_lateral_tongue_plaques:
    name: white plaques on the side of the tongue
    type: sign
    synonyms: [(white|corrugated) ... (plaques|patches|lesions) ... lateral ... tongue,
      non-scrapable lateral tongue plaques]
  pharyngeal_pseudomembrane:
    name: pharyngeal pseudomembrane
    type: sign
    synonyms: [(pseudomembrane|pseudomembranous) ~ (pharynx|pharyngeal|tonsil|throat|pharyngitis|oropharynx),
      (gray|grayish) ... (pseudomembrane|membrane) ~ (pharynx|pharyngeal|tonsil|throat|oropharynx|palate|uvula)]
    clues: [(gray|grayish|grey) ... (pseudomembrane|membrane), bull neck]
  paroxysmal_cough_with_whoop:
    name: cough with a whoop
    type: symptom
    synonyms: [whoop(ing|), paroxysmal cough with whoop,
      cough(ing|) ... followed by ... (loud|gasping|high pitched) (inspiration|inhalation|breath)]
    clues: [paroxysmal cough(ing|), (paroxysms|fits|spells|bouts|bursts) of ... cough(ing|),
      coughing (fits|spells|paroxysms),
      cough(ing|) ... (deep|loud|gasping|high pitched) (inspiration|inhalation|breath),
      (violent|severe) (coughing|cough) (episodes|attacks), staccato bursts]
    is_a: [cough]
  posttussive_emesis:
    name: posttussive emesis
    hpo: HP:0034783
    type: symptom
    synonyms: [(post tussive|posttussive) (vomiting|emesis),
      (vomit|vomits|vomiting|vomited|emesis) ... (after|following) ... (cough|coughing),
      (cough|coughing) ... followed by ... (vomiting|emesis)]
    is_a: [vomiting]
  risus_sardonicus:
    name: risus sardonicus
    snomed: 64314006
    type: sign
    synonyms: [(sardonic|fixed) (smile|grin)]
    clues: [opisthoton(us|os|ic), (arched|arching) ~ back ... (spasm|rigid),
      (generalized|painful) ... spasms ... (noise|touch|stimuli), (facial|face) muscle spasms,
      (neck|spine|back) ... (hyperextended|arched), grimace ... spasm]
    hpo: HP:0040212
  hydrophobia:
    name: hydrophobia
    type: symptom
    synonyms: [(fear|afraid) of (water|drinking water), (spasms|gags|gagging|agitated) ... (offered|sight of) water]
    clues: [aerophobia, pharyngeal spasms, (refuses|spasms|gags|gagging) ... (offered|sight of|drink) water,
      (refuses|refused|refusing) to drink ... (water|liquids),
      (spasms|choking|gagging|agitated) ... (drinking|drink|swallow) (water|liquids)]
    hpo: HP:0032505
  descending_paralysis:
    name: descending paralysis
    type: sign
    synonyms: [descending ... (paralysis|weakness)]
  genital_ulcer:
    name: genital ulcer
    type: sign
    synonyms: [(ulcer|sore|ulceration|ulcerated lesion) ~ (penis|penile|genital|vulva|vulvar|labia|labial|labium|glans|scrotum|genitalia|foreskin),
      (vulvar|penile|genital) (pustule|papule|lesion) ... ulcerated]
    hpo: HP:0003249
  painless_genital_ulcer:
    name: painless genital ulcer
    type: sign
    synonyms: [chancre,
      (painless|nontender|non tender) ... (ulcer|sore) ... (penis|penile|genital|vulva|labia|labium|glans|shaft),
      (painless|nontender) (genital|penile|vulvar) (ulcer|sore),
      (ulcer|sore) ... (penis|glans|shaft|labia|vulva) ... (painless|nontender|not painful)]
    clues: [(painless|nontender|non tender) ... (ulcer|sore|lesion) ... (penis|penile|genital|vulva|labia|labium|glans|shaft),
      (painless|nontender) (genital|penile|vulvar) (ulcer|sore|lesion), (painless|nontender) ... indurated ... ulcer,
      (ulcer|sore|lesion) ... (penis|glans|shaft|labia|vulva) ... (painless|nontender|not painful),
      (clean|smooth) base ~ (indurated|firm|raised)]
    is_a: [genital_ulcer]
  painful_genital_ulcer:
    name: painful genital ulcer
    type: sign
    synonyms: [(ulcer|sore|ulceration) ... (penis|glans|shaft|labia|vulva) ... (painful|tender),
      (painful|tender) ... (ulcer|sore) ... (penis|penile|genital|vulva|labia|labium|glans|shaft),
      (painful|tender) (genital|penile|vulvar) (ulcer|sore)]
    clues: [(painful|tender) ... (ulcer|sore|lesion) ... (penis|penile|genital|vulva|labia|labium|glans|shaft),
      (painful|tender) (genital|penile|vulvar) (ulcer|sore|lesion)]
    is_a: [genital_ulcer]
  genital_vesicles:
    name: genital vesicles
    type: sign
    synonyms: [(vesicles|vesicular|blisters) ~ (penis|penile|genital|vulva|vulvar|labia|glans|genitalia|perineum)]
    is_a: [vesicular_rash]
  ragged_purulent_ulcer:
    name: ulcer with a ragged edge or purulent base
    type: sign
    synonyms: [ulcer ... (ragged|gray base|purulent base|necrotic base|grayish exudate), ragged purulent ulcer]
    clues: [school of fish]
  beefy_red_genital_ulcer:
    name: beefy red ulcer
    type: sign
    synonyms: [ulcer ... beefy, beefy red genital ulcer, beefy red ... ulcer]
    clues: [beefy red ... (ulcer|lesion)]
  donovan_bodies:
    name: Donovan bodies
    type: pathology
    synonyms: [safety pin ... macrophages]
  buboes:
    name: buboes
    type: sign
    synonyms: [bubo, (suppurative|fluctuant|matted|draining) ... inguinal ... (nodes|lymphadenopathy),
      inguinal ... nodes ... (fluctuant|suppurative|draining|matted)]
    clues: [groove sign,
      (painful|tender) (swelling|mass|lump) ... (groin|inguinal) ~ (axilla|underarms|armpit|pus|draining)]
    is_a: [inguinal lymphadenopathy]
  condylomata_lata:
    name: condylomata lata
    type: sign
    synonyms: [condyloma (lata|latum)]
    clues: [(moist|flat|broad based) ... (wart like|gray white|grayish) ... (plaques|lesions|papules), mucous patches,
      moth eaten alopecia]
  gumma:
    name: gumma
    type: sign
    synonyms: [gumma(ta|tous)]
    clues: [tree bark(ing|)]
  anogenital_warty_papules:
    name: anogenital warty papules
    type: sign
    synonyms: [(verrucous|cauliflower|warty|fleshy|papillomatous|exophytic) ... (papules|lesions|growths) ... (vulva|penis|perianal|anus|labia|genital|penile)]
  pustules_on_the_extremities:
    name: pustules on the extremities
    type: sign
    synonyms: [(pustules|pustular|vesiculopustular) ... (hand|palm|wrist|forearm|extremities|fingers|ankle)]
    is_a: [pustules]
  nodular_lymphangitis:
    name: lesions ascending along a limb
    type: sign
    synonyms: [(nodules|lesions|ulcers) ... along ... (lymphatic|lymphatics|forearm|arm), sporotrichoid,
      (nodules|lesions|papules) ... (up|ascending|proximally) ... (arm|forearm), nodular lymphangitis,
      ascending nodules, nodules ... (ascending|extending up|tracking up)]
    clues: [ascending (lymphangitis|nodules), nodules ... (linear|ascending|extending up|tracking up)]
  anesthetic_skin_patches:
    name: anesthetic skin patches
    type: sign
    synonyms: [(anesthetic|hypoesthetic|numb|insensate) ... (patch|plaque|macule|skin lesion),
      (decreased|reduced|diminished|absent|loss of) sensation ... (over|within|in) ... (patches|plaques|macules|lesions),
      sensory loss ... (over|within|in) ... (patches|plaques|macules|lesions)]
    clues: [(thickened|enlarged|palpable) ... (ulnar|auricular|peroneal|peripheral) nerve,
      (sensation|sensory loss) ... (over|within|in) ... (patches|plaques|macules|lesions)]
  leonine_facies:
    name: leonine facies
    type: sign
    synonyms: [leonine, lion like]
  ecthyma_gangrenosum:
    name: ecthyma gangrenosum
    type: sign
    clues: [(pustules|bullae|macules) ... (gangrenous|necrotic) ulcers]
    is_a: [skin_necrosis]
  romana_sign:
    name: Romana sign
    type: sign
    clues: [chagoma, unilateral (painless|) (periorbital|palpebral) (swelling|edema)]
  megaesophagus_or_megacolon:
    name: megaesophagus or megacolon
    type: imaging
    synonyms: [megaesophagus]
    clues: [apical aneurysm]
  positive_tourniquet_test:
    name: positive tourniquet test
    type: sign
    synonyms: [petechiae ... (cuff|tourniquet), tourniquet test ... positive]
    clues: [tourniquet test]
  conjunctival_suffusion:
    name: conjunctival suffusion
    type: sign
    synonyms: [suffusion, suffused conjunctiva, (conjunctival|eye) (redness|injection|erythema) without (exudate|discharge) ~ jaundice]
  calf_myalgia:
    name: calf myalgia
    hpo: HP:0031921
    type: symptom
    synonyms: [(myalgia|muscle pain|muscle aches|muscle tenderness) ... (calves|calf)]
    is_a: [myalgia]
  pizza_pie_retinopathy:
    name: pizza-pie retinopathy
    type: sign
    synonyms: [pizza pie, hemorrhagic retinitis]
    clues: [(fluffy|granular|yellow white) ... (retinal|perivascular) ... (lesions|opacities|infiltrates|exudates)]
  temporal_lobe_inflammation:
    name: temporal lobe abnormality on imaging
    type: imaging
    synonyms: [(hyperintensity|hyperintense|edema|hemorrhage|enhancement|necrosis|increased signal|hypodensity) ~ temporal lobe,
      temporal lobe inflammation]
    clues: [periodic lateralized]
  basilar_meningeal_enhancement:
    name: basilar meningeal enhancement
    hpo: HP:6000851
    type: imaging
    synonyms: [(basilar|basal) ... (meningeal enhancement|cistern enhancement),
      enhancement ... (basilar|basal) (meninges|cisterns)]
    clues: [(basilar|basal) ... (meningeal enhancement|exudate|meninges|cistern enhancement)]
  motile_amebae_in_csf:
    name: amebae in spinal fluid
    type: lab
    synonyms: [(amoebas|amebas|amoebae|amebae|trophozoites) ~ (csf|cerebrospinal fluid|spinal fluid),
      motile amebae in CSF]
    clues: [neti pot]
  asymmetric_flaccid_paralysis:
    name: asymmetric flaccid paralysis
    type: sign
    synonyms: [(asymmetric|asymmetrical) ... weakness ... (flaccid|areflexia|hypotonia),
      (asymmetric|asymmetrical) ... flaccid]
    clues: [(asymmetric|asymmetrical) ... (flaccid|paralysis), acute flaccid]
  tampon_use:
    name: tampon use
    type: history
    synonyms: [tampon]
    clues: [(menstrual cup|contraceptive sponge)]
  vomiting_within_hours_of_a_meal:
    name: vomiting within hours of a meal
    type: history
    synonyms: [(vomiting|nausea|vomited) ... hours after ... (eating|meal|picnic|lunch|dinner)]
    clues: [custard, cream (filled|puff),
      (party|picnic|barbecue|wedding|lunch|potluck|reunion) ... hours (ago|earlier|before),
      hours (ago|earlier|after) ... (picnic|party|barbecue|potluck|buffet)]
  reheated_rice:
    name: eating fried or reheated rice
    type: history
    synonyms: [(fried|leftover|reheated) rice, rice ... (reheated|buffet), reheated rice]
  infected_catheter_site:
    name: inflamed catheter site
    type: sign
    synonyms: [(erythema|purulent|pus|tenderness|redness|erythematous) ~ (catheter|central line|exit site|insertion site|picc),
      infected catheter site]
  varicella_zoster_virus:
    name: varicella-zoster virus
    type: lab
    synonyms: [varicella zoster]
    abbreviations: [VZV]
  symptoms_after_antibiotic_dose:
    name: symptoms within hours of an antibiotic dose
    type: history
    synonyms: [hours (after|following) ... (penicillin|doxycycline|first dose)]
  tuberculosis_exposure:
    name: tuberculosis exposure
    type: social
    synonyms: [(exposure|exposed) to (active|) (tuberculosis|tb), tb (exposure|contact), contact with ... (tuberculosis|tb),
      (exposure|exposed) to ... with (active|) (tuberculosis|tb),
      (roommate|coworker|cellmate|grandfather|grandmother|uncle) ... (tuberculosis|tb)]
  puncture_wound:
    name: puncture wound
    type: history
    synonyms: [stepp(ed|ing) on ... (nail|glass|thorn),
      (splinter|nail) (in|into|through|punctured|pierced|penetrated) ... (foot|sole), puncture (injury|wounds),
      (punctured|pierced) ... (nail|thorn|splinter)]
    clues: [rusty (nail|metal|wire|fence), (splinter|nail) ... (foot|sole), (contaminated|dirty) wound]
  strawberry_tongue:
    name: strawberry tongue
    hpo: HP:0031042
    type: sign
    synonyms: [(red|erythematous) tongue ... papillae, tongue ... (prominent|enlarged|hypertrophied) papillae]
  muscle_spasm:
    name: muscle spasm
    hpo: HP:0003394
    type: sign
    synonyms: [muscular spasms, spasms of ... muscles, (painful|generalized|involuntary) spasms,
      (generalized|painful) ... spasms ... (noise|touch|stimuli), (facial|face) muscle spasms]
  weak_cry:
    name: weak cry
    hpo: HP:0001612
    snomed: 2120003
    type: sign
    synonyms: [(feeble|weakened|poor) cry, cry ... (weak|weaker)]
  tenosynovitis:
    name: tenosynovitis
    snomed: 67801009
    type: sign
    synonyms: [(tenderness|pain|swelling) ... tendon sheaths]
  chorioretinitis:
    name: chorioretinitis
    hpo: HP:0012424
    snomed: 46627006
    type: sign
    synonyms: [retinochoroiditis, chorioretinal inflammation]
    clues: [chorioretinal (scar|lesion|inflammation)]
  nonenhancing_white_matter_lesions:
    name: nonenhancing white matter lesions
    type: imaging
    synonyms: [(nonenhancing|non enhancing) ... (white matter|demyelination), white matter ... (without|no) enhancement]
    clues: [(nonenhancing|non enhancing) ... (white matter|lesions|demyelination),
      white matter ... (without|no) (enhancement|mass effect)]
  white_esophageal_plaques:
    name: white esophageal plaques
    type: study
    synonyms: [(white|whitish|gray) ... (plaques|pseudomembranes|patches) ... (esophagus|esophageal),
      (endoscopy|esophagogastroduodenoscopy) ... white ... plaques]
  vesicles_in_the_ear:
    name: vesicles in the ear
    type: sign
    synonyms: [(vesicles|vesicular|blisters) ... (ear|auditory canal|auricle|pinna)]
    is_a: [vesicular_rash]
  gelatinous_sputum:
    name: currant jelly sputum
    type: sign
    synonyms: [(gelatinous|jelly like|currant jelly) ~ (sputum|phlegm)]
    clues: [(viscous|thick|mucoid) (red|dark red|bloody|blood tinged) (sputum|phlegm), bulging fissure]
    is_a: [productive_cough]
  neutrophils_without_organisms:
    name: no organisms on Gram stain
    type: lab
    synonyms: [(neutrophils|leukocytes|polymorphonuclear cells) (but|with|and) no (organisms|bacteria),
      gram stain ... (no organisms|no bacteria|negative for bacteria), neutrophils without organisms on Gram stain]
  mucoid_urethral_discharge:
    name: watery or mucoid urethral discharge
    type: sign
    synonyms: [(watery|clear|mucoid) ... (discharge|secretion) ... (penis|urethra|meatus),
      (watery|clear|mucoid) (urethral|penile) (discharge|secretion)]
    is_a: [urethral_discharge]
  purulent_urethral_discharge:
    name: purulent urethral discharge
    type: sign
    synonyms: [(purulent|yellow|green|thick|creamy) ... (discharge|secretion) ... (penis|urethra|meatus),
      (purulent|yellow|green|thick|creamy) (urethral|penile) discharge]
    is_a: [urethral_discharge]
  wild_mammal_contact:
    name: contact with a rabies vector
    type: social
    synonyms: [skunk, (wild|feral|rabid) (dog|animal|fox),
      (bitten|bite|scratched|contact|attacked|exposure|handled) ~ raccoon]
    clues: [raccoon]
    is_a: [animal_exposure]
  desert_dust_exposure:
    name: desert dust exposure
    type: social
    synonyms: [(dust|sand) storm, desert]
    clues: [earthquake, archaeolog(y|ical|ist)]
  recreational_water_sports:
    name: water sports or sewage contact
    type: social
    synonyms: [(waterskiing|water skiing|surfing|surfer|canoeing), sewer, sewage]
  unclean_cord_care:
    name: unclean cord care
    type: history
    synonyms: [umbilical (stump|cord) ... (dirty|unsterile|soil|dung|clay)]
    clues: [umbilical (stump|cord) ... (foul|dirty|unsterile|soil|dung|clay)]
  freshwater_fish_intake:
    name: eating freshwater fish
    type: social
    synonyms: [(raw|undercooked|smoked) (salmon|trout|pike|perch)]
    clues: [fishing trip]
    is_a: [seafood_intake]
  raw_shellfish_intake:
    name: raw shellfish intake
    type: social
    synonyms: [(raw|undercooked) (oysters|shellfish|clams|seafood)]
    is_a: [seafood_intake]
  filamentous_virus:
    name: filamentous virions
    type: lab
    synonyms: [(filamentous|thread like) (virus|virions|viral particles), filovirus]
    clues: [(liberia|sierra leone|guinea|congo) ~ outbreak]
  positive_lyme_serology:
    name: positive Lyme serology
    type: lab
    synonyms: [(borrelia|burgdorferi|lyme) ... (antibodies|serology|titer|igm|igg) ~ (positive|elevated|detected|reactive)]
    clues: [(two step|two tier|two tiered) (serologic|serological|serology),
      (borrelia|burgdorferi|lyme) ... (antibodies|serology|titer|igm|igg)]
  migrating_eye_worm:
    name: worm under the conjunctiva
    type: sign
    synonyms: [worm ~ (conjunctiva|eye|subconjunctival)]
    clues: [calabar swelling]
  aquarium_exposure:
    name: aquarium exposure
    type: social
    synonyms: [aquarium, fish tank]
  lightning_pains:
    name: lancinating limb pains
    type: symptom
    synonyms: [(lightning|lancinating) (like|) pains ... (legs|limbs|extremities)]
  meningococcal_contact:
    name: close contact with meningitis
    type: history
    synonyms: [(roommate|teammate|classmate|friend|boyfriend|girlfriend) ... (meningococcal|meningitis),
      (exposed|exposure|contact) (to|with) ... (meningococcal|meningitis)]
  yeast_in_blood_culture:
    name: yeast in blood culture
    type: lab
    synonyms: [blood cultures ... (yeast|candida|fungus|fungi), fungemia]
    is_a: [positive_blood_culture]
  narrow_based_budding_yeast:
    name: narrow-based budding yeast
    type: lab
    synonyms: [narrow (based|base) (budding|bud)]
    is_a: [budding_yeast]
  catalase_positive_cocci:
    name: catalase-positive cocci
    type: lab
    synonyms: [catalase positive ... cocci]
    is_a: [gram_positive_cocci]
  catalase_negative_cocci:
    name: catalase-negative cocci
    type: lab
    synonyms: [catalase negative ... cocci]
    is_a: [gram_positive_cocci]
  diplococci:
    name: diplococci
    type: lab
    synonyms: [intracellular diplococci, diplococci ... (within|inside) neutrophils]
  gram_negative_bacteria:
    name: gram-negative bacteria
    type: lab
    synonyms: [gram negative (cocci|intracellular organism), gram negative (bacteria|organism|bacterium)]
  coccobacilli:
    name: coccobacilli
    type: lab
    synonyms: [coccobacill(i|us|ary)]
  novobiocin_resistance:
    name: novobiocin resistance
    type: lab
    synonyms: [novobiocin resistant, resistant to novobiocin]
  bacitracin_sensitivity:
    name: bacitracin sensitivity
    type: lab
    synonyms: [bacitracin (sensitive|susceptible), (sensitive|susceptible) to bacitracin]
  bacitracin_resistance:
    name: bacitracin resistance
    type: lab
    synonyms: [resistant to bacitracin, bacitracin resistant]
  optochin_sensitivity:
    name: optochin sensitivity
    type: lab
    synonyms: [optochin (sensitive|susceptible), (sensitive|susceptible) to optochin]
  optochin_resistance:
    name: optochin resistance
    type: lab
    synonyms: [optochin resistant, resistant to optochin]
  metallic_green_colonies:
    name: colonies with a green metallic sheen
    type: lab
    synonyms: [green metallic sheen, metallic green]
  indole_positive_organism:
    name: indole-positive organism
    type: lab
    synonyms: [indole positive]
  mucoid_colonies:
    name: mucoid colonies
    type: lab
    synonyms: [(mucoid|viscous) colonies]
  swarming_motility:
    name: swarming motility
    type: lab
    synonyms: [swarming ~ (agar|culture|colonies|growth|bacteria|organism|rods)]
  blue_green_pigment:
    name: blue-green pigment
    type: sign
    synonyms: [pyocyanin, (blue green|bluish green|greenish blue) ... (pigment|pus|discharge|colonies|exudate)]
  grape_like_odor:
    name: grape-like odor
    type: sign
    synonyms: [(grape like|sweet grape) (odor|smell), (smell|smells|odor) of (sweet|) grapes]
  growth_needing_factors_v_and_x:
    name: growth with factors V and X
    type: lab
    synonyms: [factors (v and x|x and v) ~ (agar|grow|growth|grows|culture|medium), (hematin|hemin) and nad]
  listeria_monocytogenes:
    name: Listeria monocytogenes
    type: lab
    synonyms: [l monocytogenes]
  clostridium_perfringens:
    name: Clostridium perfringens
    type: lab
    synonyms: [c perfringens]
  legionella_antigen:
    name: positive Legionella antigen test
    type: lab
    synonyms: [legionella ... antigen ~ positive]
  club_shaped_rods:
    name: club-shaped rods
    type: lab
    synonyms: [club shaped ... (rod|bacilli|bacteria)]
  spiral_bacteria:
    name: spiral-shaped bacteria
    type: lab
    synonyms: [(corkscrew|spiral) shaped (organism|bacteria)]
  yeast_forms:
    name: yeast forms
    type: lab
    synonyms: [yeast cells, oval yeast]
  germ_tubes:
    name: germ tubes
    type: lab
  candida_albicans:
    name: Candida albicans
    type: lab
    synonyms: [c albicans]
  cryptococcal_antigen:
    name: positive cryptococcal antigen test
    type: lab
    synonyms: [cryptococcal ... antigen ~ positive]
  septate_hyphae:
    name: septate hyphae
    type: lab
    synonyms: [segmented hyphae, septate ... hyphae]
    is_a: [fungal_hyphae]
  disc_shaped_organisms:
    name: disc-shaped organisms
    type: lab
    synonyms: [(disc|disk|cup) shaped ... (yeast|cysts|organisms), crushed ping pong]
  air_crescent_sign:
    name: air crescent sign
    type: imaging
    synonyms: [air crescent, crescent of air]
    hpo: HP:0032172
  intranuclear_inclusions:
    name: intranuclear inclusions
    type: pathology
    synonyms: [intranuclear inclusion bodies, intranuclear and (cytoplasmic|intracytoplasmic) inclusions,
      basophilic intranuclear inclusions, cowdry, eosinophilic intranuclear inclusions]
  caseous_necrosis:
    name: caseous necrosis
    type: pathology
  langhans_giant_cells:
    name: Langhans giant cells
    type: pathology
    synonyms: [langhans]
  apical_infiltrate:
    name: apical infiltrate
    type: imaging
    synonyms: [apical (infiltrate|opacity|consolidation), infiltrate ... (lung apex|apices)]
    is_a: [pulmonary_infiltrate]
  trophozoites:
    name: trophozoites
    type: lab
    synonyms: [(binucleate|binucleated) ... trophozoites]
  flask_shaped_ulcers:
    name: flask-shaped ulcers
    type: pathology
    synonyms: [flask shaped ... ulcer]
  complex_liver_cyst:
    name: calcified or septated liver cyst
    type: imaging
    synonyms: [(eggshell|egg shell) calcification ~ (liver|hepatic),
      (calcified|septated) ... (cyst|cystic) ... (liver|hepatic)]
  cystic_brain_lesions:
    name: cystic brain lesions
    type: imaging
    synonyms: [(cystic|cysts) ... (calcified|calcifications) ... brain,
      multiple ... cystic lesions ... (brain|cerebral)]
  expanding_rash:
    name: expanding rash
    type: sign
    synonyms: [(expanding|enlarging) ... (rash|patch|lesion) ... central clearing,
      (circular|annular|round|red|erythematous) ... (rash|patch) ... (expanding|expanded|enlarging)]
    is_a: [rash]
  rash_on_wrists_and_ankles:
    name: rash on the wrists and ankles
    type: sign
    synonyms: [(rash|macules|petechiae) ... (wrists and ankles|ankles and wrists)]
    is_a: [rash]
  red_cheeks:
    name: redness of the cheeks
    type: sign
    synonyms: [(bright red|red|flushed|rosy) cheeks, (rash|erythema|redness) ... (both|bilateral) cheeks]
  pastia_lines:
    name: Pastia lines
    type: sign
    synonyms: [pastia]
  circumoral_pallor:
    name: circumoral pallor
    type: sign
    synonyms: [(circumoral|perioral) pallor]
  oral_white_plaques:
    name: white oral plaques
    type: sign
    synonyms: [white (plaques|patches) ... (tongue|buccal|oral|palate|mouth),
      (curd like|cottage cheese) ... (tongue|oral|mouth),
      white (spots|film|coating|exudate|lesions) ... (tongue|oral mucosa)]
  bull_neck:
    name: bull neck
    type: sign
  coughing_fits:
    name: coughing fits
    type: symptom
    synonyms: [paroxysmal cough(ing|), (paroxysms|fits|spells|bouts|bursts) of ... cough(ing|),
      coughing (fits|spells|paroxysms), (violent|severe) (coughing|cough) (episodes|attacks)]
    is_a: [cough]
  opisthotonus:
    name: opisthotonus
    type: sign
    synonyms: [opisthoton(us|os|ic), (arched|arching) ~ back ... (spasm|rigid)]
    hpo: HP:0002179
  aerophobia:
    name: aerophobia
    type: symptom
  pharyngeal_spasms:
    name: pharyngeal spasms
    type: symptom
  genital_lesion:
    name: genital lesion
    type: sign
    synonyms: [(painless|nontender|painful|tender) ... lesion ... (genital|genitalia), genital (bumps|papules|rash),
      (bump|papule|growth) on ... (genitals|genitalia)]
  mucous_patches:
    name: mucous patches
    type: sign
  thickened_peripheral_nerves:
    name: thickened peripheral nerves
    type: sign
    synonyms: [(thickened|enlarged|palpable) ... (ulnar|auricular|peroneal|peripheral) nerve]
  unilateral_periorbital_swelling:
    name: unilateral periorbital swelling
    type: sign
    synonyms: [unilateral (painless|) (periorbital|palpebral) (swelling|edema)]
    is_a: [periorbital_edema]
  retinal_infiltrates:
    name: fluffy or granular retinal lesions
    type: sign
    synonyms: [(fluffy|granular|yellow white) ... (retinal|perivascular) ... (lesions|opacities|infiltrates|exudates)]
  contaminated_wound:
    name: contaminated wound
    type: history
    synonyms: [(contaminated|dirty) wound]
  chorioretinal_lesion:
    name: chorioretinal lesion
    type: sign
    synonyms: [chorioretinal scar]
  positive_culture:
    name: positive culture
    type: lab
    synonyms: [culture (is|was|are|were|returns|comes back) positive,
      culture (grows|grew|yields|yielded|is growing|are growing)]
  positive_sputum_culture:
    name: positive sputum culture
    type: lab
    synonyms: [sputum culture ... (positive|grows|grew|yields|growing)]
    is_a: [positive_culture]
  positive_stool_culture:
    name: positive stool culture
    type: lab
    synonyms: [stool culture ... (positive|grows|grew|yields|growing)]
    is_a: [positive_culture]
  positive_wound_culture:
    name: positive wound culture
    type: lab
    synonyms: [wound culture ... (positive|grows|grew|yields|growing)]
    is_a: [positive_culture]
  gram_positive_bacteria:
    name: gram-positive bacteria
    type: lab
    synonyms: [gram positive organism]
  anaerobic_bacteria:
    name: anaerobic bacteria
    type: lab
    synonyms: [anaerobes, anaerobic (organism|rods|bacilli)]
  encapsulated_bacteria:
    name: encapsulated bacteria
    type: lab
    synonyms: [encapsulated organism]
  nonhemolytic_colonies:
    name: nonhemolytic colonies
    type: lab
    synonyms: [(gamma hemolytic|non hemolytic|nonhemolytic) (colonies|cocci|bacteria|organism), gamma hemolysis]
  positive_nucleic_acid_test:
    name: positive nucleic acid test
    type: lab
    synonyms: [(pcr|naat|polymerase chain reaction|nucleic acid amplification) ... positive, positive (pcr|naat)]
  epstein_barr_virus:
    name: Epstein-Barr virus
    type: lab

diagnoses:
  sepsis:
    name: sepsis
    snomed: 91302008
    synonyms: [septicemia, severe sepsis, urosepsis, septic syndrome, gram negative sepsis, (gram positive|bacterial|postoperative) sepsis]
    icd10cm: A41.9
    course: acute
    days: 21
    rarity: common
    symptom_days: [0, 7]
    specialties: [Infectious_Disease, Emergency_Medicine]
    nonspecific: true
    requires: [fever, hypothermia, leukocytosis]
    complications: [septic shock, disseminated intravascular coagulation, acute respiratory distress syndrome, acute kidney injury]
    findings:
      highly_suggestive: [positive_blood_culture, high lactate]
      commonly_seen: [fever, chills, tachycardia, tachypnea, hypotension, confusion, leukocytosis, oliguria, altered_mental_status,
        left_shift, hypothermia, bicarbonate_low, elevated_creatinine, ill_appearance, nursing_home_resident]
    pointers:
      test: [blood cultures, serum lactate]
      treatment: [broad spectrum antibiotics, (intravenous|iv) fluids, fluid resuscitation,
        (ringer lactate|lactated ringer|normal saline|crystalloid), lipid a, interleukin 1]
      mechanism: [lipopolysaccharide, endotoxin, tumor necrosis factor, toll like receptor, cd14]
    plan: IV fluid resuscitation and prompt broad-spectrum antibiotics, narrowed by culture results. Identify and control the source.
    drugs: [vancomycin, cefepime]
    disposition: admit
  septic_shock:
    name: septic shock
    snomed: 76571007
    synonyms: [endotoxic shock, sepsis with shock]
    is_a: [sepsis, shock]
    icd10cm: A41.9
    also: [R65.21]
    course: acute
    days: 21
    rarity: common
    symptom_days: [0, 7]
    specialties: [Infectious_Disease, Emergency_Medicine]
    requires: [hypotension]
    complications: [disseminated intravascular coagulation, acute respiratory distress syndrome, acute kidney injury]
    findings:
      highly_suggestive: [high lactate, positive_blood_culture, warm extremities]
      commonly_seen: [fever, hypotension, tachycardia, tachypnea, confusion, leukocytosis, oliguria, chills, gram_negative_rods,
        altered_mental_status, left_shift, bicarbonate_low, elevated_creatinine, vasopressor, pneumonia, urinary_catheterization]
    pointers:
      treatment: [norepinephrine, vasopressor, broad spectrum antibiotics, fluid resuscitation,
        (ringer lactate|lactated ringer|normal saline|crystalloid), lipid a, interleukin 1]
      mechanism: [(decreased|low) (systemic|peripheral) vascular resistance, lipopolysaccharide, endotoxin, tumor necrosis factor,
        toll like receptor, cd14, nitric oxide, (increased|high) cardiac output, distributive, mixed venous]
    plan: ICU care with fluid resuscitation and vasopressor support to a MAP of 65 mm Hg. Cultures, broad-spectrum antibiotics and source control.
    drugs: [norepinephrine, vancomycin, cefepime]
    disposition: icu
  bacteremia:
    name: bacteremia
    snomed: 5758002
    synonyms: [bloodstream infection]
    icd10cm: R78.81
    course: acute
    days: 21
    nonspecific: true
    requires: [positive_blood_culture]
    findings:
      highly_suggestive: [positive_blood_culture]
      commonly_seen: [fever, chills, tachycardia, leukocytosis, malaise]
    plan: Repeat blood cultures until clear, search for the source and narrow antibiotics to sensitivities.
    drugs: [vancomycin, cefepime]
    disposition: admit
  central_line_associated_bloodstream_infection:
    name: central line-associated bloodstream infection
    synonyms: [(catheter|line) (related|associated) (bloodstream infection|bacteremia|sepsis),
      (central line|central venous catheter|line) infection, infected (central line|central venous catheter)]
    abbreviations: [CLABSI]
    is_a: [bacteremia]
    icd10cm: T80.211A
    course: acute
    days: 21
    requires: [central venous catheter, infected_catheter_site, hemodialysis]
    findings:
      highly_suggestive: [infected_catheter_site, coagulase_negative_staphylococci, central venous catheter]
      commonly_seen: [fever, chills, positive_blood_culture, gram_positive_cocci_in_clusters, leukocytosis, tachycardia]
    pointers:
      pathogen: [staphylococcus (epidermidis|aureus), coagulase negative]
      treatment: [(remove|removal) ~ (catheter|line), vancomycin]
      mechanism: [biofilm, extracellular polysaccharide]
    plan: Remove the catheter and give IV antibiotics guided by culture results.
    drugs: [vancomycin]
    disposition: admit
  toxic_shock_syndrome:
    name: toxic shock syndrome
    snomed: 18504008
    synonyms: [toxic shock, (staphylococcal|streptococcal) toxic shock syndrome]
    abbreviations: [TSS]
    icd10cm: A48.3
    course: acute
    days: 21
    typical_age: [10, 55]
    symptom_days: [0, 7]
    requires: [hypotension, desquamation, tampon_use, nasal_packing]
    findings:
      highly_suggestive: [tampon_use, nasal_packing, erythroderma, desquamation]
      commonly_seen: [fever, hypotension, rash, rash_on_palms_and_soles, vomiting, diarrhea, myalgia, confusion, tachycardia,
        thrombocytopenia, elevated creatinine]
    pointers:
      pathogen: [staphylococcus aureus]
      treatment: [clindamycin, vancomycin]
      mechanism: [superantigen, tsst, toxic shock syndrome toxin, (polyclonal|nonspecific|widespread) ... t cell, mhc ... t cell receptor,
        t cell receptor ... mhc, variable beta, (cross linking|crosslinking|binding) ... mhc, (interleukin|il) 2 ... interferon,
        (remove|removal) ~ (tampon|packing)]
    plan: Remove any foreign body, resuscitate with IV fluids and give toxin-suppressing antibiotics in the ICU.
    drugs: [vancomycin, clindamycin]
    disposition: icu
  meningitis:
    name: meningitis
    snomed: 7180009
    synonyms: [meningeal (infection|inflammation), (inflammation|infection) of meninges]
    icd10cm: G03.9
    course: acute
    days: 21
    specialties: [Infectious_Disease, Neurology]
    nonspecific: true
    findings:
      highly_suggestive: [neck stiffness, kernig sign, brudzinski sign]
      commonly_seen: [fever, headache, photophobia, vomiting, confusion, lethargy, bulging fontanelle]
    pointers:
      test: [lumbar puncture, (csf|cerebrospinal fluid) analysis]
    plan: Empiric antimicrobials, narrowed by CSF results. Serial neurologic checks.
    drugs: [ceftriaxone, vancomycin]
    procedures: [lumbar puncture]
    disposition: admit
  bacterial_meningitis:
    name: bacterial meningitis
    snomed: 95883001
    synonyms: [(acute bacterial|pyogenic|purulent|haemophilus|h influenzae) meningitis, neonatal (bacterial|) meningitis,
      (group b streptococcal|e coli|gbs) meningitis]
    is_a: [meningitis]
    icd10cm: G00.9
    course: acute
    days: 28
    rarity: common
    symptom_days: [0, 7]
    specialties: [Infectious_Disease, Neurology]
    complications: [sensorineural hearing loss, seizure, hydrocephalus]
    findings:
      highly_suggestive: [neck stiffness, kernig sign, brudzinski sign, low csf glucose, high csf neutrophils]
      commonly_seen: [fever, headache, photophobia, confusion, vomiting, lethargy, high csf protein, leukocytosis, bulging fontanelle,
        seizure, csf_pleocytosis, poor_feeding, fussiness, altered_mental_status, high csf opening pressure, left_shift]
    pointers:
      pathogen: [streptococcus pneumoniae, haemophilus influenzae, neisseria meningitidis,
        (group b streptococcus|streptococcus agalactiae), k1 (capsule|antigen|capsular)]
      test: [lumbar puncture]
      treatment: [vancomycin ~ (ceftriaxone|cefotaxime), ceftriaxone, dexamethasone, ampicillin ~ (gentamicin|cefotaxime),
        (intravenous|empiric) antibiotics, hearing (loss|test), (low|decreased) glucose, neutrophils ... glucose]
    plan: Immediate IV antibiotics, narrowed by culture results. Droplet precautions, neurologic checks and a hearing test after recovery.
    drugs: [ceftriaxone, vancomycin, dexamethasone]
    procedures: [lumbar puncture]
    disposition: admit
  pneumococcal_meningitis:
    name: pneumococcal meningitis
    snomed: 51169003
    synonyms: [(streptococcus|s) pneumoniae meningitis]
    is_a: [bacterial_meningitis]
    icd10cm: G00.1
    course: acute
    days: 28
    symptom_days: [0, 7]
    specialties: [Infectious_Disease, Neurology]
    requires: [neck stiffness, kernig sign, brudzinski sign, meningitis, low csf glucose]
    findings:
      highly_suggestive: [gram_positive_diplococci, streptococcus_pneumoniae, neck stiffness, low csf glucose]
      commonly_seen: [fever, headache, confusion, photophobia, high csf protein, alpha_hemolytic_colonies]
    pointers:
      pathogen: [streptococcus pneumoniae, gram positive ... diplococci, lancet shaped, optochin]
    plan: IV antibiotics with adjunctive steroid, neurologic checks and a hearing test after recovery.
    drugs: [ceftriaxone, vancomycin, dexamethasone]
    procedures: [lumbar puncture]
    disposition: admit
  meningococcal_meningitis:
    name: meningococcal meningitis
    snomed: 192644005
    synonyms: [(neisseria meningitidis|n meningitidis|neisseria) meningitis]
    is_a: [bacterial_meningitis]
    icd10cm: A39.0
    course: acute
    days: 21
    typical_age: [0, 35]
    symptom_days: [0, 7]
    specialties: [Infectious_Disease, Neurology]
    requires: [neck stiffness, kernig sign, brudzinski sign, meningitis, low csf glucose]
    complications: [waterhouse_friderichsen_syndrome, disseminated intravascular coagulation]
    findings:
      highly_suggestive: [gram_negative_diplococci, neisseria_meningitidis, petechiae, neck stiffness, dormitory]
      commonly_seen: [fever, headache, photophobia, confusion, purpura, vomiting, low csf glucose, high csf protein, kernig sign]
      rules_out: [asymptomatic]
    pointers:
      pathogen: [neisseria meningitidis, gram negative diplococc(i|us)]
      treatment: [ceftriaxone, rifampin, ciprofloxacin, droplet, (c5|terminal complement|membrane attack complex), nasopharyn(x|geal)]
      mechanism: [lipooligosaccharide, polysaccharide capsule, maltose, iga protease]
    plan: Droplet isolation and immediate IV antibiotics. Notify public health and give prophylaxis to close contacts.
    drugs: [ceftriaxone]
    procedures: [lumbar puncture]
    disposition: icu
  meningococcemia:
    name: meningococcemia
    snomed: 4089001
    synonyms: [meningococcal (sepsis|septicemia|bacteremia), neisseria meningitidis (sepsis|bacteremia)]
    is_a: [sepsis]
    icd10cm: A39.4
    also: [A39.2]
    course: acute
    days: 21
    typical_age: [0, 35]
    symptom_days: [0, 7]
    requires: [petechiae, purpura, gram_negative_diplococci, neisseria_meningitidis]
    complications: [waterhouse_friderichsen_syndrome, disseminated intravascular coagulation]
    findings:
      highly_suggestive: [gram_negative_diplococci, neisseria_meningitidis, petechiae, purpura]
      commonly_seen: [fever, hypotension, tachycardia, myalgia, confusion, headache, thrombocytopenia, dormitory]
    pointers:
      pathogen: [neisseria meningitidis]
      treatment: [ceftriaxone]
      mechanism: [lipooligosaccharide, endotoxin, (c5|terminal complement|membrane attack complex), gram negative diplococc(i|us), maltose]
    plan: Droplet isolation, immediate IV antibiotics and hemodynamic support. Prophylaxis for close contacts.
    drugs: [ceftriaxone]
    disposition: icu
    clues: [meningococcal (sepsis|septicemia|bacteremia|disease|infection),
      neisseria meningitidis (infection|sepsis|bacteremia)]
  waterhouse_friderichsen_syndrome:
    name: Waterhouse-Friderichsen syndrome
    snomed: 36102002
    synonyms: [waterhouse friderichsen, meningococcal adrenal (hemorrhage|insufficiency)]
    is_a: [meningococcemia]
    icd10cm: A39.1
    course: acute
    days: 30
    rarity: rare
    typical_age: [0, 35]
    symptom_days: [0, 7]
    requires: [hypotension]
    findings:
      highly_suggestive: [purpura, petechiae, gram_negative_diplococci, hypoglycemia]
      commonly_seen: [fever, hypotension, neck stiffness, hyponatremia, hyperkalemia, thrombocytopenia, confusion]
    pointers:
      pathogen: [neisseria meningitidis]
      lesion: [adrenal ~ (hemorrhage|hemorrhagic), adrenal (insufficiency|necrosis)]
    plan: ICU resuscitation with IV antibiotics and stress-dose steroid. Monitor glucose, electrolytes and coagulation.
    drugs: [ceftriaxone, hydrocortisone]
    disposition: icu
  viral_meningitis:
    name: viral meningitis
    snomed: 58170007
    synonyms: [(aseptic|enteroviral|lymphocytic) meningitis]
    is_a: [meningitis]
    icd10cm: A87.9
    also: [G03.0, A87.0]
    course: acute
    days: 14
    rarity: common
    typical_age: [0, 45]
    symptom_days: [0, 14]
    specialties: [Infectious_Disease, Neurology]
    requires: [neck stiffness, kernig sign, brudzinski sign, photophobia, meningitis]
    findings:
      highly_suggestive: [neck stiffness, high csf lymphocytes]
      commonly_seen: [fever, headache, photophobia, nausea, vomiting, myalgia, high csf protein, kernig sign, csf_pleocytosis, rash,
        sore_throat]
      rules_out: [low csf glucose]
    pointers:
      pathogen: [enterovirus, coxsackie(virus|), echovirus, picornavirus]
      mechanism: [lymphocyt(es|ic) ... normal glucose]
      test: [normal glucose, supportive (care|treatment|therapy)]
    plan: Supportive care with fluids and analgesia. Follow CSF cultures and viral PCR.
    drugs: [acetaminophen]
    procedures: [lumbar puncture]
    disposition: admit
  tuberculous_meningitis:
    name: tuberculous meningitis
    snomed: 58437007
    synonyms: [(tb|tubercular|tuberculosis) meningitis]
    is_a: [meningitis, tuberculosis]
    icd10cm: A17.0
    course: acute
    days: 365
    rarity: rare
    symptom_days: [5, 120]
    specialties: [Infectious_Disease, Neurology]
    requires: [neck stiffness, headache, confusion, csf_glucose_low, basilar_meningeal_enhancement]
    findings:
      highly_suggestive: [basilar_meningeal_enhancement, low csf glucose, high csf lymphocytes, acid_fast_bacilli]
      commonly_seen: [fever, headache, neck stiffness, confusion, weight loss, night sweats, high csf protein, hydrocephalus, homelessness,
        hiv_infection, immigrant, csf_pleocytosis, high csf opening pressure]
    pointers:
      pathogen: [mycobacterium tuberculosis, acid fast]
      treatment: [isoniazid, rifampin, adenosine deaminase]
    plan: Multidrug antituberculous therapy with adjunctive steroid. Monitor for hydrocephalus and notify public health.
    drugs: [isoniazid, rifampin, pyrazinamide, ethambutol, dexamethasone]
    procedures: [lumbar puncture]
    disposition: admit
  cryptococcosis:
    name: cryptococcosis
    snomed: 42386007
    synonyms: [(cryptococcal|cryptococcus|cryptococcus neoformans) (infection|pneumonia)]
    icd10cm: B45.9
    course: acute
    days: 180
    risk_factors: [hiv_infection]
    findings:
      highly_suggestive: [encapsulated_yeast, bird exposure, narrow_based_budding_yeast]
      commonly_seen: [fever, cough, hiv_infection, low cd4 count, headache]
    pointers:
      pathogen: [cryptococcus]
      treatment: [fluconazole]
      mechanism: [polysaccharide capsule]
    plan: Antifungal therapy. Evaluate for CNS involvement and immunodeficiency.
    drugs: [fluconazole]
    disposition: admit
  cryptococcal_meningitis:
    name: cryptococcal meningitis
    snomed: 14232007
    synonyms: [cryptococcal (meningoencephalitis|encephalitis), (cryptococcus|cryptococcus neoformans) meningitis]
    is_a: [meningitis, cryptococcosis]
    icd10cm: B45.1
    course: acute
    days: 180
    symptom_days: [5, 120]
    specialties: [Infectious_Disease, Neurology]
    requires: [headache, neck stiffness, confusion, meningitis]
    risk_factors: [hiv_infection]
    findings:
      highly_suggestive: [encapsulated_yeast, low cd4 count, hiv_infection, high csf opening pressure, high csf lymphocytes, flucytosine,
        narrow_based_budding_yeast]
      commonly_seen: [headache, fever, neck stiffness, confusion, vomiting, low csf glucose, high csf protein, papilledema]
    pointers:
      pathogen: [cryptococcus, encapsulated yeast]
      lesion: [soap bubble]
      test: [india ink, latex agglutination, cryptococcal antigen, mucicarmine]
      treatment: [amphotericin, flucytosine, (serial|repeated|therapeutic) lumbar punctures]
      mechanism: [polysaccharide capsule, ergosterol, pigeon, urease, narrow based, (inhalation|inhaled) ... (yeast|spores), fluconazole]
    plan: Induction antifungal therapy with serial lumbar punctures to control pressure. Monitor renal function and electrolytes.
    drugs: [amphotericin b, flucytosine]
    procedures: [lumbar puncture]
    disposition: admit
  encephalitis:
    name: encephalitis
    snomed: 45170000
    synonyms: [meningoencephalitis]
    icd10cm: G04.90
    course: acute
    days: 30
    nonspecific: true
    specialties: [Infectious_Disease, Neurology]
    requires: [confusion, seizure, lethargy]
    findings:
      commonly_seen: [fever, headache, confusion, seizure, lethargy, high csf lymphocytes, high csf protein]
    plan: Brain MRI, EEG and lumbar puncture, with empiric antiviral therapy pending PCR. Seizure precautions.
    drugs: [acyclovir]
    procedures: [lumbar puncture]
    disposition: admit
  viral_encephalitis:
    name: viral encephalitis
    snomed: 34476008
    synonyms: [viral meningoencephalitis, arboviral encephalitis]
    is_a: [encephalitis]
    icd10cm: A86
    course: acute
    days: 30
    specialties: [Infectious_Disease, Neurology]
    requires: [confusion, seizure, lethargy]
    findings:
      highly_suggestive: [high csf lymphocytes]
      commonly_seen: [fever, headache, confusion, seizure, lethargy, high csf protein, vomiting]
    plan: Supportive care and seizure precautions, with empiric antiviral therapy pending CSF PCR.
    drugs: [acyclovir]
    procedures: [lumbar puncture]
    disposition: admit
  herpes_simplex_encephalitis:
    name: herpes simplex encephalitis
    snomed: 428638009
    synonyms: [(herpes|hsv|hsv 1|herpetic|herpes simplex virus|herpes simplex) (encephalitis|meningoencephalitis)]
    is_a: [viral_encephalitis]
    icd10cm: B00.4
    course: acute
    days: 30
    symptom_days: [0, 14]
    specialties: [Infectious_Disease, Neurology]
    requires: [confusion, seizure, temporal_lobe_inflammation, personality change, aphasia, somnolence, altered_mental_status]
    findings:
      highly_suggestive: [temporal_lobe_inflammation, high csf rbc, high csf lymphocytes, personality change]
      commonly_seen: [fever, headache, confusion, seizure, aphasia, high csf protein, hallucinations, somnolence, altered_mental_status,
        neck_stiffness, csf_pleocytosis, agitation, memory_loss]
    pointers:
      pathogen: [herpes simplex, hsv]
      lesion: [temporal lobe]
      test: [(pcr|polymerase chain reaction)]
      treatment: [acyclovir]
      mechanism: [viral dna polymerase, thymidine kinase, guanosine analog, (enveloped|linear) ... double stranded dna,
        (erythrocytes|red blood cells) ... (lymphocytes|csf)]
    plan: Immediate IV antiviral therapy for 14 to 21 days. Seizure precautions and renal monitoring.
    drugs: [acyclovir]
    procedures: [lumbar puncture]
    disposition: admit
  west_nile_virus_infection:
    name: West Nile virus infection
    snomed: 417093003
    synonyms: [west nile (fever|encephalitis|virus encephalitis|meningitis|disease)]
    icd10cm: A92.30
    also: [A92.31]
    course: acute
    days: 30
    rarity: rare
    specialties: [Infectious_Disease, Neurology]
    findings:
      highly_suggestive: [mosquito bite, asymmetric_flaccid_paralysis]
      commonly_seen: [fever, headache, confusion, tremor, maculopapular_rash, neck stiffness, high csf lymphocytes]
    pointers:
      pathogen: [west nile, flavivirus]
      mechanism: [culex]
    plan: Supportive care with neurologic and respiratory monitoring. Report to public health.
    disposition: admit
  primary_amebic_meningoencephalitis:
    name: primary amebic meningoencephalitis
    snomed: 721816008
    synonyms: [naegleria (fowleri|) (infection|meningoencephalitis), amebic (meningoencephalitis|encephalitis)]
    icd10cm: B60.2
    course: acute
    recurs: false
    days: 21
    rarity: rare
    typical_age: [3, 35]
    life_changing: true
    requires: [freshwater exposure, motile_amebae_in_csf]
    findings:
      pathognomonic: [motile_amebae_in_csf]
      highly_suggestive: [freshwater exposure, neck stiffness]
      commonly_seen: [fever, headache, confusion, vomiting, seizure, anosmia]
    pointers:
      pathogen: [naegleria]
      treatment: [amphotericin]
      mechanism: [cribriform plate, olfactory]
    plan: ICU care with combination antiamebic therapy and control of intracranial pressure.
    drugs: [amphotericin b]
    disposition: icu
  rabies:
    name: rabies
    snomed: 14168008
    synonyms: [rabies (encephalitis|infection|virus infection)]
    icd10cm: A82.9
    course: acute
    recurs: false
    days: 30
    rarity: rare
    specialties: [Infectious_Disease, Neurology]
    life_changing: true
    findings:
      pathognomonic: [negri_bodies, hydrophobia]
      highly_suggestive: [bat exposure, animal bite, drooling, wild_mammal_contact, cave_exposure]
      commonly_seen: [fever, agitation, confusion, dysphagia, paresthesia, hallucinations, seizure, bronchorrhea, aggression, muscle_spasm,
        headache, hyperreflexia, poor_oral_intake, photophobia, anxiety]
    pointers:
      pathogen: [rhabdovir(us|idae), lyssavirus, rabies virus, bullet shaped]
      treatment: [(killed|inactivated) vaccine]
      mechanism: [nicotinic acetylcholine receptor, retrograde ... (transport|axonal|migration), dynein,
        (inactivated|killed) (virus|viral), negri, spelunking, (bat|raccoon|skunk), rabies (vaccine|immune globulin|immunoglobulin)]
    plan: ICU supportive and comfort care. Notify public health and assess contacts for prophylaxis.
    disposition: icu
  poliomyelitis:
    name: poliomyelitis
    snomed: 398102009
    synonyms: [polio, poliovirus infection, paralytic poliomyelitis]
    icd10cm: A80.9
    also: [A80.30]
    course: acute
    recurs: false
    days: 60
    rarity: rare
    specialties: [Infectious_Disease, Neurology]
    requires: [weakness, asymmetric_flaccid_paralysis]
    findings:
      highly_suggestive: [asymmetric_flaccid_paralysis, unvaccinated]
      commonly_seen: [fever, weakness, hyporeflexia, fasciculations, muscle atrophy, myalgia, neck stiffness, hypotonia, areflexia,
        leg_weakness, headache, immigrant, middle_east_exposure, africa_exposure, csf_lymphocytes_high]
    pointers:
      pathogen: [poliovirus, picornavirus, enterovirus, (nonenveloped|non enveloped|naked) ... (rna|ssrna), fecal oral, lower motor neuron]
      lesion: [(anterior|ventral) horn]
    plan: Supportive care with respiratory monitoring and physical therapy. Notify public health.
    disposition: admit
  tetanus:
    name: tetanus
    snomed: 76902006
    synonyms: [(clostridium tetani|c tetani) infection, generalized tetanus]
    icd10cm: A35
    course: acute
    days: 42
    rarity: rare
    symptom_days: [0, 14]
    requires: [trismus, risus_sardonicus, muscle spasm, rigidity]
    findings:
      highly_suggestive: [trismus, risus_sardonicus, puncture wound, unvaccinated, unclean_cord_care, muscle_spasm]
      commonly_seen: [rigidity, dysphagia, neck stiffness, diaphoresis, fever, hyperreflexia, spasticity, laceration, skin_break,
        farm_work, tetanus_immune_globulin, home_birth]
    pointers:
      pathogen: [clostridium tetani]
      treatment: [tetanus immun(e|oglobulin), metronidazole]
      mechanism: [tetanospasmin, (gaba|glycine) ~ release, renshaw, snare, synaptobrevin, glycine, gaba,
        inhibitory (neurotransmitter|interneuron), toxoid, retrograde]
    plan: ICU care in a quiet room with airway protection. Debride the wound, neutralize toxin, control spasms and immunize.
    drugs: [metronidazole, diazepam, tetanus_immune_globulin]
    disposition: icu
  botulism:
    name: botulism
    snomed: 398565003
    synonyms: [(foodborne|food borne|wound) botulism, (botulinum toxin|clostridium botulinum) (poisoning|ingestion|infection)]
    icd10cm: A05.1
    also: [A48.52]
    course: acute
    days: 42
    rarity: rare
    age: [1, 110]
    symptom_days: [0, 14]
    specialties: [Infectious_Disease, Neurology]
    findings:
      highly_suggestive: [descending_paralysis, home canned food, mydriasis]
      commonly_seen: [diplopia, ptosis, dysphagia, dysarthria, dry mouth, blurred vision, weakness, constipation, hyporeflexia, nausea]
    pointers:
      pathogen: [clostridium botulinum]
      treatment: [antitoxin]
      mechanism: [acetylcholine ~ release, snare, preformed toxin, presynaptic, synaptobrevin, spore forming, (stool|serum) ... toxin,
        neuromuscular junction]
    plan: Antitoxin without delay and ICU monitoring of vital capacity. Notify public health.
    drugs: [botulinum_antitoxin]
    disposition: icu
  infant_botulism:
    name: infant botulism
    snomed: 414488002
    synonyms: [infantile botulism]
    is_a: [botulism]
    icd10cm: A48.51
    course: acute
    days: 42
    rarity: rare
    age: [0, 1.5]
    specialties: [Infectious_Disease, Neurology]
    findings:
      highly_suggestive: [honey_intake, descending_paralysis, ptosis, hypotonia, constipation, weak_cry]
      commonly_seen: [poor feeding, weakness, hyporeflexia, drooling, lethargy, poor_oral_intake, mydriasis, construction_work]
    pointers:
      pathogen: [clostridium botulinum]
      treatment: [botulism immune globulin, antitoxin]
      mechanism: [acetylcholine ~ release, spores, snare, presynaptic, synaptobrevin, spore forming, (stool|serum) ... toxin,
        neuromuscular junction, honey, (ingestion|germination) ~ spores]
    plan: Specific immune globulin, respiratory monitoring and tube feeding as needed. No honey before 12 months.
    drugs: [botulism_immune_globulin]
    disposition: icu
  tuberculosis:
    name: tuberculosis
    snomed: 56717001
    synonyms: [(mycobacterium tuberculosis|m tuberculosis) infection, active (tuberculosis|tb)]
    abbreviations: [TB]
    icd10cm: A15.9
    also: [A15.0]
    course: acute
    days: 270
    rarity: common
    specialties: [Infectious_Disease, Pulmonology]
    findings:
      highly_suggestive: [acid_fast_bacilli, caseating_granulomas, positive_tuberculin_or_interferon_gamma_test, tuberculosis exposure]
      commonly_seen: [fever, night sweats, weight loss, cough, lymphadenopathy, fatigue, immigrant, hiv_infection, tnf_inhibitor,
        asia_exposure, isoniazid]
      rules_out: [asymptomatic]
    pointers:
      pathogen: [mycobacterium tuberculosis, acid fast]
      treatment: [isoniazid, rifampin, ethambutol, pyrazinamide]
      mechanism: [cord factor, mycolic acid, sulfatide, interferon gamma, reactivation ... latent, (th1|t helper 1), rna polymerase,
        catalase peroxidase, katg, pyridoxine, (color|red green) (vision|blindness|discrimination),
        (phagosome|phagosomal) ... (fusion|maturation), trehalose]
      test: [ziehl neelsen, tuberculin, (ppd|purified protein derivative), interferon gamma release,
        epithelioid (cells|histiocytes|macrophages), caseating granuloma]
    plan: Directly observed multidrug therapy with liver test monitoring. HIV test, public health report and contact tracing.
    drugs: [isoniazid, rifampin, pyrazinamide, ethambutol]
  pulmonary_tuberculosis:
    name: pulmonary tuberculosis
    snomed: 154283005
    synonyms: [(pulmonary|reactivation|secondary|cavitary|reactivated|primary|active pulmonary) (tb|tuberculosis),
      reactivation of (latent|) (tuberculosis|tb)]
    is_a: [tuberculosis]
    icd10cm: A15.0
    course: acute
    days: 270
    rarity: common
    symptom_days: [12, 730]
    specialties: [Infectious_Disease, Pulmonology]
    requires: [cough, hemoptysis, upper_lobe_cavitation, ghon_complex, dyspnea]
    risk_factors: [hiv_infection, incarceration, homelessness]
    findings:
      highly_suggestive: [acid_fast_bacilli, upper_lobe_cavitation, ghon_complex, caseating_granulomas,
        positive_tuberculin_or_interferon_gamma_test, tuberculosis exposure, night sweats, hemoptysis]
      commonly_seen: [cough, fever, weight loss, fatigue, immigrant, incarceration, homelessness, hilar lymphadenopathy, chronic_cough,
        productive_cough, asia_exposure, africa_exposure, latin_america_exposure, cavitary_lung_lesion, hiv_infection, tnf_inhibitor,
        injection_drug_use, healthcare_work, focal_crackles, isoniazid, rifampin, ethambutol, loss_of_appetite]
      rules_out: [asymptomatic]
    pointers:
      pathogen: [mycobacterium tuberculosis, acid fast]
      lesion: [caseating, caseous, langhans]
      test: [sputum ... (acid fast|culture|smear), lowenstein jensen, ziehl neelsen, tuberculin, (ppd|purified protein derivative),
        interferon gamma release, epithelioid (cells|histiocytes|macrophages), caseating granuloma]
      treatment: [isoniazid, rifampin, ethambutol, pyrazinamide, (airborne|respiratory) (isolation|precautions)]
      mechanism: [cord factor, mycolic acid, sulfatide, interferon gamma, phagolysosome, arabinosyltransferase, reactivation ... latent,
        (th1|t helper 1), rna polymerase, catalase peroxidase, katg, pyridoxine, (color|red green) (vision|blindness|discrimination),
        (phagosome|phagosomal) ... (fusion|maturation), trehalose]
    plan: Airborne isolation and directly observed multidrug therapy. Report to public health and trace contacts.
    drugs: [isoniazid, rifampin, pyrazinamide, ethambutol]
    disposition: admit
  miliary_tuberculosis:
    name: miliary tuberculosis
    snomed: 47604008
    synonyms: [(miliary|disseminated) (tb|tuberculosis)]
    is_a: [tuberculosis]
    icd10cm: A19.9
    course: acute
    days: 365
    rarity: rare
    symptom_days: [12, 730]
    findings:
      highly_suggestive: [miliary_pattern, acid_fast_bacilli, caseating_granulomas]
      commonly_seen: [fever, night sweats, weight loss, cough, dyspnea, hepatosplenomegaly, lymphadenopathy, immigrant]
    pointers:
      pathogen: [mycobacterium tuberculosis]
      mechanism: [hematogenous]
      test: [ziehl neelsen, tuberculin, (ppd|purified protein derivative), interferon gamma release,
        epithelioid (cells|histiocytes|macrophages), caseating granuloma]
    plan: Airborne isolation and multidrug therapy. Evaluate for CNS and other organ involvement.
    drugs: [isoniazid, rifampin, pyrazinamide, ethambutol]
    disposition: admit
  latent_tuberculosis_infection:
    name: latent tuberculosis infection
    snomed: 11999007
    synonyms: [latent (tb|tuberculosis|tb infection)]
    abbreviations: [LTBI]
    icd10cm: Z22.7
    course: acute
    days: 270
    rarity: common
    background: true
    requires: [positive_tuberculin_or_interferon_gamma_test, tuberculin_skin_test]
    findings:
      highly_suggestive: [positive_tuberculin_or_interferon_gamma_test, tuberculosis exposure, asymptomatic]
      commonly_seen: [immigrant, healthcare worker, tuberculin_skin_test, skin_induration, incarceration, asia_exposure, bcg_vaccine,
        routine_visit]
      rules_out: [hemoptysis, upper_lobe_cavitation, night sweats, weight_loss, fever]
    pointers:
      test: [chest (x ray|radiograph), interferon gamma release]
      treatment: [isoniazid, rifapentine, isoniazid ... (months|monotherapy|alone), rifampin ... (months|monotherapy|alone),
        (6|9|six|nine) months of isoniazid, type 4 hypersensitivity, delayed type hypersensitivity]
    plan: Exclude active disease, then give preventive therapy with monthly review for hepatotoxicity.
    drugs: [isoniazid, pyridoxine]
  tuberculous_spondylitis:
    name: tuberculous spondylitis
    snomed: 35984006
    synonyms: [pott disease, (spinal|vertebral) (tuberculosis|tb), tuberculosis of spine]
    is_a: [tuberculosis]
    icd10cm: A18.01
    course: acute
    days: 365
    rarity: rare
    symptom_days: [12, 730]
    specialties: [Infectious_Disease, Orthopedics]
    requires: [back pain]
    findings:
      highly_suggestive: [acid_fast_bacilli, caseating_granulomas, positive_tuberculin_or_interferon_gamma_test, night sweats]
      commonly_seen: [back pain, fever, weight loss, immigrant, kyphosis]
    pointers:
      pathogen: [mycobacterium tuberculosis]
      test: [ziehl neelsen, tuberculin, (ppd|purified protein derivative), interferon gamma release,
        epithelioid (cells|histiocytes|macrophages), caseating granuloma]
    plan: Spine MRI, biopsy for culture and prolonged multidrug therapy. Spine surgery consultation.
    drugs: [isoniazid, rifampin, pyrazinamide, ethambutol]
    disposition: admit
  mycobacterium_avium_complex_infection:
    name: Mycobacterium avium complex infection
    snomed: 371686006
    synonyms: [(disseminated mac|mac infection|disseminated mycobacterium avium), mycobacterium avium (intracellulare|) (infection|disease)]
    icd10cm: A31.2
    also: [A31.0, A31.9]
    course: acute
    days: 365
    symptom_days: [12, 730]
    requires: [hiv_infection, low cd4 count, acid_fast_bacilli]
    findings:
      highly_suggestive: [acid_fast_bacilli, low cd4 count, high alkaline phosphatase]
      commonly_seen: [hiv_infection, fever, night sweats, weight loss, diarrhea, abdominal pain, lymphadenopathy, hepatosplenomegaly,
        anemia]
    pointers:
      pathogen: [mycobacterium avium]
      treatment: [azithromycin, clarithromycin, macrolide]
    plan: Mycobacterial cultures and prolonged combination therapy. Optimize immune status.
    drugs: [azithromycin, ethambutol]
  leprosy:
    name: leprosy
    snomed: 81004002
    synonyms: [hansen disease, (lepromatous|tuberculoid) leprosy, mycobacterium leprae infection]
    icd10cm: A30.9
    also: [A30.5, A30.1]
    course: acute
    days: 730
    rarity: rare
    symptom_days: [45, 7300]
    specialties: [Infectious_Disease, Dermatology]
    findings:
      highly_suggestive: [anesthetic_skin_patches, leonine_facies, acid_fast_bacilli, hypopigmentation]
      commonly_seen: [numbness, skin_nodules, skin_plaques, immigrant, skin_lesion]
    pointers:
      pathogen: [mycobacterium leprae]
      treatment: [dapsone, clofazimine]
      mechanism: [cool(er|) temperature, schwann cells, armadillo]
    plan: Multidrug therapy with regular nerve function checks, and eye and foot care.
    drugs: [dapsone, rifampin]
  hiv_infection:
    name: HIV infection
    snomed: 86406008
    synonyms: [human immunodeficiency virus (infection|disease|), hiv (positive|disease|seropositive), infected with hiv,
      (perinatal|congenital|vertically acquired|pediatric) hiv (infection|)]
    abbreviations: [HIV]
    icd10cm: B20
    also: [Z21]
    course: chronic
    rarity: common
    background: true
    risk_factors: [injection drug use, unprotected sex]
    complications: [aids, pneumocystis_pneumonia, oral_candidiasis, kaposi_sarcoma]
    findings:
      highly_suggestive: [positive_hiv_test, low cd4 count, oral_candidiasis, hiv_viral_load_high, antiretroviral]
      commonly_seen: [weight loss, lymphadenopathy, fever, night sweats, chronic diarrhea, unprotected sex, injection drug use, fatigue,
        sex_with_men, multiple_sexual_partners, sex_work, generalized_lymphadenopathy, molluscum_contagiosum, seborrheic_dermatitis,
        poor_weight_gain, oral_hairy_leukoplakia]
    pointers:
      pathogen: [retrovirus, lentivirus]
      gene: [(pol|env|gag) gene]
      test: [p24, hiv ... (antibody|antigen|test|testing), viral load]
      treatment: [antiretroviral, reverse transcriptase, integrase, protease inhibitor]
      mechanism: [gp120, gp41, ccr5, cxcr4, (pol|env|gag) (mutation|protein), (viral|virus) (fusion|entry), fusion inhibitor,
        glycoprotein (41|120), hiv ... (assay|immunoassay), (integration|incorporation) ... (genome|host dna),
        (polyprotein|polypeptide) ~ cleavage, viral protease, cd4, zidovudine, tenofovir, efavirenz, raltegravir, maraviroc, enfuvirtide,
        western blot]
    plan: Antiretroviral therapy with CD4 count and viral load monitoring. Screen for coinfections, update vaccines and counsel on transmission.
    drugs: [dolutegravir, tenofovir, emtricitabine]
  aids:
    name: acquired immunodeficiency syndrome
    snomed: 62479008
    synonyms: [acquired immune deficiency syndrome, advanced hiv (infection|disease|), hiv aids]
    abbreviations: [AIDS]
    is_a: [hiv_infection]
    icd10cm: B20
    course: chronic
    background: true
    life_changing: true
    requires: [hiv_infection, low cd4 count, positive_hiv_test]
    complications: [hiv_associated_dementia, primary_cns_lymphoma]
    findings:
      highly_suggestive: [low cd4 count]
      commonly_seen: [weight loss, oral_candidiasis, chronic diarrhea, fever, night sweats, lymphadenopathy]
    pointers:
      treatment: [antiretroviral, trimethoprim sulfamethoxazole]
    plan: Antiretroviral therapy and opportunistic infection prophylaxis guided by the CD4 count.
    drugs: [dolutegravir, tenofovir, emtricitabine]
  acute_hiv_infection:
    name: acute HIV infection
    synonyms: [acute retroviral syndrome, (primary|acute) (hiv|human immunodeficiency virus) (infection|syndrome|), hiv seroconversion]
    is_a: [hiv_infection]
    icd10cm: B20
    course: acute
    recurs: false
    days: 42
    leaves: [hiv_infection]
    typical_age: [15, 60]
    keeps_drugs: true
    requires: [unprotected sex, multiple sexual partners, injection drug use, positive_hiv_test, men who have sex with men, hiv_infection,
      sex_work, new_sexual_partner, needlestick]
    findings:
      highly_suggestive: [positive_hiv_test, unprotected sex, oral ulcers, maculopapular_rash]
      commonly_seen: [fever, sore throat, lymphadenopathy, myalgia, headache, diarrhea, night sweats, fatigue, multiple sexual partners,
        sex_with_men, injection_drug_use, malaise, weight_loss, arthralgia, generalized_lymphadenopathy, hiv_viral_load_high]
      rules_out: [positive_heterophile_test]
    pointers:
      pathogen: [retrovirus, human immunodeficiency virus]
      test: [p24, viral load, hiv (rna|test|testing), fourth generation]
    plan: Start antiretroviral therapy and follow the viral load. Partner notification and STI screening.
    drugs: [dolutegravir, tenofovir, emtricitabine]
  immune_reconstitution_inflammatory_syndrome:
    name: immune reconstitution inflammatory syndrome
    snomed: 714464009
    synonyms: [immune reconstitution (syndrome|disease)]
    icd10cm: D89.3
    course: acute
    days: 60
    rarity: rare
    requires: [hiv_infection]
    findings:
      commonly_seen: [hiv_infection, fever, lymphadenopathy, cough]
    plan: Continue antiretroviral therapy, treat the underlying infection and control inflammation.
  pneumocystis_pneumonia:
    name: Pneumocystis pneumonia
    snomed: 415125002
    synonyms: [pneumocystis (jirovecii|jiroveci|carinii) (pneumonia|infection), p (jirovecii|jiroveci) pneumonia, pneumocystosis]
    abbreviations: [PJP]
    is_a: [pneumonia]
    icd10cm: B59
    course: acute
    days: 30
    specialties: [Infectious_Disease, Pulmonology]
    requires: [cough, dyspnea]
    risk_factors: [hiv_infection]
    findings:
      highly_suggestive: [silver_staining_cysts, low cd4 count, hiv_infection, ground glass opacities, elevated_beta_d_glucan,
        high lactate dehydrogenase]
      commonly_seen: [dyspnea, dry cough, fever, hypoxemia, interstitial infiltrates, oral_candidiasis, weight loss, tachypnea,
        bilateral_infiltrates, respiratory_distress, medication_nonadherence, immunosuppression, injection_drug_use, exertional_dyspnea]
    pointers:
      pathogen: [pneumocystis]
      test: [silver stain, bronchoalveolar lavage, induced sputum]
      treatment: [trimethoprim, tmp smx, pentamidine, atovaquone, (prednisone|corticosteroids|steroids), (disc|disk|cup) shaped,
        methenamine, dihydropteroate, dihydrofolate reductase]
    plan: High-dose antimicrobial therapy for 21 days and oxygen, with adjunctive steroid if hypoxemic. Secondary prophylaxis afterwards.
    drugs: [trimethoprim-sulfamethoxazole]
    disposition: admit
  toxoplasmosis:
    name: toxoplasmosis
    snomed: 187192000
    synonyms: [(toxoplasma|toxoplasma gondii) infection]
    icd10cm: B58.9
    course: acute
    days: 42
    findings:
      highly_suggestive: [cat exposure, chorioretinitis]
      commonly_seen: [lymphadenopathy, fever, fatigue, undercooked meat]
    pointers:
      pathogen: [toxoplasma]
      treatment: [pyrimethamine, sulfadiazine, spiramycin]
    plan: Assess immune status and treat severe or ocular disease. Counsel on food and cat litter hygiene.
  cerebral_toxoplasmosis:
    name: cerebral toxoplasmosis
    snomed: 192701001
    synonyms: [(toxoplasma|toxoplasmic) encephalitis, (cns|central nervous system) toxoplasmosis]
    is_a: [toxoplasmosis]
    icd10cm: B58.2
    course: acute
    days: 60
    specialties: [Infectious_Disease, Neurology]
    requires: [hiv_infection, low cd4 count, ring enhancing lesion]
    findings:
      highly_suggestive: [ring enhancing lesion, low cd4 count, hiv_infection]
      commonly_seen: [headache, fever, confusion, seizure, hemiparesis, cat exposure]
    pointers:
      pathogen: [toxoplasma]
      treatment: [pyrimethamine, sulfadiazine]
      mechanism: [cat feces, oocysts, tissue cysts]
    plan: Antiparasitic therapy with repeat brain imaging in two weeks; biopsy if there is no response.
    drugs: [pyrimethamine, sulfadiazine, leucovorin]
    disposition: admit
  cytomegalovirus_infection:
    name: cytomegalovirus infection
    snomed: 28944009
    synonyms: [(cmv|cytomegalovirus) (infection|disease|pneumonitis|pneumonia|viremia), cytomegaloviral disease]
    icd10cm: B25.9
    course: acute
    days: 42
    risk_factors: [hiv_infection, organ transplant]
    findings:
      highly_suggestive: [owls_eye_inclusions, organ transplant, low cd4 count]
      commonly_seen: [fever, fatigue, cough, dyspnea, diarrhea, leukopenia, interstitial infiltrates, ganciclovir, foscarnet]
    pointers:
      pathogen: [cytomegalovirus, cmv]
      lesion: [owl eye, intranuclear inclusions]
      treatment: [ganciclovir, valganciclovir, foscarnet, cidofovir]
      mechanism: [herpesvirus 5, ul97, pyrophosphate analog, viral dna polymerase, intranuclear ... inclusions]
    plan: Antiviral therapy with viral load and blood count monitoring. Reduce immunosuppression where possible.
    drugs: [valganciclovir]
  cytomegalovirus_retinitis:
    name: cytomegalovirus retinitis
    snomed: 22455005
    synonyms: [cmv retinitis]
    is_a: [cytomegalovirus_infection]
    icd10cm: B25.8
    also: [H30.90]
    course: acute
    days: 90
    specialties: [Infectious_Disease, Ophthalmology]
    requires: [blurred vision, vision loss, floaters, pizza_pie_retinopathy]
    findings:
      highly_suggestive: [pizza_pie_retinopathy, low cd4 count, hiv_infection, retinal hemorrhages, cotton wool spots]
      commonly_seen: [floaters, blurred vision, vision loss, ganciclovir, foscarnet]
    pointers:
      pathogen: [cytomegalovirus, cmv]
      treatment: [ganciclovir, valganciclovir, foscarnet, cidofovir]
      mechanism: [herpesvirus 5, ul97, pyrophosphate analog, viral dna polymerase, intranuclear ... inclusions]
    plan: Antiviral therapy and urgent ophthalmology follow-up for retinal detachment. Optimize immune status.
    drugs: [valganciclovir]
  cytomegalovirus_colitis:
    name: cytomegalovirus colitis
    snomed: 235749000
    synonyms: [cmv colitis]
    is_a: [cytomegalovirus_infection]
    icd10cm: B25.8
    also: [A08.39]
    course: acute
    days: 42
    specialties: [Infectious_Disease, Gastroenterology]
    requires: [diarrhea, hematochezia]
    findings:
      highly_suggestive: [owls_eye_inclusions, low cd4 count, bloody diarrhea]
      commonly_seen: [hiv_infection, organ transplant, abdominal pain, fever, weight loss, diarrhea, ganciclovir, foscarnet]
    pointers:
      pathogen: [cytomegalovirus, cmv]
      treatment: [ganciclovir, valganciclovir, foscarnet]
      mechanism: [herpesvirus 5, ul97, pyrophosphate analog, viral dna polymerase, intranuclear ... inclusions]
    plan: IV antiviral therapy and hydration. Eye examination for retinitis.
    drugs: [ganciclovir]
    disposition: admit
  cytomegalovirus_mononucleosis:
    name: cytomegalovirus mononucleosis
    snomed: 16196000
    synonyms: [cmv mononucleosis, heterophile negative mononucleosis]
    is_a: [cytomegalovirus_infection]
    icd10cm: B27.10
    course: acute
    days: 30
    recurs: false
    typical_age: [10, 50]
    requires: [atypical lymphocytes, lymphocytosis]
    findings:
      highly_suggestive: [atypical lymphocytes]
      commonly_seen: [fever, fatigue, lymphadenopathy, splenomegaly, myalgia, sore throat]
      rules_out: [positive_heterophile_test]
    pointers:
      pathogen: [cytomegalovirus, cmv]
    plan: Rest, fluids and symptomatic care.
  infectious_mononucleosis:
    name: infectious mononucleosis
    snomed: 271558008
    synonyms: [mononucleosis, glandular fever, (ebv|epstein barr virus|epstein barr) infection]
    icd10cm: B27.90
    also: [B27.00]
    course: acute
    recurs: false
    days: 42
    rarity: common
    typical_age: [10, 30]
    complications: [splenic rupture]
    findings:
      pathognomonic: [positive_heterophile_test]
      highly_suggestive: [atypical lymphocytes, posterior cervical lymphadenopathy, splenomegaly, rash_after_aminopenicillin,
        tonsillar exudate]
      commonly_seen: [fever, sore throat, fatigue, cervical lymphadenopathy, lymphocytosis, malaise, hepatosplenomegaly]
    pointers:
      pathogen: [epstein barr, ebv, herpesvirus 4]
      test: [heterophile, monospot]
      treatment: [avoid ... (contact sports|sports)]
      mechanism: [cd21, cd8, cytotoxic t, agglutination ... (sheep|horse), (burkitt|hodgkin) lymphoma, nasopharyngeal carcinoma,
        splenic rupture, b (cells|lymphocytes), atypical lymphocytes, saliva]
    plan: Rest, fluids and analgesia. No contact sports for at least four weeks because of the risk of splenic rupture.
    drugs: [ibuprofen]
  oral_hairy_leukoplakia:
    name: oral hairy leukoplakia
    snomed: 414952002
    synonyms: [hairy leukoplakia]
    icd10cm: K13.3
    course: chronic
    days: 180
    specialties: [Infectious_Disease, Otolaryngology]
    requires: [non_scrapable_lateral_tongue_plaques]
    findings:
      highly_suggestive: [non_scrapable_lateral_tongue_plaques, hiv_infection]
      commonly_seen: [oral_white_patch, low cd4 count, weight loss, lymphadenopathy]
    pointers:
      pathogen: [epstein barr, ebv]
    plan: Test for and treat underlying immunodeficiency. The lesions need no specific treatment.
  influenza:
    name: influenza
    snomed: 6142004
    synonyms: [influenza (virus|viral|b) infection, influenza infection, seasonal flu]
    icd10cm: J11.1
    also: [J10.1]
    course: acute
    days: 10
    rarity: common
    symptom_days: [0, 7]
    specialties: [Infectious_Disease, Pulmonology]
    complications: [pneumonia]
    findings:
      highly_suggestive: [flu_like_illness, myalgia]
      commonly_seen: [fever, cough, headache, sore throat, malaise, chills, rhinorrhea, sick contacts]
    pointers:
      pathogen: [influenza virus, orthomyxovir(us|idae)]
      treatment: [oseltamivir, zanamivir, neuraminidase]
      mechanism: [hemagglutinin, antigenic (shift|drift), reassortment, segmented]
    plan: Antiviral therapy if early or high risk, rest and fluids. Droplet precautions and annual vaccination.
    drugs: [oseltamivir]
  covid_19:
    name: COVID-19
    snomed: 840539006
    synonyms: [covid, coronavirus disease 2019, sars cov 2 infection, (coronavirus|covid 19|covid) (pneumonia|infection),
      severe acute respiratory syndrome]
    icd10cm: U07.1
    course: acute
    days: 21
    specialties: [Infectious_Disease, Pulmonology]
    findings:
      highly_suggestive: [anosmia, ground glass opacities]
      commonly_seen: [fever, cough, dyspnea, myalgia, fatigue, sore throat, hypoxemia, sick contacts, dry_cough, bilateral_infiltrates,
        headache, lymphopenia]
    pointers:
      pathogen: [sars cov 2, coronavirus]
      treatment: [remdesivir, nirmatrelvir]
      mechanism: [angiotensin converting enzyme 2, spike protein]
    plan: Isolation and supportive care with oxygen saturation monitoring. Antiviral therapy if at high risk.
  adenovirus_infection:
    name: adenovirus infection
    snomed: 25225006
    synonyms: [pharyngoconjunctival fever, adenoviral infection]
    icd10cm: B34.0
    also: [B30.2]
    course: acute
    days: 14
    typical_age: [1, 25]
    findings:
      highly_suggestive: [conjunctivitis, swimming]
      commonly_seen: [fever, sore throat, cough, rhinorrhea, cervical lymphadenopathy, hematuria, conjunctival injection]
    pointers:
      pathogen: [adenovirus]
    plan: Supportive care, fluids and hand hygiene.
  measles:
    name: measles
    snomed: 14189004
    synonyms: [rubeola, measles (virus|) infection]
    icd10cm: B05.9
    course: acute
    recurs: false
    days: 14
    typical_age: [0.5, 25]
    symptom_days: [0, 14]
    requires: [rash, koplik_spots]
    complications: [pneumonia, encephalitis, otitis media]
    findings:
      pathognomonic: [koplik_spots]
      highly_suggestive: [rash_spreading_from_the_face_downward, unvaccinated, conjunctivitis]
      commonly_seen: [fever, cough, rhinorrhea, maculopapular_rash, conjunctival injection, immigrant, photophobia]
    pointers:
      pathogen: [paramyxovir(us|idae), morbillivirus, measles virus]
      lesion: [warthin finkeldey, subacute sclerosing panencephalitis]
      treatment: [vitamin a (supplementation|administration), retinol]
      mechanism: [giant cell pneumonia, airborne, vitamin a]
    plan: Airborne isolation and supportive care. Notify public health and give post-exposure prophylaxis to contacts.
    drugs: [vitamin a]
  rubella:
    name: rubella
    snomed: 36653000
    synonyms: [german measles, three day measles, rubella (virus|) infection]
    icd10cm: B06.9
    course: acute
    recurs: false
    days: 10
    typical_age: [1, 35]
    symptom_days: [0, 14]
    requires: [rash]
    findings:
      highly_suggestive: [postauricular_lymphadenopathy, forchheimer_spots, rash_spreading_from_the_face_downward, unvaccinated]
      commonly_seen: [fever, maculopapular_rash, arthralgia, immigrant, sore throat]
    pointers:
      pathogen: [togavir(us|idae), rubella virus, matonavirus]
      mechanism: [(cataracts|patent ductus), polyarthritis]
    plan: Supportive care and droplet isolation for seven days after rash onset. Avoid pregnant contacts and notify public health.
  mumps:
    name: mumps
    snomed: 36989005
    synonyms: [mumps (parotitis|infection|virus infection), epidemic parotitis]
    icd10cm: B26.9
    course: acute
    recurs: false
    days: 14
    typical_age: [2, 30]
    complications: [orchitis, viral_meningitis, acute pancreatitis]
    findings:
      highly_suggestive: [parotid swelling, unvaccinated, orchitis]
      commonly_seen: [fever, malaise, headache, myalgia, testicular pain, ear pain, immigrant]
    pointers:
      pathogen: [paramyxovir(us|idae), mumps virus, rubulavirus]
      lesion: [orchitis, (impaired|decreased|reduced) fertility]
      mechanism: [(sterility|infertility), parotitis]
    plan: Supportive care and droplet isolation for five days. Notify public health.
    drugs: [ibuprofen]
  roseola:
    name: roseola
    snomed: 54385001
    synonyms: [roseola infantum, exanthem(a|) subitum, sixth disease]
    icd10cm: B08.20
    course: acute
    recurs: false
    days: 7
    rarity: common
    typical_age: [0.3, 3]
    symptom_days: [0, 14]
    complications: [febrile seizure]
    findings:
      highly_suggestive: [rash_after_defervescence, rash_spreading_outward_from_the_trunk]
      commonly_seen: [fever, maculopapular_rash, truncal_rash, seizure, irritability, lymphadenopathy, rash, febrile_seizure, fussiness]
    pointers:
      pathogen: [herpesvirus 6, herpes virus 6, hhv 6]
      mechanism: [febrile seizure, roseolovirus]
    plan: Reassurance, fluids and fever control.
    drugs: [acetaminophen]
  parvovirus_b19_infection:
    name: parvovirus B19 infection
    synonyms: [parvovirus (infection|arthritis|arthropathy), parvovirus b19 (arthritis|arthropathy)]
    icd10cm: B34.3
    also: [B97.6]
    course: acute
    recurs: false
    days: 21
    findings:
      highly_suggestive: [lacy_reticular_rash, slapped_cheek_rash, daycare]
      commonly_seen: [arthralgia, fever, rash, morning stiffness, joint swelling, anemia]
    pointers:
      pathogen: [parvovirus, single stranded dna]
      mechanism: [erythroid (progenitor|precursor), p antigen, hydrops, aplastic crisis,
        (nonenveloped|non enveloped|naked) ... (dna|ssdna), b19]
    plan: Symptomatic care. Check a blood count if anemic and avoid exposure of pregnant contacts.
  erythema_infectiosum:
    name: erythema infectiosum
    snomed: 34730008
    synonyms: [fifth disease, slapped cheek (disease|syndrome)]
    is_a: [parvovirus_b19_infection]
    icd10cm: B08.3
    course: acute
    recurs: false
    days: 14
    rarity: common
    typical_age: [2, 14]
    findings:
      highly_suggestive: [slapped_cheek_rash, lacy_reticular_rash]
      commonly_seen: [fever, rash, rhinorrhea, headache, arthralgia, truncal_rash, maculopapular_rash]
    pointers:
      pathogen: [parvovirus, single stranded dna]
      mechanism: [erythroid (progenitor|precursor), hydrops, aplastic crisis, (nonenveloped|non enveloped|naked) ... (dna|ssdna), b19]
    plan: Reassurance and symptomatic care. No longer contagious once the rash appears.
  varicella:
    name: varicella
    snomed: 38907003
    synonyms: [chickenpox, chicken pox, primary varicella (infection|zoster infection|)]
    icd10cm: B01.9
    course: acute
    recurs: false
    days: 14
    rarity: common
    typical_age: [1, 30]
    symptom_days: [0, 14]
    specialties: [Infectious_Disease, Dermatology]
    requires: [rash, pustules]
    findings:
      highly_suggestive: [lesions_in_different_stages, vesicular_rash, unvaccinated]
      commonly_seen: [fever, pruritus, truncal_rash, crusting, malaise, pustules, papules]
    pointers:
      pathogen: [varicella zoster, vzv, (herpesvirus|herpes virus|hhv) 3, dorsal root gangli(a|on), multinucleated giant cells]
      test: [tzanck]
      treatment: [acyclovir, calamine]
    plan: Airborne and contact isolation until all lesions crust. Itch control, with antiviral therapy if at risk of complications.
  herpes_zoster:
    name: herpes zoster
    snomed: 4740000
    synonyms: [shingles, (varicella zoster|varicella zoster virus|vzv) reactivation, reactivation of (varicella zoster|vzv) (virus|),
      zoster infection]
    icd10cm: B02.9
    course: acute
    days: 28
    rarity: common
    typical_age: [40, 95]
    specialties: [Infectious_Disease, Dermatology]
    complications: [postherpetic neuralgia]
    findings:
      pathognomonic: [dermatomal_rash]
      highly_suggestive: [grouped_vesicles, vesicular_rash, multinucleated_cells_on_tzanck_smear, painful_rash]
      commonly_seen: [burning pain, rash, paresthesia, crusting, fever, skin_erythema, immunosuppression, varicella, pruritus,
        organ_transplantation, chemotherapy, systemic_corticosteroid, bullae]
    pointers:
      pathogen: [varicella zoster, vzv, (herpesvirus|herpes virus|hhv) 3, (postherpetic|post herpetic) neuralgia,
        multinucleated ... giant cells, tzanck, intranuclear inclusions, (zoster|shingles) vaccin(e|ation), sensory gangli(a|on)]
      lesion: [dorsal root gangli(a|on)]
      treatment: [valacyclovir, acyclovir, famciclovir]
      mechanism: [reactivation]
    plan: Antiviral therapy and analgesia. Keep lesions covered until crusted and vaccinate after recovery.
    drugs: [valacyclovir]
  herpes_simplex_infection:
    name: herpes simplex infection
    snomed: 88594005
    synonyms: [(herpes simplex virus|hsv|hsv 1|herpes simplex virus 1|herpes simplex virus type 1) infection]
    icd10cm: B00.9
    course: acute
    days: 14
    specialties: [Infectious_Disease, Dermatology]
    findings:
      highly_suggestive: [grouped_vesicles, multinucleated_cells_on_tzanck_smear]
      commonly_seen: [vesicular_rash, fever, lymphadenopathy, crusting]
    pointers:
      pathogen: [herpes simplex, hsv]
      test: [tzanck]
      treatment: [acyclovir, valacyclovir, foscarnet, cidofovir]
      mechanism: [thymidine kinase, viral dna polymerase, multinucleated giant cells, viral (phosphotransferase|kinase), herpesvirus (1|2),
        (enveloped|linear) ... double stranded dna, cowdry]
    plan: Antiviral therapy and analgesia. Avoid skin contact with others until lesions heal.
    drugs: [valacyclovir]
  herpes_labialis:
    name: herpes labialis
    snomed: 1475003
    synonyms: [cold sore, fever blister, (oral|orolabial) herpes]
    is_a: [herpes_simplex_infection]
    icd10cm: B00.1
    course: acute
    days: 10
    rarity: common
    specialties: [Infectious_Disease, Dermatology]
    requires: [perioral_vesicles]
    findings:
      highly_suggestive: [perioral_vesicles, multinucleated_cells_on_tzanck_smear, grouped_vesicles]
      commonly_seen: [crusting, paresthesia, vesicular_rash]
    pointers:
      pathogen: [herpes simplex, hsv 1]
      lesion: [trigeminal gangli(a|on)]
      treatment: [acyclovir, valacyclovir]
      mechanism: [multinucleated giant cells, viral (phosphotransferase|kinase), herpesvirus (1|2),
        (enveloped|linear) ... double stranded dna, cowdry]
    plan: Early antiviral therapy for outbreaks. Sun protection and no oral contact until healed.
    drugs: [valacyclovir]
  herpetic_gingivostomatitis:
    name: herpetic gingivostomatitis
    snomed: 57920007
    synonyms: [(herpes|herpes simplex|hsv) gingivostomatitis, gingivostomatitis]
    is_a: [herpes_simplex_infection]
    icd10cm: B00.2
    course: acute
    recurs: false
    days: 14
    typical_age: [0.5, 8]
    findings:
      highly_suggestive: [perioral_vesicles, swollen gums, oral ulcers]
      commonly_seen: [fever, drooling, irritability, cervical lymphadenopathy, poor feeding, poor_oral_intake, vesicular_rash,
        hiv_infection]
    pointers:
      pathogen: [herpes simplex, hsv 1]
      treatment: [acyclovir, foscarnet, cidofovir]
      mechanism: [multinucleated giant cells, viral (phosphotransferase|kinase), herpesvirus (1|2),
        (enveloped|linear) ... double stranded dna, cowdry, trigeminal gangli(a|on)]
    plan: Antiviral therapy, analgesia and oral hydration.
    drugs: [acyclovir]
  herpetic_whitlow:
    name: herpetic whitlow
    snomed: 43891009
    synonyms: [herpes whitlow]
    is_a: [herpes_simplex_infection]
    icd10cm: B00.89
    course: acute
    days: 21
    specialties: [Infectious_Disease, Dermatology]
    requires: [vesicles_on_a_finger]
    findings:
      highly_suggestive: [vesicles_on_a_finger, grouped_vesicles, multinucleated_cells_on_tzanck_smear]
      commonly_seen: [healthcare worker, fever, lymphadenopathy]
    pointers:
      pathogen: [herpes simplex, hsv]
      treatment: [acyclovir]
      mechanism: [multinucleated giant cells, viral (phosphotransferase|kinase), herpesvirus (1|2),
        (enveloped|linear) ... double stranded dna, cowdry]
    plan: Keep the lesion covered and do not incise it. Antiviral therapy if early.
    drugs: [acyclovir]
  genital_herpes:
    name: genital herpes
    snomed: 33839006
    synonyms: [herpes genitalis, genital (hsv|herpes simplex|herpes simplex virus) (infection|),
      (hsv 2|herpes simplex virus 2|herpes simplex virus type 2) infection]
    is_a: [herpes_simplex_infection]
    icd10cm: A60.00
    also: [A60.9]
    course: chronic
    rarity: common
    typical_age: [14, 55]
    specialties: [Infectious_Disease, Obstetrics_Gynecology]
    requires: [genital_vesicles, genital_ulcer, grouped_vesicles]
    findings:
      highly_suggestive: [genital_vesicles, painful_genital_ulcer, multinucleated_cells_on_tzanck_smear, grouped_vesicles]
      commonly_seen: [dysuria, inguinal lymphadenopathy, buboes, fever, unprotected sex, multiple sexual partners, myalgia,
        tender_lymphadenopathy, malaise, headache, vulvar_pruritus, burning_pain, vulvar_erythema, new_sexual_partner]
    pointers:
      pathogen: [herpes simplex, hsv]
      lesion: [sacral gangli(a|on), multinucleated giant cells]
      test: [tzanck, (pcr|polymerase chain reaction), direct (fluorescence|fluorescent|immunofluorescence), viral culture, cesarean]
      treatment: [acyclovir, valacyclovir, famciclovir, guanosine analog, foscarnet, cidofovir]
      mechanism: [thymidine kinase, viral dna polymerase, multinucleated giant cells, viral (phosphotransferase|kinase), herpesvirus (1|2),
        (enveloped|linear) ... double stranded dna, cowdry]
    plan: Antiviral therapy, STI screening and counseling on transmission and recurrence.
    drugs: [valacyclovir]
  hand_foot_and_mouth_disease:
    name: hand, foot and mouth disease
    snomed: 266108008
    synonyms: [hand foot mouth (disease|syndrome)]
    icd10cm: B08.4
    course: acute
    days: 10
    rarity: common
    typical_age: [0.4, 10]
    symptom_days: [0, 14]
    findings:
      highly_suggestive: [vesicles_on_hands_and_feet, oral ulcers, rash_on_palms_and_soles]
      commonly_seen: [fever, sore throat, poor feeding, vesicular_rash, daycare, posterior_oropharyngeal_vesicles]
    pointers:
      pathogen: [coxsackie(virus|), enterovirus, picornavirus]
    plan: Fluids, analgesia and hand hygiene. Return for signs of dehydration.
    drugs: [acetaminophen]
  herpangina:
    name: herpangina
    snomed: 186659004
    icd10cm: B08.5
    course: acute
    days: 7
    typical_age: [1, 10]
    symptom_days: [0, 14]
    findings:
      highly_suggestive: [posterior_oropharyngeal_vesicles]
      commonly_seen: [fever, sore throat, drooling, poor feeding, odynophagia, oral ulcers]
      rules_out: [rash_on_palms_and_soles]
    pointers:
      pathogen: [coxsackie(virus|), enterovirus]
    plan: Fluids and analgesia. Return for signs of dehydration.
    drugs: [acetaminophen]
  scarlet_fever:
    name: scarlet fever
    snomed: 30242009
    synonyms: [scarlatina]
    icd10cm: A38.9
    course: acute
    days: 14
    typical_age: [3, 15]
    symptom_days: [0, 14]
    requires: [rash, desquamation]
    complications: [rheumatic fever, poststreptococcal glomerulonephritis]
    findings:
      highly_suggestive: [sandpaper_rash, strawberry tongue, streptococcus_pyogenes]
      commonly_seen: [fever, sore throat, tonsillar exudate, cervical lymphadenopathy, desquamation, rash, headache]
    pointers:
      pathogen: [streptococcus pyogenes, group a streptococc(us|i|al)]
      test: [rapid (strep|antigen|streptococcal)]
      treatment: [penicillin, amoxicillin]
      mechanism: [(erythrogenic|pyrogenic) (toxin|exotoxin)]
    plan: Ten days of antibiotics and symptomatic care. May return to school after a day of treatment.
    drugs: [amoxicillin]
  diphtheria:
    name: diphtheria
    snomed: 397428000
    synonyms: [(pharyngeal|respiratory) diphtheria, corynebacterium diphtheriae infection]
    icd10cm: A36.9
    also: [A36.0]
    course: acute
    days: 30
    rarity: rare
    complications: [myocarditis]
    findings:
      pathognomonic: [metachromatic_granules]
      highly_suggestive: [pharyngeal_pseudomembrane, unvaccinated]
      commonly_seen: [sore throat, fever, cervical lymphadenopathy, dysphagia, stridor, immigrant, gram_positive_rods]
    pointers:
      pathogen: [corynebacterium]
      test: [tellurite, elek]
      treatment: [antitoxin]
      mechanism: [elongation factor 2, ef 2, adp ribosylation, (beta|lysogenic) (prophage|phage|conversion), protein synthesis, toxoid,
        myocarditis, club shaped, (bacteriophage|phage)]
    plan: Antitoxin and antibiotics with droplet isolation, airway and cardiac monitoring. Notify public health and treat contacts.
    drugs: [erythromycin, diphtheria_antitoxin]
    disposition: admit
  pertussis:
    name: pertussis
    snomed: 27836007
    synonyms: [whooping cough, bordetella (pertussis|) infection]
    icd10cm: A37.90
    also: [A37.00]
    course: acute
    days: 60
    symptom_days: [5, 120]
    specialties: [Infectious_Disease, Pulmonology]
    requires: [cough]
    findings:
      highly_suggestive: [paroxysmal_cough_with_whoop, posttussive_emesis, lymphocytosis, unvaccinated]
      commonly_seen: [cough, rhinorrhea, apnea, cyanosis, subconjunctival hemorrhage, gram_negative_coccobacilli]
    pointers:
      pathogen: [bordetella]
      test: [bordet gengou, regan lowe, nasopharyngeal ... (pcr|culture)]
      treatment: [azithromycin, macrolide, erythromycin, clarithromycin]
      mechanism: [(gi|inhibitory g) (protein|subunit), adp ribosylation, (tdap|dtap), (increased|elevated) (camp|cyclic amp),
        gram negative coccobacill(i|us), tracheal cytotoxin]
    plan: Antibiotic therapy and droplet precautions. Prophylaxis for household contacts and report to public health.
    drugs: [azithromycin]
  legionnaires_disease:
    name: Legionnaires' disease
    snomed: 195889001
    synonyms: [legionella (pneumophila|) (pneumonia|infection), legionellosis]
    is_a: [pneumonia]
    icd10cm: A48.1
    course: acute
    days: 21
    typical_age: [40, 90]
    symptom_days: [0, 14]
    specialties: [Infectious_Disease, Pulmonology]
    requires: [cough, dyspnea]
    findings:
      pathognomonic: [growth_on_charcoal_yeast_extract]
      highly_suggestive: [hyponatremia, diarrhea, relative_bradycardia, cruise]
      commonly_seen: [fever, cough, confusion, dyspnea, headache, smoking, crackles, high alanine aminotransferase]
    pointers:
      pathogen: [legionella]
      test: [urin(e|ary) antigen, charcoal yeast, silver stain, cysteine]
      treatment: [levofloxacin, azithromycin]
      mechanism: [(air conditioning|contaminated water)]
    plan: Antibiotic therapy, oxygen as needed and sodium monitoring. Report to public health for source investigation.
    drugs: [levofloxacin]
    disposition: admit
  mycoplasma_pneumonia:
    name: Mycoplasma pneumonia
    snomed: 46970008
    synonyms: [mycoplasma (pneumoniae|) (pneumonia|infection), mycoplasmal pneumonia]
    is_a: [pneumonia, atypical pneumonia]
    icd10cm: J15.7
    course: acute
    days: 21
    rarity: common
    typical_age: [5, 40]
    specialties: [Infectious_Disease, Pulmonology]
    requires: [cough]
    findings:
      highly_suggestive: [cold agglutinins, interstitial infiltrates, dormitory]
      commonly_seen: [dry cough, fever, headache, malaise, sore throat, crackles, fatigue, target_lesions]
    pointers:
      pathogen: [mycoplasma]
      test: [eaton, cold agglutinin]
      treatment: [azithromycin, macrolide]
      mechanism: [(lack|lacks|no|absence) ... cell wall, (cholesterol|sterols)]
    plan: Oral antibiotic therapy, rest and fluids. Return if breathing worsens.
    drugs: [azithromycin]
  psittacosis:
    name: psittacosis
    snomed: 75116005
    synonyms: [ornithosis, parrot fever, (chlamydia|chlamydophila) psittaci (infection|pneumonia)]
    icd10cm: A70
    course: acute
    days: 21
    rarity: rare
    specialties: [Infectious_Disease, Pulmonology]
    requires: [bird exposure]
    findings:
      highly_suggestive: [bird exposure]
      commonly_seen: [fever, dry cough, headache, myalgia, splenomegaly, interstitial infiltrates]
    pointers:
      pathogen: [psittaci]
      treatment: [doxycycline]
    plan: Antibiotic therapy. Report to public health and have source birds evaluated.
    drugs: [doxycycline]
  q_fever:
    name: Q fever
    snomed: 186788009
    synonyms: [coxiella (burnetii|) infection]
    icd10cm: A78
    course: acute
    days: 21
    rarity: rare
    requires: [livestock exposure, fever, chills]
    findings:
      highly_suggestive: [livestock exposure]
      commonly_seen: [fever, headache, cough, myalgia, high alanine aminotransferase, thrombocytopenia, hepatomegaly]
    pointers:
      pathogen: [coxiella]
      treatment: [doxycycline]
    plan: Antibiotic therapy with follow-up serology. Echocardiogram to look for valve disease.
    drugs: [doxycycline]
  nocardiosis:
    name: nocardiosis
    snomed: 29227009
    synonyms: [nocardia (asteroides|) (infection|pneumonia), pulmonary nocardiosis]
    icd10cm: A43.9
    also: [A43.0]
    course: acute
    days: 180
    rarity: rare
    specialties: [Infectious_Disease, Pulmonology]
    findings:
      highly_suggestive: [weakly_acid_fast_organisms, branching_filamentous_rods, ring enhancing lesion]
      commonly_seen: [fever, cough, weight loss, night sweats, organ transplant, hiv_infection, upper_lobe_cavitation, gram_positive_rods]
    pointers:
      pathogen: [nocardia]
      treatment: [trimethoprim, sulfonamide]
    plan: Prolonged antibiotic therapy. Brain imaging to exclude abscess.
    drugs: [trimethoprim-sulfamethoxazole]
    disposition: admit
  actinomycosis:
    name: actinomycosis
    snomed: 50508009
    synonyms: [cervicofacial actinomycosis, actinomyces (israelii|) infection, lumpy jaw]
    icd10cm: A42.9
    also: [A42.2]
    course: acute
    days: 180
    rarity: rare
    symptom_days: [12, 730]
    findings:
      pathognomonic: [sulfur_granules]
      highly_suggestive: [branching_filamentous_rods, draining_sinus_tract, dental procedure]
      commonly_seen: [fever, neck mass, skin_induration, gram_positive_rods, poor dentition]
      rules_out: [weakly_acid_fast_organisms]
    pointers:
      pathogen: [actinomyces]
      treatment: [penicillin]
    plan: Prolonged antibiotic therapy, with drainage of any abscess and treatment of the source.
    drugs: [penicillin]
  anthrax:
    name: anthrax
    snomed: 409498004
    synonyms: [(cutaneous|inhalation|inhalational|pulmonary) anthrax, woolsorter disease, bacillus anthracis infection]
    icd10cm: A22.9
    also: [A22.0, A22.1]
    course: acute
    days: 60
    rarity: rare
    findings:
      highly_suggestive: [eschar, widened mediastinum, livestock exposure, spore_forming_rods, gram_positive_rods]
      commonly_seen: [fever, skin_ulcer, edema, dyspnea, myalgia, lymphadenopathy]
    pointers:
      pathogen: [anthracis]
      treatment: [ciprofloxacin]
      mechanism: [(edema|lethal) (factor|toxin), (d glutamate|polyglutamate|d glutamic acid|polypeptide capsule), adenylate cyclase]
    plan: Prompt antibiotic therapy, with antitoxin for systemic disease. Notify public health immediately.
    drugs: [ciprofloxacin]
    disposition: admit
  listeriosis:
    name: listeriosis
    snomed: 4241002
    synonyms: [listeria (monocytogenes|) (infection|bacteremia|sepsis)]
    icd10cm: A32.9
    also: [A32.11, A32.7]
    course: acute
    days: 28
    findings:
      pathognomonic: [tumbling_motility]
      highly_suggestive: [gram_positive_rods, unpasteurized dairy]
      commonly_seen: [fever, myalgia, headache, neck stiffness, diarrhea, confusion, beta_hemolytic_colonies, pregnancy, csf_pleocytosis,
        csf_glucose_low, csf_protein_high, csf_neutrophils_high, immunosuppression, chemotherapy, organ_transplantation]
    pointers:
      pathogen: [listeria, tumbling, gram positive (rod|bacillus|bacilli), facultative intracellular, (cold|refrigeration) temperatures]
      treatment: [ampicillin]
      mechanism: [(unpasteurized|deli meat|soft cheese), actin (polymerization|rockets), listeriolysin]
    plan: Blood cultures and IV antibiotics. Report to public health and counsel on high-risk foods.
    drugs: [ampicillin]
    disposition: admit
  infectious_gastroenteritis:
    name: infectious gastroenteritis
    snomed: 12463005
    synonyms: [gastroenteritis, acute gastroenteritis, infectious (diarrhea|colitis|enteritis), bacterial (gastroenteritis|enteritis),
      dysentery, stomach (bug|virus)]
    icd10cm: A09
    also: [K52.9]
    course: acute
    days: 7
    rarity: common
    specialties: [Infectious_Disease, Gastroenterology]
    nonspecific: true
    requires: [diarrhea, vomiting]
    findings:
      commonly_seen: [diarrhea, vomiting, nausea, abdominal cramps, fever, dehydration, sick contacts, fecal_leukocytes,
        dry_mucous_membranes, decreased_skin_turgor, sunken_eyes, daycare_attendance]
    pointers:
      test: [stool culture]
      treatment: [oral rehydration]
    plan: Oral rehydration, diet as tolerated and hand hygiene. Stool testing if severe, bloody or persistent.
  viral_gastroenteritis:
    name: viral gastroenteritis
    snomed: 111843007
    synonyms: [stomach flu, viral (enteritis|diarrhea)]
    is_a: [infectious_gastroenteritis]
    icd10cm: A08.4
    course: acute
    days: 7
    rarity: common
    symptom_days: [0, 14]
    specialties: [Infectious_Disease, Gastroenterology]
    requires: [diarrhea, vomiting]
    findings:
      highly_suggestive: [sick contacts, watery diarrhea]
      commonly_seen: [vomiting, nausea, abdominal cramps, fever, dehydration]
      rules_out: [bloody diarrhea]
    pointers:
      treatment: [oral rehydration]
    plan: Oral rehydration, early refeeding and hand hygiene. Return for signs of dehydration.
  norovirus_gastroenteritis:
    name: norovirus gastroenteritis
    snomed: 24789006
    synonyms: [(norovirus|norwalk virus) infection]
    is_a: [viral_gastroenteritis]
    icd10cm: A08.11
    course: acute
    days: 5
    rarity: common
    symptom_days: [0, 7]
    specialties: [Infectious_Disease, Gastroenterology]
    requires: [diarrhea, vomiting]
    findings:
      highly_suggestive: [cruise, sick contacts]
      commonly_seen: [vomiting, watery diarrhea, nausea, abdominal cramps, fever, myalgia]
    pointers:
      pathogen: [norovirus, norwalk, calicivir(us|idae), (nonenveloped|non enveloped|naked) ... (rna|ssrna)]
    plan: Oral rehydration. Wash hands with soap and stay home until two days after symptoms end.
  rotavirus_gastroenteritis:
    name: rotavirus gastroenteritis
    snomed: 186150001
    synonyms: [rotavirus (infection|enteritis|diarrhea)]
    is_a: [viral_gastroenteritis]
    icd10cm: A08.0
    course: acute
    days: 8
    typical_age: [0.3, 5]
    symptom_days: [0, 14]
    specialties: [Infectious_Disease, Gastroenterology]
    requires: [diarrhea]
    findings:
      highly_suggestive: [daycare, unvaccinated, watery diarrhea]
      commonly_seen: [vomiting, fever, dehydration, dry mucous membranes, irritability]
    pointers:
      pathogen: [rotavirus, reovir(us|idae), double stranded rna]
      mechanism: [nsp4, segmented ... (rna|double stranded), vill(us|ous|i) (atrophy|blunting), live ... oral vaccine]
    plan: Oral or IV rehydration and continued feeding. Monitor weight and urine output.
  food_poisoning:
    name: food poisoning
    snomed: 75258004
    synonyms: [(foodborne|food borne) (illness|intoxication)]
    is_a: [infectious_gastroenteritis]
    icd10cm: A05.9
    course: acute
    days: 3
    nonspecific: true
    specialties: [Infectious_Disease, Gastroenterology]
    requires: [vomiting, diarrhea]
    findings:
      commonly_seen: [vomiting, nausea, diarrhea, abdominal cramps, vomiting_within_hours_of_a_meal]
    plan: Oral rehydration and food safety advice.
  staphylococcal_food_poisoning:
    name: staphylococcal food poisoning
    snomed: 84622004
    synonyms: [(staphylococcus aureus|s aureus) (food poisoning|gastroenteritis)]
    is_a: [food_poisoning]
    icd10cm: A05.0
    course: acute
    days: 3
    symptom_days: [0, 1.5]
    specialties: [Infectious_Disease, Gastroenterology]
    requires: [vomiting, nausea]
    findings:
      highly_suggestive: [vomiting_within_hours_of_a_meal, picnic_food]
      commonly_seen: [vomiting, nausea, abdominal cramps, diarrhea, sick contacts, abdominal_pain]
    pointers:
      pathogen: [staphylococcus aureus, (catalase|coagulase) positive, gram positive cocci, (egg|potato) salad, mayonnaise, enterotoxin,
        (dairy|custard|cream)]
      mechanism: [preformed ... (toxin|enterotoxin), heat stable ... (toxin|enterotoxin)]
    plan: Oral rehydration; symptoms should settle within a day. Antibiotics are not needed.
  bacillus_cereus_food_poisoning:
    name: Bacillus cereus food poisoning
    synonyms: [(bacillus cereus|b cereus) (infection|gastroenteritis), reheated rice syndrome]
    is_a: [food_poisoning]
    icd10cm: A05.4
    course: acute
    days: 3
    symptom_days: [0, 1.5]
    specialties: [Infectious_Disease, Gastroenterology]
    requires: [vomiting, diarrhea]
    findings:
      highly_suggestive: [reheated_rice]
      commonly_seen: [vomiting, nausea, vomiting_within_hours_of_a_meal, abdominal cramps, watery diarrhea, abdominal_pain]
    pointers:
      pathogen: [cereus, (reheated|fried) rice, spore forming]
      mechanism: [cereulide, preformed ... (toxin|enterotoxin)]
    plan: Oral rehydration and advice on food storage. Antibiotics are not needed.
  travelers_diarrhea:
    name: traveler's diarrhea
    snomed: 11840006
    synonyms: [(enterotoxigenic e coli|enterotoxigenic escherichia coli|etec) (infection|diarrhea|gastroenteritis)]
    is_a: [infectious_gastroenteritis]
    icd10cm: A04.1
    also: [A09]
    course: acute
    days: 7
    rarity: common
    symptom_days: [0, 14]
    specialties: [Infectious_Disease, Gastroenterology]
    requires: [diarrhea]
    findings:
      highly_suggestive: [recent_travel, watery diarrhea, lactose_fermenting_rods, latin_america_exposure]
      commonly_seen: [abdominal cramps, nausea, vomiting, escherichia_coli, gram_negative_rods, asia_exposure, africa_exposure,
        untreated_water]
      rules_out: [bloody diarrhea]
    pointers:
      pathogen: [enterotoxigenic, etec]
      mechanism: [heat (labile|stable), guanylate cyclase, (cyclic gmp|cgmp), (escherichia|e) coli,
        (unwashed|raw|uncooked) (fruits|vegetables|produce), contaminated (food|water), azithromycin, rifaximin]
    plan: Oral rehydration, with a short antibiotic course if severe. Food and water precautions.
  stec_infection:
    name: Shiga toxin-producing E. coli infection
    synonyms: [(enterohemorrhagic e coli|enterohemorrhagic escherichia coli|ehec|e coli o157 h7) (infection|colitis), hemorrhagic colitis]
    is_a: [infectious_gastroenteritis]
    icd10cm: A04.3
    course: acute
    days: 14
    symptom_days: [0, 14]
    specialties: [Infectious_Disease, Gastroenterology]
    requires: [diarrhea, hematochezia]
    complications: [hemolytic uremic syndrome]
    findings:
      highly_suggestive: [bloody diarrhea, undercooked meat, escherichia_coli]
      commonly_seen: [abdominal cramps, abdominal pain, vomiting, lactose_fermenting_rods, gram_negative_rods]
    pointers:
      pathogen: [enterohemorrhagic, o157, ehec]
      mechanism: [shiga like, 60s, sorbitol, verotoxin, hemolytic uremic, shiga toxin, (undercooked|ground) beef, avoid ... antibiotics]
    plan: Hydration; avoid antibiotics and antimotility agents. Monitor blood count and creatinine for hemolytic uremic syndrome.
    disposition: admit
  cholera:
    name: cholera
    snomed: 63650001
    synonyms: [vibrio cholerae infection]
    is_a: [infectious_gastroenteritis]
    icd10cm: A00.9
    course: acute
    days: 10
    symptom_days: [0, 7]
    specialties: [Infectious_Disease, Gastroenterology]
    requires: [diarrhea]
    findings:
      pathognomonic: [rice_water_stools]
      highly_suggestive: [curved_gram_negative_rods, recent_travel]
      commonly_seen: [watery diarrhea, vomiting, dehydration, hypotension, tachycardia, dry mucous membranes, hypokalemia, oxidase_positive_organism,
        decreased_skin_turgor, sunken_eyes, asia_exposure, africa_exposure, untreated_water]
      rules_out: [bloody diarrhea]
    pointers:
      pathogen: [vibrio cholerae]
      treatment: [oral rehydration]
      mechanism: [(adenylate|adenylyl) cyclase, (cyclic amp|camp), gs (protein|alpha|subunit), chloride secretion]
      test: [string test, tcbs, thiosulfate citrate, alkaline (media|medium|peptone), comma shaped, adp ribosylation, secretory diarrhea]
    plan: Aggressive fluid and electrolyte replacement, with an antibiotic for severe disease. Report to public health.
    drugs: [doxycycline]
    disposition: admit
  shigellosis:
    name: shigellosis
    snomed: 36188001
    synonyms: [shigella (sonnei|flexneri|dysenteriae|) (infection|dysentery|gastroenteritis|enteritis), bacillary dysentery]
    is_a: [infectious_gastroenteritis]
    icd10cm: A03.9
    course: acute
    days: 10
    symptom_days: [0, 14]
    specialties: [Infectious_Disease, Gastroenterology]
    requires: [diarrhea, hematochezia]
    findings:
      highly_suggestive: [bloody diarrhea, non_lactose_fermenting_rods, daycare, tenesmus]
      commonly_seen: [fever, abdominal cramps, mucus in stool, fecal_leukocytes, vomiting, seizure, gram_negative_rods, recent_travel,
        asia_exposure, sick_contact, abdominal_pain, dry_mucous_membranes]
      rules_out: [hydrogen_sulfide_production]
    pointers:
      pathogen: [shigella, (nonmotile|non motile|immotile), actin (polymerization|filaments), cell to cell]
      mechanism: [shiga toxin, m cells, 60s, (mucosal|epithelial) invasion]
    plan: Rehydration, stool culture and antibiotic therapy. Strict hand hygiene and report to public health.
    drugs: [azithromycin]
  salmonella_gastroenteritis:
    name: Salmonella gastroenteritis
    snomed: 42338000
    synonyms: [salmonellosis, (nontyphoidal|) salmonella (enteritidis|) (infection|enteritis|enterocolitis)]
    is_a: [infectious_gastroenteritis]
    icd10cm: A02.0
    also: [A02.9]
    course: acute
    days: 10
    symptom_days: [0, 14]
    specialties: [Infectious_Disease, Gastroenterology]
    requires: [diarrhea, hematochezia]
    findings:
      highly_suggestive: [hydrogen_sulfide_production, non_lactose_fermenting_rods, reptile exposure, undercooked poultry]
      commonly_seen: [diarrhea, bloody diarrhea, fever, abdominal cramps, vomiting, fecal_leukocytes, gram_negative_rods]
    pointers:
      pathogen: [salmonella]
      mechanism: [prolong(ed|s|) ... (fecal|excretion|shedding), (hydrogen sulfide|h2s), (poultry|eggs|turtle|reptile)]
    plan: Rehydration and hand hygiene. Antibiotics only for severe disease or high-risk patients.
  typhoid_fever:
    name: typhoid fever
    snomed: 4834000
    synonyms: [typhoid, enteric fever, (salmonella|s) typhi infection]
    icd10cm: A01.00
    course: acute
    days: 28
    requires: [fever]
    findings:
      highly_suggestive: [rose_spots, relative_bradycardia, recent_travel, hydrogen_sulfide_production]
      commonly_seen: [asia_exposure, fever, abdominal pain, constipation, diarrhea, headache, hepatosplenomegaly, leukopenia,
        gram_negative_rods]
    pointers:
      pathogen: [salmonella (typhi|enterica|paratyphi)]
      lesion: [peyer patches, gallbladder]
      treatment: [ceftriaxone, ciprofloxacin]
      mechanism: [vi (antigen|capsule), (intestinal|ileal|bowel) perforation, (hydrogen sulfide|h2s), (within|inside) macrophages, widal]
    plan: Blood cultures, antibiotics and hydration. Watch for intestinal bleeding or perforation and report to public health.
    drugs: [ceftriaxone]
    disposition: admit
  campylobacter_enteritis:
    name: Campylobacter enteritis
    snomed: 86500004
    synonyms: [campylobacteriosis, campylobacter (jejuni|) (infection|gastroenteritis|colitis)]
    is_a: [infectious_gastroenteritis]
    icd10cm: A04.5
    course: acute
    days: 10
    symptom_days: [0, 14]
    specialties: [Infectious_Disease, Gastroenterology]
    requires: [diarrhea, hematochezia]
    complications: [guillain barre syndrome, reactive arthritis]
    findings:
      highly_suggestive: [curved_gram_negative_rods, growth_at_42_degrees, undercooked poultry, bloody diarrhea]
      commonly_seen: [fever, abdominal cramps, abdominal pain, oxidase_positive_organism, fecal_leukocytes, hematochezia,
        livestock_exposure, dog_exposure, untreated_water, unpasteurized_dairy, right_lower_quadrant_tenderness,
        positive_fecal_occult_blood]
    pointers:
      pathogen: [campylobacter]
      treatment: [azithromycin]
      mechanism: [guillain barre, ascending (paralysis|weakness), 42, (curved|comma shaped|s shaped), (undercooked|raw) (poultry|chicken),
        oxidase positive]
    plan: Rehydration, with an antibiotic if severe or prolonged. Food safety advice.
  yersinia_enterocolitis:
    name: Yersinia enterocolitis
    snomed: 80960004
    synonyms: [yersiniosis, yersinia enterocolitica infection]
    is_a: [infectious_gastroenteritis]
    icd10cm: A04.6
    course: acute
    days: 14
    rarity: rare
    specialties: [Infectious_Disease, Gastroenterology]
    requires: [diarrhea, right lower quadrant pain]
    findings:
      highly_suggestive: [undercooked pork, unpasteurized dairy]
      commonly_seen: [right lower quadrant pain, diarrhea, fever, bloody diarrhea, vomiting, sore throat, gram_negative_coccobacilli]
    pointers:
      pathogen: [yersinia enterocolitica]
    plan: Rehydration and stool culture. Antibiotics only for severe disease.
  vibrio_vulnificus_infection:
    name: Vibrio vulnificus infection
    snomed: 402965002
    synonyms: [vibrio (vulnificus sepsis|wound infection)]
    icd10cm: A48.8
    also: [B96.82, A05.5]
    course: acute
    days: 21
    rarity: rare
    symptom_days: [0, 7]
    requires: [bullae, skin_erythema, hypotension, skin_necrosis, cirrhosis]
    findings:
      highly_suggestive: [hemorrhagic_bullae, seawater_exposure, seafood_intake, curved_gram_negative_rods]
      commonly_seen: [fever, hypotension, cirrhosis, diarrhea, skin_erythema, bullae]
    pointers:
      pathogen: [vulnificus]
      treatment: [doxycycline]
    plan: Urgent IV antibiotics, hemodynamic support and surgical evaluation of any wound.
    drugs: [doxycycline, ceftriaxone]
    disposition: icu
  clostridioides_difficile_colitis:
    name: Clostridioides difficile colitis
    snomed: 423590009
    synonyms: [(clostridium difficile|clostridioides difficile|c difficile|c diff) (infection|colitis|diarrhea|associated diarrhea|enterocolitis),
      pseudomembranous (colitis|enterocolitis), antibiotic associated colitis]
    icd10cm: A04.72
    course: acute
    days: 21
    rarity: common
    specialties: [Infectious_Disease, Gastroenterology]
    requires: [diarrhea, colonic_pseudomembranes, clostridioides_difficile_toxin_in_stool]
    risk_factors: [clindamycin, proton pump inhibitor]
    complications: [toxic megacolon]
    findings:
      pathognomonic: [clostridioides_difficile_toxin_in_stool, colonic_pseudomembranes]
      highly_suggestive: [recent antibiotic use, clindamycin, watery diarrhea, recent hospitalization]
      commonly_seen: [diarrhea, fever, abdominal pain, abdominal cramps, leukocytosis, abdominal tenderness, spore_forming_rods,
        antibiotic, nursing_home_resident, foul_smelling_stool, bloody_diarrhea, abdominal_distension, proton_pump_inhibitor]
    pointers:
      pathogen: [difficile]
      lesion: [pseudomembran(e|ous)]
      test: [stool ... toxin]
      treatment: [oral vancomycin, fidaxomicin, fecal (microbiota|) transplant, soap and water, contact precautions, vancomycin,
        metronidazole, (toxin|toxins) (a and b|b), hand washing, rho gtpase, clindamycin]
      mechanism: [actin (depolymerization|cytoskeleton), cytoskelet(on|al), spore forming]
    plan: Stop the inciting antibiotic and start oral therapy. Contact precautions with soap-and-water hand washing; monitor for megacolon.
    drugs: [vancomycin]
    disposition: admit
  giardiasis:
    name: giardiasis
    snomed: 58265007
    synonyms: [giardia (lamblia|intestinalis|duodenalis|) infection, beaver fever]
    icd10cm: A07.1
    course: acute
    days: 21
    rarity: common
    symptom_days: [5, 120]
    specialties: [Infectious_Disease, Gastroenterology]
    requires: [diarrhea, steatorrhea, pear_shaped_trophozoites, foul smelling stool]
    findings:
      highly_suggestive: [pear_shaped_trophozoites, camping, steatorrhea, foul smelling stool, untreated water]
      commonly_seen: [diarrhea, bloating, flatulence, abdominal cramps, weight loss, nausea, recent_travel]
      rules_out: [bloody diarrhea, hematochezia]
    pointers:
      pathogen: [giardia]
      test: [ova and parasites, stool (antigen|microscopy)]
      treatment: [metronidazole, tinidazole]
      mechanism: [trophozoites, cysts ... water, iga deficiency, (pear|teardrop) shaped, flagellated, (boil|boiling|filtering) ~ water]
    plan: Antiprotozoal therapy and hydration. Boil or filter untreated water.
    drugs: [metronidazole]
  amebiasis:
    name: amebiasis
    snomed: 387754006
    synonyms: [(amebic|amoebic) (dysentery|colitis), amoebiasis, intestinal amebiasis, entamoeba (histolytica|) infection]
    icd10cm: A06.9
    also: [A06.0]
    course: acute
    days: 21
    specialties: [Infectious_Disease, Gastroenterology]
    requires: [hematochezia, diarrhea, trophozoites_with_ingested_red_cells, abdominal_pain, right_upper_quadrant_pain]
    complications: [amebic_liver_abscess]
    findings:
      pathognomonic: [trophozoites_with_ingested_red_cells]
      highly_suggestive: [bloody diarrhea, recent_travel, hematochezia]
      commonly_seen: [abdominal pain, fever, tenesmus, weight loss, mucus in stool, immigrant, abdominal_cramps, right_upper_quadrant_pain,
        latin_america_exposure, asia_exposure, untreated_water, foul_smelling_stool, flatulence]
    pointers:
      pathogen: [entamoeba]
      lesion: [flask shaped, (ingested|engulfed|phagocytosed) (erythrocytes|red blood cells), erythrophagocytosis, liver abscess]
      treatment: [metronidazole, paromomycin, iodoquinol]
    plan: Tissue amebicide followed by a luminal agent, with hydration.
    drugs: [metronidazole]
  amebic_liver_abscess:
    name: amebic liver abscess
    synonyms: [(amebic|amoebic) (hepatic|liver|) abscess, hepatic amebiasis]
    is_a: [amebiasis, liver abscess]
    icd10cm: A06.4
    course: acute
    days: 42
    specialties: [Infectious_Disease, Gastroenterology]
    requires: [right upper quadrant pain, right upper quadrant tenderness, anchovy_paste_aspirate, liver mass]
    findings:
      pathognomonic: [anchovy_paste_aspirate]
      highly_suggestive: [recent_travel, liver mass, right upper quadrant pain]
      commonly_seen: [fever, hepatomegaly, bloody diarrhea, leukocytosis, immigrant, high alkaline phosphatase]
    pointers:
      pathogen: [entamoeba]
      treatment: [metronidazole, paromomycin]
    plan: Tissue amebicide followed by a luminal agent. Drain only if rupture threatens or there is no response.
    drugs: [metronidazole]
    disposition: admit
  cryptosporidiosis:
    name: cryptosporidiosis
    snomed: 66160001
    synonyms: [cryptosporidium (parvum|) (infection|diarrhea|enteritis)]
    icd10cm: A07.2
    course: acute
    days: 30
    specialties: [Infectious_Disease, Gastroenterology]
    requires: [diarrhea]
    findings:
      pathognomonic: [acid_fast_oocysts]
      highly_suggestive: [low cd4 count, watery diarrhea, hiv_infection]
      commonly_seen: [chronic diarrhea, weight loss, abdominal cramps, dehydration]
    pointers:
      pathogen: [cryptosporidium]
      test: [acid fast]
      treatment: [nitazoxanide]
    plan: Rehydration and antiparasitic therapy. Restore immune function where impaired.
    drugs: [nitazoxanide]
  syphilis:
    name: syphilis
    snomed: 76272004
    synonyms: [treponema pallidum infection, lues, latent syphilis]
    icd10cm: A53.9
    also: [A53.0]
    course: acute
    days: 60
    rarity: common
    typical_age: [15, 70]
    findings:
      highly_suggestive: [positive_syphilis_serology, spirochetes]
      commonly_seen: [unprotected sex, multiple sexual partners, lymphadenopathy, rash]
    pointers:
      pathogen: [treponema]
      antibody: [cardiolipin]
      test: [rapid plasma reagin, rpr, vdrl, fta abs, treponemal, (dark field|darkfield), cardiolipin, nontreponemal,
        (transpeptidase|peptidoglycan cross linking), fluorescent treponemal]
      treatment: [penicillin]
    plan: Stage-appropriate antibiotic therapy with follow-up titers. HIV testing, partner notification and public health report.
    drugs: [penicillin g]
  primary_syphilis:
    name: primary syphilis
    snomed: 266127002
    synonyms: [syphilitic chancre]
    is_a: [syphilis]
    icd10cm: A51.0
    course: acute
    days: 42
    rarity: common
    typical_age: [15, 60]
    requires: [genital_ulcer]
    findings:
      highly_suggestive: [painless_genital_ulcer, spirochetes, positive_syphilis_serology]
      commonly_seen: [inguinal lymphadenopathy, unprotected sex, multiple sexual partners, genital_ulcer, skin_induration, sex_with_men,
        sex_work, hiv_infection]
    pointers:
      pathogen: [treponema, spirochete]
      test: [(dark field|darkfield), rapid plasma reagin, rpr, vdrl, fta abs, treponemal, cardiolipin, nontreponemal,
        (transpeptidase|peptidoglycan cross linking), fluorescent treponemal]
      treatment: [penicillin]
    plan: Single-dose intramuscular therapy with titers at 6 and 12 months. HIV testing and partner treatment.
    drugs: [benzathine_penicillin_g]
  secondary_syphilis:
    name: secondary syphilis
    snomed: 240557004
    is_a: [syphilis]
    icd10cm: A51.39
    also: [A51.49]
    course: acute
    days: 60
    typical_age: [15, 60]
    symptom_days: [2, 120]
    specialties: [Infectious_Disease, Dermatology]
    requires: [rash, condylomata_lata, patchy_alopecia]
    findings:
      pathognomonic: [condylomata_lata]
      highly_suggestive: [rash_on_palms_and_soles, positive_syphilis_serology, painless_genital_ulcer, spirochetes]
      commonly_seen: [maculopapular_rash, lymphadenopathy, fever, malaise, patchy_alopecia, unprotected sex, multiple sexual partners,
        truncal_rash, sex_with_men, sex_work, hiv_infection]
    pointers:
      pathogen: [treponema, spirochete]
      test: [rapid plasma reagin, rpr, vdrl, fta abs, treponemal, cardiolipin, nontreponemal, (transpeptidase|peptidoglycan cross linking),
        fluorescent treponemal]
      treatment: [penicillin]
    plan: Single-dose intramuscular therapy with titers at 6 and 12 months. HIV testing and partner treatment.
    drugs: [benzathine_penicillin_g]
  tertiary_syphilis:
    name: tertiary syphilis
    snomed: 72083004
    synonyms: [(late|cardiovascular|gummatous) syphilis, syphilitic (aortitis|aneurysm)]
    is_a: [syphilis]
    icd10cm: A52.9
    also: [A52.02, A52.00]
    course: chronic
    days: 365
    rarity: rare
    typical_age: [35, 90]
    findings:
      highly_suggestive: [gumma, positive_syphilis_serology, light_near_dissociation, thoracic aortic aneurysm]
      commonly_seen: [aortic regurgitation, ataxia, multiple sexual partners, diastolic murmur, loss_of_vibration_sense,
        wide_pulse_pressure, early_diastolic_murmur, rash_on_palms_and_soles, painless_genital_ulcer, sex_work]
    pointers:
      pathogen: [treponema, spirochete]
      lesion: [vasa vasorum, endarteritis]
      test: [rapid plasma reagin, rpr, vdrl, fta abs, cardiolipin, nontreponemal, (transpeptidase|peptidoglycan cross linking),
        fluorescent treponemal]
      treatment: [penicillin]
    plan: CSF examination, aortic imaging and a full antibiotic course. Follow serologic titers.
    drugs: [penicillin g]
  neurosyphilis:
    name: neurosyphilis
    snomed: 26039008
    synonyms: [tabes dorsalis, general paresis, syphilitic meningitis, meningovascular syphilis]
    is_a: [tertiary_syphilis]
    icd10cm: A52.3
    also: [A52.11, A52.17]
    course: chronic
    days: 365
    rarity: rare
    typical_age: [30, 90]
    specialties: [Infectious_Disease, Neurology]
    findings:
      highly_suggestive: [light_near_dissociation, positive_syphilis_serology, romberg sign, lightning_pains, loss_of_vibration_sense]
      commonly_seen: [ataxia, impaired proprioception, hyporeflexia, memory loss, personality change, urinary incontinence,
        multiple sexual partners, gait_disturbance, areflexia]
    pointers:
      pathogen: [treponema, spirochete]
      lesion: [(dorsal|posterior) (columns|roots), argyll robertson, accommodat(e|es|ion) ... light]
      test: [vdrl, rapid plasma reagin, fta abs, cardiolipin, nontreponemal, (transpeptidase|peptidoglycan cross linking),
        fluorescent treponemal]
      treatment: [penicillin]
    plan: IV antibiotic therapy for 10 to 14 days with follow-up serology. HIV testing.
    drugs: [penicillin g]
    procedures: [lumbar puncture]
    disposition: admit
  jarisch_herxheimer_reaction:
    name: Jarisch-Herxheimer reaction
    synonyms: [jarisch herxheimer, herxheimer reaction]
    icd10cm: R68.89
    also: [T78.8XXA]
    course: acute
    days: 2
    requires: [syphilis, lyme_disease, leptospirosis, positive_syphilis_serology, painless_genital_ulcer]
    findings:
      highly_suggestive: [symptoms_after_antibiotic_dose, syphilis, penicillin]
      commonly_seen: [fever, chills, myalgia, headache, tachycardia, flushing, hypotension]
    pointers:
      mechanism: [(lysis|release) ... (spirochetes|bacterial|endotoxin|lipoproteins)]
    plan: Antipyretics, fluids and observation. Continue the antibiotic; this is not an allergy.
    drugs: [acetaminophen]
  gonorrhea:
    name: gonorrhea
    snomed: 15628003
    synonyms: [gonococcal (infection|urethritis|cervicitis), (neisseria gonorrhoeae|n gonorrhoeae) infection]
    icd10cm: A54.9
    also: [A54.00, A54.01, A54.03]
    course: acute
    days: 14
    rarity: common
    typical_age: [14, 50]
    specialties: [Infectious_Disease, Obstetrics_Gynecology, Urology]
    complications: [pelvic inflammatory disease, disseminated_gonococcal_infection, epididymitis]
    findings:
      highly_suggestive: [gram_negative_diplococci, neisseria_gonorrhoeae, urethral discharge, purulent_urethral_discharge]
      commonly_seen: [dysuria, vaginal discharge, unprotected sex, multiple sexual partners, pyuria, purulent_cervical_discharge,
        positive_leukocyte_esterase, new_sexual_partner]
    pointers:
      pathogen: [neisseria gonorrhoeae, gram negative diplococc(i|us)]
      test: [nucleic acid amplification, thayer martin]
      treatment: [ceftriaxone, ceftriaxone ~ (azithromycin|doxycycline), (iga protease|chocolate agar),
        vancomycin ... (nystatin|colistin|polymyxin)]
      mechanism: [antigenic variation, pil(i|us)]
    plan: Single-dose therapy, covering chlamydia unless excluded. Treat partners, screen for other STIs and retest in three months.
    drugs: [ceftriaxone]
  disseminated_gonococcal_infection:
    name: disseminated gonococcal infection
    snomed: 5085001
    synonyms: [gonococcal (arthritis|septic arthritis|tenosynovitis), disseminated (gonorrhea|gonococcemia), gonococcemia,
      arthritis dermatitis syndrome]
    is_a: [gonorrhea]
    icd10cm: A54.86
    also: [A54.42, A54.89]
    course: acute
    days: 21
    typical_age: [14, 45]
    requires: [arthralgia, joint swelling, knee pain, tenosynovitis]
    findings:
      highly_suggestive: [pustules_on_the_extremities, tenosynovitis, migratory arthritis, gram_negative_diplococci, unprotected sex,
        multiple sexual partners]
      commonly_seen: [fever, arthralgia, joint swelling, pustules, knee pain, dysuria, vaginal discharge, wrist_pain, petechiae, rash,
        limited_range_of_motion, skin_warmth, new_sexual_partner, malaise]
    pointers:
      pathogen: [neisseria gonorrhoeae, gram negative diplococc(i|us)]
      test: [nucleic acid amplification, negative culture, culture negative, thayer martin, (terminal complement|membrane attack complex)]
      treatment: [ceftriaxone]
    plan: IV antibiotics and drainage of any purulent joint. Treat partners and screen for other STIs.
    drugs: [ceftriaxone]
    disposition: admit
  chlamydia_infection:
    name: chlamydia infection
    snomed: 240589008
    synonyms: [chlamydial (infection|urethritis|cervicitis), chlamydia trachomatis infection, genital chlamydia,
      (treated for|history of|diagnosed with) chlamydia, (had|of|for|with) chlamydia]
    icd10cm: A56.00
    also: [A74.9, A56.01, A56.09]
    course: acute
    days: 14
    rarity: common
    typical_age: [14, 45]
    specialties: [Infectious_Disease, Obstetrics_Gynecology, Urology]
    complications: [pelvic inflammatory disease, reactive arthritis]
    findings:
      highly_suggestive: [chlamydia_trachomatis, urethral discharge, mucoid_urethral_discharge, neutrophils_without_organisms]
      commonly_seen: [dysuria, vaginal discharge, pyuria, unprotected sex, multiple sexual partners, postcoital bleeding,
        purulent_cervical_discharge, new_sexual_partner, positive_leukocyte_esterase]
    pointers:
      pathogen: [chlamydia, obligate intracellular, (cytoplasmic|intracytoplasmic) inclusions, (serotypes|serovars) d, giemsa]
      test: [nucleic acid amplification]
      treatment: [doxycycline, azithromycin]
      mechanism: [muramic acid, (elementary|reticulate) bod(y|ies)]
    plan: Antibiotic therapy, abstinence for seven days and partner treatment. Screen for other STIs and retest in three months.
    drugs: [doxycycline]
  lymphogranuloma_venereum:
    name: lymphogranuloma venereum
    snomed: 186946009
    icd10cm: A55
    course: acute
    days: 30
    rarity: rare
    typical_age: [15, 55]
    requires: [buboes, inguinal lymphadenopathy, tenesmus]
    findings:
      highly_suggestive: [buboes, painless_genital_ulcer, chlamydia_trachomatis]
      commonly_seen: [fever, inguinal lymphadenopathy, unprotected sex, tenesmus, men who have sex with men]
    pointers:
      pathogen: [chlamydia trachomatis, l1 ... l3]
      treatment: [doxycycline]
    plan: Three weeks of antibiotics and aspiration of fluctuant nodes. Treat partners and screen for other STIs.
    drugs: [doxycycline]
  chancroid:
    name: chancroid
    snomed: 266143009
    synonyms: [(haemophilus|h) ducreyi infection]
    icd10cm: A57
    course: acute
    days: 21
    rarity: rare
    typical_age: [15, 55]
    requires: [genital_ulcer]
    findings:
      highly_suggestive: [painful_genital_ulcer, ragged_purulent_ulcer, buboes]
      commonly_seen: [inguinal lymphadenopathy, unprotected sex, gram_negative_rods, gram_negative_coccobacilli, recent_travel,
        tender_lymphadenopathy, pustules, sex_work, multiple_sexual_partners]
    pointers:
      pathogen: [ducreyi, school of fish]
      treatment: [azithromycin, ceftriaxone]
    plan: Single-dose antibiotic therapy. Test for syphilis, herpes and HIV, and treat partners.
    drugs: [azithromycin]
  granuloma_inguinale:
    name: granuloma inguinale
    snomed: 28867007
    synonyms: [donovanosis]
    icd10cm: A58
    course: acute
    days: 42
    rarity: rare
    typical_age: [15, 55]
    requires: [genital_ulcer, beefy_red_genital_ulcer, donovan_bodies]
    findings:
      pathognomonic: [donovan_bodies]
      highly_suggestive: [beefy_red_genital_ulcer, painless_genital_ulcer]
      commonly_seen: [unprotected sex, recent_travel]
    pointers:
      pathogen: [granulomatis]
      treatment: [azithromycin]
    plan: Antibiotics for at least three weeks and until healed. Screen for other STIs.
    drugs: [azithromycin]
  anogenital_warts:
    name: anogenital warts
    snomed: 240542006
    synonyms: [(genital|venereal|anal|perianal) warts, condyloma(ta|) (acuminata|acuminatum)]
    icd10cm: A63.0
    course: acute
    days: 120
    rarity: common
    typical_age: [15, 55]
    specialties: [Infectious_Disease, Dermatology, Obstetrics_Gynecology]
    findings:
      highly_suggestive: [anogenital_warty_papules, verrucous_lesion, koilocytes]
      commonly_seen: [unprotected sex, multiple sexual partners, pruritus, papules]
    pointers:
      pathogen: [(hpv|papillomavirus|papilloma virus) ... (6|11), human papillomavirus]
      treatment: [imiquimod, podophyll(in|otoxin), trichloroacetic, cryotherapy]
    plan: Topical or ablative treatment. STI screening and HPV vaccination if eligible.
    drugs: [imiquimod]
  lyme_disease:
    name: Lyme disease
    snomed: 23502006
    synonyms: [lyme borreliosis, (early|early localized|disseminated|early disseminated) lyme (disease|), borrelia burgdorferi infection,
      lyme (carditis|neuroborreliosis), lyme (meningitis|facial palsy|infection)]
    icd10cm: A69.20
    course: acute
    days: 42
    rarity: common
    findings:
      pathognomonic: [erythema_migrans]
      highly_suggestive: [tick bite, hiking, central_clearing, facial palsy, atrioventricular block, northeastern united states,
        positive_lyme_serology]
      commonly_seen: [fever, fatigue, headache, myalgia, arthralgia, rash, camping, flu_like_illness, hunting, syncope, facial_droop,
        forehead_weakness, neck_pain, malaise, chills, palpitations]
    pointers:
      pathogen: [borrelia, burgdorferi, spirochete]
      test: [western blot, (elisa|enzyme linked immunosorbent), (deer tick|white footed mouse), (babesia|anaplasma)]
      treatment: [doxycycline, amoxicillin, ceftriaxone, cefuroxime]
      mechanism: [ixodes]
    plan: Antibiotic therapy for the stage of disease. Counsel on tick avoidance and watch for cardiac, neurologic or joint symptoms.
    drugs: [doxycycline]
  lyme_arthritis:
    name: Lyme arthritis
    is_a: [lyme_disease]
    icd10cm: A69.23
    course: acute
    days: 90
    specialties: [Infectious_Disease, Rheumatology]
    requires: [joint swelling, knee pain, arthralgia]
    findings:
      highly_suggestive: [tick bite, erythema_migrans, northeastern united states, hiking]
      commonly_seen: [joint swelling, knee pain, arthralgia, fatigue, camping, hunting, limited_range_of_motion, skin_warmth,
        synovial_wbc_high, synovial_neutrophils_high, gardening]
    pointers:
      pathogen: [borrelia, burgdorferi, spirochete, ixodes, western blot]
      treatment: [doxycycline]
    plan: Four weeks of oral antibiotics, then reassess the joint.
    drugs: [doxycycline]
  rocky_mountain_spotted_fever:
    name: Rocky Mountain spotted fever
    snomed: 186772009
    synonyms: [rickettsia rickettsii infection]
    abbreviations: [RMSF]
    icd10cm: A77.0
    course: acute
    days: 21
    symptom_days: [0, 14]
    requires: [fever]
    findings:
      highly_suggestive: [rash_spreading_from_wrists_and_ankles, tick bite, rash_on_palms_and_soles, camping, petechiae]
      commonly_seen: [fever, headache, myalgia, maculopapular_rash, thrombocytopenia, hyponatremia, hiking, nausea, river_valley_exposure,
        truncal_rash, rash, vomiting, abdominal_pain, confusion, dog_exposure]
    pointers:
      pathogen: [rickettsi(a|i)]
      test: [weil felix]
      treatment: [doxycycline, chloramphenicol, 30s, tetracycline, (milk|antacids), vasculitis]
      mechanism: [dermacentor, endothelial cells]
    plan: Start antibiotic therapy at once without awaiting serology. Monitor platelets, sodium and renal function.
    drugs: [doxycycline]
    disposition: admit
  typhus:
    name: typhus
    snomed: 240613006
    synonyms: [(epidemic|murine|endemic|scrub|louse borne) typhus]
    icd10cm: A75.9
    course: acute
    days: 21
    rarity: rare
    requires: [fever]
    findings:
      highly_suggestive: [rash_spreading_outward_from_the_trunk, eschar]
      commonly_seen: [fever, headache, myalgia, maculopapular_rash, confusion, homelessness]
    pointers:
      pathogen: [prowazekii, rickettsia typhi, tsutsugamushi]
      treatment: [doxycycline]
    plan: Antibiotic therapy and vector control. Report to public health.
    drugs: [doxycycline]
    disposition: admit
  ehrlichiosis:
    name: ehrlichiosis
    snomed: 240626005
    synonyms: [human monocytic ehrlichiosis, ehrlichia (chaffeensis|) infection]
    icd10cm: A77.40
    course: acute
    days: 21
    rarity: rare
    requires: [fever, chills]
    findings:
      highly_suggestive: [morulae_in_leukocytes, tick bite, leukopenia]
      commonly_seen: [fever, headache, myalgia, thrombocytopenia, high alanine aminotransferase, confusion, hiking]
    pointers:
      pathogen: [ehrlichia]
      treatment: [doxycycline]
      mechanism: [(lone star|amblyomma)]
    plan: Start antibiotic therapy without awaiting confirmation. Follow blood counts and liver tests.
    drugs: [doxycycline]
    disposition: admit
  anaplasmosis:
    name: anaplasmosis
    snomed: 13906002
    synonyms: [human granulocytic anaplasmosis, anaplasma (phagocytophilum|) infection]
    icd10cm: A79.82
    course: acute
    days: 21
    rarity: rare
    requires: [fever, chills]
    findings:
      highly_suggestive: [morulae_in_leukocytes, tick bite, northeastern united states]
      commonly_seen: [fever, headache, myalgia, leukopenia, thrombocytopenia, high alanine aminotransferase]
    pointers:
      pathogen: [anaplasma]
      treatment: [doxycycline]
      mechanism: [ixodes]
    plan: Antibiotic therapy and testing for tick-borne coinfections. Follow blood counts.
    drugs: [doxycycline]
  babesiosis:
    name: babesiosis
    snomed: 21061004
    synonyms: [babesia (microti|) infection]
    icd10cm: B60.00
    course: acute
    days: 28
    findings:
      pathognomonic: [maltese_cross_in_red_cells]
      highly_suggestive: [intraerythrocytic_ring_forms, tick bite, northeastern united states]
      commonly_seen: [fever, chills, fatigue, anemia, jaundice, dark urine, splenomegaly, thrombocytopenia, splenectomy, hiking]
    pointers:
      pathogen: [babesia]
      treatment: [atovaquone ~ azithromycin]
      mechanism: [ixodes]
    plan: Combination antiparasitic therapy with parasitemia and blood count monitoring. Test for tick-borne coinfections.
    drugs: [atovaquone, azithromycin]
  malaria:
    name: malaria
    snomed: 61462000
    synonyms: [(plasmodium|plasmodium vivax|plasmodium ovale|p vivax) (infection|malaria), (vivax|tertian) malaria]
    icd10cm: B54
    also: [B51.9]
    course: acute
    days: 28
    rarity: common
    requires: [fever, chills, intraerythrocytic_ring_forms]
    findings:
      pathognomonic: [schuffner_dots]
      highly_suggestive: [intraerythrocytic_ring_forms, cyclic_fever, africa_exposure, recent_travel, mosquito bite]
      commonly_seen: [fever, chills, diaphoresis, headache, anemia, splenomegaly, jaundice, thrombocytopenia, myalgia, asia_exposure,
        latin_america_exposure, dark_urine, hepatosplenomegaly, immigrant, night_sweats]
    pointers:
      pathogen: [plasmodium]
      test: [(thick|thin) ... smear, giemsa]
      treatment: [chloroquine, primaquine, mefloquine, artemether, artesunate, proguanil, quinine]
      mechanism: [hypnozoite, anopheles, duffy, heme polymerase, (g6pd|glucose 6 phosphate), schizont, merozoite, sickle cell trait]
    plan: Antimalarial therapy by species and resistance, with serial smears. Monitor glucose, hemoglobin and renal function.
    drugs: [artemether-lumefantrine]
    disposition: admit
  falciparum_malaria:
    name: falciparum malaria
    snomed: 62676009
    synonyms: [(plasmodium|p) falciparum (infection|malaria), cerebral malaria]
    is_a: [malaria]
    icd10cm: B50.9
    also: [B50.0]
    course: acute
    days: 28
    requires: [intraerythrocytic_ring_forms, banana_shaped_gametocytes, africa_exposure, malaria]
    findings:
      pathognomonic: [banana_shaped_gametocytes]
      highly_suggestive: [intraerythrocytic_ring_forms, africa_exposure]
      commonly_seen: [fever, chills, headache, confusion, seizure, jaundice, anemia, thrombocytopenia, hypoglycemia, splenomegaly]
    pointers:
      pathogen: [falciparum]
      treatment: [artesunate, artemether, proguanil]
      mechanism: [(banana|crescent) shaped, (sequestration|cytoadherence), anopheles, quinidine]
    plan: Urgent antimalarial therapy, intravenous if severe, with serial parasite counts. Monitor glucose and mental status.
    drugs: [artemether-lumefantrine]
    disposition: admit
  dengue_fever:
    name: dengue fever
    snomed: 38362002
    synonyms: [dengue, dengue (hemorrhagic fever|virus infection|infection), breakbone fever]
    icd10cm: A90
    also: [A91]
    course: acute
    days: 14
    symptom_days: [0, 14]
    requires: [fever, chills]
    findings:
      highly_suggestive: [periorbital_headache, positive_tourniquet_test, mosquito bite, recent_travel]
      commonly_seen: [fever, headache, myalgia, arthralgia, maculopapular_rash, petechiae, thrombocytopenia, leukopenia, asia_exposure,
        latin_america_exposure, epistaxis, rash]
    pointers:
      pathogen: [dengue virus, flavivirus]
      mechanism: [aedes, different serotype]
    plan: Fluids and fever control, avoiding NSAIDs. Follow hematocrit and platelets and review warning signs.
    drugs: [acetaminophen]
  chikungunya:
    name: chikungunya
    snomed: 111864006
    synonyms: [chikungunya (fever|virus infection)]
    icd10cm: A92.0
    course: acute
    days: 30
    rarity: rare
    requires: [arthralgia]
    findings:
      highly_suggestive: [mosquito bite, recent_travel, joint swelling]
      commonly_seen: [fever, arthralgia, maculopapular_rash, headache, myalgia, lymphadenopathy]
    pointers:
      pathogen: [chikungunya virus, alphavirus, togavirus]
      mechanism: [aedes]
    plan: Rest, fluids and analgesia. Exclude dengue and avoid mosquito bites.
    drugs: [acetaminophen]
  zika_virus_infection:
    name: Zika virus infection
    snomed: 3928002
    synonyms: [zika (fever|virus disease|infection)]
    icd10cm: A92.5
    course: acute
    days: 14
    rarity: rare
    requires: [recent_travel, mosquito bite]
    findings:
      highly_suggestive: [mosquito bite, conjunctivitis, recent_travel]
      commonly_seen: [fever, maculopapular_rash, arthralgia, headache, pruritus]
    pointers:
      pathogen: [zika, flavivirus]
      mechanism: [aedes]
    plan: Supportive care. Counsel on sexual transmission and the risk in pregnancy.
  yellow_fever:
    name: yellow fever
    snomed: 154345006
    icd10cm: A95.9
    course: acute
    days: 21
    recurs: false
    rarity: rare
    requires: [jaundice]
    findings:
      highly_suggestive: [mosquito bite, africa_exposure, relative_bradycardia]
      commonly_seen: [fever, jaundice, hematemesis, myalgia, headache, high alanine aminotransferase, recent_travel]
    pointers:
      pathogen: [flavivirus]
      lesion: [councilman]
      mechanism: [aedes]
    plan: Supportive care with monitoring of liver, kidney and clotting function. Notify public health.
    disposition: admit
  ebola_virus_disease:
    name: Ebola virus disease
    snomed: 123323003
    synonyms: [ebola, ebola hemorrhagic fever]
    icd10cm: A98.4
    course: acute
    recurs: false
    days: 30
    rarity: rare
    requires: [africa_exposure]
    findings:
      highly_suggestive: [africa_exposure, filamentous_virus]
      commonly_seen: [fever, vomiting, diarrhea, myalgia, petechiae, hematemesis, hypotension, thrombocytopenia, healthcare_work,
        maculopapular_rash, red_eye, sore_throat, recent_travel]
    pointers:
      pathogen: [filovir(us|idae), marburg, (bodily|body) fluids]
    plan: Strict isolation, fluid and electrolyte support and specific antibody therapy. Notify public health immediately.
    disposition: icu
  hantavirus_pulmonary_syndrome:
    name: hantavirus pulmonary syndrome
    snomed: 120639003
    synonyms: [hantavirus (infection|cardiopulmonary syndrome)]
    icd10cm: B33.4
    course: acute
    days: 21
    recurs: false
    rarity: rare
    requires: [rodent exposure]
    findings:
      highly_suggestive: [rodent exposure, pulmonary edema]
      commonly_seen: [fever, myalgia, dyspnea, thrombocytopenia, hypotension, hypoxemia]
    pointers:
      pathogen: [hantavirus, bunyavirus]
    plan: ICU respiratory and hemodynamic support with careful fluid management. Notify public health.
    disposition: icu
  leptospirosis:
    name: leptospirosis
    snomed: 77377001
    synonyms: [weil disease, leptospira (interrogans|) infection]
    icd10cm: A27.9
    also: [A27.0]
    course: acute
    days: 21
    rarity: rare
    requires: [fever, chills]
    findings:
      highly_suggestive: [conjunctival_suffusion, calf_myalgia, freshwater exposure, spirochetes, recreational_water_sports, jaundice]
      commonly_seen: [fever, headache, myalgia, conjunctival injection, elevated creatinine, photophobia, recent_travel, conjunctivitis,
        flu_like_illness, rodent_exposure, abdominal_pain, chills, farm_work]
    pointers:
      pathogen: [leptospira, (question mark|hook shaped|hooked ends), spirochete]
      treatment: [doxycycline, penicillin]
      mechanism: [(animal|rat|rodent) urine]
    plan: Antibiotic therapy and hydration, with renal and liver monitoring.
    drugs: [doxycycline]
  brucellosis:
    name: brucellosis
    snomed: 75702008
    synonyms: [undulant fever, malta fever, brucella (melitensis|abortus|) infection]
    icd10cm: A23.9
    course: acute
    days: 60
    rarity: rare
    requires: [fever, chills]
    findings:
      highly_suggestive: [undulant_fever_pattern, unpasteurized dairy, livestock exposure, gram_negative_coccobacilli]
      commonly_seen: [fever, night sweats, arthralgia, back pain, hepatosplenomegaly, weight loss, lymphadenopathy]
    pointers:
      pathogen: [brucella]
      treatment: [doxycycline ~ rifampin]
    plan: Six weeks of combination antibiotics. Alert the laboratory and report to public health.
    drugs: [doxycycline, rifampin]
  tularemia:
    name: tularemia
    snomed: 19265001
    synonyms: [rabbit fever, francisella (tularensis|) infection]
    icd10cm: A21.9
    also: [A21.0]
    course: acute
    days: 21
    rarity: rare
    requires: [fever, chills]
    findings:
      highly_suggestive: [rabbit exposure, skin_ulcer, tick bite, gram_negative_coccobacilli]
      commonly_seen: [fever, lymphadenopathy, chills, headache, hunting, neck_mass, tender_lymphadenopathy]
    pointers:
      pathogen: [francisella]
      treatment: [streptomycin, gentamicin, aminoglycoside, 30s, initiation complex]
    plan: Antibiotic therapy. Alert the laboratory and report to public health.
    drugs: [gentamicin]
    disposition: admit
  plague:
    name: plague
    snomed: 58750007
    synonyms: [(bubonic|pneumonic) plague, yersinia pestis infection]
    icd10cm: A20.9
    also: [A20.0]
    course: acute
    days: 21
    rarity: rare
    symptom_days: [0, 14]
    requires: [fever, chills]
    findings:
      highly_suggestive: [buboes, rodent exposure, southwest_us_exposure]
      commonly_seen: [fever, chills, lymphadenopathy, headache, hypotension, gram_negative_coccobacilli, tender_lymphadenopathy,
        outdoor_exposure, myalgia, skin_necrosis, ill_appearance, insect_bite]
    pointers:
      pathogen: [(yersinia|y) pestis, (anti f1|f1 antigen|f1 capsular), (bipolar|safety pin), prairie dog]
      treatment: [streptomycin, gentamicin, aminoglycoside, 30s, initiation complex]
      mechanism: [flea]
    plan: Immediate antibiotics and droplet isolation. Notify public health and give prophylaxis to contacts.
    drugs: [gentamicin]
    disposition: admit
  cat_scratch_disease:
    name: cat scratch disease
    snomed: 79974007
    synonyms: [cat scratch fever, bartonella (henselae|) (infection|lymphadenitis), bartonellosis]
    icd10cm: A28.1
    course: acute
    days: 60
    typical_age: [2, 35]
    requires: [lymphadenopathy]
    findings:
      highly_suggestive: [cat exposure, axillary lymphadenopathy]
      commonly_seen: [lymphadenopathy, fever, papules, malaise, tender_lymphadenopathy, skin_break, pustules]
    pointers:
      pathogen: [bartonella]
      lesion: [(stellate|necrotizing) granulomas]
      test: [warthin starry]
      treatment: [azithromycin]
    plan: Short antibiotic course and analgesia. The nodes may take weeks to resolve.
    drugs: [azithromycin]
  bacillary_angiomatosis:
    name: bacillary angiomatosis
    snomed: 58213005
    icd10cm: A44.8
    also: [A44.1, A79.89]
    course: acute
    days: 90
    rarity: rare
    specialties: [Infectious_Disease, Dermatology]
    requires: [hiv_infection, low cd4 count, organ transplant]
    findings:
      highly_suggestive: [bright_red_papule, friable_vascular_nodule, cat exposure, low cd4 count]
      commonly_seen: [hiv_infection, fever, violaceous_skin_lesions, skin_nodules, weight loss]
    pointers:
      pathogen: [bartonella]
      lesion: [neutrophilic]
      test: [warthin starry]
      treatment: [erythromycin, doxycycline]
    plan: At least three months of antibiotics. Optimize immune status.
    drugs: [doxycycline]
  pasteurella_infection:
    name: Pasteurella infection
    snomed: 83172007
    synonyms: [pasteurellosis, pasteurella (multocida|) (cellulitis|infection)]
    icd10cm: A28.0
    course: acute
    days: 14
    requires: [animal bite]
    findings:
      highly_suggestive: [animal bite, gram_negative_coccobacilli]
      commonly_seen: [skin_erythema, skin_warmth, fever, purulent_wound_drainage, cat exposure]
    pointers:
      pathogen: [pasteurella]
      treatment: [amoxicillin clavulan(ate|ic)]
    plan: Irrigate the wound and give antibiotics. Review tetanus and rabies risk.
    drugs: [amoxicillin-clavulanate]
  gas_gangrene:
    name: gas gangrene
    snomed: 80466000
    synonyms: [clostridial myonecrosis]
    icd10cm: A48.0
    course: acute
    days: 42
    rarity: rare
    symptom_days: [0, 7]
    specialties: [Infectious_Disease, General_Surgery]
    findings:
      highly_suggestive: [soft_tissue_gas, double_zone_of_hemolysis, gram_positive_rods, hemorrhagic_bullae, spore_forming_rods]
      commonly_seen: [fever, tachycardia, hypotension, skin_necrosis, bullae, trauma, edema, skin_break, leg_pain, pain_out_of_proportion]
    pointers:
      pathogen: [clostridium (perfringens|septicum)]
      treatment: [debridement, hyperbaric]
      mechanism: [alpha toxin, lecithinase, phospholipase, phospholipids]
    plan: Emergency surgical debridement, IV antibiotics and hemodynamic support.
    drugs: [penicillin g, clindamycin]
    procedures: [debridement]
    disposition: icu
  histoplasmosis:
    name: histoplasmosis
    snomed: 12962009
    synonyms: [histoplasma (capsulatum|) infection, (pulmonary|disseminated) histoplasmosis]
    icd10cm: B39.9
    also: [B39.2, B39.3]
    course: acute
    days: 90
    specialties: [Infectious_Disease, Pulmonology]
    findings:
      pathognomonic: [yeast_within_macrophages]
      highly_suggestive: [cave exploration, bat exposure, river_valley_exposure, bird exposure, narrow_based_budding_yeast]
      commonly_seen: [fever, cough, hilar lymphadenopathy, weight loss, hepatosplenomegaly, oral ulcers, pancytopenia, erythema_nodosum,
        night_sweats, upper_lobe_cavitation, arthralgia, dyspnea, hiv_infection, tnf_inhibitor]
    pointers:
      pathogen: [histoplasma, dimorphic]
      lesion: [(within|inside) macrophages, macrophages ... yeast]
      test: [urin(e|ary) antigen, antigen (detection|test|testing), (bird|bat) droppings, intracellular ... yeast]
      treatment: [itraconazole, amphotericin]
    plan: Antifungal therapy for moderate, chronic or disseminated disease. Follow antigen levels and imaging.
    drugs: [itraconazole]
  blastomycosis:
    name: blastomycosis
    snomed: 191950004
    synonyms: [blastomyces (dermatitidis|) infection]
    icd10cm: B40.9
    also: [B40.0]
    course: acute
    days: 180
    rarity: rare
    specialties: [Infectious_Disease, Pulmonology]
    findings:
      pathognomonic: [broad_based_budding_yeast]
      highly_suggestive: [verrucous_lesion, river_valley_exposure]
      commonly_seen: [cough, fever, weight loss, skin_ulcer, bone pain, night sweats, skin_lesion]
    pointers:
      pathogen: [blastomyces, broad based, dimorphic]
      treatment: [itraconazole, amphotericin]
    plan: At least six months of antifungal therapy with liver test monitoring.
    drugs: [itraconazole]
  coccidioidomycosis:
    name: coccidioidomycosis
    snomed: 60826002
    synonyms: [(san joaquin|) valley fever, coccidioides (immitis|) infection]
    icd10cm: B38.9
    also: [B38.0, B38.2]
    course: acute
    days: 90
    specialties: [Infectious_Disease, Pulmonology]
    findings:
      pathognomonic: [spherules_with_endospores]
      highly_suggestive: [southwestern united states, erythema_nodosum, tender_shin_nodules, desert_dust_exposure]
      commonly_seen: [fever, cough, arthralgia, chest pain, fatigue, night sweats, eosinophilia, hilar lymphadenopathy]
    pointers:
      pathogen: [coccidioides, spherule, endospores, desert, arthroconidia, arthrospores, southwest(ern|), dimorphic]
      treatment: [fluconazole, itraconazole, amphotericin]
    plan: Antifungal therapy if severe or at risk of dissemination. Follow serology and chest imaging.
    drugs: [fluconazole]
  paracoccidioidomycosis:
    name: paracoccidioidomycosis
    snomed: 36866003
    synonyms: [paracoccidioides (brasiliensis|) infection, south american blastomycosis]
    icd10cm: B41.9
    course: acute
    days: 180
    rarity: rare
    findings:
      pathognomonic: [captains_wheel_yeast]
      commonly_seen: [cough, oral ulcers, cervical lymphadenopathy, weight loss, fever, immigrant]
    pointers:
      pathogen: [paracoccidioides]
      treatment: [itraconazole]
    plan: Prolonged antifungal therapy with clinical and serologic follow-up.
    drugs: [itraconazole]
  sporotrichosis:
    name: sporotrichosis
    snomed: 42094007
    synonyms: [rose gardener disease, sporothrix (schenckii|) infection]
    icd10cm: B42.9
    also: [B42.1]
    course: acute
    days: 120
    specialties: [Infectious_Disease, Dermatology]
    findings:
      pathognomonic: [cigar_shaped_yeast]
      highly_suggestive: [nodular_lymphangitis, gardening]
      commonly_seen: [skin_nodules, skin_ulcer, papules, lymphadenopathy]
    pointers:
      pathogen: [sporothrix, cigar shaped, (rose|thorn), dimorphic]
      treatment: [itraconazole, potassium iodide]
    plan: Oral antifungal therapy until weeks after the lesions heal. Wear gloves when handling plants.
    drugs: [itraconazole]
  aspergillosis:
    name: aspergillosis
    snomed: 65553006
    synonyms: [invasive (pulmonary|) aspergillosis, aspergillus (fumigatus|) (infection|pneumonia)]
    icd10cm: B44.9
    also: [B44.0]
    course: acute
    days: 90
    specialties: [Infectious_Disease, Pulmonology]
    findings:
      highly_suggestive: [septate_acute_angle_hyphae, pulmonary_halo_sign, neutropenia]
      commonly_seen: [fever, cough, hemoptysis, pleuritic chest pain, dyspnea, chemotherapy, organ transplant]
    pointers:
      pathogen: [aspergillus, septate hyphae, acute angle, 45 degree, conidiophore, monomorphic]
      test: [galactomannan]
      treatment: [voriconazole, amphotericin, caspofungin]
    plan: Systemic antifungal therapy with drug level monitoring and follow-up CT. Reduce immunosuppression where possible.
    drugs: [voriconazole]
    disposition: admit
  aspergilloma:
    name: aspergilloma
    synonyms: [(pulmonary|lung) mycetoma, chronic pulmonary aspergillosis, pulmonary aspergilloma]
    is_a: [aspergillosis]
    icd10cm: B44.1
    also: [B44.89]
    course: acute
    days: 365
    rarity: rare
    specialties: [Infectious_Disease, Pulmonology]
    findings:
      pathognomonic: [fungus_ball]
      highly_suggestive: [hemoptysis, tuberculosis, upper_lobe_cavitation]
      commonly_seen: [cough, weight loss, septate_acute_angle_hyphae]
    pointers:
      pathogen: [aspergillus, 45 degree, conidiophore, monomorphic]
      treatment: [(surgical resection|lobectomy)]
      mechanism: [coloniz(ation|ing) ... cavity]
      lesion: [fungus ball, mass ~ (move|moves|mobile), air crescent]
    plan: Thoracic surgery evaluation for resection, with embolization for significant hemoptysis. Serial imaging.
  mucormycosis:
    name: mucormycosis
    snomed: 59277005
    synonyms: [zygomycosis, rhino(cerebral|orbital) mucormycosis, (rhizopus|mucor) infection]
    icd10cm: B46.5
    also: [B46.1]
    course: acute
    days: 90
    rarity: rare
    specialties: [Infectious_Disease, Otolaryngology]
    risk_factors: [diabetic ketoacidosis, neutropenia]
    findings:
      pathognomonic: [broad_nonseptate_hyphae]
      highly_suggestive: [black_nasal_or_palatal_eschar, diabetic ketoacidosis, proptosis]
      commonly_seen: [fever, facial pain, headache, diabetes mellitus, hyperglycemia, nasal congestion, periorbital edema,
        sinus_tenderness, eschar, immunosuppression]
    pointers:
      pathogen: [rhizopus, mucor, (nonseptate|non septate|aseptate), (right|wide|90 degree) angle, broad ... hyphae, ribbon like]
      treatment: [amphotericin, debridement]
      mechanism: [cavernous sinus, (extraocular|ophthalmoplegia), cribriform plate, (vascular|vessel) ~ invasion]
    plan: Emergency surgical debridement and IV antifungal therapy. Correct hyperglycemia, acidosis and immunosuppression.
    drugs: [amphotericin b]
    procedures: [debridement]
    disposition: icu
  candidiasis:
    name: candidiasis
    snomed: 78048006
    synonyms: [(candida|candidal|candida albicans) infection]
    icd10cm: B37.9
    course: acute
    days: 14
    nonspecific: true
    findings:
      highly_suggestive: [pseudohyphae]
      commonly_seen: [budding_yeast, diabetes mellitus, recent antibiotic use]
    pointers:
      pathogen: [candida]
      treatment: [fluconazole, nystatin]
    plan: Antifungal therapy and correction of predisposing factors.
    drugs: [fluconazole]
  oral_candidiasis:
    name: oral candidiasis
    snomed: 79740000
    synonyms: [thrush, oral thrush, (oropharyngeal|pseudomembranous) candidiasis]
    is_a: [candidiasis]
    icd10cm: B37.0
    course: acute
    days: 14
    rarity: common
    specialties: [Infectious_Disease, Otolaryngology]
    requires: [scrapable_white_oral_plaques]
    risk_factors: [hiv_infection, inhaled corticosteroid]
    findings:
      highly_suggestive: [scrapable_white_oral_plaques, pseudohyphae, inhaled corticosteroid]
      commonly_seen: [hiv_infection, budding_yeast, sore throat, diabetes mellitus, asthma, recent_antibiotic_use, oral_white_patch,
        chemotherapy, cd4_count_low]
    pointers:
      pathogen: [candida, pseudohyphae, germ tube]
      treatment: [nystatin, clotrimazole, fluconazole, (rinse|rinsing) ~ mouth, nystatin (suspension|swish|mouthwash), spacer,
        budding yeast]
    plan: Topical antifungal therapy and oral hygiene. Look for a predisposing cause.
    drugs: [nystatin]
  invasive_candidiasis:
    name: invasive candidiasis
    snomed: 70572005
    synonyms: [candidemia, (disseminated|systemic) candidiasis, candida (sepsis|fungemia|bloodstream infection)]
    is_a: [candidiasis]
    icd10cm: B37.7
    course: acute
    days: 30
    requires: [fever, pseudohyphae, budding_yeast, yeast_in_blood_culture]
    findings:
      highly_suggestive: [pseudohyphae, budding_yeast, central venous catheter, parenteral nutrition, yeast_in_blood_culture]
      commonly_seen: [fever, neutropenia, positive_blood_culture, hypotension, elevated_beta_d_glucan]
    pointers:
      pathogen: [candida]
      treatment: [caspofungin, micafungin, echinocandin, glucan]
    plan: IV antifungal therapy, removal of central lines and repeat cultures. Dilated eye examination.
    drugs: [caspofungin]
    disposition: admit
  enterobiasis:
    name: enterobiasis
    snomed: 266162007
    synonyms: [pinworm (infection|infestation|), enterobius (vermicularis|) infection]
    icd10cm: B80
    course: acute
    days: 21
    rarity: common
    typical_age: [2, 14]
    findings:
      pathognomonic: [positive_tape_test]
      highly_suggestive: [nocturnal_perianal_itching, nocturnal_pruritus]
      commonly_seen: [pruritus, excoriations, insomnia, daycare]
    pointers:
      pathogen: [enterobius]
      treatment: [albendazole, mebendazole, pyrantel]
      test: [(tape|cellophane), pinworm, fecal oral, microtubule]
    plan: Treat the whole household and repeat in two weeks. Wash bedding and keep nails short.
    drugs: [albendazole]
  ascariasis:
    name: ascariasis
    snomed: 2435008
    synonyms: [ascaris (lumbricoides|) infection, roundworm infection]
    icd10cm: B77.9
    course: acute
    days: 30
    findings:
      highly_suggestive: [helminth_eggs_in_stool, eosinophilia]
      commonly_seen: [abdominal pain, cough, wheezing, abdominal distension, vomiting, immigrant, recent_travel]
    pointers:
      pathogen: [ascaris, (ingestion|ingesting) ... eggs, fecal oral]
      treatment: [albendazole, mebendazole, microtubule]
    plan: Anthelmintic therapy and hygiene advice. Watch for intestinal or biliary obstruction.
    drugs: [albendazole]
  hookworm_infection:
    name: hookworm infection
    synonyms: [ancylostomiasis, necatoriasis, hookworm (disease|infestation)]
    icd10cm: B76.9
    course: acute
    days: 30
    findings:
      highly_suggestive: [barefoot, eosinophilia, helminth_eggs_in_stool, microcytic anemia]
      commonly_seen: [fatigue, pallor, abdominal pain, diarrhea, cough, immigrant, recent_travel]
    pointers:
      pathogen: [necator, ancylostoma duodenale, hookworm]
      treatment: [albendazole, mebendazole, pyrantel, microtubule]
      mechanism: [(penetration|penetrate) ~ skin]
    plan: Anthelmintic therapy, iron repletion if anemic and footwear advice.
    drugs: [albendazole]
  strongyloidiasis:
    name: strongyloidiasis
    snomed: 187176005
    synonyms: [strongyloides (stercoralis|) (infection|hyperinfection)]
    icd10cm: B78.9
    course: acute
    days: 30
    rarity: rare
    findings:
      highly_suggestive: [larvae_in_stool, eosinophilia, serpiginous_track, barefoot]
      commonly_seen: [abdominal pain, diarrhea, cough, wheezing, pruritus, immigrant]
    pointers:
      pathogen: [strongyloides]
      treatment: [ivermectin]
      mechanism: [(penetration|penetrate) ~ skin, autoinfection]
    plan: Anthelmintic therapy with follow-up testing. Clear the infection before any immunosuppression.
    drugs: [ivermectin]
  cutaneous_larva_migrans:
    name: cutaneous larva migrans
    snomed: 19362000
    synonyms: [creeping eruption]
    icd10cm: B76.9
    course: acute
    days: 30
    specialties: [Infectious_Disease, Dermatology]
    findings:
      highly_suggestive: [serpiginous_track, barefoot]
      commonly_seen: [pruritus, recent_travel, papules, eosinophilia, asia_exposure, latin_america_exposure, skin_lesion,
        prolonged_day_in_the_sun]
    pointers:
      pathogen: [ancylostoma, hookworm, braziliense, caninum, (dog|cat) feces]
      treatment: [ivermectin, albendazole]
    plan: Anthelmintic therapy and itch control. Wear shoes on sand and soil.
    drugs: [ivermectin]
  trichinellosis:
    name: trichinellosis
    snomed: 709018004
    synonyms: [trichinosis, trichinella (spiralis|) infection]
    icd10cm: B75
    course: acute
    days: 42
    rarity: rare
    requires: [myalgia]
    findings:
      highly_suggestive: [periorbital edema, eosinophilia, undercooked pork, high creatine kinase]
      commonly_seen: [myalgia, fever, diarrhea, abdominal pain, splinter hemorrhages, undercooked meat]
    pointers:
      pathogen: [trichinella]
      treatment: [albendazole, mebendazole, microtubule]
    plan: Anthelmintic therapy and analgesia, with a steroid if severe. Cook pork and game thoroughly.
    drugs: [albendazole]
  toxocariasis:
    name: toxocariasis
    snomed: 406619001
    synonyms: [(visceral|ocular) larva migrans, toxocara (canis|) infection]
    icd10cm: B83.0
    course: acute
    days: 42
    rarity: rare
    typical_age: [1, 12]
    requires: [eosinophilia]
    findings:
      highly_suggestive: [eosinophilia, dog_exposure, pica]
      commonly_seen: [hepatomegaly, fever, cough, wheezing, vision loss]
    pointers:
      pathogen: [toxocara]
      treatment: [albendazole]
    plan: Anthelmintic therapy and an eye examination. Deworm household pets.
    drugs: [albendazole]
  tapeworm_infection:
    name: tapeworm infection
    snomed: 86133004
    synonyms: [taeniasis, (taenia saginata|intestinal tapeworm|cestode) infection]
    icd10cm: B71.9
    also: [B68.9]
    course: acute
    days: 30
    rarity: rare
    findings:
      pathognomonic: [proglottids]
      highly_suggestive: [helminth_eggs_in_stool, seafood_intake, undercooked meat]
      commonly_seen: [abdominal pain, weight loss, diarrhea, fatigue, macrocytosis]
    pointers:
      pathogen: [taenia, diphyllobothrium]
      treatment: [praziquantel, niclosamide, calcium (influx|permeability), permeability ... calcium]
    plan: Single-dose anthelmintic therapy and repeat stool examination. Cook meat and fish thoroughly.
    drugs: [praziquantel]
  neurocysticercosis:
    name: neurocysticercosis
    synonyms: [cysticercosis]
    icd10cm: B69.0
    course: chronic
    specialties: [Infectious_Disease, Neurology]
    requires: [seizure, headache, brain_cysts_with_scolex]
    findings:
      highly_suggestive: [brain_cysts_with_scolex, latin_america_exposure, immigrant, undercooked pork]
      commonly_seen: [seizure, headache, ring enhancing lesion, eosinophilia, hydrocephalus]
    pointers:
      pathogen: [taenia solium, pork tapeworm]
      treatment: [albendazole, praziquantel]
      mechanism: [(ingestion|ingesting) ... eggs]
    plan: Control seizures and edema, then give antiparasitic therapy for viable cysts. Eye examination before treatment.
    drugs: [albendazole, dexamethasone]
    disposition: admit
  echinococcosis:
    name: echinococcosis
    snomed: 74942003
    synonyms: [hydatid (cyst|disease|liver cyst), echinococcal (cyst|infection), echinococcus (granulosus|) infection]
    icd10cm: B67.90
    also: [B67.8]
    course: acute
    days: 730
    rarity: rare
    specialties: [Infectious_Disease, Gastroenterology]
    complications: [anaphylaxis]
    findings:
      highly_suggestive: [liver_cyst_with_daughter_cysts, livestock exposure, eosinophilia]
      commonly_seen: [dog_exposure, right upper quadrant pain, hepatomegaly, liver mass, immigrant, nausea]
    pointers:
      pathogen: [echinococcus]
      treatment: [albendazole]
    plan: Antiparasitic therapy and evaluation for drainage or resection, avoiding cyst spillage.
    drugs: [albendazole]
  schistosomiasis:
    name: schistosomiasis
    snomed: 10087007
    synonyms: [bilharzia(sis|), schistosoma (haematobium|mansoni|japonicum|) infection, katayama fever]
    icd10cm: B65.9
    also: [B65.0, B65.1]
    course: acute
    days: 180
    complications: [portal hypertension, bladder cancer]
    findings:
      pathognomonic: [spined_eggs]
      highly_suggestive: [freshwater exposure, eosinophilia, africa_exposure]
      commonly_seen: [hematuria, hepatosplenomegaly, dysuria, abdominal pain, immigrant, portal hypertension]
    pointers:
      pathogen: [schistosoma]
      treatment: [praziquantel, calcium (influx|permeability), permeability ... calcium]
      mechanism: [snail, cercariae]
    plan: Anthelmintic therapy and assessment of the liver and urinary tract. Avoid fresh water in endemic areas.
    drugs: [praziquantel]
  clonorchiasis:
    name: clonorchiasis
    snomed: 11938002
    synonyms: [(clonorchis|clonorchis sinensis|liver fluke) infection]
    icd10cm: B66.1
    course: acute
    days: 180
    rarity: rare
    specialties: [Infectious_Disease, Gastroenterology]
    requires: [eosinophilia, helminth_eggs_in_stool, seafood_intake]
    complications: [cholangiocarcinoma]
    findings:
      highly_suggestive: [seafood_intake, eosinophilia, helminth_eggs_in_stool]
      commonly_seen: [right upper quadrant pain, jaundice, dilated bile ducts, immigrant]
    pointers:
      pathogen: [clonorchis, opisthorchis]
      treatment: [praziquantel, calcium (influx|permeability), permeability ... calcium]
    plan: Anthelmintic therapy and biliary imaging. Avoid raw freshwater fish.
    drugs: [praziquantel]
  lymphatic_filariasis:
    name: lymphatic filariasis
    snomed: 240820001
    synonyms: [filariasis, elephantiasis, wuchereria (bancrofti|) infection]
    icd10cm: B74.9
    also: [B74.0]
    course: chronic
    rarity: rare
    findings:
      highly_suggestive: [microfilariae, lymphedema, eosinophilia]
      commonly_seen: [edema, scrotal swelling, fever, inguinal lymphadenopathy, immigrant, asia_exposure, africa_exposure, hydrocele]
    pointers:
      pathogen: [wuchereria, brugia]
      treatment: [diethylcarbamazine]
      mechanism: [mosquito, lymphatic ~ (obstruction|blockage|absorption|drainage)]
    plan: Antifilarial therapy with limb hygiene, elevation and compression.
    drugs: [diethylcarbamazine]
  onchocerciasis:
    name: onchocerciasis
    snomed: 38539003
    synonyms: [river blindness, onchocerca (volvulus|) infection]
    icd10cm: B73.1
    also: [B73.00]
    course: chronic
    rarity: rare
    findings:
      highly_suggestive: [microfilariae, africa_exposure]
      commonly_seen: [pruritus, skin_nodules, vision loss, eosinophilia, depigmented_patches]
    pointers:
      pathogen: [onchocerca]
      treatment: [ivermectin]
      mechanism: [(blackfly|black fly)]
    plan: Periodic antiparasitic therapy and eye examinations.
    drugs: [ivermectin]
  chagas_disease:
    name: Chagas disease
    snomed: 77506005
    synonyms: [american trypanosomiasis, (trypanosoma|t) cruzi infection, (chagas|chagasic) cardiomyopathy]
    icd10cm: B57.2
    also: [B57.1]
    course: chronic
    rarity: rare
    specialties: [Infectious_Disease, Cardiology]
    complications: [dilated cardiomyopathy, achalasia]
    findings:
      highly_suggestive: [romana_sign, latin_america_exposure, trypomastigotes, megaesophagus_or_megacolon, dilated cardiomyopathy]
      commonly_seen: [immigrant, dysphagia, constipation, dyspnea, edema, cardiomegaly, colonic dilation]
    pointers:
      pathogen: [cruzi]
      treatment: [benznidazole, nifurtimox]
      mechanism: [reduviid, (kissing|triatomine) bug]
    plan: Assess for antiparasitic therapy. ECG, echocardiogram and evaluation of digestive symptoms.
    drugs: [benznidazole]
  african_trypanosomiasis:
    name: African trypanosomiasis
    snomed: 27031003
    synonyms: [(african|) sleeping sickness, trypanosoma brucei infection]
    icd10cm: B56.9
    course: acute
    days: 180
    rarity: rare
    findings:
      highly_suggestive: [trypomastigotes, africa_exposure]
      commonly_seen: [fever, lymphadenopathy, daytime sleepiness, confusion, headache]
    pointers:
      pathogen: [brucei]
      treatment: [suramin, melarsoprol]
      mechanism: [tsetse, antigenic variation]
    plan: Stage with CSF examination and give stage-specific antiparasitic therapy.
    disposition: admit
  leishmaniasis:
    name: leishmaniasis
    snomed: 80612004
    synonyms: [kala azar, (visceral|cutaneous|mucocutaneous) leishmaniasis, leishmania (donovani|) infection]
    icd10cm: B55.9
    also: [B55.0, B55.1]
    course: acute
    days: 90
    rarity: rare
    findings:
      pathognomonic: [amastigotes_in_macrophages]
      highly_suggestive: [pancytopenia, hepatosplenomegaly, middle_east_exposure, insect_bite]
      commonly_seen: [skin_ulcer, recent_travel, fever, weight loss, splenomegaly, hyperpigmentation, immigrant]
    pointers:
      pathogen: [leishmania]
      treatment: [stibogluconate, amphotericin, miltefosine]
      mechanism: [(sandfly|sand fly)]
    plan: Identify the species and give antiparasitic therapy suited to the form of disease.
    drugs: [amphotericin b]
  brain_abscess:
    name: brain abscess
    snomed: 441806004
    synonyms: [(cerebral|intracranial|intracerebral|cerebellar|temporal lobe|frontal lobe) abscess]
    icd10cm: G06.0
    course: acute
    days: 60
    specialties: [Infectious_Disease, Neurology]
    requires: [headache, seizure, confusion, ring enhancing lesion]
    findings:
      highly_suggestive: [ring enhancing lesion, otitis media, sinusitis, mastoiditis]
      commonly_seen: [fever, headache, seizure, hemiparesis, vomiting, papilledema, leukocytosis, confusion]
    pointers:
      pathogen: [viridans, staphylococcus aureus]
      lesion: [liquefactive necrosis]
      treatment: [(aspiration|drainage)]
    plan: Neurosurgical consultation for aspiration and culture, then prolonged IV antibiotics with serial imaging. Treat the source.
    drugs: [ceftriaxone, metronidazole]
    disposition: admit
  progressive_multifocal_leukoencephalopathy:
    name: progressive multifocal leukoencephalopathy
    snomed: 22255007
    synonyms: [jc virus (infection|encephalitis), progressive multifocal encephalopathy]
    icd10cm: A81.2
    course: chronic
    rarity: rare
    specialties: [Infectious_Disease, Neurology]
    life_changing: true
    requires: [hiv_infection, low cd4 count, natalizumab, rituximab, immunosuppression, organ transplant]
    findings:
      highly_suggestive: [nonenhancing_white_matter_lesions, low cd4 count, natalizumab]
      commonly_seen: [hiv_infection, confusion, hemiparesis, ataxia, memory loss, vision loss, dysarthria, gait_disturbance, weakness,
        multiple_sclerosis, rituximab, personality_change]
      rules_out: [ring enhancing lesion]
    pointers:
      pathogen: [(jc|john cunningham) (virus|polyomavirus), polyomavirus]
      lesion: [oligodendrocytes, demyelination]
    plan: Restore immune function. Rehabilitation and goals-of-care discussion.
    disposition: admit
  subacute_sclerosing_panencephalitis:
    name: subacute sclerosing panencephalitis
    snomed: 192685000
    abbreviations: [SSPE]
    icd10cm: A81.1
    course: chronic
    rarity: rare
    typical_age: [4, 25]
    specialties: [Infectious_Disease, Neurology]
    life_changing: true
    requires: [measles, unvaccinated, immigrant]
    findings:
      highly_suggestive: [measles, myoclonus]
      commonly_seen: [personality change, memory loss, seizure, ataxia, unvaccinated]
    pointers:
      pathogen: [measles, paramyxovirus]
    plan: Seizure control, supportive care and family counseling.
    disposition: admit
  postherpetic_neuralgia:
    name: postherpetic neuralgia
    snomed: 2177002
    synonyms: [post herpetic (neuralgia|pain)]
    icd10cm: B02.29
    course: chronic
    days: 365
    typical_age: [50, 100]
    specialties: [Infectious_Disease, Neurology]
    requires: [herpes_zoster, dermatomal_rash]
    findings:
      highly_suggestive: [herpes_zoster, burning_pain]
      commonly_seen: [paresthesia]
      rules_out: [grouped_vesicles]
    pointers:
      treatment: [gabapentin, pregabalin, amitriptyline, capsaicin]
    plan: Neuropathic pain therapy titrated to effect. Zoster vaccination.
    drugs: [gabapentin]
  ramsay_hunt_syndrome:
    name: Ramsay Hunt syndrome
    snomed: 21954000
    synonyms: [herpes zoster oticus]
    is_a: [herpes_zoster]
    icd10cm: B02.21
    course: acute
    days: 42
    rarity: rare
    specialties: [Infectious_Disease, Otolaryngology, Neurology]
    requires: [vesicles_in_the_ear]
    findings:
      highly_suggestive: [vesicles_in_the_ear, facial palsy]
      commonly_seen: [ear pain, hearing loss, vertigo, tinnitus]
    pointers:
      pathogen: [varicella zoster]
      lesion: [geniculate ganglion]
      treatment: [valacyclovir, acyclovir]
    plan: Antiviral and steroid therapy, eye protection and audiometry.
    drugs: [valacyclovir, prednisone]
  esophageal_candidiasis:
    name: esophageal candidiasis
    snomed: 20639004
    synonyms: [(candida|candidal) esophagitis]
    is_a: [candidiasis]
    icd10cm: B37.81
    course: acute
    days: 21
    specialties: [Infectious_Disease, Gastroenterology]
    requires: [odynophagia, dysphagia, white_esophageal_plaques]
    findings:
      highly_suggestive: [white_esophageal_plaques, odynophagia, scrapable_white_oral_plaques, pseudohyphae]
      commonly_seen: [hiv_infection, low cd4 count, dysphagia, chest pain, oral_candidiasis]
    pointers:
      pathogen: [candida]
      treatment: [fluconazole]
    plan: Systemic antifungal therapy for two to three weeks; endoscopy if there is no response. Assess immune status.
    drugs: [fluconazole]
  herpes_esophagitis:
    name: herpes esophagitis
    snomed: 240477008
    synonyms: [(herpes simplex|hsv|herpetic) esophagitis]
    is_a: [herpes_simplex_infection]
    icd10cm: B00.89
    also: [K20.80]
    course: acute
    days: 21
    rarity: rare
    specialties: [Infectious_Disease, Gastroenterology]
    requires: [odynophagia, dysphagia]
    findings:
      highly_suggestive: [esophageal_ulcers, multinucleated_cells_on_tzanck_smear, odynophagia]
      commonly_seen: [hiv_infection, low cd4 count, dysphagia, fever, organ transplant]
    pointers:
      pathogen: [herpes simplex, hsv]
      treatment: [acyclovir]
    plan: Antiviral therapy, analgesia and hydration. Assess immune status.
    drugs: [acyclovir]
  cytomegalovirus_esophagitis:
    name: cytomegalovirus esophagitis
    synonyms: [cmv esophagitis]
    is_a: [cytomegalovirus_infection]
    icd10cm: B25.8
    also: [K20.80]
    course: acute
    days: 42
    rarity: rare
    specialties: [Infectious_Disease, Gastroenterology]
    requires: [odynophagia, dysphagia]
    findings:
      highly_suggestive: [esophageal_ulcers, owls_eye_inclusions, odynophagia]
      commonly_seen: [hiv_infection, low cd4 count, dysphagia, fever, organ transplant, ganciclovir, foscarnet]
    pointers:
      pathogen: [cytomegalovirus, cmv]
      treatment: [ganciclovir, valganciclovir, foscarnet]
      mechanism: [herpesvirus 5, ul97, pyrophosphate analog, viral dna polymerase, intranuclear ... inclusions]
    plan: IV antiviral therapy and nutrition support. Eye examination for retinitis.
    drugs: [ganciclovir]
    disposition: admit
  hiv_associated_dementia:
    name: HIV-associated dementia
    synonyms: [(aids|hiv) dementia (complex|), hiv associated neurocognitive disorder, hiv encephalopathy]
    is_a: [dementia]
    icd10cm: B20
    course: chronic
    rarity: rare
    typical_age: [25, 70]
    specialties: [Infectious_Disease, Neurology]
    life_changing: true
    requires: [hiv_infection, aids, positive_hiv_test, low cd4_count]
    findings:
      highly_suggestive: [cognitive_decline, memory_loss, low cd4_count, cerebral_atrophy]
      commonly_seen: [hiv_infection, apathy, poor_concentration, personality_change, gait_disturbance, psychomotor_retardation,
        medication_nonadherence]
      rules_out: [ring_enhancing_lesion]
    pointers:
      lesion: [microglial nodules, multinucleated giant cells]
    plan: Exclude opportunistic infection, optimize antiretroviral therapy and arrange adherence and safety support.
    drugs: [dolutegravir, tenofovir, emtricitabine]
  spinal_epidural_abscess:
    name: spinal epidural abscess
    synonyms: [epidural abscess]
    icd10cm: G06.1
    course: acute
    days: 60
    rarity: rare
    specialties: [Infectious_Disease, Neurology]
    requires: [back_pain, neck_pain, spinal_tenderness]
    findings:
      highly_suggestive: [spinal_tenderness, fever, injection_drug_use, leg_weakness]
      commonly_seen: [back_pain, high esr, leukocytosis, urinary_retention, sensory_level, epidural_anesthesia, staphylococcus_aureus]
    pointers:
      test: [mri ... spine, spinal mri]
    plan: Emergency spine MRI, blood cultures and neurosurgical consultation for drainage.
    drugs: [vancomycin, ceftriaxone]
    procedures: [spine_mri]
    disposition: admit
  psoas_abscess:
    name: psoas abscess
    snomed: 266463007
    synonyms: [iliopsoas abscess, psoas muscle abscess]
    icd10cm: K68.12
    course: acute
    days: 42
    rarity: rare
    specialties: [Infectious_Disease, General_Surgery]
    requires: [psoas_sign, flank_pain, hip_pain, back_pain]
    findings:
      highly_suggestive: [psoas_sign]
      commonly_seen: [fever, flank_pain, hip_pain, back_pain, limp, leukocytosis, groin_pain]
    plan: CT, cultures and image-guided drainage with prolonged antibiotics.
    drugs: [vancomycin, piperacillin_tazobactam]
    disposition: admit
  tick_paralysis:
    name: tick paralysis
    snomed: 74225001
    icd10cm: T63.481A
    course: acute
    days: 7
    rarity: rare
    specialties: [Infectious_Disease, Neurology]
    requires: [tick_exposure, outdoor_exposure]
    findings:
      highly_suggestive: [ascending_weakness, tick_exposure]
      commonly_seen: [ataxia, areflexia, outdoor_exposure, leg_weakness]
      rules_out: [albuminocytologic_dissociation, fever]
    pointers:
      treatment: [(removal|remove|search) ~ tick]
    plan: Search the skin and scalp, remove the tick and monitor breathing until strength returns.
    disposition: admit
  pneumococcal_sepsis:
    name: pneumococcal sepsis
    synonyms: [(streptococcus pneumoniae|s pneumoniae) (sepsis|septicemia),
      overwhelming (postsplenectomy|post splenectomy) (infection|sepsis)]
    is_a: [sepsis]
    icd10cm: A40.3
    course: acute
    days: 21
    requires: [splenectomy, sickle_cell_disease]
    findings:
      highly_suggestive: [splenectomy, gram_positive_diplococci, streptococcus_pneumoniae, hypotension]
      commonly_seen: [fever, sickle_cell_disease, confusion, lethargy, leukocytosis, unvaccinated, productive_cough]
    pointers:
      pathogen: [streptococcus pneumoniae, encapsulated (bacteria|organisms)]
      treatment: [(pneumococcal|polysaccharide|conjugate) (vaccine|vaccination), (prophylactic|prophylaxis) ~ penicillin]
    plan: Fluid resuscitation and immediate IV antibiotics. Update vaccines after recovery.
    drugs: [ceftriaxone, vancomycin]
    disposition: icu
  klebsiella_pneumonia:
    name: pneumonia due to Klebsiella
    snomed: 64479007
    synonyms: [klebsiella pneumoniae pneumonia, friedlander pneumonia]
    is_a: [pneumonia]
    icd10cm: J15.0
    course: acute
    days: 28
    requires: [gelatinous_sputum, klebsiella, lactose_fermenting_rods]
    findings:
      highly_suggestive: [gelatinous_sputum, klebsiella, lactose_fermenting_rods]
      commonly_seen: [heavy_alcohol_use, gram_negative_rods, diabetes_mellitus, fever, productive_cough, lobar_consolidation,
        upper_lobe_cavitation, hemoptysis]
    pointers:
      pathogen: [klebsiella, macconkey, lactose ferment(ing|er|ation), mucoid colonies]
    plan: Sputum and blood cultures, IV antibiotics and oxygen as needed. Repeat imaging if an abscess is suspected.
    drugs: [ceftriaxone]
    disposition: admit
  pseudomonas_pneumonia:
    name: Pseudomonas pneumonia
    snomed: 41381004
    synonyms: [(pseudomonas aeruginosa|pseudomonal) pneumonia]
    is_a: [pneumonia]
    icd10cm: J15.1
    course: acute
    days: 28
    requires: [pseudomonas_aeruginosa]
    findings:
      highly_suggestive: [pseudomonas_aeruginosa]
      commonly_seen: [gram_negative_rods, oxidase_positive_organism, cystic_fibrosis, mechanical_ventilation, purulent_sputum,
        nursing_home_resident]
    pointers:
      treatment: [piperacillin, cefepime, ceftazidime, tobramycin, beta lactamase]
      mechanism: [exotoxin a, elongation factor 2, biofilm, pyocyanin]
    plan: Antipseudomonal IV antibiotics guided by sensitivities, with oxygen and airway clearance.
    drugs: [piperacillin_tazobactam]
    disposition: admit
  pseudomonas_wound_infection:
    name: Pseudomonas wound infection
    synonyms: [(pseudomonas|pseudomonal) (burn|skin) (wound|) infection, burn wound infection]
    icd10cm: L08.89
    also: [A49.8, B96.5]
    course: acute
    days: 28
    requires: [thermal_burn, burned_skin, ecthyma_gangrenosum]
    findings:
      highly_suggestive: [pseudomonas_aeruginosa, ecthyma_gangrenosum, oxidase_positive_organism]
      commonly_seen: [thermal_burn, burned_skin, fever, gram_negative_rods, purulent_wound_drainage, neutropenia,
        non_lactose_fermenting_rods]
    pointers:
      pathogen: [pseudomonas, oxidase positive, pyocyanin]
      treatment: [piperacillin, cefepime, ceftazidime]
      mechanism: [exotoxin a, elongation factor 2]
    plan: Wound and blood cultures, antipseudomonal IV antibiotics and surgical wound review.
    drugs: [piperacillin_tazobactam]
    disposition: admit
  meningococcal_exposure:
    name: exposure to meningococcal disease
    synonyms: [meningococcal (exposure|contact)]
    icd10cm: Z20.811
    course: acute
    days: 10
    requires: [meningococcal_contact]
    findings:
      highly_suggestive: [meningococcal_contact]
      commonly_seen: [asymptomatic, crowded_living]
      rules_out: [fever, neck_stiffness, petechiae]
    pointers:
      treatment: [rifampin, ciprofloxacin, (chemoprophylaxis|prophylaxis)]
    plan: Antibiotic prophylaxis now. Return at once for fever, headache or rash.
    drugs: [ceftriaxone]
  listeria_meningitis:
    name: Listeria meningitis
    snomed: 31568009
    synonyms: [(listerial|listeria monocytogenes) (meningitis|meningoencephalitis)]
    is_a: [listeriosis]
    refines: true
    icd10cm: A32.11
    course: acute
    days: 28
    requires: [neck_stiffness, csf_pleocytosis, csf_glucose_low, meningitis, bulging_fontanelle]
    findings:
      pathognomonic: [tumbling_motility]
      highly_suggestive: [gram_positive_rods, unpasteurized_dairy]
      commonly_seen: [immunosuppression, chemotherapy, organ_transplantation, fever, confusion, diarrhea]
    pointers:
      pathogen: [listeria, gram positive (rod|bacillus|bacilli), tumbling]
      treatment: [ampicillin]
    plan: At least three weeks of IV antibiotics with neurologic checks. Report to public health.
    drugs: [ampicillin, gentamicin]
    procedures: [lumbar_puncture]
    disposition: admit
  neonatal_tetanus:
    name: neonatal tetanus
    snomed: 43424001
    synonyms: [tetanus neonatorum]
    is_a: [tetanus]
    refines: true
    icd10cm: A33
    course: acute
    recurs: false
    days: 42
    rarity: rare
    age: [0, 0.1]
    plan: Intensive care in a quiet room with airway support. Clean the cord stump, neutralize toxin and control spasms.
    drugs: [metronidazole, tetanus_immune_globulin]
    disposition: icu
  genitourinary_tuberculosis:
    name: genitourinary tuberculosis
    synonyms: [(renal|urogenital|urinary tract) (tuberculosis|tb)]
    is_a: [tuberculosis]
    refines: true
    icd10cm: A18.10
    course: acute
    days: 270
    rarity: rare
    requires: [hematuria, pyuria, dysuria]
    findings:
      rules_out: [cough]
    plan: Urine mycobacterial cultures, urinary tract imaging and multidrug therapy. Report to public health.
    drugs: [isoniazid, rifampin, pyrazinamide, ethambutol]
  tuberculous_lymphadenitis:
    name: tuberculous lymphadenitis
    synonyms: [scrofula, (tb|tuberculous cervical) lymphadenitis]
    is_a: [tuberculosis]
    refines: true
    icd10cm: A18.2
    course: acute
    days: 270
    rarity: rare
    requires: [cervical_lymphadenopathy, neck_mass]
    findings:
      rules_out: [cough, hemoptysis, upper_lobe_cavitation]
    plan: Node sampling for culture, chest imaging and multidrug therapy. Report to public health.
    drugs: [isoniazid, rifampin, pyrazinamide, ethambutol]
  mycobacterium_marinum_infection:
    name: Mycobacterium marinum infection
    synonyms: [(fish tank|swimming pool) granuloma]
    icd10cm: A31.1
    course: acute
    days: 120
    rarity: rare
    requires: [aquarium_exposure, seawater_exposure]
    findings:
      highly_suggestive: [aquarium_exposure, nodular_lymphangitis, acid_fast_bacilli]
      commonly_seen: [skin_nodules, skin_ulcer, papules]
    pointers:
      pathogen: [marinum]
    plan: Biopsy for mycobacterial culture and several months of combination antibiotics.
    drugs: [clarithromycin, ethambutol]
  vibrio_parahaemolyticus_gastroenteritis:
    name: Vibrio parahaemolyticus gastroenteritis
    synonyms: [(vibrio|v) parahaemolyticus (infection|food poisoning|enteritis)]
    is_a: [infectious_gastroenteritis]
    icd10cm: A05.3
    course: acute
    days: 7
    requires: [seafood_intake]
    findings:
      highly_suggestive: [raw_shellfish_intake, seafood_intake]
      commonly_seen: [diarrhea, watery_diarrhea, bloody_diarrhea, abdominal_cramps, vomiting, fever, curved_gram_negative_rods]
      rules_out: [bullae]
    pointers:
      pathogen: [parahaemolyticus]
    plan: Oral rehydration and stool culture. Avoid raw shellfish.
  clostridium_perfringens_food_poisoning:
    name: Clostridium perfringens food poisoning
    synonyms: [(clostridium|c) perfringens (gastroenteritis|enteritis)]
    is_a: [food_poisoning]
    icd10cm: A05.2
    course: acute
    days: 3
    rarity: rare
    symptom_days: [0, 2]
    requires: [diarrhea]
    findings:
      commonly_seen: [watery_diarrhea, abdominal_cramps, picnic_food, spore_forming_rods]
      rules_out: [bloody_diarrhea]
    pointers:
      pathogen: [perfringens]
    plan: Oral rehydration and advice on food storage. Antibiotics are not needed.
  diphyllobothriasis:
    name: diphyllobothriasis
    snomed: 187151009
    synonyms: [(diphyllobothrium latum|d latum|diphyllobothrium|fish tapeworm) infection]
    is_a: [tapeworm_infection]
    icd10cm: B70.0
    course: acute
    days: 60
    rarity: rare
    requires: [seafood_intake, macrocytosis, megaloblastic_anemia]
    findings:
      highly_suggestive: [freshwater_fish_intake, seafood_intake, megaloblastic_anemia, proglottids]
      commonly_seen: [macrocytosis, hypersegmented_neutrophils, eosinophilia, diarrhea, abdominal_pain, pallor, paresthesia]
    pointers:
      pathogen: [diphyllobothrium, fish tapeworm]
      treatment: [praziquantel, calcium (influx|permeability)]
    plan: Single-dose anthelmintic therapy and vitamin repletion. Cook or freeze freshwater fish.
    drugs: [praziquantel, cyanocobalamin]
  loiasis:
    name: loiasis
    snomed: 44250009
    synonyms: [loa loa infection, african eye worm]
    icd10cm: B74.3
    course: acute
    days: 90
    rarity: rare
    requires: [migrating_eye_worm, microfilariae]
    findings:
      pathognomonic: [migrating_eye_worm]
      commonly_seen: [africa_exposure, eosinophilia, microfilariae, pruritus]
    pointers:
      pathogen: [loa loa, chrysops, (deer|mango|horse) fly]
      treatment: [diethylcarbamazine]
    plan: Measure the microfilarial load and exclude onchocerciasis before antifilarial therapy.
  trichuriasis:
    name: trichuriasis
    snomed: 3752003
    synonyms: [(whipworm|trichuris trichiura) infection]
    icd10cm: B79
    course: acute
    days: 30
    rarity: rare
    requires: [helminth_eggs_in_stool, eosinophilia]
    findings:
      highly_suggestive: [helminth_eggs_in_stool, rectal_prolapse]
      commonly_seen: [diarrhea, anemia, eosinophilia, immigrant]
    pointers:
      pathogen: [trichuris, whipworm]
      treatment: [mebendazole, albendazole]
    plan: Anthelmintic therapy and hygiene advice. Check for anemia.
    drugs: [mebendazole]
