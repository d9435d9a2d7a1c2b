# How the checker of a model's notes reads a sentence. docs/llm.md has the method.
# Phrases are parted by a comma and a space, or by a new line. Shorthand is written out first.

numbers: {zero: 0, half: 0.5, one: 1, single: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, fifteen: 15, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60}
# Units of time, in days.
days: {second: 0.00001157, sec: 0.00001157, minute: 0.000694, min: 0.000694, hour: 0.041667, hr: 0.041667, h: 0.041667, day: 1, d: 1, week: 7, wk: 7, w: 7, month: 30.44, mo: 30.44, year: 365.25, yr: 365.25, "y": 365.25}

denials:
  # These deny what follows them, up to a comma or an "and", or to the end of a list with "or".
  before: no, no longer, not, non, never, nor, nothing, cannot, unable, inability, lack, lacks, lacking, absence, avoid, avoids, avoiding, abstain, abstains, failed to, fails to, failure to
  # These deny a whole list.
  before_list: denies, denied, deny, denying, without, negative for, free of, neither
  either_side: absent, negative, none, ruled out, excluded
  after: free, avoided, not present, not seen, not noted, not appreciated, not detected, not identified, not found, not reported
  # A denial's reach ends here.
  ends: but, though, although, however, except, apart from, aside from, other than, besides, while, whereas, yet, so, which, who, because, since, despite, until, if, unless, reports, endorses, admits, notes, describes, he, she, and has, and is, and was, and had, and have, and are, and takes, and does, only, positive for, then
  # These deny nothing.
  lookalikes: not only, whether or not, no doubt

