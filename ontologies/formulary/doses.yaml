# Usual doses, by drug id. Model-written; not clinically reviewed. Format: docs/formulary.md
abacavir: {adult: 600 mg PO daily, rxnorm: 190521}
abatacept: {adult: 125 mg SC weekly, since: 2006}
abciximab: {adult: 0.25 mg/kg IV once}
acamprosate: {adult: 666 mg PO TID, since: 2004}
acarbose: {adult: 25 mg PO TID, steps: [50 mg]}
ace_inhibitor: {usual: lisinopril}
acetaminophen: {adult: 650 mg PO q6h PRN, child: 15 mg/kg PO q6h PRN, newborn: 10 mg/kg PO q8h PRN,
  rounds_down: true}
acetazolamide: {adult: 250 mg PO BID, steps: [500 mg], child: 5 mg/kg PO BID}
acitretin: {adult: 25 mg PO daily}
activated_charcoal: {adult: 50 g PO once, child: 1 g/kg PO once}
acyclovir: {adult: 400 mg PO TID, child: 20 mg/kg PO QID, hospital: 10 mg/kg IV q8h, child_hospital: 10 mg/kg IV q8h,
  newborn: 20 mg/kg IV q8h, adult_for: {herpes_zoster: 800 mg PO 5 times daily}, low_gfr: [5 mg/kg IV q24h, 400 mg PO
  BID]}
adalimumab: {adult: 40 mg SC every 2 weeks, child: 20 mg SC every 2 weeks, since: 2003}
adapalene: {adult: 0.1% topical nightly}
adenosine: {adult: 6 mg IV once, child: 0.1 mg/kg IV once, newborn: 0.1 mg/kg IV once}
aflibercept: {adult: 2 mg intravitreal monthly, since: 2012}
agalsidase_beta: {adult: 1 mg/kg IV every 2 weeks, child: 1 mg/kg IV every 2 weeks, since: 2003}
albendazole: {adult: 400 mg PO daily, child: 400 mg PO daily}
albumin_infusion: {adult: 1 g/kg IV once, child: 1 g/kg IV once}
albuterol: {adult: 2 puffs inhaled q4h PRN, child: 2 puffs inhaled q4h PRN, hospital: 2.5 mg nebulized q4h,
  child_hospital: 2.5 mg nebulized q4h, rxnorm: 435, other_route: 2 mg PO TID}
alendronate: {adult: 70 mg PO weekly}
alfuzosin: {adult: 10 mg PO daily, since: 2003}
alglucosidase_alfa: {adult: 20 mg/kg IV every 2 weeks, child: 20 mg/kg IV every 2 weeks, newborn: 20 mg/kg IV every
    2 weeks, since: 2006}
alirocumab: {adult: 75 mg SC every 2 weeks, since: 2015}
aliskiren: {adult: 150 mg PO daily, since: 2007}
all_trans_retinoic_acid: {adult: 22.5 mg/m2 PO BID, rxnorm: 10753}
allopurinol: {adult: 100 mg PO daily, steps: [200 mg, 300 mg], child: 3 mg/kg PO TID, rxnorm: 519, low_gfr: [50 mg PO
  daily]}
alpha_blocker: {usual: doxazosin}
alprazolam: {adult: 0.5 mg PO TID PRN}
alprostadil: {adult: 10 mcg intracavernosal daily PRN up to 3 doses a week, child: 0.05 mcg/kg/min IV continuous, newborn: 0.05 mcg/kg/min
    IV continuous}
alteplase: {adult: 0.9 mg/kg IV once, adult_for: {pulmonary_embolism: 100 mg IV once}}
aluminum_hydroxide: {adult: 10 mL PO QID PRN}
amantadine: {adult: 100 mg PO BID}
ambrisentan: {adult: 5 mg PO daily, steps: [10 mg], since: 2007}
amikacin: {adult: 15 mg/kg IV q24h, low_gfr: [7.5 mg/kg IV then by levels]}
amiloride: {adult: 5 mg PO daily, steps: [10 mg], child: 0.2 mg/kg PO BID}
aminocaproic_acid: {adult: 3 g PO q6h, child: 50 mg/kg PO q6h}
aminoglycoside: {usual: gentamicin}
amiodarone: {adult: 200 mg PO daily, hospital: 150 mg IV once, child_hospital: 5 mg/kg IV once}
amitriptyline: {adult: 25 mg PO nightly, steps: [50 mg], rxnorm: 704}
amlodipine: {adult: 5 mg PO daily, steps: [10 mg], child: 0.1 mg/kg PO daily, rxnorm: 17767}
amoxicillin: {adult: 500 mg PO TID, child: 25 mg/kg PO BID, child_for: {acute_otitis_media: 45 mg/kg PO BID, pneumonia: 45
      mg/kg PO BID}, adult_for: {pneumonia: 1000 mg PO TID, acute_otitis_media: 875 mg PO BID}}
amoxicillin_clavulanate: {adult: 875-125 mg PO BID, child: 22.5 mg/kg PO BID, low_gfr: [500-125 mg PO BID]}
amphotericin_b: {adult: 0.7 mg/kg IV q24h, child: 0.7 mg/kg IV q24h}
ampicillin: {adult: 2 g IV q6h, child: 50 mg/kg IV q6h, newborn: 50 mg/kg IV q8h, adult_for: {meningitis: 2 g IV q4h},
  low_gfr: [2 g IV q12h]}
ampicillin_sulbactam: {adult: 3 g IV q6h, child: 50 mg/kg IV q6h, low_gfr: [3 g IV q12h]}
anagrelide: {adult: 0.5 mg PO BID}
anakinra: {adult: 100 mg SC daily, child: 2 mg/kg SC daily}
analgesic: {usual: acetaminophen}
anastrozole: {adult: 1 mg PO daily}
andexanet_alfa: {adult: 400 mg IV once, since: 2018}
angiotensin_receptor_blocker: {usual: losartan}
antacid: {usual: calcium_carbonate}
antiemetic: {usual: ondansetron}
antihistamine: {usual: cetirizine}
antiplatelet: {usual: aspirin}
antithymocyte_globulin: {adult: 1.5 mg/kg IV q24h, child: 1.5 mg/kg IV q24h}
antithyroid_drug: {usual: methimazole}
antivenom: {adult: 6 vials IV once, child: 6 vials IV once}
apixaban: {adult: 5 mg PO BID, since: 2013}
aprepitant: {adult: 80 mg PO daily, since: 2003}
argatroban: {adult: 2 mcg/kg/min IV continuous}
aripiprazole: {adult: 10 mg PO daily, steps: [15 mg], child: 2 mg PO daily, rxnorm: 89013}
aromatase_inhibitor: {usual: anastrozole}
arsenic_trioxide: {adult: 0.15 mg/kg IV q24h}
artemether_lumefantrine: {adult: 80-480 mg PO BID, since: 2009, child: weight-band dose PO BID}
artesunate: {adult: 2.4 mg/kg IV q12h, child: 2.4 mg/kg IV q12h, since: 2020}
artificial_tears: {rxnorm: 2062, adult: 1 drop ophthalmic QID PRN}
aspirin: {adult: 81 mg PO daily, adult_for: {acute_pericarditis: 650 mg PO TID, kawasaki_disease: 650 mg PO q6h},
  child_for: {kawasaki_disease: 10 mg/kg PO q6h, acute_rheumatic_fever: 15 mg/kg PO q6h}, rxnorm: 1191}
atazanavir: {adult: 300 mg PO daily, since: 2003, rxnorm: 343047}
atenolol: {adult: 50 mg PO daily, steps: [100 mg], child: 0.5 mg/kg PO daily}
atomoxetine: {adult: 40 mg PO daily, steps: [80 mg], child: 0.5 mg/kg PO daily, since: 2003, rxnorm: 38400}
atorvastatin: {adult: 20 mg PO daily, steps: [40 mg, 80 mg], child: 10 mg PO daily, adult_for: {myocardial_infarction: 80
      mg PO daily, acute_coronary_syndrome: 80 mg PO daily, ischemic_stroke: 80 mg PO daily, transient_ischemic_attack: 80
      mg PO daily}, rxnorm: 83367}
atovaquone: {adult: 750 mg PO BID, child: 20 mg/kg PO BID}
atovaquone_proguanil: {adult: 1000-400 mg PO daily}
atropine: {adult: 1 mg IV q5min PRN up to 3 doses, child: 0.02 mg/kg IV q5min PRN, other_route: 1 drop ophthalmic daily}
atypical_antipsychotic: {usual: risperidone}
azacitidine: {adult: 75 mg/m2 SC daily, since: 2004}
azathioprine: {adult: 100 mg PO daily, steps: [150 mg], child: 2 mg/kg PO daily, rxnorm: 1256}
azelaic_acid: {adult: 15% topical BID}
azelastine: {adult: 1 spray intranasal BID}
azithromycin: {adult: 500 mg PO daily, child: 10 mg/kg PO daily, newborn: 10 mg/kg PO daily, hospital: 500 mg IV q24h,
  adult_for: {chlamydia_infection: 1 g PO once, chancroid: 1 g PO once}, long_term: 250 mg PO 3 times weekly,
  child_hospital: 10 mg/kg IV q24h, child_long_term: 5 mg/kg PO daily}
azole: {usual: fluconazole}
aztreonam: {adult: 2 g IV q8h}
bacitracin: {adult: 1 application topical TID, rxnorm: 1291}
baclofen: {adult: 10 mg PO TID, steps: [20 mg], child: 2.5 mg PO TID, rxnorm: 1292, low_gfr: [2.5 mg PO BID]}
basiliximab: {rxnorm: 196102}
beclomethasone: {adult: 80 mcg inhaled BID, child: 40 mcg inhaled BID, rxnorm: 1347}
belimumab: {adult: 10 mg/kg IV every 4 weeks, since: 2011, rxnorm: 1092437}
benazepril: {adult: 10 mg PO daily, steps: [20 mg, 40 mg], rxnorm: 18867}
bendamustine: {adult: 90 mg/m2 IV every 4 weeks, since: 2008, rxnorm: 134547}
benzathine_penicillin_g: {adult: 1.2 million units IM once, child: 600000 units IM once, adult_for: {syphilis: 2.4
      million units IM once}, rxnorm: 7980}
benznidazole: {adult: 2.5 mg/kg PO BID, child: 2.5 mg/kg PO BID, since: 2017, rxnorm: 18994}
benzocaine: {rxnorm: 1399}
benzodiazepine: {usual: lorazepam}
benzonatate: {adult: 100 mg PO TID PRN, rxnorm: 18993}
benzoyl_peroxide: {adult: 5% topical daily, rxnorm: 1418}
benztropine: {adult: 1 mg PO BID, hospital: 2 mg IM once, rxnorm: 1424}
beractant: {adult: 4 mL/kg endotracheal once, newborn: 4 mL/kg endotracheal once, rxnorm: 46967}
beta_agonist: {usual: albuterol}
beta_blocker: {usual: metoprolol}
beta_lactam: {usual: amoxicillin}
betahistine: {adult: 16 mg PO TID}
betamethasone: {adult: 12 mg IM q24h, other_route: 0.05% topical BID, rxnorm: 1514, long_term: 0.05% topical BID}
bethanechol: {adult: 25 mg PO TID, rxnorm: 19257}
bevacizumab: {adult: 5 mg/kg IV every 2 weeks, since: 2004, adult_for: {macular_degeneration: 1.25 mg intravitreal
      monthly}, rxnorm: 253337}
bicalutamide: {adult: 50 mg PO daily, rxnorm: 83008}
bictegravir: {adult: 50 mg PO daily, since: 2018, rxnorm: 1999660}
bimatoprost: {adult: 1 drop ophthalmic nightly, rxnorm: 283810}
biotin: {adult: 10 mg PO daily, child: 10 mg PO daily, rxnorm: 1588}
bisacodyl: {adult: 10 mg PO daily PRN, rxnorm: 1596}
bismuth_subsalicylate: {adult: 524 mg PO QID, rxnorm: 19478}
bisoprolol: {adult: 5 mg PO daily, steps: [10 mg], rxnorm: 19484}
bisphosphonate: {usual: alendronate}
bivalirudin: {rxnorm: 60819}
bleomycin: {adult: 10 units/m2 IV every 2 weeks, rxnorm: 1622}
bortezomib: {adult: 1.3 mg/m2 SC weekly, since: 2003, rxnorm: 358258}
bosentan: {adult: 62.5 mg PO BID, steps: [125 mg], rxnorm: 75207, child: 2 mg/kg PO BID}
botulinum_antitoxin: {adult: 1 vial IV once}
botulism_immune_globulin: {adult: 50 mg/kg IV once, child: 50 mg/kg IV once, newborn: 50 mg/kg IV once, since: 2003}
brimonidine: {adult: 1 drop ophthalmic TID, rxnorm: 134615}
bromocriptine: {adult: 2.5 mg PO BID, rxnorm: 1760}
bronchodilator: {usual: albuterol}
budesonide: {adult: 180 mcg inhaled BID, steps: [360 mcg], child: 0.25 mg nebulized BID, other_route: 9 mg PO daily,
  adult_for: {crohn_disease: 9 mg PO daily, microscopic_colitis: 9 mg PO daily}, rxnorm: 19831}
budesonide_formoterol: {adult: 160-4.5 mcg inhaled BID, child: 80-4.5 mcg inhaled BID, since: 2007, rxnorm: 389132}
bumetanide: {adult: 1 mg PO daily, steps: [2 mg], rxnorm: 1808}
bupivacaine: {rxnorm: 1815}
buprenorphine: {adult: 8 mg SL daily, steps: [16 mg], rxnorm: 1819}
buprenorphine_naloxone: {adult: 8-2 mg SL daily, rxnorm: 352364}
bupropion: {adult: 150 mg PO daily, steps: [300 mg], rxnorm: 42347}
buspirone: {adult: 7.5 mg PO BID, steps: [15 mg], rxnorm: 1827}
busulfan: {rxnorm: 1828}
butalbital: {adult: 50 mg PO q6h PRN, rxnorm: 19860}
c1_esterase_inhibitor_concentrate: {adult: 20 units/kg IV once, child: 20 units/kg IV once, since: 2009, rxnorm:
  1599832}
