# Model-written; not clinically reviewed. Format: docs/packs.md
specialty: Rheumatology

findings:
  recurrent_infections:
    name: Recurrent infections
    type: history
    synonyms: [(recurrent|frequent|repeated|multiple|recurring) ... infection]
    hpo: HP:0002719
  recurrent_sinopulmonary_infections:
    name: Recurrent sinopulmonary infections
    type: history
    synonyms: [(recurrent|frequent|repeated|multiple|recurring) ... (sinopulmonary|respiratory|sinus|ear|lung|pulmonary) ... infection,
      (recurrent|frequent|repeated) ... (sinusitis|otitis), (multiple|several) (episodes|bouts) of ... (pneumonia|sinusitis|otitis)]
    is_a: [recurrent_infections]
    hpo: HP:0005425
  recurrent_abscesses:
    name: Recurrent abscesses
    type: history
    synonyms: [(recurrent|frequent|repeated|recurring) ... (abscess|boil|skin infection), (multiple|several) episodes ... abscess]
    is_a: [recurrent_infections]
  recurrent_neisseria_infections:
    name: Recurrent Neisseria infections
    type: history
    synonyms: [(recurrent|repeated|previous|prior|second|episodes) ... (neisseria|neisserial|meningococcal), recurrent ... meningitis]
    is_a: [recurrent_infections]
    hpo: HP:0005430
  recurrent_candidiasis:
    name: Recurrent candidiasis
    type: history
    synonyms: [(recurrent|persistent|chronic|frequent|refractory) ... (thrush|candidiasis|candida|candidal|fungal infection)]
    is_a: [recurrent_infections]
  catalase_positive_infections:
    name: Catalase-positive infections
    type: history
    synonyms: [catalase positive (organism|bacteria), serratia, burkholderia cepacia]
  cold_abscesses:
    name: Cold abscesses
    type: sign
    synonyms: [(noninflamed|non inflamed|cold) ... abscess, abscess ... (without|lack) ... (warmth|erythema|inflammation)]
  retained_primary_teeth:
    name: Retained primary teeth
    type: sign
    synonyms: [retained ... (deciduous|baby|primary) (teeth|tooth), (two|2|double) rows of teeth,
      (primary|baby|deciduous) teeth ... (retained|not fallen)]
    hpo: HP:0006335
  delayed_umbilical_cord_separation:
    name: Delayed umbilical cord separation
    type: history
    synonyms: [delayed ... (separation|detachment|sloughing) ... (cord|umbilical),
      umbilical (cord|stump) ... (still attached|delayed|remains attached|not fallen|not separated|not detached), delayed cord separation]
    hpo: HP:0032434
  infection_without_pus:
    name: Infection without pus
    type: sign
    synonyms: [(absence|lack) of (pus|purulence), (without|no) pus formation, (nonpurulent|non purulent) ... (infection|ulcer|wound)]
  absent_thymic_shadow:
    name: Absent thymic shadow
    type: imaging
    synonyms: [(absent|absence|lack|no|missing) (of|) (thymic shadow|thymus|thymic silhouette),
      (thymic shadow|thymus) ... (absent|missing|hypoplastic), hypoplastic thymus]
  absent_tonsils:
    name: Absent tonsils
    type: sign
    synonyms: [(absent|small|hypoplastic|scant|absence of) (palatine|) (tonsil|tonsillar tissue|lymphoid tissue),
      tonsil ... (absent|barely visible)]
    hpo: HP:0030813
  absent_b_cells:
    name: Absent B cells
    type: lab
    synonyms: [(absent|absence|low|decreased|reduced|lack) ... (b cell|b lymphocyte|cd19|cd20),
      (b cell|b lymphocyte|cd19) ... (absent|low|decreased|undetectable)]
    hpo: HP:0005365
  absent_t_cells:
    name: Absent T cells
    type: lab
    synonyms: [(absent|absence|low|decreased|reduced|lack) ... (t cell|t lymphocyte|cd3),
      (t cell|t lymphocyte|cd3) ... (absent|low|decreased|undetectable), t cell receptor excision circle]
  absent_germinal_centers:
    name: Absent germinal centers
    type: pathology
    synonyms: [(absent|absence|lack|no|without) (of|) germinal center]
  low_immunoglobulins:
    name: Low immunoglobulins
    type: lab
    synonyms: [(low|decreased|reduced|undetectable) ... immunoglobulins ... (all|classes|isotypes),
      (low|decreased|reduced) (serum|) (levels of|) (all|) immunoglobulin, immunoglobulin (level|) ... (low|decreased|undetectable),
      panhypogammaglobulinemia]
  poor_vaccine_response:
    name: Poor vaccine response
    type: lab
    synonyms: [(poor|absent|inadequate|impaired) ... response ... (vaccine|vaccination|immunization)]
  abnormal_neutrophil_oxidative_burst:
    name: Abnormal neutrophil oxidative burst
    type: lab
    synonyms: [(nitroblue|nitro blue) tetrazolium, dihydrorhodamine, (decreased|absent|impaired|reduced) ... (oxidative|respiratory) burst]
    abbreviations: [NBT, DHR]
  giant_leukocyte_granules:
    name: Giant leukocyte granules
    type: lab
    synonyms: [(giant|large) ... granule ... (neutrophil|granulocyte|leukocyte),
      (neutrophil|granulocyte|leukocyte) ... (giant|large) ... granule, giant (cytoplasmic|azurophilic|) granule]
  silvery_hair:
    name: Silvery hair
    type: sign
    synonyms: [partial albinism, (silver|silvery) ... hair]
  absent_cd18:
    name: Absent CD18
    type: lab
    synonyms: [cd18, cd 18, cd11a, cd11b]
  disseminated_infection_after_bcg:
    name: Disseminated infection after BCG
    type: history
    synonyms: [(disseminated|infection|osteomyelitis) ... (after|following) ... (bcg|bacille calmette), disseminated bcg]
  anaphylaxis_to_blood_products:
    name: Anaphylaxis to blood products
    type: history
    synonyms: [(anaphylaxis|anaphylactic) ... (transfusion|blood product)]
  graft_tenderness:
    name: Graft tenderness
    type: sign
    synonyms: [(tender|tenderness|pain) ~ (graft|allograft|transplant site)]
  lymphocytic_graft_infiltrate:
    name: Lymphocytic graft infiltrate
    type: pathology
    synonyms: [endotheliitis, endothelialitis, (dense|interstitial) ... (lymphocytic|mononuclear) ... (infiltrate|infiltration)]
  graft_fibrosis_and_arteriosclerosis:
    name: Graft fibrosis and arteriosclerosis
    type: pathology
    synonyms: [interstitial fibrosis ... tubular atrophy, tubular atrophy ... fibrosis,
      (graft|obliterative) (arteriosclerosis|vasculopathy|vascular fibrosis), vanishing bile duct, intimal (thickening|fibrosis)]
  immediate_graft_mottling:
    name: Immediate graft mottling
    type: sign
    synonyms: [(graft|kidney|allograft) ... (mottled|cyanotic|mottling|dusky|flaccid)]
  recent_antiserum_or_chimeric_antibody:
    name: Recent antiserum or chimeric antibody
    type: history
    synonyms: [(received|given|after) ... (antivenom|antivenin|antitoxin|antithymocyte globulin), chimeric ... antibody,
      (horse|equine) serum]

