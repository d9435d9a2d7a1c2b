# Model-written; not clinically reviewed. Format: docs/packs.md
procedures:
  # Abdominal surgery
  surgery: {name: surgery, type: surgery, synonyms: [surgical (procedure|intervention|repair|treatment), (underwent|undergone|undergoing) operation]}
  abdominal_surgery: {name: abdominal surgery, type: surgery, is_a: [surgery], synonyms: [(bowel|intestinal|abdominal) operation, (bowel|intestinal) surgery]}
  appendectomy: {name: appendectomy, type: surgery, removes: [appendix], is_a: [abdominal_surgery], synonyms: [appendicectomy, appendix ... removed, removal of appendix]}
  cholecystectomy: {name: cholecystectomy, type: surgery, removes: [gallbladder], is_a: [abdominal_surgery], synonyms: [gallbladder ... removed, removal of gallbladder, gallbladder (removal|surgery)], snomed: 38102005}
  laparoscopic_cholecystectomy: {name: laparoscopic cholecystectomy, type: surgery, removes: [gallbladder], is_a: [cholecystectomy], snomed: 45595009}
  splenectomy: {name: splenectomy, type: surgery, removes: [spleen], is_a: [abdominal_surgery], synonyms: [spleen ... removed, removal of spleen, splenectomized], snomed: 234319005}
  laparotomy: {name: laparotomy, type: surgery, is_a: [abdominal_surgery], synonyms: [exploratory laparotomy], snomed: 86481000}
  laparoscopy: {name: laparoscopy, type: surgery, is_a: [abdominal_surgery], synonyms: [(diagnostic|exploratory) laparoscopy], snomed: 73632009}
  bowel_resection: {name: bowel resection, type: surgery, is_a: [abdominal_surgery], synonyms: [(small bowel|intestinal|ileal|ileocecal|small intestine) resection, resection of ... (ileum|bowel|intestine|jejunum)]}
  colectomy: {name: colectomy, type: surgery, is_a: [bowel_resection], synonyms: [hemicolectomy, sigmoidectomy, (partial|sigmoid) colectomy, (colon|colonic|sigmoid) resection, hartmann procedure, low anterior resection]}
  total_colectomy: {name: total colectomy, type: surgery, removes: [colon], is_a: [colectomy], synonyms: [proctocolectomy], snomed: 26390003}
  colostomy: {name: colostomy, type: surgery, is_a: [abdominal_surgery], snomed: 398740003, life_changing: true}
  ileostomy: {name: ileostomy, type: surgery, is_a: [abdominal_surgery], life_changing: true}
  gastrectomy: {name: gastrectomy, type: surgery, is_a: [abdominal_surgery], synonyms: [(partial|distal|subtotal) gastrectomy, antrectomy, billroth]}
  total_gastrectomy: {name: total gastrectomy, type: surgery, removes: [stomach], is_a: [gastrectomy]}
  bariatric_surgery: {name: bariatric surgery, type: surgery, is_a: [abdominal_surgery], synonyms: [weight loss surgery, gastric (banding|band)]}
  gastric_bypass: {name: gastric bypass, type: surgery, is_a: [bariatric_surgery], synonyms: [roux en y], life_changing: true}
  sleeve_gastrectomy: {name: sleeve gastrectomy, type: surgery, is_a: [bariatric_surgery], synonyms: [gastric sleeve]}
  fundoplication: {name: fundoplication, type: surgery, is_a: [abdominal_surgery], synonyms: [nissen]}
  esophagectomy: {name: esophagectomy, type: surgery, is_a: [surgery], life_changing: true}
  heller_myotomy: {name: Heller myotomy, type: surgery, is_a: [surgery], synonyms: [esophageal myotomy]}
  pyloromyotomy: {name: pyloromyotomy, type: surgery, is_a: [abdominal_surgery]}
  ladd_procedure: {name: Ladd procedure, type: surgery, is_a: [abdominal_surgery]}
  kasai_portoenterostomy: {name: Kasai portoenterostomy, type: surgery, is_a: [abdominal_surgery], synonyms: [kasai procedure, hepatoportoenterostomy]}
  pancreaticoduodenectomy: {name: pancreaticoduodenectomy, type: surgery, is_a: [abdominal_surgery], synonyms: [whipple (procedure|operation|surgery)], snomed: 116241004}
  pancreatectomy: {name: pancreatectomy, type: surgery, is_a: [abdominal_surgery], snomed: 33149006}
  hepatectomy: {name: hepatectomy, type: surgery, is_a: [abdominal_surgery], synonyms: [(liver|hepatic) resection]}
  hernia_repair: {name: hernia repair, type: surgery, is_a: [surgery], synonyms: [herniorrhaphy, hernioplasty, repair of ... hernia, hernia surgery], snomed: 50465008}
  hemorrhoidectomy: {name: hemorrhoidectomy, type: surgery, is_a: [surgery], snomed: 24496007}
  sphincterotomy: {name: sphincterotomy, type: surgery, is_a: [surgery]}
  fistulotomy: {name: fistulotomy, type: surgery, is_a: [surgery]}

  # Transplantation
  organ_transplantation: {name: organ transplantation, type: surgery, is_a: [surgery], synonyms: [transplant, transplantation, organ transplant], life_changing: true}
  kidney_transplantation: {name: kidney transplantation, type: surgery, is_a: [organ_transplantation], synonyms: [(kidney|renal) (transplant|allograft), renal transplantation, transplanted kidney], life_changing: true}
  liver_transplantation: {name: liver transplantation, type: surgery, is_a: [organ_transplantation], synonyms: [liver transplant, hepatic transplantation], snomed: 18027006, life_changing: true}
  heart_transplantation: {name: heart transplantation, type: surgery, is_a: [organ_transplantation], synonyms: [(heart|cardiac) transplant, cardiac transplantation], snomed: 32413006, life_changing: true}
  lung_transplantation: {name: lung transplantation, type: surgery, is_a: [organ_transplantation], synonyms: [lung transplant], life_changing: true}
  stem_cell_transplantation: {name: stem cell transplantation, type: procedure, is_a: [organ_transplantation], synonyms: [(stem cell|bone marrow|hematopoietic cell) (transplant|transplantation)], life_changing: true}

  # Heart, chest and vessels
  cardiac_surgery: {name: cardiac surgery, type: surgery, is_a: [surgery], synonyms: [(heart|open heart) surgery, sternotomy, cardiopulmonary bypass]}
  coronary_artery_bypass_grafting: {name: coronary artery bypass grafting, type: surgery, is_a: [cardiac_surgery], synonyms: [coronary (artery |)bypass, (triple|quadruple|cardiac) bypass], abbreviations: [CABG], snomed: 232717009, life_changing: true}
  valve_replacement: {name: valve replacement, type: surgery, is_a: [cardiac_surgery], synonyms: [(prosthetic|mechanical|bioprosthetic|artificial) (heart |aortic |mitral |)valve, valve prosthesis]}
  aortic_valve_replacement: {name: aortic valve replacement, type: surgery, is_a: [valve_replacement], abbreviations: [TAVR, TAVI], snomed: 26212005}
  mitral_valve_replacement: {name: mitral valve replacement, type: surgery, is_a: [valve_replacement], snomed: 53059001}
  valve_repair: {name: valve repair, type: surgery, is_a: [cardiac_surgery], synonyms: [mitral valve repair, annuloplasty]}
  pericardiectomy: {name: pericardiectomy, type: surgery, is_a: [cardiac_surgery]}
  aortic_repair: {name: aortic repair, type: surgery, is_a: [surgery], synonyms: [(aneurysm|aneurysmal) repair, repair of ... aneurysm, aortic graft], abbreviations: [EVAR]}
  carotid_endarterectomy: {name: carotid endarterectomy, type: surgery, is_a: [surgery], synonyms: [endarterectomy], snomed: 66951008}
  peripheral_bypass: {name: peripheral bypass, type: surgery, is_a: [surgery], synonyms: [(femoropopliteal|femoral popliteal|aortofemoral|aortobifemoral) bypass]}
  thrombectomy: {name: thrombectomy, type: procedure, synonyms: [embolectomy]}
  thoracotomy: {name: thoracotomy, type: surgery, is_a: [surgery]}
  thoracoscopy: {name: thoracoscopy, type: surgery, is_a: [surgery], synonyms: [video assisted (thoracoscopic|thoracic) surgery], abbreviations: [VATS]}
  lobectomy: {name: lobectomy, type: surgery, is_a: [surgery], synonyms: [(lung|pulmonary|wedge) resection, pneumonectomy], snomed: 125571002}
  thymectomy: {name: thymectomy, type: surgery, is_a: [surgery]}
  tracheostomy: {name: tracheostomy, type: surgery, is_a: [surgery], synonyms: [tracheotomy], life_changing: true}
  cricothyrotomy: {name: cricothyrotomy, type: surgery, is_a: [surgery], synonyms: [cricothyroidotomy]}

  # Head, neck and glands
  thyroidectomy: {name: thyroidectomy, type: surgery, is_a: [surgery], synonyms: [thyroid surgery, (partial|subtotal) thyroidectomy, hemithyroidectomy, thyroid lobectomy], snomed: 13619001}
  total_thyroidectomy: {name: total thyroidectomy, type: surgery, removes: [thyroid], is_a: [thyroidectomy], synonyms: [thyroid ... removed], snomed: 24443003}
  parathyroidectomy: {name: parathyroidectomy, type: surgery, is_a: [surgery], snomed: 53304009}
  adrenalectomy: {name: adrenalectomy, type: surgery, is_a: [surgery]}
  transsphenoidal_resection: {name: transsphenoidal resection, type: surgery, is_a: [surgery], synonyms: [transsphenoidal (surgery|hypophysectomy|adenomectomy), hypophysectomy]}
  tonsillectomy: {name: tonsillectomy, type: surgery, removes: [tonsils], is_a: [surgery], synonyms: [adenotonsillectomy, tonsils ... removed], snomed: 173422009}
  adenoidectomy: {name: adenoidectomy, type: surgery, is_a: [surgery]}
  laryngectomy: {name: laryngectomy, type: surgery, removes: [larynx], is_a: [surgery], snomed: 72791001, life_changing: true}
  parotidectomy: {name: parotidectomy, type: surgery, is_a: [surgery], snomed: 81870009}
  tympanostomy: {name: tympanostomy, type: surgery, is_a: [surgery], synonyms: [myringotomy, (tympanostomy|ear) tubes]}
  mastoidectomy: {name: mastoidectomy, type: surgery, is_a: [surgery], snomed: 50445001}
  cochlear_implantation: {name: cochlear implantation, type: surgery, is_a: [surgery], synonyms: [cochlear implant]}
  craniotomy: {name: craniotomy, type: surgery, is_a: [surgery], synonyms: [craniectomy, burr hole, brain surgery, hematoma evacuation], snomed: 25353009}
  ventriculoperitoneal_shunt: {name: ventriculoperitoneal shunt, type: surgery, is_a: [surgery], synonyms: [(vp|ventricular) shunt, ventriculoperitoneal shunting], snomed: 47020004}
  aneurysm_clipping: {name: aneurysm clipping, type: surgery, is_a: [surgery], synonyms: [surgical clipping]}
  cataract_surgery: {name: cataract surgery, type: surgery, is_a: [surgery], synonyms: [cataract (extraction|removal), phacoemulsification]}
  vitrectomy: {name: vitrectomy, type: surgery, is_a: [surgery], snomed: 75732000}
  retinal_detachment_repair: {name: retinal detachment repair, type: surgery, is_a: [surgery], synonyms: [scleral buckle, retinopexy]}
  enucleation: {name: enucleation, type: surgery, is_a: [surgery]}

  # Breast, gynecology and obstetrics
  mastectomy: {name: mastectomy, type: surgery, is_a: [surgery]}
  bilateral_mastectomy: {name: bilateral mastectomy, type: surgery, removes: [breasts], is_a: [mastectomy], synonyms: [double mastectomy]}
  lumpectomy: {name: lumpectomy, type: surgery, is_a: [surgery], synonyms: [breast conserving (surgery|therapy), partial mastectomy]}
  lymph_node_dissection: {name: lymph node dissection, type: surgery, is_a: [surgery], synonyms: [lymphadenectomy, (axillary|neck) dissection]}
  hysterectomy: {name: hysterectomy, type: surgery, removes: [uterus], sex: F, is_a: [surgery], synonyms: [uterus ... removed, removal of uterus], snomed: 236886002}
  total_hysterectomy: {name: total hysterectomy, type: surgery, removes: [uterus, cervix], sex: F, is_a: [hysterectomy], synonyms: [total (abdominal|vaginal|laparoscopic) hysterectomy, radical hysterectomy]}
  oophorectomy: {name: oophorectomy, type: surgery, sex: F, is_a: [surgery], synonyms: [salpingo oophorectomy], snomed: 83152002}
  bilateral_oophorectomy: {name: bilateral oophorectomy, type: surgery, removes: [ovaries], sex: F, is_a: [oophorectomy], synonyms: [bilateral salpingo oophorectomy, ovaries ... removed]}
  salpingectomy: {name: salpingectomy, type: surgery, sex: F, is_a: [surgery], synonyms: [salpingostomy]}
  ovarian_cystectomy: {name: ovarian cystectomy, type: surgery, sex: F, is_a: [surgery]}
  myomectomy: {name: myomectomy, type: surgery, sex: F, is_a: [surgery]}
  tubal_ligation: {name: tubal ligation, type: surgery, sex: F, is_a: [surgery], synonyms: [tubal sterilization, tubes tied, (surgical|tubal) sterilization]}
  cesarean_delivery: {name: cesarean delivery, type: surgery, sex: F, is_a: [surgery], synonyms: [(cesarean|caesarean|cesarian) (section|), c section]}
  dilation_and_curettage: {name: dilation and curettage, type: surgery, sex: F, is_a: [surgery], synonyms: [(dilatation|dilation) and (curettage|evacuation), (suction|uterine) curettage, uterine evacuation], abbreviations: [D&C], snomed: 13091001}
  cervical_conization: {name: cervical conization, type: surgery, sex: F, is_a: [surgery], synonyms: [conization, cone biopsy, loop electrosurgical excision], abbreviations: [LEEP]}
  cervical_cerclage: {name: cervical cerclage, type: surgery, sex: F, is_a: [surgery], synonyms: [cerclage]}
  episiotomy: {name: episiotomy, type: procedure, sex: F, snomed: 85548006}
  vaginal_delivery: {name: vaginal delivery, type: procedure, sex: F, synonyms: [delivered vaginally, vaginal birth], snomed: 289259007}
  operative_vaginal_delivery: {name: operative vaginal delivery, type: procedure, sex: F, is_a: [vaginal_delivery], synonyms: [(forceps|vacuum) (assisted |)(vaginal |)delivery, vacuum extraction]}
  induction_of_labor: {name: induction of labor, type: procedure, sex: F, synonyms: [labor induction, labor ... induced], snomed: 236958009}
  intrauterine_device_placement: {name: intrauterine device placement, type: procedure, sex: F, synonyms: [intrauterine (contraceptive |)device], abbreviations: [IUD]}
  in_vitro_fertilization: {name: in vitro fertilization, type: procedure, synonyms: [assisted reproduction], abbreviations: [IVF]}

  # Urology
  nephrectomy: {name: nephrectomy, type: surgery, is_a: [surgery], synonyms: [kidney ... removed]}
  radical_cystectomy: {name: radical cystectomy, type: surgery, removes: [bladder], is_a: [surgery]}
  prostatectomy: {name: prostatectomy, type: surgery, removes: [prostate], sex: M, is_a: [surgery], synonyms: [prostate ... removed], snomed: 90470006}
  transurethral_resection_of_the_prostate: {name: transurethral resection of the prostate, type: surgery, sex: M, is_a: [surgery], synonyms: [transurethral prostatectomy, transurethral (prostate|prostatic) resection], abbreviations: [TURP]}
  transurethral_resection_of_bladder_tumor: {name: transurethral resection of bladder tumor, type: surgery, is_a: [surgery], abbreviations: [TURBT]}
  orchiectomy: {name: orchiectomy, type: surgery, sex: M, is_a: [surgery], synonyms: [orchidectomy]}
  bilateral_orchiectomy: {name: bilateral orchiectomy, type: surgery, removes: [testes], sex: M, is_a: [orchiectomy]}
  orchiopexy: {name: orchiopexy, type: surgery, sex: M, is_a: [surgery], synonyms: [orchidopexy]}
  vasectomy: {name: vasectomy, type: surgery, sex: M, is_a: [surgery], snomed: 22523008}
  circumcision: {name: circumcision, type: surgery, sex: M, is_a: [surgery], snomed: 72310004}
  pyeloplasty: {name: pyeloplasty, type: surgery, is_a: [surgery]}
  lithotripsy: {name: lithotripsy, type: procedure, abbreviations: [ESWL], snomed: 133864008}
  ureteral_stent_placement: {name: ureteral stent placement, type: procedure, synonyms: [ureteral (stent|stenting)]}
  nephrostomy: {name: nephrostomy, type: procedure}

  # Bones and soft tissue
  joint_replacement: {name: joint replacement, type: surgery, is_a: [surgery], synonyms: [arthroplasty, prosthetic joint]}
  hip_replacement: {name: hip replacement, type: surgery, is_a: [joint_replacement], synonyms: [hip (arthroplasty|hemiarthroplasty|prosthesis), hemiarthroplasty]}
  knee_replacement: {name: knee replacement, type: surgery, is_a: [joint_replacement], synonyms: [knee (arthroplasty|prosthesis)]}
  open_reduction_and_internal_fixation: {name: open reduction and internal fixation, type: surgery, is_a: [surgery], synonyms: [internal fixation, open reduction, surgical (fixation|pinning), intramedullary (nail|nailing)], abbreviations: [ORIF]}
  arthroscopy: {name: arthroscopy, type: surgery, is_a: [surgery], synonyms: [arthroscopic (surgery|repair)], snomed: 13714004}
  laminectomy: {name: laminectomy, type: surgery, is_a: [surgery], synonyms: [discectomy, diskectomy, spinal decompression]}
  spinal_fusion: {name: spinal fusion, type: surgery, is_a: [surgery]}
  carpal_tunnel_release: {name: carpal tunnel release, type: surgery, is_a: [surgery]}
  amputation: {name: amputation, type: surgery, is_a: [surgery], synonyms: [amputated], snomed: 81723002, life_changing: true}
  fasciotomy: {name: fasciotomy, type: surgery, is_a: [surgery]}
  escharotomy: {name: escharotomy, type: surgery, is_a: [surgery]}
  debridement: {name: debridement, type: surgery, is_a: [surgery], synonyms: [surgical debridement]}
  skin_graft: {name: skin graft, type: surgery, is_a: [surgery], synonyms: [skin grafting]}
  surgical_excision: {name: surgical excision, type: surgery, is_a: [surgery], synonyms: [wide (local |)excision, (surgical|tumor) resection, surgically (excised|resected)]}
  mohs_surgery: {name: Mohs surgery, type: surgery, is_a: [surgical_excision], synonyms: [mohs micrographic surgery]}

  # Bedside and catheter procedures
  incision_and_drainage: {name: incision and drainage, type: procedure, synonyms: [abscess drainage, surgical drainage], snomed: 56783008}
  percutaneous_drainage: {name: percutaneous drainage, type: procedure}
  closed_reduction: {name: closed reduction, type: procedure}
  splinting: {name: splinting, type: procedure, synonyms: [splint, casting, (arm|leg|plaster|spica) cast]}
  laceration_repair: {name: laceration repair, type: procedure, synonyms: [suturing, sutured]}
  cryotherapy: {name: cryotherapy, type: procedure}
  endotracheal_intubation: {name: endotracheal intubation, type: procedure, synonyms: [intubation, intubated, endotracheal tube]}
  mechanical_ventilation: {name: mechanical ventilation, type: procedure, synonyms: [mechanically ventilated, ventilator]}
  noninvasive_ventilation: {name: noninvasive ventilation, type: procedure, synonyms: [(continuous|bilevel) positive airway pressure, (noninvasive|non invasive) positive pressure ventilation], abbreviations: [CPAP, BiPAP]}
  cardiopulmonary_resuscitation: {name: cardiopulmonary resuscitation, type: procedure, synonyms: [chest compressions], abbreviations: [CPR], snomed: 89666000}
  defibrillation: {name: defibrillation, type: procedure, synonyms: [defibrillated]}
  cardioversion: {name: cardioversion, type: procedure, synonyms: [cardioverted], snomed: 250980009}
  pacemaker_placement: {name: pacemaker placement, type: procedure, synonyms: [pacemaker, (transcutaneous|transvenous|cardiac) pacing]}
  implantable_cardioverter_defibrillator_placement: {name: implantable cardioverter-defibrillator placement, type: procedure, synonyms: [implantable (cardioverter |cardiac |)defibrillator], abbreviations: [AICD]}
  catheter_ablation: {name: catheter ablation, type: procedure, synonyms: [radiofrequency ablation]}
  cardiac_catheterization: {name: cardiac catheterization, type: procedure, synonyms: [(heart|coronary) catheterization, cardiac cath], snomed: 41976001}
  right_heart_catheterization: {name: right heart catheterization, type: procedure, is_a: [cardiac_catheterization], synonyms: [(pulmonary artery|swan ganz) (catheter|catheterization)], snomed: 40403005}
  percutaneous_coronary_intervention: {name: percutaneous coronary intervention, type: procedure, is_a: [cardiac_catheterization], synonyms: [coronary (angioplasty|stent|stenting|revascularization), (drug eluting|bare metal) stent], abbreviations: [PCI, PTCA], snomed: 415070008}
  angioplasty: {name: angioplasty, type: procedure, synonyms: [stent placement, stenting]}
  balloon_valvuloplasty: {name: balloon valvuloplasty, type: procedure, synonyms: [valvuloplasty, valvotomy, commissurotomy]}
  embolization: {name: embolization, type: procedure, synonyms: [endovascular coiling]}
  inferior_vena_cava_filter_placement: {name: inferior vena cava filter placement, type: procedure, synonyms: [(ivc|vena cava) filter]}
  central_venous_catheter_placement: {name: central venous catheter placement, type: procedure, synonyms: [central (venous |)(line|catheter), peripherally inserted central catheter], abbreviations: [PICC]}
  urinary_catheterization: {name: urinary catheterization, type: procedure, synonyms: [(foley|urinary|bladder|urethral|indwelling) catheter, (bladder|urethral|intermittent|straight) catheterization]}
  nasogastric_tube_placement: {name: nasogastric tube placement, type: procedure, synonyms: [(nasogastric|ng) (tube|suction|decompression)]}
  gastrostomy: {name: gastrostomy, type: procedure, synonyms: [peg tube], snomed: 54956002, life_changing: true}
  gastric_lavage: {name: gastric lavage, type: procedure}
  chest_tube_placement: {name: chest tube placement, type: procedure, synonyms: [chest tube, (tube |)thoracostomy]}
  needle_decompression: {name: needle decompression, type: procedure, synonyms: [needle thoracostomy]}
  thoracentesis: {name: thoracentesis, type: procedure, synonyms: [thoracocentesis, pleural tap], snomed: 91602002}
  pleurodesis: {name: pleurodesis, type: procedure}
  paracentesis: {name: paracentesis, type: procedure, synonyms: [ascitic tap]}
  pericardiocentesis: {name: pericardiocentesis, type: procedure}
  arthrocentesis: {name: arthrocentesis, type: procedure, synonyms: [joint aspiration, aspiration of ... (joint|knee)]}
  lumbar_puncture: {name: lumbar puncture, type: procedure, synonyms: [spinal tap], snomed: 277762005}
  epidural_anesthesia: {name: epidural anesthesia, type: procedure, synonyms: [(epidural|spinal|neuraxial) (anesthesia|analgesia)], snomed: 18946005}
  amniocentesis: {name: amniocentesis, type: procedure, sex: F, snomed: 34536000}
  chorionic_villus_sampling: {name: chorionic villus sampling, type: procedure, sex: F}
  dialysis: {name: dialysis, type: procedure, synonyms: [renal replacement therapy]}
  hemodialysis: {name: hemodialysis, type: procedure, is_a: [dialysis], snomed: 302497006}
  peritoneal_dialysis: {name: peritoneal dialysis, type: procedure, is_a: [dialysis], snomed: 71192002}
  plasmapheresis: {name: plasmapheresis, type: procedure, synonyms: [plasma exchange]}
  blood_transfusion: {name: blood transfusion, type: procedure, synonyms: [transfusion, transfused]}
  exchange_transfusion: {name: exchange transfusion, type: procedure, is_a: [blood_transfusion]}
  therapeutic_phlebotomy: {name: therapeutic phlebotomy, type: procedure, synonyms: [phlebotomy], snomed: 127606004}
  radiation_therapy: {name: radiation therapy, type: procedure, synonyms: [radiotherapy, radiation treatment, irradiation, external beam radiation, brachytherapy, (pelvic|chest|neck|mantle|cranial) radiation, radiochemotherapy, chemoradiotherapy, chemoradiation]}
  phototherapy: {name: phototherapy, type: procedure}
  hyperbaric_oxygen_therapy: {name: hyperbaric oxygen therapy, type: procedure, synonyms: [hyperbaric oxygen]}
  electroconvulsive_therapy: {name: electroconvulsive therapy, type: procedure, abbreviations: [ECT]}
  psychotherapy: {name: psychotherapy, type: procedure, snomed: 75516001}
  cognitive_behavioral_therapy: {name: cognitive behavioral therapy, type: procedure, is_a: [psychotherapy], synonyms: [cognitive behavior therapy], abbreviations: [CBT]}
  dialectical_behavior_therapy: {name: dialectical behavior therapy, type: procedure, is_a: [psychotherapy], synonyms: [dialectical behavioral therapy]}
  physical_therapy: {name: physical therapy, type: procedure, synonyms: [physiotherapy]}
  transjugular_intrahepatic_portosystemic_shunt: {name: transjugular intrahepatic portosystemic shunt, type: procedure, abbreviations: [TIPS], snomed: 233445008}
  variceal_ligation: {name: variceal ligation, type: procedure, synonyms: [band ligation, variceal banding, sclerotherapy]}
  polypectomy: {name: polypectomy, type: procedure}
  esophageal_dilation: {name: esophageal dilation, type: procedure, synonyms: [pneumatic dilation]}
  air_enema: {name: air enema, type: procedure, synonyms: [pneumatic (enema|reduction), air contrast enema]}
  laser_photocoagulation: {name: laser photocoagulation, type: procedure, synonyms: [photocoagulation]}
  laser_iridotomy: {name: laser iridotomy, type: procedure, synonyms: [iridotomy], snomed: 371345007}
  epley_maneuver: {name: Epley maneuver, type: procedure, synonyms: [canalith repositioning]}
  nasal_packing: {name: nasal packing, type: procedure}
  dental_procedure: {name: dental procedure, type: procedure, synonyms: [(tooth|dental) extraction, dental (work|surgery|cleaning), root canal, wisdom (tooth|teeth) ... (removed|extracted)]}

  # Imaging
  x_ray: {name: x-ray, type: imaging, modality: xray, synonyms: [radiograph, radiography, plain film, xray, roentgenogram]}
  chest_x_ray: {name: chest x-ray, type: imaging, modality: xray, body_region: chest, is_a: [x_ray], synonyms: [chest (radiograph|radiography|film|xray), (x ray|radiograph|radiography) of chest], abbreviations: [CXR]}
  abdominal_x_ray: {name: abdominal x-ray, type: imaging, modality: xray, body_region: abdomen, is_a: [x_ray], synonyms: [abdominal (radiograph|radiography|film|plain film), (x ray|radiograph|radiography) of abdomen], abbreviations: [KUB]}
  spine_x_ray: {name: spine x-ray, type: imaging, modality: xray, body_region: spine, is_a: [x_ray], synonyms: [(x ray|radiograph) of (cervical |thoracic |lumbar |lumbosacral |)spine, (spine|spinal) radiograph, spinal x ray]}
  pelvic_x_ray: {name: pelvic x-ray, type: imaging, modality: xray, body_region: pelvis, is_a: [x_ray], synonyms: [(x ray|radiograph) of (left |right |)(pelvis|hip), (hip|pelvic) radiograph, hip x ray]}
  extremity_x_ray: {name: extremity x-ray, type: imaging, modality: xray, body_region: extremity, is_a: [x_ray], synonyms: [(x ray|radiograph) of (left |right |)(hand|wrist|forearm|arm|elbow|shoulder|knee|leg|ankle|foot|feet|femur), (hand|wrist|elbow|shoulder|knee|ankle|foot) (x ray|radiograph)]}
  neck_x_ray: {name: neck x-ray, type: imaging, modality: xray, body_region: neck, is_a: [x_ray], synonyms: [(x ray|radiograph) of neck, neck radiograph]}
  skull_x_ray: {name: skull x-ray, type: imaging, modality: xray, body_region: head, is_a: [x_ray], synonyms: [(x ray|radiograph) of skull, skull radiograph]}
  skeletal_survey: {name: skeletal survey, type: imaging, modality: xray, is_a: [x_ray]}
  bone_densitometry: {name: bone densitometry, type: imaging, modality: xray, synonyms: [dual energy x ray absorptiometry, bone density (scan|test)], abbreviations: [DEXA, DXA]}
  mammography: {name: mammography, type: imaging, modality: mammography, body_region: breast, synonyms: [mammogram], snomed: 71651007}
  ct_scan: {name: CT scan, type: imaging, modality: ct, synonyms: [(computed|computerized) (axial |)tomography, cat scan], abbreviations: [CT]}
  head_ct: {name: head CT, type: imaging, modality: ct, body_region: head, is_a: [ct_scan], synonyms: [(brain|cranial) ct, (ct|computed tomography) (scan |)of (head|brain), ct (head|brain), head computed tomography]}
  neck_ct: {name: neck CT, type: imaging, modality: ct, body_region: neck, is_a: [ct_scan], synonyms: [(ct|computed tomography) (scan |)of neck]}
  chest_ct: {name: chest CT, type: imaging, modality: ct, body_region: chest, is_a: [ct_scan], synonyms: [thoracic ct, (ct|computed tomography) (scan |)of (chest|thorax|lungs), ct chest, high resolution (ct|computed tomography), chest computed tomography], abbreviations: [HRCT]}
  abdominal_ct: {name: abdominal CT, type: imaging, modality: ct, body_region: abdomen, is_a: [ct_scan], synonyms: [(ct|computed tomography) (scan |)of (abdomen|pelvis), ct abdomen, (pelvic|abdominopelvic) ct, abdominal computed tomography, ct urography]}
  spine_ct: {name: spine CT, type: imaging, modality: ct, body_region: spine, is_a: [ct_scan], synonyms: [(ct|computed tomography) (scan |)of (cervical |thoracic |lumbar |)spine]}
  ct_angiography: {name: CT angiography, type: imaging, modality: ct_angio, is_a: [ct_scan], synonyms: [ct angiogram, computed (tomography|tomographic) angiography], abbreviations: [CTA]}
  ct_pulmonary_angiography: {name: CT pulmonary angiography, type: imaging, modality: ct_angio, body_region: chest, is_a: [ct_angiography], synonyms: [ct pulmonary angiogram, (ct angiography|ct angiogram) of chest, spiral ct], abbreviations: [CTPA]}
  mri: {name: MRI, type: imaging, modality: mri, synonyms: [magnetic resonance (imaging|image), mr imaging]}
  brain_mri: {name: brain MRI, type: imaging, modality: mri, body_region: head, is_a: [mri], synonyms: [(head|cranial) mri, (mri|magnetic resonance imaging) (scan |)of (brain|head), mri brain, brain magnetic resonance imaging]}
  spine_mri: {name: spine MRI, type: imaging, modality: mri, body_region: spine, is_a: [mri], synonyms: [(spinal|lumbar) mri, (mri|magnetic resonance imaging) of (cervical |thoracic |lumbar |lumbosacral |)spine]}
  abdominal_mri: {name: abdominal MRI, type: imaging, modality: mri, body_region: abdomen, is_a: [mri], synonyms: [mri of (abdomen|liver)]}
  pelvic_mri: {name: pelvic MRI, type: imaging, modality: mri, body_region: pelvis, is_a: [mri], synonyms: [mri of pelvis]}
  extremity_mri: {name: extremity MRI, type: imaging, modality: mri, body_region: extremity, is_a: [mri], synonyms: [mri of (left |right |)(knee|shoulder|hip|foot|leg|thigh|ankle|wrist), (knee|shoulder|hip) mri]}
  cardiac_mri: {name: cardiac MRI, type: imaging, modality: mri, body_region: heart, is_a: [mri]}
  mr_angiography: {name: MR angiography, type: imaging, modality: mri, is_a: [mri], synonyms: [(magnetic resonance|mr) (angiography|angiogram|venography)], abbreviations: [MRA]}
  mrcp: {name: MRCP, type: imaging, modality: mri, body_region: abdomen, is_a: [mri], synonyms: [magnetic resonance cholangiopancreatography]}
  ultrasound: {name: ultrasound, type: imaging, modality: ultrasound, synonyms: [ultrasonography, sonography, sonogram, ultrasonogram]}
  abdominal_ultrasound: {name: abdominal ultrasound, type: imaging, modality: ultrasound, body_region: abdomen, is_a: [ultrasound], synonyms: [abdominal (ultrasonography|sonography), (ultrasound|ultrasonography) of (abdomen|liver|gallbladder|right upper quadrant), (right upper quadrant|ruq|liver) (ultrasound|ultrasonography)]}
  renal_ultrasound: {name: renal ultrasound, type: imaging, modality: ultrasound, body_region: abdomen, is_a: [ultrasound], synonyms: [renal ultrasonography, (ultrasound|ultrasonography) of (kidneys|bladder), (kidney|bladder) ultrasound]}
  pelvic_ultrasound: {name: pelvic ultrasound, type: imaging, modality: ultrasound, body_region: pelvis, is_a: [ultrasound], synonyms: [pelvic ultrasonography, (ultrasound|ultrasonography) of pelvis]}
  transvaginal_ultrasound: {name: transvaginal ultrasound, type: imaging, modality: ultrasound, body_region: pelvis, sex: F, is_a: [pelvic_ultrasound], synonyms: [transvaginal (ultrasonography|sonography)]}
  obstetric_ultrasound: {name: obstetric ultrasound, type: imaging, modality: ultrasound, body_region: pelvis, is_a: [ultrasound], synonyms: [(prenatal|fetal|antenatal) (ultrasound|ultrasonography)]}
  scrotal_ultrasound: {name: scrotal ultrasound, type: imaging, modality: ultrasound, body_region: pelvis, sex: M, is_a: [ultrasound], synonyms: [(scrotal|testicular) (ultrasound|ultrasonography), (ultrasound|ultrasonography) of (scrotum|testes|testis|testicle)]}
  thyroid_ultrasound: {name: thyroid ultrasound, type: imaging, modality: ultrasound, body_region: neck, is_a: [ultrasound], synonyms: [(thyroid|neck) (ultrasound|ultrasonography), (ultrasound|ultrasonography) of (thyroid|neck)]}
  breast_ultrasound: {name: breast ultrasound, type: imaging, modality: ultrasound, body_region: breast, is_a: [ultrasound], synonyms: [(ultrasound|ultrasonography) of (left |right |)breast]}
  cranial_ultrasound: {name: cranial ultrasound, type: imaging, modality: ultrasound, body_region: head, is_a: [ultrasound], synonyms: [(head|cranial) (ultrasound|ultrasonography)]}
  doppler_ultrasound: {name: Doppler ultrasound, type: imaging, modality: ultrasound, is_a: [ultrasound], synonyms: [(doppler|duplex|compression) (ultrasound|ultrasonography), (duplex|doppler) (scan|study), (venous|carotid) (duplex|doppler)], snomed: 765172009}
  fast_examination: {name: FAST examination, type: imaging, modality: ultrasound, body_region: abdomen, is_a: [ultrasound], synonyms: [focused assessment with sonography, fast (exam|scan)]}
  endoscopic_ultrasound: {name: endoscopic ultrasound, type: imaging, modality: ultrasound, body_region: abdomen, is_a: [ultrasound], synonyms: [endoscopic ultrasonography]}
  echocardiography: {name: echocardiography, type: imaging, modality: ultrasound, body_region: heart, synonyms: [echocardiogram, echo, transthoracic (echocardiography|echocardiogram), cardiac ultrasound], abbreviations: [TTE], snomed: 40701008}
  transesophageal_echocardiography: {name: transesophageal echocardiography, type: imaging, modality: ultrasound, body_region: heart, is_a: [echocardiography], synonyms: [transesophageal echocardiogram], abbreviations: [TEE], snomed: 105376000}
  angiography: {name: angiography, type: imaging, modality: fluoroscopy, synonyms: [angiogram, arteriography, arteriogram, aortography, venography], snomed: 77343006}
  coronary_angiography: {name: coronary angiography, type: imaging, modality: fluoroscopy, body_region: heart, is_a: [angiography, cardiac_catheterization], synonyms: [coronary angiogram], snomed: 33367005}
  barium_swallow: {name: barium swallow, type: imaging, modality: fluoroscopy, body_region: chest, synonyms: [esophagram, esophagogram, esophagography, upper (gi|gastrointestinal) (contrast |)series, barium (study|meal)]}
  contrast_enema: {name: contrast enema, type: imaging, modality: fluoroscopy, body_region: abdomen, synonyms: [barium enema]}
  voiding_cystourethrography: {name: voiding cystourethrography, type: imaging, modality: fluoroscopy, body_region: pelvis, synonyms: [voiding cystourethrogram], abbreviations: [VCUG]}
  retrograde_urethrography: {name: retrograde urethrography, type: imaging, modality: fluoroscopy, body_region: pelvis, synonyms: [retrograde (urethrogram|cystography|cystogram)]}
  intravenous_pyelography: {name: intravenous pyelography, type: imaging, modality: xray, body_region: abdomen, synonyms: [intravenous (pyelogram|urography)]}
  hysterosalpingography: {name: hysterosalpingography, type: imaging, modality: fluoroscopy, body_region: pelvis, sex: F, synonyms: [hysterosalpingogram]}
  pet_scan: {name: PET scan, type: imaging, modality: pet_ct, synonyms: [positron emission tomography, pet ct], abbreviations: [PET]}
  nuclear_scan: {name: nuclear scan, type: imaging, modality: nuclear, synonyms: [scintigraphy, radionuclide (scan|imaging), (technetium|sestamibi|meckel|mibg) scan]}
  bone_scan: {name: bone scan, type: imaging, modality: nuclear, is_a: [nuclear_scan], synonyms: [bone scintigraphy]}
  ventilation_perfusion_scan: {name: ventilation-perfusion scan, type: imaging, modality: nuclear, body_region: chest, is_a: [nuclear_scan], synonyms: [(v q|vq) scan, ventilation perfusion scintigraphy]}
  hida_scan: {name: HIDA scan, type: imaging, modality: nuclear, body_region: abdomen, is_a: [nuclear_scan], synonyms: [cholescintigraphy, hepatobiliary (scintigraphy|iminodiacetic acid)]}
  thyroid_scan: {name: thyroid scan, type: imaging, modality: nuclear, body_region: neck, is_a: [nuclear_scan], synonyms: [thyroid scintigraphy, (radioactive iodine|radioiodine) (uptake|scan)]}
  myocardial_perfusion_scan: {name: myocardial perfusion scan, type: imaging, modality: nuclear, body_region: heart, is_a: [nuclear_scan], synonyms: [myocardial perfusion imaging, nuclear stress test]}
  gastric_emptying_study: {name: gastric emptying study, type: imaging, modality: nuclear, body_region: abdomen, is_a: [nuclear_scan], synonyms: [gastric emptying (scan|scintigraphy)]}

  # Pathology
  biopsy: {name: biopsy, type: pathology, synonyms: [biopsied, histopathology, (histologic|histological|histopathologic|histopathological|pathologic) (examination|evaluation|analysis)], snomed: 86273004}
  skin_biopsy: {name: skin biopsy, type: pathology, is_a: [biopsy], synonyms: [(punch|shave) biopsy, biopsy of skin], snomed: 240977001}
  excisional_biopsy: {name: excisional biopsy, type: pathology, is_a: [biopsy], snomed: 8889005}
  core_needle_biopsy: {name: core needle biopsy, type: pathology, is_a: [biopsy], synonyms: [(core|needle) biopsy]}
  fine_needle_aspiration: {name: fine-needle aspiration, type: pathology, is_a: [biopsy], synonyms: [fine needle (aspiration |)biopsy], abbreviations: [FNA]}
  bone_marrow_biopsy: {name: bone marrow biopsy, type: pathology, is_a: [biopsy], synonyms: [bone marrow (aspiration|aspirate|examination), biopsy of bone marrow]}
  lymph_node_biopsy: {name: lymph node biopsy, type: pathology, is_a: [biopsy], synonyms: [sentinel node biopsy, biopsy of ... lymph node]}
  liver_biopsy: {name: liver biopsy, type: pathology, is_a: [biopsy], synonyms: [biopsy of liver], snomed: 86259008}
  kidney_biopsy: {name: kidney biopsy, type: pathology, is_a: [biopsy], synonyms: [renal biopsy, biopsy of kidney]}
  lung_biopsy: {name: lung biopsy, type: pathology, is_a: [biopsy], synonyms: [transbronchial biopsy, biopsy of lung]}
  muscle_biopsy: {name: muscle biopsy, type: pathology, is_a: [biopsy], synonyms: [biopsy of ... muscle]}
  bone_biopsy: {name: bone biopsy, type: pathology, is_a: [biopsy]}
  breast_biopsy: {name: breast biopsy, type: pathology, is_a: [biopsy], snomed: 122548005}
  temporal_artery_biopsy: {name: temporal artery biopsy, type: pathology, is_a: [biopsy]}
  small_bowel_biopsy: {name: small bowel biopsy, type: pathology, is_a: [biopsy], synonyms: [(duodenal|jejunal|intestinal) biopsy, biopsy of (duodenum|small intestine|small bowel)]}
  rectal_biopsy: {name: rectal biopsy, type: pathology, is_a: [biopsy], synonyms: [rectal suction biopsy]}
  endometrial_biopsy: {name: endometrial biopsy, type: pathology, sex: F, is_a: [biopsy], synonyms: [endometrial sampling], snomed: 386802000}
  prostate_biopsy: {name: prostate biopsy, type: pathology, sex: M, is_a: [biopsy], synonyms: [biopsy of prostate]}
  pap_smear: {name: Pap smear, type: pathology, sex: F, synonyms: [(pap|papanicolaou) (test|smear), cervical cytology]}
  peripheral_blood_smear: {name: peripheral blood smear, type: pathology, synonyms: [(peripheral|blood) smear, blood film]}
  flow_cytometry: {name: flow cytometry, type: pathology}

  # Studies
  ecg: {name: ECG, type: study, synonyms: [electrocardiogram, electrocardiography, ekg]}
  holter_monitoring: {name: Holter monitoring, type: study, synonyms: [holter, ambulatory (ecg|electrocardiography), event monitor]}
  stress_test: {name: stress test, type: study, synonyms: [(exercise|treadmill) (stress |tolerance |)(test|testing), stress (testing|echocardiography)]}
  tilt_table_test: {name: tilt table test, type: study, synonyms: [tilt table testing]}
  eeg: {name: EEG, type: study, synonyms: [electroencephalogram, electroencephalography]}
  electromyography: {name: electromyography, type: study, synonyms: [electromyogram], abbreviations: [EMG]}
  nerve_conduction_study: {name: nerve conduction study, type: study, synonyms: [electrodiagnostic (study|testing)]}
  polysomnography: {name: polysomnography, type: study, synonyms: [polysomnogram, sleep study]}
  pulmonary_function_testing: {name: pulmonary function testing, type: study, synonyms: [(pulmonary|lung) function (test|study)], abbreviations: [PFT, PFTs]}
  spirometry: {name: spirometry, type: study, is_a: [pulmonary_function_testing]}
  methacholine_challenge: {name: methacholine challenge, type: study, synonyms: [bronchoprovocation]}
  endoscopy: {name: endoscopy, type: study, synonyms: [endoscopic (examination|evaluation)], snomed: 423827005}
  upper_endoscopy: {name: upper endoscopy, type: study, is_a: [endoscopy], synonyms: [esophagogastroduodenoscopy, gastroscopy, esophagoscopy, upper (gi|gastrointestinal) endoscopy], abbreviations: [EGD]}
  colonoscopy: {name: colonoscopy, type: study, is_a: [endoscopy], synonyms: [ileocolonoscopy], snomed: 73761001}
  sigmoidoscopy: {name: sigmoidoscopy, type: study, is_a: [endoscopy], synonyms: [proctosigmoidoscopy], snomed: 24420007}
  anoscopy: {name: anoscopy, type: study, is_a: [endoscopy], synonyms: [proctoscopy]}
  capsule_endoscopy: {name: capsule endoscopy, type: study, is_a: [endoscopy]}
  ercp: {name: ERCP, type: procedure, is_a: [endoscopy], synonyms: [endoscopic retrograde cholangiopancreatography]}
  bronchoscopy: {name: bronchoscopy, type: study, synonyms: [bronchoalveolar lavage], snomed: 10847001}
  laryngoscopy: {name: laryngoscopy, type: study, synonyms: [nasopharyngoscopy]}
  cystoscopy: {name: cystoscopy, type: study, synonyms: [cystourethroscopy, ureteroscopy]}
  colposcopy: {name: colposcopy, type: study, sex: F, snomed: 392003006}
  hysteroscopy: {name: hysteroscopy, type: study, sex: F}
  esophageal_manometry: {name: esophageal manometry, type: study, synonyms: [manometry]}
  esophageal_ph_monitoring: {name: esophageal pH monitoring, type: study, synonyms: [ph monitoring]}
  urodynamic_testing: {name: urodynamic testing, type: study, synonyms: [urodynamic study, urodynamics, cystometry]}
  audiometry: {name: audiometry, type: study, synonyms: [audiogram, hearing test]}
  funduscopy: {name: funduscopy, type: study, synonyms: [fundoscopy, ophthalmoscopy, (funduscopic|fundoscopic|ophthalmoscopic|fundus) (examination|exam)]}
  slit_lamp_examination: {name: slit-lamp examination, type: study, synonyms: [slit lamp]}
  tonometry: {name: tonometry, type: study}
  gonioscopy: {name: gonioscopy, type: study, snomed: 76949005}
  nonstress_test: {name: nonstress test, type: study, sex: F, synonyms: [non stress test, cardiotocography]}
  biophysical_profile: {name: biophysical profile, type: study}
  karyotyping: {name: karyotyping, type: study, synonyms: [karyotype analysis, chromosomal analysis]}
  genetic_testing: {name: genetic testing, type: study, synonyms: [genetic (test|analysis)]}
  urinalysis: {name: urinalysis, type: study, synonyms: [urine (analysis|dipstick|microscopy), urinanalysis]}
  blood_culture: {name: blood culture, type: study}
  urine_culture: {name: urine culture, type: study}
  arterial_blood_gas_analysis: {name: arterial blood gas analysis, type: study, synonyms: [(arterial |)blood gas], abbreviations: [ABG]}
  hemoglobin_electrophoresis: {name: hemoglobin electrophoresis, type: study}
  serum_protein_electrophoresis: {name: serum protein electrophoresis, type: study, synonyms: [protein electrophoresis], abbreviations: [SPEP]}
  oral_glucose_tolerance_test: {name: oral glucose tolerance test, type: study, synonyms: [glucose (tolerance|challenge) test], abbreviations: [OGTT]}
  dexamethasone_suppression_test: {name: dexamethasone suppression test, type: study, synonyms: [dexamethasone suppression]}
  acth_stimulation_test: {name: ACTH stimulation test, type: study, synonyms: [cosyntropin (stimulation |)test]}
  water_deprivation_test: {name: water deprivation test, type: study, synonyms: [water deprivation]}
  tuberculin_skin_test: {name: tuberculin skin test, type: study, synonyms: [(ppd|mantoux) (skin |)test]}
  semen_analysis: {name: semen analysis, type: study, sex: M}
