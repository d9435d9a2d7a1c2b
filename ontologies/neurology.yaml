# Model-written; not clinically reviewed. Format: docs/packs.md
specialty: Neurology

findings:
  headache:
    name: headache
    snomed: 25064002
    type: symptom
    synonyms: [cephalgia, head pain, pain in head, head (hurts|ache|aches), pain ... (back|front|top) of head]
    clues: [(retro orbital|retroorbital|periorbital|supraorbital) pain, pain ... (behind|around) (left|right|one|) eye]
    hpo: HP:0002315
  thunderclap_headache:
    name: sudden severe headache
    type: symptom
    synonyms: [(sudden|abrupt|suddenly) ... (severe|excruciating|explosive) headache, severe sudden (onset|) headache,
      (sudden|acute|abrupt) onset ... (severe|intense|excruciating) ... headache, explosive headache, thunderclap headache]
    clues: [worst ... pain of life, headache ... (maximal|peak|maximum) intensity, sentinel headache,
      headache ... (started|began|came on|developed) (suddenly|abruptly), (sudden|abrupt) onset (of|) headache,
      worst headache, most (severe|painful|intense) headache, headache ... worst ... (life|ever),
      headache ... worse than any, headache ... 10 (out of|) 10, 10 (out of|) 10 ... headache, worst ... headache of life]
    is_a: [sudden_headache, severe_headache]
  sudden_headache:
    name: sudden-onset headache
    type: symptom
    synonyms: [sudden headache, headache ... (started|began|came on|developed) (suddenly|abruptly),
      (sudden|abrupt) onset (of|) headache]
    is_a: [headache]
  severe_headache:
    name: severe headache
    type: symptom
    synonyms: [(excruciating|intense|unbearable) headache, worst headache, most (severe|painful|intense) headache,
      headache ... worst ... (life|ever), headache ... worse than any, headache ... 10 (out of|) 10,
      10 (out of|) 10 ... headache, worst ... headache of life]
    is_a: [headache]
  throbbing_headache:
    name: throbbing headache
    type: symptom
    synonyms: [(throbbing|pulsating|pulsatile|pounding) ~ headache,
      (describes|described) ... headache as ... (throbbing|pulsating|pulsatile|pounding),
      (throbbing|pulsating|pulsatile) ... pain ... (head|temple|forehead)]
    clues: [(describes|described) ... pain as ... (throbbing|pulsating|pulsatile|pounding)]
    is_a: [headache]
  unilateral_headache:
    name: unilateral headache
    type: symptom
    synonyms: [hemicrania, (pain|headache) ... (one|left|right) side of head,
      headache ... (left|right) (side|temple|temporal|frontal|frontotemporal),
      (left|right) (temporal|frontal|frontotemporal|hemicranial) headache, headache ... one side,
      headache ... (unilateral|left sided|right sided|one sided),
      (unilateral|left sided|right sided|one sided) (throbbing|pulsating|pulsatile|pounding|severe|temporal|frontal|periorbital|) (throbbing|pulsating|) headache]
    is_a: [headache]
  band_like_headache:
    name: band-like headache
    type: symptom
    synonyms: [(band like|bandlike|vise like|squeezing) ~ headache, (tightness|pressure) around (head|forehead),
      (band like|bandlike|vise like|vice like|tightening|pressing) ... pain ... (head|forehead|temples),
      (tight|constricting|squeezing|like) band ... around ... (head|forehead)]
    clues: [(nonpulsatile|non throbbing) ~ headache, band ... around ... (head|forehead), tight (band|cap|headband),
      headache ... end of (day|workday|work), dull ... (bilateral|holocranial|bifrontal) headache,
      (dull|pressure like|tight|constricting) ~ (bilateral|holocranial|bifrontal|diffuse) headache,
      (pericranial|scalp muscle) tenderness]
    is_a: [headache]
  bilateral_headache:
    name: bilateral headache
    type: symptom
    synonyms: [(holocranial|bifrontal|bitemporal|diffuse|generalized) headache,
      dull ... (bilateral|holocranial|bifrontal) headache,
      (dull|pressure like|tight|constricting) ~ (bilateral|holocranial|bifrontal|diffuse) headache]
    is_a: [headache]
  pericranial_tenderness:
    name: pericranial tenderness
    type: sign
    synonyms: [(pericranial|scalp muscle) tenderness]
  morning_headache:
    name: morning headache
    type: symptom
    synonyms: [headache ... worse ... (morning|awakening|waking), headache ... (upon|on) (waking|awakening),
      headache ... in morning]
    clues: [headache ... worse ... lying, (morning|early morning) vomiting,
      headache ... (wake|wakes|woken|woke|awaken|awakens|awakened) ... (sleep|night),
      headache ... (worse|worsens|aggravated|exacerbated) ... (cough|coughing|bending|valsalva|straining)]
    is_a: [headache]
  nocturnal_headache:
    name: headache that wakes from sleep
    type: symptom
    synonyms: [(nocturnal|nighttime) headache,
      headache ... (wake|wakes|woken|woke|awaken|awakens|awakened) ... (sleep|night)]
    is_a: [headache]
  headache_worse_with_straining:
    name: headache worse with coughing or straining
    type: symptom
    synonyms: [headache ... (worse|worsens|aggravated|exacerbated) ... (cough|coughing|bending|valsalva|straining)]
    is_a: [headache]
  postural_headache:
    name: orthostatic headache
    snomed: 445511002
    type: symptom
    synonyms: [postural headache, headache ... (worse|worsens) ... (standing|upright|sitting up|sits up|stands),
      headache ... (improves|relieved|better|resolves) ... (lying|supine|lies)]
    clues: [positional headache]
    is_a: [headache]
  periorbital_headache:
    name: periorbital pain
    type: symptom
    synonyms: [(retro orbital|retroorbital|periorbital|supraorbital) (pain|headache),
      (pain|headache) ... (behind|around) (left|right|one|) eye,
      (periorbital|retro orbital|retroorbital|orbital) ... headache,
      (stabbing|piercing|boring|excruciating) ... (around|behind) ... eye, periorbital headache,
      pain (around|behind) (left|right|) eye]
  cranial_autonomic_symptoms:
    name: ipsilateral cranial autonomic symptoms
    type: symptom
    synonyms: [ipsilateral (lacrimation|tearing|rhinorrhea|nasal congestion)]
    clues: [(tearing|lacrimation|watery eye) ~ (nasal congestion|rhinorrhea|runny nose|stuffy nose),
      (eye|eyes) ... (watery|waters|tears|tearing) ... (nose|nostril), headache ... (tearing|lacrimation|watering)]
  clockwork_headaches:
    name: attacks at the same hour each day
    type: history
    synonyms: [(headache|attack|episode|pain) ... same time (each|every|of) (day|night),
      (occur|occurs|occurring|happen|begin|start) ... same time (each|every|of) (day|night)]
    clues: [(paces|pacing) ~ (attack|headache|episode),
      (occur|occurs|occurring|happen|begin|start) ... (around|at) same time,
      (headache|attack) ... (every|each) (night|evening)]
  aura:
    name: aura
    type: symptom
    synonyms: [scintillating scotoma, fortification spectra,
      (before|preceded|prior to|precede) ... (flashing|bright|shimmering|shiny|sparkling) (light|spot|line),
      (flashing|bright|shimmering) (light|spot) ... (before|prior to|followed by|preceding)]
    clues: [(zigzag|zig zag|wavy|shimmering|jagged) (line|light|pattern), flickering light]
  visual_scintillations:
    name: shimmering or zigzag lines in the vision
    type: symptom
    synonyms: [(zigzag|zig zag|wavy|shimmering|jagged) (line|light|pattern), flickering light]
  phonophobia:
    name: phonophobia
    snomed: 313387002
    type: symptom
    synonyms: [(sensitivity|sensitive) to ... (sound|noise),
      (worse|worsened|aggravated|exacerbated) ... (loud noise|loud sound),
      (noise|sound) ... (worsen|worsens|bother|bothers|aggravate|aggravates), (avoids|avoid) ... noise,
      (sensitivity|sensitive|aggravated|worsened|bothered) (to|by) (bright|) light (and|or) (loud|) (sound|noise)]
    clues: [(light|lights) (and|or) (loud|) (sound|noise), (avoids|avoid) ... loud,
      (worse|worsened|aggravated|exacerbated) ... noise]
    hpo: HP:0002183
  relief_in_dark_room:
    name: relief in a dark room
    type: history
    synonyms: [(dark|darkened) (and|) quiet room, quiet (and|) dark room,
      (lie|lying|lies|rest|resting) (down|) in (dark|darkened) room]
    clues: [(lie|lying|lies|lay|rest|resting|sleep|sleeping) ... (dark|darkened) room, (dark|darkened|dimly lit) room,
      (close|closes|draws|draw) (curtains|blinds), (turn|turns|turning) off lights,
      headache ... (relieved|improves|resolves|better) ... (sleep|sleeping|nap)]
  lancinating_facial_pain:
    name: lancinating facial pain
    type: symptom
    synonyms: [(shooting|stabbing|electric|shock like|lancinating) ... pain ... (cheek|jaw|face),
      (shooting|stabbing|electric|shock like|lancinating) ... (facial|cheek|jaw) pain,
      (cheek|jaw|facial|face) pain ... (shooting|stabbing|electric|shock like),
      (shooting|stabbing|electric) ... pain ... (left|right) (cheek|face|side of face)]
    clues: [(pain|triggered|brought on|provoked) ... (brushing|brushes) ... teeth,
      (triggered|provoked|brought on) ... (shaving|touching face|applying makeup),
      (pain|episode|attack) ... (chews|chewing|eating|talking) ... (brushes|brushing|shaves|shaving|smiling),
      (cheek|jaw|facial|face) pain ... seconds, sharp ... pain ... (left|right) (cheek|face|side of face)]
    is_a: [facial_pain]
  altered_mental_status:
    name: altered mental status
    snomed: 419284004
    type: symptom
    synonyms: [altered (mentation|sensorium|consciousness|level of consciousness), mental status change,
      change in mental status, (decreased|depressed|reduced|impaired) (level of|) consciousness, encephalopathic,
      (decreased|worsening|declining|depressed) mental status,
      mental status ... (worsens|worsened|deteriorates|deteriorated|declined),
      mental status (is|was|appears) (acutely|) altered]
  reduced_responsiveness:
    name: reduced responsiveness
    type: sign
    synonyms: [(minimally|less|poorly|barely) responsive, (responds|respond|responding) (slowly|sluggishly),
      (slow|slowly|sluggish) (to|) (respond|responds|response) to (questions|stimuli|name|commands),
      (decreased|reduced|diminished) responsiveness, (opens|opened) eyes only to, only (opens|opened) eyes to]
    is_a: [altered_mental_status]
  inability_to_follow_commands:
    name: inability to follow commands
    type: sign
    synonyms: [(unable to|cannot|does not|not able to) (follow|obey) (simple|) commands,
      not (following|responding to|respond to) commands]
  inability_to_answer_questions:
    name: inability to answer questions
    type: sign
    synonyms: [(unable|inability|not able) to answer ... questions, not (respond|responding) to questions]
  confusion:
    name: confusion
    type: symptom
    synonyms: [confused, disoriented, disorientation, oriented (only|) to (person|self|name) (only|but), oriented only to,
      not oriented to (person|place|time), oriented to person but not, only oriented to,
      not oriented to (name|self|date|situation), oriented x (0|1|2), oriented to (person|self|name) and (place|time) but not,
      oriented to (place|person|self|time) and (place|person|time) only]
    clues: [(does not|did not|cannot) recognize ... (family|wife|husband|daughter|son), incoherent]
    is_a: [altered_mental_status]
    hpo: HP:0001289
  incoherent_speech:
    name: incoherent speech
    type: sign
    synonyms: [(speaking|speaks|talking|mumbling|mumbles) incoherently, (responds|responded|answers) incoherently,
      incoherent, speech ... (nonsensical|meaningless|no sense|not make sense)]
  somnolence:
    name: somnolence
    hpo: HP:0002329
    type: sign
    synonyms: [somnolent, drowsy, drowsiness, obtunded, obtundation, stupor, stuporous,
      (difficult|hard) to (arouse|rouse|wake|awaken), (arousable|responds|responsive) only to, sleepy, sleepiness,
      (barely|difficultly) arousable, decreased arousability, barely conscious]
    is_a: [altered_mental_status]
  coma:
    name: coma
    snomed: 371632003
    type: sign
    synonyms: [comatose, unarousable, unrousable, unresponsive to (pain|painful|noxious)]
    clues: [(is|was|became|remains) (unresponsive|unconscious), unresponsive to verbal, unconsciousness]
    is_a: [altered_mental_status]
    hpo: HP:0001259
  unresponsiveness:
    name: unresponsiveness
    type: sign
    synonyms: [not (respond|responding|responsive) to (verbal|painful|any) (stimuli|stimulus|commands),
      (becomes|being|now|and) (unresponsive|unconscious), unable to (arouse|rouse|respond to voice),
      not (respond|responding) to (verbal|painful|tactile) stimulation, (is|was|became|remains) (unresponsive|unconscious),
      unresponsive to verbal, unconsciousness, (remains|found to be|continues to be|almost) unresponsive, nonresponsive]
    is_a: [altered_mental_status]
  loss_of_consciousness:
    name: loss of consciousness
    snomed: 419045004
    type: symptom
    synonyms: [(lost|loses|losing|lose) consciousness, knocked (out|unconscious), (lapses|lapsed) into unconsciousness,
      (fell|dropped|falls) ... unconscious, period of unconsciousness,
      (brief|briefly|initially) (lost|loss of) consciousness]
    hpo: HP:0007185
  lucid_interval:
    name: lucid interval
    type: history
    synonyms: [lucid period]
    clues: [(regained|regaining) consciousness ... (then|later|but),
      (initially|at first) ... (refused|declined) (treatment|medical|care|transport),
      (initially|at first) ... (alert|lucid|felt fine|felt well|asymptomatic) ... (then|later|but|now),
      (regained|regaining) consciousness ... (continued|resumed|refused|fine|normal),
      (brief|briefly|initially) (lost|loss of) consciousness]
  fluctuating_cognition:
    name: fluctuating cognition
    type: symptom
    synonyms: [(waxing and waning|waxes and wanes|fluctuating|fluctuates|fluctuation) ~ (consciousness|mental status|confusion|attention|alertness|cognition),
      sundowning, (period|episode) of lucidity,
      (alert|lucid|coherent) ... at (other|) times ... (confused|drowsy|disoriented)]
    clues: [(confusion|agitation) ... worse ... (night|evening), (good|bad) days and (bad|good) days,
      (confused|agitated|disoriented) (at|during) night,
      (wax and wane|come and go|fluctuate|fluctuating) ... (throughout|during) day,
      (intermittent|recurrent) (episode|period) of (confusion|disorientation|drowsiness)]
  memory_loss:
    name: memory loss
    type: symptom
    synonyms: [forgetful, forgetfulness, amnesia, memory (impairment|problem|deficit|difficulty|lapse|decline|issue),
      (impaired|poor|worsening|loss of|problems with) (short term|recent|) memory, memory is (impaired|poor),
      (difficulty|trouble) (remembering|recalling),
      (recall|recalls) (only|) (0|1|none|one) (out of|of|) (3|three) (object|word|item),
      (forgot|forget|forgotten) ... (name|appointment|bill|conversation|turn off),
      memory ... (worsening|worse|declining|deteriorated|declined), (difficulty|trouble|issues) with memory,
      (recall|recalls|remembers) (only|) (0|1|2|one|two) (out of|of|) (3|5|three|five), memory (disturbance|changes),
      changes in memory, forgetting, (often|frequently|repeatedly|constantly|sometimes|he|she) forgets,
      (started|begun|began|tends) to forget, impaired ... memory, memory (is|was) (impaired|poor),
      (cannot|unable to|could not|can not) (recall|remember) ... (word|object|address|recent|month|conversation),
      (cannot|unable to|could not) (recall|remember) (wife|husband|daughter|son|own|children|grandchildren) name,
      lapses (in|of) memory, (recalled|registers) only]
    clues: [(misplaces|misplacing), (forgets|forgetting),
      (cannot|unable to|could not|can not) (recall|remember) ... (name|word|object|address|recent|event|month|conversation),
      (not|cannot|unable to) (remember|recall) name]
    hpo: HP:0002354
  misplacing_objects:
    name: misplacing belongings
    type: symptom
    synonyms: [(misplaces|misplacing)]
  low_cognitive_screening_score:
    name: low cognitive screening score
    type: sign
    synonyms: [(mmse|mini mental|moca|montreal cognitive) ... (10|11|12|13|14|15|16|17|18|19|20|21|22|23) (out of|) 30]
  cognitive_decline:
    name: cognitive impairment
    type: symptom
    synonyms: [cognitive (impairment|dysfunction|deficit|deterioration|slowing), (declining|impaired|worsening) cognition,
      executive dysfunction, (mental|intellectual) (decline|deterioration),
      (decline|deterioration) in (cognition|cognitive|mental), cognitive decline]
    clues: [(unable|cannot|difficulty) ... (draw|drawing) clock,
      (difficulty|trouble|unable) ... (finances|paying bills|checkbook),
      (needs|requires) (help|assistance) ... (finances|bills), (unpaid|forgot to pay|forgets to pay) bills]
  difficulty_managing_finances:
    name: difficulty managing finances
    type: history
    synonyms: [(difficulty|trouble|unable) ... (finances|paying bills|checkbook),
      (needs|requires) (help|assistance) ... (finances|bills), (unpaid|forgot to pay|forgets to pay) bills,
      missed ... paying ... bills]
  getting_lost:
    name: getting lost
    type: history
    synonyms: [(gets|getting|got|gotten|became|become) lost, (find|finding) way (back|) home,
      (was|being) lost ... (driving|walking|neighborhood|home), (difficulty|trouble) finding way,
      getting lost in familiar places, (lost|loses|losing) way]
    clues: [(left|leaving|leaves) ... stove on, (left|leaves|leaving|forgot|forgets) ... (stove|oven),
      (difficulty|trouble) navigating, found wandering, (wanders|wandered|wandering) ... (neighborhood|street|away|outside)]
  wandering:
    name: wandering away
    type: history
    synonyms: [found wandering, (wanders|wandered|wandering) ... (neighborhood|street|away|outside)]
  stepwise_decline:
    name: stepwise decline
    type: history
    synonyms: [(stepwise|step wise) ~ (decline|deterioration|progression|worsening),
      (stable|plateau) ... (then|followed by) ... (sudden|abrupt|suddenly) ... (decline|worsening|worsened)]
    clues: [(sudden|abrupt|suddenly|abruptly) ... (decline|worsening|worsened) ... (memory|cognition|cognitive),
      (stepwise|step wise) ~ (fashion|manner)]
  rapidly_progressive_dementia:
    name: rapidly progressive cognitive decline
    type: symptom
    synonyms: [(rapid|rapidly progressive|rapidly worsening|rapidly progressing) (cognitive|mental|memory) (decline|deterioration|loss|impairment),
      rapidly progressive dementia]
    is_a: [cognitive_decline]
  personality_change:
    name: personality change
    type: symptom
    synonyms: [change in personality, personality ... changed, changes (to|in) personality]
    clues: [(different|not same) person, uncharacteristic(ally|), change in behavior, (behavioral|behavior) change,
      (acting|behaving) (differently|out of character)]
    hpo: HP:0000751
  behavior_change:
    name: change in behavior
    type: symptom
    synonyms: [behavior ... changed, not (acting|behaving) like (himself|herself), (worsening|new) behavior,
      (behavioral|behavior) change, (acting|behaving) (differently|out of character)]
  disinhibition:
    name: disinhibition
    snomed: 247977003
    type: symptom
    synonyms: [disinhibited, lewd, (urinating|urinated|undressing|undressed|masturbating) in public,
      (loss|lack) of (inhibition|tact)]
    clues: [(loss|lack) of social awareness, (groping|groped|grope), inappropriate (sexual|) (comment|remark|joke|behavior),
      (inappropriate|vulgar|offensive|rude|obscene|crude) ... (comment|remark|joke|language|advances),
      (touching|touches|touched|behaving|acting) ... inappropriately, socially inappropriate]
    hpo: HP:0000734
  inappropriate_behavior:
    name: socially inappropriate behavior
    type: sign
    synonyms: [inappropriate (sexual|) (comment|remark|joke|behavior),
      (inappropriate|vulgar|offensive|rude|obscene|crude) ... (comment|remark|joke|language|advances),
      (touching|touches|touched|behaving|acting) ... inappropriately, socially inappropriate, sexually inappropriate]
    hpo: HP:0030220
  hyperorality:
    name: hyperorality
    type: symptom
    synonyms: [(puts|putting|placing) ... object ... mouth, eating ... (inedible|nonfood|non food)]
    clues: [(eating|eats) ... (sweets|candy), (sweets|sugary food|candy|desserts) ~ (craves|binges|consuming|appetite|only),
      (craving|preference|fondness) for (sweets|candy|sweet food)]
    hpo: HP:0000710
  sweet_craving:
    name: craving for sweets
    type: symptom
    synonyms: [(craves|craving) (sweets|candy|sugary food), (craving|preference|fondness) for (sweets|candy|sweet food)]
  confabulation:
    name: confabulation
    type: sign
    synonyms: [confabulat(es|ing|ed|e)]
    clues: [(makes|making|made) up (story|answer), (fabricates|fabricated|invents) ... (story|memory|event)]
  repetitive_questioning:
    name: repetitive questioning
    type: symptom
    synonyms: [(asks|asking|repeats|repeating) ... same question]
    clues: [anterograde amnesia]
    is_a: [memory_loss]
  anterograde_amnesia:
    name: anterograde amnesia
    type: symptom
    synonyms: [(unable|inability|cannot) (to|) (form|make|retain) new memories]
    is_a: [memory_loss]
    hpo: HP:0033689
  developmental_delay:
    name: developmental delay
    snomed: 248290002
    type: sign
    synonyms: [developmentally delayed, delayed (developmental|motor|) milestone, (motor|psychomotor) delay,
      (behind|delay) ... milestone, delayed development, (not|never) (met|meeting|reached|reaching) ... milestone,
      milestone ... delayed, delay in ... development, (global|gross motor) delay, delayed walking]
    clues: [(unable to|cannot|not able to|not yet) (roll over|sit unsupported|sit without support|babble|crawl),
      not yet (walking|sitting), (says|speaks|uses|knows) only ... words,
      (not|cannot) yet (speak|say|use|form|combine) ... (words|sentences|phrases), not (say|use|speak) any words,
      limited (language|vocabulary)]
    hpo: HP:0001263
  developmental_regression:
    name: developmental regression
    snomed: 609225004
    type: symptom
    synonyms: [(loss of|lost|losing|regression of|regression in) ... milestone, (psychomotor|motor|language) regression,
      no longer (able to|) (crawl|roll|babble), lost ability to (sit|crawl|roll),
      (loss|regression) of (previously|) (acquired|motor|language|verbal) skills,
      (stopped|no longer) (crawling|babbling|rolling|smiling|rolls|sits|crawls),
      (skills|development|speech|language) ... regressed,
      regression (of|in) (development|milestones|skills|language)]
    clues: [neurodegeneration, lost ability to (walk|speak|talk|stand|hold), no longer (able to|) (sit|speaks),
      (previously|used to|was) able to (sit|crawl|roll|walk|speak) ... (now|but|no longer)]
    hpo: HP:0002376
  dizziness:
    name: dizziness
    snomed: 404640003
    type: symptom
    synonyms: [dizzy, giddiness]
  vertigo:
    name: vertigo
    snomed: 399153001
    type: symptom
    synonyms: [room ... (spinning|spins), spinning sensation, sensation of spinning, vertiginous,
      (surroundings|world|everything|environment) ... (spinning|spins|moving around), (feels|feeling|felt) ... spinning,
      false sense of motion]
    is_a: [dizziness]
    hpo: HP:0002321
  positional_vertigo:
    name: positional vertigo
    snomed: 103284002
    type: symptom
    synonyms: [(vertigo|spinning) ... (turning|rolling|turns|rolls) ... (bed|head),
      (vertigo|spinning) ... (lying down|lies down|looks up|looking up|head position|change in position)]
    clues: [(triggered|provoked|brought on) by ... (head movement|head position|looking up),
      (rolls|rolling|turning|turns) over in bed,
      (vertigo|dizziness|spinning) ... (last|lasts|lasting|resolves) ... (less than minute|30 seconds|less than 1 minute),
      (vertigo|dizziness|dizzy|spinning|episode) ... (turning|rolling|turns|rolls) ... (bed|head),
      (vertigo|dizziness|dizzy|spinning) ... (lying down|lies down|getting out of bed|looks up|looking up|bending over|head position|change in position)]
    is_a: [vertigo, positional_dizziness]
  positional_dizziness:
    name: dizziness with change of position
    type: symptom
    synonyms: [(vertigo|dizziness|dizzy|spinning|episode) ... (turning|rolling|turns|rolls) ... (bed|head),
      (vertigo|dizziness|dizzy|spinning) ... (lying down|lies down|getting out of bed|looks up|looking up|bending over|head position|change in position)]
    is_a: [dizziness]
  dix_hallpike_positive:
    name: positive Dix-Hallpike maneuver
    type: sign
    synonyms: [dix hallpike, (supine|reclined|lowered) ... head (turned|rotated) ... nystagmus,
      (sitting|seated) to supine ... (nystagmus|vertigo)]
    clues: [(upbeat|upbeating|torsional|rotatory|rotary) ... nystagmus ... (latency|seconds|fatigable|supine),
      (sitting|seated) to supine ... (dizziness|symptoms)]
  abnormal_head_thrust:
    name: abnormal head impulse test
    type: sign
    synonyms: [head (thrust|impulse) test, corrective saccade]
  nystagmus:
    name: nystagmus
    snomed: 563001
    type: sign
    synonyms: [(jerking|beating) eye movement, (rhythmic|oscillating|oscillatory|jerky) ... movement ... (eyes|globes),
      (rhythmic|oscillating|oscillatory|jerky) eye movement]
    hpo: HP:0000639
  weakness:
    name: weakness
    type: symptom
    synonyms: [muscle weakness, (decreased|reduced|diminished) (muscle|motor|) strength, strength (is|of|) (1|2|3|4) 5,
      (1|2|3|4) 5 (muscle|motor|) strength, paresis, strength ... (decreased|reduced|diminished),
      (0|1|2|3|4) (out of|) 5 (muscle|motor|) strength, strength (is|of|was) (0|1|2|3|4) (out of|) 5,
      loss of (motor function|strength|muscle strength), motor (deficit|weakness|loss), (decreased|reduced|diminished) power,
      strength (is|was) (rated|graded) (0|1|2|3|4) (out of|) 5, (progressively|increasingly) (more|) (weak|weaker),
      has no strength]
    hpo: HP:0001324
  paralysis:
    name: paralysis
    snomed: 44695005
    type: sign
    synonyms: [paralyzed]
    clues: [flaccid (weakness|paresis|paraplegia|paraparesis|quadriplegia|leg|extremity|paralysis),
      (unable|inability) to move ... (arm|leg|extremity|limb)]
    is_a: [weakness]
    hpo: HP:0003470
  inability_to_move_limb:
    name: inability to move a limb
    type: symptom
    synonyms: [(unable|inability) to move ... (arm|leg|extremity|limb)]
  hemiparesis:
    name: hemiparesis
    snomed: 20022000
    type: sign
    synonyms: [hemiplegia, (left|right|one) sided (arm and leg|) (weakness|paralysis),
      (weakness|paralysis) ... (left|right|one) side of body,
      (weakness|paralysis) (of|in) (left|right) (arm and leg|upper and lower extremity),
      (left|right) (arm and leg|upper and lower extremity) weakness, unilateral weakness,
      (unable to|cannot|inability to) move (left|right) (side|arm and leg|arm or leg), hemiparetic, hemiplegic,
      (weakness|weak|paralysis) ... (left|right) (upper and lower|arm and leg|face arm and leg),
      (0|1|2|3|4) 5 ... (left|right) (upper and lower|arm and leg), (weakness|paralysis|weak) (on|in) (left|right|one) side]
    clues: [(weakness|paralysis|weak) (on|of|in) (left|right|one) side,
      strength (of|in) (left|right) (arm and leg|upper and lower extremity)]
    is_a: [weakness, focal_neurologic_deficit]
    hpo: HP:0001269
  focal_neurologic_deficit:
    name: focal neurologic deficit
    type: sign
    synonyms: [focal (neurological|neurologic|motor|) (deficit|sign), focal weakness]
  pronator_drift:
    name: pronator drift
    type: sign
    is_a: [focal_neurologic_deficit]
  arm_weakness:
    name: arm weakness
    type: symptom
    synonyms: [(weakness|weak) (of|in) (both|left|right|bilateral|) (arm|hand|upper extremity|upper limb),
      (hand|upper extremity|upper limb) weakness, (weak|decreased|reduced) (hand|) grip, (left|right) (arm|hand) ... weak,
      (0|1|2|3|4) 5 (strength|) in (left|right|both) (arm|upper extremity),
      strength in (left|right|both) (arm|hand|upper extremity|upper limb) is (0|1|2|3|4) 5, (0|1|2|3|4) 5 grip strength,
      (decrease|reduction) in grip strength, grip (strength|) is (weak|decreased|reduced),
      (weak|decreased|reduced) ... pinch]
    clues: [(left|right) (arm|hand) ... (heavy|clumsy), (dropping|drops) (things|objects),
      (difficulty|trouble) (buttoning|gripping|opening jars|holding objects)]
    is_a: [weakness]
  impaired_hand_dexterity:
    name: impaired hand dexterity
    type: symptom
    synonyms: [(clumsy|clumsiness of) (left|right|both|) hand, (difficulty|trouble) with fine motor,
      (dropping|drops) (things|objects), (difficulty|trouble) (buttoning|gripping|opening jars|holding objects)]
  leg_weakness:
    name: leg weakness
    type: symptom
    synonyms: [(weakness|weak) (of|in) (left|right|) (leg|lower extremity|lower limb), (lower extremity|lower limb) weakness,
      legs (feel|are|felt) weak, (left|right) leg ... weak,
      (1|2|3|4) 5 (strength|) in (left|right) (leg|lower extremity|knee|foot),
      weakness ... (legs|lower extremities|lower limbs),
      strength in (left|right|both) (leg|lower extremity|lower limb) is (0|1|2|3|4) 5]
    clues: [(left|right) leg ... heavy, 0 5 (strength|) in (left|right) (leg|lower extremity|knee|foot)]
    is_a: [weakness]
    hpo: HP:0007340
  paraparesis:
    name: paraparesis
    snomed: 1845001
    type: sign
    synonyms: [paraplegia, bilateral (leg|lower extremity|lower limb) (weakness|paralysis),
      (weakness|paralysis) (of|in) (both|bilateral) (leg|lower extremity|lower limb), (unable to|cannot) move (both|) legs,
      (0|1|2|3|4) 5 (strength|) (in|of|throughout) (both|bilateral) (leg|lower extremity), both legs ... (weak|paralyzed),
      paraplegic, weakness ... (legs|lower extremities) bilaterally,
      (both legs|both lower extremities) (are|were) (flaccid|paralyzed)]
    clues: [(leg|lower extremity) ... (flaccid|paralyzed)]
    is_a: [leg_weakness]
    hpo: HP:0002385
  quadriparesis:
    name: quadriparesis
    snomed: 91327001
    type: sign
    synonyms: [quadriplegia, quadriplegic, tetraplegia, tetraparesis, (weakness|paralysis) ... all (4|four|) (extremity|limb),
      (unable to|cannot|inability to) move ... (arms and legs|arms or legs|any extremity|all extremities),
      (weakness|paralysis) (of|in) (both|bilateral) upper and lower (extremity|limb)]
    is_a: [weakness]
    hpo: HP:0002273
  proximal_muscle_weakness:
    name: proximal muscle weakness
    snomed: 249939004
    type: sign
    synonyms: [proximal ~ weakness,
      weakness ... (hip flexor|deltoid|shoulder girdle|pelvic girdle|shoulders and hips|thighs)]
    clues: [(difficulty|trouble|unable to|struggles) ... (combing|comb|brushing) hair,
      (difficulty|trouble|unable|struggles) ... (raising|lifting|raise|lift) arms,
      (difficulty|trouble) reaching (overhead|above),
      (difficulty|trouble|unable to|struggles) ... (rising|getting up|standing up|rise|standing) from ... (chair|seated|sitting),
      (difficulty|trouble|unable) ... (getting out of|get out of|get up from) (chair|car),
      (difficulty|trouble) (climbing|walking up|going up) stairs]
    is_a: [weakness]
    hpo: HP:0003701
  difficulty_raising_arms:
    name: difficulty raising the arms
    type: symptom
    synonyms: [(cannot|unable to) (raise|lift) arms,
      (difficulty|trouble|unable to|struggles) ... (combing|comb|brushing) hair,
      (difficulty|trouble|unable|struggles) ... (raising|lifting|raise|lift) arms,
      (difficulty|trouble) reaching (overhead|above)]
  difficulty_rising_from_chair:
    name: difficulty rising from a seat
    type: symptom
    synonyms: [(difficulty|trouble|unable to|struggles) ... (rising|getting up|standing up|rise|standing) from ... (chair|seated|sitting),
      (difficulty|trouble|unable) ... (getting out of|get out of|get up from) (chair|car)]
  difficulty_climbing_stairs:
    name: difficulty climbing stairs
    type: symptom
    synonyms: [(cannot|unable to|inability to) climb stairs, (difficulty|trouble) (climbing|walking up|going up) stairs]
    hpo: HP:0003551
  distal_weakness:
    name: distal weakness
    type: sign
    synonyms: [distal (muscle|leg|limb|extremity) weakness, weakness ... (distal muscle|intrinsic hand muscle),
      distal ~ weakness, weakness (of|in) (both|left|right|) (feet|ankles|foot muscles)]
    clues: [weakness ... (feet|ankles|foot muscles)]
    is_a: [weakness]
  ascending_weakness:
    name: ascending weakness
    type: symptom
    synonyms: [ascending ... (weakness|paralysis),
      weakness ... (spread|progressed|ascended|spreading) ... (thighs|arms|upward|upper extremities),
      weakness ... (legs|feet|lower extremities) ... (now|then|later) ... (arms|hands|upper extremities)]
    clues: [weakness ... (began|started) in (feet|legs|toes),
      (began|started) in (feet|legs|toes) and ... (spread|progressed|ascended|moved|involves),
      (spread|spreading|progressed|ascended|moved) (up|upward|proximally) to ... (knees|thighs|hips|arms|waist),
      ascending (numbness|paresthesia|tingling)]
    is_a: [weakness]
  ascending_paresthesia:
    name: ascending sensory symptoms
    type: symptom
    synonyms: [ascending (numbness|paresthesia|tingling)]
  arms_weaker_than_legs:
    name: arms weaker than legs
    type: sign
    synonyms: [weakness ... (greater|worse|more pronounced) in (upper extremity|arm)]
    clues: [(upper extremity|arm) (more|greater|worse) than ... (lower extremity|leg)]
    is_a: [weakness]
  fatigable_weakness:
    name: fatigable weakness
    type: symptom
    synonyms: [(weakness|diplopia|double vision|ptosis|drooping) ... (worse|worsen|worsens) ... (end of day|evening|throughout day|later in day|as day),
      (ptosis|drooping|diplopia) ~ (sustained|prolonged) (upward gaze|upgaze),
      (ptosis|diplopia|weakness|double vision) ... (improves|improve|resolves|better) ... (rest|resting|sleep|nap|morning),
      (ptosis|weakness|fatigability) ... (repeated|repetitive|sustained) (movement|use|blinking|activity|effort),
      fatigability of muscles, muscle fatigability,
      (weakness|diplopia|ptosis|drooping) ... (worst|pronounced|noticeable) ... (end of day|evening),
      fatigable (ptosis|muscle weakness)]
    clues: [fatigable, symptoms ... (worse|worsen|worsens) ... (end of day|evening|throughout day|later in day|as day),
      (tired|fatigue|fatigues) ... chewing,
      (vision|eyelids|diplopia|ptosis|weakness) ... (end of day|in evening|late in day),
      (look|looks|looking|gaze) (up|upward) for ... (minute|seconds),
      (vision|eyelid|speech|voice) ... (worse|worsen|worsens) ... (end of day|throughout day|as day)]
    is_a: [weakness]
    hpo: HP:0003473
  weakness_improving_with_use:
    name: strength improving with use
    type: sign
    synonyms: [(strength|weakness) ... (improves|improve|increases|increase) ... (repeated|repetitive|exercise|use|activity|contraction),
      post exercise facilitation, (repeated|repetitive|sustained) ... (increases|improves|increased|improved) ... strength,
      (weakness|strength) ... (better|improves) ... (throughout day|as day)]
    clues: [reflexes ... (improves|improve|increases|increase) ... (repeated|repetitive|exercise|use|activity|contraction),
      (repeated|repetitive|sustained) ... (increases|improves|increased|improved) ... (reflex|amplitude),
      (reflex|reflexes) ... after ... (contraction|exercise|tapping), incremental response]
  incremental_response:
    name: increment on repetitive stimulation
    type: study
    synonyms: [incremental response]
  positive_ice_pack_test:
    name: positive ice pack or edrophonium test
    type: sign
    synonyms: [ice pack test, ice ... (improves|improvement) ... ptosis, (edrophonium|tensilon) test,
      (improve|improves|improvement|resolve|resolves) ~ edrophonium,
      edrophonium ... (improvement|improved|relief|resolution|reverses)]
    clues: [ice pack ... (eye|eyelid)]
  decremental_response:
    name: decrement on repetitive stimulation
    type: study
    synonyms: [decrement ~ (stimulation|action potential), decremental (response|pattern),
      decremental (pattern|muscle response)]
    clues: [decremental]
  acetylcholine_receptor_antibodies:
    name: acetylcholine receptor antibodies
    type: lab
    synonyms: [(acetylcholine receptor|achr) (antibody|autoantibody), (antibody|autoantibody) ... acetylcholine receptor]
    clues: [musk (antibody|autoantibody)]
  musk_antibodies:
    name: MuSK antibodies
    type: lab
    synonyms: [anti musk, musk (antibody|autoantibody)]
  calcium_channel_antibodies:
    name: voltage-gated calcium channel antibodies
    type: lab
    synonyms: [calcium channel (antibody|autoantibody), (antibody|autoantibody) ... calcium channel]
  facial_droop:
    name: facial weakness
    type: sign
    synonyms: [facial (weakness|paralysis|drooping|paresis), (droop|drooping|droopy|droops|sagging) ~ (face|mouth),
      (flattening|flattened|loss) ... nasolabial fold, asymmetric smile, (weakness|paralysis) ... side of face,
      (drooping|droop) ... side of face, nasolabial fold ... (flattened|flat|absent), (crooked|lopsided|uneven) smile,
      smile ... asymmetric, facial droop, facial (nerve|) (palsy|paralysis), (seventh|7th) (cranial|) nerve palsy,
      face (appeared|appears|looked|is) (twisted|lopsided|crooked)]
    clues: [facial asymmetry]
  facial_asymmetry:
    name: facial asymmetry
    type: sign
    synonyms: [(asymmetric|asymmetrical) face, asymmetry of face]
    hpo: HP:0000324
  forehead_weakness:
    name: upper facial weakness
    type: sign
    synonyms: [(unable|inability|cannot|difficulty) ... (raise|raising|wrinkle|furrow) ... (eyebrow|forehead|brow),
      (unable|inability|cannot|difficulty) ... (close|closing) (left|right|) (eye|eyelid),
      (loss|absence) of forehead (wrinkle|crease), absent wrinkles ... forehead, incomplete (eye|eyelid) closure,
      lagophthalmos, (cannot|unable to|inability to) (fully|completely) close ... eye,
      (droop|weakness|paralysis) ... (including|involving|involves) forehead]
    clues: [upper and lower face, entire (left|right) (side|half) of face, eye (remains|stays) (partially|) open,
      no wrinkles ... forehead]
    is_a: [facial_droop]
  hyperacusis:
    name: hyperacusis
    snomed: 25289003
    type: symptom
    clues: [sounds ... louder, sounds (seem|are|seemed|appear) (much|abnormally|) louder]
    hpo: HP:0010780
    synonyms: [sounds (seem|seemed|appear) (much|abnormally|) louder]
  loss_of_taste:
    name: impaired taste
    type: symptom
    synonyms: [ageusia, dysgeusia, (decreased|altered|impaired|diminished) (sense of|) taste, loss of taste,
      loss of (sense of|) taste]
  foot_drop:
    name: foot drop
    snomed: 6077001
    type: sign
    synonyms: [footdrop, steppage gait, high stepping gait]
    clues: [(lifts|lifting|raises) ... (knee|leg|thigh) ... (high|higher) ... walk(ing|s|),
      (drags|dragging) (left|right|) foot, (foot|feet|toes) ... (drags|drag|slaps|slapping|catches),
      (weakness|weak|unable|inability) ~ (dorsiflexion|dorsiflex)]
    is_a: [weakness]
    hpo: HP:0009027
  dorsiflexion_weakness:
    name: weak dorsiflexion
    type: sign
    synonyms: [(weakness|weak|unable|inability) ~ (dorsiflexion|dorsiflex)]
    is_a: [weakness]
  foot_dragging:
    name: dragging of the foot
    type: symptom
    synonyms: [(drags|dragging) (left|right|) foot, (foot|feet|toes) ... (drags|drag|slaps|slapping|catches)]
    is_a: [gait_disturbance]
  muscle_atrophy:
    name: muscle atrophy
    snomed: 88092000
    type: sign
    synonyms: [(muscle|muscular) wasting, (atrophy|wasting) (of|in) ... (muscle|hand|leg|calf|forearm|interossei),
      muscles are (atrophic|atrophied), stork leg, muscular atrophy, inverted champagne bottle,
      (calf|leg|hand|distal) ... (wasting|atrophy), trapezius ~ atrophy,
      (interosseous|interossei|hypothenar) ~ (atrophy|wasting), quadriceps (atrophy|wasting), wasting of ... musculature]
    clues: [thin (calves|lower legs)]
    hpo: HP:0003202
  fasciculations:
    name: fasciculations
    type: sign
    hpo: HP:0002380
    clues: [muscle twitch(ing|), twitching ~ muscle, twitching (of|in) ... (thigh|calf|arms|legs|forearm)]
  tongue_fasciculations:
    name: tongue fasciculations
    snomed: 249878001
    type: sign
    synonyms: [(fasciculation|twitching) ~ tongue]
    clues: [(atrophy|atrophic) ~ tongue]
    is_a: [fasciculations]
    hpo: HP:0001308
  tongue_atrophy:
    name: tongue atrophy
    type: sign
    synonyms: [wasting of tongue, (atrophy|atrophic) ~ tongue]
    hpo: HP:0012473
  hyperreflexia:
    name: hyperreflexia
    snomed: 86854008
    type: sign
    synonyms: [hyperreflexic, (brisk|increased|hyperactive|exaggerated) (deep tendon|tendon|patellar|knee|) reflex,
      reflex (are|were) (brisk|increased|hyperactive|exaggerated|3+|4+), (3+|4+) (deep tendon|patellar|biceps|) reflex,
      (3+|4+) ... reflex bilaterally, reflexes (of|in) ... extremity are (3|4|hyperactive|brisk|increased),
      (tendon|patellar|biceps|triceps|knee|ankle|achilles|jerk|jaw) reflex is (brisk|increased|hyperactive|exaggerated|3+|4+),
      reflex (are|were) ... (brisk|hyperactive), hyper reflexia, brisk ... reflexes]
    clues: [upper motor neuron sign, hoffman(n|) sign, reflex is (brisk|increased|hyperactive|exaggerated|3+|4+),
      reflex (are|is|were) ... (brisk|hyperactive)]
    hpo: HP:0001347
  upper_motor_neuron_signs:
    name: upper motor neuron signs
    type: sign
    synonyms: [pyramidal signs, long tract signs, upper motor neuron sign]
  hoffmann_sign:
    name: Hoffmann sign
    type: sign
    synonyms: [hoffman(n|) sign]
    hpo: HP:0031993
  hyporeflexia:
    name: hyporeflexia
    snomed: 405946002
    type: sign
    synonyms: [hyporeflexic,
      (decreased|diminished|reduced|hypoactive|depressed) (deep tendon|tendon|patellar|ankle|achilles|knee|) (reflex|jerk),
      reflex (are|is|were) (decreased|diminished|reduced|hypoactive|1+), 1+ (deep tendon|patellar|) reflex,
      reflex ... (decreased|diminished|hypoactive), (decreased|diminished|reduced) (biceps|triceps|brachioradialis|lower extremity) reflex,
      weak (patellar|ankle|deep tendon|tendon) reflex]
    hpo: HP:0001265
  areflexia:
    name: areflexia
    type: sign
    synonyms: [areflexic,
      (absent|loss of|absence of) (bilateral|) (deep tendon|tendon|patellar|ankle|achilles|knee|) (reflex|jerk),
      (tendon|patellar|ankle|achilles) reflex (are|is|were) absent,
      (jerk|jerk reflex|biceps reflex|triceps reflex) (are|is|were) absent, reflexes are (absent|0),
      absent ... (patellar|ankle|achilles|tendon) reflex, tendon reflex ... (absent|cannot be elicited),
      absent (biceps|bicep|patellar|triceps|knee|achilles) ... reflex, loss of (left|right|) (ankle|knee|patellar) reflex]
    is_a: [hyporeflexia]
    hpo: HP:0001284
  babinski_sign:
    name: Babinski sign
    type: sign
    synonyms: [babinski, extensor plantar, (upgoing|up going) (toe|plantar),
      plantar (reflex|response) ... (extensor|upgoing), (dorsiflexion|extension) of (great|big) toe ... fanning,
      toes (are|were) (upgoing|up going),
      (stroking|stroked|scraping) ... (sole|plantar) ... (extension|dorsiflexion|fanning|upward)]
    clues: [(big|great) toe ... (upward|dorsiflexes|extends)]
    hpo: HP:0003487
  clonus:
    name: clonus
    hpo: HP:0002169
    snomed: 36649002
    type: sign
    synonyms: [clonus of ankle]
  spasticity:
    name: spasticity
    snomed: 221360009
    type: sign
    synonyms: [spastic (gait|paralysis|paresis|weakness|leg), clasp knife]
    clues: [hypertonia, hypertonic muscle, increased (muscle|) tone, tone is increased]
    is_a: [hypertonia]
    hpo: HP:0001257
  hypertonia:
    name: increased muscle tone
    type: sign
    synonyms: [muscle tone is increased, hypertonia, hypertonic muscle, increased (muscle|) tone, tone is increased,
      hypertonic ... muscles]
    hpo: HP:0001276
  hypotonia:
    name: hypotonia
    type: sign
    synonyms: [(decreased|poor|low|reduced|diminished) (muscle|muscular|) tone,
      (muscle|muscular) tone is (decreased|reduced|poor), hypotonic (infant|baby), (is|was|appears|appeared) hypotonic,
      (tone|muscle tone) ... (decreased|diminished|low), floppiness, floppy (infant|baby|limbs|child),
      (is|was|appears|seems|feels|became|become|and|increasingly) floppy, (flaccid|minimal) (muscle|) tone]
    clues: [floppy, frog leg, head lag, poor head control,
      (unable to|cannot|difficulty) (hold|holding|lift|lifting|support) (own|up|) head]
    hpo: HP:0001252
  poor_head_control:
    name: poor head control
    type: sign
    synonyms: [head lag, (unable to|cannot|difficulty) (hold|holding|lift|lifting|support) (own|up|) head]
    hpo: HP:0002421
  flaccid_paralysis:
    name: flaccid weakness
    type: sign
    synonyms: [flaccid (weakness|paresis|paraplegia|paraparesis|quadriplegia|leg|extremity), flaccid paralysis]
    clues: [flaccidity]
    is_a: [weakness]
  rigidity:
    name: muscle rigidity
    snomed: 16046003
    type: sign
    synonyms: [(muscular|limb|axial) rigidity, (rigidity|rigid) ~ (extremity|limb|arm), increased resistance to passive,
      (rigid|rigidity of) muscles, (generalized|diffuse|severe|marked) (muscle|muscular) rigidity, generalized rigidity,
      (rigid|rigidity) ... all (four|4|) (extremities|limbs), (muscles|extremities|limbs) are (rigid|stiff)]
    clues: [(rigidity|rigid) ~ muscle]
    hpo: HP:0002063
  muscle_stiffness:
    name: muscle stiffness
    type: symptom
    synonyms: [stiff muscles, muscular stiffness]
    hpo: HP:0003552
  cogwheel_rigidity:
    name: cogwheel rigidity
    snomed: 55630000
    type: sign
    synonyms: [cogwheel(ing|), cog wheel(ing|), ratchet(ing|y|like) ... (resistance|rigidity|movement)]
    clues: [ratchet(ing|y|like)]
    is_a: [rigidity]
    hpo: HP:0002396
  bradykinesia:
    name: bradykinesia
    snomed: 399317006
    type: sign
    synonyms: [akinesia, hypokinesia, (slow|slowed|slowness of|slowing of) movement,
      movements (are|have become) (slow|slower), (difficulty|trouble) initiating movement, (moves|moving) more slowly]
    clues: [slowness, (turns|turning) en bloc, (decreased|reduced|diminished) arm swing,
      arm swing ... (decreased|reduced|absent), (difficulty|trouble) initiating (gait|walking|steps), freezing of gait,
      hypophonia, (soft|hypophonic) (voice|speech)]
    hpo: HP:0002067
  reduced_arm_swing:
    name: reduced arm swing
    type: sign
    synonyms: [(decreased|reduced|diminished) arm swing, arm swing ... (decreased|reduced|absent)]
  gait_freezing:
    name: difficulty starting to walk
    type: sign
    synonyms: [(difficulty|trouble) initiating (gait|walking|steps), freezing of gait]
    is_a: [gait_disturbance]
  hypophonia:
    name: soft speech
    type: sign
    synonyms: [speaks (very|) softly, hypophonia, (soft|hypophonic) (voice|speech)]
  masked_facies:
    name: reduced facial expression
    type: sign
    synonyms: [hypomimia, (mask like|masklike|masked|expressionless) (face|facies|facial),
      (reduced|decreased|diminished|little) facial expression, (blank|fixed|limited|flat|lack of|minimal) facial expression,
      face ... expressionless, masked facies]
    clues: [(decreased|reduced|infrequent) (blinking|blink rate)]
  reduced_blinking:
    name: reduced blinking
    type: sign
    synonyms: [(decreased|reduced|infrequent) (blinking|blink rate)]
  micrographia:
    name: micrographia
    hpo: HP:0031908
    type: sign
    synonyms: [handwriting ~ (smaller|small)]
  shuffling_gait:
    name: shuffling gait
    snomed: 43005009
    type: sign
    synonyms: [shuffl(es|ing|e), festinat(ing|ion), parkinsonian gait]
    clues: [(short|small) steps, (shortened|short shuffling|slow short) (steps|stride), stooped posture,
      (stooped|hunched) (over|forward|gait)]
    is_a: [gait_disturbance]
    hpo: HP:0002362
  short_stepped_gait:
    name: short-stepped gait
    type: sign
    synonyms: [(short|small) steps, (shortened|short shuffling|slow short) (steps|stride)]
    is_a: [gait_disturbance]
  stooped_posture:
    name: stooped posture
    type: sign
    synonyms: [(stooped|hunched) (over|forward|gait)]
    hpo: HP:0025403
  magnetic_gait:
    name: magnetic gait
    type: sign
    synonyms: [feet ... (stuck|glued) to (floor|ground), gait apraxia,
      (feet|foot) ... (barely|hardly) ... (leave|clear|lift|off) ... (floor|ground)]
    clues: [(wide|broad) based ... (short|small|shuffling) (steps|gait), (barely|difficulty) (lifts|lifting) feet,
      (difficulty|trouble|unable) ... (lift|lifting|picking up|raising) feet]
    is_a: [gait_disturbance]
  gait_disturbance:
    name: gait disturbance
    type: symptom
    synonyms: [(abnormal|unsteady|unstable) gait, gait (instability|abnormality|difficulty|imbalance|is unsteady),
      (difficulty|trouble) (walking|ambulating|with walking), unsteadiness, unsteady on feet,
      (poor|loss of|impaired|problems with|difficulty with) balance, balance problem,
      gait (is|was) ... (unsteady|unstable|abnormal), (loses|losing|lost) balance, (off|out of) balance,
      imbalance when walking, unsteady, (difficulty|trouble) (maintaining|keeping) balance, walking difficulty,
      abnormal (walk|walking pattern), (ataxic|drunken) gait, difficulty in walking, gait is (slow|cautious|stiff),
      walks (slowly|unsteadily), (slow|cautious) gait, staggering,
      impaired gait]
    clues: [ataxia, ataxic]
    hpo: HP:0001288
  inability_to_walk:
    name: inability to walk
    type: symptom
    synonyms: [(unable|inability|not able|no longer able) to (walk|ambulate), cannot walk,
      (refuses|refused|refusing|refusal) to (walk|bear weight)]
    hpo: HP:0002540
  inability_to_stand:
    name: inability to stand
    type: symptom
    synonyms: [(unable|inability|not able) to stand (up|unaided|without|or walk)]
  difficulty_chewing:
    name: difficulty chewing
    type: symptom
    synonyms: [(difficulty|trouble|difficulties) (with|while|in|) chewing]
    hpo: HP:0005216
  waddling_gait:
    name: waddling gait
    hpo: HP:0002515
    snomed: 271706000
    type: sign
    synonyms: [waddl(es|e|ing)]
    is_a: [gait_disturbance]
  scissoring_gait:
    name: scissoring gait
    type: sign
    synonyms: [scissor gait, scissoring]
    clues: [legs ... (cross|crossed) ... (walks|walking|held|suspended)]
    is_a: [gait_disturbance]
    hpo: HP:0012407
  toe_walking:
    name: toe walking
    hpo: HP:0030051
    type: sign
    synonyms: [(walks|walking) on (toes|tiptoes), tip toe gait, walks on (tip|) toes]
  frequent_falls:
    name: frequent falls
    type: symptom
    synonyms: [(recurrent|multiple|repeated|several) falls, (falls|falling) (frequently|often),
      fallen (several|multiple|many) times, (fallen|fell) (2|3|4|5|6|two|three|four|five|twice) times,
      frequent (falling|falls), (often|frequently|repeatedly|keeps) (falls|falling) (down|over)]
    clues: [(falls|falling) backward, history of falls, postural instability, (trips|tripping|stumbles) (frequently|often),
      (frequent|frequently|repeatedly|keeps|often) (tripping|trips|stumbling|stumbles),
      (frequently|repeatedly|keeps|often) (falling|falls)]
    hpo: HP:0002359
  postural_instability:
    name: postural instability
    type: sign
    synonyms: [(impaired|loss of) postural reflexes, positive pull test, retropulsion]
    hpo: HP:0002172
  frequent_tripping:
    name: frequent tripping
    type: symptom
    synonyms: [(trips|tripping|stumbles) (frequently|often),
      (frequent|frequently|repeatedly|keeps|often) (tripping|trips|stumbling|stumbles)]
    is_a: [gait_disturbance]
  ataxia:
    name: ataxia
    snomed: 20262006
    type: sign
    synonyms: [ataxic, incoordination, uncoordinated, (poor|impaired|loss of|lack of) coordination,
      (difficulty|problems|trouble) with coordination, truncal (instability|unsteadiness), drunken gait, ataxic gait,
      cerebellar sign]
    clues: [(falls|fall|veers|veering|sways|leans) (to|toward) (left|right|one side), (wide|broad) based ... gait,
      gait is (wide|broad) based, (wide|broad) (based|) stance, gait ... (wide|broad) based, clumsy, clumsiness,
      (unable|inability|difficulty|impaired) ... tandem, staggering]
    hpo: HP:0001251
  wide_based_gait:
    name: wide-based gait
    type: sign
    synonyms: [(wide|broad) based ... gait, gait is (wide|broad) based, (wide|broad) (based|) stance,
      gait ... (wide|broad) based]
    is_a: [gait_disturbance]
    hpo: HP:0002136
  clumsiness:
    name: clumsiness
    type: symptom
    synonyms: [clumsy]
    hpo: HP:0002312
  impaired_tandem_gait:
    name: impaired tandem gait
    type: sign
    synonyms: [tandem (gait|walking) is (impaired|abnormal|unsteady), (unable|inability|difficulty|impaired) ... tandem]
    is_a: [gait_disturbance]
    hpo: HP:0031629
  dysmetria:
    name: dysmetria
    snomed: 32566006
    type: sign
    synonyms: [past pointing, (abnormal|impaired|difficulty|unable|overshoots) ... (finger to nose|finger nose|heel to shin),
      (finger to nose|finger nose|heel to shin|heel shin) ... (abnormal|impaired|slow|clumsy|difficulty),
      (unable|inability|difficulty|cannot) ... touch ... nose]
    clues: [dysdiadochokinesia, (unable|inability|difficulty) ... rapidly alternating,
      (abnormal|impaired|difficulty|unable|overshoots) ... rapid alternating,
      (rapid alternating|rapidly alternating) ... (abnormal|impaired|slow|clumsy|difficulty), cerebellar sign]
    is_a: [ataxia]
    hpo: HP:0001310
  dysdiadochokinesia:
    name: dysdiadochokinesia
    type: sign
    synonyms: [(unable|inability|difficulty) ... (repetitive|rapid) ... (rotary|pronation) ... movements,
      (unable|inability|difficulty) ... rapidly alternating,
      (abnormal|impaired|difficulty|unable|overshoots) ... rapid alternating,
      (rapid alternating|rapidly alternating) ... (abnormal|impaired|slow|clumsy|difficulty)]
    is_a: [ataxia]
    hpo: HP:0002075
  romberg_sign:
    name: positive Romberg sign
    snomed: 298310004
    type: sign
    synonyms: [romberg, (sways|loses balance|falls|unsteady) ... eyes closed,
      (eyes closed|closes eyes|closing eyes) ... (sways|loses balance|falls|unsteady|swaying)]
    clues: [sensory ataxia]
    hpo: HP:0002403
  sensory_ataxia:
    name: sensory ataxia
    type: sign
    is_a: [ataxia]
    hpo: HP:0010871
  tremor:
    name: tremor
    snomed: 26079004
    type: sign
    synonyms: [tremulous, tremulousness, trembling, (shaking|shaky|trembling) (left|right|) hands,
      (shaking|shakiness) (of|in) (left|right|both|) hand, hand (shaking|shakiness),
      hand (shake|are shaky|is shaky|are shaking|is shaking), (shaking|shaky) movements of (hands|limbs|arms)]
    clues: [(shaking|shaky|shakiness|shake) ~ hand]
    hpo: HP:0001337
  resting_tremor:
    name: resting tremor
    snomed: 25082004
    type: sign
    synonyms: [rest tremor, tremor ... at rest, pill rolling,
      tremor ... (improves|decreases|disappears|resolves) with ... (movement|action|activity),
      (tremor|movement|shaking) ... (resolves|improves|disappears|decreases|subsides|stops) ... (voluntary|active|purposeful|intentional|reaching|reaches),
      (tremor|shaking) ... (resting|in lap|watching television)]
    clues: [(circular|rolling|rubbing) ... (finger and thumb|thumb and index|thumb and forefinger), (4|5) (to|) 6 hz]
    is_a: [tremor]
    hpo: HP:0002322
  action_tremor:
    name: action tremor
    type: sign
    synonyms: [(postural|kinetic) tremor, tremor ~ outstretched,
      (tremor|shaking|shake) ... (writing|holding|drinking|eating|pouring),
      tremor ... (worse|worsens|increases) with ... (movement|action|activity),
      (tremor|shaking|shakiness|shake) ... (picks up|picking up|tries to|trying to|hold|write|cup|spoon|fork|utensils),
      (tremor|shaking) ... (arms|hands) (are|) extended,
      tremor ... (improves|resolves|disappears|absent|subsides) (with|at) rest]
    clues: [(spills|spilling|spilled) ... (coffee|drink|tea|soup), head (tremor|titubation),
      (constantly|involuntary|involuntarily|rhythmic) (nodding|shaking) (of|) head, (voice|vocal) tremor]
    is_a: [tremor]
    hpo: HP:0002345
  head_tremor:
    name: head tremor
    type: sign
    synonyms: [titubation, head (tremor|titubation),
      (constantly|involuntary|involuntarily|rhythmic) (nodding|shaking) (of|) head]
    is_a: [tremor]
    hpo: HP:0002346
  voice_tremor:
    name: voice tremor
    type: sign
    synonyms: [tremulous voice, (voice|vocal) tremor]
    is_a: [tremor]
  intention_tremor:
    name: intention tremor
    hpo: HP:0002080
    snomed: 30721006
    type: sign
    synonyms: [tremor ... (approaches|reaching|reaches|finger to nose)]
    is_a: [tremor]
  tremor_relieved_by_alcohol:
    name: tremor relieved by alcohol
    type: history
    synonyms: [(alcohol|wine|beer) ... (improves|helps|relieves|reduces) ... (tremor|shaking),
      (tremor|shaking) ... (improve|improves|better|less|subsides) ... (drinks|drinking|glass of),
      (tremor|shaking) ... (improves|improve|better|relieved|subsides|decreases|resolves) ... (alcohol|wine|beer|whiskey)]
    clues: [(improves|improve|better|relieved|subsides|decreases|resolves) (with|after|when|by) ... (alcohol|wine|beer|whiskey),
      symptoms ... (improve|improves|better|less|subsides) ... (drinks|drinking|glass of)]
  chorea:
    name: chorea
    snomed: 271700006
    type: sign
    synonyms: [choreiform, choreoathetosis, choreoathetoid, (dance like|dancelike) ... movement,
      (jerky|irregular|purposeless) ... involuntary movement, involuntary ... (jerky|irregular|purposeless) movement,
      (random|purposeless|aimless|nonrhythmic) ... movement ... (arms|limbs|extremities|hands)]
    clues: [(nonrhythmic|non rhythmic|arrhythmic) ... movement, (random|purposeless|aimless) ... movement,
      motor impersistence, (unable|inability|cannot) ... (keep|maintain|hold) ... tongue, milkmaid grip, athetosis,
      writhing ... movement, (jerky|jerking|fidgety|flowing|twisting) ... movement ... (arms|limbs|extremities|hands|face)]
    is_a: [involuntary_movements]
    hpo: HP:0002072
  athetosis:
    name: writhing movements
    type: sign
    synonyms: [athetoid, athetosis, writhing ... movement]
    is_a: [involuntary_movements]
  involuntary_movements:
    name: involuntary movements
    snomed: 102542000
    type: sign
    synonyms: [(abnormal|uncontrollable|uncontrolled) movement, dyskinesia,
      (abnormal|involuntary|uncontrollable|uncontrolled) (limb|arm|hand|body|facial) movement,
      (irregular|arrhythmic|jerky) movements of (arms|limbs|neck|legs),
      (jerky|jerking|fidgety|flowing|twisting) ... movement ... (arms|limbs|extremities|hands|face),
      involuntary muscle contractions, involuntary ... movements]
    hpo: HP:0004305
  flinging_movements:
    name: flinging limb movements
    type: sign
    synonyms: [(flinging|ballistic) ~ (movement|arm|limb), flailing ... movement]
    clues: [flailing ~ (movement|arm|limb)]
    is_a: [involuntary_movements]
  dystonia:
    name: dystonia
    snomed: 15802004
    type: sign
    synonyms: [dystonic (posturing|posture|movement)]
    clues: [sustained ... muscle contraction]
    hpo: HP:0001332
  myoclonus:
    name: myoclonus
    snomed: 17450006
    type: sign
    synonyms: [myoclonic (jerk|movement|jerking), (sudden|brief|involuntary) (muscle|) jerks,
      (sudden|brief|shock like) (involuntary|episodic|intermittent|) (jerking|jerks), (limb|muscle) jerks]
    clues: [(sudden|brief|involuntary|intermittent|spontaneous|sustained|shock like) ... (jerking|jerks),
      (limb|muscle) jerk(s|ing)]
    hpo: HP:0001336
  startle_myoclonus:
    name: startle myoclonus
    type: sign
    synonyms: [(myoclonus|jerk|jerking) ~ (startle|startled|loud noise), (jerk|jerking|jerky|twitch) ... (clap|clapping|noise|touched)]
    is_a: [myoclonus]
  morning_myoclonus:
    name: myoclonic jerks on waking
    type: symptom
    synonyms: [(jerk|jerking|myoclonus) ~ (morning|awakening|waking)]
    clues: [twitching ~ (morning|awakening|waking)]
    is_a: [myoclonus]
  opsoclonus:
    name: opsoclonus
    snomed: 194177006
    type: sign
    synonyms: [dancing eyes, (chaotic|multidirectional) ... eye movement, random ... eye movements]
    hpo: HP:0010543
  myotonia:
    name: myotonia
    snomed: 3434004
    type: sign
    synonyms: [(difficulty|unable|inability|delayed|slow|trouble) ... (release|releasing|relax|relaxing|letting go) ... (grip|handshake|doorknob|hand|object),
      myotonic discharge, (delayed|slow) muscle relaxation, sustained grip,
      (delayed|slow|impaired) (relaxation|release) ... (grip|hand|handshake|muscle),
      (cannot|unable to|difficulty|trouble) (let go|letting go) of ... (hand|doorknob|handle)]
    clues: [(cannot|can not|unable to|difficulty|trouble) (let go|letting go|loosen|loosening),
      (handshake|shaking hands|shakes hand|grip) ... (release|let go|relax), (percussion|tapping) ... thenar]
    hpo: HP:0002486
  frontal_balding:
    name: frontal balding
    type: sign
    synonyms: [frontal (baldness|hair loss)]
    clues: [(early|premature) balding]
    hpo: HP:0002292
  myopathic_facies:
    name: myopathic facies
    snomed: 26432009
    type: sign
    synonyms: [hatchet (face|facies), long (narrow|thin) face ... (wasting|atrophy)]
    clues: [(temporalis|facial muscle) (wasting|atrophy), (tented|v shaped) upper lip]
    hpo: HP:0002058
  gowers_sign:
    name: Gowers sign
    type: sign
    synonyms: [gower, (walks|walking|pushes|pushing) hands ... (legs|thighs),
      (pushes|pushing|push|climbs|climbing) ... (thighs|knees|legs) ... (stand|rise|upright),
      (uses|using|use) (hands|arms) to (help|push|) (himself|herself|) (stand|rise|get up) ... (floor|ground|sitting|seated|squatting),
      (stand|stands|rise|rises|get up) from ... (floor|ground|sitting|squatting) ... (using|uses|with help of|support of) (hands|arms),
      uses (arms|hands) to (get up|rise|push himself|stand)]
    clues: [(uses|using|use) (hands|arms) ... (stand|rise|push|get up),
      (stand|stands|rise|rises|get up) ... (using|uses|with help of|support of) (hands|arms)]
    is_a: [proximal_muscle_weakness]
    hpo: HP:0003391
  calf_pseudohypertrophy:
    name: calf enlargement
    type: sign
    synonyms: [pseudohypertrophy, (enlarged|large|bulky|hypertrophied|hypertrophic) (calf|calves),
      (enlargement|hypertrophy) of (both|) (calf|calves), calf (enlargement|hypertrophy),
      calves (are|appear) (enlarged|large), (calf|calves) ... (enlarged|hypertrophied|bulky|hypertrophy),
      (prominent|thick|muscular|big) (calf|calves), calf pseudohypertrophy]
  absent_dystrophin:
    name: absent dystrophin
    type: pathology
    synonyms: [(absence|lack) of dystrophin, dystrophin ... absent]
  fibrofatty_muscle:
    name: fibrofatty replacement of muscle
    type: pathology
    synonyms: [(fibrofatty|fatty) (replacement|infiltration) ... muscle, muscle ... replaced ... (fat|adipose)]
  ragged_red_fibers:
    name: ragged red fibers
    type: pathology
    synonyms: [ragged red, ragged appearing muscle fibers]
    clues: [subsarcolemmal ... mitochondria]
    hpo: HP:0003200
  pes_cavus:
    name: pes cavus
    snomed: 205091006
    type: sign
    synonyms: [high arched (foot|feet), high (foot|plantar|) arches, cavus (foot|feet),
      (high|exaggerated|increased|elevated) ... arch ... (foot|feet), (foot|feet) ... high arch(es|ed|), cavovarus]
    clues: [hammer toe, hammertoe, (claw|clawed|curled) toes, flexion (deformity|contracture) of toes]
    hpo: HP:0001761
  hammer_toes:
    name: hammer toes
    type: sign
    synonyms: [hammer toe, hammertoe]
    hpo: HP:0001765
  claw_toes:
    name: claw toes
    type: sign
    synonyms: [(claw|clawed|curled) toes, flexion (deformity|contracture) of toes]
  paresthesia:
    name: paresthesia
    snomed: 91019004
    type: symptom
    synonyms: [tingling, pins and needles, prickling, dysesthesia, (tingling|paresthesia) (in|of) (both feet|hands and feet)]
    hpo: HP:0003401
  numbness:
    name: numbness
    snomed: 44077006
    type: symptom
    synonyms: [numb, sensory (loss|deficit), hypoesthesia,
      (loss of|decreased|diminished|reduced|impaired) (light touch|) sensation,
      sensation ... (decreased|diminished|reduced|impaired),
      sensation to ... (touch|pinprick|pin prick) ... (decreased|diminished|reduced|impaired|absent),
      (loss of|decreased|diminished|reduced|absent) (pinprick|pin prick|fine touch|light touch),
      (unable to|cannot) feel ... (leg|foot|feet|arm|hand|finger|toe), (numbness|numb) (in|of) (both feet|hands and feet),
      (loss of|decreased|diminished|reduced|impaired) ... monofilament, (lack of|no|absent|absence of) sensation,
      loss of feeling, (diminished|decreased|impaired|reduced) two point discrimination,
      (left|right) sided loss of (pinprick|pin prick|pain)]
    hpo: HP:0033748
  hemisensory_loss:
    name: hemisensory loss
    type: sign
    synonyms: [hemianesthesia, (left|right|one) sided (numbness|sensory loss),
      (numbness|sensory loss) ... (left|right|one) side of body,
      (numbness|sensory loss|loss of sensation|decreased sensation) ... (left|right) (arm and leg|upper and lower|face arm),
      (touch|pinprick|sensation) is (decreased|diminished|absent) ... (left|right) (arm and leg|upper and lower),
      (decreased|reduced|loss of|diminished) sensation ... (left|right|one) side of body]
    clues: [sensation ... (left|right|one) side of body, tingling ... (left|right) (arm and leg|upper and lower|face arm)]
    is_a: [numbness, focal_neurologic_deficit]
  stocking_glove_sensory_loss:
    name: stocking-glove sensory loss
    type: sign
    synonyms: [stocking (and|) glove, glove (and|) stocking, stocking (distribution|pattern)]
    clues: [sensation ... (both feet|feet bilaterally|hands and feet), monofilament,
      (decreased|diminished|reduced|loss) ... up to (mid|) (calf|ankle|shin|knee), length dependent,
      (numbness|tingling) ... (both feet|feet bilaterally|hands and feet),
      (numbness|tingling|paresthesia) ... (fingers and toes|feet and hands|toes and fingers|fingertips and toes|soles|toes),
      (decreased|diminished|reduced) sensation ... (feet|distal lower|below knees)]
    is_a: [numbness]
  distal_sensory_symptoms:
    name: sensory disturbance in the distal limbs
    type: symptom
    synonyms: [(numbness|tingling) ... (both feet|feet bilaterally|hands and feet),
      (numbness|tingling|paresthesia) ... (fingers and toes|feet and hands|toes and fingers|fingertips and toes|soles|toes),
      (decreased|diminished|reduced) sensation ... (feet|distal lower|below knees)]
  burning_feet:
    name: burning pain in the feet
    type: symptom
    synonyms: [burning ~ (feet|soles|toes)]
  allodynia:
    name: allodynia
    snomed: 247404004
    type: sign
    synonyms: [(pain|painful) (with|on|to|from) (even|) (light touch|bed sheets|bedsheets),
      light touch (causes|elicits|produces) ... pain, touch of (bed|) sheet ... painful]
    clues: [(pain|painful) ... (light touch|bed sheets|bedsheets), hyperalgesia, hyperesthesia]
    hpo: HP:0012533
  hyperalgesia:
    name: hyperalgesia
    type: sign
  hyperesthesia:
    name: hyperesthesia
    type: sign
    hpo: HP:0100963
  loss_of_vibration_sense:
    name: dorsal column sensory loss
    type: sign
    synonyms: [loss of vibration and position sense]
    clues: [pallesthesia]
    is_a: [numbness]
  impaired_vibration_sense:
    name: impaired vibration sense
    type: sign
    synonyms: [(loss|decreased|diminished|impaired|reduced|absent) ~ (vibration|vibratory),
      (unable|inability|cannot) ... (feel|sense|detect) ... (tuning fork|vibration)]
    is_a: [loss_of_vibration_sense]
  impaired_proprioception:
    name: impaired proprioception
    type: sign
    synonyms: [(loss|decreased|diminished|impaired|reduced|absent) ~ (proprioception|proprioceptive|position sense)]
    is_a: [loss_of_vibration_sense]
    hpo: HP:0010831
  loss_of_pain_and_temperature:
    name: loss of pain and temperature sensation
    type: sign
    synonyms: [(loss|decreased|diminished|impaired|reduced|absent) ~ (pain and temperature|temperature and pain|pinprick and temperature),
      dissociated sensory loss, (insensitive|insensitivity) to pain and temperature,
      (loss|decreased|diminished|impaired|reduced|absent) ~ (pinprick or temperature|pain or temperature),
      loss of hot cold and pin prick]
    clues: [(loss|decreased|diminished|impaired|reduced|absent) ~ temperature sensation,
      (unable|inability|cannot|difficulty) ... (hot and cold|hot from cold|hot or cold|warm and cold),
      (insensitive|insensitivity) to (temperature|heat),
      (loss|decreased|diminished|impaired|reduced|absent) ~ (temperature sense|thermal sensation),
      (left|right) sided loss of (pinprick|pin prick|pain)]
    is_a: [numbness]
  impaired_temperature_sense:
    name: impaired temperature sense
    type: sign
    synonyms: [(loss|decreased|diminished|impaired|reduced|absent) ~ temperature sensation,
      (unable|inability|cannot|difficulty) ... (hot and cold|hot from cold|hot or cold|warm and cold),
      (insensitive|insensitivity) to (temperature|heat),
      (loss|decreased|diminished|impaired|reduced|absent) ~ (temperature sense|thermal sensation)]
    is_a: [numbness]
  cape_like_sensory_loss:
    name: cape-like sensory loss
    type: sign
    synonyms: [cape (like|) (distribution|pattern), cape like]
    clues: [shawl (like|) (distribution|pattern), pain and temperature ... (both|bilateral) (arms|hands|upper extremities),
      (temperature|pain) ... (shoulders and arms|arms and shoulders|upper back|upper extremities bilaterally), painless burn,
      (burned|burns|burning|burnt) ... without (noticing|realizing|feeling),
      (burn|burned|burnt|burns|cuts) ... (did not|does not|not) (notice|feel|realize)]
    is_a: [loss_of_pain_and_temperature]
  painless_injuries:
    name: painless injuries
    type: history
    synonyms: [painless burn, (burned|burns|burning|burnt) ... without (noticing|realizing|feeling),
      (burn|burned|burnt|burns|cuts) ... (did not|does not|not) (notice|feel|realize)]
  crossed_sensory_loss:
    name: crossed sensory loss
    type: sign
    synonyms: [(sensation|numbness|temperature) ... left (side of|) face and ... right (side of|) (body|trunk|arm),
      (sensation|numbness|temperature) ... right (side of|) face and ... left (side of|) (body|trunk|arm)]
    clues: [ipsilateral face ... contralateral (body|trunk), left (side of|) face and ... right (side of|) (body|trunk|arm),
      right (side of|) face and ... left (side of|) (body|trunk|arm),
      left (face|side of face) ... right (upper and lower|extremities|body|trunk),
      right (face|side of face) ... left (upper and lower|extremities|body|trunk)]
    is_a: [numbness]
  sensory_level:
    name: sensory level
    type: sign
    synonyms: [(sensation|sensory loss|numbness|anesthesia) ... below ... (umbilicus|nipple|waist|level|lesion),
      (sensation|numbness) ... (waist|chest|umbilicus|nipples) down,
      (decreased|absent|diminished|lost) below ... (umbilicus|nipple|waist|dermatome|clavicle|xiphoid)]
    clues: [below (level of|) (t4|t6|t8|t10|t12|c5|c6|c7|l1)]
    is_a: [numbness]
  saddle_anesthesia:
    name: saddle anesthesia
    type: sign
    synonyms: [saddle (numbness|paresthesia), (perineal|perianal) (numbness|anesthesia),
      numbness ~ (perineum|perineal|perianal),
      (numbness|anesthesia|sensory loss|decreased sensation|loss of sensation) ... saddle,
      (decreased|reduced|diminished|absent|loss of) (perineal|perianal) sensation,
      (decreased|reduced|diminished|loss of) sensation ... (perineum|perineal|perianal)]
    clues: [(numbness|numb|decreased sensation|loss of sensation) ... (buttocks|inner thighs|groin and|genital|wiping),
      sensation ~ (perineum|perineal|perianal), saddle (distribution|area|region)]
    is_a: [numbness]
  decreased_anal_tone:
    name: decreased anal sphincter tone
    type: sign
    synonyms: [(decreased|reduced|lax|poor|absent|diminished) (anal|rectal) (sphincter|) tone,
      (anal|rectal|sphincter) tone is (decreased|reduced|absent)]
    clues: [(absent|loss of) (anal wink|bulbocavernosus reflex)]
  absent_sacral_reflex:
    name: absent sacral reflex
    type: sign
    synonyms: [(absent|loss of) (anal wink|bulbocavernosus reflex)]
  lhermitte_sign:
    name: Lhermitte sign
    type: symptom
    synonyms: [lhermitte, (electric|electrical|shock) ... down (spine|back),
      (electric|electrical|shock like) ... (flexes|flexion|bends|bending|flexing) ... neck,
      (flexion|flexing|bending) ... neck ... (electric|shock)]
    clues: [(flexion|flexing|bending) ... neck ... (shooting|tingling)]
    hpo: HP:0032504
  uhthoff_phenomenon:
    name: symptoms worse with heat
    type: symptom
    synonyms: [uhthoff, (worse|worsen|worsens|worsened|exacerbated) ... (hot shower|hot bath|sauna|hot tub),
      (after|during|taking) hot (shower|bath) ... worse,
      (symptoms|vision|weakness) ... (worse|worsen|worsens) ... (heat|hot weather|warm weather), Uhthoff phenomenon]
    clues: [(after|during|taking) hot (shower|bath) ... (vision|weakness|numbness)]
  relapsing_neurologic_episodes:
    name: earlier neurologic episode
    type: history
    synonyms: [episode of ... (vision loss|blurry vision|numbness|weakness|double vision|loss of vision) ... resolved,
      (similar|previous|prior|past) episode of (vision loss|visual loss|blurry vision|blurred vision|numbness|weakness|diplopia|double vision),
      episode of ... (vision|numbness|weakness|diplopia|tingling) ... (years|months) ago,
      earlier neurologic episode that resolved]
    clues: [(years|months|year) ago ... (vision loss|loss of vision|blurry vision|blurred vision|double vision|numbness|tingling) ... (resolved|recovered|improved),
      (disseminated|separated) in (time|space), relapsing (and|) remitting]
  transient_neurologic_deficit:
    name: transient neurologic deficit
    type: history
    synonyms: [(weakness|speech|droop|deficit|numbness) ... resolved ... (minutes|hour),
      (weakness|speech|droop|deficit) ... (completely|fully|since) resolved, transient (weakness|hemiparesis|aphasia),
      (weakness|speech|droop|numbness) ... (lasted|lasting) ... minutes,
      (minute|minutes) episode of ... (weakness|slurred|numbness|difficulty speaking|aphasia),
      (speech|strength) ... (returned|back) to (normal|baseline), neurologic deficit that resolved within hours]
    clues: [symptoms (have|had|) (completely|fully) resolved, symptoms (are|were) (now|) (completely|fully) resolved]
  dysarthria:
    name: dysarthria
    snomed: 8011004
    type: sign
    synonyms: [(slurred|slurring|garbled|scanning|dysarthric) speech, speech (is|was|became|has become) (slurred|garbled),
      slurring (of|) (words|speech), dysarthric, speech ... (slurred|garbled), (slurring|slurs|slurred) ... words,
      (difficulty|trouble) (articulating|enunciating|pronouncing), (explosive|staccato) speech,
      speech is (explosive|scanning|slurred)]
    clues: [nasal speech, nasal voice]
    hpo: HP:0001260
  nasal_speech:
    name: nasal speech
    type: sign
    synonyms: [hypernasal (speech|voice), nasal voice, hyponasal (speech|voice)]
  aphasia:
    name: aphasia
    snomed: 87486003
    type: sign
    synonyms: [aphasic, dysphasia, anomia, (difficulty|trouble|unable|inability) ... (naming|to name),
      (unable|inability|cannot) ... repeat ... (phrase|sentence|words)]
    clues: [(difficulty|trouble) speaking, (unable|inability) to speak, (impaired|loss of) speech, word finding,
      (difficulty|trouble) finding ... words,
      (difficulty|trouble|unable|inability) ... (forming sentences|getting words out)]
    is_a: [focal_neurologic_deficit]
    hpo: HP:0002381
  speech_difficulty:
    name: difficulty speaking
    type: symptom
    synonyms: [(speech|speaking) (difficulty|problem|disturbance|impairment),
      (difficulty|trouble|problems) with (speech|speaking), (difficulty|trouble) speaking, (unable|inability) to speak,
      (impaired|loss of) speech, (difficulty|trouble|unable|inability) ... (forming sentences|getting words out),
      (difficulty|trouble) producing (speech|words), (halting|effortful) ~ speech]
  word_finding_difficulty:
    name: word-finding difficulty
    type: symptom
    synonyms: [word finding, (difficulty|trouble) finding ... words]
  expressive_aphasia:
    name: expressive aphasia
    type: sign
    synonyms: [(broca|nonfluent|non fluent|motor) aphasia, (nonfluent|non fluent|telegraphic) ~ speech,
      (understands|comprehension|follows commands|follow commands) ... but ... (speak|speech|words|repeat),
      (broken|short|fragmented) (sentences|phrases) ... (frustrated|effort)]
    clues: [frustrated ... (speak|speech|words), (difficulty|trouble) producing (speech|words), (halting|effortful) ~ speech]
    is_a: [aphasia]
    hpo: HP:0002427
  receptive_aphasia:
    name: receptive aphasia
    type: sign
    synonyms: [(wernicke|fluent|sensory) aphasia, fluent ... (nonsensical|meaningless|no sense),
      fluent ... (unintelligible|incomprehensible|incoherent|not make sense|lacks meaning),
      fluently ... (nonsensical|meaningless|no sense|not make sense)]
    clues: [paraphasi(a|c), impaired comprehension,
      (unable to|cannot|difficulty|does not) (understand|comprehend|understanding) ... (speech|language|commands|spoken),
      comprehension ... (impaired|poor), speech ... (nonsensical|meaningless|no sense|not make sense)]
    is_a: [aphasia]
    hpo: HP:0033848
  paraphasia:
    name: paraphasic errors
    type: sign
    synonyms: [paraphasi(a|c)]
    is_a: [aphasia]
  impaired_comprehension:
    name: impaired comprehension
    type: sign
    synonyms: [(unable to|cannot|does not) (understand|comprehend) speech,
      (unable to|cannot|difficulty|does not) (understand|comprehend|understanding) ... (language|commands|spoken),
      comprehension ... (impaired|poor)]
  hemineglect:
    name: hemineglect
    type: sign
    synonyms: [(hemispatial|spatial|left sided|unilateral) neglect, (ignores|neglects|ignoring) ... (left|right) side,
      (shaves|draws|eats) ... only ... (right|half), unaware ... left (side|arm), hemi neglect, (left|right) neglect]
    clues: [(only|just) ... (right|one) (side|half) of (face|plate|clock|page), numbers ... (right|one) (side|half),
      denies ... left (side|arm), anosognosia]
    is_a: [focal_neurologic_deficit]
  anosognosia:
    name: anosognosia
    type: sign
  apraxia:
    name: apraxia
    snomed: 68345001
    type: sign
    clues: [agnosia, acalculia, agraphia, alien (limb|hand)]
    hpo: HP:0002186
  agnosia:
    name: agnosia
    type: sign
    synonyms: [prosopagnosia, finger agnosia]
  acalculia:
    name: acalculia
    type: sign
  agraphia:
    name: agraphia
    type: sign
  alien_limb:
    name: alien limb phenomenon
    type: sign
    synonyms: [alien (limb|hand)]
    hpo: HP:0032506
  gaze_deviation:
    name: gaze deviation
    type: sign
    synonyms: [gaze preference, (eyes|gaze) (are|is|) deviated (to|toward) (left|right),
      (eyes|gaze) ... deviat(ed|e|ion) (to|toward|towards) (left|right), (leftward|rightward|conjugate) (gaze|eye) deviation]
  tongue_deviation:
    name: tongue deviation
    type: sign
    synonyms: [tongue ... deviat(es|ed|ion), deviation of tongue, deviated tongue,
      tongue ... (points|protrudes|veers) (to|toward) (left|right)]
  absent_gag_reflex:
    name: diminished gag reflex
    type: sign
    synonyms: [(absent|decreased|reduced|loss of|impaired) gag, gag reflex is (absent|decreased|diminished)]
    clues: [bulbar (weakness|palsy|symptom)]
  bulbar_weakness:
    name: bulbar weakness
    type: sign
    synonyms: [bulbar (weakness|palsy|symptom)]
  pseudobulbar_affect:
    name: pseudobulbar affect
    hpo: HP:0002193
    type: symptom
    synonyms: [(uncontrollable|involuntary) (laughing|laughter), inappropriate (laughing and crying|crying and laughing)]
  vertical_gaze_palsy:
    name: vertical gaze palsy
    type: sign
    synonyms: [(impaired|limited|restricted|paralysis of|loss of) (vertical|upward|downward) (gaze|eye movement),
      (upgaze|upward gaze|downgaze|downward gaze) (palsy|paralysis), parinaud syndrome, dorsal midbrain syndrome,
      (upward|vertical|downward) gaze ... (impaired|limited|restricted),
      (cannot|unable to|inability to|difficulty) ... (glance up|gaze upward|move eyes up|elevate eyes),
      convergence retraction, (impaired|limited|restricted) (upgaze|downgaze),
      (limitation|restriction) ... (looking|gaze) (up|down|upward|downward)]
    clues: [eyes ... fixed (downward|downwards),
      (unable|inability|cannot|difficulty) ... (look|looking) (up|upward|down|downward)]
  vertical_gaze_difficulty:
    name: difficulty looking up or down
    type: symptom
    synonyms: [(unable|inability|cannot|difficulty) ... (look|looking) (up|upward|down|downward)]
  only_vertical_eye_movements:
    name: only vertical eye movements preserved
    type: sign
    synonyms: [(communicate|communicates|respond|responds) ... (blinking|vertical eye movement), only ... (blink|move eyes)]
    clues: [(preserved|intact) vertical eye movement, (able|can) ... (blink|move eyes) ... (vertical|vertically|up and down),
      (move|moves) eyes (vertically|up and down), blinks ... (command|response to questions)]
  impaired_adduction:
    name: impaired adduction on lateral gaze
    type: sign
    synonyms: [(impaired|unable|inability|fails|failure|cannot) ~ (eye adduction|adduct left eye|adduct right eye),
      eye (does not|fails to|cannot|is unable to) adduct, (impaired|limited|weak|slowed|absent) adduction ... eye,
      eye ... (not|unable to|cannot) (move|look) medially]
    clues: [nystagmus ~ abducting eye, eye ... (not|fails to|unable to|cannot) (cross|move past|pass) midline,
      convergence is (intact|preserved|normal)]
  impaired_abduction:
    name: impaired eye abduction
    type: sign
    synonyms: [eye (does not|fails to|cannot|is unable to) abduct, (unable|inability) to abduct (left|right|) eye,
      (impaired|limited) abduction of (left|right|) eye, lateral rectus (palsy|weakness),
      eye ... (not|unable to|cannot) (move|look) (laterally|outward), abduction deficit]
    clues: [(medially|inwardly) deviated ... eye]
  down_and_out_eye:
    name: down-and-out eye
    type: sign
    synonyms: [down and out,
      eye ... (downward and outward|inferiorly and laterally|laterally and inferiorly|inferolaterally|down and laterally),
      eye ... (abducted and depressed|depressed and abducted|outward and downward|laterally and downward|downward and laterally|out and down),
      (inferolateral|inferior and lateral|downward and outward) (deviation|gaze)]
    clues: [(inferolateral|inferior and lateral|downward and outward) displacement]
  vertical_diplopia:
    name: vertical diplopia
    type: symptom
    clues: [(diplopia|double vision) ... (down stairs|downstairs|looking down|descending|reading), hypertropia,
      compensatory head tilt]
    is_a: [diplopia]
  anhidrosis:
    name: reduced sweating
    type: sign
    synonyms: [(absent|decreased|lack of|loss of|absence of) sweating, hypohidrosis, (does not|unable to|inability to) sweat,
      anhidrosis]
  autonomic_dysfunction:
    name: autonomic dysfunction
    type: sign
    synonyms: [dysautonomia, autonomic (instability|failure|insufficiency)]
    clues: [labile blood pressure]
    hpo: HP:0012332
  labile_blood_pressure:
    name: labile blood pressure
    type: sign
    synonyms: [(fluctuating|fluctuations in) blood pressure]
  neck_stiffness:
    name: neck stiffness
    type: sign
    synonyms: [nuchal rigidity, stiff neck, meningismus, meningism, neck (is|feels|was) (stiff|rigid),
      (stiffness|rigidity) (of|in) neck, resistance ... (neck flexion|flexion of neck|flexing neck),
      (neck flexion|flexion of neck|flexing neck) ... (resistance|limited),
      (unable to|cannot|difficulty) (flex|flexing|touch chin) ... (neck|chest), neck rigidity]
    clues: [kernig, brudzinski, meningeal (sign|irritation), pain ... (neck flexion|flexion of neck|flexing neck),
      (neck flexion|flexion of neck|flexing neck) ... (pain|painful)]
    hpo: HP:0025258
  meningeal_signs:
    name: meningeal signs
    type: sign
    synonyms: [signs of meningeal irritation, meningeal (sign|irritation)]
  painful_neck_flexion:
    name: pain on neck flexion
    type: sign
    synonyms: [pain ... (neck flexion|flexion of neck|flexing neck),
      (neck flexion|flexion of neck|flexing neck) ... (pain|painful)]
  kernig_sign:
    name: Kernig sign
    type: sign
    synonyms: [kernig, (resists|resistance|pain) ... (extension of knee|knee extension) ... (hip|flexed),
      hip ... flexed ... (resists|resistance|pain) ... extension,
      (knee extension|extension of knee|extending knee) ... (hip|hips) ... flexed ... (pain|painful|resistance)]
    clues: [(knee extension|extension of knee|extending knee) ... (hip|hips) ... flexed,
      (hip|hips) flexed ... (knee extension|extension of knee|extending knee)]
    is_a: [meningeal_signs]
  brudzinski_sign:
    name: Brudzinski sign
    type: sign
    synonyms: [brudzinski, (flexion of neck|neck flexion) ... flexion of (hips|knees),
      (neck is flexed|flexing neck|neck flexion|flexion of neck) ... (hips and knees|knees and hips|hip and knee),
      flexion of ... (hips|knees) ... (flexion of neck|neck flexion|neck is flexed)]
    is_a: [meningeal_signs]
  bulging_fontanelle:
    name: bulging fontanelle
    hpo: HP:6000647
    type: sign
    synonyms: [(bulging|tense|full) ~ (fontanelle|fontanel)]
  macrocephaly:
    name: macrocephaly
    snomed: 19410003
    type: sign
    synonyms: [(enlarged|large|enlarging) head, head circumference ... (97th|98th|99th) percentile,
      (97th|98th|99th) percentile for head circumference, head ... (enlarging|disproportionately large), macrocephalic,
      head circumference ... (above|greater than|over) 95th percentile]
    clues: [(95th|96th) percentile for head circumference, head circumference ... 95th percentile,
      (increasing|increased|rapidly growing) head (circumference|size)]
    hpo: HP:0000256
  increasing_head_circumference:
    name: increasing head circumference
    type: sign
    synonyms: [(increasing|increased|rapidly growing) head (circumference|size), (enlarging|enlarged) skull]
  microcephaly:
    name: microcephaly
    snomed: 1829003
    type: sign
    synonyms: [microcephalic, small head, head circumference (is|) (below|less than|at|) (1st|2nd|3rd|third) percentile,
      (1st|2nd|3rd|third|first|second) percentile for head circumference, (small|decreased|reduced) head circumference,
      head circumference ... below ... (3rd|third) percentile]
    clues: [head circumference ... below ... (5th|fifth) percentile]
    hpo: HP:0000252
  sunsetting_eyes:
    name: setting-sun eyes
    hpo: HP:0012470
    type: sign
    synonyms: [setting sun, (sunset|sunsetting) (eye|sign|gaze), downward deviation of eyes]
  cushing_triad:
    name: Cushing triad
    type: sign
    synonyms: [cushing (reflex|response)]
  posturing:
    name: abnormal posturing
    hpo: HP:0002533
    type: sign
    synonyms: [decerebrate, decorticate, (extensor|flexor) posturing]
  absent_brainstem_reflexes:
    name: absent brainstem reflexes
    type: sign
    synonyms: [(absent|no) (oculocephalic|oculovestibular|vestibulo ocular|brainstem|brain stem) reflex,
      (brainstem|oculocephalic|cough) reflex (are|is) absent]
    clues: [positive apnea test, no spontaneous (respiration|breathing|breath)]
  tonic_clonic_activity:
    name: tonic-clonic movements
    type: sign
    synonyms: [tonic clonic (activity|jerking|convulsion), stiff ... then ... (jerk|jerking|shaking)]
    clues: [(rhythmic|generalized|violent) (jerking|shaking), (jerking|shaking) ... all (4|four|) (extremity|limb),
      (jerking|shaking) (movements|) of (arms and legs|whole body|entire body),
      (jerky|jerking|twitching|shaking|convulsive) movements ... (arms and legs|all limbs|all extremities|four limbs),
      (jerk|jerked|jerking|shake|shaking) (both|) arms and legs, (shaking|jerking) (uncontrollably|violently|all over),
      (generalized|violent|rhythmic) ... muscle contractions,
      (body|limbs|extremities) ... (stiffened|stiffening|became stiff|went stiff), stiffening of (body|limbs|extremities),
      eyes rolled (back|upward|up)]
    is_a: [seizure]
  generalized_jerking:
    name: jerking of the limbs
    type: sign
    synonyms: [(rhythmic|generalized|violent) (jerking|shaking), (jerking|shaking) ... all (4|four|) (extremity|limb),
      (jerking|shaking) (movements|) of (arms and legs|whole body|entire body),
      (jerky|jerking|twitching|shaking|convulsive) movements ... (arms and legs|all limbs|all extremities|four limbs),
      (jerk|jerked|jerking|shake|shaking) (both|) arms and legs, (shaking|jerking) (uncontrollably|violently|all over),
      (generalized|violent|rhythmic) ... muscle contractions]
  body_stiffening:
    name: stiffening of the body
    type: sign
    synonyms: [(body|limbs|extremities) ... (stiffened|stiffening|became stiff|went stiff),
      stiffening of (body|limbs|extremities)]
  eye_rolling:
    name: eyes rolling back
    type: sign
    synonyms: [eyes rolled (back|upward|up)]
  postictal_state:
    name: postictal state
    type: sign
    synonyms: [postictal, post ictal]
    clues: [(confused|disoriented) for ... minutes,
      (confused|drowsy|disoriented|sleepy|lethargic|confusion) ... (after|following) (episode|event|seizure),
      (afterward|afterwards|after episode) ... (confused|drowsy|disoriented),
      (after|following) (episode|event|spell|seizure) ... (confused|drowsy|disoriented|sleepy|lethargic|groggy),
      (regained|regaining) consciousness ... (confused|disoriented|drowsy),
      (confused|drowsy|disoriented|sleepy|groggy) ... (afterward|afterwards)]
  confusion_after_episode:
    name: altered alertness after the episode
    type: symptom
    synonyms: [(confused|drowsy|disoriented|sleepy|lethargic|confusion) ... (after|following) (episode|event|seizure),
      (afterward|afterwards|after episode) ... (confused|drowsy|disoriented),
      (after|following) (episode|event|spell|seizure) ... (confused|drowsy|disoriented|sleepy|lethargic|groggy),
      (regained|regaining) consciousness ... (confused|disoriented|drowsy),
      (confused|drowsy|disoriented|sleepy|groggy) ... (afterward|afterwards)]
    is_a: [altered_mental_status]
  tongue_biting:
    name: tongue biting
    type: sign
    synonyms: [(bit|bitten|biting|bites) tongue, bite ~ tongue, tongue ... bitten, bite marks ... tongue]
    clues: [tongue ... bleeding, laceration ~ tongue, tongue ... lacerated]
  tongue_laceration:
    name: tongue laceration
    type: sign
    synonyms: [laceration ~ tongue, tongue ... lacerated]
  staring_spells:
    name: staring spells
    type: symptom
    synonyms: [(staring|stares|stare) (blankly|into space|off), blank (stare|staring), staring episode, episode of staring,
      (spacing|spaces|zoning|zones) out, behavioral arrest, (blanks|blanking|blanked) out,
      (stops|stop|pauses) ... (stares|stare|staring), (stares|staring|stare) ... seconds, staring (into|at) (distance|wall),
      (episode|spell|period) of ... (staring|blanking out), stares absently, (spacing|zoning|spaces|zones) out, blank stare]
    clues: [(vacant|blank) (look|gaze|expression), (episode|spell|period) of ... (daydreaming|inattention)]
  eyelid_fluttering:
    name: eyelid fluttering
    type: sign
    synonyms: [(flutter|fluttering) ~ (eyelid|eye)]
    clues: [(rapid|rhythmic|repetitive) (eye|) blinking]
  frequent_blinking:
    name: repetitive blinking
    type: sign
    synonyms: [(frequent|excessive|repeated|involuntary) (eye|) blinking, (rapid|rhythmic|repetitive) (eye|) blinking,
      blinks (more|) frequently]
  provoked_by_hyperventilation:
    name: spells provoked by hyperventilation
    type: sign
    synonyms: [(provoked|induced|triggered|reproduced|elicited) by hyperventilation]
    clues: [asked to (hyperventilate|blow)]
  automatisms:
    name: automatisms
    type: sign
    synonyms: [(fumbling|picking|picks) (with|at) (clothes|shirt|buttons),
      (fumbles|fumbling|picking|rubbing) ... (during|throughout) (episode|spell)]
    clues: [chewing (movement|motion), repetitive swallowing, lip smacking]
  lip_smacking:
    name: lip smacking
    type: sign
    synonyms: [(smacks|smacking|smacked) lips, (smacks|smacking) lips]
  temporal_lobe_aura:
    name: temporal lobe aura
    type: symptom
    synonyms: [olfactory aura, rising (epigastric|) sensation, epigastric aura,
      (foul|strange|unpleasant|odd|burning) (smell|odor|taste) ... (before|prior|preceded|followed),
      (before|preceded|prior) ... (foul|strange|unpleasant|odd|burning) (smell|odor|taste),
      rising (feeling|sensation) in (stomach|abdomen)]
    clues: [strange (feeling|sensation) in (stomach|abdomen), deja vu, jamais vu, olfactory hallucination,
      (smell|smells|smelling|odor) ... (burning rubber|burnt rubber|burnt toast)]
  deja_vu:
    name: feeling of false familiarity or strangeness
    type: symptom
    synonyms: [deja vu, jamais vu]
  olfactory_hallucinations:
    name: olfactory hallucinations
    type: symptom
    synonyms: [phantosmia, olfactory hallucination,
      (smell|smells|smelling|odor) ... (burning rubber|burnt rubber|burnt toast)]
    is_a: [hallucinations]
    hpo: HP:5200200
  focal_jerking:
    name: focal jerking
    type: sign
    synonyms: [(jerking|twitching|clonic) (movements|) (of|in) (left|right) (arm|hand|leg), jacksonian march,
      (left|right) (arm|hand|leg) ... (jerking|jerk|twitching),
      (twitching|jerking|clonic) (movements|) ... (left|right|one) (side|arm|hand|leg),
      (corner of mouth|side of face) ... twitch(ing|ed|)]
    clues: [(twitching|jerking) ... (spread|spreads|progressed|marched)]
  prolonged_seizure:
    name: prolonged seizure
    type: sign
    synonyms: [(continuous|continuously|still|continues|continued) (seizing|to seize|seizure|convulsing),
      (seizure|seizing) ... without (regaining|recovering|recovery|return),
      (persistent|ongoing|unremitting|sustained|refractory) (seizure|convulsion),
      (seizure|jerking|convulsions) ... (continued|continues|persists) despite,
      continues to have ... (jerking|convulsions|seizure),
      (seizure|seizing|convulsing) (lasting|for|has lasted) (over|more than|past|last|about|) (10|15|20|25|30|40|45) minutes]
    clues: [episode ... without (regaining|recovering|recovery|return), continues to have ... contractions,
      (not|never) regain(ed|) consciousness between]
    is_a: [seizure]
  flexor_spasms_in_clusters:
    name: clusters of flexor spasms
    type: sign
    synonyms: [spasm ~ cluster, (jackknife|salaam) (spasm|seizure|attack)]
    clues: [jackknife, salaam,
      (sudden|brief|symmetric) ... (flexion|contraction|spasm) ... (neck|head|trunk) ... (arms|extremities|legs),
      (jerk|jerking|movements) ... in clusters]
  three_hz_spike_wave:
    name: 3-Hz spike-and-wave discharges
    type: study
    synonyms: [(3|three) (hz|hertz|per second) ... (spike|wave), spike ... (3|three) (hz|hertz),
      3 (cycles|) (per|) (second|sec|s) spike, 3 hz ... spike and dome, 3 (to|) 4 hz spike]
    clues: [3 (to|) 4 hz ... (spike|wave)]
  hypsarrhythmia:
    name: hypsarrhythmia
    hpo: HP:0002521
    type: study
    synonyms: [chaotic ... high (voltage|amplitude) ... (spike|wave)]
  polyspike_wave:
    name: polyspike-and-wave discharges
    type: study
    synonyms: [polyspike, poly spike]
  slow_spike_wave:
    name: slow spike-and-wave discharges
    type: study
    synonyms: [slow spike (and|) wave]
  centrotemporal_spikes:
    name: centrotemporal spikes
    type: study
    synonyms: [(centrotemporal|rolandic) (spike|sharp wave)]
  epileptiform_discharges:
    name: epileptiform discharges
    type: study
    synonyms: [epileptiform, spike (and|) wave]
  periodic_sharp_waves:
    name: periodic sharp wave complexes
    type: study
    synonyms: [periodic ... sharp wave, (triphasic|biphasic) sharp wave]
  daytime_sleepiness:
    name: excessive daytime sleepiness
    type: symptom
    synonyms: [daytime (sleepiness|somnolence|drowsiness), hypersomnolence,
      (falls|falling|fell|fallen) asleep (during|at|while|in) (day|work|class|driving|meeting|conversation|school|wheel),
      (sleepy|drowsy|sleepiness) (during|throughout) day, sleep attack, (sleepy|drowsy) all (time|day),
      (dozes|dozing|dozed|nods|nodding) off,
      (falls|falling|fell|fallen) asleep ... (suddenly|frequently|unexpectedly|inappropriate),
      (irresistible|uncontrollable) ... (sleep|nap), excessive (sleepiness|somnolence), (difficulty|trouble) staying awake,
      falls asleep ... (at work|in class|during day|while driving|in meetings)]
    clues: [(multiple|several|frequent) naps, (urge|need) to ... (nap|sleep) ... day]
    hpo: HP:0001262
  cataplexy:
    name: cataplexy
    type: symptom
    synonyms: [(weak|weakness|collapse|collapses|buckle|limp|muscle tone) ~ (laughing|laughs|laughter|joke),
      (knees|legs|jaw|head) ... (buckle|give out|gave out|drops|goes slack|weak) ... (excited|angry|emotional|surprised|funny),
      (laughs|laughing|laughed|laughter|excited) ... (fell|drops|dropped|collapsed|give out|slack|loses control),
      sudden loss of muscle tone]
    clues: [falls ~ (laughing|laughs|laughter|joke)]
    hpo: HP:0002524
  hypnagogic_hallucinations:
    name: sleep-related hallucinations
    type: symptom
    synonyms: [hypnagogic, hypnopompic,
      (sees|seeing|hears|hearing|hallucination|vivid) ... (falling asleep|falls asleep|going to sleep),
      (shadows|figures|voices|images|people|hallucinations) ... (before|while|when|as) ... (falling asleep|falls asleep|drifting off|fall asleep),
      (falling|falls|drifting) (asleep|off) ... (sees|hears|hallucinations|vivid), hypnagogic hallucinations]
  sleep_paralysis:
    name: sleep paralysis
    type: symptom
    synonyms: [(unable to move|cannot move|paralyzed) ~ (waking|awakening|wakes),
      (unable to|cannot|can not|inability to|could not) move ... (waking|awakening|wakes|wake|woke|falling asleep)]
    hpo: HP:0025233
  sleep_onset_rem:
    name: sleep-onset REM periods
    type: study
    synonyms: [sleep onset rem]
    clues: [(decreased|reduced|short|shortened) sleep latency, (low|decreased) ... (hypocretin|orexin)]
    hpo: HP:5200356
  short_sleep_latency:
    name: short sleep latency
    type: study
    synonyms: [(decreased|reduced|short|shortened) sleep latency]
  low_hypocretin:
    name: low hypocretin
    type: lab
    synonyms: [(low|decreased) ... (hypocretin|orexin)]
  urge_to_move_legs:
    name: urge to move the legs
    type: symptom
    synonyms: [(urge|need) to move ... leg]
    clues: [(relieved|improves) ... moving legs,
      (relieved|improves|better|relief) ... (walking around|getting up and walking|moves legs|pacing),
      (crawling|creeping|uncomfortable|unpleasant) (sensation|feeling) ... leg,
      (discomfort|sensation|restlessness|tingling) ... legs ... (at night|bedtime|in bed|evening),
      (bugs|insects|ants|spiders) crawling ... legs]
  leg_discomfort:
    name: unpleasant sensation in the legs
    type: symptom
    synonyms: [(crawling|creeping|uncomfortable|unpleasant) (sensation|feeling) ... leg,
      (discomfort|sensation|restlessness|tingling) ... legs ... (at night|bedtime|in bed|evening),
      (bugs|insects|ants|spiders) crawling ... legs]
  cafe_au_lait_spots:
    name: café-au-lait spots
    snomed: 201281002
    type: sign
    synonyms: [cafe au lait, coffee colored (macule|patch|spot)]
    clues: [tan (macule|patch|spot), light brown (macule|patch|spot),
      (multiple|several|numerous) ... hyperpigmented (macule|patch),
      (light brown|coffee colored|light tan|brownish) ... (macules|patches|birthmarks),
      (multiple|several|numerous|six|seven|eight) ... (brown|pigmented) (macules|patches|birthmarks),
      hyperpigmented (macules|patches) ... (trunk|back)]
    hpo: HP:0000957
  brown_macules:
    name: hyperpigmented macules
    type: sign
    synonyms: [light brown (macule|patch|spot), (multiple|several|numerous) ... hyperpigmented (macule|patch),
      (light brown|coffee colored|light tan|brownish) ... (macules|patches|birthmarks),
      (multiple|several|numerous|six|seven|eight) ... (brown|pigmented) (macules|patches|birthmarks),
      hyperpigmented (macules|patches) ... (trunk|back)]
    is_a: [hyperpigmentation]
    hpo: HP:0001034
  axillary_freckling:
    name: skinfold freckling
    type: sign
    synonyms: [(freckling|freckle) ~ (axilla|axillary|axillae|inguinal|groin|armpit),
      (hyperpigmented|brown|pigmented) (macules|spots) ... (axilla|axillae|armpits|axillary|inguinal), crowe sign,
      axillary freckling]
  neurofibromas:
    name: neurofibromas
    snomed: 404029005
    type: sign
    clues: [(scattered|multiple|numerous) (cutaneous|skin) (nodules|tumors),
      (scattered|multiple|numerous) nodules ... (skin|trunk|back), buttonhole sign,
      (multiple|numerous|several) ... (soft|fleshy|rubbery|pedunculated) ... (nodule|papule|growth|tumor),
      (soft|fleshy|rubbery) ... (skin colored|flesh colored|painless|pedunculated) (nodules|papules|tumors|growths)]
    hpo: HP:0001067
  soft_skin_nodules:
    name: soft skin growths
    type: sign
    synonyms: [(multiple|numerous|several) ... (soft|fleshy|rubbery|pedunculated) ... (nodule|papule|growth|tumor),
      (soft|fleshy|rubbery) ... (skin colored|flesh colored|painless|pedunculated) (nodules|papules|tumors|growths)]
    is_a: [skin_lesion]
  lisch_nodules:
    name: Lisch nodules
    type: sign
    synonyms: [hamartoma ~ iris]
    clues: [nodule ~ iris, (pigmented|brown|tan|yellow) ... (spots|lesions|bumps|growths) ... (iris|irises|irides)]
    is_a: [iris_lesions]
    hpo: HP:0009737
  iris_lesions:
    name: spots on the iris
    type: sign
    synonyms: [nodule ~ iris, (pigmented|brown|tan|yellow) ... (spots|lesions|bumps|growths) ... (iris|irises|irides)]
  ash_leaf_spots:
    name: ash-leaf spots
    type: sign
    synonyms: [ash leaf, leaf shaped ... (macule|patch)]
    clues: [(hypomelanotic|hypopigmented) (macule|spot), (elliptical|oval|ellipsoid) hypopigmented,
      (hypopigmented|hypomelanotic) ... macules ... (trunk|back|wood)]
    is_a: [hypopigmented_macules]
    hpo: HP:0030679
  hypopigmented_macules:
    name: hypopigmented macules
    type: sign
    synonyms: [(hypomelanotic|hypopigmented) (macule|spot), (elliptical|oval|ellipsoid) hypopigmented,
      (hypopigmented|hypomelanotic) ... macules ... (trunk|back|wood)]
    is_a: [hypopigmentation]
    hpo: HP:0020073
  shagreen_patch:
    name: shagreen patch
    hpo: HP:0009721
    snomed: 254244007
    type: sign
    synonyms: [shagreen, (leathery|orange peel) ... (patch|plaque) ... back]
  facial_angiofibromas:
    name: facial angiofibromas
    type: sign
    synonyms: [adenoma sebaceum, angiofibroma ~ (face|cheek|nose|malar), angiofibromas ... (nose|cheeks|face)]
    clues: [(red|reddish|pink|flesh colored|fleshy|erythematous) ... (papules|nodules) ... (nasolabial|nose and cheeks|cheeks and nose),
      (growth|nodule|papule) ... (under|beneath|around) ... (nail|toenail|fingernail), angiofibromas,
      (ungual|periungual|subungual) fibroma]
    hpo: HP:0009720
  ungual_fibroma:
    name: ungual fibroma
    type: sign
    synonyms: [(ungual|periungual|subungual) fibroma]
    hpo: HP:0100804
  cortical_tubers:
    name: cortical tubers
    type: imaging
    synonyms: [(cortical|subcortical) (tuber|hamartoma)]
    clues: [subependymal (nodule|hamartoma|giant cell astrocytoma)]
    hpo: HP:0009717
  subependymal_nodules:
    name: subependymal lesions
    type: imaging
    synonyms: [subependymal (nodule|hamartoma|giant cell astrocytoma)]
  port_wine_stain:
    name: port-wine stain
    type: sign
    synonyms: [nevus flammeus, port wine (birthmark|nevus|mark|patch),
      (purple|violaceous|dark red|reddish purple) (colored|) birthmark, port wine (colored|) (birthmark|patch|nevus)]
    clues: [port wine, (purple|violaceous|red) ... (patch|birthmark) ... (forehead|trigeminal|side of face),
      (purple|purplish|violaceous|dark red|reddish purple) (colored|) (patch|birthmark|macule|lesion|stain) ... (cheek|face|forehead|eyelid),
      (facial|red) birthmark, (patch|birthmark|lesion) ... (v1|ophthalmic) (distribution|division)]
    hpo: HP:0001052
  tram_track_calcifications:
    name: tram-track cortical calcifications
    type: imaging
    synonyms: [(tram track|tramline|tram line|gyriform|gyral) ... calcification]
    clues: [leptomeningeal (angioma|angiomatosis|vascular malformation)]
  leptomeningeal_angioma:
    name: leptomeningeal angioma
    type: imaging
    synonyms: [leptomeningeal (angioma|angiomatosis|vascular malformation)]
  bilateral_vestibular_schwannomas:
    name: bilateral vestibular schwannomas
    type: imaging
    synonyms: [bilateral (acoustic|vestibular) (neuroma|schwannoma)]
    clues: [bilateral ... cerebellopontine angle, both cerebellopontine angles]
    is_a: [cerebellopontine_angle_mass]
    hpo: HP:0009589
  cerebellopontine_angle_mass:
    name: cerebellopontine angle mass
    type: imaging
    synonyms: [(mass|tumor|lesion) ~ cerebellopontine, bilateral ... cerebellopontine angle, both cerebellopontine angles]
    clues: [(mass|tumor|lesion) ~ (internal auditory canal|internal acoustic meatus)]
    is_a: [brain_mass]
  brain_mass:
    name: intracranial mass
    type: imaging
    synonyms: [(brain|cerebral) mass,
      (mass|tumor) ~ (frontal lobe|parietal lobe|temporal lobe|occipital lobe|cerebral hemisphere),
      (intraventricular|intraparenchymal|intra axial|supratentorial|infratentorial) (mass|tumor),
      (mass|tumor) in ... (brain|hemisphere|lateral ventricle), (frontal|parietal|temporal|occipital) (lobe|) tumor,
      (intracranial|cerebral) space occupying lesion,
      (mass|tumor|lesion) ~ (internal auditory canal|internal acoustic meatus), extra axial ... (mass|tumor|lesion),
      (parasagittal|parafalcine) ... (mass|tumor)]
    clues: [space occupying lesion, (frontal|parietal|temporal|occipital) (mass|tumor), (ring|rim) enhanc(ing|ement),
      (gray|grey) white (matter|) (junction|interface),
      (multiple|several|numerous) ... (lesions|masses) ... (brain|both hemispheres|cerebral hemispheres),
      (brain|cerebral) lesion]
    is_a: [brain_lesion]
  brain_lesion:
    name: brain lesion
    type: imaging
    synonyms: [intracranial lesion, lesion ... (frontal|parietal|temporal|occipital) lobe, (brain|cerebral) lesion]
  ring_enhancing_lesion:
    name: ring-enhancing lesion
    type: imaging
    synonyms: [(ring|rim) enhanc(ing|ement), ring-enhancing brain lesion]
  butterfly_lesion:
    name: mass crossing the corpus callosum
    type: imaging
    synonyms: [(crosses|crossing|across) ... corpus callosum, butterfly (shaped|) (glioma|mass|lesion)]
    clues: [involving ... corpus callosum]
    is_a: [brain_mass]
  gray_white_junction_lesions:
    name: lesions at the gray-white junction
    type: imaging
    synonyms: [multiple lesions at the gray-white junction,
      (lesion|mass|metastasis) ... (gray|grey) white (matter|) (junction|interface),
      (lesion|mass|metastasis) ... junction of (gray|grey) and white]
    clues: [(gray|grey) white (matter|) (junction|interface), junction of (gray|grey) and white,
      multiple ... (enhancing|circumscribed) (brain|cerebral|intracranial) (lesion|mass),
      (multiple|several|numerous) ... (lesions|masses) ... (brain|both hemispheres|cerebral hemispheres|vasogenic edema)]
    is_a: [brain_lesion]
  multiple_brain_lesions:
    name: multiple brain lesions
    type: imaging
    synonyms: [multiple ... (enhancing|circumscribed) (brain|cerebral|intracranial) (lesion|mass),
      (multiple|several|numerous) ... (lesions|masses) ... (brain|both hemispheres|cerebral hemispheres|vasogenic edema)]
    is_a: [brain_lesion]
  dural_based_mass:
    name: dural-based mass
    type: imaging
    synonyms: [dural (tail|based|attachment), (mass|tumor) ... (attached|adherent) to (dura|falx),
      (mass|tumor|lesion) ... (falx|arising from dura|dural surface)]
    clues: [(mass|tumor|lesion) ... (convexity|sphenoid wing|olfactory groove), extra axial ... (mass|tumor|lesion),
      (parasagittal|parafalcine) ... (mass|tumor), hyperostosis]
    is_a: [brain_mass]
  hyperostosis:
    name: hyperostosis
    type: imaging
    hpo: HP:0100774
  posterior_fossa_mass:
    name: posterior fossa mass
    type: imaging
    synonyms: [(mass|tumor) ~ (posterior fossa|cerebellum|cerebellar), midline (cerebellar|posterior fossa) (mass|tumor)]
    is_a: [brain_mass]
  vermis_mass:
    name: cerebellar vermis mass
    type: imaging
    synonyms: [(mass|tumor|lesion) ~ vermis]
    clues: [drop metastas(is|es), midline (cerebellar|posterior fossa) (mass|tumor)]
    is_a: [posterior_fossa_mass]
  fourth_ventricle_mass:
    name: fourth ventricle mass
    type: imaging
    synonyms: [(mass|tumor) ~ (fourth|4th) ventricle]
    is_a: [posterior_fossa_mass]
  cyst_with_mural_nodule:
    name: cystic mass with mural nodule
    type: imaging
    synonyms: [mural nodule]
    clues: [cystic ... (mass|lesion|tumor) ... (cerebellum|cerebellar|posterior fossa), cystic cerebellar]
  cystic_cerebellar_lesion:
    name: cystic cerebellar lesion
    type: imaging
    synonyms: [cystic ... (mass|lesion|tumor) ... (cerebellum|cerebellar|posterior fossa), cystic cerebellar]
    is_a: [posterior_fossa_mass]
  suprasellar_calcified_mass:
    name: calcified suprasellar mass
    type: imaging
    synonyms: [(calcified|calcification) ~ (suprasellar|sella)]
    clues: [(motor|machine|machinery) oil, cystic ~ (suprasellar|sella), suprasellar (mass|tumor|lesion)]
    is_a: [suprasellar_mass]
  suprasellar_mass:
    name: suprasellar mass
    type: imaging
    synonyms: [(mass|tumor) ... suprasellar, cystic ~ (suprasellar|sella), suprasellar (mass|tumor|lesion)]
    is_a: [brain_mass]
  pineal_mass:
    name: pineal mass
    type: imaging
    synonyms: [(mass|lesion) ~ pineal]
    is_a: [brain_mass]
  calcified_frontal_mass:
    name: frontal lobe calcification
    type: imaging
    synonyms: [(calcified|calcification) ~ frontal lobe, calcified frontal lobe mass]
    is_a: [brain_lesion]
  pseudopalisading_necrosis:
    name: pseudopalisading necrosis
    type: pathology
    synonyms: [pseudopalisad(ing|e), pseudo palisading]
  gfap_positive:
    name: GFAP-positive tumor cells
    type: pathology
    synonyms: [gfap, glial fibrillary acidic protein]
  psammoma_bodies:
    name: psammoma bodies
    type: pathology
    synonyms: [psammoma, (laminated|concentric|lamellated) ... calcification, psammomatous]
  meningothelial_whorls:
    name: whorled cells
    type: pathology
    synonyms: [(cells|spindle) ... (whorls|whorled), meningothelial, whorled spindle cells]
  fried_egg_glial_cells:
    name: fried-egg cells
    type: pathology
    synonyms: [fried egg, fried-egg cells with chicken-wire capillaries]
    clues: [chicken wire (capillary|vasculature|vessel|pattern), 1p 19q]
  chicken_wire_capillaries:
    name: chicken-wire capillary pattern
    type: pathology
    synonyms: [chicken wire (capillary|vasculature|vessel|pattern)]
  codeletion_1p_19q:
    name: 1p/19q codeletion
    type: lab
    synonyms: [1p 19q]
  rosenthal_fibers:
    name: Rosenthal fibers
    snomed: 84605001
    type: pathology
    synonyms: [eosinophilic ... corkscrew, corkscrew ... fiber]
    clues: [hair like (glial|) process]
    hpo: HP:0100320
  homer_wright_rosettes:
    name: Homer Wright rosettes
    hpo: HP:0031926
    type: pathology
    synonyms: [homer wright, rosette ... neuropil]
  perivascular_pseudorosettes:
    name: perivascular pseudorosettes
    type: pathology
    synonyms: [perivascular (pseudo|) rosette]
    clues: [ependymal rosette, blepharoplast]
    hpo: HP:0031929
  antoni_pattern:
    name: Antoni A and B areas
    type: pathology
    synonyms: [antoni]
    clues: [hypercellular and hypocellular, verocay]
  verocay_bodies:
    name: Verocay bodies
    type: pathology
    synonyms: [verocay]
  lewy_bodies:
    name: Lewy bodies
    type: pathology
    synonyms: [(alpha|) synuclein ... (inclusion|aggregate)]
    clues: [(alpha|) synuclein, eosinophilic ... inclusion ... neuron]
    hpo: HP:0100315
  substantia_nigra_depigmentation:
    name: degeneration of the substantia nigra
    type: pathology
    synonyms: [(depigmentation|pallor|loss|degeneration) ~ substantia nigra, depigmented substantia nigra]
  plaques_and_tangles:
    name: Alzheimer-type pathology
    type: pathology
    synonyms: [neuritic plaques and neurofibrillary tangles]
  neurofibrillary_tangles:
    name: neurofibrillary tangles
    type: pathology
    synonyms: [neurofibrillary tangle]
    is_a: [plaques_and_tangles]
    hpo: HP:0002185
  amyloid_plaques:
    name: amyloid plaques
    type: pathology
    synonyms: [(senile|neuritic|amyloid) plaque, extracellular ... (beta amyloid|amyloid beta)]
    is_a: [plaques_and_tangles]
  pick_bodies:
    name: Pick bodies
    type: pathology
    synonyms: [(round|spherical) ... (tau|silver staining) ... (inclusion|aggregate), round (aggregate|inclusion) of ... tau]
  spongiform_change:
    name: spongiform change
    type: pathology
    synonyms: [spongiform (degeneration|cortex|vacuolation), (vacuole|vacuolation|vacuolization) ~ (neuropil|gray matter|cortex)]
  protein_14_3_3:
    name: 14-3-3 protein in CSF
    type: lab
    synonyms: [14 3 3]
    clues: [rt quic, cortical ribboning]
  positive_rt_quic:
    name: positive RT-QuIC assay
    type: lab
    synonyms: [rt quic]
  cortical_ribboning:
    name: cortical ribboning
    type: imaging
  onion_bulb_formation:
    name: onion-bulb formation
    hpo: HP:0003383
    type: pathology
    synonyms: [onion bulb]
  red_neurons:
    name: red neurons
    type: pathology
    synonyms: [neuron ... eosinophilic cytoplasm ... pyknotic]
  oligoclonal_bands:
    name: oligoclonal bands
    type: lab
    synonyms: [oligoclonal]
    clues: [(elevated|increased) igg index]
  elevated_igg_index:
    name: elevated IgG index
    type: lab
    synonyms: [(elevated|increased) igg index]
  albuminocytologic_dissociation:
    name: albuminocytologic dissociation
    type: lab
    synonyms: [(albuminocytological|albumino cytologic|cytoalbuminologic) dissociation,
      (elevated|increased|high) protein ... normal (cell|leukocyte|white blood cell|wbc) count,
      normal (cell|leukocyte|white blood cell|wbc) count ... (elevated|increased|high) protein,
      (elevated|increased|high) protein ... (without pleocytosis|few cells|normal cells)]
  xanthochromia:
    name: xanthochromia
    type: lab
    synonyms: [xanthochromic, (yellow|yellowish) (csf|cerebrospinal fluid)]
    clues: [bloody (csf|cerebrospinal fluid)]
  bloody_csf:
    name: bloody cerebrospinal fluid
    type: lab
    synonyms: [bloody (csf|cerebrospinal fluid)]
  aquaporin_4_antibodies:
    name: aquaporin-4 antibodies
    type: lab
    synonyms: [nmo igg, (aquaporin 4|aqp4) ~ (antibody|anti|igg|autoantibody)]
    clues: [aquaporin 4, aqp4, longitudinally extensive]
  nmda_receptor_antibodies:
    name: NMDA receptor antibodies
    type: lab
    synonyms: [(antibody|autoantibody) ~ (nmda|nmdar), anti (nmda|nmdar), n methyl d aspartate receptor ~ (antibody|anti)]
  onconeural_antibodies:
    name: onconeural antibodies
    type: lab
    synonyms: [anti (yo|hu|tr|ri), purkinje cell antibody]
  slowed_nerve_conduction:
    name: slowed nerve conduction
    type: study
    synonyms: [nerve conduction ... (slow|slowed|slowing|decreased|reduced) ... velocity,
      (slow|slowed|slowing|decreased|reduced) (nerve|motor|sensory|) conduction velocity]
    clues: [(prolonged|absent) f wave, segmental demyelination, motor conduction block,
      (slow|slowed|slowing|decreased|reduced) ~ conduction velocity,
      (slow|slowed|slowing|decreased|reduced) ~ (nerve|motor|sensory) conduction velocity]
  segmental_demyelination:
    name: segmental demyelination
    type: pathology
  conduction_block:
    name: nerve conduction block
    type: study
    synonyms: [motor conduction block]
  denervation_on_emg:
    name: denervation on electromyography
    type: study
    synonyms: [fibrillation potential, positive sharp wave, denervation ~ (electromyography|emg|potentials)]
    clues: [denervation]
  periventricular_plaques:
    name: periventricular white matter lesions
    type: imaging
    synonyms: [periventricular ... (plaque|lesion|hyperintensity), (plaque|lesion|hyperintensity) ... periventricular,
      dawson finger, periventricular white matter plaques]
    clues: [(lesions|plaques) ... (brain and spinal cord|perpendicular to), demyelinating (plaque|lesion),
      demyelinating ... (lesions|plaques), white matter plaques, ovoid ... white matter]
    is_a: [white_matter_lesions]
  demyelinating_lesions:
    name: demyelinating lesions
    type: imaging
    synonyms: [demyelinating (plaque|lesion), demyelinating ... (lesions|plaques)]
    is_a: [white_matter_lesions]
  white_matter_lesions:
    name: white matter lesions
    type: imaging
    synonyms: [white matter (hyperintensity|change|disease|abnormality), (lesion|hyperintensity) ... white matter,
      leukoaraiosis, white matter plaques, ovoid ... white matter]
  old_infarcts:
    name: old or multiple brain infarcts
    type: imaging
    synonyms: [(multiple|several|old|chronic) ... (lacunar|cortical|subcortical) infarct(ion|), lacunes,
      multiple old infarcts]
  cerebral_atrophy:
    name: cerebral atrophy
    snomed: 278849000
    type: imaging
    synonyms: [(cortical|brain) atrophy, (widened|widening of|enlarged) sulci, (narrowed|narrowing of) gyri,
      atrophy ~ (medial temporal|temporoparietal), atrophy ~ frontal lobe]
    hpo: HP:0002059
  hippocampal_atrophy:
    name: hippocampal atrophy
    type: imaging
    synonyms: [atrophy ~ (hippocampus|hippocampi|hippocampal)]
    clues: [atrophy ~ (medial temporal|temporoparietal)]
    is_a: [cerebral_atrophy]
    hpo: HP:0410170
  frontotemporal_atrophy:
    name: frontotemporal atrophy
    type: imaging
    synonyms: [atrophy ~ (frontal and temporal|frontotemporal)]
    clues: [atrophy ~ frontal lobe]
    is_a: [cerebral_atrophy]
  caudate_atrophy:
    name: caudate atrophy
    type: imaging
    synonyms: [(atrophy|degeneration) ~ (caudate|striatum)]
    clues: [boxcar ventricle]
    hpo: HP:0002340
  midbrain_atrophy:
    name: midbrain atrophy
    type: imaging
    synonyms: [hummingbird sign, atrophy of midbrain]
  cerebellar_atrophy:
    name: cerebellar atrophy
    hpo: HP:0001272
    type: imaging
    synonyms: [atrophy ~ (vermis|cerebellum)]
  mammillary_body_lesions:
    name: mammillary body lesions
    type: imaging
    synonyms: [(atrophy|hemorrhage|necrosis|lesion|hyperintensity|enhancement) ~ (mammillary|mamillary)]
  mesial_temporal_sclerosis:
    name: mesial temporal sclerosis
    hpo: HP:0033715
    type: imaging
    synonyms: [hippocampal sclerosis]
  cag_repeat_expansion:
    name: CAG repeat expansion
    type: lab
    synonyms: [cag (trinucleotide|triplet|) (repeat|expansion)]
  ventriculomegaly:
    name: ventriculomegaly
    type: imaging
    synonyms: [(enlarged|dilated|enlargement of|dilation of|dilatation of) (lateral|cerebral|third|lateral and third|all) ventricle,
      ventricular (enlargement|dilation) ... (sulci|sulcal|atrophy),
      (enlarged|dilated) ventricles ... (sulci|sulcal|atrophy|brain),
      ventricular (enlargement|dilation|dilatation) out of proportion,
      (dilation|dilatation|enlargement) of ... lateral ventricles, (brain|head) ... (enlarged|dilated) ventricles,
      (lateral|third) ventricles ... (are|appear) (enlarged|dilated), (enlarged|dilated) ventricles ... (ct|mri)]
    hpo: HP:0002119
  midline_shift:
    name: midline shift
    type: imaging
    synonyms: [shift of midline, midline (deviation|displacement)]
  crescent_shaped_hematoma:
    name: crescent-shaped collection
    type: imaging
    synonyms: [(crescent|crescentic|semilunar) ... (hyperdensity|hypodensity|hyperdense|hypodense|collection|hemorrhage|hematoma|density)]
    clues: [(crosses|crossing) suture line,
      concave ... (hyperdensity|hypodensity|hyperdense|hypodense|collection|hemorrhage|hematoma|density)]
  biconvex_hematoma:
    name: biconvex collection
    type: imaging
    synonyms: [(biconvex|lens shaped) ... (hyperdensity|hyperdense|collection|hemorrhage|hematoma|density|mass|lesion),
      (lentiform|lenticular) (shaped|) (hyperdensity|collection|hematoma|hyperdense)]
    clues: [does not cross suture line,
      (lentiform|lenticular) ... (hyperdensity|hyperdense|collection|hemorrhage|hematoma|density|mass|lesion)]
  subarachnoid_blood:
    name: blood in the subarachnoid space
    type: imaging
    synonyms: [(blood|hyperdensity|hyperdense|hyperattenuation) ~ (basal cistern|subarachnoid space|sylvian fissure|suprasellar cistern),
      blood between arachnoid and pia]
  parenchymal_hyperdensity:
    name: intraparenchymal hyperdensity
    type: imaging
    synonyms: [(hyperdense|hyperdensity|hyperattenuating) ~ (basal ganglia|putamen|thalamus|pons|intraparenchymal|cerebellum),
      (hemorrhage|hematoma|bleed|bleeding) (in|within|into) (left|right|) (basal ganglia|putamen|thalamus|pons|cerebellum|internal capsule),
      (hyperdense|hyperdensity|hyperattenuating) ~ (frontal|parietal|temporal|occipital) lobe]
    clues: [(hyperdense|hyperdensity|hyperattenuating) ~ lobe]
  lobar_hemorrhages:
    name: lobar hemorrhages
    type: imaging
    synonyms: [lobar (hematoma|bleed|intracerebral hemorrhage), (cortical|lobar) (microbleed|microhemorrhage),
      lobar hemorrhage]
  acute_infarct_on_imaging:
    name: infarct on brain imaging
    type: imaging
    synonyms: [(acute|ischemic) (infarct|infarction) ... (territory|distribution),
      (infarct|infarction) (in|of|involving) ... (internal capsule|thalamus|pons|hemisphere), acute infarct on brain imaging,
      (infarct|infarction) (in|of|involving) ... (frontal|parietal|temporal|occipital) lobe]
    clues: [wedge shaped hypodens(e|ity), (infarct|infarction) (in|of|involving) ... (lobe|medulla), restricted diffusion,
      diffusion restriction, (hypodensity|hypodense|hypoattenuation) ~ (territory|lobe|hemisphere|internal capsule),
      loss of (gray|grey) white (matter|) differentiation, hyperdense (mca|middle cerebral artery)]
  restricted_diffusion:
    name: restricted diffusion
    type: imaging
    synonyms: [diffusion restriction]
  brain_hypodensity:
    name: hypodense area
    type: imaging
    synonyms: [(hypodensity|hypodense|hypoattenuation) ~ (territory|lobe|hemisphere|internal capsule)]
  loss_of_gray_white_differentiation:
    name: loss of gray-white differentiation
    type: imaging
    synonyms: [loss of (gray|grey) white (matter|) differentiation, blurring of (gray|grey) white]
  hyperdense_artery_sign:
    name: hyperdense artery sign
    type: imaging
    synonyms: [hyperdensity in (left|right|) middle cerebral artery, hyperdense (mca|middle cerebral artery)]
  punctate_hemorrhages:
    name: punctate brain hemorrhages
    type: imaging
    synonyms: [(punctate|petechial|minute) hemorrhage ... (gray|grey|corpus callosum|white matter),
      punctate hemorrhages at the gray-white junction]
    clues: [axonal (swelling|spheroid|bulb), blurring of (gray|grey) white]
  empty_delta_sign:
    name: dural sinus filling defect
    type: imaging
    synonyms: [empty delta, (filling defect|thrombus|absent flow) ~ (sagittal|transverse|sigmoid|dural) sinus]
  empty_sella_on_imaging:
    name: empty sella with slit-like ventricles
    type: imaging
    clues: [flattening of posterior (globe|sclera), slit like ventricle]
    synonyms: [empty sella]
  slit_like_ventricles:
    name: slit-like ventricles
    type: imaging
    synonyms: [slit like ventricle]
  posterior_vasogenic_edema:
    name: posterior cerebral edema
    type: imaging
    synonyms: [edema ~ (parieto occipital|occipital lobe|posterior white matter), posterior vasogenic edema]
  pontine_demyelination:
    name: pontine signal abnormality
    type: imaging
    synonyms: [(hyperintensity|hyperintense|demyelination|increased signal) ~ pons, pontine demyelination]
  rapid_sodium_correction:
    name: rapid correction of sodium
    type: history
    synonyms: [(rapid|rapidly|aggressive|aggressively|overly) (correction|corrected) ... (sodium|hyponatremia),
      (sodium|hyponatremia) ... (rapidly|quickly) corrected]
    clues: [(treated with|received|given) (hypertonic|3%) saline,
      (hypertonic|3%) saline ... (days later|next day|subsequently)]
  tonsillar_ectopia:
    name: low-lying cerebellar tonsils
    type: imaging
    synonyms: [(herniation|displacement|descent|ectopia|low lying) ~ cerebellar tonsil, cerebellar tonsil ... foramen magnum]
  posterior_fossa_cyst:
    name: cystic fourth ventricle with absent vermis
    type: imaging
    clues: [enlarged posterior fossa, cystic (dilation|dilatation|enlargement) ... (fourth|4th) ventricle,
      (absent|agenesis|hypoplasia|hypoplastic|absence) ~ vermis]
  cystic_fourth_ventricle:
    name: cystic dilation of the fourth ventricle
    type: imaging
    synonyms: [cystic (dilation|dilatation|enlargement) ... (fourth|4th) ventricle]
  vermis_hypoplasia:
    name: underdeveloped cerebellar vermis
    type: imaging
    synonyms: [(absent|agenesis|hypoplasia|hypoplastic|absence) ~ vermis]
  spinal_cord_cavity:
    name: central spinal cord cavity
    type: imaging
    synonyms: [syrinx, (cavity|cavitation|cystic) ~ (spinal cord|cervical cord|central canal)]
  spinal_cord_lesion:
    name: spinal cord signal change
    type: imaging
    synonyms: [(hyperintensity|hyperintense|enhancement|demyelination) ~ (spinal cord|thoracic cord|cervical cord),
      longitudinally extensive]
  sacral_hair_tuft:
    name: lumbosacral hair tuft or dimple
    type: sign
    synonyms: [(sacral|lumbosacral) dimple, patch of hair ... (lower back|lumbar|sacral),
      (tuft of hair|hair tuft) ~ (back|lumbar|sacral|lumbosacral|spine|sacrum)]
    clues: [tuft of hair, hair tuft]
  lumbosacral_sac:
    name: lumbosacral sac
    type: sign
    synonyms: [(sac|cystic mass|outpouching) ~ (lumbosacral|lower back|lumbar spine|lumbar region),
      (sac|pouch) ... (protruding|extruding|overlying|over|protrudes) ... (thoracolumbar|lumbosacral|lumbar|sacral) (spine|region|area|vertebrae)]
    clues: [protrusion ~ (lumbosacral|lower back|lumbar spine|lumbar region),
      (cyst|mass) ... (protruding|extruding|overlying|over|protrudes) ... (thoracolumbar|lumbosacral|lumbar|sacral) (spine|region|area|vertebrae),
      exposed (neural tissue|spinal cord), (meninges|neural tissue) ~ (protruding|herniation|herniating)]
  intimal_flap_in_neck_artery:
    name: cervical artery intimal flap
    type: imaging
    synonyms: [(intimal flap|double lumen) ~ (carotid|vertebral artery)]
    clues: [(flame shaped|mural hematoma) ~ (carotid|vertebral artery)]
  neck_manipulation:
    name: recent neck manipulation
    type: history
    synonyms: [cervical manipulation]
    clues: [roller coaster, chiropract(or|ic), spinal manipulation]
  chiropractic_care:
    name: chiropractic or spinal manipulation
    type: history
    synonyms: [chiropract(or|ic), spinal manipulation]
  neck_hyperextension:
    name: neck hyperextension injury
    type: history
    synonyms: [hyperextension injury ~ (neck|cervical)]
    clues: [hyperextension ~ (neck|injury|cervical), hyperextended neck]
  early_hand_preference:
    name: early hand preference
    type: sign
    clues: [commando crawl, (persistent|persistence of) ... (primitive|moro|tonic neck) reflex, periventricular leukomalacia]
  persistent_primitive_reflexes:
    name: persistent primitive reflexes
    type: sign
    synonyms: [(persistent|persistence of) ... (primitive|moro|tonic neck) reflex]
  periventricular_leukomalacia:
    name: periventricular leukomalacia
    type: imaging
    hpo: HP:0006970
  attacks_after_carbohydrate_or_exercise:
    name: weakness after a carbohydrate load or exertion
    type: history
    synonyms: [(weakness|paralysis) ... after ... (carbohydrate|heavy meal|large meal)]
    clues: [(episode|attack) ... after ... (carbohydrate|heavy meal|large meal), episodic (weakness|paralysis)]
  episodic_weakness:
    name: episodic weakness
    type: symptom
    synonyms: [(episodes|attacks) of (muscle|) (weakness|paralysis), episodic (weakness|paralysis)]
    is_a: [weakness]
  facial_pain:
    name: facial pain
    type: symptom
    synonyms: [face pain, pain (in|of|over) (left|right|) (face|cheek), pain ... side of face]
  dream_enactment:
    name: dream enactment
    type: symptom
    synonyms: [(acts|acting|acted) out ... dream]
    clues: [rem ... without atonia, (kicks|kicking|punches|punching|thrashes|thrashing) ... (asleep|sleep|sleeping),
      (asleep|sleep|sleeping) ... (kicks|punches|punched|kicked|thrashes|flails|hit wife), violent ... (during|in) sleep]
  violent_sleep_movements:
    name: violent movements during sleep
    type: symptom
    synonyms: [(kicks|kicking|punches|punching|thrashes|thrashing) ... (asleep|sleep|sleeping),
      (asleep|sleep|sleeping) ... (kicks|punches|punched|kicked|thrashes|flails|hit wife), violent ... (during|in) sleep]
  crying_then_breath_holding:
    name: breath-holding
    type: history
    synonyms: [(holds|held) breath ... (blue|limp|pale), breath holding after crying]
    clues: [(crying|cries|tantrum|upset) ... (turns|turned) (blue|pale)]
  brief_spells_with_instant_recovery:
    name: brief spells with instant recovery
    type: symptom
    clues: [(immediately|promptly|quickly) (returns|return) to (baseline|normal|activity),
      (resumes|resume|continues|returns to) ... (previous activity|prior activity|was doing|were doing),
      as if nothing (had|) happened, (episode|spell) ... (last|lasts|lasting) ... (5|10|15|20|few|several) seconds]
  episodes_lasting_seconds:
    name: episodes lasting seconds
    type: history
    synonyms: [(episode|spell) ... (last|lasts|lasting) ... (5|10|15|20|few|several) seconds,
      (lasts|last|lasting) (for|) less than (one|) minute]
  refreshing_naps:
    name: refreshing short naps
    type: symptom
    synonyms: [(nap|naps|napping) ... (refreshed|refreshing|energized), (refreshed|energized) after ... nap]
    clues: [(awakens|wakes up|wakes) (feeling|) (refreshed|energized)]
  drug_causing_neuropathy:
    name: neurotoxic cancer treatment
    type: history
    synonyms: [vinca alkaloid, taxane, platinum based, (r chop|chop|folfox|abvd) (regimen|chemotherapy|therapy)]
  iatrogenic_prion_exposure:
    name: corneal or dural graft
    type: history
    synonyms: [corneal (transplant|transplantation), dura mater graft]
    clues: [cadaveric ... (growth hormone|graft)]
  fetal_cardiac_mass:
    name: cardiac ventricular mass
    type: imaging
    synonyms: [(mass|tumor) (in|within|attached to) (left|right|) (ventricular wall|ventricular septum|left ventricle)]
    clues: [ventricular mass]
  preserved_dorsal_column_sense:
    name: preserved vibration and position sense
    type: sign
    synonyms: [(vibration|vibratory|proprioception|position sense) ... (preserved|spared),
      (preserved|preservation of|sparing of) ... (vibration|vibratory|proprioception|position sense)]
  crossed_cord_signs:
    name: opposite-sided motor and pain loss
    type: sign
    synonyms: [ipsilateral ... (weakness|paralysis|proprioception|vibration) ... contralateral]
    clues: [contralateral loss of pain]
  gerstmann_features:
    name: Gerstmann features
    type: sign
    synonyms: [gerstmann, finger agnosia and left-right confusion]
    clues: [finger agnosia, (left right|right left) (confusion|disorientation),
      (unable|inability|cannot|difficulty) ... (distinguish|tell|distinguishing) ... (left from right|right from left|left and right)]
    is_a: [focal_neurologic_deficit]
  left_right_confusion:
    name: left-right confusion
    type: sign
    synonyms: [(left right|right left) (confusion|disorientation),
      (unable|inability|cannot|difficulty) ... (distinguish|tell|distinguishing) ... (left from right|right from left|left and right)]
    is_a: [focal_neurologic_deficit]
    hpo: HP:6000000
  forehead_sparing:
    name: forehead sparing
    type: sign
    synonyms: [(sparing|spares) (of|) forehead, forehead (is|) spared, lower (facial|face) (droop|weakness|paralysis),
      (droop|drooping|weakness|paralysis) of (left|right|) lower (half of|) (left|right|) face]
    clues: [(droop|drooping|weakness|paralysis) ... lower (half of|) face]
    is_a: [facial_droop]
  frontal_release_signs:
    name: frontal release signs
    hpo: HP:0000743
    type: sign
    synonyms: [(snout|palmomental|glabellar) reflex]
  absent_corneal_reflex:
    name: absent corneal reflex
    type: sign
    synonyms: [corneal reflex (is|are) (absent|diminished|decreased), (diminished|decreased|loss of) corneal reflex]
    hpo: HP:0034252
  cranial_nerve_deficit:
    name: cranial nerve deficit
    type: sign
    synonyms: [cranial nerve (palsy|abnormality|dysfunction), cranial neuropathy]
    is_a: [focal_neurologic_deficit]
  weak_shoulder_shrug:
    name: weak shoulder shrug
    type: sign
    synonyms: [(weakness|unable|inability|difficulty|weak) ... (shrug|shrugging), trapezius ~ weakness]
    clues: [(drooping|droop) ~ shoulder, trapezius ~ atrophy]
  shoulder_droop:
    name: shoulder droop
    type: sign
    synonyms: [(drooping|droop) ~ shoulder]
  weak_thigh_adduction:
    name: weak thigh adduction
    type: sign
    synonyms: [(weakness|weak|unable|inability|difficulty|impaired) ... (hip adduction|thigh adduction|adduct thigh|adduct hip|adduction of thigh|adduction of hip)]
    clues: [(numbness|decreased sensation|sensory loss) ... medial thigh]
  medial_thigh_numbness:
    name: numbness of the medial thigh
    type: sign
    synonyms: [(numbness|decreased sensation|sensory loss) ... medial thigh]
    is_a: [numbness]
  weak_plantar_flexion:
    name: weak plantar flexion
    type: sign
    synonyms: [(weakness|weak|unable|inability|impaired) ... (plantar flexion|plantarflexion|plantarflex)]
    clues: [(weakness|weak|unable|inability|impaired) ... (flex toes|curl toes)]
  weak_toe_flexion:
    name: weak toe flexion
    type: sign
    synonyms: [(weakness|weak|unable|inability|impaired) ... (flex toes|curl toes)]
    is_a: [weakness]
  weak_elbow_flexion:
    name: weak elbow flexion
    type: sign
    synonyms: [(weakness|weak|unable|inability) ... (elbow flexion|flex elbow|forearm flexion),
      weak elbow flexion with lateral forearm numbness]
    clues: [sensation ... lateral forearm, (numbness|sensory loss) ... lateral forearm]
  lateral_forearm_numbness:
    name: numbness of the lateral forearm
    type: sign
    synonyms: [(decreased|reduced|diminished|loss of) sensation ... lateral forearm,
      (numbness|sensory loss) ... lateral forearm]
    is_a: [numbness]
  chewing_muscle_weakness:
    name: weakness of the chewing muscles
    type: sign
    synonyms: [(weakness|atrophy) ... (masseter|muscles of mastication)]
    clues: [jaw ~ (deviates|deviation), (numbness|decreased sensation) ... (chin|lower lip)]
  jaw_deviation:
    name: jaw deviation
    type: sign
    synonyms: [jaw ~ (deviates|deviation)]
  facial_numbness:
    name: facial numbness
    type: symptom
    synonyms: [(numbness|decreased sensation|loss of sensation) (of|in|on|over) (left|right|) (side of|) (face|cheek),
      (numbness|decreased sensation) ... (chin|lower lip)]
    is_a: [numbness]
  twitching:
    name: twitching
    type: sign
    is_a: [involuntary_movements]
    synonyms: [twitch(es|ed|)]
  jerking:
    name: jerking
    type: sign
    is_a: [involuntary_movements]
    synonyms: [jerky (movements|motions)]
  difficulty_standing:
    name: difficulty standing
    type: symptom
    hpo: HP:0003698
    synonyms: [trouble standing]
  difficulty_running:
    name: difficulty running
    type: symptom
    hpo: HP:0009046
    synonyms: [trouble running]
  impaired_abstract_reasoning:
    name: impaired abstract reasoning
    type: sign
    synonyms: [abstract (reasoning|thinking) (is|was) (impaired|poor)]
  demyelination:
    name: demyelination
    type: pathology
    synonyms: [demyelinat(ed|ing) (plaques|lesions|areas)]
  gliosis:
    name: gliosis
    type: pathology
    hpo: HP:0002171
  drop_attacks:
    name: drop attacks
    type: symptom
  steppage_gait:
    name: steppage gait
    type: sign
    hpo: HP:0003376
    is_a: [gait_disturbance]
    synonyms: [high stepping gait]
  return_of_consciousness:
    name: return of consciousness
    type: history
    synonyms: [regain(ed|s|ing) consciousness]

