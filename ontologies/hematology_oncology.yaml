# Model-written; not clinically reviewed. Format: docs/packs.md
specialty: Hematology_Oncology

findings:
  pallor:
    name: pallor
    type: sign
    synonyms: [paleness, (appears|looks) pallid,
      (appears|appearing|appeared|looks|looked|looking|is|was|very|slightly|and|become|becomes|became|turned|turns|more|markedly|mildly|extremely|notably|being|been) pale,
      pale (skin|appearing|appearance|face|complexion|and|man|woman|boy|girl|child|infant|male|female|patient|lips|nail beds|hands|extremities|cool|cold|diaphoretic|clammy)]
    clues: [pale]
    hpo: HP:0000980
  conjunctival_pallor:
    name: conjunctival pallor
    type: sign
    synonyms: [conjunctiva(e|) ~ (pale|pallor)]
    clues: [pale (mucous membranes|mucosa)]
    is_a: [pallor]
  lymphadenopathy:
    name: lymphadenopathy
    snomed: 30746006
    type: sign
    synonyms: [adenopathy, (lymph node|lymph gland) ~ (enlarged|enlargement|swollen|swelling|palpable), swollen glands,
      enlarged nodes, lymphadenopathies, (large|prominent|matted|bulky) ... lymph node, enlarged ... nodes, lympadenopathy]
    hpo: HP:0002716
  cervical_lymphadenopathy:
    name: cervical lymphadenopathy
    snomed: 127086001
    type: sign
    synonyms: [cervical ... (lymphadenopathy|adenopathy),
      (cervical|submandibular|neck) (lymph node|node) ~ (enlarged|enlargement|swollen|palpable|tender), submandibular lymphadenopathy,
      (enlarged|swollen) lymph node ... neck, (enlarged|swollen) ... (cervical|submandibular) ... node,
      lymph node ... (enlarged|swollen|palpable) ... neck]
    is_a: [lymphadenopathy]
    hpo: HP:0025289
  posterior_cervical_lymphadenopathy:
    name: posterior cervical lymphadenopathy
    type: sign
    synonyms: [posterior cervical adenopathy,
      posterior cervical (lymph node|node|chain) ~ (enlarged|swollen|palpable|tender|lymphadenopathy)]
    clues: [posterior cervical (adenopathy|lymph node|node|chain)]
    is_a: [cervical_lymphadenopathy]
  axillary_lymphadenopathy:
    name: axillary lymphadenopathy
    type: sign
    synonyms: [axillary ... (lymphadenopathy|adenopathy), axillary (lymph node|node) ~ (enlarged|swollen|palpable|tender|firm)]
    is_a: [lymphadenopathy]
    snomed: 127189005
    hpo: HP:0034752
  inguinal_lymphadenopathy:
    name: inguinal lymphadenopathy
    type: sign
    synonyms: [inguinal ... (lymphadenopathy|adenopathy), inguinal (lymph node|node) ~ (enlarged|swollen|palpable|firm)]
    is_a: [lymphadenopathy]
    snomed: 127199000
    hpo: HP:0034751
  supraclavicular_lymphadenopathy:
    name: supraclavicular lymphadenopathy
    type: sign
    synonyms: [supraclavicular ... (lymphadenopathy|adenopathy),
      supraclavicular (lymph node|node) ~ (enlarged|swollen|palpable|tender|nontender|firm|hard|enlargement|palpated)]
    clues: [supraclavicular (lymph node|node)]
    is_a: [lymphadenopathy]
    hpo: HP:0034750
  generalized_lymphadenopathy:
    name: generalized lymphadenopathy
    type: sign
    synonyms: [cervical axillary and inguinal (lymphadenopathy|lymph node),
      (generalized|diffuse|widespread) (painless|nontender|non tender|tender|painful|palpable|mild|peripheral|) (lymphadenopathy|adenopathy)]
    clues: [(generalized|diffuse|widespread) ... (lymphadenopathy|adenopathy)]
    is_a: [lymphadenopathy]
    snomed: 274741002
    hpo: HP:0008940
  painless_lymphadenopathy:
    name: painless lymphadenopathy
    type: sign
    synonyms: [(painless|nontender|non tender) ... (lymphadenopathy|adenopathy|lymph node),
      lymph node ... (nontender|non tender|painless),
      (painless|nontender|non tender) ... (cervical|axillary|inguinal|supraclavicular) node]
    clues: [(painless|nontender|non tender|rubbery) ... (lymphadenopathy|adenopathy|lymph node),
      lymph node ... (nontender|non tender|rubbery|painless),
      (painless|nontender|non tender|rubbery) ... (cervical|axillary|inguinal|supraclavicular) node]
    is_a: [lymphadenopathy]
  tender_lymphadenopathy:
    name: tender lymphadenopathy
    type: sign
    synonyms: [(tender|painful) ... (lymphadenopathy|adenopathy|lymph node)]
    is_a: [lymphadenopathy]
  waxing_and_waning_lymphadenopathy:
    name: waxing and waning lymphadenopathy
    type: sign
    synonyms: [(waxing and waning|waxed and waned|waxes and wanes|wax and wane) ~ (lymphadenopathy|lymph node)]
    clues: [(waxing and waning|waxed and waned|waxes and wanes|wax and wane) ~ (lymphadenopathy|lymph node|swelling|mass|lump|size)]
    is_a: [lymphadenopathy]
  splenomegaly:
    name: splenomegaly
    snomed: 16294009
    type: sign
    synonyms: [spleen ~ (enlarged|enlargement), spleen ... (palpable|palpated|felt), palpable spleen,
      splenic enlargement, spleen ... cm below, (large|big) spleen, spleen ... extends,
      (palpable|palpate|palpated) (splenic|spleen) (tip|edge), splenic (tip|edge) ... (palpable|palpated|felt)]
    clues: [(splenic|spleen) (tip|edge), mass ... left upper quadrant, left upper quadrant mass]
    hpo: HP:0001744
  massive_splenomegaly:
    name: marked splenomegaly
    type: sign
    synonyms: [spleen ~ (massively|markedly) enlarged, spleen ... (7|8|9|10|12) cm below,
      spleen ... (umbilicus|pelvis|iliac), (massively|markedly) enlarged spleen, massive splenomegaly,
      (severe|huge) splenomegaly]
    is_a: [splenomegaly]
  ecchymosis:
    name: ecchymosis
    type: sign
    synonyms: [ecchymoses, ecchymotic, bruise, bruising, bruised]
    snomed: 302227002
    hpo: HP:0031364
  easy_bruising:
    name: easy bruising
    snomed: 424131007
    type: symptom
    synonyms: [(bruise|bruising|bruised) ~ easily, easy bruisability,
      (frequent|spontaneous|unexplained|excessive|increased) (bruising|bruises),
      (bruise|bruising) ... (minor|minimal|trivial) (trauma|injury|bump), tendency to bruise, bruisability,
      easily (bruisable|bruised) skin, prone to bruising]
    clues: [(multiple|numerous|scattered|several|extensive) (bruises|ecchymoses)]
    is_a: [ecchymosis]
    hpo: HP:0000978
  gingival_bleeding:
    name: gingival bleeding
    type: symptom
    synonyms: [(gum|gingiva|gingival) ~ (bleed|bleeding|bled), bleeding ... brushing]
    clues: [mucosal bleeding]
    hpo: HP:0000225
    is_a: [mucosal_bleeding]
  prolonged_bleeding:
    name: bleeding tendency
    type: symptom
    synonyms: [(excessive|profuse|uncontrolled|persistent) bleeding ... (after|following),
      bleeding ... (dental|tooth|teeth) ... (extraction|procedure|removal), bleeding ... circumcision, bleeds easily,
      easy bleeding, bleeding (tendency|diathesis), (bleed|bleeds|bled|bleeding) ... easily,
      (bled|bleed|bleeding) (excessively|profusely|longer), bleeding ... (hard|difficult) to (control|stop),
      (difficulty|trouble) (stopping|controlling) ... bleeding,
      (extraction|circumcision|tonsillectomy) ... (bleeding|bled|oozing),
      (bleeding|bled) ... (minor|small) (cut|injury|trauma), bleeding ... wisdom, prolonged bleeding]
    clues: [bleeding (disorder|problem), excessive bleeding, (continues|continued) to bleed]
  hemarthrosis:
    name: hemarthrosis
    snomed: 81808003
    type: sign
    synonyms: [hemarthroses, (bleeding|hemorrhage) (into|in) ... joint,
      bloody (joint|synovial) (fluid|effusion|aspirate), (arthrocentesis|joint aspiration) ... blood,
      (blood|bleeding|bleed|hemorrhage) (in|into|within) ... (joint|knee),
      (aspiration|aspirate|arthrocentesis) ... (frank blood|bloody fluid), joint (bleed|bleeding)]
    clues: [(knee|joint|elbow) ... (swelling|swollen) ... (minor|minimal|trivial) (trauma|fall|injury)]
    hpo: HP:0005261
  deep_muscle_hematoma:
    name: soft tissue hematoma
    type: sign
    synonyms: [(intramuscular|muscle|soft tissue) (hematoma|bleeding|hemorrhage),
      hematoma ... (thigh|buttock|injection|vaccination), deep muscle hematoma,
      (large|spontaneous|extensive|deep) hematoma ... (arm|leg|thigh|calf|buttock|muscle)]
    clues: [(large|spontaneous|extensive|deep) hematoma]
  oozing_from_puncture_sites:
    name: oozing from puncture sites
    type: sign
    synonyms: [(oozing|bleeding|ooze) ... (venipuncture|puncture|iv|intravenous|catheter|cannula|line) ... (site|line),
      (oozing|bleeding|blood) (from|around) ... (iv|ivs|venipuncture|cannula|intravenous),
      (venipuncture|iv|catheter|puncture) site ... (oozing|bleeding)]
    clues: [blood oozing, oozing ... blood]
  delayed_bleeding:
    name: delayed bleeding
    type: symptom
    synonyms: [delayed rebleeding]
    clues: [umbilical (stump|cord) ~ bleeding]
  pica:
    name: pica
    type: symptom
    synonyms: [pagophagia, ice (craving|chewing),
      (craving|crave|craves|chews|eats|chewing|eating|eat|chew) ... (clay|dirt|chalk|soil|ice chips|ice cubes|cornstarch|laundry starch),
      (craving|craves|crave) (for|) ice, (chewing|chews|chew) (on|) ice, likes to eat ice,
      eating (laundry detergent|laundry starch|clay|chalk)]
    clues: [(craving|crave|chewing|chew|eating|eat) ... (ice|clay|dirt),
      (craving|crave|craves|chews|eats|chewing|eating) ... (ice|clay|dirt|chalk|starch|soil)]
    hpo: HP:0011856
  koilonychia:
    name: koilonychia
    type: sign
    synonyms: [(spoon|spooning|spooned|concave) ~ (nail|fingernail)]
    clues: [(brittle|flattened) ~ (nail|fingernail)]
    hpo: HP:0001598
  aquagenic_pruritus:
    name: aquagenic pruritus
    snomed: 238695001
    type: symptom
    synonyms: [(itching|itch|itchy|pruritus|itchiness) ... (shower|bath|showering|bathing),
      (shower|bath|showering|bathing) ... (itching|itch|itchy|pruritus), (itching|itchy|pruritus) ... (warm|hot) water]
    is_a: [pruritus]
  erythromelalgia:
    name: erythromelalgia
    snomed: 37151006
    type: symptom
    synonyms: [burning ... (redness|erythema) ... (hands|feet),
      burning ... (hands|feet|fingers|toes|palms) ... (red|redness|erythema|discoloration),
      (red|redness) ... burning ... (hands|feet|fingers|toes)]
    clues: [burning (pain|sensation) ... hands and feet]
    hpo: HP:0032147
  plethora:
    name: plethora
    snomed: 75246004
    type: sign
    synonyms: [plethoric, ruddy, (flushed|red|reddish) complexion]
    hpo: HP:0001050
  alcohol_induced_lymph_node_pain:
    name: alcohol-induced lymph node pain
    type: symptom
    synonyms: [(lymph node|neck|mass|lump) ... (pain|painful|hurts) ... (alcohol|drinking)]
  b_symptoms:
    name: constitutional B symptoms
    type: symptom
    synonyms: [b symptom]
    clues: [pel ebstein, (cyclical|cyclic|episodic) fever ... night sweats]
  dark_morning_urine:
    name: dark morning urine
    type: symptom
    synonyms: [(dark|red|cola colored|brown|bloody) ... urine ... (morning|waking|awakening), morning ... urine ... (dark|red|darker),
      urine ... (dark|darker|red|brown|bloody) ... (morning|wakes|waking|awakening|night), (dark|red|brown|bloody) morning urine,
      morning ... (dark|red|brown|bloody) ... urine, blood ... urine ... morning]
    is_a: [dark_urine]
  port_wine_urine:
    name: port-wine urine
    type: sign
    synonyms: [port wine ... urine, (reddish purple|purple) urine, urine ... (purple|port wine|burgundy)]
    clues: [urine ... (dark|darker|color) ... (sunlight|exposure to air|exposure to light|standing),
      urine ... (darkens|darkened|turns dark|turned dark) ... light, urine ... turns red ... (light|air|standing)]
    is_a: [dark_urine]
  blisters_on_sun_exposed_skin:
    name: blisters on sun-exposed skin
    type: sign
    synonyms: [(blister|bullae|blistering|vesicle) ... sun exposed,
      (blister|bullae|blistering) ... (dorsum|dorsal|dorsa|back) ... hand, blistering photosensitivity,
      (blister|blistering|bullae) ~ (sunlight|sun exposure),
      (blister|bullae|blistering) ... (dorsal|dorsum|forearm) ... (hand|face)]
    clues: [(blister|bullae|blistering|erosion) ... (dorsal|dorsum|forearm) ... (hand|face),
      (blister|bullae) on ... (hands|forearms)]
    is_a: [bullae]
  jaw_mass:
    name: jaw mass
    type: sign
    synonyms: [(mandibular|maxillary) (mass|tumor), (mass|tumor) ... (jaw|mandible), (jaw|mandible|mandibular) growth,
      (growth|lump) (of|on|in|over) ... (jaw|mandible)]
    clues: [(jaw|mandible|mandibular) (swelling|lesion|growth),
      (swelling|growth|lump) (of|on|in|over) ... (jaw|mandible)]
    hpo: HP:6000307
  fava_bean_ingestion:
    name: fava bean ingestion
    type: history
    synonyms: [fava, broad beans]
    clues: [bean (salad|dish|stew|dip), falafel, (ate|eating|eaten) ... beans]
  recent_blood_transfusion:
    name: blood transfusion given
    type: history
    synonyms: [(during|after|into|following|starting|receiving|received) ... transfusion,
      transfusion ... (started|begun|initiated),
      (receives|received|receiving|given) ... (packed red blood cell|packed rbc|prbc|unit of blood|fresh frozen plasma),
      transfused ... unit, unit ... (transfused|packed|whole blood|prbc),
      (transfuse|transfused|transfusion) ... (packed|platelet|plasma|rbc),
      (given|receives|received|receiving) ... blood product,
      (requires|required|undergoes|begins|started on) ... transfusion, transfusion ... (stopped|discontinued|completed),
      recent blood transfusion]
    is_a: [blood_transfusion]
  transfusion_dependence:
    name: repeated transfusions
    type: history
    synonyms: [(regular|frequent|chronic|repeated|monthly|recurrent) (blood|) transfusion, transfusion dependent,
      (multiple|numerous|several|many|periodic) (blood|) transfusion, transfusion every,
      (regular|chronic|monthly) ... (exchange transfusion|blood exchange|red cell exchange), transfusion dependence]
    is_a: [blood_transfusion]
  recent_chemotherapy:
    name: treatment with chemotherapy
    type: history
    synonyms: [(started|starting|initiated|initiation|began|induction|after|undergoing|receiving) ... chemotherapy,
      (cycle|round) of chemotherapy,
      (undergo|undergoes|received|receives|completed|following|last|first|recent|begins|starts|treated with) ... chemotherapy,
      chemotherapy ... (days|week|weeks) ago, chemotherapy ... (started|initiated|begun), on chemotherapy,
      recent chemotherapy]
  recurrent_thrombosis:
    name: recurrent thrombosis
    type: history
    synonyms: [(two|three|several|multiple|recurrent|second) ... (episode|episodes) ... (thrombosis|dvt|embolism|clot),
      (recurrent|repeated) ... (thrombosis|thromboses|embolism|emboli|clot),
      (recurrent|multiple) (deep vein thrombosis|deep venous thrombosis|deep vein thromboses|dvt|thromboses|blood clots|venous thromboembolism)]
    clues: [(recurrent|multiple|previous|prior|unprovoked) (deep vein thrombosis|deep venous thrombosis|deep vein thromboses|dvt|thromboses|blood clots|venous thromboembolism)]
  heparin_resistance:
    name: heparin resistance
    type: lab
    synonyms: [(ptt|aptt|partial thromboplastin time) ... (unchanged|fails to rise|subtherapeutic) ~ heparin]
    clues: [(ptt|aptt|partial thromboplastin time) ... (unchanged|fails to rise|subtherapeutic)]
  recurrent_pain_crises:
    name: pain crises
    type: history
    synonyms: [(pain|painful) (crisis|crises),
      (admitted|hospitalized|hospitalization|admission) ... (for|due to) (severe|) pain (episode|crisis),
      recurrent pain crises]
    clues: [episodes of severe ... (bone|limb) pain,
      (recurrent|multiple|frequent|similar|several|previous) painful episodes,
      episodes of ... pain ... (hospitalization|opioid|morphine|transfusion)]
  hypochromia:
    name: hypochromia
    type: lab
    synonyms: [hypochromic, increased central pallor, hypochromasia]
    hpo: HP:0032231
  hypersegmented_neutrophils:
    name: hypersegmented neutrophils
    type: lab
    synonyms: [(hypersegmented|hyper segmented|multilobed|hypersegmentation) ~ (neutrophil|polymorphonuclear|granulocyte|pmn),
      neutrophil ... (5|6|7|five|six) ... lobe,
      (multisegmented|multi segmented|multilobulated|multi lobed) ... neutrophil]
    clues: [megaloblast, megaloblastic changes, oval macrocyte]
  schistocytes:
    name: schistocytes
    type: lab
    synonyms: [helmet cell, (fragmented|fragmentation) ~ (red blood cell|red cell|erythrocyte|rbc), schistocytosis,
      (erythrocyte|red cell|rbc) fragments, (fragmented|helmet shaped|sheared) (blood|) cell, red blood cell fragments]
    clues: [(fragmented|helmet shaped|sheared) ... cell]
    hpo: HP:0001981
  spherocytes:
    name: spherocytes
    type: lab
    synonyms: [microspherocyte, spherocytosis, (lack|lacking|without|loss) (of|) central pallor,
      (small|dense) round ... cell ... pallor, no central pallor, spheroidal ... (cell|erythrocyte),
      (spherical|sphere shaped) ... (red blood cell|erythrocyte|rbc|red cell)]
    clues: [(spherical|sphere shaped|round) ... (red blood cell|erythrocyte|rbc|red cell)]
  elliptocytes:
    name: elliptocytes
    type: lab
    synonyms: [(elliptical|cigar shaped) (red blood cell|erythrocyte|rbc)]
  sickle_cells_on_smear:
    name: sickle cells on smear
    type: lab
    synonyms: [sickled, drepanocyte, smear ... (sickle cell|sickling),
      (crescent|crescentic|boat shaped) ... (red blood cell|red cell|erythrocyte|rbc),
      sickle shaped ... (cell|erythrocyte|rbc), positive (sickling|metabisulfite) test]
    clues: [(sickling|metabisulfite) test, (sickle|crescent) shaped ... (cell|erythrocyte|rbc)]
  target_cells:
    name: target cells
    type: lab
    synonyms: [codocyte, (bullseye|bull eye) ~ (erythrocyte|red blood cell)]
    hpo: HP:0034280
  bite_cells:
    name: bite cells
    type: lab
    synonyms: [degmacyte, (erythrocyte|red blood cell|rbc) ... bite,
      (semicircular|bite like) ... (defect|indentation) ~ (erythrocyte|red blood cell|rbc|red cell)]
    clues: [blister cell, (semicircular|bite like) ... (defect|indentation)]
    hpo: HP:0020122
  heinz_bodies:
    name: Heinz bodies
    type: lab
    synonyms: [heinz body, (denatured|precipitated|oxidized) hemoglobin, inclusion ~ (crystal violet|supravital)]
    clues: [(red blood cell|erythrocyte|rbc|red cell) ... (dark|dense|round|small) ... inclusion]
    hpo: HP:0020082
  howell_jolly_bodies:
    name: Howell-Jolly bodies
    type: lab
    synonyms: [howell jolly, nuclear remnant, basophilic (nuclear|dna) (remnant|inclusion)]
    hpo: HP:0032550
  basophilic_stippling:
    name: basophilic stippling
    type: lab
    synonyms: [stippled ... (erythrocyte|red blood cell), basophilic (granule|dots) ... (erythrocyte|red blood cell|rbc)]
  ringed_sideroblasts:
    name: ringed sideroblasts
    type: pathology
    synonyms: [(ring|ringed) sideroblast, iron laden mitochondria, perinuclear iron,
      iron ... (around|surrounding|encircling) nucleus]
    clues: [pappenheimer, sideroblast, (erythroid precursor|erythroblast) ... (iron|prussian blue),
      (iron|granule) ... (around|surrounding|encircling) nucleus, prussian blue ~ (marrow|erythroid|erythroblast),
      pappenheimer bodies]
  teardrop_cells:
    name: teardrop cells
    type: lab
    synonyms: [dacrocyte, dacryocyte, (teardrop|tear drop) ... (cell|erythrocyte|rbc)]
    clues: [leukoerythroblastic, leukoerythroblastosis]
  acanthocytes:
    name: acanthocytes
    type: lab
    synonyms: [spur cell, acanthocytosis]
    hpo: HP:0001927
  echinocytes:
    name: echinocytes
    type: lab
    synonyms: [burr cell, crenated ... (red blood cell|erythrocyte|rbc|red cell)]
    clues: [(spiculated|thorny|crenated) ... (red blood cell|erythrocyte|rbc|red cell)]
    is_a: [spiculated_red_cells]
  anisopoikilocytosis:
    name: anisopoikilocytosis
    type: lab
    clues: [anisocytosis, poikilocytosis]
    is_a: [anisocytosis, poikilocytosis]
  rouleaux_formation:
    name: rouleaux formation
    type: lab
    synonyms: [rouleaux, rouleau, (stacked|stacking|stacks) ~ (red blood cell|erythrocyte|rbc),
      coin like ... (stack|aggregate), (stack|stacked) (of|like) coin ~ (cells|smear|erythrocytes|appearance)]
    clues: [(stack|stacked) (of|) coin]
    hpo: HP:0031898
  red_cell_agglutination:
    name: red cell agglutination
    type: lab
    synonyms: [(agglutination|agglutinated|clumping|clumped) ~ (red blood cell|erythrocyte|rbc)]
    clues: [cold agglutinin]
  hemoglobin_c_crystals:
    name: hemoglobin C crystals
    type: lab
    synonyms: [hbc crystal, hexagonal crystal ... (erythrocyte|red blood cell|rbc)]
  giant_platelets:
    name: large platelets
    type: lab
    synonyms: [(large|enlarged) platelet, megathrombocyte, macrothrombocytopenia, giant platelets]
  small_platelets:
    name: small platelets
    type: lab
    synonyms: [microthrombocytopenia, platelet ... small in size]
    hpo: HP:0005537
  blasts:
    name: blast cells
    type: lab
    synonyms: [(numerous|many|increased|leukemic|immature) blast, blast ~ (smear|marrow),
      (percent|predominance of|circulating|sheets of) blast, blast (form|crisis), circulating blasts]
    clues: [immature (cell|leukocyte|white blood cell), blasts]
  myeloblasts:
    name: myeloblasts
    type: lab
    synonyms: [myeloid blast, (cd13|cd33|cd117) ~ blast]
    clues: [(myeloperoxidase|mpo) ~ positive, (stain|stains|staining) ... myeloperoxidase,
      (cd13|cd33|cd117) ~ (blast|positive|cd34), (cells|blasts) ... positive ... (myeloperoxidase|mpo)]
    is_a: [blasts]
  lymphoblasts:
    name: lymphoblasts
    type: lab
    synonyms: [immature (lymphocyte|lymphoid cell)]
    clues: [tdt, terminal deoxynucleotidyl transferase, calla, cd10 ~ (cd19|positive),
      (tdt|terminal deoxynucleotidyl transferase) ~ (positive|express|expressing|expression),
      (cd10|calla) ~ (positive|express|expressing|expression), tdt positive cells]
    is_a: [blasts]
  auer_rods:
    name: Auer rods
    type: lab
    synonyms: [auer (body|bodies),
      (rod|needle) (shaped|like) ... (cytoplasmic|azurophilic|eosinophilic|intracytoplasmic) (inclusion|granule),
      azurophilic ... (rod|needle), (needle|rod) (shaped|like) ... (inclusion|structure) ... (cytoplasm|blast),
      (blast|myeloblast|cytoplasm) ... (needle|rod) (shaped|like), (linear|elongated) ... (azurophilic|eosinophilic) ... inclusion]
  abnormal_promyelocytes:
    name: abnormal or excess promyelocytes
    type: lab
    synonyms: [faggot cell, (numerous|many|atypical|hypergranular) promyelocyte, abnormal promyelocytes]
  immature_granulocytes:
    name: immature granulocytes
    type: lab
    synonyms: [myelocyte ~ metamyelocyte, myelocyte ~ (smear|promyelocyte), immature myeloid cell, metamyelocyte, myelocyte,
      (granulocyte|myeloid) ... (all|various|different) stages]
  smudge_cells:
    name: smudge cells
    type: lab
    synonyms: [basket cell, (smudged|fragile|crushed|disrupted) ... lymphocyte, smudged cell]
    clues: [(small|mature) (appearing|) lymphocyte ... (smear|numerous|fragile)]
  cd5_positive_b_cells:
    name: CD5-positive B cells
    type: lab
    synonyms: [cd5 ~ (cd19|cd20|cd23|b cell)]
  hairy_cells:
    name: hairy cells
    type: lab
    synonyms: [(hair like|hairlike|hairy) ... projection]
    clues: [cytoplasmic projection, tartrate resistant acid phosphatase,
      (hair like|hairlike|hairy|filamentous) ... projection, TRAP,
      tartrate resistant acid phosphatase ~ (positive|stain|staining), trap positive, trap positive cells]
  atypical_lymphocytes:
    name: atypical lymphocytes
    type: lab
    synonyms: [(reactive|atypical) (lymphocyte|lymphocytosis), downey cell]
  cerebriform_lymphocytes:
    name: cerebriform lymphocytes
    type: pathology
    synonyms: [sezary cell, cerebriform (nuclei|cells|t cells)]
    clues: [cerebriform, pautrier, pautrier microabscesses]
  flower_cells:
    name: flower cells
    type: lab
    synonyms: [(flower|cloverleaf|clover leaf) (shaped|like|) (nuclei|nucleus)]
    clues: [htlv, human t (cell|) lymphotropic virus]
  pseudo_pelger_huet_cells:
    name: pseudo-Pelger-Huet cells
    type: lab
    synonyms: [pelger huet, neutrophil ... bilobed, (bilobed|hypolobulated|hyposegmented) ... neutrophil]
    clues: [(bilobed|hypolobulated|hyposegmented|hypogranular) ... neutrophil]
  toxic_granulation:
    name: toxic granulation
    type: lab
    synonyms: [toxic granule]
    clues: [dohle (body|bodies)]
  reed_sternberg_cells:
    name: Reed-Sternberg cells
    type: pathology
    synonyms: [reed sternberg, (binucleate|binucleated|bilobed) ... (cell|nuclei|nucleus) ... nucleoli, lacunar cell,
      popcorn cell, mirror image nuclei]
    clues: [cd15 ~ cd30, (binucleate|binucleated|bilobed|bi lobed) ... (giant cell|large cell|b cell),
      (large|giant) ... cell ... (bilobed|binucleate|binucleated|two nuclei),
      large (binucleate|binucleated|bilobed) cell, cd15 ~ positive]
  starry_sky_pattern:
    name: starry-sky pattern
    type: pathology
    synonyms: [starry sky, sheets of ... (lymphocyte|lymphoid cell) ... macrophage,
      (lymphocyte|lymphoid cell) ... interspersed ... (macrophage|histiocyte)]
    clues: [tingible body macrophage]
  follicular_lymphoid_architecture:
    name: follicular lymphoid architecture
    type: pathology
    synonyms: [(crowded|back to back|closely packed) ... follicle]
    clues: [centrocyte, small cleaved ... cell]
  sheets_of_large_b_cells:
    name: large lymphoid cells
    type: pathology
    synonyms: [sheets of large B cells, (large|large atypical) (b cell|b lymphocyte), large atypical lymphoid cell]
    clues: [(large|large atypical) (b cell|b lymphocyte|lymphoid cell)]
  birbeck_granules:
    name: Birbeck granules
    type: pathology
    synonyms: [birbeck, (racket|racquet) (shaped|like) ... (granule|organelle|inclusion|structure|bodies)]
    clues: [tennis (racket|racquet), cd1a, langerin, cd207, (rod|racket|racquet) shaped ... (granule|organelle),
      (cd1a|langerin|cd207) ~ (positive|stain|express|expressing)]
  hemophagocytosis:
    name: hemophagocytosis
    type: pathology
    synonyms: [(macrophage|histiocyte) ... (engulfing|phagocytosing) ... (erythrocyte|red blood cell|blood cell)]
    snomed: 61070002
    hpo: HP:0012156
  hypocellular_bone_marrow:
    name: hypocellular bone marrow
    type: pathology
    synonyms: [marrow ~ (hypocellular|hypocellularity|hypoplastic|acellular),
      marrow ... (decreased|low|reduced) cellularity, (replaced|replacement) ... (fat|adipocyte) ... marrow,
      empty marrow,
      marrow ... (replaced|replacement|filled|infiltration|mostly|predominantly) ... (fat|fatty|adipocyte|adipose),
      fatty (bone|) marrow]
    clues: [marrow ... (fat|fatty|adipocyte|adipose)]
  hypercellular_bone_marrow:
    name: hypercellular bone marrow
    type: pathology
    synonyms: [marrow ~ (hypercellular|hypercellularity)]
  dry_tap:
    name: dry tap
    type: pathology
    synonyms: [marrow (aspiration|aspirate) ... (unsuccessful|dry)]
    clues: [marrow ~ (fibrosis|fibrotic), reticulin fibrosis]
  marrow_dysplasia:
    name: marrow dysplasia
    type: pathology
    synonyms: [dysplastic ... (erythroid|myeloid|megakaryocyte|precursor), (trilineage|multilineage) dysplasia]
  increased_megakaryocytes:
    name: increased megakaryocytes
    type: pathology
    synonyms: [megakaryocytic hyperplasia, megakaryocyte ~ (increased|numerous|hyperplasia), abundance of megakaryocytes]
    clues: [megakaryocyte ~ (increased|numerous|hyperplasia|enlarged)]
  absent_erythroid_precursors:
    name: reduced erythroid precursors
    type: pathology
    synonyms: [(absence|paucity|lack|decreased) ... erythroid (precursor|progenitor), erythroid (hypoplasia|aplasia),
      absent erythroid precursors]
    clues: [giant (pronormoblast|proerythroblast)]
  marrow_plasmacytosis:
    name: excess or abnormal plasma cells
    type: pathology
    synonyms: [marrow ... plasma cell, (clonal|monoclonal|atypical) plasma cell, plasmacytosis,
      plasma cell ... (marrow|smear), (sheets|increased|numerous|abundant|abnormal) ... plasma cell,
      marrow plasmacytosis, clock face (chromatin|nuclei)]
    clues: [clock face, eccentric ... nuclei ... (chromatin|perinuclear), (russell|dutcher) (body|bodies), mott cell]
  monoclonal_protein:
    name: monoclonal protein
    type: lab
    synonyms: [monoclonal (spike|band|peak|immunoglobulin|igg|iga|paraprotein), paraprotein, paraproteinemia,
      (gamma|igg) spike, monoclonal (kappa|lambda|light chain|component), electrophoresis ... (spike|monoclonal),
      (spike|peak) ... gamma (region|globulin|protein|band), m spike,
      m protein ~ (serum|urine|electrophoresis|spike|monoclonal)]
    clues: [electrophoresis ... (spike|monoclonal|peak), (spike|peak|increase) ... gamma (region|globulin|protein|band),
      m (spike|protein)]
  monoclonal_igm:
    name: monoclonal IgM
    type: lab
    synonyms: [igm (spike|paraprotein|m protein), igm monoclonal, (spike|monoclonal|paraprotein|m protein) ~ igm]
    is_a: [monoclonal_protein]
  bence_jones_protein:
    name: Bence Jones protein
    type: lab
    synonyms: [bence jones, light chain ~ (urine|urinary)]
    clues: [free (kappa|lambda|) light chain]
  lytic_bone_lesions:
    name: lytic bone lesions
    type: imaging
    synonyms: [(lytic|osteolytic) ... lesion, punched out ... (lytic|skull|bone),
      (lucent|radiolucent|lucencies) ... skull, punched out (lesion|defect) ... (vertebra|spine|rib|calvarium|pelvis),
      (skull|calvarium) ... (punched out|lucent|lucency|radiolucent), (lytic|osteolytic) (area|defect|foci|change),
      multiple (lucent|radiolucent) ... (lesion|area) ... (bone|spine|vertebra|rib|pelvis|femur|humerus)]
    clues: [multiple (lucent|radiolucent) ... (lesion|area)]
  crew_cut_skull:
    name: hair-on-end skull
    type: imaging
    synonyms: [crew cut, hair on end, crewcut, crew-cut skull]
    clues: [chipmunk (facies|face), (maxillary|maxilla) (overgrowth|hyperplasia), prominent (maxilla|malar eminence),
      (widening|expansion|widened) ... (diploic|marrow space|marrow cavity), prominent (cheekbone|cheek bone)]
  amyloid_deposits:
    name: amyloid deposits
    type: pathology
    synonyms: [apple green, green birefringence, beta pleated, amyloid (deposit|deposition|fibril),
      congo red ~ (positive|birefringence|birefringent), congophilic]
    clues: [congo red, amorphous ... (eosinophilic|pink|extracellular) ... (material|deposit|mass)]
  periorbital_purpura:
    name: periorbital purpura
    type: sign
    synonyms: [purpura around ... eye, (purpura|petechiae) ... periorbital (region|area)]
    clues: [pinch purpura, waxy ... (eyelid|skin thickening),
      (ecchymoses|purpura|petechiae) ... periorbital (region|area)]
    hpo: HP:0025552
  pancytopenia:
    name: pancytopenia
    snomed: 127034005
    type: lab
    synonyms: [pancytopenic, (all|three) cell lines ... (decreased|low|reduced)]
    is_a: [anemia, thrombocytopenia, leukopenia]
    hpo: HP:0001876
  positive_direct_coombs_test:
    name: positive Coombs test
    type: lab
    synonyms: [(coombs|antiglobulin) ~ positive, (agglutination|agglutinate) ... (anti igg|anti human|antihuman),
      positive direct Coombs test]
  increased_osmotic_fragility:
    name: increased osmotic fragility
    type: lab
    synonyms: [(lysis|lyse|hemolysis|fragility) ... hypotonic,
      osmotic fragility ~ (increased|positive|abnormal|elevated)]
    clues: [osmotic fragility, eosin 5 maleimide, acidified glycerol lysis,
      eosin 5 maleimide ~ (decreased|reduced|low|abnormal|positive)]
  loss_of_cd55_and_cd59:
    name: loss of CD55 or CD59
    type: lab
    synonyms: [loss of CD55 and CD59,
      (cd55|cd59) ~ (negative|absent|absence|deficient|deficiency|lack|lacking|loss|decreased|reduced)]
    clues: [cd55, cd59, (ham|sucrose hemolysis|sucrose lysis) test]
  hemoglobinuria:
    name: hemoglobinuria
    snomed: 68600005
    type: lab
    clues: [hemosiderinuria, urine hemosiderin, hemoglobinemia, pink plasma, (plasma|serum) free hemoglobin,
      (dipstick|urine) ... positive ... (hemoglobin|heme)]
    hpo: HP:0003641
  elevated_hemoglobin_a2:
    name: elevated hemoglobin A2
    type: lab
    synonyms: [(hba2|hb a2|hemoglobin a2) ~ (elevated|increased|increase|high)]
    clues: [(elevated|increased) ... a2]
  elevated_fetal_hemoglobin:
    name: elevated fetal hemoglobin
    type: lab
    synonyms: [(hbf|hb f|hemoglobin f|fetal hemoglobin) ~ (elevated|increased|increase|high)]
  hemoglobin_s_on_electrophoresis:
    name: hemoglobin S detected
    type: lab
    synonyms: [(hbs|hemoglobin s) ~ (electrophoresis|band|present), hbss, hemoglobin S on electrophoresis]
    clues: [(glutamic acid|glutamate) ~ valine]
  hemoglobin_barts_or_h_on_electrophoresis:
    name: hemoglobin Barts or H on electrophoresis
    type: lab
    synonyms: [(hemoglobin|hb) (barts|h), hbh]
  philadelphia_chromosome:
    name: Philadelphia chromosome
    type: lab
    synonyms: [bcr abl, bcr abl1, t 9 22, 9 22 translocation, (abl|abl1) ~ (fusion|bcr),
      translocation ~ chromosome 9 and 22]
    clues: [chromosome 9 and 22]
  t_15_17:
    name: translocation t(15;17)
    type: lab
    synonyms: [t 15 17, 15 17 translocation, pml rar(a|), translocation ~ chromosome 15 and 17]
    clues: [chromosome 15 and 17]
  t_8_14:
    name: translocation t(8;14)
    type: lab
    synonyms: [t 8 14, 8 14 translocation, translocation ~ chromosome 8 and 14]
    clues: [chromosome 8 and 14]
  t_14_18:
    name: translocation t(14;18)
    type: lab
    synonyms: [t 14 18, 14 18 translocation, translocation ~ chromosome 14 and 18]
    clues: [chromosome 14 and 18]
  t_11_14:
    name: translocation t(11;14)
    type: lab
    synonyms: [t 11 14, 11 14 translocation, translocation ~ chromosome 11 and 14]
    clues: [chromosome 11 and 14, cyclin d1]
  jak2_mutation:
    name: JAK2 mutation
    type: lab
    synonyms: [v617f, (jak2|jak 2|janus kinase 2) ~ (mutation|mutated|positive)]
    clues: [jak2, jak 2, janus kinase 2]
  low_leukocyte_alkaline_phosphatase:
    name: low leukocyte alkaline phosphatase
    type: lab
    synonyms: [(leukocyte alkaline phosphatase|lap score) ~ (low|decreased|reduced)]
    hpo: HP:0004852
  high_leukocyte_alkaline_phosphatase:
    name: high leukocyte alkaline phosphatase
    type: lab
    synonyms: [(leukocyte alkaline phosphatase|lap score) ~ (high|increased|elevated)]
  abnormal_ristocetin_test:
    name: abnormal ristocetin test
    type: lab
    synonyms: [ristocetin ~ (abnormal|decreased|reduced|impaired|low), (fail|not) ... (aggregate|agglutinate) ... ristocetin,
      (no|absent|lack of) ... (aggregation|agglutination) ... ristocetin, ristocetin ... (no|absent) ... (aggregation|agglutination)]
  low_adamts13_activity:
    name: low ADAMTS13 activity
    type: lab
    synonyms: [(adamts13|adamts 13) ~ (low|decreased|reduced|deficiency|deficient|absent|undetectable)]
    clues: [adamts13, adamts 13]
  platelet_factor_4_antibodies:
    name: platelet factor 4 antibodies
    type: lab
    synonyms: [(platelet factor 4|pf4) ~ (antibody|autoantibody|igg|positive), serotonin release assay ~ positive]
    clues: [platelet factor 4, pf4, serotonin release assay]
  uncorrected_mixing_study:
    name: uncorrected mixing study
    type: lab
    synonyms: [(not|fails to|failed to) (correct|normalize) ... (mixing|normal plasma),
      mixing (study|test) ... (not correct|fails to correct|uncorrected)]
  activated_protein_c_resistance:
    name: activated protein C resistance
    type: lab
    synonyms: [resistance to activated protein c]
    hpo: HP:0012175
  elevated_porphobilinogen:
    name: elevated porphobilinogen
    type: lab
    synonyms: [(porphobilinogen|pbg) ~ (elevated|increased|high|positive)]
    clues: [porphobilinogen ~ (elevated|increased|high|urine|urinary), (aminolevulinic acid|pbg) ... porphobilinogen,
      pbg]
  elevated_uroporphyrin:
    name: elevated porphyrins
    type: lab
    synonyms: [elevated uroporphyrin, (uroporphyrin|porphyrin) ~ (elevated|increased|high)]
    clues: [(uroporphyrin|porphyrin) ~ (elevated|increased|high|urine|urinary),
      urine ... (coral|pink) ... (fluorescence|wood)]
  thumb_and_radial_anomalies:
    name: thumb or radial anomaly
    type: sign
    synonyms: [(hypoplastic|absent|bifid|malformed|missing|triphalangeal) ... thumb,
      (absent|hypoplastic) (radius|radii), radial ray, thumb ... (hypoplastic|absent|malformed|abnormal|short),
      (abnormal|short|extra) thumb, radial (aplasia|hypoplasia), thumb and radial anomalies]
  chromosomal_breakage:
    name: chromosomal breakage
    type: lab
    synonyms: [chromosome (breakage|break), chromosomal (break|fragility)]
    clues: [diepoxybutane]
  urinary_orotic_acid:
    name: elevated orotic acid
    type: lab
    synonyms: [orotic acid ~ (elevated|increased|high|crystals)]
    clues: [orotic acid ~ (urine|urinary|elevated|increased), urinary orotic acid]
  mast_cell_infiltrate:
    name: mast cell infiltrate
    type: pathology
    synonyms: [mast cell ~ (aggregate|infiltrate|cluster|infiltration)]
  intrinsic_factor_antibodies:
    name: intrinsic factor antibodies
    type: lab
    synonyms: [(antibody|autoantibody) ~ intrinsic factor, anti intrinsic factor]
    clues: [(antibody|autoantibody) ~ (intrinsic factor|parietal cell), anti (intrinsic factor|parietal cell)]
  petechiae:
    name: petechiae
    hpo: HP:0000967
    snomed: 271813007
    type: sign
    synonyms: [petechia, petechial, pinpoint ... (red|hemorrhagic|purple) ... (spot|macule|lesion|dot),
      (pinpoint|punctate) hemorrhage, (tiny|small) red dots, (pinpoint|punctate) (red|purple) (rash|mark)]
    clues: [(nonblanching|non blanching|nonblanchable) ... (macule|spot),
      (pinpoint|tiny|punctate) (red|purple) (rash|papule|mark),
      (red|purple) (spot|dot|macule) ... (not blanch|nonblanching|non blanching)]
  purpura:
    name: purpura
    hpo: HP:0000979
    snomed: 423902002
    type: sign
    synonyms: [purpuric, purple (spot|rash|blotches)]
    clues: [(nonblanching|non blanching|nonblanchable|non blanchable) ... (rash|lesion),
      (rash|lesion|papule|macule|spot) ... not blanch, rash ... not (change|fade|disappear) ... (palpation|pressure)]
  darier_sign:
    name: Darier sign
    hpo: HP:0025081
    type: sign
    synonyms: [(urticate|wheal|swell) ... (rubbed|stroked|rubbing|stroking)]
  ebv_dna_in_csf:
    name: Epstein-Barr virus DNA in spinal fluid
    type: lab
    synonyms: [(csf|cerebrospinal fluid) ~ (ebv|epstein barr)]
  oxidant_drug_exposure:
    name: oxidant drug exposure
    type: history
    synonyms: [mothball, naphthalene]
    clues: [(prophylaxis|prophylactic|medication|drug|pill) ... (for|against|prevent) malaria]
  african_ancestry:
    name: African ancestry
    type: social
    synonyms: [african american, african (descent|origin|heritage), black (boy|girl|child|infant)]
  bleeding_in_male_relatives:
    name: bleeding in male relatives
    type: history
    synonyms: [(uncle|grandfather) ... (bleeding|bled|hemophilia|bruising|hemorrhage)]
    clues: [(uncle|grandfather) ... (had|has) similar]
  cold_induced_acrocyanosis:
    name: discoloration of the fingers or toes
    type: sign
    synonyms: [(blue|bluish|cyanotic|purple|discolored|dusky) (fingers|fingertips) and toes,
      (cyanosis|discoloration) ... (fingertip|fingers|toes|ears|nose) ... cold,
      (discolored|cyanotic|dusky) (fingers|fingertips), cyanosis of (fingertips|fingers), cold-induced acrocyanosis]
  massive_transfusion:
    name: large-volume transfusion
    type: history
    synonyms: [(8|9|10|11|12|13|14|15|20|ten|twelve) units ... (packed|blood|prbc|red), massive transfusion]
    is_a: [recent_blood_transfusion]
  blood_bank_error:
    name: mismatched blood
    type: history
    synonyms: [(mismatched|incompatible|mislabeled|wrong) (blood|unit)]
    clues: [(clerical|labeling) error]
  gingival_infiltration:
    name: gingival infiltration
    type: sign
    synonyms: [leukemic ... (gingiva|gum)]
    clues: [(leukemic|leukemia) ... (gingiva|gum|cutis), chloroma]
  engorged_retinal_veins:
    name: sausage-link retinal veins
    type: sign
    synonyms: [(sausage|segmented) ... retinal (vein|vessel), retinal (vein|vessel) ... (sausage|segmented)]
  falling_platelet_count:
    name: falling platelet count
    type: lab
    synonyms: [(drop|fall|decline) in ... platelet, platelet ... (dropped|fallen|fell|declined)]
  splenic_collection:
    name: splenic fluid collection
    type: imaging
    synonyms: [fluid collection ~ (spleen|splenic)]
    clues: [(fluid collection|rim enhancing) ~ (spleen|splenic)]
  wedge_shaped_splenic_defect:
    name: wedge-shaped splenic defect
    type: imaging
    synonyms: [wedge shaped ~ (spleen|splenic)]
  gene_deletion_5q:
    name: deletion of 5q
    type: lab
    synonyms: [del 5q, 5q (deletion|minus|syndrome)]
  mucosal_pallor:
    name: mucosal pallor
    type: sign
    synonyms: [(mucous membranes|mucosa) (are|is|appear|appears) ... pale, pale (mucous membranes|mucosa)]
    is_a: [pallor]
  rubbery_lymph_nodes:
    name: rubbery lymph nodes
    type: sign
    synonyms: [rubbery ~ (lymph node|lymphadenopathy)]
    is_a: [lymphadenopathy]
  left_upper_quadrant_mass:
    name: left upper quadrant mass
    type: sign
    synonyms: [mass ... left upper quadrant]
    is_a: [abdominal_mass]
  multiple_bruises:
    name: multiple bruises
    type: sign
    synonyms: [(multiple|numerous|scattered|several|extensive) (bruises|ecchymoses)]
    is_a: [ecchymosis]
  mucosal_bleeding:
    name: mucosal bleeding
    type: sign
  bleeding_disorder_history:
    name: bleeding disorder
    type: history
    synonyms: [bleeding (disorder|problem)]
  oozing_of_blood:
    name: oozing of blood
    type: sign
    synonyms: [blood oozing, oozing ... blood]
  umbilical_stump_bleeding:
    name: umbilical stump bleeding
    type: sign
    synonyms: [umbilical (stump|cord) ~ bleeding]
  brittle_nails:
    name: brittle nails
    type: sign
    synonyms: [brittle ~ (nail|fingernail), nails ... break easily]
    hpo: HP:0001808
  urine_darkening_on_standing:
    name: urine that darkens on standing
    type: sign
    synonyms: [urine ... (dark|darker|color) ... (sunlight|exposure to air|exposure to light|standing),
      urine ... (darkens|darkened|turns dark|turned dark) ... light, urine ... turns red ... (light|air|standing)]
    is_a: [dark_urine]
  jaw_swelling:
    name: jaw swelling
    type: sign
    synonyms: [mandibular swelling, swelling (of|on|in|over) ... (jaw|mandible)]
    hpo: HP:0030793
  recurrent_pain_episodes:
    name: recurrent episodes of pain
    type: symptom
    synonyms: [(recurrent|multiple|frequent|similar|several|previous) painful episodes]
  megaloblastic_changes:
    name: megaloblastic changes
    type: lab
    synonyms: [megaloblast]
  oval_macrocytes:
    name: oval macrocytes
    type: lab
    synonyms: [macro ovalocyte, macroovalocyte, oval macrocyte]
    is_a: [macrocytosis]
  blister_cells:
    name: blister cells
    type: lab
    synonyms: [blister cell]
  red_cell_inclusions:
    name: red cell inclusions
    type: lab
    synonyms: [(erythrocyte|red blood cell|rbc) inclusions,
      inclusions ... (within|inside) ... (erythrocytes|red blood cells|rbc), intraerythrocytic inclusions,
      (red blood cell|erythrocyte|rbc|red cell) ... (dark|dense|round|small) ... inclusion]
  pappenheimer_bodies:
    name: Pappenheimer bodies
    type: lab
    synonyms: [pappenheimer]
    hpo: HP:0020081
  leukoerythroblastosis:
    name: leukoerythroblastosis
    type: lab
    synonyms: [leukoerythroblastic]
  spiculated_red_cells:
    name: spiculated red cells
    type: lab
    synonyms: [(spiculated|thorny) ... (red blood cell|erythrocyte|rbc|red cell)]
  anisocytosis:
    name: anisocytosis
    type: lab
    hpo: HP:0011273
  poikilocytosis:
    name: poikilocytosis
    type: lab
    hpo: HP:0004447
  cold_agglutinins:
    name: cold agglutinins
    type: lab
    synonyms: [cold agglutinin]
  immature_cells:
    name: immature cells
    type: lab
    synonyms: [immature (cell|leukocyte|white blood cell)]
  myeloperoxidase_positive_cells:
    name: myeloperoxidase staining
    type: lab
    synonyms: [(stain|stains|staining) ... myeloperoxidase, (myeloperoxidase|mpo) positive,
      (cells|blasts) ... positive ... (myeloperoxidase|mpo)]
  tdt_positive_cells:
    name: TdT-positive cells
    type: lab
    synonyms: [(tdt|terminal deoxynucleotidyl transferase) ~ (positive|express|expressing|expression)]
  cd10_positive_cells:
    name: CD10-positive cells
    type: lab
    synonyms: [(cd10|calla) ~ (positive|express|expressing|expression)]
  trap_positive_cells:
    name: TRAP-positive cells
    type: lab
    synonyms: [tartrate resistant acid phosphatase ~ (positive|stain|staining), trap positive]
  pautrier_microabscesses:
    name: Pautrier microabscesses
    type: pathology
    synonyms: [pautrier]
  htlv_infection:
    name: human T-lymphotropic virus
    type: lab
    synonyms: [htlv, human t (cell|) lymphotropic virus]
  dohle_bodies:
    name: Döhle bodies
    type: lab
    synonyms: [dohle (body|bodies)]
  cd15_and_cd30_positive_cells:
    name: CD15- and CD30-positive cells
    type: pathology
    synonyms: [cd15 ~ cd30]
  large_binucleate_cells:
    name: large binucleate cells
    type: pathology
    synonyms: [(binucleate|binucleated|bilobed|bi lobed) ... (giant cell|large cell|b cell),
      (large|giant) ... cell ... (bilobed|binucleate|binucleated|two nuclei),
      large (binucleate|binucleated|bilobed) cell]
  tingible_body_macrophages:
    name: tingible body macrophages
    type: pathology
    synonyms: [tingible body macrophage]
  small_cleaved_cells:
    name: small cleaved cells
    type: pathology
    synonyms: [centrocyte, small cleaved ... cell]
  langerhans_cell_markers:
    name: Langerhans cell markers
    type: pathology
    synonyms: [(cd1a|langerin|cd207) ~ (positive|stain|express|expressing)]
  marrow_fibrosis:
    name: bone marrow fibrosis
    type: pathology
    synonyms: [marrow ~ (fibrosis|fibrotic), reticulin fibrosis]
  free_light_chains:
    name: free light chains
    type: lab
    synonyms: [free (kappa|lambda|) light chain]
  maxillary_overgrowth:
    name: prominent maxillae
    type: sign
    synonyms: [chipmunk (facies|face), (maxillary|maxilla) (overgrowth|hyperplasia), prominent (maxilla|malar eminence),
      prominent (cheekbone|cheek bone), expansion of ... (maxilla|maxillary)]
  marrow_space_expansion:
    name: marrow space expansion
    type: imaging
    synonyms: [(widening|expansion|widened) ... (diploic|marrow space|marrow cavity)]
  amorphous_deposits:
    name: amorphous extracellular material
    type: pathology
    synonyms: [amorphous ... (eosinophilic|pink|extracellular) ... (material|deposit|mass)]
  reduced_ema_binding:
    name: reduced eosin-5-maleimide binding
    type: lab
    synonyms: [eosin 5 maleimide ~ (decreased|reduced|low|abnormal|positive)]
  hemosiderinuria:
    name: hemosiderinuria
    type: lab
    synonyms: [urine hemosiderin]
    hpo: HP:0012543
  hemoglobinemia:
    name: hemoglobinemia
    type: lab
    synonyms: [pink plasma]
  parietal_cell_antibodies:
    name: parietal cell antibodies
    type: lab
    synonyms: [(antibody|autoantibody) ~ parietal cell, anti parietal cell]
  nonblanching_rash:
    name: nonblanching rash
    type: sign
    synonyms: [(nonblanching|non blanching|nonblanchable) ... (macule|spot),
      (red|purple) (spot|dot|macule) ... (not blanch|nonblanching|non blanching),
      (nonblanching|non blanching|nonblanchable|non blanchable) ... (rash|lesion),
      (rash|lesion|papule|macule|spot) ... not blanch, rash ... not (change|fade|disappear) ... (palpation|pressure),
      (do|does) not (blanch|disappear|fade) (on|with|under|upon) pressure,
      (lesions|spots|areas|rash|macules|papules) ... (non blanchable|nonblanchable|non blanching|nonblanching),
      (lesions|spots|areas|rash|macules|papules) ... not blanch]
    is_a: [rash]
  malaria_prophylaxis:
    name: malaria prophylaxis
    type: history
    synonyms: [(malaria|antimalarial) (chemoprophylaxis|pills),
      (prophylaxis|prophylactic|medication|drug|pill) ... (for|against|prevent) malaria]
  similar_illness_in_male_relatives:
    name: similar illness in a male relative
    type: history
    synonyms: [(uncle|grandfather) ... (had|has) similar]
  nucleated_red_cells:
    name: nucleated red cells
    type: lab
    synonyms: [nucleated (red blood cell|erythrocyte|rbc), normoblast]
  polychromasia:
    name: polychromasia
    type: lab
    synonyms: [polychromatophilia]
    hpo: HP:0034609
  mature_lymphocytes_on_smear:
    name: small mature lymphocytes
    type: lab
    synonyms: [mature appearing lymphocytes]
  malignant_cells:
    name: malignant cells
    type: pathology
    synonyms: [(tumor|cancer|neoplastic|carcinoma) cells]
  prominent_nucleoli:
    name: prominent nucleoli
    type: pathology
  mitotic_figures:
    name: mitotic figures
    type: pathology
  high_nuclear_to_cytoplasmic_ratio:
    name: high nuclear-to-cytoplasmic ratio
    type: pathology
    synonyms: [(high|increased) (nuclear|nucleus) (to|) (cytoplasmic|cytoplasm) ratio]
  spindle_cells:
    name: spindle cells
    type: pathology
    synonyms: [spindle shaped cells]
  multinucleated_giant_cells:
    name: multinucleated giant cells
    type: pathology
    synonyms: [multinucleate giant cells, giant multinucleated cells]
  poorly_differentiated_tumor:
    name: poorly differentiated tumor
    type: pathology
    synonyms: [(poorly differentiated|undifferentiated|anaplastic) (cells|neoplasm|malignancy)]
  lymph_node_metastasis:
    name: tumor in lymph nodes
    type: pathology
    synonyms: [(lymph node|nodal) (metastasis|involvement)]
  fixed_lymph_nodes:
    name: hard or fixed lymph node
    type: sign
    synonyms: [(hard|fixed|immobile|nonmobile) ... lymph node]
    is_a: [lymphadenopathy]

