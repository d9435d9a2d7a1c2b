# How the checker of a model's notes reads a sentence. docs/llm.md has the method.
# Phrases are parted by a comma and a space, or by a new line. Shorthand is written out first.

numbers: {zero: 0, half: 0.5, one: 1, single: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11, twelve: 12, dozen: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19, twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10, ii: 2, iii: 3, vi: 6, vii: 7, xii: 12}
# Units of time, in days.
days: {second: 0.00001157, sec: 0.00001157, minute: 0.000694, min: 0.000694, hour: 0.041667, hr: 0.041667, h: 0.041667, day: 1, d: 1, week: 7, wk: 7, w: 7, month: 30.44, mo: 30.44, year: 365.25, yr: 365.25, "y": 365.25}

denials:
  # These deny what follows them, up to a comma or an "and", or to the end of a list with "or".
  before: no, no longer, not, non, never, nor, nothing, cannot, unable, inability, lack, lacks, lacked, lacking, avoidance, refrain, refrains, abstaining, abstinence, abstinent, nobody, stay away from, keep away from, absence, avoid, avoids, avoiding, abstain, abstains, failed to, fails to, failure to
  # These deny a whole list.
  before_list: denies, denied, deny, denying, without, negative for, free of, neither
  either_side: absent, negative, none, ruled out, excluded
  after: free, avoided, is denied, are denied, was denied, were denied, is lacking, not heard, not palpable, not elicited, not observed, not evident, not present, not seen, not noted, not appreciated, not detected, not identified, not found, not reported
  # A denial's reach ends here.
  ends: but, as, though, although, however, except, apart from, aside from, other than, besides, while, whereas, yet, so, which, who, because, since, despite, until, if, unless, reports, endorses, admits, notes, describes, he, she, and has, and is, and was, and had, and have, and are, and takes, and take, and use, and does, only, positive for, then
  # These deny nothing.
  lookalikes: not only, whether or not, no doubt, no change to, pertinent negatives, non steroidal, non stress, free thyroxine, free t, free air, free fluid, if not sooner, none the less

