# Care plans for the diagnoses of ontologies/ophthalmology.yaml. Model-written; not clinically reviewed.
# Format: docs/care.md

cataract:
  tests: [slit_lamp_examination = opacity of the lens, funduscopy = no retinal detachment]
  operation: cataract_surgery 42d
  operation_note: The lens was removed by phacoemulsification, and an implant was placed in the capsular bag.
  consults: [Ophthalmology]
  advice: [Avoid driving at night until the vision is corrected.]
  return_for: a painful red eye or sudden loss of vision
  outlook: resolves
  follow_up: Ophthalmology 21d
  progress: Vision is unchanged so far.
age_related_cataract:
  outlook: resolves
congenital_cataract:
  tests:
    - ocular ultrasound = no mass behind the lens
    - screening for galactosemia and congenital infection = no significant findings
  operation: cataract_surgery 21d
  operation_note: The cloudy lens was removed, and the visual axis was cleared.
  therapy: [optical correction with patching 730d = steady fixation]
  advice: [Explained that early treatment and daily patching protect the developing vision.]
  return_for: a red, cloudy or enlarging eye
  outlook: controlled
  follow_up: Ophthalmology 5d
  monitor: [tonometry = a normal pressure]
  every: 180
  reviews: [Fixes and follows well with correction., The visual axis is clear.]
glaucoma:
  tests:
    - tonometry = above the target pressure
    - gonioscopy = open angles
    - formal visual field testing = glaucomatous field loss
  home: [latanoprost|timolol long]
  consults: [Ophthalmology]
  advice:
    - Use the drops every night to prevent permanent vision loss.
    - Advised that close relatives should have their eyes checked.
  return_for: a painful red eye, halos or loss of vision
  outlook: controlled
  follow_up: Ophthalmology 28d
  progress: Uses the drops daily, and vision is unchanged.
  monitor: [tonometry = at the target pressure, formal visual field testing = no progression]
  every: 180
  reviews:
    - Has noticed no further loss of vision.
    - Continues the drops and has only mild redness from them.
open_angle_glaucoma:
  outlook: controlled
angle_closure_glaucoma:
  tests: [tonometry = markedly elevated]
  confirm: {test: gonioscopy, shows: a closed angle, days: 0}
  acute: [acetazolamide|mannitol (500 mg IV once) once, timolol, brimonidine, pilocarpine, ondansetron (IV)]
  support:
    - Keep supine, and recheck intraocular pressure every hour.
  home: [prednisolone_acetate 7d]
  avoid: [diphenhydramine, oxybutynin, scopolamine, decongestant, topiramate]
  operation: laser_iridotomy 1d
  operation_note: A patent iridotomy was made in each eye, and the anterior chambers deepened.
  advice: [Avoid cold remedies and motion sickness medicines until cleared.]
  return_for: eye pain, halos or loss of vision
  stay: 2
  course: The pressure fell, and the pain resolved.
  follow_up: Ophthalmology 7d
  progress: The eye is comfortable, and vision is clearer.
  monitor: [tonometry = at the target pressure, gonioscopy = open angles]
  every: 365
  reviews: [No eye pain or halos., Vision is stable.]
congenital_glaucoma:
  tests: [tonometry = elevated]
  home: [dorzolamide|timolol 28d]
  avoid: [brimonidine]
  therapy: [goniotomy once = a normal eye pressure]
  advice: [Explained that vision develops best when the pressure is controlled early.]
  return_for: more clouding, tearing or enlargement of the eye
  follow_up: Ophthalmology 3d
  progress: The eye is a little more comfortable.
  monitor: [tonometry = a normal pressure]
  reviews:
    - The corneas are clear, and fixation is good.
    - No tearing or sensitivity to light.
macular_degeneration:
  tests: [optical coherence tomography = no fluid]
  therapy: [AREDS2 vitamin and mineral supplements long]
  consults: [Ophthalmology]
  advice:
    - Check each eye with an Amsler grid every week, and do not smoke.
    - Use good light and a magnifier for reading.
  return_for: new distortion or a dark patch in the center of vision
  outlook: persists
  follow_up: Ophthalmology 21d
  progress: Central vision is unchanged.
  monitor: [optical coherence tomography = no fluid]
  every: 365
  reviews:
    - Reads with a magnifier and has no new distortion.
    - Central vision has slowly dimmed, and side vision is good.
  when:
    choroidal_neovascularization|subretinal_fluid:
      tests: [optical coherence tomography = fluid beneath the macula]
      therapy: [intravitreal anti-VEGF injections every 4 to 8 weeks long]
      follow_up: Ophthalmology 5d
