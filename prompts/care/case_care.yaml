# The sentences of the care that follows from a case. One of each list is chosen.
# Words in braces are filled in.

# Dispositions
home_from_clinic: [Home]
home_from_ed: [Discharged home, Home with return precautions]
admit_from_clinic: ["Sent to the hospital for admission to {service}"]
icu_from_clinic: [Emergency transfer by ambulance for intensive care]
admit_from_ed: ["Admitted to {service}"]
icu_from_ed: [Admitted to intensive care]
admit_from_ward: ["Inpatient care on {service}"]
icu_from_ward: [Intensive care]
died: [Died]
home_from_hospital: [Discharged home, Home in stable condition]
home_with_care: [Discharged with home health services]
to_rehabilitation: [Discharged to inpatient rehabilitation]
to_nursing_care: [Transferred to a long-term care hospital with palliative care]
safe_placement: [Discharged to a safe placement]

# The assessment
reason: ["The diagnosis rests on {findings}.", "Supported by {findings}.", "Given {findings}, this is most consistent with {diagnosis}.", "With {findings}, the picture fits {diagnosis}."]
reason_suspected: ["Suspected on the basis of {findings}.", "Given {findings}, the concern is for {diagnosis}."]

# The plan
conservative: [Observation and supportive care; no specific treatment for now.]
return_for: ["Return for {signs}.", "Seek care promptly for {signs}."]
return_if_worse: [Return if symptoms worsen or new ones appear., Return sooner for any worsening.]
return_for_worse: ["Return for any new or worse symptom, above all {signs}."]
chosen_action: ["{words}."]
chosen_measure: ["Recommended: {words}."]
work_up_first: ["The symptoms are long-standing and the vital signs are steady, so any operation awaits the work-up."]
likely_cause: ["{drug} may be a cause; its prescriber is to lower or replace it, and it must not be stopped abruptly."]
did_not_help: ["Treatment with {drug} has not helped, so the next step is to be chosen with a specialist."]
already_treated: ["Review the present treatment and its doses before adding to it."]
raise_for_a_time: ["Raise {drug} to {dose} for now, and step back to the usual dose under supervision."]
dose_by_weight: ["Pharmacy is to dose {drug} for weight and age."]
increase_drug: ["Increase the dose of {drug}."]
reduce_drug: ["Reduce {drug} under close supervision; it must not be stopped abruptly."]
restart_later: ["Whether and when to restart {drug} will be decided at follow-up."]
needs_alternative: ["Unable to use {drug} in this patient; an alternative is to be chosen with pharmacy today."]
new_allergy: ["Avoid {drug} for life; it has been added to the allergy list."]
tissue_test: [tissue biopsy]
tissue_shows: ["findings diagnostic of {diagnosis}"]

suspected: ["suspected {diagnosis}"]
