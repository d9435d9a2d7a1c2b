# Model-written; not clinically reviewed. Format: docs/packs.md
procedures:
  # Abdominal surgery
  surgery: {name: Surgery, type: surgery, synonyms: [surgical (procedure|intervention|repair|treatment), (underwent|undergone|undergoing) operation]}
  abdominal_surgery: {name: Abdominal surgery, type: surgery, is_a: [surgery], synonyms: [(bowel|intestinal|abdominal) operation, (bowel|intestinal) surgery]}
  appendectomy: {name: Appendectomy, type: surgery, removes: [appendix], is_a: [abdominal_surgery], synonyms: [appendicectomy, appendix ... removed, removal of appendix]}
  cholecystectomy: {name: Cholecystectomy, type: surgery, removes: [gallbladder], is_a: [abdominal_surgery], synonyms: [gallbladder ... removed, removal of gallbladder, gallbladder (removal|surgery)], snomed: 38102005}
  laparoscopic_cholecystectomy: {name: Laparoscopic cholecystectomy, type: surgery, removes: [gallbladder], is_a: [cholecystectomy], snomed: 45595009}
  splenectomy: {name: Splenectomy, type: surgery, removes: [spleen], is_a: [abdominal_surgery], synonyms: [spleen ... removed, removal of spleen, splenectomized], snomed: 234319005}
  laparotomy: {name: Laparotomy, type: surgery, is_a: [abdominal_surgery], synonyms: [exploratory laparotomy], snomed: 86481000}
  laparoscopy: {name: Laparoscopy, type: surgery, is_a: [abdominal_surgery], synonyms: [(diagnostic|exploratory) laparoscopy], snomed: 73632009}
  bowel_resection: {name: Bowel resection, type: surgery, is_a: [abdominal_surgery], synonyms: [(small bowel|intestinal|ileal|ileocecal|small intestine) resection, resection of ... (ileum|bowel|intestine|jejunum)]}
  colectomy: {name: Colectomy, type: surgery, is_a: [bowel_resection], synonyms: [hemicolectomy, sigmoidectomy, (partial|sigmoid) colectomy, (colon|colonic|sigmoid) resection, hartmann procedure, low anterior resection]}
  total_colectomy: {name: Total colectomy, type: surgery, removes: [colon], is_a: [colectomy], synonyms: [proctocolectomy], snomed: 26390003}
  colostomy: {name: Colostomy, type: surgery, is_a: [abdominal_surgery], snomed: 398740003}
  ileostomy: {name: Ileostomy, type: surgery, is_a: [abdominal_surgery]}
  gastrectomy: {name: Gastrectomy, type: surgery, is_a: [abdominal_surgery], synonyms: [(partial|distal|subtotal) gastrectomy, antrectomy, billroth]}
  total_gastrectomy: {name: Total gastrectomy, type: surgery, removes: [stomach], is_a: [gastrectomy]}
  bariatric_surgery: {name: Bariatric surgery, type: surgery, is_a: [abdominal_surgery], synonyms: [weight loss surgery, gastric (banding|band)]}
  gastric_bypass: {name: Gastric bypass, type: surgery, is_a: [bariatric_surgery], synonyms: [roux en y]}
  sleeve_gastrectomy: {name: Sleeve gastrectomy, type: surgery, is_a: [bariatric_surgery], synonyms: [gastric sleeve]}
  fundoplication: {name: Fundoplication, type: surgery, is_a: [abdominal_surgery], synonyms: [nissen]}
  esophagectomy: {name: Esophagectomy, type: surgery, is_a: [surgery]}
  heller_myotomy: {name: Heller myotomy, type: surgery, is_a: [surgery], synonyms: [esophageal myotomy]}
  pyloromyotomy: {name: Pyloromyotomy, type: surgery, is_a: [abdominal_surgery]}
  ladd_procedure: {name: Ladd procedure, type: surgery, is_a: [abdominal_surgery]}
  kasai_portoenterostomy: {name: Kasai portoenterostomy, type: surgery, is_a: [abdominal_surgery], synonyms: [kasai procedure, hepatoportoenterostomy]}
  pancreaticoduodenectomy: {name: Pancreaticoduodenectomy, type: surgery, is_a: [abdominal_surgery], synonyms: [whipple (procedure|operation|surgery)], snomed: 116241004}
  pancreatectomy: {name: Pancreatectomy, type: surgery, is_a: [abdominal_surgery], snomed: 33149006}
  hepatectomy: {name: Hepatectomy, type: surgery, is_a: [abdominal_surgery], synonyms: [(liver|hepatic) resection]}
  hernia_repair: {name: Hernia repair, type: surgery, is_a: [surgery], synonyms: [herniorrhaphy, hernioplasty, repair of ... hernia, hernia surgery], snomed: 50465008}
  hemorrhoidectomy: {name: Hemorrhoidectomy, type: surgery, is_a: [surgery], snomed: 24496007}
  sphincterotomy: {name: Sphincterotomy, type: surgery, is_a: [surgery]}
  fistulotomy: {name: Fistulotomy, type: surgery, is_a: [surgery]}

  # Transplantation
  organ_transplantation: {name: Organ transplantation, type: surgery, is_a: [surgery], synonyms: [transplant, transplantation, organ transplant]}
  kidney_transplantation: {name: Kidney transplantation, type: surgery, is_a: [organ_transplantation], synonyms: [(kidney|renal) (transplant|allograft), renal transplantation, transplanted kidney]}
  liver_transplantation: {name: Liver transplantation, type: surgery, is_a: [organ_transplantation], synonyms: [liver transplant, hepatic transplantation], snomed: 18027006}
  heart_transplantation: {name: Heart transplantation, type: surgery, is_a: [organ_transplantation], synonyms: [(heart|cardiac) transplant, cardiac transplantation], snomed: 32413006}
  lung_transplantation: {name: Lung transplantation, type: surgery, is_a: [organ_transplantation], synonyms: [lung transplant]}
  stem_cell_transplantation: {name: Stem cell transplantation, type: procedure, is_a: [organ_transplantation], synonyms: [(stem cell|bone marrow|hematopoietic cell) (transplant|transplantation)]}

  # Heart, chest and vessels
  cardiac_surgery: {name: Cardiac surgery, type: surgery, is_a: [surgery], synonyms: [(heart|open heart) surgery, sternotomy, cardiopulmonary bypass]}
  coronary_artery_bypass_grafting: {name: Coronary artery bypass grafting, type: surgery, is_a: [cardiac_surgery], synonyms: [coronary (artery |)bypass, (triple|quadruple|cardiac) bypass], abbreviations: [CABG], snomed: 232717009}
  valve_replacement: {name: Valve replacement, type: surgery, is_a: [cardiac_surgery], synonyms: [(prosthetic|mechanical|bioprosthetic|artificial) (heart |aortic |mitral |)valve, valve prosthesis]}
  aortic_valve_replacement: {name: Aortic valve replacement, type: surgery, is_a: [valve_replacement], abbreviations: [TAVR, TAVI], snomed: 26212005}
  mitral_valve_replacement: {name: Mitral valve replacement, type: surgery, is_a: [valve_replacement], snomed: 53059001}
  valve_repair: {name: Valve repair, type: surgery, is_a: [cardiac_surgery], synonyms: [mitral valve repair, annuloplasty]}
  pericardiectomy: {name: Pericardiectomy, type: surgery, is_a: [cardiac_surgery]}
  aortic_repair: {name: Aortic repair, type: surgery, is_a: [surgery], synonyms: [(aneurysm|aneurysmal) repair, repair of ... aneurysm, aortic graft], abbreviations: [EVAR]}
  carotid_endarterectomy: {name: Carotid endarterectomy, type: surgery, is_a: [surgery], synonyms: [endarterectomy], snomed: 66951008}
  peripheral_bypass: {name: Peripheral bypass, type: surgery, is_a: [surgery], synonyms: [(femoropopliteal|femoral popliteal|aortofemoral|aortobifemoral) bypass]}
  thrombectomy: {name: Thrombectomy, type: procedure, synonyms: [embolectomy]}
  thoracotomy: {name: Thoracotomy, type: surgery, is_a: [surgery]}
  thoracoscopy: {name: Thoracoscopy, type: surgery, is_a: [surgery], synonyms: [video assisted (thoracoscopic|thoracic) surgery], abbreviations: [VATS]}
  lobectomy: {name: Lobectomy, type: surgery, is_a: [surgery], synonyms: [(lung|pulmonary|wedge) resection, pneumonectomy], snomed: 125571002}
  thymectomy: {name: Thymectomy, type: surgery, is_a: [surgery]}
  tracheostomy: {name: Tracheostomy, type: surgery, is_a: [surgery], synonyms: [tracheotomy]}
  cricothyrotomy: {name: Cricothyrotomy, type: surgery, is_a: [surgery], synonyms: [cricothyroidotomy]}

  # Head, neck and glands
  thyroidectomy: {name: Thyroidectomy, type: surgery, is_a: [surgery], synonyms: [thyroid surgery, (partial|subtotal) thyroidectomy, hemithyroidectomy, thyroid lobectomy], snomed: 13619001}
  total_thyroidectomy: {name: Total thyroidectomy, type: surgery, removes: [thyroid], is_a: [thyroidectomy], synonyms: [thyroid ... removed], snomed: 24443003}
  parathyroidectomy: {name: Parathyroidectomy, type: surgery, is_a: [surgery], snomed: 53304009}
  adrenalectomy: {name: Adrenalectomy, type: surgery, is_a: [surgery]}
  transsphenoidal_resection: {name: Transsphenoidal resection, type: surgery, is_a: [surgery], synonyms: [transsphenoidal (surgery|hypophysectomy|adenomectomy), hypophysectomy]}
  tonsillectomy: {name: Tonsillectomy, type: surgery, removes: [tonsils], is_a: [surgery], synonyms: [adenotonsillectomy, tonsils ... removed], snomed: 173422009}
  adenoidectomy: {name: Adenoidectomy, type: surgery, is_a: [surgery]}
  laryngectomy: {name: Laryngectomy, type: surgery, removes: [larynx], is_a: [surgery], snomed: 72791001}
  parotidectomy: {name: Parotidectomy, type: surgery, is_a: [surgery], snomed: 81870009}
  tympanostomy: {name: Tympanostomy, type: surgery, is_a: [surgery], synonyms: [myringotomy, (tympanostomy|ear) tubes]}
  mastoidectomy: {name: Mastoidectomy, type: surgery, is_a: [surgery], snomed: 50445001}
  cochlear_implantation: {name: Cochlear implantation, type: surgery, is_a: [surgery], synonyms: [cochlear implant]}
  craniotomy: {name: Craniotomy, type: surgery, is_a: [surgery], synonyms: [craniectomy, burr hole, brain surgery, hematoma evacuation], snomed: 25353009}
  ventriculoperitoneal_shunt: {name: Ventriculoperitoneal shunt, type: surgery, is_a: [surgery], synonyms: [(vp|ventricular) shunt, ventriculoperitoneal shunting], snomed: 47020004}
  aneurysm_clipping: {name: Aneurysm clipping, type: surgery, is_a: [surgery], synonyms: [surgical clipping]}
  cataract_surgery: {name: Cataract surgery, type: surgery, is_a: [surgery], synonyms: [cataract (extraction|removal), phacoemulsification]}
  vitrectomy: {name: Vitrectomy, type: surgery, is_a: [surgery], snomed: 75732000}
  retinal_detachment_repair: {name: Retinal detachment repair, type: surgery, is_a: [surgery], synonyms: [scleral buckle, retinopexy]}
  enucleation: {name: Enucleation, type: surgery, is_a: [surgery]}

  # Breast, gynecology and obstetrics
  mastectomy: {name: Mastectomy, type: surgery, is_a: [surgery]}
  bilateral_mastectomy: {name: Bilateral mastectomy, type: surgery, removes: [breasts], is_a: [mastectomy], synonyms: [double mastectomy]}
  lumpectomy: {name: Lumpectomy, type: surgery, is_a: [surgery], synonyms: [breast conserving (surgery|therapy), partial mastectomy]}
  lymph_node_dissection: {name: Lymph node dissection, type: surgery, is_a: [surgery], synonyms: [lymphadenectomy, (axillary|neck) dissection]}
  hysterectomy: {name: Hysterectomy, type: surgery, removes: [uterus], sex: F, is_a: [surgery], synonyms: [uterus ... removed, removal of uterus], snomed: 236886002}
  total_hysterectomy: {name: Total hysterectomy, type: surgery, removes: [uterus, cervix], sex: F, is_a: [hysterectomy], synonyms: [total (abdominal|vaginal|laparoscopic) hysterectomy, radical hysterectomy]}
  oophorectomy: {name: Oophorectomy, type: surgery, sex: F, is_a: [surgery], synonyms: [salpingo oophorectomy], snomed: 83152002}
  bilateral_oophorectomy: {name: Bilateral oophorectomy, type: surgery, removes: [ovaries], sex: F, is_a: [oophorectomy], synonyms: [bilateral salpingo oophorectomy, ovaries ... removed]}
  salpingectomy: {name: Salpingectomy, type: surgery, sex: F, is_a: [surgery], synonyms: [salpingostomy]}
  ovarian_cystectomy: {name: Ovarian cystectomy, type: surgery, sex: F, is_a: [surgery]}
  myomectomy: {name: Myomectomy, type: surgery, sex: F, is_a: [surgery]}
  tubal_ligation: {name: Tubal ligation, type: surgery, sex: F, is_a: [surgery], synonyms: [tubal sterilization, tubes tied]}
  cesarean_delivery: {name: Cesarean delivery, type: surgery, sex: F, is_a: [surgery], synonyms: [(cesarean|caesarean|cesarian) (section|), c section]}
  dilation_and_curettage: {name: Dilation and curettage, type: surgery, sex: F, is_a: [surgery], synonyms: [(dilatation|dilation) and (curettage|evacuation), (suction|uterine) curettage, uterine evacuation], abbreviations: [D&C], snomed: 13091001}
  cervical_conization: {name: Cervical conization, type: surgery, sex: F, is_a: [surgery], synonyms: [conization, cone biopsy, loop electrosurgical excision], abbreviations: [LEEP]}
  cervical_cerclage: {name: Cervical cerclage, type: surgery, sex: F, is_a: [surgery], synonyms: [cerclage]}
  episiotomy: {name: Episiotomy, type: procedure, sex: F, snomed: 85548006}
  vaginal_delivery: {name: Vaginal delivery, type: procedure, sex: F, synonyms: [delivered vaginally, vaginal birth], snomed: 289259007}
  operative_vaginal_delivery: {name: Operative vaginal delivery, type: procedure, sex: F, is_a: [vaginal_delivery], synonyms: [(forceps|vacuum) (assisted |)(vaginal |)delivery, vacuum extraction]}
  induction_of_labor: {name: Induction of labor, type: procedure, sex: F, synonyms: [labor induction, labor ... induced], snomed: 236958009}
  intrauterine_device_placement: {name: Intrauterine device placement, type: procedure, sex: F, synonyms: [intrauterine (contraceptive |)device], abbreviations: [IUD]}
  in_vitro_fertilization: {name: In vitro fertilization, type: procedure, synonyms: [assisted reproduction], abbreviations: [IVF]}

  # Urology
  nephrectomy: {name: Nephrectomy, type: surgery, is_a: [surgery], synonyms: [kidney ... removed]}
  radical_cystectomy: {name: Radical cystectomy, type: surgery, removes: [bladder], is_a: [surgery]}
  prostatectomy: {name: Prostatectomy, type: surgery, removes: [prostate], sex: M, is_a: [surgery], synonyms: [prostate ... removed], snomed: 90470006}
  transurethral_resection_of_the_prostate: {name: Transurethral resection of the prostate, type: surgery, sex: M, is_a: [surgery], synonyms: [transurethral prostatectomy], abbreviations: [TURP]}
  transurethral_resection_of_bladder_tumor: {name: Transurethral resection of bladder tumor, type: surgery, is_a: [surgery], abbreviations: [TURBT]}
  orchiectomy: {name: Orchiectomy, type: surgery, sex: M, is_a: [surgery], synonyms: [orchidectomy]}
  bilateral_orchiectomy: {name: Bilateral orchiectomy, type: surgery, removes: [testes], sex: M, is_a: [orchiectomy]}
  orchiopexy: {name: Orchiopexy, type: surgery, sex: M, is_a: [surgery], synonyms: [orchidopexy]}
  vasectomy: {name: Vasectomy, type: surgery, sex: M, is_a: [surgery], snomed: 22523008}
  circumcision: {name: Circumcision, type: surgery, sex: M, is_a: [surgery], snomed: 72310004}
  pyeloplasty: {name: Pyeloplasty, type: surgery, is_a: [surgery]}
  lithotripsy: {name: Lithotripsy, type: procedure, abbreviations: [ESWL], snomed: 133864008}
  ureteral_stent_placement: {name: Ureteral stent placement, type: procedure, synonyms: [ureteral (stent|stenting)]}
  nephrostomy: {name: Nephrostomy, type: procedure}

  # Bones and soft tissue
  joint_replacement: {name: Joint replacement, type: surgery, is_a: [surgery], synonyms: [arthroplasty, prosthetic joint]}
  hip_replacement: {name: Hip replacement, type: surgery, is_a: [joint_replacement], synonyms: [hip (arthroplasty|hemiarthroplasty|prosthesis), hemiarthroplasty]}
  knee_replacement: {name: Knee replacement, type: surgery, is_a: [joint_replacement], synonyms: [knee (arthroplasty|prosthesis)]}
  open_reduction_and_internal_fixation: {name: Open reduction and internal fixation, type: surgery, is_a: [surgery], synonyms: [internal fixation, open reduction, surgical (fixation|pinning), intramedullary (nail|nailing)], abbreviations: [ORIF]}
  arthroscopy: {name: Arthroscopy, type: surgery, is_a: [surgery], synonyms: [arthroscopic (surgery|repair)], snomed: 13714004}
  laminectomy: {name: Laminectomy, type: surgery, is_a: [surgery], synonyms: [discectomy, diskectomy, spinal decompression]}
  spinal_fusion: {name: Spinal fusion, type: surgery, is_a: [surgery]}
  carpal_tunnel_release: {name: Carpal tunnel release, type: surgery, is_a: [surgery]}
  amputation: {name: Amputation, type: surgery, is_a: [surgery], synonyms: [amputated], snomed: 81723002}
  fasciotomy: {name: Fasciotomy, type: surgery, is_a: [surgery]}
  escharotomy: {name: Escharotomy, type: surgery, is_a: [surgery]}
  debridement: {name: Debridement, type: surgery, is_a: [surgery], synonyms: [surgical debridement]}
  skin_graft: {name: Skin graft, type: surgery, is_a: [surgery], synonyms: [skin grafting]}
  surgical_excision: {name: Surgical excision, type: surgery, is_a: [surgery], synonyms: [wide (local |)excision, (surgical|tumor) resection]}
  mohs_surgery: {name: Mohs surgery, type: surgery, is_a: [surgical_excision], synonyms: [mohs micrographic surgery]}

  # Bedside and catheter procedures
  incision_and_drainage: {name: Incision and drainage, type: procedure, synonyms: [abscess drainage, surgical drainage], snomed: 56783008}
  percutaneous_drainage: {name: Percutaneous drainage, type: procedure}
  closed_reduction: {name: Closed reduction, type: procedure}
  splinting: {name: Splinting, type: procedure, synonyms: [splint, casting, (arm|leg|plaster|spica) cast]}
  laceration_repair: {name: Laceration repair, type: procedure, synonyms: [suturing, sutured]}
  cryotherapy: {name: Cryotherapy, type: procedure}
  endotracheal_intubation: {name: Endotracheal intubation, type: procedure, synonyms: [intubation, intubated, endotracheal tube]}
  mechanical_ventilation: {name: Mechanical ventilation, type: procedure, synonyms: [mechanically ventilated, ventilator]}
  noninvasive_ventilation: {name: Noninvasive ventilation, type: procedure, synonyms: [(continuous|bilevel) positive airway pressure, (noninvasive|non invasive) positive pressure ventilation], abbreviations: [CPAP, BiPAP]}
  cardiopulmonary_resuscitation: {name: Cardiopulmonary resuscitation, type: procedure, synonyms: [chest compressions], abbreviations: [CPR], snomed: 89666000}
  defibrillation: {name: Defibrillation, type: procedure, synonyms: [defibrillated]}
  cardioversion: {name: Cardioversion, type: procedure, synonyms: [cardioverted], snomed: 250980009}
  pacemaker_placement: {name: Pacemaker placement, type: procedure, synonyms: [pacemaker, (transcutaneous|transvenous|cardiac) pacing]}
  implantable_cardioverter_defibrillator_placement: {name: Implantable cardioverter-defibrillator placement, type: procedure, synonyms: [implantable (cardioverter |cardiac |)defibrillator], abbreviations: [AICD]}
  catheter_ablation: {name: Catheter ablation, type: procedure, synonyms: [radiofrequency ablation]}
  cardiac_catheterization: {name: Cardiac catheterization, type: procedure, synonyms: [(heart|coronary) catheterization, cardiac cath], snomed: 41976001}
  right_heart_catheterization: {name: Right heart catheterization, type: procedure, is_a: [cardiac_catheterization], synonyms: [(pulmonary artery|swan ganz) (catheter|catheterization)], snomed: 40403005}
  percutaneous_coronary_intervention: {name: Percutaneous coronary intervention, type: procedure, is_a: [cardiac_catheterization], synonyms: [coronary (angioplasty|stent|stenting|revascularization), (drug eluting|bare metal) stent], abbreviations: [PCI, PTCA], snomed: 415070008}
  angioplasty: {name: Angioplasty, type: procedure, synonyms: [stent placement, stenting]}
  balloon_valvuloplasty: {name: Balloon valvuloplasty, type: procedure, synonyms: [valvuloplasty, valvotomy, commissurotomy]}
  embolization: {name: Embolization, type: procedure, synonyms: [endovascular coiling]}
  inferior_vena_cava_filter_placement: {name: Inferior vena cava filter placement, type: procedure, synonyms: [(ivc|vena cava) filter]}
  central_venous_catheter_placement: {name: Central venous catheter placement, type: procedure, synonyms: [central (venous |)(line|catheter), peripherally inserted central catheter], abbreviations: [PICC]}
  urinary_catheterization: {name: Urinary catheterization, type: procedure, synonyms: [(foley|urinary|bladder|urethral|indwelling) catheter, (bladder|urethral|intermittent|straight) catheterization]}
  nasogastric_tube_placement: {name: Nasogastric tube placement, type: procedure, synonyms: [(nasogastric|ng) (tube|suction|decompression)]}
  gastrostomy: {name: Gastrostomy, type: procedure, synonyms: [peg tube], snomed: 54956002}
  gastric_lavage: {name: Gastric lavage, type: procedure}
  chest_tube_placement: {name: Chest tube placement, type: procedure, synonyms: [chest tube, (tube |)thoracostomy]}
  needle_decompression: {name: Needle decompression, type: procedure, synonyms: [needle thoracostomy]}
  thoracentesis: {name: Thoracentesis, type: procedure, synonyms: [thoracocentesis, pleural tap], snomed: 91602002}
  pleurodesis: {name: Pleurodesis, type: procedure}
  paracentesis: {name: Paracentesis, type: procedure, synonyms: [ascitic tap]}
  pericardiocentesis: {name: Pericardiocentesis, type: procedure}
  arthrocentesis: {name: Arthrocentesis, type: procedure, synonyms: [joint aspiration, aspiration of ... (joint|knee)]}
  lumbar_puncture: {name: Lumbar puncture, type: procedure, synonyms: [spinal tap], snomed: 277762005}
  epidural_anesthesia: {name: Epidural anesthesia, type: procedure, synonyms: [(epidural|spinal|neuraxial) (anesthesia|analgesia)], snomed: 18946005}
  amniocentesis: {name: Amniocentesis, type: procedure, sex: F, snomed: 34536000}
  chorionic_villus_sampling: {name: Chorionic villus sampling, type: procedure, sex: F}
  dialysis: {name: Dialysis, type: procedure, synonyms: [renal replacement therapy]}
  hemodialysis: {name: Hemodialysis, type: procedure, is_a: [dialysis], snomed: 302497006}
  peritoneal_dialysis: {name: Peritoneal dialysis, type: procedure, is_a: [dialysis], snomed: 71192002}
  plasmapheresis: {name: Plasmapheresis, type: procedure, synonyms: [plasma exchange]}
  blood_transfusion: {name: Blood transfusion, type: procedure, synonyms: [transfusion, transfused]}
  exchange_transfusion: {name: Exchange transfusion, type: procedure, is_a: [blood_transfusion]}
  therapeutic_phlebotomy: {name: Therapeutic phlebotomy, type: procedure, synonyms: [phlebotomy], snomed: 127606004}
  radiation_therapy: {name: Radiation therapy, type: procedure, synonyms: [radiotherapy, radiation treatment, irradiation, external beam radiation, brachytherapy, (pelvic|chest|neck|mantle|cranial) radiation]}
  phototherapy: {name: Phototherapy, type: procedure}
  hyperbaric_oxygen_therapy: {name: Hyperbaric oxygen therapy, type: procedure, synonyms: [hyperbaric oxygen]}
  electroconvulsive_therapy: {name: Electroconvulsive therapy, type: procedure, abbreviations: [ECT]}
  psychotherapy: {name: Psychotherapy, type: procedure, snomed: 75516001}
  cognitive_behavioral_therapy: {name: Cognitive behavioral therapy, type: procedure, is_a: [psychotherapy], synonyms: [cognitive behavior therapy], abbreviations: [CBT]}
  dialectical_behavior_therapy: {name: Dialectical behavior therapy, type: procedure, is_a: [psychotherapy], synonyms: [dialectical behavioral therapy]}
  physical_therapy: {name: Physical therapy, type: procedure, synonyms: [physiotherapy]}
  transjugular_intrahepatic_portosystemic_shunt: {name: Transjugular intrahepatic portosystemic shunt, type: procedure, abbreviations: [TIPS], snomed: 233445008}
  variceal_ligation: {name: Variceal ligation, type: procedure, synonyms: [band ligation, variceal banding, sclerotherapy]}
  polypectomy: {name: Polypectomy, type: procedure}
  esophageal_dilation: {name: Esophageal dilation, type: procedure, synonyms: [pneumatic dilation]}
  air_enema: {name: Air enema, type: procedure, synonyms: [pneumatic (enema|reduction), air contrast enema]}
  laser_photocoagulation: {name: Laser photocoagulation, type: procedure, synonyms: [photocoagulation]}
  laser_iridotomy: {name: Laser iridotomy, type: procedure, synonyms: [iridotomy], snomed: 371345007}
  epley_maneuver: {name: Epley maneuver, type: procedure, synonyms: [canalith repositioning]}
  nasal_packing: {name: Nasal packing, type: procedure}
  dental_procedure: {name: Dental procedure, type: procedure, synonyms: [(tooth|dental) extraction, dental (work|surgery|cleaning), root canal, wisdom (tooth|teeth) ... (removed|extracted)]}

  # Imaging
  x_ray: {name: X-ray, type: imaging, modality: xray, synonyms: [radiograph, radiography, plain film, xray, roentgenogram]}
  chest_x_ray: {name: Chest x-ray, type: imaging, modality: xray, body_region: chest, is_a: [x_ray], synonyms: [chest (radiograph|radiography|film|xray), (x ray|radiograph|radiography) of chest], abbreviations: [CXR]}
  abdominal_x_ray: {name: Abdominal x-ray, type: imaging, modality: xray, body_region: abdomen, is_a: [x_ray], synonyms: [abdominal (radiograph|radiography|film|plain film), (x ray|radiograph|radiography) of abdomen], abbreviations: [KUB]}
  spine_x_ray: {name: Spine x-ray, type: imaging, modality: xray, body_region: spine, is_a: [x_ray], synonyms: [(x ray|radiograph) of (cervical |thoracic |lumbar |lumbosacral |)spine, (spine|spinal) radiograph, spinal x ray]}
  pelvic_x_ray: {name: Pelvic x-ray, type: imaging, modality: xray, body_region: pelvis, is_a: [x_ray], synonyms: [(x ray|radiograph) of (left |right |)(pelvis|hip), (hip|pelvic) radiograph, hip x ray]}
  extremity_x_ray: {name: Extremity x-ray, type: imaging, modality: xray, body_region: extremity, is_a: [x_ray], synonyms: [(x ray|radiograph) of (left |right |)(hand|wrist|forearm|arm|elbow|shoulder|knee|leg|ankle|foot|feet|femur), (hand|wrist|elbow|shoulder|knee|ankle|foot) (x ray|radiograph)]}
  neck_x_ray: {name: Neck x-ray, type: imaging, modality: xray, body_region: neck, is_a: [x_ray], synonyms: [(x ray|radiograph) of neck, neck radiograph]}
  skull_x_ray: {name: Skull x-ray, type: imaging, modality: xray, body_region: head, is_a: [x_ray], synonyms: [(x ray|radiograph) of skull, skull radiograph]}
  skeletal_survey: {name: Skeletal survey, type: imaging, modality: xray, is_a: [x_ray]}
  bone_densitometry: {name: Bone densitometry, type: imaging, modality: xray, synonyms: [dual energy x ray absorptiometry, bone density (scan|test)], abbreviations: [DEXA, DXA]}
  mammography: {name: Mammography, type: imaging, modality: mammography, body_region: breast, synonyms: [mammogram], snomed: 71651007}
  ct_scan: {name: CT scan, type: imaging, modality: ct, synonyms: [(computed|computerized) (axial |)tomography, cat scan], abbreviations: [CT]}
  head_ct: {name: Head CT, type: imaging, modality: ct, body_region: head, is_a: [ct_scan], synonyms: [(brain|cranial) ct, (ct|computed tomography) (scan |)of (head|brain), ct (head|brain), head computed tomography]}
  neck_ct: {name: Neck CT, type: imaging, modality: ct, body_region: neck, is_a: [ct_scan], synonyms: [(ct|computed tomography) (scan |)of neck]}
  chest_ct: {name: Chest CT, type: imaging, modality: ct, body_region: chest, is_a: [ct_scan], synonyms: [thoracic ct, (ct|computed tomography) (scan |)of (chest|thorax|lungs), ct chest, high resolution (ct|computed tomography), chest computed tomography], abbreviations: [HRCT]}
  abdominal_ct: {name: Abdominal CT, type: imaging, modality: ct, body_region: abdomen, is_a: [ct_scan], synonyms: [(ct|computed tomography) (scan |)of (abdomen|pelvis), ct abdomen, (pelvic|abdominopelvic) ct, abdominal computed tomography, ct urography]}
  spine_ct: {name: Spine CT, type: imaging, modality: ct, body_region: spine, is_a: [ct_scan], synonyms: [(ct|computed tomography) (scan |)of (cervical |thoracic |lumbar |)spine]}
  ct_angiography: {name: CT angiography, type: imaging, modality: ct_angio, is_a: [ct_scan], synonyms: [ct angiogram, computed (tomography|tomographic) angiography], abbreviations: [CTA]}
  ct_pulmonary_angiography: {name: CT pulmonary angiography, type: imaging, modality: ct_angio, body_region: chest, is_a: [ct_angiography], synonyms: [ct pulmonary angiogram, (ct angiography|ct angiogram) of chest, spiral ct], abbreviations: [CTPA]}
  mri: {name: MRI, type: imaging, modality: mri, synonyms: [magnetic resonance (imaging|image), mr imaging]}
  brain_mri: {name: Brain MRI, type: imaging, modality: mri, body_region: head, is_a: [mri], synonyms: [(head|cranial) mri, (mri|magnetic resonance imaging) (scan |)of (brain|head), mri brain, brain magnetic resonance imaging]}
  spine_mri: {name: Spine MRI, type: imaging, modality: mri, body_region: spine, is_a: [mri], synonyms: [(spinal|lumbar) mri, (mri|magnetic resonance imaging) of (cervical |thoracic |lumbar |lumbosacral |)spine]}
  abdominal_mri: {name: Abdominal MRI, type: imaging, modality: mri, body_region: abdomen, is_a: [mri], synonyms: [mri of (abdomen|liver)]}
  pelvic_mri: {name: Pelvic MRI, type: imaging, modality: mri, body_region: pelvis, is_a: [mri], synonyms: [mri of pelvis]}
  extremity_mri: {name: Extremity MRI, type: imaging, modality: mri, body_region: extremity, is_a: [mri], synonyms: [mri of (left |right |)(knee|shoulder|hip|foot|leg|thigh|ankle|wrist), (knee|shoulder|hip) mri]}
  cardiac_mri: {name: Cardiac MRI, type: imaging, modality: mri, body_region: heart, is_a: [mri]}
  mr_angiography: {name: MR angiography, type: imaging, modality: mri, is_a: [mri], synonyms: [(magnetic resonance|mr) (angiography|angiogram|venography)], abbreviations: [MRA]}
  mrcp: {name: MRCP, type: imaging, modality: mri, body_region: abdomen, is_a: [mri], synonyms: [magnetic resonance cholangiopancreatography]}
  ultrasound: {name: Ultrasound, type: imaging, modality: ultrasound, synonyms: [ultrasonography, sonography, sonogram, ultrasonogram]}
  abdominal_ultrasound: {name: Abdominal ultrasound, type: imaging, modality: ultrasound, body_region: abdomen, is_a: [ultrasound], synonyms: [abdominal (ultrasonography|sonography), (ultrasound|ultrasonography) of (abdomen|liver|gallbladder|right upper quadrant), (right upper quadrant|ruq|liver) (ultrasound|ultrasonography)]}
  renal_ultrasound: {name: Renal ultrasound, type: imaging, modality: ultrasound, body_region: abdomen, is_a: [ultrasound], synonyms: [renal ultrasonography, (ultrasound|ultrasonography) of (kidneys|bladder), (kidney|bladder) ultrasound]}
  pelvic_ultrasound: {name: Pelvic ultrasound, type: imaging, modality: ultrasound, body_region: pelvis, is_a: [ultrasound], synonyms: [pelvic ultrasonography, (ultrasound|ultrasonography) of pelvis]}
  transvaginal_ultrasound: {name: Transvaginal ultrasound, type: imaging, modality: ultrasound, body_region: pelvis, sex: F, is_a: [pelvic_ultrasound], synonyms: [transvaginal (ultrasonography|sonography)]}
  obstetric_ultrasound: {name: Obstetric ultrasound, type: imaging, modality: ultrasound, body_region: pelvis, is_a: [ultrasound], synonyms: [(prenatal|fetal|antenatal) (ultrasound|ultrasonography)]}
  scrotal_ultrasound: {name: Scrotal ultrasound, type: imaging, modality: ultrasound, body_region: pelvis, sex: M, is_a: [ultrasound], synonyms: [(scrotal|testicular) (ultrasound|ultrasonography), (ultrasound|ultrasonography) of (scrotum|testes|testis|testicle)]}
  thyroid_ultrasound: {name: Thyroid ultrasound, type: imaging, modality: ultrasound, body_region: neck, is_a: [ultrasound], synonyms: [(thyroid|neck) (ultrasound|ultrasonography), (ultrasound|ultrasonography) of (thyroid|neck)]}
  breast_ultrasound: {name: Breast ultrasound, type: imaging, modality: ultrasound, body_region: breast, is_a: [ultrasound], synonyms: [(ultrasound|ultrasonography) of (left |right |)breast]}
  cranial_ultrasound: {name: Cranial ultrasound, type: imaging, modality: ultrasound, body_region: head, is_a: [ultrasound], synonyms: [(head|cranial) (ultrasound|ultrasonography)]}
  doppler_ultrasound: {name: Doppler ultrasound, type: imaging, modality: ultrasound, is_a: [ultrasound], synonyms: [(doppler|duplex|compression) (ultrasound|ultrasonography), (duplex|doppler) (scan|study), (venous|carotid) (duplex|doppler)], snomed: 765172009}
  fast_examination: {name: FAST examination, type: imaging, modality: ultrasound, body_region: abdomen, is_a: [ultrasound], synonyms: [focused assessment with sonography, fast (exam|scan)]}
  endoscopic_ultrasound: {name: Endoscopic ultrasound, type: imaging, modality: ultrasound, body_region: abdomen, is_a: [ultrasound], synonyms: [endoscopic ultrasonography]}
  echocardiography: {name: Echocardiography, type: imaging, modality: ultrasound, body_region: heart, synonyms: [echocardiogram, echo, transthoracic (echocardiography|echocardiogram), cardiac ultrasound], abbreviations: [TTE], snomed: 40701008}
  transesophageal_echocardiography: {name: Transesophageal echocardiography, type: imaging, modality: ultrasound, body_region: heart, is_a: [echocardiography], synonyms: [transesophageal echocardiogram], abbreviations: [TEE], snomed: 105376000}
  angiography: {name: Angiography, type: imaging, modality: fluoroscopy, synonyms: [angiogram, arteriography, arteriogram, aortography, venography], snomed: 77343006}
  coronary_angiography: {name: Coronary angiography, type: imaging, modality: fluoroscopy, body_region: heart, is_a: [angiography, cardiac_catheterization], synonyms: [coronary angiogram], snomed: 33367005}
  barium_swallow: {name: Barium swallow, type: imaging, modality: fluoroscopy, body_region: chest, synonyms: [esophagram, esophagogram, esophagography, upper (gi|gastrointestinal) (contrast |)series, barium (study|meal)]}
  contrast_enema: {name: Contrast enema, type: imaging, modality: fluoroscopy, body_region: abdomen, synonyms: [barium enema]}
  voiding_cystourethrography: {name: Voiding cystourethrography, type: imaging, modality: fluoroscopy, body_region: pelvis, synonyms: [voiding cystourethrogram], abbreviations: [VCUG]}
  retrograde_urethrography: {name: Retrograde urethrography, type: imaging, modality: fluoroscopy, body_region: pelvis, synonyms: [retrograde (urethrogram|cystography|cystogram)]}
  intravenous_pyelography: {name: Intravenous pyelography, type: imaging, modality: xray, body_region: abdomen, synonyms: [intravenous (pyelogram|urography)]}
  hysterosalpingography: {name: Hysterosalpingography, type: imaging, modality: fluoroscopy, body_region: pelvis, sex: F, synonyms: [hysterosalpingogram]}
  pet_scan: {name: PET scan, type: imaging, modality: pet_ct, synonyms: [positron emission tomography, pet ct], abbreviations: [PET]}
  nuclear_scan: {name: Nuclear scan, type: imaging, modality: nuclear, synonyms: [scintigraphy, radionuclide (scan|imaging), (technetium|sestamibi|meckel|mibg) scan]}
  bone_scan: {name: Bone scan, type: imaging, modality: nuclear, is_a: [nuclear_scan], synonyms: [bone scintigraphy]}
  ventilation_perfusion_scan: {name: Ventilation-perfusion scan, type: imaging, modality: nuclear, body_region: chest, is_a: [nuclear_scan], synonyms: [(v q|vq) scan, ventilation perfusion scintigraphy]}
  hida_scan: {name: HIDA scan, type: imaging, modality: nuclear, body_region: abdomen, is_a: [nuclear_scan], synonyms: [cholescintigraphy, hepatobiliary (scintigraphy|iminodiacetic acid)]}
  thyroid_scan: {name: Thyroid scan, type: imaging, modality: nuclear, body_region: neck, is_a: [nuclear_scan], synonyms: [thyroid scintigraphy, (radioactive iodine|radioiodine) (uptake|scan)]}
  myocardial_perfusion_scan: {name: Myocardial perfusion scan, type: imaging, modality: nuclear, body_region: heart, is_a: [nuclear_scan], synonyms: [myocardial perfusion imaging, nuclear stress test]}
  gastric_emptying_study: {name: Gastric emptying study, type: imaging, modality: nuclear, body_region: abdomen, is_a: [nuclear_scan], synonyms: [gastric emptying (scan|scintigraphy)]}

  # Pathology
  biopsy: {name: Biopsy, type: pathology, synonyms: [biopsied, histopathology, (histologic|histological|histopathologic|histopathological|pathologic) (examination|evaluation|analysis)], snomed: 86273004}
  skin_biopsy: {name: Skin biopsy, type: pathology, is_a: [biopsy], synonyms: [(punch|shave) biopsy, biopsy of skin], snomed: 240977001}
  excisional_biopsy: {name: Excisional biopsy, type: pathology, is_a: [biopsy], snomed: 8889005}
  core_needle_biopsy: {name: Core needle biopsy, type: pathology, is_a: [biopsy], synonyms: [(core|needle) biopsy]}
  fine_needle_aspiration: {name: Fine-needle aspiration, type: pathology, is_a: [biopsy], synonyms: [fine needle (aspiration |)biopsy], abbreviations: [FNA]}
  bone_marrow_biopsy: {name: Bone marrow biopsy, type: pathology, is_a: [biopsy], synonyms: [bone marrow (aspiration|aspirate|examination), biopsy of bone marrow]}
  lymph_node_biopsy: {name: Lymph node biopsy, type: pathology, is_a: [biopsy], synonyms: [sentinel node biopsy, biopsy of ... lymph node]}
  liver_biopsy: {name: Liver biopsy, type: pathology, is_a: [biopsy], synonyms: [biopsy of liver], snomed: 86259008}
  kidney_biopsy: {name: Kidney biopsy, type: pathology, is_a: [biopsy], synonyms: [renal biopsy, biopsy of kidney]}
  lung_biopsy: {name: Lung biopsy, type: pathology, is_a: [biopsy], synonyms: [transbronchial biopsy, biopsy of lung]}
  muscle_biopsy: {name: Muscle biopsy, type: pathology, is_a: [biopsy], synonyms: [biopsy of ... muscle]}
  bone_biopsy: {name: Bone biopsy, type: pathology, is_a: [biopsy]}
  breast_biopsy: {name: Breast biopsy, type: pathology, is_a: [biopsy], snomed: 122548005}
  temporal_artery_biopsy: {name: Temporal artery biopsy, type: pathology, is_a: [biopsy]}
  small_bowel_biopsy: {name: Small bowel biopsy, type: pathology, is_a: [biopsy], synonyms: [(duodenal|jejunal|intestinal) biopsy, biopsy of (duodenum|small intestine|small bowel)]}
  rectal_biopsy: {name: Rectal biopsy, type: pathology, is_a: [biopsy], synonyms: [rectal suction biopsy]}
  endometrial_biopsy: {name: Endometrial biopsy, type: pathology, sex: F, is_a: [biopsy], synonyms: [endometrial sampling], snomed: 386802000}
  prostate_biopsy: {name: Prostate biopsy, type: pathology, sex: M, is_a: [biopsy], synonyms: [biopsy of prostate]}
  pap_smear: {name: Pap smear, type: pathology, sex: F, synonyms: [(pap|papanicolaou) (test|smear), cervical cytology]}
  peripheral_blood_smear: {name: Peripheral blood smear, type: pathology, synonyms: [(peripheral|blood) smear, blood film]}
  flow_cytometry: {name: Flow cytometry, type: pathology}

  # Studies
  ecg: {name: ECG, type: study, synonyms: [electrocardiogram, electrocardiography, ekg]}
  holter_monitoring: {name: Holter monitoring, type: study, synonyms: [holter, ambulatory (ecg|electrocardiography), event monitor]}
  stress_test: {name: Stress test, type: study, synonyms: [(exercise|treadmill) (stress |tolerance |)(test|testing), stress (testing|echocardiography)]}
  tilt_table_test: {name: Tilt table test, type: study, synonyms: [tilt table testing]}
  eeg: {name: EEG, type: study, synonyms: [electroencephalogram, electroencephalography]}
  electromyography: {name: Electromyography, type: study, synonyms: [electromyogram], abbreviations: [EMG]}
  nerve_conduction_study: {name: Nerve conduction study, type: study, synonyms: [electrodiagnostic (study|testing)]}
  polysomnography: {name: Polysomnography, type: study, synonyms: [polysomnogram, sleep study]}
  pulmonary_function_testing: {name: Pulmonary function testing, type: study, synonyms: [(pulmonary|lung) function (test|study)], abbreviations: [PFT, PFTs]}
  spirometry: {name: Spirometry, type: study, is_a: [pulmonary_function_testing]}
  methacholine_challenge: {name: Methacholine challenge, type: study, synonyms: [bronchoprovocation]}
  endoscopy: {name: Endoscopy, type: study, synonyms: [endoscopic (examination|evaluation)], snomed: 423827005}
  upper_endoscopy: {name: Upper endoscopy, type: study, is_a: [endoscopy], synonyms: [esophagogastroduodenoscopy, gastroscopy, esophagoscopy, upper (gi|gastrointestinal) endoscopy], abbreviations: [EGD]}
  colonoscopy: {name: Colonoscopy, type: study, is_a: [endoscopy], synonyms: [ileocolonoscopy], snomed: 73761001}
  sigmoidoscopy: {name: Sigmoidoscopy, type: study, is_a: [endoscopy], synonyms: [proctosigmoidoscopy], snomed: 24420007}
  anoscopy: {name: Anoscopy, type: study, is_a: [endoscopy], synonyms: [proctoscopy]}
  capsule_endoscopy: {name: Capsule endoscopy, type: study, is_a: [endoscopy]}
  ercp: {name: ERCP, type: procedure, is_a: [endoscopy], synonyms: [endoscopic retrograde cholangiopancreatography]}
  bronchoscopy: {name: Bronchoscopy, type: study, synonyms: [bronchoalveolar lavage], snomed: 10847001}
  laryngoscopy: {name: Laryngoscopy, type: study, synonyms: [nasopharyngoscopy]}
  cystoscopy: {name: Cystoscopy, type: study, synonyms: [cystourethroscopy, ureteroscopy]}
  colposcopy: {name: Colposcopy, type: study, sex: F, snomed: 392003006}
  hysteroscopy: {name: Hysteroscopy, type: study, sex: F}
  esophageal_manometry: {name: Esophageal manometry, type: study, synonyms: [manometry]}
  esophageal_ph_monitoring: {name: Esophageal pH monitoring, type: study, synonyms: [ph monitoring]}
  urodynamic_testing: {name: Urodynamic testing, type: study, synonyms: [urodynamic study, urodynamics, cystometry]}
  audiometry: {name: Audiometry, type: study, synonyms: [audiogram, hearing test]}
  funduscopy: {name: Funduscopy, type: study, synonyms: [fundoscopy, ophthalmoscopy, (funduscopic|fundoscopic|ophthalmoscopic|fundus) (examination|exam)]}
  slit_lamp_examination: {name: Slit-lamp examination, type: study, synonyms: [slit lamp]}
  tonometry: {name: Tonometry, type: study}
  gonioscopy: {name: Gonioscopy, type: study, snomed: 76949005}
  nonstress_test: {name: Nonstress test, type: study, sex: F, synonyms: [non stress test, cardiotocography]}
  biophysical_profile: {name: Biophysical profile, type: study}
  karyotyping: {name: Karyotyping, type: study, synonyms: [karyotype analysis, chromosomal analysis]}
  genetic_testing: {name: Genetic testing, type: study, synonyms: [genetic (test|analysis)]}
  urinalysis: {name: Urinalysis, type: study, synonyms: [urine (analysis|dipstick|microscopy)]}
  blood_culture: {name: Blood culture, type: study}
  urine_culture: {name: Urine culture, type: study}
  arterial_blood_gas_analysis: {name: Arterial blood gas analysis, type: study, synonyms: [(arterial |)blood gas], abbreviations: [ABG]}
  hemoglobin_electrophoresis: {name: Hemoglobin electrophoresis, type: study}
  serum_protein_electrophoresis: {name: Serum protein electrophoresis, type: study, synonyms: [protein electrophoresis], abbreviations: [SPEP]}
  oral_glucose_tolerance_test: {name: Oral glucose tolerance test, type: study, synonyms: [glucose (tolerance|challenge) test], abbreviations: [OGTT]}
  dexamethasone_suppression_test: {name: Dexamethasone suppression test, type: study, synonyms: [dexamethasone suppression]}
  acth_stimulation_test: {name: ACTH stimulation test, type: study, synonyms: [cosyntropin (stimulation |)test]}
  water_deprivation_test: {name: Water deprivation test, type: study, synonyms: [water deprivation]}
  tuberculin_skin_test: {name: Tuberculin skin test, type: study, synonyms: [(ppd|mantoux) (skin |)test]}
  semen_analysis: {name: Semen analysis, type: study, sex: M}
