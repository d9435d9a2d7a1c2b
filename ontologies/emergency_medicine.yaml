# Model-written; not clinically reviewed. Format: docs/packs.md
specialty: Emergency_Medicine
findings:
  # Poisons
  toxic_ingestion:
    name: toxic ingestion
    type: history
    synonyms: [overdos(e|ed|ing),
      (ingested|swallowed|took|taken|ingesting|swallowing|taking|ingestion of) ... (unknown|entire|whole|handful|large number|bottle) ... (pills|tablets|medication|substance|liquid|capsules),
      (accidental|intentional|unknown|suspected) ingestion,
      (ingesting|ingested|swallowed|swallowing|took|consumed) (large|unknown|massive) (amount|quantity|quantities|number|dose),
      (ingested|swallowed|drank) (unknown|unidentified|unlabeled) (compound|chemical|fluid|liquid|substance|pills),
      (ingested|swallowed|took) (20|25|30|40|50|60|100|many|several|multiple) (pills|tablets|capsules),
      toxic ingestion, (accidental|intentional) poisoning]
    clues: [empty (pill|medication|prescription|medicine|) (bottles|containers|blister packs),
      (open|opened|spilled) (pill|medicine|) bottle, pills ... (scattered|missing|spilled), medicine cabinet, pill bottles,
      playing with ... (pills|bottle|medications), got into ... (pills|medications|cabinet|purse),
      (unlabeled|unmarked|half empty) (bottle|container)]
  pills_found_nearby:
    name: open or empty containers found nearby
    type: history
    synonyms: [empty (pill|medication|prescription|medicine|) (bottles|containers|blister packs),
      (open|opened|spilled) (pill|medicine|) bottle, pills ... (scattered|missing|spilled)]
  pesticide_exposure:
    name: pesticide exposure
    type: social
    synonyms: [(pesticides|insecticides|organophosphates|malathion|parathion|carbamate|sarin)]
    clues: [nerve (gas|agent), (spraying|sprayed|dusting) ... (crops|fields|plants)]
  nerve_agent_exposure:
    name: nerve agent exposure
    type: social
    synonyms: [nerve (gas|agent)]
  antifreeze_ingestion:
    name: antifreeze exposure
    type: history
    synonyms: [antifreeze, anti freeze, coolant, ethylene glycol, antifreeze ingestion, radiator fluid]
    clues: [(radiator|brake) fluid, urine ~ (fluoresces|fluorescence|fluorescent)]
  methanol_ingestion:
    name: methanol exposure
    type: history
    synonyms: [methanol, windshield (washer|wiper|washing) fluid, methanol ingestion, wood alcohol]
    clues: [moonshine, (homemade|bootleg|home brewed|home distilled|wood) (alcohol|liquor|whiskey|spirits)]
  homemade_alcohol_intake:
    name: homemade alcohol intake
    type: history
    synonyms: [moonshine, (homemade|bootleg|home brewed|home distilled) (alcohol|liquor|whiskey|spirits)]
  rubbing_alcohol_ingestion:
    name: rubbing alcohol exposure
    type: history
    synonyms: [(rubbing|isopropyl) alcohol, isopropanol, rubbing alcohol ingestion]
    clues: [(drank|drinking|ingested) hand sanitizer]
  caustic_exposure:
    name: caustic exposure
    type: history
    synonyms: [(drain|oven|toilet bowl|toilet) cleaner, lye, bleach,
      (alkaline|alkali|caustic|corrosive) (substance|solution|liquid|agent|cleaner), (battery|sulfuric|hydrofluoric) acid,
      ammonia solution, (drank|ingested|swallowed|splashed|spilled) ... (sodium|potassium) hydroxide]
    clues: [cleaning (product|solution|fluid|supplies), detergent pods, (household|bathroom|industrial) cleaner,
      dishwasher detergent, under (kitchen|) sink, (sodium|potassium) hydroxide]
  cleaning_product_exposure:
    name: cleaning product exposure
    type: history
    synonyms: [cleaning (product|solution|fluid|supplies), detergent pods, (household|bathroom|industrial) cleaner,
      dishwasher detergent]
  hydrocarbon_exposure:
    name: hydrocarbon exposure
    type: history
    synonyms: [kerosene, (lamp oil|lighter fluid|furniture polish|turpentine),
      (drank|swallowed|ingested|siphoning) gasoline, hydrocarbon ingestion]
  wild_mushroom_ingestion:
    name: wild mushroom ingestion
    type: history
    synonyms: [amanita, death cap, (wild|foraged|picked|picking|foraging for) mushrooms]
    clues: [(wild|foraged|picked|picking|ate|eating|foraging for) mushrooms]
  anticholinergic_plant_exposure:
    name: jimsonweed or nightshade exposure
    type: history
    synonyms: [jimson(weed|), datura, (deadly|) nightshade, belladonna, angel trumpet]
    clues: [(ate|eating|ingested|eaten) (wild|unknown|some|) berries]
  rodenticide_exposure:
    name: rodenticide exposure
    type: history
    synonyms: [rodenticide, (rat|mouse) poison, brodifacoum, superwarfarin]
  lead_exposure:
    name: lead exposure
    type: social
    synonyms: [(exposure|exposed) to lead, lead pipes]
    clues: [battery (factory|recycling|manufacturing|plant), smelt(er|ing),
      (works|working|instructor) ... (firing|shooting) range, (glazed|imported) (pottery|ceramics), stained glass,
      (stripping|sanding|scraping) paint, radiator repair, (car|automobile) batteries,
      (ammunition|bullets) (factory|manufacturing), retained bullet,
      (restoring|remodeling|renovating|demolishing) old (houses|homes|buildings)]
  battery_work:
    name: battery manufacturing or recycling work
    type: social
    synonyms: [battery (factory|recycling|manufacturing|plant)]
  mercury_exposure:
    name: mercury exposure
    type: social
    synonyms: [(exposure|exposed) to mercury, (elemental|liquid) mercury, methylmercury]
    clues: [thermometer (factory|manufacturing), broken thermometer, gold (miner|mining), (swordfish|shark meat)]
  arsenic_exposure:
    name: arsenic exposure
    type: social
    synonyms: [arsenic]
    clues: [(pressure treated|treated) (wood|lumber), wood preservatives, vineyard,
      (contaminated|leaking|waste) ~ groundwater, (herbicides|semiconductor)]
  combustion_exposure:
    name: exposure to combustion fumes
    type: social
    synonyms: [exhaust fumes, car exhaust]
    clues: [(space|kerosene|gas|propane|portable) heater, (wood|wood burning|coal|charcoal) (stove|grill|fireplace),
      (faulty|old|broken|malfunctioning) (furnace|heater|heating), (gas|gasoline|portable|diesel) generator,
      (car|engine) running, (closed|enclosed) garage, fireplace, (indoor|indoors) ~ (grill|barbecue|generator|charcoal),
      (wood|gas|coal) (burning|fired) (heater|furnace|oven), (ski|winter|hunting) cabin]
  fuel_burning_appliance:
    name: use of a fuel-burning heater or stove
    type: social
    synonyms: [(kerosene|gas|propane) heater, (wood|wood burning|coal|charcoal) (stove|grill|fireplace), fireplace,
      (wood|gas|coal) (burning|fired) (heater|furnace|oven), (gas|gasoline|portable|diesel) generator]
  fire_exposure:
    name: exposure to a fire
    type: history
    synonyms: [(house|building|apartment|factory|residential|structure|warehouse|industrial|home) fire,
      burning (building|house|home|apartment|car|vehicle), (rescued|pulled|trapped|caught) ... fire,
      (caught|catching) (on|) fire, (in|into|by) flames, (electrical|kitchen|chemical|forest|car|grease) fire,
      fire (in|at) (apartment|house|home|building|factory), (gas|propane) explosion, smoke filled]
    clues: [firefighters]
  smoke_exposure:
    name: smoke exposure
    type: social
    synonyms: [(inhaled|inhaling|breathed|breathing|exposure to|exposed to|overcome by) (thick|black|heavy|wood|) smoke,
      (thick|black|wood) smoke]
  cyanide_exposure:
    name: cyanide exposure
    type: history
    clues: [electroplating, (apricot|peach) (kernels|pits|seeds), amygdalin,
      burning (plastic|rubber|upholstery|polyurethane), fumigat(ion|or), jewelry (cleaner|polishing)]
  cherry_red_skin:
    name: cherry-red skin
    type: sign
    synonyms: [(cherry red|bright red|cherry pink) (skin|lips|mucous membranes|complexion|lividity),
      (skin|lips) ... (cherry red|cherry colored)]
  almond_odor:
    name: bitter almond odor
    type: sign
    synonyms: [bitter almonds, almond ~ (odor|breath|smell|scent|smells)]
  bright_red_venous_blood:
    name: bright red venous blood
    type: sign
    synonyms: [(venous blood|retinal veins) ... bright red]
    clues: [(elevated|high|increased) (mixed|central|) venous oxygen, (narrow|decreased|reduced) arteriovenous oxygen]
  high_venous_oxygen:
    name: high venous oxygen content
    type: lab
    synonyms: [(elevated|high|increased) (mixed|central|) venous oxygen, (narrow|decreased|reduced) arteriovenous oxygen]
  metallic_taste:
    name: metallic taste
    type: symptom
    synonyms: [taste (of|like) metal]
  garlic_odor:
    name: garlic odor
    type: sign
    synonyms: [garlic(ky|) ~ (odor|breath|smell|smells|scent)]
  mees_lines:
    name: transverse white lines of the nails
    type: sign
    synonyms: [(white|pale) (transverse|horizontal) (lines|bands) ... (nails|fingernails),
      (transverse|horizontal) white (lines|bands), leukonychia striata, Mees lines]
    clues: [white (lines|bands|stripes) ... (nails|fingernails|nail beds),
      (nails|fingernails) ... white (lines|bands|stripes)]
  white_nail_lines:
    name: white lines on the nails
    type: sign
    synonyms: [white (lines|bands|stripes) ... (nails|fingernails|nail beds),
      (nails|fingernails) ... white (lines|bands|stripes)]
  gingival_lead_line:
    name: dark line or discoloration of the gums
    type: sign
    synonyms: [burton lines,
      (blue|bluish|gray|dark|black|purple) ... (line|lines|pigmentation|discoloration) ... (gums|gingiva|gingival|gum line),
      gingival lead line]
    clues: [lead lines, dense metaphyseal (bands|lines)]
  dense_metaphyseal_bands:
    name: dense metaphyseal bands
    type: imaging
    synonyms: [dense metaphyseal (bands|lines)]
  radiopaque_tablets:
    name: radiopaque tablets on radiograph
    type: imaging
    synonyms: [(radiopaque|radio opaque|radiodense) (pills|tablets|pill fragments)]
  snowfield_vision:
    name: snowfield vision
    type: symptom
    synonyms: [(snowstorm|snowfield|snow field) ~ (vision|seeing|looking)]
    clues: [optic (disc|disk) hyperemia, hyperemi(a|c) (of|) optic (disc|disk)]
  optic_disc_hyperemia:
    name: optic disc hyperemia
    type: sign
    synonyms: [optic (disc|disk) hyperemia, hyperemi(a|c) (of|) optic (disc|disk)]
  yellow_vision:
    name: yellow-tinged vision
    type: symptom
    synonyms: [xanthopsia, (yellow|yellowish|yellow green) (tinted|tinged|) (vision|halos),
      (yellow|yellowish|yellow green) (tint|tinge) ... vision, (vision|objects|everything) ... (yellow|yellowish),
      yellowing of vision]
    clues: [(yellow|yellowish|yellow green) ... (vision|halos|tint|tinge),
      (vision|objects|everything|lights) ... (yellow|yellowish)]
  hot_dry_skin:
    name: dry skin that is warm or flushed
    type: sign
    synonyms: [(hot|warm|flushed|red) (and|) dry skin, dry (and|) (hot|flushed|red|warm) skin,
      skin is (hot|flushed|red) (and|) dry, skin is dry (and|) (hot|flushed|red), skin is (warm|hot) (flushed|red) and dry,
      skin ... (hot|flushed) ... dry, skin ... dry ... (hot|flushed), (warm|hot) (flushed|red) dry skin, "hot, dry skin"]
    clues: [dry (axillae|axilla)]
  bronchorrhea:
    name: copious secretions
    type: sign
    synonyms: [bronchorrhea, (copious|excessive|profuse|increased) (oral|bronchial|respiratory|airway) secretions]
    clues: [(excessive|increased|profuse) salivation, salivating, hypersalivation, (frothing|foaming) at mouth]
  hypersalivation:
    name: hypersalivation
    type: sign
    synonyms: [(excessive|increased|profuse) salivation, salivating]
  foaming_at_the_mouth:
    name: foaming at the mouth
    type: sign
    synonyms: [(frothing|foaming) at mouth]
  terminal_r_in_avr:
    name: terminal R wave in aVR
    type: study
    synonyms: [(terminal|tall|prominent|dominant) r waves ... avr]
  aged_food_intake:
    name: tyramine-rich food intake
    type: history
    synonyms: [(aged|cured|smoked) (cheese|meats), wine and cheese, cheese and (red|) wine, tyramine]
    clues: [wine tasting]
  dark_fish_intake:
    name: dark-meat fish intake
    type: history
    synonyms: [(tuna|mackerel|mahi mahi|bonito), tuna or mackerel intake]
    clues: [peppery taste]
    is_a: [seafood_intake]
  reef_fish_intake:
    name: reef fish intake
    type: history
    synonyms: [(barracuda|grouper|snapper|moray eel|amberjack), reef fish]
    is_a: [seafood_intake]
  pufferfish_intake:
    name: pufferfish intake
    type: history
    synonyms: [(pufferfish|puffer fish|fugu|blowfish)]
    is_a: [seafood_intake]
  temperature_reversal:
    name: reversal of hot and cold sensation
    type: symptom
    synonyms: [cold ... (feel|feels|felt) (hot|burning), reversal ... (hot and cold|temperature)]
    clues: [cold allodynia]
  # Environment, bites and allergy
  heat_exposure:
    name: heat exposure
    type: history
    synonyms: [(hot|humid) (summer|and humid|sunny|) (day|weather|afternoon), heat wave, in hot sun,
      (hot|scorching|sweltering) (outside|outdoors|sun|temperatures|environment|climate|apartment|conditions), sauna,
      (hot|locked) car, (in|extreme) heat, broken air condition(ing|er)]
    clues: [(summer|august|july) ~ (practice|training|marathon|race|working outside|football),
      (collapse|collapsed|collapsing) ... (race|marathon|finish line|practice|drill), (outside|outdoor|ambient) temperature,
      (hot|parked|locked) car, (no|without|broken) air condition(ing|er), (in|extreme) (hot|) heat]
  cold_exposure:
    name: environmental cold exposure
    snomed: 40537000
    type: history
    synonyms: [(found|lying|lost|stranded|trapped) ... (snow|snowbank|in cold),
      (freezing|subzero|frigid) (temperatures|weather|water|conditions), fell through ice, cold winter (night|morning|day),
      prolonged cold exposure, (snowstorm|ice fishing) ~ (lost|stranded|caught|falling|fell),
      (outside|outdoors) ... (in cold|freezing), blizzard, (frozen|icy|ice cold) (lake|river|pond)]
    clues: [(found|unconscious|lying|sleeping) ... (winter|january|february|december),
      cold (associated|related|induced) injur(y|ies), (blizzard|avalanche), (frozen|icy|ice cold) (lake|river|pond|water)]
  osborn_waves:
    name: Osborn waves
    type: study
    synonyms: [j waves, osborne waves]
  frozen_skin:
    name: hard, white, waxy skin
    type: sign
    synonyms: [(toes|fingers|fingertips|ears|nose|feet) ... (white|pale|gray) ... (hard|waxy), (hard|white) (and|) waxy,
      (feet|toes|fingers|hands) ... frozen]
    clues: [(feet|toes|fingers|hands) ... (frozen|waxy), skin ... (white|yellow|gray|pale) ... waxy]
  submersion:
    name: submersion
    type: history
    synonyms: [submerged, (pulled|rescued) (from|out of) ... (pool|water|lake|ocean|river),
      (face down|floating|bottom) ... (pool|bathtub|lake), underwater for]
  electrical_contact:
    name: contact with electricity
    type: history
    synonyms: [(struck|hit) by lightning, high voltage (line|wire|cable|current|shock|injury|electricity),
      (touched|touching|contact with|grabbed|bit|biting|chewing|chewed) ... (power line|live wire|electrical wire|electrical cord|electrical outlet|electric cord)]
    clues: [electrician, thunderstorm,
      (power line|live wire|electrical wire|electrical cord|electrical outlet|electric cord)]
    is_a: [trauma]
  lichtenberg_figures:
    name: Lichtenberg figures
    type: sign
    synonyms: [(fern like|fernlike|feathering|fern shaped|fern leaf) ... (rash|skin|erythema|marks|burn)]
  rapid_ascent_from_dive:
    name: rapid ascent from a dive
    type: history
    synonyms: [(surfaced|ascended|surfacing) (rapidly|quickly|too quickly), (rapid|quick) ascent ... (dive|surface), decompression stops]
    is_a: [scuba_diving]
  insect_sting:
    name: insect sting
    snomed: 299971005
    type: history
    synonyms: [(bee|wasp|hornet|yellow jacket|hymenoptera|fire ant) stings, stung]
  peanut_or_allergen_exposure:
    name: nut intake
    type: history
    synonyms: [(ate|after eating|eaten|ingesting|containing|contained) ... (peanuts|nuts|peanut butter|cashews|walnuts),
      peanut butter]
    clues: [(after|while) eating ... (shrimp|shellfish|lobster|crab|eggs|cookie), food allergen exposure]
  lip_tongue_swelling:
    name: "swelling of the lips, tongue or uvula"
    type: sign
    synonyms: [(swelling|swollen|edema|edematous) ~ (lips|lip), (swelling|swollen) (of|) tongue,
      tongue (swelling|is swollen), (swelling|swollen|edema|edematous) ... (face|eyelids) and (tongue|lips),
      tongue ... (swollen|edematous), (swollen|edematous) (uvula|tongue), lip and tongue swelling,
      (perioral|uvular) (edema|swelling)]
    clues: [(perioral|uvular|laryngeal) (edema|swelling)]
  laryngeal_edema:
    name: laryngeal edema
    type: sign
    synonyms: [laryngeal swelling]
  throat_tightness:
    name: throat tightness
    type: symptom
    synonyms: [tightness (in|of) throat, throat ... (closing|tight|tightening)]
    clues: [throat ... (closing|tight|tightening|swelling)]
  throat_swelling:
    name: throat swelling
    type: symptom
    synonyms: [(swelling|swollen) (of|in|) throat, throat (is|was|feels) (swelling|swollen)]
  fang_marks:
    name: fang marks
    type: sign
    clues: [(two|2|paired) (small|) puncture (wounds|marks), bitten by ... (snake|rattlesnake|viper|cobra),
      (rattlesnake|copperhead|cottonmouth)]
  paired_puncture_wounds:
    name: paired puncture wounds
    type: sign
    synonyms: [(two|2|paired) (small|) puncture (wounds|marks)]
  spider_exposure:
    name: spider exposure
    type: history
    synonyms: [bitten by ... spider, (black|brown|small) spider, hourglass ~ (spider|red|abdomen)]
    clues: [(violin|fiddle) shaped, (woodpile|wood pile|firewood), cleaning (out|) (attic|shed|garage|basement)]
  # Injury
  motor_vehicle_collision:
    name: motor vehicle collision
    type: history
    synonyms: [(restrained|unrestrained) (driver|passenger), (head on|high speed|rear end) collision,
      (struck|hit) by (car|truck|vehicle|bus), rear ended,
      (motor vehicle|car|automobile|motorcycle|traffic|vehicle|road traffic|auto|motorbike) (accident|collision|crash),
      airbags (deployed|deployment|did not deploy), ejected from (vehicle|car|motorcycle)]
    clues: [ejected from, airbags, steering wheel,
      (motor vehicle|car|automobile|motorcycle|traffic|vehicle|road traffic|bicycle|auto|motorbike) (accident|collision|crash)]
    abbreviations: [MVC, MVA]
    is_a: [trauma]
  bicycle_accident:
    name: bicycle accident
    type: history
    synonyms: [(bicycle|bike|biking|cycling) (accident|collision|crash)]
    is_a: [trauma]
  blunt_trauma:
    name: blunt trauma
    type: history
    synonyms: [blunt (force|chest|thoracic) (trauma|injury),
      (kicked|punched|hit|struck|blow) (in|to|on) (abdomen|chest|stomach|flank|side),
      (fell|fall|falling|fallen) (from|off) ... (ladder|roof|height|tree|horse|scaffolding|balcony), blunt impact,
      (beaten|bar fight), (hit|struck) ... baseball bat,
      (fell|fall|falling|fallen) (from|down|off|) ... (stories|flight of stairs)]
    clues: [handlebars, (beaten|assaulted|bar fight|physical altercation),
      (fell|fall|falling|fallen) ... (feet|stories|flight of stairs), baseball bat]
    is_a: [trauma]
  assault:
    name: physical assault or fight
    type: history
    synonyms: [physical altercation, (fist|street) fight, assaulted]
    is_a: [trauma]
  penetrating_trauma:
    name: penetrating trauma
    type: history
    synonyms: [penetrating (chest|abdominal|neck|) (trauma|injury|wound), stabbed, stabbing (attack|injury), (was|being|been) shot,
      (entry|entrance|exit) wound, impaled, bullet]
    is_a: [trauma]
  head_trauma:
    name: head trauma
    type: history
    synonyms: [(hit|struck|hitting|bumped|banged|striking) (back of|) head, (blow|trauma|injury) to head, (hit|struck|kicked) (in|on) head,
      head (injury|strike), helmet to helmet]
    is_a: [trauma]
  crush_mechanism:
    name: crushing force
    type: history
    synonyms: [(crushed|pinned|trapped) (under|beneath|between|by)]
    clues: [building collapse, rubble]
    is_a: [trauma]
  seat_belt_sign:
    name: seat belt sign
    type: sign
    synonyms: [(seatbelt|seat belt|lap belt) (sign|mark|bruise|bruising|ecchymosis), (ecchymosis|bruising|bruise) ... (seatbelt|seat belt)]
    is_a: [trauma]
  positive_fast:
    name: free fluid on trauma ultrasound
    type: imaging
    synonyms: [positive fast, fast (exam|examination|scan|ultrasound) ... positive,
      focused assessment ... (free fluid|positive)]
    clues: [hemoperitoneum, blood ... (hepatorenal|splenorenal|morison|peritoneal cavity),
      (intraperitoneal|intra abdominal) (hemorrhage|bleeding), fluid in (morison|morrison) pouch,
      fluid in (splenorenal|hepatorenal) (space|recess), (perisplenic|perihepatic) (free|) fluid]
  hemoperitoneum:
    name: hemoperitoneum
    type: sign
    synonyms: [blood ... (hepatorenal|splenorenal|morison|peritoneal cavity),
      (intraperitoneal|intra abdominal) (hemorrhage|bleeding)]
  intraperitoneal_free_fluid:
    name: free fluid in the abdomen
    type: imaging
    synonyms: [fluid in (morison|morrison) pouch, fluid in (splenorenal|hepatorenal) (space|recess),
      (perisplenic|perihepatic) (free|) fluid, free (intraperitoneal|abdominal|peritoneal) fluid,
      free fluid ... (abdomen|peritoneal cavity|quadrant), collection of peritoneal fluid]
  kehr_sign:
    name: pain referred to the left shoulder
    type: sign
    synonyms: [(radiates|radiating|referred) to left shoulder tip, pain referred to left shoulder, Kehr sign]
  paradoxical_chest_movement:
    name: paradoxical chest wall movement
    type: sign
    synonyms: [paradoxical (chest|chest wall|inward) (movement|motion),
      (segment|portion|part) ... (inward|inwards) ... (inspiration|inhalation), flail segment, chest (wall|) moves (inward|paradoxically)]
  viscera_in_chest:
    name: abdominal viscera in the chest
    type: imaging
    synonyms: [(stomach|gastric bubble) in (left|) (chest|hemithorax|thorax),
      (bowel loops|loops of bowel) ... (hemithorax|thoracic cavity)]
    clues: [(nasogastric|ng) tube ... (chest|hemithorax|thorax),
      (loss|obscuration|obliteration) of ... (diaphragmatic|hemidiaphragm) (shadow|contour|outline),
      chest tube ... (greenish|bilious|food|gastric contents)]
  persistent_air_leak:
    name: large or persistent air leak
    type: sign
    synonyms: [(large|continuous|massive) air leak, persistent air leak]
    clues: [fallen lung, (persistent|persists) ~ despite chest tube]
  battle_sign:
    name: Battle sign
    hpo: HP:0034771
    type: sign
    synonyms: [(mastoid|postauricular|retroauricular) (ecchymosis|bruising|ecchymoses),
      (ecchymosis|bruising|bruise) (behind|over) (left|right|) (ear|mastoid)]
    clues: [hemotympanum, blood behind ... tympanic membrane]
  hemotympanum:
    name: hemotympanum
    type: sign
    synonyms: [blood behind ... tympanic membrane]
  raccoon_eyes:
    name: periorbital ecchymosis
    type: sign
    synonyms: [periorbital (ecchymosis|ecchymoses|bruising|hematoma), black eye, (bruising|ecchymosis) around (both|) eyes,
      raccoon eyes]
  csf_leak_sign:
    name: fluid draining from the nose or ear
    type: sign
    synonyms: [(csf|cerebrospinal fluid) (rhinorrhea|otorrhea),
      clear fluid ... (draining|leaking|dripping) ... (nose|ear|nostril),
      (clear|blood tinged) fluid ... (drains|draining|leaking|leaks|coming) ... (nose|nostrils|ear)]
    clues: [beta 2 transferrin, (ring|halo) ... (gauze|filter paper|pillow|surrounding blood),
      clear fluid from the nose or ear after injury]
  airway_soot:
    name: soot in the airway
    type: sign
    synonyms: [carbonaceous (sputum|material|deposits),
      soot ... (mouth|nose|nares|nostrils|oropharynx|pharynx|airway|sputum)]
    clues: [soot, singed]
  singed_hair:
    name: singed hair
    type: sign
    synonyms: [singed]
  burned_skin:
    name: burned skin
    type: sign
    synonyms: [(scalded|scalding), (spilled|spilling|splashed) ... (hot|boiling), circumferential (burns|eschar),
      burns (over|covering|involving|sustained), (sustained|suffered|with|has|blistering|blistered|fresh) burns,
      (charred|burned|burnt) (skin|wound|area), hot (grease|oil|coffee|soup|water) ~ burned]
    clues: [(charred|leathery|burned|burnt) (skin|wound|area), total body surface area, boiling water,
      (dry|white|waxy) ... leathery, hot (grease|oil|coffee|soup|water) ~ (spilled|burned|splashed|poured)]
    abbreviations: [TBSA]
    is_a: [trauma]
  abrasion:
    name: abrasion
    type: sign
    synonyms: [abraded skin, road rash]
    is_a: [wound]
  hematoma:
    name: hematoma
    type: sign
  bleeding_wound:
    name: bleeding wound
    type: sign
    synonyms: [wound ... (bleeding|bleeds), bleeding from ... (wound|laceration|incision)]
    is_a: [wound, bleeding]
  crepitus:
    name: crepitus
    type: sign
    synonyms: [crepitation (on|upon|with) (palpation|movement|motion|flexion)]
    clues: [crepitation]
  foreign_body:
    name: foreign body
    type: sign
    synonyms: [foreign object]
  unstable_pelvis:
    name: unstable pelvis
    type: sign
    synonyms: [pelvi(c|s) (instability|is unstable), instability of pelvis]
  limb_injury:
    name: limb injury
    type: history
    synonyms: [(arm|leg|hand|foot|wrist|ankle|knee|shoulder|elbow|finger|extremity|limb) (injury|trauma),
      (injured|injuring|injury to|trauma to) (left|right|) (arm|leg|hand|foot|wrist|ankle|knee|shoulder|elbow|finger)]
    is_a: [trauma]
  abnormal_odor:
    name: abnormal odor
    type: sign
    synonyms: [(foul|strong|unusual|strange|offensive|unpleasant|peculiar) (odor|smell), malodor]
  surgical_incision:
    name: surgical incision
    type: sign
    synonyms: [surgical wound]
  patterned_injury:
    name: patterned injury
    type: sign
    synonyms: [cigarette burns, (belt|loop|cord|hand|finger) (shaped|) (marks|bruises), ligature marks,
      (linear|rectangular|looped|patterned|parallel|handprint) ... (bruises|bruising|ecchymoses|welts),
      burns ... (stocking|glove), (rope|restraint|grip|slap) marks, (circular|round) (shaped|) burns,
      (immersion|stocking) ... burns]
    clues: [(immersion|stocking|sharply demarcated) ... burns, (burns|burn) ... (buttocks|sparing), torn frenulum,
      (bruises|ecchymoses|bruising) ... (around wrists|around ankles|inner thighs|buttocks|pinna),
      (circular|round) ... burns]
  injuries_of_different_ages:
    name: injuries of different ages
    type: sign
    synonyms: [(bruises|ecchymoses|fractures) of (different|varying|various) ages,
      (bruises|ecchymoses) ... (different|varying|various) (colors|stages),
      (bruises|ecchymoses|fractures|injuries|burns|contusions|bruising) ... (various|different|varying|multiple) stages of healing,
      (bruises|ecchymoses|fractures|injuries|burns|contusions|bruising) ... varied stages of healing,
      (various|varied|varying|different|multiple) stages of healing]
    clues: [(various|different|varying|multiple) stages of healing, posterior rib fractures,
      (bucket handle|metaphyseal corner|corner) fractures,
      (multiple|several|previous|prior) (emergency|ed) ... (injuries|falls|fractures),
      (healing|healed|old) (rib|) fractures, (healing|old|fading) (bruises|ecchymoses)]
  old_injuries:
    name: old or healing injuries
    type: sign
    synonyms: [(healing|healed|old) (rib|) fractures, (healing|old|fading) (bruises|ecchymoses)]
  metaphyseal_corner_fracture:
    name: metaphyseal corner fracture
    type: imaging
    synonyms: [(bucket handle|metaphyseal corner|corner) fractures]
  inconsistent_injury_history:
    name: inconsistent or missing explanation of an injury
    type: history
    synonyms: [(conflicting|inconsistent|vague) (stories|explanations|accounts),
      (story|explanation|account) ... (inconsistent|changes|changed|conflicting),
      (cannot|unable to|not) explain ... (injury|injuries|bruises|fracture)]
    clues: [(rolled|rolling) off ... (bed|couch|sofa|changing table), delay in seeking,
      history ... (inconsistent|conflicting), (walked|bumped|ran) into (door|wall), (is|being|just) clumsy,
      history inconsistent with the injury]
  controlling_partner:
    name: feeling unsafe at home
    type: social
    synonyms: [(afraid|scared|fearful) of (husband|boyfriend|partner), (not feel safe|feels unsafe) at home]
    clues: [(husband|boyfriend|partner) ... (answers|insists on staying|refuses to leave|jealous|controlling|hits|gets angry),
      controlling partner]
  swallowed_object:
    name: swallowed object
    type: history
    synonyms: [(swallowed|swallowing|ingested) ... (coin|toy|magnet|battery|object|pin|bone|marble),
      (radiopaque|metallic) (foreign body|object) ... (esophagus|stomach),
      (swallowed|swallowing|ingested) ... (nail|needle|screw|razor|blade|toothpick|ring|key|earring|paper clip|denture),
      coin ... (esophagus|stomach)]
    clues: [(coin|round|circular) ... (radiopaque|metallic) (object|foreign body)]
  button_battery:
    name: button battery
    type: history
    synonyms: [(button|disc|disk|watch|coin) batter(y|ies)]
    clues: [double (ring|rim) sign]
  masseter_rigidity:
    name: masseter rigidity
    type: sign
    synonyms: [masseter (muscle|) (spasm|contraction|tightness), jaw (rigidity|muscle rigidity)]
    is_a: [rigidity]
  chocolate_colored_blood:
    name: brown-colored blood
    type: sign
    synonyms: [(chocolate|brown|muddy) (colored|brown|) blood, blood ... (chocolate|brownish),
      blood ... (darker than|dark brown|brown color|brown in color), chocolate-colored blood]
    clues: [saturation gap]
  enophthalmos:
    name: enophthalmos
    hpo: HP:0000490
    snomed: 80093006
    type: sign
    synonyms: [(recessed|sunken) globe]
  onset_minutes_after_exposure:
    name: onset soon after a food or drug
    type: history
    synonyms: [minutes (after|of) (eating|starting|administration|injection|infusion|taking),
      (shortly|immediately|soon) after (eating|receiving|administration|injection|starting infusion),
      minutes after receiving ... (antibiotic|injection|dose|vaccine|contrast|infusion)]
    clues: [onset within minutes of a food or drug]
  facial_injury:
    name: facial injury
    type: sign
    synonyms: [(facial|maxillofacial|midface|oromaxillofacial) (trauma|injury|injuries),
      (punched|struck|hit|kicked|blow) (in|to|on) (face|jaw|nose|cheek)]
    is_a: [trauma]
  malocclusion:
    name: malocclusion
    hpo: HP:0000689
    type: sign
    synonyms: [open bite, teeth ... not (align|line up|fit together)]
    clues: [mobile (maxilla|midface)]
  flat_neck_veins:
    name: flat neck veins
    type: sign
    synonyms: [(neck|jugular) veins ... (flat|collapsed), (flat|collapsed) (neck|jugular) veins,
      (neck|jugular) veins (are|were|appear) (flat|collapsed)]
  chest_wound:
    name: penetrating wound of the chest
    type: sign
    synonyms: [(stab|knife|gunshot|bullet|penetrating|entry|entrance) (wound|injury) ... (chest|thorax|intercostal|sternal|sternum|nipple),
      (stabbed|shot) ... (chest|thorax), sucking (chest|) wound]
    is_a: [penetrating_trauma]
  abdominal_wound:
    name: penetrating wound of the abdomen
    type: sign
    synonyms: [(stab|knife|gunshot|bullet|penetrating|entry|entrance) (wound|injury) ... (abdomen|quadrant|umbilicus|epigastrium|flank),
      (stabbed|shot) ... (abdomen|stomach|belly|flank)]
    is_a: [penetrating_trauma]
  neck_wound:
    name: penetrating wound of the neck
    type: sign
    synonyms: [(stab|knife|gunshot|bullet|penetrating) (wound|injury) ... neck, (stabbed|shot) ... neck]
    is_a: [penetrating_trauma]
  arm_burn:
    name: burn of the arm
    type: sign
    synonyms: [(burn|burned|scald) ... (forearm|arm|shoulder|upper extremity|elbow)]
    is_a: [burned_skin]
  leg_burn:
    name: burn of the leg
    type: sign
    synonyms: [(burn|burned|scald) ... (leg|thigh|lower limb|lower extremity|calf|shin), (spilled|splashed) (hot|boiling) ... (leg|thigh)]
    is_a: [burned_skin]
  trunk_burn:
    name: burn of the trunk
    type: sign
    synonyms: [(burn|scald) (on|over|to|of|covering|involving) ... (chest|trunk|torso|abdomen|back)]
    is_a: [burned_skin]
  hand_burn:
    name: burn of the hand
    type: sign
    synonyms: [(burn|scald) (on|over|to|of) (left|right|) (hand|palm|fingers), burned (left|right|) (hand|palm|fingers)]
    is_a: [burned_skin]
  skin_chemical_contact:
    name: chemical contact with the skin
    type: history
    synonyms: [(chemical|acid|alkali|lye) ~ (spilled|splashed|contamination)]
    clues: [(powder|powdered|dry) chemical]
  symptoms_after_alcohol:
    name: reaction after drinking alcohol
    type: history
    synonyms: [(flushing|flushed|vomiting|palpitations) ... after ... (wine|beer|alcohol|cocktail),
      after ... (glass|sip|sips) of (wine|beer|champagne)]
    is_a: [alcohol_use]

