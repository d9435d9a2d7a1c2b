# Model-written; not clinically reviewed. Format: docs/packs.md
specialty: Hematology_Oncology

findings:
  pallor:
    name: Pallor
    type: sign
    synonyms: [pale, paleness, (appears|looks) pallid]
    hpo: HP:0000980
  conjunctival_pallor:
    name: Conjunctival pallor
    type: sign
    synonyms: [conjunctiva(e|) ~ (pale|pallor), pale (mucous membranes|mucosa)]
    is_a: [pallor]
  lymphadenopathy:
    name: Lymphadenopathy
    type: sign
    synonyms: [adenopathy, (lymph node|lymph gland) ~ (enlarged|enlargement|swollen|swelling|palpable), swollen glands, enlarged nodes,
      lymphadenopathies]
    snomed: 30746006
    hpo: HP:0002716
  cervical_lymphadenopathy:
    name: Cervical lymphadenopathy
    type: sign
    synonyms: [cervical ... (lymphadenopathy|adenopathy),
      (cervical|submandibular|neck) (lymph node|node) ~ (enlarged|enlargement|swollen|palpable|tender), submandibular lymphadenopathy,
      (enlarged|swollen) lymph node ... neck]
    is_a: [lymphadenopathy]
    snomed: 127086001
    hpo: HP:0025289
  posterior_cervical_lymphadenopathy:
    name: Posterior cervical lymphadenopathy
    type: sign
    synonyms: [posterior cervical (adenopathy|lymph node|node|chain)]
    is_a: [cervical_lymphadenopathy]
  axillary_lymphadenopathy:
    name: Axillary lymphadenopathy
    type: sign
    synonyms: [axillary ... (lymphadenopathy|adenopathy), axillary (lymph node|node) ~ (enlarged|swollen|palpable|tender|firm)]
    is_a: [lymphadenopathy]
    snomed: 127189005
    hpo: HP:0034752
  inguinal_lymphadenopathy:
    name: Inguinal lymphadenopathy
    type: sign
    synonyms: [inguinal ... (lymphadenopathy|adenopathy), inguinal (lymph node|node) ~ (enlarged|swollen|palpable|firm)]
    is_a: [lymphadenopathy]
    snomed: 127199000
    hpo: HP:0034751
  supraclavicular_lymphadenopathy:
    name: Supraclavicular lymphadenopathy
    type: sign
    synonyms: [supraclavicular ... (lymphadenopathy|adenopathy), supraclavicular (lymph node|node)]
    is_a: [lymphadenopathy]
    hpo: HP:0034750
  generalized_lymphadenopathy:
    name: Generalized lymphadenopathy
    type: sign
    synonyms: [(generalized|diffuse|widespread) ... (lymphadenopathy|adenopathy),
      cervical axillary and inguinal (lymphadenopathy|lymph node)]
    is_a: [lymphadenopathy]
    snomed: 274741002
    hpo: HP:0008940
  painless_lymphadenopathy:
    name: Painless lymphadenopathy
    type: sign
    synonyms: [(painless|nontender|non tender|rubbery) ... (lymphadenopathy|adenopathy|lymph node),
      lymph node ... (nontender|non tender|rubbery|painless)]
    is_a: [lymphadenopathy]
  tender_lymphadenopathy:
    name: Tender lymphadenopathy
    type: sign
    synonyms: [(tender|painful) ... (lymphadenopathy|adenopathy|lymph node)]
    is_a: [lymphadenopathy]
  waxing_and_waning_lymphadenopathy:
    name: Waxing and waning lymphadenopathy
    type: sign
    synonyms: [(waxing and waning|waxed and waned|waxes and wanes|wax and wane) ~ (lymphadenopathy|lymph node|swelling|mass|lump|size)]
    is_a: [lymphadenopathy]
  splenomegaly:
    name: Splenomegaly
    type: sign
    synonyms: [spleen ~ (enlarged|enlargement), spleen ... (palpable|palpated|felt), palpable spleen, splenic enlargement]
    snomed: 16294009
    hpo: HP:0001744
  massive_splenomegaly:
    name: Massive splenomegaly
    type: sign
    synonyms: [(marked|severe|huge) splenomegaly, spleen ~ (massively|markedly) enlarged, spleen ... (7|8|9|10|12) cm below]
    is_a: [splenomegaly]
  ecchymosis:
    name: Ecchymosis
    type: sign
    synonyms: [ecchymoses, ecchymotic, bruise, bruising, bruised]
    snomed: 302227002
    hpo: HP:0031364
  easy_bruising:
    name: Easy bruising
    type: symptom
    synonyms: [(bruise|bruising|bruised) ~ easily, easy bruisability,
      (frequent|spontaneous|unexplained|excessive|increased) (bruising|bruises)]
    is_a: [ecchymosis]
    snomed: 424131007
    hpo: HP:0000978
  gingival_bleeding:
    name: Gingival bleeding
    type: symptom
    synonyms: [(gum|gingiva|gingival) ~ (bleed|bleeding|bled), bleeding ... brushing, mucosal bleeding]
    hpo: HP:0000225
  prolonged_bleeding:
    name: Prolonged bleeding
    type: symptom
    synonyms: [(excessive|profuse|uncontrolled|persistent) bleeding ... (after|following),
      bleeding ... (dental|tooth|teeth) ... (extraction|procedure|removal), bleeding ... circumcision, bleeds easily, easy bleeding,
      bleeding (tendency|diathesis)]
  hemarthrosis:
    name: Hemarthrosis
    type: sign
    synonyms: [hemarthroses, (bleeding|hemorrhage) (into|in) ... joint, bloody (joint|synovial) (fluid|effusion|aspirate),
      (arthrocentesis|joint aspiration) ... blood]
    snomed: 81808003
    hpo: HP:0005261
  deep_muscle_hematoma:
    name: Deep muscle hematoma
    type: sign
    synonyms: [(intramuscular|muscle|soft tissue) (hematoma|bleeding|hemorrhage)]
  oozing_from_puncture_sites:
    name: Oozing from puncture sites
    type: sign
    synonyms: [(oozing|bleeding|ooze) ... (venipuncture|puncture|iv|intravenous|catheter|cannula|line) ... (site|line), blood oozing]
  delayed_bleeding:
    name: Delayed bleeding
    type: symptom
    synonyms: [umbilical (stump|cord) ~ bleeding, delayed rebleeding]
  pica:
    name: Pica
    type: symptom
    synonyms: [pagophagia, (craving|crave|chewing|chew|eating|eat) ... (ice|clay|dirt)]
    hpo: HP:0011856
  koilonychia:
    name: Koilonychia
    type: sign
    synonyms: [(spoon|spooning|spooned|concave) ~ (nail|fingernail)]
    hpo: HP:0001598
  aquagenic_pruritus:
    name: Aquagenic pruritus
    type: symptom
    synonyms: [(itching|itch|itchy|pruritus|itchiness) ... (shower|bath|showering|bathing)]
    is_a: [pruritus]
    snomed: 238695001
  erythromelalgia:
    name: Erythromelalgia
    type: symptom
    synonyms: [burning ... (redness|erythema) ... (hands|feet), burning (pain|sensation) ... hands and feet]
    snomed: 37151006
    hpo: HP:0032147
  plethora:
    name: Plethora
    type: sign
    synonyms: [plethoric, ruddy]
    snomed: 75246004
    hpo: HP:0001050
  alcohol_induced_lymph_node_pain:
    name: Alcohol-induced lymph node pain
    type: symptom
    synonyms: [(lymph node|neck|mass|lump) ... (pain|painful|hurts) ... (alcohol|drinking)]
  b_symptoms:
    name: Constitutional B symptoms
    type: symptom
    synonyms: [pel ebstein]
  dark_morning_urine:
    name: Dark morning urine
    type: symptom
    synonyms: [(dark|red|cola colored|brown|bloody) ... urine ... (morning|waking|awakening), morning ... urine ... (dark|red|darker)]
  port_wine_urine:
    name: Port-wine urine
    type: sign
    synonyms: [port wine ... urine, urine ... (darkens|darkened|turns dark|turns red|turned dark) ... (light|air|standing),
      (reddish purple|purple) urine]
  blisters_on_sun_exposed_skin:
    name: Blisters on sun-exposed skin
    type: sign
    synonyms: [(blister|bullae|blistering|vesicle) ... sun exposed, (blister|bullae|blistering) ... (dorsum|dorsal|dorsa|back) ... hand,
      blistering photosensitivity]
  jaw_mass:
    name: Jaw mass
    type: sign
    synonyms: [(mandibular|maxillary) (mass|tumor), (mass|tumor) ... (jaw|mandible)]
    hpo: HP:6000307
  fava_bean_ingestion:
    name: Fava bean ingestion
    type: history
    synonyms: [fava, broad beans]
  recent_blood_transfusion:
    name: Recent blood transfusion
    type: history
    synonyms: [(during|after|into|following|starting|receiving|received) ... transfusion, transfusion ... (started|begun|initiated),
      (receives|received|receiving|given) ... (packed red blood cell|packed rbc|prbc|unit of blood|fresh frozen plasma)]
    hpo: HP:4000129
  transfusion_dependence:
    name: Transfusion dependence
    type: history
    synonyms: [(regular|frequent|chronic|repeated|monthly|recurrent) (blood|) transfusion, transfusion dependent]
  recent_chemotherapy:
    name: Recent chemotherapy
    type: history
    synonyms: [(started|starting|initiated|initiation|began|induction|after|undergoing|receiving) ... chemotherapy,
      (cycle|round) of chemotherapy]
  recurrent_thrombosis:
    name: Recurrent thrombosis
    type: history
    synonyms: [(recurrent|multiple|previous|prior|unprovoked) (deep vein thrombosis|deep venous thrombosis|deep vein thromboses|dvt|thromboses|blood clots|venous thromboembolism)]
  heparin_resistance:
    name: Heparin resistance
    type: lab
    synonyms: [(ptt|aptt|partial thromboplastin time) ... (unchanged|fails to rise|subtherapeutic)]
  recurrent_pain_crises:
    name: Recurrent pain crises
    type: history
    synonyms: [(pain|painful) (crisis|crises), episodes of severe ... (bone|limb) pain]
  hypochromia:
    name: Hypochromia
    type: lab
    synonyms: [hypochromic, increased central pallor]
    hpo: HP:0032231
  hypersegmented_neutrophils:
    name: Hypersegmented neutrophils
    type: lab
    synonyms: [(hypersegmented|hyper segmented|multilobed|hypersegmentation) ~ (neutrophil|polymorphonuclear|granulocyte|pmn),
      neutrophil ... (5|6|7|five|six) ... lobe, megaloblast, megaloblastic changes]
  schistocytes:
    name: Schistocytes
    type: lab
    synonyms: [helmet cell, (fragmented|fragmentation) ~ (red blood cell|red cell|erythrocyte|rbc), schistocytosis,
      (erythrocyte|red cell|rbc) fragments]
    hpo: HP:0001981
  spherocytes:
    name: Spherocytes
    type: lab
    synonyms: [microspherocyte, spherocytosis, (spherical|sphere shaped|round) ... (red blood cell|erythrocyte|rbc|red cell),
      (lack|lacking|without|loss) (of|) central pallor]
  elliptocytes:
    name: Elliptocytes
    type: lab
    synonyms: [(elliptical|cigar shaped) (red blood cell|erythrocyte|rbc)]
  sickle_cells_on_smear:
    name: Sickle cells on smear
    type: lab
    synonyms: [sickled, (sickle|crescent) shaped ... (cell|erythrocyte|rbc), drepanocyte]
  target_cells:
    name: Target cells
    type: lab
    synonyms: [codocyte, (bullseye|bull eye) ~ (erythrocyte|red blood cell)]
    hpo: HP:0034280
  bite_cells:
    name: Bite cells
    type: lab
    synonyms: [degmacyte, blister cell, (erythrocyte|red blood cell|rbc) ... bite]
    hpo: HP:0020122
  heinz_bodies:
    name: Heinz bodies
    type: lab
    synonyms: [heinz body, (denatured|precipitated|oxidized) hemoglobin, inclusion ~ (crystal violet|supravital)]
    hpo: HP:0020082
  howell_jolly_bodies:
    name: Howell-Jolly bodies
    type: lab
    synonyms: [howell jolly, nuclear remnant]
    hpo: HP:0032550
  basophilic_stippling:
    name: Basophilic stippling
    type: lab
    synonyms: [stippled ... (erythrocyte|red blood cell), basophilic (granule|dots) ... (erythrocyte|red blood cell|rbc)]
  ringed_sideroblasts:
    name: Ringed sideroblasts
    type: pathology
    synonyms: [(ring|ringed) sideroblast, iron laden mitochondria, pappenheimer]
  teardrop_cells:
    name: Teardrop cells
    type: lab
    synonyms: [dacrocyte, dacryocyte, (teardrop|tear drop) ... (cell|erythrocyte|rbc), leukoerythroblastic, leukoerythroblastosis]
  acanthocytes:
    name: Acanthocytes
    type: lab
    synonyms: [spur cell, acanthocytosis]
    hpo: HP:0001927
  echinocytes:
    name: Echinocytes
    type: lab
    synonyms: [burr cell]
  anisopoikilocytosis:
    name: Anisopoikilocytosis
    type: lab
    synonyms: [anisocytosis, poikilocytosis]
    hpo: HP:0004823
  rouleaux_formation:
    name: Rouleaux formation
    type: lab
    synonyms: [rouleaux, rouleau, (stacked|stacking|stacks) ~ (red blood cell|erythrocyte|rbc)]
    hpo: HP:0031898
  red_cell_agglutination:
    name: Red cell agglutination
    type: lab
    synonyms: [(agglutination|agglutinated|clumping|clumped) ~ (red blood cell|erythrocyte|rbc), cold agglutinin]
  hemoglobin_c_crystals:
    name: Hemoglobin C crystals
    type: lab
    synonyms: [hbc crystal, hexagonal crystal ... (erythrocyte|red blood cell|rbc)]
  giant_platelets:
    name: Giant platelets
    type: lab
    synonyms: [(large|enlarged) platelet, megathrombocyte, macrothrombocytopenia]
    snomed: 44687006
    hpo: HP:0001902
  small_platelets:
    name: Small platelets
    type: lab
    synonyms: [microthrombocytopenia, platelet ... small in size]
    hpo: HP:0005537
  blasts:
    name: Circulating blasts
    type: lab
    synonyms: [blast cell, (numerous|many|increased|leukemic|immature) blast, blast ~ (smear|marrow),
      immature (cell|leukocyte|white blood cell)]
  myeloblasts:
    name: Myeloblasts
    type: lab
    synonyms: [myeloid blast, (myeloperoxidase|mpo) ~ positive]
    is_a: [blasts]
  lymphoblasts:
    name: Lymphoblasts
    type: lab
    synonyms: [tdt, terminal deoxynucleotidyl transferase, calla]
    is_a: [blasts]
  auer_rods:
    name: Auer rods
    type: lab
    synonyms: [auer (body|bodies),
      (rod|needle) (shaped|like) ... (cytoplasmic|azurophilic|eosinophilic|intracytoplasmic) (inclusion|granule),
      azurophilic ... (rod|needle)]
  abnormal_promyelocytes:
    name: Abnormal promyelocytes
    type: lab
    synonyms: [faggot cell, (numerous|many|atypical|hypergranular) promyelocyte]
  immature_granulocytes:
    name: Immature granulocytes
    type: lab
    synonyms: [myelocyte ~ metamyelocyte, myelocyte ~ (smear|promyelocyte), immature myeloid cell]
  smudge_cells:
    name: Smudge cells
    type: lab
    synonyms: [basket cell, (smudged|fragile|crushed|disrupted) ... lymphocyte]
  cd5_positive_b_cells:
    name: CD5-positive B cells
    type: lab
    synonyms: [cd5 ~ (cd19|cd20|cd23|b cell)]
  hairy_cells:
    name: Hairy cells
    type: lab
    synonyms: [(hair like|hairlike|hairy|filamentous) ... projection, cytoplasmic projection, tartrate resistant acid phosphatase]
    abbreviations: [TRAP]
  atypical_lymphocytes:
    name: Atypical lymphocytes
    type: lab
    synonyms: [(reactive|atypical) (lymphocyte|lymphocytosis), downey cell]
  cerebriform_lymphocytes:
    name: Cerebriform lymphocytes
    type: pathology
    synonyms: [cerebriform, sezary cell, pautrier]
  flower_cells:
    name: Flower cells
    type: lab
    synonyms: [(flower|cloverleaf|clover leaf) (shaped|like|) (nuclei|nucleus), htlv, human t (cell|) lymphotropic virus]
  pseudo_pelger_huet_cells:
    name: Pseudo-Pelger-Huet cells
    type: lab
    synonyms: [pelger huet, (bilobed|hypolobulated|hyposegmented|hypogranular) ... neutrophil, neutrophil ... bilobed]
  toxic_granulation:
    name: Toxic granulation
    type: lab
    synonyms: [dohle (body|bodies), toxic granule]
  reed_sternberg_cells:
    name: Reed-Sternberg cells
    type: pathology
    synonyms: [reed sternberg, (binucleate|binucleated|bilobed) ... (cell|nuclei|nucleus) ... nucleoli, cd15 ~ cd30, lacunar cell,
      popcorn cell]
  starry_sky_pattern:
    name: Starry-sky pattern
    type: pathology
    synonyms: [starry sky, sheets of ... (lymphocyte|lymphoid cell) ... macrophage, tingible body macrophage]
  follicular_lymphoid_architecture:
    name: Follicular lymphoid architecture
    type: pathology
    synonyms: [centrocyte, small cleaved ... cell, (crowded|back to back|closely packed) ... follicle]
  sheets_of_large_b_cells:
    name: Sheets of large B cells
    type: pathology
    synonyms: [(large|large atypical) (b cell|b lymphocyte|lymphoid cell)]
  birbeck_granules:
    name: Birbeck granules
    type: pathology
    synonyms: [birbeck, tennis (racket|racquet), cd1a, langerin, cd207]
  hemophagocytosis:
    name: Hemophagocytosis
    type: pathology
    synonyms: [(macrophage|histiocyte) ... (engulfing|phagocytosing) ... (erythrocyte|red blood cell|blood cell)]
    snomed: 61070002
    hpo: HP:0012156
  hypocellular_bone_marrow:
    name: Hypocellular bone marrow
    type: pathology
    synonyms: [marrow ~ (hypocellular|hypocellularity|hypoplastic|acellular), marrow ... (fat|fatty|adipocyte|adipose)]
  hypercellular_bone_marrow:
    name: Hypercellular bone marrow
    type: pathology
    synonyms: [marrow ~ (hypercellular|hypercellularity)]
  dry_tap:
    name: Dry tap
    type: pathology
    synonyms: [marrow ~ (fibrosis|fibrotic), reticulin fibrosis, marrow (aspiration|aspirate) ... (unsuccessful|dry)]
  marrow_dysplasia:
    name: Marrow dysplasia
    type: pathology
    synonyms: [dysplastic ... (erythroid|myeloid|megakaryocyte|precursor), (trilineage|multilineage) dysplasia]
  increased_megakaryocytes:
    name: Increased megakaryocytes
    type: pathology
    synonyms: [megakaryocyte ~ (increased|numerous|hyperplasia|enlarged), megakaryocytic hyperplasia]
  absent_erythroid_precursors:
    name: Absent erythroid precursors
    type: pathology
    synonyms: [(absence|paucity|lack|decreased) ... erythroid (precursor|progenitor), giant (pronormoblast|proerythroblast),
      erythroid (hypoplasia|aplasia)]
  marrow_plasmacytosis:
    name: Marrow plasmacytosis
    type: pathology
    synonyms: [marrow ... plasma cell, (clonal|monoclonal|atypical) plasma cell, clock face, plasmacytosis]
  monoclonal_protein:
    name: Monoclonal protein
    type: lab
    synonyms: [m (spike|protein), monoclonal (spike|band|peak|immunoglobulin|igg|iga|paraprotein), paraprotein, paraproteinemia,
      (gamma|igg) spike]
  monoclonal_igm:
    name: Monoclonal IgM
    type: lab
    synonyms: [igm (spike|paraprotein|m protein), igm monoclonal]
    is_a: [monoclonal_protein]
  bence_jones_protein:
    name: Bence Jones protein
    type: lab
    synonyms: [bence jones, light chain ~ (urine|urinary), free (kappa|lambda|) light chain]
  lytic_bone_lesions:
    name: Lytic bone lesions
    type: imaging
    synonyms: [(lytic|osteolytic) ... lesion, punched out ... (lytic|skull|bone), (lucent|radiolucent|lucencies) ... skull]
  crew_cut_skull:
    name: Crew-cut skull
    type: imaging
    synonyms: [crew cut, hair on end, chipmunk (facies|face), (maxillary|maxilla) (overgrowth|hyperplasia),
      prominent (maxilla|malar eminence)]
  amyloid_deposits:
    name: Amyloid deposits
    type: pathology
    synonyms: [congo red, apple green, green birefringence, beta pleated]
  periorbital_purpura:
    name: Periorbital purpura
    type: sign
    synonyms: [pinch purpura, purpura around ... eye]
    hpo: HP:0025552
  pancytopenia:
    name: Pancytopenia
    type: lab
    synonyms: [pancytopenic]
    is_a: [anemia, thrombocytopenia, leukopenia]
    snomed: 127034005
    hpo: HP:0001876
  positive_direct_coombs_test:
    name: Positive direct Coombs test
    type: lab
    synonyms: [(coombs|antiglobulin) ~ positive]
  increased_osmotic_fragility:
    name: Increased osmotic fragility
    type: lab
    synonyms: [osmotic fragility, eosin 5 maleimide, acidified glycerol lysis]
  loss_of_cd55_and_cd59:
    name: Loss of CD55 and CD59
    type: lab
    synonyms: [cd55, cd59, (ham|sucrose hemolysis|sucrose lysis) test]
  hemoglobinuria:
    name: Hemoglobinuria
    type: lab
    synonyms: [hemosiderinuria, urine hemosiderin, hemoglobinemia, pink plasma]
    snomed: 68600005
    hpo: HP:0003641
  elevated_hemoglobin_a2:
    name: Elevated hemoglobin A2
    type: lab
    synonyms: [(hba2|hb a2|hemoglobin a2) ~ (elevated|increased|increase|high)]
  elevated_fetal_hemoglobin:
    name: Elevated fetal hemoglobin
    type: lab
    synonyms: [(hbf|hb f|hemoglobin f|fetal hemoglobin) ~ (elevated|increased|increase|high)]
  hemoglobin_s_on_electrophoresis:
    name: Hemoglobin S on electrophoresis
    type: lab
    synonyms: [(hbs|hemoglobin s) ~ (electrophoresis|band|present)]
  hemoglobin_barts_or_h_on_electrophoresis:
    name: Hemoglobin Barts or H on electrophoresis
    type: lab
    synonyms: [(hemoglobin|hb) (barts|h), hbh]
  philadelphia_chromosome:
    name: Philadelphia chromosome
    type: lab
    synonyms: [bcr abl, bcr abl1, t 9 22, 9 22 translocation, chromosome 9 and 22]
  t_15_17:
    name: Translocation t(15;17)
    type: lab
    synonyms: [t 15 17, 15 17 translocation, pml rar(a|), chromosome 15 and 17]
  t_8_14:
    name: Translocation t(8;14)
    type: lab
    synonyms: [t 8 14, 8 14 translocation, chromosome 8 and 14]
  t_14_18:
    name: Translocation t(14;18)
    type: lab
    synonyms: [t 14 18, 14 18 translocation, chromosome 14 and 18]
  t_11_14:
    name: Translocation t(11;14)
    type: lab
    synonyms: [t 11 14, 11 14 translocation, chromosome 11 and 14, cyclin d1]
  jak2_mutation:
    name: JAK2 mutation
    type: lab
    synonyms: [jak2, jak 2, janus kinase 2, v617f]
  low_leukocyte_alkaline_phosphatase:
    name: Low leukocyte alkaline phosphatase
    type: lab
    synonyms: [(leukocyte alkaline phosphatase|lap score) ~ (low|decreased|reduced)]
    hpo: HP:0004852
  high_leukocyte_alkaline_phosphatase:
    name: High leukocyte alkaline phosphatase
    type: lab
    synonyms: [(leukocyte alkaline phosphatase|lap score) ~ (high|increased|elevated)]
  abnormal_ristocetin_test:
    name: Abnormal ristocetin test
    type: lab
    synonyms: [ristocetin ~ (abnormal|decreased|reduced|impaired|low), (fail|not) ... (aggregate|agglutinate) ... ristocetin]
  low_adamts13_activity:
    name: Low ADAMTS13 activity
    type: lab
    synonyms: [adamts13, adamts 13]
  platelet_factor_4_antibodies:
    name: Platelet factor 4 antibodies
    type: lab
    synonyms: [platelet factor 4, pf4, serotonin release assay]
  uncorrected_mixing_study:
    name: Uncorrected mixing study
    type: lab
    synonyms: [(not|fails to|failed to) (correct|normalize) ... (mixing|normal plasma),
      mixing (study|test) ... (not correct|fails to correct|uncorrected)]
  activated_protein_c_resistance:
    name: Activated protein C resistance
    type: lab
    synonyms: [resistance to activated protein c]
    hpo: HP:0012175
  elevated_porphobilinogen:
    name: Elevated porphobilinogen
    type: lab
    synonyms: [porphobilinogen ~ (elevated|increased|high|urine|urinary)]
  elevated_uroporphyrin:
    name: Elevated uroporphyrin
    type: lab
    synonyms: [(uroporphyrin|porphyrin) ~ (elevated|increased|high|urine|urinary), urine ... (coral|pink) ... (fluorescence|wood)]
  thumb_and_radial_anomalies:
    name: Thumb and radial anomalies
    type: sign
    synonyms: [(hypoplastic|absent|bifid|malformed|missing|triphalangeal) ... thumb, (absent|hypoplastic) (radius|radii), radial ray]
  chromosomal_breakage:
    name: Chromosomal breakage
    type: lab
    synonyms: [chromosome (breakage|break), chromosomal (break|fragility), diepoxybutane]
  urinary_orotic_acid:
    name: Urinary orotic acid
    type: lab
    synonyms: [orotic acid ~ (urine|urinary|elevated|increased)]
  mast_cell_infiltrate:
    name: Mast cell infiltrate
    type: pathology
    synonyms: [mast cell ~ (aggregate|infiltrate|cluster|infiltration)]
  intrinsic_factor_antibodies:
    name: Intrinsic factor antibodies
    type: lab
    synonyms: [(antibody|autoantibody) ~ (intrinsic factor|parietal cell), anti (intrinsic factor|parietal cell)]
  petechiae:
    name: Petechiae
    type: sign
    synonyms: [petechia, petechial, pinpoint ... (red|hemorrhagic|purple) ... (spot|macule|lesion|dot), (pinpoint|punctate) hemorrhage,
      (tiny|small) red dots, (nonblanching|non blanching|nonblanchable) ... (macule|spot)]
  purpura:
    name: Purpura
    type: sign
    synonyms: [purpuric, purple (spot|rash|blotches), (nonblanching|non blanching|nonblanchable|non blanchable) ... (rash|lesion)]
  darier_sign:
    name: Darier sign
    type: sign
    synonyms: [(urticate|wheal|swell) ... (rubbed|stroked|rubbing|stroking)]
  ebv_dna_in_csf:
    name: Epstein-Barr virus DNA in spinal fluid
    type: lab
    synonyms: [(csf|cerebrospinal fluid) ~ (ebv|epstein barr)]

