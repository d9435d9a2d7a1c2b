# The wordings that show a planted error to a reader (docs/errors.md). An error is planted only where
# one of them is found. Each is a regular expression, matched ignoring case.

# Before a drug's name in its sentence: the patient no longer takes it.
stopped: \b(?:stop(?:ped)?|discontinued?|completed|finished|tapered off|no longer takes)\b
# Before a drug's name in a plan: its dose is meant to stay as it was.
continued: \b(?:continu|resum|remain|keep)
# After a drug's name in a plan: how long the course lasts.
course: \bfor (?P<count>\d+) (?:more )?(?P<unit>day|week)s?\b
# In the opening of a history: how long ago something happened.
interval: \b(?P<count>\d+) (?P<unit>day|week|month)s? (?:ago|after)\b
age: \b(?P<years>\d+)(?:-year-old| y/?o\b)
# A history that tells of an event which has a note of its own.
discharged: \bdischarged\b|\bafter an admission\b
operated: \bunderwent\b|\bundergone\b|\badmitted after (?:urgent|planned)\b|\bstatus post\b|\bs/p\b
