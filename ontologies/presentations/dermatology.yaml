# Model-written; not clinically reviewed. Format: docs/cohorts.md

atopic_dermatitis:
  age: 3-16
  onset: 3mo-2y
  history: allergic rhinitis 35%
  family: (asthma|eczema) 65%
  symptoms: an itchy rash [worse with (sweating|heat|wool clothing)]; dry skin 85%; no fever 50%
  story: scratches in <his> sleep 55%
  exam:
    skin: scaly erythematous patches in the antecubital and popliteal fossae = flexural_rash; lichenification 60%; excoriations 70%; no crusting 50%

allergic_contact_dermatitis:
  age: 14-62
  onset: 2d-4d
  symptoms: an itchy rash on the <side> (forearm|lower leg); no fever 70%; no shortness of breath 50%
  story: (cleared brush in the woods|went hiking off the trail) [5d-6d ago] = outdoor_exposure
  misleading: ate strawberries this week
  exam:
    skin: vesicles in linear streaks on an erythematous base = linear_vesicular_rash; no purulent drainage 60%

irritant_contact_dermatitis:
  age: 22-58
  female: 65%
  onset: 1mo-6mo
  social: works as a (dishwasher|hairdresser|house cleaner) with prolonged wet work
  symptoms: a (burning|stinging) rash on both hands; itching of the hands 50%
  story: notes that the rash improves on days off 75%
  exam:
    skin: xerosis and fissuring of both hands = cracked_hands; erythema of the finger webs 65%; no vesicles 70%

diaper_dermatitis:
  age: 4mo-18mo
  onset: 2d-7d
  symptoms: a rash in the diaper area; fussiness with diaper changes 55%; no fever
  story: had loose stools last week 45%
  exam:
    skin: erythema of the buttocks [sparing the skin folds]; no satellite lesions

seborrheic_dermatitis:
  age: 22-70
  female: 38%
  onset: 2mo-2y
  symptoms: a flaky rash on the face; dandruff 85%; mild itching 65%; no joint pain 50%
  story: has more flaking in winter 50%
  exam:
    skin: pink patches in the eyebrows, nasolabial folds and scalp = seborrheic_distribution; overlying greasy yellow scale

stasis_dermatitis:
  age: 58-86
  female: 60%
  onset: 2mo-12mo
  history: chronic venous insufficiency; varicose veins 60%
  symptoms: an itchy rash on both lower legs; leg swelling; no fever
  exam:
    skin: scaly erythematous patches above both medial ankles; no warmth 70%; no leg ulcer 70%
    cardiovascular: 1+ pitting edema of both ankles; palpable pedal pulses

nummular_eczema:
  age: 45-75
  female: 38%
  onset: 3w-4mo
  symptoms: an itchy rash on the legs; dry skin 80%
  misleading: has a dog at home
  exam:
    skin: <4-9> coin-shaped plaques with fine scale on the shins; no central clearing
  labs: no hyphae on KOH preparation

dyshidrotic_eczema:
  age: 18-45
  onset: 5d-3w
  symptoms: intensely itchy hands; no fever 60%; no mouth sores 60%
  story: has had <2-4> similar flares this year 70%
  exam:
    skin: deep-seated vesicles on the palms and the sides of the fingers = vesicles_on_hands_and_feet; peeling of the fingertips 45%

lichen_simplex_chronicus:
  age: 30-62
  female: 62%
  onset: 5mo-2y
  symptoms: an itchy patch on the <side> ankle
  story: habitually scratches the area when stressed
  exam:
    skin: solitary <3-7> cm plaque with lichenification on the <side> ankle; excoriations 60%; no silvery scale 60%

psoriasis:
  age: 18-62
  onset: 3mo-3y
  family: psoriasis 35%
  symptoms: a scaly rash on the elbows and knees; mild itching 60%; no joint pain
  exam:
    skin: well-demarcated erythematous plaques with silvery scale on the elbows and knees; positive Auspitz sign 45%; nail pitting 40%; scalp plaques 45%

