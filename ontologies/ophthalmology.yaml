# Model-written; not clinically reviewed. Format: docs/packs.md
specialty: Ophthalmology

findings:
  vision_loss:
    name: impaired vision
    type: symptom
    synonyms: [visual (loss|impairment|deficit), loss of (vision|sight), blindness,
      (decreased|reduced|diminished|poor|impaired|worsening|declining) (vision|visual acuity|eyesight),
      (difficulty|trouble) seeing, lost (vision|sight), visual acuity ... 20 (60|70|80|100|200|400),
      (vision|eyesight|visual acuity) ... (worsened|deteriorated|decreased|declined|diminished|reduced|worsening),
      (decrease|decline|reduction|deterioration) (in|of) (vision|visual acuity|eyesight), vision loss,
      (only|) (counting|count) fingers at, (unable to|cannot) see (out of|from|with|anything|clearly|well),
      (darkening|dimming) of vision, 20 (60|70|80|100|200|400) in (left|right|both) eye, vision is 20 (60|70|80|100|200|400),
      (only|minimal|no) light perception, visual acuity ... 6 (18|24|36|60)]
    clues: [(counting|count) fingers, (unable to|cannot) see]
    hpo: HP:0000572
  difficulty_reading:
    name: difficulty reading
    type: symptom
    synonyms: [(trouble|difficulties) reading, unable to read]
  blurred_vision:
    name: blurred vision
    type: symptom
    synonyms: [(blurry|blurring of|hazy|cloudy|foggy|fuzzy) vision, vision ... (blurry|blurred|hazy|cloudy), visual blurring,
      blurriness, blurring in vision, vision ... fuzzy,
      (blurry|blurring of|fuzzy|hazy|cloudy) (vision|eyesight),
      vision (is|was|has become|has been|became) (blurry|blurred|fuzzy|hazy)]
    clues: [visual (disturbance|change), (vision change|change in vision)]
    is_a: [visual_disturbance]
    hpo: HP:0000622
  visual_disturbance:
    name: visual disturbance
    type: symptom
    synonyms: [(vision|visual) (problem|symptom|complaint|difficulty|abnormality),
      (problems|trouble|difficulty) with (vision|eyesight), visual (disturbance|change), (vision change|change in vision)]
  sudden_painless_vision_loss:
    name: sudden painless vision loss
    type: symptom
    synonyms: [(sudden|acute|abrupt) ... painless ... (vision|visual|blindness),
      painless ... (sudden|acute|abrupt) ... (vision|visual|blindness)]
    clues: [(sudden|acute|abrupt) (onset|onset of|) (monocular|unilateral|) (loss of vision|vision loss|blindness),
      suddenly lost vision, (woke|awoke|waking) ... (unable to see|loss of vision|vision loss),
      (sudden|suddenly|abruptly) ... (could not see|unable to see|went black|went dark)]
    is_a: [sudden_vision_loss]
  sudden_vision_loss:
    name: sudden vision loss
    type: symptom
    synonyms: [(sudden|acute|abrupt) (onset|onset of|) (monocular|unilateral|) (loss of vision|vision loss|blindness),
      suddenly lost vision, (woke|awoke|waking) ... (unable to see|loss of vision|vision loss),
      (sudden|suddenly|abruptly) ... (could not see|unable to see|went black|went dark)]
    is_a: [vision_loss]
  transient_vision_loss:
    name: transient vision loss
    type: symptom
    synonyms: [(transient|temporary|brief) ... (vision loss|loss of vision|visual loss|blindness|visual obscuration), vision ... returned]
    is_a: [vision_loss]
  central_vision_loss:
    name: central vision loss
    type: symptom
    synonyms: [central (scotoma|visual loss|blind spot|visual field defect),
      (loss|blurring|decreased|impaired) ... central vision,
      (spot|blurry|dark|blurred) ... center of ... (vision|visual field), (paracentral|centrocecal|cecocentral) scotoma]
    clues: [(difficulty|trouble|unable) ... (recognizing|recognize|seeing) faces ... (vision|reading)]
    is_a: [vision_loss]
  peripheral_vision_loss:
    name: peripheral vision loss
    type: symptom
    synonyms: [tunnel vision,
      (loss|decreased|reduced|impaired|constricted|constriction) ~ (peripheral vision|peripheral visual field),
      constricted visual field, arcuate (scotoma|defect), narrowing of ... visual field]
    is_a: [visual_field_defect]
    hpo: HP:0007994
  visual_field_defect:
    name: visual field defect
    snomed: 12184005
    type: sign
    synonyms: [visual field (loss|deficit|cut), scotoma, blind spot, hemianop(ia|sia),
      (loss|lost|decreased) ... (lateral|outer|temporal) (visual|) fields, quadrantanop(ia|sia),
      (inability|unable) to see in ... field]
    hpo: HP:0001123
  bitemporal_hemianopia:
    name: bitemporal hemianopia
    snomed: 61917005
    type: sign
    synonyms: [bitemporal (hemianopsia|visual|field),
      (loss|defect|deficit|decreased) ... (both|bilateral) temporal (visual|) field, temporal (visual|) fields bilaterally,
      (loss|lost|decreased|impaired) ... (bilateral temporal|bitemporal) vision]
    clues: [(loss|lost|decreased) ... (lateral|outer|temporal) (visual|) fields]
    is_a: [visual_field_defect]
    hpo: HP:0030521
  homonymous_hemianopia:
    name: homonymous visual field defect
    type: sign
    synonyms: [homonymous, (left|right) (visual field|half of visual field) (of|in) both eyes, homonymous hemianopia,
      homonymous ... quadrantanop(ia|sia)]
    clues: [quadrantanop(ia|sia)]
    is_a: [visual_field_defect]
  macular_sparing:
    name: macular sparing
    type: sign
    synonyms: [sparing of (macula|central vision)]
  night_blindness:
    name: night blindness
    snomed: 65194006
    type: symptom
    synonyms: [nyctalopia, (difficulty|trouble|poor|unable) ... (seeing|see|vision) ... (night|dark|dim light),
      (poor|decreased|impaired|worsening|loss of) night vision, night vision ... (poor|decreased|worse)]
    hpo: HP:0000662
  glare:
    name: glare
    type: symptom
    clues: [(oncoming|car) headlights, (difficulty|trouble) ... driving at night]
  difficulty_driving_at_night:
    name: difficulty driving at night
    type: symptom
    synonyms: [(difficulty|trouble) ... driving at night]
  halos_around_lights:
    name: halos around lights
    type: symptom
    synonyms: [(halo|haloes|rings) around ... light, (sees|seeing|colored|rainbow) (halo|haloes)]
  metamorphopsia:
    name: metamorphopsia
    snomed: 42134006
    type: symptom
    synonyms: [lines ... (wavy|bent|distorted|crooked), distorted vision, (distortion|distorted) ~ (line|grid),
      (lines|edges) ... (appear|look|seem) (curved|wavy|bent|distorted)]
    clues: [amsler, lines ... curved]
    hpo: HP:0012508
  floaters:
    name: floaters
    type: symptom
    synonyms: [floating (spot|speck), (black|dark) (spot|speck) ... (vision|visual field|floating), cobweb ... (vision|eye),
      (black|dark) (spots|dots|specks) ... (vision|eyes|visual field)]
    clues: [cobweb]
  photopsia:
    name: photopsia
    snomed: 56170001
    type: symptom
    synonyms: [flash of light, flashes of light, light flashes, (sees|seeing|saw|noticed|reports) ... flashing light,
      (bright|sparkling|shimmering|flickering) (spots|lights) ... (vision|visual field|eyes)]
    clues: [flashing light]
    hpo: HP:0030786
  curtain_over_vision:
    name: curtain over the vision
    type: symptom
    synonyms: [(curtain|veil|shade) ~ (vision|eye|visual field|descending|coming down)]
    is_a: [vision_loss]
  impaired_color_vision:
    name: impaired color vision
    type: symptom
    synonyms: [dyschromatopsia, (decreased|reduced|loss of|diminished) color (vision|perception),
      color ... (washed out|faded|dull|desaturated), (red|color) desaturation,
      (unable|inability|difficulty|trouble|cannot) ... (distinguish|distinguishing|differentiate|differentiating|discriminate|tell) ... (colors|red),
      red green ... (blindness|discrimination|vision|deficiency), color blind(ness|),
      (abnormal|altered|impaired|poor) color (perception|discrimination|vision)]
    clues: [ishihara]
  difficulty_with_near_vision:
    name: difficulty with near vision
    type: symptom
    synonyms: [(holds|hold|holding) ... (arm length|farther away|further away), (difficulty|trouble) reading (fine|small) print,
      (difficulty|trouble) ... (near|close) object]
  difficulty_with_distance_vision:
    name: difficulty with distance vision
    type: symptom
    synonyms: [(difficulty|trouble|cannot|unable) ... (blackboard|whiteboard|chalkboard|distant object|road sign)]
    clues: [squint(s|ing)]
  squinting:
    name: squinting
    type: sign
    synonyms: [squint(s|ing)]
  diplopia:
    name: diplopia
    hpo: HP:0000651
    snomed: 24982008
    type: symptom
    synonyms: [double vision, (seeing|sees|see) double]
  photophobia:
    name: photophobia
    snomed: 409668002
    type: symptom
    synonyms: [(sensitivity|sensitive) to (bright|) light, light sensitivity,
      (worse|worsened|aggravated|exacerbated|bothered) (by|with) (bright|) light, light (hurts|bothers),
      (bright|) lights (bother|hurt)]
    hpo: HP:0000613
  eye_pain:
    name: eye pain
    type: symptom
    synonyms: [(ocular|orbital) pain, painful (left|right|red|) eye, pain (in|of) (left|right|both|one|) eye,
      eye (is|was|became) ... painful]
    clues: [pain (around|behind) (left|right|) eye]
    hpo: HP:0200026
  pain_with_eye_movement:
    name: pain with eye movement
    type: symptom
    synonyms: [(pain|painful|hurts) ... (eye|ocular|extraocular) movement,
      (pain|hurts) ... (moving|moves|movement of) (left|right|) eye,
      eye movement (is|are|causes|elicits|worsens) (painful|pain)]
    clues: [eye movement ... (painful|pain)]
    is_a: [eye_pain]
  red_eye:
    name: red eye
    snomed: 75705005
    type: sign
    synonyms: [conjunctival (injection|erythema|hyperemia|redness|congestion),
      (injected|red|erythematous|hyperemic) (conjunctiva|conjunctivae|sclera),
      (conjunctiva|conjunctivae|sclera) (is|are) (injected|red|erythematous), eye redness,
      redness (of|in) (left|right|both|) eye, eye (is|are) red, bloodshot, scleral injection, red (left|right) eye,
      eyes are (pink|injected)]
    hpo: HP:0025337
  eye_irritation:
    name: eye irritation
    type: symptom
    synonyms: [irritated eyes, (irritation|burning) (in|of) (left|right|both|) eye, burning eyes]
  ciliary_flush:
    name: ciliary flush
    type: sign
    synonyms: [(ciliary|perilimbal|circumcorneal|limbal) (injection|flush|erythema|redness)]
    is_a: [red_eye]
  purulent_eye_discharge:
    name: purulent eye discharge
    type: sign
    synonyms: [(purulent|mucopurulent|yellow|green) ... (eye|ocular|conjunctival) discharge,
      (purulent|mucopurulent|yellow) ... (discharge|drainage) ... eye,
      eye ... (purulent|mucopurulent) (discharge|drainage|exudate)]
    clues: [thick ... (eye|ocular|conjunctival) discharge, thick ... (discharge|drainage) ... eye,
      (eyelid|eye|lid) ... (stuck|glued|matted|crusted) (shut|together),
      (matting|matted|crusting) ... (eyelashes|eyelids) ... morning]
    is_a: [eye_discharge]
    hpo: HP:0034427
  eye_discharge:
    name: eye discharge
    type: sign
    synonyms: [(ocular|conjunctival) discharge, (discharge|drainage) (from|in) (left|right|both|) eye]
  lacrimation:
    name: lacrimation
    type: symptom
    synonyms: [epiphora, watery eye, (excessive|increased|eye) tearing, tearing (of|from|in) (left|right|both|) eye,
      watery ... discharge ... eye, watery (eye|ocular) discharge, eyes (water|watering), eye ... not stop tearing]
  itchy_eyes:
    name: itchy eyes
    hpo: HP:0033841
    type: symptom
    synonyms: [(itchy|itching|pruritic|itchiness|pruritus) ~ eye, ocular (pruritus|itching)]
  dry_eyes:
    name: dry eyes
    snomed: 162290004
    type: symptom
    synonyms: [(dryness|dry) (of|in) eye, (eye|ocular) dryness, eyes (feel|are) dry]
  foreign_body_sensation:
    name: ocular foreign body sensation
    type: symptom
    synonyms: [(gritty|sandy|grittiness|sand|scratchy) ~ eye, foreign body sensation ~ eye,
      (feels|feeling|sensation) ... something ... in (left|right|) eye]
    clues: [foreign body sensation, something ... in (left|right|) eye]
  contact_lens_use:
    name: contact lens use
    type: history
    synonyms: [contact lens(es|), (wears|wearing) contacts]
  eye_trauma:
    name: eye trauma
    type: history
    synonyms: [(ocular|orbital) (trauma|injury), eye injury,
      (hit|struck|poked|punched|scratched|trauma|injury|blow) ... (in|to) (left|right|) eye]
  recent_eye_surgery:
    name: recent eye procedure
    type: history
    synonyms: [(after|following) ... (intravitreal injection|eye surgery|ocular surgery), recent eye surgery]
  ptosis:
    name: ptosis
    hpo: HP:0000508
    snomed: 11934000
    type: sign
    synonyms: [blepharoptosis, (droopy|drooping|droop|droops) ~ (eyelid|lid)]
  proptosis:
    name: proptosis
    type: sign
    synonyms: [exophthalmos, proptotic, (bulging|protruding|protrusion|protuberant) ~ (eye|globe),
      eyes (appear|are) (prominent|bulging)]
    hpo: HP:0000520
  eyelid_swelling:
    name: eyelid swelling
    snomed: 193967004
    type: sign
    synonyms: [(swelling|swollen|edema|edematous) ~ eyelid, swelling around (left|right) eye, eyelid swelling and erythema]
    clues: [(erythema|erythematous) ~ eyelid, periorbital (erythema|redness), redness around (left|right) eye]
    hpo: HP:0100540
  eyelid_erythema:
    name: redness of or around the eyelids
    type: sign
    synonyms: [(erythema|erythematous) ~ eyelid, periorbital (erythema|redness), redness around (left|right) eye]
  chemosis:
    name: chemosis
    hpo: HP:0012375
    snomed: 8148005
    type: sign
    synonyms: [conjunctival (edema|swelling)]
  tender_eyelid_nodule:
    name: tender eyelid nodule
    type: sign
    synonyms: [(tender|painful) ... (nodule|pustule|bump|lump) ... (eyelid|lid margin)]
    is_a: [eyelid_nodule]
  painless_eyelid_nodule:
    name: painless eyelid nodule
    type: sign
    synonyms: [(painless|nontender|non tender) ... (nodule|bump|lump|mass) ... eyelid,
      (painless|nontender|non tender) ... (nodule|bump|lump|mass) ... (upper|lower) (eyelid|lid)]
    clues: [rubbery ... (nodule|bump|lump|mass) ... (upper|lower) (eyelid|lid),
      rubbery ... (nodule|bump|lump|mass) ... eyelid, (slowly|firm) ... nodule ... eyelid]
    is_a: [eyelid_nodule]
  eyelid_nodule:
    name: eyelid nodule
    type: sign
    synonyms: [(nodule|bump|lump) (on|of|in) (left|right|) (upper|lower|) eyelid,
      rubbery ... (nodule|bump|lump|mass) ... eyelid, (slowly|firm) ... nodule ... eyelid]
    hpo: HP:0010732
  eyelid_margin_crusting:
    name: eyelid margin crusting
    type: sign
    synonyms: [(crusting|scaling|scale|flaking|crust) ~ (eyelash|lashes|lid margin|eyelid margin),
      (eyelid|eye|lid) ... (stuck|glued|matted|crusted) (shut|together),
      (matting|matted|crusting) ... (eyelashes|eyelids) ... morning]
  medial_canthal_swelling:
    name: inflammation at the medial canthus
    type: sign
    synonyms: [(swelling|erythema|tenderness|tender|pus) ~ (medial canthus|lacrimal sac|inner corner),
      (swelling|erythema|tenderness|tender|redness) ... (medial|nasal|inner) (aspect|corner|angle|side) ... eye,
      medial canthal swelling]
    clues: [(swelling|erythema|tenderness|tender|pus) ~ punctum]
  ophthalmoplegia:
    name: ophthalmoplegia
    snomed: 78097002
    type: sign
    synonyms: [ophthalmoparesis, (restricted|limited|impaired) (extraocular|eye|ocular) (movement|motility),
      (extraocular|eye) movement (are|is) (restricted|limited|impaired), (lateral|horizontal|conjugate) gaze palsy,
      extraocular muscle (weakness|palsy), (paralysis|palsy|weakness) of (lateral|horizontal) gaze,
      (lateral|horizontal) gaze ... (limited|impaired|restricted), loss of (horizontal|lateral) gaze]
    hpo: HP:0000602
  miosis:
    name: miosis
    snomed: 63251006
    type: sign
    synonyms: [miotic, (constricted|pinpoint|pin point|small) pupil, pupil (are|is|were) ... (constricted|pinpoint),
      pupils (are|) (small|pin point), pupillary constriction, pupil ... (is|are) pinpoint]
    clues: [pupillary constriction]
    hpo: HP:0000616
  mydriasis:
    name: mydriasis
    snomed: 37125009
    type: sign
    synonyms: [mydriatic pupil, (dilated|enlarged) (left|right|) pupil, pupil (are|is|were) ... dilated,
      (bilateral|marked|has|shows) pupillary (dilation|dilatation)]
    clues: [pupillary (dilation|dilatation)]
    hpo: HP:0011499
  fixed_dilated_pupil:
    name: fixed dilated pupil
    type: sign
    synonyms: [fixed (and|) dilated, dilated (and|) (fixed|nonreactive|unreactive|non reactive), blown pupil]
    clues: [(nonreactive|unreactive|fixed) (left|right|) pupil]
    is_a: [mydriasis, nonreactive_pupil]
  nonreactive_pupil:
    name: nonreactive pupil
    type: sign
    synonyms: [pupil ... (nonreactive|unreactive|non reactive), pupil (does|do) not (react|respond|constrict),
      (absent|absence of|loss of) pupillary (light|) reflex, (nonreactive|unreactive|fixed) (left|right|) pupil,
      (non reactive|nonreactive|unreactive|not reactive) to light]
  sluggish_pupils:
    name: sluggish pupillary reaction
    type: sign
    synonyms: [pupil ... sluggish(ly|), sluggish(ly|) (reactive|reacting|) (pupil|pupillary),
      pupil ... (react|reacts|respond|constrict) (slowly|poorly), pupil ... (poorly|minimally) reactive]
    hpo: HP:0030211
  mid_dilated_pupil:
    name: mid-dilated pupil
    type: sign
    synonyms: [middilated, moderately dilated ... pupil, mid-dilated fixed pupil, mid dilated ~ pupil]
    clues: [mid dilated]
    is_a: [mydriasis]
  anisocoria:
    name: anisocoria
    hpo: HP:0009916
    snomed: 13045009
    type: sign
    synonyms: [(unequal|asymmetric) pupil, pupil ... (larger|smaller) than]
  afferent_pupillary_defect:
    name: relative afferent pupillary defect
    snomed: 232121005
    type: sign
    synonyms: [afferent pupil(lary|) defect, marcus gunn, rapd, swinging (flashlight|light) ... (dilation|dilate|dilates),
      (swung|swinging|moved|shifted) ... eye ... (pupillary dilation|pupils dilate|pupil dilates),
      pupil ... paradoxical(ly|) (dilates|dilation)]
    clues: [(both|bilateral) pupil ... dilate ... light, light ... eye ... (neither pupil|both pupils dilate)]
    hpo: HP:0200057
  light_near_dissociation:
    name: light-near dissociation
    type: sign
    synonyms: [argyll robertson, pupil ... (accommodate|accommodation) but ... (light|react),
      pupil ... not ... light but ... (accommodation|accommodate)]
  leukocoria:
    name: leukocoria
    type: sign
    synonyms: [white (pupillary|pupil|eye) (reflex|reflection), white (reflex|pupil)]
    clues: [(absent|absence of|loss of|abnormal|diminished) red reflex, red reflex is (absent|diminished)]
    is_a: [abnormal_red_reflex]
    hpo: HP:0000555
  abnormal_red_reflex:
    name: abnormal red reflex
    type: sign
    synonyms: [(absent|absence of|loss of|abnormal|diminished) red reflex, red reflex is (absent|diminished)]
  lens_opacity:
    name: lens opacity
    hpo: HP:0000518
    type: sign
    synonyms: [(opacity|opacification|clouding|cloudy|opaque) ~ (lens|lenses), lenticular opacity]
  lens_dislocation:
    name: lens dislocation
    hpo: HP:0001083
    type: sign
    synonyms: [ectopia lentis, (dislocation|subluxation|dislocated|subluxed|displaced|displacement) ~ (lens|lenses)]
  corneal_clouding:
    name: corneal clouding
    type: sign
    synonyms: [(cloudy|hazy|steamy|clouded|opaque) cornea, cornea (is|are|appears) (cloudy|hazy),
      corneal (haze|opacity|opacification), corneal (haziness|cloudiness), (haziness|clouding|opacification) of cornea,
      opacity (in|of) (left|right|both|) cornea]
    clues: [corneal edema]
    hpo: HP:0007957
  corneal_edema:
    name: corneal edema
    type: sign
    synonyms: [edematous cornea]
  enlarged_cornea:
    name: enlarged cornea or globe
    type: sign
    synonyms: [buphthalmos, megalocornea, (large|enlarged) (globe|corneal diameter), enlarged cornea]
  corneal_fluorescein_uptake:
    name: corneal fluorescein uptake
    type: sign
    synonyms: [fluorescein ... (uptake|defect), corneal (epithelial|staining) defect]
    clues: [fluorescein ... linear]
  dendritic_ulcer:
    name: dendritic corneal ulcer
    snomed: 193764001
    type: sign
    synonyms: [(dendritic|dendriform|branching) ... (ulcer|ulceration|corneal lesion), (dendritic|branching) ~ (cornea|fluorescein)]
  corneal_infiltrate:
    name: corneal infiltrate
    type: sign
    synonyms: [(white|stromal|ring) (infiltrate|opacity|spot) ... cornea, stromal infiltrate]
    clues: [corneal (ulcer|ulceration)]
  corneal_ulceration:
    name: corneal ulceration
    type: sign
    synonyms: [(ulcer|ulceration) on cornea, corneal (ulcer|ulceration)]
    hpo: HP:0012804
  hypopyon:
    name: hypopyon
    hpo: HP:0031615
    snomed: 87807004
    type: sign
    synonyms: [(pus|purulent|white layer|layering) ~ anterior chamber]
  anterior_chamber_cells:
    name: anterior chamber inflammation
    type: sign
    synonyms: [cell and flare, (cell|leukocyte|flare) in anterior chamber, keratic precipitate,
      anterior chamber cells and flare]
    clues: [posterior synechia(e|)]
  posterior_synechiae:
    name: posterior synechiae
    type: sign
    synonyms: [posterior synechia(e|)]
    hpo: HP:0011484
  blood_in_anterior_chamber:
    name: blood in the anterior chamber
    type: sign
    synonyms: [blood ... anterior chamber]
  peaked_pupil:
    name: peaked pupil
    type: sign
    synonyms: [(teardrop|tear drop) (shaped|) pupil]
    clues: [(extrusion|prolapse) of (vitreous|iris), seidel]
  seidel_sign:
    name: positive Seidel test
    type: sign
    synonyms: [seidel]
  elevated_intraocular_pressure:
    name: elevated intraocular pressure
    hpo: HP:0007906
    type: sign
    synonyms: [(elevated|increased|raised|high) (intraocular pressure|iop), intraocular pressure (is|was) (elevated|increased|high),
      ocular hypertension]
  hard_globe:
    name: hard globe
    type: sign
    synonyms: [(rock hard|hard|firm) (eye|globe|eyeball), (eye|globe|eyeball) ... (hard|firm) (on|to) (palpation|touch),
      (left|right) eye is (firm|hard)]
    clues: [shallow anterior chamber]
    is_a: [elevated_intraocular_pressure]
  shallow_anterior_chamber:
    name: shallow anterior chamber
    type: sign
    synonyms: [anterior chamber is shallow]
    hpo: HP:0000594
  optic_disc_cupping:
    name: optic disc cupping
    type: sign
    synonyms: [cupping ~ (disc|disk), (increased|enlarged|large) cup (to|) (disc|disk), (enlarged|enlargement of) optic cup,
      thinning ... (neuroretinal|disc|disk) rim, cup (to|) (disc|disk) ratio ... (increased|enlarged|elevated|greater)]
    clues: [cup (to|) (disc|disk) ratio]
  papilledema:
    name: optic disc swelling
    type: sign
    synonyms: [(optic|) (disc|disk) (edema|swelling),
      (swollen|swelling of|edematous|elevated) (both|left|right|) optic (disc|disk),
      (blurred|blurring of|indistinct) (optic|) (disc|disk) margin, papilledema]
    needs_admission: true
  optic_atrophy:
    name: optic atrophy
    snomed: 76976005
    type: sign
    synonyms: [optic nerve atrophy]
    clues: [(pale|pallor) ~ optic (disc|disk), (disc|disk) pallor]
    hpo: HP:0000648
  optic_disc_pallor:
    name: optic disc pallor
    type: sign
    synonyms: [(pale|pallor) ~ optic (disc|disk), (disc|disk) pallor]
    hpo: HP:0000543
  cherry_red_spot:
    name: cherry-red spot
    type: sign
    synonyms: [cherry red ~ (macula|fovea|macular), red (spot|fovea) ... (macula|pale retina), cherry red (macular|) spot,
      cherry (red|colored) (area|spot|center|lesion) ... (macula|fovea), (macula|fovea) ... cherry (red|colored),
      bright red macular spot]
  retinal_whitening:
    name: retinal whitening
    type: sign
    synonyms: [(pale|whitened|opaque|white) retina, retinal (pallor|opacification), retina (is|appears) pale,
      (pallor|whitening|opacification) of retina, retina ... (whitish|milky|grayish white)]
    clues: [(boxcar|box car)(ring|) segmentation, boxcarring]
  retinal_boxcarring:
    name: segmented blood flow in the retinal vessels
    type: sign
    synonyms: [(boxcar|box car)(ring|) segmentation, boxcarring]
  hollenhorst_plaque:
    name: Hollenhorst plaque
    type: sign
    synonyms: [(refractile|cholesterol) ... retinal (artery|arteriole)]
  retinal_hemorrhages:
    name: retinal hemorrhages
    snomed: 28998008
    type: sign
    synonyms: [flame (shaped|) hemorrhage, (dot|blot|dot and blot|intraretinal) hemorrhage, hemorrhage ~ (retina|fundus),
      subretinal hemorrhage]
    hpo: HP:0000573
  blood_and_thunder_fundus:
    name: blood-and-thunder fundus
    type: sign
    synonyms: [blood and thunder]
    clues: [(dilated|engorged|tortuous) ... retinal vein, venous (dilation|engorgement|tortuosity) ... hemorrhage,
      hemorrhage ... all (4|four) quadrants]
    is_a: [retinal_hemorrhages]
  retinal_vessel_tortuosity:
    name: tortuous retinal vessels
    type: sign
    synonyms: [tortuous ... retinal (vein|artery|arteriole), tortuosity of retinal (vessels|veins)]
    hpo: HP:0012841
  cotton_wool_spots:
    name: cotton-wool spots
    type: sign
    synonyms: [cotton wool (exudate|patch), soft exudate]
  retinal_microaneurysms:
    name: retinal microaneurysms
    type: sign
    synonyms: [microaneurysm ~ (retina|retinal|hemorrhage|exudate|fundoscopy|funduscopy),
      retinal microaneurysms and hard exudates, micro aneurysms]
    clues: [hard exudate, macular edema]
  hard_exudates:
    name: retinal hard exudates
    type: sign
    synonyms: [hard exudate]
  macular_edema:
    name: macular edema
    type: sign
    hpo: HP:0040049
  retinal_neovascularization:
    name: retinal neovascularization
    hpo: HP:0030666
    snomed: 61267008
    type: sign
    synonyms: [(neovascularization|new vessel|new blood vessel) ~ (retina|retinal|disc|disk|fundoscopy)]
  drusen:
    name: drusen
    snomed: 18695008
    type: sign
    clues: [(yellow|yellowish) ... (deposit|spot) ... (macula|retina|macular), geographic atrophy]
    hpo: HP:0011510
  geographic_atrophy:
    name: geographic atrophy
    type: sign
    hpo: HP:0031609
  choroidal_neovascularization:
    name: choroidal neovascularization
    type: sign
    synonyms: [subretinal neovascularization]
    clues: [(gray|grayish) green ... (macula|discoloration|membrane), subretinal fluid, subretinal hemorrhage]
    hpo: HP:0011506
  subretinal_fluid:
    name: subretinal fluid
    type: sign
    hpo: HP:0031526
  bone_spicule_pigmentation:
    name: bone-spicule retinal pigmentation
    type: sign
    synonyms: [bone spicule ~ (pigment|pigmentation|retina|pattern|fundus)]
    clues: [pigmentary retinopathy]
  elevated_retina:
    name: elevated or wrinkled retina
    type: sign
    synonyms: [(wrinkled|billowing|elevated|crinkled|folded) ... retina, retina (appears|is) ... (elevated|wrinkled),
      "elevated, wrinkled retina"]
    clues: [(gray|grey) ... retina, retina (appears|is) ... gray, retinal (tear|break)]
  retinal_tear:
    name: retinal tear
    type: sign
    synonyms: [retinal (tear|break)]
  obscured_fundus:
    name: obscured fundus
    type: sign
    synonyms: [fundus ... (cannot be|not be|difficult to) (visualized|seen|visualize)]
    clues: [(blood|debris) in vitreous, (red|reddish) (haze|tint|hue) ... vision]
  ocular_misalignment:
    name: ocular misalignment
    type: sign
    synonyms: [(crossed|wandering|misaligned) eye, eye (turns|turning|deviates|drifts) (inward|outward|nasally),
      asymmetric corneal light reflex, (inward|outward|nasal) deviation ... eye, (eye|eyes) crossing, cross eyed,
      asymmetric ... light (reflection|reflex), (cover|cover uncover) test ... (movement|moves|shift|refixation),
      eye is deviated (laterally|medially|inward|outward), (medially|inwardly) deviated ... eye, hypertropia]
  conjunctival_wedge:
    name: wedge of conjunctiva growing onto the cornea
    type: sign
    synonyms: [(triangular|wedge shaped|wing shaped|fleshy) ... (growth|tissue) ... (cornea|conjunctiva|limbus)]
  conjunctival_follicles:
    name: conjunctival follicles
    type: sign
    synonyms: [follicle ~ (conjunctiva|tarsal), follicular conjunctival, follicles ... (eyelid|tarsal|limbus|limbic),
      follicular reaction ... conjunctiva]
    clues: [papillae ... (eyelid|tarsal|limbus|limbic)]
    hpo: HP:0030947
  bulls_eye_maculopathy:
    name: bull's-eye maculopathy
    hpo: HP:0011504
    type: sign
    synonyms: [bull eye ... (macula|maculopathy|retina|fovea),
      (concentric|ring) ... (hypopigmentation|depigmentation|hyperpigmentation) ... (fovea|macula)]
  corneal_deposits:
    name: corneal deposits
    snomed: 74460005
    type: sign
    synonyms: [(deposits|microdeposits) ... (cornea|corneal), corneal microdeposits, (vortex|whorl like) (keratopathy|opacities),
      cornea verticillata]
  peripapillary_telangiectasia:
    name: peripapillary telangiectasia
    type: sign
    synonyms: [(peripapillary|circumpapillary) (telangiectasia|telangiectatic|microangiopathy)]
  trichiasis:
    name: inturned eyelashes
    snomed: 60332004
    type: sign
    synonyms: [trichiasis, (eyelashes|lashes) ... (inward|inturned|rubbing)]
    clues: [entropion, corneal pannus, (tarsal|conjunctival) scarring]
    hpo: HP:0001128
  entropion:
    name: entropion
    type: sign
    hpo: HP:0000621
  corneal_pannus:
    name: corneal pannus
    type: sign
  conjunctival_scarring:
    name: conjunctival scarring
    type: sign
    synonyms: [(tarsal|conjunctival) scarring]
  altitudinal_field_defect:
    name: altitudinal visual field defect
    hpo: HP:0030531
    type: sign
    synonyms: [altitudinal, (loss|lost) ... (lower|upper|inferior|superior) half ... (vision|visual field)]
    is_a: [visual_field_defect]
  chemical_eye_exposure:
    name: chemical splash to the eye
    type: history
    synonyms: [(bleach|lye|alkali|acid|chemical|cleaner) ... (in|into) (left|right|both|) eye,
      (chemical|bleach|cleaner|acid|alkali) ... (splashed|sprayed|splash) ... eye]
    clues: [(splashed|sprayed|splash) ... eye]
    is_a: [eye_trauma]
  onset_in_dim_light:
    name: eye pain starting in dim light
    type: history
    clues: [(movie theater|movie theatre|cinema), after ... (dilating|mydriatic) (eye|) drops]
  corneal_neovascularization:
    name: corneal neovascularization
    type: sign
    hpo: HP:0011496
    synonyms: [corneal vascularization]
  ectropion:
    name: ectropion
    type: sign
    hpo: HP:0000656

