# What the audit of finished notes looks for. It deliberately shares no cue with the other files.
# Each is any of its lines, as a regular expression matched ignoring case.
exam_wording: |
  \bwhich of the following\b|\bmost likely diagnosis\b|\banswer choices\b|\?|\byour?\b
  \b(?:is|are) shown\b(?! to)|\bshown (?:in|below)\b|\bsee (?:the )?(?:image|figure|picture)|\b(?:figure|image|exhibit) (?-i:[A-E])\b
  \b(?:comes|came|presents|brought) to the physician\b
# A sentence with one of these does not say that the patient has, or takes, what it names.
hedged: |
  \b(?:no|not|never|denies|without|stop|hold|discontinue|allergy|avoid|unable|cannot|considered|if|scheduled|mother|father|sister|brother|family)\b
death: |
  \b(?:s?he|patient) (?:dies|died|is pronounced dead)|\b(?:an|at|on) autopsy\b|^autopsy
pregnant: |
  \b(?:woman|female|girl|gravida|P\d|(?-i:F)),? (?:(?!born|deliver)[\w ,]){0,21}at \d+ weeks|\bpregnant (?:woman|female)
no_smoking: |
  \b(?:s?he|patient) (?:does not smoke|denies (?:tobacco|smoking)|has never smoked)|\bno tobacco use|\bnever smoker
years_smoked: |
  \b(?:s?he|patient) has smoked [^.]*?for (?:the (?:past|last) )?(\d+) years
no_medications: |
  \b(?:takes no|does not take any|is not taking any|is on no) medications?(?:\.| and\b)|(?<![^\n])(?:no medications|none)\.
healthy: |
  \b(?:previously healthy \d|(?:s?he|patient) is otherwise healthy|(?:s?he|patient) has no (?:significant past medical history|history of serious illness))
  \b(?:no significant medical history|none significant)