guttate_psoriasis:
  age: 9-26
  onset: 4d-12d
  symptoms: a rash on the trunk; mild itching 55%; no fever 70%
  story: had a sore throat [3w-4w ago]
  exam:
    skin: numerous drop-like papules on the trunk; overlying fine silvery scale; no herald patch 60%

lichen_planus:
  age: 32-62
  onset: 3w-4mo
  symptoms: an itchy rash on the wrists and ankles; no fever 40%
  exam:
    skin: violaceous flat-topped papules on the wrists and ankles; Wickham striae 75%
    head_and_neck: lacy white streaks on the buccal mucosa 45%

pityriasis_rosea:
  age: 13-34
  onset: 8d-18d
  symptoms: a rash on the trunk; mild itching 60%; no fever 70%
  story: first noticed one larger patch on the (chest|back|flank)
  exam:
    skin: <3-5> cm herald patch; oval pink macules in a Christmas tree distribution; no rash on the palms or soles 70%

acne_vulgaris:
  age: 13-21
  onset: 5mo-2y
  symptoms: pimples on the face; oily skin 60%
  story: has tried an over-the-counter face wash without benefit 60%
  exam:
    skin: open and closed comedones; <8-25> papules and pustules on the cheeks and forehead; no scarring 70%; papules on the upper back 35%

rosacea:
  age: 32-62
  female: 70%
  onset: 5mo-3y
  symptoms: facial redness; facial flushing [worse with (hot drinks|spicy food|wine|sun exposure)]; no joint pain 60%
  exam:
    skin: centrofacial erythema; telangiectasias on the cheeks 80%; facial papules and pustules 65%; no comedones

perioral_dermatitis:
  age: 20-44
  female: 90%
  onset: 3w-4mo
  symptoms: a burning rash around the mouth
  story: has been using a heavy face cream 55%
  exam:
    skin: clustered small perioral papules [sparing the vermilion border]; no comedones

hidradenitis_suppurativa:
  age: 18-42
  female: 75%
  onset: 8mo-4y
  history: obesity 55%
  social: smokes <5-20> cigarettes a day 55%
  symptoms: recurrent painful lumps in the armpits; foul-smelling drainage 60%; no fever 70%
  exam:
    skin: tender nodules in both axillae; draining sinus tract 55%; ropelike scars 50%

urticaria:
  age: 8-55
  female: 60%
  onset: 1d-4d
  symptoms: an itchy rash; no lip swelling; no shortness of breath
  story: notes that individual lesions fade within hours as new ones appear; had a cold [1w-2w ago] 40%
  exam:
    skin: raised blanching wheals on the trunk and extremities
    respiratory: no wheezes 70%

erythema_multiforme:
  age: 18-40
  onset: 2d-5d
  symptoms: a rash on the hands and forearms; mild burning 50%; no fever 70%
  story: had a cold sore [8d-2w ago]
  exam:
    skin: symmetric target lesions on the palms and forearms; negative Nikolsky sign
    head_and_neck: no mucosal erosions 70%

stevens_johnson_syndrome:
  age: 18-60
  female: 60%
  setting: ed
  onset: 2d-4d
  history: epilepsy
  medications: (lamotrigine|carbamazepine) [for 2w-4w]
  symptoms: a painful rash; fever; painful mouth sores; burning eyes 65%
  vitals: temperature 38.6-39.5; heart_rate 104-118
  exam:
    skin: dusky macules with skin sloughing over <3-8>% of the body surface area; positive Nikolsky sign
    head_and_neck: hemorrhagic mucosal erosions of the lips and mouth

pemphigus_vulgaris:
  age: 42-66
  onset: 1mo-3mo
  symptoms: painful blisters; painful mouth sores
  exam:
    skin: flaccid bullae and erosions on the trunk; positive Nikolsky sign
    head_and_neck: oral mucosal erosions
  studies:
    skin biopsy: suprabasal acantholysis; intercellular IgG deposits on direct immunofluorescence

bullous_pemphigoid:
  age: 68-90
  onset: 3w-3mo
  symptoms: itchy blisters; no mouth sores; no fever 60%
  story: had weeks of itching before the blisters appeared 65%
  exam:
    skin: tense bullae on the thighs and abdomen; negative Nikolsky sign
  studies:
    skin biopsy: subepidermal blister with eosinophils; linear IgG and C3 at the dermal-epidermal junction on direct immunofluorescence

