# Model-written; not clinically reviewed. Format: docs/cohorts.md

age_related_cataract:
  age: 64-88
  onset: 8mo-3y
  symptoms: gradually worsening blurred vision; glare from headlights; no eye pain
  misleading: got new glasses without benefit
  exam:
    eyes: lens opacity in the <side> eye; visual acuity of 20/(50|60|70|80) in the <side> eye; intraocular_pressure 12-18

open_angle_glaucoma:
  age: 52-82
  onset: 1y-3y
  family: glaucoma 40%
  symptoms: gradual loss of peripheral vision; no eye pain; no halos 60%
  exam:
    eyes: optic disc cupping in both eyes; intraocular_pressure 25-32; open angles on gonioscopy

angle_closure_glaucoma:
  age: 54-80
  female: 72%
  setting: ed
  onset: 2h-8h
  symptoms: severe <side> eye pain; blurred vision; halos around lights 80%; nausea 70%; headache 65%
  story: was in a dark theater when the symptoms began 45%
  exam:
    eyes: fixed mid-dilated <side> pupil; <side> conjunctival injection; cloudy cornea 85%; intraocular_pressure 46-68; closed angle on gonioscopy; visual acuity of 20/(100|200) in the <side> eye

macular_degeneration:
  age: 66-90
  female: 60%
  onset: 8mo-3y
  symptoms: gradual loss of central vision; difficulty reading 85%; no eye pain
  exam:
    eyes: multiple drusen in both maculae; no retinal hemorrhage; intraocular_pressure 12-18

wet_macular_degeneration:
  age: 68-90
  female: 60%
  onset: 4d-3w
  symptoms: blurred central vision in the <side> eye = blurred_vision; wavy distortion of straight lines; no eye pain
  exam:
    eyes: subretinal fluid at the <side> macula; drusen 80%; visual acuity of 20/(60|80|100) in the <side> eye
  studies:
    fluorescein angiography: choroidal neovascularization

diabetic_retinopathy:
  age: 48-74
  onset: 3mo-12mo
  history: type 2 diabetes mellitus
  medications: metformin
  symptoms: blurred vision; no eye pain; no flashes of light 60%
  exam:
    eyes: retinal microaneurysms in both eyes; dot and blot hemorrhages; hard exudates outside the macula 70%; visual acuity of 20/(25|30) in both eyes
  labs: hemoglobin_a1c 8.2-9.8

retinal_detachment:
  age: 48-74
  setting: ed
  onset: 6h-2d
  history: myopia 50%
  symptoms: a curtain over the vision of the <side> eye; flashes of light 85%; floaters 85%; no eye pain
  exam:
    eyes: gray, elevated retina in the superotemporal quadrant of the <side> eye; attached macula; intraocular_pressure 10-15; visual acuity of 20/(25|30|40) in the <side> eye

posterior_vitreous_detachment:
  age: 55-78
  onset: 1d-6d
  symptoms: new floaters in the <side> eye; brief flashes of light 75%; no vision loss; no eye pain 70%
  exam:
    eyes: Weiss ring in the <side> eye; retina attached without tears on dilated exam

central_retinal_artery_occlusion:
  age: 60-84
  female: 38%
  setting: ed
  onset: 1h-6h
  history: hypertension; hyperlipidemia 60%
  medications: lisinopril; atorvastatin if hyperlipidemia
  symptoms: sudden painless vision loss in the <side> eye; no jaw claudication; no headache 70%
  exam:
    eyes: cherry-red spot at the <side> macula; retinal whitening; <side> relative afferent pupillary defect; visual acuity of 20/(400|800) in the <side> eye
  labs: esr normal

central_retinal_vein_occlusion:
  age: 56-82
  onset: 1d-5d
  history: hypertension
  medications: amlodipine
  symptoms: painless blurred vision in the <side> eye; no flashes of light 60%
  exam:
    eyes: dilated, tortuous retinal veins; retinal hemorrhages in all four quadrants = blood_and_thunder_fundus; macular edema; cotton-wool spots 60%; visual acuity of 20/(60|80|100) in the <side> eye

optic_neuritis:
  age: 20-44
  female: 78%
  onset: 2d-6d
  symptoms: blurred vision in the <side> eye; pain with eye movement; no limb weakness 70%
  exam:
    eyes: <side> relative afferent pupillary defect; impaired color vision; central scotoma 65%; visual acuity of 20/(60|80|200) in the <side> eye

viral_conjunctivitis:
  age: 8-52
  onset: 2d-4d
  symptoms: red eyes; watery eye discharge; runny nose 60%; no vision loss; no photophobia 70%
  story: first noticed redness in the <side> eye and later in the <other side>
  exam:
    eyes: conjunctival follicles; clear corneas
    lymphatic: preauricular lymphadenopathy 60%

bacterial_conjunctivitis:
  age: 3-40
  onset: 1d-3d
  symptoms: redness of the <side> eye; purulent eye discharge; no vision loss; no eye pain 70%
  story: has to wipe the eye every few minutes 85%; does not wear contact lenses if over 14
  exam:
    eyes: <side> conjunctival injection; clear cornea

allergic_conjunctivitis:
  age: 8-42
  onset: 1w-5w
  history: allergic rhinitis 60%
  symptoms: itchy eyes; watery eyes; no eye pain; no vision loss 70%
  story: has more symptoms (outdoors|around cats) 75%
  exam:
    eyes: mild conjunctival injection of both eyes; chemosis 45%

