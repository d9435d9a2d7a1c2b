# Check-ups by age. The first that fits is used. Model-written; not clinically reviewed.
# Format: docs/routine-care.md
- ages: [0.16, 0.3]
  reason: 2-month well-child visit
  concept: well_child_examination
  heading: well-child care
  history:
    - &milk {say: "(Breastfeeds|Takes formula|Takes both breast milk and formula) on demand, with plenty of wet diapers.", steady: true, words: &feeding [breast, formula, milk, feed], about: [poor_feeding, vomiting]}
    - {say: "(Smiles back|Has a social smile), (coos|makes cooing sounds) and (lifts the head when prone|follows faces).", when_well: true, about: [developmental_delay, hypotonia, intellectual_disability, prematurity]}
    - Sleeps on the back in a (crib|bassinet), (3 to 4|about 4|up to 5) hours at a stretch.
  exam: &baby_exam
    - {system: head_and_neck, say: anterior fontanelle (soft and flat|open and flat), about: [bulging_fontanelle, macrocephaly, microcephaly]}
    - {system: eyes, say: red reflex present in both eyes, about: [leukocoria, cataract, strabismus]}
    - {system: musculoskeletal, say: hips (stable|abduct fully and evenly), words: [hip]}
    - {system: neurologic, say: (normal tone|tone normal for age), about: [hypotonia, developmental_delay], when_well: true}
  plan:
    - (Reviewed|Discussed|Went over) safe sleep, (tummy time|a rear-facing car seat) and (never shaking a baby|what to do for a fever).
  follow_up: at 4 months of age
- ages: [0.33, 0.46]
  reason: 4-month well-child visit
  concept: well_child_examination
  heading: well-child care
  history:
    - *milk
    - {say: "(Laughs|Laughs aloud|Chuckles), (holds the head steady|pushes up on the elbows) and (reaches for toys|brings the hands to the mouth).", when_well: true, about: [developmental_delay, hypotonia, intellectual_disability, prematurity]}
    - (Wakes|Is up) (once|once or twice|twice) a night, and (naps three times a day|settles easily).
  exam: *baby_exam
  plan:
    - (Reviewed|Discussed|Went over) (falls from beds and changing tables|safe sleep once rolling begins), and (waiting until about 6 months for solids|signs of readiness for solids).
  follow_up: at 6 months of age
- ages: [0.5, 0.7]
  reason: 6-month well-child visit
  concept: well_child_examination
  heading: well-child care
  history:
    - {say: "(Has started|Is trying) (pureed vegetables|infant cereal|purees), (and takes them well|once or twice a day).", words: *feeding, about: [poor_feeding, vomiting, hypoglycemia]}
    - {say: "(Rolls both ways|Sits with support), (babbles|squeals and blows raspberries) and (passes toys from hand to hand|reaches for everything).", when_well: true, about: [developmental_delay, hypotonia, intellectual_disability, prematurity]}
    - Sleeps (6 to 8|about 7|8) hours at a stretch, with (two|two or three) naps.
  exam: *baby_exam
  plan:
    - (Reviewed|Discussed|Went over) (iron-rich foods|adding one new food at a time), no honey before a year, and (childproofing|choking hazards).
  follow_up: at 9 months of age
- ages: [0.75, 0.95]
  reason: 9-month well-child visit
  concept: well_child_examination
  heading: well-child care
  history:
    - {say: "(Eats|Enjoys) (soft finger foods|mashed table foods) and (is trying a cup|has three small meals a day).", words: *feeding, about: [poor_feeding]}
    - {say: "(Sits alone|Crawls|Pulls to stand), (says mamama and bababa|responds to name) and (plays peekaboo|is wary of strangers).", when_well: true, about: [developmental_delay, hypotonia, intellectual_disability, prematurity]}
    - (Has two lower teeth|Is teething|Has a first tooth), and (sleeps through most nights|wakes once a night).
  exam: *baby_exam
  plan:
    - (Reviewed|Discussed|Went over) (stair gates|locking up cleaners and medicines), (water safety|choking hazards) and brushing the first teeth.
  follow_up: at 12 months of age
