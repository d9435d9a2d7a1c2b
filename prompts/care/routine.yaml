# The wording of routine visits that belongs to no one disease. Format: docs/routine-care.md
follow_up_of: (follow-up of|follow-up of|recheck of|routine follow-up of|review of) $condition
result_call: (test result|screening result|call with results)
progress_call: (phone follow-up of|call about) $condition
with_parent:
  history:
    - {say: "(History from|History is given by|Accompanied by|Seen today with) (a parent|family).", traits: [raised_by], chance: 0.6}
taking:
  history:
    - say: (Takes|Is taking|Remains on|Continues on|Has stayed on) $drug( for $condition|) (as prescribed|regularly|as directed|and rarely misses a dose|with an occasional missed dose)(.|.|, with no side effects.|; tolerates treatment well.|; needs a refill.)
      about: medication_nonadherence
dose_raised:
  history:
    - (Has taken|Has been on|Has kept up with) $drug (as prescribed|as directed|regularly) since (the last visit|treatment was last adjusted)(, with no side effects|, and has had no trouble with it|).
