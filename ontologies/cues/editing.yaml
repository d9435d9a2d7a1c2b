# What a chart may print of a case record, and where. docs/case-record.md gives the rules.
# The format is that of context.yaml; its cues, and those of the record's other files, may be used here.

# The grammar
# No phrase ends with one of these.
open_end: |
  (?-i:an?)|the|their|its|and|or|nor|but|which|who|whose|because|(?<!a )while|when|whether|than|such|including|(?<!of )(?<!to )(?<!than )(?<!after )(?<!like )(?<!before )(?<!since )(?<!for )(?<!do )that|hyper-|hypo-
# The nouns and verbs of the consultation itself. Words that hold nothing else only set the scene.
scenery: |
  ask\w*|question\w*|inquiry|interview\w*|talk\w*|speak\w*|discuss\w*|press(?:ed)?|prompted|history|taking|obtaining|visit|consult\w*|encounter|session|appointment|present\w*
  evaluat\w+|work-?up|exam\w*|exploration|findings?|results?|suspicions?|given|based|raised|complete|course|review|chart|office|clinic|room|waiting|doctor|physician|patient|time
  further|full|careful|additional|current|clinical|physical|medical|surgical|past|health|issues|problems|direct\w*|addition|finally|ultimately|comparison|comments?|states|says|plan|care|permission|provided|brought|today|well|parents|partner
# One of these makes a few words with no concept worth a place in a chart.
says_clinical: |
  @part|@partly|@local_finding|@says_symptom|@says_health|@says_study|@says_obstetric|@says_birth|@says_social|@says_medication|@says_treatment|@says_disease|@says_visit|@says_allergy|@plainly_abnormal|@looks_abnormal
  @examines_general|@examines_neurologic|@examines_psychiatric|@examines_skin|@examines_cardiovascular|@examines_respiratory|\w+(?:ia|ea|ence|ion|ness|ity)|\d+|negative|positive
# A finding that says nothing until it has a site or a quality.
needs_more: |
  (?:skin )?lesions?|mass(?:es)?|pain|discomfort|symptoms?|abnormalit(?:y|ies)|changes?|concern(?:s|ed)?
# As the subject of a verb in the present tense, these are the question's actors. A note is written by them.
staff: |
  @examiner|(?:the|an?|his|her) (?:\w+ )?(?:nurse|hospital|technician|pharmacist|radiologist|pathologist)
# Under the examination's own heading, these add nothing to the finding after them.
frames_finding: |
  (?:(?:an?|the|his|her) )?(?:physical )?exam(?:ination)?(?: is performed,? (?:which|and))? (?:is|was) (?:(?:otherwise )?(?:unremarkable|normal|within normal limits),? (?:except(?: for| that)?|apart from|other than)|(?:positive|notable|significant|remarkable) for)
# Words about the question, or about a disease at large, and not about the patient.
lesson: |
  (?:it|decision) (?:is|was) (?:decided|made)|(?:these|here|following) (?:are|is) the results?|(?:is|are) (?:asked|told|requested) to (?:wait|return|come)|(?:is|are) contacted
  (?:is|are) (?:\w+ly )?(?:mediated|caused|explained) by|symptoms are (?:due to|a side effect)|(?:is|are) known to (?:be|cause)|may result in|most common (?:form|type|cause)|(?:the )?majority of (?:patients|people|cases)
  (?:seen|found|occurs?|common) in (?:patients|children|people) with|(?:has |have )?(?:learned|read) that|brings? (?:his|her|their) \S+-old|th(?:is|e) particular (?:\w+ )?(?:disorder|condition|disease)|physical exam(?:ination)? finding$
  is the cause of|^requires .* for further \w+$|^(?:is )?(?:taken|sent) (?:to get|for) |^seeks medical (?:attention|care)$|^(?-i:[A-Z]+): [a-z -]+; (?-i:[A-Z]+):

