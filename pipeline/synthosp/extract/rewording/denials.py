"""Blanket denials ("otherwise healthy", "takes no medications"), and how to cut one out."""

from collections.abc import Collection

from synthosp.extract.rewording.wording import tidy
from synthosp.nlp.cues import Cues
from synthosp.support.tracked import Tracked

DENIALS = ("healthy", "no_medications", "no_surgery", "no_family_history")
# An expression, in which `@name` is a cue, and what replaces it.
Cut = tuple[str, str]
_HEALTHY = r"(?:(?:previously|otherwise|generally) (?:healthy|well)|healthy)"
_PERSON = r"(?:(?:[\w-]+,? ){0,3}(?:\d|(?:@female|@male)\b))"
_AFTER_PERSON = r"(?:,? who (?:is|was|ha[sd] been)|(?<=man)|(?<=male)|(?<=boy)|(?<=girl))"
_HISTORY_OF = r" (?:a history of |his |her )?"
# What a cut leaves of "he states he is healthy but admits to smoking".
_SPEAKS_TWICE = r"^@reports_that (?=s?he (?:admits|denies|reports|states|says|notes)\b)"
# Where a denial shares its clause with something that must stay.
_REWORDINGS: dict[str, list[Cut]] = {
    "healthy": [
        (r"\b(history (?:is |was )?)(?:only )?(significant|notable|remarkable)(?: only)? for", r"\1\2 for"),
        (rf"\b(?:is|(?:has|had)(?: \w+)? been) @in_health@except_for{_HISTORY_OF}", "has a history of "),
        (rf"\b(has|with|there is)(?: had)? no @illnesses@except_for{_HISTORY_OF}", r"\1 a history of "),
        (r"\b((?:medical|past) history (?:is|was)) @unremarkable@except_for ", r"\1 notable for "),
        (rf"^@apart_from{_HISTORY_OF}([^,]+), @clause_subject@clause_healthy\.$", r"History is notable for \1."),
        (r"\bthere is no @illnesses n?or (?=@medicines)", "there are no "),
        (r"\bno (?:@qualifier )*history of (?:@qualifier )*@ailments or (?:the )?(?!any)", "no history of "),
        (r"\b(no|denies) @illnesses (?:or|nor) (?=(?:current|recent|medications|surger|allerg|known))", r"\1 "),
        (r"\bdenies @illnesses, (?=[^,]+, (?:or|and) )", "denies "),
        (rf"(?:^(?:an? )?|(?<=old )){_HEALTHY},? (?={_PERSON})", ""),
        (r"\botherwise (is|was) healthy", r"\1 healthy"),
        (rf"\b(?:previously|otherwise|generally) healthy,? (?={_PERSON})", ""),
        (rf"{_AFTER_PERSON},? {_HEALTHY},?(?= (?:presents|is brought|has a)\b)", ""),
        (r"(?<=student) (?:who is )?in good health\b", ""),
    ],
    "no_medications": [
        (r"\b(?:takes no|does not take) @medicines@except_for ", "takes "),
        (r"\bis (?:on no|taking no|not (?:on|taking)) @medicines@except_for ", "takes "),
        (r"^no @medicines@except_for ", "Medications include "),
        (r"\b(?:the )?only medication (he|she) takes is ", r"\1 takes "),
        (r"\bonly medications? (?:is|are) ", "medications include "),
        (r" as (?:his|her) only medication", ""),
        (r"\b(no @illnesses) n?or @medicines(?=\.$)", r"\1"),
        (r"\b(no|not take any|not use any) medications or (?:any )?(?:other )?(?=illicit|recreational)", r"\1 "),
    ],
    "no_family_history": [
        (r"\b(family history is) @unremarkable@except_for ", r"\1 notable for "),
    ],
}  # fmt: skip


def denies(text: str, denial: str, cues: Cues) -> bool:
    cue = cues[f"denial_{denial}"]
    if not cue.search(text):
        return False
    own = cues["no_denial"].sub("#", text)
    if denial == "no_family_history":
        return bool(cue.search(own))
    # "His parents take no medications" denies nothing of the patient's record.
    is_relatives = cues.compile(
        r"^(?:\w+ ){1,3}@relative(?: and [\w ]+)? (?:is|are|has|have|takes?)\b"
    ).match(text)
    if denial == "healthy":
        own = cues["of_the_family"].sub("#", own)
    return not is_relatives and bool(cue.search(own))


def without_denials(sentence: Tracked, denials: Collection[str], cues: Cues) -> Tracked:
    """The sentence less each clause that makes one of the denials; empty if nothing else is left."""
    original = sentence
    # One cut can lay another bare: "is healthy and has no past medical history".
    for denial in [each for each in DENIALS if each in denials] * 2:
        for expression, replacement in _cuts(denial):
            if not denies(sentence.text, denial, cues):
                break
            sentence = sentence.sub(cues.compile(expression), replacement)
    if sentence.text == original.text:
        return original
    return tidy(sentence.sub(cues.compile(_SPEAKS_TWICE), ""))


def _cuts(denial: str) -> list[Cut]:
    clause, joined = f"@clause_{denial}", r"(?:,? (?:and|but)|,)"
    return [
        *_list_cuts(denial),
        *_REWORDINGS.get(denial, ()),
        (rf"^@clause_subject{clause}\.?$", ""),
        (rf"^(@clause_subject)(?=@clause_verb\b){clause}{joined} (?=@clause_verb\b)", r"\1"),
        (rf"^(@clause_subject)(has|there is) (?=no ){clause}{joined} (?=no )", r"\1\2 "),
        (
            rf"^@clause_subject{clause}(?:,? (?:and|but|although)|[,;]) (?:however, )?"
            r"(?=@clause_opening\b)",
            "",
        ),
        (
            # A bare comma before a subject only ends an opening phrase, which cannot stand alone.
            r"(?:,? (?:and|but|who)|;|,(?! (?:he|she|his|her|the|there)\b)|(?= with no))"
            rf" @clause_subject{clause}"
            r"(?:(?=\.$|,? (?:and|but) (?:@clause_verb|@clause_opening)\b|, @clause_verb\b)"
            r"|,?(?= (?:presents|is brought)))",
            "",
        ),
    ]


def _list_cuts(denial: str) -> list[Cut]:
    """Take one kind of history out of a list such as "no medical, surgical, or family history"."""
    if denial == "no_medications":
        return []
    kind, others = f"@covers_{denial}", r"@history_kind(?:,? (?:or |and )?@history_kind)* histor"
    return [
        (rf"\b{kind}, (@history_kind),? (or @history_kind histor)", r"\1 \2"),
        (rf"\b(@history_kind), {kind},? (or @history_kind histor)", r"\1 \2"),
        (rf"\b(@history_kind), (@history_kind),? or {kind}(?= histor)", r"\1 or \2"),
        (rf"\b{kind} and (@history_kind) histories are", r"\1 history is"),
        (rf"\b(@history_kind) and {kind} histories are", r"\1 history is"),
        (rf"\b{kind} (?:or|and) (?={others}y(?! of (?!(?:@qualifier )*@ailments)))", ""),
        (rf"\b(@history_kind) (?:or|and) {kind}(?= history(?! of (?!(?:@qualifier )*@ailments)))", r"\1"),
    ]  # fmt: skip