- ages: [1, 1.22]
  reason: 12-month well-child visit
  concept: well_child_examination
  heading: well-child care
  history:
    - &table {say: "(Eats|Shares) (table foods|family meals), (with a good appetite|though appetite varies by the day|and likes fruit best).", words: [diet, milk, eat], about: [poor_feeding]}
    - {say: "(Cruises along furniture|Takes a few steps), (waves bye-bye|says mama and dada) and (has a pincer grasp|points at things).", when_well: true, about: [developmental_delay, hypotonia, intellectual_disability, prematurity]}
    - &naps Sleeps (10|11|about 11) hours at night, with (a nap|an afternoon nap|one long nap).
  exam: &toddler_exam
    - {system: eyes, say: corneal light reflexes symmetric, about: [strabismus, leukocoria]}
    - {system: head_and_neck, say: (tympanic membranes normal|tympanic membranes clear), about: [hearing_loss, otitis_media]}
    - {system: head_and_neck, say: teeth without visible decay, words: [teeth, dental], chance: 0.7}
    - {system: neurologic, say: normal tone and strength for age, about: [hypotonia, weakness, developmental_delay], when_well: true}
  plan:
    - (Reviewed|Discussed|Went over) (moving from bottle to cup|limiting juice), (a first dental visit|brushing twice a day) and (keeping the car seat rear-facing|the poison control number).
  follow_up: at 15 months of age
- ages: [1.25, 1.9]
  reason: (toddler well-child visit|well-child visit)
  concept: well_child_examination
  heading: well-child care
  history:
    - *table
    - {say: "(Walks well|Walks and climbs), (says several words|has a handful of words) and (scribbles|uses a spoon|points to show things).", when_well: true, about: [developmental_delay, hypotonia, intellectual_disability, prematurity]}
    - *naps
    - (Rides|Travels) in a rear-facing car seat, (and the stairs are gated|and medicines are kept out of reach|and has help with tooth brushing).
  exam: *toddler_exam
  plan:
    - (Reviewed|Discussed|Went over) (tantrums and simple limits|reading together daily), (avoiding screens|a steady bedtime) and (anchoring furniture|water safety).
  follow_up: in 6 months
- ages: [2, 3]
  reason: 2-year well-child visit
  concept: well_child_examination
  heading: well-child care
  history:
    - *table
    - {say: "(Runs|Kicks a ball), (puts two words together|speaks in short phrases) and (copies adults|stacks blocks|plays beside other children).", when_well: true, about: [developmental_delay, hypotonia, intellectual_disability, prematurity]}
    - (Shows some interest in|Is not yet interested in|Has begun sitting on) the potty.
    - *naps
  exam: *toddler_exam
  plan:
    - (Reviewed|Discussed|Went over) (toilet training|picky eating), (an hour of screen time at most|reading together daily) and (street safety|water safety).
  follow_up: in 1 year
- ages: [3, 6]
  reason: (well-child visit|preschool check-up|yearly well-child visit)
  concept: well_child_examination
  heading: well-child care
  history:
    - {say: "(Speaks in full sentences|Tells simple stories), (pedals a tricycle|jumps and climbs) and (enjoys pretend play|takes turns with other children|likes to draw).", when_well: true, about: [developmental_delay, hypotonia, intellectual_disability, prematurity]}
    - {say: "(Is picky about vegetables|Eats a fair variety|Would live on pasta), and (drinks mostly water|has juice once a day).", words: [diet, eat]}
    - {say: "(Is dry by day|Uses the toilet by day) and sleeps (10|11|10 to 11) hours.", words: [wet, toilet, sleep], when_well: true}
    - (Rides|Travels) in a car seat, (and the home has working smoke detectors|and medicines are kept out of reach|and has help with tooth brushing|and is watched closely around water).
  exam: *toddler_exam
  plan:
    - (Reviewed|Discussed|Went over) (car seat use|helmets), (swimming lessons|stranger safety) and (dental visits twice a year|limits on screen time).
  follow_up: in 1 year
