# Model-written; not clinically reviewed. Format: docs/packs.md
specialty: Otolaryngology

findings:
  sore_throat:
    name: sore throat
    hpo: HP:0033050
    type: symptom
    synonyms: [throat (pain|soreness|discomfort), (painful|scratchy) throat, throat ... (sore|hurts), pain in throat]
  pharyngeal_erythema:
    name: pharyngeal erythema
    type: sign
    synonyms: [(erythematous|erythema|injected|inflamed|hyperemic) ~ (pharynx|oropharynx|throat|tonsils),
      (pharyngeal|oropharyngeal|tonsillar) (erythema|injection),
      (erythematous|erythema|injected|inflamed) ~ (pharyngeal wall|pharyngeal mucosa),
      red (throat|pharynx|oropharynx|tonsils), (throat|pharynx|oropharynx|tonsils) (is|are|appears) red,
      (pharyngeal|oropharyngeal) hyperemia]
    clues: [red ~ (pharynx|oropharynx|throat|tonsils)]
  tonsillar_exudate:
    name: tonsillar or pharyngeal exudate
    type: sign
    synonyms: [(exudate|exudative|pus|white patches) ~ (tonsils|tonsillar|pharynx|pharyngeal|oropharynx), tonsillar exudate]
  tonsillar_enlargement:
    name: enlarged tonsils
    type: sign
    synonyms: [(enlarged|swollen|hypertrophied|edematous) ~ tonsils, tonsillar (enlargement|swelling|edema), kissing tonsils,
      (unilateral|asymmetric|asymmetrical) ... (tonsil|tonsillar|peritonsillar) (swelling|enlargement|bulge)]
    hpo: HP:0030812
  palatal_petechiae:
    name: palatal petechiae
    type: sign
    synonyms: [petechiae ... palate]
  positive_rapid_strep_test:
    name: positive rapid streptococcal test
    type: lab
    synonyms: [rapid (strep|streptococcal) ... positive, positive rapid (strep|streptococcal)]
    clues: [rapid antigen detection ... positive, throat culture ... (positive|group a|beta hemolytic)]
  positive_throat_culture:
    name: positive throat culture
    type: lab
    synonyms: [throat culture ... (positive|group a|beta hemolytic)]
  uvular_deviation:
    name: uvular deviation
    type: sign
    synonyms: [(uvula|uvular) ~ (deviated|deviation|displaced|deviates|shifted|pushed)]
    clues: [(peritonsillar|soft palate) (swelling|bulge|bulging|fullness),
      (fluctuant|bulging) ~ (tonsil|peritonsillar|soft palate), (swelling|lesion|mass|bulge) (superior to|above) ... tonsil,
      tonsil ... (displaced|pushed) medially,
      (unilateral|asymmetric|asymmetrical) ... (tonsil|tonsillar|peritonsillar) (swelling|enlargement|bulge)]
  peritonsillar_swelling:
    name: peritonsillar swelling
    type: sign
    synonyms: [(peritonsillar|soft palate) (swelling|bulge|bulging|fullness),
      (fluctuant|bulging) ~ (tonsil|peritonsillar|soft palate), (swelling|lesion|mass|bulge) (superior to|above) ... tonsil,
      tonsil ... (displaced|pushed) medially]
  muffled_voice:
    name: muffled voice
    type: sign
    synonyms: [hot potato, (voice|speech) ~ muffled]
  trismus:
    name: trismus
    snomed: 87866006
    type: sign
    synonyms: [lockjaw, (difficulty|unable|inability|trouble) ... (open|opening) (mouth|jaw),
      (limited|restricted) (mouth|jaw) opening, difficulty ... (mouth opening|opening mouth|open mouth),
      cannot (fully|) open (mouth|jaw), teeth are clenched]
    clues: [(painful|pain) ... (mouth opening|opening mouth|open mouth)]
    hpo: HP:0000211
  painful_mouth_opening:
    name: pain on opening the mouth
    type: symptom
    synonyms: [(painful|pain) ... (mouth opening|opening mouth|open mouth)]
  drooling:
    name: drooling
    type: sign
    synonyms: [drool(s|ed|), saliva (dripping|dribbling)]
    clues: [pooling of ... (saliva|secretions), (unable|difficulty) ... (swallow|handling|handle) ... (saliva|secretions),
      saliva pooling]
    hpo: HP:0002307
  pooled_secretions:
    name: pooling of oral secretions
    type: sign
    synonyms: [pooling of ... (saliva|secretions), (unable|difficulty) ... (swallow|handling|handle) ... (saliva|secretions),
      saliva pooling, pooled (oral|) secretions]
  tripod_position:
    name: tripod position
    type: sign
    synonyms: [tripod(ing|), leaning forward ... (neck|chin) ... (extended|hyperextended),
      (leaning|leans|sitting|sits|bent) forward ... (breathe|drooling|hands on knees|mouth open|outstretched),
      leaning forward with hands on knees]
    clues: [sniffing position, neck (hyperextended|extended) ... chin, chin (thrust|protruding|jutting),
      (sitting|sits) ... neck (hyperextended|extended)]
  sniffing_position:
    name: sniffing position
    type: sign
    synonyms: [neck (hyperextended|extended) ... chin, chin (thrust|protruding|jutting),
      (sitting|sits) ... neck (hyperextended|extended)]
  stridor:
    name: stridor
    snomed: 70407001
    type: sign
    synonyms: [stridulous, high pitched ... inspiratory (sound|noise),
      high pitched ... (sound|noise) ... (inspiration|inhaling|breathing in), biphasic stridor]
    clues: [high pitched ... wheeze ... (inspiration|inhaling|breathing in), noisy breathing]
    hpo: HP:0010307
  noisy_breathing:
    name: noisy breathing
    type: symptom
  positional_stridor:
    name: position-dependent stridor
    type: sign
    synonyms: [stridor ... (supine|on back|prone), stridor worse when supine]
    clues: [noisy breathing ... (supine|on back|prone), (improves|better|relieved) ... prone, omega shaped epiglottis]
    is_a: [stridor]
  omega_shaped_epiglottis:
    name: omega-shaped epiglottis
    type: study
    synonyms: [omega shaped epiglottis]
  stridor_relieved_by_extension:
    name: stridor relieved by neck extension
    type: sign
    synonyms: [stridor ... (improves|relieved|better|decreases) ... neck extension]
    clues: [(improves|relieved|better|decreases) ... neck extension, (posterior|esophageal) indentation, biphasic stridor]
    is_a: [stridor]
  barking_cough:
    name: barking cough
    hpo: HP:0033121
    type: symptom
    synonyms: [(barking|barky|seal like|brassy|bark like|croupy) ... cough, cough ... (bark|barking|seal)]
    is_a: [cough]
  hoarseness:
    name: hoarseness
    type: symptom
    synonyms: [hoarse, dysphonia, (raspy|husky|breathy) voice]
    clues: [(change|changes) in voice, voice change, (lost|loss of) voice]
    is_a: [voice_change]
    hpo: HP:0001609
  voice_change:
    name: voice change
    type: symptom
    synonyms: [voice ... changed, (change|changes) in voice, (lost|loss of) voice,
      voice (has|) (sounded|sounds|seems) different, voice (has|seems to have) changed]
  steeple_sign:
    name: subglottic narrowing
    type: imaging
    synonyms: [narrowing ... (subglottic|upper trachea), steeple sign]
    clues: [subglottic edema]
  thumbprint_sign_epiglottis:
    name: swollen epiglottis
    hpo: HP:6000289
    type: imaging
    synonyms: [(swollen|enlarged|cherry red|edematous|thickened|thickening) ~ epiglottis, (neck|epiglottis) ... (thumb|thumbprint) sign]
  prevertebral_widening:
    name: widened prevertebral space
    type: imaging
    synonyms: [(widened|widening|thickening|swelling) ~ (prevertebral|retropharyngeal)]
    clues: [(bulging|bulge|swelling) ... posterior pharyngeal wall]
  pharyngeal_wall_swelling:
    name: posterior pharyngeal wall swelling
    type: sign
    synonyms: [(bulging|bulge|swelling) ... posterior pharyngeal wall]
  pain_on_neck_extension:
    name: painful neck extension
    type: sign
    synonyms: [pain (with|on) neck extension, neck ... extension is painful]
    clues: [(refuses|unable|inability|unwilling) to (extend|move) neck, limited neck extension,
      neck ... extension is limited]
  limited_neck_motion:
    name: limited neck motion
    type: sign
    synonyms: [(limited|decreased|reduced|restricted) (neck|cervical) (mobility|motion|movement|range of motion),
      (refuses|unable|inability|unwilling) to (extend|move) neck, limited neck extension, neck ... extension is limited]
    is_a: [limited_range_of_motion]
  submandibular_swelling:
    name: submandibular or sublingual swelling
    type: sign
    synonyms: [(swelling|induration|edema|swollen) ~ (submandibular|sublingual|submental|floor of mouth),
      fullness ~ (submandibular|floor of mouth), submandibular swelling]
    clues: [(elevated|elevation of|displaced) tongue, (woody|brawny) ~ neck,
      (crepitus|firmness) ~ (submandibular|floor of mouth)]
  jugular_vein_thrombosis:
    name: jugular vein thrombus
    type: imaging
    synonyms: [(thrombus|thrombosis|thrombophlebitis|filling defect) ~ jugular vein, internal jugular vein thrombus]
    clues: [(tenderness|swelling) along ... sternocleidomastoid]
  rhinorrhea:
    name: rhinorrhea
    hpo: HP:0031417
    type: symptom
    synonyms: [(runny|running) nose, nasal (discharge|drainage|secretions), coryza, (discharge|drainage) from nose]
  purulent_nasal_discharge:
    name: purulent nasal discharge
    type: symptom
    synonyms: [(purulent|yellow|green|mucopurulent|greenish|yellowish) ... (nasal discharge|rhinorrhea|nasal drainage|nasal secretions),
      (nasal discharge|rhinorrhea|nasal drainage) ... (purulent|yellow|green),
      (purulent|pus|mucopurulent) ~ (nostrils|nares|nasal cavity|middle meatus|turbinates),
      (purulent|mucopurulent) ... (left|right) nasal cavity]
    clues: [thick ... (nasal discharge|rhinorrhea|nasal drainage|nasal secretions),
      (nasal discharge|rhinorrhea|nasal drainage) ... thick, purulent ... (postnasal|posterior pharynx)]
    is_a: [rhinorrhea]
  unilateral_foul_nasal_discharge:
    name: unilateral foul nasal discharge
    type: symptom
    synonyms: [(foul|malodorous) ... (right|left) (nostril|naris|nare), foul ... (left|right) nasal cavity]
    clues: [purulent ... (right|left) (nostril|naris|nare), unilateral ... (nasal discharge|rhinorrhea),
      (foul|malodorous) ... (nasal discharge|rhinorrhea), (nose|nasal|nostril) ... unilateral ... discharge,
      (discharge|drainage) ... (right|left|one) (nostril|naris|nare), (purulent|mucopurulent) ... (left|right) nasal cavity]
    is_a: [unilateral_nasal_discharge, foul_nasal_discharge]
  unilateral_nasal_discharge:
    name: unilateral nasal discharge
    type: symptom
    synonyms: [unilateral ... (nasal discharge|rhinorrhea), (nose|nasal|nostril) ... unilateral ... discharge,
      (discharge|drainage) ... (right|left|one) (nostril|naris|nare)]
    is_a: [rhinorrhea]
  foul_nasal_discharge:
    name: foul-smelling nasal discharge
    type: symptom
    synonyms: [(foul|malodorous) ... (nasal discharge|rhinorrhea)]
    is_a: [rhinorrhea]
  nasal_congestion:
    name: nasal congestion
    snomed: 68235000
    type: symptom
    synonyms: [(stuffy|blocked|congested) nose, nasal (obstruction|stuffiness|blockage), sinus congestion,
      (difficulty|trouble) breathing through ... nose, nose (is|feels) (stuffy|blocked|congested), head congestion]
    clues: [chronic congestion]
    hpo: HP:0001742
  swollen_nasal_mucosa:
    name: swollen nasal mucosa
    type: sign
    synonyms: [(swollen|edematous|enlarged|hypertrophied|congested) ... (turbinates|nasal mucosa), turbinate hypertrophy]
  sneezing:
    name: sneezing
    snomed: 76067001
    type: symptom
    synonyms: [sneeze(s|d|)]
  nasal_itching:
    name: nasal itching
    type: symptom
    synonyms: [itchy nose, nasal (itching|pruritus), (itching|itchiness) ... nose]
  pale_boggy_turbinates:
    name: pale or boggy nasal mucosa
    type: sign
    synonyms: [(pale|boggy|bluish) ~ (turbinates|nasal mucosa), "pale, boggy turbinates"]
    clues: [allergic salute, allergic shiners, (transverse|) nasal crease]
  allergic_shiners:
    name: dark circles under the eyes
    type: sign
    synonyms: [allergic shiners]
  nasal_crease:
    name: nasal crease
    type: sign
    synonyms: [(transverse|) nasal crease]
  postnasal_drip:
    name: postnasal drip
    type: symptom
    synonyms: [post nasal (drip|drainage), postnasal (drainage|discharge)]
    clues: [cobblestoning ... pharynx]
  pharyngeal_cobblestoning:
    name: pharyngeal cobblestoning
    type: sign
    synonyms: [cobblestone ... (pharynx|oropharynx), cobblestoning ... pharynx]
  sinus_tenderness:
    name: sinus pain or tenderness
    type: sign
    synonyms: [(tenderness|tender) ~ (sinus|sinuses|maxillary), pain over ... sinuses, (sinus|maxillary) (pain|pressure),
      facial pressure, (tenderness|pain) over ... cheeks, (tender|tenderness) ... (cheekbones|forehead and cheeks)]
    clues: [facial congestion, (pain|headache|pressure) ... (worse|worsens|increases) ... (bending|bends) (forward|over)]
  sinus_opacification:
    name: sinus opacification or mucosal thickening
    type: imaging
    synonyms: [(opacification|opacified|mucosal thickening|air fluid level) ~ (sinus|sinuses), sinus opacification]
  anosmia:
    name: impaired sense of smell
    type: symptom
    synonyms: [hyposmia, (loss of|decreased|impaired|poor|reduced|diminished|lost) (sense of|) smell,
      (unable|inability|cannot|can't) (to|) smell, anosmia,
      (decrease|decreased|reduced|diminished|loss) (in|of|) sense of smell]
  nasal_mass:
    name: nasal or nasopharyngeal mass
    type: sign
    synonyms: [(mass|tumor) ~ (nasopharynx|nasopharyngeal|nasal cavity|nostril)]
  septal_swelling:
    name: fluctuant nasal septal swelling
    type: sign
    synonyms: [(fluctuant|boggy|swelling|bulging) ~ nasal septum]
  nasal_whistling:
    name: whistling through the nose
    type: symptom
    synonyms: [whistling (noise|sound) ... nose, nasal whistling]
    clues: [(hole|defect) in nasal septum, whistling (noise|sound) ... respiration]
  mouth_breathing:
    name: mouth breathing
    snomed: 77329001
    type: sign
    synonyms: [breath(es|ing) through mouth, mouth breather, breathes through mouth]
    clues: [adenoid facies, hyponasal (speech|voice)]
  ear_pain:
    name: ear pain
    type: symptom
    synonyms: [otalgia, earache, ear ache, ear ... hurts, ear (is|was) (painful|sore),
      (pain|discomfort) (in|of|inside|within|deep in) (left|right|both|one|) ear, painful (left|right|) ear,
      pain ... (radiates|radiating) to (left|right|) ear]
    clues: [(pain|painful|discomfort) ... ear]
    hpo: HP:0030766
  ear_tugging:
    name: ear tugging
    type: symptom
    synonyms: [(tugging|pulling|tugs|pulls|rubbing|grabbing) ... ear]
  otorrhea:
    name: otorrhea
    snomed: 65668001
    type: sign
    synonyms: [ear (discharge|drainage), (discharge|drainage|draining|pus) ... (ear|auditory canal)]
  ear_fullness:
    name: aural fullness
    type: symptom
    synonyms: [(fullness|pressure|blocked|plugged|clogged|popping) ~ ear]
  bulging_tympanic_membrane:
    name: abnormal tympanic membrane
    type: sign
    synonyms: [opaque ~ (tympanic membrane|eardrum),
      (tympanic membrane|eardrum) ... (loss of|absent|obscured) ... (landmarks|light reflex),
      opacified ~ (tympanic membrane|eardrum), "bulging, erythematous tympanic membrane"]
  tympanic_membrane_bulge:
    name: bulging tympanic membrane
    type: sign
    synonyms: [bulging ~ (tympanic membrane|eardrum), bulge ~ (tympanic membrane|eardrum)]
    is_a: [bulging_tympanic_membrane]
  tympanic_membrane_erythema:
    name: erythematous tympanic membrane
    type: sign
    synonyms: [congested (left|right|) tympanic membrane, (erythematous|red|erythema|inflamed) ~ (tympanic membrane|eardrum),
      (hyperemic|injected) ~ (tympanic membrane|eardrum)]
    is_a: [bulging_tympanic_membrane]
  middle_ear_effusion:
    name: fluid behind the tympanic membrane
    type: sign
    synonyms: [(fluid|bubbles|air fluid level) ... (tympanic membrane|eardrum|middle ear), middle ear effusion,
      (effusion|air fluid interface) ... tympanic membrane]
    clues: [amber ~ tympanic membrane, retracted ~ tympanic membrane,
      (immobile|decreased mobility|reduced mobility|hypomobile) ~ tympanic membrane, flat tympanogram,
      tympanic membrane ... (does not move|limited mobility|poor mobility)]
  retracted_tympanic_membrane:
    name: retracted tympanic membrane
    type: sign
    synonyms: [retracted ~ tympanic membrane, retraction pocket]
    hpo: HP:6000459
  reduced_tympanic_mobility:
    name: reduced tympanic membrane mobility
    type: sign
    synonyms: [(immobile|decreased mobility|reduced mobility|hypomobile) ~ tympanic membrane, flat tympanogram,
      tympanic membrane ... (does not move|limited mobility|poor mobility)]
  tragal_tenderness:
    name: tenderness of the tragus or auricle
    type: sign
    synonyms: [(pain|tenderness|tender|painful) ~ (tragus|tragal),
      (pain|painful|tender|tenderness) ... (pinna|auricle|outer ear) ... (pulled|moved|manipulated|tugged),
      (tugging|pulling|pressing) ... (tragus|earlobe) ... pain, pain on moving the auricle,
      (pulling|traction|manipulation|movement|moving) ... (pinna|auricle) ~ (pain|painful|tenderness)]
    clues: [(pulling|traction|manipulation|movement|moving) ... (pinna|auricle)]
  ear_canal_inflammation:
    name: inflamed ear canal
    type: sign
    synonyms: [(edematous|swollen|erythematous|erythema|edema|macerated|red) ~ (ear canal|auditory canal)]
  ear_canal_granulation:
    name: granulation tissue in the ear canal
    type: sign
    synonyms: [granulation tissue ~ (ear canal|auditory canal|bony cartilaginous|bone cartilage|external auditory),
      granulation tissue ... cartilaginous and (osseous|bony), granulation tissue ... (osseous|bony) and cartilaginous]
  mastoid_tenderness:
    name: signs of mastoid inflammation
    type: sign
    synonyms: [(tender|tenderness|swelling|erythema|opacification) ~ (mastoid|postauricular|retroauricular),
      (swelling|redness|tenderness) behind ... ear, mastoid tenderness and swelling]
    clues: [(displaced|protruding|protrusion|displacement) ~ (auricle|pinna)]
  protruding_auricle:
    name: displaced auricle
    type: sign
    synonyms: [ear is (displaced|pushed) (forward|outward|laterally),
      (displaced|protruding|protrusion|displacement) ~ (auricle|pinna)]
  pearly_middle_ear_mass:
    name: pearly middle ear mass
    type: sign
    synonyms: [(pearly|white|whitish) ... (mass|debris|lesion|plaque) ... (tympanic membrane|middle ear),
      (tympanic membrane|eardrum) ... (pearly|white) (mass|debris|plaque)]
    clues: [keratin(ous|) debris ... (ear|tympanic), retraction pocket,
      (mass|growth) ... behind ... (tympanic membrane|eardrum), (mass|debris|granulation) ... (pars flaccida|attic)]
    is_a: [middle_ear_mass]
  middle_ear_mass:
    name: middle ear mass
    type: sign
    synonyms: [(mass|growth) ... behind ... (tympanic membrane|eardrum), (mass|debris|granulation) ... (pars flaccida|attic)]
  impacted_cerumen_seen:
    name: cerumen filling the ear canal
    type: sign
    synonyms: [(cerumen|wax|earwax) ... (occluding|obstructing|obscuring|blocking|filling)]
  hearing_loss:
    name: hearing loss
    snomed: 15188001
    type: symptom
    synonyms: [deaf(ness|), (difficulty|trouble|problems) (with|) hearing,
      (decreased|impaired|reduced|diminished|poor|muffled|loss of) hearing, hard of hearing,
      hearing (impairment|difficulty|problems|deficit|aids), (cannot|unable to|can't|struggles to) hear,
      hearing ... (worsened|declined|decreased|deteriorated), (deterioration|decline|worsening) (of|in) hearing,
      lost hearing, fluctuating ... hearing]
    clues: [(turns|turning|turn) up ... (volume|television|tv),
      weber ... (lateralizes|lateralized|lateralization|localizes|louder)]
  sensorineural_hearing_loss:
    name: sensorineural hearing loss
    hpo: HP:0000407
    snomed: 60700002
    type: sign
    synonyms: [sensorineural ... (deafness|hearing), (sensory neural|neurosensory|nerve) (hearing loss|deafness)]
    abbreviations: [SNHL]
    is_a: [hearing_loss]
  conductive_hearing_loss:
    name: conductive hearing loss
    snomed: 44057004
    type: sign
    synonyms: [conductive ... (deafness|hearing), bone conduction ... (greater|better|longer|louder) than air, air bone gap,
      (negative|abnormal) rinne, bone (conduction|) ... (exceeds|greater than) air, air conduction ... (less|shorter) than bone,
      rinne (test|) (is|was) (negative|abnormal)]
    is_a: [hearing_loss]
    hpo: HP:0000405
  high_frequency_hearing_loss:
    name: high-frequency hearing loss
    type: sign
    synonyms: [high (frequency|pitched) ... hearing loss, loss ... (high|higher) frequencies,
      (high frequency|high pitched) ... deafness,
      (difficulty|trouble|unable|cannot) ... (hear|hearing) high (frequency|pitched)]
    clues: [(hearing|understanding|conversations) ... (noisy|crowded|background noise|restaurants),
      hearing ... (high|higher) frequencies, (high frequency|high pitched) ... (deafness|hearing)]
    is_a: [hearing_loss]
    hpo: HP:0005101
  difficulty_hearing_in_noise:
    name: difficulty hearing in noise
    type: symptom
    synonyms: [(hearing|understanding|conversations) ... (noisy|crowded|background noise|restaurants)]
  tinnitus:
    name: tinnitus
    hpo: HP:0000360
    snomed: 60862001
    type: symptom
    synonyms: [(ringing|buzzing|roaring|hissing) ... ear, ear ringing, ringing (sound|noise|sensation)]
  pulsatile_tinnitus:
    name: pulsatile tinnitus
    snomed: 232322006
    type: symptom
    synonyms: [(whooshing|pulsating|swishing) (sound|noise) ... ear]
    clues: [(whooshing|pulsating|swishing) (sound|noise)]
    is_a: [tinnitus]
    hpo: HP:0008629
  neck_mass:
    name: neck mass
    snomed: 299703001
    type: sign
    synonyms: [(mass|lump) ... neck, neck lump]
    clues: [cervical mass, swelling ... neck, neck swelling]
  neck_swelling:
    name: neck swelling
    type: sign
    synonyms: [swollen neck, swelling ... neck]
  midline_neck_mass:
    name: midline neck mass
    type: sign
    synonyms: [midline ... (neck mass|neck swelling), (mass|swelling|lump) ... midline ... neck,
      midline ... (mass|cyst|swelling|lump) ... neck, midline neck mass that moves with the tongue]
    clues: [midline ... cystic mass, (mass|cyst|swelling) ... hyoid,
      (moves|elevates|rises|moving) ... (tongue protrusion|protrusion of tongue|protrudes tongue|sticks out tongue),
      (moves|elevates|rises|moving) ... tongue ... (protruded|protrusion|out),
      (tongue protrusion|protrusion of tongue) ... (moves|elevates|elevation)]
    is_a: [neck_mass]
  mass_moving_with_tongue:
    name: movement with tongue protrusion
    type: sign
    synonyms: [(mass|it|swelling|lump|cyst) ... (moves|elevates|rises) ... tongue,
      (moves|elevates|rises|moving) ... (tongue protrusion|protrusion of tongue|protrudes tongue|sticks out tongue),
      (tongue protrusion|protrusion of tongue) ... (moves|elevates|elevation)]
  lateral_neck_cyst:
    name: lateral neck mass
    type: sign
    synonyms: [lateral neck (mass|cyst|swelling), (mass|cyst) ... anterior ... sternocleidomastoid,
      mass anterior to the sternocleidomastoid,
      (swelling|lump|mass|cyst) ... anterior (to|border of) (left|right|) sternocleidomastoid]
    clues: [(anterior to|anterior border of) (left|right|) sternocleidomastoid,
      (opening|pit) ... anterior ... sternocleidomastoid]
    is_a: [neck_mass]
  parotid_swelling:
    name: parotid swelling
    snomed: 271613005
    type: sign
    synonyms: [(swelling|swollen|enlarged|enlargement) ~ parotid]
    clues: [tender ~ (parotid|salivary glands), (swelling|swollen|enlarged|enlargement) ~ salivary glands,
      (preauricular|pre auricular) swelling, swelling ... (anterior to|in front of) ... ear,
      swelling ... angle of (jaw|mandible)]
  salivary_gland_swelling:
    name: salivary gland swelling
    type: sign
    synonyms: [(swelling|swollen|enlarged|enlargement) ~ salivary glands]
  preauricular_swelling:
    name: swelling in the parotid region
    type: sign
    synonyms: [(preauricular|pre auricular) swelling, swelling ... (anterior to|in front of) ... ear,
      swelling ... angle of (jaw|mandible)]
  parotid_mass:
    name: mass in the parotid region
    type: sign
    synonyms: [(mass|lump|nodule|tumor) ~ (parotid|angle of jaw|angle of mandible|preauricular), parotid mass]
  mealtime_gland_swelling:
    name: swelling with meals
    type: symptom
    synonyms: [swelling ... (with|during|after|before) (meals|eating), salivary pain and swelling with meals]
    clues: [(stone|calculus) ~ (wharton|submandibular duct|stensen)]
  pus_from_salivary_duct:
    name: pus from a salivary duct
    type: sign
    synonyms: [(pus|purulent) ... (stensen|parotid duct|wharton|salivary duct)]
  chondromyxoid_stroma:
    name: chondromyxoid stroma with epithelium
    type: pathology
    synonyms: [chondromyxoid, myxochondroid]
  oral_white_patch:
    name: white oral patch that does not scrape off
    type: sign
    synonyms: [white ... (patch|plaque|lesion) ... (cannot|can not|does not|not) (be|) (easily|) (scraped|scrape|wiped)]
    clues: [(cannot|can not|does not|unable to|not) (be|) (easily|) (scraped|scrape|wiped) off, (cannot|can not) be scraped]
    hpo: HP:0002745
  nonhealing_oral_lesion:
    name: oral lesion
    type: sign
    synonyms: [mass ... (tongue|tonsil), (lump|growth|ulcer|sore) ... (lateral|side of|border of) ... tongue,
      (ulcer|sore|lesion) ... (tongue|mouth|lip) ... (not healed|not heal|not healing),
      (nonhealing|non healing|indurated|fungating|exophytic|ulcerated) ... (floor of mouth|buccal|tonsil|lower lip),
      nonhealing oral ulcer or mass]
  vocal_cord_lesion:
    name: laryngeal lesion
    type: study
    synonyms: [(mass|lesion|growth|nodules) ~ vocal (cord|fold), laryngeal mass,
      (glottic|subglottic|supraglottic) (mass|tumor|lesion), (mass|tumor) ... (larynx|glottis),
      (polyp|papilloma|warty|wart like) ... vocal (cord|fold), vocal cord lesion]
  jaw_clicking:
    name: jaw clicking or locking
    type: symptom
    synonyms: [(clicking|popping|click|crepitus|locking) ~ (jaw|temporomandibular), jaw pain with clicking]
    clues: [(grinds|grinding|clenching) ~ teeth]
  toothache:
    name: toothache
    snomed: 27355003
    type: symptom
    synonyms: [(tooth|dental|molar) pain, painful ... (tooth|molar)]
    clues: [(infected|decayed|carious) ... (tooth|molar)]
  decayed_tooth:
    name: decayed or infected tooth
    type: sign
    synonyms: [(infected|decayed|carious) ... (tooth|molar),
      (dental|) caries, tooth decay, dental cavities]
  jaw_pain:
    name: jaw pain
    type: symptom
    synonyms: [pain (in|of) (left|right|lower|upper|) jaw]
    hpo: HP:0040264
  tongue_pain:
    name: tongue pain
    type: symptom
    synonyms: [(painful|sore|burning) (red|) tongue, glossodynia]
    hpo: HP:0030811
  poor_dentition:
    name: poor dentition
    type: sign
    synonyms: [poor (dental|oral) hygiene, dentition is poor, (multiple|several|numerous) ... (caries|carious teeth),
      (multiple|several|numerous) dental cavities]
    clues: [(multiple|several|numerous) ... cavities]
  halitosis:
    name: halitosis
    hpo: HP:0100812
    type: symptom
    synonyms: [(bad|foul|malodorous|foul smelling|fetid) breath, breath ... (foul|malodorous)]
  cyanosis_relieved_by_crying:
    name: cyanosis relieved by crying
    type: sign
    synonyms: [(cyanosis|blue|color) ... (improves|resolves|relieved|pink|pinks) ... (crying|cries)]
    clues: [(improves|resolves|relieved|pink|pinks) ... (crying|cries),
      (unable|inability|failure) to pass ... (nose|nares|nostril|nasal)]
  nasal_catheter_does_not_pass:
    name: failure to pass a catheter through the nose
    type: sign
    synonyms: [(unable|inability|failure) to pass ... (nose|nares|nostril|nasal)]
  low_frequency_hearing_loss:
    name: low-frequency hearing loss
    snomed: 42538001
    type: sign
    synonyms: [low frequency ... hearing loss, hearing loss ... low (frequency|frequencies)]
    clues: [fluctuating ... hearing]
    is_a: [hearing_loss]
    hpo: HP:0008542
  tongue_lesion:
    name: tongue mass or ulcer
    type: sign
    synonyms: [(mass|lump|tumor|growth) (on|of|at|in) ... tongue, tongue (mass|tumor),
      (nonhealing|non healing|indurated|fungating|exophytic|ulcerated) ... tongue]
    is_a: [nonhealing_oral_lesion]
  gingival_overgrowth:
    name: gingival overgrowth
    hpo: HP:0000212
    snomed: 54711002
    type: sign
    synonyms: [(enlargement|overgrowth|enlarged|overgrown|hypertrophy|hypertrophic|hyperplastic|thickened) ~ (gum|gingiva|gingival),
      (gingival|gum) tissue ... (covering|covers|over) ... teeth, (gingival|gum) hyperplasia]
  double_worsening:
    name: worsening after initial improvement of a cold
    type: history
    synonyms: [(cold|congestion|respiratory infection) ... (improved|improving|better) ... (worsened|worse|returned),
      double (sickening|worsening), (improved|improving|better) (initially|) before (worsening|getting worse)]
  voice_overuse:
    name: heavy voice use
    type: social
    synonyms: [(voice|vocal) (overuse|abuse|strain)]
    clues: [singer, choir, auctioneer]
  weber_lateralization:
    name: lateralizing Weber test
    type: sign
    synonyms: [weber ... (lateralizes|lateralized|lateralization|localizes|louder),
      tuning fork ... (forehead|vertex) ... (louder|lateralizes|better)]
  air_travel_or_diving_ear_pain:
    name: ear pain with flying or diving
    type: history
    synonyms: [(ear pain|otalgia) ... (flight|flying|descent|landing|diving|dive),
      (flight|descent|landing|diving|dive) ... (ear pain|otalgia), ear pain on descent]
    clues: [ear fullness ... (flight|flying|descent|landing|diving|dive),
      (flight|descent|landing|diving|dive) ... ear fullness]
    is_a: [ear_pain]
  travel_induced_nausea:
    name: nausea during travel
    type: symptom
    synonyms: [(nausea|nauseated|nauseous) ... (on|in|during) (boat|ship|car rides|long drives|sailing)]
    clues: [(dizzy|vomiting|sick) ... (on|in|during) (boat|ship|car rides|long drives|sailing)]
    is_a: [nausea]

diagnoses:
  upper_respiratory_infection:
    name: upper respiratory infection
    snomed: 54150009
    synonyms: [(viral|) upper respiratory (tract|) (infection|illness), common cold, head cold, viral (rhinitis|rhinosinusitis),
      nasopharyngitis]
    abbreviations: [URI, URTI]
    icd10cm: J06.9
    also: [J00]
    course: acute
    days: 10
    rarity: common
    symptom_days: [0, 10]
    specialties: [Otolaryngology, Infectious_Disease]
    findings:
      highly_suggestive: [rhinorrhea, sneezing]
      commonly_seen: [nasal_congestion, sore_throat, cough, fever, malaise, pharyngeal_erythema]
    pointers:
      pathogen: [rhinovirus, coronavirus, icam 1, acid labile]
      treatment: [phenylephrine, pseudoephedrine, dextromethorphan, (supportive|symptomatic) (care|treatment|therapy), guaifenesin,
        alpha (1|) (adrenergic|) agonist]
    plan: Rest, fluids and saline rinses. Return if symptoms worsen or last beyond 10 days.
    drugs: [acetaminophen]
  acute_pharyngitis:
    name: acute pharyngitis
    snomed: 363746003
    synonyms: [(viral|) pharyngitis, throat infection]
    icd10cm: J02.9
    also: [J02.8]
    course: acute
    days: 10
    rarity: common
    symptom_days: [0, 10]
    requires: [sore_throat, pharyngeal_erythema]
    findings:
      highly_suggestive: [pharyngeal_erythema]
      commonly_seen: [sore_throat, fever, odynophagia, cough, rhinorrhea, cervical_lymphadenopathy]
    pointers:
      test: [rapid (strep|antigen)]
    plan: Fluids, saltwater gargles and pain relief. Test for streptococcus if criteria are met.
    drugs: [acetaminophen]
  streptococcal_pharyngitis:
    name: streptococcal pharyngitis
    snomed: 43878008
    synonyms: [strep (throat|pharyngitis), streptococcal (sore throat|tonsillitis|tonsillopharyngitis|throat infection),
      (gas|bacterial) pharyngitis]
    is_a: [acute_pharyngitis]
    icd10cm: J02.0
    also: [J03.00]
    course: acute
    days: 10
    rarity: common
    typical_age: [3, 30]
    symptom_days: [0, 10]
    specialties: [Otolaryngology, Infectious_Disease]
    requires: [sore_throat, pharyngeal_erythema, tonsillar_exudate, odynophagia]
    complications: [acute_rheumatic_fever, peritonsillar_abscess]
    findings:
      pathognomonic: [positive_rapid_strep_test]
      highly_suggestive: [tonsillar_exudate, palatal_petechiae, tender_lymphadenopathy]
      commonly_seen: [sore_throat, fever, pharyngeal_erythema, cervical_lymphadenopathy, tonsillar_enlargement, odynophagia, headache]
    pointers:
      pathogen: [streptococcus pyogenes, group a ... streptococc(us|i), bacitracin (sensitive|sensitivity), beta hemolytic, pyrrolidonyl,
        streptolysin, m protein]
      test: [rapid (strep|streptococcal|antigen), throat culture]
      treatment: [penicillin, amoxicillin, cephalexin, azithromycin]
    plan: Complete a 10-day antibiotic course. Fluids and pain relief; stay home until afebrile and treated for 24 hours.
    drugs: [amoxicillin]
  acute_tonsillitis:
    name: acute tonsillitis
    snomed: 17741008
    synonyms: [tonsillitis, tonsillopharyngitis]
    icd10cm: J03.90
    course: acute
    days: 10
    rarity: common
    typical_age: [3, 30]
    symptom_days: [0, 10]
    organ: tonsils
    findings:
      highly_suggestive: [tonsillar_enlargement, tonsillar_exudate]
      commonly_seen: [sore_throat, fever, odynophagia, cervical_lymphadenopathy]
    plan: Fluids and pain relief, with antibiotics only if streptococcal.
    drugs: [ibuprofen]
  peritonsillar_abscess:
    name: peritonsillar abscess
    snomed: 15033003
    synonyms: [quinsy]
    icd10cm: J36
    course: acute
    days: 14
    rarity: uncommon
    typical_age: [10, 40]
    symptom_days: [0, 10]
    findings:
      pathognomonic: [uvular_deviation]
      highly_suggestive: [trismus, muffled_voice]
      commonly_seen: [sore_throat, fever, drooling, odynophagia, tonsillar_enlargement, ear_pain, cervical_lymphadenopathy, dysphagia,
        pharyngeal_erythema, halitosis, tonsillar_exudate]
    pointers:
      treatment: [needle aspiration, incision and drainage]
    plan: Needle aspiration or drainage, antibiotics, hydration and airway observation.
    drugs: [amoxicillin-clavulanate]
    procedures: [incision and drainage]
    disposition: admit
  retropharyngeal_abscess:
    name: retropharyngeal abscess
    clues: [(parapharyngeal|deep neck) (abscess|infection)]
    icd10cm: J39.0
    course: acute
    days: 21
    rarity: rare
    typical_age: [0.5, 8]
    symptom_days: [0, 10]
    complications: [mediastinitis]
    findings:
      pathognomonic: [prevertebral_widening]
      highly_suggestive: [pain_on_neck_extension, muffled_voice]
      commonly_seen: [fever, drooling, dysphagia, odynophagia, sore_throat, neck_stiffness, stridor, trismus, respiratory_distress,
        ill_appearance]
    pointers:
      test: [ct ... neck]
      treatment: [intubation, drainage, ampicillin sulbactam, clindamycin]
    plan: Airway monitoring, contrast CT of the neck, IV antibiotics and surgical review for drainage.
    drugs: [ampicillin-sulbactam]
    disposition: admit
  ludwig_angina:
    name: Ludwig angina
    snomed: 196542004
    synonyms: [submandibular (space|) (infection|cellulitis|abscess)]
    icd10cm: K12.2
    course: acute
    days: 21
    rarity: rare
    symptom_days: [0, 10]
    requires: [submandibular_swelling]
    findings:
      highly_suggestive: [submandibular_swelling, toothache]
      commonly_seen: [fever, drooling, dysphagia, trismus, muffled_voice, stridor, poor_dentition, dental procedure, odynophagia, halitosis]
    pointers:
      treatment: [intubation, drainage, ampicillin sulbactam, clindamycin]
    plan: Secure the airway early. IV antibiotics, surgical review and removal of the dental source.
    drugs: [ampicillin-sulbactam]
    disposition: icu
  lemierre_syndrome:
    name: Lemierre syndrome
    snomed: 52542005
    synonyms: [lemierre (disease|)]
    icd10cm: I80.8
    course: acute
    rarity: rare
    days: 42
    typical_age: [14, 35]
    findings:
      highly_suggestive: [jugular_vein_thrombosis]
      commonly_seen: [sore_throat, fever, neck pain, multiple_pulmonary_nodules, pleuritic_chest_pain]
    pointers:
      pathogen: [fusobacterium]
    plan: Blood cultures, contrast CT of the neck and chest, and prolonged IV antibiotics.
    drugs: [piperacillin-tazobactam]
    disposition: admit
  epiglottitis:
    name: acute epiglottitis
    snomed: 29608009
    synonyms: [epiglottitis, supraglottitis]
    icd10cm: J05.10
    also: [J05.11]
    course: acute
    days: 14
    rarity: rare
    symptom_days: [0, 3]
    findings:
      pathognomonic: [thumbprint_sign_epiglottis]
      highly_suggestive: [tripod_position, drooling, muffled_voice, stridor]
      commonly_seen: [fever, sore_throat, dysphagia, respiratory_distress, odynophagia, unvaccinated, dyspnea, ill_appearance,
        toxic_appearance, retractions, immigrant]
    pointers:
      pathogen: [haemophilus influenzae, streptococcus (pneumoniae|pyogenes), polyribosylribitol, chocolate agar, factors (v|x) and (x|v)]
      treatment: [intubation, (hib|conjugate) vaccin(e|ation), ceftriaxone, secure ... airway]
      test: [thumb(print|) sign, lateral neck]
    plan: Keep the patient calm and secure the airway in a controlled setting. Cultures and IV antibiotics follow.
    drugs: [ceftriaxone, vancomycin]
    disposition: icu
  croup:
    name: croup
    snomed: 71186008
    synonyms: [laryngotracheobronchitis, laryngotracheitis]
    icd10cm: J05.0
    course: acute
    days: 7
    rarity: common
    typical_age: [0.5, 5]
    symptom_days: [0, 10]
    findings:
      pathognomonic: [steeple_sign]
      highly_suggestive: [barking_cough, stridor]
      commonly_seen: [hoarseness, fever, rhinorrhea, retractions, upper_respiratory_infection, respiratory_distress, nasal_congestion,
        dyspnea]
    pointers:
      pathogen: [parainfluenza, paramyxovirus]
      lesion: [subglottic, (larynx|laryngeal) ... trachea, narrowing ... (trachea|upper airway)]
      treatment: [(racemic|nebulized) epinephrine, dexamethasone]
      test: [steeple]
    plan: Single steroid dose, comfort and fluids. Observe and treat further for stridor at rest.
    drugs: [dexamethasone]
  bacterial_tracheitis:
    name: bacterial tracheitis
    synonyms: [tracheitis]
    icd10cm: J04.10
    course: acute
    days: 14
    rarity: rare
    typical_age: [0.5, 8]
    symptom_days: [0, 10]
    requires: [stridor]
    findings:
      commonly_seen: [stridor, fever, barking_cough, purulent_sputum, respiratory_distress, upper_respiratory_infection]
    pointers:
      pathogen: [staphylococcus aureus]
    plan: Airway endoscopy with suction, IV antibiotics and intensive monitoring.
    drugs: [vancomycin, ceftriaxone]
    disposition: icu
  acute_laryngitis:
    name: acute laryngitis
    snomed: 6655004
    synonyms: [laryngitis]
    icd10cm: J04.0
    course: acute
    days: 14
    rarity: common
    symptom_days: [0, 21]
    requires: [hoarseness]
    findings:
      highly_suggestive: [hoarseness]
      commonly_seen: [upper_respiratory_infection, sore_throat, dry_cough, rhinorrhea, voice_overuse]
    pointers:
      treatment: [voice rest]
    plan: Voice rest and hydration. Laryngoscopy if hoarseness lasts beyond 4 weeks.
  laryngomalacia:
    name: laryngomalacia
    snomed: 38086007
    icd10cm: Q31.5
    course: congenital
    days: 365
    rarity: uncommon
    typical_age: [0, 1.5]
    requires: [stridor]
    findings:
      highly_suggestive: [positional_stridor, stridor]
      commonly_seen: [regurgitation_of_food, poor feeding]
      rules_out: [fever]
    pointers:
      lesion: [(collapse|floppy) ... supraglottic]
      test: [laryngoscopy]
    plan: Flexible laryngoscopy, reassurance and growth monitoring. Most cases resolve by 18 months.
  vocal_cord_paralysis:
    name: vocal cord paralysis
    snomed: 302912005
    synonyms: [vocal (cord|fold) (paralysis|palsy|paresis), recurrent laryngeal nerve (injury|palsy|damage|paralysis)]
    icd10cm: J38.00
    also: [J38.01]
    course: chronic
    rarity: uncommon
    requires: [hoarseness, stridor]
    findings:
      highly_suggestive: [hoarseness, thyroidectomy]
      commonly_seen: [aspiration_risk, stridor, recent_surgery]
    pointers:
      lesion: [recurrent laryngeal, posterior cricoarytenoid]
    plan: Laryngoscopy, voice therapy and swallow assessment. Image the nerve's course if unexplained.
  vocal_cord_nodules:
    name: vocal cord nodules
    snomed: 11366004
    synonyms: [vocal (fold|) nodules, singer nodules]
    icd10cm: J38.2
    course: acute
    days: 365
    rarity: uncommon
    symptom_days: [21, 1825]
    requires: [hoarseness]
    findings:
      highly_suggestive: [vocal_cord_lesion, voice_overuse]
      commonly_seen: [hoarseness]
    pointers:
      treatment: [voice (therapy|rest)]
    plan: Voice therapy and vocal hygiene, with repeat laryngoscopy.
  laryngeal_papillomatosis:
    name: recurrent respiratory papillomatosis
    snomed: 472827002
    synonyms: [(laryngeal|respiratory) papilloma(tosis|)]
    icd10cm: D14.1
    course: chronic
    rarity: rare
    typical_age: [1, 12]
    requires: [hoarseness, stridor]
    findings:
      highly_suggestive: [vocal_cord_lesion]
      commonly_seen: [hoarseness, stridor]
    pointers:
      pathogen: [papillomavirus, hpv]
    plan: Endoscopic debulking and airway surveillance.
  laryngeal_cancer:
    name: laryngeal cancer
    snomed: 363429002
    synonyms: [(laryngeal|glottic) (squamous cell|) (carcinoma|cancer), (cancer|carcinoma) of larynx,
      (supraglottic|subglottic|vocal cord) (squamous cell|) (carcinoma|cancer), squamous cell carcinoma of (larynx|vocal cord|glottis)]
    icd10cm: C32.9
    course: chronic
    rarity: uncommon
    typical_age: [50, 90]
    symptom_days: [21, 1825]
    organ: larynx
    requires: [hoarseness, vocal_cord_lesion]
    risk_factors: [smoking]
    findings:
      highly_suggestive: [vocal_cord_lesion, hoarseness]
      commonly_seen: [smoking, weight loss, dysphagia, neck_mass, ear_pain, hemoptysis, stridor, alcohol_use, cervical_lymphadenopathy,
        keratin_pearls]
    pointers:
      test: [laryngoscopy]
    plan: Multidisciplinary review for staging and radiation or surgery. Avoid tobacco and alcohol.
  head_and_neck_cancer:
    name: head and neck cancer
    snomed: 255056009
    synonyms: [head and neck squamous cell (carcinoma|cancer), squamous cell (carcinoma|cancer) of head and neck]
    icd10cm: C76.0
    course: chronic
    rarity: uncommon
    typical_age: [45, 90]
    risk_factors: [smoking]
    findings:
      commonly_seen: [neck_mass, cervical_lymphadenopathy, smoking, weight loss, dysphagia, ear_pain, hoarseness]
    pointers:
      test: [panendoscopy]
    plan: Endoscopy with biopsy, staging and multidisciplinary review. Avoid tobacco and alcohol.
  oral_cancer:
    name: oral cavity cancer
    snomed: 363505006
    synonyms: [(oral|mouth) (squamous cell|) (carcinoma|cancer), (carcinoma|cancer) of (mouth|oral cavity)]
    is_a: [head_and_neck_cancer]
    icd10cm: C06.9
    also: [C02.9]
    course: chronic
    rarity: uncommon
    typical_age: [45, 90]
    symptom_days: [21, 1825]
    risk_factors: [smoking]
    findings:
      highly_suggestive: [nonhealing_oral_lesion]
      commonly_seen: [smoking, oral_leukoplakia, cervical_lymphadenopathy, weight loss, keratin_pearls, smokeless_tobacco, alcohol_use]
    pointers:
      lesion: [squamous cell carcinoma, (submental|submandibular) (lymph|nodes|)]
    plan: Biopsy, staging and surgical oncology referral. Avoid tobacco and alcohol.
  oropharyngeal_cancer:
    name: oropharyngeal cancer
    snomed: 363392002
    synonyms: [(oropharyngeal|tonsillar|tonsil) (squamous cell|) (carcinoma|cancer)]
    is_a: [head_and_neck_cancer]
    icd10cm: C10.9
    also: [C09.9]
    course: chronic
    rarity: rare
    typical_age: [40, 80]
    symptom_days: [21, 1825]
    findings:
      highly_suggestive: [nonhealing_oral_lesion]
      commonly_seen: [neck_mass, sore_throat, odynophagia, ear_pain, smoking]
    pointers:
      pathogen: [papillomavirus, hpv]
    plan: Biopsy with p16 testing, staging and multidisciplinary review.
  nasopharyngeal_carcinoma:
    name: nasopharyngeal carcinoma
    snomed: 363398003
    synonyms: [nasopharyngeal cancer, (carcinoma|cancer) of nasopharynx]
    is_a: [head_and_neck_cancer]
    icd10cm: C11.9
    course: chronic
    rarity: rare
    typical_age: [30, 75]
    symptom_days: [21, 1825]
    findings:
      highly_suggestive: [nasal_mass]
      commonly_seen: [epistaxis, nasal_congestion, cervical_lymphadenopathy, middle_ear_effusion, hearing_loss, neck_mass, weight loss,
        asia_exposure]
    pointers:
      pathogen: [epstein barr, ebv]
    plan: Endoscopic biopsy, staging MRI and referral for chemoradiation.
  oral_leukoplakia:
    name: oral leukoplakia
    snomed: 414603003
    synonyms: [leukoplakia]
    icd10cm: K13.21
    course: chronic
    rarity: uncommon
    typical_age: [40, 85]
    findings:
      highly_suggestive: [oral_white_patch]
      commonly_seen: [smoking]
    pointers:
      test: [biopsy]
    plan: Biopsy, tobacco and alcohol avoidance, and regular oral examination.
  juvenile_nasopharyngeal_angiofibroma:
    name: juvenile nasopharyngeal angiofibroma
    snomed: 716590006
    synonyms: [(nasopharyngeal|juvenile) angiofibroma]
    icd10cm: D10.6
    course: acute
    days: 365
    rarity: rare
    sex: M
    typical_age: [9, 25]
    requires: [nasal_mass, nasal_congestion]
    findings:
      highly_suggestive: [nasal_mass, epistaxis]
      commonly_seen: [nasal_congestion]
    plan: Contrast imaging without office biopsy, then embolization and resection.
  otitis_media:
    name: otitis media
    snomed: 65363002
    synonyms: [(middle|) ear infection]
    icd10cm: H66.90
    course: acute
    rarity: common
    days: 14
    findings:
      commonly_seen: [ear_pain, fever, hearing_loss]
    plan: Pain relief and an ear recheck. Treat with antibiotics if acute and suppurative.
    drugs: [amoxicillin]
  acute_otitis_media:
    name: acute otitis media
    snomed: 3110003
    synonyms: [acute (suppurative|bacterial|purulent) otitis media]
    abbreviations: [AOM]
    is_a: [otitis_media]
    icd10cm: H66.90
    also: [H66.009]
    course: acute
    days: 14
    rarity: common
    typical_age: [0.3, 10]
    symptom_days: [0, 10]
    complications: [mastoiditis, tympanic_membrane_perforation]
    findings:
      highly_suggestive: [bulging_tympanic_membrane, ear_tugging, ear_pain]
      commonly_seen: [fever, irritability, middle_ear_effusion, upper_respiratory_infection, rhinorrhea, hearing_loss, otorrhea, fussiness,
        daycare_attendance, secondhand_smoke, nasal_congestion]
    pointers:
      pathogen: [streptococcus pneumoniae, haemophilus influenzae, moraxella]
      treatment: [amoxicillin, tympanostomy]
      mechanism: [eustachian tube]
    plan: Antibiotics and pain relief. Recheck if not improving in 48 to 72 hours.
    drugs: [amoxicillin, ibuprofen]
  otitis_media_with_effusion:
    name: otitis media with effusion
    snomed: 78868004
    synonyms: [(serous|secretory|nonsuppurative) otitis (media|), glue ear]
    is_a: [otitis_media]
    icd10cm: H65.90
    course: acute
    days: 90
    rarity: common
    findings:
      highly_suggestive: [middle_ear_effusion]
      commonly_seen: [conductive_hearing_loss, hearing_loss, ear_fullness, acute_otitis_media, asymptomatic]
      rules_out: [fever]
    pointers:
      treatment: [tympanostomy, observation, watchful waiting]
      mechanism: [eustachian tube]
    plan: Observe for 3 months with a hearing test. Refer for tubes if effusion and hearing loss persist.
  chronic_suppurative_otitis_media:
    name: chronic suppurative otitis media
    snomed: 38394007
    synonyms: [chronic otitis media]
    is_a: [otitis_media]
    icd10cm: H66.3X9
    course: chronic
    days: 180
    rarity: rare
    requires: [otorrhea]
    findings:
      highly_suggestive: [tympanic_membrane_perforation, otorrhea]
      commonly_seen: [conductive_hearing_loss]
    plan: Aural toilet, topical antibiotics and dry ear precautions. Assess for tympanoplasty.
    drugs: [ofloxacin]
  otitis_externa:
    name: otitis externa
    snomed: 3135009
    synonyms: [swimmer ear, external otitis, outer ear infection]
    icd10cm: H60.90
    also: [H60.339, H60.509]
    course: acute
    days: 10
    rarity: common
    symptom_days: [0, 21]
    findings:
      highly_suggestive: [tragal_tenderness, ear_canal_inflammation, swimming]
      commonly_seen: [ear_pain, otorrhea, pruritus, hearing_loss]
    pointers:
      pathogen: [pseudomonas]
      treatment: [(otic|ear) drops, topical ... (ciprofloxacin|ofloxacin), acetic acid]
    plan: Clean the canal, use topical drops and keep the ear dry for 7 to 10 days.
    drugs: [ofloxacin]
  malignant_otitis_externa:
    name: malignant otitis externa
    snomed: 94146005
    synonyms: [(necrotizing|malignant) (otitis externa|external otitis)]
    is_a: [otitis_externa]
    icd10cm: H60.20
    course: acute
    rarity: rare
    days: 60
    typical_age: [55, 100]
    requires: [diabetes mellitus, hiv infection, ear_canal_granulation, granulation_tissue]
    risk_factors: [diabetes mellitus]
    findings:
      pathognomonic: [ear_canal_granulation]
      highly_suggestive: [diabetes mellitus, otorrhea, granulation_tissue]
      commonly_seen: [ear_pain, facial_droop, fever, high esr, tragal_tenderness, ear_canal_inflammation]
    pointers:
      pathogen: [pseudomonas]
      treatment: [ciprofloxacin]
    plan: Temporal bone imaging, culture, prolonged antipseudomonal therapy and glucose control.
    drugs: [ciprofloxacin]
    disposition: admit
  mastoiditis:
    name: acute mastoiditis
    snomed: 386034005
    synonyms: [mastoiditis]
    icd10cm: H70.009
    also: [H70.90]
    course: acute
    rarity: rare
    days: 28
    typical_age: [0.5, 12]
    risk_factors: [acute_otitis_media]
    findings:
      highly_suggestive: [mastoid_tenderness]
      commonly_seen: [fever, ear_pain, bulging_tympanic_membrane, otorrhea, otitis_media]
    pointers:
      test: [ct ... temporal]
      treatment: [mastoidectomy]
    plan: IV antibiotics, temporal bone imaging if complicated, and surgical review for drainage.
    drugs: [ceftriaxone, vancomycin]
    disposition: admit
  cholesteatoma:
    name: cholesteatoma
    snomed: 363668000
    icd10cm: H71.90
    course: acute
    days: 365
    rarity: rare
    symptom_days: [21, 1825]
    findings:
      pathognomonic: [pearly_middle_ear_mass]
      highly_suggestive: [otorrhea, conductive_hearing_loss]
      commonly_seen: [otitis_media, hearing_loss, tympanic_membrane_perforation, weber_lateralization]
    pointers:
      lesion: [(keratin|squamous) ... debris, keratinizing squamous, (epithelial|epithelium|keratinocyte) ~ (proliferation|overgrowth),
        desquamated]
    plan: Audiogram, temporal bone CT and surgical excision.
  tympanic_membrane_perforation:
    name: tympanic membrane perforation
    snomed: 60442001
    synonyms: [(perforated|ruptured|perforation|rupture) ~ (tympanic membrane|eardrum)]
    icd10cm: H72.90
    course: acute
    rarity: uncommon
    days: 60
    findings:
      commonly_seen: [ear_pain, otorrhea, conductive_hearing_loss, tinnitus]
    plan: Keep the ear dry and recheck in 4 to 6 weeks. Refer if it does not heal.
  eustachian_tube_dysfunction:
    name: eustachian tube dysfunction
    snomed: 56713002
    synonyms: [eustachian tube (obstruction|blockage)]
    icd10cm: H69.90
    also: [H69.80]
    course: acute
    rarity: uncommon
    findings:
      highly_suggestive: [ear_fullness]
      commonly_seen: [middle_ear_effusion, hearing_loss, upper_respiratory_infection, allergic_rhinitis]
    plan: Autoinsufflation and treatment of nasal inflammation.
    drugs: [fluticasone]
  cerumen_impaction:
    name: cerumen impaction
    snomed: 18070006
    synonyms: [impacted (cerumen|earwax|ear wax)]
    icd10cm: H61.20
    course: acute
    days: 7
    rarity: common
    findings:
      pathognomonic: [impacted_cerumen_seen]
      commonly_seen: [conductive_hearing_loss, hearing_loss, ear_fullness, tinnitus, weber_lateralization]
    plan: Soften and remove the wax, then recheck hearing. Avoid cotton swabs.
  otosclerosis:
    name: otosclerosis
    snomed: 11543004
    icd10cm: H80.90
    course: chronic
    rarity: uncommon
    typical_age: [18, 50]
    symptom_days: [60, 7300]
    requires: [hearing_loss]
    findings:
      highly_suggestive: [conductive_hearing_loss]
      commonly_seen: [hearing_loss, tinnitus, weber_lateralization]
      rules_out: [otorrhea]
    pointers:
      lesion: [stapes, ossicles ~ (fixation|stiffening|sclerosis), oval window, (bone|bony) (overgrowth|remodeling)]
      treatment: [stapedectomy]
    plan: Audiogram. Discuss hearing aids or stapes surgery.
  presbycusis:
    name: presbycusis
    snomed: 49526009
    synonyms: [age related (sensorineural|) hearing loss, presbyacusis]
    icd10cm: H91.10
    course: chronic
    rarity: common
    age: [40, 120]
    typical_age: [60, 100]
    symptom_days: [60, 7300]
    requires: [hearing_loss]
    findings:
      highly_suggestive: [high_frequency_hearing_loss, sensorineural_hearing_loss]
      commonly_seen: [hearing_loss, tinnitus]
    pointers:
      lesion: [hair cells, base of cochlea, (basal|basilar) ... cochlea, stria vascularis, spiral ganglion]
      treatment: [hearing aid]
    plan: Audiogram and hearing aid evaluation.
  noise_induced_hearing_loss:
    name: noise-induced hearing loss
    snomed: 73415002
    synonyms: [acoustic trauma, occupational hearing loss]
    icd10cm: H83.3X9
    course: chronic
    rarity: uncommon
    typical_age: [18, 70]
    symptom_days: [60, 7300]
    requires: [noise_exposure]
    findings:
      highly_suggestive: [noise_exposure, high_frequency_hearing_loss]
      commonly_seen: [sensorineural_hearing_loss, hearing_loss, tinnitus]
    pointers:
      lesion: [hair cells, organ of corti, stereocilia]
      treatment: [hearing aid]
    plan: Audiogram, hearing protection and hearing aid evaluation.
  sudden_sensorineural_hearing_loss:
    name: sudden sensorineural hearing loss
    snomed: 715239002
    synonyms: [sudden (idiopathic|) deafness]
    is_a: [sensorineural_hearing_loss]
    icd10cm: H91.20
    course: acute
    rarity: rare
    symptom_days: [0, 10]
    requires: [sensorineural_hearing_loss]
    findings:
      commonly_seen: [tinnitus, ear_fullness, weber_lateralization]
    plan: Urgent audiogram, prompt steroid course and MRI of the internal auditory canals.
    drugs: [prednisone]
  ototoxicity:
    name: ototoxic hearing loss
    synonyms: [ototoxicity, drug induced hearing loss, (aminoglycoside|cisplatin|gentamicin) (induced|) ototoxicity]
    icd10cm: H91.09
    course: chronic
    rarity: rare
    requires: [aminoglycoside, cisplatin, loop diuretic, vancomycin, aspirin, chemotherapy, antibiotic, carboplatin]
    findings:
      highly_suggestive: [sensorineural_hearing_loss, aminoglycoside, cisplatin]
      commonly_seen: [hearing_loss, tinnitus, vertigo, loop_diuretic, chemotherapy, ataxia, recent_antibiotic_use,
        high_frequency_hearing_loss]
    pointers:
      mechanism: [gentamicin, cisplatin, furosemide, aminoglycoside, ethacrynic, initiation complex, 30s, cross link(s|ing|) ... dna,
        dna cross link(s|ing|), hair cells, na k 2cl]
    plan: Stop or replace the ototoxic drug and follow with serial audiograms.
  sinusitis:
    name: sinusitis
    snomed: 36971009
    synonyms: [rhinosinusitis, sinus infection, (maxillary|frontal|ethmoid) sinusitis]
    icd10cm: J01.90
    also: [J32.9]
    course: acute
    days: 21
    rarity: common
    findings:
      commonly_seen: [sinus_tenderness, nasal_congestion, purulent_nasal_discharge, sinus_opacification, headache]
    plan: Saline irrigation and pain relief. Reassess if symptoms persist beyond 10 days or worsen.
  acute_sinusitis:
    name: acute sinusitis
    snomed: 15805002
    synonyms: [acute (bacterial|maxillary|) (rhinosinusitis|sinusitis), bacterial (rhinosinusitis|sinusitis)]
    is_a: [sinusitis]
    icd10cm: J01.90
    also: [J01.00]
    course: acute
    days: 21
    rarity: common
    symptom_days: [4, 28]
    findings:
      highly_suggestive: [sinus_tenderness, purulent_nasal_discharge, sinus_opacification, double_worsening]
      commonly_seen: [nasal_congestion, fever, headache, upper_respiratory_infection, toothache, anosmia, cough, halitosis, facial_pain,
        postnasal_drip]
    pointers:
      pathogen: [streptococcus pneumoniae, haemophilus influenzae, moraxella]
      treatment: [amoxicillin (clavulanate|clavulanic|)]
      lesion: [middle meatus, maxillary sinus]
    plan: Antibiotics, saline irrigation and pain relief. Return for eye swelling, vision change or severe headache.
    drugs: [amoxicillin-clavulanate]
  chronic_sinusitis:
    name: chronic sinusitis
    snomed: 40055000
    synonyms: [chronic (rhinosinusitis|sinusitis|sinus infections)]
    is_a: [sinusitis]
    icd10cm: J32.9
    course: chronic
    rarity: common
    symptom_days: [84, 3650]
    findings:
      highly_suggestive: [sinus_opacification]
      commonly_seen: [nasal_congestion, purulent_nasal_discharge, sinus_tenderness, anosmia, nasal_polyps, postnasal_drip]
    plan: Daily saline irrigation and nasal steroid. Sinus CT and specialist review if symptoms persist.
    drugs: [fluticasone]
    clues: [(chronic|recurrent) (rhinosinusitis|sinusitis|sinus infections)]
  allergic_rhinitis:
    name: allergic rhinitis
    snomed: 61582004
    synonyms: [hay fever, (seasonal|environmental|pollen) allergies, seasonal (allergic|) rhinitis, allergic rhinoconjunctivitis]
    icd10cm: J30.9
    also: [J30.2, J30.1]
    course: chronic
    rarity: common
    typical_age: [3, 50]
    background: true
    findings:
      highly_suggestive: [pale_boggy_turbinates, nasal_itching, itchy_eyes, sneezing]
      commonly_seen: [rhinorrhea, nasal_congestion, postnasal_drip, asthma, atopic dermatitis, eosinophilia, lacrimation, red_eye, cough]
      rules_out: [fever]
    pointers:
      treatment: [intranasal (corticosteroid|fluticasone|glucocorticoid|steroid), loratadine, cetirizine, fexofenadine, antihistamine,
        h1 (receptor|) (antagonist|blocker)]
      mechanism: [type 1 hypersensitivity, mast cell degranulation, ige, (environmental|airborne|inhaled) allergen, pollen, dust mite]
    plan: Allergen avoidance, saline rinses and daily nasal therapy.
    drugs: [fluticasone, loratadine]
    quiet: true
  nonallergic_rhinitis:
    name: nonallergic rhinitis
    snomed: 232345000
    synonyms: [(vasomotor|non allergic) rhinitis]
    icd10cm: J30.0
    also: [J31.0]
    course: chronic
    rarity: uncommon
    typical_age: [20, 80]
    findings:
      commonly_seen: [nasal_congestion, rhinorrhea, postnasal_drip]
      rules_out: [nasal_itching, itchy_eyes, fever]
    pointers:
      treatment: [azelastine]
    plan: Avoid triggers and use saline rinses with nasal therapy.
    drugs: [fluticasone]
  rhinitis_medicamentosa:
    name: rhinitis medicamentosa
    snomed: 95239003
    synonyms: [rebound (nasal congestion|rhinitis|congestion)]
    icd10cm: J31.0
    course: acute
    rarity: rare
    requires: [oxymetazoline, phenylephrine, decongestant]
    findings:
      highly_suggestive: [nasal_congestion]
      commonly_seen: [rhinorrhea]
    pointers:
      treatment: [(stop|discontinue|discontinuation) ... (decongestant|oxymetazoline|spray)]
      mechanism: [tachyphylaxis]
    plan: Stop the topical decongestant and bridge with a nasal steroid.
    drugs: [fluticasone]
  nasal_polyps:
    name: nasal polyps
    snomed: 52756005
    synonyms: [nasal polyposis, polyps ... (nose|nasal|nostril|nares)]
    icd10cm: J33.9
    course: chronic
    rarity: uncommon
    findings:
      commonly_seen: [nasal_congestion, anosmia, chronic_sinusitis, asthma, nasal_mass, rhinorrhea, allergic_rhinitis, aspirin, sinusitis]
    plan: Nasal steroid and saline irrigation. Refer for endoscopic surgery if obstruction persists.
    drugs: [fluticasone]
  epistaxis:
    name: epistaxis
    snomed: 249366005
    synonyms: [nosebleed, nose (bleed|bleeding), nasal bleeding, bloody nose, (bleeding|blood) from ... (nose|nostril|nares),
      (anterior|posterior) epistaxis]
    icd10cm: R04.0
    course: acute
    days: 7
    rarity: common
    nonspecific: true
    findings:
      commonly_seen: [hypertension]
    pointers:
      lesion: [kiesselbach, sphenopalatine]
      treatment: [nasal packing, oxymetazoline, silver nitrate, (pinch|pinching|compress) ... (nose|nostrils),
        (pinch|pinching|squeeze|compress|pressure) ... (nares|nasal|alae), cauter(y|ization)]
    plan: Firm nasal pressure while leaning forward, then cautery or packing if bleeding persists.
    drugs: [oxymetazoline]
  nasal_septal_hematoma:
    name: nasal septal hematoma
    synonyms: [septal hematoma]
    icd10cm: S00.33XA
    course: acute
    rarity: rare
    days: 14
    requires: [trauma, septal_swelling]
    findings:
      highly_suggestive: [septal_swelling]
      commonly_seen: [trauma, nasal_congestion, epistaxis]
    pointers:
      treatment: [incision and drainage]
    plan: Urgent drainage and nasal packing, with recheck in 24 to 48 hours.
    procedures: [incision and drainage]
  nasal_septal_perforation:
    name: nasal septal perforation
    snomed: 80142000
    synonyms: [(perforated|perforation) ~ nasal septum, septal perforation]
    icd10cm: J34.89
    course: chronic
    rarity: rare
    findings:
      highly_suggestive: [nasal_whistling]
      commonly_seen: [epistaxis, cocaine, nasal_congestion]
    plan: Humidification and saline care. Evaluate the cause and consider repair.
  nasal_foreign_body:
    name: nasal foreign body
    snomed: 74699008
    synonyms: [foreign (body|object) in (nose|nostril|nasal cavity)]
    icd10cm: T17.1XXA
    course: acute
    days: 7
    rarity: uncommon
    typical_age: [1, 7]
    findings:
      highly_suggestive: [unilateral_foul_nasal_discharge]
      commonly_seen: [epistaxis, nasal_congestion, purulent_nasal_discharge]
    pointers:
      treatment: [foreign body (extraction|removal), (removal|extraction) of foreign]
      mechanism: [foreign (body|object)]
    plan: Remove the object under direct vision and inspect both nostrils and ears.
  choanal_atresia:
    name: choanal atresia
    snomed: 204508009
    synonyms: [atresia of choanae]
    icd10cm: Q30.0
    course: congenital
    days: 90
    rarity: rare
    typical_age: [0, 0.2]
    findings:
      highly_suggestive: [cyanosis_relieved_by_crying]
      commonly_seen: [cyanosis, respiratory_distress, poor feeding]
    pointers:
      test: [(catheter|tube) ... (nose|nares|nasal)]
    plan: Oral airway, tube feeding and CT before surgical repair. Evaluate for associated anomalies.
    disposition: admit
  adenotonsillar_hypertrophy:
    name: adenotonsillar hypertrophy
    snomed: 232419008
    synonyms: [(adenoid|adenoidal|tonsillar) hypertrophy, enlarged adenoids]
    icd10cm: J35.3
    also: [J35.2, J35.1]
    course: acute
    days: 365
    rarity: uncommon
    typical_age: [2, 12]
    findings:
      highly_suggestive: [mouth_breathing]
      commonly_seen: [snoring, tonsillar_enlargement, nasal_congestion, otitis_media]
      rules_out: [fever]
    pointers:
      treatment: [adenoidectomy]
    plan: Assess for sleep apnea and refer for surgery if obstruction is significant.
  thyroglossal_duct_cyst:
    name: thyroglossal duct cyst
    snomed: 39462005
    synonyms: [thyroglossal cyst, (persistent|remnant of) thyroglossal duct]
    icd10cm: Q89.2
    course: congenital
    days: 180
    rarity: uncommon
    typical_age: [1, 30]
    findings:
      pathognomonic: [midline_neck_mass]
      commonly_seen: [neck_mass, upper_respiratory_infection]
    pointers:
      lesion: [thyroglossal, foramen cecum, (descent|migration) ... thyroid, base of tongue]
      treatment: [sistrunk]
    plan: Surgical excision, once normal thyroid tissue is known to be present.
  branchial_cleft_cyst:
    name: branchial cleft cyst
    snomed: 59857007
    synonyms: [(branchial|pharyngeal cleft) (cyst|sinus|fistula)]
    icd10cm: Q18.0
    course: congenital
    days: 180
    rarity: rare
    typical_age: [1, 35]
    findings:
      highly_suggestive: [lateral_neck_cyst]
      commonly_seen: [neck_mass, upper_respiratory_infection]
    pointers:
      lesion: [(second|2nd) (branchial|pharyngeal) (cleft|groove), cervical sinus]
    plan: Neck imaging and elective excision once any infection has settled.
  sialolithiasis:
    name: sialolithiasis
    snomed: 28826002
    synonyms: [salivary (gland|duct|) (stone|calculus|calculi), sialolith]
    icd10cm: K11.5
    course: acute
    rarity: uncommon
    typical_age: [25, 70]
    requires: [submandibular_swelling, parotid_swelling, mealtime_gland_swelling]
    findings:
      highly_suggestive: [mealtime_gland_swelling]
      commonly_seen: [submandibular_swelling, parotid_swelling]
    pointers:
      lesion: [wharton]
    plan: Hydration, warm compresses, gland massage and sour lozenges. Refer if the stone persists.
    drugs: [ibuprofen]
  suppurative_parotitis:
    name: acute suppurative parotitis
    synonyms: [(suppurative|bacterial) (parotitis|sialadenitis), sialadenitis]
    icd10cm: K11.21
    also: [K11.20]
    course: acute
    days: 14
    rarity: rare
    typical_age: [55, 100]
    symptom_days: [0, 10]
    findings:
      pathognomonic: [pus_from_salivary_duct]
      highly_suggestive: [parotid_swelling]
      commonly_seen: [fever, recent_surgery, dehydration, trismus, leukocytosis]
    pointers:
      pathogen: [staphylococcus aureus]
    plan: IV antibiotics, hydration, gland massage and oral hygiene.
    drugs: [ampicillin-sulbactam]
    disposition: admit
  pleomorphic_adenoma:
    name: pleomorphic adenoma of the parotid gland
    snomed: 255155005
    synonyms: [pleomorphic adenoma, benign mixed tumor]
    icd10cm: D11.0
    course: acute
    days: 365
    rarity: uncommon
    typical_age: [30, 70]
    symptom_days: [21, 1825]
    findings:
      highly_suggestive: [parotid_mass, chondromyxoid_stroma]
      commonly_seen: [parotid_swelling]
      rules_out: [facial_droop]
    pointers:
      treatment: [parotidectomy]
    plan: Imaging and needle biopsy, then excision with facial nerve preservation.
  warthin_tumor:
    name: Warthin tumor
    snomed: 422470007
    synonyms: [papillary cystadenoma lymphomatosum]
    icd10cm: D11.0
    also: [D11.9]
    course: acute
    days: 365
    rarity: rare
    typical_age: [50, 85]
    symptom_days: [21, 1825]
    requires: [parotid_mass, parotid_swelling]
    findings:
      highly_suggestive: [parotid_mass]
      commonly_seen: [smoking]
    pointers:
      lesion: [oncocytic, germinal centers]
    plan: Needle biopsy, then excision or observation. Tobacco avoidance.
  mucoepidermoid_carcinoma:
    name: mucoepidermoid carcinoma
    snomed: 4079000
    clues: [(salivary gland|parotid) (cancer|carcinoma)]
    icd10cm: C08.9
    also: [C07]
    course: chronic
    rarity: rare
    requires: [parotid_mass, parotid_swelling]
    findings:
      highly_suggestive: [parotid_mass, facial_droop]
      commonly_seen: [cervical_lymphadenopathy]
    plan: Biopsy, staging and surgical resection.
  temporomandibular_disorder:
    name: temporomandibular joint disorder
    snomed: 41888000
    synonyms: [(temporomandibular|temporomandibular joint|tmj) (disorder|dysfunction|syndrome)]
    icd10cm: M26.609
    course: chronic
    rarity: common
    typical_age: [18, 55]
    findings:
      highly_suggestive: [jaw_clicking]
      commonly_seen: [ear_pain, headache, trismus]
    pointers:
      treatment: [(night|bite|mouth) guard]
    plan: Soft diet, jaw exercises, warm compresses and a night guard.
    drugs: [naproxen]
  dental_abscess:
    name: dental abscess
    snomed: 299709002
    synonyms: [(periapical|tooth|odontogenic) (abscess|infection)]
    icd10cm: K04.7
    course: acute
    rarity: common
    days: 14
    complications: [ludwig_angina]
    findings:
      highly_suggestive: [toothache]
      commonly_seen: [poor_dentition, fever, halitosis]
    plan: Urgent dental review for drainage or extraction, and pain relief.
    drugs: [amoxicillin, ibuprofen]
  meniere_disease:
    name: Meniere disease
    snomed: 13445001
    synonyms: [meniere syndrome, endolymphatic hydrops]
    icd10cm: H81.09
    course: chronic
    rarity: uncommon
    typical_age: [25, 65]
    specialties: [Otolaryngology, Neurology]
    requires: [vertigo, dizziness]
    findings:
      highly_suggestive: [low_frequency_hearing_loss, ear_fullness, tinnitus, vertigo, sensorineural_hearing_loss]
      commonly_seen: [hearing_loss, nausea, vomiting, nystagmus, dizziness, weber_lateralization]
    pointers:
      treatment: [(salt|sodium) restriction, low (salt|sodium) diet, (diuretic|hydrochlorothiazide|betahistine)]
      mechanism: [endolymph]
    plan: Low-salt diet with less caffeine and alcohol. Vestibular suppressants only for attacks; monitor hearing.
    drugs: [hydrochlorothiazide]
    procedures: [audiometry]
  labyrinthitis:
    name: labyrinthitis
    snomed: 23919004
    synonyms: [(viral|acute) labyrinthitis]
    icd10cm: H83.09
    course: acute
    days: 21
    rarity: uncommon
    symptom_days: [0, 21]
    requires: [vertigo]
    findings:
      highly_suggestive: [recent_viral_illness, vertigo, hearing_loss]
      commonly_seen: [tinnitus, nausea, vomiting, nystagmus, abnormal_head_thrust]
    plan: Audiogram, brief symptom control and vestibular rehabilitation.
    drugs: [meclizine, prednisone]
  aphthous_stomatitis:
    name: aphthous stomatitis
    snomed: 398870000
    synonyms: [recurrent aphthous (stomatitis|ulceration)]
    icd10cm: K12.0
    course: acute
    days: 14
    rarity: common
    requires: [oral_ulcers]
    findings:
      commonly_seen: [oral_ulcers, psychosocial_stress]
      rules_out: [genital_ulcer]
    plan: Topical symptom relief. Evaluate for systemic disease if frequent or severe.
  tongue_cancer:
    name: tongue cancer
    snomed: 363360003
    synonyms: [tongue (squamous cell|) carcinoma, (squamous cell|) (carcinoma|cancer) of tongue]
    is_a: [oral_cancer]
    refines: true
    icd10cm: C02.9
    also: [C06.9]
    course: chronic
    requires: [tongue_lesion]
    plan: Biopsy, staging and surgical oncology referral. Avoid tobacco and alcohol.
  drug_induced_gingival_hyperplasia:
    name: drug-induced gingival hyperplasia
    synonyms: [(phenytoin|cyclosporine|drug) induced gingival (hyperplasia|overgrowth|enlargement)]
    icd10cm: K06.1
    course: acute
    days: 180
    requires: [gingival_overgrowth]
    findings:
      highly_suggestive: [gingival_overgrowth]
      commonly_seen: [phenytoin, cyclosporine, calcium_channel_blocker, epilepsy, organ_transplantation, gingival_bleeding]
    pointers:
      mechanism: [phenytoin, cyclosporine, nifedipine, calcineurin]
    plan: Review the causative drug with its prescriber. Dental cleaning and careful oral hygiene.
  deviated_nasal_septum:
    name: deviated nasal septum
    snomed: 126660000
    synonyms: [deviated septum, (nasal|) septal deviation, (deviation|deviated) ~ nasal septum]
    icd10cm: J34.2
    course: chronic
    findings:
      commonly_seen: [nasal_congestion, snoring, epistaxis, mouth_breathing]
    pointers:
      treatment: [septoplasty]
    plan: Saline rinses. Refer for septoplasty if obstruction persists.
  tracheomalacia:
    name: tracheomalacia
    snomed: 95434006
    synonyms: [tracheobronchomalacia]
    icd10cm: Q32.0
    also: [J39.8]
    course: congenital
    days: 365
    rarity: rare
    typical_age: [0, 2]
    findings:
      highly_suggestive: [barking_cough]
      commonly_seen: [stridor, wheezing, localized_wheeze, chronic_cough, prematurity]
      rules_out: [fever]
    pointers:
      lesion: [(collapse|weakness) ... (trachea|tracheal)]
      test: [bronchoscopy]
    plan: Dynamic airway endoscopy, airway clearance and growth monitoring. Most cases improve by 2 years.
  juvenile_recurrent_parotitis:
    name: juvenile recurrent parotitis
    synonyms: [recurrent parotitis]
    icd10cm: K11.22
    course: acute
    days: 10
    rarity: rare
    typical_age: [2, 14]
    requires: [parotid_swelling]
    findings:
      commonly_seen: [parotid_swelling, facial_swelling, facial_pain, fever, trismus]
    plan: Pain relief, fluids, warm compresses and gland massage.
    drugs: [ibuprofen]
  otic_barotrauma:
    name: otic barotrauma
    snomed: 49252004
    synonyms: [(ear|middle ear) barotrauma, barotitis]
    icd10cm: T70.0XXA
    course: acute
    days: 21
    requires: [air_travel_or_diving_ear_pain, scuba_diving]
    findings:
      highly_suggestive: [air_travel_or_diving_ear_pain]
      commonly_seen: [scuba_diving, ear_pain, ear_fullness, hearing_loss, tympanic_membrane_perforation]
    plan: Pain relief, no flying or diving until healed, and an ear recheck.
  motion_sickness:
    name: motion sickness
    snomed: 37031009
    synonyms: [(sea|car|travel) sickness, (seasick|seasickness|carsick)]
    icd10cm: T75.3XXA
    course: acute
    days: 3
    requires: [travel_induced_nausea, cruise_or_hotel_stay]
    findings:
      highly_suggestive: [travel_induced_nausea]
      commonly_seen: [nausea, vomiting, dizziness, cruise_or_hotel_stay]
    pointers:
      treatment: [scopolamine, meclizine, dimenhydrinate, (muscarinic|m1) (receptor|) antagonis(t|m)]
    plan: Face forward, look at the horizon and take preventive treatment before travel.
    drugs: [meclizine]
  childhood_hearing_loss:
    name: childhood hearing loss
    synonyms: [(congenital|prelingual) (hearing loss|deafness)]
    is_a: [hearing_loss]
    icd10cm: H91.90
    also: [H90.5]
    course: chronic
    age: [0, 17]
    nonspecific: true
    permanent: true
    findings:
      commonly_seen: [hearing_loss, failed_hearing_screen, developmental_delay]
    pointers:
      gene: [connexin]
      test: [(audiometry|audiology|audiologic|audiogram), hearing (test|evaluation|assessment|screen)]
      mechanism: [hearing (impairment|loss)]
    plan: Formal audiology, amplification as needed and speech-language therapy.