dermatitis_herpetiformis:
  age: 24-52
  female: 40%
  onset: 2mo-10mo
  symptoms: an intensely itchy rash; bloating 45%
  exam:
    skin: grouped vesicles on the elbows, knees and buttocks; excoriations 85%
  studies:
    skin biopsy: granular IgA deposits in the dermal papillae on direct immunofluorescence = iga_deposits_in_dermal_papillae

cellulitis:
  age: 28-76
  onset: 2d-4d
  symptoms: painful redness of the <side> lower leg; swelling of the <side> leg 75%; no chills 60%
  story: (scraped the shin|had an insect bite on the shin) [5d-9d ago] 60%
  vitals: temperature 37.3-38.0
  exam:
    skin: <8-16> cm area of poorly demarcated erythema on the <side> shin; local warmth; no fluctuance; no crepitus 70%
  labs: leukocyte_count 10800-14000 55%

erysipelas:
  age: 40-78
  onset: 1d-2d
  vary: {site: cheek|shin}
  symptoms: painful redness of the <side> <site>; fever; chills 65%
  vitals: temperature 38.2-38.9
  exam:
    skin: raised, sharply demarcated erythema of the <side> <site>; local warmth; no fluctuance 70%

impetigo:
  age: 2-9
  onset: 3d-8d
  symptoms: sores (around the nose|on the chin) = skin_lesion; mild itching 55%; no fever
  story: has a playmate with similar sores 40%
  exam:
    skin: <3-6> erosions with honey-colored crust = honey_colored_crust; no bullae 60%

skin_abscess:
  age: 18-60
  onset: 3d-7d
  vary: {site: thigh|buttock|forearm}
  symptoms: a painful lump on the <side> <site>; no fever 80%
  misleading: thinks that the lump began as a spider bite
  exam:
    skin: <2-4> cm tender fluctuant mass on the <side> <site>; purulent drainage from a central pustule 50%; thin rim of surrounding erythema

folliculitis:
  age: 16-48
  onset: 1d-4d
  symptoms: an itchy rash on the trunk; no fever
  story: used a hot tub [5d-6d ago]
  exam:
    skin: scattered follicular pustules on the trunk and buttocks; no fluctuance 60%

necrotizing_fasciitis:
  age: 44-74
  female: 40%
  setting: ed
  onset: 1d-2d
  history: type 2 diabetes mellitus
  medications: metformin
  symptoms: severe pain in the <side> leg; fever; rapidly spreading redness
  story: cut the leg [3d-5d ago] 65%
  vitals: temperature 38.9-39.9; heart_rate 116-132; blood_pressure 92-106/52-64
  exam:
    skin: dusky erythema of the <side> calf; pain out of proportion to exam; hemorrhagic bullae 65%; crepitus 55%
  labs: leukocyte_count 21000-31000; lactate 2.8-4.6; sodium 128-133; creatinine normal
  studies:
    leg x-ray: soft tissue gas

paronychia:
  age: 14-58
  onset: 2d-5d
  symptoms: pain beside the nail of the <side> (index|middle|ring) finger; no fever
  story: (bites <his> nails|pulled off a hangnail last week)
  exam:
    skin: erythema and swelling of the lateral nail fold = nail_fold_swelling; soft, nontender finger pulp 70%; no vesicles 60%

cutaneous_candidiasis:
  age: 38-78
  female: 65%
  onset: 1w-4w
  history: obesity
  symptoms: an itchy rash under the abdominal fold; burning of the skin 55%
  exam:
    skin: moist, beefy red intertriginous rash in the abdominal fold; satellite lesions
  labs: pseudohyphae on KOH preparation 65%

tinea_corporis:
  age: 8-45
  onset: 1w-5w
  vary: {site: arm|thigh|shoulder}
  symptoms: an itchy rash on the <side> <site>
  story: (has a new kitten|is on a wrestling team) 55%
  exam:
    skin: <3-6> cm annular plaque with a scaly border on the <side> <site>; central clearing
  labs: hyphae on KOH preparation 75%

