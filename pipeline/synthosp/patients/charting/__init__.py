"""Complete each note as a clinician would: lists, histories, vitals, examination and tests."""
