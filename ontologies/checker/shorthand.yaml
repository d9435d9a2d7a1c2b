# Chart shorthand for the checker of a model's notes. The concept packs' own synonyms and
# abbreviations count too, and so do an item's initials ("RLQ") and its clipped words ("abd").

# The words on the left replace each phrase on the right, in an item and in a note alike.
expansions:
  # Grammar
  with: w/
  without: w/o
  history of: h/o
  history: hx, pmh, pmhx, hpi
  family history: fh, fhx
  complains of: c/o
  consistent with: c/w
  concern for: c/f
  complicated by: c/b
  secondary to: 2/2
  obstetric: ob
  hematology and oncology: heme/onc, hem/onc
  intravenous lines: ivs
  high power field: hpf
  due to: d/t
  after: s/p, status post
  follow-up: f/u, followup
  return to clinic: rtc
  patient: pt
  diagnosis: dx
  differential: ddx
  treatment: tx, rx
  symptoms: sx
  workup: w/u
  disposition: dispo
  medications: meds, med
  discontinue: d/c
  continue: cont
  negative: neg
  positive: pos
  normal: wnl, nl, within normal limits
  review of systems: ros
  year old: yo, y/o, y.o.
  year old female: yof
  year old male: yom
  emergency department: ed, er, emergency room
  intensive care unit: icu, micu
  primary care: pcp
  operating room: operating theater
  # Sides
  bilateral: b/l, bilat
  right upper quadrant: ruq
  right lower quadrant: rlq
  left upper quadrant: luq
  left lower quadrant: llq
  right upper extremity: rue
  right lower extremity: rle
  left upper extremity: lue
  left lower extremity: lle
  bilateral lower extremity: ble
  bilateral upper extremity: bue
  lower extremity: le
  upper extremity: ue
  right upper lobe: rul
  right lower lobe: rll
  left upper lobe: lul
  left lower lobe: lll
  # Doses and times
  by mouth: po, p.o.
  intravenous: iv, i.v.
  intramuscular: im
  subcutaneous: sc, sq, subq, subcut
  sublingual: sl
  as needed: prn
  1 day: daily, qd, qday, once daily, once a day, once per day, every day, each day, a day, per day, /day, yesterday
  1 week: weekly, once weekly, once a week, every week, a week, per week, /week
  1 month: monthly, once a month, every month, a month, per month
  1 year: yearly, annually, annual, once a year, every year, a year, per year
  1 hour: hourly, an hour, every hour
  2 times: twice
  2 times 1 day: bid, b.i.d.
  3 times 1 day: tid, t.i.d.
  4 times 1 day: qid, q.i.d.
  at bedtime: qhs, hs
  every morning: qam
  every: q
  pack 1 day: ppd
  gravida 0: g0, nulligravid, nulligravida, never been pregnant
  gravida 1: g1, primigravid, primigravida
  gravida 2: g2
  gravida 3: g3
  gravida 4: g4
  gravida 5: g5
  para 0: p0, nulliparous
  para 1: p1
  para 2: p2
  para 3: p3
  para 4: p4
  # Words that deny
  no fever: afebrile
  no symptoms: asymptomatic
  non icteric: anicteric
  non traumatic: atraumatic
  non pain: painless, painlessly
  non complicated: uncomplicated, uneventful, uneventfully
  non responsive: unresponsive
  non conscious: unconscious
  non labored: unlabored
  non intentional: unintentional, unintentionally, unintended
  non controlled: uncontrolled
  non treated: untreated
  non protected: unprotected
  non regular: irregular
  non reducible: irreducible
  non stable: unstable
  non tender: nt
  non distended: nd
  non tender, non distended: ntnd
  no acute distress: nad
  no known drug allergies: nkda
  nothing by mouth: npo
  no longer able: can no longer
  # Examination
  clear to auscultation bilaterally: ctab
  lungs clear to auscultation: lungs cta
  regular rate and rhythm: rrr
  murmurs, rubs or gallops: m/r/g, mrg
  wheezes, rales or rhonchi: w/r/r
  clubbing, cyanosis or edema: c/c/e
  nausea or vomiting: n/v
  nausea, vomiting or diarrhea: n/v/d
  fever or chills: f/c
  pupils equal, round and reactive to light: perrl, perrla
  extraocular movements intact: eomi
  alert and oriented: a&o, a/o, aao, ao
  alert and oriented x: a&ox, aaox, aox
  normocephalic, non traumatic: ncat, nc/at
  moist mucous membranes: mmm
  warm and well perfused: wwp
  tender to palpation: ttp
  range of motion: rom
  lymphadenopathy: lad
  hepatosplenomegaly: hsm
  tympanic membranes: tm, tms
  cranial nerves: cn, cns ii
  deep tendon reflexes: dtr, dtrs
  work of breathing: wob
  shortness of breath: sob
  dyspnea on exertion: doe
  loss of consciousness: loc
  last menstrual period: lmp
  blood pressure: bp
  respiratory rate: rr
  room air: ra
  alcohol: etoh
  # Headings
  general: gen, const
  head, eyes, ears, nose and throat: heent, ent
  cardiovascular: cv, cvs, cardio
  respiratory: resp, pulm
  abdomen: abd
  gastrointestinal: gi
  genitourinary: gu
  musculoskeletal: msk
  extremities: ext, extr
  neurologic: neuro
  psychiatric: psych
  skin: derm
  hematologic: heme
  # Tests and drugs
  chest x-ray: cxr
  x-ray: xr, xray
  electrocardiogram: ecg, ekg
  urinalysis: ua
  aspirin: asa
  acetaminophen: apap
  antibiotics: abx
  intravenous fluids: ivf

# Each line's phrases may stand for each other, in any inflection.
synonyms:
  - x-ray, radiograph, radiography, film
  - ultrasound, ultrasonography, sonography, sonogram, us
  - echocardiogram, echocardiography, echo, tte
  - leg, lower extremity, lower limb
  - arm, upper extremity, upper limb
  - bilateral, bilaterally, both
  - left, l
  - right, r
  - smoke, smoker, smoking, tobacco, cigarette
  - drink, alcohol, drinker
  - illicit, recreational
  - fever, febrile
  - pain, painful, ache, hurt, sore
  - trouble, difficulty, difficult
  - admit, admission, hospitalized, inpatient
  - vaccine, vaccination, immunization, immunized, vaccinated
  - operation, surgery, operative
  - better, help, relief
  - resolved on their own, resolved on its own, self-resolved, spontaneously
  - wait, await
  - intake, ingestion, consumption
  - job, employed, occupation
  - tired, fatigue, tiredness
  - swelling, swollen, edema
  - red, redness, erythema, erythematous
  - bleed, bled, bleeding, hemorrhage
  - lose, lost, loss
  - gain, gained
  - fall, fell, fallen
  - die, died, death, deceased, passed away
  - eat, ate, eaten, eating
  - sleep, slept, asleep
  - wake, woke, awake, awoke, awaken
  - born, birth
  - breath, breathe, breathing, respiration, respiratory
  - night, nightly, nighttime, nocturnal, overnight, bedtime
  - monitor, watch, track, surveillance
  - repeat, recheck, again
  - tolerate, tolerance, tolerant
  - adherent, adherence, compliant, compliance
  - side effect, adverse effect
  - kidney, renal
  - liver, hepatic
  - mouth, oral
  - pregnant, pregnancy, gestation, gestational
