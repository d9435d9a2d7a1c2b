# Model-written; not clinically reviewed. Format: docs/packs.md
specialty: Rheumatology

findings:
  recurrent_infections:
    name: recurrent infections
    type: history
    synonyms: [(frequently|often|always|constantly) (sick|ill), infections ... since (birth|infancy),
      (hospitalized|admitted) ... times ... (infection|pneumonia),
      (recurrent|frequent|repeated|recurring) ... infection,
      (multiple|many|numerous|several) (prior|previous|severe|serious|bacterial|viral|fungal|skin|) infections,
      (multiple|many|numerous|several) (episodes|bouts) of ... infections]
    clues: [(recurrent|frequent|repeated|multiple|recurring) ... infection, (many|numerous|several|more) ... infections,
      history of (severe|serious) infections]
    hpo: HP:0002719
  recurrent_sinopulmonary_infections:
    name: recurrent respiratory tract or ear infections
    type: history
    synonyms: [(recurrent|frequent|repeated|multiple|recurring) ... (sinopulmonary|respiratory|sinus|ear|lung|pulmonary) ... infection,
      (recurrent|frequent|repeated) ... (sinusitis|otitis),
      (multiple|several) (episodes|bouts) of ... (pneumonia|sinusitis|otitis),
      (three|four|five|six|3|4|5|6|numerous|repeated) (episodes|bouts) of ... (pneumonia|sinusitis|otitis|bronchitis),
      (recurrent|frequent) ... bronchitis,
      (several|numerous|many|three|four|five|six) ... (ear|sinus|respiratory|sinopulmonary) infections,
      recurrent sinopulmonary infections]
    is_a: [recurrent_infections]
  recurrent_abscesses:
    name: recurrent skin infections or abscesses
    type: history
    synonyms: [(recurrent|frequent|repeated|recurring) ... (abscess|boil|skin infection),
      (multiple|several) episodes ... abscess, recurrent skin ... infection, recurrent abscesses,
      (multiple|several|numerous) (skin|cutaneous) infections, (recurrent|repeated) ... furuncle]
    clues: [(multiple|several|numerous|previous) (skin|cutaneous|staphylococcal) (abscesses|infections),
      (recurrent|repeated) ... (staphylococcal|aureus|furuncle|lymphadenitis)]
    is_a: [recurrent_infections]
  recurrent_neisseria_infections:
    name: recurrent Neisseria infections
    type: history
    synonyms: [(recurrent|repeated|second|episodes) ... (neisseria|neisserial|meningococcal)]
    clues: [(recurrent|repeated|previous|prior|second|episodes) ... (neisseria|neisserial|meningococcal),
      recurrent ... meningitis]
    is_a: [recurrent_infections]
    hpo: HP:0005430
  recurrent_candidiasis:
    name: persistent or recurrent fungal infection
    type: history
    synonyms: [recurrent candidiasis,
      (recurrent|persistent|chronic|frequent|refractory) (oral|vaginal|cutaneous|esophageal|) (thrush|candidiasis|candida|candidal|fungal infection|yeast infection),
      (recurrent|frequent|multiple|several) (episodes|bouts) of ... (thrush|candidiasis)]
    clues: [(recurrent|persistent|chronic|frequent|refractory) ... (thrush|candidiasis|candida|candidal|fungal infection)]
    is_a: [recurrent_infections]
  catalase_positive_infections:
    name: infection with a catalase-positive organism
    type: history
    synonyms: [catalase positive (organism|bacteria), serratia, burkholderia cepacia, burkholderia,
      infection ... catalase positive, catalase-positive infections]
    clues: [(osteomyelitis|abscess|lymphadenitis) ... (aspergillus|nocardia)]
  cold_abscesses:
    name: cold abscesses
    type: sign
    synonyms: [(noninflamed|non inflamed|cold) ... abscess, abscess ... (without|lack) ... (warmth|erythema|inflammation),
      abscess ... not (warm|tender|erythematous), abscess ... (cool|cold) to]
  retained_primary_teeth:
    name: retained primary teeth
    type: sign
    synonyms: [retained ... (deciduous|baby|primary) (teeth|tooth), (two|2|double) rows of teeth,
      (primary|baby|deciduous) teeth ... (retained|not fallen)]
    hpo: HP:0006335
  delayed_umbilical_cord_separation:
    name: delayed umbilical cord separation
    type: history
    synonyms: [delayed ... (separation|detachment|sloughing) ... (cord|umbilical),
      umbilical (cord|stump) ... (still attached|delayed|remains attached|not fallen|not separated|not detached),
      delayed cord separation, (cord|stump) ... (not|yet to) ... (fall|fallen|separate|separated|detach),
      (cord|stump) ... (fell off|separated|detached|separate|fall off) ... (4 weeks|5 weeks|6 weeks|7 weeks|8 weeks|month)]
    clues: [(cord|stump) ... (fell off|separated|detached|separate|fall off) ... (weeks|month|months)]
    hpo: HP:0032434
  infection_without_pus:
    name: absence of pus
    type: sign
    synonyms: [(absence|lack) of (pus|purulence), (without|no) pus formation,
      (without|lack) ... (production|formation) of pus, infection without pus]
    clues: [(wound|lesion|ulcer|biopsy) ... (devoid|absence|lack) ... neutrophil,
      (nonpurulent|non purulent) ... (infection|ulcer|wound)]
  absent_thymic_shadow:
    name: absent or small thymus
    type: imaging
    synonyms: [(absent|absence|lack|no|missing) (of|) (thymic shadow|thymus|thymic silhouette),
      (thymic shadow|thymus) ... (absent|missing|hypoplastic), hypoplastic thymus,
      (absent|absence|lack|lacks|small|reduced|decreased) ... thymic (shadow|tissue|silhouette),
      thymic (hypoplasia|dysplasia), absent thymic shadow]
  absent_tonsils:
    name: absent or small tonsils
    type: sign
    synonyms: [(absent|small|hypoplastic|scant|absence of) (palatine|) (tonsil|tonsillar tissue|lymphoid tissue),
      tonsil ... (absent|barely visible), (no|without) (visible|palpable|) (tonsil|tonsillar tissue),
      tonsil ... (small|hypoplastic|not visible|not visualized), absent tonsils]
  absent_b_cells:
    name: low B-cell count
    type: lab
    synonyms: [(absent|absence|low|decreased|reduced|lack) ... (b cell|b lymphocyte|cd19|cd20),
      (b cell|b lymphocyte|cd19) ... (absent|low|decreased|undetectable), absent B cells]
  absent_t_cells:
    name: low T-cell count
    type: lab
    synonyms: [(absent|absence|low|decreased|reduced|lack) ... (t cell|t lymphocyte|cd3),
      (t cell|t lymphocyte|cd3) ... (absent|low|decreased|undetectable), absent T cells]
    clues: [t cell receptor excision circle]
  absent_germinal_centers:
    name: absent germinal centers
    type: pathology
    synonyms: [(absent|absence|lack|no|without) (of|) germinal center]
  low_immunoglobulins:
    name: low immunoglobulins
    type: lab
    synonyms: [(low|decreased|reduced|undetectable) ... immunoglobulins ... (all|classes|isotypes),
      (low|decreased|reduced) (serum|) (levels of|) (all|) immunoglobulin,
      immunoglobulin (level|) ... (low|decreased|undetectable), panhypogammaglobulinemia, hypogammaglobulinemia,
      (low|decreased|reduced) ... igg ... iga ... igm, (low|decreased|reduced) ... gamma globulin,
      undetectable ... immunoglobulins]
  poor_vaccine_response:
    name: poor vaccine response
    type: lab
    synonyms: [(poor|absent|inadequate|impaired) ... response ... (vaccine|vaccination|immunization)]
  abnormal_neutrophil_oxidative_burst:
    name: abnormal neutrophil oxidative burst
    type: lab
    synonyms: [(decreased|absent|impaired|reduced) ... (oxidative|respiratory) burst,
      (failure|fail|unable|inability|defective) ... (oxidative|respiratory) burst,
      (oxidative|respiratory) burst ... (absent|decreased|impaired),
      (nitroblue tetrazolium|nitro blue tetrazolium|dihydrorhodamine|nbt|dhr) ~ (abnormal|decreased|reduced|impaired),
      (nitroblue tetrazolium|nitro blue tetrazolium|nbt) ... (fail|failure|not) ... blue]
    clues: [(nitroblue|nitro blue) tetrazolium, dihydrorhodamine, (fail|failure|not) ... turn blue, NBT, DHR]
  giant_leukocyte_granules:
    name: giant leukocyte granules
    type: lab
    synonyms: [(giant|large) ... granule ... (neutrophil|granulocyte|leukocyte),
      (neutrophil|granulocyte|leukocyte) ... (giant|large) ... granule, giant (cytoplasmic|azurophilic|) granule,
      (giant|large|enlarged) ... (lysosome|lysosomal|inclusion) ... (neutrophil|granulocyte|leukocyte)]
  silvery_hair:
    name: silvery hair
    type: sign
    synonyms: [(silver|silvery) ... hair, hair ... (silver|silvery)]
    clues: [partial albinism]
  absent_cd18:
    name: reduced CD18 expression
    type: lab
    synonyms: [absent CD18, cd18 ~ (absent|absence|decreased|reduced|deficiency|deficient|lack|low|defect)]
    clues: [cd18, cd 18, cd11a, cd11b]
  disseminated_infection_after_bcg:
    name: infection after BCG vaccination
    type: history
    synonyms: [(disseminated|infection|osteomyelitis) ... (after|following) ... (bcg|bacille calmette),
      disseminated bcg, disseminated infection after BCG]
    clues: [(fever|ill|lymphadenitis|lymphadenopathy|breathing) ... after ... bcg,
      (disseminated|recurrent|atypical) ... mycobacterial infection]
  anaphylaxis_to_blood_products:
    name: anaphylaxis to blood products
    type: history
    synonyms: [(anaphylaxis|anaphylactic) ... (transfusion|blood product)]
  graft_tenderness:
    name: graft tenderness
    type: sign
    synonyms: [(tender|tenderness|pain) ~ (graft|allograft|transplant site), (tender|tenderness|pain) ~ (donor kidney|transplanted kidney)]
  lymphocytic_graft_infiltrate:
    name: lymphocytic graft infiltrate
    type: pathology
    clues: [endotheliitis, endothelialitis,
      (dense|interstitial) ... (lymphocytic|mononuclear) ... (infiltrate|infiltration)]
    is_a: [lymphocytic_infiltrate]
  graft_fibrosis_and_arteriosclerosis:
    name: chronic graft vasculopathy
    type: pathology
    synonyms: [(graft|obliterative) (arteriosclerosis|vasculopathy|vascular fibrosis),
      graft fibrosis and arteriosclerosis]
    clues: [interstitial fibrosis ... tubular atrophy, tubular atrophy ... fibrosis, vanishing bile duct,
      intimal (thickening|fibrosis)]
  immediate_graft_mottling:
    name: mottled graft
    type: sign
    synonyms: [(mottled|mottling|cyanotic|dusky) ... (graft|kidney|allograft), immediate graft mottling,
      (graft|kidney|allograft) ... (mottled|cyanotic|mottling|dusky)]
    clues: [(minutes|immediately) ... (anastomosis|reperfusion|unclamping),
      (graft|kidney|allograft) ... (mottled|cyanotic|mottling|dusky|flaccid)]
  recent_antiserum_or_chimeric_antibody:
    name: recent antiserum or chimeric antibody
    type: history
    synonyms: [(received|given|after) ... (antivenom|antivenin|antitoxin|antithymocyte globulin), chimeric ... antibody,
      (horse|equine) serum, antiserum, (treated|treatment) ... (antivenom|antivenin|antitoxin)]
    clues: [(treated|treatment) ... (antivenom|antivenin|antitoxin|snake bite|snakebite)]
  recent_transplant_in_hours:
    name: transplant within the past hours
    type: history
    synonyms: [(minutes|hours) (after|following) ... (transplant|transplantation)]
    is_a: [organ_transplantation]
  transplant_years_ago:
    name: transplant years ago
    type: history
    synonyms: [(transplant|transplantation) ... years ago, years (after|following) ... (transplant|transplantation)]
    is_a: [organ_transplantation]
  transplant_weeks_ago:
    name: transplant weeks or months ago
    type: history
    synonyms: [(transplant|transplantation) ... (weeks|months) ago, (weeks|months) (after|following) ... (transplant|transplantation)]
    is_a: [organ_transplantation]
  deletion_22q11:
    name: deletion of 22q11
    type: lab
    synonyms: [22q11, (deletion|microdeletion) ... chromosome 22]
  injection_site_swelling:
    name: injection site reaction
    type: sign
    synonyms: [(swelling|induration|erythema|necrosis|edema) ... (injection|vaccination) site,
      (injection|vaccination) site ... (swollen|indurated|erythematous|swelling), injection-site swelling]
  normal_neutrophil_oxidative_burst:
    name: normal neutrophil oxidative burst
    type: lab
    synonyms: [nitroblue tetrazolium ... normal, normal ... nitroblue tetrazolium, dihydrorhodamine ... normal, normal ... dihydrorhodamine]
  reaction_right_after_vaccination:
    name: onset right after vaccination
    type: history
    synonyms: [(shortly|minutes|immediately|soon) after ... (vaccine|vaccination|immunization)]
  recurrent_meningitis:
    name: recurrent meningitis
    type: history
    synonyms: [recurrent ... meningitis]
    hpo: HP:0006946
    is_a: [recurrent_infections]
  partial_albinism:
    name: partial albinism
    type: sign
    hpo: HP:0007443
    is_a: [hypopigmentation]
  severe_mycobacterial_infection:
    name: 'disseminated, recurrent or atypical mycobacterial infection'
    type: history
    synonyms: [(disseminated|recurrent|atypical) ... mycobacterial infection]
  endotheliitis:
    name: endotheliitis
    type: pathology
    synonyms: [endothelialitis]
  lymphocytic_infiltrate:
    name: lymphocytic infiltrate
    type: pathology
    synonyms: [(lymphocytic|mononuclear|lymphoplasmacytic) (cell|) (infiltrate|infiltration),
      (infiltrate|infiltration) (of|by|with) lymphocytes,
      (dense|interstitial) ... (lymphocytic|mononuclear) ... (infiltrate|infiltration)]
    is_a: [inflammatory_infiltrate]
  interstitial_fibrosis_and_tubular_atrophy:
    name: interstitial fibrosis and tubular atrophy
    type: pathology
    synonyms: [interstitial fibrosis ... tubular atrophy, tubular atrophy ... fibrosis]
  intimal_thickening:
    name: intimal thickening
    type: pathology
    synonyms: [intimal (thickening|fibrosis)]

