"""Take apart the sentence that introduces the patient."""

import re
from dataclasses import dataclass, field

from synthosp.extract.record.clauses import main_verb
from synthosp.extract.record.statements import Statement
from synthosp.extract.record.words import Run

# The patient is named within this many words of the sentence's start, unless a comma precedes.
_NEAR_START = 8


@dataclass(frozen=True)
class Opening:
    person: Run
    # "Gravida 2, para 1", "with diabetes", "who smokes".
    descriptions: list[Run]
    predicate: Run
    # "Two days after surgery".
    before: Run | None = None
    # Where someone else is the subject: "a mother brings her son to the clinic for a rash".
    arrival: list[Statement] = field(default_factory=list)
    reason: Run | None = None

    @property
    def traits(self) -> list[Run]:
        """The words beside the age and the sex: "homeless", "college student"."""
        known = list(
            self.person.find(
                r"@number[ –-]{0,3}\w+[ –-]{0,3}old|@female|@male|@newborn|patient|child"
            )
        )
        edges = [
            self.person.first,
            *(at for e in known for at in (e.first, e.last)),
            self.person.last,
        ]
        parts = (
            Run(self.person.sentence, a, b) for a, b in zip(edges[::2], edges[1::2], strict=True)
        )
        return [each for part in parts if (each := part.trimmed(",D"))]


def opening_of(run: Run) -> Opening | None:
    person = next(run.find("@person"), None)
    if person is None:
        return None
    person = person.trimmed()
    before, rest = run.until(person), run[person.last - run.first :]
    if re.fullmatch("D(?:[AJE]+|N,)", before.shape):
        # "A sexually active 23-year-old man."
        before, person = before[:0], before.through(person)
    if before and before.shape[-1] != ",":
        return _introduced(before, person, rest) if len(before) <= _NEAR_START else None
    rest = rest.without("(?:and|with) @owner @kin(?=,? (?:@adverb )?@arrival)")
    rest = rest.without(r",? ?\S+[ -]k?g (?:\([^()]*\) )?(?:(?:@male|@female) )?@newborn")
    arrivals = (
        e
        for e in rest.find("(?:@adverb )?@arrival")
        if not re.search("[RP]A*$", rest.until(e).shape)
    )
    verb = main_verb(person.through(run))
    arrival = next(arrivals, None)
    at = len(rest) if verb is None else max(0, person.first + verb - rest.first)
    if arrival and (
        verb is None
        or run.sentence.shape[person.first + verb] not in "XZW"
        or arrival.first < person.first + verb
        # "Who found out she was pregnant presents to".
        or (rest.trimmed().word(0) == "who" and _is_main(rest.until(arrival), arrival))
    ):
        at = arrival.first - rest.first
    elif rest.after("@lead_complaint") is not None:
        at = 0
    return Opening(person, _descriptions(rest[:at]), rest[at:], before.trimmed() or None)


def _is_main(before: Run, arrival: Run) -> bool:
    return arrival.shape[0] == "Z" and before.shape[-1] not in "CB"


def _introduced(before: Run, person: Run, rest: Run) -> Opening | None:
    """The patient as the object of "you are seeing" or "a mother brings"."""
    if before.after("@examiner") is not None:
        reason = next(rest.find("@lead_reason(?<!with)|who"), None)
        told = rest.until(reason) if reason else rest
        described = _descriptions(told.without("@place_phrase"))
        if reason and reason.word(0) == "who":
            return Opening(person, described, rest[reason.last - rest.first :])
        return Opening(person, described, rest[:0], reason=reason and reason.through(rest))
    if before.ending("that|because") and main_verb(person.through(rest)) == len(person):
        # "A father calls because his 7-year-old son wets the bed."
        return Opening(person, [], rest)
    if before.ending("@brings(?: in)?(?: @owner)?") is None:
        return None
    reason = rest.without("(?:in )?(?:@place_phrase)?")
    arrival = Statement(before.trimmed("D"), role="encounter")
    return Opening(person, [], rest[:0], arrival=[arrival], reason=reason.trimmed() or None)


def _descriptions(run: Run) -> list[Run]:
    found = []
    while run := run.trimmed():
        rest = run.after("@counts_pregnancy")
        if rest is None and run.shape[0] == "(":
            rest = run[1:]
        if rest is None:
            starts = run[1:].find(
                "who|(?<!born )(?<!delivered )@counts_pregnancy" + "|with" * (run.word(0) != "with")
            )
            following = None if run.word(0) == "who" else next(starts, None)
            rest = following.through(run) if following else run[len(run) :]
        found.append(run.until(rest).trimmed())
        run = rest
    return found
