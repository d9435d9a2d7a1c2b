"""Edit a case record for its chart: whole phrases, each in a section that it fits, in order."""
