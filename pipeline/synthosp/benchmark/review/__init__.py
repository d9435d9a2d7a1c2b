"""The realism study: a blinded page of real and synthetic notes, and the score of its raters."""
