# Model-written; not clinically reviewed. Format: docs/packs.md
specialty: Psychiatry
findings:
  # Mood
  depressed_mood:
    name: depressed mood
    snomed: 366979004
    type: symptom
    synonyms: [(feels|feeling|felt|feel|been|appears|seems) (very|increasingly|so|extremely|) (sad|depressed|gloomy|unhappy|miserable),
      (feels|feeling|felt) (down|low|blue), sadness, (low|sad|dysphoric|down) mood, mood ... (depressed|sad|low),
      dysphori(a|c), (depressed|sad) affect, (irritable|tired|tearful|anxious|withdrawn) and (sad|depressed),
      (sad|depressed) and (irritable|tired|tearful|anxious|withdrawn|hopeless), down in dumps, low spirits, despondent,
      (looks|feel|mood is|he is|she is|patient is) (very|) (sad|depressed|despondent),
      (feels|feeling|felt) (very|mildly|increasingly|) (sad|depressed), (is|appears|looks|seems) sad,
      (mildly|moderately|chronically|acting very) depressed (for|most|and),
      (feels|felt|feeling|been) (mildly|somewhat|quite) depressed, seemed sad, gloomy (mood|demeanor),
      (becomes|became|acutely|mildly|appears|seems) depressed]
    clues: [(is|looks|feel|mood is) (very|) (sad|depressed|despondent), depressive symptoms]
  depressive_symptoms:
    name: depressive symptoms
    type: symptom
    synonyms: [symptoms of depression]
  anhedonia:
    name: anhedonia
    type: symptom
    synonyms: [(loss of|lost|lack of|decreased|diminished|reduced|losing) (all|) (interest|pleasure),
      no longer (enjoys|enjoy|enjoying|interested), no longer (finds|takes|gets) ... (pleasure|joy|enjoyment),
      no longer (have|has|take|find|derive|get) (any|much|) (interest|pleasure|joy), (less|lacks) (interest|interested) in,
      nothing ... (enjoyable|pleasure|fun), uninterested in (activities|hobbies|anything),
      (no|little) (interest|pleasure) in ... (activities|hobbies|anything|things),
      not (enjoy|enjoying) ... (anymore|anything|activities|hobbies),
      (activities|hobbies|things) ... (used to|previously|once) (enjoy|enjoyed), no longer (seems|appears) interested]
    clues: [(little|no) (all|) (interest|pleasure), (does not|not) (enjoys|enjoy|enjoying|interested),
      (used to|previously|once) (enjoy|enjoyed|love|loved), (stopped|quit|given up|gave up) ... hobbies, disinterest(ed|),
      (stopped|quit|no longer) ... (favorite|activities), (hobbies|activities) ... (no longer|used to),
      (no longer|not) (have|has|take|find|derive|get) (any|much|) desire,
      not (have|has|take|find|derive|get) (any|much|) (interest|pleasure|joy)]
    hpo: HP:0012154
  guilt_or_worthlessness:
    name: guilt or worthlessness
    type: symptom
    clues: [guilt, (feels|feeling|felt) ashamed, (bad|terrible|horrible|unfit) (mother|parent|person),
      burden (to|on) (family|everyone|others)]
  guilt:
    name: feelings of guilt
    type: symptom
    synonyms: [guilt, guilty, (blames|blaming) (himself|herself), (all|is) (my|own) fault]
    is_a: [guilt_or_worthlessness]
  worthlessness:
    name: feelings of worthlessness
    type: symptom
    synonyms: [worthless(ness|), (feels|feeling|is|being) (like|) (burden|failure), (feels|feeling|felt) useless]
    is_a: [guilt_or_worthlessness]
  hopelessness:
    name: hopelessness
    type: symptom
    synonyms: [hopeless, (no|lost|lost all) hope, despair]
    clues: [helpless(ness|)]
    hpo: HP:5200271
  helplessness:
    name: feelings of helplessness
    type: symptom
    synonyms: [helpless(ness|)]
  low_self_esteem:
    name: low self-esteem
    hpo: HP:0031469
    snomed: 286647002
    type: symptom
    synonyms: [(low|poor) self (esteem|confidence|worth), (feels|feeling|feelings of) (inadequate|inadequacy|inferior|inferiority),
      lacks (self|) confidence]
  tearfulness:
    name: tearfulness
    type: symptom
    synonyms: [tearful, crying (spells|episodes), (cries|crying) (easily|frequently|often|for no reason|every day),
      (bursts|bursting|burst) into tears, weepy,
      (cries|crying|cried|weeps|weeping|sobs|sobbing) (during|throughout|over|about), in tears, teary,
      (brought|moved) to tears]
    clues: [(starts|begins) (crying|to cry), (episodes|bouts) of crying,
      (frequently|often|intermittently|constantly) (cries|crying)]
    hpo: HP:0033705
  crying:
    name: crying
    type: symptom
    synonyms: [cries, (starts|begins) (crying|to cry), (episodes|bouts) of crying,
      (frequently|often|intermittently|constantly) (cries|crying)]
  long_standing_low_mood:
    name: low mood for years
    type: history
    synonyms: [(depressed|sad|unhappy|low mood|sadness) ... (for|past|last) (2|3|4|5|6|two|three|four|five|several|many) years,
      (depressed|sad|unhappy) ... as long as ... remember, always (been|felt) (sad|depressed|down|unhappy|gloomy),
      years history of ... (depressed mood|sadness|feeling sad|feeling down),
      (depressed|sad|unhappy|sadness) ... most ... (2|3|4|5|two|three|four|five|several) years,
      (depressed|sad|unhappy) ... (most of life|entire life|whole life), (not|never) (felt|been) happy ... years,
      (past|last) (2|3|4|5|two|three|four|five|several) years ... (depressed|sad|feeling down|felt down)]
    clues: [down ... (for|past|last) (2|3|4|5|6|two|three|four|five|several|many) years, down ... as long as ... remember,
      down ... most ... (2|3|4|5|two|three|four|five|several) years, down ... (most of life|entire life|whole life)]
    is_a: [depressed_mood]
  winter_mood_pattern:
    name: low mood each winter
    type: history
    synonyms: [(depressed|sad|mood|sadness) ~ (every|each|last|during|in) winter, (mood|energy) ... improves ... spring]
  mood_reactivity:
    name: mood reactivity
    type: symptom
    synonyms: [mood ... (brightens|lifts) (when|with|in response), (cheers|cheered|brightens) up]
    clues: [mood ... improves (when|with|in response)]
  leaden_paralysis:
    name: leaden paralysis
    type: symptom
    synonyms: [(arms|limbs) ... (feel|feeling|felt) ... like lead, leaden]
    clues: [(arms|limbs) ... (feel|feeling|felt) ... heavy]
    hpo: HP:5200267
  limb_heaviness:
    name: heaviness of the limbs
    type: symptom
    synonyms: [heaviness (in|of) (both|left|right|) (arm|leg|limb), legs (feel|felt) heavy,
      (arms|limbs) ... (feel|feeling|felt) ... heavy]
  rejection_sensitivity:
    name: sensitivity to rejection
    type: symptom
    synonyms: [(sensitive|sensitivity|hypersensitive|hypersensitivity) to (interpersonal|) (rejection|criticism),
      (fear|fears|afraid|fearful|worried|scared) ... (rejection|rejected|criticism|criticized|ridiculed|disliked),
      (afraid|fears|worries) ... not like (him|her|me)]
  psychomotor_retardation:
    name: psychomotor retardation
    type: sign
    synonyms: [psychomotor slowing, slow(ed|) thinking]
    clues: [moves (very|) slowly, (speaks|speaking|talks) (very|) slowly, slow(ed|) speech,
      speech is (slow|slowed|soft and slow)]
  slow_speech:
    name: slow speech
    type: sign
    synonyms: [(speaks|speaking|talks) (very|) slowly, slow(ed|) speech, speech is (slow|slowed|soft and slow)]
    hpo: HP:5200038
  poor_concentration:
    name: poor concentration
    snomed: 26329005
    type: symptom
    synonyms: [(difficulty|difficulties|trouble|problems|hard time) (with|in|) (concentrating|concentration|focusing|staying focused),
      (unable|inability|difficult|hard|struggles|struggling) to (concentrate|focus),
      (cannot|can not|can't) (concentrate|focus),
      (decreased|impaired|reduced|diminished|lack of) (concentration|focus|ability to concentrate),
      concentration ... (poor|impaired|decreased|difficult|worse), (lacks|loss of|losing) ... (concentration|focus),
      not (been|) able to (concentrate|focus), difficult time (focusing|concentrating), difficulty to concentrate]
    clues: [mind ... blank]
    hpo: HP:0031987
  irritability:
    name: irritability
    type: symptom
    synonyms: [irritable, easily (annoyed|irritated|angered|frustrated), short tempered, cranky,
      (increasingly|very|more) irritated, short fuse, (easily|quick to) (angry|anger),
      (snaps|snapping|snapped) at (wife|husband|children|coworkers|family|people|others|friends)]
    clues: [(snaps|snapping) at]
    hpo: HP:0000737
  mood_lability:
    name: mood lability
    type: symptom
    synonyms: [mood swings, (labile|unstable|fluctuating) (mood|affect|emotions),
      (emotional|affective) (lability|instability), (mood|affect) ... labile, mood(y|iness), emotionally labile,
      mood ... (shifts|swings|fluctuates)]
    clues: [ups and downs, highs and lows]
    hpo: HP:0000712
  mood_change:
    name: mood change
    type: symptom
    synonyms: [changes in mood, mood disturbance]
  poor_insight:
    name: poor insight
    type: sign
    synonyms: [(limited|impaired|lacks|lack of|little) insight, insight ... (poor|limited|impaired)]
  poor_judgment:
    name: poor judgment
    type: sign
    synonyms: [(impaired|limited) (judgment|judgement), poor judgement,
      (judgment|judgement) (is|are) (poor|impaired|limited)]
  anger:
    name: anger
    type: symptom
    synonyms: [angry, enraged]
    hpo: HP:0031473
  elevated_mood:
    name: elevated mood
    type: symptom
    synonyms: [euphori(a|c), elat(ed|ion), (expansive|elevated) (mood|affect), mood ... (elevated|expansive),
      on top of world, (unusually|overly|excessively|extremely) (happy|cheerful), (ecstatic|exuberant)]
    clues: [never felt better, (happiest|ecstatic|exuberant|euphorically),
      (extremely|overly|unusually) (excited|upbeat|confident), (feels|feeling) (fantastic|amazing|invincible|wonderful),
      never been better]
  decreased_need_for_sleep:
    name: decreased need for sleep
    type: symptom
    synonyms: [(decreased|reduced|little|less|no) need (for|to) sleep, no longer (need|needs|needed|require) ... sleep,
      (needs|needing|requires) (little|less|only) ... sleep,
      (rested|energetic|refreshed|energized) ... (despite|after only) ... (sleep|sleeping|hours),
      not (need|require) (to|much|any|as much|) sleep, decrease in need for sleep]
    clues: [(too busy|no time) (to|for) sleep, (odd|all) hours of night,
      (stays|staying|up) ... night ... (working|writing|cleaning|painting), not (need|needs|needed|require) ... sleep,
      (not|barely|hardly) slept (in|for) ... (days|nights|week), (staying|stays|stayed|been) (up|awake) all night,
      (sleeps|sleeping|slept) (only|just) (1|2|3|one|two|three|few) ... hours,
      (not|barely|hardly) slept ... (days|nights|week|hours), (without|no|little) sleep (for|in) ... (days|nights),
      (despite|with) (little|no|minimal|lack of) sleep, (sleeping|sleeps|slept) very little,
      (1|2|3|two|three) hours of sleep]
    hpo: HP:5200276
  reduced_sleep:
    name: reduced sleep
    type: history
    synonyms: [lack of sleep, sleep deprivation, not (sleep|slept|sleeping) much,
      (not|barely|hardly) slept (in|for) ... (days|nights|week), (staying|stays|stayed|been) (up|awake) all night,
      (sleeps|sleeping|slept) (only|just) (1|2|3|one|two|three|few) ... hours,
      (not|barely|hardly) slept ... (days|nights|week|hours), (without|no|little) sleep (for|in) ... (days|nights),
      (despite|with) (little|no|minimal|lack of) sleep, (sleeping|sleeps|slept) very little,
      (1|2|3|two|three) hours of sleep, decreased sleep, not (sleeping|slept) (for|in) ... (nights|days)]
  increased_energy:
    name: increased energy
    type: symptom
    synonyms: [(increased|boundless|excessive|lots of|lot of|full of|so much|endless) energy,
      (very|more|unusually|extremely|highly|feels|feeling) (energetic|energized),
      (increase in|bursts of|elevated|abundant|unlimited|tons of) energy, great energy, increased energy and activity]
    clues: [high energy, (very|more|unusually|extremely|highly|feels|feeling) productive, goal directed activit(y|ies),
      (start|starting|started) (new|own|several) (business|businesses|company), (writing|write) ... (novel|screenplay),
      more energy, (multiple|several|many|numerous) (new|) projects, increased productivity]
  increased_activity:
    name: increased goal-directed activity
    type: symptom
    synonyms: [(multiple|several|many|numerous) (new|) projects, increased productivity]
  grandiosity:
    name: grandiosity
    type: sign
    synonyms: [grandiose, delusions of grandeur, inflated (self esteem|sense of self), (save|revolutionize) world,
      (cure|end|solve) ... world hunger, (believes|claims|says|states) ... (genius|prophet|messiah),
      (chosen|sent) (by god|to save|to lead), (found|discovered) cure for, (he is|she is|i am) (god|jesus|invincible)]
    clues: [(special|supernatural|super) powers, chosen (by god|one), (secret|special|divine) mission,
      (become|be|make him|make) (billionaire|millionaire|president|famous),
      (brilliant|incredible|revolutionary|genius|groundbreaking) (ideas|plan|invention),
      (best|smartest|greatest|most important) ... in world, (win|deserves) nobel, change world]
    hpo: HP:5200270
  pressured_speech:
    name: pressured speech
    type: sign
    synonyms: [speech ... pressured, (difficult|hard|impossible) to interrupt, pressure of speech,
      (cannot|can not) be interrupted]
    clues: [speech ... (rapid|fast), (rapid|fast) speech,
      (talks|talking|speaks|speaking) (very|so|extremely|) (rapidly|fast|quickly|nonstop|incessantly),
      (loud|loudly) and (rapid|fast|rapidly), (rapid|fast) and loud,
      (more|very|unusually|overly|extremely|excessively) talkative,
      (talks|talking|speaks|speaking) (much|) (faster|more than usual)]
    hpo: HP:5200265
  rapid_speech:
    name: rapid speech
    type: sign
    synonyms: [speech ... (rapid|fast), (rapid|fast) speech, (loud|loudly) and (rapid|fast|rapidly), (rapid|fast) and loud,
      (talks|talking|speaks|speaking) (very|so|extremely|) (rapidly|fast|quickly)]
  talkativeness:
    name: increased talkativeness
    type: sign
    synonyms: [(more|very|unusually|overly|extremely|excessively) talkative,
      (talks|talking|speaks|speaking) (much|) (faster|more than usual), (talks|talking) excessively,
      (talks|talking|speaks|speaking) (nonstop|incessantly)]
  flight_of_ideas:
    name: flight of ideas
    type: sign
    synonyms: [(jumps|jumping|switches|switching|shifts) ... topics, from (one|) topic to]
    clues: [(changes|changing) ... topics, racing thoughts, (thoughts|mind) ... racing]
    hpo: HP:5200234
  racing_thoughts:
    name: racing thoughts
    type: symptom
    synonyms: [(thoughts|mind) ... racing]
    hpo: HP:0033844
  excessive_spending:
    name: excessive spending
    type: symptom
    synonyms: [(spending|shopping|buying) sprees,
      (spent|spending) ... (savings|thousands of dollars|large sums|large amounts of money),
      max(ed|ing) out ... credit cards, (reckless|lavish|impulsive) (spending|purchases),
      (bought|purchased|buying|purchases) ... (cannot|can not|could not) afford,
      (spent|spending|gambled|invested|donated|gave away) ... (all|most|lot of|entire) ... (money|savings|paycheck),
      (excessive|extravagant|expensive) (shopping|purchases|spending), (spending|shopping) (excessively|recklessly),
      spent ... (thousands of|000) dollars]
    clues: [(bought|purchased|buying) ... (expensive|luxury|sports car), credit card debt,
      emptied ... (bank|savings) account]
  hypersexuality:
    name: hypersexuality
    type: symptom
    synonyms: [hypersexual, increased (libido|sex drive|sexual activity|sexual desire)]
    clues: [sexual indiscretions, sex with ... strangers, sexually inappropriate]
    hpo: HP:5200321
  distractibility:
    name: distractibility
    type: sign
    synonyms: [distractible, (easily|gets|often|frequently) distracted]
  impulsivity:
    name: impulsivity
    type: symptom
    synonyms: [impulsive(ly|ness|), poor impulse control, (acts|acting) without thinking, on impulse]
    clues: [reckless(ly|ness|), risky behavior, risk taking]
    hpo: HP:0100710
  reckless_behavior:
    name: reckless behavior
    type: history
    synonyms: [reckless(ly|ness|), risky behavior, risk taking]
  suicidal_ideation:
    name: suicidal ideation
    type: symptom
    synonyms: [(thoughts|thought|thinking|thinks) (of|about) suicide,
      (thoughts|thought|thinking|thinks) (of|about) killing (himself|herself),
      (wants|want|plan|plans|wanted|threatens|threatened) to (kill himself|kill herself|die|end life|commit suicide),
      better off dead, life ... not worth living, ending (own|) life, wishes ... dead,
      (thoughts|thought|thinking) (of|about) (ending|taking) (own|) life, end it all,
      (no|not) (reason|point|want) (to|in) (live|living), suicidality,
      (is|was|feels|feeling|felt|been|being|not|actively|acutely) suicidal,
      suicidal (thought|thinking|intent|plan|intention), suicidal (or|and) homicidal,
      (contemplated|contemplating|considered|considering|thought about|thinking about|thinks about) suicide]
    clues: [suicidal(ity|), giving away ... (possessions|belongings),
      (thoughts|thought|thinking|thinks) (of|about) (death|dying),
      (thoughts|thought|thinking|thinks) (of|about) (hurting|harming) (himself|herself), (never|not) wake up again]
    hpo: HP:0031589
  thoughts_of_death:
    name: thoughts of death
    type: symptom
    synonyms: [(thoughts|thought|thinking|thinks) (of|about) (death|dying), (never|not) wake up again,
      no longer (worth living|wishes to go on living), not worth living, talking about death]
  self_harm_thoughts:
    name: thoughts of self-harm
    type: symptom
    synonyms: [(thoughts|thought|thinking|thinks) (of|about) (hurting|harming) (himself|herself)]
  prior_suicide_attempt:
    name: suicide attempt
    snomed: 82313006
    type: history
    synonyms: [attempt(ed|ing|) (to commit|) suicide, suicidal attempts,
      (tried|attempted|attempt|trying) to (kill himself|kill herself|end life|take own life)]
    clues: [suicide note, suicidal gestures]
  self_harm:
    name: self-harm
    type: sign
    synonyms: [self (injury|injurious|inflicted|cutting|harming), (cuts|cutting) (himself|herself),
      (cutting|slit|slitting|slashed) wrists, (cut|slit) (own|) wrists, suicidal gestures,
      (cutting|cuts|cut) (forearms|herself|himself) (intentionally|deliberately|on purpose)]
    clues: [(cut|burns|burning) (himself|herself),
      (scars|cuts|superficial lacerations|healed lacerations) ... (wrists|forearms)]
    hpo: HP:0100716
  wrist_scars:
    name: marks of injury on the wrists or forearms
    type: sign
    synonyms: [(scars|superficial lacerations|healed lacerations) ... (wrists|forearms),
      cuts (on|over|across|to) ... (wrists|forearms)]
    clues: [(scars|cuts|superficial lacerations|healed lacerations) ... (wrists|forearms)]
  homicidal_ideation:
    name: thoughts of harming others
    type: symptom
    synonyms: [homicidal, (thoughts of|thoughts about) (harming|hurting|killing) (others|baby|child|infant),
      (threatens|threatened|threatening|plans|wants) to (kill|hurt|harm) (wife|husband|boss|neighbor|others|baby),
      homicidal ideation,
      thoughts (of|about) (killing|hurting|harming) (my|) (wife|husband|girlfriend|boyfriend|family|people|someone)]
  bereavement:
    name: bereavement
    type: history
    synonyms: [(death|loss|passing) of (wife|husband|spouse|son|daughter|mother|father|partner|best friend),
      (wife|husband|spouse|fiance) ... (died|passed away), widow(ed|er|),
      (deceased|late|dead) (wife|husband|spouse|son|daughter|mother|father), recent bereavement,
      (lost|loss of) (daughter|son|wife|husband|mother|father|child|spouse|brother|sister)]
    clues: [funeral]
  yearning_for_deceased:
    name: yearning for the deceased
    type: symptom
    synonyms: [misses (wife|husband), (join|be with) ... (deceased|late|dead) (wife|husband),
      (yearning|longing|yearns|longs) for (deceased|late|dead)]
    clues: [(yearning|longing|yearns|longs) for,
      (hears|hearing|heard|sees|seeing) ... (deceased|late|dead) (wife|husband|son|daughter), misses (him|son|daughter)]
  life_stressor:
    name: recent life stressor
    type: history
    synonyms: [(broke|breaking|break) up with, breakup,
      (recent|recently|after|since|through) (divorce|divorced|break up|separation), (ended|end of) ... relationship,
      (wife|husband|girlfriend|boyfriend) left, (boyfriend|girlfriend|fiance|fiancee|partner) ... (broke up|ended),
      (filed|asked) for divorce, parents ... (divorce|divorced|divorcing|separated),
      (fired|laid off) ... (ago|last month|recently|yesterday)]
    clues: [(moved|moving) to new (city|town|school|state), (started|starting) (college|new job|new school),
      (recently|after|since) (moved|moving|relocated|relocating|retiring),
      (argument|fight) with (husband|wife|boyfriend|girlfriend|parents|mother|boss)]
    is_a: [psychosocial_stress]
  life_change:
    name: recent change in life circumstances
    type: social
    synonyms: [(moved|moving) to new (city|town|school|state), (started|starting) (college|new job|new school),
      (recently|after|since) (moved|moving|relocated|relocating|retiring)]
  interpersonal_conflict:
    name: interpersonal conflict
    type: social
    synonyms: [(argument|fight) with (husband|wife|boyfriend|girlfriend|parents|mother|boss)]
  functional_decline_at_work:
    name: difficulty at school or work
    type: history
    synonyms: [(school performance|academic performance|work performance|job performance) ~ (declining|declined|dropped|dropping|falling|worsened|worsening|suffered|suffering|slipping|deteriorated|poor|decline|failing),
      (failing|failed) ... classes, (doing|performing) poorly (in|at) (school|work),
      (performance|grades) ... (worse|deteriorating|decreased|fallen|went down|slipped),
      (poor|declining|decline in|worsening) performance (at|in) (school|work),
      (struggling|trouble|difficulty|difficulties) (in|at) school, decline in school or work performance,
      dropped out of (school|college|high school|university),
      grades ... (declining|declined|dropped|dropping|falling|worsened|worsening|suffered|suffering|slipping|deteriorated),
      (poor|failing|declining|falling|worsening|decline in) grades,
      (difficulty|trouble|struggling) (academically|performing at work), not performing well (at|in) (school|work),
      bad performance at (school|work), (makes|making) mistakes at work]
    clues: [dropped out, (missed|missing|misses) ... work,
      (not|stopped) (shown|showing|going|gone) (up|) (to|at|for) (work|class),
      stopped (going to|attending) (work|school|classes),
      grades ~ (declining|declined|dropped|dropping|falling|worsened|worsening|suffered|suffering|slipping|deteriorated|poor|decline|failing)]
  missed_work_or_school:
    name: absence from work or school
    type: history
    synonyms: [(missed|missing|misses) ... school, (missed|missing|misses) ... work,
      (not|stopped) (shown|showing|going|gone) (up|) (to|at|for) (work|class),
      stopped (going to|attending) (work|school|classes)]
  # Anxiety, obsessions and trauma
  anxiety:
    name: anxiety
    hpo: HP:0000739
    snomed: 48694002
    type: symptom
    synonyms: [anxious(ness|), nervousness, (feels|feeling|felt|very|appears|is|becomes|gets|extremely) nervous, apprehensi(ve|on),
      on edge, keyed up, (feels|feeling) tense]
  excessive_worry:
    name: excessive worry
    type: symptom
    synonyms: [(worries|worrying|worried|worry|anxious) ~ (constantly|excessively|excessive|constant|always|all time|uncontrollable),
      (worries|worrying|worried|anxious) about ... (everything|many things|variety),
      (cannot|unable to|difficult to) (stop|control) (worry|worrying), worrier,
      (worries|worrying) (lot|too much|frequently|often), (multiple|many|various) worries,
      (constant|constantly|always|persistent) (worry|worries|worried|worrying)]
    clues: [(worries|worrying|worried|anxious) about ... (finances|bills|money|future),
      (worries|worrying|worried|anxious) about ... (job|work|grades|children|family|performance) (and|or),
      (always|constantly) (been|feels|) (nervous|on edge|tense)]
    is_a: [anxiety]
  muscle_tension:
    name: muscle tension
    snomed: 250069006
    type: symptom
    synonyms: [(tense|tight) (muscles|shoulders), (tension|tightness) in (shoulders|muscles), muscles ... tense,
      muscle tightness, tension in neck]
    clues: [(tension|tightness) in neck]
  impending_doom:
    name: sense of impending doom
    type: symptom
    synonyms: [impending doom, fear of dying, (feels|felt|feeling|thought|thinks|afraid|fears) ... (going|about) to die]
    clues: [impending death, (going crazy|losing control|losing mind), fear of (losing control|going crazy),
      (sudden|intense|overwhelming) (fear|terror|panic|dread)]
    is_a: [anxiety]
    hpo: HP:0033845
  fear_of_losing_control:
    name: fear of losing control
    type: symptom
    synonyms: [(feels|felt|feeling|afraid|thinks) ... (going crazy|losing mind), fear of (losing control|going crazy)]
    is_a: [anxiety]
  panic_attack:
    name: panic attack
    type: symptom
    snomed: 225624000
    synonyms: [anxiety attack]
    is_a: [anxiety]
  panic_feeling:
    name: intense fear
    type: symptom
    synonyms: [(sudden|intense|overwhelming) (fear|terror|panic|dread)]
    is_a: [anxiety]
  fear_of_further_attacks:
    name: fear of further attacks
    type: symptom
    synonyms: [(fear|fears|afraid|worried|worries|worry|concerned|fearful|scared) ... (another|future|next|more|further) (attack|episode),
      (afraid|worried|fears|worries) ... happen again, anticipatory anxiety]
  unprovoked_episodes:
    name: onset without a trigger
    type: history
    synonyms: [out of (blue|nowhere), (episodes|attacks) ... (without warning|unexpectedly|randomly|unprovoked),
      (unexpected|unprovoked|random) (episodes|attacks),
      (no|without) (apparent|obvious|clear|identifiable|specific) (trigger|triggers), unprovoked episodes]
  fear_of_public_places:
    name: fear of crowds or leaving home
    type: symptom
    synonyms: [(avoids|avoiding|afraid|fear|fears|scared|anxious) ... (crowds|crowded|public places|public transportation|open spaces|malls|subway),
      (afraid|fear|scared) ... (leave|leaves|leaving) (house|home|apartment),
      (avoids|avoiding|afraid) ... (supermarket|grocery store|bus|theaters|going out|going outside)]
    clues: [(refuses|unable|rarely) ... (leave|leaves|leaving) (house|home|apartment),
      (unable|not be able|difficult) to escape, (waits|waiting|standing|stand) in line,
      (goes|go) out ... (accompanied|accompanies), help ... not be available,
      stopped ... (supermarket|grocery store|bus|theaters|going out|going outside), housebound,
      (no longer|not|never|stopped|avoids|avoiding) (leaves|leave|leaving) (house|home|apartment)]
  rarely_leaves_home:
    name: rarely leaving home
    type: history
    synonyms: [housebound, (no longer|not|never|stopped|avoids|avoiding) (leaves|leave|leaving) (house|home|apartment),
      confined to home, homebound]
  fear_of_scrutiny:
    name: anxiety in social or performance situations
    type: symptom
    synonyms: [(fear|fears|afraid|worried|worries|anxious|terrified|scared) ... (embarrass|embarrassed|embarrassing|embarrassment|humiliated|humiliation|judged|judging|scrutiny|laugh),
      stage fright, (avoids|avoiding|anxious in|anxiety in) social (situations|gatherings|events),
      (anxious|nervous|anxiety|avoids|dreads|terrified) ... (presentation|audience|meeting new people|parties|recital),
      fear of embarrassment,
      (fear of|afraid of|anxious about|terrified of|avoids) (public speaking|speaking in public|speaking in front of)]
    clues: [public speaking, (speaking|speak|eating|performing) in (public|front of),
      (give|giving|gives|upcoming) (oral|class|) (presentations|speeches),
      (others|people|everyone|classmates) ... (judging|laughing at|laugh at|make fun),
      (embarrass|humiliate|fool of) (himself|herself), (present|presenting|speak|talk|perform) in front of,
      (anxious|nervous|anxiety|avoids|dreads|terrified) ... speech]
  specific_fear:
    name: fear of a specific object or situation
    type: symptom
    synonyms: [(fear of|afraid of|terrified of|scared of|frightened of) (flying|heights|spiders|snakes|dogs|needles|blood|elevators|injections|insects|clowns|storms|enclosed spaces|animals|airplanes),
      (afraid|scared|terrified) to fly, irrational fear,
      (afraid|terrified|scared|fear) of (tunnels|bridges|closed spaces|small spaces|birds|cats|mice|bees|thunder|dentist|planes)]
    clues: [(anxious|anxiety|panic|panics) ... (flying|airplane|elevator|heights)]
  separation_fear:
    name: distress on separation
    type: symptom
    synonyms: [(refuses|refusing|afraid) to sleep alone,
      (something bad|something terrible|harm) ... (happen|come) to (mother|parents|mom|father),
      (cries|crying|tantrum|screams) ... (dropped off|drops him off|left at),
      (worries|worried|afraid|fears) ... (mother|parents|mom) ... (die|hurt|not come back|accident),
      (not|never) leave (mother|parents) side,
      (fear of|afraid of|anxious when|distress when|cries when) (being|) (separated|separation|away|apart) from (mother|parents|mom|father|caregiver|home)]
    clues: [(sleeps|sleep|sleeping) in parents (bed|room),
      (when|being|fear of|if) (separated|separation|away|apart) from (mother|parents|mom|father|caregiver|home),
      only (on|during) school days, (refuses|refusing|afraid) to (go to school|attend school), school refusal, clings to,
      clingy]
  school_refusal:
    name: school refusal
    type: history
    synonyms: [(refuses|refusing|afraid) to (go to school|attend school)]
  clinginess:
    name: clinging behavior
    type: sign
    synonyms: [clings to, clingy]
  situational_mutism:
    name: failure to speak in some settings
    type: symptom
    synonyms: [(not|never|refuses to|refusing to) (speak|talk|speaks|talks|spoken) ... (school|class|teacher|classmates)]
    clues: [(speaks|talks|talkative) ... at home]
  obsessions:
    name: intrusive thoughts
    type: symptom
    synonyms: [(intrusive|obsessive|unwanted|obsessional|disturbing|repetitive) (thoughts|images|urges), need for symmetry,
      distressing (thoughts|images|doubts), thoughts ... (cannot|unable to) (control|stop|suppress|ignore), obsessions]
    clues: [(recurrent|recurring|persistent) (thoughts|images|doubts),
      (overwhelmed|bothered|troubled|plagued) by ... thoughts,
      (knows|realizes|recognizes|aware) ... (irrational|unreasonable|senseless),
      (fear|afraid|worried|worries|thoughts|concerned|preoccupied) ... (germs|contamination|contaminated)]
  contamination_fear:
    name: fear of contamination
    type: symptom
    synonyms: [(fear|afraid|worried|worries|thoughts|concerned|preoccupied) ... (germs|contamination|contaminated)]
  compulsions:
    name: compulsions
    type: symptom
    synonyms: [ritualistic, compulsive (behavior|checking|washing|cleaning),
      (washes|washing|wash) hands ... (times|repeatedly|hours|constantly|excessively),
      (excessive|frequent|repeated) (hand washing|handwashing),
      (repeatedly|constantly) (checks|checking|washes|washing|cleans|cleaning),
      (arranges|arranging|rearranges|rearranging) ... (symmetrically|perfectly|order),
      (performs|performing|counting|checking|cleaning|washing|compulsive) rituals,
      (checks|checking|rechecks) ... (locks|stove|door|oven) ... (times|repeatedly)]
    clues: [rituals, (checks|checking|check|rechecks|recheck) ... (locks|stove|door|oven|locked),
      (counts|counting|count) ... (steps|tiles|objects),
      (showers|showering|cleaning|cleans) ... (times day|times daily|for hours), (feels|feeling|felt) compelled to,
      (repeating|repeats|reciting|recites) ... prayers, (raw|chapped) hands, hours ... (cleaning|washing|checking|showering),
      (counts|counting|washes|taps|rechecks) ... (times|repeatedly|over and over), (washes|washing|wash) hands ... until]
  appearance_preoccupation:
    name: concern about appearance
    type: symptom
    synonyms: [(preoccupied|obsessed|unhappy|dissatisfied|embarrassed|concerned|worried) ... (appearance|looks),
      feels (ugly|hideous), perceived (flaw|defect),
      (describes|calls|considers|thinks|believes) ... (ugly|hideous|deformed|disfigured|unattractive), muscles ... too small,
      not muscular enough, preoccupation with a perceived physical flaw]
    clues: [(nose|ears|chin|jaw|forehead) ... (too big|too large|crooked|ugly|hideous),
      (hours|checks|checking|looking) ... mirror,
      (multiple|several|another|requests|requesting) ... (cosmetic|plastic surgeons|rhinoplasty),
      (hours|time) ... (make up|makeup|camouflaging|concealing),
      (wants|wishes|seeking|asks|consulted|referral) ... (cosmetic|plastic surgery|plastic surgeon),
      (mirror|mirrors) ... (hours|times day|constantly), (looks|is) (ugly|hideous)]
  hoarding:
    name: hoarding
    type: symptom
    synonyms: [hoards,
      (unable|difficulty|refuses|cannot|inability|distress) ... (discard|discarding|throw away|throwing away|part with|throw anything),
      (collecting|collects|accumulating|accumulated|saves|saving|keeps) ... (useless|worthless|junk|newspapers|trash),
      (throw away|throw out|get rid of) ... (newspapers|items|belongings|possessions), unable to (discard|throw away)]
    clues: [clutter(ed|), (piles|stacks) of (old|) (newspapers|magazines|boxes|junk|trash)]
    hpo: HP:0030212
  cluttered_home:
    name: cluttered living space
    type: social
    synonyms: [clutter(ed|), (piles|stacks) of (old|) (newspapers|magazines|boxes|junk|trash)]
  hair_pulling:
    name: hair pulling
    type: symptom
    synonyms: [(pulls|pulling|pull|plucks|plucking|twisting|pulled) (out|at|on|) (own|) (hair|eyebrows|eyelashes),
      (twirling|plucking) hair]
    clues: [hair(s|) ... (different|varying|various|variable|uneven) lengths, playing with hair]
    hpo: HP:0012167
  skin_picking:
    name: skin picking
    type: symptom
    synonyms: [(picks|picking|pick) (at|) (skin|scabs|face), urges to pick, (picks|picking) at (arms|legs|pimples|lesions)]
    clues: [urges to scratch]
    hpo: HP:0012166
  traumatic_event:
    name: psychologically traumatic event
    type: history
    synonyms: [(witnessed|witnessing|saw) ... (killed|die|death|shooting|murder|explosion),
      (robbed|mugged|kidnapped|robbery|mugging|gunpoint),
      (survived|survivor of) ... (crash|fire|earthquake|attack|hurricane),
      (friend|friends|comrade|soldier|passenger) ... (was killed|were killed), (physically|violently) (assaulted|attacked),
      held hostage, (psychologically|emotionally) traumatic (event|experience), traumatic experience,
      (served in|saw|experienced|exposed to) combat, combat (veteran|exposure)]
    clues: [traumatic (event|experience|incident), combat,
      (returned|returning|served) (from|in) (iraq|afghanistan|deployment|war), (ied|roadside bomb|improvised explosive),
      (natural disaster|tsunami|terrorist attack|mass shooting)]
  flashbacks:
    name: re-experiencing of a trauma
    type: symptom
    synonyms: [(relives|reliving|relive|reexperiencing|re experiencing),
      (intrusive|distressing|recurrent) (memories|recollections),
      (images|dreams|nightmares) (of|about) ... (accident|attack|assault|event|incident|war|combat|explosion|crash),
      flashbacks, re experiences]
    clues: [happening (all over|) again, vivid (memories|recollections),
      (memories|thoughts) (of|about) ... (accident|attack|assault|event|incident|war|combat|explosion|crash)]
  nightmares:
    name: nightmares
    snomed: 419145002
    type: symptom
    synonyms: [(bad|frightening|scary|distressing|disturbing|terrifying) dreams]
  hypervigilance:
    name: hyperarousal
    type: sign
    synonyms: [hypervigilant, (easily startled|startles easily|startled easily), jumpy, (always|constantly) on (guard|alert),
      exaggerated startle, hypervigilance]
    clues: [startled by, (startles|jumps) (at|when),
      (loud|sudden) (noises|sounds) ~ (jumps|startle|startled|cover|anxious|frightened)]
  trauma_avoidance:
    name: avoidance of reminders
    type: symptom
    synonyms: [(avoids|avoiding|avoided|avoid) ... (reminders|remind|reminds),
      (avoids|avoiding|refuses|refusing) (talking|to talk|to discuss|discussing) ... (event|accident|incident|experience|war),
      (avoids|avoiding|avoid) ... (scene|site|place where|street where|intersection)]
    clues: [(avoids|avoiding|avoided|avoid) ... (driving|fireworks), (afraid|refuses|unable) to drive,
      (not|no longer) (driven|drives) since, (distress|anxious|afraid) ... (riding|driving) ... car]
  emotional_numbing:
    name: emotional detachment
    type: symptom
    synonyms: [emotionally (numb|detached|distant), (detached|detachment) from (others|family|friends|wife|husband),
      emotional numbing]
    clues: [(estranged|distant) from (others|family|friends|wife|husband)]
  depersonalization:
    name: depersonalization
    type: symptom
    synonyms: [(detached|disconnected|separated) from (own|) (body|self|himself|herself), outside observer,
      (feels|feeling|felt|floating|sensation) ... (outside|out) of (own|) body,
      (watching|observing) (himself|herself|myself) from (outside|above|distance|afar)]
    clues: [(outside|out) of (own|) body, (watching|observing) (himself|herself|myself), like robot]
    hpo: HP:5200217
  derealization:
    name: derealization
    type: symptom
    synonyms: [(world|surroundings|things|everything) ... (unreal|not real|dreamlike),
      (detached|disconnected) from (surroundings|reality), (as if|as though|feels like|felt like) ... in (dream|movie)]
    clues: [(living|being|were|is|was) in (dream|fog|movie)]
    hpo: HP:5200218
  autobiographical_amnesia:
    name: loss of autobiographical memory
    type: symptom
    synonyms: [(not|cannot|unable to) (remember|recall|know) (own name|identity|who he is|who she is|personal information),
      (not|cannot|unable to) (remember|recall) (address|where he lives|where she lives)]
    clues: [new identity, (found|wandering) ... (another|different) (city|state|town),
      (not|cannot|unable to|no) (remember|recall|memory of|know) how (he|she) (got|arrived|came), gaps in memory,
      (loses|losing|lost) (periods of|) time, (not|cannot|unable to) (remember|recall) ... details,
      (not|cannot|unable to) (remember|recall) name]
  memory_gap:
    name: gap in memory
    type: symptom
    synonyms: [no (memory|recollection) of (event|episode|accident|incident),
      (not|cannot|unable to|no) (remember|recall|memory of|know) how (he|she) (got|arrived|came), gaps in memory,
      (loses|losing|lost) (periods of|) time, (not|cannot|unable to) (remember|recall) ... details]
    is_a: [memory_loss]
  alternate_identities:
    name: alternate identities
    type: symptom
    synonyms: [(different|distinct|multiple|alternate|separate|two) (personalities|identities|personality states)]
    clues: [(different|another) name ~ (calls|goes by|refers|introduces), (acts|acting|behaves) like ... different person]
  # Psychosis
  hallucinations:
    name: hallucinations
    snomed: 7011001
    type: symptom
    synonyms: [hallucinat(ing|es|ory)]
    clues: [perceptual disturbances]
    is_a: [perceptual_disturbance]
    hpo: HP:0000738
  perceptual_disturbance:
    name: perceptual disturbance
    type: symptom
    synonyms: [perceptual disturbances, colors ... (vivid|brighter|intense), walls ... (melting|breathing)]
  auditory_hallucinations:
    name: auditory hallucinations
    snomed: 45150006
    type: symptom
    synonyms: [(hears|hearing|heard|hear) ... voices,
      voices ... (telling|tell|tells|commanding|talking|told|commenting|saying), voices in head,
      auditory and visual hallucinations, command hallucinations,
      voices ... (insult|criticize|whisper|threaten|arguing|ordering|instructing),
      (hears|hearing|heard) (things|whispers|people talking|someone talking|god), visual and auditory hallucinations,
      (auditory or visual|visual or auditory) hallucinations]
    clues: [(talking|talks|conversing|arguing) (to|with) (someone|people) ... not there,
      (responding|responds|attending) to internal stimuli, internally preoccupied,
      (talking|talks|mumbling|muttering|mumbles|speaking|whispering) to (himself|herself)]
    is_a: [hallucinations]
    hpo: HP:0008765
  responding_to_internal_stimuli:
    name: responding to internal stimuli
    type: sign
    synonyms: [(responding|responds|attending) to internal stimuli, internally preoccupied]
  talking_to_self:
    name: talking to oneself
    type: sign
    synonyms: [(talking|talks|mumbling|muttering|mumbles|speaking|whispering) to (himself|herself)]
  visual_hallucinations:
    name: visual hallucinations
    snomed: 64269007
    type: symptom
    synonyms: [(sees|seeing|saw|see) ... (not there|aren't there|no one else),
      (sees|seeing) (little people|small people|small animals|insects|bugs|spiders|snakes|ghosts),
      visual and (auditory|tactile) hallucinations,
      (sees|seeing) (people|children|animals|shadows|figures|faces|monsters) ... (room|house|wall),
      (sees|seeing) things ... (not|others), auditory and visual hallucinations,
      (auditory or visual|visual or auditory) hallucinations]
    clues: [(sees|seeing) (things|strangers)]
    is_a: [hallucinations]
    hpo: HP:0002367
  tactile_hallucinations:
    name: tactile hallucinations
    hpo: HP:0033694
    type: symptom
    synonyms: [formication, (bugs|insects|ants|spiders|worms) ... crawling]
    is_a: [hallucinations]
  delusions:
    name: delusions
    snomed: 2073000
    type: symptom
    synonyms: [delusional, (fixed|false) (false|) beliefs, erotomani(a|c), (unshakable|unshakeable|firmly held) belief,
      delusional (belief|thinking|thoughts)]
    clues: [(convinced|believes|insists) ... (in love with|having affair|cheating on|unfaithful|impostor|imposter),
      despite ... evidence to contrary,
      (convinced|adamant|insists|believes) ... (infested|parasites|replaced|stealing|secretly|unfaithful), persistent belief,
      paranoia, paranoid, (spying|spy|spied) on, being (watched|followed|monitored|poisoned|tracked), out to get,
      (plotting|conspiring) (against|to), (fbi|cia|nsa), (conspiracy|spies|bugged|wiretapped|hidden cameras),
      government ... (watching|tracking|monitoring|following|agents), (trying|tries) to (poison|kill|harm) (him|me|them),
      (believes|convinced|thinks|claims|says|states) ... (following|watching|pursuing|poisoning|stalking) (him|me)]
    hpo: HP:0000746
  paranoia:
    name: paranoia
    type: symptom
    synonyms: [paranoid, (persecutory|paranoid) (ideation|beliefs|thoughts), (spying|spy|spied) on,
      being (watched|poisoned|tracked), out to get, (plotting|conspiring) (against|to), (bugged|wiretapped|hidden cameras),
      (believes|convinced|thinks|claims) ... (pursuing|poisoning|stalking) (him|me),
      (someone|people|neighbors|they) ... trying to (kill|poison|harm|hurt), (tapped|tapping) phone, phone ... tapped,
      (believes|convinced|thinks|claims) ... (following|watching|out to get) (him|me|them),
      (believes|convinced|thinks|claims|afraid) ... (fbi|cia|nsa|government|being followed|being monitored|trying to poison|trying to kill),
      suspicious of (others|everyone|neighbors|coworkers|people)]
    clues: [being (followed|monitored), (fbi|cia|nsa), government ... (watching|tracking|monitoring|following|agents),
      (conspiracy|brainwash|brainwashing|spies), (secret|government|federal|foreign) agents, under surveillance,
      (believes|convinced|thinks|claims|says|states) ... (following|watching|after) (him|me),
      (says|states) ... (pursuing|poisoning|stalking) (him|me), (trying|tries|wants) to (poison|kill|harm) (him|me|them),
      (food|water) ... (poisoned|being poisoned)]
    hpo: HP:0011999
  persecutory_delusions:
    name: persecutory delusions
    type: symptom
    synonyms: [(persecutory|paranoid) delusions, delusions of persecution]
    is_a: [paranoia, delusions]
    hpo: HP:5200415
  bizarre_delusions:
    name: bizarre delusions
    type: symptom
    synonyms: [thought (insertion|broadcasting|withdrawal), (controlling|stealing|steal|inserting|broadcast) (mind|thoughts),
      aliens ... (controlling|implanted|abducted|stealing|communicating), (microchip|transmitter) ~ (implanted|brain)]
    clues: [aliens, (aluminum|tin) foil, (control|controls|reading|read) (mind|thoughts),
      (chip|microchip|transmitter) ~ (implanted|brain)]
    is_a: [delusions]
  ideas_of_reference:
    name: ideas of reference
    type: symptom
    synonyms: [delusions of reference, (secret|special|hidden|coded) messages,
      (television|tv|radio) ... (talking|speaking|sending) ... (him|messages|directly),
      (news|anchor|television|tv|radio|songs) ... (referring|referencing|about him|meant for|directed at),
      referential (thinking|delusions|ideas),
      (sending|receiving|receives) ... messages (through|from|via) (television|tv|radio)]
    clues: [messages ... (television|tv|radio), messages ... (newspaper|newspapers|billboards|songs|internet|news)]
  disorganized_speech:
    name: disorganized thought or speech
    type: sign
    synonyms: [disorganized (thought|thinking|thoughts),
      (speech|thought process|thoughts|thinking) ... (disorganized|illogical|tangential), tangential(ity|),
      (loose|loosening of) associations, word salad, neologisms, clang associations, derailment,
      (talking|speaking|talks|speaks) (strangely|nonsense|in rhymes|nonsensically),
      (nonsensical|rambling|illogical) (speech|answers|sentences|statements), made up words, clanging, disorganized speech]
    clues: [circumstantial (speech|thought), (is|appears|seems|very|grossly) disorganized,
      (speech|answers|thoughts) ... (difficult|hard) to follow, thought blocking]
  thought_blocking:
    name: thought blocking
    type: sign
    hpo: HP:5200227
    synonyms: [stops (talking|speaking) (in middle|mid sentence|midsentence)]
  bizarre_behavior:
    name: abnormal behavior
    type: sign
    synonyms: [(strange|odd|disorganized|erratic|unusual|abnormal) behavior,
      (acting|behaving|acts|behaves) (very|) (strangely|oddly|bizarrely|erratically|strange|weird|odd), bizarre behavior]
    clues: [(naked|nude) ~ (running|street|public|walking), inappropriate (affect|laughter)]
  inappropriate_affect:
    name: inappropriate affect
    type: sign
    synonyms: [inappropriate (affect|laughter)]
  flat_affect:
    name: reduced range of affect
    type: sign
    synonyms: [(blunted|flattened|restricted|constricted|blunt) affect, affect ... (flat|blunted|restricted|constricted),
      (little|no|limited) (emotion|emotional expression), flat affect, affect is limited]
    clues: [emotionally cold, monotone, alogia, poverty of speech]
  monotone_speech:
    name: monotone speech
    type: sign
    synonyms: [monotonous (speech|voice), monotone]
  poverty_of_speech:
    name: poverty of speech
    type: sign
    synonyms: [alogia]
  social_withdrawal:
    name: social withdrawal
    snomed: 105411000
    type: symptom
    synonyms: [(socially|become|became|increasingly|more|appears|seems) (withdrawn|isolated|reclusive), social isolation,
      (isolates|isolating|isolated) (himself|herself), (withdrawn|withdrew|withdrawing) from (friends|family|social),
      reclusive, (rarely|barely|hardly|not) (leaves|left|leave|come out of) (room|bedroom|dorm),
      (withdrawn and|and withdrawn), lost (touch|contact) with friends, (he|she|patient) (is|has been) (withdrawn|reclusive),
      (stopped|no longer|avoids) (seeing|sees|meeting|meets|visiting|visits|talking to|going out with|spends time with|spending time with|hanging out with|) friends,
      (become|became|seems|appears|increasingly|more) withdrawn, withdrawn (himself|herself) from]
    clues: [(is|been) (withdrawn|isolated|reclusive), (stays|staying|locked|locks|alone) ... in (room|bedroom),
      (stays|staying|spends) ... (alone|to himself|to herself), (rarely|no longer|not) (spends|spend|spending) time with,
      (stopped|no longer|avoids) ... (friends|socializing), taciturn]
  apathy:
    name: apathy
    hpo: HP:0000741
    snomed: 20602000
    type: symptom
    synonyms: [apathetic, avolition, (lack|loss) of motivation, (unmotivated|amotivation), (low|decreased|little|no|lacks) motivation]
  waxy_flexibility:
    name: waxy flexibility
    type: sign
    synonyms: [(arm|arms|limb|limbs) ... (remains|remain|stays|stay) ... (position|raised|in air)]
    clues: [(maintains|holds|remains in|stays in|holding) ... same (position|posture), (motionless|immobile) ~ (hours|mute),
      resists ... (attempts|being moved), catalepsy, catatonic posturing,
      (maintains|holds|remains in|stays in|holding) ... (awkward|odd|fixed|bizarre|uncomfortable) (position|posture),
      echopraxia]
  catalepsy:
    name: catatonic posturing
    type: sign
    synonyms: [catalepsy,
      (maintains|holds|remains in|stays in|holding) ... (awkward|odd|fixed|bizarre|uncomfortable) (position|posture)]
  echopraxia:
    name: echopraxia
    type: sign
  mutism:
    name: mutism
    type: sign
    synonyms: [mute, stopped (speaking|talking) (entirely|altogether|completely)]
    clues: [(stopped|not) (speaking|talking)]
    hpo: HP:0002300
  echolalia:
    name: echolalia
    snomed: 64712007
    type: sign
    synonyms: [(repeats|repeating|echoes) (back|) (words|phrases|everything)]
    clues: [(repeats|repeating|echoes) (back|) what]
    hpo: HP:0010529
  agitation:
    name: agitation
    type: sign
    synonyms: [agitated, psychomotor agitation]
    clues: [(yelling|shouting|screaming) at]
    hpo: HP:0000713
  aggression:
    name: aggressive behavior
    snomed: 61372001
    type: sign
    synonyms: [aggression, combative(ness|), belligeren(t|ce),
      (becomes|became|become|increasingly|physically|verbally) (aggressive|violent),
      (agitated|irritable|confused|angry) and (aggressive|violent), violent (behavior|outbursts), assaultive,
      (attacked|attacking|punched|assaulted) (staff|nurse|police|officer|security),
      (irritated|hostile|loud|uncooperative|erratic) and (aggressive|violent),
      (aggressive|violent) and (agitated|unusual|erratic|uncooperative),
      (attacking|assaulting|punching|biting|threatening) (people|bystanders|staff|strangers|others|officers),
      (he|she|patient) is (aggressive|violent),
      (became|become|becomes|increasingly|physically|verbally) aggressive]
    clues: [is (aggressive|violent), hostil(e|ity), (requires|required|requiring|physical|soft|point) restraints,
      (physically|be|being) restrained]
    hpo: HP:0000718
  hostility:
    name: hostility
    type: sign
    synonyms: [hostil(e|ity)]
  physical_restraint:
    name: need for physical restraint
    type: history
    synonyms: [(requires|required|requiring|physical|soft|point) restraints, (physically|be|being) restrained]
  restlessness:
    name: restlessness
    snomed: 162221009
    type: symptom
    synonyms: [restless, pacing (around|back|room|halls), paces (around|back|room|halls),
      (constantly|continuously) (pacing|moving|shifting), (cannot|unable to|inability to) (stop) (moving|pacing),
      (shifting|shifts|rocking) ... foot to foot, motor restlessness]
    clues: [pacing (up|in), paces up]
    hpo: HP:0000711
  # Personality
  distrust_of_others:
    name: distrust of others
    type: history
    synonyms: [(distrustful|mistrustful|distrust|mistrust|distrusts|suspiciousness),
      suspicious of (others|people|everyone|coworkers|colleagues|neighbors|motives|wife|doctors),
      (not|never|cannot|difficulty) (trust|trusts|trusting),
      (suspects|believes|thinks|feels) ... (coworkers|colleagues|others|people) ... (against|exploit|undermine|sabotage|take advantage),
      pervasive distrust]
    clues: [(holds|bears|holding) grudges, (accuses|accusing|accused) ... (cheating|infidelity|affair|sabotage|sabotaging),
      (reluctant|refuses) to confide, (hidden|ulterior) (motives|agenda|meanings),
      (is|very|always|been|appears) suspicious (of|and)]
  prefers_solitude:
    name: preference for solitude
    type: history
    synonyms: [loner,
      (prefers|prefer|likes|enjoys|preferred) (to be|being|to work|working|to spend time|spending time|to stay|to live) (alone|by himself|by herself),
      solitary (activities|hobbies|lifestyle), keeps to (himself|herself),
      (content|happy|happiest|comfortable) (being|living|when|) alone, (prefers|chose|likes) ... (solitude|solitary),
      prefers being (on own|alone)]
    clues: [indifferent to (praise|criticism), no (desire|interest) ... (relationships|friends|friendships|dating),
      (not|never) (interested|want|desire|wanted) ... (friends|friendships|relationships|dating|socializing),
      (prefers|chose|likes) ... night shift]
  few_friends:
    name: few or no friends
    type: history
    synonyms: [(no|few|not have any|not have many|not have|without) (close|) friends, few friends]
    clues: [(difficulty|trouble) (making|keeping) friends]
  magical_thinking:
    name: odd beliefs
    type: symptom
    synonyms: [(odd|eccentric|unusual|peculiar) beliefs, superstitio(us|n),
      (telepathy|clairvoyance|clairvoyant|sixth sense|paranormal), (healing|magic|magical) (crystals|powers|stones),
      (believes|belief|interest|interested) in (magic|ghosts|spirits|crystals|ufos|supernatural|occult|witchcraft|omens),
      (crystals|amulets|talisman) ... (energy|protect|ward), (communicate|communicates) with (animals|spirits|dead),
      (cast|casting|casts) spells, (read|reads|see|sees) auras, magical thinking]
    clues: [(psychic|tarot|astrology|horoscope), (predict|see|foresee) future]
  eccentric_appearance:
    name: eccentric appearance or manner
    type: sign
    synonyms: [eccentric (clothing|dress|behavior|man|woman|manner), (oddly|eccentrically|strangely|bizarrely) dressed,
      (odd|strange|bizarre|mismatched) (clothing|clothes|outfit|attire),
      (described as|considered|consider him|find him) (odd|eccentric|weird|strange), eccentric appearance]
  lack_of_remorse:
    name: lack of remorse
    type: history
    synonyms: [(no|without|little|lacks|not show|not show any|not feel|not express) remorse, (unremorseful|remorseless),
      (remorse|regret) ~ (denies|lack|lacks)]
    clues: [(they|he|she) deserved it, disregard for (rights|safety|others),
      (lies|lying|lied) (frequently|repeatedly|constantly), (deceitful|manipulative|conning)]
  deceitfulness:
    name: deceitful or manipulative behavior
    type: history
    synonyms: [(lies|lying|lied) (frequently|repeatedly|constantly), (deceitful|manipulative|conning)]
  law_breaking:
    name: trouble with the law
    type: history
    synonyms: [(being|got|times) arrested, (multiple|several|prior|previous) arrests, (criminal|arrest) (record|history),
      (trouble|problems|run ins) with (law|police), juvenile (detention|court), (on|violated) (probation|parole),
      repeated law-breaking,
      (caught|arrested for|charged with|convicted of|history of|accused of) (vandalism|vandalizing|burglary|theft|fraud|shoplifting|stealing),
      (was|been) arrested (for|by|twice|several|multiple|after)]
    clues: [(vandalism|vandalizing|vandalized|burglary|theft|fraud|shoplifting|stealing|stole), (been|was) arrested]
  cruelty:
    name: cruelty to people or animals
    type: history
    synonyms: [(cruel|cruelty) to animals, animal cruelty,
      (torturing|tortured|hurting|harming|kicking|tortures) ... (animals|cat|dog|pets|squirrels),
      (bullies|bullying) (other|classmates|younger|peers)]
    clues: [(killing|killed) ... (animals|cat|dog|pets|squirrels),
      (physical|frequent|gets into|getting into|starts|starting|started|initiates) fights]
  physical_fights:
    name: physical fights
    type: history
    synonyms: [(physical|frequent|gets into|getting into|starts|starting|started|initiates) fights]
  truancy:
    name: truancy
    snomed: 105479008
    type: history
    synonyms: [truant, (skips|skipping|skipped) (school|classes)]
    clues: [(ran|runs|run|running) away from home, (suspended|expelled) from school]
  running_away:
    name: running away from home
    type: history
    synonyms: [(ran|runs|run|running) away from home, ran away from home]
  school_suspension:
    name: suspension or expulsion from school
    type: history
    synonyms: [(suspended|expelled) from school]
  fire_setting:
    name: fire setting
    type: history
    synonyms: [(set|sets|setting) ... fires, arson]
    clues: [(starting|started|lighting) ... fires, fascinat(ed|ion) ... fire]
  urge_to_steal:
    name: urge to steal
    type: symptom
    synonyms: [(urge|impulse|compelled) to steal]
    clues: [(steals|stealing|stole|takes) ... (not need|little value|no value|inexpensive)]
  unstable_relationships:
    name: unstable relationships
    type: history
    synonyms: [relationships ... (unstable|tumultuous|intense|stormy),
      (unstable|tumultuous|intense|stormy|volatile|chaotic|turbulent|failed|short lived|rocky) (interpersonal|romantic|personal|) relationships,
      relationships ... (never last|do not last|short lived|end badly), (many|multiple|several|frequent) (breakups|break ups),
      (difficulty|trouble) (maintaining|keeping) relationships]
  fear_of_abandonment:
    name: fear of abandonment
    snomed: 704423008
    type: symptom
    synonyms: [(fear|afraid|fears|terrified|worried|feels) ... (abandoned|abandon|will leave),
      (fears|afraid of|worries about) abandonment]
    clues: [abandonment, (fear|afraid|fears|terrified|worried|feels) ... being alone]
  chronic_emptiness:
    name: feelings of emptiness
    type: symptom
    synonyms: [emptiness, (feels|feeling|felt) empty, empty inside]
  splitting_behavior:
    name: idealization and devaluation
    type: sign
    synonyms: [all good or all bad, (idealizes|devalues|idealization|devaluation)]
    clues: [(best|only) (doctor|physician) ... (ever|understands|cares),
      (nurses|staff) ... (terrible|incompetent|horrible|worst|mean), only (one|person) who (understands|cares|listens),
      (other|previous|last) (doctors|physicians|therapist) ... (terrible|incompetent|horrible|worst|idiots|useless),
      (soulmate|soul mate)]
  attention_seeking:
    name: attention-seeking behavior
    type: sign
    synonyms: [attention seeking, center of attention]
    clues: [(winks|winking) at, (is|very|and) dramatic, (seductive|seductively|flirtatious|flirts|flirting|provocatively),
      (provocative|revealing) (clothing|clothes|dress|outfit),
      (dressed|dresses|wearing|wears) ... (provocative|revealing|low cut|flamboyant),
      (theatrical|theatrically|overly dramatic), dramatic (manner|gestures|fashion),
      (dramatic|exaggerated|shallow) (emotions|speech|affect|expressions)]
  seductive_behavior:
    name: flirtatious behavior
    type: sign
    synonyms: [(seductive|seductively|flirtatious|flirts|flirting|provocatively)]
  provocative_dress:
    name: revealing or flamboyant dress
    type: sign
    synonyms: [(provocative|revealing) (clothing|clothes|dress|outfit),
      (dressed|dresses|wearing|wears) ... (provocative|revealing|low cut|flamboyant)]
  dramatic_manner:
    name: dramatic manner
    type: sign
    synonyms: [(theatrical|theatrically|overly dramatic), dramatic (manner|gestures|fashion),
      (dramatic|exaggerated|shallow) (emotions|speech|affect|expressions)]
  entitlement:
    name: sense of entitlement
    type: sign
    synonyms: [entitlement, (need for|requires|demands|craves|seeks) ... (admiration|special treatment),
      (demands|insists|demanding) ... (best|chief|head|senior) (doctor|physician|of), (acts|is|feels|seems) entitled]
    clues: [entitled, (superior to|better than|smarter than) (others|everyone|coworkers|colleagues|peers),
      jealous of (him|success), (only|deserves) best, (inferior|beneath him|not good enough for),
      (envious|envy) of (him|success|talent), (exploits|exploiting|takes advantage of) (others|people),
      (special|preferential|vip) treatment, (should not|not) have to wait, arrogan(t|ce),
      (brags|boasts|bragging|condescending|belittles|haughty), self importance, (lacks|lack of|no|little) empathy]
  arrogance:
    name: arrogance
    type: sign
    synonyms: [arrogan(t|ce), (brags|boasts|bragging|condescending|belittles|haughty), self importance]
  lack_of_empathy:
    name: lack of empathy
    type: sign
    synonyms: [(lacks|lack of|no|little) empathy]
  social_inhibition:
    name: social inhibition
    type: history
    synonyms: [shy(ness|), timid, socially inhibited]
    clues: [(wishes|wants|desires|longs|like|love) (to make|to have|he had|she had|for) (more|close|) (friends|friendships|relationship),
      socially (inept|awkward)]
  social_awkwardness:
    name: social awkwardness
    type: sign
    synonyms: [socially (inept|awkward)]
  dependence_on_others:
    name: excessive reliance on others
    type: history
    synonyms: [(relies|depends|dependent|relied|rely) on (husband|boyfriend|wife|mother|partner|others|girlfriend) ... (decisions|everything),
      submissive, need to be taken care of, (afraid|unable) to disagree,
      (needs|seeks|requires) (constant|) (reassurance|approval|advice) ... (decisions|from),
      (cannot|unable to|not) (live|function|cope|survive) (without him|on own|alone)]
    clues: [(makes|make|made) (all|most) ... decisions,
      (husband|boyfriend|wife|mother|partner) ... (decides|chooses|picks out|makes decisions),
      (difficulty|trouble|unable|cannot|hard time) ... (making|make) ... decisions]
  indecisiveness:
    name: difficulty making decisions
    type: symptom
    synonyms: [indecisive(ness|), (difficulty|trouble|unable|cannot|hard time) ... (making|make) ... decisions]
  perfectionism:
    name: perfectionism
    type: history
    synonyms: [perfectionist(ic|),
      (preoccupied|preoccupation|obsessed) with (details|order|orderliness|rules|lists|schedules|organization),
      (must|has to|needs to) be (perfect|done perfectly)]
    clues: [(unable|refuses|reluctant|difficulty|not) ... delegat(e|ing), workaholic,
      (detailed|extensive|meticulous|color coded) (lists|schedules|notes), (stubborn|miserly|meticulous),
      (misses|missing|missed) deadlines, (makes|making|keeps) (detailed|) (lists|to do lists),
      (rigid|inflexible) (about|and|schedule|rules), (done|do things|things) (right|own) way,
      (high|strict|exacting) standards, (orderliness|detail oriented),
      (redo|redoes|redoing|rewrites|rewriting) ... (work|notes|reports)]
  # Somatic symptoms and eating
  health_preoccupation:
    name: preoccupation with having an illness
    type: symptom
    synonyms: [(convinced|preoccupied|fears|persistent fear) ... (has|having|have) ... (cancer|tumor|serious illness|serious disease),
      (worried|afraid|concerned|believes|worries|anxious) ... (has|might have|may have) ... (cancer|tumor|serious) ... despite,
      (continues|remains|still) ... (worried|convinced|worry) ... (cancer|tumor|disease|illness),
      (worried|worries|anxious|anxiety) about own health,
      (constantly|excessively|always) (worried|worries|anxious) about health]
    clues: [(despite|not|cannot be) (repeated|multiple|) (reassurance|reassured),
      (hours|time) ... (researching|searching|reading) ... (symptoms|internet|online), (not|never) (reassured|convinced) by,
      (requests|demands|insists on) (another|additional|further|repeat|more) (tests|testing|ct|mri|colonoscopy|imaging),
      certain ... (has|having|have) ... (cancer|tumor|serious illness|serious disease),
      (worried|worries|anxious|anxiety) about (own|) health]
  repeated_negative_workups:
    name: unrevealing workup
    type: history
    synonyms: [(extensive|multiple|repeated|numerous|previous|prior) ... (workup|work up|evaluations) ... (negative|normal|unremarkable|unrevealing),
      medically unexplained, repeated unrevealing workups]
    clues: [no (organic|medical) (cause|explanation),
      (seen|visited|consulted|evaluated by) (multiple|several|many|numerous|different|three|four|five) (different|other|) (doctors|physicians|specialists),
      doctor shopping,
      (extensive|multiple|repeated|numerous|previous|prior) ... (tests|testing) ... (negative|normal|unremarkable|unrevealing)]
  multiple_physicians:
    name: visits to several physicians
    type: history
    synonyms: [(seen|visited|consulted|evaluated by) (multiple|several|many|numerous|different|three|four|five) (different|other|) (doctors|physicians|specialists),
      doctor shopping]
  belle_indifference:
    name: lack of concern about the symptoms
    type: sign
    synonyms: [belle indifference,
      (unconcerned|indifferent|not concerned|unbothered|unperturbed) (about|by|to|with) ... (symptoms|condition|deficit|paralysis|weakness|blindness),
      la belle indifference]
    clues: [(appears|seems) (unconcerned|indifferent)]
  inconsistent_examination:
    name: inconsistent examination findings
    type: sign
    synonyms: [hoover (sign|test), (give way|giveway) weakness, (non anatomic|nonanatomic|nondermatomal|non dermatomal),
      (findings|examination|exam) ... inconsistent]
    clues: [(when|while) (distracted|unobserved|not being observed), symptoms ... inconsistent]
  nonepileptic_features:
    name: convulsion with closed eyes or pelvic thrusting
    type: sign
    clues: [eyes ... (tightly|forcefully) (closed|shut), resists eye opening, side to side head (movements|shaking),
      asynchronous ... movements, pelvic thrusting]
  pelvic_thrusting:
    name: pelvic thrusting
    type: sign
  secondary_gain:
    name: external incentive
    type: history
    synonyms: [secondary gain]
    clues: [(disability|workers|worker) (benefits|compensation|claim|paperwork|forms|payments), (lawsuit|litigation|suing),
      (requests|asks for|demands|requesting|asking for|wants) ... (work excuse|time off|sick leave|sick note|note for work|doctor note),
      (avoid|avoiding) (jail|prison|work|deployment|trial|court),
      (note|letter|certificate|excuse) ... (employer|off work|from work|disability|excusing),
      (apply|applying|applied|qualify|file|filed) for disability, (court date|awaiting trial|facing charges),
      (financial|monetary) (compensation|settlement)]
  self_induced_illness:
    name: evidence of self-induced illness
    type: history
    synonyms: [(tampering|tampered|contaminating) ... (sample|specimen|wound|thermometer|line),
      self inflicted (wound|infection|lesions), (seen|observed|caught|found|noticed) ... (tampering|contaminating)]
    clues: [sick role, (injecting|injected|injects) (himself|herself), surreptitious(ly|),
      (syringe|syringes|vial) ~ (purse|bag|belongings|hidden), (eager|insists|demands|requests) ... (invasive|exploratory),
      thermometer ... (hot|warm|lamp|heater), (multiple|several|many|numerous) (different|) hospitals,
      (refuses|refused) ... (release|obtain) ... records, enjoys ... (attention|hospital|staff),
      (seen|observed|caught|found|noticed) ... (injecting|manipulating), multiple (abdominal|) surgical scars]
  surgical_scars:
    name: surgical scar
    type: sign
    synonyms: [(sternotomy|thoracotomy|incisional|appendectomy) scar, multiple (abdominal|) surgical scars]
  symptoms_only_with_caregiver:
    name: symptoms only in a caregiver's presence
    type: history
    synonyms: [only (occur|occurs|happen|witnessed|when|in presence) ... (mother|caregiver),
      (resolve|resolves|improve|improves) ... (mother|caregiver) ... (absent|away|not present|leaves)]
  fear_of_weight_gain:
    name: fear of weight gain
    type: symptom
    synonyms: [(fear|afraid|terrified|fears|worried|scared) ... (gaining weight|weight gain|gain weight|becoming fat|getting fat)]
    clues: [(thinks|believes|feels|considers|says|insists|sees) ... (fat|too heavy|chubby),
      (avoid|prevent|not|not want to) (gain|gaining) (any|) weight ~ (diet|gym|exercise|exercises|eat|eats),
      (wants|needs|like|trying) to lose (more|additional) weight, weighs (herself|himself) ... (daily|times|every),
      (distorted|poor|negative) body image,
      (preoccupied|obsessed|unhappy|dissatisfied|concerned) (with|about) (body|) (weight|shape|figure),
      (thinks|believes|feels|insists) (she|he) is (still|) (overweight|obese)]
  body_image_concern:
    name: concern about body weight or shape
    type: symptom
    synonyms: [(thinks|believes|feels|insists) (she is|he is|) (too|) (fat|chubby), (distorted|poor|negative) body image,
      (preoccupied|obsessed|unhappy|dissatisfied|concerned) (with|about) (body|) (weight|shape|figure),
      (thinks|believes|feels|insists) (she|he) is (still|) (overweight|obese), body shame,
      body image (concerns|issues|problems), (feels|thinks|believes) (that|) (she|he) is (fat|overweight)]
  food_restriction:
    name: food restriction
    type: history
    synonyms: [(restricts|restricting|restricted|limits|limiting) ... (calories|caloric intake|food intake|eating),
      (caloric|calorie) restriction, (counts|counting) calories, (extreme|crash) (diet|dieting)]
    clues: [eats very little, strict (diet|dieting)]
  compulsive_exercise:
    name: excessive exercise
    snomed: 102533007
    type: history
    synonyms: [(exercises|exercising) (excessively|compulsively)]
    clues: [hours ... gym, (exercises|exercising|works out|runs|gym) ... hours (day|daily|per day|every day|each day),
      (runs|running|jogs) ... miles (day|daily|per day|every day|each day),
      (exercises|exercising|works out) ... (several|2|3|4|two|three|four) hours]
    is_a: [strenuous_exercise]
  daily_exercise:
    name: high-volume exercise
    type: social
    synonyms: [(exercises|exercising|works out|runs|gym) ... hours (day|daily|per day|every day|each day),
      (runs|running|jogs) ... miles (day|daily|per day|every day|each day),
      (exercises|exercising|works out) ... (several|2|3|4|two|three|four) hours]
    is_a: [strenuous_exercise]
  binge_eating:
    name: binge eating
    type: symptom
    synonyms: [binge (eats|episodes), (loss|lack|out) of control ~ (eating|eats|food), (cannot|unable to) stop eating,
      uncontrollable eating, (eats|eating|ate|consumes) (entire|whole) (pizza|cake|box|bag|carton|tub),
      (episodes|bouts) of (overeating|excessive eating|uncontrolled eating),
      (binges|bingeing|binging) (on|and) (food|sweets|junk food|purges|purging), (food|eating) binges,
      (eats|eating|consumes|consuming|eat|ate) (large|huge|excessive|enormous) (amounts|quantities) of food]
    clues: [(binges|bingeing|binging),
      (eats|eating|consumes|consuming|eat|ate) (large|huge|excessive|enormous) (amounts|quantities), uncomfortably full,
      (eats|eating) (in secret|secretly)]
  purging:
    name: purging
    type: history
    synonyms: [purg(es|e), (self induced|induces|inducing|induced|induce) vomiting,
      (makes|making|forces|forcing|made|force) (herself|himself) (to|) (vomit|throw up),
      (laxatives|diuretics) ... (lose weight|after eating|after meals),
      (uses|using|takes|taking|abuses|abusing) laxatives ~ (weight|compensate)]
    clues: [ipecac, (bathroom|restroom) ... after (meals|eating|dinner), compensatory behaviors]
  russell_sign:
    name: calluses on the back of the hand
    type: sign
    synonyms: [(calluses|callus|callused|calloused|callouses) ~ knuckles,
      (calluses|callus|callouses) ... (dorsum|dorsal|back) ... (hand|fingers), Russell sign]
    clues: [(abrasions|scars|scarring) ~ knuckles]
  dental_erosion:
    name: dental enamel erosion
    type: sign
    synonyms: [enamel ~ (erosion|eroded|loss|worn), (dental|tooth|teeth) erosion, (eroded|erosion of) teeth, perimolysis]
  lanugo:
    name: lanugo
    type: sign
    synonyms: [(fine|soft|downy) ... body hair, (fine|downy) (soft|) hair ... (arms|back|trunk|body|face|extremities)]
  # Sleep
  insomnia_symptom:
    name: difficulty sleeping
    snomed: 301345002
    type: symptom
    synonyms: [insomnia,
      (difficulty|difficulties|trouble|problems|hard time) (with|in|) (sleeping|sleep|falling asleep|staying asleep|initiating sleep|maintaining sleep),
      (unable|inability|cannot|not able|not been able) (to|) (sleep|fall asleep),
      (poor|disturbed|disrupted|restless|fragmented) sleep, sleep (disturbance|problems|difficulties),
      (sleeping|sleeps) poorly, not (been|) sleeping well, (lies|lying|lays) awake, sleepless(ness|), tosses and turns,
      (unable|cannot|not able) to get ... sleep,
      (wakes|waking|awakens) (up|) (frequently|several times|multiple times|repeatedly) ~ night, takes ... to fall asleep,
      (frequent|nighttime) awakenings, (not|hardly|barely) (sleeping|sleep) at night, sleeping (difficulties|problems),
      struggles with sleep, (unable|cannot|not able|difficulty|trouble) ... (back to sleep|back asleep),
      (difficulty|trouble) getting ... sleep, harder time (sleeping|falling asleep)]
    clues: [decreased sleep, (interferes|interfered|interfering) with sleep]
    hpo: HP:0100785
  early_morning_awakening:
    name: early morning awakening
    type: symptom
    synonyms: [(wakes|waking|awakens|wake) (up|) (very|too|) (early|earlier), terminal insomnia, early (awakening|wakening),
      (wakes|waking|awakens) (up|) (at|around|between) (3|4) (am|00)]
    clues: [(unable|cannot|not able|difficulty|trouble) ... (back to sleep|back asleep)]
    is_a: [insomnia_symptom]
    hpo: HP:0031356
  hypersomnia:
    name: increased sleep
    snomed: 77692006
    type: symptom
    synonyms: [hypersomnia, (sleeping|sleeps) (more|too much|excessively|all day|most of day), oversleep(s|ing),
      (sleeps|sleeping) ... (11|12|13|14|15|16) hours, excessive sleep(ing|), increased (need for sleep|sleep)]
    clues: [(difficulty|trouble|hard time) getting out of bed, (stays|staying) in bed (all|most of) day,
      more (need for sleep|sleep)]
    hpo: HP:0100786
  delayed_sleep_timing:
    name: late sleep timing
    type: history
    synonyms: [night owl, (asleep|sleep|bed) (until|before) (1|2|3|4) (am|00),
      (sleeps|sleeping|sleep) (in|) until (noon|afternoon)]
    clues: [(sleeps|sleeping) (well|normally|in|late) ... (weekends|vacation)]
  advanced_sleep_timing:
    name: early sleep timing
    type: history
    synonyms: [(falls|falling) asleep (at|by|around) (6|7|8) (pm|00), (cannot|unable to|difficulty) (stay|staying) awake ... evening]
  time_zone_travel:
    name: travel across time zones
    type: history
    synonyms: [time zones]
  screaming_in_sleep:
    name: screaming at night
    type: symptom
    synonyms: [(screams|screaming|screamed|scream) ~ (sleep|middle of night|at night|in bed|asleep),
      (wakes|waking|awakens|woke|sits) (up|) (suddenly|) screaming, screaming during sleep]
  no_recall_of_night_episode:
    name: no recall of night-time episodes
    type: history
    synonyms: [(no|not) (memory|recollection|recall|remember) ... (next morning|in morning|following morning|next day|dream)]
  dream_recall:
    name: recall of dreams
    type: history
    synonyms: [(recalls|remembers|describes|recall|remember|recounts) ... (dream|nightmare), recall of frightening dreams]
  walking_in_sleep:
    name: walking during sleep
    type: symptom
    synonyms: [(walks|walking|wanders|wandering|walked) ... (in sleep|while asleep|during sleep)]
    clues: [(walking|wandering) around house ... night]
  # Childhood
  inattention:
    name: inattention
    snomed: 22058002
    type: symptom
    synonyms: [inattentive(ness|),
      (not|difficulty|trouble|fails to|unable to) (pay|paying|sustaining|sustain|maintain|maintaining) attention,
      (short|poor|decreased|impaired) attention (span|),
      (cannot|unable to) (spell|recite|count|say|name) ... (backward|backwards), not been paying attention,
      distracted in class]
    clues: [(cannot|unable to) ... (backward|backwards), careless (mistakes|errors), daydream(s|ing), not (seem to|) listen,
      (loses|losing|forgets|forgetting|misplaces) ... (homework|assignments|school supplies|pencils|books),
      (not|difficulty|trouble|fails to|rarely) (finish|finishing|complete|completing|completes|finishes) ... (homework|assignments|tasks|chores|schoolwork)]
  daydreaming:
    name: daydreaming
    type: symptom
    synonyms: [daydream(s|ing)]
  not_listening:
    name: not listening when spoken to
    type: symptom
    synonyms: [not (seem to|) listen]
  careless_schoolwork:
    name: careless or unfinished work
    type: symptom
    synonyms: [careless (mistakes|errors),
      (loses|losing|forgets|forgetting|misplaces) ... (homework|assignments|school supplies|pencils|books),
      (not|difficulty|trouble|fails to|rarely) (finish|finishing|complete|completing|completes|finishes) ... (homework|assignments|tasks|chores|schoolwork)]
    clues: [daydream(s|ing), not (seem to|) listen]
  hyperactivity:
    name: hyperactivity
    type: symptom
    synonyms: [(out of|leaves|leaving) seat, (climbs|climbing) (on|) furniture, driven by motor, (always|constantly) on go,
      (runs|running|climbs|climbing) (around|about) ... (class|constantly|house), (gets|getting) up ... (during class|seat),
      (he is|she is|very|been|being) hyperactive, hyperactive (child|behavior|and impulsive),
      (cannot|unable to|not) (stay|remain) in seat,
      (runs|keeps running|constantly running|is running) around ... (classroom|room|office)]
    clues: [(is|very|been|being|and) hyperactive, (stay in|remain in) seat, fidget(s|ing|y), squirm(s|ing),
      (cannot|unable to|difficulty|trouble|not) (sit|sitting|stay|staying|remain|remaining) (still|seated),
      (runs|running) around ... (classroom|room|office)]
    hpo: HP:0000752
  fidgeting:
    name: fidgeting
    type: sign
    synonyms: [fidget(s|ing|y), squirm(s|ing), (crossing and uncrossing|crosses and uncrosses)]
  difficulty_sitting_still:
    name: difficulty sitting still
    type: symptom
    synonyms: [(cannot|unable to|difficulty|trouble|not) (sit|sitting|stay|staying|remain|remaining) (still|seated),
      (difficult|hard) time sitting still]
  interrupts_others:
    name: interrupting others
    type: symptom
    synonyms: [(blurts|blurting|shouts) out, (interrupts|interrupting) (others|class|teacher|classmates|conversations|other),
      (talks|talking) out of turn]
    clues: [(wait|waiting) (for|) turn, (talks|talking) excessively, disruptive (in class|behavior|in school|at school),
      (disrupts|disrupting) (others|class|teacher|classmates|conversations|other)]
  disruptive_behavior:
    name: disruptive behavior
    type: history
    synonyms: [disruptive (in class|behavior|in school|at school),
      (disrupts|disrupting) (others|class|teacher|classmates|conversations|other)]
  defiance:
    name: oppositional behavior
    type: symptom
    synonyms: [defian(t|ce), (argues|arguing|argumentative) ... (teachers|parents|adults|authority), argumentative,
      (refuses|refusing) to (follow|obey|comply|listen|do chores|do homework), (talks|talking) back,
      (disobedient|disobeys|vindictive|spiteful), (deliberately|purposely|intentionally) (annoys|annoying),
      (hostile|rude|disrespectful|disobedient|oppositional) ... (teachers|parents|authority|adults),
      (annoy|annoys) (siblings|others|classmates|sister|brother), (breaks|ignores|defies) rules,
      (refuses|refusing) to ... (chores|rules|instructions), defiance of authority]
    clues: [blames others, (blames|blaming) (siblings|classmates|teacher|sister|brother)]
  temper_outbursts:
    name: temper outbursts
    type: symptom
    synonyms: [tantrums, (angry|anger|explosive|aggressive|verbal|temper) outbursts,
      (outbursts|fits|episodes|bouts) of (anger|rage), (loses|losing|lost) temper, road rage]
    clues: [(punched|punching|punches) ... wall, frequent outbursts]
  poor_eye_contact:
    name: poor eye contact
    type: sign
    synonyms: [(avoids|avoiding|limited|minimal|little|no|reduced|lack of|avoidance of) eye contact,
      (not|rarely|never) (make|makes|maintain|making|maintains) eye contact, avoids making eye contact,
      refuses to make eye contact, (little|minimal|limited) eye contact, stopped making eye contact]
    hpo: HP:0000817
  impaired_social_reciprocity:
    name: impaired social interaction
    snomed: 88598008
    type: sign
    synonyms: [(not|rarely|never) (play|plays|interact|interacts|engage) with (other|others|peers|classmates),
      (no|little|not) (interest|interested) in (other children|peers|playing with), (not|never|rarely) (smile|smiles) back,
      (ignores|unaware of|indifferent to) (other children|peers|parents),
      (poor|lacks|lack of|misses|not understand|difficulty with|difficulty reading) social (cues|reciprocity)]
    clues: [social (cues|reciprocity), not like ... (hugged|cuddled|held|touched), (no|lack of) (pretend|imaginative) play,
      (not|never) point (to|at), in own world, (plays|playing|play) (alone|by himself|by herself),
      (prefers|likes) to play alone, not respond ... name]
    hpo: HP:0012760
  solitary_play:
    name: solitary play
    type: history
    synonyms: [(plays|playing|play) (alone|by himself|by herself), (prefers|likes) to play alone]
  no_response_to_name:
    name: failure to respond to own name
    type: sign
    synonyms: [not respond ... name]
  restricted_interests:
    name: "restricted, repetitive interests or routines"
    type: sign
    synonyms: [(lines|lining|line|lined) up ... (toys|cars|blocks|trains|objects),
      (upset|distressed|tantrum|agitated|angry) ... routine, (insists|insistence) on (sameness|same),
      (rigid|strict) routines,
      (fixated|fascinated|obsessed|preoccupied) ... (trains|wheels|spinning|dinosaurs|fans|maps|cars),
      (restricted|narrow) interests, (hours|all day) ... (spinning|lining|stacking|sorting), (talks|speaks) only about,
      restricted interests and routines]
    clues: [(stacking|stacks|arranging|arranges) ... (toys|cars|objects),
      (upset|distressed|screams|tantrum) ... (change|changes|moved|rearranged|interrupted),
      (upset|distressed|tantrum|agitated|angry) ... schedule, (same|exact) (route|food|order|routine) (every|each)]
  stereotypies:
    name: stereotyped movements
    type: sign
    synonyms: [stereotyp(y|ies), hand flapping, (flaps|flapping) (hands|arms), (rocks|rocking) (back and forth|body),
      (head banging|bangs head|banging head), flapping (motions|movements) ... hands]
    clues: [(spins|spinning) in circles, repetitive (behaviors|movements)]
  repetitive_movements:
    name: repetitive movements or behaviors
    type: sign
    synonyms: [repetitive (behaviors|movements)]
  motor_tics:
    name: motor tics
    type: sign
    synonyms: [facial tics, (repetitive|repeated|involuntary) (shoulder|) shrugging]
    clues: [(repetitive|repeated|frequent|excessive|involuntary|repeatedly|frequently) ~ (blinking|blinks|shrugging|shrugs),
      shoulder shrugging, (jerks|jerking) (head|neck), premonitory urge,
      (able to|can) (briefly|temporarily|voluntarily|) suppress, (jerking|twitching) of (shoulders|neck|head) and,
      (blinking|blinks) ~ (shrugging|grimacing|jerking), tics]
    is_a: [tics]
    hpo: HP:0100034
  tics:
    name: tics
    type: sign
    hpo: HP:0100033
  vocal_tics:
    name: vocal tics
    type: sign
    synonyms: [phonic tics, coprolalia, involuntary (vocalizations|sounds|noises|swearing), involuntary (grunts|grunting)]
    clues: [(grunts|grunting|barking|sniffing|snorting) (noises|sounds),
      (repeatedly|frequently|involuntary) (grunts|grunting|sniffs),
      (shouts|shouting|yells|blurts|utters) ... (obscenities|profanities|swear words|curse words),
      (blinking|shrugging|grimacing|jerking) ~ (grunting|grunts|sniffing|throat clearing),
      throat clearing ~ (blinking|shrugging), (shrugging|grimacing|sniffing) (and|) grunting,
      grunting and (jerking|shrugging), (clears|clearing) throat, (repetitive|repeated|involuntary) throat clearing]
    is_a: [tics]
    hpo: HP:0100035
  throat_clearing:
    name: throat clearing
    type: symptom
    synonyms: [(clears|clearing) throat, (repetitive|repeated|involuntary) throat clearing]
  academic_skill_difficulty:
    name: "difficulty with reading, writing or arithmetic"
    type: symptom
    synonyms: [(difficulty|trouble|struggles|struggling|problems) (with|in|) (spelling|math|mathematics|arithmetic|learning to read),
      (reads|reading) ... below grade level, (reverses|reversing) letters]
  bedwetting:
    name: bedwetting
    type: symptom
    synonyms: [bed wetting, (wets|wetting|wet) bed]
    clues: [never been dry]
  fecal_soiling:
    name: soiled underwear
    type: symptom
    synonyms: [(soils|soiling|soiled) (underwear|pants|himself|herself), stool in underwear]
  early_deprivation:
    name: adverse childhood experience
    type: history
    synonyms: [orphanage, (neglected|abused) as child, childhood (abuse|trauma|neglect|sexual abuse),
      early neglect or institutional care]
    clues: [foster (care|home|parents|mother|family)]
  foster_care:
    name: foster care
    type: social
    synonyms: [foster (care|home|parents|mother|family)]
  overfamiliarity:
    name: overfamiliarity with strangers
    type: sign
    synonyms: [(hugs|hugging|approaches|overly familiar with|overly friendly with|leaves with) (unfamiliar|) strangers]
    clues: [(hugs|hugging|approaches|overly familiar with|overly friendly with|leaves with) (unfamiliar|) adults]
  does_not_seek_comfort:
    name: failure to seek comfort
    type: sign
    synonyms: [(not|rarely|never) (seek|seeks|respond to|accept) comfort(ing|)]
  gender_incongruence:
    name: identification with another gender
    type: history
    synonyms: [(wants|wishes|desire) to be (boy|girl|man|woman), (born|trapped) in wrong body, transgender]
    clues: [identifies as (male|female|boy|girl|man|woman), (assigned|natal) (sex|gender)]
  # Substances and drug effects
  craving:
    name: substance craving
    type: symptom
    synonyms: [(craves|craving|cravings|urge) (for|to|) (alcohol|drink|cigarettes|smoke|heroin|opioids|cocaine|drugs)]
  failed_attempts_to_cut_down:
    name: failed attempts to cut down
    type: history
    synonyms: [(tried|attempts|attempted|unable|failed) ... (cut down|cut back|quit),
      (unable|cannot|failed) (to|) stop (drinking|using|smoking|gambling),
      (tried|attempts|attempted) ... (abstain|stay sober), (relapsed|relapse) ~ (drinking|rehab|sobriety|rehabilitation),
      (tried|attempted|efforts|attempts) to (stop drinking|cut down), unsuccessfully (tried|attempted) (to quit|quitting)]
    clues: [license ... (suspended|revoked|taken away), (annoyed|guilty|criticize|concerned) ... (drinking), DUI,
      trying ... (cut down|cut back|quit), eye opener, (drink|beer|alcohol|vodka|whiskey) (first thing|) in morning,
      (needs|requires) more ... same effect, driving (under influence|while intoxicated), drunk driving]
  morning_drinking:
    name: morning drinking
    type: social
    synonyms: [eye opener, (drink|beer|alcohol|vodka|whiskey) (first thing|) in morning]
    is_a: [alcohol_use]
  substance_tolerance:
    name: tolerance to a substance
    type: history
    synonyms: [(needs|requires) more ... same effect]
  driving_while_intoxicated:
    name: driving while intoxicated
    type: history
    synonyms: [DUI, driving (under influence|while intoxicated), drunk driving]
  wish_to_quit_smoking:
    name: wish to quit smoking
    type: history
    synonyms: [(wants|like|ready|wishes|motivated|trying|desire|help|tried|attempts) ... (quit|stop|quitting) smoking,
      (quit|quitting) smoking ~ (advice|interested|considering|thinking|plans), interested in quitting smoking]
    clues: [interested in quitting, smoking cessation (counseling|options|aid|advice|program|therapy),
      (not|un) (ready|willing|interested) ... (quit|quitting), (quit|quitting) smoking ~ (unable|struggling)]
    is_a: [smoking]
  alcohol_cessation:
    name: cessation of alcohol
    type: history
    synonyms: [(stopped|quit) drinking, not had (drink|alcohol|any alcohol),
      (abstain|abstained|abstaining|abstinence) from alcohol, recent cessation of alcohol,
      last (alcoholic|) drink ... (hours|days) ago]
    clues: [last (alcoholic|) (drink|beverage), (stop|stopping|quitting) drinking]
  drug_cessation:
    name: recent cessation of a drug
    type: history
    synonyms: [(ran|run) out of (pills|alprazolam|oxycodone|lorazepam|clonazepam|paroxetine|venlafaxine),
      (stopped|quit) (using|taking) (heroin|cocaine|opioids|oxycodone|alprazolam|methamphetamine),
      (abruptly|suddenly) (stopped|discontinued) (taking|using|medication),
      last (used|use of) (heroin|cocaine|drugs|opioids) ... (hours|days) ago]
    clues: [(abruptly|suddenly|abrupt|sudden) ~ (stopped|discontinued|discontinuation|cessation|stopping), cold turkey,
      last (used|use of) (heroin|cocaine|drugs|opioids), (threw|thrown|flushed) (away|out) ... (pills|drugs),
      last (use|dose|hit) ... (hours|days) ago, last (used|use of) (heroin|cocaine|drugs|opioids) ... ago]
  alcohol_on_breath:
    name: odor of alcohol
    type: sign
    synonyms: [(smells|smell|smelling|odor|reeks) (strongly|) (of|like) alcohol, alcohol on breath,
      alcoholic (smell|odor|breath)]
    clues: [(appears|visibly|acutely|is|was) (intoxicated|drunk|inebriated)]
  intoxicated_appearance:
    name: apparent intoxication
    type: sign
    synonyms: [(appears|visibly|acutely|is|was) (intoxicated|drunk|inebriated)]
  drug_seeking:
    name: drug-seeking behavior
    snomed: 441668002
    type: history
    synonyms: [drug seeking, prescriptions from (multiple|several|different)]
    clues: [early refills, (lost|stolen) prescriptions,
      (requests|demands|asks for|requesting|demanding) ... (oxycodone|hydromorphone|opioids|narcotics|stronger pain)]
  cannabis_use:
    name: cannabis use
    type: social
    synonyms: [marijuana, cannabis, (smokes|smoking|smoked) (marijuana|weed|pot|cannabis|joints), hashish, tetrahydrocannabinol]
    abbreviations: [THC]
    is_a: [illicit_drug_use]
  cocaine:
    name: cocaine use
    type: social
    synonyms: [cocaine, crack cocaine, (smokes|smoking|smoked|uses) crack, benzoylecgonine]
    clues: [(snorts|snorting|snorted) ... powder]
    is_a: [illicit_drug_use]
  heroin:
    name: heroin use
    type: social
    synonyms: [heroin, black tar heroin]
    is_a: [illicit_drug_use, opioid]
  amphetamine:
    name: amphetamine use
    type: social
    synonyms: [amphetamines]
    clues: [bath salts]
  methamphetamine:
    name: methamphetamine use
    type: social
    synonyms: [methamphetamine, (crystal|) meth]
    is_a: [amphetamine, illicit_drug_use]
  mdma:
    name: ecstasy use
    type: social
    synonyms: [ecstasy, methylenedioxymethamphetamine]
    abbreviations: [MDMA]
    is_a: [illicit_drug_use]
  phencyclidine:
    name: phencyclidine use
    type: social
    synonyms: [phencyclidine, angel dust]
    is_a: [illicit_drug_use]
  lsd:
    name: hallucinogen use
    type: social
    synonyms: [lysergic acid (diethylamide|), psilocybin, magic mushrooms, hallucinogens, mescaline]
    abbreviations: [LSD]
    is_a: [illicit_drug_use]
  party_attendance:
    name: party or rave attendance
    type: social
    synonyms: [rave, (at|from|attended|attending|after) (college|fraternity|house|dance|) party,
      (nightclub|night club|music festival|dance club), partying, at (rave|nightclub)]
  inhalant_use:
    name: inhalant use
    type: social
    synonyms: [(sniffing|sniffs|inhaling|huffing|huffs) (glue|paint|gasoline|solvents|aerosols), huffing,
      (whippets|whippits)]
    clues: [(paint|glue) ~ (around mouth|around nose), spray paint,
      (rash|dermatitis|eczema) around (mouth and nose|nose and mouth)]
    is_a: [illicit_drug_use]
  gambling:
    name: gambling
    type: social
    synonyms: [gambl(es|ed|er|e), (betting|poker|slot machines), (win back|chasing) losses]
    clues: [casino]
  piloerection:
    name: piloerection
    type: sign
    synonyms: [goose (bumps|flesh), goose(bumps|flesh)]
  yawning:
    name: yawning
    type: sign
    synonyms: [yawns]
  bruxism:
    name: teeth grinding
    snomed: 90207007
    type: sign
    synonyms: [bruxism, (grinding|grinds) (of|) (teeth|jaw), (grinds|grinding|clenching) ~ teeth]
    clues: [(clenching|clenches) (of|) (teeth|jaw), jaw clenching]
    hpo: HP:0003763
  jaw_clenching:
    name: jaw clenching
    type: sign
    synonyms: [(clenching|clenches) (of|) (teeth|jaw)]
  synesthesia:
    name: synesthesia
    type: symptom
    synonyms: [(hear|hearing|hears|taste|tasting) colors, (see|seeing|sees) (sounds|music)]
    clues: [(vivid|bright) colors, colors ... (vivid|brighter|intense), walls ... (melting|breathing)]
    hpo: HP:6000024
  pain_insensitivity:
    name: apparent insensitivity to pain
    type: sign
    synonyms: [(insensitive|impervious|oblivious) to pain]
    clues: [(superhuman|extraordinary|unusual) strength,
      (multiple|several|four|five|six) (police officers|security guards|officers|people|staff) ... (restrain|subdue|hold)]
    hpo: HP:0007021
  slowed_time_perception:
    name: slowed sense of time
    type: symptom
    synonyms: [time (seems|seemed|feels|is|was) (to|) (be|) (moving|passing|pass|move|going|) (slowed|slowing|slowly|slower),
      (slowed|slow) (perception|sense) of time]
    clues: [time ... (slowed|slowing|slowly|slower), (giggling|giggles|laughing inappropriately|laughs inappropriately),
      munchies, (perception|sense) of time, (slowed|delayed) reaction time, (impaired|slow|prolonged) reaction time]
  slowed_reaction_time:
    name: slowed reaction time
    type: sign
    synonyms: [(slowed|delayed) reaction time, (impaired|slow|prolonged) reaction time]
  brain_zaps:
    name: electric-shock sensations in the head
    type: symptom
    synonyms: [brain zaps, (electric|electrical) (shock|shocks|sensations) ... (head|brain)]
  lead_pipe_rigidity:
    name: lead-pipe rigidity
    type: sign
    synonyms: [lead pipe (muscle|) rigidity]
    clues: [(generalized|diffuse|severe|marked) (muscle|muscular) rigidity, generalized rigidity,
      (rigid|rigidity) ... all (four|4|) (extremities|limbs), (muscles|extremities|limbs) are (rigid|stiff)]
    is_a: [rigidity]
  oculogyric_crisis:
    name: sustained upward deviation of the eyes
    type: sign
    synonyms: [eyes ... (deviated|fixed|locked|stuck) (upward|upwards),
      (sustained|fixed|forced|involuntary) upward (gaze|deviation), oculogyric crisis]
    clues: [eyes ... rolled (upward|upwards)]
  sustained_neck_spasm:
    name: neck muscle spasm
    type: sign
    synonyms: [spasm ... (neck|sternocleidomastoid), neck (muscle|) spasms, retrocollis,
      (involuntary|painful|sustained) (twisting|turning) of (neck|head), sustained neck spasm]
    clues: [contraction ... (neck|sternocleidomastoid), (unable|cannot) (to|) straighten (neck|head),
      (neck|head) ... (twisted|locked|stuck|fixed) ... (side|left|right|position),
      (neck|head) is (rigidly|forcibly|painfully) (turned|tilted|rotated|flexed)]
  fixed_neck_posture:
    name: abnormal fixed posture of the neck
    type: sign
    synonyms: [(neck|head) ... (twisted|locked|stuck|fixed) ... (side|left|right|position),
      (neck|head) is (rigidly|forcibly|painfully) (turned|tilted|rotated|flexed)]
  orofacial_dyskinesia:
    name: orofacial dyskinesia
    type: sign
    synonyms: [(involuntary|repetitive|writhing|abnormal) ... movements ... (tongue|mouth|lips|jaw),
      (mouth|tongue|lip|jaw|perioral|orofacial) movements ~ (repetitive|involuntary|abnormal|continuous),
      (tongue) ... (darting|writhing), (involuntary|repetitive|constant) (chewing|grimacing|lip smacking),
      (involuntary|repetitive) (tongue|lip) (protrusion|thrusting|puckering|pursing)]
    clues: [(tongue|lip) (protrusion|thrusting|puckering|pursing), (sticks|sticking|protrudes|protruding) out tongue,
      (tongue) ... (in and out|back and forth|side to side), (smacks|smacking) lips, facial grimacing]
    hpo: HP:0002310
  grimacing:
    name: grimacing
    type: sign
    synonyms: [grimaces, facial grimacing]
  inner_restlessness:
    name: inner restlessness
    type: symptom
    synonyms: [(inner|internal) restlessness, (urge|compelled) to (keep moving|pace|walk around|move constantly),
      (jump|crawl|jumping|crawling) out of skin, (feels|feeling) (very|extremely|) restless ~ (legs|inside|move)]
    clues: [need to (keep moving|pace|walk around|move constantly), (constantly|continuously) (pacing|moving|shifting),
      (cannot|unable to|inability to) (stop) (moving|pacing), (shifting|shifts|rocking) ... foot to foot,
      (crossing and uncrossing|crosses and uncrosses), motor restlessness]
    is_a: [restlessness]
  prior_depressive_episode:
    name: previous depressive episode
    type: history
    synonyms: [(previous|prior|past|recurrent|multiple|several) (depressive|major depressive) episodes,
      (previous|prior|past|multiple|several|2|3|two|three) episodes of (major|) depression]
    clues: [similar ... (episode|period) ... (last year|years ago|year ago)]
  similar_past_episodes:
    name: similar episodes in the past
    type: history
    synonyms: [(previous|prior|past) similar episodes, similar (episodes|symptoms) (in past|before|previously),
      (history of|had) (several|multiple|two|three|) similar episodes,
      similar ... (episode|period) ... (last year|years ago|year ago),
      (episodes|exacerbations|symptoms|attacks) like this (in past|before)]
  new_baby:
    name: recent birth of a child
    type: history
    synonyms: [(delivered|gave birth to) ... (baby|boy|girl|infant) ... (days|weeks) ago,
      (postoperative|postpartum) day ... (from|after) (cesarean|c section)]
    clues: [(care for|care of|caring for|bond with|bonding with|interest in) (newborn|new baby),
      (day|days) ... (from|after) (cesarean|c section)]
    is_a: [postpartum]
  early_ejaculation:
    name: ejaculation sooner than desired
    type: symptom
    synonyms: [(ejaculates|ejaculating|ejaculation|climaxes|orgasm) ... (too quickly|too soon|too early|within minute|less than minute|within 1 minute|before penetration)]
  arousal_from_pain:
    name: sexual arousal from pain or humiliation
    type: history
    synonyms: [(aroused|arousal|sexual pleasure|sexual gratification) ~ (pain|humiliated|humiliation|beaten|choked|choking|bound|hitting)]
  limited_speech:
    name: limited speech for age
    type: sign
    synonyms: [not (say|use|speak) any words, limited (language|vocabulary)]
    clues: [(says|speaks|uses|knows) only ... words,
      (not|cannot) yet (speak|say|use|form|combine) ... (words|sentences|phrases)]
  anorgasmia:
    name: difficulty reaching orgasm or ejaculation
    type: symptom
    synonyms: [anorgasmia, (delayed|retarded) (ejaculation|orgasm),
      (unable|inability|difficulty|trouble|cannot) ... (orgasm|climax|ejaculate|ejaculating), delayed or absent orgasm]

diagnoses:
  major_depressive_disorder:
    name: major depressive disorder
    snomed: 370143000
    synonyms: [major depression, (major|) depressive episode, depression, major depression disorder, depressive disorder, pseudodementia,
      (unipolar|clinical|severe|melancholic|treatment resistant) depression]
    abbreviations: [MDD]
    icd10cm: F32.9
    also: [F33.9, F32.A]
    course: chronic
    rarity: common
    age: [4, 120]
    typical_age: [12, 85]
    symptom_days: [14, 700]
    requires: [depressed_mood, anhedonia, guilt_or_worthlessness, suicidal_ideation]
    findings:
      highly_suggestive: [anhedonia, guilt_or_worthlessness, depressed_mood, early_morning_awakening, psychomotor_retardation]
      commonly_seen: [insomnia_symptom, fatigue, poor_concentration, loss_of_appetite, weight_loss, suicidal_ideation, hopelessness,
        tearfulness, social_withdrawal, hypersomnia, functional_decline_at_work, decreased_libido, irritability, weight_gain, apathy,
        flat_affect, poor_eye_contact, prior_depressive_episode, low_self_esteem]
      rules_out: [decreased_need_for_sleep, grandiosity, bipolar_disorder, widespread_tender_points]
    pointers:
      test: [phq 9, (suicide|suicidal) (risk|ideation), decreased rem (sleep|) latency,
        (ask|assess|screen|inquire) ... (suicide|suicidal|firearms|harming), (access to|remove) (firearms|guns)]
      treatment: [(sertraline|fluoxetine|escitalopram|citalopram|paroxetine|mirtazapine|bupropion|venlafaxine), ssri, serotonin reuptake,
        electroconvulsive therapy, cognitive behavioral therapy, (trazodone|duloxetine|vortioxetine|esketamine), antidepressant,
        (4|6|four|six) weeks, (involuntary|psychiatric) (admission|hospitalization|commitment), alpha 2 ... antagonis(t|m)]
      mechanism: [decreased (serotonin|norepinephrine), raphe nucle(us|i), (increased|decreased|shortened|reduced) (total|) rem,
        (decreased|reduced) slow wave sleep, (increased|elevated) cortisol, norepinephrine ~ serotonin, monoamine (hypothesis|deficiency)]
    plan: Suicide risk assessed and safety plan reviewed. Start antidepressant therapy, refer for psychotherapy and reassess in 4 weeks.
    drugs: [sertraline]
  psychotic_depression:
    name: major depressive disorder with psychotic features
    snomed: 73867007
    synonyms: [psychotic depression, (depression|depressive episode) with (mood congruent|) psychotic features]
    is_a: [major_depressive_disorder]
    icd10cm: F32.3
    also: [F33.3]
    course: chronic
    age: [10, 120]
    symptom_days: [14, 700]
    requires: [hallucinations, delusions]
    findings:
      highly_suggestive: [guilt_or_worthlessness, depressed_mood, auditory_hallucinations, delusions]
      commonly_seen: [anhedonia, insomnia_symptom, weight_loss, suicidal_ideation, psychomotor_retardation]
      rules_out: [decreased_need_for_sleep]
    pointers:
      treatment: [electroconvulsive therapy, antidepressant ~ antipsychotic]
    plan: Psychiatric admission with suicide precautions. Treat mood and psychosis together; consider electroconvulsive therapy.
    drugs: [sertraline, olanzapine]
    disposition: admit
  atypical_depression:
    name: major depressive disorder with atypical features
    snomed: 191659001
    synonyms: [atypical depression, depression with atypical features]
    is_a: [major_depressive_disorder]
    icd10cm: F32.89
    also: [F32.9]
    course: chronic
    age: [10, 120]
    requires: [leaden_paralysis, mood_reactivity, rejection_sensitivity]
    findings:
      highly_suggestive: [leaden_paralysis, mood_reactivity, hypersomnia]
      commonly_seen: [depressed_mood, increased_appetite, weight_gain, rejection_sensitivity, fatigue]
    pointers:
      treatment: [(phenelzine|tranylcypromine), monoamine oxidase, ssri]
    plan: Suicide risk assessed. Start antidepressant therapy and cognitive behavioral therapy; reassess in 4 weeks.
    drugs: [sertraline]
  seasonal_affective_disorder:
    name: seasonal affective disorder
    snomed: 247803002
    synonyms: [(depression|depressive disorder) with seasonal pattern, (seasonal|winter) depression]
    is_a: [major_depressive_disorder]
    icd10cm: F33.9
    also: [F33.8]
    course: chronic
    age: [10, 120]
    requires: [winter_mood_pattern]
    findings:
      highly_suggestive: [winter_mood_pattern]
      commonly_seen: [depressed_mood, hypersomnia, weight_gain, increased_appetite, fatigue, anhedonia, poor_concentration]
    pointers:
      treatment: [(bright|) light therapy, phototherapy, bupropion]
    plan: Morning bright light therapy through the winter, regular exercise and follow-up in 4 weeks.
  persistent_depressive_disorder:
    name: persistent depressive disorder
    snomed: 78667006
    synonyms: [dysthymia, dysthymic disorder]
    icd10cm: F34.1
    course: chronic
    age: [6, 120]
    symptom_days: [700, 15000]
    requires: [long_standing_low_mood]
    findings:
      highly_suggestive: [low_self_esteem]
      commonly_seen: [depressed_mood, fatigue, hopelessness, poor_concentration, insomnia_symptom, loss_of_appetite, increased_appetite,
        hypersomnia, anhedonia]
      rules_out: [elevated_mood, decreased_need_for_sleep]
      pathognomonic: [long_standing_low_mood]
    pointers:
      treatment: [ssri, psychotherapy, (venlafaxine|sertraline|fluoxetine|escitalopram|bupropion|duloxetine)]
    plan: Start antidepressant therapy with psychotherapy. Reassess mood and suicide risk in 4 to 6 weeks.
    drugs: [sertraline]
  postpartum_depression:
    name: postpartum depression
    snomed: 58703003
    synonyms: [(postnatal|peripartum|post partum) depression,
      (depression|depressive disorder|depressive episode) with (peripartum|postpartum) onset]
    is_a: [major_depressive_disorder]
    icd10cm: F53.0
    also: [O99.345]
    course: acute
    days: 180
    sex: F
    age: [12, 55]
    symptom_days: [14, 365]
    pregnancy: postpartum
    specialties: [Psychiatry, Obstetrics_Gynecology]
    requires: [postpartum]
    findings:
      highly_suggestive: [guilt_or_worthlessness, anhedonia, depressed_mood]
      commonly_seen: [tearfulness, insomnia_symptom, fatigue, loss_of_appetite, poor_concentration, suicidal_ideation, anxiety, postpartum]
      rules_out: [hallucinations, delusions]
    pointers:
      test: [edinburgh]
      treatment: [sertraline, ssri, brexanolone]
    plan: Safety of mother and infant assessed. Start antidepressant therapy and psychotherapy; follow up in 2 weeks.
    drugs: [sertraline]
  postpartum_blues:
    name: postpartum blues
    snomed: 279225001
    synonyms: [(baby|maternity|maternal|post partum) blues]
    icd10cm: O90.6
    course: acute
    days: 14
    sex: F
    age: [12, 55]
    symptom_days: [0, 14]
    pregnancy: postpartum
    specialties: [Psychiatry, Obstetrics_Gynecology]
    requires: [tearfulness, mood_lability, depressed_mood]
    findings:
      highly_suggestive: [tearfulness, mood_lability]
      commonly_seen: [depressed_mood, irritability, fatigue, insomnia_symptom, anxiety, postpartum]
      rules_out: [suicidal_ideation, hallucinations, delusions]
    pointers:
      treatment: [reassurance, follow up in (2|two) weeks, self limit(ed|ing), supportive (care|therapy)]
    plan: Reassurance, rest and family support. Screen again for depression if symptoms last beyond 2 weeks.
  postpartum_psychosis:
    name: postpartum psychosis
    snomed: 18260003
    synonyms: [(puerperal|post partum|peripartum) psychosis]
    icd10cm: F53.1
    course: acute
    days: 90
    rarity: rare
    sex: F
    age: [12, 55]
    pregnancy: postpartum
    specialties: [Psychiatry, Obstetrics_Gynecology]
    requires: [delusions, hallucinations, bizarre_behavior]
    risk_factors: [bipolar_disorder]
    findings:
      highly_suggestive: [delusions, auditory_hallucinations, homicidal_ideation]
      commonly_seen: [insomnia_symptom, agitation, paranoia, disorganized_speech, bizarre_behavior, mood_lability, postpartum]
    pointers:
      treatment: [(hospitalization|hospitalize|admit|admission), antipsychotic, risperidone]
    plan: Emergency psychiatric admission. Infant contact supervised at all times; start antipsychotic therapy.
    drugs: [olanzapine]
    disposition: admit
  disruptive_mood_dysregulation_disorder:
    name: disruptive mood dysregulation disorder
    abbreviations: [DMDD]
    icd10cm: F34.81
    course: chronic
    age: [6, 18]
    symptom_days: [360, 25000]
    requires: [temper_outbursts]
    findings:
      highly_suggestive: [temper_outbursts, irritability]
      commonly_seen: [aggression, functional_decline_at_work, few_friends, depressed_mood]
      rules_out: [decreased_need_for_sleep, grandiosity]
    pointers:
      treatment: [cognitive behavioral therapy, parent (management|) training]
    plan: Cognitive behavioral therapy and parent management training. Coordinate with the school.
  bipolar_disorder:
    name: bipolar disorder
    snomed: 13746004
    synonyms: [bipolar (affective|mood) disorder, bipolar (depression|illness|disease), manic depressi(on|ve),
      manic and (hypomanic|depressive) episodes, (history of|has|with) bipolar]
    icd10cm: F31.9
    course: chronic
    rarity: common
    age: [8, 120]
    typical_age: [15, 55]
    incompatible: [major_depressive_disorder]
    requires: [decreased_need_for_sleep, elevated_mood, grandiosity, pressured_speech, increased_energy, excessive_spending]
    findings:
      highly_suggestive: [decreased_need_for_sleep, pressured_speech, grandiosity, flight_of_ideas, excessive_spending, increased_energy]
      commonly_seen: [elevated_mood, irritability, distractibility, hypersexuality, impulsivity, agitation, depressed_mood, mood_lability]
    pointers:
      test: [history of (mania|manic), (screen|ask|assess) ... (mania|manic), (tsh|thyroid) ~ creatinine, lithium level]
      treatment: [lithium, (valproate|valproic acid|divalproex), lamotrigine, quetiapine, mood stabilizer, lurasidone, carbamazepine,
        aripiprazole]
      mechanism: [inositol, ebstein, (antidepressant|ssri) ... mania]
    plan: Start mood stabilization after baseline metabolic, renal, thyroid and, where relevant, pregnancy testing. Safety assessment and close follow-up.
    drugs: [quetiapine]
  bipolar_1_disorder:
    name: bipolar I disorder
    snomed: 371596008
    synonyms: [bipolar disorder type 1, bipolar (type|) 1, type 1 bipolar disorder, bipolar disorder 1, (acute|) mania,
      manic (episode|phase)]
    is_a: [bipolar_disorder]
    icd10cm: F31.9
    also: [F31.10, F30.9]
    course: chronic
    age: [8, 120]
    typical_age: [15, 55]
    incompatible: [bipolar_2_disorder, cyclothymic_disorder]
    requires: [decreased_need_for_sleep, elevated_mood, grandiosity, pressured_speech, excessive_spending, flight_of_ideas]
    findings:
      highly_suggestive: [grandiosity, decreased_need_for_sleep, pressured_speech, flight_of_ideas, excessive_spending, elevated_mood,
        hypersexuality]
      commonly_seen: [increased_energy, delusions, irritability, agitation, distractibility, bizarre_behavior]
    pointers:
      treatment: [lithium, (valproate|valproic acid|divalproex), (olanzapine|quetiapine|risperidone), mood stabilizer, carbamazepine,
        aripiprazole]
      mechanism: [inositol, ebstein, (antidepressant|ssri) ... mania]
      test: [(tsh|thyroid) ~ creatinine, lithium level]
    plan: Psychiatric admission in a low-stimulus setting. Start mood stabilization, restore sleep and stop any antidepressant.
    drugs: [lithium, quetiapine]
    disposition: admit
  bipolar_2_disorder:
    name: bipolar II disorder
    snomed: 83225003
    synonyms: [bipolar disorder type 2, bipolar (type|) 2, type 2 bipolar disorder, bipolar disorder 2, hypomania, hypomanic episode]
    is_a: [bipolar_disorder]
    icd10cm: F31.81
    course: chronic
    age: [8, 120]
    typical_age: [15, 55]
    requires: [increased_energy, decreased_need_for_sleep, elevated_mood]
    findings:
      highly_suggestive: [increased_energy, decreased_need_for_sleep]
      commonly_seen: [depressed_mood, anhedonia, elevated_mood, hypersomnia, pressured_speech, guilt_or_worthlessness, irritability]
      rules_out: [delusions, hallucinations]
    pointers:
      treatment: [quetiapine, lamotrigine, lithium]
    plan: Start mood stabilization and avoid antidepressant monotherapy. Mood charting and psychiatric follow-up.
    drugs: [quetiapine]
  cyclothymic_disorder:
    name: cyclothymic disorder
    snomed: 76105009
    synonyms: [cyclothymia]
    icd10cm: F34.0
    course: chronic
    rarity: rare
    age: [8, 120]
    symptom_days: [700, 15000]
    requires: [mood_lability, increased_energy, elevated_mood]
    findings:
      highly_suggestive: [mood_lability, increased_energy]
      commonly_seen: [elevated_mood, depressed_mood, irritability, fatigue, decreased_need_for_sleep]
      rules_out: [delusions, hallucinations]
    pointers:
      treatment: [mood stabilizer, lithium]
    plan: Mood charting and psychotherapy. Monitor for mania or major depression.
  substance_induced_mood_disorder:
    name: substance- or medication-induced mood disorder
    snomed: 429672007
    synonyms: [(substance|medication|drug|steroid|corticosteroid|glucocorticoid|cocaine|alcohol) induced (mood disorder|depressive disorder|bipolar disorder|mania|depression)]
    icd10cm: F19.94
    course: acute
    requires: [illicit_drug_use, corticosteroid, heavy_alcohol_use, interferon_alfa, cocaine]
    findings:
      commonly_seen: [depressed_mood, elevated_mood, irritability, insomnia_symptom, mood_lability, new_medication]
    plan: Stop or reduce the causative agent. Assess safety and reassess mood after a period off it.
  adjustment_disorder:
    name: adjustment disorder
    snomed: 17226007
    synonyms: [adjustment (reaction|disorder with depressed mood|disorder with anxiety)]
    icd10cm: F43.20
    also: [F43.21, F43.22, F43.23]
    course: acute
    days: 180
    rarity: common
    age: [4, 120]
    symptom_days: [5, 180]
    requires: [life_stressor, psychosocial_stress, unemployment]
    findings:
      highly_suggestive: [life_stressor]
      commonly_seen: [depressed_mood, tearfulness, anxiety, functional_decline_at_work, insomnia_symptom, social_withdrawal, irritability]
      rules_out: [hallucinations, delusions, flashbacks]
    pointers:
      treatment: [(supportive|brief|psychodynamic) (psychotherapy|therapy)]
    plan: Brief supportive psychotherapy focused on coping with the stressor. Reassess mood and safety in 4 weeks.
  normal_grief:
    name: uncomplicated bereavement
    snomed: 74506000
    synonyms: [(normal|uncomplicated|acute) (grief|bereavement|grieving), grief (reaction|response)]
    icd10cm: Z63.4
    course: acute
    days: 180
    rarity: common
    symptom_days: [0, 365]
    requires: [bereavement, yearning_for_deceased]
    findings:
      highly_suggestive: [bereavement, yearning_for_deceased]
      commonly_seen: [tearfulness, depressed_mood, insomnia_symptom, loss_of_appetite, guilt_or_worthlessness]
      rules_out: [suicidal_ideation, psychomotor_retardation]
    pointers:
      treatment: [(grief|bereavement) (counseling|support), support group]
    plan: Support and education about grieving. Return if function declines or suicidal thoughts appear.
  prolonged_grief_disorder:
    name: prolonged grief disorder
    synonyms: [(complicated|pathologic|pathological|prolonged) (grief|bereavement), persistent complex bereavement (disorder|)]
    icd10cm: F43.81
    course: chronic
    rarity: rare
    symptom_days: [360, 25000]
    requires: [bereavement, yearning_for_deceased]
    findings:
      highly_suggestive: [yearning_for_deceased, bereavement]
      commonly_seen: [social_withdrawal, depressed_mood, guilt_or_worthlessness, emotional_numbing, tearfulness]
    plan: Grief-focused psychotherapy. Screen for depression and suicide risk.
  psychosis:
    name: psychosis
    snomed: 69322001
    synonyms: [psychotic (disorder|episode|break|symptoms), acute psychosis, (acutely|floridly) psychotic]
    icd10cm: F29
    course: acute
    days: 90
    nonspecific: true
    requires: [hallucinations, delusions, disorganized_speech]
    findings:
      highly_suggestive: [auditory_hallucinations, delusions]
      commonly_seen: [paranoia, disorganized_speech, bizarre_behavior, agitation, poor_hygiene]
    pointers:
      test: [urine (toxicology|drug)]
      treatment: [antipsychotic, (haloperidol|risperidone|olanzapine)]
    plan: Safety precautions and psychiatric evaluation. Exclude intoxication and medical causes.
    drugs: [risperidone]
    disposition: admit
  schizophrenia:
    name: schizophrenia
    snomed: 58214004
    synonyms: [schizophrenic, (paranoid|disorganized|chronic|treatment resistant) schizophrenia]
    is_a: [psychosis]
    icd10cm: F20.9
    also: [F20.0]
    course: chronic
    rarity: common
    age: [7, 120]
    typical_age: [16, 45]
    symptom_days: [180, 15000]
    life_changing: true
    incompatible: [schizophreniform_disorder, brief_psychotic_disorder, schizoaffective_disorder]
    requires: [auditory_hallucinations, delusions, disorganized_speech, flat_affect, ideas_of_reference, antipsychotic]
    findings:
      highly_suggestive: [auditory_hallucinations, bizarre_delusions, disorganized_speech, flat_affect, paranoia, ideas_of_reference]
      commonly_seen: [social_withdrawal, poor_hygiene, bizarre_behavior, apathy, functional_decline_at_work, delusions, poor_eye_contact,
        few_friends, prefers_solitude, cannabis_use, antipsychotic, psychosis, medication_nonadherence, agitation]
    pointers:
      lesion: [(enlarged|enlargement) ... ventricles, mesolimbic, mesocortical,
        (lateral|third) ventric(le|les|ular) ~ (enlargement|enlarged|increased), ventriculomegaly]
      treatment: [(risperidone|olanzapine|aripiprazole|clozapine|ziprasidone|haloperidol|fluphenazine), antipsychotic,
        (d2|dopamine) ... (antagonist|antagonism|blockade), long acting injectable,
        (quetiapine|paliperidone|lurasidone|chlorpromazine|thioridazine|perphenazine), family (therapy|psychoeducation), (depot|decanoate),
        assertive community]
      mechanism: [increased dopamine, negative symptoms, disorganized (thinking|thought|speech), (clang|loose) associations,
        (positive|negative) symptoms, (acute|late|later|early|gradual|insidious) onset, dendritic (branching|spines),
        (increased|excess) ... dopamine]
    plan: Start antipsychotic therapy with baseline weight, glucose, lipids and ECG. Psychosocial support and psychiatric follow-up.
    drugs: [risperidone]
  schizophreniform_disorder:
    name: schizophreniform disorder
    snomed: 88975006
    synonyms: [schizophreniform]
    is_a: [psychosis]
    icd10cm: F20.81
    course: acute
    days: 180
    age: [10, 120]
    typical_age: [16, 40]
    symptom_days: [30, 180]
    requires: [auditory_hallucinations, delusions, disorganized_speech]
    findings:
      highly_suggestive: [auditory_hallucinations, paranoia, disorganized_speech, bizarre_delusions]
      commonly_seen: [social_withdrawal, flat_affect, poor_hygiene, bizarre_behavior, functional_decline_at_work]
      rules_out: [schizophrenia]
    pointers:
      treatment: [antipsychotic, risperidone]
    plan: Start antipsychotic therapy and exclude substance and medical causes. Review the diagnosis at 6 months.
    drugs: [risperidone]
  brief_psychotic_disorder:
    name: brief psychotic disorder
    synonyms: [brief (reactive psychosis|psychotic episode)]
    is_a: [psychosis]
    icd10cm: F23
    course: acute
    age: [10, 120]
    typical_age: [16, 50]
    symptom_days: [1, 30]
    requires: [hallucinations, delusions, disorganized_speech]
    findings:
      highly_suggestive: [delusions, disorganized_speech]
      commonly_seen: [auditory_hallucinations, paranoia, bizarre_behavior, psychosocial_stress, life_stressor, bereavement, agitation]
      rules_out: [schizophrenia]
    pointers:
      treatment: [antipsychotic]
    plan: Brief admission for safety with a short course of antipsychotic therapy. Exclude substance and medical causes.
    drugs: [risperidone]
    disposition: admit
  schizoaffective_disorder:
    name: schizoaffective disorder
    snomed: 68890003
    synonyms: [schizoaffective]
    is_a: [psychosis]
    icd10cm: F25.9
    also: [F25.0, F25.1]
    course: chronic
    age: [10, 120]
    typical_age: [16, 55]
    symptom_days: [30, 15000]
    life_changing: true
    requires: [hallucinations, delusions]
    findings:
      highly_suggestive: [auditory_hallucinations, paranoia, depressed_mood, anhedonia]
      commonly_seen: [decreased_need_for_sleep, grandiosity, guilt_or_worthlessness, disorganized_speech, suicidal_ideation,
        pressured_speech, bizarre_delusions, flat_affect, elevated_mood, major_depressive_disorder]
    pointers:
      treatment: [paliperidone, antipsychotic]
      mechanism: [(psychosis|psychotic symptoms|delusions|hallucinations) ... (absence of|without) ... mood]
    plan: Start antipsychotic therapy and treat mood episodes as they occur. Safety assessment and psychiatric follow-up.
    drugs: [paliperidone]
  delusional_disorder:
    name: delusional disorder
    snomed: 48500005
    synonyms: [delusional parasitosis, delusions of parasitosis, othello syndrome, shared psychotic disorder, folie a deux]
    clues: [(erotomanic|jealous|persecutory|somatic) type]
    icd10cm: F22
    course: chronic
    age: [15, 120]
    typical_age: [30, 80]
    symptom_days: [30, 15000]
    requires: [delusions, ideas_of_reference]
    findings:
      highly_suggestive: [delusions]
      commonly_seen: [paranoia, distrust_of_others, irritability, anxiety, ideas_of_reference]
      rules_out: [auditory_hallucinations, disorganized_speech, flat_affect]
    pointers:
      treatment: [antipsychotic]
      mechanism: [non bizarre, nonbizarre, delusion of (reference|jealousy|infidelity), (erotomanic|somatic|jealous|persecutory) delusion,
        functioning ... not ... impaired]
    plan: Build a therapeutic alliance without confronting the belief. Assess risk to others and offer antipsychotic therapy.
    drugs: [risperidone]
  substance_induced_psychosis:
    name: substance- or medication-induced psychotic disorder
    snomed: 191483003
    synonyms: [(substance|medication|drug|steroid|corticosteroid|glucocorticoid|cannabis|amphetamine|cocaine|stimulant) induced (psychosis|psychotic disorder),
      steroid psychosis]
    is_a: [psychosis]
    icd10cm: F19.959
    course: acute
    days: 14
    requires: [illicit_drug_use, corticosteroid, levodopa, cocaine, amphetamine]
    findings:
      commonly_seen: [paranoia, hallucinations, agitation, tactile_hallucinations, insomnia_symptom, new_medication, bizarre_behavior]
    pointers:
      test: [urine (toxicology|drug)]
    plan: Stop or reduce the causative agent. Observe in a safe, quiet setting until psychosis clears.
    disposition: admit
  catatonia:
    name: catatonia
    synonyms: [catatonic (state|stupor|schizophrenia|), malignant catatonia]
    icd10cm: F06.1
    also: [F20.2]
    course: acute
    rarity: rare
    requires: [waxy_flexibility, mutism]
    risk_factors: [schizophrenia, bipolar_disorder, major_depressive_disorder]
    findings:
      highly_suggestive: [waxy_flexibility, mutism]
      commonly_seen: [echolalia, poor_oral_intake, psychomotor_retardation, flat_affect, rigidity]
    pointers:
      test: [lorazepam challenge]
      treatment: [lorazepam, benzodiazepine, electroconvulsive therapy]
    plan: Benzodiazepine challenge, hydration, nutrition and thrombosis prophylaxis. Electroconvulsive therapy if there is no response.
    drugs: [lorazepam]
    disposition: admit
  anxiety_disorder:
    name: anxiety disorder
    snomed: 197480006
    synonyms: [(history of|diagnosed with|treated for|medication for) anxiety]
    icd10cm: F41.9
    course: chronic
    rarity: common
    background: true
    nonspecific: true
    requires: [anxiety]
    findings:
      commonly_seen: [anxiety, restlessness, insomnia_symptom, palpitations, irritability]
    plan: Cognitive behavioral therapy, less caffeine and follow-up in 4 to 6 weeks.
  generalized_anxiety_disorder:
    name: generalized anxiety disorder
    snomed: 21897009
    synonyms: [generalized anxiety]
    abbreviations: [GAD]
    is_a: [anxiety_disorder]
    icd10cm: F41.1
    course: chronic
    rarity: common
    age: [5, 120]
    typical_age: [12, 65]
    symptom_days: [180, 15000]
    requires: [anxiety]
    findings:
      highly_suggestive: [excessive_worry, muscle_tension]
      commonly_seen: [anxiety, insomnia_symptom, poor_concentration, irritability, fatigue, restlessness, headache, palpitations,
        diaphoresis, psychosocial_stress]
    pointers:
      treatment: [buspirone, (escitalopram|sertraline|paroxetine|venlafaxine|duloxetine), ssri, serotonin reuptake,
        cognitive behavioral therapy, partial agonist ... (5 ht1a|serotonin)]
    plan: Cognitive behavioral therapy and first-line drug therapy. Limit caffeine and reassess in 4 to 6 weeks.
    drugs: [escitalopram]
  panic_disorder:
    name: panic disorder
    snomed: 371631005
    clues: [(panic|anxiety) attacks, hyperventilation syndrome]
    is_a: [anxiety_disorder]
    icd10cm: F41.0
    course: chronic
    rarity: common
    age: [8, 120]
    typical_age: [15, 50]
    symptom_days: [30, 15000]
    requires: [impending_doom, fear_of_further_attacks, anxiety, unprovoked_episodes]
    complications: [agoraphobia]
    findings:
      highly_suggestive: [impending_doom, fear_of_further_attacks, unprovoked_episodes, panic_attack]
      commonly_seen: [palpitations, diaphoresis, dyspnea, chest_pain, tremor, dizziness, paresthesia, anxiety, chest_tightness,
        derealization, tachycardia, tachypnea, nausea, hypocapnia, fear_of_public_places, depersonalization]
    pointers:
      treatment: [(alprazolam|lorazepam|clonazepam), benzodiazepine, (sertraline|fluoxetine|paroxetine|escitalopram|venlafaxine), ssri,
        cognitive behavioral therapy]
      mechanism: [(decreased|reduced) cerebral blood flow, cerebral vasoconstriction, respiratory alkalosis, (hypocapnia|hyperventilation),
        locus (ceruleus|coeruleus)]
    plan: Cardiac and thyroid causes considered. Education, cognitive behavioral therapy and maintenance drug therapy.
    drugs: [sertraline]
  agoraphobia:
    name: agoraphobia
    snomed: 70691001
    is_a: [anxiety_disorder]
    icd10cm: F40.00
    also: [F40.01, F40.02]
    course: chronic
    age: [8, 120]
    symptom_days: [180, 15000]
    requires: [fear_of_public_places]
    risk_factors: [panic_disorder]
    findings:
      highly_suggestive: [fear_of_public_places]
      commonly_seen: [anxiety, fear_of_further_attacks, palpitations, social_withdrawal, diaphoresis, dyspnea, dizziness, impending_doom,
        chest_tightness, fear_of_abandonment]
    pointers:
      treatment: [cognitive behavioral therapy, ssri]
    plan: Cognitive behavioral therapy with graded exposure. Reassess in 6 weeks.
    drugs: [sertraline]
  social_anxiety_disorder:
    name: social anxiety disorder
    snomed: 25501002
    synonyms: [social (phobia|anxiety), performance (only|) anxiety, performance only social anxiety disorder]
    is_a: [anxiety_disorder]
    icd10cm: F40.10
    also: [F40.11]
    course: chronic
    rarity: common
    age: [5, 120]
    typical_age: [10, 40]
    symptom_days: [180, 15000]
    requires: [fear_of_scrutiny]
    findings:
      highly_suggestive: [fear_of_scrutiny]
      commonly_seen: [anxiety, palpitations, diaphoresis, tremor, flushing, social_inhibition, few_friends]
    pointers:
      treatment: [propranolol, beta (blocker|adrenergic), (paroxetine|sertraline|venlafaxine), ssri, cognitive behavioral therapy]
    plan: Cognitive behavioral therapy with exposure to feared social situations. Reassess in 6 weeks.
    drugs: [sertraline]
  specific_phobia:
    name: specific phobia
    snomed: 54587008
    synonyms: [(simple|isolated) phobia, (acrophobia|arachnophobia|claustrophobia|aviophobia)]
    is_a: [anxiety_disorder]
    icd10cm: F40.298
    also: [F40.9]
    course: chronic
    rarity: common
    age: [3, 120]
    symptom_days: [180, 15000]
    requires: [specific_fear]
    findings:
      highly_suggestive: [specific_fear]
      commonly_seen: [anxiety, palpitations, diaphoresis, tremor, dyspnea]
    pointers:
      treatment: [exposure therapy, systematic desensitization, cognitive behavioral therapy, flooding, (alprazolam|lorazepam),
        benzodiazepine, (graded|gradual) exposure]
    plan: Cognitive behavioral therapy with graded exposure to the feared stimulus.
  separation_anxiety_disorder:
    name: separation anxiety disorder
    snomed: 11806006
    synonyms: [separation anxiety]
    is_a: [anxiety_disorder]
    icd10cm: F93.0
    course: acute
    days: 730
    age: [2, 120]
    typical_age: [4, 14]
    symptom_days: [30, 15000]
    requires: [separation_fear]
    findings:
      highly_suggestive: [separation_fear]
      commonly_seen: [anxiety, abdominal pain, headache, nightmares, tearfulness, temper_outbursts]
    pointers:
      treatment: [cognitive behavioral therapy, (play|family) therapy]
    plan: Cognitive behavioral and family therapy with a graded return to school.
  selective_mutism:
    name: selective mutism
    synonyms: [elective mutism]
    icd10cm: F94.0
    course: acute
    days: 730
    rarity: rare
    age: [2, 18]
    symptom_days: [30, 15000]
    requires: [situational_mutism]
    findings:
      highly_suggestive: [situational_mutism]
      commonly_seen: [social_inhibition, anxiety, mutism, poor_eye_contact, functional_decline_at_work]
    plan: Behavioral therapy with graded speaking tasks, coordinated with family and school.
  obsessive_compulsive_disorder:
    name: obsessive-compulsive disorder
    snomed: 191736004
    abbreviations: [OCD]
    icd10cm: F42.9
    also: [F42.2]
    course: chronic
    rarity: common
    age: [4, 120]
    typical_age: [8, 45]
    requires: [obsessions, compulsions]
    findings:
      highly_suggestive: [obsessions, compulsions]
      commonly_seen: [anxiety, functional_decline_at_work, insomnia_symptom, dry skin, motor_tics, depressed_mood, guilt_or_worthlessness,
        excessive_worry]
    pointers:
      lesion: [orbitofrontal, caudate, cortico striat(al|o)]
      treatment: [exposure and response prevention, clomipramine, (fluvoxamine|fluoxetine|sertraline|paroxetine), ssri, serotonin reuptake,
        cognitive behavioral therapy]
      mechanism: [ego dystonic, undoing]
    plan: Exposure and response prevention therapy with drug therapy. Reassess in 8 weeks.
    drugs: [fluoxetine]
  body_dysmorphic_disorder:
    name: body dysmorphic disorder
    snomed: 83482000
    synonyms: [(body|muscle) dysmorphia]
    icd10cm: F45.22
    course: chronic
    age: [10, 120]
    typical_age: [13, 45]
    requires: [appearance_preoccupation]
    findings:
      commonly_seen: [social_withdrawal, anxiety, depressed_mood, skin_picking, low_self_esteem, fear_of_scrutiny, acne_vulgaris,
        excoriations, functional_decline_at_work]
      highly_suggestive: [appearance_preoccupation]
    pointers:
      treatment: [ssri, fluoxetine, cognitive behavioral therapy]
    plan: Cognitive behavioral therapy and suicide risk screening. Cosmetic procedures discouraged.
    drugs: [fluoxetine]
  hoarding_disorder:
    name: hoarding disorder
    synonyms: [compulsive hoarding, hoarding (disorder|syndrome)]
    icd10cm: F42.3
    course: chronic
    rarity: rare
    requires: [hoarding]
    findings:
      commonly_seen: [anxiety, social_withdrawal, lives_alone, poor_hygiene]
      highly_suggestive: [hoarding]
    pointers:
      treatment: [cognitive behavioral therapy, ssri]
    plan: Cognitive behavioral therapy for hoarding and a home safety assessment.
  trichotillomania:
    name: trichotillomania
    snomed: 17155009
    synonyms: [hair pulling disorder]
    icd10cm: F63.3
    course: chronic
    typical_age: [6, 35]
    specialties: [Psychiatry, Dermatology]
    requires: [hair_pulling]
    findings:
      highly_suggestive: [hair_pulling]
      commonly_seen: [hair loss, anxiety, psychosocial_stress, skin_picking]
    pointers:
      lesion: [trichobezoar]
      treatment: [habit reversal, cognitive behavioral therapy, (clomipramine|fluoxetine), acetylcysteine]
    plan: Habit reversal training. Screen for anxiety, depression and hair ingestion.
  excoriation_disorder:
    name: excoriation disorder
    synonyms: [skin picking disorder, dermatillomania]
    icd10cm: F42.4
    course: chronic
    rarity: rare
    requires: [skin_picking]
    findings:
      highly_suggestive: [skin_picking]
      commonly_seen: [excoriations, anxiety, psychosocial_stress]
    pointers:
      treatment: [habit reversal, (fluoxetine|sertraline|escitalopram|clomipramine), ssri, cognitive behavioral therapy, acetylcysteine]
    plan: Habit reversal training and wound care.
  post_traumatic_stress_disorder:
    name: post-traumatic stress disorder
    snomed: 47505003
    synonyms: [posttraumatic stress (disorder|), post traumatic stress]
    abbreviations: [PTSD]
    icd10cm: F43.10
    also: [F43.12]
    course: chronic
    rarity: common
    age: [3, 120]
    symptom_days: [30, 15000]
    requires: [flashbacks, nightmares, hypervigilance, trauma_avoidance]
    findings:
      highly_suggestive: [flashbacks, hypervigilance, trauma_avoidance, traumatic_event, nightmares]
      commonly_seen: [insomnia_symptom, irritability, emotional_numbing, military_service, poor_concentration, anxiety, social_withdrawal,
        motor_vehicle_collision]
    pointers:
      treatment: [prazosin, trauma focused, cognitive behavioral therapy, (sertraline|paroxetine|venlafaxine), ssri,
        eye movement desensitization, alpha 1 ... (antagonist|blocker|blockade), (prolonged|) exposure therapy, fluoxetine]
      lesion: [(decreased|reduced|smaller) hippocamp(al|us)]
    plan: Trauma-focused psychotherapy with drug therapy. Screen for suicide risk and substance use.
    drugs: [sertraline]
  acute_stress_disorder:
    name: acute stress disorder
    snomed: 67195008
    synonyms: [acute stress reaction]
    icd10cm: F43.0
    course: acute
    age: [3, 120]
    symptom_days: [3, 30]
    requires: [flashbacks, nightmares, hypervigilance, trauma_avoidance]
    findings:
      highly_suggestive: [flashbacks, traumatic_event, trauma_avoidance, nightmares]
      commonly_seen: [hypervigilance, insomnia_symptom, derealization, depersonalization, anxiety, poor_concentration,
        motor_vehicle_collision]
    pointers:
      treatment: [trauma focused, cognitive behavioral therapy]
    plan: Trauma-focused cognitive behavioral therapy. Reassess at one month for persisting symptoms.
  dissociative_amnesia:
    name: dissociative amnesia
    snomed: 84209002
    synonyms: [(dissociative|psychogenic) fugue, psychogenic amnesia, fugue state]
    icd10cm: F44.0
    also: [F44.1]
    course: acute
    rarity: rare
    requires: [autobiographical_amnesia, memory_loss]
    findings:
      highly_suggestive: [autobiographical_amnesia]
      commonly_seen: [memory_loss, traumatic_event, life_stressor, psychosocial_stress, confusion, motor_vehicle_collision,
        trauma_avoidance, bereavement]
    pointers:
      mechanism: [memory loss ... (self limiting|reversible|temporary), (dissociation|repression)]
    plan: Exclude neurologic and toxic causes. Safe environment and supportive psychotherapy.
  dissociative_identity_disorder:
    name: dissociative identity disorder
    snomed: 31611000
    synonyms: [multiple personality disorder]
    icd10cm: F44.81
    course: chronic
    rarity: rare
    requires: [alternate_identities, autobiographical_amnesia]
    findings:
      highly_suggestive: [alternate_identities, autobiographical_amnesia]
      commonly_seen: [early_deprivation, memory_loss, depersonalization, self_harm, depressed_mood]
    pointers:
      mechanism: [(childhood|sexual) (abuse|trauma), dissociation]
    plan: Long-term trauma-focused psychotherapy and safety planning.
  depersonalization_disorder:
    name: depersonalization-derealization disorder
    snomed: 70764005
    synonyms: [(depersonalization|derealization) disorder]
    icd10cm: F48.1
    course: chronic
    rarity: rare
    requires: [depersonalization, derealization]
    findings:
      highly_suggestive: [depersonalization, derealization]
      commonly_seen: [anxiety, psychosocial_stress, emotional_numbing]
      rules_out: [delusions]
    plan: Psychotherapy with grounding techniques. Avoid cannabis and hallucinogens.
  somatic_symptom_disorder:
    name: somatic symptom disorder
    synonyms: [somatization disorder, somatoform disorder, briquet syndrome]
    icd10cm: F45.1
    also: [F45.0]
    course: chronic
    typical_age: [15, 60]
    symptom_days: [180, 15000]
    requires: [repeated_negative_workups, health_preoccupation]
    findings:
      highly_suggestive: [repeated_negative_workups]
      commonly_seen: [health_preoccupation, anxiety, abdominal pain, headache, fatigue, nausea, functional_decline_at_work, back pain]
    pointers:
      treatment: [(regular|regularly|frequent|monthly) ... (visits|appointments|follow up), single (primary care|) (physician|provider),
        cognitive behavioral therapy]
    plan: Regularly scheduled visits with one clinician, focused on function. Limit further testing and offer psychotherapy.
  illness_anxiety_disorder:
    name: illness anxiety disorder
    snomed: 18193002
    synonyms: [hypochondria(sis|c|), illness anxiety]
    icd10cm: F45.21
    course: chronic
    typical_age: [18, 65]
    symptom_days: [180, 15000]
    requires: [health_preoccupation]
    findings:
      highly_suggestive: [health_preoccupation, repeated_negative_workups]
      commonly_seen: [anxiety, excessive_worry, insomnia_symptom, functional_decline_at_work]
    pointers:
      treatment: [(regular|regularly) ... (visits|appointments|follow up), cognitive behavioral therapy]
    plan: Regularly scheduled visits with one clinician and cognitive behavioral therapy. Avoid repeat testing.
  conversion_disorder:
    name: conversion disorder
    snomed: 89239005
    synonyms: [functional (neurologic|neurological) (symptom|) disorder, conversion reaction]
    icd10cm: F44.9
    also: [F44.4, F44.6, F44.7]
    course: acute
    days: 90
    typical_age: [10, 50]
    specialties: [Psychiatry, Neurology]
    requires: [belle_indifference, inconsistent_examination, life_stressor, psychosocial_stress, nonepileptic_features]
    findings:
      highly_suggestive: [belle_indifference, inconsistent_examination]
      commonly_seen: [life_stressor, psychosocial_stress, weakness, paralysis, numbness, vision_loss, gait_disturbance]
      rules_out: [babinski_sign]
    pointers:
      treatment: [cognitive behavioral therapy, education ... (diagnosis|disorder)]
      mechanism: [unconscious ... (symptoms|production)]
    plan: Explain the diagnosis and its reversibility. Physical therapy and cognitive behavioral therapy.
  psychogenic_nonepileptic_seizures:
    name: psychogenic nonepileptic seizures
    snomed: 191714002
    synonyms: [pseudoseizures, (psychogenic|nonepileptic|non epileptic|functional) seizures, psychogenic non epileptic seizures]
    abbreviations: [PNES]
    is_a: [conversion_disorder]
    icd10cm: F44.5
    course: chronic
    typical_age: [12, 50]
    specialties: [Psychiatry, Neurology]
    requires: [nonepileptic_features]
    findings:
      highly_suggestive: [nonepileptic_features]
      commonly_seen: [tonic_clonic_activity, psychosocial_stress, early_deprivation, anxiety]
      rules_out: [epileptiform_discharges]
    pointers:
      test: [video (eeg|electroencephalography|electroencephalogram)]
    plan: Confirm with video EEG and explain the diagnosis. Refer for cognitive behavioral therapy.
  factitious_disorder:
    name: factitious disorder imposed on self
    snomed: 50705009
    synonyms: [factitious disorder, munchausen (syndrome|)]
    icd10cm: F68.10
    also: [F68.12]
    course: chronic
    rarity: rare
    requires: [self_induced_illness, healthcare_work, repeated_negative_workups]
    findings:
      highly_suggestive: [self_induced_illness]
      commonly_seen: [healthcare_work, repeated_negative_workups, inconsistent_examination, recent_hospitalization, low c_peptide,
        recurrent_infections, poor_wound_healing, hypoglycemia]
      rules_out: [secondary_gain]
    pointers:
      mechanism: [self (inflicted|induced|administered), sick role, primary gain,
        (intentional|deliberate|conscious) ... (production|falsification|contamination), surreptitious]
    plan: Nonconfrontational discussion and psychiatric consultation. One coordinating clinician; avoid invasive testing.
  factitious_disorder_imposed_on_another:
    name: factitious disorder imposed on another
    snomed: 95637005
    synonyms: [(munchausen|munchausen syndrome|factitious disorder) by proxy, medical child abuse]
    icd10cm: F68.A
    also: [T74.12XA]
    course: chronic
    rarity: rare
    requires: [symptoms_only_with_caregiver]
    findings:
      highly_suggestive: [symptoms_only_with_caregiver]
      commonly_seen: [repeated_negative_workups, healthcare_work, recent_hospitalization]
    pointers:
      treatment: [child protective services]
    plan: Ensure the safety of the dependent and report to protective services. Multidisciplinary review of the records.
    disposition: admit
  malingering:
    name: malingering
    snomed: 23268009
    synonyms: [malingerer, feigned illness]
    icd10cm: Z76.5
    course: acute
    requires: [secondary_gain, inconsistent_examination, drug_seeking]
    findings:
      highly_suggestive: [secondary_gain, inconsistent_examination]
      commonly_seen: [drug_seeking, law_breaking, incarceration, back pain]
    pointers:
      mechanism: [(external|secondary) (gain|incentive)]
    plan: Document the objective findings and discuss them without confrontation. No further testing is indicated.
  anorexia_nervosa:
    name: anorexia nervosa
    snomed: 56882008
    clues: [anorexic]
    icd10cm: F50.00
    also: [F50.019, F50.029]
    course: chronic
    rarity: common
    age: [7, 120]
    typical_age: [12, 30]
    symptom_days: [60, 7000]
    incompatible: [obesity]
    requires: [fear_of_weight_gain, food_restriction, lanugo, compulsive_exercise, underweight]
    complications: [osteoporosis, refeeding syndrome]
    findings:
      highly_suggestive: [fear_of_weight_gain, lanugo, food_restriction, underweight, compulsive_exercise]
      commonly_seen: [weight_loss, amenorrhea, bradycardia, hypotension, thin_habitus, cachexia, dry skin, cold intolerance, purging,
        perfectionism, constipation, orthostatic_hypotension, hypothermia, athlete, decreased_libido, stress_fracture, hypokalemia,
        poor_diet, hair loss]
    pointers:
      treatment: [nutritional rehabilitation, olanzapine, family based (therapy|treatment)]
      mechanism: [(decreased|low) (bone density|bone mineral density|leptin|gnrh),
        (orthostasis|osteoporosis|osteopenia|stress fracture|hypophosphatemia|refeeding)]
      test: [menstrual history, (dexa|dxa|bone density), (phosphate|phosphorus)]
    plan: Supervised nutritional rehabilitation and psychotherapy. Monitor weight, ECG, electrolytes and phosphate; admit if unstable.
  bulimia_nervosa:
    name: bulimia nervosa
    snomed: 78004001
    synonyms: [bulimi(a|c)]
    icd10cm: F50.20
    course: chronic
    rarity: common
    age: [8, 120]
    typical_age: [13, 35]
    symptom_days: [60, 7000]
    requires: [binge_eating, purging, russell_sign, dental_erosion]
    findings:
      highly_suggestive: [russell_sign, dental_erosion, binge_eating, purging, parotid enlargement]
      commonly_seen: [fear_of_weight_gain, low potassium, high bicarbonate, hypochloremia, guilt_or_worthlessness, compulsive_exercise,
        high amylase]
      rules_out: [underweight]
    pointers:
      treatment: [fluoxetine, ssri, cognitive behavioral therapy]
      mechanism: [metabolic alkalosis, (hypokalemia|hypokalemic|hypochloremic), (parotid|salivary) ... (enlargement|hypertrophy|swelling),
        (dental|enamel) erosion, bupropion, self induced vomiting]
    plan: Cognitive behavioral therapy and nutritional counseling. Check electrolytes and ECG; dental referral.
    drugs: [fluoxetine]
  binge_eating_disorder:
    name: binge eating disorder
    snomed: 439960005
    icd10cm: F50.819
    course: chronic
    age: [8, 120]
    symptom_days: [60, 7000]
    requires: [binge_eating]
    findings:
      highly_suggestive: [binge_eating]
      commonly_seen: [guilt_or_worthlessness, weight_gain, obesity, depressed_mood, psychosocial_stress]
      rules_out: [purging, russell_sign, underweight]
    pointers:
      treatment: [lisdexamfetamine, cognitive behavioral therapy, topiramate]
    plan: Cognitive behavioral therapy and structured meals. Screen for diabetes and dyslipidemia.
  paranoid_personality_disorder:
    name: paranoid personality disorder
    snomed: 13601005
    synonyms: [paranoid personality]
    icd10cm: F60.0
    course: chronic
    age: [16, 120]
    symptom_days: [360, 25000]
    requires: [distrust_of_others]
    findings:
      highly_suggestive: [distrust_of_others]
      commonly_seen: [paranoia, few_friends, irritability, aggression, lives_alone]
      rules_out: [hallucinations, bizarre_delusions, disorganized_speech]
    pointers:
      mechanism: [projection]
    plan: Supportive psychotherapy with clear, consistent communication.
  schizoid_personality_disorder:
    name: schizoid personality disorder
    snomed: 52954000
    synonyms: [schizoid (personality|)]
    icd10cm: F60.1
    course: chronic
    age: [16, 120]
    symptom_days: [360, 25000]
    life_changing: true
    requires: [prefers_solitude, few_friends]
    findings:
      highly_suggestive: [prefers_solitude]
      commonly_seen: [few_friends, flat_affect, lives_alone, social_withdrawal, poor_eye_contact]
      rules_out: [hallucinations, delusions, magical_thinking, disorganized_speech]
    plan: Offer supportive psychotherapy and social skills training, respecting the need for distance.
  schizotypal_personality_disorder:
    name: schizotypal personality disorder
    snomed: 31027006
    synonyms: [schizotypal (personality|disorder|)]
    icd10cm: F21
    course: chronic
    age: [16, 120]
    symptom_days: [360, 25000]
    requires: [magical_thinking, eccentric_appearance]
    findings:
      highly_suggestive: [magical_thinking, eccentric_appearance]
      commonly_seen: [few_friends, prefers_solitude, ideas_of_reference, distrust_of_others, flat_affect, lives_alone]
      rules_out: [auditory_hallucinations]
    plan: Supportive psychotherapy and social skills training. Monitor for psychosis.
  antisocial_personality_disorder:
    name: antisocial personality disorder
    snomed: 26665006
    synonyms: [antisocial (personality|), sociopath(y|), psychopathy]
    icd10cm: F60.2
    course: chronic
    age: [18, 120]
    requires: [lack_of_remorse, law_breaking, cruelty]
    risk_factors: [conduct_disorder]
    findings:
      highly_suggestive: [lack_of_remorse, law_breaking, cruelty]
      commonly_seen: [aggression, impulsivity, incarceration, illicit_drug_use, unemployment, truancy, fire_setting]
    pointers:
      mechanism: [conduct disorder]
    plan: Firm, consistent limits and structured psychotherapy. Assess risk to others and treat substance use.
  borderline_personality_disorder:
    name: borderline personality disorder
    snomed: 20010003
    synonyms: [borderline personality, emotionally unstable personality (disorder|)]
    icd10cm: F60.3
    course: chronic
    rarity: common
    age: [14, 120]
    typical_age: [16, 45]
    requires: [unstable_relationships, fear_of_abandonment, chronic_emptiness, splitting_behavior, self_harm]
    findings:
      highly_suggestive: [unstable_relationships, splitting_behavior, fear_of_abandonment, chronic_emptiness, self_harm]
      commonly_seen: [mood_lability, impulsivity, prior_suicide_attempt, temper_outbursts, suicidal_ideation, life_stressor,
        multiple_sexual_partners]
    pointers:
      treatment: [dialectical (behavior|behavioral) therapy]
      mechanism: [splitting]
    plan: Dialectical behavior therapy and a written safety plan. Consistent boundaries across the care team.
  histrionic_personality_disorder:
    name: histrionic personality disorder
    snomed: 55341008
    synonyms: [histrionic (personality|)]
    icd10cm: F60.4
    course: chronic
    age: [16, 120]
    symptom_days: [360, 25000]
    requires: [attention_seeking]
    findings:
      highly_suggestive: [attention_seeking]
      commonly_seen: [mood_lability, hypersexuality, unstable_relationships, tearfulness]
    plan: Psychotherapy with clear professional boundaries.
  narcissistic_personality_disorder:
    name: narcissistic personality disorder
    snomed: 80711002
    synonyms: [narcissistic (personality|), narcissism]
    icd10cm: F60.81
    course: chronic
    age: [16, 120]
    symptom_days: [360, 25000]
    requires: [entitlement]
    findings:
      highly_suggestive: [entitlement]
      commonly_seen: [grandiosity, rejection_sensitivity, irritability, temper_outbursts]
      rules_out: [decreased_need_for_sleep]
    plan: Psychotherapy with an empathic approach and consistent limits.
  avoidant_personality_disorder:
    name: avoidant personality disorder
    snomed: 37746008
    synonyms: [avoidant personality]
    icd10cm: F60.6
    course: chronic
    age: [16, 120]
    symptom_days: [360, 25000]
    requires: [rejection_sensitivity, social_inhibition]
    findings:
      highly_suggestive: [rejection_sensitivity, social_inhibition]
      commonly_seen: [low_self_esteem, few_friends, fear_of_scrutiny, anxiety, poor_eye_contact, lives_alone]
    plan: Cognitive behavioral therapy and social skills training.
  dependent_personality_disorder:
    name: dependent personality disorder
    snomed: 84466009
    synonyms: [dependent personality]
    icd10cm: F60.7
    course: chronic
    age: [16, 120]
    symptom_days: [360, 25000]
    requires: [dependence_on_others]
    findings:
      highly_suggestive: [dependence_on_others]
      commonly_seen: [fear_of_abandonment, low_self_esteem, anxiety, controlling_partner, life_stressor]
    plan: Psychotherapy with assertiveness training. Screen for abuse in relationships.
  obsessive_compulsive_personality_disorder:
    name: obsessive-compulsive personality disorder
    snomed: 1376001
    synonyms: [(obsessive compulsive|anankastic) personality]
    abbreviations: [OCPD]
    icd10cm: F60.5
    course: chronic
    age: [16, 120]
    symptom_days: [360, 25000]
    requires: [perfectionism]
    findings:
      highly_suggestive: [perfectionism]
      commonly_seen: [few_friends, irritability, psychosocial_stress, functional_decline_at_work]
      rules_out: [obsessions]
    pointers:
      mechanism: [ego syntonic]
    plan: Cognitive behavioral or psychodynamic psychotherapy.
  attention_deficit_hyperactivity_disorder:
    name: attention-deficit hyperactivity disorder
    snomed: 406506008
    synonyms: [attention deficit (disorder|and hyperactivity disorder)]
    abbreviations: [ADHD]
    icd10cm: F90.9
    also: [F90.2, F90.0]
    course: chronic
    rarity: common
    age: [3, 120]
    typical_age: [4, 18]
    symptom_days: [180, 15000]
    requires: [inattention, careless_schoolwork, hyperactivity, distractibility, poor_concentration]
    findings:
      highly_suggestive: [hyperactivity, interrupts_others, careless_schoolwork, distractibility]
      commonly_seen: [inattention, functional_decline_at_work, impulsivity, poor_concentration, restlessness]
      rules_out: [staring_spells]
    pointers:
      test: [teacher ... (evaluation|rating|report|questionnaire), vanderbilt]
      treatment: [methylphenidate, atomoxetine, (dextroamphetamine|amphetamine|lisdexamfetamine), guanfacine,
        (release|reuptake) ... (dopamine and norepinephrine|norepinephrine and dopamine), clonidine, stimulant,
        (behavioral|behavior) therapy, (dopamine|norepinephrine) ... (reuptake|release)]
      mechanism: [(2|two|multiple|more than one) settings, (decreased|reduced) appetite]
    plan: Rating scales from two settings, behavioral therapy and school or work accommodations. Monitor weight, sleep and blood pressure.
    drugs: [methylphenidate]
  autism_spectrum_disorder:
    name: autism spectrum disorder
    snomed: 408856003
    synonyms: [autism, autistic (disorder|), asperger (syndrome|disorder|), pervasive developmental disorder]
    icd10cm: F84.0
    also: [F84.5]
    course: chronic
    rarity: common
    age: [1, 120]
    typical_age: [1, 12]
    life_changing: true
    requires: [impaired_social_reciprocity, restricted_interests, stereotypies, poor_eye_contact]
    findings:
      highly_suggestive: [impaired_social_reciprocity, restricted_interests, stereotypies, poor_eye_contact]
      commonly_seen: [developmental_delay, echolalia, temper_outbursts, few_friends, prefers_solitude, limited_speech]
    pointers:
      test: [m chat]
      treatment: [applied (behavior|behavioral) analysis, early (behavioral|) intervention]
      mechanism: [(increased|large) head circumference, (restricted|repetitive) ... (interests|behaviors)]
    plan: Developmental and hearing evaluation. Early behavioral intervention with speech and occupational therapy.
  oppositional_defiant_disorder:
    name: oppositional defiant disorder
    snomed: 18941000
    abbreviations: [ODD]
    icd10cm: F91.3
    course: chronic
    rarity: common
    age: [3, 18]
    symptom_days: [180, 15000]
    requires: [defiance]
    findings:
      highly_suggestive: [defiance]
      commonly_seen: [temper_outbursts, irritability, functional_decline_at_work, interrupts_others, aggression, truancy]
      rules_out: [cruelty, fire_setting, law_breaking]
    pointers:
      treatment: [parent management training]
      mechanism: [(hostile|defiant|disobedient) ... authority, (vindictive|vindictiveness)]
    plan: Parent management training and problem-solving skills therapy. Screen for attention and mood disorders.
  conduct_disorder:
    name: conduct disorder
    snomed: 430909002
    icd10cm: F91.9
    also: [F91.1, F91.2]
    course: chronic
    age: [4, 18]
    requires: [cruelty, law_breaking, fire_setting, truancy]
    complications: [antisocial_personality_disorder]
    findings:
      highly_suggestive: [cruelty, law_breaking, truancy, fire_setting, lack_of_remorse]
      commonly_seen: [aggression, defiance, functional_decline_at_work, illicit_drug_use, temper_outbursts]
    pointers:
      treatment: [multisystemic therapy, parent management training]
      mechanism: [antisocial personality]
    plan: Family-based and cognitive behavioral therapy, coordinated with the school. Assess safety and substance use.
  intermittent_explosive_disorder:
    name: intermittent explosive disorder
    snomed: 40987004
    icd10cm: F63.81
    course: chronic
    rarity: rare
    age: [6, 120]
    requires: [temper_outbursts]
    findings:
      highly_suggestive: [temper_outbursts]
      commonly_seen: [aggression, impulsivity, guilt_or_worthlessness, irritability]
      rules_out: [lack_of_remorse]
    plan: Cognitive behavioral therapy for anger management. Assess risk to others.
    drugs: [fluoxetine]
  kleptomania:
    name: kleptomania
    snomed: 69361009
    icd10cm: F63.2
    course: chronic
    rarity: rare
    requires: [urge_to_steal]
    findings:
      highly_suggestive: [urge_to_steal]
      commonly_seen: [law_breaking, guilt_or_worthlessness, anxiety, impulsivity]
    pointers:
      treatment: [cognitive behavioral therapy]
    plan: Cognitive behavioral therapy. Screen for mood and eating disorders.
  pyromania:
    name: pyromania
    snomed: 600009
    icd10cm: F63.1
    course: chronic
    rarity: rare
    requires: [fire_setting]
    findings:
      highly_suggestive: [fire_setting]
      commonly_seen: [impulsivity, anxiety]
      rules_out: [cruelty]
    plan: Cognitive behavioral therapy and fire safety planning.
  gambling_disorder:
    name: gambling disorder
    snomed: 18085000
    synonyms: [(pathologic|pathological|compulsive) gambling, gambling addiction]
    icd10cm: F63.0
    course: chronic
    age: [12, 120]
    requires: [gambling]
    findings:
      highly_suggestive: [gambling]
      commonly_seen: [failed_attempts_to_cut_down, psychosocial_stress, irritability, restlessness, guilt_or_worthlessness]
      rules_out: [decreased_need_for_sleep]
    pointers:
      treatment: [gamblers anonymous]
    plan: Cognitive behavioral therapy, peer support and financial safeguards. Screen for suicide risk.
  tourette_syndrome:
    name: Tourette syndrome
    snomed: 5158005
    synonyms: [tourette (disorder|disease|)]
    is_a: [tic_disorder]
    icd10cm: F95.2
    course: chronic
    age: [2, 120]
    typical_age: [4, 18]
    symptom_days: [360, 25000]
    specialties: [Psychiatry, Neurology]
    requires: [vocal_tics, motor_tics]
    findings:
      highly_suggestive: [motor_tics, vocal_tics]
      commonly_seen: [involuntary_movements, psychosocial_stress, attention_deficit_hyperactivity_disorder, obsessive_compulsive_disorder,
        compulsions, functional_decline_at_work]
    pointers:
      treatment: [habit reversal, (guanfacine|clonidine), (tetrabenazine|pimozide|risperidone|fluphenazine), (haloperidol|aripiprazole),
        alpha 2 ... agonist, (vmat|vesicular monoamine)]
      mechanism: [(inattention|impulsivity), coprolalia, (resolve|resolution|improve) ... (adulthood|adolescence)]
    plan: Education and habit reversal training. Screen for attention and obsessive-compulsive disorders.
  tic_disorder:
    name: tic disorder
    snomed: 568005
    synonyms: [(provisional|transient|chronic|persistent) (motor|vocal|) tic disorder]
    icd10cm: F95.9
    also: [F95.0, F95.1]
    course: chronic
    age: [2, 120]
    typical_age: [4, 18]
    nonspecific: true
    requires: [motor_tics, vocal_tics]
    findings:
      highly_suggestive: [motor_tics]
      commonly_seen: [involuntary_movements, psychosocial_stress]
    pointers:
      treatment: [habit reversal]
    plan: Education and observation. Habit reversal training if tics impair function.
  intellectual_disability:
    name: intellectual disability
    snomed: 110359009
    synonyms: [mental retardation, (intellectually|mentally) (disabled|retarded|impaired),
      intellectual (developmental disorder|impairment|delay), low iq]
    icd10cm: F79
    also: [F70]
    course: chronic
    background: true
    nonspecific: true
    permanent: true
    life_changing: true
    findings:
      commonly_seen: [developmental_delay, academic_skill_difficulty, functional_decline_at_work]
    plan: Cognitive and adaptive testing with evaluation for a cause. Educational and family support.
  specific_learning_disorder:
    name: specific learning disorder
    snomed: 1855002
    synonyms: [learning (disorder|disability|disabilities|difficulties), dyslexia, dyscalculia]
    icd10cm: F81.9
    also: [F81.0]
    course: chronic
    age: [4, 120]
    typical_age: [5, 16]
    requires: [academic_skill_difficulty]
    findings:
      highly_suggestive: [academic_skill_difficulty]
      commonly_seen: [functional_decline_at_work, low_self_esteem, anxiety]
    plan: Vision, hearing and psychoeducational testing. Individualized education plan.
  enuresis:
    name: nocturnal enuresis
    snomed: 8009008
    synonyms: [(primary|secondary|monosymptomatic) (nocturnal|) enuresis, enuresis]
    icd10cm: N39.44
    also: [F98.0]
    course: acute
    days: 730
    rarity: common
    age: [5, 25]
    typical_age: [5, 14]
    specialties: [Psychiatry, Urology]
    requires: [bedwetting]
    findings:
      commonly_seen: [psychosocial_stress, constipation, low_self_esteem]
      rules_out: [polydipsia, dysuria]
      highly_suggestive: [bedwetting]
    pointers:
      test: [urinalysis]
      treatment: [(enuresis|bed|bedwetting|moisture) alarm, desmopressin, imipramine, reassurance, (fluid|fluids) ... (bedtime|evening),
        (behavioral|motivational) (therapy|modification), alarm]
      mechanism: [regression, (v2|vasopressin) receptor, aquaporin, adenyl(yl|ate) cyclase]
    plan: Urinalysis, evening fluid limits and a reward chart. Bedwetting alarm if it persists.
  encopresis:
    name: encopresis
    snomed: 302690004
    synonyms: [retentive encopresis]
    icd10cm: F98.1
    course: acute
    days: 730
    age: [4, 18]
    requires: [fecal_soiling, fecal incontinence]
    findings:
      highly_suggestive: [fecal_soiling]
      commonly_seen: [constipation, fecal incontinence, abdominal pain, psychosocial_stress]
    pointers:
      treatment: [polyethylene glycol, disimpaction]
    plan: Treat any stool retention, then scheduled toilet sitting with positive reinforcement.
    drugs: [polyethylene glycol]
  reactive_attachment_disorder:
    name: reactive attachment disorder
    icd10cm: F94.1
    course: chronic
    rarity: rare
    age: [0.7, 14]
    requires: [early_deprivation]
    findings:
      highly_suggestive: [does_not_seek_comfort, early_deprivation]
      commonly_seen: [social_withdrawal, irritability, flat_affect, poor_eye_contact]
    plan: Stable, responsive caregiving and caregiver-child therapy.
  disinhibited_social_engagement_disorder:
    name: disinhibited social engagement disorder
    icd10cm: F94.2
    course: chronic
    rarity: rare
    age: [0.7, 14]
    requires: [overfamiliarity]
    findings:
      highly_suggestive: [overfamiliarity, early_deprivation]
      commonly_seen: [attention_seeking, impulsivity]
    plan: Stable caregiving, close supervision and caregiver-child therapy.
  gender_dysphoria:
    name: gender dysphoria
    snomed: 87991007
    synonyms: [gender identity disorder]
    icd10cm: F64.9
    also: [F64.0, F64.2]
    course: chronic
    requires: [gender_incongruence]
    findings:
      highly_suggestive: [gender_incongruence]
      commonly_seen: [depressed_mood, anxiety, social_withdrawal]
    plan: Supportive counseling and multidisciplinary referral. Screen for depression and suicide risk.
  insomnia_disorder:
    name: insomnia disorder
    snomed: 193462001
    synonyms: [(primary|chronic|psychophysiologic|psychophysiological|sleep onset) insomnia,
      (acute|short term|adjustment|sleep maintenance) insomnia]
    clues: [(poor|inadequate) sleep hygiene]
    icd10cm: G47.00
    also: [F51.01, F51.04]
    course: chronic
    rarity: common
    nonspecific: true
    requires: [insomnia_symptom]
    findings:
      highly_suggestive: [insomnia_symptom]
      commonly_seen: [fatigue, daytime_sleepiness, poor_concentration, irritability, caffeine_intake, psychosocial_stress,
        early_morning_awakening, anxiety, zolpidem]
      rules_out: [anhedonia, witnessed_apneas, decreased_need_for_sleep]
    pointers:
      test: [sleep (diary|log)]
      treatment: [sleep (hygiene|restriction), stimulus control, (zolpidem|zaleplon|eszopiclone|ramelteon|suvorexant),
        (triazolam|temazepam|trazodone|doxepin|melatonin), cognitive behavioral therapy,
        (avoid|discontinue|limit|stop) ... (bedtime|naps|caffeine|before bed), relaxation (therapy|techniques), orexin ... antagonist]
      mechanism: [(inhibits|suppresses|decreased) rem, sleep latency]
    plan: Sleep diary, sleep hygiene and cognitive behavioral therapy for insomnia.
  circadian_rhythm_sleep_disorder:
    name: circadian rhythm sleep-wake disorder
    snomed: 271794005
    synonyms: [circadian rhythm (sleep|) disorder, (delayed|advanced) sleep (wake|) phase (syndrome|disorder|),
      shift work (sleep|) disorder, jet lag]
    icd10cm: G47.20
    also: [G47.21, G47.22, G47.25, G47.26]
    course: chronic
    requires: [delayed_sleep_timing, advanced_sleep_timing, shift_work, time_zone_travel]
    findings:
      highly_suggestive: [delayed_sleep_timing, advanced_sleep_timing, time_zone_travel]
      commonly_seen: [shift_work, insomnia_symptom, daytime_sleepiness, fatigue, poor_concentration]
    pointers:
      lesion: [suprachiasmatic]
      test: [actigraphy]
      treatment: [melatonin, light therapy]
    plan: Sleep diary, a fixed sleep schedule and timed light exposure.
    drugs: [melatonin]
  sleep_terror_disorder:
    name: sleep terrors
    snomed: 89675003
    synonyms: [(sleep|night) terror (disorder|), pavor nocturnus]
    icd10cm: F51.4
    course: acute
    days: 730
    typical_age: [2, 12]
    requires: [screaming_in_sleep]
    findings:
      highly_suggestive: [screaming_in_sleep, no_recall_of_night_episode]
      commonly_seen: [diaphoresis, tachycardia, fussiness]
      rules_out: [dream_recall]
    pointers:
      treatment: [reassurance]
      mechanism: [(n3|slow wave|non rem|delta waves), stage (3|4)]
    plan: Reassurance, a regular sleep schedule and a safe sleeping area.
  nightmare_disorder:
    name: nightmare disorder
    icd10cm: F51.5
    course: acute
    days: 730
    requires: [nightmares]
    findings:
      highly_suggestive: [nightmares, dream_recall]
      commonly_seen: [screaming_in_sleep, insomnia_symptom, anxiety]
      rules_out: [flashbacks, hypervigilance, no_recall_of_night_episode]
    pointers:
      mechanism: [rem sleep, rapid eye movement]
    plan: Reassurance, sleep hygiene and imagery rehearsal therapy.
  sleepwalking:
    name: sleepwalking
    snomed: 80495009
    synonyms: [somnambulism, sleep walking, sleepwalk(s|ing disorder)]
    icd10cm: F51.3
    course: acute
    days: 730
    typical_age: [4, 16]
    requires: [walking_in_sleep]
    findings:
      highly_suggestive: [walking_in_sleep, no_recall_of_night_episode]
      commonly_seen: [psychosocial_stress, zolpidem]
    pointers:
      mechanism: [(n3|slow wave|non rem|delta waves)]
    plan: Secure doors, windows and stairs. Avoid sleep deprivation and sedatives.
  substance_use_disorder:
    name: substance use disorder
    synonyms: [(substance|drug|polysubstance) (abuse|dependence|addiction), drug addict]
    is_a: [illicit_drug_use]
    icd10cm: F19.10
    also: [F19.20]
    course: chronic
    rarity: common
    age: [10, 120]
    background: true
    nonspecific: true
    permanent: true
    requires: [illicit_drug_use]
    findings:
      commonly_seen: [craving, failed_attempts_to_cut_down, functional_decline_at_work, track_marks, law_breaking]
    pointers:
      test: [urine (toxicology|drug)]
      treatment: [motivational interviewing]
      mechanism: [(precontemplation|contemplation|precontemplative|contemplative), nucleus accumbens]
    plan: Motivational interviewing and referral for addiction treatment. Screen for HIV and viral hepatitis.
  alcohol_use_disorder:
    name: alcohol use disorder
    snomed: 7200002
    synonyms: [alcoholism, (alcohol|ethanol) (abuse|dependence|dependency|addiction|misuse), (chronic|known|is|recovering) alcoholic,
      alcoholic (man|woman|male|female|patient), abuses alcohol, (drinking|alcohol) problem, problem (drinking|drinker),
      alcohol use disorder]
    is_a: [heavy_alcohol_use]
    icd10cm: F10.20
    also: [F10.10]
    course: chronic
    rarity: common
    age: [12, 120]
    background: true
    requires: [alcohol_use]
    findings:
      highly_suggestive: [heavy_alcohol_use, failed_attempts_to_cut_down]
      commonly_seen: [craving, high ggt, macrocytosis, high ast, alcohol_on_breath, functional_decline_at_work, insomnia_symptom,
        law_breaking, blunt_trauma, acute_pancreatitis, alcohol_withdrawal, binge_drinking, alcohol_use]
    pointers:
      test: [cage, audit, (gamma glutamyl|ggt), carbohydrate deficient transferrin, readiness to (change|quit)]
      treatment: [naltrexone, acamprosate, disulfiram, alcoholics anonymous, motivational interviewing,
        (aldehyde|acetaldehyde) dehydrogenase]
      mechanism: [(precontemplation|contemplation|precontemplative|contemplative), nucleus accumbens]
    plan: Motivational interviewing and peer support. Assess withdrawal risk and check liver tests before starting relapse prevention therapy.
    drugs: [thiamine]
  alcohol_intoxication:
    name: alcohol intoxication
    snomed: 25702006
    synonyms: [(ethanol|acute alcohol|alcoholic) intoxication, (alcohol|ethanol) (poisoning|overdose)]
    icd10cm: F10.929
    also: [F10.129]
    course: acute
    days: 2
    rarity: common
    symptom_days: [0, 2]
    specialties: [Psychiatry, Emergency_Medicine]
    requires: [alcohol_use, alcohol_on_breath, high ethanol_level]
    findings:
      highly_suggestive: [alcohol_on_breath, high ethanol_level, binge_drinking]
      commonly_seen: [dysarthria, ataxia, nystagmus, somnolence, vomiting, confusion, aggression, party_attendance, hypoglycemia,
        found_down, homelessness, alcohol_use_disorder]
    pointers:
      mechanism: [zero order, increased nadh, gaba ... (potentiation|agonism|activation), alcohol dehydrogenase, nadh]
    plan: Check glucose, protect the airway and observe until sober. Look for injury and offer a brief intervention.
    drugs: [thiamine]
  alcohol_withdrawal:
    name: alcohol withdrawal
    snomed: 191480000
    synonyms: [(ethanol|alcoholic) withdrawal, withdrawal from alcohol, alcohol withdrawal (syndrome|seizure)]
    icd10cm: F10.239
    also: [F10.939, F10.230]
    course: acute
    days: 10
    leaves: [alcohol_use_disorder]
    rarity: common
    age: [12, 120]
    symptom_days: [0, 7]
    specialties: [Psychiatry, Emergency_Medicine]
    requires: [alcohol_use, alcohol_cessation]
    findings:
      highly_suggestive: [alcohol_cessation, heavy_alcohol_use, tremor]
      commonly_seen: [diaphoresis, agitation, anxiety, tachycardia, elevated_blood_pressure, insomnia_symptom, visual_hallucinations,
        tactile_hallucinations, seizure, nausea, recent_hospitalization, recent_surgery, homelessness, restlessness, hallucinations]
    pointers:
      test: [ciwa]
      treatment: [(chlordiazepoxide|lorazepam|diazepam|oxazepam), benzodiazepine, frequency ... chloride channel]
      mechanism: [(upregulation|upregulated) ... nmda, gaba]
    plan: Symptom-triggered sedation with CIWA monitoring. Fluids, vitamins, electrolyte repletion and seizure precautions.
    drugs: [lorazepam, thiamine, folic acid]
    disposition: admit
  delirium_tremens:
    name: delirium tremens
    snomed: 8635005
    synonyms: [alcohol withdrawal delirium]
    is_a: [alcohol_withdrawal]
    icd10cm: F10.231
    also: [F10.931]
    course: acute
    days: 10
    leaves: [alcohol_use_disorder]
    age: [16, 120]
    symptom_days: [0, 7]
    specialties: [Psychiatry, Emergency_Medicine]
    requires: [alcohol_use, alcohol_cessation]
    findings:
      highly_suggestive: [alcohol_cessation, heavy_alcohol_use, visual_hallucinations, tactile_hallucinations]
      commonly_seen: [confusion, agitation, fever, tachycardia, elevated_blood_pressure, diaphoresis, tremor, recent_surgery, homelessness,
        restlessness, hallucinations]
    pointers:
      treatment: [(lorazepam|diazepam|chlordiazepoxide), benzodiazepine, phenobarbital]
    plan: Intensive care with titrated IV sedation. Fluids, vitamins, electrolyte repletion and airway monitoring.
    drugs: [lorazepam, thiamine]
    disposition: icu
  alcoholic_hallucinosis:
    name: alcoholic hallucinosis
    synonyms: [alcohol hallucinosis]
    is_a: [alcohol_withdrawal]
    icd10cm: F10.251
    also: [F10.951]
    course: acute
    days: 7
    leaves: [alcohol_use_disorder]
    rarity: rare
    age: [16, 120]
    symptom_days: [0, 7]
    requires: [alcohol_use, alcohol_cessation]
    findings:
      highly_suggestive: [hallucinations, alcohol_cessation]
      commonly_seen: [heavy_alcohol_use, anxiety, tremor]
      rules_out: [confusion, fever]
    pointers:
      treatment: [benzodiazepine]
    plan: Treat withdrawal with CIWA monitoring and watch for delirium.
    drugs: [lorazepam, thiamine]
    disposition: admit
  opioid_use_disorder:
    name: opioid use disorder
    synonyms: [(opioid|opiate|heroin|narcotic) (abuse|dependence|addiction|addict|misuse),
      addicted to (heroin|opioids|painkillers|oxycodone), (opioid|opiate|heroin) dependency]
    is_a: [substance_use_disorder]
    icd10cm: F11.20
    also: [F11.10]
    course: chronic
    age: [12, 120]
    background: true
    requires: [opioid, heroin, injection_drug_use]
    findings:
      highly_suggestive: [drug_seeking, heroin]
      commonly_seen: [track_marks, craving, failed_attempts_to_cut_down, miosis, constipation, injection_drug_use]
    pointers:
      test: [prescription (drug|) monitoring]
      treatment: [methadone, buprenorphine, naltrexone, partial ... agonist]
    plan: Start maintenance treatment with counseling. Overdose education, a rescue kit, and HIV and hepatitis screening.
    drugs: [buprenorphine]
  opioid_overdose:
    name: opioid overdose
    snomed: 11196001
    synonyms: [(opioid|opiate|heroin|morphine|fentanyl|oxycodone|methadone|narcotic) (overdose|intoxication|toxicity|poisoning)]
    icd10cm: T40.2X1A
    also: [T40.601A, T40.1X1A, F11.929]
    course: acute
    days: 3
    rarity: common
    symptom_days: [0, 2]
    specialties: [Psychiatry, Emergency_Medicine]
    requires: [miosis, bradypnea, somnolence, coma, found_down, unresponsiveness, altered_mental_status, confusion, lethargy,
      apnea]
    findings:
      highly_suggestive: [miosis, bradypnea, track_marks, heroin]
      commonly_seen: [somnolence, coma, found_down, bradycardia, hypotension, decreased bowel sounds, hypoxemia, hypercapnia,
        injection_drug_use, toxic_ingestion, confusion, cyanosis, hypothermia, hyporeflexia, altered_mental_status, opioid]
      rules_out: [mydriasis, diaphoresis, tachypnea]
    pointers:
      treatment: [naloxone, (opioid|mu) (receptor|) antagonis(t|m)]
      mechanism: [mu (opioid|) receptor, respiratory acidosis, (heroin|fentanyl|oxycodone|morphine|opioid|opiate),
        (decreased|depressed|reduced) respiratory drive, hypoventilation]
    plan: Support airway and ventilation, reverse the opioid and watch for resedation. Offer addiction treatment and a rescue kit.
    drugs: [naloxone]
    disposition: admit
  opioid_withdrawal:
    name: opioid withdrawal
    snomed: 87132004
    synonyms: [(opiate|heroin|narcotic|oxycodone|methadone) withdrawal, withdrawal from (opioids|heroin|opiates)]
    icd10cm: F11.23
    also: [F11.93]
    course: acute
    days: 10
    leaves: [opioid_use_disorder]
    age: [10, 120]
    symptom_days: [0, 7]
    specialties: [Psychiatry, Emergency_Medicine]
    requires: [opioid, heroin, illicit_drug_use, yawning, piloerection, drug_cessation, lacrimation]
    findings:
      highly_suggestive: [yawning, piloerection, lacrimation, mydriasis]
      commonly_seen: [rhinorrhea, diarrhea, myalgia, abdominal pain, diaphoresis, nausea, vomiting, restlessness, track_marks,
        drug_cessation, tachycardia, insomnia_symptom, irritability, anxiety, arthralgia, chills, naloxone, heroin, agitation,
        increased bowel sounds]
      rules_out: [miosis]
    pointers:
      treatment: [methadone, buprenorphine, clonidine, lofexidine]
      mechanism: [(heroin|oxycodone|opioid|opiate), precipitated withdrawal, partial ... agonis(t|m)]
    plan: Score withdrawal with COWS, give fluids and treat symptoms. Start maintenance treatment and link to addiction care.
    drugs: [buprenorphine]
  cocaine_intoxication:
    name: cocaine intoxication
    snomed: 27956007
    synonyms: [cocaine (toxicity|overdose|poisoning), cocaine (induced|associated) (chest pain|vasospasm|coronary vasospasm)]
    icd10cm: F14.929
    also: [F14.129, T40.5X1A]
    course: acute
    days: 3
    typical_age: [15, 60]
    symptom_days: [0, 2]
    specialties: [Psychiatry, Emergency_Medicine]
    requires: [cocaine, mydriasis]
    findings:
      highly_suggestive: [cocaine, mydriasis, nasal septal perforation]
      commonly_seen: [agitation, tachycardia, elevated_blood_pressure, chest_pain, diaphoresis, paranoia, tactile_hallucinations,
        elevated_mood, party_attendance, fever, epistaxis, palpitations, aggression, anxiety, seizure, illicit_drug_use]
      rules_out: [miosis, bradycardia]
    pointers:
      test: [benzoylecgonine]
      treatment: [(lorazepam|diazepam), benzodiazepine, phentolamine]
      mechanism: [reuptake ... (dopamine|norepinephrine|catecholamines|monoamines),
        (dopamine|norepinephrine|catecholamine|monoamine) reuptake, unopposed alpha, cocaine,
        coronary (artery|) (vasospasm|vasoconstriction)]
    plan: Sedation, cooling and cardiac monitoring with ECG and troponin. Avoid beta blockade.
    drugs: [lorazepam]
    disposition: admit
  cocaine_use_disorder:
    name: cocaine use disorder
    synonyms: [(cocaine|crack) (abuse|dependence|addiction), cocaine (dependency|addict), addicted to cocaine]
    is_a: [substance_use_disorder]
    icd10cm: F14.20
    also: [F14.10]
    course: chronic
    age: [12, 120]
    background: true
    requires: [cocaine, nasal septal perforation]
    findings:
      highly_suggestive: [cocaine, nasal septal perforation]
      commonly_seen: [weight_loss, epistaxis, mood_lability, insomnia_symptom, craving, paranoia]
    plan: Contingency management and cognitive behavioral therapy. Counsel on cardiovascular risk.
  stimulant_withdrawal:
    name: stimulant withdrawal
    synonyms: [(cocaine|amphetamine|methamphetamine) withdrawal]
    icd10cm: F15.23
    also: [F14.23, F15.93, F14.93]
    course: acute
    days: 14
    age: [12, 120]
    requires: [cocaine, amphetamine, methamphetamine, illicit_drug_use]
    findings:
      highly_suggestive: [hypersomnia, increased_appetite, drug_cessation]
      commonly_seen: [depressed_mood, fatigue, nightmares, craving, psychomotor_retardation, irritability, suicidal_ideation]
    plan: Supportive care and suicide risk monitoring. Refer for addiction treatment.
  amphetamine_intoxication:
    name: amphetamine intoxication
    synonyms: [(amphetamine|methamphetamine|stimulant|sympathomimetic|bath salt|cathinone) (intoxication|toxicity|overdose|poisoning|toxidrome),
      (lisdexamfetamine|dextroamphetamine|methylphenidate|adderall) (intoxication|toxicity|overdose)]
    icd10cm: F15.929
    also: [F15.129, T43.621A]
    course: acute
    days: 3
    typical_age: [13, 55]
    symptom_days: [0, 7]
    specialties: [Psychiatry, Emergency_Medicine]
    requires: [amphetamine, methamphetamine, mydriasis, stimulant, attention_deficit_hyperactivity_disorder]
    findings:
      highly_suggestive: [methamphetamine, mydriasis, bruxism, amphetamine]
      commonly_seen: [agitation, paranoia, tachycardia, elevated_blood_pressure, diaphoresis, fever, tactile_hallucinations, skin_picking,
        aggression, insomnia_symptom, weight_loss, stimulant, attention_deficit_hyperactivity_disorder, elevated_mood, grandiosity,
        pressured_speech, decreased_need_for_sleep, palpitations, bizarre_behavior, irritability, hallucinations]
      rules_out: [miosis]
    pointers:
      treatment: [lorazepam, benzodiazepine]
      mechanism: [release of ... (dopamine|norepinephrine|catecholamines|biogenic amines), (amphetamine|methamphetamine),
        (biogenic amine|monoamine|catecholamine|dopamine|norepinephrine) release, (vmat|vesicular monoamine), indirect ... sympathomimetic]
    plan: Sedation in a quiet room, cooling and fluids. Monitor ECG, creatine kinase and renal function.
    drugs: [lorazepam]
    disposition: admit
  mdma_intoxication:
    name: MDMA intoxication
    synonyms: [(ecstasy|mdma) (intoxication|toxicity|overdose|poisoning)]
    icd10cm: T43.641A
    also: [F16.929]
    course: acute
    days: 3
    typical_age: [14, 35]
    symptom_days: [0, 2]
    specialties: [Psychiatry, Emergency_Medicine]
    requires: [mdma, party_attendance]
    findings:
      highly_suggestive: [mdma, party_attendance, bruxism, low sodium]
      commonly_seen: [fever, elevated_mood, mydriasis, tachycardia, elevated_blood_pressure, diaphoresis, polydipsia, seizure, agitation]
    pointers:
      mechanism: [(mdma|ecstasy|methylenedioxymethamphetamine)]
    plan: Cooling, sedation and cardiac monitoring. Check sodium before giving fluids; monitor creatine kinase.
    drugs: [lorazepam]
    disposition: admit
  phencyclidine_intoxication:
    name: phencyclidine intoxication
    synonyms: [(phencyclidine|pcp) (intoxication|toxicity|overdose|poisoning)]
    clues: [ketamine (intoxication|toxicity|overdose|poisoning)]
    icd10cm: F16.929
    also: [F16.129, T40.991A]
    course: acute
    days: 3
    typical_age: [14, 50]
    symptom_days: [0, 2]
    specialties: [Psychiatry, Emergency_Medicine]
    requires: [aggression, phencyclidine, agitation]
    findings:
      highly_suggestive: [nystagmus, aggression, pain_insensitivity, phencyclidine]
      commonly_seen: [agitation, elevated_blood_pressure, tachycardia, hallucinations, ataxia, bizarre_behavior, paranoia,
        illicit_drug_use, rigidity, memory_loss, party_attendance, irritability, high creatine_kinase, fever]
    pointers:
      treatment: [lorazepam, benzodiazepine]
      mechanism: [nmda (receptor|) antagonis(t|m), phencyclidine, pcp,
        (nmda|n methyl d aspartate) ~ (inhibition|antagonism|antagonist|blockade)]
    plan: Low-stimulus room and sedation for agitation. Look for injury and rhabdomyolysis.
    drugs: [lorazepam]
    disposition: admit
  hallucinogen_intoxication:
    name: hallucinogen intoxication
    synonyms: [(lsd|lysergic acid diethylamide|psilocybin) (intoxication|toxicity|overdose)]
    icd10cm: F16.929
    also: [F16.129]
    course: acute
    days: 2
    typical_age: [14, 40]
    symptom_days: [0, 2]
    specialties: [Psychiatry, Emergency_Medicine]
    requires: [synesthesia, lsd, illicit_drug_use, party_attendance]
    findings:
      highly_suggestive: [synesthesia, lsd]
      commonly_seen: [visual_hallucinations, mydriasis, depersonalization, anxiety, tachycardia, paranoia, party_attendance, diaphoresis]
    pointers:
      mechanism: [lysergic acid, lsd, 5 ht2a]
    plan: Reassurance and observation in a calm, safe setting until perception clears.
  cannabis_intoxication:
    name: cannabis intoxication
    synonyms: [(marijuana|thc|cannabinoid) (intoxication|toxicity)]
    icd10cm: F12.929
    also: [F12.129]
    course: acute
    days: 2
    rarity: common
    typical_age: [12, 40]
    requires: [red_eye, slowed_time_perception, increased_appetite, paranoia]
    findings:
      highly_suggestive: [slowed_time_perception, increased_appetite, red_eye]
      commonly_seen: [dry mouth, tachycardia, elevated_mood, paranoia, anxiety, poor_concentration, social_withdrawal,
        dry_mucous_membranes, party_attendance, bizarre_behavior, functional_decline_at_work, cannabis_use]
    pointers:
      mechanism: [(marijuana|cannabis|tetrahydrocannabinol), cannabinoid receptor,
        (impaired|slowed) (reaction time|time perception|judgment), increased appetite]
    plan: Reassurance and observation. No driving; brief counseling on cannabis use.
  cannabis_use_disorder:
    name: cannabis use disorder
    synonyms: [(cannabis|marijuana) (abuse|dependence|addiction|use disorder)]
    is_a: [cannabis_use]
    icd10cm: F12.20
    also: [F12.10]
    course: chronic
    age: [10, 120]
    background: true
    requires: [cannabis_use, red_eye]
    findings:
      commonly_seen: [apathy, functional_decline_at_work, red_eye, increased_appetite, failed_attempts_to_cut_down, irritability,
        cannabis_use, social_withdrawal, truancy, weight_gain]
    pointers:
      test: [urine (toxicology|drug)]
    plan: Motivational enhancement and cognitive behavioral therapy.
  inhalant_intoxication:
    name: inhalant intoxication
    synonyms: [inhalant (abuse|use disorder|toxicity), (toluene|solvent) (abuse|intoxication)]
    icd10cm: F18.929
    also: [F18.129, F18.10]
    course: acute
    days: 2
    rarity: rare
    typical_age: [10, 22]
    requires: [inhalant_use]
    findings:
      highly_suggestive: [inhalant_use]
      commonly_seen: [dysarthria, ataxia, dizziness, elevated_mood, somnolence, headache, nystagmus, functional_decline_at_work]
    pointers:
      mechanism: [inhalants, (glue|toluene)]
    plan: Fresh air, cardiac monitoring and electrolytes. Refer for substance use counseling.
  benzodiazepine_overdose:
    name: benzodiazepine overdose
    snomed: 296053004
    synonyms: [(benzodiazepine|diazepam|alprazolam|lorazepam|clonazepam|sedative) (overdose|intoxication|toxicity|poisoning)]
    icd10cm: T42.4X1A
    also: [T42.4X2A, F13.929]
    course: acute
    days: 3
    symptom_days: [0, 2]
    specialties: [Psychiatry, Emergency_Medicine]
    requires: [benzodiazepine, toxic_ingestion]
    findings:
      highly_suggestive: [benzodiazepine, toxic_ingestion]
      commonly_seen: [somnolence, dysarthria, ataxia, hyporeflexia, confusion, bradypnea, anxiety_disorder]
      rules_out: [miosis, mydriasis, fever]
    pointers:
      treatment: [flumazenil, gaba ... antagonist]
      mechanism: [frequency ... (chloride|cl) channel, (benzodiazepine|alprazolam|diazepam), allosteric ... gaba]
    plan: Support airway and breathing and screen for co-ingestants. Psychiatric assessment once awake.
    disposition: admit
  barbiturate_overdose:
    name: barbiturate overdose
    synonyms: [(barbiturate|phenobarbital) (overdose|intoxication|toxicity|poisoning)]
    icd10cm: T42.3X1A
    also: [T42.3X2A]
    course: acute
    days: 5
    rarity: rare
    symptom_days: [0, 2]
    specialties: [Psychiatry, Emergency_Medicine]
    requires: [barbiturate, toxic_ingestion, somnolence]
    findings:
      highly_suggestive: [barbiturate, toxic_ingestion]
      commonly_seen: [coma, bradypnea, hypotension, hypothermia, hyporeflexia, ataxia, somnolence, dysarthria, confusion]
    pointers:
      treatment: [(urine|urinary) alkalinization]
      mechanism: [duration ... (chloride|cl) channel, duration of ... opening]
    plan: Airway, ventilatory and circulatory support. Enhanced elimination if severe.
    drugs: [activated charcoal]
    disposition: icu
  sedative_withdrawal:
    name: benzodiazepine withdrawal
    synonyms: [(sedative|barbiturate|alprazolam|sedative hypnotic) withdrawal]
    icd10cm: F13.239
    also: [F13.939]
    course: acute
    days: 21
    age: [12, 120]
    requires: [benzodiazepine, barbiturate, drug_cessation]
    findings:
      highly_suggestive: [drug_cessation, benzodiazepine]
      commonly_seen: [anxiety, insomnia_symptom, tremor, seizure, diaphoresis, tachycardia, agitation, hallucinations, anxiety_disorder]
    pointers:
      treatment: [(diazepam|chlordiazepoxide), taper]
    plan: Substitute a long-acting agent and taper slowly. Seizure precautions.
    drugs: [diazepam]
    disposition: admit
  tobacco_use_disorder:
    name: nicotine dependence
    snomed: 56294008
    synonyms: [tobacco (use disorder|dependence|addiction), nicotine (addiction|use disorder), (cigarette|smoking) (addiction|dependence),
      addicted to (nicotine|cigarettes|smoking)]
    is_a: [smoking]
    icd10cm: F17.200
    also: [F17.210]
    course: chronic
    rarity: common
    age: [10, 120]
    background: true
    requires: [wish_to_quit_smoking]
    findings:
      commonly_seen: [smoking, craving, failed_attempts_to_cut_down]
      highly_suggestive: [wish_to_quit_smoking]
    pointers:
      treatment: [varenicline, bupropion, nicotine (replacement|patch|gum), partial agonist ~ nicotinic, quit date, smoking cessation,
        (assess|readiness|willingness) ... quit, motivational interviewing, nicotinic ... (receptor|agonist)]
      mechanism: [(precontemplation|contemplation|precontemplative|contemplative), nucleus accumbens]
    plan: Set a quit date, with counseling and cessation therapy. Follow up within 2 weeks.
    drugs: [varenicline]
  nicotine_withdrawal:
    name: nicotine withdrawal
    synonyms: [tobacco withdrawal]
    icd10cm: F17.203
    also: [F17.213]
    course: acute
    leaves: [tobacco_use_disorder]
    age: [10, 120]
    requires: [smoking]
    findings:
      highly_suggestive: [craving]
      commonly_seen: [former_smoker, irritability, increased_appetite, anxiety, restlessness, poor_concentration, insomnia_symptom]
    pointers:
      treatment: [nicotine (replacement|patch|gum)]
    plan: Replacement therapy and cessation counseling.
    drugs: [nicotine_replacement_therapy]
  neuroleptic_malignant_syndrome:
    name: neuroleptic malignant syndrome
    snomed: 15244003
    abbreviations: [NMS]
    icd10cm: G21.0
    course: acute
    days: 21
    symptom_days: [0, 7]
    specialties: [Psychiatry, Emergency_Medicine, Neurology]
    requires: [antipsychotic, metoclopramide, schizophrenia, psychosis, levodopa, bipolar_disorder]
    complications: [rhabdomyolysis]
    findings:
      highly_suggestive: [lead_pipe_rigidity, antipsychotic, high creatine_kinase, rigidity]
      commonly_seen: [fever, altered_mental_status, confusion, diaphoresis, tachycardia, elevated_blood_pressure, leukocytosis,
        schizophrenia, new_medication]
      rules_out: [clonus]
    pointers:
      test: [creatine (kinase|phosphokinase)]
      treatment: [dantrolene, bromocriptine, (discontinue|stop) (haloperidol|risperidone|fluphenazine|antipsychotic), ryanodine,
        dopamine (receptor|) agonist, amantadine]
      mechanism: [(dopamine|d2) ... (blockade|antagonism|antagonist), (haloperidol|fluphenazine)]
    plan: Stop all dopamine antagonists. Intensive care with cooling and IV fluids; follow creatine kinase and renal function.
    drugs: [dantrolene, lorazepam]
    disposition: icu
  serotonin_syndrome:
    name: serotonin syndrome
    snomed: 371089000
    synonyms: [serotonin toxicity, serotonergic (syndrome|toxicity|crisis)]
    icd10cm: G90.81
    also: [T43.225A]
    course: acute
    days: 7
    symptom_days: [0, 7]
    specialties: [Psychiatry, Emergency_Medicine]
    requires: [ssri, snri, monoamine oxidase inhibitor, tricyclic antidepressant, tramadol, linezolid, mdma, major_depressive_disorder,
      meperidine, antidepressant]
    findings:
      highly_suggestive: [clonus, hyperreflexia, ssri, monoamine oxidase inhibitor, myoclonus]
      commonly_seen: [fever, agitation, diaphoresis, mydriasis, tremor, diarrhea, tachycardia, elevated_blood_pressure, confusion,
        tramadol, linezolid, flushing, rigidity, major_depressive_disorder, restlessness, increased bowel sounds]
      rules_out: [hyporeflexia]
    pointers:
      treatment: [cyproheptadine, (5 ht2|5 ht2a|serotonin) (receptor|) antagonist]
      mechanism: [(excess|increased) ... (serotonin|serotonergic),
        (tramadol|linezolid|meperidine|dextromethorphan|st john wort|sumatriptan), washout]
    plan: Stop all serotonergic agents. Sedation, cooling, IV fluids and cardiac monitoring.
    drugs: [lorazepam, cyproheptadine]
    disposition: admit
  antidepressant_discontinuation_syndrome:
    name: antidepressant discontinuation syndrome
    synonyms: [(ssri|serotonin|antidepressant) (discontinuation|withdrawal) (syndrome|)]
    icd10cm: T43.205A
    also: [T43.225A]
    course: acute
    days: 21
    requires: [ssri, snri, antidepressant]
    findings:
      highly_suggestive: [brain_zaps, drug_cessation]
      commonly_seen: [dizziness, flu_like_illness, nausea, irritability, insomnia_symptom, paresthesia, medication_nonadherence]
    plan: Restart the antidepressant and taper it over several weeks.
  acute_dystonic_reaction:
    name: acute dystonic reaction
    synonyms: [acute dystonia, (drug|medication|neuroleptic) induced (acute|) dystonia, dystonic reaction]
    icd10cm: G24.02
    course: acute
    days: 3
    symptom_days: [0, 7]
    specialties: [Psychiatry, Emergency_Medicine, Neurology]
    requires: [antipsychotic, metoclopramide, prochlorperazine, psychosis, promethazine, schizophrenia, hallucinations, delusions]
    findings:
      highly_suggestive: [oculogyric_crisis, sustained_neck_spasm, dystonia, antipsychotic]
      commonly_seen: [metoclopramide, neck_stiffness, neck pain, new_medication, dysarthria, schizophrenia]
      rules_out: [fever]
    pointers:
      treatment: [benztropine, diphenhydramine, (anticholinergic|antimuscarinic), muscarinic antagonist]
      mechanism: [nigrostriatal, (dopamine|d2) ... (blockade|antagonism|antagonist), extrapyramidal,
        (haloperidol|fluphenazine|metoclopramide|prochlorperazine)]
    plan: Stop the causative drug, treat the spasm and watch the airway. Continue oral treatment for 2 to 3 days.
    drugs: [benztropine]
  akathisia:
    name: drug-induced akathisia
    snomed: 230333002
    synonyms: [akathisia]
    icd10cm: G25.71
    course: acute
    requires: [restlessness, hyperactivity]
    findings:
      highly_suggestive: [inner_restlessness, restlessness, antipsychotic]
      commonly_seen: [hyperactivity, anxiety, agitation, insomnia_symptom, new_medication, schizophrenia]
    pointers:
      treatment: [propranolol, beta blocker, (reduce|decrease|lower) ... dose]
      mechanism: [extrapyramidal]
    plan: Lower the dose of the causative drug or switch it. Treat symptoms and assess suicide risk.
  tardive_dyskinesia:
    name: tardive dyskinesia
    snomed: 102449007
    synonyms: [tardive (dystonia|syndrome)]
    icd10cm: G24.01
    course: chronic
    rarity: common
    typical_age: [25, 90]
    symptom_days: [14, 3650]
    specialties: [Psychiatry, Neurology]
    requires: [antipsychotic, metoclopramide, schizophrenia, schizoaffective_disorder]
    findings:
      highly_suggestive: [orofacial_dyskinesia, antipsychotic]
      commonly_seen: [involuntary_movements, automatisms, chorea, schizophrenia, metoclopramide]
    pointers:
      treatment: [(valbenazine|deutetrabenazine), clozapine, (discontinue|stop) (haloperidol|risperidone|fluphenazine|metoclopramide),
        (stop|discontinue|switch) ... (medication|drug|antipsychotic), (vmat|vmat2|vesicular monoamine)]
      mechanism: [(upregulation|supersensitivity|hypersensitivity) ... (dopamine|d2)]
    plan: Taper or switch the causative drug and follow AIMS scores.
    drugs: [valbenazine]
  drug_induced_parkinsonism:
    name: drug-induced parkinsonism
    snomed: 4223005
    synonyms: [(neuroleptic|antipsychotic|medication) induced parkinsonism, pseudoparkinsonism]
    icd10cm: G21.19
    also: [G21.11]
    course: acute
    days: 90
    specialties: [Psychiatry, Neurology]
    requires: [antipsychotic, metoclopramide, schizophrenia]
    findings:
      highly_suggestive: [antipsychotic, cogwheel_rigidity, bradykinesia]
      commonly_seen: [resting_tremor, shuffling_gait, masked_facies, rigidity, metoclopramide, schizophrenia, tremor, micrographia,
        bipolar_disorder]
      rules_out: [fever]
    pointers:
      treatment: [benztropine, amantadine, trihexyphenidyl,
        (switch|discontinue|stop|reduce) ... (haloperidol|risperidone|aripiprazole|metoclopramide|fluphenazine|antipsychotic)]
      mechanism: [nigrostriatal, (dopamine|d2) ... (blockade|antagonism|antagonist)]
    plan: Lower the dose of the causative drug or switch it. Fall precautions.
  premenstrual_dysphoric_disorder:
    name: premenstrual dysphoric disorder
    snomed: 596004
    abbreviations: [PMDD]
    is_a: [premenstrual_syndrome]
    icd10cm: F32.81
    course: chronic
    rarity: uncommon
    sex: F
    age: [10, 58]
    specialties: [Psychiatry, Obstetrics_Gynecology]
    requires: [premenstrual_symptoms]
    findings:
      highly_suggestive: [premenstrual_symptoms, functional_decline_at_work]
      commonly_seen: [irritability, mood_lability, depressed_mood, anxiety, bloating, hopelessness]
    plan: Confirm with a symptom diary over two cycles. Regular exercise and follow-up of mood.
    drugs: [sertraline]
  anabolic_steroid_misuse:
    name: anabolic steroid misuse
    synonyms: [(anabolic steroid|anabolic androgenic steroid|exogenous androgen) (use|abuse), androgen abuse]
    icd10cm: F55.3
    course: chronic
    rarity: uncommon
    typical_age: [15, 45]
    specialties: [Psychiatry, Endocrinology]
    requires: [weightlifting, athlete, androgen]
    findings:
      highly_suggestive: [small_testes, weightlifting, gynecomastia, acne_vulgaris, aggression]
      commonly_seen: [erythrocytosis, low lh, low hdl, infertility, athlete, hypertension, virilization]
    pointers:
      mechanism: [anabolic steroid, exogenous (testosterone|androgen|steroid)]
    plan: Counsel cessation. Check lipids, hematocrit, liver tests and mood.
  pseudocyesis:
    name: pseudocyesis
    snomed: 424040008
    synonyms: [(false|phantom) pregnancy]
    icd10cm: F45.8
    course: acute
    days: 90
    rarity: rare
    sex: F
    age: [12, 60]
    requires: [negative_pregnancy_test, empty_uterus]
    findings:
      commonly_seen: [negative_pregnancy_test, amenorrhea, abdominal_distension, nausea, infertility]
    plan: Explain the test results with empathy and arrange psychotherapy.
  premature_ejaculation:
    name: premature ejaculation
    snomed: 44001008
    synonyms: [early ejaculation]
    icd10cm: F52.4
    course: chronic
    rarity: common
    sex: M
    age: [14, 90]
    specialties: [Psychiatry, Urology]
    findings:
      pathognomonic: [early_ejaculation]
    pointers:
      treatment: [squeeze technique, (paroxetine|sertraline), ssri]
    plan: Behavioral techniques and couples counseling.
    drugs: [paroxetine]
  female_sexual_interest_arousal_disorder:
    name: female sexual interest/arousal disorder
    synonyms: [(female|) sexual arousal disorder]
    icd10cm: F52.22
    also: [F52.0]
    course: chronic
    rarity: uncommon
    sex: F
    age: [16, 90]
    requires: [decreased_libido]
    findings:
      commonly_seen: [decreased_libido]
    plan: Review medical, drug and relationship factors and offer sex therapy.
  recurrent_major_depressive_disorder:
    name: recurrent major depressive disorder
    snomed: 66344007
    synonyms: [recurrent (major|) depression, major depressive disorder recurrent]
    is_a: [major_depressive_disorder]
    refines: true
    icd10cm: F33.9
    also: [F32.9]
    course: chronic
    age: [8, 120]
    requires: [prior_depressive_episode]
    plan: Suicide risk assessed and safety plan reviewed. Antidepressant therapy with long-term maintenance, and psychotherapy.
    drugs: [sertraline]
  ketamine_emergence_reaction:
    name: ketamine emergence reaction
    synonyms: [emergence (reaction|phenomenon|hallucinations)]
    icd10cm: F16.951
    also: [T41.295A]
    course: acute
    days: 2
    rarity: rare
    requires: [ketamine, recent_surgery]
    findings:
      highly_suggestive: [ketamine, hallucinations]
      commonly_seen: [recent_surgery, agitation, nightmares, nystagmus, depersonalization]
    pointers:
      mechanism: [(nmda|n methyl d aspartate) ... (antagonism|antagonist|blockade), ketamine]
    plan: Quiet room and reassurance with light sedation if needed. Record the reaction.
  sexual_masochism_disorder:
    name: sexual masochism disorder
    snomed: 51239001
    synonyms: [sexual masochism]
    icd10cm: F65.51
    course: chronic
    rarity: rare
    age: [16, 120]
    requires: [arousal_from_pain]
    findings:
      highly_suggestive: [arousal_from_pain]
    plan: Confirm consent and safety, and offer psychotherapy for distress.
  paraphilic_disorder:
    name: paraphilic disorder
    snomed: 50299009
    synonyms: [paraphilia, (voyeuristic|exhibitionistic|frotteuristic|fetishistic|transvestic|pedophilic|sexual sadism) disorder,
      (voyeurism|exhibitionism|frotteurism|fetishism|pedophilia|sexual sadism)]
    icd10cm: F65.9
    course: chronic
    rarity: rare
    age: [16, 120]
    plan: Specialist psychotherapy and assessment of risk to others.
  language_disorder:
    name: speech and language delay
    snomed: 229721007
    synonyms: [(speech|language|expressive language) (delay|disorder), delayed language]
    is_a: [limited_speech]
    icd10cm: F80.9
    also: [F80.1]
    course: acute
    days: 730
    age: [1, 12]
    nonspecific: true
    requires: [limited_speech]
    findings:
      highly_suggestive: [limited_speech]
      rules_out: [stereotypies, restricted_interests, developmental_regression]
    pointers:
      test: [(audiology|audiometry|hearing test|hearing evaluation)]
      treatment: [speech (and language|) therapy]
    plan: Hearing evaluation and speech-language therapy. Recheck development in 3 months.
  childhood_onset_fluency_disorder:
    name: childhood-onset fluency disorder
    synonyms: [developmental stuttering]
    icd10cm: F80.81
    course: chronic
    rarity: rare
    age: [2, 120]
    typical_age: [2, 10]
    pointers:
      treatment: [speech therapy]
    plan: Speech-language therapy and family education.
  normal_stress_reaction:
    name: normal stress reaction
    synonyms: [normal (stress response|sadness|reaction to stress|human emotion)]
    icd10cm: Z73.3
    also: [F43.9]
    course: acute
    days: 30
    nonspecific: true
    requires: [life_stressor, psychosocial_stress, unemployment]
    findings:
      commonly_seen: [life_stressor, tearfulness, depressed_mood]
      rules_out: [suicidal_ideation, functional_decline_at_work, anhedonia]
    plan: Reassurance and support. Return if symptoms persist or impair function.
  caffeine_intoxication:
    name: caffeine intoxication
    synonyms: [caffeine (toxicity|overdose), caffeinism]
    icd10cm: F15.929
    also: [T43.611A]
    course: acute
    days: 2
    rarity: rare
    requires: [caffeine_intake]
    findings:
      commonly_seen: [caffeine_intake, palpitations, tremor, insomnia_symptom, restlessness, anxiety]
    pointers:
      mechanism: [adenosine ... antagonis(t|m)]
    plan: Stop the intake and observe with an ECG. Counsel on daily limits.
  cannabis_withdrawal:
    name: cannabis withdrawal
    synonyms: [marijuana withdrawal]
    icd10cm: F12.23
    course: acute
    days: 21
    leaves: [cannabis_use_disorder]
    rarity: rare
    age: [10, 120]
    requires: [cannabis_use]
    findings:
      commonly_seen: [drug_cessation, irritability, insomnia_symptom, loss_of_appetite, nightmares]
    plan: Reassurance and sleep measures. Refer for counseling.
  avoidant_restrictive_food_intake_disorder:
    name: avoidant/restrictive food intake disorder
    abbreviations: [ARFID]
    icd10cm: F50.82
    course: chronic
    rarity: rare
    typical_age: [2, 20]
    requires: [poor_diet, food_restriction]
    findings:
      commonly_seen: [poor_diet, food_restriction, poor_weight_gain, underweight]
      rules_out: [fear_of_weight_gain]
    plan: Nutritional assessment and behavioral feeding therapy.
  diuretic_misuse:
    name: diuretic misuse
    synonyms: [(diuretic|furosemide|thiazide) abuse, surreptitious diuretic use]
    icd10cm: F55.8
    also: [T50.1X1A, T50.2X1A]
    course: acute
    days: 90
    rarity: rare
    typical_age: [15, 45]
    specialties: [Psychiatry, Nephrology]
    requires: [hypokalemia]
    findings:
      highly_suggestive: [hypokalemia, fear_of_weight_gain]
      commonly_seen: [metabolic alkalosis, dry_mucous_membranes, orthostatic_hypotension, hyponatremia, athlete, healthcare_work,
        weight_loss]
    pointers:
      test: [diuretic screen]
      mechanism: [(furosemide|loop diuretic)]
    plan: Stop the drug and replace fluid and electrolytes. Screen for an eating disorder.
  antidepressant_sexual_dysfunction:
    name: antidepressant-induced sexual dysfunction
    synonyms: [(ssri|medication|drug) (induced|related) sexual dysfunction]
    icd10cm: F19.981
    also: [T43.225A, N52.2]
    course: acute
    days: 180
    age: [16, 120]
    requires: [anorgasmia, decreased_libido]
    findings:
      highly_suggestive: [anorgasmia, ssri]
      commonly_seen: [decreased_libido, erectile_dysfunction, major_depressive_disorder]
    pointers:
      treatment: [(switch|add) ... (bupropion|mirtazapine)]
    plan: Lower the dose, switch or augment the antidepressant, and follow mood.
