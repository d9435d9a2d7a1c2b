# Model-written; not clinically reviewed. Format: docs/cohorts.md

bacterial_meningitis:
  age: 19-49
  setting: ed
  onset: 12h-2d
  symptoms: severe headache; fever; photophobia 65%; vomiting 55%; no rash 60%
  vitals: temperature 38.9-39.9; heart_rate 104-120
  exam:
    neurologic: neck stiffness; positive Brudzinski sign 45%; no focal deficits; lethargy 45%
  labs: csf_wbc 1400-6500; csf_neutrophils 84-95; csf_glucose 10-32; csf_protein 160-420; leukocyte_count 16000-24000

pneumococcal_meningitis:
  age: 45-78
  setting: ed
  onset: 1d-2d
  symptoms: severe headache; fever; confusion 70%; no rash 60%
  story: had an earache last week 45%
  vitals: temperature 38.9-39.9; heart_rate 104-120
  exam:
    neurologic: neck stiffness; no focal deficits
  labs: csf_wbc 1800-7500; csf_glucose 8-28; csf_protein 200-480; gram-positive diplococci on CSF Gram stain

meningococcal_meningitis:
  age: 17-23
  setting: ed
  onset: 8h-24h
  social: lives in a (dormitory|barracks) 70%
  symptoms: severe headache; fever; rash; vomiting 65%; myalgia 55%
  vitals: temperature 39.0-40.0; heart_rate 110-126
  exam:
    neurologic: neck stiffness; lethargy 55%
    skin: petechiae on the legs and trunk
  labs: csf_wbc 2000-9000; csf_glucose 8-28; csf_protein 180-420; gram-negative diplococci on CSF Gram stain

viral_meningitis:
  age: 17-42
  setting: ed
  onset: 1d-4d
  symptoms: headache; fever; photophobia 80%; nausea 60%; no confusion; no rash 60%
  vitals: temperature 38.1-38.9
  exam:
    neurologic: mild neck stiffness; no focal deficits
  labs: csf_wbc 60-380; csf_lymphocytes 82-94; csf_glucose 54-68; csf_protein 50-85; no organisms on CSF Gram stain

cryptococcal_meningitis:
  age: 28-54
  female: 28%
  setting: ed
  onset: 10d-4w
  history: HIV infection
  symptoms: worsening headache; fever; nausea 65%; blurred vision 35%
  story: has been out of care for over a year
  vitals: temperature 38.0-38.7
  exam:
    neurologic: mild neck stiffness 50%; no focal deficits
  labs: cd4_count 12-70; csf_opening_pressure 28-42; csf_wbc 12-60; encapsulated yeast on CSF India ink stain

herpes_simplex_encephalitis:
  age: 28-72
  setting: ed
  onset: 2d-5d
  symptoms: confusion; fever; headache; personality change 70%
  vitals: temperature 38.4-39.4; heart_rate 94-110
  exam:
    neurologic: disorientation; word-finding difficulty 50%
  labs: csf_wbc 60-320; csf_lymphocytes 80-94; csf_rbc 80-700; csf_glucose 52-68; creatinine normal
  studies:
    brain MRI: T2/FLAIR hyperintensity and edema of the <side> medial temporal lobe = temporal_lobe_inflammation

pulmonary_tuberculosis:
  age: 22-66
  female: 38%
  setting: ed|outpatient
  onset: 6w-4mo
  social: (emigrated from India|emigrated from the Philippines|spent two years in prison)
  symptoms: productive cough; night sweats; weight loss; hemoptysis 45%
  vitals: temperature 37.6-38.4
  exam:
    respiratory: crackles at the <side> apex
  labs: acid-fast bacilli on sputum smear; creatinine normal
  studies:
    chest x-ray: <side> upper lobe cavitation

hiv_infection:
  age: 24-52
  female: 25%
  onset: 2mo-6mo
  social: has had unprotected sex with multiple partners
  symptoms: fatigue; weight loss 70%; night sweats 45%; no cough 70%; no headache 60%
  exam:
    lymphatic: generalized lymphadenopathy
  labs: reactive fourth-generation Ag/Ab screen = positive_hiv_test; cd4_count 230-420; creatinine normal