tinea_capitis:
  age: 4-10
  female: 38%
  onset: 2w-8w
  symptoms: patchy hair loss; an itchy scalp 80%; no fever 50%
  exam:
    skin: <3-5> cm scaly patch on the scalp with broken hairs
    lymphatic: occipital lymphadenopathy = lymphadenopathy 50%
  labs: hyphae on KOH preparation

tinea_pedis:
  age: 17-58
  female: 28%
  onset: 3w-6mo
  symptoms: itching between the toes = pruritus; no fever 40%
  story: (uses the showers at a gym|wears work boots all day) 70%
  exam:
    skin: maceration between the toes; fine scale on the soles 50%
  labs: hyphae on KOH preparation 65%

tinea_cruris:
  age: 17-52
  female: 12%
  onset: 2w-2mo
  symptoms: an itchy rash in the groin [worse with sweating]
  exam:
    skin: intertriginous rash of the inner thighs with a scaly advancing border; no satellite lesions
  labs: hyphae on KOH preparation

onychomycosis:
  age: 42-80
  female: 38%
  onset: 8mo-4y
  symptoms: discolored toenails; no foot pain 60%
  exam:
    skin: <2-5> thickened yellow toenails = thickened_nails; subungual debris 80%
  labs: hyphae on KOH preparation; alt normal

tinea_versicolor:
  age: 15-36
  onset: 1mo-5mo
  symptoms: pale patches on the chest and back; no itching 60%
  story: notes that the patches do not tan
  exam:
    skin: hypopigmented macules with fine scale on the upper trunk
  labs: short hyphae and round yeast on KOH preparation = spaghetti_and_meatballs_appearance

scabies:
  age: 8-60
  onset: 2w-6w
  symptoms: intense itching at night; rash 85%
  story: has a household contact with similar itching 70%
  misleading: changed laundry detergent recently
  exam:
    skin: burrows in the finger webs; excoriated papules on the wrists and waist

pediculosis:
  age: 5-12
  female: 70%
  onset: 1w-3w
  symptoms: an itchy scalp; no hair loss 60%
  story: has a classmate with similar symptoms 50%
  exam:
    skin: nits on the hair shafts behind the ears; excoriations of the nape 55%

bed_bug_bites:
  age: 18-60
  onset: 3d-12d
  symptoms: itchy bumps on the arms and neck; no fever 60%
  story: wakes up with new bumps most mornings; stayed in a hostel [2w-3w ago] 55%
  exam:
    skin: erythematous papules in a line on the forearms and neck; no burrows

molluscum_contagiosum:
  age: 2-10
  onset: 3w-4mo
  symptoms: painless bumps on the (trunk|arms|thighs) = skin_lesion; no fever 60%
  story: takes swimming lessons 45%
  exam:
    skin: <6-20> flesh-colored umbilicated papules

cutaneous_warts:
  age: 7-30
  onset: 2mo-10mo
  symptoms: rough bumps on the <side> hand = rough_skin_lesions; no pain 60%
  exam:
    skin: <2-4> verrucous papules with thrombosed capillaries on the fingers

basal_cell_carcinoma:
  age: 52-84
  female: 38%
  onset: 6mo-2y
  social: worked outdoors in the sun for <20-30> years 60%
  symptoms: a slowly growing bump on the (nose|<side> cheek|forehead) = skin_lesion; intermittent crusting of the lesion 55%
  exam:
    skin: <5-11> mm pearly papule with a rolled border; overlying telangiectasias
  studies:
    skin biopsy: nests of basaloid cells with peripheral palisading

cutaneous_squamous_cell_carcinoma:
  age: 60-86
  female: 28%
  onset: 3mo-10mo
  history: actinic keratosis 55%
  symptoms: a nonhealing skin lesion on the <side> (forearm|hand|temple); tenderness of the lesion 45%
  exam:
    skin: <1.0-1.9> cm firm scaly nodule with central ulceration
    lymphatic: no regional lymphadenopathy
  studies:
    skin biopsy: invasive well-differentiated carcinoma with keratin pearls = keratin_pearls