- ages: [6, 12]
  reason: (well-child visit|yearly check-up|school physical)
  concept: well_child_examination
  heading: well-child care
  history:
    - {say: "(Is doing well|Is keeping up|Gets good reports) at school and (likes|enjoys) (math|reading|science|art|recess) (best|most).", words: [school, teacher, class], when_well: true, about: [developmental_delay, hypotonia, intellectual_disability, prematurity]}
    - {say: "(Plays soccer|Takes swimming lessons|Rides a bike|Plays basketball|Takes dance class) (after school|on weekends|twice a week).", when_well: true}
    - {say: "(Eats breakfast daily|Eats most foods|Snacks a lot after school), and has (about 2|1 to 2|2 to 3) hours of screen time a day.", words: [diet]}
    - {say: "Sleeps (9|10|9 to 10) hours, and (saw the dentist this year|brushes twice a day|needs reminding to brush).", words: [sleep]}
    - (Wears|Uses) a seat belt( in the back seat| on every trip|), and (the home has working smoke detectors|the family brings a school form to be signed|the family has questions about screen time).
  exam: &child_exam
    - {system: eyes, say: visual acuity (20/20|20/25) in each eye, about: [blurred_vision, vision_loss, myopia], words: [vision, glasses, lens]}
    - {system: head_and_neck, say: tympanic membranes normal, about: [hearing_loss, otitis_media], chance: 0.6}
    - {system: musculoskeletal, say: spine straight on forward bend, about: [scoliosis]}
    - {system: neurologic, say: gait normal, about: [ataxia, weakness], when_well: true, chance: 0.7}
  plan:
    - (Reviewed|Discussed|Went over) (bike helmets|seat belts), (an hour of active play a day|limits on screen time) and (fewer sweet drinks|regular dental care|online safety).
  follow_up: in 1 year
- ages: [12, 18]
  reason: (adolescent well visit|yearly check-up|school physical)
  concept: well_child_examination
  heading: well-child care
  history:
    - {say: "(Grades are steady|School is going well|Is keeping up at school), and (favorite subject is|likes) (biology|history|English|math|music).", words: [school, teacher, grades], when_well: true, about: [developmental_delay, hypotonia, intellectual_disability, prematurity]}
    - {say: "(Runs track|Plays volleyball|Is in the school band|Plays soccer|Swims) and (has close friends|spends weekends with friends).", when_well: true, words: [friends]}
    - {say: "Sleeps (about 7|7 to 8|about 8) hours on school nights, (with the phone in the bedroom|and later on weekends).", words: [sleep]}
    - &mood {say: "((PHQ-2|The depression screen|A two-question mood screen) (is negative|scores 0|scores 1|is negative today)|Mood (has been|is) (good|steady|fine), with a PHQ-2 of (0|1)).", chance: 0.7, since: 2010, about: [depressed_mood, suicidal_ideation, major_depressive_disorder, bipolar_disorder, antidepressant, antipsychotic, anxiety]}
    - (Part of the visit was|Was also seen) (one on one|in private), and confidentiality was explained.
  exam: *child_exam
  plan:
    - (Counseled on|Discussed|Talked about) (seat belts|safe driving|online safety), (avoiding tobacco and alcohol|peer pressure) and (sleep habits|healthy relationships|regular meals).
  follow_up: in 1 year