acute_hiv_infection:
  age: 19-42
  female: 20%
  onset: 4d-10d
  symptoms: fever; sore throat; rash 75%; myalgia 70%; diarrhea 35%
  story: had unprotected sex with a new partner [3w-4w ago]
  vitals: temperature 38.2-39.0
  exam:
    skin: maculopapular rash on the trunk if rash
    head_and_neck: oral ulcers 45%
    lymphatic: generalized lymphadenopathy
  labs: positive p24 antigen test = positive_hiv_test; negative heterophile test; creatinine normal

pneumocystis_pneumonia:
  age: 28-56
  female: 25%
  setting: ed
  onset: 2w-5w
  history: HIV infection
  symptoms: progressive shortness of breath; dry cough; fever 85%; weight loss 55%
  story: has been out of care for over a year
  vitals: temperature 38.1-38.9 if fever; respiratory_rate 24-28; oxygen_saturation 86-91
  exam:
    head_and_neck: oral thrush 50%
    respiratory: fine bibasilar crackles
  labs: cd4_count 25-140; ldh 420-780; creatinine normal
  studies:
    chest CT: diffuse bilateral ground-glass opacities

cytomegalovirus_retinitis:
  age: 30-56
  female: 25%
  onset: 1w-4w
  history: HIV infection
  symptoms: blurred vision in the <side> eye; floaters; no eye pain
  story: has been out of care for over a year
  exam:
    eyes: retinal hemorrhages with fluffy white infiltrates along the vessels = pizza_pie_retinopathy
  labs: cd4_count 6-42; creatinine normal

infectious_mononucleosis:
  age: 15-24
  onset: 5d-14d
  symptoms: a sore throat; fatigue; fever 85%; no cough 60%
  vitals: temperature 38.0-38.9 if fever
  exam:
    head_and_neck: pharyngeal erythema; tonsillar exudate 70%
    lymphatic: posterior cervical lymphadenopathy
    abdomen: splenomegaly 45%
  labs: positive heterophile test; atypical lymphocytes on blood smear 85%; alt 62-150 55%; negative rapid streptococcal test 60%

influenza:
  age: 16-60
  onset: 1d-2d
  symptoms: high fever; severe myalgia; dry cough; headache 75%; sore throat 50%; no shortness of breath
  story: has had sick contacts at (home|a family gathering) 65%
  vitals: temperature 38.7-39.6; heart_rate 94-108
  exam:
    respiratory: clear lungs
    head_and_neck: no tonsillar exudate 70%

measles:
  age: 2-14
  onset: 4d-5d
  symptoms: fever; cough; runny nose; red eyes; rash
  story: is unvaccinated = unvaccinated; traveled abroad [journey] [2w-3w ago] 55%
  vitals: temperature 39.2-40.0; heart_rate high
  exam:
    skin: maculopapular rash spreading from the face downward
    head_and_neck: Koplik spots 75%
    eyes: conjunctivitis

rubella:
  age: 5-16
  onset: 2d-3d
  symptoms: a rash; low-grade fever; no cough 70%
  story: is unvaccinated = unvaccinated
  vitals: temperature 37.8-38.3
  exam:
    skin: fine pink rash spreading from the face downward
    lymphatic: postauricular and occipital lymphadenopathy
    head_and_neck: Forchheimer spots 35%

mumps:
  age: 6-22
  onset: 2d-4d
  symptoms: painful swelling of both cheeks; fever; headache 50%; no neck stiffness 70%
  story: is unvaccinated = unvaccinated
  vitals: temperature 38.1-38.9
  exam:
    head_and_neck: tender bilateral parotid swelling

roseola:
  age: 7mo-20mo
  onset: 6h-1d
  symptoms: a rash; no cough 60%; no vomiting 60%
  story: had <3-4> days of high fever, and the rash appeared as the fever broke = rash_after_defervescence; is now playful and feeding well
  exam:
    skin: blanching pink macules on the trunk and neck

erythema_infectiosum:
  age: 4-11
  onset: 1d-3d
  symptoms: red cheeks; no sore throat 60%; no joint pain 60%
  story: had a mild cold [1w-2w ago] 70%
  exam:
    skin: slapped-cheek rash; lacy reticular rash on the arms 75%

