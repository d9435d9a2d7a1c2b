# Model-written; not clinically reviewed. Format: docs/packs.md
specialty: Neonatology

findings:
  prematurity:
    name: prematurity
    type: history
    synonyms: [(premature|preterm|pre term) (infant|newborn|neonate|baby|boy|girl|male|female),
      born (prematurely|preterm|premature),
      (born|delivered) (vaginally|prematurely|) at (23|24|25|26|27|28|29|30|31|32|33|34|35|36) weeks,
      born ... at (23|24|25|26|27|28|29|30|31|32|33|34|35|36) weeks,
      (newborn|infant|neonate|boy|girl|baby) ... (delivered|born) ... (26|27|28|29|30|31|32|33|34) weeks,
      (26|27|28|29|30|31|32|33|34) week (old|) (premature|preterm|gestation) (infant|newborn|neonate)]
    clues: [(gives|gave) birth ... at (26|27|28|29|30|31|32|33|34|35) weeks,
      (delivery|section|delivered) ... at (26|27|28|29|30|31|32|33|34) weeks]
  post_term_birth:
    name: post-term birth
    type: history
    synonyms: [(post term|postterm|postmature) (infant|newborn|neonate|baby), (born|delivered) at (42|43) weeks, born ... at (42|43) weeks]
  small_for_gestational_age:
    name: small for gestational age
    hpo: HP:0001518
    type: sign
    synonyms: [small for (dates|gestation) (infant|newborn|baby)]
  macrosomia:
    name: macrosomia
    hpo: HP:0001520
    type: sign
    synonyms: [large for gestational age, macrosomic]
  advanced_maternal_age:
    name: advanced maternal age
    type: history
    synonyms: [born to (36|37|38|39|40|41|42|43|44|45|46|47) year old]
  maternal_diabetes:
    name: maternal diabetes in pregnancy
    type: history
    synonyms: [maternal (gestational|) diabetes, diabetic mother, pregnancy was complicated by ... diabetes,
      mother ... gestational diabetes, born to ... with ... diabetes,
      mother ... (has|had|with) ... diabetes ... (pregnancy|poorly controlled|insulin),
      (poorly controlled|uncontrolled) ... diabetes ... (during|throughout) ... pregnancy]
    hpo: HP:0009800
  prenatal_alcohol_exposure:
    name: prenatal alcohol exposure
    type: history
    synonyms: [maternal alcohol (use|consumption|abuse),
      mother ... (drank|alcohol) ... (during|throughout) ... pregnancy, alcohol ~ in utero,
      (alcohol|ethanol) (use|consumption|exposure) (during|in|throughout) pregnancy,
      (drank|drinking|consumed) ... (alcohol|beer|wine|liquor|vodka|heavily) ... (during|throughout) pregnancy]
    clues: [(drank|drinking|consumed) ... (during|throughout) pregnancy]
    hpo: HP:0034984
  prenatal_opioid_exposure:
    name: prenatal opioid exposure
    type: history
    synonyms: [maternal (opioid|heroin|methadone) (use|abuse),
      mother ... (heroin|methadone|opioids|buprenorphine) ... (during|throughout) ... pregnancy]
    clues: [maternal (opioid|heroin|methadone|drug) (use|abuse),
      mother ... (heroin|methadone|opioids|buprenorphine|drugs) ... (during|throughout) ... pregnancy]
    is_a: [prenatal_drug_exposure]
  prenatal_anticonvulsant_exposure:
    name: prenatal anticonvulsant exposure
    type: history
    synonyms: [mother ... (phenytoin|valproate|valproic acid|carbamazepine|seizure medication) ... pregnancy,
      maternal (phenytoin|valproate|carbamazepine)]
    clues: [maternal (phenytoin|valproate|carbamazepine|epilepsy)]
  maternal_infection:
    name: rash or febrile illness in pregnancy
    type: history
    synonyms: [mother ... (rash|febrile illness|flu like) ... (pregnancy|trimester),
      pregnancy was complicated by ... (rash|febrile illness|flu like),
      (during|in) ... (first trimester|pregnancy) ... (rash|flu like|mononucleosis like),
      (rash|flu like) ... (during|in) (first trimester|early pregnancy)]
    clues: [(rash|flu like|arthralgia|joint pain) ... (during|in) (first trimester|early pregnancy),
      (in utero|intrauterine|congenital|torch) infection, maternal infection in pregnancy]
  maternal_intrapartum_fever:
    name: maternal intrapartum fever
    type: history
    synonyms: [mother ... fever ... (labor|delivery), maternal fever ~ (labor|delivery|intrapartum)]
    clues: [maternal (fever|chorioamnionitis)]
  maternal_gbs_colonization:
    name: maternal group B streptococcal colonization
    type: history
    synonyms: [gbs (positive|colonization), positive for gbs]
  maternal_virilization:
    name: maternal virilization in pregnancy
    hpo: HP:0008072
    type: history
    synonyms: [mother ... (hirsutism|facial hair|deepening) ... pregnancy]
    clues: [mother ... (hirsutism|facial hair|acne|deepening) ... pregnancy]
  home_birth:
    name: home birth
    type: history
    synonyms: [(born|delivered) at home, home delivery]
  no_vitamin_k_prophylaxis:
    name: vitamin K prophylaxis not given
    type: history
    synonyms: [(declined|refused|did not receive) ... vitamin k]
  formula_feeding:
    name: formula feeding
    type: history
    synonyms: [(formula|bottle) fed, (fed|feeds|started on) ... formula, (milk|soy) (protein|) based formula]
  difficult_delivery:
    name: difficult delivery
    type: history
    synonyms: [(traumatic|difficult) (birth|vaginal delivery), birth trauma, traumatic delivery]
  meconium_stained_fluid:
    name: meconium-stained amniotic fluid
    hpo: HP:0012420
    type: sign
    synonyms: [meconium (stained|staining), (green|greenish) ~ amniotic fluid, thick meconium, meconium stained,
      amniotic fluid ... stained ... meconium]
  low_apgar_score:
    name: low Apgar score
    hpo: HP:0030917
    type: sign
    synonyms: [apgar scores (were|are|of|was|is) (0|1|2|3|4), (poor|depressed) apgar]
  single_umbilical_artery:
    name: single umbilical artery
    hpo: HP:0001195
    snomed: 204470001
    type: sign
    synonyms: [(two|2) vessel (umbilical|) cord]
  hydrops_fetalis:
    name: hydrops fetalis
    hpo: HP:0001789
    snomed: 276508000
    type: sign
    synonyms: [fetal hydrops, hydropic (fetus|infant|newborn)]
  jitteriness:
    name: jitteriness
    type: sign
    synonyms: [jittery]
  high_pitched_cry:
    name: high-pitched cry
    hpo: HP:0025430
    type: sign
    synonyms: [(high pitched|shrill) ... (cry|crying)]
  asymmetric_moro_reflex:
    name: asymmetric Moro reflex
    type: sign
    synonyms: [moro ... (asymmetric|asymmetrical), asymmetrical moro]
    clues: [(absent|asymmetrical) moro, moro reflex is absent, absent moro reflex]
  waiters_tip_posture:
    name: waiter's tip posture
    type: sign
    synonyms: [waiter tip, arm ... adducted and (internally|medially) rotated,
      (adducted|adduction) ... (internally rotated|internal rotation) ... (pronated|pronation),
      (arm|upper extremity|forearm) ... (pronated|adducted|extended) ... (medially|internally) rotated,
      (arm|upper extremity|shoulder) ... (medially|internally) rotated ... (pronated|extended)]
    clues: [arm hangs ... side]
  claw_hand:
    name: claw hand
    type: sign
    synonyms: [(clawed|clawing) ~ (hand|fingers), claw (hand deformity|shaped hands)]
    clues: [absent grasp reflex, grasp reflex is absent]
  scalp_swelling:
    name: scalp swelling
    type: sign
    synonyms: [(swelling|swollen|edema|edematous) ... (scalp|parietal bone), scalp (edema|mass)]
  scalp_swelling_crossing_sutures:
    name: scalp swelling that crosses sutures
    type: sign
    synonyms: [(crosses|crossing|extends across|extending across) ... (suture|sutures)]
    is_a: [scalp_swelling]
  scalp_swelling_within_sutures:
    name: scalp swelling limited by sutures
    type: sign
    synonyms: [(does not cross|not crossing|without crossing|limited by|bounded by) ... suture]
    is_a: [scalp_swelling]
  abnormal_head_shape:
    name: abnormal head shape
    type: sign
    synonyms: [scaphocephaly, dolichocephaly, trigonocephaly, misshapen (head|skull)]
    clues: [(ridge|ridging|fused|fusion) ~ suture]
  jaundice_on_first_day:
    name: jaundice on the first day of life
    type: sign
    synonyms: [(jaundice|jaundiced) ... first (24 hours|day of life), (jaundice|jaundiced|icterus) ... at birth,
      (jaundice|jaundiced|icterus) ... (2|3|4|5|6|8|10|12|16|18|20|few) hours (after birth|of life|of birth)]
    clues: [(jaundice|jaundiced|icterus|yellow) ... (hours after birth|hours of life|hours of birth|at birth),
      hours after (birth|delivery) ... (jaundice|jaundiced|yellow)]
    is_a: [jaundice]
  blueberry_muffin_rash:
    name: blueberry muffin rash
    type: sign
    synonyms: [blueberry muffin, dermal (erythropoiesis|hematopoiesis)]
    clues: [(blue|bluish|purple|purpuric|blue purple|violaceous) ... (macules|papules|nodules) ... (newborn|extramedullary),
      (blue|bluish) (purple|red) (papules|nodules|macules|rash)]
  periventricular_calcifications:
    name: periventricular calcifications
    type: imaging
    synonyms: [periventricular ... calcifications,
      calcifications ... (periventricular|around ventricles|lateral ventricles)]
    is_a: [intracranial_calcifications]
  intracranial_calcifications:
    name: intracranial calcifications
    type: imaging
    synonyms: [(intracerebral|cerebral|parenchymal|basal ganglia) calcifications,
      calcifications ... (throughout brain|basal ganglia|cortex), calcifications (in|within) ... brain,
      (diffuse|scattered|punctate) ... calcifications ... (brain|cerebral|intracranial), brain calcifications]
    hpo: HP:0430048
  failed_hearing_screen:
    name: failed hearing screen
    type: sign
    synonyms: [(failed|fails|did not pass|does not pass) ... (hearing|auditory) (screen|screening|test),
      absent otoacoustic emissions, failed newborn hearing screen]
    is_a: [hearing_loss]
  snuffles:
    name: snuffles
    type: sign
    synonyms: [(syphilitic|hemorrhagic) rhinitis]
  hutchinson_teeth:
    name: Hutchinson teeth
    type: sign
    clues: [(notched|peg shaped) ... (incisors|teeth), mulberry molars]
    is_a: [notched_or_peg_shaped_teeth]
  saber_shins:
    name: saber shins
    hpo: HP:0006390
    type: sign
    synonyms: [sabre shins, anterior bowing ... (tibia|shins)]
  limb_hypoplasia:
    name: limb hypoplasia
    type: sign
    synonyms: [phocomelia, (hypoplastic|flipper like) (limbs|extremities), limb reduction]
  nail_hypoplasia:
    name: nail hypoplasia
    hpo: HP:0001792
    type: sign
    synonyms: [hypoplastic (nails|fingernails|toenails), hypoplasia ... nails]
    clues: [hypoplastic (nails|fingernails|distal phalanges), hypoplasia ... (nails|distal phalanges)]
  stippled_epiphyses:
    name: stippled epiphyses
    hpo: HP:0010655
    type: imaging
    synonyms: [epiphyseal stippling]
    clues: [nasal hypoplasia]
  reticulogranular_pattern:
    name: reticulogranular lung pattern
    type: imaging
    synonyms: [reticulogranular, (fine|diffuse) granular (opacities|densities|infiltrates|pattern)]
  fluid_in_fissures:
    name: fluid in the lung fissures
    type: imaging
    synonyms: [fluid ... (fissure|interlobar)]
    clues: [perihilar (streaking|streaks)]
  prolonged_oxygen_need:
    name: continued need for oxygen
    type: history
    synonyms: [(continues to|still) (require|requires|need|needs) ... oxygen,
      (unable|inability|failure) to ... (wean|weaned) ... (oxygen|ventilator),
      prolonged (oxygen therapy|oxygen supplementation), prolonged need for oxygen]
  scaphoid_abdomen:
    name: scaphoid abdomen
    type: sign
    synonyms: [(concave|sunken) abdomen, abdomen ... (scaphoid|concave), abdomen ... (sunken|flat and sunken)]
    hpo: HP:0025063
  coiled_feeding_tube:
    name: feeding tube coiled in the esophagus
    type: imaging
    synonyms: [(nasogastric|orogastric|feeding|ng|gastric) (tube|catheter) ~ (coiled|coiling|curled|coils)]
    clues: [(unable|inability|failure) to (pass|advance) ... (nasogastric|orogastric) tube,
      (nasogastric|orogastric) tube ... (cannot be|resistance),
      (tube|catheter) ... (cannot|could not|unable to|fails to) ... (advanced|passed|pass|reach) ... (stomach|cm|esophagus),
      (blind|proximal) esophageal pouch, (tube|catheter) ~ (coiled|coiling|curled|coils)]
  choking_with_feeds:
    name: choking or coughing with feeds
    type: symptom
    synonyms: [(choking|chokes|coughs|coughing|gagging) ... (feeds|feeding|breastfeeding),
      (feeding|feed|fed|breastfeed) ... (choking|chokes|coughing|coughs|gags), choking with feeds]
    clues: [frothy oral secretions, (excessive|copious|frothy) (oral|) (secretions|salivation) ... (mouth|nose|feed)]
  double_bubble_sign:
    name: double bubble sign
    type: imaging
    synonyms: [double bubble, (dilated|distended|dilation of) stomach and ... duodenum]
    clues: [(two|2) (gas|air|air filled|fluid filled) (bubbles|collections|pockets),
      (gas|air) in ... stomach and ... duodenum]
  triple_bubble_sign:
    name: triple bubble sign
    type: imaging
    synonyms: [triple bubble]
    clues: [apple peel]
  microcolon:
    name: microcolon
    hpo: HP:0004388
    type: imaging
    clues: [(inspissated|tenacious) meconium, meconium pellets, neuhauser sign]
  pneumatosis_intestinalis:
    name: pneumatosis intestinalis
    hpo: HP:6000377
    type: imaging
    synonyms: [pneumatosis, (air|gas) (in|within) ... (bowel|intestinal) wall,
      intramural (air|gas) ~ (bowel|intestine|intestinal|colon|ileum|abdominal|abdomen),
      intramural (air|gas) ... (bowel|intestine|colon)]
    clues: [portal (venous|vein) (gas|air), intramural (air|gas)]
  exposed_bowel:
    name: bowel outside the abdomen without a sac
    type: sign
    synonyms: [(bowel|intestines|intestine) ... (protruding|protrudes|herniating) ... right of ... (umbilicus|umbilical),
      (uncovered|eviscerated|free floating|freely floating) ... (bowel|intestine|intestinal loops),
      (bowel|viscera|intestines|intestinal loops) ... (suspended|floating|float) freely,
      (bowel|intestines|viscera) ... (without|no|not) ... (covering|covered|overlying) ... (membrane|sac|peritoneum)]
    clues: [defect ... right of ... (umbilicus|umbilical cord), paraumbilical ... defect]
  membrane_covered_viscera:
    name: sac-covered abdominal wall defect
    type: sign
    synonyms: [(bowel|intestines|viscera|contents|liver) ... covered (by|with|in) ... (membrane|sac|peritoneum),
      (membranous|membrane covered|translucent) sac ... (umbilicus|umbilical|bowel)]
  absent_anal_opening:
    name: absent anal opening
    type: sign
    synonyms: [(no|absence of) anal (opening|orifice), (missing|absent|no patent) anus,
      anus (is|was) (absent|not patent|imperforate)]
    clues: [meconium ... (urine|urethra|vagina), anal dimple]
  periumbilical_erythema:
    name: inflamed umbilical stump
    type: sign
    synonyms: [(erythema|redness|erythematous|pus|purulent) ~ umbilical (stump|cord stump)]
    clues: [periumbilical erythema]
  absent_biliary_excretion:
    name: no biliary excretion on scintigraphy
    type: imaging
    clues: [triangular cord sign, (absent|atretic) gallbladder, bile (duct|ductular) proliferation]
  potter_facies:
    name: Potter facies
    snomed: 24814002
    type: sign
    synonyms: [potter face]
    clues: [(flattened|beaked) nose, (compressed|squashed) (face|facies)]
    hpo: HP:0002009
  germinal_matrix_bleed_on_imaging:
    name: blood in the germinal matrix or ventricles
    type: imaging
    synonyms: [(blood|echogenicity|echogenic material) ... (germinal matrix|lateral ventricles|caudothalamic)]
  inconsolable_evening_crying:
    name: long or evening crying spells
    type: symptom
    synonyms: [(cries|crying) ... (3|three|several) hours, (cries|crying) ... (evening|same time),
      prolonged crying spells]
  blue_gray_sacral_patch:
    name: blue-gray sacral patch
    type: sign
    synonyms: [(blue gray|bluish gray|gray blue|slate gray|blue green) ... (buttocks|sacrum|sacral|lower back|lumbosacral)]
  white_lenses:
    name: white lenses
    type: sign
    synonyms: [(lens|lenses) ... (pearly|white|milky)]
    is_a: [lens_opacity]
  ashen_gray_skin:
    name: ashen gray skin
    type: sign
    synonyms: [(ashen|ash) (gray|grey|colored), (gray|grey|grayish) (skin|cyanosis|discoloration of skin)]
  pleuroperitoneal_defect:
    name: defect of the diaphragm
    type: imaging
    synonyms: [defect ... (pleuroperitoneal|hemidiaphragm|diaphragm), (posterolateral|) diaphragmatic defect]
  nape_pink_patch:
    name: patch on the nape or eyelids
    type: sign
    synonyms: [(pink|salmon|red|blanching|blanchable) ... (patch|macule) ... (nape|glabella|eyelids),
      blanching patch on the nape or eyelids, (birthmark|patch) ... nape]
    clues: [(rash|birthmark|patch) ... nape]
  maternal_myasthenia:
    name: maternal myasthenia
    type: history
    synonyms: [mother ... myasthenia, born to ... myasthenia]
  yellow_basal_ganglia:
    name: yellow staining of the basal ganglia
    type: pathology
    synonyms: [yellow ... (basal ganglia|globus pallidus|subthalamic)]
  preterm_delivery_history:
    name: delivery before term
    type: history
    synonyms: [(gives|gave) birth ... at (26|27|28|29|30|31|32|33|34|35) weeks,
      delivered ... at (26|27|28|29|30|31|32|33|34) weeks,
      (cesarean|vaginal|preterm) (delivery|section) ... at (26|27|28|29|30|31|32|33|34) weeks]
  prenatal_drug_exposure:
    name: prenatal drug exposure
    type: history
    synonyms: [maternal drug (use|abuse), mother ... drugs ... (during|throughout) ... pregnancy]
  congenital_infection_history:
    name: infection before birth
    type: history
    synonyms: [(in utero|intrauterine|congenital|torch) infection]
  maternal_fever:
    name: maternal fever
    type: history
  absent_moro_reflex:
    name: absent Moro reflex
    type: sign
    synonyms: [absent moro, moro reflex is absent]
  absent_grasp_reflex:
    name: absent grasp reflex
    type: sign
    synonyms: [grasp reflex is absent]
  fused_cranial_suture:
    name: ridged or fused cranial suture
    type: sign
    synonyms: [(ridge|ridging|fused|fusion) ~ suture]
  notched_or_peg_shaped_teeth:
    name: notched or peg-shaped teeth
    type: sign
    synonyms: [(notched|peg shaped) ... (incisors|teeth)]
  mulberry_molars:
    name: mulberry molars
    type: sign
    hpo: HP:0011092
  distal_phalangeal_hypoplasia:
    name: distal phalangeal hypoplasia
    type: sign
    synonyms: [hypoplastic distal phalanges, hypoplasia ... distal phalanges]
  nasal_hypoplasia:
    name: nasal hypoplasia
    type: sign
  perihilar_streaking:
    name: perihilar streaking
    type: imaging
    synonyms: [perihilar (streaking|streaks)]
  feeding_tube_does_not_pass:
    name: tube that cannot be passed
    type: sign
    synonyms: [(unable|inability|failure) to (pass|advance) ... (nasogastric|orogastric) tube,
      (nasogastric|orogastric) tube ... (cannot be|resistance),
      (tube|catheter) ... (cannot|could not|unable to|fails to) ... (advanced|passed|pass|reach) ... (stomach|cm|esophagus)]
  esophageal_pouch:
    name: blind esophageal pouch
    type: imaging
    synonyms: [(blind|proximal) esophageal pouch]
  excessive_oral_secretions:
    name: frothy or copious oral secretions
    type: sign
    synonyms: [frothy oral secretions, (excessive|copious|frothy) (oral|) (secretions|salivation) ... (mouth|nose|feed)]
    is_a: [bronchorrhea]
  inspissated_meconium:
    name: inspissated meconium
    type: sign
    synonyms: [(inspissated|tenacious) meconium, meconium pellets]
  portal_venous_gas:
    name: portal venous gas
    type: imaging
    synonyms: [portal (venous|vein) (gas|air)]
  paraumbilical_wall_defect:
    name: abdominal wall defect beside the umbilicus
    type: sign
    synonyms: [defect ... right of ... (umbilicus|umbilical cord), paraumbilical ... defect]
  bile_duct_proliferation:
    name: bile duct proliferation
    type: pathology
    synonyms: [bile (duct|ductular) proliferation]
    hpo: HP:0001408
  term_birth:
    name: birth at term
    type: history
    synonyms: [(born|delivered) (vaginally|) (at|) (full|) term, (born|delivered) ... at (full|) term,
      (full term|term) (newborn|infant|neonate|baby|birth|delivery)]
  newborn_period:
    name: newborn period
    type: history
    synonyms: [(minutes|hours|days|weeks) (after|following) delivery ... (newborn|infant|neonate|boy|girl) (develops|is|has|presents|becomes|appears),
      (minutes|hours|days|weeks) (after|following) delivery ... (g|kg|lb|oz) ... (newborn|infant|neonate|boy|girl) (develops|is|has|presents|becomes|appears),
      neonatal period]
  low_birth_weight:
    name: low birth weight
    type: history
    synonyms: [low birthweight]
  neonatal_intensive_care:
    name: neonatal intensive care
    type: history
    synonyms: [nicu]
  complicated_delivery:
    name: complicated delivery
    type: history
    synonyms: [(delivery|birth|labor) was complicated]
  poor_suck:
    name: poor suck
    type: sign
    hpo: HP:0002033
    is_a: [poor_feeding]
    synonyms: [weak suck]