wet_macular_degeneration:
  tests: [optical coherence tomography = fluid beneath the macula]
  therapy: [intravitreal anti-VEGF injections every 4 to 8 weeks long]
  return_for: worsening distortion, eye pain or any further loss of vision
  follow_up: Ophthalmology 5d
  every: 120
  reviews: [The distortion is less since the injections began., Central vision is holding steady.]
diabetic_retinopathy:
  tests:
    - optical coherence tomography unless macular_edema = no macular edema
    - optical coherence tomography if macular_edema = retinal thickening at the macula
    - hemoglobin_a1c = above the goal
    - urine_albumin_creatinine_ratio = mildly elevated
  operation: laser_photocoagulation 14d if retinal_neovascularization|vitreous_hemorrhage
  operation_note: Panretinal laser was applied, sparing the macula.
  therapy: [monthly intravitreal anti-VEGF injections 180d if macular_edema = a dry macula]
  consults: [Ophthalmology, Endocrinology]
  advice: [Keep glucose and blood pressure at goal to protect vision.]
  return_for: new flashes, a shower of floaters or a shadow over the vision
  outlook: persists
  follow_up: Ophthalmology 14d
  progress: Vision is unchanged.
  monitor: [funduscopy = stable retinopathy]
  every: 180
  reviews:
    - Vision is stable, with no new floaters.
    - Keeps up with the eye examinations.
type_1_diabetic_retinopathy:
  outlook: persists
hypertensive_retinopathy:
  admit_if: [papilledema]
  tests: [creatinine = no kidney failure, urinalysis = no casts, ecg = no acute ischemic change]
  home: [amlodipine|lisinopril long]
  consults: [Ophthalmology]
  advice:
    - Control of the blood pressure is the treatment, so keep a home log and limit salt.
  return_for: loss of vision, a severe headache or chest pain
  stay: 3
  course: The blood pressure was lowered gradually.
  outlook: controlled
  follow_up: Primary Care 7d
  progress: The home readings are lower, and vision is stable.
  monitor: [funduscopy = no new hemorrhages]
  reviews: [Vision is stable., Takes the blood pressure treatment daily.]
retinal_detachment:
  confirm: {test: funduscopy, shows: a detached retina, days: 0}
  support: ["Bed rest, with a shield over the eye."]
  acute: [acetaminophen]
  home: [prednisolone_acetate 28d, moxifloxacin|tobramycin (1 drop ophthalmic QID) 7d]
  operation: retinal_detachment_repair 0d
  operation_note: The retina was reattached, the breaks were sealed with laser, and a gas bubble was placed.
  consults: [Ophthalmology]
  advice: [Maintain head positioning as instructed., No flying or nitrous oxide until the gas bubble has resolved.]
  return_for: eye pain, new flashes or floaters, or a shadow over the vision
  stay: 1
  course: The retina was flat after the repair.
  outlook: resolves
  follow_up: Ophthalmology 7d
  progress: Vision is slowly improving, and the retina is attached.
  monitor: [dilated retinal examination = an attached retina with no new tear]
posterior_vitreous_detachment:
  tests: [dilated retinal examination today = no retinal tear]
  consults: [Ophthalmology]
  advice: [Explained that the floaters usually fade over some months.]
  return_for: more flashes, a shower of floaters or a shadow over the vision
  outlook: resolves
  follow_up: Ophthalmology 1d
  progress: Has no new symptoms, and the retina is attached with no tear.
  monitor: [dilated retinal examination = no retinal tear]
vitreous_hemorrhage:
  tests: [ocular ultrasound today = blood in the vitreous with an attached retina]
  therapy: [laser treatment of the source of bleeding once = no further bleeding]
  consults: [Ophthalmology]
  advice:
    - Sleep with the head elevated, and avoid straining and lifting.
  return_for: new flashes, a shower of floaters or a shadow over the vision
  outlook: resolves
  follow_up: Ophthalmology 2d
  progress: The haze is beginning to subside.
amaurosis_fugax:
  tests:
    - brain_mri = no large infarct
    - carotid duplex ultrasound = plaque at the carotid bifurcation
    - ecg = no acute ischemic change
    - esr = not suggestive of giant cell arteritis
    - lipid panel = LDL above goal
  acute: [aspirin (325 mg PO once) once unless anticoagulant]
  support:
    - Neurologic checks every 4 hours, with cardiac telemetry.
  home:
    - aspirin long unless anticoagulant
    - clopidogrel 21d unless anticoagulant
    - atorvastatin|rosuvastatin (80 mg PO daily) long
  avoid: [oral_contraceptive]
  consults: [Neurology, Ophthalmology]
  advice:
    - The warning signs of stroke were taught, with instructions to call 911 immediately.
    - Blood pressure, diet and exercise goals were reviewed.
  return_for: new weakness, facial droop, trouble speaking or loss of vision
  stay: 2
  course: There was no further neurologic episode.
  outlook: controlled
  follow_up: Neurology 14d
  progress: Has had no further episode.
  monitor: [lipid panel = LDL at goal]
  reviews:
    - No episode of weakness, speech difficulty or loss of vision.
    - Stays active and has had no abnormal bleeding.
  when:
    atrial_fibrillation:
      home: [apixaban|warfarin long unless anticoagulant, atorvastatin|rosuvastatin (80 mg PO daily) long]
    carotid_artery_stenosis|carotid_bruit:
      operation: carotid_endarterectomy 4d
      operation_note: Plaque was removed from the carotid bifurcation, and the artery was closed with a patch.
      consults: [Neurology, Vascular Surgery]
