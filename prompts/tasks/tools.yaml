# The tools as a model is told of them. `tools` are also the check of their arguments.
tools:
  search_patients:
    description: Find up to ten patients by name, gender or record number.
    arguments: {name: {type: string}, gender: {type: string, enum: [male, female]}, mrn: {type: string}}
    required: []
  open_chart:
    description: A patient's identity, problems, five newest visits, medications and allergies.
    arguments: {patient_id: {type: integer}}
    required: [patient_id]
  view_encounters:
    description: A patient's visits, oldest first.
    arguments: {patient_id: {type: integer}}
    required: [patient_id]
  view_encounter_detail:
    description: One visit, with the sections of its note.
    arguments: {encounter_id: {type: integer}}
    required: [encounter_id]
  view_section:
    description: One section of a note.
    arguments: {section_id: {type: integer}}
    required: [section_id]
  view_results:
    description: A patient's results of one kind, from every visit.
    arguments: {patient_id: {type: integer}, result_type: {type: string, enum: [labs, imaging, pathology]}}
    required: [patient_id, result_type]
  search_chart:
    description: Up to twenty sections of a patient's chart that have every word of the query.
    arguments: {patient_id: {type: integer}, query: {type: string}}
    required: [patient_id, query]
  view_problem_list:
    description: A patient's problem list.
    arguments: {patient_id: {type: integer}}
    required: [patient_id]
  view_medications:
    description: The medication section of each of a patient's visits.
    arguments: {patient_id: {type: integer}}
    required: [patient_id]
  submit_diagnosis:
    description: Record a diagnosis.
    arguments: {patient_id: {type: integer}, diagnosis_name: {type: string}, icd10_code: {type: string}}
    required: [patient_id, diagnosis_name]
  submit_summary:
    description: Record a summary.
    arguments: {patient_id: {type: integer}, summary: {type: string}}
    required: [patient_id, summary]
  submit_rankings:
    description: Record a ranking of sections, the best first.
    arguments:
      patient_id: {type: integer}
      rankings: &rankings
        type: array
        items: {type: object, properties: {passage_id: {type: string}, grade: {type: integer}}, required: [passage_id]}
    required: [patient_id, rankings]
  submit_pre_read:
    description: Record the pre-read of an imaging order.
    arguments: {order_id: {type: integer}, summary: {type: string}, impression: {type: string}, findings: {type: string}}
    required: [order_id, summary]
  submit_errors:
    description: Record the documentation errors in a chart.
    arguments:
      patient_id: {type: integer}
      errors: &errors
        type: array
        items:
          type: object
          properties:
            kind: {type: string, enum: [stale_text, stopped_drug, swapped_side, wrong_dose_or_unit, missing_allergy, wrong_code, missing_note]}
            passage_id: {type: string}
            quote: {type: string}
            correction: {type: string}
          required: [kind]
    required: [patient_id, errors]
  lookup_icd10:
    description: Up to twenty billable ICD-10-CM codes, by words of their title or by how the code begins.
    arguments: {query: {type: string}}
    required: [query]
  get_task:
    description: Read what you are asked to do. Call this first; it is free.
    arguments: {}
    required: []
  search_knowledge:
    description: Look up findings or a diagnosis in a medical knowledge graph. Findings give the diagnoses that they suggest; a diagnosis gives its code, clues and usual plan.
    arguments: {query: {type: string}}
    required: [query]

# In an episode, a submit tool takes its task's answer.
submissions:
  submit_diagnosis:
    description: Give the diagnoses, and end the episode.
    arguments:
      active_diagnoses: &diagnoses
        type: array
        items: {type: object, properties: {icd10: {type: string}, name: {type: string}, acuity: {type: string}}, required: [icd10]}
      chronic_conditions: *diagnoses
      citations: &citations {type: array, items: {type: string}}
    required: [active_diagnoses]
  submit_summary:
    description: Give the summary, or abstain, and end the episode.
    arguments: {summary: {type: string}, abstain: {type: boolean}, citations: *citations}
    required: []
  submit_rankings:
    description: Give the sections in order of evidence, and end the episode.
    arguments: {rankings: *rankings}
    required: [rankings]
  submit_pre_read:
    description: Give the clinical question, and end the episode.
    arguments:
      clinical_question: {type: string}
      pre_read_summary: {type: string}
      must_include_findings: {type: array, items: {type: string}}
      differential: {type: array, items: {type: object, properties: {diagnosis: {type: string}, icd10: {type: string}}}}
      citations: *citations
    required: [clinical_question]
  submit_errors:
    description: Give the errors, or an empty list if there is none, and end the episode.
    arguments: {errors: *errors, citations: *citations}
    required: [errors]
