# Model-written; not clinically reviewed. Format: docs/packs.md
specialty: Dermatology

findings:
  rash:
    name: rash
    type: symptom
    synonyms: [skin (rash|eruption), exanthem, cutaneous eruption, (erythematous|red) (rash|eruption)]
  skin_lesion:
    name: skin lesion
    snomed: 95324001
    type: sign
    synonyms: [cutaneous lesion, (skin|cutaneous) growth, (crusted|scaly|scaling|erythematous|pruritic|itchy) lesion,
      (lesion|spot|growth|sore) (on|over) (left|right|both|upper|lower|) (skin|face|arm|forearm|leg|back|cheek|nose|scalp|neck|shoulder|forehead|hand|foot|lip|ear|temple|chest|trunk|thigh|calf|shin|eyelid|finger|abdomen|elbow|knee|buttock|palm|sole|extremity),
      lesion on ... (skin|face|forearm|cheek|nose|scalp|forehead|lip|finger|shin),
      (raised|hyperkeratotic|flesh colored|skin colored) lesion]
    clues: [(skin|cutaneous) (growth|finding),
      (spot|growth|bump|sore) on ... (skin|face|arm|forearm|back|cheek|nose|scalp|forehead|ear|lip|temple),
      lesion on ... (skin|face|arm|forearm|leg|back|cheek|nose|scalp|neck|shoulder|forehead|hand|foot|lip|ear),
      lesion on ... (chest|trunk|thigh|calf|shin|temple|eyelid|finger|abdomen),
      (spot|growth|sore) on ... (skin|face|arm|forearm|back|cheek|nose|scalp|forehead|ear|lip|temple)]
  pruritus:
    name: pruritus
    hpo: HP:0000989
    type: symptom
    synonyms: [itch(ing|y|iness|es|), pruritic, pruritis]
    clues: [(constantly|keeps|been|frequently) scratching]
  nocturnal_pruritus:
    name: nocturnal pruritus
    type: symptom
    synonyms: [nocturnal itching, (itch|itching|pruritus) ... (awake|sleep|sleeping),
      (itch|itching|itchy|pruritus|pruritic) ... (at night|nighttime)]
    clues: [(itch|itching|itchy|pruritus|pruritic|scratching) ... (at night|nighttime)]
    is_a: [pruritus]
  excoriations:
    name: excoriations
    type: sign
    synonyms: [excoriated, scratch marks]
  skin_erythema:
    name: erythema
    snomed: 247441003
    type: sign
    synonyms: [erythematous, (redness|reddening) ~ skin, (red|reddened) skin, area of redness,
      (painful|tender) red (swelling|area|lump), swelling and redness, redness and swelling, red and (swollen|tender),
      redness, reddened, fiery red, diffuse erythema]
  skin_warmth:
    name: local warmth
    type: sign
    synonyms: [warm and (tender|erythematous|swollen|red), (erythematous|red|swollen|tender) and warm,
      (erythema|redness|swelling) and warmth, increased warmth, (erythematous|red) warm,
      warm (erythematous|tender|swollen), (swollen|erythematous|red|tender) ... and warm,
      warmth and (erythema|redness|tenderness|swelling),
      (warm|hot) to (touch|palpation) ~ (erythematous|red|swollen|tender|erythema|swelling|joint|knee|area|lesion)]
    clues: [(warm|hot) to touch, warm to palpation]
  maculopapular_rash:
    name: maculopapular rash
    type: sign
    synonyms: [maculopapular, morbilliform, macules and papules]
    clues: [macular (rash|eruption|exanthem), (erythematous|pink|red) macules]
    is_a: [rash]
  papules:
    name: papules
    hpo: HP:0200034
    type: sign
    synonyms: [papular, (red|itchy) bumps,
      (small|raised) bumps on ... (skin|face|arms|legs|back|chest|trunk|hands|forehead)]
    clues: [(red|small|itchy|raised) bumps]
  skin_plaques:
    name: skin plaques
    hpo: HP:0200035
    type: sign
    synonyms: [(erythematous|red|pink|raised|thickened|pruritic) plaques,
      (scaly|scaling|demarcated|circumscribed|indurated|hyperkeratotic|keratotic|crusted|salmon colored) plaques,
      plaques (on|over) ... (skin|scalp|face|trunk|back|chest|arms|forearms|legs|shins|hands|neck|abdomen|buttocks)]
    clues: [(erythematous|red|pink) patches]
    is_a: [rash]
  skin_nodules:
    name: skin nodules
    hpo: HP:0200036
    snomed: 95319004
    type: sign
    synonyms: [(cutaneous|erythematous|red|violaceous|dermal) nodules, nodular (skin lesion|rash),
      nodule on ... (skin|face|nose|cheek|forearm|arm|leg|hand|forehead|scalp), (skin|flesh) colored ... nodule]
  vesicular_rash:
    name: vesicular rash
    type: sign
    synonyms: [vesicular (lesion|eruption), papulovesicular, vesiculopapular, (small|tiny) blisters,
      fluid filled (lesion|bump|papule), vesicular (exanthem|skin lesions), (weeping|discrete|numerous) vesicles,
      (multiple|small|clear|painful|pruritic|erythematous|scattered|several|few|tiny|filled|ruptured|crusted|tender) vesicles,
      (papules|macules|pustules|bullae|plaques|erythema|rash) (and|with) vesicles, vesicles (on|over),
      vesicles (and|with) (papules|pustules|bullae|crusts|crusting|erosions|ulcers|clear fluid)]
    clues: [(multiple|small|clear|painful|pruritic|erythematous|scattered|several|few|tiny|and|with|filled|ruptured|crusted|tender) vesicles,
      vesicles (on|over|and|with)]
    is_a: [rash]
  grouped_vesicles:
    name: grouped vesicles
    type: sign
    synonyms: [(grouped|clustered|cluster of|group of|crop of) ... (vesicles|blisters|vesicular lesions),
      vesicular clusters, (vesicles|blisters) in (clusters|groups|crops), herpetiform (vesicles|rash|eruption)]
    clues: [vesicles ... (erythematous|red) base, (vesicular|vesicles) ... base of erythema, herpetiform]
    is_a: [vesicular_rash]
  bullae:
    name: blisters
    type: sign
    synonyms: [bullous (lesion|rash|eruption), vesiculobullous, blister(s|ed), blistering (rash|lesion|skin|eruption|of),
      (skin|and|with|painful) blistering,
      (skin|cutaneous|large|multiple|several|filled|painful|clear|and|with) (bulla|bullae), bullae (on|over|and|with), bulla]
    clues: [blister(s|ing|ed), bullae, bulla]
  tense_bullae:
    name: tense bullae
    type: sign
    synonyms: [(blisters|bullae) ... (do not|not easily) (rupture|break), (blisters|bullae) ... tense,
      (firm|thick walled) (bullae|blisters), (blisters|bullae) do not (break|rupture) easily,
      tense ... (bullae|bulla|blisters)]
    is_a: [bullae]
    clues: [tense ... vesicles]
  flaccid_bullae:
    name: flaccid bullae
    type: sign
    synonyms: [(flaccid|fragile) ... (bullae|bulla|blisters|vesicles),
      (blisters|bullae) ... (easily rupture|rupture easily|easily ruptured|break easily),
      (thin walled|thin roofed) (bullae|blisters), (blisters|bullae) ... flaccid]
    clues: [ruptured (bullae|blisters)]
    is_a: [bullae]
  hemorrhagic_bullae:
    name: hemorrhagic bullae
    type: sign
    synonyms: [(hemorrhagic|violaceous|purple|blood filled|bluish|dark) (fluid filled|tense|flaccid|) (bullae|bulla|blisters)]
    clues: [(hemorrhagic|violaceous|purple|blood filled|bluish|dark) ... (bullae|bulla|blisters)]
    is_a: [bullae]
  pustules:
    name: pustules
    hpo: HP:0200039
    snomed: 271760008
    type: sign
    synonyms: [pustular, papulopustular, pus filled (lesion|bump|blister), vesiculopustular]
    clues: [pimples]
  scaling:
    name: scaling
    type: sign
    synonyms: [scaly, (fine|overlying|white|adherent|thick|with) scale, flaky, flaking, scaling (skin|rash|plaque|patch)]
  silvery_scale:
    name: silvery scale
    type: sign
    synonyms: [micaceous scale, (silvery|silver) ... (scale|scaling|scaly)]
    clues: [(silvery|silver) ... (scale|scaling|scaly|plaque)]
    is_a: [scaling]
  greasy_scale:
    name: greasy scale
    type: sign
    synonyms: [(greasy|oily) ... (scale|scaling|scaly|flakes)]
    clues: [(greasy|oily|yellow|yellowish) ... (scale|scaling|scaly|flakes), dandruff]
    is_a: [scaling]
  crusting:
    name: crusting
    type: sign
    synonyms: [crusted, crusts, crusty, scab(s|bed|bing)]
  honey_colored_crust:
    name: honey-colored crust
    type: sign
    synonyms: [(honey|golden|amber) ... (crust|crusted|crusting|scab)]
    is_a: [crusting]
  desquamation:
    name: desquamation
    hpo: HP:0040189
    type: sign
    synonyms: [desquamat(ing|ed|ive), (peeling|peel|peeled) ~ (skin|palms|fingers|hands), exfoliation,
      skin ... (peels|peeling) off]
  skin_sloughing:
    name: skin sloughing
    type: sign
    synonyms: [(sloughing|sloughs|sloughed|detachment) ~ (skin|epidermis|epidermal), denuded (skin|area),
      sheets of (skin|epidermis), skin ... (comes|coming) off]
    clues: [skin ... (peels|peeling|comes|coming) off]
    hpo: HP:0032156
  nikolsky_sign:
    name: Nikolsky sign
    type: sign
    synonyms: [nikolsky,
      (epidermis|skin) ... (separates|sloughs|peels|slips) ... (pressure|touch|stroked|rubbed|stroking|rubbing|touched),
      (rubbing|stroking|pressure|traction|friction) of skin ... (sloughing|separation|peeling|detachment),
      (rubbing|stroking|traction|friction|gentle pressure|lateral pressure|light pressure|slight pressure) ... (sloughing|separation|separates|slough|peeling|detachment|blistering),
      (lateral|sliding|tangential) (pressure|traction) ... (erosion|epidermis)]
    clues: [(lateral|sliding|tangential) (pressure|traction) ... (blister|bulla|erosion|epidermis)]
  skin_erosions:
    name: skin erosions
    hpo: HP:0200041
    type: sign
    synonyms: [(cutaneous|crusted|weeping) erosions, erosions (on|of|over) ... (skin|trunk|chest|back|arms|legs|face)]
    clues: [(cutaneous|crusted|painful|superficial|weeping) erosions, erosions ~ (skin|trunk|chest)]
  mucosal_erosions:
    name: mucosal erosions
    type: sign
    synonyms: [(erosions|sloughing) ~ (mucosa|mucosal|oral|mouth|mucous membranes|buccal|lips|tongue|palate|gingiva)]
    clues: [(erosions|blisters|bullae|sloughing|blistering) ~ (mucosa|mucosal|oral|mouth|mucous membranes|buccal),
      mucosal involvement, hemorrhagic (crust|crusting) ... lips, mucosal (ulcers|ulceration|lesions),
      (erosions|bullae|sloughing) ~ (lips|tongue|palate|gingiva)]
    is_a: [mucosal_lesions]
  skin_ulcer:
    name: skin ulcer
    snomed: 46742003
    type: sign
    synonyms: [skin ulceration, ulcerative skin lesion,
      ulcer on ... (leg|arm|hand|forearm|shin|face|nose|ear|scalp|finger), (cutaneous|leg|foot) ulcer, open sore,
      ulcerated (papule|plaque|skin), ulcer (on|over) ... (foot|toe|ankle|calf|thigh|back|skin)]
    clues: [(cutaneous|leg|foot|nonhealing|non healing) ulcer, ulcerated (lesion|nodule|plaque|papule|mass),
      (nonhealing|non healing) (wound|sore|lesion), central ulceration,
      (wound|cut|sore|lesion|ulcer) ... (not|never|fails to|failed to) ... (heal|healed|healing|closed),
      ulcerated ... (edges|borders|margins), (chronic|open) (wound|sore)]
    hpo: HP:0200042
  skin_necrosis:
    name: skin necrosis
    snomed: 95347000
    type: sign
    synonyms: [necrotic skin, cutaneous necrosis, (necrosis|necrotic) ~ (overlying skin|of skin)]
    clues: [cutaneous necrosis, (dusky|purple|purplish) (skin|discoloration), gray discoloration,
      necrotic (skin|ulcer|wound)]
    hpo: HP:0033126
  eschar:
    name: eschar
    hpo: HP:6000793
    type: sign
    synonyms: [black (eschar|scab), (black|necrotic) ... eschar, black necrotic center]
    clues: [black necrotic (center|lesion|ulcer)]
  dry_skin:
    name: dry skin
    hpo: HP:0000958
    snomed: 16386004
    type: sign
    synonyms: [xerosis, dry (coarse|rough|scaly|cool|flaky|cracked) skin, xerotic,
      skin (is|appears|was|feels) (very|extremely|noticeably|) dry,
      skin (is|appears|was|feels) (coarse|rough|cool|cold|pale|thick|scaly) and dry]
    clues: [skin (is|appears|was|feels) ... dry]
  lichenification:
    name: lichenification
    hpo: HP:0100725
    type: sign
    synonyms: [lichenified, (accentuated|exaggerated|increased) skin (markings|lines), leathery (patch|plaque)]
  hyperpigmentation:
    name: hyperpigmentation
    type: sign
    synonyms: [hyperpigmented, increased (pigmentation|skin pigmentation), skin ... (darker|darkened),
      darkened (skin|complexion), (darkening|bronzing) of skin, skin darkening, (darkened|darker) skin]
  hypopigmentation:
    name: hypopigmentation
    hpo: HP:0001010
    type: sign
    synonyms: [hypopigmented, lightening ~ skin, (light|lighter) (colored|) (patches|spots|macules) ~ skin,
      (light|lighter) colored (patches|spots|macules), (pale|lighter) macules, lighter than (rest of|surrounding) skin]
    clues: [(light|lighter|pale) (colored|) (patches|spots|macules)]
  depigmented_patches:
    name: depigmentation
    type: sign
    synonyms: [(chalk|milky|milk) white (macules|patches), loss of (pigment|pigmentation|skin color),
      depigmented patches, depigmented (skin|patch|macule|area|lesion), skin depigmentation]
    clues: [depigment(ed|ation)]
  photosensitivity:
    name: photosensitivity
    hpo: HP:0000992
    snomed: 90128006
    type: symptom
    synonyms: [photosensitive, (sunburns|burns) easily, photodistributed, sun sensitivity,
      (rash|lesions) ... (after|with|worse|worsens|worsened|triggered|aggravated|exacerbated) ... (sun exposure|sunlight|in sun)]
    clues: [(rash|lesions) ... (sun exposure|sunlight|in sun)]
  sun_exposed_distribution:
    name: involvement of sun-exposed skin
    type: sign
    synonyms: [sun exposed (areas|skin|surfaces|regions), sun-exposed distribution]
    clues: [sun damaged skin, solar elastosis]
  telangiectasia:
    name: telangiectasia
    hpo: HP:0001009
    type: sign
    synonyms: [telangiecta(ses|tic|sis), dilated (superficial|small) (blood vessels|vessels|capillaries),
      arborizing (vessels|telangiectasias)]
  wheals:
    name: wheals
    type: sign
    synonyms: [welts,
      (raised|edematous) ... (blanching|pruritic|erythematous) ... (plaques|wheals) ... (come and go|disappear|resolve),
      wheal and flare]
    clues: [edematous (plaques|papules), dermatographism, dermographism]
    is_a: [rash]
  alopecia:
    name: alopecia
    hpo: HP:0001596
    snomed: 56317004
    type: sign
    synonyms: [hair loss, loss of (hair|scalp hair), hair ... (falling out|thinning), bald(ing|ness), losing hair,
      thinning (of|) (scalp|) hair, (loses|losing|lost|shedding) clumps of hair, (go|going|went|becoming) bald, hair shedding,
      (receding|recession) (of|) hairline]
    clues: [(thinning|thin|sparse) hair]
  patchy_alopecia:
    name: patchy alopecia
    hpo: HP:0002232
    type: sign
    synonyms: [(patch|patchy|area|circular|round) ... (hair loss|alopecia|baldness), bald (spot|patch), hairless patch,
      smooth ... patch ... (hair loss|alopecia), moth eaten alopecia]
    is_a: [alopecia]
  exclamation_point_hairs:
    name: exclamation point hairs
    type: sign
    synonyms: [hairs ... (tapered|narrow|taper) ... (base|proximally|scalp), exclamation (mark|point) hair]
    clues: [exclamation (mark|point), smooth ... patch ... (hair loss|alopecia)]
  patterned_hair_loss:
    name: patterned hair loss
    type: sign
    synonyms: [receding hairline, (bitemporal|frontotemporal|temporal) (recession|hair loss|thinning),
      (thinning|hair loss) ... (vertex|crown), hairline ... (receding|receded|recession),
      (widening|widened) ... (hair|central|midline) (part|parting)]
    clues: [miniaturiz(ed|ation), (go|going|went|becoming) bald, (widening|widened) ... (part|parting)]
    is_a: [alopecia]
  diffuse_hair_shedding:
    name: diffuse hair loss
    type: sign
    synonyms: [diffuse hair shedding, diffuse hair thinning, diffuse thinning of ... hair, positive hair pull test,
      hair pull test ... positive]
    clues: [hair pull test, diffuse (hair loss|hair thinning|thinning), clumps of hair, hair shedding]
    is_a: [alopecia]
  scaly_scalp_patch:
    name: scaly scalp patch
    type: sign
    synonyms: [(scaly|scaling) ... (patch|plaque|lesion) ... scalp, (scaly|scaling) ... (alopecia|hair loss),
      (alopecia|hair loss) ... (scaling|scale)]
    clues: [black dots, boggy ... (scalp|plaque), broken (off|) hairs ... (scale|scaling)]
    is_a: [scaling]
  nail_pitting:
    name: nail pitting
    hpo: HP:0001803
    type: sign
    synonyms: [(pitting|pits|pitted) ~ (nail|fingernail)]
    clues: [oil (drop|spot) sign]
  onycholysis:
    name: onycholysis
    hpo: HP:0001806
    snomed: 75789001
    type: sign
    synonyms: [(separation|separated|lifting) ... nail (bed|plate)]
  thickened_nails:
    name: nail dystrophy
    type: sign
    synonyms: [(thickened|thick|yellow|discolored|crumbling|dystrophic|thickening) ~ (toenail|nail),
      subungual (debris|hyperkeratosis), thickened nails]
  auspitz_sign:
    name: Auspitz sign
    hpo: HP:6000724
    type: sign
    synonyms: [auspitz, (scraping|removal) ... (scale|lesion|plaque) ... bleeding,
      (pinpoint|punctate) bleeding ~ (scale|scraped|scraping|plaque),
      (bleed|bleeding) ... scale (is|are) (removed|scraped)]
    clues: [(pinpoint|punctate) bleeding, (bleed|bleeding) ... (scraped|scraping|scale is removed|scales are removed)]
  koebner_phenomenon:
    name: Koebner phenomenon
    hpo: HP:6000933
    type: sign
    synonyms: [koebner(ization|), isomorphic response]
  extensor_rash:
    name: rash on extensor surfaces
    type: sign
    synonyms: [(plaques|rash|lesions|papules|vesicles|patches) ... extensor,
      (plaques|rash|lesions|papules|vesicles|patches) ... (elbows and knees|knees and elbows), extensor rash]
    clues: [extensor (surfaces|aspects) of ... (elbows|knees)]
    is_a: [rash]
  flexural_rash:
    name: flexural rash
    type: sign
    synonyms: [(behind|back of) knees ~ (rash|itchy|patches|plaques),
      flexural (rash|eczema|dermatitis|lichenification|distribution),
      (rash|plaques|patches|papules|lesions|lichenification) ... (flexor|flexural|elbow creases|knee creases|elbow folds),
      (plaques|rash|papules|patches) ... (antecubital|popliteal)]
    clues: [flexural, antecubital and popliteal, flexor (surfaces|aspects|creases) of ... (elbows|knees|arms),
      (elbow|knee) (creases|folds), (plaques|rash|lesions|papules|patches) ... (antecubital|popliteal)]
    is_a: [rash]
  eczematous_rash:
    name: eczematous rash
    type: sign
    synonyms: [eczematous]
    clues: [(weeping|oozing) ... (rash|patches|plaques|lesions|vesicles)]
    is_a: [rash]
  intertriginous_rash:
    name: intertriginous rash
    type: sign
    synonyms: [intertriginous,
      (rash|plaques|patches|erythema|maceration) ... (skin folds|inguinal folds|inframammary|groin|inguinal creases),
      (rash|plaque|patch|erythema) ... (under breasts|beneath breasts|gluteal cleft|crural)]
    clues: [(rash|plaque|patch|erythema) ... (inner thigh|medial thigh|under breasts|beneath breasts|gluteal cleft|crural)]
    is_a: [rash]
  rash_on_palms_and_soles:
    name: rash on the palms or soles
    type: sign
    synonyms: [(palms|palm) and (soles|sole) ... (rash|macules|lesions), palmoplantar (rash|macules|lesions),
      rash on palms and soles, (rash|macules|papules|vesicles|exanthem|eruption) ... (palms|soles),
      lesions ... palms and soles, (including|involving|involves|includes) palms and soles]
    clues: [(rash|macules|papules|lesions|vesicles|exanthem|eruption) ... (palms|soles),
      (including|involving|involves|includes|on|over) palms and soles]
    is_a: [rash]
  truncal_rash:
    name: truncal rash
    type: sign
    synonyms: [(rash|macules|papules|patches|plaques|exanthem) ... (trunk|torso|chest and back)]
    is_a: [rash]
  dermatomal_rash:
    name: dermatomal rash
    type: sign
    synonyms: [(rash|vesicles|lesions|eruption|blisters) ... (dermatome|dermatomal|band like),
      dermatomal ... (rash|vesicles|eruption),
      (vesicles|vesicular|rash|blisters) ... (localized|limited|confined) ... dermatome,
      (t4|t5|t6|t7|t8|t10|t12|v1|thoracic|single) (skin|) (dermatome|dermatomal) ~ (rash|vesicles|vesicular|lesions),
      (band|stripe|strip) of ... (vesicles|blisters|rash), unilateral vesicular (rash|eruption|lesions) ... dermatome]
    clues: [(rash|vesicles|lesions) ... (does|do) not cross midline,
      (vesicles|vesicular rash) ... (left|right) (flank|chest|forehead|thorax),
      (vesicles|vesicular|blisters) ... (left|right) side of (torso|chest|trunk|back|face|abdomen),
      unilateral ... vesicular]
    is_a: [rash]
  linear_vesicular_rash:
    name: linear vesicular rash
    type: sign
    synonyms: [(linear|streaks|streaky|linearly) ~ (vesicles|vesicular|blisters|bullae|papulovesicular),
      (vesicles|blisters) ... (linear|streak) (pattern|distribution|arrangement|fashion)]
    clues: [linear ... rash, (vesicles|blisters|rash) ... (linear|streak) (pattern|distribution|arrangement|fashion)]
    is_a: [vesicular_rash]
  contact_allergen_exposure:
    name: contact allergen exposure
    type: history
    synonyms: [poison (ivy|oak|sumac), nickel, hair dye, latex (gloves|condom), henna]
    clues: [new (watch|bracelet|necklace|earrings|belt|jewelry|detergent|soap|lotion|cosmetic|perfume|shampoo|makeup),
      belt buckle, wristwatch, watch (band|strap), (wears|wearing|wore) ... (bracelet|necklace|earrings|jewelry),
      (clearing|cleared|pulling|pulled) (brush|weeds|bushes)]
  target_lesions:
    name: target lesions
    type: sign
    synonyms: [targetoid, target (like|shaped) (lesion|rash), iris lesions,
      concentric (rings|zones) ... (erythema|color), target (like|shaped) ... (lesion|papule|macule|plaque),
      central (blister|vesicle|bulla) ... (ring|halo), (dusky|dark|necrotic) center ... (ring|halo),
      three concentric zones]
    clues: [dusky (center|central), three (concentric|) zones]
    is_a: [rash]
  annular_plaque:
    name: annular lesion
    type: sign
    synonyms: [(raised|advancing|scaly) ... border ... central clearing,
      (raised|elevated|scaly|scaling) (erythematous|red|) (border|edge|rim) ~ (clearing|clear center), annular plaque,
      (annular|ring shaped|ring like) ... (plaque|patch|rash|lesion)]
    clues: [(annular|ring shaped|circular|ring like) ... (plaque|patch|rash),
      (round|ring shaped|circular) ... (scaly|scaling) ... (lesion|patch|plaque)]
    is_a: [rash]
  central_clearing:
    name: central clearing
    type: sign
    synonyms: [central pallor ~ (rash|plaque), clear(ing|ed|) (in|at|) center]
    clues: [(clear|clearing) ~ center]
  herald_patch:
    name: herald patch
    type: sign
    synonyms: [mother patch, (single|solitary|larger) ... (patch|plaque) ... (preceded|followed|before|earlier),
      (began|started) (as|with) ... (single|solitary|one) ... (patch|plaque) ... (spread|followed|then)]
    clues: [collarette, (single|solitary) ... (oval|salmon) ... (patch|plaque),
      (began|started) (as|with) ... (single|solitary|one) ... (patch|plaque|lesion|spot), collarette scale]
  christmas_tree_distribution:
    name: Christmas tree distribution
    type: sign
    synonyms: [(cleavage|langer|skin tension) lines,
      (christmas|fir) tree (pattern|distribution|like|appearance|configuration)]
    clues: [(christmas|fir) tree, oval ... (macules|papules|patches|plaques) ... (trunk|back),
      (salmon|rose|pink) colored ... (oval|scaly), oval ... (scaly|scaling) ... (macules|papules|patches|plaques)]
  violaceous_flat_topped_papules:
    name: flat-topped papules
    type: sign
    synonyms: [violaceous flat-topped papules, flat topped ... papules]
    clues: [polygonal ... (papules|plaques|lesions), flat topped ... (papules|plaques|lesions),
      (purple|violaceous) ... papules ... (wrists|ankles)]
    is_a: [papules]
  wickham_striae:
    name: lacy white streaks
    type: sign
    synonyms: [wickham, (lacy|lace like|reticular|reticulated) ... white,
      white ... (lacy|lace like|reticular|reticulated), Wickham striae]
  comedones:
    name: comedones
    snomed: 247467008
    type: sign
    synonyms: [comedo(nal|ne|), blackheads, whiteheads, double (comedones|ended comedones)]
  facial_papules_and_pustules:
    name: facial pustules
    type: sign
    synonyms: [facial papules and pustules, (pustules|pustular lesions) ... (face|cheeks|forehead|chin|nose)]
    clues: [(pustules|pustular lesions|pimples) ... (face|cheeks|forehead|chin|nose)]
    is_a: [pustules]
  centrofacial_erythema:
    name: centrofacial erythema
    type: sign
    synonyms: [(erythema|redness|flushing|erythematous) ... (nose and cheeks|cheeks and nose|central face)]
    clues: [(erythema|redness|rash|flushing|telangiectasias) ... (nose and cheeks|cheeks and nose|central face),
      rhinophyma, (bulbous|enlarged) nose]
  triggered_facial_flushing:
    name: triggered facial flushing
    type: symptom
    synonyms: [(flushing|redness|flushed) ~ (spicy|hot drinks|hot beverages|wine)]
    clues: [(flushing|redness|flushed|rash) ~ (spicy|hot drinks|hot beverages|wine)]
    is_a: [flushing]
  seborrheic_distribution:
    name: rash in a seborrheic distribution
    type: sign
    synonyms: [(scale|scaling|scaly|plaques|rash|patches|erythema) ... (eyebrows|nasolabial|hairline),
      seborrheic distribution]
  follicular_pustules:
    name: follicular pustules
    type: sign
    synonyms: [(follicular|perifollicular|folliculocentric) ... pustules, pustules ... hair follicles]
    clues: [(follicular|perifollicular|folliculocentric) ... (pustules|papules), (pustules|papules) ... hair follicles,
      (papulopustular|pustular|itchy|pruritic) ... (bathing suit|swimsuit)]
    is_a: [pustules]
  axillary_or_groin_nodules:
    name: axillary or groin nodules
    type: sign
    synonyms: [(nodules|abscesses|boils) ... (axilla|axillae|armpit|groin|intertriginous)]
    clues: [(nodules|abscesses|boils|sinus tracts) ... (axilla|axillae|axillary|armpit|groin|intertriginous),
      double (comedones|ended comedones)]
  draining_sinus_tract:
    name: sinus tract
    type: sign
    synonyms: [draining sinus tract, draining (sinus|sinuses)]
    clues: [draining (sinus|sinuses|fistula)]
  fluctuant_mass:
    name: fluctuant mass
    type: sign
    synonyms: [fluctuan(t|ce)]
    clues: [fluctuation]
  purulent_wound_drainage:
    name: purulent drainage from a wound or lesion
    type: sign
    synonyms: [(draining|drains|oozing|expresses) pus, purulent wound drainage,
      (purulent|pus) (drainage|discharge|exudate|material|) from ... (ulcer|lesion|nodule),
      (ulcer|lesion|nodule) ... purulent (drainage|discharge|exudate)]
    clues: [(purulent|pus) ~ (ulcer|lesion|nodule)]
    is_a: [purulent_discharge]
  skin_induration:
    name: induration
    snomed: 34319007
    type: sign
    synonyms: [indurated]
  poorly_demarcated_erythema:
    name: poorly demarcated erythema
    type: sign
    synonyms: [(poorly|ill) (demarcated|defined) ... (erythema|erythematous|redness),
      (erythema|erythematous|redness) ... (indistinct|poorly defined|ill defined|poorly demarcated)]
    clues: [(spreading|expanding) (erythema|redness)]
    is_a: [skin_erythema]
  raised_sharply_demarcated_erythema:
    name: raised sharply demarcated erythema
    type: sign
    synonyms: [(sharply|well|clearly) (demarcated|defined) ... (raised|elevated) ... (erythema|erythematous),
      raised ... (sharply|well) demarcated ... (erythema|erythematous)]
    clues: [(sharply|well|clearly) (demarcated|defined) ... (raised|elevated|warm|tender) ... (erythema|erythematous|rash|plaque|lesion|area),
      raised ... (sharply|well) demarcated, (sharp|distinct) raised (border|margin), fiery red]
    is_a: [skin_erythema]
  lymphangitic_streaking:
    name: red streaking
    type: sign
    synonyms: [(red|erythematous) (streak|streaking), (red|erythematous) (line|lines) ... (extending|tracking|running),
      lymphangitic streaking]
    clues: [streaks ... (extending|tracking)]
  soft_tissue_gas:
    name: soft tissue gas
    type: imaging
    synonyms: [(gas|air) (in|within|along|tracking) ... (soft tissue|subcutaneous tissue|fascial planes|fascia|muscle),
      (gas|air) (in|within) (soft tissue|subcutaneous tissue|fascial planes)]
    clues: [(gas|air) ... (soft tissue|subcutaneous tissue|fascial planes|fascia|muscle),
      (crepitus|crepitation|crackling) ~ (skin|wound|soft tissue|thigh|leg|calf|scrotum|perineum|erythema),
      (crepitus|crepitant) ~ (bullae|edema|swelling|swollen|foot|arm|forearm)]
  dishwater_drainage:
    name: dishwater drainage
    type: sign
    synonyms: [dishwater (like|colored|) (fluid|pus|discharge)]
    clues: [dishwater, (gray|grayish|thin) ... (foul smelling|malodorous) ... (drainage|fluid),
      (necrosis|necrotic) ~ fascia]
  pearly_papule:
    name: pearly skin lesion
    type: sign
    synonyms: [pearly papule, (pearly|translucent|pearl like) ... (papule|nodule|lesion|border),
      (pearl colored|pearly white) ... (papule|nodule)]
    clues: [(pearly|translucent|pearl like|waxy) ... (papule|nodule|lesion|border|appearance),
      rolled ... (border|edge|margin), rodent ulcer, (papule|nodule) ... telangiectasias,
      (shiny|glistening|pearl colored|pearly white) ... (papule|nodule),
      (raised|rolled) (border|edge) ... telangiectasias, arborizing (vessels|telangiectasias)]
    is_a: [skin_lesion]
  peripheral_palisading:
    name: peripheral palisading
    type: pathology
    synonyms: [palisading (nuclei|basaloid cells|basal cells), nuclei ... palisad(e|ing)]
    clues: [basaloid (cells|nests)]
  rough_scaly_papules:
    name: rough scaly lesions
    type: sign
    synonyms: [(rough|gritty|sandpaper) ... (scaly|scaling|keratotic|hyperkeratotic),
      (scaly|keratotic|hyperkeratotic) ... (rough|gritty|sandpaper), rough scaly papules]
    clues: [cutaneous horn,
      rough ... (papules|macules|patches|spots|lesions) ... (scalp|forehead|face|hands|forearms|ears),
      (feel|feels|felt) like sandpaper]
    is_a: [scaling]
  crateriform_nodule:
    name: crateriform nodule
    type: sign
    synonyms: [crateriform, (dome|cup|volcano) (shaped|like) ... (keratin|crater)]
    clues: [(keratin|keratotic|keratinous) (plug|core|filled crater)]
    is_a: [skin_nodules]
  stuck_on_lesion:
    name: stuck-on lesion
    type: sign
    synonyms: [stuck on (appearance|appearing|papule|plaque|look),
      (appear|appears|look|looks|seem|seems) (to be|) stuck on]
    clues: [stuck on, (waxy|greasy) ... (brown|pigmented|tan|hyperpigmented), (brown|pigmented|tan) ... (waxy|greasy),
      (horn|keratin filled) (cysts|pseudocysts)]
    is_a: [skin_lesion]
  pigmented_skin_lesion:
    name: pigmented skin lesion
    snomed: 201340008
    type: sign
    synonyms: [(pigmented|brown|black|dark) ... (macule|papule|mole),
      (pigmented|black|dark brown|brown black) (lesion|nodule), mole on,
      (mole|nevus) ... (back|arm|leg|shoulder|chest|face), hyperpigmented (lesion|nodule|papule),
      (dark|black|brown|pigmented) (growth|plaque), (dark|black|brown|pigmented) spot (on|over),
      (new|changing|suspicious) mole]
    clues: [(dark|black|brown|pigmented) (spot|growth|plaque)]
    is_a: [skin_lesion]
  atypical_pigmented_lesion:
    name: atypical pigmented lesion
    type: sign
    synonyms: [(mole|nevus|macule|pigmented lesion) ... (irregular|asymmetric|asymmetrical),
      (irregular|asymmetric|asymmetrical) ... (mole|nevus|macule|pigmented|hyperpigmented),
      (mole|nevus) ... (changed|changing|grown|growing|darker|enlarging|bleeding|larger), shades of (brown|black),
      (pigmented lesion|dark spot|brown spot) ... (growing|grown|changed|changing|larger|enlarging),
      (variegated|uneven|variable|irregular|varying|varied|nonuniform|non uniform|heterogeneous) pigmentation,
      (lesion|mole|nevus|macule) ... (color variegation|color variation|variegated color|uneven color|different shades|varying shades)]
    clues: [(variegated|uneven|variable|irregular) (color|pigmentation|coloration), color (variegation|variation),
      (asymmetric|asymmetrical) ... irregular (border|margin|edge),
      (plaque|patch|papule|spot) ... irregular (border|edge),
      (varying|varied|different|multiple|mixed) (shades|pigmentation|coloration),
      (varying|varied) ... (coloration|pigmentation), (nonuniform|non uniform|heterogeneous) (color|pigmentation)]
    is_a: [pigmented_skin_lesion]
  atypical_melanocytes:
    name: atypical melanocytes
    type: pathology
    synonyms: [malignant melanocytes, melanin (containing|producing) (tumor|malignant|atypical) cells]
    clues: [hmb 45, melan a positive, breslow, hmb 45 ~ positive]
  umbilicated_papules:
    name: umbilicated papules
    type: sign
    synonyms: [umbilicat(ed|ion), central (dimple|dimpling|depression|indentation) ~ (papules|lesions),
      (dome shaped|pearly) ... papules ... central (dimple|depression|pit|indentation|core)]
    clues: [dimpled center, (flesh|skin) colored dome shaped papules]
    is_a: [papules]
  molluscum_bodies:
    name: molluscum bodies
    type: pathology
    synonyms: [henderson (patterson|paterson)]
  verrucous_lesion:
    name: verrucous lesion
    type: sign
    synonyms: [verrucous,
      (warty|wart like|cauliflower like|cauliflower shaped|cauliflower) ... (lesion|papule|growth|plaque|mass)]
    clues: [thrombosed capillaries, rough ... (flesh|skin) colored ... (papule|growth|lesion),
      (flesh|skin) colored ... (rough|hyperkeratotic) ... (papule|growth|lesion)]
  skin_burrows:
    name: skin burrows
    type: sign
    synonyms: [burrow(s|ing)]
    clues: [(papules|excoriations|rash|lesions|vesicles|itching) ... (web spaces|finger webs|between fingers|interdigital|webs of),
      mites ... (eggs|feces|scybala),
      (linear|serpiginous|wavy) ... (lines|tracks|excoriations) ... (wrists|fingers|hands),
      (papules|excoriations|rash|lesions|itching|itchy) ... (webspaces|finger web|fingers and wrists|wrists and fingers)]
  nits:
    name: nits
    type: sign
    synonyms: [(eggs|white specks|white particles|oval capsules) ... (hair shafts|hair)]
    clues: [live lice, maculae ceruleae]
  bites_in_a_line:
    name: papules in a line
    type: sign
    synonyms: [(bites|papules|wheals) ... (in line|in row|linear pattern|linear arrangement|linear distribution),
      (row|rows|line) (of|with) ... (bumps|papules|bites), linear(ly|) (arranged|grouped|clustered) ... (papules|bites),
      bites in a line]
    clues: [breakfast lunch and dinner]
    is_a: [papules]
  toe_web_maceration:
    name: skin changes between the toes
    type: sign
    synonyms: [(maceration|macerated|scaling|fissures|peeling|erosions) ... (between toes|toe web|interdigital),
      (itching|itchy|cracked|cracking|scaly|rash|erythema|burning) ... between ... toes, toe web maceration,
      toe (webs|webspaces) ~ (maceration|macerated|scaling|fissures|peeling)]
    clues: [moccasin, toe (webs|webspaces), interdigital ... (feet|foot|toes)]
  satellite_lesions:
    name: satellite lesions
    type: sign
    synonyms: [satellite (papules|pustules)]
    clues: [beefy red ... (plaque|rash|patch|erythema)]
  diaper_area_rash:
    name: diaper area rash
    type: sign
    synonyms: [(rash|erythema|plaques|papules|redness) ... diaper (area|region),
      (rash|erythema|redness) ... (under|beneath|covered by) diaper]
    is_a: [rash]
  hyphae_on_koh_preparation:
    name: hyphae on KOH preparation
    type: lab
    synonyms: [(koh|potassium hydroxide) ... hyphae, branching ... hyphae ... (koh|potassium hydroxide),
      skin (scraping|scrapings) ... hyphae ... (koh|potassium hydroxide)]
    clues: [segmented hyphae, (scraping|scrapings) ... hyphae]
    is_a: [fungal_hyphae]
  spaghetti_and_meatballs_appearance:
    name: spaghetti and meatballs appearance
    type: lab
    synonyms: [spaghetti and meatball (pattern|like), short hyphae ... (spores|yeast)]
    clues: [spaghetti and meatball, short hyphae, hyphae and spores]
    is_a: [fungal_hyphae]
  patches_that_do_not_tan:
    name: patches that do not tan
    type: sign
    synonyms: [(not|fail to|failed to|failure to) tan]
    clues: [(light|white|pale|lighter) (colored|) (spots|patches|macules) ... (chest|back|trunk|shoulders), uneven tan,
      hypopigmented ... patches ... (chest|back|trunk|shoulders),
      hypopigmented ... macules ... (chest|upper back|shoulders)]
    is_a: [hypopigmentation]
  coral_red_fluorescence:
    name: coral-red fluorescence
    type: study
    synonyms: [coral (red|pink) ~ (fluorescence|fluoresces|wood)]
    clues: [coral (red|pink)]
  tender_shin_nodules:
    name: shin nodules
    type: sign
    synonyms: [pretibial ... nodules, tender shin nodules,
      nodules ... (shins|pretibial|anterior legs|anterior lower legs|anterior tibia),
      (tender|painful) ... (bumps|lumps|nodules) ... shins]
    clues: [nodules ... (shins|pretibial|anterior legs|anterior lower legs|anterior tibia|anterior aspect),
      septal panniculitis, (tender|painful) ... (erythematous|red) ... nodules,
      (tender|painful) ... (bumps|lumps|nodules) ... (shins|legs|under skin),
      (red|erythematous) (tender|painful) (bumps|lumps|nodules)]
    is_a: [skin_nodules]
  undermined_violaceous_ulcer:
    name: ulcer with a violaceous or undermined border
    type: sign
    synonyms: [undermined violaceous ulcer,
      (ulcer|ulceration|ulcerated|wound) ... (violaceous|purple|undermined|purplish) ... (border|edge|margin),
      undermined (border|edge|margin)]
    clues: [(violaceous|purple|undermined|purplish) ... (border|edge|margin)]
    is_a: [skin_ulcer]
  velvety_hyperpigmented_plaques:
    name: velvety hyperpigmented plaques
    type: sign
    synonyms: [velvet like ... (plaques|patches|skin),
      velvety ... (plaques|patches|hyperpigmentation|thickening|hyperpigmented),
      (hyperpigmented|dark|darkened|brown|thickened) ... velvety]
    clues: [(hyperpigmented|dark|darkened|hyperpigmentation) ... (axilla|axillae|nape|neck folds|back of neck),
      (darkening|thickening) ... skin ... (neck|axilla|armpits),
      (hyperpigmented|dark|darkened) (plaques|patches|skin) ... (posterior neck|back of neck|axillae|nape), velvet like,
      velvety ... (plaques|patches|skin|hyperpigmentation|thickening|hyperpigmented)]
    is_a: [hyperpigmentation]
  acantholysis:
    name: acantholysis
    hpo: HP:0100792
    type: pathology
    synonyms: [acantholytic, tombston(e|ing) ... (basal|cells|keratinocytes), row of tombstones]
    clues: [(intraepidermal|suprabasal|suprabasilar) (blister|bulla|cleft|split|vesicle|separation)]
  intercellular_igg_deposits:
    name: intercellular IgG deposits
    type: pathology
    synonyms: [(net like|fishnet|fish net|chicken wire|reticular|intercellular) ... (igg|immunofluorescence),
      igg ... (net like|fishnet|intercellular|around keratinocytes|between keratinocytes)]
    clues: [desmoglein ~ (antibodies|autoantibodies)]
  subepidermal_blister:
    name: subepidermal blister
    type: pathology
    synonyms: [subepidermal (bulla|bullae|cleft|split|blistering|separation|vesicle)]
  linear_deposits_at_the_dermoepidermal_junction:
    name: linear deposits at the dermoepidermal junction
    type: pathology
    synonyms: [linear ... (dermoepidermal|dermal epidermal|epidermal basement membrane|basement membrane zone)]
    clues: [hemidesmosome ~ (antibodies|autoantibodies)]
  iga_deposits_in_dermal_papillae:
    name: IgA deposits in dermal papillae
    type: pathology
    synonyms: [iga ... (dermal papillae|papillary dermis|papillary tips)]
    clues: [(iga|microabscesses|neutrophils) ... (dermal papillae|papillary dermis|papillary tips)]
  parakeratosis:
    name: parakeratosis
    hpo: HP:0001036
    type: pathology
    synonyms: [parakeratotic, nuclei ... stratum corneum]
    clues: [munro microabscesses, (elongated|elongation of) rete, elongated rete ridges]
  spongiosis:
    name: spongiosis
    type: pathology
    synonyms: [spongiotic, (intercellular|intraepidermal|epidermal) edema]
  sawtooth_lichenoid_infiltrate:
    name: lichenoid pattern on biopsy
    type: pathology
    synonyms: [(sawtooth|saw tooth|saw toothed) ... (rete|infiltrate|lymphocytes|dermal),
      band like ... (lymphocytic|lymphocytes|infiltrate), sawtooth lichenoid infiltrate]
    clues: [civatte bodies, hypergranulosis]
  full_thickness_epidermal_necrosis:
    name: epidermal necrosis
    type: pathology
    synonyms: [keratinocyte necrosis, full-thickness epidermal necrosis]
    clues: [(necrotic|apoptotic) keratinocytes]
  erythroderma:
    name: erythroderma
    snomed: 399992009
    type: sign
    synonyms: [erythrodermic, generalized erythema,
      diffuse (macular|blanching|skin|) erythema ... (body|trunk|skin|palms|face)]
    clues: [sunburn like, (resembling|resembles|like) sunburn, diffuse (erythematous|red) macular rash,
      (diffuse|generalized) ... erythematous ... macular rash, sunburn like (rash|eruption),
      rash ... (resembling|resembles|like) sunburn]
    is_a: [rash]
    hpo: HP:0001019
  livedo_reticularis:
    name: livedo reticularis
    hpo: HP:0033505
    snomed: 238772004
    type: sign
    synonyms: [livedo, (lacy|reticular|net like|reticulated|lace like) ... (purple|purplish|violaceous|bluish|cyanotic),
      (purple|purplish|violaceous|bluish|reddish blue) ... (lacy|reticular|net like|reticulated)]
  violaceous_skin_lesions:
    name: violaceous skin lesions
    type: sign
    synonyms: [(violaceous|purple|purplish|reddish purple) ... (plaques|nodules|papules|macules|lesions|patches),
      (blue|bluish) (purple|red) (papules|nodules|macules|rash)]
    clues: [(violaceous|purple|purplish|reddish purple) ... (plaques|nodules|papules|macules|lesions|patches)]
    is_a: [skin_lesion]
  spindle_cells_with_slit_like_vessels:
    name: spindle cells with slit-like vessels
    type: pathology
    synonyms: [spindle ... cells ... (vascular|slit)]
    clues: [slit like (vascular|vessels|spaces), slit like vascular spaces]
  bright_red_papule:
    name: red vascular-appearing skin lesion
    type: sign
    synonyms: [(bright|cherry|ruby) red ... (papule|nodule|plaque|lesion),
      strawberry (like|colored) (lesion|plaque|nodule), (red|vascular) ... (lesion|plaque|nodule|mass) ... blanches,
      raised red (birthmark|lesion), bright red papule]
    clues: [(lesion|nodule|mass) blanches with pressure]
    is_a: [skin_lesion]
  friable_vascular_nodule:
    name: lesion that bleeds easily
    type: sign
    synonyms: [(papule|nodule|lesion|growth) ... bleeds (easily|profusely|with minor), friable ... (papule|nodule),
      friable vascular nodule]
  dimple_sign:
    name: dimple sign
    type: sign
    synonyms: [(dimples|dimpling|retracts|puckers) ... (pinched|squeezed|pinching|lateral compression|lateral pressure)]
  central_punctum:
    name: central punctum
    type: sign
    synonyms: [punctum]
    clues: [(cheesy|cheese like) ... (material|keratin) ~ (nodule|cyst|expressed)]
  soft_mobile_subcutaneous_mass:
    name: soft subcutaneous mass
    type: sign
    synonyms: [soft mobile subcutaneous mass, (soft|doughy) ... subcutaneous (mass|nodule|lump)]
    clues: [(soft|rubbery|doughy) ... subcutaneous (mass|nodule|lump), mature adipocytes]
  overgrown_scar:
    name: overgrown scar
    type: sign
    synonyms: [(raised|thick|excessive) ... scar, scar ... (extends|extending|grown|growing) ... (beyond|past|outside),
      scar ... beyond ... (borders|margins|boundaries|wound)]
    clues: [(scar|growth|lesion) ... beyond ... (borders|margins|boundaries|wound),
      (nodule|mass|growth) ... (earlobe|ear lobe|piercing)]
  fish_like_scales:
    name: fish-like scales
    type: sign
    synonyms: [polygonal scales, (fish|plate|lizard) like (scales|scaling|skin)]
    clues: [(fish|plate|lizard) (like|) (scales|scaling|skin), hyperlinear palms]
    is_a: [scaling]
  symmetric_facial_hyperpigmentation:
    name: facial hyperpigmentation
    type: sign
    synonyms: [(hyperpigmented|brown|dark) (macules|patches) ... (cheeks|face|forehead|malar),
      symmetric facial hyperpigmentation]
    is_a: [hyperpigmentation]
  ulcer_over_a_bony_prominence:
    name: ulcer over a bony prominence
    type: sign
    synonyms: [(ulcer|wound|ulceration|skin breakdown) ~ (sacrum|sacral|ischial|coccyx|bony prominence),
      (ulcer|ulceration|skin breakdown) ~ (heel|trochanter|gluteal|buttock|occiput)]
    is_a: [skin_ulcer]
  generalized_absence_of_pigment:
    name: generalized absence of pigment
    type: sign
    synonyms: [white hair ~ (pale|fair|white) skin, hypopigmented skin and hair]
    clues: [(translucent|transillumination) ~ (iris|irises|irides), hypopigmented (skin and hair|hair|fundus|iris),
      foveal hypoplasia, (pale|white|fair|milky) skin ... (blond|blonde|white) hair, (blue|pink|gray) (irides|irises)]
  skin_tags:
    name: skin tags
    hpo: HP:0010609
    snomed: 201091002
    type: sign
    synonyms: [acrochordon]
  subungual_tender_nodule:
    name: subungual lesion
    type: sign
    synonyms: [subungual (nodule|mass|lesion), subungual tender nodule,
      (bluish|blue|red blue|painful|tender) (nodule|lesion|spot|mass|papule) ... (under|beneath) ... (nail|fingernail)]
    clues: [(bluish|blue|red blue|painful|tender) ... (under|beneath) ... (nail|fingernail)]
  nail_fold_swelling:
    name: nail fold inflammation
    type: sign
    synonyms: [(swelling|erythema|pus|redness|tenderness|swollen) ~ (nail fold|periungual|cuticle), nail fold swelling]
  skin_fragility:
    name: skin fragility
    hpo: HP:0001030
    type: sign
    synonyms: [(blisters|blistering|bullae) ... (minor trauma|friction|minimal trauma|handling),
      fragile skin]
  hyperkeratosis:
    name: hyperkeratosis
    hpo: HP:0000962
    type: sign
    synonyms: [hyperkeratotic, thickened stratum corneum]
  facial_swelling:
    name: facial swelling
    hpo: HP:0000282
    snomed: 278528006
    type: sign
    synonyms: [(swelling|edema) of face, swollen face, face ... swollen, (puffy|edematous) face,
      facial (edema|puffiness), face ... puffy]
  pain_out_of_proportion:
    name: pain out of proportion
    type: sign
    synonyms: [(pain|tenderness) ... (out of proportion|disproportionate)]
    clues: [tenderness ... beyond ... erythema]
  burning_pain:
    name: burning pain
    snomed: 36349006
    type: symptom
    synonyms: [burning (and|) (tingling|stabbing|itching) pain, (tingling|sharp) (and|) burning pain]
    clues: [burning (and|) (tingling|stabbing|itching) (pain|sensation), (tingling|sharp) (and|) burning]
  painful_rash:
    name: painful rash
    type: symptom
    synonyms: [(painful|burning|stinging) (burning|skin|) (rash|eruption), rash ... (is|was|very) painful, painful red rash]
    is_a: [rash]
  pruritic_rash:
    name: pruritic rash
    snomed: 64144002
    type: symptom
    synonyms: [(itchy|pruritic|itching) (red|skin|) (rash|eruption), rash ... (is|was|very|intensely) (itchy|pruritic)]
    is_a: [rash, pruritus]
  cutaneous_tenderness:
    name: skin tenderness
    snomed: 278999000
    type: sign
    synonyms: [skin ... (tender|painful) to touch, tender skin, skin pain]
  red_swollen_limb:
    name: limb erythema
    type: sign
    synonyms: [(redness|erythema) (of|over|on) ... (leg|shin|calf|forearm|arm|foot|thigh|lower extremity),
      red swollen limb, (erythematous|red) (and|) (swollen|edematous|indurated) ... (leg|shin|calf|forearm|arm|foot)]
    clues: [(erythematous|red) (and|) (swollen|edematous|indurated) ... (leg|shin|calf|forearm|arm|foot|area),
      (swollen|edematous) erythematous and (tender|warm)]
    is_a: [skin_erythema]
  skin_break:
    name: break in the skin
    type: history
    synonyms: [(scraped|scratched|cut|grazed) (left|right|) (leg|arm|knee|shin|foot|hand|forearm|finger), (small|minor|superficial) scrape]
  sacral_erythema:
    name: erythema over a pressure point
    type: sign
    synonyms: [(erythema|redness|erythematous) ~ (sacrum|sacral|coccyx|ischial)]
    clues: [(erythema|redness|rash|erythematous) ~ (sacrum|sacral|coccyx|ischial),
      (nonblanchable|non blanchable|nonblanching|non blanching) (erythema|redness)]
    is_a: [skin_erythema]
  infantile_cheek_eczema:
    name: eczematous rash of the cheeks
    type: sign
    synonyms: [(scaly|dry|crusted|weeping|itchy|pruritic) ... (rash|patches|plaques|lesions) ... cheeks,
      scaly rash of the cheeks]
    clues: [(spares|sparing) ... diaper]
    is_a: [facial_rash]
  family_history_of_atopy:
    name: family history of atopy
    type: history
    synonyms: [(mother|father|brother|sister|family history) ... (eczema|hay fever|atopy|atopic), atopic background]
  chronic_wound_or_scar:
    name: long-standing wound or burn scar
    type: history
    synonyms: [burn scar, (old|previous|prior|childhood) burn, wound ... never (healed|closed)]
  scarring_alopecia:
    name: scarring alopecia
    type: sign
    synonyms: [cicatricial alopecia, (scarring|scarred|scar) ~ (hair loss|alopecia|lost hair)]
    clues: [carpet tack]
    is_a: [alopecia]
  beard_area_papules:
    name: papules in the beard area
    type: sign
    synonyms: [(bumps|papules|pustules) ... (beard|jawline|shaving), razor bumps]
    clues: [ingrown hairs]
    is_a: [papules]
  koh_preparation_performed:
    name: KOH preparation
    type: study
    synonyms: [(koh|potassium hydroxide) (prep|preparation|scraping|mount|examination|test|stain)]
  prolonged_day_in_the_sun:
    name: day spent in the sun
    type: social
    synonyms: [(hours|day|afternoon) (at|on) beach, (hours|day|afternoon) in sun]
    clues: [sunscreen]
    is_a: [sun_exposure]
  perioral_papules:
    name: perioral papules
    type: sign
    synonyms: [(papules|pustules) ... (around mouth|perioral)]
    clues: [(spares|sparing) ... vermilion]
    is_a: [papules]
  coin_shaped_plaques:
    name: coin-shaped plaques
    type: sign
    synonyms: [coin (shaped|like|sized) ... (plaques|patches|rash)]
    is_a: [skin_plaques]
  drop_like_papules:
    name: drop-like papules
    type: sign
    synonyms: [(drop|teardrop|raindrop) (like|shaped) ... (papules|plaques|lesions)]
    is_a: [papules]
  lesion_recurring_at_the_same_site:
    name: lesion recurring at the same site
    type: history
    synonyms: [(rash|lesion|patch|plaque) ... same (site|spot|location|place)]
  rash_within_striae:
    name: rash within abdominal striae
    type: sign
    synonyms: [(papules|plaques|rash) ... (striae|stretch marks)]
    clues: [(spares|sparing) ... (umbilicus|periumbilical)]
    is_a: [rash]
  cracked_hands:
    name: cracked skin of the hands
    type: sign
    synonyms: [dry cracked hands, (fissures|fissuring|cracked|chapped) ... (hands|fingers|knuckles),
      cracking of ... skin ... (hands|fingers|knuckles)]
    clues: [(fissures|fissuring|cracked|cracking|chapped) ... (hands|fingers|knuckles)]
  scratching:
    name: frequent scratching
    type: symptom
    synonyms: [scratching (at|of) ... (skin|arms|legs|head|scalp), (constantly|keeps|been|frequently) scratching]
  warm_skin:
    name: warm skin
    type: sign
    synonyms: [skin (is|was|feels) warm, warm to (touch|palpation), hot to touch]
  macules:
    name: macules
    type: sign
    synonyms: [flat ... (spots|lesions) ... skin, (erythematous|pink|red) macules, macular lesion]
    hpo: HP:0012733
  macular_rash:
    name: macular rash
    type: sign
    synonyms: [macular (rash|eruption|exanthem)]
    is_a: [rash, macules]
  skin_patches:
    name: skin patches
    type: sign
    synonyms: [patches (of|on) skin, (erythematous|red|pink) patches,
      (erythematous|red|pink|scaly|scaling|dry|itchy|pruritic|oval) patches]
  vesicles_on_an_erythematous_base:
    name: vesicles on an erythematous base
    type: sign
    synonyms: [vesicles ... (erythematous|red) base, (vesicular|vesicles) ... base of erythema]
    is_a: [vesicular_rash]
  ruptured_blisters:
    name: ruptured blisters
    type: sign
    synonyms: [ruptured (bullae|blisters)]
    is_a: [bullae]
  pimples:
    name: pimples
    type: symptom
  yellow_scale:
    name: yellow scale
    type: sign
    synonyms: [(yellow|yellowish) ... (scale|scaling|flakes)]
    is_a: [scaling]
  dandruff:
    name: dandruff
    type: symptom
    is_a: [scaling]
  mucosal_lesions:
    name: mucosal lesions
    type: sign
    synonyms: [mucosal involvement, mucosal (ulcers|ulceration|lesions)]
  mucosal_blisters:
    name: mucosal blisters
    type: sign
    synonyms: [(blisters|bullae|blistering) ~ (mucosa|mucosal|oral|mouth|mucous membranes|buccal|lips|tongue|palate|gingiva)]
    is_a: [mucosal_lesions, bullae]
  hemorrhagic_lip_crusts:
    name: hemorrhagic crusting of the lips
    type: sign
    synonyms: [hemorrhagic (crust|crusting) ... lips]
    is_a: [crusting]
  ulcerated_lesion:
    name: ulcerated lesion
    type: sign
    synonyms: [ulcerated (nodule|mass), central ulceration, ulcerated ... (edges|borders|margins)]
  nonhealing_wound:
    name: nonhealing sore
    type: sign
    synonyms: [(nonhealing|non healing) ulcer, chronic (wound|sore), (nonhealing|non healing) (wound|sore|lesion),
      (wound|cut|sore|lesion|ulcer) ... (not|never|fails to|failed to) ... (heal|healed|healing|closed)]
  open_wound:
    name: open wound
    type: sign
  necrotic_wound:
    name: necrotic wound
    type: sign
    synonyms: [necrotic (ulcer|tissue ... wound), (wound|ulcer) ... necrotic (base|tissue|center)]
  dusky_skin:
    name: dusky discoloration
    type: sign
    synonyms: [(dusky|purple|purplish) (skin|discoloration)]
    is_a: [skin_discoloration]
  skin_discoloration:
    name: skin discoloration
    type: sign
    synonyms: [discoloration ~ skin, discolored skin, change in skin color]
  sun_damaged_skin:
    name: sun-damaged skin
    type: sign
    synonyms: [photoaging, actinic damage, solar elastosis]
  edematous_plaques:
    name: edematous papules or plaques
    type: sign
    synonyms: [edematous (plaques|papules)]
    is_a: [rash]
  dermographism:
    name: dermographism
    type: sign
    synonyms: [dermatographism]
  thin_hair:
    name: thin hair
    type: sign
    synonyms: [sparse hair, hair (is|appears|was) (thin|sparse|fine), fine hair]
  boggy_scalp:
    name: boggy scalp swelling
    type: sign
    synonyms: [boggy ... (scalp|plaque)]
  broken_hairs:
    name: broken hairs
    type: sign
    synonyms: [broken off hairs, broken hair shafts, hairs of (different|varying) lengths]
  oil_drop_sign:
    name: oil drop sign of the nails
    type: sign
    synonyms: [oil (drop|spot) sign]
  weeping_rash:
    name: weeping skin lesions
    type: sign
    synonyms: [(weeping|oozing) ... (rash|patches|plaques|lesions|vesicles)]
    is_a: [skin_lesion]
  unilateral_rash:
    name: unilateral rash
    type: sign
    synonyms: [(rash|vesicles|lesions) ... (does|do) not cross midline]
    is_a: [rash]
  unilateral_vesicular_rash:
    name: unilateral vesicular rash
    type: sign
    synonyms: [unilateral vesicular (eruption|lesions),
      (vesicles|vesicular rash) ... (left|right) (flank|chest|forehead|thorax),
      (vesicles|vesicular|blisters) ... (left|right) side of (torso|chest|trunk|back|face|abdomen)]
    is_a: [vesicular_rash, unilateral_rash]
  linear_rash:
    name: linear rash
    type: sign
    synonyms: [rash ... (linear|streak) (pattern|distribution|arrangement|fashion), linear ... rash]
    is_a: [rash]
  new_skin_contact_product:
    name: new product in contact with the skin
    type: history
    synonyms: [new (watch|bracelet|necklace|earrings|belt|jewelry|detergent|soap|lotion|cosmetic|perfume|shampoo|makeup),
      (new|changed|different|switched) (brand of|type of|kind of|) (detergent|soap|shampoo|lotion|shaving cream|perfume|cosmetics|deodorant|gloves|latex gloves|necklace|earrings),
      new (type|brand|kind) of ... (gloves|detergent|soap|cream|lotion)]
  yard_clearing:
    name: clearing brush
    type: social
    synonyms: [(clearing|cleared|pulling|pulled) (brush|weeds|bushes)]
  round_skin_lesion:
    name: round skin lesion
    type: sign
    synonyms: [(circular|round|oval) ... (plaque|patch|rash|macule)]
    is_a: [skin_lesion]
  collarette_scale:
    name: collarette scale
    type: sign
    synonyms: [collarette]
    is_a: [scaling]
  polygonal_papules:
    name: polygonal skin lesions
    type: sign
    synonyms: [polygonal ... (papules|plaques|lesions)]
    is_a: [skin_lesion]
  bulbous_nose:
    name: bulbous nose
    type: sign
    synonyms: [rhinophyma, (bulbous|enlarged) nose]
    hpo: HP:0000414
  facial_rash:
    name: facial rash
    type: sign
    synonyms: [(rash|eruption) (on|over|of|across) (face|cheeks|nose and cheeks|cheeks and nose|forehead)]
    is_a: [rash]
  follicular_papules:
    name: follicular papules
    type: sign
    synonyms: [(follicular|perifollicular|folliculocentric) ... papules, papules ... hair follicles]
    is_a: [papules]
  spreading_erythema:
    name: spreading erythema
    type: sign
    synonyms: [(spreading|expanding) (erythema|redness)]
    is_a: [skin_erythema]
  soft_tissue_crepitus:
    name: soft tissue crepitus
    type: sign
    synonyms: [(crepitus|crepitant) ~ (bullae|edema|swelling|swollen|foot|arm|forearm),
      (crepitus|crepitation|crackling) ~ (skin|wound|soft tissue|scrotum|perineum|erythema),
      (crepitus|crepitation) (of|over|in|on) (left|right|) (thigh|leg|calf)]
    clues: [(crepitus|crepitation|crackling) ~ (skin|wound|soft tissue|thigh|leg|calf|scrotum|perineum|erythema)]
  malodorous_drainage:
    name: malodorous drainage
    type: sign
    synonyms: [(foul smelling|malodorous) drainage,
      (gray|grayish|thin) ... (foul smelling|malodorous) ... (drainage|fluid)]
    is_a: [discharge]
  fascial_necrosis:
    name: fascial necrosis
    type: sign
    synonyms: [(necrosis|necrotic) ~ fascia]
  rolled_border:
    name: lesion with a rolled border
    type: sign
    synonyms: [rolled ... (border|edge|margin)]
    is_a: [skin_lesion]
  basaloid_cells:
    name: basaloid cells
    type: pathology
    synonyms: [basaloid (cells|nests)]
  cutaneous_horn:
    name: cutaneous horn
    type: sign
    hpo: HP:0033510
    is_a: [skin_lesion]
  rough_skin_lesions:
    name: rough skin lesions
    type: sign
    synonyms: [rough ... (papules|macules|patches|spots|lesions) ... (scalp|forehead|face|hands|forearms|ears),
      rough ... (flesh|skin) colored ... (papule|growth|lesion),
      (flesh|skin) colored ... (rough|hyperkeratotic) ... (papule|growth|lesion)]
    is_a: [skin_lesion]
  keratin_plug:
    name: keratin plug
    type: sign
    synonyms: [(keratin|keratotic|keratinous) (plug|core|filled crater)]
  waxy_pigmented_lesion:
    name: waxy pigmented lesion
    type: sign
    synonyms: [(waxy|greasy) ... (brown|pigmented|tan|hyperpigmented), (brown|pigmented|tan) ... (waxy|greasy)]
    is_a: [pigmented_skin_lesion]
  horn_cysts:
    name: horn cysts
    type: pathology
    synonyms: [(horn|keratin filled) (cysts|pseudocysts)]
  irregularly_bordered_lesion:
    name: skin lesion with an irregular border
    type: sign
    synonyms: [(plaque|patch|papule|spot) ... irregular (border|edge)]
    is_a: [skin_lesion]
  melanocytic_marker_staining:
    name: staining for melanocytic markers
    type: pathology
    synonyms: [hmb 45 ~ positive, melan a positive]
  skin_colored_papules:
    name: skin-colored papules
    type: sign
    synonyms: [(flesh|skin) colored ... papules, (flesh|skin) colored dome shaped papules]
    hpo: HP:0025512
    is_a: [papules]
  web_space_rash:
    name: lesions of the web spaces
    type: sign
    synonyms: [(papules|excoriations|rash|lesions|vesicles|itching) ... (web spaces|finger webs|between fingers|interdigital|webs of),
      (papules|excoriations|rash|lesions|itching|itchy) ... (webspaces|finger web|fingers and wrists|wrists and fingers)]
    clues: [interdigital rash]
    is_a: [skin_lesion]
  mites_on_skin_scraping:
    name: mites on skin scraping
    type: lab
    synonyms: [mites ... (eggs|feces|scybala)]
  visible_lice:
    name: visible lice
    type: sign
    synonyms: [live lice]
  fungal_hyphae:
    name: fungal hyphae
    type: lab
    synonyms: [hyphae]
  truncal_hypopigmented_patches:
    name: hypopigmented patches on the trunk
    type: sign
    synonyms: [(light|white|pale|lighter) (colored|) (spots|patches|macules) ... (chest|back|trunk|shoulders),
      hypopigmented ... patches ... (chest|back|trunk|shoulders),
      hypopigmented ... macules ... (chest|upper back|shoulders)]
    is_a: [hypopigmentation]
  septal_panniculitis:
    name: septal panniculitis
    type: pathology
  tender_skin_nodules:
    name: tender skin nodules
    type: sign
    synonyms: [(tender|painful) ... (bumps|lumps|nodules) ... (legs|under skin),
      (tender|painful) ... (erythematous|red) ... nodules, (red|erythematous) (tender|painful) (bumps|lumps|nodules)]
    is_a: [skin_nodules]
  flexural_hyperpigmentation:
    name: hyperpigmentation of the neck or axillae
    type: sign
    synonyms: [darkening ... skin ... (neck|axilla|armpits),
      (hyperpigmented|darkened|hyperpigmentation) ... (axilla|axillae|nape|neck folds|back of neck),
      (hyperpigmented|dark|darkened) (plaques|patches|skin) ... (posterior neck|back of neck|axillae|nape)]
    is_a: [hyperpigmentation]
  intraepidermal_blister:
    name: intraepidermal blister
    type: pathology
    synonyms: [(intraepidermal|suprabasal|suprabasilar) (blister|bulla|cleft|split|vesicle|separation)]
  desmoglein_antibodies:
    name: desmoglein antibodies
    type: lab
    synonyms: [desmoglein ~ (antibodies|autoantibodies)]
  hemidesmosome_antibodies:
    name: hemidesmosome antibodies
    type: lab
    synonyms: [hemidesmosome ~ (antibodies|autoantibodies)]
  papillary_microabscesses:
    name: neutrophils in the dermal papillae
    type: pathology
    synonyms: [(microabscesses|neutrophils) ... (dermal papillae|papillary dermis|papillary tips)]
  munro_microabscesses:
    name: Munro microabscesses
    type: pathology
  elongated_rete_ridges:
    name: elongated rete ridges
    type: pathology
    synonyms: [(elongated|elongation of) rete]
  civatte_bodies:
    name: Civatte bodies
    type: pathology
    hpo: HP:0025115
  hypergranulosis:
    name: hypergranulosis
    type: pathology
    hpo: HP:0025114
  necrotic_keratinocytes:
    name: necrotic keratinocytes
    type: pathology
    synonyms: [(necrotic|apoptotic) keratinocytes]
  diffuse_erythematous_rash:
    name: diffuse erythematous rash
    type: sign
    synonyms: [sunburn like (rash|eruption), rash ... (resembling|resembles|like) sunburn,
      diffuse (erythematous|red) macular rash, (diffuse|generalized) ... erythematous ... macular rash]
    is_a: [rash]
  slit_like_vascular_spaces:
    name: slit-like vascular spaces
    type: pathology
    synonyms: [slit like (vascular|vessels|spaces)]
  blanching_lesion:
    name: blanching lesion
    type: sign
    synonyms: [(lesion|nodule|mass) blanches with pressure]
    is_a: [skin_lesion]
  mature_adipocytes:
    name: mature adipocytes
    type: pathology
  earlobe_nodule:
    name: nodule at an earlobe or piercing
    type: sign
    synonyms: [(nodule|mass|growth) ... (earlobe|ear lobe|piercing)]
  hyperlinear_palms:
    name: hyperlinear palms
    type: sign
  iris_transillumination:
    name: iris transillumination
    type: sign
    synonyms: [(translucent|transillumination) ~ (iris|irises|irides)]
  foveal_hypoplasia:
    name: foveal hypoplasia
    type: sign
    hpo: HP:0007750
  nonblanching_erythema:
    name: nonblanching erythema
    type: sign
    synonyms: [(nonblanchable|non blanchable|nonblanching|non blanching) (erythema|redness)]
    is_a: [skin_erythema]
  ingrown_hairs:
    name: ingrown hairs
    type: sign
  oily_skin:
    name: oily skin
    type: sign
    synonyms: [greasy skin, skin (is|appears|was) (oily|greasy)]
  skin_thickening:
    name: skin thickening
    type: sign
    synonyms: [thickened skin, thick skin, thickening of skin, skin (is|appears|was) (thick|thickened)]
  red_spots_on_the_skin:
    name: red spots on the skin
    type: sign
    synonyms: [(red|reddish|pink) (spots|dots|blotches) (on|over|all over) ... (skin|body|arms|legs|face|chest|trunk|back|ankles|abdomen),
      blotchy skin]
    is_a: [skin_lesion]
  generalized_rash:
    name: generalized rash
    type: sign
    synonyms: [(diffuse|widespread|disseminated|whole body|full body) (skin|) (rash|eruption),
      rash ... (all over|entire|whole) body]
    is_a: [rash]
  blanching_rash:
    name: blanching rash
    type: sign
    synonyms: [(blanchable|blanching) ... (rash|macules), rash ... blanches]
    is_a: [rash]
  skin_fissures:
    name: skin fissures
    type: sign
    synonyms: [(cracked|fissured) skin, (cracking|fissuring) of skin]
    hpo: HP:0031057
  skin_maceration:
    name: skin maceration
    type: sign
    synonyms: [macerated skin]
    hpo: HP:0032007
  skin_atrophy:
    name: skin atrophy
    type: sign
    synonyms: [atrophic skin, atrophy of skin, epidermal (thinning|atrophy)]
  subcutaneous_nodule:
    name: subcutaneous nodule
    type: sign
    synonyms: [subcutaneous (mass|lump), (lump|nodule|bump|mass) (under|beneath) skin]
    hpo: HP:0001482
  well_demarcated_lesion:
    name: well-demarcated skin lesion
    type: sign
    synonyms: [(well|sharply|clearly) (demarcated|circumscribed|defined) ... (plaque|patch|macule|papule)]
    is_a: [skin_lesion]
  nail_discoloration:
    name: nail discoloration
    type: sign
    synonyms: [discolored (nails|fingernails), discoloration of ... (nail|fingernail|toenail)]
  birthmark:
    name: birthmark
    type: sign
  bite_marks_on_the_skin:
    name: bite mark
    type: sign
  hypertrichosis:
    name: hypertrichosis
    type: sign
    hpo: HP:0000998
  acrocyanosis:
    name: acrocyanosis
    type: sign
    hpo: HP:0001063
  milia:
    name: milia
    type: sign
    hpo: HP:0001056

