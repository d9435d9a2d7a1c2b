"""Tell whether words are affirmed, denied or only possible, in the manner of ConText."""

import re
from collections.abc import Collection, Sequence

from synthosp.nlp.sentence import Cue, Sentence

_DENIAL = re.compile(r"(?:no|not|without) (?!only|long|well|feeling|been|able|stop)")
# "Not" denies a verb and its object; only the nouns' cues run on through a long list.
_SHORT_REACH = {"not": 9, "n't": 9, "never": 9, "if": 12, "probable": 3} | dict.fromkeys(
    ("refuses", "refused", "declines", "declined", "wants to", "trying to"), 6
)
_LONG_REACH = 60
_VERB_DENIALS = ("not", "n't", "not have", "never")
_WORRIES = ("concerned that", "worried that")
_ANSWER = (
    r"(?: [\w-]+){0,3}?(?: ?[:?=–—] ?| - | ?(?=[(\[]))[(\[]?"
    r"(?:(?P<no>@answer_no)|@answer_yes)(?:[)\]]|(?= ?(?:[,;.(]|$)))"
)
_ANSWER_BELOW = r"\n(?:(?P<no>@answer_no)|@answer_yes)(?=\n|$)"
_MARK_BEFORE = re.compile(r"(?:^|[,;:] )[(\[](?:(?P<no>[-−–])|\+)[)\]] ?(?:[\w-]+ ){0,2}$")
_LAST_OF_LIST = re.compile(r", n?or (?:[\w-]+ ){0,4}$")
_MID_LIST = re.compile(r"(?:,|\bbut|\bwith) $")
_OWN_VERB = re.compile(r"(?: [\w-]+){0,2}? (?:is|was|are|were|has been) (?!not\b|also not\b)")


def assertion_of(
    sentence: Sentence, cues: Sequence[Cue], start: int, end: int, own: Collection[int]
) -> str:
    """`own` holds the offsets inside concepts' own words, where a cue denies nothing."""
    # "No change" denies nothing, unless the change is itself the concept.
    if any(c.role == "pseudo" and c.start < start < c.end and _DENIAL.match(c.text) for c in cues):
        return "absent"
    # A checklist gives each item its own answer: "fever: no", "pallor (+)".
    answer = sentence.at(_ANSWER, end) or sentence.at(r"(?P<no>-free)\b", end)
    if not answer and (start, end) == (sentence.start, sentence.end):
        answer = sentence.cues.compile(_ANSWER_BELOW).match(sentence.text, end)
    if answer := answer or _MARK_BEFORE.search(sentence.text[sentence.start : start]):
        return "absent" if answer["no"] else "present"
    # "She cannot walk without pain" affirms the pain.
    if any(cue.text == "without" for cue in cues) and any(
        each.start() < start <= each.end() for each in sentence.all("never_without")
    ):
        return "present"
    found = [cue for cue in cues if cue.end - 1 not in own and cue.role != "pseudo"]
    if any(c.role.startswith("absent") and start < c.start and c.end < end for c in found):
        return "absent"
    # A finding that is worded as a denial, such as "not responding", is not denied again.
    if re.match(r"not\b", sentence.text[start:end]) and start + len("no") in own:
        return "present"
    # "No sick contacts and lives alone": the words themselves begin a new clause.
    is_new = any(c.role == "terminators" and c.start < start < c.end <= end for c in cues)
    governing = None if is_new else _governing(sentence, found, start, end)
    if governing == "possible":
        return _settled(sentence, found, start, end) or governing
    if not governing and sentence.at(r"\W@only_a_topic\b", end):
        return "possible"
    return governing or _said_after(sentence.text, end, found) or "present"


def _settled(sentence: Sentence, found: Sequence[Cue], start: int, end: int) -> str | None:
    """What the rest of the sentence makes of words that a cue has put in doubt."""
    if sentence.within("came_positive", start, sentence.end):
        return "present"
    pointed_to = sentence.cues.compile(r"\b@presupposed $")
    if pointed_to.search(sentence.text, max(sentence.start, start - 30), start):
        return _said_after(sentence.text, end, found) or "present"
    return _said_after(sentence.text, end, found)


def _governing(sentence: Sentence, found: Sequence[Cue], start: int, end: int) -> str | None:
    """What the cues before the words make of them. A denial outranks a doubt."""
    governing = None
    for cue in reversed([cue for cue in found if cue.end <= start]):
        if cue.role == "terminators":
            break
        if cue.role.endswith("before") and _reaches(sentence, cue, found, start, end):
            governing = cue.role.removesuffix("_before")
            if governing == "absent":
                break
    return governing


