# How the items of a note are worded for the model.

# Words that go before an item's own, and that its statement is held to. The key is the item's kind,
# alone or with its status, assertion or section.
leads:
  problem possible: suspected
  differential: "less likely:"
  medication start: start
  medication continue: continue
  medication change: "change to:"
  medication hold: hold
  medication stop: stop
  medication stopped: stopped
  medication given: was given
  medication not_tolerated: did not tolerate
  procedure planned: plan for
  order: order
  referral: refer to
  immunization: was given
  follow_up: follow up with
  disposition: "disposition:"

# What stands in brackets before an item, for the model to know what it is.
labels:
  allergy: allergy
  family_history: family history
  past: in the past