cabergoline: {adult: 0.5 mg PO weekly, rxnorm: 47579}
caffeine_citrate: {adult: 5 mg/kg PO daily, newborn: 5 mg/kg PO daily, rxnorm: 1886}
calamine: {adult: 1 application topical TID PRN, rxnorm: 106212}
calcipotriene: {adult: 0.005% topical BID, rxnorm: 29365}
calcitonin: {adult: 4 units/kg SC q12h, rxnorm: 36118, child: 4 units/kg SC q12h}
calcitriol: {adult: 0.25 mcg PO daily, steps: [0.5 mcg], child: 0.25 mcg PO daily, newborn: 0.05 mcg/kg PO daily,
  rxnorm: 1894}
calcium_acetate: {adult: 1334 mg PO with meals, rxnorm: 214342}
calcium_carbonate: {adult: 500 mg PO TID, child: 15 mg/kg PO TID, rxnorm: 1897, newborn: 25 mg/kg PO QID}
calcium_channel_blocker: {usual: amlodipine}
calcium_chloride: {adult: 1 g IV once, rxnorm: 1901}
calcium_disodium_edetate: {adult: 1000 mg/m2 IV q24h, child: 1000 mg/m2 IV q24h, rxnorm: 1368950}
calcium_gluconate: {adult: 2 g IV once, child: 60 mg/kg IV once, newborn: 100 mg/kg IV once, rxnorm: 1908}
calcium_supplement: {adult: 600 mg PO BID, child: 15 mg/kg PO BID}
canagliflozin: {adult: 100 mg PO daily, steps: [300 mg], since: 2013, rxnorm: 1373458}
candesartan: {adult: 16 mg PO daily, steps: [32 mg], rxnorm: 214354}
capecitabine: {adult: 1000 mg/m2 PO BID, rxnorm: 194000}
capsaicin: {adult: 0.075% topical TID, rxnorm: 1992}
captopril: {adult: 25 mg PO TID, steps: [50 mg], child: 0.3 mg/kg PO TID, rxnorm: 1998}
carbamazepine: {adult: 200 mg PO BID, steps: [400 mg], child: 5 mg/kg PO BID, rxnorm: 2002}
carbapenem: {usual: meropenem}
carbidopa_levodopa: {adult: 25-100 mg PO TID, rxnorm: 103990}
carboplatin: {rxnorm: 40048}
carboprost: {adult: 250 mcg IM once, rxnorm: 2051}
carmustine: {rxnorm: 2105}
carvedilol: {adult: 6.25 mg PO BID, steps: [12.5 mg, 25 mg], rxnorm: 20352, child: 0.05 mg/kg PO BID}
caspofungin: {adult: 50 mg IV q24h, rxnorm: 140108}
cefaclor: {rxnorm: 2176}
cefadroxil: {adult: 500 mg PO BID, child: 15 mg/kg PO BID, rxnorm: 2177}
cefazolin: {adult: 2 g IV q8h, child: 33 mg/kg IV q8h, rxnorm: 2180, low_gfr: [1 g IV q12h]}
cefdinir: {adult: 300 mg PO BID, child: 7 mg/kg PO BID, rxnorm: 25037}
cefepime: {adult: 2 g IV q8h, child: 50 mg/kg IV q8h, rxnorm: 20481, low_gfr: [1 g IV q24h], newborn: 30 mg/kg IV
  q12h}
cefixime: {adult: 400 mg PO daily, child: 8 mg/kg PO daily, rxnorm: 25033}
cefotaxime: {adult: 2 g IV q8h, child: 50 mg/kg IV q8h, newborn: 50 mg/kg IV q12h, rxnorm: 2186}
cefotetan: {adult: 2 g IV q12h, rxnorm: 2187}
cefoxitin: {adult: 2 g IV q6h, child: 30 mg/kg IV q6h, rxnorm: 2189}
cefpodoxime: {adult: 200 mg PO BID, child: 5 mg/kg PO BID, rxnorm: 20489}
ceftaroline: {adult: 600 mg IV q12h, since: 2010, rxnorm: 1040004}
ceftazidime: {adult: 2 g IV q8h, child: 50 mg/kg IV q8h, rxnorm: 2191, low_gfr: [1 g IV q24h]}
ceftriaxone: {adult: 1 g IV q24h, child: 50 mg/kg IV q24h, other_route: 500 mg IM once, adult_for: {meningitis: 2
      g IV q12h, infective_endocarditis: 2 g IV q24h, gonorrhea: 500 mg IM once, urethritis: 500 mg IM once, cervicitis: 500
      mg IM once, epididymitis: 500 mg IM once}, child_for: {meningitis: 50 mg/kg IV q12h}, rxnorm: 2193}
cefuroxime: {adult: 500 mg PO BID, child: 15 mg/kg PO BID, rxnorm: 2194}
celecoxib: {adult: 200 mg PO daily, rxnorm: 140587}
cephalexin: {adult: 500 mg PO QID, child: 12.5 mg/kg PO QID, rxnorm: 2231, low_gfr: [250 mg PO TID],
  child_long_term: 10 mg/kg PO daily}
cephalosporin: {usual: ceftriaxone}
certolizumab: {adult: 200 mg SC every 2 weeks, since: 2008, rxnorm: 709271}
cetirizine: {adult: 10 mg PO daily, child: 2.5 mg PO daily, rxnorm: 20610}
cetuximab: {adult: 250 mg/m2 IV weekly, since: 2004, rxnorm: 318341}
cevimeline: {adult: 30 mg PO TID, rxnorm: 44281}
chlorambucil: {rxnorm: 2346}
chloramphenicol: {rxnorm: 2348}
chlordiazepoxide: {adult: 50 mg PO q6h, rxnorm: 2356, long_term: 10 mg PO BID PRN}
chlorhexidine: {rxnorm: 2358}
chloroquine: {adult: 500 mg PO daily, rxnorm: 2393, long_term: 500 mg PO weekly}
chlorothiazide: {adult: 500 mg PO daily, child: 10 mg/kg PO BID, rxnorm: 2396}
chlorpheniramine: {adult: 4 mg PO q6h PRN, rxnorm: 2400, child: 0.09 mg/kg PO q6h PRN}
chlorpromazine: {adult: 50 mg PO TID, steps: [100 mg], rxnorm: 2403}
chlorpropamide: {adult: 250 mg PO daily, rxnorm: 2404}
chlorthalidone: {adult: 25 mg PO daily, steps: [50 mg], rxnorm: 2409}
cholecalciferol: {adult: 1000 units PO daily, steps: [2000 units], child: 400 units PO daily, newborn: 400 units
    PO daily, child_for: {rickets: 2000 units PO daily}, rxnorm: 2418}
cholestyramine: {adult: 4 g PO BID, rxnorm: 2447, child: 80 mg/kg PO TID}
cholinesterase_inhibitor: {usual: donepezil}
ciclopirox: {adult: 0.77% topical BID, rxnorm: 21090}
cidofovir: {rxnorm: 83171}
cilostazol: {adult: 100 mg PO BID, rxnorm: 21107}
cimetidine: {adult: 400 mg PO BID, rxnorm: 2541}
cinacalcet: {adult: 30 mg PO daily, since: 2004, rxnorm: 407990}
ciprofloxacin: {adult: 500 mg PO BID, child: 15 mg/kg PO BID, hospital: 400 mg IV q12h, adult_for: {otitis_externa: 4
  drops otic BID, bacterial_keratitis: 1 drop ophthalmic q2h, conjunctivitis: 1 drop ophthalmic QID,
  bacterial_conjunctivitis: 1 drop ophthalmic q6h, corneal_abrasion: 1 drop ophthalmic q6h}, rxnorm: 2551, low_gfr:
  [500 mg PO daily, 400 mg IV q24h], child_hospital: 10 mg/kg IV q12h}
cisatracurium: {rxnorm: 319864}
cisplatin: {adult: 75 mg/m2 IV every 3 weeks, rxnorm: 2555}
citalopram: {adult: 20 mg PO daily, steps: [40 mg], rxnorm: 2556}
cladribine: {adult: 0.1 mg/kg IV q24h, rxnorm: 44157}
clarithromycin: {adult: 500 mg PO BID, child: 7.5 mg/kg PO BID, rxnorm: 21212}
clevidipine: {adult: 2 mg/h IV continuous, since: 2008, rxnorm: 233603}
clindamycin: {adult: 300 mg PO QID, child: 10 mg/kg PO TID, hospital: 900 mg IV q8h, child_hospital: 10 mg/kg IV
    q8h, adult_for: {acne_vulgaris: 1% topical BID}, rxnorm: 2582}
clobetasol: {adult: 0.05% topical BID, rxnorm: 2590}
clofazimine: {adult: 50 mg PO daily, child: 1 mg/kg PO daily}
clomiphene: {adult: 50 mg PO daily, rxnorm: 2596}
clomipramine: {adult: 50 mg PO nightly, steps: [100 mg], rxnorm: 2597}
clonazepam: {adult: 0.5 mg PO BID, steps: [1 mg], rxnorm: 2598}
clonidine: {adult: 0.1 mg PO BID, steps: [0.2 mg], child: 0.05 mg PO nightly, rxnorm: 2599}
clopidogrel: {adult: 75 mg PO daily, rxnorm: 32968}
clotrimazole: {adult: 1% topical BID, rxnorm: 2623}
clozapine: {adult: 12.5 mg PO BID, long_term: 150 mg PO BID, rxnorm: 2626, titrated: true}
codeine: {adult: 30 mg PO q6h PRN, rxnorm: 2670}
colchicine: {adult: 0.6 mg PO BID, child: 0.3 mg PO BID, rxnorm: 2683, long_term: 0.6 mg PO daily, low_gfr: [0.3 mg PO
  daily]}
colesevelam: {adult: 1875 mg PO BID, rxnorm: 141626}
colestipol: {adult: 2 g PO BID, rxnorm: 2685}
colistin: {rxnorm: 2709}
combined_oral_contraceptive: {adult: 1 tablet PO daily}
conjugated_estrogens: {adult: 0.625 mg PO daily, hospital: 25 mg IV q6h, rxnorm: 4099}
covid_19_vaccine: {adult: 0.3 mL IM once, since: 2021}
cromolyn: {adult: 20 mg nebulized QID, child: 20 mg nebulized QID, rxnorm: 42612}
cryoprecipitate: {adult: 10 units IV once, child_hospital: 5 mL/kg IV once}
cyanocobalamin: {adult: 1000 mcg IM monthly, child: 100 mcg IM monthly, other_route: 1000 mcg PO daily, rxnorm: 11248,
  child_long_term: 500 mcg PO daily}
cyclobenzaprine: {adult: 5 mg PO TID PRN, rxnorm: 21949}
cyclopentolate: {adult: 1 drop ophthalmic TID, rxnorm: 3001}
cyclophosphamide: {adult: 15 mg/kg IV every 3 weeks, child: 15 mg/kg IV every 4 weeks, rxnorm: 3002}
cyclosporine: {adult: 100 mg PO BID, child: 2 mg/kg PO BID, rxnorm: 3008}
cyproheptadine: {adult: 4 mg PO TID, hospital: 12 mg PO once, rxnorm: 3013, child: 0.08 mg/kg PO TID}
cytarabine: {rxnorm: 3041}
dabigatran: {adult: 150 mg PO BID, since: 2010, rxnorm: 1037042}
dacarbazine: {rxnorm: 3098}
dactinomycin: {rxnorm: 3100}
dalteparin: {adult: 200 units/kg SC daily, rxnorm: 67109}
danazol: {adult: 200 mg PO BID, rxnorm: 3102}
dantrolene: {adult: 2.5 mg/kg IV once, child: 2.5 mg/kg IV once, rxnorm: 3105}
dapagliflozin: {adult: 10 mg PO daily, since: 2014, rxnorm: 1488564}
dapsone: {adult: 100 mg PO daily, rxnorm: 3108, child: 2 mg/kg PO daily}
daptomycin: {adult: 6 mg/kg IV q24h, since: 2003, rxnorm: 22299}
darbepoetin_alfa: {adult: 40 mcg SC every 4 weeks, rxnorm: 283838}
darunavir: {adult: 800 mg PO daily, since: 2006, rxnorm: 460132}
dasatinib: {adult: 100 mg PO daily, since: 2006, rxnorm: 475342}
daunorubicin: {rxnorm: 3109}
decongestant: {usual: pseudoephedrine}
deferasirox: {adult: 20 mg/kg PO daily, child: 20 mg/kg PO daily, since: 2006, rxnorm: 614373}
deferoxamine: {adult: 15 mg/kg/h IV continuous, child: 15 mg/kg/h IV continuous, rxnorm: 3131}
demeclocycline: {adult: 300 mg PO BID, rxnorm: 3154}
denosumab: {adult: 60 mg SC every 6 months, since: 2010, rxnorm: 993449}
desflurane: {rxnorm: 27340}
desipramine: {adult: 50 mg PO nightly, rxnorm: 3247}
desloratadine: {adult: 5 mg PO daily, rxnorm: 275635}
desmopressin: {adult: 0.1 mg PO BID, steps: [0.2 mg], child: 0.2 mg PO nightly, adult_for: {von_willebrand_disease: 0.3
      mcg/kg IV PRN, hemophilia_a: 0.3 mcg/kg IV PRN}, child_for: {von_willebrand_disease: 0.3 mcg/kg IV PRN, hemophilia_a: 0.3
      mcg/kg IV PRN}, rxnorm: 3251}
