"""Blanket denials ("otherwise healthy", "takes no medications"), and how to cut one out."""

from collections.abc import Collection

from synthosp.cases.wording import tidy
from synthosp.mentions.cues import Cues
from synthosp.support.tracked import Tracked

DENIALS = ("healthy", "no_medications", "no_surgery", "no_family_history")
_SUBJECT = r"(?:(?:he|she|his|her|the (?:patient|child|boy|girl|infant)(?:'s)?|there) )?"
_VERB = r"(?:is|was|has|had|does|takes|denies|reports|works|drinks|smokes|lives|uses)\b"
_ADJECTIVE = r"\b(?:(?:previously|otherwise|generally) (?:healthy|well)|healthy(?= \d)),? "
_ADJECTIVE += r"(?=\d|[\w-]+ \d|\w*(?:man|male|boy|girl))"


def denies(text: str, denial: str, cues: Cues) -> bool:
    match = cues[f"denial_{denial}"].search(text)
    if not match or denial == "no_family_history":
        return bool(match)
    # "His parents are healthy" and "no new medications" deny nothing of the patient's record.
    is_relatives = cues.compile(
        r"^(?:\w+ ){1,3}@relative(?: and [\w ]+)? (?:is|are|has|have|takes?)\b"
    ).match(text)
    return not is_relatives and not cues.compile(r"\b(?:new|recent|changes?)\b").search(
        match.group()
    )


def without_denials(sentence: Tracked, denials: Collection[str], cues: Cues) -> Tracked:
    """The sentence less each clause that makes one of the denials; empty if nothing else is left."""
    original = sentence
    for denial in (each for each in DENIALS if each in denials):
        if not denies(sentence.text, denial, cues):
            continue
        clause = f"@clause_{denial}"
        shapes = [
            (rf"^(?:otherwise, )?{_SUBJECT}{clause}\.?$", ""),
            (
                rf"(?:,? (?:and|but|who)|[,;]|(?= with no)) {_SUBJECT}{clause}"
                rf"(?:(?=\.$|, (?:and )?{_VERB}|,? and {_VERB})|,?(?= (?:presents|is brought)))",
                "",
            ),
            (rf"^({_SUBJECT}){clause}(?:,? (?:and|but)|,) (?={_VERB})", r"\1"),
            (rf"^{_SUBJECT}{clause}(?:,? (?:and|but)|[,;]) (?=(?:he|she|his|her|there|the)\b)", ""),
        ]
        for expression, replacement in shapes + [(rf"^(?:an? )?{_ADJECTIVE}|{_ADJECTIVE}", "")] * (
            denial == "healthy"
        ):
            sentence = sentence.sub(cues.compile(expression), replacement)
    return sentence if sentence is original else tidy(sentence)
