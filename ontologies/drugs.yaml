# Model-written; not clinically reviewed. Format: docs/packs.md
drugs:
  # Antimicrobials
  antibiotic: {name: antibiotic, is_class: true, synonyms: [antibiotic (therapy|treatment), antibacterial, antimicrobial (therapy|agent|), broad spectrum antibiotics], duration: 7, adverse_effects: [diarrhea], snomed: 255631004}
  beta_lactam: {name: beta-lactam antibiotic, is_class: true, is_a: [antibiotic], synonyms: [beta lactam]}
  penicillin_class: {name: penicillin antibiotic, is_class: true, is_a: [beta_lactam], synonyms: [aminopenicillin, antistaphylococcal penicillin], cross_reacts: true, adverse_effects: [rash, anaphylaxis]}
  penicillin: {name: penicillin, is_a: [penicillin_class], duration: 10}
  penicillin_g: {name: penicillin G, is_a: [penicillin], synonyms: [benzylpenicillin], duration: 10}
  penicillin_v: {name: penicillin V, is_a: [penicillin], synonyms: [penicillin vk, phenoxymethylpenicillin], duration: 10}
  benzathine_penicillin_g: {name: benzathine penicillin G, is_a: [penicillin], synonyms: [benzathine penicillin, penicillin g benzathine], duration: once}
  amoxicillin: {name: amoxicillin, is_a: [penicillin_class], duration: 10}
  amoxicillin_clavulanate: {name: amoxicillin-clavulanate, is_a: [amoxicillin], synonyms: [amoxicillin (and |)clavulanic acid, augmentin], duration: 10}
  ampicillin: {name: ampicillin, is_a: [penicillin_class]}
  ampicillin_sulbactam: {name: ampicillin-sulbactam, is_a: [ampicillin]}
  piperacillin: {name: piperacillin, is_a: [penicillin_class]}
  piperacillin_tazobactam: {name: piperacillin-tazobactam, is_a: [piperacillin], synonyms: [zosyn]}
  ticarcillin: {name: ticarcillin, is_a: [penicillin_class]}
  nafcillin: {name: nafcillin, is_a: [penicillin_class], duration: 14}
  oxacillin: {name: oxacillin, is_a: [penicillin_class], duration: 14}
  dicloxacillin: {name: dicloxacillin, is_a: [penicillin_class]}
  methicillin: {name: methicillin, is_a: [penicillin_class]}
  cephalosporin: {name: cephalosporin, is_class: true, is_a: [beta_lactam], synonyms: [(first|second|third|fourth) generation cephalosporin], cross_reacts: true, adverse_effects: [rash], snomed: 764147003}
  cefazolin: {name: cefazolin, is_a: [cephalosporin]}
  cephalexin: {name: cephalexin, is_a: [cephalosporin], synonyms: [cefalexin, keflex]}
  cefadroxil: {name: cefadroxil, is_a: [cephalosporin]}
  cefuroxime: {name: cefuroxime, is_a: [cephalosporin]}
  cefoxitin: {name: cefoxitin, is_a: [cephalosporin]}
  cefotetan: {name: cefotetan, is_a: [cephalosporin]}
  cefaclor: {name: cefaclor, is_a: [cephalosporin]}
  ceftriaxone: {name: ceftriaxone, is_a: [cephalosporin]}
  cefotaxime: {name: cefotaxime, is_a: [cephalosporin]}
  ceftazidime: {name: ceftazidime, is_a: [cephalosporin]}
  cefixime: {name: cefixime, is_a: [cephalosporin]}
  cefdinir: {name: cefdinir, is_a: [cephalosporin]}
  cefpodoxime: {name: cefpodoxime, is_a: [cephalosporin]}
  cefepime: {name: cefepime, is_a: [cephalosporin]}
  ceftaroline: {name: ceftaroline, is_a: [cephalosporin]}
  carbapenem: {name: carbapenem, is_class: true, is_a: [beta_lactam], cross_reacts: true, adverse_effects: [seizure], snomed: 396345004}
  meropenem: {name: meropenem, is_a: [carbapenem]}
  imipenem: {name: imipenem, is_a: [carbapenem], synonyms: [imipenem cilastatin]}
  ertapenem: {name: ertapenem, is_a: [carbapenem]}
  macrolide: {name: macrolide, is_class: true, is_a: [antibiotic], cross_reacts: true, contraindications: [long qt syndrome], adverse_effects: [prolonged qt interval]}
  azithromycin: {name: azithromycin, is_a: [macrolide], duration: 5}
  clarithromycin: {name: clarithromycin, is_a: [macrolide], duration: 14}
  erythromycin: {name: erythromycin, is_a: [macrolide]}
  fidaxomicin: {name: fidaxomicin, is_a: [macrolide], duration: 10}
  fluoroquinolone: {name: fluoroquinolone, is_class: true, is_a: [antibiotic], synonyms: [quinolone], cross_reacts: true, contraindications: [pregnancy, myasthenia gravis, long qt syndrome], adverse_effects: [achilles tendon rupture, prolonged qt interval]}
  ciprofloxacin: {name: ciprofloxacin, is_a: [fluoroquinolone], synonyms: [cipro]}
  levofloxacin: {name: levofloxacin, is_a: [fluoroquinolone]}
  moxifloxacin: {name: moxifloxacin, is_a: [fluoroquinolone]}
  ofloxacin: {name: ofloxacin, is_a: [fluoroquinolone]}
  norfloxacin: {name: norfloxacin, is_a: [fluoroquinolone]}
  tetracycline_class: {name: tetracycline antibiotic, is_class: true, is_a: [antibiotic], cross_reacts: true, contraindications: [pregnancy], adverse_effects: [photosensitivity, pill esophagitis]}
  doxycycline: {name: doxycycline, is_a: [tetracycline_class], duration: 10}
  tetracycline: {name: tetracycline, is_a: [tetracycline_class], duration: 14}
  minocycline: {name: minocycline, is_a: [tetracycline_class], duration: 84}
  tigecycline: {name: tigecycline, is_a: [tetracycline_class]}
  demeclocycline: {name: demeclocycline, is_a: [tetracycline_class], adverse_effects: [nephrogenic_diabetes_insipidus]}
  aminoglycoside: {name: aminoglycoside, is_class: true, is_a: [antibiotic], cross_reacts: true, contraindications: [pregnancy, myasthenia gravis], adverse_effects: [acute tubular necrosis, hearing loss]}
  gentamicin: {name: gentamicin, is_a: [aminoglycoside], synonyms: [gentamycin]}
  tobramycin: {name: tobramycin, is_a: [aminoglycoside]}
  amikacin: {name: amikacin, is_a: [aminoglycoside]}
  streptomycin: {name: streptomycin, is_a: [aminoglycoside]}
  neomycin: {name: neomycin, is_a: [aminoglycoside]}
  paromomycin: {name: paromomycin, is_a: [aminoglycoside]}
  sulfonamide: {name: sulfonamide, is_class: true, is_a: [antibiotic], synonyms: [sulfa (drug|antibiotic|medication|)], cross_reacts: true, contraindications: [g6pd deficiency], adverse_effects: [rash, stevens johnson syndrome]}
  trimethoprim_sulfamethoxazole: {name: trimethoprim-sulfamethoxazole, is_a: [sulfonamide], synonyms: [sulfamethoxazole trimethoprim, tmp smx, cotrimoxazole, co trimoxazole, bactrim, sulfamethoxazole], contraindications: [pregnancy], adverse_effects: [hyperkalemia]}
  sulfadiazine: {name: sulfadiazine, is_a: [sulfonamide], duration: 42}
  silver_sulfadiazine: {name: silver sulfadiazine, is_a: [sulfonamide], duration: 14}
  aztreonam: {name: aztreonam, is_a: [beta_lactam]}
  vancomycin: {name: vancomycin, is_a: [antibiotic], duration: 10, adverse_effects: [flushing, acute kidney injury, vancomycin_infusion_reaction], snomed: 372735009}
  daptomycin: {name: daptomycin, is_a: [antibiotic], duration: 14, adverse_effects: [high creatine kinase]}
  linezolid: {name: linezolid, is_a: [antibiotic], duration: 10, adverse_effects: [thrombocytopenia, serotonin syndrome], snomed: 387056004}
  clindamycin: {name: clindamycin, is_a: [antibiotic], adverse_effects: [clostridioides difficile infection]}
  metronidazole: {name: metronidazole, is_a: [antibiotic], synonyms: [flagyl], adverse_effects: [metallic taste], snomed: 372602008}
  tinidazole: {name: tinidazole, is_a: [antibiotic], duration: once, contraindications: [pregnancy]}
  nitrofurantoin: {name: nitrofurantoin, is_a: [antibiotic], duration: 5, contraindications: [g6pd deficiency]}
  fosfomycin: {name: fosfomycin, is_a: [antibiotic], duration: once}
  trimethoprim: {name: trimethoprim, is_a: [antibiotic], contraindications: [pregnancy]}
  chloramphenicol: {name: chloramphenicol, is_a: [antibiotic], contraindications: [pregnancy], adverse_effects: [aplastic anemia]}
  polymyxin_b: {name: polymyxin B, is_a: [antibiotic], synonyms: [polymyxin]}
  colistin: {name: colistin, is_a: [antibiotic]}
  rifaximin: {name: rifaximin, is_a: [antibiotic], duration: 14}
  mupirocin: {name: mupirocin, is_a: [antibiotic]}
  bacitracin: {name: bacitracin, is_a: [antibiotic]}
  dapsone: {name: dapsone, is_a: [antibiotic], duration: chronic, contraindications: [g6pd deficiency], adverse_effects: [high methemoglobin, hemolytic anemia, methemoglobinemia]}
  clofazimine: {name: clofazimine, is_a: [antibiotic], duration: 365}
  antituberculous_drug: {name: antituberculous therapy, is_class: true, synonyms: [(antitubercular|antituberculosis|anti tuberculosis|anti tubercular|anti tb|antimycobacterial) (therapy|drugs|treatment|medication|regimen), ripe therapy], duration: 180, adverse_effects: [elevated_transaminases]}
  isoniazid: {name: isoniazid, is_a: [antituberculous_drug], synonyms: [inh], adverse_effects: [peripheral neuropathy, sideroblastic anemia]}
  rifampin: {name: rifampin, is_a: [antituberculous_drug], synonyms: [rifampicin]}
  rifabutin: {name: rifabutin, is_a: [antituberculous_drug]}
  rifapentine: {name: rifapentine, is_a: [antituberculous_drug], duration: 84}
  pyrazinamide: {name: pyrazinamide, is_a: [antituberculous_drug], duration: 60, adverse_effects: [hyperuricemia]}
  ethambutol: {name: ethambutol, is_a: [antituberculous_drug], duration: 60, adverse_effects: [optic neuritis]}
  antifungal: {name: antifungal, is_class: true, synonyms: [antifungal (therapy|agent|cream)], duration: 14}
  amphotericin_b: {name: amphotericin B, is_a: [antifungal], synonyms: [amphotericin], adverse_effects: [acute kidney injury, hypokalemia]}
  flucytosine: {name: flucytosine, is_a: [antifungal]}
  nystatin: {name: nystatin, is_a: [antifungal]}
  terbinafine: {name: terbinafine, is_a: [antifungal], duration: 42}
  griseofulvin: {name: griseofulvin, is_a: [antifungal], duration: 42, contraindications: [pregnancy]}
  caspofungin: {name: caspofungin, is_a: [antifungal]}
  micafungin: {name: micafungin, is_a: [antifungal]}
  clotrimazole: {name: clotrimazole, is_a: [antifungal]}
  miconazole: {name: miconazole, is_a: [antifungal], duration: 7}
  selenium_sulfide: {name: selenium sulfide, is_a: [antifungal]}
  ciclopirox: {name: ciclopirox, is_a: [antifungal]}
  azole: {name: azole antifungal, is_class: true, is_a: [antifungal], synonyms: [azole], contraindications: [pregnancy], adverse_effects: [elevated_transaminases]}
  fluconazole: {name: fluconazole, is_a: [azole]}
  itraconazole: {name: itraconazole, is_a: [azole], duration: 84}
  voriconazole: {name: voriconazole, is_a: [azole], duration: 84}
  posaconazole: {name: posaconazole, is_a: [azole], duration: 84}
  ketoconazole: {name: ketoconazole, is_a: [azole], adverse_effects: [gynecomastia]}
  antiviral: {name: antiviral, is_class: true, synonyms: [antiviral therapy], duration: 7}
  acyclovir: {name: acyclovir, is_a: [antiviral], synonyms: [aciclovir], adverse_effects: [acute kidney injury]}
  valacyclovir: {name: valacyclovir, is_a: [antiviral]}
  famciclovir: {name: famciclovir, is_a: [antiviral]}
  ganciclovir: {name: ganciclovir, is_a: [antiviral], duration: 21, adverse_effects: [neutropenia]}
  valganciclovir: {name: valganciclovir, is_a: [antiviral], duration: 21, adverse_effects: [neutropenia]}
  foscarnet: {name: foscarnet, is_a: [antiviral], duration: 21, adverse_effects: [acute kidney injury, hypocalcemia]}
  cidofovir: {name: cidofovir, is_a: [antiviral]}
  oseltamivir: {name: oseltamivir, is_a: [antiviral], synonyms: [tamiflu], duration: 5}
  zanamivir: {name: zanamivir, is_a: [antiviral], duration: 5}
  remdesivir: {name: remdesivir, is_a: [antiviral], duration: 5}
  nirmatrelvir_ritonavir: {name: nirmatrelvir-ritonavir, is_a: [antiviral], duration: 5}
  ribavirin: {name: ribavirin, is_a: [antiviral], duration: 84, contraindications: [pregnancy], adverse_effects: [hemolytic anemia]}
  sofosbuvir: {name: sofosbuvir, is_a: [antiviral], duration: 84}
  ledipasvir_sofosbuvir: {name: ledipasvir-sofosbuvir, is_a: [antiviral], synonyms: [ledipasvir], duration: 84}
  sofosbuvir_velpatasvir: {name: sofosbuvir-velpatasvir, is_a: [antiviral], synonyms: [velpatasvir], duration: 84}
  glecaprevir_pibrentasvir: {name: glecaprevir-pibrentasvir, is_a: [antiviral], duration: 56}
  entecavir: {name: entecavir, is_a: [antiviral], duration: chronic}
  antiretroviral: {name: antiretroviral therapy, is_class: true, synonyms: [antiretroviral, anti retroviral, highly active antiretroviral therapy, hiv medications], abbreviations: [HAART, cART, ART], duration: chronic}
  nrti: {name: nucleoside reverse transcriptase inhibitor, is_class: true, is_a: [antiretroviral], abbreviations: [NRTI], adverse_effects: [lactic acidosis]}
  zidovudine: {name: zidovudine, is_a: [nrti], synonyms: [azt], adverse_effects: [anemia]}
  lamivudine: {name: lamivudine, is_a: [nrti]}
  emtricitabine: {name: emtricitabine, is_a: [nrti]}
  tenofovir: {name: tenofovir, is_a: [nrti], synonyms: [tenofovir (disoproxil|alafenamide)], adverse_effects: [fanconi syndrome]}
  abacavir: {name: abacavir, is_a: [nrti]}
  didanosine: {name: didanosine, is_a: [nrti], adverse_effects: [acute pancreatitis]}
  stavudine: {name: stavudine, is_a: [nrti]}
  protease_inhibitor: {name: protease inhibitor, is_class: true, is_a: [antiretroviral], adverse_effects: [hyperglycemia]}
  ritonavir: {name: ritonavir, is_a: [protease_inhibitor]}
  darunavir: {name: darunavir, is_a: [protease_inhibitor]}
  atazanavir: {name: atazanavir, is_a: [protease_inhibitor]}
  lopinavir: {name: lopinavir, is_a: [protease_inhibitor]}
  indinavir: {name: indinavir, is_a: [protease_inhibitor], adverse_effects: [nephrolithiasis]}
  integrase_inhibitor: {name: integrase inhibitor, is_class: true, is_a: [antiretroviral]}
  dolutegravir: {name: dolutegravir, is_a: [integrase_inhibitor]}
  raltegravir: {name: raltegravir, is_a: [integrase_inhibitor]}
  bictegravir: {name: bictegravir, is_a: [integrase_inhibitor]}
  elvitegravir: {name: elvitegravir, is_a: [integrase_inhibitor]}
  efavirenz: {name: efavirenz, is_a: [antiretroviral]}
  nevirapine: {name: nevirapine, is_a: [antiretroviral]}
  maraviroc: {name: maraviroc, is_a: [antiretroviral]}
  enfuvirtide: {name: enfuvirtide, is_a: [antiretroviral]}
  antimalarial: {name: antimalarial, is_class: true, synonyms: [malaria (prophylaxis|chemoprophylaxis)], duration: 3}
  chloroquine: {name: chloroquine, is_a: [antimalarial]}
  primaquine: {name: primaquine, is_a: [antimalarial], duration: 14, contraindications: [g6pd deficiency, pregnancy], adverse_effects: [hemolytic anemia]}
  mefloquine: {name: mefloquine, is_a: [antimalarial]}
  atovaquone_proguanil: {name: atovaquone-proguanil, is_a: [antimalarial]}
  artemether_lumefantrine: {name: artemether-lumefantrine, is_a: [antimalarial], synonyms: [artemether]}
  artesunate: {name: artesunate, is_a: [antimalarial]}
  quinine: {name: quinine, is_a: [antimalarial], duration: 7, adverse_effects: [tinnitus]}
  antiparasitic: {name: antiparasitic, is_class: true, synonyms: [anthelmintic, antihelminthic], duration: 3}
  albendazole: {name: albendazole, is_a: [antiparasitic], contraindications: [pregnancy]}
  mebendazole: {name: mebendazole, is_a: [antiparasitic], contraindications: [pregnancy]}
  pyrantel_pamoate: {name: pyrantel pamoate, is_a: [antiparasitic], synonyms: [pyrantel], duration: once}
  ivermectin: {name: ivermectin, is_a: [antiparasitic], duration: once, contraindications: [pregnancy]}
  praziquantel: {name: praziquantel, is_a: [antiparasitic], duration: once}
  diethylcarbamazine: {name: diethylcarbamazine, is_a: [antiparasitic], duration: 12}
  nitazoxanide: {name: nitazoxanide, is_a: [antiparasitic]}
  pyrimethamine: {name: pyrimethamine, is_a: [antiparasitic], duration: 42}
  atovaquone: {name: atovaquone, is_a: [antiparasitic], duration: 21}
  pentamidine: {name: pentamidine, is_a: [antiparasitic], duration: 21}
  benznidazole: {name: benznidazole, is_a: [antiparasitic], duration: 60, contraindications: [pregnancy]}
  nifurtimox: {name: nifurtimox, is_a: [antiparasitic], duration: 60}
  suramin: {name: suramin, is_a: [antiparasitic], duration: 21}
  melarsoprol: {name: melarsoprol, is_a: [antiparasitic], duration: 10}
  sodium_stibogluconate: {name: sodium stibogluconate, is_a: [antiparasitic], duration: 20}
  miltefosine: {name: miltefosine, is_a: [antiparasitic], duration: 28, contraindications: [pregnancy]}
  permethrin: {name: permethrin, is_a: [antiparasitic], duration: once}
  spiramycin: {name: spiramycin, is_a: [antiparasitic], duration: 42}

  # Heart and vessels
  antihypertensive: {name: antihypertensive, is_class: true, synonyms: [(blood pressure|antihypertensive) (medication|pills|medicine|drug), medication for (hypertension|high blood pressure)], duration: chronic}
  hydralazine: {name: hydralazine, is_a: [antihypertensive], adverse_effects: [drug induced lupus]}
  minoxidil: {name: minoxidil, is_a: [antihypertensive]}
  clonidine: {name: clonidine, is_a: [antihypertensive]}
  methyldopa: {name: methyldopa, is_a: [antihypertensive], synonyms: [alpha methyldopa], adverse_effects: [hemolytic anemia]}
  nitroprusside: {name: nitroprusside, is_a: [antihypertensive], synonyms: [sodium nitroprusside], duration: 1, adverse_effects: [cyanide poisoning]}
  fenoldopam: {name: fenoldopam, is_a: [antihypertensive], duration: 1}
  aliskiren: {name: aliskiren, is_a: [antihypertensive], contraindications: [pregnancy]}
  ace_inhibitor: {name: ACE inhibitor, is_class: true, is_a: [antihypertensive], synonyms: [angiotensin converting enzyme (ace |)inhibitor], abbreviations: [ACEI, ACEi], cross_reacts: true, contraindications: [pregnancy, angioedema, hyperkalemia], adverse_effects: [cough, angioedema, hyperkalemia]}
  lisinopril: {name: lisinopril, is_a: [ace_inhibitor, renin_angiotensin_blocker]}
  enalapril: {name: enalapril, is_a: [ace_inhibitor, renin_angiotensin_blocker]}
  captopril: {name: captopril, is_a: [ace_inhibitor, renin_angiotensin_blocker]}
  ramipril: {name: ramipril, is_a: [ace_inhibitor, renin_angiotensin_blocker]}
  benazepril: {name: benazepril, is_a: [ace_inhibitor, renin_angiotensin_blocker]}
  fosinopril: {name: fosinopril, is_a: [ace_inhibitor, renin_angiotensin_blocker]}
  quinapril: {name: quinapril, is_a: [ace_inhibitor, renin_angiotensin_blocker]}
  perindopril: {name: perindopril, is_a: [ace_inhibitor, renin_angiotensin_blocker]}
  angiotensin_receptor_blocker: {name: angiotensin receptor blocker, is_class: true, is_a: [antihypertensive], synonyms: [angiotensin (ii |)receptor (blocker|antagonist)], abbreviations: [ARB], contraindications: [pregnancy, hyperkalemia], adverse_effects: [hyperkalemia]}
  losartan: {name: losartan, is_a: [angiotensin_receptor_blocker, renin_angiotensin_blocker]}
  valsartan: {name: valsartan, is_a: [angiotensin_receptor_blocker, renin_angiotensin_blocker]}
  candesartan: {name: candesartan, is_a: [angiotensin_receptor_blocker, renin_angiotensin_blocker]}
  irbesartan: {name: irbesartan, is_a: [angiotensin_receptor_blocker, renin_angiotensin_blocker]}
  olmesartan: {name: olmesartan, is_a: [angiotensin_receptor_blocker, renin_angiotensin_blocker]}
  telmisartan: {name: telmisartan, is_a: [angiotensin_receptor_blocker, renin_angiotensin_blocker]}
  sacubitril_valsartan: {name: sacubitril-valsartan, is_a: [angiotensin_receptor_blocker, renin_angiotensin_blocker], synonyms: [sacubitril]}
  beta_blocker: {name: beta blocker, is_class: true, is_a: [antihypertensive], synonyms: [beta (adrenergic |)(antagonist|blockade), beta adrenergic blocker], contraindications: [cardiogenic shock, third degree atrioventricular block], adverse_effects: [bradycardia, fatigue, erectile dysfunction]}
  metoprolol: {name: metoprolol, is_a: [beta_blocker], synonyms: [metoprolol (succinate|tartrate)]}
  atenolol: {name: atenolol, is_a: [beta_blocker], contraindications: [pregnancy]}
  bisoprolol: {name: bisoprolol, is_a: [beta_blocker]}
  nebivolol: {name: nebivolol, is_a: [beta_blocker]}
  esmolol: {name: esmolol, is_a: [beta_blocker], duration: 1}
  carvedilol: {name: carvedilol, is_a: [beta_blocker], contraindications: [asthma]}
  labetalol: {name: labetalol, is_a: [beta_blocker], contraindications: [asthma]}
  propranolol: {name: propranolol, is_a: [beta_blocker], contraindications: [asthma]}
  nadolol: {name: nadolol, is_a: [beta_blocker], contraindications: [asthma]}
  calcium_channel_blocker: {name: calcium channel blocker, is_class: true, is_a: [antihypertensive], synonyms: [calcium channel antagonist, dihydropyridine], abbreviations: [CCB], adverse_effects: [peripheral edema, constipation]}
  amlodipine: {name: amlodipine, is_a: [calcium_channel_blocker]}
  nifedipine: {name: nifedipine, is_a: [calcium_channel_blocker]}
  felodipine: {name: felodipine, is_a: [calcium_channel_blocker]}
  nicardipine: {name: nicardipine, is_a: [calcium_channel_blocker], duration: 2}
  clevidipine: {name: clevidipine, is_a: [calcium_channel_blocker], duration: 1}
  nimodipine: {name: nimodipine, is_a: [calcium_channel_blocker], duration: 21}
  diltiazem: {name: diltiazem, is_a: [calcium_channel_blocker], adverse_effects: [bradycardia]}
  verapamil: {name: verapamil, is_a: [calcium_channel_blocker], adverse_effects: [bradycardia]}
  alpha_blocker: {name: alpha blocker, is_class: true, synonyms: [alpha (1 |)(adrenergic |)antagonist, alpha 1 blocker, alpha blockade], duration: chronic, adverse_effects: [orthostatic hypotension]}
  prazosin: {name: prazosin, is_a: [alpha_blocker]}
  doxazosin: {name: doxazosin, is_a: [alpha_blocker]}
  terazosin: {name: terazosin, is_a: [alpha_blocker]}
  tamsulosin: {name: tamsulosin, is_a: [alpha_blocker]}
  alfuzosin: {name: alfuzosin, is_a: [alpha_blocker]}
  phenoxybenzamine: {name: phenoxybenzamine, is_a: [alpha_blocker], duration: 14}
  phentolamine: {name: phentolamine, is_a: [alpha_blocker], duration: once, snomed: 372863003}
  diuretic: {name: diuretic, is_class: true, synonyms: [water pill, diuretic therapy], duration: chronic, snomed: 372695000}
  acetazolamide: {name: acetazolamide, is_a: [diuretic], adverse_effects: [metabolic acidosis, paresthesia]}
  mannitol: {name: mannitol, is_a: [diuretic], duration: 1}
  loop_diuretic: {name: loop diuretic, is_class: true, is_a: [diuretic], adverse_effects: [hypokalemia, metabolic alkalosis, hearing loss]}
  furosemide: {name: furosemide, is_a: [loop_diuretic], synonyms: [lasix]}
  bumetanide: {name: bumetanide, is_a: [loop_diuretic]}
  torsemide: {name: torsemide, is_a: [loop_diuretic]}
  ethacrynic_acid: {name: ethacrynic acid, is_a: [loop_diuretic]}
  thiazide: {name: thiazide diuretic, is_class: true, is_a: [diuretic, antihypertensive], synonyms: [thiazide], contraindications: [gout, hyponatremia], adverse_effects: [hypokalemia, hyponatremia, hypercalcemia, hyperuricemia, hyperglycemia]}
  hydrochlorothiazide: {name: hydrochlorothiazide, is_a: [thiazide], synonyms: [hctz]}
  chlorthalidone: {name: chlorthalidone, is_a: [thiazide]}
  chlorothiazide: {name: chlorothiazide, is_a: [thiazide]}
  indapamide: {name: indapamide, is_a: [thiazide]}
  metolazone: {name: metolazone, is_a: [thiazide]}
  potassium_sparing_diuretic: {name: potassium-sparing diuretic, is_class: true, is_a: [diuretic], synonyms: [(aldosterone|mineralocorticoid receptor) antagonist], contraindications: [hyperkalemia], adverse_effects: [hyperkalemia]}
  spironolactone: {name: spironolactone, is_a: [potassium_sparing_diuretic], contraindications: [pregnancy], adverse_effects: [gynecomastia]}
  eplerenone: {name: eplerenone, is_a: [potassium_sparing_diuretic]}
  amiloride: {name: amiloride, is_a: [potassium_sparing_diuretic]}
  triamterene: {name: triamterene, is_a: [potassium_sparing_diuretic]}
  nitrate: {name: nitrate therapy, is_class: true, synonyms: [(long acting|oral|sublingual) nitrate], duration: chronic, contraindications: [hypotension], adverse_effects: [headache, hypotension]}
  nitroglycerin: {name: nitroglycerin, is_a: [nitrate], synonyms: [nitroglycerine, glyceryl trinitrate]}
  isosorbide_mononitrate: {name: isosorbide mononitrate, is_a: [nitrate]}
  isosorbide_dinitrate: {name: isosorbide dinitrate, is_a: [nitrate], synonyms: [isosorbide]}
  antiarrhythmic: {name: antiarrhythmic, is_class: true, synonyms: [anti arrhythmic], duration: chronic}
  amiodarone: {name: amiodarone, is_a: [antiarrhythmic], contraindications: [pregnancy], adverse_effects: [hypothyroidism, hyperthyroidism, pulmonary fibrosis]}
  dronedarone: {name: dronedarone, is_a: [antiarrhythmic], contraindications: [pregnancy]}
  sotalol: {name: sotalol, is_a: [antiarrhythmic], contraindications: [long qt syndrome], adverse_effects: [prolonged qt interval]}
  dofetilide: {name: dofetilide, is_a: [antiarrhythmic], adverse_effects: [prolonged qt interval]}
  ibutilide: {name: ibutilide, is_a: [antiarrhythmic], duration: once}
  flecainide: {name: flecainide, is_a: [antiarrhythmic], contraindications: [coronary artery disease]}
  propafenone: {name: propafenone, is_a: [antiarrhythmic]}
  procainamide: {name: procainamide, is_a: [antiarrhythmic], duration: 1, adverse_effects: [drug induced lupus]}
  quinidine: {name: quinidine, is_a: [antiarrhythmic], adverse_effects: [tinnitus, prolonged qt interval]}
  disopyramide: {name: disopyramide, is_a: [antiarrhythmic]}
  mexiletine: {name: mexiletine, is_a: [antiarrhythmic]}
  adenosine: {name: adenosine, is_a: [antiarrhythmic], duration: once, adverse_effects: [flushing]}
  digoxin: {name: digoxin, is_a: [antiarrhythmic], synonyms: [digitalis], adverse_effects: [nausea, bradycardia], snomed: 387461009}
  vasopressor: {name: vasopressor, is_class: true, synonyms: [pressor, inotrope, inotropic support], duration: 2, snomed: 870406003}
  norepinephrine: {name: norepinephrine, is_a: [vasopressor], synonyms: [noradrenaline]}
  epinephrine: {name: epinephrine, is_a: [vasopressor], synonyms: [adrenaline, adrenalin, epipen, epinephrine (autoinjector|auto injector)], duration: once, snomed: 387362001}
  phenylephrine: {name: phenylephrine, is_a: [vasopressor]}
  vasopressin: {name: vasopressin, is_a: [vasopressor]}
  dopamine_infusion: {name: dopamine infusion, is_a: [vasopressor], synonyms: [intravenous dopamine]}
  dobutamine: {name: dobutamine, is_a: [vasopressor]}
  milrinone: {name: milrinone, is_a: [vasopressor]}
  isoproterenol: {name: isoproterenol, is_a: [vasopressor]}
  midodrine: {name: midodrine, is_a: [vasopressor], duration: chronic}
  lipid_lowering_drug: {name: lipid-lowering drug, is_class: true, synonyms: [(lipid|cholesterol) lowering (medication|agent|therapy), cholesterol medication], duration: chronic}
  ezetimibe: {name: ezetimibe, is_a: [lipid_lowering_drug]}
  niacin: {name: niacin, is_a: [lipid_lowering_drug], synonyms: [nicotinic acid], adverse_effects: [flushing, hyperuricemia]}
  evolocumab: {name: evolocumab, is_a: [lipid_lowering_drug]}
  alirocumab: {name: alirocumab, is_a: [lipid_lowering_drug]}
  cholestyramine: {name: cholestyramine, is_a: [lipid_lowering_drug]}
  colesevelam: {name: colesevelam, is_a: [lipid_lowering_drug]}
  colestipol: {name: colestipol, is_a: [lipid_lowering_drug]}
  omega_3_fatty_acids: {name: omega-3 fatty acids, is_a: [lipid_lowering_drug], synonyms: [fish oil]}
  statin: {name: statin, is_class: true, is_a: [lipid_lowering_drug], synonyms: [hmg coa reductase inhibitor], cross_reacts: true, contraindications: [pregnancy], adverse_effects: [myalgia, rhabdomyolysis, elevated_transaminases, statin_myopathy]}
  atorvastatin: {name: atorvastatin, is_a: [statin], synonyms: [lipitor]}
  simvastatin: {name: simvastatin, is_a: [statin]}
  rosuvastatin: {name: rosuvastatin, is_a: [statin]}
  pravastatin: {name: pravastatin, is_a: [statin]}
  lovastatin: {name: lovastatin, is_a: [statin]}
  fibrate: {name: fibrate, is_class: true, is_a: [lipid_lowering_drug], adverse_effects: [myalgia, cholelithiasis]}
  fenofibrate: {name: fenofibrate, is_a: [fibrate]}
  gemfibrozil: {name: gemfibrozil, is_a: [fibrate]}
  ranolazine: {name: ranolazine, duration: chronic}
  ivabradine: {name: ivabradine, duration: chronic, contraindications: [pregnancy]}
  bosentan: {name: bosentan, duration: chronic, contraindications: [pregnancy]}
  ambrisentan: {name: ambrisentan, duration: chronic, contraindications: [pregnancy]}
  epoprostenol: {name: epoprostenol, duration: chronic}
  alprostadil: {name: alprostadil, synonyms: [prostaglandin e1], duration: 3, snomed: 48988008}
  tafamidis: {name: tafamidis, duration: chronic}
  pentoxifylline: {name: pentoxifylline, duration: chronic}

  # Blood
  anticoagulant: {name: anticoagulant, is_class: true, synonyms: [anticoagulation, blood thinner], duration: chronic, contraindications: [intracerebral hemorrhage, gastrointestinal bleeding], adverse_effects: [easy bruising], snomed: 372862008}
  warfarin: {name: warfarin, is_a: [anticoagulant], synonyms: [coumadin], contraindications: [pregnancy]}
  heparin: {name: heparin, is_a: [anticoagulant], synonyms: [unfractionated heparin], duration: 5, contraindications: [heparin induced thrombocytopenia], adverse_effects: [heparin induced thrombocytopenia], snomed: 372877000}
  fondaparinux: {name: fondaparinux, is_a: [anticoagulant], duration: 7}
  argatroban: {name: argatroban, is_a: [anticoagulant], duration: 7}
  bivalirudin: {name: bivalirudin, is_a: [anticoagulant], duration: 1}
  low_molecular_weight_heparin: {name: low-molecular-weight heparin, is_class: true, is_a: [heparin], abbreviations: [LMWH], duration: 10, snomed: 373294004}
  enoxaparin: {name: enoxaparin, is_a: [low_molecular_weight_heparin], synonyms: [lovenox]}
  dalteparin: {name: dalteparin, is_a: [low_molecular_weight_heparin]}
  direct_oral_anticoagulant: {name: direct oral anticoagulant, is_class: true, is_a: [anticoagulant], synonyms: [factor xa inhibitor], abbreviations: [DOAC, NOAC], contraindications: [pregnancy]}
  apixaban: {name: apixaban, is_a: [direct_oral_anticoagulant]}
  rivaroxaban: {name: rivaroxaban, is_a: [direct_oral_anticoagulant]}
  edoxaban: {name: edoxaban, is_a: [direct_oral_anticoagulant]}
  dabigatran: {name: dabigatran, is_a: [direct_oral_anticoagulant]}
  antiplatelet: {name: antiplatelet drug, is_class: true, synonyms: [(dual |)antiplatelet (therapy|agent)], duration: chronic, contraindications: [intracerebral hemorrhage, gastrointestinal bleeding, hemophilia, von willebrand disease], adverse_effects: [easy bruising]}
  aspirin: {name: aspirin, is_a: [antiplatelet], synonyms: [acetylsalicylic acid], adverse_effects: [peptic ulcer disease, tinnitus]}
  clopidogrel: {name: clopidogrel, is_a: [antiplatelet], synonyms: [plavix]}
  prasugrel: {name: prasugrel, is_a: [antiplatelet]}
  ticagrelor: {name: ticagrelor, is_a: [antiplatelet], duration: 365}
  ticlopidine: {name: ticlopidine, is_a: [antiplatelet], adverse_effects: [neutropenia]}
  dipyridamole: {name: dipyridamole, is_a: [antiplatelet]}
  cilostazol: {name: cilostazol, is_a: [antiplatelet], contraindications: [heart failure]}
  abciximab: {name: abciximab, is_a: [antiplatelet], duration: 1}
  eptifibatide: {name: eptifibatide, is_a: [antiplatelet], duration: 1}
  tirofiban: {name: tirofiban, is_a: [antiplatelet], duration: 1}
  thrombolytic: {name: thrombolytic, is_class: true, synonyms: [thrombolysis, fibrinolytic], duration: once, contraindications: [intracerebral hemorrhage, aortic dissection, gastrointestinal bleeding], adverse_effects: [intracerebral hemorrhage]}
  alteplase: {name: alteplase, is_a: [thrombolytic], synonyms: [tissue plasminogen activator, tpa]}
  tenecteplase: {name: tenecteplase, is_a: [thrombolytic]}
  reteplase: {name: reteplase, is_a: [thrombolytic]}
  streptokinase: {name: streptokinase, is_a: [thrombolytic], snomed: 395889004}
  blood_product: {name: blood product, is_class: true, duration: once, snomed: 410652009}
  packed_red_blood_cells: {name: packed red blood cells, is_a: [blood_product], synonyms: [packed (red cells|rbcs|erythrocytes), prbc]}
  fresh_frozen_plasma: {name: fresh frozen plasma, is_a: [blood_product], synonyms: [ffp]}
  platelet_concentrate: {name: platelet concentrate, is_a: [blood_product], synonyms: [platelet transfusion, units of platelets]}
  cryoprecipitate: {name: cryoprecipitate, is_a: [blood_product]}
  prothrombin_complex_concentrate: {name: prothrombin complex concentrate, is_a: [blood_product]}
  factor_viii_concentrate: {name: factor VIII concentrate, is_a: [blood_product], synonyms: [recombinant factor viii, factor viii replacement]}
  factor_ix_concentrate: {name: factor IX concentrate, is_a: [blood_product], synonyms: [recombinant factor ix, factor ix replacement]}
  albumin_infusion: {name: albumin infusion, is_a: [blood_product], synonyms: [(intravenous|iv) albumin]}
  c1_esterase_inhibitor_concentrate: {name: C1 esterase inhibitor concentrate, is_a: [blood_product], synonyms: [c1 inhibitor concentrate]}
  tranexamic_acid: {name: tranexamic acid, duration: 5}
  aminocaproic_acid: {name: aminocaproic acid, duration: 5}
  epoetin_alfa: {name: epoetin alfa, synonyms: [epoetin, recombinant erythropoietin, erythropoietin (injections|therapy)], duration: chronic, adverse_effects: [hypertension]}
  darbepoetin_alfa: {name: darbepoetin alfa, synonyms: [darbepoetin], duration: chronic}
  filgrastim: {name: filgrastim, synonyms: [granulocyte colony stimulating factor, g csf], duration: 7, adverse_effects: [bone pain]}
  romiplostim: {name: romiplostim, duration: chronic}
  eltrombopag: {name: eltrombopag, duration: chronic}
  anagrelide: {name: anagrelide, duration: chronic}
  emicizumab: {name: emicizumab, duration: chronic}
  hemin: {name: hemin, duration: 4}
  icatibant: {name: icatibant, duration: once}

  # Diabetes and hormones
  antidiabetic: {name: antidiabetic drug, is_class: true, synonyms: [(oral |)hypoglycemic (agent|drug|medication), (diabetes|diabetic|antidiabetic) (medication|agent)], duration: chronic}
  metformin: {name: metformin, is_a: [antidiabetic], contraindications: [lactic acidosis, end stage renal disease, acute kidney injury, type 1 diabetes], adverse_effects: [diarrhea, lactic acidosis, vitamin b12 deficiency]}
  insulin: {name: insulin, is_a: [antidiabetic], synonyms: [insulin (therapy|pump|injections|infusion|drip)], contraindications: [hypoglycemia], adverse_effects: [hypoglycemia, weight gain]}
  acarbose: {name: acarbose, is_a: [antidiabetic], adverse_effects: [flatulence]}
  repaglinide: {name: repaglinide, is_a: [antidiabetic], adverse_effects: [hypoglycemia]}
  nateglinide: {name: nateglinide, is_a: [antidiabetic], adverse_effects: [hypoglycemia]}
  pramlintide: {name: pramlintide, is_a: [antidiabetic]}
  insulin_glargine: {name: insulin glargine, is_a: [insulin], synonyms: [glargine]}
  insulin_detemir: {name: insulin detemir, is_a: [insulin], synonyms: [detemir]}
  insulin_lispro: {name: insulin lispro, is_a: [insulin], synonyms: [lispro]}
  insulin_aspart: {name: insulin aspart, is_a: [insulin]}
  regular_insulin: {name: regular insulin, is_a: [insulin]}
  nph_insulin: {name: NPH insulin, is_a: [insulin], synonyms: [insulin nph]}
  sulfonylurea: {name: sulfonylurea, is_class: true, is_a: [antidiabetic], cross_reacts: true, contraindications: [hypoglycemia, type 1 diabetes], adverse_effects: [hypoglycemia, weight gain]}
  glipizide: {name: glipizide, is_a: [sulfonylurea]}
  glyburide: {name: glyburide, is_a: [sulfonylurea], synonyms: [glibenclamide]}
  glimepiride: {name: glimepiride, is_a: [sulfonylurea]}
  chlorpropamide: {name: chlorpropamide, is_a: [sulfonylurea]}
  tolbutamide: {name: tolbutamide, is_a: [sulfonylurea]}
  thiazolidinedione: {name: thiazolidinedione, is_class: true, is_a: [antidiabetic], synonyms: [glitazone], contraindications: [heart failure], adverse_effects: [peripheral edema, weight gain]}
  pioglitazone: {name: pioglitazone, is_a: [thiazolidinedione]}
  rosiglitazone: {name: rosiglitazone, is_a: [thiazolidinedione]}
  dpp4_inhibitor: {name: DPP-4 inhibitor, is_class: true, is_a: [antidiabetic], synonyms: [dipeptidyl peptidase 4 inhibitor]}
  sitagliptin: {name: sitagliptin, is_a: [dpp4_inhibitor]}
  saxagliptin: {name: saxagliptin, is_a: [dpp4_inhibitor]}
  linagliptin: {name: linagliptin, is_a: [dpp4_inhibitor]}
  glp1_agonist: {name: GLP-1 receptor agonist, is_class: true, is_a: [antidiabetic], synonyms: [glp 1 (agonist|analog)], contraindications: [pregnancy, medullary thyroid carcinoma], adverse_effects: [nausea, acute pancreatitis]}
  liraglutide: {name: liraglutide, is_a: [glp1_agonist]}
  semaglutide: {name: semaglutide, is_a: [glp1_agonist]}
  exenatide: {name: exenatide, is_a: [glp1_agonist]}
  dulaglutide: {name: dulaglutide, is_a: [glp1_agonist]}
  sglt2_inhibitor: {name: SGLT2 inhibitor, is_class: true, is_a: [antidiabetic], synonyms: [sglt 2 inhibitor], contraindications: [pregnancy, diabetic ketoacidosis], adverse_effects: [urinary tract infection, vulvovaginal candidiasis]}
  empagliflozin: {name: empagliflozin, is_a: [sglt2_inhibitor]}
  dapagliflozin: {name: dapagliflozin, is_a: [sglt2_inhibitor]}
  canagliflozin: {name: canagliflozin, is_a: [sglt2_inhibitor]}
  corticosteroid: {name: corticosteroid, is_class: true, synonyms: [steroid, glucocorticoid, (steroid|corticosteroid|glucocorticoid) therapy], duration: 14}
  systemic_corticosteroid: {name: systemic corticosteroid, is_class: true, is_a: [corticosteroid], synonyms: [(oral|systemic|intravenous|high dose) (steroid|glucocorticoid), (oral|intravenous|high dose) corticosteroid], adverse_effects: [hyperglycemia, osteoporosis, cushing syndrome, weight gain, glucocorticoid_myopathy]}
  prednisone: {name: prednisone, is_a: [systemic_corticosteroid], snomed: 116602009}
  prednisolone: {name: prednisolone, is_a: [systemic_corticosteroid]}
  methylprednisolone: {name: methylprednisolone, is_a: [systemic_corticosteroid], duration: 5, snomed: 116593003}
  dexamethasone: {name: dexamethasone, is_a: [systemic_corticosteroid], duration: 4}
  hydrocortisone: {name: hydrocortisone, is_a: [systemic_corticosteroid]}
  betamethasone: {name: betamethasone, is_a: [systemic_corticosteroid], duration: 2}
  inhaled_corticosteroid: {name: inhaled corticosteroid, is_class: true, is_a: [corticosteroid], synonyms: [inhaled (steroid|glucocorticoid), (steroid|corticosteroid) inhaler], duration: chronic, adverse_effects: [oral candidiasis]}
  fluticasone: {name: fluticasone, is_a: [inhaled_corticosteroid]}
  budesonide: {name: budesonide, is_a: [inhaled_corticosteroid]}
  beclomethasone: {name: beclomethasone, is_a: [inhaled_corticosteroid]}
  mometasone: {name: mometasone, is_a: [inhaled_corticosteroid]}
  fluticasone_salmeterol: {name: fluticasone-salmeterol, is_a: [fluticasone, salmeterol], synonyms: [salmeterol fluticasone]}
  budesonide_formoterol: {name: budesonide-formoterol, is_a: [budesonide, formoterol]}
  topical_corticosteroid: {name: topical corticosteroid, is_class: true, is_a: [corticosteroid], synonyms: [topical (steroid|glucocorticoid), (steroid|corticosteroid) (cream|ointment)]}
  triamcinolone: {name: triamcinolone, is_a: [topical_corticosteroid]}
  clobetasol: {name: clobetasol, is_a: [topical_corticosteroid]}
  fluocinonide: {name: fluocinonide, is_a: [topical_corticosteroid]}
  topical_hydrocortisone: {name: topical hydrocortisone, is_a: [topical_corticosteroid], synonyms: [hydrocortisone (cream|ointment)]}
  prednisolone_acetate: {name: prednisolone acetate, is_a: [topical_corticosteroid], synonyms: [prednisolone eye drops]}
  antithyroid_drug: {name: antithyroid drug, is_class: true, synonyms: [thionamide, antithyroid medication], duration: chronic, adverse_effects: [agranulocytosis]}
  methimazole: {name: methimazole, is_a: [antithyroid_drug], synonyms: [carbimazole], contraindications: [pregnancy]}
  propylthiouracil: {name: propylthiouracil, is_a: [antithyroid_drug], synonyms: [ptu], adverse_effects: [elevated_transaminases]}
  bisphosphonate: {name: bisphosphonate, is_class: true, duration: chronic, contraindications: [pregnancy, hypocalcemia], adverse_effects: [pill esophagitis]}
  alendronate: {name: alendronate, is_a: [bisphosphonate]}
  risedronate: {name: risedronate, is_a: [bisphosphonate]}
  ibandronate: {name: ibandronate, is_a: [bisphosphonate]}
  zoledronic_acid: {name: zoledronic acid, is_a: [bisphosphonate], synonyms: [zoledronate], duration: once}
  pamidronate: {name: pamidronate, is_a: [bisphosphonate], duration: once}
  hormonal_contraceptive: {name: hormonal contraceptive, is_class: true, synonyms: [hormonal (contraception|birth control)], duration: 90, contraindications: [pregnancy]}
  medroxyprogesterone: {name: medroxyprogesterone, is_a: [hormonal_contraceptive], synonyms: [depot medroxyprogesterone, medroxyprogesterone acetate, depo provera]}
  etonogestrel_implant: {name: etonogestrel implant, is_a: [hormonal_contraceptive], synonyms: [contraceptive implant, etonogestrel]}
  levonorgestrel: {name: levonorgestrel, is_a: [hormonal_contraceptive], duration: once}
  levonorgestrel_intrauterine_device: {name: levonorgestrel intrauterine device, is_a: [hormonal_contraceptive], synonyms: [(levonorgestrel|progestin|hormonal) (releasing |)(iud|intrauterine system), (progestin|hormonal) intrauterine device]}
  norethindrone: {name: norethindrone, is_a: [hormonal_contraceptive], synonyms: [progestin only pill]}
  ulipristal: {name: ulipristal, is_a: [hormonal_contraceptive], duration: once}
  oral_contraceptive: {name: oral contraceptive, is_class: true, is_a: [hormonal_contraceptive], synonyms: [(birth control|contraceptive|oral contraceptive) pill, oral contraception], abbreviations: [OCP, OCPs], contraindications: [deep vein thrombosis, pulmonary embolism, migraine with aura, breast cancer], adverse_effects: [deep vein thrombosis, hypertension, hepatic adenoma]}
  combined_oral_contraceptive: {name: combined oral contraceptive, is_a: [oral_contraceptive], synonyms: [combined (oral contraceptive pill|hormonal contraceptive), combination oral contraceptive]}
  ethinyl_estradiol: {name: ethinyl estradiol, is_a: [oral_contraceptive]}
  estrogen_therapy: {name: estrogen therapy, is_class: true, synonyms: [hormone replacement (therapy|), estrogen (replacement|supplementation), menopausal hormone therapy], abbreviations: [HRT], duration: chronic, contraindications: [pregnancy, breast cancer, deep vein thrombosis], adverse_effects: [deep vein thrombosis, endometrial hyperplasia]}
  estradiol: {name: estradiol, is_a: [estrogen_therapy], synonyms: [transdermal estradiol]}
  conjugated_estrogens: {name: conjugated estrogens, is_a: [estrogen_therapy]}
  vaginal_estrogen: {name: vaginal estrogen, is_a: [estrogen_therapy], synonyms: [topical estrogen, estrogen cream]}
  diethylstilbestrol: {name: diethylstilbestrol, is_a: [estrogen_therapy]}
  androgen: {name: androgen therapy, is_class: true, duration: chronic, contraindications: [pregnancy, prostate cancer], adverse_effects: [acne, erythrocytosis]}
  testosterone: {name: testosterone, is_a: [androgen], synonyms: [testosterone (replacement|therapy|injections|gel)]}
  danazol: {name: danazol, is_a: [androgen]}
  oxandrolone: {name: oxandrolone, is_a: [androgen]}
  gnrh_agonist: {name: GnRH agonist, is_class: true, synonyms: [gonadotropin releasing hormone (agonist|analog), gnrh analog], duration: chronic, contraindications: [pregnancy], adverse_effects: [hot flashes, osteoporosis]}
  leuprolide: {name: leuprolide, is_a: [gnrh_agonist]}
  goserelin: {name: goserelin, is_a: [gnrh_agonist]}
  aromatase_inhibitor: {name: aromatase inhibitor, is_class: true, duration: chronic, contraindications: [pregnancy], adverse_effects: [osteoporosis, arthralgia]}
  anastrozole: {name: anastrozole, is_a: [aromatase_inhibitor], snomed: 386910003}
  letrozole: {name: letrozole, is_a: [aromatase_inhibitor]}
  exemestane: {name: exemestane, is_a: [aromatase_inhibitor]}
  dopamine_agonist: {name: dopamine agonist, is_class: true, duration: chronic, adverse_effects: [nausea]}
  cabergoline: {name: cabergoline, is_a: [dopamine_agonist]}
  bromocriptine: {name: bromocriptine, is_a: [dopamine_agonist]}
  pramipexole: {name: pramipexole, is_a: [dopamine_agonist]}
  ropinirole: {name: ropinirole, is_a: [dopamine_agonist]}
  levothyroxine: {name: levothyroxine, synonyms: [l thyroxine, synthroid, thyroid hormone replacement], duration: chronic}
  liothyronine: {name: liothyronine, duration: chronic}
  potassium_iodide: {name: potassium iodide, synonyms: [lugol (solution|iodine)], duration: 10}
  radioactive_iodine: {name: radioactive iodine, synonyms: [radioiodine (therapy|ablation|treatment)], duration: once, contraindications: [pregnancy], adverse_effects: [hypothyroidism]}
  fludrocortisone: {name: fludrocortisone, duration: chronic}
  desmopressin: {name: desmopressin, synonyms: [ddavp], duration: chronic, adverse_effects: [hyponatremia]}
  octreotide: {name: octreotide, duration: 5}
  somatropin: {name: somatropin, synonyms: [recombinant (human |)growth hormone, growth hormone (therapy|replacement)], duration: chronic}
  pegvisomant: {name: pegvisomant, duration: chronic}
  glucagon: {name: glucagon, duration: once}
  diazoxide: {name: diazoxide, duration: chronic}
  calcitonin: {name: calcitonin, duration: 2}
  cinacalcet: {name: cinacalcet, duration: chronic}
  teriparatide: {name: teriparatide, duration: chronic}
  denosumab: {name: denosumab, duration: chronic, contraindications: [pregnancy], adverse_effects: [hypocalcemia]}
  raloxifene: {name: raloxifene, duration: chronic, contraindications: [pregnancy, deep vein thrombosis], adverse_effects: [hot flashes], snomed: 109029006}
  tamoxifen: {name: tamoxifen, duration: chronic, contraindications: [pregnancy], adverse_effects: [hot flashes, endometrial cancer, deep vein thrombosis]}
  clomiphene: {name: clomiphene, synonyms: [clomiphene citrate], duration: 5, contraindications: [pregnancy]}
  progesterone: {name: progesterone, synonyms: [progestin], duration: 10}
  megestrol: {name: megestrol, duration: chronic, contraindications: [pregnancy]}
  metyrapone: {name: metyrapone, duration: chronic}
  tolvaptan: {name: tolvaptan, duration: 30}
  orlistat: {name: orlistat, duration: chronic, contraindications: [pregnancy], adverse_effects: [steatorrhea]}
  phentermine: {name: phentermine, duration: 84, contraindications: [pregnancy]}

  # Obstetrics and urology
  tocolytic: {name: tocolytic, is_class: true, synonyms: [tocolysis], duration: 2}
  terbutaline: {name: terbutaline, is_a: [tocolytic]}
  pde5_inhibitor: {name: phosphodiesterase-5 inhibitor, is_class: true, synonyms: [pde (5 |)inhibitor, pde5 inhibitor], duration: chronic, contraindications: [nitrate], adverse_effects: [headache, flushing, priapism]}
  sildenafil: {name: sildenafil, is_a: [pde5_inhibitor], synonyms: [viagra]}
  tadalafil: {name: tadalafil, is_a: [pde5_inhibitor]}
  vardenafil: {name: vardenafil, is_a: [pde5_inhibitor]}
  oxytocin: {name: oxytocin, synonyms: [pitocin], duration: once}
  misoprostol: {name: misoprostol, duration: once}
  mifepristone: {name: mifepristone, duration: once}
  dinoprostone: {name: dinoprostone, duration: once}
  methylergonovine: {name: methylergonovine, duration: once, contraindications: [hypertension, preeclampsia]}
  carboprost: {name: carboprost, duration: once, contraindications: [asthma]}
  magnesium_sulfate: {name: magnesium sulfate, duration: 1, contraindications: [myasthenia gravis], adverse_effects: [hyporeflexia]}
  finasteride: {name: finasteride, duration: chronic, contraindications: [pregnancy], adverse_effects: [erectile dysfunction]}
  dutasteride: {name: dutasteride, duration: chronic, contraindications: [pregnancy]}
  flutamide: {name: flutamide, duration: chronic, contraindications: [pregnancy]}
  bicalutamide: {name: bicalutamide, duration: chronic, contraindications: [pregnancy]}
  mirabegron: {name: mirabegron, duration: chronic}
  bethanechol: {name: bethanechol, duration: chronic}
  phenazopyridine: {name: phenazopyridine, duration: 2}
  potassium_citrate: {name: potassium citrate, duration: chronic}

  # Pain and anesthesia
  analgesic: {name: analgesic, is_class: true, synonyms: [pain (medication|medicine|reliever|killer|pills), painkiller, analgesia], duration: 7, snomed: 373265006}
  acetaminophen: {name: acetaminophen, is_a: [analgesic], synonyms: [paracetamol, tylenol], contraindications: [acute liver failure]}
  nsaid: {name: NSAID, is_class: true, is_a: [analgesic], synonyms: [(nonsteroidal|non steroidal) (anti inflammatory|antiinflammatory) (drug|medication|agent|)], cross_reacts: true, contraindications: [pregnancy, peptic ulcer disease, chronic kidney disease, acute kidney injury, gastrointestinal bleeding, hemophilia, von willebrand disease], adverse_effects: [peptic ulcer disease, acute kidney injury, acute interstitial nephritis]}
  ibuprofen: {name: ibuprofen, is_a: [nsaid], synonyms: [advil, motrin]}
  naproxen: {name: naproxen, is_a: [nsaid], synonyms: [aleve]}
  indomethacin: {name: indomethacin, is_a: [nsaid]}
  ketorolac: {name: ketorolac, is_a: [nsaid], duration: 5}
  diclofenac: {name: diclofenac, is_a: [nsaid]}
  meloxicam: {name: meloxicam, is_a: [nsaid]}
  celecoxib: {name: celecoxib, is_a: [nsaid]}
  piroxicam: {name: piroxicam, is_a: [nsaid]}
  sulindac: {name: sulindac, is_a: [nsaid]}
  opioid: {name: opioid analgesic, is_class: true, is_a: [analgesic], synonyms: [opioid, opiate, narcotic], duration: 5, adverse_effects: [constipation, bradypnea, miosis, nausea]}
  morphine: {name: morphine, is_a: [opioid], snomed: 373529000}
  hydromorphone: {name: hydromorphone, is_a: [opioid]}
  oxycodone: {name: oxycodone, is_a: [opioid]}
  hydrocodone: {name: hydrocodone, is_a: [opioid]}
  fentanyl: {name: fentanyl, is_a: [opioid]}
  codeine: {name: codeine, is_a: [opioid]}
  tramadol: {name: tramadol, is_a: [opioid], adverse_effects: [seizure, serotonin syndrome]}
  meperidine: {name: meperidine, is_a: [opioid]}
  methadone: {name: methadone, is_a: [opioid], duration: chronic, adverse_effects: [prolonged qt interval], snomed: 387286002}
  buprenorphine: {name: buprenorphine, is_a: [opioid], duration: chronic}
  buprenorphine_naloxone: {name: buprenorphine-naloxone, is_a: [buprenorphine], synonyms: [suboxone], duration: chronic}
  local_anesthetic: {name: local anesthetic, is_class: true, synonyms: [local anesthesia], duration: once, snomed: 373477003}
  lidocaine: {name: lidocaine, is_a: [local_anesthetic], synonyms: [lignocaine], snomed: 387480006}
  bupivacaine: {name: bupivacaine, is_a: [local_anesthetic], snomed: 387150008}
  ropivacaine: {name: ropivacaine, is_a: [local_anesthetic]}
  benzocaine: {name: benzocaine, is_a: [local_anesthetic], adverse_effects: [high methemoglobin, methemoglobinemia]}
  tetracaine: {name: tetracaine, is_a: [local_anesthetic]}
  general_anesthetic: {name: general anesthetic, is_class: true, synonyms: [general anesthesia], duration: once, snomed: 373288007}
  propofol: {name: propofol, is_a: [general_anesthetic], snomed: 387423006}
  etomidate: {name: etomidate, is_a: [general_anesthetic], snomed: 387218008}
  ketamine: {name: ketamine, is_a: [general_anesthetic], snomed: 373464007}
  thiopental: {name: thiopental, is_a: [general_anesthetic]}
  nitrous_oxide: {name: nitrous oxide, is_a: [general_anesthetic], snomed: 111132001}
  inhaled_anesthetic: {name: inhaled anesthetic, is_class: true, is_a: [general_anesthetic], synonyms: [(volatile|inhalational|halogenated) anesthetic], adverse_effects: [malignant_hyperthermia], contraindications: [malignant_hyperthermia]}
  halothane: {name: halothane, is_a: [inhaled_anesthetic], snomed: 387351001}
  isoflurane: {name: isoflurane, is_a: [inhaled_anesthetic], snomed: 387368002}
  sevoflurane: {name: sevoflurane, is_a: [inhaled_anesthetic], snomed: 386842005}
  desflurane: {name: desflurane, is_a: [inhaled_anesthetic], snomed: 386841003}
  neuromuscular_blocker: {name: neuromuscular blocker, is_class: true, synonyms: [neuromuscular blocking (agent|drug)], duration: once}
  succinylcholine: {name: succinylcholine, is_a: [neuromuscular_blocker], contraindications: [hyperkalemia, malignant_hyperthermia], adverse_effects: [hyperkalemia, malignant_hyperthermia], snomed: 372724004}
  rocuronium: {name: rocuronium, is_a: [neuromuscular_blocker]}
  vecuronium: {name: vecuronium, is_a: [neuromuscular_blocker]}
  pancuronium: {name: pancuronium, is_a: [neuromuscular_blocker], snomed: 373738000}
  cisatracurium: {name: cisatracurium, is_a: [neuromuscular_blocker]}
  atracurium: {name: atracurium, is_a: [neuromuscular_blocker]}
  muscle_relaxant: {name: muscle relaxant, is_class: true, duration: 14, adverse_effects: [somnolence]}
  baclofen: {name: baclofen, is_a: [muscle_relaxant], duration: chronic}
  cyclobenzaprine: {name: cyclobenzaprine, is_a: [muscle_relaxant]}
  tizanidine: {name: tizanidine, is_a: [muscle_relaxant]}
  methocarbamol: {name: methocarbamol, is_a: [muscle_relaxant]}
  dantrolene: {name: dantrolene, is_a: [muscle_relaxant], duration: 2}

  # Nervous system
  anticonvulsant: {name: anticonvulsant, is_class: true, synonyms: [antiepileptic, anti epileptic, (antiseizure|anti seizure|seizure) (medication|drug)], duration: chronic, snomed: 255632006}
  levetiracetam: {name: levetiracetam, is_a: [anticonvulsant], synonyms: [keppra]}
  phenytoin: {name: phenytoin, is_a: [anticonvulsant], synonyms: [dilantin], contraindications: [pregnancy], adverse_effects: [swollen gums, ataxia, nystagmus]}
  fosphenytoin: {name: fosphenytoin, is_a: [anticonvulsant], duration: once}
  carbamazepine: {name: carbamazepine, is_a: [anticonvulsant], contraindications: [pregnancy], adverse_effects: [hyponatremia, agranulocytosis, stevens johnson syndrome, siadh]}
  oxcarbazepine: {name: oxcarbazepine, is_a: [anticonvulsant], adverse_effects: [hyponatremia]}
  valproate: {name: valproate, is_a: [anticonvulsant], synonyms: [valproic acid, divalproex, sodium valproate], contraindications: [pregnancy], adverse_effects: [elevated_transaminases, acute pancreatitis, tremor]}
  lamotrigine: {name: lamotrigine, is_a: [anticonvulsant], adverse_effects: [stevens johnson syndrome]}
  topiramate: {name: topiramate, is_a: [anticonvulsant], contraindications: [pregnancy], adverse_effects: [nephrolithiasis]}
  ethosuximide: {name: ethosuximide, is_a: [anticonvulsant]}
  gabapentin: {name: gabapentin, is_a: [anticonvulsant]}
  pregabalin: {name: pregabalin, is_a: [anticonvulsant]}
  lacosamide: {name: lacosamide, is_a: [anticonvulsant]}
  zonisamide: {name: zonisamide, is_a: [anticonvulsant]}
  vigabatrin: {name: vigabatrin, is_a: [anticonvulsant]}
  sedative: {name: sedative, is_class: true, synonyms: [sleeping pill, sleep (aid|medication), hypnotic, anxiolytic], duration: 14, adverse_effects: [somnolence], snomed: 372614000}
  zolpidem: {name: zolpidem, is_a: [sedative]}
  zaleplon: {name: zaleplon, is_a: [sedative]}
  eszopiclone: {name: eszopiclone, is_a: [sedative]}
  ramelteon: {name: ramelteon, is_a: [sedative]}
  suvorexant: {name: suvorexant, is_a: [sedative]}
  melatonin: {name: melatonin, is_a: [sedative]}
  dexmedetomidine: {name: dexmedetomidine, is_a: [sedative], duration: 1}
  barbiturate: {name: barbiturate, is_class: true, is_a: [sedative], contraindications: [acute intermittent porphyria], adverse_effects: [bradypnea], snomed: 372798009}
  phenobarbital: {name: phenobarbital, is_a: [barbiturate, anticonvulsant], duration: chronic}
  primidone: {name: primidone, is_a: [barbiturate, anticonvulsant], duration: chronic}
  pentobarbital: {name: pentobarbital, is_a: [barbiturate], duration: once, snomed: 372703009}
  butalbital: {name: butalbital, is_a: [barbiturate]}
  benzodiazepine: {name: benzodiazepine, is_class: true, is_a: [sedative], duration: 7, adverse_effects: [confusion], snomed: 372664007}
  lorazepam: {name: lorazepam, is_a: [benzodiazepine], synonyms: [ativan]}
  diazepam: {name: diazepam, is_a: [benzodiazepine], synonyms: [valium], snomed: 387264003}
  alprazolam: {name: alprazolam, is_a: [benzodiazepine], synonyms: [xanax]}
  clonazepam: {name: clonazepam, is_a: [benzodiazepine], duration: chronic}
  midazolam: {name: midazolam, is_a: [benzodiazepine], duration: once, snomed: 373476007}
  chlordiazepoxide: {name: chlordiazepoxide, is_a: [benzodiazepine], duration: 5}
  oxazepam: {name: oxazepam, is_a: [benzodiazepine]}
  temazepam: {name: temazepam, is_a: [benzodiazepine]}
  triazolam: {name: triazolam, is_a: [benzodiazepine]}
  triptan: {name: triptan, is_class: true, duration: chronic, contraindications: [coronary artery disease]}
  sumatriptan: {name: sumatriptan, is_a: [triptan]}
  rizatriptan: {name: rizatriptan, is_a: [triptan]}
  zolmitriptan: {name: zolmitriptan, is_a: [triptan]}
  cholinesterase_inhibitor: {name: cholinesterase inhibitor, is_class: true, synonyms: [acetylcholinesterase inhibitor], duration: chronic, adverse_effects: [diarrhea, bradycardia]}
  donepezil: {name: donepezil, is_a: [cholinesterase_inhibitor]}
  rivastigmine: {name: rivastigmine, is_a: [cholinesterase_inhibitor]}
  galantamine: {name: galantamine, is_a: [cholinesterase_inhibitor]}
  pyridostigmine: {name: pyridostigmine, is_a: [cholinesterase_inhibitor]}
  neostigmine: {name: neostigmine, is_a: [cholinesterase_inhibitor], duration: once}
  physostigmine: {name: physostigmine, is_a: [cholinesterase_inhibitor], duration: once}
  edrophonium: {name: edrophonium, is_a: [cholinesterase_inhibitor], duration: once}
  anticholinergic: {name: anticholinergic drug, is_class: true, synonyms: [antimuscarinic, muscarinic antagonist, anticholinergic (agent|medication)], duration: chronic, contraindications: [acute angle closure glaucoma, urinary retention], adverse_effects: [dry mouth, urinary retention, constipation, confusion]}
  atropine: {name: atropine, is_a: [anticholinergic], duration: once}
  benztropine: {name: benztropine, is_a: [anticholinergic]}
  trihexyphenidyl: {name: trihexyphenidyl, is_a: [anticholinergic]}
  scopolamine: {name: scopolamine, is_a: [anticholinergic], duration: 3}
  glycopyrrolate: {name: glycopyrrolate, is_a: [anticholinergic]}
  oxybutynin: {name: oxybutynin, is_a: [anticholinergic]}
  tolterodine: {name: tolterodine, is_a: [anticholinergic]}
  solifenacin: {name: solifenacin, is_a: [anticholinergic]}
  dicyclomine: {name: dicyclomine, is_a: [anticholinergic]}
  hyoscyamine: {name: hyoscyamine, is_a: [anticholinergic]}
  carbidopa_levodopa: {name: carbidopa-levodopa, synonyms: [levodopa carbidopa, levodopa, carbidopa, l dopa, sinemet], duration: chronic}
  entacapone: {name: entacapone, duration: chronic}
  amantadine: {name: amantadine, duration: chronic, adverse_effects: [livedo reticularis]}
  memantine: {name: memantine, duration: chronic}
  riluzole: {name: riluzole, duration: chronic}
  tetrabenazine: {name: tetrabenazine, duration: chronic}
  deutetrabenazine: {name: deutetrabenazine, duration: chronic}
  valbenazine: {name: valbenazine, duration: chronic}
  ergotamine: {name: ergotamine, synonyms: [dihydroergotamine], duration: once, contraindications: [pregnancy, coronary artery disease]}
  glatiramer: {name: glatiramer, synonyms: [glatiramer acetate], duration: chronic}
  fingolimod: {name: fingolimod, duration: chronic, contraindications: [pregnancy]}
  dimethyl_fumarate: {name: dimethyl fumarate, duration: chronic}
  nusinersen: {name: nusinersen, duration: chronic}
  botulinum_toxin_injection: {name: botulinum toxin injection, synonyms: [botox, onabotulinumtoxina], duration: once}
  betahistine: {name: betahistine, duration: chronic}
  sodium_oxybate: {name: sodium oxybate, duration: chronic}

  # Psychiatry
  antidepressant: {name: antidepressant, is_class: true, synonyms: [anti depressant], duration: chronic}
  bupropion: {name: bupropion, is_a: [antidepressant], synonyms: [wellbutrin], contraindications: [epilepsy, bulimia nervosa, anorexia nervosa], adverse_effects: [seizure]}
  mirtazapine: {name: mirtazapine, is_a: [antidepressant], adverse_effects: [weight gain]}
  trazodone: {name: trazodone, is_a: [antidepressant], adverse_effects: [priapism]}
  vortioxetine: {name: vortioxetine, is_a: [antidepressant]}
  ssri: {name: SSRI, is_class: true, is_a: [antidepressant], synonyms: [selective serotonin reuptake inhibitor], contraindications: [maoi], adverse_effects: [serotonin syndrome, decreased libido, hyponatremia, siadh]}
  fluoxetine: {name: fluoxetine, is_a: [ssri], synonyms: [prozac]}
  vilazodone: {name: vilazodone, is_a: [ssri], synonyms: [viibryd]}
  sertraline: {name: sertraline, is_a: [ssri], synonyms: [zoloft]}
  paroxetine: {name: paroxetine, is_a: [ssri], contraindications: [pregnancy]}
  citalopram: {name: citalopram, is_a: [ssri]}
  escitalopram: {name: escitalopram, is_a: [ssri]}
  fluvoxamine: {name: fluvoxamine, is_a: [ssri]}
  snri: {name: SNRI, is_class: true, is_a: [antidepressant], synonyms: [serotonin (and |)norepinephrine reuptake inhibitor], contraindications: [maoi], adverse_effects: [serotonin syndrome, elevated_blood_pressure]}
  venlafaxine: {name: venlafaxine, is_a: [snri]}
  duloxetine: {name: duloxetine, is_a: [snri]}
  desvenlafaxine: {name: desvenlafaxine, is_a: [snri]}
  milnacipran: {name: milnacipran, is_a: [snri]}
  tricyclic_antidepressant: {name: tricyclic antidepressant, is_class: true, is_a: [antidepressant], synonyms: [tricyclic], abbreviations: [TCAs], contraindications: [maoi], adverse_effects: [dry mouth, urinary retention, orthostatic hypotension, prolonged qt interval]}
  amitriptyline: {name: amitriptyline, is_a: [tricyclic_antidepressant]}
  nortriptyline: {name: nortriptyline, is_a: [tricyclic_antidepressant]}
  imipramine: {name: imipramine, is_a: [tricyclic_antidepressant]}
  desipramine: {name: desipramine, is_a: [tricyclic_antidepressant]}
  clomipramine: {name: clomipramine, is_a: [tricyclic_antidepressant]}
  doxepin: {name: doxepin, is_a: [tricyclic_antidepressant]}
  maoi: {name: monoamine oxidase inhibitor, is_class: true, is_a: [antidepressant], synonyms: [mao inhibitor], abbreviations: [MAOI, MAOIs], contraindications: [ssri], adverse_effects: [serotonin syndrome, hypertensive emergency]}
  phenelzine: {name: phenelzine, is_a: [maoi]}
  tranylcypromine: {name: tranylcypromine, is_a: [maoi]}
  isocarboxazid: {name: isocarboxazid, is_a: [maoi]}
  selegiline: {name: selegiline, is_a: [maoi]}
  rasagiline: {name: rasagiline, is_a: [maoi]}
  antipsychotic: {name: antipsychotic, is_class: true, synonyms: [neuroleptic, anti psychotic], duration: chronic, contraindications: [neuroleptic malignant syndrome], adverse_effects: [neuroleptic malignant syndrome, tardive dyskinesia, akathisia, prolonged qt interval]}
  typical_antipsychotic: {name: first-generation antipsychotic, is_class: true, is_a: [antipsychotic], synonyms: [typical antipsychotic], contraindications: [parkinson disease], adverse_effects: [acute dystonia, high prolactin]}
  loxapine: {name: loxapine, is_a: [typical_antipsychotic]}
  haloperidol: {name: haloperidol, is_a: [typical_antipsychotic], synonyms: [haldol]}
  fluphenazine: {name: fluphenazine, is_a: [typical_antipsychotic]}
  chlorpromazine: {name: chlorpromazine, is_a: [typical_antipsychotic], snomed: 387258005}
  thioridazine: {name: thioridazine, is_a: [typical_antipsychotic]}
  trifluoperazine: {name: trifluoperazine, is_a: [typical_antipsychotic]}
  perphenazine: {name: perphenazine, is_a: [typical_antipsychotic]}
  pimozide: {name: pimozide, is_a: [typical_antipsychotic]}
  atypical_antipsychotic: {name: second-generation antipsychotic, is_class: true, is_a: [antipsychotic], synonyms: [atypical antipsychotic], adverse_effects: [weight gain, hyperglycemia]}
  risperidone: {name: risperidone, is_a: [atypical_antipsychotic], adverse_effects: [high prolactin]}
  olanzapine: {name: olanzapine, is_a: [atypical_antipsychotic]}
  quetiapine: {name: quetiapine, is_a: [atypical_antipsychotic]}
  aripiprazole: {name: aripiprazole, is_a: [atypical_antipsychotic]}
  ziprasidone: {name: ziprasidone, is_a: [atypical_antipsychotic]}
  clozapine: {name: clozapine, is_a: [atypical_antipsychotic], adverse_effects: [agranulocytosis, myocarditis, seizure]}
  paliperidone: {name: paliperidone, is_a: [atypical_antipsychotic]}
  lurasidone: {name: lurasidone, is_a: [atypical_antipsychotic]}
  mood_stabilizer: {name: mood stabilizer, is_class: true, duration: chronic}
  lithium: {name: lithium, is_a: [mood_stabilizer], synonyms: [lithium carbonate], contraindications: [pregnancy, chronic kidney disease], adverse_effects: [tremor, hypothyroidism, nephrogenic_diabetes_insipidus]}
  stimulant: {name: stimulant medication, is_class: true, synonyms: [psychostimulant], duration: chronic, adverse_effects: [insomnia, weight loss]}
  methylphenidate: {name: methylphenidate, is_a: [stimulant], synonyms: [ritalin], snomed: 373337007}
  dextroamphetamine: {name: dextroamphetamine, is_a: [stimulant], synonyms: [adderall, amphetamine dextroamphetamine, mixed amphetamine salts]}
  lisdexamfetamine: {name: lisdexamfetamine, is_a: [stimulant]}
  modafinil: {name: modafinil, is_a: [stimulant]}
  buspirone: {name: buspirone, duration: chronic}
  atomoxetine: {name: atomoxetine, duration: chronic}
  guanfacine: {name: guanfacine, duration: chronic}
  naltrexone: {name: naltrexone, duration: chronic}
  acamprosate: {name: acamprosate, duration: chronic}
  disulfiram: {name: disulfiram, duration: chronic}
  varenicline: {name: varenicline, duration: 84}
  nicotine_replacement_therapy: {name: nicotine replacement therapy, synonyms: [nicotine (patch|gum|lozenge|replacement)], duration: 84}

  # Lungs and allergy
  bronchodilator: {name: bronchodilator, is_class: true, synonyms: [nebulizer (treatment|therapy), rescue inhaler], duration: chronic, snomed: 372580007, clues: [inhaler]}
  ipratropium: {name: ipratropium, is_a: [bronchodilator], synonyms: [ipratropium bromide]}
  tiotropium: {name: tiotropium, is_a: [bronchodilator], synonyms: [tiotropium bromide]}
  theophylline: {name: theophylline, is_a: [bronchodilator], adverse_effects: [tachycardia, seizure], snomed: 372810006}
  aminophylline: {name: aminophylline, is_a: [bronchodilator], duration: 2, snomed: 373508009}
  beta_agonist: {name: beta-2 agonist, is_class: true, is_a: [bronchodilator], synonyms: [beta (adrenergic |)agonist, beta2 agonist], abbreviations: [SABA, LABA], adverse_effects: [tremor, tachycardia, hypokalemia]}
  albuterol: {name: albuterol, is_a: [beta_agonist], synonyms: [salbutamol], clues: [rescue inhaler]}
  levalbuterol: {name: levalbuterol, is_a: [beta_agonist]}
  salmeterol: {name: salmeterol, is_a: [beta_agonist]}
  formoterol: {name: formoterol, is_a: [beta_agonist]}
  antihistamine: {name: antihistamine, is_class: true, synonyms: [h1 (blocker|antagonist), allergy (medication|medicine)], duration: 14}
  diphenhydramine: {name: diphenhydramine, is_a: [antihistamine], synonyms: [benadryl], duration: 3, adverse_effects: [somnolence, dry mouth, urinary retention], snomed: 372682005}
  hydroxyzine: {name: hydroxyzine, is_a: [antihistamine], adverse_effects: [somnolence]}
  chlorpheniramine: {name: chlorpheniramine, is_a: [antihistamine], adverse_effects: [somnolence]}
  levocetirizine: {name: levocetirizine, is_a: [antihistamine]}
  cetirizine: {name: cetirizine, is_a: [antihistamine]}
  loratadine: {name: loratadine, is_a: [antihistamine]}
  fexofenadine: {name: fexofenadine, is_a: [antihistamine]}
  desloratadine: {name: desloratadine, is_a: [antihistamine]}
  meclizine: {name: meclizine, is_a: [antihistamine], duration: 7}
  dimenhydrinate: {name: dimenhydrinate, is_a: [antihistamine], duration: 3}
  doxylamine: {name: doxylamine, is_a: [antihistamine]}
  cyproheptadine: {name: cyproheptadine, is_a: [antihistamine], duration: 3}
  azelastine: {name: azelastine, is_a: [antihistamine]}
  olopatadine: {name: olopatadine, is_a: [antihistamine]}
  decongestant: {name: decongestant, is_class: true, duration: 3}
  pseudoephedrine: {name: pseudoephedrine, is_a: [decongestant]}
  oxymetazoline: {name: oxymetazoline, is_a: [decongestant]}
  montelukast: {name: montelukast, duration: chronic}
  zafirlukast: {name: zafirlukast, duration: chronic}
  zileuton: {name: zileuton, duration: chronic}
  cromolyn: {name: cromolyn, synonyms: [cromolyn sodium], duration: chronic}
  roflumilast: {name: roflumilast, duration: chronic}
  pirfenidone: {name: pirfenidone, duration: chronic}
  nintedanib: {name: nintedanib, duration: chronic, contraindications: [pregnancy]}
  dornase_alfa: {name: dornase alfa, duration: chronic}
  ivacaftor: {name: ivacaftor, duration: chronic}
  elexacaftor_tezacaftor_ivacaftor: {name: elexacaftor-tezacaftor-ivacaftor, duration: chronic}
  dextromethorphan: {name: dextromethorphan, duration: 5}
  guaifenesin: {name: guaifenesin, duration: 5}
  benzonatate: {name: benzonatate, duration: 5}
  racemic_epinephrine: {name: racemic epinephrine, synonyms: [nebulized epinephrine], duration: once}
  caffeine_citrate: {name: caffeine citrate, duration: 28}
  beractant: {name: beractant, synonyms: [exogenous surfactant], duration: once, clues: [surfactant (therapy|replacement)]}
  inhaled_nitric_oxide: {name: inhaled nitric oxide, duration: 3}
  supplemental_oxygen: {name: supplemental oxygen, synonyms: [oxygen (therapy|supplementation), home oxygen], duration: 3}

  # Gut
  proton_pump_inhibitor: {name: proton pump inhibitor, is_class: true, abbreviations: [PPI, PPIs], duration: 56, adverse_effects: [hypomagnesemia, clostridioides difficile infection]}
  omeprazole: {name: omeprazole, is_a: [proton_pump_inhibitor]}
  pantoprazole: {name: pantoprazole, is_a: [proton_pump_inhibitor]}
  esomeprazole: {name: esomeprazole, is_a: [proton_pump_inhibitor]}
  lansoprazole: {name: lansoprazole, is_a: [proton_pump_inhibitor]}
  rabeprazole: {name: rabeprazole, is_a: [proton_pump_inhibitor]}
  h2_blocker: {name: H2 blocker, is_class: true, synonyms: [(h2|histamine 2) (receptor |)antagonist, h2 receptor blocker], duration: 56}
  famotidine: {name: famotidine, is_a: [h2_blocker]}
  ranitidine: {name: ranitidine, is_a: [h2_blocker]}
  cimetidine: {name: cimetidine, is_a: [h2_blocker], adverse_effects: [gynecomastia]}
  antacid: {name: antacid, is_class: true, synonyms: [tums], duration: 14}
  calcium_carbonate: {name: calcium carbonate, is_a: [antacid], duration: chronic, adverse_effects: [hypercalcemia]}
  aluminum_hydroxide: {name: aluminum hydroxide, is_a: [antacid], adverse_effects: [constipation]}
  magnesium_hydroxide: {name: magnesium hydroxide, is_a: [antacid], synonyms: [milk of magnesia], adverse_effects: [diarrhea]}
  antiemetic: {name: antiemetic, is_class: true, synonyms: [anti emetic, (antinausea|anti nausea) medication], duration: 3}
  domperidone: {name: domperidone, is_a: [antiemetic]}
  ondansetron: {name: ondansetron, is_a: [antiemetic], synonyms: [zofran], adverse_effects: [prolonged qt interval]}
  granisetron: {name: granisetron, is_a: [antiemetic]}
  metoclopramide: {name: metoclopramide, is_a: [antiemetic], contraindications: [parkinson disease, small bowel obstruction], adverse_effects: [acute dystonia, tardive dyskinesia]}
  prochlorperazine: {name: prochlorperazine, is_a: [antiemetic], adverse_effects: [acute dystonia]}
  promethazine: {name: promethazine, is_a: [antiemetic]}
  aprepitant: {name: aprepitant, is_a: [antiemetic]}
  dronabinol: {name: dronabinol, is_a: [antiemetic]}
  doxylamine_pyridoxine: {name: doxylamine-pyridoxine, is_a: [antiemetic], duration: 28}
  laxative: {name: laxative, is_class: true, synonyms: [stool softener], duration: 14, contraindications: [small bowel obstruction], adverse_effects: [diarrhea]}
  polyethylene_glycol: {name: polyethylene glycol, is_a: [laxative], synonyms: [miralax]}
  lactulose: {name: lactulose, is_a: [laxative], duration: chronic}
  senna: {name: senna, is_a: [laxative]}
  bisacodyl: {name: bisacodyl, is_a: [laxative]}
  docusate: {name: docusate, is_a: [laxative]}
  psyllium: {name: psyllium, is_a: [laxative], synonyms: [fiber supplement], duration: chronic}
  magnesium_citrate: {name: magnesium citrate, is_a: [laxative], duration: once}
  linaclotide: {name: linaclotide, is_a: [laxative], duration: chronic}
  lubiprostone: {name: lubiprostone, is_a: [laxative], duration: chronic}
  loperamide: {name: loperamide, synonyms: [imodium], duration: 2}
  diphenoxylate_atropine: {name: diphenoxylate-atropine, synonyms: [diphenoxylate], duration: 2}
  bismuth_subsalicylate: {name: bismuth subsalicylate, synonyms: [bismuth], duration: 14}
  sucralfate: {name: sucralfate, duration: 28}
  mesalamine: {name: mesalamine, synonyms: [mesalazine, 5 aminosalicylic acid, 5 asa], duration: chronic}
  ursodiol: {name: ursodiol, synonyms: [ursodeoxycholic acid], duration: chronic}
  pancrelipase: {name: pancrelipase, synonyms: [pancreatic enzyme (replacement|supplements)], duration: chronic}
  simethicone: {name: simethicone, duration: 7}
  terlipressin: {name: terlipressin, duration: 5}
  lactase_supplement: {name: lactase supplement, duration: chronic}

  # Immune system and joints
  immunosuppressant: {name: immunosuppressant, is_class: true, synonyms: [immunosuppressive (therapy|drug|medication|agent|regimen)], duration: chronic}
  azathioprine: {name: azathioprine, is_a: [immunosuppressant], adverse_effects: [leukopenia]}
  mycophenolate: {name: mycophenolate, is_a: [immunosuppressant], synonyms: [mycophenolate mofetil, mycophenolic acid], contraindications: [pregnancy]}
  cyclosporine: {name: cyclosporine, is_a: [immunosuppressant], synonyms: [cyclosporin, ciclosporin], adverse_effects: [acute kidney injury, swollen gums, hypertension]}
  tacrolimus: {name: tacrolimus, is_a: [immunosuppressant], adverse_effects: [acute kidney injury, hyperglycemia, tremor]}
  sirolimus: {name: sirolimus, is_a: [immunosuppressant], synonyms: [rapamycin]}
  everolimus: {name: everolimus, is_a: [immunosuppressant]}
  basiliximab: {name: basiliximab, is_a: [immunosuppressant], duration: 4}
  antithymocyte_globulin: {name: antithymocyte globulin, is_a: [immunosuppressant], synonyms: [anti thymocyte globulin], duration: 4}
  tofacitinib: {name: tofacitinib, is_a: [immunosuppressant], contraindications: [pregnancy]}
  abatacept: {name: abatacept, is_a: [immunosuppressant]}
  anakinra: {name: anakinra, is_a: [immunosuppressant]}
  tocilizumab: {name: tocilizumab, is_a: [immunosuppressant]}
  rituximab: {name: rituximab, is_a: [immunosuppressant], duration: 28}
  ocrelizumab: {name: ocrelizumab, is_a: [immunosuppressant]}
  natalizumab: {name: natalizumab, is_a: [immunosuppressant], adverse_effects: [progressive multifocal leukoencephalopathy]}
  eculizumab: {name: eculizumab, is_a: [immunosuppressant]}
  ustekinumab: {name: ustekinumab, is_a: [immunosuppressant]}
  secukinumab: {name: secukinumab, is_a: [immunosuppressant]}
  vedolizumab: {name: vedolizumab, is_a: [immunosuppressant]}
  belimumab: {name: belimumab, is_a: [immunosuppressant]}
  tnf_inhibitor: {name: TNF inhibitor, is_class: true, is_a: [immunosuppressant], synonyms: [(tnf|tumor necrosis factor) (alpha |)(inhibitor|blocker|antagonist), anti tnf (therapy|agent)], contraindications: [tuberculosis], adverse_effects: [tuberculosis]}
  infliximab: {name: infliximab, is_a: [tnf_inhibitor]}
  adalimumab: {name: adalimumab, is_a: [tnf_inhibitor]}
  etanercept: {name: etanercept, is_a: [tnf_inhibitor]}
  certolizumab: {name: certolizumab, is_a: [tnf_inhibitor]}
  golimumab: {name: golimumab, is_a: [tnf_inhibitor]}
  dmard: {name: disease-modifying antirheumatic drug, is_class: true, abbreviations: [DMARD, DMARDs], duration: chronic}
  methotrexate: {name: methotrexate, is_a: [dmard, immunosuppressant], contraindications: [pregnancy, cirrhosis], adverse_effects: [elevated_transaminases, macrocytosis, pulmonary fibrosis, oral ulcers]}
  hydroxychloroquine: {name: hydroxychloroquine, is_a: [dmard], synonyms: [plaquenil]}
  sulfasalazine: {name: sulfasalazine, is_a: [dmard]}
  leflunomide: {name: leflunomide, is_a: [dmard], contraindications: [pregnancy]}
  immune_globulin: {name: immune globulin, is_class: true, duration: once}
  intravenous_immunoglobulin: {name: intravenous immunoglobulin, is_a: [immune_globulin], synonyms: [ivig, (intravenous|iv) immune globulin, iv immunoglobulin], duration: 5}
  rho_d_immune_globulin: {name: Rho D immune globulin, is_a: [immune_globulin], synonyms: [anti d (immune globulin|immunoglobulin), rhogam, rh (d |)(immune globulin|immunoglobulin), rho d immunoglobulin]}
  hepatitis_b_immune_globulin: {name: hepatitis B immune globulin, is_a: [immune_globulin], synonyms: [hbig]}
  tetanus_immune_globulin: {name: tetanus immune globulin, is_a: [immune_globulin], synonyms: [tetanus immunoglobulin]}
  rabies_immune_globulin: {name: rabies immune globulin, is_a: [immune_globulin], synonyms: [rabies immunoglobulin]}
  varicella_zoster_immune_globulin: {name: varicella-zoster immune globulin, is_a: [immune_globulin]}
  botulism_immune_globulin: {name: botulism immune globulin, is_a: [immune_globulin]}
  botulinum_antitoxin: {name: botulinum antitoxin, is_a: [immune_globulin], synonyms: [botulism antitoxin]}
  diphtheria_antitoxin: {name: diphtheria antitoxin, is_a: [immune_globulin]}
  palivizumab: {name: palivizumab, is_a: [immune_globulin]}
  allopurinol: {name: allopurinol, duration: chronic, adverse_effects: [rash, stevens johnson syndrome]}
  febuxostat: {name: febuxostat, duration: chronic}
  probenecid: {name: probenecid, duration: chronic, contraindications: [nephrolithiasis]}
  rasburicase: {name: rasburicase, duration: 3, contraindications: [g6pd deficiency]}
  colchicine: {name: colchicine, duration: 14, adverse_effects: [diarrhea]}
  omalizumab: {name: omalizumab, duration: chronic}
  dupilumab: {name: dupilumab, duration: chronic}
  mepolizumab: {name: mepolizumab, duration: chronic}
  interferon_alfa: {name: interferon alfa, synonyms: [(pegylated |)interferon alpha, peginterferon], duration: 180, contraindications: [pregnancy]}
  interferon_beta: {name: interferon beta, duration: chronic}
  interferon_gamma_1b: {name: interferon gamma-1b, duration: chronic}

  # Cancer
  chemotherapy: {name: chemotherapy, is_class: true, synonyms: [chemotherapeutic (agent|drug|regimen), chemo, cytotoxic (drug|therapy)], abbreviations: [CHOP, ABVD, FOLFOX], duration: 126, contraindications: [pregnancy], adverse_effects: [nausea, alopecia, neutropenia], snomed: 367336001}
  cyclophosphamide: {name: cyclophosphamide, is_a: [chemotherapy], adverse_effects: [hemorrhagic cystitis, siadh]}
  ifosfamide: {name: ifosfamide, is_a: [chemotherapy], adverse_effects: [hemorrhagic cystitis]}
  busulfan: {name: busulfan, is_a: [chemotherapy], adverse_effects: [pulmonary fibrosis]}
  melphalan: {name: melphalan, is_a: [chemotherapy]}
  chlorambucil: {name: chlorambucil, is_a: [chemotherapy]}
  bendamustine: {name: bendamustine, is_a: [chemotherapy]}
  carmustine: {name: carmustine, is_a: [chemotherapy]}
  temozolomide: {name: temozolomide, is_a: [chemotherapy]}
  dacarbazine: {name: dacarbazine, is_a: [chemotherapy]}
  procarbazine: {name: procarbazine, is_a: [chemotherapy]}
  cisplatin: {name: cisplatin, is_a: [chemotherapy], adverse_effects: [acute kidney injury, hearing loss, peripheral neuropathy]}
  carboplatin: {name: carboplatin, is_a: [chemotherapy]}
  oxaliplatin: {name: oxaliplatin, is_a: [chemotherapy], adverse_effects: [peripheral neuropathy]}
  bleomycin: {name: bleomycin, is_a: [chemotherapy], adverse_effects: [pulmonary fibrosis]}
  dactinomycin: {name: dactinomycin, is_a: [chemotherapy], synonyms: [actinomycin d]}
  mitomycin: {name: mitomycin, is_a: [chemotherapy]}
  fluorouracil: {name: fluorouracil, is_a: [chemotherapy], synonyms: [5 fluorouracil, 5 fu]}
  capecitabine: {name: capecitabine, is_a: [chemotherapy]}
  cytarabine: {name: cytarabine, is_a: [chemotherapy], duration: 7}
  gemcitabine: {name: gemcitabine, is_a: [chemotherapy]}
  mercaptopurine: {name: mercaptopurine, is_a: [chemotherapy], synonyms: [6 mercaptopurine]}
  cladribine: {name: cladribine, is_a: [chemotherapy], duration: 7}
  fludarabine: {name: fludarabine, is_a: [chemotherapy]}
  azacitidine: {name: azacitidine, is_a: [chemotherapy]}
  pemetrexed: {name: pemetrexed, is_a: [chemotherapy]}
  hydroxyurea: {name: hydroxyurea, is_a: [chemotherapy], duration: chronic, adverse_effects: [macrocytosis]}
  vincristine: {name: vincristine, is_a: [chemotherapy], adverse_effects: [peripheral neuropathy]}
  vinblastine: {name: vinblastine, is_a: [chemotherapy]}
  paclitaxel: {name: paclitaxel, is_a: [chemotherapy], adverse_effects: [peripheral neuropathy]}
  docetaxel: {name: docetaxel, is_a: [chemotherapy]}
  teniposide: {name: teniposide, is_a: [chemotherapy]}
  etoposide: {name: etoposide, is_a: [chemotherapy]}
  irinotecan: {name: irinotecan, is_a: [chemotherapy], adverse_effects: [diarrhea]}
  topotecan: {name: topotecan, is_a: [chemotherapy]}
  asparaginase: {name: asparaginase, is_a: [chemotherapy], synonyms: [l asparaginase], adverse_effects: [acute pancreatitis]}
  arsenic_trioxide: {name: arsenic trioxide, is_a: [chemotherapy]}
  bortezomib: {name: bortezomib, is_a: [chemotherapy], adverse_effects: [peripheral neuropathy]}
  mitotane: {name: mitotane, is_a: [chemotherapy]}
  anthracycline: {name: anthracycline, is_class: true, is_a: [chemotherapy], contraindications: [heart failure], adverse_effects: [dilated cardiomyopathy]}
  doxorubicin: {name: doxorubicin, is_a: [anthracycline], synonyms: [adriamycin]}
  daunorubicin: {name: daunorubicin, is_a: [anthracycline]}
  idarubicin: {name: idarubicin, is_a: [anthracycline]}
  epirubicin: {name: epirubicin, is_a: [anthracycline]}
  targeted_cancer_drug: {name: targeted cancer therapy, is_class: true, duration: chronic, contraindications: [pregnancy]}
  trastuzumab: {name: trastuzumab, is_a: [targeted_cancer_drug], synonyms: [herceptin], duration: 365, adverse_effects: [heart failure]}
  bevacizumab: {name: bevacizumab, is_a: [targeted_cancer_drug], adverse_effects: [hypertension]}
  cetuximab: {name: cetuximab, is_a: [targeted_cancer_drug]}
  lenalidomide: {name: lenalidomide, is_a: [targeted_cancer_drug]}
  thalidomide: {name: thalidomide, is_a: [targeted_cancer_drug]}
  vemurafenib: {name: vemurafenib, is_a: [targeted_cancer_drug]}
  olaparib: {name: olaparib, is_a: [targeted_cancer_drug]}
  venetoclax: {name: venetoclax, is_a: [targeted_cancer_drug]}
  all_trans_retinoic_acid: {name: all-trans retinoic acid, is_a: [targeted_cancer_drug], synonyms: [atra], duration: 45}
  tyrosine_kinase_inhibitor: {name: tyrosine kinase inhibitor, is_class: true, is_a: [targeted_cancer_drug]}
  imatinib: {name: imatinib, is_a: [tyrosine_kinase_inhibitor]}
  dasatinib: {name: dasatinib, is_a: [tyrosine_kinase_inhibitor]}
  nilotinib: {name: nilotinib, is_a: [tyrosine_kinase_inhibitor]}
  erlotinib: {name: erlotinib, is_a: [tyrosine_kinase_inhibitor]}
  osimertinib: {name: osimertinib, is_a: [tyrosine_kinase_inhibitor]}
  sunitinib: {name: sunitinib, is_a: [tyrosine_kinase_inhibitor]}
  sorafenib: {name: sorafenib, is_a: [tyrosine_kinase_inhibitor]}
  ibrutinib: {name: ibrutinib, is_a: [tyrosine_kinase_inhibitor]}
  ruxolitinib: {name: ruxolitinib, is_a: [tyrosine_kinase_inhibitor]}
  checkpoint_inhibitor: {name: immune checkpoint inhibitor, is_class: true, is_a: [targeted_cancer_drug], synonyms: [checkpoint inhibitor]}
  pembrolizumab: {name: pembrolizumab, is_a: [checkpoint_inhibitor]}
  nivolumab: {name: nivolumab, is_a: [checkpoint_inhibitor]}
  ipilimumab: {name: ipilimumab, is_a: [checkpoint_inhibitor]}
  leucovorin: {name: leucovorin, synonyms: [folinic acid], duration: 3}
  mesna: {name: mesna, duration: once}
  dexrazoxane: {name: dexrazoxane, duration: once}

  # Skin and eyes
  retinoid: {name: retinoid, is_class: true, duration: 84, contraindications: [pregnancy], adverse_effects: [photosensitivity]}
  isotretinoin: {name: isotretinoin, is_a: [retinoid], synonyms: [accutane], duration: 140, adverse_effects: [high triglycerides, idiopathic intracranial hypertension]}
  tretinoin: {name: tretinoin, is_a: [retinoid]}
  adapalene: {name: adapalene, is_a: [retinoid]}
  acitretin: {name: acitretin, is_a: [retinoid]}
  benzoyl_peroxide: {name: benzoyl peroxide, duration: 84, snomed: 91598004}
  salicylic_acid: {name: salicylic acid, duration: 84}
  azelaic_acid: {name: azelaic acid, duration: 84, snomed: 386936005}
  calcipotriene: {name: calcipotriene, synonyms: [calcipotriol], duration: 56}
  imiquimod: {name: imiquimod, duration: 56}
  podofilox: {name: podofilox, synonyms: [podophyllotoxin], duration: 28, contraindications: [pregnancy]}
  pimecrolimus: {name: pimecrolimus, duration: 42}
  topical_tacrolimus: {name: topical tacrolimus, synonyms: [tacrolimus ointment], duration: 42}
  hydroquinone: {name: hydroquinone, duration: 84}
  capsaicin: {name: capsaicin, duration: 28}
  emollient: {name: emollient, synonyms: [moisturizer, petrolatum], duration: chronic}
  zinc_oxide: {name: zinc oxide, duration: 14}
  calamine: {name: calamine, duration: 7}
  chlorhexidine: {name: chlorhexidine, duration: 14}
  timolol: {name: timolol, duration: chronic, contraindications: [asthma]}
  latanoprost: {name: latanoprost, duration: chronic}
  bimatoprost: {name: bimatoprost, duration: chronic}
  brimonidine: {name: brimonidine, duration: chronic}
  dorzolamide: {name: dorzolamide, duration: chronic}
  pilocarpine: {name: pilocarpine, duration: chronic}
  cevimeline: {name: cevimeline, duration: chronic}
  cyclopentolate: {name: cyclopentolate, duration: 7}
  tropicamide: {name: tropicamide, duration: once}
  ranibizumab: {name: ranibizumab, duration: chronic}
  aflibercept: {name: aflibercept, duration: chronic}
  artificial_tears: {name: artificial tears, duration: chronic}

  # Antidotes and binders
  antidote: {name: antidote, is_class: true, duration: once}
  naloxone: {name: naloxone, is_a: [antidote], synonyms: [narcan]}
  flumazenil: {name: flumazenil, is_a: [antidote], adverse_effects: [seizure]}
  n_acetylcysteine: {name: N-acetylcysteine, is_a: [antidote], synonyms: [acetylcysteine], duration: 1}
  activated_charcoal: {name: activated charcoal, is_a: [antidote]}
  fomepizole: {name: fomepizole, is_a: [antidote], duration: 2}
  pralidoxime: {name: pralidoxime, is_a: [antidote], duration: 2}
  methylene_blue: {name: methylene blue, is_a: [antidote], contraindications: [g6pd deficiency]}
  hydroxocobalamin: {name: hydroxocobalamin, is_a: [antidote]}
  sodium_thiosulfate: {name: sodium thiosulfate, is_a: [antidote]}
  sodium_nitrite: {name: sodium nitrite, is_a: [antidote]}
  amyl_nitrite: {name: amyl nitrite, is_a: [antidote]}
  digoxin_immune_fab: {name: digoxin immune Fab, is_a: [antidote], synonyms: [digoxin specific antibody (fragments|), anti digoxin fab]}
  protamine: {name: protamine, is_a: [antidote], synonyms: [protamine sulfate]}
  idarucizumab: {name: idarucizumab, is_a: [antidote]}
  andexanet_alfa: {name: andexanet alfa, is_a: [antidote]}
  antivenom: {name: antivenom, is_a: [antidote], synonyms: [antivenin]}
  lipid_emulsion: {name: lipid emulsion, is_a: [antidote]}
  sugammadex: {name: sugammadex, is_a: [antidote]}
  chelator: {name: chelating agent, is_class: true, synonyms: [chelation (therapy|)], duration: 5}
  deferoxamine: {name: deferoxamine, is_a: [chelator]}
  deferasirox: {name: deferasirox, is_a: [chelator], duration: chronic}
  succimer: {name: succimer, is_a: [chelator], synonyms: [dimercaptosuccinic acid], duration: 19}
  dimercaprol: {name: dimercaprol, is_a: [chelator]}
  calcium_disodium_edetate: {name: calcium disodium edetate, is_a: [chelator], synonyms: [edta, edetate calcium disodium]}
  penicillamine: {name: penicillamine, is_a: [chelator], synonyms: [d penicillamine], duration: chronic, contraindications: [pregnancy]}
  trientine: {name: trientine, is_a: [chelator], duration: chronic}
  sodium_polystyrene_sulfonate: {name: sodium polystyrene sulfonate, synonyms: [kayexalate], duration: 1}
  patiromer: {name: patiromer, duration: chronic}
  sevelamer: {name: sevelamer, duration: chronic}
  calcium_acetate: {name: calcium acetate, duration: chronic}
  sodium_benzoate: {name: sodium benzoate, duration: chronic}
  sapropterin: {name: sapropterin, duration: chronic}
  nitisinone: {name: nitisinone, duration: chronic}
  imiglucerase: {name: imiglucerase, duration: chronic}
  agalsidase_beta: {name: agalsidase beta, duration: chronic}
  alglucosidase_alfa: {name: alglucosidase alfa, duration: chronic}
  laronidase: {name: laronidase, duration: chronic}
  idursulfase: {name: idursulfase, duration: chronic}

  # Fluids, electrolytes and supplements
  intravenous_fluids: {name: IV fluids, is_class: true, synonyms: [intravenous (fluid|hydration), iv hydration, (fluid|volume) resuscitation, fluid bolus, crystalloid], duration: 1}
  normal_saline: {name: normal saline, is_a: [intravenous_fluids], synonyms: [isotonic saline, 0.9 (saline|sodium chloride|nacl), (intravenous|iv) saline]}
  lactated_ringer_solution: {name: lactated Ringer solution, is_a: [intravenous_fluids], synonyms: [lactated ringer, ringer lactate]}
  half_normal_saline: {name: half-normal saline, is_a: [intravenous_fluids], synonyms: [0.45 saline]}
  hypertonic_saline: {name: hypertonic saline, is_a: [intravenous_fluids], synonyms: [3 saline], adverse_effects: [osmotic demyelination syndrome]}
  dextrose: {name: dextrose, is_a: [intravenous_fluids], synonyms: [d5w, d50, (intravenous|iv) glucose]}
  oral_rehydration_solution: {name: oral rehydration solution, synonyms: [oral rehydration (therapy|salts|)], duration: 3}
  total_parenteral_nutrition: {name: total parenteral nutrition, synonyms: [parenteral nutrition, tpn], duration: 14, snomed: 225372007}
  potassium_chloride: {name: potassium chloride, synonyms: [potassium (supplement|supplementation), kcl], duration: 3, contraindications: [hyperkalemia]}
  sodium_bicarbonate: {name: sodium bicarbonate, duration: 1}
  calcium_gluconate: {name: calcium gluconate, duration: once}
  calcium_chloride: {name: calcium chloride, duration: once}
  potassium_phosphate: {name: potassium phosphate, duration: 3}
  sodium_phosphate: {name: sodium phosphate, duration: 3}
  magnesium_oxide: {name: magnesium oxide, synonyms: [magnesium supplement], duration: 14}
  supplement: {name: dietary supplement, is_class: true, synonyms: [(nutritional|vitamin) supplement], duration: chronic}
  multivitamin: {name: multivitamin, is_a: [supplement], synonyms: [multi vitamin]}
  prenatal_vitamin: {name: prenatal vitamin, is_a: [supplement], synonyms: [prenatal multivitamin]}
  folic_acid: {name: folic acid, is_a: [supplement], synonyms: [folate (supplement|supplementation)]}
  cyanocobalamin: {name: cyanocobalamin, is_a: [supplement], synonyms: [vitamin b12, (vitamin |)b12 (injections|supplement|supplementation)]}
  thiamine: {name: thiamine, is_a: [supplement], synonyms: [vitamin b1], duration: 30}
  pyridoxine: {name: pyridoxine, is_a: [supplement], synonyms: [vitamin b6]}
  riboflavin: {name: riboflavin, is_a: [supplement], synonyms: [vitamin b2]}
  nicotinamide: {name: nicotinamide, is_a: [supplement], synonyms: [niacinamide, vitamin b3], duration: 28}
  biotin: {name: biotin, is_a: [supplement]}
  vitamin_a: {name: vitamin A, is_a: [supplement], synonyms: [retinol]}
  vitamin_c: {name: vitamin C, is_a: [supplement], synonyms: [ascorbic acid], duration: 30}
  cholecalciferol: {name: cholecalciferol, is_a: [supplement], synonyms: [vitamin (d|d3), vitamin d (supplement|supplementation)]}
  ergocalciferol: {name: ergocalciferol, is_a: [supplement], synonyms: [vitamin d2], duration: 56}
  calcitriol: {name: calcitriol, is_a: [supplement], adverse_effects: [hypercalcemia]}
  vitamin_e: {name: vitamin E, is_a: [supplement]}
  vitamin_k: {name: vitamin K, is_a: [supplement], synonyms: [phytonadione], duration: 3}
  calcium_supplement: {name: calcium supplement, is_a: [supplement], synonyms: [calcium (citrate|supplementation)]}
  ferrous_sulfate: {name: ferrous sulfate, is_a: [supplement], synonyms: [iron (supplement|supplementation|tablets|pills|therapy), oral iron, ferrous gluconate], duration: 90, contraindications: [hemochromatosis], adverse_effects: [constipation]}
  iron_sucrose: {name: iron sucrose, is_a: [supplement], synonyms: [(intravenous|iv) iron], duration: once}
  zinc_sulfate: {name: zinc sulfate, is_a: [supplement], synonyms: [zinc (supplement|supplementation|acetate)]}
  levocarnitine: {name: levocarnitine, is_a: [supplement], synonyms: [l carnitine]}
  st_johns_wort: {name: St. John's wort, is_a: [supplement], synonyms: [st john wort], adverse_effects: [serotonin syndrome]}
  ginkgo_biloba: {name: ginkgo biloba, is_a: [supplement]}
  probiotic: {name: probiotic, is_a: [supplement]}
  contrast_agent: {name: contrast agent, is_class: true, synonyms: [contrast (dye|medium|material)], duration: once}
  iodinated_contrast: {name: iodinated contrast, is_a: [contrast_agent], synonyms: [radiocontrast, (intravenous|iv) contrast], adverse_effects: [acute kidney injury]}
  gadolinium: {name: gadolinium, is_a: [contrast_agent], contraindications: [pregnancy], snomed: 58281002}

  # Vaccines
  vaccine: {name: vaccine, is_class: true, duration: once}
  influenza_vaccine: {name: influenza vaccine, cvx: "88", is_a: [vaccine], synonyms: [(flu|influenza) (shot|vaccination), flu vaccine]}
  pneumococcal_vaccine: {name: pneumococcal vaccine, cvx: "109", is_a: [vaccine], synonyms: [pneumococcal (conjugate|polysaccharide) vaccine, pneumococcal vaccination]}
  tetanus_vaccine: {name: tetanus vaccine, is_a: [vaccine], synonyms: [tetanus (toxoid|booster|shot|vaccination)]}
  dtap_vaccine: {name: DTaP vaccine, cvx: "107", is_a: [tetanus_vaccine], synonyms: [dtap]}
  tdap_vaccine: {name: Tdap vaccine, cvx: "115", is_a: [tetanus_vaccine], synonyms: [tdap]}
  td_vaccine: {name: Td vaccine, cvx: "09", is_a: [tetanus_vaccine], synonyms: [td booster, tetanus diphtheria booster]}
  hepatitis_a_vaccine: {name: hepatitis A vaccine, cvx: "85", is_a: [vaccine], synonyms: [hepatitis a vaccination]}
  hepatitis_b_vaccine: {name: hepatitis B vaccine, cvx: "45", is_a: [vaccine], synonyms: [hepatitis b vaccination]}
  hpv_vaccine: {name: HPV vaccine, is_a: [vaccine], synonyms: [human papillomavirus (vaccine|vaccination), hpv vaccination]}
  meningococcal_vaccine: {name: meningococcal vaccine, cvx: "108", is_a: [vaccine], synonyms: [meningococcal (conjugate vaccine|vaccination), meningitis (vaccine|vaccination|shot)]}
  haemophilus_influenzae_type_b_vaccine: {name: Haemophilus influenzae type b vaccine, cvx: "17", is_a: [vaccine], synonyms: [hib vaccine]}
  polio_vaccine: {name: polio vaccine, cvx: "89", is_a: [vaccine]}
  rabies_vaccine: {name: rabies vaccine, cvx: "90", is_a: [vaccine], synonyms: [rabies vaccination]}
  zoster_vaccine: {name: zoster vaccine, is_a: [vaccine], synonyms: [(shingles|herpes zoster) vaccine]}
  covid_19_vaccine: {name: COVID-19 vaccine, is_a: [vaccine]}
  typhoid_vaccine: {name: typhoid vaccine, cvx: "91", is_a: [vaccine]}
  live_vaccine: {name: live vaccine, is_class: true, is_a: [vaccine], synonyms: [live attenuated vaccine], contraindications: [pregnancy, severe combined immunodeficiency]}
  mmr_vaccine: {name: MMR vaccine, cvx: "03", is_a: [live_vaccine], synonyms: [measles mumps (and |)rubella (vaccine|vaccination), (measles|rubella) vaccine]}
  varicella_vaccine: {name: varicella vaccine, cvx: "21", is_a: [live_vaccine], synonyms: [(varicella|chickenpox) vaccination]}
  rotavirus_vaccine: {name: rotavirus vaccine, cvx: "122", is_a: [live_vaccine]}
  bcg_vaccine: {name: BCG vaccine, cvx: "19", is_a: [live_vaccine], synonyms: [bcg vaccination, bacillus calmette guerin]}
  yellow_fever_vaccine: {name: yellow fever vaccine, cvx: "37", is_a: [live_vaccine]}
  renin_angiotensin_blocker: {name: renin-angiotensin blocker, is_class: true, duration: chronic}
