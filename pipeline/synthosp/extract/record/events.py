"""Find what happened to the patient, and the counts of a pregnancy, anywhere in a sentence."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from synthosp.extract.sections import Segment
from synthosp.nlp.cues import Cues

# The events that can be meant or unmeant.
INTENDED = ("overdose", "injury", "self_harm")


class Marked(NamedTuple):
    """Words of the question's text, and the columns that they give an item."""

    start: int
    end: int
    columns: dict[str, Any]


def _marked(segment: Segment, match: re.Match[str], **columns: Any) -> Marked:
    return Marked(segment.start + match.start(), segment.start + match.end(), columns)


def events_in(segment: Segment, cues: Cues) -> Iterator[Marked]:
    """The first of each kind."""
    for event, cue in cues.starting_with("event_").items():
        for match in cue.finditer(segment.text):
            # Cattle and cells die too, so the verb must follow a person.
            is_verb = event == "death" and cues["death_verb"].fullmatch(match.group())
            before = segment.text[: match.start()]
            if not is_verb or cues.compile("@person_before $").search(before):
                yield _marked(segment, match, event=event)
                break


def intents_in(segment: Segment, cues: Cues) -> Iterator[Marked]:
    for intent, cue in cues.starting_with("intent_").items():
        yield from (_marked(segment, each, intent=intent) for each in cue.finditer(segment.text))


def pregnancy_counts_in(segment: Segment, cues: Cues) -> Iterator[Marked]:
    if stated := cues.compile(r"\b@parity").search(segment.text):
        births = int(stated["term"]) + int(stated["preterm"] or 0) if stated["term"] else None
        yield _marked(segment, stated, gravidity=int(stated["gravida"]), parity=births)
    else:
        for name, cue in cues.starting_with("count_").items():
            if match := cue.search(segment.text):
                counted, _, count = name.partition("_")
                column = "gravidity" if counted == "gravida" else "parity"
                yield _marked(segment, match, **{column: int(count)})
    if weeks := cues["gestation"].search(segment.text):
        yield _marked(segment, weeks, gestation_weeks=int(next(filter(None, weeks.groups()))))