# Words that cannot stand for each other. A statement must keep its item's members and add none.
contrasts:
  side:
    may_add: [pair]
    may_omit: [pair]
    members:
      pair: both
      left: left, left-sided
      right: right, right-sided
      both: bilateral, bilaterally, both sides, on either side, each side
      one: unilateral, unilaterally
  level:
    members:
      high: high, higher, elevated, elevation, elevations, raised, increased, increase, increases, increasing, rising, rose, risen, rise, excess, excessive, uptitrate, raise
      low: low, decreased, decrease, decreases, decreasing, reduced, reduce, reduction, diminished, lowered, dropped, drop, declining, decline
      normal: normal, normally, unremarkable, intact, benign, reassuring, normalized, within range, in range
      abnormal: abnormal, abnormally, abnormality, abnormalities
  severity:
    members:
      mild: mild, mildly, slight, slightly, minimal, minimally, minor, faint, trace
      moderate: moderate, moderately
      severe: severe, severely, marked, markedly, intense, profound, excruciating, extreme, extremely
  onset:
    members:
      sudden: sudden, suddenly, abrupt, abruptly
      gradual: gradual, gradually, insidious, slowly
  pattern:
    members:
      constant: constant, constantly, continuous, continuously, unremitting
      intermittent: intermittent, intermittently, on and off, off and on, comes and goes, come and go, episodic, occasional, occasionally, sometimes, at times
      frequent: frequent, frequently, often
      rare: rare, rarely, seldom
  course:
    members:
      worse: worse, worsens, worsen, worsened, worsening, worst, progressive, progressively, progressed, progressing, aggravated, aggravates, aggravation, aggravating, aggravate, exacerbate, exacerbated, exacerbates, deteriorated, deteriorating
      better: better, improve, improves, improved, improving, improvement, relieved, relieves, relieve, relief, eases, eased, ease, easing, alleviated, alleviates, recovering
      same: stable, stably, unchanged, steady, the same
      gone: resolved, resolves, resolve, resolution, gone, recovered, subsided, cleared
  order:
    may_add: [after]
    may_omit: [before, after]
    members:
      before: before, prior to, ahead of, preceding
      after: after, following, afterward, afterwards, post
  bound:
    members:
      over: more than, greater than, above, at least, exceeds, exceeding, or more, or higher, or above, >, ≥, longer than
      under: less than, below, fewer than, or less, or lower, or below, <, ≤
  height:
    members:
      upper: upper, superior, superiorly
      lower: lower, inferior, inferiorly
  depth:
    members:
      front: anterior, anteriorly
      back: posterior, posteriorly
      proximal: proximal, proximally
      distal: distal, distally
      medial: medial, medially
      lateral: lateral, laterally
      inner: inner
      outer: outer
  phase:
    members:
      systolic: systolic
      diastolic: diastolic
      inspiratory: inspiratory, inspiration
      expiratory: expiratory, expiration
  duration:
    may_add: [acute]
    members:
      acute: acute, acutely
      chronic: chronic, chronically, longstanding, long-standing, long-term, lifelong, indefinitely
  certainty:
    may_add: [likely]
    may_omit: [likely]
    members:
      possible: suspected, suspect, suspicion, suspicious, possible, possibly, probable, probably, presumed, presumptive, concern for, concern is for, raise concern for, raises concern for, raising concern for, concerning for, working diagnosis, working impression
      unlikely: less likely, unlikely, doubt, less probable, lower on the differential
      confirmed: confirmed, confirms, proven, definite, biopsy-proven
      likely: most likely
  condition:
    may_add: [if]
    members:
      unless: unless, except, apart from, aside from, other than
      if: if, in case, in the event, return precautions, return for, call for
      needed: as needed, if needed, when needed, as required
  action:
    may_add: [start, continue, change]
    may_omit: [start, continue, change]
    members:
      start: start, starts, started, starting, begin, begins, began, begun, beginning, initiate, initiated, initiating, prescribe, prescribed, prescribing, add, added, adding, give, gave, administer, administered, received, receive
      continue: continue, continues, continued, continuing, remain on, remains on, stay on, stays on, maintain, maintained
      change: change, changed, changing, switch, switched, adjust, adjusted
      hold: hold, held, holding, withhold, withheld, pause, paused
      stop: stop, stops, stopped, stopping, discontinue, discontinued, discontinuing, discontinuation, quit, quits, quitting, cessation, ceased, former, formerly, gave up
  route:
    members:
      oral: by mouth, orally, oral
      intravenous: intravenous, intravenously
      intramuscular: intramuscular, intramuscularly
      subcutaneous: subcutaneous, subcutaneously
      sublingual: sublingual, sublingually
      topical: topical, topically
  unit:
    may_add: [mg, mcg, g, kg, lb, ml, cm, mm]
    may_omit: [mg, mcg, g, kg, lb, ml, cm, mm]
    members:
      mg: mg, milligrams
      mcg: mcg, μg, µg, micrograms
      g: g, grams
      kg: kg, kilograms
      lb: lb, lbs, pound, pounds
      ml: ml, cc
      cm: cm
      mm: mm
  person:
    may_add: [parent]
    members:
      mother: mother, mom, mother's, maternal, mom's
      father: father, dad, father's, paternal, dad's
      parent: parent, parents, parents', parent's, parental
      sister: sister, sisters, sister's
      brother: brother, brothers, brother's
      son: son, sons, son's
      daughter: daughter, daughters, daughter's
      grandmother: grandmother, grandmother's
      grandfather: grandfather, grandfather's
      aunt: aunt, aunt's
      uncle: uncle, uncle's
      cousin: cousin, cousins
      wife: wife, wife's
      husband: husband, husband's
      friend: friend, friends, friend's
      boyfriend: boyfriend, boyfriend's
      girlfriend: girlfriend, girlfriend's
      roommate: roommate, roommate's
  destination:
    may_add: [home]
    members:
      home: discharge home, discharged home, discharged to home, discharge to home, go home, went home, going home, home
      intensive: intensive care unit, intensive care, critical care
      ward: ward, floor
  urgency:
    members:
      urgent: urgent, urgently, emergent, emergently, immediate, immediately, stat, at once, right away, promptly, prompt
      elective: elective, electively

# Parts of the body that may head a finding, but may not take the place of another.
headings: |
  head, eyes, ears, nose, throat, neck, cardiovascular, cardiac, heart, respiratory, pulmonary, lungs, chest, back, side
  abdomen, abdominal, gastrointestinal, genitourinary, musculoskeletal, extremities, skin, integumentary, neurologic
  psychiatric, hematologic, lymphatic, endocrine, vascular, obstetric, gynecologic

