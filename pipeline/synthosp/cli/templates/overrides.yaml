# Set or veto the diagnosis of a question. provenance/cases.parquet has the question ids.
#
# q-0123456789abcdef:
#   diagnosis: acute appendicitis    # a name, a concept id or any ICD-10-CM code
#   reason: The CT shows it
#   author: your initials
# q-fedcba9876543210:
#   veto: true
#   reason: Two diagnoses fit equally well