diagnoses:
  x_linked_agammaglobulinemia:
    name: X-linked agammaglobulinemia
    snomed: 65880007
    synonyms: [bruton (agammaglobulinemia|disease), agammaglobulinemia]
    abbreviations: [XLA]
    icd10cm: D80.0
    course: congenital
    rarity: rare
    sex: M
    typical_age: [0.3, 10]
    incompatible: [common_variable_immunodeficiency, selective_iga_deficiency]
    findings:
      highly_suggestive: [absent b cells, absent tonsils, low immunoglobulins, absent germinal centers, recurrent sinopulmonary infections]
      commonly_seen: [recurrent_pneumonia, low igg, low iga, low igm, otitis media, giardiasis, pneumonia]
      rules_out: [high igm, absent_thymic_shadow]
    pointers:
      gene: [btk, bruton tyrosine kinase, tyrosine kinase]
      treatment: [(intravenous|iv) immunoglobulin, ivig]
      mechanism: [b (cell|lymphocyte) ~ (maturation|development), pre b cell, (absent|absence|decreased) ... b (cell|lymphocyte),
        x linked recessive, (absent|absence|decreased|low) ... (cd19|cd20|germinal center|immunoglobulin), humoral immunity]
    plan: Lifelong antibody replacement and prompt treatment of infections. No live vaccines.
    drugs: [intravenous immunoglobulin]
    keeps_drugs: true
  selective_iga_deficiency:
    name: selective IgA deficiency
    snomed: 29260007
    synonyms: [(iga|immunoglobulin a) deficiency, deficiency of iga]
    icd10cm: D80.2
    course: congenital
    rarity: uncommon
    findings:
      highly_suggestive: [low iga, anaphylaxis to blood products]
      commonly_seen: [recurrent sinopulmonary infections, recurrent_pneumonia, giardiasis, diarrhea, celiac disease, asthma,
        atopic dermatitis, recent blood transfusion, allergic_rhinitis, sinusitis, chronic_diarrhea, anaphylaxis]
      rules_out: [low igg]
    pointers:
      antibody: [anti iga, antibod(y|ies) ... iga, iga]
      mechanism: [mucosal immunity, (anaphylaxis|anaphylactic) ... (transfusion|blood)]
    plan: Treat infections promptly. Use washed or IgA-deficient blood products.
  common_variable_immunodeficiency:
    name: common variable immunodeficiency
    snomed: 23238000
    synonyms: [common variable immune deficiency]
    abbreviations: [CVID]
    icd10cm: D83.9
    course: chronic
    rarity: rare
    typical_age: [10, 50]
    findings:
      highly_suggestive: [low immunoglobulins, poor vaccine response, low igg, recurrent sinopulmonary infections]
      commonly_seen: [recurrent_pneumonia, low iga, low igm, bronchiectasis, giardiasis, diarrhea, lymphadenopathy, sinusitis,
        splenomegaly, chronic_diarrhea]
    pointers:
      mechanism: [b cell differentiation, (decreased|impaired) ... plasma cell]
      treatment: [(intravenous|iv) immunoglobulin, ivig, immunoglobulin replacement]
      test: [(serum|quantitative) immunoglobulin]
    plan: Regular antibody replacement. Monitor for lung disease, autoimmunity and lymphoma.
    drugs: [intravenous immunoglobulin]
    keeps_drugs: true
  transient_hypogammaglobulinemia_of_infancy:
    name: transient hypogammaglobulinemia of infancy
    snomed: 88714009
    icd10cm: D80.7
    course: acute
    rarity: rare
    days: 365
    age: [0, 6]
    findings:
      highly_suggestive: [low igg]
      commonly_seen: [recurrent sinopulmonary infections]
    plan: Repeat immunoglobulin levels every 6 months and treat infections promptly.
  severe_combined_immunodeficiency:
    name: severe combined immunodeficiency
    snomed: 31323000
    synonyms: [severe combined immune deficiency, severe combined immunodeficiency (disease|syndrome)]
    abbreviations: [SCID]
    icd10cm: D81.9
    course: congenital
    rarity: rare
    typical_age: [0, 2]
    life_changing: true
    findings:
      highly_suggestive: [absent thymic shadow, absent t cells, recurrent candidiasis, lymphopenia, absent germinal centers]
      commonly_seen: [failure to thrive, diarrhea, recurrent infections, low immunoglobulins, oral thrush, pneumocystis pneumonia,
        absent b cells, chronic_diarrhea, oral_candidiasis, absent_tonsils, poor_weight_gain, otitis_media, pneumonia, consanguinity,
        diaper_area_rash]
      rules_out: [hypocalcemia]
    pointers:
      gene: [(il 2|interleukin 2|il 2r) ... (receptor|gamma), common gamma chain, rag, rag1, v d j]
      enzyme: [adenosine deaminase]
      treatment: [(bone marrow|stem cell) transplant(ation|)]
      mechanism: [b and t (cell|lymphocyte), t and b (cell|lymphocyte), excision circle, jak3, deoxyadenosine, datp]
    plan: Protective isolation and urgent stem cell transplant referral. No live vaccines; irradiated blood products only.
    drugs: [intravenous immunoglobulin, trimethoprim sulfamethoxazole]
    disposition: admit
    keeps_drugs: true
  adenosine_deaminase_deficiency:
    name: adenosine deaminase deficiency
    snomed: 190999009
    synonyms: [ada deficiency, deficiency of adenosine deaminase]
    is_a: [severe_combined_immunodeficiency]
    icd10cm: D81.31
    also: [D81.30]
    course: congenital
    rarity: rare
    typical_age: [0, 3]
    life_changing: true
    findings:
      commonly_seen: [lymphopenia, recurrent infections, failure to thrive]
    pointers:
      mechanism: [datp, deoxyadenosine]
    plan: Protective isolation, enzyme replacement and referral for definitive therapy. No live vaccines.
    disposition: admit
  digeorge_syndrome:
    name: DiGeorge syndrome
    snomed: 77128003
    synonyms: [22q11 (2|) (deletion|microdeletion) syndrome, thymic aplasia, velocardiofacial syndrome, catch 22, di george syndrome]
    icd10cm: D82.1
    also: [Q93.81]
    course: congenital
    rarity: rare
    typical_age: [0, 10]
    specialties: [Rheumatology, Medical_Genetics]
    findings:
      highly_suggestive: [absent thymic shadow, hypocalcemia, truncus arteriosus, absent t cells, cleft_palate]
      commonly_seen: [recurrent infections, seizure, tetralogy of fallot, tetany, low pth, recurrent candidiasis, low_set_ears,
        micrognathia, hypertelorism, heart_murmur, cyanosis, dysmorphic_features, hypoparathyroidism, lymphopenia, muscle_spasm,
        hyperphosphatemia, ventricular septal defect]
      pathognomonic: [deletion_22q11]
    pointers:
      gene: [22q11, chromosome 22, 22q, tbx1]
      lesion: [paracortex]
      mechanism: [(third|3rd|fourth|4th) ... (pharyngeal|branchial) pouch, (pharyngeal|branchial) pouch,
        (thymic|thymus) ~ (hypoplasia|aplasia|absent), (decreased|low) ... (t cell|t lymphocyte|parathyroid hormone), microdeletion]
      test: [fluorescence in situ]
    plan: Correct calcium, with cardiology and immunology follow-up. No live vaccines until T-cell function is known to be adequate.
    drugs: [calcitriol, calcium carbonate]
    disposition: admit
  wiskott_aldrich_syndrome:
    name: Wiskott-Aldrich syndrome
    snomed: 36070007
    synonyms: [wiskott aldrich]
    icd10cm: D82.0
    course: congenital
    rarity: rare
    sex: M
    typical_age: [0, 10]
    findings:
      highly_suggestive: [small platelets, atopic dermatitis, thrombocytopenia, recurrent infections, eczematous_rash]
      commonly_seen: [petechiae, high ige, high iga, low igm, easy bruising, recurrent sinopulmonary infections, epistaxis, purpura,
        otitis_media, prolonged_bleeding, bloody diarrhea, low mpv]
    pointers:
      gene: [wasp, was (gene|protein)]
      mechanism: [actin, cytoskeleton, cytoskeletal, x linked recessive, (elevated|increased) ... (ige|iga), antigen presentation]
    plan: Bleeding precautions, infection prophylaxis and stem cell transplant referral.
    drugs: [intravenous immunoglobulin]
    keeps_drugs: true
  hyper_igm_syndrome:
    name: hyper-IgM syndrome
    snomed: 82286005
    synonyms: [hyper (igm|immunoglobulin m), hyperimmunoglobulin m syndrome, cd40 ligand deficiency]
    icd10cm: D80.5
    course: congenital
    rarity: rare
    typical_age: [0.3, 10]
    findings:
      highly_suggestive: [high igm, low igg, absent germinal centers]
      commonly_seen: [recurrent sinopulmonary infections, recurrent_pneumonia, low iga, pneumocystis pneumonia, failure to thrive,
        diarrhea, neutropenia, low ige, cryptosporidiosis, otitis_media]
    pointers:
      gene: [cd40, cd40l, cd154]
      mechanism: [(class|isotype) switch(ing|)]
    plan: Antibody replacement, Pneumocystis prophylaxis and transplant referral.
    drugs: [intravenous immunoglobulin, trimethoprim sulfamethoxazole]
    keeps_drugs: true
  hyper_ige_syndrome:
    name: hyper-IgE syndrome
    snomed: 50926003
    synonyms: [job syndrome, hyper (ige|immunoglobulin e), hyperimmunoglobulin e syndrome]
    icd10cm: D82.4
    course: congenital
    rarity: rare
    typical_age: [0, 25]
    findings:
      highly_suggestive: [cold abscesses, retained primary teeth, high ige, coarse facial features, recurrent abscesses]
      commonly_seen: [atopic dermatitis, eosinophilia, recurrent fractures, recurrent sinopulmonary infections, eczematous_rash, pruritus,
        skin_abscess, staphylococcus_aureus, infection_without_pus, scoliosis, frontal bossing, scaling]
    pointers:
      gene: [stat3, stat 3]
      mechanism: [th17, neutrophil (chemotaxis|recruitment), (impaired|defective) chemotaxis, transcription factor, jak stat,
        (il|interleukin) 17, (elevated|increased) ... ige]
    plan: Skin care and antistaphylococcal prophylaxis. Drain abscesses promptly.
    drugs: [trimethoprim sulfamethoxazole]
    keeps_drugs: true
  chronic_granulomatous_disease:
    name: chronic granulomatous disease
    snomed: 387759001
    abbreviations: [CGD]
    icd10cm: D71.8
    course: congenital
    rarity: rare
    typical_age: [0, 20]
    findings:
      pathognomonic: [abnormal neutrophil oxidative burst]
      highly_suggestive: [catalase positive infections, recurrent abscesses]
      commonly_seen: [recurrent infections, pneumonia, lymphadenopathy, aspergillosis, liver abscess, osteomyelitis, staphylococcus_aureus,
        skin_abscess, recurrent_pneumonia, nocardiosis, fever, noncaseating_granulomas]
      rules_out: [normal_neutrophil_oxidative_burst]
    pointers:
      pathogen: [catalase positive, serratia, burkholderia, aspergillus, nocardia]
      enzyme: [nadph oxidase]
      test: [dihydrorhodamine, (nitroblue|nitro blue) tetrazolium]
      treatment: [interferon gamma]
      mechanism: [(respiratory|oxidative) burst, superoxide, reactive oxygen, nadph, (hmp|hexose monophosphate) shunt, pentose phosphate,
        (kill|killing) ~ (intracellular|phagocytosed), hydrogen peroxide]
    plan: Lifelong antibacterial and antifungal prophylaxis. Evaluate for stem cell transplant.
    drugs: [trimethoprim sulfamethoxazole, itraconazole]
    keeps_drugs: true
  leukocyte_adhesion_deficiency:
    name: leukocyte adhesion deficiency
    snomed: 77358003
    synonyms: [leukocyte adhesion (defect|disorder)]
    icd10cm: D71.1
    course: congenital
    rarity: rare
    typical_age: [0, 6]
    findings:
      pathognomonic: [absent cd18]
      highly_suggestive: [delayed umbilical cord separation, infection without pus, omphalitis, neutrophilia]
      commonly_seen: [recurrent infections, leukocytosis, poor wound healing, recurrent_abscesses, skin_ulcer]
    pointers:
      gene: [cd18, integrin, lfa 1]
      mechanism: [(neutrophil|leukocyte) ~ (adhesion|migration|extravasation), tight (adhesion|binding), icam, beta 2 integrin, mac 1,
        (firm|cellular) adhesion, transmigration, diapedesis, sialyl lewis, chemotaxis]
    plan: Treat infections aggressively and refer for stem cell transplant.
  chediak_higashi_syndrome:
    name: Chediak-Higashi syndrome
    snomed: 111396008
    synonyms: [chediak higashi]
    icd10cm: E70.330
    course: congenital
    rarity: rare
    typical_age: [0, 12]
    life_changing: true
    findings:
      pathognomonic: [giant leukocyte granules]
      highly_suggestive: [silvery hair, albinism]
      commonly_seen: [recurrent infections, peripheral neuropathy, nystagmus, pancytopenia, easy bruising, hepatosplenomegaly,
        hypopigmentation, generalized_absence_of_pigment, neutropenia, recurrent_abscesses, photophobia]
    pointers:
      gene: [lyst, lysosomal trafficking]
      mechanism: [phagolysosome, phagosome ~ lysosome, microtubule]
      lesion: [giant ... granule]
    plan: Treat infections promptly and refer for stem cell transplant.
  myeloperoxidase_deficiency:
    name: myeloperoxidase deficiency
    snomed: 234433009
    synonyms: [mpo deficiency, deficiency of myeloperoxidase]
    icd10cm: D71.8
    also: [D72.0]
    course: congenital
    rarity: rare
    findings:
      highly_suggestive: [recurrent candidiasis, normal_neutrophil_oxidative_burst]
      commonly_seen: [candidiasis, pseudohyphae, budding_yeast, diabetes_mellitus]
      rules_out: [abnormal_neutrophil_oxidative_burst]
    pointers:
      enzyme: [myeloperoxidase]
      mechanism: [hypochlorous, hypochlorite, hydroxyl halide, bleach, hydrogen peroxide ... chloride]
    plan: Treat fungal infections as they arise and control blood glucose.
  chronic_mucocutaneous_candidiasis:
    name: chronic mucocutaneous candidiasis
    snomed: 234568006
    icd10cm: B37.2
    also: [D84.89]
    course: chronic
    rarity: rare
    typical_age: [0, 25]
    findings:
      highly_suggestive: [recurrent candidiasis]
      commonly_seen: [oral thrush, onychomycosis, hypoparathyroidism, adrenal insufficiency]
    pointers:
      gene: [aire]
      mechanism: [t cell (dysfunction|defect), il 17]
    plan: Long-term antifungal therapy and screening for endocrine disease.
    drugs: [fluconazole]
  interleukin_12_receptor_deficiency:
    name: interleukin-12 receptor deficiency
    synonyms: [(il 12|interferon gamma) receptor (deficiency|defect), mendelian susceptibility to mycobacterial disease,
      (interferon gamma|ifn gamma|interleukin 12|il 12) (signaling|receptor|pathway) (defect|deficiency)]
    icd10cm: D84.89
    course: congenital
    rarity: rare
    typical_age: [0, 15]
    findings:
      highly_suggestive: [disseminated infection after bcg]
      commonly_seen: [recurrent infections, lymphadenopathy, fever, bcg_vaccine, salmonella_gastroenteritis, acid_fast_bacilli,
        miliary_tuberculosis, hepatosplenomegaly]
    pointers:
      mechanism: [(interferon|ifn) gamma, (il|interleukin) 12, th1]
    plan: Treat mycobacterial infection with prolonged therapy. Avoid BCG vaccine.
  terminal_complement_deficiency:
    name: terminal complement deficiency
    synonyms: [(c5|c6|c7|c8|c9|late complement|membrane attack complex|complement) deficiency, terminal complement component deficiency]
    icd10cm: D84.1
    course: congenital
    rarity: rare
    typical_age: [3, 40]
    findings:
      highly_suggestive: [recurrent neisseria infections]
      commonly_seen: [meningitis, fever, petechiae, neisseria_meningitidis, gram_negative_diplococci, meningococcal_meningitis, low ch50,
        disseminated_gonococcal_infection]
    pointers:
      test: [ch50]
      mechanism: [membrane attack complex, c5 ... c9, c5b, terminal complement, c8, c9, (c5|c6|c7), (late|terminal) ... complement]
    plan: Meningococcal vaccination with boosters. Seek care at once for fever.
  early_complement_deficiency:
    name: early complement deficiency
    synonyms: [(c1q|c2|c3|c4) deficiency]
    snomed: 363009005
    icd10cm: D84.1
    course: congenital
    rarity: rare
    requires: [recurrent infections]
    findings:
      highly_suggestive: [low c3]
      commonly_seen: [recurrent sinopulmonary infections, recurrent_pneumonia, systemic lupus erythematosus]
    pointers:
      mechanism: [opsonization]
    plan: Vaccinate against encapsulated organisms and monitor for autoimmune disease.
  ipex_syndrome:
    name: IPEX syndrome
    snomed: 237618001
    synonyms: [immune dysregulation polyendocrinopathy enteropathy]
    abbreviations: [IPEX]
    icd10cm: E31.0
    also: [D89.89]
    course: congenital
    rarity: rare
    sex: M
    typical_age: [0, 2]
    life_changing: true
    findings:
      commonly_seen: [diarrhea, atopic dermatitis, type 1 diabetes mellitus, failure to thrive]
    pointers:
      gene: [foxp3]
      mechanism: [regulatory t cell]
    plan: Immunosuppression, nutritional support and transplant referral.
  transplant_rejection:
    name: transplant rejection
    synonyms: [(graft|allograft|organ) rejection]
    snomed: 213148006
    icd10cm: T86.91
    also: [T86.11]
    course: acute
    rarity: uncommon
    days: 60
    requires: [organ_transplantation]
    findings:
      highly_suggestive: [organ_transplantation]
      commonly_seen: [high creatinine, fever, graft tenderness]
    plan: Biopsy the graft, check drug levels and consult the transplant team.
    disposition: admit
  hyperacute_transplant_rejection:
    name: hyperacute transplant rejection
    synonyms: [hyperacute (graft|allograft|organ|) rejection]
    is_a: [transplant_rejection]
    icd10cm: T86.91
    also: [T86.11]
    course: acute
    days: 14
    rarity: rare
    requires: [organ_transplantation]
    findings:
      highly_suggestive: [immediate graft mottling, organ_transplantation, recent_transplant_in_hours]
      commonly_seen: [oliguria]
      rules_out: [transplant_years_ago, transplant_weeks_ago]
    pointers:
      mechanism: [(preformed|pre formed|preexisting|pre existing) ... antibod(y|ies), type 2 hypersensitivity, abo]
      lesion: [thrombosis ... (graft|capillary|vessel), fibrinoid necrosis]
    plan: Urgent transplant surgery review for graft removal.
    disposition: icu
  acute_transplant_rejection:
    name: acute transplant rejection
    synonyms: [acute (cellular|humoral|antibody mediated|graft|allograft|) rejection,
      acute (cell mediated|t cell mediated|transplant|kidney|renal) rejection]
    is_a: [transplant_rejection]
    icd10cm: T86.91
    also: [T86.11]
    course: acute
    days: 60
    rarity: uncommon
    requires: [organ_transplantation]
    findings:
      highly_suggestive: [lymphocytic graft infiltrate, graft tenderness, organ_transplantation, transplant_weeks_ago]
      commonly_seen: [high creatinine, fever, oliguria, hypertension, high bun, elevated_transaminases, medication_nonadherence, tacrolimus]
    pointers:
      lesion: [lymphocytic infiltrat(e|ion)]
      mechanism: [(recipient|host) ... t (cell|lymphocyte), t (cell|lymphocyte) ... (donor|graft), donor (mhc|hla),
        type 4 hypersensitivity, (cd8|cytotoxic) ... (t cell|lymphocyte), sensitization ... (donor|graft|hla|mhc)]
      treatment: [(high dose|pulse|intravenous) (steroid|corticosteroid|methylprednisolone)]
    plan: Pulse immunosuppression and close monitoring of graft function. Review drug levels and adherence.
    drugs: [methylprednisolone]
    disposition: admit
  chronic_transplant_rejection:
    name: chronic transplant rejection
    synonyms: [chronic (graft|allograft|) rejection, chronic allograft (nephropathy|dysfunction|vasculopathy)]
    is_a: [transplant_rejection]
    icd10cm: T86.91
    also: [T86.11]
    course: chronic
    rarity: uncommon
    requires: [organ_transplantation]
    findings:
      highly_suggestive: [graft fibrosis and arteriosclerosis, organ_transplantation, transplant_years_ago]
      commonly_seen: [high creatinine, hypertension, proteinuria]
    pointers:
      lesion: [arteriosclerosis, (vascular|interstitial|intimal) fibrosis, intimal ... (thickening|proliferation),
        bronchiolitis obliterans, tubular atrophy, vanishing bile duct, (obliterative|obliteration) ... (vascular|bronchiole|fibrosis),
        smooth muscle proliferation]
    plan: Optimize immunosuppression and blood pressure. Evaluate for retransplantation.
  graft_versus_host_disease:
    name: graft-versus-host disease
    snomed: 234646005
    synonyms: [graft (versus|vs) host (reaction|disease|), (acute|chronic) (gvhd|graft versus host disease)]
    abbreviations: [GVHD, GvHD]
    icd10cm: D89.813
    also: [D89.810]
    course: acute
    days: 120
    rarity: uncommon
    specialties: [Rheumatology, Hematology_Oncology]
    requires: [stem cell transplant, organ_transplantation, recent blood transfusion]
    findings:
      highly_suggestive: [stem cell transplant]
      commonly_seen: [rash, maculopapular rash, diarrhea, jaundice, abdominal pain, high bilirubin, high alt, hepatosplenomegaly, pruritus,
        desquamation, rash_on_palms_and_soles, bloody diarrhea, high alkaline phosphatase, leukemia, vomiting]
    pointers:
      mechanism: [(donor|graft|grafted) ... t (cell|lymphocyte), type 4 hypersensitivity, donor (cd8|cd4|lymphocyte|immune cell),
        t (cell|lymphocyte) ... (host|recipient) (tissue|antigen|cell|mhc)]
    plan: Biopsy an affected site and intensify immunosuppression. Infection prophylaxis and nutritional support.
    drugs: [methylprednisolone]
    disposition: admit
  serum_sickness:
    name: serum sickness
    snomed: 72284000
    synonyms: [serum sickness like reaction]
    icd10cm: T80.69XA
    course: acute
    days: 21
    rarity: rare
    symptom_days: [0, 21]
    requires: [recent_antiserum_or_chimeric_antibody, snakebite, antivenom, antibiotic, recent_antibiotic_use, new_medication, rituximab,
      infliximab, antithymocyte_globulin, immune_globulin, vaccine, hepatitis_b]
    findings:
      highly_suggestive: [recent antiserum or chimeric antibody, low c3, snakebite, antivenom, urticaria, arthralgia]
      commonly_seen: [fever, lymphadenopathy, rash, proteinuria, pruritus, myalgia, joint_swelling, cefaclor, penicillin_class, rituximab,
        infliximab, skin_plaques]
    pointers:
      mechanism: [immune complex, type 3 hypersensitivity, antigen antibody complex, (decreased|low) ... (complement|c3),
        complement (activation|consumption), antibody antigen complex]
    plan: Stop the offending agent and treat symptoms. Record it as a drug reaction.
    drugs: [cetirizine]
  arthus_reaction:
    name: Arthus reaction
    snomed: 402413008
    synonyms: [arthus phenomenon]
    icd10cm: T78.41XA
    course: acute
    days: 7
    rarity: rare
    requires: [vaccine, injection_site_swelling]
    findings:
      highly_suggestive: [injection_site_swelling]
      commonly_seen: [vaccine, skin_necrosis]
    pointers:
      mechanism: [local ... immune complex, immune complex, type 3 hypersensitivity]
    plan: Cold compresses and analgesia. Lengthen the interval before further boosters.
  hereditary_angioedema:
    name: hereditary angioedema
    snomed: 82966003
    synonyms: [(c1 esterase inhibitor|c1 inhibitor|c1 inh) deficiency, hereditary angioneurotic edema,
      deficiency of c1 (esterase|) inhibitor]
    is_a: [angioedema]
    icd10cm: D84.1
    course: chronic
    rarity: rare
    typical_age: [3, 35]
    requires: [angioedema, lip_tongue_swelling, facial_swelling, edema]
    findings:
      highly_suggestive: [low c4, lip_tongue_swelling, facial_swelling, abdominal_pain]
      commonly_seen: [angioedema, stridor, vomiting, dental_procedure, nonpitting_edema, dyspnea, psychosocial_stress, diarrhea, hoarseness]
      rules_out: [urticaria, wheals]
    pointers:
      enzyme: [c1 (esterase|) inhibitor]
      treatment: [danazol, icatibant, ecallantide]
      mechanism: [bradykinin, kallikrein, (ace|angiotensin converting enzyme) inhibitor, captopril, enalapril, lisinopril,
        (decreased|low) ... c4, c1 esterase]
    plan: Protect the airway and provide on-demand therapy for attacks. Avoid known triggers.
    drugs: [c1_esterase_inhibitor_concentrate]
  primary_immunodeficiency:
    name: primary immunodeficiency
    snomed: 191005003
    synonyms: [(congenital|inherited) immunodeficiency]
    icd10cm: D84.9
    course: congenital
    rarity: rare
    nonspecific: true
    permanent: true
    requires: [recurrent_infections]
    plan: Check blood counts, immunoglobulins and lymphocyte subsets. Hold live vaccines until evaluated.
  bare_lymphocyte_syndrome:
    name: bare lymphocyte syndrome
    synonyms: [mhc class 2 deficiency]
    icd10cm: D81.7
    course: congenital
    rarity: rare
    typical_age: [0, 5]
    life_changing: true
    requires: [recurrent_infections]
    findings:
      commonly_seen: [recurrent_infections, low cd4_count, failure to thrive]
    pointers:
      gene: [ciita]
    plan: Infection prophylaxis and stem cell transplant referral. No live vaccines.
  vaccine_anaphylaxis:
    name: anaphylaxis due to vaccination
    is_a: [anaphylaxis]
    refines: true
    icd10cm: T80.52XA
    course: acute
    days: 3
    rarity: rare
    requires: [reaction_right_after_vaccination]
    plan: Support the airway and circulation and observe for a second phase. Record the reaction and refer to allergy.
    drugs: [epinephrine]
    disposition: admit