diagnoses:
  stroke:
    name: stroke
    snomed: 230690007
    synonyms: [cerebrovascular (accident|event|insult)]
    abbreviations: [CVA]
    icd10cm: I63.9
    course: acute
    days: 180
    rarity: common
    typical_age: [45, 100]
    symptom_days: [0, 4]
    nonspecific: true
    keeps_drugs: true
    risk_factors: [hypertension, atrial fibrillation, diabetes mellitus, smoking]
    findings:
      highly_suggestive: [hemiparesis, aphasia]
      commonly_seen: [facial_droop, dysarthria, hemisensory_loss, focal_neurologic_deficit, babinski_sign, homonymous_hemianopia,
        arm_weakness, leg_weakness, gaze_deviation, forehead_sparing, gerstmann_features]
    pointers:
      test: [(noncontrast|non contrast) ... ct, ct ... head]
      lesion: [internal capsule, (parietal|frontal|temporal) (lobe|cortex), angular gyrus]
    plan: Stroke protocol with serial neurologic checks. Swallow screen before oral intake and rehabilitation assessment.
    procedures: [head ct]
    disposition: admit
  ischemic_stroke:
    name: ischemic stroke
    snomed: 422504002
    synonyms: [(cerebral|brain) (infarct|infarction), (embolic|thrombotic|cardioembolic|thromboembolic|cryptogenic) stroke,
      ischemic (cerebrovascular accident|cva), cerebral (embolism|thromboembolism), watershed (infarct|infarction|stroke)]
    is_a: [stroke]
    icd10cm: I63.9
    course: acute
    days: 180
    rarity: common
    typical_age: [45, 100]
    symptom_days: [0, 4]
    keeps_drugs: true
    requires: [focal_neurologic_deficit, facial_droop, dysarthria, acute_infarct_on_imaging, red_neurons, weakness, homonymous_hemianopia,
      alteplase, stroke]
    risk_factors: [hypertension, atrial fibrillation, diabetes mellitus, smoking, hyperlipidemia, carotid_artery_stenosis]
    findings:
      highly_suggestive: [acute_infarct_on_imaging, hemiparesis, aphasia, red_neurons, forehead_sparing, gerstmann_features]
      commonly_seen: [facial_droop, dysarthria, hemisensory_loss, focal_neurologic_deficit, babinski_sign, homonymous_hemianopia,
        gaze_deviation, carotid bruit, arm_weakness, leg_weakness, numbness, hyperreflexia, irregularly_irregular_rhythm, confusion,
        alteplase]
      rules_out: [parenchymal_hyperdensity, transient_neurologic_deficit]
    pointers:
      lesion: [liquefactive necrosis, red neuron, glial scar, reactive gliosis, microglia, (cystic|) cavitation, cystic (cavity|space),
        astrocyte, (lipid laden|foamy) macrophage, gliosis, watershed, left atrial (thrombus|appendage), cardioembolism,
        (paradoxical|cardiac) embol(ism|us)]
      test: [(noncontrast|non contrast) ... ct, diffusion weighted, carotid (duplex|doppler|ultrasound|ultrasonography),
        (ct|mr) angiography]
      treatment: [alteplase, tissue plasminogen activator, tpa, tenecteplase, thrombolysis, thrombolytic, mechanical thrombectomy, aspirin,
        clopidogrel, permissive hypertension, carotid endarterectomy, plasminogen]
    plan: Stroke protocol, assess eligibility for reperfusion, serial neurologic checks and telemetry. Swallow screen, vascular imaging and rehabilitation assessment.
    drugs: [alteplase, aspirin, atorvastatin]
    procedures: [head ct]
    disposition: admit
  middle_cerebral_artery_stroke:
    name: middle cerebral artery stroke
    synonyms: [(middle cerebral artery|mca) (territory|) (stroke|infarct|infarction|occlusion|syndrome),
      (occlusion|infarct|infarction|stroke|embolism) (of|in) (left|right|) (middle cerebral artery|mca)]
    is_a: [ischemic_stroke]
    icd10cm: I63.519
    course: acute
    days: 180
    rarity: common
    typical_age: [45, 100]
    symptom_days: [0, 4]
    life_changing: true
    keeps_drugs: true
    requires: [aphasia, hemineglect, hemiparesis, arm_weakness]
    risk_factors: [hypertension, atrial fibrillation, smoking]
    findings:
      highly_suggestive: [expressive_aphasia, receptive_aphasia, hemineglect, gaze_deviation, gerstmann_features, forehead_sparing]
      commonly_seen: [hemiparesis, facial_droop, aphasia, hemisensory_loss, arm_weakness, homonymous_hemianopia, acute_infarct_on_imaging,
        dysarthria, midline_shift, babinski_sign, numbness]
    pointers:
      lesion: [middle cerebral artery, mca, inferior frontal gyrus, superior temporal gyrus, (broca|wernicke) area, arcuate fasciculus,
        (dominant|nondominant|non dominant|right|left) parietal, angular gyrus, (superior|inferior) division]
    plan: Stroke protocol, assess eligibility for reperfusion and watch for cerebral edema. Swallow screen and speech, physical and occupational therapy.
    drugs: [aspirin, atorvastatin]
    procedures: [head ct]
    disposition: admit
  anterior_cerebral_artery_stroke:
    name: anterior cerebral artery stroke
    synonyms: [anterior cerebral artery (territory|) (stroke|infarct|infarction|occlusion|syndrome),
      (occlusion|infarct|infarction|stroke) (of|in) (left|right|) anterior cerebral artery]
    is_a: [ischemic_stroke]
    icd10cm: I63.529
    course: acute
    days: 180
    typical_age: [45, 100]
    symptom_days: [0, 4]
    keeps_drugs: true
    requires: [leg_weakness, hemiparesis]
    risk_factors: [hypertension, atrial fibrillation, smoking]
    findings:
      commonly_seen: [leg_weakness, numbness, urinary incontinence, personality_change, babinski_sign, hyperreflexia,
        acute_infarct_on_imaging, hemiparesis, apathy, frontal_release_signs]
    pointers:
      lesion: [anterior cerebral artery, paracentral lobule, medial ... (frontal|motor cortex|hemisphere)]
    plan: Stroke protocol, assess eligibility for reperfusion and serial neurologic checks. Gait training and bladder care.
    drugs: [aspirin, atorvastatin]
    procedures: [head ct]
    disposition: admit
  posterior_cerebral_artery_stroke:
    name: posterior cerebral artery stroke
    synonyms: [(posterior cerebral artery|occipital|occipital lobe) (territory|) (stroke|infarct|infarction|occlusion),
      (occlusion|infarct|infarction|stroke) (of|in) (left|right|) posterior cerebral artery]
    is_a: [ischemic_stroke]
    icd10cm: I63.539
    course: acute
    days: 180
    typical_age: [45, 100]
    symptom_days: [0, 4]
    keeps_drugs: true
    requires: [visual_field_defect, vision_loss, hemisensory_loss, acute_infarct_on_imaging]
    risk_factors: [hypertension, atrial fibrillation, smoking]
    findings:
      highly_suggestive: [macular_sparing, homonymous_hemianopia]
      commonly_seen: [vision_loss, hemisensory_loss, headache, acute_infarct_on_imaging, blurred_vision]
    pointers:
      lesion: [posterior cerebral artery, occipital (lobe|cortex), calcarine, primary visual cortex, alexia without agraphia,
        prosopagnosia, macular sparing]
    plan: Stroke protocol, assess eligibility for reperfusion and serial neurologic checks. Formal visual fields before any return to driving.
    drugs: [aspirin, atorvastatin]
    procedures: [head ct]
    disposition: admit
  lacunar_stroke:
    name: lacunar stroke
    snomed: 230698000
    synonyms: [lacunar (infarct|infarction|syndrome), pure (motor|sensory) (stroke|hemiparesis), ataxic hemiparesis,
      dysarthria clumsy hand]
    clues: [thalamic (stroke|infarct|infarction)]
    is_a: [ischemic_stroke]
    icd10cm: I63.81
    course: acute
    days: 180
    typical_age: [50, 100]
    symptom_days: [0, 4]
    keeps_drugs: true
    requires: [hemiparesis, hemisensory_loss, dysarthria, arm_weakness, leg_weakness]
    risk_factors: [hypertension, diabetes mellitus, smoking]
    findings:
      commonly_seen: [hemiparesis, hemisensory_loss, dysarthria, facial_droop, hypertension, acute_infarct_on_imaging, babinski_sign,
        arm_weakness, leg_weakness, diabetes mellitus, ataxia, numbness]
      rules_out: [aphasia, hemineglect]
    pointers:
      lesion: [lipohyalinosis, microatheroma, lenticulostriate, internal capsule, hyaline arteriolosclerosis, thalamus,
        penetrating arter(y|ies), hyaline arteriosclerosis, small vessel (disease|occlusion), posterior limb,
        (arteriolar|hypertensive) (sclerosis|lipohyalinosis)]
    plan: Stroke unit care with serial neurologic checks. Long-term blood pressure and glucose control, and rehabilitation.
    drugs: [aspirin, atorvastatin]
    procedures: [brain mri]
    disposition: admit
  lateral_medullary_syndrome:
    name: lateral medullary syndrome
    snomed: 78569004
    synonyms: [wallenberg (syndrome|), lateral medullary (infarct|infarction|stroke),
      (posterior inferior cerebellar artery|pica) (stroke|infarct|infarction|occlusion)]
    is_a: [ischemic_stroke]
    icd10cm: G46.3
    also: [I63.549, G46.4]
    course: acute
    days: 180
    typical_age: [35, 95]
    symptom_days: [0, 4]
    keeps_drugs: true
    requires: [vertigo, dizziness, hoarseness, dysphagia, nystagmus, horner_syndrome, crossed_sensory_loss, ataxia]
    risk_factors: [hypertension, cervical_artery_dissection, smoking]
    findings:
      highly_suggestive: [crossed_sensory_loss, absent_gag_reflex, loss_of_pain_and_temperature, horner_syndrome]
      commonly_seen: [vertigo, nystagmus, hoarseness, dysphagia, ataxia, ptosis, miosis, dysmetria, vomiting, hiccups, dizziness,
        anhidrosis, dysarthria, uvular_deviation]
      rules_out: [transient_neurologic_deficit]
    pointers:
      lesion: [posterior inferior cerebellar artery, lateral medulla, dorsolateral medulla, nucleus ambiguus, vertebral artery]
    plan: Stroke unit care with MRI and vertebral artery imaging. Nothing by mouth until swallowing is assessed.
    drugs: [aspirin, atorvastatin]
    procedures: [brain mri]
    disposition: admit
  brainstem_stroke:
    name: brainstem stroke
    snomed: 95457000
    synonyms: [(brainstem|brain stem|pontine|midbrain|vertebrobasilar|posterior circulation) (stroke|infarct|infarction),
      (medial medullary|lateral pontine|medial pontine|weber|benedikt|millard gubler) syndrome, basilar artery (occlusion|thrombosis),
      (medial medullary|medullary|lateral pontine) (infarct|infarction|stroke), (dejerine|foville|claude) syndrome,
      anterior inferior cerebellar artery (occlusion|stroke|infarct|infarction)]
    is_a: [ischemic_stroke]
    icd10cm: G46.3
    also: [I63.9, I63.22]
    course: acute
    days: 180
    typical_age: [45, 100]
    symptom_days: [0, 4]
    keeps_drugs: true
    risk_factors: [hypertension, diabetes mellitus, smoking]
    findings:
      highly_suggestive: [tongue_deviation]
      commonly_seen: [hemiparesis, vertigo, diplopia, dysarthria, facial_droop, ataxia, nystagmus, loss_of_pain_and_temperature,
        down_and_out_eye, hearing loss, loss_of_vibration_sense, impaired_abduction, quadriparesis, dysphagia, crossed_sensory_loss,
        forehead_weakness]
    pointers:
      lesion: [anterior inferior cerebellar artery, basilar artery, medial medulla, paramedian, lateral pons, cerebral peduncle,
        anterior spinal artery, medial lemniscus, midbrain, (pons|pontine)]
    plan: Stroke unit care with MRI and posterior circulation imaging. Monitor airway and swallowing closely.
    drugs: [aspirin, atorvastatin]
    procedures: [brain mri]
    disposition: admit
  cerebellar_stroke:
    name: cerebellar stroke
    synonyms: [cerebellar (infarct|infarction)]
    is_a: [ischemic_stroke]
    icd10cm: I63.549
    also: [G46.4]
    course: acute
    days: 180
    typical_age: [45, 100]
    symptom_days: [0, 4]
    keeps_drugs: true
    requires: [ataxia, vertigo]
    risk_factors: [hypertension, atrial fibrillation]
    findings:
      commonly_seen: [ataxia, dysmetria, vertigo, nystagmus, vomiting, dysarthria, intention_tremor, headache, acute_infarct_on_imaging]
    pointers:
      lesion: [superior cerebellar artery, cerebellar hemisphere, cerebell(um|ar), posterior inferior cerebellar artery]
    plan: Stroke unit care with MRI. Frequent neurologic checks for posterior fossa swelling and hydrocephalus.
    drugs: [aspirin, atorvastatin]
    procedures: [brain mri]
    disposition: admit
  locked_in_syndrome:
    name: locked-in syndrome
    snomed: 38023001
    synonyms: [locked in state, pseudocoma]
    icd10cm: G83.5
    also: [I63.22]
    course: chronic
    rarity: rare
    life_changing: true
    requires: [quadriparesis, only_vertical_eye_movements]
    findings:
      highly_suggestive: [quadriparesis]
      commonly_seen: [babinski_sign, hyperreflexia, dysarthria, ophthalmoplegia]
      pathognomonic: [only_vertical_eye_movements]
    pointers:
      lesion: [basilar artery, (ventral|anterior) pons, pons]
    plan: Airway, nutrition and skin care. Establish eye-movement communication and discuss goals of care.
    disposition: icu
  transient_ischemic_attack:
    name: transient ischemic attack
    snomed: 266257000
    synonyms: [mini stroke, transient cerebral ischemia]
    abbreviations: [TIA, TIAs]
    icd10cm: G45.9
    course: acute
    days: 90
    rarity: common
    typical_age: [45, 100]
    symptom_days: [0, 2]
    keeps_drugs: true
    requires: [focal_neurologic_deficit, facial_droop, dysarthria, transient_neurologic_deficit, transient_vision_loss, arm_weakness]
    risk_factors: [hypertension, atrial fibrillation, diabetes mellitus, smoking, carotid_artery_stenosis]
    complications: [ischemic_stroke]
    findings:
      highly_suggestive: [transient_neurologic_deficit]
      commonly_seen: [hemiparesis, aphasia, dysarthria, facial_droop, numbness, carotid bruit, transient_vision_loss, arm_weakness,
        dizziness, diplopia, ataxia, leg_weakness, hemisensory_loss]
      rules_out: [acute_infarct_on_imaging]
    pointers:
      test: [carotid (duplex|doppler|ultrasound|ultrasonography), (ct|mr) angiography, mri ... brain]
      treatment: [aspirin, clopidogrel, antiplatelet, carotid endarterectomy]
    plan: Expedited brain and neck vessel imaging with rhythm monitoring. Control vascular risk factors and teach stroke warning signs.
    drugs: [aspirin, atorvastatin]
    procedures: [brain mri]
    disposition: admit
  cervical_artery_dissection:
    name: cervical artery dissection
    synonyms: [(carotid|vertebral) (artery|) dissection, dissection of (left|right|) (internal|) (carotid|vertebral) artery]
    icd10cm: I77.71
    also: [I77.74, I77.75]
    course: acute
    days: 180
    typical_age: [18, 60]
    symptom_days: [0, 7]
    complications: [ischemic_stroke, horner_syndrome]
    findings:
      pathognomonic: [intimal_flap_in_neck_artery]
      highly_suggestive: [neck_manipulation, horner_syndrome]
      commonly_seen: [neck pain, unilateral_headache, ptosis, miosis, hemiparesis, vertigo, ataxia]
    pointers:
      test: [(ct|mr) angiography ... neck]
    plan: CT or MR angiography of the head and neck with serial neurologic checks. Avoid neck manipulation and repeat imaging in 3 to 6 months.
    drugs: [aspirin]
    disposition: admit
  intracranial_hemorrhage:
    name: intracranial hemorrhage
    snomed: 1386000
    synonyms: [intracranial (bleed|bleeding|hematoma), brain (bleed|hemorrhage)]
    icd10cm: I62.9
    course: acute
    days: 90
    nonspecific: true
    risk_factors: [anticoagulant, head trauma, hypertension]
    findings:
      commonly_seen: [headache, altered_mental_status, vomiting, hemiparesis, midline_shift, seizure]
    pointers:
      test: [(noncontrast|non contrast) ... ct]
    plan: Urgent head CT and neurosurgical consultation. Reverse any anticoagulation, control blood pressure and check neurologic status
      hourly.
    procedures: [head ct]
    disposition: icu
  intracerebral_hemorrhage:
    name: intracerebral hemorrhage
    snomed: 274100004
    synonyms: [hemorrhagic stroke,
      (intraparenchymal|cerebral|hypertensive|basal ganglia|putaminal|thalamic|pontine|cerebellar) (hemorrhage|hematoma|bleed),
      intracerebral (hematoma|bleed)]
    is_a: [stroke, intracranial_hemorrhage]
    icd10cm: I61.9
    course: acute
    days: 180
    typical_age: [45, 100]
    symptom_days: [0, 4]
    life_changing: true
    risk_factors: [hypertension, anticoagulant, cocaine_use_disorder, cerebral_amyloid_angiopathy]
    complications: [brain_herniation]
    findings:
      highly_suggestive: [parenchymal_hyperdensity]
      commonly_seen: [headache, vomiting, hemiparesis, altered_mental_status, hypertension, midline_shift, gaze_deviation, babinski_sign,
        coma, elevated_blood_pressure, somnolence, miosis, ataxia, resistant_hypertension, hemisensory_loss, lobar_hemorrhages]
    pointers:
      lesion: [charcot bouchard, lenticulostriate, putamen, hypertensive vasculopathy, microaneurysm, basal ganglia, amyloid angiopathy,
        (rupture|ruptured) ... (penetrating|small|perforating) (artery|vessel)]
      treatment: [nicardipine, labetalol]
    plan: Intensive care with hourly neurologic checks, blood pressure lowering and reversal of any anticoagulation. Neurosurgical consultation and repeat head CT.
    drugs: [nicardipine]
    procedures: [head ct]
    disposition: icu
  cerebral_amyloid_angiopathy:
    name: cerebral amyloid angiopathy
    snomed: 230724001
    synonyms: [(amyloid|congophilic) angiopathy]
    icd10cm: I68.0
    also: [E85.4]
    course: chronic
    typical_age: [60, 100]
    complications: [intracerebral_hemorrhage]
    findings:
      highly_suggestive: [lobar_hemorrhages]
      commonly_seen: [parenchymal_hyperdensity, memory_loss, headache, hemiparesis, confusion, homonymous_hemianopia]
    pointers:
      mechanism: [amyloid ... (vessel|artery|vascular)]
    plan: Control blood pressure and avoid antithrombotics where possible. Follow with susceptibility-weighted MRI and cognitive screening.
  subarachnoid_hemorrhage:
    name: subarachnoid hemorrhage
    snomed: 21454007
    synonyms: [subarachnoid (bleed|bleeding), ruptured (berry|saccular|cerebral|intracranial) aneurysm,
      rupture of (berry|saccular|cerebral|intracranial) aneurysm, (bleeding|hemorrhage) into subarachnoid space]
    abbreviations: [SAH]
    is_a: [intracranial_hemorrhage]
    icd10cm: I60.9
    course: acute
    days: 90
    typical_age: [25, 85]
    symptom_days: [0, 4]
    risk_factors: [hypertension, smoking, polycystic kidney disease, intracranial_aneurysm]
    complications: [hydrocephalus, cerebral_vasospasm]
    findings:
      pathognomonic: [subarachnoid_blood]
      highly_suggestive: [thunderclap_headache, xanthochromia]
      commonly_seen: [neck_stiffness, vomiting, photophobia, loss_of_consciousness, altered_mental_status, nausea, hypertension, headache,
        neck pain, lethargy, seizure, mydriasis, nimodipine, polycystic kidney disease]
    pointers:
      lesion: [(berry|saccular) aneurysm, anterior communicating artery, aneurysm, arachnoid ... pia, subarachnoid space, circle of willis]
      test: [lumbar puncture, (noncontrast|non contrast) ... ct, ct ... without contrast, ct ... head, head ct, xanthochromia,
        (cerebral|ct) angiography]
      treatment: [nimodipine, (endovascular|) coiling, surgical clipping]
      mechanism: [vasospasm, rebleeding]
    plan: Intensive care, vascular imaging and urgent neurosurgical consultation to secure any aneurysm. Control blood pressure and watch for vasospasm and hydrocephalus.
    drugs: [nimodipine]
    procedures: [head ct]
    disposition: icu
  cerebral_vasospasm:
    name: cerebral vasospasm
    synonyms: [delayed cerebral ischemia, reversible cerebral vasoconstriction (syndrome|)]
    icd10cm: I67.848
    also: [I67.841]
    course: acute
    requires: [subarachnoid_hemorrhage, thunderclap_headache]
    findings:
      commonly_seen: [hemiparesis, confusion, aphasia, headache]
    pointers:
      test: [transcranial doppler]
    plan: Maintain euvolemia and cerebral perfusion. Follow with transcranial Doppler and frequent neurologic checks.
    drugs: [nimodipine]
    disposition: icu
  intracranial_aneurysm:
    name: intracranial aneurysm
    snomed: 128609009
    synonyms: [(berry|saccular|cerebral|brain) aneurysm, (anterior|posterior) communicating artery aneurysm,
      aneurysm (of|in) (left|right|) (anterior|posterior) communicating]
    icd10cm: I67.1
    course: chronic
    typical_age: [30, 80]
    risk_factors: [polycystic kidney disease, hypertension, smoking]
    complications: [subarachnoid_hemorrhage, oculomotor_nerve_palsy]
    findings:
      highly_suggestive: [down_and_out_eye]
      commonly_seen: [headache, mydriasis, ptosis, diplopia]
    pointers:
      lesion: [posterior communicating artery]
      test: [(ct|mr) angiography]
      treatment: [coiling, clipping]
    plan: Define the aneurysm by angiography and refer to neurosurgery. Control blood pressure and avoid tobacco.
  cerebral_arteriovenous_malformation:
    name: cerebral arteriovenous malformation
    snomed: 234142008
    synonyms: [(brain|intracranial) arteriovenous malformation, (cerebral|brain) avm]
    icd10cm: Q28.2
    course: congenital
    rarity: rare
    typical_age: [5, 50]
    complications: [intracerebral_hemorrhage]
    findings:
      commonly_seen: [headache, seizure, parenchymal_hyperdensity, focal_neurologic_deficit]
    plan: Define the lesion by angiography. Neurosurgical review for resection, embolization or radiosurgery.
    disposition: home
  subdural_hematoma:
    name: subdural hematoma
    snomed: 95453001
    synonyms: [subdural (hemorrhage|bleed|bleeding), (bleeding|blood) between dura (mater|) and arachnoid]
    is_a: [intracranial_hemorrhage]
    icd10cm: S06.5XAA
    also: [I62.00, I62.03, S06.5X0A, S06.5X9A]
    course: acute
    days: 90
    rarity: common
    specialties: [Neurology, Emergency_Medicine]
    risk_factors: [head trauma, anticoagulant, alcohol use disorder, frequent_falls]
    complications: [brain_herniation]
    findings:
      pathognomonic: [crescent_shaped_hematoma]
      commonly_seen: [headache, confusion, somnolence, hemiparesis, midline_shift, head trauma, gait_disturbance, memory_loss, fall,
        personality_change, cognitive_decline, anticoagulant, frequent_falls, lethargy, focal_neurologic_deficit, seizure]
    pointers:
      lesion: [bridging vein, between dura ... arachnoid, crescent, subdural space]
      treatment: [burr hole, (surgical|) evacuation, craniotomy]
    plan: Neurosurgical consultation, serial neurologic checks and repeat head CT. Hold and reverse any anticoagulation.
    procedures: [head ct]
    disposition: admit
  epidural_hematoma:
    name: epidural hematoma
    snomed: 82999001
    synonyms: [(epidural|extradural) (hemorrhage|bleed), extradural hematoma, (bleeding|blood) between (dura|dura mater) and skull]
    is_a: [intracranial_hemorrhage]
    icd10cm: S06.4XAA
    also: [S06.4X0A, S06.4X9A]
    course: acute
    days: 60
    typical_age: [2, 60]
    symptom_days: [0, 2]
    specialties: [Neurology, Emergency_Medicine]
    requires: [head trauma, trauma, biconvex_hematoma, lucid_interval]
    complications: [brain_herniation]
    findings:
      pathognomonic: [biconvex_hematoma]
      highly_suggestive: [lucid_interval]
      commonly_seen: [head trauma, loss_of_consciousness, headache, vomiting, fixed_dilated_pupil, somnolence, hemiparesis, midline_shift]
    pointers:
      lesion: [middle meningeal artery, pterion, foramen spinosum, maxillary artery, between ... (skull|bone|periosteum) ... dura,
        between dura ... (skull|bone|calvarium), (biconvex|lens shaped|lentiform), temporal bone]
      treatment: [craniotomy, (surgical|) evacuation]
    plan: Emergency neurosurgical consultation for evacuation. Protect the airway, raise the head of the bed and check neurologic status hourly.
    procedures: [head ct]
    disposition: icu
  diffuse_axonal_injury:
    name: diffuse axonal injury
    synonyms: [traumatic axonal (injury|shearing)]
    is_a: [traumatic_brain_injury]
    icd10cm: S06.2XAA
    also: [S06.2X9A]
    course: chronic
    specialties: [Neurology, Emergency_Medicine]
    life_changing: true
    requires: [head trauma, trauma, motor vehicle collision]
    findings:
      highly_suggestive: [punctate_hemorrhages]
      commonly_seen: [coma, loss_of_consciousness, posturing, motor vehicle collision]
    pointers:
      mechanism: [shearing ... (axon|white matter)]
    plan: Neurocritical care with control of intracranial pressure, oxygenation and perfusion. MRI for prognosis and early rehabilitation.
    disposition: icu
  cerebral_venous_thrombosis:
    name: cerebral venous sinus thrombosis
    snomed: 192759008
    synonyms: [(cerebral venous|dural sinus|dural venous sinus|sagittal sinus|transverse sinus|cerebral vein) thrombosis,
      thrombosis of (superior|) sagittal sinus]
    icd10cm: G08
    also: [I67.6]
    course: acute
    days: 180
    rarity: rare
    typical_age: [15, 55]
    symptom_days: [0.5, 28]
    risk_factors: [oral contraceptive, pregnancy, factor v leiden]
    findings:
      pathognomonic: [empty_delta_sign]
      commonly_seen: [headache, papilledema, seizure, vomiting, hemiparesis, blurred_vision, confusion, postpartum, oral contraceptive,
        morning_headache, high csf opening pressure]
    pointers:
      test: [(mr|magnetic resonance|ct) venography]
      treatment: [heparin]
      lesion: [(superior|) sagittal sinus, dural (venous|) sinus]
    plan: Confirm with venography, anticoagulate and monitor for raised intracranial pressure and seizures. Evaluate for thrombophilia.
    drugs: [enoxaparin]
    disposition: admit
  cavernous_sinus_thrombosis:
    name: cavernous sinus thrombosis
    snomed: 89980009
    synonyms: [cavernous sinus thrombophlebitis, thrombosis of cavernous sinus,
      (thrombosis|thrombus|clot) ... cavernous sinus]
    clues: [cavernous sinus syndrome]
    icd10cm: G08
    course: acute
    rarity: rare
    symptom_days: [0, 7]
    requires: [ophthalmoplegia, proptosis, impaired_abduction, diplopia]
    risk_factors: [sinusitis]
    findings:
      highly_suggestive: [ophthalmoplegia, proptosis, chemosis]
      commonly_seen: [fever, headache, eyelid_swelling, ptosis, diplopia, numbness, papilledema, impaired_abduction, eye_pain,
        periorbital_edema, periorbital_headache, sinusitis, skin_abscess, mydriasis]
    pointers:
      lesion: [cavernous sinus, (ophthalmic|facial) vein]
    plan: Urgent IV antibiotics and anticoagulation, with serial neurologic and eye checks. Find and drain the source.
    drugs: [vancomycin, ceftriaxone, heparin]
    disposition: icu
  increased_intracranial_pressure:
    name: increased intracranial pressure
    snomed: 271719001
    synonyms: [(elevated|raised|high) (intracranial pressure|icp), increased icp, intracranial hypertension]
    icd10cm: G93.2
    course: acute
    nonspecific: true
    complications: [brain_herniation]
    findings:
      highly_suggestive: [papilledema, cushing_triad]
      commonly_seen: [morning_headache, vomiting, somnolence, bradycardia, impaired_abduction, bulging_fontanelle]
    pointers:
      treatment: [mannitol, hypertonic saline, hyperventilation, (elevate|elevation) ... head]
      mechanism: [cerebral vasoconstriction, (increase|increasing) ... respiratory rate, (decrease|decreased|lower) ... (pco2|paco2)]
    plan: Raise the head of the bed, protect the airway and image urgently. Neurosurgical consultation for monitoring or decompression.
    drugs: [mannitol]
    disposition: icu
  cerebral_edema:
    name: cerebral edema
    snomed: 2032001
    synonyms: [brain (edema|swelling), (vasogenic|cytotoxic) edema]
    icd10cm: G93.6
    course: acute
    nonspecific: true
    complications: [brain_herniation]
    findings:
      commonly_seen: [headache, vomiting, altered_mental_status, papilledema, midline_shift, cushing_triad]
    pointers:
      treatment: [mannitol, hypertonic saline]
    plan: Raise the head of the bed, check neurologic status hourly and treat the cause. Avoid hypotonic fluids.
    disposition: icu
  brain_herniation:
    name: brain herniation
    snomed: 49453006
    synonyms: [(uncal|transtentorial|tonsillar|subfalcine|cerebral|cingulate|brainstem) herniation, herniation of uncus]
    icd10cm: G93.5
    course: acute
    nonspecific: true
    life_changing: true
    findings:
      highly_suggestive: [fixed_dilated_pupil, cushing_triad, posturing]
      commonly_seen: [coma, midline_shift, hemiparesis, down_and_out_eye, bradycardia, head_trauma, headache, somnolence, leg_weakness,
        mydriasis]
    pointers:
      lesion: [uncus, duret hemorrhage, kernohan, cingulate gyrus, (under|beneath) falx, tentorium, medial temporal lobe]
      treatment: [mannitol, hyperventilation, decompressive]
    plan: Secure the airway, raise the head of the bed and begin osmotic therapy. Emergency neurosurgical decompression.
    drugs: [mannitol]
    disposition: icu
  anoxic_brain_injury:
    name: anoxic brain injury
    snomed: 389098007
    synonyms: [(hypoxic|hypoxic ischemic) brain (injury|damage), anoxic (encephalopathy|brain damage), global cerebral ischemia]
    icd10cm: G93.1
    course: chronic
    age: [0.1, 110]
    life_changing: true
    requires: [cardiac arrest, drowning]
    findings:
      commonly_seen: [coma, myoclonus, posturing, red_neurons, seizure]
    pointers:
      lesion: [hippocampus, purkinje cell]
      treatment: [targeted temperature management, therapeutic hypothermia]
    plan: Temperature control with support of oxygenation and perfusion. EEG monitoring, with prognosis deferred for at least 72 hours.
    disposition: icu
  brain_death:
    name: brain death
    synonyms: [brain dead, death by neurologic criteria]
    icd10cm: G93.82
    course: chronic
    recurs: false
    rarity: rare
    life_changing: true
    requires: [coma, absent_brainstem_reflexes]
    findings:
      highly_suggestive: [absent_brainstem_reflexes]
      commonly_seen: [coma, fixed_dilated_pupil, absent_gag_reflex]
    pointers:
      test: [apnea test(ing|)]
    plan: Exclude confounders and complete the brain death examination with apnea testing. Support the family and notify the organ procurement organization.
    disposition: icu
  posterior_reversible_encephalopathy:
    name: posterior reversible encephalopathy syndrome
    snomed: 450886002
    synonyms: [reversible posterior leukoencephalopathy]
    abbreviations: [PRES]
    icd10cm: I67.83
    course: acute
    rarity: rare
    symptom_days: [0, 7]
    risk_factors: [hypertension, tacrolimus, cyclosporine]
    findings:
      highly_suggestive: [posterior_vasogenic_edema]
      commonly_seen: [headache, seizure, confusion, vision_loss, hypertension]
    plan: Lower blood pressure gradually, stop any offending drug and control seizures. Repeat MRI to confirm resolution.
    drugs: [nicardipine]
    disposition: icu
  idiopathic_intracranial_hypertension:
    name: idiopathic intracranial hypertension
    snomed: 68267002
    synonyms: [pseudotumor cerebri, benign intracranial hypertension]
    abbreviations: [IIH]
    icd10cm: G93.2
    course: chronic
    typical_age: [12, 50]
    risk_factors: [obesity, isotretinoin, tetracycline, doxycycline, oral contraceptive]
    findings:
      highly_suggestive: [papilledema, high csf opening pressure, pulsatile tinnitus, empty_sella_on_imaging]
      commonly_seen: [headache, obesity, transient_vision_loss, diplopia, impaired_abduction, blurred_vision, nausea, visual_field_defect,
        vision_loss, morning_headache, weight_gain, tinnitus, oral contraceptive, isotretinoin, tetracycline_class, acne_vulgaris,
        vitamin_a]
      rules_out: [brain_mass]
    pointers:
      test: [lumbar puncture, opening pressure]
      treatment: [acetazolamide, weight loss, optic nerve sheath fenestration, carbonic anhydrase]
      mechanism: [(elevated|increased) intracranial pressure, vitamin a]
    plan: Lower intracranial pressure, support weight loss and stop contributing drugs. Follow visual fields.
    drugs: [acetazolamide]
    procedures: [lumbar puncture]
  hydrocephalus:
    name: hydrocephalus
    snomed: 230745008
    synonyms: [(obstructive|communicating|noncommunicating|non communicating) hydrocephalus, aqueductal stenosis,
      stenosis of cerebral aqueduct]
    icd10cm: G91.9
    also: [G91.1, G91.0]
    course: chronic
    findings:
      highly_suggestive: [ventriculomegaly, sunsetting_eyes, macrocephaly]
      commonly_seen: [bulging_fontanelle, vomiting, headache, irritability, papilledema, somnolence]
    pointers:
      lesion: [cerebral aqueduct, aqueduct of sylvius, arachnoid (granulation|villi), foramen of monro]
      treatment: [ventriculoperitoneal shunt, ventriculostomy]
      mechanism: [(impaired|decreased|obstruction|blockage) ... (csf|cerebrospinal fluid)]
    plan: Brain imaging to find the level of obstruction. Neurosurgical consultation for CSF diversion.
    disposition: admit
  normal_pressure_hydrocephalus:
    name: normal pressure hydrocephalus
    snomed: 30753002
    synonyms: [normotensive hydrocephalus]
    is_a: [hydrocephalus]
    icd10cm: G91.2
    course: chronic
    typical_age: [55, 95]
    symptom_days: [56, 3650]
    requires: [gait_disturbance, frequent_falls, ventriculomegaly, urinary incontinence, memory_loss]
    findings:
      highly_suggestive: [magnetic_gait, ventriculomegaly, urinary incontinence]
      commonly_seen: [gait_disturbance, memory_loss, cognitive_decline, frequent_falls, shuffling_gait, ataxia, confusion, urinary_urgency,
        apathy, poor_concentration, flat_affect]
    pointers:
      lesion: [arachnoid (granulation|villi), corona radiata, (enlarged|dilated|enlargement|dilation) ~ ventricle,
        ventricular (enlargement|dilation), (stretching|distortion) ... (periventricular|fibers)]
      test: [lumbar puncture, tap test]
      treatment: [(ventriculoperitoneal|ventricular|cerebral) shunt]
      mechanism: [(decreased|impaired) ... (csf|cerebrospinal fluid) (absorption|resorption)]
    plan: High-volume lumbar puncture with gait testing before and after. Refer for shunting if gait improves; fall precautions.
    procedures: [lumbar puncture]
  migraine:
    name: migraine
    snomed: 37796009
    synonyms: [migraine (headache|without aura|attack), (common|menstrual|chronic) migraine, migrainous headache]
    icd10cm: G43.909
    course: chronic
    rarity: common
    typical_age: [8, 55]
    requires: [headache]
    findings:
      highly_suggestive: [throbbing_headache, phonophobia, relief_in_dark_room, aura]
      commonly_seen: [unilateral_headache, photophobia, nausea, vomiting, headache, blurred_vision, photopsia, oral contraceptive]
      rules_out: [papilledema]
    pointers:
      treatment: [sumatriptan, triptan, rizatriptan, propranolol, topiramate, amitriptyline, ergotamine, dihydroergotamine, 5 ht1(b|d),
        prochlorperazine, valproate, metoclopramide, naproxen, nsaid, ibuprofen, acetaminophen, beta blocker, serotonin ... agonist,
        5 ht ... agonist, erenumab]
      mechanism: [calcitonin gene related peptide, cgrp, trigeminovascular]
    plan: Treat attacks early, keep a headache diary and avoid triggers. Consider prevention if attacks are frequent.
    drugs: [sumatriptan]
    quiet: true
  migraine_with_aura:
    name: migraine with aura
    snomed: 4473006
    synonyms: [(classic|classical|complicated|basilar) migraine, migraine (headache|) with (visual|typical|brainstem|) aura]
    is_a: [migraine]
    icd10cm: G43.109
    course: chronic
    rarity: common
    typical_age: [8, 55]
    requires: [aura, photopsia]
    findings:
      highly_suggestive: [aura, throbbing_headache]
      commonly_seen: [unilateral_headache, photophobia, phonophobia, nausea, paresthesia, photopsia, visual_field_defect]
    pointers:
      treatment: [sumatriptan, triptan, propranolol, topiramate]
      mechanism: [cortical spreading depression]
    plan: Treat attacks early, keep a headache diary and avoid triggers. Avoid tobacco and estrogen because of stroke risk.
    drugs: [sumatriptan]
  tension_headache:
    name: tension-type headache
    snomed: 398057008
    synonyms: [tension headache, (stress|muscle contraction) headache]
    icd10cm: G44.209
    course: chronic
    rarity: common
    typical_age: [12, 65]
    requires: [headache]
    findings:
      highly_suggestive: [band_like_headache]
      commonly_seen: [headache, neck pain, psychosocial stress, fatigue, muscle_tension, life_stressor, desk_work, insomnia_symptom,
        poor_concentration]
      rules_out: [papilledema, aura, focal_neurologic_deficit]
    pointers:
      treatment: [ibuprofen, nsaid, acetaminophen, amitriptyline]
    plan: Regular sleep, exercise and stress management. Limit pain relievers to two days a week.
    drugs: [ibuprofen]
  sunct_syndrome:
    name: SUNCT syndrome
    synonyms: [short lasting unilateral neuralgiform headache]
    abbreviations: [SUNCT]
    icd10cm: G44.059
    course: chronic
    rarity: rare
    typical_age: [35, 75]
    requires: [lacrimation, cranial_autonomic_symptoms]
    findings:
      highly_suggestive: [periorbital_headache, cranial_autonomic_symptoms]
      commonly_seen: [unilateral_headache, lacrimation, red_eye, headache]
    pointers:
      treatment: [lamotrigine]
    plan: Imaging of the pituitary and posterior fossa, and preventive treatment.
    drugs: [lamotrigine]
  cluster_headache:
    name: cluster headache
    snomed: 193031009
    synonyms: [histamine headache]
    clues: [trigeminal autonomic cephalalgia]
    icd10cm: G44.009
    course: chronic
    typical_age: [18, 60]
    requires: [headache, eye_pain]
    risk_factors: [smoking]
    findings:
      highly_suggestive: [periorbital_headache, cranial_autonomic_symptoms, clockwork_headaches]
      commonly_seen: [unilateral_headache, lacrimation, rhinorrhea, red_eye, ptosis, miosis, nasal congestion, eye_pain, headache,
        restlessness, horner_syndrome]
    pointers:
      treatment: [(100%|high flow) oxygen, oxygen therapy, verapamil, sumatriptan, lithium, oxygen, calcium channel blocker]
    plan: High-flow oxygen at the onset of attacks and prevention through the cluster period. Avoid alcohol and tobacco.
    drugs: [sumatriptan, verapamil]
  medication_overuse_headache:
    name: medication overuse headache
    synonyms: [(rebound|analgesic overuse|analgesic rebound) headache]
    icd10cm: G44.40
    also: [G44.41]
    course: chronic
    days: 180
    typical_age: [18, 70]
    requires: [nsaid, acetaminophen, triptan, opioid]
    risk_factors: [migraine]
    findings:
      commonly_seen: [headache, morning_headache, nausea]
    pointers:
      treatment: [(discontinue|stop|withdraw) ... analgesic]
    plan: Withdraw the overused pain reliever and warn of temporary worsening. Keep a headache diary.
  post_dural_puncture_headache:
    name: post-dural puncture headache
    snomed: 398987004
    synonyms: [(post lumbar puncture|postdural puncture|spinal) headache]
    clues: [intracranial hypotension]
    icd10cm: G97.1
    course: acute
    days: 14
    symptom_days: [0, 7]
    requires: [lumbar puncture, epidural anesthesia, postural_headache]
    findings:
      highly_suggestive: [postural_headache]
      commonly_seen: [headache, nausea, neck_stiffness, photophobia, tinnitus]
    pointers:
      treatment: [blood patch]
      mechanism: [(leak|leakage) ~ (csf|cerebrospinal fluid)]
    plan: Rest, fluids and analgesia. Epidural blood patch if the headache is severe or persists.
    drugs: [acetaminophen]
  trigeminal_neuralgia:
    name: trigeminal neuralgia
    snomed: 31681005
    synonyms: [tic douloureux]
    icd10cm: G50.0
    course: chronic
    typical_age: [35, 90]
    risk_factors: [multiple_sclerosis]
    findings:
      highly_suggestive: [lancinating_facial_pain]
      commonly_seen: [facial_pain, unilateral_headache]
    pointers:
      lesion: [trigeminal nerve, (compression|compressing) ... trigeminal, foramen (rotundum|ovale), superior cerebellar artery]
      treatment: [carbamazepine, oxcarbazepine, microvascular decompression, sodium channel]
    plan: Brain MRI to exclude a compressive or demyelinating cause. Refer for decompression if pain is refractory.
    drugs: [carbamazepine]
  seizure:
    name: seizure
    snomed: 91175000
    synonyms: [convulsion, convulsing, seizing, (he|she|patient|then) seized, seizure (like|) activity, epileptic (fit|seizure)]
    icd10cm: R56.9
    course: acute
    days: 14
    rarity: common
    nonspecific: true
    findings:
      highly_suggestive: [postictal_state, tongue_biting, tonic_clonic_activity]
      commonly_seen: [loss_of_consciousness, urinary incontinence, confusion, epileptiform_discharges, focal_jerking, fall, high lactate]
    pointers:
      test: [eeg, electroencephalogra(m|phy)]
    plan: Seizure precautions, glucose and electrolytes, EEG and brain imaging. No driving until cleared.
  epilepsy:
    name: epilepsy
    snomed: 84757009
    synonyms: [seizure disorder, epileptic (disorder|syndrome), recurrent unprovoked seizures]
    icd10cm: G40.909
    course: chronic
    rarity: common
    requires: [seizure, epileptiform_discharges]
    findings:
      highly_suggestive: [epileptiform_discharges]
      commonly_seen: [seizure, postictal_state, tongue_biting, tonic_clonic_activity, loss_of_consciousness, anticonvulsant,
        medication_nonadherence]
    pointers:
      test: [eeg, electroencephalogra(m|phy)]
      treatment: [levetiracetam, valproate, valproic acid, lamotrigine, phenytoin, carbamazepine, topiramate, phenobarbital, antiepileptic,
        sodium channel]
    plan: Review adherence, sleep and other triggers. Seizure precautions, driving advice and neurology follow-up.
    drugs: [levetiracetam]
  generalized_tonic_clonic_seizure:
    name: generalized tonic-clonic seizure
    snomed: 54200006
    synonyms: [(tonic clonic|grand mal|generalized) seizure, grand mal]
    is_a: [seizure]
    icd10cm: G40.409
    also: [R56.9]
    course: acute
    rarity: common
    days: 14
    nonspecific: true
    findings:
      highly_suggestive: [tonic_clonic_activity, tongue_biting, postictal_state]
      commonly_seen: [loss_of_consciousness, urinary incontinence, confusion]
    pointers:
      test: [eeg, electroencephalogra(m|phy)]
      treatment: [levetiracetam, valproate, valproic acid, phenytoin]
    plan: Seizure precautions, glucose and electrolytes, EEG and brain imaging. No driving until cleared.
  focal_seizure:
    name: focal seizure
    snomed: 29753000
    synonyms: [(simple partial|partial|focal aware|focal motor|focal onset|jacksonian) seizure, (focal|partial) epilepsy, simple partial]
    is_a: [seizure]
    icd10cm: G40.109
    course: chronic
    findings:
      highly_suggestive: [focal_jerking]
      commonly_seen: [paresthesia, epileptiform_discharges, temporal_lobe_aura, seizure]
    pointers:
      lesion: [(primary|) motor cortex, precentral gyrus]
      treatment: [carbamazepine, lamotrigine, levetiracetam]
    plan: EEG and brain MRI to look for a structural focus. Seizure precautions and driving advice.
    drugs: [levetiracetam]
  focal_impaired_awareness_seizure:
    name: focal impaired awareness seizure
    snomed: 4103001
    synonyms: [complex partial (seizure|epilepsy|), temporal lobe (epilepsy|seizure),
      focal seizure with impaired (awareness|consciousness), psychomotor seizure, focal dyscognitive seizure]
    is_a: [focal_seizure]
    icd10cm: G40.209
    course: chronic
    findings:
      highly_suggestive: [automatisms, temporal_lobe_aura, mesial_temporal_sclerosis, postictal_state, staring_spells]
      commonly_seen: [orofacial_dyskinesia, confusion, epileptiform_discharges, memory_loss]
      rules_out: [three_hz_spike_wave]
    pointers:
      lesion: [temporal lobe, hippocampal sclerosis, (mesial|medial) temporal, temporal ... (spike|discharge)]
      treatment: [carbamazepine, lamotrigine, levetiracetam, oxcarbazepine]
    plan: Seizure precautions, driving advice and surgical evaluation if drug resistant.
    drugs: [levetiracetam]
  absence_epilepsy:
    name: absence epilepsy
    synonyms: [absence seizure, petit mal (seizure|epilepsy|), childhood absence epilepsy]
    is_a: [epilepsy]
    icd10cm: G40.A09
    course: chronic
    typical_age: [3, 15]
    findings:
      pathognomonic: [three_hz_spike_wave]
      highly_suggestive: [staring_spells, eyelid_fluttering, provoked_by_hyperventilation, brief_spells_with_instant_recovery]
      commonly_seen: [automatisms, inattention, poor school performance, careless_schoolwork, orofacial_dyskinesia,
        functional_decline_at_work]
      rules_out: [postictal_state]
    pointers:
      test: [eeg, electroencephalogra(m|phy), 3 hz, spike and wave, hyperventilation]
      treatment: [ethosuximide, valproate, valproic acid, t type calcium, thalamic ... calcium channel, calcium (channel|current),
        lamotrigine]
    plan: Start antiseizure therapy. Inform the school, supervise swimming and reassess for remission in adolescence.
    drugs: [ethosuximide]
  juvenile_myoclonic_epilepsy:
    name: juvenile myoclonic epilepsy
    snomed: 6204001
    synonyms: [janz syndrome]
    clues: [myoclonic (epilepsy|seizure)]
    is_a: [epilepsy]
    icd10cm: G40.B09
    course: chronic
    typical_age: [10, 25]
    findings:
      highly_suggestive: [morning_myoclonus, polyspike_wave]
      commonly_seen: [myoclonus, seizure, tonic_clonic_activity, staring_spells]
    pointers:
      treatment: [valproate, valproic acid, levetiracetam]
    plan: Long-term treatment with regular sleep and avoidance of alcohol. Seizure precautions and driving advice.
    drugs: [levetiracetam]
  infantile_spasms:
    name: infantile spasms
    snomed: 28055006
    synonyms: [west syndrome, epileptic spasms]
    is_a: [epilepsy]
    icd10cm: G40.822
    course: chronic
    rarity: rare
    age: [0, 4]
    typical_age: [0.2, 1.5]
    life_changing: true
    risk_factors: [tuberous_sclerosis]
    findings:
      pathognomonic: [hypsarrhythmia]
      highly_suggestive: [flexor_spasms_in_clusters]
      commonly_seen: [developmental_regression, developmental_delay, seizure]
    pointers:
      treatment: [acth, adrenocorticotropic hormone, corticotropin, vigabatrin]
    plan: Urgent video EEG, brain MRI and genetic evaluation. Begin treatment promptly and refer for early intervention.
    drugs: [prednisolone]
    disposition: admit
  lennox_gastaut_syndrome:
    name: Lennox-Gastaut syndrome
    snomed: 230418006
    synonyms: [lennox gastaut]
    is_a: [epilepsy]
    icd10cm: G40.812
    course: chronic
    rarity: rare
    typical_age: [1, 10]
    life_changing: true
    findings:
      highly_suggestive: [slow_spike_wave]
      commonly_seen: [seizure, intellectual disability, developmental_delay, frequent_falls, staring_spells]
    plan: Epilepsy center follow-up, protective headgear and developmental support. Consider a ketogenic diet.
    drugs: [valproate]
  rolandic_epilepsy:
    name: benign rolandic epilepsy
    snomed: 44145005
    synonyms: [rolandic epilepsy, epilepsy with centrotemporal spikes]
    is_a: [epilepsy]
    icd10cm: G40.009
    course: chronic
    rarity: rare
    typical_age: [3, 13]
    findings:
      pathognomonic: [centrotemporal_spikes]
      commonly_seen: [seizure, drooling, focal_jerking, dysarthria]
    plan: Sleep EEG and reassurance that remission is expected by adolescence. Treat only if seizures are frequent.
  status_epilepticus:
    name: status epilepticus
    snomed: 230456007
    synonyms: [convulsive status]
    is_a: [seizure]
    icd10cm: G40.901
    course: acute
    days: 14
    symptom_days: [0, 2]
    requires: [seizure, tonic_clonic_activity]
    risk_factors: [epilepsy]
    findings:
      commonly_seen: [tonic_clonic_activity, coma, tongue_biting, urinary incontinence, lorazepam, diazepam, altered_mental_status,
        cyanosis, medication_nonadherence]
      pathognomonic: [prolonged_seizure]
    pointers:
      treatment: [lorazepam, diazepam, midazolam, fosphenytoin, phenytoin, benzodiazepine, (gaba|gabaa), chloride channel, phenobarbital,
        levetiracetam, sodium channel]
    plan: Protect the airway, check glucose and stop the seizure without delay. Continuous EEG and a search for the cause.
    drugs: [lorazepam, levetiracetam]
    disposition: icu
  febrile_seizure:
    name: febrile seizure
    snomed: 41497008
    synonyms: [(simple|complex) febrile seizure, febrile convulsion]
    is_a: [seizure]
    icd10cm: R56.00
    also: [R56.01]
    course: acute
    days: 7
    rarity: common
    age: [0.25, 7]
    typical_age: [0.5, 5]
    symptom_days: [0, 7]
    requires: [seizure]
    findings:
      highly_suggestive: [tonic_clonic_activity, seizure, fever]
      commonly_seen: [postictal_state, rhinorrhea, upper_respiratory_infection, acute_otitis_media, nasal_congestion, loss_of_consciousness]
      rules_out: [neck_stiffness, bulging_fontanelle]
    pointers:
      treatment: [reassurance, antipyretic, acetaminophen, supportive, ibuprofen, discharge]
    plan: Find and treat the source of fever. Reassure the parents and teach seizure first aid and return precautions.
    drugs: [acetaminophen]
  todd_paralysis:
    name: Todd paralysis
    synonyms: [todd paresis, postictal (paralysis|paresis|weakness)]
    icd10cm: G83.84
    course: acute
    days: 2
    rarity: rare
    symptom_days: [0, 2]
    requires: [seizure, postictal_state, focal_jerking]
    findings:
      commonly_seen: [hemiparesis, postictal_state, transient_neurologic_deficit, seizure]
    plan: Image to exclude stroke and observe until strength returns. EEG and seizure precautions.
  narcolepsy:
    name: narcolepsy
    snomed: 60380001
    synonyms: [narcolepsy with cataplexy, narcoleptic]
    icd10cm: G47.419
    also: [G47.411]
    course: chronic
    typical_age: [10, 40]
    symptom_days: [56, 3650]
    specialties: [Neurology, Psychiatry]
    requires: [daytime_sleepiness, cataplexy, sleep_paralysis, hypnagogic_hallucinations, hypersomnia]
    findings:
      highly_suggestive: [cataplexy, hypnagogic_hallucinations, sleep_paralysis, sleep_onset_rem, refreshing_naps, daytime_sleepiness]
      commonly_seen: [fatigue]
    pointers:
      test: [multiple sleep latency, polysomnography]
      treatment: [modafinil, armodafinil, sodium oxybate, scheduled ... nap, methylphenidate, amphetamine, stimulant, pitolisant]
      mechanism: [orexin, hypocretin, lateral hypothalamus, (decreased|reduced|shortened) rem (sleep|) latency]
    plan: Scheduled naps, regular sleep and driving precautions, with sleep medicine follow-up.
    drugs: [modafinil]
  restless_legs_syndrome:
    name: restless legs syndrome
    snomed: 32914008
    synonyms: [restless leg, willis ekbom disease]
    icd10cm: G25.81
    course: chronic
    rarity: common
    typical_age: [25, 85]
    risk_factors: [iron deficiency anemia, chronic kidney disease, pregnancy]
    findings:
      highly_suggestive: [urge_to_move_legs]
      commonly_seen: [insomnia, daytime_sleepiness, paresthesia, fatigue, low ferritin]
    pointers:
      test: [ferritin, iron studies]
      treatment: [pramipexole, ropinirole, dopamine agonist, gabapentin, pregabalin, iron supplement(ation|)]
    plan: Check ferritin and replace iron if low. Regular exercise and less caffeine, alcohol and sedating antihistamines.
    drugs: [gabapentin]
  delirium:
    name: delirium
    snomed: 2776000
    synonyms: [acute confusional state, delirious, (hyperactive|hypoactive|postoperative|icu) delirium]
    is_a: [altered_mental_status]
    icd10cm: F05
    also: [R41.0]
    course: acute
    days: 14
    rarity: common
    typical_age: [55, 105]
    symptom_days: [0, 7]
    specialties: [Neurology, Psychiatry]
    requires: [altered_mental_status, fluctuating_cognition, inattention]
    risk_factors: [dementia, urinary tract infection, anticholinergic, benzodiazepine]
    findings:
      highly_suggestive: [fluctuating_cognition, inattention]
      commonly_seen: [confusion, agitation, visual hallucinations, somnolence, altered_mental_status, recent_surgery,
        recent_hospitalization, aggression, hallucinations, disorganized_speech, paranoia, urinary tract infection, dementia,
        anticholinergic, diphenhydramine]
    pointers:
      treatment: [haloperidol, reorientation, quetiapine, olanzapine, risperidone, sitter, (reorient|reorienting)]
      mechanism: [illusion, diphenhydramine, anticholinergic, polypharmacy, (fluctuating|waxing and waning)]
    plan: Find and treat the cause and stop deliriogenic drugs. Reorient often, protect sleep, mobilize early and avoid restraints.
    disposition: admit
  dementia:
    name: dementia
    snomed: 52448006
    synonyms: [major neurocognitive disorder, senile dementia, demented]
    is_a: [cognitive_decline]
    icd10cm: F03.90
    course: chronic
    rarity: common
    typical_age: [60, 105]
    symptom_days: [120, 7300]
    specialties: [Neurology, Psychiatry]
    nonspecific: true
    permanent: true
    life_changing: true
    findings:
      commonly_seen: [memory_loss, cognitive_decline, getting_lost, confusion, personality_change, cerebral_atrophy]
    plan: Cognitive testing and a screen for reversible causes. Review home safety, driving, caregiver support and advance directives.
  mild_cognitive_impairment:
    name: mild cognitive impairment
    snomed: 386805003
    synonyms: [mild neurocognitive disorder]
    is_a: [cognitive_decline]
    icd10cm: G31.84
    course: chronic
    typical_age: [55, 95]
    symptom_days: [120, 7300]
    incompatible: [dementia]
    findings:
      commonly_seen: [memory_loss, cognitive_decline]
      rules_out: [getting_lost]
    plan: Screen for reversible causes and repeat cognitive testing in 6 to 12 months. Encourage exercise and social activity.
  alzheimer_disease:
    name: Alzheimer disease
    snomed: 26929004
    synonyms: [alzheimer, alzheimer (type|) dementia, dementia of alzheimer type]
    is_a: [dementia]
    icd10cm: G30.9
    course: chronic
    rarity: common
    age: [30, 110]
    typical_age: [60, 105]
    symptom_days: [120, 7300]
    specialties: [Neurology, Psychiatry]
    life_changing: true
    requires: [memory_loss, cognitive_decline, plaques_and_tangles]
    findings:
      highly_suggestive: [plaques_and_tangles, getting_lost, hippocampal_atrophy, memory_loss]
      commonly_seen: [cognitive_decline, cerebral_atrophy, confusion, aphasia, apraxia, personality_change, repetitive_questioning,
        irritability, paranoia, poor_hygiene, down_syndrome, frontal_release_signs]
    pointers:
      gene: [presenilin, apoe(4|), apolipoprotein e(4|), amyloid precursor protein]
      lesion: [neurofibrillary tangle, (amyloid|senile|neuritic) plaque, beta amyloid, amyloid beta, nucleus basalis,
        hyperphosphorylated tau, hippocampus, extracellular ... (amyloid|plaque), amyloid ... plaque,
        (cortical|cerebral|hippocampal) atrophy, atrophy ... (cortex|hippocampus|temporal), tau protein, meynert, hirano,
        (beta|gamma) secretase]
      treatment: [donepezil, rivastigmine, galantamine, memantine, (acetylcholinesterase|cholinesterase) inhibit(or|ion),
        nmda (receptor|) antagonis(t|m), acetylcholinesterase]
      mechanism: [decreased acetylcholine, choline acetyltransferase, acetylcholine, chromosome 21]
    plan: Screen for reversible contributors and follow cognition and function. Review home safety, driving, caregiver support and advance directives.
    drugs: [donepezil]
  vascular_dementia:
    name: vascular dementia
    snomed: 429998004
    synonyms: [multi infarct dementia, vascular (cognitive impairment|neurocognitive disorder), binswanger disease]
    is_a: [dementia]
    icd10cm: F01.50
    course: chronic
    rarity: common
    typical_age: [55, 100]
    symptom_days: [120, 7300]
    specialties: [Neurology, Psychiatry]
    life_changing: true
    requires: [memory_loss, cognitive_decline]
    risk_factors: [hypertension, stroke, diabetes mellitus, atrial fibrillation, smoking]
    findings:
      highly_suggestive: [stepwise_decline, old_infarcts]
      commonly_seen: [memory_loss, cognitive_decline, focal_neurologic_deficit, white_matter_lesions, gait_disturbance, hemiparesis,
        babinski_sign, urinary incontinence, stroke, transient_ischemic_attack, hyperreflexia, personality_change]
    pointers:
      lesion: [multiple ... infarct(ion|), (lacunar|cortical|subcortical) infarct(ion|), white matter,
        (cerebrovascular|small vessel) disease]
    plan: Control vascular risk factors to prevent further strokes. Review home safety and caregiver support.
  lewy_body_dementia:
    name: dementia with Lewy bodies
    snomed: 312991009
    synonyms: [lewy body (dementia|disease), neurocognitive disorder with lewy bodies]
    is_a: [dementia]
    icd10cm: G31.83
    course: chronic
    typical_age: [55, 95]
    symptom_days: [120, 7300]
    specialties: [Neurology, Psychiatry]
    life_changing: true
    requires: [memory_loss, cognitive_decline, fluctuating_cognition, confusion]
    findings:
      highly_suggestive: [visual hallucinations, fluctuating_cognition, lewy_bodies, rem sleep behavior disorder, dream_enactment]
      commonly_seen: [memory_loss, cognitive_decline, bradykinesia, rigidity, shuffling_gait, frequent_falls, resting_tremor,
        staring_spells, cogwheel_rigidity, masked_facies, tremor, hallucinations, confusion, syncope]
    pointers:
      lesion: [lewy body, synuclein, eosinophilic ... inclusion]
      treatment: [rivastigmine, donepezil]
    plan: Avoid antipsychotics and anticholinergics. Fall precautions, sleep safety and caregiver support.
    drugs: [rivastigmine]
  frontotemporal_dementia:
    name: frontotemporal dementia
    snomed: 230270009
    synonyms: [pick disease, frontotemporal (lobar degeneration|degeneration|neurocognitive disorder), primary progressive aphasia]
    is_a: [dementia]
    icd10cm: G31.09
    also: [G31.01]
    course: chronic
    typical_age: [42, 75]
    symptom_days: [120, 7300]
    specialties: [Neurology, Psychiatry]
    life_changing: true
    findings:
      pathognomonic: [pick_bodies]
      highly_suggestive: [disinhibition, hyperorality, frontotemporal_atrophy, personality_change]
      commonly_seen: [apathy, memory_loss, aphasia, cognitive_decline, weight gain, frontal_release_signs, hypersexuality, impulsivity,
        poor_hygiene, aggression, compulsions, lack_of_remorse, increased_appetite, flat_affect, law_breaking]
    pointers:
      lesion: [pick body, tdp 43, frontal and temporal, tau, frontotemporal, frontal ... atrophy, atrophy ... frontal, ubiquitin]
    plan: Behavioral strategies, supervision of finances and driving, and caregiver support. Offer genetic counseling.
  creutzfeldt_jakob_disease:
    name: Creutzfeldt-Jakob disease
    snomed: 792004
    synonyms: [creutzfeldt jakob, prion disease, spongiform encephalopathy, mad cow disease]
    abbreviations: [CJD]
    icd10cm: A81.00
    course: chronic
    rarity: rare
    typical_age: [45, 85]
    symptom_days: [10, 180]
    specialties: [Neurology, Infectious_Disease]
    life_changing: true
    findings:
      pathognomonic: [protein_14_3_3, spongiform_change]
      highly_suggestive: [startle_myoclonus, rapidly_progressive_dementia, periodic_sharp_waves, myoclonus, iatrogenic_prion_exposure]
      commonly_seen: [memory_loss, ataxia, personality_change, cognitive_decline, confusion, bizarre_behavior, hypersomnia, mutism,
        gait_disturbance, involuntary_movements, hyperreflexia]
    pointers:
      pathogen: [prion]
      lesion: [spongiform, vacuol(e|ation)]
      test: [14 3 3, periodic sharp wave, triphasic]
      mechanism: [beta (pleated|) sheet, misfolded protein, alpha (helix|helices|helical) ... beta, (protease|proteinase) resistant,
        autoclav(e|ing), prp]
    plan: Comfort-focused care and family support. Prion precautions for invasive procedures.
    disposition: admit
  transient_global_amnesia:
    name: transient global amnesia
    snomed: 230736007
    synonyms: [transient amnesia]
    icd10cm: G45.4
    course: acute
    days: 2
    rarity: rare
    typical_age: [50, 80]
    symptom_days: [0, 2]
    findings:
      highly_suggestive: [repetitive_questioning]
      commonly_seen: [memory_loss, confusion]
      rules_out: [focal_neurologic_deficit]
    plan: Observe until memory returns and exclude stroke and seizure. Reassure that recurrence is uncommon.
  wernicke_encephalopathy:
    name: Wernicke encephalopathy
    snomed: 21007002
    synonyms: [wernicke (syndrome|disease)]
    icd10cm: E51.2
    course: acute
    typical_age: [25, 80]
    symptom_days: [0.5, 28]
    requires: [altered_mental_status, mammillary_body_lesions]
    risk_factors: [alcohol use disorder, bariatric surgery, hyperemesis gravidarum]
    complications: [korsakoff_syndrome]
    findings:
      highly_suggestive: [ophthalmoplegia, nystagmus, mammillary_body_lesions, alcohol use disorder]
      commonly_seen: [confusion, ataxia, impaired_abduction, memory_loss, diplopia, heavy alcohol use, gait_disturbance, malnutrition,
        vomiting, homelessness, dextrose]
    pointers:
      enzyme: [transketolase, pyruvate dehydrogenase, alpha ketoglutarate dehydrogenase]
      lesion: [(mammillary|mamillary) body]
      treatment: [thiamine, vitamin b1]
    plan: High-dose parenteral vitamin replacement before any glucose. Correct magnesium, support nutrition and watch for alcohol withdrawal.
    drugs: [thiamine]
    disposition: admit
  korsakoff_syndrome:
    name: Korsakoff syndrome
    snomed: 69482004
    synonyms: [korsakoff (psychosis|amnesia|dementia), wernicke korsakoff (syndrome|), alcohol induced amnestic disorder]
    icd10cm: F10.96
    also: [F04, F10.26]
    course: chronic
    typical_age: [35, 85]
    specialties: [Neurology, Psychiatry]
    life_changing: true
    risk_factors: [alcohol use disorder, wernicke_encephalopathy]
    findings:
      highly_suggestive: [confabulation, mammillary_body_lesions]
      commonly_seen: [memory_loss, confusion, ataxia, nystagmus, heavy alcohol use, apathy, alcohol use disorder, repetitive_questioning,
        personality_change]
    pointers:
      lesion: [(mammillary|mamillary) body, (anterior|dorsomedial) ... (thalamus|thalamic)]
      treatment: [thiamine, vitamin b1]
    plan: Continue vitamin replacement and abstain from alcohol. Arrange memory rehabilitation and supervised living as needed.
    drugs: [thiamine]
  alcoholic_cerebellar_degeneration:
    name: alcoholic cerebellar degeneration
    synonyms: [alcohol (related|induced) cerebellar (degeneration|ataxia)]
    icd10cm: G31.2
    course: chronic
    typical_age: [35, 80]
    requires: [alcohol use disorder, heavy alcohol use]
    findings:
      highly_suggestive: [cerebellar_atrophy]
      commonly_seen: [ataxia, dysmetria, frequent_falls, intention_tremor, nystagmus, dysarthria]
    pointers:
      lesion: [purkinje cell, vermis]
    plan: Abstinence from alcohol, nutritional support and gait training. Fall precautions.
    drugs: [thiamine]
  parkinson_disease:
    name: Parkinson disease
    snomed: 49049000
    synonyms: [parkinson, idiopathic parkinsonism, paralysis agitans]
    icd10cm: G20.A1
    course: chronic
    rarity: common
    typical_age: [50, 95]
    symptom_days: [120, 7300]
    requires: [resting_tremor, bradykinesia, rigidity, shuffling_gait, substantia_nigra_depigmentation]
    findings:
      highly_suggestive: [resting_tremor, cogwheel_rigidity, micrographia, masked_facies, substantia_nigra_depigmentation, bradykinesia,
        shuffling_gait, rigidity]
      commonly_seen: [tremor, frequent_falls, lewy_bodies, constipation, anosmia, gait_disturbance, dream_enactment, carbidopa_levodopa,
        drooling, joint_stiffness]
    pointers:
      lesion: [substantia nigra, lewy body, synuclein, nigrostriatal, dopaminergic neuron,
        (loss|degeneration|decreased|depletion) ... dopamine, pars compacta, subthalamic nucleus]
      treatment: [levodopa, carbidopa, pramipexole, ropinirole, selegiline, rasagiline, entacapone, amantadine, trihexyphenidyl,
        benztropine, deep brain stimulation, dopamine agonist, (dopa|amino acid) decarboxylase, (comt|catechol o methyltransferase),
        (monoamine oxidase|mao) (b|type b), tolcapone, bromocriptine, dopamine precursor]
    plan: Titrate treatment to function and avoid dopamine-blocking drugs. Exercise, physical therapy and fall precautions.
    drugs: [carbidopa_levodopa]
  parkinsonism:
    name: parkinsonism
    snomed: 32798002
    synonyms: [parkinsonian (syndrome|feature|symptom)]
    icd10cm: G20.C
    course: chronic
    nonspecific: true
    findings:
      commonly_seen: [bradykinesia, rigidity, resting_tremor, shuffling_gait, masked_facies]
    plan: Review drugs and toxin exposure and refer to neurology. Physical therapy and fall precautions.
  progressive_supranuclear_palsy:
    name: progressive supranuclear palsy
    snomed: 192976002
    synonyms: [steele richardson olszewski]
    icd10cm: G23.1
    course: chronic
    rarity: rare
    typical_age: [50, 85]
    symptom_days: [120, 7300]
    life_changing: true
    requires: [vertical_gaze_palsy, midbrain_atrophy]
    findings:
      highly_suggestive: [vertical_gaze_palsy, midbrain_atrophy, frequent_falls]
      commonly_seen: [rigidity, bradykinesia, dysarthria, dysphagia, cognitive_decline, personality_change, shuffling_gait,
        gait_disturbance, masked_facies, pseudobulbar_affect, apathy, blurred_vision]
    plan: Fall prevention, physical therapy and swallowing assessment. Advance care planning.
  multiple_system_atrophy:
    name: multiple system atrophy
    snomed: 230297002
    synonyms: [shy drager (syndrome|), olivopontocerebellar atrophy, striatonigral degeneration]
    icd10cm: G90.3
    course: chronic
    rarity: rare
    typical_age: [45, 80]
    symptom_days: [120, 7300]
    life_changing: true
    requires: [bradykinesia, rigidity, ataxia]
    findings:
      highly_suggestive: [autonomic_dysfunction, orthostatic hypotension]
      commonly_seen: [bradykinesia, rigidity, ataxia, erectile dysfunction, urinary incontinence, anhidrosis, frequent_falls]
    plan: Manage orthostatic hypotension with fluids, salt and compression. Bladder care, physical therapy and swallowing assessment.
  huntington_disease:
    name: Huntington disease
    snomed: 58756001
    synonyms: [huntington, huntington chorea]
    icd10cm: G10
    course: chronic
    typical_age: [25, 60]
    symptom_days: [120, 7300]
    specialties: [Neurology, Medical_Genetics]
    life_changing: true
    findings:
      pathognomonic: [caudate_atrophy]
      highly_suggestive: [chorea, cag_repeat_expansion]
      commonly_seen: [involuntary_movements, personality_change, memory_loss, irritability, depressed mood, cognitive_decline,
        gait_disturbance, aggression, dementia, orofacial_dyskinesia, impulsivity, disinhibition, psychosis, dysarthria]
    pointers:
      gene: [cag, huntingtin, chromosome 4, trinucleotide repeat]
      lesion: [caudate, striatum]
      treatment: [tetrabenazine, deutetrabenazine, (vmat|vmat2|vesicular monoamine)]
      mechanism: [anticipation, (decreased|loss of) (gaba|gabaergic), histone deacetylation, (gaba|gabaergic), polyglutamine,
        (glutamate|nmda) ... (excitotoxicity|toxicity)]
    plan: Genetic counseling and multidisciplinary care. Screen for depression and suicide risk and monitor swallowing and weight.
  essential_tremor:
    name: essential tremor
    snomed: 609558009
    synonyms: [(familial|benign essential) tremor]
    icd10cm: G25.0
    course: chronic
    rarity: common
    typical_age: [20, 90]
    symptom_days: [120, 7300]
    requires: [tremor]
    findings:
      highly_suggestive: [action_tremor, tremor_relieved_by_alcohol]
      commonly_seen: [tremor, intention_tremor]
      rules_out: [cogwheel_rigidity, bradykinesia]
    pointers:
      treatment: [propranolol, primidone, beta blocker, beta (adrenergic|) (antagonist|blockade), topiramate]
    plan: Limit caffeine and review tremor-inducing drugs. Adaptive utensils and treatment as function requires.
    drugs: [propranolol]
  hemiballismus:
    name: hemiballismus
    snomed: 66637005
    synonyms: [hemiballism, ballismus]
    icd10cm: G25.5
    course: acute
    rarity: rare
    typical_age: [50, 95]
    risk_factors: [hypertension, diabetes mellitus]
    findings:
      highly_suggestive: [flinging_movements]
      commonly_seen: [involuntary_movements, chorea]
    pointers:
      lesion: [subthalamic nucleus]
    plan: Brain MRI and glucose testing to find the cause. Pad the surroundings to prevent injury.
    disposition: admit
  cervical_dystonia:
    name: cervical dystonia
    snomed: 74333002
    synonyms: [spasmodic torticollis]
    clues: [focal dystonia]
    icd10cm: G24.3
    course: chronic
    rarity: rare
    typical_age: [25, 70]
    findings:
      highly_suggestive: [dystonia, sustained_neck_spasm]
      commonly_seen: [neck pain, involuntary_movements, tremor]
    pointers:
      treatment: [botulinum toxin]
    plan: Review for causative drugs. Refer for targeted injections and physical therapy.
  friedreich_ataxia:
    name: Friedreich ataxia
    snomed: 10394003
    synonyms: [friedreich]
    icd10cm: G11.11
    course: chronic
    rarity: rare
    typical_age: [5, 25]
    symptom_days: [120, 7300]
    specialties: [Neurology, Medical_Genetics]
    life_changing: true
    requires: [ataxia, gait_disturbance, frequent_falls]
    complications: [hypertrophic cardiomyopathy, diabetes mellitus]
    findings:
      highly_suggestive: [pes_cavus, ataxia, scoliosis, hypertrophic cardiomyopathy]
      commonly_seen: [loss_of_vibration_sense, areflexia, dysarthria, nystagmus, frequent_falls, babinski_sign, leg_weakness, kyphosis,
        gait_disturbance, romberg_sign, dysmetria, diabetes mellitus, left_ventricular_hypertrophy]
    pointers:
      gene: [gaa, frataxin, chromosome 9, trinucleotide repeat]
      lesion: [spinocerebellar tract, hypertrophic cardiomyopathy]
      mechanism: [iron (binding|sulfur), mitochondrial (dysfunction|iron)]
    plan: Genetic counseling, with yearly cardiac, glucose and spine screening. Physical therapy and mobility aids.
  spinocerebellar_ataxia:
    name: spinocerebellar ataxia
    synonyms: [machado joseph disease, hereditary ataxia]
    icd10cm: G11.8
    also: [G11.9]
    course: chronic
    rarity: rare
    typical_age: [20, 60]
    life_changing: true
    requires: [ataxia]
    findings:
      highly_suggestive: [cerebellar_atrophy]
      commonly_seen: [ataxia, dysarthria, nystagmus, dysmetria, cag_repeat_expansion]
    plan: Genetic testing and counseling. Physical and speech therapy with fall precautions.
  multiple_sclerosis:
    name: multiple sclerosis
    snomed: 24700007
    synonyms: [disseminated sclerosis, relapsing remitting multiple sclerosis]
    abbreviations: [RRMS]
    icd10cm: G35.D
    also: [G35.A]
    course: chronic
    rarity: common
    typical_age: [15, 55]
    complications: [optic_neuritis, trigeminal_neuralgia, internuclear_ophthalmoplegia]
    findings:
      highly_suggestive: [periventricular_plaques, oligoclonal_bands, lhermitte_sign, uhthoff_phenomenon, internuclear_ophthalmoplegia,
        impaired_adduction, relapsing_neurologic_episodes, optic_neuritis, afferent_pupillary_defect]
      commonly_seen: [numbness, paresthesia, weakness, hyperreflexia, ataxia, urinary incontinence, vision_loss, pain_with_eye_movement,
        spasticity, diplopia, intention_tremor, white_matter_lesions, blurred_vision, fatigue, nystagmus, dysarthria, babinski_sign,
        leg_weakness, gait_disturbance, impaired_color_vision, eye_pain, urinary_urgency, loss_of_vibration_sense, spinal_cord_lesion,
        trigeminal_neuralgia, vertigo]
    pointers:
      lesion: [oligodendrocyte, demyelination, medial longitudinal fasciculus, myelin basic protein, periventricular,
        (demyelinating|white matter) (plaque|lesion), (autoimmune|t cell) ... myelin, oligoclonal]
      test: [mri ... brain, brain mri, oligoclonal band]
      treatment: [interferon beta, beta interferon, glatiramer, natalizumab, ocrelizumab, methylprednisolone, baclofen, fingolimod,
        dimethyl fumarate, (high dose|intravenous|iv) (corticosteroid|steroid|glucocorticoid), alpha 4 integrin, tizanidine]
    plan: Neurology follow-up for disease-modifying therapy. Treat disabling relapses and arrange rehabilitation.
    procedures: [brain mri]
  internuclear_ophthalmoplegia:
    name: internuclear ophthalmoplegia
    snomed: 49823009
    synonyms: [medial longitudinal fasciculus syndrome]
    abbreviations: [INO]
    is_a: [ophthalmoplegia]
    icd10cm: H51.20
    course: acute
    days: 90
    specialties: [Neurology, Ophthalmology]
    risk_factors: [multiple_sclerosis, stroke]
    findings:
      highly_suggestive: [impaired_adduction]
      commonly_seen: [diplopia, nystagmus, blurred_vision]
    pointers:
      lesion: [medial longitudinal fasciculus]
    plan: Brain MRI to look for demyelination or infarction. Patch one eye for diplopia.
  neuromyelitis_optica:
    name: neuromyelitis optica
    snomed: 25044007
    synonyms: [devic (disease|syndrome)]
    abbreviations: [NMOSD]
    icd10cm: G36.0
    course: chronic
    rarity: rare
    typical_age: [20, 60]
    findings:
      pathognomonic: [aquaporin_4_antibodies]
      highly_suggestive: [optic_neuritis, transverse_myelitis]
      commonly_seen: [vision_loss, paraparesis, sensory_level, urinary retention, spinal_cord_lesion]
    pointers:
      antibody: [aquaporin]
    plan: MRI of the orbits and spine with antibody testing. Treat attacks promptly and begin long-term relapse prevention.
    drugs: [methylprednisolone]
    disposition: admit
  acute_disseminated_encephalomyelitis:
    name: acute disseminated encephalomyelitis
    snomed: 83942000
    synonyms: [(postinfectious|post infectious|postvaccinal) encephalomyelitis]
    abbreviations: [ADEM]
    icd10cm: G04.00
    also: [G04.01]
    course: acute
    days: 90
    rarity: rare
    typical_age: [2, 25]
    symptom_days: [0.5, 28]
    requires: [altered_mental_status]
    findings:
      highly_suggestive: [white_matter_lesions]
      commonly_seen: [altered_mental_status, ataxia, headache, fever, hemiparesis, seizure, recent_viral_illness]
    plan: Brain and spine MRI, with lumbar puncture to exclude infection. High-dose immunotherapy and rehabilitation.
    drugs: [methylprednisolone]
    disposition: admit
  transverse_myelitis:
    name: transverse myelitis
    snomed: 16631009
    synonyms: [acute myelitis]
    icd10cm: G37.3
    course: acute
    days: 180
    rarity: rare
    symptom_days: [0.5, 28]
    risk_factors: [multiple_sclerosis]
    findings:
      highly_suggestive: [sensory_level, spinal_cord_lesion]
      commonly_seen: [paraparesis, urinary retention, paresthesia, hyperreflexia, babinski_sign, back pain, leg_weakness]
    pointers:
      treatment: [methylprednisolone]
    plan: Urgent spine MRI to exclude compression, then lumbar puncture. Bladder care and rehabilitation.
    drugs: [methylprednisolone]
    disposition: admit
  osmotic_demyelination_syndrome:
    name: osmotic demyelination syndrome
    snomed: 6807001
    synonyms: [(central|) pontine myelinolysis, osmotic (demyelination|myelinolysis)]
    icd10cm: G37.2
    course: acute
    days: 180
    rarity: rare
    life_changing: true
    requires: [hyponatremia, rapid_sodium_correction, pontine_demyelination]
    findings:
      highly_suggestive: [rapid_sodium_correction, pontine_demyelination, quadriparesis]
      commonly_seen: [dysarthria, dysphagia, hyponatremia, altered_mental_status, hyperreflexia, diplopia]
    pointers:
      lesion: [pons]
      mechanism: [(rapid|overly) ... correction]
    plan: Brain MRI and close control of serum sodium. Support airway, swallowing and rehabilitation.
    disposition: icu
  anti_nmda_receptor_encephalitis:
    name: anti-NMDA receptor encephalitis
    snomed: 716684004
    synonyms: [(nmda receptor|nmdar|anti nmdar) encephalitis]
    clues: [(autoimmune|limbic) encephalitis]
    icd10cm: G04.81
    course: acute
    days: 180
    rarity: rare
    typical_age: [5, 45]
    risk_factors: [ovarian teratoma]
    findings:
      pathognomonic: [nmda_receptor_antibodies]
      highly_suggestive: [ovarian teratoma, orofacial_dyskinesia]
      commonly_seen: [seizure, hallucinations, involuntary_movements, memory_loss, autonomic_dysfunction, agitation, confusion, psychosis,
        csf_pleocytosis, fever, headache, catatonia, bizarre_behavior, paranoia, adnexal_mass]
    pointers:
      antibody: [nmda, glutamate receptor]
      lesion: [teratoma]
    plan: CSF antibody testing, EEG and a search for an underlying tumor. Immunotherapy with monitoring for seizures and autonomic instability.
    drugs: [methylprednisolone, intravenous immunoglobulin]
    disposition: admit
  paraneoplastic_cerebellar_degeneration:
    name: paraneoplastic cerebellar degeneration
    synonyms: [paraneoplastic cerebellar (ataxia|syndrome)]
    icd10cm: G13.1
    also: [G32.81]
    course: chronic
    rarity: rare
    typical_age: [45, 85]
    life_changing: true
    requires: [onconeural_antibodies, lung cancer, breast cancer, ovarian cancer, lung mass]
    findings:
      commonly_seen: [ataxia, dysmetria, dysarthria, nystagmus, weight loss, vertigo, dizziness, frequent_falls, intention_tremor, diplopia]
      pathognomonic: [onconeural_antibodies]
    pointers:
      antibody: [anti (yo|hu|tr), purkinje]
    plan: Paraneoplastic antibody panel, and find and treat the underlying tumor. Rehabilitation and fall precautions.
  amyotrophic_lateral_sclerosis:
    name: amyotrophic lateral sclerosis
    snomed: 86044005
    synonyms: [lou gehrig disease, motor neuron disease]
    abbreviations: [ALS]
    icd10cm: G12.21
    course: chronic
    typical_age: [40, 85]
    symptom_days: [56, 3650]
    life_changing: true
    requires: [weakness, fasciculations, muscle_atrophy]
    findings:
      highly_suggestive: [fasciculations, tongue_fasciculations, muscle_atrophy, hyperreflexia]
      commonly_seen: [weakness, dysarthria, dysphagia, babinski_sign, spasticity, arm_weakness, foot_drop, denervation_on_emg,
        pseudobulbar_affect, leg_weakness, muscle_cramps, weight_loss, dyspnea, clonus, frequent_falls]
      rules_out: [sensory_level, numbness]
    pointers:
      gene: [superoxide dismutase, sod1, c9orf72]
      lesion: [upper and lower motor neuron, anterior horn, ventral horn, (corticospinal|lateral corticospinal) ... anterior horn,
        (ventral|anterior) root, motor neuron]
      treatment: [riluzole, edaravone, glutamate]
    plan: Multidisciplinary care with regular respiratory and swallowing assessment. Communication aids and advance care planning.
    drugs: [riluzole]
  spinal_muscular_atrophy:
    name: spinal muscular atrophy
    snomed: 5262007
    synonyms: [werdnig hoffman(n|) (disease|syndrome|), kugelberg welander]
    icd10cm: G12.9
    also: [G12.0]
    course: congenital
    rarity: rare
    typical_age: [0, 3]
    specialties: [Neurology, Medical_Genetics]
    life_changing: true
    findings:
      highly_suggestive: [tongue_fasciculations, hypotonia]
      commonly_seen: [areflexia, weakness, poor feeding, developmental_delay, muscle_atrophy, flaccid_paralysis, weak_cry, fasciculations,
        respiratory_distress, hyporeflexia]
    pointers:
      gene: [smn(1|), survival motor neuron]
      lesion: [anterior horn]
      treatment: [nusinersen]
      mechanism: [snrnp]
    plan: Genetic confirmation and urgent referral for disease-modifying therapy. Respiratory, feeding and physical therapy support.
  guillain_barre_syndrome:
    name: Guillain-Barré syndrome
    snomed: 40956001
    synonyms: [guillain barre, acute inflammatory demyelinating (polyneuropathy|polyradiculoneuropathy|polyradiculopathy),
      miller fisher syndrome]
    abbreviations: [AIDP]
    icd10cm: G61.0
    course: acute
    days: 180
    symptom_days: [0.5, 28]
    requires: [weakness, hyporeflexia]
    complications: [respiratory failure]
    findings:
      highly_suggestive: [ascending_weakness, albuminocytologic_dissociation, areflexia, paraparesis, hyporeflexia, campylobacter_enteritis]
      commonly_seen: [leg_weakness, paresthesia, diarrhea, recent_viral_illness, facial_droop, high csf protein, slowed_nerve_conduction,
        autonomic_dysfunction, numbness, gait_disturbance, bloody_diarrhea, infectious_gastroenteritis, upper_respiratory_infection,
        dyspnea, quadriparesis, flaccid_paralysis, back pain, stocking_glove_sensory_loss, weakness, dysphagia]
      rules_out: [hyperreflexia, sensory_level]
    pointers:
      pathogen: [campylobacter]
      antibody: [ganglioside, gm1, gq1b]
      lesion: [schwann cell, endoneurial]
      test: [vital capacity, spirometry, negative inspiratory force, lumbar puncture, albuminocytologic, (high|elevated|increased) protein,
        pulmonary function, nerve conduction]
      treatment: [plasmapheresis, plasma exchange, (intravenous|iv) immunoglobulin, ivig]
      mechanism: [molecular mimicry, demyelination ... peripheral, (segmental|peripheral nerve) demyelination,
        (autoimmune|immune mediated) ... (myelin|schwann), cross react(ive|ing|ivity)]
    plan: Serial vital capacity and cardiac monitoring, with early intubation if breathing weakens. Immunotherapy, thrombosis prevention and rehabilitation.
    drugs: [intravenous immunoglobulin]
    procedures: [lumbar puncture]
    disposition: admit
  chronic_inflammatory_demyelinating_polyneuropathy:
    name: chronic inflammatory demyelinating polyneuropathy
    snomed: 128209004
    synonyms: [chronic inflammatory demyelinating polyradiculoneuropathy]
    abbreviations: [CIDP]
    is_a: [peripheral_neuropathy]
    icd10cm: G61.81
    course: chronic
    rarity: rare
    typical_age: [35, 80]
    symptom_days: [56, 3650]
    findings:
      highly_suggestive: [slowed_nerve_conduction, albuminocytologic_dissociation]
      commonly_seen: [areflexia, proximal_muscle_weakness, distal_weakness, paresthesia, loss_of_vibration_sense, onion_bulb_formation]
    plan: Nerve conduction studies and a paraprotein screen. Immunotherapy with serial strength testing and physical therapy.
    drugs: [intravenous immunoglobulin]
  myasthenia_gravis:
    name: myasthenia gravis
    snomed: 91637004
    synonyms: [myasthenia, ocular myasthenia]
    icd10cm: G70.00
    course: chronic
    rarity: common
    typical_age: [15, 85]
    symptom_days: [7, 730]
    risk_factors: [thymoma]
    complications: [myasthenic_crisis]
    findings:
      pathognomonic: [acetylcholine_receptor_antibodies, positive_ice_pack_test]
      highly_suggestive: [fatigable_weakness, ptosis, decremental_response, thymoma, anterior mediastinal mass]
      commonly_seen: [diplopia, dysphagia, dysarthria, proximal_muscle_weakness, weakness, fatigue, blurred_vision, dyspnea,
        ophthalmoplegia, pyridostigmine, arm_weakness]
      rules_out: [areflexia]
    pointers:
      antibody: [acetylcholine receptor, postsynaptic, musk]
      lesion: [thymoma, thymic hyperplasia, neuromuscular junction, thym(us|ic), (nicotinic|postsynaptic) ... receptor,
        end plate potential, (third|3rd) (pharyngeal|branchial) pouch]
      test: [edrophonium, tensilon, ice pack, ct ... chest, chest ct, single fiber]
      treatment: [pyridostigmine, neostigmine, thymectomy, (acetylcholinesterase|cholinesterase) inhibit(or|ion)]
      mechanism: [type 2 hypersensitivity, (decreased|reduced) ... acetylcholine receptor]
    plan: Symptomatic therapy and assessment for thymectomy. Avoid drugs that worsen neuromuscular transmission and return for dyspnea or dysphagia.
    drugs: [pyridostigmine]
  myasthenic_crisis:
    name: myasthenic crisis
    synonyms: [myasthenia gravis (exacerbation|crisis), exacerbation of myasthenia]
    is_a: [myasthenia_gravis]
    icd10cm: G70.01
    course: acute
    days: 21
    leaves: [myasthenia_gravis]
    rarity: rare
    symptom_days: [0, 7]
    requires: [respiratory failure, dyspnea]
    findings:
      highly_suggestive: [myasthenia_gravis, fatigable_weakness, ptosis]
      commonly_seen: [dyspnea, dysphagia, respiratory failure, weakness, hypercapnia, tachypnea, hypoxemia, respiratory_distress, diplopia,
        dysarthria, pyridostigmine]
    pointers:
      treatment: [plasmapheresis, plasma exchange, intubation, (intravenous|iv) immunoglobulin]
    plan: Intensive care with serial vital capacity and early ventilatory support. Rapid immunotherapy, and treat the trigger.
    drugs: [intravenous immunoglobulin]
    disposition: icu
  lambert_eaton_syndrome:
    name: Lambert-Eaton myasthenic syndrome
    snomed: 56989000
    synonyms: [lambert eaton, eaton lambert (syndrome|)]
    abbreviations: [LEMS]
    icd10cm: G70.80
    also: [G73.1]
    course: chronic
    rarity: rare
    typical_age: [40, 85]
    symptom_days: [7, 730]
    requires: [weakness]
    risk_factors: [small cell lung cancer, smoking]
    findings:
      pathognomonic: [calcium_channel_antibodies]
      highly_suggestive: [weakness_improving_with_use, small cell lung cancer, proximal_muscle_weakness, hyporeflexia, dry mouth, lung mass]
      commonly_seen: [erectile dysfunction, ptosis, constipation, weight loss, sicca_symptoms, leg_weakness, smoking,
        autonomic_dysfunction, diplopia, orthostatic hypotension, cough]
    pointers:
      antibody: [(voltage gated|presynaptic) ... calcium channel, presynaptic, calcium channel, p q type]
      treatment: [amifampridine, diaminopyridine]
      mechanism: [(decreased|impaired) ... acetylcholine release]
      test: [ct ... chest, chest (ct|x ray), incremental]
    plan: Antibody testing and repetitive nerve stimulation. Search for and treat an underlying lung cancer.
  muscular_dystrophy:
    name: muscular dystrophy
    snomed: 73297009
    synonyms: [(limb girdle|facioscapulohumeral|emery dreifuss|oculopharyngeal) (muscular|) dystrophy]
    icd10cm: G71.00
    course: congenital
    nonspecific: true
    permanent: true
    findings:
      commonly_seen: [proximal_muscle_weakness, muscle_atrophy, high creatine kinase, waddling_gait]
    plan: Genetic testing with cardiac and respiratory surveillance. Physical therapy and mobility support.
  duchenne_muscular_dystrophy:
    name: Duchenne muscular dystrophy
    snomed: 76670001
    synonyms: [duchenne (dystrophy|), pseudohypertrophic muscular dystrophy]
    abbreviations: [DMD]
    is_a: [muscular_dystrophy]
    icd10cm: G71.01
    course: congenital
    typical_age: [1.5, 10]
    specialties: [Neurology, Medical_Genetics]
    life_changing: true
    incompatible: [becker_muscular_dystrophy]
    complications: [dilated cardiomyopathy, scoliosis]
    findings:
      pathognomonic: [absent_dystrophin]
      highly_suggestive: [gowers_sign, calf_pseudohypertrophy, waddling_gait, fibrofatty_muscle]
      commonly_seen: [proximal_muscle_weakness, high creatine kinase, frequent_falls, toe_walking, developmental_delay, hyporeflexia,
        leg_weakness, gait_disturbance, scoliosis, dilated cardiomyopathy]
    pointers:
      gene: [dystrophin, frameshift, x linked recessive, nonsense mutation]
      test: [genetic (testing|analysis), muscle biopsy]
      mechanism: [(cytoskeleton|actin) ... extracellular matrix, dystroglycan, (cytoskeletal|cytoskeleton|actin) ... (membrane|sarcolemma),
        (fibrofatty|fat) ... (replacement|muscle)]
    plan: Genetic counseling for the family. Cardiac and respiratory surveillance, stretching and physical therapy.
    drugs: [prednisone]
    keeps_drugs: true
  becker_muscular_dystrophy:
    name: Becker muscular dystrophy
    snomed: 387732009
    synonyms: [becker (dystrophy|)]
    is_a: [muscular_dystrophy]
    icd10cm: G71.01
    course: congenital
    rarity: rare
    typical_age: [9, 45]
    specialties: [Neurology, Medical_Genetics]
    complications: [dilated cardiomyopathy]
    findings:
      highly_suggestive: [calf_pseudohypertrophy, gowers_sign]
      commonly_seen: [proximal_muscle_weakness, high creatine kinase, waddling_gait, frequent_falls, dilated cardiomyopathy, heart_failure,
        hyporeflexia, muscle_cramps]
    pointers:
      gene: [dystrophin, (non frameshift|nonframeshift|in frame), x linked recessive]
      mechanism: [truncated ... (protein|dystrophin), dystroglycan, (cytoskeletal|cytoskeleton|actin) ... (membrane|sarcolemma),
        (fibrofatty|fat) ... (replacement|muscle)]
    plan: Genetic confirmation and family counseling. Regular cardiac surveillance and physical therapy.
  myotonic_dystrophy:
    name: myotonic dystrophy
    snomed: 240104008
    synonyms: [myotonic muscular dystrophy, steinert disease, dystrophia myotonica]
    is_a: [muscular_dystrophy]
    icd10cm: G71.11
    course: chronic
    typical_age: [10, 50]
    symptom_days: [120, 7300]
    specialties: [Neurology, Medical_Genetics]
    incompatible: [myotonia_congenita]
    findings:
      highly_suggestive: [frontal_balding, myopathic_facies]
      commonly_seen: [cataract, distal_weakness, testicular atrophy, muscle_atrophy, ptosis, dysphagia, daytime_sleepiness, weakness,
        small_testes, infertility, atrioventricular_block, lens_opacity, foot_drop, myalgia, patterned_hair_loss, arm_weakness]
      pathognomonic: [myotonia]
    pointers:
      gene: [ctg, dmpk, trinucleotide repeat]
      mechanism: [anticipation]
    plan: Genetic counseling, yearly ECG, and eye and glucose screening. Flag the increased risk with anesthesia.
  mitochondrial_myopathy:
    name: mitochondrial myopathy
    snomed: 16851005
    synonyms: [mitochondrial (encephalomyopathy|encephalopathy), myoclonic epilepsy with ragged red fibers, kearns sayre (syndrome|)]
    abbreviations: [MELAS, MERRF]
    icd10cm: G71.3
    also: [E88.41, E88.42]
    course: congenital
    rarity: rare
    typical_age: [2, 40]
    specialties: [Neurology, Medical_Genetics]
    findings:
      pathognomonic: [ragged_red_fibers]
      commonly_seen: [weakness, high lactate, seizure, myoclonus, hearing loss, ophthalmoplegia, ptosis, ataxia, exercise_intolerance,
        stroke, hemiparesis, lactic_acidosis, proximal_muscle_weakness, short_stature, vision_loss]
    pointers:
      gene: [mitochondrial (dna|inheritance), maternal inheritance, mitochondrial, trna]
      mechanism: [heteroplasmy, oxidative phosphorylation]
    plan: Genetic confirmation and counseling, with cardiac, hearing and glucose surveillance. Avoid fasting and mitochondrial toxins.
  periodic_paralysis:
    name: periodic paralysis
    snomed: 198030008
    synonyms: [(hypokalemic|hyperkalemic|thyrotoxic) periodic paralysis]
    icd10cm: G72.3
    course: chronic
    rarity: rare
    typical_age: [8, 40]
    requires: [weakness]
    findings:
      highly_suggestive: [attacks_after_carbohydrate_or_exercise]
      commonly_seen: [hypokalemia, flaccid_paralysis, hyporeflexia, proximal_muscle_weakness, quadriparesis]
    plan: Check potassium, ECG and thyroid function during attacks and correct potassium cautiously. Avoid known triggers.
  peripheral_neuropathy:
    name: peripheral neuropathy
    snomed: 302226006
    synonyms: [polyneuropathy, (sensory|sensorimotor|axonal) (neuropathy|polyneuropathy), neuropathy]
    icd10cm: G62.9
    course: chronic
    rarity: common
    nonspecific: true
    permanent: true
    findings:
      highly_suggestive: [stocking_glove_sensory_loss]
      commonly_seen: [paresthesia, numbness, burning_feet, hyporeflexia, loss_of_vibration_sense, distal_weakness, romberg_sign]
    pointers:
      test: [nerve conduction]
    plan: Check glucose, vitamin B12, thyroid function and protein electrophoresis. Foot care and fall precautions.
  diabetic_neuropathy:
    name: diabetic peripheral neuropathy
    snomed: 230572002
    synonyms: [diabetic (neuropathy|polyneuropathy|sensory neuropathy)]
    clues: [distal symmetric (sensorimotor|sensory|) polyneuropathy]
    is_a: [peripheral_neuropathy]
    icd10cm: E11.42
    also: [E11.40]
    course: chronic
    rarity: common
    typical_age: [35, 95]
    symptom_days: [56, 3650]
    specialties: [Neurology, Endocrinology]
    requires: [diabetes mellitus, high hba1c]
    findings:
      highly_suggestive: [stocking_glove_sensory_loss, burning_feet]
      commonly_seen: [paresthesia, numbness, loss_of_vibration_sense, hyporeflexia, high hba1c, allodynia, diabetes mellitus, areflexia,
        foot_pain, burning_pain, plantar_ulcer, romberg_sign]
    pointers:
      test: [monofilament]
      treatment: [gabapentin, pregabalin, duloxetine, amitriptyline]
      mechanism: [endoneurial ... (arteriole|hyalinization), sorbitol, (nonenzymatic|non enzymatic) glyc(ation|osylation)]
    plan: Improve glycemic control. Daily foot checks, protective footwear and regular foot examinations.
    drugs: [gabapentin]
  charcot_marie_tooth_disease:
    name: Charcot-Marie-Tooth disease
    snomed: 193158000
    synonyms: [charcot marie tooth, hereditary motor (and|) sensory neuropathy, peroneal muscular atrophy]
    is_a: [peripheral_neuropathy]
    icd10cm: G60.0
    course: congenital
    typical_age: [5, 35]
    symptom_days: [120, 7300]
    specialties: [Neurology, Medical_Genetics]
    findings:
      highly_suggestive: [pes_cavus, foot_drop, onion_bulb_formation]
      commonly_seen: [distal_weakness, muscle_atrophy, hyporeflexia, loss_of_vibration_sense, slowed_nerve_conduction, frequent_falls,
        scoliosis, numbness, leg_weakness, areflexia, stocking_glove_sensory_loss, gait_disturbance, paresthesia]
    pointers:
      gene: [pmp22, peripheral myelin protein]
      test: [nerve conduction, electromyography]
      lesion: [schwann cell, myelin, onion bulb]
    plan: Genetic counseling, ankle-foot orthoses, physical therapy and avoidance of neurotoxic drugs.
  bell_palsy:
    name: Bell palsy
    snomed: 193093009
    synonyms: [idiopathic (peripheral|) facial (nerve|) (palsy|paralysis)]
    clues: [facial nerve (palsy|paralysis), (seventh|7th) (cranial|) nerve palsy]
    icd10cm: G51.0
    course: acute
    days: 90
    rarity: common
    typical_age: [12, 80]
    symptom_days: [0, 7]
    requires: [facial_droop]
    findings:
      highly_suggestive: [hyperacusis, loss_of_taste]
      commonly_seen: [facial_droop, dry_eyes, drooling, ear pain]
      rules_out: [hemiparesis, aphasia, forehead_sparing]
      pathognomonic: [forehead_weakness]
    pointers:
      lesion: [facial nerve, (cranial nerve|cn) (7|vii), stapedius, stylomastoid, chorda tympani, anterior (two thirds|2 3) ... tongue]
      treatment: [prednisone, corticosteroid, glucocorticoid, steroid, prednisolone, valacyclovir, (artificial tears|eye lubrication)]
    plan: Protect the eye with lubrication and taping at night. Reassess if there is no recovery by 3 months.
    drugs: [prednisone]
  horner_syndrome:
    name: Horner syndrome
    snomed: 192915005
    synonyms: [horner, oculosympathetic (palsy|paresis)]
    icd10cm: G90.2
    course: acute
    days: 90
    nonspecific: true
    requires: [miosis, anisocoria]
    findings:
      highly_suggestive: [anhidrosis, miosis, ptosis]
      commonly_seen: [anisocoria]
    pointers:
      lesion: [(superior cervical|stellate) ganglion, sympathetic (chain|trunk)]
    plan: Image the sympathetic pathway from the brain to the lung apex, including the carotid artery.
  oculomotor_nerve_palsy:
    name: oculomotor nerve palsy
    snomed: 388980004
    synonyms: [(third|3rd|oculomotor) (cranial|) (nerve|) palsy, (cn|cranial nerve) (3|iii) palsy, diabetic ophthalmoplegia]
    icd10cm: H49.00
    course: acute
    days: 90
    specialties: [Neurology, Ophthalmology]
    risk_factors: [diabetes mellitus, intracranial_aneurysm]
    findings:
      highly_suggestive: [down_and_out_eye, ptosis]
      commonly_seen: [diplopia, mydriasis, headache, ophthalmoplegia, eye_pain, fixed_dilated_pupil, anisocoria, impaired_adduction,
        diabetes mellitus]
    pointers:
      lesion: [oculomotor nerve, (cranial nerve|cn) (3|iii), posterior communicating, microvascular ischemia, levator palpebrae]
    plan: Urgent vascular imaging to exclude an aneurysm. Control vascular risk factors and patch for diplopia.
  trochlear_nerve_palsy:
    name: trochlear nerve palsy
    snomed: 20610004
    synonyms: [(fourth|4th|trochlear) (cranial|) nerve palsy, (cn|cranial nerve) (4|iv) palsy, superior oblique palsy]
    icd10cm: H49.10
    course: acute
    rarity: rare
    days: 90
    specialties: [Neurology, Ophthalmology]
    requires: [diplopia]
    findings:
      highly_suggestive: [vertical_diplopia]
      commonly_seen: [diplopia, head trauma]
    pointers:
      lesion: [trochlear nerve, superior oblique, (cranial nerve|cn) (4|iv)]
    plan: Image if traumatic, progressive or not isolated. Prism or patching for diplopia.
  abducens_nerve_palsy:
    name: abducens nerve palsy
    snomed: 398760006
    synonyms: [(sixth|6th|abducens) (cranial|) (nerve|) palsy, (cn|cranial nerve) (6|vi) palsy]
    icd10cm: H49.20
    course: acute
    days: 90
    specialties: [Neurology, Ophthalmology]
    findings:
      highly_suggestive: [impaired_abduction]
      commonly_seen: [diplopia, ocular_misalignment]
    pointers:
      lesion: [abducens nerve, lateral rectus, (cranial nerve|cn) (6|vi)]
    plan: Examine the optic discs and image the brain. Prism or patching for diplopia.
  complex_regional_pain_syndrome:
    name: complex regional pain syndrome
    snomed: 128200000
    synonyms: [reflex sympathetic dystrophy, causalgia]
    abbreviations: [CRPS]
    icd10cm: G90.50
    course: chronic
    typical_age: [15, 70]
    requires: [allodynia]
    risk_factors: [fracture, trauma]
    findings:
      highly_suggestive: [allodynia]
      commonly_seen: [edema, paresthesia, erythema, muscle_atrophy]
    pointers:
      treatment: [sympathetic (nerve|) block]
    plan: Graded physical and occupational therapy with desensitization. Pain clinic referral.
    drugs: [gabapentin]
  central_post_stroke_pain:
    name: central post-stroke pain
    snomed: 277286006
    synonyms: [thalamic pain (syndrome|), dejerine roussy (syndrome|), central poststroke pain]
    icd10cm: G89.0
    course: chronic
    rarity: rare
    typical_age: [45, 95]
    requires: [stroke]
    findings:
      highly_suggestive: [allodynia]
      commonly_seen: [hemisensory_loss, paresthesia, stroke]
    pointers:
      lesion: [thalamus, ventral posterolateral]
    plan: Neuropathic pain management and rehabilitation. Continue secondary stroke prevention.
    drugs: [amitriptyline]
  benign_paroxysmal_positional_vertigo:
    name: benign paroxysmal positional vertigo
    snomed: 111541001
    synonyms: [benign positional vertigo, canalithiasis]
    abbreviations: [BPPV]
    icd10cm: H81.10
    course: acute
    rarity: common
    typical_age: [35, 90]
    specialties: [Neurology, Otolaryngology]
    requires: [dizziness]
    findings:
      highly_suggestive: [positional_vertigo, dix_hallpike_positive]
      commonly_seen: [vertigo, nystagmus, nausea, dizziness]
      rules_out: [dysmetria, hemiparesis]
    pointers:
      lesion: [otolith, otoconia, semicircular canal, calcium (carbonate|) (crystal|debris)]
      test: [dix hallpike]
      treatment: [epley, (canalith|particle) repositioning, repositioning]
    plan: Canalith repositioning maneuver and home exercises. Fall precautions.
  vestibular_neuritis:
    name: vestibular neuritis
    snomed: 186738001
    synonyms: [vestibular neuronitis, acute (peripheral|unilateral) vestibulopathy]
    icd10cm: H81.20
    course: acute
    typical_age: [20, 70]
    symptom_days: [0, 7]
    specialties: [Neurology, Otolaryngology]
    requires: [dizziness]
    findings:
      highly_suggestive: [abnormal_head_thrust]
      commonly_seen: [vertigo, nystagmus, nausea, vomiting, gait_disturbance, recent_viral_illness]
      rules_out: [hearing loss, dysmetria]
    pointers:
      lesion: [vestibular nerve]
      treatment: [meclizine]
    plan: Limit vestibular suppressants to a few days, then begin vestibular rehabilitation. Return for new neurologic symptoms.
    drugs: [meclizine]
  spinal_cord_compression:
    name: spinal cord compression
    snomed: 71286001
    synonyms: [cord compression, compression of (thoracic|cervical|) spinal cord, compressive myelopathy]
    icd10cm: G95.20
    also: [G95.29]
    course: acute
    days: 90
    requires: [weakness, sensory_level, urinary retention]
    risk_factors: [prostate cancer, breast cancer, lung cancer, multiple myeloma]
    findings:
      highly_suggestive: [sensory_level, paraparesis]
      commonly_seen: [back pain, leg_weakness, hyperreflexia, babinski_sign, urinary retention, urinary incontinence, decreased_anal_tone,
        numbness, spinal_tenderness, fecal incontinence, gait_disturbance, bone_metastases, spasticity]
    pointers:
      test: [mri ... spine, (spine|spinal) mri]
      treatment: [dexamethasone, (surgical|) decompression]
    plan: Emergency MRI of the whole spine and spine surgery consultation. Bladder care and serial neurologic checks.
    drugs: [dexamethasone]
    disposition: admit
  cauda_equina_syndrome:
    name: cauda equina syndrome
    snomed: 192970008
    synonyms: [cauda equina (compression|), compression of cauda equina]
    icd10cm: G83.4
    course: acute
    days: 90
    specialties: [Neurology, Orthopedics]
    findings:
      highly_suggestive: [saddle_anesthesia, decreased_anal_tone, urinary retention]
      commonly_seen: [back pain, leg_weakness, hyporeflexia, urinary incontinence, fecal incontinence, paraparesis, numbness,
        radicular_leg_pain, areflexia, erectile dysfunction, positive_straight_leg_raise, inability_to_void, low_back_pain]
    pointers:
      test: [mri ... spine, (spine|spinal|lumbar|emergent|urgent) mri]
      treatment: [(surgical|) decompression, laminectomy]
      lesion: [(lumbosacral|sacral|spinal) nerve root, s2 ... s4]
    plan: Emergency spine surgery consultation for decompression. Drain the bladder and follow the neurologic examination.
    disposition: admit
  conus_medullaris_syndrome:
    name: conus medullaris syndrome
    synonyms: [conus medullaris (compression|lesion)]
    icd10cm: G95.81
    course: acute
    rarity: rare
    days: 90
    findings:
      highly_suggestive: [saddle_anesthesia, decreased_anal_tone]
      commonly_seen: [back pain, urinary retention, hyperreflexia, erectile dysfunction, fecal incontinence, paraparesis]
    pointers:
      lesion: [conus medullaris]
    plan: Emergency spine MRI and surgical consultation. Bladder and bowel care.
    disposition: admit
  brown_sequard_syndrome:
    name: Brown-Séquard syndrome
    snomed: 27982003
    synonyms: [brown sequard, (cord|spinal) hemisection, hemisection of (left|right|) (spinal|) cord, hemicord syndrome]
    icd10cm: G83.81
    course: acute
    days: 180
    rarity: rare
    requires: [loss_of_pain_and_temperature, loss_of_vibration_sense, crossed_cord_signs, numbness]
    risk_factors: [stab wound, trauma]
    findings:
      highly_suggestive: [loss_of_pain_and_temperature, loss_of_vibration_sense, crossed_cord_signs, penetrating_trauma]
      commonly_seen: [leg_weakness, babinski_sign, hyperreflexia, sensory_level, stab wound, numbness, paralysis, hemiparesis, trauma]
    pointers:
      lesion: [hemisection]
    plan: Immobilize the spine and consult spine surgery urgently. Early rehabilitation.
    disposition: admit
  central_cord_syndrome:
    name: central cord syndrome
    synonyms: [central (spinal|cervical) cord (syndrome|injury)]
    icd10cm: S14.129A
    course: acute
    days: 180
    typical_age: [45, 95]
    requires: [trauma, neck_hyperextension, motor vehicle collision, fall]
    findings:
      highly_suggestive: [arms_weaker_than_legs, neck_hyperextension]
      commonly_seen: [arm_weakness, loss_of_pain_and_temperature, neck pain, paresthesia, urinary retention]
    plan: Cervical immobilization, urgent MRI and spine surgery consultation. Maintain cord perfusion and begin rehabilitation.
    disposition: admit
  anterior_cord_syndrome:
    name: anterior cord syndrome
    snomed: 282785008
    synonyms: [anterior spinal (artery|cord) (syndrome|occlusion|infarction), spinal cord (infarction|infarct|ischemia),
      (lesion|occlusion|infarct|infarction|thrombosis) (in|of) anterior spinal artery]
    icd10cm: G83.82
    also: [G95.11]
    course: chronic
    rarity: rare
    life_changing: true
    requires: [paraparesis, quadriparesis, flaccid_paralysis, leg_weakness]
    risk_factors: [aortic dissection, abdominal aortic aneurysm]
    findings:
      highly_suggestive: [loss_of_pain_and_temperature, paraparesis, preserved_dorsal_column_sense, aortic_repair]
      commonly_seen: [flaccid_paralysis, urinary retention, sensory_level, areflexia, back pain]
    pointers:
      lesion: [anterior spinal artery, adamkiewicz]
    plan: Urgent spine MRI and support of spinal cord perfusion. Bladder care, skin care and rehabilitation.
    disposition: admit
  autonomic_dysreflexia:
    name: autonomic dysreflexia
    snomed: 129618003
    synonyms: [autonomic hyperreflexia]
    icd10cm: G90.4
    course: acute
    days: 3
    leaves: [spinal_cord_injury]
    rarity: rare
    life_changing: true
    requires: [spinal cord injury, quadriparesis, paraparesis]
    findings:
      commonly_seen: [hypertension, bradycardia, headache, flushing, diaphoresis, urinary retention]
    plan: Sit upright, loosen clothing and relieve bladder or bowel distension. Check blood pressure every few minutes until it settles.
    disposition: admit
  syringomyelia:
    name: syringomyelia
    snomed: 111496009
    synonyms: [hydromyelia, syringobulbia]
    icd10cm: G95.0
    course: chronic
    typical_age: [15, 55]
    symptom_days: [56, 3650]
    risk_factors: [chiari_malformation]
    findings:
      pathognomonic: [spinal_cord_cavity]
      highly_suggestive: [cape_like_sensory_loss, loss_of_pain_and_temperature, preserved_dorsal_column_sense, chiari_malformation]
      commonly_seen: [arm_weakness, muscle_atrophy, hyporeflexia, scoliosis, neck pain, numbness]
    pointers:
      lesion: [anterior white commissure, central canal, chiari, spinothalamic, syrinx,
        (cavity|cavitation|cyst|dilation) ... (spinal cord|central canal)]
      test: [(cervical|spine|spinal) ~ mri]
    plan: Neurosurgical review. Protect insensate hands from burns.
  subacute_combined_degeneration:
    name: subacute combined degeneration
    synonyms: [combined (system|systems) disease]
    icd10cm: G32.0
    also: [E53.8]
    course: chronic
    typical_age: [30, 90]
    requires: [loss_of_vibration_sense, romberg_sign]
    risk_factors: [vitamin b12 deficiency, pernicious anemia]
    findings:
      highly_suggestive: [loss_of_vibration_sense, low vitamin b12, high methylmalonic acid]
      commonly_seen: [romberg_sign, paresthesia, ataxia, babinski_sign, spasticity, high mcv, memory_loss]
    pointers:
      lesion: [dorsal column ... corticospinal, posterior column ... corticospinal, (dorsal|posterior) column]
    plan: Parenteral vitamin replacement and a search for the cause of deficiency. Gait training and fall precautions.
    drugs: [cyanocobalamin]
  chiari_malformation:
    name: Chiari I malformation
    snomed: 253185002
    synonyms: [chiari (type|) (1|) malformation, chiari (malformation|) type 1, chiari 1]
    icd10cm: G93.5
    also: [Q07.00]
    course: congenital
    typical_age: [10, 50]
    complications: [syringomyelia]
    findings:
      highly_suggestive: [tonsillar_ectopia]
      commonly_seen: [headache, neck pain, ataxia, dizziness, nystagmus, spinal_cord_cavity]
    pointers:
      lesion: [cerebellar tonsil, syringomyelia]
    plan: MRI of the brain and spine to look for a syrinx. Neurosurgical review for decompression if symptomatic.
  chiari_ii_malformation:
    name: Chiari II malformation
    snomed: 373587001
    synonyms: [arnold chiari (malformation|), chiari (malformation|) (type|) 2]
    icd10cm: Q07.00
    also: [Q07.03, Q07.01]
    course: congenital
    rarity: rare
    typical_age: [0, 2]
    life_changing: true
    complications: [hydrocephalus]
    findings:
      highly_suggestive: [tonsillar_ectopia, myelomeningocele, lumbosacral_sac]
      commonly_seen: [hydrocephalus, ventriculomegaly, macrocephaly, stridor, paraparesis]
    plan: Neurosurgical follow-up. Monitor head growth, breathing and swallowing.
    disposition: admit
  dandy_walker_malformation:
    name: Dandy-Walker malformation
    snomed: 14447001
    synonyms: [dandy walker (syndrome|)]
    icd10cm: Q03.1
    course: congenital
    rarity: rare
    typical_age: [0, 3]
    complications: [hydrocephalus]
    findings:
      highly_suggestive: [posterior_fossa_cyst]
      commonly_seen: [macrocephaly, hydrocephalus, developmental_delay, ataxia, hypotonia, ventriculomegaly]
    pointers:
      lesion: [vermis, (luschka|magendie)]
    plan: Brain MRI and neurosurgical follow-up for hydrocephalus. Genetic evaluation and developmental support.
  myelomeningocele:
    name: myelomeningocele
    snomed: 414667000
    synonyms: [meningomyelocele, spina bifida (cystica|aperta|)]
    clues: [(open|) neural tube defect, meningocele]
    icd10cm: Q05.9
    course: congenital
    typical_age: [0, 1]
    specialties: [Neurology, Neonatology]
    life_changing: true
    risk_factors: [valproate]
    complications: [hydrocephalus, chiari_ii_malformation]
    findings:
      highly_suggestive: [lumbosacral_sac]
      commonly_seen: [paraparesis, hydrocephalus, high alpha fetoprotein, urinary incontinence, macrocephaly, flaccid_paralysis, clubfoot,
        absent_prenatal_care, prenatal_anticonvulsant_exposure]
    pointers:
      treatment: [folic acid, folate]
      mechanism: [(caudal|posterior) neuropore, neural tube ... (close|closure|fuse), (closure|fusion) of neural tube]
      test: [acetylcholinesterase]
    plan: Neurosurgical care with monitoring for hydrocephalus. Bladder and bowel program, latex precautions and physical therapy.
    disposition: admit
  spina_bifida_occulta:
    name: spina bifida occulta
    snomed: 76916001
    synonyms: [occult spinal dysraphism]
    icd10cm: Q76.0
    course: congenital
    findings:
      highly_suggestive: [sacral_hair_tuft]
    pointers:
      mechanism: [(fusion|fuse) ~ vertebral arch]
    plan: Image the spine if there are skin markers or neurologic signs. Return for gait, bladder or bowel change.
  cerebral_palsy:
    name: cerebral palsy
    snomed: 128188000
    synonyms: [spastic (diplegia|cerebral palsy), (dyskinetic|athetoid) cerebral palsy, static encephalopathy]
    icd10cm: G80.9
    course: congenital
    rarity: common
    typical_age: [0.5, 8]
    life_changing: true
    risk_factors: [prematurity]
    findings:
      highly_suggestive: [scissoring_gait, early_hand_preference, spasticity]
      commonly_seen: [developmental_delay, hyperreflexia, toe_walking, clonus, seizure, babinski_sign, prematurity,
        intellectual_disability, gait_disturbance, joint_contractures, hemiparesis, dystonia]
      rules_out: [developmental_regression]
    pointers:
      treatment: [baclofen, botulinum toxin]
    plan: Physical, occupational and speech therapy with spasticity management. Screen hips, hearing, vision and nutrition.
  neurofibromatosis_type_1:
    name: neurofibromatosis type 1
    snomed: 92824003
    synonyms: [neurofibromatosis (1|), (von|) recklinghausen (disease|syndrome)]
    abbreviations: [NF1, NF-1]
    icd10cm: Q85.01
    course: congenital
    specialties: [Neurology, Medical_Genetics, Dermatology]
    complications: [optic_glioma, pheochromocytoma]
    findings:
      pathognomonic: [lisch_nodules]
      highly_suggestive: [cafe_au_lait_spots, axillary_freckling, neurofibromas, optic_glioma]
      commonly_seen: [scoliosis, seizure, macrocephaly, vision_loss, skin_nodules, pheochromocytoma, specific_learning_disorder,
        bowed_legs, hypertension, hyperpigmentation]
    pointers:
      gene: [nf1, neurofibromin, chromosome 17, ras, autosomal dominant, variable expressivity]
      lesion: [optic (nerve|pathway|) glioma, lisch nodule, neural crest, pheochromocytoma, malignant peripheral nerve sheath,
        neurofibroma, iris hamartoma, schwann cell]
    plan: Yearly skin, eye, spine and blood pressure checks. Genetic counseling, and imaging for any new neurologic symptom.
  neurofibromatosis_type_2:
    name: neurofibromatosis type 2
    snomed: 92503002
    synonyms: [neurofibromatosis 2, central neurofibromatosis]
    abbreviations: [NF2, NF-2]
    icd10cm: Q85.02
    course: congenital
    rarity: rare
    typical_age: [12, 40]
    specialties: [Neurology, Medical_Genetics]
    complications: [meningioma, vestibular_schwannoma, ependymoma]
    findings:
      pathognomonic: [bilateral_vestibular_schwannomas]
      commonly_seen: [hearing loss, tinnitus, cataract, meningioma, ataxia, vertigo, cerebellopontine_angle_mass]
    pointers:
      gene: [nf2, merlin, chromosome 22, schwannomin]
      lesion: [meningioma]
    plan: Yearly brain MRI, audiometry and eye examination. Genetic counseling and skull base team follow-up.
  tuberous_sclerosis:
    name: tuberous sclerosis
    snomed: 7199000
    synonyms: [tuberous sclerosis complex, bourneville disease]
    icd10cm: Q85.1
    course: congenital
    typical_age: [0, 25]
    specialties: [Neurology, Medical_Genetics, Dermatology]
    complications: [infantile_spasms]
    findings:
      pathognomonic: [cortical_tubers, shagreen_patch]
      highly_suggestive: [ash_leaf_spots, facial_angiofibromas, cardiac rhabdomyoma, renal angiomyolipoma, fetal_cardiac_mass,
        infantile_spasms, flexor_spasms_in_clusters]
      commonly_seen: [seizure, intellectual disability, developmental_delay, hypopigmentation, renal_mass, myoclonus,
        autism_spectrum_disorder, heart_murmur, patches_that_do_not_tan]
    pointers:
      gene: [tsc(1|2), hamartin, tuberin, mtor]
      lesion: [rhabdomyoma, angiomyolipoma, subependymal, giant cell astrocytoma, ash leaf, shagreen,
        (cortical|glioneuronal) (tuber|hamartoma), angiofibroma]
    plan: Regular brain, kidney and cardiac surveillance, with control of any seizures. Genetic counseling and developmental support.
  sturge_weber_syndrome:
    name: Sturge-Weber syndrome
    snomed: 19886006
    synonyms: [sturge weber, encephalotrigeminal angiomatosis]
    icd10cm: Q85.89
    course: congenital
    rarity: rare
    typical_age: [0, 15]
    specialties: [Neurology, Medical_Genetics, Dermatology]
    complications: [glaucoma]
    findings:
      highly_suggestive: [port_wine_stain, tram_track_calcifications]
      commonly_seen: [seizure, glaucoma, intellectual disability, hemiparesis, developmental_delay, enlarged_cornea, focal_jerking,
        elevated_intraocular_pressure, homonymous_hemianopia]
    pointers:
      gene: [gnaq, (somatic|) mosaicism]
      lesion: [leptomeningeal, glaucoma, (capillary|vascular|venous) malformation, tram track, episcleral]
    plan: Contrast brain MRI, seizure control and regular eye pressure checks. Dermatology referral for laser treatment.
  von_hippel_lindau_disease:
    name: von Hippel-Lindau disease
    snomed: 46659004
    synonyms: [(von|) hippel lindau (syndrome|)]
    icd10cm: Q85.83
    course: congenital
    rarity: rare
    typical_age: [12, 50]
    specialties: [Neurology, Medical_Genetics]
    complications: [renal cell carcinoma, pheochromocytoma, hemangioblastoma]
    findings:
      highly_suggestive: [hemangioblastoma, renal cell carcinoma, pheochromocytoma]
      commonly_seen: [ataxia, headache, vision_loss, hematuria, cyst_with_mural_nodule, hypertension, renal_mass, bilateral_renal_cysts,
        posterior_fossa_mass, adrenal_mass, erythrocytosis, retinal_detachment]
    pointers:
      gene: [vhl, chromosome 3, 3p]
      lesion: [renal cell carcinoma]
      mechanism: [hypoxia inducible factor]
    plan: Regular retinal examinations, brain, spine and abdominal MRI, and metanephrine testing. Genetic counseling for the family.
  brain_tumor:
    name: brain tumor
    snomed: 126952004
    synonyms: [(brain|intracranial|cerebral|cns) (neoplasm|cancer|malignancy), (intracranial|cerebral) tumor]
    is_a: [brain_mass]
    icd10cm: D49.6
    also: [C71.9]
    course: chronic
    specialties: [Neurology, Hematology_Oncology]
    nonspecific: true
    permanent: true
    findings:
      highly_suggestive: [brain_mass, morning_headache]
      commonly_seen: [seizure, papilledema, vomiting, focal_neurologic_deficit, personality_change, headache]
    pointers:
      test: [mri ... brain, brain mri]
      lesion: [gfap]
    plan: Contrast brain MRI and neurosurgical consultation for tissue diagnosis. Monitor for seizures and raised intracranial pressure.
    procedures: [brain mri]
    disposition: admit
  glioma:
    name: glioma
    snomed: 393564001
    synonyms: [astrocytoma, (low grade|diffuse|anaplastic|brainstem) (glioma|astrocytoma)]
    is_a: [brain_tumor]
    icd10cm: C71.9
    course: chronic
    specialties: [Neurology, Hematology_Oncology]
    requires: [brain_mass, gfap_positive]
    findings:
      highly_suggestive: [gfap_positive]
      commonly_seen: [brain_mass, seizure, headache, focal_neurologic_deficit]
    plan: Contrast MRI and maximal safe resection with molecular typing. Neuro-oncology follow-up.
    procedures: [brain mri]
    disposition: admit
  glioblastoma:
    name: glioblastoma
    snomed: 393563007
    synonyms: [glioblastoma multiforme, grade (4|iv) (astrocytoma|glioma)]
    is_a: [glioma]
    icd10cm: C71.9
    course: chronic
    typical_age: [45, 85]
    symptom_days: [10, 180]
    specialties: [Neurology, Hematology_Oncology]
    life_changing: true
    findings:
      pathognomonic: [pseudopalisading_necrosis]
      highly_suggestive: [butterfly_lesion, gfap_positive]
      commonly_seen: [ring_enhancing_lesion, brain_mass, headache, seizure, personality_change, hemiparesis, morning_headache, papilledema,
        midline_shift, focal_neurologic_deficit, aphasia, vomiting, confusion, memory_loss]
    pointers:
      lesion: [astrocyte, pseudopalisading, gfap, glial fibrillary, (necrosis|necrotic) ... (vascular proliferation|hemorrhage),
        (microvascular|endothelial) proliferation, egfr]
      treatment: [temozolomide]
    plan: Maximal safe resection, then chemoradiation. Control edema and seizures and discuss goals of care early.
    drugs: [dexamethasone]
    procedures: [brain mri]
    disposition: admit
  meningioma:
    name: meningioma
    snomed: 302820008
    synonyms: [meningeal tumor]
    is_a: [brain_tumor]
    icd10cm: D32.9
    also: [D32.0]
    course: chronic
    typical_age: [35, 85]
    requires: [brain_mass, headache, seizure, focal_neurologic_deficit, weakness]
    findings:
      highly_suggestive: [dural_based_mass, psammoma_bodies, meningothelial_whorls]
      commonly_seen: [headache, seizure, brain_mass, leg_weakness, focal_neurologic_deficit, personality_change, hyperreflexia, spasticity,
        babinski_sign, vision_loss, anosmia, papilledema]
    pointers:
      lesion: [arachnoid (cap|) cell, psammoma, whorl(ed|), (laminated|concentric) ... calcification, arachnoid, spindle cell, dural tail]
      treatment: [surgical resection]
    plan: Neurosurgical review. Resect if symptomatic or growing; otherwise follow with imaging.
    procedures: [brain mri]
  oligodendroglioma:
    name: oligodendroglioma
    snomed: 443936004
    synonyms: [oligodendroglial tumor]
    is_a: [glioma]
    icd10cm: C71.9
    also: [C71.1]
    course: chronic
    rarity: rare
    typical_age: [25, 60]
    specialties: [Neurology, Hematology_Oncology]
    requires: [brain_mass, seizure, headache]
    findings:
      highly_suggestive: [fried_egg_glial_cells, calcified_frontal_mass]
      commonly_seen: [seizure, headache, brain_mass, personality_change]
    pointers:
      gene: [1p 19q]
      lesion: [oligodendrocyte, fried egg]
    plan: Maximal safe resection with molecular typing. Seizure control and neuro-oncology follow-up.
    procedures: [brain mri]
  pilocytic_astrocytoma:
    name: pilocytic astrocytoma
    snomed: 763865009
    synonyms: [(cerebellar|juvenile) astrocytoma]
    is_a: [glioma]
    icd10cm: C71.6
    also: [C71.9, D43.1]
    course: chronic
    typical_age: [2, 20]
    specialties: [Neurology, Hematology_Oncology]
    findings:
      pathognomonic: [rosenthal_fibers]
      highly_suggestive: [cyst_with_mural_nodule, gfap_positive]
      commonly_seen: [posterior_fossa_mass, ataxia, morning_headache, vomiting, dysmetria, papilledema]
    pointers:
      lesion: [rosenthal, astrocyte, corkscrew]
    plan: Surgical resection. Monitor for hydrocephalus and follow with imaging.
    procedures: [brain mri]
    disposition: admit
  optic_glioma:
    name: optic pathway glioma
    snomed: 254976006
    synonyms: [optic (nerve|) glioma]
    is_a: [glioma]
    icd10cm: C72.30
    also: [D33.3]
    course: chronic
    rarity: rare
    typical_age: [1, 15]
    requires: [vision_loss, proptosis]
    risk_factors: [neurofibromatosis_type_1]
    findings:
      commonly_seen: [vision_loss, proptosis, optic_atrophy, cafe_au_lait_spots]
    plan: MRI of the brain and orbits with serial vision testing. Treat if vision declines.
  medulloblastoma:
    name: medulloblastoma
    snomed: 443333004
    synonyms: [cerebellar primitive neuroectodermal tumor]
    is_a: [brain_tumor]
    icd10cm: C71.6
    course: chronic
    typical_age: [1, 16]
    symptom_days: [10, 180]
    specialties: [Neurology, Hematology_Oncology]
    requires: [brain_mass, ataxia, headache, papilledema]
    complications: [hydrocephalus]
    findings:
      highly_suggestive: [vermis_mass, homer_wright_rosettes, small round blue cells]
      commonly_seen: [posterior_fossa_mass, ataxia, morning_headache, vomiting, papilledema, ventriculomegaly, frequent_falls, nystagmus,
        headache, gait_disturbance, dysmetria, lethargy, hydrocephalus]
    pointers:
      lesion: [vermis, homer wright, primitive neuroectoderm(al|), small ... blue cell, synaptophysin, drop metastas(is|es)]
    plan: Resection and relief of hydrocephalus. Oncology referral for staging, radiation and chemotherapy.
    drugs: [dexamethasone]
    procedures: [brain mri]
    disposition: admit
  ependymoma:
    name: ependymoma
    snomed: 443643007
    synonyms: [ependymal tumor]
    is_a: [brain_tumor]
    icd10cm: C71.9
    also: [C71.7]
    course: chronic
    rarity: rare
    typical_age: [1, 40]
    specialties: [Neurology, Hematology_Oncology]
    complications: [hydrocephalus]
    findings:
      pathognomonic: [perivascular_pseudorosettes]
      highly_suggestive: [fourth_ventricle_mass]
      commonly_seen: [headache, vomiting, ataxia, ventriculomegaly, papilledema]
    pointers:
      lesion: [ependymal cell, perivascular (pseudorosette|rosette)]
    plan: MRI of the brain and spine with maximal safe resection. Oncology referral for radiation.
    procedures: [brain mri]
    disposition: admit
  craniopharyngioma:
    name: craniopharyngioma
    snomed: 189179009
    synonyms: [rathke pouch tumor]
    is_a: [brain_tumor]
    icd10cm: D44.4
    course: chronic
    typical_age: [3, 20]
    specialties: [Neurology, Endocrinology]
    findings:
      highly_suggestive: [suprasellar_calcified_mass, bitemporal_hemianopia]
      commonly_seen: [headache, short stature, polyuria, delayed puberty, vomiting, peripheral_vision_loss, papilledema, vision_loss,
        polydipsia, growth_hormone_deficiency, sellar_mass, amenorrhea, visual_field_defect]
    pointers:
      lesion: [rathke pouch, (surface|oral) ectoderm, cholesterol crystal, ectoderm, (wet|lamellar) keratin, adamantinomatous]
    plan: Neurosurgical resection with hormone replacement as needed. Follow visual fields and pituitary function.
    procedures: [brain mri]
  pineal_tumor:
    name: pineal tumor
    synonyms: [pinealoma, pineal (gland|region) tumor, pineal germinoma, pineoblastoma, pineocytoma,
      pineal (gland|) (neoplasm|mass lesion)]
    clues: [germinoma]
    is_a: [brain_tumor]
    icd10cm: D44.5
    also: [C75.3]
    course: chronic
    rarity: rare
    typical_age: [5, 30]
    complications: [hydrocephalus]
    findings:
      highly_suggestive: [pineal_mass, vertical_gaze_palsy, light_near_dissociation]
      commonly_seen: [headache, vomiting, papilledema, precocious puberty, ventriculomegaly, nystagmus, ataxia, insomnia_symptom, diplopia,
        frequent_falls, high hcg, hydrocephalus]
    pointers:
      lesion: [pineal, superior collicul(us|i), tectum, dorsal midbrain, cerebral aqueduct, aqueduct of sylvius, (pretectal|tectal),
        melatonin, germ cell]
    plan: Neurosurgical consultation and relief of any hydrocephalus. Oncology referral for staging and treatment.
    procedures: [brain mri]
    disposition: admit
  hemangioblastoma:
    name: hemangioblastoma
    snomed: 81201000
    synonyms: [(retinal|cerebellar) (hemangioma|angioma|angiomatosis), retinal capillary hemangioma]
    is_a: [brain_tumor]
    icd10cm: D43.2
    also: [D48.19, D43.1]
    course: chronic
    days: 365
    rarity: rare
    typical_age: [20, 60]
    risk_factors: [von_hippel_lindau_disease]
    findings:
      highly_suggestive: [cyst_with_mural_nodule]
      commonly_seen: [posterior_fossa_mass, ataxia, headache, high hematocrit, dysmetria]
    pointers:
      mechanism: [erythropoietin]
    plan: Neurosurgical review for resection. Evaluate for von Hippel-Lindau disease.
  vestibular_schwannoma:
    name: vestibular schwannoma
    snomed: 126949007
    synonyms: [acoustic (neuroma|schwannoma|neurinoma)]
    clues: [schwannoma]
    is_a: [brain_tumor]
    icd10cm: D33.3
    course: chronic
    typical_age: [30, 75]
    symptom_days: [56, 3650]
    specialties: [Neurology, Otolaryngology]
    risk_factors: [neurofibromatosis_type_2]
    findings:
      highly_suggestive: [cerebellopontine_angle_mass, antoni_pattern]
      commonly_seen: [sensorineural hearing loss, tinnitus, hearing loss, gait_disturbance, vertigo, numbness, dizziness, ataxia,
        facial_droop]
    pointers:
      gene: [merlin, nf2]
      lesion: [schwann cell, cerebellopontine angle, s 100, s100, vestibulocochlear nerve, neural crest,
        internal (acoustic|auditory) (meatus|canal), (cranial nerve|cn) (8|viii)]
    plan: Observe, irradiate or resect according to size and hearing.
    procedures: [brain mri]
  brain_metastases:
    name: brain metastases
    snomed: 94225005
    synonyms: [(brain|cerebral|intracranial|cns) (metastasis|metastases), (metastasis|metastases|metastatic|metastasized) to brain,
      metastatic brain (tumor|lesion|disease|cancer),
      (metastasis|metastases|metastatic lesion) (in|within) ... (brain|supratentorial|cerebellum|cerebral),
      (brain|head) mri ... metastas(is|es)]
    is_a: [brain_tumor]
    icd10cm: C79.31
    course: chronic
    typical_age: [40, 90]
    symptom_days: [10, 180]
    specialties: [Neurology, Hematology_Oncology]
    life_changing: true
    requires: [brain_mass, seizure, headache, focal_neurologic_deficit]
    risk_factors: [lung cancer, breast cancer, melanoma, renal cell carcinoma]
    findings:
      highly_suggestive: [gray_white_junction_lesions]
      commonly_seen: [ring_enhancing_lesion, headache, seizure, hemiparesis, weight loss, confusion, lung mass, morning_headache,
        papilledema, smoking, melanoma, lung cancer, breast cancer, brain_mass, personality_change]
    pointers:
      treatment: [whole brain radiation, stereotactic radiosurgery]
      lesion: [metasta(sis|ses|tic)]
    plan: Contrast brain MRI and staging of the primary cancer. Radiation oncology and neurosurgery consultation.
    drugs: [dexamethasone]
    procedures: [brain mri]
    disposition: admit
  rem_sleep_behavior_disorder:
    name: REM sleep behavior disorder
    snomed: 415238003
    synonyms: [(rem|rapid eye movement) (sleep|) behavior disorder]
    icd10cm: G47.52
    course: chronic
    typical_age: [50, 90]
    specialties: [Neurology, Psychiatry]
    requires: [dream_enactment]
    complications: [parkinson_disease, lewy_body_dementia]
    findings:
      highly_suggestive: [dream_enactment]
      commonly_seen: [dream_recall, daytime_sleepiness]
    pointers:
      test: [polysomnography]
      treatment: [melatonin, clonazepam]
      mechanism: [synuclein, (loss|absence) of ... atonia]
    plan: Confirm with polysomnography and make the bedroom safe. Follow for signs of parkinsonism.
    drugs: [melatonin]
  spinal_cord_injury:
    name: spinal cord injury
    snomed: 90584004
    synonyms: [(spinal cord|cord) (trauma|transection), (injury|transection) (of|to) (cervical|thoracic|) spinal cord, spinal shock]
    icd10cm: S14.109A
    also: [S24.109A, S34.109A]
    course: chronic
    specialties: [Neurology, Emergency_Medicine]
    life_changing: true
    requires: [trauma, motor vehicle collision, fall]
    complications: [autonomic_dysreflexia]
    findings:
      highly_suggestive: [sensory_level, paraparesis, quadriparesis]
      commonly_seen: [flaccid_paralysis, areflexia, decreased_anal_tone, urinary retention, back pain, neck pain]
    plan: Immobilize the spine, image urgently and consult spine surgery. Maintain cord perfusion, with bladder, skin and thrombosis care.
    disposition: icu
  concussion:
    name: concussion
    snomed: 110030002
    synonyms: [mild traumatic brain injury, (postconcussion|post concussion|postconcussive|post concussive) syndrome]
    is_a: [traumatic_brain_injury]
    icd10cm: S06.0XAA
    also: [S06.0X0A, S06.0X9A]
    course: acute
    days: 28
    rarity: common
    specialties: [Neurology, Emergency_Medicine]
    requires: [head trauma]
    findings:
      highly_suggestive: [head trauma]
      commonly_seen: [headache, confusion, dizziness, memory_loss, loss_of_consciousness, nausea, photophobia, poor_concentration, athlete,
        insomnia_symptom, irritability, phonophobia]
      rules_out: [focal_neurologic_deficit, midline_shift, biconvex_hematoma, crescent_shaped_hematoma]
    pointers:
      treatment: [(cognitive|physical) rest, (gradual|graduated) return, (remove|removal|refrain|avoid) ... (play|sports|game),
        return to play]
    plan: Relative rest for 24 to 48 hours, then a stepwise return to activity. Return for worsening headache, vomiting or drowsiness.
  breath_holding_spell:
    name: breath-holding spell
    synonyms: [breath holding (attack|episode)]
    icd10cm: R06.89
    course: acute
    days: 7
    age: [0.3, 7]
    typical_age: [0.5, 4]
    requires: [crying_then_breath_holding]
    findings:
      highly_suggestive: [crying_then_breath_holding]
      commonly_seen: [loss_of_consciousness, cyanosis, pallor]
      rules_out: [postictal_state]
    pointers:
      treatment: [reassurance]
    plan: Reassure the parents and lay the child flat during spells. Screen for iron deficiency.
  vertebrobasilar_insufficiency:
    name: vertebrobasilar insufficiency
    snomed: 195199008
    synonyms: [vertebrobasilar (ischemia|transient ischemic attack|tia), posterior circulation (tia|transient ischemic attack)]
    is_a: [transient_ischemic_attack]
    icd10cm: G45.0
    course: acute
    days: 90
    typical_age: [55, 100]
    symptom_days: [0, 90]
    keeps_drugs: true
    requires: [dizziness, diplopia, ataxia]
    risk_factors: [hypertension, diabetes mellitus, smoking]
    findings:
      highly_suggestive: [transient_neurologic_deficit]
      commonly_seen: [vertigo, dizziness, diplopia, dysarthria, dysphagia, ataxia, nystagmus]
    pointers:
      lesion: [vertebral artery, basilar artery]
    plan: Expedited MRI and posterior circulation vessel imaging. Control vascular risk factors and teach stroke warning signs.
    drugs: [aspirin, atorvastatin]
    disposition: admit
  post_stroke_dysphagia:
    name: dysphagia after stroke
    synonyms: [(post stroke|poststroke) (oropharyngeal|) dysphagia]
    icd10cm: I69.391
    course: chronic
    days: 365
    typical_age: [50, 100]
    symptom_days: [7, 730]
    requires: [stroke]
    findings:
      highly_suggestive: [stroke, choking_with_feeds]
      commonly_seen: [dysphagia, hemiparesis, facial_droop, weight_loss, absent_gag_reflex, aspiration_pneumonia]
    pointers:
      test: [videofluoroscop(y|ic), modified barium swallow, swallow (study|evaluation)]
    plan: Swallow study and speech therapy, with modified food textures and aspiration precautions.
  hypertensive_encephalopathy:
    name: hypertensive encephalopathy
    snomed: 50490005
    is_a: [hypertensive_emergency]
    icd10cm: I67.4
    also: [I16.1]
    course: acute
    days: 14
    leaves: [hypertension]
    rarity: rare
    symptom_days: [0, 4]
    requires: [altered_mental_status, seizure]
    findings:
      highly_suggestive: [resistant_hypertension, papilledema]
      commonly_seen: [elevated_blood_pressure, hypertension, headache, confusion, vomiting, blurred_vision, seizure]
      rules_out: [hemiparesis, pregnancy]
    pointers:
      mechanism: [cerebral autoregulation]
    plan: Lower mean pressure by no more than 25% in the first hour under continuous monitoring. Image the brain to exclude stroke.
    drugs: [nicardipine]
    disposition: icu
  traumatic_subarachnoid_hemorrhage:
    name: traumatic subarachnoid hemorrhage
    snomed: 262955000
    is_a: [subarachnoid_hemorrhage]
    refines: true
    icd10cm: S06.6XAA
    course: acute
    days: 60
    requires: [motor_vehicle_collision, blunt_trauma]
    plan: Neurosurgical consultation, serial neurologic checks and repeat head CT. Hold and reverse any anticoagulation.
    procedures: [head ct]
    disposition: icu
  traumatic_brain_injury:
    name: traumatic brain injury
    snomed: 127295002
    synonyms: [(cerebral|brain|cortical) contusion, (coup contrecoup|contrecoup) injury]
    abbreviations: [TBI]
    icd10cm: S06.9XAA
    course: acute
    days: 90
    nonspecific: true
    requires: [head_trauma, trauma]
    findings:
      highly_suggestive: [head_trauma]
      commonly_seen: [loss_of_consciousness, altered_mental_status, coma, vomiting, headache, posturing, motor_vehicle_collision]
    pointers:
      test: [ct ... head, head ct]
    plan: Head CT and serial neurologic checks. Avoid hypoxia and hypotension, and consult neurosurgery for any lesion.
    procedures: [head ct]
    disposition: admit
  focal_to_bilateral_seizure:
    name: focal to bilateral tonic-clonic seizure
    snomed: 20544001
    synonyms: [(secondarily|secondary) generalized (tonic clonic|) seizure, (partial|focal) seizure with secondary generalization]
    is_a: [focal_seizure]
    icd10cm: G40.109
    course: chronic
    requires: [focal_jerking, temporal_lobe_aura, aura]
    findings:
      highly_suggestive: [focal_jerking, tonic_clonic_activity]
      commonly_seen: [postictal_state, loss_of_consciousness, aura, temporal_lobe_aura, tongue_biting]
    plan: EEG and brain MRI to look for a structural focus. Seizure precautions and driving advice.
    drugs: [levetiracetam]
  drug_induced_neuropathy:
    name: drug-induced peripheral neuropathy
    synonyms: [(chemotherapy|drug|vincristine|paclitaxel|cisplatin|oxaliplatin|medication) (induced|related|associated) (peripheral|) (neuropathy|polyneuropathy),
      (vincristine|paclitaxel|cisplatin) (neuropathy|neurotoxicity)]
    is_a: [peripheral_neuropathy]
    icd10cm: G62.0
    course: acute
    days: 365
    requires: [chemotherapy, recent_chemotherapy, drug_causing_neuropathy, isoniazid, didanosine, stavudine, linezolid, metronidazole,
      nitrofurantoin]
    findings:
      highly_suggestive: [stocking_glove_sensory_loss, vincristine, paclitaxel, oxaliplatin, drug_causing_neuropathy]
      commonly_seen: [paresthesia, numbness, hyporeflexia, burning_feet, foot_drop, leg_weakness, loss_of_vibration_sense, chemotherapy,
        recent_chemotherapy, isoniazid, constipation]
    pointers:
      mechanism: [vincristine, paclitaxel, microtubule, tubulin]
    plan: Reduce or replace the causative drug with the prescriber. Foot care, fall precautions and treatment of neuropathic pain.
  alcoholic_neuropathy:
    name: alcoholic polyneuropathy
    snomed: 7916009
    synonyms: [(alcoholic|alcohol related|alcohol induced) (peripheral|) neuropathy]
    is_a: [peripheral_neuropathy]
    icd10cm: G62.1
    course: chronic
    typical_age: [35, 80]
    requires: [heavy_alcohol_use, alcohol_use_disorder]
    findings:
      highly_suggestive: [stocking_glove_sensory_loss]
      commonly_seen: [burning_feet, paresthesia, hyporeflexia, loss_of_vibration_sense, heavy_alcohol_use, gait_disturbance]
    plan: Abstinence from alcohol, nutritional support, foot care and fall precautions.
    drugs: [thiamine]
  cervical_myelopathy:
    name: cervical spondylotic myelopathy
    snomed: 65260001
    synonyms: [(cervical|spondylotic|degenerative cervical) myelopathy]
    clues: [cervical (spinal|canal) stenosis]
    is_a: [spinal_cord_compression]
    icd10cm: M47.12
    course: chronic
    typical_age: [50, 90]
    symptom_days: [45, 3650]
    requires: [hyperreflexia, babinski_sign, spasticity, lhermitte_sign]
    findings:
      highly_suggestive: [neck pain, cervical_spondylosis]
      commonly_seen: [hyperreflexia, gait_disturbance, arm_weakness, babinski_sign, numbness, muscle_atrophy, lhermitte_sign, spasticity,
        osteophytes, urinary_urgency]
      rules_out: [dysarthria]
    pointers:
      test: [mri ... cervical, cervical ... mri]
    plan: Cervical MRI and spine surgery referral. Fall precautions and no neck manipulation.
  obturator_neuropathy:
    name: obturator neuropathy
    synonyms: [obturator nerve (injury|palsy|compression|damage|lesion)]
    icd10cm: G57.80
    course: acute
    days: 120
    rarity: rare
    requires: [weak_thigh_adduction]
    findings:
      highly_suggestive: [weak_thigh_adduction]
      commonly_seen: [numbness, gait_disturbance, recent_surgery]
    pointers:
      lesion: [obturator nerve]
    plan: Image the pelvis for a compressive cause. Physical therapy.
  tibial_neuropathy:
    name: tibial neuropathy
    snomed: 399076001
    synonyms: [tibial nerve (injury|palsy|damage|lesion)]
    icd10cm: G57.40
    course: acute
    days: 120
    rarity: rare
    requires: [weak_plantar_flexion]
    findings:
      highly_suggestive: [weak_plantar_flexion]
      commonly_seen: [numbness, paresthesia, foot_pain, trauma, plantar_paresthesia]
    pointers:
      lesion: [tibial nerve]
    plan: Nerve conduction studies, relief of compression and physical therapy.
  musculocutaneous_neuropathy:
    name: musculocutaneous neuropathy
    synonyms: [musculocutaneous nerve (injury|palsy|damage|lesion)]
    icd10cm: G56.80
    course: acute
    days: 120
    rarity: rare
    requires: [weak_elbow_flexion]
    findings:
      highly_suggestive: [weak_elbow_flexion]
      commonly_seen: [hyporeflexia, numbness, arm_weakness, trauma]
    pointers:
      lesion: [musculocutaneous, coracobrachialis]
    plan: Rest from the provoking activity and physical therapy. Electromyography if there is no recovery.
  accessory_nerve_palsy:
    name: spinal accessory nerve palsy
    synonyms: [accessory nerve (injury|palsy|damage|lesion)]
    icd10cm: G52.8
    course: acute
    days: 180
    rarity: rare
    requires: [weak_shoulder_shrug]
    findings:
      highly_suggestive: [weak_shoulder_shrug]
      commonly_seen: [winged_scapula, shoulder_pain, lymph_node_biopsy, lymph_node_dissection, recent_surgery]
    pointers:
      lesion: [accessory nerve, (cranial nerve|cn) (11|xi), trapezius]
    plan: Shoulder therapy and electromyography. Surgical referral if the nerve may be divided.
  hypoglossal_nerve_palsy:
    name: hypoglossal nerve palsy
    synonyms: [hypoglossal nerve (injury|damage|lesion)]
    icd10cm: G52.3
    course: acute
    days: 180
    rarity: rare
    requires: [tongue_deviation]
    findings:
      highly_suggestive: [tongue_deviation]
      commonly_seen: [tongue_fasciculations, dysarthria, carotid_endarterectomy]
      rules_out: [hemiparesis]
    pointers:
      lesion: [hypoglossal, (cranial nerve|cn) (12|xii), genioglossus]
    plan: Image the course of the nerve. Speech and swallowing therapy.
  trigeminal_neuropathy:
    name: trigeminal neuropathy
    synonyms: [(trigeminal|mandibular|inferior alveolar|lingual) nerve (injury|palsy|damage|lesion)]
    icd10cm: G50.8
    course: acute
    days: 180
    rarity: rare
    requires: [chewing_muscle_weakness]
    findings:
      highly_suggestive: [chewing_muscle_weakness]
      commonly_seen: [numbness, trauma, dental_procedure]
    pointers:
      lesion: [mandibular (nerve|branch|division), foramen ovale, inferior alveolar]
    plan: Image the course of the nerve and protect numb areas from injury.
  glossopharyngeal_neuralgia:
    name: glossopharyngeal neuralgia
    snomed: 43763009
    icd10cm: G52.1
    course: chronic
    rarity: rare
    typical_age: [40, 85]
    requires: [odynophagia, ear_pain]
    findings:
      commonly_seen: [odynophagia, ear_pain, syncope]
    pointers:
      lesion: [glossopharyngeal]
    plan: Brain MRI to exclude a compressive cause, and neurology follow-up.
    drugs: [carbamazepine]
  paroxysmal_hemicrania:
    name: paroxysmal hemicrania
    snomed: 443094001
    clues: [hemicrania continua]
    icd10cm: G44.039
    course: chronic
    rarity: rare
    typical_age: [18, 60]
    requires: [cranial_autonomic_symptoms]
    findings:
      commonly_seen: [cranial_autonomic_symptoms, periorbital_headache, unilateral_headache]
    pointers:
      treatment: [indomethacin]
    plan: Brain MRI and a headache diary during a therapeutic trial.
    drugs: [indomethacin]
  age_related_cognitive_decline:
    name: age-related cognitive decline
    snomed: 102891000
    synonyms: [normal cognitive aging, age (related|associated) memory (loss|impairment|change)]
    icd10cm: R41.81
    course: chronic
    age: [50, 110]
    typical_age: [60, 100]
    requires: [memory_loss]
    findings:
      commonly_seen: [memory_loss]
      rules_out: [getting_lost, personality_change]
    pointers:
      treatment: [reassurance]
      mechanism: [aging]
    plan: Reassure, encourage exercise and social activity, and reassess if daily function changes.
  enhanced_physiologic_tremor:
    name: enhanced physiologic tremor
    synonyms: [(physiologic|physiological|drug induced) tremor]
    icd10cm: G25.2
    also: [G25.1]
    course: acute
    days: 60
    rarity: rare
    requires: [tremor]
    findings:
      commonly_seen: [action_tremor, caffeine_intake, anxiety, beta_agonist, lithium]
    plan: Reduce caffeine and review tremor-inducing drugs. Check thyroid function.
  myotonia_congenita:
    name: myotonia congenita
    synonyms: [thomsen disease]
    icd10cm: G71.12
    course: congenital
    rarity: rare
    typical_age: [2, 25]
    requires: [myotonia]
    findings:
      commonly_seen: [myotonia, calf_pseudohypertrophy]
      rules_out: [muscle_atrophy, cataract]
    pointers:
      gene: [clcn1]
    plan: Genetic confirmation and warm-up before activity. Flag the increased risk with anesthesia.
  tethered_cord_syndrome:
    name: tethered cord syndrome
    synonyms: [tethered (spinal|) cord]
    icd10cm: Q06.8
    course: congenital
    days: 365
    rarity: rare
    typical_age: [1, 18]
    requires: [sacral_hair_tuft, myelomeningocele]
    findings:
      highly_suggestive: [sacral_hair_tuft]
      commonly_seen: [urinary incontinence, leg_weakness, back pain, pes_cavus, scoliosis, hyporeflexia]
    pointers:
      lesion: [filum terminale]
    plan: Spine MRI, urodynamic testing and neurosurgical referral.
  central_neurocytoma:
    name: central neurocytoma
    snomed: 302832007
    synonyms: [neurocytoma]
    is_a: [brain_tumor]
    icd10cm: D43.0
    course: chronic
    days: 365
    rarity: rare
    typical_age: [18, 45]
    requires: [brain_mass]
    findings:
      commonly_seen: [brain_mass, headache, papilledema, vomiting, hydrocephalus]
    pointers:
      lesion: [synaptophysin]
    plan: Contrast MRI and surgical resection, monitoring for hydrocephalus.
    procedures: [brain mri]
  melas_syndrome:
    name: MELAS syndrome
    is_a: [mitochondrial_myopathy]
    refines: true
    icd10cm: E88.41
    course: congenital
    rarity: rare
    life_changing: true
    requires: [hemiparesis, stroke, lactic_acidosis]
    plan: Genetic counseling, seizure control and cardiac, hearing and glucose surveillance. Avoid fasting and mitochondrial toxins.
