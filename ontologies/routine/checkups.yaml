# Check-ups by age. The first that fits is used. Model-written; not clinically reviewed.
# Format: docs/routine-care.md
- ages: [0.16, 0.3]
  reason: 2-month well-child visit
  concept: well_child_examination
  heading: well-child care
  history:
    - &milk {say: "$he (breastfeeds|takes formula|takes both breast milk and formula) on demand and has plenty of wet diapers.", steady: true, words: &feeding [breast, formula, milk, feed], about: [poor_feeding, vomiting]}
    - {say: "$he (smiles back|has a social smile), (coos|makes cooing sounds) and (lifts the head when prone|follows faces).", when_well: true, about: &delays [developmental_delay, hypotonia, intellectual_disability, prematurity, autism_spectrum_disorder], traits: [development]}
    - $he sleeps on $his back in a (crib|bassinet) for (3 to 4|about 4|up to 5) hours at a stretch.
  exam: &baby_exam
    - {system: head_and_neck, say: anterior fontanelle (soft and flat|open and flat), about: [bulging_fontanelle, macrocephaly, microcephaly]}
    - {system: eyes, say: red reflex present in both eyes, about: [leukocoria, cataract, strabismus]}
    - {system: musculoskeletal, say: hips (stable|abduct fully and evenly), words: [hip]}
    - {system: neurologic, say: (normal tone|tone normal for age), about: [hypotonia, developmental_delay], when_well: true}
  plan:
    - We (reviewed|discussed|went over) safe sleep, (tummy time|car seat use) and (ways to cope with crying|what to do for a fever).
  follow_up: at 4 months of age
- ages: [0.33, 0.46]
  reason: 4-month well-child visit
  concept: well_child_examination
  heading: well-child care
  history:
    - *milk
    - {say: "$he (laughs|laughs aloud), (holds $his head steady|pushes up on $his elbows) and (reaches for toys|brings $his hands to $his mouth).", when_well: true, about: *delays, traits: [development]}
    - $he wakes (once|once or twice|twice) a night and (naps three times a day|settles easily).
  exam: *baby_exam
  plan:
    - We (reviewed|discussed|went over) (fall prevention|safe sleep) and (when to start solid foods|signs of readiness for solids).
  follow_up: at 6 months of age
- ages: [0.5, 0.7]
  reason: 6-month well-child visit
  concept: well_child_examination
  heading: well-child care
  history:
    - {say: "$he (has started|is trying) (pureed vegetables|infant cereal|purees) (once|once or twice) a day.", words: *feeding, about: [poor_feeding, vomiting, hypoglycemia]}
    - {say: "$he (rolls both ways|sits with support), (babbles|squeals) and (passes toys from hand to hand|reaches for everything).", when_well: true, about: *delays, traits: [development]}
    - $he sleeps (6 to 8|about 7|8) hours at a stretch and takes (two|two or three) naps.
  exam: *baby_exam
  plan:
    - We (reviewed|discussed|went over) (iron-rich foods|adding one new food at a time), avoiding honey until the first birthday, and (childproofing|choking hazards).
  follow_up: at 9 months of age
- ages: [0.75, 0.95]
  reason: 9-month well-child visit
  concept: well_child_examination
  heading: well-child care
  history:
    - {say: "$he (eats|enjoys) (soft finger foods|mashed table foods) and (is trying a cup|has three small meals a day).", words: *feeding, about: [poor_feeding]}
    - {say: "$he (sits alone|crawls|pulls to stand), (babbles|responds to $his name) and (plays peekaboo|is wary of strangers).", when_well: true, about: *delays, traits: [development]}
    - $he (has two lower teeth|is teething|has a first tooth) and (sleeps through most nights|wakes once a night).
  exam: *baby_exam
  plan:
    - We (reviewed|discussed|went over) (stair gates|locking up medicines), (water safety|choking hazards) and brushing the first teeth.
  follow_up: at 12 months of age
