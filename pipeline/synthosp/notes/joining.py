"""Tell which neighbouring clauses one sentence can hold."""

import re
from collections.abc import Iterable, Iterator

from synthosp.notes.clauses import SENTENCES, Clause
from synthosp.notes.folding import is_measurement
from synthosp.notes.forms import Form
from synthosp.notes.marks import unmarked

MOST_IN_A_SERIES = 5
_BARE_VALUE = re.compile(
    r"[<>]?\d[\d.,]* ?(?:%(?: of predicted)?|\S+/\S+)(?: \(.*\))?|High|Low|Normal"
)


def frame_name(clause: Clause) -> str:
    item = clause.item
    if clause.is_denied:
        return f"{item.kind}_denied"
    if item.time == "past" and item.status in (None, "taken", "done") and not clause.when:
        return f"{item.kind}_past"
    return f"{item.kind}_{item.status}" if item.status else item.kind


def runs_of(clauses: Iterable[Clause]) -> Iterator[list[Clause]]:
    """Neighbours that one sentence can hold, because all that it says is true of each."""
    run: list[Clause] = []
    for clause in clauses:
        has_room = run and (len(run) < MOST_IN_A_SERIES or _are_listed(run[-1], clause))
        if run and not (has_room and _can_share(run[-1], clause)):
            yield run
            run = []
        run.append(clause)
    if run:
        yield run


def _are_listed(first: Clause, second: Clause) -> bool:
    """Whether they are neighbours in a list of the question's, where one may finish the other."""
    is_same = first.item.list_id and first.item.list_id == second.item.list_id
    return (
        bool(is_same) and first.is_name and second.is_name and first.is_denied == second.is_denied
    )


def _can_share(first: Clause, second: Clause) -> bool:
    if (first.ties, first.who) != (second.ties, second.who):
        return False
    if second.lead not in (first.lead, unmarked(first.lead)):
        return False
    if first.details or first.sequel or first.when != second.when or second.item.kind in SENTENCES:
        return False
    if _are_listed(first, second):
        return True
    if second.details or second.sequel or first.item.topic != second.item.topic:
        return False
    # Habits are told in whole phrases, and only the names of those that are denied make a list.
    if "social_history" in (first.item.kind, second.item.kind) and not all(
        each.is_denied and len(each.item.phrase.split()) <= 3 for each in (first, second)
    ):
        return False
    if is_measurement(first.item) and is_measurement(second.item):
        return True
    if first.is_denied and second.is_denied:
        # "No time to eat" and "no fever" do not make one list.
        are_names = all(e.item.concept_id or not e.item.end for e in (first, second))
        return are_names and denial_name(first) == denial_name(second)
    is_alike = first.form is second.form and first.form in (Form.NOUN, Form.ADJECTIVE)
    # "Not A and B" would leave B in doubt.
    is_plain = first.item.assertion == second.item.assertion == "present"
    if first.form is Form.ADJECTIVE:
        is_alike &= all(len(each.item.phrase.split()) <= 2 for each in (first, second))
    return is_alike and is_plain and frame_name(first) == frame_name(second)


def denial_name(clause: Clause) -> str:
    item = clause.item
    if item.kind == "family_history":
        return "family_history_denied"
    is_past = item.form and item.time == "past" and not clause.when and "history" not in item.phrase
    return "denied_past" if is_past else "denied"


def runs_of_findings(clauses: Iterable[Clause]) -> Iterator[list[Clause]]:
    """Denials share a "no", and the entries of a question's list stay a list."""
    run: list[Clause] = []
    for each in clauses:
        is_plain = run and not each.who and (each.is_denied or _are_listed(run[-1], each))
        if run and not (is_plain and _can_share(run[-1], each)):
            yield run
            run = []
        run.append(each)
    if run:
        yield run


def is_value_of(before: Clause, clause: Clause) -> bool:
    """Whether they are the two cells of a table's row: "TSH", and then "0.3 mIU/L"."""
    item = clause.item
    is_next = bool(item.end) and 0 <= item.start - before.item.end <= 4
    is_open = before.item.kind == "result" and before.item.assertion == "present"
    is_open &= not (is_measurement(before.item) or _BARE_VALUE.search(before.item.phrase))
    return (
        is_next
        and is_open
        and not is_measurement(item)
        and bool(_BARE_VALUE.fullmatch(item.phrase))
    )


def continues(before: Clause, clause: Clause, length: int) -> bool:
    """Nothing follows a denial after a comma, where it would seem to be denied too."""
    if before.item.assertion != "present" or before.tail or before.who or clause.who:
        return False
    if clause.item.kind in SENTENCES or before.item.kind in SENTENCES:
        return False
    if clause.item.form or before.item.form:
        return False
    return length < 3 and clause.item.assertion == "present" and clause.form is not Form.STATEMENT
