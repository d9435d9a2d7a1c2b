# Care plans for the diagnoses of ontologies/ophthalmology.yaml. Model-written; docs/care.md has the format.

retinal_detachment:
  operation: retinal_detachment_repair 1d
  consults: [Ophthalmology]
  advice: [Keep the head positioned as instructed and do not fly until cleared.]
  stay: 2
  outlook: persists
  follow_up: Ophthalmology 7d
angle_closure_glaucoma:
  acute: [acetazolamide once, timolol, pilocarpine]
  operation: laser_iridotomy 1d
  consults: [Ophthalmology]
  stay: 2
  course: The eye pressure fell and the pain resolved.
  follow_up: Ophthalmology 5d
age_related_cataract:
  tests: [slit_lamp_examination]
  operation: cataract_surgery 42d
  operation_note: The cloudy lens was removed and an intraocular lens was placed.
  consults: [Ophthalmology]
  advice: [Avoid driving while glare or blur is troublesome.]
  return_for: eye pain, redness or sudden loss of vision
  outlook: resolves
  follow_up: Ophthalmology 21d
bacterial_keratitis:
  tests: [slit_lamp_examination, corneal culture]
  home: [ofloxacin|tobramycin (ophthalmic) 14d]
  avoid: [prednisolone_acetate, tetracaine]
  consults: [Ophthalmology]
  advice: [Do not wear contact lenses or patch the eye.]
  return_for: worsening pain or vision
  outlook: resolves
  follow_up: Ophthalmology 1d
  progress: The infiltrate has not enlarged.
open_angle_glaucoma:
  tests: [tonometry, gonioscopy, visual fields]
  home: [latanoprost|timolol (ophthalmic) long]
  consults: [Ophthalmology]
  advice: ['Use the drops every day, since lost vision does not return.']
  return_for: a painful red eye or sudden loss of vision
  outlook: controlled
  follow_up: Ophthalmology 28d
  progress: Using the drops regularly, and vision is unchanged.
  monitor: [tonometry]
macular_degeneration:
  tests: [funduscopy, optical coherence tomography]
  consults: [Ophthalmology]
  advice: [Avoid tobacco and check each eye with an Amsler grid.]
  return_for: new distortion or sudden loss of vision
  outlook: persists
  follow_up: Ophthalmology 7d
  progress: Vision is about the same, and treatment and visual aids were discussed.
central_retinal_artery_occlusion:
  disposition: admit
  tests: [ESR, C-reactive protein, brain_mri, ct_angiography, ecg, echocardiography]
  support: [Urgent stroke assessment and cardiac monitoring., Exclude giant cell arteritis at once.]
  home: [aspirin (81 mg PO daily) long unless anticoagulant, atorvastatin long]
  consults: [Ophthalmology, Neurology]
  return_for: any change in the other eye or signs of a stroke
  stay: 2
  course: Little vision returned, and there was no further vascular event.
  outlook: persists
  follow_up: Ophthalmology 21d
  progress: Vision in the affected eye remains poor.
optic_neuritis:
  tests: [brain_mri, visual fields, aquaporin-4 and MOG antibodies]
  home: [methylprednisolone (1000 mg IV daily) 3d unless child]
  avoid: [ethambutol, tnf_inhibitor]
  consults: [Neurology, Ophthalmology]
  advice: ['Vision usually improves over weeks, and heat may blur it briefly.']
  return_for: worsening vision, weakness or numbness
  outlook: resolves
  follow_up: Neurology 14d
  progress: Vision is improving, and the risk of multiple sclerosis was discussed.
wet_macular_degeneration:
  advice: [Injections into the eye should begin within days to preserve vision., Avoid tobacco and check each eye with an Amsler grid.]
  follow_up: Ophthalmology 3d
chalazion:
  home: []
  advice: ["Apply warm compresses for 10 minutes four times a day, and massage the lid gently."]
  return_for: spreading redness, a change in vision or a lump that persists or recurs
  outlook: resolves
  follow_up: Primary Care 35d
  progress: The lump has shrunk.
allergic_conjunctivitis:
  home: [olopatadine 28d, artificial_tears 28d]
  advice: [Avoid the allergen and do not rub the eyes., Cool compresses help.]
  return_for: eye pain or a change in vision
  outlook: controlled
  follow_up: Primary Care 28d
  progress: The eyes are no longer itchy or red.
