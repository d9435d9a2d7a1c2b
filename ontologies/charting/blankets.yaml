# A question's statements about a whole list. Another visit may make them untrue, so a note leaves
# them out and works them out from the patient's record. Regular expressions, one to a line.

# As in "previously healthy" and "medical history is unremarkable".
healthy: |
  ^(?:\w+ ){0,3}healthy(?: until (?:now|recently|today))?$|good (?:general )?health$|^(?:otherwise|previously|generally) well$
  history (?:is|was) (?:otherwise )?(?:unremarkable|non-?contributory|insignificant|negative|not significant)$|^no (?:\w+ ){0,3}history$|^(?:unremarkable|non-?contributory)$
# What is denied in "no serious illness" and "takes no medications".
none_listed: |
  \b(?:illness(?:es)?|history|comorbidit\w+|(?:medical|health) (?:problems?|conditions?|issues)|chronic (?:diseases?|conditions?))$(?<!recent illness)(?<!recent illnesses)
  ^(?:(?:does not take|not (?:currently )?(?:taking|on)|takes no|no) )?(?:any )?(?:(?:other|regular|daily|current|prescription|chronic|prior|previous|past) )*(?:medications?(?: use)?|medicines?|prescriptions?|surger(?:y|ies)|operations|hospitalizations?)(?: regularly| currently)?$
# An allergy to nothing, which is what is left of "no significant allergies".
no_allergen: |
  ^(?:significant|known|any) (?:drug )?allergies$
normal_vitals: |
  \bvital(?:s| signs)(?: (?:are|were|is|all|otherwise|currently|within|the|in|remain))* (?:normal|stable|unremarkable)(?: limits| ranges?)?(?: and stable)?(?: for (?:his |her )?age)?$
# These say more besides, so they are left out only if an earlier visit's problem, or drug, is listed.
mixed:
  problem: \b(?:been|is|was|otherwise|previously|generally) healthy\b(?! (?:except|apart|aside|other than))|\bno (?:\w+ ){0,2}medical history\b(?! (?:except|other than))
  medication: \b(?:not (?:currently )?(?:take|taking|on)|takes no|denies taking) (?:any )?(?:regular |daily |prescription )?(?:medications?|medicines?)\b(?! (?:except|other than|besides))