# Words that cannot stand for each other. A statement must keep its item's members and add none.
contrasts:
  side:
    may_add: [pair]
    may_omit: [pair]
    members:
      pair: both
      left: left
      right: right
      both: bilateral, bilaterally, both sides, on either side, each side
      one: unilateral, unilaterally
  level:
    members:
      high: high, higher, elevated, elevation, elevations, raised, increased, increase, increases, increasing, rising, rose, risen, rise, excess, excessive, uptitrate, uptitrated, raise, raises, raising, rises, elevate, gone up, went up, goes up, heightened
      low: low, decreased, decrease, decreases, decreasing, reduced, reduce, reduction, diminished, lowered, dropped, drop, declining, decline, reduces, reducing, lowering, lowers, dropping, gone down, went down, goes down, come down, came down, cut back, cut down, cutting back, cutting down, cuts back
      normal: normal, normally, unremarkable, intact, benign, reassuring, normalized, within range, in range, nothing unexpected
      abnormal: abnormal, abnormally, abnormality, abnormalities
  severity:
    members:
      mild: mild, milder, mildly, slight, slightly, minimal, minimally, minor, faint, trace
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
      sustained: sustained
      rare: rare, rarely, seldom
  course:
    members:
      worse: worse, worsens, worsen, worsened, worsening, worst, progressive, progressively, progression, progresses, deterioration, progressed, progressing, aggravated, aggravates, aggravation, aggravating, aggravate, exacerbate, exacerbated, exacerbates, deteriorated, deteriorating
      better: better, improve, improves, improved, improving, improvement, relieved, relieves, relieve, relief, eases, eased, ease, easing, alleviated, alleviates, alleviate, alleviating, relieving, recovering, recovery
      same: stable, stably, unchanged, steady, stayed the same, about the same, remains the same, is the same, are the same
      gone: remission, cured, resolved, resolves, resolve, resolution, gone, gone away, went away, goes away, go away, resolving, subside, subsides, recovered, subsided, cleared
  order:
    may_add: [after, until]
    may_omit: [before, after, until]
    members:
      until: until, till
      before: before, beforehand, prior to, ahead of, preceding
      after: after, later, out from, once the, following, afterward, afterwards, post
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
      internal: internal, internally
      external: external, externally
  chamber:
    members:
      atrium: atrial, atrium, atria
      ventricle: ventricular, ventricle, ventricles
  valve:
    members:
      mitral: mitral
      tricuspid: tricuspid
      aortic: aortic, aorta
  vessel:
    members:
      artery: artery, arteries, arterial
      vein: vein, veins, venous
  fraction:
    may_add: [total]
    may_omit: [total]
    members:
      total: total
      direct: direct, conjugated
      indirect: indirect, unconjugated
  nearness:
    may_omit: [nearly]
    members:
      nearly: nearly, almost
  stage:
    may_add: [planned, ongoing, done, over, positive]
    may_omit: [planned, ongoing, done, positive]
    members:
      planned: planned, plan for, scheduled, order, ordered, be performed, be done, be given
      ongoing: ongoing, current, currently, still, underway, under way, in progress
      over: completed, finished
      done: performed, underwent, was done, was given, were given, history of, in the past, previously
      positive: positive, positive for
      pending: pending, awaited
  when:
    may_add: [then, now]
    may_omit: [then, now]
    members:
      then: at that time, at the time, back then
      now: today, now
  size:
    members:
      small: small, tiny
      large: large, big, massive, huge
  amount:
    may_add: [more]
    may_omit: [more]
    members:
      more: more
      less: less, fewer
  share:
    may_add: [all, some, many]
    may_omit: [all, some, many]
    members:
      all: all
      some: some, few
      many: many
  novelty:
    may_add: [new, known]
    may_omit: [new, known]
    members:
      new: new, newly
      known: known, preexisting
  sex:
    may_add: [male, female]
    may_omit: [male, female]
    members:
      male: male, males, man, men, boy, gentleman
      female: female, females, woman, women, girl, lady
  agent:
    may_add: [we, they]
    may_omit: [we, they]
    members:
      we: we will, we'll, i will, i'll
      they: they will, which will, who will
  quality:
    members:
      good: adequately, adequate, sufficient
      poor: poor, poorly
  uptake:
    members:
      missed: miss, misses, missed, missing, skip, skips, skipped, skipping
      refused: refuse, refuses, refused, refusing, refusal, declines, declined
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
      possible: suspected, suspect, suspicion, suspicious, possible, possibly, probable, probably, presumed, presumptive, concern for, concern is for, raise concern for, raises concern for, raising concern for, raise the concern, raises the concern, raise this concern, raises this concern, concerning for, working diagnosis, working impression, suspects, suspecting, concerned for, am concerned about, i'm concerned about, worrisome for, presume, presumably, provisional
      unlikely: less likely, unlikely, doubt, less probable, lower on the differential, less favored, doubtful, improbable, lower suspicion, low suspicion
      confirmed: confirmed, confirms, proven, definite, biopsy-proven
      likely: most likely
      risk: at risk
  condition:
    may_add: [if]
    may_omit: [instead]
    members:
      instead: instead
      unless: unless, except, apart from, aside from, other than
      if: if, should there be, in case, in the event, return precautions, return for, return to clinic for, come back for, call for
      needed: as needed, if needed, when needed, as required, if required, as necessary, if necessary, when necessary
  action:
    may_add: [start, continue, change]
    may_omit: [start, continue, change]
    members:
      start: start, starts, started, starting, begin, begins, began, begun, beginning, initiate, initiated, initiating, initiation, commence, commenced, prescribe, prescribed, prescribing, add, added, adding, give, gave, administer, administered, received, receive, receives, receiving
      continue: continue, continues, continued, continuing, continuation, remain on, remains on, stay on, stays on, maintain, maintained
      change: change, changed, changing, switch, switched, adjust, adjusted
      hold: hold, held, holding, withhold, withheld, pause, paused
      stop: stop, stops, stopped, stopping, discontinue, discontinued, discontinuing, discontinuation, quit, quits, quitting, cessation, ceased, cease, terminated, be ended, be concluded, former, ex, formerly, gave up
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
      mg: mg, milligram, milligrams
      mcg: mcg, μg, µg, microgram, micrograms
      g: g, gram, grams
      kg: kg, kilogram, kilograms
      lb: lb, lbs, pound, pounds
      ml: ml, cc, milliliter, milliliters
      cm: cm, centimeter, centimeters
      mm: mm, millimeter, millimeters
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
    may_add: [home, hospital]
    members:
      hospital: admit, admitted, admission, admitting, hospitalized, hospitalize, hospitalization
      home: discharge home, discharged home, discharged him home, discharged her home, discharged to home, discharge to home, go home, went home, going home, home
      intensive: intensive care unit, intensive care, critical care
      ward: ward, floor
  urgency:
    members:
      urgent: without delay, urgent, urgently, emergent, emergently, immediate, immediately, stat, at once, right away, promptly, prompt
      elective: elective, electively