diagnoses:
  x_linked_agammaglobulinemia:
    name: X-linked agammaglobulinemia
    synonyms: [bruton (agammaglobulinemia|disease), agammaglobulinemia]
    abbreviations: [XLA]
    snomed: 65880007
    icd10cm: D80.0
    course: congenital
    rarity: rare
    sex: M
    typical_age: [0.3, 10]
    findings:
      highly_suggestive: [absent b cells, absent tonsils, low immunoglobulins, absent germinal centers]
      commonly_seen: [recurrent sinopulmonary infections, recurrent_pneumonia, low igg, low iga, low igm, otitis media, giardiasis,
        pneumonia]
    pointers:
      gene: [btk, bruton tyrosine kinase, tyrosine kinase]
      treatment: [(intravenous|iv) immunoglobulin, ivig]
      mechanism: [b (cell|lymphocyte) ~ (maturation|development), pre b cell, (absent|absence|decreased) ... b (cell|lymphocyte)]
    plan: Lifelong antibody replacement and prompt treatment of infections. No live vaccines.
    drugs: [intravenous immunoglobulin]
  selective_iga_deficiency:
    name: Selective IgA deficiency
    synonyms: [(iga|immunoglobulin a) deficiency, deficiency of iga]
    snomed: 29260007
    icd10cm: D80.2
    course: congenital
    rarity: uncommon
    findings:
      highly_suggestive: [low iga, anaphylaxis to blood products]
      commonly_seen: [recurrent sinopulmonary infections, recurrent_pneumonia, giardiasis, diarrhea, celiac disease, asthma,
        atopic dermatitis, recent blood transfusion]
      rules_out: [low igg]
    pointers:
      antibody: [anti iga, antibod(y|ies) ... iga, iga]
    plan: Treat infections promptly. Use washed or IgA-deficient blood products.
  common_variable_immunodeficiency:
    name: Common variable immunodeficiency
    synonyms: [common variable immune deficiency]
    abbreviations: [CVID]
    snomed: 23238000
    icd10cm: D83.9
    course: chronic
    rarity: rare
    typical_age: [10, 50]
    findings:
      highly_suggestive: [low immunoglobulins, poor vaccine response, low igg]
      commonly_seen: [recurrent sinopulmonary infections, recurrent_pneumonia, low iga, low igm, bronchiectasis, giardiasis, diarrhea,
        lymphadenopathy]
    pointers:
      mechanism: [b cell differentiation, (decreased|impaired) ... plasma cell]
    plan: Regular antibody replacement. Monitor for lung disease, autoimmunity and lymphoma.
    drugs: [intravenous immunoglobulin]
  transient_hypogammaglobulinemia_of_infancy:
    name: Transient hypogammaglobulinemia of infancy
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
    name: Severe combined immunodeficiency
    synonyms: [severe combined immune deficiency, severe combined immunodeficiency (disease|syndrome)]
    abbreviations: [SCID]
    snomed: 31323000
    icd10cm: D81.9
    course: congenital
    rarity: rare
    typical_age: [0, 2]
    findings:
      highly_suggestive: [absent thymic shadow, absent t cells, recurrent candidiasis, lymphopenia, absent germinal centers]
      commonly_seen: [failure to thrive, diarrhea, recurrent infections, low immunoglobulins, oral thrush, pneumocystis pneumonia,
        absent b cells]
      rules_out: [hypocalcemia]
    pointers:
      gene: [(il 2|interleukin 2|il 2r) ... (receptor|gamma), common gamma chain, rag, rag1, v d j]
      enzyme: [adenosine deaminase]
      treatment: [(bone marrow|stem cell) transplant(ation|)]
    plan: Protective isolation and urgent stem cell transplant referral. No live vaccines; irradiated blood products only.
    drugs: [intravenous immunoglobulin, trimethoprim sulfamethoxazole]
    disposition: admit
  adenosine_deaminase_deficiency:
    name: Adenosine deaminase deficiency
    synonyms: [ada deficiency, deficiency of adenosine deaminase]
    is_a: [severe_combined_immunodeficiency]
    snomed: 190999009
    icd10cm: D81.31
    also: [D81.30]
    course: congenital
    rarity: rare
    typical_age: [0, 3]
    findings:
      commonly_seen: [lymphopenia, recurrent infections, failure to thrive]
    pointers:
      mechanism: [datp, deoxyadenosine]
    plan: Protective isolation, enzyme replacement and referral for definitive therapy. No live vaccines.
    disposition: admit
  digeorge_syndrome:
    name: DiGeorge syndrome
    synonyms: [22q11 (2|) (deletion|microdeletion) syndrome, thymic aplasia, velocardiofacial syndrome, catch 22, di george syndrome]
    snomed: 77128003
    icd10cm: D82.1
    also: [Q93.81]
    course: congenital
    rarity: rare
    typical_age: [0, 10]
    specialties: [Rheumatology, Medical_Genetics]
    findings:
      highly_suggestive: [absent thymic shadow, hypocalcemia, truncus arteriosus, absent t cells, cleft_palate]
      commonly_seen: [recurrent infections, seizure, tetralogy of fallot, tetany, low pth, recurrent candidiasis,
        low_set_ears, micrognathia, hypertelorism]
    pointers:
      gene: [22q11, chromosome 22, 22q, tbx1]
      lesion: [paracortex]
      mechanism: [(third|3rd|fourth|4th) ... (pharyngeal|branchial) pouch]
    plan: Correct calcium, obtain an echocardiogram and measure T cells before any live vaccine.
    drugs: [calcitriol, calcium carbonate]
  wiskott_aldrich_syndrome:
    name: Wiskott-Aldrich syndrome
    synonyms: [wiskott aldrich]
    snomed: 36070007
    icd10cm: D82.0
    course: congenital
    rarity: rare
    sex: M
    typical_age: [0, 10]
    findings:
      highly_suggestive: [small platelets, atopic dermatitis, thrombocytopenia, recurrent infections]
      commonly_seen: [petechiae, high ige, high iga, low igm, easy bruising, recurrent sinopulmonary infections, epistaxis]
    pointers:
      gene: [wasp, was (gene|protein)]
      mechanism: [actin, cytoskeleton, cytoskeletal]
    plan: Bleeding precautions, infection prophylaxis and stem cell transplant referral.
    drugs: [intravenous immunoglobulin]
  hyper_igm_syndrome:
    name: Hyper-IgM syndrome
    synonyms: [hyper (igm|immunoglobulin m), hyperimmunoglobulin m syndrome, cd40 ligand deficiency]
    snomed: 82286005
    icd10cm: D80.5
    course: congenital
    rarity: rare
    typical_age: [0.3, 10]
    findings:
      highly_suggestive: [high igm, low igg, absent germinal centers]
      commonly_seen: [recurrent sinopulmonary infections, recurrent_pneumonia, low iga, pneumocystis pneumonia, failure to thrive, diarrhea,
        neutropenia]
    pointers:
      gene: [cd40, cd40l, cd154]
      mechanism: [(class|isotype) switch(ing|)]
    plan: Antibody replacement, Pneumocystis prophylaxis and transplant referral.
    drugs: [intravenous immunoglobulin, trimethoprim sulfamethoxazole]
  hyper_ige_syndrome:
    name: Hyper-IgE syndrome
    synonyms: [job syndrome, hyper (ige|immunoglobulin e), hyperimmunoglobulin e syndrome]
    snomed: 50926003
    icd10cm: D82.4
    course: congenital
    rarity: rare
    typical_age: [0, 25]
    findings:
      highly_suggestive: [cold abscesses, retained primary teeth, high ige, coarse facial features]
      commonly_seen: [atopic dermatitis, recurrent abscesses, eosinophilia, recurrent fractures, recurrent sinopulmonary infections]
    pointers:
      gene: [stat3, stat 3]
      mechanism: [th17, neutrophil (chemotaxis|recruitment)]
    plan: Skin care and antistaphylococcal prophylaxis. Drain abscesses promptly.
    drugs: [trimethoprim sulfamethoxazole]
  chronic_granulomatous_disease:
    name: Chronic granulomatous disease
    abbreviations: [CGD]
    snomed: 387759001
    icd10cm: D71.8
    course: congenital
    rarity: rare
    typical_age: [0, 20]
    findings:
      pathognomonic: [abnormal neutrophil oxidative burst]
      highly_suggestive: [catalase positive infections, recurrent abscesses]
      commonly_seen: [recurrent infections, pneumonia, lymphadenopathy, aspergillosis, liver abscess, osteomyelitis]
    pointers:
      pathogen: [catalase positive]
      enzyme: [nadph oxidase]
      test: [dihydrorhodamine, (nitroblue|nitro blue) tetrazolium]
      treatment: [interferon gamma]
      mechanism: [(respiratory|oxidative) burst, superoxide, reactive oxygen]
    plan: Lifelong antibacterial and antifungal prophylaxis. Evaluate for stem cell transplant.
    drugs: [trimethoprim sulfamethoxazole, itraconazole]
  leukocyte_adhesion_deficiency:
    name: Leukocyte adhesion deficiency
    synonyms: [leukocyte adhesion (defect|disorder)]
    snomed: 77358003
    icd10cm: D71.1
    course: congenital
    rarity: rare
    typical_age: [0, 6]
    findings:
      pathognomonic: [absent cd18]
      highly_suggestive: [delayed umbilical cord separation, infection without pus, omphalitis]
      commonly_seen: [recurrent infections, leukocytosis, neutrophilia, poor wound healing]
    pointers:
      gene: [cd18, integrin, lfa 1]
      mechanism: [(neutrophil|leukocyte) ~ (adhesion|migration|extravasation), tight (adhesion|binding)]
    plan: Treat infections aggressively and refer for stem cell transplant.
  chediak_higashi_syndrome:
    name: Chediak-Higashi syndrome
    synonyms: [chediak higashi]
    snomed: 111396008
    icd10cm: E70.330
    course: congenital
    rarity: rare
    typical_age: [0, 12]
    findings:
      pathognomonic: [giant leukocyte granules]
      highly_suggestive: [silvery hair, albinism]
      commonly_seen: [recurrent infections, peripheral neuropathy, nystagmus, pancytopenia, easy bruising, hepatosplenomegaly]
    pointers:
      gene: [lyst, lysosomal trafficking]
      mechanism: [phagolysosome, phagosome ~ lysosome, microtubule]
    plan: Treat infections promptly and refer for stem cell transplant.
  myeloperoxidase_deficiency:
    name: Myeloperoxidase deficiency
    synonyms: [mpo deficiency]
    snomed: 234433009
    icd10cm: D71.8
    also: [D72.0]
    course: congenital
    rarity: rare
    findings:
      highly_suggestive: [recurrent candidiasis]
      rules_out: [abnormal neutrophil oxidative burst]
    pointers:
      enzyme: [myeloperoxidase]
      mechanism: [hypochlorous, hypochlorite, hydroxyl halide]
    plan: Treat fungal infections as they arise and control blood glucose.
  chronic_mucocutaneous_candidiasis:
    name: Chronic mucocutaneous candidiasis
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
    name: Interleukin-12 receptor deficiency
    synonyms: [(il 12|interferon gamma) receptor (deficiency|defect), mendelian susceptibility to mycobacterial disease]
    icd10cm: D84.89
    course: congenital
    rarity: rare
    typical_age: [0, 15]
    findings:
      highly_suggestive: [disseminated infection after bcg]
      commonly_seen: [recurrent infections, lymphadenopathy, fever]
    pointers:
      mechanism: [(interferon|ifn) gamma, (il|interleukin) 12, th1]
    plan: Treat mycobacterial infection with prolonged therapy. Avoid BCG vaccine.
  terminal_complement_deficiency:
    name: Terminal complement deficiency
    synonyms: [(c5|c6|c7|c8|c9|late complement|membrane attack complex|complement) deficiency, terminal complement component deficiency]
    icd10cm: D84.1
    course: congenital
    rarity: rare
    typical_age: [3, 40]
    findings:
      highly_suggestive: [recurrent neisseria infections]
      commonly_seen: [meningitis, fever, petechiae]
    pointers:
      test: [ch50]
      mechanism: [membrane attack complex, c5 ... c9, c5b, terminal complement, c8, c9]
    plan: Meningococcal vaccination with boosters. Seek care at once for fever.
  early_complement_deficiency:
    name: Early complement deficiency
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
    synonyms: [immune dysregulation polyendocrinopathy enteropathy]
    abbreviations: [IPEX]
    snomed: 237618001
    icd10cm: E31.0
    also: [D89.89]
    course: congenital
    rarity: rare
    sex: M
    typical_age: [0, 2]
    findings:
      commonly_seen: [diarrhea, atopic dermatitis, type 1 diabetes mellitus, failure to thrive]
    pointers:
      gene: [foxp3]
      mechanism: [regulatory t cell]
    plan: Immunosuppression, nutritional support and transplant referral.
  transplant_rejection:
    name: Transplant rejection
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
    name: Hyperacute transplant rejection
    synonyms: [hyperacute (graft|allograft|organ|) rejection]
    is_a: [transplant_rejection]
    icd10cm: T86.91
    also: [T86.11]
    course: acute
    rarity: rare
    days: 14
    requires: [organ_transplantation]
    findings:
      highly_suggestive: [immediate graft mottling, organ_transplantation]
      commonly_seen: [oliguria]
    pointers:
      mechanism: [(preformed|pre formed|preexisting|pre existing) ... antibod(y|ies), type 2 hypersensitivity, abo]
    plan: Urgent transplant surgery review for graft removal.
    disposition: icu
  acute_transplant_rejection:
    name: Acute transplant rejection
    synonyms: [acute (cellular|humoral|antibody mediated|graft|allograft|) rejection]
    is_a: [transplant_rejection]
    icd10cm: T86.91
    also: [T86.11]
    course: acute
    rarity: uncommon
    days: 60
    requires: [organ_transplantation]
    findings:
      highly_suggestive: [lymphocytic graft infiltrate, graft tenderness, organ_transplantation]
      commonly_seen: [high creatinine, fever, oliguria, hypertension]
    pointers:
      lesion: [lymphocytic infiltrat(e|ion)]
      mechanism: [(recipient|host) ... t (cell|lymphocyte), t (cell|lymphocyte) ... (donor|graft), donor (mhc|hla)]
    plan: Biopsy the graft, give pulse immunosuppression and check drug levels and adherence.
    drugs: [methylprednisolone]
    disposition: admit
  chronic_transplant_rejection:
    name: Chronic transplant rejection
    synonyms: [chronic (graft|allograft|) rejection, chronic allograft (nephropathy|dysfunction|vasculopathy)]
    is_a: [transplant_rejection]
    icd10cm: T86.91
    also: [T86.11]
    course: chronic
    rarity: uncommon
    requires: [organ_transplantation]
    findings:
      highly_suggestive: [graft fibrosis and arteriosclerosis, organ_transplantation]
      commonly_seen: [high creatinine, hypertension, proteinuria]
    pointers:
      lesion: [arteriosclerosis, (vascular|interstitial|intimal) fibrosis, intimal ... (thickening|proliferation)]
    plan: Optimize immunosuppression and blood pressure. Evaluate for retransplantation.
  graft_versus_host_disease:
    name: Graft-versus-host disease
    synonyms: [graft (versus|vs) host (reaction|disease|)]
    abbreviations: [GVHD, GvHD]
    snomed: 234646005
    icd10cm: D89.813
    also: [D89.810]
    course: acute
    rarity: uncommon
    days: 120
    specialties: [Rheumatology, Hematology_Oncology]
    requires: [stem cell transplant, organ_transplantation, recent blood transfusion]
    findings:
      highly_suggestive: [stem cell transplant]
      commonly_seen: [rash, maculopapular rash, diarrhea, jaundice, abdominal pain, high bilirubin, high alt, hepatosplenomegaly]
    pointers:
      mechanism: [(donor|graft|grafted) ... t (cell|lymphocyte), type 4 hypersensitivity]
    plan: Biopsy an affected site and intensify immunosuppression. Infection prophylaxis and nutritional support.
    drugs: [methylprednisolone]
    disposition: admit
  serum_sickness:
    name: Serum sickness
    synonyms: [serum sickness like reaction]
    snomed: 72284000
    icd10cm: T80.69XA
    course: acute
    rarity: rare
    days: 21
    findings:
      highly_suggestive: [recent antiserum or chimeric antibody, low c3]
      commonly_seen: [fever, urticaria, arthralgia, lymphadenopathy, rash, proteinuria, pruritus]
    pointers:
      mechanism: [immune complex, type 3 hypersensitivity, antigen antibody complex]
    plan: Stop the offending agent and treat symptoms. Record it as a drug reaction.
    drugs: [cetirizine]
  arthus_reaction:
    name: Arthus reaction
    synonyms: [arthus phenomenon]
    snomed: 402413008
    icd10cm: T78.41XA
    course: acute
    rarity: rare
    days: 7
    pointers:
      mechanism: [local ... immune complex]
    plan: Cold compresses and analgesia. Lengthen the interval before further boosters.
  hereditary_angioedema:
    name: Hereditary angioedema
    snomed: 82966003
    synonyms: [(c1 esterase inhibitor|c1 inhibitor|c1 inh) deficiency, hereditary angioneurotic edema]
    is_a: [angioedema]
    icd10cm: D84.1
    course: chronic
    rarity: rare
    typical_age: [3, 35]
    requires: [angioedema, lip_tongue_swelling, facial_swelling, edema]
    findings:
      highly_suggestive: [low c4, lip_tongue_swelling, facial_swelling, abdominal_pain]
      commonly_seen: [angioedema, stridor, vomiting, dental_procedure, nonpitting_edema]
      rules_out: [urticaria, wheals]
    pointers:
      enzyme: [c1 (esterase|) inhibitor]
      treatment: [danazol, icatibant, ecallantide]
      mechanism: [bradykinin, kallikrein]
    plan: Protect the airway and provide on-demand therapy for attacks. Avoid known triggers.
    drugs: [c1_esterase_inhibitor_concentrate]