diagnoses:
  neonatal_respiratory_distress_syndrome:
    name: neonatal respiratory distress syndrome
    snomed: 46775006
    synonyms: [hyaline membrane disease, respiratory distress syndrome of (newborn|prematurity),
      (infant|infantile|newborn) respiratory distress syndrome, surfactant deficiency]
    abbreviations: [NRDS]
    icd10cm: P22.0
    course: acute
    recurs: false
    rarity: common
    age: [0, 0.25]
    typical_age: [0, 0.01]
    requires: [respiratory_distress, tachypnea, grunting, retractions, cyanosis, dyspnea, nasal_flaring]
    risk_factors: [prematurity, maternal_diabetes, cesarean_delivery]
    complications: [bronchopulmonary_dysplasia, retinopathy_of_prematurity, patent_ductus_arteriosus, pneumothorax]
    findings:
      highly_suggestive: [prematurity, reticulogranular_pattern, ground_glass_opacities, grunting]
      commonly_seen: [tachypnea, nasal_flaring, retractions, cyanosis, hypoxemia, respiratory_distress, lung_volume_loss,
        hyaline_membranes, decreased_breath_sounds, low birth_weight, maternal_diabetes, atelectasis]
    pointers:
      lesion: [type 2 (pneumocytes|alveolar cells), lamellar bodies]
      test: [lecithin]
      treatment: [surfactant, (antenatal|maternal) (corticosteroids|steroids), betamethasone, continuous positive airway, dexamethasone]
      mechanism: [surface tension, dipalmitoylphosphatidylcholine, phosphatidylcholine, (decreased|reduced) ... compliance,
        alveolar collapse, sphingomyelin]
    plan: Continuous positive airway pressure, thermal support and blood gas monitoring in neonatal intensive care.
    drugs: [beractant]
    disposition: icu
  transient_tachypnea_of_the_newborn:
    name: transient tachypnea of the newborn
    snomed: 7550008
    synonyms: [transient (neonatal|) tachypnea]
    abbreviations: [TTN]
    icd10cm: P22.1
    course: acute
    recurs: false
    days: 4
    rarity: common
    age: [0, 0.25]
    typical_age: [0, 0.01]
    requires: [tachypnea, respiratory_distress, grunting, retractions]
    risk_factors: [cesarean_delivery, maternal_diabetes]
    findings:
      highly_suggestive: [fluid_in_fissures, cesarean_delivery]
      commonly_seen: [tachypnea, grunting, nasal_flaring, retractions, hyperinflation, increased_pulmonary_vascularity]
    pointers:
      mechanism: [(resorption|clearance|absorption|retained) ~ (lung|alveolar|pulmonary) fluid]
    plan: Respiratory support as needed. Hold oral feeds while tachypneic and expect resolution within 72 hours.
    disposition: admit
  meconium_aspiration_syndrome:
    name: meconium aspiration syndrome
    snomed: 206292002
    synonyms: [meconium aspiration, aspiration of meconium]
    icd10cm: P24.01
    course: acute
    recurs: false
    rarity: uncommon
    age: [0, 0.25]
    typical_age: [0, 0.01]
    requires: [meconium_stained_fluid, post_term_birth]
    complications: [persistent_pulmonary_hypertension_of_the_newborn, pneumothorax]
    findings:
      highly_suggestive: [meconium_stained_fluid, post_term_birth]
      commonly_seen: [respiratory_distress, tachypnea, cyanosis, grunting, retractions, hyperinflation, bilateral_infiltrates, crackles,
        low_apgar_score]
    plan: Respiratory support and blood cultures. Watch for air leak and pulmonary hypertension.
    drugs: [ampicillin, gentamicin]
    disposition: icu
  persistent_pulmonary_hypertension_of_the_newborn:
    name: persistent pulmonary hypertension of the newborn
    snomed: 233815004
    synonyms: [persistent fetal circulation, persistent pulmonary hypertension]
    abbreviations: [PPHN]
    icd10cm: P29.30
    course: acute
    recurs: false
    rarity: rare
    age: [0, 0.25]
    typical_age: [0, 0.01]
    requires: [cyanosis, hypoxemia, differential_cyanosis]
    findings:
      highly_suggestive: [differential_cyanosis, elevated_pulmonary_artery_pressure, loud_p2]
      commonly_seen: [cyanosis, hypoxemia, tachypnea, respiratory_distress, meconium_stained_fluid]
    pointers:
      treatment: [nitric oxide]
    plan: Echocardiogram, ventilatory support and minimal handling. Follow preductal and postductal saturations.
    drugs: [inhaled_nitric_oxide]
    disposition: icu
  bronchopulmonary_dysplasia:
    name: bronchopulmonary dysplasia
    snomed: 67569000
    synonyms: [chronic lung disease of (prematurity|infancy)]
    icd10cm: P27.1
    course: chronic
    rarity: uncommon
    age: [0, 18]
    typical_age: [0.05, 2]
    specialties: [Neonatology, Pulmonology]
    requires: [prematurity, neonatal_respiratory_distress_syndrome]
    findings:
      highly_suggestive: [prolonged_oxygen_need, prematurity, mechanical_ventilation]
      commonly_seen: [tachypnea, retractions, hypoxemia, crackles, hyperinflation, wheezing]
    plan: Wean respiratory support gradually, optimize nutrition and screen for pulmonary hypertension.
  apnea_of_prematurity:
    name: apnea of prematurity
    snomed: 276544005
    icd10cm: P28.49
    course: acute
    recurs: false
    rarity: uncommon
    age: [0, 0.25]
    requires: [apnea]
    findings:
      highly_suggestive: [apnea, prematurity]
      commonly_seen: [bradycardia, cyanosis, hypoxemia]
    pointers:
      treatment: [caffeine, methylxanthine]
      mechanism: [immature ... respiratory (center|control)]
    plan: Cardiorespiratory monitoring, after excluding infection, anemia and hypoglycemia.
    drugs: [caffeine_citrate]
    disposition: admit
  anemia_of_prematurity:
    name: anemia of prematurity
    is_a: [anemia]
    icd10cm: P61.2
    course: acute
    days: 150
    recurs: false
    age: [0, 0.4]
    requires: [anemia]
    findings:
      highly_suggestive: [prematurity, low reticulocyte count]
      commonly_seen: [anemia, apnea, pallor, tachycardia, poor_weight_gain]
      rules_out: [positive_direct_coombs_test]
    pointers:
      mechanism: [(decreased|reduced|impaired|inadequate|low) ~ erythropoietin]
    plan: Follow the hemoglobin, limit blood draws and give iron. Transfuse for symptoms.
    drugs: [ferrous_sulfate]
  retinopathy_of_prematurity:
    name: retinopathy of prematurity
    snomed: 415297005
    synonyms: [retrolental fibroplasia]
    icd10cm: H35.109
    course: chronic
    days: 365
    rarity: uncommon
    age: [0, 18]
    typical_age: [0, 1]
    specialties: [Neonatology, Ophthalmology]
    requires: [prematurity]
    risk_factors: [prematurity, supplemental_oxygen]
    findings:
      highly_suggestive: [retinal_neovascularization, prematurity]
      commonly_seen: [leukocoria, retinal_detachment, supplemental_oxygen]
    pointers:
      mechanism: [vegf, vascular endothelial growth factor, oxygen toxicity]
    plan: Serial dilated retinal examinations with careful saturation targets. Treat threshold disease promptly.
  neonatal_intraventricular_hemorrhage:
    name: intraventricular hemorrhage of the newborn
    snomed: 70611002
    synonyms: [germinal matrix (hemorrhage|bleed), neonatal intraventricular hemorrhage, periventricular (intraventricular|) hemorrhage]
    icd10cm: P52.3
    course: acute
    recurs: false
    rarity: uncommon
    age: [0, 0.25]
    complications: [hydrocephalus, cerebral_palsy]
    findings:
      highly_suggestive: [germinal_matrix_bleed_on_imaging, prematurity, bulging_fontanelle]
      commonly_seen: [seizure, hypotonia, lethargy, apnea, anemia, bradycardia, low birth_weight, hypotension]
    pointers:
      lesion: [germinal matrix, intraventricular hemorrhage]
      test: [(cranial|head) (ultrasound|ultrasonography)]
    plan: Serial cranial ultrasound and head circumference. Keep blood pressure and gas exchange stable.
    procedures: [cranial_ultrasound]
    disposition: icu
  hypoxic_ischemic_encephalopathy_of_newborn:
    name: neonatal hypoxic-ischemic encephalopathy
    synonyms: [(birth|perinatal|neonatal) asphyxia, neonatal encephalopathy]
    icd10cm: P91.60
    course: acute
    recurs: false
    rarity: rare
    age: [0, 0.25]
    life_changing: true
    findings:
      highly_suggestive: [low_apgar_score]
      commonly_seen: [hypotonia, seizure, lethargy, apnea, metabolic_acidosis, nonreassuring_fetal_heart_tracing]
    pointers:
      treatment: [therapeutic hypothermia]
    plan: Assess for therapeutic cooling within 6 hours. EEG monitoring, organ support and brain MRI.
    disposition: icu
  necrotizing_enterocolitis:
    name: necrotizing enterocolitis
    snomed: 2707005
    abbreviations: [NEC]
    icd10cm: P77.9
    course: acute
    recurs: false
    rarity: uncommon
    age: [0, 0.25]
    specialties: [Neonatology, General_Surgery]
    risk_factors: [prematurity, formula_feeding]
    complications: [gastrointestinal_perforation, short_bowel_syndrome]
    findings:
      pathognomonic: [pneumatosis_intestinalis]
      highly_suggestive: [prematurity, hematochezia, abdominal_distension, bloody_diarrhea]
      commonly_seen: [bilious_vomiting, poor_feeding, lethargy, formula_feeding, low birth_weight, hypothermia, thrombocytopenia,
        decreased_bowel_sounds, vomiting, abdominal_tenderness, pneumoperitoneum, fussiness, apnea, dilated_small_bowel_loops,
        metabolic_acidosis, positive_fecal_occult_blood]
    pointers:
      lesion: [pneumatosis, (air|gas) ... (bowel|intestinal) wall]
      treatment: [bowel rest, breast (milk|feeding), laparotomy]
      test: [abdominal (x ray|radiograph)]
    plan: Stop feeds, decompress the stomach and give parenteral nutrition. Serial abdominal films and surgical consultation.
    drugs: [ampicillin, gentamicin, metronidazole]
    disposition: icu
  neonatal_sepsis:
    name: neonatal sepsis
    snomed: 206376005
    synonyms: [sepsis (of|in) newborn, sepsis neonatorum, (early|late) onset (neonatal|) sepsis]
    is_a: [sepsis]
    icd10cm: P36.9
    course: acute
    recurs: false
    rarity: uncommon
    age: [0, 0.25]
    typical_age: [0, 0.1]
    specialties: [Neonatology, Infectious_Disease]
    requires: [fever, hypothermia, lethargy, positive_blood_culture, hypotension]
    risk_factors: [prematurity, maternal_gbs_colonization, prolonged_rupture_of_membranes]
    findings:
      highly_suggestive: [prolonged_rupture_of_membranes, maternal_intrapartum_fever, maternal_gbs_colonization, group_b_streptococcus,
        fever]
      commonly_seen: [hypothermia, lethargy, poor_feeding, tachypnea, grunting, jaundice, hypotonia, left_shift, absent_prenatal_care,
        fussiness, irritability, apnea, respiratory_distress, hypotension, bulging_fontanelle, leukopenia]
    pointers:
      pathogen: [group b (streptococcus|streptococci), agalactiae, escherichia coli, listeria]
      treatment: [ampicillin and (gentamicin|cefotaxime), intrapartum ... (penicillin|antibiotic|ampicillin)]
      test: [lumbar puncture, blood culture]
    plan: Empiric antibiotics, narrowed by culture results, and cardiorespiratory monitoring.
    drugs: [ampicillin, gentamicin]
    procedures: [blood_culture]
    disposition: icu
  omphalitis:
    name: omphalitis
    snomed: 239095007
    synonyms: [(umbilical|umbilical cord|umbilical stump) infection, infected umbilical (stump|cord)]
    icd10cm: P38.9
    course: acute
    recurs: false
    days: 14
    rarity: rare
    age: [0, 0.25]
    findings:
      highly_suggestive: [periumbilical_erythema]
      commonly_seen: [fever, poor_feeding, home_birth, lethargy]
    plan: Culture the stump and blood, start intravenous antibiotics and watch for fasciitis.
    drugs: [vancomycin, gentamicin]
    disposition: admit
  neonatal_conjunctivitis:
    name: neonatal conjunctivitis
    snomed: 34298002
    synonyms: [ophthalmia neonatorum, neonatal (chlamydial|gonococcal) conjunctivitis]
    is_a: [conjunctivitis]
    icd10cm: P39.1
    course: acute
    recurs: false
    days: 14
    rarity: uncommon
    age: [0, 0.25]
    specialties: [Neonatology, Ophthalmology]
    requires: [purulent_eye_discharge, red_eye, eyelid_swelling, conjunctivitis, lacrimation]
    findings:
      highly_suggestive: [purulent_eye_discharge, eyelid_swelling]
      commonly_seen: [red_eye, chemosis, absent_prenatal_care, home_birth]
    pointers:
      pathogen: [chlamydia, gonorrhoeae]
      treatment: [(oral|topical) erythromycin, cefotaxime, ceftriaxone]
    plan: Test the discharge for gonorrhea and chlamydia, treat systemically by result and treat the mother.
    disposition: admit
  neonatal_herpes:
    name: neonatal herpes simplex infection
    synonyms: [(neonatal|congenital) (herpes|hsv) (simplex|) (virus|) (infection|)]
    is_a: [herpes_simplex_infection]
    icd10cm: P35.2
    course: acute
    recurs: false
    rarity: rare
    age: [0, 0.25]
    specialties: [Neonatology, Infectious_Disease]
    findings:
      highly_suggestive: [vesicular_rash, grouped_vesicles, temporal_lobe_inflammation]
      commonly_seen: [seizure, lethargy, fever, poor_feeding, elevated_transaminases, csf_pleocytosis]
    pointers:
      pathogen: [herpes simplex, hsv]
      treatment: [acyclovir]
    plan: Surface, blood and spinal fluid PCR, intravenous antiviral therapy and an eye examination.
    drugs: [acyclovir]
    disposition: icu
  congenital_cytomegalovirus_infection:
    name: congenital cytomegalovirus infection
    snomed: 59527008
    synonyms: [congenital (cmv|cytomegalovirus) (infection|disease|)]
    is_a: [cytomegalovirus_infection]
    icd10cm: P35.1
    course: congenital
    rarity: uncommon
    age: [0, 10]
    typical_age: [0, 1]
    specialties: [Neonatology, Infectious_Disease]
    findings:
      pathognomonic: [periventricular_calcifications]
      highly_suggestive: [microcephaly, sensorineural_hearing_loss, failed_hearing_screen, blueberry_muffin_rash, petechiae]
      commonly_seen: [jaundice, hepatosplenomegaly, small_for_gestational_age, seizure, chorioretinitis, thrombocytopenia,
        ventriculomegaly, maternal_infection, hearing_loss, purpura, intracranial_calcifications, hepatomegaly]
    pointers:
      pathogen: [cytomegalovirus, cmv]
      treatment: [ganciclovir, valganciclovir]
    plan: Confirm by urine PCR. Brain imaging, eye examination and serial hearing tests.
    drugs: [valganciclovir]
  congenital_toxoplasmosis:
    name: congenital toxoplasmosis
    snomed: 73893000
    synonyms: [congenital toxoplasma (gondii|) infection]
    is_a: [toxoplasmosis]
    icd10cm: P37.1
    course: congenital
    rarity: rare
    age: [0, 18]
    typical_age: [0, 1]
    specialties: [Neonatology, Infectious_Disease]
    findings:
      highly_suggestive: [intracranial_calcifications, chorioretinitis, hydrocephalus, ventriculomegaly]
      commonly_seen: [macrocephaly, seizure, jaundice, hepatosplenomegaly, blueberry_muffin_rash, cat_exposure, undercooked_meat,
        ring_enhancing_lesion, maternal_infection, absent_prenatal_care]
    pointers:
      pathogen: [toxoplasma, toxoplasmosis, cat (feces|litter), undercooked (meat|pork), protozoa(n|l|)]
      treatment: [pyrimethamine, sulfadiazine, spiramycin]
    plan: A year of antiparasitic therapy, with blood counts and eye, hearing and developmental follow-up.
    drugs: [pyrimethamine, sulfadiazine, leucovorin]
    disposition: admit
  congenital_rubella_syndrome:
    name: congenital rubella syndrome
    snomed: 1857005
    synonyms: [congenital rubella (infection|)]
    is_a: [rubella]
    icd10cm: P35.0
    course: congenital
    rarity: rare
    age: [0, 18]
    typical_age: [0, 1]
    specialties: [Neonatology, Infectious_Disease]
    life_changing: true
    findings:
      highly_suggestive: [cataract, patent_ductus_arteriosus, continuous_murmur, blueberry_muffin_rash, failed_hearing_screen,
        maternal_infection, lens_opacity, leukocoria]
      commonly_seen: [sensorineural_hearing_loss, microcephaly, hepatosplenomegaly, jaundice, purpura, small_for_gestational_age,
        heart_murmur, hearing_loss, immigrant, absent_prenatal_care, unvaccinated, petechiae, pulmonic_stenosis]
    pointers:
      pathogen: [rubella, togavirus]
      treatment: [live attenuated vaccine, mmr]
    plan: Contact isolation, with cardiac, eye and hearing evaluation and early intervention.
  congenital_syphilis:
    name: congenital syphilis
    snomed: 35742006
    is_a: [syphilis]
    icd10cm: A50.9
    course: congenital
    days: 365
    rarity: rare
    age: [0, 25]
    typical_age: [0, 10]
    specialties: [Neonatology, Infectious_Disease]
    findings:
      pathognomonic: [hutchinson_teeth]
      highly_suggestive: [snuffles, saber_shins, saddle_nose_deformity, rash_on_palms_and_soles]
      commonly_seen: [rhinorrhea, hepatosplenomegaly, jaundice, desquamation, periosteal_reaction, frontal_bossing, hearing_loss,
        absent_prenatal_care, positive_syphilis_serology, rash, maculopapular_rash, anemia, lymphadenopathy, bullae,
        purulent_nasal_discharge, hepatomegaly]
    pointers:
      pathogen: [treponema, syphilis, spirochete]
      treatment: [penicillin]
    plan: Serology, spinal fluid examination and long-bone films, then ten days of therapy. Treat the mother.
    drugs: [penicillin_g]
    disposition: admit
  congenital_varicella_syndrome:
    name: congenital varicella syndrome
    snomed: 277644009
    synonyms: [(congenital|fetal) varicella (infection|)]
    icd10cm: P35.8
    course: congenital
    rarity: rare
    age: [0, 10]
    typical_age: [0, 1]
    life_changing: true
    requires: [limb_hypoplasia, varicella, varicella_zoster_virus]
    findings:
      highly_suggestive: [limb_hypoplasia]
      commonly_seen: [microcephaly, cataract, chorioretinitis, microphthalmia, maternal_infection]
    pointers:
      pathogen: [varicella]
    plan: Eye, neurologic and orthopedic evaluation, with early intervention.
  congenital_zika_syndrome:
    name: congenital Zika syndrome
    snomed: 762725007
    synonyms: [congenital zika (virus|) (infection|disease)]
    is_a: [zika_virus_infection]
    icd10cm: P35.4
    course: congenital
    rarity: rare
    age: [0, 10]
    typical_age: [0, 1]
    life_changing: true
    requires: [microcephaly]
    findings:
      highly_suggestive: [microcephaly, joint_contractures, latin_america_exposure, mosquito_exposure]
      commonly_seen: [intracranial_calcifications, ventriculomegaly, spasticity, seizure, maternal_infection]
    pointers:
      pathogen: [zika, flavivirus, mosquito]
    plan: Brain imaging, eye and hearing evaluation, and early intervention.
  neonatal_jaundice:
    name: neonatal jaundice
    snomed: 387712008
    synonyms: [neonatal hyperbilirubinemia, (jaundice|hyperbilirubinemia) of newborn, newborn jaundice]
    is_a: [jaundice]
    icd10cm: P59.9
    course: acute
    recurs: false
    days: 14
    rarity: common
    age: [0, 0.25]
    nonspecific: true
    requires: [jaundice, hyperbilirubinemia]
    findings:
      commonly_seen: [jaundice, hyperbilirubinemia, unconjugated_hyperbilirubinemia]
    pointers:
      treatment: [phototherapy]
    plan: Plot bilirubin against age in hours, support feeding and start phototherapy at threshold.
  physiologic_neonatal_jaundice:
    name: physiologic jaundice of the newborn
    snomed: 276549000
    synonyms: [(physiologic|physiological) (neonatal|) (jaundice|hyperbilirubinemia), benign neonatal hyperbilirubinemia]
    is_a: [neonatal_jaundice]
    icd10cm: P59.9
    course: acute
    recurs: false
    days: 14
    rarity: common
    age: [0, 0.25]
    requires: [jaundice, hyperbilirubinemia]
    findings:
      highly_suggestive: [unconjugated_hyperbilirubinemia]
      commonly_seen: [jaundice, hyperbilirubinemia]
      rules_out: [jaundice_on_first_day, conjugated_hyperbilirubinemia, positive_direct_coombs_test, pale_stools]
    pointers:
      enzyme: [(glucuronosyltransferase|glucuronyl transferase|glucuronyltransferase)]
    plan: Feed frequently and recheck bilirubin in 1 to 2 days.
  breastfeeding_jaundice:
    name: breastfeeding jaundice
    synonyms: [(breastfeeding failure|lactation failure|suboptimal intake|breast feeding) jaundice]
    is_a: [neonatal_jaundice]
    icd10cm: P59.8
    also: [P59.3]
    course: acute
    recurs: false
    days: 10
    rarity: common
    age: [0, 0.25]
    typical_age: [0, 0.025]
    requires: [jaundice, hyperbilirubinemia]
    findings:
      highly_suggestive: [exclusive_breastfeeding, dehydration, weight_loss]
      commonly_seen: [jaundice, unconjugated_hyperbilirubinemia, dry_mucous_membranes, poor_feeding, oliguria]
      rules_out: [conjugated_hyperbilirubinemia]
    pointers:
      treatment: [increase ... (breastfeeding|feeding|feeds)]
      mechanism: [enterohepatic circulation, (inadequate|insufficient) ... (milk|intake|breastfeeding)]
    plan: Lactation support with 8 to 12 feeds a day. Recheck weight and bilirubin.
  breast_milk_jaundice:
    name: breast milk jaundice
    snomed: 82696006
    synonyms: [breastmilk jaundice]
    is_a: [neonatal_jaundice]
    icd10cm: P59.3
    course: acute
    recurs: false
    days: 60
    rarity: common
    age: [0, 0.25]
    typical_age: [0.02, 0.25]
    requires: [jaundice, hyperbilirubinemia]
    findings:
      highly_suggestive: [exclusive_breastfeeding, unconjugated_hyperbilirubinemia]
      commonly_seen: [jaundice, hyperbilirubinemia]
      rules_out: [conjugated_hyperbilirubinemia, pale_stools]
    pointers:
      mechanism: [beta glucuronidase]
    plan: Continue breastfeeding and follow bilirubin until it resolves.
  hemolytic_disease_of_the_newborn:
    name: hemolytic disease of the newborn
    snomed: 387705004
    synonyms: [erythroblastosis fetalis, hemolytic disease of fetus and newborn, (abo|rh) hemolytic disease (of newborn|)]
    icd10cm: P55.9
    also: [P55.0, P55.1]
    course: acute
    recurs: false
    rarity: uncommon
    age: [0, 0.25]
    findings:
      highly_suggestive: [positive_direct_coombs_test, jaundice_on_first_day, hydrops_fetalis, rh_negative_mother, anti_d_antibodies,
        anemia]
      commonly_seen: [jaundice, unconjugated_hyperbilirubinemia, reticulocytosis, hepatosplenomegaly, pallor, spherocytes, edema,
        hyperbilirubinemia, absent_prenatal_care, multiparity, ascites, lethargy]
    pointers:
      antibody: [(maternal|mother) ... (igg|antibodies), anti d, anti (a|b|rh) (antibody|igg), igg ... placenta]
      mechanism: [(abo|rh|rhesus) incompatibility, type 2 hypersensitivity, extramedullary (hematopoiesis|erythropoiesis)]
      treatment: [(rho d|anti d|rh) (immune globulin|immunoglobulin), exchange transfusion]
    plan: Intensive phototherapy with serial bilirubin and hemoglobin. Exchange transfusion at threshold.
    procedures: [phototherapy]
    disposition: admit
  kernicterus:
    name: kernicterus
    snomed: 50143004
    synonyms: [bilirubin (encephalopathy|induced neurologic dysfunction)]
    icd10cm: P57.9
    course: chronic
    rarity: rare
    age: [0, 18]
    typical_age: [0, 0.2]
    life_changing: true
    requires: [jaundice, hyperbilirubinemia]
    findings:
      highly_suggestive: [high_pitched_cry, unconjugated_hyperbilirubinemia, risus_sardonicus, yellow_basal_ganglia]
      commonly_seen: [jaundice, lethargy, hypotonia, poor_feeding, seizure, chorea, hearing_loss]
    pointers:
      lesion: [bilirubin ... basal ganglia]
    plan: Emergency exchange transfusion and intensive phototherapy, then hearing and developmental follow-up.
    disposition: icu
  biliary_atresia:
    name: biliary atresia
    snomed: 77480004
    synonyms: [(extrahepatic|congenital) biliary atresia, atresia of ... bile ducts]
    icd10cm: Q44.2
    course: congenital
    rarity: rare
    age: [0, 18]
    typical_age: [0, 0.3]
    specialties: [Neonatology, Gastroenterology, General_Surgery]
    life_changing: true
    requires: [jaundice, conjugated_hyperbilirubinemia]
    complications: [cirrhosis]
    findings:
      highly_suggestive: [pale_stools, conjugated_hyperbilirubinemia, absent_biliary_excretion, dark_urine]
      commonly_seen: [jaundice, hepatomegaly, high ggt, high alkaline_phosphatase, poor_weight_gain]
    pointers:
      lesion: [(obliteration|obstruction|fibrosis) ... (extrahepatic|biliary tree|bile ducts)]
      treatment: [kasai, portoenterostomy, hepatoportoenterostomy]
    plan: Urgent cholangiography and portoenterostomy, with nutritional support.
    procedures: [kasai_portoenterostomy]
    disposition: admit
  neonatal_hypoglycemia:
    name: neonatal hypoglycemia
    snomed: 52767006
    synonyms: [hypoglycemia of newborn]
    is_a: [hypoglycemia]
    icd10cm: P70.4
    course: acute
    recurs: false
    days: 5
    rarity: common
    age: [0, 0.25]
    requires: [hypoglycemia]
    findings:
      highly_suggestive: [jitteriness, maternal_diabetes, macrosomia]
      commonly_seen: [hypoglycemia, lethargy, poor_feeding, seizure, small_for_gestational_age, high birth_weight]
    pointers:
      mechanism: [hyperinsulinism, hyperinsulinemia, (beta|islet) cell hyperplasia]
    plan: Feed early and check glucose before feeds. Treat intravenously if symptomatic or persistently low.
    drugs: [dextrose]
    disposition: admit
  infant_of_diabetic_mother:
    name: infant of a diabetic mother
    snomed: 21584002
    synonyms: [diabetic (fetopathy|embryopathy)]
    icd10cm: P70.1
    also: [P70.0]
    course: acute
    recurs: false
    days: 14
    rarity: uncommon
    age: [0, 0.25]
    requires: [maternal_diabetes, macrosomia, high birth_weight]
    findings:
      highly_suggestive: [maternal_diabetes, macrosomia]
      commonly_seen: [high birth_weight, hypoglycemia, plethora, erythrocytosis, hypocalcemia, jitteriness, asymmetric_septal_hypertrophy]
    pointers:
      mechanism: [(maternal|gestational) (diabetes|hyperglycemia)]
      lesion: [caudal regression, sacral agenesis]
    plan: Early feeding, with glucose, calcium, hematocrit and bilirubin monitoring.
    disposition: admit
  neonatal_polycythemia:
    name: neonatal polycythemia
    snomed: 32984002
    synonyms: [polycythemia (neonatorum|of newborn)]
    icd10cm: P61.1
    course: acute
    recurs: false
    days: 7
    rarity: rare
    age: [0, 0.25]
    requires: [erythrocytosis, high hematocrit, high hemoglobin, plethora]
    findings:
      highly_suggestive: [plethora, high hematocrit]
      commonly_seen: [hypoglycemia, jitteriness, lethargy, tachypnea, maternal_diabetes, small_for_gestational_age]
    pointers:
      treatment: [partial exchange]
    plan: Confirm on a venous sample, hydrate and follow glucose. Partial exchange if symptomatic.
    disposition: admit
  vitamin_k_deficiency_bleeding:
    name: vitamin K deficiency bleeding of the newborn
    snomed: 12546009
    synonyms: [hemorrhagic disease of newborn, vitamin k deficiency bleeding]
    is_a: [vitamin_k_deficiency]
    icd10cm: P53
    course: acute
    recurs: false
    days: 14
    rarity: rare
    age: [0, 0.6]
    findings:
      highly_suggestive: [no_vitamin_k_prophylaxis, home_birth, prolonged_prothrombin_time]
      commonly_seen: [prolonged_bleeding, ecchymosis, hematochezia, intracranial_hemorrhage, prolonged_ptt, exclusive_breastfeeding,
        bulging_fontanelle]
      rules_out: [thrombocytopenia]
    pointers:
      treatment: [vitamin k]
      mechanism: [carboxylation, (sterile|immature) (gut|intestine|intestinal), (gut|intestinal) (flora|bacteria)]
    plan: Correct the coagulopathy at once and image the head if there are neurologic signs.
    drugs: [vitamin_k]
    disposition: admit
  neonatal_abstinence_syndrome:
    name: neonatal abstinence syndrome
    snomed: 414819007
    synonyms: [neonatal (opioid|drug|) withdrawal (syndrome|)]
    icd10cm: P96.1
    course: acute
    recurs: false
    rarity: uncommon
    age: [0, 0.25]
    findings:
      highly_suggestive: [prenatal_opioid_exposure, high_pitched_cry, sneezing, yawning]
      commonly_seen: [jitteriness, tremor, fussiness, diarrhea, poor_feeding, diaphoresis, tachypnea, vomiting, absent_prenatal_care,
        spasticity, hyperreflexia, irritability, seizure, nasal_congestion]
    pointers:
      treatment: [morphine, methadone]
    plan: Low-stimulation care, rooming-in and small frequent feeds, with withdrawal scoring. Social work consultation.
    disposition: admit
  fetal_alcohol_syndrome:
    name: fetal alcohol syndrome
    snomed: 205788004
    synonyms: [fetal alcohol spectrum disorder]
    icd10cm: Q86.0
    course: congenital
    rarity: uncommon
    age: [0, 30]
    typical_age: [0, 12]
    life_changing: true
    findings:
      highly_suggestive: [smooth_philtrum, short_palpebral_fissures, prenatal_alcohol_exposure]
      commonly_seen: [microcephaly, developmental_delay, intellectual_disability, hyperactivity, small_for_gestational_age,
        ventricular_septal_defect, flat_facial_profile, short_stature, epicanthal_folds, heart_murmur, micrognathia,
        academic_skill_difficulty, inattention, dysmorphic_features, absent_prenatal_care]
    pointers:
      mechanism: [alcohol, ethanol]
    plan: Developmental and educational services, with cardiac, hearing and vision screening.
  fetal_hydantoin_syndrome:
    name: fetal hydantoin syndrome
    snomed: 70065001
    synonyms: [fetal (phenytoin|anticonvulsant) syndrome]
    icd10cm: Q86.1
    course: congenital
    rarity: rare
    age: [0, 18]
    typical_age: [0, 3]
    findings:
      highly_suggestive: [nail_hypoplasia, prenatal_anticonvulsant_exposure]
      commonly_seen: [cleft_palate, microcephaly, hirsutism, developmental_delay, hypertelorism, small_for_gestational_age]
    pointers:
      mechanism: [phenytoin]
    plan: Cardiac and palate evaluation, with developmental follow-up.
  warfarin_embryopathy:
    name: warfarin embryopathy
    synonyms: [fetal warfarin syndrome]
    icd10cm: Q86.2
    course: congenital
    rarity: rare
    age: [0, 18]
    typical_age: [0, 1]
    findings:
      highly_suggestive: [stippled_epiphyses]
      commonly_seen: [limb_hypoplasia, flat_facial_profile, optic_atrophy, small_for_gestational_age]
    pointers:
      mechanism: [warfarin]
    plan: Airway, skeletal and eye evaluation, with developmental follow-up.
  neonatal_lupus:
    name: neonatal lupus
    snomed: 95609003
    synonyms: [neonatal lupus (erythematosus|syndrome)]
    icd10cm: P00.89
    also: [M32.8]
    course: acute
    recurs: false
    days: 180
    rarity: rare
    age: [0, 1]
    findings:
      highly_suggestive: [complete_heart_block, anti_ro_antibody, annular_plaque]
      commonly_seen: [bradycardia, fetal_bradycardia, rash, thrombocytopenia]
    pointers:
      antibody: [anti (ro|la|ssa|ss a)]
    plan: ECG and echocardiogram, sun protection and follow-up until maternal antibodies clear.
  esophageal_atresia:
    name: esophageal atresia with tracheoesophageal fistula
    snomed: 95435007
    synonyms: [esophageal atresia, (tracheoesophageal|tracheo esophageal) fistula]
    icd10cm: Q39.1
    also: [Q39.0, Q39.2]
    course: congenital
    days: 180
    rarity: uncommon
    age: [0, 18]
    typical_age: [0, 0.1]
    specialties: [Neonatology, General_Surgery]
    findings:
      pathognomonic: [coiled_feeding_tube]
      highly_suggestive: [choking_with_feeds, drooling, bronchorrhea, polyhydramnios]
      commonly_seen: [cyanosis, respiratory_distress, cough, abdominal_distension, aspiration_pneumonia, vomiting]
    pointers:
      mechanism: [tracheoesophageal septum, (division|septation|separation) ~ foregut]
      test: [(nasogastric|orogastric) tube]
    plan: Nothing by mouth, head elevated and pouch suction. Screen for associated anomalies before repair.
    disposition: icu
  duodenal_atresia:
    name: duodenal atresia
    snomed: 51118003
    synonyms: [atresia of duodenum]
    icd10cm: Q41.0
    course: congenital
    days: 90
    rarity: uncommon
    age: [0, 18]
    typical_age: [0, 0.1]
    specialties: [Neonatology, General_Surgery]
    risk_factors: [down_syndrome]
    findings:
      highly_suggestive: [double_bubble_sign, bilious_vomiting, polyhydramnios, down_syndrome]
      commonly_seen: [vomiting, poor_feeding, upslanting_palpebral_fissures, single_palmar_crease, abdominal_distension,
        flat_facial_profile, epicanthal_folds, dehydration]
    pointers:
      mechanism: [recanalization, recanalize]
      lesion: [duodenum]
    plan: Gastric decompression and fluids. Echocardiogram, then surgical repair.
    disposition: admit
  jejunoileal_atresia:
    name: jejunoileal atresia
    synonyms: [(jejunal|ileal|intestinal) atresia]
    icd10cm: Q41.9
    also: [Q41.1, Q41.2]
    course: congenital
    days: 90
    rarity: rare
    age: [0, 18]
    typical_age: [0, 0.1]
    specialties: [Neonatology, General_Surgery]
    findings:
      highly_suggestive: [triple_bubble_sign, bilious_vomiting]
      commonly_seen: [abdominal_distension, dilated_small_bowel_loops, polyhydramnios, delayed_passage_of_meconium]
    pointers:
      mechanism: [vascular (accident|disruption|occlusion|insult)]
    plan: Gastric decompression and fluids, then resection and anastomosis.
    disposition: admit
  meconium_ileus:
    name: meconium ileus
    clues: [inspissated meconium]
    snomed: 206523001
    icd10cm: P76.0
    also: [E84.11]
    course: acute
    recurs: false
    days: 21
    leaves: [cystic_fibrosis]
    rarity: rare
    age: [0, 0.25]
    specialties: [Neonatology, General_Surgery]
    risk_factors: [cystic_fibrosis]
    findings:
      highly_suggestive: [microcolon, delayed_passage_of_meconium]
      commonly_seen: [bilious_vomiting, abdominal_distension, dilated_small_bowel_loops]
    pointers:
      treatment: [(gastrografin|hyperosmolar|contrast) enema]
    plan: Gastric decompression and a contrast enema, with surgery if it fails. Test for cystic fibrosis.
    procedures: [contrast_enema]
    disposition: admit
  imperforate_anus:
    name: imperforate anus
    snomed: 204731006
    synonyms: [anal atresia, anorectal malformation]
    icd10cm: Q42.3
    also: [Q42.2]
    course: congenital
    days: 180
    rarity: rare
    age: [0, 18]
    typical_age: [0, 0.1]
    specialties: [Neonatology, General_Surgery]
    findings:
      pathognomonic: [absent_anal_opening]
      commonly_seen: [delayed_passage_of_meconium, abdominal_distension, vomiting]
    plan: Nothing by mouth and surgical repair. Screen for vertebral, cardiac and renal anomalies.
    disposition: admit
  gastroschisis:
    name: gastroschisis
    snomed: 72951007
    synonyms: [fetal gastroschisis]
    icd10cm: Q79.3
    course: congenital
    days: 90
    rarity: rare
    age: [0, 18]
    typical_age: [0, 0.1]
    specialties: [Neonatology, General_Surgery]
    findings:
      pathognomonic: [exposed_bowel]
      commonly_seen: [prematurity, small_for_gestational_age, high afp, polyhydramnios]
    plan: Wrap the bowel, decompress the stomach and replace fluid and heat losses before closure.
    drugs: [ampicillin, gentamicin]
    disposition: icu
  omphalocele:
    name: omphalocele
    snomed: 18735004
    synonyms: [exomphalos]
    icd10cm: Q79.2
    course: congenital
    days: 180
    rarity: rare
    age: [0, 18]
    typical_age: [0, 0.1]
    specialties: [Neonatology, General_Surgery]
    findings:
      pathognomonic: [membrane_covered_viscera]
      commonly_seen: [high afp, polyhydramnios, congenital_heart_disease]
    pointers:
      mechanism: [lateral (body|) fold, (midgut|bowel|intestine) ... return]
    plan: Protect the sac and decompress the stomach. Echocardiogram and karyotype before closure.
    disposition: icu
  congenital_diaphragmatic_hernia:
    name: congenital diaphragmatic hernia
    snomed: 17190001
    synonyms: [(bochdalek|morgagni) hernia]
    icd10cm: Q79.0
    course: congenital
    days: 180
    rarity: rare
    age: [0, 18]
    typical_age: [0, 0.1]
    specialties: [Neonatology, General_Surgery]
    complications: [pulmonary_hypoplasia, persistent_pulmonary_hypertension_of_the_newborn]
    findings:
      highly_suggestive: [scaphoid_abdomen, viscera_in_chest, unilateral_decreased_breath_sounds]
      commonly_seen: [respiratory_distress, cyanosis, tachypnea, barrel_chest, tracheal_deviation, polyhydramnios, retractions]
      pathognomonic: [pleuroperitoneal_defect]
    pointers:
      mechanism: [pleuroperitoneal]
      lesion: [(stomach|bowel|fundus|intestine|viscera) ... (thorax|chest|thoracic), pulmonary hypoplasia]
    plan: Intubate without mask ventilation and decompress the stomach. Repair once stable.
    procedures: [endotracheal_intubation]
    disposition: icu
  pulmonary_hypoplasia:
    name: pulmonary hypoplasia
    snomed: 80825009
    synonyms: [(hypoplastic|underdeveloped) lungs, lung hypoplasia]
    icd10cm: Q33.6
    course: congenital
    rarity: rare
    age: [0, 18]
    typical_age: [0, 0.1]
    nonspecific: true
    requires: [oligohydramnios, congenital_diaphragmatic_hernia, renal_agenesis]
    findings:
      commonly_seen: [respiratory_distress, oligohydramnios, lung_volume_loss, cyanosis]
    plan: Gentle ventilation, with evaluation for pulmonary hypertension and the underlying cause.
    disposition: icu
  potter_sequence:
    name: Potter sequence
    snomed: 41962002
    synonyms: [potter syndrome, oligohydramnios sequence]
    icd10cm: Q60.6
    course: congenital
    rarity: rare
    age: [0, 1]
    life_changing: true
    findings:
      highly_suggestive: [potter_facies, oligohydramnios, pulmonary_hypoplasia, renal_agenesis]
      commonly_seen: [clubfoot, low_set_ears, micrognathia, respiratory_distress, limb_deformity, anuria, intrauterine_fetal_demise,
        posterior_urethral_valves, enlarged_kidneys, flat_facial_profile, joint_contractures]
    pointers:
      lesion: [renal agenesis, pulmonary hypoplasia, ureteric bud]
    plan: Respiratory support and renal ultrasound, with a goals-of-care discussion.
    disposition: icu
  holoprosencephaly:
    name: holoprosencephaly
    snomed: 30915001
    icd10cm: Q04.2
    course: congenital
    rarity: rare
    age: [0, 18]
    typical_age: [0, 1]
    life_changing: true
    findings:
      commonly_seen: [cleft_palate, microphthalmia, microcephaly, seizure]
    pointers:
      gene: [sonic hedgehog, shh]
      mechanism: [(forebrain|prosencephalon) ~ (cleavage|division|divide|separate)]
    plan: Brain MRI, karyotype and pituitary testing, with feeding and seizure care.
  anencephaly:
    name: anencephaly
    snomed: 89369001
    synonyms: [anencephalic]
    icd10cm: Q00.0
    course: congenital
    rarity: rare
    age: [0, 0.1]
    typical_age: [0, 0.1]
    life_changing: true
    findings:
      commonly_seen: [polyhydramnios, high afp]
    pointers:
      mechanism: [(anterior|rostral|cranial) neuropore]
    plan: Comfort care and family support, with counseling for future pregnancies.
    disposition: admit
  craniosynostosis:
    name: craniosynostosis
    snomed: 57219006
    synonyms: [premature (fusion|closure) of ... suture]
    icd10cm: Q75.009
    course: congenital
    days: 365
    rarity: rare
    age: [0, 18]
    typical_age: [0, 2]
    findings:
      highly_suggestive: [abnormal_head_shape]
      commonly_seen: [frontal_bossing, proptosis, syndactyly]
    plan: Craniofacial surgery referral, watching head growth and for raised intracranial pressure.
  cystic_hygroma:
    name: cystic hygroma
    snomed: 399882002
    synonyms: [(cystic|cavernous) lymphangioma, lymphatic malformation]
    icd10cm: D18.1
    course: congenital
    days: 365
    rarity: rare
    typical_age: [0, 2]
    requires: [neck_mass]
    risk_factors: [turner_syndrome]
    findings:
      commonly_seen: [neck_mass, increased_nuchal_translucency, lymphedema]
    plan: Image its extent, assess the airway and obtain a karyotype. Refer for sclerotherapy or excision.
  caput_succedaneum:
    name: caput succedaneum
    icd10cm: P12.81
    course: acute
    recurs: false
    days: 5
    rarity: common
    age: [0, 0.25]
    findings:
      highly_suggestive: [scalp_swelling_crossing_sutures]
      commonly_seen: [scalp_swelling, prolonged_labor, operative_vaginal_delivery]
      rules_out: [scalp_swelling_within_sutures]
    plan: Reassurance. It resolves within days.
  cephalohematoma:
    name: cephalohematoma
    snomed: 83095000
    synonyms: [cephalhematoma]
    icd10cm: P12.0
    course: acute
    recurs: false
    days: 60
    rarity: common
    age: [0, 0.25]
    findings:
      highly_suggestive: [scalp_swelling_within_sutures]
      commonly_seen: [scalp_swelling, operative_vaginal_delivery, jaundice]
    pointers:
      lesion: [subperiosteal, periosteum]
    plan: Observe without aspiration and monitor bilirubin.
  subgaleal_hemorrhage:
    name: subgaleal hemorrhage
    synonyms: [(subgaleal|subaponeurotic) (hematoma|bleed), subaponeurotic hemorrhage]
    icd10cm: P12.2
    course: acute
    recurs: false
    rarity: rare
    age: [0, 0.25]
    requires: [scalp_swelling]
    findings:
      highly_suggestive: [scalp_swelling_crossing_sutures, operative_vaginal_delivery, fluctuant_mass]
      commonly_seen: [pallor, tachycardia, hypotension, anemia]
    pointers:
      lesion: [emissary veins, aponeurosis]
    plan: Serial head circumference, hematocrit and coagulation studies, with volume resuscitation.
    disposition: icu
  erb_palsy:
    name: Erb palsy
    snomed: 78141002
    synonyms: [erb duchenne (palsy|paralysis), erb paralysis]
    icd10cm: P14.0
    course: acute
    recurs: false
    days: 180
    rarity: uncommon
    age: [0, 2]
    risk_factors: [shoulder_dystocia, macrosomia]
    findings:
      highly_suggestive: [waiters_tip_posture, asymmetric_moro_reflex, shoulder_dystocia]
      commonly_seen: [macrosomia, high birth_weight, arm_weakness, difficult_delivery, maternal_diabetes]
      rules_out: [clavicular_tenderness]
    pointers:
      lesion: [(upper|superior) trunk, c5 (and|) c6, c5 c6, suprascapular, (upper|superior) brachial plexus]
    plan: Gentle range-of-motion therapy. Surgical referral if there is no recovery by 3 months.
  klumpke_palsy:
    name: Klumpke palsy
    snomed: 83886009
    synonyms: [klumpke paralysis]
    icd10cm: P14.1
    course: acute
    recurs: false
    days: 180
    rarity: rare
    age: [0, 2]
    findings:
      highly_suggestive: [claw_hand, horner_syndrome]
      commonly_seen: [shoulder_dystocia, difficult_delivery, ptosis, miosis, macrosomia]
    pointers:
      lesion: [(lower|inferior) trunk, c8 (and|) t1]
    plan: Hand therapy and splinting. Surgical referral if there is no recovery by 3 months.
  erythema_toxicum_neonatorum:
    name: erythema toxicum neonatorum
    synonyms: [erythema toxicum]
    icd10cm: P83.1
    course: acute
    recurs: false
    days: 10
    rarity: common
    age: [0, 0.25]
    specialties: [Neonatology, Dermatology]
    requires: [pustules, papules, rash]
    findings:
      highly_suggestive: [pustules]
      commonly_seen: [papules, rash, truncal_rash, skin_erythema]
      rules_out: [fever]
    plan: Reassurance. It clears within two weeks without treatment.
  congenital_dermal_melanocytosis:
    name: congenital dermal melanocytosis
    snomed: 40467008
    synonyms: [mongolian spot, dermal melanocytosis, slate gray nevus]
    icd10cm: Q82.5
    also: [Q82.8]
    course: congenital
    days: 1825
    rarity: common
    typical_age: [0, 3]
    specialties: [Neonatology, Dermatology]
    findings:
      highly_suggestive: [blue_gray_sacral_patch]
    plan: Record its site and size and reassure. It usually fades in childhood.
  infantile_colic:
    name: infantile colic
    snomed: 35363006
    synonyms: [(infant|baby) colic]
    icd10cm: R10.83
    course: acute
    recurs: false
    days: 90
    rarity: common
    age: [0, 0.6]
    findings:
      highly_suggestive: [inconsolable_evening_crying]
      commonly_seen: [fussiness, drawing_up_the_legs]
      rules_out: [fever, failure_to_thrive]
    plan: Reassure and teach soothing techniques. Review feeding and caregiver coping.
  sudden_infant_death_syndrome:
    name: sudden infant death syndrome
    snomed: 51178009
    synonyms: [sudden unexpected infant death, (crib|cot) death]
    abbreviations: [SIDS]
    icd10cm: R99
    course: acute
    recurs: false
    rarity: rare
    age: [0, 1]
    life_changing: true
    requires: [death, found_down, unresponsive_pulseless]
    findings:
      commonly_seen: [death, unresponsive_pulseless, secondhand_smoke, prematurity]
    plan: Refer to the medical examiner and offer the family bereavement support.
  isolated_orofacial_cleft:
    name: isolated orofacial cleft
    snomed: 449790007
    synonyms: [(isolated|nonsyndromic) cleft (lip|palate)]
    icd10cm: Q37.9
    also: [Q36.9, Q35.9]
    course: congenital
    days: 365
    age: [0, 18]
    typical_age: [0, 1]
    requires: [cleft_palate]
    findings:
      highly_suggestive: [cleft_palate]
      commonly_seen: [poor_feeding]
      rules_out: [polydactyly, micrognathia, hypocalcemia]
    pointers:
      mechanism: [maxillary ... (nasal|frontonasal) (process|prominence), (palatine|palatal) (shelves|process), intermaxillary segment]
    plan: Feeding support, hearing checks and staged repair by a cleft team.
  birth_clavicle_fracture:
    name: clavicle fracture from birth injury
    snomed: 206209004
    synonyms: [(neonatal|newborn|perinatal) (clavicle|clavicular) fracture]
    is_a: [clavicle_fracture]
    icd10cm: P13.4
    course: acute
    recurs: false
    days: 21
    age: [0, 0.1]
    findings:
      pathognomonic: [clavicular_tenderness]
      highly_suggestive: [asymmetric_moro_reflex]
      commonly_seen: [macrosomia, high birth_weight, shoulder_dystocia, difficult_delivery, operative_vaginal_delivery, maternal_diabetes]
    pointers:
      treatment: [(pin|pinning) ... sleeve, gentle handling]
    plan: Gentle handling, with the sleeve pinned for comfort. Check brachial plexus function and expect healing within weeks.
  gray_baby_syndrome:
    name: gray baby syndrome
    synonyms: [(gray|grey) syndrome, chloramphenicol toxicity]
    icd10cm: P93.0
    course: acute
    recurs: false
    days: 14
    rarity: rare
    age: [0, 0.5]
    requires: [ashen_gray_skin, chloramphenicol]
    findings:
      highly_suggestive: [ashen_gray_skin, chloramphenicol]
      commonly_seen: [cyanosis, hypotonia, vomiting, hypothermia, hypotension, abdominal_distension, weak_cry, prematurity, poor_feeding]
    pointers:
      mechanism: [chloramphenicol, 50s, peptidyltransferase, glucuron(idation|osyltransferase|yltransferase)]
    plan: Stop the causative drug and support circulation, breathing and temperature.
    disposition: icu
  neonatal_dic:
    name: disseminated intravascular coagulation of the newborn
    snomed: 34417008
    synonyms: [neonatal disseminated intravascular coagulation]
    is_a: [disseminated_intravascular_coagulation]
    refines: true
    icd10cm: P60
    course: acute
    recurs: false
    days: 14
    age: [0, 0.08]
    plan: Treat the cause and replace platelets and clotting factors for bleeding. Follow coagulation studies.
    disposition: icu
  neonatal_hypocalcemia:
    name: neonatal hypocalcemia
    snomed: 268846006
    is_a: [hypocalcemia]
    refines: true
    icd10cm: P71.1
    course: acute
    recurs: false
    days: 14
    age: [0, 0.08]
    plan: Replace calcium under cardiac monitoring and check magnesium and phosphorus.
    drugs: [calcium_gluconate]
    disposition: admit
  colonic_atresia:
    name: colonic atresia
    snomed: 37054000
    synonyms: [(colon|sigmoid) atresia, atresia of (sigmoid|) colon]
    icd10cm: Q42.8
    course: congenital
    days: 90
    rarity: rare
    age: [0, 18]
    typical_age: [0, 0.1]
    findings:
      commonly_seen: [delayed_passage_of_meconium, abdominal_distension, bilious_vomiting, microcolon, polyhydramnios]
    pointers:
      lesion: [inferior mesenteric artery]
    plan: Gastric decompression and fluids, then surgical repair.
    disposition: icu
  congenital_lung_cyst:
    name: congenital cystic lung malformation
    synonyms: [bronchogenic cyst, congenital (pulmonary airway|cystic adenomatoid) malformation]
    icd10cm: Q33.0
    course: congenital
    days: 180
    rarity: rare
    typical_age: [0, 20]
    findings:
      commonly_seen: [respiratory_distress, tachypnea, cyanosis, unilateral_decreased_breath_sounds, thin_walled_lung_cysts,
        recurrent_pneumonia]
    pointers:
      mechanism: [budding ... foregut, foregut ... budding]
    plan: Chest CT and pediatric surgery referral for resection.
  nevus_simplex:
    name: nevus simplex
    snomed: 254211001
    synonyms: [salmon patch, stork bite, angel kiss]
    icd10cm: Q82.5
    course: acute
    recurs: false
    days: 730
    rarity: common
    age: [0, 5]
    typical_age: [0, 1]
    findings:
      highly_suggestive: [nape_pink_patch]
    plan: Reassurance. Most fade within two years.
  neonatal_withdrawal_bleeding:
    name: neonatal withdrawal bleeding
    synonyms: [(physiologic|) neonatal vaginal (bleeding|discharge), pseudomenses, (mini puberty|minipuberty) of (infancy|newborn)]
    icd10cm: P54.6
    course: acute
    recurs: false
    days: 14
    sex: F
    age: [0, 0.1]
    requires: [vaginal_bleeding, vaginal_discharge]
    findings:
      highly_suggestive: [vaginal_bleeding, vaginal_discharge]
      commonly_seen: [breast_budding, breast_swelling]
    pointers:
      treatment: [reassurance]
      mechanism: [maternal (estrogen|hormone)]
    plan: Reassurance. It stops within days as maternal hormones clear.
  transient_neonatal_myasthenia:
    name: transient neonatal myasthenia gravis
    snomed: 82178003
    synonyms: [neonatal myasthenia (gravis|)]
    icd10cm: P94.0
    course: acute
    recurs: false
    days: 60
    rarity: rare
    age: [0, 0.25]
    requires: [maternal_myasthenia, myasthenia_gravis]
    findings:
      highly_suggestive: [maternal_myasthenia]
      commonly_seen: [hypotonia, weak_cry, poor_feeding, ptosis, respiratory_distress]
    plan: Feeding and respiratory support until maternal antibodies clear.
    disposition: icu
  brief_resolved_unexplained_event:
    name: brief resolved unexplained event
    synonyms: [apparent life threatening event]
    abbreviations: [BRUE]
    icd10cm: R68.13
    course: acute
    days: 7
    rarity: rare
    age: [0, 1]
    requires: [apnea, cyanosis]
    findings:
      commonly_seen: [apnea, cyanosis, hypotonia]
      rules_out: [fever, heart_murmur]
    plan: Assess risk, observe briefly with pulse oximetry and offer the caregivers resuscitation training.
  neonatal_pneumonia:
    name: congenital pneumonia
    snomed: 78895009
    synonyms: [neonatal pneumonia]
    is_a: [pneumonia]
    refines: true
    icd10cm: P23.9
    course: acute
    recurs: false
    days: 14
    age: [0, 0.02]
    plan: Blood cultures, empiric antibiotics and respiratory support.
    drugs: [ampicillin, gentamicin]
    disposition: icu
