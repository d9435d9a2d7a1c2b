# How `synthosp review` formats a note. Every rule applies to real and synthetic notes alike.
# Patterns are Python regular expressions. \ue000 stands where something has been taken out.

# The heading that raters see, and its other spellings. Case and punctuation are ignored.
headings:
  Chief complaint: [CC, chief complaints, chief concern, reason for visit, reason for admission, reason for consult, reason for consultation, reason for call, presenting complaint, admitted for, consulted for, reason, re]
  History of present illness: [HPI, history, history of the present illness, history of presenting illness, history of presenting complaint, present illness, interval history, subjective, summary of call, call]
  Past history: [PMH, PMHx, PSH, PSHx, past medical history, medical history, past surgical history, surgical history, past medical and surgical history, problem list, active problem list, active problems, past problems]
  Medications: [meds, current medications, home medications, other home medications, home meds, outpatient medications, medications on admission, admission medications, discharge medications, discharge meds]
  Allergies: [allergy, drug allergies, allergies and adverse reactions]
  Family history: [FH, FHx, family hx]
  Social history: [SH, SHx, social hx]
  Review of systems: [ROS, systems review]
  Examination: [exam, physical exam, physical examination, admission exam, admission physical exam, exam at discharge, discharge exam, objective, vitals, vital signs, VS]
  Results: [labs, laboratory, lab results, laboratory results, laboratory data, laboratory studies, pertinent results, data, investigations, imaging, radiology, pathology, studies, other studies, diagnostic studies]
  Procedures: [procedure, description, major surgical or invasive procedure]
  Hospital course: [brief hospital course, ED course, emergency department course]
  Assessment and plan: [A/P, A&P, assessment, plan, assessment/plan, impression, clinical impression, impression and plan, impression/plan, medical decision making, MDM, diagnosis, diagnoses, discharge diagnosis, discharge diagnoses, recommendations, recs, disposition, dispo, discharge plan, discharge disposition, discharge instructions, follow-up instructions]

# A short line that begins with one of these fields and a colon is dropped. A name in one of
# `name_fields` is also replaced throughout the note.
name_fields:
  the patient: [patient, patient name, name]
  the doctor: [provider, attending, attending physician, physician, author, PCP, referring physician]
header_fields: [
  date, time, date/time, date of service, DOS, date of visit, visit date, encounter date, admission date, discharge date,
  date of admission, date of discharge, date of birth, DOB, age, sex, gender, MRN, medical record number, unit no,
  account, job number, department, service, facility, room, visit type, note type, encounter type,
  address, phone, insurance, completed by, cosigner]

# Whole lines: titles, signatures and page numbers.
dropped_lines:
  - '(?i)(encounter|progress|clinic|clinical|office|office visit|admission|consult|consultation|ED|ED provider|emergency department|procedure|SOAP) note:?'
  - '(?i)office visit|telephone encounter|discharge summary|(admission )?history and physical|H&P|page \d+( of \d+)?|\(?end of (report|note)\)?'
  - '(?i)(electronically signed|e-signed|signed by|signed:|signature:|dictated by|transcribed by).{0,100}'
  - '[\w\ue000 .''-]{1,40},? (M\.?D\.?|D\.O\.|NP|PA-C|RN)[\ue000 ]*'

# Many record systems store ASCII alone.
characters: {
  "‘": "'", "’": "'", "“": '"', "”": '"', "–": "-", "—": " - ", "‐": "-", "−": "-", "⁄": "/", "×": "x",
  "≥": ">=", "≤": "<=", "±": "+/-", "→": "->", "μ": "u", "°F": " F", "°C": " C", "°": " degrees",
  "α": alpha, "β": beta, "γ": gamma}

placeholders:
  - '\[\*\*[^\]]{0,120}?\*\*\]'
  - '_{3,}|\bX{4,}\b|\bx{4,}\b|█+|(?<![\w*:.])\*{3,}(?![\w*])'
  - '\*\*[A-Z-]{3,20}\[[^\]\n]{0,60}\]'
  - '(?i)[\[<{]{1,2} ?((patient|doctor|first|last|full)[ _-]?)?(name|patient|doctor|person|date|date_time|time|age|hospital|location|address|phone|id|mrn|phi|redacted|removed)([ _-]?\d+)? ?[\]>}]{1,2}'

# A bare 3/14, 2000 or 1:40 may be a score, a dose or a titre, so those need a word before them.
dates:
  - '\b[12]\d{3}([-/])\d\d?\1\d\d?(T[\d:]+Z?)?\b'
  - '(?<![\d/.-])[0-3]?\d([-/.])[0-3]?\d\1([12]\d)?\d\d(?![/-]|\.?\d)'
  - '(?<![\d/.])(0?[1-9]|1[0-2])/(19|20)\d\d\b'
  - '\b(\d\d?(st|nd|rd|th)?[ -](of )?)?(Jan(uary)?|Feb(ruary)?|Mar(ch)?|Apr(il)?|May|June?|July?|Aug(ust)?|Sep(t|tember)?|Oct(ober)?|Nov(ember)?|Dec(ember)?)\.?( \d\d?(st|nd|rd|th)?\b(,? [12]\d{3})?|(,? |-| of )[12]\d{3})\b'
  - '\b(\d\d?(st|nd|rd|th)? (of )?)?(January|February|March|April|June|July|August|September|October|November|December)\b|(?<=\bin )May\b'
  - '\b([Oo]n|[Ss]ince) (0?[1-9]|1[0-2])/[0-3]?\d\b(?![/%]| ?(tab|mg|NS|normal|of|cm|[BbCc]i?PAP))'
  - '((?<=\b[Ii]n )|(?<=[Ss]ince )|(?<=\()|(?<=diagnosed ))(19|20)\d\d\b(?![/-]| ?(m[gLl]|mcg|cc|g|units?|IU|k?cal)\b)'
  - '\b\d\d?:\d\d(:\d\d)? ?([AaPp][Mm]\b|[ap]\.m\.)|(?<=\ue000 )\d\d?:\d\d(:\d\d)?\b|(?<=\bat )[0-2]\d:[0-5]\d\b'

# A name after such a title, or before it and a comma, is replaced together with it.
titles:
  the patient: [Mr, Mrs, Ms, Miss, Mx]
  the doctor: [Dr, Prof, M.D., D.O., NP, PA-C]

# A name before one of these is a term, even if the patient shares it.
eponym_nouns: [disease, syndrome, sign, test, tumor, palsy, lymphoma, sarcoma, fracture, cyst, catheter]

age_units: '(?i:(?:years?|yrs?|months?|weeks?|days?)[ -]old\b|y/o\b|y\.o\.|yo(?=[MF]?\b))'

# Before these words an age is the noun, as in "an 81 y/o with gout", so another takes its place.
age_as_noun:
  person: [with, w/, who, presents, presenting, here, s/p]

# The words that go with a date or a placeholder that they lead to.
lead_ins: [on, in, at, to, from, by, per, of, since, until, as, dated, diagnosed, the]

# Deleted where they stand: an ICD-10 code, a reference range with its flag, a flag alone.
deleted:
  - ' ?\((?!B12\)|T1[0-2]\))[A-Z]\d[\dA-Z](\.[\dA-Z]{1,4})?\)'
  - ' \(([<>]=? ?[\d.,]+|-?[\d.,]+ ?- ?[\d.,]+)\)( [HL]\b|$)'
  - '( [HL])? \(ref [^()]{1,40}\)'
  - '(?<=\d)\*+#?(?= [A-Za-z%]|[,;]|$)| \([HL]\)'