anterior_uveitis:
  age: 22-55
  onset: 2d-5d
  symptoms: aching <side> eye pain; photophobia; blurred vision 60%; no eye discharge
  exam:
    eyes: ciliary flush; cells and flare in the anterior chamber; miotic <side> pupil 60%; intraocular_pressure 10-16; no corneal fluorescein uptake; visual acuity of 20/(25|30) in the <side> eye

herpes_simplex_keratitis:
  age: 22-62
  onset: 2d-5d
  symptoms: <side> eye pain; photophobia 80%; tearing 80%; blurred vision 60%
  story: has had cold sores in the past 55%
  exam:
    eyes: dendritic epithelial defect with terminal bulbs on fluorescein staining = dendritic_ulcer; <side> conjunctival injection; reduced corneal sensation 55%; visual acuity of 20/(30|40) in the <side> eye

bacterial_keratitis:
  age: 18-48
  setting: ed
  onset: 1d-2d
  symptoms: severe <side> eye pain; blurred vision; photophobia 80%; eye discharge 65%
  story: often sleeps in contact lenses
  exam:
    eyes: <1-3> mm white corneal infiltrate; <side> conjunctival injection; visual acuity of 20/(40|50|60) in the <side> eye

corneal_abrasion:
  age: 16-58
  female: 35%
  setting: ed|outpatient
  onset: 2h-14h
  symptoms: <side> eye pain; foreign body sensation; tearing 85%; photophobia 55%
  story: was scratched in the eye by a (fingernail|branch) [injury] [at onset]
  exam:
    eyes: <2-4> mm linear corneal fluorescein uptake; no corneal infiltrate; round reactive pupil 70%; visual acuity of 20/(20|25) in the <side> eye

hyphema:
  age: 10-34
  female: 22%
  setting: ed
  onset: 1h-5h
  symptoms: blurred vision in the <side> eye; eye pain; no double vision 70%
  story: was struck in the eye by a ball [injury] [at onset]
  exam:
    eyes: layered blood in the anterior chamber [measuring <1-2> mm]; round pupil; intraocular_pressure 14-21; visual acuity of 20/(30|40|50) in the <side> eye

orbital_cellulitis:
  age: 6-16
  female: 35%
  setting: ed
  onset: 1d-3d
  symptoms: <side> eyelid swelling; fever; pain with eye movement; double vision 45%; nasal congestion 80%
  vitals: temperature 38.6-39.5; heart_rate high
  exam:
    eyes: <side> proptosis; restricted extraocular movements; visual acuity of 20/(20|25) in the <side> eye
  labs: leukocyte_count 15000-21000
  studies:
    orbital CT: <side> postseptal fat stranding; opacified ethmoid sinus

preseptal_cellulitis:
  age: 4-14
  onset: 1d-2d
  symptoms: <side> eyelid swelling; no pain with eye movement; no double vision
  story: had an insect bite near the eye [3d-4d ago] 65%
  exam:
    eyes: warmth and erythema of the <side> eyelids; no proptosis; full extraocular movements; no conjunctival injection 70%

hordeolum:
  age: 12-55
  onset: 1d-4d
  symptoms: a painful bump on the <side> eyelid; no vision loss; no fever 60%
  exam:
    eyes: <3-5> mm tender nodule at the <side> eyelid margin; no conjunctival injection 70%

chalazion:
  age: 22-55
  onset: 3w-8w
  symptoms: a painless lump in the <side> upper eyelid; no vision loss
  exam:
    eyes: <4-7> mm firm, nontender eyelid nodule; no loss of lashes 60%

blepharitis:
  age: 35-76
  onset: 2mo-12mo
  symptoms: gritty, burning eyes [worse in the morning]; no vision loss
  exam:
    eyes: crusting of the eyelid margins; eyelid margin erythema; clear corneas 70%

dacryocystitis:
  age: 45-78
  female: 72%
  onset: 2d-4d
  symptoms: painful swelling beside the <side> eye; tearing; no pain with eye movement
  exam:
    eyes: tender, erythematous swelling below the <side> medial canthus; purulent discharge expressed from the lacrimal sac 70%

pterygium:
  age: 36-70
  female: 30%
  onset: 1y-5y
  social: works outdoors in sun and wind
  symptoms: a growth on the <side> eye; eye irritation 65%; no vision loss 70%
  exam:
    eyes: triangular fibrovascular growth of the nasal conjunctiva extending <1-3> mm onto the cornea = conjunctival_wedge

strabismus:
  age: 2-5
  onset: 2mo-8mo
  symptoms: inward turning of the <side> eye [worse with fatigue] = ocular_misalignment; no headache 50%
  exam:
    eyes: asymmetric corneal light reflex = ocular_misalignment; normal red reflexes; full extraocular movements 70%

myopia:
  age: 8-18
  onset: 3mo-12mo
  symptoms: difficulty seeing distant objects; squinting 70%; no eye pain 60%
  story: reads without difficulty
  exam:
    eyes: distance acuity of 20/(50|70|100) that corrects with a pinhole; normal fundi 70%

presbyopia:
  age: 43-53
  onset: 5mo-2y
  symptoms: difficulty reading small print = difficulty_with_near_vision; eye strain 60%; no eye pain 60%
  story: holds books at arm's length
  exam:
    eyes: distance acuity of 20/20; clear lenses 70%