diagnoses:
  cataract:
    name: cataract
    snomed: 193570009
    synonyms: [(nuclear|cortical|subcapsular) cataract]
    icd10cm: H26.9
    also: [H25.9]
    course: chronic
    days: 180
    rarity: common
    typical_age: [50, 100]
    symptom_days: [60, 7300]
    risk_factors: [diabetes mellitus, smoking, corticosteroid]
    findings:
      highly_suggestive: [lens_opacity, glare]
      commonly_seen: [blurred_vision, vision_loss, halos_around_lights, night_blindness, leukocoria, corticosteroid]
    pointers:
      lesion: [(opacification|opacity) ~ lens]
      treatment: [phacoemulsification, lens (extraction|replacement), intraocular lens]
      mechanism: [sorbitol, aldose reductase, crystallin, lens (protein|fiber)]
    plan: Update refraction and refer for lens extraction when vision limits daily activities. Caution with night driving.
  congenital_cataract:
    name: congenital cataract
    snomed: 79410001
    synonyms: [infantile cataract]
    is_a: [cataract]
    icd10cm: Q12.0
    course: congenital
    days: 180
    rarity: rare
    typical_age: [0, 2]
    findings:
      highly_suggestive: [leukocoria, lens_opacity]
      commonly_seen: [nystagmus, ocular_misalignment]
    plan: Urgent pediatric ophthalmology referral for early surgery. Evaluate for congenital infection and metabolic disease.
  glaucoma:
    name: glaucoma
    snomed: 23986001
    synonyms: [glaucomatous optic neuropathy]
    icd10cm: H40.9
    course: chronic
    rarity: common
    typical_age: [40, 100]
    background: true
    findings:
      highly_suggestive: [elevated_intraocular_pressure, optic_disc_cupping]
      commonly_seen: [peripheral_vision_loss, vision_loss]
    pointers:
      test: [tonometry]
      treatment: [latanoprost, timolol]
    plan: Lower intraocular pressure and follow the optic discs and visual fields regularly.
    drugs: [latanoprost]
    quiet: true
  open_angle_glaucoma:
    name: open-angle glaucoma
    snomed: 84494001
    synonyms: [(chronic|wide angle|chronic simple) glaucoma, primary open angle glaucoma]
    is_a: [glaucoma]
    icd10cm: H40.10X0
    also: [H40.1190]
    course: chronic
    rarity: common
    typical_age: [40, 100]
    symptom_days: [60, 7300]
    risk_factors: [diabetes mellitus, myopia, corticosteroid]
    findings:
      highly_suggestive: [optic_disc_cupping, peripheral_vision_loss, elevated_intraocular_pressure]
      commonly_seen: [vision_loss, visual_field_defect, blurred_vision, myopia]
      rules_out: [mid_dilated_pupil]
    pointers:
      lesion: [trabecular meshwork, retinal ganglion cell]
      test: [tonometry]
      treatment: [latanoprost, bimatoprost, timolol, brimonidine, dorzolamide, trabeculoplasty, uveoscleral outflow, aqueous humor,
        prostaglandin (analog|analogue|f2), travoprost, acetazolamide, carbonic anhydrase, ciliary (epithelium|body), betaxolol,
        pilocarpine]
    plan: Lower intraocular pressure to target. Repeat tonometry, disc imaging and visual fields regularly.
    drugs: [latanoprost]
  angle_closure_glaucoma:
    name: acute angle-closure glaucoma
    snomed: 30041005
    synonyms: [(angle closure|closed angle|narrow angle|acute) glaucoma, acute angle closure]
    is_a: [glaucoma]
    icd10cm: H40.219
    also: [H40.20X0]
    course: acute
    days: 14
    typical_age: [40, 95]
    symptom_days: [0, 3]
    requires: [eye_pain, red_eye, mid_dilated_pupil, hard_globe]
    risk_factors: [anticholinergic, hyperopia]
    findings:
      highly_suggestive: [mid_dilated_pupil, hard_globe, halos_around_lights, corneal_clouding, elevated_intraocular_pressure]
      commonly_seen: [eye_pain, red_eye, headache, nausea, vomiting, blurred_vision, fixed_dilated_pupil, vision_loss, onset_in_dim_light,
        anticholinergic, mydriasis]
    pointers:
      test: [gonioscopy, tonometry]
      treatment: [iridotomy, acetazolamide, pilocarpine, timolol, mannitol, apraclonidine, carbonic anhydrase, muscarinic agonist]
      mechanism: [pupillary block, iridocorneal angle, aqueous humor, (iris|lens) ... (trabecular|outflow|angle),
        (atropine|scopolamine|antimuscarinic)]
    plan: Emergency ophthalmology consultation and immediate pressure lowering, then laser iridotomy. Avoid dilating drops.
    drugs: [acetazolamide, timolol, pilocarpine]
    disposition: admit
  congenital_glaucoma:
    name: congenital glaucoma
    snomed: 204113001
    synonyms: [infantile glaucoma]
    is_a: [glaucoma]
    icd10cm: Q15.0
    course: congenital
    rarity: rare
    typical_age: [0, 3]
    findings:
      highly_suggestive: [enlarged_cornea, corneal_clouding]
      commonly_seen: [lacrimation, photophobia, elevated_intraocular_pressure]
    plan: Urgent pediatric ophthalmology referral for examination under anesthesia and angle surgery.
  macular_degeneration:
    name: age-related macular degeneration
    snomed: 267718000
    synonyms: [macular degeneration, (dry|atrophic|nonexudative) (age related|) macular degeneration]
    abbreviations: [ARMD, AMD]
    icd10cm: H35.30
    also: [H35.3190]
    course: chronic
    rarity: common
    age: [40, 110]
    typical_age: [55, 100]
    risk_factors: [smoking]
    findings:
      highly_suggestive: [drusen, metamorphopsia, central_vision_loss]
      commonly_seen: [vision_loss, blurred_vision, difficulty_with_near_vision, night_blindness, smoking]
    pointers:
      lesion: [drusen, macula, bruch membrane, retinal pigment epithelium]
      test: [amsler grid]
      treatment: [antioxidant, smoking cessation, (zinc|lutein|areds)]
    plan: Home Amsler grid monitoring, eye vitamin supplements and avoidance of tobacco. Prompt review for new distortion.
  wet_macular_degeneration:
    name: neovascular age-related macular degeneration
    snomed: 414173003
    synonyms: [(wet|exudative|neovascular) (age related|) macular degeneration, wet amd]
    is_a: [macular_degeneration]
    icd10cm: H35.3290
    course: chronic
    age: [40, 110]
    typical_age: [55, 100]
    risk_factors: [smoking]
    findings:
      highly_suggestive: [choroidal_neovascularization, metamorphopsia]
      commonly_seen: [central_vision_loss, drusen, blurred_vision, vision_loss]
    pointers:
      treatment: [ranibizumab, bevacizumab, aflibercept, vegf, vascular endothelial growth factor]
    plan: Urgent retina referral for optical coherence tomography and intravitreal therapy. Monitor the other eye with an Amsler grid.
  diabetic_retinopathy:
    name: diabetic retinopathy
    snomed: 4855003
    synonyms: [(proliferative|nonproliferative|non proliferative|background) (diabetic|) retinopathy, diabetic (macular edema|eye disease)]
    icd10cm: E11.319
    course: chronic
    rarity: common
    typical_age: [25, 90]
    specialties: [Ophthalmology, Endocrinology]
    requires: [diabetes mellitus, high hba1c]
    complications: [vitreous_hemorrhage, retinal_detachment]
    findings:
      highly_suggestive: [retinal_microaneurysms, retinal_neovascularization]
      commonly_seen: [cotton_wool_spots, retinal_hemorrhages, blurred_vision, vision_loss, floaters, high hba1c]
    pointers:
      lesion: [pericyte]
      treatment: [photocoagulation, vegf, ranibizumab, bevacizumab]
    plan: Improve glucose and blood pressure control. Regular dilated examinations, with retina referral for macular edema or new vessels.
  hypertensive_retinopathy:
    name: hypertensive retinopathy
    snomed: 6962006
    synonyms: [hypertensive retinal changes]
    icd10cm: H35.039
    course: chronic
    typical_age: [35, 90]
    requires: [hypertension]
    findings:
      highly_suggestive: [arteriovenous_nicking]
      commonly_seen: [cotton_wool_spots, retinal_hemorrhages, papilledema, blurred_vision, headache]
    plan: Control blood pressure and look for other end-organ damage. Repeat the dilated examination.
  retinal_detachment:
    name: retinal detachment
    snomed: 42059000
    synonyms: [detached retina, detachment of retina, rhegmatogenous (retinal|) detachment]
    icd10cm: H33.20
    also: [H33.009]
    course: acute
    days: 60
    typical_age: [35, 90]
    symptom_days: [0, 10]
    risk_factors: [myopia, eye_trauma, diabetic_retinopathy]
    findings:
      highly_suggestive: [curtain_over_vision, photopsia, floaters, elevated_retina]
      commonly_seen: [sudden_painless_vision_loss, vision_loss, visual_field_defect, afferent_pupillary_defect, myopia]
    pointers:
      treatment: [scleral buckl(e|ing), retinopexy, vitrectomy]
      mechanism: [separation ... (retina|pigment epithelium)]
      lesion: [(neurosensory|sensory) retina, retinal (tear|break)]
    plan: Same-day retina consultation for repair. Limit activity and keep nothing by mouth pending surgery.
    disposition: admit
  posterior_vitreous_detachment:
    name: posterior vitreous detachment
    snomed: 247081001
    synonyms: [vitreous detachment]
    icd10cm: H43.819
    course: acute
    days: 60
    typical_age: [50, 90]
    findings:
      highly_suggestive: [floaters, photopsia]
      commonly_seen: [myopia]
      rules_out: [curtain_over_vision, elevated_retina]
    plan: Dilated examination to exclude a retinal tear, repeated in 4 to 6 weeks. Return at once for more floaters or a shadow.
  vitreous_hemorrhage:
    name: vitreous hemorrhage
    snomed: 31341008
    synonyms: [(bleeding|hemorrhage) into vitreous]
    icd10cm: H43.10
    course: acute
    days: 60
    risk_factors: [diabetic_retinopathy, diabetes mellitus, eye_trauma]
    findings:
      highly_suggestive: [obscured_fundus, floaters]
      commonly_seen: [sudden_painless_vision_loss, blurred_vision, leukocoria]
    plan: Urgent retina review with ocular ultrasound to exclude detachment. Keep the head raised and avoid straining.
  central_retinal_artery_occlusion:
    name: central retinal artery occlusion
    snomed: 38742007
    synonyms: [retinal artery (occlusion|embolism), occlusion of (central|) retinal artery]
    abbreviations: [CRAO]
    icd10cm: H34.10
    course: acute
    days: 60
    typical_age: [50, 95]
    symptom_days: [0, 3]
    keeps_drugs: true
    requires: [vision_loss]
    risk_factors: [atrial fibrillation, carotid_artery_stenosis, hypertension]
    findings:
      highly_suggestive: [cherry_red_spot, retinal_whitening, sudden_painless_vision_loss]
      commonly_seen: [afferent_pupillary_defect, carotid bruit, hollenhorst_plaque, vision_loss, atrial_fibrillation, hypertension,
        hyperlipidemia]
    pointers:
      lesion: [retinal artery]
      treatment: [ocular massage, anterior chamber paracentesis, hyperbaric oxygen]
      mechanism: [(embolus|embolism|emboli) ... (retinal|ophthalmic|carotid)]
    plan: Emergency ophthalmology and stroke evaluation with carotid and cardiac imaging. Exclude giant cell arteritis.
    drugs: [aspirin]
    disposition: admit
  central_retinal_vein_occlusion:
    name: retinal vein occlusion
    snomed: 46085004
    synonyms: [central retinal vein (occlusion|thrombosis), (occlusion|thrombosis) of (central|) retinal vein]
    clues: [branch retinal vein (occlusion|thrombosis)]
    abbreviations: [CRVO]
    icd10cm: H34.8192
    also: [H34.9, H34.8392]
    course: acute
    days: 90
    typical_age: [45, 95]
    risk_factors: [hypertension, diabetes mellitus, glaucoma]
    findings:
      highly_suggestive: [blood_and_thunder_fundus]
      commonly_seen: [sudden_painless_vision_loss, retinal_hemorrhages, cotton_wool_spots, papilledema, blurred_vision,
        afferent_pupillary_defect]
    pointers:
      lesion: [retinal vein]
      test: [fluorescein angiography]
    plan: Retina referral for macular edema and neovascularization. Control blood pressure, glucose and lipids.
  amaurosis_fugax:
    name: amaurosis fugax
    snomed: 88032003
    synonyms: [transient monocular (blindness|vision loss|visual loss), retinal transient ischemic attack]
    icd10cm: G45.3
    course: acute
    typical_age: [50, 95]
    specialties: [Ophthalmology, Neurology]
    keeps_drugs: true
    risk_factors: [carotid_artery_stenosis, hypertension, smoking]
    findings:
      highly_suggestive: [transient_vision_loss, curtain_over_vision, hollenhorst_plaque]
      commonly_seen: [carotid bruit, sudden_painless_vision_loss]
    pointers:
      test: [carotid (duplex|doppler|ultrasound|ultrasonography), duplex ... neck]
    plan: Urgent carotid imaging, rhythm monitoring and inflammatory markers. Control vascular risk factors.
    drugs: [aspirin, atorvastatin]
    disposition: admit
  retinitis_pigmentosa:
    name: retinitis pigmentosa
    snomed: 28835009
    synonyms: [rod cone dystrophy]
    icd10cm: H35.52
    course: chronic
    rarity: rare
    typical_age: [8, 45]
    symptom_days: [60, 7300]
    findings:
      highly_suggestive: [bone_spicule_pigmentation, night_blindness]
      commonly_seen: [peripheral_vision_loss, optic_atrophy, vision_loss]
    pointers:
      gene: [rhodopsin]
    plan: Electroretinography, visual fields and genetic counseling. Low-vision services and driving advice.
  retinoblastoma:
    name: retinoblastoma
    snomed: 370967009
    synonyms: [retinal blastoma]
    icd10cm: C69.20
    course: chronic
    rarity: rare
    age: [0, 15]
    typical_age: [0, 5]
    specialties: [Ophthalmology, Hematology_Oncology]
    complications: [osteosarcoma]
    findings:
      highly_suggestive: [leukocoria]
      commonly_seen: [ocular_misalignment, vision_loss, strabismus]
    pointers:
      gene: [rb(1|), chromosome 13, two hit, loss of heterozygosity, e2f, tumor suppressor, 13q(14|), retinoblastoma (gene|protein)]
      lesion: [flexner wintersteiner, osteosarcoma]
      mechanism: [g1 ... s (phase|transition|checkpoint)]
    plan: Urgent ocular oncology referral with MRI of the orbits and brain. Genetic testing and screening of siblings.
  uveal_melanoma:
    name: uveal melanoma
    synonyms: [(choroidal|ocular|iris) melanoma]
    icd10cm: C69.40
    also: [C69.30]
    course: chronic
    rarity: rare
    typical_age: [45, 85]
    specialties: [Ophthalmology, Hematology_Oncology]
    findings:
      commonly_seen: [blurred_vision, floaters, photopsia, visual_field_defect]
    plan: Ocular oncology referral with ultrasound, and liver imaging for staging.
  optic_neuritis:
    name: optic neuritis
    snomed: 66760008
    synonyms: [retrobulbar neuritis, inflammation of optic nerve]
    icd10cm: H46.9
    course: acute
    days: 60
    typical_age: [15, 50]
    symptom_days: [0, 21]
    specialties: [Ophthalmology, Neurology]
    requires: [vision_loss, blurred_vision, impaired_color_vision]
    risk_factors: [multiple_sclerosis]
    findings:
      highly_suggestive: [pain_with_eye_movement, afferent_pupillary_defect, impaired_color_vision]
      commonly_seen: [vision_loss, central_vision_loss, blurred_vision, eye_pain, papilledema]
    pointers:
      lesion: [optic nerve]
      test: [mri ... (brain|orbit)]
      treatment: [methylprednisolone]
      mechanism: [demyelinat(ion|ing)]
    plan: Follow visual recovery. Neurology follow-up for the risk of multiple sclerosis.
    drugs: [methylprednisolone]
    procedures: [brain mri]
  ischemic_optic_neuropathy:
    name: ischemic optic neuropathy
    snomed: 14357004
    synonyms: [anterior ischemic optic neuropathy]
    abbreviations: [NAION]
    icd10cm: H47.019
    course: chronic
    rarity: rare
    typical_age: [50, 95]
    requires: [vision_loss]
    risk_factors: [hypertension, diabetes mellitus, giant cell arteritis]
    findings:
      commonly_seen: [sudden_painless_vision_loss, papilledema, visual_field_defect, vision_loss, hypertension, diabetes_mellitus]
      highly_suggestive: [altitudinal_field_defect, afferent_pupillary_defect]
    pointers:
      lesion: [posterior ciliary artery]
    plan: Check inflammatory markers at once to exclude giant cell arteritis. Control vascular risk factors and follow visual fields.
  leber_hereditary_optic_neuropathy:
    name: Leber hereditary optic neuropathy
    snomed: 58610003
    synonyms: [leber (optic atrophy|optic neuropathy)]
    abbreviations: [LHON]
    icd10cm: H47.22
    course: chronic
    rarity: rare
    typical_age: [12, 35]
    specialties: [Ophthalmology, Medical_Genetics]
    life_changing: true
    requires: [vision_loss]
    findings:
      commonly_seen: [optic_atrophy, impaired_color_vision, vision_loss]
      highly_suggestive: [peripapillary_telangiectasia, central_vision_loss]
    pointers:
      gene: [mitochondrial (dna|inheritance), maternal inheritance, heteroplasmy]
      mechanism: [electron transport chain, retinal ganglion cells, (nadh dehydrogenase|complex 1)]
    plan: Genetic counseling, cardiac screening and low-vision services. Avoid tobacco and alcohol.
  conjunctivitis:
    name: conjunctivitis
    snomed: 9826008
    synonyms: [pink eye, pinkeye, keratoconjunctivitis]
    is_a: [red_eye]
    icd10cm: H10.9
    course: acute
    rarity: common
    days: 10
    nonspecific: true
    findings:
      commonly_seen: [red_eye, lacrimation, purulent_eye_discharge, foreign_body_sensation, itchy_eyes]
    plan: Hand hygiene, compresses and no contact lenses until clear. Return for pain, photophobia or reduced vision.
  viral_conjunctivitis:
    name: viral conjunctivitis
    snomed: 45261009
    synonyms: [adenoviral conjunctivitis, epidemic keratoconjunctivitis]
    is_a: [conjunctivitis]
    icd10cm: B30.9
    course: acute
    days: 14
    rarity: common
    symptom_days: [0, 10]
    requires: [red_eye]
    findings:
      highly_suggestive: [conjunctival_follicles]
      commonly_seen: [red_eye, lacrimation, foreign_body_sensation, rhinorrhea, sore throat, lymphadenopathy, upper_respiratory_infection,
        sick_contact]
    pointers:
      pathogen: [adenovirus]
      treatment: [(cool|cold) compress]
    plan: Cool compresses and lubrication. Strict hand hygiene and no shared towels while the eye is discharging.
  bacterial_conjunctivitis:
    name: bacterial conjunctivitis
    snomed: 128350005
    synonyms: [(purulent|mucopurulent) conjunctivitis]
    is_a: [conjunctivitis]
    icd10cm: H10.029
    also: [H10.30, H10.89]
    course: acute
    days: 10
    rarity: common
    age: [0.1, 110]
    symptom_days: [0, 10]
    requires: [purulent_eye_discharge]
    findings:
      highly_suggestive: [purulent_eye_discharge]
      commonly_seen: [red_eye, foreign_body_sensation, eyelid_swelling]
    pointers:
      treatment: [erythromycin (ophthalmic|) ointment, topical erythromycin, polymyxin]
    plan: Topical treatment, hand hygiene and no contact lenses until clear. Return for pain or reduced vision.
    drugs: [erythromycin]
  allergic_conjunctivitis:
    name: allergic conjunctivitis
    snomed: 473460002
    synonyms: [(vernal|atopic|seasonal) (conjunctivitis|keratoconjunctivitis)]
    is_a: [conjunctivitis]
    icd10cm: H10.10
    also: [H10.45]
    course: acute
    rarity: common
    risk_factors: [allergic rhinitis, asthma]
    findings:
      highly_suggestive: [itchy_eyes]
      commonly_seen: [red_eye, lacrimation, chemosis, sneezing, eyelid_swelling, rhinorrhea, allergic_rhinitis]
    pointers:
      treatment: [olopatadine, ketotifen, antihistamine, mast cell stabilizer]
    plan: Avoid allergens and eye rubbing. Cool compresses and lubrication.
    drugs: [olopatadine]
  trachoma:
    name: trachoma
    snomed: 2576002
    synonyms: [granular conjunctivitis, trachoma conjunctivitis]
    icd10cm: A71.9
    course: chronic
    days: 180
    rarity: rare
    specialties: [Ophthalmology, Infectious_Disease]
    findings:
      highly_suggestive: [conjunctival_follicles, trichiasis]
      commonly_seen: [red_eye, corneal_clouding, vision_loss, lacrimation, immigrant, africa_exposure, purulent_eye_discharge]
    pointers:
      pathogen: [chlamydia trachomatis ... (a c|a b), chlamydia trachomatis]
      treatment: [azithromycin]
    plan: Treat the patient and household, and promote facial hygiene. Refer for lid surgery if lashes turn in.
    drugs: [azithromycin]
  uveitis:
    name: uveitis
    snomed: 128473001
    icd10cm: H20.9
    course: acute
    findings:
      commonly_seen: [eye_pain, photophobia, red_eye, blurred_vision]
    plan: Ophthalmology review within 24 hours. Look for a systemic or infectious cause.
  sympathetic_ophthalmia:
    name: sympathetic ophthalmia
    synonyms: [sympathetic (uveitis|ophthalmitis)]
    is_a: [uveitis]
    icd10cm: H44.139
    course: chronic
    rarity: rare
    requires: [trauma, surgery]
    findings:
      commonly_seen: [red_eye, blurred_vision, photophobia, floaters, eye_pain]
    plan: Same-day ophthalmology review and prompt systemic anti-inflammatory treatment.
    drugs: [prednisone]
  anterior_uveitis:
    name: anterior uveitis
    snomed: 410692006
    synonyms: [iritis, iridocyclitis]
    is_a: [uveitis]
    icd10cm: H20.9
    also: [H20.00]
    course: acute
    symptom_days: [0, 21]
    risk_factors: [ankylosing spondylitis, sarcoidosis, inflammatory bowel disease]
    findings:
      highly_suggestive: [anterior_chamber_cells, ciliary_flush]
      commonly_seen: [eye_pain, photophobia, red_eye, miosis, blurred_vision, hypopyon]
    pointers:
      gene: [hla b27]
      test: [slit lamp]
      treatment: [topical (corticosteroid|steroid|prednisolone), cycloplegic]
    plan: Ophthalmology review within 24 hours for slit-lamp examination and topical therapy. Evaluate for systemic disease if recurrent or bilateral.
    drugs: [prednisolone]
  scleritis:
    name: scleritis
    snomed: 78370002
    synonyms: [(necrotizing|anterior) scleritis]
    icd10cm: H15.009
    course: acute
    rarity: rare
    days: 60
    requires: [red_eye]
    risk_factors: [rheumatoid arthritis]
    findings:
      commonly_seen: [eye_pain, red_eye, photophobia, pain_with_eye_movement, lacrimation]
    plan: Urgent ophthalmology review and evaluation for systemic autoimmune disease.
    drugs: [ibuprofen]
  episcleritis:
    name: episcleritis
    snomed: 815008
    synonyms: [nodular episcleritis]
    icd10cm: H15.109
    course: acute
    days: 21
    requires: [red_eye]
    findings:
      commonly_seen: [red_eye, lacrimation, foreign_body_sensation]
    plan: Lubrication and reassurance. Return for pain or reduced vision.
  herpes_simplex_keratitis:
    name: herpes simplex keratitis
    snomed: 9389005
    synonyms: [(herpetic|herpes|hsv|dendritic) keratitis]
    icd10cm: B00.52
    course: acute
    days: 21
    specialties: [Ophthalmology, Infectious_Disease]
    findings:
      highly_suggestive: [dendritic_ulcer]
      commonly_seen: [eye_pain, red_eye, photophobia, lacrimation, blurred_vision, foreign_body_sensation]
    pointers:
      pathogen: [herpes simplex]
      treatment: [trifluridine, ganciclovir, acyclovir]
    plan: Antiviral therapy and ophthalmology review within 24 hours. No steroid drops or contact lenses.
    drugs: [acyclovir]
  bacterial_keratitis:
    name: bacterial keratitis
    synonyms: [(pseudomonas|microbial|contact lens|contact lens associated) keratitis]
    icd10cm: H16.8
    also: [H16.009, H16.9]
    course: acute
    days: 21
    symptom_days: [0, 10]
    risk_factors: [contact_lens_use]
    findings:
      highly_suggestive: [corneal_infiltrate, contact_lens_use]
      commonly_seen: [eye_pain, red_eye, photophobia, purulent_eye_discharge, hypopyon, blurred_vision, corneal_fluorescein_uptake,
        corneal_clouding]
    pointers:
      pathogen: [pseudomonas]
      treatment: [topical ... (fluoroquinolone|moxifloxacin|ciprofloxacin|ofloxacin)]
    plan: Same-day ophthalmology review with corneal cultures and intensive topical therapy. Stop contact lens wear and do not patch.
    drugs: [moxifloxacin]
  corneal_abrasion:
    name: corneal abrasion
    snomed: 85848002
    synonyms: [scratched cornea, corneal (erosion|scratch)]
    icd10cm: S05.00XA
    course: acute
    days: 5
    rarity: common
    symptom_days: [0, 3]
    specialties: [Ophthalmology, Emergency_Medicine]
    risk_factors: [eye_trauma, contact_lens_use]
    findings:
      highly_suggestive: [corneal_fluorescein_uptake, foreign_body_sensation]
      commonly_seen: [eye_pain, lacrimation, photophobia, red_eye, eye_trauma]
    pointers:
      test: [fluorescein]
    plan: Evert the lid to exclude a foreign body. No patching or contact lenses; recheck in 24 to 48 hours.
    drugs: [erythromycin]
  open_globe_injury:
    name: open globe injury
    snomed: 231791008
    synonyms: [(globe|ocular) (rupture|perforation|laceration), (ruptured|open) globe, penetrating (eye|ocular) (injury|trauma)]
    icd10cm: S05.30XA
    also: [S05.60XA]
    course: acute
    days: 60
    symptom_days: [0, 3]
    specialties: [Ophthalmology, Emergency_Medicine]
    requires: [eye_trauma, trauma, peaked_pupil]
    findings:
      highly_suggestive: [peaked_pupil]
      commonly_seen: [eye_trauma, eye_pain, vision_loss, afferent_pupillary_defect, blood_in_anterior_chamber, hyphema,
        vitreous_hemorrhage, laceration, blurred_vision, red_eye]
    pointers:
      treatment: [eye shield]
      test: [ct ... orbit]
    plan: Rigid eye shield with no pressure on the globe, nothing by mouth and orbital CT. Emergency surgical repair and tetanus prophylaxis.
    drugs: [vancomycin, ceftazidime]
    disposition: admit
  hyphema:
    name: hyphema
    snomed: 75229002
    synonyms: [anterior chamber hemorrhage]
    icd10cm: H21.00
    also: [S05.10XA]
    course: acute
    days: 14
    risk_factors: [eye_trauma]
    findings:
      pathognomonic: [blood_in_anterior_chamber]
      commonly_seen: [eye_trauma, eye_pain, blurred_vision, photophobia, elevated_intraocular_pressure]
    plan: Eye shield, head elevation and rest, with daily pressure checks. Avoid drugs that promote bleeding.
  subconjunctival_hemorrhage:
    name: subconjunctival hemorrhage
    snomed: 78768009
    synonyms: [conjunctival hemorrhage, subconjunctival bleeding]
    icd10cm: H11.30
    course: acute
    days: 14
    nonspecific: true
    findings:
      commonly_seen: [red_eye]
    plan: Reassure that it clears in about two weeks. Check blood pressure.
  endophthalmitis:
    name: endophthalmitis
    snomed: 1847009
    synonyms: [(postoperative|bacterial) endophthalmitis, panophthalmitis]
    icd10cm: H44.009
    also: [H44.19]
    course: acute
    rarity: rare
    symptom_days: [0, 10]
    risk_factors: [recent_eye_surgery, cataract surgery, eye_trauma]
    findings:
      highly_suggestive: [hypopyon, recent_eye_surgery]
      commonly_seen: [eye_pain, vision_loss, red_eye, eyelid_swelling, corneal_clouding, chemosis]
    pointers:
      treatment: [intravitreal, vitrectomy]
    plan: Emergency ophthalmology consultation for vitreous sampling and intravitreal antibiotics.
    drugs: [vancomycin, ceftazidime]
    disposition: admit
  orbital_cellulitis:
    name: orbital cellulitis
    snomed: 194005002
    synonyms: [(postseptal|post septal) cellulitis, orbital abscess]
    icd10cm: H05.019
    course: acute
    days: 21
    symptom_days: [0, 10]
    specialties: [Ophthalmology, Infectious_Disease]
    requires: [eyelid_swelling, proptosis, periorbital edema]
    risk_factors: [sinusitis]
    complications: [cavernous_sinus_thrombosis]
    findings:
      highly_suggestive: [proptosis, pain_with_eye_movement, ophthalmoplegia]
      commonly_seen: [eyelid_swelling, fever, diplopia, chemosis, vision_loss, leukocytosis, eye_pain, sinusitis]
    pointers:
      lesion: [ethmoid]
      test: [ct ... orbit]
      treatment: [(intravenous|iv) (antibiotics|vancomycin)]
    plan: IV antibiotics and frequent vision checks. Ophthalmology and ENT consultation for drainage of any abscess.
    drugs: [vancomycin, ceftriaxone]
    disposition: admit
  preseptal_cellulitis:
    name: preseptal cellulitis
    snomed: 314516007
    synonyms: [(periorbital|pre septal) cellulitis]
    icd10cm: L03.213
    course: acute
    days: 14
    typical_age: [0.5, 20]
    symptom_days: [0, 10]
    requires: [eyelid_swelling, periorbital edema]
    findings:
      highly_suggestive: [eyelid_swelling]
      commonly_seen: [fever, eye_pain]
      rules_out: [proptosis, ophthalmoplegia, pain_with_eye_movement]
    plan: Oral antibiotics with review in 24 to 48 hours. Return at once for painful eye movement, double vision or reduced vision.
    drugs: [amoxicillin-clavulanate]
  hordeolum:
    name: hordeolum
    snomed: 397513003
    synonyms: [stye, sty]
    icd10cm: H00.019
    course: acute
    days: 14
    rarity: common
    symptom_days: [0, 10]
    findings:
      highly_suggestive: [tender_eyelid_nodule]
      commonly_seen: [eyelid_swelling, eye_pain]
    pointers:
      treatment: [warm compress]
    plan: Warm compresses four times a day and lid hygiene. Refer for drainage if it persists.
  chalazion:
    name: chalazion
    snomed: 1482004
    synonyms: [meibomian (gland|) cyst, chalazia]
    icd10cm: H00.19
    course: acute
    days: 60
    rarity: common
    symptom_days: [10, 365]
    findings:
      highly_suggestive: [painless_eyelid_nodule]
      commonly_seen: [eyelid_swelling]
    pointers:
      lesion: [meibomian gland, lipogranuloma(tous|)]
      treatment: [warm compress]
      test: [biopsy]
    plan: Warm compresses and lid massage. Refer for curettage if it persists and biopsy if it recurs.
  blepharitis:
    name: blepharitis
    snomed: 41446000
    clues: [meibomian gland dysfunction]
    icd10cm: H01.009
    course: chronic
    rarity: common
    risk_factors: [rosacea, seborrheic dermatitis]
    findings:
      highly_suggestive: [eyelid_margin_crusting]
      commonly_seen: [foreign_body_sensation, itchy_eyes, red_eye, eyelid_swelling]
    pointers:
      treatment: [(lid|eyelid) (hygiene|scrub)]
    plan: Daily warm compresses, lid massage and lid scrubs.
  dacryocystitis:
    name: dacryocystitis
    snomed: 85777005
    synonyms: [(infection|inflammation) of lacrimal sac, lacrimal sac infection]
    icd10cm: H04.309
    also: [H04.329]
    course: acute
    days: 14
    findings:
      highly_suggestive: [medial_canthal_swelling]
      commonly_seen: [lacrimation, purulent_eye_discharge, fever]
    pointers:
      lesion: [nasolacrimal duct, lacrimal sac]
    plan: Warm compresses and systemic antibiotics. Ophthalmology follow-up for the duct obstruction.
    drugs: [amoxicillin-clavulanate]
  dry_eye_syndrome:
    name: dry eye syndrome
    snomed: 302896008
    synonyms: [dry eye disease, keratoconjunctivitis sicca]
    is_a: [dry_eyes]
    icd10cm: H04.129
    also: [H16.229]
    course: chronic
    rarity: common
    typical_age: [35, 95]
    nonspecific: true
    findings:
      commonly_seen: [dry_eyes, foreign_body_sensation, red_eye, blurred_vision]
    pointers:
      treatment: [artificial tears]
    plan: Regular lubrication, screen breaks and humidified air. Review drying drugs.
  pterygium:
    name: pterygium
    snomed: 77489003
    synonyms: [surfer eye]
    icd10cm: H11.009
    course: chronic
    typical_age: [25, 80]
    findings:
      highly_suggestive: [conjunctival_wedge]
      commonly_seen: [red_eye, foreign_body_sensation]
    plan: Ultraviolet protection and lubrication. Refer for excision if it nears the visual axis.
  strabismus:
    name: strabismus
    snomed: 22066006
    synonyms: [esotropia, exotropia, heterotropia]
    icd10cm: H50.9
    course: chronic
    days: 365
    rarity: common
    typical_age: [0.3, 8]
    complications: [amblyopia]
    findings:
      highly_suggestive: [ocular_misalignment]
      commonly_seen: [diplopia]
      rules_out: [leukocoria]
    pointers:
      test: [cover (uncover|) test]
      treatment: [patching, (cyclopentolate|atropine) ... eye, (patch|occlusion) ... eye]
    plan: Ophthalmology referral for cycloplegic refraction and a dilated examination. Treat any amblyopia early.
  amblyopia:
    name: amblyopia
    snomed: 387742006
    synonyms: [lazy eye]
    icd10cm: H53.009
    course: chronic
    days: 730
    typical_age: [1, 10]
    risk_factors: [strabismus, congenital_cataract]
    findings:
      commonly_seen: [vision_loss, ocular_misalignment, strabismus]
    pointers:
      treatment: [(patch|patching|occlusion) ... eye]
    plan: Correct refractive error and patch the stronger eye. Recheck acuity regularly.
  myopia:
    name: myopia
    snomed: 57190000
    synonyms: [nearsighted(ness|), near sighted(ness|), myopic]
    icd10cm: H52.10
    course: chronic
    rarity: common
    typical_age: [6, 30]
    background: true
    incompatible: [hyperopia]
    complications: [retinal_detachment]
    findings:
      highly_suggestive: [difficulty_with_distance_vision]
      commonly_seen: [blurred_vision]
    pointers:
      treatment: [(concave|diverging|biconcave) lens]
      mechanism: [increased axial length, (anterior to|in front of) retina]
    plan: Refraction and corrective lenses, with regular eye examinations.
    quiet: true
  hyperopia:
    name: hyperopia
    snomed: 38101003
    synonyms: [farsighted(ness|), far sighted(ness|), hypermetropia]
    icd10cm: H52.00
    course: chronic
    rarity: common
    background: true
    findings:
      commonly_seen: [difficulty_with_near_vision, blurred_vision, headache]
    pointers:
      treatment: [(convex|converging) lens]
      mechanism: [behind retina]
    plan: Refraction and corrective lenses.
  presbyopia:
    name: presbyopia
    snomed: 41256004
    synonyms: [age related farsightedness]
    icd10cm: H52.4
    course: chronic
    rarity: common
    age: [35, 110]
    typical_age: [40, 70]
    symptom_days: [60, 7300]
    findings:
      highly_suggestive: [difficulty_with_near_vision]
      commonly_seen: [blurred_vision]
    pointers:
      treatment: [reading glasses]
      mechanism: [(elasticity|stiffening) ~ lens, (loss of|decreased|impaired) accommodation, ciliary muscle,
        lens (elasticity|rigidity|sclerosis)]
    plan: Reading glasses and routine eye examinations.
  herpes_zoster_ophthalmicus:
    name: herpes zoster ophthalmicus
    snomed: 87513003
    synonyms: [zoster ophthalmicus, ophthalmic (zoster|shingles)]
    is_a: [herpes zoster]
    icd10cm: B02.30
    course: acute
    typical_age: [50, 100]
    specialties: [Ophthalmology, Infectious_Disease]
    requires: [eye_pain, red_eye, eyelid_swelling, dendritic_ulcer]
    findings:
      highly_suggestive: [dermatomal rash, dendritic_ulcer]
      commonly_seen: [grouped_vesicles, eye_pain, red_eye, eyelid_swelling, photophobia, blurred_vision]
    pointers:
      pathogen: [varicella zoster]
      lesion: [ophthalmic (branch|division|nerve), trigeminal ganglion]
      treatment: [valacyclovir, acyclovir]
    plan: Start antiviral therapy at once and arrange same-day ophthalmology review. Keep the rash covered.
    drugs: [valacyclovir]
  age_related_cataract:
    name: age-related cataract
    snomed: 39450006
    synonyms: [senile cataract]
    is_a: [cataract]
    refines: true
    icd10cm: H25.9
    also: [H26.9]
    course: chronic
    days: 180
    age: [60, 120]
    findings:
      rules_out: [corticosteroid, eye_trauma]
    plan: Update refraction and refer for lens extraction when vision limits daily activities. Caution with night driving.
  type_1_diabetic_retinopathy:
    name: retinopathy of type 1 diabetes
    snomed: 420789003
    is_a: [diabetic_retinopathy]
    refines: true
    icd10cm: E10.319
    course: chronic
    requires: [type_1_diabetes_mellitus]
    plan: Improve glucose and blood pressure control. Regular dilated examinations, with retina referral for macular edema or new vessels.
  toxic_maculopathy:
    name: drug-induced retinopathy
    synonyms: [(hydroxychloroquine|chloroquine|thioridazine) (induced|) (retinopathy|maculopathy|retinal toxicity), toxic maculopathy]
    icd10cm: H35.389
    course: chronic
    rarity: rare
    requires: [hydroxychloroquine, chloroquine, thioridazine]
    findings:
      pathognomonic: [bulls_eye_maculopathy]
      highly_suggestive: [hydroxychloroquine]
      commonly_seen: [vision_loss, blurred_vision, central_vision_loss, impaired_color_vision, night_blindness, thioridazine]
    pointers:
      test: [(paracentral|ring) scotoma]
      mechanism: [hydroxychloroquine, chloroquine, thioridazine]
    plan: Stop the causative drug with its prescriber. Follow with retinal imaging and visual fields.
  toxic_optic_neuropathy:
    name: toxic optic neuropathy
    snomed: 26125006
    synonyms: [(ethambutol|drug) (induced|) optic (neuropathy|neuritis), ethambutol toxicity]
    icd10cm: H46.3
    course: acute
    days: 120
    requires: [ethambutol, antituberculous_drug, tuberculosis, linezolid]
    findings:
      highly_suggestive: [impaired_color_vision, ethambutol]
      commonly_seen: [tuberculosis, vision_loss, blurred_vision, central_vision_loss]
    pointers:
      mechanism: [ethambutol, (arabinosyltransferase|arabinosyl transferase), arabinogalactan, carbohydrate polymerization]
    plan: Stop the causative drug. Follow acuity, color vision and visual fields.
  drug_induced_corneal_deposits:
    name: drug-induced corneal deposits
    icd10cm: H18.009
    course: chronic
    days: 365
    rarity: rare
    requires: [corneal_deposits]
    findings:
      highly_suggestive: [corneal_deposits]
      commonly_seen: [antipsychotic, amiodarone, photophobia, halos_around_lights, blurred_vision, vision_loss]
    pointers:
      mechanism: [chlorpromazine, amiodarone]
    plan: Review the causative drug with its prescriber and repeat the slit-lamp examination.
  chemical_eye_injury:
    name: chemical eye injury
    synonyms: [(chemical|alkali|acid) (burn|injury) (of|to) (eye|cornea), (ocular|corneal) chemical burn]
    icd10cm: T26.90XA
    also: [T26.60XA]
    course: acute
    days: 21
    symptom_days: [0, 3]
    requires: [chemical_eye_exposure]
    findings:
      highly_suggestive: [chemical_eye_exposure]
      commonly_seen: [eye_pain, red_eye, lacrimation, blurred_vision, corneal_clouding]
    pointers:
      treatment: [(irrigation|irrigate|flush|flushing)]
    plan: Irrigate at once until the surface pH is neutral, then same-day ophthalmology review.
    drugs: [erythromycin]
  color_vision_deficiency:
    name: inherited color vision deficiency
    synonyms: [(deuteranopia|protanopia|deuteranomaly|daltonism)]
    icd10cm: H53.50
    course: congenital
    typical_age: [3, 30]
    requires: [impaired_color_vision]
    findings:
      commonly_seen: [impaired_color_vision]
      rules_out: [vision_loss, eye_pain, ethambutol]
    pointers:
      gene: [opsin]
      lesion: [cones]
    plan: Formal color vision testing, with school and career advice.
  astigmatism:
    name: astigmatism
    snomed: 82649003
    icd10cm: H52.209
    course: chronic
    rarity: common
    background: true
    findings:
      commonly_seen: [blurred_vision, headache]
    pointers:
      treatment: [(cylindrical|toric) lens]
      mechanism: [(irregular|abnormal|uneven) ... curvature ... cornea]
    plan: Refraction and corrective lenses.