central_retinal_artery_occlusion:
  tests:
    - brain_mri = no large infarct
    - carotid duplex ultrasound = plaque at the carotid bifurcation
    - ecg = no acute ischemic change
    - esr = not suggestive of giant cell arteritis
    - lipid panel = LDL above goal
    - echocardiography = no thrombus in the left ventricle
  acute:
    - aspirin (81 mg PO daily) unless anticoagulant
    - timolol once
    - acetazolamide (500 mg IV once) once
  support:
    - Activate the stroke team, and begin ocular massage.
    - Cardiac telemetry.
  home:
    - aspirin long unless anticoagulant
    - clopidogrel 21d unless anticoagulant
    - atorvastatin|rosuvastatin (80 mg PO daily) long
  avoid: [oral_contraceptive]
  consults: [Neurology, Ophthalmology]
  advice:
    - Call 911 for weakness, facial droop, trouble speaking or new loss of vision.
    - Blood pressure, diet and exercise goals were reviewed.
  return_for: eye pain or redness
  stay: 3
  course: Vision recovered little, and no further embolic event occurred.
  outlook: persists
  follow_up: Ophthalmology 14d
  progress: Vision in the affected eye remains poor.
  monitor: [lipid panel = LDL at goal]
  reviews:
    - Has adapted to the loss of vision, and the other eye is unchanged.
    - No eye pain or symptom of stroke.
  when:
    atrial_fibrillation:
      home: [apixaban|warfarin long unless anticoagulant, atorvastatin|rosuvastatin (80 mg PO daily) long]
    carotid_artery_stenosis|carotid_bruit:
      operation: carotid_endarterectomy 4d
      operation_note: Plaque was removed from the carotid bifurcation, and the artery was closed with a patch.
      consults: [Neurology, Vascular Surgery]
central_retinal_vein_occlusion:
  tests:
    - optical coherence tomography = macular edema
    - tonometry = no marked rise
    - hemoglobin_a1c unless diabetes_mellitus = normal
    - complete blood count = no sign of hyperviscosity
  avoid: [oral_contraceptive]
  therapy: [monthly intravitreal anti-VEGF injections 180d = less macular edema]
  consults: [Ophthalmology]
  advice:
    - Keep blood pressure, glucose and cholesterol at goal to protect the other eye.
  return_for: a painful red eye or further loss of vision
  outlook: persists
  follow_up: Ophthalmology 5d
  progress: Vision is still blurred, and the eye is comfortable.
  monitor: [gonioscopy = no new vessels]
  every: 180
  reviews:
    - Vision has partially improved.
    - No eye pain, and the other eye is unchanged.
retinitis_pigmentosa:
  tests:
    - formal visual field testing = constricted fields
    - genetic_testing = no significant findings
  confirm: {test: electroretinography, shows: reduced rod and cone responses, days: 21}
  therapy: [low-vision and mobility training 84d = safe independent travel]
  consults: [Ophthalmology, Genetic Counseling]
  advice:
    - Do not drive at night, and wear sunglasses outdoors.
  return_for: sudden loss of central vision
  outlook: persists
  follow_up: Ophthalmology 35d
  progress: Vision is unchanged.
  every: 365
  reviews:
    - Side vision has narrowed slowly, and reading is preserved.
    - Gets about safely with good lighting.
retinoblastoma:
  tests:
    - MRI of the brain and orbits = no spread beyond the eye
    - genetic_testing = an RB1 variant in the tumor
  confirm: {test: eye examination under anesthesia, shows: a calcified retinal tumor, days: 3}
  operation: enucleation 12d
  operation_note: The more affected eye was removed with a long segment of optic nerve, and an implant was placed.
  therapy:
    - carboplatin, vincristine and etoposide chemotherapy 126d = no active tumor
  consults: [Ophthalmology, Hematology and Oncology, Genetic Counseling]
  advice: [Advised that brothers and sisters need an eye examination., Explained that protective glasses guard the remaining vision.]
  return_for: a white pupil, a swollen eye or a new lump
  outlook: cured
  follow_up: Ophthalmology 7d
  progress: Is comfortable and feeding well.
  monitor: [dilated retinal examination = no new tumor]
  every: 120
  reviews:
    - The prosthesis fits well, and the other eye sees well.
    - Is developing well, with no bone pain or lump.