def _reaches(sentence: Sentence, cue: Cue, found: Sequence[Cue], start: int, end: int) -> bool:
    text = sentence.text
    between = text[cue.end : start]
    is_last_of_list = cue.text != "if" and _LAST_OF_LIST.search(between)
    reach = _LONG_REACH if is_last_of_list else _SHORT_REACH.get(cue.text, _LONG_REACH)
    if between.count(" ") > reach:
        return False
    # "She did not have a scan at 20 weeks' gestation" denies only the scan.
    if cue.text in _VERB_DENIALS and between.endswith(" at "):
        return False
    # "He could not feed and vomited" has a second verb of its own.
    if cue.text in ("not", "n't") and sentence.within("second_verb", cue.start - 6, end):
        return False
    if cue.text in _WORRIES and sentence.within("observed", cue.end, start + 1):
        return False
    # "She had no pain until today" has it now.
    if cue.text in ("no", *_VERB_DENIALS) and text.startswith(" until ", end):
        return False
    # "A woman with no history is day 2 from surgery": the main verb ends the denial.
    is_aside = cue.text == "without" or (cue.text == "no" and text.endswith("with ", 0, cue.start))
    if is_aside and re.search(r" (?:is|was|has|had) ", between):
        return False
    # The cue is the answer to the item before it, or its bracket has closed.
    if re.match(r" ?[,;]", between) or between.count(")") > between.count("("):
        return False
    if cue.role == "possible_before" and sentence.within("present_verb", cue.end + 2, start):
        return False
    # "Embolism is suspected and heparin is started" has two clauses.
    is_inside = re.search(r"\b(?:is|was|are|were|has|have|had)\b", text[sentence.start : start])
    if is_inside and re.search(r"\band (?:[\w-]+ ){0,3}$", between) and _OWN_VERB.match(text, end):
        return False
    return "," not in between or _runs_through_list(sentence, cue, found, start, end)


def _runs_through_list(
    sentence: Sentence, cue: Cue, found: Sequence[Cue], start: int, end: int
) -> bool:
    """A list that ends in "or" is denied whole. Any other may mix denied and affirmed items."""
    text = sentence.text
    comma, own_comma = text.index(",", cue.end), text.rindex(",", cue.end, start)
    later = (each for each in found if each.start >= end and each.text not in ("nor", "neither"))
    last = next((each.start for each in later if each.role.endswith("before")), sentence.end)
    if re.search(r"\bn?or\b", text[own_comma:last]):
        return True
    # "No A or B, and C": the denied list was over before this item.
    is_closed = re.search(r"\bn?or\b", text[cue.end : own_comma])
    if is_closed and text.startswith(", and", own_comma):
        return False
    if sentence.at(r"(?: [\w-]+)? @said_present\b", end) and cue.start > sentence.start:
        return False
    if any(
        text.endswith((", ", ", and "), 0, each.start())
        for each in sentence.within("affirming", comma, start + 1)
    ):
        return False
    # In "no fever, no chills, vomiting, no rash", each denied item has its own "no".
    has_own_denials = sum(each.text == "no" for each in found) > 2
    if cue.text == "no" and has_own_denials and text.endswith(", ", 0, last):
        return False
    # In "pallor, but no jaundice, and a rash", the denial is one item among others.
    is_an_item = cue.text == "without" or (
        cue.text == "no" and _MID_LIST.search(text, sentence.start, cue.start)
    )
    return not (
        is_an_item and re.search(r", and\b", text[comma:last]) and _has_items(sentence, cue)
    )


def _has_items(sentence: Sentence, cue: Cue) -> bool:
    """Whether a list was under way before the cue, and not just an opening phrase."""
    return bool(sentence.within("opens_list", sentence.start, cue.start))


def _said_after(text: str, end: int, found: Sequence[Cue]) -> str | None:
    cue = next((cue for cue in found if cue.start >= end), None)
    if not cue or "_after" not in cue.role:
        return None
    between = re.sub(r"\([^)]*\)", "", text[end : cue.start])
    if cue.role == "absent_after_list":
        return None if re.search(r"\b(?:is|was|shows?|reveals?)\b", between) else "absent"
    # "Pain and a negative test" denies the test, which follows the cue.
    has_noun = re.match(r" (?!(?:on|in|at|and|but|by|with|for)\b)\w", text[cue.end :])
    is_near = between.count(" ") <= (1 if cue.text == "free" else 8)
    is_parted = re.search(r",|\b(?:and|with|that)\b", between)
    if not is_near or is_parted or (has_noun and " " not in cue.text):
        return None
    return cue.role.removesuffix("_after")
