"""Read a question: who the patient is, and what the vignette says about them."""
