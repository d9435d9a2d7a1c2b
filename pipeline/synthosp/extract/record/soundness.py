"""Test whether words can stand by themselves. Where they cannot, the parser keeps more together."""

import re

from synthosp.extract.record.words import Run

# It begins as a clause or an adjunct does, or has a verb of its own.
_NO_NOUN_PHRASE = re.compile(
    r'^(?:A*(?:[ISRTXYZWPV"]|EA*[IDTS#]|E$|G[D#IT])|A+$|JD)|^[^RS]*(?:[XZW]|CA*E[IDT])'
)
# No noun comes before the end, or before the first preposition.
_HEADLESS = re.compile(r"[AJE]+(?:$|[IT])")
# "And that", "but the", "and, according to her son".
_DANGLING = re.compile(r",?[CB]+(?:[RD]?|,G?[IT][DN]+)$")


def is_noun_phrase(run: Run) -> bool:
    """ "The edge to be 5 cm away" and "no longer hearing it" need the verb before them."""
    if _NO_NOUN_PHRASE.search(run.shape) or (_HEADLESS.match(run.shape) and not run.mentions):
        return False
    if run.shape[:1] == "A" and run.trimmed("A").after("@does_or_feels") is not None:
        return False
    if re.fullmatch("[^RS]*NNI", run.shape) and run.word(-3).endswith("s"):
        # The verb of "her muscles tighten up" is in no list.
        return False
    head = run[: len(re.split("[RS,EG]", run.shape)[0]) + 1]
    return not any(each.first > run.first for each in head.find("@completes_verb"))


def without_dangling(run: Run) -> Run:
    """Less the conjunction that led into words which were cut off."""
    end = _DANGLING.search(run.shape)
    is_idiom = run.ending("@ends_well") is not None
    return run[: end.start()] if end and end.start() and not is_idiom else run


def leans_back(clause: Run, joint: Run) -> bool:
    """Whether it says nothing without the clause before: "but stopped", "although there were none"."""
    if clause.sentence.segment.section == "social_history":
        # When a habit was given up is an item of its own.
        return False
    verb = clause.without("@adverb")
    rest = verb.after("@needs_object")
    if rest is not None and rest.trimmed("A").shape[:1] in ("", "I", "S", "#"):
        return True
    return joint.has("concedes") and not clause.mentions
