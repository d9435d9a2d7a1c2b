# Model-written; not clinically reviewed. Format: docs/packs.md
findings:
  # Constitutional symptoms
  fatigue:
    name: fatigue
    snomed: 84229001
    type: symptom
    synonyms: [fatigued, tired(ness|), (low|decreased|poor|reduced|little|less) energy, (lack|loss) of energy,
      (lacks|lacking) energy, (easy|increased) fatigability, tiring easily,
      (feels|feeling|felt) (run down|worn out|drained|sluggish), lassitude, energy level ... (low|decreased),
      (tires|fatigues) (easily|quickly), exhausted, exhaustion, (no|lacks|not have) (much|any|enough|) energy, fatiguability,
      fatigability, (easily|quickly) (tires|tired|fatigued), decrease in energy, (tire|tires|tiring) (easy|easily|quickly)]
    clues: [exhaust(ed|ion), (no|lacks|not have) ... energy]
    hpo: HP:0012378
  malaise:
    name: malaise
    hpo: HP:0033834
    snomed: 367391008
    type: symptom
    synonyms: [(feels|feeling|felt) (unwell|ill|sick|poorly), not (feeling|felt|feel) well, not been feeling well,
      (general|generalized) discomfort,
      (feels|feeling|felt) (generally|) (unwell|sick|ill)]
  weight_loss:
    name: weight loss
    snomed: 89362005
    type: symptom
    synonyms: [(lost|losing) ... weight, lost ... (kg|lb|lbs|pounds|kilograms), loss of weight,
      weight ... (decreased|dropped), (dropped|drop of) ... (kg|lb|pounds), weighed ... more ... ago,
      (decrease|drop|reduction) in (body|) weight, losing ... (kg|lb|lbs|pounds|kilograms), loss of ... (kg|lb|lbs|pounds)]
    clues: [clothes ... (loose|looser|loosely|baggy)]
    hpo: HP:0001824
  loose_clothes:
    name: looser-fitting clothes
    type: symptom
    synonyms: [clothes ... (loose|looser|loosely|baggy)]
  unintentional_weight_loss:
    name: unintentional weight loss
    type: symptom
    synonyms: [(unintentional|unintended|involuntary|unexplained) ... weight loss, (unintentionally|involuntarily) lost,
      lost ... (unintentionally|without trying|without dieting)]
    is_a: [weight_loss]
  weight_gain:
    name: weight gain
    snomed: 8943002
    type: symptom
    synonyms: [(gained|gaining) ... weight, gained ... (kg|lb|lbs|pounds|kilograms), (put|putting) on weight,
      increase in weight, weight has increased]
    clues: [clothes ... (tight|tighter)]
  poor_weight_gain:
    name: poor weight gain
    type: sign
    synonyms: [(inadequate|slow|insufficient|minimal) weight gain, (not|difficulty|trouble) gaining weight,
      not (gained|been gaining) ... weight, (failure|unable|inability|failed) to gain weight]
    clues: [(below|less than) (1st|2nd|3rd|5th|10th|third|fifth) percentile for weight,
      weight ... below (3rd|5th|10th|third|fifth) percentile]
  low_weight_percentile:
    name: low weight for age
    type: sign
    synonyms: [(below|less than) (1st|2nd|3rd|5th|10th|third|fifth) percentile for weight,
      weight ... below (3rd|5th|10th|third|fifth) percentile]
  loss_of_appetite:
    name: loss of appetite
    hpo: HP:0004396
    snomed: 79890006
    type: symptom
    synonyms: [anorexia, (decreased|poor|reduced|diminished|low|little|no) appetite,
      (lack of|lost|decrease in|loss in) appetite, appetite ... (decreased|poor|reduced|diminished),
      not (feel|felt) like eating, not (feel|felt|been) hungry]
    clues: [eating less]
  increased_appetite:
    name: increased appetite
    type: symptom
    synonyms: [polyphagia, hyperphagia, (excessive|voracious|insatiable|ravenous) (appetite|hunger), increased hunger,
      increase in appetite, appetite ... increased, (always|constantly) hungry]
    clues: [eating more, overeat(s|ing)]
  increased_food_intake:
    name: increased food intake
    type: symptom
    synonyms: [eating more, overeat(s|ing)]
  poor_oral_intake:
    name: poor oral intake
    type: symptom
    synonyms: [(decreased|reduced|minimal|inadequate) (oral|fluid|food) intake,
      (refuses|refusing|refused|refusal) to (eat|drink), not (been|) (eating|drinking) (well|much), unable to (eat|drink),
      not eaten (much|well|anything), (not|hardly|barely) (been|) eating, not (been|) able to (eat|drink), eating less,
      (ate|eats|eating|eaten|drinking) very little, (limited|low|poor) (caloric|calorie) intake]
    clues: [not eaten]
  poor_feeding:
    name: poor feeding
    hpo: HP:0011968
    snomed: 299698007
    type: symptom
    synonyms: [(feeding|feeds|fed|breastfeeding|nursing) poorly,
      (difficulty|difficulties|trouble) (with|) (feeding|breastfeeding), feeding (difficulty|difficulties|problems),
      (decreased|reduced) feeding, (refuses|refusing|refused|refusal) to (feed|breastfeed), not (been|) feeding well,
      feeding less, not been feeding, (refusing|refuses|rejects) (feeds|bottle|breast), (fed|feeds) less, difficulty sucking]
  chills:
    name: chills
    hpo: HP:0025143
    snomed: 43724002
    type: symptom
    synonyms: [rigors, shaking chills, shiver(s|ing)]
  night_sweats:
    name: night sweats
    hpo: HP:0030166
    snomed: 42984000
    type: symptom
    synonyms: [(sweats|sweating|sweaty) ... at night, (nocturnal|nighttime|drenching) (sweats|sweating),
      sweat ~ (sheets|bedsheets), (wakes|waking|woken) ... (drenched|soaked) (in|with) sweat]
    clues: [(wakes|waking|woken) ... (drenched|soaked)]
  diaphoresis:
    name: diaphoresis
    hpo: HP:0000975
    type: sign
    synonyms: [diaphoretic, sweat(ing|y), sweats (profusely|excessively|heavily),
      (profuse|excessive|increased|cold) (sweats|perspiration), perspir(ing|ation), (covered|drenched) in sweat,
      hyperhidrosis, sweats (lot|more)]
    clues: [skin is (warm and|) moist, moist skin]
  moist_skin:
    name: moist skin
    type: sign
    synonyms: [skin is (warm and|) moist]
  flu_like_illness:
    name: flu-like illness
    type: symptom
    synonyms: [(flu|influenza) like (symptoms|illness|syndrome|prodrome), viral prodrome]
  generalized_weakness:
    name: generalized weakness
    hpo: HP:0003324
    type: symptom
    synonyms: [(general|diffuse|overall) weakness, (feels|feeling|felt) weak, weak all over, asthenia]
  lethargy:
    name: lethargy
    hpo: HP:0001254
    snomed: 214264003
    type: sign
    synonyms: [lethargic, listless(ness|)]
    clues: [less active than usual, decreased activity]
  decreased_activity:
    name: decreased activity
    type: symptom
    synonyms: [less active, less active than usual]
  fussiness:
    name: fussiness
    type: symptom
    synonyms: [fuss(y|ier), (difficult|hard) to (console|soothe), cannot be consoled, inconsolable,
      (cries|crying|screaming) inconsolably]
    clues: [(excessive|persistent|constant|increased) crying, (crying|cries) (constantly|excessively|more than usual)]
  excessive_crying:
    name: excessive crying
    type: symptom
    synonyms: [(excessive|persistent|constant|continual|increased) crying,
      (crying|cries) (constantly|excessively|more than usual)]
  flushing:
    name: flushing
    snomed: 238810007
    type: sign
    synonyms: [facial (flushing|flush), face (turns|becomes|turned|became) red, red in face,
      (face|neck) ... (become|becomes|turn|turns|gets) red, (appears|looks|is|was|feels|felt|becomes|became|and) flushed,
      flushed (face|skin|appearance|and)]
    clues: [flushed]
    hpo: HP:0031284
  # General appearance
  ill_appearance:
    name: ill appearance
    type: sign
    synonyms: [(ill|sick) (appearing|looking),
      (appears|looks|appeared) (acutely|chronically|very|severely|) (ill|sick|unwell),
      (chronically|moderately|acutely|severely) ill]
  toxic_appearance:
    name: toxic appearance
    type: sign
    synonyms: [toxic (appearing|looking), (appears|looks) toxic]
    is_a: [ill_appearance]
    needs_admission: true
  acute_distress:
    name: visible distress
    type: sign
    synonyms: [in (mild|moderate|severe|obvious|significant|apparent|visible|) distress,
      (appears|looks) (very|) (distressed|uncomfortable), acute distress, (visibly|markedly|very) (distressed|uncomfortable),
      (uncomfortable|distressed) (appearing|man|woman|elderly man)]
  cachexia:
    name: cachexia
    hpo: HP:0004326
    snomed: 238108007
    type: sign
    synonyms: [cachectic, emaciat(ed|ion), (appears|looks) (wasted|gaunt)]
    clues: [(temporal|bitemporal) (muscle|) wasting]
  temporal_wasting:
    name: temporal wasting
    type: sign
    synonyms: [(temporal|bitemporal) (muscle|) wasting]
  thin_habitus:
    name: thin build
    hpo: HP:0001533
    type: sign
    synonyms: [(thin|slender|lean) (man|woman|male|female|girl|boy|habitus|body habitus|appearing|young),
      (appears|looks|is) (very|extremely) thin, appears thin, (thin|lean) (appearance|build), is very lean]
  frailty:
    name: frailty
    hpo: HP:0033675
    snomed: 248279007
    type: sign
    synonyms: [frail]
  poor_hygiene:
    name: poor hygiene or grooming
    type: sign
    synonyms: [dishevel(ed|led), unkempt, poor (personal|) (hygiene|grooming), poorly groomed,
      (dirty|soiled|tattered) (clothes|clothing), (stopped|not) (showering|bathing|showered|bathed),
      (neglects|neglecting|neglected) ... hygiene, ungroomed, untidy, grooming is poor,
      (dirty|filthy|stained|foul smelling) (clothes|clothing), unwashed, disheveled appearance]
    clues: [(dirty|filthy|stained|foul smelling) ... (clothes|clothing|diaper), (malodorous|unwashed) and, smells of urine]
  dry_mucous_membranes:
    name: dry mucous membranes
    type: sign
    synonyms: [(mucous|mucus|mucosal) membranes ... (dry|tacky), (dry|tacky) (oral|buccal|) (mucosa|mucosae),
      (dry|tacky) (oral|) (mucous|mucus|mucosal) membranes, oral mucosa ... dry, dry (lips|tongue), dry and cracked lips,
      parched lips]
  dry_mouth:
    name: dry mouth
    hpo: HP:0000217
    type: symptom
    synonyms: [xerostomia, mouth (is|feels|felt|has been) (very|) dry, dryness (of|in) mouth, (oral|mouth) dryness,
      cotton mouth, mouth is (always|constantly|often) dry]
  decreased_skin_turgor:
    name: decreased skin turgor
    hpo: HP:6000303
    snomed: 425244000
    type: sign
    synonyms: [turgor ~ (decreased|poor|reduced|diminished), skin tenting, tenting of skin]
  sunken_eyes:
    name: sunken eyes
    type: sign
    synonyms: [eyes ... sunken]
    clues: [sunken (anterior|) fontanel(le|), fontanel(le|) ... (sunken|depressed), (cries|crying) without tears]
  sunken_fontanelle:
    name: sunken fontanelle
    type: sign
    synonyms: [sunken (anterior|) fontanel(le|), fontanel(le|) ... (sunken|depressed)]
  absent_tears:
    name: crying without tears
    type: sign
    synonyms: [(cries|crying) without tears]
  bedbound:
    name: limited mobility
    type: history
    synonyms: [bed (bound|ridden), bed(bound|ridden), confined to bed, (prolonged|strict) bed rest, wheelchair bound,
      immobility, (reduced|decreased|impaired|poor) mobility, prolonged immobilization]
    clues: [immobility, immobil(ization|ized)]
  fall:
    name: accidental fall
    hpo: HP:0002527
    snomed: 217082002
    type: history
    synonyms: [(after|following|had|sustained|suffered|mechanical|ground level) fall, slipped and fell,
      (he|she|patient) (fell|tripped|slipped) (down|on|onto|off|while|over|at), (tripped|slipped) and fell,
      fell (down|off|onto|from),
      (falling|fallen) (down|off|from) (stairs|ladder|bike|bicycle|horse|bed|roof|tree|steps|flight|height|chair|swing),
      after falling (on|onto|down|off|from|while|at|in|over|backward|forward),
      fell on (outstretched|right|left|floor|ground|ice|back), (recent|history of) falls,
      fell (backward|backwards|forward|in bathroom|in shower|to floor|to ground),
      (fell|fallen|falls|falling) to (ground|floor), slipp(ed|ing) on (ice|floor|stairs),
      (saw|seen|witnessed|watched|heard) (him|you|patient) fall, (falling|fallen) (down|off|onto), after falling]
    clues: [(he|she|patient|and) (fell|tripped|slipped) (down|on|onto|off|while|over|at),
      (falling|fell|fallen) (down|off|onto), after falling]
    is_a: [trauma]
  found_down:
    name: found down
    type: history
    synonyms: [found (lying|) (unresponsive|unconscious), found (lying|) on (floor|ground|street|sidewalk),
      (found|discovered) ... (unresponsive|unconscious|semiconscious|collapsed|passed out), lying (unconscious|unresponsive)]
  death:
    name: death of the patient
    snomed: 419620001
    type: history
    synonyms: [dies, cause of (patient|) death, autopsy, pronounced dead, declared dead, found dead,
      (he|she|patient) (died|expired|expires|succumbs|passes away|passed away), post mortem, postmortem,
      (could not|cannot|unable to) be (resuscitated|revived), (before|after|prior to|time of) patient death,
      (before|prior to|time of) death]
    clues: [(before|after|prior to|time of) death]
  # Habits
  smoking:
    name: tobacco smoking
    type: social
    synonyms: [smok(es|ed|er), cigarettes, cigars, tobacco (use|smoking|user|abuse), (uses|use of|used) tobacco, pack years,
      packs (per|each|) (day|daily), (smokes|smoked|smoking) cigarettes, packs of cigarettes, smoking]
  former_smoker:
    name: former smoker
    type: social
    synonyms: [(quit|stopped|gave up) smoking, ex smoker, (previous|prior|past) smoker, used to smoke]
    is_a: [smoking]
  secondhand_smoke:
    name: secondhand smoke exposure
    type: social
    synonyms: [(secondhand|second hand|passive) (smoke|smoking), parents smoke]
  smokeless_tobacco:
    name: smokeless tobacco use
    type: social
    synonyms: [(chews|chewing|chewed) tobacco, smokeless tobacco, snuff]
    clues: [betel (nut|quid)]
  betel_chewing:
    name: betel nut chewing
    type: social
    synonyms: [betel (nut|quid)]
  vaping:
    name: vaping
    hpo: HP:0430032
    snomed: 816134008
    type: social
    synonyms: [vapes, (e|electronic) cigarettes]
  alcohol_use:
    name: alcohol use
    type: social
    synonyms: [(drinks|drinking|drank|drink|consumes|consuming|consume|uses|use) alcohol, alcohol (consumption|intake),
      (drinks|drinking|drank|consumes) ... (beer|wine|whiskey|vodka|liquor|cocktails), alcoholic (drinks|beverages),
      (drinks|drinking) (socially|occasionally), social drinker, glasses of wine, beers,
      (drinks|drinking) ... (glass|glasses) of (red|white) wine, drinking habits,
      (pack|cans|bottles|pint|fifth|liter|shots|glasses) of (beer|vodka|whiskey|whisky|liquor|rum|gin|hard liquor|wine),
      last (drink|alcoholic drink), (drinks|drinking) ... (sherry|tequila|rum|gin|brandy), started drinking regularly,
      (drinks|consumes) ... (drinks|of alcohol)]
  heavy_alcohol_use:
    name: heavy alcohol use
    type: social
    synonyms: [(heavy|excessive|chronic|significant|extensive) (alcohol|ethanol) (use|consumption|intake),
      heavy (drinker|drinking), (drinks|drinking|drank) (alcohol|) (heavily|excessively),
      (4|5|6|7|8|9|10|12|15|four|five|six|seven|eight|ten|twelve) (beers|drinks|alcoholic drinks|alcoholic beverages) (daily|per day|day|every day|each day|every night|per night|nightly),
      bottle of wine (daily|per day|day|every|each),
      (several|many|multiple) (beers|drinks) (daily|day|every night|each night|every day|per day|nightly),
      (drinks|drinking) (throughout|all) day, (multiple|several) daily drinks,
      (6|six|12|twelve) pack of beer (daily|per day|day|every day|every night|each day|each night|per night|nightly),
      (pint|fifth|bottle|liter) of (vodka|whiskey|whisky|liquor|rum|gin|hard liquor) (daily|per day|day|every day|every night|each day|each night|per night|nightly),
      (6|8|10|12|15|16|18|20|24) (cans|bottles) of beer (daily|per day|day|every day|every night|each day),
      (drinks|drinking|drank) large (amounts|quantities) of alcohol, excessive drinking,
      (12|16|20|24|32) (oz|ounces) of (alcohol|liquor|vodka|whiskey|gin|rum) (daily|per day|day),
      (4|5|6|8|10|12|four|five|six|eight|ten) (cans|bottles|glasses|shots) of (beer|wine|whiskey|vodka) (daily|per day|day|every day|every night|every evening)]
    clues: [(6|six|12|twelve) pack of beer, (pint|fifth|bottle|liter) of (vodka|whiskey|whisky|liquor|rum|gin|hard liquor),
      (half|1|one|2|two) (pint|bottle|liter) ... (vodka|whiskey|liquor), (6|8|10|12|15|16|18|20|24) (cans|bottles) of beer]
    is_a: [alcohol_use]
  binge_drinking:
    name: binge drinking
    hpo: HP:6000020
    snomed: 228326007
    type: social
    synonyms: [(alcohol|alcoholic|drinking) binge, binge drink(s|er), (night|weekend) of (heavy|) drinking]
    is_a: [heavy_alcohol_use]
  illicit_drug_use:
    name: illicit drug use
    snomed: 307052004
    type: social
    synonyms: [(illicit|recreational|illegal|street) (drugs|substances), (drug|substance|polysubstance) (use|user),
      (uses|using|used|abuses) drugs]
    clues: [drug paraphernalia]
  injection_drug_use:
    name: injection drug use
    type: social
    synonyms: [(intravenous|iv|injection) (illicit|) drug (use|abuse|user|abuser),
      (uses|using|used|use of|abuses|use) (intravenous|iv) (illicit|) (drugs|heroin),
      (injects|injecting|injected) (drugs|heroin|illicit drugs), (intravenous|iv) heroin, (shares|sharing|shared) needles,
      needle sharing, (abuse|use) of (intravenous|iv) drugs, (iv|intravenous) drug and alcohol (use|abuse)]
    clues: [track marks, needle (marks|tracks|track marks),
      (puncture|injection|venipuncture) (marks|scars|wounds) ... (antecubital|cubital|forearms|arms)]
    abbreviations: [IVDU, IVDA]
    is_a: [illicit_drug_use]
  track_marks:
    name: track marks
    type: sign
    synonyms: [needle (marks|tracks|track marks),
      (puncture|injection|venipuncture) (marks|scars|wounds) ... (antecubital|cubital|forearms|arms)]
    clues: [needle track marks]
  caffeine_intake:
    name: caffeine intake
    type: social
    synonyms: [cups of coffee, (drinks|drinking) coffee, energy drinks, caffeinated (drinks|beverages), caffeine (use|consumption),
      espresso]
  sedentary_lifestyle:
    name: sedentary lifestyle
    snomed: 415510005
    type: social
    synonyms: [sedentary, physical inactivity, (does not|rarely|never|seldom) exercises, lack of exercise]
  strenuous_exercise:
    name: strenuous exercise
    type: social
    synonyms: [(intense|vigorous|strenuous|intensive|rigorous) (exercise|training|workout|physical activity), marathon,
      triathlon, ultramarathon, boot camp, (basic|military) training, crossfit, (cross country|10k|road|endurance) race,
      (strenuous|intense) (run|hike|workout|practice), long (run|hike|workout)]
    clues: [(strenuous|intense|long) (run|hike|workout|practice)]
  athlete:
    name: sports participation
    type: social
    synonyms: [athlete,
      (football|soccer|basketball|baseball|hockey|volleyball|tennis|rugby|lacrosse) (player|team|practice),
      (track|swim|wrestling|cross country|gymnastics) team, gymnast, ballet, wrestler,
      (long distance|avid|competitive) runner, competitive athlete]
  weightlifting:
    name: heavy lifting
    type: social
    synonyms: [weight(lifting|lifter), weight (lifting|lifter), (lifts|lifting) weights, body(builder|building),
      (lifting|lifted|lifts|moving|carrying) heavy]
  tattoo:
    name: tattoo
    type: social
    clues: [body piercing]
  body_piercing:
    name: body piercing
    type: social
  sun_exposure:
    name: sun exposure
    type: social
    synonyms: [(exposure|exposed) to (sun|sunlight), sunlight exposure, sunbath(ing|es), time in sun]
    clues: [tanning (bed|salon|booth), works outdoors, lifeguard]
  tanning_bed_use:
    name: tanning bed use
    type: social
    synonyms: [tanning (bed|salon|booth)]
  outdoor_work:
    name: outdoor work
    type: social
    synonyms: [works outdoors, lifeguard]
  medication_nonadherence:
    name: medication nonadherence
    type: history
    synonyms: [(ran|run) out of ... (medications|pills|prescription), stopped taking ... medications,
      not (been|) taking (prescribed|) medications, (missed|misses|skips|skipped|missing) ... doses,
      (forgets|forgot) to take,
      non(compliant|compliance|adherent|adherence) ... (medications|therapy|treatment|regimen|insulin),
      (non|poor|poorly|not|not been) (compliant|compliance|adherent|adherence) ... (medications|therapy|treatment|regimen|insulin),
      medication (noncompliance|non compliance|non adherence), does not take ... as prescribed,
      (forgot|forgets|failed) to (fill|refill) ... (prescription|medication),
      not (filled|refilled) ... (prescriptions|medications), forgotten to take,
      not adhere to ... (medication|regimen|treatment),
      (takes|taking|took|uses) ... medications (inconsistently|irregularly|sporadically)]
    clues: [non(compliant|compliance|adherent|adherence), non (compliant|compliance|adherent|adherence),
      (poor|poorly|not) (compliant|compliance|adherent|adherence), does not take ... (regularly|as prescribed)]
  supplement_use:
    name: herbal or dietary supplement use
    type: social
    synonyms: [(weight loss|bodybuilding) supplements, herbal (remedy|medicine|tea|preparation), diet pills, ayurvedic,
      (herbal|protein) supplements, homeopathic remedies]
  # Diet
  vegan_diet:
    name: vegan or vegetarian diet
    type: social
    synonyms: [vegan, vegetarian, plant based diet, avoids (all|) (meat|animal products)]
    clues: [does not eat (meat|animal products)]
  poor_diet:
    name: poor diet
    snomed: 310502008
    type: social
    synonyms: [tea and toast, (poor|inadequate) (nutrition|dietary intake), diet ... (canned|junk|processed) foods]
    clues: [picky eater, (restrictive|restricted|limited|fad) diet]
  restricted_diet:
    name: restricted diet
    type: social
    synonyms: [picky eater, (restrictive|limited|fad) diet]
  high_fat_diet:
    name: high-fat diet
    snomed: 226097005
    type: social
    synonyms: [diet ... (high|rich) in (fat|saturated fat)]
    clues: [junk food, (eats|eating|diet|consumes|mostly|mainly) ... fast food,
      diet ... (high|rich) in (fat|saturated fat|red meat)]
  fast_food_intake:
    name: fast food or junk food intake
    type: social
    synonyms: [junk food, (eats|eating|diet|consumes|mostly|mainly) ... fast food]
  low_fiber_diet:
    name: low-fiber diet
    type: social
    synonyms: [diet ... low in fiber, low (dietary|) fiber]
  fasting:
    name: fasting period
    type: history
    synonyms: [starvation, ramadan, hunger strike, prolonged fasting, (been|periods of|overnight) fasting,
      (after|during|while) fasting for]
    clues: [(skipped|skipping|skips|missed) (meals|breakfast|lunch), (after|during|while|been|periods of|overnight) fasting]
  skipped_meals:
    name: skipped meals
    type: history
    synonyms: [(skipped|skipping|skips|missed) (meals|breakfast|lunch)]
  cow_milk_intake:
    name: cow's milk intake
    type: social
    synonyms: [(drinks|drinking|fed|consumes) ... (cow|whole) milk, high cow's milk intake]
  goat_milk_intake:
    name: goat's milk diet
    type: social
    synonyms: [goat milk]
  exclusive_breastfeeding:
    name: exclusive breastfeeding
    type: social
    synonyms: [exclusively (breastfed|breast fed|breastfeeding), (breastfed|breast fed|breastfeeding) exclusively,
      only breast milk, breastfed (him|her) exclusively]
  unpasteurized_dairy:
    name: unpasteurized dairy intake
    type: social
    synonyms: [raw milk, unpasteurized ... (milk|cheese|dairy)]
    clues: [(soft|goat|homemade) cheese, deli meats, cold cuts, unpasteurized]
  soft_cheese_intake:
    name: soft or homemade cheese intake
    type: social
    synonyms: [(soft|goat|homemade) cheese]
  deli_meat_intake:
    name: deli meat intake
    type: social
    synonyms: [deli meats, cold cuts]
  undercooked_meat:
    name: undercooked meat intake
    type: social
    synonyms: [(undercooked|raw|uncooked|rare|poorly cooked) (meat|beef|hamburger|burger|steak|ground beef),
      (ate|eating) rare (steak|beef|meat)]
    clues: [barbecue, cookout]
  barbecue_meal:
    name: barbecue
    type: social
    synonyms: [cookout]
  undercooked_pork:
    name: undercooked pork intake
    type: social
    synonyms: [(undercooked|raw|uncooked) pork]
    clues: [(bear|boar|game) meat, wild (game|boar), (homemade|pork) sausage, undercooked pork or game intake]
    is_a: [undercooked_meat]
  game_meat_intake:
    name: game meat intake
    type: social
    synonyms: [(bear|boar|game) meat, wild (game|boar)]
  undercooked_poultry:
    name: undercooked poultry or egg intake
    type: social
    synonyms: [(undercooked|raw|uncooked) (chicken|poultry|eggs|turkey), pink chicken, raw cookie dough]
    clues: [cookie dough, (barbecued|grilled|pink) chicken]
  seafood_intake:
    name: seafood intake
    type: social
    synonyms: [seafood, shellfish, oysters, sushi, sashimi, ceviche, (raw|undercooked|freshwater) (fish|crab),
      (ate|eating|eaten) ... (fish|shrimp|crab|clams|mussels|lobster)]
  home_canned_food:
    name: home-canned food intake
    type: social
    synonyms: [home (canned|canning|preserved), (cans|canned) own]
    clues: [(bulging|dented) cans]
  honey_intake:
    name: honey intake
    type: social
    synonyms: [(fed|given|gave|ate|raw|with) honey]
  picnic_food:
    name: picnic or buffet food
    type: social
    synonyms: [picnic, potluck, buffet]
    clues: [(potato|egg|macaroni) salad, mayonnaise]
  untreated_water:
    name: untreated water intake
    type: social
    synonyms: [(untreated|unfiltered|contaminated|unpurified|stream|unboiled) water, (drank|drinking|drinks) ... (stream|river|lake|creek),
      water from ... (stream|river|lake|creek|well)]
  # Travel and origin
  recent_travel:
    name: recent travel
    type: social
    synonyms: [recently (traveled|travelled), (returned|returning|came back) from ... (trip|vacation|holiday|travel),
      (international|foreign|overseas) travel, (traveled|travelled|travel|trip) (abroad|overseas),
      (mission|business|backpacking) trip, (flew|flight) (back|home) from]
  long_distance_travel:
    name: prolonged seated travel
    type: social
    synonyms: [road trip, cross country (drive|flight|trip),
      (long|long haul|transatlantic|international|overseas|hour|prolonged) (flight|plane ride|car ride|bus ride|car trip|drive)]
    clues: [(long|long haul|transatlantic|international|overseas|hour|prolonged) (flight|plane ride|car ride|bus ride|car trip),
      (flew|flight) (back|home|) from]
  africa_exposure:
    name: travel to or origin in Africa
    type: social
    synonyms: [africa,
      (nigeria|kenya|ghana|uganda|tanzania|ethiopia|sudan|somalia|congo|cameroon|liberia|malawi|zambia|zimbabwe|mozambique|senegal|rwanda|sierra leone|egypt|mali|angola|botswana),
      on safari]
    clues: [safari]
  asia_exposure:
    name: travel to or origin in South or East Asia
    type: social
    synonyms: [(southeast|south|east) asia, (to|from|in|visited|visiting) (india|china|asia),
      (pakistan|bangladesh|nepal|thailand|vietnam|cambodia|laos|indonesia|philippines|myanmar|malaysia|sri lanka|korea|taiwan)]
  latin_america_exposure:
    name: travel to or origin in Latin America
    type: social
    synonyms: [(south|central|latin) america, (to|from|in|rural|visited|visiting) mexico,
      (brazil|peru|bolivia|guatemala|honduras|el salvador|nicaragua|colombia|ecuador|venezuela|argentina|costa rica|panama|haiti|caribbean|dominican republic|puerto rico|jamaica)]
  middle_east_exposure:
    name: travel to or origin in the Middle East
    type: social
    synonyms: [middle east, (iraq|iran|afghanistan|syria|saudi arabia|yemen)]
  southwest_us_exposure:
    name: travel to or residence in the US Southwest
    type: social
    synonyms: [arizona, new mexico, nevada, (southern|central) california, san joaquin, southwest(ern|) (united states|us), phoenix,
      tucson, west texas]
  river_valley_exposure:
    name: travel to or residence in the central United States
    type: social
    synonyms: [ohio, mississippi, missouri, kentucky, tennessee, indiana, arkansas,
      travel to or residence in the Ohio or Mississippi valley, great lakes]
    clues: [great lakes]
  northeast_us_exposure:
    name: travel to or residence in the US Northeast
    type: social
    synonyms: [new england, connecticut, massachusetts, maine, vermont, new hampshire, rhode island, nantucket, cape cod, long island,
      upstate new york, martha vineyard, northeast(ern|) (united states|us)]
  immigrant:
    name: immigration
    type: social
    synonyms: [(immigrant|immigrated|emigrated|immigrating|emigrating|refugee|migrant), adopted from, moved to (united states|us) from]
  cruise_or_hotel_stay:
    name: cruise or hotel stay
    type: social
    synonyms: [cruise, hotel, resort stay]
  high_altitude_exposure:
    name: high-altitude exposure
    hpo: HP:6000033
    type: social
    synonyms: [high (altitude|elevation), mountain (climbing|climber), mountaineer(ing|), himalayas, everest, kilimanjaro,
      andes, base camp, altitude of ... (m|meters|feet|ft), elevation of ... (meters|ft)]
    clues: [ski (trip|resort), (altitude|elevation) of ... (m|meters|feet|ft)]
  ashkenazi_ancestry:
    name: Ashkenazi Jewish ancestry
    type: history
    synonyms: [ashkenazi]
    clues: [jewish (descent|ancestry|heritage)]
  jewish_ancestry:
    name: Jewish ancestry
    type: history
    synonyms: [jewish (descent|ancestry|heritage)]
  mediterranean_ancestry:
    name: Mediterranean ancestry
    type: history
    synonyms: [(mediterranean|greek|italian|turkish) (descent|ancestry|origin|heritage), from (greece|cyprus|sicily)]
  consanguinity:
    name: parental consanguinity
    type: history
    synonyms: [consanguin(ity|eous), parents are ... cousins]
  # Outdoors and animals
  outdoor_exposure:
    name: outdoor activity
    type: social
    synonyms: [camping, hiking, hike(d|r|), (wooded|forested) area, summer camp, backpacking, camping or hiking,
      (walking|walk|playing|played|time|trip|running) in (woods|forest)]
    clues: [in (woods|forest)]
  cave_exposure:
    name: cave exploration
    type: social
    synonyms: [caves, caving, spelunk(ing|er)]
  freshwater_exposure:
    name: freshwater exposure
    type: social
    synonyms: [(swimming|swam|swims|swim|wading|waded|diving) ... (lake|river|pond|freshwater|fresh water),
      (flood|stagnant) water, rafting, kayaking, hot spring]
    clues: [hot springs]
  swimming:
    name: swimming
    type: social
    synonyms: [swimmer, swimming pool, (public|community) pool, water park]
  hot_tub_exposure:
    name: hot tub use
    type: social
    synonyms: [hot tub, jacuzzi, whirlpool]
  seawater_exposure:
    name: seawater exposure
    type: social
    synonyms: [sea water, seawater, (swimming|swam|wading) ... (ocean|sea), brackish water, (in|to) salt water]
    clues: [fisherman, (brackish|salt) water]
  scuba_diving:
    name: scuba diving
    type: social
    synonyms: [scuba, (deep sea|commercial) (diver|diving), diving (trip|excursion), after (dive|surfacing),
      (foot|meter|recreational|deep) dive, (is|as|avid|professional) diver]
    clues: [(diver|divers)]
  gardening:
    name: gardening or yard work
    type: social
    synonyms: [landscap(er|ing), rose (bushes|thorn), yard work, gardener, (in|tending|tends|tending to) garden, gardening]
    clues: [florist, garden(er|)]
  barefoot_walking:
    name: bare feet
    type: social
    synonyms: [barefoot(ed|), walking barefoot]
  tick_exposure:
    name: tick exposure
    type: social
    synonyms: [tick bite, bitten by tick, (removed|removing|found|attached|engorged) ... tick,
      (infested with|exposure to|exposed to|many|deer|dog) ticks]
  mosquito_exposure:
    name: mosquito exposure
    type: social
    synonyms: [mosquito(es|), mosquito bites]
  insect_bite:
    name: insect bite
    type: history
    synonyms: [(bug|flea|fly|sandfly) bites, bitten by ... (insects|bugs|flies|fleas), bitten by insect]
  animal_exposure:
    name: animal exposure
    type: social
    synonyms: [(contact with|exposure to) animals, veterinar(ian|y), animal shelter, pet (store|shop), zoo(keeper|)]
  cat_exposure:
    name: cat exposure
    type: social
    synonyms: [kittens, cat (litter|feces), litter box, scratched by ... cat,
      (pet|stray|has|owns|adopted|new|feral|several|two|three) cats, (lives|playing|plays|contact) with cats]
    clues: [(pet|stray|has|owns|adopted|new|feral|several|two|three|with) cats]
    is_a: [animal_exposure]
  dog_exposure:
    name: dog exposure
    type: social
    synonyms: [pupp(y|ies), (pet|stray|has|owns|adopted|new|family|two|several) dogs, sheepdog]
    is_a: [animal_exposure]
  bird_exposure:
    name: bird exposure
    type: social
    synonyms: [parrots, parakeets, pigeons, cockatiels, bird (droppings|breeder|keeper|fancier), (pet|breeds|keeps|raises|exotic) birds,
      chicken coop, poultry farm, aviary]
    is_a: [animal_exposure]
  bat_exposure:
    name: bat exposure
    type: social
    synonyms: [bat (droppings|guano|bite), bitten by bat, bats ~ (cave|attic|room|bedroom|cabin)]
    is_a: [animal_exposure]
  rodent_exposure:
    name: rodent exposure
    type: social
    synonyms: [rodents, (rat|mouse|mice) (droppings|urine|infestation|bite), prairie dogs, infested with (rats|mice)]
    is_a: [animal_exposure]
  rabbit_exposure:
    name: rabbit exposure
    type: social
    synonyms: [rabbits, hares]
    is_a: [animal_exposure]
  reptile_exposure:
    name: reptile exposure
    type: social
    synonyms: [turtles, iguanas, reptiles, pet (lizard|snake)]
    is_a: [animal_exposure]
  livestock_exposure:
    name: livestock exposure
    hpo: HP:6000528
    type: social
    synonyms: [livestock, cattle, goats, (raises|herds|herding|raising|with) (sheep|pigs|cows), sheep (farm|farmer|herder),
      (dairy|pig) (farm|farmer), farm animals, ranch(er|), slaughterhouse, butcher, animal hides, petting zoo,
      (is|as) shepherd, abattoir]
    clues: [shepherd, abattoir]
    is_a: [animal_exposure]
  hunting:
    name: hunting
    type: social
    synonyms: [(avid|deer|is) hunter, (skinning|skinned) ... (animals|deer|game)]
  # Work
  farm_work:
    name: farm work
    type: social
    synonyms: [agricultural (worker|work), moldy hay, (grain|corn) silo, orchard, crop dust(er|ing), farm(ing|worker|hand|),
      (old|is|as|male|female|local|retired|rice|corn) farmer]
  healthcare_work:
    name: healthcare work
    type: social
    synonyms: [(healthcare|health care|hospital) (worker|employee),
      (works|working|worked|employed) as ... (nurse|phlebotomist|paramedic|pharmacist|medical assistant|nursing assistant|pharmacy technician),
      (is|old) (registered|) nurse, nursing student]
  needlestick:
    name: needlestick injury
    type: history
    synonyms: [needle stick, needlestick, (stuck|pricked) ... needle, (needle|sharps|scalpel) (injury|prick),
      (punctured|poked|jabbed) ... needle]
  asbestos_exposure:
    name: asbestos exposure
    type: social
    synonyms: [asbestos]
    clues: [shipyard, ship(building|builder), ship (building|builder|yard), (naval|navy) (ship|yard|shipyard),
      insulation (worker|installer|work), (installing|installed) insulation, (works|worked|working) ... insulation,
      pipe fitter, pipefitter, plumber, roofer, (demolition|demolishing) ... buildings, brake (lining|pads)]
    hpo: HP:4000111
  shipyard_work:
    name: shipyard or naval work
    type: social
    synonyms: [shipyard, ship(building|builder), ship (building|builder|yard), (naval|navy) (ship|yard|shipyard)]
  insulation_work:
    name: insulation work
    type: social
    synonyms: [insulation (worker|installer|work), (installing|installed) insulation, (works|worked|working) ... insulation]
  plumbing_work:
    name: plumbing or pipe fitting work
    type: social
    synonyms: [pipe fitter, pipefitter, plumber]
  silica_exposure:
    name: silica exposure
    type: social
    synonyms: [silica]
    clues: [sandblast(ing|er), sand (blasting|blaster), quarry, stone (cutter|cutting|mason), foundry,
      glass (factory|manufacturing)]
  sandblasting_work:
    name: sandblasting work
    type: social
    synonyms: [sandblast(ing|er), sand (blasting|blaster)]
  stone_work:
    name: quarry or stone work
    type: social
    synonyms: [quarry, stone (cutter|cutting|mason)]
  factory_work:
    name: factory work
    type: social
    synonyms: [factory worker, (works|worked|working|employed) (in|at) ... (factory|manufacturing plant|mill),
      glass (factory|manufacturing), (dye|rubber|leather|tire) (factory|industry|plant|worker|manufacturing),
      textile (industry|manufacturing|plant), chemical (plant|factory), (plastics|pvc) (factory|plant|manufacturing),
      (factory|plant|mill) where (he|she) works]
  coal_exposure:
    name: mining work
    type: social
    synonyms: [coal (miner|mine|mining|dust), miner, mining]
  beryllium_exposure:
    name: beryllium exposure
    type: social
    synonyms: [beryllium]
    clues: [aerospace, aircraft (factory|manufacturing|parts)]
  aerospace_work:
    name: aerospace work
    type: social
    synonyms: [aerospace, aircraft (factory|manufacturing|parts)]
  dye_exposure:
    name: aromatic amine exposure
    type: social
    synonyms: [aniline, aromatic amines, naphthylamine, benzidine]
    clues: [(dye|rubber|leather|tire) (factory|industry|plant|worker|manufacturing), textile (industry|manufacturing|plant)]
  solvent_exposure:
    name: industrial solvent exposure
    type: social
    synonyms: [benzene, vinyl chloride, (organic|industrial) solvents, carbon tetrachloride]
    clues: [chemical (plant|factory), (plastics|pvc) (factory|plant|manufacturing), dry clean(er|ing)]
  construction_work:
    name: construction work
    type: social
    synonyms: [works in construction, carpenter, demolition, roofer, (demolition|demolishing) ... buildings,
      (working|worked|job) in construction, construction (worker|company), (works|working|worked|job) ... construction site]
    clues: [manual labor(er|), construction site]
  manual_labor:
    name: manual labor
    type: social
    synonyms: [manual labor(er|)]
  metal_work:
    name: welding or metal work
    type: social
    synonyms: [weld(er|ing), metal (worker|factory|grinding), machinist, foundry, smelt(er|ing)]
  desk_work:
    name: desk work
    type: social
    synonyms: [typist, secretary, desk job, data entry, computer programmer, office worker]
  prolonged_standing:
    name: prolonged standing
    type: social
    synonyms: [(standing|stands) for (long|prolonged|hours|several hours), on feet all day]
  shift_work:
    name: shift work
    type: social
    synonyms: [(night|rotating|overnight|graveyard) shifts, works nights, shift worker]
  noise_exposure:
    name: noise exposure
    type: social
    synonyms: [(exposure|exposed) to loud, loud (music|machinery), rock (concert|band), jackhammer]
  military_service:
    name: military service
    type: social
    synonyms: [veteran, soldier, military, army, marine corps, tour of duty, (deployed|deployment) (overseas|abroad),
      military deployment]
    clues: [(deployed|deployment) (to|in)]
  radiation_exposure:
    name: radiation exposure
    type: history
    synonyms: [(exposure|exposed) to (ionizing|) radiation, chernobyl, radioactive (material|fallout), radon,
      nuclear (accident|fallout)]
    clues: [nuclear (accident|power plant|reactor|fallout)]
  old_housing:
    name: old housing
    type: social
    synonyms: [(old|older|historic|victorian) (house|home|apartment|building|farmhouse),
      (house|home|building|apartment) ... built (in|before) (1900|1900s|1910|1910s|1920|1920s|1930|1930s|1940|1940s|1950|1950s|1960|1960s|1970|1970s|1978)]
    clues: [renovat(ing|ion|ed), (peeling|chipping|chipped|flaking|lead based|lead) paint, paint chips,
      (house|home|building|apartment) ... built (in|before)]
  home_renovation:
    name: building renovation
    type: social
    synonyms: [renovat(ing|ion|ed), (restoring|remodeling|renovating|demolishing) old (houses|homes|buildings)]
  deteriorating_paint:
    name: exposure to old or peeling paint
    type: social
    synonyms: [(peeling|chipping|chipped|flaking|lead based|lead) paint, paint chips]
  # Living situation
  homelessness:
    name: homelessness
    type: social
    synonyms: [homeless, unhoused, undomiciled, (lives|living) (on street|in shelter|in car)]
  incarceration:
    name: incarceration
    type: social
    synonyms: [prison(er|), jail(ed|), inmate, correctional facility, (was|been|recently|previously|while) incarcerated]
  nursing_home_resident:
    name: care facility residence
    type: social
    synonyms: [nursing (home|facility), long term care, assisted living, retirement (home|community),
      nursing home residence]
  daycare_attendance:
    name: daycare or preschool attendance
    type: social
    synonyms: [daycare, day care, preschool, nursery school, child care center, daycare attendance]
  crowded_living:
    name: crowded or communal living
    type: social
    synonyms: [dorm(itory|itories|), barracks, (crowded|overcrowded) (housing|living|conditions|apartment),
      dormitory or barracks residence, overcrowded]
    clues: [military recruit]
  lives_alone:
    name: living alone
    snomed: 105529008
    type: social
    synonyms: [(lives|living|lived) (alone|by himself|by herself), lives at home alone]
  unemployment:
    name: unemployment
    type: social
    synonyms: [unemployed]
    clues: [(lost|losing|loss of) job, laid off, (was|been|being|got) fired, fired from]
  job_loss:
    name: job loss
    type: social
    synonyms: [(lost|losing|loss of) job, laid off, (was|been|being|got) fired, fired from]
  sick_contact:
    name: sick contact
    type: history
    synonyms: [(ill|sick) contacts,
      (classmates|roommate|coworkers|friends|children|others|students|colleagues) ... (similar|same) (symptoms|illness),
      contact with ... (sick|ill) (person|people|children),
      (residents|campers|guests|passengers|family members|household members) ... (similar|same) (symptoms|illness),
      outbreak of similar (symptoms|illness),
      (residents|classmates|coworkers|roommates|children|students|friends|passengers) ... (similar|same) (symptoms|illness|complaints|rash)]
  similar_illness_in_family:
    name: similar illness in a relative
    type: history
    synonyms: [(father|mother|brother|sister|uncle|aunt|cousin|grandfather|grandmother) ... similar (symptoms|illness|condition|findings|problems|complaints),
      similar (symptoms|illness|condition|findings|complaints) in (father|mother|brother|sister|uncle|aunt|cousin|family)]
  unvaccinated:
    name: incomplete vaccination
    type: history
    synonyms: [un(vaccinated|immunized), (not|never) (been|) (vaccinated|immunized),
      (refused|declined|missed|against) ... (vaccinations|vaccines|immunizations), no (vaccinations|immunizations),
      (vaccinations|immunizations|vaccines) ... (not up to date|incomplete),
      (not|never) received ... (vaccinations|vaccines|immunizations),
      (not|never) had (any|childhood|routine|) (vaccinations|vaccines|immunizations), lack of (immunizations|vaccinations),
      not up to date (on|with) ... (vaccinations|vaccines|immunizations),
      not (receive|get) ... (childhood|routine) (vaccinations|vaccines|immunizations)]
    clues: [(vaccinations|immunizations|vaccines) ... (not up to date|incomplete|unknown|unavailable),
      (not|never) (received|had) ... (vaccinations|vaccines|immunizations)]
  unknown_vaccination_status:
    name: unknown vaccination status
    type: history
    synonyms: [(vaccinations|immunizations|vaccines) ... (unknown|unavailable),
      (immunization|vaccination|vaccine) (records|history|status) (are|is) not (available|known),
      unsure of ... (vaccination|immunization) (history|status), not know ... (vaccination|immunization) (history|status)]
  psychosocial_stress:
    name: psychosocial stress
    type: social
    synonyms: [(under|lot of|increased|significant|emotional|work|work related|recent|severe) stress, stressed, stressful,
      stressors, financial (problems|difficulties|troubles), (great deal|lots) of stress, high stress]
    clues: [(final|upcoming) exams]
  # Sexual history
  sexually_active:
    name: sexual activity
    snomed: 228453005
    type: social
    synonyms: [sexually active]
  unprotected_sex:
    name: unprotected sex
    type: social
    synonyms: [unprotected (sexual|vaginal|anal|oral|) (sex|intercourse|encounter|contact|activity),
      (inconsistent|inconsistently|occasionally|rarely|sometimes|intermittently|infrequently|seldom) ~ condoms,
      (not|never) (always|consistently|regularly|) (use|uses|using|used) (condoms|protection|barrier),
      without (condoms|protection|barrier), not always (use|wear|remember to use) condom,
      (using|uses) condoms (only|) on occasion, (rarely|seldom|never|sometimes|inconsistently) (uses|use|wears) condoms]
    is_a: [sexually_active]
  multiple_sexual_partners:
    name: multiple sexual partners
    type: social
    synonyms: [(multiple|several|many|numerous|3|4|5|6|three|four|five|six) (male|female|different|lifetime|) (sexual|) partners,
      sexually active with (multiple|several|2|two), promiscu(ous|ity),
      multiple (recent|new|different|lifetime) (sexual|) partners, extramarital (sexual|) partners]
    is_a: [sexually_active]
    clues: [extramarital (sexual|) (partners|affairs)]
  new_sexual_partner:
    name: new sexual partner
    type: social
    synonyms: [new (male|female|) (sexual|) partner, one night stand]
    clues: [new (boyfriend|girlfriend)]
    is_a: [sexually_active]
  sex_with_men:
    name: man who has sex with men
    type: social
    synonyms: [men who have sex with men, he ... (sexually active|sex) with (both|other|) men,
      he (is|identifies as) (homosexual|bisexual|gay), (homosexual|bisexual|gay) (man|male), sex with other men]
    clues: [(sexually active|sex) with (both|) men and women, (homosexual|bisexual|gay),
      (receptive|) anal (intercourse|sex), sex with (other|) men]
    abbreviations: [MSM]
    is_a: [sexually_active]
  anal_intercourse:
    name: anal intercourse
    type: social
    synonyms: [(receptive|) anal (intercourse|sex)]
    is_a: [sexually_active]
  partners_of_both_sexes:
    name: sexual partners of both sexes
    type: social
    synonyms: [(sexually active|sex) with (both|) men and women]
    is_a: [sexually_active]
  sex_work:
    name: commercial sex contact
    type: social
    synonyms: [sex (worker|work), prostitut(e|ion), sex (for|in exchange for) (money|drugs)]
    is_a: [sexually_active]
  # Medical context
  trauma:
    name: trauma
    type: history
    synonyms: [(recent|traumatic|sports|direct|blunt) injury, injur(ed|ing),
      (sustained|sustaining|suffered) ... injur(y|ies), (was|being|got|been) (hit|struck|kicked|tackled|punched),
      (in|after|following|since|from|had) accident,
      (work|workplace|skiing|industrial|boating|diving|hunting|farming) accident, collided with]
    clues: [accident, collid(ed|ing)]
  trauma_service_care:
    name: care by a trauma service
    type: history
    synonyms: [trauma (bay|center|team|surgery|surgeon|unit|room)]
  recent_surgery:
    name: recent surgery
    type: history
    synonyms: [postoperative(ly|), post (operative|operatively|op), postop,
      (hours|days|day|week) (after|following) (undergoing|elective|uncomplicated|open|laparoscopic|emergency|emergent),
      (hours|days|weeks) after ... (surgery|repair|resection|replacement|arthroplasty),
      recently (underwent|had) ... surgery, (surgery|operation) ... (days|hours|weeks) ago, recovery room,
      post anesthesia care unit, recovering from ... surgery,
      (shortly|soon|immediately|hours|days|weeks) (after|following) (surgery|operation)]
    clues: [(after|following|since) (surgery|operation)]
    abbreviations: [PACU]
  recent_hospitalization:
    name: recent hospitalization
    type: history
    synonyms: [recently (hospitalized|discharged|admitted), (hospitalized|discharged) ... (days|weeks) ago,
      (days|weeks) after (admission|hospitalization|discharge|being admitted), prolonged (hospitalization|hospital stay)]
  immunosuppression:
    name: immunosuppression
    type: history
    synonyms: [immuno(suppressed|compromised|compromise), immune (suppression|compromised), immunosuppressive treatment,
      weakened immune system]
  recent_viral_illness:
    name: recent viral or respiratory infection
    type: history
    synonyms: [recovered from flu, had flu,
      (cold|viral infection|viral illness|respiratory infection|respiratory tract infection|respiratory illness) ... (weeks|days) (ago|earlier|prior),
      (weeks|days) ago ... (cold|viral infection|respiratory infection|respiratory tract infection), recent viral illness,
      (recent|preceding|antecedent) ... (viral infection|viral illness|respiratory infection|respiratory tract infection),
      (recent|preceding|antecedent) (common|head|) cold]
    clues: [(recent|preceding|antecedent) ... (cold|viral infection|viral illness|respiratory infection|respiratory tract infection)]
  recent_antibiotic_use:
    name: recent antibiotic use
    type: history
    synonyms: [(recent|recently|completed|finished) ... antibiotics, course of (oral|) antibiotics]
  new_medication:
    name: new medication
    type: history
    synonyms: [(new|another) (medication|drug|medicine) ~ (started|prescribed|added|began), recently (started|began) taking]
    clues: [recently (started|began) (taking|on), (medication|dose|dosage) was (recently|) (increased|changed)]
  medication_change:
    name: medication change
    type: history
    synonyms: [(medication|dose|dosage) was (recently|) (increased|changed|decreased|reduced|adjusted),
      (change|changes) (in|to) medications]
  routine_visit:
    name: routine visit
    type: history
    synonyms: [(routine|annual|regular|yearly) (physical|checkup|check up|examination|exam|visit|physical examination|medical examination),
      wellness (visit|checkup|check up|examination|exam), (establish|establishing) (primary|) care,
      (general|medical) (checkup|check up),
      (yearly|regular|periodic) (health|wellness) (assessment|checkup|check up|visit|examination|exam),
      (routine|annual) (preventive|gynecologic|gynecological) (checkup|visit|examination|exam|screening),
      health maintenance (visit|examination|exam|checkup|appointment), for health maintenance]
    clues: [health maintenance]
  asymptomatic:
    name: asymptomatic
    snomed: 84387000
    type: history
    synonyms: [(no|without) (current|) complaints, no (specific|acute|particular|medical) (complaints|concerns),
      not (complain of|report) any symptoms, complains of no symptoms]
    clues: [feels well, (feels|feeling|been) (fine|healthy|great), incidental(ly|), in good health]
  feels_well:
    name: feeling well
    type: history
    synonyms: [feels well, (feels|feeling) (fine|healthy)]
  incidental_finding:
    name: incidental finding
    type: history
    synonyms: [incidental(ly|)]
  good_general_health:
    name: good general health
    type: history
    synonyms: [(otherwise|previously|generally) healthy, in good health, been healthy]
  attained_milestones:
    name: developmental skills attained
    type: history
    synonyms: [(can|able to) (copy|draw) (circle|square|cross|triangle|line), (copies|draws) (circle|square|cross|triangle),
      (stack|stacks|tower of) ... (blocks|cubes), (ride|rides|pedal|pedals) tricycle, (hop|hops) on one foot, pincer grasp,
      transfers (objects|toys), (sits|sit) (unsupported|without support), (pulls|pull) (himself|herself|) (up|) to stand,
      (waves|wave) (bye|goodbye), (plays|play) (peekaboo|peek a boo|pat a cake), (2|two|3|three) word (phrases|sentences), social smile,
      (babbles|coos|scribbles)]
    clues: [age-typical developmental skills]
  imaginary_friend:
    name: imaginary friend
    type: history
    synonyms: [(imaginary|invisible|pretend|make believe) (friend|companion|playmate)]
  planned_travel:
    name: planned travel
    type: social
    synonyms: [(planning|plans|upcoming|preparing for) ... (trip|travel|vacation|safari),
      (will|going to) (be|) (travel|traveling|travelling) to, (before|prior to) (traveling|travelling|trip)]
  pain:
    name: pain
    type: symptom
    synonyms: [ache, aching, achy, soreness, hurts,
      (is|are|was|were|become|becomes|became|very|extremely|increasingly|more|and) painful]
  discomfort:
    name: discomfort
    type: symptom
  tenderness:
    name: tenderness
    type: sign
    synonyms: [tender, (pain|painful) (on|with|to|upon) (deep|light|) palpation, painful to touch]
  swelling:
    name: swelling
    type: sign
    synonyms: [swollen]
  mass:
    name: mass
    type: sign
    synonyms: [lump]
  nodule:
    name: nodule
    type: sign
    synonyms: [nodularity]
  lesion:
    name: lesion
    type: sign
  discharge:
    name: abnormal discharge
    type: sign
    synonyms: [(discharge|drainage) from (wound|lesion|site|incision|umbilicus|ulcer),
      (clear|watery|serous|bloody|mucoid|white|whitish|yellow|yellowish|green|greenish|thick|thin|serosanguineous) (discharge|drainage),
      (malodorous|foul smelling) discharge, (sanguineous|sanguinous|serosanguinous|weeping) (discharge|drainage)]
  purulent_discharge:
    name: purulent discharge
    type: sign
    synonyms: [(purulent|mucopurulent) (discharge|drainage|exudate|fluid|material), pus]
    is_a: [discharge]
  opacity:
    name: opacity on imaging
    type: imaging
    synonyms: [opacity, opacification, radiopacity]
  thickening:
    name: thickening
    type: sign
    synonyms: [thickened]
  dilation:
    name: dilation
    type: sign
    synonyms: [dilatation, dilated]
  narrowing:
    name: narrowing
    type: imaging
    synonyms: [narrowed, stenosis, stenotic, stricture]
  enlargement:
    name: enlargement
    type: sign
    synonyms: [enlarged]
  bleeding:
    name: bleeding
    type: sign
    synonyms: [hemorrhage, bleeds, bled, blood loss]
  calcification:
    name: calcification
    type: imaging
    synonyms: [calcified]
  cyst:
    name: cyst
    type: imaging
    synonyms: [cystic (lesion|mass|structure|space)]
  ulceration:
    name: ulceration
    type: sign
    synonyms: [ulcer, ulcerated]
  inflammation:
    name: inflammation
    type: sign
    synonyms: [inflamed, inflammatory changes]
  inflammatory_infiltrate:
    name: inflammatory infiltrate
    type: pathology
    synonyms: [(inflammatory|neutrophilic|eosinophilic|leukocytic) (cell|) (infiltrate|infiltration),
      (infiltrate|infiltration) (of|by|with) (neutrophils|eosinophils|inflammatory cells|plasma cells)]
  necrosis:
    name: necrosis
    type: pathology
    synonyms: [necrotic]
  atrophy:
    name: atrophy
    type: sign
    synonyms: [atrophic, atrophied]
  fibrosis:
    name: fibrosis
    type: pathology
    synonyms: [fibrotic]
  deformity:
    name: deformity
    type: sign
    synonyms: [deformed]
  stiffness:
    name: stiffness
    type: symptom
    synonyms: [stiff]
  fluid_collection:
    name: fluid collection
    type: imaging
    synonyms: [collection of fluid, (rim enhancing|loculated|walled off) ... collection]
  scar:
    name: scar
    type: sign
    synonyms: [scarring, scarred]
  wound:
    name: wound
    type: sign
  burning_sensation:
    name: burning sensation
    type: symptom
  erosion:
    name: erosion
    type: sign
    synonyms: [eroded]
  abscess_on_examination:
    name: abscess
    type: sign
    synonyms: [collection of pus]
  granulomas:
    name: granulomas
    type: pathology
    synonyms: [granulomatous (inflammation|lesion|infiltrate)]
  dysplasia:
    name: dysplasia
    type: pathology
    synonyms: [dysplastic]
  hyperplasia:
    name: hyperplasia
    type: pathology
    synonyms: [hyperplastic]
  hypertrophy:
    name: hypertrophy
    type: sign
    synonyms: [hypertrophied]
  fistula:
    name: fistula
    type: sign
    synonyms: [fistulous (tract|connection)]
  decreased_tracer_uptake:
    name: decreased tracer uptake
    type: imaging
    synonyms: [(decreased|reduced) (radiotracer|tracer|radionuclide) uptake, areas of decreased uptake]
  metaplasia:
    name: metaplasia
    type: pathology
    synonyms: [metaplastic]
  degeneration:
    name: degeneration
    type: pathology
    synonyms: [degenerative changes]
  cellular_inclusions:
    name: cellular inclusions
    type: pathology
    synonyms: [(intracytoplasmic|cytoplasmic|intracellular|eosinophilic|basophilic) inclusion (bodies|), inclusion bodies]
  effusion:
    name: effusion
    type: sign
  free_fluid:
    name: free fluid
    type: imaging
  filling_defect:
    name: filling defect
    type: imaging
  lucency:
    name: lucency on imaging
    type: imaging
    synonyms: [lucency, radiolucency, (radiolucent|lucent) (area|lesion), radiolucent (center|area)]
  hyperdensity:
    name: hyperdensity on CT
    type: imaging
    synonyms: [hyperdensity, (hyperdense|hyperattenuating) (area|lesion|focus|mass)]
  hypodensity:
    name: hypodensity on CT
    type: imaging
    synonyms: [hypodensity, (hypodense|hypoattenuating) (lesion|focus|mass)]
  hyperintensity:
    name: hyperintensity on MRI
    type: imaging
    synonyms: [hyperintensity, hyperintense (area|lesion|focus|foci|signal|mass), increased (t2|) signal intensity,
      hyperintense]
  enhancing_lesion:
    name: enhancing lesion
    type: imaging
    synonyms: [enhancing (mass|nodule), contrast enhancement]
    is_a: [lesion]
  increased_tracer_uptake:
    name: increased tracer uptake
    type: imaging
    synonyms: [increased (radiotracer|tracer|fdg|radionuclide) uptake, hypermetabolic (lesion|focus|mass|nodule),
      (areas|foci|focus) (of|with) increased uptake]
  constitutional_symptoms:
    name: constitutional symptoms
    type: symptom
    synonyms: [systemic symptoms]
  mass_effect:
    name: mass effect
    type: imaging
  reduced_muscle_mass:
    name: reduced muscle mass
    type: sign
    synonyms: [(decreased|reduced|low|loss of|decrease in) muscle mass]
  increased_muscle_mass:
    name: increased muscle mass
    type: sign
    synonyms: [(increased|increase in) muscle mass, muscular (build|habitus)]
  discoloration:
    name: discoloration
    type: sign
    synonyms: [discolored]
  recent_illness:
    name: recent illness
    type: history
    synonyms: [recently (ill|sick), recent (infection|sickness)]
  impaired_daily_activities:
    name: difficulty with daily activities
    type: symptom
    synonyms: [(difficulty|trouble|unable|inability|needs help|assistance) ... (activities of daily living|daily activities|daily tasks),
      no longer able to (cook|dress|bathe|care), (cannot|unable to) take care of (himself|herself), fully dependent]
  sleep_change:
    name: change in sleep
    type: symptom
    synonyms: [sleep changes]
  dietary_change:
    name: change in diet
    type: social
    synonyms: [dietary changes, changed diet]
  chemical_exposure:
    name: chemical exposure
    type: social
    synonyms: [(exposure|exposed) to (chemicals|toxins|fumes|toxic), exposed to ... chemicals, exposure to ... chemical]
  irritation:
    name: irritation
    type: symptom
  overweight:
    name: overweight
    type: sign
    hpo: HP:0025502
  poor_growth:
    name: poor growth
    type: sign
    hpo: HP:0001510
    synonyms: [growth (delay|retardation|failure), delayed growth, (impaired|stunted) growth,
      not (been|) growing (normally|well), dropped ... (growth curve|growth chart), fallen off ... (curve|chart)]

  # Other findings
  disequilibrium:
    name: disequilibrium
    type: symptom
    synonyms: [dysequilibrium, (sensation|sense|feeling) of (imbalance|unsteadiness)]
    is_a: [dizziness]
  high_pitched_voice:
    name: high-pitched voice
    type: sign
  gangrene:
    name: gangrene
    type: sign
    synonyms: [gangrenous]
    is_a: [necrosis]
    hpo: HP:0100758
  narrow_palate:
    name: narrow palate
    type: sign
    hpo: HP:0000189
  anterior_chamber_flare:
    name: anterior chamber flare
    type: sign
    synonyms: [(cells and|cell and) flare]
    hpo: HP:0031616
  ectopic_anus:
    name: ectopic anus
    type: sign
    synonyms: [anteriorly (displaced|placed) anus]
    hpo: HP:0004397
  single_kidney:
    name: single kidney
    type: imaging
    synonyms: [solitary kidney]
    hpo: HP:0000122
  adducted_thumb:
    name: adducted thumb
    type: sign
    hpo: HP:0001181
  tongue_thrusting:
    name: tongue thrusting
    type: sign
    hpo: HP:0100703
  precipitous_labor:
    name: precipitous labor
    type: history
    synonyms: [precipitous (delivery|birth)]
    hpo: HP:6000103
  prosopagnosia:
    name: difficulty recognizing faces
    type: symptom
    synonyms: [prosopagnosia, (unable|fails|cannot) to recognize (faces|family)]
    hpo: HP:0010528
  mold_exposure:
    name: mold exposure
    type: social
    synonyms: [mold (growth|on|in), moldy, exposure to mold]
  positive_urine_blood:
    name: blood on a urine dipstick
    type: lab
    derived: true
  positive_toxicology_screen:
    name: positive toxicology screen
    type: lab
    synonyms: [(toxicology|tox|drug) (screen|screening|test|testing|panel|) (is|are|was|were|returns|) positive,
      positive (urine|) (toxicology|tox|drug) (screen|screening|test)]
  positive_hpv_test:
    name: positive HPV test
    type: lab
    synonyms: [(hpv|papillomavirus) (dna|) (test|testing) (is|was|) positive, positive (high risk|) hpv]
  positive_ova_and_parasites:
    name: ova or parasites in stool
    type: lab
    synonyms: [ova and parasites (is|are|was|were|) positive]
  positive_urine_culture:
    name: positive urine culture
    type: lab
    synonyms: [urine (bacterial|) cultures (is|are|was|were|) positive]
    is_a: [bacteriuria]
  sideroblasts:
    name: sideroblasts
    type: pathology
  blue_irides:
    name: blue irides
    type: sign
    hpo: HP:0000635
  bullied:
    name: being bullied or teased
    type: social
    synonyms: [bullied, teased, picked on, (makes|making|made) fun of (him|me), (is|was|being|gets) made fun of]
    clues: [(make|makes|making|made) fun of]
  medication_error:
    name: medication error
    type: history
    synonyms: [(wrong|incorrect) (dose|dosage|medication|drug),
      (accidentally|mistakenly|inadvertently) (gave|given|administered|prescribed|received|took|taken|instilled)]
  blood_donation:
    name: blood donation
    type: history
    synonyms: [donat(es|ed|ing) blood]
  gluten_free_diet:
    name: gluten-free diet
    type: social
  advance_directive:
    name: advance directive
    type: history
    synonyms: [living will, (medical|durable|health care) power of attorney, health care proxy,
      do not (resuscitate|intubate)]
  hospice_care:
    name: hospice or palliative care
    type: history
    synonyms: [hospice, palliative care, comfort care]
  against_medical_advice:
    name: leaving against medical advice
    type: history
    synonyms: [against medical advice]
  financial_hardship:
    name: financial hardship
    type: social
    synonyms: [financial (issues|problems|difficulties|hardship|stress|constraints), (cannot|could not|unable to|not) afford,
      (lack of|no|without|lost) health insurance, uninsured, low income]
  lack_of_social_support:
    name: lack of social support
    type: social
    synonyms: [(poor|little|limited) social support]
    clues: [lonely, loneliness]
  failed_extubation:
    name: failure to wean from the ventilator
    type: sign
    synonyms: [(cannot|unable to|could not) be (extubated|weaned)]
  clang_speech:
    name: clang associations
    type: sign
    synonyms: [clanging, rhyming]
  perseveration:
    name: perseveration
    type: sign
    synonyms: [perseverat(es|ive|ing)]
  negativism:
    name: negativism
    type: sign
    hpo: HP:0410291
  worse_with_position:
    name: symptom that a position worsens
    type: symptom
    synonyms: [(worse|worsen|worsened|exacerbated|aggravated|triggered) (by|with|when|on|after) (lying|he lies|she lies|standing|sitting|bending|leaning|supine|rising),
      (worse|worsen|worsened|exacerbated|aggravated|triggered) (by|with|when|on|after) prolonged (standing|sitting)]
  relief_with_position:
    name: symptom that a position eases
    type: symptom
    synonyms: [(relieved|alleviated|improve|better|eased|resolve) (by|with|when|on|in) (lying|he lies|she lies|standing|sitting|bending|leaning|prone|supine|upright|elevation|elevating|squatting)]
  worse_with_exertion:
    name: symptom that activity worsens
    type: symptom
    synonyms: [(worse|worsen|worsened|exacerbated|aggravated|triggered) (by|with|when|on|after) (physical|any|) (activity|exertion|exercise|walking|running|movement|climbing)]
  relief_with_activity:
    name: symptom that activity eases
    type: symptom
    synonyms: [(relieved|alleviated|improve|better|eased|resolve) (by|with|when|on) (physical|) (activity|exercise|walking|movement)]
  worse_in_the_morning:
    name: symptom that is worse in the morning
    type: symptom
    synonyms: [(worse|worst|worsens|most severe) (in|during) (early|) morning,
      (worse|worst) (on|upon|after) (waking|awakening)]
  worse_late_in_the_day:
    name: symptom that is worse late in the day
    type: symptom
    synonyms: [(worse|worst|worsens|worsen|more severe) (in evening|at end of day|later in day|throughout day|as day)]
  worse_with_stress:
    name: symptom that stress worsens
    type: symptom
    synonyms: [(worse|worsen|worsened|exacerbated|aggravated|triggered) (by|with|when|on|after) (emotional|) stress]
  worse_with_cold:
    name: symptom that cold worsens
    type: symptom
    synonyms: [(worse|worsen|worsened|exacerbated|aggravated|triggered) (by|with|when|on|after) (exposure to|) cold]
  seasonal_symptoms:
    name: seasonal symptoms
    type: symptom
    synonyms: [(worse|occur|occurs|recur|recurs|return|returns|symptoms|episodes) ... (every|each|during|in) (spring|springtime|winter|summer),
      change of seasons, seasonal (symptoms|pattern)]
diagnoses:
  adult_health_examination:
    name: routine adult health examination
    snomed: 268565007
    synonyms: [(adult|annual) wellness (visit|examination|exam), well (woman|man|adult) (visit|examination|exam),
      health maintenance (visit|examination|exam), preventive (care|health) visit, annual (health|wellness) (assessment|checkup|check up),
      routine health (examination|exam|assessment|checkup)]
    icd10cm: Z00.00
    also: [Z00.01]
    course: acute
    days: 1
    rarity: common
    age: [18, 120]
    specialties: []
    nonspecific: true
    requires: [routine_visit, asymptomatic]
    findings:
      commonly_seen: [routine_visit, asymptomatic]
    pointers:
      test: [(lipid|cholesterol) (panel|screening), screening (colonoscopy|mammography|mammogram), blood pressure screening,
        low dose (ct|computed tomography), colonoscopy (at|in|every), (mammography|mammogram) (at|in|every),
        pap (smear|test) (at|in|every), (hba1c|glucose|diabetes|hiv|hepatitis c|chlamydia|depression|osteoporosis|cancer) screening,
        (discuss|discussion) ... (psa|screening), (dexa|dual energy x ray), fecal (occult|immunochemical),
        no (further|additional) (testing|screening)]
      treatment: [(influenza|zoster|pneumococcal|tetanus) (vaccine|vaccination|booster),
        (tdap|td|hpv|human papillomavirus|shingles|mmr|rubella|meningococcal) (vaccine|vaccination|booster),
        (primary|secondary) prevention, (reduce|limit) alcohol, (regular|aerobic) exercise]
    plan: Age-appropriate screening and immunizations reviewed. Counseling on diet and exercise; return in one year.
  well_child_examination:
    name: routine child health examination
    snomed: 410620009
    synonyms: [well (child|baby|infant) (visit|examination|exam|check|checkup|check up|care|appointment), health supervision visit,
      routine (child|pediatric|newborn|adolescent) (health|) (visit|examination|checkup), well (adolescent|teen) (visit|examination)]
    icd10cm: Z00.129
    also: [Z00.121]
    course: acute
    days: 1
    rarity: common
    age: [0, 18]
    specialties: []
    nonspecific: true
    findings:
      commonly_seen: [routine_visit, asymptomatic, exclusive_breastfeeding, vaginal_delivery]
      rules_out: [developmental_regression]
      highly_suggestive: [attained_milestones]
    pointers:
      test: [(vision|hearing|developmental) screening]
      treatment: [anticipatory guidance, routine (vaccinations|immunizations), (supine|on back) ~ (sleep|sleeping), (car|booster) seat,
        (introduce|introduction of) ... (solid|solids|cow milk), vitamin d supplement(ation|),
        (hpv|meningococcal|mmr|dtap|rotavirus) (vaccine|vaccination), water heater, (interview|speak) ... alone]
      mechanism: [(stranger|separation) anxiety, (rolls|rolling|roll) over, pincer grasp, object permanence,
        (parallel|cooperative|pretend) play, social smile, (copies|copy|copying|draws) (circle|square|cross|triangle),
        (2|two) word (phrases|sentences), (sits|sitting|sit) ... (support|unsupported), (tower|stack|stacks) ... (blocks|cubes),
        (hops|hop|hopping) on one foot, tricycle, (follows|follow) ... commands]
    plan: Growth and development reviewed. Immunizations per schedule and anticipatory guidance; return for the next well visit.
  preoperative_evaluation:
    name: preoperative evaluation
    snomed: 110466009
    synonyms: [(preoperative|pre operative|presurgical) (evaluation|assessment|examination|clearance|visit), surgical clearance]
    icd10cm: Z01.818
    also: [Z01.810]
    course: acute
    days: 1
    age: [0, 120]
    specialties: []
    nonspecific: true
    findings:
      commonly_seen: [asymptomatic]
    plan: Perioperative risk assessed and medications reviewed. Findings sent to the surgical team.
  pre_employment_examination:
    name: pre-employment examination
    snomed: 103737001
    synonyms: [(pre employment|preemployment|employment) (physical|examination|exam|screening|evaluation|checkup)]
    icd10cm: Z02.1
    course: acute
    days: 1
    age: [14, 90]
    nonspecific: true
    specialties: []
    findings:
      commonly_seen: [asymptomatic]
    plan: Occupational history and immunizations reviewed. Fitness-for-work form completed.
  sports_examination:
    name: sports preparticipation examination
    synonyms: [(sports|preparticipation|pre participation) (physical|examination|exam|screening|evaluation)]
    icd10cm: Z02.5
    course: acute
    days: 1
    age: [5, 60]
    nonspecific: true
    specialties: []
    findings:
      commonly_seen: [athlete, asymptomatic]
    plan: Cardiac, concussion and musculoskeletal history reviewed. Participation form completed.
  pretravel_consultation:
    name: pre-travel health counseling
    snomed: 171367005
    synonyms: [(pretravel|pre travel) (consultation|visit|counseling|advice|evaluation)]
    icd10cm: Z71.84
    course: acute
    days: 1
    specialties: []
    nonspecific: true
    requires: [planned_travel]
    findings:
      commonly_seen: [asymptomatic]
      highly_suggestive: [planned_travel]
      rules_out: [fever]
    pointers:
      treatment: [(hepatitis a|typhoid|yellow fever) (vaccine|vaccination),
        (malaria|mefloquine|atovaquone) ~ (prophylaxis|chemoprophylaxis)]
    plan: Itinerary and immunizations reviewed. Counseling on food, water and insect precautions.
  normal_child_development:
    name: normal child development
    synonyms: [normal (development|behavior|adolescent behavior|adolescence|childhood behavior|sexual behavior|toddler behavior|growth and development),
      age appropriate (behavior|development), developmentally (normal|appropriate) behavior]
    is_a: [well_child_examination]
    icd10cm: Z00.129
    also: [Z71.1]
    course: acute
    days: 1
    age: [0, 19]
    specialties: []
    nonspecific: true
    requires: [attained_milestones, imaginary_friend]
    findings:
      highly_suggestive: [imaginary_friend]
      commonly_seen: [attained_milestones]
    pointers:
      treatment: [(reassure|reassurance)]
    plan: Reassurance and anticipatory guidance. Return for the next well visit.