diagnoses:
  drug_overdose:
    name: drug overdose
    snomed: 55680006
    synonyms: [(medication|intentional|polysubstance) overdose, drug (poisoning|intoxication)]
    is_a: [toxic_ingestion]
    icd10cm: T50.901A
    also: [T50.902A]
    course: acute
    days: 7
    symptom_days: [0, 4]
    nonspecific: true
    requires: [toxic_ingestion]
    findings:
      commonly_seen: [toxic_ingestion, somnolence, vomiting, confusion, prior_suicide_attempt, found_down]
    pointers:
      treatment: [activated charcoal, gastric lavage]
    plan: Airway support, ECG and screening for co-ingestants. Poison control consultation and assessment of intent.
    disposition: admit
  acetaminophen_overdose:
    name: acetaminophen overdose
    snomed: 295124009
    synonyms: [(acetaminophen|paracetamol|tylenol) (overdose|toxicity|poisoning|intoxication|hepatotoxicity),
      acetaminophen induced (hepatotoxicity|liver injury|liver failure), (overdose of|overdosed on) (acetaminophen|tylenol)]
    is_a: [drug_overdose]
    icd10cm: T39.1X1A
    also: [T39.1X2A]
    course: acute
    days: 14
    rarity: common
    symptom_days: [0, 4]
    specialties: [Emergency_Medicine, Gastroenterology]
    requires: [acetaminophen, toxic_ingestion, high acetaminophen_level]
    findings:
      pathognomonic: [high acetaminophen_level]
      highly_suggestive: [toxic_ingestion, acetaminophen, elevated_transaminases]
      commonly_seen: [nausea, vomiting, right upper quadrant pain, jaundice, prolonged_prothrombin_time, prior_suicide_attempt, confusion]
    pointers:
      lesion: [(centrilobular|zone 3) necrosis]
      test: [acetaminophen (level|concentration), rumack]
      treatment: [(n|) acetylcysteine]
      mechanism: [napqi, glutathione, benzoquinone, (cyp2e1|cytochrome p450 2e1), sulfhydryl, acetaminophen]
    plan: Timed drug level plotted on the nomogram and antidote started. Serial liver tests and INR; assess intent.
    drugs: [acetylcysteine]
    disposition: admit
  salicylate_poisoning:
    name: salicylate poisoning
    synonyms: [(salicylate|aspirin|acetylsalicylic acid) (overdose|toxicity|poisoning|intoxication), salicylism,
      (overdose of|overdosed on) aspirin]
    is_a: [drug_overdose]
    icd10cm: T39.011A
    also: [T39.012A, T39.091A]
    course: acute
    days: 7
    symptom_days: [0, 4]
    requires: [aspirin, toxic_ingestion, tinnitus, high salicylate_level]
    findings:
      pathognomonic: [high salicylate_level]
      highly_suggestive: [tinnitus, toxic_ingestion, hypocapnia, aspirin]
      commonly_seen: [tachypnea, high anion_gap, low bicarbonate, fever, vomiting, nausea, confusion, dizziness, diaphoresis, agitation,
        respiratory alkalosis, metabolic_acidosis, prior_suicide_attempt]
    pointers:
      treatment: [sodium bicarbonate, alkalinization, hemodialysis, activated charcoal]
      mechanism: [uncoupl(ing|es), respiratory alkalosis ~ metabolic acidosis, (aspirin|salicylate)]
    plan: Alkalinize serum and urine, replace potassium and follow levels and blood gases. Hemodialysis if severe.
    drugs: [sodium bicarbonate]
    disposition: icu
  tricyclic_overdose:
    name: tricyclic antidepressant overdose
    synonyms: [(tricyclic|tricyclic antidepressant|tca|amitriptyline|nortriptyline|imipramine) (overdose|toxicity|poisoning|intoxication)]
    is_a: [drug_overdose]
    icd10cm: T43.011A
    also: [T43.012A]
    course: acute
    days: 7
    symptom_days: [0, 4]
    specialties: [Emergency_Medicine, Psychiatry]
    requires: [tricyclic antidepressant, toxic_ingestion, major_depressive_disorder]
    findings:
      highly_suggestive: [wide_qrs, terminal_r_in_avr, tricyclic antidepressant, toxic_ingestion]
      commonly_seen: [mydriasis, hot_dry_skin, seizure, hypotension, tachycardia, somnolence, prolonged_qt, dry_mucous_membranes,
        major_depressive_disorder, urinary retention, confusion, flushing, coma, decreased bowel sounds, prior_suicide_attempt, found_down,
        fever]
    pointers:
      test: [qrs (duration|width|prolongation)]
      treatment: [sodium bicarbonate]
      mechanism: [(fast|cardiac) sodium channel, (amitriptyline|nortriptyline|imipramine|tricyclic),
        sodium channel ~ (blockade|inhibition|block)]
    plan: Cardiac monitoring with serial ECGs and serum alkalinization for a wide QRS. Seizure precautions; assess intent.
    drugs: [sodium bicarbonate]
    disposition: icu
  anticholinergic_toxicity:
    name: anticholinergic toxicity
    synonyms: [(anticholinergic|antimuscarinic|atropine|diphenhydramine|antihistamine|jimsonweed|jimson weed) (toxicity|poisoning|overdose|toxidrome|syndrome|intoxication|delirium),
      anticholinergic (side|adverse) effects]
    icd10cm: T44.3X1A
    also: [T44.3X5A, T45.0X1A]
    course: acute
    days: 5
    rarity: common
    requires: [mydriasis, hot_dry_skin, anticholinergic_plant_exposure, anticholinergic, antihistamine, dry_mouth]
    findings:
      highly_suggestive: [hot_dry_skin, mydriasis, anticholinergic_plant_exposure, urinary retention, diphenhydramine, anticholinergic]
      commonly_seen: [flushing, dry_mucous_membranes, dry mouth, confusion, fever, tachycardia, decreased bowel sounds, hallucinations,
        blurred_vision, gardening, toxic_ingestion, antihistamine, tricyclic antidepressant, constipation, agitation, dry skin, somnolence]
      rules_out: [diaphoresis, miosis]
    pointers:
      treatment: [physostigmine, (acetylcholinesterase|cholinesterase) inhibitor]
      mechanism: [muscarinic ... (antagonism|antagonist|blockade), (atropine|scopolamine),
        (muscarinic|parasympathetic|cholinergic|acetylcholine) ~ (inhibition|blockade|antagonism), (anticholinergic|antimuscarinic),
        (oxybutynin|diphenhydramine|benztropine|jimson weed)]
    plan: Stop the causative agent. ECG, cooling, bladder scan and sedation as needed; antidote for severe delirium.
    disposition: admit
  organophosphate_poisoning:
    name: organophosphate poisoning
    synonyms: [(organophosphate|organophosphorus|insecticide|pesticide|carbamate|nerve agent|sarin) (poisoning|toxicity|intoxication),
      cholinergic (toxicity|toxidrome|poisoning|syndrome)]
    icd10cm: T60.0X1A
    course: acute
    days: 14
    rarity: common
    symptom_days: [0, 4]
    requires: [pesticide_exposure, miosis, bronchorrhea]
    findings:
      highly_suggestive: [pesticide_exposure, bronchorrhea, miosis, lacrimation, farm_work]
      commonly_seen: [diaphoresis, diarrhea, bradycardia, wheezing, vomiting, fasciculations, urinary incontinence, drooling, dyspnea,
        garlic_odor]
      rules_out: [mydriasis]
    pointers:
      enzyme: [(acetylcholinesterase|cholinesterase)]
      treatment: [atropine, pralidoxime, (remove|removal) ... (clothes|clothing), muscarinic ... antagonis(t|m)]
      mechanism: [(increased|excess|accumulation) ... acetylcholine, (organophosphate|parathion|malathion),
        (reactivat|regenerat)(ion|es) ... (enzyme|acetylcholinesterase)]
    plan: Remove clothing and decontaminate the skin. Support the airway and titrate antidote until secretions dry.
    drugs: [atropine, pralidoxime]
    disposition: icu
  carbon_monoxide_poisoning:
    name: carbon monoxide poisoning
    snomed: 17383000
    synonyms: [carbon monoxide (toxicity|intoxication|inhalation), co (poisoning|toxicity), carboxyhemoglobinemia]
    icd10cm: T58.91XA
    also: [T58.8X1A]
    course: acute
    days: 7
    rarity: common
    requires: [combustion_exposure, fire_exposure, high carboxyhemoglobin, cherry_red_skin, sick_contact]
    findings:
      highly_suggestive: [high carboxyhemoglobin, combustion_exposure, cherry_red_skin, fire_exposure]
      commonly_seen: [headache, dizziness, nausea, confusion, somnolence, found_down, sick_contact, high lactate, vomiting, fatigue, coma,
        altered_mental_status, airway_soot]
    pointers:
      lesion: [globus pallidus]
      test: [carboxyhemoglobin, co oximetry]
      treatment: [hyperbaric oxygen, 100 oxygen, (non rebreather|nonrebreather)]
      mechanism: [(left|leftward) shift, carbon monoxide, competitive ... (heme|hemoglobin), decreased oxygen (content|carrying),
        normal (pao2|po2|partial pressure), (increased|higher) affinity ... (hemoglobin|oxygen), cytochrome (c|) oxidase]
    plan: High-flow oxygen by non-rebreather mask with serial co-oximetry and ECG. Hyperbaric treatment if severe; remove the source.
    disposition: admit
  cyanide_poisoning:
    name: cyanide poisoning
    snomed: 66207005
    synonyms: [cyanide (toxicity|intoxication), nitroprusside toxicity]
    icd10cm: T65.0X1A
    also: [T57.3X1A]
    course: acute
    days: 7
    rarity: rare
    symptom_days: [0, 4]
    requires: [fire_exposure, nitroprusside, cyanide_exposure, almond_odor]
    findings:
      highly_suggestive: [almond_odor, nitroprusside, bright_red_venous_blood, cyanide_exposure, high lactate, fire_exposure]
      commonly_seen: [cherry_red_skin, confusion, high anion_gap, seizure, headache, tachypnea, airway_soot, flushing, tachycardia,
        toxic_ingestion, altered_mental_status, metabolic_acidosis, acidemia, low bicarbonate, hypertensive_emergency]
    pointers:
      enzyme: [cytochrome (c|) oxidase, complex (4|iv)]
      treatment: [hydroxocobalamin, thiosulfate, (amyl|sodium) nitrite]
      mechanism: [electron transport, oxidative phosphorylation, cyanide, (ferrous|fe2) ... (ferric|fe3),
        (formation|induction|induces) ... methemoglobin, (thiocyanate|cyanocobalamin)]
    plan: Stop the exposure, give high-flow oxygen and antidote at once. Follow lactate and blood gases.
    drugs: [hydroxocobalamin]
    disposition: icu
  methanol_poisoning:
    name: methanol poisoning
    synonyms: [(methanol|methyl alcohol) (toxicity|intoxication|poisoning|overdose)]
    icd10cm: T51.1X1A
    course: acute
    days: 10
    rarity: rare
    symptom_days: [0, 4]
    requires: [methanol_ingestion, high anion_gap, high osmolar_gap]
    findings:
      highly_suggestive: [methanol_ingestion, snowfield_vision, high osmolar_gap]
      commonly_seen: [blurred_vision, vision_loss, high anion_gap, low bicarbonate, acidemia, tachypnea, vomiting, confusion,
        heavy_alcohol_use]
    pointers:
      enzyme: [alcohol dehydrogenase]
      lesion: [putamen]
      treatment: [fomepizole, ethanol, hemodialysis]
      mechanism: [(formic acid|formate|formaldehyde), methanol]
    plan: Block toxic metabolite formation and correct acidosis. Hemodialysis for visual change or severe acidosis.
    drugs: [fomepizole]
    disposition: icu
  ethylene_glycol_poisoning:
    name: ethylene glycol poisoning
    snomed: 426692001
    synonyms: [(ethylene glycol|antifreeze) (toxicity|intoxication|poisoning|overdose)]
    icd10cm: T52.8X1A
    also: [T52.3X1A]
    course: acute
    days: 14
    symptom_days: [0, 4]
    specialties: [Emergency_Medicine, Nephrology]
    requires: [antifreeze_ingestion, high anion_gap, high osmolar_gap]
    findings:
      highly_suggestive: [antifreeze_ingestion, calcium oxalate crystals, high osmolar_gap, high anion_gap]
      commonly_seen: [flank pain, elevated_creatinine, low bicarbonate, low calcium, hematuria, oliguria, confusion, tachypnea, vomiting]
    pointers:
      enzyme: [alcohol dehydrogenase]
      treatment: [fomepizole, ethanol, hemodialysis]
      mechanism: [(oxalic|glycolic) acid, calcium oxalate, ethylene glycol]
    plan: Block toxic metabolite formation and correct acidosis. Monitor calcium and renal function; hemodialysis if severe.
    drugs: [fomepizole]
    disposition: icu
  isopropanol_poisoning:
    name: isopropyl alcohol poisoning
    synonyms: [(isopropanol|isopropyl alcohol) (toxicity|intoxication|poisoning)]
    icd10cm: T51.2X1A
    course: acute
    days: 3
    rarity: rare
    symptom_days: [0, 4]
    requires: [rubbing_alcohol_ingestion, high osmolar_gap]
    findings:
      highly_suggestive: [rubbing_alcohol_ingestion, high osmolar_gap]
      commonly_seen: [ketonuria, somnolence, ataxia, abdominal pain, vomiting]
      rules_out: [high anion_gap]
    pointers:
      mechanism: [acetone]
    plan: Airway support and IV fluids. Exclude other toxic alcohols.
    disposition: admit
  iron_poisoning:
    name: iron poisoning
    synonyms: [(acute|) iron (toxicity|overdose|intoxication|ingestion)]
    icd10cm: T45.4X1A
    course: acute
    days: 14
    symptom_days: [0, 4]
    requires: [toxic_ingestion, radiopaque_tablets, ferrous sulfate]
    findings:
      highly_suggestive: [radiopaque_tablets, toxic_ingestion, hematemesis, high iron]
      commonly_seen: [vomiting, abdominal pain, bloody diarrhea, melena, high anion_gap, hypotension, lethargy, prenatal vitamins,
        diarrhea, nausea, metabolic_acidosis]
    pointers:
      treatment: [deferoxamine, whole bowel irrigation]
      mechanism: [(free radical|lipid peroxidation), peroxidation of ... lipids, iron,
        (pyloric|gastric) (stenosis|scarring|outlet obstruction)]
    plan: IV fluids, serum level and abdominal radiograph. Whole-bowel irrigation and chelation if severe.
    drugs: [deferoxamine]
    disposition: admit
  lead_poisoning:
    name: lead poisoning
    snomed: 38342005
    synonyms: [lead (toxicity|intoxication|neuropathy|encephalopathy), plumbism, saturnism]
    icd10cm: T56.0X1A
    also: [R78.71]
    course: acute
    days: 180
    rarity: common
    symptom_days: [7, 1500]
    specialties: [Emergency_Medicine, Hematology_Oncology]
    requires: [lead_exposure, old_housing, high lead_level, basophilic stippling, gingival_lead_line, microcytosis, wrist drop]
    findings:
      pathognomonic: [high lead_level]
      highly_suggestive: [basophilic stippling, gingival_lead_line, old_housing, lead_exposure, wrist drop]
      commonly_seen: [abdominal pain, constipation, microcytosis, anemia, irritability, developmental_delay, foot_drop, headache,
        memory_loss, pica, fatigue, poor_concentration, myalgia, arthralgia, confusion, hypertension, construction_work, paresthesia,
        hyperactivity, ringed sideroblasts]
    pointers:
      enzyme: [ferrochelatase, (ala|aminolevulinic acid|aminolevulinate) dehydratase]
      test: [(blood|serum|venous) lead, zinc protoporphyrin]
      treatment: [succimer, (edta|edetate), dimercaprol, dimercaptosuccinic, chelation]
      mechanism: [(ribosomal|rrna|rna) degradation, basophilic stippling, (inhibition|impaired) ... heme synthesis,
        (protoporphyrin|aminolevulinic), heavy metal]
    plan: Remove the source, notify public health and follow blood levels. Correct iron deficiency; chelate if the level is high.
  arsenic_poisoning:
    name: arsenic poisoning
    synonyms: [arsenic (toxicity|intoxication), arsenicosis]
    icd10cm: T57.0X1A
    course: acute
    days: 60
    rarity: rare
    requires: [arsenic_exposure, garlic_odor, mees_lines]
    findings:
      highly_suggestive: [garlic_odor, mees_lines, arsenic_exposure]
      commonly_seen: [watery diarrhea, vomiting, abdominal pain, prolonged_qt, stocking_glove_sensory_loss, hyperpigmentation, hypotension,
        pesticide_exposure, numbness, paresthesia, hyporeflexia, hyperkeratosis, nausea]
      rules_out: [miosis]
    pointers:
      enzyme: [lipoic acid, pyruvate dehydrogenase]
      treatment: [dimercaprol, succimer]
      mechanism: [arsenic]
    plan: Remove the source, give IV fluids and monitor the QT interval. Urine testing and chelation.
    drugs: [dimercaprol]
    disposition: admit
  mercury_poisoning:
    name: mercury poisoning
    snomed: 85180002
    synonyms: [mercury (toxicity|intoxication), acrodynia, minamata disease, erethism]
    icd10cm: T56.1X1A
    course: acute
    days: 90
    rarity: rare
    symptom_days: [7, 1500]
    requires: [mercury_exposure]
    findings:
      highly_suggestive: [mercury_exposure]
      commonly_seen: [tremor, irritability, personality_change, paresthesia, ataxia, proteinuria, insomnia_symptom]
    pointers:
      treatment: [succimer, dimercaprol]
      mechanism: [mercury]
    plan: Remove the source and measure blood and urine levels. Chelation if symptomatic.
    drugs: [succimer]
  digoxin_toxicity:
    name: digoxin toxicity
    snomed: 12876009
    synonyms: [(digoxin|digitalis|cardiac glycoside|foxglove|oleander) (toxicity|poisoning|overdose|intoxication)]
    icd10cm: T46.0X1A
    also: [T46.0X5A]
    course: acute
    days: 7
    specialties: [Emergency_Medicine, Cardiology]
    requires: [digoxin, yellow_vision, high digoxin_level]
    findings:
      pathognomonic: [high digoxin_level]
      highly_suggestive: [yellow_vision, digoxin]
      commonly_seen: [nausea, vomiting, blurred_vision, halos_around_lights, confusion, bradycardia, high potassium, loss_of_appetite,
        palpitations, atrial fibrillation, premature_ventricular_contractions, heart failure, elevated_creatinine, hypokalemia,
        loop_diuretic, abdominal pain, fatigue]
    pointers:
      enzyme: [(na k|sodium potassium) atpase]
      treatment: [(digoxin|anti digoxin) ... (fab|antibody|antibodies), fab fragments]
      mechanism: [digoxin, (hypokalemia|amiodarone|verapamil|quinidine), (decreased|reduced) renal (clearance|excretion)]
    plan: Hold the drug, monitor rhythm and correct potassium and magnesium. Antidote for arrhythmia or hyperkalemia.
    drugs: [digoxin immune fab]
    disposition: admit
  lithium_toxicity:
    name: lithium toxicity
    synonyms: [lithium (poisoning|overdose|intoxication)]
    icd10cm: T43.591A
    also: [T43.595A, T56.891A]
    course: acute
    days: 10
    specialties: [Emergency_Medicine, Psychiatry]
    requires: [lithium, bipolar_disorder, high lithium_level]
    findings:
      pathognomonic: [high lithium_level]
      highly_suggestive: [lithium, ataxia, tremor]
      commonly_seen: [confusion, vomiting, diarrhea, dysarthria, hyperreflexia, seizure, bipolar_disorder, elevated_creatinine, thiazide,
        nsaid, polyuria]
    pointers:
      test: [lithium (level|concentration)]
      treatment: [hemodialysis]
      mechanism: [(hydrochlorothiazide|thiazide|chlorthalidone), (ibuprofen|naproxen|indomethacin|lisinopril), lithium]
    plan: Hold the drug and those that raise its level. IV fluids and serial levels; hemodialysis if severe.
    disposition: admit
  beta_blocker_overdose:
    name: beta-blocker overdose
    synonyms: [(beta blocker|propranolol|metoprolol|atenolol) (overdose|toxicity|poisoning|intoxication)]
    is_a: [drug_overdose]
    icd10cm: T44.7X1A
    also: [T44.7X2A]
    course: acute
    days: 5
    symptom_days: [0, 4]
    specialties: [Emergency_Medicine, Cardiology]
    requires: [toxic_ingestion]
    findings:
      highly_suggestive: [toxic_ingestion, bradycardia, beta blocker, low glucose]
      commonly_seen: [hypotension, prolonged_pr, wheezing, somnolence, seizure, cool_extremities]
      rules_out: [tachycardia]
    pointers:
      treatment: [glucagon]
      mechanism: [(increase|increases|increased) ... camp, adenyl(yl|ate) cyclase]
    plan: Cardiac monitoring, IV fluids and antidote with frequent glucose checks. Pacing or vasopressors if refractory.
    drugs: [glucagon, atropine]
    disposition: icu
  calcium_channel_blocker_overdose:
    name: calcium channel blocker overdose
    synonyms: [(calcium channel blocker|verapamil|diltiazem|amlodipine) (overdose|toxicity|poisoning)]
    is_a: [drug_overdose]
    icd10cm: T46.1X1A
    also: [T46.1X2A]
    course: acute
    days: 5
    rarity: rare
    symptom_days: [0, 4]
    requires: [toxic_ingestion]
    findings:
      highly_suggestive: [toxic_ingestion, calcium channel blocker, bradycardia]
      commonly_seen: [hypotension, hyperglycemia, prolonged_pr, dizziness]
    pointers:
      treatment: [calcium (gluconate|chloride), high dose insulin]
    plan: Cardiac monitoring, IV fluids and antidotal therapy. Vasopressors or pacing if refractory.
    drugs: [calcium gluconate]
    disposition: icu
  theophylline_toxicity:
    name: theophylline toxicity
    synonyms: [(theophylline|aminophylline|methylxanthine) (overdose|poisoning|intoxication)]
    icd10cm: T48.6X1A
    also: [T48.6X5A]
    course: acute
    days: 5
    rarity: rare
    requires: [theophylline, high theophylline_level]
    findings:
      pathognomonic: [high theophylline_level]
      highly_suggestive: [theophylline]
      commonly_seen: [seizure, tremor, vomiting, tachycardia, palpitations, low potassium, insomnia_symptom, ciprofloxacin, nausea,
        anxiety, copd, asthma, headache, agitation]
    pointers:
      mechanism: [(inhibition|inhibitor) ... (p450|cyp1a2), phosphodiesterase,
        (ciprofloxacin|cimetidine|erythromycin|fluconazole|ketoconazole)]
    plan: Hold the drug, monitor rhythm and follow levels. Seizure precautions; hemodialysis if severe.
    drugs: [activated charcoal]
    disposition: admit
  phenytoin_toxicity:
    name: phenytoin toxicity
    synonyms: [phenytoin (overdose|poisoning|intoxication)]
    icd10cm: T42.0X1A
    also: [T42.0X5A]
    course: acute
    days: 7
    rarity: rare
    specialties: [Emergency_Medicine, Neurology]
    requires: [phenytoin, high phenytoin_level]
    findings:
      pathognomonic: [high phenytoin_level]
      highly_suggestive: [phenytoin, nystagmus]
      commonly_seen: [ataxia, dysarthria, diplopia, confusion, somnolence]
    plan: Hold the drug, follow levels and review interactions. Fall precautions.
    disposition: admit
  local_anesthetic_toxicity:
    name: local anesthetic systemic toxicity
    synonyms: [(local anesthetic|lidocaine|bupivacaine) (toxicity|overdose)]
    icd10cm: T41.3X1A
    also: [T41.3X5A]
    course: acute
    days: 3
    rarity: rare
    symptom_days: [0, 1]
    requires: [lidocaine, bupivacaine, epidural anesthesia]
    findings:
      highly_suggestive: [metallic taste, bupivacaine]
      commonly_seen: [tinnitus, paresthesia, seizure, hypotension, bradycardia, wide_qrs, agitation]
    pointers:
      treatment: [lipid emulsion, intralipid]
    plan: Stop the injection, support the airway and control seizures. Lipid rescue and cardiac monitoring.
    disposition: icu
  tyramine_reaction:
    name: tyramine-induced hypertensive crisis
    synonyms: [(tyramine|cheese) (reaction|crisis|effect)]
    icd10cm: T43.1X5A
    also: [I16.9]
    course: acute
    days: 3
    rarity: rare
    symptom_days: [0, 1]
    specialties: [Emergency_Medicine, Psychiatry]
    requires: [aged_food_intake, monoamine oxidase inhibitor]
    findings:
      highly_suggestive: [aged_food_intake, monoamine oxidase inhibitor]
      commonly_seen: [elevated_blood_pressure, headache, diaphoresis, palpitations, major_depressive_disorder, blurred_vision]
      rules_out: [clonus]
    pointers:
      enzyme: [monoamine oxidase]
      treatment: [phentolamine]
      mechanism: [tyramine, (phenelzine|tranylcypromine|isocarboxazid)]
    plan: Hold the causative drug and lower blood pressure under monitoring. Dietary counseling.
    drugs: [phentolamine]
    disposition: admit
  caustic_ingestion:
    name: caustic ingestion
    snomed: 445717001
    synonyms: [(caustic|corrosive|alkali|lye) (esophagitis|esophageal injury|ingestion|injury), (bleach|drain cleaner|acid) ingestion]
    icd10cm: T54.91XA
    also: [T54.3X1A, T28.6XXA]
    course: acute
    symptom_days: [0, 4]
    specialties: [Emergency_Medicine, Gastroenterology]
    requires: [caustic_exposure]
    complications: [esophageal stricture]
    findings:
      highly_suggestive: [caustic_exposure, drooling]
      commonly_seen: [odynophagia, dysphagia, vomiting, chest_pain, stridor, oral ulcers, toxic_ingestion]
    pointers:
      test: [(endoscopy|esophagogastroduodenoscopy)]
      mechanism: [liquefacti(ve|on) necrosis, esophageal stricture]
    plan: Assess the airway and give nothing by mouth. No emesis or neutralization; endoscopy within 24 hours.
    procedures: [upper endoscopy]
    disposition: admit
  hydrocarbon_poisoning:
    name: hydrocarbon poisoning
    synonyms: [hydrocarbon (pneumonitis|aspiration|toxicity), kerosene poisoning]
    icd10cm: T52.0X1A
    also: [J69.8]
    course: acute
    days: 10
    rarity: rare
    symptom_days: [0, 4]
    requires: [hydrocarbon_exposure]
    findings:
      highly_suggestive: [hydrocarbon_exposure]
      commonly_seen: [cough, tachypnea, vomiting, hypoxemia, pulmonary_infiltrate, lethargy]
    plan: Oxygen, observation and chest radiograph at 6 hours. No induced emesis or lavage.
    disposition: admit
  mushroom_poisoning:
    name: mushroom poisoning
    synonyms: [(amanita|amanita phalloides|amatoxin) (poisoning|toxicity), mushroom toxicity]
    icd10cm: T62.0X1A
    course: acute
    days: 14
    rarity: rare
    symptom_days: [0, 4]
    requires: [wild_mushroom_ingestion]
    findings:
      highly_suggestive: [wild_mushroom_ingestion]
      commonly_seen: [vomiting, diarrhea, abdominal pain, elevated_transaminases, jaundice, outdoor_exposure]
    pointers:
      enzyme: [rna polymerase (2|)]
      mechanism: [amanitin, (mrna|messenger rna) synthesis]
    plan: IV fluids and serial liver tests and INR. Poison control consultation and early contact with a transplant center.
    drugs: [activated charcoal, acetylcysteine]
    disposition: admit
  rodenticide_poisoning:
    name: anticoagulant rodenticide poisoning
    synonyms: [(rodenticide|superwarfarin|brodifacoum) (poisoning|toxicity)]
    icd10cm: T60.4X1A
    course: acute
    days: 60
    rarity: rare
    requires: [rodenticide_exposure]
    findings:
      highly_suggestive: [rodenticide_exposure, prolonged_prothrombin_time]
      commonly_seen: [easy bruising, epistaxis, hematuria, prolonged_ptt, toxic_ingestion]
    pointers:
      enzyme: [epoxide reductase]
      treatment: [vitamin k, fresh frozen plasma]
    plan: Reverse the coagulopathy and follow INR for several weeks.
    drugs: [phytonadione]
    disposition: admit
  scombroid_poisoning:
    name: scombroid fish poisoning
    synonyms: [scombroid (poisoning|toxicity|), histamine fish poisoning]
    icd10cm: T61.11XA
    course: acute
    days: 2
    rarity: rare
    symptom_days: [0, 1]
    requires: [seafood_intake]
    findings:
      highly_suggestive: [dark_fish_intake, flushing]
      commonly_seen: [headache, palpitations, urticaria, diarrhea, wheezing, nausea]
    pointers:
      enzyme: [histidine decarboxylase]
      treatment: [antihistamine]
      mechanism: [histamine]
    plan: Treat symptoms and observe. Report the food source.
    drugs: [diphenhydramine]
  ciguatera_poisoning:
    name: ciguatera fish poisoning
    snomed: 241774007
    synonyms: [ciguatera (poisoning|), ciguatoxin poisoning]
    icd10cm: T61.01XA
    course: acute
    rarity: rare
    requires: [seafood_intake]
    findings:
      highly_suggestive: [temperature_reversal, reef_fish_intake]
      commonly_seen: [paresthesia, vomiting, diarrhea, bradycardia, pruritus]
    pointers:
      mechanism: [ciguatoxin, open(s|ing) ... sodium channels]
    plan: Fluids and symptomatic care. Avoid reef fish and alcohol during recovery.
  tetrodotoxin_poisoning:
    name: tetrodotoxin poisoning
    synonyms: [(pufferfish|puffer fish|fugu) poisoning]
    icd10cm: T61.771A
    course: acute
    days: 5
    rarity: rare
    symptom_days: [0, 1]
    requires: [pufferfish_intake]
    findings:
      pathognomonic: [pufferfish_intake]
      commonly_seen: [paresthesia, weakness, paralysis, nausea, hyporeflexia, dyspnea]
    pointers:
      mechanism: [tetrodotoxin, sodium channels]
    plan: Close respiratory monitoring with ventilatory support as needed.
    disposition: icu
  anaphylaxis:
    name: anaphylaxis
    snomed: 39579001
    synonyms: [anaphylactic (shock|reaction), anaphylactoid reaction, severe allergic reaction,
      (drug induced|peanut|food|perioperative) anaphylaxis]
    icd10cm: T78.2XXA
    also: [T78.00XA, T88.6XXA]
    course: acute
    days: 3
    rarity: common
    symptom_days: [0, 1]
    requires: [urticaria, lip_tongue_swelling, throat_tightness, insect_sting, wheezing, stridor, peanut_or_allergen_exposure,
      onset_minutes_after_exposure, facial_swelling, food_allergy]
    findings:
      highly_suggestive: [urticaria, lip_tongue_swelling, insect_sting, peanut_or_allergen_exposure, throat_tightness, high tryptase,
        onset_minutes_after_exposure]
      commonly_seen: [hypotension, wheezing, dyspnea, stridor, tachycardia, pruritus, flushing, vomiting, food_allergy, facial_swelling,
        angioedema, penicillin, cephalosporin, iodinated_contrast, hoarseness, rash, respiratory_distress, tachypnea]
    pointers:
      antibody: [ige]
      test: [tryptase]
      treatment: [epinephrine]
      mechanism: [type 1 hypersensitivity, mast cell, cross linking, histamine release, (type 1|immediate) ... hypersensitivity,
        anaphylactic, degranulation, (decreased|low) (systemic|peripheral) vascular resistance, preformed (ige|antibodies)]
    plan: Immediate intramuscular treatment, airway support, oxygen and IV fluids. Observe for a biphasic reaction; autoinjector and allergy referral.
    drugs: [epinephrine, diphenhydramine]
    disposition: admit
  angioedema:
    name: angioedema
    snomed: 41291007
    synonyms: [angioneurotic edema, quincke edema]
    icd10cm: T78.3XXA
    course: acute
    days: 5
    nonspecific: true
    requires: [lip_tongue_swelling]
    findings:
      highly_suggestive: [lip_tongue_swelling]
      commonly_seen: [eyelid_swelling, throat_tightness, stridor, dyspnea, hoarseness]
    plan: Assess and monitor the airway. Identify and stop the trigger.
  ace_inhibitor_angioedema:
    name: ACE inhibitor-induced angioedema
    snomed: 403607004
    synonyms: [(ace inhibitor|drug|lisinopril|bradykinin) (induced|associated|mediated|related) angioedema, ace inhibitor angioedema]
    is_a: [angioedema]
    icd10cm: T78.3XXA
    also: [T46.4X5A]
    course: acute
    days: 5
    rarity: common
    typical_age: [35, 90]
    symptom_days: [0, 4]
    requires: [ace inhibitor, hypertension]
    findings:
      highly_suggestive: [lip_tongue_swelling, ace inhibitor]
      commonly_seen: [angioedema, new_medication, stridor, dyspnea, hypertension, facial_swelling, dysphagia, type_2_diabetes_mellitus,
        heart failure]
      rules_out: [urticaria, pruritus, low c4]
    pointers:
      treatment: [(discontinue|stop) (lisinopril|enalapril|captopril|ramipril), (losartan|valsartan)]
      mechanism: [bradykinin, bradykinin ~ (metabolism|breakdown|degradation), (lisinopril|enalapril|captopril|ramipril), ace inhibitor]
      enzyme: [angiotensin converting enzyme, kininase]
    plan: Stop the causative drug permanently and record the reaction. Monitor the airway until swelling recedes.
    disposition: admit
  food_allergy:
    name: food allergy
    snomed: 414285001
    synonyms: [(peanut|nut|tree nut|shellfish|egg) allergy, (alpha gal|mammalian meat|soy|wheat|fish) allergy]
    icd10cm: Z91.018
    also: [T78.19XA, Z91.010]
    course: chronic
    background: true
    requires: [peanut_or_allergen_exposure]
    findings:
      highly_suggestive: [peanut_or_allergen_exposure]
      commonly_seen: [urticaria, pruritus, vomiting, lip_tongue_swelling]
    pointers:
      antibody: [ige]
      test: [skin prick]
    plan: Strict avoidance, a written emergency plan and allergy referral.
  heat_stroke:
    name: heat stroke
    synonyms: [heatstroke, (exertional|nonexertional|non exertional|classic) heat stroke, sunstroke]
    icd10cm: T67.01XA
    also: [T67.02XA]
    course: acute
    days: 10
    symptom_days: [0, 1]
    requires: [heat_exposure, strenuous_exercise, hot_dry_skin]
    complications: [rhabdomyolysis]
    findings:
      highly_suggestive: [heat_exposure, hot_dry_skin]
      commonly_seen: [fever, confusion, altered_mental_status, strenuous_exercise, tachycardia, hypotension, high creatine_kinase, seizure,
        elevated_creatinine, syncope, athlete, ataxia, lethargy, dry skin, headache, vomiting, loss_of_consciousness, military_service,
        skin_warmth]
    pointers:
      treatment: [(ice|cold) water immersion, (evaporative|rapid|external) cooling, ice packs, (immerse|immersion|immersing) ~ (ice|cold),
        ice (water|bath), (cool|tepid|lukewarm) water ... (fan|fans)]
      mechanism: [thermoregulat(ion|ory)]
    plan: Immediate active cooling with core temperature monitoring and IV fluids. Follow creatine kinase, renal, liver and coagulation tests.
    disposition: icu
  heat_exhaustion:
    name: heat exhaustion
    synonyms: [heat (prostration|cramps)]
    icd10cm: T67.5XXA
    course: acute
    days: 3
    symptom_days: [0, 1]
    requires: [heat_exposure]
    findings:
      highly_suggestive: [heat_exposure]
      commonly_seen: [diaphoresis, dizziness, headache, nausea, fatigue, strenuous_exercise, fever, tachycardia, athlete, vomiting,
        syncope, generalized_weakness, muscle cramps]
      rules_out: [confusion, seizure, coma]
    plan: Rest in a cool place with fluid and salt replacement. Recheck temperature and mental status.
  accidental_hypothermia:
    name: accidental hypothermia
    synonyms: [(environmental|severe|moderate) hypothermia]
    is_a: [hypothermia]
    icd10cm: T68.XXXA
    course: acute
    days: 5
    symptom_days: [0, 4]
    requires: [cold_exposure, osborn_waves, submersion]
    findings:
      highly_suggestive: [cold_exposure, osborn_waves, hypothermia]
      commonly_seen: [bradycardia, confusion, chills, hypotension, bradypnea, homelessness, found_down, hyporeflexia]
      rules_out: [fever]
    pointers:
      treatment: [rewarming, warm(ed|) ... (fluids|saline|blankets)]
      mechanism: [shivering, involuntary musc(le|ular) contractions, (j|osborn) waves]
    plan: Remove wet clothing, handle gently and rewarm with core temperature and cardiac monitoring.
    disposition: admit
  frostbite:
    name: frostbite
    snomed: 370977006
    synonyms: [frost (bite|bitten), frostbitten, frostnip]
    icd10cm: T33.90XA
    also: [T34.90XA]
    course: acute
    symptom_days: [0, 4]
    requires: [cold_exposure, frozen_skin]
    findings:
      highly_suggestive: [cold_exposure, frozen_skin]
      commonly_seen: [numbness, blisters, cyanosis, homelessness, bullae, edema, found_down, barefoot_walking]
    pointers:
      treatment: [rewarming, warm water]
    plan: Rapid rewarming in warm water, analgesia and wound care. Delay debridement until demarcation.
    drugs: [ibuprofen]
    disposition: admit
  drowning:
    name: nonfatal drowning
    snomed: 212962007
    synonyms: [(near|) drowning, submersion injury, drowned]
    icd10cm: T75.1XXA
    course: acute
    days: 10
    symptom_days: [0, 1]
    requires: [submersion]
    findings:
      highly_suggestive: [submersion]
      commonly_seen: [hypoxemia, cough, crackles, hypothermia, coma, cyanosis, bilateral_infiltrates]
    pointers:
      mechanism: [surfactant (washout|loss)]
    plan: Oxygen and ventilatory support with rewarming. Observe for delayed lung injury.
    disposition: admit
  electrical_injury:
    name: electrical injury
    synonyms: [electrocut(ion|ed), electrical burn, lightning (strike|injury)]
    is_a: [trauma]
    icd10cm: T75.4XXA
    also: [T75.00XA]
    course: acute
    symptom_days: [0, 1]
    requires: [electrical_contact, lichtenberg_figures]
    findings:
      pathognomonic: [lichtenberg_figures]
      highly_suggestive: [electrical_contact]
      commonly_seen: [burned_skin, high creatine_kinase, loss_of_consciousness, paresthesia, dark urine]
    plan: ECG, cardiac monitoring and IV fluids. Follow creatine kinase, urine output and limb compartments.
    disposition: admit
  acute_mountain_sickness:
    name: acute mountain sickness
    snomed: 78590007
    synonyms: [(high|) altitude (sickness|illness), mountain sickness]
    icd10cm: T70.29XA
    also: [T70.20XA]
    course: acute
    days: 5
    symptom_days: [0, 4]
    requires: [high_altitude_exposure]
    findings:
      highly_suggestive: [high_altitude_exposure]
      commonly_seen: [headache, nausea, fatigue, dizziness, insomnia_symptom, dyspnea]
      rules_out: [crackles, ataxia]
    pointers:
      treatment: [acetazolamide, descent, carbonic anhydrase]
      mechanism: [respiratory alkalosis, (bisphosphoglycerate|bpg|dpg), (increased|renal) ... bicarbonate excretion,
        (decreased|low) ... (inspired|barometric|atmospheric)]
    plan: Stop the ascent, rest and hydrate. Descend if symptoms worsen.
    drugs: [acetazolamide]
  high_altitude_pulmonary_edema:
    name: high-altitude pulmonary edema
    abbreviations: [HAPE]
    icd10cm: T70.29XA
    course: acute
    days: 7
    rarity: rare
    symptom_days: [0, 4]
    specialties: [Emergency_Medicine, Pulmonology]
    requires: [high_altitude_exposure]
    findings:
      highly_suggestive: [high_altitude_exposure, crackles]
      commonly_seen: [dyspnea, cough, frothy_sputum, hypoxemia, bilateral_infiltrates, tachypnea]
    pointers:
      treatment: [descent, nifedipine]
      mechanism: [hypoxic (pulmonary|) vasoconstriction]
    plan: Oxygen, rest and immediate descent.
    drugs: [nifedipine]
    disposition: admit
  high_altitude_cerebral_edema:
    name: high-altitude cerebral edema
    abbreviations: [HACE]
    icd10cm: T70.29XA
    course: acute
    days: 7
    rarity: rare
    symptom_days: [0, 4]
    requires: [high_altitude_exposure]
    findings:
      highly_suggestive: [high_altitude_exposure, ataxia]
      commonly_seen: [confusion, headache, somnolence, vomiting, papilledema]
    pointers:
      treatment: [dexamethasone, descent]
    plan: Immediate descent, oxygen and serial neurologic checks.
    drugs: [dexamethasone]
    disposition: icu
  decompression_sickness:
    name: decompression sickness
    snomed: 89684003
    synonyms: [caisson disease, decompression illness, arterial gas embolism]
    icd10cm: T70.3XXA
    course: acute
    days: 7
    rarity: uncommon
    symptom_days: [0, 1]
    requires: [scuba_diving]
    findings:
      highly_suggestive: [scuba_diving, rapid_ascent_from_dive]
      commonly_seen: [arthralgia, paresthesia, weakness, dyspnea, pruritus, confusion, seizure, loss_of_consciousness,
        altered_mental_status, dizziness, livedo reticularis]
    pointers:
      treatment: [hyperbaric, recompression]
      mechanism: [nitrogen, gas bubbles]
    plan: High-flow oxygen, IV fluids and urgent recompression. No air travel.
    disposition: admit
  acute_radiation_syndrome:
    name: acute radiation syndrome
    synonyms: [radiation (sickness|poisoning)]
    icd10cm: T66.XXXA
    course: acute
    days: 60
    rarity: rare
    requires: [radiation_exposure]
    findings:
      highly_suggestive: [radiation_exposure]
      commonly_seen: [vomiting, diarrhea, lymphopenia, pancytopenia, hair loss]
    pointers:
      treatment: [potassium iodide]
      mechanism: [(double strand|double stranded) (dna|) breaks, free radical]
    plan: Decontamination, serial lymphocyte counts and supportive care with infection precautions.
    disposition: admit
  snakebite:
    name: snake envenomation
    snomed: 61288004
    synonyms: [snake (bite|venom poisoning), snakebite, (rattlesnake|pit viper|coral snake) (bite|envenomation)]
    icd10cm: T63.001A
    also: [T63.011A]
    course: acute
    days: 14
    rarity: rare
    symptom_days: [0, 1]
    requires: [fang_marks]
    findings:
      highly_suggestive: [fang_marks]
      commonly_seen: [outdoor_exposure, ecchymosis, prolonged_prothrombin_time, low platelet_count, nausea, ptosis]
    pointers:
      treatment: [(antivenom|antivenin)]
    plan: Immobilize the limb and mark the swelling. Serial coagulation tests; antivenom if it progresses.
    disposition: admit
  black_widow_bite:
    name: black widow spider bite
    snomed: 217666004
    synonyms: [black widow (spider|bite|envenomation|), latrodectism, latrodectus]
    icd10cm: T63.311A
    course: acute
    days: 7
    rarity: rare
    symptom_days: [0, 4]
    requires: [spider_exposure]
    findings:
      highly_suggestive: [spider_exposure, abdominal_rigidity]
      commonly_seen: [muscle cramps, abdominal pain, diaphoresis, elevated_blood_pressure, vomiting]
    pointers:
      treatment: [(antivenom|antivenin)]
      mechanism: [latrotoxin]
    plan: Wound care, analgesia and relief of muscle spasm. Antivenom if severe.
    drugs: [lorazepam]
    disposition: admit
  brown_recluse_bite:
    name: brown recluse spider bite
    synonyms: [brown recluse (spider|bite|), loxoscelism, loxosceles]
    icd10cm: T63.331A
    course: acute
    rarity: rare
    requires: [spider_exposure]
    findings:
      highly_suggestive: [spider_exposure, eschar]
      commonly_seen: [skin ulcer, blisters, fever]
    pointers:
      enzyme: [sphingomyelinase d]
    plan: Wound care, cold compresses and tetanus prophylaxis. Delay debridement until demarcation.
  scorpion_sting:
    name: scorpion sting
    snomed: 217670007
    synonyms: [scorpion (envenomation|bite), stung by scorpion]
    icd10cm: T63.2X1A
    course: acute
    days: 5
    rarity: rare
    symptom_days: [0, 1]
    requires: [insect_sting]
    findings:
      commonly_seen: [insect_sting, southwest_us_exposure, paresthesia, fasciculations, bronchorrhea, agitation]
    pointers:
      treatment: [(antivenom|antivenin)]
    plan: Analgesia and observation of airway and neuromuscular status. Antivenom if severe.
    disposition: admit
  animal_bite:
    name: animal bite wound
    snomed: 399907009
    synonyms: [(animal|dog|cat|raccoon|human) bite, (bitten|bit) by ... (dog|cat|raccoon|animal|fox|skunk), bite wound]
    is_a: [trauma]
    icd10cm: T14.8XXA
    course: acute
    days: 14
    nonspecific: true
    findings:
      commonly_seen: [dog_exposure, cat_exposure, laceration]
    pointers:
      pathogen: [pasteurella, eikenella]
      treatment: [amoxicillin ~ (clavulanate|clavulanic), irrigation, rabies (vaccine|immune globulin|prophylaxis),
        (observe|quarantine) ... (dog|cat|animal)]
    plan: Irrigate and explore the wound. Assess tetanus and rabies risk; recheck in 48 hours.
    drugs: [amoxicillin clavulanate]
  thermal_burn:
    name: thermal burn
    synonyms: [(first|second|third|1st|2nd|3rd|fourth) degree burn, (partial|full) thickness burn,
      (scald|flame|severe|extensive|superficial|deep) burn, burn (injury|wound|victim|injuries)]
    is_a: [trauma]
    icd10cm: T30.0
    course: acute
    days: 45
    rarity: common
    specialties: [Emergency_Medicine, General_Surgery]
    requires: [burned_skin, fire_exposure]
    findings:
      highly_suggestive: [burned_skin, fire_exposure]
      commonly_seen: [blisters, eschar, tachycardia, airway_soot, hypotension]
    pointers:
      test: [rule of (nines|9s)]
      treatment: [parkland, escharotomy, silver sulfadiazine, skin graft(ing|), (lactated ringer|ringer lactate), excision ~ graft(ing|),
        (fluid|crystalloid) resuscitation]
      mechanism: [granulation tissue, (increased|) capillary permeability, hypermetaboli(c|sm), curling ulcer]
    plan: Assess the airway and estimate burn size and depth. Fluid resuscitation, analgesia, wound care and tetanus prophylaxis.
    drugs: [morphine]
    disposition: admit
  smoke_inhalation_injury:
    name: smoke inhalation injury
    snomed: 426936004
    synonyms: [smoke inhalation, (inhalation|inhalational) (injury|burn)]
    icd10cm: T59.811A
    also: [J70.5]
    course: acute
    days: 14
    symptom_days: [0, 1]
    specialties: [Emergency_Medicine, Pulmonology]
    requires: [fire_exposure, airway_soot]
    findings:
      highly_suggestive: [airway_soot, fire_exposure]
      commonly_seen: [hoarseness, stridor, dyspnea, cough, wheezing, burned_skin]
    pointers:
      test: [bronchoscopy]
      treatment: [intubat(ion|e)]
    plan: High-flow oxygen and early intubation for airway edema. Check carboxyhemoglobin and lactate.
    disposition: icu
  multiple_trauma:
    name: multiple traumatic injuries
    snomed: 262519004
    synonyms: [polytrauma, (multiple|major|multisystem) trauma, multiple injuries]
    is_a: [trauma]
    icd10cm: T07.XXXA
    course: acute
    days: 60
    nonspecific: true
    specialties: [Emergency_Medicine, General_Surgery]
    requires: [motor_vehicle_collision, blunt_trauma, penetrating_trauma]
    findings:
      commonly_seen: [motor_vehicle_collision, hypotension, tachycardia, ecchymosis, laceration]
    pointers:
      test: [focused assessment with sonography]
      treatment: [primary survey, massive transfusion]
    plan: Primary and secondary survey with spinal precautions, hemorrhage control and trauma imaging.
    disposition: icu
  blunt_abdominal_trauma:
    name: blunt abdominal trauma
    synonyms: [blunt abdominal injury, intra abdominal injury]
    is_a: [blunt_trauma]
    icd10cm: S39.91XA
    course: acute
    nonspecific: true
    specialties: [Emergency_Medicine, General_Surgery]
    requires: [trauma]
    findings:
      highly_suggestive: [seat_belt_sign, positive_fast]
      commonly_seen: [motor_vehicle_collision, abdominal pain, abdominal tenderness, hypotension, tachycardia, abdominal_guarding]
    pointers:
      test: [focused assessment with sonography, fast (exam|examination|scan), peritoneal lavage]
      treatment: [laparotomy]
    plan: Bedside ultrasound, CT if stable and serial abdominal examinations. Laparotomy for instability or peritonitis.
    disposition: admit
  splenic_injury:
    name: splenic laceration
    synonyms: [(splenic|spleen) (rupture|injury|laceration|hematoma|trauma), (ruptured|lacerated) spleen, (rupture|laceration) of spleen]
    icd10cm: S36.039A
    also: [S36.09XA, S36.00XA]
    course: acute
    days: 60
    rarity: common
    specialties: [Emergency_Medicine, General_Surgery]
    requires: [trauma, infectious mononucleosis]
    findings:
      highly_suggestive: [kehr_sign, left upper quadrant pain, positive_fast]
      commonly_seen: [blunt_trauma, motor_vehicle_collision, hypotension, tachycardia, rib fracture, abdominal_guarding, shoulder pain,
        abdominal pain, abdominal tenderness, rebound_tenderness, athlete, pallor, flat_neck_veins]
    pointers:
      lesion: [spleen]
      treatment: [splenectomy, splenic (artery|) embolization, (pneumococcal|meningococcal) (vaccine|vaccination), laparotomy]
      mechanism: [howell jolly, (nuclear|basophilic) remnants, encapsulated (organisms|bacteria)]
    plan: Resuscitation, serial hemoglobin and surgical consultation. Embolization or operation for ongoing bleeding.
    disposition: admit
  liver_laceration:
    name: liver laceration
    snomed: 262802005
    synonyms: [(hepatic|liver) (laceration|trauma), lacerated liver, laceration of liver, (liver|hepatic) (hematoma|contusion|rupture)]
    icd10cm: S36.113A
    also: [S36.119A]
    course: acute
    days: 60
    specialties: [Emergency_Medicine, General_Surgery]
    requires: [trauma]
    findings:
      highly_suggestive: [positive_fast, right upper quadrant pain]
      commonly_seen: [blunt_trauma, motor_vehicle_collision, hypotension, tachycardia, elevated_transaminases, shoulder pain, fall,
        ecchymosis, flat_neck_veins, rib fracture]
    pointers:
      treatment: [pringle, hepatoduodenal ligament, perihepatic packing]
    plan: Resuscitation, serial hemoglobin and surgical consultation. Embolization or operation for ongoing bleeding.
    disposition: admit
  duodenal_hematoma:
    name: duodenal hematoma
    synonyms: [intramural duodenal hematoma, duodenal (injury|contusion)]
    icd10cm: S36.420A
    course: acute
    rarity: rare
    typical_age: [2, 18]
    specialties: [Emergency_Medicine, General_Surgery]
    requires: [trauma]
    findings:
      highly_suggestive: [blunt_trauma, bilious vomiting]
      commonly_seen: [epigastric pain, vomiting, seat_belt_sign]
    pointers:
      treatment: [nasogastric (decompression|suction)]
    plan: Nasogastric decompression, bowel rest and nutritional support. Surgical consultation.
    disposition: admit
  gunshot_wound:
    name: gunshot wound
    snomed: 283545005
    synonyms: [gunshot (injury|), gun shot wound, bullet wound]
    is_a: [penetrating_trauma]
    icd10cm: T14.8XXA
    course: acute
    days: 60
    nonspecific: true
    specialties: [Emergency_Medicine, General_Surgery]
    requires: [penetrating_trauma]
    findings:
      commonly_seen: [hypotension, tachycardia, abdominal tenderness]
    pointers:
      treatment: [exploratory laparotomy]
    plan: Trauma survey, hemorrhage control and urgent surgical evaluation. Tetanus prophylaxis.
    disposition: admit
  stab_wound:
    name: stab wound
    snomed: 425322008
    synonyms: [(stab|knife) (wound|injury)]
    is_a: [penetrating_trauma]
    icd10cm: T14.8XXA
    course: acute
    nonspecific: true
    specialties: [Emergency_Medicine, General_Surgery]
    requires: [penetrating_trauma]
    findings:
      commonly_seen: [hypotension, tachycardia, laceration]
    pointers:
      treatment: [exploratory laparotomy, wound exploration]
    plan: Trauma survey, hemorrhage control and surgical evaluation of the wound track. Tetanus prophylaxis.
    disposition: admit
  laceration:
    name: laceration
    snomed: 274165007
    synonyms: [skin laceration, (deep|small) cut]
    is_a: [trauma]
    icd10cm: T14.8XXA
    course: acute
    days: 14
    rarity: common
    nonspecific: true
    background: true
    findings:
      commonly_seen: [trauma, fall]
    pointers:
      treatment: [(suture|suturing), tetanus (toxoid|booster|vaccine)]
    plan: Irrigate, explore and close the wound. Update tetanus immunization and recheck for infection.
  rib_fracture:
    name: rib fracture
    snomed: 33737001
    synonyms: [(fractured|broken|cracked) ... ribs, fractures of ... ribs]
    is_a: [fracture]
    icd10cm: S22.39XA
    also: [S22.49XA]
    course: acute
    days: 45
    rarity: common
    nonspecific: true
    requires: [trauma]
    complications: [pulmonary_contusion, flail_chest]
    findings:
      highly_suggestive: [chest_wall_tenderness]
      commonly_seen: [pleuritic_chest_pain, blunt_trauma, fall, motor_vehicle_collision, ecchymosis, dyspnea]
    pointers:
      treatment: [intercostal nerve block, incentive spirometry]
    plan: Analgesia and incentive spirometry. Return for fever or worsening shortness of breath.
    drugs: [ibuprofen]
  flail_chest:
    name: flail chest
    icd10cm: S22.5XXA
    course: acute
    days: 60
    symptom_days: [0, 4]
    specialties: [Emergency_Medicine, General_Surgery]
    requires: [trauma]
    complications: [pulmonary_contusion]
    findings:
      pathognomonic: [paradoxical_chest_movement]
      commonly_seen: [motor_vehicle_collision, rib fracture, chest_pain, dyspnea, tachypnea, hypoxemia, chest_wall_tenderness]
    pointers:
      treatment: [positive pressure ventilation]
    plan: Oxygen, regional analgesia and pulmonary hygiene. Positive-pressure ventilation for respiratory failure.
    drugs: [morphine]
    disposition: icu
  pulmonary_contusion:
    name: pulmonary contusion
    synonyms: [lung contusion, contusion of lung]
    icd10cm: S27.329A
    also: [S27.321A]
    course: acute
    days: 14
    symptom_days: [0, 4]
    specialties: [Emergency_Medicine, Pulmonology]
    requires: [trauma]
    findings:
      highly_suggestive: [blunt_trauma, motor_vehicle_collision, pulmonary_infiltrate]
      commonly_seen: [dyspnea, hypoxemia, tachypnea, chest_pain, hemoptysis, chest_wall_tenderness, rib fracture]
    plan: Oxygen, analgesia and pulmonary hygiene with cautious fluids. Watch for worsening over 48 hours.
    disposition: admit
  blunt_cardiac_injury:
    name: blunt cardiac injury
    snomed: 17414004
    synonyms: [(myocardial|cardiac) contusion]
    icd10cm: S26.91XA
    also: [S26.11XA]
    course: acute
    days: 14
    symptom_days: [0, 4]
    specialties: [Emergency_Medicine, Cardiology]
    requires: [trauma]
    findings:
      highly_suggestive: [motor_vehicle_collision, high troponin]
      commonly_seen: [chest_pain, tachycardia, hypotension, chest_wall_tenderness, wall_motion_abnormality, irregular_pulse, blunt_trauma]
    plan: Continuous cardiac monitoring, serial ECG and troponin, and echocardiography.
    disposition: admit
  traumatic_aortic_injury:
    name: traumatic aortic injury
    synonyms: [(traumatic|blunt) (thoracic|) aortic (rupture|injury|transection|disruption|tear), aortic transection,
      traumatic rupture of aorta]
    icd10cm: S25.00XA
    also: [S25.02XA]
    course: acute
    days: 60
    rarity: rare
    symptom_days: [0, 1]
    specialties: [Emergency_Medicine, General_Surgery]
    requires: [trauma]
    findings:
      highly_suggestive: [widened_mediastinum, motor_vehicle_collision]
      commonly_seen: [chest_pain, hypotension, interarm_pressure_difference, tracheal_deviation, back pain, death]
    pointers:
      lesion: [isthmus, ligamentum arteriosum]
      test: [ct angiography]
    plan: Control heart rate and blood pressure. Emergency vascular repair.
    drugs: [esmolol]
    disposition: icu
  diaphragmatic_rupture:
    name: diaphragmatic rupture
    synonyms: [(diaphragm|diaphragmatic) (rupture|injury|tear), ruptured diaphragm, traumatic diaphragmatic hernia, rupture of diaphragm,
      traumatic diaphragmatic rupture]
    icd10cm: S27.808A
    also: [S27.809A]
    course: acute
    days: 60
    rarity: rare
    specialties: [Emergency_Medicine, General_Surgery]
    requires: [trauma]
    findings:
      highly_suggestive: [viscera_in_chest, elevated_hemidiaphragm]
      commonly_seen: [motor_vehicle_collision, dyspnea, decreased_breath_sounds, chest_pain, abdominal pain, blunt_trauma,
        unilateral_decreased_breath_sounds, tracheal_deviation, shoulder pain]
    pointers:
      treatment: [(laparotomy|surgical repair)]
    plan: Gastric decompression, respiratory support and operative repair.
    disposition: admit
  tracheobronchial_injury:
    name: tracheobronchial injury
    synonyms: [(tracheobronchial|bronchial|tracheal) (rupture|tear|disruption), ruptured bronchus]
    icd10cm: S27.409A
    also: [S27.50XA]
    course: acute
    days: 60
    rarity: rare
    requires: [trauma]
    findings:
      highly_suggestive: [persistent_air_leak, subcutaneous_emphysema]
      commonly_seen: [dyspnea, hemoptysis, pneumothorax, motor_vehicle_collision, hamman_sign]
    pointers:
      test: [bronchoscopy]
    plan: Secure the airway, drain the pleura and confirm by bronchoscopy. Thoracic surgical repair.
    disposition: icu
  basilar_skull_fracture:
    name: basilar skull fracture
    synonyms: [(skull base|basal skull|temporal bone|cribriform plate) fracture, fracture of (skull base|base of skull),
      (sphenoid|petrous|ethmoid|sphenoid bone|occipital bone) fracture,
      fracture ... (sphenoid|petrous|cribriform|temporal bone|infratemporal fossa|cranial fossa)]
    is_a: [head_trauma, skull_fracture]
    icd10cm: S02.109A
    course: acute
    days: 60
    specialties: [Emergency_Medicine, Neurology]
    requires: [trauma]
    findings:
      highly_suggestive: [battle_sign, raccoon_eyes, csf_leak_sign]
      commonly_seen: [head_trauma, headache, loss_of_consciousness, hearing loss, facial_droop, motor_vehicle_collision]
    pointers:
      lesion: [foramen (ovale|rotundum), superior orbital fissure, cribriform,
        (periorbital|mastoid|retroauricular|postauricular) ecchymos(is|es)]
    plan: Neurologic checks and head elevation. No nasal tubes; neurosurgical consultation.
    disposition: admit
  crush_injury:
    name: crush syndrome
    snomed: 23697004
    synonyms: [crush injur(y|ies)]
    is_a: [trauma]
    icd10cm: T79.5XXA
    course: acute
    rarity: rare
    requires: [crush_mechanism]
    complications: [rhabdomyolysis]
    findings:
      highly_suggestive: [crush_mechanism, high creatine_kinase]
      commonly_seen: [high potassium, dark urine, elevated_creatinine, peaked_t_waves, oliguria]
    plan: Early high-volume IV fluids with cardiac monitoring. Follow potassium, urine output and limb compartments.
    disposition: icu
  foreign_body_ingestion:
    name: foreign body ingestion
    snomed: 14448006
    synonyms: [(swallowed|ingested|esophageal) foreign body, (coin|magnet|button battery) ingestion]
    icd10cm: T18.9XXA
    also: [T18.108A]
    course: acute
    days: 7
    specialties: [Emergency_Medicine, Gastroenterology]
    requires: [swallowed_object, button_battery]
    findings:
      highly_suggestive: [button_battery]
      commonly_seen: [drooling, dysphagia, poor_oral_intake, vomiting, chest_pain]
      pathognomonic: [swallowed_object]
    pointers:
      treatment: [endoscopic (removal|retrieval), endoscopy, (removal|remove|retrieval) ~ (endoscopic|endoscopically|esophagoscopy),
        serial (x rays|radiographs)]
    plan: Radiographs to locate the object. Urgent endoscopic removal of batteries, magnets, sharp or obstructing objects.
  child_abuse:
    name: child physical abuse
    snomed: 371779005
    synonyms: [child (abuse|maltreatment), (nonaccidental|non accidental|inflicted) (trauma|injury), battered child (syndrome|),
      abusive (bruise|bruising|injury|fracture|burn), physical child abuse]
    icd10cm: T76.12XA
    also: [T74.12XA]
    course: acute
    days: 90
    rarity: common
    age: [0, 17]
    typical_age: [0, 10]
    requires: [injuries_of_different_ages, patterned_injury, inconsistent_injury_history, retinal_hemorrhages, trauma]
    findings:
      highly_suggestive: [injuries_of_different_ages, patterned_injury, inconsistent_injury_history]
      commonly_seen: [ecchymosis, burned_skin, retinal_hemorrhages, fussiness, poor_weight_gain, poor_eye_contact, fall, fracture, bullae]
    pointers:
      test: [skeletal survey, (fundoscopy|funduscopy|funduscopic|fundoscopic)]
      treatment: [child protective services, child protection, (report|notify|contact) ... (authorities|abuse|social services)]
    plan: Ensure the child's safety, document injuries and report to child protective services. Evaluate for occult injury.
    disposition: admit
  abusive_head_trauma:
    name: abusive head trauma
    snomed: 102458000
    synonyms: [shaken (baby|infant) (syndrome|)]
    is_a: [child_abuse]
    icd10cm: T74.4XXA
    course: acute
    days: 90
    age: [0, 5]
    typical_age: [0, 2]
    specialties: [Emergency_Medicine, Neurology]
    requires: [retinal_hemorrhages, crescent_shaped_hematoma, subdural hematoma]
    findings:
      highly_suggestive: [retinal_hemorrhages, crescent_shaped_hematoma, injuries_of_different_ages, inconsistent_injury_history]
      commonly_seen: [lethargy, seizure, bulging_fontanelle, vomiting, apnea, somnolence]
    pointers:
      lesion: [bridging veins]
      test: [skeletal survey]
      treatment: [child protective services]
      mechanism: [(shaking|shearing)]
    plan: Head imaging, retinal examination and skeletal survey with neurosurgical consultation. Report to child protective services.
    disposition: icu
  child_neglect:
    name: child neglect
    snomed: 418496002
    synonyms: [(parental|medical|physical) neglect]
    icd10cm: T76.02XA
    also: [T74.02XA]
    course: acute
    days: 90
    age: [0, 17]
    requires: [poor_hygiene]
    findings:
      highly_suggestive: [poor_hygiene]
      commonly_seen: [poor_weight_gain, unvaccinated, developmental_delay, social_withdrawal, malnutrition, dehydration, underweight]
    pointers:
      treatment: [child protective services]
    plan: Assess growth, development and home safety. Report to child protective services and involve social work.
    disposition: admit
  child_sexual_abuse:
    name: child sexual abuse
    snomed: 700229002
    synonyms: [sexual abuse, sexually abused]
    icd10cm: T76.22XA
    also: [T74.22XA]
    course: acute
    days: 90
    age: [0, 17]
    requires: [hypersexuality, vaginal discharge, genital warts]
    findings:
      highly_suggestive: [hypersexuality]
      commonly_seen: [bedwetting, nightmares, vaginal discharge, social_withdrawal, dysuria]
    pointers:
      treatment: [child protective services]
    plan: Ensure safety and report to child protective services. Specialist examination, infection testing and counseling.
  intimate_partner_violence:
    name: intimate partner violence
    snomed: 706893006
    synonyms: [domestic (violence|abuse), (spousal|partner) abuse]
    icd10cm: T74.11XA
    also: [T76.11XA]
    course: acute
    days: 90
    age: [14, 120]
    requires: [controlling_partner, injuries_of_different_ages, inconsistent_injury_history, patterned_injury]
    findings:
      highly_suggestive: [controlling_partner, injuries_of_different_ages, inconsistent_injury_history, patterned_injury]
      commonly_seen: [ecchymosis, poor_eye_contact, anxiety, depressed_mood, fall, tearfulness]
    pointers:
      test: [feel safe, (husband|partner|boyfriend) to (leave|step out), (safe|safety) ... (home|relationship)]
      treatment: [(safety|emergency) plan]
    plan: Interview in private, document injuries and assess immediate danger. Safety plan and advocacy resources.
  elder_abuse:
    name: elder abuse
    snomed: 706872008
    synonyms: [elder (neglect|mistreatment|maltreatment), (possible|suspected) elder abuse]
    icd10cm: T76.11XA
    also: [T76.01XA, T74.11XA]
    course: acute
    days: 90
    age: [60, 120]
    requires: [injuries_of_different_ages, patterned_injury, inconsistent_injury_history, poor_hygiene, ecchymosis, pressure_ulcer]
    findings:
      highly_suggestive: [injuries_of_different_ages, patterned_injury, inconsistent_injury_history]
      commonly_seen: [poor_hygiene, ecchymosis, weight_loss, dry_mucous_membranes, poor_eye_contact, dementia, pressure_ulcer,
        medication_nonadherence, malnutrition, dehydration, fracture]
    pointers:
      test: [(interview|speak) ... alone, (son|daughter|caregiver|nephew|niece) to (leave|step out), feel safe]
      treatment: [adult protective services, (report|reporting|reportable) ~ abuse]
    plan: Interview alone, document findings and ensure a safe discharge. Report to adult protective services.
  sexual_assault:
    name: sexual assault
    snomed: 248110007
    synonyms: [sexually assaulted, rape(d|)]
    is_a: [traumatic_event]
    icd10cm: T74.21XA
    also: [T76.21XA]
    course: acute
    age: [12, 120]
    findings:
      commonly_seen: [anxiety, tearfulness, ecchymosis, unprotected_sex, party_attendance, negative_pregnancy_test]
    pointers:
      treatment: [emergency contraception, (postexposure|post exposure) prophylaxis,
        ceftriaxone ... (metronidazole|doxycycline|azithromycin), (rape|evidence) kit, forensic (examination|evidence),
        (levonorgestrel|ulipristal)]
    plan: Offer forensic examination, pregnancy prevention and infection prophylaxis. Crisis counseling and follow-up.
  pseudocholinesterase_deficiency:
    name: pseudocholinesterase deficiency
    synonyms: [(butyrylcholinesterase|plasma cholinesterase) deficiency, atypical (pseudocholinesterase|plasma cholinesterase), succinylcholine apnea]
    icd10cm: E88.09
    course: congenital
    rarity: rare
    requires: [neuromuscular_blocker, muscle_relaxant, general_anesthetic]
    findings:
      highly_suggestive: [failed_extubation, succinylcholine]
      commonly_seen: [paralysis, flaccid_paralysis, apnea, neuromuscular_blocker, endotracheal_intubation]
      rules_out: [masseter_rigidity]
    pointers:
      enzyme: [pseudocholinesterase, butyrylcholinesterase, plasma cholinesterase]
      mechanism: [succinylcholine, mivacurium]
    plan: Ventilation and sedation until the block wears off. Test the enzyme and counsel the family.
    disposition: icu
  malignant_hyperthermia:
    name: malignant hyperthermia
    snomed: 405501007
    synonyms: [malignant hyperpyrexia]
    icd10cm: T88.3XXA
    course: acute
    days: 7
    rarity: rare
    symptom_days: [0, 1]
    specialties: [Emergency_Medicine, General_Surgery]
    requires: [general_anesthetic, succinylcholine, surgery, recent_surgery, endotracheal_intubation]
    complications: [rhabdomyolysis, hyperkalemia]
    findings:
      highly_suggestive: [masseter_rigidity, high end_tidal_co2, inhaled_anesthetic, succinylcholine, rigidity]
      commonly_seen: [fever, tachycardia, hypercapnia, hyperkalemia, high creatine_kinase, general_anesthetic, myoglobinuria, tachypnea]
    pointers:
      gene: [ryr1, ryanodine]
      treatment: [dantrolene]
      mechanism: [calcium ... sarcoplasmic reticulum, (sevoflurane|halothane|isoflurane|succinylcholine), calcium release,
        autosomal dominant]
    plan: Stop triggering agents, hyperventilate and cool. Follow potassium and creatine kinase, and counsel the family.
    drugs: [dantrolene]
    disposition: icu
  methemoglobinemia:
    name: methemoglobinemia
    snomed: 38959009
    synonyms: [(acquired|toxic) methemoglobinemia]
    icd10cm: D74.9
    also: [D74.8]
    course: acute
    days: 5
    rarity: rare
    specialties: [Emergency_Medicine, Hematology_Oncology]
    requires: [cyanosis, high methemoglobin, chocolate_colored_blood, hypoxemia]
    findings:
      pathognomonic: [chocolate_colored_blood, high methemoglobin]
      highly_suggestive: [benzocaine, dapsone, cyanosis_unresponsive_to_oxygen, cyanosis]
      commonly_seen: [dyspnea, headache, hypoxemia, confusion, dizziness, local_anesthetic, tachycardia, nitrate, lethargy,
        untreated_water, sodium_nitrite, amyl_nitrite]
    pointers:
      enzyme: [(cytochrome b5|methemoglobin) reductase]
      treatment: [methylene blue]
      mechanism: [ferric, oxidation ... (iron|hemoglobin|heme), (nitrites|nitrates|benzocaine|dapsone), fe3]
    plan: Stop the oxidant and follow co-oximetry. Check G6PD status.
    drugs: [methylene_blue, supplemental_oxygen]
    disposition: admit
  alcoholic_ketoacidosis:
    name: alcoholic ketoacidosis
    synonyms: [alcoholic ketosis]
    icd10cm: E87.29
    course: acute
    days: 5
    leaves: [alcohol_use_disorder]
    rarity: uncommon
    requires: [heavy_alcohol_use, binge_drinking, alcohol_use_disorder]
    findings:
      highly_suggestive: [ketonemia, ketonuria, binge_drinking, high anion_gap]
      commonly_seen: [vomiting, abdominal_pain, metabolic_acidosis, poor_oral_intake, tachypnea, hypoglycemia, nausea, low bicarbonate,
        acidemia, heavy_alcohol_use]
    pointers:
      mechanism: [(increased|elevated) nadh, (beta|) hydroxybutyrate]
      treatment: [dextrose ~ (saline|thiamine)]
    plan: Rehydrate, replace electrolytes and watch for withdrawal.
    drugs: [thiamine, dextrose, normal_saline]
    disposition: admit
  vancomycin_infusion_reaction:
    name: vancomycin infusion reaction
    synonyms: [red man syndrome, vancomycin flushing (syndrome|reaction)]
    icd10cm: L27.0
    also: [T36.8X5A]
    course: acute
    days: 2
    rarity: rare
    symptom_days: [0, 1]
    requires: [vancomycin]
    findings:
      highly_suggestive: [vancomycin, flushing]
      commonly_seen: [pruritus, skin_erythema, rash, hypotension]
    pointers:
      treatment: [(slow|slower|slowing) ... infusion]
      mechanism: [(direct|nonspecific) ... mast cell, histamine release]
    plan: Pause the infusion and resume at a slower rate once symptoms clear.
    drugs: [diphenhydramine]
  hemothorax:
    name: traumatic hemothorax
    synonyms: [hemopneumothorax, blood in pleural (space|cavity), hemothorax]
    icd10cm: S27.1XXA
    also: [J94.2, S27.2XXA]
    course: acute
    rarity: uncommon
    symptom_days: [0, 4]
    specialties: [Emergency_Medicine, Pulmonology, General_Surgery]
    requires: [blunt_trauma, penetrating_trauma, trauma, motor_vehicle_collision, rib_fracture, recent_surgery]
    findings:
      highly_suggestive: [dullness_to_percussion, unilateral_decreased_breath_sounds, penetrating_trauma, flat_neck_veins]
      commonly_seen: [dyspnea, hypotension, tachycardia, chest_pain, decreased_breath_sounds, costophrenic_blunting, rib_fracture,
        tracheal_deviation, tachypnea, chest_wound]
      rules_out: [hyperresonance]
    pointers:
      treatment: [(tube thoracostomy|chest tube), thoracotomy]
      lesion: [intercostal (artery|vessels)]
    plan: Chest tube drainage and volume resuscitation. Thoracotomy for large or continuing blood loss.
    procedures: [chest_tube_placement]
    disposition: admit
  orbital_floor_fracture:
    name: orbital floor fracture
    snomed: 207787008
    synonyms: [(orbital|) (blowout|blow out) fracture, fracture of orbital floor]
    is_a: [fracture]
    icd10cm: S02.30XA
    course: acute
    days: 42
    rarity: uncommon
    specialties: [Emergency_Medicine, Ophthalmology]
    requires: [eye_trauma, blunt_trauma, head_trauma, trauma]
    findings:
      highly_suggestive: [eye_trauma, diplopia, vertical_diplopia, enophthalmos]
      commonly_seen: [eyelid_swelling, ecchymosis, numbness, eye_pain, vertical_gaze_palsy]
    pointers:
      lesion: [inferior rectus, infraorbital nerve, maxillary sinus]
    plan: Orbital CT and eye examination. No nose blowing, and urgent repair for entrapment.
  skull_fracture:
    name: skull fracture
    snomed: 71642004
    synonyms: [fracture of ... (skull|parietal bone|frontal bone), (parietal|frontal|calvarial) (bone|) fracture]
    is_a: [fracture, head_trauma]
    icd10cm: S02.91XA
    also: [S02.0XXA]
    course: acute
    days: 60
    specialties: [Emergency_Medicine, Neurology]
    nonspecific: true
    requires: [trauma]
    findings:
      commonly_seen: [head_trauma, headache, scalp_swelling]
    plan: Head CT and neurologic checks with neurosurgical consultation.
    disposition: admit
  facial_fracture:
    name: facial fracture
    snomed: 27477003
    synonyms: [(maxillofacial|mandibular|mandible|maxillary|nasal|nasal bone|zygomatic|le fort|jaw|midface) fracture,
      fracture of ... (mandible|maxilla|nasal|nose|zygoma|zygomatic|jaw), broken (nose|jaw)]
    is_a: [fracture]
    icd10cm: S02.92XA
    also: [S02.2XXA, S02.609A]
    course: acute
    days: 45
    specialties: [Emergency_Medicine, Otolaryngology]
    requires: [trauma]
    findings:
      highly_suggestive: [facial_injury, malocclusion]
      commonly_seen: [facial_swelling, epistaxis, trismus, motor_vehicle_collision, ecchymosis]
    pointers:
      treatment: [(cricothyroidotomy|cricothyrotomy|tracheostomy)]
    plan: Protect the airway and cervical spine. Analgesia and maxillofacial consultation.
    disposition: admit
  penetrating_chest_injury:
    name: open wound of the chest wall with thoracic penetration
    is_a: [stab_wound, gunshot_wound]
    refines: true
    icd10cm: S21.339A
    also: [S21.90XA]
    course: acute
    days: 60
    specialties: [Emergency_Medicine, General_Surgery]
    requires: [chest_wound]
    plan: Trauma survey with chest imaging and bedside ultrasound. Drain the pleura if needed; urgent surgical evaluation.
    disposition: admit
  penetrating_abdominal_injury:
    name: open wound of the abdominal wall with peritoneal penetration
    is_a: [stab_wound, gunshot_wound]
    refines: true
    icd10cm: S31.609A
    also: [S31.109A]
    course: acute
    days: 60
    specialties: [Emergency_Medicine, General_Surgery]
    requires: [abdominal_wound]
    plan: Trauma survey and resuscitation. Laparotomy for instability, peritonitis or evisceration.
    disposition: admit
  penetrating_neck_injury:
    name: open wound of the neck
    is_a: [stab_wound, gunshot_wound]
    refines: true
    icd10cm: S11.90XA
    course: acute
    days: 45
    specialties: [Emergency_Medicine, General_Surgery]
    requires: [neck_wound]
    plan: Secure the airway and control bleeding. CT angiography if stable, otherwise exploration.
    disposition: admit
  penetrating_cardiac_injury:
    name: penetrating cardiac injury
    synonyms: [(stab wound|penetrating trauma|penetrating injury|laceration) (to|of) heart, (cardiac|ventricular) laceration]
    icd10cm: S26.99XA
    course: acute
    days: 60
    rarity: rare
    specialties: [Emergency_Medicine, General_Surgery]
    requires: [penetrating_trauma]
    complications: [cardiac_tamponade]
    findings:
      highly_suggestive: [chest_wound]
      commonly_seen: [hypotension, tachycardia, jugular_venous_distension]
    pointers:
      lesion: [(right|left) ventricle]
    plan: Bedside ultrasound and blood resuscitation with emergency operative repair.
    disposition: icu
  traumatic_pneumothorax:
    name: traumatic pneumothorax
    synonyms: [open pneumothorax]
    is_a: [pneumothorax]
    refines: true
    icd10cm: S27.0XXA
    course: acute
    days: 30
    specialties: [Emergency_Medicine, Pulmonology]
    requires: [penetrating_trauma, motor_vehicle_collision, blunt_trauma, rib_fracture]
    plan: Oxygen and trauma survey. Chest tube unless small and stable; repeat chest radiograph.
    disposition: admit
  pancreatic_injury:
    name: pancreatic injury
    synonyms: [pancreatic (duct|ductal) (injury|disruption|transection), pancreatic (trauma|laceration|transection|contusion)]
    icd10cm: S36.209A
    course: acute
    days: 60
    rarity: rare
    specialties: [Emergency_Medicine, General_Surgery]
    requires: [trauma]
    complications: [pancreatic_pseudocyst]
    findings:
      highly_suggestive: [blunt_trauma, high amylase, high lipase]
      commonly_seen: [epigastric pain, epigastric_tenderness, vomiting, fever, motor_vehicle_collision]
    plan: Contrast CT and duct imaging, bowel rest and surgical consultation.
    disposition: admit
  bowel_injury:
    name: traumatic bowel injury
    synonyms: [(small bowel|small intestine|jejunal|hollow viscus|mesenteric) injury, injury (to|of) small (bowel|intestine)]
    icd10cm: S36.409A
    course: acute
    days: 60
    rarity: rare
    specialties: [Emergency_Medicine, General_Surgery]
    requires: [trauma]
    findings:
      highly_suggestive: [seat_belt_sign, abdominal_wound, pneumoperitoneum]
      commonly_seen: [abdominal pain, abdominal_guarding, rebound_tenderness]
    pointers:
      treatment: [laparotomy]
    plan: Resuscitation, antibiotics and operative repair.
    disposition: admit
  burn_of_upper_limb:
    name: upper limb burn
    snomed: 6055000
    is_a: [thermal_burn]
    refines: true
    icd10cm: T22.00XA
    course: acute
    days: 45
    specialties: [Emergency_Medicine, General_Surgery]
    requires: [arm_burn]
    plan: Estimate burn size and depth and check distal perfusion. Analgesia, wound care and tetanus prophylaxis.
  burn_of_lower_limb:
    name: lower limb burn
    snomed: 84677008
    is_a: [thermal_burn]
    refines: true
    icd10cm: T24.009A
    course: acute
    days: 45
    specialties: [Emergency_Medicine, General_Surgery]
    requires: [leg_burn]
    plan: Estimate burn size and depth and check distal perfusion. Analgesia, wound care and tetanus prophylaxis.
  burn_of_trunk:
    name: trunk burn
    snomed: 52405000
    is_a: [thermal_burn]
    refines: true
    icd10cm: T21.00XA
    course: acute
    days: 45
    specialties: [Emergency_Medicine, General_Surgery]
    requires: [trunk_burn]
    plan: Estimate burn size and depth and check chest expansion. Fluids, analgesia, wound care and tetanus prophylaxis.
    disposition: admit
  burn_of_hand:
    name: hand burn
    snomed: 14893008
    is_a: [thermal_burn]
    refines: true
    icd10cm: T23.009A
    course: acute
    days: 45
    specialties: [Emergency_Medicine, General_Surgery]
    requires: [hand_burn]
    plan: Analgesia, wound care, elevation and tetanus prophylaxis. Burn center referral.
  chemical_burn:
    name: chemical burn of the skin
    snomed: 426284001
    synonyms: [(acid|alkali|hydrofluoric acid) burn, chemical burn]
    icd10cm: T30.4
    course: acute
    days: 30
    rarity: rare
    requires: [skin_chemical_contact, caustic_exposure]
    findings:
      highly_suggestive: [skin_chemical_contact]
      commonly_seen: [caustic_exposure, burned_skin, skin_erythema, bullae]
    pointers:
      treatment: [brush off, copious irrigation, calcium gluconate gel]
    plan: Remove clothing, brush off powder and irrigate at length. Wound care and poison control advice.
  disulfiram_like_reaction:
    name: disulfiram-like reaction
    synonyms: [disulfiram (ethanol|alcohol|) reaction, disulfiram like effect]
    icd10cm: T37.3X5A
    also: [T50.6X5A, T51.0X1A]
    course: acute
    days: 2
    symptom_days: [0, 1]
    requires: [alcohol_use, party_attendance]
    findings:
      highly_suggestive: [symptoms_after_alcohol, flushing, metronidazole, disulfiram]
      commonly_seen: [nausea, vomiting, tachycardia, palpitations, headache, hypotension, recent_antibiotic_use, alcohol_use]
    pointers:
      enzyme: [(aldehyde|acetaldehyde) dehydrogenase]
      mechanism: [acetaldehyde, (metronidazole|tinidazole|cefotetan|griseofulvin)]
    plan: Fluids and symptom relief. No alcohol until 3 days after the last dose of the causative drug.
  sexual_assault_of_minor:
    name: sexual assault of a minor
    is_a: [sexual_assault]
    refines: true
    icd10cm: T74.22XA
    also: [T76.22XA]
    course: acute
    age: [0, 17.9]
    plan: Ensure safety and make the mandated report. Offer forensic examination, prophylaxis and crisis counseling.
  occupational_blood_exposure:
    name: occupational exposure to blood
    snomed: 417981005
    synonyms: [(needlestick|occupational|bloodborne pathogen) exposure]
    icd10cm: Z77.21
    also: [Z20.6]
    course: acute
    days: 120
    rarity: common
    age: [16, 90]
    specialties: [Emergency_Medicine, Infectious_Disease]
    requires: [needlestick]
    findings:
      highly_suggestive: [needlestick, healthcare_work]
      commonly_seen: [asymptomatic, tenofovir]
      rules_out: [fever, jaundice]
    pointers:
      treatment: [(postexposure|post exposure) prophylaxis, (tenofovir|raltegravir|dolutegravir), hepatitis b immune globulin]
    plan: Wash the site and test the source and the patient. Prophylaxis according to risk, with follow-up serology.
  insect_sting_reaction:
    name: local reaction to an insect sting
    synonyms: [large local reaction]
    icd10cm: T63.441A
    course: acute
    days: 7
    nonspecific: true
    requires: [insect_sting]
    findings:
      highly_suggestive: [insect_sting]
      commonly_seen: [skin_erythema, edema, pruritus]
      rules_out: [hypotension, wheezing, stridor, dyspnea]
    plan: Remove the stinger and apply cold compresses. Return for any systemic symptom.
    drugs: [cetirizine]
  antihistamine_adverse_effect:
    name: adverse effect of an antihistamine
    is_a: [anticholinergic_toxicity]
    refines: true
    icd10cm: T45.0X5A
    also: [T45.0X1A]
    course: acute
    days: 5
    requires: [antihistamine]
    findings:
      rules_out: [toxic_ingestion]
    plan: Stop the causative drug and avoid other anticholinergics. Check for urinary retention and confusion.