- ages: [1, 1.22]
  reason: 12-month well-child visit
  concept: well_child_examination
  heading: well-child care
  history:
    - &table {say: "$he eats (table foods|what the family eats)( with a good appetite|, though $his appetite varies by the day| and likes fruit best).", words: [diet, milk, eat], about: [poor_feeding, failure_to_thrive]}
    - {say: "$he (cruises along furniture|takes a few steps), (waves bye-bye|says a word or two) and (has a pincer grasp|points at things).", when_well: true, about: *delays, traits: [development]}
    - &naps $he sleeps (10|11|about 11) hours at night and takes (a nap|an afternoon nap|one long nap).
  exam: &toddler_exam
    - {system: eyes, say: corneal light reflexes symmetric, about: [strabismus, leukocoria]}
    - {system: head_and_neck, say: (tympanic membranes normal|tympanic membranes clear), about: [hearing_loss, otitis_media]}
    - {system: head_and_neck, say: teeth without visible decay, words: [teeth, dental], chance: 0.7}
    - {system: neurologic, say: normal tone and strength for age, about: [hypotonia, weakness, developmental_delay], when_well: true}
  plan:
    - We (reviewed|discussed|went over) (moving from bottle to cup|limiting juice), (scheduling a first dental visit|brushing twice a day) and (keeping the car seat rear-facing|the poison control number).
  follow_up: in 3 months
- ages: [1.25, 1.9]
  reason: well-child visit
  concept: well_child_examination
  heading: well-child care
  history:
    - *table
    - {say: "$he (walks well|climbs on furniture), (says several words|has a handful of words) and (scribbles|uses a spoon|points to show things).", when_well: true, about: *delays, traits: [development]}
    - *naps
    - $he rides in a rear-facing car seat, and (the stairs at home are gated|medicines are kept out of reach|an adult brushes $his teeth).
  exam: *toddler_exam
  plan:
    - We (reviewed|discussed|went over) (handling tantrums|reading together daily), (avoiding screens|a steady bedtime) and (anchoring furniture|water safety).
  follow_up: in 6 months
- ages: [2, 3]
  reason: well-child visit
  concept: well_child_examination
  heading: well-child care
  history:
    - *table
    - {say: "$he (runs|kicks a ball), (puts two words together|speaks in short phrases) and (copies adults|stacks blocks|plays beside other children).", when_well: true, about: *delays, traits: [development]}
    - $he (shows some interest in|is not yet interested in|has begun sitting on) the potty.
    - *naps
  exam: *toddler_exam
  plan:
    - We (reviewed|discussed|went over) (toilet training|picky eating), (limits on screen time|reading together daily) and (street safety|water safety).
  follow_up: in 1 year
- ages: [3, 6]
  reason: (well-child visit|annual well-child visit)
  concept: well_child_examination
  heading: well-child care
  history:
    - {say: "$he (speaks in full sentences|tells simple stories), (pedals a tricycle|jumps with both feet) and (enjoys pretend play|takes turns with other children|likes to draw).", ages: [3, 4.5], when_well: true, about: *delays, traits: [development]}
    - {say: "$he (counts to ten|names several letters), (hops on one foot|catches a ball) and (dresses with little help|follows the rules of simple games).", ages: [4.5, 6], when_well: true, about: *delays, traits: [development]}
    - {say: "$he (is picky about vegetables|eats a fair variety of foods|prefers pasta to most other foods) and (drinks mostly water|has juice about once a day).", words: [diet, eat]}
    - {say: "$he (is dry by day|uses the toilet during the day) and sleeps (10|11|10 to 11) hours a night.", words: [wet, toilet, sleep], when_well: true}
    - $he rides in a car seat, and (the home has working smoke detectors|medicines are kept out of reach|an adult helps with tooth brushing|an adult stays close around water).
    - {say: "The family (limits screens to about an hour a day|reads together at bedtime|has no concerns about $his hearing).", about: hearing_loss, chance: 0.7}
  exam: *toddler_exam
  plan:
    - &growth {say: "(We went over $his growth chart with the family|Growth was plotted and reviewed with the family).", chance: 0.7}
    - We (reviewed|discussed|went over) (car seat use|helmets), (swimming lessons|stranger safety) and (regular dental visits|limits on screen time).
  follow_up: in 1 year