varicella:
  age: 3-11
  onset: 1d-3d
  symptoms: an itchy rash; fever; no cough 60%
  story: is unvaccinated = unvaccinated
  vitals: temperature 38.0-38.8
  exam:
    skin: vesicular rash on the trunk and scalp; lesions in different stages, from papules to crusts = lesions_in_different_stages

herpes_zoster:
  age: 52-84
  onset: 2d-3d
  symptoms: a painful rash on the <side> side of the (chest|abdomen); no fever 70%
  story: felt burning in the same area for <2-3> days before the rash
  misleading: initially thought the pain was a pulled muscle
  exam:
    skin: dermatomal rash in the <side> T<6-9> distribution [not crossing the midline]; grouped vesicles on an erythematous base
  labs: creatinine normal 50%

herpes_labialis:
  age: 16-50
  onset: 1d-2d
  symptoms: a painful sore on the lip; no fever
  story: felt tingling before the sore appeared; (spent a day in the sun|has been under stress) 60%
  exam:
    skin: grouped vesicles at the vermilion border of the (upper|lower) lip = perioral_vesicles

herpetic_gingivostomatitis:
  age: 1-5
  onset: 2d-4d
  symptoms: painful mouth sores; fever; drooling 80%; irritability 75%
  story: is still drinking and wetting diapers if under 3
  vitals: temperature 38.5-39.4
  exam:
    head_and_neck: swollen gums; vesicles on the lips = perioral_vesicles; oral ulcers on the tongue
    skin: no rash on the palms or soles

herpetic_whitlow:
  age: 22-50
  onset: 2d-4d
  social: works as a dental (hygienist|assistant) 60%
  symptoms: burning pain in the <side> index finger; no fever 70%
  exam:
    skin: grouped vesicles on the fingertip = vesicles_on_a_finger; soft finger pulp

genital_herpes:
  age: 18-38
  female: 58%
  onset: 2d-5d
  social: has had unprotected sex with a new partner
  symptoms: painful genital ulcers; dysuria 60%; malaise 55%
  vitals: temperature 37.3-38.2
  exam:
    genitourinary: grouped genital vesicles with shallow ulcers
    lymphatic: tender inguinal lymphadenopathy 75%

hand_foot_and_mouth_disease:
  age: 1-5
  onset: 2d-3d
  symptoms: a rash; mouth sores; fever 80%; fussiness 60%
  story: attends day care 70%; is drinking well
  vitals: temperature 38.0-38.7 if fever
  exam:
    skin: oval vesicles on the hands and feet
    head_and_neck: oral ulcers

herpangina:
  age: 3-9
  onset: 1d-3d
  symptoms: a sore throat; fever; poor appetite 70%; no rash
  vitals: temperature 38.6-39.5
  exam:
    head_and_neck: small vesicles on the soft palate and tonsillar pillars = posterior_oropharyngeal_vesicles; normal gingiva

scarlet_fever:
  age: 4-12
  onset: 2d-3d
  symptoms: a sore throat; fever; rash; no cough 70%
  vitals: temperature 38.5-39.4
  exam:
    skin: sandpaper rash on the trunk; circumoral pallor 55%
    head_and_neck: strawberry tongue 70%; pharyngeal erythema
  labs: positive rapid streptococcal test

pertussis:
  age: 9-45
  onset: 2w-3w
  symptoms: coughing fits with an inspiratory whoop = paroxysmal_cough_with_whoop; posttussive emesis 70%; no fever
  story: had a runny nose at first; feels well between coughing spells
  exam:
    respiratory: clear lungs
    eyes: subconjunctival hemorrhage 20%

legionnaires_disease:
  age: 52-78
  female: 30%
  setting: ed
  onset: 3d-6d
  social: smokes <10-30> cigarettes a day 65%
  symptoms: cough; high fever; diarrhea; headache 55%; shortness of breath 65%
  story: stayed (at a hotel|on a cruise ship) [journey] [8d-12d ago]
  vitals: temperature 39.2-40.0; heart_rate 76-90; respiratory_rate 22-26; oxygen_saturation 90-93
  exam:
    respiratory: crackles at the <side> base
  labs: sodium 126-131; alt 62-120 60%; creatinine normal
  studies:
    chest x-ray: patchy <side> lower lobe infiltrate