# A relative beside one of these only tells the history, as in "Mom denies fever".
reporting: per, according, report, state, say, deny, denies, denied, note, notice, describe, add, tell, recall, endorse, relate, explain, observe
# "Above" and "below" are bounds only beside a number or one of these.
yardsticks: goal, target, normal, range, baseline, limit, threshold, average
# None of these may be put on a finding or an order, as in "consider a CT".
hedges: if, consider, considering, may, might, perhaps, maybe
# A sentence without a mark may lead in with one of these.
pointers: as follows, the following, as above, as below, see above, outlined below, plan, assessment, impression, summary, phone, telephone, called, visit, seen, here, presents, follow-up, history from, history is from
# One of these may stand for a relative whom the item names.
pronouns: he, she, his, her, him, they, their, them

# Parts of the body that may head a finding, but may not take the place of another.
headings: |
  head, eyes, ears, nose, throat, neck, cardiovascular, cardiac, heart, respiratory, pulmonary, lungs, chest, back, side
  abdomen, abdominal, gastrointestinal, genitourinary, musculoskeletal, extremities, skin, integumentary, neurologic
  psychiatric, hematologic, lymphatic, endocrine, vascular, obstetric, gynecologic, lymph, breast, pelvic, mouth, spine, mental

# Words that only join or point, in any inflection.
connectives: |
  such as, as possible, runs in, run in, a, an, the, this, that, these, those, it, its, it's, itself, he, she, his, her, hers, him, he's, she's, they, them, their, i, i'm, i'll, i've, me, my, we, we'll, our, us, you, your, who, whom, whose, which, what, when, where, why, how, there, here, s, x, f, m
  am, is, are, was, were, be, been, being, has, have, had, having, do, does, did, done, doing, will, would, shall, should, may take, may use, can, could, may, might, must, need, able, get, got, gotten, go, goes, went, going, come, came, coming, become, became, make, made, put, keep, kept, let, take, took, taken, taking, use, used, given, giving
  of, in, on, at, to, for, from, with, by, as, into, onto, about, over, under, across, along, around, through, throughout, during, within, between, among, upon, toward, towards, via, per, up, out, off, back to, down, near, against, beyond, since, until, till, despite, besides, including, regarding, versus, vs, plus, like, than, right now
  and, or, but, so, yet, though, although, however, because, while, whereas, whether, either, also, too, then, thus, therefore, hence, accordingly, additionally, addition, further, furthermore, moreover, likewise, similarly, meanwhile, meantime, otherwise, rather, alongside, together, overall, altogether, namely, specifically, particularly, especially, notably, importantly, separately, finally, lastly, initially, subsequently, thereafter, eventually, ultimately, respectively, nonetheless, nevertheless, as well, as follows, as above, as below, see above, noted above, outlined below, findings above, the above, the following
  all, any, some, each, every, other, another, else, such, same, own, more, most, much, many, several, few, only, just, even, still, again, already, very, quite, fairly, somewhat, approximately, approx, roughly, total, whole, part, rest, remainder, remaining, main, mainly, chief, chiefly, primarily, principal, key, various, certain, particular, specific, relevant, pertinent, notable, significant, remarkable, important, additional, ever, always, usually, usual, typically, generally, largely, mostly, really, well
  now, today, today's, currently, current, presently, recently, recent, lately, previously, previous, prior, past, last, next, earlier, later, ago, ongoing, new, newly, first, initial, time, point, date, interval, interim, moment, period, duration, onset, course, history, background, baseline, known, age, aged, old, ahead, forward, far, long, once, soon, dating, going back