uveal_melanoma:
  tests: [abdominal_mri = no liver metastases]
  confirm: {test: ocular ultrasound, shows: a dome-shaped choroidal tumor, days: 5}
  therapy: [plaque brachytherapy 7d = regression of the tumor]
  consults: [Ophthalmology, Hematology and Oncology]
  return_for: eye pain or any loss of vision, weight loss or abdominal pain
  outlook: cured
  follow_up: Ophthalmology 10d
  progress: Vision is unchanged.
  monitor: [abdominal_ultrasound = no liver metastases]
  every: 180
  reviews: [Vision in the treated eye is somewhat reduced., No weight loss or abdominal pain.]
  when:
    spread:
      tests: []
      therapy: [palliative immunotherapy 84d = progression on imaging]
      outlook: grave
      survival_months: 12
      follow_up: Hematology and Oncology 10d
      monitor: []
      every: 60
      reviews: [Tires easily and has little appetite., Needs more help at home.]
optic_neuritis:
  disposition: admit
  tests:
    - brain_mri = enhancement of the optic nerve
    - formal visual field testing = a central defect
    - aquaporin-4 antibody test = negative
  acute: [methylprednisolone (1000 mg IV q24h) 3d]
  support: [Check the visual acuity and glucose daily.]
  later:
    - glatiramer|dimethyl_fumarate long if multiple_sclerosis|periventricular_plaques|demyelinating_lesions|relapsing_neurologic_episodes unless interferon_beta|ocrelizumab|natalizumab
  consults: [Neurology, Ophthalmology]
  advice: [The expected recovery and the link with multiple sclerosis were explained.]
  return_for: worsening vision, numbness, weakness or unsteadiness
  stay: 3
  course: Vision stopped worsening, and the eye was more comfortable.
  outlook: controlled
  follow_up: Neurology 21d
  progress: Vision is recovering.
  monitor: [brain_mri = no new lesion]
  every: 365
  reviews:
    - Vision has largely recovered, though colors are slightly dull.
    - No new neurologic symptom.
ischemic_optic_neuropathy:
  admit_if: [jaw_claudication, esr_high]
  tests:
    - esr = not suggestive of giant cell arteritis
    - crp = not suggestive of giant cell arteritis
    - formal visual field testing = an altitudinal defect
  avoid: [pde5_inhibitor]
  consults: [Ophthalmology]
  advice:
    - Explained that control of blood pressure, glucose and sleep apnea protects the other eye.
  return_for: any change in the other eye, headache or jaw pain on chewing
  stay: 3
  course: Vision did not worsen further.
  outlook: persists
  follow_up: Ophthalmology 7d
  progress: Vision is unchanged.
  reviews: [The field defect is stable., The other eye is unaffected.]
  when:
    jaw_claudication|esr_high|giant_cell_arteritis:
      tests: [esr = markedly elevated, crp = elevated, temporal_artery_biopsy = granulomatous arteritis]
      acute: [methylprednisolone (1000 mg IV q24h) 3d]
      home: [prednisone (60 mg PO daily) 28d then 40 mg 28d then 20 mg 56d then 10 mg 120d then 5 mg 180d]
      consults: [Ophthalmology, Rheumatology]
leber_hereditary_optic_neuropathy:
  tests: [brain_mri = no compressive lesion, ecg = no pre-excitation]
  confirm: {test: genetic_testing, shows: a mitochondrial DNA variant of Leber optic neuropathy, days: 21}
  therapy: [low-vision rehabilitation 84d = effective use of magnifiers and screen readers]
  consults: [Ophthalmology, Genetic Counseling]
  advice:
    - Avoid tobacco and alcohol, and do not drive.
    - Explained that the condition is passed on only by mothers.
  return_for: palpitations, fainting or low mood
  outlook: persists
  follow_up: Ophthalmology 35d
  progress: Vision is unchanged.
  every: 365
  reviews:
    - Central vision remains poor, and side vision is preserved.
    - Manages daily life with visual aids.
toxic_optic_neuropathy:
  tests:
    - formal visual field testing = central defects
    - color vision testing = reduced
    - vitamin_b12_level = normal
  avoid: [ethambutol, linezolid]
  consults: [Ophthalmology]
  advice: [Explained that vision often recovers over months once the cause is withdrawn., Do not drive until cleared.]
  return_for: further loss of vision
  outlook: resolves
  follow_up: Ophthalmology 7d
  progress: Vision has stopped worsening.