diagnoses:
  anemia:
    name: anemia
    snomed: 271737000
    synonyms: [anemic, low (red|) blood count]
    icd10cm: D64.9
    course: chronic
    rarity: common
    background: true
    nonspecific: true
    findings:
      commonly_seen: [fatigue, pallor, dyspnea, conjunctival pallor, tachycardia, low hematocrit]
    pointers:
      test: [complete blood count, reticulocyte count]
    plan: Identify and treat the cause. Follow the blood count.
  microcytic_anemia:
    name: microcytic anemia
    snomed: 234349007
    synonyms: [microcytic hypochromic anemia, hypochromic (microcytic|) anemia]
    is_a: [anemia, microcytosis]
    icd10cm: D50.9
    also: [D64.9]
    course: acute
    days: 180
    rarity: common
    nonspecific: true
    requires: [microcytosis, low mcv]
    findings:
      commonly_seen: [anemia, low mcv, fatigue, pallor]
    plan: Check iron studies, and hemoglobin electrophoresis if iron stores are normal.
  megaloblastic_anemia:
    name: megaloblastic anemia
    snomed: 53165003
    is_a: [anemia, macrocytosis]
    icd10cm: D53.1
    also: [D53.9]
    course: acute
    days: 180
    rarity: uncommon
    nonspecific: true
    requires: [macrocytosis, high mcv, hypersegmented neutrophils]
    findings:
      highly_suggestive: [hypersegmented neutrophils]
      commonly_seen: [anemia, high mcv, fatigue, pallor, glossitis]
    pointers:
      mechanism: [impaired dna synthesis]
    plan: Check B12, folate and methylmalonic acid. Review medications and alcohol use.
    clues: [macrocytic anemia]
  hemolytic_anemia:
    name: hemolytic anemia
    snomed: 61261009
    synonyms: [(intravascular|extravascular) hemolysis]
    is_a: [anemia]
    icd10cm: D59.9
    also: [D58.9]
    course: chronic
    rarity: uncommon
    nonspecific: true
    findings:
      highly_suggestive: [low haptoglobin]
      commonly_seen: [anemia, jaundice, high ldh, high reticulocyte count, high indirect bilirubin, splenomegaly, dark_urine,
        high bilirubin]
    plan: Identify and treat the cause. Follow hemoglobin and hemolysis markers.
  iron_deficiency_anemia:
    name: iron deficiency anemia
    snomed: 87522002
    synonyms: [iron deficiency, iron deficient, anemia ... (due to|from) iron deficiency, deficiency (of|in) iron, low iron stores]
    is_a: [anemia]
    icd10cm: D50.9
    also: [D50.0]
    course: acute
    days: 180
    rarity: common
    risk_factors: [menorrhagia, pregnancy, celiac disease]
    findings:
      highly_suggestive: [low ferritin, high tibc, koilonychia, pica, low transferrin saturation]
      commonly_seen: [anemia, low mcv, microcytosis, hypochromia, fatigue, pallor, conjunctival pallor, low iron, high rdw, menorrhagia,
        dyspnea, positive_fecal_occult_blood, melena, cow_milk_intake, glossitis, restless legs syndrome, thrombocytosis,
        exertional_dyspnea, low mchc, anisopoikilocytosis, angular cheilitis]
      rules_out: [high ferritin]
    pointers:
      test: [iron studies, ferritin, (increased|elevated|high) ... (tibc|iron binding capacity|red cell distribution width), colonoscopy,
        occult blood, (decreased|low) ... (ferritin|transferrin saturation|serum iron), (increased|elevated) transferrin]
      treatment: [iron (supplementation|supplement|therapy), ferrous sulfate, oral iron, (intravenous|iv|parenteral|supplemental) iron,
        iron (replacement|sucrose|dextran|sulfate)]
      mechanism: [(chronic|menstrual|occult) blood loss, (decreased|impaired|defective) heme (synthesis|production),
        (inadequate|insufficient|low) ... iron, esophageal web, restless leg]
    plan: Replace iron and look for a source of blood loss. Repeat the blood count and ferritin in 4 to 8 weeks.
    drugs: [ferrous sulfate]
  anemia_of_chronic_disease:
    name: anemia of chronic disease
    snomed: 234347009
    synonyms: [anemia of (chronic|) inflammation, anemia of chronic (illness|disorder)]
    is_a: [anemia]
    icd10cm: D63.8
    course: chronic
    rarity: common
    requires: [anemia]
    risk_factors: [rheumatoid arthritis, systemic lupus erythematosus, tuberculosis, crohn_disease, osteomyelitis]
    findings:
      highly_suggestive: [low tibc, high ferritin]
      commonly_seen: [anemia, low iron, fatigue, pallor, high esr, arthralgia, rheumatoid_arthritis, systemic_lupus_erythematosus,
        high crp, microcytosis, morning_stiffness]
      rules_out: [low ferritin, high tibc, macrocytosis]
    pointers:
      mechanism: [hepcidin, iron ... (sequestration|trapping|trapped), (decreased|reduced) ... iron binding capacity, ferroportin,
        (decreased|impaired|reduced) ... iron (release|utilization), (increased|elevated|high) ... ferritin, (decreased|low) ... tibc,
        chronic inflammation]
      treatment: [(treat|treatment of) underlying]
    plan: Treat the underlying inflammatory disease. Follow the blood count and iron studies.
  anemia_of_chronic_kidney_disease:
    name: anemia of chronic kidney disease
    snomed: 49708008
    synonyms: [anemia (of|in|due to) (renal|kidney|chronic renal) (disease|failure), renal anemia]
    is_a: [anemia]
    icd10cm: D63.1
    age: [0.5, 110]
    course: chronic
    rarity: uncommon
    specialties: [Hematology_Oncology, Nephrology]
    requires: [anemia]
    findings:
      highly_suggestive: [chronic kidney disease, end_stage_renal_disease, low erythropoietin]
      commonly_seen: [anemia, fatigue, pallor, high creatinine, low reticulocyte count, dialysis, high bun, exertional_dyspnea]
      rules_out: [macrocytosis, low ferritin]
    pointers:
      treatment: [erythropoietin, epoetin, darbepoetin]
      mechanism: [(decreased|reduced|deficiency) ~ erythropoietin, (inadequate|insufficient|impaired|low) ... (erythropoietin|epo),
        peritubular interstitial]
    plan: Replete iron stores and support red cell production to a hemoglobin of 10 to 11.5 g/dL.
    drugs: [epoetin alfa]
  vitamin_b12_deficiency:
    name: vitamin B12 deficiency
    snomed: 190634004
    synonyms: [(b12|b 12|cobalamin|cyanocobalamin) deficiency, deficiency of (vitamin b12|cobalamin), b12 deficiency anemia,
      (deficiency|deficient) (in|of) (vitamin|) (b12|b 12|cobalamin), (vitamin b12|cobalamin) malabsorption]
    icd10cm: E53.8
    also: [D51.9]
    course: chronic
    rarity: common
    risk_factors: [vegan diet, gastrectomy, metformin, crohn disease, nitrous_oxide, proton_pump_inhibitor]
    findings:
      highly_suggestive: [low vitamin b12, high methylmalonic acid, hypersegmented neutrophils, loss_of_vibration_sense, vegan diet,
        glossitis, macrocytosis]
      commonly_seen: [anemia, high mcv, paresthesia, fatigue, pallor, high homocysteine, ataxia, romberg_sign, megaloblastic_anemia,
        gait_disturbance, numbness, hyperreflexia, memory loss, peripheral_neuropathy, gastric_bypass, gastrectomy, bowel_resection,
        babinski sign]
    pointers:
      pathogen: [diphyllobothrium]
      test: [methylmalonic acid, methylmalonyl coa, hypersegmented, methylmalonate]
      treatment: [vitamin b12, cobalamin, cyanocobalamin]
      mechanism: [terminal ileum, ileal resection, methionine synthase, (dorsal|posterior) column, methylmalonyl coa mutase,
        odd chain fatty acid, impaired dna synthesis, b12]
    plan: Replace vitamin B12 and look for the cause of malabsorption. Repeat the blood count in 8 weeks.
    drugs: [cyanocobalamin]
  pernicious_anemia:
    name: pernicious anemia
    snomed: 84027009
    synonyms: [addisonian anemia]
    is_a: [vitamin_b12_deficiency, anemia]
    icd10cm: D51.0
    course: chronic
    rarity: uncommon
    typical_age: [30, 90]
    risk_factors: [hashimoto thyroiditis, vitiligo]
    findings:
      pathognomonic: [intrinsic factor antibodies]
      highly_suggestive: [low vitamin b12, hypersegmented neutrophils, atrophic gastritis, macrocytosis]
      commonly_seen: [anemia, high mcv, glossitis, paresthesia, fatigue, vitiligo, hypothyroidism, loss_of_vibration_sense,
        hashimoto thyroiditis, graves_disease, type_1_diabetes_mellitus, high gastrin, ataxia]
    pointers:
      antibody: [intrinsic factor, parietal cell]
      test: [schilling]
      lesion: [(atrophic|autoimmune|chronic) gastritis, (gastric|fundal|fundic) ... atrophy, achlorhydria,
        gastric (adenocarcinoma|carcinoma|cancer|carcinoid)]
    plan: Lifelong parenteral B12 replacement. Follow the blood count and arrange upper endoscopy.
    drugs: [cyanocobalamin]
  folate_deficiency_anemia:
    name: folate deficiency anemia
    snomed: 85649008
    synonyms: [(folate|folic acid|vitamin b9) deficiency, deficiency of (folate|folic acid), (deficiency|deficient) in (folate|folic acid),
      folate deficient]
    icd10cm: D52.9
    also: [E53.8]
    course: acute
    days: 180
    rarity: uncommon
    risk_factors: [heavy_alcohol_use, methotrexate, phenytoin]
    findings:
      highly_suggestive: [low folate, hypersegmented neutrophils, macrocytosis]
      commonly_seen: [anemia, high mcv, glossitis, fatigue, pallor, high homocysteine, heavy_alcohol_use, methotrexate, phenytoin,
        megaloblastic_anemia, poor_diet, alcohol_use_disorder, goat_milk_intake, trimethoprim_sulfamethoxazole]
      rules_out: [high methylmalonic acid, loss_of_vibration_sense, low vitamin b12]
    pointers:
      treatment: [folate, folic acid, leucovorin, folinic acid]
      mechanism: [dihydrofolate reductase, tetrahydrofolate, jejunum, (thymidine|thymidylate|dtmp) synthesis, impaired dna synthesis,
        normal methylmalonic, vitamin b9]
      test: [(elevated|increased) ... homocysteine]
    plan: Replace folate after excluding B12 deficiency. Dietary counseling and a repeat blood count in 8 weeks.
    drugs: [folic acid]
  sideroblastic_anemia:
    name: sideroblastic anemia
    snomed: 41841004
    is_a: [anemia]
    icd10cm: D64.3
    also: [D64.0]
    course: chronic
    rarity: rare
    requires: [anemia, ringed sideroblasts, isoniazid, tuberculosis]
    risk_factors: [isoniazid, heavy_alcohol_use]
    findings:
      highly_suggestive: [isoniazid, basophilic stippling, high iron]
      commonly_seen: [anemia, low mcv, high ferritin, high transferrin saturation, fatigue, pallor, tuberculosis, antituberculous_drug,
        hypochromia, low tibc]
      pathognomonic: [ringed sideroblasts]
    pointers:
      enzyme: [(ala|aminolevulinic acid|aminolevulinate) synthase]
      test: [prussian blue, (ring|ringed) sideroblast]
      treatment: [pyridoxine, vitamin b6]
      mechanism: [pyridoxal, (impaired|defective|decreased) ... (heme|protoporphyrin) synthesis, iron ... mitochondria,
        glycine ... succinyl]
    plan: Remove offending drugs and alcohol. Follow the blood count and monitor for iron overload.
    drugs: [pyridoxine]
  thalassemia:
    name: thalassemia
    snomed: 40108008
    synonyms: [thalassemia (trait|minor)]
    icd10cm: D56.9
    course: congenital
    rarity: uncommon
    requires: [anemia, microcytosis, target_cells, elevated_hemoglobin_a2, high hemoglobin_a2, crew_cut_skull, transfusion_dependence]
    findings:
      highly_suggestive: [target cells]
      commonly_seen: [anemia, low mcv, microcytosis, hypochromia, pallor, splenomegaly, mediterranean_ancestry, hemoglobin_electrophoresis]
      rules_out: [low ferritin]
    pointers:
      test: [hemoglobin electrophoresis]
      mechanism: [globin (chain|) (synthesis|production)]
    plan: Confirm by hemoglobin electrophoresis. Avoid unneeded iron and offer genetic counseling.
  beta_thalassemia:
    name: beta thalassemia
    snomed: 65959000
    synonyms: [beta thalassemia (major|intermedia), thalassemia major, cooley anemia, beta thal (major|intermedia|)]
    is_a: [thalassemia]
    icd10cm: D56.1
    course: congenital
    rarity: uncommon
    findings:
      highly_suggestive: [elevated hemoglobin a2, elevated fetal hemoglobin, high hemoglobin_f, crew cut skull, target cells,
        transfusion dependence, high hemoglobin_a2, low hemoglobin_a]
      commonly_seen: [anemia, low mcv, microcytosis, hepatosplenomegaly, pallor, jaundice, failure to thrive, frontal bossing,
        mediterranean_ancestry, high ferritin]
    pointers:
      gene: [beta globin, splice site, splicing]
      test: [hemoglobin electrophoresis]
      treatment: [deferoxamine, deferasirox]
      mechanism: [ineffective erythropoiesis, extramedullary hematopoiesis, (excess|unpaired|precipitation) ... alpha (globin|chain),
        beta chain, iron overload, kozak]
    plan: Transfuse to the target hemoglobin and monitor iron burden. Hematology follow-up and genetic counseling.
    drugs: [folic acid]
  beta_thalassemia_minor:
    name: beta thalassemia minor
    snomed: 269175006
    synonyms: [beta thalassemia trait, beta thal (minor|trait), heterozygous beta thalassemia]
    is_a: [beta_thalassemia]
    icd10cm: D56.3
    course: congenital
    rarity: uncommon
    findings:
      highly_suggestive: [elevated hemoglobin a2, high hemoglobin_a2, target cells]
      commonly_seen: [anemia, low mcv, microcytosis, mediterranean_ancestry, asymptomatic, routine_visit, high erythrocyte_count]
      rules_out: [crew cut skull, transfusion dependence, low ferritin, hepatosplenomegaly, failure to thrive]
    pointers:
      test: [hemoglobin a2, hba2, hemoglobin electrophoresis]
      gene: [beta globin, splice site, splicing, spliceosome, intron ... chromosome 11, small nuclear ribonucleoprotein, snrnp]
    plan: No treatment is needed. Avoid unneeded iron and offer genetic counseling.
  alpha_thalassemia:
    name: alpha thalassemia
    snomed: 68913001
    synonyms: [alpha thalassemia (trait|minor|minima|major), (hemoglobin h|hbh|hemoglobin barts) disease]
    is_a: [thalassemia]
    icd10cm: D56.0
    also: [D56.3]
    course: congenital
    rarity: uncommon
    findings:
      pathognomonic: [hemoglobin barts or h on electrophoresis]
      highly_suggestive: [target cells]
      commonly_seen: [anemia, low mcv, microcytosis, hypochromia, splenomegaly, pallor, asia_exposure, hydrops fetalis]
      rules_out: [elevated_hemoglobin_a2, high hemoglobin_a2]
    pointers:
      gene: [alpha globin, (cis|trans) deletion, alpha chain, deletion ... alpha, chromosome 16, (gamma|beta) (chain|globin|) tetramer]
    plan: Follow the blood count, avoid unneeded iron and offer genetic counseling.
  sickle_cell_disease:
    name: sickle cell disease
    snomed: 35434009
    synonyms: [sickle cell (anemia|disorder), (hbss|hemoglobin ss) disease, homozygous sickle cell, sickle cell,
      (hbsc|hemoglobin sc) disease]
    is_a: [anemia]
    icd10cm: D57.1
    course: congenital
    rarity: common
    risk_factors: [africa_exposure]
    complications: [acute chest syndrome, osteomyelitis, avascular necrosis, priapism]
    findings:
      pathognomonic: [sickle cells on smear]
      highly_suggestive: [hemoglobin s on electrophoresis, high hemoglobin_s, recurrent pain crises, dactylitis, howell jolly bodies]
      commonly_seen: [anemia, bone pain, jaundice, high reticulocyte count, priapism, african_ancestry, hydroxyurea, prolonged_erection,
        osteomyelitis, avascular_necrosis, transfusion_dependence, cholelithiasis, hand_pain, target_cells, exchange_transfusion, pallor,
        swollen_red_hands_and_feet]
    pointers:
      gene: [glutam(ic acid|ate) ~ valine, missense, amino acid substitution, point mutation ... (beta globin|hemoglobin), hemoglobin s,
        hbs, valine]
      test: [hemoglobin electrophoresis, transcranial doppler, howell jolly]
      treatment: [hydroxyurea, (increase|increased|increases) ... (fetal hemoglobin|hemoglobin f|hbf),
        (prophylactic penicillin|penicillin prophylaxis), pneumococcal (vaccine|vaccination), ribonucleotide reductase,
        exchange transfusion]
      mechanism: [(polymerization|polymerizes) ~ hemoglobin, autosplenectomy, sickling, functional asplenia,
        splenic (dysfunction|autoinfarction|atrophy), papillary necrosis, hydrophobic interaction]
      pathogen: [salmonella]
    plan: Hematology follow-up, hydration and vaccination against encapsulated organisms. Return at once for fever.
    drugs: [hydroxyurea, folic acid]
  sickle_cell_vaso_occlusive_crisis:
    name: sickle cell vaso-occlusive crisis
    snomed: 417425009
    synonyms: [(vaso occlusive|vasoocclusive) (crisis|crises|pain|episode), sickle cell (pain|) crisis, sickle cell dactylitis,
      hand foot syndrome ... sickle, sickle (pain|) crisis]
    is_a: [sickle_cell_disease]
    icd10cm: D57.00
    also: [D57.219]
    course: acute
    days: 10
    leaves: [sickle_cell_disease]
    rarity: uncommon
    symptom_days: [0, 10]
    requires: [sickle cell disease, sickle cells on smear, dactylitis, recurrent_pain_crises, hemoglobin_s_on_electrophoresis]
    findings:
      highly_suggestive: [sickle cell disease, recurrent pain crises, dactylitis]
      commonly_seen: [bone pain, back pain, leg pain, anemia, high reticulocyte count, hand_pain, arm_pain, swollen_red_hands_and_feet]
    pointers:
      mechanism: [vaso occlusion, microvascular occlusion]
      treatment: [(intravenous|iv) (morphine|hydromorphone|opioid), hydration ... (analgesia|pain control), hydroxyurea]
    plan: Prompt analgesia, IV fluids and incentive spirometry. Watch for fever and chest symptoms.
    drugs: [morphine]
    disposition: admit
  acute_chest_syndrome:
    name: acute chest syndrome
    snomed: 372146004
    is_a: [sickle_cell_disease]
    icd10cm: D57.01
    course: acute
    days: 14
    leaves: [sickle_cell_disease]
    rarity: uncommon
    symptom_days: [0, 10]
    specialties: [Hematology_Oncology, Pulmonology]
    requires: [sickle cell disease]
    findings:
      highly_suggestive: [sickle cell disease, pulmonary infiltrate]
      commonly_seen: [chest pain, fever, dyspnea, hypoxemia, cough, tachypnea]
    pointers:
      treatment: [exchange transfusion]
    plan: Oxygen, analgesia, antibiotics and incentive spirometry. Transfuse if hypoxemia worsens.
    drugs: [ceftriaxone, azithromycin, morphine]
    disposition: admit
  splenic_sequestration_crisis:
    name: splenic sequestration crisis
    synonyms: [splenic sequestration, sequestration crisis]
    icd10cm: D57.02
    course: acute
    days: 10
    leaves: [sickle_cell_disease]
    rarity: rare
    typical_age: [0.3, 8]
    symptom_days: [0, 10]
    requires: [sickle cell disease, african_ancestry, africa_exposure, dactylitis, sickle_cells_on_smear]
    findings:
      highly_suggestive: [sickle cell disease, splenomegaly, high reticulocyte count]
      commonly_seen: [anemia, hypotension, tachycardia, thrombocytopenia, pallor, abdominal pain, african_ancestry,
        left_upper_quadrant_pain, jaundice, dactylitis, swollen_red_hands_and_feet, lethargy]
    pointers:
      mechanism: [(pooling|trapping|sequestration) ~ (spleen|splenic), splenomegaly]
    plan: Restore volume and transfuse cautiously. Follow spleen size and hemoglobin.
    disposition: admit
  aplastic_crisis:
    name: aplastic crisis
    synonyms: [transient aplastic crisis]
    icd10cm: D61.89
    also: [D60.1]
    course: acute
    days: 14
    rarity: rare
    symptom_days: [0, 10]
    requires: [sickle cell disease, hereditary spherocytosis, thalassemia, reticulocytopenia]
    findings:
      highly_suggestive: [low reticulocyte count, sickle cell disease, hereditary_spherocytosis]
      commonly_seen: [anemia, pallor, fatigue, fever, tachycardia, dyspnea, recent_viral_illness, lethargy, recurrent_pain_crises,
        hydroxyurea]
      rules_out: [reticulocytosis]
    pointers:
      pathogen: [parvovirus, single stranded dna, viral infection, b19, (infection|destruction) ... erythroid (progenitor|precursor)]
    plan: Transfuse as needed with droplet precautions. Follow the reticulocyte count.
    disposition: admit
  sickle_cell_trait:
    name: sickle cell trait
    snomed: 16402000
    synonyms: [sickle trait, sickle cell carrier]
    icd10cm: D57.3
    course: congenital
    rarity: uncommon
    incompatible: [sickle_cell_disease]
    findings:
      highly_suggestive: [hemoglobin s on electrophoresis]
      commonly_seen: [hematuria, nocturia, african_ancestry, renal papillary necrosis]
    pointers:
      mechanism: [papillary necrosis, hyposthenuria, isosthenuria]
    plan: Genetic counseling. Avoid dehydration and extreme exertion.
  hemoglobin_c_disease:
    name: hemoglobin C disease
    synonyms: [hbc disease]
    snomed: 51053007
    icd10cm: D58.2
    course: congenital
    rarity: rare
    findings:
      pathognomonic: [hemoglobin c crystals]
      highly_suggestive: [target cells]
      commonly_seen: [anemia, splenomegaly, jaundice]
    pointers:
      gene: [glutam(ic acid|ate) ~ lysine]
    plan: Follow the blood count and offer genetic counseling.
    drugs: [folic acid]
  g6pd_deficiency:
    name: glucose-6-phosphate dehydrogenase deficiency
    snomed: 124134002
    synonyms: [g6pd deficiency, favism, deficiency of (g6pd|glucose 6 phosphate dehydrogenase),
      glucose 6 phosphate dehydrogenase (enzyme|) (defect|deficient), g6pd (deficient|defect)]
    icd10cm: D55.0
    also: [D75.A]
    course: congenital
    rarity: uncommon
    symptom_days: [0, 10]
    findings:
      highly_suggestive: [bite cells, heinz bodies, fava bean ingestion, primaquine, dapsone, oxidant_drug_exposure, dark urine,
        antimalarial]
      commonly_seen: [anemia, jaundice, back pain, high reticulocyte count, high ldh, low haptoglobin, high indirect bilirubin,
        trimethoprim sulfamethoxazole, nitrofurantoin, scleral icterus, fatigue, hemolytic_anemia, african_ancestry,
        mediterranean_ancestry, sulfonamide, hemoglobinuria, high bilirubin, pallor, new_medication, recent_antibiotic_use]
      rules_out: [positive_direct_coombs_test]
    pointers:
      enzyme: [glucose 6 phosphate dehydrogenase, g6pd]
      lesion: [heinz body, bite cell]
      mechanism: [nadph, glutathione, pentose phosphate, hexose monophosphate, oxidative (stress|damage|injury), 6 phosphogluconolactone,
        hmp shunt, x linked recessive, (denatured|denaturation|oxidized|oxidation) ~ hemoglobin, nadp, red pulp]
      test: [glucose 6 phosphate ... (assay|spectrophotometry|level|activity), fluorescent spot]
    plan: Stop the oxidant trigger, hydrate and follow hemoglobin. Give a list of drugs and foods to avoid.
  pyruvate_kinase_deficiency:
    name: pyruvate kinase deficiency
    snomed: 124331002
    synonyms: [deficiency of pyruvate kinase]
    icd10cm: D55.21
    course: congenital
    rarity: rare
    typical_age: [0, 15]
    findings:
      highly_suggestive: [echinocytes]
      commonly_seen: [anemia, jaundice, splenomegaly, high reticulocyte count, high indirect bilirubin, neonatal_jaundice,
        hemolytic_anemia, low haptoglobin, high ldh, pallor, blood_transfusion]
    pointers:
      enzyme: [pyruvate kinase]
      mechanism: [phosphoenolpyruvate ... pyruvate, 2 3 (bpg|bisphosphoglycerate), (decreased|impaired|insufficient) atp,
        rigid (red blood cell|erythrocyte|rbc), glycolysis, glycolytic, right shift]
    plan: Transfuse as needed and monitor for gallstones and iron overload.
    drugs: [folic acid]
  hereditary_spherocytosis:
    name: hereditary spherocytosis
    snomed: 55995005
    synonyms: [congenital spherocytosis]
    icd10cm: D58.0
    course: congenital
    rarity: uncommon
    typical_age: [0, 40]
    findings:
      pathognomonic: [increased osmotic fragility]
      highly_suggestive: [spherocytes, high mchc]
      commonly_seen: [anemia, jaundice, splenomegaly, high reticulocyte count, high indirect bilirubin, cholelithiasis, pallor, high rdw,
        neonatal_jaundice, hemolytic_anemia, high ldh, high bilirubin, right upper quadrant pain]
      rules_out: [positive direct coombs test]
    pointers:
      gene: [spectrin, ankyrin, band 3, protein 4 2]
      test: [osmotic fragility, eosin 5 maleimide, glycerol lysis]
      treatment: [splenectomy]
      mechanism: [(erythrocyte|red blood cell|red cell|rbc) ... (membrane|cytoskeleton|cytoskeletal),
        (pigment|pigmented|bilirubin) (gallstone|stone), (increased|elevated) ... (mchc|mean corpuscular hemoglobin concentration),
        spherocyte]
    plan: Follow the blood count and screen for gallstones. Discuss splenectomy if hemolysis is severe.
    drugs: [folic acid]
  hereditary_elliptocytosis:
    name: hereditary elliptocytosis
    synonyms: [elliptocytosis]
    snomed: 178935009
    icd10cm: D58.1
    course: congenital
    rarity: rare
    findings:
      highly_suggestive: [elliptocytes]
      commonly_seen: [anemia, splenomegaly, jaundice]
    plan: Observe with periodic blood counts.
  autoimmune_hemolytic_anemia:
    name: autoimmune hemolytic anemia
    snomed: 413603009
    synonyms: [warm (autoimmune hemolytic anemia|agglutinin disease|antibody hemolytic anemia), immune (mediated|) hemolytic anemia,
      autoimmune hemolysis, autoimmune destruction of (red blood cell|erythrocyte|rbc|red cell),
      (warm|igg mediated) (aiha|hemolytic anemia|hemolysis), evans syndrome]
    abbreviations: [AIHA]
    is_a: [hemolytic_anemia]
    icd10cm: D59.10
    also: [D59.11]
    course: chronic
    days: 365
    rarity: uncommon
    risk_factors: [systemic lupus erythematosus, chronic lymphocytic leukemia, methyldopa]
    findings:
      highly_suggestive: [spherocytes]
      commonly_seen: [anemia, jaundice, splenomegaly, high reticulocyte count, high ldh, low haptoglobin, high indirect bilirubin, fatigue,
        pallor, dark_urine, chronic lymphocytic leukemia, systemic lupus erythematosus]
      pathognomonic: [positive direct coombs test]
      rules_out: [recent_blood_transfusion]
    pointers:
      antibody: [(igg|antibody|autoantibody) ... (erythrocyte|red blood cell|rbc), warm agglutinin,
        (erythrocyte|red blood cell|rbc) ... (coated|opsonized), type 2 hypersensitivity]
      test: [direct (coombs|antiglobulin), coombs test]
    plan: Start immunosuppression, look for an underlying cause and follow hemolysis markers.
    drugs: [prednisone, folic acid]
    disposition: admit
  cold_agglutinin_disease:
    name: cold agglutinin disease
    snomed: 127055007
    synonyms: [cold (agglutinin|) (autoimmune|) hemolytic anemia, cold agglutinin syndrome]
    is_a: [autoimmune_hemolytic_anemia]
    icd10cm: D59.12
    course: chronic
    rarity: rare
    requires: [anemia, jaundice, cold_induced_acrocyanosis, pallor, red_cell_agglutination, blue_toes, cold_induced_finger_color_change]
    findings:
      highly_suggestive: [red cell agglutination, positive direct coombs test, cold induced finger color change, cold_induced_acrocyanosis,
        mycoplasma_pneumonia]
      commonly_seen: [anemia, jaundice, dark urine, high ldh, livedo reticularis, blue_toes, cold_exposure, infectious_mononucleosis,
        pneumonia, recent_viral_illness, lymphadenopathy, cyanosis]
    pointers:
      antibody: [igm ... (erythrocyte|red blood cell), cold agglutinin, anti (c3|c3d), igm (antibody|autoantibody|mediated),
        (erythrocyte|red blood cell) ... coated, i antigen]
      treatment: [(avoid|avoidance) ... cold]
      test: [direct (coombs|coomb|antiglobulin)]
    plan: Avoid cold exposure, warm all infusions and look for infection or lymphoma.
    drugs: [folic acid]
  paroxysmal_nocturnal_hemoglobinuria:
    name: paroxysmal nocturnal hemoglobinuria
    snomed: 1963002
    abbreviations: [PNH]
    icd10cm: D59.5
    course: chronic
    rarity: rare
    typical_age: [15, 65]
    findings:
      pathognomonic: [loss of cd55 and cd59]
      highly_suggestive: [dark morning urine, hemoglobinuria, budd chiari syndrome]
      commonly_seen: [anemia, pancytopenia, dark urine, high ldh, low haptoglobin, fatigue, abdominal pain, jaundice,
        high reticulocyte count, leukopenia, thrombocytopenia, deep vein thrombosis, portal vein thrombosis, hematuria, hemolytic_anemia,
        high bilirubin]
      rules_out: [positive_direct_coombs_test]
    pointers:
      gene: [piga, gpi anchor, glycosylphosphatidylinositol, decay accelerating factor]
      test: [cd55, cd59, flow cytometry]
      treatment: [eculizumab]
      mechanism: [complement mediated (hemolysis|lysis), (venous|hepatic vein) thrombosis, gpi, pig a, cd55, cd59,
        complement (regulatory|inhibitor|inhibition), c5]
    plan: Vaccinate against meningococcus before complement blockade. Monitor for thrombosis.
    drugs: [eculizumab]
  microangiopathic_hemolytic_anemia:
    name: microangiopathic hemolytic anemia
    snomed: 51071000
    synonyms: [(mechanical|macroangiopathic|traumatic) (hemolytic anemia|hemolysis), thrombotic microangiopathy]
    is_a: [hemolytic_anemia]
    icd10cm: D59.4
    also: [M31.10]
    course: acute
    rarity: uncommon
    nonspecific: true
    findings:
      highly_suggestive: [schistocytes]
      commonly_seen: [anemia, high ldh, low haptoglobin, jaundice, prosthetic valve, valve_replacement, aortic_stenosis, dark_urine,
        high reticulocyte count]
    pointers:
      mechanism: [mechanical (destruction|shearing|damage), shear stress]
      lesion: [schistocyte, fragmented (erythrocyte|red blood cell), helmet cell]
    plan: Find the cause of red cell fragmentation urgently. Follow the smear, platelets and renal function.
    disposition: admit
  aplastic_anemia:
    name: aplastic anemia
    snomed: 306058006
    synonyms: [bone marrow (failure|aplasia)]
    is_a: [anemia]
    icd10cm: D61.9
    also: [D61.3, D61.1]
    course: chronic
    rarity: rare
    symptom_days: [3, 120]
    risk_factors: [radiation_exposure, solvent_exposure, methimazole, propylthiouracil]
    findings:
      highly_suggestive: [hypocellular bone marrow, pancytopenia, low reticulocyte count]
      commonly_seen: [anemia, thrombocytopenia, leukopenia, petechiae, fatigue, pallor, easy bruising, chloramphenicol, carbamazepine,
        gingival bleeding, epistaxis, ecchymosis, neutropenia, recurrent_infections, fever]
      rules_out: [splenomegaly, blasts]
    pointers:
      lesion: [hypocellular, marrow ... (fat|fatty|adipocyte)]
      treatment: [(antithymocyte|anti thymocyte) globulin]
      mechanism: [(destruction|failure|loss) ... (hematopoietic|stem cell), (increased|elevated) erythropoietin]
      test: [bone marrow (biopsy|aspiration)]
    plan: Stop possible offending drugs and support with transfusions. Evaluate for transplant or immunosuppression.
    procedures: [bone marrow biopsy]
    disposition: admit
  fanconi_anemia:
    name: Fanconi anemia
    snomed: 30575002
    icd10cm: D61.03
    course: congenital
    rarity: rare
    typical_age: [2, 16]
    life_changing: true
    findings:
      pathognomonic: [chromosomal breakage]
      highly_suggestive: [thumb and radial anomalies, pancytopenia, cafe au lait spots]
      commonly_seen: [short stature, anemia, thrombocytopenia, high mcv, microcephaly, easy bruising, hypocellular bone marrow,
        hypopigmentation, hyperpigmentation, petechiae, leukopenia]
    pointers:
      mechanism: [dna (crosslink|cross link|) repair, chromosomal breakage, (cross link|crosslink|interstrand) ~ repair]
    plan: Follow blood counts, screen for malignancy and refer for transplant evaluation.
  diamond_blackfan_anemia:
    name: Diamond-Blackfan anemia
    snomed: 88854002
    synonyms: [diamond blackfan (syndrome|), congenital pure red cell aplasia]
    icd10cm: D61.01
    course: congenital
    rarity: rare
    typical_age: [0, 2]
    findings:
      highly_suggestive: [thumb and radial anomalies, absent erythroid precursors, low reticulocyte count, macrocytosis]
      commonly_seen: [anemia, high mcv, pallor, short stature, elevated fetal hemoglobin, dysmorphic_features, cleft_palate, webbed neck,
        high hemoglobin_f, poor_feeding]
      rules_out: [pancytopenia]
    pointers:
      gene: [ribosomal protein]
      mechanism: [(fetal hemoglobin|hemoglobin f|hbf) ~ (elevated|increased), erythroid progenitor, erythrocyte adenosine deaminase]
    plan: Transfuse as needed and monitor growth and iron burden. Hematology follow-up.
  pure_red_cell_aplasia:
    name: pure red cell aplasia
    snomed: 50715003
    synonyms: [red (blood|) cell aplasia]
    icd10cm: D60.9
    course: chronic
    days: 365
    rarity: rare
    requires: [anemia]
    findings:
      highly_suggestive: [absent erythroid precursors, thymoma, low reticulocyte count]
      commonly_seen: [anemia, fatigue, pallor, anterior_mediastinal_mass, myasthenia_gravis]
      rules_out: [pancytopenia, thrombocytopenia]
    plan: Look for thymoma and parvovirus infection. Transfuse as needed.
  acute_intermittent_porphyria:
    name: acute intermittent porphyria
    snomed: 234422006
    synonyms: [acute (hepatic|) porphyria]
    icd10cm: E80.21
    course: chronic
    rarity: rare
    typical_age: [15, 50]
    findings:
      highly_suggestive: [port wine urine, elevated porphobilinogen, barbiturate]
      commonly_seen: [abdominal pain, confusion, peripheral neuropathy, weakness, dark urine, hyponatremia, anxiety, constipation,
        hallucinations, tachycardia, vomiting, paresthesia, paranoia, agitation, seizure, anticonvulsant, fasting, nausea, numbness,
        abdominal_surgery, urine_turning_black]
    pointers:
      enzyme: [porphobilinogen deaminase, hydroxymethylbilane synthase, pbg deaminase, uroporphyrinogen (1|i) synthase]
      test: [porphobilinogen]
      treatment: [hemin, heme, hematin, glucose (loading|infusion), (intravenous|iv) (glucose|dextrose)]
      mechanism: [(ala|aminolevulinic acid|aminolevulinate) synthase, aminolevulinic acid, heme (synthesis|biosynthesis)]
    plan: Stop precipitating drugs, give carbohydrate loading and control pain. Monitor sodium and strength.
    drugs: [hemin]
    disposition: admit
  porphyria_cutanea_tarda:
    name: porphyria cutanea tarda
    snomed: 61860000
    icd10cm: E80.1
    course: chronic
    rarity: rare
    typical_age: [30, 75]
    specialties: [Hematology_Oncology, Dermatology]
    requires: [bullae, photosensitivity, vesicular_rash, elevated_uroporphyrin, skin_fragility, skin_lesion, rash]
    risk_factors: [hepatitis c, heavy_alcohol_use]
    findings:
      highly_suggestive: [blisters on sun exposed skin, elevated uroporphyrin, hepatitis c]
      commonly_seen: [photosensitivity, hyperpigmentation, dark urine, high ferritin, bullae, skin_fragility, alcohol_use, sun_exposure,
        sun_exposed_distribution, elevated_transaminases, skin_erosions, hirsutism]
    pointers:
      enzyme: [uroporphyrinogen (3|) decarboxylase]
      test: [uroporphyrin, urin(e|ary) porphyrin]
      treatment: [phlebotomy]
      mechanism: [uroporphyrinogen, heme (synthesis|biosynthesis)]
    plan: Avoid sun, alcohol and estrogens. Test for hepatitis C and iron overload and begin phlebotomy.
  immune_thrombocytopenia:
    name: immune thrombocytopenia
    snomed: 2897005
    synonyms: [(immune|idiopathic|autoimmune) thrombocytopenic purpura, (idiopathic|autoimmune) thrombocytopenia]
    abbreviations: [ITP]
    is_a: [thrombocytopenia]
    icd10cm: D69.3
    course: acute
    days: 180
    rarity: uncommon
    requires: [thrombocytopenia, increased megakaryocytes, petechiae, purpura, ecchymosis]
    findings:
      highly_suggestive: [thrombocytopenia, increased megakaryocytes, petechiae]
      commonly_seen: [easy bruising, epistaxis, gingival bleeding, purpura, giant platelets, menorrhagia, upper respiratory infection,
        recent_viral_illness, ecchymosis, high bleeding time]
      rules_out: [schistocytes, blasts, pancytopenia, prolonged_prothrombin_time, hepatosplenomegaly]
    pointers:
      antibody: [(antiplatelet|anti platelet) (antibody|autoantibody),
        (antibody|autoantibody) ... (platelet|gpiib|glycoprotein iib|gp iib),
        (gpiib|gp2b|gp iib|glycoprotein iib) ... (antibody|autoantibody), anti (gpiib|gp iib|glycoprotein)]
      treatment: [romiplostim, eltrombopag, (intravenous|iv) (immunoglobulin|immune globulin), ivig, splenectomy, observation]
      mechanism: [(immune|antibody) mediated ... platelet, platelet destruction]
      lesion: [(increased|increase) ... megakaryocyte]
    plan: Follow the platelet count and treat for bleeding or a count under 30,000. Avoid antiplatelet agents and contact sports.
  thrombocytopenia:
    name: thrombocytopenia
    synonyms: [low platelet (count|), thrombocytopenic, decreased platelet count,
      (reduced|decreased|low) number of platelets]
    snomed: 302215000
    icd10cm: D69.6
    course: acute
    rarity: common
    nonspecific: true
    findings:
      commonly_seen: [petechiae, easy bruising, epistaxis, gingival bleeding]
    plan: Repeat the count with a smear and review medications. Bleeding precautions.
  thrombotic_thrombocytopenic_purpura:
    name: thrombotic thrombocytopenic purpura
    snomed: 78129009
    abbreviations: [TTP]
    icd10cm: M31.19
    course: acute
    rarity: rare
    typical_age: [15, 70]
    symptom_days: [0, 21]
    requires: [thrombocytopenia, schistocytes, petechiae, purpura, low_adamts13_activity]
    findings:
      pathognomonic: [low adamts13 activity]
      highly_suggestive: [schistocytes, thrombocytopenia, confusion]
      commonly_seen: [anemia, fever, high creatinine, petechiae, high ldh, headache, jaundice, purpura, low haptoglobin,
        altered_mental_status, high indirect bilirubin, high reticulocyte count, seizure, pallor, clopidogrel, ticlopidine,
        high bleeding time]
      rules_out: [low fibrinogen, prolonged_prothrombin_time]
    pointers:
      enzyme: [adamts13, adamts 13, metalloprotease, metalloproteinase]
      treatment: [plasma exchange, plasmapheresis]
      mechanism: [(large|uncleaved|cleavage|cleave) ... (multimer|von willebrand|vwf)]
      lesion: [schistocyte, fragmented (erythrocyte|red blood cell), platelet (rich|) (microthrombi|thrombi), vwf multimer]
    plan: Urgent daily plasma exchange. Avoid platelet transfusion and follow platelets and LDH.
    drugs: [prednisone]
    procedures: [plasmapheresis]
    disposition: icu
  hemolytic_uremic_syndrome:
    name: hemolytic uremic syndrome
    snomed: 111407006
    abbreviations: [HUS]
    icd10cm: D59.30
    also: [D59.31]
    course: acute
    rarity: uncommon
    typical_age: [0.5, 14]
    symptom_days: [0, 21]
    specialties: [Hematology_Oncology, Nephrology]
    requires: [thrombocytopenia, schistocytes, high creatinine, oliguria]
    findings:
      highly_suggestive: [schistocytes, bloody diarrhea, high creatinine, thrombocytopenia]
      commonly_seen: [anemia, oliguria, pallor, hematuria, abdominal pain, petechiae, high ldh, diarrhea, high bun, undercooked_meat,
        jaundice, edema, high reticulocyte count, proteinuria, hematochezia]
      rules_out: [prolonged_prothrombin_time]
    pointers:
      pathogen: [o157, shiga (like|) toxin, enterohemorrhagic, ehec, verotoxin, 60s]
      mechanism: [microthrombi]
      lesion: [schistocyte, fragmented (erythrocyte|red blood cell), helmet cell]
    plan: Careful fluid and electrolyte management, with dialysis if needed. Avoid antibiotics and antimotility agents.
    disposition: admit
  heparin_induced_thrombocytopenia:
    name: heparin-induced thrombocytopenia
    snomed: 73397007
    abbreviations: [HIT]
    is_a: [thrombocytopenia]
    icd10cm: D75.829
    also: [D75.822]
    course: acute
    rarity: uncommon
    requires: [heparin, enoxaparin, platelet factor 4 antibodies, thrombocytopenia]
    findings:
      pathognomonic: [platelet factor 4 antibodies]
      highly_suggestive: [heparin, thrombocytopenia, falling_platelet_count, low_molecular_weight_heparin]
      commonly_seen: [deep vein thrombosis, enoxaparin, leg swelling, skin necrosis, recent_surgery, pulmonary_embolism,
        recent_hospitalization]
    pointers:
      antibody: [platelet factor 4, pf4, antibody ... heparin, heparin ... (complex|antibody), antibody ... platelet (activation|factor)]
      test: [serotonin release]
      treatment: [argatroban, bivalirudin, fondaparinux, direct thrombin inhibitor, (discontinue|stop) ... (heparin|enoxaparin),
        dabigatran, lepirudin, (inhibition|inhibits|inhibitor) ~ thrombin]
    plan: Stop the offending anticoagulant, including flushes, and switch to an alternative. Follow platelets and screen for thrombosis.
    drugs: [argatroban]
    disposition: admit
  disseminated_intravascular_coagulation:
    name: disseminated intravascular coagulation
    snomed: 67406007
    synonyms: [consumptive coagulopathy, disseminated intravascular coagulopathy]
    abbreviations: [DIC]
    icd10cm: D65
    course: acute
    days: 14
    rarity: uncommon
    risk_factors: [sepsis, placental abruption, acute promyelocytic leukemia, stillbirth, amniotic fluid embolism, acute pancreatitis,
      trauma]
    findings:
      highly_suggestive: [oozing from puncture sites, low fibrinogen, high d dimer, schistocytes, high fibrin_degradation_products,
        high prothrombin time]
      commonly_seen: [thrombocytopenia, high ptt, petechiae, ecchymosis, hypotension, sepsis, anemia, high bleeding time, vaginal_bleeding,
        purpura, septic_shock, fever, gingival_bleeding, high creatinine]
    pointers:
      test: [fibrin (split|degradation) product, (decreased|low) fibrinogen, (elevated|increased) d dimer, schistocyte]
      treatment: [cryoprecipitate, fresh frozen plasma]
      mechanism: [consumption ... (clotting|coagulation) factor, (tissue factor|thromboplastin) ... (release|circulation),
        release ... (tissue factor|thromboplastin), (widespread|systemic) activation ... (coagulation|clotting), fibrinogen]
    plan: Treat the underlying cause. Replace platelets, plasma and fibrinogen for bleeding and follow coagulation studies.
    disposition: icu
  von_willebrand_disease:
    name: von Willebrand disease
    snomed: 11093006
    synonyms: [(von willebrand factor|vwf) deficiency, deficiency of (von willebrand factor|vwf)]
    abbreviations: [vWD, VWD]
    icd10cm: D68.00
    course: congenital
    rarity: uncommon
    findings:
      highly_suggestive: [abnormal ristocetin test, low von_willebrand_factor, high bleeding time, menorrhagia, prolonged bleeding]
      commonly_seen: [epistaxis, easy bruising, gingival bleeding, high ptt, ecchymosis, dental_procedure, postpartum hemorrhage,
        low factor_viii, petechiae]
      rules_out: [thrombocytopenia, prolonged_prothrombin_time]
    pointers:
      gene: [von willebrand factor, vwf]
      test: [ristocetin]
      treatment: [desmopressin, ddavp]
      mechanism: [platelet adhesion, (binding|adhesion) ... (subendothelial|collagen), weibel palade, carrier ... factor 8,
        (prolonged|increased) bleeding time, primary hemostasis, (decreased|low|reduced) ... factor 8]
    plan: Avoid antiplatelet agents and plan hemostatic cover before procedures. Hematology follow-up.
  hemophilia:
    name: hemophilia
    snomed: 90935002
    icd10cm: D66
    course: congenital
    rarity: uncommon
    typical_age: [0, 30]
    findings:
      highly_suggestive: [hemarthrosis, high ptt, deep muscle hematoma, prolonged bleeding, bleeding_in_male_relatives]
      commonly_seen: [easy bruising, joint swelling, knee pain, joint_effusion, ecchymosis, dental_procedure, circumcision, epistaxis]
      rules_out: [thrombocytopenia, prolonged_prothrombin_time, high bleeding time, abnormal_ristocetin_test]
    pointers:
      test: [mixing study]
      mechanism: [intrinsic (coagulation|) pathway, intrinsic tenase, x linked recessive,
        (prolonged|elevated|increased) ... (partial thromboplastin|ptt|aptt), secondary hemostasis,
        (activation|conversion) of factor (x|10), hemosiderin ... (synovium|synovial|joint)]
      treatment: [factor (concentrate|replacement)]
    plan: Replace the deficient factor for bleeding. Avoid intramuscular injections and antiplatelet agents.
  hemophilia_a:
    name: hemophilia A
    snomed: 234440005
    synonyms: [factor 8 deficiency, deficiency of factor 8, classic hemophilia, factor viii deficiency, deficiency of factor viii]
    is_a: [hemophilia]
    icd10cm: D66
    course: congenital
    rarity: uncommon
    typical_age: [0, 30]
    incompatible: [hemophilia_b]
    findings:
      highly_suggestive: [low factor_viii, hemarthrosis, high ptt, deep muscle hematoma, prolonged bleeding, bleeding_in_male_relatives]
      commonly_seen: [easy bruising, joint swelling, knee pain, joint_effusion, ecchymosis, dental_procedure, circumcision, epistaxis]
      rules_out: [thrombocytopenia, prolonged_prothrombin_time, high bleeding time, abnormal_ristocetin_test]
    pointers:
      gene: [factor 8, factor viii]
      treatment: [emicizumab, factor (concentrate|replacement), desmopressin]
      mechanism: [x linked recessive, (prolonged|elevated|increased) ... (partial thromboplastin|ptt|aptt), secondary hemostasis,
        (activation|conversion) of factor (x|10), hemosiderin ... (synovium|synovial|joint)]
    plan: Replace the deficient factor for bleeding. Avoid intramuscular injections and refer to a hemophilia center.
    drugs: [factor viii concentrate]
  hemophilia_b:
    name: hemophilia B
    snomed: 41788008
    synonyms: [factor 9 deficiency, deficiency of factor 9, christmas disease, factor ix deficiency, deficiency of factor ix]
    is_a: [hemophilia]
    icd10cm: D67
    course: congenital
    rarity: rare
    typical_age: [0, 30]
    findings:
      pathognomonic: [low factor_ix]
      highly_suggestive: [hemarthrosis, high ptt, deep muscle hematoma, prolonged bleeding, bleeding_in_male_relatives]
      commonly_seen: [easy bruising, joint swelling, joint_effusion, ecchymosis, dental_procedure, circumcision, epistaxis]
      rules_out: [thrombocytopenia, prolonged_prothrombin_time, high bleeding time, abnormal_ristocetin_test]
    pointers:
      gene: [factor 9, factor ix]
    plan: Replace the deficient factor for bleeding. Avoid intramuscular injections and refer to a hemophilia center.
  factor_xi_deficiency:
    name: factor XI deficiency
    synonyms: [hemophilia c]
    snomed: 767713001
    icd10cm: D68.1
    course: congenital
    rarity: rare
    findings:
      commonly_seen: [high ptt, prolonged bleeding, easy bruising]
    pointers:
      gene: [factor 11]
    plan: Plan hemostatic cover before procedures. Hematology follow-up.
  factor_xiii_deficiency:
    name: factor XIII deficiency
    icd10cm: D68.2
    course: congenital
    rarity: rare
    findings:
      highly_suggestive: [delayed bleeding]
      commonly_seen: [easy bruising, prolonged bleeding]
    pointers:
      gene: [factor 13]
      mechanism: [(cross linking|crosslinking) ~ fibrin]
    plan: Prophylactic factor replacement through a hemophilia center.
  acquired_hemophilia:
    name: acquired hemophilia
    synonyms: [(acquired|) factor 8 inhibitor, acquired (coagulation|) factor inhibitor]
    icd10cm: D68.311
    course: chronic
    days: 365
    rarity: rare
    findings:
      highly_suggestive: [uncorrected mixing study, deep muscle hematoma]
      commonly_seen: [high ptt, ecchymosis]
    plan: Control bleeding with bypassing agents and eradicate the inhibitor.
    drugs: [prednisone]
    disposition: admit
  bernard_soulier_syndrome:
    name: Bernard-Soulier syndrome
    snomed: 234478007
    synonyms: [bernard soulier (disease|)]
    icd10cm: D69.1
    course: congenital
    rarity: rare
    findings:
      highly_suggestive: [giant platelets, abnormal ristocetin test, high bleeding time]
      commonly_seen: [thrombocytopenia, epistaxis, easy bruising, menorrhagia, gingival bleeding]
    pointers:
      gene: [(glycoprotein|gp) (ib|1b), gpib, gp1b]
      mechanism: [platelet adhesion, (von willebrand factor|vwf) receptor]
    plan: Avoid antiplatelet agents. Transfuse platelets for serious bleeding.
  glanzmann_thrombasthenia:
    name: Glanzmann thrombasthenia
    snomed: 32942005
    synonyms: [thrombasthenia, glanzmann (disease|)]
    icd10cm: D69.1
    course: congenital
    rarity: rare
    findings:
      highly_suggestive: [high bleeding time]
      commonly_seen: [epistaxis, easy bruising, menorrhagia, gingival bleeding, petechiae]
      rules_out: [thrombocytopenia, abnormal_ristocetin_test]
    pointers:
      gene: [(glycoprotein|gp) (iib|2b), gpiib, iib iiia, 2b 3a]
      mechanism: [platelet aggregation, fibrinogen receptor]
      treatment: [abciximab]
    plan: Avoid antiplatelet agents. Transfuse platelets for serious bleeding.
  uremic_platelet_dysfunction:
    name: platelet dysfunction of uremia
    synonyms: [uremic (bleeding|coagulopathy)]
    icd10cm: D69.1
    course: chronic
    days: 365
    rarity: rare
    requires: [chronic kidney disease, high creatinine]
    findings:
      highly_suggestive: [high bleeding time]
      commonly_seen: [high bun, high creatinine, easy bruising, epistaxis, dialysis, prolonged_bleeding, ecchymosis,
        oozing_from_puncture_sites, end_stage_renal_disease]
    pointers:
      mechanism: [platelet dysfunction]
      treatment: [desmopressin]
    plan: Optimize dialysis and correct anemia.
  factor_v_leiden:
    name: factor V Leiden
    snomed: 307091009
    synonyms: [factor 5 leiden (mutation|thrombophilia)]
    is_a: [thrombophilia]
    icd10cm: D68.51
    course: congenital
    rarity: uncommon
    findings:
      pathognomonic: [activated protein c resistance]
      highly_suggestive: [recurrent thrombosis]
      commonly_seen: [deep vein thrombosis, pulmonary embolism, leg swelling, miscarriage, oral_contraceptive, unilateral_leg_swelling,
        recurrent pregnancy loss, cerebral venous thrombosis]
    pointers:
      gene: [factor 5, arginine ... glutamine, factor v, leiden]
      mechanism: [resistan(t|ce) ... protein c, (resistant|resistance) ... (degradation|cleavage|inactivation), protein c resistance]
    plan: Avoid estrogens and give thromboprophylaxis in high-risk periods. Anticoagulate after thrombosis.
  thrombophilia:
    name: thrombophilia
    synonyms: [hypercoagulable state, hypercoagulability]
    snomed: 234467004
    icd10cm: D68.59
    also: [D68.69]
    course: chronic
    rarity: uncommon
    nonspecific: true
    permanent: true
    findings:
      highly_suggestive: [recurrent thrombosis]
      commonly_seen: [deep vein thrombosis, pulmonary embolism]
    plan: Evaluate for inherited and acquired causes. Thromboprophylaxis in high-risk periods.
  prothrombin_gene_mutation:
    name: prothrombin gene mutation
    synonyms: [prothrombin g20210a, g20210a]
    is_a: [thrombophilia]
    icd10cm: D68.52
    course: congenital
    rarity: rare
    findings:
      highly_suggestive: [recurrent thrombosis]
      commonly_seen: [deep vein thrombosis, pulmonary embolism]
    plan: Avoid estrogens and give thromboprophylaxis in high-risk periods.
  protein_c_deficiency:
    name: protein C deficiency
    synonyms: [deficiency of protein c, protein c or s deficiency]
    is_a: [thrombophilia]
    snomed: 76407009
    icd10cm: D68.59
    course: congenital
    rarity: rare
    findings:
      highly_suggestive: [recurrent thrombosis, skin necrosis]
      commonly_seen: [warfarin, deep vein thrombosis]
    pointers:
      gene: [protein c]
    plan: Anticoagulate after thrombosis with parenteral bridging. Offer family testing.
  protein_s_deficiency:
    name: protein S deficiency
    synonyms: [deficiency of protein s]
    is_a: [thrombophilia]
    snomed: 1563006
    icd10cm: D68.59
    course: congenital
    rarity: rare
    findings:
      highly_suggestive: [recurrent thrombosis]
      commonly_seen: [deep vein thrombosis, pulmonary embolism]
    plan: Anticoagulate after thrombosis with parenteral bridging. Offer family testing.
  antithrombin_deficiency:
    name: antithrombin deficiency
    snomed: 36351005
    synonyms: [antithrombin 3 deficiency, deficiency of antithrombin]
    is_a: [thrombophilia]
    icd10cm: D68.59
    course: congenital
    rarity: rare
    findings:
      highly_suggestive: [heparin resistance, recurrent thrombosis]
      commonly_seen: [deep vein thrombosis, pulmonary embolism, heparin, nephrotic syndrome]
    pointers:
      gene: [antithrombin]
    plan: Anticoagulate after thrombosis and give thromboprophylaxis in high-risk periods.
  warfarin_induced_skin_necrosis:
    name: warfarin-induced skin necrosis
    synonyms: [(warfarin|coumadin) (skin|) necrosis]
    icd10cm: I96
    also: [T45.515A]
    course: acute
    rarity: rare
    requires: [warfarin]
    findings:
      highly_suggestive: [warfarin, skin necrosis]
      commonly_seen: [purpura, bullae, hemorrhagic_bullae, violaceous_skin_lesions, eschar, atrial_fibrillation, deep_vein_thrombosis,
        skin_lesion]
    pointers:
      mechanism: [protein c]
    plan: Stop and reverse the offending anticoagulant and switch to a parenteral agent. Wound care.
    drugs: [vitamin k, heparin]
    disposition: admit
  leukemia:
    name: leukemia
    snomed: 93143009
    synonyms: [acute leukemia]
    icd10cm: C95.90
    course: chronic
    rarity: uncommon
    requires: [blasts, high blast_percentage, leukocytosis, anemia, leukopenia, hepatosplenomegaly, lymphadenopathy]
    findings:
      highly_suggestive: [blasts, high blast_percentage]
      commonly_seen: [anemia, thrombocytopenia, leukocytosis, fatigue, fever, easy bruising, hepatosplenomegaly]
    pointers:
      test: [bone marrow (biopsy|aspiration)]
    plan: Hematology consultation for marrow examination, flow cytometry and cytogenetics.
    procedures: [bone marrow biopsy]
    disposition: admit
  acute_lymphoblastic_leukemia:
    name: acute lymphoblastic leukemia
    snomed: 91857003
    synonyms: [acute (lymphocytic|lymphoid) leukemia, lymphoblastic (leukemia|lymphoma), (precursor|pre) (b|t) (cell|) (leukemia|all),
      (b|t) cell acute lymphoblastic leukemia]
    abbreviations: [B-ALL, T-ALL]
    is_a: [leukemia]
    icd10cm: C91.00
    course: chronic
    rarity: uncommon
    typical_age: [1, 20]
    symptom_days: [3, 120]
    risk_factors: [down_syndrome]
    findings:
      highly_suggestive: [blasts, high blast_percentage, bone pain, anterior mediastinal mass]
      commonly_seen: [anemia, thrombocytopenia, fever, lymphadenopathy, hepatosplenomegaly, petechiae, pallor, fatigue, easy bruising,
        leukocytosis, lymphocytosis, leg_pain, limp, splenomegaly, hepatomegaly, epistaxis, ecchymosis, neutropenia, down_syndrome,
        weight_loss, widened_mediastinum, recurrent_infections]
      rules_out: [auer rods]
      pathognomonic: [lymphoblasts]
    pointers:
      gene: [t 12 21, 12 21, etv6, tel aml1, hyperdiploidy]
      test: [tdt, terminal deoxynucleotidyl, cd10, calla, lymphoblast, bone marrow (biopsy|aspiration)]
      lesion: [lymphoblast, (immature|precursor|pre) (b|t) (cell|lymphocyte), tdt, cd10, cd19]
      treatment: [asparaginase, intrathecal (methotrexate|chemotherapy)]
    plan: Oncology consultation for induction with CNS prophylaxis. Tumor lysis precautions and transfusion support.
    drugs: [vincristine, prednisone, allopurinol]
    procedures: [bone marrow biopsy]
    disposition: admit
  acute_myeloid_leukemia:
    name: acute myeloid leukemia
    snomed: 91861009
    synonyms: [acute (myelogenous|myeloblastic|myelocytic|myelomonocytic|monocytic|megakaryoblastic) leukemia]
    abbreviations: [AML]
    is_a: [leukemia]
    icd10cm: C92.00
    course: chronic
    rarity: uncommon
    typical_age: [20, 95]
    symptom_days: [3, 120]
    risk_factors: [myelodysplastic syndrome, radiation_therapy, chemotherapy, down_syndrome, solvent_exposure]
    findings:
      pathognomonic: [auer rods]
      highly_suggestive: [myeloblasts, blasts, high blast_percentage, gingival_infiltration]
      commonly_seen: [anemia, thrombocytopenia, leukocytosis, fatigue, fever, gingival bleeding, petechiae, pallor, easy bruising,
        epistaxis, ecchymosis, neutropenia, pancytopenia, recurrent_infections, weight_loss, splenomegaly]
    pointers:
      test: [myeloperoxidase, auer rod, myeloblast]
      treatment: [cytarabine, daunorubicin, idarubicin]
      lesion: [auer, myeloblast, myeloid (blast|precursor), t 8 21, flt3]
    plan: Oncology consultation for induction. Tumor lysis precautions and transfusion support.
    drugs: [cytarabine, daunorubicin, allopurinol]
    procedures: [bone marrow biopsy]
    disposition: admit
  acute_promyelocytic_leukemia:
    name: acute promyelocytic leukemia
    snomed: 110004001
    synonyms: [promyelocytic leukemia, aml m3, m3 aml]
    abbreviations: [APL, APML]
    is_a: [acute_myeloid_leukemia]
    icd10cm: C92.40
    course: chronic
    rarity: rare
    typical_age: [15, 75]
    symptom_days: [3, 120]
    findings:
      pathognomonic: [t_15_17]
      highly_suggestive: [auer rods, abnormal promyelocytes, disseminated intravascular coagulation]
      commonly_seen: [thrombocytopenia, anemia, gingival bleeding, low fibrinogen, petechiae, fatigue, high d dimer,
        oozing_from_puncture_sites, prolonged_prothrombin_time, epistaxis, schistocytes]
    pointers:
      gene: [15 17, pml, retinoic acid receptor]
      treatment: [all trans retinoic acid, atra, tretinoin, arsenic trioxide, vitamin a]
      mechanism: [(differentiation|maturation) ~ (promyelocyte|myeloid|granulocyte), retinoic acid, rara]
    plan: Start differentiation therapy at once and correct coagulopathy. Watch for differentiation syndrome.
    drugs: [tretinoin]
    procedures: [bone marrow biopsy]
    disposition: admit
  chronic_myeloid_leukemia:
    name: chronic myeloid leukemia
    snomed: 92818009
    synonyms: [chronic (myelogenous|myelocytic|granulocytic) leukemia]
    abbreviations: [CML]
    is_a: [leukemia]
    icd10cm: C92.10
    course: chronic
    rarity: uncommon
    typical_age: [30, 85]
    symptom_days: [14, 730]
    findings:
      highly_suggestive: [low leukocyte alkaline phosphatase, immature granulocytes, high basophils, massive splenomegaly,
        high metamyelocytes, high myelocytes]
      commonly_seen: [leukocytosis, splenomegaly, fatigue, weight loss, night sweats, early satiety, thrombocytosis, anemia,
        left_upper_quadrant_pain, neutrophilia, eosinophilia, left_shift, hypercellular_bone_marrow]
      pathognomonic: [philadelphia chromosome]
    pointers:
      gene: [bcr abl, bcr abl1, 9 22, philadelphia, abl, chromosome 9 and 22, fusion (gene|protein)]
      treatment: [imatinib, dasatinib, tyrosine kinase inhibitor]
      mechanism: [tyrosine kinase]
      test: [(low|decreased) ... leukocyte alkaline phosphatase]
    plan: Begin targeted therapy and follow the blood count and BCR-ABL1 transcript levels.
    drugs: [imatinib]
  chronic_lymphocytic_leukemia:
    name: chronic lymphocytic leukemia
    snomed: 92814006
    synonyms: [small lymphocytic lymphoma, chronic lymphoid leukemia]
    abbreviations: [CLL]
    is_a: [leukemia]
    icd10cm: C91.10
    course: chronic
    rarity: uncommon
    age: [18, 120]
    typical_age: [50, 95]
    complications: [autoimmune hemolytic anemia]
    findings:
      pathognomonic: [smudge cells]
      highly_suggestive: [cd5 positive b cells, lymphocytosis]
      commonly_seen: [leukocytosis, lymphadenopathy, splenomegaly, fatigue, anemia, thrombocytopenia, weight loss, recurrent infections,
        painless_lymphadenopathy, generalized_lymphadenopathy, hepatosplenomegaly, night_sweats, positive_direct_coombs_test,
        low_immunoglobulins]
    pointers:
      test: [smudge cell, flow cytometry, cd5]
      treatment: [ibrutinib, fludarabine]
      lesion: [smudge, mature (b cell|lymphocyte|b lymphocyte), richter, cd23]
    plan: Stage the disease and follow blood counts. Treat when symptoms or cytopenias appear and keep vaccines current.
  hairy_cell_leukemia:
    name: hairy cell leukemia
    snomed: 118613001
    is_a: [leukemia]
    icd10cm: C91.40
    course: chronic
    rarity: rare
    typical_age: [35, 85]
    findings:
      pathognomonic: [hairy cells]
      highly_suggestive: [dry tap, massive splenomegaly]
      commonly_seen: [pancytopenia, splenomegaly, fatigue, early satiety, anemia, left_upper_quadrant_pain, thrombocytopenia, leukopenia,
        recurrent_infections, weight_loss]
    pointers:
      gene: [braf]
      test: [tartrate resistant, trap]
      treatment: [cladribine, pentostatin]
      lesion: [(cytoplasmic|hair like) projection, cd11c, cd103, red pulp]
    plan: Oncology follow-up for purine analog therapy. Infection precautions.
    drugs: [cladribine]
  adult_t_cell_leukemia_lymphoma:
    name: adult T-cell leukemia/lymphoma
    snomed: 110007008
    synonyms: [adult t cell (leukemia|lymphoma)]
    icd10cm: C91.50
    course: chronic
    rarity: rare
    typical_age: [25, 85]
    life_changing: true
    requires: [flower_cells, lymphadenopathy, lymphocytosis, rash, skin_lesion]
    findings:
      highly_suggestive: [flower cells, hypercalcemia]
      commonly_seen: [lytic bone lesions, rash, lymphadenopathy, lymphocytosis, hepatosplenomegaly, injection_drug_use, skin_lesion,
        asia_exposure]
    pointers:
      pathogen: [htlv, t (cell|) lymphotropic]
    plan: Oncology consultation for staging and systemic therapy. Monitor calcium.
  lymphoma:
    name: lymphoma
    snomed: 118600007
    synonyms: [malignant lymphoma]
    icd10cm: C85.90
    course: chronic
    rarity: uncommon
    findings:
      highly_suggestive: [painless lymphadenopathy]
      commonly_seen: [night sweats, weight loss, fever, splenomegaly, high ldh]
    pointers:
      test: [(excisional|lymph node) biopsy]
    plan: Staging and oncology referral for treatment.
  hodgkin_lymphoma:
    name: Hodgkin lymphoma
    snomed: 118599009
    synonyms: [hodgkin disease,
      (nodular sclerosis|nodular sclerosing|mixed cellularity|lymphocyte rich|lymphocyte depleted) (hodgkin|) lymphoma,
      (nodular sclerosis|mixed cellularity|lymphocyte predominant|lymphocyte depleted|lymphocyte rich) (type|subtype|hodgkin)]
    is_a: [lymphoma]
    icd10cm: C81.90
    course: chronic
    rarity: uncommon
    typical_age: [12, 80]
    symptom_days: [14, 730]
    findings:
      pathognomonic: [reed sternberg cells, alcohol induced lymph node pain]
      highly_suggestive: [painless lymphadenopathy, anterior_mediastinal_mass, supraclavicular lymphadenopathy, b_symptoms]
      commonly_seen: [night sweats, weight loss, fever, pruritus, cervical lymphadenopathy, fatigue, widened_mediastinum, neck_mass, cough,
        eosinophilia, cyclic_fever, axillary_lymphadenopathy, mediastinal lymphadenopathy]
    pointers:
      lesion: [reed sternberg, cd15, cd30, nodular sclerosis, mixed cellularity, (bilobed|binucleate|binucleated) ... (cell|nuclei),
        owl eye]
      treatment: [abvd, brentuximab]
      test: [(excisional|lymph node) biopsy]
    plan: Stage with PET-CT and refer to oncology for combination chemotherapy. Discuss fertility preservation.
    procedures: [lymph node biopsy]
  non_hodgkin_lymphoma:
    name: non-Hodgkin lymphoma
    snomed: 118601006
    synonyms: [nonhodgkin lymphoma, b cell lymphoma]
    abbreviations: [NHL]
    is_a: [lymphoma]
    icd10cm: C85.90
    course: chronic
    rarity: uncommon
    findings:
      highly_suggestive: [painless lymphadenopathy]
      commonly_seen: [night sweats, weight loss, fever, splenomegaly, high ldh, generalized lymphadenopathy, hiv_infection, neck_mass,
        abdominal_mass]
      rules_out: [reed sternberg cells]
    pointers:
      treatment: [rituximab, cd20]
    plan: Stage with PET-CT and refer to oncology for systemic therapy.
    procedures: [lymph node biopsy]
  diffuse_large_b_cell_lymphoma:
    name: diffuse large B-cell lymphoma
    synonyms: [large b cell lymphoma]
    abbreviations: [DLBCL]
    is_a: [non_hodgkin_lymphoma]
    icd10cm: C83.30
    course: chronic
    rarity: uncommon
    typical_age: [40, 95]
    findings:
      highly_suggestive: [sheets of large b cells, painless lymphadenopathy]
      commonly_seen: [night sweats, weight loss, fever, high ldh]
    pointers:
      gene: [bcl 6, bcl6]
      treatment: [r chop, rituximab, cd20]
    plan: Stage with PET-CT and begin chemoimmunotherapy after hepatitis B screening.
    drugs: [rituximab, cyclophosphamide, doxorubicin]
    procedures: [lymph node biopsy]
  follicular_lymphoma:
    name: follicular lymphoma
    snomed: 308121000
    is_a: [non_hodgkin_lymphoma]
    icd10cm: C82.90
    course: chronic
    rarity: uncommon
    typical_age: [40, 90]
    findings:
      pathognomonic: [t_14_18]
      highly_suggestive: [waxing and waning lymphadenopathy, follicular lymphoid architecture]
      commonly_seen: [painless lymphadenopathy, fatigue, splenomegaly, night sweats]
    pointers:
      gene: [bcl 2, bcl2, 14 18]
      mechanism: [(inhibition|inhibits|decreased|evasion) ... apoptosis]
      lesion: [centrocyte, small cleaved, anti apoptotic, antiapoptotic]
    plan: Stage the disease and observe if asymptomatic. Oncology follow-up.
    procedures: [lymph node biopsy]
  burkitt_lymphoma:
    name: Burkitt lymphoma
    snomed: 118617000
    is_a: [non_hodgkin_lymphoma]
    icd10cm: C83.70
    course: chronic
    rarity: rare
    typical_age: [2, 45]
    findings:
      pathognomonic: [starry sky pattern, t_8_14]
      highly_suggestive: [jaw mass]
      commonly_seen: [abdominal mass, lymphadenopathy, high ldh, weight loss, night sweats, high uric acid, africa_exposure, hiv_infection,
        facial_swelling, abdominal_distension, abdominal_pain]
    pointers:
      pathogen: [epstein barr, ebv]
      gene: [c myc, myc, 8 14]
      lesion: [starry sky]
      mechanism: [transcription (factor|activator), ki 67, chromosome 8]
    plan: Urgent staging and intensive chemotherapy with tumor lysis prophylaxis.
    drugs: [allopurinol]
    disposition: admit
  mantle_cell_lymphoma:
    name: mantle cell lymphoma
    snomed: 443487006
    is_a: [non_hodgkin_lymphoma]
    icd10cm: C83.10
    course: chronic
    rarity: rare
    typical_age: [50, 90]
    findings:
      highly_suggestive: [cd5 positive b cells]
      commonly_seen: [painless lymphadenopathy, splenomegaly, weight loss, night sweats]
      pathognomonic: [t_11_14]
    pointers:
      gene: [cyclin d1, 11 14]
    plan: Stage the disease and refer to oncology for chemoimmunotherapy.
  malt_lymphoma:
    name: MALT lymphoma
    snomed: 277622004
    synonyms: [maltoma, marginal zone (b cell|) lymphoma, mucosa associated lymphoid tissue (lymphoma|tumor), gastric lymphoma]
    is_a: [non_hodgkin_lymphoma]
    icd10cm: C88.40
    course: chronic
    rarity: rare
    typical_age: [40, 90]
    risk_factors: [sjogren syndrome]
    findings:
      commonly_seen: [epigastric pain, weight loss, positive_helicobacter_pylori_test, parotid_swelling, hashimoto_thyroiditis]
    pointers:
      gene: [11 18]
      pathogen: [pylori]
    plan: Stage the disease and eradicate Helicobacter pylori if present. Oncology follow-up.
  mycosis_fungoides:
    name: mycosis fungoides
    snomed: 118618005
    synonyms: [cutaneous t cell lymphoma]
    is_a: [non_hodgkin_lymphoma]
    icd10cm: C84.00
    also: [C84.A0]
    course: chronic
    rarity: rare
    typical_age: [40, 90]
    specialties: [Hematology_Oncology, Dermatology]
    findings:
      pathognomonic: [cerebriform lymphocytes]
      commonly_seen: [pruritus, rash, skin_plaques, lymphadenopathy, scaling, erythroderma, skin_nodules]
    pointers:
      lesion: [pautrier, cerebriform, (atypical|malignant|neoplastic) ... (cd4|t cell), epidermotropism]
    plan: Skin-directed therapy and staging. Dermatology and oncology follow-up.
    procedures: [skin biopsy]
  sezary_syndrome:
    name: Sezary syndrome
    snomed: 118611004
    is_a: [mycosis_fungoides]
    icd10cm: C84.10
    course: chronic
    rarity: rare
    typical_age: [45, 90]
    life_changing: true
    requires: [erythroderma]
    findings:
      highly_suggestive: [cerebriform lymphocytes, erythroderma]
      commonly_seen: [pruritus, lymphadenopathy, lymphocytosis]
    plan: Stage the disease and refer to oncology for systemic therapy.
  multiple_myeloma:
    name: multiple myeloma
    snomed: 109989006
    synonyms: [myeloma, plasma cell (myeloma|dyscrasia|neoplasm)]
    icd10cm: C90.00
    course: chronic
    rarity: uncommon
    age: [18, 120]
    typical_age: [45, 95]
    symptom_days: [14, 730]
    complications: [amyloidosis]
    findings:
      highly_suggestive: [lytic bone lesions, monoclonal protein, bence jones protein, rouleaux formation, marrow plasmacytosis,
        hypercalcemia, bone pain]
      commonly_seen: [anemia, high creatinine, back pain, fatigue, weight loss, high total protein, fragility fracture, high esr,
        constipation, spinal_tenderness, vertebral_compression_fracture, proteinuria, frothy_urine, high bun, pallor, recurrent_infections,
        amyloid_deposits, low anion_gap, high beta_2_microglobulin, high globulin, osteopenia, serum_protein_electrophoresis]
    pointers:
      lesion: [plasma cell, light chain, (stacked|stack) ... coin, (stacked|stacking|aggregation|grouped) ~ erythrocyte, rouleaux,
        (eosinophilic|intratubular|tubular) ... cast, monoclonal ... (protein|immunoglobulin|spike|igg), m (protein|spike), clock face,
        paraprotein, (lytic|osteolytic|punched out) lesion]
      test: [protein electrophoresis, immunofixation, skeletal survey, bence jones, rouleaux, bone marrow (biopsy|aspiration),
        urine electrophoresis]
      treatment: [bortezomib, proteasome, lenalidomide]
      mechanism: [osteoclast activating, rankl, rank ligand, (proliferation|clonal) ... (plasma|tumor) cell]
    plan: Oncology referral for induction and transplant evaluation. Hydration, bone protection and avoidance of nephrotoxins.
    drugs: [bortezomib, lenalidomide, dexamethasone]
    procedures: [bone marrow biopsy]
  mgus:
    name: monoclonal gammopathy of undetermined significance
    snomed: 277577000
    synonyms: [monoclonal gammopathy (of unknown significance|)]
    abbreviations: [MGUS]
    icd10cm: D47.2
    course: chronic
    rarity: uncommon
    typical_age: [50, 100]
    requires: [monoclonal_protein, serum_protein_electrophoresis, marrow_plasmacytosis, high total protein]
    findings:
      highly_suggestive: [monoclonal protein, asymptomatic]
      commonly_seen: [high total protein, routine_visit, serum_protein_electrophoresis, high esr, anemia]
      rules_out: [lytic bone lesions, hypercalcemia, bone_pain]
    plan: Repeat protein electrophoresis, blood count, calcium and creatinine in 6 months.
  waldenstrom_macroglobulinemia:
    name: Waldenstrom macroglobulinemia
    snomed: 190818004
    synonyms: [macroglobulinemia, lymphoplasmacytic lymphoma]
    icd10cm: C88.00
    course: chronic
    rarity: rare
    typical_age: [50, 95]
    findings:
      highly_suggestive: [monoclonal igm, hyperviscosity syndrome, engorged_retinal_veins, high igm]
      commonly_seen: [blurred vision, headache, epistaxis, peripheral neuropathy, lymphadenopathy, hepatosplenomegaly, anemia,
        rouleaux formation, fatigue, dizziness, tinnitus, gingival_bleeding, raynaud_phenomenon, high total protein, high esr, weight_loss,
        marrow_plasmacytosis, bence_jones_protein, paresthesia]
      rules_out: [lytic bone lesions]
    pointers:
      gene: [myd88]
      antibody: [monoclonal igm]
      mechanism: [hyperviscosity, (increased|elevated) ... viscosity, igm]
    plan: Check serum viscosity, with plasma exchange if symptomatic. Oncology follow-up.
    drugs: [rituximab]
  amyloidosis:
    name: amyloidosis
    snomed: 17602002
    synonyms: [(al|aa|primary|secondary|systemic|light chain) amyloidosis,
      (renal|dialysis related|transthyretin|senile|reactive) amyloidosis, amyloid (nephropathy|neuropathy)]
    icd10cm: E85.9
    also: [E85.81, E85.3]
    course: chronic
    rarity: rare
    typical_age: [40, 95]
    risk_factors: [multiple myeloma, rheumatoid arthritis]
    findings:
      pathognomonic: [amyloid deposits]
      highly_suggestive: [macroglossia, periorbital purpura]
      commonly_seen: [proteinuria, edema, hepatomegaly, restrictive cardiomyopathy, carpal tunnel syndrome, peripheral neuropathy, fatigue,
        monoclonal protein, multiple_myeloma, nephrotic syndrome, hypoalbuminemia, easy_bruising, frothy_urine, bence_jones_protein,
        rheumatoid_arthritis, hemodialysis]
    pointers:
      lesion: [amyloid, beta pleated, misfolded, transthyretin, beta 2 microglobulin, fibril, fibrillar, light chain deposition,
        birefringence ... congo]
      test: [congo red, apple green, fat pad (biopsy|aspiration)]
    plan: Type the amyloid and assess cardiac and renal involvement. Treat the underlying disorder.
  myelodysplastic_syndrome:
    name: myelodysplastic syndrome
    snomed: 109995007
    synonyms: [myelodysplasia]
    abbreviations: [MDS]
    icd10cm: D46.9
    course: chronic
    rarity: uncommon
    typical_age: [55, 100]
    risk_factors: [chemotherapy, radiation_therapy]
    complications: [acute myeloid leukemia]
    findings:
      highly_suggestive: [pseudo pelger huet cells, marrow dysplasia, ringed sideroblasts, gene_deletion_5q]
      commonly_seen: [anemia, high mcv, pancytopenia, thrombocytopenia, fatigue, hypercellular bone marrow, easy bruising, leukopenia,
        neutropenia, recurrent_infections, pallor, petechiae]
    pointers:
      mechanism: [ineffective hematopoiesis, pelger]
    plan: Risk-stratify with cytogenetics. Transfusion support and hematology follow-up.
    procedures: [bone marrow biopsy]
  polycythemia_vera:
    name: polycythemia vera
    snomed: 109992005
    synonyms: [polycythemia rubra vera, primary polycythemia]
    is_a: [myeloproliferative_neoplasm]
    icd10cm: D45
    course: chronic
    rarity: uncommon
    typical_age: [40, 90]
    incompatible: [aplastic_anemia]
    findings:
      highly_suggestive: [aquagenic pruritus, low erythropoietin, jak2 mutation, high hemoglobin, plethora]
      commonly_seen: [high hematocrit, headache, splenomegaly, thrombocytosis, leukocytosis, erythromelalgia, dizziness, hypertension,
        pruritus, blurred vision, gout, hyperuricemia, flushing, budd_chiari_syndrome, deep_vein_thrombosis, tinnitus,
        hypercellular_bone_marrow]
      rules_out: [high erythropoietin, anemia]
    pointers:
      gene: [jak2, jak 2, janus kinase, (non receptor|nonreceptor) tyrosine kinase, v617f, jak stat]
      test: [(decreased|low) ... (erythropoietin|epo)]
      treatment: [phlebotomy, hydroxyurea, ruxolitinib]
      mechanism: [(increased|elevated) ... (red cell mass|viscosity), myeloproliferative]
    plan: Phlebotomy to a hematocrit under 45%. Manage cardiovascular risk and follow blood counts.
    drugs: [aspirin]
  secondary_polycythemia:
    name: secondary polycythemia
    synonyms: [secondary erythrocytosis]
    snomed: 44865000
    icd10cm: D75.1
    course: chronic
    rarity: uncommon
    nonspecific: true
    requires: [high hemoglobin, high hematocrit]
    findings:
      highly_suggestive: [high erythropoietin]
      commonly_seen: [high hemoglobin, high hematocrit, hypoxemia, plethora]
    plan: Look for hypoxemia, sleep apnea and erythropoietin-secreting tumors.
  essential_thrombocythemia:
    name: essential thrombocythemia
    snomed: 109994006
    synonyms: [(essential|primary) thrombocytosis]
    is_a: [myeloproliferative_neoplasm]
    icd10cm: D47.3
    course: chronic
    rarity: rare
    typical_age: [35, 90]
    incompatible: [immune_thrombocytopenia, aplastic_anemia]
    requires: [thrombocytosis]
    findings:
      highly_suggestive: [thrombocytosis, erythromelalgia, increased megakaryocytes, jak2 mutation]
      commonly_seen: [headache, splenomegaly, giant platelets, epistaxis, gingival_bleeding, dizziness, paresthesia, deep_vein_thrombosis]
    pointers:
      gene: [jak2, calreticulin]
      treatment: [anagrelide, hydroxyurea]
      lesion: [megakaryocyte, mpl]
    plan: Assess thrombotic and bleeding risk before antiplatelet therapy. Follow the platelet count, with cytoreduction if high risk.
  primary_myelofibrosis:
    name: primary myelofibrosis
    snomed: 52967002
    synonyms: [myelofibrosis, myeloid metaplasia]
    is_a: [myeloproliferative_neoplasm]
    icd10cm: D47.4
    also: [D75.81]
    course: chronic
    rarity: rare
    typical_age: [50, 90]
    life_changing: true
    findings:
      highly_suggestive: [teardrop cells, dry tap, massive splenomegaly, jak2 mutation]
      commonly_seen: [anemia, fatigue, weight loss, splenomegaly, early satiety, hepatomegaly, night sweats, pancytopenia,
        left_upper_quadrant_pain, thrombocytopenia, hepatosplenomegaly]
    pointers:
      gene: [jak2]
      lesion: [marrow fibrosis, extramedullary hematopoiesis, teardrop, tear drop, dacrocyte, reticulin, fibrosis ... marrow, dry tap,
        janus kinase]
      treatment: [ruxolitinib]
    plan: Risk-stratify, support with transfusions and evaluate for transplant.
    procedures: [bone marrow biopsy]
  leukemoid_reaction:
    name: leukemoid reaction
    snomed: 56478004
    icd10cm: D72.823
    course: acute
    rarity: uncommon
    nonspecific: true
    findings:
      highly_suggestive: [high leukocyte alkaline phosphatase, toxic granulation]
      commonly_seen: [leukocytosis, fever, immature granulocytes]
    pointers:
      test: [leukocyte alkaline phosphatase]
    plan: Treat the underlying infection or inflammation and repeat the blood count.
  langerhans_cell_histiocytosis:
    name: Langerhans cell histiocytosis
    snomed: 65399007
    synonyms: [histiocytosis x, eosinophilic granuloma, letterer siwe, hand schuller christian]
    icd10cm: C96.6
    course: chronic
    rarity: rare
    typical_age: [0, 20]
    findings:
      pathognomonic: [birbeck granules]
      highly_suggestive: [lytic bone lesions]
      commonly_seen: [rash, otitis media, diabetes insipidus, bone pain, lymphadenopathy, hepatosplenomegaly, polyuria,
        seborrheic_distribution, proptosis, scalp_swelling]
    pointers:
      lesion: [birbeck, cd1a, langerhans cell, tennis (racket|racquet), s100, s 100, langerin, dendritic cell]
    plan: Stage with a skeletal survey and refer to oncology.
  hemophagocytic_lymphohistiocytosis:
    name: hemophagocytic lymphohistiocytosis
    synonyms: [macrophage activation syndrome, hemophagocytic syndrome]
    abbreviations: [HLH]
    snomed: 190958003
    icd10cm: D76.1
    course: acute
    rarity: rare
    findings:
      pathognomonic: [hemophagocytosis]
      highly_suggestive: [high ferritin, pancytopenia]
      commonly_seen: [fever, hepatosplenomegaly, high triglycerides, low fibrinogen]
    plan: Urgent hematology consultation. Treat the trigger and begin immunosuppression.
    drugs: [dexamethasone, etoposide]
    disposition: icu
  systemic_mastocytosis:
    name: systemic mastocytosis
    snomed: 397016004
    synonyms: [mastocytosis]
    icd10cm: D47.02
    also: [D47.09]
    course: chronic
    rarity: rare
    findings:
      highly_suggestive: [darier sign, mast cell infiltrate, high tryptase]
      commonly_seen: [flushing, pruritus, diarrhea, abdominal pain, hypotension]
    pointers:
      gene: [c kit, kit]
      mechanism: [histamine, tryptase, mast cell]
    plan: Avoid mast cell triggers and carry an autoinjector. Hematology follow-up.
    drugs: [cetirizine, famotidine]
    keeps_drugs: true
  febrile_neutropenia:
    name: febrile neutropenia
    snomed: 409089005
    synonyms: [neutropenic (fever|sepsis)]
    is_a: [neutropenia]
    icd10cm: D70.9
    also: [D70.1, R50.81]
    course: acute
    days: 14
    rarity: uncommon
    symptom_days: [0, 10]
    requires: [neutropenia, low absolute_neutrophil_count, leukopenia, recent_chemotherapy]
    findings:
      highly_suggestive: [neutropenia, recent chemotherapy, fever]
      commonly_seen: [chills, leukopenia, tachycardia, low neutrophils, chemotherapy, leukemia, central_venous_catheter_placement,
        thrombocytopenia]
    pointers:
      treatment: [cefepime, piperacillin, meropenem, antipseudomonal, filgrastim, (granulocyte|granulocyte macrophage) colony stimulating,
        g csf, sargramostim, ceftazidime, broad spectrum antibiotic, ciprofloxacin ... amoxicillin]
      pathogen: [pseudomonas]
    plan: Antipseudomonal coverage within the hour, adjusted to culture results. Daily blood counts.
    drugs: [cefepime]
    disposition: admit
  agranulocytosis:
    name: agranulocytosis
    snomed: 17182001
    is_a: [neutropenia]
    icd10cm: D70.9
    also: [D70.2]
    course: acute
    days: 21
    rarity: rare
    requires: [neutropenia, low absolute_neutrophil_count, leukopenia, clozapine, methimazole, propylthiouracil]
    findings:
      highly_suggestive: [neutropenia, clozapine, methimazole, propylthiouracil, leukopenia, low neutrophils]
      commonly_seen: [fever, sore throat, oral ulcer, graves_disease, hyperthyroidism, schizophrenia, new_medication,
        trimethoprim_sulfamethoxazole, carbamazepine, ticlopidine]
      rules_out: [blasts, recent_chemotherapy, thrombocytopenia]
    pointers:
      test: [(complete blood|white blood cell|neutrophil|leukocyte) count]
      mechanism: [clozapine, methimazole, propylthiouracil, (medication|drug) (side|adverse) effect]
      treatment: [(discontinue|stop) ... (clozapine|methimazole|propylthiouracil)]
    plan: Stop the offending drug, culture if febrile and follow the neutrophil count.
    drugs: [filgrastim]
    disposition: admit
  tumor_lysis_syndrome:
    name: tumor lysis syndrome
    snomed: 277605001
    icd10cm: E88.3
    course: acute
    days: 10
    rarity: uncommon
    symptom_days: [0, 10]
    requires: [recent chemotherapy, leukemia, lymphoma]
    findings:
      highly_suggestive: [recent chemotherapy, high uric acid, hyperphosphatemia, hyperkalemia]
      commonly_seen: [hypocalcemia, high creatinine, oliguria, nausea, lymphoma, leukemia, high bun, high ldh, muscle_cramps, flank_pain,
        vomiting, chemotherapy]
    pointers:
      treatment: [rasburicase, allopurinol, urate oxidase, (intravenous|aggressive) hydration, febuxostat]
      mechanism: [(uric acid|urate) ... (crystal|precipitation|nephropathy), xanthine oxidase, allantoin,
        (lysis|breakdown) ... (tumor|cancer|malignant) cell]
    plan: Aggressive IV hydration and cardiac monitoring. Check electrolytes and uric acid every 6 hours.
    drugs: [rasburicase]
    disposition: admit
  superior_vena_cava_syndrome:
    name: superior vena cava syndrome
    snomed: 63363004
    synonyms: [svc (syndrome|obstruction), superior vena cava ~ (obstruction|compression)]
    icd10cm: I87.1
    course: acute
    rarity: uncommon
    findings:
      highly_suggestive: [facial_and_arm_swelling]
      commonly_seen: [dyspnea, jugular venous distension, headache, plethora, cough, anterior_mediastinal_mass, lung cancer,
        facial_swelling, smoking, weight_loss, hoarseness, widened_mediastinum]
    pointers:
      lesion: [superior vena cava]
    plan: Elevate the head, image the chest and obtain tissue. Stent or irradiate if the airway or brain is threatened.
    disposition: admit
  hyperviscosity_syndrome:
    name: hyperviscosity syndrome
    synonyms: [hyperviscosity, leukostasis]
    icd10cm: R70.1
    also: [D75.89]
    course: acute
    rarity: rare
    nonspecific: true
    findings:
      commonly_seen: [blurred vision, headache, epistaxis, confusion, monoclonal protein]
    plan: Hydration and urgent apheresis. Treat the underlying disorder.
    disposition: admit
  bone_metastases:
    name: bone metastases
    snomed: 94222008
    synonyms: [(bone|bony|skeletal|osseous|vertebral|osteoblastic|osteolytic) (metastasis|metastases),
      (metastasis|metastases|metastatic) (to|in) (bone|spine), metastatic bone disease, (spinal|spine) (metastasis|metastases),
      (metastatic|metastasized|spread) ... to (bone|spine|vertebra|vertebrae), metastatic (bone|spinal|vertebral) lesion]
    icd10cm: C79.51
    course: chronic
    rarity: uncommon
    typical_age: [40, 100]
    life_changing: true
    findings:
      highly_suggestive: [lytic bone lesions, fragility fracture]
      commonly_seen: [bone pain, back pain, weight loss, hypercalcemia, high alkaline phosphatase, spinal tenderness, prostate cancer,
        breast cancer, lung_cancer, renal_cell_carcinoma, high psa]
    pointers:
      test: [bone scan]
    plan: Control pain, assess fracture risk and refer for palliative radiation.
    drugs: [zoledronic acid]
  thymoma:
    name: thymoma
    snomed: 444231005
    synonyms: [thymic (tumor|neoplasm), (tumor|neoplasm) of thymus, thymic (mass|carcinoma)]
    icd10cm: D38.4
    also: [C37, D15.0]
    course: chronic
    rarity: rare
    typical_age: [30, 80]
    findings:
      highly_suggestive: [anterior mediastinal mass, myasthenia gravis, pure red cell aplasia]
      commonly_seen: [cough, chest pain, ptosis, dyspnea, dysphagia, diplopia, facial_and_arm_swelling]
    pointers:
      treatment: [thymectomy]
      test: [chest ct, ct ... chest]
      lesion: [thymus, thymic, anterior mediastinum]
    plan: Chest imaging and thoracic surgery referral for resection.
  acute_hemolytic_transfusion_reaction:
    name: acute hemolytic transfusion reaction
    synonyms: [hemolytic transfusion reaction, abo incompatible transfusion,
      (abo|blood group|blood type) (incompatibility|mismatch) ... transfusion, major blood group incompatibility, acute hemolytic reaction]
    icd10cm: T80.910A
    also: [T80.310A]
    course: acute
    days: 7
    rarity: rare
    requires: [recent blood transfusion, blood_transfusion]
    findings:
      highly_suggestive: [recent blood transfusion, flank pain, hemoglobinuria, positive direct coombs test, blood_bank_error]
      commonly_seen: [fever, chills, hypotension, dark urine, tachycardia, oozing from puncture sites, low haptoglobin, high bilirubin,
        back_pain, hematuria, high creatinine, jaundice, dyspnea]
    pointers:
      mechanism: [abo incompatibility, type 2 hypersensitivity, (preformed|recipient|host) antibod(y|ies) ... (donor|abo),
        intravascular hemolysis, preformed antibody, blood (group|type) (incompatibility|mismatch), complement mediated, abo,
        clerical error, (antibody|igm) ... (red blood cell|erythrocyte) antigen]
      test: [direct (coombs|antiglobulin)]
    plan: Stop the transfusion, give IV fluids and maintain urine output. Return the unit to the blood bank.
    disposition: icu
  delayed_hemolytic_transfusion_reaction:
    name: delayed hemolytic transfusion reaction
    icd10cm: T80.911A
    course: acute
    days: 14
    rarity: rare
    symptom_days: [1, 28]
    requires: [recent blood transfusion, blood_transfusion]
    findings:
      highly_suggestive: [recent blood transfusion, positive direct coombs test]
      commonly_seen: [jaundice, anemia, fever, high ldh]
    pointers:
      mechanism: [anamnestic, (kidd|minor) ... antigen]
    plan: Identify the alloantibody and follow hemoglobin. Use antigen-negative units in future.
  febrile_nonhemolytic_transfusion_reaction:
    name: febrile nonhemolytic transfusion reaction
    synonyms: [febrile (non hemolytic|) transfusion reaction, febrile (nonhemolytic|non hemolytic) reaction]
    icd10cm: R50.84
    course: acute
    days: 2
    rarity: uncommon
    requires: [recent blood transfusion, blood_transfusion]
    findings:
      highly_suggestive: [recent blood transfusion, chills, fever]
      commonly_seen: [headache]
      rules_out: [positive direct coombs test, hemoglobinuria, hypotension, urticaria, flank_pain, hypoxemia]
    pointers:
      treatment: [leukoreduction, leukoreduced, leukocyte (reduced|depleted|reduction|filter), leukodepletion, acetaminophen, antipyretic]
      mechanism: [cytokine, antibod(y|ies) ... (leukocyte|hla)]
    plan: Stop the transfusion and exclude hemolysis. Use leukoreduced products.
    drugs: [acetaminophen]
  allergic_transfusion_reaction:
    name: allergic transfusion reaction
    synonyms: [urticarial transfusion reaction]
    icd10cm: T80.89XA
    also: [T80.51XA]
    course: acute
    days: 2
    rarity: uncommon
    requires: [recent blood transfusion, blood_transfusion]
    findings:
      highly_suggestive: [recent blood transfusion, urticaria]
      commonly_seen: [pruritus, wheezing, flushing]
    pointers:
      mechanism: [plasma protein, type 1 hypersensitivity, ige mediated]
      treatment: [diphenhydramine, antihistamine, washed]
    plan: Stop the transfusion and monitor the airway and blood pressure.
    drugs: [diphenhydramine]
  transfusion_related_acute_lung_injury:
    name: transfusion-related acute lung injury
    abbreviations: [TRALI]
    icd10cm: J95.84
    course: acute
    days: 7
    rarity: rare
    requires: [recent blood transfusion, blood_transfusion]
    findings:
      highly_suggestive: [recent blood transfusion, bilateral infiltrates, hypoxemia]
      commonly_seen: [dyspnea, fever, hypotension, crackles, tachypnea, sudden_dyspnea, pulmonary edema, respiratory_distress,
        fresh_frozen_plasma]
      rules_out: [jugular venous distension]
    pointers:
      mechanism: [donor ... (antibody|antileukocyte), neutrophil ~ (activation|priming|sequestration),
        (antileukocyte|anti leukocyte|anti hla) antibody, antibody ... (leukocyte|neutrophil)]
    plan: Stop the transfusion and give oxygen and ventilatory support. Notify the blood bank.
    disposition: icu
  transfusion_associated_circulatory_overload:
    name: transfusion-associated circulatory overload
    abbreviations: [TACO]
    icd10cm: E87.71
    course: acute
    days: 5
    rarity: uncommon
    requires: [recent blood transfusion, blood_transfusion]
    findings:
      highly_suggestive: [recent blood transfusion, jugular venous distension]
      commonly_seen: [dyspnea, crackles, hypoxemia, hypertension, high bnp, heart_failure, pulmonary edema, peripheral_edema,
        elevated_blood_pressure, orthopnea]
    pointers:
      treatment: [furosemide, diuretic, diuresis]
    plan: Stop the transfusion, sit the patient upright, give oxygen and diurese.
    drugs: [furosemide]
    disposition: admit
  asplenia:
    name: asplenia
    snomed: 707147002
    synonyms: [asplenic, hyposplenism, functional asplenia]
    icd10cm: Q89.01
    also: [Z90.81, D73.0]
    course: chronic
    rarity: uncommon
    background: true
    incompatible: [hypersplenism, splenic_sequestration_crisis]
    findings:
      highly_suggestive: [howell jolly bodies, splenectomy]
      commonly_seen: [thrombocytosis, target cells]
    pointers:
      pathogen: [encapsulated]
      lesion: [howell jolly]
      treatment: [(pneumococcal|meningococcal) (vaccine|vaccination), (vaccination|vaccine) ... (pneumoniae|meningitidis)]
    plan: Vaccinate against encapsulated organisms. Seek care at once for fever.
  hypersplenism:
    name: hypersplenism
    snomed: 58381000
    icd10cm: D73.1
    course: chronic
    rarity: uncommon
    nonspecific: true
    requires: [splenomegaly]
    findings:
      commonly_seen: [splenomegaly, thrombocytopenia, pancytopenia, cirrhosis]
    plan: Treat the cause of splenomegaly and follow blood counts.
  splenic_infarction:
    name: splenic infarction
    snomed: 22996003
    synonyms: [splenic infarct]
    icd10cm: D73.5
    course: acute
    rarity: rare
    findings:
      highly_suggestive: [left upper quadrant pain]
      commonly_seen: [fever, splenomegaly, sickle cell trait, atrial fibrillation, high ldh, nausea, high_altitude_exposure,
        infective_endocarditis]
      pathognomonic: [wedge_shaped_splenic_defect]
    plan: Analgesia and hydration. Look for an embolic or hematologic cause.
    disposition: admit
  neutropenia:
    name: neutropenia
    snomed: 165517008
    synonyms: [neutropenic, granulocytopenia, (low|decreased) absolute neutrophil]
    is_a: [leukopenia]
    icd10cm: D70.9
    course: acute
    rarity: uncommon
    nonspecific: true
    findings:
      commonly_seen: [fever, recurrent infections, recent chemotherapy]
    plan: Review medications and repeat the blood count. Seek care at once for fever.
  primary_cns_lymphoma:
    name: primary central nervous system lymphoma
    snomed: 307649006
    synonyms: [(primary|) (cns|central nervous system|cerebral) lymphoma]
    is_a: [non_hodgkin_lymphoma]
    icd10cm: C83.390
    course: chronic
    rarity: rare
    specialties: [Hematology_Oncology, Neurology]
    life_changing: true
    requires: [brain_mass, ring_enhancing_lesion]
    findings:
      highly_suggestive: [ebv_dna_in_csf, ring_enhancing_lesion, low cd4_count]
      commonly_seen: [hiv_infection, confusion, headache, seizure, brain_mass, personality_change, immunosuppression]
    pointers:
      pathogen: [epstein barr, ebv]
    plan: Neuro-oncology consultation for staging and systemic therapy. Correct any immunosuppression.
    disposition: admit
  rhabdomyosarcoma:
    name: rhabdomyosarcoma
    snomed: 302847003
    icd10cm: C49.9
    course: chronic
    rarity: rare
    typical_age: [1, 18]
    findings:
      commonly_seen: [small_round_blue_cells, proptosis, neck_mass]
    pointers:
      test: [desmin, myogenin]
      lesion: [rhabdomyoblast, myod1, cross striation]
    plan: Biopsy and staging, with oncology consultation for combined therapy.
  liposarcoma:
    name: liposarcoma
    snomed: 254829001
    icd10cm: C49.9
    course: chronic
    rarity: rare
    typical_age: [40, 80]
    findings:
      commonly_seen: [abdominal_mass, weight_loss]
    pointers:
      lesion: [lipoblasts]
    plan: MRI and core biopsy, with referral to a sarcoma center for resection.
  splenic_abscess:
    name: splenic abscess
    snomed: 82053000
    synonyms: [abscess (of|in) spleen]
    icd10cm: D73.3
    course: acute
    days: 42
    rarity: rare
    requires: [left_upper_quadrant_pain, splenomegaly, splenic_collection]
    findings:
      highly_suggestive: [splenic_collection, left_upper_quadrant_pain]
      commonly_seen: [fever, leukocytosis, splenomegaly, infective_endocarditis, injection_drug_use, pleural_effusion, chills]
    plan: Blood cultures, broad antibiotics and drainage or splenectomy. Look for endocarditis.
    disposition: admit
  chronic_benign_neutropenia:
    name: chronic benign neutropenia
    synonyms: [benign (ethnic|familial|) neutropenia, autoimmune neutropenia, chronic idiopathic neutropenia]
    is_a: [neutropenia]
    icd10cm: D70.8
    course: chronic
    rarity: rare
    requires: [neutropenia]
    findings:
      commonly_seen: [neutropenia, asymptomatic, monocytosis]
    plan: Follow the neutrophil count. Seek care at once for fever.
  cyclic_neutropenia:
    name: cyclic neutropenia
    snomed: 191347008
    synonyms: [cyclical neutropenia]
    is_a: [neutropenia]
    icd10cm: D70.4
    course: congenital
    rarity: rare
    typical_age: [0, 15]
    requires: [neutropenia]
    findings:
      commonly_seen: [neutropenia, oral_ulcer, fever, recurrent_infections]
    pointers:
      gene: [elane, neutrophil elastase]
    plan: Serial neutrophil counts and dental care. Seek care at once for fever.
  pyrimidine_nucleotidase_deficiency:
    name: pyrimidine 5-nucleotidase deficiency
    icd10cm: D55.3
    course: congenital
    rarity: rare
    requires: [basophilic_stippling]
    findings:
      highly_suggestive: [basophilic_stippling]
      commonly_seen: [anemia, jaundice, splenomegaly]
    plan: Follow the blood count and monitor for gallstones and iron overload.
  drug_induced_hemolytic_anemia:
    name: drug-induced immune hemolytic anemia
    snomed: 309742004
    synonyms: [drug induced (immune|autoimmune|) (hemolysis|hemolytic anemia|hemolytic reaction)]
    is_a: [autoimmune_hemolytic_anemia]
    refines: true
    icd10cm: D59.0
    course: acute
    days: 60
    rarity: rare
    requires: [methyldopa, penicillin_class, cephalosporin]
    plan: Stop the offending drug, record the reaction and follow hemoglobin.
    disposition: admit
  drug_induced_folate_deficiency_anemia:
    name: drug-induced folate deficiency anemia
    synonyms: [(methotrexate|phenytoin|drug) induced (megaloblastic|macrocytic) anemia]
    is_a: [folate_deficiency_anemia, megaloblastic_anemia]
    refines: true
    icd10cm: D52.1
    course: acute
    days: 120
    requires: [methotrexate, phenytoin, trimethoprim_sulfamethoxazole, pyrimethamine]
    findings:
      highly_suggestive: [methotrexate, megaloblastic_anemia]
    plan: Review the causative drug, replace folate and repeat the blood count in 8 weeks.
    drugs: [folic_acid]
  drug_induced_agranulocytosis:
    name: drug-induced agranulocytosis
    snomed: 47318007
    synonyms: [drug induced neutropenia, (clozapine|methimazole|propylthiouracil) induced (neutropenia|agranulocytosis)]
    is_a: [agranulocytosis]
    refines: true
    icd10cm: D70.2
    course: acute
    days: 21
    rarity: rare
    requires: [clozapine, antithyroid_drug, carbamazepine, ticlopidine, trimethoprim_sulfamethoxazole, dapsone]
    plan: Stop the offending drug, culture if febrile and follow the neutrophil count.
    drugs: [filgrastim]
    disposition: admit
  sickle_cell_aplastic_crisis:
    name: sickle cell disease with aplastic crisis
    is_a: [aplastic_crisis]
    refines: true
    icd10cm: D57.09
    also: [D61.89]
    course: acute
    days: 14
    leaves: [sickle_cell_disease]
    rarity: rare
    requires: [sickle_cell_disease, sickle_cells_on_smear, recurrent_pain_crises]
    plan: Transfuse as needed with droplet precautions. Follow the reticulocyte count.
    disposition: admit
  anticoagulant_associated_bleeding:
    name: anticoagulant-associated bleeding
    synonyms: [(warfarin|heparin|anticoagulant) (induced|associated|related) (bleeding|hemorrhage|coagulopathy),
      (warfarin|heparin) (toxicity|overdose), over anticoagulation]
    icd10cm: D68.32
    also: [T45.515A, R79.1]
    course: acute
    days: 14
    requires: [prolonged_prothrombin_time, prolonged_ptt, warfarin, heparin, direct_oral_anticoagulant]
    findings:
      highly_suggestive: [warfarin, prolonged_prothrombin_time]
      commonly_seen: [anticoagulant, prolonged_ptt, ecchymosis, epistaxis, gingival_bleeding, hematuria, melena, deep_muscle_hematoma,
        atrial_fibrillation, deep_vein_thrombosis]
      rules_out: [thrombocytopenia]
    pointers:
      treatment: [protamine, prothrombin complex, idarucizumab, andexanet, fresh frozen plasma, phytonadione]
      mechanism: [epoxide reductase]
    plan: Hold the anticoagulant, reverse it if bleeding is serious and review interactions. Follow hemoglobin and coagulation studies.
    disposition: admit
  dilutional_coagulopathy:
    name: dilutional coagulopathy
    synonyms: [dilutional thrombocytopenia]
    icd10cm: D68.8
    course: acute
    days: 7
    rarity: rare
    requires: [massive_transfusion]
    findings:
      highly_suggestive: [massive_transfusion]
      commonly_seen: [prolonged_bleeding, oozing_from_puncture_sites, thrombocytopenia, prolonged_prothrombin_time, trauma]
    pointers:
      treatment: [plasma ... platelet]
    plan: Give balanced blood components, keep the patient warm and follow calcium and coagulation studies.
    disposition: icu
  anaphylactic_transfusion_reaction:
    name: anaphylactic transfusion reaction
    is_a: [allergic_transfusion_reaction]
    icd10cm: T80.51XA
    course: acute
    days: 3
    rarity: rare
    requires: [blood_transfusion]
    findings:
      highly_suggestive: [recent_blood_transfusion, wheezing, urticaria, selective_iga_deficiency]
      commonly_seen: [hypotension, dyspnea, angioedema, stridor, epinephrine, recurrent_sinopulmonary_infections]
    pointers:
      antibody: [anti iga, antibody ... iga]
      treatment: [epinephrine, washed]
      mechanism: [iga deficiency, sinopulmonary infection]
    plan: Stop the transfusion and support the airway and circulation. Check IgA and use washed products in future.
    drugs: [epinephrine]
    disposition: icu
  transient_erythroblastopenia_of_childhood:
    name: transient erythroblastopenia of childhood
    snomed: 191255003
    icd10cm: D60.1
    course: acute
    days: 60
    rarity: rare
    age: [0.3, 8]
    requires: [reticulocytopenia]
    findings:
      highly_suggestive: [reticulocytopenia]
      commonly_seen: [anemia, pallor, recent_viral_illness]
      rules_out: [macrocytosis, sickle_cell_disease, thrombocytopenia]
    plan: Follow the blood count until recovery. Transfuse only for symptoms.
  myeloproliferative_neoplasm:
    name: myeloproliferative neoplasm
    snomed: 425333006
    synonyms: [myeloproliferative (disorder|disease|syndrome)]
    icd10cm: D47.1
    course: chronic
    nonspecific: true
    permanent: true
    findings:
      commonly_seen: [splenomegaly, jak2_mutation]
    plan: Marrow examination and molecular testing. Assess thrombotic risk.
  post_transplant_lymphoproliferative_disorder:
    name: post-transplant lymphoproliferative disorder
    snomed: 254290004
    synonyms: [(posttransplant|post transplant) lymphoproliferative (disease|disorder)]
    abbreviations: [PTLD]
    icd10cm: D47.Z1
    course: chronic
    rarity: rare
    requires: [organ_transplantation]
    findings:
      highly_suggestive: [lymphadenopathy]
      commonly_seen: [organ_transplantation, fever, weight_loss, night_sweats, tacrolimus, hepatosplenomegaly]
    pointers:
      pathogen: [epstein barr, ebv]
    plan: Biopsy and stage. Reduce immunosuppression with the transplant team.
  vitamin_k_deficiency_coagulopathy:
    name: coagulopathy of vitamin K deficiency
    synonyms: [vitamin k deficiency coagulopathy]
    is_a: [vitamin_k_deficiency]
    refines: true
    icd10cm: D68.4
    also: [E56.1]
    course: acute
    age: [1, 120]
    requires: [prolonged_prothrombin_time]
    plan: Replace the vitamin, recheck the prothrombin time and treat the cause.
    drugs: [vitamin_k]
  drug_induced_sideroblastic_anemia:
    name: drug-induced sideroblastic anemia
    is_a: [sideroblastic_anemia]
    refines: true
    icd10cm: D64.2
    course: acute
    days: 120
    rarity: rare
    requires: [antituberculous_drug, tuberculosis, positive_tuberculin_or_interferon_gamma_test, linezolid, chloramphenicol,
      heavy_alcohol_use]
    plan: Review the causative drug or toxin and follow the blood count.
    drugs: [pyridoxine]
  benign_thymoma:
    name: benign thymoma
    synonyms: [benign (tumor|neoplasm) of thymus]
    is_a: [thymoma]
    refines: true
    icd10cm: D15.0
    course: acute
    days: 180
    rarity: rare
    requires: [myasthenia_gravis]
    plan: Chest imaging and thoracic surgery referral for resection.