mycoplasma_pneumonia:
  age: 17-26
  onset: 8d-16d
  social: lives in a (dormitory|barracks) 70%
  symptoms: persistent dry cough; low-grade fever; headache 60%; malaise 75%
  vitals: temperature 37.8-38.3
  exam:
    respiratory: scattered crackles
  labs: positive cold agglutinins
  studies:
    chest x-ray: bilateral interstitial infiltrates

viral_gastroenteritis:
  age: 6-55
  onset: 1d-2d
  symptoms: watery diarrhea; vomiting; abdominal cramps 65%; no blood in the stool
  story: has a household contact with the same symptoms = sick_contact; is keeping sips of fluid down
  vitals: temperature 37.3-38.1
  exam:
    abdomen: soft and nondistended; no guarding

norovirus_gastroenteritis:
  age: 28-72
  onset: 12h-2d
  symptoms: vomiting; watery diarrhea; abdominal cramps 65%; no blood in the stool
  story: returned from a cruise [journey] [2d-3d ago]; reports that many other passengers had the same symptoms = sick_contact
  exam:
    abdomen: soft and nondistended

staphylococcal_food_poisoning:
  age: 16-58
  setting: ed|outpatient
  onset: 2h-6h
  symptoms: vomiting; nausea; abdominal cramps 75%; no fever
  story: ate (potato salad|cream pastries|ham) at a picnic; began to vomit <2-4> hours after the meal = vomiting_within_hours_of_a_meal
  exam:
    abdomen: soft and nondistended

bacillus_cereus_food_poisoning:
  age: 18-52
  setting: ed|outpatient
  onset: 2h-7h
  symptoms: vomiting; nausea; abdominal cramps 55%; no fever
  story: ate reheated fried rice <2-4> hours before the vomiting began = reheated_rice
  exam:
    abdomen: soft and nondistended

travelers_diarrhea:
  age: 19-60
  onset: 1d-3d
  symptoms: watery diarrhea; abdominal cramps 85%; nausea 50%; no blood in the stool; no fever 70%
  story: returned from a trip to (Mexico|Guatemala|Peru) [journey] [3d-4d ago]; ate street food 70%
  exam:
    abdomen: soft and nondistended

shigellosis:
  age: 3-7
  onset: 5d-6d
  symptoms: bloody diarrhea; fever; abdominal cramps; tenesmus 60%
  story: attends day care
  vitals: temperature 38.8-39.7; heart_rate high
  exam:
    abdomen: mild lower abdominal tenderness; no guarding
  labs: many fecal leukocytes; stool culture growing Shigella (sonnei|flexneri)

salmonella_gastroenteritis:
  age: 8-48
  onset: 5d-7d
  symptoms: diarrhea; fever; abdominal cramps; vomiting 45%
  story: (ate undercooked chicken|handled a pet turtle) [8d-9d ago]
  vitals: temperature 38.2-38.9
  exam:
    abdomen: mild diffuse tenderness; no guarding
  labs: stool culture growing non-Typhi Salmonella

typhoid_fever:
  age: 16-45
  setting: ed
  onset: 7d-13d
  symptoms: steadily rising fever; headache 80%; abdominal pain; constipation 55%
  story: returned from a trip to (India|Pakistan|Bangladesh) [journey] [2w-3w ago]
  vitals: temperature 39.2-40.0; heart_rate 70-84
  exam:
    skin: rose spots on the trunk
    abdomen: splenomegaly 55%; no guarding
  labs: negative malaria smear; leukocyte_count 3600-6000

campylobacter_enteritis:
  age: 16-48
  onset: 2d-4d
  symptoms: bloody diarrhea; crampy abdominal pain; fever
  story: ate undercooked chicken [6d-7d ago]
  vitals: temperature 38.2-39.0
  exam:
    abdomen: lower abdominal tenderness; no guarding
  labs: curved gram-negative rods on stool Gram stain