# Words that state nothing about a patient by themselves, in any inflection.
connectives: |
  a, an, the, this, that, these, those, it, its, it's, itself, he, she, his, her, hers, him, himself, herself, he's, she's, they, them, their, i, i'm, i'll, i've, me, my, we, we'll, our, us, you, your, who, whom, whose, which, what, when, where, why, how, there, here, s, x, f, m
  am, is, are, was, were, be, been, being, has, have, had, having, do, does, did, done, doing, will, would, shall, should, can, could, may, might, must, need, able, get, got, gotten, go, goes, went, going, come, came, coming, become, became, make, made, put, keep, kept, let, take, took, taken, taking, use, used, given, giving
  of, in, on, at, to, for, from, with, by, as, into, onto, about, over, under, across, along, around, through, throughout, during, within, between, among, upon, toward, towards, via, per, up, out, off, back to, down, near, against, beyond, since, until, till, despite, besides, including, regarding, versus, vs, plus, like, than, right now
  and, or, but, so, yet, though, although, however, because, while, whereas, whether, either, also, too, then, thus, therefore, hence, accordingly, additionally, addition, further, furthermore, moreover, likewise, similarly, meanwhile, meantime, otherwise, instead, rather, alongside, together, overall, altogether, namely, specifically, particularly, especially, notably, importantly, separately, finally, lastly, initially, subsequently, thereafter, eventually, ultimately, respectively, nonetheless, nevertheless, as well, as follows, as above, as below, see above, noted above, outlined below, findings above, the above, the following
  all, any, some, each, every, other, another, else, such, same, own, more, most, much, many, several, few, only, just, even, still, again, already, very, quite, fairly, somewhat, approximately, approx, roughly, nearly, almost, total, whole, part, rest, remainder, remaining, main, mainly, chief, chiefly, primarily, principal, key, various, certain, particular, specific, relevant, pertinent, notable, significant, remarkable, important, additional, ever, always, usually, usual, typically, generally, largely, mostly, really, well
  now, today, today's, currently, current, presently, recently, recent, lately, previously, previous, prior, past, last, next, earlier, later, ago, ongoing, new, newly, first, initial, time, point, date, interval, interim, moment, period, duration, onset, course, history, background, baseline, known, age, aged, old, ahead, forward, far, long, once, soon, dating, going back
  patient, patient's, man, woman, male, female, boy, girl, child, infant, baby, newborn, neonate, toddler, adolescent, gentleman, lady, person, family, caregiver, physician, doctor, clinician, provider
  present, presentation, presenting, arrive, arrival, brought, bring, accompany, attend, seen, see, saw, seek, visit, return, call, phone, telephone, spoke, speak, spoken, contact, reach, ask, request, tell, told, say, said, state, report, reportedly, describe, note, notice, mention, endorse, admits, admits to, acknowledge, complain, complaint, recall, relate, recount, explain, explanation, answer, question, inform, according, account, experience, develop, occur, happen, appear, appearance, look, seem, feel, felt, remain, persist, sustain, undergo, underwent, undergone, involve, affect, locate, include, consist, comprise, characterize, associate, attribute, follow, lead, led, leading, cause, due, secondary, result, prompted, prompting, trigger, carry, carries, bother, troubled, setting, context, light, view, basis, base, based, regard, respect, standpoint, perspective, terms, way, reason, purpose, matter, issue, problem, concern, thing, detail, item, list, summary, sum, short of note, brief, briefly
  exam, examination, examine, inspection, palpation, auscultation, assess, assessment, evaluate, evaluation, review, check, recheck, test, testing, study, workup, work-up, finding, find, found, show, shown, reveal, demonstrate, disclose, identify, detect, observe, appreciate, elicit, heard, audible, palpable, visible, evident, evidence, apparent, sign, symptom, feature, picture, pattern, constellation, combination, clinical, clinically, measure, measurement, reading, value, level, number, record, document, obtain, perform, order, send, sent, draw, drawn, collect, complete, positive, positive for, yield, laboratory, lab, imaging, data, information, vital, objective, subjective, physical, system, status
  impression, diagnosis, diagnose, diagnostic, differential, consider, consideration, think, thought, believe, favor, fit, support, suggest, suggestive, indicate, indication, reflect, represent, consistent, compatible, keeping, typical, characteristic, argue, weigh, rests, likely, best, good, plausible, alternative, possibility, conclude, judge, deem, opinion, entertain, attributable, referable, establish, underlying, condition, illness, episode, event, case, process
  plan, manage, management, treat, treatment, therapy, regimen, medication, medicine, drug, dose, dosing, care, step, approach, recommend, recommendation, advise, advice, counsel, instruct, instruction, discuss, discussion, encourage, remind, educate, education, guidance, precaution, arrange, schedule, refer, referral, consult, consultation, service, team, input, appointment, clinic, office, department, outpatient, follow-up, disposition, proceed, pursue, provide, place, address, aim, goal, intend, want, wish, agree, understand, understood, aware, try, tried, trial, apply, routine, general, hospital, hospitalization, stay, procedure, ensure, means, in place, help, work, live
  constitutional, mental status, social, socially, medical, surgical, area, region, site, sided