diagnoses:
  atopic_dermatitis:
    name: atopic dermatitis
    snomed: 24079001
    synonyms: [eczema, (atopic|infantile) eczema, atopic (skin disease|rash)]
    icd10cm: L20.9
    also: [L30.9]
    course: chronic
    rarity: common
    typical_age: [0.1, 30]
    background: true
    complications: [eczema_herpeticum, impetigo]
    findings:
      highly_suggestive: [flexural_rash, lichenification, eczematous_rash, infantile_cheek_eczema, family_history_of_atopy]
      commonly_seen: [pruritus, dry_skin, excoriations, asthma, allergic rhinitis, scaling, skin_plaques, papules, rash, pruritic_rash,
        skin_erythema, crusting, extensor_rash, spongiosis, nocturnal_pruritus, high ige]
    pointers:
      gene: [filaggrin]
      lesion: [spongiosis]
      treatment: [emollient, topical (corticosteroid|steroid|hydrocortisone|triamcinolone|tacrolimus), moisturiz(er|ers|ing),
        (hot|lukewarm) (baths|showers|water), petroleum jelly, dupilumab, calcineurin inhibitor]
      mechanism: [(skin|epidermal) barrier, atopic march, asthma, allergic rhinitis, th2, (dry|dries|drying) ... skin, intercellular edema,
        ige]
    plan: Daily emollients and topical anti-inflammatory therapy for flares. Avoid irritants and hot baths.
    drugs: [topical_hydrocortisone, emollient]
    quiet: true
  contact_dermatitis:
    name: contact dermatitis
    snomed: 40275004
    synonyms: [contact eczema]
    icd10cm: L25.9
    course: acute
    days: 21
    rarity: common
    findings:
      highly_suggestive: [contact_allergen_exposure, eczematous_rash]
      commonly_seen: [pruritus, rash, skin_erythema, vesicular_rash, scaling, pruritic_rash]
    pointers:
      test: [patch test(ing|)]
    plan: Identify and avoid the trigger. Topical anti-inflammatory therapy and emollients.
    drugs: [triamcinolone]
  allergic_contact_dermatitis:
    name: allergic contact dermatitis
    snomed: 238575004
    synonyms: [(poison ivy|rhus|toxicodendron|nickel|urushiol) (dermatitis|allergy), allergic contact (eczema|reaction),
      (latex|contact) allergy dermatitis]
    is_a: [contact_dermatitis]
    icd10cm: L23.9
    also: [L23.7, L23.0]
    course: acute
    days: 21
    rarity: common
    symptom_days: [0, 14]
    requires: [rash, skin_erythema, bullae, papules]
    findings:
      highly_suggestive: [contact_allergen_exposure, linear_vesicular_rash, hiking, eczematous_rash]
      commonly_seen: [pruritus, vesicular_rash, skin_erythema, bullae, camping, spongiosis, pruritic_rash, gardening]
      rules_out: [target_lesions]
    pointers:
      test: [patch test(ing|)]
      treatment: [topical (corticosteroid|steroid), avoid ... (nickel|allergen|jewelry), clobetasol]
      mechanism: [type (4|iv) hypersensitivity, delayed (type|) hypersensitivity, (t cell|cell) mediated, t (cells|lymphocytes), hapten,
        urushiol, spongiosis, cd4 ... (cells|cytokines), (sensitized|sensitization|presensitized), langerhans, intercellular edema]
    plan: Avoid the allergen and wash exposed skin and clothing. Topical anti-inflammatory therapy and cool compresses.
    drugs: [triamcinolone]
  irritant_contact_dermatitis:
    name: irritant contact dermatitis
    snomed: 110979008
    synonyms: [irritant dermatitis]
    is_a: [contact_dermatitis]
    icd10cm: L24.9
    course: acute
    days: 21
    findings:
      commonly_seen: [skin_erythema, dry_skin, scaling, pruritus, eczematous_rash]
      highly_suggestive: [cracked_hands]
    pointers:
      mechanism: [(nonimmunologic|non immunologic|nonimmune), direct (cytotoxic|chemical) ... (skin|keratinocytes)]
    plan: Avoid irritants, use protective gloves and apply emollients often.
  diaper_dermatitis:
    name: diaper dermatitis
    snomed: 91487003
    synonyms: [diaper rash, irritant diaper dermatitis]
    icd10cm: L22
    course: acute
    days: 14
    rarity: common
    typical_age: [0, 3]
    requires: [diaper_area_rash]
    findings:
      highly_suggestive: [diaper_area_rash]
      commonly_seen: [skin_erythema, papules, diarrhea, irritability]
      rules_out: [satellite_lesions]
    pointers:
      treatment: [zinc oxide, barrier (cream|ointment), petrolatum]
    plan: Frequent diaper changes, air drying and barrier ointment.
  seborrheic_dermatitis:
    name: seborrheic dermatitis
    snomed: 50563003
    synonyms: [cradle cap, seborrheic eczema, seborrhea]
    icd10cm: L21.9
    also: [L21.0, L21.1]
    course: chronic
    rarity: common
    findings:
      highly_suggestive: [greasy_scale, seborrheic_distribution]
      commonly_seen: [scaling, pruritus, skin_plaques, skin_erythema, parkinson disease, hiv_infection]
    pointers:
      pathogen: [malassezia]
      treatment: [ketoconazole, selenium sulfide, (antifungal|medicated|antidandruff) shampoo, zinc pyrithione]
    plan: Antifungal shampoo or cream and gentle scale removal. Expect relapses.
    drugs: [selenium_sulfide]
  stasis_dermatitis:
    name: stasis dermatitis
    snomed: 35498005
    synonyms: [(venous|venous stasis) (dermatitis|eczema)]
    icd10cm: I87.2
    course: chronic
    typical_age: [50, 95]
    requires: [edema, varicose veins, chronic venous insufficiency]
    findings:
      highly_suggestive: [varicose veins, chronic venous insufficiency]
      commonly_seen: [edema, hyperpigmentation, scaling, pruritus, skin_erythema, skin_ulcer]
    pointers:
      treatment: [compression, leg elevation]
      mechanism: [hemosiderin, venous (insufficiency|hypertension|valve)]
    plan: Compression, leg elevation and emollients.
    drugs: [triamcinolone]
  nummular_eczema:
    name: nummular eczema
    snomed: 81418003
    synonyms: [(nummular|discoid) dermatitis, discoid eczema]
    icd10cm: L30.0
    course: chronic
    days: 180
    findings:
      highly_suggestive: [eczematous_rash, coin_shaped_plaques]
      commonly_seen: [pruritus, dry_skin, scaling, skin_plaques]
    plan: Emollients, mild cleansers and topical anti-inflammatory therapy.
    drugs: [triamcinolone]
  dyshidrotic_eczema:
    name: dyshidrotic eczema
    snomed: 402567004
    synonyms: [pompholyx, dyshidrosis, acute palmoplantar eczema]
    icd10cm: L30.1
    course: chronic
    findings:
      highly_suggestive: [vesicles_on_hands_and_feet]
      commonly_seen: [pruritus, vesicles_on_a_finger, scaling, desquamation]
      rules_out: [fever]
    plan: Topical anti-inflammatory therapy, emollients and hand protection.
    drugs: [clobetasol]
  lichen_simplex_chronicus:
    name: lichen simplex chronicus
    snomed: 53891004
    synonyms: [neurodermatitis]
    icd10cm: L28.0
    course: chronic
    days: 180
    requires: [lichenification]
    findings:
      highly_suggestive: [lichenification]
      commonly_seen: [pruritus, excoriations, hyperpigmentation, skin_plaques]
    plan: Break the itch-scratch cycle with topical therapy and occlusion.
    drugs: [triamcinolone]
  eczema_herpeticum:
    name: eczema herpeticum
    snomed: 186535001
    synonyms: [kaposi varicelliform eruption]
    icd10cm: B00.0
    course: acute
    days: 21
    leaves: [atopic_dermatitis]
    rarity: rare
    symptom_days: [0, 14]
    requires: [atopic_dermatitis]
    findings:
      highly_suggestive: [atopic_dermatitis, vesicular_rash, umbilicated_papules, multinucleated_cells_on_tzanck_smear]
      commonly_seen: [fever, skin_erosions, crusting, lymphadenopathy, irritability]
    pointers:
      pathogen: [herpes simplex, hsv]
      treatment: [acyclovir]
    plan: Prompt systemic antiviral therapy and wound care. Eye examination if the face is involved.
    drugs: [acyclovir]
    disposition: admit
  psoriasis:
    name: psoriasis
    snomed: 9014002
    synonyms: [psoriasis vulgaris, (plaque|chronic plaque|pustular) psoriasis]
    icd10cm: L40.9
    also: [L40.0]
    course: chronic
    rarity: common
    complications: [psoriatic arthritis]
    findings:
      pathognomonic: [auspitz_sign]
      highly_suggestive: [silvery_scale, extensor_rash, nail_pitting, parakeratosis, koebner_phenomenon]
      commonly_seen: [skin_plaques, scaling, pruritus, onycholysis, arthralgia]
    pointers:
      lesion: [parakeratosis, munro, acanthosis, stratum (spinosum|granulosum), epidermal hyperplasia]
      treatment: [calcipotri(ene|ol), vitamin d analog, topical (corticosteroid|steroid), phototherapy, methotrexate, ustekinumab,
        calcitriol, coal tar, etanercept, adalimumab, acitretin, vitamin d (receptor|derivative), clobetasol]
      mechanism: [(il|interleukin) (17|23), keratinocyte proliferation, th17, (hyperproliferation|proliferation) ~ keratinocytes,
        hla (cw6|c), rete (ridges|pegs), nail pitting, auspitz, koebner, (nuclei|neutrophils) ... stratum corneum]
    plan: Topical therapy and emollients, escalating to phototherapy or systemic treatment if extensive. Screen for arthritis.
    drugs: [clobetasol]
    quiet: true
  guttate_psoriasis:
    name: guttate psoriasis
    snomed: 37042000
    is_a: [psoriasis]
    icd10cm: L40.4
    course: acute
    days: 90
    typical_age: [5, 35]
    requires: [sore throat, streptococcal pharyngitis, streptococcus_pyogenes]
    findings:
      highly_suggestive: [streptococcal pharyngitis, silvery_scale, drop_like_papules]
      commonly_seen: [papules, scaling, truncal_rash, sore throat]
    plan: Topical therapy or phototherapy. Test for streptococcal infection.
    drugs: [triamcinolone]
  lichen_planus:
    name: lichen planus
    snomed: 4776004
    synonyms: [oral lichen planus]
    icd10cm: L43.9
    course: chronic
    days: 730
    typical_age: [25, 70]
    findings:
      pathognomonic: [sawtooth_lichenoid_infiltrate]
      highly_suggestive: [violaceous_flat_topped_papules, wickham_striae, hepatitis c]
      commonly_seen: [pruritus, papules, violaceous_skin_lesions, koebner_phenomenon]
    pointers:
      pathogen: [hepatitis c]
      lesion: [hypergranulosis, (sawtooth|saw tooth), lymphocyt(es|ic) ... (dermoepidermal|dermal epidermal), wickham, band like,
        interface dermatitis, (thickened|thickening|increased) ... (stratum granulosum|granular layer)]
      treatment: [topical (corticosteroid|steroid)]
    plan: High-potency topical therapy. Review medications and test for hepatitis C.
    drugs: [clobetasol]
  pityriasis_rosea:
    name: pityriasis rosea
    snomed: 77252004
    icd10cm: L42
    course: acute
    days: 56
    typical_age: [10, 35]
    findings:
      highly_suggestive: [herald_patch, christmas_tree_distribution]
      commonly_seen: [truncal_rash, scaling, pruritus, papules, annular_plaque, upper respiratory infection]
    pointers:
      pathogen: [herpesvirus (6|7)]
      treatment: [reassurance]
      mechanism: [self limit(ed|ing), spontaneous(ly|) (resolution|resolve), herald patch, upper respiratory infection]
    plan: Reassurance; the rash clears in six to eight weeks. Treat itch as needed.
  acne_vulgaris:
    name: acne vulgaris
    snomed: 11381005
    synonyms: [acne, (cystic|nodulocystic|comedonal|inflammatory|nodular) acne]
    icd10cm: L70.0
    also: [L70.9]
    course: chronic
    rarity: common
    typical_age: [11, 35]
    background: true
    findings:
      pathognomonic: [comedones]
      highly_suggestive: [facial_papules_and_pustules]
      commonly_seen: [papules, pustules, skin_nodules, truncal_rash, isotretinoin, benzoyl_peroxide, tretinoin]
    pointers:
      pathogen: [(cutibacterium|propionibacterium)]
      treatment: [benzoyl peroxide, isotretinoin, tretinoin, topical retinoid, (doxycycline|minocycline|tetracycline), adapalene,
        topical (clindamycin|erythromycin|antibiotic), pregnancy test, hcg, retinoic acid]
      mechanism: [sebum, follicular (hyperkeratinization|plugging|epidermal hyperproliferation), sebaceous glands, pilosebaceous]
    plan: Topical therapy and gentle skin care. Reassess in three months.
    drugs: [benzoyl_peroxide]
    quiet: true
  rosacea:
    name: rosacea
    snomed: 398909004
    synonyms: [acne rosacea, (papulopustular|erythematotelangiectatic|ocular) rosacea]
    icd10cm: L71.9
    course: chronic
    rarity: common
    typical_age: [28, 70]
    symptom_days: [21, 7300]
    findings:
      highly_suggestive: [centrofacial_erythema, triggered_facial_flushing, telangiectasia, facial_papules_and_pustules]
      commonly_seen: [flushing, papules, pustules, skin_erythema, sun_exposure, alcohol_use, red_eye]
      rules_out: [comedones]
    pointers:
      treatment: [(topical|) metronidazole, azelaic acid, brimonidine, avoid ... (alcohol|spicy|triggers)]
      lesion: [rhinophyma, demodex, (blepharitis|chalazion)]
    plan: Avoid triggers, use daily sunscreen and apply topical therapy.
    drugs: [azelaic_acid]
  perioral_dermatitis:
    name: perioral dermatitis
    snomed: 238751002
    icd10cm: L71.0
    course: acute
    days: 90
    typical_age: [15, 45]
    findings:
      commonly_seen: [facial_papules_and_pustules, papules, scaling, skin_erythema]
      rules_out: [comedones]
      highly_suggestive: [perioral_papules]
    plan: Stop facial steroids and heavy cosmetics. Topical anti-inflammatory therapy.
    drugs: [azelaic_acid]
  hidradenitis_suppurativa:
    name: hidradenitis suppurativa
    snomed: 59393003
    synonyms: [acne inversa, hidradenitis]
    icd10cm: L73.2
    course: chronic
    typical_age: [14, 50]
    symptom_days: [21, 7300]
    findings:
      highly_suggestive: [axillary_or_groin_nodules, draining_sinus_tract]
      commonly_seen: [obesity, smoking, purulent_wound_drainage, skin_nodules, fluctuant_mass]
    pointers:
      treatment: [clindamycin, doxycycline, adalimumab]
      mechanism: [(follicular|follicle|folliculopilosebaceous) ~ occlusion, apocrine]
    plan: Weight loss, smoking cessation and antibiotic therapy. Dermatology referral for persistent tracts.
    drugs: [doxycycline]
  urticaria:
    name: urticaria
    snomed: 126485001
    synonyms: [hives, (acute|chronic|allergic) urticaria, urticarial (rash|lesions|eruption|plaques|wheals)]
    icd10cm: L50.9
    also: [L50.0]
    course: acute
    days: 14
    rarity: common
    findings:
      highly_suggestive: [wheals]
      commonly_seen: [pruritus, rash, skin_plaques, angioedema, pruritic_rash, new_medication]
      rules_out: [hypotension, stridor]
    pointers:
      lesion: [dermal edema, edema ... dermis]
      treatment: [antihistamine, cetirizine, loratadine, fexofenadine, diphenhydramine]
      mechanism: [mast cell, histamine, type (1|i) hypersensitivity, (h1|histamine 1) (receptor|antagonist|blocker), ige,
        superficial dermis]
    plan: Non-sedating antihistamine and trigger avoidance. Seek emergency care for throat swelling or dyspnea.
    drugs: [cetirizine]
  drug_eruption:
    name: drug eruption
    snomed: 28926001
    synonyms: [(morbilliform|exanthematous|maculopapular) drug (eruption|reaction|rash), drug (rash|exanthem|induced rash)]
    icd10cm: L27.0
    course: acute
    days: 21
    nonspecific: true
    requires: [rash]
    findings:
      commonly_seen: [maculopapular_rash, pruritus, truncal_rash, recent antibiotic use, fever, eosinophilia, new_medication]
    pointers:
      mechanism: [type (4|iv) hypersensitivity]
    plan: Stop the suspected drug and record the reaction. Treat itch and watch for blistering or mucosal involvement.
    drugs: [cetirizine]
  fixed_drug_eruption:
    name: fixed drug eruption
    snomed: 73692007
    icd10cm: L27.1
    course: acute
    days: 21
    rarity: rare
    findings:
      commonly_seen: [hyperpigmentation, skin_plaques, bullae, violaceous_skin_lesions]
      highly_suggestive: [lesion_recurring_at_the_same_site]
    plan: Stop and avoid the causative drug. Topical therapy for symptoms.
  dress_syndrome:
    name: DRESS syndrome
    snomed: 702809001
    synonyms: [drug (reaction|rash) with eosinophilia and systemic symptoms, (drug induced|anticonvulsant) hypersensitivity syndrome]
    abbreviations: [DRESS]
    icd10cm: D72.12
    course: acute
    days: 60
    rarity: rare
    requires: [eosinophilia]
    findings:
      highly_suggestive: [eosinophilia, facial swelling, allopurinol, carbamazepine, phenytoin]
      commonly_seen: [fever, maculopapular_rash, lymphadenopathy, high alanine aminotransferase, atypical lymphocytes, lamotrigine]
    pointers:
      mechanism: [herpesvirus (6|reactivation), drug hypersensitivity]
    plan: Stop the causative drug permanently and give systemic anti-inflammatory therapy. Monitor liver, kidney and heart.
    drugs: [prednisone]
    disposition: admit
  erythema_multiforme:
    name: erythema multiforme
    snomed: 36715001
    synonyms: [erythema multiforme (minor|major)]
    icd10cm: L51.9
    course: acute
    days: 28
    typical_age: [8, 45]
    symptom_days: [0, 14]
    findings:
      highly_suggestive: [target_lesions, herpes_simplex_infection, mycoplasma_pneumonia]
      commonly_seen: [rash, rash_on_palms_and_soles, mucosal_erosions, papules, pruritus, bullae, perioral_vesicles, oral_ulcers,
        herpes_labialis, extensor_rash, skin_erythema]
      rules_out: [nikolsky_sign]
    pointers:
      pathogen: [herpes simplex, mycoplasma]
      mechanism: [hsv, (cell|t cell) mediated, type 4 hypersensitivity, (interferon|ifn) gamma]
    plan: Symptomatic skin and mouth care. Treat any triggering infection and stop suspect drugs.
  stevens_johnson_syndrome:
    name: Stevens-Johnson syndrome
    snomed: 73442001
    synonyms: [stevens johnson]
    abbreviations: [SJS]
    icd10cm: L51.1
    also: [L51.3]
    course: acute
    days: 42
    symptom_days: [0, 14]
    requires: [mucosal_erosions, nikolsky_sign, skin_sloughing, bullae, oral ulcers]
    findings:
      highly_suggestive: [mucosal_erosions, nikolsky_sign, skin_sloughing, full_thickness_epidermal_necrosis, target_lesions, lamotrigine]
      commonly_seen: [fever, bullae, rash, conjunctivitis, carbamazepine, phenytoin, allopurinol, trimethoprim-sulfamethoxazole,
        oral ulcers, flu_like_illness, painful_rash, red_eye, skin_erosions, new_medication, cutaneous_tenderness, sulfonamide, odynophagia]
    pointers:
      lesion: [(necrosis|apoptosis) ~ (epidermis|keratinocyte|epidermal)]
      treatment: [(discontinue|stop|discontinuation)]
      mechanism: [drug (reaction|hypersensitivity), adverse ... (drug|medication), lamotrigine, carbamazepine, sulfamethoxazole, phenytoin,
        allopurinol, cytotoxic t, granulysin, skin biopsy, biopsy ... skin]
    plan: Stop the causative drug at once. Burn-level wound care, fluids and pain control, with ophthalmology consultation.
    disposition: icu
  toxic_epidermal_necrolysis:
    name: toxic epidermal necrolysis
    snomed: 23067006
    synonyms: [lyell syndrome]
    icd10cm: L51.2
    course: acute
    days: 60
    rarity: rare
    symptom_days: [0, 14]
    requires: [nikolsky_sign, skin_sloughing, bullae]
    findings:
      highly_suggestive: [skin_sloughing, nikolsky_sign, mucosal_erosions, full_thickness_epidermal_necrosis]
      commonly_seen: [fever, flaccid_bullae, erythroderma, lamotrigine, carbamazepine, allopurinol, trimethoprim-sulfamethoxazole,
        tachycardia, painful_rash, red_eye, new_medication, cutaneous_tenderness, phenytoin]
    pointers:
      mechanism: [full thickness ... necrosis, (necrosis|apoptosis) ~ keratinocyte, burn (unit|center), 30 ... body surface]
    plan: Stop the causative drug and transfer to a burn unit. Wound care, fluids, infection surveillance and eye care.
    disposition: icu
  erythema_nodosum:
    name: erythema nodosum
    snomed: 32861005
    icd10cm: L52
    course: acute
    days: 42
    nonspecific: true
    typical_age: [15, 55]
    findings:
      highly_suggestive: [tender_shin_nodules]
      commonly_seen: [fever, arthralgia, skin_nodules, sarcoidosis, oral contraceptive]
    pointers:
      lesion: [panniculitis, subcutaneous fat]
      test: [chest (x ray|radiograph)]
    plan: Leg elevation and analgesia. Look for an underlying infection, drug or inflammatory disease.
    drugs: [ibuprofen]
  pyoderma_gangrenosum:
    name: pyoderma gangrenosum
    snomed: 74578003
    icd10cm: L88
    course: acute
    days: 180
    rarity: rare
    findings:
      highly_suggestive: [undermined_violaceous_ulcer, ulcerative colitis, crohn disease]
      commonly_seen: [skin_ulcer, pustules, rheumatoid arthritis, purulent_wound_drainage]
    pointers:
      treatment: [(corticosteroid|prednisone)]
      mechanism: [neutrophilic dermatosis, pathergy]
    plan: Immunosuppressive therapy and gentle wound care; avoid debridement. Evaluate for associated disease.
    drugs: [prednisone]
  pemphigus_vulgaris:
    name: pemphigus vulgaris
    snomed: 49420001
    synonyms: [pemphigus]
    icd10cm: L10.0
    course: chronic
    typical_age: [35, 70]
    findings:
      pathognomonic: [intercellular_igg_deposits]
      highly_suggestive: [flaccid_bullae, nikolsky_sign, acantholysis, mucosal_erosions]
      commonly_seen: [bullae, skin_erosions, oral ulcers, crusting, odynophagia]
    pointers:
      antibody: [desmoglein, desmosom(e|al), macula adherens]
      lesion: [acantholysis, intraepidermal, (net like|reticular|intercellular), (between|among) ... keratinocytes, cadherin, suprabasal,
        tombstone, (fishnet|fish net|chicken wire), type 2 hypersensitivity, nikolsky]
      treatment: [prednisone, rituximab]
    plan: Systemic immunosuppression, wound and mouth care, and monitoring for infection.
    drugs: [prednisone, rituximab]
    procedures: [skin biopsy]
    disposition: admit
  bullous_pemphigoid:
    name: bullous pemphigoid
    snomed: 77090002
    synonyms: [pemphigoid]
    icd10cm: L12.0
    course: chronic
    typical_age: [55, 100]
    findings:
      pathognomonic: [linear_deposits_at_the_dermoepidermal_junction]
      highly_suggestive: [tense_bullae, subepidermal_blister]
      commonly_seen: [pruritus, bullae, urticaria, skin_plaques, eosinophilia]
      rules_out: [nikolsky_sign]
    pointers:
      antibody: [hemidesmosom(e|al), bp180, bp230]
      lesion: [subepidermal, linear ... (igg|basement membrane|c3), (dermoepidermal|dermal epidermal) junction, basement membrane,
        basal lamina, lamina lucida, dystonin, collagen (17|xvii), type 2 hypersensitivity]
      treatment: [clobetasol, topical (corticosteroid|steroid)]
    plan: High-potency topical therapy and blister care. Review medications for a trigger.
    drugs: [clobetasol]
    procedures: [skin biopsy]
  dermatitis_herpetiformis:
    name: dermatitis herpetiformis
    snomed: 111196000
    synonyms: [duhring disease]
    icd10cm: L13.0
    course: chronic
    typical_age: [15, 60]
    requires: [rash, bullae, papules]
    risk_factors: [celiac disease]
    findings:
      pathognomonic: [iga_deposits_in_dermal_papillae]
      highly_suggestive: [extensor_rash, grouped_vesicles, celiac disease]
      commonly_seen: [pruritus, vesicular_rash, excoriations, diarrhea, bloating, weight loss, papules, pruritic_rash, crusting,
        iron_deficiency_anemia, bullae, steatorrhea]
    pointers:
      antibody: [transglutaminase, gliadin, endomysial]
      lesion: [dermal papillae, iga (deposits|deposition), granular ... iga, celiac, villous atrophy, hla (dq2|dq8), microabscesses, gluten]
      treatment: [dapsone, gluten free]
    plan: Strict gluten-free diet and suppressive therapy after G6PD testing. Evaluate for celiac disease.
    drugs: [dapsone]
  epidermolysis_bullosa:
    name: epidermolysis bullosa
    snomed: 61003004
    synonyms: [epidermolysis bullosa simplex]
    icd10cm: Q81.9
    also: [Q81.0]
    course: congenital
    rarity: rare
    typical_age: [0, 10]
    requires: [bullae, skin_erosions]
    findings:
      highly_suggestive: [skin_fragility]
      commonly_seen: [bullae, skin_erosions, mucosal_erosions, thickened_nails]
    pointers:
      gene: [keratin (5|14), (type 7|type vii) collagen]
    plan: Protect the skin from friction and use non-adherent dressings. Nutrition support and genetic counseling.
  cellulitis:
    name: cellulitis
    snomed: 128045006
    synonyms: [(bacterial|nonpurulent|purulent) cellulitis, (leg|lower extremity|facial) cellulitis]
    icd10cm: L03.90
    also: [L03.119]
    course: acute
    days: 14
    rarity: common
    symptom_days: [0, 14]
    specialties: [Dermatology, Infectious_Disease]
    requires: [skin_erythema, skin_warmth]
    risk_factors: [diabetes mellitus, tinea_pedis, lymphedema]
    complications: [sepsis, skin_abscess]
    findings:
      highly_suggestive: [poorly_demarcated_erythema, skin_warmth, lymphangitic_streaking, red_swollen_limb]
      commonly_seen: [skin_erythema, fever, edema, skin_induration, leukocytosis, chills, leg pain, tinea_pedis, skin_break,
        unilateral_leg_swelling, tender_lymphadenopathy]
      rules_out: [soft_tissue_gas]
    pointers:
      pathogen: [streptococcus pyogenes, staphylococcus aureus, group a streptococcus]
      lesion: [(deep dermis|subcutaneous)]
      treatment: [cephalexin, cefazolin, dicloxacillin, clindamycin]
    plan: Antibiotic therapy and elevation. Mark the border and reassess in 48 hours.
    drugs: [cephalexin]
  erysipelas:
    name: erysipelas
    snomed: 44653001
    icd10cm: A46
    course: acute
    days: 14
    symptom_days: [0, 14]
    specialties: [Dermatology, Infectious_Disease]
    requires: [skin_erythema, rash]
    findings:
      highly_suggestive: [raised_sharply_demarcated_erythema]
      commonly_seen: [fever, chills, skin_warmth, skin_erythema, lymphadenopathy, leukocytosis, streptococcus_pyogenes, red_swollen_limb,
        facial_swelling, skin_break, painful_rash]
    pointers:
      pathogen: [streptococcus pyogenes, group a streptococcus]
      lesion: [(upper|superficial) dermis, superficial lymphatics]
      treatment: [penicillin, amoxicillin]
    plan: Antistreptococcal antibiotic therapy and elevation. Mark the border and treat any portal of entry.
    drugs: [amoxicillin]
  lymphangitis:
    name: lymphangitis
    snomed: 1415005
    synonyms: [acute lymphangitis]
    icd10cm: L03.91
    also: [I89.1]
    course: acute
    days: 14
    symptom_days: [0, 14]
    specialties: [Dermatology, Infectious_Disease]
    requires: [lymphangitic_streaking]
    findings:
      highly_suggestive: [lymphangitic_streaking]
      commonly_seen: [fever, lymphadenopathy, skin_erythema, chills]
    pointers:
      pathogen: [streptococcus pyogenes]
      treatment: [cephalexin]
    plan: Antibiotic therapy, elevation and wound care.
    drugs: [cephalexin]
  impetigo:
    name: impetigo
    snomed: 48277006
    synonyms: [(nonbullous|non bullous) impetigo, impetigo contagiosa]
    icd10cm: L01.00
    course: acute
    days: 10
    rarity: common
    typical_age: [1, 12]
    specialties: [Dermatology, Infectious_Disease]
    complications: [poststreptococcal glomerulonephritis]
    findings:
      pathognomonic: [honey_colored_crust]
      commonly_seen: [pustules, crusting, vesicular_rash, pruritus, papules, gram_positive_cocci, lymphadenopathy]
    pointers:
      pathogen: [staphylococcus aureus, streptococcus pyogenes, group a streptococcus]
      treatment: [mupirocin, cephalexin]
      mechanism: [glomerulonephritis, gram positive cocci, topical antibiotic, (catalase|coagulase) positive]
    plan: Topical antibiotic and gentle crust removal. Hand hygiene and no shared towels.
    drugs: [mupirocin]
  bullous_impetigo:
    name: bullous impetigo
    snomed: 399183005
    is_a: [impetigo]
    icd10cm: L01.03
    course: acute
    days: 10
    typical_age: [0, 8]
    specialties: [Dermatology, Infectious_Disease]
    requires: [bullae]
    findings:
      highly_suggestive: [flaccid_bullae, honey_colored_crust]
      commonly_seen: [bullae, crusting, gram_positive_cocci_in_clusters, staphylococcus_aureus]
      rules_out: [nikolsky_sign]
    pointers:
      pathogen: [staphylococcus aureus]
      mechanism: [exfoliative (toxin|exotoxin), desmoglein]
    plan: Oral antistaphylococcal antibiotic and local wound care.
    drugs: [cephalexin]
  staphylococcal_scalded_skin_syndrome:
    name: staphylococcal scalded skin syndrome
    snomed: 200946001
    synonyms: [scalded skin syndrome, ritter disease]
    abbreviations: [SSSS]
    icd10cm: L00
    course: acute
    days: 14
    typical_age: [0, 6]
    symptom_days: [0, 14]
    specialties: [Dermatology, Infectious_Disease]
    findings:
      highly_suggestive: [nikolsky_sign, skin_sloughing, flaccid_bullae, erythroderma, cutaneous_tenderness]
      commonly_seen: [fever, irritability, desquamation, skin_erythema, bullae, crusting, staphylococcus_aureus, rash, painful_rash]
      rules_out: [mucosal_erosions]
    pointers:
      pathogen: [staphylococcus aureus]
      lesion: [stratum granulosum]
      treatment: [nafcillin, oxacillin]
      mechanism: [(exfoliative|epidermolytic) (toxin|exotoxin), exfoliatin, desmoglein, (cleavage|destruction) ~ (desmoglein|desmosomes),
        toxin mediated]
    plan: IV antistaphylococcal antibiotic, fluids and gentle skin care.
    drugs: [nafcillin]
    disposition: admit
  skin_abscess:
    name: skin abscess
    snomed: 31928004
    synonyms: [(cutaneous|subcutaneous|soft tissue) abscess, furuncle, carbuncle, furunculosis,
      abscess (on|of|in|over) (left|right|) (thigh|arm|forearm|leg|buttock|back|axilla|skin|hand),
      (thigh|forearm|arm|leg|gluteal|buttock|axillary) abscess]
    icd10cm: L02.91
    also: [L02.92, L02.93]
    course: acute
    days: 14
    rarity: common
    specialties: [Dermatology, Infectious_Disease, General_Surgery]
    findings:
      highly_suggestive: [fluctuant_mass, purulent_wound_drainage]
      commonly_seen: [skin_erythema, skin_warmth, skin_induration, fever, staphylococcus_aureus, gram_positive_cocci_in_clusters,
        injection drug use, skin_break, red_swollen_limb, edema, diabetes_mellitus, chills, leukocytosis, lymphangitic_streaking]
    pointers:
      pathogen: [staphylococcus aureus]
      treatment: [incision and drainage]
      mechanism: [(methicillin resistant|mrsa), penicillin binding protein, protein a, coagulase, liquefactive]
    plan: Incision and drainage with culture, then wound care. Antibiotics if there is surrounding cellulitis or fever.
    procedures: [incision and drainage]
  folliculitis:
    name: folliculitis
    snomed: 13600006
    synonyms: [(hot tub|pseudomonas|bacterial) folliculitis]
    icd10cm: L73.9
    also: [L73.8]
    course: acute
    days: 14
    rarity: common
    findings:
      highly_suggestive: [follicular_pustules, hot tub]
      commonly_seen: [pustules, papules, pruritus, truncal_rash, pruritic_rash, swimming]
    pointers:
      pathogen: [pseudomonas, staphylococcus aureus]
      lesion: [hair follicle, oxidase positive, pyocyanin]
    plan: Warm compresses and antiseptic washes. Avoid shaving and poorly maintained hot tubs.
  necrotizing_fasciitis:
    name: necrotizing fasciitis
    snomed: 52486002
    synonyms: [necrotizing soft tissue infection, flesh eating (disease|infection)]
    icd10cm: M72.6
    course: acute
    days: 42
    symptom_days: [0, 5]
    specialties: [Dermatology, Infectious_Disease, General_Surgery]
    requires: [skin_erythema, soft_tissue_gas, bullae, skin_necrosis, dishwater_drainage]
    risk_factors: [diabetes mellitus]
    complications: [septic_shock]
    findings:
      highly_suggestive: [soft_tissue_gas, hemorrhagic_bullae, dishwater_drainage, skin_necrosis, pain out of proportion]
      commonly_seen: [fever, skin_erythema, edema, hypotension, tachycardia, leukocytosis, diabetes mellitus, bullae, skin_warmth,
        red_swollen_limb, skin_break, leg_pain, high creatine kinase]
    pointers:
      pathogen: [streptococcus pyogenes, group a streptococcus, polymicrobial]
      treatment: [debridement, surgical exploration]
    plan: Emergency surgical debridement, broad-spectrum IV antibiotics and resuscitation.
    drugs: [vancomycin, piperacillin-tazobactam, clindamycin]
    procedures: [debridement]
    disposition: icu
  paronychia:
    name: paronychia
    snomed: 71906005
    synonyms: [acute paronychia]
    icd10cm: L03.019
    course: acute
    days: 14
    requires: [nail_fold_swelling]
    findings:
      highly_suggestive: [nail_fold_swelling]
      commonly_seen: [skin_erythema, fluctuant_mass, purulent_wound_drainage]
    plan: Warm soaks and topical antibiotic; drain any abscess.
    drugs: [mupirocin]
  erythrasma:
    name: erythrasma
    snomed: 264207005
    icd10cm: L08.1
    course: acute
    days: 30
    rarity: rare
    findings:
      pathognomonic: [coral_red_fluorescence]
      highly_suggestive: [intertriginous_rash]
      commonly_seen: [scaling, diabetes mellitus, obesity]
    pointers:
      pathogen: [corynebacterium minutissimum]
      treatment: [erythromycin, clindamycin]
    plan: Topical antibiotic therapy. Keep skin folds dry.
    drugs: [clindamycin]
  cutaneous_candidiasis:
    name: cutaneous candidiasis
    snomed: 49883006
    synonyms: [(candidal|candida) (intertrigo|diaper dermatitis|dermatitis|diaper rash), intertrigo]
    is_a: [candidiasis]
    icd10cm: B37.2
    course: acute
    days: 21
    rarity: common
    requires: [satellite_lesions, intertriginous_rash, diaper_area_rash]
    findings:
      highly_suggestive: [satellite_lesions, intertriginous_rash, pseudohyphae]
      commonly_seen: [pruritus, diaper_area_rash, obesity, diabetes mellitus, skin_plaques, papules, skin_erythema, recent_antibiotic_use]
    pointers:
      pathogen: [candida]
      treatment: [nystatin, clotrimazole]
      lesion: [pseudohyphae, budding yeast, germ tube]
    plan: Topical antifungal therapy. Keep skin folds clean and dry.
    drugs: [nystatin]
  dermatophytosis:
    name: dermatophytosis
    snomed: 47382004
    synonyms: [tinea, dermatophyte infection, tinea infection]
    icd10cm: B35.9
    course: acute
    days: 42
    nonspecific: true
    findings:
      highly_suggestive: [hyphae_on_koh_preparation]
      commonly_seen: [pruritus, scaling, annular_plaque, koh_preparation_performed]
    pointers:
      pathogen: [trichophyton, microsporum, epidermophyton, dermatophyte]
      test: [(koh|potassium hydroxide), sabouraud, (branching|septate|segmented) hyphae]
      treatment: [terbinafine, topical (clotrimazole|miconazole|terbinafine|ketoconazole|antifungal), squalene epoxidase]
    plan: Antifungal therapy. Keep the skin dry and do not share personal items.
    drugs: [clotrimazole]
  tinea_corporis:
    name: tinea corporis
    snomed: 84849002
    synonyms: [ringworm]
    is_a: [dermatophytosis]
    icd10cm: B35.4
    course: acute
    days: 30
    rarity: common
    findings:
      highly_suggestive: [annular_plaque, central_clearing, hyphae_on_koh_preparation]
      commonly_seen: [pruritus, scaling, skin_plaques, rash, koh_preparation_performed, pruritic_rash, athlete, cat_exposure, dog_exposure]
    pointers:
      pathogen: [trichophyton, microsporum, dermatophyte]
      test: [(koh|potassium hydroxide), sabouraud, (branching|septate|segmented) hyphae]
      treatment: [clotrimazole, terbinafine, miconazole, topical (antifungal|azole),
        topical (clotrimazole|miconazole|terbinafine|ketoconazole|antifungal), squalene epoxidase]
    plan: Topical antifungal for two to four weeks. Avoid sharing towels and check pets.
    drugs: [clotrimazole]
  tinea_capitis:
    name: tinea capitis
    snomed: 5441008
    synonyms: [(scalp ringworm|ringworm of scalp), kerion]
    is_a: [dermatophytosis]
    icd10cm: B35.0
    course: acute
    days: 60
    typical_age: [2, 30]
    requires: [alopecia, scaly_scalp_patch]
    findings:
      highly_suggestive: [scaly_scalp_patch, patchy_alopecia, hyphae_on_koh_preparation]
      commonly_seen: [pruritus, scaling, postauricular_lymphadenopathy, koh_preparation_performed]
    pointers:
      pathogen: [trichophyton, microsporum, dermatophyte]
      test: [(koh|potassium hydroxide), sabouraud, (branching|septate|segmented) hyphae]
      treatment: [griseofulvin, terbinafine]
      mechanism: [microtubule, wood lamp, oral (griseofulvin|terbinafine)]
    plan: Oral antifungal therapy with medicated shampoo. Examine household contacts.
    drugs: [griseofulvin]
  tinea_pedis:
    name: tinea pedis
    snomed: 6020002
    synonyms: [athlete foot]
    is_a: [dermatophytosis]
    icd10cm: B35.3
    course: acute
    days: 42
    rarity: common
    requires: [toe_web_maceration]
    findings:
      highly_suggestive: [toe_web_maceration, hyphae_on_koh_preparation]
      commonly_seen: [pruritus, scaling, skin_erythema, thickened_nails, koh_preparation_performed, pruritic_rash, athlete]
    pointers:
      pathogen: [trichophyton, dermatophyte]
      test: [(koh|potassium hydroxide), sabouraud, (branching|septate|segmented) hyphae]
      treatment: [terbinafine, clotrimazole, miconazole, topical (clotrimazole|miconazole|terbinafine|ketoconazole|antifungal),
        squalene epoxidase]
    plan: Topical antifungal therapy. Keep feet dry and wear sandals in shared showers.
    drugs: [clotrimazole]
  tinea_cruris:
    name: tinea cruris
    snomed: 399029005
    synonyms: [jock itch]
    is_a: [dermatophytosis]
    icd10cm: B35.6
    course: acute
    days: 30
    requires: [intertriginous_rash]
    findings:
      highly_suggestive: [intertriginous_rash, hyphae_on_koh_preparation, annular_plaque]
      commonly_seen: [pruritus, scaling, central_clearing, koh_preparation_performed, pruritic_rash, athlete]
    pointers:
      pathogen: [trichophyton, epidermophyton]
      treatment: [clotrimazole, terbinafine, topical (clotrimazole|miconazole|terbinafine|ketoconazole|antifungal), squalene epoxidase]
      test: [sabouraud, (koh|potassium hydroxide), (branching|septate|segmented) hyphae]
    plan: Topical antifungal therapy, loose clothing and treatment of any foot infection.
    drugs: [clotrimazole]
  onychomycosis:
    name: onychomycosis
    snomed: 414941008
    synonyms: [tinea unguium, fungal (nail|toenail) infection]
    is_a: [dermatophytosis]
    icd10cm: B35.1
    course: acute
    days: 365
    rarity: common
    symptom_days: [21, 7300]
    requires: [thickened_nails, onycholysis]
    findings:
      highly_suggestive: [thickened_nails, hyphae_on_koh_preparation]
      commonly_seen: [onycholysis, tinea_pedis, diabetes mellitus, koh_preparation_performed]
    pointers:
      pathogen: [trichophyton]
      treatment: [terbinafine, itraconazole]
      mechanism: [squalene epoxidase]
      test: [sabouraud, (koh|potassium hydroxide), (branching|septate|segmented) hyphae]
    plan: Confirm with nail testing, then give oral antifungal therapy after baseline liver tests.
    drugs: [terbinafine]
  tinea_versicolor:
    name: tinea versicolor
    snomed: 56454009
    synonyms: [pityriasis versicolor]
    icd10cm: B36.0
    course: acute
    days: 60
    rarity: common
    typical_age: [12, 45]
    findings:
      pathognomonic: [spaghetti_and_meatballs_appearance]
      highly_suggestive: [patches_that_do_not_tan, hypopigmentation]
      commonly_seen: [scaling, truncal_rash, pruritus, hyperpigmentation, koh_preparation_performed, sun_exposure, rash]
    pointers:
      pathogen: [malassezia, pityrosporum]
      test: [(koh|potassium hydroxide)]
      treatment: [selenium sulfide, ketoconazole]
      mechanism: [(lipid|fatty acid) degradation, azelaic]
      lesion: [spaghetti, (hyphae|mycelium|mycelia) ... (spores|yeast), yeast ... (hyphae|mycelium), stratum corneum]
    plan: Topical antifungal therapy. Pigment may take months to return.
    drugs: [selenium_sulfide]
  scabies:
    name: scabies
    snomed: 128869009
    synonyms: [(crusted|norwegian) scabies, scabies infestation, sarcoptes scabiei (infection|infestation)]
    icd10cm: B86
    course: acute
    days: 28
    rarity: common
    specialties: [Dermatology, Infectious_Disease]
    findings:
      highly_suggestive: [nocturnal_pruritus, skin_burrows]
      commonly_seen: [pruritus, papules, excoriations, sick contacts, rash, homelessness, pruritic_rash, crowded_living,
        nursing_home_resident, vesicular_rash]
    pointers:
      pathogen: [sarcoptes, mite]
      test: [skin scraping]
      treatment: [permethrin, ivermectin, sodium channel]
      mechanism: [burrow(s|ing), (skin to skin|direct skin|person to person) contact]
    plan: Treat the patient and all close contacts, repeating in one week. Hot-wash bedding and clothing.
    drugs: [permethrin]
  pediculosis:
    name: pediculosis
    snomed: 20848007
    synonyms: [(head|pubic|body) lice, pediculosis (capitis|pubis|corporis), (lice|louse) infestation]
    icd10cm: B85.2
    also: [B85.0, B85.3]
    course: acute
    days: 14
    rarity: common
    findings:
      pathognomonic: [nits]
      commonly_seen: [pruritus, excoriations, sick contacts, postauricular_lymphadenopathy]
    pointers:
      pathogen: [pediculus, (phthirus|pthirus)]
      treatment: [permethrin, pyrethrin, malathion, ivermectin, sodium channel]
    plan: Topical pediculicide, repeated in nine days, with nit combing. Check contacts and wash bedding.
    drugs: [permethrin]
  bed_bug_bites:
    name: bed bug bites
    synonyms: [(bedbug|bed bug) (bites|infestation)]
    icd10cm: B88.8
    also: [T14.8XXA]
    course: acute
    days: 14
    findings:
      highly_suggestive: [bites_in_a_line]
      commonly_seen: [pruritus, papules, excoriations, wheals, cruise_or_hotel_stay]
    pointers:
      pathogen: [cimex]
    plan: Treat itch and arrange professional eradication.
    drugs: [topical_hydrocortisone]
  molluscum_contagiosum:
    name: molluscum contagiosum
    snomed: 40070004
    synonyms: [molluscum]
    icd10cm: B08.1
    course: acute
    days: 180
    rarity: common
    findings:
      pathognomonic: [molluscum_bodies, umbilicated_papules]
      commonly_seen: [papules, pruritus, atopic_dermatitis, hiv_infection, pearly_papule]
    pointers:
      pathogen: [(poxvirus|pox virus|poxviridae)]
      lesion: [cytoplasmic inclusion, molluscum bodies, henderson, eosinophilic ... cytoplasmic]
      treatment: [cryotherapy, curettage, cantharidin, podophyllotoxin]
    plan: Lesions usually clear on their own; remove them if troublesome. Avoid scratching and shared towels.
  cutaneous_warts:
    name: cutaneous warts
    snomed: 57019003
    synonyms: [verruca(e|) (vulgaris|plantaris), (common|plantar|viral|flat) wart]
    icd10cm: B07.9
    also: [B07.8, B07.0]
    course: acute
    days: 180
    rarity: common
    findings:
      highly_suggestive: [verrucous_lesion]
      commonly_seen: [papules, hyperkeratosis, koilocytes, skin_lesion]
    pointers:
      pathogen: [papillomavirus, hpv]
      lesion: [koilocyt(es|osis)]
      treatment: [salicylic acid, cryotherapy]
    plan: Topical keratolytic therapy or cryotherapy. Avoid picking at lesions.
    drugs: [salicylic acid]
  skin_cancer:
    name: skin cancer
    snomed: 372130007
    synonyms: [(nonmelanoma|non melanoma) skin cancer, cutaneous malignancy]
    icd10cm: C44.90
    course: chronic
    specialties: [Dermatology, Hematology_Oncology]
    nonspecific: true
    risk_factors: [xeroderma_pigmentosum]
    findings:
      commonly_seen: [skin_lesion, sun exposure, skin_ulcer]
    plan: Definitive excision. Sun protection and regular skin examinations.
    procedures: [skin biopsy]
  basal_cell_carcinoma:
    name: basal cell carcinoma
    snomed: 254701007
    synonyms: [basal cell (cancer|skin cancer|epithelioma), (nodular|superficial) basal cell carcinoma]
    abbreviations: [BCC]
    is_a: [skin_cancer]
    icd10cm: C44.91
    also: [C44.310, C44.311, C44.319]
    course: acute
    days: 365
    rarity: common
    typical_age: [40, 95]
    symptom_days: [21, 7300]
    specialties: [Dermatology, Hematology_Oncology]
    findings:
      highly_suggestive: [pearly_papule, peripheral_palisading, telangiectasia]
      commonly_seen: [sun exposure, skin_ulcer, skin_nodules, skin_lesion, sun_exposed_distribution, farm_work, fair_complexion,
        friable_vascular_nodule]
    pointers:
      gene: [(ptch|ptch1|patched), hedgehog]
      lesion: [palisad(ing|e), basaloid, stratum basale, basal (layer|cells), (local|locally) (invasion|invasive),
        rarely metastasi(zes|ze), mohs micrographic]
      treatment: [mohs, vismodegib]
    plan: Complete excision, with Mohs surgery for high-risk sites. Sun protection and annual skin examination.
    procedures: [skin biopsy]
  cutaneous_squamous_cell_carcinoma:
    name: cutaneous squamous cell carcinoma
    snomed: 254651007
    synonyms: [squamous cell (carcinoma|cancer) of (skin|lip), squamous cell skin cancer, marjolin ulcer,
      squamous cell (carcinoma|cancer) (of|on) (scalp|face|ear|hand|forearm|lower lip), skin squamous cell carcinoma]
    is_a: [skin_cancer]
    icd10cm: C44.92
    course: acute
    days: 365
    rarity: common
    typical_age: [45, 95]
    symptom_days: [21, 7300]
    specialties: [Dermatology, Hematology_Oncology]
    requires: [skin_lesion, skin_ulcer, skin_nodules, scaling, skin_plaques, actinic_keratosis, chronic_wound_or_scar]
    risk_factors: [actinic_keratosis, organ transplant]
    findings:
      highly_suggestive: [keratin_pearls, skin_ulcer, actinic_keratosis, sun exposure, chronic_wound_or_scar]
      commonly_seen: [scaling, skin_nodules, skin_lesion, crusting, hyperkeratosis, sun_exposed_distribution, organ transplant, farm_work,
        immunosuppression, draining_sinus_tract, fair_complexion]
    pointers:
      lesion: [squamous cell carcinoma, keratin pearls, atypical keratinocytes]
      treatment: [mohs, excision]
      mechanism: [ultraviolet, (pyrimidine|thymine) dimers]
    plan: Excision with margin control; examine regional nodes. Sun protection and regular skin examinations.
    procedures: [skin biopsy]
  bowen_disease:
    name: Bowen disease
    snomed: 254656002
    synonyms: [squamous cell carcinoma in situ of skin]
    icd10cm: D04.9
    course: acute
    days: 365
    rarity: rare
    typical_age: [50, 95]
    findings:
      commonly_seen: [skin_plaques, scaling, sun exposure, crusting]
    plan: Biopsy, then excision or topical field therapy. Sun protection.
    procedures: [skin biopsy]
  melanoma:
    name: melanoma
    snomed: 372244006
    synonyms: [(malignant|cutaneous|nodular|superficial spreading|acral lentiginous|lentigo maligna|metastatic) melanoma]
    is_a: [skin_cancer]
    icd10cm: C43.9
    course: chronic
    rarity: common
    typical_age: [25, 90]
    symptom_days: [21, 7300]
    specialties: [Dermatology, Hematology_Oncology]
    risk_factors: [dysplastic_nevus, sun exposure]
    findings:
      pathognomonic: [atypical_melanocytes]
      highly_suggestive: [atypical_pigmented_lesion, pigmented_skin_lesion]
      commonly_seen: [sun exposure, skin_lesion, pruritus, lymphadenopathy, skin_ulcer, fair_complexion, dysplastic_nevus, farm_work]
    pointers:
      gene: [braf, v600e, cdkn2a, p16, mek, hmb 45, dabrafenib, ctla 4, aldesleukin]
      lesion: [(depth|thickness) ~ (invasion|tumor|lesion), breslow, s 100, vertical growth, melanocytes, neural crest,
        (irregular|uneven|different|variable|variegated) (pigmentation|color|borders), asymmetry, sentinel (lymph|) node,
        full thickness ... biopsy]
      test: [excisional biopsy]
      treatment: [vemurafenib, wide (local|) excision, ipilimumab, pembrolizumab, nivolumab]
    plan: Wide excision with margins and staging according to depth. Sun protection and regular skin examinations.
    procedures: [skin biopsy]
  actinic_keratosis:
    name: actinic keratosis
    snomed: 201101007
    synonyms: [(actinic|solar) keratoses, solar keratosis]
    icd10cm: L57.0
    course: acute
    days: 365
    rarity: common
    typical_age: [45, 95]
    symptom_days: [21, 7300]
    complications: [cutaneous_squamous_cell_carcinoma]
    findings:
      highly_suggestive: [rough_scaly_papules, sun exposure, sun_exposed_distribution]
      commonly_seen: [scaling, papules, hyperkeratosis, skin_lesion, parakeratosis, farm_work, fair_complexion]
    pointers:
      lesion: [squamous cell carcinoma, (atypical|dysplastic) keratinocytes, premalignant]
      treatment: [cryotherapy, fluorouracil, imiquimod, liquid nitrogen]
    plan: Cryotherapy or field therapy, with biopsy of any thick or persistent lesion. Sun protection.
  keratoacanthoma:
    name: keratoacanthoma
    snomed: 254662007
    icd10cm: L85.8
    course: acute
    days: 180
    typical_age: [45, 90]
    findings:
      highly_suggestive: [crateriform_nodule]
      commonly_seen: [skin_nodules, sun exposure, skin_lesion, hyperkeratosis]
    plan: Excise for histology to exclude invasive carcinoma. Sun protection.
    procedures: [skin biopsy]
  seborrheic_keratosis:
    name: seborrheic keratosis
    snomed: 398838000
    synonyms: [seborrheic keratoses, senile wart]
    icd10cm: L82.1
    course: chronic
    rarity: common
    typical_age: [45, 95]
    symptom_days: [21, 7300]
    findings:
      pathognomonic: [stuck_on_lesion]
      commonly_seen: [pigmented_skin_lesion, verrucous_lesion, pruritus, hyperkeratosis, papules]
    pointers:
      lesion: [(horn|keratin) (cysts|pseudocysts), immature keratinocytes]
      mechanism: [leser trelat, (gastric|gastrointestinal) (adenocarcinoma|malignancy|cancer)]
    plan: Reassurance. Remove only if irritated or the diagnosis is uncertain.
  melanocytic_nevus:
    name: melanocytic nevus
    snomed: 400096001
    synonyms: [(benign|common|compound|junctional|intradermal|congenital melanocytic|acquired melanocytic) (nevus|nevi), melanocytic nevi,
      benign mole]
    icd10cm: D22.9
    course: chronic
    rarity: common
    findings:
      commonly_seen: [pigmented_skin_lesion, papules]
      rules_out: [atypical_pigmented_lesion]
    plan: Reassurance and self-examination. Return if the lesion changes.
  dysplastic_nevus:
    name: dysplastic nevus
    snomed: 254818000
    synonyms: [(dysplastic|atypical) (nevi|nevus|mole)]
    icd10cm: D22.9
    also: [D48.5]
    course: chronic
    complications: [melanoma]
    findings:
      highly_suggestive: [atypical_pigmented_lesion]
      commonly_seen: [pigmented_skin_lesion, sun exposure]
    plan: Dermoscopic surveillance and excision of changing lesions. Sun protection.
  kaposi_sarcoma:
    name: Kaposi sarcoma
    snomed: 109385007
    synonyms: [kaposi]
    icd10cm: C46.9
    also: [C46.0]
    course: chronic
    specialties: [Dermatology, Hematology_Oncology, Infectious_Disease]
    risk_factors: [hiv_infection]
    findings:
      highly_suggestive: [violaceous_skin_lesions, spindle_cells_with_slit_like_vessels, hiv_infection, low cd4 count]
      commonly_seen: [skin_nodules, weight loss, lymphadenopathy, edema, men who have sex with men, organ transplant, papules,
        skin_plaques, unprotected_sex]
    pointers:
      pathogen: [herpesvirus 8, herpes virus 8, hhv 8]
      lesion: [spindle (shaped|) cells, endothelial, slit like, lymphocytic infiltrat(e|ion)]
      treatment: [antiretroviral, interferon alpha, doxorubicin]
    plan: Restore immune function, with local or systemic therapy according to extent.
    procedures: [skin biopsy]
  cutaneous_angiosarcoma:
    name: cutaneous angiosarcoma
    synonyms: [lymphangiosarcoma, stewart treves syndrome, angiosarcoma of (skin|scalp|breast)]
    icd10cm: C49.9
    course: chronic
    rarity: rare
    typical_age: [55, 95]
    specialties: [Dermatology, Hematology_Oncology]
    requires: [violaceous_skin_lesions, purpura, skin_nodules]
    findings:
      highly_suggestive: [lymphedema, violaceous_skin_lesions, mastectomy]
      commonly_seen: [radiation therapy, skin_nodules, skin_ulcer]
    pointers:
      lesion: [angiosarcoma, cd31, endothelial]
    plan: Staging and referral for wide resection.
    procedures: [skin biopsy]
  infantile_hemangioma:
    name: infantile hemangioma
    snomed: 83343001
    synonyms: [(strawberry|superficial infantile) (hemangioma|nevus), (superficial|capillary|cutaneous) hemangioma, hemangioma of infancy]
    icd10cm: D18.01
    also: [D18.00]
    course: acute
    recurs: false
    days: 1825
    rarity: common
    typical_age: [0, 2]
    findings:
      highly_suggestive: [bright_red_papule]
      commonly_seen: [skin_lesion, skin_nodules, skin_plaques]
    pointers:
      treatment: [propranolol]
      mechanism: [(involution|involute|regress|regression)]
      lesion: [(proliferation|proliferating) ~ (capillaries|endothelial)]
    plan: Observe for spontaneous involution. Treat if it ulcerates or threatens vision or the airway.
  cherry_angioma:
    name: cherry angioma
    snomed: 5050001
    synonyms: [(cherry|senile) (hemangioma|angioma), campbell de morgan spots]
    icd10cm: D18.01
    also: [I78.1]
    course: chronic
    rarity: common
    typical_age: [30, 95]
    findings:
      highly_suggestive: [bright_red_papule]
      commonly_seen: [papules, skin_lesion]
    pointers:
      lesion: [(capillaries|capillary) ~ (proliferation|congested|dilated)]
    plan: Reassurance; no treatment is needed.
  pyogenic_granuloma:
    name: pyogenic granuloma
    snomed: 200722003
    synonyms: [lobular capillary hemangioma]
    icd10cm: L98.0
    course: acute
    days: 90
    findings:
      highly_suggestive: [friable_vascular_nodule, bright_red_papule]
      commonly_seen: [pregnancy, skin_nodules, skin_ulcer]
    plan: Shave excision with cautery, sending the specimen for histology.
  glomus_tumor:
    name: glomus tumor
    snomed: 403969002
    synonyms: [glomangioma]
    icd10cm: D18.09
    also: [D18.01]
    course: acute
    days: 365
    rarity: rare
    requires: [subungual_tender_nodule]
    findings:
      highly_suggestive: [subungual_tender_nodule]
      commonly_seen: [cold intolerance]
    pointers:
      mechanism: [thermoregulation, modified smooth muscle]
    plan: Refer for surgical excision.
  dermatofibroma:
    name: dermatofibroma
    snomed: 427186000
    synonyms: [benign fibrous histiocytoma]
    icd10cm: D23.9
    course: chronic
    findings:
      pathognomonic: [dimple_sign]
      commonly_seen: [skin_nodules, hyperpigmentation, pigmented_skin_lesion]
    pointers:
      lesion: [fibroblast]
    plan: Reassurance. Excise only if symptomatic or changing.
  epidermoid_cyst:
    name: epidermoid cyst
    snomed: 419893006
    synonyms: [(epidermal inclusion|sebaceous|epidermal) cyst]
    icd10cm: L72.0
    also: [L72.3]
    course: chronic
    days: 180
    rarity: common
    findings:
      highly_suggestive: [central_punctum]
      commonly_seen: [skin_nodules, soft_mobile_subcutaneous_mass]
    plan: Observe, or excise with the cyst wall if bothersome.
  lipoma:
    name: lipoma
    snomed: 93163002
    synonyms: [subcutaneous lipoma]
    icd10cm: D17.9
    course: chronic
    rarity: common
    findings:
      highly_suggestive: [soft_mobile_subcutaneous_mass]
      commonly_seen: [skin_nodules]
    pointers:
      lesion: [adipocytes]
    plan: Reassurance. Excise if painful or enlarging.
  keloid:
    name: keloid
    snomed: 33659008
    synonyms: [keloid scar, hypertrophic scar]
    icd10cm: L91.0
    course: chronic
    typical_age: [10, 45]
    findings:
      highly_suggestive: [overgrown_scar]
      commonly_seen: [pruritus, skin_nodules, hyperpigmentation]
    pointers:
      treatment: [intralesional]
      mechanism: [collagen ~ (excess|excessive|disorganized|increased), (tgf|transforming growth factor) beta, fibroblast,
        type (1|3) collagen, hyalinized collagen]
    plan: Intralesional therapy and silicone sheeting. Avoid elective piercing and skin trauma.
    drugs: [triamcinolone]
  vitiligo:
    name: vitiligo
    snomed: 56727007
    icd10cm: L80
    course: chronic
    symptom_days: [21, 7300]
    findings:
      highly_suggestive: [depigmented_patches]
      commonly_seen: [hypopigmentation, hashimoto thyroiditis, type 1 diabetes mellitus, koebner_phenomenon]
    pointers:
      test: [wood lamp]
      treatment: [topical (corticosteroid|steroid|tacrolimus), phototherapy]
      mechanism: [(destruction|absence|loss) ~ melanocytes, autoimmune ... melanocytes]
    plan: Topical therapy or phototherapy and sun protection. Screen for thyroid disease.
    drugs: [topical_tacrolimus]
  albinism:
    name: albinism
    snomed: 15890002
    synonyms: [oculocutaneous albinism]
    icd10cm: E70.30
    also: [E70.329]
    course: congenital
    rarity: rare
    findings:
      highly_suggestive: [generalized_absence_of_pigment]
      commonly_seen: [hypopigmentation, nystagmus, photophobia, strabismus, photosensitivity, fair_complexion, pallor]
    pointers:
      enzyme: [tyrosinase, (dihydroxyphenylalanine|dopa) ~ (oxidation|melanin|dopaquinone), tyrosine ... melanin,
        normal (number|numbers) of melanocytes]
      mechanism: [(decreased|impaired|defective) melanin (production|synthesis)]
    plan: Lifelong sun protection, with regular skin and eye examinations.
  melasma:
    name: melasma
    snomed: 36209000
    synonyms: [chloasma, mask of pregnancy]
    icd10cm: L81.1
    course: chronic
    typical_age: [18, 50]
    findings:
      highly_suggestive: [symmetric_facial_hyperpigmentation]
      commonly_seen: [pregnancy, oral contraceptive, sun exposure, hyperpigmentation]
    pointers:
      treatment: [hydroquinone, sunscreen]
    plan: Strict sun protection and topical lightening therapy. Review hormonal triggers.
  acanthosis_nigricans:
    name: acanthosis nigricans
    snomed: 402599005
    synonyms: [acanthosis]
    icd10cm: L83
    course: chronic
    nonspecific: true
    findings:
      highly_suggestive: [velvety_hyperpigmented_plaques]
      commonly_seen: [obesity, skin_tags, hyperglycemia, hyperpigmentation]
    pointers:
      mechanism: [insulin resistance]
    plan: Screen for diabetes and encourage weight loss. Evaluate for malignancy if onset is abrupt.
  alopecia_areata:
    name: alopecia areata
    snomed: 68225006
    synonyms: [alopecia (totalis|universalis)]
    icd10cm: L63.9
    course: chronic
    typical_age: [5, 50]
    requires: [alopecia]
    findings:
      highly_suggestive: [exclamation_point_hairs, patchy_alopecia]
      commonly_seen: [nail_pitting, alopecia, vitiligo]
      rules_out: [scaly_scalp_patch]
    pointers:
      treatment: [intralesional, triamcinolone]
      mechanism: [autoimmune, (lymphocytic|t cell) ... (follicle|bulb)]
    plan: Intralesional or topical therapy and counseling about regrowth and relapse.
    drugs: [triamcinolone]
  androgenetic_alopecia:
    name: androgenetic alopecia
    snomed: 87872006
    synonyms: [androgenic alopecia, (male|female) pattern (baldness|hair loss|alopecia)]
    icd10cm: L64.9
    course: chronic
    rarity: common
    typical_age: [18, 80]
    symptom_days: [21, 7300]
    findings:
      highly_suggestive: [patterned_hair_loss, finasteride]
      commonly_seen: [alopecia]
    pointers:
      treatment: [finasteride, minoxidil]
      mechanism: [dihydrotestosterone, 5 alpha reductase, polygenic]
    plan: Long-term therapy to slow hair loss. Reassess in six months.
    drugs: [minoxidil]
  telogen_effluvium:
    name: telogen effluvium
    snomed: 39479004
    icd10cm: L65.0
    course: acute
    days: 180
    requires: [alopecia]
    findings:
      highly_suggestive: [diffuse_hair_shedding]
      commonly_seen: [alopecia, psychosocial stress, postpartum]
    plan: Reassurance that hair will regrow. Check thyroid function and iron stores.
  ichthyosis_vulgaris:
    name: ichthyosis vulgaris
    snomed: 205551004
    synonyms: [ichthyosis]
    icd10cm: Q80.0
    course: congenital
    findings:
      highly_suggestive: [fish_like_scales]
      commonly_seen: [dry_skin, scaling, atopic_dermatitis, pruritus]
    pointers:
      gene: [filaggrin]
      treatment: [emollient, keratolytic]
    plan: Daily emollients and keratolytics after bathing.
  pressure_ulcer:
    name: pressure ulcer
    snomed: 399912005
    synonyms: [(decubitus|pressure) (ulcer|sore|injury), bedsore, bed sore]
    icd10cm: L89.90
    also: [L89.159]
    course: acute
    days: 90
    rarity: common
    findings:
      highly_suggestive: [ulcer_over_a_bony_prominence, immobility, sacral_erythema]
      commonly_seen: [skin_ulcer, skin_necrosis, urinary incontinence, skin_erythema, quadriparesis, nursing_home_resident, malnutrition]
    pointers:
      treatment: [reposition(ing|), (pressure|weight) (relief|redistribution|offloading),
        (frequent|regular|scheduled) (turning|position changes), (turn|turning) ... every (2|two) hours, (air|foam|pressure) ... mattress,
        prolonged pressure]
    plan: Reposition every two hours on a pressure-relieving surface. Wound care and nutrition support.
  sunburn:
    name: sunburn
    snomed: 403194002
    synonyms: [solar erythema]
    icd10cm: L55.9
    course: acute
    days: 7
    rarity: common
    symptom_days: [0, 5]
    requires: [sun exposure]
    findings:
      highly_suggestive: [sun exposure, sun_exposed_distribution, prolonged_day_in_the_sun]
      commonly_seen: [skin_erythema, bullae, desquamation, cutaneous_tenderness, painful_rash, fair_complexion]
    pointers:
      treatment: [sunscreen, aloe]
      mechanism: [(uvb|ultraviolet b|uv b), (pyrimidine|thymine) dimers]
    plan: Cool compresses, fluids and analgesia. Counsel on sun protection.
    drugs: [ibuprofen]
  granuloma_annulare:
    name: granuloma annulare
    snomed: 65508009
    icd10cm: L92.0
    course: chronic
    days: 730
    rarity: rare
    findings:
      highly_suggestive: [annular_plaque]
      commonly_seen: [papules, central_clearing, diabetes mellitus]
      rules_out: [scaling]
    plan: Reassurance; most lesions resolve. Topical therapy if bothersome.
  cutaneous_mastocytosis:
    name: cutaneous mastocytosis
    snomed: 397012002
    synonyms: [urticaria pigmentosa, mastocytoma]
    icd10cm: D47.01
    course: chronic
    rarity: rare
    typical_age: [0, 10]
    findings:
      pathognomonic: [darier_sign]
      commonly_seen: [pruritus, flushing, hyperpigmentation, wheals]
    pointers:
      gene: [kit]
      mechanism: [mast cell]
    plan: Avoid mast cell triggers and control symptoms. Check serum tryptase.
    drugs: [cetirizine]
  fournier_gangrene:
    name: Fournier gangrene
    snomed: 398318005
    is_a: [necrotizing_fasciitis]
    icd10cm: N49.3
    course: acute
    days: 42
    rarity: rare
    sex: M
    typical_age: [35, 90]
    symptom_days: [0, 5]
    specialties: [Dermatology, Urology, General_Surgery]
    requires: [scrotal swelling, testicular pain]
    findings:
      highly_suggestive: [soft_tissue_gas, skin_necrosis, scrotal swelling]
      commonly_seen: [fever, diabetes mellitus, hypotension, tachycardia, leukocytosis, skin_erythema]
    pointers:
      treatment: [debridement, surgical exploration]
    plan: Emergency surgical debridement, broad-spectrum IV antibiotics and resuscitation.
    drugs: [vancomycin, piperacillin-tazobactam, clindamycin]
    procedures: [debridement]
    disposition: icu
  sweet_syndrome:
    name: Sweet syndrome
    snomed: 84625002
    synonyms: [acute febrile neutrophilic dermatosis]
    icd10cm: L98.2
    course: acute
    days: 42
    rarity: rare
    requires: [skin_plaques, skin_nodules, papules]
    findings:
      commonly_seen: [fever, skin_plaques, neutrophilia, arthralgia, acute_myeloid_leukemia]
    plan: Skin biopsy and evaluation for an underlying cancer, infection or drug.
    drugs: [prednisone]
  polymorphic_eruption_of_pregnancy:
    name: polymorphic eruption of pregnancy
    snomed: 88697005
    synonyms: [pruritic urticarial papules and plaques of pregnancy]
    abbreviations: [PUPPP]
    icd10cm: O26.86
    course: acute
    rarity: uncommon
    sex: F
    age: [12, 55]
    pregnancy: pregnant
    specialties: [Dermatology, Obstetrics_Gynecology]
    requires: [rash, papules, wheals, skin_plaques]
    findings:
      commonly_seen: [third_trimester, pruritus, papules, wheals, skin_plaques]
      rules_out: [bullae]
      highly_suggestive: [rash_within_striae]
    plan: Symptom relief and reassurance. It resolves after delivery.
    drugs: [triamcinolone, cetirizine]
  pemphigoid_gestationis:
    name: pemphigoid gestationis
    snomed: 86081009
    synonyms: [herpes gestationis, gestational pemphigoid]
    icd10cm: O26.40
    course: acute
    days: 90
    rarity: rare
    sex: F
    age: [12, 55]
    pregnancy: pregnant
    specialties: [Dermatology, Obstetrics_Gynecology]
    requires: [bullae, vesicular_rash]
    findings:
      highly_suggestive: [tense_bullae, linear_deposits_at_the_dermoepidermal_junction]
      commonly_seen: [pruritus, wheals, vesicular_rash, third_trimester]
    plan: Biopsy with immunofluorescence, control of blistering and fetal growth surveillance.
    drugs: [clobetasol]
  discoid_lupus_erythematosus:
    name: discoid lupus erythematosus
    snomed: 200938002
    synonyms: [discoid lupus, (chronic|) cutaneous lupus (erythematosus|)]
    abbreviations: [DLE]
    icd10cm: L93.0
    course: chronic
    typical_age: [18, 60]
    requires: [skin_plaques, scaling, alopecia, rash]
    findings:
      highly_suggestive: [scarring_alopecia, discoid_rash]
      commonly_seen: [scaly_scalp_patch, scaling, skin_plaques, hyperpigmentation, hypopigmentation, photosensitivity,
        sun_exposed_distribution]
    pointers:
      lesion: [follicular plugging, interface dermatitis]
      treatment: [hydroxychloroquine]
    plan: Strict sun protection and topical anti-inflammatory therapy. Screen for systemic lupus.
    drugs: [clobetasol]
  radiation_dermatitis:
    name: radiation dermatitis
    snomed: 49084001
    synonyms: [radiodermatitis, radiation induced (dermatitis|skin injury)]
    icd10cm: L58.9
    also: [L58.0]
    course: acute
    days: 42
    requires: [radiation_therapy]
    findings:
      highly_suggestive: [radiation_therapy, desquamation]
      commonly_seen: [skin_erythema, edema, pruritus, breast_erythema, dry_skin]
    pointers:
      mechanism: [free radical, double strand(ed|) ... breaks, (nonhomologous|non homologous) end joining]
    plan: Gentle skin care and emollients, with non-adherent dressings for moist areas. Avoid sun and friction.
    drugs: [emollient]
  pseudofolliculitis_barbae:
    name: pseudofolliculitis barbae
    snomed: 399205006
    synonyms: [pseudofolliculitis]
    icd10cm: L73.1
    course: chronic
    typical_age: [15, 50]
    requires: [beard_area_papules]
    findings:
      highly_suggestive: [beard_area_papules]
      commonly_seen: [pustules, hyperpigmentation, pruritus]
    pointers:
      mechanism: [(penetration|penetrating) ~ hair, (stop|discontinue|avoid|cessation of) shaving]
    plan: Stop close shaving and use clippers. Warm compresses and topical therapy.
    drugs: [benzoyl_peroxide]
  freckles:
    name: freckles
    snomed: 403536009
    synonyms: [ephelis, ephelides]
    icd10cm: L81.2
    course: chronic
    background: true
    findings:
      commonly_seen: [sun_exposure, fair_complexion, hyperpigmentation]
    pointers:
      mechanism: [increased melanin ... normal ... melanocytes]
    plan: Reassurance and sun protection.
  solar_lentigo:
    name: solar lentigo
    snomed: 72100002
    synonyms: [(solar|senile|actinic) (lentigo|lentigines), (liver|age) spots]
    icd10cm: L81.4
    course: chronic
    typical_age: [45, 100]
    background: true
    findings:
      commonly_seen: [sun_exposure, sun_exposed_distribution, pigmented_skin_lesion]
      rules_out: [atypical_pigmented_lesion]
    plan: Reassurance and sun protection. Biopsy any lesion that changes.
  phototoxic_drug_reaction:
    name: phototoxic drug reaction
    snomed: 53597009
    synonyms: [drug induced (photosensitivity|phototoxicity), phototoxic (reaction|dermatitis|eruption), phototoxicity]
    icd10cm: L56.0
    course: acute
    days: 14
    requires: [tetracycline_class, amiodarone, thiazide, sulfonamide, fluoroquinolone, retinoid]
    findings:
      highly_suggestive: [photosensitivity, sun_exposed_distribution, tetracycline_class, sun_exposure]
      commonly_seen: [skin_erythema, rash, painful_rash, bullae, acne_vulgaris]
    pointers:
      mechanism: [doxycycline, tetracycline, 30s, photosensitivity]
    plan: Stop or replace the photosensitizing drug. Cool compresses and strict sun protection.
  acute_lymphadenitis:
    name: acute lymphadenitis
    snomed: 41174002
    synonyms: [(bacterial|suppurative|acute cervical) lymphadenitis]
    icd10cm: L04.9
    also: [L04.0, L04.2]
    course: acute
    days: 21
    typical_age: [0.5, 12]
    requires: [lymphadenopathy]
    findings:
      highly_suggestive: [tender_lymphadenopathy, fluctuant_mass]
      commonly_seen: [fever, skin_erythema, skin_warmth, cervical_lymphadenopathy, axillary_lymphadenopathy, staphylococcus_aureus,
        gram_positive_cocci_in_clusters]
    pointers:
      pathogen: [staphylococcus aureus, streptococcus pyogenes]
      treatment: [clindamycin]
    plan: Antibiotic therapy, with ultrasound and drainage if the node is fluctuant.
    drugs: [clindamycin]
  miliaria:
    name: miliaria
    snomed: 63951004
    synonyms: [miliaria (rubra|crystallina), heat rash, prickly heat]
    icd10cm: L74.3
    course: acute
    days: 10
    requires: [rash, papules]
    findings:
      commonly_seen: [papules, pruritus, truncal_rash]
    pointers:
      mechanism: [(blocked|blockage|obstruction|occlusion) ~ (eccrine|sweat)]
    plan: Keep the skin cool and dry, and wear light clothing.