diagnoses:
  anemia:
    name: Anemia
    synonyms: [anemic, low (red|) blood count]
    snomed: 271737000
    icd10cm: D64.9
    course: chronic
    rarity: common
    nonspecific: true
    background: true
    findings:
      commonly_seen: [fatigue, pallor, dyspnea, conjunctival pallor, tachycardia, low hematocrit]
    pointers:
      test: [complete blood count, reticulocyte count]
    plan: Check iron studies, B12, folate and reticulocytes. Repeat the blood count and treat the cause.
  microcytic_anemia:
    name: Microcytic anemia
    synonyms: [microcytic hypochromic anemia, hypochromic (microcytic|) anemia]
    is_a: [anemia, microcytosis]
    snomed: 234349007
    icd10cm: D50.9
    also: [D64.9]
    course: chronic
    rarity: common
    nonspecific: true
    requires: [microcytosis, low mcv]
    findings:
      commonly_seen: [anemia, low mcv, fatigue, pallor]
    plan: Check iron studies, and hemoglobin electrophoresis if iron stores are normal.
  megaloblastic_anemia:
    name: Megaloblastic anemia
    synonyms: [macrocytic anemia]
    is_a: [anemia, macrocytosis]
    snomed: 53165003
    icd10cm: D53.1
    also: [D53.9]
    course: chronic
    rarity: uncommon
    nonspecific: true
    requires: [macrocytosis, high mcv, hypersegmented neutrophils]
    findings:
      highly_suggestive: [hypersegmented neutrophils]
      commonly_seen: [anemia, high mcv, fatigue, pallor, glossitis]
    pointers:
      mechanism: [impaired dna synthesis]
    plan: Check B12, folate and methylmalonic acid. Review medications and alcohol use.
  hemolytic_anemia:
    name: Hemolytic anemia
    synonyms: [(intravascular|extravascular) hemolysis]
    is_a: [anemia]
    snomed: 61261009
    icd10cm: D59.9
    also: [D58.9]
    course: chronic
    rarity: uncommon
    nonspecific: true
    findings:
      highly_suggestive: [low haptoglobin]
      commonly_seen: [anemia, jaundice, high ldh, high reticulocyte count, high indirect bilirubin, splenomegaly, dark urine]
    plan: Review the smear and send a direct antiglobulin test. Follow hemoglobin and hemolysis markers.
  iron_deficiency_anemia:
    name: Iron deficiency anemia
    synonyms: [iron deficiency, iron deficient, anemia ... (due to|from) iron deficiency]
    is_a: [anemia]
    snomed: 87522002
    icd10cm: D50.9
    also: [D50.0]
    course: chronic
    rarity: common
    risk_factors: [menorrhagia, pregnancy, celiac disease]
    findings:
      highly_suggestive: [low ferritin, high tibc, koilonychia, pica]
      commonly_seen: [anemia, low mcv, microcytosis, hypochromia, fatigue, pallor, conjunctival pallor, low iron, high rdw, menorrhagia,
        dyspnea, low transferrin saturation]
    pointers:
      test: [iron studies, ferritin, (increased|elevated|high) ... (tibc|iron binding capacity|red cell distribution width)]
      treatment: [iron (supplementation|supplement|therapy), ferrous sulfate, oral iron]
    plan: Replace iron and look for a source of blood loss. Repeat the blood count and ferritin in 4 to 8 weeks.
    drugs: [ferrous sulfate]
  anemia_of_chronic_disease:
    name: Anemia of chronic disease
    synonyms: [anemia of (chronic|) inflammation, anemia of chronic (illness|disorder)]
    is_a: [anemia]
    snomed: 234347009
    icd10cm: D63.8
    course: chronic
    rarity: common
    requires: [anemia]
    risk_factors: [rheumatoid arthritis, systemic lupus erythematosus]
    findings:
      highly_suggestive: [low tibc, high ferritin]
      commonly_seen: [anemia, low iron, fatigue, pallor, high esr, arthralgia]
    pointers:
      mechanism: [hepcidin, iron ... (sequestration|trapping|trapped), (decreased|reduced) ... iron binding capacity]
    plan: Treat the underlying inflammatory disease. Follow the blood count and iron studies.
  anemia_of_chronic_kidney_disease:
    name: Anemia of chronic kidney disease
    synonyms: [anemia (of|in|due to) (renal|kidney|chronic renal) (disease|failure), renal anemia]
    is_a: [anemia]
    icd10cm: D63.1
    course: chronic
    rarity: uncommon
    specialties: [Hematology_Oncology, Nephrology]
    requires: [anemia]
    findings:
      highly_suggestive: [chronic kidney disease]
      commonly_seen: [anemia, fatigue, pallor, high creatinine, low reticulocyte count]
    pointers:
      treatment: [erythropoietin, epoetin, darbepoetin]
      mechanism: [(decreased|reduced|deficiency) ~ erythropoietin]
    plan: Replete iron stores and support red cell production to a hemoglobin of 10 to 11.5 g/dL.
    drugs: [epoetin alfa]
  vitamin_b12_deficiency:
    name: Vitamin B12 deficiency
    synonyms: [(b12|b 12|cobalamin|cyanocobalamin) deficiency, deficiency of (vitamin b12|cobalamin), b12 deficiency anemia]
    snomed: 190634004
    icd10cm: E53.8
    also: [D51.9]
    course: chronic
    rarity: common
    risk_factors: [vegan diet, gastrectomy, metformin, crohn disease]
    findings:
      highly_suggestive: [low vitamin b12, high methylmalonic acid, hypersegmented neutrophils, loss_of_vibration_sense, vegan diet]
      commonly_seen: [anemia, high mcv, macrocytosis, paresthesia, glossitis, fatigue, pallor, high homocysteine, ataxia, romberg_sign]
    pointers:
      pathogen: [diphyllobothrium]
      test: [methylmalonic acid, methylmalonyl coa]
      treatment: [vitamin b12, cobalamin, cyanocobalamin]
    plan: Replace vitamin B12 and look for the cause of malabsorption. Repeat the blood count in 8 weeks.
    drugs: [cyanocobalamin]
  pernicious_anemia:
    name: Pernicious anemia
    synonyms: [addisonian anemia]
    is_a: [vitamin_b12_deficiency, anemia]
    snomed: 84027009
    icd10cm: D51.0
    course: chronic
    rarity: uncommon
    typical_age: [30, 90]
    risk_factors: [hashimoto thyroiditis, vitiligo]
    findings:
      pathognomonic: [intrinsic factor antibodies]
      highly_suggestive: [low vitamin b12, hypersegmented neutrophils, atrophic gastritis]
      commonly_seen: [anemia, high mcv, glossitis, paresthesia, fatigue, vitiligo, hypothyroidism, loss_of_vibration_sense]
    pointers:
      antibody: [intrinsic factor, parietal cell]
      test: [schilling]
    plan: Lifelong parenteral B12 replacement. Follow the blood count and arrange upper endoscopy.
    drugs: [cyanocobalamin]
  folate_deficiency_anemia:
    name: Folate deficiency anemia
    synonyms: [(folate|folic acid|vitamin b9) deficiency, deficiency of (folate|folic acid)]
    snomed: 85649008
    icd10cm: D52.9
    also: [E53.8]
    course: chronic
    rarity: uncommon
    risk_factors: [heavy_alcohol_use, methotrexate, phenytoin]
    findings:
      highly_suggestive: [low folate, hypersegmented neutrophils]
      commonly_seen: [anemia, high mcv, macrocytosis, glossitis, fatigue, pallor, high homocysteine, heavy_alcohol_use, methotrexate,
        phenytoin]
      rules_out: [high methylmalonic acid]
    pointers:
      treatment: [folate, folic acid, leucovorin, folinic acid]
    plan: Replace folate after excluding B12 deficiency. Dietary counseling and a repeat blood count in 8 weeks.
    drugs: [folic acid]
  sideroblastic_anemia:
    name: Sideroblastic anemia
    is_a: [anemia]
    snomed: 41841004
    icd10cm: D64.3
    also: [D64.0]
    course: chronic
    rarity: rare
    requires: [anemia, ringed sideroblasts]
    risk_factors: [isoniazid, heavy_alcohol_use]
    findings:
      highly_suggestive: [ringed sideroblasts, isoniazid, basophilic stippling]
      commonly_seen: [anemia, low mcv, high iron, high ferritin, high transferrin saturation, fatigue, pallor]
    pointers:
      enzyme: [(ala|aminolevulinic acid|aminolevulinate) synthase]
      test: [prussian blue, (ring|ringed) sideroblast]
      treatment: [pyridoxine, vitamin b6]
    plan: Remove offending drugs and alcohol. Follow the blood count and monitor for iron overload.
    drugs: [pyridoxine]
  thalassemia:
    name: Thalassemia
    synonyms: [thalassemia (trait|minor)]
    snomed: 40108008
    icd10cm: D56.9
    course: congenital
    rarity: uncommon
    findings:
      highly_suggestive: [target cells]
      commonly_seen: [anemia, low mcv, microcytosis, hypochromia, pallor, splenomegaly]
    pointers:
      test: [hemoglobin electrophoresis]
    plan: Confirm by hemoglobin electrophoresis. Avoid unneeded iron and offer genetic counseling.
  beta_thalassemia:
    name: Beta thalassemia
    synonyms: [beta thalassemia (major|intermedia), thalassemia major, cooley anemia]
    is_a: [thalassemia]
    snomed: 65959000
    icd10cm: D56.1
    course: congenital
    rarity: uncommon
    findings:
      highly_suggestive: [elevated hemoglobin a2, elevated fetal hemoglobin, high hemoglobin_f, crew cut skull, target cells,
        transfusion dependence]
      commonly_seen: [anemia, low mcv, microcytosis, hepatosplenomegaly, pallor, jaundice, failure to thrive, frontal bossing]
    pointers:
      gene: [beta globin, splice site, splicing]
      test: [hemoglobin electrophoresis]
      treatment: [deferoxamine, deferasirox]
    plan: Transfuse to the target hemoglobin and monitor iron burden. Hematology follow-up and genetic counseling.
    drugs: [folic acid]
  beta_thalassemia_minor:
    name: Beta thalassemia minor
    synonyms: [beta thalassemia trait]
    is_a: [beta_thalassemia]
    snomed: 269175006
    icd10cm: D56.3
    course: congenital
    rarity: uncommon
    findings:
      highly_suggestive: [elevated hemoglobin a2, high hemoglobin_a2, target cells]
      commonly_seen: [anemia, low mcv, microcytosis]
      rules_out: [crew cut skull, transfusion dependence]
    pointers:
      test: [hemoglobin a2, hba2]
    plan: No treatment is needed. Avoid unneeded iron and offer genetic counseling.
  alpha_thalassemia:
    name: Alpha thalassemia
    synonyms: [alpha thalassemia (trait|minor|minima|major), (hemoglobin h|hbh|hemoglobin barts) disease]
    is_a: [thalassemia]
    snomed: 68913001
    icd10cm: D56.0
    also: [D56.3]
    course: congenital
    rarity: uncommon
    findings:
      pathognomonic: [hemoglobin barts or h on electrophoresis]
      highly_suggestive: [target cells]
      commonly_seen: [anemia, low mcv, microcytosis, hypochromia, splenomegaly, pallor]
    pointers:
      gene: [alpha globin, (cis|trans) deletion]
    plan: Follow the blood count, avoid unneeded iron and offer genetic counseling.
  sickle_cell_disease:
    name: Sickle cell disease
    synonyms: [sickle cell (anemia|disorder), (hbss|hemoglobin ss) disease, homozygous sickle cell]
    is_a: [anemia]
    snomed: 35434009
    icd10cm: D57.1
    course: congenital
    rarity: common
    complications: [acute chest syndrome, osteomyelitis, avascular necrosis, priapism]
    findings:
      pathognomonic: [sickle cells on smear]
      highly_suggestive: [hemoglobin s on electrophoresis, high hemoglobin_s, recurrent pain crises, dactylitis, howell jolly bodies]
      commonly_seen: [anemia, bone pain, jaundice, high reticulocyte count, pallor, priapism]
    pointers:
      gene: [glutam(ic acid|ate) ~ valine]
      test: [hemoglobin electrophoresis]
      treatment: [hydroxyurea, (increase|increased|increases) ... (fetal hemoglobin|hemoglobin f|hbf)]
      mechanism: [(polymerization|polymerizes) ~ hemoglobin, autosplenectomy, sickling]
    plan: Hematology follow-up, hydration and vaccination against encapsulated organisms. Return at once for fever.
    drugs: [hydroxyurea, folic acid]
  sickle_cell_vaso_occlusive_crisis:
    name: Sickle cell vaso-occlusive crisis
    synonyms: [(vaso occlusive|vasoocclusive) (crisis|crises|pain|episode), sickle cell (pain|) crisis]
    is_a: [sickle_cell_disease]
    snomed: 417425009
    icd10cm: D57.00
    also: [D57.219]
    course: acute
    rarity: uncommon
    days: 10
    requires: [sickle cell disease, sickle cells on smear]
    findings:
      highly_suggestive: [sickle cell disease, recurrent pain crises, dactylitis]
      commonly_seen: [bone pain, back pain, leg pain, anemia, high reticulocyte count]
    pointers:
      mechanism: [vaso occlusion, microvascular occlusion]
    plan: Prompt analgesia, IV fluids and incentive spirometry. Watch for fever and chest symptoms.
    drugs: [morphine]
    disposition: admit
  acute_chest_syndrome:
    name: Acute chest syndrome
    is_a: [sickle_cell_disease]
    snomed: 372146004
    icd10cm: D57.01
    course: acute
    rarity: uncommon
    days: 14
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
    name: Splenic sequestration crisis
    synonyms: [splenic sequestration]
    icd10cm: D57.02
    course: acute
    rarity: rare
    days: 10
    typical_age: [0.3, 8]
    requires: [sickle cell disease]
    findings:
      highly_suggestive: [sickle cell disease, splenomegaly]
      commonly_seen: [anemia, hypotension, tachycardia, high reticulocyte count, thrombocytopenia, pallor, abdominal pain]
    plan: Restore volume and transfuse cautiously. Follow spleen size and hemoglobin.
    disposition: admit
  aplastic_crisis:
    name: Aplastic crisis
    synonyms: [transient aplastic crisis]
    icd10cm: D61.89
    also: [D60.1]
    course: acute
    rarity: rare
    days: 14
    requires: [sickle cell disease, hereditary spherocytosis, thalassemia]
    findings:
      highly_suggestive: [low reticulocyte count, sickle cell disease]
      commonly_seen: [anemia, pallor, fatigue, fever, tachycardia]
    pointers:
      pathogen: [parvovirus, single stranded dna]
    plan: Transfuse as needed with droplet precautions. Follow the reticulocyte count.
    disposition: admit
  sickle_cell_trait:
    name: Sickle cell trait
    synonyms: [sickle trait, sickle cell carrier]
    snomed: 16402000
    icd10cm: D57.3
    course: congenital
    rarity: uncommon
    findings:
      highly_suggestive: [hemoglobin s on electrophoresis]
      commonly_seen: [hematuria, nocturia]
    plan: Genetic counseling. Avoid dehydration and extreme exertion.
  hemoglobin_c_disease:
    name: Hemoglobin C disease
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
    name: Glucose-6-phosphate dehydrogenase deficiency
    synonyms: [g6pd deficiency, favism, deficiency of (g6pd|glucose 6 phosphate dehydrogenase)]
    snomed: 124134002
    icd10cm: D55.0
    also: [D75.A]
    course: congenital
    rarity: uncommon
    findings:
      highly_suggestive: [bite cells, heinz bodies, fava bean ingestion, primaquine, dapsone]
      commonly_seen: [anemia, jaundice, dark urine, back pain, high reticulocyte count, high ldh, low haptoglobin, high indirect bilirubin,
        trimethoprim sulfamethoxazole, nitrofurantoin, scleral icterus, fatigue]
    pointers:
      enzyme: [glucose 6 phosphate dehydrogenase, g6pd]
      lesion: [heinz body, bite cell]
      mechanism: [nadph, glutathione, pentose phosphate, hexose monophosphate, oxidative (stress|damage|injury), 6 phosphogluconolactone]
    plan: Stop the oxidant trigger, hydrate and follow hemoglobin. Give a list of drugs and foods to avoid.
  pyruvate_kinase_deficiency:
    name: Pyruvate kinase deficiency
    snomed: 124331002
    icd10cm: D55.21
    course: congenital
    rarity: rare
    typical_age: [0, 15]
    findings:
      highly_suggestive: [echinocytes]
      commonly_seen: [anemia, jaundice, splenomegaly, high reticulocyte count, high indirect bilirubin]
    pointers:
      enzyme: [pyruvate kinase]
      mechanism: [phosphoenolpyruvate ... pyruvate, 2 3 (bpg|bisphosphoglycerate)]
    plan: Transfuse as needed and monitor for gallstones and iron overload.
    drugs: [folic acid]
  hereditary_spherocytosis:
    name: Hereditary spherocytosis
    synonyms: [congenital spherocytosis]
    snomed: 55995005
    icd10cm: D58.0
    course: congenital
    rarity: uncommon
    typical_age: [0, 40]
    findings:
      pathognomonic: [increased osmotic fragility]
      highly_suggestive: [spherocytes, high mchc]
      commonly_seen: [anemia, jaundice, splenomegaly, high reticulocyte count, high indirect bilirubin, cholelithiasis, pallor, high rdw]
      rules_out: [positive direct coombs test]
    pointers:
      gene: [spectrin, ankyrin, band 3, protein 4 2]
      test: [osmotic fragility, eosin 5 maleimide]
      treatment: [splenectomy]
      mechanism: [(erythrocyte|red blood cell|red cell|rbc) ... (membrane|cytoskeleton|cytoskeletal)]
    plan: Follow the blood count and screen for gallstones. Discuss splenectomy if hemolysis is severe.
    drugs: [folic acid]
  hereditary_elliptocytosis:
    name: Hereditary elliptocytosis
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
    name: Autoimmune hemolytic anemia
    synonyms: [warm (autoimmune hemolytic anemia|agglutinin disease|antibody hemolytic anemia), immune (mediated|) hemolytic anemia,
      autoimmune hemolysis]
    abbreviations: [AIHA]
    is_a: [hemolytic_anemia]
    snomed: 413603009
    icd10cm: D59.10
    also: [D59.11]
    course: chronic
    rarity: uncommon
    risk_factors: [systemic lupus erythematosus, chronic lymphocytic leukemia, methyldopa]
    findings:
      highly_suggestive: [positive direct coombs test, spherocytes]
      commonly_seen: [anemia, jaundice, splenomegaly, high reticulocyte count, high ldh, low haptoglobin, high indirect bilirubin, fatigue]
    pointers:
      antibody: [(igg|antibody|autoantibody) ... (erythrocyte|red blood cell|rbc), warm agglutinin]
      test: [direct (coombs|antiglobulin), coombs test]
    plan: Start immunosuppression, look for an underlying cause and follow hemolysis markers.
    drugs: [prednisone, folic acid]
  cold_agglutinin_disease:
    name: Cold agglutinin disease
    synonyms: [cold (agglutinin|) (autoimmune|) hemolytic anemia, cold agglutinin syndrome]
    is_a: [autoimmune_hemolytic_anemia]
    snomed: 127055007
    icd10cm: D59.12
    course: chronic
    rarity: rare
    requires: [anemia, jaundice]
    findings:
      highly_suggestive: [red cell agglutination, positive direct coombs test, cold induced finger color change]
      commonly_seen: [anemia, jaundice, dark urine, high ldh, livedo reticularis]
    pointers:
      antibody: [igm ... (erythrocyte|red blood cell), cold agglutinin]
      treatment: [(avoid|avoidance) ... cold]
    plan: Avoid cold exposure, warm all infusions and look for infection or lymphoma.
    drugs: [folic acid]
  paroxysmal_nocturnal_hemoglobinuria:
    name: Paroxysmal nocturnal hemoglobinuria
    abbreviations: [PNH]
    snomed: 1963002
    icd10cm: D59.5
    course: chronic
    rarity: rare
    typical_age: [15, 65]
    findings:
      pathognomonic: [loss of cd55 and cd59]
      highly_suggestive: [dark morning urine, hemoglobinuria, budd chiari syndrome]
      commonly_seen: [anemia, pancytopenia, dark urine, high ldh, low haptoglobin, fatigue, abdominal pain, jaundice,
        high reticulocyte count]
    pointers:
      gene: [piga, gpi anchor, glycosylphosphatidylinositol, decay accelerating factor]
      test: [cd55, cd59, flow cytometry]
      treatment: [eculizumab]
      mechanism: [complement mediated (hemolysis|lysis)]
    plan: Vaccinate against meningococcus before complement blockade. Monitor for thrombosis.
    drugs: [eculizumab]
  microangiopathic_hemolytic_anemia:
    name: Microangiopathic hemolytic anemia
    synonyms: [(mechanical|macroangiopathic|traumatic) (hemolytic anemia|hemolysis), thrombotic microangiopathy]
    is_a: [hemolytic_anemia]
    snomed: 51071000
    icd10cm: D59.4
    also: [M31.10]
    course: acute
    rarity: uncommon
    nonspecific: true
    findings:
      highly_suggestive: [schistocytes]
      commonly_seen: [anemia, high ldh, low haptoglobin, jaundice, prosthetic valve]
    pointers:
      mechanism: [mechanical (destruction|shearing|damage), shear stress]
    plan: Find the cause of red cell fragmentation urgently. Follow the smear, platelets and renal function.
    disposition: admit
  aplastic_anemia:
    name: Aplastic anemia
    synonyms: [bone marrow (failure|aplasia)]
    is_a: [anemia]
    snomed: 306058006
    icd10cm: D61.9
    also: [D61.3, D61.1]
    course: chronic
    rarity: rare
    findings:
      highly_suggestive: [hypocellular bone marrow, pancytopenia, low reticulocyte count]
      commonly_seen: [anemia, thrombocytopenia, leukopenia, petechiae, fatigue, pallor, easy bruising, chloramphenicol, carbamazepine,
        gingival bleeding]
      rules_out: [splenomegaly, blasts]
    pointers:
      lesion: [hypocellular, marrow ... (fat|fatty|adipocyte)]
      treatment: [(antithymocyte|anti thymocyte) globulin]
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
    findings:
      pathognomonic: [chromosomal breakage]
      highly_suggestive: [thumb and radial anomalies, pancytopenia, cafe au lait spots]
      commonly_seen: [short stature, anemia, thrombocytopenia, high mcv, microcephaly, easy bruising, hypocellular bone marrow]
    pointers:
      mechanism: [dna (crosslink|cross link|) repair, chromosomal breakage]
    plan: Follow blood counts, screen for malignancy and refer for transplant evaluation.
  diamond_blackfan_anemia:
    name: Diamond-Blackfan anemia
    synonyms: [diamond blackfan (syndrome|), congenital pure red cell aplasia]
    snomed: 88854002
    icd10cm: D61.01
    course: congenital
    rarity: rare
    typical_age: [0, 2]
    findings:
      highly_suggestive: [thumb and radial anomalies, absent erythroid precursors, low reticulocyte count]
      commonly_seen: [anemia, high mcv, pallor, short stature, elevated fetal hemoglobin]
      rules_out: [pancytopenia]
    pointers:
      gene: [ribosomal protein]
    plan: Transfuse as needed and monitor growth and iron burden. Hematology follow-up.
  pure_red_cell_aplasia:
    name: Pure red cell aplasia
    synonyms: [red (blood|) cell aplasia]
    snomed: 50715003
    icd10cm: D60.9
    course: chronic
    rarity: rare
    requires: [anemia]
    findings:
      highly_suggestive: [absent erythroid precursors, thymoma, low reticulocyte count]
      commonly_seen: [anemia, fatigue, pallor]
    plan: Look for thymoma and parvovirus infection. Transfuse as needed.
  acute_intermittent_porphyria:
    name: Acute intermittent porphyria
    synonyms: [acute (hepatic|) porphyria]
    snomed: 234422006
    icd10cm: E80.21
    course: chronic
    rarity: rare
    typical_age: [15, 50]
    findings:
      highly_suggestive: [port wine urine, elevated porphobilinogen]
      commonly_seen: [abdominal pain, confusion, peripheral neuropathy, weakness, dark urine, hyponatremia, anxiety, constipation,
        hallucinations, tachycardia, vomiting]
    pointers:
      enzyme: [porphobilinogen deaminase, hydroxymethylbilane synthase]
      test: [porphobilinogen]
      treatment: [hemin, heme, hematin]
      mechanism: [(ala|aminolevulinic acid|aminolevulinate) synthase]
    plan: Stop precipitating drugs, give carbohydrate loading and control pain. Monitor sodium and strength.
    drugs: [hemin]
    disposition: admit
  porphyria_cutanea_tarda:
    name: Porphyria cutanea tarda
    snomed: 61860000
    icd10cm: E80.1
    course: chronic
    rarity: rare
    typical_age: [30, 75]
    specialties: [Hematology_Oncology, Dermatology]
    risk_factors: [hepatitis c, heavy_alcohol_use]
    findings:
      highly_suggestive: [blisters on sun exposed skin, elevated uroporphyrin]
      commonly_seen: [photosensitivity, hyperpigmentation, dark urine, hepatitis c, high ferritin, bullae]
    pointers:
      enzyme: [uroporphyrinogen (3|) decarboxylase]
      test: [uroporphyrin, urin(e|ary) porphyrin]
      treatment: [phlebotomy]
    plan: Avoid sun, alcohol and estrogens. Test for hepatitis C and iron overload and begin phlebotomy.
  immune_thrombocytopenia:
    name: Immune thrombocytopenia
    synonyms: [(immune|idiopathic|autoimmune) thrombocytopenic purpura, (idiopathic|autoimmune) thrombocytopenia]
    abbreviations: [ITP]
    is_a: [thrombocytopenia]
    snomed: 2897005
    icd10cm: D69.3
    course: acute
    rarity: uncommon
    days: 180
    requires: [thrombocytopenia, increased megakaryocytes]
    findings:
      highly_suggestive: [thrombocytopenia, increased megakaryocytes, petechiae]
      commonly_seen: [easy bruising, epistaxis, gingival bleeding, purpura, giant platelets, menorrhagia, upper respiratory infection]
      rules_out: [schistocytes, blasts, pancytopenia]
    pointers:
      antibody: [(antiplatelet|anti platelet) (antibody|autoantibody), (antibody|autoantibody) ... (platelet|gpiib|glycoprotein iib|gp iib)]
      treatment: [romiplostim, eltrombopag]
      mechanism: [(immune|antibody) mediated ... platelet, platelet destruction]
    plan: Follow the platelet count and treat for bleeding or a count under 30,000. Avoid antiplatelet agents and contact sports.
  thrombocytopenia:
    name: Thrombocytopenia
    synonyms: [low platelet (count|), thrombocytopenic, decreased platelet count]
    snomed: 302215000
    icd10cm: D69.6
    course: acute
    rarity: common
    nonspecific: true
    findings:
      commonly_seen: [petechiae, easy bruising, epistaxis, gingival bleeding]
    plan: Repeat the count with a smear and review medications. Bleeding precautions.
  thrombotic_thrombocytopenic_purpura:
    name: Thrombotic thrombocytopenic purpura
    abbreviations: [TTP]
    snomed: 78129009
    icd10cm: M31.19
    course: acute
    rarity: rare
    typical_age: [15, 70]
    findings:
      pathognomonic: [low adamts13 activity]
      highly_suggestive: [schistocytes, thrombocytopenia, confusion]
      commonly_seen: [anemia, fever, high creatinine, petechiae, high ldh, headache, jaundice, purpura, low haptoglobin]
      rules_out: [low fibrinogen]
    pointers:
      enzyme: [adamts13, adamts 13, metalloprotease, metalloproteinase]
      treatment: [plasma exchange, plasmapheresis]
      mechanism: [(large|uncleaved|cleavage|cleave) ... (multimer|von willebrand|vwf)]
    plan: Urgent daily plasma exchange. Avoid platelet transfusion and follow platelets and LDH.
    drugs: [prednisone]
    procedures: [plasmapheresis]
    disposition: icu
  hemolytic_uremic_syndrome:
    name: Hemolytic uremic syndrome
    abbreviations: [HUS]
    snomed: 111407006
    icd10cm: D59.30
    also: [D59.31]
    course: acute
    rarity: uncommon
    typical_age: [0.5, 14]
    specialties: [Hematology_Oncology, Nephrology]
    requires: [thrombocytopenia, schistocytes, high creatinine, oliguria]
    findings:
      highly_suggestive: [schistocytes, bloody diarrhea, high creatinine, thrombocytopenia]
      commonly_seen: [anemia, oliguria, pallor, hematuria, abdominal pain, petechiae, high ldh, diarrhea, high bun]
    pointers:
      pathogen: [o157, shiga (like|) toxin, enterohemorrhagic, ehec]
      mechanism: [microthrombi]
    plan: Careful fluid and electrolyte management, with dialysis if needed. Avoid antibiotics and antimotility agents.
    disposition: admit
  heparin_induced_thrombocytopenia:
    name: Heparin-induced thrombocytopenia
    abbreviations: [HIT]
    is_a: [thrombocytopenia]
    snomed: 73397007
    icd10cm: D75.829
    also: [D75.822]
    course: acute
    rarity: uncommon
    requires: [heparin, enoxaparin, platelet factor 4 antibodies, thrombocytopenia]
    findings:
      pathognomonic: [platelet factor 4 antibodies]
      highly_suggestive: [heparin, thrombocytopenia]
      commonly_seen: [deep vein thrombosis, enoxaparin, leg swelling, skin necrosis]
    pointers:
      antibody: [platelet factor 4, pf4, antibody ... heparin]
      test: [serotonin release]
      treatment: [argatroban, bivalirudin, fondaparinux, direct thrombin inhibitor, (discontinue|stop) ... (heparin|enoxaparin)]
    plan: Stop the offending anticoagulant, including flushes, and switch to an alternative. Follow platelets and screen for thrombosis.
    drugs: [argatroban]
    disposition: admit
  disseminated_intravascular_coagulation:
    name: Disseminated intravascular coagulation
    synonyms: [consumptive coagulopathy, disseminated intravascular coagulopathy]
    abbreviations: [DIC]
    snomed: 67406007
    icd10cm: D65
    course: acute
    rarity: uncommon
    days: 14
    risk_factors: [sepsis, placental abruption, acute promyelocytic leukemia]
    findings:
      highly_suggestive: [oozing from puncture sites, low fibrinogen, high d dimer, schistocytes]
      commonly_seen: [thrombocytopenia, high prothrombin time, high ptt, petechiae, ecchymosis, hypotension, sepsis, anemia]
    pointers:
      test: [fibrin (split|degradation) product, (decreased|low) fibrinogen]
      treatment: [cryoprecipitate]
      mechanism: [consumption ... (clotting|coagulation) factor]
    plan: Treat the underlying cause. Replace platelets, plasma and fibrinogen for bleeding and follow coagulation studies.
    disposition: icu
  von_willebrand_disease:
    name: Von Willebrand disease
    synonyms: [(von willebrand factor|vwf) deficiency, deficiency of (von willebrand factor|vwf)]
    abbreviations: [vWD, VWD]
    snomed: 11093006
    icd10cm: D68.00
    course: congenital
    rarity: uncommon
    findings:
      highly_suggestive: [abnormal ristocetin test, low von_willebrand_factor, high bleeding time, menorrhagia, prolonged bleeding]
      commonly_seen: [epistaxis, easy bruising, gingival bleeding, high ptt]
    pointers:
      gene: [von willebrand factor, vwf]
      test: [ristocetin]
      treatment: [desmopressin, ddavp]
      mechanism: [platelet adhesion]
    plan: Avoid antiplatelet agents and plan hemostatic cover before procedures. Hematology follow-up.
    drugs: [desmopressin]
  hemophilia:
    name: Hemophilia
    snomed: 90935002
    icd10cm: D66
    course: congenital
    rarity: uncommon
    typical_age: [0, 30]
    findings:
      highly_suggestive: [hemarthrosis, high ptt, deep muscle hematoma, prolonged bleeding]
      commonly_seen: [easy bruising, joint swelling, knee pain]
    pointers:
      test: [mixing study]
      mechanism: [intrinsic (coagulation|) pathway, intrinsic tenase]
    plan: Replace the deficient factor for bleeding. Avoid intramuscular injections and antiplatelet agents.
  hemophilia_a:
    name: Hemophilia A
    synonyms: [factor 8 deficiency, deficiency of factor 8, classic hemophilia]
    is_a: [hemophilia]
    snomed: 234440005
    icd10cm: D66
    course: congenital
    rarity: uncommon
    typical_age: [0, 30]
    findings:
      highly_suggestive: [low factor_viii, hemarthrosis, high ptt, deep muscle hematoma, prolonged bleeding]
      commonly_seen: [easy bruising, joint swelling, knee pain]
    pointers:
      gene: [factor 8]
      treatment: [emicizumab]
    plan: Replace the deficient factor for bleeding. Avoid intramuscular injections and refer to a hemophilia center.
    drugs: [factor viii]
  hemophilia_b:
    name: Hemophilia B
    synonyms: [factor 9 deficiency, deficiency of factor 9, christmas disease]
    is_a: [hemophilia]
    snomed: 41788008
    icd10cm: D67
    course: congenital
    rarity: rare
    typical_age: [0, 30]
    findings:
      pathognomonic: [low factor_ix]
      highly_suggestive: [hemarthrosis, high ptt, deep muscle hematoma, prolonged bleeding]
      commonly_seen: [easy bruising, joint swelling]
    pointers:
      gene: [factor 9]
    plan: Replace the deficient factor for bleeding. Avoid intramuscular injections and refer to a hemophilia center.
  factor_xi_deficiency:
    name: Factor XI deficiency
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
    name: Factor XIII deficiency
    snomed: 50189006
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
    name: Acquired hemophilia
    synonyms: [(acquired|) factor 8 inhibitor, acquired (coagulation|) factor inhibitor]
    icd10cm: D68.311
    course: chronic
    rarity: rare
    findings:
      highly_suggestive: [uncorrected mixing study, deep muscle hematoma]
      commonly_seen: [high ptt, ecchymosis]
    plan: Control bleeding with bypassing agents and eradicate the inhibitor.
    drugs: [prednisone]
    disposition: admit
  bernard_soulier_syndrome:
    name: Bernard-Soulier syndrome
    synonyms: [bernard soulier (disease|)]
    snomed: 234478007
    icd10cm: D69.1
    course: congenital
    rarity: rare
    findings:
      highly_suggestive: [giant platelets, abnormal ristocetin test, high bleeding time]
      commonly_seen: [thrombocytopenia, epistaxis, easy bruising, menorrhagia, gingival bleeding]
    pointers:
      gene: [(glycoprotein|gp) (ib|1b), gpib, gp1b]
    plan: Avoid antiplatelet agents. Transfuse platelets for serious bleeding.
  glanzmann_thrombasthenia:
    name: Glanzmann thrombasthenia
    synonyms: [thrombasthenia, glanzmann (disease|)]
    snomed: 32942005
    icd10cm: D69.1
    course: congenital
    rarity: rare
    findings:
      highly_suggestive: [high bleeding time]
      commonly_seen: [epistaxis, easy bruising, menorrhagia, gingival bleeding, petechiae]
    pointers:
      gene: [(glycoprotein|gp) (iib|2b), gpiib]
      mechanism: [platelet aggregation, fibrinogen receptor]
    plan: Avoid antiplatelet agents. Transfuse platelets for serious bleeding.
  uremic_platelet_dysfunction:
    name: Platelet dysfunction of uremia
    synonyms: [uremic (bleeding|coagulopathy)]
    icd10cm: D69.1
    course: chronic
    rarity: rare
    requires: [chronic kidney disease, high creatinine]
    findings:
      highly_suggestive: [high bleeding time]
      commonly_seen: [high bun, high creatinine, easy bruising, epistaxis]
    pointers:
      mechanism: [platelet dysfunction]
    plan: Optimize dialysis and correct anemia.
    drugs: [desmopressin]
  factor_v_leiden:
    name: Factor V Leiden
    synonyms: [factor 5 leiden (mutation|thrombophilia)]
    is_a: [thrombophilia]
    snomed: 307091009
    icd10cm: D68.51
    course: congenital
    rarity: uncommon
    findings:
      pathognomonic: [activated protein c resistance]
      highly_suggestive: [recurrent thrombosis]
      commonly_seen: [deep vein thrombosis, pulmonary embolism, leg swelling, miscarriage]
    pointers:
      gene: [factor 5, arginine ... glutamine]
      mechanism: [resistan(t|ce) ... protein c]
    plan: Avoid estrogens and give thromboprophylaxis in high-risk periods. Anticoagulate after thrombosis.
  thrombophilia:
    name: Thrombophilia
    synonyms: [hypercoagulable state, hypercoagulability]
    snomed: 234467004
    icd10cm: D68.59
    also: [D68.69]
    course: chronic
    rarity: uncommon
    nonspecific: true
    findings:
      highly_suggestive: [recurrent thrombosis]
      commonly_seen: [deep vein thrombosis, pulmonary embolism]
    plan: Evaluate for inherited and acquired causes. Thromboprophylaxis in high-risk periods.
  prothrombin_gene_mutation:
    name: Prothrombin gene mutation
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
    name: Protein C deficiency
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
    name: Protein S deficiency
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
    name: Antithrombin deficiency
    synonyms: [antithrombin 3 deficiency, deficiency of antithrombin]
    is_a: [thrombophilia]
    snomed: 36351005
    icd10cm: D68.59
    course: congenital
    rarity: rare
    findings:
      highly_suggestive: [heparin resistance, recurrent thrombosis]
      commonly_seen: [deep vein thrombosis, pulmonary embolism]
    pointers:
      gene: [antithrombin]
    plan: Anticoagulate after thrombosis and give thromboprophylaxis in high-risk periods.
  warfarin_induced_skin_necrosis:
    name: Warfarin-induced skin necrosis
    synonyms: [(warfarin|coumadin) (skin|) necrosis]
    icd10cm: I96
    also: [T45.515A]
    course: acute
    rarity: rare
    requires: [warfarin]
    findings:
      highly_suggestive: [warfarin, skin necrosis]
      commonly_seen: [purpura, bullae]
    pointers:
      mechanism: [protein c]
    plan: Stop and reverse the offending anticoagulant and switch to a parenteral agent. Wound care.
    drugs: [vitamin k, heparin]
    disposition: admit
  leukemia:
    name: Leukemia
    synonyms: [acute leukemia]
    snomed: 93143009
    icd10cm: C95.90
    course: chronic
    rarity: uncommon
    findings:
      highly_suggestive: [blasts, high blast_percentage]
      commonly_seen: [anemia, thrombocytopenia, leukocytosis, fatigue, fever, easy bruising, hepatosplenomegaly]
    pointers:
      test: [bone marrow (biopsy|aspiration)]
    plan: Hematology consultation for marrow examination, flow cytometry and cytogenetics.
    procedures: [bone marrow biopsy]
    disposition: admit
  acute_lymphoblastic_leukemia:
    name: Acute lymphoblastic leukemia
    synonyms: [acute (lymphocytic|lymphoid) leukemia, lymphoblastic (leukemia|lymphoma)]
    abbreviations: [B-ALL, T-ALL]
    is_a: [leukemia]
    snomed: 91857003
    icd10cm: C91.00
    course: chronic
    rarity: uncommon
    typical_age: [1, 20]
    risk_factors: [down_syndrome]
    findings:
      highly_suggestive: [lymphoblasts, blasts, high blast_percentage, bone pain, anterior mediastinal mass]
      commonly_seen: [anemia, thrombocytopenia, fever, lymphadenopathy, hepatosplenomegaly, petechiae, pallor, fatigue, easy bruising,
        leukocytosis]
      rules_out: [auer rods]
    pointers:
      gene: [t 12 21, 12 21]
      test: [tdt, terminal deoxynucleotidyl, cd10, calla, lymphoblast, bone marrow (biopsy|aspiration)]
    plan: Oncology consultation for induction with CNS prophylaxis. Tumor lysis precautions and transfusion support.
    drugs: [vincristine, prednisone, allopurinol]
    procedures: [bone marrow biopsy]
    disposition: admit
  acute_myeloid_leukemia:
    name: Acute myeloid leukemia
    synonyms: [acute (myelogenous|myeloblastic|myelocytic|myelomonocytic|monocytic|megakaryoblastic) leukemia]
    abbreviations: [AML]
    is_a: [leukemia]
    snomed: 91861009
    icd10cm: C92.00
    course: chronic
    rarity: uncommon
    typical_age: [20, 95]
    risk_factors: [myelodysplastic syndrome]
    findings:
      pathognomonic: [auer rods]
      highly_suggestive: [myeloblasts, blasts, high blast_percentage]
      commonly_seen: [anemia, thrombocytopenia, leukocytosis, fatigue, fever, gingival bleeding, petechiae, pallor, easy bruising,
        epistaxis]
    pointers:
      test: [myeloperoxidase, auer rod, myeloblast]
      treatment: [cytarabine]
    plan: Oncology consultation for induction. Tumor lysis precautions and transfusion support.
    drugs: [cytarabine, daunorubicin, allopurinol]
    procedures: [bone marrow biopsy]
    disposition: admit
  acute_promyelocytic_leukemia:
    name: Acute promyelocytic leukemia
    synonyms: [promyelocytic leukemia, aml m3, m3 aml]
    abbreviations: [APL, APML]
    is_a: [acute_myeloid_leukemia]
    snomed: 110004001
    icd10cm: C92.40
    course: chronic
    rarity: rare
    typical_age: [15, 75]
    findings:
      pathognomonic: [t_15_17]
      highly_suggestive: [auer rods, abnormal promyelocytes, disseminated intravascular coagulation]
      commonly_seen: [thrombocytopenia, anemia, gingival bleeding, low fibrinogen, petechiae, fatigue, high d dimer]
    pointers:
      gene: [15 17, pml, retinoic acid receptor]
      treatment: [all trans retinoic acid, atra, tretinoin, arsenic trioxide, vitamin a]
    plan: Start differentiation therapy at once and correct coagulopathy. Watch for differentiation syndrome.
    drugs: [tretinoin]
    procedures: [bone marrow biopsy]
    disposition: admit
  chronic_myeloid_leukemia:
    name: Chronic myeloid leukemia
    synonyms: [chronic (myelogenous|myelocytic|granulocytic) leukemia]
    abbreviations: [CML]
    is_a: [leukemia]
    snomed: 92818009
    icd10cm: C92.10
    course: chronic
    rarity: uncommon
    typical_age: [30, 85]
    findings:
      highly_suggestive: [philadelphia chromosome, low leukocyte alkaline phosphatase, immature granulocytes, high basophils,
        massive splenomegaly]
      commonly_seen: [leukocytosis, splenomegaly, fatigue, weight loss, night sweats, early satiety, thrombocytosis, anemia]
    pointers:
      gene: [bcr abl, bcr abl1, 9 22, philadelphia, abl]
      treatment: [imatinib, dasatinib, tyrosine kinase inhibitor]
      mechanism: [tyrosine kinase]
    plan: Begin targeted therapy and follow the blood count and BCR-ABL1 transcript levels.
    drugs: [imatinib]
  chronic_lymphocytic_leukemia:
    name: Chronic lymphocytic leukemia
    synonyms: [small lymphocytic lymphoma, chronic lymphoid leukemia]
    abbreviations: [CLL]
    is_a: [leukemia]
    snomed: 92814006
    icd10cm: C91.10
    course: chronic
    rarity: uncommon
    age: [18, 120]
    typical_age: [50, 95]
    complications: [autoimmune hemolytic anemia]
    findings:
      pathognomonic: [smudge cells]
      highly_suggestive: [cd5 positive b cells, lymphocytosis]
      commonly_seen: [leukocytosis, lymphadenopathy, splenomegaly, fatigue, anemia, thrombocytopenia, weight loss, recurrent infections]
    pointers:
      test: [smudge cell, flow cytometry, cd5]
      treatment: [ibrutinib, fludarabine]
    plan: Stage the disease and follow blood counts. Treat when symptoms or cytopenias appear and keep vaccines current.
  hairy_cell_leukemia:
    name: Hairy cell leukemia
    is_a: [leukemia]
    snomed: 118613001
    icd10cm: C91.40
    course: chronic
    rarity: rare
    typical_age: [35, 85]
    findings:
      pathognomonic: [hairy cells]
      highly_suggestive: [dry tap, massive splenomegaly]
      commonly_seen: [pancytopenia, splenomegaly, fatigue, early satiety, anemia]
    pointers:
      gene: [braf]
      test: [tartrate resistant, trap]
      treatment: [cladribine, pentostatin]
    plan: Oncology follow-up for purine analog therapy. Infection precautions.
    drugs: [cladribine]
  adult_t_cell_leukemia_lymphoma:
    name: Adult T-cell leukemia/lymphoma
    synonyms: [adult t cell (leukemia|lymphoma)]
    snomed: 110007008
    icd10cm: C91.50
    course: chronic
    rarity: rare
    typical_age: [25, 85]
    findings:
      highly_suggestive: [flower cells]
      commonly_seen: [hypercalcemia, lytic bone lesions, rash, lymphadenopathy, lymphocytosis, hepatosplenomegaly]
    pointers:
      pathogen: [htlv, t (cell|) lymphotropic]
    plan: Oncology consultation for staging and systemic therapy. Monitor calcium.
  lymphoma:
    name: Lymphoma
    synonyms: [malignant lymphoma]
    snomed: 118600007
    icd10cm: C85.90
    course: chronic
    rarity: uncommon
    findings:
      highly_suggestive: [painless lymphadenopathy]
      commonly_seen: [night sweats, weight loss, fever, splenomegaly, high ldh]
    pointers:
      test: [(excisional|lymph node) biopsy]
    plan: Excisional node biopsy, staging imaging and oncology referral.
  hodgkin_lymphoma:
    name: Hodgkin lymphoma
    synonyms: [hodgkin disease,
      (nodular sclerosis|nodular sclerosing|mixed cellularity|lymphocyte rich|lymphocyte depleted) (hodgkin|) lymphoma]
    is_a: [lymphoma]
    snomed: 118599009
    icd10cm: C81.90
    course: chronic
    rarity: uncommon
    typical_age: [12, 80]
    findings:
      pathognomonic: [reed sternberg cells, alcohol induced lymph node pain]
      highly_suggestive: [painless lymphadenopathy, anterior_mediastinal_mass, supraclavicular lymphadenopathy]
      commonly_seen: [night sweats, weight loss, fever, pruritus, cervical lymphadenopathy, fatigue, b_symptoms]
    pointers:
      lesion: [reed sternberg, cd15, cd30]
      treatment: [abvd, brentuximab]
    plan: Stage with PET-CT and refer to oncology for combination chemotherapy. Discuss fertility preservation.
    procedures: [lymph node biopsy]
  non_hodgkin_lymphoma:
    name: Non-Hodgkin lymphoma
    synonyms: [nonhodgkin lymphoma, b cell lymphoma]
    abbreviations: [NHL]
    is_a: [lymphoma]
    snomed: 118601006
    icd10cm: C85.90
    course: chronic
    rarity: uncommon
    findings:
      highly_suggestive: [painless lymphadenopathy]
      commonly_seen: [night sweats, weight loss, fever, splenomegaly, high ldh, generalized lymphadenopathy]
      rules_out: [reed sternberg cells]
    pointers:
      treatment: [rituximab, cd20]
    plan: Stage with PET-CT and refer to oncology for systemic therapy.
    procedures: [lymph node biopsy]
  diffuse_large_b_cell_lymphoma:
    name: Diffuse large B-cell lymphoma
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
      treatment: [r chop]
    plan: Stage with PET-CT and begin chemoimmunotherapy after hepatitis B screening.
    drugs: [rituximab, cyclophosphamide, doxorubicin]
    procedures: [lymph node biopsy]
  follicular_lymphoma:
    name: Follicular lymphoma
    is_a: [non_hodgkin_lymphoma]
    snomed: 308121000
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
    plan: Stage the disease and observe if asymptomatic. Oncology follow-up.
    procedures: [lymph node biopsy]
  burkitt_lymphoma:
    name: Burkitt lymphoma
    is_a: [non_hodgkin_lymphoma]
    snomed: 118617000
    icd10cm: C83.70
    course: chronic
    rarity: rare
    typical_age: [2, 45]
    findings:
      pathognomonic: [starry sky pattern, t_8_14]
      highly_suggestive: [jaw mass]
      commonly_seen: [abdominal mass, lymphadenopathy, high ldh, weight loss, night sweats, high uric acid]
    pointers:
      pathogen: [epstein barr, ebv]
      gene: [c myc, myc, 8 14]
      lesion: [starry sky]
    plan: Urgent staging and intensive chemotherapy with tumor lysis prophylaxis.
    drugs: [allopurinol]
    disposition: admit
  mantle_cell_lymphoma:
    name: Mantle cell lymphoma
    is_a: [non_hodgkin_lymphoma]
    snomed: 443487006
    icd10cm: C83.10
    course: chronic
    rarity: rare
    typical_age: [50, 90]
    findings:
      highly_suggestive: [t_11_14, cd5 positive b cells]
      commonly_seen: [painless lymphadenopathy, splenomegaly, weight loss, night sweats]
    pointers:
      gene: [cyclin d1, 11 14]
    plan: Stage the disease and refer to oncology for chemoimmunotherapy.
  malt_lymphoma:
    name: MALT lymphoma
    synonyms: [maltoma, marginal zone (b cell|) lymphoma, mucosa associated lymphoid tissue (lymphoma|tumor), gastric lymphoma]
    is_a: [non_hodgkin_lymphoma]
    snomed: 277622004
    icd10cm: C88.40
    course: chronic
    rarity: rare
    typical_age: [40, 90]
    risk_factors: [sjogren syndrome]
    findings:
      commonly_seen: [epigastric pain, weight loss, positive_helicobacter_pylori_test]
    pointers:
      gene: [11 18]
    plan: Stage the disease and eradicate Helicobacter pylori if present. Oncology follow-up.
  mycosis_fungoides:
    name: Mycosis fungoides
    synonyms: [cutaneous t cell lymphoma]
    is_a: [non_hodgkin_lymphoma]
    snomed: 118618005
    icd10cm: C84.00
    also: [C84.A0]
    course: chronic
    rarity: rare
    typical_age: [40, 90]
    specialties: [Hematology_Oncology, Dermatology]
    findings:
      pathognomonic: [cerebriform lymphocytes]
      commonly_seen: [pruritus, rash, skin_plaques, lymphadenopathy]
    pointers:
      lesion: [pautrier, cerebriform]
    plan: Skin-directed therapy and staging. Dermatology and oncology follow-up.
    procedures: [skin biopsy]
  sezary_syndrome:
    name: Sezary syndrome
    is_a: [mycosis_fungoides]
    snomed: 118611004
    icd10cm: C84.10
    course: chronic
    rarity: rare
    typical_age: [45, 90]
    requires: [erythroderma]
    findings:
      highly_suggestive: [cerebriform lymphocytes, erythroderma]
      commonly_seen: [pruritus, lymphadenopathy, lymphocytosis]
    plan: Stage the disease and refer to oncology for systemic therapy.
  multiple_myeloma:
    name: Multiple myeloma
    synonyms: [myeloma, plasma cell (myeloma|dyscrasia|neoplasm)]
    snomed: 109989006
    icd10cm: C90.00
    course: chronic
    rarity: uncommon
    age: [18, 120]
    typical_age: [45, 95]
    complications: [amyloidosis]
    findings:
      highly_suggestive: [lytic bone lesions, monoclonal protein, bence jones protein, rouleaux formation, marrow plasmacytosis]
      commonly_seen: [hypercalcemia, anemia, high creatinine, back pain, bone pain, fatigue, weight loss, high total protein,
        fragility fracture, high esr, constipation]
    pointers:
      lesion: [plasma cell, light chain]
      test: [protein electrophoresis, immunofixation, skeletal survey, bence jones, rouleaux]
      treatment: [bortezomib, proteasome, lenalidomide]
    plan: Oncology referral for induction and transplant evaluation. Hydration, bone protection and avoidance of nephrotoxins.
    drugs: [bortezomib, lenalidomide, dexamethasone]
    procedures: [bone marrow biopsy]
  mgus:
    name: Monoclonal gammopathy of undetermined significance
    synonyms: [monoclonal gammopathy (of unknown significance|)]
    abbreviations: [MGUS]
    snomed: 277577000
    icd10cm: D47.2
    course: chronic
    rarity: uncommon
    typical_age: [50, 100]
    findings:
      highly_suggestive: [monoclonal protein]
      commonly_seen: [high total protein]
      rules_out: [lytic bone lesions, hypercalcemia]
    plan: Repeat protein electrophoresis, blood count, calcium and creatinine in 6 months.
  waldenstrom_macroglobulinemia:
    name: Waldenstrom macroglobulinemia
    synonyms: [macroglobulinemia, lymphoplasmacytic lymphoma]
    snomed: 190818004
    icd10cm: C88.00
    course: chronic
    rarity: rare
    typical_age: [50, 95]
    findings:
      highly_suggestive: [monoclonal igm, hyperviscosity syndrome]
      commonly_seen: [blurred vision, headache, epistaxis, peripheral neuropathy, lymphadenopathy, hepatosplenomegaly, anemia,
        rouleaux formation, fatigue]
      rules_out: [lytic bone lesions]
    pointers:
      gene: [myd88]
      antibody: [monoclonal igm]
    plan: Check serum viscosity, with plasma exchange if symptomatic. Oncology follow-up.
    drugs: [rituximab]
  amyloidosis:
    name: Amyloidosis
    synonyms: [(al|aa|primary|secondary|systemic|light chain) amyloidosis]
    snomed: 17602002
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
        monoclonal protein]
    pointers:
      lesion: [amyloid, beta pleated, misfolded]
      test: [congo red, apple green, fat pad (biopsy|aspiration)]
    plan: Type the amyloid and assess cardiac and renal involvement. Treat the underlying disorder.
  myelodysplastic_syndrome:
    name: Myelodysplastic syndrome
    synonyms: [myelodysplasia]
    abbreviations: [MDS]
    snomed: 109995007
    icd10cm: D46.9
    course: chronic
    rarity: uncommon
    typical_age: [55, 100]
    complications: [acute myeloid leukemia]
    findings:
      highly_suggestive: [pseudo pelger huet cells, marrow dysplasia, ringed sideroblasts]
      commonly_seen: [anemia, high mcv, pancytopenia, thrombocytopenia, fatigue, hypercellular bone marrow, easy bruising]
    plan: Risk-stratify with cytogenetics. Transfusion support and hematology follow-up.
    procedures: [bone marrow biopsy]
  polycythemia_vera:
    name: Polycythemia vera
    synonyms: [polycythemia rubra vera, primary polycythemia]
    snomed: 109992005
    icd10cm: D45
    course: chronic
    rarity: uncommon
    typical_age: [40, 90]
    findings:
      highly_suggestive: [aquagenic pruritus, low erythropoietin, jak2 mutation, high hemoglobin, plethora]
      commonly_seen: [high hematocrit, headache, splenomegaly, thrombocytosis, leukocytosis, erythromelalgia, dizziness, hypertension,
        pruritus, blurred vision]
    pointers:
      gene: [jak2, jak 2, janus kinase, (non receptor|nonreceptor) tyrosine kinase]
      test: [(decreased|low) ... (erythropoietin|epo)]
      treatment: [phlebotomy, hydroxyurea, ruxolitinib]
    plan: Phlebotomy to a hematocrit under 45%. Manage cardiovascular risk and follow blood counts.
    drugs: [aspirin]
  secondary_polycythemia:
    name: Secondary polycythemia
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
    name: Essential thrombocythemia
    synonyms: [(essential|primary) thrombocytosis]
    snomed: 109994006
    icd10cm: D47.3
    course: chronic
    rarity: rare
    typical_age: [35, 90]
    requires: [thrombocytosis]
    findings:
      highly_suggestive: [thrombocytosis, erythromelalgia, increased megakaryocytes, jak2 mutation]
      commonly_seen: [headache, splenomegaly, giant platelets, epistaxis]
    pointers:
      gene: [jak2, calreticulin]
      treatment: [anagrelide, hydroxyurea]
    plan: Assess thrombotic risk and follow the platelet count. Cytoreduction if high risk.
    drugs: [aspirin]
  primary_myelofibrosis:
    name: Primary myelofibrosis
    synonyms: [myelofibrosis, myeloid metaplasia]
    snomed: 52967002
    icd10cm: D47.4
    also: [D75.81]
    course: chronic
    rarity: rare
    typical_age: [50, 90]
    findings:
      highly_suggestive: [teardrop cells, dry tap, massive splenomegaly, jak2 mutation]
      commonly_seen: [anemia, fatigue, weight loss, splenomegaly, early satiety, hepatomegaly, night sweats]
    pointers:
      gene: [jak2]
      lesion: [marrow fibrosis, extramedullary hematopoiesis]
      treatment: [ruxolitinib]
    plan: Risk-stratify, support with transfusions and evaluate for transplant.
    procedures: [bone marrow biopsy]
  leukemoid_reaction:
    name: Leukemoid reaction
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
    synonyms: [histiocytosis x, eosinophilic granuloma, letterer siwe, hand schuller christian]
    snomed: 65399007
    icd10cm: C96.6
    course: chronic
    rarity: rare
    typical_age: [0, 20]
    findings:
      pathognomonic: [birbeck granules]
      highly_suggestive: [lytic bone lesions]
      commonly_seen: [rash, otitis media, diabetes insipidus, bone pain, lymphadenopathy, hepatosplenomegaly]
    pointers:
      lesion: [birbeck, cd1a, langerhans cell, tennis (racket|racquet)]
    plan: Stage with a skeletal survey and refer to oncology.
  hemophagocytic_lymphohistiocytosis:
    name: Hemophagocytic lymphohistiocytosis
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
    name: Systemic mastocytosis
    synonyms: [mastocytosis]
    snomed: 397016004
    icd10cm: D47.02
    also: [D47.09]
    course: chronic
    rarity: rare
    findings:
      highly_suggestive: [darier sign, mast cell infiltrate, high tryptase]
      commonly_seen: [flushing, pruritus, diarrhea, abdominal pain, hypotension]
    pointers:
      gene: [c kit, kit]
    plan: Avoid mast cell triggers and carry an autoinjector. Hematology follow-up.
    drugs: [cetirizine, famotidine]
  febrile_neutropenia:
    name: Febrile neutropenia
    synonyms: [neutropenic (fever|sepsis)]
    is_a: [neutropenia]
    snomed: 409089005
    icd10cm: D70.9
    also: [D70.1, R50.81]
    course: acute
    rarity: uncommon
    days: 14
    requires: [neutropenia, low absolute_neutrophil_count, leukopenia]
    findings:
      highly_suggestive: [neutropenia, recent chemotherapy]
      commonly_seen: [fever, chills, leukopenia, tachycardia]
    pointers:
      treatment: [cefepime, piperacillin, meropenem, antipseudomonal, filgrastim]
    plan: Blood cultures, then antipseudomonal coverage within the hour. Daily blood counts.
    drugs: [cefepime]
    disposition: admit
  agranulocytosis:
    name: Agranulocytosis
    synonyms: [drug induced (neutropenia|agranulocytosis)]
    is_a: [neutropenia]
    snomed: 17182001
    icd10cm: D70.9
    also: [D70.2]
    course: acute
    rarity: rare
    days: 21
    requires: [neutropenia, low absolute_neutrophil_count, leukopenia, clozapine, methimazole, propylthiouracil]
    findings:
      highly_suggestive: [neutropenia, clozapine, methimazole, propylthiouracil]
      commonly_seen: [fever, sore throat, leukopenia, oral ulcer]
    pointers:
      test: [(complete blood|white blood cell|neutrophil|leukocyte) count]
    plan: Stop the offending drug, culture if febrile and follow the neutrophil count.
    drugs: [filgrastim]
    disposition: admit
  tumor_lysis_syndrome:
    name: Tumor lysis syndrome
    snomed: 277605001
    icd10cm: E88.3
    course: acute
    rarity: uncommon
    days: 10
    requires: [recent chemotherapy, leukemia, lymphoma]
    findings:
      highly_suggestive: [recent chemotherapy, high uric acid, hyperphosphatemia]
      commonly_seen: [hyperkalemia, hypocalcemia, high creatinine, oliguria, nausea, lymphoma, leukemia]
    pointers:
      treatment: [rasburicase, allopurinol, urate oxidase]
    plan: Aggressive IV hydration and cardiac monitoring. Check electrolytes and uric acid every 6 hours.
    drugs: [rasburicase]
    disposition: admit
  superior_vena_cava_syndrome:
    name: Superior vena cava syndrome
    synonyms: [svc (syndrome|obstruction), superior vena cava ~ (obstruction|compression)]
    snomed: 63363004
    icd10cm: I87.1
    course: acute
    rarity: uncommon
    findings:
      highly_suggestive: [facial_and_arm_swelling]
      commonly_seen: [dyspnea, jugular venous distension, headache, plethora, cough, anterior_mediastinal_mass, lung cancer]
    pointers:
      lesion: [superior vena cava]
    plan: Elevate the head, image the chest and obtain tissue. Stent or irradiate if the airway or brain is threatened.
    disposition: admit
  hyperviscosity_syndrome:
    name: Hyperviscosity syndrome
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
    name: Bone metastases
    synonyms: [(bone|bony|skeletal|osseous|vertebral|osteoblastic|osteolytic) (metastasis|metastases),
      (metastasis|metastases|metastatic) (to|in) (bone|spine), metastatic bone disease]
    snomed: 94222008
    icd10cm: C79.51
    course: chronic
    rarity: uncommon
    typical_age: [40, 100]
    findings:
      highly_suggestive: [lytic bone lesions, fragility fracture]
      commonly_seen: [bone pain, back pain, weight loss, hypercalcemia, high alkaline phosphatase, spinal tenderness, prostate cancer,
        breast cancer]
    pointers:
      test: [bone scan]
    plan: Control pain, assess fracture risk and refer for palliative radiation.
    drugs: [zoledronic acid]
  thymoma:
    name: Thymoma
    synonyms: [thymic (tumor|neoplasm)]
    snomed: 444231005
    icd10cm: D38.4
    also: [C37, D15.0]
    course: chronic
    rarity: rare
    typical_age: [30, 80]
    findings:
      highly_suggestive: [anterior mediastinal mass, myasthenia gravis, pure red cell aplasia]
      commonly_seen: [cough, chest pain, ptosis, dyspnea]
    pointers:
      treatment: [thymectomy]
    plan: Chest imaging and thoracic surgery referral for resection.
  acute_hemolytic_transfusion_reaction:
    name: Acute hemolytic transfusion reaction
    synonyms: [hemolytic transfusion reaction, abo incompatible transfusion]
    icd10cm: T80.910A
    also: [T80.310A]
    course: acute
    rarity: rare
    days: 7
    requires: [recent blood transfusion, blood_transfusion]
    findings:
      highly_suggestive: [recent blood transfusion, flank pain, hemoglobinuria, positive direct coombs test]
      commonly_seen: [fever, chills, hypotension, dark urine, tachycardia, oozing from puncture sites]
    pointers:
      mechanism: [abo incompatibility, type 2 hypersensitivity, (preformed|recipient|host) antibod(y|ies) ... (donor|abo),
        intravascular hemolysis]
    plan: Stop the transfusion, give IV fluids and maintain urine output. Return the unit to the blood bank.
    disposition: icu
  delayed_hemolytic_transfusion_reaction:
    name: Delayed hemolytic transfusion reaction
    icd10cm: T80.911A
    course: acute
    rarity: rare
    days: 14
    requires: [recent blood transfusion, blood_transfusion]
    findings:
      highly_suggestive: [recent blood transfusion, positive direct coombs test]
      commonly_seen: [jaundice, anemia, fever, high ldh]
    pointers:
      mechanism: [anamnestic, (kidd|minor) ... antigen]
    plan: Identify the alloantibody and follow hemoglobin. Use antigen-negative units in future.
  febrile_nonhemolytic_transfusion_reaction:
    name: Febrile nonhemolytic transfusion reaction
    synonyms: [febrile (non hemolytic|) transfusion reaction, febrile (nonhemolytic|non hemolytic) reaction]
    icd10cm: R50.84
    course: acute
    rarity: uncommon
    days: 2
    requires: [recent blood transfusion, blood_transfusion]
    findings:
      highly_suggestive: [recent blood transfusion]
      commonly_seen: [fever, chills, headache]
      rules_out: [positive direct coombs test, hemoglobinuria, hypotension]
    pointers:
      treatment: [leukoreduction, leukoreduced]
      mechanism: [cytokine, antibod(y|ies) ... (leukocyte|hla)]
    plan: Stop the transfusion and exclude hemolysis. Use leukoreduced products.
    drugs: [acetaminophen]
  allergic_transfusion_reaction:
    name: Allergic transfusion reaction
    synonyms: [(urticarial|anaphylactic) transfusion reaction]
    icd10cm: T80.89XA
    also: [T80.51XA]
    course: acute
    rarity: uncommon
    days: 2
    requires: [recent blood transfusion, blood_transfusion]
    findings:
      highly_suggestive: [recent blood transfusion, urticaria]
      commonly_seen: [pruritus, wheezing, flushing]
    pointers:
      mechanism: [plasma protein]
    plan: Stop the transfusion and monitor the airway and blood pressure.
    drugs: [diphenhydramine]
  transfusion_related_acute_lung_injury:
    name: Transfusion-related acute lung injury
    abbreviations: [TRALI]
    icd10cm: J95.84
    course: acute
    rarity: rare
    days: 7
    requires: [recent blood transfusion, blood_transfusion]
    findings:
      highly_suggestive: [recent blood transfusion, bilateral infiltrates]
      commonly_seen: [dyspnea, hypoxemia, fever, hypotension, crackles, tachypnea]
      rules_out: [jugular venous distension]
    pointers:
      mechanism: [donor ... (antibody|antileukocyte), neutrophil ~ (activation|priming|sequestration)]
    plan: Stop the transfusion and give oxygen and ventilatory support. Notify the blood bank.
    disposition: icu
  transfusion_associated_circulatory_overload:
    name: Transfusion-associated circulatory overload
    abbreviations: [TACO]
    icd10cm: E87.71
    course: acute
    rarity: uncommon
    days: 5
    requires: [recent blood transfusion, blood_transfusion]
    findings:
      highly_suggestive: [recent blood transfusion, jugular venous distension]
      commonly_seen: [dyspnea, crackles, hypoxemia, hypertension, high bnp]
    plan: Stop the transfusion, sit the patient upright, give oxygen and diurese.
    drugs: [furosemide]
    disposition: admit
  asplenia:
    name: Asplenia
    synonyms: [asplenic, hyposplenism, functional asplenia]
    snomed: 707147002
    icd10cm: Q89.01
    also: [Z90.81, D73.0]
    course: chronic
    rarity: uncommon
    background: true
    findings:
      highly_suggestive: [howell jolly bodies, splenectomy]
      commonly_seen: [thrombocytosis, target cells]
    plan: Vaccinate against encapsulated organisms. Seek care at once for fever.
  hypersplenism:
    name: Hypersplenism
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
    name: Splenic infarction
    synonyms: [splenic infarct]
    snomed: 22996003
    icd10cm: D73.5
    course: acute
    rarity: rare
    findings:
      highly_suggestive: [left upper quadrant pain]
      commonly_seen: [fever, splenomegaly, sickle cell trait, atrial fibrillation]
    plan: Analgesia and hydration. Look for an embolic or hematologic cause.
    disposition: admit
  neutropenia:
    name: Neutropenia
    synonyms: [neutropenic, granulocytopenia]
    is_a: [leukopenia]
    snomed: 165517008
    icd10cm: D70.9
    course: acute
    rarity: uncommon
    nonspecific: true
    findings:
      commonly_seen: [fever, recurrent infections, recent chemotherapy]
    plan: Review medications and repeat the blood count. Seek care at once for fever.
  primary_cns_lymphoma:
    name: Primary central nervous system lymphoma
    snomed: 307649006
    synonyms: [(primary|) (cns|central nervous system|cerebral) lymphoma]
    is_a: [non_hodgkin_lymphoma]
    icd10cm: C83.390
    course: chronic
    rarity: rare
    specialties: [Hematology_Oncology, Neurology]
    requires: [brain_mass, ring_enhancing_lesion]
    findings:
      highly_suggestive: [ebv_dna_in_csf, ring_enhancing_lesion, low cd4_count]
      commonly_seen: [hiv_infection, confusion, headache, seizure, brain_mass, personality_change, immunosuppression]
    pointers:
      pathogen: [epstein barr, ebv]
    plan: Stereotactic biopsy, staging and HIV testing, with neuro-oncology consultation.
    disposition: admit
  rhabdomyosarcoma:
    name: Rhabdomyosarcoma
    snomed: 302847003
    icd10cm: C49.9
    course: chronic
    rarity: rare
    typical_age: [1, 18]
    findings:
      commonly_seen: [small_round_blue_cells, proptosis, neck_mass]
    pointers:
      test: [desmin, myogenin]
    plan: Biopsy and staging, with oncology consultation for combined therapy.
  liposarcoma:
    name: Liposarcoma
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