- ages: [6, 12]
  reason: (well-child visit|annual check-up|school physical)
  concept: well_child_examination
  heading: well-child care
  history:
    - {say: "$he (is doing well|is keeping up|gets good reports) at school and (likes|enjoys) (math|reading|science|art) (best|most).", words: [school, teacher, class], when_well: true, about: [developmental_delay, intellectual_disability, attention_deficit_hyperactivity_disorder, autism_spectrum_disorder]}
    - {say: "$he (plays soccer|takes swimming lessons|rides a bike|plays basketball|takes a dance class) (after school|on weekends|twice a week).", when_well: true, traits: [exercise]}
    - {say: "$he (eats breakfast daily|eats most foods|snacks a lot after school) and has (about 2|1 to 2|2 to 3) hours of screen time a day.", words: [diet]}
    - {say: "$he sleeps (9|10|9 to 10) hours a night.", words: [sleep], chance: 0.8}
    - &teeth {say: "$he (saw the dentist this year|brushes twice a day|needs reminders to brush $his teeth).", words: [dent, teeth], chance: 0.6}
    - {say: "$he wears a seat belt( in the back seat| on every trip), and (the home has working smoke detectors|there are no firearms in the home).", once: true}
  exam: &child_exam
    - {system: eyes, say: visual acuity 20/20 in each eye, about: [blurred_vision, vision_loss, myopia], words: [vision, glasses, lens]}
    - {system: head_and_neck, say: tympanic membranes normal, about: [hearing_loss, otitis_media], chance: 0.6}
    - {system: musculoskeletal, say: spine straight on forward bend, about: [scoliosis], words: [kypho, spine]}
    - {system: neurologic, say: gait normal, about: [ataxia, weakness], when_well: true, chance: 0.7}
  plan:
    - *growth
    - We (reviewed|discussed|went over) (bike helmets|seat belts), (an hour of active play a day|limits on screen time) and (cutting back on sweet drinks|regular dental care|online safety).
  follow_up: in 1 year
- ages: [12, 18]
  reason: (adolescent well visit|annual check-up|school physical)
  concept: well_child_examination
  heading: well-child care
  history:
    - {say: "($his grades are steady|School is going well|$he is keeping up at school), and $his favorite subject (this year |)is (biology|history|English|math|music).", words: [school, teacher, grades], when_well: true, about: [developmental_delay, intellectual_disability, attention_deficit_hyperactivity_disorder, autism_spectrum_disorder]}
    - {say: "$he (runs track|plays volleyball|is in the school band|plays soccer|swims) and (has close friends|spends weekends with friends).", when_well: true, words: [friends], traits: [exercise], steady: true}
    - {say: "$he sleeps (about 7|7 to 8|about 8) hours on school nights( and keeps $his phone in the bedroom| and sleeps in on weekends|).", words: [sleep]}
    - {say: "$he (often skips breakfast|eats dinner with the family most nights|buys lunch at school) and (has a soda most days|drinks mostly water|snacks in the evening).", words: [diet, eat], about: [weight_loss, diabetes_mellitus], chance: 0.7}
    - &mood {say: "($his mood has been (good|steady), and $his PHQ-2 score is (0|1)|Depression screening today is negative, with a PHQ-2 score of (0|1)).", chance: 0.8, since: 2010, about: [depressed_mood, suicidal_ideation, major_depressive_disorder, bipolar_disorder, antidepressant, antipsychotic, anxiety]}
    - *teeth
    - {say: "I spoke with $him alone for part of the visit and (explained|went over) the limits of confidentiality.", about: [intellectual_disability], chance: 0.7}
  exam: *child_exam
  plan:
    - *growth
    - We (discussed|talked about) (seat belts|helmets|online safety), (substance use|peer pressure) and (sleep habits|healthy relationships|regular meals).
  follow_up: in 1 year