desvenlafaxine: {adult: 50 mg PO daily, since: 2008, rxnorm: 734064}
deutetrabenazine: {adult: 6 mg PO BID, steps: [12 mg], since: 2017, rxnorm: 1876905}
dexamethasone: {adult: 4 mg PO BID, child: 0.05 mg/kg PO BID, child_hospital: 0.15 mg/kg IV q6h,
  hospital: 10 mg IV q6h, adult_for: {croup: 16 mg PO once}, child_for: {croup: 0.6 mg/kg PO
  once}, rxnorm: 3264, long_term: 1 mg PO daily, child_long_term: 0.25 mg PO daily}
dexmedetomidine: {adult: 0.4 mcg/kg/h IV continuous, rxnorm: 48937}
dexrazoxane: {rxnorm: 42736}
dextroamphetamine: {adult: 10 mg PO daily, child: 5 mg PO daily, rxnorm: 3288}
dextromethorphan: {adult: 30 mg PO q8h PRN, rxnorm: 3289}
dextrose: {adult: 25 g IV once, child: 0.5 g/kg IV once, newborn: 0.2 g/kg IV once, rxnorm: 4850}
diazepam: {adult: 5 mg PO BID PRN, hospital: 10 mg IV q4h PRN, child_hospital: 0.2 mg/kg IV once, rxnorm: 3322,
  other_route: 10 mg PR PRN}
diazoxide: {adult: 100 mg PO TID, child: 3 mg/kg PO TID, newborn: 3 mg/kg PO TID, rxnorm: 3327}
diclofenac: {adult: 50 mg PO BID, other_route: 1% topical QID, rxnorm: 3355}
dicloxacillin: {adult: 500 mg PO QID, child: 6.25 mg/kg PO QID, rxnorm: 3356}
dicyclomine: {adult: 20 mg PO QID PRN, rxnorm: 3361}
didanosine: {adult: 400 mg PO daily, rxnorm: 3364}
diethylcarbamazine: {adult: 2 mg/kg PO TID, child: 2 mg/kg PO TID}
digoxin: {adult: 0.125 mg PO daily, child: 4 mcg/kg PO BID, rxnorm: 3407, low_gfr: [0.125 mg PO every 2 days]}
digoxin_immune_fab: {adult: 5 vials IV once, rxnorm: 203223}
diltiazem: {adult: 180 mg PO daily, steps: [240 mg], other_route: 0.25 mg/kg IV once, rxnorm: 3443}
dimenhydrinate: {adult: 50 mg PO q6h PRN, rxnorm: 3444}
dimercaprol: {adult: 3 mg/kg IM q4h, child: 3 mg/kg IM q4h, rxnorm: 3445}
dimethyl_fumarate: {adult: 240 mg PO BID, since: 2013, rxnorm: 1373478}
dinoprostone: {adult: 10 mg vaginal once, rxnorm: 3478}
diphenhydramine: {adult: 25 mg PO q6h PRN, child: 1 mg/kg PO q6h PRN, hospital: 50 mg IV once, child_hospital: 1 mg/kg
  IV once, rxnorm: 3498, other_route: 50 mg IM once}
diphenoxylate_atropine: {adult: 1 tablet PO QID PRN}
diphtheria_antitoxin: {adult: 40000 units IV once, child: 40000 units IV once}
dipyridamole: {adult: 75 mg PO QID, rxnorm: 3521}
direct_oral_anticoagulant: {usual: apixaban}
disopyramide: {adult: 150 mg PO QID, rxnorm: 3541}
disulfiram: {adult: 250 mg PO daily, rxnorm: 3554}
dobutamine: {adult: 2.5 mcg/kg/min IV continuous, child: 2.5 mcg/kg/min IV continuous, rxnorm: 3616}
docetaxel: {adult: 75 mg/m2 IV every 3 weeks, rxnorm: 72962}
docusate: {adult: 100 mg PO BID, rxnorm: 82003}
dofetilide: {adult: 250 mcg PO BID, rxnorm: 49247}
dolutegravir: {adult: 50 mg PO daily, since: 2013, rxnorm: 1433868}
domperidone: {adult: 10 mg PO TID}
donepezil: {adult: 5 mg PO nightly, steps: [10 mg], rxnorm: 135447}
dopamine_infusion: {adult: 5 mcg/kg/min IV continuous, child: 5 mcg/kg/min IV continuous, rxnorm: 3628}
dornase_alfa: {adult: 2.5 mg nebulized daily, child: 2.5 mg nebulized daily, rxnorm: 337623}
dorzolamide: {adult: 1 drop ophthalmic TID, rxnorm: 60207}
doxazosin: {adult: 2 mg PO nightly, steps: [4 mg], rxnorm: 49276}
doxepin: {adult: 25 mg PO nightly, rxnorm: 3638}
doxorubicin: {adult: 50 mg/m2 IV every 3 weeks, rxnorm: 3639}
doxycycline: {adult: 100 mg PO BID, child: 2.2 mg/kg PO BID, rxnorm: 3640, other_route: 100 mg IV q12h}
doxylamine: {adult: 25 mg PO nightly, rxnorm: 3642}
doxylamine_pyridoxine: {adult: 20-20 mg PO nightly, since: 2013, rxnorm: 1375947}
dpp4_inhibitor: {usual: sitagliptin}
dronabinol: {adult: 2.5 mg PO BID, rxnorm: 10402}
dronedarone: {adult: 400 mg PO BID, since: 2009, rxnorm: 233698}
dulaglutide: {adult: 0.75 mg SC weekly, steps: [1.5 mg], since: 2014, rxnorm: 1551291}
duloxetine: {adult: 30 mg PO daily, steps: [60 mg], since: 2004, rxnorm: 72625}
dupilumab: {adult: 300 mg SC every 2 weeks, since: 2017, rxnorm: 1876376}
dutasteride: {adult: 0.5 mg PO daily, rxnorm: 228790}
eculizumab: {adult: 900 mg IV every 2 weeks, since: 2007, rxnorm: 591781}
edoxaban: {adult: 60 mg PO daily, since: 2015, rxnorm: 1599538}
edrophonium: {rxnorm: 3752}
efavirenz: {adult: 600 mg PO nightly, rxnorm: 195085}
elexacaftor_tezacaftor_ivacaftor: {adult: 2 tablets PO daily, since: 2019, rxnorm: 2257010}
eltrombopag: {adult: 50 mg PO daily, since: 2008, rxnorm: 711942}
elvitegravir: {adult: 150 mg PO daily, since: 2012, rxnorm: 1306286}
emicizumab: {adult: 1.5 mg/kg SC weekly, child: 1.5 mg/kg SC weekly, since: 2017, rxnorm: 1989794}
emollient: {rxnorm: 8091, adult: 1 application topical BID}
empagliflozin: {adult: 10 mg PO daily, steps: [25 mg], since: 2014, rxnorm: 1545653}
emtricitabine: {adult: 200 mg PO daily, child: 6 mg/kg PO daily, since: 2003, rxnorm: 276237}
enalapril: {adult: 10 mg PO daily, steps: [20 mg], child: 0.08 mg/kg PO daily, rxnorm: 3827}
enfuvirtide: {adult: 90 mg SC BID, since: 2003, rxnorm: 139896}
enoxaparin: {adult: 1 mg/kg SC q12h, child: 1 mg/kg SC q12h, rxnorm: 67108, low_gfr: [1 mg/kg SC q24h]}
entacapone: {adult: 200 mg PO TID, rxnorm: 60307}
entecavir: {adult: 0.5 mg PO daily, since: 2005, rxnorm: 306266}
epinephrine: {adult: 0.3 mg IM once, child: 0.01 mg/kg IM once, adult_for: {cardiac_arrest: 1 mg IV q4min}, child_for: {
    cardiac_arrest: 0.01 mg/kg IV q4min, croup: 5 mg nebulized once}, sizes: [0.1, 0.15, 0.3], rxnorm: 3992}
epirubicin: {rxnorm: 3995}
eplerenone: {adult: 25 mg PO daily, steps: [50 mg], rxnorm: 298869}
epoetin_alfa: {adult: 4000 units SC 3 times weekly, child: 50 units/kg SC 3 times weekly, rxnorm: 105694}
epoprostenol: {rxnorm: 8814}
eptifibatide: {rxnorm: 75635}
ergocalciferol: {adult: 50000 units PO weekly, child: 2000 units PO daily, rxnorm: 4018}
ergotamine: {rxnorm: 4025}
erlotinib: {adult: 150 mg PO daily, since: 2005, rxnorm: 337525}
ertapenem: {adult: 1 g IV q24h, rxnorm: 325642}
erythromycin: {adult: 500 mg PO QID, child: 12.5 mg/kg PO QID, newborn: 12.5 mg/kg PO QID, rxnorm: 4053, adult_for:
  {bacterial_conjunctivitis: 0.5% ophthalmic QID, corneal_abrasion: 0.5% ophthalmic QID}}
escitalopram: {adult: 10 mg PO daily, steps: [20 mg], rxnorm: 321988}
esmolol: {adult: 50 mcg/kg/min IV continuous, rxnorm: 49737}
esomeprazole: {adult: 20 mg PO daily, steps: [40 mg], rxnorm: 283742}
estradiol: {adult: 1 mg PO daily, rxnorm: 4083}
estrogen_therapy: {usual: estradiol}
eszopiclone: {adult: 2 mg PO nightly PRN, since: 2005, rxnorm: 461016}
etanercept: {adult: 50 mg SC weekly, child: 0.8 mg/kg SC weekly, rxnorm: 214555}
ethacrynic_acid: {adult: 50 mg PO daily, rxnorm: 62349}
ethambutol: {adult: 1200 mg PO daily, child: 20 mg/kg PO daily, rxnorm: 4110}
ethinyl_estradiol: {rxnorm: 4124}
ethosuximide: {adult: 250 mg PO BID, steps: [500 mg], child: 7.5 mg/kg PO BID, rxnorm: 4135}
etomidate: {adult: 0.3 mg/kg IV once, rxnorm: 4177}
etonogestrel_implant: {adult: 68 mg subdermal every 3 years, since: 2006, rxnorm: 14584}
etoposide: {rxnorm: 4179}
everolimus: {adult: 10 mg PO daily, since: 2009, rxnorm: 141704}
evolocumab: {adult: 140 mg SC every 2 weeks, since: 2015, rxnorm: 1665684}
exemestane: {adult: 25 mg PO daily, rxnorm: 258494}
exenatide: {adult: 5 mcg SC BID, steps: [10 mcg], since: 2005, rxnorm: 60548}
ezetimibe: {adult: 10 mg PO daily, rxnorm: 341248}
factor_ix_concentrate: {adult: 50 units/kg IV PRN, child: 50 units/kg IV PRN, rxnorm: 4249}
factor_viii_concentrate: {adult: 25 units/kg IV PRN, child: 25 units/kg IV PRN, newborn: 25 units/kg IV PRN, rxnorm:
  4257}
famciclovir: {adult: 500 mg PO TID, rxnorm: 68099}
famotidine: {adult: 20 mg PO BID, child: 0.5 mg/kg PO BID, rxnorm: 4278, low_gfr: [10 mg PO daily], other_route: 20 mg
  IV q12h}
febuxostat: {adult: 40 mg PO daily, steps: [80 mg], since: 2009, rxnorm: 73689}
felodipine: {adult: 5 mg PO daily, steps: [10 mg], rxnorm: 4316}
fenofibrate: {adult: 145 mg PO daily, rxnorm: 8703}
fenoldopam: {adult: 0.1 mcg/kg/min IV continuous}
fentanyl: {adult: 25 mcg/h transdermal q72h, hospital: 50 mcg IV q1h PRN, child_hospital: 1 mcg/kg IV q1h PRN, rxnorm: 4337}
ferrous_sulfate: {adult: 325 mg PO daily, child: 15 mg/kg PO daily, rxnorm: 24947}
fexofenadine: {adult: 180 mg PO daily, child: 30 mg PO BID, rxnorm: 87636}
fibrate: {usual: fenofibrate}
fidaxomicin: {adult: 200 mg PO BID, since: 2011, rxnorm: 1111103}
filgrastim: {adult: 5 mcg/kg SC daily, child: 5 mcg/kg SC daily, rxnorm: 68442}
finasteride: {adult: 5 mg PO daily, adult_for: {androgenetic_alopecia: 1 mg PO daily}, rxnorm: 25025}
fingolimod: {adult: 0.5 mg PO daily, since: 2010, rxnorm: 1012892}
flecainide: {adult: 50 mg PO BID, steps: [100 mg], rxnorm: 4441}
fluconazole: {adult: 200 mg PO daily, child: 6 mg/kg PO daily, adult_for: {vulvovaginal_candidiasis: 150 mg PO once},
  rxnorm: 4450, other_route: 400 mg IV q24h, child_hospital: 12 mg/kg IV q24h, newborn: 6 mg/kg PO daily}
flucytosine: {adult: 25 mg/kg PO q6h, rxnorm: 4451, child: 25 mg/kg PO q6h}
fludarabine: {rxnorm: 24698}
fludrocortisone: {adult: 0.1 mg PO daily, child: 0.1 mg PO daily, newborn: 0.1 mg PO daily, rxnorm: 4452}
flumazenil: {adult: 0.2 mg IV once, child: 0.01 mg/kg IV once, rxnorm: 4457}
fluocinonide: {adult: 0.05% topical BID, rxnorm: 4462}
fluoroquinolone: {usual: ciprofloxacin}
fluorouracil: {adult: 400 mg/m2 IV every 2 weeks, other_route: 5% topical BID, adult_for: {actinic_keratosis: 5%
      topical BID}, rxnorm: 4492}
