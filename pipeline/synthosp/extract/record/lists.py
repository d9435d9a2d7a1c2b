"""Turn the list after a verb such as "has" into a statement for each noun phrase."""

import re
from collections.abc import Iterator
from dataclasses import replace

from synthosp.extract.record.chunks import NAMES, RESULT
from synthosp.extract.record.clauses import is_past
from synthosp.extract.record.measurements import measurements_in
from synthosp.extract.record.noun_phrases import Member, members_of
from synthosp.extract.record.people import Person
from synthosp.extract.record.soundness import is_noun_phrase
from synthosp.extract.record.statements import Statement
from synthosp.extract.record.words import JOINTS, Run
from synthosp.extract.sections import OBJECTIVE
from synthosp.schema.items import NOUN_FORM, STATEMENT


def listed_after_verb(run: Run, person: Person, verb: str | None = None) -> list[Statement] | None:
    """The list after a verb such as "has", if it is a plain one."""
    denied = run.after("@denies") if verb is None else None
    rest = denied or run.after("@lead_complaint|@lead_has") or (run if verb else None)
    lead = None
    if rest:
        lead = "complaint" if run.after("@lead_complaint") else "has"
        if (negated := rest.after("no(?! longer)")) and negated.after("@lead_family|@lead_history"):
            rest = denied = negated
    for name in ("family", "history"):
        if rest and (own := rest.after(f"@lead_{name}")):
            rest, lead = own, name
            break
    for name in () if rest else ("allergy", "takes", "diagnosed"):
        if rest := run.after(f"@lead_{name}"):
            lead = name.replace("diagnosed", "history")
            break
    listed = listed_in(rest, lead, is_denied=bool(denied)) if rest and lead else None
    is_observed = run.sentence.segment.section in OBJECTIVE
    is_plain = lead != "has" or verb or denied or is_observed
    if not listed or not (is_plain or any(e.run.mentions or e.is_denied for e in listed)):
        return None
    if not verb and not denied and not _is_object(run, listed, lead):
        return None
    return [
        replace(each, about=each.about or person.about, relation=person.relation) for each in listed
    ]


def _is_object(predicate: Run, listed: list[Statement], lead: str | None) -> bool:
    """Whether the list still says the same without its verb."""
    first = listed[0].run
    if not listed[0].is_denied and first.after("not|never|him|her as") is not None:
        return False
    if lead == "complaint" and first.after("@does_or_feels") is not None:
        return False
    if lead == "complaint" and re.match("GN", first.shape) and not first.mentions:
        # "Reports collecting water."
        return False
    if lead == "has" and re.match("A*E", first.shape):
        # "Has lost weight", but "has decreased appetite".
        return first.trimmed("A").after("@modifying_participle") is not None
    if is_past(predicate) and lead == "has":
        return all(any(m.kind in NAMES for m in e.run.mentions) or e.role == RESULT for e in listed)
    is_described = lead == "complaint" and predicate.after("describes (?:his|her)") is not None
    is_known = is_described or first.after("the|this|these|that|it|them") is not None
    return lead in ("history", "family") or not is_known


def listed_after_there(run: Run) -> list[Statement] | None:
    """The list after "there is", which may be a history."""
    denied = run.after("no")
    for lead in ("family", "history"):
        if rest := (denied or run).after(f"@lead_{lead}"):
            return listed_in(rest, lead, is_denied=bool(denied))
    return listed_in(run, "has")


def listed_in(run: Run, lead: str, *, is_denied: bool = False) -> list[Statement] | None:
    """A statement for each noun phrase, or None if the words are not plainly a list of them."""
    found = list(_members(run, lead, is_denied=is_denied))
    is_plain = all(e.role == RESULT or is_noun_phrase(e.run) for e in found)
    for each in found:
        alike = [e for e in found if e.lead == each.lead]
        each.listed_in = alike[0].run.through(alike[-1].run) if len(alike) > 1 else None
    return found if found and is_plain else None


def _members(run: Run, lead: str, *, is_denied: bool) -> Iterator[Statement]:
    members = members_of(
        run.without(r"any|the following(?: \w+(?=:))?:?").trimmed(), is_denied=is_denied
    )
    shared = _shared_time(members) if lead in ("complaint", "has") else None
    for member in members:
        own = member.run
        if not member.is_denied and (measured := measurements_in(own)):
            yield from (replace(each, lead=lead) for each in measured)
            continue
        if rest := own.after("@time_ahead"):
            # "A 3-day history of" dates all that follows, until another time is given.
            shared, own = own.until(rest), rest
        elif shared and shared.last <= own.first and member.is_denied:
            shared = None
        lead, own = _with_own_lead(lead, own.without("only") if lead == "takes" else own)
        own = own.after("@only_frames") or own
        is_timed = not list(own.find("@time_phrase"))
        own = own.without(
            r"an?(?! (?:few|lot|little|couple|number|total|pack|day|week|month|year)\b)|any|some"
        )
        # "A sister who has gout" is no name of a disease.
        is_relative = not member.is_denied and bool(own.after(r"(?:\S+-old )?@kin (?:who|with)"))
        is_family = lead == "family" or (is_relative and own[:4].has("relative"))
        yield Statement(
            own.trimmed(JOINTS),
            form=STATEMENT if is_relative else NOUN_FORM,
            lead=lead,
            about="family" if is_family else None,
            is_denied=member.is_denied,
            openers=(shared,) if shared and is_timed else (),
        )


def _with_own_lead(lead: str, run: Run) -> tuple[str, Run]:
    """In "no illness and no family history of gout", the list turns to the family."""
    rest = run.after("@lead_family")
    return ("family", rest) if rest else (lead, run)


def _shared_time(members: list[Member]) -> Run | None:
    """In "fever and cough for 2 days", the time is of both."""
    if len(members) < 2 or len({each.is_denied for each in members}) > 1:
        return None
    if any(list(each.run.find("@time_phrase|@time_ahead")) for each in members[:-1]):
        return None
    last = members[-1].run
    time = last.ending("@time_phrase")
    return time if time and not re.search("[RSEG]", last.until(time).shape[1:]) else None