- ages: [18, 65]
  reason: (annual physical|preventive visit|routine check-up|yearly physical|wellness exam)
  concept: adult_health_examination
  heading: health maintenance
  history:
    - &agenda (Would like to|Wants to|Is here to|Has come to) (go over|catch up on|review|ask about) (which screening tests are due|preventive care|vaccines and screening|ways to stay healthy|what is recommended at this age)(, and brings no forms|, and filled in the health questionnaire|, and has a short list of questions|).
    - &active
      say: (Walks|Goes for a walk|Rides a stationary bike|Does yard work|Follows an exercise video|Swims) (for 20 minutes|for half an hour|for about 45 minutes) (twice a week|three times a week|on weekends|most days), (without difficulty|and would like to do more|when time allows).
      when_well: true
      about: [sedentary_lifestyle, athlete, dyspnea]
      words: [exercis, sedentary]
    - &meals
      say: (Cooks at home most nights|Often skips breakfast|Eats out once or twice a week|Has been packing lunches|Tends to snack in the evening) and (gets vegetables most days|is trying to eat more vegetables|drinks mostly water|has two cups of coffee a day|has cut down on sweets).
      traits: [diet]
      about: [weight_loss]
      words: [diet]
    - &sleep {say: "(Sleeps|Gets) (6 to 7|about 7|7 to 8|around 8) hours (a night|most nights)(, and wakes rested|, a little less on weeknights|).", about: [insomnia_symptom, daytime_sleepiness, obstructive_sleep_apnea], words: [sleep], chance: 0.7}
    - *mood
    - &eyes
      say: (Has noticed no change in|Reports no trouble with|Has no complaints about) (vision or hearing|hearing or eyesight|eyesight)(|, including at night| since last year).
      about: [vision_loss, blurred_vision, hearing_loss, diplopia, diabetes_mellitus]
      words: [vision, eye]
      chance: 0.5
    - {say: "(Stress is|Day-to-day stress is) (manageable|moderate|lower than last year), and the patient (feels safe at home|has people to lean on|makes time for hobbies).", about: [anxiety, psychosocial_stress, depressed_mood, antipsychotic], words: [abuse, bruis], when_well: true, chance: 0.4}
    - {say: "(Has noticed no|Reports no) (new or changing moles|change in bowel habit|breast lumps or skin changes).", sex: F, about: [melanoma, breast_mass, constipation, diarrhea], ages: [30, 200], chance: 0.4}
    - {say: "(Has noticed no|Reports no) (new or changing moles|change in bowel habit|change in urinary stream).", sex: M, about: [melanoma, weak_urinary_stream, constipation, diarrhea], ages: [30, 200], chance: 0.4}
    - &dentist {say: "(Sees a dentist|Has a dental cleaning|Gets to the dentist) (twice a year|once a year|every year or two|only now and then)(, and wears a seat belt|, and uses sunscreen in summer|).", steady: true, words: [dent, teeth], chance: 0.6}
  exam: &adult_exam
    - {system: head_and_neck, say: (thyroid not enlarged|no thyromegaly), about: [goiter, thyroid_nodule, thyroidectomy], words: [thyroid], chance: 0.7}
    - {system: head_and_neck, say: (tympanic membranes normal|ear canals and drums normal), about: [hearing_loss, ear_pain], chance: 0.5}
    - {system: eyes, say: pupils equal and reactive, words: [pupil], about: [vision_loss], chance: 0.6}
    - {system: musculoskeletal, say: (gait normal|normal gait and posture), about: [ataxia, weakness, arthritis], when_well: true, chance: 0.5}
    - {system: skin, say: (no suspicious moles on exposed skin|no worrying lesions on the face or arms), about: [melanoma, rash, skin_lesion], chance: 0.5}
    - {system: psychiatric, say: (mood and affect normal|pleasant with a normal affect), about: [depressed_mood, anxiety, antipsychotic, antidepressant], when_well: true, chance: 0.5}
  plan:
    - (Counseled on|Discussed|Encouraged) (regular physical activity|staying active as able|walking daily) and (eating more vegetables and whole grains|cutting back on processed food|watching portion sizes|getting more fiber).
    - {say: "(Advised|Recommended) (sun protection|regular dental care|a routine eye exam|checking the smoke detectors at home).", chance: 0.6}
  follow_up: in 1 year
- ages: [65, 200]
  reason: (annual wellness visit|yearly check-up|annual physical)
  concept: adult_health_examination
  heading: health maintenance
  history:
    - *agenda
    - {say: "(Manages|Handles) (medications, meals and bills|shopping, cooking and finances|all daily activities) (independently|without help).", when_well: true, about: [memory_loss, dementia, confusion]}
    - {say: "(No falls|Has not fallen) (in the past few months|recently)(, and feels steady on stairs|, and uses no walking aid|).", about: [fall, ataxia, syncope, fracture], when_well: true}
    - *active
    - *meals
    - *sleep
    - *mood
    - *eyes
    - *dentist
    - {say: "(Recalled|Remembered) all three words and drew a normal clock on (the Mini-Cog|cognitive screening).", about: [memory_loss, dementia, confusion, stroke], chance: 0.6}
  exam: *adult_exam
  plan:
    - (Discussed|Reviewed|Went over) (fall prevention|home safety|balance exercises), (including night lights and grab bars|including loose rugs and footwear).
    - {say: "(Talked about|Gave forms for|Encouraged) (an advance directive|naming a health care proxy).", chance: 0.5}
    - {say: "(Advised|Recommended) (a yearly eye exam|a hearing check|regular dental care).", chance: 0.6}
  follow_up: in 1 year
