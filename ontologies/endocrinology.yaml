# Model-written; not clinically reviewed. Format: docs/packs.md
specialty: Endocrinology

findings:
  polyuria:
    name: polyuria
    snomed: 28442001
    type: symptom
    synonyms: [large (volumes|amounts) of (dilute|) urine, urine (output|volume) ... (increased|high), excessive urination,
      increased urine output, excessive urine output, (urinating|urinates|urinate|voids|voiding) (lot|large|excessively),
      (urinating|urinates) profusely, (copious|excessive|high) (amounts of|volumes of|dilute) (dilute|) urine,
      (copious|excessive|high) urine (output|volume), copious urine, increased urinary volume]
    clues: [(excessive|increased) (urination|urine output), urinating (more|lot|excessively|large),
      (urinates|urinate|voids|voiding) (more|lot|large|excessively), (more|heavy|soaked|soaking) wet diapers,
      thirst and (frequent|increased|excessive) urination, frequent urination and (increased|excessive|) thirst]
    hpo: HP:0000103
  polydipsia:
    name: polydipsia
    type: symptom
    synonyms: [(excessive|increased|increasing|constant|extreme|intense) thirst, thirsty,
      (drinking|drinks) (more|lots of|lot of|large amounts of|excessive amounts of) (water|fluids), thirst,
      (drinking|drinks|drink) ... (liters|gallons|bottles) of water, (increased|excessive) (water|fluid) (intake|consumption),
      thirstier, (drinking|drinks|drink) (water|fluids) (excessively|constantly),
      (excessively|constantly) (drinking|drinks) (water|fluids), drinking water in excess, drink water frequently,
      drink water more (frequently|often)]
    clues: [(drinking|drinks|drink) ... (excessively|constantly)]
    hpo: HP:0001959
  heat_intolerance:
    name: heat intolerance
    type: symptom
    synonyms: [(intolerance|intolerant|sensitivity) (to|of) heat, (feels|feeling|feel) (hot|warm) ... (time|others),
      (cannot|unable to) tolerate heat, always (feels|) hot,
      (feels|feeling|feel|felt) (unusually|very|too|excessively|constantly) (hot|warm),
      (difficulty|trouble|inability) (tolerating|to tolerate) (heat|warm), (warmer|hotter) than (usual|others|normal),
      prefers (cold|cool|cooler) (weather|rooms|temperatures)]
    hpo: HP:0002046
  cold_intolerance:
    name: cold intolerance
    type: symptom
    synonyms: [(intolerance|intolerant|sensitivity|sensitive) (to|of) cold, (cannot|unable to) tolerate cold,
      always cold, (feels|feeling|feel|felt) (unusually|very|too|excessively|constantly|more) cold,
      (difficulty|trouble|inability) (tolerating|to tolerate) cold,
      (wears|wearing|wear) ... (sweater|jacket|coat|layers) ... (summer|warm|hot), cold all time, cold sensitivity,
      (feels|feeling|feel) (cold|colder) ... (time|others|usual|often|constantly),
      (often|frequently|constantly|always) (feels|feeling|feel) cold, feeling (cold|colder), feels colder]
    clues: [(feels|feeling|feel) (cold|colder)]
    hpo: HP:6000855
  weight_loss_despite_good_appetite:
    name: weight loss despite good appetite
    type: symptom
    synonyms: [(weight loss|lost) ... despite ... (appetite|eating), despite ... (appetite|eating) ... (lost|losing|weight loss),
      losing weight ... despite ... (appetite|eating)]
    is_a: [weight loss]
  warm_moist_skin:
    name: warm moist skin
    type: sign
    synonyms: [skin ... warm and (moist|sweaty), warm (moist|sweaty|diaphoretic) (skin|hands|palms),
      skin ... (moist|sweaty) (and|) warm, warm and moist (skin|hands|palms), (hands|palms|extremities) ... warm and moist,
      (moist|sweaty) (and|) warm skin, skin is warm and moist]
    clues: [warm and moist, (moist|sweaty) palms, (moist|sweaty) (and|) warm,
      (palms|hands) ... (moist|sweaty|diaphoretic)]
  lid_lag:
    name: lid lag
    type: sign
    synonyms: [eyelid lag, (eyelid|lid) ... lags]
    clues: [(eyelid|lid) retraction, retraction of ... (eyelid|lid), (eyelid|lid) ... (retracted|lags),
      sclera ... visible above, staring (gaze|appearance)]
    hpo: HP:0025605
  pretibial_myxedema:
    name: pretibial myxedema
    type: sign
    synonyms: [(thyroid|infiltrative) dermopathy]
    clues: [(thickened|indurated|waxy) ... (skin|plaques) ... (shins|pretibial), thyroid acropachy,
      (thickening|induration|nonpitting|non pitting|peau d orange) ... (shins|pretibial),
      pretibial ... (thickening|induration|plaques), acropachy]
    hpo: HP:0200028
    is_a: [pretibial_skin_thickening]
  delayed_relaxation_of_reflexes:
    name: delayed reflexes
    type: sign
    synonyms: [(delayed|hung up) (deep tendon|ankle|) reflexes, reflexes ... delayed, (delayed|slow) return ... reflex,
      (slow|slowed) (deep tendon|ankle|) reflexes, delayed relaxation of reflexes,
      (delayed|slow|prolonged|slowed) relaxation ~ (reflex|jerk|dtr), reflex ... relaxation ... (delayed|slow|prolonged),
      relaxation ... reflex ... (delayed|slow|prolonged), (delayed|slow|prolonged|slowed) relaxation phase,
      (delayed|slow|slowed) relaxation of ... reflexes]
    clues: [(delayed|slow|prolonged|slowed) relaxation, relaxation ... (delayed|slow|prolonged)]
  coarse_hair:
    name: coarse hair
    snomed: 48610005
    type: sign
    synonyms: [hair (is|was|appears|feels|has become) ... coarse, coarse (and|) (dry|brittle|thin|thinning|scalp) hair]
    clues: [(brittle|dry) hair, hair ... (coarse|brittle), (thinning|loss) of ... (lateral|outer) ... eyebrows,
      (thin|thinning|sparse) eyebrows, eyebrows ... (thin|thinning|sparse), coarse ... hair]
    hpo: HP:0002208
  myxedematous_facies:
    name: myxedematous facies
    type: sign
    clues: [myxedema, face ... puffy, doughy skin]
  tender_thyroid:
    name: tender thyroid
    type: sign
    synonyms: [(tender|painful|tenderness) ~ (thyroid|goiter)]
    clues: [anterior neck (pain|tenderness), (pain|painful|tender|tenderness) ... (front of|anterior) neck,
      neck pain ... (radiates|radiating) ... (jaw|ear)]
  hard_fixed_thyroid:
    name: hard thyroid
    type: sign
    synonyms: [(rock hard|woody|stony|stone hard|hard fixed) ~ (thyroid|goiter), hard fixed thyroid,
      hard ... (thyroid|goiter), (thyroid|goiter) ... hard]
    clues: [hard ... (thyroid|goiter|anterior neck), (thyroid|goiter) ... (hard|fixed),
      (mass|swelling) ... does not move with swallowing]
  thyroid_bruit:
    name: thyroid bruit
    type: sign
    synonyms: [bruit ... (thyroid|goiter)]
  rapidly_enlarging_neck_mass:
    name: rapidly enlarging neck mass
    type: sign
    synonyms: [rapidly (enlarging|growing|expanding) ... (neck|thyroid)]
    is_a: [neck_mass]
  diffusely_increased_radioiodine_uptake:
    name: diffusely increased radioiodine uptake
    type: imaging
    synonyms: [(diffuse|diffusely|homogeneous) ... increased ... (radioiodine|iodine|thyroid) uptake,
      (diffuse|diffusely|homogeneous) ... increased uptake ~ (thyroid|iodine|radioiodine)]
    clues: [(diffuse|diffusely|homogeneous) ... increased ... uptake, diffuse (radioiodine|iodine|) uptake]
  low_radioiodine_uptake:
    name: low radioiodine uptake
    type: imaging
    synonyms: [(decreased|low|reduced|absent|minimal) (radioactive iodine|radioiodine|iodine|thyroid) uptake,
      (iodine|radioiodine) uptake ... (decreased|low|reduced), (decreased|low|reduced) uptake ... (iodine|thyroid),
      (thyroid scintigraphy|thyroid scan|radioiodine) ... (decreased|reduced|low|minimal) uptake]
    clues: [(diffusely|markedly) (decreased|reduced|low) uptake,
      (scintigraphy|thyroid scan|radioiodine) ... (decreased|reduced|low|minimal) uptake]
  hot_thyroid_nodule:
    name: hot thyroid nodule
    type: imaging
    synonyms: [(hot|hyperfunctioning) nodule, increased uptake ... nodule,
      (focal|focally) (increased|) uptake ... (thyroid|nodule)]
    clues: [(focal|focally) ... uptake ... (thyroid|nodule|lobe), focal (area|areas) ... increased uptake]
  patchy_radioiodine_uptake:
    name: patchy tracer uptake
    type: imaging
    synonyms: [(patchy|heterogeneous|multifocal) ... uptake, multiple (areas|foci) of increased ... uptake,
      patchy radioiodine uptake]
  cold_thyroid_nodule:
    name: cold thyroid nodule
    type: imaging
    synonyms: [(cold|hypofunctioning) nodule]
    clues: [microcalcifications ~ (thyroid|hypoechoic)]
    is_a: [thyroid_nodule]
  thyroid_peroxidase_antibody:
    name: thyroid peroxidase antibody
    type: lab
    synonyms: [(antithyroid peroxidase|anti thyroid peroxidase|anti tpo|antimicrosomal|anti microsomal),
      (tpo|thyroperoxidase) antibody, (antibody|autoantibody) (to|against) (thyroid peroxidase|tpo)]
    clues: [(antithyroid peroxidase|anti thyroid peroxidase|anti tpo|antimicrosomal|anti microsomal|antithyroglobulin|anti thyroglobulin),
      (tpo|thyroglobulin|thyroperoxidase) antibody]
  tsh_receptor_antibody:
    name: TSH receptor antibody
    type: lab
    synonyms: [thyroid stimulating (immunoglobulin|antibody),
      (thyrotropin|thyroid stimulating hormone|tsh) receptor (antibody|autoantibody)]
  hurthle_cells:
    name: Hurthle cells
    type: pathology
    synonyms: [(oncocytic|oxyphilic) (cells|change|metaplasia)]
    clues: [(lymphocytic|lymphoid) ... germinal centers]
  orphan_annie_nuclei:
    name: Orphan Annie nuclei
    type: pathology
    synonyms: [orphan annie, (ground glass|empty appearing|optically clear) nuclei, nuclei with central clearing,
      nuclei ... (appear empty|ground glass), (clear|empty) nuclei ... (papillae|papillary|psammoma), nuclear clearing]
    clues: [nuclear grooves, intranuclear (grooves|pseudoinclusions),
      (clear|empty|grooved|overlapping) nuclei ... (papillae|papillary|psammoma), nuclear (clearing|pseudoinclusions)]
  thyroid_capsular_invasion:
    name: capsular invasion
    type: pathology
    synonyms: [capsular ... invasion, (follicular cells|follicles) ... (invading|invasion|invade) ... capsule,
      thyroid capsular invasion]
  amyloid_stroma:
    name: amyloid stroma
    type: pathology
    synonyms: [(polygonal|spindle) cells ... amyloid, amyloid ~ (thyroid|stroma)]
  chvostek_sign:
    name: Chvostek sign
    type: sign
    synonyms: [chvostek, facial (muscle|) (twitching|twitch) ~ (tapping|percussion),
      (tapping|percussion|tap|tapped) ... (cheek|facial nerve|ear|face|jaw|zygomatic|masseter) ~ (twitching|twitch|twitches|contraction|contract|spasm),
      (tapping|percussion) ... (cheek|facial nerve|front of ear|anterior to ear) ... (causes|elicits|produces|results|leads)]
    clues: [(tapping|percussion) ... (cheek|facial nerve|front of ear|anterior to ear), twitching of ... facial muscles,
      (tapping|tap|tapped) ... (face|jaw|ear|zygomatic|masseter), (tap|tapped) ... cheek]
    hpo: HP:0031990
  carpopedal_spasm:
    name: carpopedal spasm
    type: sign
    synonyms: [trousseau sign, carpal spasm, (spasm|flexion|contraction) ~ (blood pressure cuff|cuff inflation),
      (cuff|sphygmomanometer) ... (spasm|flexion|contraction|cramp),
      (spasm|spasms|contraction) ... (hand and forearm|hand and wrist|hands and feet), (hand|wrist) spasm, trousseau,
      (hand|wrist) ... (flex|flexes|spasm|spasms) ... cuff, blood pressure ... (hand|wrist|carpal) ... spasm]
    clues: [tetany, blood pressure ... spasm, tetanic (spasm|contraction)]
  perioral_paresthesia:
    name: perioral paresthesia
    type: symptom
    synonyms: [(perioral|circumoral) (numbness|tingling|paresthesia),
      (tingling|numbness|numb|paresthesia|pins and needles) ~ (around mouth|around lips|perioral|circumoral),
      (tingling|numbness) ... (fingers|fingertips|hands) ... (mouth|lips),
      (tingling|numbness) (of|in|on|around) (lips|mouth)]
    clues: [(tingling|numbness) ... (around mouth|lips)]
    is_a: [paresthesia]
  subperiosteal_bone_resorption:
    name: subperiosteal bone resorption
    hpo: HP:0003106
    type: imaging
    synonyms: [subperiosteal ... (resorption|erosion)]
    clues: [salt and pepper skull, brown tumor, osteitis fibrosa cystica]
  short_fourth_and_fifth_metacarpals:
    name: short fourth metacarpal or digit
    type: sign
    synonyms: [(short|shortened|shortening) ... (fourth|4th) ... (metacarpal|digit|finger),
      short fourth and fifth metacarpals]
  moon_facies:
    name: moon facies
    type: sign
    synonyms: [facial rounding, (rounding|roundness|fullness) of face,
      (round|rounded) (red|ruddy|plethoric|flushed|puffy) face,
      (moon|round|rounded|moon shaped|moon like) (face|facies), face ... (rounded|rounder|fuller),
      face (is|appears|was) round, cushingoid (face|facies)]
    clues: [(moon|round|rounded|moon shaped|plethoric|moon like) (face|facies), cushingoid,
      face ... (round|rounded|rounder|fuller|plethoric), cushingoid appearance]
    hpo: HP:0500011
  buffalo_hump:
    name: buffalo hump
    type: sign
    synonyms: [(fat|fatty|adipose) ... (back of neck|upper back|posterior neck|base of neck),
      (fat|fatty) (pad|hump|deposit|deposition|accumulation) ... (neck|shoulders|scapulae),
      (dorsal|dorsocervical|cervical) (hump|fat pad), hump ... (neck|upper back),
      (dorsocervical|posterior cervical|interscapular) fat]
    clues: [(dorsocervical|supraclavicular|posterior cervical|interscapular) fat, supraclavicular fat pads]
    hpo: HP:0025383
  purple_striae:
    name: purple striae
    type: sign
    synonyms: [(purple|violaceous|purplish) (lines|streaks|marks|bands) ... (abdomen|flanks|thighs),
      (violaceous|purple|purplish|reddish) ... (striae|stretch marks)]
    clues: [(violaceous|purple|purplish|abdominal|reddish) ... (striae|stretch marks), striae, stretch marks]
    is_a: [striae]
  central_obesity:
    name: central obesity
    hpo: HP:0012743
    type: sign
    synonyms: [(truncal|abdominal|centripetal|central) (obesity|adiposity), increased waist circumference]
    is_a: [obesity]
  thin_skin:
    name: thin skin
    hpo: HP:0000963
    snomed: 277797007
    type: sign
    synonyms: [thinning of skin, skin (is|appears|was|has become|seems) ... (thin|thinning|thinner), skin thinning]
    clues: [skin ... (thin|thinning)]
  cortisol_not_suppressed_by_low_dose_dexamethasone:
    name: cortisol not suppressed by low-dose dexamethasone
    type: lab
    synonyms: [(not|fails to|failed to|failure to) (suppress|suppressed) ~ low dose dexamethasone]
    clues: [cortisol ... remains elevated]
  cortisol_suppressed_by_high_dose_dexamethasone:
    name: cortisol suppressed by high-dose dexamethasone
    type: lab
    synonyms: [high dose dexamethasone (suppresses|suppressed|decreases|lowers),
      (suppressed|suppression|decreases|decreased) (by|with|after|following) high dose dexamethasone]
  cortisol_not_suppressed_by_dexamethasone:
    name: cortisol not suppressed by dexamethasone
    type: lab
    synonyms: [no (attenuation|suppression) of ... cortisol]
  generalized_hyperpigmentation:
    name: generalized hyperpigmentation
    type: sign
    synonyms: [(diffuse|generalized|diffusely) (skin|) (hyperpigmentation|hyperpigmented),
      (hyperpigmentation|hyperpigmented|darkening|darkened|pigmentation) ... (many areas|entire body|all over)]
    clues: [(hyperpigmentation|hyperpigmented|darkening|pigmentation) ... (palmar creases|creases|gums|oral mucosa|buccal mucosa|knuckles),
      (darkening|bronzing) of skin, (bronze|bronzed|tanned|darkened|tan|bronze colored) (skin|complexion),
      skin ... (darker|tanned|bronze|bronzed|darkened),
      (hyperpigmentation|hyperpigmented|darkening|darkened|pigmentation) ... (elbows|gingiva|mucous membranes|many areas|entire body|all over),
      (palmar creases|gums|buccal mucosa|oral mucosa|knuckles) ... (dark|darkened|hyperpigmented|pigmented),
      skin darkening, (looks|appears) (tan|tanned), (bronze|bronzed|slate gray) (discoloration|pigmentation|hue|tint)]
    is_a: [hyperpigmentation]
    hpo: HP:0007440
  salt_craving:
    name: salt craving
    hpo: HP:0030083
    type: symptom
    synonyms: [(craving|craves|crave) ... (salt|salty)]
  adrenal_mass:
    name: adrenal mass
    hpo: HP:0034880
    type: imaging
    synonyms: [(mass|tumor|nodule|lesion) ... (adrenal|suprarenal), (adrenal|suprarenal) (gland|) (mass|tumor|nodule|lesion)]
  paroxysmal_hypertension:
    name: paroxysmal hypertension
    snomed: 23130000
    type: sign
    synonyms: [(episodic|paroxysmal|labile) ... (hypertension|high blood pressure), spikes in blood pressure]
    clues: [(episodes|spells|attacks|episodic|paroxysms) ... headache ... (sweating|palpitations|diaphoresis),
      (episodes|spells|attacks|episodic) ... (palpitations|sweating|diaphoresis) ... headache,
      (episodes|spells|attacks|episodic|paroxysmal) ... (sweating|diaphoresis) ... palpitations,
      (episodes|spells|attacks|episodic|paroxysmal) ... palpitations ... (sweating|diaphoresis|pallor),
      headache ... episodes of (sweating|diaphoresis|palpitations), during ... episodes ... blood pressure]
  episodic_flushing:
    name: episodic flushing
    type: symptom
    synonyms: [(episodes|episodic|recurrent|intermittent|bouts|attacks) ... flushing, flushing episodes]
    clues: [cutaneous flushing]
    is_a: [flushing]
  necrolytic_migratory_erythema:
    name: necrolytic migratory erythema
    hpo: HP:0031181
    type: sign
    clues: [necrolytic, (migratory|migrating) ... (erythema|erythematous) ... (plaques|blisters|crusting)]
  mucosal_neuromas:
    name: mucosal neuromas
    type: sign
    synonyms: [(oral|tongue) neuromas, neuromas ... (tongue and lips|lips and tongue)]
    clues: [(neuromas|nodules|papules) ... (tongue and lips|lips and tongue), ganglioneuromatosis]
  enlarging_hands_and_feet:
    name: enlarged hands or feet
    type: sign
    synonyms: [(enlarged|large|enlargement of|enlarging) hands, hands and feet ... (enlarged|larger|bigger),
      (hands|feet|fingers) ... (grown|growing|enlarged|gotten bigger), enlarging hands and feet, spade like hands]
    clues: [(ring|shoe|hat|glove) ... (no longer fit|not fit|tight|tighter|too small),
      (increase|increased|increasing|larger|bigger) ... (shoe|hat|ring|glove) size,
      (shoe|hat|ring|glove) size ... increased, (ring|shoe|hat|glove) ... (no longer|t fit|do not fit|too tight),
      (buy|bought|wear|needs) ... (larger|bigger) (shoes|hats|gloves), (spade like|broad|doughy) hands,
      (unable|difficulty|cannot|no longer) ... (wedding ring|wedding band), (shoe|hat|ring|glove) size]
  prognathism:
    name: prognathism
    type: sign
    synonyms: [(protruding|prominent|enlarged) (lower|) (jaw|mandible),
      (jaw|mandible) ... (enlarged|protruding|prominent|larger), (mandibular|jaw) (enlargement|protrusion),
      mandibular prognathia]
    clues: [(widely spaced|gaps between) teeth, prominent supraorbital ridges,
      (spacing|gaps|spaces) ... between ... teeth, prominent brow]
    hpo: HP:0000303
  sellar_mass:
    name: sellar mass
    type: imaging
    synonyms: [(mass|lesion|tumor) ... (sella|pituitary), pituitary (gland|) ... (mass|lesion),
      (pituitary|intrasellar|sellar) (mass|lesion)]
    clues: [(pituitary|intrasellar|sellar) (mass|lesion|enlargement), enlarged sella,
      (enlargement|erosion|expansion) of (sella|pituitary), mass ... optic chiasm, enlarged sella turcica]
  gynecomastia:
    name: gynecomastia
    snomed: 4754008
    type: sign
    synonyms: [male breast enlargement]
    clues: [glandular breast tissue, (subareolar|retroareolar) (glandular|disc|disk|rubbery)]
    hpo: HP:0000771
  hirsutism:
    name: hirsutism
    snomed: 399939002
    type: sign
    synonyms: [hirsute, (excess|excessive|increased|coarse|dark|terminal) (facial|body) hair,
      (excessive|increased|male pattern) hair growth, facial hair growth,
      (hair growth|coarse hair|stubble) ... (face|jawline|chin), (developed|new|increasing) facial hair,
      (coarse|dark|excess|excessive|increased|thick|terminal|pigmented) ... hair ... (upper lip|chin),
      hair (on|over|above) (upper lip|chin), (excess|increased|coarse|dark) facial hair]
    clues: [hair ... (upper lip|chin)]
    hpo: HP:0001007
  virilization:
    name: virilization
    type: sign
    synonyms: [masculinization]
    clues: [clitoromegaly, (enlarged|enlargement|hypertrophy) ~ (clitoris|clitoral),
      (deepening|deepened|deeper) ~ voice]
  ambiguous_genitalia:
    name: ambiguous genitalia
    hpo: HP:0000062
    snomed: 21321009
    type: sign
    synonyms: [(ambiguous|atypical) (external|) genitalia, genitalia ... ambiguous]
    clues: [labioscrotal fusion, fused labia]
  early_pubic_hair:
    name: early pubic hair
    type: sign
    synonyms: [(early|premature|precocious) ... (pubic|axillary) hair, premature pubarche]
    clues: [adult body odor, (development|growth|appearance) of ... (pubic|axillary) hair,
      pubic hair (growth|development)]
  absent_secondary_sexual_characteristics:
    name: underdeveloped secondary sexual characteristics
    type: sign
    synonyms: [(lack|absence) of ... (secondary sexual|secondary sex|breast development|pubertal development),
      (underdeveloped|poorly developed) secondary (sexual|sex) characteristics, sexual infantilism,
      (not|never) (yet|) (developed|started|entered|undergone|begun) (breasts|puberty|secondary sexual),
      undeveloped (breasts|secondary sexual), (minimal|absent|poor) breast development,
      absent secondary sexual characteristics]
  sparse_body_hair:
    name: sparse body hair
    hpo: HP:0002231
    type: sign
    synonyms: [(sparse|scant|scanty|decreased|loss of|minimal|absent) ... (axillary|pubic|body|facial) hair]
  small_testes:
    name: small testes
    hpo: HP:0008734
    type: sign
    synonyms: [(small|atrophic|shrunken|prepubertal) (firm|soft|) (testes|testicles), testicular atrophy,
      (testes|testicles) ... (small|atrophic),
      decreased testicular size]
  advanced_bone_age:
    name: advanced bone age
    hpo: HP:0005616
    snomed: 123982003
    type: imaging
    synonyms: [bone age ... (advanced|greater than), accelerated bone age,
      accelerated skeletal maturation]
    clues: [accelerated (growth|linear growth|bone age)]
  delayed_bone_age:
    name: delayed bone age
    hpo: HP:0002750
    snomed: 123983008
    type: imaging
    synonyms: [bone age ... (delayed|less than|behind),
      delayed skeletal maturation]
  short_stature:
    name: short stature
    type: sign
    synonyms: [(shortest|shorter than) ... (class|peers|classmates), short for age,
      height ... below ... (3rd|5th|third|fifth) percentile,
      (below|less than|under) (1st|2nd|3rd|5th|third|fifth) percentile for (height|length),
      shorter than ... (friends|other children|siblings), disproportionate short stature, stature is short(er|),
      shorter than expected, shorter stature]
    clues: [(decreased|slow|poor) (growth velocity|linear growth),
      (shorter|smaller) than ... (friends|other children|siblings)]
    hpo: HP:0004322
  tall_stature:
    name: tall stature
    hpo: HP:0000098
    snomed: 248328003
    type: sign
    synonyms: [tall for age, (tallest|taller than) ... (class|peers|classmates),
      height ... above ... (95th|97th|99th) percentile, tall (and|) (thin|slender|lanky|slim),
      (is|appears|very|unusually) tall, tall (man|woman|male|female|boy|girl|individual|adolescent)]
  family_history_of_late_puberty:
    name: family history of late puberty
    type: history
    synonyms: [(father|mother|brother) ... (delayed|late) (puberty|menarche|growth),
      (father|mother|brother|sister) ... (late bloomer|late growth spurt)]
    clues: [late bloomer, late growth spurt]
  failure_to_lactate:
    name: failure to lactate
    type: symptom
    synonyms: [agalactia, lactation failure, failure of lactation,
      (difficulty|trouble|problems) (with|) (lactation|lactating|producing milk),
      (poor|inadequate|low|insufficient|lack of) (breast|) milk (production|supply), milk ... (never came|not come) in,
      failed to lactate, (unable|inability|failure|not able|not been able) to (lactate|produce milk)]
    clues: [(unable|inability|failure) to (lactate|breastfeed|produce milk),
      (unable|inability|not able|not been able) to (breastfeed|breast feed|nurse|lactate)]
  fruity_breath:
    name: fruity breath
    type: sign
    synonyms: [sweet (smelling|) breath, (fruity|acetone) ~ breath, fruity (odor|smell),
      breath ... (smells sweet|sweet odor|sweet smell|nail polish)]
    clues: [(fruity|acetone) ~ (breath|odor|smell), breath ... (sweet|nail polish)]
  kussmaul_respirations:
    name: Kussmaul respirations
    type: sign
    synonyms: [kussmaul (breathing|respiration), deep (and|) (rapid|labored) (breathing|respirations|breaths),
      rapid (and|) deep (breathing|respirations|breaths), (breathing|respirations) ... deep and (rapid|labored),
      breathing (deeply|rapidly) and (rapidly|deeply), (rapid|labored|fast) (and|) deep (breathing|respirations|breaths),
      (breathing|respirations) ... (rapid|labored) and deep, kussmaul (pattern|type)]
  missed_insulin_doses:
    name: missed insulin doses
    type: history
    synonyms: [(missed|skipped|stopped taking|forgot) ... insulin,
      (ran out of|run out of|not taken|not taking|not been taking|noncompliant with|nonadherent to|nonadherence to|discontinued) ... insulin,
      insulin pump ... (malfunction|failure|broke|stopped)]
  islet_autoantibodies:
    name: islet autoantibodies
    type: lab
    synonyms: [(glutamic acid decarboxylase|gad|gad65|islet cell|islet) (antibody|autoantibody),
      anti (gad|gad65|glutamic acid decarboxylase)]
    clues: [insulitis]
  symptoms_relieved_by_glucose:
    name: symptoms relieved by glucose
    type: history
    synonyms: [(resolve|resolved|improve|improved|relieved) (with|after|by) ... (juice|glucose|dextrose|snack|candy|sugar), whipple triad,
      (better|resolve|resolves|improve|improves|improved|relieved|subside) ... (cookie|juice|candy|soda|sweets|chocolate|dextrose),
      (juice|candy|dextrose|snack) ... (relieves|resolves|improves)]
  urine_concentrates_after_desmopressin:
    name: urine concentrates after desmopressin
    type: study
    synonyms: [urine osmolality ... (increases|increased|rises) ... (desmopressin|vasopressin|ddavp|adh),
      (desmopressin|vasopressin|ddavp) ... urine osmolality (increases|rises|increased),
      (desmopressin|vasopressin|ddavp|adh analog) ... (increase|rise|doubling) in urine osmolality,
      urine (osmolality|osmolarity) (doubles|doubled)]
    clues: [(responds|responded|improves|improved) ... desmopressin]
  dilute_urine:
    name: dilute urine
    type: lab
    synonyms: [urine ... remains dilute]
    clues: [urine ... (remains dilute|colorless)]
  tendon_xanthomas:
    name: tendon xanthomas
    type: sign
    synonyms: [(tendinous|tendon) xanthoma(ta|), xanthoma ~ (achilles|tendons)]
    clues: [(xanthoma|nodules|thickening|nodular) ~ (achilles|extensor tendons),
      (lumps|nodules|masses|swellings|deposits) ... (heels|tendons), achilles tendon ... (thickened|enlarged)]
    is_a: [xanthomas]
    hpo: HP:0010874
  xanthomas:
    name: xanthomas
    type: sign
    synonyms: [xanthomata, tuberous xanthoma, tuberoeruptive xanthoma]
  eruptive_xanthomas:
    name: eruptive xanthomas
    hpo: HP:0001013
    snomed: 238952003
    type: sign
    clues: [(yellow|yellowish) ... papules, lipemia retinalis]
    is_a: [xanthomas]
  palmar_xanthomas:
    name: palmar xanthomas
    type: sign
    synonyms: [(xanthoma|yellow|yellowish) ... palmar creases]
    clues: [tuberoeruptive xanthoma]
    is_a: [xanthomas]
  xanthelasma:
    name: xanthelasma
    hpo: HP:0001114
    type: sign
    synonyms: [(yellow|yellowish) ... (plaques|deposits|lesions) ... eyelids]
  corneal_arcus:
    name: corneal arcus
    hpo: HP:0001084
    type: sign
    synonyms: [arcus (senilis|lipoides|cornealis|corneae), (gray|white) ring ... cornea]
  lipemic_serum:
    name: lipemic serum
    type: lab
    synonyms: [(milky|creamy|lipemic|lactescent) ~ (serum|plasma|supernatant|blood sample), creamy layer]
  bitot_spots:
    name: Bitot spots
    type: sign
    synonyms: [(foamy|keratinized|gray|silvery) ... (patches|spots|plaques) ... conjunctiva]
    clues: [keratomalacia, conjunctival xerosis,
      (cornea|conjunctiva|conjunctivae) ... (dry and thickened|keratinized|wrinkled), corneal (xerosis|softening),
      (dry|wrinkled) (conjunctiva|conjunctivae|cornea)]
  corkscrew_hairs:
    name: corkscrew hairs
    type: sign
    synonyms: [(coiled|curled) hairs, hairs ... (coiled|corkscrew)]
    clues: [perifollicular (hemorrhage|petechiae|purpura|hyperkeratosis),
      (hemorrhages|bleeding|petechiae) ... around ... (follicles|hair), subperiosteal (hemorrhage|hematoma)]
  swollen_gums:
    name: swollen gums
    type: sign
    synonyms: [(swollen|spongy) ... (gums|gingiva|gingivae), gingival swelling, gums ... swollen,
      (gums|gingiva|gingivae) ... spongy]
    clues: [(gums|gingiva|gingivae) ... (friable|spongy|purple)]
  photosensitive_dermatitis_of_the_neck:
    name: photodistributed dermatitis
    type: sign
    synonyms: [casal (necklace|collar),
      (rash|dermatitis|hyperpigmentation) ... (necklace|collar) (like|distribution|pattern),
      (dermatitis|hyperpigmented|hyperpigmentation) ... sun exposed, photosensitive dermatitis of the neck,
      (hyperpigmented|scaly|scaling) ... rash ... sun exposed]
    clues: [(hyperpigmented|scaly|scaling) ... rash ... (sun exposed|around neck)]
  periorificial_dermatitis:
    name: periorificial dermatitis
    type: sign
    synonyms: [(rash|dermatitis|lesions|plaques) ... (mouth and anus|perioral and perianal), periorificial]
  poor_wound_healing:
    name: poor wound healing
    hpo: HP:0001058
    type: sign
    synonyms: [(delayed|impaired|slow) wound healing, (wounds|cuts) ... (slow|longer) to heal, poorly healing]
  rachitic_rosary:
    name: rachitic rosary
    type: sign
    synonyms: [(beading|widening|enlargement|prominence|swelling) ... costochondral,
      costochondral ... (enlarged|prominent|widened|swelling),
      (bead like|beadlike|beaded|knobs) ... (ribs|costochondral), (nodular|nodules) ... costochondral]
    clues: [craniotabes, harrison (groove|sulcus), (soft|softening) ... skull bones,
      (bead like|beadlike|beaded|nodular|nodules|knobs) ... (ribs|costochondral)]
    hpo: HP:0000897
  bowed_legs:
    name: bowed legs
    type: sign
    synonyms: [genu varum, bowing of ... (legs|femur|tibia|lower extremities), bowlegged, bow legs, legs ... bowed,
      (bowing|bowed|curvature) ~ (legs|tibiae|femurs|lower limbs), bowlegs]
    hpo: HP:0002979
  metaphyseal_cupping_and_fraying:
    name: metaphyseal cupping or fraying
    type: imaging
    synonyms: [(cupping|fraying) ~ (metaphysis|metaphyseal|metaphyses), metaphyseal cupping and fraying]
    clues: [(widened|widening of) (wrists|growth plates|epiphyseal plates)]
  looser_zones:
    name: Looser zones
    type: imaging
    synonyms: [pseudofracture]
    clues: [unmineralized osteoid]
    hpo: HP:0100036
  flaky_paint_dermatosis:
    name: flaky paint dermatosis
    type: sign
    synonyms: [flaky paint]
    clues: [flag sign, (depigmented|reddish|discolored) hair,
      (hypopigmentation|hyperpigmentation|depigmentation) ... (desquamation|peeling),
      hair ... (pluckable|depigmented|bands)]
    hpo: HP:0032178
  loss_of_subcutaneous_fat:
    name: loss of subcutaneous fat
    type: sign
    synonyms: [(little|minimal|decreased|reduced) subcutaneous fat,
      (loss|absence|wasting) of ... subcutaneous (fat|tissue)]
    clues: [wizened, loose skin folds]
  plantar_ulcer:
    name: plantar ulcer
    type: sign
    synonyms: [(ulcer|ulceration) ... (plantar|sole|metatarsal head|ball of foot), plantar ... ulcer]
    is_a: [skin_ulcer]
  achlorhydria:
    name: achlorhydria
    hpo: HP:0032448
    snomed: 47481007
    type: lab
    clues: [hypochlorhydria, (decreased|low|reduced) gastric acid, (increased|elevated|high) gastric ph]
    is_a: [hypochlorhydria]
  hoarse_cry:
    name: hoarse cry
    hpo: HP:0001615
    type: sign
    synonyms: [cry ... hoarse]
  large_fontanelle:
    name: large fontanelle
    hpo: HP:0000239
    snomed: 276709006
    type: sign
    synonyms: [(enlarged|wide|large|widened) (anterior|posterior|) (fontanelle|fontanel)]
    clues: [delayed ... (fontanelle|fontanel) closure]
  breast_budding:
    name: breast budding
    type: sign
    synonyms: [breast buds, thelarche]
    clues: [(early|premature) breast development]
  abdominal_mass_crossing_the_midline:
    name: abdominal mass crossing the midline
    type: sign
    synonyms: [mass ... (crosses|crossing|cross) midline]
    is_a: [abdominal_mass]
  raw_egg_whites:
    name: raw egg whites
    type: social
    synonyms: [raw egg white]
  galactorrhea:
    name: galactorrhea
    snomed: 78622004
    type: sign
    synonyms: [(milky|milk like|white) ... discharge ~ (nipple|breast), milky nipple discharge,
      (leaking|leakage of) milk,
      (milky|milk like|white|whitish) ... (discharge|fluid|secretion|liquid) ... (nipple|breast),
      (milky|white|whitish) (bilateral|) (nipple|breast) (discharge|secretion),
      (nipple|breast) ... (milky|whitish) (discharge|fluid|secretion), milk ... from ... (breast|nipple),
      (lactating|producing milk) ... not pregnant]
    clues: [bilateral (nipple|breast) discharge, discharge from both (nipples|breasts)]
    is_a: [nipple_discharge]
    hpo: HP:0100829
  decreased_libido:
    name: decreased libido
    hpo: HP:0046504
    type: symptom
    synonyms: [(low|reduced|diminished|loss of|poor|lack of) (libido|sex drive|sexual desire),
      decreased (sex drive|sexual desire), (decreased|loss of|lost) interest in sex,
      (sexual desire|libido|sex drive) is (low|decreased|reduced)]
  coarse_facial_features:
    name: coarse facial features
    hpo: HP:0000280
    type: sign
    synonyms: [coarse (facies|face|features), coarsening of ... (face|features), facial features ... coarse]
  frontal_bossing:
    name: frontal bossing
    hpo: HP:0002007
    snomed: 90145001
    type: sign
    synonyms: [(prominent|protruding|bulging) forehead, prominent frontal bones]
  macroglossia:
    name: macroglossia
    hpo: HP:0000158
    snomed: 25273001
    type: sign
    synonyms: [tongue ... enlarged, (enlarged|large|thick) tongue]
    clues: [(enlarged|large|thick|protruding|protuberant) tongue]
  marfanoid_habitus:
    name: marfanoid habitus
    hpo: HP:0001519
    type: sign
    synonyms: [marfanoid]
    clues: [arm span ... (exceeds|greater than) ... height,
      long (and|) (slender|thin) (upper|lower|) (extremities|limbs|arms),
      (elongated|disproportionately long) (limbs|extremities|arms|legs), (increased|long|wide|large) arm span,
      dolichostenomelia]
  failure_to_thrive:
    name: failure to thrive
    snomed: 54840006
    hpo: HP:0001508
    type: sign
    is_a: [poor_weight_gain]
    synonyms: [(fails|failing|failed) to thrive]
  muscle_cramps:
    name: muscle cramps
    hpo: HP:0003394
    type: symptom
    synonyms: [(muscle|muscular|leg) (cramp|cramping), cramps in ... (legs|hands|calves)]
  no_response_to_desmopressin:
    name: no urine concentration after desmopressin
    type: lab
    synonyms: [(no|minimal|little) (change|increase|response) ... (desmopressin|vasopressin|ddavp),
      (unchanged|does not increase|does not change) ~ (desmopressin|vasopressin|ddavp)]
  thin_limbs:
    name: thin limbs
    type: sign
    synonyms: [(thin|slender|atrophied|wasted) (arms and legs|extremities|limbs|arms),
      (extremities|limbs|arms and legs) (are|appear) thin]
    clues: [thin limbs with a heavy trunk]
  neck_mass_moving_with_swallowing:
    name: neck mass that moves with swallowing
    type: sign
    synonyms: [(moves|rises|elevates|mobile) (up|upward|) (with|on|during) (swallowing|deglutition)]
    is_a: [neck_mass]
  follicular_hyperkeratosis:
    name: follicular hyperkeratosis
    hpo: HP:0007502
    type: sign
    synonyms: [phrynoderma, (cone shaped|keratotic|hyperkeratotic) ... follicular papules,
      perifollicular hyperkeratosis]
    clues: [cone shaped ... papules]
  access_to_insulin:
    name: access to another person's insulin
    type: history
    synonyms: [access to insulin, (empty|used|hidden) insulin (syringes|vials)]
    clues: [(empty|used|hidden) (insulin|) (syringes|vials),
      (husband|wife|mother|father|sister|brother|roommate) ... (takes|uses|on) insulin]
  diabetes_medication_change:
    name: recent change in diabetes medication
    type: history
    synonyms: [(change|changed|new|increased|adjusted|added) ... (diabetic|diabetes|antidiabetic) (medication|drug|regimen),
      insulin (dose|dosage|regimen) ... (increased|adjusted|changed)]
    is_a: [diabetes_mellitus]
  steroid_withdrawal:
    name: stopped corticosteroid
    type: history
    synonyms: [(stopped|discontinued|ran out of|discontinuation of|withdrawal of|cessation of) ... (prednisone|steroids|corticosteroids|glucocorticoids|hydrocortisone|prednisolone),
      stopped long-term steroid]
  hypotension_refractory_to_fluids:
    name: refractory hypotension
    type: sign
    synonyms: [(hypotension|hypotensive|shock) ... (despite|refractory to|unresponsive to) ... (fluids|fluid|vasopressors|saline),
      hypotension refractory to fluids]
    is_a: [hypotension]
  euvolemia:
    name: euvolemia
    type: sign
    synonyms: [euvolemic, normal volume status]
  failed_weight_loss_attempts:
    name: failed attempts to lose weight
    type: history
    synonyms: [(unsuccessful|unable|failed|trouble|difficulty|struggled|not succeeded|not been able) ... (lose|losing) weight]
    clues: [(wants|trying|tried|like|attempts) to lose weight]
  vitamin_megadoses:
    name: high-dose vitamin use
    type: social
    synonyms: [(large|high|excessive|mega) (doses|amounts|dose|quantities) of ... (vitamin|multivitamin), megavitamin]
    clues: [(bear|seal) liver, cod liver oil]
    is_a: [supplement_use]
  diet_without_produce:
    name: diet low in fruit or vegetables
    type: social
    synonyms: [(lacks|lacking|low in|few|avoids|rarely eats|does not eat|devoid of) (fresh|) (fruits|vegetables),
      diet without fruit or vegetables]
    clues: [(diet|eats) ... (only|mostly|mainly|primarily) ... canned]
    is_a: [poor_diet]
  corn_based_diet:
    name: corn-based diet
    type: social
    synonyms: [(corn|maize) based, (diet|staple) ... (corn|maize)]
    is_a: [poor_diet]
  polished_rice_diet:
    name: polished rice diet
    type: social
    synonyms: [polished rice, (diet|staple) ... white rice]
    is_a: [poor_diet]
  little_sunlight:
    name: little sun exposure
    type: social
    synonyms: [(little|limited|minimal|lack of|inadequate|poor) (sun|sunlight) (exposure|),
      rarely (goes|leaves|go) (outside|outdoors|house), (stays|remains|kept) indoors]
  neck_irradiation:
    name: prior neck irradiation
    type: history
    synonyms: [(irradiation|radiotherapy|radiation therapy|radiation treatment|radiation exposure) (to|of|for) ... neck,
      (neck|head and neck) (radiation|irradiation|radiotherapy),
      (received|underwent|history of|treated with) ... radiation (to|of) ... neck]
    clues: [(radiation|irradiation|radiotherapy) ... (neck|head and neck)]
    is_a: [radiation_exposure, radiation_therapy]
  family_history_of_endocrine_tumors:
    name: family history of endocrine tumors
    type: history
    clues: [(mother|father|sister|brother|aunt|uncle|family history) ... (thyroidectomy|parathyroidectomy|parathyroid surgery|thyroid surgery)]
  adrenal_antibodies:
    name: adrenal cortex antibodies
    type: lab
    synonyms: [(antibodies|autoantibodies) (to|against) 21 hydroxylase, 21 hydroxylase (antibodies|autoantibodies),
      (antiadrenal|anti adrenal) antibodies]
  failed_cosyntropin_test:
    name: no cortisol response to cosyntropin
    type: lab
    synonyms: [cortisol ... (does not|did not|fails to|failed to) (rise|increase), (subnormal|blunted|inadequate) cortisol response]
  polyuria_with_polydipsia:
    name: increased thirst and urination
    type: symptom
    synonyms: [thirst and (frequent|increased|excessive) urination,
      frequent urination and (increased|excessive|) thirst]
    is_a: [increased_urination, polydipsia]
  ret_mutation:
    name: RET mutation
    type: lab
    synonyms: [ret (gene|proto oncogene|oncogene) ~ (mutation|mutated|variant)]
    clues: [ret (gene|proto oncogene|oncogene)]
  increased_urination:
    name: increased urination
    type: symptom
    synonyms: [(urinating|urinates|urinate|voids|voiding) more, (more|heavy|soaked|soaking) wet diapers]
  sweaty_palms:
    name: sweaty palms
    type: sign
    synonyms: [(moist|sweaty) palms, (palms|hands) ... (moist|sweaty|diaphoretic)]
  eyelid_retraction:
    name: eyelid retraction
    type: sign
    synonyms: [(eyelid|lid) ... retracted, (eyelid|lid) retraction, retraction of ... (eyelid|lid),
      sclera ... visible above]
    hpo: HP:0500043
  pretibial_skin_thickening:
    name: pretibial skin thickening
    type: sign
    synonyms: [(thickening|induration|peau d orange) ... (shins|pretibial),
      (thickened|indurated|waxy) ... (skin|plaques) ... (shins|pretibial),
      pretibial ... (thickening|induration|plaques)]
  thyroid_acropachy:
    name: thyroid acropachy
    type: sign
    synonyms: [acropachy]
  brittle_hair:
    name: brittle hair
    type: sign
    synonyms: [hair ... brittle]
    hpo: HP:0002299
  dry_hair:
    name: dry hair
    type: sign
    synonyms: [hair (is|was|appears|feels) dry]
    hpo: HP:0011359
  eyebrow_thinning:
    name: thinning of the eyebrows
    type: sign
    synonyms: [(thinning|loss) of ... (lateral|outer) ... eyebrows, (thin|thinning|sparse) eyebrows,
      eyebrows ... (thin|thinning|sparse), (loss|lack) of ... eyebrows]
  myxedema_of_the_skin:
    name: myxedema
    type: sign
  anterior_neck_pain:
    name: anterior neck pain
    type: symptom
    synonyms: [anterior neck (pain|tenderness), (pain|painful|tender|tenderness) ... (front of|anterior) neck]
    is_a: [neck_pain]
  thyroid_microcalcifications:
    name: thyroid microcalcifications
    type: imaging
    synonyms: [microcalcifications ~ thyroid]
  thyroglobulin_antibody:
    name: thyroglobulin antibody
    type: lab
    synonyms: [antithyroglobulin, anti thyroglobulin]
  lymphoid_infiltrate_with_germinal_centers:
    name: lymphoid infiltrate with germinal centers
    type: pathology
    synonyms: [(lymphocytic|lymphoid) ... germinal centers]
  nuclear_grooves:
    name: nuclear grooves
    type: pathology
    synonyms: [intranuclear grooves, grooved nuclei, coffee bean nuclei]
  nuclear_pseudoinclusions:
    name: nuclear pseudoinclusions
    type: pathology
    synonyms: [intranuclear pseudoinclusions]
  facial_twitching:
    name: facial twitching
    type: sign
    synonyms: [facial (muscle|) (twitching|twitch), twitching of ... facial muscles]
  tetany:
    name: tetany
    type: sign
    synonyms: [tetanic (spasm|contraction)]
    hpo: HP:0001281
  salt_and_pepper_skull:
    name: salt-and-pepper skull
    type: imaging
  brown_tumor:
    name: osteitis fibrosa cystica
    type: imaging
    synonyms: [brown tumor]
    hpo: HP:6000089
  cushingoid_appearance:
    name: cushingoid appearance
    type: sign
    synonyms: [cushingoid]
  supraclavicular_fat_pads:
    name: supraclavicular fat pads
    type: sign
    synonyms: [supraclavicular fat]
  striae:
    name: striae
    type: sign
    synonyms: [stretch marks]
    hpo: HP:0001065
  crease_or_mucosal_hyperpigmentation:
    name: hyperpigmentation of skin creases or mucosa
    type: sign
    synonyms: [(hyperpigmentation|hyperpigmented|darkening|pigmentation) ... (palmar creases|creases|gums|oral mucosa|buccal mucosa|knuckles),
      (palmar creases|gums|buccal mucosa|oral mucosa|knuckles) ... (dark|darkened|hyperpigmented|pigmented),
      (hyperpigmentation|darkening|pigmentation) (of|on|in) ... (gingiva|mucous membranes)]
    is_a: [hyperpigmentation]
  bronze_skin:
    name: tanned or bronze skin
    type: sign
    synonyms: [skin ... (tanned|bronze|bronzed), (bronze|bronzed) (discoloration|pigmentation|hue|tint),
      (bronze|bronzed|tanned|tan|bronze colored) (skin|complexion), (looks|appears) (tan|tanned)]
    is_a: [hyperpigmentation]
  adrenergic_spells:
    name: episodes of sweating or palpitations
    type: symptom
    synonyms: [(episodes|spells|attacks|episodic|paroxysms) ... headache ... (sweating|palpitations|diaphoresis),
      (episodes|spells|attacks|episodic) ... (palpitations|sweating|diaphoresis) ... headache,
      (episodes|spells|attacks|episodic|paroxysmal) ... (sweating|diaphoresis) ... palpitations,
      (episodes|spells|attacks|episodic|paroxysmal) ... palpitations ... (sweating|diaphoresis|pallor),
      headache ... episodes of (sweating|diaphoresis|palpitations)]
  migratory_erythema:
    name: migratory erythema
    type: sign
    synonyms: [(migratory|migrating) ... (erythema|erythematous) ... (plaques|blisters|crusting)]
    is_a: [rash]
  lip_and_tongue_nodules:
    name: nodules of the lips and tongue
    type: sign
    synonyms: [(nodules|papules) ... (tongue and lips|lips and tongue)]
  outgrown_rings_shoes_or_hats:
    name: 'larger ring, shoe or hat size'
    type: symptom
    synonyms: [(unable|difficulty|cannot|no longer) ... (wear|fit|remove|put on) ... (wedding ring|wedding band),
      (ring|shoe|hat|glove) ... (no longer fit|not fit|tight|tighter|too small),
      (increase|increased|increasing|larger|bigger) ... (shoe|hat|ring|glove) size,
      (buy|bought|wear|needs) ... (larger|bigger) (shoes|hats|gloves), (shoe|ring|glove) size ... increased]
  widely_spaced_teeth:
    name: widely spaced teeth
    type: sign
    synonyms: [(widely spaced|gaps between) teeth, (spacing|gaps|spaces) ... between ... teeth]
    hpo: HP:0000687
  prominent_brow:
    name: prominent supraorbital ridge
    type: sign
    synonyms: [prominent brow]
    hpo: HP:0000336
  enlarged_sella:
    name: enlarged sella turcica
    type: imaging
    synonyms: [(enlargement|expansion) of sella, sellar enlargement, enlarged sella]
    hpo: HP:0002690
  pituitary_enlargement:
    name: pituitary enlargement
    type: imaging
    synonyms: [enlargement of pituitary, enlarged pituitary]
  clitoromegaly:
    name: clitoromegaly
    type: sign
    synonyms: [(enlarged|enlargement|hypertrophy) ~ (clitoris|clitoral)]
    hpo: HP:0008665
  deepening_voice:
    name: deepening of the voice
    type: symptom
    synonyms: [(deepening|deepened|deeper) ~ voice]
  labial_fusion:
    name: labial fusion
    type: sign
    synonyms: [labioscrotal fusion, fused labia]
  adult_body_odor:
    name: adult-type body odor
    type: sign
    synonyms: [adult body odor]
  pubic_hair_development:
    name: growth of pubic or axillary hair
    type: sign
    synonyms: [(development|growth|appearance) of ... (pubic|axillary) hair, pubic hair (growth|development)]
  accelerated_growth:
    name: accelerated growth
    type: sign
    synonyms: [accelerated linear growth, growth spurt]
  slow_linear_growth:
    name: slow linear growth
    type: sign
    synonyms: [(decreased|slow|poor) (growth velocity|linear growth)]
  inability_to_breastfeed:
    name: inability to breastfeed
    type: symptom
    synonyms: [(unable|inability|failure|not able|not been able) to (breastfeed|breast feed)]
  insulitis:
    name: insulitis
    type: pathology
  tendon_nodules:
    name: tendon nodules
    type: sign
    synonyms: [(nodules|nodular|lumps|masses|deposits) ~ (achilles|extensor tendons), (nodules|lumps) ... tendons]
  yellow_papules:
    name: yellow papules
    type: sign
    synonyms: [(yellow|yellowish) ... papules]
    hpo: HP:0025507
    is_a: [papules]
  lipemia_retinalis:
    name: lipemia retinalis
    type: sign
    hpo: HP:0000660
  keratomalacia:
    name: keratomalacia
    type: sign
    synonyms: [corneal softening]
  ocular_xerosis:
    name: conjunctival or corneal xerosis
    type: sign
    synonyms: [corneal xerosis, conjunctival xerosis,
      (cornea|conjunctiva|conjunctivae) ... (dry and thickened|keratinized|wrinkled),
      (dry|wrinkled) (conjunctiva|conjunctivae|cornea)]
  perifollicular_hemorrhage:
    name: perifollicular hemorrhage
    type: sign
    synonyms: [perifollicular (petechiae|purpura), (hemorrhages|bleeding|petechiae) ... around ... (follicles|hair)]
  subperiosteal_hemorrhage:
    name: subperiosteal hemorrhage
    type: imaging
    synonyms: [subperiosteal (hemorrhage|hematoma)]
  craniotabes:
    name: craniotabes
    type: sign
    synonyms: [(soft|softening) ... skull bones]
  harrison_groove:
    name: Harrison groove
    type: sign
    synonyms: [harrison (groove|sulcus)]
  widened_growth_plates:
    name: widened growth plates
    type: imaging
    synonyms: [(widened|widening of) (growth plates|epiphyseal plates)]
  widened_wrists:
    name: widened wrists
    type: sign
    synonyms: [widening of wrists]
  unmineralized_osteoid:
    name: unmineralized osteoid
    type: pathology
  hair_discoloration:
    name: hair discoloration
    type: sign
    synonyms: [(depigmented|discolored) hair, hair ... depigmented, flag sign]
  hypochlorhydria:
    name: hypochlorhydria
    type: lab
    synonyms: [(decreased|low|reduced) gastric acid, (increased|elevated|high) gastric ph]
  delayed_fontanelle_closure:
    name: delayed fontanelle closure
    type: sign
    synonyms: [delayed ... (fontanelle|fontanel) closure]
  early_breast_development:
    name: early breast development
    type: sign
    synonyms: [(early|premature) breast development]
  increased_arm_span:
    name: arm span greater than height
    type: sign
    synonyms: [arm span ... (exceeds|greater than) ... height]
  protruding_tongue:
    name: protruding tongue
    type: sign
    synonyms: [protuberant tongue,
      tongue protrusion]
    hpo: HP:0010808
  trying_to_lose_weight:
    name: wish to lose weight
    type: history
    synonyms: [(wants|trying|tried|like|attempts) to lose weight]
  family_history_of_thyroid_or_parathyroid_surgery:
    name: family history of thyroid or parathyroid surgery
    type: history
    synonyms: [(mother|father|sister|brother|aunt|uncle|family history) ... (thyroidectomy|parathyroidectomy|parathyroid surgery|thyroid surgery)]
  prepubertal_development:
    name: Tanner stage 1
    type: sign
    synonyms: [tanner (stage|) (1|i), prepubertal]
  tanner_stage_2:
    name: Tanner stage 2
    type: sign
    synonyms: [tanner 2]
  tanner_stage_3:
    name: Tanner stage 3
    type: sign
    synonyms: [tanner 3]
  tanner_stage_4:
    name: Tanner stage 4
    type: sign
    synonyms: [tanner (stage|) (4|iv)]
  tanner_stage_5:
    name: Tanner stage 5
    type: sign
    synonyms: [tanner (stage|) (5|v)]
  focal_tracer_uptake:
    name: focally increased tracer uptake
    type: imaging
    synonyms: [focal (area|areas) ... increased uptake]

