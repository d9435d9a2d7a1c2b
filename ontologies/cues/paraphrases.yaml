# Other ways to state a finding, by concept id; model-written. They tell whether a summary or a retold
# note states a finding that is known to be in the chart, and find no concept in a source question.
# A phrase counts if its words stand close together, in any order or inflection.
abdominal_bruit: renovascular bruit, abdominal aortic bruit, abdo bruit, abd bruit, paraumbilical bruit, abdominal vascular murmur
abdominal_cramps: intestinal colic, griping pain, tummy cramps, belly cramps, abd cramping, crampy abd pain, abdominal spasms, bowel cramps
abdominal_distension: swollen belly, distended belly, abd distension, abd distended, bloated abdomen, swollen tummy, expanding abdominal girth, meteorism
abdominal_guarding: guarded abdomen, muscular defense, muscular defence, defense musculaire, involuntary abdominal tensing
abdominal_mass: abdominal lump, abdo mass, abd mass, intraabdominal mass, belly lump, RUQ mass, RLQ mass, LLQ mass
abdominal_pain: abdo pain, abd pain, sore tummy, belly hurts, abdominal cramps, abdominal colic, sore abdomen
abdominal_rigidity: rigid belly, rigid abdo, rigid abd, peritonitic abdomen, rock-hard abdomen, wooden abdomen, board-hard abdomen
abdominal_tenderness: tender belly, abd tenderness, abdo tender, abd TTP, tender tummy, abdomen painful on palpation, periumbilical tenderness
abnormal_glucose_challenge: failed GCT, abnormal GCT, abnormal OGTT, failed OGTT, elevated GCT, failed glucola, abnormal GTT, positive glucose screen
abnormal_neutrophil_oxidative_burst: defective respiratory burst, abnormal oxidative burst, deficient superoxide production, absent NADPH oxidase activity, defective oxidative killing, diminished oxidative burst
abnormal_odor: bad smell, offensive odor, unusual smell
abnormal_pap_smear: LSIL, HSIL, LGSIL, HGSIL, dyskaryosis, abnormal cervical smear, squamous intraepithelial lesion, atypical cervical cytology
abnormal_ristocetin_test: low ristocetin cofactor, defective ristocetin aggregation, absent ristocetin agglutination, diminished ristocetin response, abnormal RIPA, reduced RIPA, low vWF activity
abrasion: graze, scrape, road rash, scraped skin
abrupt_palpitations: paroxysmal palpitations, sudden palpitations, abruptly terminating palpitations, sudden racing heart, paroxysmal tachycardia, paroxysms of rapid heartbeat
abscess_on_examination: collection of pus, purulent collection, pocket of pus
absent_b_cells: B-cell lymphopenia, B lymphocytopenia, B-cell aplasia, B-cell depletion, B-cell deficiency, depleted CD19 cells
absent_bowel_movements: no BM, has not stooled, no stool passed, bowels not opened
absent_cervix: blind vaginal pouch, blind-ending vagina, blind vagina, cervical agenesis, cervical aplasia, nonvisualized cervix
absent_cremasteric_reflex: cremaster reflex absent, cremasteric reflex lost, absent cremasteric response, cremasteric areflexia, cremasteric reflex unelicitable, cremasteric reflex abolished
absent_p_waves: indiscernible P waves, loss of P waves, missing P waves, unidentifiable P waves, fibrillatory baseline, absent atrial activity
absent_prenatal_care: unbooked pregnancy, late booker, scant prenatal care, insufficient prenatal care, late prenatal care, missed antenatal visits, missed prenatal visits, inadequate antenatal care
absent_thymic_shadow: thymic aplasia, thymic hypoplasia, athymia, athymic, thymic agenesis, aplastic thymus, absent sail sign
absent_withdrawal_bleeding: negative progestin challenge, negative progesterone challenge, failed progestin challenge, failed progesterone challenge, negative progestogen challenge, negative progesterone withdrawal, failed withdrawal bleed
ace_level_high: elevated serum ACE, raised serum ACE, high serum ACE, elevated ACE level, raised ACE level, increased ACE activity, elevated angiotensin-converting enzyme
acetylcholine_receptor_antibodies: anti-AChR, AChR positive, AChR seropositive, ACh receptor antibodies, seropositive myasthenia, anti-MuSK
achilles_tendon_pain: achillodynia, tender Achilles, sore Achilles, heel cord pain, tendo-Achilles tenderness, Achilles ache
acid_fast_bacilli: AAFB, ZN stain positive, Kinyoun positive, Fite stain positive, acid-fast positive, mycobacterial smear positive
acidemia: acidaemia, acidaemic, low arterial pH, low blood pH, low serum pH, acidic blood gas, uncompensated acidosis
acth_low: suppressed ACTH, undetectable ACTH, low corticotropin, ACTH deficiency, suppressed corticotrophin, subnormal ACTH
action_tremor: movement-induced tremor, tremor with movement, tremor with activity, task-specific tremor, sustention tremor, shaky handwriting, tremor on reaching
acute_distress: visibly distressed, acutely distressed, distressed-appearing, uncomfortable-appearing, in extremis, visibly uncomfortable
acute_infarct_on_imaging: DWI-positive lesion, DWI hyperintensity, DWI bright lesion, acute infarct on MRI, acute cerebral infarct, insular ribbon sign, MRI-confirmed acute stroke, early ischaemic changes brain
adnexal_mass: ovarian tumour, ovarian tumor, ovarian neoplasm, complex ovarian cyst, tubo-ovarian mass, adnexal cyst, bulky ovary, adnexal lump
adnexal_tenderness: tender ovary, ovarian tenderness, forniceal tenderness, tender fornices, adnexal TTP, tender uterine appendages
adrenal_mass: adrenal incidentaloma, adrenal adenoma, adrenal tumour, adrenal neoplasm, suprarenal tumour, adrenal growth
afferent_pupillary_defect: Gunn pupil, relative APD, pupillary escape, positive swinging torch test, afferent pupillary deficit, abnormal swinging light test
afp_high: elevated AFP, raised AFP, high AFP, increased AFP, elevated MSAFP, raised alpha-fetoprotein, elevated alpha-fetoprotein
afp_low: low AFP, low MSAFP, reduced AFP, decreased MSAFP, low alpha-foetoprotein, subnormal AFP
africa_exposure: sub-Saharan travel, African immigrant, African refugee, African safari, Nigerian, Kenyan, Ghanaian, Ethiopian
african_ancestry: Afro-Caribbean, Black African, Black British, Black man, Black woman, Black race, Black ethnicity, African ethnicity
aggression: aggressive behaviour, violent outbursts, assaultive, lashing out, violent behaviour, hostile behavior, aggressive outbursts, physical altercations
agitation: combative, psychomotor restlessness, psychomotor excitement, thrashing, restless and pacing, motor unrest, belligerent
albuminuria: albuminuric, microalbuminuric, elevated UACR, raised urine ACR, elevated albumin-creatinine ratio, urinary albumin excretion, urine microalbumin elevated
alcohol_use: EtOH use, heavy drinker, social drinker, binge drinking, alcohol excess, alcohol misuse, EtOH abuse, units of alcohol
aldosterone_high: hyperaldosteronism, aldosterone excess, raised aldosterone, hyperaldosteronemia, aldosteronism, unsuppressed aldosterone, aldosterone hypersecretion
alkalemia: alkalaemia, alkalaemic, alkalemic, high arterial pH, elevated blood pH, raised serum pH, uncompensated alkalosis
alkaline_phosphatase_high: raised ALP, elevated ALP, high alk phos, elevated alk phos, raised alk phos, hyperphosphatasemia, cholestatic LFTs, cholestatic liver enzymes
allodynia: allodynic, touch-evoked pain, brush-evoked pain, hypersensitive to touch, tactile hyperaesthesia, pain from innocuous stimuli
alopecia: hair shedding, bald patches, receding hairline, telogen effluvium, hairless scalp patches, hypotrichosis, alopecic
altered_mental_status: AMS, encephalopathic, obtunded, obtundation, delirious, acute confusional state, clouded sensorium, reduced GCS
alternating_bowel_habits: alternating diarrhoea and constipation, erratic bowel habit, fluctuating bowel habit, mixed bowel pattern, alternating loose hard stools, variable bowel habit
ambiguous_genitalia: genital ambiguity, indeterminate genitalia, intersex genitalia, ambiguous genitals, undervirilized genitalia, indeterminate sex
amenorrhea: amenorrhoea, amenorrhoeic, periods stopped, menses ceased, absent menarche, stopped menstruating, overdue period
amylase_high: hyperamylasemia, hyperamylasaemia, elevated amylase, raised amylase, increased amylase, elevated pancreatic enzymes, raised pancreatic enzymes
amyloid_deposits: congophilic, congophilia, amyloid on biopsy, amyloid infiltration, thioflavin positive, amyloid-positive staining, biopsy-proven amyloidosis
anal_itching: itchy anus, itchy bottom, pruritus ani
anal_pain: proctalgia, proctodynia, sore anus, anal soreness, anal discomfort, painful back passage, perianal soreness
anasarca: anasarcic, generalised oedema, whole-body edema, whole-body swelling, widespread oedema, widespread edema, diffusely oedematous
aneuploidy_screening: NIPT, cfDNA screening, noninvasive prenatal testing, Down syndrome screening, trisomy screening, aneuploidy screen, integrated prenatal screen, antenatal serum screening
anger: irate, furious, enraged
angular_cheilitis: perleche, angular cheilosis, cracked mouth corners, sore mouth corners, oral commissure fissures, split lip corners
anhedonia: anhedonic, loss of enjoyment, inability to feel pleasure, joyless, stopped enjoying hobbies, disinterest in hobbies, nothing is enjoyable
anisopoikilocytosis: anisocytic, poikilocytes, variably sized red cells, variably shaped erythrocytes, RBC size variation, misshapen red cells
ankle_pain: sore ankle, aching ankle, ankle arthralgia, ankle discomfort, ankle hurts, malleolar pain, tibiotalar pain
ankle_swelling: swollen ankle, puffy ankle, malleolar swelling
annular_plaque: annular eruption, circinate plaque, ringworm-like rash, ring-shaped lesion, polycyclic plaques, plaque with central clearing, annular erythema
antalgic_gait: painful limp, limps from pain, pain-avoiding gait
anterior_knee_pain: patellofemoral pain, kneecap pain, patellar pain, infrapatellar pain, prepatellar pain, anterior knee ache
anterior_mediastinal_mass: prevascular mass, thymic mass, mediastinal tumour, retrosternal mass, thymic tumor, anterior mediastinal lesion
anterior_st_elevation: anterior STEMI, anterolateral STEMI, anteroseptal STEMI, lateral STEMI, anterior STE, precordial STE, anterolateral STE, precordial ST elevation
anti_ccp_antibody: CCP positive, CCP antibodies, aCCP, elevated CCP, raised CCP, anti-CCP2
anti_gbm_antibodies: GBM antibodies, Goodpasture antibodies, antiGBM, GBM autoantibodies, antiglomerular basement membrane, positive GBM serology
anti_ro_antibody: Ro52, Ro60, SSA positive, SSA autoantibodies, antiRo, Sjogren antibodies
anticentromere_antibody: centromere autoantibodies, anti-CENP, CENP-B antibody, centromere positive, centromeric ANA, antikinetochore antibody
antimitochondrial_antibody: AMA-M2, mitochondrial antibodies, mitochondrial autoantibodies, AMA titre, AMA titer, anti-PDC-E2, AMA seropositive
anxiety: excessive worry, constant worrying, overanxious, worrier, uncontrollable worry, panicky, angst
aortic_area_systolic_murmur: RUSB systolic murmur, RUSB ejection murmur, aortic systolic murmur, aortic ejection murmur, aortic ESM, aortic stenosis murmur, murmur radiating to carotids, aortic outflow murmur
apathy: abulia, abulic, aboulia, loss of initiative, lack of drive, amotivational, emotional indifference, diminished motivation
aphasia: dysphasic, anomic, paraphasia, paraphasic errors, impaired naming, expressive language deficit, receptive language deficit, nonfluent speech
apical_holosystolic_murmur: apical pansystolic murmur, apical PSM, mitral regurgitant murmur, mitral regurgitation murmur, mitral insufficiency murmur, mitral pansystolic murmur
apical_lung_mass: Pancoast tumor, Pancoast tumour, Pancoast mass, superior sulcus tumour, apical lung tumor, apical lung tumour, pulmonary apex mass
apnea: apnoea, apnoeic, respiratory pauses, respiratory arrest, breathing ceased, absent respirations, absent respiratory effort
appearance_preoccupation: dysmorphophobia, body image preoccupation, imagined ugliness, perceived physical defect, fixated on appearance, dysmorphic concerns, compulsive mirror checking, preoccupied with perceived flaw
arachnodactyly: spider fingers, spidery fingers, arachnodactylic, long slender digits, elongated digits, Steinberg sign, Walker-Murdoch sign
areflexia: absent DTRs, loss of DTRs, unobtainable reflexes, unelicitable reflexes, abolished reflexes, lost tendon reflexes, absent stretch reflexes
arm_pain: brachialgia, aching arm, sore arm, arm hurts, upper limb pain, upper extremity pain, arm discomfort, RUE pain
arm_weakness: arm paresis, brachial monoparesis, upper limb paresis, upper extremity paresis, RUE weakness, LUE weakness, reduced arm power, arm drift
arthralgia: arthralgic, arthrodynia, articular pain, joint soreness, polyarticular pain, oligoarthralgia, monoarthralgia
ascitic_wbc_high: neutrocytic ascites, ascitic neutrophilia, ascitic leukocytosis, elevated ascitic PMN, raised ascitic neutrophils, peritoneal fluid leukocytosis, raised ascitic WCC, neutrophilic ascites
ash_leaf_spots: ashleaf macules, Fitzpatrick patches, lance-ovate macules, hypomelanotic patches, leaf-shaped white spots, lanceolate hypopigmentation
asia_exposure: Indian subcontinent, Asian travel, Far East travel, Sri Lanka, Myanmar, Malaysia, Chinese immigrant, Vietnamese immigrant
asterixis: hepatic flap, metabolic flap, negative myoclonus, CO2 retention flap, uraemic flap, uremic flap, hand flap on dorsiflexion
asymmetric_kidneys: renal asymmetry, renal size discrepancy, kidney size discrepancy, unequal kidneys, discrepant renal lengths, unilateral small kidney, unilateral atrophic kidney
asymmetric_septal_hypertrophy: asymmetric LVH, asymmetrical LVH, septal-predominant LVH, disproportionate septal thickening, asymmetrically thickened septum, IVS hypertrophy, thickened IVS
asymptomatic: symptom-free, symptomless, denies any symptoms, denies complaints, nil complaints, clinically silent
ataxia: dysmetria, staggering gait, drunken gait, cerebellar gait, past-pointing, dyssynergia, lurching gait, dyscoordination
athlete: competitive sports, sportsman, sportswoman, footballer, gymnast, competitive runner, competitive swimmer, varsity player
attained_milestones: meeting milestones, milestones met, normal milestones, developmentally appropriate, age-appropriate development, developmentally normal, milestones on track, neurotypical development
atypical_lymphocytes: atypical lymphs, variant lymphocytes, reactive lymphs, atypical mononuclear cells, activated lymphocytes, virocytes
atypical_pigmented_lesion: suspicious mole, changing mole, dysplastic nevus, atypical naevus, atypical mole, variegated pigmented lesion, ugly duckling lesion, suspicious pigmented lesion
auditory_hallucinations: command hallucinations, AVH, verbal hallucinations, hallucinated voices, derogatory voices, paracusia, third-person voices, auditory perceptual disturbance
auer_rods: Auer-positive blasts, Auer inclusions, blasts with needle-like inclusions, myeloblast rod inclusions
aura: teichopsia, visual prodrome, migrainous scintillations, shimmering scotoma, fortification figures, visual zigzags
autobiographical_amnesia: autobiographical amnesia, amnesia for identity, loss of personal identity, forgot own name, personal memory loss, amnestic for personal history, unaware of own identity
automatisms: automatic behaviors, automatic behaviours, oroalimentary movements, repetitive chewing, repetitive hand fumbling, semipurposeful movements, plucking at clothes
axillary_freckling: Crowe sign, intertriginous freckling, skinfold freckling, underarm freckles, flexural freckling, axillary ephelides
axillary_lymphadenopathy: enlarged armpit nodes, swollen armpit glands, axillary lymphadenitis, axillary nodal enlargement, matted axillary nodes, palpable nodes in axilla, axillary bubo
azoospermia: azoospermic, oligospermic, absent sperm, absent spermatozoa, zero sperm count, cryptozoospermia, oligoasthenoteratozoospermia
babinski_sign: upgoing plantars, plantars extensor, extensor toe sign, upward plantar response, upgoing hallux, hallux extensor response
back_pain: lumbago, dorsalgia, lumbalgia, lumbar pain, sore back, lumbosacral pain, spinal pain
bacteriuria: bacteruria, bacteriuric, positive UCx, UA with bacteria, MSU grew, positive MSU, bacilluria, urine cx positive
band_like_headache: tight band headache, vice-like headache, hatband headache, pressing headache, tightening headache, constricting headache, band-like head pain, pressure-like headache
barking_cough: croup-like cough, seal bark, croupy, seal cough, sea lion cough
barrel_chest: barrel thorax, hyperinflated chest, hyperexpanded chest, overinflated chest, emphysematous chest
basilar_emphysema: lower zone emphysema, emphysema at bases, lower lung emphysema, lower zone bullae, bullae at bases, basal bullous disease, hyperlucent lung bases
basophilia: raised basophils, elevated basophils, high basophil count, increased basophils, basophilic leukocytosis, basophil excess
basophilic_stippling: punctate basophilia, stippled red cells, RBC stippling, coarse stippling, stippling on smear, stippling on blood film
bedwetting: nocturnal enuresis, enuresis, enuretic, nighttime wetting, bedwetter, night-time wetting
behavior_change: altered behavior, behavioral change, acting differently, not himself, not herself
belching: burps, eructating, ructus, bringing up wind
belle_indifference: indifferent to deficits, inappropriately unconcerned, strikingly unconcerned, nonchalant about symptoms, untroubled by deficit, blase about symptoms, unfazed by symptoms
beta_hemolytic_colonies: beta-haemolytic, beta haemolysis, complete haemolysis on agar, clear haemolytic zone, colonies with clear hemolysis
bibasilar_crackles: bibasal creps, bibasilar creps, basal creps, bilateral creps, creps at bases, lower zone crackles, dependent crackles, dependent rales
bicarbonate_high: raised bicarb, elevated bicarb, high bicarb, elevated HCO3, raised HCO3, high HCO3, hyperbicarbonatemia, hyperbicarbonataemia
bicarbonate_low: hypobicarbonatemia, hypobicarbonataemia, low bicarb, low HCO3, reduced HCO3, bicarbonate depletion, low total CO2, metabolic acidosis
biconvex_hematoma: lentiform haematoma, biconvex haematoma, biconvex bleed, lens-shaped bleed, lemon-shaped hematoma
bilateral_hilar_lymphadenopathy: BHL, bilateral hilar LAD, bilateral hilar nodes, symmetric hilar adenopathy, bilateral bulky hila, both hila enlarged, Garland triad, potato nodes
bilateral_infiltrates: bilateral consolidation, bilateral airspace disease, bibasilar infiltrates, bibasal consolidation, bilateral lung shadowing, bilateral pulmonary opacification, bilateral ground-glass, bilateral alveolar shadowing
bilateral_ovarian_masses: bilateral ovarian tumours, bilateral adnexal lesions, bilateral ovarian neoplasms, both ovaries enlarged, bilateral ovarian lesions, bilat adnexal masses
bilious_vomiting: cholemesis, throwing up bile, threw up bile, bilious spit-up, bilious posseting, bile-tinged emesis, bilious regurgitation
binge_eating: food binges, compulsive overeating, uncontrolled eating episodes, binge-purge, gorging on food, bulimic episodes
birbeck_granules: Langerhans cell granules, Langerhans bodies, racket-shaped inclusions, racquet-shaped inclusions, pentalaminar granules
birth_weight_high: macrosomia, macrosomic, LGA, large for gestational age, large for dates, big baby, elevated birthweight
birth_weight_low: LBW, VLBW, ELBW, low birthweight, SGA infant, small for gestational age, born underweight, small-for-dates baby
bite_cells: bitten red cells, bitten erythrocytes, bitten RBCs, keratocytes on smear, hemighosts, blistered erythrocytes
bitemporal_hemianopia: bitemporal hemianopic defect, bilateral temporal hemianopia, bitemporal quadrantanopia, heteronymous hemianopia, chiasmal field defect, bitemporal vision loss
bizarre_behavior: bizarre behaviour, odd behaviour, disorganised behaviour, erratic behaviour, strange behaviour, peculiar behavior, bizarre conduct, behavioral disorganization
bizarre_delusions: delusions of control, passivity phenomena, delusional passivity, implausible delusions, bizarre beliefs, somatic passivity, thought alienation
black_nasal_or_palatal_eschar: palatal necrosis, turbinate necrosis, palatal eschar, sinonasal necrosis, intranasal eschar, nasal septal necrosis, blackened palate
blast_percentage_high: excess blasts, increased blasts, elevated blast count, raised blast count, high blast burden, blast predominance, marrow packed with blasts, numerous blasts
blasts: peripheral blasts, blastemia, blastaemia, blasts on film, lymphoblasts, myeloblasts, blast forms, excess blasts
bleeding: haemorrhage, losing blood
bloating: gassy, gassiness, gaseous distension, gaseous distention, meteorism, trapped wind, belly fullness
blood_at_urethral_meatus: meatal blood, meatal bleeding, urethrorrhagia, urethral bleeding, bloody meatus, blood at penile tip
blood_on_rectal_examination: blood on DRE, bloody glove, gross blood on rectal exam
blood_on_toilet_paper: bleeding on wiping, blood on loo roll, blood on toilet roll, blood on bathroom tissue, blood-streaked toilet paper, bloody toilet tissue
bloody_diarrhea: bloody diarrhoea, dysentery, dysenteric stools, hemorrhagic diarrhea, haemorrhagic diarrhoea, bloody loose stools, blood-stained diarrhoea, bloody watery stools
bloody_nipple_discharge: sanguineous nipple discharge, bloodstained nipple discharge, hemorrhagic nipple discharge, haemoserous nipple discharge, thelorrhagia, heme-positive nipple discharge, bloody nipple drainage
blunt_trauma: blunt injury, nonpenetrating trauma, non-penetrating injury, direct blow, deceleration injury, steering wheel injury, handlebar injury, crush injury
blurred_vision: visual blurriness, blurry eyesight, blurred sight, misty vision, unfocused vision, bleary vision, indistinct vision
bmpr2_mutation: BMPR-2, BMPRII, BMP receptor mutation, BMP receptor variant
boggy_uterus: uterine atony, uterine atonia, boggy fundus, poorly contracted uterus, uncontracted uterus, poor uterine tone, doughy uterus, lax uterus
bone_pain: ostealgia, ostalgia, osteodynia, osseous pain, bony aches, bones hurt, sore bones
bounding_pulses: Watson pulse, waterhammer pulse, pulsus celer, high-volume pulse, large-volume pulse, hyperkinetic pulse, pulsus magnus
bowed_legs: genu vara, bandy legs, varus knees, tibia vara, tibial bowing, femoral bowing, bow-leggedness
bowel_wall_thickening: mural thickening of the bowel, thick-walled bowel, thickened intestinal wall
bradycardia: sinus brady, bradyarrhythmia, low heart rate, low pulse rate, slow ventricular rate, bradydysrhythmia
bradykinesia: bradykinetic, akinetic-rigid, hypokinetic gait, motor slowness, poverty of movement, decrementing finger taps, slow finger tapping
bradypnea: bradypnoea, bradypnoeic, low respiratory rate, reduced respiratory rate, slow respiratory rate, decreased respiratory rate, depressed respiratory drive
brain_mass: brain tumor, brain tumour, intracranial neoplasm, intracranial tumour, intra-axial mass, extra-axial mass, cerebellar mass, posterior fossa mass
branching_filamentous_rods: filamentous organisms, branching gram-positive organisms, branching GPRs, filamentous GPRs, Nocardia-like organisms, Actinomyces-like organisms
breast_budding: Tanner 2 breasts, Tanner II breasts, breast stage 2, subareolar buds, breasts starting to develop, onset of breast development
breast_erythema: inflamed breast, mammary erythema, reddened breast, periareolar erythema, periareolar redness, breast rubor
breast_mass: mammary mass, breast tumour, breast tumor, palpable breast lesion, periareolar lump, mammographic mass
breast_microcalcifications: mammographic calcifications, mammo calcs, breast microcalcs, clustered microcalcs, pleomorphic calcs, fine linear branching calcifications
breast_oil_cyst: breast lipid cyst, oily breast cyst, fat-containing breast cyst, radiolucent breast cyst, cystic fat necrosis, oily breast aspirate
breast_pain: mammalgia, mammary pain, mammary tenderness, throbbing breast, achy breasts
breast_skin_retraction: nipple indrawing, indrawn nipple, sunken nipple, dimpled breast, puckered breast, tethered nipple, retracted breast skin, nipple invagination
breast_swelling: breast engorgement, breast edema, breast oedema, oedematous breast, mammary swelling, distended breasts
brief_spells_with_instant_recovery: staring spells, absence spells, vacant episodes, blank spells, brief behavioral arrest, brief staring episodes, spells with immediate recovery
bright_red_papule: cherry angioma, Campbell de Morgan spots, cherry-red bump, bright red bump, strawberry mark, angiomatous papule, scarlet papule
brittle_nails: fragile nails, onychorrhexis, splitting nails
bronchial_breath_sounds: aegophony, tubular breath sounds, tubular breathing, whispering pectoriloquy, increased vocal resonance, consolidative signs, consolidation on auscultation
bronchodilator_reversibility: bronchodilator responsive, positive bronchodilator response, postbronchodilator improvement, reversible airway obstruction, reversible airflow limitation, salbutamol reversibility, FEV1 improved with albuterol, spirometric reversibility
bronchorrhea: bronchorrhoea, sialorrhea, sialorrhoea, ptyalism, bronchial hypersecretion, heavy airway secretions, abundant tracheal secretions, frothing at mouth
brudzinski_sign: Brudzinskis, Brudzinsky, nape of neck sign
buffalo_hump: dorsal fat pad, cervicodorsal fat pad, dorsocervical hump, nuchal fat pad, dorsocervical lipohypertrophy, interscapular hump, cushingoid hump
bulge_below_the_inguinal_ligament: infrainguinal bulge, infrainguinal mass, subinguinal lump, femoral bulge, femoral triangle lump, inferolateral to pubic tubercle, upper medial thigh bulge
bulging_fontanelle: raised fontanelle, protruding fontanelle, swollen fontanelle, protruding fontanel, bulging soft spot, swollen soft spot, convex fontanelle
bulging_tympanic_membrane: bulging TM, erythematous TM, injected tympanic membrane, red bulging drum, inflamed ear drum, bulging ear drum, hyperemic tympanic membrane, myringitis
bulky_stools: voluminous stools, large-volume stools
bullae: bullous dermatosis, bullous skin, blebs on skin, phlyctenae, hemorrhagic blebs
burned_skin: thermal burn, thermal injury, flame burn, partial-thickness burn, full-thickness burn, second-degree burn, third-degree burn, burn injury
burning_chest_pain: retrosternal burning, substernal burning, burning behind the breastbone
burning_pain: causalgia, burning discomfort, burning dysesthesia, burning dysaesthesia, scalding pain, searing pain, burning ache
burning_sensation: burning feeling, scalding sensation
butterfly_lesion: transcallosal mass, transcallosal spread, butterfly tumour, butterfly tumor, butterfly glioblastoma, bihemispheric callosal mass, butterfly GBM
c_peptide_high: raised C-peptide, elevated C-peptide, unsuppressed C-peptide, nonsuppressed C-peptide, increased connecting peptide, endogenous hyperinsulinemia, endogenous hyperinsulinism
c_peptide_low: suppressed C-peptide, undetectable C-peptide, absent C-peptide, depressed C-peptide, low endogenous insulin, suppressed endogenous insulin
cachexia: wasting syndrome, generalized wasting, generalised wasting, gaunt, skeletal thinness, inanition, marasmic, wasted appearance
cafe_au_lait_spots: coffee-coloured patches, milky coffee macules, light brown birthmarks, coast of Maine macules, coast of California macules
caffeine_intake: coffee drinker, coffee consumption, coffee intake, excess caffeine, heavy caffeine, daily coffee, caffeinated soda
calcification: calcific deposits, calcium deposits, calcific foci
calcinosis_cutis: cutaneous calcification, dermal calcification, cutaneous calcium deposits, calcified skin nodules, calcified subcutaneous nodules, chalky skin deposits, calcinotic nodules
calf_pain: sore calf, sore calves, calf ache, calf discomfort, gastrocnemius tenderness, calf hurts, calf claudication
calf_pseudohypertrophy: pseudohypertrophic calves, gastrocnemius hypertrophy, enlarged gastrocnemii, prominent calves, big calves, rubbery calves
cannabis_use: cannabinoid use, marihuana, ganja, weed smoker, smokes spliffs, cannabinoids positive, daily weed
cannon_a_waves: jugular cannon pulsations, venous cannon beats, cannoning JVP, frog sign
cape_like_sensory_loss: suspended sensory loss, capelike numbness, shawl-like numbness, cape anaesthesia, suspended sensory level, syringomyelic sensory loss
caput_medusae: Medusa head, abdominal wall varices, periumbilical varices, paraumbilical varices, abdominal wall collaterals, periumbilical collaterals, palm tree sign
cardiomegaly: cardiomegalic, increased heart size, large cardiac silhouette, widened cardiac silhouette, globular heart, raised cardiothoracic ratio, cor bovinum
careless_schoolwork: sloppy schoolwork, incomplete assignments, unfinished homework, unfinished tasks, incomplete homework, inattentive to detail, poor task completion, silly mistakes
carotid_bruit: cervical bruit, ICA bruit, carotid whooshing, bruit at jaw angle
carotid_pressure_trigger: carotid sinus hypersensitivity, shaving syncope, collar-induced syncope, neck pressure syncope, positive carotid sinus massage, hypersensitive carotid sinus, head turning syncope
carpopedal_spasm: accoucheur hand, obstetrician hand, positive Trousseau, tetanic hand spasm, tetanic cramps, pedal spasm, hand spasms
catalase_positive_infections: catalase-producing organisms, catalase-positive pathogens, catalase-positive microbes, recurrent staphylococcal abscesses, recurrent staph abscesses, Chromobacterium infection
cavitary_lung_lesion: pulmonary cavity, thick-walled cavity, cavitary pneumonia, cavitary consolidation, cavitary lung disease, cavity on CXR, RUL cavity, LUL cavity
cd4_count_low: CD4 lymphopenia, CD4 lymphocytopenia, CD4 depletion, reduced CD4, decreased CD4, depressed CD4, low CD4, low helper T cells
cellular_inclusions: inclusion bodies, cytoplasmic inclusions
central_clearing: annular rash, annular plaque, annular erythema, ring-shaped rash, ringlike rash, bullseye rash, clear centre, centrally sparing rash
central_lung_mass: central pulmonary mass, hilar tumour, endobronchial tumour, central lung tumour, parahilar mass, suprahilar mass, central bronchogenic lesion, hilar neoplasm
central_obesity: centrally obese, visceral adiposity, android obesity, apple-shaped habitus, truncal fat, large waist, truncal weight gain, high waist-hip ratio
cephalic_presentation: head down, vertex position
ceruloplasmin_low: low caeruloplasmin, reduced caeruloplasmin, decreased caeruloplasmin, hypoceruloplasminemia, hypocaeruloplasminaemia, ceruloplasmin deficiency
cervical_dilation: cervix dilatated, os dilated, patulous os, open internal os, fully dilated labor, fully dilated labour
cervical_lymphadenopathy: cervical LAD, neck adenopathy, neck lymphadenopathy, swollen neck glands, cervical adenitis, cervical lymphadenitis, shotty cervical nodes, enlarged jugulodigastric nodes
cervical_motion_tenderness: CMT on bimanual, CMT on pelvic exam, excitation tenderness, excitation pain, cervical rocking pain
change_in_bowel_habits: CIBH, altered bowel pattern, alternating constipation diarrhea, alternating constipation diarrhoea, changed stool pattern, reduced stool calibre, erratic bowel habit
chest_pain: thoracalgia, thoracodynia, pectoralgia, retrosternal pain, substernal pain, retrosternal discomfort, substernal discomfort, sore chest
chest_pain_at_rest: nonexertional chest pain, non-exertional chest pain, angina decubitus, resting anginal symptoms, chest heaviness at rest, CCS 4 angina
chest_pain_radiating_to_back: CP to the back, chest pain going through to the back, chest pain spreading between the shoulder blades
chest_tightness: chest constriction, tight-chested, band-like chest discomfort, thoracic tightness, constricting chest sensation, chest squeezing
chest_wound: penetrating thoracic trauma, penetrating chest trauma, chest GSW, thoracic GSW, thoracic stab wound, sucking chest wound, precordial stab, knifed in chest
chills: rigoring, rigours, shivery, teeth chattering, chilliness, feeling chilled
cholesterol_high: hypercholesterolemia, hypercholesterolaemia, raised cholesterol, hypercholesterolemic, elevated chol, hyperlipidemia, hyperlipidaemia
chondrocalcinosis: calcified fibrocartilage, chondral calcification, TFCC calcification, cartilaginous calcification, triangular fibrocartilage calcification, meniscal calcium deposits
chorea: choreic, choreatic, hemichorea, St Vitus dance, dancing limb movements, milkmaid grip
christmas_tree_distribution: Xmas tree pattern, pine tree pattern, pine tree distribution, Xmas tree rash, rash along skin cleavage, lesions along Langer
chronic_cough: long-standing cough, long-term cough, protracted cough, prolonged cough, lingering cough, smoker cough, months of coughing
chronic_diarrhea: chronic diarrhoea, persistent diarrhoea, chronic loose stools, persistent loose stools, protracted diarrhea, long-standing diarrhoea, months of loose stools, prolonged diarrhea
chronic_emptiness: feels hollow, inner void, feels empty inside
chvostek_sign: Chvosteks, Chovstek, facial nerve hyperexcitability, facial nerve irritability, facial twitch on tapping, facial spasm on tapping
claudication: claudicant, exertional calf pain, exertional leg pain, exertional calf cramps, exertional buttock pain, exercise-induced leg pain, calf ache on walking, calf pain with ambulation
cleft_palate: palatoschisis, cheiloschisis, cheilopalatoschisis, harelip, submucous cleft, facial clefting, split palate
clitoromegaly: enlarged clitoris, clitoral hypertrophy
clockwork_headaches: clockwork headaches, clockwork attacks, circadian periodicity, circadian headache pattern, alarm-clock headache, clocklike regularity, headache same hour, attacks same time nightly
clonus: sustained ankle beats, clonic beats, clonic ankle reflex
closed_cervical_os: undilated cervix, nondilated cervix, os shut, cervix shut, undilated os
cloudy_urine: smelly urine, offensive urine, murky urine, malodourous urine, foul urine, hazy urine, urine malodor, strong-smelling urine
clubbing: drumstick fingers, Hippocratic fingers, Hippocratic nails, watch-glass nails, positive Schamroth sign, Schamroth window obliterated, nailbed angle loss
clumsiness: drops things, maladroit, fumbling
coarse_breath_sounds: harsh breath sounds, rough breath sounds, coarse lung sounds
coarse_facial_features: coarsened facies, facial coarsening, facial coarseness, gargoyle facies, gargoylism, Hurler facies, acromegalic facies, thickened facial features
coarse_hair: wiry hair, straw-like hair, rough hair texture, hair coarsening, Hertoghe sign, Queen Anne sign
cocaine: crack user, crack abuse, snorts coke, freebasing, speedballing, crack pipe
cognitive_decline: cognitively impaired, neurocognitive decline, neurocognitive impairment, intellectual deterioration, mental decline, deteriorating cognition, progressive memory loss, failing cognition
cogwheel_rigidity: Negro sign, cogwheel tone, cogging rigidity, catch-and-release rigidity
cola_colored_urine: cola-coloured urine, tea-coloured urine, cola urine, coke-coloured urine, brown urine, smokey urine, rusty urine
cold_agglutinins: cold agglutinin positive, cold-reactive antibodies, cold hemagglutinins
cold_induced_acrocyanosis: acrocyanotic in cold, cold-triggered acral cyanosis, fingers blue in cold, digits dusky in cold, purple toes in cold, cold-induced acral discolouration
cold_induced_finger_color_change: Raynaud, Raynauds, fingers blanch in cold, digital vasospasm, triphasic color change, triphasic colour change, cold-induced digital pallor, fingers whiten in cold
cold_intolerance: cold hypersensitivity, poor cold tolerance, always chilly, constantly freezing cold, easily chilled, perpetually cold, cold-averse
cold_pale_limb: cold white leg, cool pale extremity, cold pale foot, perishingly cold, poikilothermic limb, cold mottled limb, cool dusky foot, cold pale leg
colicky_flank_pain: renal colic, ureteric colic, ureteral colic, flank-to-groin pain, colicky loin pain, nephritic colic, paroxysmal flank pain
colicky_pain: pain in waves, spasmodic pain, griping pain
collapse: keeled over, slumped to the ground, dropped to the floor
collapsed_lung: lung collapse, atelectatic lung, deflated lung
colonic_dilation: megacolon, dilated large intestine, caecal dilatation, cecal dilation, dilated caecum, dilated colonic loops, cecal distension, dilated sigmoid
colonic_mass: colonic tumor, colonic tumour, caecal mass, colorectal mass, colonic neoplasm, sigmoid tumour, large bowel mass, mass on colonoscopy
colonic_outpouchings: diverticulosis, colonic diverticula, sigmoid diverticula, pandiverticulosis, colonic diverticulum, large bowel diverticula
coma: unrousable, unarousable unresponsiveness, deeply unconscious, found unresponsive, found unconscious, GCS 3, persistent unconsciousness
comedones: comedonal acne, clogged pores, plugged pores, blocked pores, plugged pilosebaceous follicles
compulsions: compulsive behaviours, repetitive checking, excessive handwashing, repetitive handwashing, compulsive counting, compulsive handwashing, checking behaviours, compulsive ordering
compulsive_exercise: overexercising, obsessive exercise, driven exercise, compensatory exercise, exercise addiction, excessive workouts, hypergymnasia
conductive_hearing_loss: conductive loss, conductive deficit, conductive hypoacusis, conduction deafness, conductive audiogram, conductive pattern Rinne
confusion: AMS, altered mental status, altered mentation, altered sensorium, delirious, encephalopathic, muddled, clouded sensorium
conjugated_hyperbilirubinemia: conjugated hyperbilirubinaemia, direct hyperbilirubinaemia, elevated direct bilirubin, raised conjugated bilirubin, elevated conjugated bilirubin, high direct bilirubin, cholestatic jaundice, conjugated jaundice
conjunctival_pallor: pale palpebral conjunctiva, pale inner eyelids, palpebral pallor, subconjunctival pallor, blanched conjunctivae, mucosal pallor
construction_work: builder by trade, building site worker, bricklayer, roofer, construction laborer, construction labourer, scaffolder, construction job
contact_lens_use: lens wearer, sleeps in lenses, extended-wear lenses, overnight lens wear, soft contacts, lens overwear, RGP lenses
continuous_colitis_from_the_rectum: confluent colitis, continuous proctocolitis, uninterrupted colonic inflammation, confluent rectal inflammation, colitis extending from rectum, rectal inflammation extending proximally, continuous pancolitis, continuous proctosigmoiditis
continuous_murmur: Gibson murmur, machinery bruit, systolic-diastolic machinery sound, train-in-tunnel murmur, ductal murmur, PDA murmur
continuous_urine_leakage: continuous incontinence, constant urinary incontinence, total urinary incontinence, continual urine leak, constant wetness, persistent urinary dribbling
contraception_request: contraceptive counseling, contraceptive counselling, contraceptive consultation, desires contraception, desires birth control, family planning visit, requests OCP, requests IUD
contraceptive_failure: condom failure, condom breakage, split condom, burst condom, condom slippage, UPSI, failed birth control, missed contraceptive pills
cool_extremities: cool peripheries, cold peripheries, peripherally shut down, peripherally cool, cold limbs, cool limbs, cold hands and feet, acral coolness
cool_skin: skin cold to touch, cool peripheries, chilly skin
copious_sputum: bronchorrhea, bronchorrhoea, profuse sputum, abundant sputum, voluminous sputum, heavy sputum production, copious expectoration, cups of sputum
corkscrew_hairs: cork-screw hairs, swan-neck hairs, spiral hairs, twisted body hairs, corkscrewing of hair
corneal_clouding: corneal oedema, edematous cornea, oedematous cornea, ground-glass cornea, milky cornea, opacified cornea, corneal leukoma, reduced corneal clarity
corneal_infiltrate: corneal infiltration, focal corneal opacity, white corneal spot, white corneal lesion, corneal abscess, subepithelial infiltrates, ulcerative keratitis
coronary_stenosis: obstructive CAD, LAD stenosis, RCA stenosis, LCx stenosis, occluded coronary, coronary narrowing, triple-vessel disease, multivessel CAD
cortisol_high: hypercortisolism, hypercortisolemia, hypercortisolaemia, raised cortisol, elevated cortisol, cortisol excess, unsuppressed cortisol, elevated UFC
cortisol_low: hypocortisolism, hypocortisolemia, hypocortisolaemia, cortisol deficiency, decreased cortisol, reduced cortisol, undetectable cortisol, subnormal cortisol
costovertebral_angle_tenderness: CVAT, renal angle tenderness, loin tenderness, positive kidney punch, Murphy punch sign, Pasternatsky sign, Giordano sign, renal percussion tenderness
cotton_wool_spots: nerve fiber layer infarcts, nerve fibre layer infarcts, fluffy white retinal patches, retinal cytoid bodies, retinal microinfarcts, cotton-wool lesions
cough: tussis, tussive, expectorating, bringing up phlegm, bringing up sputum
coughing_fits: paroxysms of cough, coughing attacks, paroxysmal cough
cracked_hands: fissured palms, palmar fissures, fissured fingertips, cracked fingertips, cracked palms, mechanic hands, digital fissuring
crackles: creps, lung crepitation, crepitant breath sounds, inspiratory crepitus, Velcro sounds, discontinuous adventitious sounds
creatine_kinase_high: hyperCKemia, hyperCKaemia, elevated CPK, raised CPK, high creatine phosphokinase, elevated muscle enzymes, raised muscle enzymes
crepitus: crackling on palpation, grating on movement
crew_cut_skull: hair-on-end calvarium, brush skull, hairbrush skull, diploic widening, diploic expansion, calvarial marrow expansion, vertical calvarial striations
crossed_sensory_loss: crossed sensory deficit, crossed hemianesthesia, crossed hemianaesthesia, alternating hemianesthesia, crossed sensory findings, crossed hemisensory loss, crossed numbness
crowded_living: halls of residence, residence hall, congregate living, communal living, overcrowding, army recruit, student halls, cramped accommodation
crp_high: raised CRP, elevated CRP, high CRP, increased CRP, rising CRP, CRP positive, raised hsCRP
cruelty: abuses animals, mistreats pets, zoosadism, sadistic behavior, sadistic behaviour, physically cruel, torments animals, maims animals
cruise_or_hotel_stay: motel, ocean liner, shipboard stay, holiday resort, vacation resort, guesthouse stay
crush_mechanism: crush injury, crush trauma, crush mechanism, crushed limb, prolonged limb entrapment, buried under debris
crushing_chest_pain: substernal pressure, retrosternal pressure, retrosternal heaviness, viselike chest pain, vice-like chest pain, elephant on chest, constricting chest pain, oppressive chest pain
crusting: encrusted, encrustation, scabby, impetiginized, impetiginised, dried exudate, serocrust
crying: weeping, sobbing, wailing, in tears
crypt_abscesses: crypt microabscesses, cryptal abscesses, neutrophilic crypt inflammation, neutrophil-filled crypts, pus in crypts, crypt architectural disarray
csf_glucose_low: hypoglycorrhachia, hypoglycorrhacia, decreased CSF glucose, reduced CSF glucose, low CSF sugar, depressed CSF glucose, low spinal fluid glucose
csf_leak_sign: CSF leak, CSF rhinorrhoea, CSF otorrhoea, cerebrospinal fluid leak, liquorrhea, post-traumatic clear rhinorrhea, clear otorrhea after trauma
csf_lymphocytes_high: lymphocytic pleocytosis, CSF lymphocytosis, mononuclear pleocytosis, lymphocytic CSF, lymphocyte-predominant CSF, lymphomonocytic pleocytosis
csf_neutrophils_high: neutrophilic pleocytosis, polymorphonuclear pleocytosis, PMN pleocytosis, CSF neutrophilia, neutrophil-predominant CSF, PMN-predominant CSF, CSF polymorphs raised, neutrophilic CSF
csf_opening_pressure_high: elevated opening pressure, raised opening pressure, increased opening pressure, high opening pressure, elevated CSF pressure, raised CSF pressure, high lumbar puncture pressure
csf_pleocytosis: elevated CSF WBC, raised CSF WCC, CSF leukocytosis, CSF lymphocytosis, raised CSF white cells, CSF neutrophilia, cellular CSF, CSF leucocytosis
csf_protein_high: raised CSF protein, hyperproteinorrachia, albuminocytologic dissociation, albuminocytological dissociation, cytoalbuminologic dissociation, elevated spinal fluid protein, proteinaceous CSF
csf_rbc_high: bloody CSF, bloodstained CSF, hemorrhagic CSF, haemorrhagic CSF, CSF RBCs elevated, CSF red cells raised, bloody spinal fluid, erythrocytic pleocytosis
curdlike_vaginal_discharge: cheesy vaginal discharge, curdled vaginal discharge, caseous vaginal discharge, thick white leukorrhea, lumpy white discharge, chunky white discharge
curschmann_spirals: sputum eosinophilia, eosinophilic sputum, spiral mucus plugs, Curschman spirals, coiled mucus casts, galectin-10 crystals
curtain_over_vision: curtain-like visual loss, shadow over vision, descending shadow, curtain sensation, curtain falling, shutter over eye, curtain across sight
cyanosis: cyanosed, acrocyanosis, blue spells, blue baby, went blue, perioral blueness, blue nail beds, purple lips
cyclic_pelvic_pain: catamenial pain, perimenstrual pain, dysmenorrhea, dysmenorrhoea, premenstrual pelvic pain, menses-related pain, cycle-related pelvic pain
cyst: cystic lesion, fluid-filled sac, cystic structure
d_dimer_high: raised D-dimer, elevated D-dimer, positive D-dimer, increased D-dimer, elevated dimer, positive ddimer, elevated fibrin degradation products
dactylitis: dactylitic, fusiform digit swelling, whole-digit swelling, sausaging of digits, sickle hand-foot syndrome
dark_morning_urine: nocturnal hemoglobinuria, nocturnal haemoglobinuria, morning hemoglobinuria, morning haemoglobinuria, dark first-void urine, tea-coloured morning urine, morning pigmenturia
dark_urine: tea-colored urine, tea-coloured urine, cola-colored urine, cola-coloured urine, brown urine, choluria, Coca-Cola urine, black urine
daycare_attendance: attends nursery, creche, attends childcare, day nursery, playgroup, childcare centre, pre-school
daytime_sleepiness: hypersomnia, sleep attacks, sleepy during day, drowsy all day, daytime dozing, high Epworth score, nods off at work, irresistible daytime naps
death: deceased, expired, postmortem
decayed_tooth: carious tooth, tooth decay, rotten tooth, cavities
decreased_anal_tone: patulous anus, lax anal sphincter, weak anal sphincter, flaccid anal sphincter, loss of rectal tone, loss of anal tone, weak anal squeeze, atonic anus
decreased_bowel_sounds: quiet bowel sounds, scanty bowel sounds, sparse bowel sounds, inaudible bowel sounds, quiet abdomen, hypoactive bowel tones, reduced peristaltic sounds
decreased_breath_sounds: poor air entry, quiet breath sounds, silent chest, poor air movement, faint breath sounds, diminished aeration, diminished at bases, muffled breath sounds
decreased_libido: hypoactive sexual desire, reduced sexual interest, lost libido, hyposexuality, sexual disinterest, waning libido, impaired libido
decreased_need_for_sleep: reduced sleep requirement, diminished sleep need, decreased sleep requirement, energetic despite little sleep, rested despite minimal sleep, sleepless yet energetic
decreased_skin_turgor: tented skin, loss of turgor, low turgor, slow skin recoil, skin pinch slow, reduced skin elasticity, impaired turgor
defiance: oppositional, oppositionality, disobedient, disobeys, defies, talks back to teachers, insubordinate, rebellious
delayed_capillary_refill: prolonged CRT, delayed cap refill, sluggish cap refill, prolonged cap refill, slow cap refill, delayed CRT, slow capillary return, prolonged capillary return
delayed_passage_of_meconium: late meconium passage, meconium retention, unpassed meconium, absent meconium passage, delayed first stool, failed meconium passage
delayed_relaxation_of_reflexes: Woltman sign, slow-relaxing reflexes, hung-up ankle jerks, myxedema reflex, pseudomyotonic reflexes, delayed DTR relaxation, slow-relaxing ankle jerks
delta_wave: ventricular preexcitation, pre-excitation, preexcited QRS, pre-excited ECG, WPW pattern, Wolff-Parkinson-White pattern
delusions: deluded, paranoid ideation, persecutory beliefs, grandiose beliefs, bizarre beliefs, psychotic beliefs, paranoid beliefs, unshakeable irrational belief
dental_erosion: perimylolysis, erosive tooth wear, acid-worn teeth, eroded dentition, enamel thinning, acid-damaged teeth, enamel demineralization
depigmented_patches: leukoderma, leucoderma, amelanotic patches, amelanotic macules, achromic patches, achromic macules, vitiliginous, white skin patches
depressed_mood: low mood, dysphoria, dysphoric, low spirits, despondent, dejected, down in the dumps, dysthymic mood
dermatomal_rash: zosteriform, dermatomal distribution blisters, dermatomal papules, segmental vesicular rash, unilateral vesicular band, shingles rash, zoster rash
desert_dust_exposure: sandstorm, haboob, Arizona dust, Sonoran, Mojave, San Joaquin dust, arid soil exposure
desquamation: skin shedding, exfoliating skin, exfoliative rash, periungual peeling, peeling soles, peeling fingertips, flaking skin
developmental_delay: GDD, missed milestones, late milestones, developmental lag, developmentally behind, neurodevelopmental delay, lagging milestones, slow development
diaphoresis: drenching sweats, hyperhidrosis, clammy, profusely perspiring, sweat-soaked, sudation
diaphyseal_bone_lesion: diaphyseal destruction, permeative shaft lesion, lytic mid-shaft lesion, diaphyseal tumour, diaphyseal osteolysis, metadiaphyseal lesion, mid-diaphyseal lytic process
diarrhea: diarrhoea, loose motions, watery stools, diarrhoeal, watery motions, loose BMs, loose bowels, watery BMs
diastolic_chamber_collapse: RV collapse on echo, RA collapse on echo, right atrial inversion, right heart collapse, tamponade physiology, echocardiographic tamponade, right-sided chamber collapse
diastolic_murmur: diastolic rumble, Austin Flint, Graham Steell, Carey Coombs, diastolic blow, presystolic murmur, holodiastolic murmur
diastolic_rumble: mitral rumble, apical rumble, mitral diastolic murmur, mitral stenosis murmur, presystolic murmur, apical MDM
differential_cyanosis: postductal cyanosis, post-ductal desaturation, postductal desaturation, lower limb cyanosis, pink fingers blue toes, preductal postductal saturation gap, differential clubbing
difficulty_chewing: trouble masticating, impaired mastication, hard to chew
difficulty_climbing_stairs: trouble with stairs, cannot manage stairs, struggles going upstairs
difficulty_raising_arms: cannot lift arms overhead, trouble reaching overhead, trouble combing hair
difficulty_rising_from_chair: trouble standing from sitting, cannot get out of a chair, struggles to rise from a seat
difficulty_sitting_still: cannot stay seated, unable to keep still
difficulty_voiding: trouble urinating, strains to void, trouble passing urine, voiding difficulty
diffuse_hair_shedding: effluvium, diffuse alopecia, generalized hair loss, generalised hair loss, hair falling out, handfuls of hair, defluvium
diffuse_skin_thickening: hidebound skin, skin sclerosis, sclerodermatous skin, diffuse skin induration, widespread skin thickening, truncal skin induration, bound-down skin, generalised skin thickening
diffuse_st_elevation: diffuse STE, widespread STE, generalised ST elevation, generalized ST elevation, nonterritorial ST elevation, saddle-shaped ST segments, pericarditic ECG
dilated_bile_ducts: widened CBD, enlarged CBD, distended bile ducts, enlarged bile duct, biliary ectasia, dilated common duct, double duct sign, cholangiectasis
dilated_bowel_loops: distended intestinal loops, bowel dilatation, dilated intestine
dilated_bronchi: bronchiectasis, bronchiectatic, ectatic bronchi, ectatic airways, non-tapering bronchi, increased bronchoarterial ratio, thick-walled airways, widened bronchi
dilated_small_bowel_loops: dilated ileum, dilated jejunum, small bowel distension, small bowel distention, stepladder bowel pattern, stack of coins sign, multiple fluid levels
dilated_ventricles: increased LVEDD, dilated cardiac chambers, increased end-diastolic diameter, enlarged cardiac chambers, ventricular cavity dilatation
dilation: ectasia, ectatic, increased caliber
diminished_leg_pulses: weak lower limb pulses, reduced distal pulses in the legs, faint leg pulses
diminished_pedal_pulses: weak foot pulses, absent foot pulses, impalpable pedal pulses, nonpalpable pedal pulses, diminished DP pulses, impalpable foot pulses, diminished distal pulses, pulseless foot
diminished_pulses: impalpable pulses, poor distal pulses, feeble pulses, pulseless foot, pulseless limb, absent dorsalis pedis, Doppler-only pulses, barely palpable pulses
diminished_upper_extremity_pulses: pulseless arm, impalpable radial pulse, nonpalpable radial pulse, reduced radial pulse, reduced brachial pulse, weak upper limb pulses, absent upper limb pulses, reduced arm pulses
diplopia: diplopic, double images, duplicated images, seeing two images, visual doubling
discoloration: color change, abnormal color, discolouration
disinhibition: loss of inhibitions, uninhibited behavior, uninhibited behaviour, tactless, overfamiliar, inappropriate behaviour, loss of social decorum, sexually inappropriate
disorganized_speech: disorganised speech, formal thought disorder, thought-disordered, word salad, thought derailment, knights move thinking, disjointed speech, rambling speech
displaced_apex_beat: laterally displaced apex, displaced cardiac apex, deviated apex beat, lateralized PMI, inferolateral PMI, displaced cardiac impulse, apex beat in axilla
distal_interphalangeal_joint_involvement: DIPJ, DIPJs, DIP arthritis, DIP synovitis, DIP involvement, DIP swelling, distal finger joints, terminal interphalangeal joints
distal_weakness: distally weak, distal paresis, reduced distal power, decreased distal strength, length-dependent weakness, distal motor deficit, foot drop
distended_bladder: percussible bladder, overdistended bladder, globus vesicalis, vesical distension, megacystis, dilated bladder, bladder up to umbilicus
distractibility: inattentive, inattention, short attention span, easily sidetracked, distractable, distractability, poor sustained attention, attention wanders
dix_hallpike_positive: positive Hallpike, Nylen-Barany positive, Hallpike provoked nystagmus, Hallpike reproduced vertigo, positional torsional nystagmus, positive Barany maneuver
dizziness: lightheaded, light-headed, giddy, woozy, vertiginous, vertigo, swimmy head, room spinning
dorsal_foot_numbness: numb foot dorsum, numb dorsal foot, dorsal foot hypoesthesia, dorsal foot paresthesia, dorsal foot paraesthesia, foot dorsum sensory loss, peroneal sensory loss, peroneal distribution numbness
downward_lens_dislocation: inferior ectopia lentis, downward ectopia lentis, inferonasal ectopia lentis, inferiorly subluxed lens, inferomedial lens subluxation, inferior lens luxation
drawing_up_the_legs: knees to chest, legs drawn up, knees drawn up, brings knees up, flexes legs onto abdomen, tucks knees up
drooling: sialorrhea, sialorrhoea, ptyalism, salivary incontinence, slobbering, saliva spilling from mouth
drusen: drusenoid deposits, sub-RPE deposits, yellow subretinal deposits, Bruch membrane deposits, macular colloid bodies
dry_cough: tickly cough, irritative cough, sputum-free cough, nonexpectorating cough
dry_eyes: xerophthalmia, keratoconjunctivitis sicca, ocular sicca, gritty eyes, sandy eyes, reduced tear production, tear deficiency
dry_mouth: xerostomic, oral sicca, hyposalivation, parched mouth, reduced saliva, cottonmouth, hyposialia
dry_mucous_membranes: dry MM, tacky MM, dry MMs, parched mucosa, dry tongue, sticky mucous membranes, dry oropharynx, parched mouth
dry_skin: xeroderma, cutaneous dryness, skin dryness, asteatosis, asteatotic, parched skin, chapped skin
dullness_to_percussion: basal dullness, basilar dullness, bibasilar dullness, dull lung base, impaired percussion note, flat percussion note, reduced percussion note, chest dullness
dysarthria: slurs words, thick speech, indistinct speech, impaired articulation, anarthria, bulbar speech, staccato speech, poorly articulated speech
dysmenorrhea: dysmenorrhoea, dysmenorrheic, period cramps, crampy periods, menorrhalgia, catamenial pelvic pain, algomenorrhea
dysmetria: dysmetric, hypermetria, limb ataxia, appendicular ataxia, finger-nose ataxia, heel-shin ataxia, abnormal FNF, overshoots target reaching
dysmorphic_features: syndromic facies, syndromic appearance, atypical facies, syndromic features, characteristic facies, facial dysmorphology, facial malformations
dysmorphic_red_cells: urinary acanthocytes, acanthocyturia, glomerular hematuria, glomerular haematuria, dysmorphic hematuria, dysmorphic haematuria, misshapen urinary RBCs
dyspareunia: coital pain, coital discomfort, sex hurts, intercourse hurts, painful penetration, uncomfortable intercourse
dysphagia: dysphagic, impaired swallow, swallow dysfunction, unsafe swallow, impaired deglutition, struggles to swallow, food catches in throat, bolus hold-up
dysphagia_to_solids: food sticking, food gets stuck, solids sticking, meat sticks, food bolus impaction, food catching in throat, bread sticks in throat
dysphagia_to_solids_and_liquids: solid-liquid dysphagia, dysphagia solids and fluids, dysphagia food and drink, dysphagia to all consistencies, solids and liquids stick, dysphagia food and fluids, absolute dysphagia
dyspnea: dyspnoea, dyspnoeic, SOBOE, air hunger, winded, labored breathing, laboured breathing, struggling to breathe
dysuria: dysuric, burning passing urine, pain passing urine, stinging passing urine, urinary burning, painful voiding, burns to pee, strangury
ear_fullness: aural pressure, aural blockage, ear congestion, stuffy ear, ear stuffiness, ear feels full, otic fullness
ear_pain: sore ear, aching ear, otodynia, otalgic, auricular pain, aural pain
ear_tugging: batting at ear, pawing at ear, yanking ear, clutching ear, fiddling with ear, digging at ear, ear holding
early_diastolic_murmur: aortic regurgitation murmur, aortic insufficiency murmur, regurgitant diastolic murmur, diastolic blow, diastolic diminuendo murmur, Graham Steell murmur, LSB diastolic murmur, protodiastolic murmur
early_morning_awakening: early morning wakening, EMW, late insomnia, predawn awakening, wakes before dawn, premature awakening, sleep offset insomnia
early_pubic_hair: precocious pubarche, early pubarche, premature adrenarche, precocious adrenarche, early adrenarche, premature sexual hair
early_satiety: easy satiety, early satiation, premature satiety, early fullness, fills up quickly eating, rapid satiety, easily sated
easy_bruising: bruising tendency, bruises readily, prone to bruising, spontaneous ecchymoses, atraumatic bruising, bruising with minimal trauma, unexplained ecchymoses
ecchymosis: skin contusion, cutaneous contusion, black-and-blue marks, skin hematoma, skin haematoma, bruisability, suggillation
eczematous_nipple: nipple eczema, nipple dermatitis, areolar eczema, areolar scaling, nipple erosion, flaky nipple, excoriated nipple, weeping nipple lesion
eczematous_rash: eczematoid rash, eczema-like rash, dermatitic rash, eczema patches, spongiotic dermatitis, weepy rash, flexural dermatitis
edema: oedema, oedematous, anasarca, pitting swelling, dependent swelling, swollen ankles, water retention, dropsy
elevated_beta_d_glucan: positive Fungitell, elevated Fungitell, elevated BDG, positive BDG, raised BDG, elevated beta-glucan, raised beta-glucan, positive beta-glucan
elevated_blood_pressure: high blood pressure, hypertensive on arrival, hypertensive readings, hypertensive-range pressures, severe-range pressures, elevated SBP, raised SBP, markedly hypertensive
elevated_creatinine: raised creatinine, creatinine bump, azotaemia, azotemic, hypercreatininemia, deranged renal function, uptrending creatinine, elevated creat
elevated_mood: manic mood, manic affect, hyperthymic, hyperthymia, exalted mood, abnormally cheerful, hypomanic mood, ecstatic mood
elevated_pulmonary_artery_pressure: pulmonary hypertension, pulmonary HTN, elevated PASP, raised PASP, elevated RVSP, elevated mPAP, raised pulmonary pressures, elevated PA pressure
elevated_transaminases: hypertransaminasemia, transaminasemia, elevated ALT, elevated AST, raised ALT, deranged LFTs, elevated LFTs, hepatocellular injury pattern
emotional_numbing: emotional numbness, emotional detachment, emotional blunting, psychic numbing, affective numbing, emotionally shut down, numbed emotions
empty_rectal_vault: absent rectal stool, rectum devoid of stool, stool-free rectum, empty ampulla, empty vault, collapsed rectum, empty on DRE
enhancing_lesion: contrast-enhancing lesion, lesion with contrast uptake
enlarged_kidneys: renomegaly, renal enlargement, large kidneys, bulky kidneys, ballotable kidneys, big kidneys, increased renal size
enlarged_ovary: ovarian enlargement, bulky ovary, swollen ovary
enlarged_prostate: prostatic enlargement, prostatic hypertrophy, bulky prostate, large smooth prostate, benign-feeling enlarged gland, increased prostate volume
enlarged_pulmonary_arteries: pulmonary artery dilatation, pulmonary arterial enlargement, prominent pulmonary conus, pulmonary trunk dilatation, ectatic pulmonary arteries, Fleischner sign
enlarged_uterus: bulky uterus, uterine enlargement, uteromegaly
enlargement: increased in size, bigger than normal
enlarging_hands_and_feet: acral enlargement, acral growth, acral overgrowth, spade-like hands, spade hands, outgrown shoes, rings resized, acromegalic hands
enthesitis: entheseal tenderness, entheseal inflammation, enthesial pain, inflamed entheses, tendon insertion pain, enthesitic, insertional tendinitis
entitlement: expects special treatment, expects preferential treatment, deserves special privileges, haughty, self-important, expects VIP treatment
envelope_shaped_crystals: CaOx crystals, oxalate crystalluria, weddellite, whewellite, envelope-like crystals, calcium oxalate in sediment
eosinophilia: elevated eosinophils, raised eosinophils, high eosinophil count, increased eosinophils, eosinophilic leukocytosis, elevated eos, high eos
epicanthal_folds: epicanthi, epicanthal skin, palpebronasal folds, inner canthal folds, medial canthal folds, plica palpebronasalis
epididymal_tenderness: painful epididymis, sore epididymis, epididymal pain, epididymalgia, inflamed epididymis, epididymal TTP, tender behind testis
epigastric_pain: epigastralgia, pain in epigastrium, epigastric ache, upper central abdominal pain, subxiphoid pain, epigastric gnawing
epigastric_pain_radiating_to_the_back: pain boring to back, epigastric pain referred back, abdo pain radiating back, transfixing epigastric pain, band-like epigastric pain, pancreatic-type pain
epigastric_tenderness: epigastric TTP, epigastrium TTP, subxiphoid tenderness, epigastric pain on palpation, epigastrium sore to touch, tender upper abdo
episodic_course: recurring spells, in bouts, paroxysmal
episodic_inconsolable_crying: paroxysmal crying, colicky crying, intermittent inconsolable crying, screaming fits, screaming attacks, intermittently inconsolable, episodic screaming, crying paroxysms
episodic_triggered_symptoms: exercise-induced wheeze, allergen-triggered wheeze, cold-induced wheeze, exercise-induced bronchospasm, seasonal wheeze, episodic bronchospasm, viral-induced wheeze, paroxysmal wheeze
erythrocyte_count_high: erythrocytosis, polycythemia, polycythaemia, polycythemic, raised red cell count, elevated RBC count, increased red cell mass
erythrocyte_count_low: erythrocytopenia, erythropenia, low RBC count, decreased RBC count, reduced red cell count, low red cell count, decreased erythrocytes
erythrocytosis: polycythaemia, polycythemic, polycythaemic, haemoconcentration, elevated hematocrit, raised haematocrit, increased red cell mass, polyglobulia
erythroderma: exfoliative dermatitis, generalised erythema, whole-body erythema, total body redness, erythrodermia, head-to-toe erythema, widespread confluent erythema
erythropoietin_level_low: low EPO, suppressed EPO, suppressed erythropoietin, undetectable EPO, subnormal erythropoietin, reduced EPO, erythropoietin deficiency
eschar: tache noire, black crust, necrotic crust, necrotic scab, black slough, blackened ulcer, escharotic lesion
escherichia_coli: Escherichia, ESBL coli, ETEC, EHEC, STEC, UPEC, colibacillus
esophageal_intestinal_metaplasia: Barrett, Barretts, oesophageal intestinal metaplasia, columnar-lined oesophagus, specialized intestinal metaplasia, esophageal goblet cells, columnar metaplasia
esophageal_mass: oesophageal mass, oesophageal tumour, esophageal tumor, esophageal neoplasm, oesophageal growth, GEJ mass, GOJ mass, fungating esophageal lesion
esr_high: raised ESR, elevated ESR, high ESR, increased ESR, elevated sed rate, high sed rate, accelerated sedimentation rate
estradiol_level_low: low oestradiol, hypoestrogenism, hypoestrogenic, hypooestrogenism, hypoestrogenemia, estrogen deficiency, oestrogen deficiency, low estrogen
estriol_low: low oestriol, reduced oestriol, decreased oestriol, low uE3, decreased uE3, reduced uE3
eunuchoid_habitus: eunuchoidal proportions, eunuchoidism, hypogonadal habitus, gynaecoid habitus, eunuch-like build, feminized body habitus
excessive_crying: cries all the time, incessant crying, prolonged crying
excessive_spending: overspending, reckless spending, impulsive purchases, extravagant purchases, lavish spending, compulsive shopping, squandering money, impulsive spending
excessive_worry: chronic worrier, persistent worry, pervasive worry, free-floating anxiety, apprehensive expectation, anxious rumination, constant fretting, catastrophizing
exclusive_breastfeeding: EBF, solely breastfed, fully breastfed, breastfed only, breast milk alone, exclusively nursed, exclusive breastmilk
excoriations: scratched skin, linear scratches, skin scratched raw, scabs from scratching, scratch lesions
exercise_intolerance: effort intolerance, exertional intolerance, exertional fatigue, limited exercise tolerance, reduced effort tolerance, decreased stamina, poor endurance, tires with exertion
exertional_chest_pain: exertional angina, effort angina, stable angina, effort-related chest tightness, activity-related chest pain, exertional substernal pressure, exertional chest heaviness, exertional retrosternal pain
exertional_dyspnea: SOBOE, SOB on exertion, exertional dyspnoea, effort dyspnea, effort dyspnoea, winded on stairs, breathless on effort, SOB with activity
exertional_syncope: effort syncope, exercise-induced syncope, exertional collapse, exertional blackout, exertional LOC, syncope during sport, exertional fainting, blackout during exercise
explosive_stool_after_rectal_examination: explosive stool after DRE, gush of stool, squirt of stool, explosive rectal decompression, explosive evacuation, stool spurted, gush of faeces
expressive_aphasia: expressive dysphasia, Broca dysphasia, non-fluent dysphasia, nonfluent dysphasia, motor dysphasia, agrammatism, expressive language deficit, expressively aphasic
extensor_nodules: olecranon nodules, elbow nodules, lumps over the elbows
extensor_rash: extensor eruption, extensor dermatitis, extensor eczema, extensor blisters, extensor psoriasis, elbow and knee eruption
eye_pain: ophthalmalgia, ophthalmodynia, oculodynia, sore eye, aching eye, retro-orbital pain, periocular pain, retrobulbar pain
eyebrow_thinning: madarosis, eyebrow loss, sparse eyebrows
eyelid_nodule: lid lump, eyelid bump, lid mass
eyelid_swelling: lid edema, lid oedema, swollen lids, eyelid oedema, puffy eyelids, palpebral edema, lid erythema, red eyelid
facial_droop: facial palsy, facial nerve palsy, CN VII palsy, seventh nerve palsy, lopsided smile, asymmetric smile, hemifacial weakness, CN7 palsy
facial_injury: blow to the face, maxillofacial trauma, facial wound
facial_pain: prosopalgia, facial ache, faceache, sore face, facial neuralgia, trigeminal pain, maxillary pain, orofacial pain
facial_papules_and_pustules: facial papulopustules, papulopustular facial rash, facial acne, acneiform facial eruption, facial breakouts, facial zits, centrofacial papulopustular eruption
facial_plethora: ruddy face, congested face, plethoric facies
facial_rash: facial eruption, facial exanthem, rash over the cheeks
facial_swelling: puffy face, facial puffiness, facial oedema, edematous face, oedematous face, swollen cheek, facial angioedema
failed_attempts_to_cut_down: unsuccessful quit attempts, unsuccessful cutting down, inability to cut back, impaired control over drinking, unable to abstain, relapsed after quitting, failed cessation attempts
failed_hearing_screen: referred on hearing screen, abnormal OAE, failed auditory screening
failure_to_thrive: FTT, faltering growth, weight faltering, poor weight gain, inadequate weight gain, falling off growth curve, dropping weight centiles, thriving poorly
fair_complexion: Fitzpatrick type 1, Fitzpatrick type 2, lightly pigmented skin, fair coloring, fair colouring, light-colored hair, fair-complected
fall: GLF, FOOSH, trip and fall, slip and fall, took a tumble, unwitnessed fall, fell downstairs, fell from standing
fall_on_outstretched_hand: fell onto extended wrist, fall onto extended arm, landed on dorsiflexed wrist, fell onto hyperextended wrist, fell onto outstretched palm
family_history_of_kidney_disease: familial kidney disease, familial renal disease, FHx renal disease, FHx CKD, family history ESRD, family history renal failure, father on dialysis, mother on dialysis
farm_work: farmer, rancher, farm laborer, farm labourer, agricultural exposure, agricultural laborer, ranch hand, livestock handler
fasciculations: fasciculating, fascics, tongue twitching, muscle flickering, muscular twitches, flickering under skin
fatigable_weakness: muscle fatigability, muscle fatiguability, fatiguable, myasthenic weakness, weakness with repetition, ptosis on sustained upgaze, end-of-day weakness, use-dependent weakness
fatigue: weary, weariness, anergia, lassitude, TATT, feels worn out
fatty_casts: lipid casts, fat casts, lipid-laden casts, urinary fat droplets, urinary lipid droplets, lipoid casts
fava_bean_ingestion: faba beans, Vicia faba, ful medames, horse beans, broadbeans
fear_of_further_attacks: anticipatory anxiety, fears recurrent attacks, dreads next attack, dreads another episode, fear of panic recurrence, anxious about further attacks, apprehensive about future attacks
fear_of_public_places: agoraphobia, agoraphobic, afraid to leave home, avoids leaving house, avoids public transport, crowd phobia, housebound by anxiety, fears going outside
fear_of_scrutiny: fear of negative evaluation, fear of judgment, fear of judgement, fear of ridicule, performance anxiety, stage fright, social-evaluative anxiety, fears looking foolish
fear_of_weight_gain: fat phobia, weight phobia, dread of fatness, fear of fatness, drive for thinness, preoccupied with weight, obesophobia, fears being overweight
ferritin_high: hyperferritinemia, hyperferritinaemia, hyperferritinemic, raised ferritin, ferritin excess
ferritin_low: hypoferritinemia, hypoferritinaemia, decreased ferritin, reduced ferritin, depleted iron stores, low iron stores, undetectable ferritin
fetal_bradycardia: foetal bradycardia, low FHR, FHR bradycardia, slow fetal heart, low fetal heart rate, prolonged deceleration, bradycardic fetus, bradycardia on CTG
fetal_cardiac_activity: foetal heartbeat, foetal cardiac activity, FHT present, FHR present, viable IUP, live IUP, fetal heart heard, embryonic cardiac activity
fetal_heart_rate_decelerations: FHR decels, fetal decels, dips in the fetal heart rate
fev1_low: reduced FEV1, decreased FEV1, impaired FEV1, diminished FEV1, reduced forced expiratory volume, FEV1 below predicted
fever: pyrexic, pyretic, hyperpyrexia, raised temperature, elevated temperature, temp spike, febricula, high temp
fever_for_five_days_or_more: prolonged fever, week-long fever, weeks of fever, protracted fever, prolonged pyrexia, febrile five days, pyrexia five days, febrile for a week
few_friends: friendless, lacks friends, lacks confidants, limited friendships, few close relationships, poor peer relationships, small social circle, socially isolated
fibrinogen_low: hypofibrinogenemia, hypofibrinogenaemia, afibrinogenemia, depleted fibrinogen, reduced fibrinogen, decreased fibrinogen, fibrinogen consumption, fibrinogenopenia
fidgeting: squirming, fidgety, cannot keep still
fine_inspiratory_crackles: fine crackles, fine creps, fine crepitations, fine rales, Velcro creps, Velcro crepitations, cellophane rales, fibrotic crackles
finger_swelling: swollen digits, puffy fingers, digital edema
fire_exposure: smoke inhalation, housefire, fire victim, caught in fire, enclosed-space fire, flame exposure, trapped in blaze, kitchen fire
fire_setting: firesetting, firesetter, fire-raising, pyromania, arsonist, firestarting, lit fires, plays with fire
first_trimester: early gestation, trimester 1, trimester one, early intrauterine pregnancy, early IUP, newly pregnant
fixed_breast_mass: tethered breast lump, craggy breast lump, tethered breast mass, adherent breast mass, non-mobile breast lump, stony breast mass, indurated breast mass
fixed_dilated_pupil: fixed mydriasis, unreactive mydriasis, nonreactive mydriasis, Hutchinson pupil, dilated unresponsive pupil, pupil unresponsive to light, areactive mydriasis
fixed_split_s2: fixed second heart sound, fixed S2, fixedly split, unvarying S2 split, respiration-independent splitting
flaccid_bullae: floppy blisters, slack bullae, lax blisters, flaccid bullous lesions, easily burst blisters, easily deroofed blisters
flank_mass: loin mass, flank lump, loin lump, ballotable mass, ballottable kidney, palpable kidney, renal angle mass
flank_or_periumbilical_ecchymosis: Cullens, Grey Turners, bruised flanks, flank discoloration, flank discolouration, periumbilical discoloration, loin bruising, paraumbilical bruising
flank_pain: renal colic, ureteric colic, ureteral colic, renal angle pain, kidney pain, nephralgia, sore flank
flashbacks: flash-backs, trauma intrusions, intrusive traumatic imagery, dissociative reenactment, traumatic re-enactment, replaying the trauma
flat_affect: affective flattening, affective blunting, emotionally flat, emotionless, unreactive affect, diminished emotional expression, affectless
flat_facial_profile: facial flattening, midface flattening, hypoplastic midface, dish face, malar flattening, maxillary hypoplasia
flat_neck_veins: low JVP, flat JVP, flat jugulars, collapsed jugulars, reduced JVP, low jugular venous pressure, empty neck veins
flattened_deltoid_contour: epaulette sign, epaulet sign, shoulder squaring, flat deltoid, subacromial hollow, empty glenoid, lost shoulder roundness, acromial prominence
flatulence: flatulent, gassiness, excess wind, excess flatus, frequent flatus, farting, gaseousness, foul flatus
flexural_rash: rash in flexures, eczema in flexures, antecubital eczema, popliteal eczema, elbow crease rash, rash behind knees, flexor rash, antecubital dermatitis
flight_of_ideas: flighty thoughts, tachypsychia, accelerated thinking, topic hopping, rapidly shifting ideas, pressure of thought, racing ideas
floaters: muscae volitantes, myodesopsia, myodesopsias, drifting specks, spots drifting across vision, squiggles in vision, floating shapes vision
floating_stools: stools float, stools hard to flush, buoyant stools
flu_like_illness: flulike, ILI, fluey, flu-ish, coryzal prodrome, viral-like illness, grippe, influenzal symptoms
fluctuant_mass: fluctuancy, boggy swelling, boggy mass, pointing abscess, palpable fluid pocket
fluctuating_cognition: cognitive fluctuations, fluctuating sensorium, waxing waning sensorium, intermittent confusion, variable alertness, fluctuating mentation, intermittently lucid, fluctuating AMS
fluid_collection: pocket of fluid, loculated fluid
fluid_in_fissures: fissural fluid, fissural effusion, interlobar effusion, fissural thickening, thickened fissures, prominent interlobar fissures, fissural edema
fluid_wave: fluid thrill, transmitted abdominal thrill
flushing: red-faced, facial reddening, blushing, episodic facial redness, paroxysmal facial erythema, transient facial erythema
foam_cells: foamy macrophages, lipid-laden macrophages, xanthoma cells
focal_bone_tenderness: bony tenderness, bony TTP, osseous tenderness, localised bone tenderness, metaphyseal tenderness, tibial point tenderness
focal_crackles: localized crackles, localised crackles, unilateral crackles, focal rales, focal crepitations, localised crepitations, RLL crackles, LLL crackles
focal_jerking: one-sided twitching, focal clonic movements, unilateral jerking
foot_drop: dropped foot, slapping gait, foot slap, dorsiflexor weakness, dorsiflexion palsy, tibialis anterior weakness, equine gait
foot_pain: sore foot, sore feet, painful feet, aching feet, metatarsalgia, podalgia, plantar pain, midfoot pain
forehead_sparing: frontalis spared, preserved forehead movement, forehead wrinkling intact, upper face spared, central facial palsy, UMN facial weakness, supranuclear facial palsy, eyebrow raise preserved
forehead_weakness: forehead involvement, frontalis weakness, forehead paralysis, LMN facial palsy, peripheral facial palsy, incomplete eye closure, lagophthalmos, loss of forehead wrinkles
foreign_body_sensation: grit in eye, ocular grittiness, ocular scratchiness, sandpaper eyes, gritty ocular discomfort
former_smoker: exsmoker, former tobacco use, prior tobacco use, remote smoking, quit tobacco, quit cigarettes, reformed smoker, previously smoked
foul_smelling_stool: offensive stools, smelly stools, fetid stools, foul stools, malodorous feces, offensive diarrhoea, malodourous stools, foul diarrhea
foul_sputum: offensive sputum, malodourous sputum, foetid sputum, smelly phlegm, smelly sputum, fetid expectoration, rancid sputum, foul expectoration
found_down: found collapsed, found obtunded, found comatose, discovered on floor, found unrousable, found unarousable, found passed out
fragility_fracture: osteoporotic fracture, insufficiency fracture, atraumatic fracture, spontaneous fracture, nontraumatic fracture, fragility fx, ground-level fall fracture, vertebral collapse
frailty: prefrail, physically fragile, low physiological reserve, reduced physiologic reserve, high Rockwood score, debilitated elderly
frequent_falls: recurrent faller, frequent faller, keeps falling, numerous falls, repeatedly falling, recurring falls, prone to falls, frequent stumbling
frequent_stools: increased stool frequency, hyperdefecation, many bowel movements, frequent BMs
friable_cervix: cervical contact bleeding, cervix bled on touch, cervix bleeds easily, fragile cervix, friable ectocervix, endocervical friability, friable endocervix
friction_rub: scratchy rub, audible rub, grating rub
frontal_bossing: bossed forehead, frontal prominence, skull bossing, Olympian brow, protuberant forehead, prominent brow, bossed skull
frothy_urine: foaming urine, sudsy urine, bubbles in urine, foamy pee, frothy pee
frothy_vaginal_discharge: bubbly vaginal discharge, frothy leukorrhea, frothy leucorrhoea, foamy vaginal secretions, frothy vaginal secretions, green leukorrhea
fruity_breath: ketotic breath, ketone breath, pear-drop breath, ketotic fetor, ketotic foetor, smells of ketones, fruity odour, pear drops smell
fsh_high: elevated FSH, raised FSH, high FSH, increased FSH, menopausal-range FSH, hypergonadotropic, elevated gonadotropins, raised gonadotrophins
fsh_low: suppressed FSH, undetectable FSH, FSH deficiency, low gonadotropins, low gonadotrophins, suppressed gonadotropins, hypogonadotropic, hypogonadotrophic
functional_decline_at_work: academic decline, occupational decline, occupational impairment, failing classes, slipping grades, struggling at school, deteriorating schoolwork, poor job performance
fussiness: irritable infant, irritable baby, inconsolable, fretful, cranky, grizzly baby, unsettled baby, unsettled infant
fvc_low: reduced FVC, decreased FVC, reduced vital capacity, low vital capacity, diminished FVC, FVC below predicted
gait_disturbance: impaired gait, gait dysfunction, unsteady on feet, gait disorder, impaired ambulation, wobbly gait, off legs, ambulatory dysfunction
galactorrhea: galactorrhoea, inappropriate lactation, nonpuerperal lactation, spontaneous lactation, expressible breast milk, milky breast secretion
gallbladder_wall_thickening: GBWT, gallbladder wall edema, gallbladder wall oedema, edematous gallbladder, oedematous gallbladder, thick gallbladder wall, thickened gall bladder
gardening: horticulture, horticulturist, pruning roses, yardwork, weeding, plant nursery worker, groundskeeper, tends allotment
gastrin_high: hypergastrinemia, hypergastrinaemia, hypergastrinemic, raised gastrin, elevated gastrin, increased gastrin, gastrin excess
gaucher_cells: glucocerebroside-laden macrophages, glucosylceramide-laden macrophages, crumpled-paper histiocytes, striated macrophage cytoplasm, fibrillary macrophage cytoplasm, Gaucher macrophages, onion-skin macrophages
gene_mutation: pathogenic variant, genetic defect, mutated gene
generalized_hyperpigmentation: bronzed skin, bronze skin, generalised hyperpigmentation, Addisonian pigmentation, diffuse skin darkening, melanoderma, unexplained tan, widespread hyperpigmentation
generalized_jerking: whole-body jerking, jerking of all limbs, generalized shaking, clonic movements of the extremities
generalized_lymphadenopathy: generalised lymphadenopathy, generalised adenopathy, polyadenopathy, disseminated lymphadenopathy, multistation adenopathy, widespread enlarged nodes, diffuse nodal enlargement, systemic lymphadenopathy
generalized_rash: widespread eruption, whole-body rash, disseminated rash
generalized_weakness: generalised weakness, global weakness, globally weak, whole-body weakness, asthenic, debility, enfeebled, gen weakness
genital_ulcer: chancre, vulval ulcer, anogenital ulceration, scrotal ulcer, vulval sore, preputial ulcer, coronal sulcus ulcer
genital_vesicles: vulval vesicles, vulval blisters, anogenital vesicles, herpetiform genital lesions, labial vesicles, perineal vesicles, scrotal vesicles
getting_lost: topographical disorientation, topographic disorientation, wayfinding difficulty, loses way home, lost in own neighborhood, lost on familiar routes, disoriented in familiar surroundings, topographagnosia
ggt_high: raised GGT, elevated GGT, high GGT, increased GGT, raised gamma-GT, elevated GGTP, elevated glutamyl transpeptidase, raised glutamyl transferase
giant_platelets: macrothrombocytes, macroplatelets, megaplatelets, macrothrombocytosis, giant thrombocytes, high MPV, raised mean platelet volume
gingival_bleeding: gingival hemorrhage, gingival haemorrhage, oozing gums, gingival oozing, gingivorrhagia, bloody gums, hemorrhagic gingivitis
gingival_lead_line: Burtonian line, Burton sign, blue gumline, blue-black gingival margin, saturnine line, gingival lead deposition
gingival_overgrowth: gingival hyperplasia, gum hyperplasia, hyperplastic gingivae, gingival fibromatosis, bulky gums, overgrown gingivae
glare: dazzled by lights, headlight dazzle, starbursts around lights, blinded by headlights, night driving difficulty
glomerular_crescents: crescentic glomerulonephritis, crescentic nephritis, crescentic glomeruli, extracapillary proliferation, extracapillary glomerulonephritis, fibrocellular crescents, fibrous crescents
glossitis: glossitic, depapillated tongue, lingual depapillation, bald tongue, glossy tongue, raw red tongue, lingual atrophic papillae, tongue inflammation
glucosuria: glycosuric, glucosuric, urinary glucose positive, UA glucose positive, spilling glucose, urinary glucose wasting
gottron_papules: Gottrons, violaceous knuckles, knuckle erythema, MCP papules, purple knuckle bumps, scaly knuckles, knuckle eruption
gowers_sign: Gowers manoeuvre, climbs up own legs, climbs up himself, hand-assisted rising, hands on thighs rising, arm-assisted floor rise
gram_negative_coccobacilli: GNCB, cocco-bacilli, cocco-bacillary, gram-negative coccoid rods, pleomorphic gram-negative rods, gram-negative short rods
gram_negative_diplococci: GNDC, gram-neg diplococci, gram-negative paired cocci, GN diplococci, GNID, Neisseria-like organisms
gram_negative_rods: GNR, GNRs, GNB, gram-neg rods, gram-neg bacilli, coliforms, lactose-fermenting rods, enteric bacilli
gram_positive_cocci_in_clusters: GPC in clusters, GPCs in clusters, clustered GPC, staphylococci on Gram stain, cocci in clumps, grape-like clusters, staph-like cocci
gram_positive_diplococci: GPC in pairs, GPCs in pairs, lanceolate diplococci, gram-pos diplococci, paired gram-positive cocci, GPDC
gram_positive_rods: GPR, GPRs, diphtheroids, coryneform bacteria, boxcar rods, gram-pos bacilli, gram-positive coccobacilli
grandiosity: megalomania, megalomanic, exaggerated self-importance, inflated self-worth, messianic beliefs, expansive delusions, ideas of grandeur, feels omnipotent
granular_glomerular_deposits: lumpy-bumpy, granular IgG staining, granular C3 staining, starry sky immunofluorescence, granular capillary wall staining, granular mesangial staining
granulomas: granulomatous inflammation, granulomata
gray_vaginal_discharge: greyish discharge, grey-white leucorrhoea, gray leukorrhea, gray vaginal secretions, grey vaginal secretions, thin homogeneous discharge
greasy_scale: seborrheic scale, seborrhoeic scale, cradle cap, waxy scales, greasy crusts, greasy flaking, oily crusts
great_toe_pain: hallux pain, sore big toe, first toe pain, first MTP pain
green_nipple_discharge: green nipple secretion, green nipple drainage, green nipple fluid, multicolored nipple discharge, multicoloured nipple discharge, viscous nipple discharge, cheesy nipple discharge
groin_bulge: inguinoscrotal swelling, groin protrusion, inguinal protrusion, groin cough impulse, palpable inguinal hernia, reducible groin hernia, inguinal fullness
groin_pain: inguinodynia, sore groin, groin ache, inguinal ache, groin hurts, pubalgia, inguinal soreness
gross_hematuria: frank haematuria, macroscopic haematuria, visible haematuria, gross haematuria, macrohematuria, visibly bloody urine, grossly bloody urine, urinating blood
ground_glass_opacities: GGO, GGOs, ground-glass changes, ground-glass shadowing, groundglass, ground-glass haziness, crazy paving, ground-glass densities
grouped_vesicles: vesicular crops, clumped vesicles, agminated vesicles, herpetic vesicles, clustered papulovesicles, grouped papulovesicles, blisters on erythematous base, grouped vesicular rash
grunting: grunty breathing, grunty respirations, expiratory moaning, end-expiratory groan
guilt: self-blame, blames himself, blames herself, self-reproach
guilt_or_worthlessness: self-blame, self-reproach, self-loathing, low self-worth, feelings of inadequacy, self-recrimination, perceived burdensomeness
gynecomastia: gynaecomastia, gynecomastic, male breast development, male breast growth, male breast hypertrophy, male breast swelling
hair_pulling: trichotillomania, hair plucking, hairpulling, tugging hair, tears out hair, eyelash plucking
hairy_cells: hairy lymphocytes, villous lymphocytes, hairy leukocytes, shaggy lymphocytes, frayed cytoplasm lymphocytes, tricholeukocytes
halitosis: fetor oris, foetor oris, oral malodor, oral malodour, offensive breath, smelly breath, mouth odor, putrid breath
hallucinations: hallucinosis, hearing voices, AVH, perceptual abnormalities, false perceptions, abnormal perceptions, responding to internal stimuli
halos_around_lights: visual halos, coloured haloes, rainbows around lights, visual haloes, iridescent vision, circles around lights
hamman_sign: Hamman crunch, Hammans crunch, Hamman murmur, precordial crunch, pulse-synchronous crepitus, systolic crunch
hand_pain: sore hands, aching hands, hand ache, sore fingers, aching fingers, thumb pain, knuckle pain, hand arthralgia
hand_paresthesia: numb fingers, numb hands, tingly fingers, hand paraesthesia, finger paresthesias, acroparesthesia, digital paraesthesiae, numb fingertips
hand_wringing: hand stereotypies, handwringing, midline hand movements, hand-washing movements, hand-washing stereotypy, manual stereotypies
haptoglobin_low: undetectable haptoglobin, reduced haptoglobin, depleted haptoglobin, absent haptoglobin, hypohaptoglobinemia, low hapto, ahaptoglobinemia, consumed haptoglobin
hcg_high: elevated hCG, raised hCG, elevated bhCG, raised bhCG, elevated chorionic gonadotropin, raised chorionic gonadotrophin, rising hCG
hdl_low: reduced HDL, decreased HDL, low HDL, hypoalphalipoproteinemia, low good cholesterol, low high-density lipoprotein, HDL deficiency
head_tilt: torticollis, wry neck, wryneck, laterocollis, cocked head, cock-robin posture, head leans sideways
head_trauma: TBI, cranial trauma, craniocerebral injury, knock to head, head impact, headstrike, traumatic brain injury, bang on head
head_tremor: titubation, head shaking, head bobbing
headache: cephalalgia, cephalea, sore head, pounding head, throbbing head, cranial pain, headachy
health_preoccupation: health anxiety, illness anxiety, hypochondriacal, hypochondriasis, nosophobia, disease conviction, cancerophobia, illness preoccupation
healthcare_work: HCW, nurse by occupation, health professional, healthcare occupation, works in hospital, nursing student, care home worker, health worker
hearing_loss: hypoacusis, hypacusis, SNHL, HOH, anacusis, auditory impairment, hearing deficit, presbycusis
heart_murmur: cardiac bruit, precordial bruit, ejection systolic bruit, diastolic rumble, audible ESM
heartburn: acid reflux, reflux symptoms, acid indigestion, burning behind breastbone, esophageal burning, oesophageal burning
heat_exposure: heatwave, heat stress, high ambient temperature, hot environment, sweltering, hot car, exertion in heat, environmental heat
heat_intolerance: thermophobia, heat sensitive, poor heat tolerance, prefers cold weather, dislikes heat, easily overheated, heat hypersensitivity
heavy_alcohol_use: alcoholism, alcohol abuse, EtOH abuse, alcohol excess, alcohol misuse, heavy EtOH, alcohol dependence, binge drinking
heavy_vaginal_bleeding: vaginal haemorrhage, torrential vaginal bleeding, heavy PVB, soaking pads, saturating pads, heavy uterine bleeding, uterine hemorrhage, heavy vaginal loss
heberden_and_bouchard_nodes: Heberdens, Bouchards, DIP nodes, PIP nodes, nodal osteoarthritis, knobby finger joints, interphalangeal osteophytes, bony finger nodes
heel_pain: calcaneal pain, calcaneodynia, talalgia, sore heel, heel ache, heel tenderness, calcaneal tenderness
heinz_bodies: Heinz inclusions, Heinz prep positive, denatured haemoglobin, precipitated haemoglobin, Heinz-Ehrlich bodies
heliotrope_rash: violaceous lids, purple lids, periocular violaceous erythema, mauve eyelids, dusky eyelid discoloration, violet eyelids
hemarthrosis: bleeding into a joint, joint bleed, bloody joint aspirate
hematemesis: haematemesis, coffee-ground emesis, coffee-ground vomit, bloodstained vomit, blood in vomitus, sanguineous emesis
hematochezia: haematochezia, BRBPR, rectal bleeding, fresh blood per rectum, rectorrhagia, red blood per rectum, bleeding from back passage
hematoma: collection of blood, haematoma
hematuria: haematuria, microhematuria, microhaematuria, erythrocyturia, RBCs in urine, dipstick positive for blood, blood-stained urine, red cells on urinalysis
hemihyperplasia: lateralized overgrowth, lateralised overgrowth, unilateral limb overgrowth, hemibody overgrowth, one-sided overgrowth, hemihypertrophic, unilateral limb hypertrophy
hemiparesis: hemiparetic, hemiplegic, unilateral weakness, hemibody weakness, unilateral paralysis, hemimotor deficit, ipsilateral arm leg weakness, contralateral weakness
hemisensory_loss: hemianaesthesia, hemihypesthesia, hemisensory deficit, hemibody numbness, unilateral sensory loss, unilateral numbness, hemisensory disturbance, hemihypoesthesia
hemoglobin_a1c_high: elevated HbA1c, raised HbA1c, high HbA1c, elevated A1c, high A1c, raised glycated haemoglobin, elevated glycated hemoglobin
hemoglobin_a2_high: raised HbA2, elevated HbA2, increased HbA2, high HbA2, raised haemoglobin A2, elevated A2 fraction, elevated HgbA2
hemoglobinuria: haemoglobinuria, haemosiderinuria, hemoglobinuric, free hemoglobin in urine, urinary free haemoglobin, heme pigmenturia
hemoptysis: haemoptysis, expectorating blood, bloodstained sputum, sanguineous sputum, blood-flecked sputum, hemoptoic, bloody expectoration
hepatitis_b_core_antibody_positive: HBcAb positive, reactive anti-HBc, core antibody reactive
hepatitis_b_surface_antigen_positive: HBsAg detected, HBsAg pos, HBsAg seropositive, HBV surface antigen positive, Australia antigen positive, HBs antigenemia, HBsAg carrier
hepatitis_c_antibody_positive: HCV seropositive, HCV positive, hep C positive, reactive HCV serology, positive hepatitis C serology, HCVAb positive, hep C antibody reactive
hepatitis_serology: hepatitis panel, viral hepatitis screen, hep serologies, anti-HBc, anti-HCV, HBV serology, HCV antibody, HAV IgM
hepatojugular_reflux: HJR, AJR, hepato-jugular reflux, abdomino-jugular reflux, Pasteur-Rondot sign, abdominal jugular reflux, abdominal compression raises JVP
hepatomegaly: hepatosplenomegaly, hepatic enlargement, big liver, increased liver span, HSM on palpation, bulky liver, hepatomegalic
hepatosplenomegaly: hepato-splenomegaly, splenohepatomegaly, hepatomegaly and splenomegaly, hepatosplenic enlargement, hepatic and splenic enlargement, large liver and spleen
heroin: diacetylmorphine, illicit diamorphine, chasing the dragon, speedball, injects smack, monoacetylmorphine
hexagonal_crystals: cystine crystalluria, hexagonal crystalluria, hexagonal plates in urine, benzene-ring crystals, hexagons on urine microscopy
high_arched_palate: vaulted palate, gothic palate, ogival palate, cathedral palate, steepled palate, high palatal vault
high_frequency_hearing_loss: high-tone deafness, high-tone hearing loss, high-frequency SNHL, downsloping audiogram, sloping sensorineural loss, 4 kHz notch, ski-slope audiogram, HFHL
high_leukocyte_alkaline_phosphatase: raised LAP score, high NAP score, raised NAP score, elevated neutrophil alkaline phosphatase, raised leucocyte alkaline phosphatase, high neutrophil alkaline phosphatase, elevated leukocyte ALP
high_qrs_voltage: tall QRS complexes, increased QRS amplitude, large R waves
high_riding_testis: elevated testis, elevated testicle, high-lying testis, retracted testicle, transverse testicular lie, horizontal testicular lie, Brunzel sign, Angell sign
hilar_lymphadenopathy: BHL, hilar LAD, bihilar adenopathy, bihilar lymphadenopathy, bulky hila, enlarged hila, perihilar adenopathy, mediastinal LAD
hip_pain: coxalgia, sore hip, aching hip, hip discomfort, hip arthralgia, coxodynia, hip soreness
hippocampal_atrophy: hippocampal volume loss, mesial temporal atrophy, shrunken hippocampi, small hippocampi, medial temporal volume loss, hippocampal shrinkage
hirsutism: unwanted hair growth, male-pattern body hair, elevated Ferriman-Gallwey score, excess terminal hair, androgenic hair growth, excessive hairiness
hiv_viral_load_high: HIV viremia, HIV viraemia, unsuppressed viral load, elevated HIV RNA, high HIV VL, virologic failure, virologically unsuppressed, virological failure
hiv_viral_load_low: undetectable viral load, suppressed viral load, virologically suppressed, virally suppressed, undetectable HIV RNA, low HIV RNA, low-level HIV viremia
hoarseness: dysphonic, croaky voice, gravelly voice, rough voice, harsh voice, scratchy voice, vocal roughness, gruff voice
holosystolic_murmur: PSM, pansystolic bruit, holosystolic bruit, systolic regurgitant murmur, plateau systolic murmur, murmur spanning systole
homelessness: rough sleeper, sleeping rough, unsheltered, houseless, sofa surfing, couch surfing, shelter resident, lacks fixed abode
homocysteine_high: hyperhomocysteinemia, hyperhomocysteinaemia, homocysteinemia, homocystinemia, elevated Hcy, raised tHcy, elevated homocystine
honey_colored_crust: impetiginized, impetiginised, impetiginous crusting, yellow crusts, meliceric crust, yellowish crusting, impetiginization
honeycombing: honeycombed lung, honey-combing, honey comb changes, stacked fibrotic cysts
hopelessness: despondent, bleak outlook, bleak future, pessimistic about future, sense of futility, given up hope, life feels pointless, demoralized
hormone_receptor_positive_tumor: oestrogen receptor positive, HER2 amplified, HER2 overexpression, ERBB2 amplification, triple-positive breast, luminal breast cancer, hormone-sensitive breast cancer, PgR positive
hot_dry_skin: hot and anhidrotic, hyperthermia with anhidrosis, hot with absent sweating, flushed and anhidrotic, hot parched skin
hot_flashes: menopausal flushes, menopausal flushing, climacteric flushing, vasomotor flushes, hot spells, waves of heat, heat flashes
hot_swollen_joint: acute monoarthritis, acute monarthritis, inflamed joint, inflamed knee, hot joint, hot knee, joint warmth swelling, podagra
hungry_after_vomiting: ravenous after vomiting, postemesis hunger, hunger after emesis, refeeds eagerly, feeds avidly after vomiting, voracious despite vomiting
hydroxyprogesterone_17_high: elevated 17-OHP, raised 17-OHP, high 17-OHP, elevated 17OHP, raised 17OHP, elevated 17-OH progesterone, raised hydroxyprogesterone
hyperactive_bowel_sounds: overactive bowel sounds, loud bowel sounds, hyperperistalsis, peristaltic rushes, exaggerated bowel sounds, rushes and tinkles, borborygmus
hyperactivity: hyperkinetic behavior, hyperkinetic behaviour, overactive child, motor overactivity, difficulty sitting still, constantly moving, driven by motor, hyperactive-impulsive
hyperammonemia: hyperammonaemia, hyperammonemic, hyperammonaemic, elevated ammonia, raised ammonia, high NH3, elevated NH3
hyperbilirubinemia: hyperbilirubinaemia, elevated bilirubin, raised bilirubin, high bilirubin, increased bilirubin, elevated bili, elevated Tbili, raised SBR
hypercalciuria: hypercalciuric, hypercalcuria, elevated urine calcium, high urine calcium, raised urinary calcium, elevated urinary calcium, increased calcium excretion, renal calcium wasting
hypercapnia: hypercapnoea, hypercarbic, raised PaCO2, elevated PaCO2, high pCO2, elevated pCO2, CO2 retainer, CO2 narcosis
hyperchloremia: hyperchloraemia, hyperchloraemic, raised chloride, high serum chloride, elevated serum chloride, chloride excess
hyperglycemia: hyperglycaemia, hyperglycaemic, high blood sugar, raised blood glucose, elevated blood glucose, high sugars, raised CBG, elevated fingerstick glucose
hyperinflation: overinflated lungs, overexpanded lungs, air trapping, gas trapping, barrel chest, increased lung volumes, hyperaeration, overdistended lungs
hyperkeratosis: orthokeratosis, excess keratin, thickened horny layer, keratotic thickening, keratoderma, hyperkeratinization, thick keratin layer
hyperorality: hyperoral, sweet tooth, mouthing objects, carbohydrate craving, sugar craving, oral exploratory behavior, food cramming
hyperpigmentation: skin darkening, bronzed skin, bronzing, hypermelanosis, melanoderma, darkened palmar creases, excess pigmentation, buccal pigmentation
hyperreflexia: hyper-reflexia, brisk DTRs, increased DTRs, hyperactive DTRs, brisk knee jerks, brisk ankle jerks, heightened reflexes, overactive reflexes
hyperresonance: tympanitic chest, tympanic chest percussion, increased percussion resonance, drum-like chest percussion, hypersonorous, increased percussion note
hypersegmented_neutrophils: hypersegmented polys, hypersegs, macropolycytes, hyperlobated neutrophils, nuclear hypersegmentation, hypersegmented polymorphs
hypersomnia: hypersomnolence, hypersomnolent, prolonged sleep duration, increased sleep need, hypersomniac, excessive somnolence
hypertelorism: hyperteloric, increased interpupillary distance, increased interorbital distance, increased intercanthal distance, eyes far apart, widely separated eyes, wide interocular distance
hypertonia: hypertonic, stiff muscles, high tone
hyperuricemia: hyperuricaemia, hyperuricemic, hyperuricaemic, raised urate, high urate, elevated urate, elevated uric acid, high uric acid
hypervigilance: hyperalert, exaggerated startle, heightened startle, scanning for threats, constantly watchful, hyperaroused, heightened vigilance
hypoalbuminemia: hypoalbuminaemia, low albumin, hypoalbuminemic, hypoalbuminaemic, reduced albumin, decreased albumin
hypocapnia: hypocapnic, hypocapnoea, low PaCO2, low pCO2, decreased PaCO2, reduced pCO2, respiratory alkalosis
hypocellular_bone_marrow: aplastic marrow, marrow aplasia, empty marrow, marrow hypoplasia, hypocellular trephine, paucicellular marrow, hypocellular aspirate, depleted marrow
hypochloremia: hypochloraemia, hypochloraemic, low chloride, decreased chloride, reduced serum chloride, chloride depletion
hypochromia: hypochromasia, pale red cells, pale RBCs, pale erythrocytes, low MCHC, poorly hemoglobinized cells
hypocomplementemia: hypocomplementaemia, hypocomplementemic, complement consumption, depressed complement, depleted complement, low CH50
hypopigmentation: hypomelanosis, hypomelanotic, depigmentation, depigmented, leukoderma, pigment loss, ash-leaf macules, reduced pigmentation
hypopigmented_macules: pale spots, light patches, hypomelanotic macules
hyporeflexia: diminished DTRs, decreased DTRs, reduced DTRs, hypoactive DTRs, sluggish tendon reflexes, weak tendon reflexes, trace reflexes, hyporeflexive
hypotension: low BP, soft BP, soft pressures, BP dropped, low SBP, unrecordable BP, low blood pressure, pressor-dependent
hypotonia: hypotonic infant, floppiness, flaccid tone, hypotonic baby, rag doll, flaccidity, hypotonic limbs, hypotonic muscles
hypoxemia: hypoxaemia, hypoxaemic, low sats, desatting, low SpO2, low PaO2, low oxygen saturation, reduced oxygen saturation
ideas_of_reference: referential thinking, referential delusions, referential ideation, referential beliefs, self-referential ideas, personal messages in songs, broadcasts directed at patient
iga_low: IgA deficiency, IgA deficient, undetectable IgA, absent IgA, reduced IgA, SIgAD
ige_high: raised IgE, elevated IgE, high IgE, increased IgE, hyper-IgE, hyperimmunoglobulinemia E
igg_low: hypogammaglobulinemia, hypogammaglobulinaemia, agammaglobulinemia, panhypogammaglobulinemia, low IgG, IgG deficiency, decreased IgG, low immunoglobulins
ill_appearance: toxic-appearing, looks toxic, unwell-looking, looks poorly, septic-looking, visibly unwell, sickly appearance, visibly ill
illicit_drug_use: IVDU, IVDA, PWID, injects drugs, substance misuse, drug misuse, substance abuse, drug addiction
immature_granulocytes: circulating myeloid precursors, granulocyte precursors, granulocytic precursors, immature neutrophils, neutrophil precursors, left-shifted granulocytes, left-shifted myeloid series, leukoerythroblastic
immigrant: foreign-born, born abroad, born overseas, asylum seeker, emigre, international adoptee, recently resettled from abroad
impaired_color_vision: impaired colour vision, reduced colour vision, colour desaturation, colour blindness, color blindness, failed Ishihara, achromatopsia, washed-out colours
impaired_daily_activities: ADL impairment, needs help with ADLs, functional decline, cannot manage self-care
impaired_lower_esophageal_sphincter_relaxation: nonrelaxing LES, non-relaxing LES, hypertensive LES, elevated integrated relaxation pressure, elevated IRP, impaired EGJ relaxation, failed LES relaxation, impaired oesophageal sphincter relaxation
impaired_proprioception: loss of position sense, reduced joint position sense, impaired JPS
impaired_social_reciprocity: poor social reciprocity, impaired social-emotional reciprocity, social communication deficits, poor joint attention, socially aloof, solitary play, limited peer engagement, lacks reciprocal interaction
impaired_tandem_gait: cannot walk heel to toe, poor tandem walk, fails tandem walking
impaired_vibration_sense: reduced vibratory sensation, pallhypesthesia, cannot feel the tuning fork
impending_doom: angor animi, sense of doom, feeling of dread, fear of imminent death, sense of foreboding, feeling of doom
in_labor: in active labour, established labour, spontaneous labour, labouring woman, laboring woman, intrapartum, parturient, regular painful contractions
inability_to_answer_questions: cannot answer questions, does not answer questions, gives no answers
inability_to_bear_weight: non-weight-bearing, nonweightbearing, NWB, unable to weightbear, refuses weightbearing, cannot load limb, weight-bearing impossible
inability_to_follow_commands: not obeying commands, does not follow instructions
inability_to_void: urinary retention, acute retention, AUR, unable to pee, failure to void, unable to micturate, inability to pass water
inability_to_walk: nonambulatory, cannot ambulate, off his feet, off her feet
inappropriate_behavior: improper conduct, socially unacceptable behavior, inappropriate remarks
inattention: distractible, distractibility, easily distracted, attentional deficits, attention lapses, trouble focusing, cannot stay on task
incoherent_speech: unintelligible speech, nonsensical speech, garbled speech, rambling speech
incomplete_bladder_emptying: elevated postvoid residual, high post-void residual, elevated post-void residual, residual urine, poor bladder emptying, vesical tenesmus, incomplete micturition, large post-micturition residual
increased_appetite: hyperphagic, polyphagic, hyperorexia, ravenous, heightened appetite, overeating, hungrier than usual
increased_energy: increased goal-directed activity, hyperenergetic, heightened energy, elevated energy, tireless, bursting with energy, abundant energy, hyperergia
increased_megakaryocytes: megakaryocytosis, abundant megakaryocytes, megakaryocytic proliferation, plentiful megakaryocytes, excess megakaryocytes, increased megakaryopoiesis, megakaryocyte clustering
increased_nuchal_translucency: thick nuchal translucency, raised nuchal translucency, elevated nuchal translucency, nuchal thickening, fetal nuchal edema, nuchal oedema, high nuchal measurement
increased_pulmonary_vascularity: pulmonary plethora, plethoric lung fields, pulmonary overcirculation, shunt vascularity, increased lung vascularity, engorged pulmonary vessels, pulmonary hypervascularity
increased_sputum: copious sputum, excess phlegm, bronchorrhea, bronchorrhoea, increased expectoration, mucus hypersecretion, coughing more mucus, greater sputum volume
increased_urination: urinating more, voiding more, passing more urine
inferior_st_elevation: inferior STEMI, inferior STE, inferolateral STEMI, inferoposterior STEMI, inferior injury current, inferolateral ST elevation
infertility: subfertile, involuntary childlessness, impaired fertility, fertility problems, cannot conceive, unsuccessful conception attempts, struggling to conceive, infecundity
inflammation: inflammatory changes
inflammatory_infiltrate: inflammatory cell infiltration, leukocyte infiltrate, infiltration by inflammatory cells
inguinal_lymphadenopathy: inguinal LAD, groin lymphadenopathy, groin adenopathy, enlarged groin nodes, swollen groin glands, inguinal bubo, inguinal lymphadenitis, tender inguinal nodes
inhaler_use: puffer, rescue inhaler, reliever inhaler, inhaled bronchodilator, inhaled corticosteroid, albuterol MDI, salbutamol inhaler, inhaled steroid
inhibin_a_high: raised inhibin, elevated inhibin, increased inhibin, high dimeric inhibin, inhibin above normal
injection_drug_use: PWID, injects drugs, injects heroin, shoots heroin, needle sharing, intravenous substance misuse, skin popping
injuries_of_different_ages: old and new bruises, old and new fractures, multi-age fractures, mixed-age injuries, differently aged bruises, acute and healing fractures, fractures of differing ages, varying-age injuries
insect_sting: beesting, hymenoptera envenomation, bee envenomation, wasp envenomation, yellowjacket sting, ant sting, honeybee sting, bumblebee sting
insomnia_symptom: poor sleep, sleeping poorly, sleeplessness, disturbed sleep, broken sleep, early morning awakening, prolonged sleep latency, lies awake
insulin_level_high: hyperinsulinemia, hyperinsulinaemia, hyperinsulinemic, hyperinsulinism, raised serum insulin, elevated serum insulin, unsuppressed insulin, elevated fasting insulin
interarm_pressure_difference: inter-arm pressure difference, interarm differential, inter-arm gradient, radio-radial delay, radioradial delay, unequal radial pulses, anisosphygmia, arm pressure asymmetry
interdigital_forefoot_pain: intermetatarsal pain, Morton metatarsalgia, interdigital neuralgia, webspace tenderness foot, third interspace pain, pebble in shoe sensation, pain between toes, forefoot webspace pain
intermenstrual_bleeding: IMB, mid-cycle bleeding, mid-cycle spotting, midcycle spotting, inter-menstrual bleeding, acyclic bleeding, menometrorrhagia, breakthrough spotting
interosseous_weakness: weak interossei, interosseous weakness, interosseous paresis, weak finger spread, positive Wartenberg sign, positive card test, ulnar intrinsic weakness
interrupts_others: blurts answers, butts into conversations, talks over people, intrudes on others, talks out of turn, poor turn-taking, constantly interrupts, calls out answers
interstitial_infiltrates: interstitial shadowing, reticular shadowing, interstitial lung changes, pulmonary reticulation, subpleural reticulation, interstitial prominence, interstitial opacification
intertriginous_rash: intertrigo, skinfold rash, body fold rash, submammary rash, axillary rash, rash under breasts, rash under pannus, macerated folds
intracranial_calcifications: brain calcifications, cerebral calcifications, calcified foci in the brain
intraerythrocytic_ring_forms: ring trophozoites, intraerythrocytic parasites, intraerythrocytic rings, parasitized red cells, parasitised erythrocytes, malaria parasites on film, Plasmodium on smear
involuntary_movements: dyskinetic, hyperkinetic movements, hyperkinesia, adventitious movements, involuntary jerking, involuntary twitching, choreiform movements, involuntary writhing
iron_level_high: hyperferremia, hyperferraemia, hypersideremia, raised serum iron, elevated serum iron, elevated iron level
iron_level_low: hypoferremia, hypoferraemia, sideropenia, hyposideremia, low iron, reduced serum iron, decreased iron level
irregular_enlarged_uterus: bulky irregular uterus, fibroid uterus, lobulated uterus, bosselated uterus, knobby uterus, myomatous uterus, multinodular uterus
irregular_menses: oligomenorrhoea, oligomenorrheic, irregular cycles, erratic periods, erratic cycles, skipped periods, variable cycle length, sporadic menses
irregular_pulse: irregularly irregular, irreg irreg, irreg pulse, erratic pulse, erratic heartbeat, arrhythmic pulse, uneven pulse, pulsus irregularis
irregularly_irregular_rhythm: absolute arrhythmia, pulsus irregularis perpetuus, completely irregular pulse, chaotic pulse, totally irregular heartbeat
irritability: fussy, fussiness, irascible, grumpy, quick-tempered, fractious, tetchy, grouchy
ischemic_skin_changes: trophic skin changes, trophic leg changes, atrophic leg skin, glossy leg skin, shiny shins, absent pedal hair, ischaemic skin changes, absent toe hair
isolated_normal_liver_tests: normal LFTs, LFTs WNL, unremarkable LFTs, normal liver function tests, normal hepatic panel, normal liver panel, normal AST and ALT, normal liver biochemistry
itchy_extensor_eruption: pruritic extensor rash, itchy extensor rash, pruritic extensor vesicles, itchy extensor blisters, extensor papulovesicles, excoriated extensor papules, itchy bumps elbows knees
itchy_eyes: ocular itch, ocular itchiness, conjunctival itching, conjunctival pruritus, periocular itching, itchy conjunctivae
jak2_mutation: JAK2V617F, Val617Phe, Janus kinase mutation, JAK mutation, JAK-positive
janeway_lesions: Janeway, painless palmar macules, nontender palmar macules, painless plantar macules, nontender plantar macules, hemorrhagic palmar macules, haemorrhagic palmar macules
jaundice: yellow discoloration, yellow discolouration, yellow complexion, scleral yellowing, turned yellow, subicteric, yellow-tinged
jaundice_with_fasting_or_stress: fasting-induced jaundice, stress-induced jaundice, fasting hyperbilirubinemia, fasting hyperbilirubinaemia, icterus when fasting, stress-related icterus, jaundice after skipping meals, jaundice with intercurrent illness
jaw_claudication: masticatory claudication, masseter claudication, masticatory pain, pain on mastication, chewing fatigue, jaw cramps chewing, jaw tires chewing, jaw discomfort chewing
jaw_mass: mandibular tumour, jaw tumour, maxillary tumour, mandibular lump, maxillary swelling, mandibular enlargement, expansile jaw lesion, gnathic mass
job_loss: laid off, dismissed from work, sacked, let go from work
joint_contractures: fixed flexion deformity, limb contractures, elbow contractures, knee contractures, finger contractures, contracted joints, camptodactyly, Achilles contractures
joint_crepitus: articular crepitus, patellofemoral crepitus, patellar crepitus, joint grating, knee grating, creaky joints, crunching knee, crepitus on ROM
joint_effusion: synovial effusion, articular effusion, intraarticular fluid, hydrarthrosis, positive patellar tap, water on knee, ankle effusion, hemarthrosis
joint_hypermobility: double-jointed, ligamentous laxity, high Beighton score, positive Beighton, articular hypermobility, hypermobile fingers, hyperextensible elbows, generalized hypermobility
joint_line_tenderness: JLT, joint line TTP, jointline tenderness, meniscal tenderness, tibiofemoral tenderness, sore joint line
joint_pain_worse_with_use: mechanical joint pain, activity-related joint pain, use-related joint pain, mechanical knee pain, weight-bearing joint pain, mechanical arthralgia, activity-related knee pain, mechanical hip pain
joint_space_narrowing: JSN, bone-on-bone arthritis, medial compartment narrowing, obliterated joint space, diminished joint space, articular space narrowing, tibiofemoral narrowing
joint_stiffness: articular stiffness, joint gelling, gel phenomenon, stiff hips, stiff shoulders, stiff wrists, stiff ankles, stiff elbows
joint_swelling: joint effusion, knee effusion, articular swelling, puffy joints, swollen MCPs, swollen PIPs, periarticular swelling, hydrarthrosis
joint_tenderness: tender joints, joints sore to touch, articular tenderness, joint TTP
jugular_venous_distension: raised JVP, elevated JVP, high JVP, increased JVP, JVP to earlobe, bulging neck veins, jugular engorgement, distended jugulars
kayser_fleischer_rings: KF rings, K-F rings, corneal copper deposits, Descemet copper deposition, pigmented corneal rings, limbal copper deposits
kernig_sign: Kernig positive, pain on knee extension with the hip flexed
ketonuria: ketonuric, urinary ketones, acetonuria, ketones on dipstick, ketones on urinalysis, urine acetoacetate
knee_instability: knee laxity, lax knee, wobbly knee, knee collapses, trick knee, tibiofemoral instability, knee feels loose
knee_joint_complaint: gonalgia, knee pain, knee effusion, stiff knee, swollen knee, sore knee, knee arthralgia, knee synovitis
knee_locking: knee gets stuck, knee jams, mechanical knee block, knee extension block, knee seizes up, meniscal locking
knee_pain: gonalgia, sore knee, aching knee, knee arthralgia, patellar pain, patellofemoral pain, kneecap pain, peripatellar pain
knee_pain_with_stairs_or_sitting: theater sign, theatre sign, moviegoer sign, cinema sign, knee pain on stairs, knee pain after sitting, knee pain on squatting, moviegoer knee
koh_preparation_performed: KOH microscopy, KOH smear, KOH exam, KOH slide, potassium hydroxide microscopy, KOH positive, KOH negative
koilonychia: koilonychic, coilonychia, scooped nails, nail concavity, cupped nails, hollowed nails
kussmaul_respirations: acidotic breathing, acidotic respirations, deep sighing respirations, deep sighing breathing, hyperpnea, hyperpnoea, deep fast breathing, Kussmaul pattern
kyphosis: hyperkyphosis, hunchback, gibbus, kyphoscoliosis, roundback, humpback, hunched spine
lack_of_improvement: no better, unimproved, treatment failed
lacrimation: watering eyes, teary eyes, runny eyes, streaming eyes, hyperlacrimation, lachrymation, ipsilateral tearing
lactate_high: hyperlactatemia, hyperlactataemia, lactic acidosis, lactic acidemia, raised lactate, elevated lactate, elevated lactic acid, lactatemia
lactating: nursing mother, lactation, lactational, pumping breast milk, expressing breast milk, chestfeeding
lancinating_facial_pain: tic douloureux, neuralgic facial pain, paroxysmal facial pain, facial electric shocks, knife-like facial pain, trigeminal shooting pain, lightning facial pain, facial neuralgia
lanugo: downy hair, peach fuzz, lanuginous hair, hypertrichosis lanuginosa, fine vellus hair
large_ears: oversized ears, long ears, large pinnae, prominent pinnae, large auricles, protuberant ears, bat ears, outstanding ears
large_neck_circumference: bull neck, large collar size, increased neck girth, obese neck, narrow oropharynx, oropharyngeal crowding, redundant pharyngeal tissue, crowded pharynx
large_volume_rectal_bleeding: massive LGIB, brisk LGIB, massive lower gastrointestinal bleed, large-volume BRBPR, profuse haematochezia, heavy rectal bleeding, major rectal haemorrhage, copious BRBPR
late_menstrual_period: missed period, overdue period, late menses, missed menses, period is late
late_systolic_murmur: telesystolic murmur, end-systolic murmur, murmur late in systole
lateral_epicondyle_tenderness: Cozen test positive, positive Maudsley test, positive Mill test, common extensor origin tenderness, lateral epicondylar tenderness, lateral epicondylalgia, ECRB origin tenderness
lateral_hip_tenderness: trochanteric tenderness, tender trochanter, trochanteric pain, peritrochanteric tenderness, trochanteric TTP, outer hip pain, lateral hip TTP
latin_america_exposure: Mexican immigrant, Amazon basin, Argentina, Costa Rica, Panama, Paraguay, Belize, Guatemalan
law_breaking: criminal behavior, criminal behaviour, repeat offender, delinquency, multiple convictions, repeated incarceration, recidivism, criminality
ldh_high: raised LDH, elevated LDH, high LDH, increased LDH, rising LDH, elevated lactic dehydrogenase
ldl_high: elevated LDL, raised LDL, high LDL, increased LDL, elevated low-density lipoprotein, hyperbetalipoproteinemia, LDL hypercholesterolemia
lead_pipe_rigidity: leadpipe rigidity, lead-pipe tone, lead-pipe stiffness, plastic rigidity, generalised rigidity, whole-body rigidity, uniform passive resistance
leakage_after_urge: urge incontinence, urgency incontinence, UUI, urge leakage, urgency with leakage, OAB wet, latchkey incontinence
leakage_of_amniotic_fluid: SROM, PPROM, waters broken, leaking liquor, draining liquor, amniorrhea, amniorrhexis, vaginal fluid pooling
leakage_with_exertion: stress incontinence, SUI, positive cough stress test, exertional incontinence, effort incontinence, stress urinary leakage, leaks urine exercising, leaks urine lifting
left_atrial_enlargement: LAE, biatrial enlargement, bifid P waves, left atriomegaly, increased left atrial volume
left_axis_deviation: leftward QRS, superior QRS axis, negative QRS axis, leftwards electrical axis
left_lower_quadrant_pain: LIF pain, LLQ ache, LLQ cramping, LIF discomfort, LIF ache, LLQ abd pain
left_lower_quadrant_tenderness: LLQ TTP, LIF tenderness, LLQ pain on palpation, sigmoid tenderness, LLQ guarding, LLQ rebound
left_shift: increased band forms, elevated band count, excess band neutrophils, raised immature granulocytes, bandaemia, increased immature neutrophils
left_upper_quadrant_mass: LUQ mass, left hypochondrial mass, mass below the left costal margin
left_upper_quadrant_pain: LUQ ache, LUQ TTP, LUQ soreness, splenic pain, splenic tenderness, splenalgia, tender spleen
left_upper_quadrant_tenderness: LUQ TTP, tender LUQ, tender left hypochondrium
left_ventricular_hypertrophy: positive Sokolow-Lyon, increased left ventricular mass, Cornell voltage criteria met, concentric ventricular thickening
leg_pain: sore legs, aching legs, calf pain, lower limb pain, leg discomfort, legs hurt, RLE pain, LLE pain
leg_pain_on_walking: exertional leg pain, legs hurt with walking, ambulatory leg pain
leg_weakness: paraparesis, paraparetic, paraplegia, BLE weakness, RLE weakness, LLE weakness, crural paresis, reduced leg power
lens_dislocation: luxated lens, subluxated lens, ectopic lens, lenticular subluxation, decentered lens, luxatio lentis
lethargy: sluggish behavior, torpor, torpid, lassitude, languid, feels sluggish, hypoactive infant
leukocoria: leucocoria, leukokoria, amaurotic cat eye, whitish pupil, white pupillary glow, white fundal reflex
leukocytosis: elevated WBC, high WBC, raised WCC, elevated white count, raised white cell count, high white count, elevated leukocyte count, neutrophilia
leukopenia: leucopenic, leucopaenia, low WBC, low WCC, low white count, decreased WBC, reduced white cell count, low leukocyte count
lh_high: raised LH, elevated LH, high luteinising hormone, elevated gonadotropins, raised gonadotrophins, hypergonadotropic, hypergonadotrophic, LH hypersecretion
lh_low: low luteinising hormone, suppressed luteinizing hormone, reduced luteinising hormone, low gonadotropins, low gonadotrophins, suppressed gonadotropins, hypogonadotropic, hypogonadotrophic
lid_lag: von Graefe sign, Graefe sign, Dalrymple sign, thyroid stare, delayed lid descent, superior scleral show, lidlag
life_stressor: psychosocial stressor, stressful life event, job loss, recent bereavement, laid off work, relationship breakdown, marital conflict, situational stress
limited_hip_internal_rotation: Drehmann sign, restricted hip medial rotation, diminished hip internal rotation, limited hip inward rotation, poor hip internal rotation
limited_range_of_motion: restricted joint mobility, reduced joint mobility, lost joint motion, diminished ROM, limited AROM, decreased AROM, joint hypomobility, incomplete range of movement
limp: hobbling, limping gait, limping child, favoring one leg, favouring one leg, shortened stance phase, coxalgic gait
linear_glomerular_deposits: ribbon-like IgG, smooth GBM staining, linear capillary wall IgG, linear basement membrane staining, linear IgG kidney biopsy, ribbon-like immunofluorescence
linear_vesicular_rash: linear vesiculation, streaky blistering, linear bullous eruption, vesicles in lines, linear vesiculobullous eruption, linear weeping dermatitis
lip_smacking: oral automatisms, smacks lips
lip_tongue_swelling: angioedema, angio-oedema, lip oedema, tongue oedema, lingual edema, tongue edema, puffy lips, orolingual swelling
lipase_high: hyperlipasemia, hyperlipasaemia, raised lipase, lipase elevation, elevated pancreatic enzymes, lipasemia
lisch_nodules: iridial hamartomas, iris hamartomata, Lisch spots, Sakurai-Lisch, melanocytic iris lesions, hamartomatous iris lesions
livedo_reticularis: livedoid, reticular mottling, net-like mottling, lacy mottling, reticulate erythrocyanosis, cutis marmorata, fishnet discoloration
liver_fluid_cavity: hepatic cyst, liver cyst, hepatic collection, liver abscess, hepatic abscess, intrahepatic collection, cystic hepatic lesion, liver collection
liver_mass: hepatic tumour, liver tumour, hepatic tumor, liver SOL, hepatic neoplasm, intrahepatic mass, liver neoplasm
lives_alone: resides alone, sole occupant, single-person household, lives by themselves, solitary living
livestock_exposure: rancher, sheep contact, cow exposure, lambing, calving, abattoir worker, slaughterhouse worker, animal husbandry
lobar_consolidation: RLL infiltrate, LLL infiltrate, RML infiltrate, RUL infiltrate, RLL opacity, LLL opacity, focal airspace opacity, lobar shadowing
localized_wheeze: localised wheeze, one-sided wheeze, asymmetric wheeze, fixed wheeze, focal rhonchi, unilateral rhonchi
loculated_pleural_fluid: empyema thoracis, pleural empyema, pyothorax, multiloculated effusion, pleural septations, encysted pleural fluid, complicated parapneumonic effusion
long_distance_travel: long-haul travel, long-distance travel, long car journey, long coach journey, prolonged air travel, transcontinental flight, cross-country drive, long train journey
long_face: dolichofacial, leptoprosopic, facial elongation, increased facial height, oblong face, narrow face
long_slender_limbs: dolichostenomelia, marfanoid, lanky limbs, gangly, arm span exceeds height, increased wingspan
long_standing_low_mood: dysthymia, dysthymic, chronic low mood, longstanding low mood, chronically depressed, lifelong sadness, years of depression, chronic dysphoria
loss_of_active_and_passive_shoulder_motion: global shoulder restriction, shoulder capsular pattern, restricted passive shoulder movement, limited shoulder PROM, glenohumeral stiffness, globally reduced shoulder ROM, limited passive external rotation
loss_of_appetite: inappetence, hyporexia, appetite suppressed, absent appetite, waning appetite, disinterest in food, lack of hunger
loss_of_consciousness: passed out, blacked out, blackout, TLOC, syncope, syncopal, fainted, brief LOC
loss_of_pain_and_temperature: spinothalamic sensory loss, spinothalamic deficit, thermoanalgesia, thermoanesthesia, thermal sensory loss, cape-like sensory loss, dissociated anaesthesia
loss_of_vibration_sense: pallhypesthesia, pallanesthesia, apallesthesia, hypopallesthesia, dorsal column signs, posterior column deficit, proprioceptive deficit, impaired JPS
loud_p2: booming P2, exaggerated P2, P2 louder than A2, loud pulmonic closure, accentuated pulmonic sound, loud pulmonary second sound, loud pulmonic S2
loud_s1: tapping apex, mitral closing snap, increased S1 intensity, snapping first heart sound, prominent first heart sound, booming first sound, palpable first heart sound
low_ankle_brachial_index: low ABI, reduced ABI, abnormal ABI, decreased ABI, low ABPI, reduced ABPI, low ankle-arm index, diminished ankle-brachial ratio
low_back_pain: LBP, lumbalgia, low backache, lumbar ache, lumbodynia, sore lower back, lumbar backache
low_cognitive_screening_score: low MMSE, low MoCA, abnormal cognitive screen, reduced mini-mental score
low_leukocyte_alkaline_phosphatase: low LAP, decreased LAP, low NAP score, low neutrophil alkaline phosphatase, reduced neutrophil alkaline phosphatase, low leucocyte alkaline phosphatase, low leukocyte ALP
low_maternal_screen_markers: abnormal quad screen, positive quad screen, abnormal triple screen, high-risk combined test, positive aneuploidy screen, low MSAFP, low estriol, abnormal first-trimester screen
low_posterior_hairline: low nuchal hairline, low occipital hairline, low-lying hairline, hairline extends onto neck, hairline down nape
low_self_esteem: poor self-image, negative self-image, negative self-concept, self-deprecating, self-doubt, diminished self-worth, low self-regard, self-loathing
low_set_ears: lowset ears, low-set pinnae, low-set auricles, low-placed ears, low ear position, low-slung ears
low_voltage_qrs: small QRS complexes, microvoltage, reduced QRS amplitude, diminished QRS voltage, small ECG complexes, attenuated QRS
low_weight_percentile: underweight for age, weight below the curve, low weight centile
lower_abdominal_pain: hypogastric pain, suprapubic pain, lower abd pain, lower belly pain, lower tummy pain, lower quadrant pain, iliac fossa pain, infraumbilical pain
lower_abdominal_tenderness: lower abd TTP, tender lower belly, hypogastric tenderness, tender lower quadrants
lower_sternal_holosystolic_murmur: holosystolic murmur LLSB, pansystolic murmur LLSE, pansystolic murmur LLSB, parasternal pansystolic murmur, parasternal holosystolic murmur, VSD murmur, tricuspid regurgitation murmur, Roger murmur
lumbosacral_sac: sac on the lower back, lumbar sac, cystic lumbosacral swelling
lung_hyperlucency: hyperlucent lung fields, radiolucent lungs, dark lung fields
lung_mass: lung tumour, pulmonary tumor, pulmonary neoplasm, RUL mass, LUL mass, RLL mass, LLL mass, hilar mass
lymphadenopathy: lymphadenomegaly, nodal enlargement, shotty nodes, bulky nodes, palpable nodes, swollen nodes, lymphadenitis, polyadenopathy
lymphangitic_streaking: lymphangitis, lymphangitic spread up limb, tracking erythema, proximal streaking, lymphatic streaking, ascending linear erythema
lymphoblasts: lymphoid blasts, lymphoblastic cells, precursor lymphoid cells, pre-B blasts, T-lineage blasts, B-lineage blasts
lymphocytes_low: lymphopenia, lymphocytopenia, lymphopenic, lymphopaenia, low ALC, reduced lymphocyte count, lymphocyte depletion
lymphocytosis: raised lymphocytes, elevated lymphocyte count, high lymphocyte count, elevated ALC, increased lymphs, lymphocytic leucocytosis
lymphopenia: lymphopenic, lymphopaenia, low lymphocyte count, low ALC, reduced lymphocytes, low lymphs, lymphocyte depletion
lytic_bone_lesions: osteolysis, pepper-pot skull, raindrop skull, lytic metastases, lytic deposits, bony lucencies, lucent bone lesions, lytic foci
macrocephaly: macrocephalic, macrocrania, megalocephaly, big head, large OFC, OFC crossing centiles upward, enlarged cranium
macrocytosis: high MCV, raised MCV, elevated MCV, increased MCV, large RBCs, megalocytes, raised mean cell volume
macroglossia: big tongue, tongue enlargement, oversized tongue, lingual hypertrophy, bulky tongue, megaloglossia, macroglossic
maculopapular_rash: maculo-papular, maculopapules, measles-like rash, rubelliform, exanthematous eruption, papulomacular
magical_thinking: magical ideation, magical beliefs, supernatural beliefs, telepathic, believes in spells, occult beliefs, mystical beliefs, believes in premonitions
magnetic_gait: apraxic gait, gait ignition failure, glue-footed gait, frontal gait, Bruns ataxia, feet stick to floor, magnetic steps
malaise: generally unwell, feels run down, under the weather, out of sorts, feels off colour, feeling lousy, nonspecifically unwell
malar_rash: malar eruption, butterfly eruption, erythematous malar patches, malar redness, lupus facial rash, rash over cheekbones
malignant_cells: cancerous cells, carcinoma cells, malignant cytology
malocclusion: maloccluded, misaligned teeth, deranged occlusion of teeth, altered dental occlusion, bite misalignment, crossbite, underbite, overbite
malodorous_vaginal_discharge: offensive vaginal discharge, fishy discharge, offensive PV discharge, fishy vaginal odour, malodourous vaginal discharge, fetid vaginal discharge, malodorous leukorrhea, vaginal malodour
marfanoid_habitus: Marfan-like build, Marfan habitus, Marfan body type, dolichostenomelia, disproportionately long limbs, increased arm span, tall with long limbs
marginal_erosions: erosive arthropathy, erosive arthritis, erosive joint changes, bare area erosions, MCP erosions, radiographic erosions, articular erosions, osseous erosions
marrow_plasmacytosis: plasma cell infiltration, plasmacytic marrow infiltrate, myeloma cells in marrow, excess plasma cells, marrow plasmocytosis, CD138-positive marrow infiltrate
masked_facies: hypomimic, facial masking, poker face, parkinsonian facies, amimia, impassive face, immobile facies
mass: palpable lump, space-occupying lesion
mass_not_crossing_midline: unilateral flank mass, one-sided abdominal mass, mass respects midline, mass confined to hemiabdomen, lateralized abdominal mass, mass stops at midline
massive_splenomegaly: giant spleen, huge spleen, massive spleen, gross splenomegaly, grossly enlarged spleen, spleen crossing midline, massive hepatosplenomegaly, giant splenomegaly
mastoid_tenderness: post-auricular swelling, post-auricular tenderness, retro-auricular swelling, boggy mastoid, mastoid TTP, mastoid redness, postauricular fluctuance, auricular proptosis
mch_low: low MCH, reduced MCH, decreased MCH, low mean cell haemoglobin, hypochromic, hypochromia
mchc_high: elevated MCHC, raised MCHC, increased MCHC, hyperchromic red cells, hyperchromic erythrocytes, hyperdense red cells
mcp_pip_involvement: MCP synovitis, PIP synovitis, MCPJ swelling, PIPJ swelling, swollen knuckles, MCP arthritis, knuckle synovitis, positive MCP squeeze
median_nerve_distribution_paresthesia: median nerve numbness, median nerve tingling, median nerve paresthesia, median nerve paraesthesia, median distribution numbness, median territory tingling, median sensory loss, radial digit numbness
mediastinal_mass: mediastinal tumor, mediastinal lesion
medication_nonadherence: missed doses, skips medications, self-discontinued, forgets pills, erratic adherence, nonconcordance, stopped taking tablets
melena: melaena, melaenic, black faeces, black feces, tarry motions, black motions, tar-like stool
memory_loss: amnestic, amnesic, impaired recall, poor recall, failing memory, STM loss, memory complaints, forgets recent events
menorrhagia: HMB, hypermenorrhea, hypermenorrhoea, menstrual flooding, profuse menses, menorrhagic, periods with clots
mesangial_iga_deposits: glomerular IgA deposition, glomerular IgA deposits, IgA-dominant deposits, IgA-dominant staining, mesangial immunoglobulin A, glomerular IgA staining, paramesangial deposits
metanephrines_high: elevated metanephrines, raised metanephrines, high metanephrines, increased metanephrines, positive metanephrines, elevated normetanephrine, raised metadrenalines, elevated catecholamine metabolites
methylmalonic_acid_high: elevated MMA, raised MMA, high MMA, increased MMA, elevated methylmalonate, raised methylmalonate, methylmalonic acidemia, methylmalonic aciduria
microcephaly: microcrania, micrencephaly, small OFC, low OFC, reduced head circumference, small cranium, small occipitofrontal circumference
microcytosis: low MCV, reduced MCV, decreased MCV, low mean cell volume, low mean corpuscular volume, microcythemia
micrognathia: micrognathic, retrognathic, microretrognathia, mandibular retrusion, retruded mandible, undersized jaw, microgenia
micrographia: micrographic writing, tiny handwriting, cramped handwriting, shrinking handwriting, progressively smaller writing, minute handwriting
microscopic_hematuria: microscopic haematuria, microhaematuria, non-visible haematuria, dipstick hematuria, dipstick haematuria, occult hematuria, erythrocyturia, urine RBCs elevated
mid_dilated_pupil: semidilated pupil, semi-dilated pupil, fixed midposition pupil, fixed midsize pupil, partially dilated unreactive pupil, fixed oval pupil, half-dilated pupil
middle_ear_effusion: glue ear, serous otitis, OME, fluid behind TM, fluid behind drum, type B tympanogram, flat tympanogram, retrotympanic fluid
middle_east_exposure: Middle Eastern, Arabian Peninsula, Persian Gulf, Iraqi, Iranian, Syrian, Saudi, Kuwait
midline_neck_mass: midline cervical mass, midline neck cyst, midline cervical cyst, positive tongue protrusion test, mass moves with tongue, central neck lump, midline infrahyoid mass
midsystolic_click: systolic click, click-murmur, nonejection click, mitral click, MVP click, mesosystolic click
migration_of_pain_to_the_right_lower_quadrant: migratory RLQ pain, migratory RIF pain, pain moved to RIF, pain shifted to RIF, periumbilical to RLQ, umbilical to RIF, pain migrated to McBurney, Volkovich-Kocher sign
military_service: ex-serviceman, servicewoman, active duty, armed forces, combat exposure, air force, navy service, ex-Marine
miosis: pinprick pupils, pupil narrowing, contracted pupils, tiny pupils, myosis, pupilloconstriction
mismatch_repair_mutation: MMR gene mutation, dMMR, MMR deficient, mismatch repair deficiency, pathogenic MMR variant, Lynch mutation, EPCAM deletion
misplacing_objects: loses belongings, mislays things, loses keys
missed_insulin_doses: insulin omission, omitted insulin, insulin noncompliance, insulin rationing, insulin lapse, self-discontinued insulin, poor insulin adherence, missed glargine
missed_work_or_school: absenteeism, off work, absent from school, days off school
mixed_lytic_and_sclerotic_bone: lytic-sclerotic lesions, lytic-blastic lesions, mixed lucency sclerosis, pagetic bone, pagetoid bone changes, osteolysis with osteosclerosis, cotton-wool calvarium
monoclonal_protein: monoclonal gammopathy, paraproteinaemia, SPEP spike, M-band, M-component, Bence Jones protein, monoclonal light chains, myeloma protein
monocytosis: elevated monocytes, raised monocytes, high monocyte count, increased monocytes, monocytic leukocytosis, elevated monos
mood_change: altered mood, change in mood, mood disturbance
mood_lability: emotionally labile, mood instability, volatile mood, affective dysregulation, emotional dysregulation, rapid mood shifts, emotional volatility
moon_facies: mooning of face, moonface, facial mooning, facial plethora, steroid facies, Cushing facies
morning_headache: early-morning cephalgia, matutinal headache, wakes with headache, headache on arising, awakening cephalalgia
morning_stiffness: morning gelling, stiff on rising, stiff on arising, matutinal stiffness, stiff after sleep, wakes stiff
motor_tics: habit spasms, tic-like movements, ticcing, suppressible jerks, suppressible movements, repetitive grimacing, copropraxia
motor_vehicle_collision: RTC, car wreck, unbelted driver, head-on collision, rear-ended, T-boned, vehicle rollover, road accident
mucoid_urethral_discharge: thin urethral discharge, serous urethral discharge, gleet, nonpurulent urethral discharge, mucous penile discharge, clear penile drip
mucosal_erosions: mucositis, erosive stomatitis, denuded mucosa, mucocutaneous erosions, eroded mucosa, gingival erosions, desquamative gingivitis, mucosal denudation
mucosal_tear_at_the_gastroesophageal_junction: Mallory-Weiss, GEJ tear, GOJ tear, GEJ laceration, gastro-oesophageal junction tear, esophagogastric tear, oesophageal mucosal tear, distal esophageal laceration
mucus_in_stool: mucoid diarrhea, mucoid diarrhoea, slimy stools, PR mucus, rectal mucus, mucorrhea, mucousy stools, diarrhea with mucus
muddy_brown_casts: RTE casts, ATN casts, tubular cell casts, muddy casts, ATN sediment, heme-granular casts
muffled_heart_sounds: quiet heart sounds, soft heart sounds, muffled heart tones, distant heart tones, muted heart sounds, inaudible heart sounds, distant cardiac sounds
muffled_voice: plummy voice, thick voice, potato voice, quinsy voice, muffled phonation, muffled cry
multinucleated_giant_cells: polykaryons, giant multinucleate cells
multiparity: multip, multipara, grand multiparity, high parity, multiple prior deliveries, several childbirths, pluriparous
multiple_bruises: widespread bruising, many ecchymoses, multiple contusions, covered in bruises
multiple_liver_lesions: liver metastases, hepatic metastases, liver mets, multifocal hepatic lesions, innumerable liver lesions, multifocal liver lesions, bilobar liver lesions, liver secondaries
multiple_or_distal_duodenal_ulcers: postbulbar ulcer, post-bulbar ulceration, jejunal ulceration, multifocal duodenal ulceration, numerous duodenal ulcers, ulcers beyond duodenal bulb
multiple_sexual_partners: promiscuous, promiscuity, concurrent partners, casual sexual partners, nonmonogamous, frequent partner change, polyamorous
murmur_louder_with_handgrip: handgrip augments murmur, handgrip augmentation, murmur enhanced by handgrip, murmur louder isometric exercise, murmur increases with afterload, murmur louder with grip
murmur_louder_with_inspiration: Rivero-Carvallo, Carvallos, inspiratory murmur augmentation, murmur augments with inspiration, inspiratory murmur accentuation, murmur louder on inhalation, murmur louder breathing in
murmur_louder_with_valsalva: murmur augments with Valsalva, Valsalva-provoked murmur, dynamic outflow murmur, murmur louder upright, murmur softer on squatting, murmur decreases with squatting
murmur_radiating_to_axilla: murmur radiates to armpit, murmur with axillary radiation, murmur conducted to axilla, murmur audible in axilla, PSM to axilla, murmur referred to axilla
murmur_radiating_to_carotids: murmur into carotids, murmur conducted to carotids, murmur transmitted to neck, ESM to carotids, SEM to carotids, murmur heard in neck, murmur referred to neck
murphy_sign: Murphy positive, positive Murphys, sonographic Murphy, inspiratory catch RUQ, inspiratory pause RUQ palpation
muscle_atrophy: amyotrophy, reduced muscle bulk, muscle bulk loss, wasted musculature, quadriceps wasting, interosseous wasting, muscle mass loss
muscle_cramps: charley horse, muscle spasms, calf cramps, limb cramps, foot cramps, thigh cramps, hand cramps
muscle_spasm: muscle cramps, myospasm, charley horse, paraspinal spasm, back spasms, carpopedal spasm, tetanic spasms, spasmodic muscle contractions
muscle_tenderness: sore muscles on palpation, tender musculature, muscular TTP
muscle_tension: muscular tension, tense musculature, tense neck, bodily tension, muscular tightness, physically tense, taut muscles
musty_odor: musty odour, mousy odour, mouse-like odor, mouse-like smell, mousey odour, fusty smell
myalgia: myalgic, myodynia, achy muscles, generalised aches, generalized aches, arthromyalgia, muscles hurt, polymyalgia
mydriasis: blown pupil, large pupils, wide pupils, big pupils, mydriatic eyes
myeloblasts: myeloblastic, myeloblastosis, Auer rods, granulocytic blasts, myeloid-lineage blasts, peroxidase-positive blasts
myoclonus: myoclonic, myoclonia, polymyoclonus, muscle jerks, startle jerks, lightning jerks, morning jerks, multifocal jerks
nail_pitting: thimble nails, stippled nails, punctate nail depressions, nail plate dents, onychia punctata, pitted toenails
narrow_complex_tachycardia: SVT, PSVT, supraventricular tachycardia, AVNRT, narrow-complex tachyarrhythmia, narrow-complex tachy, supraventricular tachyarrhythmia
narrow_qrs: narrow complexes, narrow-complex rhythm
narrowing: stenosed, luminal narrowing, reduced caliber
nasal_congestion: stuffed nose, bunged up nose, nasally congested, congested nares, obstructed nostrils, blocked nostrils, clogged nose, congested nasal passages
nasal_flaring: alar flaring, flaring alae nasi, flared alae, nostrils widen with inspiration, flaring and grunting, flaring and retractions
nausea: queasiness, nauseousness, urge to vomit, feels like vomiting, bilious feeling
neck_mass: cervical lump, neck nodule, neck tumor, neck tumour, neck growth, submandibular mass, supraclavicular mass, anterior triangle lump
neck_mass_moving_with_swallowing: mass ascends on swallowing, lump lifts on swallowing, deglutitive movement, mass mobility on swallowing, mass elevation with deglutition, swelling ascends with deglutition
neck_pain: neckache, neck ache, nuchal pain, cervical spine pain, C-spine pain, neck discomfort, cervicodynia
neck_stiffness: nuchal stiffness, cervical stiffness, meningitic neck, resists neck flexion, cervical spine rigidity, nuchal resistance
neck_swelling: swollen neck, neck fullness, cervical swelling, neck edema
neck_wound: neck GSW, penetrating neck trauma, penetrating cervical injury, platysma violation, platysma breached, slashed throat, neck laceration, knifed in neck
necrosis: dead tissue, devitalized tissue, tissue death
negative_pregnancy_test: UPT negative, bhCG negative, hCG neg, undetectable hCG, preg test neg, negative uhCG, negative urine preg
negatively_birefringent_crystals: MSU crystals, gout crystals, gouty crystals, synovial uric acid crystals, urate needles, acicular crystals
nephrotic_range_proteinuria: nephrotic proteinuria, nephrotic-range albuminuria, massive albuminuria, heavy albuminuria, severe proteinuria, marked proteinuria, nephrotic-range protein loss, nephrotic-range UPCR
neurofibromas: neurofibromata, neurofibromatous nodules, buttonhole sign, fibroma molluscum, cutaneous nerve sheath tumors, cutaneous nerve sheath tumours
neutrophilia: neutrophilic leukocytosis, neutrophil leucocytosis, elevated neutrophils, raised neutrophils, high ANC, elevated ANC, polymorphonuclear leukocytosis, raised neuts
neutrophils_low: neutropenia, neutropenic, neutropaenia, low ANC, agranulocytosis, granulocytopenia, reduced neutrophil count, decreased ANC
neutrophils_without_organisms: organism-negative Gram stain, PMNs with absent organisms, polymorphs with absent organisms, sterile neutrophilic exudate, neutrophils with absent diplococci
new_medication: newly prescribed, recently commenced medication, newly started drug, recent medication change, recent drug initiation, new prescription, new meds, newly initiated therapy
new_murmur: newly detected murmur, newly audible murmur, de novo murmur, previously undocumented murmur, previously unheard murmur, evolving murmur, recent-onset murmur
new_sexual_partner: recent partner change, new lover, new sexual contact, new sexual relationship, recent hookup, recent casual sex, recent casual partner
night_sweats: nocturnal diaphoresis, nocturnal hyperhidrosis, sleep hyperhidrosis, nightsweats, overnight sweats, nighttime diaphoresis, nocturnal perspiration, sweats during sleep
nightmares: trauma dreams, combat dreams, dysphoric dreams, upsetting dreams, horrific dreams, anxiety dreams, oneirodynia
nikolsky_sign: Nikolskys, Nikolskiy, Nikolski, epidermis shears off, epidermal shearing, pressure-induced epidermal detachment, skin sloughs with friction
no_response_to_name: ignores his name, ignores her name, does not turn when called
nocturia: nycturia, nocturnal polyuria, nocturnal voiding, nocturnal micturition, nocturnal urination, wakes to void, wakes to urinate, nocturnal urinary frequency
nocturnal_cough: overnight cough, nightly cough, cough disturbs sleep, cough at bedtime, cough during sleep, cough keeps awake
nocturnal_perianal_itching: itchy bottom, rectal itching, perianal prurigo, itchy bum, anorectal pruritus, rectal pruritus
nocturnal_pruritus: night-time itch, overnight itching, nightly itching, bedtime itching, pruritus disturbing sleep, woken by itch, nocturnal scratching
noncaseating_granulomas: sarcoid granulomas, sarcoidal granulomas, naked granulomas, non-necrotising granulomas, noncaseating granulomata, non-caseating granulomata, sarcoid-like granulomas, nonnecrotising granulomas
noncompressible_vein: venous noncompressibility, loss of venous compressibility, uncompressible vein, vein fails to compress, positive compression ultrasound, duplex-confirmed DVT, Doppler-proven DVT
nonhealing_wound: chronic ulcer, sore that will not heal, persistent wound
nonpitting_edema: non-pitting oedema, nonpitting oedema, brawny edema, brawny oedema, woody edema, myxedematous swelling, lymphedema, lymphoedema
nonreassuring_fetal_heart_tracing: NRFHT, NRFHR, late decels, pathological CTG, abnormal CTG, category III tracing, fetal bradycardia, foetal distress
nonspecific_st_t_changes: nonspecific repolarization abnormality, nonspecific ST changes, NSSTT changes
normal_cardiac_enzymes: trop negative, trops negative, trop neg, normal troponins, troponin WNL, unremarkable troponin, negative TnI, negative TnT
northeast_us_exposure: northeastern United States, Hudson Valley, Block Island, Adirondacks, Catskills, New Jersey, Pennsylvania
nulliparity: nullip, nullipara, never given birth, para 0, gravida 0, zero parity, never borne children
numbness: hypoaesthesia, hypesthesia, insensate, loss of feeling, sensory impairment, dulled sensation, deadened sensation
nursing_home_resident: care home, residential home, SNF resident, LTC resident, aged care facility, LTCF, extended care facility, convalescent home
nystagmus: nystagmoid, nystagmic, ocular oscillations, involuntary eye oscillation, eyes beat horizontally, to-and-fro eye movements
obsessions: obsessional, obsessive ruminations, obsessive doubts, ego-dystonic thoughts, contamination fears, intrusive ideas, obsessive preoccupation, intrusive doubts
obstipation: obstipated, absolute constipation, complete constipation, absent flatus, cessation of flatus, absent bowel movements, stopped passing wind, stopped passing gas
obstructive_spirometry: obstructive PFTs, obstruction on PFTs, obstruction on spirometry, obstructive lung function, scooped flow-volume loop, concave expiratory curve, low Tiffeneau index, spirometric obstruction
ocular_misalignment: squint, crossed eyes, deviated eye, dysconjugate gaze
odorless_vaginal_discharge: odourless vaginal discharge, non-malodorous discharge, nonmalodorous discharge, non-offensive vaginal discharge, inoffensive vaginal discharge, odorless leukorrhea, odor-free vaginal discharge, non-foul vaginal discharge
odynophagia: odynophagic, painful deglutition, sore to swallow, swallowing discomfort, burning on swallowing
oily_skin: greasy skin, seborrhea
old_housing: pre-1978 housing, pre-1950 home, lead paint, dilapidated house, prewar apartment, century-old home, run-down housing, old dwelling
old_injuries: healed fractures, prior injuries, callus formation
oliguria: low UOP, decreased UOP, poor UOP, scanty urine, passing little urine, fewer wet diapers, fewer wet nappies, oligoanuria
olive_shaped_mass: pyloric olive, olive sign, epigastric olive, RUQ olive, pyloric mass, pyloric tumour, palpable pylorus
onset_after_heavy_lifting: lifting injury, began while lifting, started after lifting, lifting strain, onset with weightlifting, pain after deadlift, triggered by lifting, manual handling injury
oozing_from_puncture_sites: venepuncture site oozing, line site ooze, bleeding around cannula, oozy lines, bleeding from needle sites, phlebotomy site bleeding, oozing from IVs
opening_snap: mitral opening sound, mitral opening click, early diastolic click, OS after S2
optic_atrophy: atrophic optic disc, atrophic optic nerve, optic nerve pallor, pale optic nerve, chalky white disc, pale discs, optic pallor, disc atrophy
optic_disc_cupping: cupped optic nerve, glaucomatous cupping, excavated disc, optic nerve excavation, neuroretinal rim loss, disc notching, deep optic cup
optic_disc_pallor: pale disc, pale optic nerve head, temporal disc pallor
oral_ulcers: aphthae, aphthous stomatitis, oral aphthosis, palatal ulcers, tongue ulcers, ulcerative stomatitis, oral sores, orogenital ulcers
oral_white_plaques: white patches in the mouth, white oral lesions, white-coated tongue
orofacial_dyskinesia: lip smacking, tardive dyskinesia, oral dyskinesia, buccolingual movements, involuntary chewing, oro-buccal-lingual dyskinesia, tongue darting, fly-catcher tongue
orthopnea: orthopnoea, orthopneic, orthopnoeic, cannot lie flat, unable to lie flat, SOB lying flat, recumbent dyspnea, sleeps propped upright
osler_nodes: Osler nodules, Oslers nodes, Osler lesions, tender digital nodules, painful pulp nodules, tender pulp nodules, painful digital nodules
osmolality_high: hyperosmolality, hyperosmolarity, hyperosmolar, raised plasma osmolality, elevated serum osm, high serum osms, plasma hypertonicity, elevated serum osmolarity
osmolality_low: hypoosmolality, hypo-osmolality, hypoosmolar, hypo-osmolar, hypotonic hyponatremia, hypotonic hyponatraemia, low plasma osmolality
osteoblastic_lesions: osteosclerotic lesions, sclerotic bone mets, blastic mets, sclerotic bony deposits, ivory vertebra, bone-forming metastases, osteoblastic mets, sclerotic osseous foci
osteopathic_structural_findings: somatic dysfunction, TART changes, Chapman points, viscerosomatic reflex, counterstrain tender point, sacral torsion, innominate rotation
osteophytes: osteophytosis, bony spurs, marginal spurring, marginal lipping, bony lipping, spondylophytes, degenerative spurring, periarticular bony outgrowths
otorrhea: otorrhoea, aural discharge, runny ear, weeping ear, otic discharge, otopyorrhea, leaking ear
outdoor_exposure: trekking, hillwalking, campsite, campground, wilderness trip, woodland exposure, bushwalking, hunting trip
overlapping_fingers: digital overlap, trisomic fist, trisomy hand posture, index overrides third finger, index overlaps middle finger, overriding index
overweight: excess weight, above ideal weight
oxidase_positive_organism: oxidase pos, oxidase reactive, oxidase-producing, purple oxidase test, produces cytochrome oxidase
p_anca: pANCA, anti-MPO, MPO antibodies, MPO autoantibodies, perinuclear neutrophil staining, MPO seropositive
pain_after_fatty_meals: fat intolerance, fatty food triggers pain, greasy food pain, pain after rich meals, pain after heavy meals, fat-provoked pain, postprandial biliary colic
pain_radiating_to_arm_or_jaw: jaw radiation, pain radiates down arm, pain referred to jaw, pain referred to arm, radiation to LUE, pain radiating to mandible, pain extending to jaw, pain travels down arm
pain_radiating_to_back: pain going through to the back, pain spreading to the back, pain boring to the back
pain_radiating_to_groin: loin to groin pain, pain going to the groin, pain shooting into the groin
pain_radiating_to_the_right_shoulder: Collins sign, Boas sign, referred shoulder tip pain, RUQ pain into shoulder, referred subscapular pain, referred infrascapular pain, RUQ pain to scapula
pain_relieved_by_defecation: pain eases with defecation, relieved by defaecation, relieved by stooling, relieved by opening bowels, post-defecation relief, better after stooling
pain_relieved_by_eating: hunger pain, pain eases with food, pain eased by meals, postprandial relief, pain settles after eating, pain resolves with food, eating helps pain, snacks relieve pain
pain_relieved_leaning_forward: eased sitting forwards, relieved leaning forwards, better leaning forwards, leaning forward helps, relieved by forward flexion, pain settles sitting forward, relieved by stooping
pain_that_eases_with_activity: inflammatory back pain, inflammatory-pattern pain, pain relieved by exercise, pain relieved by movement, pain improves with movement, pain eases with exercise, pain better with mobilisation, pain eases with movement
pain_waking_from_sleep: woken by pain, pain disturbs sleep, pain wakes him, pain wakes her
pain_with_eye_movement: painful EOM, painful EOMs, pain on ocular motility, painful ductions, gaze-evoked pain, pain on lateral gaze, eye movement discomfort, painful globe movement
pain_with_passive_joint_motion: painful passive ROM, pain on passive flexion, pain on passive rotation, painful log roll, irritable hip, irritable joint, micromotion tenderness
pain_worse_at_night: nightly pain, pain wakes from sleep, pain disturbs sleep, nocturnal ache, nocturnally worsening pain, nyctalgia
pain_worse_with_activity: activity-related pain, exertional pain, pain aggravated by use
painful_arc: positive impingement sign, positive impingement test, positive Neer, positive Hawkins, mid-arc pain, midrange abduction pain, painful arm elevation, shoulder impingement signs
painful_arm_elevation: painful shoulder abduction, pain with overhead reach, hurts to lift the arm
painful_defecation: dyschezia, painful defaecation, pain opening bowels, painful stooling, defecatory pain, hurts to defecate, painful bowel motions
painful_genital_ulcer: soft chancre, painful vulval ulcer, painful genital ulceration, painful genital erosions, tender penile ulceration, ulcus molle, painful labial ulceration
painful_rash: tender rash, sore rash, tender eruption, painful vesicles, painful blisters, painful skin lesions, rash hurts, painful exanthem
painful_vaginal_bleeding: painful antepartum hemorrhage, painful antepartum haemorrhage, painful APH, crampy vaginal bleeding, painful uterine bleeding, painful third-trimester bleeding
painless_eyelid_nodule: chalazion, chalazia, meibomian cyst, tarsal cyst, painless lid lump, nontender lid nodule, painless lid bump, non-tender tarsal nodule
painless_genital_ulcer: painless vulval ulcer, painless genital ulceration, indolent penile ulcer, ulcus durum, painless penile erosion, nontender vulval ulceration
painless_hematuria: painless haematuria, asymptomatic hematuria, asymptomatic haematuria, pain-free hematuria, silent hematuria, painless macrohematuria, painless urinary bleeding
painless_lymphadenopathy: nontender nodes, painless nodes, rubbery nodes, non-tender nodes, painless swollen glands, nontender LAD, indolent lymphadenopathy, painless lymphadenomegaly
painless_vaginal_bleeding: painless PV bleed, painless PVB, painless APH, painless antepartum haemorrhage, painless antepartum hemorrhage, painless spotting, pain-free vaginal bleeding
pale_boggy_turbinates: edematous turbinates, oedematous turbinates, swollen turbinates, turbinate pallor, violaceous turbinates, nasal mucosal pallor, pale nasal lining, boggy conchae
pale_stools: clay-coloured stools, putty-coloured stools, pale faeces, pale feces, acholia, grey stools, pale motions, putty-colored stools
pallor: pallid, ashen, pasty complexion, wan appearance, blanched conjunctivae, washed-out appearance, chalky complexion
palmar_erythema: liver palms, palmar redness, erythema palmare, flushed palms, hypothenar erythema, palmar flushing
palpable_nontender_gallbladder: painless distended gallbladder, painless enlarged gallbladder, nontender distended gall bladder, palpable gall bladder, painless gallbladder mass, Courvoisiers sign
palpable_purpura: vasculitic rash, vasculitic purpura, purpuric papules, papular purpura, palpable petechiae, raised petechiae, infiltrated purpura, raised hemorrhagic papules
palpitations: thumping heart, awareness of heartbeat, heart flip-flops, heart hammering, missed beats, feels heart beating fast
pancreatic_mass: pancreatic tumour, pancreatic neoplasm, uncinate mass, HOP mass, neoplasm of pancreas, tumour of pancreas, pancreatic nodule
pancytopenia: pancytopaenia, trilineage cytopenia, tricytopenia, trilineage suppression, pancytopaenic, anemia leukopenia thrombocytopenia, anaemia leucopenia thrombocytopenia
panic_attack: episode of panic, anxiety attack, attack of intense fear
papilledema: papilloedema, disc oedema, choked disc, optic nerve head swelling, optic nerve head edema, blurred disc margins, swollen fundal discs
papules: maculopapular, papulopustular, papulovesicular, papulosquamous, bumpy rash, raised skin spots, papulonodular
paralysis: paralysed, plegia, plegic, hemiplegia, paraplegia, quadriplegia, tetraplegia, complete motor loss
paranoia: persecutory ideas, feels persecuted, pervasive suspiciousness, pervasive mistrust, believes others plotting, conspiracy against him, conspiracy against her, persecutory themes
paraparesis: paraparetic, paraplegic, BLE weakness, both legs weak, bilateral leg paresis, both legs paralysed, both legs paralyzed
paraspinal_spasm: back muscle spasm, tight paraspinals, paravertebral spasm
paraspinal_tenderness: paraspinal TTP, paralumbar tenderness, erector spinae tenderness, paraspinous tenderness, sore paraspinals, tender back muscles
parasternal_heave: parasternal impulse, parasternal thrust, subxiphoid heave, heaving sternum
paresthesia: paraesthesia, paraesthesiae, paresthetic, tingly, dysaesthesia, acroparesthesia, prickly sensation
parotid_swelling: parotitis, parotidomegaly, parotid hypertrophy, parotid fullness, chipmunk cheeks, sialadenosis, sialosis, parotid mass
paroxysmal_cough_with_whoop: pertussoid cough, pertussis-like cough, spasmodic cough, coughing spasms, coughing jags, coughing attacks
paroxysmal_hypertension: hypertensive spells, hypertensive paroxysms, BP surges, labile BP, episodic HTN, blood pressure spikes, paroxysmal HTN, intermittent hypertension
paroxysmal_nocturnal_dyspnea: nocturnal dyspnoea, nocturnal breathlessness, wakes SOB, nighttime air hunger, night-time breathlessness, awakens dyspneic, nocturnal SOB
party_attendance: went clubbing, frat party, all-night party, partygoer, warehouse party, EDM festival, discotheque
pas_positive_hepatocyte_globules: PAS-D globules, PASD globules, DPAS-positive globules, PAS-positive hepatocytes, alpha-1 antitrypsin globules, A1AT globules, AAT globules, hepatocyte globular inclusions
pas_positive_macrophages: PAS-positive histiocytes, PAS-positive foam cells, diastase-resistant macrophages, Whipple cells, Sieracki cells, SPC cells
patchy_alopecia: alopecia areata, focal alopecia, focal hair loss, localized alopecia, localised hair loss, moth-eaten alopecia, alopecic patches, coin-shaped hair loss
patchy_radioiodine_uptake: multiple hot nodules, irregular radioiodine uptake, patchy RAIU, uneven thyroid uptake, hot and cold areas, patchy thyroid scan, multiple hyperfunctioning nodules, heterogeneous RAIU
patterned_injury: patterned bruising, patterned burn, slap mark, handprint bruise, tramline bruising, ligature marks, buckle imprint
peaked_t_waves: T-wave tenting, pointed T waves, hyperkalemic T waves, hyperkalaemic T waves, spiked T waves
peanut_or_allergen_exposure: peanut ingestion, nut exposure, peanut exposure, shellfish ingestion, allergen ingestion, ate prawns, ate shrimp, consumed peanuts
pearly_middle_ear_mass: cholesteatoma, attic crust, white retrotympanic mass, white mass behind TM, attic keratin, pearly mass behind eardrum, epitympanic keratin debris
pearly_papule: pearlescent papule, opalescent nodule, pearly bump, shiny telangiectatic papule, pearlescent nodule, pearly edge, pearlescent lesion
pectus_deformity: pectus, caved-in chest, pigeon breast, keel chest, sternal depression, sternal protrusion, cobbler chest, indented sternum
pelvic_pain: pelvic ache, pelvalgia, adnexal pain, pelvic soreness, pelvis hurts, uterine pain, pelvic TTP
pelvic_pressure: pelvic dragging, vaginal dragging sensation, bearing-down sensation, heavy feeling in pelvis, pelvic bulk symptoms, perineal heaviness
penetrating_trauma: GSW, gunshot, stab wound, knife wound, knifed, ballistic injury, impalement, shrapnel wound
perianal_mass: anal lump, anal nodule, anal growth, perianal growth, anal tumor, anal tumour, perianal bulge, peri-anal lump
pericardial_friction_rub: precordial rub, cardiac rub, three-component rub, pleuropericardial rub, pericardial scratch, pericardial friction, pericarditic rub
pericardial_knock: constrictive knock, precordial knock, knock after S2, protodiastolic knock, knock on cardiac auscultation
perineal_pain: perineodynia, perineal ache, sore perineum, perineal soreness, odynorgasmia, ejaculatory pain
perioral_paresthesia: perioral paraesthesia, circumoral paraesthesia, lip paresthesia, lip paraesthesia, tingly lips, numb lips, peri-oral tingling, perioral dysesthesia
periorbital_edema: periorbital oedema, eyelid oedema, palpebral edema, periocular swelling, periocular edema, puffy lids, lid edema, peri-orbital swelling
periorbital_headache: orbital headache, periocular pain, retrobulbar pain, retro-ocular pain, periocular headache, orbitotemporal pain, retroorbital ache
periorbital_rash: periocular rash, eyelid eruption
periosteal_reaction: Codman triangle, periostitis, sunburst periosteum, onion-skin periosteum, periosteal lifting, subperiosteal new bone, periostosis, lamellated periosteum
peripheral_edema: peripheral oedema, pitting oedema, ankle oedema, pedal oedema, leg oedema, BLE edema, swollen ankles, oedematous legs
peripheral_lung_mass: peripheral lung lesion, peripheral pulmonary lesion, peripheral lung tumor, peripheral lung tumour, pleural-based mass, pleural-based nodule, peripheral coin lesion, subpleural tumour
peripheral_vision_loss: side vision loss, peripheral field loss, peripheral field defect, visual field narrowing, concentric field constriction, tunnelled vision, poor peripheral vision, nasal step
periumbilical_pain: central abdominal pain, central abdo pain, paraumbilical pain, navel pain, belly button pain, periumbilical cramping, periumbilical ache, mesogastric pain
periumbilical_tenderness: periumbilical TTP, tender around the navel, central abdominal tenderness
periventricular_plaques: periventricular demyelination, MS plaques, callososeptal lesions, periventricular T2 foci, periventricular FLAIR signal, pericallosal lesions, periventricular WMH
persistent_cough: lingering cough, ongoing cough, unrelenting cough, cough will not go away
personality_change: altered personality, behavioural change, changed behaviour, personality shift, altered demeanor, character change, new disinhibition
pes_cavus: cavovarus, high instep, claw foot, cavus deformity, talipes cavus, highly arched feet, equinocavus
petechiae: pinpoint purpura, pinprick haemorrhages, punctate haemorrhages, non-blanching spots, pinprick rash, pinpoint bleeding spots, punctate purpura
pharyngeal_erythema: reddened throat, throat redness, pharyngeal hyperaemia, injected fauces, congested pharynx, pharyngeal hyperemia, erythematous fauces, pharyngeal redness
pharyngeal_pseudomembrane: diphtheritic membrane, adherent tonsillar membrane, membranous pharyngitis, membranous tonsillitis, faucial membrane, adherent pharyngeal membrane, leathery throat coating
phencyclidine: PCP intoxication, PCP ingestion, smoked PCP, PCP abuse, PCP-laced, sherm, phenylcyclohexylpiperidine
phonophobia: phonophobic, sonophobia, noise intolerance, sound intolerance, sound aversion, bothered by noise, hyperacusis
photophobia: photophobic, light intolerance, light aversion, photoaversion, photalgia, cannot tolerate light, photo-oculodynia
photopsia: flashes and floaters, visual flashes, phosphenes, lightning streaks vision, scintillations, sees flickering lights, sees sparks, flashes in eye
pica: geophagia, amylophagia, geophagy, eats nonfood items, non-food cravings, eats paint chips, compulsive ice consumption
pigmented_lip_macules: labial melanotic macules, labial lentigines, perioral lentigines, perioral pigmentation, mucocutaneous pigmentation, dark lip spots, lip hyperpigmentation, circumoral freckling
pigmented_skin_lesion: melanocytic lesion, pigmented nevus, pigmented naevus, melanotic macule, atypical mole, changing mole, melanocytic naevus, variegated lesion
pitting_edema: edema that pits, pitting swelling, pitting oedema
placenta_over_os: previa, praevia, placenta across os, placenta overlaps os, placenta obstructing cervix, placenta occluding os
plantar_paresthesia: plantar numbness, plantar tingling, plantar paresthesia, plantar paraesthesia, tingling soles, numb soles, plantar hypoesthesia, plantar sensory loss
pleuritic_chest_pain: pleurisy, pleurodynia, respirophasic pain, inspiratory chest pain, painful inspiration, pleuritic discomfort, hurts to breathe
pleuritic_pain: pain with breathing, hurts to breathe in, pain on deep breath, respirophasic pain
pneumatosis_intestinalis: intramural gas, air in the bowel wall, intramural air
podagra: hallux pain, swollen hallux, inflamed big toe, first MTPJ arthritis, gouty toe, 1st MTPJ swelling, hot great toe
polyarthritis: polyarthropathy, polysynovitis, multijoint arthritis, multiple swollen joints, symmetrical synovitis, multi-joint synovitis, multiple inflamed joints
polycystic_ovaries_on_imaging: polycystic ovarian morphology, PCOM, polycystic-appearing ovaries, ovarian string of pearls, multifollicular ovaries, peripheral antral follicles, ovarian necklace sign, high antral follicle count
polydipsia: polydipsic, unquenchable thirst, insatiable thirst, marked thirst, excessive water intake, excessive fluid intake, compulsive water drinking, persistent thirst
polyuria: polyuric, copious urine, high urine output, excessive diuresis, high UOP, osmotic diuresis, high-volume urination, passing excess urine
polyuria_with_polydipsia: polyuria and polydipsia, drinking and urinating more, thirsty and voiding often
poor_concentration: impaired concentration, cannot concentrate, cannot focus, poor focus, brain fog, inattention, impaired attention, concentration lapses
poor_dentition: dental caries, dental decay, decayed teeth, rotten teeth, carious dentition, bad teeth, dental neglect, poor oral health
poor_eye_contact: gaze avoidance, gaze aversion, averted gaze, fleeting eye contact, absent eye contact, decreased eye contact, avoids eye gaze, downcast gaze
poor_feeding: refusing feeds, reduced feeds, poor suck, weak suck, poor latch, bottle refusal, poor feeder
poor_hygiene: self-neglect, unwashed, ungroomed, untidy appearance, neglected hygiene, poorly kempt, bedraggled, slovenly
poor_oral_intake: poor intake, poor fluid intake, reduced intake by mouth, barely eating, hardly drinking, eating very little, food refusal, limited oral intake
poor_weight_gain: FTT, failure to thrive, faltering growth, weight faltering, falling weight centiles, dropping weight percentiles, suboptimal weight gain
poorly_demarcated_erythema: ill-marginated erythema, poorly circumscribed erythema, poorly marginated erythema, indistinct redness, erythema with vague borders, erythema with blurred margins, ill-demarcated redness
popliteal_mass: Baker cyst, popliteal cyst, popliteal lump, posterior knee mass, posterior knee swelling, posterior knee lump
popping_sensation: knee popped, pop at injury, snapping sensation, palpable pop, something snapped, sudden pop
positional_vertigo: BPPV, positional spinning, position-dependent vertigo, positionally triggered dizziness, vertigo on head movement, positioning vertigo, vertigo on looking up
positive_antinuclear_antibody: antinuclear factor, antinuclear autoantibodies, FANA positive, positive antinuclear screen, HEp-2 positive, high antinuclear titre
positive_blood_culture: bacteremia, bacteraemia, bacteremic, bacteraemic, bloodstream infection, BCx positive, BCx grew, fungemia
positive_direct_coombs_test: positive DAT, positive DCT, reactive DAT, reactive direct Coombs, IgG-coated red cells, antibody-coated erythrocytes, Coombs pos
positive_fecal_occult_blood: positive FOB, haem-positive stool, positive faecal immunochemical, positive qFIT, positive gFOBT, occult GI bleeding, positive iFOBT, stool FIT positive
positive_finkelstein_test: Finklestein, Finkelsteins, first dorsal compartment tenderness, Eichoff
positive_helicobacter_pylori_test: CLO positive, UBT positive, Helicobacter positive, pylori detected, Helicobacter on biopsy, pylori antigen detected, confirmed pylori infection
positive_heterophile_test: Paul-Bunnell positive, reactive Monospot, positive mono spot, positive mono test, heterophil positive, positive glandular fever screen, reactive heterophile
positive_hiv_test: HIV positive, HIV seropositive, reactive HIV serology, HIV seroconversion, retroviral test positive, HIV PCR positive, HIV pos
positive_leukocyte_esterase: leucocyte esterase positive, leuk esterase positive, leuks positive, dipstick positive for leucocytes, dipstick positive for leukocytes, WBC esterase positive
positive_nucleic_acid_test: NAAT positive, PCR positive, detected by PCR
positive_posterior_drawer_test: PCL laxity, posterior tibial laxity, tibial sag, positive Godfrey test, posterior knee laxity, posterior cruciate laxity
positive_pregnancy_test: UPT positive, bhCG positive, uhCG positive, hCG pos, preg test positive, pregnancy confirmed, positive pregnancy screen
positive_rheumatoid_factor: raised rheumatoid factor, high rheumatoid factor, RhF positive, seropositive rheumatoid, Rose-Waaler positive, reactive rheumatoid factor
positive_straight_leg_raise: positive SLR, positive SLRT, SLR reproduces pain, painful SLR, restricted SLR, sciatic stretch positive, positive sciatic tension sign, Lazarevic sign
positive_syphilis_serology: positive TPPA, positive TPHA, reactive syphilis screen, syphilis seropositive, syphilis EIA positive, reactive TP-PA, positive lues serology, syphilis IgG positive
positive_tinel_sign: Tinels positive, Hoffmann-Tinel, tingling on nerve percussion, paresthesia on tapping, percussion-induced paraesthesia, carpal tunnel percussion tingling
positive_tuberculin_or_interferon_gamma_test: positive TST, positive T-SPOT, positive QFT, positive TB skin test, PPD conversion, tuberculin reactor, positive Heaf test, positive TB blood test
positive_urine_nitrite: nitrituria, nitrite pos, nitrites detected, nitrites on dip, nitrites present, positive Griess test
positively_birefringent_crystals: CPPD crystals, CPP crystals, pyrophosphate crystals, pseudogout crystals, rhombic crystals, rhombus-shaped crystals
postauricular_lymphadenopathy: nodes behind ears, mastoid lymphadenopathy, swollen glands behind ears, enlarged mastoid nodes, retro-auricular adenopathy, postaural nodes
postcoital_bleeding: coital bleeding, cervical contact bleeding, postcoital haemorrhage, post-intercourse spotting, intercourse-provoked bleeding, postcoital bloody discharge
posterior_cervical_lymphadenopathy: posterior triangle nodes, posterior triangle lymphadenopathy, posterior cervical LAD, posterior neck nodes, posterior chain adenopathy, nuchal lymphadenopathy, posterior neck lymphadenopathy, swollen posterior neck glands
posterior_introital_mass: Bartholin cyst, Bartholin abscess, Bartholin gland swelling, Bartholin mass, introital lump, introital swelling, greater vestibular gland enlargement
posterior_mediastinal_mass: posterior mediastinal tumor, posterior mediastinal tumour, posterior mediastinal lesion, costovertebral sulcus mass, thoracic paravertebral tumour, posterior mediastinal neoplasm
postictal_state: post-seizure confusion, post-seizure drowsiness, postconvulsive confusion, groggy after seizure, postictally, post-event confusion, post-seizure somnolence
postmenopausal: postmenopause, past menopause, surgical menopause, postclimacteric, menopausal for years
postpartum: puerperal, postnatal mother, recently gave birth, recent childbirth, newly delivered mother, postdelivery, post-caesarean, new mother
postprandial_pain: post-meal pain, meal-related pain, food-provoked pain, pain triggered by eating, prandial pain, postcibal pain, postprandial cramping, intestinal angina
posttussive_emesis: cough-induced vomiting, cough-induced emesis, tussive vomiting, coughs until vomits, posttussive retching, cough-triggered vomiting, paroxysms ending in vomiting
postural_lightheadedness: orthostatic symptoms, orthostatic intolerance, orthostatic presyncope, postural presyncope, postural giddiness, giddy on standing, faint on standing, head rush on standing
prefers_solitude: reclusive, recluse, asocial, prefers own company, keeps to himself, keeps to herself, hermit, content being alone
pregnancy: IUP, intrauterine gestation, expectant mother, primip, gestating, singleton gestation, twin gestation, antepartum patient
prehn_sign: Prehn positive, scrotal elevation eases pain, relief with testicular elevation, relief with scrotal support, scrotal lift relieves pain
prematurity: preemie, ex-prem, ex-premie, ex-preterm, preterm birth, premature birth, late preterm
premenstrual_symptoms: PMS, PMDD, premenstrual tension, luteal phase symptoms, premenstrual irritability, premenstrual dysphoria, premenstrual bloating, premenstrual mood changes
prenatal_visit: booking visit, booking appointment, antenatal clinic, antenatal review, prenatal follow-up, routine obstetric visit, pregnancy checkup
pressured_speech: pressure of speech, logorrhea, logorrhoea, hyperverbal, tachylalia, uninterruptible speech, overtalkative, tachyphasia
presyncope: presyncopal, pre-syncope, pre-syncopal, faintness, woozy, near-syncopal, lipothymia, near blackout
primary_amenorrhea: primary amenorrhoea, absent menarche, delayed menarche, lack of menarche, failure of menarche, yet to menstruate, periods never started
prior_suicide_attempt: parasuicide, previous suicidal act, intentional overdose, deliberate overdose, attempted hanging, suicidal overdose, tried ending own life
productive_cough: chesty cough, moist cough, loose cough, phlegmy, bringing up phlegm, purulent sputum, green sputum, yellow sputum
prognathism: prognathic, prognathia, underbite, lantern jaw, jutting jaw, mandibular overgrowth, macrognathia, prominent chin
progressive_dysphagia: dysphagia solids then liquids, deteriorating swallowing, worsening swallowing, escalating dysphagia, advancing dysphagia, swallowing getting harder, dysphagia progression
progressive_dyspnea: progressive dyspnoea, worsening dyspnoea, worsening SOB, progressive SOB, increasing SOB, increasingly breathless, escalating dyspnea, deteriorating breathlessness
projectile_vomiting: explosive vomiting, explosive emesis, projectile vomitus, projectile spit-up, propulsive vomiting, vomits across room
prolactin_high: hyperprolactinemia, hyperprolactinaemia, raised prolactin, elevated PRL, hyperprolactinemic, prolactin excess, hyperprolactinaemic
prolonged_bleeding: protracted bleeding, post-extraction bleeding, prolonged oozing, slow to stop bleeding, post-circumcision hemorrhage, excessive postprocedural bleeding, bleeds excessively from cuts
prolonged_bleeding_time: increased bleeding time, elevated bleeding time, raised bleeding time, bleeding time prolongation, abnormal bleeding time, prolonged closure time, prolonged PFA-100
prolonged_expiration: long expiratory phase, extended expiratory phase, lengthened expiration, increased expiratory time, expiratory prolongation, slow exhalation, protracted expiration
prolonged_morning_stiffness: hours of morning stiffness, inflammatory morning stiffness, extended morning stiffness, stiff all morning, stiff until midday, prolonged stiffness on waking, stiff until noon
prolonged_pr: first-degree AV block, first-degree heart block, 1st degree AVB, 1st degree AV block, first-degree AVB, first-degree atrioventricular block, PR lengthening, 1st degree heart block
prolonged_prothrombin_time: raised INR, elevated INR, high INR, increased INR, deranged INR, elevated prothrombin time, raised prothrombin time, prolonged protime
prolonged_ptt: elevated PTT, elevated aPTT, raised APTT, high PTT, long APTT, increased aPTT, raised APTR, supratherapeutic aPTT
prolonged_qt: long QT, long QTc, LQTS, QTc over 500, prolonged QTcF, delayed ventricular repolarization, prolonged ventricular repolarisation
prolonged_seizure: status epilepticus, convulsive status, ongoing seizure, unremitting seizure, prolonged convulsion, protracted seizure, sustained seizure activity, NCSE
proptosis: exophthalmus, exophthalmic, exorbitism, proptosed, prominent eyes, ocular protrusion, bulging eyeballs, forward globe displacement
prostate_nodule: craggy prostate, prostatic induration, prostate lump, stony prostate, prostatic nodularity, palpable prostate mass, firm prostatic mass, nodule on DRE
proteinuria: proteinuric, albuminuria, microalbuminuria, macroalbuminuria, urinary protein loss, elevated UPCR, raised uACR, spilling protein
proximal_muscle_weakness: proximal myopathy, limb-girdle weakness, shoulder girdle weakness, hip girdle weakness, pelvic girdle weakness, proximally weak, proximal paresis, reduced proximal strength
pruritic_rash: itchy spots, pruritic papules, itchy bumps, pruritic lesions, pruritic dermatitis, pruritic exanthem, pruritic plaques, itchy welts
pruritus: urge to scratch, persistent scratching, incessant scratching, intense scratching, scratch marks
psa_high: raised PSA, elevated PSA, high PSA, rising PSA, increased PSA, abnormal PSA, PSA elevation
pseudohyphae: pseudo-hyphae, pseudohypha, pseudomycelium, yeast with hyphae, filamentous yeast, elongated budding yeast chains
pseudomonas_aeruginosa: pseudomonal, Ps aeruginosa, pyocyanea, Bacillus pyocyaneus, pyoverdine
psychomotor_retardation: psychomotorically slowed, bradyphrenia, slowed mentation and movement, increased speech latency, psychomotor slowness, retarded depression, reduced psychomotor activity
psychosocial_stress: life stress, job stress, family stress, psychological stress, marital strain, social stress, caregiver strain, adverse life events
pth_high: raised PTH, elevated PTH, high PTH, increased PTH, elevated iPTH, hyperparathyroidism, raised parathormone, PTH excess
ptosis: ptotic eyelid, ptotic lid, sagging eyelid, lid droopiness, eye droop, dropped eyelid
pubic_hair_development: pubarche, pubic hair present, axillary hair growth
pulmonary_infiltrate: lung consolidation, lobar consolidation, lower lobe infiltrate, upper lobe infiltrate, airspace disease, lung shadowing, basilar infiltrates, RLL infiltrate
pulmonic_area_systolic_murmur: LUSB systolic murmur, SEM at LUSB, pulmonary flow murmur, pulmonic ejection murmur, ESM pulmonary area, ULSE systolic murmur, pulmonic systolic murmur, pulmonary ejection murmur
pulsatile_abdominal_mass: expansile abdominal mass, palpable AAA, expansile aorta, widened aortic pulsation, pulsatile abd mass, palpable aortic aneurysm, throbbing abdominal mass, expansile epigastric mass
pulsatile_limb_mass: expansile groin mass, expansile popliteal mass, pulsatile mass behind knee, throbbing groin lump, palpable popliteal aneurysm, palpable femoral aneurysm, pulsatile thigh mass
pulsus_paradoxus: pulsus paradox, inspiratory BP drop, inspiratory SBP fall, arterial paradox, elevated pulsus, Kussmaul pulse
purine_rich_intake: high-purine diet, purine load, eats offal, purine-heavy meal, heavy red meat intake, seafood binge, dietary purine excess
purple_striae: Cushingoid stretch marks, striae rubrae, striae distensae, livid striae, violet stretch marks, red stretch marks
purpura: non-blanching spots, nonblanching macules, haemorrhagic rash, hemorrhagic rash, cutaneous hemorrhages, skin haemorrhages, nonblanching eruption
pursed_lip_breathing: lip pursing, pursed-lip exhalation, puckered-lip breathing, exhales through puckered lips, pursed breathing
purulent_cervical_discharge: mucopus, mucopurulent cervicitis, purulent cervicitis, pus from os, pus from cervix, cervical exudate, endocervical pus, endocervical exudate
purulent_discharge: draining pus, suppuration, pus-like discharge, purulence
purulent_nasal_discharge: purulent rhinorrhoea, mucopurulent rhinorrhoea, nasal pus, nasal purulence, nasal mucopus, purulent postnasal drip, green nasal mucus, purulent rhinitis
purulent_sputum: purulent expectoration, coughing green mucus, coughing yellow mucus, discolored sputum, discoloured phlegm, mucky sputum, coughing up pus
purulent_synovial_fluid: pyarthrosis, pus in joint, pus aspirated from knee, purulent arthrocentesis, purulent knee aspirate, turbid knee aspirate, purulent joint tap, suppurative arthritis
purulent_urethral_discharge: pus from urethra, mucopurulent urethral discharge, pus at meatus, purulent urethritis, pus from penis, urethral pyorrhea, mucopurulent penile discharge
pustules: pustulosis, pustulation, papulopustules, vesicopustules, pus-filled spots, pus-filled papules, purulent vesicles
pyuria: leucocyturia, pyuric, urinary pus cells, urinary leucocytes, UA with WBCs, purulent urine, urine white cells
q_waves: abnormal Q deflections, Q-wave infarct pattern, deep Q deflections
raccoon_eyes: panda eyes, racoon eyes, raccoon sign, spectacle hematoma, periorbital haematoma, periocular ecchymosis, circumorbital bruising
radicular_leg_pain: sciatica, sciatic pain, lumbar radiculopathy, lumbosacral radicular pain, dermatomal leg pain, lumboischialgia, lancinating leg pain
radiofemoral_delay: femoral pulse lag, impalpable femoral pulses, weak femorals, absent femorals, radiofemoral lag, poor femoral pulses, diminished femorals, faint femoral pulses
ragged_purulent_ulcer: soft chancre, ulcus molle, undermined purulent ulcer, irregular suppurating ulcer, jagged-edged ulcer, ragged sore, shaggy ulcer, pus-covered ulcer
raised_maternal_afp: elevated MSAFP, raised MSAFP, high MSAFP, increased MSAFP, raised maternal AFP, elevated prenatal AFP, raised antenatal AFP, quad screen high AFP
rapid_speech: talks fast, fast speech, accelerated speech
rash: exanthema, maculopapular eruption, morbilliform eruption, papular eruption, vesicular eruption, drug eruption, skin breakout, dermatitis
rash_on_buttocks_and_legs: gluteal and leg purpura, buttock and shin rash, buttock lower limb rash, buttock lower limb purpura, gravity-dependent purpura, rash below waist, HSP-distribution rash
rash_on_palms_and_soles: palmoplantar rash, palmoplantar eruption, palmoplantar lesions, palmoplantar macules, palmar rash, plantar rash, palmoplantar involvement, acral rash
rash_spreading_from_wrists_and_ankles: acral rash spreading centrally, rash spreading inward, distal-to-proximal rash, peripheral rash spreading centrally, wrist ankle eruption, acral-onset rash
rash_spreading_outward_from_the_trunk: centrifugal rash, centrifugal spread, centrifugally spreading exanthem, truncal-onset rash, truncal rash spreading peripherally, truncal rash spreading outward
raw_shellfish_intake: ate oysters, oyster consumption, oyster ingestion, uncooked shellfish, raw mussels, raw bivalves, uncooked oysters, raw scallops
rdw_high: elevated RDW, raised RDW, wide RDW, increased RDW, anisocytosis, anisopoikilocytosis, variable red cell size
rebound_tenderness: peritonism, peritonitic, positive rebound, release tenderness, Blumbergs, percussion tenderness abdomen, abdominal rebound, rebound present
recent_blood_transfusion: recently transfused, posttransfusion, post-transfusion, received PRBCs, transfused PRBCs, units transfused, received blood products, given packed cells
recent_chemotherapy: recent chemo, post-chemo, post-chemotherapy, receiving chemo, chemo cycle, current chemotherapy, recent cytotoxic therapy, recent SACT
recent_hospitalization: recent hospitalisation, recently hospitalised, recent inpatient stay, recent hospital stay, recent admission, recent ICU stay, just discharged, readmitted
recent_streptococcal_infection: recent strep throat, antecedent pharyngitis, preceding sore throat, recent tonsillitis, recent impetigo, post-streptococcal, antecedent strep, recent pharyngitis
recent_surgery: postsurgical, post-surgical, recently operated, recent operation, recent laparotomy, recent arthroplasty, post-laparotomy, recent surgical procedure
recent_travel: returning traveler, returned traveller, trip abroad, back from abroad, recent trip, recently overseas, recent long-haul flight, recent holiday
recent_viral_illness: recent URI, recent URTI, preceding URI, preceding URTI, viral prodrome, post-viral, recent flu-like illness, recent coryzal illness
recurrent_abscesses: furunculosis, recurrent furuncles, recurrent carbuncles, relapsing abscesses, abscess-prone, recurrent purulent SSTI, repeated abscess drainage
recurrent_candidiasis: recurrent yeast infections, repeated thrush, recurrent candidosis, RVVC, frequent yeast infections, relapsing candidiasis, recurrent moniliasis, repeated candidal infections
recurrent_diarrhea: bouts of diarrhea, repeated loose stools, ongoing diarrhea, relapsing diarrhea
recurrent_fractures: numerous fractures, repeatedly broken bones, fractures easily, multiple broken bones, recurring fractures, fracture-prone, brittle bones
recurrent_infections: infection-prone, recurrent pneumonias, recurrent UTIs, frequent URIs, recurrent otitis, recurrent sinusitis, frequent URTIs, susceptibility to infections
recurrent_pain_crises: vaso-occlusive crises, VOC, VOCs, sickle crises, vaso-occlusive episodes, vasoocclusive crises, sickling crises, sickle pain episodes
recurrent_pneumonia: recurrent LRTIs, recurrent RTIs, recurrent PNA, recurring pneumonia, recurring chest infections, frequent LRTIs, recurrent bronchitis, recurrent bronchopneumonia
recurrent_pregnancy_loss: habitual abortion, RPL, recurrent fetal loss, consecutive miscarriages, recurrent foetal loss, multiple SABs, repeatedly miscarried, serial miscarriages
recurrent_sinopulmonary_infections: recurrent sino-pulmonary infections, chronic sinopulmonary disease, recurrent otitis and pneumonia, recurrent URIs, recurrent URTIs, recurrent chest infections, recurrent rhinosinusitis, recurrent ENT infections
recurrent_urinary_infections: rUTI, rUTIs, recurrent cystitis, recurrent pyelonephritis, recurrent urine infections, repeated kidney infections, recurring UTI, frequent water infections
red_cell_agglutination: autoagglutination, auto-agglutination, red cell clumps, erythrocyte aggregates, RBC agglutinates, agglutination on smear, agglutination on blood film, cold agglutination
red_cell_casts: erythrocytic casts, red corpuscle casts, red cell cylindruria, RBC cylindruria, urinary blood casts
red_cracked_lips: cheilitis, chapped lips, split lips, cherry-red lips, labial fissuring, reddened lips, lip erythema, injected lips
red_eye: bloodshot, pink eye, pinkeye, injected eye, ocular redness, ciliary flush, conjunctival hyperaemia, ocular injection
red_swollen_limb: cellulitic leg, cellulitic limb, cellulitic arm, hot swollen leg, inflamed leg, red swollen calf, limb erythema edema, leg erythema oedema
red_urine: reddish urine, pinkish urine, red-tinged urine
reduced_dlco: reduced TLCO, low TLCO, reduced transfer factor, low transfer factor, reduced gas transfer, diffusion impairment, diffusion defect, reduced KCO
reduced_ejection_fraction: HFrEF, low LVEF, reduced LVEF, depressed LVEF, LVSD, impaired systolic function, reduced systolic function, systolic heart failure
reduced_responsiveness: hard to rouse, barely responsive, poorly responsive, decreased responsiveness
reduced_sleep: sleeping less, little sleep, short sleep, barely sleeps
reduced_spinal_mobility: limited lumbar ROM, restricted spinal movement, reduced lumbar motion, rigid spine, poker spine, limited spinal motion, decreased lumbar excursion
reducible_bulge: bulge disappears supine, lump disappears lying down, lump reduces manually, hernia reduces spontaneously, lump pushed back, bulge easily reduced, self-reducing lump
reed_sternberg_cells: HRS cells, owl-eye lymphoid cells, Hodgkin cells, Sternberg cells, mirror-image nuclei, owl-eyed binucleate cells
refreshing_naps: restorative naps, rested after naps, alert after naps, reinvigorated by naps, naps relieve sleepiness, refreshing sleep attacks, rejuvenating naps
regurgitation_of_food: brings up undigested food, food comes back up, effortless regurgitation, postprandial regurgitation, nocturnal regurgitation, posseting, food regurg, regurgitates feeds
regurgitation_of_undigested_food: food regurgitation, regurgitates meals, regurgitates solids, undigested regurgitation, undigested meals, bland regurgitation, food comes back up
rejection_sensitivity: rejection-sensitive, interpersonal hypersensitivity, easily hurt by criticism, fear of disapproval, dreads rejection, fear of negative evaluation, oversensitive to criticism
relapsing_neurologic_episodes: prior optic neuritis, previous demyelinating episode, relapsing-remitting deficits, prior transient neurological deficit, relapsing neurological symptoms, previous self-resolving numbness, dissemination in time
relief_in_dark_room: relieved by darkness, better in darkness, retreats to dark room, seeks darkness, eased by darkness, prefers darkened room
relief_with_antacids: antacid-responsive, eased by antacids, settles with antacids, relieved by Tums, relieved by Gaviscon, relieved by Maalox, resolves with antacids, eased by Gaviscon
relief_with_rest: eases with rest, settles with rest, better with rest, abates with rest, remits with rest, rest helps, resolves on stopping activity
renal_mass: renal tumor, renal tumour, kidney tumour, renal neoplasm, kidney neoplasm, solid kidney lesion, intrarenal mass, enhancing kidney lesion
renin_high: hyperreninemia, hyperreninaemia, raised renin, hyperreninemic, elevated renin, renin excess, hyperreninism
renin_low: suppressed renin, hyporeninemia, hyporeninaemia, hyporeninemic, undetectable renin, low renin, suppressed PRA, decreased renin
repeated_high_blood_pressure: persistently elevated BP, sustained hypertension, persistently hypertensive, repeatedly raised BP, consistently high BP, repeat BP elevated, serial BPs elevated, persistent hypertension
repeated_negative_workups: multiple negative workups, extensive negative workup, repeatedly normal investigations, repeatedly negative tests, doctor shopping, medically unexplained symptoms, multiple unremarkable evaluations, exhaustive normal investigations
repetitive_questioning: perseverative questioning, repeats questions, asks repeatedly, repetitive queries, re-asks questions, keeps asking same thing
respiratory_distress: laboured breathing, increased WOB, resp distress, struggling to breathe, intercostal retractions, subcostal recession, tripoding, increased respiratory effort
resting_tremor: parkinsonian tremor, shaking at rest, tremulous at rest, pillrolling, trembling at rest, tremor in repose
restlessness: fidgety, fidgeting, psychomotor agitation, akathisia, cannot sit still, unable to keep still, antsy, squirming
restricted_interests: circumscribed interests, fixated interests, rigid routines, narrow interests, need for sameness, inflexible routines, perseverative interests, intense special interests
restrictive_spirometry: restrictive PFTs, restriction on spirometry, restrictive lung function, pulmonary restriction, reduced FVC preserved ratio, low FVC normal ratio, restrictive impairment
ret_mutation: RET-positive, RET variant, RET carrier, RET-mutant, germline RET, RET alteration, RET protooncogene
retching: vomiturition, unproductive vomiting, heaving and gagging, forceful emesis, nonproductive emesis
reticulocytopenia: reticulocytopenic, low retics, low reticulocyte count, inadequate reticulocyte response, reduced reticulocytes, absent reticulocytes, low reticulocyte index, hypoproliferative anemia
reticulocytosis: high retics, raised retics, elevated retic count, raised reticulocytes, elevated reticulocytes, high reticulocyte count, increased reticulocytes, brisk reticulocyte response
retinal_hemorrhages: retinal haemorrhages, retinal bleeding, flame haemorrhages, blot haemorrhages, fundal haemorrhages, Roth spots, preretinal hemorrhage, blood and thunder fundus
retinal_microaneurysms: background retinopathy, nonproliferative retinopathy, non-proliferative retinopathy, NPDR, retinal lipid exudates, circinate exudates, macular oedema, fundal microaneurysms
retinal_whitening: pale fundus, milky retina, cloudy retina, ground-glass retina, macular whitening, ischemic retinal edema, posterior pole pallor, retinal blanching
retractions: chest indrawing, chest wall recession, tracheal tug, rib retractions, intercostal tugging, costal recession
retroverted_uterus: tipped uterus, uterine retroversion, posteriorly tilted uterus
rh_negative_mother: Rh neg, rhesus neg, RhD neg, absent RhD antigen, lacks rhesus antigen
rheumatoid_hand_deformity: rheumatoid hands, Z-thumb, MCP subluxation, metacarpophalangeal subluxation, buttonhole deformity, hitchhiker thumb deformity, rheumatoid finger deformities
rheumatoid_nodules: rheumatoid nodulosis, necrobiotic nodules, extensor surface lumps, firm olecranon lumps, juxta-articular nodules
rhinorrhea: rhinorrhoea, coryzal, drippy nose, nasal drip, snotty nose, streaming nose, sniffles, nasal catarrh
rhizomelic_shortening: limb shortening, proximal limb shortening, micromelia, micromelic, short-limbed dwarfism, short humeri and femora, shortened long bones, disproportionate dwarfism
rhonchi: rhonchorous, rhonchus, rhonchal, sonorous wheeze, low-pitched wheeze, junky lungs, rattly chest
rib_hump: positive Adams test, rib cage asymmetry, posterior rib protrusion, costal hump, razorback deformity, paraspinal prominence, thoracic hump, rotational trunk asymmetry
right_axis_deviation: RAD on ECG, RAD on EKG, axis shifted rightward, rightward QRS deviation
right_lower_quadrant_pain: RIF pain, McBurney point pain, RLQ ache, RLQ cramping, RIF discomfort, pain migrating to RLQ
right_lower_quadrant_tenderness: RIF tenderness, tender RIF, McBurney tenderness, tender McBurney point, McBurney sign, RLQ TTP
right_upper_quadrant_pain: RUQ ache, RUQ TTP, RUQ soreness, hepatic pain, tender liver, biliary pain, gallbladder pain, biliary colic
right_upper_quadrant_tenderness: RUQ TTP, tender hepatomegaly, hepatic tenderness, gallbladder tenderness, positive Murphy sign, RUQ painful on palpation
rigid_uterus: board-like uterus, rock-hard uterus, uterine tetany, uterine hypertonus, tetanic uterus, wooden uterus, increased uterine tone, tonically contracted uterus
rigidity: cogwheeling, cogwheel rigidity, lead-pipe tone, extrapyramidal rigidity, parkinsonian rigidity, rigid tone, truncal rigidity, rigid musculature
ring_enhancing_lesion: peripherally enhancing brain lesion, peripherally enhancing cerebral mass, annular enhancement, ringlike enhancement, ring lesion brain, enhancing capsule brain lesion
ringed_sideroblasts: perinuclear iron granules, perinuclear siderotic granules, mitochondrial iron deposits, iron-ringed erythroblasts, iron-laden erythroblasts, perinuclear iron ring
river_valley_exposure: Midwest travel, Midwestern resident, histoplasmosis belt, Histoplasma-endemic region, Cincinnati, Memphis, Louisville, Indianapolis
romberg_sign: Rombergism, Rombergs, imbalance on eye closure, swaying on eye closure, unsteadiness in dark, wash-basin sign, imbalance with eyes shut
rough_scaly_papules: keratotic papules, hyperkeratotic papules, gritty papules, gritty macules, sandpaper-like patches, rough crusty spots, actinic keratoses, solar keratoses
routine_visit: well-child visit, well-woman exam, health maintenance visit, preventive care visit, well-baby check, routine follow-up, annual review, periodic health examination
russell_sign: Russells sign, knuckle callosities, knuckle excoriations, dorsal hand abrasions, dorsal hand scars, MCP calluses, tooth marks on knuckles
s3_gallop: protodiastolic gallop, 3rd heart sound, Kentucky gallop, ventricular filling sound, third sound gallop
s4_gallop: 4th heart sound, Tennessee gallop, late diastolic gallop, fourth sound gallop, pre-systolic gallop
sacral_erythema: stage 1 pressure injury, stage 1 pressure ulcer, grade 1 pressure sore, pressure area redness, reddened sacrum, coccygeal erythema, bony prominence erythema, early bedsore
sacroiliitis: sacroileitis, sacro-iliitis, SIJ inflammation, SIJ erosions, SIJ sclerosis, sacroiliac ankylosis
saddle_anesthesia: saddle anaesthesia, saddle paraesthesia, saddle sensory loss, perineal sensory loss, perianal sensory loss, saddle hypoesthesia, perineal anaesthesia, numb when wiping
sandpaper_rash: sandpapery rash, sandpaper texture, scarlatinal rash, rough fine papular rash, scarlatina rash, sandpaper skin, sandpapery skin
scaling: desquamation, desquamating, peeling skin, silvery scale, papulosquamous, furfuraceous, scurfy, exfoliating skin
scalp_swelling: caput succedaneum, cephalohematoma, cephalhaematoma, boggy scalp, scalp hematoma, scalp haematoma, subgaleal collection, scalp lump
scaphoid_abdomen: sunken belly, hollowed abdomen, boat-shaped abdomen, scaphoid belly, abdominal concavity, navicular abdomen, scaphoid abd
scar: cicatrix, scarred, scar tissue
schistocytes: schizocytes, schistos, fragmentocytes, sheared red cells, microangiopathic blood film, microangiopathic smear, fragments on blood film, RBC fragmentation
sclerodactyly: acrosclerosis, sclerotic digits, sclerotic fingers, digital sclerosis, hidebound fingers, bound-down finger skin, sclerodermatous fingers, tight digital skin
scrapable_white_oral_plaques: oral thrush, pseudomembranous candidiasis, wipeable white plaques, removable white plaques, scrapable plaques, curdy oral plaques, scrapeable oral patches
screaming_in_sleep: night terrors, sleep terrors, pavor nocturnus, nocturnal screaming, nighttime screaming, shouting in sleep, yelling in sleep, shrieking at night
scrotal_swelling: scrotal oedema, scrotal lump, scrotal fullness, distended scrotum, edematous hemiscrotum, scrotal bulge, swollen testes
scrotal_transillumination: transilluminable, transilluminant, scrotum transmits light, scrotum glows with light, scrotal translucency
seborrheic_distribution: seborrhoeic distribution, seborrheic areas, seborrhoeic areas, sebaceous distribution, greasy scalp scale, glabellar scaling, paranasal scaling, T-zone scaling
second_trimester: midtrimester, mid-trimester, mid-pregnancy, midgestation, middle trimester, 2nd tri
seductive_behavior: flirtatious, sexually provocative, coquettish
self_harm: NSSI, DSH, self-mutilation, self-laceration, automutilation, deliberately hurts self, parasuicidal cutting
self_mutilation: self-injurious biting, self-inflicted bites, automutilation, compulsive lip biting, compulsive finger biting, mutilated lips, chewed-off fingertips
sellar_mass: pituitary adenoma, macroadenoma, pituitary microadenoma, pituitary tumour, suprasellar mass, hypophyseal mass, pituitary neoplasm, PitNET
sensorineural_hearing_loss: cochlear hearing loss, cochlear deafness, perceptive deafness, inner ear hearing loss, retrocochlear loss, sensorineural loss, sensori-neural deafness, presbycusis
serpiginous_track: creeping eruption, cutaneous larva migrans, winding skin track, migrating skin trail, tortuous skin track, snaking rash, serpiginous burrow
severe_headache: excruciating headache, intense headache, severe HA, severe cephalalgia, splitting headache
sexually_active: has sexual partner, sexual intercourse, coitally active, sexual relationship, unprotected sex, recent coitus, multiple sexual partners
shallow_breathing: shallow respirations, shallow breaths, hypopnea
shield_chest: shield thorax, broad thorax, nipple hypertelorism, increased internipple distance, shieldlike chest, square chest
shifting_dullness: dull flanks on percussion, clinical ascites, ascites on percussion, puddle sign, movable abdominal dullness, ascitic thrill
short_for_growth_chart: short stature, short for age, low height centile, low height percentile, height below third centile, stunted growth, low height-for-age
short_pr: preexcitation, pre-excitation, short PRI, accelerated atrioventricular conduction, shortened atrioventricular conduction time
short_stature: stunted growth, stunting, dwarfism, small stature, linear growth failure, low height percentile, low height centile, short child
short_stepped_gait: small-stepped gait, reduced stride length, short strides, marche a petits pas
shoulder_pain: omalgia, omodynia, sore shoulder, glenohumeral pain, shoulder arthralgia, achy shoulder, subacromial pain
shuffling_gait: parkinsonian gait, festinant gait, marche a petits pas, short-stepped gait, reduced stride length, small-stepped gait, magnetic gait
sickle_cells_on_smear: sickle forms, sickle cells on film, sickling on film, drepanocytosis, drepanocytic cells, banana-shaped red cells, holly leaf cells
silver_staining_cysts: GMS-positive cysts, GMS-positive organisms, Grocott-positive cysts, cysts on GMS, Gomori-stained cysts, positive silver stain, argyrophilic cysts, Pneumocystis cysts
silvery_hair: metallic hair sheen, silver-grey hair, leaden hair, silvery locks, hypopigmented hair
silvery_scale: psoriasiform scale, psoriatic plaques, mica-like scale, silvery flakes, thick white scale, psoriasiform plaques
single_palmar_crease: simian line, simian fold, single palmar fold, solitary palmar crease, transverse palmar line, four-finger line, fused palmar creases
single_s2: unsplit S2, single second sound
sinus_tenderness: paranasal tenderness, sinus discomfort, sinus TTP, sinus fullness, tender antrum, maxillary TTP, sinus ache
skin_break: abrasion, laceration, skin breach, portal of entry, puncture wound, skin tear, open wound, broken skin
skin_burrows: scabetic tracks, mite tracks, mite tunnels, scabies tracks, intraepidermal tunnels, delta wing sign, web space tracks
skin_erosions: denuded skin, raw skin, eroded plaques, epidermal denudation, deroofed blisters, ruptured bullae, eroded skin, epidermal loss
skin_erythema: rubor, cutaneous redness, red rash, overlying redness, erythroderma, surrounding redness, inflamed red patch
skin_induration: hardened skin, skin hardening, woody skin, brawny skin, firm thickened skin, skin firmness, board-like skin
skin_lesion: dermal lesion, skin spot, cutaneous nodule, skin nodule, dermatologic lesion, skin papule, cutaneous plaque
skin_nodules: subcutaneous nodules, skin lumps, subcutaneous lumps, papulonodular, papulonodules, nodular eruption, subcut nodules, lumps under skin
skin_plaques: scaly plaques, psoriatic plaques, cutaneous plaques, psoriasiform plaques, annular plaques, indurated plaques, hyperkeratotic plaques, raised skin patches
skin_sloughing: epidermolysis, epidermal necrolysis, epidermal loss, skin denudation, sheet-like peeling, epidermal separation, skin slippage
skin_tags: acrochorda, soft fibromas, fibroepithelial skin polyps, cutaneous tags, axillary tags, fibroma pendulum
skin_ulcer: open sore, pressure sore, decubitus ulcer, bedsore, venous ulcer, malleolar ulcer, plantar ulcer, sacral ulcer
skin_warmth: calor, localized warmth, localised warmth, overlying warmth, hot swollen, hot joint, warm on palpation, increased local temperature
skip_lesions: skip areas, skip segments, discontinuous colitis, segmental bowel inflammation, noncontiguous bowel involvement, intervening normal mucosa, discontinuous bowel involvement
sleep_paralysis: hypnopompic paralysis, hypnagogic paralysis, paralysed on waking, frozen on waking, sleep-onset paralysis, immobile on awakening, paralysis on awakening
sleeping_propped_up: sleeps upright, needs extra pillows, sleeps sitting up, sleeps in a chair
slow_speech: slowed speech, bradylalia, talks slowly
sluggish_pupils: slowly reactive pupils, poorly reactive pupils, slow light reflex
small_round_blue_cells: SRBCT, round blue cells, small round cell tumor, small round cell tumour, primitive round cells, small round basophilic cells, undifferentiated small round cells
small_testes: microorchidism, micro-orchidism, low testicular volume, reduced testicular size, hypoplastic testes, testicular hypotrophy, small testis, testicular shrinkage
smoking: pack-a-day, tobacco dependence, cigs, pk-yr, roll-ups, packyears, tobacco habit
sneezing: sternutation, sneezy, sternutatory attacks
snoring: snorer, stertor in sleep, nocturnal stertor, noisy sleep breathing, rhonchopathy
snowstorm_uterus: honeycomb uterus, vesicular intrauterine pattern, multicystic intrauterine mass, Swiss cheese endometrium, vesicular placenta, molar ultrasound appearance, multicystic placenta
social_withdrawal: asociality, reclusive, avoids friends, withdrawn from friends, stopped socializing, stopped socialising, social disengagement, asocial
soft_tissue_gas: subcutaneous gas, fascial gas, intramuscular gas, gas tracking, subfascial air, gas locules in tissues, crepitant cellulitis, subq gas
somnolence: sleepy, sleepiness, hypersomnolent, soporous, rousable to voice, reduced alertness, nodding off, decreased arousal
sore_throat: pharyngalgia, pharyngeal pain, pharyngodynia, raw throat, throat ache, pharyngeal soreness
southwest_us_exposure: desert Southwest, American Southwest, Sonoran Desert, Mojave, Bakersfield, Four Corners region, southwestern USA, Coccidioides-endemic area
sparse_body_hair: reduced body hair, diminished body hair, thinning pubic hair, little pubic hair, poor beard growth, scant sexual hair, reduced shaving frequency, lack of axillary hair
spasticity: spastic paraparesis, spastic hemiparesis, spastic diplegia, spastic quadriparesis, spastic catch, velocity-dependent tone, hypertonic limbs, scissoring gait
speech_difficulty: trouble talking, speech disturbance, speech impairment, trouble getting words out
spherocytes: spherocytic, spheroidal erythrocytes, microspherocytosis, ball-shaped red cells, sphered RBCs, globular erythrocytes
spider_angiomas: spider naevi, spider naevus, vascular spiders, arterial spiders, nevus araneus, naevus araneus, stellate angiomas, spider hemangiomas
spinal_tenderness: spinal TTP, spine TTP, spinous tenderness, vertebral percussion pain, spinal percussion pain, midline TTP, vertebral TTP, bony back tenderness
splenomegaly: hepatosplenomegaly, splenomegalic, big spleen, large spleen, bulky spleen, tippable spleen, increased splenic size, Castell sign
splinter_hemorrhages: splinter haemorrhages, nail splinters, subungual splinters, linear nailbed haemorrhages, subungual haemorrhages, splinter hems, nailbed splinters
st_depression: downsloping ST segments, ST sagging, depressed ST, scooped ST segments, subendocardial ischemia pattern, subendocardial ischaemia pattern
st_elevation: STEMI, STE, raised ST segments, tombstoning, current of injury, Pardee sign, ST elev
staphylococcus_aureus: golden staph, VRSA, methicillin-sensitive staph, methicillin-resistant staph
staring_spells: absence seizures, absence spells, vacant episodes, vacant spells, blank spells, daydreaming spells, petit mal, behavioural arrest
steatorrhea: steatorrhoea, fat malabsorption, elevated fecal fat, raised faecal fat, steatorrheic, greasy motions, positive Sudan stain, oily faeces
stereotypies: stimming, self-stimulatory behavior, self-stimulatory behaviour, stereotypic movements, hand wringing, motor mannerisms, finger flicking, repetitive rocking
sternal_diastolic_murmur: parasternal diastolic murmur, diastolic murmur at LSB, diastolic murmur at the sternal edge
stocking_glove_sensory_loss: length-dependent sensory loss, length-dependent neuropathy, distal symmetric polyneuropathy, distal symmetrical sensory loss, DSPN, sock distribution numbness, stocking anaesthesia, stocking hypoesthesia
stool_ph_low: acidic stool, acid stools, acidic feces, acidic faeces, low fecal pH, low faecal pH, decreased stool pH, acidic diarrhea
straining_at_stool: dyschezia, strains to defaecate, straining on defaecation, strains opening bowels, difficult defecation, effortful defecation, strains to poop, straining with BMs
strawberry_cervix: macular colpitis, punctate colpitis, flea-bitten cervix, stippled cervix, ectocervical petechiae, punctate ectocervical hemorrhages
strawberry_tongue: raspberry tongue, prominent lingual papillae, strawberry glossitis, swollen red tongue papillae, scarlatinal tongue
strenuous_exercise: heavy exertion, extreme exertion, overexertion, CrossFit, hard workout, strenuous activity, heavy exercise, high-intensity training
streptococcus_gallolyticus: gallolyticus, Strep gallolyticus, bovis group streptococci, Streptococcus pasteurianus, SBSEC, nonenterococcal group D strep
striae: striae distensae, stretch lines
stridor: stridorous, crowing inspiration, inspiratory crowing, crowing respirations, harsh inspiratory noise, laryngeal wheeze
subcutaneous_emphysema: surgical emphysema, subq emphysema, subcut emphysema, subq air, cervical emphysema, soft tissue emphysema, SQ emphysema, chest wall emphysema
subepidermal_blister: sub-epidermal blister, dermoepidermal separation, dermal-epidermal separation, dermoepidermal junction split, basement membrane zone split, subepidermal cleavage, subepithelial blister
subepithelial_deposits: subepithelial humps, spike and dome, epimembranous deposits, sub-epithelial deposits, subepithelial immune complexes, humps on electron microscopy, subpodocyte deposits
submandibular_swelling: submandibular fullness, swelling under jaw, raised floor of mouth, submental fullness, submandibular oedema, bull neck, submaxillary swelling, swollen under chin
substernal_chest_pain: SSCP, retrosternal tightness, substernal tightness, substernal heaviness, mid-chest pain, central chest pressure, central chest tightness
sudden_dyspnea: sudden breathlessness, sudden SOB, acute SOB, acute dyspnea, acute dyspnoea, sudden dyspnoea, acutely breathless, abrupt breathlessness
sudden_onset: began abruptly, came on at once, acute in onset
sudden_painless_vision_loss: amaurosis fugax, sudden painless sight loss, painless monocular blindness, abrupt painless amaurosis, painless curtain over vision, suddenly painlessly blind
sudden_severe_abdominal_pain: sudden severe epigastric pain, abrupt agonizing abdominal pain, sudden agonising abdominal pain, sudden severe abdo pain, acute severe abd pain, sudden excruciating belly pain
sudden_vision_loss: abrupt blindness, acute visual loss, suddenly cannot see
suicidal_ideation: death wish, wants to die, wishes to be dead, suicide plan, contemplating suicide, better off dead, thoughts of ending life, wants to end life
sun_exposure: ultraviolet exposure, sunbed use, sunburns, solar exposure, outdoor worker, actinic exposure, outdoor occupation, suntanning
sunken_eyes: hollow eyes, sunken orbits, enophthalmos, sunken eyeballs, recessed eyes, sunken globes
supraclavicular_lymphadenopathy: Virchow node, Troisier sign, Troisier node, supraclavicular LAD, supraclavicular glands, supraclavicular nodal enlargement, SCF nodes
suprapubic_pain: hypogastric pain, hypogastric tenderness, suprapubic TTP, suprapubic ache, tender bladder, cystalgia, supra-pubic pain, suprapubic cramping
suprasellar_calcified_mass: suprasellar tumour, calcified sellar mass, calcified parasellar lesion, calcified hypothalamic mass, supra-sellar calcification, calcified pituitary region mass, suprasellar cyst
surgical_scars: operative scar, healed incision, postoperative scar
sweat_chloride_high: positive sweat test, abnormal sweat test, elevated sweat chloride, raised sweat chloride, increased sweat chloride, positive sweat chloride, positive pilocarpine iontophoresis, elevated sweat electrolytes
swelling: puffiness, tumefaction, swelled up
swimming: swam, swims, lake bathing, recreational water exposure, pool exposure, swim team, freshwater bathing, waterpark
swollen_gums: gingival edema, gingival oedema, puffy gums, boggy gums, gingival enlargement, gum hypertrophy, gingival hypertrophy, edematous gingiva
swollen_nasal_mucosa: nasal mucosal edema, swollen turbinates, congested turbinates
swollen_red_hands_and_feet: palmoplantar erythema, acral edema, acral oedema, acral erythema, puffy hands and feet, red palms and soles, oedematous hands and feet, Kawasaki extremity changes
symptoms_relieved_by_glucose: responded to dextrose, resolved with D50, glucose-responsive symptoms, relieved by carbohydrate, reversed with dextrose, recovered after glucose, settled with sugar, responded to D50
symptoms_worse_lying_down_after_meals: postprandial recumbency, postprandial supine reflux, supine heartburn, recumbent reflux, reclining after meals, lying flat after eating, reflux lying flat, postural heartburn
syncope: TLOC, transient LOC, transient loss of consciousness, briefly lost consciousness, blackout, syncopized, vasovagal episode, brief LOC
synovial_neutrophils_high: neutrophilic synovial fluid, synovial neutrophilia, synovial PMN predominance, neutrophil-rich joint aspirate, joint fluid PMNs elevated, synovial polymorphs raised, neutrophilic joint effusion, neutrophil-predominant arthrocentesis
synovial_wbc_high: synovial leukocytosis, synovial leucocytosis, elevated synovial WBC, raised synovial WCC, inflammatory synovial fluid, inflammatory joint aspirate, purulent joint aspirate, high joint fluid WBC
systolic_ejection_murmur: ESM, systolic flow murmur, outflow murmur, aortic stenosis murmur, harsh systolic murmur RUSB, pulmonary flow murmur
systolic_murmur: holosystolic murmur, pansystolic murmur, ejection murmur, ESM, midsystolic murmur, crescendo-decrescendo murmur, flow murmur, SEM on auscultation
t4_high: hyperthyroxinemia, hyperthyroxinaemia, elevated free T4, raised free T4, elevated FT4, raised FT4, elevated thyroxine, elevated thyroid hormones
t4_low: hypothyroxinemia, hypothyroxinaemia, low FT4, reduced FT4, decreased FT4, low free thyroxine, suppressed FT4, low thyroid hormone
t_14_18: IGH-BCL2, BCL2 rearrangement, BCL2 translocation, BCL-2 rearranged, BCL2 fusion, IgH-BCL-2 translocation
t_15_17: PML-RARA fusion, PML-RAR alpha, RARA rearrangement, PML-RARalpha, retinoic acid receptor fusion, RARA translocation
t_score_low: low BMD, reduced bone mineral density, decreased bone density, low bone mass, osteopenia, osteoporotic T-score, osteoporosis on DEXA, osteoporosis on DXA
t_wave_inversion: TWI, TWIs, flipped T waves, T-wave negativity, Wellens pattern
tachycardia: tachy, elevated heart rate, raised heart rate, increased heart rate, rapid heartbeat, racing pulse, tachyarrhythmia
tachypnea: tachypnoea, tachypnoeic, raised respiratory rate, elevated respiratory rate, increased respiratory rate, high resp rate, polypnea
tall_for_growth_chart: tall stature, tall for age, excessive height, height above 97th centile, taller than peers, excessive linear growth, gigantism
tall_stature: unusually tall, very tall, excessive height, tall habitus, tall and thin, tall build, excessive linear growth, gigantism
tampon_use: Tampax, intravaginal menstrual product, internal sanitary protection, vaginal sponge, menstrual sponge, menstrual disc
target_lesions: bullseye lesions, cockade lesions, target papules, target plaques, target rash, concentric ring lesions, three-zone lesions, herpes iris
teardrop_cells: dacrocytes, dacryocytes, tear-shaped red cells
tearfulness: weepy, weeping spells, teary, crying jags, lachrymose, wept, bouts of crying, close to tears
tearing_chest_pain: ripping back pain, tearing interscapular pain, dissection-type pain, tearing retrosternal discomfort, chest ripped apart, tearing thoracic pain, chest torn apart
telangiectasia: telangiectasiae, telangiectases, spider veins, thread veins, broken capillaries, ectatic capillaries, arborizing vessels, arborising vessels
temper_outbursts: meltdowns, rage attacks, explosive temper, explosive anger, flies into rages, lashes out, violent outbursts, anger attacks
temporal_artery_tenderness: sore temples, temporal artery TTP, scalp soreness, painful temporal artery, scalp allodynia, temple painful to touch
temporal_lobe_inflammation: temporal lobe encephalitis, mesial temporal hyperintensity, medial temporal FLAIR signal, temporal lobe oedema, temporal lobe swelling, limbic encephalitis, bitemporal hyperintensities, temporal cerebritis
tender_lymphadenopathy: lymphadenitis, tender nodes, tender LAD, painful swollen glands, bubo, painful nodes, tender neck glands, buboes
tender_prostate: prostatic tenderness, prostatic bogginess, prostate TTP, prostate painful on palpation, spongy prostate, prostate tender on DRE
tender_shin_nodules: erythema nodosum, painful shin lumps, tender shin bumps, tender pretibial lumps, pretibial panniculitis, red shin lumps, erythema contusiforme
tender_skin_nodules: painful nodules, sore subcutaneous lumps, tender red lumps
tender_thyroid: thyroid pain, sore thyroid, thyroidal tenderness, tender goitre, painful goitre, thyroid TTP, thyroidynia, painful thyroiditis
tenderness: TTP, sore to touch, painful to palpation, painful when pressed
tendon_xanthomas: xanthoma tendinosum, tendon xanthomatosis, Achilles xanthomata, tendon cholesterol deposits, tendon lipid deposits, xanthomatous tendons, knuckle xanthomas
tenesmus: ineffectual urge to defaecate, faecal urgency, incomplete rectal emptying, fruitless straining at stool, constant urge to stool, incomplete bowel emptying
tense_bullae: taut blisters, taut bullae, non-flaccid bullae, tense bullous lesions, firm blisters, pemphigoid-type blisters, tense vesiculobullous eruption
tense_compartment: firm compartments, tight compartments, noncompressible compartments, rock-hard calf, raised intracompartmental pressure, tensely swollen limb, raised compartment pressures
terminal_ileal_inflammation: ileitis, ileocolitis, ileal thickening, ileal ulceration, inflamed distal ileum, ileocecal inflammation, ileocaecal inflammation, Kantor string sign
testicular_mass: intratesticular mass, intratesticular lesion, testicular tumour, testicular tumor, testis tumor, testicular neoplasm, solid testicular lesion
testicular_pain: orchalgia, orchialgia, orchidynia, orchiodynia, testalgia, sore testicle, painful testes, acute scrotum
testosterone_level_high: hypertestosteronemia, hyperandrogenemia, hyperandrogenaemia, biochemical hyperandrogenism, raised testosterone, testosterone excess, elevated androgens, supraphysiologic testosterone
testosterone_level_low: testosterone deficiency, androgen deficiency, hypotestosteronemia, reduced testosterone, hypoandrogenism, castrate testosterone, subnormal testosterone, biochemical male hypogonadism
tet_spells: Fallot spells, hypercyanotic episodes, blue spells, hypoxic spells, cyanosis eased by squatting, paroxysmal hyperpnea, tetralogy spells, hypercyanotic attacks
thenar_atrophy: APB wasting, APB atrophy, abductor pollicis brevis wasting, thenar bulk loss, ape hand, thumb base wasting, thenar hollowing
thickened_endometrium: thick uterine lining, thickened womb lining, increased endometrial thickness, thickened EMS, widened endometrial echo, thickened uterine lining
thickened_gastric_folds: hypertrophic gastropathy, cerebriform gastric mucosa, rugal thickening, rugal enlargement, large gastric folds, gastric fold hypertrophy, thickened stomach folds, hyperrugosity
thin_habitus: slim build, asthenic habitus, ectomorphic, underweight, skinny, slight build, slender frame, low BMI
thin_hair: sparse hair, fine hair, wispy hair
thin_limbs: lemon on sticks, spindly limbs, skinny legs, limb wasting, stick-like limbs, thin legs, peripheral wasting central obesity, orange on sticks
third_trimester: late pregnancy, late gestation, term pregnancy, near-term gestation, last trimester, final trimester, term gestation, heavily pregnant
three_hz_spike_wave: 3Hz spike-wave, 3Hz SWD, 3 cps spike-wave, 3Hz generalised discharges, typical absence EEG pattern
throat_tightness: throat constriction, throat closure, pharyngeal tightness, laryngeal tightness, swollen throat, strangling sensation, throat narrowing
throbbing_headache: pulsing headache, thumping headache, hammering headache, throbbing head pain, pounding head, pulsatile cephalalgia, throbbing hemicrania, pulsating head pain
thrombocytosis: thrombocythemia, thrombocythaemia, high platelets, raised platelets, elevated platelets, increased platelet count, elevated plts, high plt
thrombus: blood clot, thrombosed, thrombotic occlusion
thumbprinting: colonic thumbprint sign, thumbprint colon, colonic submucosal edema, colonic submucosal oedema, haustral thickening, thumb-like colonic indentations, scalloped colonic wall
thunderclap_headache: thunderclap, WHOL, hyperacute headache, instantaneous headache, explosive headache, headache maximal at onset, headache peaking within seconds, sudden-onset headache
thyroid_peroxidase_antibody: TPOAb, TPO positive, antiTPO, thyroid autoantibodies, antithyroid antibodies, positive thyroid antibodies, thyroid microsomal antibodies
tibc_high: raised TIBC, elevated TIBC, increased TIBC, raised iron-binding capacity, elevated iron-binding capacity
tibc_low: reduced TIBC, decreased TIBC, depressed TIBC, reduced iron-binding capacity, hypotransferrinemia
tibial_tubercle_tenderness: tender tibial apophysis, tibial apophysitis, tender tibial prominence, tender bump below kneecap, tender infrapatellar prominence, patellar tendon insertion tenderness
tinnitus: whooshing in ear, humming in ear, whistling in ear, noises in ears, aural ringing, phantom ringing
tongue_atrophy: wasted tongue, lingual atrophy
tongue_fasciculations: lingual fasciculations, fasciculating tongue, tongue fibrillations, tongue fascics, wasted tongue, quivering tongue, flickering tongue
tonic_clonic_activity: GTCS, GTC seizure, grand mal, generalized convulsion, generalised convulsion, convulsing, convulsive seizure, tonic-clonic seizure
tonsillar_enlargement: tonsillar hypertrophy, tonsillomegaly, large tonsils, big tonsils, adenotonsillar hypertrophy, bulky tonsils, tonsillar oedema, hypertrophic tonsils
tonsillar_exudate: exudative tonsillitis, exudative pharyngitis, purulent tonsils, follicular tonsillitis, coated tonsils, white spots on tonsils, tonsillar slough, purulent tonsillitis
toothache: odontalgia, dentalgia, aching tooth, sore tooth, tooth hurts, odontogenic pain, painful teeth, tender tooth
tortuous_leg_veins: varicose veins, leg varices, saphenous varices, ropy leg veins, bulging leg veins, varicosed saphenous vein, twisted leg veins
total_protein_high: hyperproteinemia, hyperproteinaemia, raised total protein, elevated serum protein, hyperproteinemic, elevated protein gap, elevated gamma gap
toxic_ingestion: self-poisoning, poison ingestion, intentional ingestion, accidental ingestion, swallowed poison, supratherapeutic ingestion, polypharmacy ingestion, toxin ingestion
tracheal_deviation: trachea off midline, trachea pushed, trachea pulled, tracheal displacement, off-centre trachea, deviated windpipe, trachea off-center
track_marks: injection tracks, IVDU stigmata, IVDU marks, venous track scars, injection site scarring, stigmata of injection use, skin popping scars
tragal_tenderness: tragus sign, pinna tenderness, auricular tenderness, painful ear tug, tragal TTP, positive tug test, pain on pulling ear
transferrin_saturation_high: raised TSAT, elevated TSAT, high TSAT, increased TSAT, elevated iron saturation, high iron sat, raised transferrin sats
transferrin_saturation_low: low TSAT, reduced TSAT, low iron saturation, low iron sat, decreased TSAT, low transferrin sat, reduced iron saturation
transient_neurologic_deficit: TIA, transient hemiparesis, transient aphasia, transient focal deficit, transient facial droop, mini-stroke, self-resolving focal weakness, transient dysphasia
transmural_necrotizing_arteritis: necrotising arteritis, necrotizing arteritis, necrotizing panarteritis, arterial fibrinoid necrosis, medium-vessel necrotizing vasculitis, medium-vessel necrotising vasculitis, full-thickness arterial necrosis
transplant_years_ago: remote transplant, longstanding transplant, long-term transplant recipient, late post-transplant, years posttransplant, longstanding allograft, transplanted decade ago, transplant years earlier
trauma: polytrauma, traumatic mechanism, traumatic accident, physical assault, motor vehicle collision, road traffic accident, direct blow, car crash
trauma_avoidance: trauma-related avoidance, avoids trauma cues, avoids traumatic memories, avoids accident site, avoidant of reminders, shuns reminders, posttraumatic avoidance
tremor: pill-rolling, tremoring, shaky limbs, titubation, quivering hands
triglycerides_high: hypertriglyceridemia, hypertriglyceridaemia, raised triglycerides, elevated triglycerides, high trigs, HTG, lipemic serum, chylomicronemia
tripod_position: tripod posture, tripod stance, sniffing posture, orthopneic position, orthopnoeic position, leaning hands on knees, braced forward on arms
trismus: jaw locking, reduced mouth opening, masseter spasm, jaw spasm, jaw rigidity, reduced interincisal distance, jaw clamped shut, restricted oral opening
troponin_high: troponinemia, troponinaemia, troponin leak, positive troponin, raised trop, trop bump, elevated TnI, elevated TnT
truancy: cuts class, plays hooky, bunking off school, unexcused school absences, ditches school, unauthorised school absence, skiving school
truncal_rash: truncal eruption, truncal exanthem, trunk eruption, torso eruption, chest rash, abdominal rash, truncal macules, truncal papules
trying_to_conceive: TTC, attempting pregnancy, trying for a baby
tsh_high: raised TSH, elevated TSH, high TSH, increased TSH, elevated thyrotropin, hyperthyrotropinemia, raised thyrotrophin, TSH above range
tsh_low: suppressed TSH, undetectable TSH, low thyrotropin, suppressed thyrotropin, subnormal TSH, TSH suppression, depressed TSH
tsh_receptor_antibody: TRAb, TSI positive, elevated TSI, TBII, anti-TSHR, TSHR antibodies, TSAb, long-acting thyroid stimulator
tuberculosis_exposure: Koch contact, relative with tuberculosis, smear-positive contact, MTB exposure, tuberculous contact
tumbling_motility: end-over-end motility, umbrella motility, somersaulting motility, head-over-heels motility, tumbling movement
tumor_plop: myxoma plop, diastolic thud, diastolic tumor sound, diastolic tumour sound, tumour plop
twisting_knee_injury: wrenched knee, pivoting knee injury, rotational knee injury
tympanic_membrane_erythema: red eardrum, red TM, erythematous TM, injected tympanic membrane
tympanitic_abdomen: hyperresonant abdomen, drum-like abdomen, tympanites, hyper-resonant abdomen, resonant abdomen, abdominal hyperresonance, tympanic belly
ulceration: ulcerating, open sore
ulnar_nerve_distribution_paresthesia: ulnar paresthesia, ulnar paraesthesia, ulnar numbness, ulnar tingling, ulnar sensory loss, pinky numbness, numb little finger, hypothenar numbness
uncomplicated_pregnancy: uneventful pregnancy, unremarkable antenatal course, uncomplicated gestation, low-risk pregnancy, uneventful antenatal course, benign prenatal course, straightforward pregnancy, uncomplicated antenatal course
unconjugated_hyperbilirubinemia: unconjugated hyperbilirubinaemia, indirect hyperbilirubinaemia, elevated indirect bilirubin, raised unconjugated bilirubin, high indirect bili, predominantly unconjugated bilirubin, prehepatic jaundice, acholuric jaundice
uncorrected_mixing_study: noncorrecting mixing study, non-correcting mix, mixing study shows inhibitor, inhibitor pattern on mixing, aPTT prolonged despite mixing, incomplete correction on mixing
undermined_violaceous_ulcer: undermined ulcer, overhanging ulcer edges, violaceous-rimmed ulcer, gunmetal ulcer border, purple-edged ulcer, dusky ulcer margins
underweight: low BMI, low body weight, emaciated, cachectic, thin habitus, skinny, subnormal BMI, low body mass index
unilateral_air_trapping: one-sided hyperinflation, asymmetric hyperinflation, hyperlucent hemithorax, unilateral hyperlucent lung, unilateral gas trapping, obstructive emphysema one lung, unilateral hyperexpansion, asymmetric air trapping
unilateral_decreased_breath_sounds: asymmetric breath sounds, unequal breath sounds, asymmetric air entry, unequal air entry, unilateral reduced air entry, silent hemithorax, unilaterally absent breath sounds, ipsilateral diminished breath sounds
unilateral_foul_nasal_discharge: unilateral offensive rhinorrhoea, unilateral smelly nasal discharge, offensive single-nostril discharge, unilateral fetid nasal drainage, unilateral purulent rhinorrhoea
unilateral_headache: hemicranial pain, side-locked headache, unilateral head pain, unilateral cephalgia, lateralized headache, unilateral HA, hemicranial headache, unilateral migraine
unilateral_leg_swelling: asymmetric leg swelling, unilateral calf swelling, unilateral leg oedema, asymmetric leg edema, calf asymmetry, RLE swelling, LLE swelling, one swollen leg
unilateral_vesicular_rash: one-sided blistering rash, vesicles on one side, unilateral blisters
unintentional_weight_loss: unplanned weight loss, non-intentional weight loss, inadvertent weight loss, nonvolitional weight loss, unexpected weight loss, unintentional wt loss, unexplained wt loss, unintentionally losing weight
unprotected_sex: condomless, UPSI, unsafe sex, barebacking, unprotected coitus, inconsistent condom use, condom nonuse, barrier-free intercourse
unprovoked_episodes: untriggered attacks, uncued panic, spontaneous panic attacks, unheralded episodes, untriggered episodes, unpredictable attacks
unresponsiveness: not responding, unrousable, cannot be roused, out cold
untreated_water: unsafe drinking water, unchlorinated water, drank pond water, drank spring water, unclean water, drank dirty water, nonpotable water, raw water
unvaccinated: unimmunised, underimmunized, undervaccinated, behind on vaccines, missed immunisations, vaccine refusal, partially vaccinated, overdue immunizations
upper_abdominal_pain: upper abd pain, upper belly pain, pain high in the abdomen, upper stomach ache
upper_lobe_cavitation: RUL cavity, LUL cavity, RUL cavitation, LUL cavitation, cavitary RUL lesion, cavitary LUL lesion, upper zone cavitation, upper zone cavity
upward_lens_dislocation: superior ectopia lentis, upward ectopia lentis, superotemporal ectopia lentis, superiorly subluxed lens, superolateral lens subluxation, superior lens luxation
urea_nitrogen_high: azotemia, azotaemia, azotemic, uremia, uraemia, raised urea, elevated BUN, high BUN
urethral_discharge: meatal discharge, penile drip, urethral pus, gleet, urethrorrhea, urethral exudate, pus from penis, penile drainage
urinary_calculus_on_imaging: ureteric stone, ureteric calculus, ureterolithiasis, UVJ stone, VUJ calculus, renal calculus, staghorn calculus
urinary_dribbling: postmicturition dribble, post-micturition dribble, dribbling incontinence, postvoid dripping, dripping urine, postvoid leakage
urinary_frequency: pollakiuria, peeing often, passing urine frequently, daytime frequency, frequency and nocturia, voiding hourly, passing water often, peeing frequently
urinary_glycosaminoglycans: urine GAGs, urinary GAGs, mucopolysacchariduria, glycosaminoglycanuria, increased GAG excretion, urinary keratan sulfate, heparan sulphate, dermatan sulphate
urinary_hesitancy: hesitant stream, hesitant micturition, delayed stream onset, slow to start urinating, delayed voiding initiation, straining to void, hesitant voiding
urinary_incontinence: enuresis, urge incontinence, stress incontinence, overflow incontinence, involuntary voiding, urinary accidents, bladder leakage, involuntary micturition
urinary_urgency: urgency of micturition, voiding urgency, bladder urgency, sudden need to urinate, urge to pee, urge to pass urine, compelling desire to void, urge incontinence
urine_5_hiaa_high: elevated 5-HIAA, raised 5-HIAA, high 5-HIAA, increased 5-HIAA, positive 5-HIAA, elevated 5HIAA, raised 5HIAA, elevated urinary serotonin metabolite
urine_osmolality_low: dilute urine, hypotonic urine, hyposthenuria, low Uosm, low urine osm, hypo-osmolar urine, reduced urinary osmolality, low urine osmolarity
urine_sodium_high: elevated urine sodium, raised urinary sodium, elevated urinary sodium, inappropriate natriuresis, renal salt wasting, renal sodium wasting, increased sodium excretion
uterine_contractions: uterine tightenings, labour pains, contracting regularly, regular tightenings, regular uterine activity, regular ctx, contractions on toco
uterine_tenderness: tender womb, uterus TTP, fundal TTP, tender fundus, uterus painful on palpation, uterine pain on bimanual
uterosacral_nodularity: nodular uterosacrals, Douglas pouch nodules, thickened uterosacrals, uterosacral induration, uterosacral beading, USL nodularity
uterus_large_for_dates: size exceeds dates, measuring ahead of dates, increased fundal height, excessive uterine size, uterus bigger than expected, fundus high for dates, oversized gravid uterus
uvular_deviation: uvula off midline, uvular displacement, uvular shift, uvula deflected, off-center uvula, uvula pulled aside, uvula points contralaterally
vaginal_atrophy_signs: vulvovaginal atrophy, vaginal atrophy, atrophic vaginitis, urogenital atrophy, hypoestrogenic mucosa, flattened vaginal rugae, vaginal mucosal pallor, poorly estrogenized vagina
vaginal_bleeding: PV bleed, PVB, PV spotting, postmenopausal bleeding, vag bleeding, vaginal haemorrhage, vaginal hemorrhage, metrorrhagia
vaginal_bulge: pelvic organ prolapse, cystocele, rectocele, procidentia, uterine prolapse, uterovaginal prolapse, introital bulge, dragging vaginal lump
vaginal_discharge: PV discharge, leucorrhoea, vag discharge, leukorrhoea, cervicovaginal discharge, discharge per vaginam, fluor albus
vaginal_dryness: vulvovaginal dryness, vaginal xerosis, poor lubrication intercourse, colpoxerosis, reduced vaginal moisture, inadequate sexual lubrication
vaginal_mass: vaginal tumour, vaginal growth, vaginal neoplasm, vaginal nodule, vaginal lump, exophytic vaginal lesion, polypoid vaginal lesion, intravaginal mass
valgus_laxity: MCL laxity, medial collateral laxity, lax MCL, medial knee instability, valgus gapping, valgus opening, positive abduction stress test, medial knee laxity
valvular_vegetation: valvular mass, mobile valve echodensity, leaflet echodensity, valvular verrucae, endocarditic lesion, valve veg, Libman-Sacks lesions
vegan_diet: veganism, vegetarianism, meat-free diet, meatless diet, lacto-ovo diet, excludes animal products, abstains from meat
velvety_hyperpigmented_plaques: acanthosis nigricans, axillary acanthosis, nuchal acanthosis, neck acanthosis, velvety darkening, dark thickened skin folds, velvety pigmentation, pseudoacanthosis
ventricular_dysfunction: LV dysfunction, poor ventricular contractility, impaired systolic function, hypokinetic ventricle
ventriculomegaly: hydrocephalus, hydrocephalic, dilated ventricular system, dilated temporal horns, ballooned frontal horns, raised Evans index, enlarged brain ventricles, colpocephaly
verrucous_lesion: verruca, verruciform, warts, condylomatous, papillomatous lesion, verrucoid, condylomata acuminata
vertical_gaze_palsy: upgaze palsy, downgaze palsy, supranuclear gaze palsy, limited upgaze, impaired downgaze, vertical ophthalmoplegia, vertical gaze paresis, Parinaud syndrome
vertigo: rotatory dizziness, spinning dizziness, rotational dizziness, whirling sensation, illusion of rotation, head spinning, rotatory giddiness
vesicular_rash: blistering rash, vesicular eruption, herpetiform eruption, fluid-filled blisters, vesiculobullous, vesiculopustular, crops of blisters, grouped vesicles
violaceous_skin_lesions: violaceous rash, plum-colored nodules, violaceous eruption, purplish spots, purple skin spots, violet plaques, plum-coloured plaques, purple bumps
virilization: virilisation, virilized, virilised, masculinisation, cliteromegaly, androgenization, virilism, masculinized
vision_loss: sight loss, amaurosis, failing eyesight, went blind, visual decline, deteriorating vision, visually impaired, acuity drop
visual_field_defect: field cut, quadrantanopia, quadrantanopsia, hemianopic, tunnel vision, constricted visual fields, peripheral vision loss, altitudinal defect
visual_hallucinations: visually hallucinating, Lilliputian hallucinations, zoopsia, seeing visions, sees nonexistent people, visual hallucinosis, phantom images, AVH
vocal_cord_lesion: vocal cord tumour, vocal cord tumor, vocal fold polyp, vocal cord leukoplakia, singer nodules, laryngeal lesion, laryngeal tumour, laryngeal papilloma
voice_change: altered voice, voice sounds different, dysphonia
vomiting: hyperemesis, puking, emetic episodes, hematemesis, haematemesis
vomiting_after_feeds: post-feed vomiting, post-feeding emesis, postprandial vomiting, postprandial emesis, post-prandial vomiting, throws up feeds, spits up feeds, vomits milk
vulvar_erythema: vulval erythema, red vulva, vulval redness, inflamed vulva, introital erythema, erythematous vulvovaginal mucosa, vulvovaginal redness
vulvar_lesion: vulval lesion, vulval mass, vulval lump, vulval plaque, vulvar growth, vulvar ulcer, vulval ulcer, vulvar papule
vulvar_pain: vulvodynia, sore vulva, vulval pain
vulvar_pruritus: pruritus vulvae, vulval itch, vulval pruritus, itchy labia, labial pruritus, vulval irritation, introital itching, itchy vulval skin
waddling_gait: myopathic gait, duck-like gait, duck gait, Trendelenburg gait, penguin gait, anserine gait
warm_extremities: warm peripheries, peripherally warm, peripherally vasodilated, warm shock, warm limbs, warm hands and feet, flushed peripheries, warm vasodilated skin
warm_moist_skin: warm and diaphoretic, warm and sweaty, warm damp skin, hot sweaty skin, warm perspiring skin, warm clammy hands, hot moist skin
watery_diarrhea: watery diarrhoea, liquid stools, rice-water stools, watery motions, Bristol type 7, liquid diarrhea, runny stools, watery BMs
weak_contractions: uterine inertia, hypotonic labor, hypotonic labour, poor uterine activity, inadequate MVUs, ineffective contractions, uterine hypocontractility
weak_urinary_stream: poor urinary flow, reduced urine flow, feeble stream, reduced stream, low Qmax, slow urine flow, weak urinary flow, trickling stream
weakness: reduced muscle power, motor deficit, paretic, hemiparesis, quadriparesis, loss of strength, reduced limb power, monoparesis
weakness_improving_with_use: Lambert sign, postexercise facilitation, postactivation facilitation, post-tetanic potentiation, incremental response repetitive stimulation, stronger with repetition, power improves with effort, reflex facilitation
webbed_neck: nuchal webbing, cervical webbing, neck pterygium, lateral neck skin folds, loose nuchal skin
weber_lateralization: Weber lateralises, Weber lateralised, Weber lateralisation, Weber localises, asymmetric Weber, abnormal Weber, Weber to affected ear
weight_gain: rising weight, getting heavier, piling on weight, rising BMI, weight trending up
weight_loss: wt loss, shed pounds, shed kilos, lost kilos, falling weight, weight decline, lost a stone, getting thinner
weight_loss_despite_good_appetite: weight loss with hyperphagia, weight loss with polyphagia, weight loss increased appetite, weight loss preserved appetite, losing weight eating well, weight loss ravenous, paradoxical weight loss
wheezing: sibilant rhonchi, audible bronchospasm, expiratory whistle, whistling chest, musical breath sounds, wheeziness, wheezer
white_cell_casts: leucocyte casts, pus cell casts, neutrophil casts, neutrophilic casts, WCC casts, PMN casts
white_matter_lesions: WMH, WMLs, leukoencephalopathy, leucoaraiosis, periventricular hyperintensities, demyelinating plaques, Dawson fingers, white matter plaques
white_vaginal_discharge: whitish leukorrhea, milky vaginal discharge, creamy vaginal discharge
white_vulvar_plaques: vulvar leukoplakia, white vulval plaques, white vulval patches, vulval leukoplakia, figure-of-eight hypopigmentation, ivory-white plaques, vulvar whitening, vulval pallor
wickham_striae: Wickhams, lacelike white lines, white striae, reticular striae, lichenoid striae, white lacework, net-like white lines
wide_based_gait: broad-based walk, wide stance gait, walks with feet apart, widened base of gait
wide_qrs: broad complex rhythm, wide-complex tachycardia, broad-complex tachycardia, wide-complex rhythm, broadened QRS, intraventricular conduction delay, IVCD, bundle branch block
widely_spaced_nipples: wide-set nipples, increased internipple distance
widened_mediastinum: broad mediastinum, mediastinal broadening, enlarged mediastinal silhouette, increased mediastinal width, mediastinal enlargement, expanded mediastinal shadow
widespread_tender_points: multiple trigger points, widespread tenderness, diffuse soft tissue tenderness, diffuse myofascial tenderness, multifocal muscle tenderness, widespread allodynia, widespread hyperalgesia, fibromyalgia points
worthlessness: feels useless, feels like a failure, low self-worth
wrist_pain: sore wrist, aching wrist, carpal pain, wrist arthralgia, wrist discomfort, wrist hurts, radiocarpal pain
yellow_vision: xanthopia, yellow chromatopsia, yellow haloes, yellow visual discoloration, yellow-tinted sight, yellow visual haze