# Words that state nothing about a patient by themselves, in any inflection. A statement may add one
# or leave one out, but may not put one in the place of a word that tells something.
framing: |
  himself, herself, patient, patient's, man, woman, male, female, boy, girl, child, infant, baby, newborn, neonate, toddler, adolescent, gentleman, lady, person, family, caregiver, physician, doctor, clinician, provider
  present, presentation, presenting, arrive, arrival, brought, bring, accompany, attend, seen, see, saw, seek, visit, return, call, phone, telephone, spoke, speak, spoken, contact, reach, ask, request, tell, told, say, said, state, report, reportedly, describe, note, notice, mention, endorse, admits, admits to, acknowledge, complain, complaint, recall, relate, recount, explain, explanation, answer, question, inform, according, account, experience, develop, occur, happen, appear, appearance, look, seem, feel, felt, remain, persist, sustained a, sustained an, proceeding, ended in, a bit, a little, perceive, achieve, cover, in the range, undergo, underwent, undergone, involve, affect, locate, include, consist, comprise, characterize, associate, attribute, follow, lead, led, leading, cause, due, secondary, result, prompted, prompting, trigger, carry, carries, bother, troubled, setting, context, light, view, basis, based on, based upon, regard, respect, standpoint, perspective, terms, way, reason, purpose, matter, issue, problem, concern, thing, detail, item, list, summary, sum, short of note, brief, briefly
  exam, examination, examine, inspection, palpation, auscultation, assess, assessment, evaluate, evaluation, review, check, recheck, test, testing, study, workup, work-up, finding, find, found, show, shown, reveal, demonstrate, disclose, identify, detect, observe, appreciate, elicit, heard, audible, palpable, visible, evident, evidence, apparent, sign, symptom, feature, picture, pattern, constellation, combination, clinical, clinically, measure, measurement, reading, value, level, number, record, document, obtain, perform, order, send, sent, draw, drawn, collect, complete, positive, positive for, yield, laboratory, lab, imaging, data, information, vital, objective, subjective, physical, system, status
  impression, diagnosis, diagnose, diagnostic, differential, consider, consideration, think, thought, believe, favor, fit, support, suggest, suggestive, indicate, indication, reflect, represent, consistent, compatible, keeping, typical, characteristic, argue, weigh, rests, likely, best, good, plausible, alternative, possibility, conclude, judge, deem, opinion, entertain, attributable, referable, establish, underlying, condition, illness, episode, event, case, process
  plan, manage, management, treat, treatment, therapy, regimen, medication, medicine, drug, dose, dosing, care, step, approach, recommend, recommendation, advise, advice, counsel, instruct, instruction, discuss, discussion, encourage, remind, educate, education, guidance, precaution, arrange, schedule, refer, referral, consult, consultation, service, team, input, appointment, clinic, office, department, outpatient, follow-up, disposition, proceed, pursue, provide, place, address, aim, goal, intend, want, wish, agree, understand, understood, aware, try, tried, trial, apply, routine, general, hospital, hospitalization, stay, procedure, ensure, means, in place, help, work, live
  constitutional, mental status, social, socially, medical, surgical, area, region, site, sided
  than before, as before, from before, above all, most of all, in order to, so as to, at this point, for now, at present, in turn, on the other hand, by contrast, in contrast, in the meantime, going forward, moving forward, from here, to that end, right here, on top of, come away, take place, carried out, turned out, points to, in line with, in light of, in favor of, at the same time, as such, aside, regardless, concurrently, concurrent, concomitant, simultaneously, consequently, subsequent, thereby, whereupon, wherein, whenever, wherever, whatever, whichever, anything, something, everything, amid, inside, ought, example, instance, etc, re, throughout, ones, themselves, myself, hers, theirs, ours
  actually, apparently, essentially, basically, clearly, certainly, indeed, simply, merely, directly, formally, originally, principally, predominantly, importantly, fortunately, unfortunately, reassuringly, encouragingly, interestingly, evidently, seemingly, collectively, jointly, thorough, thoroughly, appropriate, appropriately, reasonable, necessary, warrant, sensible, prudent, advisable, worth, noteworthy, salient, striking, prominent, central to, entire, entirely, overarching, unifying, relatively, comparison, compare, primary problem, primary concern, active problem, active issue, young, pleasant, adult, individual, teenager, teen, children, people, year old
  require, requirement, necessitate, engage, participate, exhibit, display, manifest, express, voice, verbalize, offer, share, volunteer, insist, listen, assure, bear, claim, comment, remark, emphasize, stress the, stressed the, reinforce, reiterate, highlight, outline, urge her, urge him, urged, direct her, direct him, directed, invite, propose, suggest, inquire, inquiry, query, interview, conversation, talk, talked about, meet, learn, know, knowledge, realize, recognize, discover, ascertain, determine, verify, clarify, characterization, interpret, interpretation, summarize, document, documentation, chart, encounter, session, occasion, instance, circumstance, situation, scenario, story, narrative, timeline, sequence, span, stretch of, timing, outset, lasting, lasted, ensue, emerge, arise, arose, arisen, turn, turns to, grew, bring on, brings, produce, contribute, contributory, relate, relation, link, tie, correlate, correspond, match, align, concordant, coincide, accompany, couple with, coupled with, combine, pair with, paired with, join, contain, constitute, serve, stand out, stands out, standing out, depend, rely, hinge, derive, stem from, stems from, founded, grounded, grounds, rationale, reasoning, argument, conclusion, formulation, inference, belief, sense, clue, hallmark, classic, supportive of, corroborate, substantiate, justify, lean, toward, prefer, rank, top, foremost, priority, focus on, focused on, etiology, source of, origin, nature, character, quality, type of, kind of, sort of, form of, manner, fashion, extent, amount, aspect, element, component, factor, fact, presence, existence, exist, preexisting, coexisting, comorbid, comorbidity, background of, standing diagnosis, effort to, attempt to, attempting to, order to, intent to, intention, objective, undertake, undertaken, conduct, institute, implement, organize, coordinate, set, book, issue, supply, write for, written for, submit, enter, forward, visualize, investigation, investigate, analysis, assay, parameter, sound, reflecting, read, level of, side of, front, end of, remain, leave, owing, thanks, following up, followed up, revisit, reconvene, attention, seeking, sought, attended, accompanied, informant, historian, questioning, inquiry, domain, respect to, turning to, moving on, remainder, balance of, measures, intervention, action, strategy, agent, pharmacotherapy, pharmacologic, prescription, dosage, route, rate of, solution, guidance, anticipatory, counseling, intake, self, personal, personally, habit, wise