# What each section holds. A whole clause that fits none is part of the history of present illness.
files_medications: |
  ^(?:(?:\w+ly|also|now|only|still|not|never|no longer|does(?: not)?|doesn't|is|has(?: not)?(?: been)?) )*(?:takes?|taking|taken|uses?|using|on|receives|receiving|(?:non-?)?(?:compliant|adherent)|managed|maintained|denies (?:taking|using))
  ^(?:no|@medication_frame)|medications? (?:history )?(?:includes?|are|were)
# A drug that is taken for this illness is part of its story.
is_remedy: |
  symptoms|relie(?:f|ves?)|improvement|help(?:s|ed)?|benefit|(?:this|the) (?:pain|rash|cough|fever)|from (?:his|her) (?:\w+ )?@clinician|intravenous
files_pmh: |
  @says_health|@says_birth|@says_obstetric|diagnos\w+|hospitali[sz]\w+|treated|suffer\w*|(?:seen?|visited) an? (?:physician|doctor)|(?:well[- ]|poorly )controlled
files_psh: |
  ^(?:(?:\w+ly|also|has|had|was) )*(?:had|underwent|undergone|treated|diagnosed|status)|removed|replaced|repaired|resected|surgical history
files_social_history: |
  @says_social|@kin|quit|stopped|profession|occupation|attends|sex|intercourse|relationship|drugs?|abuse|eats|uses?|used|travel\w*|pets?|hobb\w+|moved|spends|student|home|house|active|enjoys|doing so|socioeconomic|assistance
files_family_history: |
  @says_ailment|family history|diagnosed|suffer\w*|suicide|treat(?:ed|ment)|operations?|reaction
# A relative who does one of these is telling the patient's story.
bears_witness: |
  ^(?:(?:\S+ ){0,3}@relative )?(?:@attends|@takes_part|@lead_complaint|relates|express)
# Only an examination finds these.
only_examined: |
  (?:dis)?oriented (?:only )?to|auscultation|palpation|percussion|reflexes|pupils|fontanell?e|bowel sounds|breath sounds
  palpable|transilluminates|(?:lymph)?adenopathy|pharyngeal erythema|peritonsillar|pin-?prick|alert and oriented
gives_result: |
  (?:is|are) (?:all |also |otherwise )?(?:unremarkable|normal|negative|positive|elevated|decreased|low|high|within|\d[\d.,]*)|shows?|reveals?|demonstrates?
names_assay: |
  @section_labs|chemistr(?:y|ies)|blood counts?|metabolic panel|electrolytes|A1c|toxicology|panel|prick|genotyp\w+|PPD|monospot|heterophile
# The story so far, among the findings of an examination.
says_the_past: |
  ^(?:\w+ly )?(?:has|had) (?:not |never |also )?(?:been \w+ing|had|noticed|tried|taken|travel+ed)|^previous
# A study that is named with one of these was done, though its result is a figure or is withheld.
was_done: |
  (?:is|are) (?:shown|pictured|depicted|performed|obtained|done|taken)|confirms?|confirmed (?:by|with|on)|\((?:see )?(?:figure|image|exhibit)[^()]*\)

# After one of these, "they" are the patient and this person.
partner: |
  (?:boy|girl)friend|husband|wife|spouse|partner|fianc[eé]e?

# "Her mother says she noticed a rash": the mother did.
witness_speaks: |
  ^(?:@owner )?(?:(?P<woman>@kin_female) @tells (?:that )?she|(?P<man>@kin_male) @tells (?:that )?he) (?=(?:has )?(?:first )?(?:noticed|found|saw|seen|heard|gave|given)\b)

# Strain
# An event that is told as it happens, and not as the patient's history.
narrates: |
  ^(?:\w+ly )?(?:falls|collapses|arrives|awakens|calls|begins|becomes|dies|returns|presents|undergoes)|administers|comes to|presents to
  (?:is|are) (?:\w+ly )?(?:placed|given|administered|started|drawn|sutured|pronounced|performed|taken|asked|admitted|treated|found)
several_people: |
  they (?!(?:\w+ly )?(?:are|were|occur|last|tend)\b(?! concerned| worried))\w+
mixes_people: |
  he\b[^.]*\bshe|she\b[^.]*\bhe

# The course of the visit
treats_now: |
  (?:is|are) (?:then |also |\w+ly )?(?:started|begun|initiated|administered|given(?! below| in the)|sedated|intubated|resuscitated|restrained|stabilized|defibrillated|placed on|treated (?:with|by))|decided to (?:start|begin|give)
  (?:after|despite|following) (?:\w+ ){0,3}(?:resuscitation|treatment|therapy|pharmacotherapy|transfusion|fluids)(?! \w+ ago)
says_change: |
  now|despite|remains|continues|becomes|develops|begins|starts|collapses|deteriorates|worsens|improves?|resolves?|later|shortly|soon|subsequently|unfortunately|sedated
  ^(?:\w+ly )?(?:after|following|on the way)|repeat
passes: |
  symptoms (?:\w+ly )?resolve(?= (?:completely|spontaneously)|\.)
recovers: |
  resolves?|resolved|abate[sd]|subside[sd]|(?:at|to) (?:@owner )?baseline|normalize[sd]?|improves? (?:rapidly|dramatically)|recovers