fluoxetine: {adult: 20 mg PO daily, steps: [40 mg, 60 mg], child: 10 mg PO daily, rxnorm: 4493}
fluphenazine: {adult: 2.5 mg PO BID, steps: [5 mg], rxnorm: 4496}
flutamide: {adult: 250 mg PO TID, rxnorm: 4508}
fluticasone: {adult: 110 mcg inhaled BID, steps: [220 mcg], child: 44 mcg inhaled BID, adult_for: {allergic_rhinitis:
  2 sprays intranasal daily, nasal_polyps: 2 sprays intranasal daily, sinusitis: 2 sprays intranasal daily,
  upper_airway_cough_syndrome: 2 sprays intranasal daily}, child_for: {allergic_rhinitis: 1 spray intranasal daily,
  acute_sinusitis: 1 spray intranasal daily, nasal_polyps: 1 spray intranasal daily, upper_airway_cough_syndrome: 1
  spray intranasal daily}, rxnorm: 41126}
fluticasone_salmeterol: {adult: 250-50 mcg inhaled BID, child: 100-50 mcg inhaled BID, rxnorm: 284635}
fluvoxamine: {adult: 50 mg PO nightly, steps: [100 mg], child: 25 mg PO nightly, rxnorm: 42355}
folic_acid: {adult: 1 mg PO daily, child: 1 mg PO daily, rxnorm: 4511, newborn: 50 mcg PO daily}
fomepizole: {adult: 15 mg/kg IV once, child: 15 mg/kg IV once, rxnorm: 15226}
fondaparinux: {adult: 7.5 mg SC daily, rxnorm: 321208}
formoterol: {adult: 20 mcg nebulized BID, rxnorm: 25255}
foscarnet: {adult: 90 mg/kg IV q12h, rxnorm: 33562}
fosfomycin: {adult: 3 g PO once, rxnorm: 4550}
fosinopril: {adult: 10 mg PO daily, steps: [20 mg], rxnorm: 50166}
fosphenytoin: {adult: 20 mg/kg IV once, child: 20 mg/kg IV once, rxnorm: 72236}
fresh_frozen_plasma: {adult: 4 units IV once, child: 10 mL/kg IV once, newborn: 10 mL/kg IV once}
furosemide: {adult: 20 mg PO daily, steps: [40 mg, 80 mg], child: 1 mg/kg PO BID, hospital: 40 mg IV q12h,
  child_hospital: 1 mg/kg IV q12h, newborn: 1 mg/kg PO daily, rxnorm: 4603, long_term: 40 mg PO daily, titrated: true,
  newborn_hospital: 1 mg/kg IV q12h}
gabapentin: {adult: 300 mg PO TID, steps: [600 mg], child: 5 mg/kg PO TID, rxnorm: 25480, low_gfr: [300 mg PO
  nightly]}
galantamine: {adult: 4 mg PO BID, steps: [8 mg], rxnorm: 4637}
ganciclovir: {adult: 5 mg/kg IV q12h, child: 5 mg/kg IV q12h, newborn: 6 mg/kg IV q12h, rxnorm: 4678, low_gfr: [1.25
  mg/kg IV q24h]}
gemcitabine: {adult: 1000 mg/m2 IV weekly, rxnorm: 12574}
gemfibrozil: {adult: 600 mg PO BID, rxnorm: 4719}
gentamicin: {adult: 5 mg/kg IV q24h, newborn: 4 mg/kg IV q24h, rxnorm: 1596450, child: 2.5 mg/kg IV q8h, low_gfr: [2
  mg/kg IV then by levels]}
ginkgo_biloba: {adult: 120 mg PO daily}
glatiramer: {adult: 20 mg SC daily, rxnorm: 214582}
glecaprevir_pibrentasvir: {adult: 300-120 mg PO daily, since: 2017, rxnorm: 1940702}
glimepiride: {adult: 2 mg PO daily, steps: [4 mg], rxnorm: 25789}
glipizide: {adult: 5 mg PO daily, steps: [10 mg], rxnorm: 4821}
glp1_agonist: {usual: liraglutide}
glucagon: {adult: 1 mg IM once, child: 0.03 mg/kg IM once, sizes: [0.5, 1], other_route: 5 mg IV once, rxnorm: 4832}
glyburide: {adult: 2.5 mg PO daily, steps: [5 mg], rxnorm: 4815}
glycopyrrolate: {adult: 1 mg PO BID, rxnorm: 1546438}
gnrh_agonist: {usual: leuprolide}
golimumab: {adult: 50 mg SC monthly, since: 2009, rxnorm: 819300}
goserelin: {adult: 3.6 mg SC monthly, rxnorm: 50610}
granisetron: {adult: 1 mg PO BID, rxnorm: 26237}
griseofulvin: {adult: 500 mg PO daily, child: 20 mg/kg PO daily, rxnorm: 5021}
guaifenesin: {adult: 600 mg PO BID PRN, rxnorm: 5032}
guanfacine: {adult: 1 mg PO daily, steps: [2 mg], child: 1 mg PO daily, rxnorm: 40114}
h2_blocker: {usual: famotidine}
haemophilus_influenzae_type_b_vaccine: {adult: 0.5 mL IM once, child: 0.5 mL IM once}
half_normal_saline: {adult: 100 mL/h IV continuous, rxnorm: 9863, child_hospital: 3 mL/kg/h IV continuous}
haloperidol: {adult: 2 mg PO BID, steps: [5 mg], hospital: 2 mg IM q6h PRN, child: 0.5 mg PO daily, rxnorm: 5093}
hemin: {adult: 3 mg/kg IV q24h, rxnorm: 5175}
heparin: {adult: 18 units/kg/h IV continuous, child: 20 units/kg/h IV continuous, other_route: 5000 units SC q8h,
  adult_for: {myocardial_infarction: 12 units/kg/h IV continuous, acute_coronary_syndrome: 12 units/kg/h IV
  continuous}, rxnorm: 5224, long_term: 5000 units SC q8h, titrated: true}
hepatitis_a_vaccine: {adult: 1 mL IM once, child: 0.5 mL IM once}
hepatitis_b_immune_globulin: {adult: 0.06 mL/kg IM once, newborn: 0.5 mL IM once, rxnorm: 26744}
hepatitis_b_vaccine: {adult: 1 mL IM once, child: 0.5 mL IM once, newborn: 0.5 mL IM once}
hpv_vaccine: {adult: 0.5 mL IM once, child: 0.5 mL IM once, since: 2006}
hydralazine: {adult: 25 mg PO TID, steps: [50 mg], hospital: 10 mg IV q6h PRN, rxnorm: 5470}
hydrochlorothiazide: {adult: 12.5 mg PO daily, steps: [25 mg], child: 1 mg/kg PO daily, rxnorm: 5487}
hydrocodone: {adult: 5 mg PO q6h PRN, rxnorm: 5489}
hydrocortisone: {adult: 10 mg PO BID, child: 0.15 mg/kg PO TID, newborn: 0.3 mg/kg PO TID, hospital: 50 mg IV q6h,
  child_hospital: 1 mg/kg IV q6h, other_route: 1% topical BID, rxnorm: 5492, newborn_hospital: 2 mg/kg IV q6h}
hydromorphone: {adult: 2 mg PO q4h PRN, hospital: 0.5 mg IV q3h PRN, child_hospital: 0.01 mg/kg IV q3h PRN, rxnorm: 3423}
hydroquinone: {adult: 4% topical BID, rxnorm: 5509}
hydroxocobalamin: {adult: 5 g IV once, child: 70 mg/kg IV once, other_route: 1000 mcg IM monthly, rxnorm: 5514,
  long_term: 1000 mcg IM monthly}
hydroxychloroquine: {adult: 200 mg PO daily, steps: [300 mg], child: 5 mg/kg PO daily, rxnorm: 5521}
hydroxyurea: {adult: 1000 mg PO daily, steps: [1500 mg], child: 20 mg/kg PO daily, rxnorm: 5552}
hydroxyzine: {adult: 25 mg PO TID PRN, child: 0.5 mg/kg PO TID PRN, rxnorm: 5553}
hyoscyamine: {adult: 0.125 mg SL q4h PRN, rxnorm: 153970}
hypertonic_saline: {adult: 100 mL IV once, child: 2 mL/kg IV once, rxnorm: 9863}
ibandronate: {adult: 150 mg PO monthly, since: 2005, rxnorm: 115264}
ibrutinib: {adult: 420 mg PO daily, since: 2014, rxnorm: 1442981}
ibuprofen: {adult: 400 mg PO q6h PRN, steps: [600 mg], child: 10 mg/kg PO q6h PRN, adult_for: {acute_pericarditis: 600
      mg PO TID}, rxnorm: 5640}
ibutilide: {rxnorm: 41289}
icatibant: {adult: 30 mg SC once, since: 2011, rxnorm: 1148138}
idarubicin: {rxnorm: 5650}
idarucizumab: {adult: 5 g IV once, since: 2015, rxnorm: 1716191}
idursulfase: {adult: 0.5 mg/kg IV weekly, child: 0.5 mg/kg IV weekly, since: 2006, rxnorm: 644101}
ifosfamide: {rxnorm: 5657}
imatinib: {adult: 400 mg PO daily, rxnorm: 282388}
imiglucerase: {adult: 60 units/kg IV every 2 weeks, child: 60 units/kg IV every 2 weeks, rxnorm: 84959}
imipenem: {adult: 500 mg IV q6h, rxnorm: 5690}
imipramine: {adult: 50 mg PO nightly, child: 25 mg PO nightly, rxnorm: 5691}
imiquimod: {adult: 5% topical 3 times weekly, rxnorm: 59943}
immune_globulin: {usual: intravenous_immunoglobulin}
indapamide: {adult: 1.25 mg PO daily, steps: [2.5 mg], rxnorm: 5764}
indinavir: {adult: 800 mg PO q8h}
indomethacin: {adult: 50 mg PO TID, newborn: 0.2 mg/kg IV q12h, rxnorm: 5781, long_term: 25 mg PO BID, child: 0.5
  mg/kg PO TID}
infliximab: {adult: 5 mg/kg IV every 8 weeks, child: 5 mg/kg IV every 8 weeks, rxnorm: 191831}
influenza_vaccine: {adult: 0.5 mL IM once, child: 0.5 mL IM once}
inhaled_corticosteroid: {usual: fluticasone}
inhaled_nitric_oxide: {adult: 20 ppm inhaled continuous, newborn: 20 ppm inhaled continuous, rxnorm: 7442}
insulin: {adult: 0.2 units/kg SC nightly, child: 0.25 units/kg SC nightly, adult_for: {diabetic_ketoacidosis: 0.1
      units/kg/h IV continuous, hyperosmolar_hyperglycemic_state: 0.05 units/kg/h IV continuous, hyperkalemia: 10
      units IV once}, child_for: {diabetic_ketoacidosis: 0.05 units/kg/h IV continuous}}
insulin_aspart: {adult: 4 units SC with meals, steps: [6 units, 8 units], child: 0.08 units/kg SC with meals, rxnorm: 51428}
insulin_detemir: {adult: 10 units SC nightly, steps: [16 units, 22 units], since: 2005, rxnorm: 139825}
insulin_glargine: {adult: 10 units SC nightly, steps: [16 units, 22 units, 28 units], child: 0.25 units/kg SC nightly,
  rxnorm: 274783}
insulin_lispro: {adult: 4 units SC with meals, steps: [6 units, 8 units], child: 0.08 units/kg SC with meals, rxnorm: 86009}
integrase_inhibitor: {usual: raltegravir}
interferon_alfa: {adult: 3 million units SC 3 times weekly, rxnorm: 5880}
interferon_beta: {adult: 30 mcg IM weekly, rxnorm: 75917}
interferon_gamma_1b: {adult: 1.5 mcg/kg SC 3 times weekly, child: 1.5 mcg/kg SC 3 times weekly, rxnorm: 5882}
intravenous_fluids: {usual: normal_saline}
intravenous_immunoglobulin: {adult: 0.4 g/kg IV every 4 weeks, child: 0.4 g/kg IV every 4 weeks, hospital: 0.4 g/kg
    IV q24h, child_hospital: 0.4 g/kg IV q24h, newborn: 1 g/kg IV once, child_for: {kawasaki_disease: 2 g/kg IV
      once, immune_thrombocytopenia: 1 g/kg IV once}, adult_for: {immune_thrombocytopenia: 1 g/kg IV once}, rxnorm: 5666}
ipilimumab: {adult: 3 mg/kg IV every 3 weeks, since: 2011, rxnorm: 1094833}
ipratropium: {adult: 2 puffs inhaled QID, hospital: 0.5 mg nebulized q6h, child_hospital: 0.25 mg nebulized q6h,
  rxnorm: 7213}
irbesartan: {adult: 150 mg PO daily, steps: [300 mg], rxnorm: 83818}
irinotecan: {adult: 180 mg/m2 IV every 2 weeks, rxnorm: 51499}
iron_sucrose: {adult: 200 mg IV weekly, rxnorm: 24909}
isocarboxazid: {rxnorm: 6011}
isoflurane: {rxnorm: 6026}
isoniazid: {adult: 300 mg PO daily, child: 10 mg/kg PO daily, rxnorm: 6038}
isoproterenol: {rxnorm: 6054}
isosorbide_dinitrate: {adult: 20 mg PO TID, rxnorm: 6058}
isosorbide_mononitrate: {adult: 30 mg PO daily, steps: [60 mg], rxnorm: 6057}
isotretinoin: {adult: 40 mg PO daily, rxnorm: 6064}
itraconazole: {adult: 200 mg PO BID, child: 5 mg/kg PO BID, rxnorm: 28031}
ivabradine: {adult: 5 mg PO BID, since: 2015, rxnorm: 1649480}
ivacaftor: {adult: 150 mg PO BID, since: 2012, rxnorm: 1243041}
ivermectin: {adult: 0.2 mg/kg PO once, child: 0.2 mg/kg PO once, rxnorm: 6069}
ketamine: {adult: 1 mg/kg IV once, child: 1 mg/kg IV once, rxnorm: 6130}
ketoconazole: {adult: 2% topical daily, other_route: 200 mg PO BID, adult_for: {cushing_syndrome: 200 mg PO BID},
  rxnorm: 6135}
