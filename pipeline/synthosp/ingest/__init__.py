"""Files in, questions out."""
