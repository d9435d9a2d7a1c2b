"""Sample case records from the packs, for cohorts on demand."""