ketorolac: {adult: 15 mg IV q6h PRN, child: 0.5 mg/kg IV q6h PRN, rxnorm: 35827}
labetalol: {adult: 200 mg PO BID, steps: [300 mg], hospital: 20 mg IV q10min PRN up to 3 doses, rxnorm: 6185, child: 1 mg/kg PO BID,
  child_hospital: 0.2 mg/kg IV q10min PRN up to 3 doses}
lacosamide: {adult: 100 mg PO BID, since: 2009, rxnorm: 623400}
lactase_supplement: {adult: 9000 units PO with meals, child: 3000 units PO with meals, rxnorm: 41397}
lactated_ringer_solution: {adult: 1 L IV once, child: 20 mL/kg IV once, newborn: 10 mL/kg IV once}
lactulose: {adult: 20 g PO TID, child: 0.7 g/kg PO daily, rxnorm: 6218}
lamivudine: {adult: 300 mg PO daily, child: 4 mg/kg PO BID, rxnorm: 68244}
lamotrigine: {adult: 25 mg PO daily, long_term: 100 mg PO BID, child: 0.3 mg/kg PO daily, rxnorm: 28439, titrated:
  true, child_long_term: 2 mg/kg PO BID}
lansoprazole: {adult: 30 mg PO daily, child: 1 mg/kg PO daily, rxnorm: 17128}
laronidase: {adult: 0.58 mg/kg IV weekly, child: 0.58 mg/kg IV weekly, since: 2003, rxnorm: 392509}
latanoprost: {adult: 1 drop ophthalmic nightly, rxnorm: 43611}
laxative: {usual: polyethylene_glycol}
ledipasvir_sofosbuvir: {adult: 90-400 mg PO daily, since: 2014, rxnorm: 1591942}
leflunomide: {adult: 20 mg PO daily, rxnorm: 27169}
lenalidomide: {adult: 25 mg PO daily, since: 2006, rxnorm: 342369}
letrozole: {adult: 2.5 mg PO daily, rxnorm: 72965}
leucovorin: {adult: 15 mg PO daily, child: 10 mg PO 3 times weekly, newborn: 10 mg PO 3 times weekly, rxnorm: 6313}
leuprolide: {adult: 7.5 mg IM monthly, child: 7.5 mg IM monthly, adult_for: {endometriosis: 3.75 mg IM monthly,
    uterine_leiomyoma: 3.75 mg IM monthly}, rxnorm: 42375}
levalbuterol: {adult: 2 puffs inhaled q4h PRN, child: 2 puffs inhaled q4h PRN, rxnorm: 237159}
levetiracetam: {adult: 500 mg PO BID, steps: [750 mg, 1000 mg], child: 10 mg/kg PO BID, newborn: 10 mg/kg IV q12h,
  rxnorm: 114477, low_gfr: [250 mg PO BID], other_route: 1000 mg IV q12h, child_hospital: 20 mg/kg IV q12h}
levocarnitine: {adult: 990 mg PO BID, child: 25 mg/kg PO BID, newborn: 25 mg/kg PO BID, rxnorm: 42955}
levofloxacin: {adult: 750 mg PO daily, hospital: 750 mg IV q24h, rxnorm: 82122, low_gfr: [500 mg PO q48h, 500 mg IV
  q48h], child: 10 mg/kg PO daily}
levonorgestrel: {adult: 1.5 mg PO once, rxnorm: 6373}
levonorgestrel_intrauterine_device: {adult: 52 mg intrauterine every 5 years, rxnorm: 6373}
levothyroxine: {adult: 50 mcg PO daily, child: 4 mcg/kg PO daily, infant: 10 mcg/kg PO daily,
  newborn: 12 mcg/kg PO daily, other_route: 200 mcg IV
  once, rxnorm: 10582, steps: [75 mcg, 100 mcg, 125 mcg, 150 mcg], long_term: 100 mcg PO daily, titrated: true,
  adult_for: {thyroid_cancer: 125 mcg PO daily, hyperthyroidism: 100 mcg PO daily, goiter: 100 mcg PO daily,
  postprocedural_hypothyroidism: 100 mcg PO daily}}
lidocaine: {adult: 5% topical daily, other_route: 100 mg IV once, rxnorm: 6387}
linaclotide: {adult: 145 mcg PO daily, since: 2012, rxnorm: 1307404}
linagliptin: {adult: 5 mg PO daily, since: 2011, rxnorm: 1100699}
linezolid: {adult: 600 mg PO BID, child: 10 mg/kg PO TID, rxnorm: 190376, other_route: 600 mg IV q12h}
liothyronine: {adult: 25 mcg PO daily, rxnorm: 10814}
lipid_emulsion: {adult: 1.5 mL/kg IV once}
lipid_lowering_drug: {usual: atorvastatin}
liraglutide: {adult: 1.2 mg SC daily, steps: [1.8 mg], since: 2010, rxnorm: 475968}
lisdexamfetamine: {adult: 30 mg PO daily, steps: [50 mg], child: 20 mg PO daily, since: 2007, rxnorm: 700810}
lisinopril: {adult: 10 mg PO daily, steps: [20 mg, 40 mg], child: 0.07 mg/kg PO daily, rxnorm: 29046}
lithium: {adult: 300 mg PO BID, steps: [450 mg], rxnorm: 6448}
loop_diuretic: {usual: furosemide}
loperamide: {adult: 2 mg PO QID PRN, rxnorm: 6468}
lopinavir: {adult: 400 mg PO BID, rxnorm: 195088}
loratadine: {adult: 10 mg PO daily, child: 5 mg PO daily, rxnorm: 28889}
lorazepam: {adult: 0.5 mg PO BID PRN, steps: [1 mg], hospital: 2 mg IV q4h PRN, child_hospital: 0.1 mg/kg IV once,
  child: 0.05 mg/kg PO q8h PRN, adult_for: {status_epilepticus: 4 mg IV once}, child_for: {status_epilepticus: 0.1
      mg/kg IV once}, rxnorm: 6470}
losartan: {adult: 50 mg PO daily, steps: [100 mg], child: 0.7 mg/kg PO daily, rxnorm: 52175}
lovastatin: {adult: 20 mg PO nightly, steps: [40 mg], rxnorm: 6472}
low_molecular_weight_heparin: {usual: enoxaparin}
lubiprostone: {adult: 24 mcg PO BID, since: 2006, rxnorm: 623033}
lurasidone: {adult: 40 mg PO daily, since: 2011, rxnorm: 1040028}
macrolide: {usual: azithromycin}
magnesium_citrate: {adult: 296 mL PO once, rxnorm: 52356}
magnesium_hydroxide: {adult: 30 mL PO daily PRN, rxnorm: 6581}
magnesium_oxide: {adult: 400 mg PO daily, rxnorm: 6582, child: 10 mg/kg PO BID}
magnesium_sulfate: {adult: 2 g IV once, child: 40 mg/kg IV once, adult_for: {preeclampsia: 2 g/h IV continuous,
    eclampsia: 2 g/h IV continuous, hellp_syndrome: 2 g/h IV continuous}, rxnorm: 6585}
mannitol: {adult: 1 g/kg IV once, child: 0.5 g/kg IV once, rxnorm: 6628}
maoi: {usual: phenelzine}
maraviroc: {adult: 300 mg PO BID, since: 2007, rxnorm: 620216}
mebendazole: {adult: 100 mg PO BID, child: 100 mg PO BID, adult_for: {enterobiasis: 100 mg PO once}, child_for: {
    enterobiasis: 100 mg PO once}, rxnorm: 6672}
meclizine: {adult: 25 mg PO TID PRN, rxnorm: 6676}
medroxyprogesterone: {adult: 10 mg PO daily, other_route: 150 mg IM every 3 months, rxnorm: 6691}
mefloquine: {adult: 250 mg PO weekly, rxnorm: 6694}
megestrol: {adult: 400 mg PO daily, rxnorm: 6703}
melarsoprol: {adult: 2.2 mg/kg IV q24h, child: 2.2 mg/kg IV q24h}
melatonin: {adult: 3 mg PO nightly, child: 1 mg PO nightly, rxnorm: 6711}
meloxicam: {adult: 7.5 mg PO daily, steps: [15 mg], rxnorm: 41493}
melphalan: {rxnorm: 6718}
memantine: {adult: 5 mg PO BID, steps: [10 mg], since: 2004, rxnorm: 6719}
meningococcal_vaccine: {adult: 0.5 mL IM once, child: 0.5 mL IM once}
meperidine: {adult: 50 mg IM q4h PRN, rxnorm: 6754}
mepolizumab: {adult: 100 mg SC every 4 weeks, since: 2015, rxnorm: 1720597}
mercaptopurine: {adult: 50 mg PO daily, child: 1.5 mg/kg PO daily, rxnorm: 103}
meropenem: {adult: 1 g IV q8h, child: 20 mg/kg IV q8h, rxnorm: 29561, low_gfr: [500 mg IV q12h]}
mesalamine: {adult: 2.4 g PO daily, steps: [4.8 g], child: 25 mg/kg PO BID, rxnorm: 52582, other_route: 4 g PR
  nightly}
mesna: {rxnorm: 44}
metformin: {adult: 500 mg PO BID, steps: [850 mg, 1000 mg], child: 500 mg PO daily, rxnorm: 6809}
methadone: {adult: 30 mg PO daily, steps: [60 mg], newborn: 0.05 mg/kg PO q6h, rxnorm: 6813}
methimazole: {adult: 10 mg PO daily, steps: [20 mg], child: 0.25 mg/kg PO daily, rxnorm: 6835}
methocarbamol: {adult: 750 mg PO TID PRN, rxnorm: 6845}
methotrexate: {adult: 15 mg PO weekly, steps: [20 mg], child: 0.4 mg/kg PO weekly, adult_for: {ectopic_pregnancy: 1
      mg/kg IM once, choriocarcinoma: 1 mg/kg IM weekly}, rxnorm: 6851}
methyldopa: {adult: 250 mg PO BID, steps: [500 mg], rxnorm: 6876}
methylene_blue: {adult: 1 mg/kg IV once, child: 1 mg/kg IV once, newborn: 1 mg/kg IV once, rxnorm: 6878}
methylergonovine: {adult: 0.2 mg IM once, rxnorm: 6883}
methylphenidate: {adult: 10 mg PO BID, steps: [20 mg], child: 5 mg PO BID, rxnorm: 6901}
methylprednisolone: {adult: 60 mg IV q24h, child: 1 mg/kg IV q12h, long_term: 4 mg PO daily, adult_for:
  {multiple_sclerosis: 1000 mg IV q24h, optic_neuritis: 1000 mg IV q24h, transverse_myelitis: 1000 mg IV q24h,
  giant_cell_arteritis: 1000 mg IV q24h}, rxnorm: 6902, child_long_term: 2 mg PO daily}
metoclopramide: {adult: 5 mg PO TID, steps: [10 mg], hospital: 10 mg IV q6h PRN, rxnorm: 6915, child: 0.1 mg/kg PO q8h
  PRN, child_hospital: 0.1 mg/kg IV q8h PRN}
metolazone: {adult: 2.5 mg PO daily, steps: [5 mg], rxnorm: 6916}
metoprolol: {adult: 25 mg PO BID, steps: [50 mg, 100 mg], child: 0.5 mg/kg PO BID, rxnorm: 6918}
metronidazole: {adult: 500 mg PO BID, child: 10 mg/kg PO TID, hospital: 500 mg IV q8h, child_hospital: 10 mg/kg
    IV q8h, newborn: 7.5 mg/kg IV q12h, adult_for: {rosacea: 0.75% topical BID}, rxnorm: 6922}
metyrapone: {adult: 250 mg PO TID, rxnorm: 6923}
mexiletine: {adult: 200 mg PO TID, rxnorm: 6926}
micafungin: {adult: 100 mg IV q24h, since: 2005, rxnorm: 325887, child_hospital: 2 mg/kg IV q24h}
miconazole: {adult: 2% topical BID, rxnorm: 6932}
midazolam: {adult: 2 mg IV once, child: 0.1 mg/kg IV once, rxnorm: 6960, newborn: 0.05 mg/kg IV q4h PRN}
midodrine: {adult: 5 mg PO TID, steps: [10 mg], rxnorm: 6963}
mifepristone: {adult: 200 mg PO once, rxnorm: 6964}
milnacipran: {adult: 50 mg PO BID, since: 2009, rxnorm: 588250}
milrinone: {adult: 0.25 mcg/kg/min IV continuous, rxnorm: 52769}
miltefosine: {adult: 50 mg PO TID, since: 2014, rxnorm: 1494066}
minocycline: {adult: 100 mg PO BID, rxnorm: 6980}
minoxidil: {adult: 5% topical BID, rxnorm: 6984}
mirabegron: {adult: 25 mg PO daily, steps: [50 mg], since: 2012, rxnorm: 1300786}
mirtazapine: {adult: 15 mg PO nightly, steps: [30 mg], rxnorm: 15996}
misoprostol: {adult: 800 mcg vaginal once, other_route: 200 mcg PO QID, rxnorm: 42331, long_term: 200 mcg PO QID}
mitomycin: {rxnorm: 632}
mitotane: {rxnorm: 7004}
mmr_vaccine: {adult: 0.5 mL SC once, child: 0.5 mL SC once}
modafinil: {adult: 200 mg PO daily, rxnorm: 30125}
mometasone: {adult: 220 mcg inhaled daily, rxnorm: 108118, child: 110 mcg inhaled daily}
montelukast: {adult: 10 mg PO nightly, child: 4 mg PO nightly, rxnorm: 88249}
morphine: {adult: 15 mg PO q4h PRN, hospital: 4 mg IV q4h PRN, child: 0.2 mg/kg PO q4h PRN, child_hospital: 0.05 mg/kg
  IV q4h PRN, newborn: 0.04 mg/kg PO q4h, rxnorm: 7052, long_term: 15 mg PO q12h, titrated: true, low_gfr: [2 mg IV
  q6h PRN, 7.5 mg PO q8h PRN]}