diagnoses:
  diabetes_mellitus:
    name: diabetes mellitus
    snomed: 73211009
    synonyms: [diabetes, diabetic]
    abbreviations: [DM]
    icd10cm: E11.9
    course: chronic
    rarity: common
    background: true
    complications: [diabetic_ketoacidosis, diabetic_foot_ulcer, chronic kidney disease]
    findings:
      highly_suggestive: [high hba1c, hyperglycemia, polydipsia, glucosuria]
      commonly_seen: [polyuria, increased_appetite, weight loss, blurred vision, fatigue, urinary_frequency, nocturia,
        velvety_hyperpigmented_plaques, recurrent_candidiasis, high fasting_glucose, high fingerstick_glucose]
    pointers:
      test: [hemoglobin a1c, hba1c, fasting (blood|plasma|serum|) glucose, glucose tolerance test, (serum|blood|plasma|random) glucose,
        (urine|urinary) (albumin|microalbumin)]
      mechanism: [nonenzymatic (glycation|glycosylation), aldose reductase, sorbitol]
    plan: Diabetes education, glucose monitoring and HbA1c every three months. Annual eye, foot and kidney screening.
    quiet: true
  type_1_diabetes_mellitus:
    name: type 1 diabetes mellitus
    snomed: 46635009
    synonyms: [type 1 (diabetes|diabetic|dm), diabetes (mellitus|) type 1,
      (insulin dependent|juvenile|juvenile onset|autoimmune) diabetes (mellitus|)]
    abbreviations: [T1DM, T1D, IDDM, DM1]
    is_a: [diabetes_mellitus]
    icd10cm: E10.9
    course: chronic
    rarity: common
    typical_age: [1, 30]
    symptom_days: [7, 180]
    background: true
    incompatible: [type_2_diabetes_mellitus, prediabetes, maturity_onset_diabetes_of_the_young]
    complications: [diabetic_ketoacidosis, hypoglycemia, diabetic_hypoglycemia]
    findings:
      pathognomonic: [islet_autoantibodies]
      highly_suggestive: [polydipsia, polyuria, hyperglycemia, weight_loss_despite_good_appetite, low c-peptide]
      commonly_seen: [weight loss, increased_appetite, fatigue, glucosuria, ketonuria, high hba1c, blurred vision, urinary_frequency,
        enuresis, hashimoto_thyroiditis, celiac_disease, dehydration, thin_habitus]
    pointers:
      gene: [(hla|) dr3, (hla|) dr4]
      antibody: [glutamic acid decarboxylase, islet cell]
      lesion: [insulitis, (lymphocytic|leukocytic) infiltrat(e|ion) ... islets]
      treatment: [insulin, glargine, lispro, basal bolus]
      mechanism: [destruction of ... (beta|islet) cells, beta cell destruction, insulin deficiency,
        (autoimmune|t cell) ... (pancreatic|islet|beta cell), (decreased|absent|lack of) insulin (production|secretion), glut 4]
      test: [(serum|blood|plasma|random) glucose]
    plan: Basal-bolus regimen with glucose monitoring. Teach carbohydrate counting, sick-day rules and hypoglycemia care.
    drugs: [insulin glargine, insulin lispro]
  type_2_diabetes_mellitus:
    name: type 2 diabetes mellitus
    snomed: 44054006
    synonyms: [type 2 (diabetes|diabetic|dm), diabetes (mellitus|) type 2,
      insulin dependent diabetes (mellitus|) type 2, type 2 insulin dependent diabetes (mellitus|),
      (non insulin dependent|noninsulin dependent|adult onset) diabetes (mellitus|)]
    abbreviations: [T2DM, T2D, NIDDM, DM2]
    is_a: [diabetes_mellitus]
    icd10cm: E11.9
    also: [E11.65]
    course: chronic
    rarity: common
    typical_age: [30, 85]
    background: true
    incompatible: [type_1_diabetes_mellitus, maturity_onset_diabetes_of_the_young]
    risk_factors: [obesity, prediabetes, metabolic_syndrome]
    complications: [hyperosmolar_hyperglycemic_state, diabetic_foot_ulcer, chronic kidney disease, diabetic_hypoglycemia]
    findings:
      highly_suggestive: [high hba1c, hyperglycemia, acanthosis nigricans, velvety_hyperpigmented_plaques, polydipsia]
      commonly_seen: [polyuria, obesity, fatigue, blurred vision, glucosuria, nocturia, poor_wound_healing, urinary_frequency,
        central_obesity, skin_tags, sedentary_lifestyle, candidiasis]
    pointers:
      lesion: [(islet|pancreatic) amyloid, amylin]
      test: [hemoglobin a1c, hba1c]
      treatment: [metformin, sulfonylurea, glipizide, glyburide, glimepiride, pioglitazone, sitagliptin,
        (canagliflozin|empagliflozin|dapagliflozin), (liraglutide|exenatide|semaglutide), acarbose, glp 1, (sglt2|sglt 2),
        dipeptidyl peptidase, ppar gamma, hepatic gluconeogenesis, alpha glucosidase, (repaglinide|nateglinide|meglitinide),
        (thiazolidinedione|rosiglitazone), (saxagliptin|linagliptin|dpp 4), pramlintide, incretin, glucagon like peptide,
        sodium glucose (cotransporter|co transporter), peroxisome proliferator, (amp activated protein kinase|ampk), biguanide,
        (renal|tubular) glucose reabsorption]
      mechanism: [insulin resistance, waist circumference, (visceral|abdominal) (fat|adiposity), high calorie diet,
        (decreased|reduced) insulin sensitivity, amyloid ... (islets|pancreas), serine (kinase|phosphorylation)]
    plan: Diet, exercise and glucose-lowering therapy, with HbA1c every three months. Annual eye, foot and kidney screening.
    drugs: [metformin]
    quiet: true
  maturity_onset_diabetes_of_the_young:
    name: maturity-onset diabetes of the young
    snomed: 609561005
    synonyms: [monogenic diabetes]
    abbreviations: [MODY]
    is_a: [diabetes_mellitus]
    icd10cm: E13.9
    course: chronic
    rarity: rare
    typical_age: [8, 30]
    requires: [hyperglycemia, high hba1c]
    findings:
      commonly_seen: [hyperglycemia, high hba1c, glucosuria]
      rules_out: [islet_autoantibodies, obesity]
    pointers:
      gene: [glucokinase, hnf1a, hepatocyte nuclear factor]
    plan: Genetic testing to guide treatment. Screen relatives.
  prediabetes:
    name: prediabetes
    snomed: 15777000
    synonyms: [pre diabetes, prediabetic, impaired (fasting glucose|glucose tolerance)]
    icd10cm: R73.03
    course: chronic
    rarity: common
    background: true
    complications: [type_2_diabetes_mellitus]
    findings:
      commonly_seen: [high hba1c, hyperglycemia, obesity, acanthosis nigricans]
    pointers:
      treatment: [lifestyle modification]
    plan: Weight loss and regular exercise. Repeat HbA1c yearly.
    quiet: true
  diabetic_ketoacidosis:
    name: diabetic ketoacidosis
    snomed: 420422005
    synonyms: [(diabetic|) keto acidosis]
    abbreviations: [DKA]
    is_a: [diabetes_mellitus]
    icd10cm: E10.10
    also: [E11.10]
    course: acute
    days: 7
    leaves: [diabetes_mellitus]
    rarity: common
    typical_age: [2, 60]
    symptom_days: [0, 7]
    specialties: [Endocrinology, Emergency_Medicine]
    requires: [hyperglycemia, diabetes_mellitus, polyuria, fruity_breath]
    risk_factors: [type_1_diabetes_mellitus]
    findings:
      highly_suggestive: [fruity_breath, kussmaul_respirations, ketonuria, hyperglycemia, high anion gap, missed_insulin_doses, ketonemia,
        high beta_hydroxybutyrate]
      commonly_seen: [vomiting, abdominal_pain, polyuria, polydipsia, low bicarbonate, confusion, dry mucous membranes, tachypnea,
        type_1_diabetes_mellitus, lethargy, metabolic acidosis, nausea, altered_mental_status, coma, dehydration, acidemia, hyperkalemia,
        hyponatremia, tachycardia, somnolence, hypocapnia, decreased_skin_turgor]
    pointers:
      test: [beta hydroxybutyrate, (serum|urine) ketones]
      treatment: [(intravenous|iv|regular) insulin, insulin (infusion|drip), (normal|isotonic) saline,
        (add|administer|replace) ... potassium, potassium (replacement|supplementation|chloride), insulin, (intravenous|iv) fluids]
      mechanism: [total body potassium, ketogenesis, lipolysis, hormone sensitive lipase, anion gap metabolic acidosis,
        (acetoacetate|ketone bodies|hydroxybutyrate), hmg coa (lyase|synthase), (extracellular|intracellular) (potassium|) shift,
        fatty acid oxidation, insulin deficiency]
    plan: IV fluids, potassium repletion and an infusion protocol until the anion gap closes. Hourly glucose. Find the precipitant.
    drugs: [regular insulin, potassium chloride]
    disposition: icu
  hyperosmolar_hyperglycemic_state:
    name: hyperosmolar hyperglycemic state
    synonyms: [(hyperosmolar hyperglycemic|hyperglycemic hyperosmolar) (nonketotic|non ketotic|) (state|syndrome|coma),
      hyperosmolar (nonketotic|non ketotic) (state|syndrome|coma|hyperglycemia), nonketotic hyperosmolar (coma|state|syndrome)]
    abbreviations: [HHS, HHNS, HONK]
    is_a: [diabetes_mellitus]
    icd10cm: E11.00
    also: [E11.01]
    course: acute
    days: 10
    leaves: [type_2_diabetes_mellitus]
    typical_age: [50, 95]
    symptom_days: [0, 21]
    specialties: [Endocrinology, Emergency_Medicine]
    requires: [hyperglycemia, diabetes_mellitus]
    findings:
      highly_suggestive: [high serum osmolality, hyperglycemia, confusion]
      commonly_seen: [type_2_diabetes_mellitus, polyuria, polydipsia, dry mucous membranes, lethargy, hypotension, tachycardia, high bun,
        altered_mental_status, somnolence, coma, dehydration, decreased_skin_turgor, elevated_creatinine]
      rules_out: [fruity_breath, kussmaul_respirations]
    pointers:
      treatment: [(normal|isotonic) saline, intravenous fluids]
      mechanism: [osmotic diuresis, hyperosmolality]
    plan: Aggressive IV fluids, electrolyte repletion and gradual glucose lowering. Find the precipitant.
    drugs: [regular insulin]
    disposition: icu
  hypoglycemia:
    name: hypoglycemia
    snomed: 302866003
    synonyms: [hypoglycemic (episode|event|attack|coma), low blood (sugar|glucose), (drug induced|fasting|reactive) hypoglycemia]
    icd10cm: E16.2
    course: acute
    days: 3
    rarity: common
    specialties: [Endocrinology, Emergency_Medicine]
    nonspecific: true
    findings:
      highly_suggestive: [symptoms_relieved_by_glucose]
      commonly_seen: [diaphoresis, tremor, palpitations, confusion, insulin, sulfonylurea, lightheadedness, seizure, fasting,
        poor_oral_intake, anxiety, loss_of_consciousness, pallor, altered_mental_status]
    pointers:
      test: [fingerstick, blood glucose]
      treatment: [dextrose, (intramuscular|im) glucagon, oral glucose]
      mechanism: [glycogenolysis]
    plan: Correct glucose at once and recheck every 15 minutes. Review medicines and meals for the cause.
    drugs: [dextrose]
  insulinoma:
    name: insulinoma
    snomed: 302822000
    synonyms: [insulin (secreting|producing) (tumor|adenoma), (pancreatic|) beta cell (tumor|adenoma)]
    icd10cm: D13.7
    course: chronic
    days: 90
    rarity: rare
    typical_age: [20, 75]
    symptom_days: [7, 1095]
    requires: [hypoglycemia, symptoms_relieved_by_glucose]
    findings:
      highly_suggestive: [high c-peptide, symptoms_relieved_by_glucose, high insulin, hypoglycemia, pancreatic_mass, high proinsulin]
      commonly_seen: [diaphoresis, confusion, palpitations, tremor, weight gain, somnolence, loss_of_consciousness, seizure, fatigue,
        altered_mental_status]
      rules_out: [low c-peptide, insulin, sulfonylurea]
    pointers:
      test: [72 hour fast, supervised fast, c peptide, 72 hour fasting]
      treatment: [diazoxide]
      lesion: [(beta|islet) cell (tumor|neoplasm)]
    plan: Refer for tumor localization and resection. Frequent meals meanwhile.
  factitious_hypoglycemia:
    name: factitious hypoglycemia
    synonyms: [(exogenous|surreptitious) insulin (use|administration|injection|abuse), surreptitious sulfonylurea use]
    icd10cm: E16.0
    also: [F68.10]
    course: acute
    rarity: rare
    typical_age: [15, 60]
    requires: [low c-peptide, high insulin, access_to_insulin, healthcare worker]
    findings:
      highly_suggestive: [low c-peptide, high insulin, hypoglycemia, access_to_insulin, healthcare worker]
      commonly_seen: [diaphoresis, confusion, tremor, palpitations, somnolence, altered_mental_status, seizure]
    pointers:
      test: [c peptide, sulfonylurea (screen|level)]
      mechanism: [exogenous insulin]
    plan: Correct and monitor glucose, remove access to hypoglycemic agents and request psychiatric assessment.
    drugs: [dextrose]
    disposition: admit
  diabetic_foot_ulcer:
    name: diabetic foot ulcer
    snomed: 371087003
    synonyms: [(neuropathic|diabetic) (foot|) ulcer, diabetic foot (infection|wound), mal perforans]
    icd10cm: E11.621
    course: acute
    days: 180
    leaves: [diabetes_mellitus]
    rarity: common
    typical_age: [40, 90]
    symptom_days: [7, 1095]
    specialties: [Endocrinology, General_Surgery]
    requires: [plantar_ulcer]
    complications: [osteomyelitis]
    findings:
      highly_suggestive: [plantar_ulcer, diabetes_mellitus]
      commonly_seen: [numbness, high hba1c, poor_wound_healing, peripheral neuropathy]
    pointers:
      test: [monofilament, probe to bone]
      treatment: [debridement, (offloading|off loading)]
    plan: Debridement, offloading and wound care. Assess perfusion and bone involvement, and optimize glucose.
  glucagonoma:
    name: glucagonoma
    snomed: 16424000
    synonyms: [glucagon (secreting|producing) tumor, (pancreatic|) alpha cell tumor]
    icd10cm: C25.4
    also: [D13.7, E16.8]
    course: chronic
    rarity: rare
    typical_age: [40, 80]
    specialties: [Endocrinology, Hematology_Oncology]
    requires: [necrolytic_migratory_erythema, pancreatic_mass, rash]
    findings:
      pathognomonic: [necrolytic_migratory_erythema]
      highly_suggestive: [pancreatic_mass]
      commonly_seen: [hyperglycemia, weight loss, diarrhea, deep vein thrombosis, depressed mood, angular_cheilitis, anemia,
        diabetes_mellitus, rash]
    pointers:
      lesion: [alpha cells]
      test: [glucagon]
      treatment: [octreotide]
    plan: Tumor localization and staging, nutrition support and surgical referral.
    drugs: [octreotide]
    keeps_drugs: true
  vipoma:
    name: VIPoma
    snomed: 253005002
    synonyms: [(verner morrison|wdha) syndrome, pancreatic cholera, (vip|vasoactive intestinal peptide) secreting tumor]
    icd10cm: C25.4
    also: [D13.7, E16.8]
    course: chronic
    rarity: rare
    typical_age: [30, 75]
    specialties: [Endocrinology, Gastroenterology, Hematology_Oncology]
    requires: [watery_diarrhea]
    findings:
      highly_suggestive: [watery_diarrhea, achlorhydria, pancreatic_mass, hypokalemia]
      commonly_seen: [flushing, dehydration, weight loss, hypercalcemia, hyperglycemia, muscle cramps, chronic_diarrhea,
        decreased_skin_turgor]
    pointers:
      test: [vasoactive intestinal (peptide|polypeptide), vip]
      treatment: [octreotide]
    plan: Replace fluid and potassium, localize the tumor and refer for resection.
    drugs: [octreotide]
    disposition: admit
    keeps_drugs: true
  somatostatinoma:
    name: somatostatinoma
    snomed: 253006001
    synonyms: [somatostatin (secreting|producing) tumor, delta cell tumor]
    icd10cm: C25.4
    also: [D13.7, E16.8]
    course: chronic
    rarity: rare
    typical_age: [40, 75]
    specialties: [Endocrinology, Gastroenterology, Hematology_Oncology]
    requires: [pancreatic_mass, steatorrhea]
    findings:
      highly_suggestive: [pancreatic_mass, steatorrhea, cholelithiasis, achlorhydria]
      commonly_seen: [hyperglycemia, diabetes_mellitus, weight loss, abdominal_pain]
    pointers:
      lesion: [(delta|d) cells]
      test: [somatostatin]
    plan: Tumor localization and staging, then surgical referral.
  hypothyroidism:
    name: hypothyroidism
    snomed: 40930008
    synonyms: [(primary|overt|acquired) hypothyroidism, hypothyroid, underactive thyroid]
    icd10cm: E03.9
    course: chronic
    rarity: common
    typical_age: [15, 90]
    symptom_days: [28, 1500]
    background: true
    risk_factors: [lithium, amiodarone, thyroidectomy, radioactive_iodine, neck_irradiation]
    complications: [myxedema_coma]
    findings:
      highly_suggestive: [high tsh, cold_intolerance, delayed_relaxation_of_reflexes, low free t4, coarse_hair, low t4]
      commonly_seen: [fatigue, weight gain, constipation, dry skin, bradycardia, hair loss, depressed mood, myxedematous_facies,
        periorbital_edema, nonpitting_edema, menorrhagia, goiter, hyporeflexia, failed_weight_loss_attempts, hoarseness, high ldl, myalgia,
        high creatine_kinase, hyponatremia, irregular_menses, memory loss, generalized_weakness, carpal tunnel syndrome, macroglossia,
        galactorrhea]
    pointers:
      test: [tsh, thyroid stimulating hormone, thyroid function]
      treatment: [levothyroxine, thyroxine]
      mechanism: [(elevated|increased) ... (ldl|low density lipoprotein), (decreased|reduced) ldl receptor, peripheral conversion,
        (elevated|increased|high) (serum|) (tsh|thyroid stimulating hormone)]
    plan: Thyroid hormone replacement. Recheck TSH in six to eight weeks.
    drugs: [levothyroxine]
    quiet: true
  hashimoto_thyroiditis:
    name: Hashimoto thyroiditis
    snomed: 21983002
    synonyms: [hashimoto (disease|), (chronic lymphocytic|autoimmune|chronic autoimmune) thyroiditis, autoimmune hypothyroidism]
    is_a: [hypothyroidism]
    icd10cm: E06.3
    course: chronic
    rarity: common
    typical_age: [12, 75]
    symptom_days: [28, 1500]
    organ: thyroid
    findings:
      highly_suggestive: [thyroid_peroxidase_antibody, hurthle_cells, high tsh, goiter]
      commonly_seen: [cold_intolerance, fatigue, weight gain, constipation, dry skin, low free t4, delayed_relaxation_of_reflexes,
        coarse_hair, bradycardia, type_1_diabetes_mellitus, vitiligo, celiac_disease]
    pointers:
      gene: [(hla|) dr5]
      antibody: [(thyroid|antithyroid) peroxidase, anti tpo, antimicrosomal, antithyroglobulin, thyroglobulin antibody]
      lesion: [hurthle, germinal centers, lymphocytic infiltrat(e|ion)]
      treatment: [levothyroxine]
      mechanism: [autoimmune ... thyroid, thyroid lymphoma]
    plan: Thyroid hormone replacement. Recheck TSH in six to eight weeks.
    drugs: [levothyroxine]
  subclinical_hypothyroidism:
    name: subclinical hypothyroidism
    snomed: 54823002
    icd10cm: E03.8
    also: [E02]
    course: chronic
    requires: [high tsh]
    findings:
      commonly_seen: [high tsh, fatigue, thyroid_peroxidase_antibody]
      rules_out: [low free t4]
    pointers:
      test: [repeat ... tsh]
    plan: Repeat thyroid tests in two to three months and check thyroid antibodies.
  congenital_hypothyroidism:
    name: congenital hypothyroidism
    snomed: 190268003
    synonyms: [cretinism, neonatal hypothyroidism, thyroid (dysgenesis|agenesis)]
    is_a: [hypothyroidism]
    icd10cm: E03.1
    course: congenital
    typical_age: [0, 1]
    specialties: [Endocrinology, Neonatology]
    findings:
      highly_suggestive: [macroglossia, umbilical_hernia, high tsh, hoarse_cry, large_fontanelle]
      commonly_seen: [hypotonia, jaundice, constipation, poor feeding, lethargy, myxedematous_facies, periorbital_edema, nonpitting_edema,
        dry skin, low free t4, abdominal_distension, coarse_facial_features, developmental delay, immigrant]
    pointers:
      test: [tsh, thyroid stimulating hormone]
      treatment: [levothyroxine]
      mechanism: [iodine deficiency, dyshormonogenesis]
    plan: Start hormone replacement without delay. Monitor thyroid tests, growth and development.
    drugs: [levothyroxine]
  myxedema_coma:
    name: myxedema coma
    synonyms: [myxedema crisis]
    is_a: [hypothyroidism]
    icd10cm: E03.5
    course: acute
    days: 21
    leaves: [hypothyroidism]
    rarity: rare
    typical_age: [50, 95]
    symptom_days: [0, 21]
    specialties: [Endocrinology, Emergency_Medicine]
    keeps_drugs: true
    requires: [confusion, lethargy, coma, altered_mental_status, somnolence]
    findings:
      highly_suggestive: [hypothermia, hypothyroidism, high tsh, delayed_relaxation_of_reflexes]
      commonly_seen: [bradycardia, hypotension, hyponatremia, hypoglycemia, myxedematous_facies, periorbital_edema, nonpitting_edema,
        confusion, dry skin, hypercapnia, bradypnea, altered_mental_status, somnolence]
    pointers:
      treatment: [levothyroxine, liothyronine]
    plan: Airway support, passive rewarming and IV hormone replacement with stress-dose steroid cover.
    drugs: [levothyroxine, hydrocortisone]
    disposition: icu
  euthyroid_sick_syndrome:
    name: euthyroid sick syndrome
    snomed: 237542005
    synonyms: [sick euthyroid (syndrome|), (nonthyroidal|non thyroidal) illness (syndrome|), low t3 syndrome]
    icd10cm: E07.81
    course: acute
    disposition: admit
    requires: [low t3]
    findings:
      highly_suggestive: [low t3]
      commonly_seen: [sepsis, mechanical ventilation, low free t4]
    pointers:
      test: [reverse t3]
      mechanism: [decreased ... conversion of t4, deiodinase]
    plan: Treat the underlying illness and repeat thyroid tests after recovery.
  hyperthyroidism:
    name: hyperthyroidism
    snomed: 34486009
    synonyms: [thyrotoxicosis, hyperthyroid, overactive thyroid, primary hyperthyroidism]
    icd10cm: E05.90
    course: chronic
    rarity: common
    typical_age: [15, 85]
    symptom_days: [14, 730]
    incompatible: [hypothyroidism, subclinical_hypothyroidism]
    complications: [thyroid_storm, atrial fibrillation, osteoporosis]
    findings:
      highly_suggestive: [low tsh, high free t4, heat_intolerance, lid_lag, weight_loss_despite_good_appetite, warm_moist_skin, high t4,
        high t3, high free_t3]
      commonly_seen: [palpitations, weight loss, tremor, tachycardia, anxiety, diaphoresis, diarrhea, hyperreflexia, goiter, insomnia,
        atrial fibrillation, increased_appetite, irregular_menses, proximal_muscle_weakness, hair loss, irritability, onycholysis]
    pointers:
      test: [tsh, thyroid stimulating hormone, thyroid function, radioactive iodine uptake]
      treatment: [methimazole, propylthiouracil, propranolol, radioactive iodine, (thionamide|carbimazole),
        (iodine|iodide) (organification|oxidation), thyroid peroxidase]
      mechanism: [(upregulation|increased|sensitivity) ... beta (1|) adrenergic receptors, basal metabolic rate]
    plan: Control adrenergic symptoms and establish the cause with antibodies or an uptake scan.
    drugs: [propranolol]
  graves_disease:
    name: Graves disease
    snomed: 353295004
    synonyms: [graves (hyperthyroidism|ophthalmopathy|orbitopathy|thyrotoxicosis), (diffuse toxic|toxic diffuse) goiter, basedow disease,
      thyroid eye disease]
    is_a: [hyperthyroidism]
    icd10cm: E05.00
    course: chronic
    rarity: common
    typical_age: [15, 65]
    symptom_days: [14, 730]
    complications: [thyroid_storm]
    findings:
      pathognomonic: [pretibial_myxedema, tsh_receptor_antibody]
      highly_suggestive: [proptosis, diffusely_increased_radioiodine_uptake, thyroid_bruit, low tsh, heat_intolerance, lid_lag]
      commonly_seen: [goiter, weight loss, palpitations, tremor, high free t4, tachycardia, anxiety, warm_moist_skin, diplopia,
        foreign_body_sensation, periorbital_edema, clubbing, nonpitting_edema, dry_eyes]
    pointers:
      antibody: [(tsh|thyrotropin|thyroid stimulating hormone) receptor, thyroid stimulating (immunoglobulin|antibody),
        (autoantibody|antibody) ... (stimulation|stimulating|activation|activating) ... receptor, stimulating (autoantibodies|antibodies)]
      treatment: [methimazole, propylthiouracil, radioactive iodine, inhibition of thyroid peroxidase]
      mechanism: [glycosaminoglycan, (orbital|retro orbital) fibroblasts]
      lesion: [scallop(ed|ing) ... colloid, (tall|crowded) ... follicular,
        (retroorbital|retro orbital|orbital) ... (infiltration|inflammation|tissue)]
    plan: Antithyroid therapy and symptom control. Recheck thyroid tests in four to six weeks and discuss definitive treatment.
    drugs: [methimazole, propranolol]
  toxic_multinodular_goiter:
    name: toxic multinodular goiter
    snomed: 26389007
    synonyms: [toxic nodular goiter, plummer disease]
    is_a: [hyperthyroidism, goiter]
    icd10cm: E05.20
    course: chronic
    typical_age: [50, 90]
    organ: thyroid
    findings:
      highly_suggestive: [patchy_radioiodine_uptake, low tsh, thyroid_nodule]
      commonly_seen: [goiter, high free t4, palpitations, weight loss, heat_intolerance, atrial fibrillation, neck_mass,
        neck_mass_moving_with_swallowing]
      rules_out: [proptosis, pretibial_myxedema]
    pointers:
      treatment: [radioactive iodine]
      mechanism: [(autonomous|hyperfunctioning) ... (nodules|follicular)]
      test: [(radionuclide|radioiodine|iodine 123) (scan|scanning), thyroid scintigraphy]
    plan: Control thyrotoxicosis, then radioiodine or surgery.
    drugs: [methimazole]
  toxic_thyroid_adenoma:
    name: toxic thyroid adenoma
    snomed: 73869005
    synonyms: [toxic (adenoma|nodule|thyroid nodule), (hyperfunctioning|autonomous) thyroid (adenoma|nodule)]
    is_a: [hyperthyroidism]
    icd10cm: E05.10
    course: chronic
    days: 365
    typical_age: [30, 75]
    organ: thyroid
    findings:
      pathognomonic: [hot_thyroid_nodule]
      highly_suggestive: [thyroid_nodule, low tsh]
      commonly_seen: [high free t4, palpitations, weight loss, heat_intolerance, tremor, neck_mass, neck_mass_moving_with_swallowing]
      rules_out: [proptosis, pretibial_myxedema]
    pointers:
      gene: [tsh receptor ... mutation]
      treatment: [radioactive iodine]
      test: [(radionuclide|radioiodine|iodine 123) (scan|scanning), thyroid scintigraphy]
    plan: Control thyrotoxicosis, then radioiodine or lobectomy.
    drugs: [methimazole]
  thyroid_storm:
    name: thyroid storm
    snomed: 29028009
    synonyms: [(thyrotoxic|thyroid) (crisis|storm)]
    is_a: [hyperthyroidism]
    icd10cm: E05.91
    also: [E05.01]
    course: acute
    days: 14
    leaves: [hyperthyroidism]
    rarity: rare
    symptom_days: [0, 7]
    specialties: [Endocrinology, Emergency_Medicine]
    requires: [hyperthyroidism, goiter, low tsh, proptosis, lid_lag, heat_intolerance]
    findings:
      highly_suggestive: [fever, hyperthyroidism, agitation, confusion]
      commonly_seen: [tachycardia, atrial fibrillation, diaphoresis, tremor, vomiting, diarrhea, goiter, low tsh, lid_lag, recent_surgery,
        altered_mental_status, graves_disease, proptosis, postpartum, high free t4]
    pointers:
      treatment: [propranolol, propylthiouracil, potassium iodide, lugol]
      mechanism: [peripheral conversion]
    plan: Cooling, IV fluids, rate control and staged blockade of hormone synthesis and release. Treat the precipitant.
    drugs: [propranolol, propylthiouracil, hydrocortisone]
    disposition: icu
  subacute_granulomatous_thyroiditis:
    name: subacute granulomatous thyroiditis
    snomed: 428041004
    synonyms: [(subacute|granulomatous|de quervain|viral|giant cell) thyroiditis]
    icd10cm: E06.1
    course: acute
    days: 120
    typical_age: [20, 60]
    symptom_days: [2, 60]
    organ: thyroid
    findings:
      highly_suggestive: [tender_thyroid, low_radioiodine_uptake, high esr]
      commonly_seen: [low tsh, high free t4, fever, neck pain, palpitations, upper respiratory infection, goiter, heat_intolerance,
        recent_viral_illness, tremor, high crp]
    pointers:
      lesion: [granulomatous inflammation, multinucleated giant cells]
      mechanism: [release of (preformed|stored) thyroid hormone]
    plan: Anti-inflammatory analgesia and symptom control. Follow thyroid tests until they normalize.
    drugs: [ibuprofen, propranolol]
  painless_thyroiditis:
    name: painless thyroiditis
    snomed: 361126006
    synonyms: [(silent|subacute lymphocytic) thyroiditis]
    icd10cm: E06.3
    also: [E06.2]
    course: acute
    typical_age: [20, 60]
    days: 180
    organ: thyroid
    requires: [low tsh, low_radioiodine_uptake]
    findings:
      highly_suggestive: [low_radioiodine_uptake, thyroid_peroxidase_antibody]
      commonly_seen: [low tsh, high free t4, goiter, palpitations, heat_intolerance]
      rules_out: [tender_thyroid]
    pointers:
      lesion: [lymphocytic infiltrat(e|ion)]
      mechanism: [release of (preformed|stored) thyroid hormone]
    plan: Symptom control. Follow thyroid tests for a hypothyroid phase.
    drugs: [propranolol]
  postpartum_thyroiditis:
    name: postpartum thyroiditis
    snomed: 52772002
    icd10cm: O90.5
    course: acute
    sex: F
    pregnancy: postpartum
    days: 270
    organ: thyroid
    specialties: [Endocrinology, Obstetrics_Gynecology]
    requires: [low tsh, high tsh, goiter]
    findings:
      highly_suggestive: [low_radioiodine_uptake, thyroid_peroxidase_antibody]
      commonly_seen: [low tsh, high free t4, goiter, palpitations, anxiety, fatigue, heat_intolerance]
    pointers:
      lesion: [lymphocytic infiltrat(e|ion)]
      mechanism: [release of (preformed|stored) thyroid hormone]
    plan: Symptom control. Repeat thyroid tests every six to eight weeks.
  riedel_thyroiditis:
    name: Riedel thyroiditis
    snomed: 190298005
    synonyms: [(fibrous|invasive fibrous) thyroiditis, riedel struma]
    icd10cm: E06.5
    course: chronic
    rarity: rare
    typical_age: [30, 65]
    organ: thyroid
    requires: [goiter, hard_fixed_thyroid]
    findings:
      highly_suggestive: [hard_fixed_thyroid]
      commonly_seen: [goiter, dysphagia, hoarseness, high tsh, dyspnea]
    pointers:
      lesion: [fibrous tissue, fibrosis ~ thyroid, igg4, collagen deposition, (dense|extensive) fibrosis, fibrous replacement]
    plan: Biopsy to exclude cancer, anti-inflammatory therapy and airway assessment.
    drugs: [prednisone]
  factitious_thyrotoxicosis:
    name: factitious thyrotoxicosis
    snomed: 4997005
    synonyms: [thyrotoxicosis factitia, (exogenous|factitious|iatrogenic) (hyperthyroidism|thyrotoxicosis),
      (exogenous|surreptitious) (thyroid hormone|levothyroxine|thyroxine) (use|intake|ingestion|abuse)]
    is_a: [hyperthyroidism]
    icd10cm: E05.40
    course: acute
    rarity: rare
    typical_age: [15, 60]
    requires: [low tsh, high free t4]
    findings:
      highly_suggestive: [low thyroglobulin, low_radioiodine_uptake]
      commonly_seen: [low tsh, high free t4, weight loss, palpitations, tremor, heat_intolerance, healthcare worker]
      rules_out: [goiter, proptosis]
    pointers:
      test: [thyroglobulin]
      mechanism: [exogenous thyroid hormone]
    plan: Stop exogenous hormone and repeat thyroid tests in six weeks.
  goiter:
    name: goiter
    snomed: 3716002
    synonyms: [(enlarged|enlargement|swollen) ~ thyroid, thyromegaly, (multinodular|nontoxic|simple|colloid) goiter]
    icd10cm: E04.9
    course: chronic
    organ: thyroid
    nonspecific: true
    findings:
      commonly_seen: [neck mass, dysphagia, hoarseness, thyroid_nodule, neck_mass_moving_with_swallowing]
    pointers:
      test: [thyroid (ultrasound|ultrasonography), tsh]
    plan: Check TSH and obtain a thyroid ultrasound.
    clues: [anterior neck (swelling|fullness)]
  iodine_deficiency:
    name: iodine deficiency
    synonyms: [(endemic|iodine deficiency) goiter, iodide deficiency]
    icd10cm: E01.8
    also: [E01.2, E61.8]
    course: acute
    days: 180
    rarity: rare
    symptom_days: [7, 1095]
    requires: [goiter]
    findings:
      highly_suggestive: [goiter]
      commonly_seen: [high tsh, low free t4, fatigue, weight gain, cold_intolerance]
    pointers:
      treatment: [iodized salt, iodine supplementation]
    plan: Dietary repletion and follow-up thyroid tests.
  thyroid_nodule:
    name: thyroid nodule
    snomed: 237495005
    synonyms: [(nodule|mass|lump) ... thyroid, thyroid (mass|lump), nodular thyroid, thyroid gland ... nodule, thyroid ... nodule]
    icd10cm: E04.1
    course: chronic
    rarity: common
    organ: thyroid
    findings:
      commonly_seen: [neck mass, dysphagia, hoarseness, goiter]
      highly_suggestive: [neck_mass_moving_with_swallowing]
    pointers:
      test: [fine needle, thyroid (ultrasound|ultrasonography|scintigraphy), tsh, (ultrasound|ultrasonography) ... (thyroid|neck),
        radionuclide (scan|scanning), thyroid stimulating hormone]
    plan: Check TSH and thyroid ultrasound. Aspirate if size or features warrant.
  follicular_thyroid_adenoma:
    name: follicular thyroid adenoma
    snomed: 255034006
    synonyms: [(follicular|thyroid) adenoma]
    icd10cm: D34
    course: chronic
    days: 180
    typical_age: [25, 70]
    organ: thyroid
    requires: [thyroid_nodule, neck mass]
    findings:
      commonly_seen: [thyroid_nodule, cold_thyroid_nodule, neck mass]
      rules_out: [thyroid_capsular_invasion]
    pointers:
      treatment: [thyroid lobectomy]
    plan: Diagnostic lobectomy to exclude invasion.
  thyroid_cancer:
    name: thyroid cancer
    snomed: 363478007
    synonyms: [thyroid (carcinoma|malignancy), (carcinoma|cancer) of thyroid]
    icd10cm: C73
    course: chronic
    specialties: [Endocrinology, Hematology_Oncology]
    requires: [thyroid_nodule, neck mass]
    risk_factors: [neck_irradiation, radiation_exposure]
    findings:
      highly_suggestive: [cold_thyroid_nodule]
      commonly_seen: [thyroid_nodule, cervical lymphadenopathy, hoarseness, dysphagia, neck mass]
    pointers:
      test: [fine needle]
      treatment: [thyroidectomy]
    plan: Refer for staging and thyroid surgery, with long-term endocrine follow-up.
  papillary_thyroid_carcinoma:
    name: papillary thyroid carcinoma
    snomed: 255029007
    synonyms: [papillary thyroid cancer, papillary (carcinoma|cancer) of thyroid, thyroid papillary carcinoma]
    is_a: [thyroid_cancer]
    icd10cm: C73
    course: chronic
    typical_age: [15, 65]
    specialties: [Endocrinology, Hematology_Oncology]
    requires: [thyroid_nodule, neck mass, orphan_annie_nuclei]
    risk_factors: [radiation therapy, neck_irradiation, radiation_exposure]
    findings:
      pathognomonic: [orphan_annie_nuclei]
      highly_suggestive: [psammoma bodies, cold_thyroid_nodule, thyroid_nodule, neck_irradiation]
      commonly_seen: [cervical lymphadenopathy, neck mass, hoarseness, radiation therapy]
    pointers:
      gene: [braf, ret ptc]
      lesion: [papillary carcinoma, orphan annie, psammoma, nuclear grooves, (ground glass|empty appearing) nuclei,
        (concentric|laminated|lamellated) calcifications, (clear|empty|grooved) nuclei]
      treatment: [thyroidectomy]
    plan: Neck ultrasound for nodal mapping, then thyroid surgery. Follow thyroglobulin.
    procedures: [thyroidectomy]
  follicular_thyroid_carcinoma:
    name: follicular thyroid carcinoma
    snomed: 255028004
    synonyms: [follicular thyroid cancer, follicular (carcinoma|cancer) of thyroid, follicular carcinoma]
    is_a: [thyroid_cancer]
    icd10cm: C73
    course: chronic
    typical_age: [35, 75]
    specialties: [Endocrinology, Hematology_Oncology]
    requires: [thyroid_nodule, neck mass]
    findings:
      highly_suggestive: [thyroid_capsular_invasion, cold_thyroid_nodule]
      commonly_seen: [thyroid_nodule, neck mass, bone pain, hoarseness]
    pointers:
      gene: [ras, pax8]
      lesion: [(capsular|vascular) invasion]
      mechanism: [hematogenous]
    plan: Thyroid surgery, then assess for radioiodine. Follow thyroglobulin.
    procedures: [thyroidectomy]
  medullary_thyroid_carcinoma:
    name: medullary thyroid carcinoma
    snomed: 255032005
    synonyms: [medullary thyroid cancer, medullary (carcinoma|cancer) of thyroid, thyroid medullary carcinoma]
    is_a: [thyroid_cancer]
    icd10cm: C73
    course: chronic
    rarity: rare
    specialties: [Endocrinology, Hematology_Oncology]
    risk_factors: [multiple_endocrine_neoplasia_type_2a, multiple_endocrine_neoplasia_type_2b]
    findings:
      highly_suggestive: [high calcitonin, amyloid_stroma, thyroid_nodule, ret_mutation]
      commonly_seen: [diarrhea, flushing, neck mass, cervical lymphadenopathy, pheochromocytoma, family_history_of_endocrine_tumors]
    pointers:
      gene: [ret]
      lesion: [parafollicular, c cells, amyloid, medullary carcinoma]
      test: [calcitonin]
    plan: RET testing and exclusion of pheochromocytoma, then total thyroidectomy.
    procedures: [thyroidectomy]
  anaplastic_thyroid_carcinoma:
    name: anaplastic thyroid carcinoma
    snomed: 255031003
    synonyms: [(anaplastic|undifferentiated) thyroid (cancer|carcinoma), anaplastic carcinoma (of thyroid|)]
    is_a: [thyroid_cancer]
    icd10cm: C73
    course: chronic
    rarity: rare
    typical_age: [60, 95]
    specialties: [Endocrinology, Hematology_Oncology]
    life_changing: true
    requires: [thyroid_nodule, neck mass, rapidly_enlarging_neck_mass, goiter]
    findings:
      highly_suggestive: [rapidly_enlarging_neck_mass, hard_fixed_thyroid]
      commonly_seen: [hoarseness, dysphagia, dyspnea, weight loss, stridor]
    pointers:
      lesion: [pleomorphic ... cells]
    plan: Assess the airway, biopsy and stage urgently. Oncology and goals-of-care discussion.
    disposition: admit
  hyperparathyroidism:
    name: hyperparathyroidism
    snomed: 66999008
    synonyms: [overactive parathyroid]
    icd10cm: E21.3
    course: chronic
    requires: [high pth, hypercalcemia, subperiosteal_bone_resorption]
    findings:
      highly_suggestive: [high pth, subperiosteal_bone_resorption]
      commonly_seen: [hypercalcemia, bone pain, nephrolithiasis, high alkaline phosphatase]
    pointers:
      test: [parathyroid hormone, pth]
    plan: Check calcium, phosphate, vitamin levels and kidney function to establish the type.
  primary_hyperparathyroidism:
    name: primary hyperparathyroidism
    snomed: 36348003
    synonyms: [parathyroid adenoma, adenoma of parathyroid]
    is_a: [hyperparathyroidism]
    icd10cm: E21.0
    also: [D35.1]
    course: chronic
    days: 365
    rarity: common
    typical_age: [35, 85]
    incompatible: [hypoparathyroidism]
    requires: [hypercalcemia, high pth, subperiosteal_bone_resorption]
    complications: [nephrolithiasis, osteoporosis]
    findings:
      highly_suggestive: [high pth, hypercalcemia, hypophosphatemia, subperiosteal_bone_resorption]
      commonly_seen: [nephrolithiasis, constipation, bone pain, fatigue, polyuria, abdominal_pain, depressed mood,
        high alkaline phosphatase, hypercalciuria, osteoporosis, flank pain, peptic_ulcer_disease, weakness]
      rules_out: [low pth, hypocalcemia]
    pointers:
      lesion: [chief cell, subperiosteal]
      test: [sestamibi, parathyroid hormone, pth]
      treatment: [parathyroidectomy, cinacalcet]
      mechanism: [rank(l| ligand), (increased|elevated) (serum|) (pth|parathyroid hormone), (decreased|reduced) ... phosphate reabsorption,
        osteoclast]
    plan: Keep hydrated, assess bone density and kidneys, and refer for parathyroidectomy if criteria are met.
  secondary_hyperparathyroidism:
    name: secondary hyperparathyroidism
    snomed: 91478007
    synonyms: [renal hyperparathyroidism]
    is_a: [hyperparathyroidism]
    icd10cm: N25.81
    also: [E21.1]
    course: chronic
    specialties: [Endocrinology, Nephrology]
    requires: [chronic kidney disease, vitamin_d_deficiency, hemodialysis, high creatinine]
    findings:
      highly_suggestive: [high pth, hyperphosphatemia, hypocalcemia, chronic kidney disease]
      commonly_seen: [bone pain, high creatinine, high alkaline phosphatase, subperiosteal_bone_resorption]
      rules_out: [hypercalcemia]
    pointers:
      treatment: [sevelamer, phosphate binder, calcitriol, cinacalcet]
      mechanism: [phosphate retention, 1 alpha hydroxyl(ase|ation), decreased ... calcitriol]
    plan: Correct phosphate and vitamin status. Follow calcium, phosphate and PTH.
    drugs: [calcitriol]
  tertiary_hyperparathyroidism:
    name: tertiary hyperparathyroidism
    snomed: 78200003
    is_a: [hyperparathyroidism]
    icd10cm: E21.2
    course: chronic
    rarity: rare
    specialties: [Endocrinology, Nephrology]
    requires: [chronic kidney disease, hemodialysis, kidney transplant]
    findings:
      highly_suggestive: [high pth, hypercalcemia, chronic kidney disease]
      commonly_seen: [bone pain, hyperphosphatemia, high alkaline phosphatase, hemodialysis]
    pointers:
      treatment: [parathyroidectomy]
      mechanism: [autonomous ... (parathyroid|pth)]
    plan: Lower calcium and refer for parathyroidectomy.
    drugs: [cinacalcet]
  familial_hypocalciuric_hypercalcemia:
    name: familial hypocalciuric hypercalcemia
    snomed: 237885008
    synonyms: [familial benign hypercalcemia]
    abbreviations: [FHH]
    icd10cm: E83.52
    course: chronic
    rarity: rare
    requires: [hypercalcemia]
    findings:
      highly_suggestive: [low urine calcium, hypercalcemia]
      commonly_seen: [high pth]
    pointers:
      gene: [calcium sensing receptor, casr]
    plan: Reassurance and family screening. Parathyroid surgery is not indicated.
  hypoparathyroidism:
    name: hypoparathyroidism
    snomed: 36976004
    synonyms: [(primary|autoimmune|idiopathic) hypoparathyroidism]
    icd10cm: E20.9
    course: chronic
    requires: [hypocalcemia, chvostek_sign, carpopedal_spasm, perioral_paresthesia, low pth]
    findings:
      highly_suggestive: [low pth, chvostek_sign, carpopedal_spasm, perioral_paresthesia]
      commonly_seen: [hypocalcemia, hyperphosphatemia, muscle cramps, paresthesia, prolonged qt, seizure, thyroidectomy, muscle_spasm]
      rules_out: [high pth]
    pointers:
      treatment: [calcium gluconate, calcitriol]
      mechanism: [(removal|injury|damage|resection) ... parathyroid, decreased (pth|parathyroid hormone)]
    plan: Supplement to a low-normal serum calcium. Monitor magnesium and urinary calcium.
    drugs: [calcium carbonate, calcitriol]
  pseudohypoparathyroidism:
    name: pseudohypoparathyroidism
    snomed: 58976002
    synonyms: [albright hereditary osteodystrophy, pseudo hypoparathyroidism]
    icd10cm: E20.1
    course: congenital
    rarity: rare
    typical_age: [1, 25]
    requires: [hypocalcemia, short_fourth_and_fifth_metacarpals]
    findings:
      highly_suggestive: [short_fourth_and_fifth_metacarpals, high pth, hypocalcemia]
      commonly_seen: [hyperphosphatemia, short_stature, obesity, carpopedal_spasm, developmental delay, moon_facies]
      rules_out: [thyroidectomy, chronic kidney disease]
    pointers:
      gene: [gnas(1|)]
      mechanism: [resistance to (pth|parathyroid hormone), (pth|end organ) resistance, gs (protein|alpha)]
    plan: Supplement to normalize calcium. Screen for other hormone resistance.
    drugs: [calcium carbonate, calcitriol]
  cushing_syndrome:
    name: Cushing syndrome
    snomed: 47270006
    synonyms: [hypercortisolism, (cortisol|glucocorticoid) excess, cortisol (secreting|producing) (adrenal|) (adenoma|tumor)]
    icd10cm: E24.9
    also: [E24.2]
    course: chronic
    days: 365
    symptom_days: [28, 1500]
    risk_factors: [glucocorticoid]
    complications: [osteoporosis, diabetes_mellitus]
    findings:
      highly_suggestive: [moon_facies, buffalo_hump, purple_striae, high cortisol, cortisol_not_suppressed_by_low_dose_dexamethasone,
        thin_limbs, high urine_cortisol]
      commonly_seen: [central_obesity, weight gain, hypertension, easy bruising, proximal muscle weakness, hyperglycemia, hirsutism,
        thin_skin, acne, hypokalemia, ecchymosis, irregular_menses, obesity, insomnia_symptom, depressed_mood, weakness,
        elevated_blood_pressure, fatigue, decreased_libido, osteoporosis, poor_wound_healing, systemic_corticosteroid]
    pointers:
      lesion: [zona fasciculata, adrenal (adenoma|atrophy)]
      test: [dexamethasone suppression, (urine|urinary|salivary) (free|) cortisol, 24 hour ... cortisol,
        (acth|adrenocorticotropic hormone) (level|concentration|measurement)]
      treatment: [ketoconazole, metyrapone]
      mechanism: [(decreased|reduced|low) bone (mineral|) density, (increased|elevated|excess) (serum|) cortisol,
        exogenous (steroid|glucocorticoid|corticosteroid)]
    plan: Endocrine referral to find and treat the source of the excess. Control blood pressure and glucose, and protect bone.
  cushing_disease:
    name: Cushing disease
    snomed: 254958004
    synonyms: [(acth|corticotropin) (secreting|producing) pituitary (adenoma|tumor|microadenoma), corticotroph adenoma,
      pituitary cushing syndrome]
    is_a: [cushing_syndrome]
    icd10cm: E24.0
    course: chronic
    days: 365
    rarity: rare
    typical_age: [20, 60]
    symptom_days: [28, 1500]
    incompatible: [primary_adrenal_insufficiency]
    requires: [moon_facies, buffalo_hump, purple_striae, high cortisol, central_obesity]
    findings:
      highly_suggestive: [cortisol_suppressed_by_high_dose_dexamethasone, high acth, sellar_mass, high cortisol]
      commonly_seen: [moon_facies, purple_striae, buffalo_hump, weight gain, hypertension, easy bruising, hyperglycemia]
      rules_out: [low acth]
    pointers:
      lesion: [pituitary (adenoma|microadenoma), bilateral adrenal hyperplasia]
      test: [petrosal sinus, (pituitary|brain) mri]
      treatment: [transsphenoidal]
    plan: Pituitary MRI and referral for transsphenoidal resection.
  ectopic_acth_syndrome:
    name: ectopic ACTH syndrome
    snomed: 626004
    synonyms: [(ectopic|paraneoplastic) (acth|adrenocorticotropic hormone|corticotropin) (secretion|production),
      paraneoplastic cushing syndrome]
    is_a: [cushing_syndrome]
    icd10cm: E24.3
    course: chronic
    rarity: rare
    typical_age: [45, 85]
    specialties: [Endocrinology, Hematology_Oncology]
    life_changing: true
    requires: [high acth, high cortisol, moon_facies, purple_striae]
    findings:
      highly_suggestive: [high acth, lung mass, high cortisol]
      commonly_seen: [generalized_hyperpigmentation, hypokalemia, hypertension, smoking, proximal muscle weakness, hyperglycemia,
        moon_facies]
      rules_out: [cortisol_suppressed_by_high_dose_dexamethasone, low acth]
    pointers:
      test: [(ct|computed tomography) ~ chest]
    plan: Locate the source tumor, lower cortisol and correct potassium.
    drugs: [ketoconazole]
  nelson_syndrome:
    name: Nelson syndrome
    snomed: 43019009
    icd10cm: E24.1
    course: chronic
    rarity: rare
    requires: [adrenalectomy]
    findings:
      highly_suggestive: [adrenalectomy, generalized_hyperpigmentation, sellar_mass]
      commonly_seen: [headache, bitemporal hemianopia, high acth, cushing_syndrome]
    pointers:
      treatment: [transsphenoidal]
    plan: Pituitary MRI, visual fields and neurosurgical referral.
  adrenal_insufficiency:
    name: adrenal insufficiency
    snomed: 237785004
    synonyms: [(adrenocortical|adrenal) (insufficiency|failure), hypoadrenalism, hypocortisolism]
    icd10cm: E27.40
    course: chronic
    complications: [adrenal_crisis]
    findings:
      highly_suggestive: [low cortisol, failed_cosyntropin_test]
      commonly_seen: [fatigue, weight loss, hypotension, hyponatremia, nausea, orthostatic hypotension, hypoglycemia, anorexia]
    pointers:
      test: [cosyntropin, (acth|corticotropin) stimulation, morning cortisol]
      treatment: [hydrocortisone]
    plan: Hormone replacement, sick-day rules and a medical alert bracelet.
    drugs: [hydrocortisone]
    keeps_drugs: true
  primary_adrenal_insufficiency:
    name: primary adrenal insufficiency
    snomed: 373662000
    synonyms: [addison (disease|), autoimmune adrenalitis, primary adrenocortical insufficiency]
    is_a: [adrenal_insufficiency]
    icd10cm: E27.1
    course: chronic
    typical_age: [15, 70]
    symptom_days: [14, 730]
    complications: [adrenal_crisis]
    findings:
      highly_suggestive: [generalized_hyperpigmentation, salt_craving, low cortisol, high acth, hyperkalemia]
      commonly_seen: [hyponatremia, fatigue, weight loss, hypotension, orthostatic hypotension, nausea, abdominal_pain, hypoglycemia,
        vitiligo, eosinophilia, hyperpigmentation, weakness, generalized_weakness, dizziness, presyncope, vomiting, hashimoto_thyroiditis,
        tuberculosis, low aldosterone, high renin]
      pathognomonic: [adrenal_antibodies]
    pointers:
      test: [cosyntropin, (acth|corticotropin|adrenocorticotropic hormone) stimulation]
      treatment: [fludrocortisone, hydrocortisone]
      mechanism: [autoimmune ... adrenal, (pomc|proopiomelanocortin|pro opiomelanocortin), melanocyte stimulating hormone]
    plan: Glucocorticoid and mineralocorticoid replacement, sick-day rules and a medical alert bracelet.
    drugs: [hydrocortisone, fludrocortisone]
    keeps_drugs: true
  secondary_adrenal_insufficiency:
    name: secondary adrenal insufficiency
    snomed: 16685009
    synonyms: [(central|tertiary|glucocorticoid induced|steroid induced) adrenal insufficiency, acth deficiency, adrenal suppression]
    is_a: [adrenal_insufficiency]
    icd10cm: E27.49
    also: [E27.3]
    course: chronic
    requires: [glucocorticoid, low acth, sellar_mass, steroid_withdrawal]
    findings:
      highly_suggestive: [low acth, low cortisol, steroid_withdrawal]
      commonly_seen: [glucocorticoid, fatigue, hypotension, hyponatremia, hypoglycemia, weight loss, moon_facies]
      rules_out: [generalized_hyperpigmentation, high acth]
    pointers:
      test: [metyrapone]
      mechanism: [suppression of ... (hypothalamic|hpa), (decreased|low|suppressed) (corticotropin releasing|crh|acth),
        adrenal (cortical|) atrophy, atrophy ... adrenal]
    plan: Hormone replacement and sick-day rules. Assess the other pituitary axes.
    drugs: [hydrocortisone]
    keeps_drugs: true
  adrenal_crisis:
    name: adrenal crisis
    snomed: 24867002
    synonyms: [(addisonian|acute adrenal) crisis, acute adrenal insufficiency]
    is_a: [adrenal_insufficiency]
    icd10cm: E27.2
    course: acute
    days: 10
    leaves: [adrenal_insufficiency]
    symptom_days: [0, 7]
    specialties: [Endocrinology, Emergency_Medicine]
    keeps_drugs: true
    requires: [hypotension]
    findings:
      highly_suggestive: [adrenal_insufficiency, generalized_hyperpigmentation, low cortisol, steroid_withdrawal,
        hypotension_refractory_to_fluids, hypoglycemia, systemic_corticosteroid]
      commonly_seen: [hypotension, vomiting, abdominal_pain, hyponatremia, hyperkalemia, glucocorticoid, fever, confusion, moon_facies,
        presyncope, weakness, tachycardia, recent_surgery, altered_mental_status]
    pointers:
      treatment: [hydrocortisone, stress dose, intravenous (dexamethasone|corticosteroids|glucocorticoids)]
      mechanism: [(decreased|low|suppressed) (corticotropin releasing|crh|acth), adrenal (cortical|) atrophy, atrophy ... adrenal]
    plan: Immediate stress-dose steroid and IV fluids. Correct glucose and treat the precipitant.
    drugs: [hydrocortisone]
    disposition: icu
  primary_hyperaldosteronism:
    name: primary hyperaldosteronism
    snomed: 190507007
    synonyms: [primary aldosteronism, conn (syndrome|disease), aldosteronoma, aldosterone (producing|secreting) (adrenal|) (adenoma|tumor),
      hyperaldosteronism]
    icd10cm: E26.09
    also: [E26.01]
    course: chronic
    typical_age: [25, 65]
    specialties: [Endocrinology, Nephrology]
    incompatible: [primary_adrenal_insufficiency]
    requires: [hypertension, high systolic blood pressure, high aldosterone]
    findings:
      highly_suggestive: [high aldosterone, low renin, hypokalemia, adrenal_mass]
      commonly_seen: [hypertension, metabolic alkalosis, muscle weakness, headache, high bicarbonate, muscle cramps, polyuria,
        elevated_blood_pressure, hypernatremia, u_waves, fatigue]
      rules_out: [high renin, low aldosterone]
      pathognomonic: [high aldosterone_renin_ratio]
    pointers:
      lesion: [zona glomerulosa]
      test: [aldosterone ... renin, adrenal (vein|venous) sampling, saline (infusion|suppression)]
      treatment: [spironolactone, eplerenone, (aldosterone|mineralocorticoid) (receptor|) antagonist]
      mechanism: [aldosterone escape, (decreased|low|suppressed) (plasma|serum|) renin, (increased|elevated) (plasma|serum|) aldosterone]
    plan: Correct potassium and control blood pressure. Adrenalectomy if the source is unilateral.
    drugs: [spironolactone]
  secondary_hyperaldosteronism:
    name: secondary hyperaldosteronism
    snomed: 67805000
    synonyms: [secondary aldosteronism]
    icd10cm: E26.1
    course: chronic
    rarity: rare
    nonspecific: true
    specialties: [Endocrinology, Nephrology]
    requires: [high renin]
    findings:
      highly_suggestive: [high renin, high aldosterone]
      commonly_seen: [hypokalemia, hypertension, metabolic alkalosis, edema]
    pointers:
      lesion: [juxtaglomerular]
    plan: Find the cause of renin excess and correct potassium.
  pheochromocytoma:
    name: pheochromocytoma
    snomed: 302835009
    synonyms: [paraganglioma, catecholamine (secreting|producing) tumor]
    icd10cm: D35.00
    course: chronic
    days: 180
    rarity: uncommon
    typical_age: [15, 65]
    symptom_days: [7, 1095]
    risk_factors: [multiple_endocrine_neoplasia_type_2a, neurofibromatosis type 1]
    findings:
      pathognomonic: [high metanephrines, high urine_metanephrines]
      highly_suggestive: [paroxysmal_hypertension, adrenal_mass, high urine_vma]
      commonly_seen: [headache, palpitations, diaphoresis, hypertension, tachycardia, pallor, anxiety, tremor, hyperglycemia,
        elevated_blood_pressure, weight_loss, neurofibromatosis type 1]
    pointers:
      lesion: [chromaffin, adrenal medulla]
      test: [metanephrine, vanillylmandelic, (urine|urinary|plasma) catecholamines]
      treatment: [phenoxybenzamine, alpha (adrenergic|) (blockade|blocker|antagonist), phentolamine, metyrosine, irreversible ... alpha,
        adrenalectomy]
      mechanism: [catecholamine, tyrosine hydroxylase, (phenylethanolamine|pnmt), chromogranin]
    plan: Alpha blockade before any beta blockade, volume repletion, then resection. Offer genetic testing.
    drugs: [phenoxybenzamine]
  neuroblastoma:
    name: neuroblastoma
    snomed: 432328008
    synonyms: [adrenal neuroblastoma, ganglioneuroblastoma]
    icd10cm: C74.90
    course: chronic
    rarity: rare
    age: [0, 25]
    typical_age: [0, 6]
    specialties: [Endocrinology, Hematology_Oncology]
    findings:
      highly_suggestive: [opsoclonus, homer wright rosettes, adrenal_mass, abdominal_mass_crossing_the_midline, high vma,
        posterior_mediastinal_mass, periorbital ecchymosis]
      commonly_seen: [abdominal_mass, weight loss, hypertension, bone pain, myoclonus, irritability, proptosis, horner syndrome, ptosis,
        miosis, poor_weight_gain, ataxia]
    pointers:
      gene: [(n myc|mycn|nmyc), 1p deletion, short arm of chromosome 1]
      lesion: [homer wright, neural crest, small round blue, bombesin]
      test: [homovanillic, vanillylmandelic, mibg]
    plan: Pediatric oncology referral for staging and risk-based treatment.
    disposition: admit
  adrenocortical_carcinoma:
    name: adrenocortical carcinoma
    snomed: 255035007
    synonyms: [adrenal (cortical|) (carcinoma|cancer)]
    icd10cm: C74.00
    course: chronic
    rarity: rare
    specialties: [Endocrinology, Hematology_Oncology]
    requires: [adrenal_mass, abdominal_mass]
    findings:
      highly_suggestive: [adrenal_mass, virilization, high dheas]
      commonly_seen: [hirsutism, high cortisol, abdominal_pain, weight loss, hypertension, abdominal_mass]
    pointers:
      treatment: [mitotane]
    plan: Hormonal evaluation and staging. Refer for resection.
  congenital_adrenal_hyperplasia:
    name: congenital adrenal hyperplasia
    snomed: 237751000
    synonyms: [adrenogenital syndrome]
    abbreviations: [CAH]
    icd10cm: E25.0
    course: congenital
    typical_age: [0, 25]
    specialties: [Endocrinology, Medical_Genetics]
    findings:
      highly_suggestive: [ambiguous_genitalia, high 17-hydroxyprogesterone, virilization]
      commonly_seen: [hyponatremia, hyperkalemia, vomiting, early_pubic_hair, advanced_bone_age, hirsutism, dehydration]
    pointers:
      test: [17 hydroxyprogesterone]
      treatment: [hydrocortisone]
    plan: Hormone replacement with stress dosing. Monitor growth, electrolytes and adrenal androgens.
    drugs: [hydrocortisone]
    keeps_drugs: true
  cah_21_hydroxylase_deficiency:
    name: 21-hydroxylase deficiency
    snomed: 124221007
    synonyms: [21 (alpha|beta) hydroxylase deficiency, deficiency of 21 (alpha|) hydroxylase,
      (salt wasting|nonclassic|nonclassical|late onset|classic) congenital adrenal hyperplasia]
    is_a: [congenital_adrenal_hyperplasia]
    icd10cm: E25.0
    course: congenital
    typical_age: [0, 25]
    specialties: [Endocrinology, Medical_Genetics, Neonatology]
    findings:
      highly_suggestive: [high 17-hydroxyprogesterone, ambiguous_genitalia, virilization]
      commonly_seen: [hyponatremia, hyperkalemia, hypotension, vomiting, dehydration, early_pubic_hair, advanced_bone_age, hirsutism,
        hypoglycemia, irregular_menses, acne, poor_feeding, high renin, lethargy]
    pointers:
      gene: [cyp21a2]
      enzyme: [21 (alpha|) hydroxylase]
      test: [17 hydroxyprogesterone]
      treatment: [fludrocortisone]
    plan: Hormone replacement with stress dosing. Monitor growth, electrolytes and adrenal androgens.
    drugs: [hydrocortisone, fludrocortisone]
    keeps_drugs: true
  cah_11_beta_hydroxylase_deficiency:
    name: 11-beta-hydroxylase deficiency
    snomed: 124214007
    synonyms: [11 hydroxylase deficiency, deficiency of 11 (beta|) hydroxylase]
    is_a: [congenital_adrenal_hyperplasia]
    icd10cm: E25.0
    course: congenital
    rarity: rare
    typical_age: [0, 20]
    specialties: [Endocrinology, Medical_Genetics]
    requires: [ambiguous_genitalia, virilization, early_pubic_hair, hirsutism]
    findings:
      highly_suggestive: [ambiguous_genitalia, virilization, hypertension]
      commonly_seen: [hypokalemia, low renin, early_pubic_hair, advanced_bone_age, acne, elevated_blood_pressure]
    pointers:
      enzyme: [11 (beta|) hydroxylase]
      test: [deoxycorticosterone, 11 deoxycortisol]
    plan: Hormone replacement with stress dosing. Monitor blood pressure and growth.
    drugs: [hydrocortisone]
    keeps_drugs: true
  cah_17_alpha_hydroxylase_deficiency:
    name: 17-alpha-hydroxylase deficiency
    snomed: 124220008
    synonyms: [17 hydroxylase deficiency, deficiency of 17 (alpha|) hydroxylase]
    is_a: [congenital_adrenal_hyperplasia]
    icd10cm: E25.0
    also: [E25.8]
    course: congenital
    rarity: rare
    typical_age: [0, 22]
    specialties: [Endocrinology, Medical_Genetics]
    incompatible: [pregnancy]
    requires: [absent_secondary_sexual_characteristics, amenorrhea, ambiguous_genitalia]
    findings:
      highly_suggestive: [absent_secondary_sexual_characteristics, hypertension, hypokalemia]
      commonly_seen: [amenorrhea, ambiguous_genitalia, low renin, sparse_body_hair, low cortisol, elevated_blood_pressure]
    pointers:
      gene: [cyp17a1]
      enzyme: [17 (alpha|) hydroxylase]
    plan: Adrenal and sex hormone replacement. Monitor blood pressure and potassium.
    drugs: [hydrocortisone]
    keeps_drugs: true
  pituitary_adenoma:
    name: pituitary adenoma
    snomed: 254956000
    synonyms: [pituitary (macroadenoma|microadenoma|tumor|neoplasm), (nonfunctioning|nonfunctional) pituitary adenoma,
      adenoma of (anterior|) pituitary]
    icd10cm: D35.2
    course: chronic
    typical_age: [20, 80]
    specialties: [Endocrinology, Neurology]
    complications: [pituitary_apoplexy, hypopituitarism]
    findings:
      highly_suggestive: [sellar_mass, bitemporal hemianopia]
      commonly_seen: [headache, decreased libido, amenorrhea, fatigue, high prolactin, vision_loss, visual_field_defect, blurred vision]
    pointers:
      lesion: [optic chiasm]
      test: [(pituitary|brain) mri, mri ... (brain|head|pituitary), (brain|pituitary|head) mri, magnetic resonance ... (brain|pituitary)]
      treatment: [transsphenoidal]
    plan: Pituitary hormone panel, MRI and formal visual fields.
  prolactinoma:
    name: prolactinoma
    snomed: 134209002
    synonyms: [prolactin (secreting|producing) (pituitary|) (adenoma|tumor|macroadenoma|microadenoma), lactotroph adenoma,
      (micro|macro)prolactinoma]
    is_a: [pituitary_adenoma]
    icd10cm: D35.2
    course: chronic
    rarity: common
    typical_age: [18, 60]
    symptom_days: [28, 1500]
    findings:
      highly_suggestive: [galactorrhea, high prolactin, sellar_mass, bitemporal hemianopia, amenorrhea]
      commonly_seen: [headache, decreased libido, infertility, erectile dysfunction, irregular menses, gynecomastia, nipple_discharge,
        vision_loss, visual_field_defect, osteoporosis, vaginal dryness]
      rules_out: [antipsychotic]
    pointers:
      lesion: [lactotroph]
      test: [prolactin, mri ... (brain|head|pituitary), (brain|pituitary|head) mri, magnetic resonance ... (brain|pituitary)]
      treatment: [cabergoline, bromocriptine, dopamine (receptor|) agonist, dopamine, (d2|dopaminergic)]
      mechanism: [(inhibition|suppression) of (gnrh|gonadotropin releasing)]
    plan: Medical therapy first. Follow prolactin, pituitary MRI and visual fields.
    drugs: [cabergoline]
  hyperprolactinemia:
    name: hyperprolactinemia
    snomed: 237662005
    synonyms: [(elevated|increased|high) (serum|) prolactin]
    icd10cm: E22.1
    course: chronic
    nonspecific: true
    findings:
      highly_suggestive: [galactorrhea]
      commonly_seen: [amenorrhea, decreased libido, infertility, gynecomastia, antipsychotic, metoclopramide, nipple_discharge, psychosis,
        schizophrenia, irregular_menses]
    pointers:
      test: [prolactin]
      mechanism: [tuberoinfundibular]
    plan: Review medicines, exclude pregnancy and hypothyroidism, and image the pituitary if unexplained.
  acromegaly:
    name: acromegaly
    snomed: 74107003
    synonyms: [(growth hormone|gh) (secreting|producing) (pituitary|) (adenoma|tumor), somatotroph adenoma, growth hormone excess]
    icd10cm: E22.0
    course: chronic
    rarity: rare
    typical_age: [25, 70]
    symptom_days: [60, 5000]
    complications: [diabetes_mellitus, carpal tunnel syndrome]
    findings:
      highly_suggestive: [enlarging_hands_and_feet, prognathism, high igf-1, coarse facial features, high growth_hormone_level,
        frontal bossing]
      commonly_seen: [headache, diaphoresis, macroglossia, arthralgia, hypertension, hyperglycemia, carpal tunnel syndrome,
        bitemporal hemianopia, sellar_mass, obstructive_sleep_apnea, skin_tags, diabetes_mellitus, snoring, erectile dysfunction,
        left ventricular hypertrophy]
    pointers:
      test: [igf 1, insulin like growth factor, (oral|) glucose (suppression|tolerance)]
      treatment: [octreotide, pegvisomant, transsphenoidal, somatostatin analog, lanreotide]
      mechanism: [growth hormone, somatotroph, (jak|janus kinase), somatomedin]
    plan: Refer for pituitary surgery and follow IGF-1. Screen for diabetes, sleep apnea and heart disease.
  pituitary_gigantism:
    name: pituitary gigantism
    snomed: 86073008
    synonyms: [gigantism]
    icd10cm: E22.0
    course: chronic
    rarity: rare
    age: [0, 25]
    typical_age: [3, 18]
    requires: [tall_stature, high igf-1]
    findings:
      highly_suggestive: [tall_stature, high igf-1, enlarging_hands_and_feet]
      commonly_seen: [headache, prognathism, diaphoresis, sellar_mass]
    pointers:
      test: [igf 1, insulin like growth factor]
      mechanism: [growth hormone]
    plan: Confirm hormone excess, obtain pituitary MRI and refer for resection.
  hypopituitarism:
    name: hypopituitarism
    snomed: 74728003
    synonyms: [panhypopituitarism, (anterior|) pituitary (insufficiency|failure)]
    icd10cm: E23.0
    course: chronic
    findings:
      highly_suggestive: [low acth, low lh, low fsh]
      commonly_seen: [fatigue, cold_intolerance, amenorrhea, decreased libido, sparse_body_hair, low cortisol, low free t4, low tsh,
        sellar_mass, hypotension]
    pointers:
      treatment: [hormone replacement]
    plan: Replace deficient hormones, adrenal before thyroid. Sick-day rules and endocrine follow-up.
    drugs: [hydrocortisone, levothyroxine]
    keeps_drugs: true
  sheehan_syndrome:
    name: Sheehan syndrome
    snomed: 290653008
    synonyms: [postpartum (pituitary necrosis|hypopituitarism|pituitary infarction)]
    is_a: [hypopituitarism]
    icd10cm: E23.0
    also: [O99.285]
    course: chronic
    rarity: rare
    sex: F
    typical_age: [18, 50]
    specialties: [Endocrinology, Obstetrics_Gynecology]
    requires: [postpartum hemorrhage, failure_to_lactate]
    findings:
      highly_suggestive: [failure_to_lactate, postpartum hemorrhage]
      commonly_seen: [amenorrhea, fatigue, cold_intolerance, sparse_body_hair, hypotension, low prolactin, weight gain, postpartum,
        recent_blood_transfusion, low cortisol, low tsh]
    pointers:
      mechanism: [(ischemic|ischemia|infarction|necrosis) ~ pituitary, (decreased|low) prolactin]
    plan: Test all pituitary axes. Replace adrenal hormone before thyroid hormone.
    drugs: [hydrocortisone, levothyroxine]
    keeps_drugs: true
  pituitary_apoplexy:
    name: pituitary apoplexy
    snomed: 237701005
    synonyms: [pituitary hemorrhage, hemorrhage (into|in) ... pituitary]
    icd10cm: E23.6
    course: acute
    leaves: [hypopituitarism]
    rarity: rare
    symptom_days: [0, 7]
    specialties: [Endocrinology, Neurology]
    keeps_drugs: true
    requires: [headache]
    findings:
      highly_suggestive: [thunderclap headache, pituitary_adenoma, bitemporal hemianopia, sellar_mass]
      commonly_seen: [diplopia, hypotension, vomiting, ptosis, ophthalmoplegia, confusion]
    pointers:
      treatment: [hydrocortisone, transsphenoidal]
    plan: Immediate stress-dose steroid, urgent MRI and neurosurgical consultation.
    drugs: [hydrocortisone]
    disposition: icu
  growth_hormone_deficiency:
    name: growth hormone deficiency
    snomed: 397827003
    synonyms: [(gh|somatotropin) deficiency, pituitary dwarfism]
    icd10cm: E23.0
    course: chronic
    rarity: rare
    typical_age: [1, 16]
    requires: [short_stature, low igf-1]
    findings:
      highly_suggestive: [short_stature, low igf-1, delayed_bone_age]
      commonly_seen: [hypoglycemia, central_obesity, delayed_puberty]
    pointers:
      test: [igf 1, insulin like growth factor]
      treatment: [(recombinant|) growth hormone, somatropin]
    plan: Stimulation testing and pituitary MRI, then replacement with growth monitoring.
    drugs: [somatropin]
  laron_syndrome:
    name: Laron syndrome
    snomed: 38196001
    synonyms: [laron dwarfism, growth hormone (insensitivity|resistance)]
    icd10cm: E34.321
    course: congenital
    rarity: rare
    typical_age: [0, 16]
    requires: [short_stature]
    findings:
      highly_suggestive: [high growth hormone, low igf-1, short_stature]
      commonly_seen: [hypoglycemia, frontal bossing, delayed_bone_age, obesity]
    pointers:
      gene: [growth hormone receptor]
      treatment: [mecasermin]
    plan: Pediatric endocrine referral for replacement therapy and growth monitoring.
  diabetes_insipidus:
    name: diabetes insipidus
    snomed: 15771004
    icd10cm: E23.2
    course: chronic
    specialties: [Endocrinology, Nephrology]
    requires: [polyuria, polydipsia, hypernatremia]
    findings:
      highly_suggestive: [low urine osmolality, hypernatremia, high serum osmolality, water_deprivation_test]
      commonly_seen: [polyuria, polydipsia, nocturia, low urine specific gravity, dilute_urine, urinary_frequency, dry_mucous_membranes,
        dehydration]
    pointers:
      test: [water (deprivation|restriction)]
    plan: Ensure free access to water, follow sodium and establish the type by water deprivation testing.
  central_diabetes_insipidus:
    name: central diabetes insipidus
    snomed: 45369008
    synonyms: [(neurogenic|cranial|pituitary) diabetes insipidus, (arginine vasopressin|vasopressin|adh|antidiuretic hormone) deficiency,
      partial central diabetes (insipidus|)]
    is_a: [diabetes_insipidus]
    icd10cm: E23.2
    course: chronic
    specialties: [Endocrinology, Nephrology]
    requires: [polyuria, polydipsia, hypernatremia]
    findings:
      highly_suggestive: [urine_concentrates_after_desmopressin, low urine osmolality, hypernatremia, head trauma, low adh]
      commonly_seen: [polyuria, polydipsia, nocturia, high serum osmolality, low urine specific gravity, sellar_mass, craniopharyngioma,
        recent_surgery, water_deprivation_test]
      rules_out: [no_response_to_desmopressin, lithium]
    pointers:
      lesion: [supraoptic, posterior pituitary, neurophysin]
      test: [water deprivation]
      treatment: [desmopressin, ddavp]
      mechanism: [(decreased|inadequate|deficient) ... (adh|antidiuretic hormone|vasopressin)]
    plan: Hormone replacement and free access to water. Follow sodium and treat the underlying cause.
    drugs: [desmopressin]
  multiple_endocrine_neoplasia_type_1:
    name: multiple endocrine neoplasia type 1
    snomed: 30664006
    synonyms: [multiple endocrine neoplasia (syndrome type|) 1, wermer syndrome, men type 1]
    abbreviations: [MEN1, MEN 1, MEN I, MEN-1]
    is_a: [multiple_endocrine_neoplasia]
    icd10cm: E31.21
    course: chronic
    rarity: rare
    typical_age: [15, 60]
    specialties: [Endocrinology, Medical_Genetics]
    findings:
      highly_suggestive: [primary_hyperparathyroidism, pituitary_adenoma, zollinger_ellison_syndrome, insulinoma]
      commonly_seen: [hypercalcemia, nephrolithiasis, peptic_ulcer_disease, galactorrhea, high pth, pancreatic_mass, high gastrin,
        bitemporal hemianopia, family_history_of_endocrine_tumors]
    pointers:
      gene: [menin, men1, chromosome 11]
    plan: Genetic testing and regular parathyroid, pituitary and pancreatic surveillance. Screen relatives.
  multiple_endocrine_neoplasia_type_2a:
    name: multiple endocrine neoplasia type 2A
    snomed: 721188000
    synonyms: [multiple endocrine neoplasia (2a|type iia|iia), sipple syndrome, men (type|) 2a]
    abbreviations: [MEN2A, MEN IIA, MEN IIa]
    is_a: [multiple_endocrine_neoplasia]
    icd10cm: E31.22
    course: chronic
    rarity: rare
    typical_age: [10, 55]
    specialties: [Endocrinology, Medical_Genetics]
    findings:
      highly_suggestive: [medullary_thyroid_carcinoma, pheochromocytoma, primary_hyperparathyroidism, high calcitonin, ret_mutation]
      commonly_seen: [hypercalcemia, thyroid_nodule, paroxysmal_hypertension, high pth, high metanephrines, nephrolithiasis,
        family_history_of_endocrine_tumors]
      rules_out: [mucosal_neuromas]
    pointers:
      gene: [ret, receptor tyrosine kinase]
      treatment: [prophylactic thyroidectomy]
      test: [metanephrine, calcitonin]
    plan: Genetic counseling and family screening. Exclude or treat pheochromocytoma before thyroidectomy.
  multiple_endocrine_neoplasia_type_2b:
    name: multiple endocrine neoplasia type 2B
    snomed: 61530001
    synonyms: [multiple endocrine neoplasia (2b|type iib|iib), men (type|) 2b, mucosal neuroma syndrome]
    abbreviations: [MEN2B, MEN IIB, MEN IIb]
    is_a: [multiple_endocrine_neoplasia]
    icd10cm: E31.23
    course: chronic
    rarity: rare
    typical_age: [3, 40]
    specialties: [Endocrinology, Medical_Genetics]
    findings:
      pathognomonic: [mucosal_neuromas]
      highly_suggestive: [marfanoid habitus, medullary_thyroid_carcinoma, pheochromocytoma, ret_mutation]
      commonly_seen: [thyroid_nodule, high calcitonin, paroxysmal_hypertension, constipation, tall_stature,
        family_history_of_endocrine_tumors]
    pointers:
      gene: [ret, receptor tyrosine kinase]
      treatment: [prophylactic thyroidectomy]
      test: [metanephrine, calcitonin]
    plan: RET testing and family screening. Exclude pheochromocytoma before early thyroidectomy.
  autoimmune_polyglandular_syndrome:
    name: autoimmune polyglandular syndrome
    snomed: 41864002
    synonyms: [autoimmune polyendocrine syndrome, polyglandular autoimmune syndrome, schmidt syndrome,
      autoimmune (polyglandular|polyendocrine) syndrome type (1|2), autoimmune polyendocrinopathy]
    abbreviations: [APECED]
    icd10cm: E31.0
    course: chronic
    rarity: rare
    requires: [primary_adrenal_insufficiency, hypoparathyroidism]
    findings:
      highly_suggestive: [primary_adrenal_insufficiency, hypoparathyroidism, chronic_mucocutaneous_candidiasis, adrenal_antibodies]
      commonly_seen: [hashimoto_thyroiditis, type_1_diabetes_mellitus, vitiligo, oral candidiasis, pernicious anemia,
        generalized_hyperpigmentation, recurrent_candidiasis, hypocalcemia]
    pointers:
      gene: [aire, autoimmune regulator]
      mechanism: [negative selection, central tolerance]
    plan: Replace deficient hormones and screen regularly for further gland failure.
  precocious_puberty:
    name: precocious puberty
    snomed: 400179000
    synonyms: [(peripheral|gonadotropin independent) precocious puberty, (early|premature) puberty, sexual precocity]
    icd10cm: E30.1
    course: chronic
    age: [0, 12]
    typical_age: [1, 9]
    incompatible: [delayed_puberty, constitutional_growth_delay, kallmann_syndrome]
    requires: [early_pubic_hair, advanced_bone_age, breast_budding]
    findings:
      highly_suggestive: [advanced_bone_age, early_pubic_hair, breast_budding]
      commonly_seen: [acne, tall_stature, vaginal bleeding]
    pointers:
      test: [bone age, gnrh stimulation, (leuprolide|gnrh) (stimulation|) test, (x ray|radiograph) ... (hand|wrist)]
    plan: Pediatric endocrine referral to treat the cause. Follow growth and pubertal stage.
  central_precocious_puberty:
    name: central precocious puberty
    snomed: 237816004
    synonyms: [(idiopathic central|gonadotropin dependent|true|idiopathic) precocious puberty]
    is_a: [precocious_puberty]
    icd10cm: E22.8
    also: [E30.1]
    course: chronic
    age: [0, 12]
    typical_age: [1, 9]
    requires: [early_pubic_hair, advanced_bone_age, breast_budding]
    findings:
      highly_suggestive: [advanced_bone_age, high lh, breast_budding]
      commonly_seen: [early_pubic_hair, tall_stature, acne, high fsh]
      rules_out: [low lh]
    pointers:
      test: [(brain mri|mri of brain)]
      treatment: [leuprolide, gnrh (agonist|analog)]
      mechanism: [(early|premature) activation ... hypothalamic, pulsatile gnrh]
    plan: Brain MRI and pubertal suppression, with growth monitoring.
    drugs: [leuprolide]
  premature_adrenarche:
    name: premature adrenarche
    snomed: 103021001
    synonyms: [(isolated|benign) premature adrenarche]
    icd10cm: E27.0
    course: chronic
    days: 365
    age: [0, 10]
    typical_age: [4, 9]
    requires: [early_pubic_hair]
    findings:
      highly_suggestive: [early_pubic_hair]
      commonly_seen: [acne, obesity, high dheas]
      rules_out: [advanced_bone_age, virilization]
    pointers:
      mechanism: [adrenal androgen]
    plan: Reassurance and follow-up of growth and pubertal stage.
  mccune_albright_syndrome:
    name: McCune-Albright syndrome
    snomed: 726029005
    synonyms: [mccune albright, polyostotic fibrous dysplasia]
    icd10cm: Q78.1
    course: congenital
    rarity: rare
    typical_age: [1, 12]
    specialties: [Endocrinology, Medical_Genetics]
    requires: [cafe au lait spots]
    findings:
      highly_suggestive: [cafe au lait spots, precocious_puberty, breast_budding]
      commonly_seen: [fracture, advanced_bone_age, vaginal bleeding, bone pain, hyperthyroidism, early_pubic_hair]
    pointers:
      gene: [gnas(1|)]
      lesion: [fibrous dysplasia]
      mechanism: [mosaicism, (gs|g) protein]
    plan: Screen for endocrine overactivity and skeletal lesions. Endocrine and orthopedic follow-up.
  delayed_puberty:
    name: delayed puberty
    snomed: 400003000
    synonyms: [pubertal delay]
    icd10cm: E30.0
    course: chronic
    typical_age: [12, 19]
    nonspecific: true
    findings:
      highly_suggestive: [absent_secondary_sexual_characteristics]
      commonly_seen: [small_testes, short_stature, delayed_bone_age, amenorrhea, sparse_body_hair]
    pointers:
      test: [bone age]
    plan: Bone age, gonadotropins and screening for chronic disease.
  constitutional_growth_delay:
    name: constitutional growth delay
    snomed: 237813007
    synonyms: [constitutional delay (of|in) (growth|puberty|growth and puberty), constitutional (delay|short stature|pubertal delay)]
    icd10cm: E34.31
    also: [E30.0, R62.52]
    course: chronic
    days: 365
    rarity: common
    age: [1, 20]
    typical_age: [8, 17]
    requires: [short_stature, delayed_bone_age, delayed_puberty]
    findings:
      highly_suggestive: [delayed_bone_age, family_history_of_late_puberty, short_stature]
      commonly_seen: [absent_secondary_sexual_characteristics, small_testes, delayed_puberty]
    pointers:
      test: [bone age]
      treatment: [reassurance]
    plan: Reassurance, with growth and pubertal checks every six months.
  familial_short_stature:
    name: familial short stature
    synonyms: [genetic short stature]
    icd10cm: R62.52
    course: chronic
    age: [1, 20]
    requires: [short_stature]
    findings:
      commonly_seen: [short_stature]
      rules_out: [delayed_bone_age]
    pointers:
      treatment: [reassurance]
    plan: Reassurance and routine growth monitoring.
  kallmann_syndrome:
    name: Kallmann syndrome
    snomed: 93559003
    synonyms: [kallman syndrome, hypogonadotropic hypogonadism with anosmia]
    is_a: [hypogonadotropic_hypogonadism]
    icd10cm: E23.0
    course: congenital
    rarity: rare
    typical_age: [13, 30]
    specialties: [Endocrinology, Medical_Genetics]
    requires: [anosmia]
    findings:
      highly_suggestive: [anosmia, absent_secondary_sexual_characteristics, low lh, low fsh]
      commonly_seen: [small_testes, amenorrhea, delayed_puberty, low testosterone, sparse_body_hair, infertility, cryptorchidism,
        primary_amenorrhea, renal_agenesis, cleft palate]
    pointers:
      gene: [kal(1| 1), fgfr1]
      lesion: [olfactory bulb]
      mechanism: [migration ~ (gnrh|neurons), (decreased|deficient) ... (gnrh|gonadotropin releasing), (decreased|low) ... (lh|fsh),
        olfactory placode]
    plan: Sex hormone replacement to induce puberty. Bone health and fertility counseling.
  hypogonadotropic_hypogonadism:
    name: hypogonadotropic hypogonadism
    snomed: 33927004
    synonyms: [(secondary|central) hypogonadism, (gonadotropin|gnrh) deficiency]
    icd10cm: E23.0
    course: chronic
    nonspecific: true
    findings:
      highly_suggestive: [low lh, low fsh]
      commonly_seen: [low testosterone, decreased libido, amenorrhea, small_testes, infertility, absent_secondary_sexual_characteristics,
        primary_amenorrhea, delayed_puberty, low estradiol_level]
    pointers:
      treatment: [pulsatile gnrh]
    plan: Check prolactin and iron studies, image the pituitary and plan hormone replacement.
  male_hypogonadism:
    name: male hypogonadism
    snomed: 48723006
    synonyms: [(testosterone|androgen) deficiency, primary testicular failure, testicular hypofunction]
    icd10cm: E29.1
    course: chronic
    sex: M
    specialties: [Endocrinology, Urology]
    findings:
      highly_suggestive: [low testosterone]
      commonly_seen: [decreased libido, erectile dysfunction, fatigue, small_testes, gynecomastia, sparse_body_hair, high lh]
    pointers:
      test: [(morning|serum) testosterone]
      treatment: [testosterone (replacement|therapy)]
    plan: Confirm with repeat morning levels and gonadotropins before replacement.
  pubertal_gynecomastia:
    name: pubertal gynecomastia
    synonyms: [(physiologic|physiological|adolescent) gynecomastia]
    icd10cm: N62
    course: acute
    rarity: common
    sex: M
    age: [9, 20]
    days: 365
    requires: [gynecomastia, breast mass]
    findings:
      highly_suggestive: [gynecomastia]
      commonly_seen: [breast mass, breast tenderness]
      rules_out: [small_testes]
    pointers:
      treatment: [reassurance]
    plan: Reassurance. Re-examine in six months.
  hyperlipidemia:
    name: hyperlipidemia
    snomed: 55822004
    synonyms: [dyslipidemia, hyperlipoproteinemia, lipid disorder]
    icd10cm: E78.5
    course: chronic
    rarity: common
    specialties: [Endocrinology, Cardiology]
    background: true
    complications: [coronary artery disease]
    findings:
      highly_suggestive: [high ldl]
      commonly_seen: [high cholesterol, high triglycerides, low hdl, xanthelasma, obesity]
    pointers:
      treatment: [statin, atorvastatin, rosuvastatin, simvastatin, hmg coa reductase, ezetimibe, cholestyramine, (hmg coa|mevalonate),
        bile acid (sequestrant|resin|reabsorption), cholesterol (absorption|synthesis), pcsk9, niacin]
    plan: Diet, exercise and lipid lowering according to cardiovascular risk. Repeat lipids in 4 to 12 weeks.
    drugs: [atorvastatin]
    quiet: true
  hypercholesterolemia:
    name: hypercholesterolemia
    snomed: 13644009
    synonyms: [(high|elevated) (total|blood|serum|) cholesterol, hypercholesteremia]
    is_a: [hyperlipidemia]
    icd10cm: E78.00
    course: chronic
    rarity: common
    specialties: [Endocrinology, Cardiology]
    background: true
    findings:
      highly_suggestive: [high ldl, high cholesterol]
      commonly_seen: [xanthelasma, corneal_arcus, obesity]
    pointers:
      treatment: [statin, atorvastatin, hmg coa reductase, ezetimibe, (hmg coa|mevalonate), bile acid (sequestrant|resin|reabsorption),
        cholesterol (absorption|synthesis), pcsk9, niacin]
    plan: Diet, exercise and lipid lowering according to cardiovascular risk. Repeat lipids in 4 to 12 weeks.
    drugs: [atorvastatin]
    quiet: true
  hypertriglyceridemia:
    name: hypertriglyceridemia
    snomed: 302870006
    synonyms: [(high|elevated) triglycerides, familial hypertriglyceridemia, type (4|iv) hyperlipoproteinemia]
    is_a: [hyperlipidemia]
    icd10cm: E78.1
    course: chronic
    rarity: common
    background: true
    complications: [acute_pancreatitis]
    findings:
      highly_suggestive: [eruptive_xanthomas, lipemic_serum, high triglycerides]
      commonly_seen: [obesity, acute_pancreatitis, diabetes_mellitus, low hdl]
    pointers:
      treatment: [fibrate, fenofibrate, gemfibrozil, ppar alpha, omega 3, lipoprotein lipase, peroxisome proliferator, fish oil]
      mechanism: [overproduction of vldl]
    plan: Limit alcohol, sugars and fat, and treat secondary causes. Repeat fasting lipids.
    drugs: [fenofibrate]
    quiet: true
  familial_hypercholesterolemia:
    name: familial hypercholesterolemia
    snomed: 398036000
    synonyms: [type (2|2a|iia) (hyperlipoproteinemia|hyperlipidemia|dyslipidemia)]
    is_a: [hypercholesterolemia]
    icd10cm: E78.019
    course: chronic
    typical_age: [3, 50]
    specialties: [Endocrinology, Cardiology, Medical_Genetics]
    requires: [high ldl, xanthomas, hypercholesterolemia]
    complications: [coronary artery disease]
    findings:
      highly_suggestive: [tendon_xanthomas, high ldl, corneal_arcus]
      commonly_seen: [xanthelasma, high cholesterol, xanthomas, coronary artery disease, family_history_sudden_death, myocardial_infarction]
    pointers:
      gene: [(ldl|low density lipoprotein) receptor, (apob|apo b|apolipoprotein b) 100, pcsk9]
      treatment: [evolocumab, alirocumab]
      mechanism: [receptor mediated endocytosis]
    plan: High-intensity lipid lowering and cascade screening of relatives.
    drugs: [rosuvastatin]
  familial_chylomicronemia_syndrome:
    name: familial chylomicronemia syndrome
    snomed: 275598004
    synonyms: [(familial|) hyperchylomicronemia, (familial|) lipoprotein lipase deficiency,
      type 1 (hyperlipoproteinemia|hyperlipidemia|dyslipidemia)]
    is_a: [hypertriglyceridemia]
    icd10cm: E78.3
    course: congenital
    rarity: rare
    typical_age: [0, 30]
    specialties: [Endocrinology, Medical_Genetics]
    requires: [lipemic_serum, eruptive_xanthomas, hypertriglyceridemia]
    findings:
      highly_suggestive: [lipemic_serum, eruptive_xanthomas, high triglycerides]
      commonly_seen: [acute_pancreatitis, hepatosplenomegaly, abdominal_pain]
    pointers:
      gene: [(apolipoprotein|apo) c 2, apoc 2]
      enzyme: [lipoprotein lipase]
      mechanism: [chylomicron]
    plan: Very-low-fat diet with dietitian support. Avoid alcohol.
  familial_dysbetalipoproteinemia:
    name: familial dysbetalipoproteinemia
    snomed: 398796005
    synonyms: [dysbetalipoproteinemia, type (3|iii) (hyperlipoproteinemia|hyperlipidemia|dyslipidemia), broad beta disease]
    is_a: [hyperlipidemia]
    icd10cm: E78.2
    course: chronic
    rarity: rare
    typical_age: [20, 60]
    requires: [xanthomas]
    findings:
      pathognomonic: [palmar_xanthomas]
      commonly_seen: [high triglycerides, high cholesterol, coronary artery disease, xanthomas]
    pointers:
      gene: [(apolipoprotein|apo) e, apoe(2|)]
      mechanism: [chylomicron remnants]
    plan: Diet and lipid lowering. Screen relatives.
    drugs: [atorvastatin]
  abetalipoproteinemia:
    name: abetalipoproteinemia
    snomed: 190787008
    synonyms: [bassen kornzweig (syndrome|disease)]
    icd10cm: E78.6
    course: congenital
    rarity: rare
    typical_age: [0, 20]
    specialties: [Endocrinology, Gastroenterology, Medical_Genetics]
    life_changing: true
    requires: [steatorrhea, acanthocytes]
    findings:
      highly_suggestive: [acanthocytes, steatorrhea, retinitis pigmentosa]
      commonly_seen: [poor_weight_gain, ataxia, night blindness, foul_smelling_stool, hyporeflexia]
    pointers:
      gene: [microsomal triglyceride transfer, mttp, (apob|apo b|apolipoprotein b) 48]
      lesion: [lipid laden enterocytes]
    plan: Restrict long-chain fat and give high-dose fat-soluble vitamins.
  obesity:
    name: obesity
    snomed: 414916001
    synonyms: [obese, (morbid|severe|childhood) obesity, morbidly obese]
    icd10cm: E66.9
    also: [E66.01, E66.813]
    course: chronic
    rarity: common
    background: true
    incompatible: [anorexia nervosa, marasmus, kwashiorkor, cancer_cachexia]
    complications: [type_2_diabetes_mellitus, obstructive sleep apnea, nonalcoholic_fatty_liver_disease]
    findings:
      commonly_seen: [weight gain, acanthosis nigricans, hypertension, hyperlipidemia, bariatric_surgery, sedentary_lifestyle]
      highly_suggestive: [failed_weight_loss_attempts]
    pointers:
      treatment: [bariatric surgery, orlistat, phentermine, diet and exercise, (gastric bypass|roux en y|sleeve gastrectomy|gastric band),
        (pancreatic|gastric) lipase inhibit(or|ion), (calorie|caloric) restriction]
      mechanism: [leptin]
    plan: Calorie reduction, regular activity and behavioral support. Screen for weight-related disease.
  metabolic_syndrome:
    name: metabolic syndrome
    snomed: 237602007
    synonyms: [(insulin resistance|dysmetabolic) syndrome]
    icd10cm: E88.810
    course: chronic
    rarity: common
    background: true
    requires: [obesity]
    complications: [type_2_diabetes_mellitus]
    findings:
      highly_suggestive: [central_obesity, low hdl, high triglycerides]
      commonly_seen: [hypertension, hyperglycemia, acanthosis nigricans, obesity]
    pointers:
      treatment: [lifestyle modification, weight loss]
      mechanism: [insulin resistance]
    plan: Weight loss and exercise. Treat blood pressure, lipids and glucose to target.
  malnutrition:
    name: malnutrition
    snomed: 70241007
    synonyms: [protein (energy|calorie) malnutrition, malnourished, undernutrition]
    icd10cm: E46
    course: acute
    days: 180
    symptom_days: [7, 1095]
    nonspecific: true
    complications: [refeeding_syndrome]
    findings:
      commonly_seen: [weight loss, loss_of_subcutaneous_fat, low albumin, cachexia, edema, poor_wound_healing]
    pointers:
      treatment: [enteral (feeding|nutrition)]
    plan: Dietitian assessment and gradual repletion, watching for refeeding syndrome.
  kwashiorkor:
    name: kwashiorkor
    snomed: 58262005
    synonyms: [edematous malnutrition, (severe|dietary) protein deficiency, (severe|) protein malnutrition]
    is_a: [malnutrition]
    icd10cm: E40
    course: acute
    days: 180
    rarity: rare
    typical_age: [0.5, 6]
    symptom_days: [7, 1095]
    requires: [edema]
    findings:
      highly_suggestive: [flaky_paint_dermatosis, low albumin, edema, abdominal_distension]
      commonly_seen: [hepatomegaly, poor_weight_gain, irritability, anemia, africa_exposure, immigrant, desquamation, hypopigmentation,
        short_stature, muscle_atrophy, poor_diet, failure_to_thrive]
    pointers:
      mechanism: [decreased ... oncotic pressure, protein (deficiency|intake), decreased apolipoprotein]
    plan: Cautious refeeding with micronutrients. Treat hypoglycemia, hypothermia and infection.
    disposition: admit
  marasmus:
    name: marasmus
    snomed: 29740003
    synonyms: [nutritional marasmus]
    is_a: [malnutrition]
    icd10cm: E41
    course: acute
    days: 180
    rarity: rare
    typical_age: [0, 5]
    symptom_days: [7, 1095]
    findings:
      highly_suggestive: [loss_of_subcutaneous_fat]
      commonly_seen: [poor_weight_gain, muscle atrophy, cachexia, irritability, weight loss, failure_to_thrive]
      rules_out: [edema]
    pointers:
      mechanism: [(total|) (calorie|caloric) (deficiency|deprivation)]
    plan: Cautious refeeding with micronutrients. Treat hypoglycemia, hypothermia and infection.
    disposition: admit
  refeeding_syndrome:
    name: refeeding syndrome
    icd10cm: E87.8
    also: [E83.39]
    course: acute
    days: 14
    requires: [anorexia nervosa, malnutrition, parenteral nutrition, alcohol use disorder, heavy_alcohol_use]
    findings:
      highly_suggestive: [hypophosphatemia, anorexia nervosa, malnutrition]
      commonly_seen: [hypokalemia, hypomagnesemia, muscle weakness, edema, confusion, seizure, parenteral nutrition, underweight, cachexia,
        rhabdomyolysis]
    pointers:
      treatment: [phosphate]
      mechanism: [hypophosphatemia, (increased|surge in) insulin]
    plan: Slow the feeding rate, replete phosphate, potassium and magnesium, and monitor on telemetry.
    drugs: [thiamine]
    disposition: admit
  vitamin_a_deficiency:
    name: vitamin A deficiency
    snomed: 72000004
    synonyms: [(retinol deficiency|xerophthalmia), deficiency of retinol]
    icd10cm: E50.9
    course: acute
    days: 180
    rarity: rare
    symptom_days: [7, 1095]
    findings:
      pathognomonic: [bitot_spots]
      highly_suggestive: [night blindness, follicular_hyperkeratosis]
      commonly_seen: [dry eyes, dry skin, steatorrhea, malabsorption, malnutrition, cystic_fibrosis, crohn_disease, heavy_alcohol_use,
        alcohol_use_disorder, chronic_pancreatitis, bariatric_surgery, poor_diet, immigrant]
    pointers:
      treatment: [retinol, retinoic acid, vitamin a]
      mechanism: [squamous metaplasia, rhodopsin, (epithelial|cell) differentiation, differentiation of ... epitheli(al|um), visual pigment]
    plan: Replete the vitamin, examine the eyes and treat any malabsorption.
  hypervitaminosis_a:
    name: hypervitaminosis A
    snomed: 64559002
    synonyms: [vitamin a (toxicity|excess|intoxication|overdose), retinol toxicity]
    icd10cm: E67.0
    course: acute
    days: 180
    rarity: rare
    symptom_days: [7, 1095]
    requires: [papilledema, hepatomegaly, vitamin_megadoses, supplement_use, vitamin_a]
    findings:
      commonly_seen: [headache, papilledema, dry skin, hair loss, hepatomegaly, arthralgia, blurred vision, nausea,
        high csf_opening_pressure, bone pain]
      highly_suggestive: [vitamin_megadoses]
    pointers:
      mechanism: [retinol, vitamin a, vitamin (overuse|excess)]
    plan: Stop the supplement and follow liver tests and symptoms.
  thiamine_deficiency:
    name: thiamine deficiency
    snomed: 399357009
    synonyms: [(vitamin|) b1 deficiency, (wet|dry|) beriberi, deficiency of (thiamine|vitamin b1), thiamin deficiency]
    icd10cm: E51.9
    also: [E51.11, E51.12]
    course: acute
    days: 180
    symptom_days: [7, 1095]
    requires: [alcohol use disorder, heavy_alcohol_use, malnutrition, gastric bypass, alcohol use, polished_rice_diet, poor_diet]
    findings:
      highly_suggestive: [heavy_alcohol_use, malnutrition, polished_rice_diet]
      commonly_seen: [peripheral neuropathy, paresthesia, edema, dyspnea, cardiomegaly, hyporeflexia, confusion, dilated cardiomyopathy]
    pointers:
      enzyme: [transketolase, (pyruvate|alpha ketoglutarate) dehydrogenase]
      treatment: [thiamine, vitamin b1]
    plan: Replete before giving glucose, and correct magnesium and other deficiencies.
    drugs: [thiamine]
  riboflavin_deficiency:
    name: riboflavin deficiency
    snomed: 20307000
    synonyms: [(vitamin|) b2 deficiency, ariboflavinosis, deficiency of (riboflavin|vitamin b2)]
    icd10cm: E53.0
    course: chronic
    days: 90
    rarity: rare
    symptom_days: [7, 1095]
    requires: [angular_cheilitis, glossitis]
    findings:
      highly_suggestive: [angular_cheilitis, glossitis]
      commonly_seen: [seborrheic dermatitis, anemia, malnutrition, sore throat, photophobia, lip_tongue_swelling, pharyngeal_erythema,
        poor_diet, red_cracked_lips, red_eye, malabsorption]
    pointers:
      enzyme: [glutathione reductase, succinate dehydrogenase]
      treatment: [riboflavin, vitamin b2]
      mechanism: [flavin, fad, corneal (vascularization|neovascularization)]
    plan: Replete the vitamin and review the diet.
  pellagra:
    name: pellagra
    snomed: 418279001
    synonyms: [(niacin|vitamin b3|b3|nicotinic acid) deficiency, deficiency of (niacin|vitamin b3)]
    icd10cm: E52
    course: acute
    days: 180
    rarity: rare
    symptom_days: [7, 1095]
    requires: [rash, photosensitive_dermatitis_of_the_neck, photosensitivity]
    findings:
      highly_suggestive: [photosensitive_dermatitis_of_the_neck, photosensitivity, corn_based_diet]
      commonly_seen: [diarrhea, memory loss, confusion, glossitis, rash, heavy_alcohol_use, malnutrition, isoniazid, alcohol_use_disorder,
        hyperpigmentation, poor_diet, homelessness, carcinoid_syndrome, cognitive_decline, dry_skin]
    pointers:
      treatment: [niacin, nicotinamide, vitamin b3]
      mechanism: [tryptophan, nad]
    plan: Replete the vitamin, improve protein intake and protect the skin from sun.
    drugs: [niacin]
  pyridoxine_deficiency:
    name: pyridoxine deficiency
    snomed: 386080007
    synonyms: [(vitamin|) b6 deficiency, deficiency of (pyridoxine|vitamin b6)]
    icd10cm: E53.1
    course: acute
    days: 180
    rarity: rare
    symptom_days: [7, 1095]
    requires: [isoniazid, tuberculosis, alcohol use disorder, heavy_alcohol_use, malnutrition]
    findings:
      highly_suggestive: [isoniazid, paresthesia]
      commonly_seen: [peripheral neuropathy, angular_cheilitis, glossitis, seizure, anemia, numbness, tuberculosis]
    pointers:
      treatment: [pyridoxine, vitamin b6]
      mechanism: [pyridoxal phosphate, transamination]
    plan: Replete the vitamin and review causative drugs.
    drugs: [pyridoxine]
  biotin_deficiency:
    name: biotin deficiency
    snomed: 49607006
    synonyms: [(vitamin|) b7 deficiency]
    icd10cm: E53.8
    course: acute
    days: 180
    rarity: rare
    symptom_days: [7, 1095]
    requires: [raw_egg_whites, parenteral nutrition]
    findings:
      highly_suggestive: [raw_egg_whites]
      commonly_seen: [hair loss, rash, myalgia, depressed mood, paresthesia]
    pointers:
      treatment: [biotin, vitamin b7]
      mechanism: [avidin, carboxyl(ase|ation)]
    plan: Replete the vitamin and avoid raw egg whites.
  scurvy:
    name: scurvy
    snomed: 76169001
    synonyms: [(vitamin c|ascorbic acid|ascorbate) deficiency, deficiency of (vitamin c|ascorbic acid)]
    icd10cm: E54
    course: acute
    days: 180
    rarity: uncommon
    symptom_days: [7, 1095]
    findings:
      pathognomonic: [corkscrew_hairs]
      highly_suggestive: [swollen_gums, gingival bleeding, poor_wound_healing, diet_without_produce]
      commonly_seen: [easy bruising, petechiae, arthralgia, fatigue, malnutrition, anemia, heavy_alcohol_use, poor_diet, homelessness,
        poor_dentition, ecchymosis, hemarthrosis, alcohol_use_disorder, lives_alone, follicular_hyperkeratosis, purpura, myalgia]
    pointers:
      treatment: [vitamin c, ascorbic acid]
      mechanism: [hydroxylation ~ (proline|lysine|collagen), (prolyl|lysyl) hydroxylase, hydroxylation, collagen (synthesis|triple helix),
        rough endoplasmic reticulum]
    plan: Replete the vitamin and add fruit and vegetables to the diet.
    drugs: [ascorbic acid]
  vitamin_d_deficiency:
    name: vitamin D deficiency
    snomed: 34713006
    synonyms: [hypovitaminosis d, vitamin d insufficiency, deficiency of vitamin d]
    icd10cm: E55.9
    course: chronic
    days: 180
    rarity: common
    complications: [rickets, osteomalacia, secondary_hyperparathyroidism]
    findings:
      highly_suggestive: [low vitamin d, little_sunlight]
      commonly_seen: [bone pain, hypocalcemia, hypophosphatemia, high pth, high alkaline phosphatase, muscle weakness, malabsorption]
    pointers:
      test: [25 hydroxyvitamin d]
      treatment: [vitamin d, cholecalciferol, ergocalciferol]
    plan: Replete, ensure adequate calcium intake and recheck the level in three months.
    drugs: [cholecalciferol]
  rickets:
    name: rickets
    snomed: 41345002
    synonyms: [(nutritional|vitamin d deficiency|vitamin d deficient) rickets]
    icd10cm: E55.0
    course: chronic
    days: 365
    age: [0, 18]
    typical_age: [0.3, 6]
    specialties: [Endocrinology, Orthopedics]
    risk_factors: [vitamin_d_deficiency]
    findings:
      highly_suggestive: [rachitic_rosary, bowed_legs, metaphyseal_cupping_and_fraying, low vitamin d, little_sunlight]
      commonly_seen: [frontal bossing, high alkaline phosphatase, hypophosphatemia, hypocalcemia, high pth, short_stature,
        large_fontanelle, exclusive_breastfeeding, delayed_bone_age, bone pain, waddling gait]
    pointers:
      treatment: [vitamin d, cholecalciferol]
      mechanism: [(defective|impaired|decreased) ... mineralization]
    plan: Replete vitamin and mineral stores. Follow alkaline phosphatase and radiographs.
    drugs: [cholecalciferol, calcium carbonate]
  osteomalacia:
    name: osteomalacia
    snomed: 4598005
    synonyms: [adult rickets]
    icd10cm: M83.9
    course: chronic
    days: 365
    typical_age: [18, 90]
    specialties: [Endocrinology, Orthopedics]
    risk_factors: [vitamin_d_deficiency, celiac_disease]
    findings:
      highly_suggestive: [looser_zones, low vitamin d, bone pain, hypophosphatemia, little_sunlight]
      commonly_seen: [high alkaline phosphatase, hypocalcemia, high pth, proximal muscle weakness, waddling gait, malabsorption]
    pointers:
      treatment: [vitamin d, cholecalciferol]
      mechanism: [(defective|impaired|decreased) ... mineralization, osteoid]
    plan: Replete vitamin and mineral stores and look for malabsorption.
    drugs: [cholecalciferol, calcium carbonate]
  hypervitaminosis_d:
    name: hypervitaminosis D
    snomed: 27712000
    synonyms: [vitamin d (toxicity|intoxication|excess|overdose)]
    icd10cm: E67.3
    course: acute
    days: 90
    rarity: rare
    requires: [hypercalcemia]
    findings:
      highly_suggestive: [high vitamin d, hypercalcemia, vitamin_megadoses]
      commonly_seen: [low pth, hyperphosphatemia, polyuria, constipation, confusion, vomiting]
    pointers:
      mechanism: [increased intestinal ... calcium]
    plan: Stop supplements, hydrate and follow calcium and kidney function.
  vitamin_e_deficiency:
    name: vitamin E deficiency
    snomed: 54137008
    synonyms: [tocopherol deficiency, deficiency of vitamin e]
    icd10cm: E56.0
    course: chronic
    days: 365
    rarity: rare
    requires: [ataxia, acanthocytes, hemolytic anemia]
    findings:
      highly_suggestive: [acanthocytes, ataxia, steatorrhea]
      commonly_seen: [hemolytic anemia, hyporeflexia, muscle weakness, cystic fibrosis, malabsorption, loss_of_vibration_sense]
    pointers:
      treatment: [vitamin e, tocopherol]
      mechanism: [antioxidant]
    plan: Replete the vitamin and treat fat malabsorption.
  zinc_deficiency:
    name: zinc deficiency
    synonyms: [deficiency of zinc, acrodermatitis enteropathica]
    icd10cm: E60
    course: acute
    days: 180
    rarity: rare
    symptom_days: [7, 1095]
    findings:
      highly_suggestive: [periorificial_dermatitis, loss_of_taste, poor_wound_healing]
      commonly_seen: [hair loss, diarrhea, anosmia, rash, parenteral nutrition, crohn_disease, small_testes, total_parenteral_nutrition,
        night_blindness, angular_cheilitis]
    pointers:
      treatment: [zinc]
    plan: Replete the mineral and treat the cause of poor intake or absorption.
  copper_deficiency:
    name: copper deficiency
    snomed: 19577007
    synonyms: [hypocupremia, deficiency of copper]
    icd10cm: E61.0
    course: acute
    days: 180
    rarity: rare
    symptom_days: [7, 1095]
    requires: [gastric bypass, parenteral nutrition, low ceruloplasmin]
    findings:
      commonly_seen: [gastric bypass, anemia, neutropenia, ataxia, paresthesia, low ceruloplasmin]
    pointers:
      treatment: [copper]
    plan: Replete the mineral and stop excess zinc intake.
  siadh:
    name: syndrome of inappropriate antidiuretic hormone secretion
    snomed: 55004003
    synonyms: [syndrome of inappropriate (antidiuretic hormone|adh|antidiuresis),
      inappropriate (adh|antidiuretic hormone) (secretion|release), inappropriate secretion of (adh|antidiuretic hormone)]
    abbreviations: [SIADH]
    is_a: [hyponatremia]
    icd10cm: E22.2
    course: acute
    rarity: uncommon
    specialties: [Endocrinology, Nephrology]
    incompatible: [diabetes_insipidus]
    requires: [hyponatremia, low osmolality]
    risk_factors: [small_cell_lung_cancer, carbamazepine, ssri, cyclophosphamide, pneumonia, head_trauma]
    findings:
      highly_suggestive: [hyponatremia, low osmolality, high urine_osmolality, high urine_sodium, high adh, euvolemia,
        small_cell_lung_cancer]
      commonly_seen: [confusion, lethargy, nausea, headache, seizure, low uric_acid, lung_mass, carbamazepine, ssri, altered_mental_status,
        smoking]
      rules_out: [low urine_osmolality]
    pointers:
      treatment: [(fluid|water) restriction, restrict ... (fluid|water), tolvaptan, conivaptan, demeclocycline, hypertonic saline,
        (v2|vasopressin) (receptor|) antagonist]
      mechanism: [(increased|excess|excessive|ectopic|elevated) ... (adh|antidiuretic hormone|vasopressin),
        (increased|high|elevated) urin(e|ary) (osmolality|osmolarity|sodium), aquaporin]
    plan: Restrict fluids, stop causative drugs and look for the cause. Raise sodium by no more than 8 mEq/L in 24 hours.
    disposition: admit
  nephrogenic_diabetes_insipidus:
    name: nephrogenic diabetes insipidus
    snomed: 111395007
    synonyms: [(arginine vasopressin|vasopressin|adh|antidiuretic hormone) resistance, lithium induced (nephrogenic|) diabetes insipidus]
    is_a: [diabetes_insipidus]
    icd10cm: N25.1
    course: chronic
    rarity: uncommon
    specialties: [Nephrology, Endocrinology]
    requires: [polyuria, polydipsia, hypernatremia]
    findings:
      highly_suggestive: [no_response_to_desmopressin, lithium, low urine_osmolality, high adh]
      commonly_seen: [polyuria, polydipsia, nocturia, hypernatremia, high osmolality, low urine_specific_gravity, bipolar_disorder,
        hypercalcemia]
      rules_out: [urine_concentrates_after_desmopressin]
    pointers:
      gene: [v2 receptor, aquaporin 2]
      lesion: [collecting (duct|tubule)]
      treatment: [amiloride, hydrochlorothiazide, thiazide]
      mechanism: [(resistance|unresponsiveness|insensitivity) ... (adh|antidiuretic hormone|vasopressin), lithium, aquaporin]
    plan: Remove the cause where possible. Free access to water, a low-salt diet and sodium monitoring.
  primary_polydipsia:
    name: primary polydipsia
    snomed: 15945005
    synonyms: [psychogenic polydipsia, water intoxication]
    icd10cm: R63.1
    course: chronic
    rarity: uncommon
    specialties: [Endocrinology, Psychiatry, Nephrology]
    requires: [polydipsia, polyuria, hyponatremia]
    findings:
      highly_suggestive: [hyponatremia, low urine_osmolality, schizophrenia]
      commonly_seen: [polyuria, polydipsia, low osmolality, low urine_specific_gravity, confusion]
      rules_out: [hypernatremia]
    pointers:
      treatment: [(fluid|water) restriction]
    plan: Supervised water restriction with sodium monitoring, and treatment of any psychiatric cause.
  vitamin_k_deficiency:
    name: vitamin K deficiency
    synonyms: [deficiency of vitamin k]
    icd10cm: E56.1
    course: acute
    rarity: uncommon
    specialties: [Endocrinology, Hematology_Oncology]
    requires: [prolonged_prothrombin_time, high inr, easy_bruising, ecchymosis, prolonged_bleeding]
    findings:
      highly_suggestive: [prolonged_prothrombin_time, cystic_fibrosis, high inr]
      commonly_seen: [easy_bruising, ecchymosis, prolonged_ptt, steatorrhea, malabsorption, recent_antibiotic_use, gingival_bleeding,
        hemarthrosis, celiac_disease, crohn_disease, chronic_pancreatitis, epistaxis, prolonged_bleeding, oozing_from_puncture_sites,
        heavy_alcohol_use]
    pointers:
      treatment: [vitamin k, phytonadione]
      mechanism: [carboxylation, fat soluble vitamin, malabsorption of vitamins, factors 2 (7|vii), glutamate residues,
        gamma glutamyl carboxylase, protein c, (gut|intestinal|colonic) (flora|bacteria)]
    plan: Replace the vitamin, recheck the prothrombin time and treat the cause.
    drugs: [vitamin_k]
    disposition: admit
  milk_alkali_syndrome:
    name: milk-alkali syndrome
    synonyms: [calcium alkali syndrome]
    icd10cm: E83.52
    course: acute
    rarity: rare
    specialties: [Endocrinology, Nephrology]
    requires: [antacid, calcium_supplement, relief_with_antacids]
    findings:
      highly_suggestive: [hypercalcemia, calcium_carbonate, metabolic_alkalosis, antacid]
      commonly_seen: [elevated_creatinine, low pth, high bicarbonate, nausea, constipation, polyuria, confusion]
    plan: Stop calcium and alkali, hydrate and follow calcium and renal function.
    drugs: [normal_saline]
    disposition: admit
  hypercalcemia_of_malignancy:
    name: hypercalcemia of malignancy
    synonyms: [humoral hypercalcemia (of malignancy|), (malignancy associated|paraneoplastic) hypercalcemia]
    is_a: [hypercalcemia]
    icd10cm: E83.52
    course: acute
    rarity: uncommon
    typical_age: [40, 90]
    specialties: [Endocrinology, Hematology_Oncology]
    life_changing: true
    requires: [hypercalcemia]
    findings:
      highly_suggestive: [high pthrp, low pth, hypercalcemia, lung_mass]
      commonly_seen: [weight_loss, confusion, constipation, polyuria, smoking, lung_cancer, breast_cancer, bone_metastases, weakness,
        lethargy, nausea, chronic_cough]
    pointers:
      mechanism: [pthrp, parathyroid hormone related (protein|peptide)]
      treatment: [(intravenous|iv) (fluids|hydration), (normal|isotonic) saline, bisphosphonate, (zoledronic acid|pamidronate), calcitonin]
    plan: Hydrate, lower calcium and treat the underlying cancer.
    drugs: [normal_saline, zoledronic_acid]
    disposition: admit
  x_linked_hypophosphatemia:
    name: X-linked hypophosphatemic rickets
    snomed: 82236004
    synonyms: [x linked hypophosphatemia, (hypophosphatemic|vitamin d resistant) rickets]
    is_a: [rickets]
    icd10cm: E83.31
    course: congenital
    rarity: rare
    typical_age: [0.5, 10]
    requires: [hypophosphatemia]
    findings:
      highly_suggestive: [hypophosphatemia, phosphaturia, bowed_legs]
      commonly_seen: [short_stature, high alkaline_phosphatase, bone_pain]
    pointers:
      gene: [phex, fgf 23]
    plan: Replace phosphate, following growth, leg alignment and renal ultrasound.
    drugs: [calcitriol, potassium_phosphate]
    keeps_drugs: true
  diabetic_hypoglycemia:
    name: hypoglycemia due to diabetes treatment
    synonyms: [(insulin|sulfonylurea|glyburide|glipizide) induced hypoglycemia, insulin reaction]
    is_a: [hypoglycemia]
    icd10cm: E11.649
    also: [E16.0]
    course: acute
    days: 3
    leaves: [diabetes_mellitus]
    rarity: common
    symptom_days: [0, 30]
    specialties: [Endocrinology, Emergency_Medicine]
    requires: [diabetes_mellitus]
    findings:
      highly_suggestive: [hypoglycemia, symptoms_relieved_by_glucose, diabetes_medication_change, fasting]
      commonly_seen: [diabetes_mellitus, insulin, sulfonylurea, diaphoresis, tremor, palpitations, confusion, altered_mental_status,
        anxiety, strenuous_exercise, loss_of_consciousness]
      rules_out: [hyperglycemia]
    pointers:
      treatment: [dextrose, glucagon]
      mechanism: [atp (sensitive|dependent) (k|potassium), (closure|closing|blocking|inhibition) ... (k|potassium) channels,
        hypoglycemia unawareness, (glyburide|glipizide|glimepiride|sulfonylurea)]
    plan: Correct glucose at once and recheck every 15 minutes. Review the diabetes regimen, meals and kidney function.
    drugs: [dextrose]
  type_1_diabetic_hypoglycemia:
    name: hypoglycemia in type 1 diabetes
    is_a: [diabetic_hypoglycemia]
    refines: true
    icd10cm: E10.649
    course: acute
    days: 3
    leaves: [type_1_diabetes_mellitus]
    rarity: common
    specialties: [Endocrinology, Emergency_Medicine]
    requires: [type_1_diabetes_mellitus]
    plan: Correct glucose at once and recheck every 15 minutes. Review dosing, meals and exercise.
    drugs: [dextrose]
  type_2_diabetic_ketoacidosis:
    name: ketoacidosis in type 2 diabetes
    snomed: 421750000
    synonyms: [euglycemic (diabetic|) ketoacidosis]
    is_a: [diabetic_ketoacidosis]
    refines: true
    icd10cm: E11.10
    course: acute
    days: 7
    leaves: [type_2_diabetes_mellitus]
    specialties: [Endocrinology, Emergency_Medicine]
    requires: [type_2_diabetes_mellitus]
    findings:
      rules_out: [type_1_diabetes_mellitus]
    plan: IV fluids, potassium repletion and an infusion protocol until the anion gap closes. Hourly glucose. Find the precipitant.
    drugs: [regular insulin, potassium chloride]
    disposition: icu
  drug_induced_diabetes:
    name: drug-induced diabetes mellitus
    snomed: 5368009
    synonyms: [(steroid|glucocorticoid|corticosteroid|drug) induced (diabetes|hyperglycemia), steroid diabetes]
    is_a: [diabetes_mellitus]
    icd10cm: E09.9
    also: [E09.65]
    course: chronic
    rarity: rare
    requires: [systemic_corticosteroid, tacrolimus]
    findings:
      highly_suggestive: [hyperglycemia]
      commonly_seen: [systemic_corticosteroid, polyuria, polydipsia]
      rules_out: [type_2_diabetes_mellitus, type_1_diabetes_mellitus]
    plan: Use the lowest dose of the causative drug, monitor glucose after meals and treat to target.
  postprocedural_hypothyroidism:
    name: postprocedural hypothyroidism
    snomed: 27059002
    synonyms: [(postsurgical|postoperative|postablative|post ablative) hypothyroidism]
    is_a: [hypothyroidism]
    refines: true
    icd10cm: E89.0
    course: chronic
    requires: [thyroidectomy, radioactive_iodine]
    plan: Thyroid hormone replacement. Recheck TSH in six to eight weeks.
    drugs: [levothyroxine]
  drug_induced_hypothyroidism:
    name: drug-induced hypothyroidism
    synonyms: [(lithium|amiodarone) induced hypothyroidism]
    is_a: [hypothyroidism]
    refines: true
    icd10cm: E03.2
    course: chronic
    requires: [lithium, amiodarone]
    plan: Thyroid hormone replacement and review of the causative drug. Recheck TSH in six to eight weeks.
    drugs: [levothyroxine]
  iodine_induced_hyperthyroidism:
    name: iodine-induced hyperthyroidism
    synonyms: [jod basedow (phenomenon|syndrome|effect|), amiodarone induced (thyrotoxicosis|hyperthyroidism)]
    is_a: [hyperthyroidism]
    icd10cm: E05.80
    course: acute
    days: 180
    rarity: rare
    requires: [amiodarone, iodinated_contrast_exposure]
    findings:
      commonly_seen: [amiodarone, iodinated_contrast_exposure, low tsh, goiter]
    plan: Stop the iodine load where possible and control symptoms. Follow thyroid tests.
    drugs: [methimazole]
  postsurgical_hypoparathyroidism:
    name: postsurgical hypoparathyroidism
    synonyms: [(postoperative|iatrogenic|postprocedural|surgical) hypoparathyroidism]
    is_a: [hypoparathyroidism, hypocalcemia]
    icd10cm: E89.2
    course: chronic
    rarity: common
    requires: [thyroidectomy, parathyroidectomy]
    findings:
      highly_suggestive: [thyroidectomy, parathyroidectomy, hypocalcemia, perioral_paresthesia, chvostek_sign, carpopedal_spasm]
      commonly_seen: [recent_surgery, paresthesia, muscle_spasm, muscle_cramps, thyroid_cancer, low pth, prolonged qt, anxiety]
    pointers:
      lesion: [inferior thyroid artery, thyrocervical trunk, (third|fourth|3rd|4th) (pharyngeal|branchial) pouch]
      treatment: [calcium (gluconate|replacement|supplementation|carbonate), calcitriol]
      mechanism: [(removal|injury|damage|resection|ischemia|devascularization) ... parathyroid, decreased (pth|parathyroid hormone)]
    plan: Supplement to a low-normal serum calcium. Monitor magnesium and recovery of gland function.
    drugs: [calcium carbonate, calcitriol]
  iatrogenic_cushing_syndrome:
    name: iatrogenic Cushing syndrome
    snomed: 41299009
    synonyms: [(exogenous|drug induced|steroid induced|glucocorticoid induced) cushing syndrome]
    is_a: [cushing_syndrome]
    refines: true
    icd10cm: E24.2
    course: chronic
    days: 365
    requires: [prednisone, prednisolone, methylprednisolone]
    plan: Taper the steroid slowly to the lowest effective dose. Monitor bone density and glucose.
  drug_induced_hyperprolactinemia:
    name: drug-induced hyperprolactinemia
    synonyms: [(antipsychotic|medication|risperidone) induced (hyperprolactinemia|galactorrhea)]
    is_a: [hyperprolactinemia]
    icd10cm: E22.1
    course: acute
    days: 90
    specialties: [Endocrinology, Psychiatry]
    requires: [antipsychotic, metoclopramide, schizophrenia, psychosis]
    findings:
      highly_suggestive: [galactorrhea, gynecomastia, hyperprolactinemia]
      commonly_seen: [antipsychotic, schizophrenia, psychosis, amenorrhea, decreased_libido, metoclopramide]
      rules_out: [bitemporal_hemianopia, sellar_mass]
    pointers:
      mechanism: [tuberoinfundibular, risperidone, dopamine (receptor|) (antagonism|blockade|antagonist)]
    plan: Exclude pregnancy and hypothyroidism. Lower or switch the causative drug with its prescriber and recheck prolactin.
  multiple_endocrine_neoplasia:
    name: multiple endocrine neoplasia
    snomed: 46724008
    icd10cm: E31.20
    course: chronic
    rarity: rare
    specialties: [Endocrinology, Medical_Genetics]
    findings:
      commonly_seen: [family_history_of_endocrine_tumors]
    plan: Genetic testing and surveillance of the glands at risk. Screen relatives.
  premature_thelarche:
    name: premature thelarche
    snomed: 102889008
    synonyms: [(isolated|benign) premature thelarche]
    icd10cm: E30.8
    course: acute
    days: 365
    rarity: rare
    sex: F
    age: [0, 8]
    requires: [breast_budding]
    findings:
      commonly_seen: [breast_budding]
      rules_out: [advanced_bone_age, early_pubic_hair]
    plan: Reassurance and follow-up of growth and pubertal stage.
  cancer_cachexia:
    name: cancer cachexia
    synonyms: [(cancer|malignancy|tumor) (related|associated|induced) cachexia, anorexia cachexia syndrome]
    icd10cm: R64
    also: [E88.A]
    course: chronic
    typical_age: [45, 100]
    specialties: [Hematology_Oncology]
    life_changing: true
    requires: [lung_cancer, pancreatic_cancer, breast_cancer, gastric_cancer, colorectal_cancer, esophageal_cancer, ovarian_cancer,
      prostate_cancer, liver_metastases]
    findings:
      highly_suggestive: [cachexia, muscle_atrophy]
      commonly_seen: [weight_loss, loss_of_appetite, weakness, fatigue]
    pointers:
      treatment: [megestrol, dronabinol, progesterone analog]
      mechanism: [(tnf|tumor necrosis factor), cachectin, ubiquitin, proteasome, proteolysis inducing factor]
    plan: Dietitian support, symptom control and a goals-of-care discussion.
  hypervitaminosis_e:
    name: vitamin E excess
    synonyms: [vitamin e (toxicity|overdose|intoxication), hypervitaminosis e]
    icd10cm: E67.8
    course: acute
    days: 60
    rarity: rare
    requires: [vitamin_e]
    findings:
      commonly_seen: [easy_bruising]
      highly_suggestive: [vitamin_e, vitamin_megadoses]
    plan: Stop the supplement and check coagulation tests.
  selenium_deficiency:
    name: selenium deficiency
    synonyms: [keshan disease]
    icd10cm: E59
    course: acute
    days: 180
    rarity: rare
    requires: [parenteral nutrition]
    findings:
      commonly_seen: [parenteral nutrition, dilated cardiomyopathy, weakness]
    pointers:
      enzyme: [glutathione peroxidase]
      treatment: [selenium]
    plan: Replete the mineral and assess cardiac and thyroid function.