melanoma:
  age: 34-76
  onset: 3mo-10mo
  symptoms: a changing mole on the (back|<side> calf|<side> shoulder); itching of the lesion 35%
  story: had blistering sunburns as a child 55%
  exam:
    skin: <7-14> mm asymmetric pigmented lesion with irregular borders and color variegation
    lymphatic: no regional lymphadenopathy
  studies:
    skin biopsy: confluent nests of atypical melanocytes with pagetoid spread and dermal invasion; Breslow depth <0.6-2.2> mm

actinic_keratosis:
  age: 56-84
  female: 30%
  onset: 5mo-2y
  social: has had years of heavy sun exposure
  vary: {site: forehead|scalp|backs of the hands}
  symptoms: rough spots on the <site>; no bleeding 70%
  exam:
    skin: <3-8> rough scaly papules on sun-exposed skin of the <site>; no induration

seborrheic_keratosis:
  age: 52-84
  onset: 1y-4y
  symptoms: a brown growth on the (back|chest|temple); mild itching 35%; no bleeding
  exam:
    skin: <8-18> mm waxy, stuck-on brown plaque

infantile_hemangioma:
  age: 6w-4mo
  female: 72%
  onset: 3w-5w
  symptoms: a growing red mark on the (scalp|back|<side> arm) = skin_lesion; no bleeding 70%
  story: had clear skin at birth
  exam:
    skin: <1-2> cm soft, bright red plaque = bright_red_papule; no ulceration

dermatofibroma:
  age: 22-50
  female: 72%
  onset: 6mo-3y
  symptoms: a firm bump on the <side> (shin|thigh) = skin_lesion; no bleeding 60%
  exam:
    skin: <5-9> mm firm brown papule; positive dimple sign

epidermoid_cyst:
  age: 22-58
  female: 35%
  onset: 6mo-3y
  symptoms: a painless lump on the (back|neck|scalp); no fever 40%
  story: has squeezed out cheesy material 40%
  exam:
    skin: <1-3> cm firm mobile nodule with a central punctum; no erythema

lipoma:
  age: 36-66
  onset: 1y-5y
  symptoms: a painless lump on the (upper back|<side> shoulder|<side> forearm); no weight loss 50%
  exam:
    skin: <2-4> cm soft, mobile subcutaneous mass; normal overlying skin

keloid:
  age: 15-32
  female: 60%
  onset: 5mo-14mo
  symptoms: a growing lump on the <side> earlobe; itching of the lump 60%
  story: had the ear pierced before the lump appeared
  exam:
    skin: firm, shiny scar on the <side> earlobe extending beyond the piercing site = overgrown_scar

vitiligo:
  age: 12-42
  onset: 4mo-2y
  family: autoimmune thyroid disease 30%
  symptoms: white patches on the hands and face = hypopigmentation; no itching 70%
  exam:
    skin: symmetric, sharply demarcated depigmented patches; no scale
  labs: tsh normal 50%

melasma:
  age: 26-48
  female: 94%
  onset: 4mo-2y
  symptoms: dark patches on the face [worse with sun exposure]; no itching 70%
  exam:
    skin: symmetric brown patches on the cheeks and forehead = symmetric_facial_hyperpigmentation; no scale 60%

alopecia_areata:
  age: 12-42
  onset: 3w-3mo
  symptoms: patchy hair loss; no itching of the scalp 70%
  misleading: has been under stress
  exam:
    skin: <2-3> smooth round bald patches on the scalp; exclamation point hairs; no scale; nail pitting 25%

androgenetic_alopecia:
  age: 24-52
  female: 0%
  onset: 1y-5y
  symptoms: gradual hair loss; no itching of the scalp 60%
  exam:
    skin: bitemporal recession and vertex thinning = patterned_hair_loss; no scarring

telogen_effluvium:
  age: 22-56
  female: 85%
  onset: 3w-7w
  symptoms: diffuse hair loss; no itching of the scalp 60%
  story: (had a severe illness|went on a crash diet|lost a close relative) [3mo-4mo ago]
  exam:
    skin: positive hair pull test; no scarring
  labs: tsh normal; ferritin normal