moxifloxacin: {adult: 400 mg PO daily, adult_for: {bacterial_keratitis: 1 drop ophthalmic q2h, conjunctivitis: 1
      drop ophthalmic TID}, rxnorm: 139462}
multivitamin: {adult: 1 tablet PO daily, child: 1 mL PO daily, newborn: 1 mL PO daily}
mupirocin: {adult: 2% topical TID, rxnorm: 42372}
muscle_relaxant: {usual: cyclobenzaprine}
mycophenolate: {adult: 1000 mg PO BID, child: 15 mg/kg PO BID, rxnorm: 68149}
n_acetylcysteine: {adult: 6.25 mg/kg/h IV continuous, child: 6.25 mg/kg/h IV continuous, long_term: 400 mg nebulized
  BID, child_long_term: 200 mg nebulized BID}
nadolol: {adult: 40 mg PO daily, steps: [80 mg], child: 1 mg/kg PO daily, rxnorm: 7226}
nafcillin: {adult: 2 g IV q4h, child: 37.5 mg/kg IV q6h, newborn: 25 mg/kg IV q8h, rxnorm: 7233}
naloxone: {adult: 0.4 mg IV q3min PRN, child: 0.1 mg/kg IV q3min PRN, rxnorm: 7242}
naltrexone: {adult: 50 mg PO daily, rxnorm: 7243}
naproxen: {adult: 500 mg PO BID, child: 5 mg/kg PO BID, rxnorm: 7258}
natalizumab: {adult: 300 mg IV every 4 weeks, since: 2005, rxnorm: 354770}
nateglinide: {adult: 120 mg PO TID, rxnorm: 274332}
nebivolol: {adult: 5 mg PO daily, steps: [10 mg], since: 2008, rxnorm: 31555}
neomycin: {rxnorm: 7299}
neostigmine: {adult: 2 mg IV once, rxnorm: 7315}
nevirapine: {adult: 200 mg PO BID, rxnorm: 53654}
niacin: {adult: 500 mg PO nightly, rxnorm: 7393}
nicardipine: {adult: 5 mg/h IV continuous, rxnorm: 7396, child_hospital: 0.5 mcg/kg/min IV continuous}
nicotinamide: {adult: 100 mg PO TID, child: 25 mg PO TID, rxnorm: 7405}
nicotine_replacement_therapy: {adult: 21 mg transdermal daily, rxnorm: 7407}
nifedipine: {adult: 30 mg PO daily, steps: [60 mg], rxnorm: 7417}
nifurtimox: {rxnorm: 7421}
nilotinib: {adult: 300 mg PO BID, since: 2007, rxnorm: 662281}
nimodipine: {adult: 60 mg PO q4h, rxnorm: 7426}
nintedanib: {adult: 150 mg PO BID, since: 2014, rxnorm: 1592737}
nirmatrelvir_ritonavir: {adult: 300-100 mg PO BID, since: 2022}
nitazoxanide: {adult: 500 mg PO BID, child: 7.5 mg/kg PO BID, rxnorm: 31819}
nitisinone: {adult: 0.5 mg/kg PO BID, child: 0.5 mg/kg PO BID, newborn: 0.5 mg/kg PO BID, rxnorm: 61805}
nitrate: {usual: isosorbide_mononitrate}
nitrofurantoin: {adult: 100 mg PO BID, child: 1.5 mg/kg PO QID, rxnorm: 7454, long_term: 50 mg PO nightly,
  child_long_term: 1.5 mg/kg PO nightly}
nitroglycerin: {adult: 0.4 mg SL q5min PRN up to 3 doses, other_route: 10 mcg/min IV continuous, rxnorm: 4917}
nitroprusside: {adult: 0.3 mcg/kg/min IV continuous, rxnorm: 7476}
nitrous_oxide: {rxnorm: 7486}
nivolumab: {adult: 240 mg IV every 2 weeks, since: 2015, rxnorm: 1597876}
norepinephrine: {adult: 0.05 mcg/kg/min IV continuous, child: 0.05 mcg/kg/min IV continuous, rxnorm: 7512}
norethindrone: {adult: 0.35 mg PO daily, rxnorm: 7514}
norfloxacin: {rxnorm: 7517}
normal_saline: {adult: 1 L IV once, child: 20 mL/kg IV once, newborn: 10 mL/kg IV once, rxnorm: 9863}
nortriptyline: {adult: 25 mg PO nightly, steps: [50 mg], rxnorm: 7531}
nph_insulin: {adult: 10 units SC BID, steps: [14 units], rxnorm: 1605101}
nsaid: {usual: ibuprofen}
nusinersen: {adult: 12 mg intrathecal every 4 months, child: 12 mg intrathecal every 4 months, newborn: 12 mg intrathecal
    every 4 months, since: 2017, rxnorm: 1863556}
nystatin: {adult: 500000 units PO QID, child: 200000 units PO QID, newborn: 100000 units PO QID, other_route: 1
    application topical BID, rxnorm: 7597}
ocrelizumab: {adult: 600 mg IV every 6 months, since: 2017, rxnorm: 1876366}
octreotide: {adult: 100 mcg SC TID, hospital: 50 mcg/h IV continuous, rxnorm: 7617, long_term: 100 mcg SC TID,
  child_hospital: 1 mcg/kg/h IV continuous}
ofloxacin: {adult: 300 mg PO BID, adult_for: {otitis_externa: 5 drops otic daily, bacterial_keratitis: 1 drop ophthalmic
      q2h}, rxnorm: 7623}
olanzapine: {adult: 10 mg PO nightly, steps: [15 mg], rxnorm: 61381}
olaparib: {adult: 300 mg PO BID, since: 2015, rxnorm: 1597582}
olmesartan: {adult: 20 mg PO daily, steps: [40 mg], rxnorm: 321064}
olopatadine: {adult: 1 drop ophthalmic BID, rxnorm: 135391}
omalizumab: {adult: 300 mg SC every 4 weeks, since: 2003, rxnorm: 302379}
omega_3_fatty_acids: {adult: 2 g PO BID, rxnorm: 484348}
omeprazole: {adult: 20 mg PO daily, steps: [40 mg], child: 1 mg/kg PO daily, rxnorm: 7646, newborn: 0.7 mg/kg PO
  daily}
ondansetron: {adult: 4 mg PO q8h PRN, child: 0.15 mg/kg PO q8h PRN, hospital: 4 mg IV q6h PRN, child_hospital: 0.15
    mg/kg IV q8h PRN, rxnorm: 26225}
opioid: {usual: oxycodone}
oral_contraceptive: {adult: 1 tablet PO daily}
oral_rehydration_solution: {adult: 250 mL PO after each loose stool, child: 10 mL/kg PO after each loose stool}
orlistat: {adult: 120 mg PO TID, rxnorm: 37925}
oseltamivir: {adult: 75 mg PO BID, child: 3 mg/kg PO BID, rxnorm: 260101, low_gfr: [30 mg PO daily]}
osimertinib: {adult: 80 mg PO daily, since: 2016, rxnorm: 1721560}
oxacillin: {adult: 2 g IV q4h, child: 37.5 mg/kg IV q6h, rxnorm: 7773}
oxaliplatin: {adult: 85 mg/m2 IV every 2 weeks, rxnorm: 32592}
oxandrolone: {rxnorm: 7779}
oxazepam: {adult: 15 mg PO TID, rxnorm: 7781}
oxcarbazepine: {adult: 300 mg PO BID, steps: [600 mg], child: 5 mg/kg PO BID, rxnorm: 32624}
oxybutynin: {adult: 5 mg PO BID, child: 0.2 mg/kg PO BID, rxnorm: 32675}
oxycodone: {adult: 5 mg PO q6h PRN, steps: [10 mg], child: 0.1 mg/kg PO q6h PRN, rxnorm: 7804}
oxymetazoline: {adult: 2 sprays intranasal BID, rxnorm: 7812}
oxytocin: {adult: 2 milliunits/min IV continuous, adult_for: {postpartum_hemorrhage: 10 units IM once}, rxnorm: 7824}
packed_red_blood_cells: {adult: 2 units IV once, child: 10 mL/kg IV once, newborn: 10 mL/kg IV once}
paclitaxel: {adult: 175 mg/m2 IV every 3 weeks, rxnorm: 56946}
paliperidone: {adult: 6 mg PO daily, since: 2007, rxnorm: 679314}
palivizumab: {adult: 15 mg/kg IM monthly, child: 15 mg/kg IM monthly, newborn: 15 mg/kg IM monthly, rxnorm: 194279}
pamidronate: {adult: 60 mg IV once, rxnorm: 11473}
pancrelipase: {adult: 36000 units PO with meals, child: 1000 units/kg PO with meals, newborn: 3000 units PO with
    meals}
pancuronium: {rxnorm: 7883}
pantoprazole: {adult: 40 mg PO daily, child: 1 mg/kg PO daily, hospital: 40 mg IV q12h, rxnorm: 40790, child_hospital:
  1 mg/kg IV q24h}
paromomycin: {adult: 500 mg PO TID, child: 10 mg/kg PO TID, rxnorm: 7934}
paroxetine: {adult: 20 mg PO daily, steps: [40 mg], rxnorm: 32937}
patiromer: {adult: 8.4 g PO daily, since: 2016, rxnorm: 1716203}
pde5_inhibitor: {usual: sildenafil}
pegvisomant: {adult: 10 mg SC daily, since: 2003, rxnorm: 278739}
pembrolizumab: {adult: 200 mg IV every 3 weeks, since: 2014, rxnorm: 1547545}
pemetrexed: {adult: 500 mg/m2 IV every 3 weeks, since: 2004, rxnorm: 68446}
penicillamine: {adult: 250 mg PO QID, child: 5 mg/kg PO BID, rxnorm: 7975}
penicillin: {adult: 500 mg PO QID, child: 12.5 mg/kg PO BID, hospital: 4 million units IV q4h, child_hospital: 50000
    units/kg IV q6h, adult_for: {syphilis: 2.4 million units IM once}}
penicillin_class: {usual: amoxicillin}
penicillin_g: {adult: 4 million units IV q4h, child: 50000 units/kg IV q6h, newborn: 50000 units/kg IV q12h, rxnorm: 7980}
penicillin_v: {adult: 500 mg PO BID, child: 12.5 mg/kg PO BID, long_term: 250 mg PO BID, sizes: [125, 250, 500],
  rxnorm: 7984}
pentamidine: {adult: 4 mg/kg IV q24h, rxnorm: 7994}
pentobarbital: {rxnorm: 8004}
pentoxifylline: {adult: 400 mg PO TID, rxnorm: 8013}
perindopril: {adult: 4 mg PO daily, steps: [8 mg], rxnorm: 54552}
permethrin: {adult: 5% topical once, rxnorm: 33199}
perphenazine: {adult: 8 mg PO BID, rxnorm: 8076}
phenazopyridine: {adult: 200 mg PO TID PRN, rxnorm: 8120}
phenelzine: {adult: 15 mg PO TID, rxnorm: 8123}
phenobarbital: {adult: 60 mg PO BID, child: 2 mg/kg PO BID, newborn: 20 mg/kg IV once, rxnorm: 8134, child_hospital:
  20 mg/kg IV once}
phenoxybenzamine: {adult: 10 mg PO BID, steps: [20 mg], rxnorm: 8149, child: 0.2 mg/kg PO BID}
phentermine: {adult: 37.5 mg PO daily, rxnorm: 8152}
phentolamine: {adult: 5 mg IV once, rxnorm: 8153}
phenylephrine: {adult: 0.5 mcg/kg/min IV continuous, rxnorm: 8163}
phenytoin: {adult: 100 mg PO TID, child: 2.5 mg/kg PO BID, rxnorm: 8183}
physostigmine: {adult: 1 mg IV once, child: 0.02 mg/kg IV once, rxnorm: 8299}
pilocarpine: {adult: 1 drop ophthalmic QID, adult_for: {sjogren_syndrome: 5 mg PO QID}, rxnorm: 8328}
pimecrolimus: {adult: 1% topical BID, rxnorm: 321952}
pimozide: {adult: 1 mg PO nightly, steps: [2 mg], rxnorm: 8331}
pioglitazone: {adult: 15 mg PO daily, steps: [30 mg], rxnorm: 33738}
piperacillin: {rxnorm: 8339, adult: 4 g IV q6h, child: 75 mg/kg IV q6h}
piperacillin_tazobactam: {adult: 4.5 g IV q6h, child: 100 mg/kg IV q8h, rxnorm: 74169, low_gfr: [2.25 g IV q6h],
  newborn: 80 mg/kg IV q8h}
pirfenidone: {adult: 267 mg PO TID, steps: [801 mg], since: 2014, rxnorm: 1592254}
piroxicam: {adult: 20 mg PO daily, rxnorm: 8356}
platelet_concentrate: {adult: 1 unit IV once, child: 10 mL/kg IV once, newborn: 10 mL/kg IV once}
pneumococcal_vaccine: {adult: 0.5 mL IM once, child: 0.5 mL IM once}
podofilox: {adult: 0.5% topical BID, rxnorm: 8463}
polio_vaccine: {adult: 0.5 mL IM once, child: 0.5 mL IM once}
polyethylene_glycol: {adult: 17 g PO daily, child: 0.4 g/kg PO daily, rxnorm: 221147}
polymyxin_b: {rxnorm: 8536}
posaconazole: {adult: 300 mg PO daily, since: 2006, rxnorm: 282446}
potassium_chloride: {adult: 20 mEq PO daily, steps: [40 mEq], child: 1 mEq/kg PO daily, hospital: 10 mEq/h IV PRN,
  child_hospital: 0.25 mEq/kg/h IV PRN, rxnorm: 8591}
