"""Have a model write the notes from the record, and check each statement against its item."""