- ages: [18, 65]
  reason: (annual physical|annual exam|routine check-up|wellness exam)
  concept: adult_health_examination
  heading: health maintenance
  history:
    - &active
      say: For exercise, $he (walks|rides a stationary bike|follows a workout video|swims) (for 20 minutes|for half an hour|for about 45 minutes) (twice a week|three times a week|on weekends|most days).
      when_well: true
      about: [sedentary_lifestyle, athlete, dyspnea]
      traits: [exercise]
      words: [exercis]
    - &meals
      say: $he (cooks at home most nights|often skips breakfast|tends to snack in the evening) and (gets vegetables most days|is trying to eat more vegetables|drinks mostly water|has cut down on sweets).
      topic: diet
      traits: [diet, home]
      words: [diet]
    - &sleep {say: "$he gets (6 to 7|about 7|7 to 8|around 8) hours of sleep (a night|most nights)( and wakes rested|).", about: [insomnia_symptom, daytime_sleepiness, obstructive_sleep_apnea], words: [sleep], topic: sleep, chance: 0.7}
    - *mood
    - &eyes
      say: $he (has noticed no change in|reports no trouble with|has no concerns about) $his (vision or hearing|hearing or eyesight).
      about: [vision_loss, blurred_vision, hearing_loss, diplopia, diabetes_mellitus]
      words: [vision, eye]
      chance: 0.5
    - {say: "$he describes $his stress as (manageable|moderate) and (feels safe at home|has people to lean on|makes time for hobbies).", about: [anxiety, psychosocial_stress, depressed_mood, antipsychotic], words: [abuse, bruis], when_well: true, chance: 0.4}
    - {say: "She has noticed no (new or changing moles|change in bowel habits|breast lumps or nipple discharge).", sex: F, about: [melanoma, breast_mass, constipation, diarrhea], ages: [30, 200], chance: 0.6}
    - {say: "He has noticed no (new or changing moles|change in bowel habits|change in his urinary stream).", sex: M, about: [melanoma, weak_urinary_stream, constipation, diarrhea], ages: [30, 200], chance: 0.6}
    - &dentist {say: "$he (sees a dentist twice a year|has a dental cleaning once a year|is overdue for a dental cleaning).", once: true, words: [dent, teeth], chance: 0.5}
    - &records {say: "(We reviewed $his immunization and screening history|We went through $his medical and family history and updated the chart).", chance: 0.7}
  exam: &adult_exam
    - {system: head_and_neck, say: (thyroid not enlarged|no thyromegaly), topic: thyroid, about: [goiter, thyroid_nodule, thyroidectomy], words: [thyroid], chance: 0.7}
    - {system: head_and_neck, say: tympanic membranes normal, about: [hearing_loss, ear_pain], chance: 0.5}
    - {system: eyes, say: pupils equal and reactive, words: [pupil], about: [vision_loss], chance: 0.6}
    - {system: musculoskeletal, say: (gait normal|normal gait and posture), about: [ataxia, weakness, arthritis], when_well: true, chance: 0.6}
    - {system: skin, say: no suspicious lesions on exposed skin, about: [melanoma, rash, skin_lesion], chance: 0.5}
    - {system: psychiatric, say: (mood and affect normal|pleasant with a normal affect), about: [depressed_mood, anxiety, antipsychotic, antidepressant], when_well: true, chance: 0.5}
  plan:
    - &lifestyle {say: "I (encouraged|advised) $him to (stay physically active|keep up regular physical activity) and to (eat a balanced diet|limit processed food).", when_well: true}
    - We (reviewed|discussed) preventive care for $his age.
    - {say: "I recommended (sun protection|regular dental care|a routine eye exam).", chance: 0.3}
  follow_up: in 1 year
- ages: [65, 200]
  reason: (annual wellness visit|annual exam|annual physical)
  concept: adult_health_examination
  heading: health maintenance
  history:
    - {say: "$he (manages|handles) $his own (meals, housework and bills|shopping, cooking and finances) without help.", when_well: true, about: [memory_loss, dementia, confusion]}
    - {say: "$he has had no falls (in the past few months|recently)( and feels steady on stairs| and uses no walking aid|).", about: [fall, ataxia, syncope, fracture], when_well: true, topic: falls}
    - *active
    - *meals
    - *sleep
    - *mood
    - *eyes
    - *dentist
    - {say: "On (the Mini-Cog|cognitive screening), $he recalled all three words and drew a normal clock.", about: [memory_loss, dementia, confusion, stroke], chance: 0.6}
    - *records
  exam: *adult_exam
  plan:
    - We (discussed|reviewed|went over) (fall prevention|home safety), including (night lights and grab bars|removing loose rugs and wearing sturdy shoes).
    - *lifestyle
    - {say: "We talked about (completing an advance directive|naming a health care proxy), and I gave $him the forms.", chance: 0.6, once: true}
    - {say: "I recommended (a yearly eye exam|a hearing check|regular dental care).", chance: 0.6}
  follow_up: in 1 year