potassium_citrate: {adult: 15 mEq PO BID, child: 1 mEq/kg PO BID, rxnorm: 54993}
potassium_iodide: {adult: 250 mg PO q6h, rxnorm: 8597}
potassium_phosphate: {adult: 15 mmol IV once, other_route: 250 mg PO QID, rxnorm: 34322, child_hospital: 0.16 mmol/kg
  IV once, child: 10 mg/kg PO QID}
potassium_sparing_diuretic: {usual: spironolactone}
pralidoxime: {adult: 2 g IV once, child: 25 mg/kg IV once, rxnorm: 34345}
pramipexole: {adult: 0.25 mg PO nightly, adult_for: {parkinson_disease: 0.25 mg PO TID}, rxnorm: 746741}
pramlintide: {adult: 60 mcg SC with meals, since: 2005, rxnorm: 139953}
prasugrel: {adult: 10 mg PO daily, since: 2009, rxnorm: 613391}
pravastatin: {adult: 40 mg PO nightly, steps: [80 mg], rxnorm: 42463}
praziquantel: {adult: 20 mg/kg PO BID, child: 20 mg/kg PO BID, rxnorm: 8628}
prazosin: {adult: 1 mg PO nightly, steps: [2 mg], rxnorm: 8629}
prednisolone: {adult: 40 mg PO daily, child: 1 mg/kg PO daily, long_term: 5 mg PO daily, rxnorm: 8638,
  child_long_term: 2.5 mg PO daily}
prednisolone_acetate: {adult: 1 drop ophthalmic QID, rxnorm: 8638}
prednisone: {adult: 40 mg PO daily, child: 1 mg/kg PO daily, long_term: 5 mg PO daily, adult_for:
  {giant_cell_arteritis: 60 mg PO daily, polymyalgia_rheumatica: 15 mg PO daily, bell_palsy: 60 mg PO daily,
  nephrotic_syndrome: 60 mg PO daily, minimal_change_disease: 60 mg PO daily}, rxnorm: 8640, child_long_term: 2.5 mg
  PO daily, child_for: {nephrotic_syndrome: 2 mg/kg PO daily, minimal_change_disease: 2 mg/kg PO daily}}
pregabalin: {adult: 75 mg PO BID, steps: [150 mg], since: 2005, rxnorm: 187832, low_gfr: [25 mg PO daily]}
prenatal_vitamin: {adult: 1 tablet PO daily}
primaquine: {adult: 30 mg PO daily, child: 0.5 mg/kg PO daily, rxnorm: 8687}
primidone: {adult: 50 mg PO nightly, rxnorm: 8691}
probenecid: {adult: 500 mg PO BID, rxnorm: 8698}
probiotic: {adult: 1 capsule PO daily}
procainamide: {adult: 20 mg/min IV continuous, rxnorm: 8700, child_hospital: 10 mg/kg IV once}
procarbazine: {rxnorm: 8702}
prochlorperazine: {adult: 10 mg PO q6h PRN, hospital: 10 mg IV q6h PRN, rxnorm: 8704}
progesterone: {adult: 200 mg PO nightly, rxnorm: 8727}
promethazine: {adult: 25 mg PO q6h PRN, rxnorm: 8745}
propafenone: {adult: 150 mg PO TID, rxnorm: 8754}
propofol: {adult: 20 mcg/kg/min IV continuous, rxnorm: 8782}
propranolol: {adult: 20 mg PO BID, steps: [40 mg, 80 mg], child: 0.5 mg/kg PO BID, rxnorm: 8787, newborn: 0.5 mg/kg PO
  TID}
propylthiouracil: {adult: 100 mg PO TID, hospital: 200 mg PO q4h, rxnorm: 8794, long_term: 50 mg PO TID, titrated:
  true}
protamine: {adult: 50 mg IV once, rxnorm: 8825}
prothrombin_complex_concentrate: {adult: 25 units/kg IV once}
proton_pump_inhibitor: {usual: omeprazole}
pseudoephedrine: {adult: 60 mg PO q6h PRN, rxnorm: 8896}
psyllium: {adult: 3.4 g PO daily, rxnorm: 8928}
pyrantel_pamoate: {adult: 11 mg/kg PO once, child: 11 mg/kg PO once, rxnorm: 8984}
pyrazinamide: {adult: 1500 mg PO daily, child: 35 mg/kg PO daily, rxnorm: 8987}
pyridostigmine: {adult: 60 mg PO TID, child: 1 mg/kg PO QID, rxnorm: 9000, newborn: 1 mg/kg PO q6h}
pyridoxine: {adult: 50 mg PO daily, child: 25 mg PO daily, rxnorm: 684879}
pyrimethamine: {adult: 50 mg PO daily, child: 1 mg/kg PO daily, newborn: 1 mg/kg PO daily, rxnorm: 9010}
quetiapine: {adult: 100 mg PO nightly, steps: [200 mg, 300 mg], rxnorm: 51272}
quinapril: {adult: 20 mg PO daily, steps: [40 mg], rxnorm: 35208}
quinidine: {adult: 200 mg PO QID, rxnorm: 9068}
quinine: {adult: 648 mg PO TID, rxnorm: 9071}
rabeprazole: {adult: 20 mg PO daily, rxnorm: 114979}
rabies_immune_globulin: {adult: 20 units/kg IM once, child: 20 units/kg IM once, rxnorm: 89886}
rabies_vaccine: {adult: 1 mL IM once, child: 1 mL IM once}
racemic_epinephrine: {adult: 0.5 mL nebulized q2h PRN, child: 0.5 mL nebulized q2h PRN, rxnorm: 66887}
radioactive_iodine: {adult: 15 mCi PO once}
raloxifene: {adult: 60 mg PO daily, rxnorm: 72143}
raltegravir: {adult: 400 mg PO BID, since: 2007, rxnorm: 719872, child: 6 mg/kg PO BID}
ramelteon: {adult: 8 mg PO nightly, since: 2005, rxnorm: 596205}
ramipril: {adult: 5 mg PO daily, steps: [10 mg], rxnorm: 35296}
ranibizumab: {adult: 0.5 mg intravitreal monthly, since: 2006, rxnorm: 595060}
ranitidine: {adult: 150 mg PO BID, child: 2 mg/kg PO BID, rxnorm: 9143}
ranolazine: {adult: 500 mg PO BID, since: 2006, rxnorm: 35829}
rasagiline: {adult: 1 mg PO daily, since: 2006, rxnorm: 134748}
rasburicase: {adult: 0.2 mg/kg IV once, child: 0.2 mg/kg IV once, rxnorm: 283821}
regular_insulin: {adult: 4 units SC with meals, hospital: 0.1 units/kg/h IV continuous, child_hospital: 0.05 units/kg/h
    IV continuous, adult_for: {hyperkalemia: 10 units IV once}, rxnorm: 253182}
remdesivir: {adult: 100 mg IV q24h, since: 2020, rxnorm: 2284718, child_hospital: 2.5 mg/kg IV q24h}
renin_angiotensin_blocker: {usual: lisinopril}
repaglinide: {adult: 1 mg PO TID, rxnorm: 73044}
reteplase: {rxnorm: 76895}
rho_d_immune_globulin: {adult: 300 mcg IM once, rxnorm: 35465}
ribavirin: {adult: 600 mg PO BID, rxnorm: 9344}
riboflavin: {adult: 25 mg PO daily, rxnorm: 9346}
rifabutin: {adult: 300 mg PO daily, rxnorm: 55672}
rifampin: {adult: 600 mg PO daily, child: 15 mg/kg PO daily, rxnorm: 9384}
rifapentine: {rxnorm: 35617}
rifaximin: {adult: 550 mg PO BID, since: 2004, rxnorm: 35619, child: 10 mg/kg PO BID}
riluzole: {adult: 50 mg PO BID, rxnorm: 35623}
risedronate: {adult: 35 mg PO weekly, rxnorm: 73056}
risperidone: {adult: 2 mg PO nightly, steps: [3 mg, 4 mg], child: 0.25 mg PO nightly, rxnorm: 35636}
ritonavir: {adult: 100 mg PO daily, rxnorm: 85762}
rituximab: {adult: 1000 mg IV every 6 months, rxnorm: 121191}
rivaroxaban: {adult: 20 mg PO daily, since: 2011, rxnorm: 1114195}
rivastigmine: {adult: 1.5 mg PO BID, steps: [3 mg], rxnorm: 183379}
rizatriptan: {adult: 10 mg PO q2h PRN up to 2 doses a day, child: 5 mg PO daily PRN, rxnorm: 88014}
rocuronium: {adult: 1 mg/kg IV once, rxnorm: 68139}
roflumilast: {adult: 500 mcg PO daily, since: 2011, rxnorm: 1091836}
romiplostim: {adult: 1 mcg/kg SC weekly, since: 2008, rxnorm: 805452}
ropinirole: {adult: 0.5 mg PO nightly, adult_for: {parkinson_disease: 0.5 mg PO TID}, rxnorm: 72302}
ropivacaine: {rxnorm: 35780}
rosiglitazone: {adult: 4 mg PO daily, rxnorm: 84108}
rosuvastatin: {adult: 10 mg PO daily, steps: [20 mg, 40 mg], since: 2003, rxnorm: 301542}
rotavirus_vaccine: {adult: 2 mL PO once, child: 2 mL PO once, since: 2006}
ruxolitinib: {adult: 15 mg PO BID, since: 2012, rxnorm: 1193326}
sacubitril_valsartan: {adult: 49-51 mg PO BID, since: 2015, rxnorm: 1656339}
salicylic_acid: {adult: 17% topical daily, rxnorm: 9525}
salmeterol: {adult: 50 mcg inhaled BID, child: 50 mcg inhaled BID, rxnorm: 36117}
sapropterin: {adult: 10 mg/kg PO daily, child: 10 mg/kg PO daily, since: 2008, rxnorm: 753340}
saxagliptin: {adult: 5 mg PO daily, since: 2009, rxnorm: 857974}
scopolamine: {adult: 1 mg transdermal q72h, rxnorm: 9601}
secukinumab: {adult: 300 mg SC every 4 weeks, since: 2015, rxnorm: 1599788}
selegiline: {adult: 5 mg PO BID, rxnorm: 9639}
selenium_sulfide: {adult: 2.5% topical daily, rxnorm: 36345}
semaglutide: {adult: 0.5 mg SC weekly, steps: [1 mg], since: 2018, rxnorm: 1991302}
senna: {adult: 17.2 mg PO nightly PRN, rxnorm: 36387, child: 4.3 mg PO nightly PRN}
sertraline: {adult: 50 mg PO daily, steps: [100 mg, 150 mg], child: 25 mg PO daily, rxnorm: 36437}
sevelamer: {adult: 800 mg PO with meals, rxnorm: 214824}
sevoflurane: {rxnorm: 36453}
sglt2_inhibitor: {usual: empagliflozin}
sildenafil: {adult: 50 mg PO daily PRN, adult_for: {pulmonary_hypertension: 20 mg PO TID}, rxnorm: 136411}
silver_sulfadiazine: {adult: 1% topical BID, rxnorm: 9793}
simethicone: {adult: 80 mg PO QID PRN, child: 20 mg PO QID PRN, newborn: 20 mg PO QID PRN, rxnorm: 9796}
simvastatin: {adult: 20 mg PO nightly, steps: [40 mg], rxnorm: 36567}
sirolimus: {adult: 2 mg PO daily, rxnorm: 35302}
sitagliptin: {adult: 100 mg PO daily, since: 2006, rxnorm: 593411, low_gfr: [25 mg PO daily]}
snri: {usual: venlafaxine}
sodium_benzoate: {adult: 3 g PO TID, child: 80 mg/kg PO TID, newborn: 80 mg/kg PO TID, rxnorm: 70589}
sodium_bicarbonate: {adult: 650 mg PO BID, hospital: 1 mEq/kg IV once, child: 1 mEq/kg PO BID, child_hospital: 1
  mEq/kg IV once, rxnorm: 36676, newborn: 1 mEq/kg IV once}
sodium_nitrite: {adult: 300 mg IV once, rxnorm: 9894}
sodium_oxybate: {adult: 2.25 g PO twice nightly, rxnorm: 2387302}
sodium_phosphate: {adult: 15 mmol IV once, other_route: 250 mg PO QID, rxnorm: 36709}
sodium_polystyrene_sulfonate: {adult: 15 g PO once, rxnorm: 56512}
sodium_stibogluconate: {adult: 20 mg/kg IV q24h, child: 20 mg/kg IV q24h}
sodium_thiosulfate: {adult: 12.5 g IV once, rxnorm: 1546411}
sofosbuvir: {adult: 400 mg PO daily, since: 2013, rxnorm: 1484911}
sofosbuvir_velpatasvir: {adult: 400-100 mg PO daily, since: 2016, rxnorm: 1799211}
solifenacin: {adult: 5 mg PO daily, since: 2005, rxnorm: 322167}
somatropin: {adult: 0.2 mg SC daily, child: 0.03 mg/kg SC daily, rxnorm: 61148}
sorafenib: {adult: 400 mg PO BID, since: 2006, rxnorm: 495881}
sotalol: {adult: 80 mg PO BID, rxnorm: 9947}
spiramycin: {adult: 1 g PO TID}
spironolactone: {adult: 25 mg PO daily, steps: [50 mg, 100 mg], child: 1 mg/kg PO daily, rxnorm: 9997}
ssri: {usual: sertraline}
st_johns_wort: {adult: 300 mg PO TID}
statin: {usual: atorvastatin}
stavudine: {adult: 40 mg PO BID, rxnorm: 59763}
stimulant: {usual: methylphenidate}
streptokinase: {adult: 1.5 million units IV once}
streptomycin: {adult: 1 g IM daily, rxnorm: 10109}
succimer: {adult: 500 mg PO TID, child: 10 mg/kg PO TID, rxnorm: 3446}
succinylcholine: {adult: 1.5 mg/kg IV once, rxnorm: 10154}
sucralfate: {adult: 1 g PO QID, rxnorm: 10156, child: 10 mg/kg PO QID}
sugammadex: {adult: 2 mg/kg IV once, since: 2016, rxnorm: 1726988}
sulfadiazine: {adult: 1000 mg PO QID, child: 50 mg/kg PO BID, newborn: 50 mg/kg PO BID, rxnorm: 10171}
sulfasalazine: {adult: 500 mg PO BID, steps: [1000 mg], rxnorm: 9524, child: 15 mg/kg PO BID}
sulfonamide: {usual: trimethoprim_sulfamethoxazole}
sulfonylurea: {usual: glipizide}
sulindac: {adult: 150 mg PO BID, rxnorm: 10237}
sumatriptan: {adult: 50 mg PO q2h PRN up to 2 doses a day, steps: [100 mg],
  adult_for: {cluster_headache: 6 mg SC q1h PRN up to 2 doses a day}, rxnorm: 37418}
