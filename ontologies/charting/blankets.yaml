# A question's statements about a whole list. Another visit may make them untrue, so a note leaves
# them out and works them out from the patient's record. Regular expressions, one to a line.

# As in "previously healthy" and "medical history is unremarkable".
healthy: |
  ^(?:\w+ ){0,2}healthy$|good (?:general )?health|^(?:otherwise|previously|generally) well$
  history (?:is|was) (?:otherwise )?(?:unremarkable|non-?contributory|insignificant|negative)|^(?:unremarkable|non-?contributory)$
# What is denied in "no serious illness" and "takes no medications".
none_listed: |
  \b(?:illness(?:es)?|history|comorbidit\w+|(?:medical|health) (?:problems?|conditions?|issues)|chronic (?:diseases?|conditions?))\b
  \b(?:medications?|medicines?|prescriptions?|surger(?:y|ies)|operations|hospitalizations?)\b
normal_vitals: |
  \bvital(?:s| signs)\b.*\b(?:normal|stable|unremarkable)\b
