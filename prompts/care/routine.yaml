# The wording of routine visits that belongs to no one disease. Format: docs/routine-care.md
follow_up_of: (follow-up of|follow-up of|routine follow-up of) $condition
result_call: (test results|screening results)
progress_call: follow-up of $condition
with_parent:
  history:
    - {say: "(A parent gives the history|$he is here with a parent, who gives the history).", traits: [raised_by], ages: [0, 11], chance: 0.6}
taking:
  history:
    - say: $he (remains on|is on) $drug( and rarely misses a dose|, with an occasional missed dose| and reports no side effects| and has no trouble getting refills).
      about: medication_nonadherence
      traits: [poor_control]
dose_raised:
  history:
    - $he (is tolerating $drug well|reports no side effects from $drug|is tolerating $drug and has not missed any doses).
# The order of the tests that a drug needs, by about how many days apart they are.
drug_tests:
  30: monthly $tests for $drug monitoring
  90: $tests every 3 months for $drug monitoring
  180: $tests every 6 months for $drug monitoring
  365: yearly $tests for $drug monitoring
behind_on_vaccines:
  plan:
    - {say: I reviewed the catch-up vaccine schedule with the family and recommended any doses that are still due., ages: [0, 18]}
# The review of a condition that has no script of its own. It says nothing of how the disease is going.
other_condition:
  review:
    history:
      - We (reviewed|went over) $his $condition(, and $he has no new concerns about it|).
    plan:
      - $he will (call|let us know) if (symptoms change|anything new comes up).
# What a later question lists, when a routine visit first hears of it: as the first news, and as more.
news:
  lasting:
    - (Since $his last visit here, $he was diagnosed with $condition at another practice, and we have the records|Outside records show that $he was diagnosed with $condition since the last visit|$he brings records from another clinic, where $he was diagnosed with $condition).
    - (The records also list|$he was also found to have) $condition.
  past:
    - (Since $his last visit here, $he was treated elsewhere for $condition|Outside records show that $he was treated for $condition since the last visit).
    - $he was also treated there for $condition.
  surgery:
    - (Since $his last visit here, $he underwent $condition at another hospital|Outside records show that $he underwent $condition since the last visit).
    - $he also underwent $condition.
# What any other note says under a list that has such new entries.
from_outside:
  pmh: (Updated today from outside records|Reconciled today with records from another practice|Includes care received elsewhere since the last visit here).
  medications: (Updated today with prescriptions from another practice|Reconciled today, and includes outside prescriptions).
# What a note says in its place if a patient with a lasting problem was last seen years ago.
after_gap: Updated today for the first time since $year.
# The medical history of a note that has no problem to list, where a question hints at one.
nothing_on_file: No chronic problems on file.