clostridioides_difficile_colitis:
  age: 56-86
  setting: ed
  onset: 3d-7d
  symptoms: watery diarrhea [<6-12> times a day]; crampy abdominal pain 85%; fever 55%
  story: finished a course of antibiotics [10d-3w ago] = recent_antibiotic_use
  vitals: temperature 38.1-38.7 if fever; heart_rate 92-106
  exam:
    abdomen: mild lower abdominal tenderness; no rebound tenderness
  labs: leukocyte_count 15500-22000; creatinine 1.0-1.3; positive stool toxin assay = clostridioides_difficile_toxin_in_stool
  studies:
    flexible sigmoidoscopy: adherent yellow colonic pseudomembranes

giardiasis:
  age: 14-50
  onset: 2w-5w
  symptoms: foul-smelling, greasy diarrhea; bloating; flatulence 80%; no blood in the stool; no fever 70%
  story: drank stream water while camping [6w-7w ago]
  labs: flagellated pear-shaped trophozoites on stool ova and parasite exam

amebic_liver_abscess:
  age: 22-50
  female: 12%
  setting: ed
  onset: 1w-3w
  symptoms: right upper quadrant pain; fever; loss of appetite 65%
  story: traveled to (Mexico|India) [journey] [2mo-4mo ago]; had bloody diarrhea during the trip 50%
  vitals: temperature 38.5-39.3
  exam:
    abdomen: tender hepatomegaly
  labs: leukocyte_count 13000-19000
  studies:
    abdominal CT: solitary <6-9> cm cystic liver lesion in the right lobe
    liver aspiration: thick, odorless, reddish-brown fluid = anchovy_paste_aspirate; no organisms on Gram stain

primary_syphilis:
  age: 20-45
  female: 18%
  onset: 5d-14d
  social: has had unprotected sex with multiple partners
  symptoms: a painless genital ulcer; no dysuria 70%; no fever 60%
  exam:
    genitourinary: single <1-2> cm clean-based ulcer with an indurated border
    lymphatic: nontender inguinal lymphadenopathy 70%
  labs: reactive rapid plasma reagin; reactive treponemal antibody test = positive_syphilis_serology

secondary_syphilis:
  age: 21-48
  female: 20%
  onset: 1w-3w
  social: has had unprotected sex with multiple partners
  symptoms: a rash; malaise 70%; no itching 70%; no vision change 70%
  exam:
    skin: copper-colored macules on the trunk; rash on the palms and soles; condylomata lata 30%
    lymphatic: generalized lymphadenopathy 75%
  labs: reactive rapid plasma reagin; reactive treponemal antibody test = positive_syphilis_serology

gonorrhea:
  age: 18-38
  female: 0%
  onset: 1d-4d
  social: has had unprotected sex with a new partner
  symptoms: purulent urethral discharge; dysuria; no testicular pain; no fever 60%
  exam:
    genitourinary: no testicular tenderness
  labs: intracellular gram-negative diplococci on urethral Gram stain

disseminated_gonococcal_infection:
  age: 18-36
  female: 62%
  setting: ed
  onset: 3d-6d
  social: has had unprotected sex with a new partner
  symptoms: migratory joint pain; fever; rash
  vitals: temperature 38.1-38.8
  exam:
    musculoskeletal: tenosynovitis of the <side> wrist
    skin: scattered pustules on the extremities
  labs: negative urine pregnancy test if female

chlamydia_infection:
  age: 18-30
  female: 0%
  onset: 4d-2w
  social: has had unprotected sex with a new partner
  symptoms: dysuria; watery urethral discharge; no testicular pain; no fever 60%
  exam:
    genitourinary: no testicular tenderness
  labs: many neutrophils without organisms on urethral Gram stain = neutrophils_without_organisms; positive urine leukocyte esterase 70%

anogenital_warts:
  age: 19-38
  onset: 1mo-4mo
  symptoms: painless genital bumps; mild itching 40%; no genital ulcer 60%
  exam:
    genitourinary: several soft, cauliflower-like papules = anogenital_warty_papules

lyme_disease:
  age: 10-66
  onset: 3d-8d
  vary: {site: thigh|flank|shoulder}
  symptoms: an expanding rash on the <side> <site>; fatigue 65%; headache 45%; no palpitations 60%
  story: went hiking in (Connecticut|Wisconsin|Massachusetts) [2w-3w ago]; removed a tick afterward 45%
  exam:
    skin: <8-18> cm erythematous patch with central clearing on the <side> <site> = erythema_migrans