toxic_maculopathy:
  tests:
    - optical coherence tomography = thinning of the outer retina around the fovea
    - formal visual field testing = paracentral defects
  avoid: [hydroxychloroquine, chloroquine, thioridazine]
  consults: [Ophthalmology]
  advice:
    - The drug must not be restarted, and its prescriber has been told.
  return_for: further loss of vision
  outlook: persists
  follow_up: Ophthalmology 21d
  progress: Vision is unchanged since the drug was stopped.
  every: 365
  reviews: [The blind spots have not enlarged., Reads with good light.]
drug_induced_corneal_deposits:
  tests: [slit_lamp_examination = deposits in the cornea, funduscopy = normal optic discs]
  consults: [Ophthalmology]
  advice: [Explained that the deposits seldom harm the sight., Do not stop the medicine without its prescriber's advice.]
  return_for: any loss of vision
  outlook: controlled
  follow_up: Ophthalmology 56d
  progress: Vision is unchanged.
  reviews: [Has slight glare at night only., Vision is stable.]
conjunctivitis:
  home: [artificial_tears 7d]
  advice:
    - Wash hands often, do not share towels, and do not wear contact lenses until the redness clears.
  return_for: eye pain, sensitivity to light or loss of vision
  outlook: resolves
  follow_up: Primary Care 10d
  progress: The eyes are no longer red or irritated.
  when:
    newborn:
      disposition: admit
      tests: ["Gram stain and culture of the discharge, with gonorrhea and chlamydia NAAT"]
      acute: [cefotaxime (IV) once]
      support: [Irrigate the eyes with saline until the discharge clears.]
      home: [erythromycin|azithromycin (PO) 14d]
      consults: [Ophthalmology]
      advice: [Advised that the mother and her partner need testing.]
      stay: 2
      follow_up: Primary Care 3d
viral_conjunctivitis:
  outlook: resolves
bacterial_conjunctivitis:
  home: [erythromycin|tobramycin (0.5% ointment ophthalmic QID) 7d]
  advice: ["Wash hands often, and do not share towels."]
  progress: The eye is comfortable, with no discharge.
  when:
    newborn:
      disposition: admit
      tests: ["Gram stain and culture of the discharge, with gonorrhea and chlamydia NAAT"]
      acute: [cefotaxime (IV) once]
      support: [Irrigate the eyes with saline until the discharge clears.]
      home: [erythromycin|azithromycin (PO) 14d]
      consults: [Ophthalmology]
      advice: [Advised that the mother and her partner need testing.]
      stay: 2
      follow_up: Primary Care 3d
    contact_lens_use:
      home: [ciprofloxacin|tobramycin (1 drop ophthalmic QID) 7d]
      advice: ["Wash hands often, and do not wear contact lenses until the redness clears."]
allergic_conjunctivitis:
  home: [olopatadine 42d, artificial_tears 42d]
  advice:
    - Use cool compresses, avoid the allergen and do not rub the eyes.
  follow_up: Primary Care 28d
trachoma:
  home: [azithromycin|doxycycline (1 g PO once) once]
  therapy: [eyelid rotation surgery once if trichiasis|entropion = lashes clear of the cornea]
  consults: [Ophthalmology, Public Health]
  advice: [Wash the face daily., Advised that everyone in the household needs treatment.]
  return_for: eye pain or any loss of vision
  outlook: controlled
  follow_up: Ophthalmology 21d
  progress: The eyes are less inflamed.
  reviews:
    - The eyes are comfortable, with no lashes touching the cornea.
    - Vision is stable.
uveitis:
  tests:
    - slit_lamp_examination = inflammatory cells within the eye
    - tonometry = no marked rise
    - syphilis serology = negative
    - chest_x_ray unless sarcoidosis = no sign of sarcoidosis or tuberculosis
  home:
    - prednisolone_acetate (1 drop ophthalmic q2h) 7d then 1 drop QID 14d then 1 drop BID 14d
    - cyclopentolate 10d
  consults: [Ophthalmology]
  advice:
    - Wear dark glasses, and taper the drops only as instructed.
  return_for: worsening pain or any loss of vision
  outlook: resolves
  follow_up: Ophthalmology 3d
  progress: The eye is more comfortable.
  monitor: [tonometry = a normal pressure]
sympathetic_ophthalmia:
  tests:
    - slit_lamp_examination = granulomatous inflammation
    - syphilis and tuberculosis screen = negative
  home:
    - prednisone (60 mg PO daily) 28d then 40 mg 14d then 20 mg 28d then 10 mg 90d then 5 mg 180d
    - cholecalciferol 340d
  later: [azathioprine|mycophenolate long]
  consults: [Ophthalmology]
  advice: [Do not stop the steroid suddenly.]
  return_for: any further loss of vision
  outlook: controlled
  follow_up: Ophthalmology 1d
  progress: Vision is no worse.
  every: 120
  reviews: ["The eye is quiet, and vision is stable.", No new floaters or sensitivity to light.]
anterior_uveitis:
  outlook: resolves
scleritis:
  tests:
    - slit_lamp_examination = deep scleral inflammation with no thinning
    - ANCA and rheumatoid factor = no new autoantibody
    - urinalysis = no casts
  home: [indomethacin|prednisone 21d, omeprazole 21d]
  consults: [Ophthalmology, Rheumatology]
  return_for: worsening pain or any loss of vision
  outlook: resolves
  follow_up: Ophthalmology 3d
  progress: The pain is easing.
episcleritis:
  home: [artificial_tears 14d, ibuprofen|acetaminophen 7d]
  advice: [Reassured that the redness is harmless and clears within about 3 weeks.]
  return_for: eye pain or any loss of vision
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The eye is white again.
herpes_simplex_keratitis:
  tests: [slit_lamp_examination = a branching corneal ulcer]
  home: [acyclovir|valacyclovir (400 mg PO five times daily) 10d, artificial_tears 14d]
  avoid: [prednisolone_acetate]
  consults: [Ophthalmology]
  advice:
    - Do not wear contact lenses, and avoid steroid eye drops.
    - Explained that the infection can recur.
  return_for: worsening pain or any loss of vision
  outlook: resolves
  follow_up: Ophthalmology 2d
  progress: The eye is more comfortable.
  monitor: [slit_lamp_examination = a healed epithelium]
bacterial_keratitis:
  tests: [corneal scraping for culture today = bacterial growth susceptible to the prescribed drops]
  home:
    - moxifloxacin|tobramycin (1 drop ophthalmic q1h) 3d then 1 drop q2h 4d then 1 drop QID 7d
    - cyclopentolate 5d
  avoid: [prednisolone_acetate]
  consults: [Ophthalmology]
  advice:
    - Use the hourly drops around the clock.
    - Discard any contact lenses and their case, and do not patch the eye.
  return_for: worsening pain or any loss of vision
  outlook: resolves
  follow_up: Ophthalmology 1d
  progress: The infiltrate has not enlarged, and the pain is less.
  monitor: [slit_lamp_examination = a healed epithelium with a faint scar]
herpes_zoster_ophthalmicus:
  disposition: null
  admit_if: [immunosuppression, hiv_infection, immunosuppressant, chemotherapy, organ_transplantation]
  tests: [slit_lamp_examination = no corneal ulcer, tonometry = no marked rise]
  acute: [acyclovir (IV) if immunosuppression|hiv_infection|immunosuppressant|chemotherapy|organ_transplantation]
  support: []
  home: [valacyclovir|acyclovir (1 g PO TID) 10d, artificial_tears 14d, acetaminophen 7d]
  avoid: []
  before_operation: []
  operation: null
  operation_note: null
  therapy: []
  later: [zoster_vaccine once if elderly]
  consults: [Ophthalmology]
  advice:
    - Until the rash has crusted, avoid newborns, pregnant people and anyone with weak immunity.
  return_for: eye pain or any loss of vision
  stay: 5
  course: No new lesions appeared, and vision was stable.
  outlook: resolves
  follow_up: Ophthalmology 2d
  progress: The rash is crusting, and vision is stable.
  monitor: []
  every: null
  reviews: []
corneal_abrasion:
  tests:
    - fluorescein examination with eversion of the lid = an epithelial defect with no leak or retained foreign body
  home:
    - erythromycin|tobramycin (0.5% ointment ophthalmic QID) 5d unless contact_lens_use
    - ciprofloxacin|tobramycin (1 drop ophthalmic QID) 5d if contact_lens_use
    - ibuprofen|acetaminophen 3d
  advice:
    - Do not rub or patch the eye, and do not wear contact lenses until it has healed.
  return_for: worsening pain, discharge or loss of vision
  outlook: resolves
  follow_up: Primary Care 2d
  progress: The eye is comfortable, and the cornea has healed.
chemical_eye_injury:
  tests:
    - pH of the eye after irrigation = neutral
    - slit_lamp_examination = an epithelial defect with a perfused limbus
  home: [erythromycin|tobramycin (0.5% ointment ophthalmic QID) 7d, cyclopentolate 5d, artificial_tears 28d]
  consults: [Ophthalmology]
  advice: [The eye was irrigated immediately until its pH was neutral., Wear goggles when handling chemicals.]
  return_for: worsening pain, discharge or loss of vision
  outlook: resolves
  follow_up: Ophthalmology 1d
  progress: The surface of the eye is beginning to heal.
open_globe_injury:
  tests: [CT of the orbits = no retained foreign body]
  acute:
    - vancomycin (IV)
    - ceftazidime|levofloxacin (IV)
    - ondansetron (IV)
    - morphine|hydromorphone (IV)
    - tetanus_vaccine once
  support:
    - Tape a rigid shield over the eye, with no pressure, drops or tonometry.
    - Nothing by mouth, for emergency repair of the globe.
  home: [moxifloxacin|tobramycin (1 drop ophthalmic QID) 14d, prednisolone_acetate 28d]
  consults: [Ophthalmology]
  advice:
    - Wear the shield, and avoid straining.
    - Wear protective glasses from now on.
  return_for: more pain, discharge or a change in the vision of either eye
  stay: 3
  course: The globe was repaired in the operating room on the day of admission, and no infection developed.
  outlook: persists
  follow_up: Ophthalmology 3d
  progress: The wound is sealed, and vision is still blurred.
  reviews:
    - Vision in the injured eye has recovered in part.
    - The other eye is quiet, with normal vision.
hyphema:
  tests:
    - tonometry = no marked rise
    - slit_lamp_examination = layered blood with an intact globe
    - sickle cell screen unless sickle_cell_disease|sickle_cell_trait = negative
  home: [cyclopentolate 7d, prednisolone_acetate 7d, acetaminophen 5d]
  avoid: [nsaid]
  consults: [Ophthalmology]
  advice:
    - Rest with the head elevated and a shield over the eye.
    - Avoid aspirin, NSAIDs and strenuous activity.
  return_for: worsening pain, vomiting or loss of vision
  outlook: resolves
  follow_up: Ophthalmology 1d
  progress: The blood is clearing, with no new bleeding.
  monitor:
    - tonometry = a normal pressure
    - gonioscopy = no angle recession
    - dilated retinal examination = no retinal tear
subconjunctival_hemorrhage:
  tests: [inr if warfarin = in the therapeutic range]
  advice: [Reassured that the blood is harmless and clears within about 2 weeks.]
  return_for: eye pain or any loss of vision, or bleeding elsewhere
  outlook: resolves
  follow_up: Primary Care 21d
  progress: The redness has cleared.
endophthalmitis:
  tests:
    - vitreous culture = coagulase-negative staphylococci
    - ocular ultrasound = vitreous debris with an attached retina
  acute: [moxifloxacin|vancomycin, cyclopentolate]
  support:
    - Check the vision every 4 hours, with a shield over the eye.
  home: [prednisolone_acetate 28d, moxifloxacin|tobramycin (1 drop ophthalmic QID) 14d]
  operation: vitrectomy 0d
  operation_note: The infected vitreous was removed and cultured, and vancomycin and ceftazidime were injected into the eye.
  consults: [Ophthalmology]
  return_for: worsening pain or any loss of vision
  stay: 3
  course: The pain and inflammation began to subside.
  outlook: persists
  follow_up: Ophthalmology 2d
  progress: The eye is more comfortable, and vision is still hazy.
  reviews:
    - The eye is quiet, and vision has recovered in part.
    - No pain or redness.
orbital_cellulitis:
  tests: [blood_culture = no growth]
  confirm: {test: CT of the orbits, shows: inflammation behind the orbital septum, days: 0}
  acute:
    - vancomycin|linezolid (IV)
    - ceftriaxone|levofloxacin (2 g IV q12h)
    - metronidazole (IV)
    - acetaminophen
  support:
    - Check the vision, pupils and eye movements every 4 hours.
  home: [amoxicillin_clavulanate|clindamycin 14d]
  consults: [Ophthalmology, Otolaryngology]
  return_for: a change in vision, more swelling, headache or fever
  stay: 5
  course: The swelling receded, and the eye moved freely.
  outlook: resolves
  follow_up: Ophthalmology 7d
  progress: The swelling has resolved, and vision is normal.
preseptal_cellulitis:
  admit_if: [infant]
  acute: [ampicillin_sulbactam|clindamycin (IV) if infant]
  home: [amoxicillin_clavulanate|clindamycin 7d]
  advice: [Use warm compresses.]
  return_for: pain on moving the eye, double vision, a bulging eye or fever
  stay: 2
  course: The swelling receded.
  outlook: resolves
  follow_up: Primary Care 2d
  progress: The swelling is receding, and the eye moves freely.
dacryocystitis:
  admit_if: [infant]
  acute: [ampicillin_sulbactam|clindamycin (IV) if infant]
  home: [amoxicillin_clavulanate|clindamycin 10d]
  consults: [Ophthalmology]
  advice: [Use warm compresses.]
  return_for: pain on moving the eye, double vision, a bulging eye or fever
  stay: 2
  course: The swelling receded.
  outlook: resolves
  follow_up: Ophthalmology 2d
  progress: The swelling is receding, and the eye moves freely.
  monitor: [lacrimal irrigation unless infant = a patent duct]
hordeolum:
  advice:
    - Apply a warm compress for 10 minutes four times a day.
    - Keep the eyelid clean, and do not squeeze the lump.
  return_for: spreading redness, fever or a change in vision
  outlook: resolves
  follow_up: Primary Care 14d
  progress: The lump has resolved.
chalazion:
  tests: [biopsy if elderly = lipogranulomatous inflammation with no cancer]
  advice: [Apply a warm compress with gentle massage four times a day., Explained that the lump may take several weeks to go away.]
  return_for: a lump that grows or returns, loss of lashes or a change in vision
  outlook: resolves
  follow_up: Primary Care 35d
  progress: The lump is much smaller.
blepharitis:
  home: [artificial_tears long]
  advice:
    - Use warm compresses, and clean the lid margins every day.
  return_for: eye pain or any loss of vision
  outlook: controlled
  follow_up: Primary Care 42d
  progress: The lids are less irritated.
  reviews: [The lids stay comfortable with daily cleaning., Has had no stye or change in vision.]
dry_eye_syndrome:
  home: [artificial_tears long]
  advice:
    - Take breaks from screens, use a humidifier and avoid drafts.
  return_for: eye pain or any loss of vision
  outlook: controlled
  follow_up: Primary Care 42d
  progress: The eyes are more comfortable.
  reviews: [The drops keep the eyes comfortable., Vision is unchanged.]
pterygium:
  home: [artificial_tears long]
  consults: [Ophthalmology]
  advice: [Wear sunglasses and a hat outdoors.]
  return_for: growth toward the pupil or blurred vision
  outlook: persists
  follow_up: Ophthalmology 84d
  progress: The growth is unchanged.
  reviews: [The growth remains clear of the pupil., Irritation is mild.]
strabismus:
  tests: [cycloplegic refraction = mild hyperopia, funduscopy = no cataract or retinal tumor]
  therapy:
    - wearing glasses long if child
    - part-time patching of the stronger eye 84d if child = equal vision in both eyes
    - wearing prism glasses long if adult
  consults: [Ophthalmology]
  advice: ["Explained that early, consistent treatment protects vision."]
  return_for: a white pupil, headache or a sudden change in eye alignment
  outlook: controlled
  follow_up: Ophthalmology 21d
  progress: The alignment is unchanged so far.
  every: 365
  reviews: [The eyes are straighter with the glasses., Vision is holding in both eyes.]
amblyopia:
  tests: [cycloplegic refraction = mild hyperopia, funduscopy = no cataract or retinal tumor]
  therapy: [glasses with patching of the stronger eye 180d if child = better vision in the weaker eye]
  consults: [Ophthalmology]
  advice: [Wear protective glasses to guard the stronger eye.]
  return_for: a white pupil or worse vision
  outlook: controlled
  follow_up: Ophthalmology 21d
  progress: Vision is unchanged so far.
  every: 365
  reviews: [Vision in the weaker eye is holding., Wears the glasses every day.]
myopia:
  tests: [refraction = a myopic error that corrects fully]
  therapy: [wearing corrective lenses long]
  consults: [Ophthalmology]
  advice: [Take regular breaks from close work.]
  return_for: flashes, a shower of floaters or a shadow over the vision
  outlook: controlled
  follow_up: Ophthalmology 28d
  progress: Vision is unchanged without correction.
  reviews: [Sees clearly with the lenses., No eye strain or headaches.]
hyperopia:
  tests: [refraction = a hyperopic error that corrects fully]
  therapy: [corrective lenses long]
  advice: [Wear the correction for close work.]
  return_for: eye pain or any loss of vision
  outlook: controlled
  follow_up: Ophthalmology 28d
  progress: Vision is unchanged without correction.
  reviews: [Sees clearly with the lenses., No eye strain or headaches.]
astigmatism:
  tests: [refraction = an astigmatic error that corrects fully]
  therapy: [corrective lenses long]
  advice: [Wear the correction through the day.]
  return_for: eye pain or any loss of vision
  outlook: controlled
  follow_up: Ophthalmology 28d
  progress: Vision is unchanged without correction.
  reviews: [Sees clearly with the lenses., No eye strain or headaches.]
presbyopia:
  tests: [refraction = full correction with a reading add, tonometry = a normal pressure]
  therapy: [wearing reading glasses long]
  consults: [Ophthalmology]
  advice: [Reassured that this is a normal change with age., Use good light for reading.]
  return_for: eye pain or any loss of vision
  outlook: controlled
  follow_up: Ophthalmology 28d
  progress: Vision is unchanged without correction.
  reviews: [Sees clearly with the lenses., No eye strain or headaches.]
color_vision_deficiency:
  tests: [color plate testing = an inherited pattern of color confusion]
  advice:
    - Advised that the condition is inherited, does not worsen and needs no treatment.
    - Explained that labels and patterns can stand in for color cues.
  outlook: normal
