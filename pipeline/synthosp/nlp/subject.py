"""Tell whose finding it is: the patient's, a relative's, a fetus's or another person's."""

import re

from synthosp.nlp.sentence import Sentence

_SUBJECTS = {
    "family_subject": "family",
    "family_item": "family",
    "maternal": "family",
    "other_subject": "other",
    "other_item": "other",
}
_NEAR_AFTER, _NEAR_BEFORE = 25, 30
_LEAVES_FETUS = re.compile(r"\b(?:if|by|she|her|and the)\b")


def subject_of(sentence: Sentence, start: int, end: int, *, is_infant: bool, is_child: bool) -> str:
    """The last person who is named before the words has them, unless one is named just after."""
    names = [name for name in _SUBJECTS if is_infant or name != "maternal"]
    before = [
        (each.start(), name)
        for name in names
        for each in sentence.within(name, sentence.start, start + 1)
    ]
    if before:
        at, name = max(before)
        if not _returns_to_patient(sentence, at, start, is_child=is_child):
            return _SUBJECTS[name]
    if sentence.within("family_after", end, end + _NEAR_AFTER):
        return "family"
    if sentence.at(r"(?:(?:,|,? and|,? or)(?: [\w'-]+){1,3}?)* @in_family\b", end):
        return "family"
    if sentence.at(r"(?: [\w-]+)? (?:\((?:\w+ )?@relative\b|@in_others\b)", end):
        return "other" if sentence.within("in_others", end, end + _NEAR_AFTER) else "family"
    fetal = sentence.within("fetal", start - _NEAR_BEFORE + 1, start)
    is_fetal = fetal and not _LEAVES_FETUS.search(sentence.text, fetal[-1].end(), start)
    return "fetus" if is_fetal else "patient"


def _returns_to_patient(sentence: Sentence, named_at: int, start: int, *, is_child: bool) -> bool:
    """Whether the words are the patient's, though someone else is named before them."""
    asides = [range(*each.span()) for each in sentence.all("aside") if each.end() <= start]
    returns = sentence.within("back_to_patient", named_at + 1, start + 1)
    if any(not any(each.start() in aside for aside in asides) for each in returns):
        return True
    # A family history is no person, so a verb after it is the patient's.
    if sentence.at("family", named_at) and sentence.within("present_verb", named_at, start + 1):
        return True
    names = ["spoken_for", *["own_child"] * is_child]
    return any(
        named_at < each.end() and each.start() < start
        for name in names
        for each in sentence.all(name)
    )
