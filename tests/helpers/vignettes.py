"""Pieces of a vignette, and what extraction makes of them."""

from helpers import question

OPENING = "A 50-year-old man comes to the physician because of a 3-day history of fever and cough. "
EXAM = "Examination shows crackles. "
CONCLUDED = EXAM + "A diagnosis of pneumonia is made. "


def extract(extractor, text):
    return extractor(question(text, diagnosis="pneumonia"))


def last_section(extractor, text):
    """The section of the vignette's last item."""
    return extract(extractor, text).items[-1].section