rocky_mountain_spotted_fever:
  age: 10-60
  setting: ed
  onset: 4d-6d
  symptoms: fever; severe headache; rash; myalgia 80%
  story: camped in (North Carolina|Tennessee|Oklahoma) [10d-2w ago]; found a tick afterward 55%
  vitals: temperature 39.0-39.9; heart_rate high
  exam:
    skin: maculopapular rash spreading centrally from the wrists and ankles = rash_spreading_from_wrists_and_ankles; petechiae on the palms and soles 60%
  labs: platelet_count 72000-125000; sodium 128-133

babesiosis:
  age: 45-70
  onset: 5d-14d
  symptoms: fever; fatigue; sweats 70%; myalgia 60%; no rash
  story: found a tick after a stay on (Nantucket|Cape Cod|Long Island) [3w-4w ago]
  vitals: temperature 38.3-39.1
  labs: hemoglobin 10.4-11.8; platelet_count 85000-135000; intraerythrocytic Maltese cross forms on blood smear

malaria:
  age: 19-58
  setting: ed
  onset: 4d-8d
  symptoms: cyclic fever; shaking chills; headache 80%; no confusion
  story: returned from (India|Ethiopia|Pakistan) [journey] [2w-5w ago]; took no chemoprophylaxis
  vitals: temperature 39.0-39.9; heart_rate 100-116
  exam:
    abdomen: splenomegaly 50%
  labs: intraerythrocytic ring forms on blood smear = intraerythrocytic_ring_forms; Schuffner dots; platelet_count 65000-125000

dengue_fever:
  age: 18-55
  onset: 3d-5d
  symptoms: high fever; pain behind the eyes = periorbital_headache; severe myalgia; no bleeding 80%; no abdominal pain
  story: returned from (Thailand|Brazil|Puerto Rico) [journey] [6d-9d ago]; had many mosquito bites
  vitals: temperature 38.8-39.6
  exam:
    skin: positive tourniquet test 55%; blanching macular rash 50%
  labs: leukocyte_count 2400-3800; platelet_count 102000-140000; negative malaria smear

cat_scratch_disease:
  age: 6-24
  onset: 1w-3w
  symptoms: a tender lump in the <side> armpit; malaise 50%; no weight loss 70%
  story: was scratched by a kitten [4w-5w ago]
  exam:
    lymphatic: tender <side> axillary lymphadenopathy
    skin: crusted papule on the <side> forearm 70%

coccidioidomycosis:
  age: 24-62
  onset: 1w-3w
  symptoms: cough; fever; joint pain 65%; fatigue 80%
  story: visited (Arizona|the San Joaquin Valley) [journey] [4w-5w ago]
  vitals: temperature 38.0-38.6
  exam:
    skin: erythema nodosum on the shins 55%
  labs: spherules with endospores on sputum smear
  studies:
    chest x-ray: <side> lower lobe infiltrate

sporotrichosis:
  age: 28-66
  onset: 3w-8w
  symptoms: painless nodules on the <side> forearm; no fever
  story: pricked a finger on a rose thorn while gardening [9w-11w ago]
  exam:
    skin: chain of nodules along the lymphatics of the <side> forearm = nodular_lymphangitis; ulcer at the puncture site 70%
  studies:
    skin biopsy 65%: suppurative granulomas with cigar-shaped yeast

oral_candidiasis:
  age: 24-70
  onset: 4d-2w
  history: asthma
  medications: fluticasone; albuterol
  symptoms: mouth discomfort; altered taste 50%; no odynophagia
  story: does not rinse after using <his> inhaler
  exam:
    head_and_neck: white plaques on the tongue and palate that scrape off = scrapable_white_oral_plaques

enterobiasis:
  age: 4-10
  onset: 1w-4w
  symptoms: perianal itching at night; restless sleep 55%; no diarrhea 70%
  exam:
    skin: perianal excoriations 70%
  labs: eggs on perianal tape test = positive_tape_test

cutaneous_larva_migrans:
  age: 14-55
  onset: 4d-12d
  symptoms: an intensely itchy rash on the <side> foot; no fever 70%
  story: walked barefoot on a beach in (Jamaica|Brazil|Thailand) [2w-3w ago]
  exam:
    skin: <3-9> cm raised serpiginous track on the <side> foot