sunitinib: {adult: 50 mg PO daily, since: 2006, rxnorm: 357977}
supplemental_oxygen: {adult: 2 L/min nasal continuous, child: 1 L/min nasal continuous, newborn: 0.5 L/min nasal
  continuous, adult_for: {carbon_monoxide_poisoning: 15 L/min inhaled continuous, cluster_headache: 12 L/min inhaled
  PRN}, child_for: {carbon_monoxide_poisoning: 10 L/min inhaled continuous}, rxnorm: 7806, other_route: 15 L/min
  inhaled continuous}
suramin: {adult: 1 g IV weekly, child: 20 mg/kg IV weekly}
suvorexant: {adult: 10 mg PO nightly, since: 2015, rxnorm: 1547099}
systemic_corticosteroid: {usual: prednisone}
tacrolimus: {adult: 2 mg PO BID, steps: [3 mg], child: 0.05 mg/kg PO BID, rxnorm: 42316}
tadalafil: {adult: 5 mg PO daily, since: 2003, rxnorm: 358263, adult_for: {pulmonary_hypertension: 40 mg PO daily}}
tafamidis: {adult: 61 mg PO daily, since: 2019, rxnorm: 1545063}
tamoxifen: {adult: 20 mg PO daily, rxnorm: 10324}
tamsulosin: {adult: 0.4 mg PO daily, steps: [0.8 mg], rxnorm: 77492}
telmisartan: {adult: 40 mg PO daily, steps: [80 mg], rxnorm: 73494}
temazepam: {adult: 15 mg PO nightly PRN, rxnorm: 10355}
temozolomide: {adult: 75 mg/m2 PO daily, rxnorm: 37776}
tenecteplase: {adult: 0.25 mg/kg IV once, rxnorm: 259280}
tenofovir: {adult: 300 mg PO daily, child: 8 mg/kg PO daily, rxnorm: 300195, low_gfr: [300 mg PO twice weekly]}
terazosin: {adult: 2 mg PO nightly, steps: [5 mg], rxnorm: 37798}
terbinafine: {adult: 250 mg PO daily, child: 5 mg/kg PO daily, other_route: 1% topical daily, rxnorm: 37801}
terbutaline: {adult: 0.25 mg SC once, rxnorm: 10368}
teriparatide: {adult: 20 mcg SC daily, rxnorm: 32915}
terlipressin: {adult: 0.85 mg IV q6h, since: 2022, rxnorm: 57048}
testosterone: {adult: 100 mg IM weekly, rxnorm: 10379}
tetanus_immune_globulin: {adult: 500 units IM once, child: 500 units IM once, newborn: 500 units IM once, rxnorm: 1727875}
tetanus_vaccine: {adult: 0.5 mL IM once, child: 0.5 mL IM once}
tetrabenazine: {adult: 12.5 mg PO BID, steps: [25 mg], since: 2008, rxnorm: 10390}
tetracaine: {rxnorm: 10391}
tetracycline: {adult: 500 mg PO QID, rxnorm: 10395}
tetracycline_class: {usual: doxycycline}
thalidomide: {adult: 100 mg PO nightly, rxnorm: 10432}
theophylline: {adult: 300 mg PO daily, rxnorm: 10438}
thiamine: {adult: 100 mg PO daily, hospital: 100 mg IV daily, child: 10 mg PO daily, adult_for:
  {wernicke_encephalopathy: 500 mg IV TID}, rxnorm: 10454, child_hospital: 25 mg IV daily, newborn: 10 mg PO daily}
thiazide: {usual: hydrochlorothiazide}
thiazolidinedione: {usual: pioglitazone}
thioridazine: {adult: 50 mg PO TID, rxnorm: 10502}
thrombolytic: {usual: alteplase}
ticagrelor: {adult: 90 mg PO BID, since: 2011, rxnorm: 1116632}
ticlopidine: {adult: 250 mg PO BID, rxnorm: 10594}
tigecycline: {adult: 50 mg IV q12h, since: 2005, rxnorm: 384455}
timolol: {adult: 1 drop ophthalmic BID, rxnorm: 10600}
tinidazole: {adult: 2 g PO once, child: 50 mg/kg PO once, since: 2004, rxnorm: 10612}
tiotropium: {adult: 18 mcg inhaled daily, since: 2004, rxnorm: 69120}
tirofiban: {rxnorm: 73137}
tizanidine: {adult: 2 mg PO TID, steps: [4 mg], rxnorm: 57258}
tnf_inhibitor: {usual: adalimumab}
tobramycin: {adult: 5 mg/kg IV q24h, child: 7.5 mg/kg IV q24h, rxnorm: 10627, low_gfr: [2 mg/kg IV then by levels],
  other_route: 1 drop ophthalmic q6h}
tocilizumab: {adult: 162 mg SC weekly, since: 2010, rxnorm: 612865}
tofacitinib: {adult: 5 mg PO BID, since: 2012, rxnorm: 1357536}
tolterodine: {adult: 2 mg PO BID, rxnorm: 119565}
tolvaptan: {adult: 15 mg PO daily, since: 2009, rxnorm: 358257}
topical_corticosteroid: {usual: triamcinolone}
topical_hydrocortisone: {adult: 2.5% topical BID, rxnorm: 5492}
topical_tacrolimus: {adult: 0.03% topical BID, rxnorm: 42316}
topiramate: {adult: 25 mg PO BID, steps: [50 mg, 100 mg], child: 1 mg/kg PO nightly, rxnorm: 38404}
topotecan: {rxnorm: 57308}
torsemide: {adult: 20 mg PO daily, steps: [40 mg], rxnorm: 38413}
tramadol: {adult: 50 mg PO q6h PRN, rxnorm: 10689}
tranexamic_acid: {adult: 1300 mg PO TID, hospital: 1 g IV once, rxnorm: 10691, child: 15 mg/kg PO TID, child_hospital:
  15 mg/kg IV once}
tranylcypromine: {adult: 10 mg PO TID, rxnorm: 10734}
trastuzumab: {adult: 6 mg/kg IV every 3 weeks, rxnorm: 224905}
trazodone: {adult: 50 mg PO nightly, steps: [100 mg], rxnorm: 10737}
tretinoin: {adult: 0.025% topical nightly, rxnorm: 10753}
triamcinolone: {adult: 0.1% topical BID, rxnorm: 10759}
triamterene: {adult: 50 mg PO daily, rxnorm: 10763}
triazolam: {adult: 0.25 mg PO nightly PRN, rxnorm: 10767}
tricyclic_antidepressant: {usual: amitriptyline}
trientine: {adult: 500 mg PO BID, rxnorm: 10798}
trifluoperazine: {adult: 5 mg PO BID, rxnorm: 10800}
trihexyphenidyl: {adult: 2 mg PO BID, rxnorm: 10811}
trimethoprim: {adult: 100 mg PO BID, rxnorm: 10829}
trimethoprim_sulfamethoxazole: {adult: 160-800 mg PO BID, child: 4 mg/kg PO BID, adult_for: {pneumocystis_pneumonia:
  320-1600 mg PO TID}, rxnorm: 10831, long_term: 160-800 mg PO daily, child_long_term: 5 mg/kg PO daily,
  child_for: {pneumocystis_pneumonia: 5 mg/kg PO TID}, sizes: [10, 20, 30, 40, 60, 80, 100, 120, 160]}
triptan: {usual: sumatriptan}
tropicamide: {rxnorm: 10869}
typical_antipsychotic: {usual: haloperidol}
ulipristal: {adult: 30 mg PO once, since: 2010, rxnorm: 1005921}
ursodiol: {adult: 500 mg PO BID, child: 10 mg/kg PO BID, newborn: 10 mg/kg PO BID, rxnorm: 62427}
ustekinumab: {adult: 45 mg SC every 12 weeks, since: 2009, rxnorm: 847083}
vaginal_estrogen: {rxnorm: 4083, adult: 0.5 g (estradiol cream) vaginal twice weekly}
valacyclovir: {adult: 1 g PO BID, adult_for: {herpes_zoster: 1 g PO TID}, rxnorm: 73645, long_term: 500 mg PO daily,
  low_gfr: [500 mg PO daily], child: 20 mg/kg PO BID}
valbenazine: {adult: 40 mg PO daily, steps: [80 mg], since: 2017, rxnorm: 1918219}
valganciclovir: {adult: 900 mg PO BID, newborn: 16 mg/kg PO BID, rxnorm: 275891, long_term: 900 mg PO daily, low_gfr:
  [450 mg PO every 2 days], child: 16 mg/kg PO BID}
valproate: {adult: 500 mg PO BID, steps: [750 mg], child: 7.5 mg/kg PO BID, rxnorm: 40254}
valsartan: {adult: 80 mg PO daily, steps: [160 mg, 320 mg], rxnorm: 69749}
vancomycin: {adult: 15 mg/kg IV q12h, child: 15 mg/kg IV q6h, newborn: 15 mg/kg IV q12h, other_route: 125 mg PO QID,
  adult_for: {clostridioides_difficile_colitis: 125 mg PO QID}, child_for: {clostridioides_difficile_colitis: 10 mg/kg
  PO QID}, rxnorm: 11124, low_gfr: [15 mg/kg IV then by levels]}
vardenafil: {adult: 10 mg PO daily PRN, since: 2003, rxnorm: 306674}
varenicline: {adult: 1 mg PO BID, since: 2006, rxnorm: 591622}
varicella_vaccine: {adult: 0.5 mL SC once, child: 0.5 mL SC once}
varicella_zoster_immune_globulin: {adult: 625 units IM once, newborn: 125 units IM once, rxnorm: 39385}
vasopressin: {adult: 0.03 units/min IV continuous, rxnorm: 11149}
vasopressor: {usual: norepinephrine}
vecuronium: {rxnorm: 71535}
vedolizumab: {adult: 300 mg IV every 8 weeks, since: 2014, rxnorm: 1538097}
vemurafenib: {adult: 960 mg PO BID, since: 2011, rxnorm: 1147220}
venetoclax: {adult: 20 mg PO daily, long_term: 400 mg PO daily, since: 2016, rxnorm: 1747556, titrated: true}
venlafaxine: {adult: 75 mg PO daily, steps: [150 mg], rxnorm: 39786}
verapamil: {adult: 80 mg PO TID, steps: [120 mg], rxnorm: 11170}
vigabatrin: {adult: 500 mg PO BID, child: 25 mg/kg PO BID, since: 2009, rxnorm: 14851}
vinblastine: {adult: 6 mg/m2 IV every 2 weeks, rxnorm: 11198}
vincristine: {adult: 2 mg IV every 3 weeks, child: 0.05 mg/kg IV weekly, rxnorm: 11202}
vitamin_a: {adult: 10000 units PO daily, child_for: {measles: 200000 units PO once}, rxnorm: 11246, long_term: 5000
  units PO daily, child: 5000 units PO daily}
vitamin_c: {adult: 500 mg PO daily, child: 100 mg PO TID}
vitamin_e: {adult: 400 units PO daily, child: 50 units/kg PO daily, rxnorm: 11256}
vitamin_k: {adult: 5 mg PO once, hospital: 10 mg IV once, child: 2.5 mg PO once, child_hospital: 1 mg IV once,
  newborn: 1 mg IM once, rxnorm: 8308, newborn_hospital: 1 mg IV once}
voriconazole: {adult: 200 mg PO BID, hospital: 4 mg/kg IV q12h, rxnorm: 121243, child: 9 mg/kg PO BID, child_hospital:
  8 mg/kg IV q12h}
vortioxetine: {adult: 10 mg PO daily, since: 2014, rxnorm: 1455099}
warfarin: {adult: 5 mg PO daily, rxnorm: 11289, child: 0.1 mg/kg PO daily}
zafirlukast: {adult: 20 mg PO BID, rxnorm: 114970}
zaleplon: {adult: 10 mg PO nightly PRN, rxnorm: 74667}
zanamivir: {rxnorm: 69722}
zidovudine: {adult: 300 mg PO BID, child: 9 mg/kg PO BID, newborn: 4 mg/kg PO BID, rxnorm: 11413}
zileuton: {adult: 600 mg PO QID, rxnorm: 40575}
zinc_oxide: {adult: 1 application topical PRN, rxnorm: 11423}
zinc_sulfate: {adult: 220 mg PO daily, child: 4 mg/kg PO daily, rxnorm: 39954}
ziprasidone: {adult: 40 mg PO BID, steps: [80 mg], rxnorm: 115698}
zoledronic_acid: {adult: 5 mg IV yearly, hospital: 4 mg IV once, rxnorm: 77655, child: 0.025 mg/kg IV once}
zolmitriptan: {adult: 2.5 mg PO q2h PRN up to 2 doses a day, rxnorm: 135775}
zolpidem: {adult: 5 mg PO nightly PRN, rxnorm: 39993}
zonisamide: {adult: 100 mg PO daily, steps: [200 mg], rxnorm: 39998}
zoster_vaccine: {adult: 0.5 mL IM once, since: 2006}
